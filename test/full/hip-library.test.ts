// HIP's device library as C++ code meets it. The generated tests call each overload with its own types.

import { expect, test } from "vitest";
import { testDialectRules } from "../../harness/dialect-rules.ts";
import { assemblyOf, build, rendered, spec } from "../support/compiler.ts";
import { allSuites, failuresIn } from "../support/suites.ts";

const kernel = (code) => `extern "C" __global__ void k(void *p) { ${code} }`;

test("ordinary calls find one overload, with the result that HIP gives", () => {
  const calls = {
    float: [
      "sqrt(1.f)",
      "sqrtf(1)",
      "pow(1.f, 2)",
      "pow(1.f, (char)2)",
      "max(1.f, 2)",
      "abs(1.f)",
      "fma(1.f, 1.f, 1.f)",
    ],
    double: [
      "sqrt(1)",
      "sqrt(true)",
      "sqrt(1LL)",
      "sqrt(Red)",
      "pow(1.f, 2.)",
      "pow(2, 2u)",
      "max(1.f, 2.)",
      "fmax(1.f, 0)",
      "fma(1.f, 1, 1.f)",
    ],
    int: [
      "min('a', (short)1)",
      "abs((char)1)",
      "min(Red, 1)",
      "__shfl((short)1, 0)",
      "atomicAdd((int *)p, 1u)",
      "__ffs(1u)",
      "__ffsll(1ULL)",
      "__umul24(1, 1)",
    ],
    unsigned: ["min(1, 2u)", "abs(1u)", "__popc(__ballot(1))", "threadIdx.x"],
    long: [
      "abs(1L)",
      "min(1L, 2u)",
      "labs(1LL)",
      "lrint(1LL)",
      "atomicAdd((long *)p, 1LL)",
      "__shfl_sync(1ULL, 1L, 0)",
    ],
    "long long": ["abs(1LL)", "min(1, 2LL)", "llabs(1)", "llround(1.)", "__double_as_longlong(1)", "__mul64hi(1, 1)"],
    "unsigned long long": [
      "atomicCAS((unsigned long long *)p, 1, 2)",
      "__atomic_load_n((unsigned long long *)p, 0)",
      "__shfl_down(1ULL, 1)",
      "__ballot(1)",
      "__brevll(1)",
      "__float2ull_rn(1)",
    ],
    size_t: ["min(sizeof p, 1)"],
    bool: ["isnan(1.f)", "isinf(1)", "signbit(1.)"],
  };
  const checks = Object.entries(calls).flatMap(([type, some]) =>
    some.map((call) => `{ auto r = ${call}; static_assert(__is_same(decltype(r), ${type})); }\n`),
  );
  const wide = "atomicAdd((unsigned long long *)p, 1); atomicMax((long long *)p, llabs(__shfl_xor(1LL, 1)));";
  expect(rendered(build(`enum { Red };\n${kernel(checks.join("") + wide)}`, "-x hip -w"))).toBe("");
});

test("a program may have its own functions and variables of the same names", () => {
  const source = `struct V { float x; }; __device__ float norm(V v) { return v.x; } __device__ V min(V a, V) { return a; }
    ${kernel("int y0 = 1, j1 = 2; *(float *)p = norm(min(V{1}, V{2})) + min(y0, j1);")}`;
  expect(assemblyOf(source, "-x hip")).toContain("s_min");
});

test.each([
  ["*(int *)p = __shfl_down(1, 1);", "SubgroupSize 32"],
  ["*(float *)p = __fmul_rn(2, 3);", "ContractionOff"],
  ["*(int *)p = threadIdx.x;", undefined],
])("the execution mode of %s", (code, mode) => {
  expect(/OpExecutionMode \S+ (.*)/.exec(assemblyOf(kernel(code), "-x hip"))?.[1]).toBe(mode);
});

test.each(allSuites.filter(({ calls, attributes }) => calls ?? attributes))("the rules of $spec hold", (suite) => {
  const outcomes = testDialectRules(spec, suite);
  expect(failuresIn(outcomes)).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(0);
});
