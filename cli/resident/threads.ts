// The threads that compile. One is started only when a request has to wait, and the oldest that is free takes the next
// request, since its code is the warmest.

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "../installation.ts";
import { Exit } from "../io.ts";
import { keepIdleThreadsWarm } from "../startup/engine.ts";
import { Hitch } from "./client.ts";
import { refusal, type Reply, type Request } from "./protocol.ts";
import type { ThreadData, ThreadMessage } from "./thread.ts";

/** A compile's objects die young if there is room for them, which spares the collector most of its copying. */
const HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 96 };

/** A cancelled compile may run on for this long, since ending its thread loses the warm code. */
const GRACE_MILLISECONDS = 500;

/** At least two, so that one long compile does not hold up all the others. */
export const defaultThreadCount = (): number => Math.max(2, availableParallelism());

export interface Job {
  readonly request: Request;
  /** Gets each reply. The last has an exit code. */
  readonly answer: (reply: Reply) => void;
}

interface Thread {
  readonly worker: Worker;
  readonly hitch: Int32Array;
  isReady: boolean;
  job?: Job;
}

export class Threads {
  private readonly all = new Set<Thread>();
  private readonly waiting: Job[] = [];
  private isClosed = false;

  constructor(private readonly limit: number) {
    keepIdleThreadsWarm();
  }

  get count(): number {
    return this.all.size;
  }

  submit(job: Job): void {
    this.waiting.push(job);
    this.assign();
  }

  cancel(job: Job): void {
    const index = this.waiting.indexOf(job);
    if (index >= 0) this.waiting.splice(index, 1)[0].answer({ exitCode: Exit.Failed, wasCancelled: true });
    const thread = [...this.all].find((one) => one.job === job);
    if (!thread) return;
    Atomics.store(thread.hitch, 0, Hitch.Cancelled);
    const interrupt = (): unknown =>
      thread.job === job && this.end(thread, { exitCode: Exit.Failed, wasCancelled: true });
    setTimeout(interrupt, GRACE_MILLISECONDS).unref();
  }

  /** A job that is left, or comes later, gets no answer. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.all].map(({ worker }) => worker.terminate()));
  }

  private assign(): void {
    if (this.isClosed) return;
    // How many of the waiting jobs will soon have a thread. A rehearsal ends before a colder thread would catch up.
    let promised = 0;
    for (const thread of this.all) {
      if (!thread.isReady || thread.job?.request.rehearsal) promised++;
      else if (!thread.job && promised < this.waiting.length) this.give(thread, this.waiting.shift() as Job);
    }
    for (; promised < this.waiting.length && this.all.size < this.limit; promised++) this.start();
  }

  private give(thread: Thread, job: Job): void {
    thread.job = job;
    Atomics.store(thread.hitch, 0, Hitch.None);
    thread.worker.postMessage(job.request);
  }

  private start(): void {
    const hitch = new Int32Array(new SharedArrayBuffer(4));
    const workerData: ThreadData = { hitch, digest: build.digest };
    const worker = new Worker(join(__dirname, "resident-thread.cjs"), { workerData, resourceLimits: HEAP });
    const thread: Thread = { worker, hitch, isReady: false };
    this.all.add(thread);
    worker.on("message", (message: ThreadMessage) => this.hear(thread, message));
    worker.on("error", ({ message }: Error) => {
      // Otherwise a thread that cannot start would be started again for ever.
      if (!thread.isReady) thread.job = this.waiting.shift();
      this.end(thread, refusal(`a thread of the resident compiler has failed: ${message}`, Exit.Internal, "process"));
    });
  }

  private hear(thread: Thread, { reply, isSpent }: ThreadMessage): void {
    const { job } = thread;
    thread.isReady = true;
    if (reply && isSpent) return this.end(thread, reply);
    if (reply?.exitCode !== undefined) thread.job = undefined;
    if (reply) job?.answer(reply);
    this.assign();
  }

  /** `reply` is the last for the thread's job, if it has one. */
  private end(thread: Thread, reply: Reply): void {
    const { job, worker } = thread;
    this.all.delete(thread);
    thread.job = undefined;
    void worker.terminate();
    job?.answer(reply);
    this.assign();
  }
}
