// Where a constant is needed, or welcome.

import { LIMITS } from "../../../base/limits.ts";
import * as fold from "../../../ir/fold.ts";
import { addressedFunction } from "../../../ir/function-pointers.ts";
import { quoted } from "../../../ir/spell.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, isInteger } from "../../../ir/types.ts";
import { Evaluator } from "../constant/evaluator.ts";
import { Cell, Effort, NotConstant } from "../constant/memory.ts";
import { UNKNOWABLE } from "../constant/scalars.ts";
import type { Cxx } from "../context.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import { asScalar } from "./user-conversions.ts";
import { valueOf } from "./values.ts";

/** What is spent on an expression that could as well be left to run time, before and after such have had plenty. */
const SPECULATIVE_STEPS = { early: 20_000, late: 200, plenty: 500_000 };

interface Manner {
  /** For a device variable, whose constructor has no later chance to run. */
  readonly takesAnyFunction?: boolean;
  /** Whether an address that is constant as it stands is still worked out, to a variable and a path within it. */
  readonly resolvesAddresses?: boolean;
}

function evaluate(c: Cxx, expr: Expr, effort: Effort, manner: Manner = {}): Expr | NotConstant {
  const { takesAnyFunction = false, resolvesAddresses = false } = manner;
  if (expr.kind === ExprKind.Function) return expr;
  if (!resolvesAddresses && !firstDynamicPart(expr) && !addressedFunction(expr)) return expr;
  try {
    const cell = new Cell(expr.type, effort);
    new Evaluator(c, effort, takesAnyFunction).initialize(cell, expr);
    const value = cell.toExpr(c.types, expr.at);
    return firstDynamicPart(value) ? new NotConstant(UNKNOWABLE, expr.at) : value;
  } catch (error) {
    if (error instanceof NotConstant) return error;
    throw error;
  }
}

function evaluateInFull(c: Cxx, expr: Expr, manner?: Manner): Expr | NotConstant {
  const effort = new Effort(LIMITS.constexprSteps);
  const result = evaluate(c, expr, effort, manner);
  if ((c.stepsTaken.needed += effort.steps) > LIMITS.allConstexprSteps)
    c.giveUp(`the constant expressions up to here take more than ${LIMITS.allConstexprSteps} steps in all`);
  return result;
}

/** Only for where the result makes no difference to what the program means. */
export function cheapConstant(c: Cxx, expr: Expr): Expr | undefined {
  const { early, late, plenty } = SPECULATIVE_STEPS;
  const effort = new Effort(c.stepsTaken.speculative < plenty ? early : late);
  const result = evaluate(c, expr, effort);
  c.stepsTaken.speculative += effort.steps;
  return result instanceof NotConstant ? undefined : result;
}

export function tryConstant(c: Cxx, expr: Expr): Expr | undefined {
  const result = expr.type === ERROR ? undefined : evaluateInFull(c, expr);
  return result instanceof NotConstant ? undefined : result;
}

export function requireConstant(c: Cxx, expr: Expr, what: string, manner?: Manner): Expr {
  if (expr.type === ERROR) return INVALID;
  const result = evaluateInFull(c, expr, manner);
  return result instanceof NotConstant
    ? c.error("type", expr.at, `${what} must be a constant expression`, [result.reason, result.at])
    : result;
}

export function integerConstant(c: Cxx, expr: Expr, what: string): bigint | undefined {
  const value = valueOf(c, asScalar(c, expr));
  if (value.type !== ERROR && (!isInteger(value.type) || memberPointerOf(value.type))) {
    c.error("type", expr.at, `${what} must be an integer, not ${quoted(value.type)}`);
    return undefined;
  }
  return fold.integerValue(requireConstant(c, value, what));
}
