// Node constructors that fold. Operands are already converted; if they are constant, so is the result. A constant
// expression is then simply one that ends up as a constant.

import type { Location } from "../diagnostics/sources.ts";
import { Tok } from "../preprocess/tokens.ts";
import {
  compareValues,
  floatFromBits,
  floatOperation,
  floatToBits,
  integerOperation,
  roundFloat,
  roundRatio,
} from "./arithmetic.ts";
import { staticAddress } from "./static-values.ts";
import { ExprKind, type Constant, type Expr } from "./tree.ts";
import { BOOL, boolsLike, elementOf, isArithmetic, isInteger, isNumeric, lanesOf, TypeKind } from "./types.ts";
import type { NumericType, ScalarType, Type } from "./types.ts";

type Scalar = bigint | number;

/** `value` must be a bigint for an integer type and a number for a float; it is wrapped or rounded to fit. */
export function constant(type: ScalarType, value: Scalar, at: Location): Constant {
  if (typeof value === "number") return { kind: ExprKind.Constant, type, at, value: roundFloat(value, type.bits) };
  return {
    kind: ExprKind.Constant,
    type,
    at,
    value: type.signed ? BigInt.asIntN(type.bits, value) : BigInt.asUintN(type.bits, value),
  };
}

/** A small number in every lane. */
export function splatConstant(type: NumericType, value: number, at: Location): Expr {
  const lane = elementOf(type).kind === TypeKind.Float ? value : BigInt(value);
  return fromLanes(type, Array<Scalar>(lanesOf(type)).fill(lane), at);
}

export function zero(type: Type, at: Location): Expr {
  return isNumeric(type) ? splatConstant(type, 0, at) : { kind: ExprKind.Zero, type, at };
}

export const integerValue = (expr: Expr): bigint | undefined =>
  expr.kind === ExprKind.Constant && typeof expr.value === "bigint" ? expr.value : undefined;

/** The lanes of a constant scalar or vector. */
export function constantLanes(expr: Expr): Scalar[] | undefined {
  if (expr.kind === ExprKind.Constant) return [expr.value];
  if (expr.kind !== ExprKind.Composite || expr.type.kind !== TypeKind.Vector) return undefined;
  return expr.elements.map((lane) => (lane as Constant).value);
}

/** Only a vector whose lanes are all constant is ever a Composite. */
export function fromLanes(type: NumericType, lanes: readonly Scalar[], at: Location): Expr {
  if (type.kind !== TypeKind.Vector) return constant(type, lanes[0], at);
  return { kind: ExprKind.Composite, type, at, elements: lanes.map((lane) => constant(type.element, lane, at)) };
}

function convertScalar(value: Scalar, to: ScalarType): Scalar {
  if (to === BOOL) return value === 0 || value === 0n ? 0n : 1n;
  if (typeof value === "bigint") {
    if (to.kind !== TypeKind.Float) return value;
    if (Number.isSafeInteger(Number(value))) return Number(value);
    return value < 0n ? -roundRatio(-value, 1n, to.bits) : roundRatio(value, 1n, to.bits);
  }
  if (to.kind === TypeKind.Float) return value;
  // Out of range the result is undefined; saturating is the least surprising.
  const limit = 1n << BigInt(to.signed ? to.bits - 1 : to.bits);
  if (value >= limit) return limit - 1n;
  return Number.isNaN(value) ? 0n : value <= -limit ? -limit : BigInt(Math.trunc(value));
}

