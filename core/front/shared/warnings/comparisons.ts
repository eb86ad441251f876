// Comparisons whose result is known beforehand, or is not that of the numbers.

import { compareValues } from "../../../base/arithmetic.ts";
import type { Location } from "../../../base/sources.ts";
import { isEquality, Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Expr, type Operation } from "../../../ir/tree.ts";
import { DOUBLE, FLOAT, hasFloatLanes, isInteger, TypeKind, type ScalarType } from "../../../ir/types.ts";
import { addressedVariable } from "./conditions.ts";
import { asWritten, constantOf, integerOf, isBoolean, isSameObject, limitsOf } from "./expressions.ts";
import type { Infix, Lint } from "./lint.ts";
import { widthOf } from "./widths.ts";

type Comparison = Operation<ExprKind.Compare>;

export function checkComparison(lint: Lint, infix: Infix): void {
  const { operator, left, right, at } = infix;
  if (left.type.kind === TypeKind.Float && !isEquality(operator)) return;
  const comparison = asWritten(infix.result);
  if (comparison.kind !== ExprKind.Compare) return;
  const { type } = comparison.left;
  if (hasFloatLanes(type)) {
    if (isEquality(operator)) checkFloatEquality(lint, comparison, left, right);
  } else if (left.kind === right.kind && isSameObject(left, right)) {
    if (lint.isGeneric(at) || lint.isInMacro(left.at) || lint.isInMacro(right.at)) return;
    const message = `this compares a value with itself, and is always ${compareValues(operator, 0n, 0n)}`;
    lint.warnIfReached("tautological-compare", at, message);
  } else if (type.kind === TypeKind.Pointer) {
    checkAddresses(lint, comparison, left, right);
  } else if (isInteger(type)) {
    if (comparison.right.kind === ExprKind.Constant) checkWithConstant(lint, comparison, left, comparison.right);
    else if (comparison.left.kind === ExprKind.Constant) checkWithConstant(lint, comparison, right, comparison.left);
    if (lint.isKeen && !type.signed) checkSigns(lint, comparison, left, right);
  }
}

/** What the comparison gives if the operand that is not a constant has this value. */
function outcome({ operator, left, right }: Comparison, value: bigint): boolean {
  return compareValues(operator, integerOf(left) ?? value, integerOf(right) ?? value);
}

function checkWithConstant(lint: Lint, comparison: Comparison, operand: Expr, constant: Expr): void {
  const { type } = operand;
  const { at, operator } = comparison;
  const common = constant.type as ScalarType;
  if (!isInteger(type)) return;
  const value = integerOf(constant) as bigint;
  if (lint.isKeen && isEquality(operator)) checkMask(lint, comparison, asWritten(operand), value);
  const isTruth = isBoolean(operand);
  // A type that is as wide as the comparison holds every constant, and then only the sign is in question.
  if (!isTruth && type.bits >= common.bits && (value !== 0n || type.signed)) return;
  if (type.signed && !common.signed && !isTruth) return;
  const { least, most } = isTruth ? { least: 0n, most: 1n } : limitsOf(type);
  const isOutside = value < least || value > most;
  const always = outcome(comparison, least);
  if (!isOutside && (isEquality(operator) || always !== outcome(comparison, most))) return;
  const what = isTruth ? "a truth value" : `a value of type ${quoted(type)}`;
  const message = `comparing ${what} with ${value} is always ${always}`;
  const atLimit = isTruth ? "tautological-constant-compare" : "tautological-unsigned-zero-compare";
  if (isOutside) {
    if (!lint.isGeneric(at)) lint.warnIfReached("tautological-constant-out-of-range-compare", at, message);
  } else if ((isTruth || value === 0n) && lint.wants(atLimit) && isLiteral(lint, constant) && !lint.isGeneric(at)) {
    lint.warnIfReached(atLimit, at, message);
  }
}

/** A constant with a name may have another value tomorrow. */
const isLiteral = (lint: Lint, { at }: Expr): boolean =>
  at > 0 && lint.tokens.kindAt(lint.positionOf(at)) === Tok.Number;

/** `(x & 4) == 3` and `(x | 4) == 3`. */
function checkMask(lint: Lint, { operator, at }: Comparison, operand: Expr, value: bigint): void {
  if (operand.kind !== ExprKind.Binary || value < 0n) return;
  const mask = integerOf(operand.right) ?? integerOf(operand.left);
  if (mask === undefined || mask < 0n) return;
  const reachable =
    operand.operator === Tok.Ampersand ? value & mask : operand.operator === Tok.Bar ? value | mask : value;
  if (reachable === value || lint.isGeneric(at)) return;
  const message = `with the mask ${mask}, comparing with ${value} is always ${operator === Tok.NotEqual}`;
  lint.warnIfReached("tautological-bitwise-compare", at, message);
}

