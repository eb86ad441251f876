// Completing classes: what their members make of them.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, innermostElement, TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class } from "../model/class.ts";
import { ASSIGNMENT } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { isReference } from "../model/types.ts";
import { instantiateClass } from "./class-templates.ts";
import { layOut } from "./layout.ts";
import { isCopying } from "./special-members.ts";

/** The class, with its members if there is a definition to get them from. */
export function instantiated(c: Cxx, owner: Class): Class {
  if (owner.state === "declared") instantiateClass(c, owner);
  return owner;
}

/** Whether there can be objects of the type. A class whose layout is unknown is reported, but serves host code. */
export function requireComplete(c: Cxx, whole: Type, at: Location): boolean {
  const type = innermostElement(whole);
  const owner = classOf(type);
  if (owner && instantiated(c, owner).fault) c.unknown(quoted(type), at, owner.fault);
  for (let array = whole; array.kind === TypeKind.Array && array.length >= 0; array = array.element) resize(array);
  if (whole.size < 0) c.error("type", at, `${quoted(whole)} is incomplete`);
  else if (whole.size > LIMITS.objectSize)
    c.error("limit", at, `${quoted(whole)} is larger than ${LIMITS.objectSize} bytes`);
  return whole.size >= 0 && whole !== ERROR;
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
}

const isWritten = (one: Callable): boolean => one.is === "template" || !one.isDefaulted;
const hasWrittenCopy = (all: readonly Callable[]): boolean =>
  all.some((one) => one.is === "function" && isWritten(one) && isCopying(one));

function deriveProperties(owner: Class): void {
  const { constructors, destructor, members, scope } = owner;
  const { isUnion } = owner.type;
  const assignments = scope.names.get(ASSIGNMENT)?.entity;
  const parts = members.flatMap(({ type }) => classOf(innermostElement(type)) ?? []);
  const hasInitializers = members.some(({ initializer }) => initializer);
  const isAllPublic = members.every(({ isPublic }) => isPublic);
  const isProvided = (one: Callable): boolean => isWritten(one) && !(one.is === "function" && one.isDeleted);
  const isDefault = (one: Callable): boolean =>
    one.is === "function" && one.isDefaulted && one.signature.parameters.length === 0;
  const copies = hasWrittenCopy(constructors);
  const assigns = assignments?.is === "functions" && hasWrittenCopy(assignments.functions);
  const destroys = !!destructor && isWritten(destructor);

  owner.isAggregate = !owner.lambda && isAllPublic && !constructors.some(isProvided) && owner.inherited.length === 0;
  owner.hasTrivialDefault =
    !hasInitializers &&
    (constructors.length === 0 || constructors.some(isDefault)) &&
    (isUnion || parts.every((part) => part.hasTrivialDefault));
  owner.copiesItself = copies || assigns || destroys;
  owner.hasTrivialCopy = !copies && parts.every((part) => part.hasTrivialCopy);
  owner.hasTrivialAssignment = !assigns && parts.every((part) => part.hasTrivialAssignment);
  owner.hasTrivialDestructor = !destroys && (isUnion || parts.every((part) => part.hasTrivialDestructor));
  owner.isPod =
    isAllPublic &&
    !hasInitializers &&
    constructors.length === 0 &&
    !destructor &&
    owner.hasTrivialAssignment &&
    members.every(({ isBase, type }) => !isBase && !isReference(type)) &&
    parts.every((part) => part.isPod);
}
