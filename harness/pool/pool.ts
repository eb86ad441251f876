// Runs programs side by side. A child process does the waiting, so that callers stay synchronous.

import { spawnSync } from "node:child_process";
import { deserialize, serialize } from "node:v8";

/** Within a job's words, these stand for the paths of its two files. */
export const INPUT = "{input}";
export const OUTPUT = "{output}";

export const INPUT_NAME = "test.cl";
export const OUTPUT_NAME = "test.spv";

export interface Job {
  /** The program and its arguments. No shell reads them. */
  readonly words: readonly string[];
  readonly input: string;
}

export interface Limits {
  readonly seconds: number;
  /** How many jobs run at once. */
  readonly jobs: number;
}

export type Ending =
  { readonly status: number } | { readonly signal: string } | { readonly late: true } | { readonly unstarted: string };

export interface JobResult {
  readonly ending: Ending;
  /** The start of what it wrote to standard output and standard error. */
  readonly messages: string;
  readonly output?: Uint8Array;
}

export class Pool {
  constructor(private readonly worker: string) {}

  run(jobs: readonly Job[], limits: Limits): JobResult[] {
    const { stdout, stderr, status, error } = spawnSync(process.execPath, [this.worker], {
      input: serialize([jobs, limits]),
      maxBuffer: 2 ** 30,
    });
    if (status !== 0) throw error ?? new Error(`the process that runs jobs failed: ${stderr}`);
    return deserialize(stdout) as JobResult[];
  }
}
