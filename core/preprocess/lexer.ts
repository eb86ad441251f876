// Characters to preprocessing tokens (C99 6.4).

import type { Diagnostics } from "../base/diagnostics.ts";
import type { Location } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import { FIXED_ATOMS, Flag, type Atom, type Atoms, type Token, type TokenList } from "./atoms.ts";

// prettier-ignore
const enum Char {
  Newline = 10, Space = 32, Quote = 34, Hash = 35, Percent = 37, Apostrophe = 39, Star = 42, Plus = 43, Minus = 45, Dot = 46,
  Slash = 47, Backslash = 92, LowerE = 101, LowerP = 112,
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

/** By first character: the punctuator that is that character alone, and those that are longer. */
const SINGLE = Array<Atom | undefined>(128).fill(undefined);
const LONGER: (Atom[] | undefined)[] = [];
const IS_SECOND = new Uint8Array(128);
FIXED_ATOMS.forEach((atom) => {
  const { text } = atom;
  if (text.length === 1) SINGLE[text.charCodeAt(0)] = atom;
  if (text.length <= 1) return;
  (LONGER[text.charCodeAt(0)] ??= []).push(atom);
  IS_SECOND[text.charCodeAt(1)] = 1;
});

const LOWER_CASE_BIT = 32;

/** Stands for the character after the last. */
const END = -1;

// Runs of characters are left to regular expressions, which are machine code long before a loop here would be.
const BLANKS = /[ \t]*/y;
const ASCII_WORD = /[\w$]*/y;
/** In an excluded group: up to what could end the line, or hide its end. */
const INERT = /[^\n"'/\\]*/y;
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
  /** Where the text that has not been read starts. */
  offset = 0;
  private flags: number = Flag.StartsLine;

  /** Text with no `base` belongs to no file, and its tokens are nowhere. */
  constructor(
    private readonly text: string,
    private readonly base: Location,
    private readonly atoms: Atoms,
    private readonly diagnostics: Diagnostics,
  ) {}

  next(): Token {
    const { text } = this;
    let start = this.offset;
    let code = start < text.length ? text.charCodeAt(start) : 0;
    if (code <= Char.Space || code === Char.Slash || code === Char.Backslash || code >= 128) {
      code = this.skipSpace();
      start = this.offset;
    }
    const { flags, base } = this;
    this.location = base && base + start;
    if (code === END || code === Char.Newline) return Tok.End;
    this.flags = 0;

    const kind: Class = code < 128 ? CLASSES[code] : classOf(code);
    if (kind === Class.Letter) return this.word(start) | flags;
    if (kind === Class.Digit || (code === Char.Dot && classOf(text.charCodeAt(start + 1)) === Class.Digit)) {
      return this.number() | flags;
    }
    let atom = code < 128 ? SINGLE[code] : undefined;
    if (atom === undefined) return this.other(code) | flags;
    if (start + 1 < text.length && IS_SECOND[text.charCodeAt(start + 1) & 127]) atom = this.longest(atom, code);
    this.offset = start + atom.text.length;
    return atom.token | flags;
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

  /** Goes on at the start or the end of a line. */
  skipTo(offset: number): void {
    this.offset = offset;
    this.flags = Flag.StartsLine;
  }

  /** Passes over a group that a conditional excludes, up to the next `#` that starts a line. */
  skipToDirective(): void {
    const { text } = this;
    for (let code = this.skipSpace(); this.offset < text.length; code = this.skipSpace()) {
      const isHash = code === Char.Hash || (code === Char.Percent && text.startsWith("%:", this.offset));
      if (isHash && this.flags & Flag.StartsLine) return;
      this.flags = 0;
      const isQuote = code === Char.Quote || code === Char.Apostrophe;
      INERT.lastIndex = (isQuote && this.endOfQuoted(this.offset)) || this.offset + 1;
      INERT.test(text);
      this.offset = INERT.lastIndex;
    }
  }

  /** Moves to the next token, and returns its first character. */
  private skipSpace(): number {
    const { text } = this;
    for (let at = this.offset; ;) {
      const code = at < text.length ? text.charCodeAt(at) : END;
      if (code === Char.Space) {
        this.flags |= Flag.SpaceBefore;
        at++;
      } else if (code === Char.Newline && !this.inDirective) {
        this.flags = Flag.StartsLine | Flag.SpaceBefore;
        BLANKS.lastIndex = at + 1;
        BLANKS.test(text);
        at = BLANKS.lastIndex;
      } else if (code === Char.Slash && (text[at + 1] === "/" || text[at + 1] === "*")) {
        this.flags |= Flag.SpaceBefore;
        at = this.endOfComment(at);
      } else if (code === Char.Backslash && this.endOfSplice(at) > 0) {
        at = SPLICE.lastIndex;
      } else if ((code < Char.Space || code >= 128) && code !== END && classOf(code) === Class.Space) {
        this.flags |= Flag.SpaceBefore;
        at++;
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

  private word(start: number): Token {
    const { text } = this;
    ASCII_WORD.lastIndex = start;
    ASCII_WORD.test(text);
    let end = ASCII_WORD.lastIndex;
    let following = end < text.length ? text.charCodeAt(end) : END;
    if (following >= 128) while (classOf(following) >= Class.Digit) following = text.charCodeAt(++end);
    if (following === Char.Quote || following === Char.Apostrophe) return this.prefixed(end);
    this.offset = end;
    return this.atoms.intern(text.slice(start, end), Tok.Identifier).token;
  }

  private longest(single: Atom, code: number): Atom {
    const { text, offset } = this;
    // In C++, `<::` opens template arguments, and is no bracket.
    if (this.atoms.isCxx && text.startsWith("<::", offset)) return single;
    const longer = (best: Atom, atom: Atom): Atom =>
      atom.text.length > best.text.length && text.startsWith(atom.text, offset) ? atom : best;
    return LONGER[code]?.reduce(longer, single) ?? single;
  }

  /** A literal in quotes, or a character that starts no token. */
  private other(code: number): Token {
    const { text, offset } = this;
    if (code === Char.Quote || code === Char.Apostrophe) return this.quoted(offset);
    return this.take(offset + String.fromCodePoint(text.codePointAt(offset) ?? 0).length, Tok.Stray);
  }

  // pp-number: ['.'] digit {digit | letter | '.' | ('e' | 'E' | 'p' | 'P') sign}
  private number(): Token {
    const { text } = this;
    ASCII_WORD.lastIndex = this.offset + 1;
    ASCII_WORD.test(text);
    for (let end = ASCII_WORD.lastIndex; ; end++) {
      const code = text.charCodeAt(end);
      if (classOf(code) >= Class.Digit || code === Char.Dot) continue;
      if (code === Char.Apostrophe && this.atoms.isCxx && classOf(text.charCodeAt(end + 1)) >= Class.Digit) continue;
      const before = text.charCodeAt(end - 1) | LOWER_CASE_BIT;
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
