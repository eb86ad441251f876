// The cursor over the tokens. The grammar is in the other files of this folder, as functions that take a Parser.

import type { Fault } from "../../../base/diagnostics.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { bracketStep, spellingOf, Tok } from "../../../base/tokens.ts";
import type { Constant, Expr } from "../../../ir/tree.ts";
import type { Qualified, Type } from "../../../ir/types.ts";
import { Flag, type Atom, type Atoms } from "../../../preprocess/atoms.ts";
import type { Pragmas } from "../../../preprocess/pragmas.ts";
import type { TokenStream } from "../../../preprocess/preprocessor.ts";
import type { Sema } from "../sema/sema.ts";

/** Unwinds to the nearest statement or declaration. The error has been reported. */
export class SyntaxFailure extends Error {}

/** Lets a tool ask what one token means. */
export interface TokenObserver {
  /** The parser leaves the watched token. It may come by more than once. */
  passes(): void;
  /** The token at hand is to name a member of such an object. */
  selects(object: Type): void;
  /** A declarator has been read, whose name is at `at`. */
  declares(declared: Qualified, at: Location): void;
}

export abstract class Parser {
  /** The current token's kind, spelling and place. */
  kind: Tok = Tok.End;
  atom: Atom;
  at: Location = 0;
  /** Its index. */
  position = 0;
  readonly pragmas: Pragmas;
  /** Each numeric literal's value, worked out once. */
  readonly numbers = new Map<Atom, Constant>();
  /** How many array elements designators have passed over. */
  skippedElements = 0;
  protected readonly tokens: Int32Array;
  protected readonly atoms: Atoms;
  protected readonly last: number;
  depth = 0;
  /** Whether a C++ template is being read with placeholders for its parameters. */
  isPattern = false;
  observer: TokenObserver | undefined = undefined;
  /** The index of the token that `observer` asks about. */
  watched = -1;
  /** The outermost binary operator of the operand that was read last, unless parentheses hide it. End for none. */
  lastOperator: Tok = Tok.End;

  constructor(
    readonly sema: Sema,
    stream: TokenStream,
  ) {
    ({ tokens: this.tokens, atoms: this.atoms, pragmas: this.pragmas } = stream);
    this.last = stream.tokens.length / 2 - 1;
    this.atom = this.peek(0);
    this.seek(0);
  }

  // The parts of each language's grammar that the forms which both have are built from.

  abstract seesAttribute(): boolean;
  /** Whether the program gives the name a meaning here, which hides any that the spec gives it. */
  abstract declares(name: string): boolean;

  abstract seesTypeName(): boolean;
  abstract typeName(): Qualified;
  /** A type name whose size and alignment are about to be used. */
  abstract completeTypeName(): Qualified;
  abstract expression(): Expr;
  abstract assignmentExpression(): Expr;
  /** An expression as an operator takes it: an object gives its value, and an array decays. */
  abstract toValue(expr: Expr): Expr;
  /** The type of an expression, with its const and volatile. */
  abstract typeOfOperand(expr: Expr): Qualified;
  abstract areCompatible(a: Type, b: Type): boolean;
  /** Arguments in parentheses, none of which may be a list in braces. */
  abstract operandList(): Expr[];
  /** A conditional expression, folded as far as the language allows. */
  abstract constantExpression(): Expr;
  /** Whether the value is known when compiling. */
  abstract isConstant(expr: Expr): boolean;
  /** `what` is the subject of the error if the expression is no such constant. */
  abstract integerConstant(what: string): bigint | undefined;

  /** One item of a list, or in C++ as many as `item...` expands to. */
  items<Item>(read: () => Item): Item[] {
    return [read()];
  }

  /** Whether the code at hand is a template's, whose types and constants differ from one reading to the next. */
  get isInTemplate(): boolean {
    return false;
  }

  /** Reports an error that was held back. */
  raise(fault: Fault): void {
    this.sema.diagnostics.raise(fault);
  }

  seek(position: number): void {
    const { tokens } = this;
    this.position = position;
    this.kind = (this.atom = this.atoms.all[tokens[2 * position] >> Flag.Bits]).kind;
    this.at = tokens[2 * position + 1];
  }

  peek(ahead: number): Atom {
    const position = this.position + ahead;
    return this.atoms.all[this.tokens[2 * (position < this.last ? position : this.last)] >> Flag.Bits];
  }

  /** Moves on, and returns the place of the token that was passed. */
  advance(): Location {
    const { at, position } = this;
    if (position === this.watched) this.observer?.passes();
    if (position < this.last) this.seek(position + 1);
    return at;
  }

  /** As `kind === wanted`, but without narrowing the type of a field that the next call changes. */
  sees(wanted: Tok): boolean {
    return this.kind === wanted;
  }

