// Implicit conversions and casts (C99 6.3; OpenCL C, "Conversions and Type Casting").

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { isFunctionPointer } from "../../../ir/function-pointers.ts";
import { quoted } from "../../../ir/spell.ts";
import { firstDynamicPart, initialValue, isCompoundLiteral } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, isDesignator, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  boolsLike,
  carrierOf,
  DOUBLE,
  ERROR,
  FLOAT,
  HALF,
  haveSameSpace,
  INT,
  isArithmetic,
  isInteger,
  isNumeric,
  Qual,
  spaceName,
  spaceOf,
  TypeKind,
  UINT,
  VOID,
  type BitRange,
  type PointerType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import { conversionByRule } from "./extended-rules.ts";
import { markAddressTaken, rootOf } from "./lvalues.ts";
import type { Sema } from "./sema.ts";

/** How well a value fits a type, best first. Overload resolution compares these. */
export const enum Fit {
  Exact,
  /** A pointer that gains no qualifier, one, or two. */
  Qualification /** Likewise three steps, for a pointer that becomes generic. */,
  Promotion = 4,
  Conversion = 7,
  /** To a void pointer in another address space. */
  Erasure,
  Splat,
  /** Allowed with a warning. */
  Dubious,
  None,
}

/** An expression as a value: an array decays to a pointer, and a constant variable gives its contents. */
export function rvalue(s: Sema, expr: Expr): Expr {
  if (!isDesignator(expr)) return expr;
  const { type, quals, at } = expr;
  if (type.kind === TypeKind.Array) {
    markAddressTaken(expr);
    return { kind: ExprKind.Address, type: s.types.pointer(type.element, quals), at, operand: expr };
  }
  if (type.kind === TypeKind.Function && expr.kind === ExprKind.Dereference) return expr.pointer;
  if (type.size < 0 && type !== VOID) return s.error("type", at, `a value cannot have incomplete type ${quoted(type)}`);
  if (expr.kind !== ExprKind.Variable && !checkValueType(s, type, at)) return INVALID;

  // Outside a function, reading an aggregate can only be for a static initialiser.
  const isFixed = quals & Qual.Const || spaceOf(quals) === Qual.Constant || isCompoundLiteral(rootOf(expr));
  const known = isFixed && (type.kind !== TypeKind.Record || !s.function) ? initialValue(expr) : undefined;
  return known && !firstDynamicPart(known) ? fold.relocated(known, at) : expr;
}

/** Some types can be pointed to where they cannot be computed with. */
export function checkValueType(s: Sema, type: Type, at: Location): boolean {
  if ((type.kind === TypeKind.Vector ? type.element : type) !== HALF) return true;
  return s.require(s.specTypes.valueGate(type), at, `a value of type ${quoted(type)}`);
}

export function promoted(type: ScalarType): ScalarType {
  if (type.declared && type.kind === TypeKind.Int) return carrierOf(type) as ScalarType;
  return type.kind !== TypeKind.Float && type.bits < 32 ? INT : (type.underlying ?? type);
}

/** A bit-field is promoted by its width, not its type. Nothing if even an unsigned int is too narrow. */
export const promotedBits = (type: ScalarType, { width }: BitRange): ScalarType | undefined =>
  width > INT.bits ? undefined : width < INT.bits || type.signed ? INT : UINT;

export const promote = (expr: Expr): Expr => (isInteger(expr.type) ? fold.convert(expr, promoted(expr.type)) : expr);

/** OpenCL C's order of types, which is also that of C's usual arithmetic conversions once operands are promoted. */
export function rankOf(type: ScalarType): number {
  if (type.kind === TypeKind.Bool) return 0;
  return type.kind === TypeKind.Float ? 1000 + type.bits : 2 * type.bits + (type.signed ? 0 : 1);
}

export function isNullPointerConstant(expr: Expr): boolean {
  const { type } = expr;
  return expr.kind === ExprKind.Zero
    ? type.kind === TypeKind.Pointer && type.pointee === VOID
    : fold.integerValue(expr) === 0n;
}

/** Whether a pointer to `inner` converts implicitly to a pointer to `outer`. */
export function spaceContains(outer: Qual, inner: Qual): boolean {
  if (spaceOf(outer) === Qual.Generic) return spaceOf(inner) !== Qual.Constant;
  return outer & Qual.SubSpace ? haveSameSpace(outer, inner) : spaceOf(outer) === spaceOf(inner);
}

