// Timing of whole processes.

import { spawnSync } from "node:child_process";

/** Node 20 parses the file that this variable names at start-up, which would swamp a small compile. */
const environment = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export interface Command {
  readonly words: readonly string[];
  /** Runs before each timing, and is not timed. */
  readonly prepare?: () => void;
  readonly env?: NodeJS.ProcessEnv;
}

function seconds({ words: [program, ...args], prepare, env }: Command): number {
  prepare?.();
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { env: { ...environment, ...env }, encoding: "utf8" });
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed: ${error?.message ?? stderr}`);
  return (performance.now() - start) / 1000;
}

/** The median time of each command. They take turns, so that a change in the machine's load falls on all alike. */
export function medians(commands: readonly Command[], rounds: number): number[] {
  const samples = Array.from({ length: rounds }, () => commands.map(seconds));
  return commands.map((_, index) => samples.map((round) => round[index]).sort((a, b) => a - b)[rounds >> 1]);
}
