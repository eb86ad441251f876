// Dialects as spec data: what reaches the tables, and what stays out of OpenCL C.

import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { checkSpec } from "../../generator/check.ts";
import { loadShippedSpec, readHeaders } from "../../generator/files.ts";
import { scratch } from "../support/cli.ts";
import { build, rendered, spec } from "../support/compiler.ts";

const LAYER = `format: 1
dialect: hip
empty_headers: [acme.h]
macros:
  ACME_CALL(f, ...): f(__VA_ARGS__)
  INT_MAX: 7
attributes:
  acme_hot: {subjects: [function]}
builtins:
  - {signature: uint clz(uint x), summary: Not OpenCL C's., lower: [op: x]}
  - {signature: uint acme_lane(), variable: true, summary: A variable., lower: [op: "3"]}
`;

function layerOf(text) {
  const place = scratch({ "a.yaml": text });
  expect(place.run("generate --spec a.yaml --out t").stderr).toBe("");
  return createRequire(import.meta.url)(place.path("t/tables.cjs")).tables;
}

test("a user's files add to a dialect, and not to OpenCL C", () => {
  const other = layerOf("format: 1\ndialect: [hip, sycl]\nmacros: {ACME_TWO: 2}\n");
  const layered = new Spec([tables, layerOf(LAYER), other]);
  const { macros, emptyHeaders, suffixes } = layered.dialects.get("hip");
  expect(layered.dialects.keys()).toEqual(["hip", "sycl"]);
  expect(suffixes).toEqual([".hip", ".cu"]);
  expect(macros).toMatchObject({ ACME_CALL: { parameters: ["f", "..."] }, ACME_TWO: {}, __HIP__: {}, __cplusplus: {} });
  expect(emptyHeaders).toEqual(expect.arrayContaining(["acme.h", "chrono", "hipblas/hipblas.h"]));
  expect(layered.formsOf("hip::acme_lane")).toMatchObject([{ row: { variable: true } }]);
  expect(layered.formsOf("hip::clz")).toHaveLength(1);
  expect(layered.attributes.get("hip::acme_hot")).toBeDefined();

  expect(layered.formsOf("clz")).toHaveLength(spec.formsOf("clz").length);
  expect([layered.macro("ACME_CALL"), layered.attributes.get("acme_hot"), ...layered.formsOf("acme_lane")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("OpenCL C is never told of a dialect's names", () => {
  const source = "__attribute__((hip_launch_bounds)) kernel void k() { hip__syncthreads(); __HIPCC__; }";
  expect(rendered(build(source))).toMatch(/unknown attribute[^]*undeclared function[^]*undeclared identifier/);
  expect(rendered(build(source))).not.toContain("::");
});

test.each([
  ["dialect: hipp", "2:10: error: unknown dialect 'hipp'; did you mean 'hip'?"],
  ["dialect: hip\ntypes: {t: {alias: int}}", "3:1: error: 'types' belongs in a file without the key 'dialect'"],
  ["empty_headers: [a.h]", "'empty_headers' belongs in a file with the key 'dialect'"],
  ["dialect: hip\nmacros: {__HIP__: 2}", "3:19: error: macro 'hip::__HIP__' is declared twice"],
  ["builtins: [{signature: int v(), variable: true, summary: s, lower: [op: '1']}]", "a variable has no parameters"],
  ["dialect: hip\nbuiltins: [{signature: int __HIP__(), summary: s, lower: [op: '1']}]", "both a builtin and a macro"],
])("a faulty dialect file is refused: %j", (text, message) => {
  expect(() => checkSpec([{ path: "x.yaml", text: `format: 1\n${text}\n` }], loadShippedSpec("."))).toThrow(message);
});

test("headers are read by folder and name, without what editors leave", () => {
  const under = (name) => `spec/dialects/include/${name}`;
  const names = ["std/limits", "hip/hip/a.h", "std/limits~", "std/.limits.swp", "std/#limits#"];
  const place = scratch(Object.fromEntries(names.map((name) => [under(name), `// ${name}\r\n`])));
  expect([...readHeaders(place.folder)]).toEqual([
    ["hip/hip/a.h", "// hip/hip/a.h\n"],
    ["std/limits", "// std/limits\n"],
  ]);
  expect(readHeaders(scratch().folder).size).toBe(0);
});
