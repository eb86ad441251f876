// Where each item of the exported model comes from.

import { sourceOf } from "../../reference/notation.ts";
import type { Place } from "../../source.ts";

export interface Origin {
  readonly source: string;
  readonly extension?: string;
}

export type Named = Origin & { readonly name: string };

export const originOf = (place: Place): Origin => ({
  source: sourceOf(place),
  extension: place.file.document.extension,
});

export const describeEach = <Row, Details>(
  rows: Iterable<readonly [name: string, { readonly row: Row; readonly place: Place }]>,
  describe: (row: Row, name: string) => Details,
): (Named & Details)[] =>
  [...rows].map(([name, { row, place }]) => ({ name, ...originOf(place), ...describe(row, name) }));
