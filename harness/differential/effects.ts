// Expressions with side effects. Any two effects, and an effect and a read that it could disturb, are sequenced.

import { binary, convertible, divisor, operatorsFor } from "./arithmetic.ts";
import type { Context, Place } from "./context.ts";
import { assignable, callOf, choice, indexIn, integer, scalar, vectorOperand } from "./expressions.ts";
import { int } from "./literals.ts";
import { findPlace, findPointer } from "./places.ts";
import { assignment, cast, conditional, infix, postfix, prefix, primary, type Value } from "./syntax.ts";
import { atomic } from "./transfers.ts";
import { BOOL, commonType, declaration, isScalar, promoted, UINT, ULONG, type Numeric, type Type } from "./types.ts";

const SIZE = 3;

/** Every function has this counter. Only a target's subscript steps it, which shows a target evaluated twice. */
export const TICKS = "ticks";

/** The pointer through which the kernel, and every function that is not pure, adds to the result. */
export const DIGEST = "digest";

function target(c: Context, suits: (type: Type) => boolean): Place | undefined {
  let hasTicked = false;
  const index = (): Value => {
    if (hasTicked || c.random.oneIn(2)) return indexIn(c, SIZE)();
    hasTicked = true;
    return primary(UINT, `${TICKS}++`);
  };
  // Stopping at the first part that suits would never write a member or a lane.
  return findPlace(
    c,
    index,
    ({ type, isWritable }) => isWritable && suits(type) && (isScalar(type) || c.random.oneIn(2)),
  );
}

export function effect(c: Context): Value<Type> | undefined {
  const { random } = c;
  return random.choose<[Value<Type> | undefined]>([
    [6, () => [store(c, (type) => type.kind !== "array")]],
    [6, () => [update(c, (type) => type.kind === "numeric")]],
    [3, () => !c.routine.isPure && [impureCall(c)]],
    [2, () => [sequence(c, 2)]],
    [2, () => !c.routine.isPure && [atomic(c)]],
  ])[0];
}

function store(c: Context, suits: (type: Type) => boolean): Value<Type> | undefined {
  const place = target(c, suits);
  if (!place) return undefined;
  const { type } = place;
  if (type.kind !== "pointer") {
    const source = assignable(c, type, SIZE);
    return source && assignment(place, "=", source);
  }
  const [one, other] = [0, 1].map(() => findPointer(c, indexIn(c, SIZE), type, place.lifetime));
  if (!one || !other) return one && assignment(place, "=", one);
  // The arms of a conditional need a common address space.
  const [then, otherwise] = [one, other].map((arm) => prefix(type, `(${declaration(type, "")})`, arm));
  return assignment(place, "=", conditional(type, integer(c, 1), then, otherwise));
}

/** A compound assignment, an increment or a decrement, where it cannot overflow. */
function update(c: Context, suits: (type: Type) => boolean): Value | undefined {
  const { random } = c;
  const place = target(c, suits) as (Place & Value) | undefined;
  if (!place) return undefined;
  const { type } = place;
  if (
    random.oneIn(5) &&
    !(c.unit.isCxxToo && type === BOOL) &&
    (type.family === "unsigned" || promoted(type) !== type)
  ) {
    const operator = random.pick(["++", "--"]);
    return random.oneIn(2) ? prefix(type, operator, place) : postfix(type, place, operator);
  }
  const operator = random.pick(operatorsFor(type));
  const operand = type.lanes > 1 ? vectorOperand(c, type, SIZE) : (type.family === "float" ? scalar : integer)(c, SIZE);
  if (operator === "/" || operator === "%") return assignment(place, `${operator}=`, divisor(operand));
  if (!"+-*".includes(operator) || !mayOverflow(type, operand.type)) return assignment(place, `${operator}=`, operand);
  return type.lanes > 1 ? assignment(place, "^=", operand) : assignment(place, `${operator}=`, cast(ULONG, operand));
}

function mayOverflow(left: Numeric, right: Numeric): boolean {
  const { family, bits } = commonType(left, right);
  return family === "signed" && left.bits + right.bits >= bits;
}

function impureCall(c: Context): Value<Type> | undefined {
  const callees = c.unit.functions.filter(({ isPure }) => !isPure);
  return callees.length > 0 ? callOf(c, c.random.pick(callees), SIZE - 1, primary(ULONG, DIGEST)) : undefined;
}

/** A scalar whose effects are joined by the operators that order them. */
export function sequence(c: Context, size: number): Value {
  const { random } = c;
  const inner = (): Value => sequence(c, size - 1);
  return random.choose<Value>([
    [4, () => scalar(c, 2)],
    [1, () => store(c, isScalar) as Value | undefined],
    [2, () => update(c, isScalar)],
    [2, () => size > 0 && binary(inner(), random.pick(["&&", "||"]), inner())],
    [1, () => size > 0 && choice(condition(c, size - 1), inner(), inner())],
    [1, () => size > 0 && comma(inner(), inner())],
  ]);
}

const comma = (first: Value, second: Value): Value => infix(second.type, first, ",", second);

/** An integer that is about as often false as true. */
export function condition(c: Context, size = 1): Value {
  const { random } = c;
  return random.choose<Value>([
    [2, () => binary(integer(c, 2), "&", int(1 << random.below(4)))],
    [2, () => binary(scalar(c, 1), random.pick(["<", ">="]), scalar(c, 1))],
    [1, () => cast(UINT, convertible(sequence(c, size), UINT))],
    [1, () => size > 0 && binary(condition(c, size - 1), random.pick(["&&", "||"]), condition(c, size - 1))],
  ]);
}
