// The resident compiler: it takes requests from any number of conversations, and hands them to its threads.

import { EventEmitter, once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { Exit, type Failure } from "../io.ts";
import { lineOf, parseMessage, readLines, refusal, requestOf, type Request, type Status } from "./protocol.ts";
import { Threads, type Job } from "./threads.ts";

/** Emits "busy" at the first compile, "idle" after the last, and "stop" if a client asks for that. */
export class Server extends EventEmitter {
  isWarmingUp = false;
  private readonly threads: Threads;
  /** For the requests that give none. Threads share one umask, so each applies its client's to what it makes. */
  private readonly umask = process.umask(0);
  private running = 0;
  private compiles = 0;
  private declined = 0;

  constructor(threadCount: number) {
    super();
    this.threads = new Threads(threadCount);
  }

  /** When `replies` closes, nobody waits for this conversation's compiles any more. */
  converse(requests: Readable, replies: Writable): void {
    const jobs = new Set<Job>();
    const cancel = (isMeant: (job: Job) => boolean): void =>
      [...jobs].filter(isMeant).forEach((job) => this.threads.cancel(job));
    replies.on("error", () => undefined).on("close", () => cancel(() => true));

    readLines(requests, (line) => {
      let requestId: unknown;
      const send = (reply: object): unknown => replies.write(lineOf({ requestId, ...reply }));
      let request: Request;
      try {
        const message = parseMessage(line);
        ({ requestId } = message);
        request = requestOf(message);
      } catch (error) {
        send(refusal((error as Failure).message, Exit.Usage));
        return;
      }
      if (request.cancel) cancel((job) => job.request.requestId === requestId);
      else if (request.status) send(this.status());
      else if (request.stop) this.emit("stop");
      else if (request.rehearsal) this.threads.submit({ request: { umask: this.umask, ...request }, answer: send });
      else this.compile(request, send, jobs);
    });
  }

  /** Finishes the compiles that it has taken. */
  async close(): Promise<void> {
    while (this.running > 0) await once(this, "idle");
    await this.threads.close();
  }

  private compile(request: Request, send: Job["answer"], jobs: Set<Job>): void {
    const job: Job = {
      request: { umask: this.umask, ...request },
      answer: (reply) => {
        send(reply);
        if (reply.exitCode === undefined) return;
        jobs.delete(job);
        if (reply.needs === "process") this.declined++;
        else if (!reply.needs && !reply.wasCancelled) this.compiles++;
        if (--this.running === 0) this.emit("idle");
      },
    };
    jobs.add(job);
    this.threads.submit(job);
    if (this.running++ === 0) this.emit("busy");
  }

  private status(): Status {
    const { compiles, declined, isWarmingUp } = this;
    return {
      pid: process.pid,
      threads: this.threads.count,
      compiles,
      declined,
      residentBytes: process.memoryUsage.rss(),
      isWarmingUp,
    };
  }
}
