// Macro expansion (C99 6.10.3). Replacement lists wait on a stack above the file and are rescanned as they are read. A
// macro is disabled while its list is on the stack, and a name read then is painted so that it stays unexpanded.

import type { Diagnostics } from "../base/diagnostics.ts";
import { LIMITS } from "../base/limits.ts";
import type { Location } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import { Flag, type Atom, type Atoms, type Token, type TokenList } from "./atoms.ts";
import { Lexer } from "./lexer.ts";
import { Slot, type Macro } from "./macro.ts";
import type { TokenBuffer } from "./token-buffer.ts";

/** What lies under the stack. */
export interface TokenSource {
  read(): Token;
  readonly location: Location;
  /** The program's own macros do not expand in a shipped header, whose names can therefore be plain. */
  readonly inShippedHeader: boolean;
  predefined(name: string): Macro | null;
}

interface Context {
  readonly tokens: TokenList;
  index: number;
  readonly macro: Macro | undefined;
  /** Whether its end is the end of the input, as for an argument being expanded. */
  readonly isClosed: boolean;
}

const SPACING = Flag.SpaceBefore | Flag.StartsLine;

const isPaste = (slot: Slot): boolean => slot === Slot.Paste;

export class Expander {
  /** Where the last token is. */
  location: Location = 0;
  private readonly stack: Context[] = [];
  private top: Context | undefined = undefined;
  private depth = 0;
  private openCalls = 0;
  private produced = 0;

  constructor(
    private readonly source: TokenSource,
    private readonly atoms: Atoms,
    private readonly diagnostics: Diagnostics,
  ) {}

  /** Whether the next token comes straight from the source. */
  get isIdle(): boolean {
    return this.top === undefined;
  }

  /** Whether the next token may be an argument of a macro. */
  get isInCall(): boolean {
    return this.openCalls > 0;
  }

  macroOf(atom: Atom): Macro | null {
    return atom.macro === undefined ? (atom.macro = this.source.predefined(atom.text)) : atom.macro;
  }

  /** The next token that is not a macro to expand. It takes over the spacing of the names that it replaces. */
  next(): Token {
    for (let spacing = 0; ;) {
      const token = this.nextUnexpanded();
      if (token === Tok.End) return token;
      const atom = this.atoms.all[token >> Flag.Bits];
      const macro = atom.macro === null ? null : this.macroOf(atom);
      if (macro === null || token & Flag.Painted) return token | spacing;
      this.openCalls++;
      const isExpanded = this.expand(macro);
      this.openCalls--;
      if (!isExpanded) return token | spacing;
      spacing |= token & SPACING;
    }
  }

  nextUnexpanded(): Token {
    for (let context = this.top; context !== undefined; context = this.pop()) {
      if (context.index < context.tokens.length) {
        const token = context.tokens[context.index++];
        this.location = context.tokens[context.index++];
        return this.atoms.all[token >> Flag.Bits].macro?.active ? token | Flag.Painted : token;
      }
      if (context.isClosed) return Tok.End;
    }
    const token = this.source.read();
    this.location = this.source.location;
    return token;
  }

  /** Most tokens of a replacement mean nothing more to the preprocessor, and go to the output as they are. */
  copyPlainTokens(output: TokenBuffer): void {
    const context = this.top as Context;
    const { tokens } = context;
    const { all } = this.atoms;
    let { index } = context;
    for (; index < tokens.length; index += 2) {
      const { kind, macro } = all[tokens[index] >> Flag.Bits];
      if (macro !== null || kind === Tok.Pragma || kind === Tok.ShiftRight) break;
      output.add(tokens[index], tokens[index + 1]);
    }
    context.index = index;
  }

  /** Runs `read` with `tokens` as the whole input. */
  within<Result>(tokens: TokenList, read: () => Result): Result {
    if (++this.depth > LIMITS.macroDepth) {
      this.diagnostics.fatal("limit", this.location, `macro calls nest more than ${LIMITS.macroDepth} deep`);
    }
    const height = this.stack.length;
    this.push(tokens, undefined, true);
    const result = read();
    while (this.stack.length > height) this.pop();
    this.depth--;
    return result;
  }

  expandAll(tokens: TokenList): TokenList {
    let first = 0;
    while (first < tokens.length && this.macroOf(this.atoms.of(tokens[first])) === null) first += 2;
    if (first === tokens.length) return tokens;
    return this.within(tokens, () => {
      const result: TokenList = [];
      for (;;) {
        this.moveUntilMacro(result);
        const token = this.next();
        if (token === Tok.End) return result;
        result.push(token, this.location);
      }
    });
  }

