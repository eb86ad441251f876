import { groupBy } from "../model/catalog.ts";
import type { Model, Resolved } from "../model/model.ts";
import type { Place, SpecFile } from "../source.ts";

/** The part of a model to emit: all of it for the built-in spec, or a user's files on top of that. */
export interface Layer {
  readonly model: Model;
  readonly files: ReadonlySet<SpecFile>;
}

export function ownItems<Item extends { readonly place: Place }>(
  layer: Pick<Layer, "files">,
  items: Iterable<Item>,
): Item[] {
  return [...items].filter(({ place }) => layer.files.has(place.file));
}

export function ownRows<Row>(
  layer: Pick<Layer, "files">,
  resolved: Resolved<Row>,
): [name: string, row: Row, path: string][] {
  return [...resolved]
    .filter(([, { place }]) => layer.files.has(place.file))
    .map(([name, { row, place }]) => [name, row, place.file.path]);
}

/** Gathers the rows that share a key into a list, and notes their files. */
export function listsByKey<Row>(rows: readonly (readonly [string, Row, string])[]): [string, Row[], string][] {
  return [...groupBy(rows, ([key]) => key)].map(([key, some]) => [
    key,
    some.map(([, row]) => row),
    [...new Set(some.map(([, , path]) => path))].join(", "),
  ]);
}
