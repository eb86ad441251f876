// The part of the spec that an export covers.

import { callablesOf, type Callable } from "../model/catalog.ts";
import { isSpirvExtension, stemOf } from "../model/file-example.ts";
import type { Model, Resolved } from "../model/model.ts";
import type { SpecFile } from "../source.ts";

/** The OpenCL extension that a file describes, or else the SPIR-V extension that it is named after. */
export const extensionOf = (model: Model, { document, path }: SpecFile): string | undefined =>
  document.extension ?? [stemOf(path)].find((stem) => isSpirvExtension(model, stem));

export class Selection {
  readonly files: readonly SpecFile[];
  readonly extensions: readonly string[];
  readonly dialects: readonly string[];
  /** Those of OpenCL C. */
  readonly callables: readonly Callable[];

  /** `names` are extensions and dialects. Without any, it is the whole spec. */
  constructor(
    readonly model: Model,
    names: readonly string[],
  ) {
    this.extensions = names.filter((name) => !model.dialects.has(name));
    this.dialects = [...model.dialects.keys()].filter((name) => names.length === 0 || names.includes(name));
    this.files = model.scope.files.filter(
      (file) => names.length === 0 || names.includes(extensionOf(model, file) ?? ""),
    );
    this.callables = callablesOf({ builtins: model.builtins.filter(({ place }) => this.files.includes(place.file)) });
  }

  /** The rows that `files` declare. */
  of<Row>(rows: Resolved<Row>, files = this.files): Resolved<Row> {
    return new Map([...rows].filter(([, { place }]) => files.includes(place.file)));
  }
}
