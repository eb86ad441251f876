// Whoever a command works for: this process, or a client of the resident compiler. Threads share one folder, one umask
// and one set of descriptors, so whatever `compile` needs of those, it asks of the caller.

import { fstatSync, readSync, writeSync } from "node:fs";
import type { Worker } from "node:worker_threads";

/**
 * The environment variables that `compile` reads. A clspec-cc sends those that were here when it was built, and any
 * that starts with CLSPEC_.
 */
// prettier-ignore
export const SETTINGS = ["CLSPEC_CACHE_DIR", "CLSPEC_TRACE", "HOME", "LOCALAPPDATA", "NO_COLOR", "TERM", "XDG_CACHE_HOME"] as const;

export type Settings = Readonly<Partial<Record<(typeof SETTINGS)[number], string>>>;

export interface Caller {
  readonly environment: Settings;
  /** Tells this command's temporary files from those of any other that is running. */
  readonly id: string;
  /** Leads to the file behind standard input, if there is one. */
  readonly inputPath: string;
  /** What this process must call the file that the caller knows as `path`. */
  locate(path: string): string;
  /** The same for a path that is about to be opened, and may be a pipe or a device. */
  locateToOpen(path: string): string;
  /** The mode to ask for, so that a new file gets the caller's umask. */
  masked(mode: number): number;
  isTerminal(descriptor: number): boolean;
  /** These two give the number of bytes, as the system's calls do. */
  readInput(bytes: Buffer, start: number): number;
  write(descriptor: number, bytes: Uint8Array, start: number): number;
  /** A further thread of `compile`, which works for the same caller. */
  startThread(workerData: object): Worker;
}

export let caller: Caller = {
  environment: process.env,
  id: `${process.pid}`,
  inputPath: "/dev/stdin",
  locate: (path) => path,
  locateToOpen: (path) => path,
  masked: (mode) => mode,
  // node:tty takes longer to load than a small compile, and a pipe or a file can be ruled out without it.
  isTerminal: (descriptor) =>
    fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(descriptor),
  readInput: (bytes, start) => readSync(0, bytes, start, bytes.length - start, null),
  write: writeSync,
  startThread: (workerData) =>
    new (process.getBuiltinModule("node:worker_threads").Worker)(`${__dirname}/batch-worker.cjs`, { workerData }),
};

export function setCaller(next: Caller): void {
  caller = next;
}
