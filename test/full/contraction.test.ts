// a * b + c may round once, unless a pragma or an option says otherwise.

import { expect, test } from "vitest";
import { assemblyOf, moduleOf, runKernel, withRuntime } from "../support/compiler.ts";

// a × a is 1 + 2^-11 + 2^-24, and a float loses the last term.
const [A, SQUARE] = [1 + 2 ** -12, 1 + 2 ** -11];

const SOURCE = `kernel void k(global float *p) {
  const float a = p[0], square = p[1], minus = -square;
  p[0] = a * a + minus;
  p[1] = minus + a * a;
  p[2] = a * a - square;
  p[3] = square - a * a;
  p[4] = minus, p[4] += a * a;
  p[5] = square, p[5] -= a * a;
  p[6] = ((float2)(0, a) * a - square).y;
  const float rounded = a * a;
  p[7] = rounded - square;
  p[8] = 3, p[8] *= square * 2;
}`;

const resultsOf = (module, a, square) => runKernel(module, [Float32Array.of(a, square, 0, 0, 0, 0, 0, 0, 0)])[0];

const madsIn = (assembly) => assembly.match(/ mad /g)?.length ?? 0;

withRuntime("a product that is added within an expression becomes one mad, with the right signs", () => {
  expect(madsIn(assemblyOf(SOURCE))).toBe(7);
  expect(resultsOf(moduleOf(SOURCE), 3, 2)).toEqual([7, 7, 7, -7, 7, -7, 7, 7, 12]);
});

withRuntime.each([
  ["#pragma OPENCL FP_CONTRACT OFF", ""],
  ["#pragma STDC FP_CONTRACT OFF", ""],
  ["#pragma clang fp contract(off)", ""],
  ["", "-ffp-contract=off"],
  ["#pragma OPENCL FP_CONTRACT ON\n#pragma OPENCL FP_CONTRACT DEFAULT", "-ffp-contract=fast -ffp-contract=off"],
])("%s %s rounds every product", (pragma, flags) => {
  const module = moduleOf(`${pragma}\n${SOURCE}`, flags);
  expect(resultsOf(module, A, SQUARE)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 6 * SQUARE]);
});

const SUM = "p[0] = p[1] * p[2] + p[3];";
const [ON, OFF] = ["on", "off"].map((state) => `\n#pragma clang fp contract(${state})\n`);

test.each([
  // The number of mads, and of kernels that forbid the driver to contract.
  [`kernel void k(global float *p) { { ${OFF} ${SUM} } ${SUM} }`, "", 1, 1],
  [`kernel void a(global float *p) { ${OFF} ${SUM} } kernel void b(global float *p) { ${SUM} }`, "", 1, 1],
  [`${OFF} void f(global float *p) { ${SUM} } ${ON} kernel void k(global float *p) { f(p); ${SUM} }`, "", 1, 1],
  [`kernel void k(global float *p) { ${ON} ${SUM} }`, "-ffp-contract=off", 1, 0],
  [`kernel void k(global float *p) { ${SUM} }`, "-ffp-contract=off -ffp-contract=on -ffp-contract=off", 0, 1],
  [`__global__ void k(float *p) { ${SUM} }`, "-x hip", 0, 0],
  [`__global__ void k(float *p) { ${SUM} }`, "-x hip -ffp-contract=fast", 1, 0],
  [`namespace n { ${OFF} } __global__ void k(float *p) { ${SUM} }`, "-x hip -ffp-contract=on", 0, 1],
  [
    `template <class T> __device__ void f(T *p) { ${OFF} ${SUM} } __global__ void k(float *p) { f(p); }`,
    "-x hip",
    0,
    1,
  ],
])("%s %s", (source, flags, mads, exact) => {
  const assembly = assemblyOf(source, flags);
  expect([madsIn(assembly), assembly.match(/ContractionOff/g)?.length ?? 0]).toEqual([mads, exact]);
});

test("fast math does not allow what a pragma forbids", () => {
  expect(assemblyOf(`kernel void k(global float *p) { ${OFF} ${SUM} }`, "-ffast-math")).not.toMatch(/\bFast\b/);
});

test.each([
  ["global int *p", "p[0] = p[1] * p[2] + p[3]", ""],
  ["global float *p, double d", "p[0] += d * d", ""],
  ["global int *p, float f", "p[0] += f * f", ""],
  ["global float *p", "p[0] = p[1] * p[2] + p[3]", "-cl-fast-relaxed-math"],
])("nothing is fused in (%s) %s %s", (parameters, statement, flags) => {
  expect(assemblyOf(`kernel void k(${parameters}) { ${statement}; }`, flags)).not.toContain("OpExtInst ");
});

test("a polynomial of 10,000 terms is fused throughout", () => {
  const source = `kernel void k(global float *p, float x) { *p = x${" + x * 3".repeat(10_000)}; }`;
  expect(madsIn(assemblyOf(source))).toBe(10_000);
});
