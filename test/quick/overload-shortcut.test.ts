// Overload resolution passes over a function that is sure to lose, without instantiating its parameter's class.

import { expect, test } from "vitest";
import { build, rendered } from "../support/compiler.ts";

const PRELUDE = `template <int N> struct size { static constexpr int value = N; };
template <int N> struct box {
  static_assert(N != 9, "instantiated");
  box() = default;
  template <int M> __device__ box(box<M>) {}
};\n`;

/** What is said of `f(ARGUMENTS)`, which should choose the function that gives a `size<1>`. */
function verdict(functions, args) {
  const declarations = functions.map((one) => `__device__ ${one};\n`).join("");
  const kernel = `__global__ void k(box<1> b) { static_assert(decltype(f(${args}))::value == 1, "another"); }`;
  return rendered(build(PRELUDE + declarations + kernel, "-x hip"));
}

test("a class that only a losing function takes is left alone", () => {
  expect(verdict(["size<1> f(box<1>, int)", "size<2> f(box<9>, int)"], "b, 1.5f")).toBe("");
});

test.each([
  ["comes later", ["size<2> f(box<2>)", "size<1> f(box<1>)"], "b"],
  ["is the only one that takes the other argument", ["size<2> f(box<1>, int *)", "size<1> f(box<2>, int)"], "b, 1"],
  ["takes the argument by reference", ["size<2> f(box<2>)", "size<1> f(box<1> &)", "size<3> f(box<3>)"], "b"],
])("the best function wins when it %s", (_, functions, args) => expect(verdict(functions, args)).toBe(""));

test.each([
  ["is better for another argument", ["size<1> f(box<1>, long)", "size<2> f(box<2>, int)"], "b, 1"],
  ["converts as the first must", ["size<1> f(box<2>)", "size<2> f(box<3>)"], "b"],
  ["is given braces", ["size<1> f(box<1>)", "size<2> f(box<2>)"], "{}"],
])("a call is ambiguous when the second function %s", (_, functions, args) => {
  expect(verdict(functions, args)).toContain("is ambiguous");
});
