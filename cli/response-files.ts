// Build tools put a long command line in a file, and pass @FILE.

import { splitFlags } from "../core/index.ts";
import { Exit, Failure, readText } from "./io.ts";

/** Those that this command has read, for dependency files. */
export const responseFiles = new Set<string>();

const MAX_DEPTH = 16;

/** A response file may name others, as with clang. */
export function withResponseFiles(words: readonly string[], depth = 0): readonly string[] {
  if (!words.some((word) => word.startsWith("@"))) return words;
  return words.flatMap((word) => {
    if (!word.startsWith("@")) return word;
    const path = word.slice(1);
    if (depth === MAX_DEPTH) throw new Failure(`'${word}' is nested too deeply; does it name itself?`, Exit.Usage);
    if (path !== "-") responseFiles.add(path);
    return withResponseFiles(splitFlags(readText(path)), depth + 1);
  });
}
