// The algebra of generic signatures. Types are handled by name here ("uint4"), so that the generator's checks and the
// compiler's overload resolution share one definition of `unsigned(T)` or `lanes(T) == lanes(U)`.

import { isDigits } from "./text.ts";
import { compare, type Comparison } from "./gate.ts";

/** A variable, a type's name, a number, or a function or operator followed by its operands. */
export type Term = string | number | readonly [string, ...Term[]];

export type Bindings = Readonly<Record<string, string>>;

/** A variable and the values that it ranges over. */
export type Axes = Readonly<Record<string, readonly string[]>>;

export const ADDRESS_SPACES = ["private", "global", "constant", "local", "generic"] as const;
export const ACCESS_QUALIFIERS = ["read_only", "write_only", "read_write"] as const;
export const VECTOR_WIDTHS = [2, 3, 4, 8, 16] as const;

export interface Scalar {
  readonly kind: "bool" | "signed" | "unsigned" | "float";
  readonly bits: number;
}

export const SCALARS: ReadonlyMap<string, Scalar> = new Map<string, Scalar>([
  ["bool", { kind: "bool", bits: 8 }],
  ["char", { kind: "signed", bits: 8 }],
  ["uchar", { kind: "unsigned", bits: 8 }],
  ["short", { kind: "signed", bits: 16 }],
  ["ushort", { kind: "unsigned", bits: 16 }],
  ["int", { kind: "signed", bits: 32 }],
  ["uint", { kind: "unsigned", bits: 32 }],
  ["long", { kind: "signed", bits: 64 }],
  ["ulong", { kind: "unsigned", bits: 64 }],
  ["half", { kind: "float", bits: 16 }],
  ["float", { kind: "float", bits: 32 }],
  ["double", { kind: "float", bits: 64 }],
]);

export interface Numeric extends Scalar {
  readonly element: string;
  readonly lanes: number;
}

const LANE_SUFFIXES = ["", "2", "3", "4", "8", "16", "32", "64"];

const DIGIT_NINE = 57;

const numerics = new Map<string, Numeric>();

/** Takes apart the name of a scalar or vector type. */
export function numericNamed(name: string): Numeric | undefined {
  let numeric = numerics.get(name);
  if (numeric !== undefined) return numeric;
  let end = name.length;
  while (end > 0 && name.charCodeAt(end - 1) <= DIGIT_NINE) end--;
  const element = name.slice(0, end);
  const scalar = SCALARS.get(element);
  const suffix = name.slice(end);
  if (!scalar || !LANE_SUFFIXES.includes(suffix)) return undefined;
  numeric = { kind: scalar.kind, bits: scalar.bits, element, lanes: Number(suffix || 1) };
  numerics.set(name, numeric);
  return numeric;
}

/** `float4`; or, where the element's name ends in a number, `bfloat16x4` and `int4x2_t`. */
export function vectorName(element: string, lanes: number): string {
  if (lanes === 1) return element;
  return SCALARS.has(element)
    ? element + lanes
    : element.replace(
        /(\d?)(_t)?$/,
        (_, digit: string, suffix = "") => `${digit && `${digit}x`}${lanes}${suffix as string}`,
      );
}

/** A type with parameters is named by its arguments, as in `matrix(half,8,16)`. */
export const instanceName = (name: string, args: readonly TermValue[]): string => `${name}(${args.join()})`;

export function splitInstanceName(text: string): { name: string; args: string[] } | undefined {
  const open = text.indexOf("(");
  if (open < 0) return undefined;
  const args = [""];
  let depth = 0;
  for (const character of text.slice(open + 1, -1)) {
    depth += Number(character === "(") - Number(character === ")");
    if (character === "," && depth === 0) args.push("");
    else args[args.length - 1] += character;
  }
  return { name: text.slice(0, open), args };
}

/** The bytes that so many bits take in memory: a power of two, and at least one. */
export const bytesFor = (bits: number): number => (bits <= 8 ? 1 : 2 * bytesFor(bits / 2));

/** Lanes narrower than a byte are packed, and three take the room of four. */
export const vectorBytes = (bits: number, lanes: number): number =>
  bytesFor((bits < 8 ? bits : 8 * bytesFor(bits)) * lanes);

/** A term that has no value for these bindings, such as `wider(long)`. */
export class TermError extends Error {}

