import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { findRequirements } from "../../audit/requires/requires.ts";
import { parseCompileFlags } from "../../core/index.ts";
import { scratch } from "../support/cli.ts";
import { spec } from "../support/compiler.ts";

function kernelsOf(source, flags = "") {
  const options = { ...parseCompileFlags(flags.split(" ").filter(Boolean)), fileName: "test.cl" };
  const { report, errors } = findRequirements(spec, source, options);
  expect(errors).toBeUndefined();
  return Object.fromEntries(report.kernels.map((kernel) => [kernel.name, kernel]));
}

/** Each name, with the lines that cause it. */
const lines = (needs) => Object.fromEntries(needs.map(({ name, causes }) => [name, causes.map(({ line }) => line)]));

const STRAY = `float damp(float x) {
  float folded = 0.5;
  return x * 0.1 + folded;
}
float outer(float x) { return damp(x); }
kernel void stray(global float *p) { *p = outer(*p); }
kernel void clean(global float *p) { float damp = 0.25; *p *= damp; }`;

test("a stray literal brings doubles to the kernels that reach it, and no others", () => {
  const { stray, clean } = kernelsOf(STRAY);
  expect(stray.features).toMatchObject([
    { name: "__opencl_c_fp64", causes: [{ line: 3, column: 14, through: ["outer", "damp"] }] },
  ]);
  expect(lines(stray.extensions)).toEqual({ cl_khr_fp64: [3] });
  expect(lines(stray.capabilities)).toEqual({ Addresses: [], Kernel: [], Float64: [3] });
  expect(clean.features).toEqual([]);
  expect(lines(clean.capabilities)).toEqual({ Addresses: [], Kernel: [] });
  expect(kernelsOf(STRAY, "-cl-single-precision-constant").stray.features).toEqual([]);
});

test("types, variables and overloads count only where they are used", () => {
  const { a, b, c } = kernelsOf(`struct Wide;
    struct Wide { double d; };
    global int counter;
    __attribute__((overloadable)) float twice(float x) { return x + x; }
    __attribute__((overloadable)) double twice(double x) { return x + x; }
    kernel void a(global float *p) { *p = twice(*p); }
    kernel void b(global int *p) { *p = sizeof(struct Wide); }
    kernel void c(global int *p) { *p = counter; }`);
  expect([a, b, c].map(({ features }) => lines(features))).toEqual([
    {},
    { __opencl_c_fp64: [2] },
    { __opencl_c_program_scope_global_variables: [3] },
  ]);
  expect([a, b, c].map(({ opencl_c }) => opencl_c.version)).toEqual(["1.0", "1.0", "2.0"]);
  expect(c.opencl_c.causes).toMatchObject([{ line: 3 }]);
});

test("an enqueued block's needs are its kernel's", () => {
  const { parent, other } = kernelsOf(`kernel void parent(global int *p) {
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{
        *p = sub_group_shuffle(*p, 1);
      });
    }
    kernel void other(global int *p) { *p = 1; }`);
  expect(parent.spirv).toMatchObject({ version: "1.3", causes: [{ line: 3 }] });
  expect(lines(parent.extensions)).toEqual({ cl_khr_subgroup_shuffle: [3] });
  expect(lines(parent.capabilities)).toMatchObject({ DeviceEnqueue: [2], GroupNonUniformShuffle: [3] });
  expect([other.opencl_c.version, other.spirv.version]).toEqual(["1.0", "1.0"]);
});

test("a SPIR-V extension is needed only where there is no portable body, or the flags allow it", () => {
  const source = `kernel void bits(global uint *p) { *p = bit_reverse(*p); }
    kernel void time(global ulong *p) { *p = clock_read_device(); }`;
  const { bits, time } = kernelsOf(source);
  expect(bits.spirv_extensions).toEqual([]);
  expect(lines(time.spirv_extensions)).toEqual({ SPV_KHR_shader_clock: [2] });
  expect(lines(time.extensions)).toEqual({ cl_khr_kernel_clock: [2] });
  expect(lines(kernelsOf(source, "--spirv-ext=all").bits.spirv_extensions)).toEqual({ SPV_KHR_bit_instructions: [1] });
});

