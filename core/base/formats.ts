// Diagnostics for programs to read: plain JSON, and SARIF 2.1.0.

import type { Diagnostic, Note, Range } from "./diagnostics.ts";

const stringify = (document: object): string =>
  `${JSON.stringify(document, (key, value: unknown) => (key === "sourceLine" ? undefined : value), 2)}\n`;

/** The library's own objects, less the source lines, which generated code can make very long. */
export const renderJson = (diagnostics: readonly Diagnostic[]): string => stringify({ format: 1, diagnostics });

export function renderSarif(diagnostics: readonly Diagnostic[], version: string): string {
  const rules = [...new Set(diagnostics.map(({ code }) => code))];
  const related = ({ message, range }: Note, id: number): object => ({
    id,
    message: messageOf(message),
    ...(range && locationOf(range)),
  });
  const results = diagnostics.map(({ severity, code, message, range, notes }) => ({
    ruleId: code,
    ruleIndex: rules.indexOf(code),
    level: severity,
    message: messageOf(message),
    locations: range ? [locationOf(range)] : [],
    relatedLocations: notes.map(related),
  }));
  const driver = { name: "clspec", version, rules: rules.map((id) => ({ id })) };
  return stringify({ version: "2.1.0", runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", results }] });
}

/** To SARIF, a single brace starts a placeholder such as {0}. */
const messageOf = (text: string): object => ({ text: text.replace(/[{}]/g, "$&$&") });

/** SARIF counts lines from one, and `#line 0` does not. */
function locationOf({ file, line, column, length }: Range): object {
  const region = line > 0 ? { startLine: line, startColumn: column, endColumn: column + length } : undefined;
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}

/** A relative path stays relative, which is what lets a viewer find it in another checkout. */
function uriOf(path: string): string {
  const [, drive = "", rest] = /^([a-z]:(?=[/\\]))?(.*)/is.exec(path) as RegExpExecArray;
  const encoded = rest
    .replace(/\p{Cs}/gu, "\ufffd")
    .split(/[/\\]/)
    .map(encodeURIComponent)
    .join("/");
  return drive ? `file:///${drive}${encoded}` : encoded.startsWith("/") ? `file://${encoded}` : encoded;
}
