// clspec requires

import { findRequirements } from "../../audit/requires/requires.ts";
import { textView } from "../../audit/requires/text.ts";
import { didYouMean } from "../../common/nearest.ts";
import {
  Arguments,
  dialectOf,
  OptionError,
  readCompileFlag,
  renderDiagnostic,
  type CompileOptions,
} from "../../core/index.ts";
import { renderTemplate } from "../../generator/emit/text.ts";
import { usage } from "../command-line.ts";
import { withDevices } from "../devices.ts";
import { packageRoot } from "../installation.ts";
import { Exit, print, printError, readIfPresent, readText, wantsColour } from "../io.ts";
import { loadSpec } from "../layers.ts";

const MAX_ERRORS = 20;

interface Request {
  readonly inputs: string[];
  readonly options: CompileOptions;
  readonly specs: string[];
  readonly tables: string[];
  readonly devices: string[];
  format: string;
}

export function requiresCommand(words: readonly string[]): Exit {
  try {
    return run(parse(words));
  } catch (error) {
    throw error instanceof OptionError ? usage(error.message) : error;
  }
}

function parse(words: readonly string[]): Request {
  const request: Request = { inputs: [], options: {}, specs: [], tables: [], devices: [], format: "text" };
  const args = new Arguments(words);
  for (let value; args.current !== undefined;) {
    if (args.current === "-" || !args.current.startsWith("-")) request.inputs.push(args.take());
    else if ((value = args.value("--format")) !== undefined) request.format = value;
    else if ((value = args.value("--device")) !== undefined) request.devices.push(value);
    else if ((value = args.value("--spec")) !== undefined) request.specs.push(value);
    else if ((value = args.value("--tables")) !== undefined) request.tables.push(value);
    else if (!readCompileFlag(args, request.options)) {
      const hint = didYouMean(args.current.split("=")[0], ["--format", "--device", "--spec", "--tables"]);
      throw usage(`unknown option '${args.current}'${hint}`);
    }
  }
  if (request.inputs.length !== 1) throw usage("give one source file");
  if (request.format !== "text" && request.format !== "json")
    throw usage(`unknown format '${request.format}'; choose from text, json`);
  return request;
}

function run({ inputs: [input], options, specs, tables, devices, format }: Request): Exit {
  const spec = loadSpec(specs, tables);
  const given = { ...options, fileName: input === "-" ? "<stdin>" : input, readFile: readIfPresent };
  const dialect = dialectOf(spec, given);
  if (dialect && !dialect.opencl)
    throw usage(
      `requires reads only OpenCL's languages; 'clspec compile --device' tells whether ${dialect.name} fits a device`,
    );
  const forDevices = devices.length > 0 ? withDevices(devices, spec, given) : undefined;
  const found = findRequirements(spec, readText(input), given, forDevices);
  if ("errors" in found) {
    for (const error of found.errors.slice(0, MAX_ERRORS)) printError(renderDiagnostic(error, wantsColour()));
    return Exit.Failed;
  }
  const { report } = found;
  if (format === "json") print(`${JSON.stringify(report, undefined, 2)}\n`);
  else print(renderTemplate(packageRoot(), "requires.txt", textView(report)));
  const verdicts = [report, ...report.kernels].map(({ device }) => device?.fits);
  return verdicts.includes(false) ? Exit.Failed : Exit.Done;
}
