// Initialising from a list in braces (C++17 11.6.1, 11.6.4).

import type { Fault } from "../../../base/diagnostics.ts";
import { LIMITS } from "../../../base/limits.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, variableExpr, type Expr } from "../../../ir/tree.ts";
import { ERROR, isArithmetic, TypeKind, type Field, type Type } from "../../../ir/types.ts";
import { countSkipped } from "../../shared/parse/designators.ts";
import { checkUnbracedVector, vectorLiteral } from "../../shared/sema/vectors.ts";
import type { Cxx } from "../context.ts";
import { Class, classOf, enumOf, listElementOf, type Member } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Var } from "../model/scope.ts";
import { isReference } from "../model/types.ts";
import { opaqueCall } from "./calls.ts";
import { staticCast } from "./casts.ts";
import { instantiated, requireComplete } from "./classes.ts";
import { construct, constructorCandidates, sourceOfBase } from "./construction.ts";
import { basePath, conversion, implicitConversion, Rank, type Conversion } from "./conversions.ts";
import {
  copyInitialize,
  directInitialize,
  hasTrivialDefault,
  initializesArray,
  memberInitializer,
  uniformArray,
  valueInitialize,
} from "./initialization.ts";
import {
  constructFromList,
  initializerList,
  initializerListConversion,
  listConstructors,
} from "./initializer-lists.ts";
import { checkNarrowing } from "./narrowing.ts";
import { bestOf } from "./overloads.ts";
import { forEachElement } from "./special-members.ts";
import { asScalar } from "./user-conversions.ts";
import {
  indirect,
  initialization,
  isList,
  pointerToDestination,
  sequence,
  valueOf,
  type BracedList,
  type Operand,
} from "./values.ts";

export function isAggregateType(c: Cxx, type: Type): boolean {
  const owner = classOf(type);
  return owner ? instantiated(c, owner).isAggregate : type.kind === TypeKind.Array;
}

/** The item of `{x}`, where x is already the whole that is wanted. */
function wholeItem(c: Cxx, { items, designators }: BracedList, type: Type): Expr | undefined {
  const [only] = items;
  if (items.length !== 1 || designators || isList(only)) return undefined;
  return (type.kind === TypeKind.Array ? initializesArray(only, type) : basePath(c, only.type, type))
    ? only
    : undefined;
}

export function listInitialize(c: Cxx, list: BracedList, type: Type, isDirect: boolean): Expr {
  const { items, at } = list;
  if (type === ERROR || !requireComplete(c, type.kind === TypeKind.Array && type.length < 0 ? type.element : type, at))
    return opaqueCall(c, items);
  const takers = listConstructors(c, type, list);
  if (takers.length > 0) return constructFromList(c, classOf(type) as Class, list, takers, isDirect);
  const element = listElementOf(type);
  if (element && !list.designators) return initializerList(c, list, type, element);
  const whole = wholeItem(c, list, type);
  if (whole) return isDirect && classOf(type) ? directInitialize(c, [whole], type, at) : copyInitialize(c, whole, type);
  if (isAggregateType(c, type)) {
    const grouped = withAnonymousLists(list, classOf(type));
    const cursor = new Cursor(c, grouped);
    const value = cursor.aggregate(type, true);
    const surplus = grouped.items.at(cursor.next);
    return surplus ? c.error("type", surplus.at, `too many initializers for ${quoted(type)}`) : value;
  }
  if (list.designators)
    return c.error("type", at, `${quoted(type)} is not an aggregate, so it has no parts to designate`);
  if (items.length === 0) return valueInitialize(c, type, at);
  const owner = classOf(type);
  if (owner) return construct(c, owner, items, at, { allowsExplicit: isDirect, isFromList: true });
  if (type.kind === TypeKind.Vector) {
    const parts = items.map((item) =>
      isList(item) ? copyInitialize(c, item, type.element) : valueOf(c, asScalar(c, item, type.element)),
    );
    return vectorLiteral(c.sema, type, parts, at, true);
  }
  const [only] = items;
  if (isDirect && enumOf(type) && !isList(only) && isArithmetic(only.type))
    return staticCast(c, only, type, at) ?? INVALID;
  checkNarrowing(c, only, type);
  return isDirect || items.length > 1 ? directInitialize(c, items, type, at) : copyInitialize(c, only, type);
}

