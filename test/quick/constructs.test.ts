// Syntax that a file of the spec opens. test/programs/ runs what is accepted.

import { describe, expect, test } from "vitest";
import { compile, parseCompileFlags, Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { assemblyOf, build, rendered } from "../support/compiler.ts";

const OPEN = "--spirv-ext=+SPV_INTEL_function_pointers,+SPV_INTEL_variable_length_array,+SPV_INTEL_inline_assembly";
const FLAGS = `-cl-std=CL2.0 ${OPEN}`;
const kernel = (body) => `int f(int x) { return x; }\nkernel void k(global int *p, int n) { ${body} }`;

test.each([
  ["int (*g)(int) = 0;", "SPV_INTEL_function_pointers", "OpenCL C has no pointers to functions"],
  ["int a[n];", "SPV_INTEL_variable_length_array", "OpenCL C has no variable length arrays"],
  ['__asm__("");', "SPV_INTEL_inline_assembly", "inline assembly cannot be compiled to SPIR-V"],
])("%s needs its extension, and the extension's file", (body, extension, refusal) => {
  expect(rendered(build(kernel(body)))).toContain(`use --spirv-ext=+${extension}`);
  const without = new Spec([{ ...tables, constructs: undefined }]);
  expect(rendered(compile(without, kernel(body), parseCompileFlags([OPEN])))).toContain(refusal);
});

test.each([
  ["int (*g)(int) = f; g(1, 2);", "too many arguments"],
  ["int (*g)(int) = f; g++;", "arithmetic on a pointer"],
  ["int (*g)(int, ...);", "no variadic functions"],
  ["float (*g)(float) = sin;", "a builtin has no address"],
  ["f = 0;", "cannot assign"],
  ["int a[n] = {1};", "cannot have an initializer"],
  ["local int a[n];", "must be an automatic variable"],
  ["static int a[n];", "must be an automatic variable"],
  ["int a[2][n];", "must be a constant"],
  ["int (*a)[n];", "must be a constant"],
  ["typedef int A[n];", "must be a constant"],
  ["struct { int a[n]; } s;", "must be a constant"],
  ["int a[n]; __typeof__(a) b;", "cannot be used again"],
  ["int a[n]; *p = ^{ return a[0]; }();", "a block cannot use"],
  ["void g(int a[n++]);", "cannot hold a call or an assignment"],
  ["goto in; int a[n]; in:;", "a jump cannot enter"],
  ["{ int a[n]; in:; } int b[n]; goto in;", "a jump cannot enter"],
  ["switch (n) { case 0:; int a[n]; case 1:; }", "a jump cannot enter"],
  ['__asm__("" : "r"(n));', "must start with '=' or '+'"],
  ['__asm__("" : "=r"(1));', "not an lvalue"],
  ['__asm__("" : "=m"(*p));', "in memory"],
  ['__asm__("" :: "r,r"(n));', "cannot be encoded"],
  ['__asm__("" :: "i"(n));', "needs a constant"],
  ['__asm__("" : "+r"(n) : "0"(n));', "already has an input"],
  ['__asm__("" : "=r"(n) : "0"(1.0f));', "must have the type of its output"],
  ['__asm__("%1" :: "r"(n));', "names no operand"],
  ['__asm__("" ::: "eax");', "can clobber only"],
  ['__asm__ goto("" :::: out); out:;', "asm goto"],
])("%s is refused", (body, words) => {
  const { ok, diagnostics } = build(kernel(body), FLAGS);
  expect([ok, diagnostics[0].message]).toEqual([false, expect.stringContaining(words)]);
});

test("assembly is in LLVM's notation, and has side effects unless it only computes outputs", () => {
  const body = `int a;
    __asm__("x %0 %[q] %% $ %= %c1" : "=r"(a), [q] "+&rw"(n) : "0"(*p), "i"(3), "g"(n) : "memory");
    __asm__("%0 $"); *p = a + n;`;
  const assembly = assemblyOf(kernel(body), FLAGS);
  expect(assembly).toContain('"x $0 $1 % $$ ${:uid} ${1:c}" "=r,=&rw,0,i,imr,1,~{memory}"');
  const [, basic] = /(%\w+) = OpAsmINTEL .* "%0 \$\$" ""/.exec(assembly);
  expect(assembly.match(/\S+(?= SideEffectsINTEL)/g)).toEqual([basic]);
});

describe("a function whose address is taken", () => {
  test("cannot be recursive", () => {
    const source = "int f(int x) { return f(x); } constant void *constant p = (constant void *)f; kernel void k() {}";
    expect(rendered(build(source, FLAGS))).toContain("error: recursive call to 'f'");
  });

  test("draws a warning if a pointer may lead back to it", () => {
    const source = "int (*next)(int); int f(int x) { return next(x); } kernel void k() { next = f; }";
    expect(build(source, FLAGS).diagnostics).toMatchObject([{ severity: "warning", code: "indirect-recursion" }]);
  });

  test("adds its variables and modes to the kernels that may call it", () => {
    const source = `float scale; float f(float x) { _Pragma("OPENCL FP_CONTRACT OFF") return x * scale + x; }
      float (*chosen)(float) = f;
      kernel void calls(global float *p) { *p = chosen(*p) + __spirv_PtrEqual(bool, p, p); }
      kernel void other(global float *p) { *p = 0; }`;
    const assembly = assemblyOf(source, `${FLAGS} --spirv-version=1.4`);
    expect(assembly.match(/OpEntryPoint.*/g).map((line) => line.includes("%var_scale"))).toEqual([true, false]);
    expect(assembly.match(/\S+(?= ContractionOff)/g)).toEqual(["%calls"]);
  });

  test.each([
    ["int f() { return 1; }", "address of host function 'f'"],
    ["__device__ int f() { extern __shared__ int s[]; return *s; }", "uses shared memory"],
    ["__host__ __device__ inline int f() { throw 1; }", "exceptions"],
  ])("in HIP cannot be %s", (definition, words) => {
    const source = `${definition} __global__ void k(int *p) { int (*g)() = f; *p = g(); }`;
    expect(rendered(build(source, `-x hip ${OPEN}`))).toContain(words);
  });
});

test.each([
  ["hip", "__global__ void k(int (*f)(int), int *p) { @ }"],
  ["sycl", "#include <sycl/sycl.hpp>\nvoid run(sycl::queue q, int *p, int (*f)(int)) { q.single_task([=] { @ }); }"],
])("%s has pointers to functions, and assembly", (dialect, frame) => {
  const body = 'int (*g)(int) = [](int x) { return -x; }; *p = (*p ? f : g)(1); asm volatile("" : "+r"(*p));';
  expect(assemblyOf(frame.replace("@", body), `-x ${dialect} ${OPEN}`)).toMatch(/FunctionPointerCall[^]*OpAsmCall/);
});
