import { readdirSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import type { SpecText } from "../generator/load.ts";
import { Failure, readText, reasonOf } from "./io.ts";

/** Each path is a file, or a folder of YAML files. A file named twice counts once. */
export function readSpecs(paths: readonly string[]): SpecText[] {
  const files = new Map(paths.flatMap(specFilesAt).map((path) => [resolve(path), path]));
  return [...files.values()].map((path) => ({ path, text: readText(path) }));
}

export function specFilesAt(path: string): string[] {
  let names: string[];
  try {
    if (!statSync(path).isDirectory()) return [path];
    names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => /\.ya?ml$/.test(name));
  } catch (error) {
    throw new Failure(`cannot read '${path}': ${reasonOf(error)}`);
  }
  if (names.length === 0) throw new Failure(`'${path}' holds no YAML file`);
  return names.sort().map((name) => join(path, name));
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(resolve(folder), resolve(path));
  return !way.startsWith("..") && !isAbsolute(way);
}
