// The outside programs that tests use: Khronos's SPIR-V tools, and OpenCL runtimes.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { notRun, verdict, type Outcome } from "./outcome.ts";
import { Pool } from "./pool/pool.ts";
import { installedDrivers, installedRuntimes } from "./runtime/installed.ts";
import type { Runtime } from "./runtime/runtime.ts";

export interface Toolchain {
  /** The path of one of the SPIR-V tools, if it is installed. */
  spirvTool(name: string): string | undefined;
  /** In the order in which an example tries them. */
  readonly runtimes: readonly Runtime[];
  /** The first of those. */
  readonly runtime: Runtime;
  /** Those with a compiler of their own to audit, whether or not they take SPIR-V. */
  readonly drivers: readonly Runtime[];
  readonly pool: Pool;
}

/** Holds a conda prefix for each tool, where `npm test` has installed them. */
export const toolsFolder = (root: string): string => process.env.CLSPEC_TOOLS ?? join(root, ".tools");

export function findToolchain(root: string): Toolchain {
  const folders = [join(toolsFolder(root), "spirv-tools/bin"), ...(process.env.PATH ?? "").split(delimiter)];
  const worker = join(root, "dist/runtime-worker.cjs");
  let runtimes: Runtime[] | undefined;
  let drivers: Runtime[] | undefined;
  return {
    spirvTool: (name) =>
      folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find((path) => existsSync(path)),
    // Listing the system's devices starts a process, which most commands do not need.
    get runtimes() {
      return (runtimes ??= installedRuntimes(worker, toolsFolder(root)));
    },
    get drivers() {
      return (drivers ??= installedDrivers(worker, toolsFolder(root)));
    },
    get runtime() {
      return this.runtimes[0];
    },
    pool: new Pool(join(root, "dist/pool-worker.cjs")),
  };
}

/** What spirv-val refuses although the specifications ask for it. It stops there, so the rest of such a module goes unchecked. */
const VALIDATOR_FAULTS: readonly (readonly [complaint: RegExp, reason: string])[] = [
  [
    /Image Operand Lod can only be used with ExplicitLod opcodes and OpImageFetch\s+OpImageWrite/,
    "spirv-val refuses the operand that Khronos maps a write to a mipmap level to",
  ],
  [/Type(Avc\w+|VmeImage)INTEL must appear in a block/, "spirv-val does not know that an instruction declares a type"],
  [
    /decorated with CacheControl\w+ multiple times/,
    "spirv-val refuses controls for two levels of cache, which the extension allows",
  ],
  [
    /CompositeContinuedINTEL must appear in a block/,
    "spirv-val does not know that an instruction continues a constant",
  ],
  [/Internal error: Unhandled operand type/, "spirv-val cannot parse a kind of operand that its grammar has"],
];

/** Whether a complaint is about a capability that is newer than the validator, or one of the user's own. */
export const isBeyondValidator = (complaint: string): boolean => /Invalid capability operand/.test(complaint);

function complaintOf(validator: string, module: Uint32Array, flags: readonly string[]): string | undefined {
  const { status, stderr } = spawnSync(validator, [...flags, "-"], {
    input: new Uint8Array(module.buffer),
    encoding: "utf8",
  });
  return status === 0 ? undefined : `spirv-val: ${stderr.trim()}`;
}

const knownFault = (complaint = ""): string | undefined =>
  VALIDATOR_FAULTS.find(([pattern]) => pattern.test(complaint))?.[1];

/** What spirv-val finds wrong with a module, if anything. */
export function validate(validator: string, module: Uint32Array, ...flags: string[]): string | undefined {
  const complaint = complaintOf(validator, module, flags);
  return knownFault(complaint) ? undefined : complaint;
}

/** Passes only if spirv-val has read the whole module and accepts it. */
export function validation(toolchain: Pick<Toolchain, "spirvTool">, subject: string, module: Uint32Array): Outcome {
  const validator = toolchain.spirvTool("spirv-val");
  if (!validator) return notRun(subject, "spirv-val is not on the PATH");
  const complaint = complaintOf(validator, module, []);
  const isUnknown = complaint !== undefined && isBeyondValidator(complaint);
  const reason = isUnknown ? "spirv-val does not know a capability that the module declares" : knownFault(complaint);
  return reason ? { status: "not validated", subject, reason } : verdict(subject, complaint);
}
