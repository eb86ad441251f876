// Scalars that OpenCL C lacks, and types with parameters.

import { describe, expect, test } from "vitest";
import { floatFromBits, floatToBits, roundFloat } from "../../core/base/arithmetic.ts";
import { compile, disassemble, parseCompileFlags } from "../../core/index.ts";
import { scratch } from "../support/cli.ts";
import { assemblyOf, build, declared, moduleOf, rendered, runKernel, withRuntime } from "../support/compiler.ts";
import { faultsIn, specWith } from "../support/model.ts";

const FLAGS = "-cl-std=CL2.0 --spirv-ext=all";
const NO_ARITHMETIC = `${FLAGS},-SPV_INTEL_bfloat16_arithmetic`;

const errorsOf = (source, flags = FLAGS) => rendered(build(source, flags));
const holds = (condition, flags) => expect(errorsOf(`_Static_assert(${condition}, "");`, flags)).toBe("");

// The limits are those of the OCP's specifications of 8-bit floats and microscaling formats.
describe.each([
  { name: "e8m7", format: [8, 7, "ieee"], greatest: 255 * 2 ** 120, least: 2 ** -133, beyond: Infinity },
  { name: "e5m2", format: [5, 2, "ieee"], greatest: 57344, least: 2 ** -16, beyond: Infinity },
  { name: "e4m3fn", format: [4, 3, "nan_only"], greatest: 448, least: 2 ** -9, beyond: NaN },
  { name: "e3m2f", format: [3, 2, "none"], greatest: 28, least: 0.0625, beyond: 28 },
  { name: "e2m3f", format: [2, 3, "none"], greatest: 7.5, least: 0.125, beyond: 7.5 },
  { name: "e2m1f", format: [2, 1, "none"], greatest: 6, least: 0.5, beyond: 6 },
])("the format $name", ({ format: [exponentBits, fractionBits, specials], greatest, least, beyond }) => {
  const format = { exponentBits, fractionBits, specials };
  const values = Array.from({ length: 2 ** (exponentBits + fractionBits) }, (_, bits) =>
    floatFromBits(BigInt(bits), format),
  ).filter(Number.isFinite);

  test("has its limits", () => {
    expect([values[1], values.at(-1), roundFloat(greatest * 2, format)]).toEqual([least, greatest, beyond]);
  });

  test("encodes each value as it decodes it", () => {
    expect(values.filter((value, bits) => floatToBits(value, format) !== BigInt(bits))).toEqual([]);
  });

  test("rounds each tie to the even neighbour", () => {
    const ties = values.slice(1).map((above, below) => [(values[below] + above) / 2, values[below + (below % 2)]]);
    expect(ties.filter(([tie, even]) => roundFloat(tie, format) !== even)).toEqual([]);
  });
});

