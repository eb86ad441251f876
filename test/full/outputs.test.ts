// No command costs its user a file: not an input, and not what else lies in a folder that it fills.

import { spawnSync } from "node:child_process";
import { closeSync, cpSync, lstatSync, openSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, scratch } from "../support/cli.ts";
import { runKernel, withRuntime } from "../support/compiler.ts";

const SPEC = readFileSync("examples/cmake/cl_acme_gray.yaml", "utf8");
const FILES = {
  "k.cl": '#include "n.txt"\nkernel void k(global int *p) { *p = N; }\n',
  "bad.cl": '#include "n.txt"\nbroken',
  "n.txt": "#define N 1\n",
  "s.yaml": SPEC,
  "tests/x.yaml": SPEC,
  "d.json": readFileSync("devices/opencl-3.0.json", "utf8"),
  "flags.txt": "-DA",
  "k.i": "-DA",
  "clinfo.json": '{"platforms": [], "devices": [{"online": [{"CL_DEVICE_OPENCL_C_VERSION": "OpenCL C 1.2"}]}]}',
};

const contentsOf = (place) => Object.fromEntries(Object.keys(FILES).map((name) => [name, place.read(name)]));

test.each([
  "compile k.cl -o link",
  "compile link -o k.cl",
  "compile k.cl -o here/k.cl",
  "compile k.cl -o n.txt",
  "compile k.cl -MD -MF k.cl",
  "compile k.cl -MD -MF n.txt",
  "compile k.cl -M -MFk.cl",
  "compile k.cl --reflect n.txt",
  "compile k.cl --spec s.yaml -o s.yaml",
  "compile k.cl --spec tests -o tests/x.yaml",
  "compile k.cl --device d.json --reflect d.json",
  "compile k.cl @flags.txt -o flags.txt",
  "compile n.txt k.cl @k.i -E --out-dir . -j2",
  "generate --spec tests/x.yaml --out .",
  "export json --spec s.yaml -o s.yaml",
  "audit fma --device d.json -o d.json",
  "import device clinfo.json -o clinfo.json",
])("%s is refused", (words) => {
  const place = scratch(FILES);
  symlinkSync("k.cl", place.path("link"));
  symlinkSync(".", place.path("here"));
  const { status, stderr } = place.run(words);
  expect([status, stderr]).toEqual([2, expect.stringContaining("would overwrite the input")]);
  expect(contentsOf(place)).toEqual(FILES);
  expect(["k.spv", "k.d", "tables.ts"].filter(place.exists)).toEqual([]);
});

test.each(["-o n.txt", "--spec s.yaml -o s.yaml", "-o tests/x.yaml", "--device d.json --reflect d.json"])(
  "a failed compile with %s removes nothing",
  (flags) => {
    const place = scratch(FILES);
    expect(place.run(`compile bad.cl ${flags}`).status).toBe(1);
    expect(contentsOf(place)).toEqual(FILES);
  },
);

test.each(["-o k.d -MD", "-MD -MF k.spv", "-MD -MF r.json --reflect r.json"])("the outputs of %s clash", (flags) => {
  expect(scratch(FILES).run(`compile k.cl ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("would overwrite"),
  });
});

test.runIf(process.platform === "linux")("redirected streams are neither replaced nor cut", () => {
  const place = scratch({ ...FILES, log: "earlier\n" });
  const [source, log] = [openSync(place.path("k.cl"), "r"), openSync(place.path("log"), "a")];
  const run = (...words) =>
    spawnSync(process.execPath, [CLI, "compile", ...words], { cwd: place.folder, stdio: [source, log, "ignore"] });
  expect(run("-", "-o", "k.cl").status).toBe(2);
  expect(run("k.cl", "-E", "-o", "/dev/stdout").status).toBe(0);
  expect(run("bad.cl", "-o", "/dev/stdout").status).toBe(1);
  [source, log].forEach((file) => closeSync(file));
  expect(place.read("log")).toMatch(/^earlier\n[^]*kernel void k/);
  expect(contentsOf(place)).toEqual(FILES);
});

test("an output is written through a symbolic link, even one that leads to no file yet", () => {
  const place = scratch({ ...FILES, "store/keep": "" });
  symlinkSync("store/k.spv", place.path("k.spv"));
  const state = () => [lstatSync(place.path("k.spv")).isSymbolicLink(), place.exists("store/k.spv")];
  for (const [source, exists] of [
    ["k.cl", true],
    ["k.cl", true],
    ["bad.cl", false],
  ]) {
    place.run(`compile ${source} -o k.spv`);
    expect(state()).toEqual([true, exists]);
  }

  symlinkSync("store/tables.cjs", place.path("tables.cjs"));
  expect(place.run("generate --spec s.yaml --out .").status).toBe(0);
  expect(place.read("store/tables.cjs")).toContain("acme_gray");
});

test.each([
  ["generate --spec s.yaml --out out", "tables.ts"],
  ["generate --spec s.yaml --out out", "tests/s.yaml"],
  ["export docs cl_khr_fp16 --out-dir out", "index.md"],
  ["export docs cl_khr_fp16 --out-dir out", "cl_khr_fp16.md"],
  ["import spirv core.json --out out", "instructions.yaml"],
])("%s writes nothing if %s is the user's", (words, name) => {
  const grammar = '{"magic_number": "0x07230203", "instructions": [], "operand_kinds": []}';
  const place = scratch({ ...FILES, "core.json": grammar, [`out/${name}`]: "mine" });
  const { status, stderr } = place.run(words);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${name}' is in the way`)]);
  expect(readdirSync(place.path("out"))).toEqual([name.split("/")[0]]);
  expect(place.read(`out/${name}`)).toBe("mine");
});

