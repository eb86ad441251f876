// Following source files as editors save them: in place, by renaming a new file over the old, or by deleting first.

import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { watch, type FSWatcher } from "chokidar";
import { HEADERS_FOLDER } from "../generator/files.ts";
import { hasSpecName } from "../generator/spec-names.ts";
import { packageRoot } from "./installation.ts";
import { printError, reasonOf, statIfPresent } from "./io.ts";
import { isGeneratedFile, isWithin } from "./spec-paths.ts";

/** Editors save in several steps. */
const SETTLE_MILLISECONDS = 100;

/**
 * Calls `work` once the watchers stand, so that no save is missed, and again after each change. With `follow` it can
 * name more paths, and is called again if any is new.
 */
export function watchSources(
  paths: readonly string[],
  work: (follow: (more: readonly string[]) => void) => void,
): void {
  const followed = new Set<string>();
  let starting = 0;
  let timer: NodeJS.Timeout | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => work(follow), SETTLE_MILLISECONDS);
  };
  const follow = (more: readonly string[]): void => {
    for (const path of more.map((one) => resolve(one)).filter((one) => !followed.has(one))) {
      followed.add(path);
      starting++;
      const watcher = statIfPresent(path)?.isDirectory() ? watchFolder(path) : watchFile(path);
      watcher.on("ready", () => --starting === 0 && schedule());
      watcher.on("error", (error) => printError(`clspec: warning: cannot watch '${path}': ${reasonOf(error)}\n`));
      watcher.on("all", (event, changed) => {
        if (starting === 0 && !event.endsWith("Dir") && !isGeneratedFile(changed)) schedule();
      });
    }
  };
  // A path that is missing from the start is a mistake, and not a save under way.
  for (const path of paths) statSync(path);
  follow(paths);
}

const isSource = (path: string): boolean => hasSpecName(path) || isWithin(join(packageRoot(), HEADERS_FOLDER), path);

const watchFolder = (folder: string): FSWatcher =>
  watch(folder, { ignoreInitial: true, ignored: (path, entry) => entry?.isFile() === true && !isSource(path) });

/** Through its folder, so that a file which is deleted is seen when it comes back. */
const watchFile = (file: string): FSWatcher =>
  watch(dirname(file), { ignoreInitial: true, ignored: (path) => ![file, dirname(file)].includes(resolve(path)) });