  /** From the list on top of the stack. */
  private moveUntilMacro(result: TokenList): void {
    const context = this.top as Context;
    const { tokens } = context;
    const { all } = this.atoms;
    let { index } = context;
    for (; index < tokens.length && all[tokens[index] >> Flag.Bits].macro === null; index += 2)
      result.push(tokens[index], tokens[index + 1]);
    context.index = index;
  }

  /** The tokens between parentheses, unexpanded, for operators such as _Pragma. */
  operand(name: string, at: Location): TokenList {
    const opened = this.atoms.of(this.nextUnexpanded()).kind === Tok.LeftParen;
    if (!opened) this.diagnostics.error("preprocess", at, `missing '(' after '${name}'`);
    return (opened && this.collectArguments(name, at, 1)?.[0]) || [];
  }

  /** The tokens as text, with one space wherever the source had any. */
  spell(tokens: TokenList, quote = (atom: Atom): string => atom.text): string {
    let text = "";
    for (let i = 0; i < tokens.length; i += 2)
      text += (i > 0 && tokens[i] & SPACING ? " " : "") + quote(this.atoms.of(tokens[i]));
    return text;
  }

  tokenize(text: string, at: Location): TokenList {
    return new Lexer(text, 0, this.atoms, this.diagnostics)
      .rest()
      .map((word, i) => (i % 2 ? at : word & ~Flag.StartsLine));
  }

  push(tokens: TokenList, macro?: Macro, isClosed = false): void {
    this.count(1 + (tokens.length >> 1));
    if (macro) macro.active = true;
    this.stack.push((this.top = { tokens, index: 0, macro, isClosed }));
  }

  /** `pending` tokens are still being gathered. A character that `#` or `##` makes counts as a token. */
  private count(tokens: number, pending = 0): void {
    if ((this.produced += tokens) + pending > LIMITS.tokens)
      this.diagnostics.fatal("limit", this.location, `macro expansion produces more than ${LIMITS.tokens} tokens`);
  }

  private pop(): Context | undefined {
    const { macro } = this.stack.pop() as Context;
    if (macro) macro.active = false;
    return (this.top = this.stack.length > 0 ? this.stack[this.stack.length - 1] : undefined);
  }

  /** False for a macro that does not apply here, such as a function-like one whose name no `(` follows. */
  private expand(macro: Macro): boolean {
    if (macro.isProgramsOwn && this.source.inShippedHeader) return false;
    const at = this.location;
    if (macro.compute) {
      this.push(this.tokenize(macro.compute(at), at));
      return true;
    }
    let args: TokenList[] | undefined = [];
    if (macro.parameters) {
      const following = this.nextUnexpanded();
      if (this.atoms.of(following).kind !== Tok.LeftParen) {
        if (following !== Tok.End) this.push([following, this.location]);
        this.location = at;
        return false;
      }
      args = this.argumentsFor(macro, macro.parameters.length, at);
      if (this.depth === 0) this.diagnostics.sources.noteMacroCall(at, this.location);
    }
    if (args) this.push(this.substitute(macro, args, this.diagnostics.sources.expand(macro, at)), macro);
    return true;
  }

  private argumentsFor(macro: Macro, count: number, at: Location): TokenList[] | undefined {
    const args = this.collectArguments(macro.name, at, macro.isVariadic ? count : Infinity);
    if (!args) return undefined;
    if (macro.isVariadic && args.length === count - 1) args.push([]);
    if (args.length === count || (count === 0 && args.length === 1 && args[0].length === 0)) return args;
    const message = `too ${args.length < count ? "few" : "many"} arguments provided to function-like macro invocation`;
    this.diagnostics.error("preprocess", at, message, [`macro '${macro.name}' defined here`, macro.at]);
    return undefined;
  }

  /** Passes what is neither a macro nor a mark that ends an argument, in the list at hand. Gives the new depth. */
  private moveWithinArgument(argument: TokenList, depth: number): number {
    const context = this.top as Context;
    const { tokens } = context;
    const { all } = this.atoms;
    let { index } = context;
    for (; index < tokens.length; index += 2) {
      const token = tokens[index];
      const { kind, macro } = all[token >> Flag.Bits];
      if (macro?.active || (depth === 0 && (kind === Tok.Comma || kind === Tok.RightParen))) break;
      if (kind === Tok.LeftParen) depth++;
      else if (kind === Tok.RightParen) depth--;
      argument.push(token & ~Flag.StartsLine, tokens[index + 1]);
    }
    context.index = index;
    return depth;
  }

