// C-like prototypes whose types may be variables or functions of variables.

import type { TypePattern } from "../../common/tables.ts";
import { ACCESS_QUALIFIERS, type Term } from "../../common/terms.ts";
import { SpecError } from "../source.ts";
import { primaryTerm } from "./condition.ts";
import { checkDepth, parseAll, type Scanner } from "./scanner.ts";

/** What a type's syntax depends on. */
export interface TypeContext {
  /** Whether a word is an address space, or a variable that ranges over them. */
  isSpace(word: string): boolean;
  /** In op rules only: the opcode of an `OpType…` instruction, and the position of a parameter. */
  opcodeOf?(name: string): number;
  parameterIndex?(name: string): number;
}

export interface Signature {
  readonly result: TypePattern;
  /** May hold `{variable}`. */
  readonly name: string;
  readonly parameters: readonly { readonly name: string; readonly type: TypePattern }[];
  readonly pack?: { readonly name: string; readonly type?: TypePattern };
}

// signature: type name '(' ['void' | parameter {',' parameter}] ')'
export function parseSignature(text: string, context: TypeContext): Signature {
  const [head, name, list] = splitAtName(text.trim().replace(/;$/, ""));
  const result = parseAll(head, (scanner) => parseType(scanner, context));
  const items = parseAll(list.replace(/^\(\s*void\s*\)$/, "()"), (scanner) => {
    scanner.expect("(");
    return scanner.list(() => parameter(scanner, context));
  });

  const pack = items.at(-1)?.isPack ? items.pop() : undefined;
  const parameters = items.map(({ name, type, isPack }) => {
    if (isPack || type === undefined) throw new SpecError("only the last parameter can be a pack", name);
    return { name, type };
  });
  return { result, name, parameters, pack: pack && { name: pack.name, type: pack.type } };
}

/** A name with holes is not a token, so it is cut out first: it is the word before the last parenthesised list. */
function splitAtName(text: string): [head: string, name: string, list: string] {
  let open = text.length - 1;
  for (let depth = 0; open >= 0; open--) {
    depth += Number(text[open] === ")") - Number(text[open] === "(");
    if (depth === 0) break;
  }
  const before = text.slice(0, Math.max(open, 0)).trimEnd();
  const name = /\boperator( cast|[^\w\s]+)$/.exec(before)?.[0] ?? before.split(/[^\w{}]/).at(-1);
  if (!name || text[open] !== "(") throw new SpecError("expected a prototype such as 'T name(T x)'");
  return [before.slice(0, -name.length), name, text.slice(open)];
}

// parameter: type name | [type] '...' name | 'void' '(' '^' name ')' '(' ('void' | type '...') ')'
function parameter(scanner: Scanner, context: TypeContext): { name: string; type?: TypePattern; isPack: boolean } {
  if (scanner.peek() === "void" && scanner.peek(1) === "(")
    return { ...blockParameter(scanner, context), isPack: false };
  const type = scanner.peek() === "..." ? undefined : parseType(scanner, context);
  const isPack = scanner.accept("...");
  return { name: scanner.word("a parameter name"), type, isPack };
}

function blockParameter(scanner: Scanner, context: TypeContext): { name: string; type: TypePattern } {
  for (const token of ["void", "(", "^"]) scanner.expect(token);
  const name = scanner.word("a parameter name");
  for (const token of [")", "("]) scanner.expect(token);
  const each = scanner.accept("void") ? null : parseType(scanner, context);
  if (each !== null) scanner.expect("...");
  scanner.expect(")");
  return { name, type: { block: each } };
}

// type: {qualifier} base {{qualifier} '*'}
export function parseType(scanner: Scanner, context: TypeContext): TypePattern {
  let qualifiers: { space?: string; const?: true; volatile?: true } = {};
  const readQualifiers = (): void => {
    for (;;) {
      if (scanner.accept("const")) qualifiers.const = true;
      else if (scanner.accept("volatile")) qualifiers.volatile = true;
      else if (context.isSpace(scanner.peek())) qualifiers.space = scanner.next();
      else return;
    }
  };
  readQualifiers();
  let type = baseType(scanner, context);
  readQualifiers();
  for (let depth = 1; scanner.accept("*"); depth++) {
    checkDepth(depth);
    type = { pointer: type, ...qualifiers };
    qualifiers = {};
    readQualifiers();
  }
  if (qualifiers.space !== undefined) throw new SpecError("only a pointee can have an address space", qualifiers.space);
  return type;
}

// base: access ['pipe'] term | 'array' '(' type ',' term ')' | 'typeof' '(' parameter ')' | OpType '(' types ')' | term
function baseType(scanner: Scanner, context: TypeContext): TypePattern {
  const word = scanner.peek();
  if (ACCESS_QUALIFIERS.some((access) => scanner.accept(access))) {
    return scanner.accept("pipe") ? { access: word, packet: term(scanner) } : { access: word, to: term(scanner) };
  }
  const isCall = scanner.peek(1) === "(";
  const open = (): void => {
    scanner.next();
    scanner.expect("(");
  };
  if (isCall && word === "array") {
    open();
    const array = scanner.nested(() => parseType(scanner, context));
    scanner.expect(",");
    const length = primaryTerm(scanner);
    scanner.expect(")");
    return { array, length };
  }
  if (isCall && word === "typeof" && context.parameterIndex) {
    open();
    return { argument: context.parameterIndex(scanner.rawArgument()) };
  }
  if (isCall && word.startsWith("OpType") && context.opcodeOf) {
    open();
    return { opcode: context.opcodeOf(word), operands: scanner.list(() => parseType(scanner, context)) };
  }
  return term(scanner);
}

function term(scanner: Scanner): Term {
  return /^[a-z_]/i.test(scanner.peek()) ? primaryTerm(scanner) : scanner.fail("a type");
}
