// Builtin functions that reach memory through a pointer: vector loads and stores, and atomics.

import type { Context } from "./context.ts";
import { exactly, indexIn } from "./expressions.ts";
import { int } from "./literals.ts";
import { findPlace } from "./places.ts";
import { times } from "./random.ts";
import { call, prefix, type Value } from "./syntax.ts";
import { BOOL, INT, isScalar, UINT, withLanes, type ArrayType, type Numeric, type Type } from "./types.ts";

export function vectorLoad(c: Context, type: Numeric, size: number): Value | undefined {
  const array = findPlace(
    c,
    indexIn(c, size),
    (one) =>
      one.isAddressable &&
      one.type.kind === "array" &&
      one.type.element === withLanes(type, 1) &&
      one.type.length >= type.lanes,
  );
  return array && call(type, `vload${type.lanes}`, offsetIn(c, array.type as ArrayType, type.lanes), array);
}

export function vectorStore(c: Context): string[] | undefined {
  const holdsLanes = (type: Type): boolean => type.kind === "array" && isScalar(type.element) && type.element !== BOOL;
  const array = findPlace(c, indexIn(c, 2), (one) => one.isAddressable && one.isWritable && holdsLanes(one.type));
  if (!array) return undefined;
  const whole = array.type as ArrayType;
  const type = withLanes(whole.element as Numeric, c.random.between(2, whole.length));
  const store = call(type, `vstore${type.lanes}`, exactly(c, type, 2), offsetIn(c, whole, type.lanes), array);
  return [`${store.text};`];
}

const offsetIn = ({ random }: Context, { length }: ArrayType, lanes: number): Value =>
  int(random.below(Math.floor(length / lanes)));

const ATOMIC_OPERANDS = { inc: 0, dec: 0, add: 1, sub: 1, xchg: 1, min: 1, max: 1, and: 1, or: 1, xor: 1, cmpxchg: 2 };

export function atomic(c: Context): Value | undefined {
  const place = findPlace(
    c,
    indexIn(c, 2),
    ({ type, space, isAddressable, isWritable }) =>
      isAddressable && isWritable && (space === "global" || space === "local") && (type === INT || type === UINT),
  );
  if (!place) return undefined;
  const type = place.type as Numeric;
  const [name, count] = c.random.pick(Object.entries(ATOMIC_OPERANDS));
  const operands = times(count, () => exactly(c, type, 2));
  return call(type, `atomic_${name}`, prefix(type, "&", place), ...operands);
}
