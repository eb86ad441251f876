// Compiles several inputs. The main thread and any workers take the next one from a shared counter, and the outcomes are
// reported in the order of the command line, so the number of threads shows in nothing but the time.

import { basename } from "node:path";
import type { Worker } from "node:worker_threads";
import { ranOutOfStack, type Diagnostic } from "../core/index.ts";
import { caller } from "./caller.ts";
import { sizeOf, type Exit } from "./io.ts";
import { Progress } from "./progress.ts";
import { responseFiles } from "./response-files.ts";

/** Plain data, since it crosses from thread to thread. */
export interface Outcome {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** What ended this input's compile. With a status it is a Failure, and without one a fault in clspec. */
  readonly thrown?: {
    readonly input: string;
    readonly message: string;
    readonly status?: Exit;
    readonly stack?: string;
  };
}

export interface Batch {
  /** The command line, from which a worker makes the same batch. */
  readonly words: readonly string[];
  readonly inputs: readonly string[];
  /** How many threads to use. Without it, as many as pay. */
  readonly threads: number | undefined;
  compile(input: string): Outcome;
}

interface Assignment {
  readonly words: readonly string[];
  /** The files that the words came from. */
  readonly responseFiles: ReadonlySet<string>;
  /** How many inputs have been taken. */
  readonly taken: Int32Array;
  /** The index of the first input that is not for this worker. */
  readonly end: number;
}

/** A thread starts with cold code, so it pays only if it has about this much to do. */
const MILLISECONDS_PER_THREAD = 1000;
/** Source that is sure to take about as long, whatever it includes. */
const BYTES_PER_THREAD = 250_000;
/** Before this, the main thread is itself too cold for its pace to say anything. */
const SETTLING_MILLISECONDS = 800;

export async function runBatch(batch: Batch, report: (outcome: Outcome) => void): Promise<void> {
  const { words, inputs } = batch;
  const taken = new Int32Array(new SharedArrayBuffer(4));
  const progress = new Progress();
  const waiting = new Map<number, Outcome>();
  const workers: Worker[] = [];
  let reported = 0;
  let fault: Error | undefined;
  let wake = (): void => undefined;

  const finish = (index: number, outcome: Outcome): void => {
    waiting.set(index, outcome);
    progress.clear();
    for (let next; (next = waiting.get(reported)); waiting.delete(reported++)) report(next);
    progress.show(`[${reported + waiting.size}/${inputs.length}] ${basename(inputs[index])}`);
    wake();
  };
  const hire = (threads: number): void => {
    while (workers.length + 1 < Math.min(threads, inputs.length - Atomics.load(taken, 0))) {
      const worker = startWorker({ words, responseFiles, taken, end: inputs.length });
      worker.on("message", ([index, outcome]: [number, Outcome]) => finish(index, outcome));
      worker.on("error", (error: Error) => {
        fault ??= error;
        wake();
      });
      workers.push(worker);
    }
  };

  try {
    const start = Date.now();
    hire(batch.threads ?? threadsForSize(inputs));
    while (reported < inputs.length && !fault) {
      if (workers.length === 0 && !batch.threads) hire(threadsForPace(busySince(start), reported, inputs.length));

      const index = Atomics.add(taken, 0, 1);
      if (index >= inputs.length) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      const outcome = batch.compile(inputs[index]);
      finish(index, needsDeeperStack(inputs[index], outcome) ? await onDeeperStack(batch, index) : outcome);
      if (workers.length > 0) await new Promise(setImmediate);
    }
    if (fault) throw fault;
  } catch (error) {
    // Those at work finish their files, so that no temporary one is left behind.
    Atomics.store(taken, 0, inputs.length);
    const running = workers.filter(({ threadId }) => threadId >= 0);
    await Promise.all(running.map((worker) => new Promise((resolve) => worker.once("exit", resolve))));
    throw error;
  } finally {
    progress.clear();
  }
}

/** In milliseconds. Time spent waiting for a core does not count, since more threads would only wait too. */
function busySince(start: number): number {
  const { user, system } = process.cpuUsage();
  return Math.min(Date.now() - start, (user + system) / 1000);
}

const threadsForSize = (inputs: readonly string[]): number =>
  threadsFor(inputs.reduce((sum, input) => sum + sizeOf(input), 0) / BYTES_PER_THREAD);

/** Small inputs may include large headers, which only their pace shows. */
const threadsForPace = (elapsed: number, done: number, total: number): number =>
  elapsed < SETTLING_MILLISECONDS ? 1 : threadsFor(((elapsed / done) * (total - done)) / MILLISECONDS_PER_THREAD);

const threadsFor = (shares: number): number =>
  shares < 2 ? 1 : Math.min(Math.floor(shares), process.getBuiltinModule("node:os").availableParallelism());

/** A pipe has no size, and cannot be read again. */
export const needsDeeperStack = (input: string, outcome: Outcome): boolean =>
  ranOutOfStack(outcome) && input !== "-" && sizeOf(input) > 0;

/** A worker has four times the main thread's stack, which the deepest templates need. */
export function onDeeperStack({ words }: Batch, index: number): Promise<Outcome> {
  const worker = startWorker({ words, responseFiles, taken: Int32Array.of(index), end: index + 1 });
  return new Promise((resolve, reject) => {
    worker.on("message", ([, outcome]: [number, Outcome]) => resolve(outcome));
    worker.on("error", reject);
  });
}

const startWorker = (assignment: Assignment): Worker => caller.startThread(assignment);

/** A worker's whole life. */
export function serve(batchFor: (words: readonly string[]) => Batch): void {
  const { workerData, parentPort } = process.getBuiltinModule("node:worker_threads");
  const { words, responseFiles: paths, taken, end } = workerData as Assignment;
  for (const path of paths) responseFiles.add(path);
  const batch = batchFor(words);
  for (let index; (index = Atomics.add(taken, 0, 1)) < end;)
    parentPort?.postMessage([index, batch.compile(batch.inputs[index])]);
}
