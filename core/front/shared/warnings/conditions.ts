// Expressions that are taken as true or false, and were probably not meant to be.

import { spellingOf, Tok } from "../../../base/tokens.ts";
import { ExprKind, isDesignator, type Expr, type Variable } from "../../../ir/tree.ts";
import { isInteger, Qual, TypeKind } from "../../../ir/types.ts";
import { asWritten, constantOf, integerOf, isBoolean, wholeOf } from "./expressions.ts";
import type { Infix, Lint } from "./lint.ts";

/** For an array or an `&`: the variable that it is in. A string literal is one without a name. */
export function addressedVariable(expr: Expr): Variable | undefined {
  const object = expr.kind === ExprKind.Address ? expr.operand : expr.type.kind === TypeKind.Array ? expr : undefined;
  const whole = object && wholeOf(object);
  return whole?.kind === ExprKind.Variable ? whole.variable : undefined;
}

/** For that of an if or a loop, which has just been read. */
export function checkCondition(lint: Lint, expr: Expr): void {
  const { tokens, cursor } = lint;
  if (expr.kind === ExprKind.Assign || (expr.kind === ExprKind.Update && isOrAssignment(lint, expr))) {
    if (!isInExtraParentheses(lint, expr)) {
      const meant = expr.kind === ExprKind.Assign ? "==" : "!=";
      lint.warn("parentheses", expr.at, `this condition assigns; write '${meant}' to compare, or add parentheses`);
    }
  } else if (
    tokens.kindAt(cursor.position - 2) === Tok.RightParen &&
    tokens.kindAt(cursor.position - 1) === Tok.RightParen
  ) {
    checkParenthesizedEquality(lint, asWritten(expr));
  }
  checkTruth(lint, expr);
}

const isOrAssignment = (lint: Lint, { at }: Expr): boolean => lint.tokens.kindAt(lint.positionOf(at)) === Tok.BarAssign;

/** The position of the `(` around a whole condition, if it is not the statement's own. */
function extraParenthesis(lint: Lint, { at }: Expr): number | undefined {
  const { tokens } = lint;
  const open = tokens.seek(lint.positionOf(at), -1, (kind) => kind === Tok.Semicolon);
  const before = tokens.kindAt(open - 1);
  const isExtra = tokens.kindAt(open) === Tok.LeftParen && (before === Tok.LeftParen || before === Tok.Semicolon);
  return isExtra ? open : undefined;
}

const isInExtraParentheses = (lint: Lint, expr: Expr): boolean => extraParenthesis(lint, expr) !== undefined;

/** `if ((a == b))` has the parentheses that an assignment would. */
function checkParenthesizedEquality(lint: Lint, expr: Expr): void {
  if (expr.kind !== ExprKind.Compare || expr.operator !== Tok.Equal) return;
  const left = asWritten(expr.left);
  if (!isDesignator(left) || left.quals & Qual.Const) return;
  const open = extraParenthesis(lint, expr);
  const isWhole = open !== undefined && lint.tokens.partnerOf(open) === lint.cursor.position - 2;
  if (isWhole && !lint.isGeneric(lint.tokens.locationAt(open)))
    lint.warn("parentheses-equality", expr.at, "this comparison has parentheses of its own; did you mean '='?");
}

export function checkTruth(lint: Lint, expr: Expr): void {
  if (expr.kind === ExprKind.Address || expr.type.kind === TypeKind.Array) {
    const name = addressedVariable(expr)?.name;
    if (name && !lint.isGeneric(expr.at))
      lint.warn("pointer-bool-conversion", expr.at, `the address of '${name}' is never null, so it is always true`);
  } else if (expr.type.kind === TypeKind.Int) {
    checkIntegerTruth(lint, expr, expr.type.signed);
  }
}

function checkIntegerTruth(lint: Lint, expr: Expr, isSigned: boolean): void {
  const { at } = expr;
  if (expr.kind === ExprKind.Conditional) {
    const arms = [expr.yes, expr.no].map((arm) => integerOf(arm) ?? 0n);
    if (!arms.includes(0n) && arms.some((arm) => arm !== 1n) && !lint.isGeneric(at))
      lint.warn("tautological-constant-compare", at, "neither arm of this '?:' is zero, so it is always true");
  } else if (expr.kind === ExprKind.Binary && expr.operator === Tok.ShiftLeft) {
    if (isSigned && lint.isKeen && !lint.isGeneric(at))
      lint.warn("int-in-bool-context", at, "the result of '<<' is taken as true or false; did you mean '<'?");
  } else if (expr.kind === ExprKind.Binary && expr.operator === Tok.Bar) {
    const mask = constantOf(expr.right) ?? constantOf(expr.left);
    if (mask?.value && lint.isKeen && !lint.isGeneric(at))
      lint.warnIfReached(
        "tautological-bitwise-compare",
        at,
        `'|' with ${mask.value} is always true; did you mean '&'?`,
      );
  }
}

export function checkLogicalOperands(lint: Lint, { operator, left, right, position, at }: Infix): void {
  checkTruth(lint, left);
  checkTruth(lint, right);
  lint.noteChoice(left, position);
  const value = integerOf(right);
  if (value === undefined || value === 0n || value === 1n || !isInteger(left.type) || isBoolean(left)) return;
  if (lint.isGeneric(at) || constantOf(left)) return;
  const written = spellingOf(operator);
  lint.warn("constant-logical-operand", at, `'${written}' takes ${value} only as true; did you mean '${written[0]}'?`);
}
