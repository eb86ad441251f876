// A request as the caller of `compile`. What only the client's own process could do ends the compile as a hitch.

import { statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { threadId, Worker } from "node:worker_threads";
import type { Caller, Settings } from "../caller.ts";
import type { Request } from "./protocol.ts";

/** Why a compile goes no further. It is kept in shared memory, where the server and each thread can set it. */
export const enum Hitch {
  None,
  Cancelled,
  NeedsInput,
  NeedsProcess,
}

/** What these name depends on the process that asks. */
const PERSONAL_PATH = /^\/+(proc\/|dev\/(?!null$|shm(\/|$)))/;

export class Client implements Caller {
  readonly environment: Settings;
  readonly id = `${process.pid}-${threadId}`;
  readonly inputPath: string;
  private readonly folder: string;
  private unread: Buffer | undefined;

  constructor(
    private readonly request: Request,
    private readonly hitch: Int32Array,
    private readonly receive: (descriptor: number, bytes: Uint8Array) => void,
  ) {
    this.environment = request.environment ?? process.env;
    this.inputPath = request.inputPath ?? "/dev/null";
    this.folder = resolve(request.folder ?? request.sandboxDir ?? "");
    this.unread = request.input === undefined ? undefined : Buffer.from(request.input, "base64");
  }

  /** A client may be in a container, or in a folder that has been removed. A trace takes another bundle. */
  get canBeServed(): boolean {
    if (this.environment.CLSPEC_TRACE && !process.env.CLSPEC_TRACE) return false;
    try {
      const { dev, ino } = statSync(this.folder, { bigint: true });
      return (this.request.folderId ?? `${dev}:${ino}`) === `${dev}:${ino}`;
    } catch {
      return false;
    }
  }

  /** Every use of a file comes through here, so a compile with a hitch touches no more of them. */
  locate(path: string): string {
    // Joining would fold away a `..`, and the folder before that may be a link.
    const place = path === "" || isAbsolute(path) ? path : `${this.folder}/${path}`;
    if (PERSONAL_PATH.test(place)) this.stop(Hitch.NeedsProcess);
    if (Atomics.load(this.hitch, 0) !== Hitch.None) this.stop(Hitch.Cancelled);
    return place;
  }

  /** A pipe could hold a thread for ever, and its data could not be read again after a hitch. */
  locateToOpen(path: string): string {
    const place = this.locate(path);
    const entry = statSync(place, { throwIfNoEntry: false });
    if (entry && !entry.isFile() && !entry.isDirectory() && place !== "/dev/null") this.stop(Hitch.NeedsProcess);
    return place;
  }

  /** The server's own umask is zero. */
  masked(mode: number): number {
    return mode & ~(this.request.umask ?? 0o022);
  }

  isTerminal(descriptor: number): boolean {
    return this.request.terminals?.includes(descriptor) ?? false;
  }

  readInput(bytes: Buffer, start: number): number {
    const unread = this.unread ?? this.stop(Hitch.NeedsInput);
    const count = unread.copy(bytes, start);
    this.unread = unread.subarray(count);
    return count;
  }

  write(descriptor: number, bytes: Uint8Array, start: number): number {
    if (Atomics.load(this.hitch, 0) === Hitch.None) this.receive(descriptor, bytes.subarray(start));
    return bytes.length - start;
  }

  startThread(assignment: object): Worker {
    return new Worker(__filename, { workerData: { ...assignment, request: this.request, hitch: this.hitch } });
  }

  /** The command takes the error for a fault of the file, but by then nothing that it says or writes gets out. */
  private stop(hitch: Hitch): never {
    Atomics.compareExchange(this.hitch, 0, Hitch.None, hitch);
    throw new Error("the compile has been stopped");
  }
}
