// Loads a CommonJS bundle together with V8's compiled code for it, which spares start-up all parsing.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { Script } from "node:vm";

export interface Loaded<Exports> {
  readonly exports: Exports;
  readonly script: Script;
}

export const cachePathOf = (path: string): string => `${path}.cache`;

/** The bundle must be ASCII. A cache that is missing, or from another version of Node, only costs time. */
export function loadScript<Exports>(
  path: string,
  require: NodeJS.Require,
  text = readFileSync(path, "latin1"),
): Loaded<Exports> {
  let cachedData: Buffer | undefined;
  try {
    cachedData = readFileSync(cachePathOf(path));
  } catch {
    cachedData = undefined;
  }
  const script = new Script(`(function (module, require, __dirname) {${text}\n})`, { filename: path, cachedData });
  const module = { exports: {} as Exports };
  (script.runInThisContext() as (...args: unknown[]) => void)(module, require, dirname(path));
  return { exports: module.exports, script };
}
