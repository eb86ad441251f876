// What a module tells a linker and a runtime: aliases, exports, and the information on kernel arguments.

import { expect, test } from "vitest";
import { assemblyOf, build, moduleOf, rendered, runKernel, withRuntime } from "../support/compiler.ts";

withRuntime("an alias is another name for its target, wherever that is defined", () => {
  const source = `extern global int second __attribute__((alias("first")));
    extern global uchar low __attribute__((alias("second")));
    extern constant int copy[2] __attribute__((alias("table")));
    global int *global where = &second;
    int twice(int) __attribute__((alias("doubled")));
    global int first;
    constant int table[] = {3, 4};
    static int doubled(int x) { return 2 * x; }
    kernel void k(global int *p) {
      second = 0x107;
      p[0] = first, p[1] = low, p[2] = *where, p[3] = &first == &second, p[4] = twice(copy[1]);
    }`;
  expect(runKernel(moduleOf(source, "-cl-std=CL2.0"), [new Int32Array(5)])).toEqual([[0x107, 7, 0x107, 1, 8]]);
});

test.each([
  ['extern constant int a __attribute__((alias("b")));', "names 'b', which is no variable that this file defines"],
  ['void g(void); void f(void) __attribute__((alias("g")));', "names 'g', which is no function that this file defines"],
  ['void f(void) __attribute__((alias("f")));', "leads back to itself"],
  ['void g(int x) {} void f(void) __attribute__((alias("g")));', "must have the type of 'g'"],
  ['constant int b = 1; extern global int a __attribute__((alias("b")));', "must be in the constant address space"],
  ['global int b; void f(void) { int a __attribute__((alias("b"))); }', "a local variable cannot be an alias"],
])("%s is refused", (source, message) => {
  const result = build(source, "-cl-std=CL2.0");
  expect([result.ok, rendered(result)]).toEqual([false, expect.stringContaining(message)]);
});

test("a library exports its kernels and its aliases of functions, and a program does not", () => {
  const source = `kernel void fill(global int *p) { *p = 9; }
    void again(global int *) __attribute__((alias("fill")));`;
  const exportsOf = (flags) => assemblyOf(source, flags).match(/\w+(?=" Export)/g);
  expect(exportsOf("--library")).toEqual(["fill", "again"]);
  expect(assemblyOf(source, "--library")).toMatch(/OpEntryPoint Kernel \S+ "fill"/);
  expect(exportsOf("")).toBeNull();
});

test("-cl-kernel-arg-info records each parameter's type as it was written, and its qualifiers", () => {
  const source = `typedef float real; typedef global int *ints; struct pair { int a, b; }; enum side { LEFT };
    kernel void k(global const real *restrict a, unsigned int b, constant uchar4 c[], ints d, struct pair e,
                  volatile local size_t *f, write_only image2d_t g, sampler_t h, read_only pipe int i, enum side j) {}`;
  expect(assemblyOf(source, "-cl-std=CL2.0 -cl-kernel-arg-info").match(/(?<=OpString ").*(?=")/g)).toEqual([
    "kernel_arg_type.k.real*,uint,uchar4*,ints,struct pair,size_t*,image2d_t,sampler_t,int,enum side,",
    "kernel_arg_type_qual.k.restrict const,,const,,,volatile,,,pipe,,",
  ]);
  expect(assemblyOf(source, "-cl-std=CL2.0")).not.toContain("OpString");
});
