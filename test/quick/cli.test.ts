// clspec compile, as a build script sees it.

import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI, scratch } from "../support/cli.ts";

const KERNEL = "// café\nkernel void k(global int *p) {\n  *p = 1 + \\\n 2;\n}\n";

test.each([
  ["compile", 2, "no input files"],
  ["compil k.cl", 2, "did you mean 'compile'?"],
  ["compile k.cl --spirv-ex=all", 2, "did you mean '--spirv-ext'?"],
  ["compile k.cl -cl-mad-enabel", 2, "did you mean '-cl-mad-enable'?"],
  ["compile k.cl -cl-std=CL2.2", 2, "there is no OpenCL C 2.2"],
  ["compile k.cl --target=x86_64", 2, "unknown target 'x86_64'"],
  ["compile k.cl -o", 2, "'-o' needs a value"],
  ["compile k.cl -o k.cl", 2, "would overwrite the input"],
  ["compile k.cl sub/k.cl --out-dir out", 2, "would overwrite that for 'k.cl'"],
  ["k.cl", 2, "as in 'clspec compile FILE'"],
  ["compile k.cl -ferror-limit=few", 2, "takes a whole number"],
  ["compile k.cl -x hip -std=c++20", 2, "'-std=c++20' is not supported"],
  ["requires k.cl -x hip", 2, "requires reads only OpenCL's languages"],
  ["compile @missing.txt", 1, "cannot read 'missing.txt'"],
  ["compile k.cl --tables cut", 1, "the tables in 'cut' cannot be loaded"],
  ["generate --spec missing.yaml --out out --watch", 1, "cannot use 'missing.yaml': no such file or directory"],
  ["check --frobnicate", 2, "unknown option '--frobnicate'"],
  ["compile missing.cl", 1, "cannot read 'missing.cl': no such file or directory"],
  ["compile k.cl -o missing/k.spv", 1, "cannot write 'missing/k.spv': no such file or directory"],
  ["compile k.cl --spec missing.yaml", 1, "cannot read 'missing.yaml'"],
  ["compile k.cl --tables sub", 1, "'sub' holds no tables"],
])("%s exits with %i", (words, expected, message) => {
  const { status, stderr } = scratch({ "k.cl": KERNEL, "sub/k.cl": KERNEL, "cut/tables.cjs": "var a = (" }).run(words);
  expect(stderr).toMatch(/^clspec: error: .*\n$/);
  expect([status, stderr]).toEqual([expected, expect.stringContaining(message)]);
});

test("a failed compile leaves no output, and the other files still compile", () => {
  const place = scratch({ "bad.cl": "kernel void k(void) { x; }", "good.cl": KERNEL, "out/bad.spv": "stale" });
  expect(place.run("compile bad.cl good.cl --out-dir out").status).toBe(1);
  expect([place.exists("out/bad.spv"), place.exists("out/good.spv")]).toEqual([false, true]);
});

test("sources as people save them give the same module", () => {
  const forms = {
    "plain.cl": KERNEL,
    "crlf.cl": KERNEL.replaceAll("\n", "\r\n"),
    "mac.cl": KERNEL.replaceAll("\n", "\r"),
    "bom.cl": `\ufeff${KERNEL.trimEnd()}`,
    "latin.cl": Buffer.from(KERNEL, "latin1"),
    "wide.cl": Buffer.from(`\ufeff${KERNEL}`, "utf16le"),
    "big-endian.cl": Buffer.from(`\ufeff${KERNEL}`, "utf16le").swap16(),
  };
  const place = scratch(forms);
  expect(place.run(["compile", ...Object.keys(forms)]).stderr).toBe("");
  for (const name of Object.keys(forms))
    expect(place.module(name.replace(".cl", ".spv"))).toEqual(place.module("plain.spv"));
});

test("clang's spellings are taken", () => {
  const flags =
    "-x cl -c -O2 -target spir64-unknown-unknown -Xclang -finclude-default-header -include opencl-c.h -Wall -fPIC -cl-kernel-arg-info -D N=1";
  expect(scratch().run(`compile ${flags} -S -`, KERNEL).stdout).toContain('OpName %p "p"');
});

test("arguments may come from a file, and a source's name may start with a dash", () => {
  const place = scratch({
    "flags.txt": '-E -P\r\n-D "SUM=1 + 2" -ffast-math\r\n',
    "-k.cl": "SUM __FAST_RELAXED_MATH__",
  });
  expect(place.run("compile @flags.txt -- -k.cl").stdout).toBe("1 + 2 1\n");
});

