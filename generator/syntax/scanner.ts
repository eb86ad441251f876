// Tokens for the spec's small languages: gates, conditions, signatures and op rules.

import { SPEC_LIMITS } from "../limits.ts";
import { SpecError } from "../source.ts";

const TOKEN = /\s*(\w+(?:\.\w+)*|"[^"]*"|\.\.\.|&&|\|\||[=!<>]=|\S)/y;

export class Scanner {
  private offset = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  /** The token `ahead` tokens from here, or "" past the end. */
  peek(ahead = 0): string {
    const start = this.offset;
    let token = "";
    for (let i = 0; i <= ahead; i++) token = this.next();
    this.offset = start;
    return token;
  }

  next(): string {
    TOKEN.lastIndex = this.offset;
    const match = TOKEN.exec(this.text);
    this.offset = match ? TOKEN.lastIndex : this.text.length;
    return match?.[1] ?? "";
  }

  accept(token: string): boolean {
    return this.peek() === token && this.next() === token;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.fail(`'${token}'`);
  }

  word(what: string): string {
    return /^\w/.test(this.peek()) ? this.next() : this.fail(what);
  }

  /** The text up to the `)` that closes it, which is consumed: names such as `16-bit-insts` are not tokens. */
  rawArgument(): string {
    const end =
      this.offset + (/^(?:[^()]|\([^()]*\))*(?=\))/.exec(this.text.slice(this.offset))?.[0].length ?? -Infinity);
    if (end < 0) throw new SpecError("expected ')'");
    const text = this.text.slice(this.offset, end);
    this.offset = end + 1;
    return text.trim();
  }

  /** item, item, … up to a `)`, which is consumed. */
  list<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    if (this.accept(")")) return items;
    do items.push(this.nested(item));
    while (this.accept(","));
    this.expect(")");
    return items;
  }

  nested<Result>(parse: () => Result): Result {
    checkDepth(++this.depth);
    const result = parse();
    this.depth--;
    return result;
  }

  fail(expected: string): never {
    const found = this.peek();
    throw new SpecError(`expected ${expected} ${found ? `before '${found}'` : "at the end"}`, found || undefined);
  }
}

export function checkDepth(depth: number): void {
  if (depth > SPEC_LIMITS.nesting) throw new SpecError(`this nests more than ${SPEC_LIMITS.nesting} levels deep`);
}

/** Parses the whole of `text`. */
export function parseAll<Result>(text: string, parse: (scanner: Scanner) => Result): Result {
  const scanner = new Scanner(text);
  const result = parse(scanner);
  if (scanner.peek() !== "") scanner.fail("nothing more");
  return result;
}

export const isNumeral = (token: string): boolean => /^(\d+(\.\d+)?|0x[\da-f]+)$/i.test(token);
