// npm run differential: compares clspec with the runtime's own compiler, or the host's, on generated programs.

import { parseArgs } from "node:util";
import { parseCompileFlags, Spec } from "../core/index.ts";
import { tables } from "../generated/tables.ts";
import * as c from "../harness/differential/compare.ts";
import { compilerOf } from "../harness/differential/compiler.ts";
import * as cxx from "../harness/differential/cxx/compare.ts";
import { generateProgram as generateCxx } from "../harness/differential/cxx/program.ts";
import { generateProgram as generateC, type Generated } from "../harness/differential/program.ts";
import { times } from "../harness/differential/random.ts";
import { reduce } from "../harness/differential/reduce.ts";
import { findToolchain } from "../harness/toolchain.ts";

const USAGE = `usage: npm run differential -- [--from SEED] [--count N]   compare the programs of N seeds
       npm run differential -- --show SEED                 print one program
       npm run differential -- --reduce SEED               print it shrunk to what makes it fail
With --cxx, the programs are C++, and are compared with the host's.
With --std CLC++2021 or the like, they keep to what OpenCL C and that language share, and clspec reads them as that.`;

const PROGRAMS_PER_BUILD = 20;

// Each work-group has one work-item, so Intel's vectoriser would double the time of a build for nothing.
process.env.CL_CONFIG_USE_VECTORIZER ??= "False";

const { isCxx, standard, from = 0, count = 1000, show, reduce: failing } = readOptions();
const { compare, sourceOf } = isCxx ? cxx : c;
const generateProgram = isCxx ? generateCxx : (seed: number): Generated => generateC(seed, standard.includes("++"));

const toolchain = findToolchain(process.cwd());
const flags = parseCompileFlags(isCxx ? ["-x", "hip"] : [`-cl-std=${standard}`]);
const compiler = compilerOf(new Spec([tables]), toolchain.spirvTool("spirv-val"), flags);
const judge = (programs: readonly Generated[]): c.Verdict[] => compare(programs, compiler, toolchain.runtime);

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

type Numbers = Partial<Record<"from" | "count" | "show" | "reduce", number>>;

function readOptions(): Numbers & { isCxx: boolean; standard: string } {
  const options = Object.fromEntries(
    ["from", "count", "show", "reduce"].map((name) => [name, { type: "string" } as const]),
  );
  try {
    const { values } = parseArgs({ options: { ...options, cxx: { type: "boolean" }, std: { type: "string" } } });
    const { cxx: isCxx = false, std: standard = "CL3.0", ...numbers } = values;
    const entries = Object.entries(numbers);
    if (entries.some(([, text]) => !/^\d{1,9}$/.test(String(text)))) fail(USAGE);
    return { ...Object.fromEntries(entries.map(([name, text]) => [name, Number(text)])), isCxx, standard };
  } catch {
    return fail(USAGE);
  }
}

function survey(from: number, count: number): void {
  const tally = new Map<c.Verdict["status"], number>();
  for (let done = 0; done < count; done += PROGRAMS_PER_BUILD) {
    const programs = times(Math.min(PROGRAMS_PER_BUILD, count - done), (index) => generateProgram(from + done + index));
    judge(programs).forEach(({ status, detail }, index) => {
      tally.set(status, (tally.get(status) ?? 0) + 1);
      if (status !== "agrees") console.log(`seed ${programs[index].seed}: ${status}: ${detail}`);
      if (status !== "agrees" && status !== "no reference") process.exitCode = 1;
    });
    console.error(`${done + programs.length} of ${count}: ${[...tally].map((pair) => pair.join(" ")).join(", ")}`);
  }
}

function shrink(program: Generated): void {
  // A refusal must stay the same one, since a deletion can make the program wrong.
  const symptom = (candidate: Generated): string => {
    const [{ status, detail }] = judge([candidate]);
    return status === "refused" ? detail.split("\n")[0].replace(/\d+/g, "") : status;
  };
  const original = symptom(program);
  if (original === "agrees") fail(`the program of seed ${program.seed} does not fail`);
  console.log(sourceOf([reduce(program, (candidate) => symptom(candidate) === original)]));
}

if (show !== undefined) {
  console.log(sourceOf([generateProgram(show)]));
} else {
  const device = toolchain.runtime.device();
  if (typeof device === "string") fail(device);
  if (failing === undefined) survey(from, count);
  else shrink(generateProgram(failing));
}
