// Keeps a worker going, gives it one request at a time, and replaces it if that takes too long.

import type { Reply, Request } from "../protocol.ts";
import { element } from "./dom.ts";

/** After this, a newer request does not wait its turn. */
const PATIENCE_MILLISECONDS = 4000;
const LIMIT_SECONDS = 30;

export interface Listener {
  replied(reply: Exclude<Reply, { kind: "crashed" }>, request: Request | undefined): void;
  isSlow(): void;
  stopped(reason: string): void;
}

export class Runner {
  private script: Promise<Blob> | undefined;
  private frame: HTMLIFrameElement | undefined;
  /** Set once the worker is ready. */
  private port: MessagePort | undefined;
  private running: Request | undefined;
  private waiting: Request | undefined;
  private isOverdue = false;
  private timers: number[] = [];

  constructor(private readonly listener: Listener) {
    addEventListener("message", ({ source, data }) => {
      if (source && source === this.frame?.contentWindow) this.stop(`The compiler failed: ${String(data)}.`);
    });
  }

  /** It takes the place of any request that has not started. */
  ask(request: Request): void {
    this.waiting = request;
    this.advance();
  }

  stop(reason: string): void {
    this.discard();
    this.waiting = undefined;
    this.listener.stopped(reason);
  }

  private advance(): void {
    if (!this.waiting) return;
    if (this.isOverdue) this.discard();
    if (!this.frame) this.start();
    if (!this.port || this.running) return;
    this.running = this.waiting;
    this.waiting = undefined;
    this.port.postMessage(this.running);
    this.timers = [
      setTimeout(() => this.losePatience(), PATIENCE_MILLISECONDS),
      setTimeout(() => this.stop(`Stopped after ${LIMIT_SECONDS} seconds. An edit tries again.`), LIMIT_SECONDS * 1000),
    ];
  }

  private losePatience(): void {
    this.isOverdue = true;
    this.listener.isSlow();
    this.advance();
  }

  private start(): void {
    const frame = (this.frame = element("iframe", { src: "sandbox.html", hidden: true }));
    frame.sandbox.add("allow-scripts");
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (frame === this.frame) this.receive(data, port1);
    };
    document.body.append(frame);
    Promise.all([(this.script ??= fetchScript()), loaded]).then(
      ([script]) => frame.contentWindow?.postMessage(script, "*", [port2]),
      (error: Error) => {
        this.script = undefined;
        this.stop(`The compiler did not load: ${error.message}. The page must come from a web server.`);
      },
    );
  }

  private receive(reply: Reply, port: MessagePort): void {
    const request = this.running;
    this.port = port;
    if (reply.kind !== "problems") this.finish();
    if (reply.kind === "crashed") this.listener.stopped(`This is a fault in clspec: ${reply.message}`);
    else this.listener.replied(reply, request);
    this.advance();
  }

  private finish(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.running = undefined;
    this.isOverdue = false;
  }

  /** The worker ends with its frame. */
  private discard(): void {
    this.finish();
    this.frame?.remove();
    this.frame = this.port = undefined;
  }
}

async function fetchScript(): Promise<Blob> {
  const response = await fetch("worker.js");
  if (!response.ok) throw new Error(`worker.js gave status ${response.status}`);
  return new Blob([await response.arrayBuffer()], { type: "text/javascript" });
}
