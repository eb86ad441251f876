// A program's diagnostics, as one of its documents shows them.

import { basename } from "node:path";
import * as Lsp from "vscode-languageserver";
import type { Diagnostic, Note } from "../../library/index.ts";
import type { Files } from "./files.ts";
import type { Program } from "./programs.ts";
import { locationOf, rangeOf, SOURCE, START, type Place } from "./protocol.ts";

const { Error: ERROR, Warning: WARNING } = Lsp.DiagnosticSeverity;

/** What keeps the program from being compiled as the user means it. It is shown at the top. */
export function setUpDiagnostics(files: Files, { settings, refusal }: Program): Lsp.Diagnostic[] {
  const firstOfEachFile = new Map(settings.faults.toReversed().map((fault) => [fault.file, fault]));
  const warnings = [...firstOfEachFile.values()].map((fault) => ({
    range: START,
    severity: WARNING,
    source: SOURCE,
    message: `${basename(fault.file)}:${fault.line} has a fault, so this may be checked wrongly: ${fault.message}`,
    relatedInformation: related(files, settings.folder, [{ message: fault.message, range: fault }]),
  }));
  return refusal ? [...warnings, { range: START, severity: ERROR, source: SOURCE, message: refusal }] : warnings;
}

/**
 * An error in another file is shown at the first of its notes that is in this one, or else at the #include that leads
 * there. Nothing if it has no bearing on the document at `path`.
 */
export function shownIn(
  files: Files,
  program: Program,
  path: string,
  diagnostic: Diagnostic,
): Lsp.Diagnostic | undefined {
  const { range, code, notes } = diagnostic;
  const isHere = (note: Note): boolean => note.range !== undefined && program.pathOf(note.range.file) === path;
  const isError = diagnostic.severity === "error";
  const hasPlace = (note: Note): boolean => !!note.range && !!locationOf(files, program.settings.folder, note.range);
  const advice = notes.filter((note) => !hasPlace(note)).map(({ message }) => `\n${message}`);
  const shown = (at: Lsp.Range, message: string, others: readonly Note[]): Lsp.Diagnostic => ({
    range: at,
    severity: isError ? ERROR : WARNING,
    code: isError ? code : `-W${code}`,
    source: SOURCE,
    message: message + advice.join(""),
    relatedInformation: related(files, program.settings.folder, others),
  });
  if (!range) return shown(START, diagnostic.message, notes);
  if (isHere(diagnostic)) return shown(rangeOf(range), diagnostic.message, notes);

  const inclusion = isError ? inclusionOf(program, path, range.file) : undefined;
  const place = (path === program.root ? notes.find(isHere)?.range : undefined) ?? inclusion;
  // What the command line brings in has no #include.
  if (!place && !(isError && path === program.root)) return undefined;
  const message = `in ${basename(range.file)}:${range.line}: ${diagnostic.message}`;
  return shown(place ? rangeOf(place) : START, message, [diagnostic, ...notes]);
}

/** The #include of the document at `path` through which `name` was first read. */
function inclusionOf(program: Program, path: string, name: string): Place | undefined {
  const seen = new Set([name]);
  for (const header of seen) {
    const inclusion = program.analysis?.inclusions.find((one) => one.header === header);
    if (!inclusion || program.pathOf(inclusion.file) === path) return inclusion;
    seen.add(inclusion.file);
  }
  return undefined;
}

function related(
  files: Files,
  folder: string,
  notes: readonly { message: string; range?: Place & { file: string } }[],
): Lsp.DiagnosticRelatedInformation[] {
  return notes.flatMap(({ message, range }) => {
    const location = range && locationOf(files, folder, range);
    return location ? { location, message } : [];
  });
}
