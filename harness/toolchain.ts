// The outside programs that tests use: Khronos's SPIR-V tools, and an OpenCL runtime.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Pool } from "./pool/pool.ts";
import { Runtime } from "./runtime/runtime.ts";

export interface Toolchain {
  /** The path of one of the SPIR-V tools, if it is installed. */
  spirvTool(name: string): string | undefined;
  readonly runtime: Runtime;
  readonly pool: Pool;
}

/** Holds a conda prefix for each tool, where `npm test` has installed them. */
export const toolsFolder = (root: string): string => process.env.CLSPEC_TOOLS ?? join(root, ".tools");

export function findToolchain(root: string): Toolchain {
  const folders = [join(toolsFolder(root), "spirv-tools/bin"), ...(process.env.PATH ?? "").split(delimiter)];
  const prefix = join(toolsFolder(root), process.env.CLSPEC_RUNTIME ?? "intel");
  return {
    spirvTool: (name) =>
      folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find((path) => existsSync(path)),
    runtime: new Runtime(join(root, "dist/runtime-worker.cjs"), existsSync(prefix) ? prefix : undefined),
    pool: new Pool(join(root, "dist/pool-worker.cjs")),
  };
}

/** What spirv-val refuses although the specifications ask for it. It stops there, so the rest of such a module goes unchecked. */
const VALIDATOR_FAULTS = [
  // Khronos maps a write to a mipmap level to this very operand.
  /Image Operand Lod can only be used with ExplicitLod opcodes and OpImageFetch\s+OpImageWrite/,
  // It does not know that these instructions declare types.
  /Type(Avc\w+|VmeImage)INTEL must appear in a block/,
];

/** Whether a complaint is about a capability that is newer than the validator, or one of the user's own. */
export const isBeyondValidator = (complaint: string): boolean => /Invalid capability operand/.test(complaint);

/** What spirv-val finds wrong with a module, if anything. */
export function validate(validator: string, module: Uint32Array, ...flags: string[]): string | undefined {
  const { status, stderr } = spawnSync(validator, [...flags, "-"], {
    input: new Uint8Array(module.buffer),
    encoding: "utf8",
  });
  return status === 0 || VALIDATOR_FAULTS.some((fault) => fault.test(stderr))
    ? undefined
    : `spirv-val: ${stderr.trim()}`;
}
