// Picks from a command line, which may be another compiler's, the flags that say how to read a source.

import { Abort, Diagnostics } from "../../base/diagnostics.ts";
import { isOptionError } from "../../base/option-error.ts";
import { Sources } from "../../base/sources.ts";
import { Environment } from "../../spec/environment.ts";
import type { Spec } from "../../spec/spec.ts";
import { Arguments, parseCompileFlags, readCompileFlag } from "../flags.ts";
import type { CompileOptions } from "../options.ts";

export interface Command {
  /** Those that clspec takes. */
  readonly flags: readonly string[];
  /** The others, each with its value. */
  readonly ignored: readonly string[];
}

/** These take the next word, which would otherwise pass for a flag or for part of one. */
const WITH_VALUE = /^-(o|MF|MT|MQ|mllvm|include-pch|X(?!clang$)\w+)$/;

/** What is written, and the warnings that the other compiler has, are its own affair. */
const BESIDE_THE_POINT = /^([^-]|-[coEPS]$|-M|-fsyntax-only$|-W(?!(no-)?(all|extra|error)$))/;

export interface CommandOptions {
  /** Whether the words are another compiler's whole command, with the program and the source among them. */
  readonly isForeign?: boolean;
  /** Is given each folder of headers. */
  readonly locate?: (folder: string) => string;
}

export function readCommand(spec: Spec, words: readonly string[], options: CommandOptions): Command {
  const { isForeign, locate = (folder: string): string => folder } = options;
  const groups = groupsOf(words).filter(([flag]) => !(isForeign && BESIDE_THE_POINT.test(flag)));
  const taken = new Set<string[]>();
  // A processor may come before its target.
  for (const group of [...groups, ...groups])
    if (!taken.has(group) && isUsable(spec, groups.filter((one) => one === group || taken.has(one)).flat()))
      taken.add(group);

  const located = (group: string[]): string[] => {
    const { includePaths, systemIncludePaths } = parseCompileFlags(group);
    if (includePaths) return ["-I", locate(includePaths[0])];
    return systemIncludePaths ? ["-isystem", locate(systemIncludePaths[0])] : group;
  };
  return {
    flags: groups.filter((group) => taken.has(group)).flatMap(located),
    ignored: groups.filter((group) => !taken.has(group)).map((group) => group.join(" ")),
  };
}

/** Each flag with its value. */
function groupsOf(words: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (let index = 0; index < words.length;) {
    const length = WITH_VALUE.test(words[index]) || needsValue(words[index]) ? 2 : 1;
    groups.push(words.slice(index, index + length));
    index += length;
  }
  return groups;
}

function needsValue(flag: string): boolean {
  const args = new Arguments([flag, ""]);
  unlessRefused(() => readCompileFlag(args, {}));
  return args.current === undefined;
}

function isUsable(spec: Spec, flags: readonly string[]): boolean {
  if (flags.some((flag) => WITH_VALUE.test(flag))) return false;
  const resolves = (options: CompileOptions): Environment =>
    new Environment(spec, options, new Diagnostics(new Sources(), options));
  return unlessRefused(() => resolves(parseCompileFlags(flags))) !== undefined;
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isOptionError(error) || error instanceof Abort) return undefined;
    throw error;
  }
}
