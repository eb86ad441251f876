// Holds the spec against another compiler.

import type { Model } from "../generator/model/model.ts";
import type { Progress } from "../harness/outcome.ts";
import type { Toolchain } from "../harness/toolchain.ts";
import type { Comparison } from "./finding.ts";

export interface Trial {
  /** As the user typed it. */
  readonly command: string;
  /** Names of builtins or extensions, in which `*` stands for any text. Everything if there are none. */
  readonly only?: readonly string[];
  /** The limit on one compile; 20 by default. */
  readonly seconds?: number;
  /** How many compiles run at once; one for each processor by default. */
  readonly jobs?: number;
  /** Gets a line of text now and then, and "" at the end. */
  readonly progress?: Progress;
}

/** `toolchain` is findToolchain(packageRoot()). Throws an AuditError if the command or the filter is of no use. */
export function compareCompiler(model: Model, toolchain: Toolchain, trial: Trial): Comparison {
  throw new Error(`unfinished: ${[model, toolchain, trial].length}`);
}
