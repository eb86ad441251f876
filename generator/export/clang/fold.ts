// Folds overloads back into signatures with generic types.
//
// clang expands each generic type of a signature to its elements for each of its lane counts, and steps through them
// all at once, starting a shorter one again when it ends. So a signature stands for a table of elements times a table
// of lanes, each with a row for a choice and a column for a slot.

import { groupBy } from "../../model/catalog.ts";
import { distinct } from "../../reference/notation.ts";
import type { Slot } from "./types.ts";

/** The result, and then the parameters. */
export type Signature = readonly Slot[];

export interface FoldedSlot {
  readonly slot: Slot;
  readonly elements: readonly string[];
  readonly lanes: readonly number[];
}

type Lanes = readonly number[];

export function fold(signatures: readonly Signature[]): FoldedSlot[][] {
  const shapeOf = (signature: Signature): string =>
    JSON.stringify(signature.map(({ rank, element, pointer }) => [rank === undefined && element, pointer]));
  return [...groupBy(signatures, shapeOf).values()].flatMap(foldAlike);
}

function foldAlike(signatures: readonly Signature[]): FoldedSlot[][] {
  const byElements = groupBy(signatures.toSorted(byRank), (signature) =>
    signature.map(({ element }) => element).join(),
  );
  const rows = [...byElements.values()].flatMap((same) => {
    const lanes = same.map((signature) => signature.map((slot) => slot.lanes));
    return partition(lanes, hasPlainColumns).map((table) => ({ signature: same[0], table }));
  });
  return [...groupBy(rows, ({ table }) => JSON.stringify(table)).values()].flatMap((same) => {
    const [{ table }] = same;
    const groups = partition(
      same.map(({ signature }) => signature),
      (group) => expandsInStep(group, table),
    );
    return groups.map((group) =>
      group[0].map((slot, column) => ({
        slot,
        elements: distinct(group.map((signature) => signature[column].element)),
        lanes: distinct(table.map((lanes) => lanes[column])),
      })),
    );
  });
}

const byRank = (a: Signature, b: Signature): number =>
  a.map(({ rank = 0 }, column) => rank - (b[column].rank ?? 0)).find(Boolean) ?? 0;

/** Each item joins the first group that is still valid with it. */
function partition<Item>(items: readonly Item[], isValid: (group: readonly Item[]) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.find((one) => isValid([...one, item]));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

const valuesIn = <Cell>(table: readonly (readonly Cell[])[], column: number): number =>
  new Set(table.map((row) => row[column])).size;

/** Each column has one value, or a list without repeats. */
const hasPlainColumns = <Cell>(table: readonly (readonly Cell[])[]): boolean =>
  table[0].every((_, column) => [1, table.length].includes(valuesIn(table, column)));

function expandsInStep(group: readonly Signature[], lanes: readonly Lanes[]): boolean {
  const elements = group.map((signature) => signature.map(({ element }) => element));
  const columns = [...elements[0].keys()];
  const varying = columns.filter((column) => valuesIn(elements, column) > 1);
  const widening = columns.filter((column) => valuesIn(lanes, column) > 1);
  return (
    hasPlainColumns(elements) &&
    // With one element, a slot would step through its lanes while the others step through their elements.
    widening.every((column) => varying.includes(column)) &&
    // clang does not start a result's list again.
    (!varying.includes(0) || widening.length === 0 || widening.includes(0)) &&
    // It drops the elements of an extension that is off from each list by itself.
    group.every((signature) => distinct(varying.map((column) => signature[column].needs.join())).length === 1)
  );
}
