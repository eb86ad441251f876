// What programs that write programs produce: chains that are long, and do not count as nesting.

import { expect, test } from "vitest";
import { disassemble } from "../../core/index.ts";
import { build, moduleOf, rendered, spec } from "../support/compiler.ts";
import { nested, series } from "../support/generated-code.ts";

const TERMS = 10_000;
const terms = (make, separator) => series(TERMS, make, separator);
const kernel = (body) => `typedef struct { int a; } S; kernel void k(global int *p, int x, int4 v) { ${body} }`;

const OPERATORS = Object.entries({
  "+": "OpIAdd",
  "-": "OpISub",
  "*": "OpIMul",
  "/": "OpSDiv",
  "%": "OpSRem",
  "<<": "OpShiftLeft",
  "<": "OpSLessThan",
  "==": "OpIEqual",
  "^": "OpBitwiseXor",
  "&&": "OpINotEqual",
  "||": "OpINotEqual",
});

test.each([
  ...OPERATORS.map(([operator, opcode]) => [operator, `*p = x ${terms(() => `${operator} x`, " ")};`, opcode]),
  ["vector comparisons", `*p = (v ${terms(() => "!= v", " ")}).x;`, "OpINotEqual"],
  ["pointer sums", `*p = p ${terms(() => "+ x", " ")} - p;`, "PtrAccessChain"],
  ["a * b +", `float f = x; *p = f ${terms(() => "+ f * f", " ")};`, "%float"],
  ["commas", `${terms(() => "*p = x", ", ")};`, "OpStore"],
  ["=", `${terms((i) => `p[${i}] =`, " ")} x;`, "OpStore"],
  ["+=", `${terms((i) => `p[${i}] +=`, " ")} x;`, "OpIAdd"],
  ["= on structs", `S a = {1}, b; ${terms((i) => (i % 2 ? "a =" : "b ="), " ")} b;`, "OpCopyMemory"],
  ["?:", `*p = ${terms((i) => `x == ${i} ? ${i % 2 ? "1.5f" : "(char)x"} :`, " ")} 0;`, "OpIEqual"],
  ["?: on vectors", `*p = (${terms((i) => `v == ${i} ? v :`, " ")} 0).x;`, "OpSelect"],
  ["?: on structs", `S a = {1}; *p = (${terms((i) => `x == ${i} ? a :`, " ")} a).a;`, "OpIEqual"],
  ["?: without a middle", `*p = ${terms((i) => `p[${i}] ?:`, " ")} 0;`, "OpINotEqual"],
  ["else if", terms((i) => `if (x == ${i}) *p = ${i};`, " else "), "OpStore"],
  ["cases", `switch (x) { ${terms((i) => `case ${i}:`, " ")} *p = 0; }`, "OpLabel"],
])("10,000 of %s compile", (_, body, opcode) => {
  const result = build(kernel(body));
  expect(rendered(result)).toBe("");
  expect(disassemble(result.module, spec.grammar).split(opcode).length).toBeGreaterThan(TERMS);
});

test.each([
  ["+", `*p = x ${terms(() => "+ x", " ")};`, "OpIAdd"],
  ["a * b +", `*p = f ${terms(() => "+ f * f", " ")};`, "%float"],
  ["<", `*p = x ${terms(() => "< x", " ")};`, "OpSLessThan"],
  ["&&", `*p = x ${terms(() => "&& x", " ")};`, "OpINotEqual"],
  ["commas", `${terms(() => "*p = x", ", ")};`, "OpStore"],
  ["=", `${terms((i) => `p[${i}] =`, " ")} x;`, "OpStore"],
  ["?:", `*p = ${terms((i) => `x == ${i} ? ${i} * x :`, " ")} 0;`, "OpIEqual"],
  ["else if", terms((i) => `if (x == ${i}) *p = ${i};`, " else "), "OpStore"],
  ["cases", `switch (x) { ${terms((i) => `case ${i}:`, " ")} *p = 0; }`, "OpLabel"],
])("10,000 of %s compile in C++", (_, body, opcode) => {
  const result = build(`__global__ void k(int *p, int x, float f) { ${body} }`, "-x hip");
  expect(rendered(result).slice(0, 500)).toBe("");
  expect(disassemble(result.module, spec.grammar).split(opcode).length).toBeGreaterThan(TERMS);
});

test("and so do 10,000 in #if, and in a static address", () => {
  const condition = `${terms((i) => `${i} == 7777 ? ${i} :`, " ")} 0`;
  moduleOf(`#if (${condition}) != 7777 || (${terms(() => "1", " + ")}) != ${TERMS}\n#error\n#endif`);
  moduleOf(`constant int t[${TERMS + 1}] = {0}; constant int *constant last = t ${terms(() => "+ 1", " ")};
    _Static_assert(t ${terms(() => "+ 1", " ")} - t == ${TERMS}, "");`);
});

test("the largest that real programs reach compiles", () => {
  const header = (n) =>
    series(800, (i) => `static int f${n}_${i}(int x) { return x * ${i}; } /* ${"-".repeat(20)} */\n`);
  const source = `${series(64, (n) => `#include "${n}"\n`)}
    constant int table[] = {${"0x12345678, ".repeat(12_500)}};
    kernel void k(global int *p) { *p = ${nested(53, "(1 + ", "f63_799(table[*p])", ")")}; }`;
  expect(64 * header(63).length).toBeGreaterThan(3_300_000);
  moduleOf(source, "", { readFile: header });
});
