// Literals, operators and conversions, each guarded so that its result is defined for any operands.

import type { Random } from "./random.ts";
import { call, cast, infix, prefix, primary, type Value } from "./syntax.ts";
import { BOOL, commonType, INT, numeric, promoted, truthType, withLanes, type Numeric } from "./types.ts";

export const COMPARISONS = ["<", ">", "<=", ">=", "==", "!="];

/** Division of floats is left out, since it need not be correctly rounded. */
export const operatorsFor = ({ family }: Numeric): string[] =>
  family === "float" ? ["+", "-", "*"] : ["+", "+", "-", "-", "*", "*", "/", "%", "&", "|", "^", "^", "<<", ">>"];

export const int = (value: number): Value => primary(INT, String(value));

/** Bits that favour the edges of each integer type. */
export function interestingBits(random: Random): bigint {
  const bits = random.choose<[bigint]>([
    [3, () => [BigInt(random.between(-4, 12))]],
    [3, () => [(1n << BigInt(random.pick([7, 8, 15, 16, 24, 31, 32, 53, 63]))) + BigInt(random.between(-2, 1))]],
    [4, () => [(BigInt(random.below(2 ** 32)) << 32n) | BigInt(random.below(2 ** 32))]],
  ]);
  return BigInt.asUintN(64, bits[0]);
}

export function literal(random: Random, type: Numeric): Value {
  if (type === BOOL) return cast(BOOL, int(random.below(3)));
  if (type.family === "float") {
    const digits = random.pick([
      `${random.below(100)}.${random.below(1000)}`,
      `0x${random.below(2 ** 30).toString(16)}p-9`,
    ]);
    return primary(type, digits + (type.bits === 32 ? "f" : ""));
  }
  const bits = interestingBits(random);
  const value = type.family === "signed" ? BigInt.asIntN(type.bits, bits) : BigInt.asUintN(type.bits, bits);
  const written = promoted(type);
  const magnitude = value < 0n ? ~value : value;
  const digits = random.pick([`${magnitude}`, `0x${magnitude.toString(16)}`, `0${magnitude.toString(8)}`]);
  const number = primary(written, digits + (written.family === "unsigned" ? "u" : "") + (written.bits > 32 ? "L" : ""));
  const signed = value < 0n ? prefix(written, "~", number) : number;
  return written === type ? signed : cast(type, signed);
}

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

const INTEGER_BUILTINS = {
  clz: 1,
  popcount: 1,
  add_sat: 2,
  sub_sat: 2,
  hadd: 2,
  rhadd: 2,
  min: 2,
  max: 2,
  mul_hi: 2,
  rotate: 2,
  bitselect: 3,
};

/** A builtin function with an exact result of the integer type `type`. */
export function builtin(random: Random, type: Numeric, operand: (type: Numeric) => Value): Value {
  const either = numeric(random.pick(["signed", "unsigned"]), type.bits, type.lanes);
  if (random.oneIn(6)) return call(type, "select", operand(type), operand(type), operand(either));
  if (random.oneIn(4)) return call(type, `as_${type.name}`, operand(either));
  const [name, arity] = random.pick(Object.entries(INTEGER_BUILTINS));
  return call(type, name, ...Array.from({ length: arity }, () => operand(type)));
}
