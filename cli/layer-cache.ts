// Keeps the tables that `compile --spec` generates. Whatever goes wrong here only makes a compile slower.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { caller } from "./caller.ts";
import { statIfPresent } from "./io.ts";
import { isStream, makeFolder, writeOutput } from "./output.ts";

/**
 * An entry is named by a quick hash. It starts with all that it was made from, so a collision is only a miss, and then
 * with a hash of the rest, so damage is one too. Entries appear by renaming, so parallel builds never see part of one.
 */
export function cached(source: string, make: () => string): string {
  const key = `// ${Buffer.from(source).toString("base64")}\n`;
  const headerFor = (text: string): string => `${key}// ${hash(text)}\n`;
  const folder = cacheFolder();
  if (folder === undefined) return make();

  const path = join(folder, `${hash(key)}.cjs`);
  const entry = readEntry(path);
  const stored = entry.slice(headerFor("").length);
  if (entry.startsWith(headerFor(stored))) return stored;

  const text = make();
  try {
    makeFolder(folder);
    if (!isStream(path)) writeOutput(path, headerFor(text) + text);
  } catch {
    // The next compile makes it again.
  }
  return text;
}

function readEntry(path: string): string {
  try {
    return statIfPresent(path)?.isFile() ? readFileSync(caller.locate(path), "utf8") : "";
  } catch {
    return "";
  }
}

export function cacheFolder(): string | undefined {
  const { CLSPEC_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = caller.environment;
  if (CLSPEC_CACHE_DIR) return CLSPEC_CACHE_DIR;
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || cachesAtHome();
  return caches && join(caches, "clspec");
}

/** A container's user may have no home, or one that does not exist. */
function cachesAtHome(): string | undefined {
  try {
    const home = caller.environment.HOME ?? process.getBuiltinModule("node:os").homedir();
    return statIfPresent(home) && join(home, ".cache");
  } catch {
    return undefined;
  }
}

/** FNV-1a. Loading node:crypto would cost more than the rest of the lookup. */
export function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return (state >>> 0).toString(16).padStart(8, "0");
}
