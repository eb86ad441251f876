// Directives (C99 6.10). The whole translation unit is preprocessed before parsing starts, which gives the parser any
// lookahead for free.

import type { Passage } from "../../common/passages.ts";
import { PEDANTIC, type Diagnostics } from "../base/diagnostics.ts";
import { LIMITS } from "../base/limits.ts";
import type { Location, SourceFile } from "../base/sources.ts";
import { isWord, Tok } from "../base/tokens.ts";
import type { Environment } from "../spec/environment.ts";
import { Atoms, Flag, SECOND_HALF, type Atom, type Token, type TokenList } from "./atoms.ts";
import { Conditionals } from "./conditionals.ts";
import { Expander, type TokenSource } from "./expander.ts";
import { SHIPPED, type Includes } from "./includes.ts";
import { Lexer } from "./lexer.ts";
import { parseMacro, type Macro } from "./macro.ts";
import { copyPassage } from "./passages.ts";
import { Pragmas } from "./pragmas.ts";
import { predefinedMacro } from "./predefined.ts";
import { TokenBuffer } from "./token-buffer.ts";

export interface TokenStream {
  /** Each token followed by its location, ending with Tok.End. */
  readonly tokens: Int32Array;
  readonly atoms: Atoms;
  readonly pragmas: Pragmas;
}

interface OpenFile {
  readonly file: SourceFile;
  readonly lexer: Lexer;
  readonly conditionals: Conditionals;
}

export class Preprocessor implements TokenSource {
  readonly expander: Expander;
  location: Location = 0;
  counter = 0;
  private readonly includers: OpenFile[] = [];
  private includeCount = 0;
  private characterCount = 0;
  private current!: OpenFile;
  /** The lexer's last token, if it has yet to be dealt with. */
  private held: Token | undefined = undefined;
  private readonly output: TokenBuffer;
  /** By text, so that two paths to one file count as the same. */
  private readonly includedOnce = new Set<string>();
  private readonly savedMacros = new Map<Atom, (Macro | null)[]>();

  constructor(
    readonly environment: Environment,
    readonly diagnostics: Diagnostics,
    private readonly includes?: Includes,
    /** Present for spec code: its variables, which act as macros. */
    readonly bindings?: ReadonlyMap<string, string>,
    readonly atoms = new Atoms(),
  ) {
    this.expander = new Expander(this, this.atoms, diagnostics);
    this.output = new TokenBuffer(diagnostics);
  }

  /** Preprocesses the files as one text. */
  run(files: readonly SourceFile[]): TokenStream {
    const { expander, atoms, output } = this;
    const pragmas = new Pragmas(this, (position) => atoms.of(output.at(position)).kind);
    if (!this.bindings) {
      this.diagnostics.pragmaFlags = () => pragmas.warningFlags.latest;
      this.environment.configuration.hasPragma = (key) =>
        pragmas.regions.at(output.length >> 1).some(({ row }) => row.key === key);
    }
    for (const file of files) {
      this.current = this.open(file);
      for (;;) {
        if (expander.isIdle) this.copyPlainTokens();
        else expander.copyPlainTokens(output);
        const token = expander.next();
        if (token === Tok.End) break;
        const { kind, text } = atoms.all[token >> Flag.Bits];
        if (kind === Tok.Pragma) {
          pragmas.add(text.slice(1).trim(), expander.location, output.length >> 1);
          this.copyPreparedPassage();
        } else {
          output.add(token, expander.location);
          if (kind === Tok.ShiftRight && atoms.isCxx) output.add(SECOND_HALF, expander.location);
        }
      }
    }
    pragmas.finish();
    return { tokens: output.finish(this.location), atoms, pragmas };
  }

  get inShippedHeader(): boolean {
    return this.current.file.name.startsWith(SHIPPED);
  }

  predefined(name: string): Macro | null {
    return predefinedMacro(this, name);
  }

