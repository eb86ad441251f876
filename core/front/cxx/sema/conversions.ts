// Implicit conversion sequences and how they rank (C++17 7, 11.6.3, 16.3.3).

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  DOUBLE,
  ERROR,
  FLOAT,
  haveSameSpace,
  isArithmetic,
  Qual,
  spaceOf,
  TypeKind,
  VOID,
  type AtomicType,
  type PointerType,
  type Type,
} from "../../../ir/types.ts";
import { converted, Fit, fitOf, promoted, rvalue, spaceContains } from "../../shared/sema/conversions.ts";
import { conversionByRule } from "../../shared/sema/extended-rules.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, pathToBase, type Member } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import { CV, decayed, isReference, LONG_DOUBLE, servesAs } from "../model/types.ts";
import { checkBase } from "./access.ts";
import { compareSpaces } from "./address-spaces.ts";
import { isAtomicObject } from "./atomics.ts";
import { asFunctionPointer, functionAddress, isOverloadSet, selectFunction } from "./callees.ts";
import { instantiated } from "./classes.ts";
import { copyOf } from "./construction.ts";
import { listConversion } from "./lists.ts";
import { memberPointerConversion } from "./member-pointers.ts";
import { userConversion } from "./user-conversions.ts";
import {
  address,
  held,
  indirect,
  isGlvalue,
  isList,
  isRvalue,
  lacksAddress,
  placedType,
  qualifiedType,
  sequence,
  spaceOfObject,
  subobject,
  valueOf,
  type Operand,
} from "./values.ts";

// prettier-ignore
export const enum Rank { Exact, Promotion, Conversion, User, Ellipsis }

/** Orders conversions of one rank. */
export const enum Cost {
  None,
  Qualification,
  /** For each step towards a base. */
  Base,
  ToVoid = 1000,
  ToBool,
}

export interface Conversion {
  readonly rank: Rank;
  readonly cost: number;
  /** The reference that it binds. */
  readonly binding?: PointerType;
  /** For a user's conversion: the function, and the standard conversion of its result. */
  readonly via?: Func;
  readonly after?: Conversion;
  /** Whether it makes a std::initializer_list, which beats any other use of braces. */
  readonly makesList?: boolean;
  /** Carries it out. Binding a reference gives a pointer. */
  apply(): Expr;
}

export const conversion = (rank: Rank, apply: () => Expr, cost = Cost.None): Conversion => ({ rank, cost, apply });

/** What is not known is taken to fit, so that one opaque argument does not hide a launch. */
export const UNKNOWN_FIT = conversion(Rank.Exact, () => INVALID);

/** Negative if `a` is better, and zero if neither is. */
export function compareConversions(a: Conversion, b: Conversion): number {
  if (a === UNKNOWN_FIT || b === UNKNOWN_FIT) return 0;
  if (a.makesList !== b.makesList) return a.makesList ? -1 : 1;
  if (a.rank !== b.rank) return a.rank - b.rank;
  if (a.rank === Rank.User && a.via !== b.via) return 0;
  const order = a.after && b.after ? compareConversions(a.after, b.after) : a.cost - b.cost;
  if (order !== 0 || !a.binding || !b.binding) return order;
  const [x, y] = [a.binding.quals, b.binding.quals];
  if ((x ^ y) & Qual.Expiring) return x & Qual.Expiring ? -1 : 1;
  if (a.binding.pointee !== b.binding.pointee) return 0;
  return Math.sign(x & ~y & CV) - Math.sign(y & ~x & CV) + compareSpaces(x, y);
}

export function implicitConversion(c: Cxx, from: Operand, to: Type, allowsUser = true): Conversion | undefined {
  if (to === ERROR || (!isList(from) && from.type === ERROR)) return UNKNOWN_FIT;
  if (isReference(to)) return referenceBinding(c, from, to, allowsUser);
  if (isList(from)) return listConversion(c, from, to, allowsUser);
  const path = basePath(c, from.type, to);
  if (path)
    return conversion(
      path.length > 0 ? Rank.Conversion : Rank.Exact,
      () => copyOf(c, from, to),
      path.length * Cost.Base,
    );
  if (from.type.kind !== TypeKind.Record && to.kind !== TypeKind.Record) return standardConversion(c, from, to);
  return allowsUser ? userConversion(c, from, to) : undefined;
}

/** The bases that lead from one class to another, if both are classes and there is a way. */
export function basePath(c: Cxx, from: Type, to: Type): Member[] | undefined {
  const [derived, base] = [classOf(from), classOf(to)];
  if (!derived || !base) return undefined;
  return derived === base ? [] : pathToBase(instantiated(c, derived), base);
}

export const toBase = (c: Cxx, object: Expr, path: readonly Member[]): Expr =>
  path.reduce((whole, base) => subobject(c, whole, base), object);

