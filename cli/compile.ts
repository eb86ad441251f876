// clspec compile

import { basename, join, resolve } from "node:path";
import { didYouMean } from "../common/nearest.ts";
import { Arguments, readCompileFlag } from "../core/flags.ts";
import {
  compile,
  disassemble,
  renderDiagnostic,
  type CompileOptions,
  type CompileResult,
  type Spec,
} from "../core/index.ts";
import { isProfilePath, withDevices } from "./devices.ts";
import { COMPILE_HELP } from "./help/compile.ts";
import {
  Exit,
  Failure,
  isTerminal,
  makeFolder,
  printError,
  readIfPresent,
  readText,
  removeFile,
  wantsColour,
  writeOutput,
} from "./io.ts";
import { loadSpec } from "./layers.ts";

interface Request {
  readonly inputs: string[];
  options: CompileOptions;
  readonly specs: string[];
  readonly tables: string[];
  readonly devices: string[];
  output?: string;
  outputFolder?: string;
  assembly?: boolean;
  colour?: boolean;
  writesDependencies?: boolean;
  dependencyFile?: string;
  dependencyTarget?: string;
}

export function compileCommand(words: readonly string[]): Exit {
  const request = parse(words);
  const spec = loadSpec(request.specs, request.tables);
  request.options = withDevices(request.devices, spec, request.options);
  if (request.outputFolder !== undefined) makeFolder(request.outputFolder);
  let status = Exit.Done;
  for (const input of request.inputs) {
    try {
      if (!compileFile(spec, input, request)) status = Exit.Failed;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      printError(`clspec: error: ${error.message}\n`);
      status = Exit.Failed;
    }
  }
  return status;
}

function parse(words: readonly string[]): Request {
  const request: Request = { inputs: [], options: {}, specs: [], tables: [], devices: [] };
  const args = new Arguments(words);
  for (let value; args.current !== undefined;) {
    if (args.current === "-" || !args.current.startsWith("-")) request.inputs.push(args.take());
    else if ((value = args.value("--out-dir")) !== undefined) request.outputFolder = value;
    else if ((value = args.value("-o")) !== undefined) request.output = value;
    else if ((value = args.value("--spec")) !== undefined) request.specs.push(value);
    else if ((value = args.value("--tables")) !== undefined) request.tables.push(value);
    else if ((value = args.value("--device")) !== undefined) request.devices.push(value);
    else if ((value = args.value("-MF")) !== undefined) request.dependencyFile = value;
    else if ((value = args.value("-MT", "-MQ")) !== undefined) request.dependencyTarget = value;
    else if (args.flag("-MD", "-MMD")) request.writesDependencies = true;
    else if (args.flag("-S")) request.assembly = true;
    else if (/^-f(no-)?color-diagnostics$/.test(args.current)) request.colour = !args.take().startsWith("-fno");
    else if (!readCompileFlag(args, request.options)) {
      const flag = args.current.split("=")[0];
      throw new Failure(
        `unknown option '${args.current}'${didYouMean(flag, COMPILE_HELP.match(/-[-\w]+/g) ?? [])}`,
        Exit.Usage,
      );
    }
  }
  checkOutputs(request);
  return request;
}

function checkOutputs(request: Request): void {
  const { inputs, output, outputFolder, dependencyFile } = request;
  const refuse = (message: string): never => {
    throw new Failure(message, Exit.Usage);
  };
  if (inputs.length === 0) refuse("no input files");
  if (output !== undefined && outputFolder !== undefined) refuse("-o and --out-dir do not go together");
  if (inputs.length > 1 && (output ?? dependencyFile) !== undefined)
    refuse("-o and -MF take one input; use --out-dir for several");
  if (request.options.stopAfter === "check") return;
  const owners = new Map(inputs.map((input) => [resolve(input), `the input '${input}'`]));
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

function compileFile(spec: Spec, input: string, request: Request): boolean {
  const fileName = input === "-" ? "<stdin>" : input;
  const result = compile(spec, readText(input), { ...request.options, fileName, readFile: readIfPresent });
  if (result.diagnostics.length > 0) {
    const colour = request.colour ?? wantsColour();
    printError(result.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, colour)).join(""));
  }
  if (request.options.stopAfter === "check") return result.ok;

  const path = outputPath(input, request);
  const { module, preprocessed } = result;
  // An output from an earlier run would pass for this one's.
  if (!result.ok) {
    if (path !== "-") removeFile(path);
    return false;
  }
  if (module && !request.assembly && path === "-" && isTerminal(1))
    throw new Failure("not writing a binary module to the terminal; use -o FILE or -S");
  writeOutput(
    path,
    module
      ? request.assembly
        ? disassemble(module, spec.grammar)
        : new Uint8Array(module.buffer)
      : (preprocessed ?? ""),
  );
  if (request.writesDependencies) writeDependencies(input, path, result, request);
  return true;
}

function writeDependencies(input: string, output: string, { dependencies }: CompileResult, request: Request): void {
  const escape = (path: string): string => path.replace(/[ #]/g, "\\$&").replaceAll("$", "$$$$");
  const sources = [
    ...(input === "-" ? [] : [input]),
    ...dependencies,
    ...request.specs,
    ...request.devices.filter(isProfilePath),
  ].map(escape);
  const path = request.dependencyFile ?? `${(output === "-" ? basename(input) : output).replace(/\.[^./\\]*$/, "")}.d`;
  writeOutput(path, `${request.dependencyTarget ?? escape(output)}: ${sources.join(" \\\n  ")}\n`);
}
