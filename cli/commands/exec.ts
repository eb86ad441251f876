// clspec exec

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isOptionError } from "../../core/index.ts";
import { usage } from "../command-line.ts";
import { Session } from "../exec/session.ts";
import { readSettings, type Settings } from "../exec/settings.ts";
import { Failure, isTerminal, printError, reasonOf, type Exit } from "../io.ts";
import { cacheFolder } from "../layer-cache.ts";
import { buildNative, filesOf, LAYER, missingForLayer } from "../native.ts";
import { makeFolder } from "../output.ts";
import { listen } from "../resident/socket.ts";

export async function execCommand(words: readonly string[]): Promise<Exit> {
  // Only its owner can enter it, and so reach the socket.
  const scratch = mkdtempSync(join(tmpdir(), "clspec-"));
  try {
    return await run(readSettings(words), scratch);
  } catch (error) {
    throw isOptionError(error) ? usage(error.message) : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function run(settings: Settings, scratch: string): Promise<Exit> {
  const session = new Session(settings, scratch);
  // The loader's list has no way to quote a colon, which the layer's own path might have.
  const layer = join(scratch, LAYER.name);
  symlinkSync(resolve(settings.layer ?? cachedLayer(scratch)), layer);
  if (!existsSync(layer)) throw new Failure(`cannot read '${settings.layer}': no such file or directory`);
  const others = (process.env.OPENCL_LAYERS ?? "").split(":").filter((path) => path && basename(path) !== LAYER.name);

  const socket = join(scratch, "socket");
  const listener = await listen(socket, (one) => session.accept(one));
  try {
    // The last layer is the first to be called.
    const environment = { OPENCL_LAYERS: [...others, layer].join(":"), CLSPEC_EXEC_SOCKET: socket };
    const status = await runCommand(settings.command, environment);
    printError(session.summary());
    return status;
  } finally {
    listener.close();
    await session.close();
  }
}

function cachedLayer(scratch: string): string {
  const sources = filesOf(LAYER).reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"));
  const path = join(cacheFolder() ?? scratch, `${sources.digest("hex").slice(0, 16)}-${process.arch}`, LAYER.name);
  if (existsSync(path)) return path;
  const missing = missingForLayer();
  if (missing) throw new Failure(missing);
  makeFolder(dirname(path));
  buildNative(LAYER, path);
  return path;
}

/** Gives its exit status, as a shell would. */
async function runCommand([program, ...args]: readonly string[], environment: NodeJS.ProcessEnv): Promise<Exit> {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...environment } });
  // A terminal sends its two signals to the command as well.
  for (const signal of ["SIGINT", "SIGQUIT"] as const) process.on(signal, () => isTerminal(2) || child.kill(signal));
  for (const signal of ["SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const ending = await once(child, "exit").catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      `cannot run '${program}': ${error.code === "ENOENT" ? "there is no such program" : reasonOf(error)}`,
    );
  });
  const [status, signal] = ending as [number, null] | [null, NodeJS.Signals];
  if (signal === null) return status;
  printError(`clspec: '${program}' was ended by ${signal}\n`);
  return 128 + constants.signals[signal];
}
