// Runs programs twice on one runtime, from their source and from a compiler's module, and compares the results.

import type { Run, RunResult } from "../runtime/protocol.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { PRELUDE } from "./digest.ts";
import { interestingBits } from "./literals.ts";
import { INPUTS, STATE_BYTES, type Generated } from "./program.ts";
import { Random, times } from "./random.ts";

/** Gives a valid module, or says why not. */
export type Compiler = (source: string) => Uint32Array | string;

export interface Verdict {
  /** There is nothing to compare with when the other compiler fails. */
  readonly status: "agrees" | "differs" | "refused" | "not run" | "no reference";
  readonly detail: string;
}

const WORK_ITEMS = 4;

export const sourceOf = (programs: readonly Generated[]): string =>
  `${PRELUDE}${programs.flatMap(({ lines }) => lines).join("\n")}\n`;

function runOf({ seed, kernel }: Generated): Run {
  const random = new Random(seed);
  const inputs = BigUint64Array.from(times(WORK_ITEMS * INPUTS, () => interestingBits(random)));
  const buffers = [
    new Uint8Array(WORK_ITEMS * 8),
    new Uint8Array(inputs.buffer),
    new Uint8Array(WORK_ITEMS * STATE_BYTES),
  ];
  return {
    resources: buffers.map((buffer) => ({ buffer })),
    launches: [{ kernel, args: buffers.map((_, resource) => ({ resource })), global: [WORK_ITEMS], local: [1] }],
  };
}

/** A verdict for each program. They share one build, which is split only if it fails. */
export function compare(programs: readonly Generated[], compiler: Compiler, runtime: Runtime): Verdict[] {
  const halves = (): Verdict[] =>
    [programs.slice(0, programs.length >> 1), programs.slice(programs.length >> 1)].flatMap((half) =>
      compare(half, compiler, runtime),
    );
  const source = sourceOf(programs);
  const module = compiler(source);
  if (typeof module === "string") return programs.length > 1 ? halves() : [{ status: "refused", detail: module }];

  const runs = programs.map(runOf);
  const [expected, actual] = runtime.run([source, module].map((module) => ({ module, runs })));
  const isUnbuilt = [expected[0], actual[0]].some((result) => "failure" in result && result.stage === "build");
  return isUnbuilt && programs.length > 1 ? halves() : expected.map((one, index) => verdictOn(one, actual[index]));
}

function verdictOn(expected: RunResult, actual: RunResult): Verdict {
  if ("failure" in expected) return { status: "no reference", detail: expected.failure };
  if ("failure" in actual) return { status: "not run", detail: actual.failure };
  const [theirs, ours] = [expected, actual].map(({ buffers }) => Buffer.from(buffers[0]).toString("hex"));
  return theirs === ours
    ? { status: "agrees", detail: ours }
    : { status: "differs", detail: `${ours} where the source gives ${theirs}` };
}
