// Operators and conversions, each guarded so that its result is defined for any operands.

import { int } from "./literals.ts";
import type { Random } from "./random.ts";
import { call, cast, infix, prefix, type Value } from "./syntax.ts";
import { BOOL, commonType, INT, promoted, truthType, withLanes, type Numeric } from "./types.ts";

export const COMPARISONS = ["<", ">", "<=", ">=", "==", "!="];

/** Division of floats is left out, since it need not be correctly rounded. */
export const operatorsFor = ({ family }: Numeric): string[] =>
  family === "float" ? ["+", "-", "*"] : ["+", "+", "-", "-", "*", "*", "/", "%", "&", "|", "^", "^", "<<", ">>"];

/** The value, shifted down if need be until it fits a signed integer of that many bits. */
function narrowed(value: Value, bits: number): Value {
  const excess = value.type.bits + (value.type.family === "signed" ? 0 : 1) - bits;
  if (excess <= 0) return value;
  const shifted = infix(promoted(value.type), value, ">>", int(excess));
  // Promotion must not let a scalar outrank the lanes that it meets.
  return shifted.type === value.type ? shifted : cast(value.type, shifted);
}

/** Odd, and with its second bit clear: never 0, and never -1. */
export function divisor(value: Value): Value {
  const { type } = value;
  const constant = (number: Value): Value => (type.lanes > 1 ? cast(withLanes(type, 1), number) : number);
  const cleared = infix(promoted(type), value, "&", constant(prefix(INT, "~", int(2))));
  const odd = infix(promoted(type), cleared, "|", constant(int(1)));
  return odd.type === type ? odd : cast(type, odd);
}

export function binary(left: Value, operator: string, right: Value): Value {
  const type = commonType(left.type, right.type);
  if (operator === "<<" || operator === ">>") return infix(promoted(left.type), left, operator, right);
  if (operator === "/" || operator === "%") return infix(type, left, operator, divisor(right));
  if ([...COMPARISONS, "&&", "||"].includes(operator)) return infix(truthType(type), left, operator, right);
  if (type.family !== "signed" || !"+-*".includes(operator)) return infix(type, left, operator, right);
  const bits = operator === "*" ? type.bits / 2 : type.bits - 1;
  return infix(type, narrowed(left, bits), operator, narrowed(right, bits));
}

export function unary(operator: string, operand: Value): Value {
  const type = promoted(operand.type);
  if (operator === "!") return prefix(truthType(type), operator, operand);
  return prefix(
    type,
    operator,
    operator === "-" && type.family === "signed" ? narrowed(operand, type.bits - 1) : operand,
  );
}

/** A scalar that C can convert to `target`: a float is brought into the range of every integer type. */
export function convertible(value: Value, target: Numeric): Value {
  const { type } = value;
  if (type.family !== "float" || target.family === "float" || target === BOOL) return value;
  return call(type, "fmin", call(type, "fabs", value), cast(type, int(127)));
}

/** A call of convert_, with any modifiers that leave the result defined. */
export function converted(random: Random, value: Value, target: Numeric): Value {
  const fromFloat = value.type.family === "float";
  const saturates = target.family !== "float" && (fromFloat || random.oneIn(3));
  const rounds = (fromFloat || target.family === "float") && random.oneIn(2);
  const modifiers = (saturates ? "_sat" : "") + (rounds ? random.pick(["_rte", "_rtz", "_rtp", "_rtn"]) : "");
  return call(target, `convert_${target.name}${modifiers}`, value);
}