  accept(kind: Tok): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  expect(kind: Tok, context = ""): void {
    if (this.kind === kind) this.advance();
    else this.missing(kind, context);
  }

  private missing(kind: Tok, context: string): void {
    if (this.kind === Tok.Stray) this.fail("");
    // The mistake is just after the previous token, which may be on an earlier line.
    const previous = this.tokens[2 * this.position - 1] ?? 0;
    const at = previous > 0 ? previous + this.peek(-1).text.length : this.at;
    this.sema.error("syntax", at, `expected '${spellingOf(kind)}'${context && ` ${context}`}`);
    const { sources } = this.sema.diagnostics;
    const isOnlyForgotten =
      kind === Tok.Semicolon &&
      (this.kind === Tok.RightBrace || sources.position(this.at).line > sources.position(at).line);
    if (!isOnlyForgotten) this.abandon();
  }

  identifier(what: string): string {
    const { text } = this.atom;
    return this.accept(Tok.Identifier) ? text : this.expected(what);
  }

  expected(what: string): never {
    return this.fail(
      `expected ${what}${this.kind === Tok.End ? " at the end of the input" : `, found '${this.atom.text}'`}`,
    );
  }

  fail(message: string, at = this.at): never {
    const { text } = this.atom;
    const stray = /["']/.test(text)
      ? `missing terminating ${text} character`
      : `unexpected character ${spellCharacter(text)}`;
    this.sema.error("syntax", at, this.kind === Tok.Stray && at === this.at ? stray : message);
    return this.abandon();
  }

  /** Gives up on the construct at hand, after an error that has been reported. */
  abandon(): never {
    throw new SyntaxFailure();
  }

  /** Brackets every recursion of the grammar, so that no input overflows the stack here or in lowering. */
  descend(): void {
    if (++this.depth > LIMITS.nesting)
      this.sema.diagnostics.fatal("limit", this.at, `this nests more than ${LIMITS.nesting} levels deep`);
  }

  ascend(levels = 1): void {
    this.depth -= levels;
  }

  /** Every recursion of the grammar goes through here, or does the same. */
  nested<Result>(read: (parser: this) => Result): Result {
    this.descend();
    const result = read(this);
    this.ascend();
    return result;
  }

  inParentheses<Result>(read: (parser: this) => Result): Result {
    this.expect(Tok.LeftParen);
    const result = this.nested(read);
    this.expect(Tok.RightParen);
    return result;
  }

  /** Parses what is checked but never run, such as an operand of sizeof. */
  unevaluated<Result>(read: () => Result): Result {
    const { isUnevaluated } = this.sema;
    this.sema.isUnevaluated = true;
    const result = read();
    this.sema.isUnevaluated = isUnevaluated;
    return result;
  }

  /** Passes the bracket at hand, what it holds, and its partner. */
  skipBalanced(): void {
    let depth = 0;
    do {
      depth += bracketStep(this.kind);
      this.advance();
    } while (depth > 0 && this.kind !== Tok.End);
  }

  /** Parses one statement or declaration. After a syntax error, skips the rest of it and gives nothing. */
  recovering<Result>(parse: (parser: Parser) => Result): Result | undefined {
    const { position, depth, sema } = this;
    const { scope, function: state, isUnevaluated } = sema;
    const loopDepth = state?.loopDepth ?? 0;
    const switchDepth = state?.switches.length ?? 0;
    try {
      return parse(this);
    } catch (error) {
      if (!(error instanceof SyntaxFailure)) throw error;
      Object.assign(sema, { scope, function: state, isUnevaluated });
      if (state) state.loopDepth = loopDepth;
      state?.switches.splice(switchDepth);
      this.depth = depth;
      this.skipConstruct(position);
      return undefined;
    }
  }

  /** Moves past the failure to the `;` or `}` that ends the construct which began at `start`. */
  protected skipConstruct(start: number): void {
    const failure = this.position;
    this.seek(start);
    const isFor = this.kind === Tok.For;
    for (let braces = 0, parentheses = 0; this.kind !== Tok.End;) {
      const { kind, position } = this;
      if (kind === Tok.RightBrace && braces === 0 && position > start) return;
      if (kind === Tok.LeftBrace || kind === Tok.RightBrace) braces += bracketStep(kind);
      else parentheses += bracketStep(kind);
      this.advance();
      const ends =
        kind === Tok.RightBrace ? !this.sees(Tok.Semicolon) : kind === Tok.Semicolon && !(isFor && parentheses > 0);
      if (ends && braces <= 0 && position >= failure && !this.sees(Tok.Else)) return;
    }
  }
}

/** By its number if it cannot be seen. */
const spellCharacter = (text: string): string =>
  /\p{C}/u.test(text) ? `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}` : `'${text}'`;
