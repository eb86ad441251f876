// The one writer. Every file that a command makes or removes goes through here, so that none costs the user an input.

import { lstatSync, mkdirSync, readlinkSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { caller } from "./caller.ts";
import { Exit, Failure, inputs, print, reasonOf, statIfPresent } from "./io.ts";

type Data = string | Uint8Array;

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** The file that a path leads to, whether or not it exists yet. Two spellings of one file give the same answer. */
export function destinationOf(path: string): string {
  try {
    for (let links = 0; links < MAX_LINKS; links++) {
      path = caller.locate(path);
      const entry = lstatSync(path, { throwIfNoEntry: false });
      if (!entry) return join(realpathSync.native(dirname(path)), basename(path));
      if (!entry.isSymbolicLink()) return realpathSync.native(path);
      const target = readlinkSync(path);
      path = isAbsolute(target) ? target : dirname(path) + sep + target;
    }
  } catch {
    // Its folder cannot be reached, which the write will report.
  }
  return resolve(path);
}

const inputsByDestination = new Map<string, string>();
const placedInputs = new Set<string>();

/** For a thread that goes on to another command. */
export function forgetInputs(): void {
  inputs.clear();
  placedInputs.clear();
  inputsByDestination.clear();
}

/** The name under which this command has read the file at `path`, if it has. */
function inputAt(path: string): string | undefined {
  if (path === "-" || !statIfPresent(path)?.isFile()) return undefined;
  inputs.forEach((input) => {
    if (!placedInputs.has(input))
      inputsByDestination.set(destinationOf(input === "-" ? caller.inputPath : input), input);
    placedInputs.add(input);
  });
  return inputsByDestination.get(destinationOf(path));
}

/** A command with several outputs asks about them all before it writes the first. */
export function refuseToReplaceInput(path: string): void {
  const input = inputAt(path);
  if (input !== undefined) throw new Failure(`writing '${path}' would overwrite the input '${input}'`, Exit.Usage);
}

const namesDescriptor = (path: string): boolean =>
  path === "/dev/stdout" || path === "/dev/stderr" || path.startsWith("/dev/fd/") || path.startsWith("/proc/");

/** A device, a pipe, or a name for a descriptor that someone else has opened. None of them can be replaced. */
export const isStream = (path: string): boolean =>
  path === "-" || namesDescriptor(path) || statIfPresent(path)?.isFile() === false;

/** Readers see the old file or the whole new one, and a symbolic link stays one. "-" is standard output. */
export function writeOutput(path: string, data: Data, mode = 0o666): void {
  if (path === "-") return print(data);
  try {
    const isNew = !namesDescriptor(path) && !lstatSync(caller.locate(path), { throwIfNoEntry: false });
    if (isNew) return replace(caller.locate(path), data, mode);
    if (isStream(path)) return writeFileSync(caller.locateToOpen(path), data, { flag: "a" });
    refuseToReplaceInput(path);
    replace(destinationOf(path), data, mode);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`cannot write '${path}': ${reasonOf(error)}`);
  }
}

function replace(path: string, data: Data, mode: number): void {
  const temporary = `${caller.locate(path)}.${caller.id}.tmp`;
  try {
    writeFileSync(temporary, data, { mode: caller.masked(mode) });
    renameSync(temporary, path);
  } catch (error) {
    removeOutput(temporary);
    throw error;
  }
}

/** For a file that its user goes on to edit. */
export function writeDraft(path: string, text: string): void {
  if (!isStream(path) && statIfPresent(path))
    throw new Failure(`'${path}' already exists, and a draft never overwrites a file`);
  writeOutput(path, text);
}

/** Leaves alone an input, anything that is not a plain file, and what cannot be removed. */
export function removeOutput(path: string): void {
  try {
    if (!isStream(path) && inputAt(path) === undefined) rmSync(caller.locate(destinationOf(path)));
  } catch {
    // It was not there, which is what is wanted.
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(caller.locate(path), { recursive: true, mode: caller.masked(0o777) });
  } catch (error) {
    throw new Failure(`cannot create '${path}': ${reasonOf(error)}`);
  }
}
