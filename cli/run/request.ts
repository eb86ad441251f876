// The command line of `clspec run`.

import { didYouMean } from "../../common/nearest.ts";
import { Arguments, readCompileFlag, type CompileOptions } from "../../core/index.ts";
import { usage } from "../command-line.ts";
import { RUN_HELP } from "../help/run.ts";
import { isNpyPath } from "./arrays.ts";

const DEFAULT_TIMINGS = 10;
const DEFAULT_SECONDS = 60;

export interface Request {
  /** The file, the kernel, and its arguments. */
  readonly positionals: string[];
  readonly options: CompileOptions;
  readonly specs: string[];
  readonly tables: string[];
  global?: number[];
  local?: number[];
  offset?: number[];
  readonly printed: string[];
  readonly saved: { readonly name: string; readonly path: string }[];
  /** How many launches to time. */
  timings: number;
  seconds: number;
  device?: string;
  listsDevices?: boolean;
}

/** Anything that does not start with a dash, and a negative number. */
const POSITIONAL = /^(?!-)|^-($|[\d.]|inf(inity)?(,|$)|nan(,|$))/i;

export function parseRequest(words: readonly string[]): Request {
  const request: Request = {
    positionals: [],
    options: {},
    specs: [],
    tables: [],
    printed: [],
    saved: [],
    timings: 0,
    seconds: DEFAULT_SECONDS,
  };
  const args = new Arguments(words);
  for (let value; args.current !== undefined;) {
    if (args.flag("--")) while (args.current !== undefined) request.positionals.push(args.take());
    else if (POSITIONAL.test(args.current)) request.positionals.push(args.take());
    else if ((value = args.value("--global")) !== undefined) request.global = sizes(value);
    else if ((value = args.value("--local")) !== undefined) request.local = sizes(value);
    else if ((value = args.value("--offset")) !== undefined) request.offset = sizes(value, 0);
    else if ((value = args.value("--print")) !== undefined) request.printed.push(...value.split(","));
    else if ((value = args.value("--save")) !== undefined) request.saved.push(destination(value));
    else if (args.flag("--time")) request.timings ||= DEFAULT_TIMINGS;
    else if ((value = args.value("--repeat")) !== undefined) request.timings = count("--repeat", value, 10_000);
    else if ((value = args.value("--timeout")) !== undefined) request.seconds = count("--timeout", value, 86_400);
    else if ((value = args.value("--device")) !== undefined) request.device = value;
    else if (args.flag("--list-devices")) request.listsDevices = true;
    else if ((value = args.value("--spec")) !== undefined) request.specs.push(value);
    else if ((value = args.value("--tables")) !== undefined) request.tables.push(value);
    else if (!readCompileFlag(args, request.options))
      throw usage(
        `unknown option '${args.current}'${didYouMean(args.current.split("=")[0], RUN_HELP.match(/--[-\w]+/g) ?? [])}`,
      );
  }
  return request;
}

function sizes(text: string, least = 1): number[] {
  const numbers = /^\d{1,15}([,x]\d{1,15}){0,2}$/.test(text) ? text.split(/[,x]/).map(Number) : [-1];
  if (numbers.some((number) => number < least)) throw usage(`'${text}' is not a range such as 64 or 8,8`);
  return numbers;
}

function count(flag: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw usage(`${flag} takes a whole number from 1 to ${most}, not '${text}'`);
}

function destination(text: string): Request["saved"][number] {
  const [, name, path = ""] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!isNpyPath(path)) throw usage(`--save takes a buffer and a file, as in out=result.npy, not '${text}'`);
  return { name, path };
}
