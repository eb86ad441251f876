// What the resident compiler and its clients say to each other: a line of JSON for each message. docs/resident.md
// describes the keys. Those that Bazel's persistent workers have are named as they are there.

import type { Readable } from "node:stream";
import { SETTINGS, type Settings } from "../caller.ts";
import { Exit, Failure } from "../io.ts";

export interface Request {
  readonly requestId?: number;
  /** Those of `clspec compile`. */
  readonly arguments?: readonly string[];
  readonly folder?: string;
  /** "DEVICE:INODE" of the folder, which shows whether the server sees the same files as the client. */
  readonly folderId?: string;
  /** Bazel's name for `folder`. */
  readonly sandboxDir?: string;
  readonly environment?: Settings;
  readonly umask?: number;
  /** Which of the descriptors 1 and 2 are terminals. */
  readonly terminals?: readonly number[];
  /** Standard input in Base64, and the file that it comes from. */
  readonly input?: string;
  readonly inputPath?: string;
  /** Whether each write is a reply of its own, ahead of the one with the exit code. */
  readonly streams?: boolean;
  /** Whether the compile is only for warming up. It is not counted, and does not keep the server from leaving. */
  readonly rehearsal?: boolean;
  /** These ask for no compile. */
  readonly cancel?: boolean;
  readonly status?: boolean;
  readonly stop?: boolean;
}

export interface Reply {
  readonly requestId?: number;
  /** Only a request's last reply has it. */
  readonly exitCode?: Exit;
  /** Standard error. */
  readonly output?: string;
  /** In Base64. */
  readonly standardOutput?: string;
  /** Why the compile was not done: the client must ask again with its input, or run `clspec compile` itself. */
  readonly needs?: "input" | "process";
  readonly wasCancelled?: boolean;
}

export interface Status {
  readonly pid: number;
  readonly threads: number;
  readonly compiles: number;
  /** How many requests it has left to `clspec compile`. */
  readonly declined: number;
  readonly residentBytes: number;
  /** Whether it still has rehearsals to do. */
  readonly isWarmingUp: boolean;
}

export const refusal = (message: string, exitCode: Exit, needs?: Reply["needs"]): Reply => ({
  exitCode,
  output: `clspec: error: ${message}\n`,
  needs,
});

type Shape = readonly [accepts: (value: unknown) => boolean, expected: string];

const isText = (value: unknown): boolean => typeof value === "string";
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const TEXT: Shape = [isText, "a string"];
const INTEGER: Shape = [Number.isInteger, "a whole number"];
const SWITCH: Shape = [(value) => typeof value === "boolean", "true or false"];

const SHAPES = Object.entries({
  requestId: INTEGER,
  arguments: [(value) => Array.isArray(value) && value.every(isText), "a list of strings"],
  folder: TEXT,
  folderId: TEXT,
  sandboxDir: TEXT,
  environment: [(value) => isRecord(value) && Object.values(value).every(isText), "an object of strings"],
  umask: INTEGER,
  terminals: [Array.isArray, "a list of descriptors"],
  input: TEXT,
  inputPath: TEXT,
  streams: SWITCH,
  rehearsal: SWITCH,
  cancel: SWITCH,
  status: SWITCH,
  stop: SWITCH,
} satisfies Record<keyof Request, Shape>);

export function parseMessage(line: string): Record<string, unknown> {
  try {
    const message: unknown = JSON.parse(line);
    if (isRecord(message)) return message;
  } catch {
    // One complaint does for both.
  }
  throw new Failure("a request is a JSON object on one line", Exit.Usage);
}

/** Other keys are allowed, since a build system sends some of its own. */
export function requestOf(message: Record<string, unknown>): Request {
  for (const [key, [accepts, expected]] of SHAPES) {
    if (message[key] !== undefined && !accepts(message[key]))
      throw new Failure(`a request's '${key}' must be ${expected}`, Exit.Usage);
  }
  const { environment } = message as Request;
  if (environment) message.environment = settingsIn(environment);
  return message;
}

/** Copying a whole environment to a thread is slow, and a compile reads little of it. */
function settingsIn(environment: Settings): Settings {
  const settings: Record<string, string | undefined> = {};
  for (const name of SETTINGS) settings[name] = environment[name];
  return settings;
}

export const lineOf = (message: object): string => `${JSON.stringify(message)}\n`;

/** node:readline would also end a line at some characters that JSON leaves unescaped. */
export function readLines(stream: Readable, take: (line: string) => void): void {
  let unfinished = "";
  const offer = (line: string): unknown => line.trim() !== "" && take(line);
  stream.setEncoding("utf8");
  stream.on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    lines.forEach(offer);
  });
  stream.on("end", () => offer(unfinished));
}
