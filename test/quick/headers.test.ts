// What the shipped C++ headers promise that needs no runtime.

import { expect, test } from "vitest";
import { assemblyOf, build, declared, rendered, spec } from "../support/compiler.ts";

const headersOf = (folder) =>
  [...spec.headers.keys()].filter((key) => key.startsWith(`${folder}/`)).map((key) => key.slice(folder.length + 1));

test.each(["hip", "sycl"])("every header of %s is read whatever the program's macros are", (dialect) => {
  const headers = [...headersOf("std"), ...headersOf(dialect)].filter((name) => !/^clspec\//.test(name));
  const macros = ["T", "N", "H", "P", "R", "Dims", "value", "min(a, b)", "max(a, b)"].map(
    (name) => `#define ${name} )\n`,
  );
  const source = `${macros.join("")}${headers.map((name) => `#include <${name}>\n`).join("")}
    static_assert(std::is_same_v<std::array<int, 2>::value_type, int> && (std::numeric_limits<short>::max)() == 32767);`;
  expect(headers.length).toBeGreaterThan(30);
  expect(rendered(build(source, `-x ${dialect} -DU=)`))).toBe("");
});

test("a program may replace a header's macro, and have a header of the same name", () => {
  const source = `#define FLT_MAX 1e38f\n#define M_PI 3\nstatic_assert(M_PI == 3);`;
  const readFile = (path) => (path === "mine/math.h" ? "#error not the standard one" : undefined);
  expect(rendered(build(source, "-x hip -I mine", { readFile }))).toBe("");
});

test("NDEBUG removes assertions", () => {
  const source = `__global__ void k(int n) { assert(n > 0); }`;
  expect(assemblyOf(source, "-x hip")).toContain("printf");
  expect(assemblyOf(source, "-x hip -DNDEBUG")).not.toContain("printf");
});

test("vector and half types have the names that HIP gives them, and a launch macro takes any kernel's name", () => {
  const source = `#include <hip/hip_fp16.h>
    template <class T, int N> __global__ void k(T *, uchar3, half2) {}
    __global__ void none() {}
    void launch(float4 *p) {
      hipLaunchKernelGGL(HIP_KERNEL_NAME(k<float4, 2>), dim3(1), dim3(2, 3), 0, 0, p, uchar3(), half2());
      hipLaunchKernelGGL(none, 1, 1, 0, 0);
    }`;
  expect(declared(assemblyOf(source, "-x hip"), "OpEntryPoint Kernel \\S+").sort()).toEqual([
    "_Z1kI15HIP_vector_typeIfLj4EELi2EEvPT_S0_IhLj3EE7__half2",
    "_Z4nonev",
  ]);
});

test.each([
  ["sycl::float2 v; v.z() = 1;", "the vector has no such lane"],
  ["const sycl::float4 v; v.lo() = sycl::float2();", "operator="],
  ["const sycl::float4 v; v.lo().x() = 1;", "const"],
  ["sycl::float4().hi()[0] += 1;", "const"],
  ["const sycl::int4 v; ++v.odd();", "\\+\\+"],
  ["sycl::int4 v; v.swizzle<0, 0>() = 1;", "repeats a lane"],
  ["sycl::accessor<int, 1, sycl::access_mode::read> a; a[0] = 1;", "const"],
])("SYCL's header refuses %s", (body, message) => {
  const source = `#include <sycl/sycl.hpp>\nvoid f(sycl::queue q) { q.single_task([] { ${body} }); }`;
  expect(rendered(build(source, "-x sycl"))).toMatch(new RegExp(`error: .*${message}`));
});

test.each(["values", "values.data(), sycl::range<1>(4)", "values.begin(), values.end()"])(
  "a buffer's type is deduced from (%s) of a vector",
  (from) => {
    const source = `#include <sycl/sycl.hpp>\n#include <vector>
      void f(sycl::queue &q, std::vector<short> &values) {
        sycl::buffer b(${from});
        q.submit([&](sycl::handler &h) { sycl::accessor a(b, h); h.single_task([=] { a[0] = 0; }); });
      }`;
    expect(build(source, "-x sycl").reflection().kernels[0].parameters[1].type).toBe("global short *");
  },
);