export const isNullPointer = (c: Cxx, expr: Expr): boolean => expr.type === c.nullptr || c.zeroLiterals.has(expr);

function standardConversion(c: Cxx, from: Expr, to: Type): Conversion | undefined {
  if (from.type !== to && (memberPointerOf(from.type) ?? memberPointerOf(to)))
    return memberPointerConversion(c, from, to);
  if (isOverloadSet(from)) {
    if (to === BOOL && selectFunction(c, from))
      return conversion(Rank.Conversion, () => fold.constant(BOOL, 1n, from.at), Cost.ToBool);
    const func = to.kind === TypeKind.Pointer && selectFunction(c, from, to.pointee);
    return func ? conversion(Rank.Exact, () => asFunctionPointer(functionAddress(c, from, func), to)) : undefined;
  }
  const type = isAtomicObject(c, from) ? (from.type as AtomicType).value : decayed(c.types, placedType(c, from));
  const convert = (value: Expr): Expr =>
    (value.type === to ? undefined : conversionByRule(c.sema, value, to, from.at)) ?? converted(value, to);
  const plainly = (rank: Rank, cost = Cost.None): Conversion => conversion(rank, () => convert(valueOf(c, from)), cost);
  if (type === to) return type === VOID ? undefined : plainly(Rank.Exact);
  if (enumOf(type)?.isScoped || enumOf(to)) return undefined;
  if (isArithmetic(to)) {
    if (!isArithmetic(type))
      return to === BOOL && type.kind === TypeKind.Pointer && !type.isNull
        ? plainly(Rank.Conversion, Cost.ToBool)
        : undefined;
    const enumeration = enumOf(type);
    const fixed = enumeration?.isFixed ? enumeration.underlying : undefined;
    const widens =
      type.kind === TypeKind.Float
        ? type === FLOAT && to === DOUBLE
        : fixed === to || (promoted(type) === to && (type.bits < 64 || (!!enumeration && !fixed)));
    // An enumeration's own underlying type comes before what that is promoted to.
    if (widens) return plainly(Rank.Promotion, (fixed ?? to) === to ? Cost.None : Cost.Qualification);
    // The shipped headers have no overloads for long double, and those for double serve.
    return plainly(Rank.Conversion, type === LONG_DOUBLE && to !== DOUBLE ? Cost.Qualification : Cost.None);
  }
  if (to.kind === TypeKind.Vector) return isArithmetic(type) ? plainly(Rank.Conversion, Cost.ToBool) : undefined;
  if (to.kind === TypeKind.Opaque)
    return c.isOpenCL && fitOf(rvalue(c.sema, from), to) !== Fit.None ? plainly(Rank.Conversion) : undefined;
  if (to.kind !== TypeKind.Pointer) return undefined;
  if (isNullPointer(c, from)) return conversion(Rank.Conversion, () => fold.zero(to, from.at));
  if (spaceOf(to.quals) === Qual.Constant && stringContents(from) && !c.isOpenCL)
    return conversion(Rank.Exact, () => converted(rvalue(c.sema, from), to));
  if (type.kind !== TypeKind.Pointer || to === c.nullptr || !spaceContains(to.quals, type.quals)) return undefined;
  if (type.pointee.kind === TypeKind.Function && servesAs(c.types, type.pointee, to.pointee))
    return conversion(Rank.Exact, () => asFunctionPointer(valueOf(c, from), to), Cost.Qualification);
  // Compilers still let a string literal lose its const, as C++03 did.
  if (type.quals & ~to.quals & CV && !(stringContents(from) && type.pointee === to.pointee)) return undefined;

  const added = (to.quals ^ type.quals) & (CV | Qual.Space) ? Cost.Qualification : Cost.None;
  // To leave an address space is worse than to gain both qualifiers.
  const gained = (to.quals & ~type.quals & CV) + (haveSameSpace(to.quals, type.quals) ? 0 : CV + 1);
  if (addsOnlyConst(type, to)) return plainly(Rank.Exact, Cost.Qualification + gained);
  if (to.pointee === VOID && type.pointee.kind !== TypeKind.Function)
    return plainly(Rank.Conversion, Cost.ToVoid - 1 + added);
  const path = basePath(c, type.pointee, to.pointee);
  if (!path) return undefined;
  const apply = (): Expr => {
    checkBase(c, type.pointee, path, from.at);
    return pointerToBase(c, valueOf(c, from), path, to);
  };
  return conversion(Rank.Conversion, apply, path.length * Cost.Base + added);
}

/** A deeper level may gain a qualifier only if every level above it is const (7.5). */
function addsOnlyConst({ pointee: from }: PointerType, { pointee: to, quals }: PointerType): boolean {
  if (from === to) return true;
  if (from.kind !== TypeKind.Pointer || to.kind !== TypeKind.Pointer || !(quals & Qual.Const)) return false;
  return !(from.quals & ~to.quals & CV) && spaceOf(from.quals) === spaceOf(to.quals) && addsOnlyConst(from, to);
}

