// What an expression does when it runs, and in which order.

import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { operandsOf } from "../../../ir/walk.ts";

/** The expression and all inside it, each before its operands, and those in the order in which they are evaluated. */
export function* inRunningOrder(root: Expr): Generator<Expr> {
  for (const pending = [root]; pending.length > 0;) {
    const expr = pending.pop() as Expr;
    yield expr;
    const operands = expr.kind === ExprKind.Temporary ? [expr.variable.initializer] : operandsOf(expr);
    const startsOnRight = expr.kind === ExprKind.Assign || expr.kind === ExprKind.Update;
    for (const operand of startsOnRight ? operands : operands.toReversed())
      if (typeof operand === "object") pending.push(operand);
  }
}

const ACTIONS = new Set([
  ExprKind.Assign,
  ExprKind.Update,
  ExprKind.Initialize,
  ExprKind.Call,
  ExprKind.IndirectCall,
  ExprKind.Builtin,
  ExprKind.Instruction,
  ExprKind.Assembly,
  ExprKind.Statements,
]);

/** Whether evaluating it may change anything. */
export function hasEffects(expr: Expr): boolean {
  for (const { kind } of inRunningOrder(expr)) if (ACTIONS.has(kind)) return true;
  return false;
}
