// The syntax of `op:` rules. What a name means depends on the operand that it fills, so nothing is resolved here.

import type { TypePattern } from "../../common/tables.ts";
import { SpecError } from "../source.ts";
import { isNumeral, parseAll, type Scanner } from "./scanner.ts";
import { parseType, type TypeContext } from "./signature.ts";

export interface OpCall {
  readonly kind: "call";
  readonly name: string;
  readonly type?: TypePattern;
  readonly args: readonly OpNode[];
}

export type OpNode =
  | OpCall
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "number"; readonly value: number; readonly isFloat: boolean }
  | { readonly kind: "string"; readonly value: string }
  | { readonly kind: "map"; readonly name: string; readonly key: OpNode }
  | { readonly kind: "or"; readonly parts: readonly OpNode[] }
  | { readonly kind: "spread"; readonly pack: OpNode };

export interface OpStep {
  readonly local?: string;
  readonly value: OpNode;
}

// step: [name '='] operand
export function parseOpStep(text: string, context: TypeContext): OpStep {
  return parseAll(text, (scanner) => {
    const local = scanner.peek(1) === "=" ? scanner.word("a name") : undefined;
    if (local !== undefined) scanner.expect("=");
    return { local, value: operand(scanner, context) };
  });
}

// operand: '...' primary | primary {'|' primary}
function operand(scanner: Scanner, context: TypeContext): OpNode {
  if (scanner.accept("...")) return { kind: "spread", pack: primary(scanner, context) };
  const parts = [primary(scanner, context)];
  while (scanner.accept("|")) parts.push(primary(scanner, context));
  return parts.length === 1 ? parts[0] : { kind: "or", parts };
}

// primary: ['-'] number | string | name | name '[' operand ']' | name ['<' type '>'] '(' operands ')'
function primary(scanner: Scanner, context: TypeContext): OpNode {
  if (/^".*"$/s.test(scanner.peek())) return { kind: "string", value: scanner.next().slice(1, -1) };
  const sign = scanner.accept("-") ? -1 : 1;
  if (sign < 0 && !isNumeral(scanner.peek())) scanner.fail("a number");
  const name = scanner.word("an operand");
  if (isNumeral(name)) return { kind: "number", value: sign * Number(name), isFloat: name.includes(".") };

  if (scanner.accept("[")) {
    const key = scanner.nested(() => operand(scanner, context));
    scanner.expect("]");
    return { kind: "map", name, key };
  }
  let type: TypePattern | undefined;
  if (scanner.accept("<")) {
    type = parseType(scanner, context);
    scanner.expect(">");
  } else if (scanner.peek() !== "(") {
    return { kind: "name", name };
  }
  scanner.expect("(");
  return { kind: "call", name, type, args: scanner.list(() => operand(scanner, context)) };
}

/** A literal operand is one word, which may be read with a sign or without. */
export function checkWord(value: number): void {
  if (!Number.isInteger(value) || value >= 2 ** 32 || value < -(2 ** 31))
    throw new SpecError(`${value} does not fit a literal of 32 bits`, String(Math.abs(value)));
}
