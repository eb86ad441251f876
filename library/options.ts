// Callers in JavaScript have no types to stop them, so options that would be misread are refused here.

import { parseVersion } from "../common/gate.ts";
import { OptionError, type CompileOptions } from "../core/index.ts";

/** Texts by path, or a function that gives nothing where there is no file. */
export type Includes = Readonly<Record<string, string>> | ((path: string) => string | null | undefined);

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isPair: Test = (value) => Array.isArray(value) && value.length === 2 && isText(value[0]);
const listOf =
  (isItem: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(isItem);

const TEXT = [isText, "a string"] as const;
const TEXTS = [listOf(isText), "a list of strings"] as const;
const REQUESTS = [listOf(isPair), 'a list such as [["NAME", true]]'] as const;

const SHAPES: Readonly<Record<string, readonly [test: Test, wanted: string]>> = {
  fileName: TEXT,
  language: TEXT,
  standard: TEXT,
  target: TEXT,
  processor: TEXT,
  includePaths: TEXTS,
  systemIncludePaths: TEXTS,
  forcedIncludes: TEXTS,
  buildOptions: TEXTS,
  warnings: TEXTS,
  extensions: REQUESTS,
  spirvExtensions: REQUESTS,
  macros: [
    listOf((item) => isPair(item) && (item as unknown[]).every((part) => part === null || isText(part))),
    'a list such as [["NAME", "1"]]',
  ],
  flags: [(value) => isText(value) || listOf(isText)(value), "a string, or a list of strings"],
  devices: [Array.isArray, "a list of device profiles"],
  stopAfter: [(value) => value === "preprocess" || value === "check", '"preprocess" or "check"'],
  includes: [
    (value) => typeof value === "function" || (typeof value === "object" && !(Symbol.iterator in (value as object))),
    "a plain object of texts by path, or a function",
  ],
};

/** The options that are given: null, which JSON and many callers use for "none", is not. */
export function checked<Options extends object>(options: Options): Options {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of given) {
    if (Object.hasOwn(SHAPES, name) && !SHAPES[name][0](value))
      throw new OptionError(`the option '${name}' must be ${SHAPES[name][1]}`);
  }
  return Object.fromEntries(given) as Options;
}

/** In hundreds, from either that or a text such as "3.0". */
export function versionOf(option: string, value: number | string | undefined): number | undefined {
  if (value === undefined || (typeof value === "number" && Number.isInteger(value) && value >= 100)) return value;
  const text = typeof value === "string" ? /^(?:CL)?(\d\.\d)$/i.exec(value)?.[1] : undefined;
  if (text !== undefined) return parseVersion(text);
  throw new OptionError(`the option '${option}' must be a string such as "1.2", or a number of hundreds such as 120`);
}

export function readerOf(includes: Includes | undefined): CompileOptions["readFile"] {
  if (includes === undefined) return undefined;
  const find = typeof includes === "function" ? includes : lookUpIn(includes);
  return (path) => {
    const text: unknown = find(path) ?? undefined;
    if (text === undefined || typeof text === "string") return text;
    const advice = text instanceof Promise ? "; compile is synchronous, and cannot wait for a promise" : "";
    throw new OptionError(`the option 'includes' must give a string for '${path}', or nothing${advice}`);
  };
}

/** Texts by path have no links, so `..` can be resolved by spelling. */
function lookUpIn(files: Readonly<Record<string, string>>): (path: string) => string | undefined {
  const resolve = (path: string): string =>
    path
      .split(/[/\\]/)
      .filter((part) => part !== ".")
      .reduce<string[]>(
        (way, part) => (part === ".." && (way.at(-1) ?? "..") !== ".." ? way.slice(0, -1) : [...way, part]),
        [],
      )
      .join("/");
  const texts = new Map(Object.entries(files).map(([path, text]) => [resolve(path), text]));
  return (path) => texts.get(resolve(path));
}
