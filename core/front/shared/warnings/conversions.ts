// Implicit conversions that change a value, or may.

import type { Location } from "../../../base/sources.ts";
import { isComparison, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Constant, type Expr } from "../../../ir/tree.ts";
import { DOUBLE, FLOAT, isArithmetic, TypeKind, type ScalarType, type Type } from "../../../ir/types.ts";
import { asWritten, constantOf, limitsOf } from "./expressions.ts";
import type { Infix, Lint } from "./lint.ts";
import { widthOf, widthOfValue } from "./widths.ts";

/** Every arithmetic type holds the integers from 0 to this. */
const ALWAYS_EXACT = 127n;

/** The bits of a float's significand, by its size. */
const PRECISION: Readonly<Record<number, number>> = { 16: 11, 32: 24, 64: 53 };

export function checkConversion(lint: Lint, from: Expr, target: Type): void {
  const to = target.kind === TypeKind.Vector ? target.element : target;
  const { type } = from;
  if (type === to || !isArithmetic(type) || !isArithmetic(to) || to.kind === TypeKind.Bool) return;
  if (type.declared ?? to.declared) return;
  const constant = constantOf(from);
  if (constant) {
    checkConstant(lint, constant, to, from.at);
  } else if (from.kind === ExprKind.Conditional) {
    // A chain may be too long to recurse on.
    let rest: Expr = from;
    for (; rest.kind === ExprKind.Conditional; rest = rest.no) checkConversion(lint, asWritten(rest.yes), to);
    checkConversion(lint, asWritten(rest), to);
  } else if (lint.isKeen) {
    checkNarrowing(lint, from, type, to);
  }
}

/** The usual arithmetic conversions, which only widen, and yet can round an integer or lose its sign. */
export function checkOperandConversions(lint: Lint, { operator, left, right, result }: Infix): void {
  const operation = isComparison(operator) ? asWritten(result) : result;
  const type = operation.kind === ExprKind.Compare ? operation.left.type : operation.type;
  const isFloat = (type.kind === TypeKind.Vector ? type.element : type).kind === TypeKind.Float;
  if (!isFloat && (!lint.isKeen || isComparison(operator))) return;
  checkConversion(lint, left, type);
  checkConversion(lint, right, type);
}

function checkConstant(lint: Lint, constant: Constant, to: ScalarType, at: Location): void {
  const { value } = constant;
  const from = constant.type as ScalarType;
  if (typeof value === "bigint" ? value >= 0n && value <= ALWAYS_EXACT : to.kind === TypeKind.Float && !lint.isKeen)
    return;
  const result = (fold.convert(constant, to) as Constant).value;
  const isExact = typeof result === typeof value ? result === value : isSameNumber(result, value);
  if (isExact || Number.isNaN(value)) return;
  const change = `converting ${quoted(from)} to ${quoted(to)} changes ${value} to ${result}`;

  if (typeof value === "number" && to.kind === TypeKind.Float) {
    lint.warnIfReached("implicit-float-conversion", at, change);
  } else if (typeof value === "number") {
    const { least, most } = limitsOf(to);
    const isInRange = value > least - 1n && value < most + 1n;
    const message = isInRange ? change : `${value} is outside the range of ${quoted(to)}, so the result is undefined`;
    lint.warnIfReached(isNumberAt(lint, at) ? "literal-conversion" : "float-conversion", at, message);
  } else if (to.kind === TypeKind.Float) {
    const exact = Number.isFinite(result) ? BigInt(result) : "infinity";
    const message = `converting ${quoted(from)} to ${quoted(to)} changes ${value} to ${exact}`;
    lint.warnIfReached("implicit-const-int-float-conversion", at, message);
  } else {
    const { bits } = widthOfValue(value);
    const takesSignBit = bits === to.bits && to.signed && from.signed && from.bits > to.bits;
    const isChanged = bits > to.bits || (takesSignBit && !isBitPattern(lint, at, to));
    lint.warnIfReached(isChanged ? "constant-conversion" : "sign-conversion", at, change);
  }
}

function isSameNumber(a: bigint | number, b: bigint | number): boolean {
  const [float, integer] = typeof a === "number" ? [a, b] : [b, a];
  return Number.isInteger(float) && BigInt(float) === integer;
}

/** Whether a constant is one literal, with any sign. A folded one has the place of its last operator. */
function isNumberAt(lint: Lint, at: Location): boolean {
  const { tokens } = lint;
  const position = lint.positionOf(at);
  const isUnary = !tokens.followsOperand(position) && tokens.kindAt(position - 1) !== Tok.RightParen;
  return tokens.kindAt(position + Number(tokens.kindAt(position) === Tok.Minus && isUnary)) === Tok.Number;
}

/** Whoever writes `0xff`, or a list of bytes, is after the bits and not the sign. */
function isBitPattern(lint: Lint, at: Location, to: ScalarType): boolean {
  const { tokens } = lint;
  const position = lint.positionOf(at);
  if (tokens.atomAt(position).text.startsWith("0")) return true;
  const before = tokens.kindAt(position - 1);
  const after = tokens.kindAt(position + 1);
  return (
    to.bits === 8 &&
    (before === Tok.LeftBrace || before === Tok.Comma) &&
    (after === Tok.Comma || after === Tok.RightBrace)
  );
}

/** The warnings of -Wconversion, about values that are not known. */
function checkNarrowing(lint: Lint, expr: Expr, from: ScalarType, to: ScalarType): void {
  const warn = (code: string, loss: string): void =>
    lint.warnIfReached(code, expr.at, `converting ${quoted(from)} to ${quoted(to)} ${loss}`);
  if (from.kind === TypeKind.Float) {
    if (to.kind !== TypeKind.Float) warn("float-conversion", "drops the fraction");
    else if (to.bits < from.bits) warn("implicit-float-conversion", "loses precision");
    else if (from === FLOAT && to === DOUBLE) warn("double-promotion", "brings in double precision");
  } else if (to.kind === TypeKind.Float) {
    const code = "implicit-int-float-conversion";
    if (lint.wants(code) && widthOf(expr).bits > PRECISION[to.bits]) warn(code, "may lose precision");
  } else {
    const code = from.bits === 64 && to.bits === 32 ? "shorten-64-to-32" : "implicit-int-conversion";
    if (!lint.wants(code) && !lint.wants("sign-conversion")) return;
    const { bits, isNonNegative } = widthOf(expr);
    if (bits > to.bits) warn(code, "may lose the high bits");
    else if (to.signed ? isNonNegative && bits === to.bits : !isNonNegative)
      warn("sign-conversion", "may change the sign");
  }
}

export function checkPointerCast(lint: Lint, pointer: Expr, to: ScalarType, at: Location): void {
  if (to.size < pointer.type.size)
    lint.warn("pointer-to-int-cast", at, `${quoted(to)} is too small to hold the pointer ${quoted(pointer.type)}`);
}
