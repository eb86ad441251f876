// What the exports for LLVM's tools share.

import { parse } from "yaml";
import { join, readOwnFile } from "../host.ts";
import { groupBy } from "../model/catalog.ts";
import { distinct, oneLine } from "../reference/notation.ts";
import type { Omission, Selection } from "../reference/selection.ts";

const COMMENT_WIDTH = 114;

/** The names that a consumer has for things are data, in its folder of templates. */
export const readVocabulary = <Vocabulary>(root: string, consumer: string): Vocabulary =>
  parse(readOwnFile(join(root, "templates", consumer, "vocabulary.yaml"))) as Vocabulary;

export const pascalCase = (name: string): string =>
  name.replace(/(?:^_*|_+)(.?)/g, (_, first: string) => first.toUpperCase());

/** Starts each name that an export defines, so that it clashes neither with LLVM's nor with another export's. */
export const prefixOf = ({ extensions }: Selection): string => pascalCase(extensions.at(0) ?? "clspec");

/** The mark by which a later export knows the file as its own. */
export const firstLine = (format: string, contents: string): string =>
  `// Written by \`clspec export ${format}\`, for ${contents}.\n`;

export const contentsOf = ({ isWhole, extensions }: Selection): string =>
  isWhole ? "the whole spec" : extensions.join(", ") || "files of no extension";

/** Text for after `//`. Nothing in it can end the line. */
export const asLine = (text: string): string => oneLine(text.replace(/\p{Cc}/gu, " "));

export const commentedOut = (text: string): string =>
  text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => `// ${line}`.trimEnd() + "\n")
    .join("");

/** Each reason, with the names that it covers. */
export function omissionComments(heading: string, omissions: readonly Omission[]): string {
  if (omissions.length === 0) return "";
  const lines = [...groupBy(omissions, ({ reason }) => reason)].flatMap(([reason, same]) => {
    const names = distinct(same.map(({ name }) => asLine(name)));
    return ["", `${asLine(reason)} (${names.length}):`, ...wrapped(names).map((line) => `  ${line}`)];
  });
  return `\n${commentedOut([heading, ...lines].join("\n"))}`;
}

function wrapped(names: readonly string[]): string[] {
  const lines: string[][] = [];
  for (const name of names) {
    const last = lines.at(-1);
    if (last && [...last, name].join(", ").length <= COMMENT_WIDTH) last.push(name);
    else lines.push([name]);
  }
  return lines.map((line) => line.join(", "));
}

export const omitting = (names: Iterable<string>, reason: string): Omission[] =>
  [...names].map((name) => ({ name, reason }));

export const constructsIn = ({ files }: Selection): string[] =>
  files.flatMap(({ document }) => Object.keys(document.constructs ?? {}));

export const omittingPart = (names: Iterable<string>, part: string): Omission[] =>
  [...names].map((name) => ({ name, reason: part, isPart: true }));
