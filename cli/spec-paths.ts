import { readdirSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import type { SpecText } from "../generator/load.ts";
import { caller } from "./caller.ts";
import { hasSpecName, isProjectFile, isWrittenBy } from "../generator/spec-names.ts";
import { Failure, readStart, readText, reasonOf, statIfPresent } from "./io.ts";

/** Each path is a file, or a folder of YAML files. A file named twice counts once. */
export function readSpecs(paths: readonly string[]): SpecText[] {
  const files = new Map(paths.flatMap(specFilesAt).map((path) => [resolve(caller.locate(path)), path]));
  return [...files.values()].map((path) => ({ path, text: readText(path) }));
}

export function specFilesAt(path: string): string[] {
  let files: string[];
  try {
    if (!statSync(caller.locate(path)).isDirectory()) return [path];
    const names = readdirSync(caller.locate(path), { recursive: true, encoding: "utf8" }).filter(hasSpecName);
    files = names.sort().map((name) => join(path, name));
  } catch (error) {
    throw new Failure(`cannot read '${path}': ${reasonOf(error)}`);
  }
  files = files.filter(
    (file) =>
      !statIfPresent(file)?.isDirectory() && !isGeneratedFile(file) && !isProjectFile(file, () => readText(file)),
  );
  if (files.length === 0) throw new Failure(`'${path}' holds no YAML file`);
  return files;
}

/** The tests that `generate` writes are YAML too, and may lie in a spec folder. */
export const isGeneratedFile = (path: string): boolean => isWrittenBy("generate", readStart(path));

export function isWithin(folder: string, path: string): boolean {
  const way = relative(resolve(folder), resolve(path));
  return !/^\.\.([/\\]|$)/.test(way) && !isAbsolute(way);
}