/** Between types of as many lanes, from a scalar to a vector of it, or to or from a pointer. Bool lanes become -1. */
export function convert(operand: Expr, type: Type, at: Location = operand.at): Expr {
  const from = operand.type;
  if (from === type) return operand;
  if (operand.kind === ExprKind.Constant && isArithmetic(type))
    return constant(type, convertScalar(operand.value, type), at);
  if (type.kind === TypeKind.Vector) {
    const lanes = constantLanes(operand);
    const sign = from.kind === TypeKind.Vector && from.element === BOOL ? -1n : undefined;
    const lane = (value: Scalar): Scalar => convertScalar(sign && value ? sign : value, type.element);
    if (lanes)
      return fromLanes(
        type,
        Array.from({ length: type.lanes }, (_, i) => lane(lanes[i % lanes.length])),
        at,
      );
  } else if (type.kind === TypeKind.Pointer) {
    if (operand.kind === ExprKind.Zero || integerValue(operand) === 0n) return zero(type, at);
  } else if (from.kind === TypeKind.Pointer && isInteger(type)) {
    const address = staticAddress(operand);
    if (address && !address.variable) return constant(type, convertScalar(address.offset, type), at);
  }
  // Truth that was only widened is still that truth.
  if (
    operand.kind === ExprKind.Convert &&
    operand.operand.type === type &&
    type === boolsLike(from) &&
    isNumeric(from)
  ) {
    return operand.operand;
  }
  return { kind: ExprKind.Convert, type, at, operand };
}

export function reinterpret(operand: Expr, type: Type, at: Location): Expr {
  const from = operand.type;
  if (operand.kind === ExprKind.Constant && isArithmetic(type) && isArithmetic(from)) {
    const { value } = operand;
    const bits = typeof value === "bigint" ? BigInt.asUintN(from.bits, value) : floatToBits(value, from.bits);
    const result = type.kind === TypeKind.Float ? floatFromBits(bits, type.bits) : bits;
    // A number cannot hold a NaN's payload.
    if (!Number.isNaN(result)) return constant(type, result, at);
  }
  return { kind: ExprKind.Reinterpret, type, at, operand };
}

/** Minus, Tilde, or Bang on bools. */
export function unary(operator: Tok, operand: Expr, at: Location): Expr {
  const type = operand.type as NumericType;
  const apply = (value: Scalar): Scalar =>
    operator === Tok.Minus ? -value : operator === Tok.Tilde ? ~value : value ? 0n : 1n;
  const lanes = constantLanes(operand);
  return lanes ? fromLanes(type, lanes.map(apply), at) : { kind: ExprKind.Unary, type, at, operator, operand };
}

export function binary(operator: Tok, left: Expr, right: Expr, at: Location): Expr {
  const type = left.type as NumericType;
  const b = left.kind === ExprKind.Constant || left.kind === ExprKind.Composite ? constantLanes(right) : undefined;
  const lanes =
    b &&
    constantLanes(left)?.map((a, i) =>
      typeof a === "number"
        ? floatOperation(operator, a, b[i] as number)
        : integerOperation(operator, a, b[i] as bigint, elementOf(type).bits),
    );
  if (lanes?.every((lane) => lane !== undefined)) return fromLanes(type, lanes, at);
  return { kind: ExprKind.Binary, type, at, operator, left, right };
}

export function compare(operator: Tok, left: Expr, right: Expr, at: Location): Expr {
  const type = boolsLike(left.type);
  const b = constantLanes(right);
  const lanes = b && constantLanes(left)?.map((a, i) => (compareValues(operator, a, b[i]) ? 1n : 0n));
  return lanes ? fromLanes(type, lanes, at) : { kind: ExprKind.Compare, type, at, operator, left, right };
}

export function logical(operator: Tok, left: Expr, right: Expr, at: Location): Expr {
  if (left.kind === ExprKind.Constant) return (left.value !== 0n) === (operator === Tok.OrOr) ? left : right;
  if (left.kind !== ExprKind.Logical || left.operator !== operator) {
    return { kind: ExprKind.Logical, type: BOOL, at, operator, operands: [left, right] };
  }
  left.operands.push(right);
  return left;
}

export function select(condition: Expr, yes: Expr, no: Expr, at: Location): Expr {
  const [chosen, a, b] = [condition, yes, no].map(constantLanes);
  if (chosen && a && b)
    return fromLanes(
      yes.type as NumericType,
      chosen.map((lane, i) => (lane ? a[i] : b[i])),
      at,
    );
  return { kind: ExprKind.Select, type: yes.type, at, condition, yes, no };
}

export function construct(type: NumericType, parts: readonly Expr[], at: Location): Expr {
  const lanes = parts.map(constantLanes);
  if (lanes.every((some) => some !== undefined)) return fromLanes(type, lanes.flat(), at);
  return { kind: ExprKind.Construct, type, at, parts };
}
