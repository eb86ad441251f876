// Completing structs and unions (C99 6.7.2.1).

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute } from "../../../ir/tree.ts";
import { alignUp, type Field, type Qualified, type RecordType } from "../../../ir/types.ts";
import { checkExtent, RecordLayout } from "../../shared/sema/records.ts";
import type { Sema } from "../../shared/sema/sema.ts";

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
  const layout = new RecordLayout(record.isUnion, attributes, packing);
  record.fields = members.map((member): Field => {
    const { name, type, quals, at, attributes: own } = member;
    return { name, type, quals, offset: layout.place(member), at, attributes: own };
  });
  record.attributes = attributes;
  record.align = layout.align;
  record.size = alignUp(layout.end, layout.align);
  if (record.size > LIMITS.objectSize)
    s.error("limit", members[0].at, `${quoted(record)} is larger than ${LIMITS.objectSize} bytes`);
  checkExtent(s, record);
}
