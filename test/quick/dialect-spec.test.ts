// Dialects as spec data: what reaches the tables, and what stays out of OpenCL C.

import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { compile, disassemble, Spec } from "../../core/index.ts";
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
  expect(layered.dialects.keys()).toEqual(["clcpp", "hip", "sycl"]);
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

test("a helper that only bodies can call is not suggested", () => {
  expect(rendered(build("kernel void k() { __hip_lanes(); }"))).toContain("undeclared function '__hip_lanes'\n");
});

test("a call gives its execution mode to the kernels that reach it, and refuses one that has another", () => {
  const layer = layerOf(`format: 1
builtins: [{signature: void wide(void), summary: s, lower: [op: kernel_mode(SubgroupSize(32))]}]`);
  const compiled = (source) => compile(new Spec([tables, layer]), source, { fileName: "test.cl" });
  const sized = (size) => `__attribute__((intel_reqd_sub_group_size(${size})))`;
  const { module } = compiled(`void f() { wide(); wide(); }
    kernel void far() { f(); } kernel void none() {} ${sized(32)} kernel void agrees() { wide(); }`);
  const assembly = disassemble(module, spec.grammar);
  const idOf = (name) => new RegExp(`OpEntryPoint Kernel (%\\w+) "${name}"`).exec(assembly)[1];
  expect(assembly.match(/OpExecutionMode .*/g)).toEqual(
    ["far", "agrees"].map((name) => `OpExecutionMode ${idOf(name)} SubgroupSize 32`),
  );
  expect(rendered(compiled(`${sized(16)}\nkernel void k() { wide(); }`))).toMatch(
    /test.cl:2:19: error: this asks for the ExecutionMode SubgroupSize 32, which contradicts SubgroupSize 16[^]*test.cl:1:16: note/,
  );
});

test.each([
  ["dialect: hipp", "2:10: error: unknown dialect 'hipp'; did you mean 'hip'?"],
  ["dialect: hip\ntypes: {t: {alias: int}}", "3:1: error: 'types' belongs in a file without the key 'dialect'"],
  [
    "dialect: hip\nbuiltins: [{signature: int f(), summary: s, lower: [op: kernel_mode(ContractionOff)]}]",
    "has no result",
  ],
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
