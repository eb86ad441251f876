// Choosing among this machine's OpenCL devices that take SPIR-V.

import type { Runtime } from "../../harness/runtime/runtime.ts";
import { usage } from "../command-line.ts";
import { Failure } from "../io.ts";

export function describeDevice(runtime: Runtime): string {
  const device = runtime.device();
  return typeof device === "string" ? device : `${device.name} (${device.platform} ${device.version})`;
}

export const listDevices = (runtimes: readonly Runtime[]): string =>
  runtimes.map((runtime, i) => `  ${i + 1}. ${runtime.name}: ${describeDevice(runtime)}`).join("\n");

/** By its number in the list, its runtime's name or a part of its own. Without any of those, the first. */
export function chooseDevice(runtimes: readonly Runtime[], wanted: string | undefined): Runtime {
  const chosen = wanted === undefined ? runtimes[0] : findDevice(runtimes, wanted);
  const device = chosen.device();
  if (typeof device === "string") throw new Failure(device);
  return chosen;
}

function findDevice(runtimes: readonly Runtime[], wanted: string): Runtime {
  const exact = runtimes.find(({ name }, i) => wanted === name || wanted === String(i + 1));
  if (exact) return exact;
  const mentions = (runtime: Runtime): boolean => describeDevice(runtime).toLowerCase().includes(wanted.toLowerCase());
  const found = /^\d$/.test(wanted) ? [] : runtimes.filter(mentions);
  if (found.length === 1) return found[0];
  throw usage(
    `${found.length > 1 ? "several devices match" : "no device matches"} '${wanted}'. There are:\n${listDevices(runtimes)}`,
  );
}
