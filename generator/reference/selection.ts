// The part of the spec that an export covers.

import { callablesOf, type Callable } from "../model/catalog.ts";
import type { Model, Resolved } from "../model/model.ts";
import type { SpecFile } from "../source.ts";

export class Selection {
  readonly files: readonly SpecFile[];
  readonly callables: readonly Callable[];

  /** Without `extensions`, it is the whole spec. */
  constructor(
    readonly model: Model,
    readonly extensions: readonly string[],
  ) {
    this.files = model.scope.files.filter(
      ({ document }) => extensions.length === 0 || extensions.includes(document.extension ?? ""),
    );
    this.callables = callablesOf({ builtins: model.builtins.filter(({ place }) => this.files.includes(place.file)) });
  }

  /** The rows that `files` declare. */
  of<Row>(rows: Resolved<Row>, files = this.files): Resolved<Row> {
    return new Map([...rows].filter(([, { place }]) => files.includes(place.file)));
  }
}
