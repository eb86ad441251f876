// The functions and operators of typings. They extend those of signatures from names to shapes.

import { compare, type Comparison } from "./gate.ts";
import {
  elementShape,
  isNumberShape,
  laneCount,
  numericShape,
  shapeOf,
  textOf,
  vectorShape,
  type Shape,
  type ShapeOperand,
} from "./shapes.ts";
import { evaluate, TERM_FUNCTIONS, TermError, type Term } from "./terms.ts";

/** What is known of an operand. */
export interface Operand {
  /** An id has one, unless it is unknown; a literal has none. */
  readonly shape?: Shape;
  /** Its type as messages spell it, if not as its shape. */
  readonly label?: string;
  readonly isConstant?: boolean;
  /** The integers that it can be, if they are known. */
  readonly values?: readonly number[];
}

/** Undefined stands for what only a call can tell, and satisfies any condition until then. */
export type Meaning = ShapeOperand | boolean | readonly Operand[] | undefined;

export interface TermContext {
  readonly variables: readonly string[];
  readonly bindings: Map<string, Meaning>;
  /** The enumerants that are, or may be, among the operands. */
  readonly enumerants: ReadonlySet<string>;
  shapeNamed(name: string): Shape | undefined;
}

export const onlyValue = ({ values }: Operand): number | undefined => (values?.length === 1 ? values[0] : undefined);

export const isShape = (meaning: Meaning): meaning is Shape => typeof meaning === "object" && "op" in meaning;

export const isShapeHead = (head: string): boolean =>
  head.startsWith("Op") || ["pointer", "array", "type", "function"].includes(head);

const hasLanes = (shape: Shape): boolean => isNumberShape(shape) || shape.numeric !== undefined;

function asShape(meaning: Meaning): Shape {
  if (isShape(meaning)) return meaning;
  throw new TermError("expected a type");
}

function asLanes(meaning: Meaning): Shape {
  if (hasLanes(asShape(meaning))) return asShape(meaning);
  throw new TermError("expected a scalar or a vector");
}

function asList(meaning: Meaning): readonly Operand[] {
  if (typeof meaning === "object" && !isShape(meaning)) return meaning;
  throw new TermError("expected a list of operands");
}

const test =
  (holds: (shape: Shape) => boolean) =>
  (meaning: Meaning): boolean =>
    isShape(meaning) && holds(meaning);

/** The component that a shuffle leaves undefined. */
const NO_LANE = 0xffffffff;

const FUNCTIONS: Readonly<Record<string, (...operands: Meaning[]) => Meaning>> = {
  element: (type) => elementShape(asLanes(type)),
  lanes: (type) => laneCount(asLanes(type)),
  bits: (type) => asLanes(type).numeric?.bits ?? elementShape(asLanes(type)).operands[0],
  vector: (element, lanes) => vectorShape(elementShape(asLanes(element)), Number(lanes)),
  like: (element, type) => vectorShape(elementShape(asLanes(element)), laneCount(asLanes(type))),
  is_scalar: test((shape) => hasLanes(shape) && laneCount(shape) === 1),
  is_vector: test((shape) => shape.op === "OpTypeVector"),
  is_plain: test((shape) => shape.numeric !== undefined),
  is_a: (type, op) => isShape(type) && type.op === shapeOf(op as string, []).op,
  is_number: test(isNumberShape),
  is_any_float: test((shape) => elementShape(shape).op === "OpTypeFloat"),
  is_any_integer: test((shape) => elementShape(shape).op === "OpTypeInt"),
  is_power_of_two: (number) => Number.isInteger(Math.log2(Number(number))),
  sum: (a, b) => Number(a) + Number(b),
  axes: (dim) => (dim === "3D" ? 3 : dim === "2D" ? 2 : 1),
  count: (list) => asList(list).length,
  last_lane: (list) => Math.max(0, ...asList(list).flatMap(({ values = [] }) => values.filter((n) => n !== NO_LANE))),
  is_constant: (list) => asList(list).every(({ isConstant }) => isConstant),
  member: (type, indices) => asList(indices).reduce(memberAt, asShape(type)),
  is_made_of: (type, parts) => isMadeOf(asShape(type), asList(parts)),
};

