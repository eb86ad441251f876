// Builds the spec and compiles the kernel, and gathers what is wrong with either.

import { compile, OptionError, type Diagnostic, type Note, type Options } from "clspec";
import { buildSpec, SpecFaults, type BuiltSpec, type Fault } from "clspec/browser";
import { LANGUAGES, SPEC_FILE, type Problem, type Remark, type Work } from "../protocol.ts";

interface Extension {
  /** Absent if the spec is empty, or has faults. */
  readonly built?: BuiltSpec;
  readonly problems: readonly Problem[];
}

export interface Analysis extends Extension {
  /** Absent if the spec or the flags have faults. */
  readonly options?: Options;
}

/** Most edits are to the kernel, and leave this as it is. */
let last: { readonly text: string; readonly extension: Extension } | undefined;

export function analyse({ spec, kernel, language, flags }: Work): Analysis {
  if (last?.text !== spec) last = { text: spec, extension: extensionOf(spec) };
  const { built, problems } = last.extension;
  if (!built && problems.length > 0) return { problems };

  const options = { fileName: LANGUAGES[language].file, flags, spec: built?.spec };
  try {
    return { built, options, problems: [...problems, ...compile(kernel, options).diagnostics.map(problemOf)] };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return { built, problems: [...problems, { severity: "error", message: error.message, notes: [] }] };
  }
}

function extensionOf(text: string): Extension {
  if (text.split("\n").every((line) => /^\s*(#|$)/.test(line))) return { problems: [] };
  try {
    const built = buildSpec([{ path: SPEC_FILE, text }]);
    return { built, problems: built.warnings.map((fault) => problemOfFault(fault, "warning")) };
  } catch (error) {
    if (!(error instanceof SpecFaults)) throw error;
    return { problems: error.faults.map((fault) => problemOfFault(fault, "error")) };
  }
}

const remarkOfFault = ({ message, file, line, column }: Fault): Remark => ({ message, at: { file, line, column } });

function problemOfFault(fault: Fault, severity: Problem["severity"]): Problem {
  return { ...remarkOfFault(fault), severity, notes: fault.note ? [remarkOfFault(fault.note)] : [] };
}

const remarkOf = ({ message, range }: Note): Remark => ({
  message,
  at: range && { file: range.file, line: range.line, column: range.column, length: range.length },
});

function problemOf(diagnostic: Diagnostic): Problem {
  const { severity, message, code, notes } = diagnostic;
  const flag = severity === "warning" ? ` [-W${code}]` : "";
  return { ...remarkOf(diagnostic), message: message + flag, severity, notes: notes.map(remarkOf) };
}