test("HIP in a file with SYCL's suffix does not pass in silence", () => {
  const kernel = "__global__ void k(int *p) { *p = 1; }";
  const place = scratch({ "bare.cpp": kernel, "usual.cpp": `#include <hip/hip_runtime.h>\n${kernel}` });
  expect(place.run("compile bare.cpp").stderr).toMatch(
    /warning: this file has no kernel[^]*suffix means sycl; -x chooses/,
  );
  expect(place.run("compile usual.cpp").stderr).toContain("file not found; it comes with -x hip");
  expect(place.run("compile -x hip bare.cpp usual.cpp")).toMatchObject({ status: 0, stderr: "" });
});

test("-MD lists what was read", () => {
  const place = scratch({ "k.cl": `#include "a b.h"\n${KERNEL}`, "inc/a b.h": "" });
  place.run("compile k.cl -Iinc -MD -o k.spv");
  expect(place.read("k.d")).toBe("k.spv: k.cl \\\n  inc/a\\ b.h\n");
});

test("-MD lists the files of a spec folder, and takes -MT, -MQ and -MP", () => {
  const place = scratch({ "k.cl": KERNEL, "specs/a.yaml": "format: 1\n" });
  place.run("compile k.cl --spec specs -MD -MP -MF deps -MT $(A) -MQ $(B)");
  expect(place.read("deps")).toBe("$(A) $$(B): k.cl \\\n  specs \\\n  specs/a.yaml\nspecs:\nspecs/a.yaml:\n");
});

test("a plain compile loads no library", () => {
  const place = scratch({
    "k.cl": KERNEL,
    "spy.cjs": 'process.on("exit", () => console.log(Object.keys(require.cache).join("\\n")));',
  });
  const { stdout } = spawnSync(process.execPath, ["-r", "./spy.cjs", CLI, "compile", "k.cl"], {
    cwd: place.folder,
    encoding: "utf8",
  });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((path) => path.replace(/.*[/\\]/, "")),
  ).toEqual(["spy.cjs", "clspec.js"]);
});

test("-M writes the rule alone, and flags take joined values", () => {
  const place = scratch({ "k.cl": "#include <a.h>\nnot compiled", "inc/a.h": "", args: "@more", more: "-isysteminc" });
  expect(place.run("compile k.cl -M -iquoteinc").stdout).toBe("k.spv: k.cl \\\n  inc/a.h\n");
  expect(place.run("compile k.cl -MM -MFdeps -MTall @args")).toMatchObject({ status: 0, stdout: "" });
  expect(place.read("deps")).toBe("all: k.cl \\\n  inc/a.h \\\n  args \\\n  more\n");
  expect(["k.spv", "k.d"].filter(place.exists)).toEqual([]);
});

test("a response file that names itself is refused", () => {
  expect(scratch({ args: "@args" }).run("compile @args").stderr).toContain("'@args' is nested too deeply");
});

test.each([
  ["-fno-fast-math", ""],
  ["-ffast-math -fno-fast-math", ""],
  ["-ffinite-math-only -funsafe-math-optimizations -fno-fast-math", ""],
  ["-fno-fast-math -ffast-math", "-cl-fast-relaxed-math"],
  ["-cl-fast-relaxed-math -fno-fast-math", "-cl-fast-relaxed-math"],
  ["-ffast-math -fno-finite-math-only", "-cl-unsafe-math-optimizations"],
  ["-ffast-math -fno-unsafe-math-optimizations", "-cl-finite-math-only"],
])("%s means '%s'", (flags, meaning) => {
  const place = scratch({ "k.cl": "kernel void k(global float *p) { *p /= p[1]; }" });
  const assembly = (words) => place.run(`compile k.cl -S -o - ${words}`.trim()).stdout;
  expect(assembly(flags)).toContain("OpFDiv");
  expect(assembly(flags)).toBe(assembly(meaning));
});

test("a suffix chooses the language in either case", () => {
  const place = scratch({ "K.CU": "__global__ void k(int *p) { *p = 1; }", "L.CL": KERNEL });
  expect(place.run("compile K.CU L.CL")).toMatchObject({ status: 0, stderr: "" });
});

test.each(["import device ./info.txt", "compile --device ./info.txt -"])("%s knows plain clinfo output", (words) => {
  const place = scratch({ "info.txt": "Number of platforms      1\n  Platform Name      Portable\n" });
  expect(place.run(words)).toMatchObject({ status: 1, stderr: expect.stringContaining("clinfo --json") });
});

test("-isystem is searched after -I, wherever it stands", () => {
  const place = scratch({ "system/a.h": "system", "own/a.h": "own" });
  expect(place.run("compile -E -P -isystem system -Iown -", "#include <a.h>").stdout).toBe("own\n");
});
