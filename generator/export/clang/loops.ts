// Entries that differ only in their name, or in an address space, share a `foreach`.

import { groupBy } from "../../model/catalog.ts";
import { distinct } from "../../reference/notation.ts";

/** Entries within the same loops. Its parts are in TableGen. */
export interface Nest {
  readonly loops: readonly { readonly indent: string; readonly variable: string; readonly values: string }[];
  readonly indent: string;
  readonly name: string;
  readonly signatures: readonly string[];
  /** The lines that close the loops. */
  readonly ends: readonly string[];
}

const FIRST_SPACE = /\b\w+AS(?=>)/;

export function nested(entries: readonly { name: string; signature: string }[], indent: string): Nest[] {
  const inAnySpace = (signature: string): string => signature.replace(FIRST_SPACE, "AS");
  const overSpaces = groupsOf(entries, ({ name, signature }) => [name, inAnySpace(signature)]).map((same) => {
    const [{ name, signature }] = same;
    const spaces = distinct(same.flatMap((one) => FIRST_SPACE.exec(one.signature) ?? []));
    return spaces.length > 1 ? { name, spaces, signature: inAnySpace(signature) } : { name, spaces: [], signature };
  });
  const overNames = groupsOf(overSpaces, ({ signature, spaces }) => [signature, spaces]).map((same) => ({
    ...same[0],
    names: same.map(({ name }) => `"${name}"`),
  }));
  return groupsOf(overNames, ({ names, spaces }) => [names, spaces]).map((same) => {
    const [{ names, spaces }] = same;
    const loops = Object.entries({ name: names, AS: spaces })
      .filter(([, values]) => values.length > 1)
      .map(([variable, values], depth) => ({
        indent: indent + "  ".repeat(depth),
        variable,
        values: values.join(", "),
      }));
    return {
      loops,
      indent: indent + "  ".repeat(loops.length),
      name: names.length > 1 ? "name" : names[0],
      signatures: same.map(({ signature }) => signature),
      ends: loops.map((loop) => `${loop.indent}}`).reverse(),
    };
  });
}

const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] => [
  ...groupBy(items, (item) => JSON.stringify(keyOf(item))).values(),
];
