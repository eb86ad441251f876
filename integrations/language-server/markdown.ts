// What hovers say. Names, comments and summaries are anybody's text, so each is either escaped or set as code.

import { basename } from "node:path";
import type { Meaning } from "../../library/index.ts";
import type { Explanation } from "../../library/spec.ts";

const MAX_CODE = 2000;
const MAX_LISTED = 24;

/** Colons and dots go too, since renderers make links of what looks like an address. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_{}[\]<>()#+\-!|~&$=@]|:(?=\/)|(?<=www|^\s*\d+)\./gim, "\\$&");

/** What is between backticks stays code. */
const prose = (text: string): string =>
  text
    .replace(/^[ \t]+/gm, "")
    .split(/(?<![^\s(])`([^`\n]+)`(?![^\s.,;:)])/)
    .map((piece, index) => (index % 2 === 1 ? code(piece) : escaped(piece)))
    .join("");

/** More backticks than the text has in a row. */
const fenceFor = (text: string, least: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function code(text: string): string {
  const line = text.replace(/\s+/g, " ");
  const padding = line.includes("`") ? " " : "";
  return fenceFor(line, 1) + padding + line + padding + fenceFor(line, 1);
}

function block(lines: readonly string[]): string {
  const text = lines.map((line) => (line.length > MAX_CODE ? `${line.slice(0, MAX_CODE)}…` : line)).join("\n");
  return `${fenceFor(text, 3)}c\n${text}\n${fenceFor(text, 3)}`;
}

type Part = string | false | undefined;

const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join("\n\n");

const bullets = (...items: Part[]): string => items.flatMap((item) => (item ? `- ${item}` : [])).join("\n");

export const sections = (parts: readonly string[]): string => parts.filter(Boolean).join("\n\n---\n\n");

/** The declarations of a name, with the comment of the first that has one. */
export function ofMeanings(meanings: readonly Meaning[]): string {
  const declarations = [...new Set(meanings.flatMap(({ declaration }) => declaration ?? []))];
  const comment = meanings.find((one) => one.comment)?.comment;
  return paragraphs(declarations.length > 0 && block(declarations.slice(0, MAX_LISTED)), comment && prose(comment));
}

export function ofExplanation({ name, kind, summary, position, facts, builtin }: Explanation): string {
  const source = position && `, at ${code(`${basename(position.file)}:${position.line}`)}`;
  const listed = (values: readonly string[]): string =>
    values.slice(0, MAX_LISTED).map(code).join(", ") + (values.length > MAX_LISTED ? ", …" : "");
  return paragraphs(
    `${code(name)}: ${prose(kind)}${source ?? ""}`,
    summary && prose(summary),
    bullets(
      ...facts.filter(({ values }) => !isNothing(values[0])).map(({ label, values }) => `${label}: ${listed(values)}`),
    ),
    builtin && ofBuiltin(builtin),
  );
}

const isNothing = (value: string): boolean => value === "nothing" || value === "none needed";

function ofBuiltin({ effects, families, typeNeeds, rules, unsupported }: NonNullable<Explanation["builtin"]>): string {
  const gate = (needs: string, flags = "none needed"): string =>
    `needs ${prose(needs)}${isNothing(flags) ? "" : `: ${code(flags)}`}`;
  const lowerings = rules.map(({ text, where, needs, flags }) =>
    [
      text.startsWith("a portable body") ? "a portable body" : code(text),
      where && `where ${code(where)}`,
      needs && gate(needs, flags),
    ]
      .filter(Boolean)
      .join(", "),
  );
  return paragraphs(
    ...families.map(({ signatures, variables, needs, flags }) =>
      paragraphs(block(signatures), bullets(...variables.map(prose), !isNothing(needs) && gate(needs, flags))),
    ),
    typeNeeds.length > 0 && `For their types, some overloads also need ${prose(typeNeeds.join("; "))}.`,
    effects && `It is ${prose(effects)}.`,
    rules.length > 0 && `Lowered by the first rule that fits:\n${bullets(...lowerings)}`,
    unsupported && `Where no rule fits, a call is refused: ${prose(unsupported)}`,
  );
}
