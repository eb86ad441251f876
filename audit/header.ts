// Holds the spec against a header of prototypes.

import type { Spec } from "../core/index.ts";
import type { Model } from "../generator/model/model.ts";
import type { Comparison } from "./finding.ts";

export interface Header {
  readonly path: string;
  readonly text: string;
  /** For what it includes. */
  readonly readFile?: (path: string) => string | undefined;
}

/** `spec` holds the tables of `model`, for the front end. */
export function compareHeader(model: Model, spec: Spec, header: Header): Comparison {
  throw new Error(`unfinished: ${[model, spec, header].length}`);
}
