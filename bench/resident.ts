// The resident compiler, through clspec-cc.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CLSPEC, compiling, scratch, seconds, type Command } from "./measure.ts";

/** The benchmark's servers are its own, whatever else the user has running. */
const env = { CLSPEC_SERVER_DIR: scratch, CLSPEC_CACHE_DIR: scratch };

let isBuilt = false;

export const resident = (args: readonly string[], cwd?: string): Command => ({
  ...compiling([join(scratch, "clspec-cc"), ...args], cwd),
  env,
});

/** Gives `measure` a new server that has run `practice` and nothing else, so that what it times is new to the server. */
export function onNewServer<Result>(practice: readonly Command[], measure: () => Result): Result {
  if (!isBuilt) seconds({ words: [...CLSPEC, "native", "--out-dir", scratch] });
  isBuilt = true;
  try {
    [resident(["examples/saxpy.cl"]), ...practice].forEach(seconds);
    const result = measure();
    // This fails if there is no server, in which case the client has been running the plain command.
    seconds({ words: [...CLSPEC, "serve", "--status"], env });
    return result;
  } finally {
    seconds({ words: [...CLSPEC, "serve", "--stop"], env });
  }
}

export const repeated = <Item>(items: readonly Item[], times: number): Item[] =>
  Array.from({ length: times }, () => items).flat();

/** The kernels of bench/kernels, 20 times over. */
export const smallPractice = (): Command[] =>
  repeated(
    readdirSync("bench/kernels").map((name) => resident([join("bench/kernels", name)])),
    20,
  );
