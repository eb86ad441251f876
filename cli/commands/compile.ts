// clspec compile

import { basename, join, resolve } from "node:path";
import { didYouMean } from "../../common/nearest.ts";
import { Arguments, readCompileFlag } from "../../core/flags.ts";
import { isOptionError, type CompileOptions } from "../../core/options.ts";
import type { CompileResult } from "../../core/pipeline.ts";
import type { Spec } from "../../core/spec/spec.ts";
import { disassemble } from "../../core/spirv/disassemble.ts";
import { runBatch, serve, type Batch, type Outcome } from "../batch.ts";
import { readDepfileFlag, writeDepfile, type DepfileRequest } from "../depfile.ts";
import { isProfilePath, withDevices } from "../devices.ts";
import { COMPILE_HELP } from "../help/compile.ts";
import { Exit, Failure, isTerminal, makeFolder, readIfPresent, readText, removeFile, writeOutput } from "../io.ts";
import { LAYER_FILE, loadSpec } from "../layers.ts";
import type { Reporter } from "../report.ts";
import { specFilesAt } from "../spec-paths.ts";
import { compileSource } from "../startup/dialects.ts";
import { noteSource } from "../startup/engine.ts";

const MAX_THREADS = 256;

interface Request {
  readonly words: readonly string[];
  readonly inputs: string[];
  options: CompileOptions;
  readonly specs: string[];
  readonly tables: string[];
  readonly devices: string[];
  output?: string;
  outputFolder?: string;
  assembly?: boolean;
  reflection?: string;
  threads?: number;
  readonly depfile: DepfileRequest;
}

export async function compileCommand(words: readonly string[], reporter: Reporter): Promise<Exit> {
  const request = parse(words);
  const { inputs } = request;
  const batch = batchFor(request);
  let status = Exit.Done;
  const report = ({ ok, diagnostics, failure }: Outcome): void => {
    reporter.diagnostics(diagnostics);
    if (failure !== undefined) reporter.failure(new Failure(failure));
    if (!ok) status = Exit.Failed;
  };
  // Standard output takes one file after another, and no progress line.
  const isSerial = inputs.length === 1 || inputs.some((input) => outputPath(input, request) === "-");
  if (isSerial) inputs.forEach((input) => report(batch.compile(input)));
  else await runBatch(batch, report);
  return status;
}

export const compileWorker = (): void => serve((words) => batchFor(parse(words)));

function batchFor(request: Request): Batch {
  const { words, inputs, threads } = request;
  const spec = loadSpec(request.specs, request.tables);
  request.options = withDevices(request.devices, spec, request.options);
  if (request.outputFolder !== undefined) makeFolder(request.outputFolder);
  return { words, inputs, threads, compile: (input) => attempt(spec, input, request) };
}

function parse(words: readonly string[]): Request {
  const request: Request = {
    words,
    inputs: [],
    options: {},
    specs: [],
    tables: [],
    devices: [],
    depfile: { targets: [] },
  };
  const args = new Arguments(words);
  for (let value; args.current !== undefined;) {
    if (args.flag("--")) while (args.current !== undefined) request.inputs.push(args.take());
    else if (args.current === "-" || !args.current.startsWith("-")) request.inputs.push(args.take());
    else if ((value = args.value("--out-dir")) !== undefined) request.outputFolder = value;
    else if ((value = args.value("-o")) !== undefined) request.output = value;
    else if ((value = args.value("--spec")) !== undefined) request.specs.push(value);
    else if ((value = args.value("--tables")) !== undefined) request.tables.push(value);
    else if ((value = args.value("--device")) !== undefined) request.devices.push(value);
    else if ((value = args.value("-j", "--jobs")) !== undefined) request.threads = threadCount(value);
    else if ((value = args.value("--reflect")) !== undefined) request.reflection = value;
    else if (args.flag("-S")) request.assembly = true;
    else if (!readDepfileFlag(args, request.depfile) && !readCompileFlag(args, request.options)) {
      const flag = args.current.split("=")[0];
      throw new Failure(
        `unknown option '${args.current}'${didYouMean(flag, COMPILE_HELP.match(/(?<=\s)-[-\w]{3,}/g) ?? [])}`,
        Exit.Usage,
      );
    }
  }
  checkOutputs(request);
  return request;
}

function threadCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_THREADS) return Number(text);
  throw new Failure(`-j takes a number of threads from 1 to ${MAX_THREADS}, not '${text}'`, Exit.Usage);
}

function checkOutputs(request: Request): void {
  const { inputs, output, outputFolder, depfile, reflection } = request;
  const refuse = (message: string): never => {
    throw new Failure(message, Exit.Usage);
  };
  if (inputs.length === 0) refuse("no input files");
  if (output !== undefined && outputFolder !== undefined) refuse("-o and --out-dir do not go together");
  if (inputs.length > 1 && (output ?? depfile.path) !== undefined)
    refuse("-o and -MF take one input; use --out-dir for several");
  if (reflection !== undefined && (inputs.length > 1 || request.options.stopAfter === "preprocess"))
    refuse("--reflect takes one input, and does not go with -E");
  const owners = new Map(inputs.map((input) => [resolve(input), `the input '${input}'`]));
  if (reflection !== undefined && owners.has(resolve(reflection)))
    refuse(`--reflect would overwrite ${owners.get(resolve(reflection))}`);
  if (request.options.stopAfter === "check") return;
  if (reflection !== undefined) owners.set(resolve(reflection), "the reflection");
  for (const input of inputs) {
    const path = outputPath(input, request);
    if (path !== "-" && owners.has(resolve(path)))
      refuse(`the output for '${input}' would overwrite ${owners.get(resolve(path))}`);
    owners.set(resolve(path), `that for '${input}'`);
  }
}

function outputPath(input: string, { output, outputFolder, assembly, options }: Request): string {
  const isText = options.stopAfter === "preprocess";
  if (output !== undefined || (outputFolder === undefined && (isText || input === "-"))) return output ?? "-";
  const stem = input === "-" ? "stdin" : basename(input).replace(/\.[^.]*$/, "");
  return join(outputFolder ?? "", stem + (isText ? ".i" : assembly ? ".spvasm" : ".spv"));
}

function attempt(spec: Spec, input: string, request: Request): Outcome {
  let diagnostics: Outcome["diagnostics"] = [];
  try {
    const fileName = input === "-" ? "<stdin>" : input;
    const readFile = (path: string): string | undefined => noteSource(readIfPresent(path));
    const result = compileSource(spec, noteSource(readText(input)), { ...request.options, fileName, readFile });
    ({ diagnostics } = result);
    return { ok: deliver(spec, input, result, request), diagnostics };
  } catch (error) {
    // An error keeps its fields on the way out of a worker, but not its class.
    if (isOptionError(error)) throw new Failure(error.message, Exit.Usage);
    if (!(error instanceof Failure)) throw error;
    return { ok: false, diagnostics, failure: error.message };
  }
}

function deliver(spec: Spec, input: string, result: CompileResult, request: Request): boolean {
  if (request.reflection !== undefined) deliverReflection(request.reflection, result);
  if (request.options.stopAfter === "check") return result.ok;

  const path = outputPath(input, request);
  const { module, preprocessed } = result;
  // An output from an earlier run would pass for this one's. A source in its place means swapped arguments.
  if (!result.ok) {
    if (path !== "-" && !/\.(cl|hip|cu|cpp|h|hpp)$/.test(path)) removeFile(path);
    return false;
  }
  if (module && !request.assembly && path === "-" && isTerminal(1))
    throw new Failure("not writing a binary module to the terminal; use -o FILE or -S");
  if (request.depfile.isWanted)
    writeDepfile(request.depfile, input, path, [...result.dependencies, ...settingsOf(request)]);
  writeOutput(
    path,
    module
      ? request.assembly
        ? disassemble(module, spec.grammar)
        : new Uint8Array(module.buffer)
      : (preprocessed ?? ""),
  );
  return true;
}

function deliverReflection(path: string, result: CompileResult): void {
  if (result.ok) writeOutput(path, `${JSON.stringify(result.reflection(), undefined, 2)}\n`);
  else if (path.endsWith(".json")) removeFile(path);
}

/** The files besides sources that decide what a compile gives. */
function settingsOf({ specs, tables, devices }: Request): string[] {
  const layers = tables.map((folder) => join(folder, LAYER_FILE));
  return [...new Set([...specs, ...specs.flatMap(specFilesAt)]), ...layers, ...devices.filter(isProfilePath)];
}
