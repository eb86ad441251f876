// clspec compile

import { didYouMean } from "../../common/nearest.ts";
import { Arguments, isOptionError, readCompileFlag, type CompileOptions, type Spec } from "../../core/index.ts";
import { needsDeeperStack, onDeeperStack, runBatch, serve, type Batch, type Outcome } from "../batch.ts";
import { checkOutputs, deliver, discardOutputs, outputPath, type Delivery } from "../compile-outputs.ts";
import { readDepfileFlag } from "../depfile.ts";
import { withDevices } from "../devices.ts";
import { COMPILE_HELP } from "../help/compile.ts";
import { Exit, Failure, inputs as protectedFiles, readIfPresent, readText } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { makeFolder } from "../output.ts";
import type { Reporter } from "../report.ts";
import { responseFiles } from "../response-files.ts";
import { compileSource } from "../startup/dialects.ts";
import { expectOnly } from "../startup/engine.ts";

const MAX_THREADS = 256;

interface Request extends Delivery {
  readonly words: readonly string[];
  options: CompileOptions;
  threads?: number;
}

export async function compileCommand(words: readonly string[], reporter: Reporter): Promise<Exit> {
  const request = parse(words);
  const { inputs } = request;
  const batch = batchFor(request);
  let status = Exit.Done;
  const report = ({ ok, diagnostics, thrown }: Outcome): void => {
    reporter.diagnostics(diagnostics);
    if (thrown) status = Math.max(status, reporter.failure(thrown, thrown.input));
    else if (!ok) status = Math.max(status, Exit.Failed);
  };
  // Standard output takes one file after another, and no progress line.
  const isSerial = inputs.length === 1 || inputs.some((input) => outputPath(input, request) === "-");
  if (!isSerial) await runBatch(batch, report);
  for (let index = 0; isSerial && index < inputs.length; index++) {
    const outcome = batch.compile(inputs[index]);
    report(needsDeeperStack(inputs[index], outcome) ? await onDeeperStack(batch, index) : outcome);
  }
  return status;
}

export const compileWorker = (): void => serve((words) => batchFor(parse(words)));

function batchFor(request: Request): Batch {
  const { words, inputs, threads } = request;
  inputs.concat([...responseFiles]).forEach((path) => protectedFiles.add(path));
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
  if (request.depfile.isAlone) request.options = { ...request.options, stopAfter: "preprocess" };
  checkOutputs(request);
  return request;
}

function threadCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_THREADS) return Number(text);
  throw new Failure(`-j takes a number of threads from 1 to ${MAX_THREADS}, not '${text}'`, Exit.Usage);
}

/** Only a wrong option ends the batch. Anything else is this input's own outcome, and the others are still compiled. */
function attempt(spec: Spec, input: string, request: Request): Outcome {
  let diagnostics: Outcome["diagnostics"] = [];
  const fileName = input === "-" ? "<stdin>" : input;
  try {
    const onSizeKnown = request.inputs.length === 1 ? expectOnly : undefined;
    const options = { ...request.options, fileName, readFile: readIfPresent, onSizeKnown };
    const result = compileSource(spec, readText(input), options);
    ({ diagnostics } = result);
    if (result.ok) deliver(spec, input, result, request);
    else discardOutputs(input, request);
    return { ok: result.ok, diagnostics };
  } catch (error) {
    // An error keeps its fields on the way out of a worker, but not its class.
    if (isOptionError(error)) throw new Failure(error.message, Exit.Usage);
    const { message, status, stack } = error as Error & Partial<Failure>;
    if (status === undefined) discardOutputs(input, request);
    return { ok: false, diagnostics, thrown: { input: fileName, message, status, stack } };
  }
}
