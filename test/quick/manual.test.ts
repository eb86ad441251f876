// What the manual says that a program may use, and what it then gets. Each test names its page.

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assemblyOf, build, moduleOf, rendered, spec } from "../support/compiler.ts";

const openCL = (code) => `kernel void k(global int *p) { ${code} }`;
const hip = (code, header = "cstdio") => `#include <${header}>\n__global__ void k(int *p) { ${code} }`;
const sycl = (code) => `#include <sycl/sycl.hpp>
  using namespace sycl;
  void host(queue q, int *p) { q.parallel_for(nd_range<1>(64, 32), [=](nd_item<1> at) { ${code} }); }`;

test.each([
  ["sys/types.h", "ssize_t n = -1; *p = n;"],
  ["cinttypes", 'printf("%" PRId64 " %" PRIu32 " %" PRIx64, int64_t(*p), uint32_t(*p), uint64_t(*p));'],
  ["cstring", 'std::memset(p, 0, 4); std::memcpy(p, p + 1, 4); p[2] = std::strlen("ab");'],
  ["cstdlib", "*p = std::abs(*p) + abs(p[1]);"],
  ["utility", "std::swap(p[0], p[1]); *p = std::exchange(p[1], std::pair<int, int>(1, 2).second);"],
  ["utility", "*p = std::integer_sequence<int, 1, 2>::size() + std::forward<int>(std::move(*p));"],
  ["algorithm", "*p = *std::min_element(p, p + 4) + *std::max_element(p, p + 4) + std::clamp(*p, 0, 1);"],
  [
    "algorithm",
    "std::fill(p, p + 2, 1); std::copy(p, p + 2, p + 2); *p = std::upper_bound(p, p + 4, 1) - std::lower_bound(p, p + 4, 1);",
  ],
  ["numeric", "std::iota(p, p + 4, 0); *p = std::accumulate(p, p + 4, 0) + std::gcd(*p, 4) + std::lcm(*p, 4);"],
  [
    "tuple",
    "std::tie(p[0], p[1]) = std::make_tuple(1, 2); *p = std::apply([](int a) { return a; }, std::tuple<int>(1));",
  ],
  ["hip/hip_runtime.h", "__builtin_nontemporal_store(__ldg(p) + __builtin_nontemporal_load(p), p);"],
  ["hip/hip_bfloat16.h", "hip_bfloat16 a(1.0f); *p = float(a * a);"],
  [
    "hip/hip_complex.h",
    "*p = hipCrealf(hipCmulf(make_hipFloatComplex(*p, 1), hipFloatComplex())) + hipCabs(hipDoubleComplex());",
  ],
  ["hip/hip_math_constants.h", "*p = *p * HIP_PI < HIP_INF_F;"],
])("headers.md: <%s> has what `%s` uses", (header, code) => {
  expect(moduleOf(hip(code, header), "-x hip")).toBeDefined();
});

test.each([
  "group_barrier(at.get_group()); *p = group_broadcast(at.get_sub_group(), *p);",
  "atomic_fence(memory_order::seq_cst, memory_scope::device);",
  "atomic_ref<double, memory_order::relaxed, memory_scope::work_group>(*(double *)p).fetch_max(1);",
  "*p = int4(*p).swizzle<3, 0>().x() + int4(*p).lo().x() + int4(*p).hi().x() + int4(*p).even().x() + int4(*p).odd().x();",
  "*p = half(*p) + ext::oneapi::bfloat16(*p) + native::sin(*p) + half_precision::sqrt(*p);",
  'assert(*p); ext::oneapi::experimental::printf("%d", *p);',
  "marray<int, 2> a(*p); *p = a[1];",
])("sycl.md: a kernel may have `%s`", (code) => {
  expect(moduleOf(sycl(code), "-x sycl")).toBeDefined();
});

test.each([
  "int *q = p; atomic_ref<int *, memory_order::relaxed, memory_scope::device>(q).load();",
  "joint_reduce(at.get_group(), p, p + 4, plus<>());",
])("sycl.md: `%s` is lacking, and is refused", (code) => {
  expect(build(sycl(code), "-x sycl").ok).toBe(false);
});

