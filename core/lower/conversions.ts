// Conversions between values.

import { Op } from "../../generated/opcodes.ts";
import {
  BOOL,
  carrierOf,
  elementOf,
  haveSameSpace,
  isNumeric,
  isWideInteger,
  lanesOf,
  Qual,
  spaceOf,
  subSpaceOf,
  TypeKind,
  vectorOf,
  VOID,
  type NumericType,
  type PointerType,
  type Type,
  type VectorType,
} from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import type { FunctionLowering } from "./function.ts";
import { load, pickLanes, store, viewAs } from "./places.ts";
import { WideIntegers } from "./wide-integers.ts";

export function convertValue(f: FunctionLowering, value: Id, source: Type, target: Type): Id {
  const from = source.kind === TypeKind.Atomic ? source.value : source;
  const to = target.kind === TypeKind.Atomic ? target.value : target;
  if (from === to || to === VOID) return value;
  const { size } = f.m.program.types;
  if (to.kind === TypeKind.Pointer) {
    return from.kind === TypeKind.Pointer
      ? convertPointer(f, value, from, to)
      : f.op(Op.ConvertUToPtr, to, convertValue(f, value, from, size));
  }
  if (!isNumeric(to)) return value;
  if (!isNumeric(from)) return convertNumber(f, bitsOfHandle(f, value, from), size, to);
  if (lanesOf(from) === lanesOf(to)) return convertNumber(f, value, from, to);
  return f.op(Op.CompositeConstruct, to, ...Array<Id>(lanesOf(to)).fill(convertNumber(f, value, from, elementOf(to))));
}

/** A pointer or an opaque value as a size_t. SPIR-V cannot compare opaque values, but it can store one and read it back. */
export function bitsOfHandle(f: FunctionLowering, value: Id, type: Type): Id {
  const { size } = f.m.program.types;
  if (type.kind === TypeKind.Pointer) return f.op(Op.ConvertPtrToU, size, value);
  const cell = f.temporary(type);
  store(f, cell, value);
  return load(f, viewAs(f, cell, size));
}

function convertPointer(f: FunctionLowering, value: Id, from: PointerType, to: PointerType): Id {
  const { types, functionPointers } = f.m;
  const isCode = functionPointers.pointsToCode(from);
  // No instruction converts between code and data.
  if (isCode !== functionPointers.pointsToCode(to)) return f.op(Op.ConvertUToPtr, to, bitsOfHandle(f, value, from));
  if (!isCode && !haveSameSpace(from.quals, to.quals)) value = changeSpace(f, value, from, to.quals);
  return types.inMemory(from.pointee) === types.inMemory(to.pointee) ? value : f.op(Op.Bitcast, to, value);
}

/** A declared type takes part in no comparison, and OpFConvert must change the width. */
function stepBetween(from: NumericType, to: NumericType): NumericType | undefined {
  const [a, b] = [elementOf(from), elementOf(to)];
  if (!a.declared && !b.declared) return undefined;
  const areNarrowFloats = [a, b].every(({ kind, bits }) => kind === TypeKind.Float && bits < 32);
  return a === BOOL || b === BOOL || areNarrowFloats ? carrierOf(a.declared ? from : to) : undefined;
}

/** A declared space converts only to and from the standard one that it is a part of. */
function changeSpace(f: FunctionLowering, value: Id, { pointee, quals: from }: PointerType, to: Qual): Id {
  const step = (opcode: number, quals: Qual): Id => f.op(opcode, f.m.program.types.pointer(pointee, quals), value);
  const [left, entered] = [subSpaceOf(from), subSpaceOf(to)];
  if (left) value = step(left.toParent, spaceOf(from));
  if (spaceOf(from) !== spaceOf(to))
    value = step(spaceOf(to) === Qual.Generic ? Op.PtrCastToGeneric : Op.GenericCastToPtr, spaceOf(to));
  return entered ? step(entered.fromParent, to) : value;
}

/** Widening follows the source's signedness. A true bool becomes 1, and a true lane -1. */
function convertNumber(f: FunctionLowering, value: Id, from: NumericType, to: NumericType): Id {
  const { constants } = f.m;
  const [a, b] = [elementOf(from), elementOf(to)];
  if ((a.underlying ?? a) === (b.underlying ?? b) && a.bits === b.bits) return value;
  const between = stepBetween(from, to);
  if (between) return convertNumber(f, convertNumber(f, value, from, between), between, to);
  if (isWideInteger(a) || isWideInteger(b)) return new WideIntegers(f).convert(value, a, b);
  if (b === BOOL)
    return f.op(a.kind === TypeKind.Float ? Op.FUnordNotEqual : Op.INotEqual, to, value, constants.splat(from, 0));
  if (a === BOOL) return f.op(Op.Select, to, value, constants.splat(to, to === b ? 1 : -1), constants.splat(to, 0));
  if (a.kind === TypeKind.Float)
    return f.op(b.kind === TypeKind.Float ? Op.FConvert : b.signed ? Op.ConvertFToS : Op.ConvertFToU, to, value);
  if (b.kind === TypeKind.Float) return f.op(a.signed ? Op.ConvertSToF : Op.ConvertUToF, to, value);
  return a.bits === b.bits ? value : f.op(a.signed && a.bits < b.bits ? Op.SConvert : Op.UConvert, to, value);
}

/** The same bits as another type of the same size, in which a 3-vector counts as four lanes. */
export function reinterpretValue(f: FunctionLowering, value: Id, from: Type, to: Type): Id {
  const { types, program } = f.m;
  if (types.value(from) === types.value(to)) return value;
  if (from.kind === TypeKind.Pointer && to.kind === TypeKind.Pointer) return convertPointer(f, value, from, to);
  if (from.kind === TypeKind.Pointer) return reinterpretValue(f, bitsOfHandle(f, value, from), program.types.size, to);
  if (to.kind === TypeKind.Pointer)
    return f.op(Op.ConvertUToPtr, to, reinterpretValue(f, value, from, program.types.size));
  if ((lanesOf(from) === 3) === (lanesOf(to) === 3)) return f.op(Op.Bitcast, to, value);

  const three = (lanesOf(from) === 3 ? from : to) as VectorType;
  const four = vectorOf(three.element, 4) as VectorType;
  if (three === from) return reinterpretValue(f, pickLanes(f, value, three, [0, 1, 2, 3]), four, to);
  return pickLanes(f, reinterpretValue(f, value, from, four), four, [0, 1, 2]);
}
