// What the files of spec/extensions/spirv/ promise beyond their generated tests.

import { describe, expect, test } from "vitest";
import { disassemble } from "../../core/index.ts";
import { scratch } from "../support/cli.ts";
import { assemblyOf, build, declared, spec } from "../support/compiler.ts";

const ALL = "-cl-std=CL2.0 --spirv-ext=all";
const messagesOf = (source, flags = ALL) => build(source, flags).diagnostics.map(({ message }) => message);
const extensionsOf = (source, flags = ALL) => declared(assemblyOf(source, flags), "OpExtension");
const marked = (attributes, body = "") => `__attribute__((${attributes})) kernel void k(global float *p) {\n${body}\n}`;

describe("explain --example", () => {
  test.each([
    ["SPV_KHR_float_controls", /--spirv-version=1\.[0-3]/, 'OpExtension "SPV_KHR_float_controls"'],
    ["SPV_INTEL_optnone", /\+SPV_INTEL_optnone$/, 'OpExtension "SPV_INTEL_optnone"'],
    ["cl_khr_subgroup_shuffle", /-cl-/, "OpGroupNonUniformShuffle"],
    ["fract", /-cl-std/, " fract "],
    ["rounding_mode_rtn", /SPV_INTEL_float_controls2/, "RoundingModeRTNINTEL"],
  ])("of %s compiles with its flags", (name, flags, instruction) => {
    const { stdout } = scratch().run(`explain --example ${name}`);
    const given = /^\/\/ flags: (.*)\n/.exec(stdout)[1];
    expect(given).toMatch(flags);
    expect(assemblyOf(stdout, given)).toContain(instruction);
  });

  test("takes a file's own example, and says what is wrong with one", () => {
    const file = (code) => `format: 1\nextension: cl_acme_x\nsummary: X.\nmacros: {X: 1}\nexample: "${code}"\n`;
    const place = scratch({ "good.yaml": file("kernel void k(global int *p) { *p = X; }"), "bad.yaml": file("X") });
    expect(place.run("explain --example cl_acme_x --spec good.yaml").stdout).toBe(
      "// flags: -cl-ext=+cl_acme_x\nkernel void k(global int *p) { *p = X; }\n",
    );
    expect(place.run("explain --example cl_acme_x --spec bad.yaml").stderr).toContain("in the best one, line 1: ");
    expect(place.run("test bad.yaml").stdout).toMatch(/failed: bad.yaml:5: the example compiles/);
  });

  test("says that there is none for an extension that nothing uses", () => {
    const { stderr, status } = scratch().run("explain --example SPV_KHR_ray_query");
    expect([stderr, status]).toEqual([expect.stringContaining("has no example of 'SPV_KHR_ray_query'"), 1]);
  });
});

test.each([
  ["denorm_preserve(32), denorm_flush_to_zero(32)", "", "DenormFlushToZero 32, which contradicts DenormPreserve 32"],
  ["rounding_mode_rte(32), rounding_mode_rtp(32)", "", "RoundingModeRTPINTEL 32, which contradicts RoundingModeRTE 32"],
  ["streaming_interface(0), register_map_interface(1)", "", "contradicts StreamingInterfaceINTEL 0"],
  ["fast_math_all(float), fast_math_none(float)", "", "contradicts FPFastMathDefault"],
  ["fast_math_all(float), signed_zero_inf_nan_preserve(64)", "", "contradicts FPFastMathDefault"],
  ["fast_math_all(float)", "#pragma OPENCL FP_CONTRACT OFF\n*p += 1;", "ContractionOff, which contradicts"],
  ["fast_math_all(int)", "", "needs a type that is one of half, float, double"],
  ["denorm_preserve(8)", "", "needs a value that is one of 16, 32, 64"],
  ["", "#pragma intel fp max_error(0)", "needs a number that is greater than zero"],
  ["", "intel_load_with_cache_control(p, 5);", "LoadCacheControl"],
  ["", '__attribute__((intel_host_access(ReadINTEL, "x"))) int x;', "applies only to a static variable"],
])("a kernel with (%s) and '%s' draws a diagnostic", (attributes, body, message) => {
  expect(messagesOf(marked(attributes, body))).toEqual([expect.stringContaining(message)]);
});

test("modes that exclude each other can be had for different types", () => {
  const source = marked("denorm_preserve(32), denorm_flush_to_zero(64), fast_math_all(float), fast_math_none(double)");
  expect(assemblyOf(source, ALL).match(/OpExecutionMode/g)).toHaveLength(4);
});

test("optnone gives way to always_inline", () => {
  const source = "__attribute__((optnone, always_inline)) void f() {} kernel void k() { f(); }";
  expect(messagesOf(source)).toEqual([
    expect.stringContaining("OptNoneEXT, which contradicts Inline, so it is ignored"),
  ]);
  expect(assemblyOf(source, `${ALL} -w`)).not.toContain("OptNone");
});