export function areCompatible(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind === TypeKind.Int && b.kind === TypeKind.Int) return a.underlying === b || b.underlying === a;
  // atomic_size_t and its like are other names for the atomic integer of their size.
  if (a.kind === TypeKind.Atomic && b.kind === TypeKind.Atomic) return a.value === b.value;
  if (a.kind !== TypeKind.Array || b.kind !== TypeKind.Array) return false;
  return areCompatible(a.element, b.element) && (a.length === b.length || a.length < 0 || b.length < 0);
}

const droppedQualifiers = (from: PointerType, to: PointerType): Qual =>
  from.quals & ~to.quals & (Qual.Const | Qual.Volatile);

/** Below the first level nothing is converted, so the address spaces there must be the same. */
export function differInSpace(a: Type, b: Type): boolean {
  if (a.kind !== TypeKind.Pointer || b.kind !== TypeKind.Pointer) return false;
  return !haveSameSpace(a.quals, b.quals) || differInSpace(a.pointee, b.pointee);
}

function pointerFit(from: PointerType, to: PointerType): Fit {
  if (!spaceContains(to.quals, from.quals) || differInSpace(from.pointee, to.pointee)) return Fit.None;
  // Nothing in constant memory can be written, whether or not its pointer says const.
  const dropped = droppedQualifiers(from, to) & (spaceOf(to.quals) === Qual.Constant ? Qual.Volatile : ~0);
  if (dropped) return Fit.Dubious;
  const staysInSpace = spaceOf(from.quals) === spaceOf(to.quals);
  const added = to.quals & ~from.quals;
  const cost = Math.sign(added & Qual.Const) + Math.sign(added & Qual.Volatile);
  const leavesSubSpace = Math.sign(from.quals & ~to.quals & Qual.SubSpace);
  if (areCompatible(from.pointee, to.pointee))
    return (staysInSpace ? Fit.Qualification + leavesSubSpace : Fit.Promotion) + cost;
  return to.pointee !== VOID ? Fit.Dubious : staysInSpace ? Fit.Conversion : Fit.Erasure;
}

export function fitOf(expr: Expr, to: Type): Fit {
  const from = expr.type;
  if (from === to) return Fit.Exact;
  switch (to.kind) {
    case TypeKind.Bool:
    case TypeKind.Int:
    case TypeKind.Float: {
      if (!isArithmetic(from)) return to === BOOL && from.kind === TypeKind.Pointer ? Fit.Conversion : Fit.None;
      const widens =
        from.kind === TypeKind.Float
          ? to === (from.declared ? FLOAT : from === FLOAT && DOUBLE)
          : promoted(from) === to;
      return widens ? Fit.Promotion : Fit.Conversion;
    }
    case TypeKind.Vector:
      return isArithmetic(from) ? Fit.Splat : Fit.None;
    case TypeKind.Pointer:
      if (isNullPointerConstant(expr)) return Fit.Conversion;
      return from.kind === TypeKind.Pointer ? pointerFit(from, to) : Fit.None;
    case TypeKind.Opaque: {
      const converts = to.row.fromConstant
        ? fold.integerValue(expr) !== undefined
        : to.row.nullable && isNullPointerConstant(expr);
      return converts ? Fit.Conversion : Fit.None;
    }
    default:
      return Fit.None;
  }
}

export type Purpose = "assign" | "initialize" | "pass" | "return";

const DESCRIPTIONS: Record<Purpose, (from: string, to: string) => string> = {
  assign: (from, to) => `assigning to ${to} from ${from}`,
  initialize: (from, to) => `initializing ${to} with an expression of type ${from}`,
  pass: (from, to) => `passing ${from} to a parameter of type ${to}`,
  return: (from, to) => `returning ${from} from a function with result type ${to}`,
};

/** Converts as if by assignment (C99 6.5.16.1). */
export function assignable(s: Sema, source: Expr, to: Type, purpose: Purpose): Expr {
  const expr = rvalue(s, source);
  const from = expr.type;
  if (from === to) return expr;
  if (from === ERROR || to === ERROR) return INVALID;
  const fit = fitOf(expr, to);
  s.lint?.conversion(expr, to);
  return fit < Fit.Dubious
    ? (conversionByRule(s, expr, to, expr.at) ?? converted(expr, to))
    : misfitting(s, expr, to, fit, purpose);
}