  /** The next token of the files, once directives are carried out. */
  read(): Token {
    for (;;) {
      const { lexer, conditionals } = this.current;
      const token = this.held ?? lexer.next();
      this.held = undefined;
      this.location = lexer.location;
      if (token === Tok.End) {
        conditionals.finish();
        const includer = this.includers.pop();
        if (!includer) return token;
        this.current = includer;
      } else if (this.startsDirective(token)) {
        const at = lexer.location;
        const pragma = this.directive(lexer);
        this.location = at;
        if (pragma !== undefined) return pragma;
      } else {
        return token;
      }
      this.copyPreparedPassage();
    }
  }

  startsDirective(token: Token): boolean {
    return (token & Flag.StartsLine) !== 0 && this.atoms.of(token).kind === Tok.Hash;
  }

  /** A token that carries a pragma through macro expansion. The `#` keeps its atom apart from all others. */
  pragmaToken(text: string): Token {
    return this.atoms.intern(`#${text} `, Tok.Pragma).token;
  }

  includeOnce(): void {
    this.includedOnce.add(this.current.file.text);
  }

  /** As in clang, the main file cannot call itself one. */
  markSystemHeader(): void {
    if (this.includers.length > 0) this.current.file.isSystem = true;
  }

  pushMacro(name: string): void {
    const atom = this.atoms.intern(name, Tok.Identifier);
    this.savedMacros.set(atom, [...(this.savedMacros.get(atom) ?? []), this.expander.macroOf(atom)]);
  }

  popMacro(name: string): void {
    const atom = this.atoms.intern(name, Tok.Identifier);
    const saved = this.savedMacros.get(atom);
    if (saved?.length) atom.macro = saved.pop();
  }

