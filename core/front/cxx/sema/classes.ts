// Completing classes: what their members make of them, and their layout by the Itanium ABI.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { requestedAlignment, withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import { alignmentOf, alignUp, dataSizeOf, ERROR, innermostElement, TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class, type Member } from "../model/class.ts";
import { ASSIGNMENT } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { isReference } from "../model/types.ts";
import { instantiateClass } from "./class-templates.ts";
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

export const isEmpty = (type: Type): boolean => type.kind === TypeKind.Record && dataSizeOf(type) === 0;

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

/** Two objects of one empty class may not share an address, so their places are tracked. */
function* emptyParts(type: Type, offset: number, limit: number): Generator<string> {
  if (offset > limit) return;
  if (isEmpty(type)) yield `${type.id}@${offset}`;
  if (type.kind === TypeKind.Array) {
    const count = classOf(innermostElement(type)) ? Math.min(type.length, limit + 1) : 0;
    for (let i = 0; i < count; i++) yield* emptyParts(type.element, offset + i * type.element.size, limit);
  }
  for (const member of classOf(type)?.members ?? []) yield* emptyParts(member.type, offset + member.offset, limit);
}

function layOut(owner: Class, packing: number): void {
  const { type: record, members, attributes } = owner;
  const taken = new Set<string>();
  const hasBases = members.some(({ isBase }) => isBase);
  let [size, dataSize, align] = [0, 0, Math.max(1, requestedAlignment(attributes))];

  /** The end of the last bit-field, in bits. */
  let bitEnd = 0;

  /** A bit-field follows the one before it, unless it would then straddle a unit of its type. */
  const takeBits = (unit: Type, width: number, isPacked: boolean): number => {
    const next = record.isUnion ? 0 : Math.ceil(bitEnd / 8) === dataSize ? bitEnd : 8 * dataSize;
    const straddles = !isPacked && (next % (8 * unit.align)) + width > 8 * unit.size;
    const start = width === 0 || straddles ? alignUp(next, 8 * unit.align) : next;
    bitEnd = start + width;
    size = Math.max(size, (dataSize = Math.max(dataSize, Math.ceil(bitEnd / 8))));
    return start;
  };
  const skipGaps = (after: number): void => {
    for (const gap of owner.gaps)
      if (gap.after === after) takeBits(gap.type, gap.width, packing < Infinity || !!withEffect(attributes, "pack"));
  };
  const place = (member: Member, index: number): void => {
    skipGaps(index);
    const { type, quals, isBase, attributes: own } = member;
    const isPacked = !isBase && (withEffect(attributes, "pack") ?? withEffect(own, "pack"));
    const step = Math.min(packing, Math.max(isPacked ? 1 : alignmentOf(type, quals), requestedAlignment(own)));
    align = Math.max(align, step);
    if (member.bits) {
      const start = takeBits(type, member.bits.width, !!isPacked || packing < Infinity);
      Object.assign(member, { offset: start >> 3, bits: { shift: start & 7, width: member.bits.width } });
      return;
    }
    const isHollow = isBase && isEmpty(type);
    const clashes = (offset: number): boolean => {
      if (taken.size > 0) for (const part of emptyParts(type, offset, size)) if (taken.has(part)) return true;
      return false;
    };
    let offset = record.isUnion || (isHollow && !clashes(0)) ? 0 : alignUp(dataSize, step);
    while (clashes(offset)) offset += step;
    if (hasBases && index + 1 < members.length)
      for (const part of emptyParts(type, offset, size + members.length)) taken.add(part);
    member.offset = offset;
    if (!isHollow) dataSize = Math.max(dataSize, offset + Math.max(isBase ? dataSizeOf(type) : type.size, 0));
    size = Math.max(size, dataSize, isHollow ? offset + type.size : 0);
  };
  members.forEach(place);
  skipGaps(members.length);

  record.fields = members;
  record.align = align;
  record.size = alignUp(Math.max(size, members.some(({ type }) => type.size === 0) ? 0 : 1), align);
  // The tail padding of anything but a POD is free for a derived class to use.
  record.dataSize = members.every(({ isBase, type }) => isBase && isEmpty(type)) ? 0 : owner.isPod ? record.size : size;
}
