// A folder that a command fills. It may hold the user's own files too, which are never replaced or removed.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { GeneratedFiles } from "../generator/generate.ts";
import { stemOf } from "../generator/model/file-example.ts";
import { isWrittenBy } from "../generator/spec-names.ts";
import { Failure, readStart, sizeOf, statIfPresent } from "./io.ts";
import { makeFolder, refuseToReplaceInput, writeOutput } from "./output.ts";

/** Whether an earlier run wrote the file of that name, which starts with that text. */
export type Ownership = (start: string, name: string) => boolean;

export const writtenBy =
  (command: string): Ownership =>
  (start) =>
    isWrittenBy(command, start);

export const holdsText = (path: string, text: string): boolean =>
  statIfPresent(path)?.isFile() === true &&
  sizeOf(path) === Buffer.byteLength(text) &&
  readFileSync(path, "utf8") === text;

export const changedNames = (folder: string, files: GeneratedFiles): string[] =>
  [...files].flatMap(([name, text]) => (holdsText(join(folder, name), text) ? [] : name));

export function refuseToReplaceOthers(folder: string, names: readonly string[], isOwn: Ownership): void {
  for (const name of names) {
    const path = join(folder, name);
    const entry = statIfPresent(path);
    refuseToReplaceInput(path);
    if (entry && !(entry.isFile() && (entry.size === 0 || isOwn(readStart(path), name))))
      throw new Failure(`'${path}' is in the way, and clspec did not write it; move it, or choose another folder`);
  }
}

/** Writes the files that differ, in their order, and gives their names. If one may not be replaced, none is written. */
export function writeFolder(folder: string, files: GeneratedFiles, isOwn: Ownership): string[] {
  const changed = changedNames(folder, files);
  refuseToReplaceOthers(folder, changed, isOwn);
  for (const name of changed) {
    const path = join(folder, name);
    makeFolder(dirname(path));
    writeOutput(path, files.get(name) as string);
  }
  return changed;
}

/** The files of `clspec generate` that are missing, different, or left over from an earlier run. */
export const staleGenerated = (folder: string, files: GeneratedFiles): string[] => [
  ...changedNames(folder, files),
  ...leftOverSuites(folder, files),
];

/** Touches only what is stale, and gives those names. */
export function writeGenerated(folder: string, files: GeneratedFiles): string[] {
  const written = writeFolder(folder, files, writtenBy("generate"));
  const leftOver = leftOverSuites(folder, files);
  for (const name of leftOver) rmSync(join(folder, name));
  return [...written, ...leftOver];
}

/** Only the tests' names change from run to run. A copy that someone has made of one has another name than its spec. */
function leftOverSuites(folder: string, files: GeneratedFiles): string[] {
  if (!statIfPresent(join(folder, "tests"))?.isDirectory()) return [];
  const names = readdirSync(join(folder, "tests")).map((name) => `tests/${name}`);
  return names.sort().filter((name) => {
    if (files.has(name) || !name.endsWith(".yaml")) return false;
    const start = readStart(join(folder, name));
    const spec = /^spec: "(.*)"/m.exec(start)?.[1];
    if (spec === undefined || !isWrittenBy("generate", start)) return false;
    const stem = basename(name, ".yaml");
    return [stem, stem.replace(/-\d+$/, "")].some((one) => `-${one}`.endsWith(`-${stemOf(spec)}`));
  });
}
