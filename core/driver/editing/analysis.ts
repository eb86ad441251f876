// A program as an editor holds it: its faults, and answers about places in it, from one keystroke to the next.

import type { Gate } from "../../../common/gate.ts";
import { placeOf } from "../../../common/text.ts";
import type { Diagnostic, Note } from "../../base/diagnostics.ts";
import type { Position } from "../../base/sources.ts";
import type { Spec } from "../../spec/spec.ts";
import type { CompileOptions } from "../options.ts";
import { flagsThatFix } from "./fixes.ts";
import { Outline } from "./outline.ts";
import { callAt, completionsAt, wordAt, type Call, type Completions, type Span, type Word } from "./questions.ts";
import { read, type Body, type Reading, type Unit } from "./reading.ts";
import { changeBetween, isBefore, offsetOf } from "./text.ts";

const ERROR_LIMIT = 200;

/** An #include that found its file. The span is that of the header's name. */
export interface Inclusion extends Span {
  readonly header: string;
}

/** Throws OptionError for an option that the spec does not know. */
export function analyze(spec: Spec, source: string, given: CompileOptions): Analysis {
  const { fileName = "<source>", errorLimit = ERROR_LIMIT, stopAfter } = given;
  const options = { ...given, fileName, errorLimit, stopAfter: stopAfter && ("check" as const) };
  const unit = { spec, options, texts: new Map([[fileName, source]]) };
  return Analysis.of(unit, read(unit));
}

export class Analysis {
  readonly inclusions: readonly Inclusion[];
  /** For `allows`. */
  private readonly environment: { allows(gate: Gate): boolean } | undefined;

  private constructor(
    private readonly unit: Unit,
    private readonly outline: Outline,
    readonly diagnostics: readonly Diagnostic[],
    { sources, sema }: Reading,
  ) {
    this.environment = sema?.environment;
    this.inclusions = sources.inclusions.map(({ file, at }) => {
      const position = sources.position(at, true);
      const length = sources.lineAt(at).length + 1 - position.column;
      return { ...position, length: Math.max(length, 0), header: file.name };
    });
  }

  static of(unit: Unit, reading: Reading): Analysis {
    const { texts, bodies, result } = reading;
    return new Analysis({ ...unit, texts }, Outline.of(bodies), result.diagnostics, reading);
  }

  /** The text that was read for the source, and for each header that is not the spec's own. */
  get texts(): ReadonlyMap<string, string> {
    return this.unit.texts;
  }

  allows(gate: Gate): boolean {
    return this.environment?.allows(gate) ?? true;
  }

  /**
   * The program with a new text for one of its files, checked as quickly as can be. Nothing is lowered, and after an edit
   * inside a function of OpenCL C only that is read, so what depends on other functions has to wait for `analyze`.
   */
  edited(file: string, text: string): Analysis {
    const before = this.texts.get(file);
    if (before === undefined || before === text) return this;
    const unit = { ...this.unit, texts: new Map(this.texts).set(file, text) };
    const { start, end } = changeBetween(before, text);
    const body = this.outline.around(file, start, end);
    return (body && this.withBodyEdited(unit, body, before)) ?? Analysis.of(unit, read(unlowered(unit)));
  }

  /** Nothing unless a known name stands there. */
  wordAt(position: Position): Word | undefined {
    return wordAt(this.near(position), position);
  }

  /** Nothing in a comment or a literal. */
  completionsAt(position: Position): Completions | undefined {
    return completionsAt(this.near(position), position);
  }

  /** The innermost call whose arguments the position is among. */
  callAt(position: Position): Call | undefined {
    return callAt(this.near(position), position);
  }

  /** For a closed gate: sets of flags, any one of which opens it. */
  flagsThatFix(diagnostic: Diagnostic): string[][] {
    return flagsThatFix(this.unit, diagnostic);
  }

  private near(position: Position): Unit {
    const { file } = position;
    const offset = offsetOf(this.texts.get(file) ?? "", position);
    return this.outline.reduce(this.unit, this.outline.around(file, offset)).unit;
  }

  /** Nothing if the body now ends somewhere else, as it does while a brace or a comment is open. */
  private withBodyEdited(unit: Unit, body: Body, before: string): Analysis | undefined {
    const { file, start } = body;
    const after = unit.texts.get(file) as string;
    const growth = after.length - before.length;
    const outline = this.outline.grown(body, growth);
    const { unit: reduced, kept } = outline.reduce(unit, outline.around(file, start));
    const reading = read(unlowered(reduced));
    const isIntact = reading.bodies.some((one) => one.file === file && one.start === kept?.start && one.end === kept.end);
    if (!isIntact || reading.texts.size !== unit.texts.size) return undefined;

    const [open, oldClose, close] = [placeOf(after, start - 1), placeOf(before, body.end), placeOf(after, body.end + growth)];
    const isInside = (diagnostic: Diagnostic, last: typeof close): boolean => {
      // An error in the spec's code belongs to the call that a note names.
      const at = [diagnostic, ...diagnostic.notes].find(({ range }) => range && unit.texts.has(range.file))?.range;
      return at?.file === file && !isBefore(at, open) && !isBefore(last, at);
    };
    const moved = <One extends Note>(note: One): One => {
      const { range } = note;
      if (range?.file !== file || isBefore(range, oldClose)) return note;
      const column = range.line === oldClose.line ? range.column + close.column - oldClose.column : range.column;
      return { ...note, range: { ...range, line: range.line + close.line - oldClose.line, column } };
    };
    const others = this.diagnostics.filter((one) => !isInside(one, oldClose)).map((one) => ({ ...moved(one), notes: one.notes.map(moved) }));
    const own = reading.result.diagnostics.filter((one) => isInside(one, close));
    return new Analysis(unit, outline, [...others, ...own], reading);
  }
}

const unlowered = (unit: Unit): Unit => ({ ...unit, options: { ...unit.options, stopAfter: "check" } });
