// V8 optimises only what has run many times, which a new server's users would wait hundreds of compiles for. So while
// nobody needs it, the server is its own client, and compiles the programs of rehearsal/ to no file.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./server.ts";
import { ask } from "./socket.ts";

const ROUNDS = 60;

/** Code that V8 has optimised for one set of options is thrown away when it meets another. */
const FLAGS = [
  [],
  ["-cl-std=CL1.2", "-w"],
  ["-cl-std=CL2.0", "-I.", "-DWIDTH=4"],
  ["-w", "-I", ".", "-D", "WIDTH"],
  ["-cl-std=CL3.0", "-cl-fast-relaxed-math"],
];

/** After a client's compile, the next of a build is not far behind. */
const QUIET_MILLISECONDS = 30;

/** Ends early if the server at `path` leaves. */
export async function rehearse(server: Server, path: string): Promise<void> {
  const folder = join(__dirname, "rehearsal");
  const programs = readdirSync(folder).filter((name) => name.endsWith(".cl"));
  let quietFrom = 0;
  const noteBusy = (): unknown => (quietFrom = Infinity);
  const noteIdle = (): unknown => (quietFrom = performance.now() + QUIET_MILLISECONDS);
  server.on("busy", noteBusy).on("idle", noteIdle);
  noteIdle();

  server.isWarmingUp = true;
  for (let index = 0; index < ROUNDS * programs.length; index++) {
    while (performance.now() < quietFrom) await sleep(QUIET_MILLISECONDS, undefined, { ref: false });
    const round = Math.floor(index / programs.length);
    const words = [programs[index % programs.length], "-o", "/dev/null", ...FLAGS[round % FLAGS.length]];
    if (!(await ask(path, { arguments: words, folder, environment: process.env, rehearsal: true }))) break;
  }
  server.isWarmingUp = false;
  server.off("busy", noteBusy).off("idle", noteIdle);
}
