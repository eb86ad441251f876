import type { Place, SpecFile } from "../source.ts";
import type { Model, Resolved } from "../model/model.ts";

/** The part of a model to emit: all of it for the built-in spec, or a user's files on top of that. */
export interface Layer {
  readonly model: Model;
  readonly files: ReadonlySet<SpecFile>;
  /** Where generated code imports its types from. */
  readonly common: string;
}

export function ownItems<Item extends { readonly place: Place }>(layer: Layer, items: Iterable<Item>): Item[] {
  return [...items].filter(({ place }) => layer.files.has(place.file));
}

export function ownRows<Row>(layer: Layer, resolved: Resolved<Row>): [string, Row][] {
  return [...resolved].filter(([, { place }]) => layer.files.has(place.file)).map(([name, { row }]) => [name, row]);
}
