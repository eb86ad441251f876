// Places: where an object is, and how to read and write it. A scalar or vector whose address is never taken lives in
// SSA values; everything else is in memory.

import { MemoryAccess, Op } from "../../generated/opcodes.ts";
import {
  alignmentOf,
  BOOL,
  dataSizeOf,
  Qual,
  TypeKind,
  UCHAR,
  vectorOf,
  type Field,
  type RecordType,
  type ScalarType,
  type Type,
  type VectorType,
} from "../ir/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import type { SsaVariable } from "../spirv/ssa.ts";
import { loadBits, storeBits, type BitPlace } from "./bit-fields.ts";
import { convertValue } from "./conversions.ts";
import type { FunctionLowering } from "./function.ts";

export interface Memory {
  readonly is: "memory";
  readonly type: Type;
  readonly pointer: Id;
  readonly quals: Qual;
  readonly align: number;
}

export type Place =
  | Memory
  | BitPlace
  | { readonly is: "ssa"; readonly type: Type; readonly variable: SsaVariable }
  /** Never written. */
  | { readonly is: "value"; readonly type: Type; readonly value: Id }
  | { readonly is: "lanes"; readonly type: Type; readonly vector: Place; readonly lanes: readonly number[] }
  | { readonly is: "lane"; readonly type: Type; readonly vector: Place; readonly index: Id };

export function memory(pointer: Id, type: Type, quals: Qual, align = alignmentOf(type, quals)): Memory {
  return { is: "memory", type, pointer, quals, align };
}

/** The alignment left after moving by a multiple of `step` bytes. */
const alignAfter = (align: number, step: number): number =>
  step % align === 0 ? align : (step % align) & -(step % align);

/** Whether it is in memory, and its elements have addresses there, which lanes narrower than a byte do not. */
export const hasAddressableParts = (place: Place): place is Memory =>
  place.is === "memory" && !(place.type.kind === TypeKind.Vector && place.type.element.bits < 8);

const accessMask = (quals: Qual): number =>
  literal(quals & Qual.Volatile ? MemoryAccess.Aligned | MemoryAccess.Volatile : MemoryAccess.Aligned);

export function load(f: FunctionLowering, place: Place): Id {
  switch (place.is) {
    case "bits":
      return loadBits(f, place);
    case "value":
      return place.value;
    case "ssa":
      return f.builder.read(place.variable);
    case "lanes":
      return pickLanes(f, load(f, place.vector), place.vector.type as VectorType, place.lanes);
    case "lane":
      return f.op(Op.VectorExtractDynamic, place.type, load(f, place.vector), place.index);
    case "memory": {
      const { type, pointer, quals, align } = place;
      const value = f.op(Op.Load, type === BOOL ? UCHAR : type, pointer, accessMask(quals), literal(align));
      return type === BOOL ? convertValue(f, value, UCHAR, BOOL) : value;
    }
  }
}

export function store(f: FunctionLowering, place: Place, value: Id): void {
  switch (place.is) {
    case "bits":
      return storeBits(f, place, value);
    case "ssa":
      return f.builder.write(place.variable, value);
    case "lanes":
      return storeLanes(f, place.vector, place.lanes, value);
    case "lane":
      return store(
        f,
        place.vector,
        f.op(Op.VectorInsertDynamic, place.vector.type, load(f, place.vector), value, place.index),
      );
    case "memory":
      return f.builder.effect(Op.Store, [
        place.pointer,
        place.type === BOOL ? convertValue(f, value, BOOL, UCHAR) : value,
        accessMask(place.quals),
        literal(place.align),
      ]);
    case "value":
      throw new TypeError("a store to a variable that the front end saw no assignment to");
  }
}

