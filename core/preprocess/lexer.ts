// Characters to preprocessing tokens (C99 6.4).

import type { Diagnostics } from "../diagnostics/diagnostics.ts";
import type { Location } from "../diagnostics/sources.ts";
import { FIXED_ATOMS, Flag, Tok, type Atom, type Atoms, type Token, type TokenList } from "./tokens.ts";

// prettier-ignore
const enum Char {
  Newline = 10, Quote = 34, Hash = 35, Percent = 37, Apostrophe = 39, Star = 42, Plus = 43, Minus = 45, Dot = 46,
  Slash = 47, Backslash = 92, LowerE = 101, LowerP = 112, LowerCaseBit = 32,
}

const enum Class {
  Other,
  Space,
  Digit,
  Letter,
}

const CLASSES = new Uint8Array(128)
  .fill(Class.Space, 9, 14)
  .fill(Class.Digit, 48, 58)
  .fill(Class.Letter, 65, 91)
  .fill(Class.Letter, 97, 123);
CLASSES[32] = CLASSES[0] = CLASSES[26] = Class.Space;
CLASSES[36] = CLASSES[95] = Class.Letter;
CLASSES[Char.Newline] = Class.Other;

function classOf(code: number): Class {
  if (code < 128) return CLASSES[code];
  if (Number.isNaN(code)) return Class.Other;
  const character = String.fromCharCode(code);
  return /\s/.test(character) ? Class.Space : /\p{ID_Continue}/u.test(character) ? Class.Letter : Class.Other;
}

/** By first character, longest first. */
const PUNCTUATORS: Atom[][] = Array.from({ length: 128 }, () => []);
for (const atom of FIXED_ATOMS.slice(1).sort((a, b) => b.text.length - a.text.length)) {
  PUNCTUATORS[atom.text.charCodeAt(0)].push(atom);
}

const SPLICE = /\\[ \t]*\r?\n/y;

/**
 * The first two translation phases, as far as they cannot wait for the lexer: old Mac line ends, trigraphs, and a
 * backslash-newline inside a token, which moves to that token's end so that every later offset stays put.
 */
