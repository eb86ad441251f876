// A whole HIP program, built and run by the commands that docs/hip.md gives.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { toolsFolder } from "../../harness/toolchain.ts";
import { withClang } from "../support/clang.ts";
import { CLI, scratch } from "../support/cli.ts";

const prefix = join(toolsFolder(resolve(".")), "intel");

withClang("clang's host code launches clspec's kernels, and both lay their arguments out alike", ({ skip }) => {
  skip(!existsSync(prefix), "Intel's runtime is not installed");
  const [, commands] = /## Running a whole program[^]*?```sh\n([^]*?)```/.exec(readFileSync("docs/hip.md", "utf8"));
  const { folder, env } = scratch();
  cpSync("examples/hip-program", folder, { recursive: true });
  const loader = {
    CPATH: join(prefix, "include"),
    LIBRARY_PATH: join(prefix, "lib"),
    OCL_ICD_VENDORS: join(prefix, "etc/OpenCL/vendors"),
  };
  const script = `clspec() { node "$CLI" "$@"; }\n${commands.replace("./main", 'LD_LIBRARY_PATH="$LIBRARY_PATH" ./main')}`;
  const options = { cwd: folder, env: { ...env, ...loader, CLI }, encoding: "utf8" };
  // The counts run from 1 to 256, and the weight of sample 101 is half its index.
  expect(spawnSync("sh", ["-ec", script], options)).toMatchObject({ status: 0, stderr: "", stdout: "-32896 a 50.5\n" });
});
