// Blocks. The language always lets the compiler know which literal a block value is, so a call is direct, and the value
// is only a pointer to the literal's captures.

import type { Types } from "./derived-types.ts";
import { ExprKind, type BlockLiteral, type Expr } from "./tree.ts";
import { CHAR, Qual, type Type } from "./types.ts";

export const contextPointer = (types: Types): Type => types.pointer(CHAR, Qual.Generic);

/** The literal that a block value must be. */
export function literalOf(expr: Expr): BlockLiteral | undefined {
  if (expr.kind === ExprKind.Block) return expr;
  if (expr.kind === ExprKind.Variable) return expr.variable.initializer && literalOf(expr.variable.initializer);
  if (expr.kind === ExprKind.Sequence) return literalOf(expr.operands[expr.operands.length - 1]);
  if (expr.kind === ExprKind.Statements) return expr.result && literalOf(expr.result);
  return expr.kind === ExprKind.Convert ? literalOf(expr.operand) : undefined;
}
