// The files that `clspec compile` writes for each input: where they go, and what they hold.

import { basename, join, resolve } from "node:path";
import { LAYER_FILE } from "../common/layer.ts";
import { disassemble, type CompileOptions, type CompileResult, type Spec } from "../core/index.ts";
import { caller } from "./caller.ts";
import { depfilePath, depfileText, type DepfileRequest } from "./depfile.ts";
import { isProfilePath } from "./devices.ts";
import { Exit, Failure, isTerminal } from "./io.ts";
import { destinationOf, isStream, refuseToReplaceInput, removeOutput, writeOutput } from "./output.ts";
import { responseFiles } from "./response-files.ts";
import { specFilesAt } from "./spec-paths.ts";

export interface Delivery {
  readonly inputs: string[];
  readonly options: CompileOptions;
  readonly specs: string[];
  readonly tables: string[];
  readonly devices: string[];
  output?: string;
  outputFolder?: string;
  assembly?: boolean;
  reflection?: string;
  readonly depfile: DepfileRequest;
}

/** What people write by hand. An output of such a name most likely means swapped arguments. */
const HAND_WRITTEN = /\.(cl|hip|cuh?|sycl|[ch](c|h|pp|xx)?|inc|inl|ya?ml|json)$/i;

function refuse(message: string): never {
  throw new Failure(message, Exit.Usage);
}

/** Refuses what the command line alone shows to be wrong. Headers and spec files are guarded once they have been read. */
export function checkOutputs(request: Delivery): void {
  const { inputs, output, outputFolder, depfile, reflection, options } = request;
  if (inputs.length === 0) refuse("no input files");
  if (output !== undefined && outputFolder !== undefined) refuse("-o and --out-dir do not go together");
  if (inputs.length > 1 && (output ?? depfile.path) !== undefined)
    refuse("-o and -MF take one input; use --out-dir for several");
  if (reflection !== undefined && (inputs.length > 1 || options.stopAfter === "preprocess"))
    refuse("--reflect takes one input, and does not go with -E or -M");

  // A lone output can clash only with an input, which the writer sees. Following links would add to every start-up.
  const followsLinks = inputs.length > 1 || reflection !== undefined || depfile.isWanted;
  const placeOf = (path: string): string => (followsLinks ? destinationOf(path) : resolve(caller.locate(path)));
  const owners = new Map(inputs.map((input) => [placeOf(input), `the input '${input}'`]));
  const claim = (path: string | undefined, subject: string, owner = subject): void => {
    if (path === undefined || path === "-") return;
    const place = placeOf(path);
    if (owners.has(place) && !isStream(path)) refuse(`${subject} would overwrite ${owners.get(place)}`);
    owners.set(place, owner);
  };
  claim(reflection, "--reflect", "the reflection");
  if (options.stopAfter === "check") return;
  inputs.forEach((input) => {
    const path = outputPath(input, request);
    claim(path, `the output for '${input}'`, `that for '${input}'`);
    claim(depfilePath(depfile, input, path), `the dependency file for '${input}'`);
  });
}

const stemOf = (input: string): string => (input === "-" ? "stdin" : basename(input).replace(/\.[^.]*$/, ""));

const modulePath = (input: string, { outputFolder = "", assembly }: Delivery): string =>
  join(outputFolder, stemOf(input) + (assembly ? ".spvasm" : ".spv"));

export function outputPath(input: string, request: Delivery): string {
  const { output, outputFolder, depfile, options } = request;
  const named = depfile.isAlone ? (depfile.path ?? output) : output;
  if (named !== undefined) return named;
  if (options.stopAfter !== "preprocess")
    return input === "-" && outputFolder === undefined ? "-" : modulePath(input, request);
  return outputFolder === undefined ? "-" : join(outputFolder, stemOf(input) + (depfile.isAlone ? ".d" : ".i"));
}

/** Writes all of a good compile's files or, if one would replace an input, none. */
export function deliver(spec: Spec, input: string, result: CompileResult, request: Delivery): void {
  const { reflection, depfile, assembly, options } = request;
  const { module, preprocessed = "" } = result;
  const rule = (target: string): string =>
    depfileText(depfile, input, target, [...result.dependencies, ...settingsOf(request)]);
  const files: { path: string; data: string | Uint8Array }[] = [];

  if (reflection !== undefined)
    files.push({ path: reflection, data: `${JSON.stringify(result.reflection(), undefined, 2)}\n` });
  if (options.stopAfter !== "check") {
    const path = outputPath(input, request);
    if (module && !assembly && path === "-" && isTerminal(1))
      throw new Failure("not writing a binary module to the terminal; use -o FILE or -S");
    const rulePath = depfilePath(depfile, input, path);
    if (rulePath !== undefined) files.push({ path: rulePath, data: rule(path) });
    if (depfile.isAlone) files.push({ path, data: rule(modulePath(input, request)) });
    else if (!module) files.push({ path, data: preprocessed });
    else files.push({ path, data: assembly ? disassemble(module, spec.grammar) : new Uint8Array(module.buffer) });
  }
  if (files.length > 1) files.forEach(({ path }) => refuseToReplaceInput(path));
  files.forEach(({ path, data }) => writeOutput(path, data));
}

/** After a failed compile, an output from an earlier run would pass for this one's. */
export function discardOutputs(input: string, request: Delivery): void {
  if (request.reflection?.endsWith(".json")) removeOutput(request.reflection);
  const path = outputPath(input, request);
  if (request.options.stopAfter !== "check" && !HAND_WRITTEN.test(path)) removeOutput(path);
}

/** The files besides sources that decide what a compile gives. */
function settingsOf({ specs, tables, devices }: Delivery): string[] {
  const layers = tables.map((folder) => join(folder, LAYER_FILE));
  const profiles = devices.filter(isProfilePath);
  return [...new Set([...specs, ...specs.flatMap(specFilesAt), ...layers, ...profiles, ...responseFiles])];
}
