// What a module declares, and the operands of what no runtime here can run.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { disassemble } from "../../core/index.ts";
import { assemblyOf, build, declared, moduleOf, spec, toolchain, withValidator } from "../support/compiler.ts";

const BASE = ["Addresses", "Kernel"];
const capabilitiesOf = (source, flags) =>
  declared(assemblyOf(source, flags), "OpCapability").filter((name) => !BASE.includes(name));
const versionOf = (source, flags) => /Version: (.*)/.exec(assemblyOf(source, flags))[1];

describe("capabilities are those that the code needs", () => {
  test.each([
    ["kernel void k(global int *p) { *p = 1; }", "", []],
    ["double unused(double x) { return x; } kernel void k(global float *p) { *p = (float)0.5; }", "", []],
    ["kernel void k(global float *p) { *p *= 0.1; }", "", ["Float64"]],
    ["kernel void k(global float *p) { *p *= 0.1; }", "-cl-single-precision-constant", []],
    ["kernel void k(global float *p) { *p *= 0.1; }", "-cl-ext=-cl_khr_fp64", []],
    ["kernel void k(global uint *p) { *p = get_global_id(0); }", "--target=spirv32", []],
    [
      "kernel void k(global float *p, global half *h) { *p = vload_half(0, h); }",
      "--target=spirv32",
      ["Float16Buffer"],
    ],
    ["kernel void k(global half *h) { *h += *h; }", "", ["Float16"]],
    ["kernel void k(global short8 *p) {}", "", ["Vector16", "Int16"]],
    ["kernel void k(global long *p) { atom_inc(p); }", "", ["Int64", "Int64Atomics"]],
    ["kernel void k(read_write image1d_t image) {}", "-cl-std=CL2.0", ["ImageBasic", "ImageReadWrite", "Sampled1D"]],
    ["kernel void k(global int *p) { int *q = p; *q = 1; }", "-cl-std=CL2.0", ["GenericPointer"]],
    ["int elsewhere(void); kernel void k(global int *p) { *p = elsewhere(); }", "", ["Linkage"]],
    ["", "", ["Linkage"]],
  ])("%s %s", (source, flags, expected) => {
    expect(capabilitiesOf(source, flags)).toEqual(expected);
  });
});

test("a module declares the lowest version that it needs", () => {
  const dot = "kernel void k(global uint *p, uchar4 a) { *p = dot(a, a); }";
  expect(versionOf(dot, "--spirv-ext=all")).toBe("1.0");
  expect(versionOf(dot, "--spirv-version=1.6")).toBe("1.6");
  expect(declared(assemblyOf(dot, "--spirv-version=1.6 --spirv-ext=all"), "OpExtension")).toEqual([]);
  expect(versionOf("kernel void k(global int *p) { *p = sub_group_elect(); }", "-cl-std=CL3.0")).toBe("1.3");
});

test("from SPIR-V 1.4, an entry point lists every variable that it reaches", () => {
  const source = `constant int a = 1; constant int *constant b = &a; constant int *read(void) { return *(constant int *constant volatile *)&b; }
    kernel void k(global uint *p, uchar4 v) { local int c; c = *read(); *p = dot(v, v) + c + get_work_dim(); }`;
  expect(/OpEntryPoint.*/.exec(assemblyOf(source, "--spirv-version=1.6"))[0]).toMatch(/"k" %\d+ %k_c %var_b %var_a$/);
});

test.each(["0x100000000", "-0x80000000L", "-3"])(
  "an element at the constant index %s has a real alignment",
  (index) => {
    expect(
      assemblyOf(`kernel void k(global int4 (*p)[2], global int *out) { *out = ((global int (*)[8])p)[0][${index}]; }`),
    ).toMatch(/OpLoad .* Aligned 4\n/);
  },
);

test("an opcode that the version has dropped is refused", () => {
  const source = "kernel void k(global int *p) { __spirv_AtomicCompareExchangeWeak(p, 1, 0, 0, 1, 2); }";
  expect(build(source).diagnostics[0].message).toContain("SPIR-V 1.3 or earlier");
  expect(assemblyOf(source, "--spirv-version=1.3")).toContain("OpAtomicCompareExchangeWeak");
});

describe("the split barrier", () => {
  const flags = "-cl-std=CL2.0 --spirv-ext=+SPV_INTEL_split_barrier";
  test.each([
    ["arrive(CLK_LOCAL_MEM_FENCE)", "ArriveEXT %uint_2 %uint_2 %uint_260"],
    ["wait(CLK_GLOBAL_MEM_FENCE | CLK_IMAGE_MEM_FENCE)", "WaitEXT %uint_2 %uint_2 %uint_2562"],
    ["arrive(CLK_GLOBAL_MEM_FENCE, memory_scope_device)", "ArriveEXT %uint_2 %uint_1 %uint_516"],
    ["wait(0, memory_scope_all_svm_devices)", "WaitEXT %uint_2 %uint_0 %uint_2"],
  ])("%s", (call, operands) => {
    const assembly = assemblyOf(`kernel void k(void) { intel_work_group_barrier_${call}; }`, flags);
    expect(assembly).toContain(`OpControlBarrier${operands}\n`);
    expect(declared(assembly, "OpExtension")).toEqual(["SPV_INTEL_split_barrier"]);
  });
});

