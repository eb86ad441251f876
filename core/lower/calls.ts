// Calls to functions, and block literals.

import { Op } from "../../generated/opcodes.ts";
import { contextPointer } from "../ir/blocks.ts";
import { constant, zero } from "../ir/fold.ts";
import type { BlockLiteral, Expr, FunctionDecl } from "../ir/tree.ts";
import { isAggregate, Qual, spaceOf, UINT, VOID } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import { convertValue } from "./conversions.ts";
import { lowerMemory, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { initializePlace } from "./initializers.ts";
import { copy, fieldPlace, load, store, type Memory } from "./places.ts";
import { isIndirect } from "./types.ts";
import { narrowedArguments } from "./wide-functions.ts";

/** `result` is where an aggregate result goes. */
export function lowerCall(f: FunctionLowering, declared: FunctionDecl, written: readonly Expr[], result?: Memory): Id {
  const emitted = f.m.callee(declared);
  const callee = emitted.declaration;
  const args = callee === declared ? written : narrowedArguments(declared, callee, written);
  const ids = args.map((arg) => {
    if (!isAggregate(arg.type)) return lowerValue(f, arg);
    const place = lowerMemory(f, arg);
    return isIndirect(callee, arg.type) ? inPrivateMemory(f, place).pointer : load(f, place);
  });
  if (callee.ambient) ids.push(load(f, f.placeOf(callee.ambient)));
  f.uses.callees.add(emitted);
  if (result && isIndirect(callee, result.type)) return f.op(Op.FunctionCall, VOID, emitted.id, result.pointer, ...ids);
  const value = f.op(Op.FunctionCall, callee.type.result, emitted.id, ...ids);
  if (result) store(f, result, value);
  return value;
}

/** A ByVal parameter makes its own copy, but only from private memory that is properly aligned. */
export function inPrivateMemory(f: FunctionLowering, place: Memory): Memory {
  if (spaceOf(place.quals) === Qual.Private && place.align >= place.type.align) return place;
  const temporary = f.temporary(place.type);
  copy(f, temporary, place);
  return temporary;
}

export function lowerBlockLiteral(f: FunctionLowering, { info: { context, captures }, at }: BlockLiteral): Id {
  const { types } = f.m.program;
  const pointer = contextPointer(types);
  const header = [
    constant(UINT, BigInt(context.size), at),
    constant(UINT, BigInt(context.align), at),
    zero(pointer, at),
  ];
  const literal = f.temporary(context);
  [...header, ...[...captures.values()].map(({ value }) => value)].forEach((value, i) => {
    initializePlace(f, fieldPlace(f, literal, context.fields[i]), value);
  });
  return convertValue(f, literal.pointer, types.pointer(context, Qual.Private), pointer);
}
