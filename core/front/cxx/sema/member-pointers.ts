// Making, converting and following pointers to members (C++17 7.12, 8.3.1, 8.5).

import type { Location } from "../../../base/sources.ts";
import { spellingOf, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { BOOL, CHAR, ERROR, Qual, TypeKind, type FunctionType, type ScalarType, type Type } from "../../../ir/types.ts";
import { offset } from "../../shared/sema/lvalues.ts";
import type { Cxx } from "../context.ts";
import { Class, type Member } from "../model/class.ts";
import { Func } from "../model/function.ts";
import { memberPointerOf, pointsToMethod, type MemberPointer } from "../model/member-pointer.ts";
import type { Name } from "../model/name.ts";
import type { DataMember, Overloads } from "../model/scope.ts";
import { patternOf } from "../model/template.ts";
import { CV, isReference, plain, servesAs } from "../model/types.ts";
import { checkBase, checkCallAccess, checkMemberAccess } from "./access.ts";
import { isOverloadSet, overloadSet, selectFunction, typeOfFunction, type OverloadSet } from "./callees.ts";
import { requireComplete } from "./classes.ts";
import { basePath, conversion, Cost, isNullPointer, Rank, toBase, unlessNull, type Conversion } from "./conversions.ts";
import { dispatcherFor } from "./dispatchers.ts";
import { demand } from "./functions.ts";
import { copyInitialize } from "./initialization.ts";
import { withCommonPointer } from "./operators.ts";
import { isHostCode } from "./sides.ts";
import { asScalar } from "./user-conversions.ts";
import {
  address,
  detached,
  expiring,
  hostValue,
  indirect,
  isRvalue,
  qualifiedType,
  retargeted,
  spaceOfObject,
  valueOf,
} from "./values.ts";

/** A pointer to an object some bytes from the one that `pointer` points to. */
export function displaced(c: Cxx, pointer: Expr, bytes: Expr, to: Type): Expr {
  const start = fold.convert(pointer, retargeted(c, pointer, CHAR));
  return fold.convert(offset(c.sema, start, fold.convert(bytes, c.types.ptrdiff), pointer.at), to);
}

/** `&Class::name`, of a data member. */
export function dataMemberPointer(c: Cxx, { owner, path }: DataMember, { text, at, qualifier }: Name): Expr {
  const member = path[path.length - 1];
  checkMemberAccess(c, qualifier?.class ?? owner, owner, text, at);
  if (member.type === ERROR) return c.unknown(`'${text}'`, at, owner.fault);
  if (member.bits || isReference(member.type))
    return c.error("type", at, `there is no pointer to a member that is a ${member.bits ? "bit-field" : "reference"}`);
  const type = c.memberPointers.type(owner.type, { type: member.type, quals: member.quals & CV });
  if (owner.state === "open" && c.sema.isUnevaluated) return hostValue(type, at);
  if (!requireComplete(c, owner.type, at)) return hostValue(type, at);
  return fold.constant(type, BigInt(path.reduce((sum, step) => sum + step.offset, 0)), at);
}

/** The type that a pointer to the method has for its member. */
export function typeOfMethod(c: Cxx, method: Func): FunctionType {
  const { result, parameters, isVariadic, isNoexcept } = typeOfFunction(c, method);
  return c.types.function(result, parameters, isVariadic, method.signature.objectQuals, isNoexcept);
}

/** `&Class::name`, once it is known which method that is. */
export function methodPointer(c: Cxx, { at, naming }: OverloadSet, method: Func): Expr {
  checkCallAccess(c, method, at, naming);
  if (method.isDeleted) return c.error("type", at, `method '${method.name}' is deleted, so it has no address`);
  const { memberPointers } = c;
  if (!c.sema.isUnevaluated) demand(c, method, at);
  if (!isHostCode(c) && !c.isTrial && !memberPointers.targets.has(method)) {
    memberPointers.targets.add(method);
    for (const dispatcher of memberPointers.dispatchers.values()) dispatcher.offer(method);
  }
  const type = memberPointers.type((method.owner as Class).type, plain(typeOfMethod(c, method)));
  return fold.constant(type, memberPointers.numberOf(method), at);
}

/** The overload of `&Class::name` that has this type, as a pointer. */
function chosenMethod(c: Cxx, set: OverloadSet, wanted: Type): Func | undefined {
  if (!set.isAddressed || wanted.kind !== TypeKind.Function) return undefined;
  const { result, parameters, isVariadic, objectQuals, isNoexcept } = wanted;
  const functions = set.overloads.functions.filter(
    (one) => patternOf(one).isMethod && patternOf(one).signature.objectQuals === objectQuals,
  );
  const unqualified = c.types.function(result, parameters, isVariadic, Qual.None, isNoexcept);
  return selectFunction(c, { ...set, overloads: { is: "functions", functions } }, unqualified);
}

/** Where either type is that of a pointer to a member. */
export function memberPointerConversion(c: Cxx, from: Expr, to: Type): Conversion | undefined {
  const [source, target] = [memberPointerOf(from.type), memberPointerOf(to)];
  if (!target) {
    const test = (): Expr => fold.compare(Tok.NotEqual, valueOf(c, from), fold.zero(from.type, from.at), from.at);
    return to === BOOL ? conversion(Rank.Conversion, test, Cost.ToBool) : undefined;
  }
  if (isOverloadSet(from)) {
    const method = chosenMethod(c, from, target.member.type);
    const path = method?.owner && basePath(c, target.owner, method.owner.type);
    if (!path) return undefined;
    const apply = (): Expr => copyInitialize(c, methodPointer(c, from, method), to);
    return conversion(path.length > 0 ? Rank.Conversion : Rank.Exact, apply, path.length * Cost.Base);
  }
  if (!source) return isNullPointer(c, from) ? conversion(Rank.Conversion, () => fold.zero(to, from.at)) : undefined;
  const path = keepsMember(c, source, target) ? basePath(c, target.owner, source.owner) : undefined;
  if (!path) return undefined;
  const apply = (): Expr => {
    checkBase(c, target.owner, path, from.at);
    return rebased(c, valueOf(c, from), offsetOf(path), to);
  };
  const cost = path.length * Cost.Base + (source.member.quals === target.member.quals ? 0 : Cost.Qualification);
  return conversion(path.length > 0 ? Rank.Conversion : Rank.Exact, apply, cost);
}

/** What only a cast does: from a member of a derived class to one of its base. */
export function memberPointerCast(c: Cxx, value: Expr, to: Type): Expr | undefined {
  const [source, target] = [memberPointerOf(value.type), memberPointerOf(to)];
  const path = source && target && keepsMember(c, source, target) && basePath(c, source.owner, target.owner);
  return path ? rebased(c, value, -offsetOf(path), to) : undefined;
}

const keepsMember = (c: Cxx, { member: from }: MemberPointer, { member: to }: MemberPointer): boolean =>
  servesAs(c.types, from.type, to.type) && !(from.quals & ~to.quals);

const offsetOf = (path: readonly Member[]): number => path.reduce((sum, base) => sum + base.offset, 0);

/** The same member, for objects that start `bytes` earlier. */
function rebased(c: Cxx, value: Expr, bytes: number, to: Type): Expr {
  if (value.type === ERROR || bytes === 0) return value.type === ERROR ? value : detached(fold.convert(value, to));
  const { at } = value;
  const step = fold.constant(to as ScalarType, BigInt(bytes) << (pointsToMethod(to) ? 64n : 0n), at);
  const adjust = (pointer: Expr): Expr => fold.binary(Tok.Plus, fold.convert(pointer, to), step, at);
  if (value.kind !== ExprKind.Constant) return unlessNull(c, value, to, adjust);
  return value.value === fold.integerValue(fold.zero(to, at)) ? fold.zero(to, at) : adjust(value);
}

/** `==` or `!=`, where an operand is a pointer to a member. */
export function compareMemberPointers(c: Cxx, operator: Tok, a: Expr, b: Expr, at: Location): Expr {
  const [left, right] = withCommonPointer(c, a, b);
  return (operator === Tok.Equal || operator === Tok.NotEqual) && left.type === right.type
    ? fold.compare(operator, left, right, at)
    : c.error("type", at, `'${spellingOf(operator)}' does not apply to ${quoted(a.type)} and ${quoted(b.type)}`);
}

/** `object.*pointer`. For a method, that gives only something to call. */
export function selectedMember(c: Cxx, object: Expr, written: Expr, at: Location): Expr {
  const pointer = valueOf(c, asScalar(c, written));
  if (object.type === ERROR || pointer.type === ERROR) return INVALID;
  const target = memberPointerOf(pointer.type);
  if (!target) return c.error("type", pointer.at, `${quoted(pointer.type)} is not a pointer to a member`);
  const path = basePath(c, object.type, target.owner);
  if (!path) return c.error("type", at, `${quoted(pointer.type)} does not point to a member of ${quoted(object.type)}`);
  checkBase(c, object.type, path, at);
  const part = toBase(c, object, path);
  const { type, quals } = target.member;
  if (type.kind === TypeKind.Function) {
    const func = dispatcherFor(c, pointer, target, at);
    const overloads: Overloads = { is: "functions", functions: [func] };
    return overloadSet({ name: func.name, at, overloads, object: part, selector: pointer });
  }
  const to = c.types.pointer(type, quals | qualifiedType(object).quals | spaceOfObject(c, object));
  const member = indirect(displaced(c, address(c, part), pointer, to), at);
  return isRvalue(object) ? expiring(c, member) : member;
}
