// What `check` says of rules, attributes and types that would give invalid modules.

import { expect, test } from "vitest";
import { checkSpec, SpecFaults } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { compile, parseCompileFlags } from "../../core/index.ts";
import { rendered } from "../support/compiler.ts";
import { specWith } from "../support/spec-mutants.ts";

const shipped = loadShippedSpec(".");
const check = (text) => checkSpec([{ path: "acme.yaml", text: `format: 1\n${text}` }], shipped);

function faultsOf(text) {
  try {
    check(text);
    return "";
  } catch (error) {
    if (error instanceof SpecFaults) return error.message;
    throw error;
  }
}

const builtin = (signature, op, more = "") => `builtins:
  - signature: ${signature}
    summary: A test.
    no_examples: A test.
    lower:
      - op: ${JSON.stringify(op)}
    ${more}
`;

test("a fault gives its place, the overload, the types and the typings", () => {
  const fault = faultsOf(builtin("T acme(T x)", "OpIAdd(x, x)", "for: {T: [int, float2]}"));
  expect(fault).toContain(
    "acme.yaml:7:14: error: OpIAdd cannot take (float2, float2) and give 'float2', in 'float2 acme(float2)'; it is ",
  );
  expect(fault).toContain("(T, T) -> T where is_integer(T)");
});

test.each([
  ["ulong acme(ulong x, size_t y)", "OpIAdd(x, y)", "with 32-bit addresses"],
  ["int acme(int *p)", "OpGenericPtrMemSemantics(p)", "no generic space"],
  ["T acme(T x)", "OpNot(x)", "with T = double", "for: {T: any}"],
  ["int2 acme(int4 x)", "x", "does not convert to the result 'uint2'"],
  ["int acme(long x)", "reinterpret(x)", "cannot turn 'ulong' into 'uint'"],
  ["int acme(int4 x)", "OpCompositeExtract(x, 4)", "Indexes [4]"],
  ["int acme(int4 x, float i)", "OpCompositeExtract(x, i)", "this literal operand is an integer, not 'float'"],
  ["int acme(int4 x)", "OpCompositeExtract(x, 4294967296)", "does not fit a literal of 32 bits"],
  ["uchar acme(void)", "constant(256)", "256 is no value of 'uchar'"],
  ["int acme(int x)", "lane(x, 0, 0)", "lane() takes a vector"],
  ["int acme(void)", "variable(GlobalSize)", "GlobalSize cannot be on 'uint'"],
  ["void acme(void)", "OpMemoryBarrier(9, Relaxed)", "cannot take 9"],
  ["void acme(void)", "OpMemoryBarrier(Device, Acquire | Release)", "Acquire cannot go with Release"],
  ["void acme(long scope)", "OpMemoryBarrier(scope, Relaxed)", "takes a 32-bit integer"],
  ["int acme(global int *p, memory_order o)", "OpAtomicLoad(p, Device, orders[o])", "a load releases nothing"],
  ["int acme(global int *p)", "OpLoad(p, 2)", "Aligned lacks its operand"],
  ["float4 acme(image2d_t i)", "OpImageRead(i, null<int2>(), Lod(0.5))", "Lod(float)"],
  ["int acme(int x)", "decorate(x, NoSignedWrap)", "takes the result of an instruction"],
  ["float acme(float x)", "decorate(OpFAdd(x, x), NoSignedWrap)", "NoSignedWrap cannot be on OpFAdd"],
  ["int acme(int x)", "decorate(OpIAdd(x, x), NoSignedWrap, NoSignedWrap)", "already"],
  ["void acme(void)", "kernel_mode(DenormPreserve(7))", "Target Width 7"],
  ["void acme(void)", "OpReturn()", "cannot be used in a rule: it is control flow"],
])("%s as %s is refused", (signature, op, message, more) => {
  expect(faultsOf(builtin(signature, op, more))).toContain(message);
});

test.each([
  ["attributes: {a: {subjects: [function], emit: Decoration.SpecId(1)}}", "SpecId cannot be on a function"],
  ["attributes: {a: {subjects: [parameter], emit: Decoration.Alignment(3)}}", "Alignment 3"],
  ["attributes: {a: {subjects: [kernel], emit: ExecutionMode.PostDepthCoverage}}", "for graphics APIs"],
  ['types: {t: {opaque: "OpTypeVector(float, 5)"}}', "Component Count 5"],
  ['types: {t: {opaque: "OpTypeFloat(8, BFloat16KHR)"}}', "Width 8"],
  ["types: {t: {opaque: OpTypeSampler(), nullable: true}}", "has no null value"],
  ['types: {t: {opaque: OpTypeSampler(), from_constant: "OpIAdd(value, value)"}}', "make constants"],
  ["constants: {ACME: {type: uchar, value: 300}}", "300 is no value of 'uchar'"],
])("%s is refused", (text, message) => expect(faultsOf(text)).toContain(message));

test("an opaque number takes part in arithmetic only once a typing says so", () => {
  const type = 'types: {acme_t: {opaque: "OpTypeFloat(8, MXInt8EXT)"}}\n';
  const typing = 'spirv: {typings: [{instructions: [OpFAdd], types: "(acme_t, acme_t) -> acme_t"}]}\n';
  const adding = builtin("acme_t acme(acme_t x)", "OpFAdd(x, x)");
  expect(faultsOf(type + builtin("acme_t acme(float x)", "OpFConvert(x)"))).toBe("");
  expect(faultsOf(type + adding)).toContain("OpFAdd cannot take");
  expect(faultsOf(type + typing + adding)).toBe("");
});

test("a vendor's instruction without a typing is taken on trust, with a warning", () => {
  const grammar = "spirv: {instructions: {OpAcme: {opcode: 60001, operands: [IdResultType, IdResult, IdRef X]}}}\n";
  const checked = check(grammar + builtin("int acme(float x)", "OpAcme(x)"));
  expect([...checked.model.scope.faults.warnings.keys()]).toEqual([expect.stringContaining("OpAcme has no entry")]);
  expect(messagesOf(checked, "__spirv_Acme(1)")).toContain("the spec has no types for OpAcme");
});

function messagesOf(checked, statement, parameters = "global int *p") {
  const flags = parseCompileFlags(["-cl-std=CL2.0", "--spirv-ext=all"]);
  return rendered(compile(specWith(checked), `kernel void k(${parameters}) { ${statement}; }`, flags));
}

test.each([
  ["int acme(int4 x, uint i)", "OpCompositeExtract(x, i)", "acme((int4)*p, 3)", "acme((int4)*p, 4)", "Indexes [4]"],
  ["int acme(int4 x, long i)", "OpCompositeExtract(x, i)", "acme((int4)*p, 0)", "acme((int4)*p, 1L << 32)", "32 bits"],
  ["void acme(uint order)", "OpMemoryBarrier(Device, order)", "acme(2)", "acme(6)", "cannot go with Release"],
])("the arguments of %s are held to the typings at the call", (signature, op, right, wrong, message) => {
  const checked = check(builtin(signature, op));
  expect(messagesOf(checked, right)).toBe("");
  expect(messagesOf(checked, wrong)).toContain(message);
});

test("an attribute is held to the type that it stands on", () => {
  const checked = check("attributes: {acme: {subjects: [parameter], emit: Decoration.Alignment(16)}}");
  expect(messagesOf(checked, "", "global int *p __attribute__((acme))")).toBe("");
  expect(messagesOf(checked, "", "float x __attribute__((acme))")).toContain("Alignment 16 and be on 'float'");
});
