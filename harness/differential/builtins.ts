// Calls of the builtin functions whose results are exact.

import { times, type Random } from "./random.ts";
import { call, primary, type Value } from "./syntax.ts";
import { INTEGERS, numeric, withLanes, type Numeric } from "./types.ts";

/** Makes an argument of just that type. */
type Operand = (type: Numeric) => Value;

/** Each takes that many arguments of its result's type. */
const INTEGER_ARITIES = {
  clz: 1,
  ctz: 1,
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
  mad_sat: 3,
};
const FLOAT_ARITIES = { ceil: 1, fabs: 1, floor: 1, rint: 1, round: 1, trunc: 1, fma: 3 };
const RELATION_ARITIES = { isfinite: 1, isnan: 1, isequal: 2, isnotequal: 2, isless: 2, islessgreater: 2 };

/** A 3-vector has a fourth lane whose bits are undefined. */
const FULL_LANE_COUNTS = [2, 4, 8, 16];

/** A call whose result has that type. */
export function builtin(random: Random, type: Numeric, operand: Operand): Value {
  const { family, bits, lanes } = type;
  const either = numeric(random.pick(["signed", "unsigned"]), bits, lanes);
  const oneOf = (arities: Record<string, number>, parameter: Numeric): Value => {
    const [name, arity] = random.pick(Object.entries(arities));
    return call(type, name, ...times(arity, () => operand(parameter)));
  };
  const isInteger = family !== "float";
  // A relation between scalars gives an int, whatever their size.
  const isTruth = family === "signed" && (bits === 32 || (bits === 64 && lanes > 1));
  const halves = (): Value[] => [family, "unsigned" as const].map((half) => operand(numeric(half, bits / 2, lanes)));
  return random.choose<Value>([
    [8, () => oneOf(isInteger ? INTEGER_ARITIES : FLOAT_ARITIES, type)],
    [2, () => call(type, "select", operand(type), operand(type), operand(either))],
    [2, () => isInteger && reinterpreted(type, operand(sameSize(random, type)))],
    [2, () => isTruth && oneOf(RELATION_ARITIES, numeric("float", bits, lanes))],
    [1, () => family === "unsigned" && oneOf({ abs: 1, abs_diff: 2 }, either)],
    [1, () => isInteger && bits > 8 && call(type, "upsample", ...halves())],
    [2, () => FULL_LANE_COUNTS.includes(lanes) && shuffle(random, type, operand)],
  ]);
}

/** These are macros in clang, so a comma in braces needs parentheses around it. */
const reinterpreted = (type: Numeric, { text }: Value): Value => primary(type, `as_${type.name}((${text}))`);

/** An integer type whose bits fill `type`. */
function sameSize(random: Random, { bits, lanes }: Numeric): Numeric {
  const counts = lanes === 3 ? [3] : [1, ...FULL_LANE_COUNTS];
  const types = INTEGERS.flatMap((element) => counts.map((count) => withLanes(element, count)));
  return random.pick(types.filter((one) => one.bits * one.lanes === bits * lanes));
}

function shuffle(random: Random, type: Numeric, operand: Operand): Value {
  const source = withLanes(type, random.pick(FULL_LANE_COUNTS));
  const mask = operand(numeric("unsigned", type.bits, type.lanes));
  return random.oneIn(2)
    ? call(type, "shuffle", operand(source), mask)
    : call(type, "shuffle2", operand(source), operand(source), mask);
}