function checkSigns(lint: Lint, { operator, left: { type }, at }: Comparison, left: Expr, right: Expr): void {
  if (!lint.wants("sign-compare") || !isInteger(left.type) || !isInteger(right.type)) return;
  const [signed, unsigned] = widthOf(left).isNonNegative ? [right, left] : [left, right];
  if (widthOf(signed).isNonNegative) return;
  // A negative number becomes a huge one, which a narrow operand cannot equal either.
  if (isEquality(operator) && widthOf(unsigned).bits < (type as ScalarType).bits) return;
  const message = `this compares ${quoted(left.type)} with ${quoted(right.type)}, so a negative value counts as a large one`;
  lint.warnIfReached("sign-compare", at, message);
}

function checkFloatEquality(lint: Lint, { operator, at }: Comparison, left: Expr, right: Expr): void {
  const constant = constantOf(right) ?? constantOf(left);
  const other = constantOf(right) ? left : right;
  if (!constant) {
    if (lint.isKeen && !isSameObject(left, right))
      lint.warn("float-equal", at, "floating-point numbers are rarely exactly equal");
  } else if (constant.type === DOUBLE && other.type === FLOAT && !Number.isNaN(constant.value)) {
    if (Math.fround(Number(constant.value)) === constant.value || lint.cursor.isInTemplate) return;
    const message = `no 'float' equals the double ${constant.value}, so this is always ${operator === Tok.NotEqual}`;
    lint.warnIfReached("literal-range", at, message);
  }
}

function checkAddresses(lint: Lint, comparison: Comparison, left: Expr, right: Expr): void {
  const { operator, at } = comparison;
  const isNull = comparison.right.kind === ExprKind.Zero || comparison.left.kind === ExprKind.Zero;
  const name = addressedVariable(left)?.name ?? addressedVariable(right)?.name;
  if (name === undefined || lint.isGeneric(at)) return;
  if (name === "" && !isNull) {
    lint.warnIfReached("string-compare", at, "this compares the address of a string, not its characters");
  } else if (name && isNull && isEquality(operator)) {
    const message = `the address of '${name}' is never null, so this is always ${operator === Tok.NotEqual}`;
    lint.warn("tautological-pointer-compare", at, message);
  }
}

/** `x < 3 && x > 5` and `x != 1 || x != 2`. */
export function checkOverlap(lint: Lint, { operator, left, right, at }: Infix): void {
  const [a, b] = [asWritten(left), asWritten(right)];
  if (a.kind !== ExprKind.Compare || b.kind !== ExprKind.Compare || a.left.type !== b.left.type) return;
  const limitIn = (one: Comparison): bigint | undefined => integerOf(one.right) ?? integerOf(one.left);
  const subjectOf = (one: Comparison): Expr => asWritten(constantOf(one.right) ? one.left : one.right);
  const [first, second] = [limitIn(a), limitIn(b)];
  if (first === undefined || second === undefined || !isSameObject(subjectOf(a), subjectOf(b))) return;
  // The result can change only at the two limits.
  const results = [first, second]
    .flatMap((limit) => [limit - 1n, limit, limit + 1n])
    .map((x) => (operator === Tok.AndAnd ? outcome(a, x) && outcome(b, x) : outcome(a, x) || outcome(b, x)));
  const isWrittenOut = [a, b].every((one) => one.left.at > 0 && one.right.at > 0);
  if (results.includes(!results[0]) || !isWrittenOut || lint.isGeneric(at)) return;
  lint.warnIfReached("tautological-overlap-compare", at, `these two comparisons together are always ${results[0]}`);
}

export function checkSelfAssignment(lint: Lint, target: Expr, value: Expr, at: Location): void {
  const hasOwnOperator = lint.isCxx && target.type.kind === TypeKind.Record;
  if (target.kind !== ExprKind.Variable || hasOwnOperator || !isSameObject(target, value)) return;
  if (!lint.isGeneric(at) && !lint.isInMacro(target.at) && !lint.isInMacro(value.at))
    lint.warn("self-assign", at, `this assigns '${target.variable.name}' to itself`);
}