describe("a declared scalar", () => {
  test.each([
    "sizeof(bfloat16) == 2 && sizeof(bfloat16x3) == 8 && vec_step(bfloat16x8) == 8",
    "sizeof(float8_e4m3) == 1 && sizeof(float8_e5m2x16) == 16 && sizeof(float8_e8m0) == 1",
    "sizeof(int4x8_t) == 4 && sizeof(ap_int(13)) == 2 && sizeof(ap_uint(33)) == 8",
    "sizeof(struct { char c; bfloat16 b; }) == 4",
    "(int)(bfloat16)257 == 256 && (int)(bfloat16)259 == 260",
    "(int)(float8_e4m3)300.0f == 288 && (int)(float4_e2m1)5 == 4",
    "(int4_t)9 == -7 && (uint4_t)-1 == 15 && (ap_int(13))5000 == -3192",
    "(uint4_t)15 + (uint4_t)1 == 16",
    "sizeof((bfloat16)1 + (bfloat16)1) == 2 && sizeof((bfloat16)1 + 1.0f) == 4",
  ])("%s", (condition) => holds(condition));

  test("is encoded in its own format", () => {
    const assembly = assemblyOf("kernel void k(global bfloat16 *p) { *p = -1.5f; }", FLAGS);
    expect(assembly).toContain("OpConstant %BFloat16KHR !0xbfc0");
    expect(assembly).toContain("Aligned 2");
  });

  const ADD = "kernel void k(global bfloat16x4 *p) { p[0] += p[1] * p[2]; p[3] = -p[3]; }";

  test("computes in float, and rounds after each operator", () => {
    const assembly = assemblyOf(ADD, NO_ARITHMETIC);
    expect(assembly).toMatch(/OpFMul %v4float/);
    expect(assembly.match(/OpFConvert %v4BFloat16KHR/g)).toHaveLength(3);
    expect(assembly).not.toMatch(/OpF(Add|Mul|Negate) %v4BFloat16KHR|mad/);
  });

  test.each([
    "p[0] = p[1] < p[2] ? p[3] : 0;",
    "p[0]++; --p[1];",
    "if (p[0]) p[1] = !p[2];",
    "p[0] = (int)p[1] + (ulong)p[2] + (double)p[3];",
    "T a[2] = {1, 2}; p[0] = a[get_global_id(0)];",
    'printf("%f", (float)p[0]);',
  ])("takes part in: %s", (statement) => {
    for (const type of ["bfloat16", "float8_e5m2", "float8_e4m3"])
      assemblyOf(`typedef ${type} T; kernel void k(global T *p) { ${statement} }`, NO_ARITHMETIC);
  });

  withRuntime("wraps at its own width when it runs", () => {
    const source = `kernel void k(global long *p) {
      ap_int(13) a = p[0];
      ap_uint(3) b = p[1];
      ap_int(40) c = p[2];
      a += 100; b++; c *= 3;
      p[0] = a; p[1] = b; p[2] = c; p[3] = a < b;
    }`;
    const module = moduleOf(source, "--spirv-ext=+SPV_INTEL_arbitrary_precision_integers");
    const [results] = runKernel(module, [BigInt64Array.of(4000n, 7n, 1n << 38n, 0n)]);
    expect(results).toEqual([-4092n, 0n, -(1n << 38n), 1n]);
  });

  test("tells overloads apart", () => {
    const overloads = ["bfloat16", "float8_e4m3", "half", "ap_int(5)", "ap_int(6)", "ap_uint(6)"].map(
      (type) => `__attribute__((overloadable)) void f(${type} x) {}`,
    );
    const names = assemblyOf(overloads.join("\n"), FLAGS).match(/LinkageAttributes "\w+"/g);
    expect(new Set(names).size).toBe(overloads.length);
  });

  test("leaves its name free where its gate is closed", () => {
    expect(errorsOf("typedef ushort bfloat16; kernel void k(global bfloat16 *p) { *p = 1; }", "")).toBe("");
    expect(errorsOf("kernel void k(global bfloat16 *p) {}", "")).toContain("--spirv-ext=+SPV_KHR_bfloat16");
  });

  test("that is narrower than a byte stays out of memory", () => {
    expect(errorsOf("kernel void k(global int4_t *p) { *p = 1; }")).toContain("'int4_t'");
    expect(errorsOf("struct S { float4_e2m1 x; };")).toContain("'float4_e2m1'");
  });

  test("is there in C++", () => {
    const source = `template <class T> __device__ T twice(T x) { return x + x; }
      __global__ void k(__opencl_bfloat16 *p, __opencl_float8_e4m3 *q) { *p = twice(*p); *q = twice(*q); }`;
    const assembly = assemblyOf(source, "-x hip --spirv-ext=+SPV_KHR_bfloat16,+SPV_EXT_float8");
    expect(declared(assembly, "OpExtension")).toEqual(["SPV_EXT_float8", "SPV_KHR_bfloat16"]);
  });
});

