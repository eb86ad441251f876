// The layout of classes by the Itanium ABI (section 2.4): that of a C struct, but bases may overlap what follows.

import { alignUp, dataSizeOf, innermostElement, TypeKind, type Type } from "../../../ir/types.ts";
import { RecordLayout } from "../../shared/sema/records.ts";
import { classOf, type Class, type Member } from "../model/class.ts";

export const isEmpty = (type: Type): boolean => type.kind === TypeKind.Record && dataSizeOf(type) === 0;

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

/** `packing` is the limit that #pragma pack sets on a member's alignment. */
export function layOut(owner: Class, packing: number): void {
  const { type: record, members, attributes } = owner;
  const layout = new RecordLayout(record.isUnion, attributes, packing);
  const taken = new Set<string>();
  const hasBases = members.some(({ isBase }) => isBase);
  /** Empty bases hold no data, but the class still has to reach past them. */
  let endOfEmptyBases = 0;
  const extent = (): number => Math.max(layout.end, endOfEmptyBases);

  const clashes = (type: Type, offset: number): boolean => {
    if (taken.size > 0) for (const part of emptyParts(type, offset, extent())) if (taken.has(part)) return true;
    return false;
  };
  const skipGaps = (after: number): void => {
    for (const gap of owner.gaps) if (gap.after === after) layout.placeBits(gap.type, gap.width);
  };
  const place = (member: Member, index: number): void => {
    skipGaps(index);
    const { type, isBase, bits } = member;
    const align = layout.admit(member, !isBase);
    if (bits) {
      const start = layout.placeBits(type, bits.width, member.attributes);
      member.offset = start >> 3;
      member.bits = { shift: start & 7, width: bits.width };
      return;
    }
    const isEmptyBase = isBase && isEmpty(type);
    let offset = isEmptyBase && !clashes(type, 0) ? 0 : layout.nextOffset(align);
    while (clashes(type, offset)) offset += align;
    if (hasBases && index + 1 < members.length)
      for (const part of emptyParts(type, offset, extent() + members.length)) taken.add(part);
    member.offset = offset;
    if (isEmptyBase) endOfEmptyBases = Math.max(endOfEmptyBases, offset + type.size);
    else layout.occupy(offset, isBase ? dataSizeOf(type) : type.size);
  };
  members.forEach(place);
  skipGaps(members.length);

  const size = extent();
  record.fields = members;
  record.align = layout.align;
  record.size = alignUp(Math.max(size, members.some(({ type }) => type.size === 0) ? 0 : 1), layout.align);
  // The tail padding of anything but a POD is free for a derived class to use.
  record.dataSize = members.every(({ isBase, type }) => isBase && isEmpty(type)) ? 0 : owner.isPod ? record.size : size;
}
