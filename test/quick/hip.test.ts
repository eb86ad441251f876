// What a HIP source's module and reflection hold.

import { expect, test } from "vitest";
import { assemblyOf, build, rendered } from "../support/compiler.ts";

function reflectionOf(source, flags = "-x hip") {
  const result = build(source, flags);
  expect(rendered(result)).toBe("");
  return result.reflection();
}

const kernelsOf = (source, flags) => reflectionOf(source, flags).kernels.map(({ sourceName }) => sourceName);

const FILL = "template <class T> __global__ void fill(T *) {}\n";

test.each([
  ["an inline function that nothing calls", "inline void f(int *p) { fill<<<1, 1>>>(p); }"],
  ["an explicit instantiation", "template __global__ void fill(int *);"],
  ["its address", "void f() { unknown((void *)fill<int>); }"],
  ["a generic lambda", "void f(int *p) { [](auto *q) { fill<<<1, 1>>>(q); }(p); }"],
  [
    "a template with unknown parameters",
    "template <class T> void g(std::vector<T> &, T *p) { fill<<<1, 1>>>(p); } void f(int *p) { g(v, p); }",
  ],
  [
    "a virtual function",
    "struct B { virtual void go() = 0; }; template <class T> struct D : B { T *p; void go() { fill<<<1, 1>>>(p); } }; B *f() { return new D<int>; }",
  ],
  [
    "an override of something unknown",
    "template <class T> struct D : Base { void go() override { fill<<<1, 1>>>((T *)0); } }; D<int> d;",
  ],
  [
    "a destructor",
    "template <class T> struct D { T *p; ~D() { fill<<<1, 1>>>(p); } }; void f(D<int> *d) { delete d; }",
  ],
  [
    "a class nested in one that is instantiated explicitly",
    "template <class T> struct S { struct N { operator int() { fill<<<1, 1>>>((T *)0); } }; }; template struct S<int>;",
  ],
  [
    "a functor that goes to something unknown",
    "template <class T> struct F { void operator()(T *p) { fill<<<1, 1>>>(p); } }; void f(int *p) { std::thread t(F<int>{}, p); }",
  ],
  ["a generic lambda as a pointer", "void (*f)(int *) = [](auto *p) { fill<<<1, 1>>>(p); };"],
  ["a table", "void f(int i, int *p) { void (*all[])(int *) = {fill<int>}; all[i]<<<1, 1>>>(p); }"],
  ["a handler", "void f(int *p) { try {} catch (std::exception &) { fill<<<1, 1>>>(p); } }"],
])("a kernel is found through %s", (_, host) => {
  expect(kernelsOf(FILL + host)).toEqual(["fill<int>"]);
});

test.each([
  [
    "struct F { template <class T> void operator()(T *p) { fill<<<1, 1>>>(p); } }; void f() { std::async(F{}); }",
    "could go missing",
  ],
  ["struct A { long double *values; }; __global__ void k(A) {}", "'long double', which is not the same on the host"],
])("%s is refused", (source, message) => {
  expect(rendered(build(FILL + source, "-x hip"))).toContain(message);
});

test("a discarded branch instantiates nothing", () => {
  const host =
    "template <class T> void g(T *p) { if constexpr (sizeof(T) == 4) fill<<<1, 1>>>(p); } void f() { g<int>(0); g<char>(0); }";
  expect(kernelsOf(FILL + host)).toEqual(["fill<int>"]);
});

test("an extern template leaves its kernels to the file that instantiates it", () => {
  const host = `template <class T> void g(T *p) { fill<<<1, 1>>>(p); }
    extern template void g(int *); extern template void g<char>(char *); extern template class std::vector<int>;
    void f() { g<int>(0); g<char>(0); g<long>(0); }
    template void g(char *);`;
  expect(kernelsOf(FILL + host).sort()).toEqual(["fill<char>", "fill<long>"]);
});

test("a lambda in a statement that is skipped still takes its number", () => {
  const source = `template <class F> __global__ void run(F) {}
    void f() { int A::*skipped = g([] {}, [](int) {}); run<<<1, 1>>>([] {}); }`;
  expect(reflectionOf(source).kernels.map(({ name }) => name)).toEqual(["_Z3runIZ1fvEUlvE0_EvT_"]);
});

