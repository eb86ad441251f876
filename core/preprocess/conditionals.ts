// #if and its kin (C99 6.10.1). Each file has its own, since none may reach past a file's end.

import type { Location } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import type { TokenList } from "./atoms.ts";
import { evaluateCondition } from "./condition.ts";
import type { Lexer } from "./lexer.ts";
import type { Preprocessor } from "./preprocessor.ts";

interface Conditional {
  readonly at: Location;
  /** Whether one of its groups has been included. */
  taken: boolean;
  sawElse: boolean;
}

export class Conditionals {
  private readonly unclosed: Conditional[] = [];

  constructor(
    private readonly preprocessor: Preprocessor,
    private readonly lexer: Lexer,
  ) {}

  /** Carries out an #if, #ifdef or #ifndef. */
  open(directive: string, tokens: TokenList, at: Location): void {
    const conditional = { at, taken: this.test(directive, tokens, at), sawElse: false };
    this.unclosed.push(conditional);
    if (!conditional.taken) this.skipGroups(conditional);
  }

  /** Carries out an #elif, #else or #endif that ends an included group. */
  proceed(directive: string, tokens: TokenList, at: Location): void {
    const conditional = this.unclosed.at(-1);
    if (!conditional) this.error(at, `#${directive} without #if`);
    else if (!this.startsGroup(conditional, directive, tokens, at)) this.skipGroups(conditional);
  }

  finish(): void {
    for (const { at } of this.unclosed.splice(0)) this.error(at, "unterminated conditional directive");
  }

  private test(directive: string, tokens: TokenList, at: Location): boolean {
    const { expander, atoms, diagnostics } = this.preprocessor;
    if (!directive.endsWith("def")) return evaluateCondition(tokens, at, expander, atoms, diagnostics) !== 0n;
    const name = this.preprocessor.macroName(tokens, at);
    return name !== undefined && (expander.macroOf(name) === null) === directive.endsWith("ndef");
  }

  /** Whether the text after an #elif, #else or #endif is included. */
  private startsGroup(conditional: Conditional, directive: string, tokens: TokenList, at: Location): boolean {
    if (directive === "endif") return this.unclosed.pop() !== undefined;
    if (conditional.sawElse) this.error(at, `#${directive} after #else`);
    conditional.sawElse = directive === "else";
    if (conditional.taken) return false;
    return (conditional.taken = conditional.sawElse || this.test(directive, tokens, at));
  }

  private skipGroups(conditional: Conditional): void {
    const { lexer } = this;
    for (let depth = 0; ;) {
      lexer.skipToDirective();
      if (lexer.next() === Tok.End) return;
      lexer.inDirective = true;
      const { text } = this.preprocessor.atoms.of(lexer.next());
      const at = lexer.location;
      const isOurs = depth === 0 && /^(elif(n?def)?|else|endif)$/.test(text);
      const tokens = isOurs ? lexer.rest() : [];
      lexer.inDirective = false;
      if (isOurs && this.startsGroup(conditional, text, tokens, at)) return;
      if (text === "if" || text === "ifdef" || text === "ifndef") depth++;
      else if (text === "endif") depth--;
    }
  }

  private error(at: Location, message: string): void {
    this.preprocessor.diagnostics.error("preprocess", at, message);
  }
}
