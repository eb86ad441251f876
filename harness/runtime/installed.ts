// Finds the OpenCL runtimes of this machine.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Input } from "./protocol.ts";
import { Runtime, VENDORS } from "./runtime.ts";

/**
 * One for each conda prefix in `folder` that holds a runtime, in the order of their names. If there is none, one for
 * each of the system's devices that take SPIR-V. The list is never empty: a runtime can say why it has no device.
 * `CLSPEC_RUNTIME` narrows it to the prefixes that it names.
 */
export function installedRuntimes(worker: string, folder: string): Runtime[] {
  const own = inPrefixes(worker, folder, "spirv");
  return own.length > 0 ? own : onSystem(worker, "spirv");
}

/** Every device that compiles OpenCL C: those of the prefixes, and then the system's. */
export function installedDrivers(worker: string, folder: string): Runtime[] {
  const all = [...inPrefixes(worker, folder, "source"), ...onSystem(worker, "source")];
  return all.filter((runtime) => runtime.platform() !== undefined);
}

function inPrefixes(worker: string, folder: string, input: Input): Runtime[] {
  const names = process.env.CLSPEC_RUNTIME?.split(",") ?? (existsSync(folder) ? readdirSync(folder).sort() : []);
  const prefixes = names.map((name) => join(folder, name)).filter((prefix) => existsSync(join(prefix, VENDORS)));
  return prefixes.map((prefix) => new Runtime(worker, prefix, 0, input));
}

function onSystem(worker: string, input: Input): Runtime[] {
  const first = new Runtime(worker, undefined, 0, input);
  const device = first.device();
  const others = typeof device === "string" ? 0 : device.count - 1;
  return [first, ...Array.from({ length: others }, (_, i) => new Runtime(worker, undefined, i + 1, input))];
}
