// cl_khr_select_fprounding_mode, held to exact arithmetic.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, moduleOf, rendered, runKernel, withRuntime } from "../support/compiler.ts";

const FLAGS = "-cl-std=CL1.0 -cl-ext=+cl_khr_select_fprounding_mode";
const GREATEST = 0x7f7fffff;

const floatOf = (bits) => new Float32Array(Uint32Array.of(bits).buffer)[0];

/** In units of 2^-149. */
const exactly = (value) => BigInt(value * 2 ** 149);
const magnitudeOf = (value) => (value < 0n ? -value : value);

/** Rounds the ratio, which is in those units, by searching the encodings. */
function rounded([numerator, denominator], mode) {
  const isNegative = numerator < 0n !== denominator < 0n;
  const excess = (bits) => exactly(floatOf(bits)) * magnitudeOf(denominator) - magnitudeOf(numerator);
  let below = 0;
  for (let step = 2 ** 30; step >= 1; step /= 2)
    if (below + step <= GREATEST && excess(below + step) <= 0n) below += step;
  const goesOut = excess(below) !== 0n && mode === (isNegative ? "rtn" : "rtp");
  return (isNegative ? -1 : 1) * floatOf(below + Number(goesOut));
}

const OPERATORS = {
  "+": (a, b) => [a + b, 1n],
  "-": (a, b) => [a - b, 1n],
  "*": (a, b) => [a * b, 1n << 149n],
  "/": (a, b) => [a << 149n, b],
};

const anyFloat = fc.oneof(
  fc.noBias(fc.integer({ min: 1, max: GREATEST })),
  fc.noBias(fc.integer({ min: 0x3e000000, max: 0x42000000 })),
  fc.constantFrom(1, 0x7fffff, 0x800000, 0x3f800000, 0x40400000, GREATEST),
);
const signed = fc.tuple(anyFloat, fc.constantFrom(1, -1)).map(([bits, sign]) => sign * floatOf(bits));
const pairs = fc.sample(fc.tuple(signed, signed), { seed: 1, numRuns: 2000 });

describe.each(["rtz", "rtp", "rtn"])("under %s", (mode) => {
  const run = (body, ...buffers) => {
    const source = `kernel void k(global float *r, global float *a, global float *b) {
      #pragma OPENCL SELECT_ROUNDING_MODE ${mode}
      const size_t i = get_global_id(0);
      ${body}
    }`;
    const results = new Float32Array(buffers[0].length);
    const inputs = buffers.map((values) => Float32Array.from(values));
    return runKernel(moduleOf(source, FLAGS), [results, ...inputs], { global: [results.length] })[0];
  };

  withRuntime.each(Object.keys(OPERATORS))("a %s b is rounded so", (symbol) => {
    const results = run(`r[i] = a[i] ${symbol} b[i];`, ...[0, 1].map((side) => pairs.map((pair) => pair[side])));
    const expected = pairs.map(([a, b]) => {
      const exact = OPERATORS[symbol](exactly(a), exactly(b));
      return exact[0] === 0n && mode === "rtn" ? -0 : rounded(exact, mode);
    });
    expect(pairs.filter((_, index) => !Object.is(results[index], expected[index]))).toEqual([]);
  });

  withRuntime("what is not finite stays so", () => {
    const [a, b] = [
      [Infinity, -Infinity, NaN, 1, 1, 0],
      [1, 1, 1, 0, Infinity, 3],
    ];
    for (const [symbol, operation] of [
      ["+", (x, y) => x + y],
      ["*", (x, y) => x * y],
      ["/", (x, y) => x / y],
    ])
      expect(run(`r[i] = a[i] ${symbol} b[i];`, a, b)).toEqual(a.map((x, i) => operation(x, b[i])));
  });

  withRuntime.each([
    ["r[i] = (int)a[i] * 16777217;", [1, -1], 16777217n],
    ["r[i] = convert_float((int)a[i] * 16777217);", [1, -1], 16777217n],
    ["r[i] = i ? -16777217 : 16777217;", [1, -1], 16777217n],
    ["r[i] = a[i] * 16777216.0f; r[i] += a[i];", [1, -1], 16777217n],
    ["r[i] = i ? -16777216.0f - 1.0f : 16777216.0f + 1.0f;", [1, -1], 16777217n],
    ["r[i] = ((float2)a[i] * 16777216.0f + a[i]).y;", [1, -1], 16777217n],
  ])("%s", (body, signs, magnitude) => {
    const expected = signs.map((sign) => rounded([(BigInt(sign) * magnitude) << 149n, 1n], mode));
    expect(run(body, signs, signs)).toEqual(expected);
  });
});

withRuntime.each(["a[0] + a[1]", "(int)a[0] + (int)a[1]", "convert_float((int)a[0] + (int)a[1])"])(
  "%s takes each of two modes in one program",
  (sum) => {
    const source = `kernel void k(global float *r, global float *a) {
      { _Pragma("OPENCL SELECT_ROUNDING_MODE rtp") r[0] = ${sum}; }
      { _Pragma("OPENCL SELECT_ROUNDING_MODE rtn") r[1] = ${sum}; }
    }`;
    const [results] = runKernel(moduleOf(source, FLAGS), [new Float32Array(2), Float32Array.of(2 ** 24, 1)]);
    expect(results).toEqual([2 ** 24 + 2, 2 ** 24]);
  },
);

test("__ROUNDING_MODE__ follows the pragma to the end of its braces", () => {
  const source = `enum { rte, rtz, rtp, rtn };
    #define IS(mode) _Static_assert(__ROUNDING_MODE__ == mode, "");
    IS(rte)
    #pragma OPENCL SELECT_ROUNDING_MODE rtz
    void f(void) {
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      IS(rtn)
    }
    IS(rtz)`;
  expect(rendered(build(source, FLAGS))).toBe("");
});