  /** Reads up to the closing parenthesis. Commas stop separating once there are `most` arguments. */
  private collectArguments(name: string, at: Location, most: number): TokenList[] | undefined {
    let current: TokenList = [];
    const args = [current];
    for (let depth = 0; ;) {
      if (this.top) depth = this.moveWithinArgument(current, depth);
      const token = this.nextUnexpanded();
      const { kind } = this.atoms.of(token);
      if (kind === Tok.End) {
        this.diagnostics.error("preprocess", at, `unterminated invocation of '${name}'`);
        return undefined;
      }
      if (kind === Tok.LeftParen) depth++;
      else if (kind === Tok.RightParen && depth-- === 0) return args;
      if (kind === Tok.Comma && depth === 0 && args.length < most) args.push((current = []));
      else current.push(token & ~Flag.StartsLine, this.location);
    }
  }

  private substitute(macro: Macro, args: TokenList[], origin: Location): TokenList {
    const { body, slots } = macro;
    const result: TokenList = [];
    if (macro.isPlain) {
      for (let i = 0; i < slots.length; i++) result.push(body[2 * i], origin - i);
      return result;
    }

    const expanded: TokenList[] = [];
    // Where the left operand of a `##` would start: at the end of the result if it is an empty argument.
    let leftStart = 0;
    // An empty argument leaves the space before it to the next token.
    let spacing = 0;
    let followsPaste = false;
    for (let i = 0; i < slots.length; i++) {
      const slot: Slot = slots[i];
      const pastes = followsPaste;
      followsPaste = slot === Slot.Paste;
      if (followsPaste) continue;
      if (!pastes) spacing |= body[2 * i] & Flag.SpaceBefore;
      if (slot === Slot.Token && !pastes) {
        leftStart = result.length;
        result.push((body[2 * i] & ~SPACING) | spacing, origin - i);
        spacing = 0;
        continue;
      }

      let piece: TokenList;
      if (slot === Slot.Stringify) piece = [this.stringify(args[slots[++i]]), origin - i];
      else if (slot === Slot.Token) piece = [body[2 * i], origin - i];
      else if (pastes || (i + 1 < slots.length && isPaste(slots[i + 1]))) piece = args[slot];
      else piece = expanded[slot] ??= this.expandAll(args[slot]);

      this.count(0, (result.length + piece.length) >> 1);
      let isJoined = false;
      if (!pastes) {
        leftStart = result.length;
      } else if (macro.isVariadic && piece === args.at(-1) && this.atoms.of(body[2 * i - 4]).kind === Tok.Comma) {
        // GNU C: `, ## __VA_ARGS__` drops the comma when there are no arguments.
        if (piece.length === 0) result.length -= 2;
      } else if (result.length > leftStart && piece.length > 0) {
        isJoined = this.paste(result, piece[0], origin - i);
      }
      if (piece.length === 0) continue;
      if (!isJoined) result.push((piece[0] & ~SPACING) | spacing, piece[1]);
      for (let k = 2; k < piece.length; k += 2) result.push(piece[k], piece[k + 1]);
      spacing = 0;
    }
    return result;
  }

  private stringify(tokens: TokenList): Token {
    const escape = ({ kind, text }: Atom): string => {
      this.count(text.length);
      return kind === Tok.String || kind === Tok.Character || text === '"' ? text.replace(/["\\]/g, "\\$&") : text;
    };
    return this.atoms.intern(`"${this.spell(tokens, escape)}"`, Tok.String).token;
  }

  /** Joins `right` onto the last token of `tokens`. */
  private paste(tokens: TokenList, right: Token, at: Location): boolean {
    const left = tokens[tokens.length - 2];
    const text = this.atoms.of(left).text + this.atoms.of(right).text;
    this.count(text.length);
    const lexer = new Lexer(text, 0, this.atoms, this.diagnostics);
    const pasted = this.atoms.of(text.startsWith("/*") ? Tok.End : lexer.next());
    if (pasted.text !== text) {
      this.diagnostics.error("preprocess", at, `pasting formed '${text}', an invalid preprocessing token`);
      return false;
    }
    tokens[tokens.length - 2] = pasted.token | (left & Flag.SpaceBefore);
    tokens[tokens.length - 1] = at;
    return true;
  }
}