test("what a spec body needs points at each kernel's own call", () => {
  const { a, b } = kernelsOf(`kernel void a(global uchar *p) { *p = bit_reverse(*p); }
    kernel void b(global uchar *p) { *p = bit_reverse(*p); }`);
  const places = ({ capabilities, extensions }) =>
    new Set([...capabilities, ...extensions].flatMap(({ causes }) => causes.map((one) => `${one.file}:${one.line}`)));
  expect([places(a), places(b)]).toEqual([new Set(["test.cl:1"]), new Set(["test.cl:2"])]);
});

test("-cl-std fixes the version that the needs are for, but not the lowest", () => {
  const source = "kernel void k(global int *p) { *p = sub_group_reduce_add(bit_reverse(*p)); }";
  expect(kernelsOf(source).k.extensions).toMatchObject([
    { name: "cl_khr_extended_bit_ops" },
    { name: "cl_khr_subgroups", alternatives: ["cl_intel_subgroups"] },
  ]);
  const { k } = kernelsOf(source, "-cl-std=CL3.1");
  expect(k).toMatchObject({ opencl_c: { version: "1.0" }, compiled_as: "3.1", extensions: [] });
  expect(lines(k.features)).toEqual({ __opencl_c_subgroups: [1] });
});

test("target features are found through blocks, whatever the default processor has", () => {
  const { k } = kernelsOf(
    `kernel void k(global float *p) {
      ^{ *p = __builtin_amdgcn_s_sendmsg_rtn(0); }();
    }`,
    "--target=spirv64-amd-amdhsa",
  );
  expect(lines(k.target_features)).toEqual({ "gfx11-insts": [2] });
});

test("a library's functions stand for kernels, and a guarded kernel is found", () => {
  expect(kernelsOf("static int a(void) { return 1; } int b(void) { return a(); }")).toMatchObject({
    b: { kind: "function" },
  });
  const guarded =
    "#ifdef cl_khr_subgroup_shuffle\nkernel void k(global int *p) { *p = sub_group_shuffle(*p, 0); }\n#endif";
  expect(kernelsOf(guarded).k.spirv.version).toBe("1.3");
});

test("--device says what fits and why not, in text and in JSON that follows the schema", () => {
  const place = scratch({ "a.cl": `${STRAY}\nkernel void wide(global double *p) {}` });
  const text = place.run("requires a.cl --device opencl-3.0");
  expect(text.status).toBe(1);
  expect(text.stdout).toContain("a.cl:3:14: return x * 0.1 + folded;  (through outer > damp)");
  expect(text.stdout).toContain("fits opencl-3.0, where it is compiled without __opencl_c_fp64");
  expect(text.stdout).toContain(
    "a.cl:8:25: type 'double' requires __opencl_c_fp64, which the device 'opencl-3.0' lacks",
  );

  const report = JSON.parse(place.run("requires a.cl --device=opencl-3.0 --format json").stdout);
  const validate = new Ajv().compile(JSON.parse(readFileSync("spec/schema/requires.json", "utf8")));
  expect(validate(report) || validate.errors).toBe(true);
  expect([...report.kernels, report].map(({ device }) => device.fits)).toEqual([true, true, false, false]);
  expect(place.run("requires a.cl --device pocl-cpu").status).toBe(0);
});

test("a faulty source or flag is an error", () => {
  const place = scratch({ "a.cl": "void unused(void) { nothing(); }\nkernel void k(void) {}" });
  expect(place.run("requires a.cl")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^a.cl:1:21: error/),
  });
  expect(place.run("requires a.cl -cl-std=CL9.9")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no OpenCL C 9.9"),
  });
});