export const PARTLY_CHANGED = "in C++, a designator cannot change part of an earlier item";

/** The items that are designated for the members of an anonymous struct or union, as one list for each of those. */
function withAnonymousLists(list: BracedList, owner: Class | undefined): BracedList {
  if (!list.designators || !owner) return list;
  type GrowingList = BracedList & { items: Operand[]; designators: (string | number | Field | undefined)[] };
  const newList = (): GrowingList => ({ ...list, items: [], designators: [] });
  const whole = newList();
  const inner = new Map<Member, typeof whole>();
  let current = whole;
  list.items.forEach((item, i) => {
    const designator = list.designators?.[i];
    const entity = typeof designator === "string" ? owner.scope.names.get(designator)?.entity : undefined;
    const holder = entity?.is === "member" && entity.path.length > 1 ? entity.path[0] : undefined;
    if (holder && !inner.has(holder)) {
      const made = { ...newList(), isImplied: true };
      inner.set(holder, made);
      whole.designators[whole.items.push(made) - 1] = holder;
    }
    if (designator !== undefined) current = (holder && inner.get(holder)) ?? whole;
    current.designators[current.items.push(item) - 1] = designator;
  });
  return whole;
}

/** How a list fits a parameter (16.3.3.1.5). */
export function listConversion(c: Cxx, list: BracedList, to: Type, allowsUser: boolean): Conversion | undefined {
  const { items } = list;
  const apply = (): Expr => listInitialize(c, list, to, false);
  const element = listElementOf(to);
  if (element) return initializerListConversion(c, list, to, element);
  const [taker] = allowsUser ? bestOf(c, listConstructors(c, to, list)) : [];
  if (taker) return { ...conversion(Rank.User, apply), via: taker.callee as Func };
  const whole = wholeItem(c, list, to);
  if (whole && classOf(to)) return implicitConversion(c, whole, to);
  const owner = classOf(to);
  if (owner && !allowsUser) return undefined;
  if (isAggregateType(c, to) || to.kind === TypeKind.Vector) {
    // Narrowing is a fault of the call that is chosen, and plays no part in the choice.
    const faults: Fault[] = [];
    const fits = c.trapping(faults, () => c.unevaluated(apply)) && faults.length === 0;
    if (!fits) return undefined;
    if (to.kind !== TypeKind.Array) return conversion(owner ? Rank.User : Rank.Exact, apply);
    // An array fits as well as its worst element, and a shorter one better.
    const ranks = items.map((item) => implicitConversion(c, item, to.element)?.rank ?? Rank.Exact);
    return conversion(
      ranks.reduce((a, b) => (a > b ? a : b), Rank.Exact),
      apply,
      Math.max(to.length, items.length),
    );
  }
  if (owner) {
    const best = bestOf(c, constructorCandidates(c, owner, items, { allowsExplicit: false, isFromList: true }));
    return best.length > 0 ? { ...conversion(Rank.User, apply), via: best[0].callee as Func } : undefined;
  }
  if (items.length === 0) return conversion(Rank.Exact, apply);
  const found = items.length === 1 && !isList(items[0]) ? implicitConversion(c, items[0], to, allowsUser) : undefined;
  return found && { ...found, apply };
}

/** Hands out a list's items to the parts of an aggregate, and to their parts where braces are left out. */
class Cursor {
  next = 0;

  constructor(
    private readonly c: Cxx,
    private readonly list: BracedList,
  ) {}

