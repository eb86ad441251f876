// Making objects of class type (C++17 11.6, 15.6).

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class, type Member } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { patternOf } from "../model/template.ts";
import { isReference, referent } from "../model/types.ts";
import { checkBase, checkCallAccess } from "./access.ts";
import { canBuildAtDestination } from "./address-spaces.ts";
import { argumentsFor, callFunction, opaqueCall } from "./calls.ts";
import { requireComplete } from "./classes.ts";
import { basePath, toBase } from "./conversions.ts";
import { fullExpression } from "./full-expressions.ts";
import { defaultInitialize, memberInitializer } from "./initialization.ts";
import { checkNarrowing } from "./narrowing.ts";
import { consider, resolve, type Candidate } from "./overloads.ts";
import { checkDefaulted, isCopying, withImplicitMembers } from "./special-members.ts";
import {
  address,
  built,
  detached,
  held,
  indirect,
  initialization,
  isGlvalue,
  isList,
  materialize,
  qualifiedValue,
  sequence,
  spaceOfObject,
  subobject,
  type Operand,
} from "./values.ts";

export interface Manner {
  readonly allowsExplicit: boolean;
  readonly allowsUser?: boolean;
  /** In `{{…}}`, the inner list may not make the very class that is being made. */
  readonly isFromList?: boolean;
}

export function constructorsOf(c: Cxx, owner: Class): Callable[] {
  const inherited = owner.inherited.flatMap(({ type }) => constructorsOf(c, classOf(type) as Class));
  const own = withImplicitMembers(c, owner).constructors;
  const isDefault = (one: Callable): boolean => one.is === "function" && one.signature.parameters.length === 0;
  const isHidden = (one: Callable): boolean =>
    (one.is === "function" && isCopying(one)) || (isDefault(one) && own.some(isDefault));
  return [...own, ...inherited.filter((one) => !isHidden(one))];
}

export function constructorCandidates(
  c: Cxx,
  owner: Class,
  args: readonly Operand[],
  manner: Manner,
  reasons?: Remark[],
): Candidate[] {
  const { allowsExplicit, allowsUser = true, isFromList } = manner;
  return constructorsOf(c, owner).flatMap((one) => {
    if (patternOf(one).isExplicit && !allowsExplicit) return [];
    const isNested = isFromList && args.length === 1 && isList(args[0]) && one.is === "function" && isCopying(one);
    const candidate = isNested ? undefined : consider(c, one, { args, allowsUser }, reasons);
    return candidate && !(args.length === 1 && usurpsCopying(c, owner, candidate.callee as Func)) ? candidate : [];
  });
}

/** A template never makes a constructor that takes its own class by value, and an inherited one never copies. */
function usurpsCopying(c: Cxx, owner: Class, { owner: home, signature }: Func): boolean {
  const [first] = signature.parameters;
  if (!first || !home || home === owner) return first?.type === owner.type;
  const { type } = referent(first);
  return !!basePath(c, owner.type, type) && !!basePath(c, type, home.type);
}

/** A prvalue that the best constructor makes from the arguments. */
export function construct(c: Cxx, owner: Class, args: readonly Operand[], at: Location, manner: Manner): Expr {
  if (!requireComplete(c, owner.type, at)) return INVALID;
  const [first] = args;
  if (args.length === 1 && !isList(first) && first.type === owner.type) {
    if (!isGlvalue(first))
      return canBuildAtDestination(c, owner)
        ? qualifiedValue(first, Qual.None)
        : construct(c, owner, [materialize(c, first)], at, manner);
    const isPlainCopy = owner.hasTrivialCopy && owner.constructors.every((one) => one.is === "function");
    if (isPlainCopy && (owner.hasPlainCopying || !c.sema.diagnostics.isStrict)) return detached(first);
  }
  const best = resolve(
    c,
    () => `the constructor of ${quoted(owner.type)}`,
    args,
    at,
    (reasons) => constructorCandidates(c, owner, args, manner, reasons),
  );
  if (best && manner.isFromList)
    (best.callee as Func).signature.parameters
      .slice(0, args.length)
      .forEach((parameter, i) => checkNarrowing(c, args[i], referent(parameter).type));
  if (best) return constructWith(c, owner, best, at);
  c.launches.missed(owner.name, at);
  opaqueCall(c, args);
  // The class is known even so, and host code may go on to launch something through it.
  return { kind: ExprKind.Error, type: owner.type, at };
}

