// clspec run

import { OptionError } from "../../core/index.ts";
import type { Launch, Run } from "../../harness/runtime/protocol.ts";
import { findToolchain } from "../../harness/toolchain.ts";
import { plural, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, print } from "../io.ts";
import { refuseToReplaceInput, writeOutput } from "../output.ts";
import { bind, type Binding } from "../run/arguments.ts";
import { toNpy, toText } from "../run/arrays.ts";
import { chooseDevice, describeDevice, listDevices } from "../run/devices.ts";
import type { Kernel } from "../run/module-kernels.ts";
import { findKernel, listKernels, loadProgram } from "../run/program.ts";
import { parseRequest, type Request } from "../run/request.ts";
import { findSlot } from "../run/slots.ts";

export function runCommand(words: readonly string[]): Exit {
  try {
    return run(parseRequest(words));
  } catch (error) {
    throw error instanceof OptionError ? usage(error.message) : error;
  }
}

function run(request: Request): Exit {
  const toolchain = findToolchain(packageRoot());
  if (request.listsDevices) {
    print(`${listDevices(toolchain.runtimes)}\n`);
    return Exit.Done;
  }
  const [path, name, ...words] = request.positionals;
  if (path === undefined) throw usage("give a source or a module, and the name of a kernel in it");
  const program = loadProgram(path, request);
  if (!program) return Exit.Failed;
  if (name === undefined && program.kernels.length > 0)
    throw usage(`give the name of a kernel. Those of '${path}' are:\n${listKernels(program.kernels)}`);
  const kernel = findKernel(path, program.kernels, name);
  const binding = bind(kernel, words);
  const deliver = deliveryOf(request, binding);

  const launch = { kernel: kernel.name, args: binding.args, ...rangeOf(request, kernel) };
  const first: Run = { resources: binding.resources, launches: [launch] };
  const timed = Array<Run>(request.timings).fill({ ...first, isTimed: true });
  const runtime = chooseDevice(toolchain.runtimes, request.device);
  const [results] = runtime.run([{ module: program.module, seconds: request.seconds, runs: [first, ...timed] }]);
  const [result, ...timings] = results.map((one) => {
    if (!("failure" in one)) return one;
    throw new Failure(`cannot run '${name}': ${one.failure}${adviceFor(one.failure, launch, request)}`);
  });

  print(result.printed);
  deliver(result.buffers);
  if (timings.length > 0)
    print(`time: ${summary(timings.map(({ seconds }) => seconds))}, on ${describeDevice(runtime)}\n`);
  return Exit.Done;
}

type Range = Pick<Launch, "global" | "local" | "offset">;

/** A kernel that requires a size of group gets it, and one such group unless more are asked for. */
function rangeOf({ global: wanted, local: given, offset }: Request, { groupSize }: Kernel): Range {
  const required = groupSize?.slice(0, Math.max(wanted?.length ?? 1, groupSize.findLastIndex((size) => size > 1) + 1));
  if (given && groupSize?.some((size, i) => size !== (given[i] ?? 1)))
    throw usage(`the kernel requires --local ${required?.join()}, not ${given.join()}`);
  const local = given ?? required;
  const global = wanted ?? local ?? [1];
  for (const [what, other] of [
    ["the work-group", local],
    ["--offset", offset],
  ] as const)
    if (other && other.length !== global.length)
      throw usage(`--global has ${plural(global.length, "dimension")}, but ${what} has ${other.length}`);
  return { global, local, offset };
}

/** Checks what is to be printed and saved, before anything runs. */
function deliveryOf({ printed, saved }: Request, { buffers }: Binding): (contents: readonly Uint8Array[]) => void {
  const slots = buffers.map(({ slot }) => slot);
  const indexOf = (name: string): number => slots.indexOf(findSlot(name, slots, "buffer"));
  const files = saved.map(({ name, path }) => ({ index: indexOf(name), path }));
  for (const { path } of files) refuseToReplaceInput(path);
  const writable = slots.flatMap(({ type }, i) => (/\b(const|constant) [^*]*\*$/.test(type) ? [] : i));
  const shown = printed.length + saved.length > 0 ? printed.map(indexOf) : writable;
  return (contents) => {
    for (const { index, path } of files) writeOutput(path, toNpy({ ...buffers[index].array, bytes: contents[index] }));
    for (const index of shown) {
      const { name, array } = buffers[index];
      const rows = toText({ ...array, bytes: contents[index] }, printed.length > 0);
      print(`${name} =${rows.length > 1 ? "\n  " : " "}${rows.join("\n  ")}\n`);
    }
  };
}

function adviceFor(failure: string, { global, local }: Range, { seconds }: Request): string {
  if (failure.includes("hangs")) return `; --timeout gives it more than ${plural(seconds, "second")}`;
  if (failure.includes("crashes during the launch")) return "; a buffer may be too small for the range";
  if (!/WORK_(GROUP|ITEM)_SIZE/.test(failure) || !local) return "";
  const divides = global.every((size, i) => size % local[i] === 0);
  return `; --local ${local.join()} ${divides ? "may be more than the device allows" : `does not divide --global ${global.join()}`}`;
}

function summary(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const shown = (seconds: number): string => `${Number((1000 * seconds).toPrecision(3))} ms`;
  const median = (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
  return `${shown(median)} median and ${shown(sorted[0])} least, of ${plural(times.length, "run")}`;
}
