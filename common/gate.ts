// A gate says when something exists: a builtin, a type, a macro, a lowering rule, a SPIR-V instruction.

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

/** Versions count in hundreds: OpenCL C 1.2 is 120, and SPIR-V 1.4 is 140. `device` is the device's OpenCL version. */
export type Quantity = "cl" | "device" | "spirv" | "address_bits";

/** Things whose names are not identifiers: a function's target feature, the target triple, a build option, a pragma. */
export type Setting = "target" | "triple" | "option" | "pragma";

/** A plain string names a feature, an extension of OpenCL or SPIR-V, or another gate. */
export type Gate =
  | boolean
  | string
  | readonly ["!", Gate]
  | readonly ["&&" | "||", ...Gate[]]
  | readonly [Comparison, Quantity, number]
  | readonly [Setting, string];

/** What a gate is evaluated against. */
export interface Circumstances {
  has(name: string): boolean;
  quantity(name: Quantity): number;
  isSet(setting: Setting, name: string): boolean;
}

export function compare(operator: Comparison, a: number | string, b: number | string): boolean {
  switch (operator) {
    case "==":
      return a === b;
    case "!=":
      return a !== b;
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
  }
}

export function holds(gate: Gate | undefined, here: Circumstances): boolean {
  if (typeof gate === "string") return here.has(gate);
  if (typeof gate !== "object") return gate ?? true;
  switch (gate[0]) {
    case "!":
      return !holds(gate[1], here);
    case "&&":
    case "||": {
      const decisive = gate[0] === "||";
      for (let i = 1; i < gate.length; i++) if (holds(gate[i], here) === decisive) return decisive;
      return !decisive;
    }
    case "target":
    case "triple":
    case "option":
    case "pragma":
      return here.isSet(gate[0], gate[1]);
    default:
      return compare(gate[0], here.quantity(gate[1]), gate[2]);
  }
}

/** The gates that a `!`, `&&` or `||` combines; none for any other gate. */
export function operandsOf(gate: Gate): Gate[] {
  const combines = typeof gate === "object" && (gate[0] === "!" || gate[0] === "&&" || gate[0] === "||");
  return combines ? (gate.slice(1) as Gate[]) : [];
}

export const allOf = (...gates: (Gate | undefined)[]): Gate => join("&&", gates);
export const anyOf = (...gates: (Gate | undefined)[]): Gate => join("||", gates);
export const not = (gate: Gate): Gate => (typeof gate === "boolean" ? !gate : ["!", gate]);

function join(operator: "&&" | "||", gates: (Gate | undefined)[]): Gate {
  const neutral = operator === "&&";
  const telling = gates.filter((gate): gate is Gate => gate !== undefined && gate !== neutral);
  return telling.every((gate) => gate === telling[0]) ? (telling[0] ?? neutral) : flatten(operator, telling);
}

function flatten(operator: "&&" | "||", gates: readonly Gate[]): Gate {
  const neutral = operator === "&&";
  const parts = new Map<string, Gate>();
  for (const gate of gates) {
    if (gate === !neutral) return gate;
    const nested = typeof gate === "object" && gate[0] === operator;
    for (const part of nested ? operandsOf(gate) : [gate]) parts.set(JSON.stringify(part), part);
  }
  const distinct = [...parts.values()];
  return distinct.length > 1 ? [operator, ...distinct] : (distinct[0] ?? neutral);
}

/** Rewrites each leaf, and simplifies. */
export function mapLeaves(gate: Gate, rewrite: (leaf: Gate) => Gate): Gate {
  const parts = operandsOf(gate).map((part) => mapLeaves(part, rewrite));
  if (typeof gate !== "object" || parts.length === 0) return rewrite(gate);
  return gate[0] === "!" ? not(parts[0]) : gate[0] === "&&" ? allOf(...parts) : anyOf(...parts);
}

export function leavesOf(gate: Gate): Gate[] {
  const parts = operandsOf(gate);
  return parts.length === 0 ? [gate] : parts.flatMap(leavesOf);
}

/** The part of a gate that does not hold yet: what a message should ask for. */
export function unmet(gate: Gate, here: Circumstances): Gate {
  if (holds(gate, here)) return true;
  if (typeof gate !== "object" || (gate[0] !== "&&" && gate[0] !== "||")) return gate;
  const parts = operandsOf(gate).map((part) => unmet(part, here));
  return join(gate[0], parts);
}

export const formatVersion = (version: number): string => (version / 100).toFixed(1);
export const parseVersion = (text: string | number): number => Math.round(Number(text) * 100);

const COMPARISON_WORDS: Record<Comparison, (what: string) => string> = {
  "==": (what) => what,
  "!=": (what) => `anything but ${what}`,
  "<": (what) => `a version before ${what}`,
  "<=": (what) => `${what} or earlier`,
  ">": (what) => `a version after ${what}`,
  ">=": (what) => `${what} or later`,
};

const VERSION_WORDS = { cl: "OpenCL C", device: "a device of OpenCL", spirv: "SPIR-V" };

const SETTING_WORDS: Record<Setting, string> = {
  target: "target feature",
  triple: "the target",
  option: "the option",
  pragma: "the pragma",
};

/** A gate as words that can follow "requires". */
export function describeGate(gate: Gate, nested = false): string {
  if (typeof gate === "boolean") return gate ? "nothing" : "an extension that the spec does not have";
  if (typeof gate === "string") return gate;
  switch (gate[0]) {
    case "!":
      return `the absence of ${describeGate(gate[1], true)}`;
    case "&&":
    case "||": {
      const words = operandsOf(gate).map((part) => describeGate(part, true));
      const text = words.join(gate[0] === "&&" ? " and " : " or ");
      return nested ? `(${text})` : text;
    }
    case "target":
    case "triple":
    case "option":
    case "pragma":
      return `${SETTING_WORDS[gate[0]]} '${gate[1]}'`;
    default:
      if (gate[1] === "address_bits") return `pointers of ${gate[0] === "==" ? "" : `${gate[0]} `}${gate[2]} bits`;
      return COMPARISON_WORDS[gate[0]](`${VERSION_WORDS[gate[1]]} ${formatVersion(gate[2])}`);
  }
}
