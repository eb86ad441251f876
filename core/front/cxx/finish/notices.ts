// Picks the warnings that concern the device. Host code has many that mean nothing here.

import { VOID } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Func } from "../model/function.ts";
import { endOfBody } from "../parse/lookahead.ts";

/** Reports the mistakes in each function that the device runs, or that only the device could. */
export function lintFunctions(c: Cxx, isEmitted: (func: Func) => boolean): void {
  const { lint, diagnostics } = c.sema;
  if (!lint) return;
  const isSound = diagnostics.errorCount === 0;
  const written = [...c.functionOf].flatMap(([declaration, func]) => {
    const { definition, state, isStrict, at } = func;
    const isDue = definition && state === "read" && (isStrict || isEmitted(func)) && !diagnostics.isMuted(at);
    return isDue ? { declaration, func, definition } : [];
  });
  written.sort((a, b) => a.definition.position - b.definition.position);
  for (const { declaration, func, definition } of written) {
    const after = c.trapping([], () => endOfBody(c, definition.position));
    if (after === undefined) continue;
    lint.defined({
      declaration,
      end: after - 1,
      hasResult: func.result.type !== VOID && func.role !== "constructor" && func.role !== "destructor",
      isSound: isSound && func.faults.length === 0,
      mustBeUsed: func.isInternal && !func.owner && !func.isKernel && !definition.scope.isTemplated && !isEmitted(func),
    });
  }
}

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
