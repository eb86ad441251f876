// Loads a CommonJS bundle together with V8's compiled code for it, which spares start-up all parsing.

import type { Script } from "node:vm";

const fs = process.getBuiltinModule("node:fs");

export interface Loaded<Exports> {
  readonly exports: Exports;
  readonly script: Script;
}

export const cachePathOf = (path: string): string => `${path}.cache`;

const HEAD = "(function (module, require, __dirname) {";

/** A bundle that is stored this way is not copied when it is loaded. */
export const wrapped = (text: string): string => (text.startsWith(HEAD) ? text : `${HEAD}${text}\n})`);

/** Touching fresh memory costs more than reading does, so both files pass through the same. */
let room = Buffer.allocUnsafeSlow(1 << 21);

/** Gives the length. */
function read(path: string): number {
  const file = fs.openSync(path, "r");
  let length;
  while ((length = fs.readSync(file, room, 0, room.length, 0)) === room.length)
    room = Buffer.allocUnsafeSlow(4 * length);
  fs.closeSync(file);
  return length;
}

function readText(path: string): string {
  const length = read(path);
  return room.toString(undefined, 0, length);
}

/** A cache that is missing, or from another version of Node, only costs time. */
export function loadScript<Exports>(path: string, require: NodeJS.Require, text = readText(path)): Loaded<Exports> {
  let cachedData: Uint8Array | undefined;
  try {
    const length = read(cachePathOf(path));
    cachedData = new Uint8Array(room.buffer, 0, length);
  } catch {
    cachedData = undefined;
  }
  const script = new (process.getBuiltinModule("node:vm").Script)(wrapped(text), { filename: path, cachedData });
  const module = { exports: {} as Exports };
  const quickRequire = (name: string): unknown => process.getBuiltinModule(name) ?? require(name);
  const folder = path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")));
  (script.runInThisContext() as (...args: unknown[]) => void)(module, quickRequire, folder);
  return { exports: module.exports, script };
}

export const bundlePath = (folder: string, name: string): string =>
  `${folder}/${name}${process.env.CLSPEC_TRACE ? ".trace" : ""}.cjs`;
