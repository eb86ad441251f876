// Where a constant is needed, or welcome.

import { LIMITS } from "../../limits.ts";
import * as fold from "../../sema/fold.ts";
import { quoted } from "../../sema/spell.ts";
import { firstDynamicPart } from "../../sema/static-values.ts";
import { ExprKind, INVALID, type Expr } from "../../sema/tree.ts";
import { ERROR, isInteger } from "../../sema/types.ts";
import type { Cxx } from "../context.ts";
import { asScalar } from "../sema/user-conversions.ts";
import { valueOf } from "../sema/values.ts";
import { Evaluator } from "./evaluator.ts";
import { Cell, Effort, NotConstant } from "./memory.ts";

/** What is spent on an expression that could as well be left to run time. */
const SPECULATIVE_STEPS = 20_000;

function evaluate(c: Cxx, expr: Expr, maxSteps: number, takesAnyFunction = false): Expr | NotConstant {
  if (!firstDynamicPart(expr) || expr.kind === ExprKind.Overloads) return expr;
  try {
    const effort = new Effort(maxSteps);
    const cell = new Cell(expr.type, effort);
    new Evaluator(c, effort, takesAnyFunction).initialize(cell, expr);
    const value = cell.toExpr(c.types, expr.at);
    const holdsFunction = value.kind !== ExprKind.Overloads && firstDynamicPart(value);
    return holdsFunction ? new NotConstant("device code has no pointers to functions", expr.at) : value;
  } catch (error) {
    if (error instanceof NotConstant) return error;
    throw error;
  }
}

export function tryConstant(c: Cxx, expr: Expr): Expr | undefined {
  const result = expr.type === ERROR ? undefined : evaluate(c, expr, SPECULATIVE_STEPS);
  return result instanceof NotConstant ? undefined : result;
}

/** `takesAnyFunction` is for a device variable, whose constructor has no later chance to run. */
export function requireConstant(c: Cxx, expr: Expr, what: string, takesAnyFunction = false): Expr {
  if (expr.type === ERROR) return INVALID;
  const result = evaluate(c, expr, LIMITS.constexprSteps, takesAnyFunction);
  return result instanceof NotConstant
    ? c.error("type", expr.at, `${what} must be a constant expression`, [result.reason, result.at])
    : result;
}

export function integerConstant(c: Cxx, expr: Expr, what: string): bigint | undefined {
  const value = valueOf(c, asScalar(c, expr));
  if (value.type !== ERROR && !isInteger(value.type))
    return void c.error("type", expr.at, `${what} must be an integer, not ${quoted(value.type)}`);
  return fold.integerValue(requireConstant(c, value, what));
}
