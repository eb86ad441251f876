// Explicit conversions (C++17 8.2.9 to 8.2.11, 8.4).

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  ERROR,
  isArithmetic,
  isInteger,
  Qual,
  TypeKind,
  VOID,
  type PointerType,
  type Type,
} from "../../../ir/types.ts";
import { cast as castAsC, spaceContains } from "../../shared/sema/conversions.ts";
import { conversionByRule } from "../../shared/sema/extended-rules.ts";
import { reinterpretAs } from "../../shared/sema/vectors.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, type Member } from "../model/class.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import { CV, decayed, isReference } from "../model/types.ts";
import { checkBase, checkUniqueBase } from "./access.ts";
import { addressSpaceCast, obstacleInSpaces } from "./address-spaces.ts";
import { isOverloadSet } from "./callees.ts";
import { opaqueCall } from "./calls.ts";
import { requireComplete } from "./classes.ts";
import { basePath, implicitConversion, pointerToBase, toBase, unlessNull } from "./conversions.ts";
import { discarded } from "./full-expressions.ts";
import { directInitialize } from "./initialization.ts";
import { displaced, memberPointerCast } from "./member-pointers.ts";
import { userConversion } from "./user-conversions.ts";
import {
  address,
  detached,
  hostValue,
  indirect,
  isGlvalue,
  placedType,
  qualifiedType,
  retargeted,
  throughReference,
  valueOf,
} from "./values.ts";

/** `keyword` is that of a named cast, or nothing for C's and the functional notation, which try each in turn. */
export function cast(c: Cxx, keyword: string | undefined, from: Expr, to: Type, at: Location): Expr {
  if (to === ERROR) return opaqueCall(c, [from]);
  // What host code casts has this type, whatever it was.
  if (from.type === ERROR) return throughReference(hostValue(to, at));
  if (keyword === "dynamic_cast") {
    c.error("type", at, "device code has no run-time type information, so no dynamic_cast");
    return throughReference(hostValue(to, at));
  }
  const obstacle = obstacleInSpaces(c, keyword, from, to);
  const result = obstacle ? undefined : castBy(c, keyword, from, to, at);
  if (result) return result;
  const { type, quals } = isReference(to) ? placedType(c, from) : qualifiedType(from);
  const message = `cannot cast ${quoted(type, quals)} to ${quoted(to)}${keyword ? ` with ${keyword}` : ""}`;
  c.error("type", at, obstacle ? `${message}: ${obstacle}` : message);
  return throughReference(hostValue(to, at));
}

function castBy(c: Cxx, keyword: string | undefined, from: Expr, to: Type, at: Location): Expr | undefined {
  switch (keyword) {
    case undefined: {
      // OpenCL's notation never takes the bits of a vector for those of another type.
      const isAsC = c.isOpenCL && !isReference(to) && [from.type, to].some(({ kind }) => kind === TypeKind.Vector);
      return (
        staticCast(c, from, to, at, true) ??
        (isAsC ? castAsC(c.sema, valueOf(c, from), to, at) : reinterpretCast(c, from, to, at))
      );
    }
    case "static_cast":
      return staticCast(c, from, to, at);
    case "addrspace_cast":
      return addressSpaceCast(c, from, to, at);
    case "const_cast": {
      if (to.kind !== TypeKind.Pointer) return undefined;
      const source = isReference(to) ? c.types.pointer(from.type, Qual.None) : decayed(c.types, qualifiedType(from));
      return areSimilar(source, to) ? reinterpretCast(c, from, to, at) : undefined;
    }
    default:
      return reinterpretCast(c, from, to, at);
  }
}

/** Whether they differ only in qualifiers, at any level. */
function areSimilar(a: Type, b: Type): boolean {
  if (a.kind === TypeKind.Pointer && b.kind === TypeKind.Pointer) return areSimilar(a.pointee, b.pointee);
  if (a.kind === TypeKind.Array && b.kind === TypeKind.Array)
    return a.length === b.length && areSimilar(a.element, b.element);
  return a === b;
}

function toDerived(c: Cxx, pointer: Expr, path: readonly Member[], to: PointerType): Expr {
  const bytes = path.reduce((sum, base) => sum + base.offset, 0);
  if (bytes === 0) return fold.convert(pointer, to);
  const back = fold.constant(c.types.ptrdiff, BigInt(-bytes), pointer.at);
  const adjust = (base: Expr): Expr => displaced(c, base, back, to);
  return isReference(to) ? adjust(pointer) : unlessNull(c, pointer, to, adjust);
}

