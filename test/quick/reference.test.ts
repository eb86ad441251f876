import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { compareHeader } from "../../audit/header.ts";
import { exportHeader } from "../../generator/reference/c-header.ts";
import { explain, suggestions } from "../../generator/reference/explain.ts";
import { exportJson } from "../../generator/export/model/index.ts";
import { exportPages } from "../../generator/reference/pages.ts";
import { Selection } from "../../generator/reference/selection.ts";
import { scratch } from "../support/cli.ts";
import { build, spec } from "../support/compiler.ts";
import { model, modelWith, root } from "../support/model.ts";

const ACME = `format: 1
extension: cl_acme_widget
summary: "# <script>alert(1)</script> | [a](b)"
types:
  acme_mode: {enum: true}
constants:
  ACME_FAST: {type: acme_mode, value: 3}
builtins:
  - signature: T acme_twice(T x, acme_mode mode)
    for: {T: [int, double]}
    gate: cl >= 2.0
    summary: Doubles */ int oops; /* <b>it</b>.
    lower:
      - body: return x + x;
    examples: ["acme_twice(2, ACME_FAST) == 4"]
`;
const acme = new Selection(modelWith(ACME), ["cl_acme_widget"]);

describe("explain", () => {
  test.each([
    ["bit_reverse", "T bit_reverse(T x)", "--spirv-ext=+SPV_KHR_bit_instructions", "a portable body"],
    ["convert_long", "long convert_long(S x)", "OpSConvert(x)", "__opencl_c_fp64"],
    ["read_pipe", "read_only pipe T p", "T is any type", "-cl-std=CL2.0"],
    ["cl_khr_extended_bit_ops", "OpenCL extension", "OpenCL C 3.1", "bit_reverse"],
    ["__opencl_c_pipes", "optional feature", "__opencl_c_generic_address_space", "write_pipe"],
    ["sub_groups", "named gate", "none needed"],
    ["double4", "a vector of 4 double", "__opencl_c_fp64"],
    ["CLK_IMAGE_MEM_FENCE", "macro", "OpenCL C 2.0 or later"],
    ["204", "OpBitReverse: SPIR-V instruction", "bit_reverse"],
    ["__spirv_BitReverse", "OpBitReverse: SPIR-V instruction"],
    ["Int8", "SPIR-V capability", "OpTypeInt with Width 8"],
    ["hip", "hip: C++ dialect", "both calls    host: deferred, device: ok, both: ok, launch: error"],
    ["__shfl_xor", "builtin of hip", "T __shfl_xor(T value, int offset)", "flags         -x hip\n"],
    ["threadIdx", "uint3 threadIdx\n"],
    ["clock64", "-x hip --spirv-ext=+SPV_KHR_shader_clock"],
    ["__shared__", "macro of hip", "shared: attribute of hip"],
    ["noreturn", "noreturn: attribute, ", "noreturn: attribute of hip, sycl and clcpp"],
    ["sqrt", "sqrt: builtin, ", "sqrt: builtin of hip"],
    ["Shader", "no OpenCL module"],
    ["SPV_KHR_bit_instructions", "BitInstructions", "bitfield_insert"],
  ])("%s", (name, ...parts) => {
    const text = explain(root, model, name, false);
    for (const part of parts) expect(text).toContain(part);
  });

  test("the place is the entry's line, and --all spells overloads out", () => {
    const text = explain(root, acme.model, "acme_twice", true);
    expect(text).toMatch(/^acme_twice: builtin, 2 overloads, at acme\.yaml:9\n/);
    expect(text).toContain("double acme_twice(double x, acme_mode mode)");
  });

  test("the flags are those that a call lacks", () => {
    const source = "void f(void) { intel_work_group_barrier_wait(0, memory_scope_work_group); }";
    const [, flags] = /flags +(-.*)/.exec(explain(root, model, "intel_work_group_barrier_wait", false));
    expect(build(source, flags).ok).toBe(true);
    for (const one of flags.split(" ")) expect(build(source, one).ok).toBe(false);
  });

  test("a qualified name keeps to its dialect", () => {
    expect(explain(root, model, "hip::sqrt", false).match(/^\S+: [^,]*/gm)).toEqual(["sqrt: builtin of hip"]);
    expect(explain(root, model, "sycl::shared", false)).toBeUndefined();
  });

  test("a near miss gets suggestions", () => {
    expect(explain(root, model, "constructor", false)).toBeUndefined();
    expect(suggestions(model, "bitreverse").slice(0, 2)).toEqual(["bit_reverse", "OpBitReverse"]);
  });
});

describe("export", () => {
  test("a header has guards and the extension's types, and a summary stays a comment", () => {
    const header = exportHeader(root, acme);
    const source = `${header}\nint oops(void) { return acme_twice(1, ACME_FAST); }`;
    expect(build(source, "-cl-std=CL2.0 -Dcl_acme_widget").diagnostics).toEqual([]);
    expect(build(source, "-cl-std=CL1.2 -Dcl_acme_widget").ok).toBe(false);
    expect(build(source, "-cl-std=CL2.0").ok).toBe(false);
  });

  test("a header agrees with the spec that it came from", () => {
    const selection = new Selection(model, ["cl_khr_extended_bit_ops", "cl_ext_float_atomics", "cl_khr_mipmap_image"]);
    const { findings } = compareHeader(model, spec, { path: "a.h", text: exportHeader(root, selection) });
    expect(findings.filter(({ kind, subject }) => kind !== "missing" || subject === "bit_reverse")).toEqual([]);
  });

  test("pages escape what a summary holds", () => {
    const pages = exportPages(root, acme);
    expect([...pages.keys()]).toEqual(["index.md", "cl_acme_widget.md"]);
    for (const text of pages.values()) expect(text).toContain("\\# \\<script\\>alert(1)\\</script\\> \\| \\[a\\](b)");
    expect(pages.get("cl_acme_widget.md")).toContain("T acme_twice(T x, acme_mode mode);");
  });

  test("a dialect has its own pages and its own part of the JSON, and no place in a header", () => {
    const hip = new Selection(model, ["hip"]);
    expect(exportPages(root, hip).get("hip-warps.md")).toContain("ulong __ballot(int predicate);");
    const { builtins, dialects } = JSON.parse(exportJson(hip));
    expect(builtins).toEqual([]);
    expect(dialects).toMatchObject([{ name: "hip", calls: { both: { host: "deferred" } } }]);
    expect(dialects[0].attributes).toContainEqual(expect.objectContaining({ name: "global", effect: "kernel" }));
    expect(exportHeader(root, new Selection(model, []))).not.toMatch(/sqrtf|__HIP__/);
  });

  test("JSON fits its schema", () => {
    const validate = new Ajv().compile(JSON.parse(readFileSync("spec/schema/model.json", "utf8")));
    validate(JSON.parse(exportJson(new Selection(model, []))));
    expect(validate.errors).toBeNull();
    const [{ forms }] = JSON.parse(exportJson(acme)).builtins;
    expect(forms[0].overloads[1].gate).toBe("cl_acme_widget && cl >= 2.0 && __opencl_c_fp64");
  });
});

test("the commands write their files, and refuse what they do not know", () => {
  const place = scratch({ "acme.yaml": ACME });
  expect(place.run("export docs cl_acme_widget --spec acme.yaml --out-dir pages").status).toBe(0);
  expect(place.read("pages/index.md")).toContain("(cl_acme_widget.md)");
  expect(place.run("export heder")).toMatchObject({ status: 2, stderr: expect.stringContaining("'header'") });
  expect(place.run("explain bit_revers")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("'bit_reverse'"),
  });
});
