// dist/resident-thread.cjs: a thread of the resident compiler. It runs `clspec compile` for one request after another.

import { getHeapStatistics } from "node:v8";
import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import { Exit } from "../io.ts";
import { loadCompiler } from "../startup/compiler.ts";
import { Client, Hitch } from "./client.ts";
import { refusal, type Reply, type Request } from "./protocol.ts";

export interface ThreadData {
  readonly hitch: Int32Array;
  /** The server's build. The package may have been replaced since it started. */
  readonly digest?: string;
  /** Given to a thread that only helps another with a batch. */
  readonly request?: Request;
}

/** The first has no reply, and says that the thread is ready. */
export interface ThreadMessage {
  readonly reply?: Reply;
  /** Whether the thread should be replaced before the next request. */
  readonly isSpent?: boolean;
}

/** A thread that holds more than this between compiles is replaced. */
const MAX_KEPT_BYTES = 512 * 2 ** 20;

const REPLY_TO: Readonly<Record<Hitch, Reply | undefined>> = {
  [Hitch.None]: undefined,
  [Hitch.Cancelled]: { exitCode: Exit.Failed, wasCancelled: true },
  [Hitch.NeedsInput]: refusal("this compile reads standard input, and the request has no 'input'", Exit.Usage, "input"),
  [Hitch.NeedsProcess]: refusal(
    "the resident compiler takes only plain files and folders that it can see; use 'clspec compile'",
    Exit.Usage,
    "process",
  ),
};

const server = parentPort as MessagePort;
const { hitch, digest, request: helped } = workerData as ThreadData;
const compiler = loadCompiler(__dirname, require);

const tell = (message: ThreadMessage): void => server.postMessage(message);

/** `written` holds the pieces of standard output and of standard error. */
function replyWith(written: Readonly<Record<number, Uint8Array[] | undefined>>): Reply {
  return {
    standardOutput: written[1] && Buffer.concat(written[1]).toString("base64"),
    output: written[2] && Buffer.concat(written[2]).toString(),
  };
}

async function answer(request: Request): Promise<Reply> {
  const written: Record<number, Uint8Array[]> = {};
  const client = new Client(request, hitch, (descriptor, bytes) => {
    if (request.streams) tell({ reply: replyWith({ [descriptor]: [bytes] }) });
    else (written[descriptor] ??= []).push(bytes);
  });
  if (!client.canBeServed) return REPLY_TO[Hitch.NeedsProcess] as Reply;
  compiler.workFor(client, request.rehearsal);
  const exitCode = await compiler.main(["compile", ...(request.arguments ?? [])]);
  return REPLY_TO[Atomics.load(hitch, 0) as Hitch] ?? { exitCode, ...replyWith(written) };
}

/** After a fault in clspec, what the thread remembers cannot be trusted. */
function isSpentAfter({ exitCode }: Reply): boolean {
  const heap = getHeapStatistics();
  return exitCode === Exit.Internal || heap.used_heap_size + heap.external_memory > MAX_KEPT_BYTES;
}

if (helped) {
  compiler.workFor(new Client(helped, hitch, () => undefined));
  compiler.compileWorker();
} else if (compiler.digest !== digest) {
  throw new Error("clspec has been replaced since the server started");
} else {
  server.on("message", async (request: Request) => {
    const reply = await answer(request);
    tell({ reply, isSpent: isSpentAfter(reply) });
  });
  tell({});
}
