// Expressions without side effects, so that the order of their evaluation cannot matter.

import { binary, COMPARISONS, converted, convertible, operatorsFor, unary } from "./arithmetic.ts";
import { builtin } from "./builtins.ts";
import { seeing, variable, type Callee, type Context, type Place } from "./context.ts";
import { braces } from "./lists.ts";
import { int, literal, string, unsuffixed } from "./literals.ts";
import { findPlace, findPointer, selection, type Index } from "./places.ts";
import { query } from "./queries.ts";
import { times } from "./random.ts";
import { someType } from "./records.ts";
import {
  call,
  cast,
  conditional,
  infix,
  postfix,
  prefix,
  primary,
  UNARY,
  vectorLiteral,
  list,
  type Value,
} from "./syntax.ts";
import { vectorLoad } from "./transfers.ts";
import {
  BOOL,
  commonType,
  declaration,
  ELEMENTS,
  INT,
  INTEGERS,
  isRecord,
  isScalar,
  LANE_COUNTS,
  numeric,
  rank,
  ULONG,
  withLanes,
} from "./types.ts";
import type { Numeric, RecordType, Type } from "./types.ts";

export const indexIn =
  (c: Context, size: number): Index =>
  () =>
    integer(c, size - 2);

function read<T extends Type>(c: Context, size: number, suits: (type: Type) => type is T): Value<T> | undefined {
  const place = findPlace(c, size > 0 ? indexIn(c, size) : () => int(c.random.below(99)), ({ type }) => suits(type));
  return place as (Place & Value<T>) | undefined;
}

const is =
  <T extends Type>(wanted: T) =>
  (type: Type): type is T =>
    type === wanted;

/** A scalar of whatever type comes about. `size` bounds the depth. */
export function scalar(c: Context, size: number): Value {
  const { random } = c;
  const leaf = (): Value => (random.oneIn(4) ? undefined : read(c, size, isScalar)) ?? constant(c);
  if (size <= 0) return leaf();
  const inner = size - 1;
  const someVector = (): Value => exactly(c, withLanes(random.pick(elementsOf(c)), random.pick(LANE_COUNTS)), inner);
  return random.choose<Value>([
    [4, leaf],
    [10, () => arithmetic(c, scalar(c, inner), (operator) => ("+-*".includes(operator) ? scalar : integer)(c, inner))],
    [2, () => binary(scalar(c, inner), random.pick(COMPARISONS), scalar(c, inner))],
    [1, () => binary(scalar(c, inner), random.pick(["&&", "||"]), scalar(c, inner))],
    [1, () => unary(random.pick(["-", "+", "!"]), scalar(c, inner))],
    [1, () => unary("~", integer(c, inner))],
    [2, () => exactly(c, random.pick([BOOL, ...ELEMENTS]), inner)],
    [1, () => builtin(random, random.pick(ELEMENTS), (type) => exactly(c, type, inner))],
    [2, () => choice(integer(c, inner), scalar(c, inner), scalar(c, inner))],
    [1, () => lanesOf(c, someVector(), 1)],
    [
      1,
      () =>
        call(
          INT,
          random.pick(["any", "all"]),
          vector(c, numeric("signed", random.pick(elementsOf(c)).bits, random.pick(LANE_COUNTS)), inner),
        ),
    ],
    [3, () => pureCall(c, inner, isScalar)],
    [1, () => memberOfValue(c, inner)],
    [1, () => pointerRelation(c, inner)],
    [1, () => query(c, () => (random.oneIn(2) ? scalar(c, inner) : someVector()))],
    [1, () => partOfLiteral(c, inner, isScalar)],
    [1, () => (random.oneIn(2) ? orElse(integer(c, inner), scalar(c, inner)) : statementExpression(c, inner))],
  ]);
}

function constant({ random, unit }: Context): Value {
  return random.choose<Value>([
    [12, () => literal(random, random.pick([...INTEGERS, ...unit.numerics.filter(isScalar)]))],
    [2, () => unsuffixed(random)],
    [1, () => unit.enumerators.length > 0 && random.pick(unit.enumerators)],
    [1, () => primary(numeric("signed", 8), `${string(random, 3)}[${random.below(4)}]`)],
  ]);
}

/** GNU C's `a ?: b`. */
const orElse = (first: Value, second: Value): Value =>
  conditional(commonType(first.type, second.type), first, primary(first.type, ""), second);

function statementExpression(c: Context, size: number): Value {
  const [type, name] = [c.random.pick(c.unit.numerics), c.unit.name("s")];
  const own = variable(c, type, name, { isAddressable: false });
  const value = scalar(seeing(c, own, own), size);
  return primary(value.type, `({ ${declaration(type, name)} = ${initializer(c, type, size)}; ${value.text}; })`);
}

