// The designators of an array's elements in an initialiser (C99 6.7.8), with GNU's ranges.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Parser } from "./parser.ts";

// index-designator: '[' constant ['...' constant] ']'
export function indexDesignator(p: Parser): { readonly first: number; readonly last: number } {
  const at = p.advance();
  const index = (): number => Number(p.integerConstant("an array designator") ?? p.abandon());
  const first = index();
  const last = p.accept(Tok.Ellipsis) ? index() : first;
  if (last < first) p.fail("this range is empty", at);
  p.expect(Tok.RightBracket);
  return { first, last };
}

/** GNU C's older spelling of `.name =`. */
export const seesMemberLabel = (p: Parser): boolean => p.sees(Tok.Identifier) && p.peek(1).kind === Tok.Colon;

/** Elements that a designator passes over or repeats a value for take memory, and no text. */
export function countSkipped(p: Parser, count: number, at: Location): void {
  p.skippedElements += count;
  if (p.skippedElements > LIMITS.skippedElements)
    p.sema.diagnostics.fatal("limit", at, `designators pass over more than ${LIMITS.skippedElements} elements`);
}

/** GNU C evaluates the value once, which only for a constant is the same as once for each element. */
export function checkRangeValue({ sema }: Parser, value: Expr): void {
  const dynamic = firstDynamicPart(value);
  if (dynamic) sema.error("declaration", dynamic.at, "the value for a range of elements must be a constant");
}
