// What every check works with: the tokens, the flags, and the warnings that wait with each function.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location, SourceFile, Sources } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import type { Program } from "../../../ir/program.ts";
import type { Expr, FunctionDecl, Variable } from "../../../ir/tree.ts";
import type { Pragmas } from "../../../preprocess/pragmas.ts";
import type { TokenStream } from "../../../preprocess/preprocessor.ts";
import { constantOf } from "./expressions.ts";
import type { FlowGraph } from "./flow.ts";
import { Tokens } from "./tokens.ts";

/** The state of semantic analysis, as far as it matters here. */
export interface Reading extends Program {
  readonly function: { readonly declaration: FunctionDecl } | undefined;
  readonly isUnevaluated: boolean;
}

/** The same for the parser. */
export interface Cursor {
  readonly kind: Tok;
  readonly position: number;
  readonly lastOperator: Tok;
  readonly isPattern: boolean;
  readonly isInTemplate: boolean;
}

/** A binary operator as it was written. Positions are indices of tokens. */
export interface Infix {
  readonly operator: Tok;
  /** Before any conversion. */
  readonly left: Expr;
  readonly right: Expr;
  readonly result: Expr;
  /** The outermost operator of each operand that is not in parentheses, or End. */
  readonly leftOperator: Tok;
  readonly rightOperator: Tok;
  readonly start: number;
  readonly position: number;
  readonly at: Location;
}

export interface Definition {
  readonly declaration: FunctionDecl;
  /** The position of its closing brace. */
  readonly end: number;
  /** Whether the source gives it a result, however that is passed. */
  readonly hasResult: boolean;
  /** Whether its tree is whole. After an error, parts are missing. */
  readonly isSound: boolean;
  /** Whether nothing outside the file can call it. */
  readonly mustBeUsed: boolean;
}

interface Warning {
  readonly code: string;
  readonly at: Location;
  readonly message: string;
  readonly notes: readonly Remark[];
  /** For one that counts only where the code can run: where the parser was. */
  readonly readAt?: number;
}

/** What the hooks have seen in one function. */
export class Findings {
  readonly warnings: Warning[] = [];
  /** The positions of `&&`, `||` and `?` after a constant, each with whether that is true. */
  readonly choices: { position: number; isTrue: boolean }[] = [];
  /** The variables that some expression changes and also names elsewhere. */
  modified: Set<Variable> | undefined = undefined;
  /** Those that the body declares. Like `writes`, it is kept only if the lint is keen. */
  readonly variables: Variable[] = [];
  /** How many statements do nothing but assign to each. */
  writes: Map<Variable, number> | undefined = undefined;

  noteWrite(variable: Variable): void {
    this.writes ??= new Map();
    this.writes.set(variable, (this.writes.get(variable) ?? 0) + 1);
  }
}

export class Lint {
  readonly tokens: Tokens;
  readonly sources: Sources;
  /** Whether a flag or a pragma may have turned on a warning that is off by default. */
  readonly isKeen: boolean;
  private readonly pragmas: Pragmas;
  private readonly byFunction = new Map<FunctionDecl, Findings>();
  /** The function that is being looked at as a whole. */
  private concluding: Definition | undefined = undefined;
  private wanted: Map<string, boolean> | undefined = undefined;
  /** A template is read many times, and a macro may repeat its argument, but each place has its say once. */
  private said: Set<string> | undefined = undefined;

  constructor(
    readonly reading: Reading,
    readonly cursor: Cursor,
    stream: TokenStream,
    readonly mainFile: SourceFile,
  ) {
    const { sources, options } = reading.diagnostics;
    this.tokens = new Tokens(stream);
    this.sources = sources;
    this.pragmas = stream.pragmas;
    this.isKeen = this.pragmas.warningFlags.changes || (options.warnings?.length ?? 0) > 0;
  }

  get isCxx(): boolean {
    return this.reading.environment.dialect !== undefined;
  }

