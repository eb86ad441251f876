// The warning in each language, and its flags. test/diagnostics/divergent-returns.hip has what it follows.

import { expect, test } from "vitest";
import { build } from "../support/compiler.ts";

const codes = (source, flags = "") =>
  build(source, flags).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

const opencl = (index) => `kernel void k(int n) { if (${index} >= n) return; barrier(CLK_LOCAL_MEM_FENCE); }`;

const sycl = (index) => `#include <sycl/sycl.hpp>
void run(sycl::queue &queue, size_t n) {
  queue.parallel_for(sycl::nd_range<2>({64, 64}, {8, 8}), [=](sycl::nd_item<2> item) {
    if (${index} >= n) return;
    sycl::group_barrier(item.get_group());
  });
}`;

test.each([
  [opencl, "", "get_global_id(0)", "get_group_id(0)"],
  [opencl, "-cl-std=CL2.0", "work_group_scan_inclusive_add(1)", "work_group_reduce_add((int)get_local_id(0))"],
  [opencl, "", "(int2)(get_local_id(0), n).x", "(int2)(get_local_id(0), n).y"],
  [sycl, "-x sycl", "item.get_global_id(0)", "item.get_group(0)"],
  [sycl, "-x sycl", "item.get_local_linear_id()", "item.get_group_linear_id() + item.get_local_range()[1]"],
])("only what varies is warned of: %#", (program, flags, varying, uniform) => {
  expect(codes(program(varying), flags)).toEqual(["warning divergent-return"]);
  expect(codes(program(uniform), flags)).toEqual([]);
});

test("the warning can be turned off, or made an error", () => {
  const source = opencl("get_local_id(0)");
  expect(codes(source, "-Wno-divergent-return")).toEqual([]);
  expect(build(source, "-Werror=divergent-return").ok).toBe(false);
});

test("calls that double at each level do not hold up the compile", () => {
  const levels = Array.from({ length: 60 }, (_, i) => `void f${i + 1}(void) { f${i}(); f${i}(); }`);
  expect(codes(`void f0(void) { barrier(0); } ${levels.join("\n")} kernel void k(void) { f60(); }`)).toEqual([]);
});
