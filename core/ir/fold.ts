// Node constructors that fold. Operands are already converted; if they are constant, so is the result. A constant
// expression is then simply one that ends up as a constant.

import {
  compareValues,
  floatFromBits,
  floatOperation,
  floatToBits,
  integerOperation,
  roundFloat,
  roundRatio,
} from "../base/arithmetic.ts";
import type { Location } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import { staticAddress } from "./static-values.ts";
import { ExprKind, type Constant, type Expr } from "./tree.ts";
import {
  BOOL,
  boolsLike,
  carrierOf,
  elementOf,
  encodingOf,
  hasDeclaredLanes,
  isArithmetic,
  isInteger,
  isNumeric,
  TypeKind,
  type NumericType,
  type ScalarType,
  type Type,
  type VectorType,
} from "./types.ts";

type Scalar = bigint | number;

/** `value` must be a bigint for an integer type and a number for a float; it is wrapped or rounded to fit. */
export function constant(type: ScalarType, value: Scalar, at: Location): Constant {
  if (typeof value === "number")
    return { kind: ExprKind.Constant, type, at, value: roundFloat(value, encodingOf(type)) };
  return {
    kind: ExprKind.Constant,
    type,
    at,
    value: type.signed ? BigInt.asIntN(type.bits, value) : BigInt.asUintN(type.bits, value),
  };
}

/** The same value, as if it were written at `at`. */
export function relocated(expr: Expr, at: Location): Expr {
  return expr.kind === ExprKind.Constant
    ? { kind: expr.kind, type: expr.type, at, value: expr.value }
    : { ...expr, at };
}

/** A small number in every lane. */
export function splatConstant(type: NumericType, value: number, at: Location): Expr {
  const lane = elementOf(type).kind === TypeKind.Float ? value : BigInt(value);
  return type.kind === TypeKind.Vector ? splat(type, constant(type.element, lane, at)) : constant(type, lane, at);
}

function splat(type: VectorType, lane: Constant): Expr {
  const elements = [];
  while (elements.length < type.lanes) elements.push(lane);
  return { kind: ExprKind.Composite, type, at: lane.at, elements };
}

export function zero(type: Type, at: Location): Expr {
  if (type.kind === TypeKind.Int && type.nullValue !== undefined) return constant(type, type.nullValue, at);
  return isNumeric(type) ? splatConstant(type, 0, at) : { kind: ExprKind.Zero, type, at };
}

export const integerValue = (expr: Expr): bigint | undefined =>
  expr.kind === ExprKind.Constant && typeof expr.value === "bigint" ? expr.value : undefined;

export const isZero = (expr: Expr): boolean => constantLanes(expr)?.every((lane) => Number(lane) === 0) ?? false;

/** Whether it is a constant scalar or vector. */
export const isConstant = ({ kind, type }: Expr): boolean =>
  kind === ExprKind.Constant || (kind === ExprKind.Composite && type.kind === TypeKind.Vector);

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
    return value < 0n ? -roundRatio(-value, 1n, encodingOf(to)) : roundRatio(value, 1n, encodingOf(to));
  }
  if (to.kind === TypeKind.Float) return value;
  // Out of range the result is undefined; saturating is the least surprising.
  const limit = 1n << BigInt(to.signed ? to.bits - 1 : to.bits);
  if (value >= limit) return limit - 1n;
  return Number.isNaN(value) ? 0n : value <= -limit ? -limit : BigInt(Math.trunc(value));
}

function convertConstant({ type: from, value }: Constant, type: ScalarType, at: Location): Constant {
  // Wrapping a bigint is slow, and every constant subscript comes this way.
  const fits = from.kind === TypeKind.Int && type.kind === TypeKind.Int && type.signed && from.bits < type.bits;
  return fits ? { kind: ExprKind.Constant, type, at, value } : constant(type, convertScalar(value, type), at);
}

function convertLanes(vector: Expr, type: VectorType, at: Location): Expr {
  const areBools = elementOf(vector.type as NumericType) === BOOL;
  const lanes = constantLanes(vector)?.map((lane) => convertScalar(areBools && lane ? -1n : lane, type.element));
  return fromLanes(type, lanes ?? [], at);
}

/** Between types of as many lanes, from a scalar to a vector of it, or to or from a pointer. Bool lanes become -1. */
export function convert(operand: Expr, type: Type, at: Location = operand.at): Expr {
  const from = operand.type;
  if (from === type) return operand;
  if (operand.kind === ExprKind.Constant && isArithmetic(type)) return convertConstant(operand, type, at);
  if (type.kind === TypeKind.Vector) {
    if (operand.kind === ExprKind.Constant) return splat(type, convertConstant(operand, type.element, at));
    if (isConstant(operand)) return convertLanes(operand, type, at);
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
    const bits = typeof value === "bigint" ? BigInt.asUintN(from.bits, value) : floatToBits(value, encodingOf(from));
    const result = type.kind === TypeKind.Float ? floatFromBits(bits, encodingOf(type)) : bits;
    // A number cannot hold a NaN's payload.
    if (!Number.isNaN(result)) return constant(type, result, at);
  }
  return { kind: ExprKind.Reinterpret, type, at, operand };
}

const carried = (operand: Expr): Expr => convert(operand, carrierOf(operand.type as NumericType));

/** Minus, Tilde, or Bang on bools. */
export function unary(operator: Tok, operand: Expr, at: Location): Expr {
  const type = operand.type as NumericType;
  if (hasDeclaredLanes(operand.type)) return convert(unary(operator, carried(operand), at), type);
  const apply = (value: Scalar): Scalar =>
    operator === Tok.Minus ? -value : operator === Tok.Tilde ? ~value : value ? 0n : 1n;
  const lanes = constantLanes(operand);
  return lanes ? fromLanes(type, lanes.map(apply), at) : { kind: ExprKind.Unary, type, at, operator, operand };
}

export function binary(operator: Tok, left: Expr, right: Expr, at: Location): Expr {
  const type = left.type as NumericType;
  if (hasDeclaredLanes(left.type)) return convert(binary(operator, carried(left), carried(right), at), type);
  const lanes = isConstant(left) && isConstant(right) && laneWise(operator, left, right);
  return lanes ? fromLanes(type, lanes, at) : { kind: ExprKind.Binary, type, at, operator, left, right };
}

/** Nothing if a lane divides by zero. */
function laneWise(operator: Tok, left: Expr, right: Expr): Scalar[] | undefined {
  const { bits } = elementOf(left.type as NumericType);
  const b = constantLanes(right) as Scalar[];
  const lanes = constantLanes(left)?.map((a, i) =>
    typeof a === "number"
      ? floatOperation(operator, a, b[i] as number)
      : integerOperation(operator, a, b[i] as bigint, bits),
  );
  return lanes?.every((lane) => lane !== undefined) ? lanes : undefined;
}

export function compare(operator: Tok, left: Expr, right: Expr, at: Location): Expr {
  if (hasDeclaredLanes(left.type)) return compare(operator, carried(left), carried(right), at);
  const type = boolsLike(left.type);
  const b = isConstant(left) ? constantLanes(right) : undefined;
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
  if (!parts.every(isConstant)) return { kind: ExprKind.Construct, type, at, parts };
  return fromLanes(type, ([] as Scalar[]).concat(...(parts.map(constantLanes) as Scalar[][])), at);
}
