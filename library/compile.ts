// Compiling with the built-in spec, from the options that callers write.

import { isReadableLayer, type Layer } from "../common/layer.ts";
import * as core from "../core/index.ts";
import { Arguments, profileOptions, readCompileFlag, readProfile, type Diagnostic } from "../core/index.ts";
import { tables } from "../generated/tables.ts";
import { checked, readerOf, versionOf, type Includes } from "./options.ts";

export const version: string = BUILD.version;

export interface Options extends Omit<
  core.CompileOptions,
  "readFile" | "devices" | "observer" | "version" | "spirvVersion"
> {
  /** The OpenCL C version: "1.2", or in hundreds, 120. */
  readonly version?: number | string;
  /** The newest SPIR-V that the module may need, written likewise. */
  readonly spirvVersion?: number | string;
  /** The command line's spellings, as words or as one string such as clBuildProgram takes. They go on top of the rest. */
  readonly flags?: string | readonly string[];
  /** What `#include` can reach: texts by path, or a function that gives nothing where there is no file. */
  readonly includes?: Includes;
  /** Device profiles, as JSON or parsed. The module needs only what they all have. */
  readonly devices?: readonly (string | object)[];
  /** From `specWith`, or from `loadSpec` of `clspec/spec`. The built-in one by default. */
  readonly spec?: core.Spec;
}

interface Settings {
  readonly spec: core.Spec;
  readonly given: core.CompileOptions;
  /** Those, narrowed to what the devices have, if there are any. */
  readonly forDevices?: core.CompileOptions;
}

let builtIn: core.Spec | undefined;

const builtInSpec = (): core.Spec => (builtIn ??= specWith());

/** The built-in spec with generated tables on top. Keep it for many compiles: it remembers what they decoded. */
export function specWith(...layers: readonly Layer[]): core.Spec {
  if (!layers.every(isReadableLayer))
    throw new core.OptionError(
      "these tables are damaged, or come from another build of clspec with a newer format; generate them again",
    );
  return new core.Spec([{ ...tables, lines: SPEC_LINES }, ...layers.map((layer) => layer.tables)]);
}

/** The options as the core takes them. A bad one throws OptionError, and a bad profile ProfileError. */
export function settingsOf(options: Options): Settings {
  const { flags = [], includes, devices = [], spec = builtInSpec(), ...others } = checked(options);
  const given = {
    ...others,
    version: versionOf("version", others.version),
    spirvVersion: versionOf("spirvVersion", others.spirvVersion),
  };
  const args = new Arguments(typeof flags === "string" ? ownWords(flags, spec) : flags);
  while (args.current !== undefined)
    if (!readCompileFlag(args, given)) throw new core.OptionError(`unknown option '${args.current}'`);

  const profiles = devices.map((one, index) =>
    readProfile(`devices[${index}]`, typeof one === "string" ? one : JSON.stringify(one, undefined, 2)),
  );
  const search = { systemIncludePaths: [...(given.systemIncludePaths ?? []), "."], readFile: readerOf(includes) };
  const forDevices = profiles.length > 0 ? { ...profileOptions(profiles, spec, given), ...search } : undefined;
  return { spec, given: { ...given, ...search }, forDevices };
}

export function checkSource(source: string): void {
  if (typeof source !== "string") throw new TypeError("the source must be a string");
}

function requestFor(source: string, options: Options): [core.Spec, string, core.CompileOptions] {
  checkSource(source);
  const { spec, given, forDevices } = settingsOf(options);
  return [spec, source, forDevices ?? given];
}

/** Faults in the source come back as diagnostics. A bad option throws OptionError, and a bad profile ProfileError. */
export const compile = (source: string, options: Options = {}): core.CompileResult =>
  core.compile(...requestFor(source, options));

/** As `compile`, for an editor: gives the faults, and answers questions about places in the program. */
export const analyze = (source: string, options: Options = {}): core.Analysis =>
  core.analyze(...requestFor(source, options));

/** As -x would name it. Nothing if neither the options, the suffix nor an included header says that it is a kernel. */
export const languageOf = (source: string, options: Options = {}): string | undefined =>
  core.languageOf(...requestFor(source, options));

/** Sorts the words of a command line into the flags that `compile` takes, and the rest. */
export const readCommand = (
  words: readonly string[],
  options: core.CommandOptions & Pick<Options, "spec"> = {},
): core.Command => core.readCommand(options.spec ?? builtInSpec(), words, options);

/** A vendor's option is for the driver, but any other that is unknown stays, to be refused. */
function ownWords(text: string, spec: core.Spec): string[] {
  const { flags, others } = core.readOptionString(text, spec);
  return [...flags.flat(), ...others.filter((word) => !core.isVendorOption(word, spec))];
}

/** The options for clBuildProgram of a module that was compiled with this string as its `flags`. */
export const driverOptions = (flags: string, spec: core.Spec = builtInSpec()): string =>
  core.optionsForDriver(core.readOptionString(flags, spec), spec, () => true);

export const disassemble = (module: Uint32Array, spec: core.Spec = builtInSpec()): string =>
  core.disassemble(module, spec.grammar);

export const renderSarif = (diagnostics: readonly Diagnostic[]): string => core.renderSarif(diagnostics, version);
