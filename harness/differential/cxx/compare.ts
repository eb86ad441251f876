// Runs C++ programs as HIP kernels and on the host, and compares what they note.
//
// The host's compiler is clang, which also settles what C++ leaves open, such as the order of a call's arguments.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Run, RunResult } from "../../runtime/protocol.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Compiler, Verdict } from "../compare.ts";
import type { Generated } from "../program.ts";
import { LINE_MARK, PRELUDE, TRACE_LENGTH } from "./prelude.ts";

const TRACE_BYTES = 4 * (TRACE_LENGTH + 1);

/** C++ lets a compiler build a returned variable in place, and clspec never does. */
const HOST_FLAGS = "-x c++ -std=c++17 -w -ferror-limit=0 -fno-exceptions -fno-elide-constructors".split(" ");

export const sourceOf = (programs: readonly Generated[]): string =>
  `${PRELUDE}${programs.flatMap(({ lines }) => lines).join("\n")}\n`;

/** The traces of all, one after another, or else what went wrong. */
function runOnHost(programs: readonly Generated[]): Uint8Array | string {
  const calls = programs.map(({ seed, kernel }, i) => `seed${seed}::${kernel}(traces[${i}], 0);`);
  const input = `${sourceOf(programs)}
extern "C" long write(int, const void *, unsigned long);
unsigned traces[${programs.length}][${TRACE_LENGTH + 1}];
int main() { ${calls.join(" ")} return write(1, traces, sizeof traces) != sizeof traces; }`;
  const folder = mkdtempSync(join(tmpdir(), "clspec-"));
  try {
    const program = join(folder, "host");
    const built = spawnSync("clang-22", [...HOST_FLAGS, "-", "-o", program], { input, encoding: "utf8" });
    if (built.error) throw built.error;
    if (built.status !== 0) return built.stderr.slice(0, 600);
    const { status, signal, stdout } = spawnSync(program, { maxBuffer: programs.length * TRACE_BYTES });
    return status === 0 ? stdout : `the host's program ended with ${signal ?? status}`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const runOf = ({ kernel }: Generated): Run => ({
  resources: [{ buffer: new Uint8Array(TRACE_BYTES) }],
  launches: [{ kernel, args: [{ resource: 0 }, { bytes: new Uint8Array(4) }], global: [1] }],
});

/** A verdict for each program. They share one build, which is split only if it fails. */
export function compare(programs: readonly Generated[], compiler: Compiler, runtime: Runtime): Verdict[] {
  const failing = (status: Verdict["status"], detail: string): Verdict[] =>
    programs.length === 1
      ? [{ status, detail }]
      : [programs.slice(0, programs.length >> 1), programs.slice(programs.length >> 1)].flatMap((half) =>
          compare(half, compiler, runtime),
        );
  const source = sourceOf(programs);
  const module = compiler(source);
  if (typeof module === "string" && programs.length > 1) return failing("refused", module);
  const expected = runOnHost(programs);
  if (typeof expected === "string") return failing("no reference", expected);
  if (typeof module === "string") return failing("refused", module);

  // Optimising would take most of the time, and is not what is being tested.
  const [results] = runtime.run([{ module, options: "-cl-opt-disable", runs: programs.map(runOf) }]);
  if ("failure" in results[0] && results[0].stage === "build") return failing("not run", results[0].failure);
  return results.map((actual, i) =>
    verdictOn(source, expected.subarray(i * TRACE_BYTES, (i + 1) * TRACE_BYTES), actual),
  );
}

function numbersIn(bytes: Uint8Array): number[] {
  const words = new Uint32Array(Uint8Array.from(bytes).buffer);
  return [...words.subarray(1, words[0] + 1)];
}

function verdictOn(source: string, expected: Uint8Array, actual: RunResult): Verdict {
  if ("failure" in actual) return { status: "not run", detail: actual.failure };
  const [theirs, ours] = [numbersIn(expected), numbersIn(actual.buffers[0])];
  const first = [...theirs, NaN].findIndex((number, i) => number !== ours[i]);
  if (first === theirs.length && first === ours.length) return { status: "agrees", detail: `${first} numbers` };
  const lines = source.split("\n");
  const mark = theirs.slice(0, first).findLast((number) => number > LINE_MARK && number <= LINE_MARK + lines.length);
  const [given, wanted] = [ours, theirs].map((trace) => trace.slice(first, first + 8).join(" "));
  const statement = lines[(mark ?? 0) - LINE_MARK - 1]?.trim();
  return { status: "differs", detail: `${given} where the host gives ${wanted}, after\n  ${statement}` };
}