function resized(type: Numeric, kind: Scalar["kind"], bits: number): string {
  for (const [name, scalar] of SCALARS) {
    if (scalar.kind === kind && scalar.bits === bits) return vectorName(name, type.lanes);
  }
  throw new TermError(`there is no ${kind} type of ${bits} bits`);
}

export type TermValue = string | number | boolean;

/** Functions of one numeric type. */
const PROPERTIES: Readonly<Record<string, (type: Numeric) => TermValue>> = {
  element: (type) => type.element,
  signed: (type) => resized(type, "signed", type.bits),
  unsigned: (type) => resized(type, "unsigned", type.bits),
  wider: (type) => resized(type, type.kind, type.bits * 2),
  truth: (type) => (type.lanes === 1 ? "int" : resized(type, "signed", 8 * bytesFor(type.bits))),
  lanes: (type) => type.lanes,
  bits: (type) => type.bits,
  bytes: (type) => vectorBytes(type.bits, type.lanes),
  is_float: (type) => type.kind === "float",
  is_signed: (type) => type.kind === "signed",
  is_unsigned: (type) => type.kind === "unsigned",
  is_integer: (type) => type.kind === "signed" || type.kind === "unsigned",
  is_scalar: (type) => type.lanes === 1,
  is_vector: (type) => type.lanes > 1,
};

/** Every function that a term may call, with its number of arguments. */
export const TERM_FUNCTIONS: ReadonlyMap<string, number> = new Map([
  ...Object.keys(PROPERTIES).map((name): [string, number] => [name, 1]),
  ["vector", 2],
  ["like", 2],
]);

/** `resolveAlias` turns a name such as size_t into the numeric type that it stands for, or describes one of the spec's. */
export function evaluate(term: Term, bindings: Bindings, resolveAlias: (name: string) => string | Numeric): TermValue {
  if (typeof term === "number") return term;
  if (typeof term === "string") {
    const value = Object.hasOwn(bindings, term) ? bindings[term] : term;
    return isDigits(value) ? Number(value) : value;
  }
  const operand = (index: number): TermValue => evaluate(term[index], bindings, resolveAlias);
  const numeric = (index: number): Numeric => {
    const name = String(operand(index));
    const resolved = numericNamed(name) ?? resolveAlias(name);
    const type = typeof resolved === "string" ? numericNamed(resolved) : resolved;
    if (type === undefined) throw new TermError(`${term[0]}() takes a scalar or vector type, not '${name}'`);
    return type;
  };
  switch (term[0]) {
    case "!":
      return !operand(1);
    case "&&":
      return operand(1) && operand(2);
    case "||":
      return operand(1) || operand(2);
    case "*":
      return Number(operand(1)) * Number(operand(2));
    case "/":
      return Math.floor(Number(operand(1)) / Number(operand(2)));
    case "vector":
      return vectorName(numeric(1).element, Number(operand(2)));
    case "like":
      return vectorName(numeric(1).element, numeric(2).lanes);
    default:
      if (Object.hasOwn(PROPERTIES, term[0])) return PROPERTIES[term[0]](numeric(1));
      if (/^\w/.test(term[0]))
        return instanceName(
          term[0],
          term.slice(1).map((_, index) => operand(index + 1)),
        );
      return compare(term[0] as Comparison, operand(1) as string, operand(2) as string);
  }
}

/** A copy with one more variable. */
export function binding(bindings: Bindings, variable: string, value: string): Bindings {
  const copy = Object.assign<Record<string, string>, Bindings>({}, bindings);
  copy[variable] = value;
  return copy;
}

/** Every way to give a value to each axis that `fixed` leaves open. */
export function combinations(axes: Axes, fixed: Bindings = {}): Bindings[] {
  let rows: Bindings[] = [fixed];
  for (const variable in axes) {
    if (Object.hasOwn(fixed, variable)) continue;
    const longer: Bindings[] = [];
    rows.forEach((row) => axes[variable].forEach((value) => longer.push(binding(row, variable, value))));
    rows = longer;
  }
  return rows;
}

/** Replaces `{variable}` by its value, and leaves any other braces alone. */
export function interpolate(text: string, bindings: Bindings): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => (Object.hasOwn(bindings, name) ? bindings[name] : whole));
}
