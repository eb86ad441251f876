// Files as the user sees them: an open document's text, saved or not, and otherwise what is on disk.

import { readdirSync, readFileSync, statSync, type Stats } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { decodeText, packagePath } from "../../library/spec.ts";

export class Files {
  /** By path. */
  readonly open = new Map<string, TextDocument>();

  /** Nothing for what cannot be read, whatever the reason. */
  read(path: string): string | undefined {
    return this.open.get(resolve(path))?.getText() ?? readSaved(path);
  }

  exists(path: string): boolean {
    return this.open.has(path) || stat(path) !== undefined;
  }

  /** As the editor spelled it, if it has the file open: each escapes in its own way. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? pathToFileURL(path).href;
  }
}

/** A document that is no file, such as a new one, gets a path where there is nothing. */
export function pathOf(uri: string): string {
  try {
    return resolve(fileURLToPath(uri)).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  } catch {
    return resolve("/<editor>", encodeURIComponent(uri));
  }
}

/** For a file as the compiler names it. Nothing for one that is only in its mind, as the command line is. */
export function locate(folder: string, name: string, files: Files): string | undefined {
  return [resolve(folder, name), packagePath(name)].find((path) => files.exists(path));
}

export function stat(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** A pipe or a device would never end. */
export const readSaved = (path: string): string | undefined =>
  stat(path)?.isFile() ? attempt(() => decodeText(readFileSync(path))) : undefined;

/** As paths, in order. */
export const filesIn = (folder: string, recursive = false): string[] =>
  (attempt(() => readdirSync(folder, { recursive, encoding: "utf8" })) ?? []).sort().map((name) => join(folder, name));

/** Its own, and then outwards. */
export function foldersAround(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAround(folder)];
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.([/\\]|$)/.test(way) && !isAbsolute(way);
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
