// Pack expansions (C++17 17.5.3). A pattern is read once for each element, with the packs' names standing for that one.

import { isInfixOperator, Tok } from "../../../base/tokens.ts";
import type { Cxx } from "../context.ts";
import { Scope } from "../model/scope.ts";
import { findPack } from "../sema/lookup.ts";
import { closesAngle, endOfItem, isExpansionAt, lastOf } from "./lookahead.ts";

/** The name of the template parameter that a generic lambda's `auto` stands for. */
export const inventedName = (position: number): string => `auto@${position}`;

/** Whether the `...` at `position` stands for operands, as opposed to following a pattern or declaring a pack. */
export function isFoldAt(c: Cxx, position: number): boolean {
  const [before, after] = [c.kindAt(position - 1), c.kindAt(position + 1)];
  if (before === Tok.LeftParen) return after !== Tok.RightParen;
  // The pattern of `f(g<T>...)` ends in what could be an operator.
  const endsPattern = closesAngle(before) && closesArguments(c, position - 1);
  return (
    isInfixOperator(before) &&
    !endsPattern &&
    (after === Tok.RightParen || after === before || (after === Tok.ShiftRight && before === Tok.Greater))
  );
}

function closesArguments(c: Cxx, closer: number): boolean {
  let position = closer;
  while (
    position > 0 &&
    c.kindAt(position) !== Tok.Semicolon &&
    !(c.kindAt(position) === Tok.Less && lastOf(c, position) === closer)
  )
    position--;
  return c.kindAt(position) === Tok.Less;
}

/** The packs that the tokens name, and do not themselves expand. */
export function packsIn(c: Cxx, start: number, end: number): string[] {
  const found: string[] = [];
  for (let position = start, itemStart = 0; position < end; position++) {
    const [kind, before] = [c.kindAt(position), c.kindAt(position - 1)];
    const last = lastOf(c, position);
    if (last > position) {
      if (before !== Tok.Ellipsis) found.push(...packsIn(c, position + 1, last));
      position = last;
    } else if (isExpansionAt(c, position)) {
      // A fold takes in everything between its parentheses.
      if (isFoldAt(c, position)) return [];
      found.length = itemStart;
    } else if (kind === Tok.Comma || kind === Tok.Semicolon) {
      itemStart = found.length;
    } else if (
      (kind === Tok.Identifier || kind === Tok.Auto) &&
      before !== Tok.Dot &&
      before !== Tok.Arrow &&
      before !== Tok.ColonColon
    ) {
      const name = kind === Tok.Auto ? inventedName(position) : c.textAt(position);
      if (before !== Tok.Ellipsis && findPack(c, name)) found.push(name);
    }
  }
  return found;
}

/**
 * Reads the pattern at the cursor for each element of `packs`, and leaves the cursor where it was. In a template's
 * pattern the last element may stand for any number, which `read` is told.
 */
export function expand<Item>(c: Cxx, packs: readonly string[], read: (isOpen: boolean) => Item): Item[] {
  const lists = packs.map((name) => findPack(c, name) ?? []);
  if (lists.some(({ length }) => length !== lists[0].length))
    c.fail(`the packs ${[...new Set(packs)].map((name) => `'${name}'`).join(" and ")} differ in length`);
  return lists[0].map((_, k) => {
    const scope = new Scope("expansion", c.scope);
    const items = lists.map((list) => list[k]);
    items.forEach((item, i) => scope.declare(packs[i], item.is === "expansion" ? item.pattern : item));
    return c.replay({ position: c.position, scope }, () => read(items.some(({ is }) => is === "expansion")));
  });
}

/** One item of a list, or as many as `item...` expands to. */
export function expanding<Item>(c: Cxx, read: (isOpen: boolean) => Item, isInAngles = false): Item[] {
  const end = c.scope.hasPacks ? endOfItem(c, c.position, isInAngles) : 0;
  const packs = end > 0 && isExpansionAt(c, end) ? packsIn(c, c.position, end) : [];
  if (packs.length === 0) return [read(false)];
  const items = expand(c, packs, read);
  c.seek(end + 1);
  return items;
}
