// Timing of whole processes.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const scratch = mkdtempSync(join(tmpdir(), "clspec-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** Node 20 parses the file that this variable names at start-up, which would swamp a small compile. */
const environment = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export interface Command {
  readonly words: readonly string[];
  readonly cwd?: string;
  /** Runs before each timing, and is not timed. */
  readonly prepare?: () => void;
  readonly env?: NodeJS.ProcessEnv;
}

export const MODULE = join(scratch, "out.spv");
export const CLSPEC = [process.execPath, resolve("dist/clspec.js")];

/** Some file systems flush a file that replaces another, so each run writes a new one. */
export const compiling = (words: readonly string[], cwd?: string): Command => ({
  words: [...words, "-w", "-o", MODULE],
  cwd,
  prepare: () => rmSync(MODULE, { force: true }),
});

export const clspec = (args: readonly string[], cwd?: string): Command =>
  compiling([...CLSPEC, "compile", ...args], cwd);

export const clang = (args: readonly string[], cwd?: string): Command =>
  compiling([process.env.CLANG ?? "clang-22", "-target", "spirv64", "-O0", "-c", ...args], cwd);

/** Node takes longer to start a process than a resident compile takes, so the clock is a shell's. */
const TIMED = 'start=$EPOCHREALTIME; "$@" || exit; echo "$start $EPOCHREALTIME" >&3';

export function seconds({ words, cwd, prepare, env }: Command): number {
  prepare?.();
  const { status, output, error } = spawnSync("bash", ["-c", TIMED, "bench", ...words], {
    cwd,
    env: { ...environment, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${words.join(" ")} failed: ${error?.message ?? output[2]}`);
  const [start, end] = String(output[3]).replaceAll(",", ".").split(" ").map(Number);
  if (!(start > 0)) throw new Error("the benchmark needs bash 5 or later");
  return end - start;
}

export interface Cost {
  readonly seconds: number;
  readonly peakBytes: number;
}

/** Node cannot see a child's memory, so this takes GNU time. */
export function cost(command: Command): Cost {
  const report = join(scratch, "peak.txt");
  return {
    seconds: seconds({ ...command, words: ["time", "-f", "%M", "-o", report, ...command.words] }),
    peakBytes: 1024 * Number(readFileSync(report, "utf8")),
  };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values: readonly number[]): number => Math.exp(sum(values.map(Math.log)) / values.length);

/** The median time of each command. They take turns, so that a change in the machine's load falls on all alike. */
export function medians(commands: readonly Command[], rounds: number): number[] {
  const samples = Array.from({ length: rounds }, () => commands.map(seconds));
  return commands.map((_, index) => median(samples.map((round) => round[index])));
}