describe("linkage", () => {
  const source = `int shared(int x) { return x; } static int own(void) { return 1; } inline int small(void) { return 2; }
    __attribute__((overloadable)) float mixed(global const float4 *a, global const float4 *b, float4 c, uchar d);
    float user(void) { return mixed(0, 0, 0, own() + small()); } constant int table[] = {1};`;
  const links = (text, flags) =>
    [...assemblyOf(text, flags).matchAll(/LinkageAttributes "(.*)" (\w+)/g)]
      .map(([, name, kind]) => `${kind} ${name}`)
      .sort();
  const all = ["Export shared", "Export table", "Export user", "Import _Z5mixedPU3AS1KDv4_fS1_S_h"];

  test("a file without kernels exports its external names", () => expect(links(source)).toEqual(all));
  test("a file with kernels does so on request", () => {
    expect(links(`${source} kernel void k(void) {}`)).toEqual([]);
    expect(links(`${source} kernel void k(void) {}`, "--library")).toEqual(["Export k", ...all]);
  });
  test("a program's own declaration hides a builtin", () => {
    expect(links("float sin(float); kernel void k(global float *p) { *p = sin(*p); }")).toEqual(["Import sin"]);
  });
});

test("kernel attributes and pragmas become execution modes", () => {
  const source =
    "#pragma OPENCL FP_CONTRACT OFF\nkernel __attribute__((reqd_work_group_size(8, 2, 1), vec_type_hint(float4))) void k(void) {}";
  expect(assemblyOf(source).match(/(?<=OpExecutionMode %k ).*/g)).toEqual([
    "LocalSize 8 2 1",
    `VecTypeHint ${(4 << 16) | 5}`,
    "ContractionOff",
  ]);
});

test("a block's target features are recorded with it", () => {
  const source = `kernel void k(global ulong *t) { ^__attribute__((target("s-memtime-inst"))) { *t = __builtin_amdgcn_s_memtime(); }(); }`;
  const assembly = assemblyOf(source, "-cl-std=CL2.0 --target=spirv64-amd-amdhsa -mcpu=gfx1100");
  const featuresOf = (name) =>
    new RegExp(
      `${new RegExp(`OpExtInst %void %\\d+ 1 %${name} %\\d+ (%\\d+)`).exec(assembly)[1]} = OpString "(.*)"`,
    ).exec(assembly)[1];
  expect(featuresOf("fn_k")).toContain("+s-memtime-inst");
  expect(featuresOf("k")).not.toContain("+s-memtime-inst");
  expect(assembly).toContain('"spirv.llvm_amdgcn_s_memtime" Import');
});

test("a program's macros and names cannot reach a spec body", () => {
  const source = "kernel void k(global uint *p) { *p = bit_reverse(*p); }";
  const hostile = "#define mask 0\n#define for while\n#define T float\ntypedef float U, uint2; constant int v = 1;\n";
  expect(moduleOf(hostile + source)).toEqual(moduleOf(source));
});

withValidator.each([
  ["aggregates.cl", "-cl-std=CL2.0 -g"],
  ["arithmetic.cl", "-cl-fast-relaxed-math"],
  ["control-flow.cl", "--target=spirv32"],
  ["opencl-2.cl", "-cl-std=CL3.0 --target=spirv64-amd-amdhsa"],
])("spirv-as reads the assembly of %s back to the same instructions", (name, flags) => {
  const prelude =
    "#define TEST(name) kernel void name(global int *report, global void *memory, int zero)\n#define CHECK(...) *report += (__VA_ARGS__)\n";
  const helpers =
    "#define DEVICE\n#define RUN(x) (zero ? x : x)\n#define BOTH(a, op, b, c) CHECK((RUN(a) op b) == c)\n";
  const module = moduleOf(prelude + helpers + readFileSync(`test/programs/${name}`, "utf8"), flags);
  const listing = disassemble(module, spec.grammar);
  const { stdout, stderr } = spawnSync(toolchain.spirvTool("spirv-as"), ["--target-env", "spv1.0", "-o", "-", "-"], {
    input: listing,
    maxBuffer: 2 ** 28,
  });
  expect(String(stderr)).toBe("");
  const renumbered = (text, ids = new Map()) =>
    text
      .replace(/^;.*/gm, "")
      .replace(/%\w+/g, (id) => ids.set(id, ids.get(id) ?? ids.size).get(id))
      .replace(/^ +/gm, "");
  expect(renumbered(disassemble(new Uint32Array(Uint8Array.from(stdout).buffer), spec.grammar))).toBe(
    renumbered(listing),
  );
});

test.each(["constant volatile", "const volatile", "constant"])(
  "a %s sampler is a value wherever it is named",
  (words) => {
    const source = `${words} sampler_t s = 3;
    kernel void k(image2d_t image, global float4 *p) { s; (void)s; (s, 0); *p = read_imagef(image, s, (int2)0); }`;
    expect(assemblyOf(source)).toContain("OpConstantSampler");
  },
);

test("a sampler may be defined after its use", () => {
  const kernel = "kernel void k(image2d_t image, global float4 *p) { *p = read_imagef(image, s, (int2)0); }";
  expect(assemblyOf(`extern constant sampler_t s; ${kernel} constant sampler_t s = 3;`)).toContain("OpConstantSampler");
});
