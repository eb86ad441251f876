// The end of a full expression, where its temporaries are destroyed (C++17 15.2).

import { ExprKind, INVALID, StmtKind, Variable, variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, innermostElement, Qual, TypeKind, VOID } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Temporary } from "../model/function.ts";
import { functionAddress, isOverloadSet } from "./callees.ts";
import { hasEffects, inRunningOrder } from "./effects.ts";
import { held, isGlvalue, materialize, nothing, sequence } from "./values.ts";

/** An expression whose value is not wanted. A prvalue still becomes an object, and is destroyed. */
export function discarded(c: Cxx, expr: Expr): Expr {
  if (isOverloadSet(expr)) return functionAddress(c, expr, undefined, true) === INVALID ? INVALID : nothing(expr.at);
  if (innermostElement(expr.type).kind === TypeKind.Record && !isGlvalue(expr)) return materialize(c, expr);
  // A constant of the function around a lambda is not captured just to be ignored.
  return expr.kind === ExprKind.Variable && !(expr.quals & Qual.Volatile) ? nothing(expr.at) : expr;
}

/** A member that needs no object still evaluates the one that it is named through. */
export function afterObject(c: Cxx, object: Expr | undefined, member: Expr): Expr {
  if (!object || c.sema.isUnevaluated || member.kind === ExprKind.Error) return member;
  const effect = object.kind === ExprKind.Variable ? object : discarded(c, object);
  return hasEffects(effect) ? sequence([effect, member], member.at) : member;
}

/** Temporaries are noted as their calls are resolved, from the inside out, which is not the order of running. */
export function inOrderOfMaking(temporaries: readonly Temporary[], expr: Expr | undefined): readonly Temporary[] {
  if (temporaries.length < 2 || !expr) return temporaries;
  const turns = new Map<Variable, number>();
  for (const part of inRunningOrder(expr))
    if (part.kind === ExprKind.Variable && !turns.has(part.variable)) turns.set(part.variable, turns.size);
  return temporaries.toSorted((a, b) => (turns.get(a.isAlive) ?? 0) - (turns.get(b.isAlive) ?? 0));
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

/** Makes `statement` the end of the full expression `expr`. The first `kept` temporaries belong to one around it. */
export const fullStatement = (c: Cxx, expr: Expr | undefined, statement: Stmt, kept = 0): Stmt =>
  withCleanups(statement, inOrderOfMaking(c.body?.temporaries.splice(kept) ?? [], expr));

export const fullEffect = (c: Cxx, expr: Expr, kept = 0): Stmt => fullStatement(c, expr, effectOf(expr), kept);

export const effectOf = (expr: Expr): Stmt => ({ kind: StmtKind.Expression, expr });

/** The same for a scalar or void expression that stands inside a statement. */
export function fullExpression(c: Cxx, expr: Expr): Expr {
  if (!c.body?.temporaries.length || expr.type === ERROR) return expr;
  const [keep, result] = expr.type === VOID ? [expr, undefined] : held(c, expr);
  return { kind: ExprKind.Statements, type: expr.type, at: expr.at, body: fullEffect(c, keep), result };
}
