// C++ for OpenCL: how it is chosen, and what it refuses. test/programs/ has what it does when it runs.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findRequirements } from "../../audit/requires/requires.ts";
import { compile, parseCompileFlags, profileOptions, readProfile } from "../../core/index.ts";
import { assemblyOf, build, declared, moduleOf, rendered, spec } from "../support/compiler.ts";

const LATEST = "-cl-std=CLC++2021";
const NAMED_ONLY = `${LATEST} -cl-ext=-__opencl_c_generic_address_space`;

const versionUnder = (flags, options) => build("__OPENCL_CPP_VERSION__", `-E -P ${flags}`, options).preprocessed.trim();

test("a standard, -x or the suffix chooses the language, and the last -cl-std counts", () => {
  expect(["CLC++", "clc++1.0", "CLC++2021"].map((name) => versionUnder(`-cl-std=${name}`))).toEqual([
    "100",
    "100",
    "202100",
  ]);
  expect([versionUnder("-x clcpp"), versionUnder("", { fileName: "k.clcpp" })]).toEqual(["100", "100"]);
  expect(versionUnder(`-cl-std=CL1.2 -x cl ${LATEST}`)).toBe("202100");
  expect(versionUnder(`${LATEST} -cl-std=CL3.0`)).toBe("__OPENCL_CPP_VERSION__");
  expect(() => build("", "-cl-std=CLC++2020")).toThrow("choose from CLC++1.0, CLC++2021, CLC++");
  expect(() => build("", "-x hip -cl-std=CLC++")).toThrow("is one of clcpp, not of hip");
  expect(() => build("", "-x clcpp -cl-std=CL1.2")).toThrow("or -x cl for OpenCL C");
});

test("OpenCL C's macros are there, but for its version", () => {
  const text = "__OPENCL_C_VERSION__ __cplusplus CHAR_BIT NULL __opencl_c_images __has_feature(cxx_lambdas)";
  expect(build(text, `-E -P ${LATEST}`).preprocessed.trim()).toBe("__OPENCL_C_VERSION__ 201703L 8 nullptr 1 1");
});

const onDevice = (name, flags) =>
  profileOptions([readProfile(name, readFileSync(`devices/${name}.json`, "utf8"))], spec, {
    ...parseCompileFlags(flags.split(" ")),
    fileName: "k.clcpp",
  });

test("a device chooses the newest standard that it has the features of", () => {
  const chosen = (name) => compile(spec, "__OPENCL_CPP_VERSION__", onDevice(name, "-E -P")).preprocessed.trim();
  expect(["opencl-2.0", "opencl-3.0", "opencl-3.1"].map(chosen)).toEqual(["100", "202100", "202100"]);
  expect(() => onDevice("opencl-3.0", "-cl-std=CLC++")).toThrow(/needs OpenCL C 2.0 of .*; use -cl-std=CLC\+\+2021/);
  expect(() => onDevice("opencl-1.2", "-E")).toThrow("needs OpenCL C 2.0 or 3.0");
});

const inKernel = (body) => `kernel void k(global int *g, local int *l, constant int *c) { int x, *any; ${body} }`;