/** Nothing if there is no such cast. C's notation may also drop const, and reach a base that is not public. */
export function staticCast(c: Cxx, from: Expr, to: Type, at: Location, isAsC = false): Expr | undefined {
  const checked = (derived: Type, base: Type): Member[] | undefined => {
    const path = basePath(c, derived, base);
    if (path) (isAsC ? checkUniqueBase : checkBase)(c, derived, path, at);
    return path;
  };
  if (to === VOID) return { kind: ExprKind.Convert, type: to, at, operand: discarded(c, from) };
  if (isReference(to)) {
    const keepsConst = isAsC || !(qualifiedType(from).quals & ~to.quals & CV);
    if (isGlvalue(from) && keepsConst) {
      const up = from.type === to.pointee ? [] : checked(from.type, to.pointee);
      if (up) return indirect(fold.convert(address(c, toBase(c, from, up)), to), at);
      const down = checked(to.pointee, from.type);
      if (down) return indirect(toDerived(c, address(c, from), down, to), at);
    }
    const bound = implicitConversion(c, from, to)?.apply();
    return bound && indirect(bound, at);
  }
  if (classOf(to)) return directInitialize(c, [from], to, at);
  if (classOf(from.type)) {
    const converted = userConversion(c, from, to, true)?.apply();
    return converted && detached(converted);
  }
  const source = decayed(c.types, qualifiedType(from));
  const isUpcast =
    source.kind === TypeKind.Pointer && to.kind === TypeKind.Pointer && basePath(c, source.pointee, to.pointee)?.length;
  const implicit = isUpcast ? undefined : implicitConversion(c, from, to);
  if (implicit) return detached(implicit.apply());

  const value = valueOf(c, from);
  const { type } = value;
  if (type === ERROR) return INVALID;
  if (type === c.nullptr && to === BOOL) return fold.convert(value, to, at);
  if (memberPointerOf(type) ?? memberPointerOf(to)) return memberPointerCast(c, value, to);
  const byRule = c.isOpenCL ? conversionByRule(c.sema, value, to, at) : undefined;
  if (byRule) return byRule;
  // A value becomes an enumeration's underlying type first, which for bool is more than to cut it short.
  if (isArithmetic(type) && isArithmetic(to))
    return detached(fold.convert(fold.convert(value, enumOf(to)?.underlying ?? to, at), to, at));
  if (type.kind !== TypeKind.Pointer || to.kind !== TypeKind.Pointer || (type.quals & ~to.quals & CV && !isAsC))
    return undefined;
  if (type.pointee === VOID || type.pointee === to.pointee) return castAsC(c.sema, value, to, at);
  const up = checked(type.pointee, to.pointee);
  if (up) return pointerToBase(c, value, up, to);
  const down = checked(to.pointee, type.pointee);
  return down && toDerived(c, value, down, to);
}

function reinterpretCast(c: Cxx, from: Expr, to: Type, at: Location): Expr | undefined {
  if (isReference(to))
    return isGlvalue(from) && !isOverloadSet(from) ? indirect(fold.convert(address(c, from), to), at) : undefined;
  const value = valueOf(c, from);
  const { type } = value;
  if (type === ERROR) return INVALID;
  if (type.kind === TypeKind.Pointer && to.kind === TypeKind.Pointer)
    return spaceContains(type.quals, to.quals) || spaceContains(to.quals, type.quals)
      ? detached(fold.convert(value, to, at))
      : undefined;
  const hasBits = (one: Type): boolean => one.kind === TypeKind.Vector || (c.isOpenCL && one.kind === TypeKind.Int);
  if ([type, to].some(({ kind }) => kind === TypeKind.Vector) && hasBits(type) && hasBits(to) && type.size === to.size)
    return reinterpretAs(c.sema, value, to, at);
  if (memberPointerOf(type) ?? memberPointerOf(to)) return undefined;
  if (type === to && type.kind === TypeKind.Opaque) return detached(value);
  const crosses =
    type.kind === TypeKind.Pointer ? isInteger(to) : isInteger(type) && (to.kind === TypeKind.Pointer || to === type);
  return crosses ? detached(fold.convert(value, to, at)) : undefined;
}

/** The bytes of one type as another of the same size. */
export function bitCast(c: Cxx, from: Expr, to: Type, at: Location): Expr {
  if (!requireComplete(c, to, at) || !requireComplete(c, from.type, at)) return INVALID;
  if (from.type.size !== to.size) return c.error("type", at, `${quoted(from.type)} and ${quoted(to)} differ in size`);
  const isNumber = (type: Type): boolean => type.kind >= TypeKind.Int && type.kind <= TypeKind.Vector;
  if (isNumber(from.type) && isNumber(to)) return reinterpretAs(c.sema, valueOf(c, from), to, at);
  // The source may be less aligned than the result.
  const quals = Qual.Const | ((Math.log2(Math.min(from.type.align, to.align)) + 1) << 7);
  const source = address(c, from);
  return detached(indirect(fold.convert(source, retargeted(c, source, to, quals)), at));
}
