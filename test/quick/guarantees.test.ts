// What the spec tells the code around the compiler: what devices must take, and how they show their features.

import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";

const TWIST = `format: 1
extension: cl_acme_twist
summary: Twists bits.
default: true
guarantees: [SPV_KHR_bit_instructions]
has_feature: [acme_twist]
features:
  __opencl_c_acme_wide:
    summary: Wide twists.
    guarantees: [Int64Atomics]
    reported_by: [CL_DEVICE_TWIST_ACME == wide]
spirv:
  call_prefixes: {__acme_: Op}
builtins:
  - signature: uint twist(uint x)
    summary: Reverses the bits.
    lower: [{op: OpBitReverse(x)}, {body: "return ~x;"}]
    no_examples: The rules differ on purpose.
`;

const profile = (extensions) =>
  JSON.stringify({ format: 1, name: "mine", opencl_c: ["3.0"], extensions, spirv: { version: "1.0" } });

const clinfo = (answers) =>
  JSON.stringify({
    platforms: [{}],
    devices: [{ online: [{ CL_DEVICE_OPENCL_C_VERSION: "OpenCL C 1.2", ...answers }] }],
  });

test("--device takes the SPIR-V that a user's extension guarantees", () => {
  const place = scratch({
    "with.yaml": TWIST,
    "without.yaml": TWIST.replace(/^guarantees.*/m, ""),
    "d.json": profile(["cl_acme_twist"]),
    "k.cl": "kernel void k(global uint *p) { *p = twist(*p); }",
  });
  const listing = (spec) => place.run(`compile --spec ${spec} --device d.json -S -o - k.cl`).stdout;
  expect(listing("with.yaml")).toContain("OpBitReverse");
  expect(listing("without.yaml")).toContain("OpNot");
});

test("import device follows a user's features", () => {
  const place = scratch({ "s.yaml": TWIST });
  const imported = (twist) => {
    const answers = { CL_DEVICE_EXTENSIONS: "cl_acme_twist", CL_DEVICE_TWIST_ACME: twist };
    return JSON.parse(place.run("import device - --spec s.yaml", clinfo(answers)).stdout);
  };
  expect(imported("wide")).toMatchObject({
    features: ["__opencl_c_acme_wide"],
    spirv: { extensions: ["SPV_KHR_bit_instructions"], capabilities: expect.arrayContaining(["Int64Atomics"]) },
  });
  expect(imported("narrow").features).toEqual([]);
});

test.each([
  [{}, [], true],
  [{ CL_DEVICE_PROFILE: "EMBEDDED_PROFILE" }, [], false],
  [{ CL_DEVICE_PROFILE: "EMBEDDED_PROFILE", CL_DEVICE_EXTENSIONS: "cles_khr_int64" }, [], true],
  [{ CL_DEVICE_IMAGE_SUPPORT: true, CL_DEVICE_DOUBLE_FP_CONFIG: { raw: 0 } }, ["__opencl_c_images"], true],
  [{ CL_DEVICE_IMAGE_SUPPORT: false, CL_DEVICE_DOUBLE_FP_CONFIG: { raw: 63 } }, ["__opencl_c_fp64"], true],
])("a device of OpenCL C 1.2 that answers %j has the features %j", (answers, features, hasLongs) => {
  const imported = JSON.parse(scratch().run("import device -", clinfo(answers)).stdout);
  expect(imported.features).toEqual(features);
  expect(imported.spirv.capabilities.includes("Int64")).toBe(hasLongs);
});

test("each bit of a query gives its own feature", () => {
  const answers = {
    CL_DEVICE_EXTENSIONS: "cl_khr_fp16 cl_ext_float_atomics cl_khr_kernel_clock",
    CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: { raw: 0x10004 },
    CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: 0x20000,
    CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: "<error>",
    CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: { raw: 4 },
  };
  expect(JSON.parse(scratch().run("import device -", clinfo(answers)).stdout).features).toEqual([
    "__opencl_c_ext_fp16_global_atomic_min_max",
    "__opencl_c_ext_fp16_local_atomic_load_store",
    "__opencl_c_ext_fp32_local_atomic_add",
    "__opencl_c_kernel_clock_scope_sub_group",
  ]);
});

test("a file adds to __has_feature while its gate holds, and may add a prefix that calls instructions", () => {
  const place = scratch({ "s.yaml": TWIST });
  const ask = (flags) =>
    place.run(`compile --spec s.yaml -E -P ${flags}-`, "__has_feature(acme_twist) __has_feature(c_alignas)").stdout;
  expect(ask("").trim()).toBe("1 1");
  expect(ask("-cl-ext=-cl_acme_twist ").trim()).toBe("0 1");
  const source = "kernel void k(global int *p) { *p = __acme_SMod(p[1], p[2]); }";
  expect(place.run("compile --spec s.yaml -S -o - -", source).stdout).toContain("OpSMod");
});

test.each([
  ["[Int64Atomics]", "[Int64Atomic]", /^s.yaml:10:18: .*not a SPIR-V extension or capability.*'Int64Atomics'/],
  ["__acme_: Op", "__acme_: sdt.", /^s.yaml:13:\d+: .*'sdt'/],
])("%s written as %s is a located fault", (right, wrong, message) => {
  expect(scratch({ "s.yaml": TWIST.replace(right, wrong) }).run("check s.yaml").stderr).toMatch(message);
});
