// Every distinct spelling is interned once, as an atom. A token is then one integer: its atom's number, and flags.

import { isWord, KEYWORDS, PUNCTUATORS, Tok } from "../base/tokens.ts";
import type { Macro } from "./macro.ts";

// prettier-ignore
const DIGRAPHS: Readonly<Record<string, Tok>> = {
  "<:": Tok.LeftBracket, ":>": Tok.RightBracket, "<%": Tok.LeftBrace, "%>": Tok.RightBrace,
  "%:": Tok.Hash, "%:%:": Tok.HashHash,
};

export const enum Flag {
  SpaceBefore = 1,
  StartsLine = 2,
  /** Named a macro during that macro's own expansion, and so is never expanded (C99 6.10.3.4). */
  Painted = 4,
  All = 7,
  Bits = 3,
}

/** An atom's number shifted left by Flag.Bits, with flags. */
export type Token = number;

/** Each token followed by its location. */
export type TokenList = number[];

export class Atom {
  /** Null if it is not a macro; undefined until the spec has been asked. */
  macro: Macro | null | undefined;

  constructor(
    readonly token: Token,
    readonly kind: Tok,
    readonly text: string,
  ) {
    this.macro = isWord(kind) ? undefined : null;
  }
}

export const FIXED_ATOMS: readonly Atom[] = PUNCTUATORS.concat(Object.keys(DIGRAPHS)).map(
  (text, index) => new Atom(index << Flag.Bits, index < PUNCTUATORS.length ? index : DIGRAPHS[text], text),
);

/** In C++, `>>` may close two template argument lists, so its second half is a token too. */
export const SECOND_HALF = FIXED_ATOMS[Tok.Greater].token;

export class Atoms {
  /** By number. The loops that see every token index this, where others call `of`. */
  readonly all = FIXED_ATOMS.slice();
  private readonly byText = new Map<string, Atom>();

  /** Whether tokens are C++'s, which has more forms of literal. */
  readonly isCxx: boolean;

  constructor(
    private readonly keywords = KEYWORDS,
    /** The names that are no keywords, but that the parser itself gives a meaning. */
    readonly intrinsics: readonly string[] = [],
  ) {
    this.isCxx = keywords !== KEYWORDS;
  }

  of(token: Token): Atom {
    return this.all[token >> Flag.Bits];
  }

  /** The macros that the source has defined and not undefined. */
  definedMacros(): Macro[] {
    return this.all.flatMap(({ macro }) => (macro?.at ? macro : []));
  }

  intern(text: string, kind: Tok): Atom {
    let atom = this.byText.get(text);
    if (atom === undefined) {
      atom = new Atom(this.all.length << Flag.Bits, (kind === Tok.Identifier && this.keywords.get(text)) || kind, text);
      this.all.push(atom);
      this.byText.set(text, atom);
    }
    return atom;
  }
}
