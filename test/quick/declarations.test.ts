// What a rule can put outside functions, and operands that are not plain values.

import { describe, expect, test } from "vitest";
import { compile, disassemble, parseCompileFlags } from "../../core/index.ts";
import { assemblyOf, build, moduleOf, rendered, runKernel, withRuntime } from "../support/compiler.ts";
import { faultsIn, specWith } from "../support/model.ts";

const kernelWith = (body) => `kernel void k(global double *p, int n) { ${body} }`;

describe("a specialisation constant", () => {
  const EVERY_TYPE = kernelWith(`
    p[0] = __spirv_SpecConstant(0, true);
    p[1] = __spirv_SpecConstant(1, (char)-3);
    p[2] = __spirv_SpecConstant(2, (ushort)65535);
    p[3] = __spirv_SpecConstant(9, -(1L << 40));
    p[4] = __spirv_SpecConstant(4, 1.5f);
    p[5] = __spirv_SpecConstant(5, 0.1);
    p[6] = __spirv_SpecConstant(6, false);`);

  withRuntime("of any type has its default", () => {
    const [results] = runKernel(moduleOf(EVERY_TYPE), [new Float64Array(7), { bytes: new Uint8Array(4) }]);
    expect(results).toEqual([1, -3, 65535, -(2 ** 40), 1.5, 0.1, 0]);
  });

  test("is in the reflection", () => {
    const { specConstants } = build(EVERY_TYPE).reflection();
    expect(specConstants.map((one) => [one.id, one.type, one.size, one.default])).toEqual([
      [0, "bool", 1, "0x1"],
      [1, "char", 1, "0xfd"],
      [2, "ushort", 2, "0xffff"],
      [4, "float", 4, "0x3fc00000"],
      [5, "double", 8, "0x3fb999999999999a"],
      [6, "bool", 1, "0x0"],
      [9, "long", 8, "0xffffff0000000000"],
    ]);
    expect(build(kernelWith("")).reflection().specConstants).toBeUndefined();
  });

  test("is one instruction for each id, whatever the defaults", () => {
    const sum = [1, 2, 1].map((id) => `__spirv_SpecConstant(${id}, 7)`).join(" + ");
    const assembly = assemblyOf(kernelWith(`*p = ${sum};`));
    expect(assembly.match(/OpSpecConstant %uint 7/g)).toHaveLength(2);
    expect(new Set(assembly.match(/%\w+(?= SpecId)/g)).size).toBe(2);
  });

  test("is there in C++", () => {
    const source = "__global__ void k(float *p) { *p = __spirv_SpecConstant(3, 2.5f); }";
    expect(assemblyOf(source, "-x hip")).toContain("OpSpecConstant %float 2.5");
  });

  test.each([
    ["__spirv_SpecConstant(1, 7) + __spirv_SpecConstant(1, 8)", "constant 1 already has another default"],
    ["__spirv_SpecConstant(1, 7) + __spirv_SpecConstant(1, 7L)", "constant 1 already has the type 'int'"],
    ["__spirv_SpecConstant(n, 7)", "argument 1 of '__spirv_SpecConstant' must be a constant"],
    ["__spirv_SpecConstant(1, n)", "argument 2 of '__spirv_SpecConstant' must be a constant"],
  ])("refuses %s", (expression, message) => {
    expect(rendered(build(kernelWith(`*p = ${expression};`)))).toContain(message);
  });
});

describe("a shipped declaration", () => {
  const FLAGS = "--spirv-ext=all";

  test("is made once for equal operands", () => {
    const body = 'intel_scoped_store(p, intel_scoped_load(p + 1, "in", "out"), "out", "in");';
    const assembly = assemblyOf(kernelWith(body), FLAGS);
    expect(assembly.match(/OpAliasScopeDeclINTEL/g)).toHaveLength(2);
    expect(assembly.match(/OpString "\w+"/g)).toEqual(['OpString "in"', 'OpString "out"']);
    expect(assembly).not.toContain("UniformConstant");
  });

  test("can end a block", () => {
    const source = "int f(int n) { if (n) return 1; khr_abort(n); return n + 12345; }";
    const assembly = assemblyOf(source, FLAGS);
    expect(assembly).toMatch(/OpAbortKHR %uint %\w+\n/);
    expect(assembly).not.toContain("OpIAdd");
  });
});

describe("a vendor's instruction", () => {
  const fileWith = (signature, op) => `format: 1
spirv:
  instructions:
    OpNoteACME: {opcode: 60001, class: Debug, operands: [LiteralString Text], version: "1.0"}
    OpTableACME: {opcode: 60002, operands: [IdResult, IdRef Size], version: "1.0"}
    OpLookUpACME: {opcode: 60003, operands: [IdResultType, IdResult, IdRef Table, LiteralFloat Bias], version: "1.0"}
    OpScaleACME: {opcode: 60004, operands: [IdResultType, IdResult, LiteralInteger Shift], version: "1.0"}
builtins:
  - {signature: "${signature}", summary: Acme's., no_examples: None., lower: [{op: "${op}"}]}
`;

  const outputOf = (signature, op, call) => {
    const spec = specWith(fileWith(signature, op));
    const result = compile(spec, kernelWith(`${call};`), parseCompileFlags([]));
    return result.module ? disassemble(result.module, spec.grammar) : rendered(result);
  };

  test.each([
    ["void acme(constant char *text)", "OpNoteACME(text)", 'acme("é")', /OpNoteACME "é"\n[^]*OpTypeVoid/],
    [
      "float acme(uint n, float b)",
      "OpLookUpACME(OpTableACME(n), b)",
      "acme(4, 1.5f)",
      /OpTableACME %uint_4[^]*OpFunction [^]*OpLookUpACME %float %\w+ 1\.5\n/,
    ],
    ["float acme(uint n)", "OpLookUpACME(OpTableACME(n), 2)", "acme(4)", /OpLookUpACME %float %\w+ 2\n/],
    ["float acme(uint n)", "OpLookUpACME(OpTableACME(n), 2)", "acme(n)", /must be a constant/],
    ["float acme(ulong n)", "OpScaleACME(n)", "acme(1UL << 32)", /must be a number that fits 32 bits/],
    ["double acme(void)", "OpConstant(0.1)", "*p = acme()", /OpConstant %double 0.1\n/],
  ])("%s as %s: %s", (signature, op, call, expected) => {
    expect(outputOf(signature, op, call)).toMatch(expected);
  });

  test.each([
    ["float acme(float x)", "OpScaleACME(x)", "this literal operand is an integer, not 'float'"],
    ["void acme(int x)", "OpNoteACME(x)", "string"],
    ["float acme(uint n)", "OpLookUpACME(OpTableACME(OpNot<uint>(n)), 2)", "its operands must be constants"],
    ["uint acme(uint n)", "OpTableACME(n)", "does not convert to the result"],
    ["uint acme(uint n)", "type<uint>()", "does not convert to the result"],
    ["uint acme(uint n)", "OpIAdd(n, OpTableACME(4))", "OpIAdd cannot take"],
  ])("check refuses %s as %s", (signature, op, message) => {
    expect(faultsIn(fileWith(signature, op)).join()).toContain(message);
  });
});
