// Compile options from clang's command-line spellings.

import type { FeatureRequest } from "../../common/features.ts";
import { parseVersion } from "../../common/gate.ts";
import { PEDANTIC, VIOLATIONS } from "../base/diagnostics.ts";
import { OptionError } from "../base/option-error.ts";
import type { CompileOptions } from "./options.ts";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Walks a command line. A value may be joined to its flag, follow an `=`, or be the next word. */
export class Arguments {
  private index = 0;

  constructor(private readonly words: readonly string[]) {}

  get current(): string | undefined {
    return this.words[this.index];
  }

  get position(): number {
    return this.index;
  }

  takenSince(position: number): string[] {
    return this.words.slice(position, this.index);
  }

  take(): string {
    return this.words[this.index++];
  }

  flag(...spellings: string[]): boolean {
    return spellings.includes(this.current ?? "") && this.take() !== undefined;
  }

  /** The value of `-Xvalue` or `-X value` for a one-letter flag, and of `--name=value` or `--name value` otherwise. */
  value(...spellings: string[]): string | undefined {
    const word = this.current ?? "";
    for (const spelling of spellings) {
      if (word === spelling) {
        this.take();
        if (this.current === undefined) throw new OptionError(`'${spelling}' needs a value`);
        return this.take();
      }
      const joined = spelling.length === 2 ? spelling : `${spelling}=`;
      if (word.startsWith(joined)) return this.take().slice(joined.length);
    }
    return undefined;
  }

  /** The same for a longer flag that clang also takes with its value joined on, as in `-isystemDIR`. */
  joinedValue(...spellings: string[]): string | undefined {
    const spelling = spellings.find((one) => this.current?.startsWith(one));
    return spelling && (this.value(spelling) ?? this.take().slice(spelling.length));
  }
}

/** Flags that ask for what is always so here, or for what the consumer's optimiser decides. */
const WITHOUT_EFFECT =
  /^-(O[0-3szg]?|c|pipe|nogpulib|nogpuinc|nostdinc|Xclang|mllvm|enable-link-options|cl-no-stdinc|finclude-default-header|fdeclare-opencl-builtins|f(no-)?(builtin|strict-aliasing|crash-diagnostics|unroll-loops|blocks|integrated-objemitter|math-errno|PI[CE]|pi[ce]))$/;

/** Every C++ source is read as C++17, and only for the device. */
const CXX_WITHOUT_EFFECT =
  /^(--?std=(c|gnu)\+\+(11|14|17)|--(cuda|offload)-device-only|-fsycl-device-only|-f(no-)?(exceptions|rtti))$/;

const FINITE_MATH = "ffinite-math-only";
const UNSAFE_MATH = "funsafe-math-optimizations";

/** The half of an earlier -ffast-math that each of these leaves on. As in clang, none undoes a -cl- option. */
const MATH_LEFT_BY: ReadonlyMap<string, string | undefined> = new Map([
  ["-fno-fast-math", undefined],
  ["-fno-finite-math-only", UNSAFE_MATH],
  ["-fno-unsafe-math-optimizations", FINITE_MATH],
]);

function withMathUndone(buildOptions: readonly string[], flag: string): string[] {
  const halves = [FINITE_MATH, UNSAFE_MATH];
  return buildOptions
    .flatMap((name) => (name === "ffast-math" ? halves : name))
    .filter((name) => !halves.includes(name) || name === MATH_LEFT_BY.get(flag));
}

