// The layout of structs and unions, and the types of enumerations.

import type { Location } from "../diagnostics/sources.ts";
import { LIMITS } from "../limits.ts";
import { requestedAlignment, withEffect } from "./attributes.ts";
import type { Sema } from "./sema.ts";
import { quoted } from "./spell.ts";
import type { Attribute } from "./tree.ts";
import {
  alignmentOf,
  alignUp,
  integerType,
  type Field,
  type Qualified,
  type RecordType,
  type ScalarType,
} from "./types.ts";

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
    return { name, type, quals, offset, at };
  });
  record.align = recordAlign;
  record.size = alignUp(end, recordAlign);
  if (record.size > LIMITS.objectSize)
    s.error("limit", members[0].at, `${quoted(record)} is larger than ${LIMITS.objectSize} bytes`);
}

/** As in GNU C: unsigned unless a value is negative, and as wide as the values need. */
export function underlyingType(values: readonly bigint[], isPacked: boolean): ScalarType {
  const signed = values.some((value) => value < 0n);
  const fits = (bits: number): boolean =>
    values.every((value) => value === (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value)));
  return integerType((isPacked ? [8, 16, 32] : [32]).find(fits) ?? 64, signed);
}