/** Every function that a typing may call, with its number of arguments. */
export const typingFunctions = (): ReadonlyMap<string, number> =>
  new Map([
    ...TERM_FUNCTIONS,
    ...Object.entries(FUNCTIONS).map(([name, { length }]): [string, number] => [name, length]),
    ["has", 1],
  ]);

/** A literal index must be in range. An id may be any integer, but only a 32-bit constant picks a struct's member. */
function memberAt(whole: Shape | undefined, index: Operand): Shape | undefined {
  if (!whole) return undefined;
  const [position, isLiteral] = [onlyValue(index), index.shape === undefined];
  if (index.shape && index.shape.op !== "OpTypeInt") throw new TermError("an index is an integer");
  if (whole.op === "OpTypeStruct") {
    if (!isLiteral && !(index.isConstant && index.shape?.text === "uint")) throw new TermError("no such member");
    return position === undefined ? undefined : asShape(whole.operands[position]);
  }
  if (whole.op !== "array" && whole.op !== "OpTypeVector") throw new TermError("this has no members");
  if (isLiteral && (position ?? 0) >= Number(whole.operands[1])) throw new TermError("no such member");
  return asShape(whole.operands[0]);
}

function isMadeOf({ op, operands }: Shape, parts: readonly Operand[]): boolean {
  const shapes = parts.map(({ shape }) => asShape(shape));
  if (op === "OpTypeStruct") return shapes.map(textOf).join() === operands.map(textOf).join();
  if (op === "array") return shapes.length === operands[1] && shapes.every(({ text }) => text === textOf(operands[0]));
  return (
    op === "OpTypeVector" &&
    shapes.length > 1 &&
    shapes.every((shape) => elementShape(shape).text === textOf(operands[0])) &&
    shapes.reduce((lanes, shape) => lanes + laneCount(shape), 0) === operands[1]
  );
}

/** The functions of signatures hold of the language's own scalars and vectors alone. */
function ofNumeric(name: string, type: Meaning): Meaning {
  if (name.startsWith("is_") && !(isShape(type) && type.numeric)) return false;
  const value = evaluate([name, asShape(type).text], {}, (same) => same);
  return typeof value === "string" ? numericShape(value) : value;
}

export const comparable = (meaning: Meaning): Meaning => (isShape(meaning) ? meaning.text : meaning);

/** Throws a TermError if the term has no value, as `lanes(T)` has none for a pointer. */
export function meaningOf(term: Term, context: TermContext): Meaning {
  if (typeof term === "number") return term;
  if (typeof term === "string")
    return context.variables.includes(term) ? context.bindings.get(term) : (context.shapeNamed(term) ?? term);

  const [head, ...rest] = term;
  if (head === "has") return context.enumerants.has(String(rest[0]));
  if (head === "&&" || head === "||") {
    const decisive = head === "||";
    const left = meaningOf(rest[0], context);
    const right = left === decisive ? left : meaningOf(rest[1], context);
    return right === decisive || left !== undefined ? right : undefined;
  }
  const operands = rest.map((operand) => meaningOf(operand, context));
  if (operands.includes(undefined)) return undefined;
  const [a, b] = operands;
  if (head === "!") return a === false;
  if (head === "*") return Number(a) * Number(b);
  if (head === "/") return Math.floor(Number(a) / Number(b));
  if (Object.hasOwn(FUNCTIONS, head)) return FUNCTIONS[head](...operands);
  if (TERM_FUNCTIONS.has(head)) return ofNumeric(head, a);
  if (isShapeHead(head)) return shapeOf(head, operands as ShapeOperand[]);
  return compare(head as Comparison, comparable(a) as string, comparable(b) as string);
}