test.each([
  ["[=] {}", true, true, false],
  ["[&] {}", true, false, false],
  ["[&]() constexpr {}", true, true, false],
  ["[&] __device__ () {}", true, true, true],
])("whether %s runs on the device follows the policy", (lambda, ...expected) => {
  const source = `template <class F> __global__ void run(F f) { f(); } void f() { run<<<1, 1>>>(${lambda}); }`;
  const flags = ["", "-fhip-lambda-host-device", "-fno-hip-lambda-host-device"];
  expect(flags.map((flag) => build(source, `-x hip ${flag}`).ok)).toEqual(expected);
});

test("a deferred error gives the chain of calls", () => {
  const { diagnostics } = build(
    "int h();\nconstexpr int a() { return h(); }\nconstexpr int b(int) { return a(); }\n__global__ void k(int n) { b(n); }",
    "-x hip",
  );
  expect(
    diagnostics.map(({ range, notes }) => [
      range.line,
      ...notes.slice(1).map((note) => `${note.range.line} ${note.message}`),
    ]),
  ).toEqual([[2, "3 called by 'b'", "4 called by 'k'"]]);
});

test("a lambda has the target features of its function", () => {
  const source = (attribute) =>
    `${attribute} __global__ void k(int *p) { [=] { *p = __builtin_amdgcn_sdot4(1, 2, 3, false); }(); }`;
  const flags = "-x hip --target=spirv64-amd-amdhsa -mcpu=gfx900";
  expect(rendered(build(source(""), flags))).toContain("requires target feature 'dot1-insts'");
  expect(rendered(build(source('__attribute__((target("dot1-insts")))'), flags))).toBe("");
});

test("the suffix chooses the language, unless -x does", () => {
  const source = "__global__ void k() {}";
  expect(["k.hip", "k.cu", "k.cl"].map((fileName) => build(source, "", { fileName }).ok)).toEqual([true, true, false]);
  expect(build(source, "-x cl", { fileName: "k.hip" }).ok).toBe(false);
});

test("a device variable is exported even if no kernel uses it", () => {
  const source = "namespace n { __constant__ float table[4]; } __global__ void k() {}";
  expect(reflectionOf(source).variables).toMatchObject([{ name: "_ZN1n5tableE", sourceName: "table", size: 16 }]);
  expect(assemblyOf(source, "-x hip")).toContain('LinkageAttributes "_ZN1n5tableE" Export');
});

test.each([
  [
    "-x hip",
    "struct S { char c; double d; }; __global__ void __launch_bounds__(64) k(char c, S s, int *p) { extern __shared__ int l[]; *l = 1; }",
    { launch_bounds: [64] },
  ],
  [
    "",
    "struct S { char c; double d; }; __attribute__((reqd_work_group_size(8, 1, 1))) kernel void k(char c, struct S s, global int *p, local int *l) {}",
    { reqd_work_group_size: [8, 1, 1] },
  ],
])("reflection with '%s' gives each parameter's kind, size and offset", (flags, source, attributes) => {
  expect(reflectionOf(source, flags).kernels).toMatchObject([
    {
      attributes,
      parameters: [
        { name: "c", kind: "value", size: 1, offset: 0 },
        { kind: "value", size: 16, offset: 8, members: [{ offset: 0 }, { name: "d", offset: 8 }] },
        { kind: "pointer", addressSpace: "global", offset: 24 },
        { kind: "local", offset: 32 },
      ],
    },
  ]);
});

test("a chain of 10,000 choices between objects can be read and assigned to", () => {
  const chain = `(${Array.from({ length: 10_000 }, (_, i) => `x == ${i} ? p[${i}] : `).join("")}x)`;
  expect(kernelsOf(`__global__ void k(int *p, int x) { *p = ${chain}; ${chain} = 1; }`)).toEqual(["k"]);
});

test("host recursion that an unknown value would end is no error", () => {
  const host =
    "template <int I> void walk() { if constexpr (I < std::tuple_size_v<Row>) walk<I + 1>(); } void f(int *p) { walk<0>(); fill<<<1, 1>>>(p); }";
  expect(kernelsOf(FILL + host)).toEqual(["fill<int>"]);
});

test("a launcher is chosen by a condition on its result, which is hipError_t", () => {
  const source = `template <int N> __global__ void k() {}
    template <class T> std::enable_if_t<sizeof(T) == 1, hipError_t> run(T) { k<1><<<1, 1>>>(); return hipSuccess; }
    template <class T> std::enable_if_t<sizeof(T) != 1, hipError_t> run(T) { k<2><<<1, 1>>>(); return hipErrorUnknown; }
    void host() { run(std::iterator_traits<int *>::value_type()); }`;
  expect(
    build(source, "-x hip")
      .reflection()
      .kernels.map(({ name }) => name),
  ).toEqual(["_Z1kILi2EEvv"]);
});
