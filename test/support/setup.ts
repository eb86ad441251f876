// Installs the SPIR-V tools and two OpenCL runtimes for the tests, where micromamba can.

import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { findToolchain, toolsFolder } from "../../harness/toolchain.ts";

const PACKAGES = { "spirv-tools": "spirv-tools=2026.4", intel: "intel-opencl-rt=2026.2", pocl: "pocl-cpu=7.1" };

export default function setup() {
  const root = resolve(".");
  for (const [name, spec] of Object.entries(PACKAGES)) {
    const prefix = join(toolsFolder(root), name);
    if (existsSync(join(prefix, ".complete"))) continue;
    const { status } = spawnSync("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", spec], {
      stdio: "inherit",
    });
    if (status === 0) writeFileSync(join(prefix, ".complete"), "");
  }

  const toolchain = findToolchain(root);
  const missing = [
    !toolchain.spirvTool("spirv-val") &&
      "spirv-val is missing, so tests that validate or assemble modules are skipped.",
    typeof toolchain.runtime.device() === "string" &&
      "No OpenCL runtime takes SPIR-V, so tests that run kernels are skipped.",
    toolchain.runtimes.filter((runtime) => runtime.platform()).length === 1 &&
      "There is one OpenCL runtime, so the examples that only the other runs are not run.",
    ...["clang-22", "clang-tblgen-22", "llvm-tblgen-22", "lit-22", "chromium", "cmake", "ninja", "rustc"].map(
      (name) => spawnSync(name, ["--version"]).error && `${name} is missing, so tests that use it are skipped.`,
    ),
  ].filter(Boolean);
  if (missing.length === 0) return;
  const message = `${missing.join("\n")}\nWith micromamba on the PATH, npm test installs the SPIR-V tools and the runtimes. Debian has the other programs.`;
  if (process.env.CI === "true") throw new Error(message);
  console.warn(message);
}
