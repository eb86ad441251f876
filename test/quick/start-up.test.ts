// What keeps start-up short fails silently, so it is checked here. Nothing is timed.

import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { CLI, scratch } from "../support/cli.ts";

test.each(["compiler", "dialects"])("V8 accepts the code cache of %s.cjs", (name) => {
  const script = `const read = (end) => fs.readFileSync(process.argv[1] + end);
    new vm.Script(read("").toString(), { cachedData: read(".cache") }).cachedDataRejected`;
  const answer = execFileSync(process.execPath, ["-p", script, resolve(`dist/${name}.cjs`)], { encoding: "utf8" });
  expect(answer).toBe("false\n");
});

test("a small compile with a warning loads none of Node's heavy modules", () => {
  const place = scratch({
    "k.cl": "#warning look\nkernel void k(global float *p) { *p = sin(*p); }",
    "list.cjs": `const before = process.moduleLoadList.length;
      process.on("exit", () => require("node:fs").writeFileSync("loaded", process.moduleLoadList.slice(before).join("\\n")));`,
  });
  const { stderr } = spawnSync(process.execPath, ["-r", "./list.cjs", CLI, "compile", "k.cl"], {
    cwd: place.folder,
    env: { ...place.env, NO_COLOR: "", TERM: "xterm" },
    encoding: "utf8",
  });
  expect(stderr).toContain("warning: look");
  expect(place.read("loaded")).not.toMatch(/NativeModule (stream|net|tty|v8|crypto|worker_threads)$/m);
});

test("a long source, for which V8 is tuned, compiles without a word", () => {
  const source = `${"// Padding.\n".repeat(10_000)}kernel void k(void) {}`;
  const place = scratch({ "a.cl": source, "b.cl": source });
  const { status, stderr } = place.run("compile a.cl b.cl");
  expect([status, stderr, place.exists("b.spv")]).toEqual([0, "", true]);
});

test.each(["compile k.cl --spec a.yaml", "check a.yaml", "explain sin"])(
  "%s does without ts-morph and esbuild",
  (words) => {
    const place = scratch({
      "k.cl": "kernel void k(void) {}",
      "a.yaml": "format: 1\n",
      "list.cjs": `process.on("exit", () => require("node:fs").writeFileSync("loaded", Object.keys(require.cache).join("\\n")));`,
    });
    const options = { cwd: place.folder, env: place.env };
    expect(spawnSync(process.execPath, ["-r", "./list.cjs", CLI, ...words.split(" ")], options).status).toBe(0);
    expect(place.read("loaded")).toMatch(/node_modules.yaml/);
    expect(place.read("loaded")).not.toMatch(/ts-morph|esbuild/);
  },
);
