// The layout of structs and unions, and the types of enumerations.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { requestedAlignment, withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute } from "../../../ir/tree.ts";
import {
  alignmentOf,
  alignUp,
  innermostElement,
  integerType,
  type Field,
  type Qualified,
  type RecordType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import type { Sema } from "./sema.ts";

export interface MemberDeclaration extends Qualified {
  readonly name: string | undefined;
  readonly at: Location;
  readonly attributes: readonly Attribute[];
}

/** `packing` is the limit that #pragma pack sets on a member's alignment. */
export function completeRecord(
  s: Sema,
  record: RecordType,
  members: readonly MemberDeclaration[],
  attributes: readonly Attribute[],
  packing: number,
): void {
  let end = 0;
  let recordAlign = Math.max(1, requestedAlignment(attributes));
  record.fields = members.map(({ name, type, quals, at, attributes: own }): Field => {
    const isPacked = withEffect(attributes, "pack") ?? withEffect(own, "pack");
    const align = Math.min(packing, Math.max(isPacked ? 1 : alignmentOf(type, quals), requestedAlignment(own)));
    const offset = record.isUnion ? 0 : alignUp(end, align);
    end = Math.max(end, offset + Math.max(type.size, 0));
    recordAlign = Math.max(recordAlign, align);
    return { name, type, quals, offset, at, attributes: own };
  });
  record.attributes = attributes;
  record.align = recordAlign;
  record.size = alignUp(end, recordAlign);
  if (record.size > LIMITS.objectSize)
    s.error("limit", members[0].at, `${quoted(record)} is larger than ${LIMITS.objectSize} bytes`);
  checkExtent(s, record);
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

/** As in GNU C: unsigned unless a value is negative, and as wide as the values need. */
export function underlyingType(values: readonly bigint[], isPacked: boolean): ScalarType {
  const signed = values.some((value) => value < 0n);
  const fits = (bits: number): boolean =>
    values.every((value) => value === (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value)));
  return integerType((isPacked ? [8, 16, 32] : [32]).find(fits) ?? 64, signed);
}
