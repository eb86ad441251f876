// Entries that differ only in their name, or in an address space, share a `foreach`.

import { groupBy } from "../../model/catalog.ts";
import { distinct } from "../../reference/notation.ts";

/** Its parts are in TableGen. */
export interface Entry {
  readonly loops: readonly { readonly indent: string; readonly variable: string; readonly values: string }[];
  readonly indent: string;
  readonly name: string;
  readonly signature: string;
}

const FIRST_SPACE = /\b\w+AS(?=>)/;

export function withLoops(plain: readonly { name: string; signature: string }[], indent: string): Entry[] {
  const inAnySpace = (signature: string): string => signature.replace(FIRST_SPACE, "AS");
  const named = [...groupBy(plain, ({ name, signature }) => name + inAnySpace(signature)).values()].map((same) => {
    const [{ name, signature }] = same;
    const spaces = distinct(same.flatMap((one) => FIRST_SPACE.exec(one.signature) ?? []));
    return spaces.length > 1 ? { name, spaces, signature: inAnySpace(signature) } : { name, spaces: [], signature };
  });
  return [...groupBy(named, ({ signature, spaces }) => signature + spaces).values()].map((same) => {
    const [{ signature, spaces }] = same;
    const names = same.map(({ name }) => `"${name}"`);
    const loops = Object.entries({ name: names, AS: spaces })
      .filter(([, values]) => values.length > 1)
      .map(([variable, values], depth) => ({
        indent: indent + "  ".repeat(depth),
        variable,
        values: values.join(", "),
      }));
    return { loops, indent: indent + "  ".repeat(loops.length), name: names.length > 1 ? "name" : names[0], signature };
  });
}
