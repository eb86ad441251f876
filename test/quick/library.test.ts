// The library's entry points, as they are shipped.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile, driverOptions, disassemble, OptionError, specWith } from "../../dist/library/index.js";
import { generate, loadSpec, SpecFaults } from "../../dist/library/spec.js";
import { scratch } from "../support/cli.ts";
import { SAMPLES } from "../support/samples.ts";

const GRAY = { path: "gray.yaml", text: readFileSync("examples/cmake/cl_acme_gray.yaml", "utf8") };
const preprocessed = (source, options) =>
  compile(source, { stopAfter: "preprocess", ...options })
    .preprocessed.replace(/^#.*/gm, "")
    .trim()
    .replace(/\s+/g, " ");

test.each(SAMPLES)("$options.fileName gives the command line's bytes, each time", ({ source, options }) => {
  const place = scratch({ [options.fileName]: source });
  place.run(["compile", options.fileName, ...(options.flags ?? []), "-o", "out.spv"]);
  expect(compile(source, options).module).toEqual(place.module("out.spv"));
  expect(compile(source, options).module).toEqual(place.module("out.spv"));
});

test("includes come from texts by path, or from a function", () => {
  const includes = { "src/a.h": '#include "../b.h"\na', "./b.h": "b", "inc/c.h": "c", "d.h": "d" };
  const source = '#include "a.h"\n#include <c.h>\n#include <d.h>\n';
  expect(preprocessed(source, { fileName: "src/k.cl", flags: ["-I", "inc"], includes })).toBe("b a c d");
  expect(compile("#include <x.h>", { includes: (path) => (path === "x.h" ? "" : undefined) }).dependencies).toEqual([
    "x.h",
  ]);
  expect(compile('#include "toString"', { includes }).diagnostics).toMatchObject([
    { message: "'toString' file not found", range: { line: 1, column: 10 } },
  ]);
});

test("flags are split as a build string, go on top of the options, and leave those as they were", () => {
  const options = Object.freeze({
    macros: Object.freeze([
      ["A", "1"],
      ["D", "old"],
    ]),
    flags: String.raw`-D B="2 + 3" '-DC="c"'  -UD -DE=\"e\"`,
  });
  expect(preprocessed("A B C D E", options)).toBe('1 2 + 3 "c" D "e"');
  expect(() => compile("", { flags: '-DA="1' })).toThrow(OptionError);
  expect(() => compile("", { flags: "--frobnicate" })).toThrow("unknown option '--frobnicate'");
});

test("a device profile limits the module", () => {
  const text = readFileSync("devices/opencl-1.2.json", "utf8");
  for (const profile of [text, `\ufeff${text}`, JSON.parse(text)])
    expect(compile("void f(double x) {}", { devices: [profile] }).diagnostics[0].message).toContain(
      "'opencl-1.2' lacks",
    );
  expect(() => compile("", { devices: [{ format: 2 }] })).toThrow("devices[0]:2:3: 'format' must be 1");
});

test("a loaded spec adds its builtins, and leaves the built-in one alone", () => {
  const source = "uint f(uint x) { return acme_gray(x); }";
  const spec = loadSpec([GRAY]);
  expect(disassemble(compile(source, { spec }).module, spec)).toContain("OpBitwiseXor");
  expect(compile(source).ok).toBe(false);
});

test("generate gives what the command writes", () => {
  const place = scratch({ [GRAY.path]: GRAY.text });
  place.run("generate --spec gray.yaml --out out");
  const files = generate([GRAY]);
  expect([...files.keys()]).toContain("tables.cjs");
  for (const [name, text] of files) expect(text).toBe(place.read(`out/${name}`));
  expect(() => specWith({ digest: "other" })).toThrow("another build");
});

test.each([
  ["unsigned_gentype", "unsigned_gentyp", 6],
  ["x >> 1", "y >> 1", 9],
])("a fault in a spec is data: %s as %s", (right, wrong, line) => {
  const load = () => loadSpec([{ ...GRAY, text: GRAY.text.replace(right, wrong) }]);
  expect(load).toThrow(SpecFaults);
  expect(load).toThrow(expect.objectContaining({ faults: [expect.objectContaining({ file: "gray.yaml", line })] }));
});

test("a version may be a text, and null means that there is none", () => {
  for (const version of ["3.0", "CL3.0", 300]) expect(preprocessed("__OPENCL_C_VERSION__", { version })).toBe("300");
  expect(preprocessed("__OPENCL_C_VERSION__", { version: null, includes: null, flags: null })).toBe("120");
  expect(compile("void f() {}", { spirvVersion: "1.0" }).ok).toBe(true);
  expect(compile('#include "a.h"', { includes: () => null }).diagnostics[0].message).toBe("'a.h' file not found");
});

test.each([
  [{ version: 3.0 }, `'version' must be a string such as "1.2"`],
  [{ spirvVersion: "new" }, "'spirvVersion' must be"],
  [{ includePaths: "inc" }, "'includePaths' must be a list of strings"],
  [{ macros: { A: "1" } }, "'macros' must be a list"],
  [{ includes: new Map() }, "'includes' must be a plain object"],
  [{ includes: () => Buffer.from("") }, "must give a string for 'a.h'"],
  [{ includes: async () => "" }, "cannot wait for a promise"],
])("the options %j are refused", (options, message) => {
  const run = () => compile('#include "a.h"', options);
  expect(run).toThrow(OptionError);
  expect(run).toThrow(message);
});

test("a compile leaves nothing of its source behind", () => {
  const script = `import { compile } from "./dist/library/index.js";
    const padding = () => "/*" + "x".repeat(2 ** 21) + "*/";
    const builtins = ["get_global_offset", "get_local_size", "get_num_groups", "get_global_size", "native_divide",
      "convert_float4", "convert_int_sat", "convert_uint_rte", "async_work_group_copy", "atomic_cmpxchg"];
    const round = (n, names) => {
      for (const name of names)
        for (const language of ["cl", "hip"])
          compile(padding() + \`void f() __attribute__((an_unknown_attribute\${n}, target("an-unknown-feature\${n}")));
            __attribute__((device)) void g() { \${name}(0); __spirv_\${name}(0); an_undeclared_type\${n} x; }\`, { language });
    };
    const used = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
    round(0, ["sin"]);
    const before = used();
    builtins.forEach((name, n) => round(n + 1, [name, "an_undeclared_function" + n]));
    console.log((used() - before) / 2 ** 21);`;
  const words = ["--expose-gc", "--input-type=module", "-e", script];
  const sourcesKept = Number(execFileSync(process.execPath, words, { encoding: "utf8" }));
  expect(sourcesKept).toBeLessThan(4);
});

test.each([
  ["-D V='a' -DW=' ' -DX='\\''", "V W X", "'a' ' ' '\\''"],
  [`-DV='RGBA' -DW='"' -DX="'x'"`, "V W X", `'RGBA' '"' 'x'`],
  ["-DV='1 + 2' -D 'W=w' -cl-nv-verbose", "V W", "1 + 2 w"],
])("the string %s is read as drivers read it", (flags, source, expected) => {
  expect(preprocessed(source, { flags })).toBe(expected);
});

test("a vendor's options go on to the driver, with those that it needs again, and a misspelt one is refused", () => {
  const flags = "-DN=1 -I inc -cl-std=CL2.0 -cl-nv-maxrregcount=32 -w -cl-denorms-are-zero";
  expect(driverOptions(flags)).toBe("-cl-std=CL2.0 -cl-denorms-are-zero -cl-nv-maxrregcount=32");
  expect(driverOptions("-cl-std=CL1.2 -cl-std=CLC++2021")).toBe("-cl-std=CL3.0");
  expect(() => compile("", { flags: "-cl-fast-relaxd-math" })).toThrow("-cl-fast-relaxed-math");
});
