// The part of the spec that an export covers.

import { didYouMean } from "../../common/nearest.ts";
import { callablesOf, type Callable } from "../model/catalog.ts";
import { dialectsOf } from "../model/dialects.ts";
import { isSpirvExtension, stemOf } from "../model/file-example.ts";
import type { Model, Resolved } from "../model/model.ts";
import type { SpecFile } from "../source.ts";

/** The OpenCL extension that a file describes, or else the SPIR-V extension that it is named after. */
export const extensionOf = (model: Model, { document, path }: SpecFile): string | undefined =>
  document.extension ?? [stemOf(path)].find((stem) => isSpirvExtension(model, stem));

/** Something that the spec has and the output lacks. Those with one reason are reported together. */
export interface Omission {
  readonly name: string;
  readonly reason: string;
  /** Whether the output has the rest of it. The reason then says which part. */
  readonly isPart?: boolean;
}

/** Why a name cannot be selected, if it cannot. */
export function refusalOfName(model: Model, name: string): string | undefined {
  const known = [...model.scope.files.flatMap((file) => extensionOf(model, file) ?? []), ...model.dialects.keys()];
  if (known.includes(name) || isSpirvExtension(model, name)) return undefined;
  return `unknown OpenCL extension or dialect '${name}'${didYouMean(name, known)}`;
}

export class Selection {
  readonly isWhole: boolean;
  readonly files: readonly SpecFile[];
  readonly extensions: readonly string[];
  readonly dialects: readonly string[];
  /** Those of OpenCL C. */
  readonly callables: readonly Callable[];

  /** `names` are extensions and dialects, and `others` files that belong to none. With neither, it is the whole spec. */
  constructor(
    readonly model: Model,
    readonly names: readonly string[],
    others: readonly SpecFile[] = [],
  ) {
    this.isWhole = names.length === 0 && others.length === 0;
    this.extensions = names.filter((name) => !model.dialects.has(name));
    this.dialects = [...model.dialects.keys()].filter((name) => this.isWhole || names.includes(name));
    this.files = model.scope.files.filter(
      (file) => this.isWhole || others.includes(file) || names.includes(extensionOf(model, file) ?? ""),
    );
    this.callables = callablesOf({ builtins: model.builtins.filter(({ place }) => this.files.includes(place.file)) });
  }

  /** Whether it is one of `files`, or belongs to one of `dialects`. */
  covers(file: SpecFile): boolean {
    return this.files.includes(file) || dialectsOf(file).some((name) => this.dialects.includes(name));
  }

  /** The rows that `files` declare. */
  of<Row>(rows: Resolved<Row>, files = this.files): Resolved<Row> {
    return new Map([...rows].filter(([, { place }]) => files.includes(place.file)));
  }
}

/** What the files at those paths declare. */
export function selectionOfFiles(model: Model, paths: ReadonlySet<string>): Selection {
  const files = model.scope.files.filter(({ path }) => paths.has(path));
  return new Selection(model, [...new Set(files.flatMap((file) => extensionOf(model, file) ?? []))], files);
}
