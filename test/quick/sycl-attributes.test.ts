import { expect, test } from "vitest";
import { assemblyOf, build } from "../support/compiler.ts";

test.each([
  ["64", "64 1 1"],
  ["4, 16", "16 4 1"],
  ["2, 4, 8", "8 4 2"],
])("SYCL's work-group size (%s) is SPIR-V's %s", (written, expected) => {
  const source = `template <class Name> void sycl_kernel_launch(const char *) {}
    [[clang::sycl_kernel_entry_point(struct K), sycl::reqd_work_group_size(${written})]] void k() {}`;
  expect(assemblyOf(source, "-x sycl")).toContain(`LocalSize ${expected}\n`);
});

const launching = (code) => `#include <sycl/sycl.hpp>
  namespace oneapi = sycl::ext::oneapi::experimental;
  ${code.replace("LAUNCH", "void launch(sycl::queue q, sycl::nd_range<2> all)")}`;

const modesOf = (code, flags = "") =>
  assemblyOf(launching(code), `-x sycl ${flags}`).match(/(?<=OpExecutionMode \S+ ).*/g);

test.each([
  ["[[sycl::reqd_sub_group_size(16)]]", ["SubgroupSize 16"]],
  ["[[intel::reqd_sub_group_size(8)]]", ["SubgroupSize 8"]],
  [
    "[[sycl::reqd_work_group_size(2, 4), sycl::work_group_size_hint(2, 8)]]",
    ["LocalSize 4 2 1", "LocalSizeHint 8 2 1"],
  ],
  ["__attribute__((intel_reqd_sub_group_size(32)))", ["SubgroupSize 32"]],
])("%s on a lambda or a call operator is the kernel's", (attribute, modes) => {
  expect(modesOf(`LAUNCH { q.parallel_for(all, [=](sycl::nd_item<2>) ${attribute} {}); }`)).toEqual(modes);
  expect(modesOf(`LAUNCH { q.parallel_for(all, [=](auto) ${attribute} {}); }`)).toEqual(modes);
  expect(
    modesOf(`struct K { ${attribute} void operator()(sycl::nd_item<2>) const; };
      void K::operator()(sycl::nd_item<2>) const {}
      LAUNCH { q.submit([&](sycl::handler &h) { h.parallel_for(all, K{}); }); }`),
  ).toEqual(modes);
});

test("each specialisation of a functor has its own size", () => {
  const code = `template <int N> struct K { [[sycl::reqd_sub_group_size(N)]] void operator()() const {} };
    LAUNCH { q.single_task(K<8>{}); q.single_task(K<16>{}); }`;
  expect(modesOf(code)).toEqual(["SubgroupSize 8", "SubgroupSize 16"]);
});

test("properties count, whether a launch or the kernel object gives them", () => {
  const code = `struct K {
      void operator()(sycl::nd_item<2>) const {}
      auto get(oneapi::properties_tag) const { return oneapi::properties{oneapi::work_group_size<2, 4>}; }
    };
    LAUNCH { q.parallel_for(all, oneapi::properties{oneapi::sub_group_size<16>}, K{}); }`;
  expect(modesOf(code)).toEqual(["SubgroupSize 16", "LocalSize 4 2 1"]);
});

test("a property that the header lacks loses no kernel in silence", () => {
  const code = `LAUNCH { q.parallel_for(all, oneapi::properties{oneapi::use_root_sync}, [=](sycl::nd_item<2>) {}); }`;
  expect(build(launching(code), "-x sycl").diagnostics).not.toEqual([]);
});

test.each([
  ["[[sycl::reqd_sub_group_size(8)]] void f() {} LAUNCH { q.single_task([] { f(); }); }", /applies only to a kernel/],
  ["LAUNCH { q.single_task([] { []() [[sycl::reqd_sub_group_size(8)]] {}(); }); }", /applies only to a kernel/],
  [
    "LAUNCH { q.single_task([]() [[intel::kernel_args_restrict]] {}); }",
    /unknown attribute 'intel::kernel_args_restrict'/,
  ],
  ["LAUNCH { q.single_task([]() [[intel::max_work_group_size(1, 1, 8)]] {}); }", /needs SPV_INTEL_kernel_attributes/],
])("%s draws a warning", (code, message) => {
  const { diagnostics } = build(launching(code), "-x sycl");
  expect(diagnostics).toMatchObject([{ severity: "warning", message: expect.stringMatching(message) }]);
});