test("sycl.md: a library exports what is SYCL_EXTERNAL", () => {
  const functions = "SYCL_EXTERNAL int twice(int x) { return 2 * x; } int forHost(int x) { return x; }";
  const exports = (source, flags) => assemblyOf(source, flags).match(/\w+(?=" Export)/g);
  expect(exports(functions, "-x sycl")).toEqual(["_Z5twicei"]);
  expect(exports(sycl("*p = 1;") + functions, "-x sycl")).toBeNull();
  expect(exports(sycl("*p = 1;") + functions, "-x sycl --library")).toEqual(["_Z5twicei"]);
});

test.each(["malloc(4);", "__trap();", "__fmaf_rz(1, 2, 3);", "tex1Dfetch<int>(0, 0);"])(
  "hip-library.md: `%s` is lacking, and is refused",
  (code) => expect(build(hip(code, "cstdlib"), "-x hip").ok).toBe(false),
);

test.each([
  ["struct V { virtual __device__ void f() {} } v;", /virtual/],
  ["struct B {}; struct D : virtual B {} d;", /virtual/],
])("cxx.md: `%s` gets an error that says why", (code, reason) => {
  const result = build(hip(code), "-x hip");
  expect(result.ok).toBe(false);
  expect(rendered(result)).toMatch(reason);
});

test("hip.md: a captured `this` of the host's gets a warning", () => {
  const source = `template <class F> __global__ void run(F f) { f(); }
    struct Job { int *p; void start() { run<<<1, 1>>>([this] { *p = 1; }); } };`;
  expect(build(source, "-x hip").diagnostics.map(({ code }) => code)).toEqual(["gpu-maybe-wrong-side"]);
});

test("hip.md: a device function that is only declared is an import", () => {
  const source = `extern "C" __device__ int elsewhere();\n${hip("*p = elsewhere();")}`;
  expect(assemblyOf(source, "-x hip")).toContain('LinkageAttributes "elsewhere" Import');
});

test.each([
  '*p = ({ __typeof__(*p) x = _Generic(*p, int: 1, default: 2); x; }); _Static_assert(1, "");',
  "_Alignas(16) int a[4] = {[0 ... 3] = 1}; switch (*p) { case 1 ... 3: *p = a[*p] ?: 2; }",
  "struct { struct { int x; }; struct {} none; } s = {{1}}; int4 v = {1, 2, 3, 4}; *p = v[s.x];",
  'enum { wide = 1L << 40 }; _Static_assert(wide >> 40 && sizeof(long long) == 8 && sizeof(1.0L) == 8, "");',
])("compiling.md: `%s` is accepted even by -pedantic-errors", (code) => {
  expect(moduleOf(openCL(code), "-pedantic-errors")).toBeDefined();
});

test.each([
  [openCL("float f = *p; *p = ++f;"), ""],
  ["kernel void k(const read_only image2d_t a) {}", ""],
  [
    "kernel void k(global int *p, read_only image2d_t a, read_only image2d_t b) { *p = get_image_width(*p ? a : b); }",
    "",
  ],
  [`struct S { int n; int rest[]; };\n${openCL("")}`, ""],
  [`#define F(...) __VA_ARGS__\n${openCL("F(*p = 1);")}`, "-cl-std=CL2.0"],
  [openCL("*p = sizeof __func__;"), "-cl-std=CL1.1"],
])("compiling.md: only -pedantic speaks of %j", (source, flags) => {
  expect(rendered(build(source, flags))).toBe("");
  expect(build(source, `${flags} -pedantic`).diagnostics.map(({ code }) => code)).toContain("pedantic");
  expect(build(source, `${flags} -pedantic-errors`).ok).toBe(false);
});

test.each([
  "-cl-single-precision-constant",
  "-cl-denorms-are-zero",
  "-cl-fp32-correctly-rounded-divide-sqrt",
  "-cl-opt-disable",
  "-cl-strict-aliasing",
  "-cl-uniform-work-group-size",
  "-cl-no-subgroup-ifp",
  "-cl-mad-enable",
  "-cl-no-signed-zeros",
  "-cl-unsafe-math-optimizations",
  "-cl-finite-math-only",
  "-cl-fast-relaxed-math",
  "-cl-kernel-arg-info",
  "-w -Werror -g",
])("compiling.md: clBuildProgram's %s is taken", (option) => {
  expect(moduleOf(openCL("*p = 1;"), `-cl-std=CL3.0 ${option}`)).toBeDefined();
});

test("compiling.md: -O changes nothing, and -ffast-math is -cl-fast-relaxed-math", () => {
  const source = openCL("*p = *p * 1.5f + 2;");
  expect(moduleOf(source, "-O3")).toEqual(moduleOf(source, "-O0"));
  expect(moduleOf(source, "-ffast-math")).toEqual(moduleOf(source, "-cl-fast-relaxed-math"));
});

test("compiling.md: the date and time are fixed", () => {
  const { preprocessed } = build("__DATE__ __TIME__", "", { stopAfter: "preprocess" });
  expect(preprocessed).toContain('"Jan  1 1970" "00:00:00"');
});

test("coverage.md: the number of AMDGPU's builtins", () => {
  const { length } = spec.builtins.keys().filter((name) => name.startsWith("__builtin_amdgcn_"));
  expect(readFileSync("docs/coverage.md", "utf8")).toContain(`, ${length} are declared`);
});

test("architecture.md: min and max of floats are fmin and fmax", () => {
  const assembly = assemblyOf("kernel void k(global float *p) { *p = min(max(p[0], p[1]), p[2]); }");
  expect(assembly.match(/\bfm(in|ax)\w*/g)).toEqual(["fmax", "fmin"]);
});

test.each([
  ["int3", false],
  ["int4", true],
])("architecture.md: whether a noinline function that returns %s is DontInline", (type, isMarked) => {
  const source = `__attribute__((noinline)) ${type} f(int x) { return x; }\n${openCL("*p = f(*p).x;")}`;
  expect(assemblyOf(source).includes("DontInline")).toBe(isMarked);
});

test.each([
  ["read_imagei", "1.4", "SignExtend"],
  ["read_imageui", "1.4", "ZeroExtend"],
  ["read_imageui", "1.3", undefined],
])("architecture.md: %s with SPIR-V %s is marked %s", (name, version, mark) => {
  const source = `kernel void k(global int *p, read_only image2d_t image) { *p = ${name}(image, (int2)0).x; }`;
  expect(/(Sign|Zero)Extend/.exec(assemblyOf(source, `--spirv-version=${version}`))?.[0]).toBe(mark);
});

test("architecture.md: the files and the excerpts of its worked example are real", () => {
  const page = readFileSync("docs/architecture.md", "utf8");
  const paths = page.match(/(?<=`)(common|core|generator|generated|spec|cli|test)\/[\w./-]+(?=`)/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);

  const [row, lowering, instruction] = page.match(/(?<=```text\n)[^`]*(?=```)/g).slice(1);
  expect(readFileSync("generated/tables.ts", "utf8")).toContain(row);
  expect(readFileSync("generated/lowering.ts", "utf8")).toContain(lowering);
  expect(assemblyOf(/`(kernel void k.*?)`/.exec(page)[1])).toContain(instruction);
});
