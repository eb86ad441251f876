// Running the built command line in a scratch folder.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/clspec.js");

export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "clspec test é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const env = { ...process.env, CLSPEC_CACHE_DIR: join(folder, ".cache") };
  const place = {
    folder,
    env,
    path: (name) => join(folder, name),
    exists: (name) => existsSync(join(folder, name)),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    module: (name) => new Uint32Array(Uint8Array.from(readFileSync(join(folder, name))).buffer),
    write(name, data) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), data);
    },
    run: (words, input = "") =>
      spawnSync(process.execPath, [CLI, ...(typeof words === "string" ? words.split(" ") : words)], {
        cwd: folder,
        env,
        input,
        encoding: "utf8",
      }),
  };
  for (const [name, data] of Object.entries(files)) place.write(name, data);
  return place;
}
