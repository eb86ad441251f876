// The unary and binary operators (C99 6.5; OpenCL C, "Operators").

import type { Location } from "../../../base/sources.ts";
import { isComparison, isEquality, isShift, spellingOf, takesOnlyIntegers, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { staticAddress } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, isDesignator, type Expr } from "../../../ir/tree.ts";
import {
  boolsLike,
  ERROR,
  FLOAT,
  hasFloatLanes,
  hasIntegerLanes,
  INT,
  isInteger,
  isNumeric,
  lanesOf,
  Qual,
  truthType,
  TypeKind,
  VOID,
  type NumericType,
  type PointerType,
  type ScalarType,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";
import {
  areCompatible,
  converted,
  Fit,
  fitOf,
  isNullPointerConstant,
  promote,
  promoted,
  rankOf,
  rvalue,
  spaceContains,
  truthOf,
} from "./conversions.ts";
import {
  conversionByRule,
  isFoldable,
  isOperatorExtended,
  opaqueOperation,
  operationByRule,
  slot,
} from "./extended-rules.ts";
import { offset } from "./lvalues.ts";
import type { Sema } from "./sema.ts";

/** What an operator gives is never an lvalue, even if it leaves its operand as it is. */
export const asValue = (expr: Expr): Expr =>
  isDesignator(expr) ? { kind: ExprKind.Convert, type: expr.type, at: expr.at, operand: expr } : expr;

export function unary(s: Sema, operator: Tok, source: Expr, at: Location): Expr {
  const operand = rvalue(s, source);
  const { type } = operand;
  if (type === ERROR) return INVALID;
  if (operator === Tok.Bang) {
    const truth = truthOf(operand);
    if (truth) return fold.convert(fold.unary(operator, truth, at), truthType(type));
  } else if (operator === Tok.Tilde ? hasIntegerLanes(type) : isNumeric(type)) {
    const value = promote(operand);
    if (operator === Tok.Plus) return asValue(value);
    return operationByRule(s, operator, value.type, [value], at) ?? fold.unary(operator, value, at);
  }
  return (
    opaqueOperation(s, operator, [operand], at) ??
    s.error("type", at, `invalid operand to unary '${spellingOf(operator)}' (${quoted(type)})`)
  );
}

export function binary(s: Sema, operator: Tok, leftSource: Expr, rightSource: Expr, at: Location): Expr {
  const left = rvalue(s, leftSource);
  const right = rvalue(s, rightSource);
  if (left.type === ERROR || right.type === ERROR) return INVALID;
  return (
    applyBinary(s, operator, left, right, at) ??
    opaqueOperation(s, operator, [left, right], at) ??
    s.error(
      "type",
      at,
      `invalid operands to binary '${spellingOf(operator)}' (${quoted(left.type)} and ${quoted(right.type)})`,
    )
  );
}

/** Nothing if the operator does not take such operands. */
function applyBinary(s: Sema, operator: Tok, left: Expr, right: Expr, at: Location): Expr | undefined {
  const areNumeric = isNumeric(left.type) && isNumeric(right.type);
  if (operator === Tok.AndAnd || operator === Tok.OrOr) return logical(s, operator, left, right, at);
  if (isComparison(operator)) {
    const type = areNumeric ? commonType(s, left, right, at) : comparedAs(s, operator, left, right, at);
    if (type === undefined || type === ERROR) return type && INVALID;
    const a = operandByRule(s, left, type);
    const b = operandByRule(s, right, type);
    return (
      operationByRule(s, operator, truthType(type), [a, b], at) ??
      fold.convert(fold.compare(operator, a, b, at), truthType(type))
    );
  }
  if (!areNumeric) return pointerArithmetic(s, operator, left, right, at);
  if (takesOnlyIntegers(operator) && (hasFloatLanes(left.type) || hasFloatLanes(right.type))) return undefined;
  if (isShift(operator)) return shift(s, operator, promote(left), right, at);

  const type = commonType(s, left, right, at);
  if (type === ERROR) return INVALID;
  return arithmetic(s, operator, operandByRule(s, left, type), operandByRule(s, right, type), at);
}

/** On operands of one type. It stays an operator even if a rule lowers it, so that C++ can still evaluate it. */
function arithmetic(s: Sema, operator: Tok, left: Expr, right: Expr, at: Location): Expr {
  const { type } = left;
  const pragmas = hasFloatLanes(type) ? s.region : undefined;
  const region = pragmas?.length ? pragmas : undefined;
  const isRuled = isOperatorExtended(s, operator) && !isFoldable(s, [left, right]);
  const rule = isRuled ? operationByRule(s, operator, type, [slot(type, 0, at), slot(type, 1, at)], at) : undefined;
  if (rule) return { kind: ExprKind.Binary, type, at, operator, left, right, region, rule };
  const result = fold.binary(operator, left, right, at);
  if (!region || result.kind !== ExprKind.Binary) return result;
  return { kind: ExprKind.Binary, type: result.type, at, operator, left: result.left, right: result.right, region };
}

const operandByRule = (s: Sema, expr: Expr, type: Type): Expr =>
  expr.type === type ? expr : (conversionByRule(s, expr, type, expr.at) ?? operandAs(expr, type));

/** Unlike a cast, an operand that is a bool counts as 1 in each lane. */
export function operandAs(expr: Expr, type: Type): Expr {
  if (expr.type === type) return expr;
  return type.kind === TypeKind.Vector ? fold.convert(fold.convert(expr, type.element), type) : converted(expr, type);
}

/** The usual arithmetic conversions. */
export function commonType(s: Sema, left: Expr, right: Expr, at: Location): Type {
  const a = left.type as NumericType;
  const b = right.type as NumericType;
  if (a.kind !== TypeKind.Vector && b.kind !== TypeKind.Vector) {
    const x = promoted(a);
    const y = a === b ? x : promoted(b);
    // Of two narrow floats, neither need hold the other's values.
    if (x !== y && (x.declared ?? y.declared) && Math.max(x.bits, y.bits) < 32) return FLOAT;
    return x === y || rankOf(x) > rankOf(y) ? x : y;
  }
  if (a === b) return a;
  if (a.kind === b.kind)
    return s.error("type", at, `vectors of different types do not combine (${quoted(a)} and ${quoted(b)})`).type;
  const vector = (a.kind === TypeKind.Vector ? a : b) as VectorType;
  const scalar = (vector === a ? b : a) as ScalarType;
  if (rankOf(scalar) <= rankOf(vector.element)) return vector;
  if (s.specDepth > 0) {
    s.watcher?.narrowed(vector === a ? right : left, vector.element);
    return vector;
  }
  // A program that asked for single precision expects a double macro to go with its floats.
  if (s.narrowsConstants && vector.element === FLOAT) {
    s.tolerate(at, `a scalar of type ${quoted(scalar)} is narrowed to the elements of ${quoted(vector)}`);
    return vector;
  }
  return s.error(
    "type",
    at,
    `scalar operand of type ${quoted(scalar)} has greater rank than the elements of ${quoted(vector)}`,
  ).type;
}

function shift(s: Sema, operator: Tok, left: Expr, count: Expr, at: Location): Expr | undefined {
  if (count.type.kind !== TypeKind.Vector) return arithmetic(s, operator, left, operandAs(count, left.type), at);
  return lanesOf(left.type) === count.type.lanes
    ? arithmetic(s, operator, left, fold.convert(count, left.type), at)
    : undefined;
}

function logical(s: Sema, operator: Tok, left: Expr, right: Expr, at: Location): Expr | undefined {
  if (left.type.kind !== TypeKind.Vector && right.type.kind !== TypeKind.Vector) {
    const a = truthOf(left);
    const b = truthOf(right);
    return a && b && fold.convert(fold.logical(operator, a, b, at), INT);
  }
  if (!isNumeric(left.type) || !isNumeric(right.type)) return undefined;
  const type = commonType(s, left, right, at);
  if (type === ERROR) return INVALID;
  const [a, b] = [left, right].map((operand) => fold.convert(operandAs(operand, type), boolsLike(type)));
  return fold.convert(fold.binary(operator === Tok.AndAnd ? Tok.Ampersand : Tok.Bar, a, b, at), truthType(type));
}

function pointerArithmetic(s: Sema, operator: Tok, left: Expr, right: Expr, at: Location): Expr | undefined {
  const a = left.type;
  const b = right.type;
  if (operator === Tok.Plus && isInteger(a) && b.kind === TypeKind.Pointer) return offset(s, right, left, at);
  if (a.kind !== TypeKind.Pointer || (operator !== Tok.Plus && operator !== Tok.Minus)) return undefined;
  if (isInteger(b))
    return offset(
      s,
      left,
      operator === Tok.Plus ? right : fold.unary(Tok.Minus, fold.convert(right, s.types.ptrdiff), at),
      at,
    );
  if (operator === Tok.Plus || b.kind !== TypeKind.Pointer || !areCompatible(a.pointee, b.pointee)) return undefined;
  if (a.pointee.size <= 0 && a.pointee !== VOID) return undefined;
  const type = commonPointer(s, a, b, at);
  if (type === ERROR) return INVALID;
  const [from, to] = [staticAddress(right), staticAddress(left)];
  if (from && to && from.variable === to.variable)
    return fold.constant(s.types.ptrdiff, (to.offset - from.offset) / BigInt(Math.abs(a.pointee.size)), at);
  return {
    kind: ExprKind.Difference,
    type: s.types.ptrdiff,
    at,
    operator,
    left: converted(left, type),
    right: converted(right, type),
  };
}

/** The type in which two operands that are not both numbers are compared. */
function comparedAs(s: Sema, operator: Tok, left: Expr, right: Expr, at: Location): Type | undefined {
  const [main, other] = isInteger(left.type) || isNullPointerConstant(left) ? [right, left] : [left, right];
  const { type } = main;
  if (type.kind === TypeKind.Opaque) {
    return type.row.nullable && isEquality(operator) && fitOf(other, type) !== Fit.None ? type : undefined;
  }
  if (type.kind !== TypeKind.Pointer)
    return other.type.kind === TypeKind.Pointer && isNullPointerConstant(main) ? other.type : undefined;
  if (isNullPointerConstant(other)) return type;
  if (other.type.kind === TypeKind.Pointer) return commonPointer(s, type, other.type, at);
  if (!isInteger(other.type)) return undefined;
  s.diagnostics.warn("pointer-integer-compare", at, "comparison between a pointer and an integer");
  return type;
}

export function commonPointer(s: Sema, a: PointerType, b: PointerType, at: Location): Type {
  const wider = spaceContains(a.quals, b.quals) ? a : spaceContains(b.quals, a.quals) ? b : undefined;
  if (!wider)
    return s.error("type", at, `${quoted(a)} and ${quoted(b)} point to address spaces that do not overlap`).type;
  const agree = areCompatible(a.pointee, b.pointee);
  if (!agree && a.pointee !== VOID && b.pointee !== VOID) {
    s.diagnostics.warn("pointer-type-mismatch", at, `distinct pointer types (${quoted(a)} and ${quoted(b)})`);
  }
  return s.types.pointer(agree ? a.pointee : VOID, wider.quals | ((a.quals | b.quals) & (Qual.Const | Qual.Volatile)));
}

export function sequence(s: Sema, first: Expr, source: Expr, at: Location): Expr {
  const last = rvalue(s, source);
  if (first.type === ERROR || last.type === ERROR) return INVALID;
  const operands = first.kind === ExprKind.Sequence ? first.operands : [first];
  operands.push(last);
  return { kind: ExprKind.Sequence, type: last.type, at, operands };
}
