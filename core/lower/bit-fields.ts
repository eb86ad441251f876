// C++'s bit-fields. They are reached a byte at a time, which suits any packing and touches no neighbouring member.

import { Op } from "../../generated/opcodes.ts";
import { integerType, UCHAR, type BitRange, type ScalarType } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import { convertValue } from "./conversions.ts";
import type { FunctionLowering } from "./function.ts";
import { elementPlace, load, store, type Memory } from "./places.ts";

export interface BitPlace extends BitRange {
  readonly is: "bits";
  readonly type: ScalarType;
  /** The byte that it starts in. */
  readonly first: Memory;
}

/** For each byte that a field touches: which bit of the field is the byte's lowest, and which of its bits are the field's. */
export function bytesOf({ shift, width }: BitRange): { lowest: number; mask: number }[] {
  return Array.from({ length: Math.ceil((shift + width) / 8) }, (_, i) => {
    const lowest = 8 * i - shift;
    return { lowest, mask: ((1 << Math.min(8, width - lowest)) - 1) & (0xff << Math.max(0, -lowest)) };
  });
}

const byteAt = (f: FunctionLowering, first: Memory, i: number): Memory =>
  elementPlace(f, first, UCHAR, f.m.constants.uint(i), i);

/** To the right for a negative count. */
function shifted(f: FunctionLowering, type: ScalarType, value: Id, count: number): Id {
  const right = type.signed ? Op.ShiftRightArithmetic : Op.ShiftRightLogical;
  return count === 0
    ? value
    : f.op(count > 0 ? Op.ShiftLeftLogical : right, type, value, f.m.constants.splat(type, Math.abs(count)));
}

export function loadBits(f: FunctionLowering, place: BitPlace): Id {
  const { type, first, width } = place;
  const [unsigned, own] = [integerType(type.bits, false), integerType(type.bits, type.signed)];
  const parts = bytesOf(place).map(({ lowest }, i) =>
    shifted(f, unsigned, convertValue(f, load(f, byteAt(f, first, i)), UCHAR, unsigned), lowest),
  );
  const joined = parts.reduce((low, high) => f.op(Op.BitwiseOr, unsigned, low, high));
  return convertValue(f, shifted(f, own, shifted(f, own, joined, type.bits - width), width - type.bits), own, type);
}

export function storeBits(f: FunctionLowering, place: BitPlace, value: Id): void {
  const unsigned = integerType(place.type.bits, false);
  const bits = convertValue(f, value, place.type, unsigned);
  const masked = (byte: Id, mask: number): Id => f.op(Op.BitwiseAnd, UCHAR, byte, f.m.constants.splat(UCHAR, mask));
  bytesOf(place).forEach(({ lowest, mask }, i) => {
    const byte = byteAt(f, place.first, i);
    const own = convertValue(f, shifted(f, unsigned, bits, -lowest), unsigned, UCHAR);
    store(
      f,
      byte,
      mask === 0xff ? own : f.op(Op.BitwiseOr, UCHAR, masked(own, mask), masked(load(f, byte), 0xff & ~mask)),
    );
  });
}
