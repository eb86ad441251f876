import type { Location, Position, Sources } from "./sources.ts";
import { faultOfFlag, PEDANTIC, severityOf, showsSystemHeaders, UNKNOWN_OPTION } from "./warnings.ts";

export { PEDANTIC };

export interface Range extends Position {
  /** The length of the token there. */
  readonly length: number;
  readonly sourceLine: string;
}

export interface Note {
  readonly message: string;
  readonly range?: Range;
}

export interface Diagnostic extends Note {
  readonly severity: "error" | "warning";
  /** A warning's name as -W takes it, or the kind of error. */
  readonly code: string;
  readonly notes: readonly Note[];
}

export type ErrorCode =
  "option" | "preprocess" | "syntax" | "name" | "type" | "declaration" | "call" | "gate" | "limit";

export interface WarningOptions {
  /** What follows -W in each such flag, in order: "error", "no-NAME", "error=NAME" and so on. */
  readonly warnings?: readonly string[];
  readonly suppressWarnings?: boolean;
  /** Compilation stops after this many errors; 0 means never. */
  readonly errorLimit?: number;
  /** Whether positions ignore #line. */
  readonly physicalPositions?: boolean;
}

/** A note to attach: its message, and where it points if anywhere. */
export type Remark = readonly [message: string, at?: Location];

/** An error that is held back, since it matters only if the code turns out to be needed. */
export interface Fault {
  readonly code: ErrorCode;
  readonly at: Location;
  readonly message: string;
  readonly notes: readonly Remark[];
}

/** Unwinds a compilation that cannot go on. The reason is already among the diagnostics. */
export class Abort extends Error {}

export const NARROWING = "c++11-narrowing";

/** The warnings about programs that the language forbids. */
export const VIOLATIONS = [
  PEDANTIC,
  NARROWING,
  "excess-initializers",
  "missing-vector-elements",
  "incompatible-pointer-types",
  "incompatible-pointer-types-discards-qualifiers",
  "missing-declarations",
  "opencl-unsupported-rgba",
  "pointer-integer-compare",
  "pointer-sign",
  "pointer-type-mismatch",
];

const DEFAULT_ERROR_LIMIT = 20;
const MAX_MACRO_NOTES = 6;

export class Diagnostics {
  readonly all: Diagnostic[] = [];
  errorCount = 0;
  /** Why the compiler is in the code at hand, for code that the user did not write. Innermost last. */
  readonly context: Remark[] = [];
  /** While there is one, errors go into it and warnings are dropped. */
  trap: Fault[] | undefined = undefined;
  /** A trap that asks whether code is valid, and so takes the VIOLATIONS too. */
  strictTrap: Fault[] | undefined = undefined;

  /** What pragmas have added to the -W flags, at a place in the code that has been read. */
  pragmaFlags: (at: Location) => readonly string[] = () => [];

  /** What becomes the trap when the target lacks something, if the code that is being read may never be emitted. */
  trapForGates: () => Fault[] | undefined = () => undefined;

  constructor(
    readonly sources: Sources,
    readonly options: WarningOptions,
  ) {}

  get isStrict(): boolean {
    return this.trap !== undefined && this.trap === this.strictTrap;
  }

  error(code: ErrorCode, at: Location, message: string, ...notes: Remark[]): void {
    if (code === "gate") this.trap ??= this.trapForGates();
    if (this.trap) this.trap.push({ code, at, message, notes: [...notes, ...this.context.toReversed()] });
    else this.report("error", code, at, message, notes);
  }

  /** Reports an error whether or not there is a trap. */
  raise({ code, at, message, notes }: Fault): void {
    this.report("error", code, at, message, notes);
  }

  fatal(code: ErrorCode, at: Location, message: string): never {
    this.report("error", code, at, message, []);
    throw new Abort();
  }

  warn(code: string, at: Location, message: string, ...notes: Remark[]): void {
    if (this.isStrict && VIOLATIONS.includes(code)) return this.error("type", at, message, ...notes);
    if (!this.trap && this.context.length === 0) this.warnUnder(this.pragmaFlags(at), code, at, message, notes);
  }

  /** Warns of each -W flag that names no warning. */
  checkFlags(): void {
    for (const flag of this.options.warnings ?? []) {
      const fault = faultOfFlag(flag);
      if (fault) this.warn(UNKNOWN_OPTION, 0, fault);
    }
  }

  /** Nothing if the warning is off. */
  severityUnder(pragmaFlags: readonly string[], code: string): Diagnostic["severity"] | undefined {
    const { suppressWarnings, warnings = [] } = this.options;
    return suppressWarnings ? undefined : severityOf(code, warnings.concat(pragmaFlags));
  }

  /** Whether the place is in a header that the user is not to be bothered about. */
  isMuted(at: Location): boolean {
    return at !== 0 && this.sources.fileOf(at).isSystem && !showsSystemHeaders(this.options.warnings ?? []);
  }

  /** Warns whether or not there is a trap. */
  warnUnder(
    pragmaFlags: readonly string[],
    code: string,
    at: Location,
    message: string,
    notes: readonly Remark[] = [],
  ): void {
    const severity = this.severityUnder(pragmaFlags, code);
    // What a header says in so many words, as with #warning, is meant for its users.
    if (severity && (code.startsWith("#") || !this.isMuted(at))) this.report(severity, code, at, message, notes);
  }

  private report(
    severity: Diagnostic["severity"],
    code: string,
    at: Location,
    message: string,
    notes: readonly Remark[],
  ): void {
    // An erroneous expression is nowhere, so a complaint about one can only echo the error that made it.
    if (at === 0 && this.errorCount > 0 && code !== UNKNOWN_OPTION) return;
    const { site, macros } = this.sources.trace(at);
    const expansions = macros
      .slice(-MAX_MACRO_NOTES)
      .map(({ name, at }): Remark => [`expanded from macro '${name}'`, at]);
    const remarks = [...expansions, ...notes, ...this.context.toReversed()];
    const resolved = remarks.map(([text, where = 0]) => ({ message: text, range: this.range(where) }));
    this.all.push({ severity, code, message, range: this.range(site), notes: resolved });

    if (severity === "error" && ++this.errorCount === (this.options.errorLimit ?? DEFAULT_ERROR_LIMIT)) {
      this.all.push({ severity, code: "limit", message: "too many errors; -ferror-limit=0 shows them all", notes: [] });
      throw new Abort();
    }
  }

  private range(at: Location): Range | undefined {
    if (at === 0) return undefined;
    const position = this.sources.position(at, this.options.physicalPositions);
    const sourceLine = this.sources.lineAt(at);
    const token = /^(\w+|"[^"]*")/.exec(sourceLine.slice(position.column - 1));
    return { ...position, length: token?.[0].length ?? 1, sourceLine };
  }
}
