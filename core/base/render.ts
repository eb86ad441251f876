// Diagnostics as text, in the layout that editors and people know from clang.

import type { Diagnostic, Note, Range } from "./diagnostics.ts";
import { isWarningName } from "./warnings.ts";

const COLOURS = { error: "1;31", warning: "1;35", note: "1;36", caret: "1;32", text: "1" };
const MAX_EXCERPT = 160;

type Paint = (role: keyof typeof COLOURS, text: string) => string;

export function renderDiagnostic(diagnostic: Diagnostic, colour = false): string {
  const paint: Paint = (role, text) => (colour ? `\x1b[${COLOURS[role]}m${text}\x1b[0m` : text);
  const { severity, code, message, range, notes } = diagnostic;
  const flag = severity === "warning" ? ` [-W${code}]` : isWarningName(code) ? ` [-Werror,-W${code}]` : "";
  return (
    entry(severity, { message: message + flag, range }, paint) +
    notes.map((note) => entry("note", note, paint)).join("")
  );
}

function entry(label: "error" | "warning" | "note", { message, range }: Note, paint: Paint): string {
  const place = range ? paint("text", `${range.file}:${range.line}:${range.column}: `) : "";
  return `${place}${paint(label, `${label}:`)} ${paint("text", message)}\n${range ? excerpt(range, paint) : ""}`;
}

function excerpt({ line, column, length, sourceLine }: Range, paint: Paint): string {
  const start = sourceLine.length > MAX_EXCERPT ? Math.max(0, column - MAX_EXCERPT / 2) : 0;
  const shown = sourceLine.slice(start, start + MAX_EXCERPT).replace(/(?!\t)\p{Cc}/gu, " ");
  const lead = shown
    .slice(0, column - 1 - start)
    .replace(/[^\t]/g, " ")
    .padEnd(column - 1 - start);
  const caret = "^".padEnd(Math.min(length, MAX_EXCERPT / 2), "~");
  const number = String(line).padStart(5);
  return `${number} | ${shown}\n${" ".repeat(number.length)} | ${lead}${paint("caret", caret)}\n`;
}