/** An error, or for some pointers only a warning. */
function misfitting(s: Sema, expr: Expr, to: Type, fit: Fit, purpose: Purpose): Expr {
  const from = expr.type;
  const doing = DESCRIPTIONS[purpose](quoted(from), quoted(to));
  if (from.kind !== TypeKind.Pointer || to.kind !== TypeKind.Pointer) {
    const areVectors = from.kind === TypeKind.Vector && to.kind === TypeKind.Vector;
    return s.error(
      "type",
      expr.at,
      `incompatible types: ${doing}`,
      ...(areVectors ? [["vectors never convert implicitly"] as const] : []),
    );
  }
  if (fit === Fit.None) return s.error("type", expr.at, `${doing} changes the address space of the pointer`);
  if (!areCompatible(from.pointee, to.pointee) && from.pointee !== VOID && to.pointee !== VOID) {
    const differInSign = isInteger(from.pointee) && isInteger(to.pointee) && from.pointee.bits === to.pointee.bits;
    s.diagnostics.warn(
      differInSign ? "pointer-sign" : "incompatible-pointer-types",
      expr.at,
      `incompatible pointer types: ${doing}`,
    );
  } else if (droppedQualifiers(from, to)) {
    s.diagnostics.warn("incompatible-pointer-types-discards-qualifiers", expr.at, `${doing} discards qualifiers`);
  }
  return converted(expr, to);
}

/** Carries out a conversion that is known to be allowed. */
export function converted(expr: Expr, to: Type, at: Location = expr.at): Expr {
  if (expr.type === to) return expr;
  if (to.kind === TypeKind.Vector && isArithmetic(expr.type)) {
    // A true bool sets every bit of an integer lane.
    const lane = fold.convert(expr, to.element, at);
    return fold.convert(expr.type === BOOL && isInteger(to.element) ? fold.unary(Tok.Minus, lane, at) : lane, to, at);
  }
  if (to.kind !== TypeKind.Opaque) return fold.convert(expr, to, at);
  const { layer, row } = to;
  if (!layer || !row.fromConstant) return fold.zero(to, at);
  return {
    kind: ExprKind.Builtin,
    type: to,
    at,
    name: to.name,
    layer,
    lowering: row.fromConstant,
    bindings: {},
    args: [expr],
  };
}

export function cast(s: Sema, source: Expr, to: Type, at: Location): Expr {
  const expr = rvalue(s, source);
  const from = expr.type;
  if (from === ERROR || to === ERROR || !checkValueType(s, to, at)) return INVALID;
  if (to === VOID || (from === to && isDesignator(expr)))
    return { kind: ExprKind.Convert, type: to, at, operand: expr };
  if (from.kind === TypeKind.Pointer && to.kind === TypeKind.Pointer) {
    const overlaps = spaceContains(to.quals, from.quals) || spaceContains(from.quals, to.quals);
    if (overlaps || isNullPointerConstant(expr) || isFunctionPointer(from) || isFunctionPointer(to))
      return fold.convert(expr, to, at);
    return s.error(
      "type",
      at,
      `casting ${quoted(from)} to ${quoted(to)} changes the address space from ${spaceName(from.quals)} to ${spaceName(to.quals)}`,
    );
  }
  if (from.kind === TypeKind.Pointer ? isInteger(to) : isInteger(from) && to.kind === TypeKind.Pointer)
    return fold.convert(expr, to, at);
  const byRule = conversionByRule(s, expr, to, at);
  if (byRule) return byRule;
  if (fitOf(expr, to) !== Fit.None) return converted(expr, to, at);
  const advice =
    from.kind === TypeKind.Vector && to.kind === TypeKind.Vector ? `; use convert_${to.name} or as_${to.name}` : "";
  return s.error("type", at, `cannot cast ${quoted(from)} to ${quoted(to)}${advice}`);
}

/** Whether each lane is not zero, as bools. Nothing for a type that has no truth. */
export function truthOf(expr: Expr): Expr | undefined {
  const { type } = expr;
  const hasTruth =
    isNumeric(type) || type.kind === TypeKind.Pointer || (type.kind === TypeKind.Opaque && type.row.nullable);
  return hasTruth ? fold.convert(expr, boolsLike(type)) : type === ERROR ? INVALID : undefined;
}

/** The controlling expression of a statement, as one bool. */
export function condition(s: Sema, source: Expr): Expr {
  s.lint?.condition(source);
  const expr = rvalue(s, source);
  const truth = expr.type.kind === TypeKind.Vector ? undefined : truthOf(expr);
  return truth ?? s.error("type", expr.at, `a condition must be a scalar, not ${quoted(expr.type)}`);
}

/** The value of an integer constant expression. */
export function integerConstant(s: Sema, source: Expr, what: string): bigint | undefined {
  const expr = rvalue(s, source);
  const value = fold.integerValue(expr);
  if (value === undefined && expr.type !== ERROR)
    s.error("type", expr.at, `${what} must be an integer constant expression`);
  return value;
}
