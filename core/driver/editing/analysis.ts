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
import { changeBetween, isBefore, offsetOf, type Place } from "./text.ts";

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
   * The program with a new text for one of its files, checked as quickly as can be. Nothing is lowered. In OpenCL C, only
   * the edited body, or the edited text between two bodies, gets new diagnostics: the others just move along.
   */
  edited(file: string, text: string): Analysis {
    const before = this.texts.get(file);
    if (before === undefined || before === text) return this;
    const unit = { ...this.unit, texts: new Map(this.texts).set(file, text) };
    const { start, end } = changeBetween(before, text);
    const part = this.outline.around(file, start, end) ?? this.outline.gapAround(file, start, end, before.length);
    return (part && this.withPartEdited(unit, part, before)) ?? Analysis.of(unit, read(unlowered(unit)));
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

  /** Nothing if the edit has changed where bodies start and end, as an open brace or comment does. */
  private withPartEdited(unit: Unit, part: Body, before: string): Analysis | undefined {
    const { file, start, end } = part;
    const after = unit.texts.get(file) as string;
    const growth = after.length - before.length;
    const outline = this.outline.grown(part, growth);
    const body = outline.around(file, start);
    const { unit: reduced, bodies } = outline.reduce(unit, body);
    // A function without its body would seem to use nothing and to return nothing, so a gap's warnings have to wait.
    const suppressWarnings = unit.options.suppressWarnings || !body;
    const reading = read(unlowered({ ...reduced, options: { ...unit.options, suppressWarnings } }));
    if (!Outline.of(reading.bodies).equals(bodies) || reading.texts.size !== unit.texts.size) return undefined;

    const [first, oldLast, last] = [placeOf(after, start), placeOf(before, end), placeOf(after, end + growth)];
    const isWithin = (diagnostic: Diagnostic, until: Place): boolean => {
      // An error in the spec's code belongs to the call that a note names.
      const at = [diagnostic, ...diagnostic.notes].find(({ range }) => range && unit.texts.has(range.file))?.range;
      return at?.file === file && !isBefore(at, first) && !isBefore(until, at);
    };
    const moved = <One extends Note>(note: One): One => {
      const { range } = note;
      if (range?.file !== file || isBefore(range, oldLast)) return note;
      const column = range.line === oldLast.line ? range.column + last.column - oldLast.column : range.column;
      return { ...note, range: { ...range, line: range.line + last.line - oldLast.line, column } };
    };
    const others = this.diagnostics
      .filter((one) => !isWithin(one, oldLast))
      .map((one) => ({ ...moved(one), notes: one.notes.map(moved) }));
    const own = reading.result.diagnostics.filter((one) => isWithin(one, last));
    return new Analysis(unit, outline, [...others, ...own], reading);
  }
}

const unlowered = (unit: Unit): Unit => ({ ...unit, options: { ...unit.options, stopAfter: "check" } });