test("linkonce_odr exports what no kernel uses, inline or not, and warns of what is static", () => {
  const source = `#define ODR __attribute__((linkonce_odr))
    ODR int plain(void) { return 1; }
    ODR inline int inlined(void) { return 2; }
    ODR global int counter;
    ODR static int hidden(void) { return 3; }
    kernel void k(global int *p) { *p = hidden(); }`;
  expect(messagesOf(source)).toEqual(["this is ignored, since nothing static is linked"]);
  const linked = assemblyOf(source, `${ALL} -w`).match(/(?<=LinkageAttributes ")\w+(?=" LinkOnceODR)/g);
  expect(linked.sort()).toEqual(["counter", "inlined", "plain"]);
});

test("a variable that only the host uses is in the module", () => {
  const source = '__attribute__((intel_host_access(WriteINTEL, "knob"))) global int x; kernel void k() {}';
  expect(assemblyOf(source, ALL)).toContain('HostAccessINTEL WriteINTEL "knob"');
});

test("a freeze in one kernel gives every kernel its mode", () => {
  const source = "kernel void a(global int *p) { *p = __builtin_freeze(*p); } kernel void b() {}";
  expect(assemblyOf(source, ALL).match(/OpExecutionMode \S+ ArithmeticPoisonKHR/g)).toHaveLength(2);
});

test("only a format that stays outside constant memory declares the printf extension", () => {
  const printing = (format) => `kernel void k(global char *given) { const char known[] = "x"; printf(${format}); }`;
  expect(extensionsOf(printing('"x"'))).toEqual([]);
  expect(extensionsOf(printing("known"))).toEqual([]);
  expect(extensionsOf(printing("given"))).toEqual(["SPV_EXT_relaxed_printf_string_address_space"]);
  expect(messagesOf(printing("given"), "")).toEqual([expect.stringContaining("SPV_EXT_relaxed_printf")]);
});

test("the RAW10 extension is declared only where it is allowed and its value is looked for", () => {
  const testing = (type) =>
    `kernel void k(image2d_t image, global int *p) { *p = get_image_channel_data_type(image) == ${type}; }`;
  expect(extensionsOf(testing("CLK_UNSIGNED_INT_RAW10_EXT"))).toEqual(["SPV_EXT_image_raw10_raw12"]);
  expect(extensionsOf(testing("CLK_UNSIGNED_INT_RAW10_EXT"), "")).toEqual([]);
  expect(extensionsOf(testing("CLK_FLOAT"))).toEqual([]);
});

test("a long constant is continued only on request", () => {
  const source = "constant int t[140000] = {[139999] = 1}; kernel void k(global int *p) { *p = t[*p]; }";
  expect(extensionsOf(source)).toEqual([]);
  const listing = disassemble(build(source, `${ALL} -cl-long-composites`).module, spec.grammar);
  const counts = listing.match(/OpConstantComposite.*/g).map((line) => line.split(" ").length - 1);
  // The first also has its type.
  expect(counts).toEqual([1 + 65532, 65532, 140000 - 2 * 65532]);
});

test("a 16-bit atomic declares the least capability that has it", () => {
  const capabilitiesOf = (call) => {
    const { module } = build(`kernel void k(global atomic_short *p) { ${call}; }`, ALL);
    return declared(disassemble(module, spec.grammar), "OpCapability").filter((name) => name.endsWith("INTEL"));
  };
  expect(capabilitiesOf("atomic_exchange(p, 1)")).toEqual(["AtomicInt16CompareExchangeINTEL"]);
  expect(capabilitiesOf("atomic_fetch_add(p, 1)")).toEqual(["Int16AtomicsINTEL"]);
});

test("a program may have its own use for the name of an extension's type, constant or builtin", () => {
  const source = `typedef short atomic_short; enum { CLK_LOAD_CACHED_INTEL = 9 };
    int prefetch_bytes(int n) { return n; }
    kernel void k(global atomic_short *p) { *p = prefetch_bytes(CLK_LOAD_CACHED_INTEL); }`;
  expect(extensionsOf(source, "-cl-std=CL2.0")).toEqual([]);
  expect(extensionsOf(source)).toEqual([]);
});

test("with cl_khr_initialize_memory, no private variable starts undefined", () => {
  const source = `kernel void k(global int *p) {
    int scalar, array[4];
    if (*p) goto past;
    int skipped = 1, also_skipped[2] = {1, 2};
    scalar = array[*p] = 2;
    past: *p = scalar + array[p[1]] + skipped + also_skipped[p[1]]; }`;
  expect(assemblyOf(source)).toContain("OpUndef");
  const zeroed = assemblyOf(source, "-cl-ext=+cl_khr_initialize_memory");
  expect(zeroed).not.toContain("OpUndef");
  expect(zeroed.match(/OpVariable \S+ Function %/g)).toHaveLength(2);
});
