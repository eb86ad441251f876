// What converts between address spaces (C++ for OpenCL, "Address spaces"). SYCL has the same sets, and laxer casts.

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { isFunctionPointer } from "../../../ir/function-pointers.ts";
import type { Expr } from "../../../ir/tree.ts";
import { haveSameSpace, Qual, spaceName, spaceOf, TypeKind, type PointerType, type Type } from "../../../ir/types.ts";
import { differInSpace, isNullPointerConstant, spaceContains } from "../../shared/sema/conversions.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { Class, classOf } from "../model/class.ts";
import { Func } from "../model/function.ts";
import { patternOf } from "../model/template.ts";
import { CV, decayed, isReference } from "../model/types.ts";
import { address, detached, isGlvalue, placedType, spaceOfObject, throughReference, valueOf } from "./values.ts";

/** That of a method's `this`. */
export const spaceOfThis = (c: Cxx, { signature }: Func): Qual =>
  signature.objectQuals & Qual.Space || c.types.defaultSpace;

/** Negative if `a` is only a part of `b`, and so the better one to bind to. */
export const compareSpaces = (a: Qual, b: Qual): number => Number(spaceContains(a, b)) - Number(spaceContains(b, a));

/** The address space in the type of a `?:` between two objects. Nothing if no pointer reaches both. */
export function commonSpace(c: Cxx, a: Expr, b: Expr): Qual | undefined {
  const { defaultSpace, unspoken } = c.types;
  const spaces = [spaceOfObject(c, a), spaceOfObject(c, b)];
  const common = [...spaces, defaultSpace].find((outer) => spaces.every((inner) => spaceContains(outer, inner)));
  return common === unspoken ? Qual.None : common;
}

/** Whether a constructor can make the object at hand. One in constant memory is made while compiling. */
export const suitsDestination = (c: Cxx, constructor: Func): boolean =>
  spaceContains(spaceOfThis(c, constructor), c.destination) ||
  (constructor.isDefaulted && c.destination === Qual.Constant);

/** A prvalue is made for private memory. It can be built elsewhere only if its constructors would not notice. */
export const canBuildAtDestination = (c: Cxx, owner: Class): boolean =>
  c.destination === Qual.Private || (spaceContains(c.types.defaultSpace, c.destination) && !choosesBySpace(owner));

const choosesBySpace = ({ constructors, parts }: Class): boolean =>
  constructors.some((one) => spaceOf(patternOf(one).signature.objectQuals)) || parts.some(choosesBySpace);

/** An argument of a call, in the address space that its parameter points to. Overload resolution has allowed that. */
export const inSpaceOf = (parameter: Type | undefined, arg: Expr): Expr =>
  parameter?.kind === TypeKind.Pointer &&
  arg.type.kind === TypeKind.Pointer &&
  !haveSameSpace(parameter.quals, arg.type.quals)
    ? fold.convert(arg, parameter)
    : arg;

/** The pointer that a cast to `to` starts from, unless that is null or the cast makes a temporary. */
function sourceOfCast(c: Cxx, from: Expr, to: PointerType): PointerType | undefined {
  if (isReference(to)) {
    const takesRvalue = to.quals & Qual.Expiring || (to.quals & CV) === Qual.Const;
    const mayConvert = takesRvalue && from.type !== to.pointee && !(classOf(from.type) && classOf(to.pointee));
    return isGlvalue(from) && !mayConvert ? c.types.pointer(from.type, placedType(c, from).quals) : undefined;
  }
  const source = decayed(c.types, placedType(c, from));
  const isData = source.kind === TypeKind.Pointer && !isFunctionPointer(source) && !isFunctionPointer(to);
  return isData && !isNullPointerConstant(from) && (c.isOpenCL || !stringContents(from)) ? source : undefined;
}

/** Why a cast cannot lead to the address space of `to`, if it cannot. `keyword` is that of a named cast. */
export function obstacleInSpaces(c: Cxx, keyword: string | undefined, from: Expr, to: Type): string | undefined {
  const source = to.kind === TypeKind.Pointer ? sourceOfCast(c, from, to) : undefined;
  if (!source || to.kind !== TypeKind.Pointer) return undefined;
  if (keyword === "const_cast" && differInSpace(source.pointee, to.pointee))
    return "only reinterpret_cast changes the address space of a nested pointer";
  if (spaceContains(to.quals, source.quals)) return undefined;
  const [left, entered] = [spaceName(source.quals), spaceName(to.quals)];
  if (!spaceContains(source.quals, to.quals)) return `the ${left} and ${entered} address spaces do not overlap`;
  const mayNarrow = keyword === undefined || keyword === "addrspace_cast" || !c.isOpenCL;
  return mayNarrow ? undefined : `only addrspace_cast leads from the ${left} to the ${entered} address space`;
}

/** Nothing unless the address space is all that changes. */
export function addressSpaceCast(c: Cxx, from: Expr, to: Type, at: Location): Expr | undefined {
  if (to.kind !== TypeKind.Pointer || (isReference(to) && !isGlvalue(from))) return undefined;
  const pointer = isReference(to) ? address(c, from) : valueOf(c, from);
  const { type } = pointer;
  if (type.kind !== TypeKind.Pointer || type.pointee !== to.pointee || (type.quals ^ to.quals) & CV) return undefined;
  return throughReference(detached(fold.convert(pointer, to, at)));
}
