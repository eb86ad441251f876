// Vector literals, and the syntax that converts, reinterprets and shuffles vectors.

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  elementOf,
  ERROR,
  INT,
  isArithmetic,
  isNumeric,
  lanesOf,
  TypeKind,
  vectorOf,
  type NumericType,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";
import { assignable, cast, checkValueType, integerConstant, rvalue } from "./conversions.ts";
import type { Sema } from "./sema.ts";

/** `(float4)(a, b.xy, c)`, or the same in braces, where no single scalar is spread and lanes may be left out. */
export function vectorLiteral(
  s: Sema,
  type: VectorType,
  sources: readonly Expr[],
  at: Location,
  isBraced = false,
): Expr {
  if (sources.length === 1 && !isBraced) {
    // A literal spreads a bool as 0 or 1. Only a cast makes true all bits.
    const [only] = sources;
    return cast(s, only.type === BOOL ? cast(s, only, type.element, at) : only, type, at);
  }
  const parts = sources.map((source) => {
    const lanes = source.type.kind === TypeKind.Vector ? source.type.lanes : 1;
    return assignable(s, source, vectorOf(type.element, lanes), "initialize");
  });
  if (parts.some((part) => part.type === ERROR) || !checkValueType(s, type, at)) return INVALID;
  const count = parts.reduce((sum, part) => sum + lanesOf(part.type), 0);
  if (count > type.lanes || (count < type.lanes && !isBraced)) {
    return s.error("type", at, `${quoted(type)} has ${type.lanes} elements, but ${count} are given`);
  }
  if (count === type.lanes && parts.length === 1) return cast(s, parts[0], type, at);
  for (let lane = count; lane < type.lanes; lane++) parts.push(fold.zero(type.element, at));
  return fold.construct(type, parts, at);
}

/**
 * Checks an item without braces that initialises a vector in an aggregate's list. A scalar fills every lane, but GNU C
 * gives it just the first lane of a `vector_size` type. The two types are one here, so only a closing zero is safe.
 */
export function checkUnbracedVector(s: Sema, type: Type, item: Expr, isLast: boolean): void {
  if (s.gnuVectors.has(type) && isArithmetic(item.type) && !(isLast && fold.isZero(item)))
    s.error("type", item.at, `the elements of ${quoted(type)} need braces of their own, since it is a GNU vector`);
}

const fillsItsBytes = (type: NumericType): boolean =>
  elementOf(type).bits * (lanesOf(type) === 3 ? 4 : lanesOf(type)) === 8 * type.size;

export function reinterpretAs(s: Sema, source: Expr, type: Type, at: Location): Expr {
  const operand = rvalue(s, source);
  const from = operand.type;
  if (from === ERROR || type === ERROR || !checkValueType(s, type, at)) return INVALID;
  const hasBits = (one: Type): boolean =>
    (isNumeric(one) && one !== BOOL && fillsItsBytes(one)) || one.kind === TypeKind.Pointer;
  if (
    hasBits(from) &&
    hasBits(type) &&
    from.size === type.size &&
    !(from.kind === TypeKind.Pointer && type.kind === from.kind)
  ) {
    return fold.reinterpret(operand, type, at);
  }
  return from.kind === TypeKind.Pointer && type.kind === from.kind
    ? cast(s, operand, type, at)
    : s.error(
        "type",
        at,
        `cannot reinterpret ${quoted(from)} as ${quoted(type)}: they must be numbers of the same size`,
      );
}

export function convertLanes(s: Sema, source: Expr, type: Type, at: Location): Expr {
  const operand = rvalue(s, source);
  const from = operand.type;
  if (from === ERROR || type === ERROR || !checkValueType(s, type, at)) return INVALID;
  if (isNumeric(from) && isNumeric(type) && lanesOf(from) === lanesOf(type))
    return cast(s, fold.convert(operand, type, at), type, at);
  return s.error("type", at, `cannot convert ${quoted(from)} to ${quoted(type)} lane by lane`);
}

export function shuffle(s: Sema, sources: readonly Expr[], at: Location): Expr {
  const [left = INVALID, right = INVALID] = sources.slice(0, 2).map((source) => rvalue(s, source));
  const from = left.type;
  if (sources.some(({ type }) => type === ERROR)) return INVALID;
  if (from.kind !== TypeKind.Vector || from !== right.type || ![2, 3, 4, 8, 16].includes(sources.length - 2)) {
    return s.error("call", at, "a shuffle takes two vectors of one type, then 2, 3, 4, 8 or 16 indices");
  }
  const lanes = sources
    .slice(2)
    .map((source) => Math.max(0, Number(integerConstant(s, source, "a shuffle index") ?? 0n)));
  if (lanes.some((lane) => lane >= 2 * from.lanes))
    return s.error("call", at, `a shuffle index must be less than ${2 * from.lanes}`);
  return { kind: ExprKind.Shuffle, type: vectorOf(from.element, lanes.length), at, left, right, lanes };
}

export function vectorStep(s: Sema, type: Type, at: Location): Expr {
  if (isNumeric(type)) return fold.constant(INT, BigInt(lanesOf(type) === 3 ? 4 : lanesOf(type)), at);
  return type === ERROR ? INVALID : s.error("type", at, `'vec_step' does not apply to ${quoted(type)}`);
}
