// How quickly a real runtime runs clspec's modules, beside those of clang -O2.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Run, RunResult } from "../harness/runtime/protocol.ts";
import { findToolchain } from "../harness/toolchain.ts";
import { clang, clspec, geometricMean, MODULE, seconds, sum, type Command } from "./measure.ts";
import { compare, type Comparison } from "./table.ts";

/** Each holds a kernel `run`, which reads a buffer of numbers below one and writes a float for each work-item. */
const FOLDER = "bench/kernels";
const WORK_ITEMS = 2 ** 16;
const TURNS = 2;
const RUNS_PER_TURN = 6;

/** The compilers may round differently, and some kernels magnify that at a few points. */
const TOLERANCE = 1e-3;

const input = Float32Array.from(
  { length: 4 * WORK_ITEMS },
  (_, i) => (Math.imul(i * i + i, 0x9e3779b1) >>> 8) / 2 ** 24,
);

const RUN: Run = {
  resources: [{ buffer: new Uint8Array(input.buffer) }, { buffer: new Uint8Array(4 * WORK_ITEMS) }],
  launches: [{ kernel: "run", args: [{ resource: 0 }, { resource: 1 }], global: [WORK_ITEMS] }],
};

function moduleFrom(command: Command): Uint32Array {
  seconds(command);
  return new Uint32Array(Uint8Array.from(readFileSync(MODULE)).buffer);
}

/** Prints their mean, and returns each kernel's figures. */
export function execution(): Comparison[] {
  const { runtime } = findToolchain(resolve("."));
  const device = runtime.device();
  if (typeof device === "string") {
    console.error(`Not running any kernel: ${device}.`);
    return [];
  }
  const kernels = readdirSync(FOLDER).map((file): Comparison => {
    const path = join(FOLDER, file);
    const pair = [clspec([path]), clang([path, "-O2"])].map((command) => ({
      module: moduleFrom(command),
      runs: Array<Run>(RUNS_PER_TURN).fill(RUN),
    }));
    const results = runtime.run(Array.from({ length: TURNS }, () => pair).flat());
    const [ours, theirs] = [0, 1].map((side) => quickest(path, results.filter((_, i) => i % 2 === side).flat()));
    const difference = sum(ours.output.map((value, i) => Math.abs(value - theirs.output[i])));
    if (!(difference < TOLERANCE * sum(theirs.output))) throw new Error(`the two modules of ${path} disagree`);
    return { work: basename(file, ".cl"), ours: ours.seconds, theirs: theirs.seconds, peer: "clang -O2" };
  });
  compare({
    work: `Running ${kernels.length} compute-bound kernels, geometric mean`,
    ours: geometricMean(kernels.map(({ ours }) => ours)),
    theirs: geometricMean(kernels.map(({ theirs }) => theirs)),
    peer: "clang -O2",
  });
  return kernels;
}

function quickest(path: string, results: readonly RunResult[]): { seconds: number; output: number[] } {
  const finished = results.map((result) => {
    if ("failure" in result) throw new Error(`${path}: ${result.failure}`);
    return result;
  });
  return {
    seconds: Math.min(...finished.map(({ seconds }) => seconds)),
    output: [...new Float32Array(Uint8Array.from(finished[0].buffers[1]).buffer)],
  };
}