const elementsOf = ({ unit }: Context): Numeric[] =>
  unit.numerics.filter((type) => type !== BOOL).map((type) => withLanes(type, 1));

function arithmetic({ random }: Context, left: Value, right: (operator: string) => Value): Value {
  const operator = random.pick(operatorsFor(left.type));
  return binary(left, operator, right(operator));
}

export const choice = (condition: Value, then: Value, otherwise: Value): Value =>
  conditional(commonType(then.type, otherwise.type), condition, then, otherwise);

export function integer(c: Context, size: number): Value {
  const value = scalar(c, size);
  return value.type.family === "float" ? converted(c.random, value, c.random.pick(INTEGERS)) : value;
}

export function exactly(c: Context, type: Numeric, size: number): Value {
  if (type.lanes > 1) return vector(c, type, size);
  const value = scalar(c, size);
  // What C gives as an int may be a bool or a short in C++, and `true` fills a vector with -1.
  if (value.type === type && !(c.unit.isCxxToo && type === INT)) return value;
  if (type !== BOOL && value.type !== BOOL && c.random.oneIn(4)) return converted(c.random, value, type);
  return cast(type, convertible(value, type));
}

const lanesOf = ({ random }: Context, source: Value, count: number): Value =>
  selection(
    random,
    source,
    times(count, () => random.below(source.type.lanes)),
  );

/** A vector of that type, or a scalar that may stand for one beside it. */
export function vectorOperand(c: Context, type: Numeric, size: number): Value {
  if (!c.random.oneIn(4)) return vector(c, type, size);
  return exactly(c, c.random.pick(ELEMENTS.filter((element) => rank(element) <= rank(type))), size);
}

function vector(c: Context, type: Numeric, size: number): Value {
  const { random } = c;
  const element = withLanes(type, 1);
  const leaf = (): Value =>
    (random.oneIn(5) ? undefined : read(c, size, is(type))) ??
    vectorLiteral(type, random.oneIn(2) ? [exactly(c, element, 0)] : times(type.lanes, () => literal(random, element)));
  if (size <= 0) return leaf();
  const inner = size - 1;
  const isInteger = type.family !== "float";
  const same = (): Value => vector(c, type, inner);
  const asWide = withLanes(random.pick(ELEMENTS.filter(({ bits }) => bits === type.bits)), type.lanes);
  const mask = numeric(random.pick(["signed", "unsigned"]), type.bits, type.lanes);
  return random.choose<Value>([
    [3, leaf],
    [7, () => arithmetic(c, same(), () => vectorOperand(c, type, inner))],
    [1, () => binary(vectorOperand(c, type, inner), random.pick(["+", "-", "*"]), same())],
    [1, () => unary(random.pick(isInteger ? ["-", "~", "+"] : ["-"]), same())],
    [3, () => type.family === "signed" && vectorTruth(c, asWide, inner)],
    [1, () => type.family === "signed" && unary("!", vector(c, asWide, inner))],
    [1, () => conditional(type, vector(c, mask, inner), same(), vectorOperand(c, type, inner))],
    [1, () => conditional(type, integer(c, inner), same(), same())],
    [2, () => converted(random, vector(c, withLanes(random.pick(elementsOf(c)), type.lanes), inner), type)],
    [3, () => builtin(random, type, (operand) => exactly(c, operand, inner))],
    [2, () => lanesOf(c, vector(c, withLanes(type, random.pick(LANE_COUNTS)), inner), type.lanes)],
    [2, () => vectorLiteral(type, pieces(c, type, inner))],
    [1, () => vectorLiteral(type, [convertible(scalar(c, inner), element)])],
    [1, () => spread(type, convertible(exactly(c, random.pick(ELEMENTS), inner), element))],
    [1, () => type.lanes <= 4 && compoundLiteral(c, type, inner)],
    [2, () => vectorLoad(c, type, inner)],
    [3, () => pureCall(c, inner, is(type))],
  ]);
}

/** A cast of a scalar. clang would take `(int2)(v).x` for a component of a vector literal. */
const spread = (type: Numeric, operand: Value): Value | undefined =>
  operand.precedence > UNARY && operand.text.startsWith("(") ? undefined : cast(type, operand);

function vectorTruth(c: Context, type: Numeric, size: number): Value {
  const [left, right] = [vector(c, type, size), vectorOperand(c, type, size)];
  if (!c.random.oneIn(4)) return binary(left, c.random.pick(COMPARISONS), right);
  // clang folds a true lane of these to 1, where it must be -1, and a call keeps it from folding.
  return binary(call(type, `convert_${type.name}`, left), c.random.pick(["&&", "||"]), right);
}

