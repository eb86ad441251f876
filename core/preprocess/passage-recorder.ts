// Preprocesses one passage of a shipped header on its own, and notes all that `copyPassage` needs to do the same.

import type { Passage } from "../../common/passages.ts";
import { Diagnostics } from "../base/diagnostics.ts";
import { Sources, type Expanded, type Location, type SourceFile } from "../base/sources.ts";
import { isWord, Tok } from "../base/tokens.ts";
import { FIXED_ATOMS, Flag, SECOND_HALF, type Atom, type Token, type TokenList } from "./atoms.ts";
import { Expander, type TokenSource } from "./expander.ts";
import { Lexer } from "./lexer.ts";
import type { Macro } from "./macro.ts";
import { definitionOf } from "./passages.ts";
import type { Preprocessor } from "./preprocessor.ts";

/** Lexing a shorter passage is as quick as copying it. */
const MIN_TOKENS = 24;

class NotingSources extends Sources {
  readonly uses: [macro: string, site: Location][] = [];
  readonly calls: Location[] = [];

  override expand(macro: Expanded, site: Location): Location {
    this.uses.push([macro.name, site]);
    return super.expand(macro, site);
  }

  override noteMacroCall(site: Location, end: Location): void {
    this.calls.push(site, end);
  }
}

class NotingExpander extends Expander {
  /** All whose macros could have mattered. */
  readonly seen = new Set<Token>();

  /** Such as __LINE__, which would act on the preprocessor itself. */
  override macroOf(atom: Atom): Macro | null {
    const macro = super.macroOf(atom);
    return macro?.compute ? null : macro;
  }

  override push(tokens: TokenList, macro?: Macro, isClosed?: boolean): void {
    for (let i = 0; i < tokens.length; i += 2) this.seen.add(tokens[i] & ~Flag.All);
    super.push(tokens, macro, isClosed);
  }
}

export class PassageRecorder implements TokenSource {
  readonly inShippedHeader = true;
  location: Location = 0;
  private readonly sources = new NotingSources();
  private readonly diagnostics = new Diagnostics(this.sources, {});
  private readonly expander: NotingExpander;
  private readonly lexer: Lexer;
  private hasEnded = false;
  /** Whether a call of a macro may go on after the passage. */
  private isCutShort = false;

  constructor(
    private readonly preprocessor: Preprocessor,
    { name, text }: SourceFile,
    private readonly start: number,
  ) {
    this.expander = new NotingExpander(this, preprocessor.atoms, this.diagnostics);
    this.lexer = new Lexer(text, this.sources.add(name, text).base, preprocessor.atoms, this.diagnostics);
    this.lexer.skipTo(start);
  }

  predefined(name: string): Macro | null {
    return this.preprocessor.predefined(name);
  }

  read(): Token {
    const token = this.hasEnded ? Tok.End : this.lexer.next();
    this.location = this.lexer.location;
    this.hasEnded = token === Tok.End || this.preprocessor.startsDirective(token);
    this.isCutShort ||= this.hasEnded && this.expander.isInCall;
    if (this.hasEnded) return Tok.End;
    this.expander.seen.add(token & ~Flag.All);
    return token;
  }

  /** Nothing if the passage is short, or if more than the definitions of its macros decides what it gives. */
  record(): Passage | undefined {
    const { preprocessor, sources } = this;
    const tokens = this.expandAll();
    const seen = [...this.expander.seen].map((token) => preprocessor.atoms.of(token));
    const own = seen.filter((atom) => !FIXED_ATOMS.includes(atom));
    const isUsable = !this.isCutShort && this.diagnostics.all.length === 0 && !own.some(({ macro }) => macro?.compute);
    if (!isUsable || tokens.length < 2 * MIN_TOKENS) return undefined;

    const macros = own.filter((atom) => definitionOf(preprocessor, atom) !== "");
    const words = own.filter((atom) => isWord(atom.kind) && !macros.includes(atom));
    const literals = own.filter((atom) => !isWord(atom.kind));
    const numbers = new Map([...FIXED_ATOMS, ...macros, ...words, ...literals].map((atom, i) => [atom, i]));
    const renumbered = (token: Token): Token =>
      ((numbers.get(preprocessor.atoms.of(token)) as number) << Flag.Bits) | (token & Flag.All);
    return {
      start: this.start,
      end: this.location - 1,
      macros: macros.map((atom) => [atom.text, definitionOf(preprocessor, atom)]),
      words: words.map(({ text }) => text),
      literals: literals.map(({ text, kind }) => [text, kind]),
      expansions: sources.uses.flatMap(([name, site]) => [macros.findIndex(({ text }) => text === name), site]),
      macroCalls: sources.calls,
      tokens: tokens.map((word, i) => (i % 2 === 0 ? renumbered(word) : word)),
    };
  }

  private expandAll(): TokenList {
    const { expander } = this;
    const tokens: TokenList = [];
    for (let token = expander.next(); token !== Tok.End; token = expander.next()) {
      tokens.push(token, expander.location);
      if (this.preprocessor.atoms.of(token).kind === Tok.ShiftRight) tokens.push(SECOND_HALF, expander.location);
    }
    return tokens;
  }
}
