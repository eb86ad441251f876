// A built copy of this checkout, for tests that edit its own spec.

import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "vitest";
import { scratch } from "./cli.ts";

export function checkoutCopy(files = {}) {
  const place = scratch(files);
  const folders = readdirSync(".").filter((name) => !/^(\.|node_modules|test|docs)/.test(name));
  for (const name of folders) cpSync(name, place.path(name), { recursive: true });
  symlinkSync(resolve("node_modules"), place.path("node_modules"));

  const edit = (path, before, after) => {
    const text = place.read(path);
    expect(text).toMatch(before);
    place.write(path, text.replace(before, after));
  };
  const run = (root, words, env = {}) =>
    spawnSync(process.execPath, [`${root}/dist/clspec.js`, ...words.split(" ")], {
      cwd: place.folder,
      env: { ...place.env, ...env },
      encoding: "utf8",
    });
  return { place, edit, run };
}