/** Scalars and vectors that have as many lanes between them as `type`. */
function pieces(c: Context, type: Numeric, size: number): Value[] {
  const parts: Value[] = [];
  for (let left = type.lanes; left > 0; left -= parts[parts.length - 1].type.lanes) {
    const lanes = c.random.pick([1, ...LANE_COUNTS].filter((count) => count <= left && count < type.lanes));
    parts.push(exactly(c, withLanes(type, lanes), size - parts.length));
  }
  return parts;
}

function record(c: Context, type: RecordType, size: number): Value<RecordType> {
  return c.random.choose<Value<RecordType>>([
    [6, () => read(c, size, is(type))],
    [6, () => size > 0 && pureCall(c, size - 1, is(type))],
    [
      1,
      () => size > 0 && conditional(type, integer(c, size - 1), record(c, type, size - 1), record(c, type, size - 1)),
    ],
    [1, () => compoundLiteral(c, type, size)],
  ]);
}

export function compoundLiteral<T extends Type>(c: Context, type: T, size: number): Place & Value<T> {
  const contents = braces(c.unit, type, (part) => initializer(c, part, size - 1));
  return { ...variable(c, type, `(${declaration(type, "")})${contents}`), type };
}

function partOfLiteral<T extends Type>(
  c: Context,
  size: number,
  suits: (type: Type) => type is T,
): Value<T> | undefined {
  const variables = [compoundLiteral(c, someType(c.unit), Math.min(size, 1))];
  return findPlace({ ...c, variables }, indexIn(c, size), ({ type }) => suits(type)) as Value<T> | undefined;
}

/** A member of a struct that need not be in memory. */
function memberOfValue(c: Context, size: number): Value | undefined {
  const type = c.random.pick(c.unit.records);
  const index = c.random.below(type.members.length);
  const member = type.members[index];
  return isScalar(member) ? postfix(member, record(c, type, size), `.m${index}`) : undefined;
}

/** Whether a pointer is null, whether two are equal, or how far apart they are in one array. */
function pointerRelation(c: Context, size: number): Value | undefined {
  const pointer = read(c, 0, (type) => type.kind === "pointer");
  if (!pointer) return undefined;
  const { type } = pointer;
  if (c.random.oneIn(4)) {
    const test = primary(INT, c.random.pick(["0", "NULL"]));
    return c.random.oneIn(2) ? prefix(INT, "!", pointer) : infix(INT, pointer, "!=", test);
  }
  if (type.extent === 1) {
    const other = findPointer(c, indexIn(c, size), type, c.depth);
    return other && infix(INT, pointer, c.random.pick(["==", "!="]), other);
  }
  const [left, right] = times(2, () =>
    infix(type, pointer, "+", infix(ULONG, exactly(c, ULONG, size - 1), "%", int(type.extent + 1))),
  );
  return c.random.oneIn(2)
    ? infix(numeric("signed", 64), left, "-", right)
    : infix(INT, left, c.random.pick(COMPARISONS), right);
}

/** A value that converts to `type` as if by assignment. Only a pointer can be lacking, and there is no array value. */
export function assignable(c: Context, type: Type, size: number): Value<Type> | undefined {
  if (type.kind === "pointer") return findPointer(c, indexIn(c, size), type, c.depth);
  if (type.kind === "array") return undefined;
  if (isRecord(type)) return record(c, type, size);
  return type.lanes > 1 ? vectorOperand(c, type, size) : convertible(scalar(c, size), type);
}

export function callOf(
  c: Context,
  { name, result, parameters }: Callee,
  size: number,
  ...first: Value<Type>[]
): Value<Type> | undefined {
  if (c.unit.callsLeft <= 0) return undefined;
  c.unit.callsLeft--;
  const args = parameters.map((type) => assignable(c, type, size));
  if (args.every((arg) => arg !== undefined)) return call(result, name, ...first, ...args);
  c.unit.callsLeft++;
  return undefined;
}

function pureCall<T extends Type>(c: Context, size: number, suits: (type: Type) => type is T): Value<T> | undefined {
  const callees = c.unit.functions.filter(({ isPure, result }) => isPure && suits(result));
  return callees.length > 0 ? (callOf(c, c.random.pick(callees), size) as Value<T> | undefined) : undefined;
}

export function initializer(c: Context, type: Type, size: number): string {
  const value = isRecord(type) && c.random.oneIn(2) ? undefined : assignable(c, type, size);
  return value ? list([value]) : braces(c.unit, type, (part) => initializer(c, part, size - 1));
}
