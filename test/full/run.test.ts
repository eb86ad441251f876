// clspec run. What needs no device is tested in process.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bind } from "../../cli/run/arguments.ts";
import { load, toNpy, toText } from "../../cli/run/arrays.ts";
import { kernelsOf } from "../../cli/run/module-kernels.ts";
import { elementNamed } from "../../cli/run/numbers.ts";
import { signatureOf } from "../../cli/run/slots.ts";
import { describeStatus } from "../../harness/runtime/statuses.ts";
import { scratch } from "../support/cli.ts";
import { build, withRuntime } from "../support/compiler.ts";

const kernelOf = (parameters, before = "") =>
  build(`${before} kernel void k(${parameters}) {}`, "-cl-std=CL2.0").reflection().kernels[0];

/** A file as NumPy's format describes it. */
function npy(type, shape, array, order = "False") {
  const header = `{'descr': '${type}', 'fortran_order': ${order}, 'shape': (${shape}), }`.padEnd(117) + "\n";
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}`, "latin1"), new Uint8Array(array.buffer)]);
}

test.each([
  ["int n", "-2147483648", Int32Array.of(-(2 ** 31))],
  ["ulong n", "0xffffffffffffffff", BigUint64Array.of(2n ** 64n - 1n)],
  ["float x", "-0", Float32Array.of(-0)],
  ["double x", "-inf", Float64Array.of(-Infinity)],
  ["half x", "1.5", Uint16Array.of(0x3e00)],
  ["float3 v", "1,2.5f,1e3", Float32Array.of(1, 2.5, 1000, 0)],
  ["uchar4 v", "7", Uint8Array.of(7, 7, 7, 7)],
  ["S s", "s.b=3 1,2", Int16Array.of(1, 2, 3, 0)],
])("%s takes %s", (parameter, words, expected) => {
  const { args } = bind(kernelOf(parameter, "typedef struct { short a[2]; int b; } S;"), words.split(" "));
  expect(args[0].bytes).toEqual(new Uint8Array(expected.buffer));
});

test.each([
  ["global int *p", "[1,-2,3]", ["1, -2, 3"]],
  ["global float *p", "fill:5:0.1,nan", ["0.1, nan, 0.1, nan, 0.1"]],
  ["constant uchar *p", "range:2x3", ["0, 1, 2", "3, 4, 5"]],
  ["global float3 *p", "range:2", ["(0, 1, 2), (3, 4, 5)"]],
  ["global void *p", "short2:zeros:1", ["(0, 0)"]],
  ["global long *p", "range:99", ["0, 1, 2, 3, 4, 5, 6, 7, ..., 91, 92, 93, 94, 95, 96, 97, 98"]],
])("%s takes %s", (parameter, word, rows) => {
  expect(toText(bind(kernelOf(parameter), [word]).buffers[0].array, false)).toEqual(rows);
});

test.each([
  ["int a, float b", "1", "nothing is given for 'b' of k(int a, float b)"],
  ["int a", "1 2", "k(int a) takes 1 argument, so '2' is one too many"],
  ["int count", "cuont=1", "the kernel has no parameter 'cuont'; did you mean 'count'?"],
  ["int a", "a=1 a=2", "'a' is given twice"],
  ["int a", "1.5", "for 'int a': 1.5 is not an integer"],
  ["uchar a", "256", "256 is outside uchar, which holds 0 to 255"],
  ["uint a", "-1", "-1 is outside uint"],
  ["float a", "1e39", "too large for float"],
  ["float a", "one", "'one' is not a number"],
  ["float4 a", "1,2", "it takes 4 values, or one for all, not 2"],
  ["int a", "zeros:4", "it takes a value, not memory"],
  ["global int *p", "local:4", "'local:4' is not a buffer"],
  ["global int *p", "zeros:0", "'0' is not a number of elements"],
  ["global int *p", "zeros:99999999999", "at most 128 MiB"],
  ["global int *p", "float:1,2", "it takes int, not float"],
  ["global int2 *p", "1,2,3", "3 values are not a whole number of int2"],
  ["global void *p", "zeros:4", "say which to lay out, as in float4:zeros:4"],
  ["local int *p", "64", "as in local:64"],
  ["image2d_t picture", "1", "cannot pass"],
])("%s refuses %s", (parameters, words, message) => {
  expect(() => bind(kernelOf(parameters), words.split(" "))).toThrow(message);
});

test("a .npy file is read in either order, and converted where no value changes", () => {
  const place = scratch({
    "doubles.npy": npy("<f8", "2, 2", Float64Array.of(1, 2, 3, 0.5)),
    "columns.npy": npy("<i2", "2, 3", Int16Array.of(1, 4, 2, 5, 3, 6), "True"),
    "big.npy": npy(">u2", "1,", Uint8Array.of(1, 2)),
    "complex.npy": npy("<c8", "1,", Float32Array.of(1, -1)),
    "padded.npy": npy("<f4", "1, 4", Float32Array.of(1, 2, 3, 9)),
    "short.npy": npy("<f4", "9,", Float32Array.of(1)),
    "objects.npy": npy("|O", "1,", Uint8Array.of(0)),
    "text.npy": "1, 2, 3, 4, 5, 6",
  });
  const read = (name, type) => load(place.path(`${name}.npy`), elementNamed(type));
  const text = (name, type) => toText(read(name, type), true).join(" / ");
  expect(text("doubles", "float")).toBe("1, 2 / 3, 0.5");
  expect(text("columns", "int")).toBe("1, 2, 3 / 4, 5, 6");
  expect(text("big", "ushort")).toBe("258");
  expect(text("complex", "float2")).toBe("(1, -1)");
  expect(toNpy(read("padded", "float3"))).toEqual(npy("<f4", "1, 3", Float32Array.of(1, 2, 3)));
  expect(() => read("doubles", "int")).toThrow("0.5 is not an integer");
  expect(() => read("short", "float")).toThrow("it is cut short");
  expect(() => read("objects", "float")).toThrow("other than integers or floats");
  expect(() => read("text", "float")).toThrow("it is not a .npy file");
});

test("a module tells its kernels' parameters, and more with -cl-kernel-arg-info", () => {
  const source = `typedef struct { char a; float2 b[2]; } S;
    kernel void k(global const uint4 *in, local float *scratch, ushort n, S s) {}`;
  const signature = (flags) => signatureOf(kernelsOf("k.spv", build(source, flags).module)[0]);
  expect(signature("")).toMatch(
    /^k\((const )?global i32x4 \*arg1, local float \*arg2, i16 arg3, i8 m1, float2 m2\[2\]\)$/,
  );
  expect(signature("-cl-kernel-arg-info")).toContain("k(const global uint4 *in, local float *scratch, ushort n, ");
  expect(() => kernelsOf("k.spv", build(source).module.subarray(0, 6))).toThrow("damaged");
});

test("OpenCL's errors have their names", () => {
  expect([-5, -19, -30, -52, -71, -9999].map(describeStatus)).toEqual([
    "CL_OUT_OF_RESOURCES (-5)",
    "CL_KERNEL_ARG_INFO_NOT_AVAILABLE (-19)",
    "CL_INVALID_VALUE (-30)",
    "CL_INVALID_KERNEL_ARGS (-52)",
    "CL_INVALID_SPEC_ID (-71)",
    "status -9999",
  ]);
});

const SUMS = `__attribute__((reqd_work_group_size(4, 1, 1)))
  kernel void sums(global const float *in, local float *tile, global float2 *out, int shift) {
    tile[get_local_id(0)] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) out[get_group_id(0)] = (float2)(tile[0] + tile[1] + tile[2] + tile[3], shift * SCALE);
  }
  kernel void hello(void) { printf("hello from %d\\n", (int)get_global_id(0)); }`;

const outcome = ({ status, stdout, stderr }) => [status, stdout + stderr];

test("a wrong name lists the kernels, and a wrong request is refused before anything runs", () => {
  const place = scratch({ "k.cl": SUMS, "in.npy": npy("<f4", "4,", new Float32Array(4)) });
  expect(outcome(place.run("run k.cl sum -DSCALE=1"))).toEqual([
    1,
    "clspec: error: 'k.cl' has no kernel 'sum'; did you mean 'sums'? Its kernels are:\n" +
      "  1. sums(const global float *in, local float *tile, global float2 *out, int shift)\n  2. hello()\n",
  ]);
  const overwriting = place.run("run k.cl sums in.npy local:4 zeros:1 0 -DSCALE=1 --save out=in.npy");
  expect(outcome(overwriting)).toEqual([2, expect.stringContaining("would overwrite the input")]);
});

withRuntime("a source runs on a file, and its result is saved, printed and timed", () => {
  const place = scratch({ "k.cl": SUMS, "in.npy": npy("<f8", "8,", Float64Array.of(1, 2, 3, 4, 5, 6, 7, 8)) });
  const { stdout, stderr } = place.run(
    "run k.cl sums in.npy local:4 -3 out=zeros:2 -DSCALE=2 --global 8 --print out --save out=out.npy --repeat 3 --device 1",
  );
  expect(stderr + stdout).toMatch(
    /^out = \(10, -6\), \(26, -6\)\ntime: [\d.]+ ms median and [\d.]+ ms least, of 3 runs, on .+\n$/,
  );
  expect(readFileSync(place.path("out.npy"))).toEqual(npy("<f4", "2, 2", Float32Array.of(10, -6, 26, -6)));
});

withRuntime("a module runs, and an error of OpenCL is named", () => {
  const place = scratch({ "k.spv": new Uint8Array(build(SUMS, "-DSCALE=1").module.buffer) });
  expect(outcome(place.run("run k.spv hello --global=1 --local 1 --offset 7"))).toEqual([0, "hello from 7\n"]);
  expect(outcome(place.run("run k.spv hello --global 1048576 --local 1048576"))).toEqual([
    1,
    expect.stringMatching(
      /clEnqueueNDRangeKernel fails with CL_INVALID_WORK_\w+_SIZE \(-5\d\); --local 1048576 may be more/,
    ),
  ]);
});

withRuntime("HIP and SYCL kernels take their members and captures", () => {
  const place = scratch({
    "k.hip": `struct Job { int *data; int by; };
      template <class T> __global__ void add(Job job, const T *more) { job.data[threadIdx.x] += job.by + *more; }
      template __global__ void add<short>(Job, const short *);`,
    "k.cpp": `#include <sycl/sycl.hpp>
      void run(sycl::handler &handler, sycl::buffer<int, 2> &buffer, int base) {
        sycl::accessor grid(buffer, handler);
        handler.parallel_for<class Number>(sycl::range<2>(2, 3), [=](sycl::id<2> i) { grid[i] = base + 10 * i[0] + i[1]; });
      }`,
  });
  expect(outcome(place.run("run k.hip add range:3 10 100 --local 3"))).toEqual([0, "data = 110, 111, 112\n"]);
  expect(outcome(place.run("run -x sycl k.cpp Number grid=zeros:2x3 base=100 --global 3,2"))).toEqual([
    0,
    "grid =\n  100, 101, 102\n  110, 111, 112\n",
  ]);
});
