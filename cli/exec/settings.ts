// The command line of `clspec exec`.

import { resolve } from "node:path";
import { didYouMean } from "../../common/nearest.ts";
import { Arguments, readCompileFlag, type CompileOptions } from "../../core/index.ts";
import { usage } from "../command-line.ts";
import { statIfPresent } from "../io.ts";

export interface Settings {
  readonly command: string[];
  readonly specs: string[];
  /** The compile flags, each with its value, and the options that they make. They come after the application's own. */
  readonly flags: (readonly string[])[];
  readonly options: CompileOptions;
  keep?: string;
  layer?: string;
  reportsRequirements?: boolean;
}

export function readSettings(words: readonly string[]): Settings {
  const settings: Settings = { command: [], specs: [], flags: [], options: {} };
  const args = new Arguments(words);
  for (let value; args.current?.startsWith("-") && !args.flag("--");) {
    const start = args.position;
    if ((value = args.value("--spec")) !== undefined) settings.specs.push(value);
    else if ((value = args.value("--keep")) !== undefined) settings.keep = value;
    else if ((value = args.value("--layer")) !== undefined) settings.layer = value;
    else if (args.flag("--requires")) settings.reportsRequirements = true;
    else if (readCompileFlag(args, settings.options)) settings.flags.push(anchored(args.takenSince(start), "."));
    else {
      const hint = didYouMean(args.current.split("=")[0], ["--spec", "--keep", "--layer", "--requires"]);
      throw usage(`unknown option '${args.current}'${hint}`);
    }
  }
  while (args.current !== undefined) settings.command.push(args.take());
  if (settings.command.length === 0) throw usage("give the command to run, after --");
  if (settings.options.stopAfter)
    throw usage("an application needs modules, so -E and -fsyntax-only do not go with exec");
  return settings;
}

/** A flag with its value, such that it means in any folder what it means in `folder`. */
export function anchored(flag: readonly string[], folder: string): readonly string[] {
  const [, name, joined] = /^(-I|-iquote|-isystem|-include)(.*)/s.exec(flag[0]) ?? [];
  const value = flag.at(1) ?? joined;
  if (name === undefined || value.startsWith("/")) return flag;
  // Resolving would fold away a `..`, and the folder before that may be a link.
  const path = `${resolve(folder)}/${value}`;
  return name === "-include" && !statIfPresent(path) ? flag : [name, path];
}
