// What the two names given to a diff stand for: files, folders, exported models or git revisions.

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { filesUnder } from "../host.ts";
import type { SpecText } from "../load.ts";
import { hasSpecName, isWrittenBy } from "../spec-names.ts";
import { parseExported } from "./exported.ts";
import { readRevision, type GitPath } from "./git.ts";
import { UnreadableSpec, type Side } from "./side.ts";

/** An exported model, or spec files that are still to be resolved. */
export type Input = Side | { readonly name: string; readonly texts: readonly SpecText[] };

const USUAL_FOLDER = "spec";

/** `other` is the name of the spec on the other side, if it has one. */
export function readInput(name: string, other: string | undefined, read: (path: string) => string): Input {
  const found = existsSync(name)
    ? filesAt(name).map((path) => ({ path, text: read(path) }))
    : readRevision(name, gitPathOf(name, other));
  if (found.length === 1 && isExported(found[0])) return parseExported(name, found[0].text);
  const texts = found.filter(({ text }) => !isWrittenBy("generate", text));
  if (texts.length === 0) throw new UnreadableSpec(name, "it holds no spec file");
  return { name, texts };
}

const isFolder = (path: string): boolean => statSync(path).isDirectory();

const filesAt = (path: string): string[] =>
  isFolder(path) ? filesUnder(path, hasSpecName).map((file) => join(path, file)) : [path];

/** A pipe's name has no suffix to go by. */
const isExported = ({ path, text }: SpecText): boolean =>
  /\.json$/i.test(path) || (!hasSpecName(path) && /^\s*\{\s*"/.test(text));

/** `REVISION:PATH`, as git reads it. A colon can also stand in braces, as in `main@{1 day ago 12:00}`. */
function splitRevision(name: string): [revision: string, path?: string] {
  const [, revision = name, path] = /^((?:[^:{]|\{[^}]*\})*):(.*)$/.exec(name) ?? [];
  return [revision, path];
}

/** A revision alone stands for the other side's spec files, as they were then. */
function gitPathOf(name: string, other = ""): GitPath {
  const [revision, path] = splitRevision(name);
  if (path !== undefined) return { folder: ".", revision, path };
  if (!existsSync(other)) return { folder: ".", revision, path: splitRevision(other)[1] ?? USUAL_FOLDER };
  if (isFolder(other)) return { folder: other, revision, path: "./" };
  if (hasSpecName(other)) return { folder: dirname(other), revision, path: `./${basename(other)}` };
  return { folder: ".", revision, path: USUAL_FOLDER };
}
