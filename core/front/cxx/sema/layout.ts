// The layout of classes by the Itanium ABI (section 2.4): that of a C struct, but bases may overlap what follows.

import { withEffect } from "../../../ir/attributes.ts";
import { alignUp, dataSizeOf, innermostElement, TypeKind, type Type } from "../../../ir/types.ts";
import { RecordLayout } from "../../shared/sema/records.ts";
import { classOf, type Class, type Member } from "../model/class.ts";

export const isEmpty = (type: Type): boolean => type.kind === TypeKind.Record && dataSizeOf(type) === 0;

/** Two objects of one empty class may not share an address, so their places are tracked. */
function someEmptyPart(type: Type, offset: number, limit: number, test: (place: string) => boolean): boolean {
  if (offset > limit) return false;
  if (isEmpty(type) && test(`${type.id}@${offset}`)) return true;
  if (type.kind === TypeKind.Array) {
    const count = classOf(innermostElement(type)) ? Math.min(type.length, limit + 1) : 0;
    for (let i = 0; i < count; i++)
      if (someEmptyPart(type.element, offset + i * type.element.size, limit, test)) return true;
  }
  return (
    classOf(type)?.members.some((member) => someEmptyPart(member.type, offset + member.offset, limit, test)) ?? false
  );
}

const mayOverlap = ({ isBase, attributes }: Member): boolean =>
  isBase === true || withEffect(attributes, "overlap") !== undefined;

/** To pack a class leaves a member alone if that is a class which is neither a POD nor packed itself. */
function isPackable({ type, attributes }: Member): boolean {
  const owner = classOf(type);
  return !owner || owner.isPod || withEffect([...attributes, ...owner.attributes], "pack") !== undefined;
}

/** `packing` is the limit that #pragma pack sets on a member's alignment. */
export function layOut(owner: Class, packing: number): void {
  const { type: record, members, attributes } = owner;
  const layout = new RecordLayout(record.isUnion, attributes, packing);
  const taken = new Set<string>();
  const isVanishing = (member: Member): boolean => mayOverlap(member) && isEmpty(member.type);
  /** How far an empty part that is put at the start reaches. */
  const largestEmpty = members.filter(isVanishing).reduce((size, { type }) => Math.max(size, type.size), 0);
  /** Empty parts hold no data, but the class still has to reach past them. */
  let endOfEmptyParts = 0;
  /** And past the padding of a member, though not of a base. */
  let endOfPadding = 0;
  const extent = (): number => Math.max(layout.end, endOfEmptyParts);

  const clashes = (type: Type, offset: number): boolean =>
    taken.size > 0 && someEmptyPart(type, offset, Math.max(extent(), largestEmpty), (part) => taken.has(part));
  const skipGaps = (after: number): void => {
    for (const gap of owner.gaps) if (gap.after === after) layout.placeBits(gap.type, gap.width);
  };
  const place = (member: Member, index: number): void => {
    skipGaps(index);
    const { type, isBase, bits } = member;
    const align = layout.admit(member, !isBase && isPackable(member));
    if (bits) {
      const start = layout.placeBits(type, bits.width, member.attributes);
      member.offset = start >> 3;
      member.bits = { shift: start & 7, width: bits.width };
      return;
    }
    const vanishes = isVanishing(member);
    let offset = vanishes && !clashes(type, 0) ? 0 : layout.nextOffset(align);
    while (clashes(type, offset)) offset += align;
    if (largestEmpty > 0 && !record.isUnion && index < members.length - 1)
      someEmptyPart(type, offset, vanishes ? Infinity : largestEmpty, (part) => !taken.add(part));
    member.offset = offset;
    if (!isBase) endOfPadding = Math.max(endOfPadding, offset + type.size);
    if (vanishes) endOfEmptyParts = Math.max(endOfEmptyParts, offset + type.size);
    layout.occupy(vanishes ? 0 : offset, mayOverlap(member) ? dataSizeOf(type) : type.size);
  };
  members.forEach(place);
  skipGaps(members.length);

  const size = extent();
  record.fields = members;
  record.align = layout.align;
  record.size = alignUp(
    Math.max(size, endOfPadding, members.some(({ type }) => type.size === 0) ? 0 : 1),
    layout.align,
  );
  // The tail padding of anything but a POD is free for a derived class to use.
  const holdsNothing = members.every(isVanishing) && owner.gaps.every(({ width }) => width === 0);
  record.dataSize = holdsNothing ? 0 : owner.isPod ? record.size : size;
}
