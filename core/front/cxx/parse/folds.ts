// Fold expressions (C++17 8.1.6).

import { isInfixOperator, spellingOf, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import type { Expr } from "../../../ir/tree.ts";
import { BOOL } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { binaryOperator } from "../sema/operators.ts";
import { nothing } from "../sema/values.ts";
import { castExpression } from "./expressions.ts";
import { isExpansionAt, scan } from "./lookahead.ts";
import { expand, isFoldAt, packsIn } from "./packs.ts";

const ellipsisAhead = (c: Cxx): number => scan(c, c.position, (_, position) => isExpansionAt(c, position));

/** From inside parentheses. */
export const seesFold = (c: Cxx): boolean => c.scope.hasPacks && c.kindAt(ellipsisAhead(c)) === Tok.Ellipsis;

/** As opposed to a pack's expansion, which a vector literal may hold. */
export const seesRealFold = (c: Cxx): boolean => seesFold(c) && isFoldAt(c, ellipsisAhead(c));

// fold: cast operator '...' [operator cast] | '...' operator cast
export function foldExpression(c: Cxx): Expr {
  const { position: start } = c;
  const ellipsis = ellipsisAhead(c);
  const end = scan(c, ellipsis, () => false);
  const at = c.locationAt(ellipsis);
  const width = c.kindAt(ellipsis > start ? ellipsis - 2 : ellipsis + 1) === Tok.ShiftRight ? 2 : 1;
  const operator = c.kindAt(ellipsis > start ? ellipsis - width : ellipsis + 1);
  if (!isInfixOperator(operator)) c.fail("expected an operator beside '...'", at);

  const side = (from: number, to: number): { operands: Expr[]; isPack: boolean } => {
    const packs = packsIn(c, from, to);
    const read = (): Expr => {
      const operand = castExpression(c);
      return c.position === to ? operand : c.fail("an operand of a fold needs parentheses around it");
    };
    c.seek(from);
    return {
      operands: from >= to ? [] : packs.length > 0 ? expand(c, packs, read) : [read()],
      isPack: packs.length > 0,
    };
  };
  const [left, right] = [side(start, ellipsis - width), side(Math.min(ellipsis + 1 + width, end), end)];
  if (left.isPack === right.isPack) c.fail("exactly one side of a fold must name a pack", at);
  c.seek(end);

  const operands = [...left.operands, ...right.operands];
  if (operands.length > 0)
    return left.isPack
      ? operands.reduceRight((b, a) => binaryOperator(c, operator, a, b, at))
      : operands.reduce((a, b) => binaryOperator(c, operator, a, b, at));
  if (operator === Tok.AndAnd || operator === Tok.OrOr) return fold.constant(BOOL, BigInt(operator === Tok.AndAnd), at);
  return operator === Tok.Comma
    ? nothing(at)
    : c.error("type", at, `a fold of an empty pack over '${spellingOf(operator)}' has no value`);
}
