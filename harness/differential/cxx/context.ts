// What a place in a C++ program can use.

import type { Random } from "../random.ts";

export interface Field {
  readonly name: string;
  /** A class, or the name of a number's type. */
  readonly type: Class | string;
  readonly length?: number;
  readonly isBitField?: boolean;
}

/** Any of them can be made from `{}`, copied and assigned, and has `value()`, `touch(int)`, `kind()` and `id`. */
export interface Class {
  readonly name: string;
  /** No class is a base twice. */
  readonly bases: readonly Class[];
  readonly fields: readonly Field[];
  /** Otherwise it has a constructor from an int. */
  readonly isAggregate: boolean;
}

export interface Local {
  readonly name: string;
  readonly type: Class;
  readonly isConst: boolean;
}

export interface Helper {
  readonly name: string;
  readonly result: Class;
  readonly parameters: readonly (Local & { readonly passing: string })[];
}

export interface Context {
  readonly random: Random;
  readonly newName: (stem: string) => string;
  /** The declarations that go before the function at hand. */
  readonly declarations: string[];
  readonly classes: readonly Class[];
  readonly helpers: readonly Helper[];
  readonly locals: readonly Local[];
  /** How many more levels of statements may nest. */
  readonly depth: number;
  readonly isInLoop?: boolean;
  readonly isInLambda?: boolean;
  /** What the function at hand returns, if that is a class. */
  readonly result?: Class;
}

export const lineageOf = (type: Class): Class[] => [type, ...type.bases.flatMap(lineageOf)];

export const nameOf = (type: Class | string): string => (typeof type === "string" ? type : type.name);

export const indented = (head: string, body: readonly string[], tail = "}"): string[] => [
  `${head} {`.trimStart(),
  ...body.map((line) => `  ${line}`),
  tail,
];
