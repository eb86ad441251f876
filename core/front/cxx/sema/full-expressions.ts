// The end of a full expression, where its temporaries are destroyed (C++17 15.2).

import { ExprKind, INVALID, StmtKind, variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind, VOID } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Temporary } from "../model/function.ts";
import { functionAddress, isOverloadSet } from "./callees.ts";
import { held, isGlvalue, materialize, nothing } from "./values.ts";

/** An expression whose value is not wanted. A prvalue still becomes an object, and is destroyed. */
export function discarded(c: Cxx, expr: Expr): Expr {
  if (isOverloadSet(expr)) return functionAddress(c, expr, undefined, true) === INVALID ? INVALID : nothing(expr.at);
  if (expr.type.kind === TypeKind.Record && !isGlvalue(expr)) return materialize(c, expr);
  // A constant of the function around a lambda is not captured just to be ignored.
  return expr.kind === ExprKind.Variable && !(expr.quals & Qual.Volatile) ? nothing(expr.at) : expr;
}

export function cleanupOf({ isAlive, destroy }: Temporary): Expr {
  const { at } = destroy;
  const condition = variableExpr(isAlive, at);
  return { kind: ExprKind.Conditional, type: VOID, at, condition, yes: destroy, no: nothing(at) };
}

/** Runs a statement, and then destroys the temporaries that it made, last first. */
export function withCleanups(statement: Stmt, temporaries: readonly Temporary[]): Stmt {
  return temporaries.reduceRight(
    (body, temporary): Stmt => ({
      kind: StmtKind.Compound,
      body: [
        { kind: StmtKind.Declaration, variable: temporary.isAlive },
        { kind: StmtKind.Cleanup, body, cleanup: cleanupOf(temporary) },
      ],
    }),
    statement,
  );
}

/** Makes `statement` the end of a full expression. */
export const fullStatement = (c: Cxx, statement: Stmt): Stmt =>
  withCleanups(statement, c.body?.temporaries.splice(0) ?? []);

export const effectOf = (expr: Expr): Stmt => ({ kind: StmtKind.Expression, expr });

/** The same for a scalar or void expression that stands inside a statement. */
export function fullExpression(c: Cxx, expr: Expr): Expr {
  if (!c.body?.temporaries.length || expr.type === ERROR) return expr;
  const [keep, result] = expr.type === VOID ? [expr, undefined] : held(c, expr);
  return { kind: ExprKind.Statements, type: expr.type, at: expr.at, body: fullStatement(c, effectOf(keep)), result };
}
