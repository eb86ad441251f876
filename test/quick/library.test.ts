// The library's entry points, as they are shipped.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile, disassemble, OptionError, specWith } from "../../dist/library/index.js";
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
