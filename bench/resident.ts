// The resident compiler, through clspec-cc.

import { execFileSync } from "node:child_process";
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

/** Gives `measure` a server that has finished its rehearsal and then run `practice`. What it times is new to the server. */
export function onWarmServer<Result>(practice: readonly Command[], measure: () => Result): Result {
  return onNewServer(() => {
    while (status().includes("warming up")) seconds({ words: ["sleep", "0.5"] });
    practice.forEach(seconds);
    return measure();
  });
}

/** Gives `measure` a server that has just started. */
export function onNewServer<Result>(measure: () => Result): Result {
  if (!isBuilt) seconds({ words: [...CLSPEC, "native", "--out-dir", scratch] });
  isBuilt = true;
  try {
    seconds(resident(["examples/saxpy.cl"]));
    const result = measure();
    // This fails if there is no server, in which case the client has been running the plain command.
    status();
    return result;
  } finally {
    seconds({ words: [...CLSPEC, "serve", "--stop"], env });
  }
}

const status = (): string =>
  execFileSync(CLSPEC[0], [CLSPEC[1], "serve", "--status"], { env: { ...process.env, ...env }, encoding: "utf8" });

export const repeated = <Item>(items: readonly Item[], times: number): Item[] =>
  Array.from({ length: times }, () => items).flat();

/** The kernels of bench/kernels, 20 times over. */
export const smallPractice = (): Command[] =>
  repeated(
    readdirSync("bench/kernels").map((name) => resident([join("bench/kernels", name)])),
    20,
  );
