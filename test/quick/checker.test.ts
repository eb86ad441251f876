// What `clspec check` says about a faulty spec file.

import { expect, test } from "vitest";
import { checkSpec, SpecFaults } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";

const base = loadShippedSpec(".");

function faultsOf(text) {
  try {
    checkSpec([{ path: "x.yaml", text: `format: 1\nextension: cl_test_x\nsummary: A test.\n${text}` }], base);
  } catch (error) {
    if (error instanceof SpecFaults) return error.message.split("\n");
    throw error;
  }
  return [];
}

test("every fault is reported at once, where it stands", () => {
  const text = `builtins:
  - {summary: s, signature: T a(T x), for: {T: integer_gentyp}, lower: [op: x]}
  - {summary: s, signature: flaot b(float x), lower: [op: x]}
  - {summary: s, signature: int c(int x), gate: cl_khr_fp46, lower: [op: x]}
  - {summary: s, signature: int d(int x), lower: [op: OpBitRevers(x)]}
  - {summary: s, signature: int e(int value), lower: [op: OpNot(valeu)]}
  - {summary: s, signature: int f(int x), lower: [op: OpIAdd(x)]}
  - {summary: s, signature: void g(void), lower: [op: "OpMemoryBarrier(Workgruop, 0)"]}
  - {summary: s, signature: T h(T x), for: {T: [int, uint]}, lower: [{where: is_signed(T), op: x}]}
  - {summary: s, signature: int i(int x), lower: [op: x, op: OpNot(x)]}
  - {summary: s, signature: int j(int x), gate: cl >= 2.0 && cl < 1.2, lower: [op: x]}
  - {summary: s, signature: int k(int x), lowr: [op: x], unsupported: Not yet.}
  - {signature: int l(int x), lower: [op: x]}
  - {summary: s, signature: int m(int x), gate: cl_khr_fp16, lower: [op: x]}
  - {summary: s, signature: int n(int x), lower: [op: x], examples: [m(1) == 1]}
  - {summary: s, signature: int o(int x), lower: [op: "OpStore(x, x)"]}
  - {summary: s, signature: wider(T) p(T x), for: {T: long}, lower: [op: x]}
  - {summary: s, signature: float q(float x), lower: [op: OpDPdx(x)]}
`;
  expect(faultsOf(text)).toEqual([
    "x.yaml:5:48: error: unknown type or set 'integer_gentyp'; did you mean 'integer_gentype'?",
    "x.yaml:6:29: error: unknown type or variable 'flaot'; did you mean 'float'?",
    "x.yaml:7:49: error: unknown feature, extension or gate 'cl_khr_fp46'; did you mean 'cl_khr_fp16'?",
    "x.yaml:8:55: error: unknown instruction or primitive 'OpBitRevers'; did you mean 'OpBitReverse'?",
    "x.yaml:9:65: error: unknown parameter 'valeu'; did you mean 'value'?",
    "x.yaml:10:55: error: OpIAdd takes (Operand 1, Operand 2), but has 1 operands here",
    "x.yaml:11:72: error: unknown Scope 'Workgruop'; did you mean 'Workgroup'?",
    "x.yaml:12:62: error: no rule covers 'uint h(uint)'; add one, or say why in 'unsupported'",
    expect.stringMatching(/^x.yaml:13:58: error: this rule never fires/),
    "x.yaml:14:49: error: this gate can never hold",
    "x.yaml:15:43: error: unknown key 'lowr'; did you mean 'lower'?",
    "x.yaml:16:5: error: this item needs the key 'summary'",
    "x.yaml:17:49: error: 'cl_khr_fp16' belongs to cl_khr_fp16; list that under 'requires' or 'uses'",
    "x.yaml:18:70: error: this example calls no overload of its builtin",
    "x.yaml:19:56: error: OpStore has no result",
    "x.yaml:20:29: error: there is no signed type of 128 bits",
    expect.stringMatching(/^x.yaml:21:55: error: this rule never fires/),
  ]);
});

test.each([
  [
    "builtins: [{summary: s, signature: float sin(float x), lower: [op: x]}]",
    "overlaps another signature",
    "spec/builtins/math.yaml",
  ],
  [
    "spirv: {instructions: {OpMine: {opcode: 204}}}",
    "opcode 204 is already OpBitReverse",
    "spec/spirv/instructions.yaml",
  ],
  ["types: {event_t: {alias: int}}", "type 'event_t' is declared twice", "spec/language/types.yaml"],
  ["macros: {fabs: 1}", "'fabs' is both a macro and a builtin", "spec/builtins/math.yaml"],
])("a clash with the built-in spec shows both places: %s", (text, message, other) => {
  expect(faultsOf(text)).toEqual([
    expect.stringMatching(new RegExp(`^x.yaml:4:\\d+: error: .*${message}`)),
    expect.stringMatching(new RegExp(`^${other}:\\d+:\\d+: note: `)),
  ]);
});

test.each([
  ["builtins: [", /^x.yaml:4:\d+: error: /],
  ["macros:\n\tA: 1", /indented with a tab/],
  ['macros: {A: "1 /* one"}', /^x.yaml:4:16: error: this comment is never closed/],
  [`macros: {A: [{gate: cl >= 2.0, value: 1}, {value: '"one'}]}`, /^x.yaml:4:43: error: this " is never closed/],
  ['macros: {"A(x)": "x ##"}', /'##' needs something on each side/],
  ['macros: {"A(x)": "#y"}', /'#' must be followed by a parameter/],
  ['macros: {"A(x, x)": x}', /the parameter 'x' comes twice/],
  ['macros: {"A(x y)": x}', /expected parameter names between commas/],
  ["gates: {a: b, b: a}", /depends on itself/],
  ["sets: {a: [a]}", /contains itself/],
  ["sets: &loop {a: *loop}", /circular/],
  [
    "builtins: [{summary: s, signature: 'int f(A a, B b, C c)', for: {A: number_gentype, B: number_gentype, C: number_gentype}}]",
    /more than 20000/,
  ],
])("%s is refused", (text, message) => {
  expect(faultsOf(text)[0]).toMatch(message);
});
