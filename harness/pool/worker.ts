// The child process behind Pool. Jobs come on standard input, and results leave on standard output.

import { spawn, type ChildProcess } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { deserialize, serialize } from "node:v8";
import { INPUT, INPUT_NAME, OUTPUT, OUTPUT_NAME, type Ending, type Job, type JobResult, type Limits } from "./pool.ts";

const MAX_MESSAGE_LENGTH = 1 << 18;

const hasProcessGroups = process.platform !== "win32";
const scratch = mkdtempSync(join(tmpdir(), "clspec-"));
const running = new Set<ChildProcess>();

/** With all that it started, since a compiler is often a driver or a script. */
function stop(child: ChildProcess): void {
  try {
    if (child.pid !== undefined) process.kill(hasProcessGroups ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has just ended.
  }
}

async function runJob({ words, input }: Job, seconds: number): Promise<JobResult> {
  const folder = mkdtempSync(scratch + sep);
  const [source, product] = [join(folder, INPUT_NAME), join(folder, OUTPUT_NAME)];
  writeFileSync(source, input);
  const [program, ...args] = words.map((word) => word.split(INPUT).join(source).split(OUTPUT).join(product));
  // What a crash leaves among the temporary files goes away with the folder. Looking up the symbols of its stack would
  // take a compiler built on LLVM longer than the compile.
  const env = { LLVM_DISABLE_SYMBOLIZATION: "1", ...process.env, TMPDIR: folder };
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"], detached: hasProcessGroups });
  running.add(child);

  let messages = "";
  for (const stream of [child.stdout, child.stderr])
    stream
      .setEncoding("utf8")
      .on("data", (text: string) => (messages += messages.length < MAX_MESSAGE_LENGTH ? text : ""));
  const ending = await new Promise<Ending>((resolve) => {
    setTimeout(() => resolve({ late: true }), seconds * 1000).unref();
    child.on("error", ({ message, code }: NodeJS.ErrnoException) => resolve({ unstarted: code ?? message }));
    child.on("close", (status, signal) => resolve(signal ? { signal } : { status: status ?? 0 }));
  });
  if ("late" in ending) stop(child);
  running.delete(child);
  const output = existsSync(product) ? readFileSync(product) : undefined;
  return { ending, messages: messages.replaceAll(folder + sep, ""), output };
}

async function runAll(jobs: readonly Job[], limits: Limits): Promise<JobResult[]> {
  const results: JobResult[] = [];
  const queue = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [index, job] of queue) results[index] = await runJob(job, limits.seconds);
  };
  await Promise.all(Array.from({ length: Math.min(limits.jobs, jobs.length) }, work));
  return results;
}

process.on("exit", () => {
  running.forEach(stop);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

void runAll(...(deserialize(readFileSync(0)) as [Job[], Limits])).then((results) =>
  process.stdout.write(serialize(results), () => process.exit(0)),
);