describe("a type with parameters", () => {
  const matrix = (element, rows, columns, use) =>
    `coop_mat(${element}, Subgroup, ${rows}, ${columns}, Matrix${use}KHR)`;
  const product = (a, b, c) => `void f(${a} a, ${b} b, ${c} c) { c = coop_mat_mul_add(a, b, c); }`;
  const [A, B, C] = [matrix("half", 8, 4, "A"), matrix("half", 4, 16, "B"), matrix("float", 8, 16, "Accumulator")];

  test("is one type for equal arguments", () => {
    const assembly = assemblyOf(
      `enum { N = 4 }; void f(${A} a) { ${matrix("half", "2 * N", "N", "A")} b = a; }`,
      FLAGS,
    );
    expect(assembly.match(/OpTypeCooperativeMatrixKHR.*/g)).toEqual([
      "OpTypeCooperativeMatrixKHR %half %uint_3 %uint_8 %uint_4 %uint_0",
    ]);
  });

  test("is related to others by a signature", () => {
    expect(assemblyOf(product(A, B, C), FLAGS)).toContain("OpCooperativeMatrixMulAddKHR");
    expect(errorsOf(product(A, matrix("half", 8, 16, "B"), C))).toContain("coop_mat_mul_add");
    expect(errorsOf(product(B, A, C))).toContain("coop_mat_mul_add");
  });

  test("needs what its arguments need", () => {
    expect(errorsOf(`void f(${A} a) {}`, `${FLAGS} -cl-ext=-cl_khr_fp16`)).toContain("cl_khr_fp16");
  });

  test("lets a rule depend on its arguments", () => {
    const signed = product(matrix("char", 8, 4, "A"), matrix("char", 4, 16, "B"), matrix("uint", 8, 16, "Accumulator"));
    expect(assemblyOf(signed, FLAGS)).toMatch(/ MatrixASignedComponentsKHR\|MatrixBSignedComponentsKHR\n/);
  });

  test.each([
    ["coop_mat m;", "'coop_mat' takes (type component, Scope scope"],
    [`${matrix("float4", 8, 8, "A")} m;`, "must satisfy is_scalar(component)"],
    [`${matrix("float", 0, 8, "A")} m;`, "'rows' of 'coop_mat' must be"],
    [`${matrix("float", "n", 8, "A")} m;`, "'rows' of 'coop_mat'"],
    ["coop_mat(float, Subgroup, 8, 8, 7) m;", "CooperativeMatrixUse"],
    ["ap_int(65) x;", "'width' of 'ap_int' must be"],
    [`${A} a; ${B} b = a;`, "coop_mat(half,Subgroup,4,16,MatrixBKHR)"],
  ])("refuses %s", (statement, message) => {
    expect(errorsOf(`void f(int n) { ${statement} }`)).toContain(message);
  });
});

test.each([
  ['{scalar: "OpTypeFloat(16, BFloat16KHR)", format: e8m8}', "e8m8 does not have 16 bits"],
  ['{scalar: "OpTypeFloat(16)", format: e8m7}', "needs an encoding"],
  ['{scalar: "OpTypeInt(32, 1)"}', "use 'alias'"],
  ['{scalar: "OpTypeInt(4, 1)", lanes: [3]}', "must fill their bytes"],
  ['{opaque: "OpTypeFloat(24)"}', "no capability allows a width of 24"],
  ['{opaque: "OpTypeVectorIdEXT(float, 4)", parameters: [positive n]}', "'n' fills no operand"],
  ['{opaque: "OpTypeVectorIdEXT(n, 4)", parameters: [positive n]}', "is a type, not n"],
  ["{alias: uint, lanes: [2]}", "'lanes' belongs to a type with the key scalar"],
])("check refuses the type %s", (entry, message) => {
  expect(faultsIn(`format: 1\ntypes:\n  acme_t: ${entry}\n`).join()).toContain(message);
});

test.each([
  [
    "a width that needs one of two extensions",
    "",
    '{scalar: "OpTypeInt(24, 1)"}',
    "SPV_ALTERA_arbitrary_precision_integers",
  ],
  [
    "an encoding of its own",
    "spirv: {operand_kinds: {FPEncoding: {enumerants: {Float12ACME: {value: 60010, extensions: [SPV_KHR_fma]}}}}}",
    '{scalar: "OpTypeFloat(12, Float12ACME)", format: e5m6}',
    "SPV_KHR_fma",
  ],
])("a vendor's scalar can have %s", (_, grammar, entry, extension) => {
  const spec = specWith(`format: 1\n${grammar}\ntypes:\n  acme_t: ${entry}\n`);
  const source = "kernel void k(global float *p) { acme_t x = *p; *p = x * 3; }";
  const [open, closed] = [`--spirv-ext=+${extension}`, "-O0"].map((flag) =>
    compile(spec, source, parseCompileFlags([flag])),
  );
  expect(rendered(open)).toBe("");
  expect(declared(disassemble(open.module, spec.grammar), "OpExtension")).toEqual([extension]);
  expect(rendered(closed)).toContain(extension);
});

test("check compiles a struct's members", () => {
  const place = scratch({ "acme.yaml": 'format: 1\ntypes:\n  acme_t: {struct: "flaot x;"}\n' });
  expect(place.run("check acme.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("acme.yaml:3:21: error: unknown type name 'flaot'"),
  });
});
