// Picks the warnings about attributes and pragmas that concern the device. Host code has many that mean nothing here.

import type { Cxx } from "../context.ts";
import type { Func } from "../model/function.ts";
import { endOfBody } from "../parse/lookahead.ts";

export function reportNotices(c: Cxx, isEmitted: (func: Func) => boolean): void {
  let extents: Extent[] | undefined;
  c.sema.notices.report(c.pragmas, ({ at, position }) => {
    if (c.isShipped(at)) return false;
    extents ??= functionExtents(c);
    const innermost = extents.findLast(({ start, end }) => start <= position && position < end);
    return innermost?.functions.some((func) => isEmitted(func) || (func.isStrict && func.state === "read")) ?? true;
  });
}

/** The tokens of one declaration, and the functions that were read from them: more than one for a template. */
interface Extent {
  readonly start: number;
  readonly end: number;
  readonly functions: Func[];
}

function functionExtents(c: Cxx): Extent[] {
  const extents = new Map<number, Extent>();
  for (const { start, written, func } of c.declarations) {
    const { definition, position } = written;
    const end = (): number => (definition && c.trapping([], () => endOfBody(c, definition.position))) ?? position;
    const extent = extents.get(start) ?? { start, end: end(), functions: [] };
    extent.functions.push(func);
    extents.set(start, extent);
  }
  return [...extents.values()].sort((a, b) => a.start - b.start);
}
