// The terminal, and reading files. Output is synchronous, since setting up process.stdout costs more than a small compile.

import { closeSync, openSync, readSync, statSync, type Stats } from "node:fs";
import { decodeKeepingBytes, decodeText } from "../common/text.ts";
import { caller } from "./caller.ts";

const MAX_FILE_BYTES = 128 * 2 ** 20;

export const enum Exit {
  Done = 0,
  Failed = 1,
  Usage = 2,
  Internal = 3,
}

/** Ends the command with one line of explanation. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status = Exit.Failed,
  ) {
    super(message);
  }
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Node's "ENOENT: no such file or directory, open 'x'" without its first and last parts. */
export function reasonOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** For a pipe that its other end has made non-blocking. */
const pause = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);

function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length;) {
    try {
      done += caller.write(descriptor, bytes, done);
    } catch (error) {
      if (codeOf(error) === "EAGAIN") pause();
      else if (descriptor === 2) return;
      else throw new Failure(`cannot write to standard output: ${reasonOf(error)}`);
    }
  }
}

export const print = (data: string | Uint8Array): void => writeAll(1, data);
export const printError = (text: string): void => writeAll(2, text);

export const isTerminal = (descriptor: number): boolean => caller.isTerminal(descriptor);

/** Whether standard error is a terminal that takes escape sequences. */
export const isSmartTerminal = (): boolean => caller.environment.TERM !== "dumb" && isTerminal(2);

export const wantsColour = (): boolean => !caller.environment.NO_COLOR && isSmartTerminal();

/** The paths that this command has read, or is going to. No output may replace one. */
export const inputs = new Set<string>();

/** The start of `room`, which the next read may overwrite. */
interface Contents {
  readonly room: Buffer;
  readonly length: number;
}

/** "-" is standard input. */
function read(path: string, isKnownToBeFile = false): Contents {
  let descriptor = 0;
  inputs.add(path);
  try {
    if (path !== "-") descriptor = openSync(isKnownToBeFile ? caller.locate(path) : caller.locateToOpen(path), "r");
    return readAll(descriptor);
  } catch (error) {
    throw new Failure(`cannot read '${path}': ${reasonOf(error)}`);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Most files fit, and so need no memory of their own. */
const FIRST_ROOM = Buffer.allocUnsafeSlow(1 << 16);

/** Stops at the limit, since a pipe has no size to ask for, and may have no end. */
function readAll(descriptor: number): Contents {
  let room = FIRST_ROOM;
  for (let length = 0; length <= MAX_FILE_BYTES;) {
    if (length === room.length) {
      const full = room;
      (room = Buffer.allocUnsafeSlow(Math.min(8 * length, MAX_FILE_BYTES + 1))).set(full);
    }
    try {
      const count =
        descriptor === 0
          ? caller.readInput(room, length)
          : readSync(descriptor, room, length, room.length - length, null);
      if (count === 0) return { room, length };
      length += count;
    } catch (error) {
      if (codeOf(error) === "EOF") return { room, length };
      if (codeOf(error) !== "EAGAIN") throw error;
      pause();
    }
  }
  throw new RangeError(`it is larger than ${MAX_FILE_BYTES >> 20} MiB`);
}

const bytesOf = ({ room, length }: Contents): Buffer => Buffer.copyBytesFrom(room, 0, length);

/** A file that starts in ASCII has no byte-order mark, and is decoded without setting up a TextDecoder. */
function textOf(contents: Contents): string {
  const { room, length } = contents;
  const text = room[0] < 0x80 ? room.toString(undefined, 0, length) : decodeText(bytesOf(contents));
  const isUtf16 = room[0] >= 0xfe;
  return text.includes("\ufffd") && !isUtf16 ? decodeKeepingBytes(bytesOf(contents)) : text;
}

export const readBytes = (path: string): Buffer => bytesOf(read(path));

export const readText = (path: string): string => textOf(read(path));

export function statIfPresent(path: string): Stats | undefined {
  try {
    return statSync(caller.locate(path), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const readIfPresent = (path: string): string | undefined =>
  statIfPresent(path)?.isFile() ? textOf(read(path, true)) : undefined;

/** Zero for what has none, or is not there. */
export const sizeOf = (path: string): number => statIfPresent(path)?.size ?? 0;

/** Enough of a file to tell who wrote it, or nothing if it cannot be read. That does not make it an input. */
export function readStart(path: string): string {
  let descriptor: number | undefined;
  try {
    if (!statIfPresent(path)?.isFile()) return "";
    descriptor = openSync(caller.locate(path), "r");
    const bytes = Buffer.allocUnsafe(4096);
    return bytes.toString(undefined, 0, readSync(descriptor, bytes));
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