// prettier-ignore
const REFUSALS = [
  [inKernel("global int *p = any;"), "cannot initialize 'global int *' with 'generic int *'"],
  [inKernel("const int &r = *c;"), "with an lvalue of type 'constant int'"],
  [inKernel("const global int &r = 1;"), "with an rvalue of type 'int'"],
  [inKernel("const global float &r = *g;"), "with an lvalue of type 'global int'"],
  [inKernel('const char *s = "text";'), "with 'const constant char[5]'"],
  [inKernel("static_cast<global int *>(any);"), "only addrspace_cast leads from the generic to the global"],
  [inKernel("reinterpret_cast<local float &>(*any);"), "only addrspace_cast leads from the generic to the local"],
  [inKernel("(local int *)g;"), "the global and local address spaces do not overlap"],
  [inKernel("addrspace_cast<constant int *>(any);"), "do not overlap"],
  [inKernel("addrspace_cast<global float *>(any);"), "with addrspace_cast"],
  [inKernel("int **p = &l;"), "cannot initialize"],
  [inKernel("const_cast<int **>(&l);"), "nested pointer"],
  [inKernel("(int4)float4{};"), "use convert_int4 or as_int4"],
  [inKernel("reinterpret_cast<int2>(x);"), "with reinterpret_cast"],
  [inKernel("queue_t q; reinterpret_cast<long>(q);"), "with reinterpret_cast"],
  [inKernel("(int4)(1, 2, 3);"), "has 4 elements, but 3 are given"],
  [inKernel("*c = 1;"), "it is in the constant address space"],
  [inKernel("local int n = 1;"), "cannot have an initializer"],
  [inKernel("{ local int n; }"), "outermost scope of a kernel"],
  [inKernel("[]() global {}();"), "no matching function"],
  [inKernel("[]() private mutable {};"), "'mutable' must come before the address space"],
  [inKernel("^{}();"), "C++ has no blocks"],
  [inKernel("new int;"), "no heap"],
  [inKernel("throw 1;"), "no exceptions"],
  [inKernel("atomic_int n; n *= 2;"), "'*=' does not apply to 'atomic_int'"],
  [inKernel("enum class E { a }; abs(E::a);"), "needs a cast to go to 'abs'"],
  [inKernel("get_globl_id(0);"), "did you mean 'get_global_id'?"],
  [`template <class T> void f(T *p) { T v; } ${inKernel("f(g);")}`, "an automatic variable cannot be in the global"],
  [`template <class T> void f() { private T *v; } ${inKernel("f<local int>();")}`, "both the local and the private"],
  [`struct S { void f(); }; constant S s = {}; ${inKernel("s.f();")}`, "no matching function for call to 'f'"],
  [`struct S { S() global {} }; ${inKernel("S s;")}`, "no matching function for call to the constructor"],
  ["struct S { S() private {} }; struct T { S s; T() {} };", "no matching function for call to the constructor"],
  [`struct S { ~S() local {} }; ${inKernel("S s;")}`, "cannot destroy an object in the private address space"],
  ["struct S { ~S() local; ~S(); };", "cannot be overloaded on its address space"],
  ["struct S { S() constant {} };", "must be constexpr"],
  ["struct S { int v; constexpr S() : v(1) {} }; constant S s;", "no matching function for call to the constructor"],
  ["struct S { ~S() {} }; S s;", "the destructor of 's' would never be called"],
  ["size_t id = get_global_id(0);", "nothing runs before a kernel"],
  ["int f(int n) { static int first = n; return first; }", "nothing runs before a kernel"],
  ["constant int n;", "must be initialized"],
  ["extern constant int n; global int n;", "conflicting types for 'n'"],
  ["local int n;", "cannot be in the local address space"],
  ["thread_local int n;", "no 'thread_local'"],
  ["struct S { virtual void f(); };", "no virtual functions"],
  ["struct S { global int n; };", "a member cannot have an address space"],
  ["struct S { int n : 3; };", "no bit-fields"],
  ["struct S { image2d_t image; };", "cannot be the type of a member"],
  ["void f(image2d_t &image);", "cannot be the type of the target of a pointer"],
  ["void f(global int n);", "a parameter is private"],
  ["global int f();", "result cannot have an address space"],
  ["void f() global;", "only a method"],
  ["void f(int, ...) {}", "no variadic functions"],
  ["void f(void (&callback)());", "requires SPV_INTEL_function_pointers"],
  ["struct S { void f(); }; void (S::*method)();", "requires SPV_INTEL_function_pointers"],
  ["void f(int *restrict p);", "write '__restrict'"],
  ["int f(int n) { return n ? f(n - 1) : 0; }", "recursive call"],
  ["constexpr int unused() { return missing; }", "undeclared identifier 'missing'"],
  ["typedef missing unused;", "undeclared type 'missing'"],
  ["template <class T> struct S { static_assert(sizeof(T) == 1); using type = T; }; S<int>::type n;", "static assertion"],
  ["template <class T> kernel void k(global T *p) {}", "a kernel cannot be a template"],
  ["struct S { static kernel void k() {} };", "a kernel cannot be a member"],
  ["kernel void k(int n) {} kernel void k(float n) {}", "two kernels would be named 'k'"],
  ["kernel int k() { return 1; }", "cannot return a value"],
  ["kernel int n;", "only a function can be a kernel"],
  ["kernel void k(int *p) {}", "must point to the global, constant or local"],
  ["kernel void k(size_t n) {}", "the device's pointer size"],
  ["struct S { S(); int n; }; kernel void k(S s) {}", "'S' is not trivial"],
  ["class S { int a; public: int b; }; kernel void k(global S *s) {}", "'S' has no standard layout"],
  [inKernel("any = g;"), "cannot assign 'global int *' to 'private int *'", NAMED_ONLY],
  [`struct S { void f(); }; kernel void k(global S *s) { s->f(); }`, "no matching function", NAMED_ONLY],
  ["int n;", "requires __opencl_c_program_scope_global_variables", `${LATEST} -cl-ext=-all`],
  ["double f();", "requires", `${LATEST} -cl-ext=-all`],
  ["template <class T> void f(); void g() { f<image3d_t>(); }", "requires __opencl_c_images", `${LATEST} -cl-ext=-all`],
  [inKernel("local atomic_int n; n++;"), "__opencl_c_atomic_order_seq_cst", `${LATEST} -cl-ext=-all`],
];

