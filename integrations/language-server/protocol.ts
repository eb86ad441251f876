// The library counts lines and columns from 1, and the protocol from 0. Both count columns in UTF-16.

import { DiagnosticSeverity, type Diagnostic, type Location, type Position, type Range } from "vscode-languageserver";
import type { Fault } from "../../library/spec.ts";
import { locate, type Files } from "./files.ts";

export interface Place {
  readonly line: number;
  readonly column: number;
  readonly length?: number;
}

export const SOURCE = "clspec";

export const placeOf = ({ line, character }: Position): Place => ({ line: line + 1, column: character + 1 });

export const rangeOf = ({ line, column, length = 0 }: Place): Range => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: line - 1, character: column - 1 + length },
});

export const START = rangeOf({ line: 1, column: 1 });

/** `folder` is where a relative name starts. */
export function locationOf(
  files: Files,
  folder: string,
  place: Place & { readonly file: string },
): Location | undefined {
  const path = locate(folder, place.file, files);
  return path === undefined ? undefined : { uri: files.uriOf(path), range: rangeOf(place) };
}

/** A fault has no length, so it gets that of the word where it is. */
export function diagnosticOf(
  files: Files,
  fault: Fault,
  severity: DiagnosticSeverity = DiagnosticSeverity.Error,
): Diagnostic {
  const { file, line, column, message, note } = fault;
  const rest = (files.read(file) ?? "").split(/\r\n?|\n/)[line - 1]?.slice(column - 1) ?? "";
  const length = /^(-[^\s,\]}"']+|[\w.]*\w|\S?)/.exec(rest)?.[0].length;
  const location = note && locationOf(files, "/<editor>", note);
  const relatedInformation = location && [{ location, message: note.message }];
  return { range: rangeOf({ line, column, length }), severity, source: SOURCE, message, relatedInformation };
}
