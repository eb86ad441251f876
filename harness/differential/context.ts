// What the code being generated can see.

import type { Random } from "./random.ts";
import { primary, type Value } from "./syntax.ts";
import type { Numeric, RecordType, Space, Type } from "./types.ts";

/** An lvalue. Every object is initialised, and every pointer points at a live one. */
export interface Place extends Value<Type> {
  readonly space: Space;
  readonly isWritable: boolean;
  /** False for lanes and for what is volatile, packed or in a union, which a plain pointer may not reach. */
  readonly isAddressable: boolean;
  /** It lives at least as long as the block of this depth. */
  readonly lifetime: number;
}

/** A line that declares a variable, and the variable. */
export type Declared = readonly [line: string, place: Place];

export interface Callee {
  readonly name: string;
  readonly result: Type;
  readonly parameters: readonly Type[];
  /** A pure function writes only its own variables, so the order of such calls does not matter. */
  readonly isPure: boolean;
}

/** One generated program. */
export interface Unit {
  readonly random: Random;
  /** Whether the program must mean the same as C++ for OpenCL. */
  readonly isCxxToo: boolean;
  /** The program keeps to a few types, so that its expressions meet its variables. */
  readonly numerics: readonly Numeric[];
  readonly records: RecordType[];
  readonly enumerators: Value[];
  readonly functions: Callee[];
  /** Runtimes inline calls, so these are rationed. */
  callsLeft: number;
  name(stem: string): string;
  /** It holds the seed, so that many programs can share one build. */
  globalName(stem: string): string;
}

export interface Context {
  readonly unit: Unit;
  readonly random: Random;
  readonly variables: readonly Place[];
  /** The function being written. The kernel has no result. */
  readonly routine: { readonly result?: Type; readonly isPure: boolean };
  /** How many blocks are open. */
  readonly depth: number;
  /** The jumps that are allowed from here, as statements. */
  readonly exits: readonly string[];
}

export function variable(c: Context, type: Type, name: string, traits: Partial<Place> = {}): Place {
  const plain = { space: "private", isWritable: true, isAddressable: true, lifetime: c.depth } as const;
  return { ...primary(type, name), ...plain, ...traits };
}

export const seeing = (c: Context, ...more: Place[]): Context => ({ ...c, variables: [...c.variables, ...more] });

/** The context after a declaration, which may hide a variable of the same name. */
export const declaring = (c: Context, place: Place): Context => ({
  ...c,
  variables: [...c.variables.filter(({ text }) => text !== place.text), place],
});
