// Mistakes that leave a hole in the typed tree. Each is an error where it was made.

import { expect, test } from "vitest";
import { build } from "../support/compiler.ts";

/** `@` marks the place of the first error. */
function expectError(marked, flags, words) {
  const before = marked.slice(0, marked.indexOf("@")).split("\n");
  const [first] = build(marked.replace("@", ""), flags).diagnostics;
  expect(first).toMatchObject({ severity: "error", range: { line: before.length, column: before.at(-1).length + 1 } });
  expect(first.message).toContain(words);
}

test.each([
  ["static __device__ @Cell(int x) : v(x) {}", "a constructor cannot be static"],
  ["static __device__ @~Cell() { v = 0; }", "a destructor cannot be static"],
  ["static __device__ @operator int() { return v; }", "a conversion cannot be static"],
])("%s", (member, words) => {
  const kernel = "__global__ void k(int *p) { Cell cell{1}; *p = cell.v; }";
  expectError(`struct Cell { int v; ${member} };\n${kernel}`, "-x hip", words);
});

test.each(["sycl::@itme<1> i", "const @Missing &i", "sycl::@idd<1>"])("a kernel lambda that takes %s", (parameter) => {
  const launch = `queue.parallel_for(sycl::range<1>(8), [=](${parameter}) { *p = 1; });`;
  expectError(`#include <sycl/sycl.hpp>\nvoid f(sycl::queue &queue, int *p) { ${launch} }`, "-x sycl", "undeclared");
});

test("a lambda with a parameter of an unknown type is refused once a kernel calls it", () => {
  const source = `template <class F> __global__ void k(F f) { f(1); }\nvoid host() { k<<<1, 1>>>([](Missing) {}); }`;
  const [{ message, notes }] = build(source, "-x hip").diagnostics;
  expect(message).toContain("'Missing'");
  expect(notes[0].message).toContain("device code cannot use");
});

test("a template's function as a number", () => {
  const source = `__device__ void f() {}
    template <void (*F)()> __device__ long number() { return (long)@F; }
    __global__ void k(long *p) { *p = number<f>(); }`;
  expectError(source, "-x hip", "requires SPV_INTEL_function_pointers");
});