  /** The header that tokens name once expanded, in its quotes or brackets. */
  computedHeader(tokens: TokenList): string | undefined {
    const isLiteral = this.atoms.of(tokens[0] ?? Tok.End).kind === Tok.Less;
    return /^"[^"]*"|^<[^>]*>/.exec(this.expander.spell(isLiteral ? tokens : this.expander.expandAll(tokens)))?.[0];
  }

  findHeader(header: string, next: boolean): SourceFile | undefined {
    return this.includes?.find(header, this.current.file.name, next);
  }

  macroName(tokens: TokenList, at: Location): Atom | undefined {
    const atom = this.atoms.of(tokens[0] ?? Tok.End);
    if (isWord(atom.kind) && atom.text !== "defined") return atom;
    this.error(tokens[1] ?? at, atom.kind === Tok.End ? "macro name missing" : `'${atom.text}' cannot be a macro name`);
    return undefined;
  }

  protected passageAt(file: SourceFile, offset: number): Passage | undefined {
    const { spec, dialect } = this.environment;
    return dialect && spec.passagesOf(dialect.name, file.name)?.find(({ start }) => start === offset);
  }

  /** Comes after each directive. */
  private copyPreparedPassage(): void {
    const { file, lexer } = this.current;
    if (!file.isSystem || !this.inShippedHeader || !this.expander.isIdle || this.expander.isInCall) return;
    const passage = this.passageAt(file, lexer.offset);
    if (passage && copyPassage(this, passage, file, this.output)) lexer.skipTo(passage.end);
  }

  /** Most tokens mean nothing to the preprocessor, and go from the file to the output without the expander. */
  private copyPlainTokens(): void {
    const { output } = this;
    const { lexer } = this.current;
    const { all } = this.atoms;
    for (;;) {
      const token = lexer.next();
      const { kind, macro } = all[token >> Flag.Bits];
      if (macro !== null || kind === Tok.End || kind === Tok.Hash || kind === Tok.ShiftRight) {
        this.held = token;
        return;
      }
      output.add(token, lexer.location);
    }
  }

  private directive(lexer: Lexer): Token | undefined {
    lexer.inDirective = true;
    const name = this.atoms.of(lexer.next());
    const at = lexer.location;
    const header = name.text.startsWith("include") ? lexer.headerName() : undefined;
    const headerAt = lexer.location;
    const tokens = lexer.rest();
    lexer.inDirective = false;

    switch (name.text) {
      case "":
        break;
      case "define":
        this.define(tokens, at);
        break;
      case "undef":
        this.setMacro(this.macroName(tokens, at), null);
        break;
      case "include":
      case "include_next":
        this.include(header ?? this.computedHeader(tokens), headerAt, name.text !== "include");
        break;
      case "if":
      case "ifdef":
      case "ifndef":
        this.current.conditionals.open(name.text, tokens, at);
        break;
      case "elif":
      case "elifdef":
      case "elifndef":
      case "else":
      case "endif":
        this.current.conditionals.proceed(name.text, tokens, at);
        break;
      case "line":
        this.line(this.expander.expandAll(tokens), at, lexer.location);
        break;
      case "error":
        this.error(at, this.expander.spell(tokens) || "#error");
        break;
      case "warning":
        this.diagnostics.warn("#warnings", at, this.expander.spell(tokens));
        break;
      case "pragma":
        return this.pragmaToken(this.expander.spell(tokens));
      case "ident":
        break;
      default:
        if (name.kind === Tok.Number) this.line([name.token, at, ...tokens], at, lexer.location);
        else this.error(at, `invalid preprocessing directive '#${name.text}'`);
    }
    return undefined;
  }

  private setMacro(name: Atom | undefined, macro: Macro | null): void {
    if (name) name.macro = macro;
  }

  private define(tokens: TokenList, at: Location): void {
    const name = this.macroName(tokens, at);
    const macro = name && parseMacro(name.text, tokens[1], tokens.slice(2), this.atoms, this.diagnostics);
    if (!macro) return;
    if (macro.isVariadic && !this.environment.allows("variadic_macros"))
      this.diagnostics.warn(PEDANTIC, macro.at, "this version of OpenCL C has no variadic macros");
    // Programs often define NULL or M_PI_F for compilers that lack them, so replacing ours is no mistake.
    const previous = this.expander.macroOf(name);
    macro.isProgramsOwn = !this.inShippedHeader && (previous?.isProgramsOwn ?? true);
    if (previous && macro.isProgramsOwn && !previous.equals(macro)) {
      this.diagnostics.warn("macro-redefined", macro.at, `'${name.text}' macro redefined`, [
        "previous definition is here",
        previous.at,
      ]);
    }
    name.macro = macro;
  }

  private include(header: string | undefined, at: Location, next: boolean): void {
    if (header === undefined) return this.error(at, 'expected "FILENAME" or <FILENAME>');
    const file = this.findHeader(header, next) ?? this.notFound(header.slice(1, -1), at);
    this.diagnostics.sources.inclusions.push({ file, at });
    if (this.includedOnce.size > 0 && this.includedOnce.has(file.text)) return;
    if (this.includers.push(this.current) > LIMITS.includeDepth) {
      this.diagnostics.fatal("limit", at, `#include nests more than ${LIMITS.includeDepth} deep`);
    }
    if (++this.includeCount > LIMITS.includes)
      this.diagnostics.fatal("limit", at, `the source includes files more than ${LIMITS.includes} times`);
    this.current = this.open(file, at);
  }

  private notFound(name: string, at: Location): never {
    const dialect = name.includes("/") && this.includes?.dialectWith(name);
    return this.diagnostics.fatal(
      "preprocess",
      at,
      `'${name}' file not found${dialect ? `; it comes with -x ${dialect}` : ""}`,
    );
  }

  private open(file: SourceFile, at = file.base): OpenFile {
    if ((this.characterCount += file.text.length) > LIMITS.sourceSize)
      this.diagnostics.fatal("limit", at, `the source and its includes have more than ${LIMITS.sourceSize} characters`);
    const lexer = new Lexer(file.text, file.base, this.atoms, this.diagnostics);
    return { file, lexer, conditionals: new Conditionals(this, lexer) };
  }

  private line(tokens: TokenList, at: Location, end: Location): void {
    const [number, name] = [tokens[0], tokens[2]].map((token) => this.atoms.of(token ?? Tok.End));
    if (!/^\d+$/.test(number.text)) return this.error(at, "#line needs a line number");
    const file = name.kind === Tok.String ? name.text.slice(1, -1).replace(/\\(.)/g, "$1") : undefined;
    this.diagnostics.sources.renumber(end, Number(number.text), file);
  }

  private error(at: Location, message: string): void {
    this.diagnostics.error("preprocess", at, message);
  }
}
