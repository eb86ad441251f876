// Operators that bind in another order than they seem to.

import { isAdditive, isComparison, isEquality, isShift, precedenceOf, spellingOf, Tok } from "../../../base/tokens.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { isInteger } from "../../../ir/types.ts";
import { asWritten, constantOf, isBoolean } from "./expressions.ts";
import type { Infix, Lint } from "./lint.ts";

const isBitwise = (operator: Tok): boolean =>
  operator === Tok.Ampersand || operator === Tok.Bar || operator === Tok.Caret;
const isOrdering = (operator: Tok): boolean => isComparison(operator) && !isEquality(operator);

const bindsFirst = (inner: Tok, outer: Tok): string =>
  `'${spellingOf(inner)}' binds more tightly than '${spellingOf(outer)}', so it is evaluated first; add parentheses`;

/** For an operator with an operand that has another, outside parentheses. */
export function checkPrecedence(lint: Lint, infix: Infix): void {
  const { operator, left, right, leftOperator, rightOperator, at } = infix;
  if (isShift(operator)) {
    if (isAdditive(leftOperator)) lint.warn("shift-op-parentheses", at, bindsFirst(leftOperator, operator));
    else if (isAdditive(rightOperator)) lint.warn("shift-op-parentheses", at, bindsFirst(rightOperator, operator));
  } else if (isBitwise(operator)) {
    // `a < b & c < d` is `&&` without the branch, and so is a longer chain.
    const joinsTruths = isBitwise(leftOperator) || isBitwise(rightOperator);
    if (isComparison(leftOperator) !== isComparison(rightOperator) && !joinsTruths)
      lint.warn("parentheses", at, bindsFirst(isComparison(leftOperator) ? leftOperator : rightOperator, operator));
    const inner = [leftOperator, rightOperator].find((one) => isBitwise(one) && one !== operator);
    if (inner && lint.isKeen && lint.wants("bitwise-op-parentheses") && !lint.isInMacro(at))
      lint.warn("bitwise-op-parentheses", at, bindsFirst(inner, operator));
  } else if (operator === Tok.OrOr && lint.isKeen) {
    // A constant, such as the message of an assertion, leaves the order without effect.
    const mixes = (inner: Tok, operand: Expr): boolean =>
      inner === Tok.AndAnd && asWritten(operand).kind !== ExprKind.Constant;
    if ((mixes(leftOperator, left) || mixes(rightOperator, right)) && !lint.isInMacro(at))
      lint.warn("logical-op-parentheses", at, bindsFirst(Tok.AndAnd, operator));
  } else if (isOrdering(operator) && isOrdering(leftOperator)) {
    const message = `'${spellingOf(operator)}' compares the 0 or 1 that '${spellingOf(leftOperator)}' gives; use '&&' for a range`;
    lint.warn("parentheses", at, message);
  }
}

/** `!a == b` and `!a & b`. */
export function checkNegatedOperand(lint: Lint, { operator, left, right, leftOperator, start }: Infix): void {
  const { tokens } = lint;
  if (tokens.kindAt(start) !== Tok.Bang || leftOperator !== Tok.End || isBoolean(right)) return;
  const negation = asWritten(left);
  const isOfTruth = negation.kind === ExprKind.Unary && isBoolean(negation.operand);
  if (isOfTruth || tokens.kindAt(start + 1) === Tok.Bang || !isInteger(left.type)) return;
  const message = `'!' applies only to the left operand of '${spellingOf(operator)}'; add parentheses`;
  lint.warn("logical-not-parentheses", tokens.locationAt(start), message);
}

/** `n + (a < b) ? x : y`, where the truth was meant to be the whole condition. */
export function checkBeforeQuestion(lint: Lint, condition: Expr, outermost: Tok): void {
  const isArithmetic = precedenceOf(outermost) >= precedenceOf(Tok.ShiftLeft);
  if (!isArithmetic && outermost !== Tok.Ampersand && outermost !== Tok.Bar) return;
  const operation = asWritten(condition);
  if (operation.kind !== ExprKind.Binary || !isBoolean(operation.right) || constantOf(operation.right)) return;
  if (!isArithmetic && isBoolean(operation.left)) return;
  const message = `'${spellingOf(outermost)}' binds more tightly than '?:', so it is part of the condition; add parentheses`;
  const at = lint.tokens.locationAt(lint.cursor.position);
  lint.warn(isArithmetic ? "parentheses" : "bitwise-conditional-parentheses", at, message);
}
