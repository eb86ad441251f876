// Folding values into a program's result.

import { DIGEST } from "./effects.ts";
import { list, postfix, prefix, primary, type Value } from "./syntax.ts";
import { declaration, withLanes, type Type } from "./types.ts";

/**
 * What every build starts with. Contraction would change roundings, a NaN's bits are not specified, and clang makes
 * errors of some of its warnings, such as that on a < b < c.
 */
export const PRELUDE = `#pragma OPENCL FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Weverything"
__attribute__((noinline)) void mix_in(global ulong *digest, ulong bits) { *digest = (*digest ^ bits ^ *digest >> 29) * 0x9e3779b97f4a7c15ul + 1; }
__attribute__((noinline)) void mix_real(global ulong *digest, double x) { mix_in(digest, x == x ? as_ulong(x) : 1); }
`;

/** Statements that fold in every scalar of a value, which must be free of side effects. Padding is left out. */
export function observe(value: Value<Type>, depth = 0): string[] {
  const { type } = value;
  const each = (count: number, part: Value<Type>): string[] => [
    `for (int n${depth} = 0; n${depth} < ${count}; n${depth}++) { ${observe(part, depth + 1).join(" ")} }`,
  ];
  switch (type.kind) {
    case "numeric":
      if (type.lanes === 1) return [`${type.family === "float" ? "mix_real" : "mix_in"}(${DIGEST}, ${list([value])});`];
      return each(type.lanes, postfix(withLanes(type, 1), value, `[n${depth}]`));
    case "array":
      return each(type.length, postfix(type.element, value, `[n${depth}]`));
    case "pointer":
      return observe(prefix(type.pointee, "*", value), depth);
    default:
      return type.members
        .slice(0, type.kind === "union" ? 1 : undefined)
        .flatMap((member, index) => observe(postfix(member, value, `.m${index}`), depth));
  }
}

/** One line that evaluates a value once, into a variable of that name, and folds it in. */
export const observeOnce = ({ type, text }: Value<Type>, name: string): string =>
  `{ ${declaration(type, name)} = (${text}); ${observe(primary(type, name)).join(" ")} }`;
