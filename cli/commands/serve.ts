// clspec serve

import { once } from "node:events";
import { rmSync } from "node:fs";
import type { Socket } from "node:net";
import { parseCommandLine, plural, usage } from "../command-line.ts";
import { Exit, Failure, print } from "../io.ts";
import { lineOf, type Request, type Status } from "../resident/protocol.ts";
import { rehearse } from "../resident/rehearsal.ts";
import { Server } from "../resident/server.ts";
import { ask, claimSocket, listen, reach, socketPath, socketPaths } from "../resident/socket.ts";
import { defaultThreadCount } from "../resident/threads.ts";

const MAX_THREADS = 256;
/** A timer holds no more than 24 days. */
const MAX_IDLE_SECONDS = 2_000_000;

export function serveCommand(words: readonly string[]): Promise<Exit> {
  const { positionals, values } = parseCommandLine(words, {
    threads: { type: "string", default: `${Math.min(defaultThreadCount(), MAX_THREADS)}` },
    idle: { type: "string", default: "600" },
    "no-rehearsal": { type: "boolean" },
    stdio: { type: "boolean" },
    // What Bazel adds to a worker's command.
    persistent_worker: { type: "boolean" },
    status: { type: "boolean" },
    stop: { type: "boolean" },
  });
  const usesStdio = values.stdio ?? values.persistent_worker;
  if (positionals.length > 0 || values.spec) throw usage("files and --spec belong to each compile, not to the server");
  if ([usesStdio, values.status, values.stop].filter(Boolean).length > 1)
    throw usage("give only one of --stdio, --status and --stop");
  const threads = count("--threads", values.threads, MAX_THREADS);
  const idleSeconds = count("--idle", values.idle, MAX_IDLE_SECONDS);
  if (values.stop) return stop();
  if (values.status) return describe();
  return usesStdio ? serveStdio(threads) : serveSocket(threads, idleSeconds, !values["no-rehearsal"]);
}

function count(flag: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw usage(`${flag} takes a number from 1 to ${most}, not '${text}'`);
}

async function serveStdio(threads: number): Promise<Exit> {
  const server = new Server(threads);
  server.converse(process.stdin, process.stdout);
  await Promise.race([once(process.stdin, "end"), once(server, "stop")]);
  process.stdin.destroy();
  await server.close();
  return Exit.Done;
}

async function serveSocket(threads: number, idleSeconds: number, rehearses: boolean): Promise<Exit> {
  const path = socketPath();
  if (!(await claimSocket())) {
    print(`already listening on ${path}\n`);
    return Exit.Done;
  }
  const server = new Server(threads);
  const clients = new Set<Socket>();
  const listener = await listen(path, (socket) => {
    clients.add(socket.on("close", () => clients.delete(socket)));
    server.converse(socket, socket);
  });

  const leave = (): boolean => server.emit("stop");
  const leaveLater = (): NodeJS.Timeout => setTimeout(leave, 1000 * idleSeconds).unref();
  let timer = leaveLater();
  server.on("busy", () => clearTimeout(timer)).on("idle", () => (timer = leaveLater()));
  process.once("SIGINT", leave).once("SIGTERM", leave);
  // The client that has started the server waits for this line.
  print(`listening on ${path}\n`);
  if (rehearses) void rehearse(server, path);
  await once(server, "stop");

  listener.close();
  await server.close();
  for (const socket of clients) socket.destroySoon();
  return Exit.Done;
}

/** A server hangs up as the last thing that it does. */
async function stop(): Promise<Exit> {
  for (const path of socketPaths()) {
    const socket = await reach(path);
    if (!socket) {
      rmSync(path, { force: true });
      continue;
    }
    socket.write(lineOf({ stop: true } satisfies Request));
    await new Promise((resolve) => socket.resume().on("close", resolve));
  }
  return Exit.Done;
}

async function describe(): Promise<Exit> {
  const path = socketPath();
  const line = socketPaths().includes(path) ? await ask(path, { status: true }) : undefined;
  if (line === undefined) throw new Failure("no server is running");
  const { pid, threads, compiles, declined, residentBytes, isWarmingUp } = JSON.parse(line) as Status;
  print(`process ${pid} is listening on ${path}\n`);
  print(`${plural(compiles, "compile")}, and ${declined} left to 'clspec compile'\n`);
  print(
    `${plural(threads, "thread")} in ${Math.round(residentBytes / 2 ** 20)} MB${isWarmingUp ? ", warming up" : ""}\n`,
  );
  return Exit.Done;
}
