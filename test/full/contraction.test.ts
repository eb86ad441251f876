// a * b + c rounds once, unless a pragma says otherwise.

import { expect, test } from "vitest";
import { assemblyOf, moduleOf, runKernel, withRuntime } from "../support/compiler.ts";

// a × a is 1 + 2^-11 + 2^-24, and a float loses the last term.
const [A, SQUARE, LOST] = [1 + 2 ** -12, 1 + 2 ** -11, 2 ** -24];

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

const resultsOf = (source) => runKernel(moduleOf(source), [Float32Array.of(A, SQUARE, 0, 0, 0, 0, 0, 0, 0)])[0];

withRuntime("a product that is added within an expression is not rounded first", () => {
  expect(resultsOf(SOURCE)).toEqual([LOST, LOST, LOST, -LOST, LOST, -LOST, LOST, 0, 6 * SQUARE]);
});

withRuntime("FP_CONTRACT OFF rounds every product", () => {
  expect(resultsOf(`#pragma OPENCL FP_CONTRACT OFF\n${SOURCE}`)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 6 * SQUARE]);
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
  expect(assemblyOf(source).match(/ fma /g)).toHaveLength(10_000);
});
