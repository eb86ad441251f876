// Questions about the typed tree that several checks ask.

import type { FormRow } from "../../../../common/tables.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { initialValue } from "../../../ir/static-values.ts";
import { ExprKind, isDesignator, StmtKind, type Constant, type Expr, type Stmt } from "../../../ir/tree.ts";
import { BOOL, isInteger, Qual, TypeKind, type ScalarType } from "../../../ir/types.ts";
import { operandsOf } from "../../../ir/walk.ts";

/** A scalar constant, or what a const variable is known to hold. */
export function constantOf(expr: Expr): Constant | undefined {
  const known = expr.kind === ExprKind.Variable && expr.quals !== Qual.Private ? initialValue(expr) : expr;
  return known?.kind === ExprKind.Constant ? known : undefined;
}

export function integerOf(expr: Expr): bigint | undefined {
  const value = constantOf(expr)?.value;
  return typeof value === "bigint" ? value : undefined;
}

/** A cast has a place of its own. A conversion that the language adds has that of its operand. */
export function asWritten(expr: Expr): Expr {
  while (expr.kind === ExprKind.Convert && expr.at === expr.operand.at) expr = expr.operand;
  return expr;
}

/** Whether it can only be 0 or 1, as a comparison in C, which has the type int. */
export const isBoolean = (expr: Expr): boolean => isInteger(expr.type) && asWritten(expr).type === BOOL;

export function limitsOf({ bits, signed, kind }: ScalarType): { least: bigint; most: bigint } {
  if (kind === TypeKind.Bool) return { least: 0n, most: 1n };
  const count = 1n << BigInt(signed ? bits - 1 : bits);
  return { least: signed ? -count : 0n, most: count - 1n };
}

/** The expression that a chain of members, elements and components starts from. */
export function wholeOf(expr: Expr): Expr {
  while ("base" in expr && expr.kind !== ExprKind.Composite) expr = expr.base;
  return expr;
}

/** Whether two expressions plainly name one object, which is not volatile. */
export const isSameObject = (a: Expr, b: Expr): boolean =>
  isSamePlace(a, b) && isDesignator(a) && !(a.quals & Qual.Volatile);

function isSamePlace(a: Expr, b: Expr): boolean {
  switch (a.kind) {
    case ExprKind.Variable:
      return b.kind === a.kind && a.variable === b.variable;
    case ExprKind.Member:
      return b.kind === a.kind && a.field === b.field && isSameObject(a.base, b.base);
    case ExprKind.Swizzle:
      return b.kind === a.kind && a.lanes.join() === b.lanes.join() && isSameObject(a.base, b.base);
    case ExprKind.Element:
      return b.kind === a.kind && isSameObject(a.base, b.base) && isSameValue(a.index, b.index);
    case ExprKind.Dereference:
      return b.kind === a.kind && isSameValue(a.pointer, b.pointer);
    default:
      return false;
  }
}

function isSameValue(first: Expr, second: Expr): boolean {
  const [a, b] = [asWritten(first), asWritten(second)];
  if (a.kind === ExprKind.Constant) return b.kind === a.kind && a.value === b.value;
  if (a.kind !== ExprKind.Offset) return isSameObject(a, b);
  return b.kind === a.kind && isSameObject(a.pointer, b.pointer) && isSameValue(a.index, b.index);
}

const formOf = (call: Expr): FormRow | undefined =>
  call.kind === ExprKind.Builtin ? call.form : call.kind === ExprKind.Call ? call.callee.form : undefined;

/** Whether it is a call that does nothing but give its result. */
export const isPureCall = (call: Expr): boolean =>
  formOf(call)?.pure ?? (call.kind === ExprKind.Call && !!withEffect(call.callee.attributes, "no_side_effects"));

export const neverReturns = (call: Expr): boolean =>
  formOf(call)?.neverReturns ?? (call.kind === ExprKind.Call && !!withEffect(call.callee.attributes, "no_return"));

export const expressionsIn = (expr: Expr): Expr[] => operandsOf(expr).filter((operand) => typeof operand === "object");

/** The expression and all inside it, but not what is in the statements of a statement expression. */
export function partsOf(root: Expr): Expr[] {
  const parts = [root];
  for (const part of parts) {
    if (part.kind === ExprKind.Temporary && part.variable.initializer) parts.push(part.variable.initializer);
    for (const operand of operandsOf(part)) if (typeof operand === "object") parts.push(operand);
  }
  return parts;
}

/** The statement and all inside it, in the same way. */
export function statementsIn(root: Stmt | undefined): Stmt[] {
  const all = root ? [root] : [];
  for (const statement of all) {
    if (statement.kind === StmtKind.Compound) for (const inner of statement.body) all.push(inner);
    else if ("body" in statement) all.push(statement.body);
    if (statement.kind !== StmtKind.If) continue;
    for (const { body } of statement.arms) all.push(body);
    if (statement.otherwise) all.push(statement.otherwise);
  }
  return all;
}

/** Those that the statements hold directly. */
export const fullExpressionsIn = (root: Stmt | undefined): Expr[] =>
  statementsIn(root)
    .flatMap(ownExpressions)
    .filter((expr) => expr !== undefined);

function ownExpressions(statement: Stmt): (Expr | undefined)[] {
  switch (statement.kind) {
    case StmtKind.Expression:
      return [statement.expr];
    case StmtKind.Declaration:
      return [statement.variable.initializer];
    case StmtKind.If:
      return statement.arms.map(({ condition }) => condition);
    case StmtKind.Loop:
      return [statement.condition, statement.step];
    case StmtKind.Switch:
      return [statement.selector];
    case StmtKind.Return:
      return [statement.value];
    case StmtKind.Cleanup:
      return [statement.cleanup];
    default:
      return [];
  }
}

/** Every expression under a statement, those in statement expressions included. */
export const allPartsIn = (root: Stmt | undefined): Expr[] =>
  fullExpressionsIn(root)
    .flatMap(partsOf)
    .flatMap((part) => (part.kind === ExprKind.Statements ? [part, ...allPartsIn(part.body)] : part));
