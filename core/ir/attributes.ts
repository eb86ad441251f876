// Asking what the attributes of a declaration say. The spec says what each does; the compiler knows only the effects.

import type { AttributeEffect, MarkKind } from "../../common/attributes.ts";
import type { Attribute } from "./tree.ts";

export const NO_ATTRIBUTES: readonly Attribute[] = [];

/** What `aligned` means without a number: the alignment of the largest type. */
const GREATEST_ALIGNMENT = 128;

export const withEffect = (attributes: readonly Attribute[], effect: AttributeEffect): Attribute | undefined =>
  attributes.length === 0 ? undefined : attributes.find(({ row }) => row.effect === effect);

export const hasMark = ({ row }: Attribute, kind: MarkKind): boolean =>
  row.marks?.some((mark) => mark.kind === kind) ?? false;

/** The strictest alignment asked for; 0 if none is. */
export function requestedAlignment(attributes: readonly Attribute[]): number {
  let greatest = 0;
  for (const { row, args } of attributes)
    if (row.effect === "align") greatest = Math.max(greatest, Number(args[0] ?? GREATEST_ALIGNMENT));
  return greatest;
}