/** Reads the flag at hand into `options`, if it is one of the compiler's. */
export function readCompileFlag(args: Arguments, options: Writable<CompileOptions>): boolean {
  const word = args.current ?? "";
  const add = <
    Key extends
      | "includePaths"
      | "systemIncludePaths"
      | "macros"
      | "forcedIncludes"
      | "extensions"
      | "spirvExtensions"
      | "buildOptions"
      | "warnings",
  >(
    key: Key,
    ...items: NonNullable<CompileOptions[Key]>[number][]
  ): unknown => Object.assign(options, { [key]: [...(options[key] ?? []), ...items] });

  let value: string | undefined;
  if ((value = args.value("-D")) !== undefined) add("macros", definition(value));
  else if ((value = args.value("-U")) !== undefined) add("macros", [value, null]);
  else if ((value = args.value("-I") ?? args.joinedValue("-iquote")) !== undefined) add("includePaths", value);
  else if ((value = args.joinedValue("-isystem")) !== undefined) add("systemIncludePaths", value);
  else if ((value = args.joinedValue("-include")) !== undefined) add("forcedIncludes", value);
  else if (args.flag("-w")) options.suppressWarnings = true;
  else if ((value = args.value("-cl-std")) !== undefined) Object.assign(options, standard(value));
  // The commonest flags come before any regular expression, which V8 would have to compile.
  else if (CXX_WITHOUT_EFFECT.test(word)) args.take();
  else if (/^--?std=(c|gnu)\+\+/.test(word)) throw new OptionError(`'${word}' is not supported: clspec reads C++17`);
  else if ((value = args.value("-std", "--std")) !== undefined) Object.assign(options, standard(value));
  else if ((value = args.value("--spirv-version")) !== undefined)
    options.spirvVersion = version(value, /^v?(\d\.\d)/, "--spirv-version=1.4");
  else if ((value = args.value("-cl-ext")) !== undefined) add("extensions", ...requests(value));
  else if ((value = args.value("--spirv-ext", "-spirv-ext")) !== undefined) add("spirvExtensions", ...requests(value));
  else if ((value = args.value("--target", "-target")) !== undefined) options.target = value;
  else if ((value = args.value("-mcpu")) !== undefined) options.processor = value;
  else if ((value = args.value("-ferror-limit")) !== undefined) options.errorLimit = count(value, "-ferror-limit");
  else if ((value = args.value("-x")) !== undefined) options.language = value;
  else if (args.flag("-fsycl-is-device", "-fsycl")) options.language = "sycl";
  else if (args.flag("-fhip-lambda-host-device")) options.hostDeviceLambdas = "by_copy";
  else if (args.flag("-fno-hip-lambda-host-device")) options.hostDeviceLambdas = "none";
  else if (args.flag("--library", "-create-library")) options.library = true;
  else if (args.flag("-pedantic")) add("warnings", PEDANTIC);
  else if (args.flag("-pedantic-errors")) add("warnings", ...VIOLATIONS.map((code) => `error=${code}`));
  else if (args.flag("-E")) options.stopAfter = "preprocess";
  else if (args.flag("-P")) options.omitsLineMarkers = true;
  else if (args.flag("-fsyntax-only")) options.stopAfter ??= "check";
  else if (/^-g([0-3]|line-tables-only)?$/.test(word)) options.debug = args.take() !== "-g0";
  else if (WITHOUT_EFFECT.test(word)) args.take();
  else if (word.startsWith("-W")) add("warnings", args.take().slice(2));
  else if (MATH_LEFT_BY.has(word)) options.buildOptions = withMathUndone(options.buildOptions ?? [], args.take());
  else if (/^-(cl-|f.*-math|ffp-contract=)/.test(word)) add("buildOptions", args.take().slice(1));
  else return false;
  return true;
}

/** For a string such as clBuildProgram takes, already split into words. */
export function parseCompileFlags(words: readonly string[]): CompileOptions {
  const options: CompileOptions = {};
  const args = new Arguments(words);
  while (args.current !== undefined)
    if (!readCompileFlag(args, options)) throw new OptionError(`unknown option '${args.current}'`);
  return options;
}

function count(text: string, flag: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new OptionError(`${flag} takes a whole number, not '${text}'`);
}

function definition(text: string): [string, string] {
  const equals = text.indexOf("=");
  return equals < 0 ? [text, "1"] : [text.slice(0, equals), text.slice(equals + 1)];
}

/** The last -cl-std counts, so each undoes the other kind. */
function standard(text: string): Pick<CompileOptions, "version" | "standard"> {
  return text.includes("++")
    ? { standard: text, version: undefined }
    : { standard: undefined, version: version(text, /^CL(\d\.\d|$)/i, "-cl-std=CL1.2") };
}

/** Nothing for a bare language name, which means its default version. */
function version(text: string, pattern: RegExp, example: string): number | undefined {
  const match = pattern.exec(text);
  if (match?.[0] !== text) throw new OptionError(`'${text}' is not a version; write it as in ${example}`);
  return match[1] ? parseVersion(match[1]) : undefined;
}

function requests(list: string): FeatureRequest[] {
  return list
    .split(",")
    .flatMap((item): FeatureRequest[] => (item ? [[item.replace(/^[-+]/, ""), !item.startsWith("-")]] : []));
}