export function prepareText(text: string): string {
  if (text.charCodeAt(0) === 0xfeff) text = text.slice(1);
  if (text.includes("\r")) text = text.replace(/\r(?!\n)/g, "\n");
  if (text.includes("??"))
    text = text.replace(/\?\?([=(/)'<!>-])/g, (_, c: string) => "#[\\]^{|}~"["=(/)'<!>-".indexOf(c)]);
  if (!text.includes("\\")) return text;
  const inWord = /\\(?<=[\w.]\\)\r?\n(?:\\\r?\n)*[\w.](?:[\w.]|\\\r?\n)*/;
  const inOperator = /\\(?<=[-+*/%&|^<>=!#]\\)\r?\n(?:\\\r?\n)*[-+*/&|<>=#](?:[<>=]|\\\r?\n)*/;
  const moveSplices = (run: string): string => run.replace(/\\\r?\n/g, "") + run.match(/\\\r?\n/g)?.join("");
  return text.replace(new RegExp(`${inWord.source}|${inOperator.source}`, "g"), moveSplices);
}

export class Lexer {
  /** Where the last token starts. */
  location: Location = 0;
  /** Whether the end of the line ends the input. */
  inDirective = false;
  private offset = 0;
  private flags: number = Flag.StartsLine;

  /** Text with no `base` belongs to no file, and its tokens are nowhere. */
  constructor(
    private readonly text: string,
    private readonly base: Location,
    private readonly atoms: Atoms,
    private readonly diagnostics: Diagnostics,
  ) {}

  next(): Token {
    const code = this.skipSpace();
    const { text, flags, offset: start } = this;
    this.location = this.base && this.base + start;
    if (start >= text.length || code === Char.Newline) return Tok.End;
    this.flags = 0;

    const kind = classOf(code);
    if (kind === Class.Letter) {
      let end = start + 1;
      while (classOf(text.charCodeAt(end)) >= Class.Digit) end++;
      const following = text.charCodeAt(end);
      const meetsQuote = following === Char.Quote || following === Char.Apostrophe;
      return (meetsQuote ? this.prefixed(end) : this.take(end, Tok.Identifier)) | flags;
    }
    if (kind === Class.Digit || (code === Char.Dot && classOf(text.charCodeAt(start + 1)) === Class.Digit)) {
      return this.number() | flags;
    }
    if (code === Char.Quote || code === Char.Apostrophe) return this.quoted(start) | flags;
    if (code < 128) {
      const candidates = PUNCTUATORS[code];
      for (let i = 0; i < candidates.length; i++) {
        const atom = candidates[i];
        if (atom.text.length > 1 && !text.startsWith(atom.text, start)) continue;
        // `<::` opens template arguments, and is no bracket.
        if (atom.text === "<:" && text[start + 2] === ":" && this.atoms.isCxx) continue;
        this.offset += atom.text.length;
        return atom.token | flags;
      }
    }
    return this.take(start + String.fromCodePoint(text.codePointAt(start) ?? 0).length, Tok.Stray) | flags;
  }

  /** All the tokens up to the end of the text or directive. */
  rest(): TokenList {
    const tokens: TokenList = [];
    for (let token = this.next(); token !== Tok.End; token = this.next()) tokens.push(token, this.location);
    return tokens;
  }

  /** A header name in its quotes or brackets, inside which nothing has its usual meaning. */
  headerName(): string | undefined {
    this.skipSpace();
    const pattern = /"[^"\n]*"|<[^>\n]*>/y;
    pattern.lastIndex = this.offset;
    const [name] = pattern.exec(this.text) ?? [];
    this.location = this.base + this.offset;
    this.offset += name?.length ?? 0;
    return name;
  }

  /** Passes over a group that a conditional excludes, up to the next `#` that starts a line. */
  skipToDirective(): void {
    const { text } = this;
    for (let code = this.skipSpace(); this.offset < text.length; code = this.skipSpace()) {
      const isHash = code === Char.Hash || (code === Char.Percent && text.startsWith("%:", this.offset));
      if (isHash && this.flags & Flag.StartsLine) return;
      this.flags = 0;
      const isQuote = code === Char.Quote || code === Char.Apostrophe;
      this.offset = (isQuote && this.endOfQuoted(this.offset)) || this.offset + 1;
    }
  }

  /** Moves to the next token, and returns its first character. */
  private skipSpace(): number {
    const { text } = this;
    for (let at = this.offset; ;) {
      const code = text.charCodeAt(at);
      if (code === Char.Newline && !this.inDirective) {
        this.flags = Flag.StartsLine | Flag.SpaceBefore;
        at++;
      } else if (classOf(code) === Class.Space) {
        this.flags |= Flag.SpaceBefore;
        at++;
      } else if (code === Char.Slash && (text[at + 1] === "/" || text[at + 1] === "*")) {
        this.flags |= Flag.SpaceBefore;
        at = this.endOfComment(at);
      } else if (code === Char.Backslash && this.endOfSplice(at) > 0) {
        at = SPLICE.lastIndex;
      } else {
        this.offset = at;
        return code;
      }
    }
  }

  private endOfSplice(at: number): number {
    SPLICE.lastIndex = at;
    return SPLICE.test(this.text) ? SPLICE.lastIndex : 0;
  }

  private endOfComment(start: number): number {
    const { text } = this;
    if (text.charCodeAt(start + 1) === Char.Star) {
      const end = text.indexOf("*/", start + 2);
      return end >= 0
        ? end + 2
        : this.diagnostics.fatal("preprocess", this.base && this.base + start, "unterminated /* comment");
    }
    for (let end = text.indexOf("\n", start); end >= 0; end = text.indexOf("\n", end + 1)) {
      let last = end - 1;
      while (classOf(text.charCodeAt(last)) === Class.Space) last--;
      if (text.charCodeAt(last) !== Char.Backslash) return end;
    }
    return text.length;
  }

  // pp-number: ['.'] digit {digit | letter | '.' | ('e' | 'E' | 'p' | 'P') sign}
  private number(): Token {
    const { text } = this;
    for (let end = this.offset + 1; ; end++) {
      const code = text.charCodeAt(end);
      if (classOf(code) >= Class.Digit || code === Char.Dot) continue;
      if (code === Char.Apostrophe && this.atoms.isCxx && classOf(text.charCodeAt(end + 1)) >= Class.Digit) continue;
      const before = text.charCodeAt(end - 1) | Char.LowerCaseBit;
      const isSign = (code === Char.Plus || code === Char.Minus) && (before === Char.LowerE || before === Char.LowerP);
      if (!isSign) return this.take(end, Tok.Number);
    }
  }

  /** A word that runs into a quote: a literal's prefix, or else a name. */
  private prefixed(open: number): Token {
    const { text } = this;
    const word = text.slice(this.offset, open);
    if (!(this.atoms.isCxx ? /^(u8|[uUL])?R?$/ : /^L$/).test(word)) return this.take(open, Tok.Identifier);
    if (!word.endsWith("R")) return this.quoted(open);
    const delimiter = /^"([^\s()\\]*)\(/.exec(text.slice(open, open + 18))?.[1];
    const close = delimiter === undefined ? -1 : text.indexOf(`)${delimiter}"`, open);
    return close < 0 ? this.take(open, Tok.Identifier) : this.take(close + `)${delimiter}"`.length, Tok.String);
  }

  /** An unclosed quote is a stray character, which is an error only if it reaches the parser. */
  private quoted(open: number): Token {
    const end = this.endOfQuoted(open);
    if (end === 0) return this.take(open + 1, Tok.Stray);
    const spelling = this.text.slice(this.offset, end).replace(/\\[ \t]*\r?\n/g, "");
    this.offset = end;
    return this.atoms.intern(spelling, this.text[open] === '"' ? Tok.String : Tok.Character).token;
  }

  private endOfQuoted(open: number): number {
    const { text } = this;
    for (let at = open + 1; at < text.length && text[at] !== "\n";) {
      if (text[at] === text[open]) return at + 1;
      at = text[at] === "\\" ? this.endOfSplice(at) || at + 2 : at + 1;
    }
    return 0;
  }

  private take(end: number, kind: Tok): Token {
    const spelling = this.text.slice(this.offset, end);
    this.offset = end;
    return this.atoms.intern(spelling, kind).token;
  }
}
