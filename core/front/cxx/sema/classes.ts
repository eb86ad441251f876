// Completing classes: what their members make of them.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, innermostElement, TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { Access, classOf, type Class } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { patternOf } from "../model/template.ts";
import { isReference, isRvalueReference } from "../model/types.ts";
import { instantiateClass } from "./class-templates.ts";
import { layOut } from "./layout.ts";
import { assignsByTemplate, copyingAssignments, copyingConstructors, movesByTemplate } from "./special-members.ts";

/** The class, with its members if there is a definition to get them from. */
export function instantiated(c: Cxx, owner: Class): Class {
  if (owner.state === "declared") instantiateClass(c, owner);
  return owner;
}

/** Whether there can be objects of the type. A class whose layout is unknown is reported, but serves host code. */
export function requireComplete(c: Cxx, whole: Type, at: Location): boolean {
  const type = innermostElement(whole);
  const owner = classOf(type);
  if (owner) checkKnown(c, instantiated(c, owner), at);
  for (let array = whole; array.kind === TypeKind.Array && array.length >= 0; array = array.element) resize(array);
  if (whole.size < 0) c.error("type", at, `${quoted(whole)} is incomplete`);
  else if (whole.size > LIMITS.objectSize)
    c.error("limit", at, `${quoted(whole)} is larger than ${LIMITS.objectSize} bytes`);
  return whole.size >= 0 && whole !== ERROR;
}

/** A substitution only asks what is valid, which does not depend on the layout. */
export function checkKnown(c: Cxx, owner: Class, at: Location): void {
  const fault = c.sema.diagnostics.isStrict ? owner.doubt : owner.fault;
  if (fault) c.unknown(quoted(owner.type), at, fault);
}

/** An array's type may have been made before its element was complete. */
function resize(type: Type): void {
  if (type.kind !== TypeKind.Array || type.length < 0) return;
  resize(type.element);
  type.size = type.element.size < 0 ? -1 : type.element.size * type.length;
  type.align = type.element.align;
}

/** `packing` is the limit that #pragma pack sets on a member's alignment. */
export function completeClass(owner: Class, packing = Infinity): void {
  deriveProperties(owner);
  layOut(owner, packing);
  owner.state = "complete";
  owner.fault ??= owner.dynamism;
}

/** Whether the program gives it a body, as opposed to defaulting or deleting it where it is first declared. */
export function isProvided(callable: Callable): boolean {
  const { isDefaulted, isDefaultedLater, isDeleted } = patternOf(callable);
  return (!isDefaulted || isDefaultedLater) && !isDeleted;
}

const isWritten = ({ isDefaulted }: Func): boolean => !isDefaulted;

function deriveProperties(owner: Class): void {
  const { constructors, destructor, members, parts, dynamism } = owner;
  const { isUnion } = owner.type;
  const [copiers, assigners] = [copyingConstructors(owner), copyingAssignments(owner)];
  const hasInitializers = members.some(({ initializer }) => initializer);
  const isAllPublic = members.every(({ access }) => access === Access.Public);
  const isDefault = (one: Callable): boolean =>
    one.is === "function" && one.isDefaulted && one.signature.parameters.length === 0;
  const [copies, assigns] = [copiers.some(isWritten), assigners.some(isWritten)];
  const destroys = !!destructor && (isWritten(destructor) || owner.virtuals.includes(destructor));

  owner.isAggregate =
    !owner.lambda &&
    !dynamism &&
    isAllPublic &&
    !constructors.some((one) => isProvided(one) || patternOf(one).isExplicit) &&
    owner.inherited.length === 0;
  owner.hasTrivialDefault =
    !dynamism &&
    !hasInitializers &&
    (constructors.length === 0 || constructors.some(isDefault)) &&
    (isUnion || parts.every((part) => part.hasTrivialDefault));
  owner.copiesItself = copies || assigns || destroys;
  owner.hasTrivialCopy =
    !dynamism && !copies && parts.every((part) => part.hasTrivialCopy && (isUnion || !movesByTemplate(part)));
  owner.hasTrivialAssignment =
    !dynamism && !assigns && parts.every((part) => part.hasTrivialAssignment && (isUnion || !assignsByTemplate(part)));
  owner.hasTrivialDestructor = !destroys && (isUnion || parts.every((part) => part.hasTrivialDestructor));
  owner.hasPlainCopying =
    copiers.length + assigners.length === 0 &&
    !members.some(({ type }) => isRvalueReference(type)) &&
    parts.every((part) => part.hasPlainCopying);
  owner.isPod =
    isAllPublic &&
    !hasInitializers &&
    ![...constructors, ...assigners, ...(destructor ? [destructor] : [])].some(isProvided) &&
    members.every(({ isBase, type }) => !isBase && !isReference(type)) &&
    parts.every((part) => part.isPod);
}
