// Numbering the things whose mangled names would otherwise be alike.

import type { Cxx } from "../context.ts";
import type { Scope } from "../model/scope.ts";

/** How many of its kind came before it, in the function or scope at hand. */
export function nextOrdinal(c: Cxx, shape: string): number {
  const { home, enclosingFunction } = c.scope;
  const counts =
    (home.class ? undefined : enclosingFunction?.ordinals) ?? c.ordinals.get(home) ?? new Map<string, number>();
  if (!enclosingFunction || home.class) c.ordinals.set(home, counts);
  counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return (counts.get(shape) as number) - 1;
}

/** Tells apart the classes and enumerations that have no name, or one name in one function. */
export const typeOrdinal = (c: Cxx, name: string, home: Scope): number =>
  home.kind === "block" || !name ? nextOrdinal(c, `class ${name}`) : 0;
