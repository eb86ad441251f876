// The general operations that generated lowering code composes. That code sees values and types only as handles.

import type { TypePattern } from "./tables.ts";
import type { Term } from "./terms.ts";

/** An id, a literal word or a literal string. */
export type Operand<Value> = Value | number | string;

export type Pairs = readonly (readonly [from: number, to: number])[];

export interface Primitives<Value, Type> {
  /** The builtin's result type. */
  readonly result: Type;
  type(pattern: TypePattern): Type;
  number(term: Term): number;

  instruction(opcode: number, type: Type | undefined, operands: readonly Operand<Value>[]): Value;
  extended(set: string, instruction: number, type: Type, operands: readonly Operand<Value>[]): Value;
  decorate(value: Value, decoration: readonly Operand<Value>[]): Value;

  /** A uint, unless a type is given. */
  constant(value: number, type?: Type): Value;
  null(type: Type): Value;
  /** The number in a constant, for use as a literal operand. */
  literal(value: Value): number;
  /** The words that encode a constant once it is converted to the type, for a literal of any width and format. */
  encoded(type: Type, value: Value): number[];
  /** The text of an argument that is a string literal. */
  text(value: Value): string;
  /** A type's own id, for an operand that names a type. */
  typeId(type: Type): Value;

  /** The value itself. From here on, as after `literal`, what a constant argument fills is held to the typings. */
  inspect(value: Value): Value;

  /** Converts as C does; also splats scalars, and turns bool lanes into 0 or -1. */
  cast(type: Type, value: Value): Value;
  reinterpret(type: Type, value: Value): Value;
  or(a: Value, b: Value): Value;
  /** Translates `value & mask`; anything unlisted gives the last pair's result. */
  mapValue(value: Value, pairs: Pairs, mask?: number): Value;
  mapFlags(value: Value, pairs: Pairs): Value;

  /** Loads a built-in variable. */
  variable(type: Type, builtIn: number): Value;
  /** One lane of a vector, or `fallback` for an index past its end. */
  lane(vector: Value, index: Value, fallback: Value): Value;
  /** A pointer to a private copy of the value. */
  address(value: Value): Value;
  /** Pointers into a private array that holds the values. */
  addresses(values: readonly Value[]): Value[];
  sizeOf(type: Type): Value;
  alignOf(type: Type): Value;

  /** Gives an execution mode, with its operands, to every kernel that reaches the call. */
  kernelMode(...mode: Operand<Value>[]): Value;

  /** The kernel that runs a block. */
  blockKernel(block: Value): Value;
  blockContext(block: Value): Value;
  blockSize(block: Value): Value;
  blockAlign(block: Value): Value;
}

export type Lowering = <Value, Type>(e: Primitives<Value, Type>, args: readonly Value[]) => Value;