  /** Only the aggregate that the braces belong to heeds designators. */
  aggregate(type: Type, ownsBraces: boolean): Expr {
    const { c } = this;
    const { items, designators, at } = this.list;
    const members = classOf(type)?.members;
    const array = type.kind === TypeKind.Array ? type : undefined;
    const count = members?.length ?? (array && array.length >= 0 ? array.length : LIMITS.objectSize);
    const isUnion = type.kind === TypeKind.Record && type.isUnion;
    const elements: (Expr | undefined)[] = [];
    let givenInParts: Set<number> | undefined;

    for (let index = 0; this.next < items.length; index = isUnion ? count : index + 1) {
      const designator = designators?.[this.next];
      if (designator !== undefined && !ownsBraces && elements.length > 0) break;
      if (designator !== undefined && ownsBraces) {
        if (isUnion && elements.length > 0) return this.refuse("a union can have only one initializer");
        if (typeof designator === "number" && !array) return this.refuse(`${quoted(type)} is not an array`);
        index =
          typeof designator === "number"
            ? designator
            : (members?.findIndex((member) => member === designator || member.name === designator) ?? -1);
        if (array && typeof designator === "number" && (index < 0 || index >= count))
          return this.refuse(`index ${index} is outside ${quoted(type)}`);
        if (index < 0) return this.refuse(`${quoted(type)} has no member '${designator}'`);
      }
      if (index >= count) break;
      const item = items[this.next];
      const isInParts = isList(item) && item.isImplied;
      if (isInParts ? elements[index] : designator === undefined && givenInParts?.has(index))
        return this.refuse(PARTLY_CHANGED);
      if (isInParts) (givenInParts ??= new Set()).add(index);
      if (array) countSkipped(c, Math.max(0, index - elements.length), at);
      elements[index] = this.part(members?.[index].type ?? array?.element ?? ERROR, members?.[index].isBase);
    }
    const whole = array && array.length < 0 ? c.types.array(array.element, elements.length) : type;
    if (elements.some((element) => element?.type === ERROR)) return { kind: ExprKind.Error, type: whole, at };
    return this.withDefaults(whole, elements, isUnion && elements.length > 0 ? [] : members);
  }

  /** Reports the item at hand, and passes over the rest. */
  private refuse(message: string): Expr {
    const { at } = this.list.items[this.next];
    this.next = this.list.items.length;
    return this.c.error("type", at, message);
  }

  private part(type: Type, isBase = false): Expr {
    const item: Operand = this.list.items[this.next];
    const isElided =
      !isList(item) &&
      isAggregateType(this.c, type) &&
      (classOf(type)?.members.length ?? type.size) > 0 &&
      !(type.kind === TypeKind.Array ? initializesArray(item, type) : implicitConversion(this.c, item, type));
    if (isElided) return this.aggregate(type, false);
    this.next++;
    checkNarrowing(this.c, item, type);
    if (!isList(item)) checkUnbracedVector(this.c.sema, type, item, this.next === this.list.items.length);
    return copyInitialize(this.c, isBase ? sourceOfBase(this.c, item, type) : item, type);
  }

  /** What the list leaves out gets its default initialiser, or else is initialised from `{}`. */
  private withDefaults(type: Type, elements: (Expr | undefined)[], members: readonly Member[] | undefined): Expr {
    const { c } = this;
    const { at } = this.list;
    const { destination } = c;
    let self: Var | undefined;
    const pointer = (): Expr =>
      variableExpr((self ??= c.placing(destination, () => pointerToDestination(c, type, at))), at);
    const empty = (part: Type): Expr => copyInitialize(c, { kind: "list", at, items: [] }, part);
    const uniform = elements.length === 0 && !hasTrivialDefault(type) && uniformArray(c, type, at, empty);
    if (uniform) return uniform;
    const isUnion = type.kind === TypeKind.Record && type.isUnion;
    members?.forEach((member, i) => {
      elements[i] ??=
        memberInitializer(c, member, pointer) ??
        (isUnion || (hasTrivialDefault(member.type) && !isReference(member.type)) ? undefined : empty(member.type));
    });
    const value: Expr = { kind: ExprKind.Composite, type, at, elements };
    const rest =
      type.kind === TypeKind.Array && elements.length < type.length && !hasTrivialDefault(type)
        ? [
            forEachElement(
              c,
              indirect(pointer()),
              (element) => initialization(element, empty(type.element)),
              elements.length,
            ),
          ]
        : [];
    return self
      ? {
          kind: ExprKind.Build,
          type,
          at,
          self,
          effect: sequence([initialization(indirect(pointer()), value), ...rest], at),
        }
      : value;
  }
}
