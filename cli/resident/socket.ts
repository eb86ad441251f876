// Where the resident compiler listens. integrations/client/server.c comes to the same path.

import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { connect, createServer, type Server, type Socket } from "node:net";
import { build, packageRoot } from "../installation.ts";
import { Failure, reasonOf } from "../io.ts";
import { hash } from "../layer-cache.ts";
import { lineOf, readLines, type Request } from "./protocol.ts";

/** The least that a system's `sockaddr_un` holds. A longer path would be cut short without a word. */
const MAX_PATH_BYTES = 103;

/** Tells this copy of the package from the user's others. */
export const installationId = (): string => hash(packageRoot());

function socketFolder(): string {
  if (!process.getuid) throw new Failure("this system has no Unix sockets; use 'clspec serve --stdio'");
  const { CLSPEC_SERVER_DIR, XDG_RUNTIME_DIR } = process.env;
  const parent = [CLSPEC_SERVER_DIR, XDG_RUNTIME_DIR].find((path) => path?.startsWith("/")) ?? "/tmp";
  return `${parent}/clspec-${process.getuid()}`;
}

/** Whoever can reach the socket can read and write this user's files. */
function requirePrivate(folder: string): void {
  const entry = lstatSync(folder);
  if (!entry.isDirectory() || entry.uid !== process.getuid?.() || entry.mode & 0o077)
    throw new Failure(`'${folder}' must be a folder that only you can use; remove it, or set CLSPEC_SERVER_DIR`);
}

export const socketPath = (): string => `${socketFolder()}/${installationId()}-${build.digest}`;

/** Those of this installation, which has an old one for a while after it is built again. */
export function socketPaths(): string[] {
  const folder = socketFolder();
  if (!existsSync(folder)) return [];
  requirePrivate(folder);
  return readdirSync(folder).flatMap((name) => (name.startsWith(`${installationId()}-`) ? `${folder}/${name}` : []));
}

/** Nothing if no server listens there. */
export async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  return once(socket, "connect").then(
    () => socket.on("error", () => undefined),
    () => undefined,
  );
}

/** Gives the line of the first reply, or nothing if no server gives one. */
export async function ask(path: string, request: Request): Promise<string | undefined> {
  const socket = await reach(path);
  if (!socket) return undefined;
  const line = await new Promise<string | undefined>((resolve) => {
    readLines(socket, resolve);
    socket.on("close", () => resolve(undefined)).write(lineOf(request));
  });
  socket.destroy();
  return line;
}

export async function listen(path: string, accept: (socket: Socket) => void): Promise<Server> {
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw new Failure(`'${path}' is too long a name for a socket`);
  const listener = createServer(accept).listen(path);
  await once(listener, "listening").catch((error: unknown) => {
    throw new Failure(`cannot listen on '${path}': ${reasonOf(error)}`);
  });
  return listener;
}

/** Makes way for this build's server, unless one is running. */
export async function claimSocket(): Promise<boolean> {
  mkdirSync(socketFolder(), { recursive: true, mode: 0o700 });
  requirePrivate(socketFolder());
  const other = await reach(socketPath());
  other?.destroy();
  if (!other) rmSync(socketPath(), { force: true });
  return !other;
}