  /** Whether the warning is on anywhere in the source. */
  wants(code: string): boolean {
    let isOn = this.wanted?.get(code);
    if (isOn === undefined) {
      const stretches = this.pragmas.warningFlags.between(0, Infinity);
      isOn = stretches.some((flags) => this.reading.diagnostics.severityUnder(flags, code));
      (this.wanted ??= new Map()).set(code, isOn);
    }
    return isOn;
  }

  /** The index of the token at a place. One that a macro repeats is taken where it was last read. */
  positionOf(at: Location): number {
    return this.tokens.find(at, this.concluding?.end ?? this.cursor.position) ?? this.cursor.position - 1;
  }

  pragmaFlagsAt(at: Location): readonly string[] {
    const { warningFlags } = this.pragmas;
    return warningFlags.changes ? warningFlags.at(this.positionOf(at)) : warningFlags.latest;
  }

  isInMacro(at: Location): boolean {
    return this.sources.isInMacro(at);
  }

  /** Whether the code is written once for many uses, so that what is pointless here may have a point in another. */
  isGeneric(at: Location): boolean {
    return at < 0 || this.cursor.isInTemplate || this.isInMacro(at);
  }

  /** Those of the function at hand. */
  findings(): Findings | undefined {
    const declaration = this.concluding?.declaration ?? this.reading.function?.declaration;
    let findings = declaration && this.byFunction.get(declaration);
    if (declaration && !findings) this.byFunction.set(declaration, (findings = new Findings()));
    return findings;
  }

  warn(code: string, at: Location, message: string, ...notes: Remark[]): void {
    this.hold({ code, at, message, notes });
  }

  /** For a mistake that does harm only when it runs. A node of the tree must have the location `at`. */
  warnIfReached(code: string, at: Location, message: string, ...notes: Remark[]): void {
    if (!this.reading.isUnevaluated) this.hold({ code, at, message, notes, readAt: this.cursor.position });
  }

  /** A constant before the `&&`, `||` or `?` at `position` keeps an operand from running, and out of the tree. */
  noteChoice(condition: Expr, position = this.cursor.position): void {
    const known = constantOf(condition);
    if (known) this.findings()?.choices.push({ position, isTrue: Number(known.value) !== 0 });
  }

  private hold(warning: Warning): void {
    const { diagnostics } = this.reading;
    if (this.cursor.isPattern || diagnostics.isStrict || !this.wants(warning.code)) return;
    const findings = this.findings();
    if (findings) findings.warnings.push(warning);
    else if (!diagnostics.trap) this.report(warning);
  }

  /** Runs `examine` on a sound function, and then reports what the function has gathered, in the order of the source. */
  protected conclude(
    definition: Definition,
    flow: () => FlowGraph,
    examine: (findings: Findings | undefined) => void,
  ): void {
    const { declaration, isSound } = definition;
    this.concluding = definition;
    if (isSound) examine(this.byFunction.get(declaration));
    const findings = this.byFunction.get(declaration);
    this.byFunction.delete(declaration);
    if (findings && findings.warnings.length > 0) {
      const skipped = findings.choices.flatMap(({ position, isTrue }) => this.tokens.skippedAfter(position, isTrue));
      const canRun = ({ at, readAt }: Warning): boolean =>
        readAt === undefined || !(skipped.some(({ from, to }) => from < readAt && readAt <= to) || flow().isDead(at));
      const due = findings.warnings
        .filter(canRun)
        .map((warning) => ({ warning, order: this.sources.siteOf(warning.at) }));
      for (const { warning } of due.sort((a, b) => a.order - b.order)) this.report(warning);
    }
    this.concluding = undefined;
  }

  private report({ code, at, message, notes }: Warning): void {
    const key = `${code} ${at}`;
    if ((this.said ??= new Set()).has(key)) return;
    this.said.add(key);
    this.reading.diagnostics.warnUnder(this.pragmaFlagsAt(at), code, at, message, notes);
  }
}
