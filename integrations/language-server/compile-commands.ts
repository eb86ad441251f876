// compile_commands.json, as CMake, Meson and Bear write it.

import { dirname, join, resolve } from "node:path";
import { OptionError, splitFlags } from "../../library/index.ts";
import { foldersAround, readSaved, stat } from "./files.ts";

const NAME = "compile_commands.json";

export interface CompileCommand {
  readonly folder: string;
  readonly words: readonly string[];
}

/** Its message is about the file as a whole. */
export class UnreadableDatabase extends Error {}

/** `named` is what the project file says. Otherwise it is the nearest, in a folder around the source or in its `build`. */
export function databaseFor(source: string, named: string | undefined): string | undefined {
  if (named !== undefined) return stat(named)?.isDirectory() ? join(named, NAME) : named;
  return foldersAround(source)
    .flatMap((folder) => [join(folder, NAME), join(folder, "build", NAME)])
    .find((path) => stat(path)?.isFile());
}

interface Entry {
  readonly directory: string;
  readonly file: string;
  readonly arguments?: unknown;
  readonly command?: unknown;
}

export class CompileCommands {
  /** One may have many megabytes, so it is read again only when it has changed. */
  private readonly databases = new Map<string, { stamp: string; entries: ReadonlyMap<string, Entry> }>();

  /** Throws UnreadableDatabase. */
  find(database: string, source: string): CompileCommand | undefined {
    const { mtimeMs, size } = stat(database) ?? {};
    const stamp = `${mtimeMs} ${size}`;
    if (this.databases.get(database)?.stamp !== stamp) this.databases.set(database, { stamp, entries: read(database) });
    const entry = this.databases.get(database)?.entries.get(source);
    if (!entry) return undefined;
    const folder = resolve(dirname(database), entry.directory);
    try {
      const words = Array.isArray(entry.arguments)
        ? entry.arguments.map(String)
        : splitFlags(String(entry.command ?? ""));
      return { folder, words: words.flatMap((word) => withResponseFile(word, folder)) };
    } catch (error) {
      throw error instanceof OptionError ? new UnreadableDatabase(error.message) : error;
    }
  }
}

/** The first entry of each source. */
function read(database: string): Map<string, Entry> {
  let entries: unknown;
  try {
    entries = JSON.parse(readSaved(database) ?? "[]");
  } catch (error) {
    throw new UnreadableDatabase((error as Error).message);
  }
  if (!Array.isArray(entries) || !entries.every(isEntry))
    throw new UnreadableDatabase("it must be a list of objects, each with a 'directory' and a 'file'");
  return new Map(entries.reverse().map((entry) => [resolve(dirname(database), entry.directory, entry.file), entry]));
}

const isEntry = (item: Partial<Entry> | null): item is Entry =>
  typeof item?.directory === "string" && typeof item.file === "string";

const withResponseFile = (word: string, folder: string): string[] =>
  word.startsWith("@") ? splitFlags(readSaved(resolve(folder, word.slice(1))) ?? "") : [word];