/** A base is not laid out as a whole object is, so a prvalue of its class is made apart and then moved into it. */
export function sourceOfBase(c: Cxx, operand: Operand, base: Type): Operand {
  if (isList(operand))
    return operand.items.length === 1 ? { ...operand, items: [sourceOfBase(c, operand.items[0], base)] } : operand;
  const isApart = operand.type === base && !isGlvalue(operand) && !classOf(base)?.hasPlainCopying;
  return isApart ? materialize(c, operand) : operand;
}

/** Copies or moves an object into one of its own class, or of a base. */
export function copyOf(c: Cxx, from: Expr, to: Type): Expr {
  const path = basePath(c, from.type, to) ?? [];
  const owner = classOf(to) as Class;
  // A constructor may take the derived class as it is.
  if (path.length > 0 && owner.constructors.some((one) => one.is === "template" || !isCopying(one)))
    return construct(c, owner, [from], from.at, { allowsExplicit: false, allowsUser: false });
  checkBase(c, from.type, path, from.at);
  return construct(c, owner, [toBase(c, from, path)], from.at, { allowsExplicit: false });
}

export function constructWith(c: Cxx, owner: Class, candidate: Candidate, at: Location): Expr {
  const callee = candidate.callee as Func;
  if (!requireComplete(c, owner.type, at)) return INVALID;
  checkCallAccess(c, callee, at);
  const args = argumentsFor(c, candidate, at);
  if (callee.owner === owner || args.some(({ type }) => type === ERROR)) return constructBy(c, owner, callee, args, at);
  // The arguments of an inherited constructor come before any base that precedes its own.
  const kept = args.map((arg) => held(c, arg));
  const made = constructBy(
    c,
    owner,
    callee,
    kept.map(([, read]) => detached(read)),
    at,
  );
  return sequence([...kept.map(([keep]) => keep), made], at);
}

function constructBy(c: Cxx, owner: Class, callee: Func, args: readonly Expr[], at: Location): Expr {
  if (callee.owner !== owner) {
    const base = owner.inherited.find(({ type }) => basePath(c, type, callee.owner?.type ?? ERROR)) as Member;
    const made = (): Expr => constructBy(c, classOf(base.type) as Class, callee, args, at);
    return built(c, owner.type, at, (object) =>
      initializeMembers(c, owner, object, (member) => (member === base ? made : undefined), false),
    );
  }
  if (callee.isDefaulted && !callee.isDeleted && args.length === 1 && owner.hasTrivialCopy) {
    checkDefaulted(c, callee, at);
    return detached(indirect(args[0]));
  }
  return built(c, owner.type, at, (object) => callFunction(c, callee, address(c, object), args, at));
}

/** What makes the value that a base or member is to have, if it is not left to its defaults. */
type Given = (member: Member) => (() => Expr) | undefined;

const anonymousClassOf = ({ name, isBase, type }: Member): Class | undefined =>
  name === undefined && !isBase ? classOf(type) : undefined;

/** Of a union, only the member that is given, or else the one that has a default. */
function membersToInitialize({ members, type }: Class, given: Given): readonly Member[] {
  if (!type.isUnion) return members;
  const firstWith = (all: readonly Member[], has: (member: Member) => unknown): Member | undefined =>
    all.find((member) => has(member) ?? firstWith(anonymousClassOf(member)?.members ?? [], has));
  const active = firstWith(members, given) ?? firstWith(members, ({ initializer }) => initializer);
  return active ? [active] : [];
}

/** Initialises the bases and members of `object` in order. In a constructor, each is a full expression. */
export function initializeMembers(c: Cxx, owner: Class, object: Expr, given: Given, areFull = true): Expr {
  const steps: Expr[] = [];
  for (const member of membersToInitialize(owner, given)) {
    const target = subobject(c, object, member);
    const inner = anonymousClassOf(member);
    if (inner && !given(member)) {
      steps.push(initializeMembers(c, inner, target, given, areFull));
      continue;
    }
    const placed = (make: () => Expr | undefined): Expr | undefined => c.placing(spaceOfObject(c, object), make);
    let value = placed(() => given(member)?.() ?? memberInitializer(c, member, () => address(c, object)));
    if (!value && isReference(member.type))
      c.error("declaration", object.at, `reference member '${member.name}' must be initialized`);
    value ??= placed(() => defaultInitialize(c, member.type, object.at));
    if (value) steps.push(areFull ? fullExpression(c, initialization(target, value)) : initialization(target, value));
  }
  return sequence(steps, object.at);
}
