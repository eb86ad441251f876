// Finds the OpenCL runtimes of this machine.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Runtime, VENDORS } from "./runtime.ts";

/**
 * One for each conda prefix in `folder` that holds a runtime, in the order of their names. If there is none, one for
 * each of the system's devices that take SPIR-V. The list is never empty: a runtime can say why it has no device.
 * `CLSPEC_RUNTIME` narrows it to the prefixes that it names.
 */
export function installedRuntimes(worker: string, folder: string): Runtime[] {
  const names = process.env.CLSPEC_RUNTIME?.split(",") ?? (existsSync(folder) ? readdirSync(folder).sort() : []);
  const prefixes = names.map((name) => join(folder, name)).filter((prefix) => existsSync(join(prefix, VENDORS)));
  if (prefixes.length > 0) return prefixes.map((prefix) => new Runtime(worker, prefix));

  const first = new Runtime(worker, undefined);
  const device = first.device();
  const others = typeof device === "string" ? 0 : device.count - 1;
  return [first, ...Array.from({ length: others }, (_, i) => new Runtime(worker, undefined, i + 1))];
}
