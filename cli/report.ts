// Everything that goes wrong reaches standard error through here: as text at once, or as one document at the end.

import { didYouMean } from "../common/nearest.ts";
import {
  Arguments,
  OptionError,
  renderDiagnostic,
  renderJson,
  renderSarif,
  type Diagnostic,
  type Position,
  type ProfileError,
  type Range,
} from "../core/index.ts";
import type { SpecFaults } from "../generator/check.ts";
import { caller } from "./caller.ts";
import { build } from "./installation.ts";
import { Exit, Failure, printError, reasonOf, wantsColour } from "./io.ts";

const FORMATS = ["text", "json", "sarif"];

/** Errors cross from the other bundle too, so they are told apart by shape and not by class. */
type Thrown = Error & Partial<Failure & SpecFaults & ProfileError & { syscall: string; path: string }>;

export class Reporter {
  private format = "text";
  private colour: boolean | undefined;
  private readonly held: Diagnostic[] = [];

  /** Takes the flags that say how to report, and gives back the other words. */
  configure(words: readonly string[]): string[] {
    const args = new Arguments(words);
    const others: string[] = [];
    for (let value; args.current !== undefined;) {
      if (args.flag("-fcolor-diagnostics", "-fdiagnostics-color", "-fdiagnostics-color=always")) this.colour = true;
      else if (args.flag("-fno-color-diagnostics", "-fdiagnostics-color=never")) this.colour = false;
      else if ((value = args.value("--diagnostics", "-fdiagnostics-format")) === undefined) others.push(args.take());
      else if (FORMATS.includes(value)) this.format = value;
      else {
        const hint = didYouMean(value, FORMATS) || `; choose from ${FORMATS.join(", ")}`;
        throw new Failure(`unknown format '${value}'${hint}`, Exit.Usage);
      }
    }
    return others;
  }

  diagnostics(all: readonly Diagnostic[]): void {
    if (all.length === 0) return;
    const colour = (this.colour ??= wantsColour());
    this.emit(all, () => all.map((one) => renderDiagnostic(one, colour)).join(""));
  }

  /** Reports what a command threw, perhaps while it compiled `input`, and gives the exit status for it. */
  failure(error: unknown, input?: string): Exit {
    const { message, stack, status, faults, reason, position, syscall, path } = error as Thrown;
    if (faults) {
      const diagnostics = faults.map(({ note, ...fault }) => ({
        ...errorOf("spec", fault.message, fault),
        notes: note ? [{ message: note.message, range: rangeAt(note) }] : [],
      }));
      this.emit(diagnostics, () => `${message}\n`);
      return Exit.Failed;
    }
    const exit =
      error instanceof OptionError ? Exit.Usage : (status ?? (syscall || position ? Exit.Failed : undefined));
    if (exit !== undefined) {
      const text = syscall && path ? `cannot use '${path}': ${reasonOf(error)}` : message;
      const diagnostic = position
        ? errorOf("device", reason ?? message, position)
        : errorOf(exit === Exit.Usage ? "option" : "file", text);
      this.emit([diagnostic], () => `clspec: error: ${text}\n`);
      return exit;
    }
    const trace = caller.environment.CLSPEC_TRACE ? `${stack}\n` : "";
    const place = input === undefined ? "" : ` while compiling '${input}'`;
    const text = `internal error${place}: ${message}\nThis is a fault in clspec. CLSPEC_TRACE=1 shows where it is.\n${trace}`;
    this.emit([errorOf("internal", text.trimEnd())], () => `clspec: ${text}`);
    return Exit.Internal;
  }

  /** A clean run has a document too, so that its reader needs no special case. */
  finish(): void {
    if (this.format === "json") printError(renderJson(this.held));
    if (this.format === "sarif") printError(renderSarif(this.held, build.version));
  }

  private emit(diagnostics: readonly Diagnostic[], text: () => string): void {
    if (this.format === "text") printError(text());
    else for (const one of diagnostics) this.held.push(one);
  }
}

const rangeAt = ({ file, line, column }: Position): Range => ({ file, line, column, length: 1, sourceLine: "" });

function errorOf(code: string, message: string, position?: Position): Diagnostic {
  return { severity: "error", code, message, range: position && rangeAt(position), notes: [] };
}