/** Lanes past the end of the vector are undefined, and take its last. */
export function pickLanes(f: FunctionLowering, vector: Id, type: VectorType, lanes: readonly number[]): Id {
  const last = type.lanes - 1;
  if (lanes.length === 1) return f.op(Op.CompositeExtract, type.element, vector, literal(Math.min(lanes[0], last)));
  const indices = lanes.map((lane) => literal(Math.min(lane, last)));
  return f.op(Op.VectorShuffle, vectorOf(type.element, lanes.length), vector, vector, ...indices);
}

function storeLanes(f: FunctionLowering, vector: Place, lanes: readonly number[], value: Id): void {
  const type = vector.type as VectorType;
  const given = vectorOf(type.element, lanes.length);
  const inMemory = hasAddressableParts(vector) ? vector : undefined;
  let whole = inMemory ? 0 : load(f, vector);
  lanes.forEach((lane, i) => {
    if (lane >= type.lanes) return;
    const part = given.kind === TypeKind.Vector ? pickLanes(f, value, given, [i]) : value;
    // Another work-item may be writing the other lanes.
    if (inMemory) store(f, elementPlace(f, inMemory, type.element, f.m.constants.uint(lane), lane), part);
    else whole = f.op(Op.CompositeInsert, type, part, whole, literal(lane));
  });
  if (!inMemory) store(f, vector, whole);
}

export function copy(f: FunctionLowering, target: Memory, source: Memory): void {
  const size = dataSizeOf(target.type);
  if (size > 0)
    f.builder.effect(Op.CopyMemorySized, [
      target.pointer,
      source.pointer,
      f.m.constants.splat(f.m.program.types.size, size),
      accessMask(target.quals | source.quals),
      literal(Math.min(target.align, source.align)),
    ]);
}

/** The same bytes as an object of another type. */
export function viewAs(f: FunctionLowering, place: Memory, type: Type): Memory {
  const { types } = f.m;
  const isSame = types.inMemory(type) === types.inMemory(place.type);
  return memory(
    isSame ? place.pointer : f.builder.value(Op.Bitcast, types.pointerTo(type, place.quals), [place.pointer]),
    type,
    place.quals,
    place.align,
  );
}

/** An element of an array or a vector. `known` is the index if it is a constant. */
export function elementPlace(f: FunctionLowering, whole: Memory, type: Type, index: Id, known?: number): Memory {
  const { types, constants } = f.m;
  const operands =
    whole.type.kind === TypeKind.Array
      ? [whole.pointer, constants.uint(0), index]
      : [viewAs(f, whole, type).pointer, index];
  const pointer = f.builder.value(Op.InBoundsPtrAccessChain, types.pointerTo(type, whole.quals), operands);
  return memory(pointer, type, whole.quals, alignAfter(whole.align, type.size * (known ?? 1)));
}

/** As fieldPlace, for a field that may have no address. */
export function memberPlace(f: FunctionLowering, whole: Memory, field: Field): Place {
  const { bits, type, offset, quals } = field;
  if (!bits) return fieldPlace(f, whole, field);
  const first = elementPlace(
    f,
    { ...whole, quals: whole.quals | (quals & Qual.Volatile) },
    UCHAR,
    f.m.constants.uint(offset),
    offset,
  );
  return { is: "bits", type: type as ScalarType, first, ...bits };
}

export function fieldPlace(f: FunctionLowering, whole: Memory, field: Field): Memory {
  const { types, constants } = f.m;
  const index = types.struct(whole.type as RecordType).indices.get(field);
  const quals = whole.quals | (field.quals & Qual.Volatile);
  let part = memory(whole.pointer, whole.type, quals, whole.align);
  if (index !== undefined) {
    const stored = types.asMember(field.type);
    const pointer = f.builder.value(Op.InBoundsPtrAccessChain, types.pointerTo(stored, quals), [
      whole.pointer,
      constants.uint(0),
      constants.uint(index),
    ]);
    part = memory(pointer, stored, quals, alignAfter(whole.align, field.offset));
  } else if (field.offset > 0) {
    part = elementPlace(f, part, UCHAR, constants.uint(field.offset), field.offset);
  }
  return viewAs(f, part, field.type);
}
