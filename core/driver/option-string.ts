// The option string of clBuildProgram, read as drivers read it.

import { formatVersion, type Gate } from "../../common/gate.ts";
import { dialectOf } from "../spec/dialect.ts";
import type { Spec } from "../spec/spec.ts";
import { Arguments, parseCompileFlags, readCompileFlag } from "./flags.ts";
import type { CompileOptions } from "./options.ts";
import { splitFlags } from "./split-flags.ts";

/**
 * An escape, a part in double quotes, or one in single quotes. Those last make a character constant, as in -DV='a', unless
 * they start a word or hold several words, which only a shell's user would write.
 */
const QUOTED = /\\["' ]|"(?:\\"|[^"])*"|(?<=\S)('(?: |(?:\\\S|[^\s'\\])+)')|'[^']*'/g;

const splitOptions = (text: string): string[] =>
  splitFlags(text.replace(QUOTED, (all, constant?: string) => constant?.replace(/["' ]/g, "\\$&") ?? all));

export interface OptionString {
  /** The compiler's flags, each with its value if that is a word of its own. */
  readonly flags: readonly (readonly string[])[];
  /** The words that mean nothing to the compiler. */
  readonly others: readonly string[];
}

/** Throws OptionError for an open quote, or a flag of the compiler's with a bad value. */
export function readOptionString(text: string, spec: Spec): OptionString {
  const flags: string[][] = [];
  const others: string[] = [];
  for (const args = new Arguments(splitOptions(text)); args.current !== undefined;) {
    const start = args.position;
    const options: CompileOptions = {};
    if (!readCompileFlag(args, options)) others.push(args.take());
    else if (options.buildOptions?.some((name) => !spec.buildOptions.get(name))) others.push(...args.takenSince(start));
    else flags.push(args.takenSince(start));
  }
  return { flags, others };
}

/** Whether a word is named after a vendor that has extensions in the spec, as -cl-nv-verbose is. */
export function isVendorOption(word: string, spec: Spec): boolean {
  const vendor = /^-cl-([a-z]+)-/.exec(word)?.[1];
  return vendor !== undefined && [...spec.features.keys()].some((name) => name.startsWith(`cl_${vendor}_`));
}

/**
 * What a driver is to be told with the module: the options that are not the compiler's, and those that also govern the
 * driver's own code and launches. `isKnown` says whether the driver has one that the spec puts behind a gate.
 */
export function optionsForDriver(
  { flags, others }: OptionString,
  spec: Spec,
  isKnown: (gate: Gate) => boolean,
): string {
  const isNeeded = ([word]: readonly string[]): boolean => {
    const row = word.startsWith("-cl-") ? spec.buildOptions.get(word.slice(1)) : undefined;
    return row ? row.gate === undefined || isKnown(row.gate) : word === "-g";
  };
  // A driver need not know C++ for OpenCL, so it is told the OpenCL C that a standard builds on.
  const options = parseCompileFlags(flags.flat());
  const version = options.standard === undefined ? options.version : dialectOf(spec, options)?.version;
  const standard = version === undefined ? [] : [`-cl-std=CL${formatVersion(version)}`];
  const words = [...standard, ...flags.filter(isNeeded).flat(), ...others];
  return words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");
}