test.each(REFUSALS)("%s is refused", (source, message, flags = LATEST) => {
  const [first] = build(source, `${flags} -w`).diagnostics;
  expect(first).toMatchObject({ severity: "error", message: expect.stringContaining(message), range: { line: 1 } });
});

test("narrowing in braces is an error that a flag can lower", () => {
  const severities = (flags) =>
    build("int f(uint n) { return int{n}; }", `${LATEST} ${flags}`).diagnostics.map(({ severity }) => severity);
  expect(["", "-Wno-error=c++11-narrowing", "-Wno-narrowing"].map(severities)).toEqual([["error"], ["warning"], []]);
});

test("a closed gate names a standard of this language", () => {
  const text = rendered(build(inKernel("int4 v; *g = sub_group_all(v.x);"), "-cl-std=CLC++ -cl-ext=-all"));
  expect(text).toContain("-cl-std=CLC++2021");
  expect(text).not.toMatch(/-cl-std=CL\d/);
});

test("images, samplers, pipes and attributes are OpenCL C's", () => {
  const assembly = assemblyOf(
    `constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    template <class Image, class At> auto fetch(Image image, At at) { return read_imagef(image, nearest, at); }
    namespace filters {
    __attribute__((reqd_work_group_size(8, 1, 1)))
    kernel void copy(read_only image2d_t in, write_only image2d_t out, write_only pipe float4 spare) {
      float4 colour = fetch(in, int2{1, 2});
      write_imagef(out, int2{1, 2}, colour);
      write_pipe(spare, &colour);
    } }
    class Private : private ndrange_t { private: private int *p; };`,
    LATEST,
  );
  expect(assembly).toMatch(/OpEntryPoint Kernel \S+ "copy"[^]*LocalSize 8 1 1[^]*OpConstantSampler[^]*OpWritePipe/);
});

test("references to named address spaces need no generic pointer", () => {
  const source =
    "template <class T> void bump(T &x) { ++x; } kernel void k(global int *p) { auto &r = p[1]; bump(r); }";
  expect(declared(assemblyOf(source, LATEST), "OpCapability")).not.toContain("GenericPointer");
});

test("a library exports its functions and variables, and a program does not", () => {
  const source = "namespace n { int count = 1; int next() { return count++; } inline int idle() { return 0; } }";
  expect([...assemblyOf(source, LATEST).matchAll(/"(\w+)" Export/g)].map((match) => match[1]).sort()).toEqual([
    "_ZN1n4nextEv",
    "_ZN1n5countE",
  ]);
  expect(assemblyOf(`${source} kernel void k(global int *p) { *p = n::next(); }`, LATEST)).not.toContain("Export");
});

test("in SYCL, a pointer to a named address space gives that to references and templates", () => {
  moduleOf(
    `using Near = int [[clang::opencl_local]];
    template <class T> constexpr bool isNear(T &) { return __is_same(T, Near); }
    template <class, class... A> void sycl_kernel_launch(const char *, A...) {}
    [[clang::sycl_kernel_entry_point(struct K)]] void k(Near *p, int *q) {
      static_assert(!__is_same(Near &, int &) && __is_same(decltype(&p[1]), Near *) && __is_same(decltype(&*q), int *));
      int &any = *p;
      auto copy = *p;
      *q = isNear(*p) + isNear(any) + isNear(copy);
    }`,
    "-x sycl",
  );
});

test("requires follows templates and declarations to the kernels that use them", () => {
  const source = `template <class T> T total(T x) { return work_group_reduce_add(x); }
    int calls;
    kernel void sum(global int *p) { *p = total(*p); }
    kernel void count() { calls++; }
    kernel void wide(global double *p) { *p = 1; }`;
  const given = { ...parseCompileFlags([LATEST]), fileName: "k.clcpp" };
  const { report } = findRequirements(spec, source, given, onDevice("opencl-3.0", LATEST));
  const causes = ({ features }) =>
    features.map(({ name, causes: [{ line, through = [] }] }) => [name, line, ...through]);
  expect(Object.fromEntries(report.kernels.map((kernel) => [kernel.name, causes(kernel)]))).toEqual({
    sum: [["__opencl_c_work_group_collective_functions", 1, "total<int>"]],
    count: [["__opencl_c_program_scope_global_variables", 2, "calls"]],
    wide: [["__opencl_c_fp64", 5]],
  });
  expect(report.device.fits).toBe(false);
  expect(report.language).toMatchObject({
    standards: { "2.0": "CLC++1.0", "3.0": "CLC++2021" },
    driver_extension: "cl_ext_cxx_for_opencl",
    devices_without: ["opencl-3.0"],
  });
});
