// Arithmetic on constants that does not give what it seems to.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { hasIntegerLanes, INT, isInteger, TypeKind } from "../../../ir/types.ts";
import { integerOf, limitsOf } from "./expressions.ts";
import type { Infix, Lint } from "./lint.ts";

export function checkDivisor(lint: Lint, dividend: Expr, divisor: Expr, at: Location): void {
  if (divisor.type.kind !== TypeKind.Float && integerOf(divisor) === 0n && hasIntegerLanes(dividend.type))
    lint.warnIfReached("division-by-zero", at, "division by zero is undefined");
}

/** For `+`, `-` and `*`. */
export function checkConstantResult(lint: Lint, { operator, left, right, result, at }: Infix): void {
  const { type } = result;
  if (type.kind !== TypeKind.Int || !type.signed || result.kind !== ExprKind.Constant) return;
  const a = integerOf(left);
  const b = integerOf(right);
  if (a === undefined || b === undefined) return;
  const exact = operator === Tok.Plus ? a + b : operator === Tok.Minus ? a - b : a * b;
  if (exact !== result.value)
    lint.warnIfReached("integer-overflow", at, `${exact} overflows ${quoted(type)}, and becomes ${result.value}`);
}

/** OpenCL takes a count modulo the width. C++ does not. */
export function checkShift(lint: Lint, operator: Tok, shifted: Expr, countSource: Expr, at: Location): void {
  const { type } = shifted;
  if (lint.reading.environment.isOpenCL || !isInteger(type)) return;
  const count = integerOf(countSource);
  if (count === undefined) return;
  const promoted = type.bits < INT.bits ? INT : type;
  const value = integerOf(shifted) ?? 0n;
  if (count < 0n) {
    lint.warnIfReached("shift-count-negative", at, `a shift by ${count} is undefined`);
  } else if (count >= promoted.bits) {
    const message = `a shift by ${count} is undefined, since ${quoted(promoted)} has ${promoted.bits} bits`;
    lint.warnIfReached("shift-count-overflow", at, message);
  } else if (operator === Tok.ShiftLeft && promoted.signed && value << count > 2n * limitsOf(promoted).most + 1n) {
    lint.warnIfReached("shift-overflow", at, `${value} << ${count} overflows ${quoted(promoted)}`);
  }
}

/** `2 ^ 8` and `10 ^ 6`. A mask would be written in hexadecimal, or have a name. */
export function checkXor(lint: Lint, { result, start, position, at }: Infix): void {
  const { tokens } = lint;
  const base = tokens.atomAt(start).text;
  if (start !== position - 1 || (base !== "2" && base !== "10") || lint.cursor.position !== position + 2) return;
  const power = tokens.atomAt(position + 1).text;
  if (!/^[1-9]\d*$/.test(power) || tokens.locationAt(start) < 0 || lint.isInMacro(at)) return;
  const meant = base === "2" ? `1 << ${power}` : `1e${power}`;
  lint.warn("xor-used-as-pow", at, `'^' is exclusive or, so this is ${integerOf(result)}; did you mean '${meant}'?`);
}

export function checkStringSum(lint: Lint, { operator, right, start, position, at }: Infix): void {
  const isLiteral = lint.tokens.kindAt(start) === Tok.String && lint.tokens.kindAt(position - 1) === Tok.String;
  if (operator === Tok.Plus && isLiteral && isInteger(right.type))
    lint.warn("string-plus-int", at, "adding an integer to a string skips characters, and appends nothing");
}