export function pointerToBase(c: Cxx, pointer: Expr, path: readonly Member[], to: PointerType): Expr {
  const adjust = (derived: Expr): Expr => fold.convert(address(c, toBase(c, indirect(derived), path)), to);
  return path.every(({ offset }) => offset === 0) ? adjust(pointer) : unlessNull(c, pointer, to, adjust);
}

const isAddress = (pointer: Expr): boolean =>
  pointer.kind === ExprKind.Address || (pointer.kind === ExprKind.Convert && isAddress(pointer.operand));

export function unlessNull(c: Cxx, pointer: Expr, type: Type, adjust: (pointer: Expr) => Expr): Expr {
  if (isAddress(pointer)) return adjust(pointer);
  const { at } = pointer;
  const [keep, read] = held(c, pointer);
  const condition = fold.compare(Tok.NotEqual, read, fold.zero(pointer.type, at), at);
  return sequence(
    [keep, { kind: ExprKind.Conditional, type, at, condition, yes: adjust(read), no: fold.zero(type, at) }],
    at,
  );
}

/** A reference to a const pointer binds to a pointer object whose target is less qualified. */
const isSimilar = (from: Expr, to: PointerType): boolean =>
  from.type.kind === TypeKind.Pointer &&
  !isRvalue(from) &&
  !(to.quals & Qual.Expiring) &&
  from.type.isNull === (to.pointee as PointerType).isNull &&
  addsOnlyConst({ ...to, pointee: from.type }, to);

/** Binds straight to an object of the type or of one derived from it; false if they are related, but it cannot. */
export function directBinding(
  c: Cxx,
  from: Expr,
  to: PointerType,
  takesRvalue: boolean,
  check = checkBase,
): Conversion | false | undefined {
  const path = from.type === to.pointee || isSimilar(from, to) ? [] : basePath(c, from.type, to.pointee);
  if (!path) return undefined;
  if (qualifiedType(from).quals & ~to.quals & CV || (isRvalue(from) ? !takesRvalue : to.quals & Qual.Expiring))
    return false;
  if (!spaceContains(to.quals, spaceOfObject(c, from))) return false;
  const isLane = isGlvalue(from) && lacksAddress(from);
  if (isLane && takesRvalue && !bindsTemporaries(c, to)) return false;
  const object = (): Expr =>
    isLane && takesRvalue
      ? { kind: ExprKind.Convert, type: from.type, at: from.at, operand: from }
      : toBase(c, from, path);
  const apply = (): Expr => {
    check(c, from.type, path, from.at);
    return fold.convert(address(c, object()), to);
  };
  if (path.length > 0) return { rank: Rank.Conversion, cost: path.length * Cost.Base, binding: to, apply };
  return { rank: Rank.Exact, cost: from.type === to.pointee ? Cost.None : Cost.Qualification, binding: to, apply };
}

const bindsTemporaries = (c: Cxx, { quals }: PointerType): boolean =>
  spaceContains(quals, c.isOpenCL ? Qual.Private : c.types.defaultSpace);

function referenceBinding(c: Cxx, from: Operand, to: PointerType, allowsUser: boolean): Conversion | undefined {
  const takesRvalue = (to.quals & Qual.Expiring) !== 0 || (to.quals & CV) === Qual.Const;
  if (isList(from)) {
    const [only] = from.items;
    const isRelated =
      from.items.length === 1 && !isList(only) && (only.type === to.pointee || basePath(c, only.type, to.pointee));
    if (isRelated) return referenceBinding(c, only, to, allowsUser);
  } else if (to.pointee.kind === TypeKind.Function) {
    const isFunction = isOverloadSet(from) || servesAs(c.types, from.type, to.pointee);
    return isFunction ? standardConversion(c, from, c.types.pointer(to.pointee, Qual.None)) : undefined;
  } else {
    const direct = directBinding(c, from, to, takesRvalue);
    if (direct !== undefined) return direct || undefined;
    const viaReference = allowsUser && from.type.kind === TypeKind.Record && userConversion(c, from, to);
    if (viaReference) return viaReference;
  }
  if (!takesRvalue || !bindsTemporaries(c, to)) return undefined;
  const toTemporary = c.placing(Qual.Private, () => implicitConversion(c, from, to.pointee, allowsUser));
  const apply = (): Expr => {
    const value = c.placing(Qual.Private, () => toTemporary?.apply() ?? INVALID);
    const prvalue: Expr = isGlvalue(value)
      ? { kind: ExprKind.Convert, type: value.type, at: value.at, operand: value }
      : value;
    return value.type === ERROR ? INVALID : fold.convert(address(c, prvalue), to);
  };
  return toTemporary && { ...toTemporary, binding: to, apply };
}
