// clspec-cc, and a server that is one test file's own.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { CLI } from "./cli.ts";

export function residentCompiler() {
  // A socket's path must be short, which the system's folder for temporary files may not be.
  const folder = mkdtempSync("/tmp/clspec é-");
  const env = { ...process.env, CLSPEC_SERVER_DIR: folder };
  const serve = (flag) => spawnSync(process.execPath, [CLI, "serve", flag], { env, encoding: "utf8" });

  beforeAll(() => {
    execFileSync(process.execPath, [CLI, "native", "--out-dir", folder], { env: { ...env, CFLAGS: "-Werror -O1" } });
  });
  afterAll(() => {
    expect(serve("--stop").status).toBe(0);
    expect(serve("--status").stderr).toBe("clspec: error: no server is running\n");
    rmSync(folder, { recursive: true });
  });
  return { folder, client: join(folder, "clspec-cc"), serve };
}