test("export docs replaces its own pages", () => {
  const place = scratch(FILES);
  place.run("export docs cl_acme_gray --spec s.yaml --out-dir out");
  place.write("s.yaml", SPEC.replace(/^summary: .*/m, "summary: Rewritten."));
  expect(place.run("export docs cl_acme_gray --spec s.yaml --out-dir out").stderr).toBe("");
  expect(place.read("out/cl_acme_gray.md")).toContain("Rewritten.");
});

test("generate removes the tests of a spec file that is gone, and nothing else", () => {
  const place = scratch({ "a.yaml": SPEC, "b.yaml": SPEC, "out/huge.bin": "", "out/tests/huge.yaml": "" });
  for (const name of ["out/huge.bin", "out/tests/huge.yaml"]) truncateSync(place.path(name), 2 ** 31);
  symlinkSync("nowhere", place.path("out/tests/dangling.yaml"));
  place.run("generate --spec a.yaml --out out/inner");
  place.run("generate --spec a.yaml --out out");
  place.write("out/tests/a copy.yaml", place.read("out/tests/a.yaml"));

  expect(place.run("generate --spec b.yaml --out out")).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(place.path("out/tests")).sort()).toEqual(["a copy.yaml", "b.yaml", "dangling.yaml", "huge.yaml"]);
  expect(place.exists("out/inner/tables.cjs") && place.exists("out/inner/tests/a.yaml")).toBe(true);
});

test.each([".", "tables"])("a spec folder may hold what generate wrote to %s", (out) => {
  const place = scratch({ "s.yaml": SPEC });
  expect(place.run(`generate --spec . --out ${out}`).status).toBe(0);
  expect(place.run(`generate --spec . --out ${out}`).stdout).toBe(`${out}: 0 files changed\n`);
});

withRuntime("the tables of version 0.1.0 load, and can be generated again", () => {
  const place = scratch({
    "k.cl": `__attribute__((mix_hot)) int one(int x) { return x; }
      kernel void k(global int *p) { p[0] = acme_mix(one(p[0]), p[1], (mix_weights){MIX_HEAVY, MIX_TWICE(1)}); }`,
  });
  cpSync("test/released", place.folder, { recursive: true });
  const use = () => {
    const native = place.run("compile --tables tables --spirv-ext=+SPV_ACME_mixer -S -o - k.cl");
    expect(native.stdout).toMatch(/DontInline[^]*OpMixACME|OpMixACME[^]*DontInline/);
    expect(place.run("compile --tables tables k.cl").stderr).toBe("");
    expect(runKernel(place.module("k.spv"), [Int32Array.of(4, 1)])).toEqual([[42, 1]]);
  };
  use();
  expect(place.run("generate --spec cl_acme_mixer.yaml --out tables")).toMatchObject({ status: 0, stderr: "" });
  use();

  place.write("tables/tables.cjs", place.read("tables/tables.cjs").replace("format = 1", "format = 2"));
  expect(place.run("compile --tables tables k.cl").stderr).toContain("a newer format");
});

test("a whole spec as the first release generated it takes from this one what that release had in its code", () => {
  const place = scratch();
  place.run("generate --out tables");
  const stripped =
    "for (const part of ['pragmas', 'guarantees', 'languageFeatures', 'callPrefixes', 'instructionClasses']) delete module.exports.tables[part];";
  place.write("tables/tables.cjs", `${place.read("tables/tables.cjs")}\n${stripped}`);
  const source = `#pragma OPENCL FP_CONTRACT OFF
    kernel void k(global long *p) { *p = __spirv_SMod(p[1], p[2]); _Static_assert(__has_feature(c_alignas), ""); }`;
  expect(place.run("compile --tables tables --device opencl-3.0 -Wall -o k.spv -", source)).toMatchObject({
    status: 0,
    stderr: "",
  });
});
