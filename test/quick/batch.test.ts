// Several inputs in one command: threads and the progress line.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, scratch } from "../support/cli.ts";

// Long enough that the workers have started before the main thread could finish alone.
const FILLER = Array.from({ length: 400 }, (_, n) => `int f${n}(int x) { return x * ${n} + min(x, 3); }\n`).join("");

function sources() {
  const body = (n) => (n % 5 === 3 ? "*p = missing;" : n % 5 === 1 ? "*p /= 0;" : `*p = f${n}(*p);`);
  const source = (n) => `${FILLER}kernel void k(global int *p) { ${body(n)} }`;
  return Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`k${n}.cl`, source(n)]));
}

test("the number of threads changes neither the modules nor the messages", () => {
  const files = sources();
  const place = scratch(files);
  const inputs = [...Object.keys(files), "absent.cl"];
  const [one, three] = [1, 3].map((n) => place.run(["compile", ...inputs, `-j${n}`, "--out-dir", `out${n}`]));
  expect([one.status, three.status]).toEqual([1, 1]);
  expect(one.stderr.match(/^k\d+(?=\.cl:401:)/gm)).toEqual(["k1", "k3", "k6", "k8", "k11", "k13", "k16", "k18"]);
  expect(one.stderr).toMatch(/cannot read 'absent.cl'[^\n]*\n$/);
  expect(three.stderr).toBe(one.stderr);

  const modules = (folder) => readdirSync(place.path(folder)).map((name) => [name, place.module(`${folder}/${name}`)]);
  expect(modules("out1")).toHaveLength(16);
  expect(modules("out3")).toEqual(modules("out1"));
});

test("standard output takes the files in order, whatever -j says", () => {
  const place = scratch({ "a.cl": `first ${FILLER}`, "b.cl": "second", "c.cl": "third" });
  expect(place.run("compile -E -j 3 a.cl b.cl c.cl").stdout.match(/first|second|third/g)).toEqual([
    "first",
    "second",
    "third",
  ]);
});

test("a wrong option ends a threaded batch with one message", () => {
  const { status, stderr } = scratch({ "a.cl": "", "b.cl": "" }).run("compile -j2 --target=none a.cl b.cl");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^clspec: error: unknown target 'none'[^\n]*\n$/)]);
});

test.each(["0", "-2", "many", "1.5", "100000"])("-j %s is refused", (count) => {
  const { status, stderr } = scratch({ "a.cl": "" }).run(["compile", "-j", count, "a.cl"]);
  expect([status, stderr]).toEqual([2, `clspec: error: -j takes a number of threads from 1 to 256, not '${count}'\n`]);
});

test.runIf(process.platform === "linux")("a terminal sees a count, which gives way to messages and is erased", () => {
  const place = scratch({ "a.cl": "", "b.cl": "#warning look", "c.cl": "" });
  // `script` gives the command a terminal.
  const { stdout } = spawnSync("script", ["-qec", '"$NODE" "$CLI" compile a.cl b.cl c.cl', "/dev/null"], {
    cwd: place.folder,
    env: { ...place.env, NODE: process.execPath, CLI, TERM: "xterm", NO_COLOR: "1" },
    encoding: "utf8",
  });
  expect(stdout.split("\r\x1b[K")).toEqual([
    "[1/3] a.cl",
    expect.stringMatching(/^b\.cl:1:2: warning: look[^]*\n\[2\/3\] b\.cl$/),
    "[3/3] c.cl",
    "",
  ]);
});
