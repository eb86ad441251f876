// The layout of structs, unions and classes.

import { LIMITS } from "../../../base/limits.ts";
import { NO_ATTRIBUTES, requestedAlignment, withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute } from "../../../ir/tree.ts";
import {
  alignmentOf,
  alignUp,
  innermostElement,
  type Qualified,
  type RecordType,
  type Type,
} from "../../../ir/types.ts";
import type { Sema } from "./sema.ts";

type Placed = Qualified & { readonly attributes: readonly Attribute[] };

/** Gives the members of one record their places, in order. */
export class RecordLayout {
  /** The end of the members so far, before any padding. */
  end = 0;
  align: number;
  /** The end of the last bit-field, in bits. */
  private bitEnd = 0;

  /** `packing` is the limit that #pragma pack sets on a member's alignment. */
  constructor(
    private readonly isUnion: boolean,
    private readonly attributes: readonly Attribute[],
    private readonly packing: number,
  ) {
    this.align = Math.max(1, requestedAlignment(attributes));
  }

  /** The offset of the next member. */
  place(member: Placed): number {
    const offset = this.nextOffset(this.admit(member));
    this.occupy(offset, member.type.size);
    return offset;
  }

  /** The first bit of the next bit-field. It follows the one before, unless it would straddle a unit of its type. */
  placeBits(unit: Type, width: number, own = NO_ATTRIBUTES): number {
    const followsBits = Math.ceil(this.bitEnd / 8) === this.end;
    const next = this.isUnion ? 0 : followsBits ? this.bitEnd : 8 * this.end;
    const mayStraddle = this.packing < Infinity || this.isPacked(own);
    const straddles = (next % (8 * unit.align)) + width > 8 * unit.size;
    const asked = requestedAlignment(own);
    const natural = width === 0 || (straddles && !mayStraddle) ? unit.align : 0;
    const start = alignUp(next, Math.max(1, 8 * natural, asked <= this.packing ? 8 * asked : 0));
    this.bitEnd = start + width;
    this.end = Math.max(this.end, Math.ceil(this.bitEnd / 8));
    return start;
  }

  /** The alignment of a member, which the record then has too. */
  admit({ type, quals, attributes: own }: Placed, mayBePacked = true): number {
    const natural = mayBePacked && this.isPacked(own) ? 1 : alignmentOf(type, quals);
    const align = Math.min(this.packing, Math.max(natural, requestedAlignment(own)));
    this.align = Math.max(this.align, align);
    return align;
  }

  nextOffset(align: number): number {
    return this.isUnion ? 0 : alignUp(this.end, align);
  }

  /** An array without a length, whose size is negative, takes no room. */
  occupy(offset: number, size: number): void {
    this.end = Math.max(this.end, offset + Math.max(size, 0));
    this.bitEnd = 8 * this.end;
  }

  private isPacked(own: readonly Attribute[]): boolean {
    return (withEffect(this.attributes, "pack") ?? withEffect(own, "pack")) !== undefined;
  }
}

const extents = new WeakMap<Type, { readonly depth: number; readonly members: number }>();

/** Much walks a record down to its leaves, and a few lines can declare one that has 2⁶⁰ of them. */
export function checkExtent(s: Sema, record: RecordType): void {
  let [depth, members] = [1, 0];
  for (const { type, at } of record.fields) {
    const inner = extents.get(innermostElement(type));
    depth = Math.max(depth, 1 + (inner?.depth ?? 0));
    members += 1 + (inner?.members ?? 0);
    if (depth > LIMITS.recordDepth)
      s.diagnostics.fatal("limit", at, `structs and unions nest more than ${LIMITS.recordDepth} deep`);
    if (members > LIMITS.recordMembers)
      s.diagnostics.fatal("limit", at, `${quoted(record)} has more than ${LIMITS.recordMembers} members, with theirs`);
  }
  extents.set(record, { depth, members });
}
