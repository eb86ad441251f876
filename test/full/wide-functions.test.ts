// Functions with more parameters than SPIR-V allows.

import { describe, expect } from "vitest";
import { withRuntime } from "../support/compiler.ts";
import { series } from "../support/generated-code.ts";
import { launch, programOf } from "../support/launch.ts";

function resultOf(source, flags, ...args) {
  const out = new Int32Array(1);
  launch(programOf(source, flags), "k", [out, ...args]);
  return out[0];
}

// With a result in memory, `this` or shared memory, each count is just under or over the limit somewhere.
describe.each([252, 253, 254, 255, 300])("%i parameters and a few more", (count) => {
  const parameters = series(count, (i) => `${["int", "char", "float"][i % 3]} a${i}`, ", ");
  const args = series(count, (i) => `${i % 100} + *out`, ", ");
  const weighted = series(count, (i) => `${i} * (int)a${i}`, " + ");
  const expected = Array.from({ length: count }, (_, i) => i * (i % 100)).reduce((a, b) => a + b);

  withRuntime("reach a function, which changes only its own copies", () => {
    const source = `typedef struct { int a, b; } Pair;
      Pair f(${parameters}, Pair pair) { pair.a += ${weighted}; return pair; }
      kernel void k(global int *out) { Pair given = {1, 2}, got = f(${args}, given); *out = got.a + got.b - given.a; }`;
    expect(resultOf(source, "")).toBe(expected + 2);
  });

  withRuntime("reach a block", () => {
    const source = `kernel void k(global int *out) {
      int captured = *out + 7; *out = ^(${parameters}) { return captured + ${weighted}; }(${args}); }`;
    expect(resultOf(source, "-cl-std=CL2.0")).toBe(expected + 7);
  });

  withRuntime("reach a member function that uses shared memory", () => {
    const source = `extern __shared__ int scratch[];
      struct S { int own; __device__ S f(${parameters}) { return {own + scratch[0] + ${weighted}}; } };
      __global__ void k(int *out) { scratch[0] = 3; *out = S{4}.f(${args}).own; }`;
    expect(resultOf(source, "-x hip", { localBytes: 4 })).toBe(expected + 7);
  });
});
