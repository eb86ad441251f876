// HIP kernels on a real runtime, launched from their reflection.

import { expect } from "vitest";
import { build, rendered, withRuntime } from "../support/compiler.ts";
import { launch, local } from "../support/launch.ts";

function program(source, flags = "") {
  const result = build(`#include <hip/hip_runtime.h>\n${source}`, `-x hip ${flags}`);
  expect(rendered(result)).toBe("");
  return { module: result.module, reflection: result.reflection() };
}

const count = (n) => Array.from({ length: n }, (_, i) => i);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

withRuntime.each(["", "-fhip-lambda-host-device"])("a host lambda runs in a template kernel with '%s'", (flags) => {
  const saxpy = program(
    `template <class F> __global__ void each(int n, F f) {
       int i = blockIdx.x * blockDim.x + threadIdx.x;
       if (i < n) f(i);
     }
     void saxpy(char bias, float a, const float *x, float *y) {
       each<<<2, 8>>>(13, [=](int i) { y[i] += bias + a * x[i]; });
     }`,
    flags,
  );
  const [x, y] = [Float32Array.from(count(16)), new Float32Array(16).fill(100)];
  launch(saxpy, /each/, [13, { bias: -3, a: 0.5, x, y }], { global: [16], local: [8] });
  expect([...y]).toEqual(count(16).map((i) => (i < 13 ? 97 + i / 2 : 100)));
});

withRuntime("a reduction goes through shared memory, of a fixed size and of the launch's", () => {
  const reduce = program(`
    template <class T> __device__ T total(T *tile) {
      for (unsigned step = blockDim.x / 2; step; step /= 2) {
        __syncthreads();
        if (threadIdx.x < step) tile[threadIdx.x] += tile[threadIdx.x + step];
      }
      return tile[0];
    }
    template <class T, int N> __global__ void fixed(const T *in, T *out) {
      __shared__ T tile[N];
      tile[threadIdx.x] = in[blockIdx.x * N + threadIdx.x];
      if (T result = total(tile); threadIdx.x == 0) out[blockIdx.x] = result;
    }
    struct Scratch { __device__ operator int *() { extern __shared__ int all[]; return all; } };
    __global__ void sized(const int *in, int *out) {
      int *tile = Scratch();
      tile[threadIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
      if (int result = total(tile); threadIdx.x == 0) out[blockIdx.x] = result;
    }
    void run(int *in, int *out) { hipLaunchKernelGGL((fixed<int, 64>), 3, 64, 0, 0, in, out); }`);
  const input = Int32Array.from(count(192), (i) => i * i);
  const expected = count(3).map((block) => sum([...input.slice(64 * block, 64 * block + 64)]));
  for (const [kernel, extra] of [
    ["fixed<int, 64>", []],
    ["sized", [local(256)]],
  ]) {
    const out = new Int32Array(3);
    launch(reduce, kernel, [input, out, ...extra], { global: [192], local: [64] });
    expect([...out]).toEqual(expected);
  }
});

withRuntime("a tiled product equals the plain one", () => {
  const product = program(`
    struct Matrix {
      int rows, columns;
      float *items;
      __device__ float &operator()(int row, int column) const { return items[row * columns + column]; }
    };
    constexpr int TILE = 4;
    __global__ void multiply(Matrix a, Matrix b, Matrix c) {
      __shared__ float left[TILE][TILE], right[TILE][TILE];
      const int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
      float value = 0;
      for (int start = 0; start < a.columns; start += TILE) {
        left[y][x] = a(row, start + x);
        right[y][x] = b(start + y, column);
        __syncthreads();
        for (int k = 0; k < TILE; k++) value += left[y][k] * right[k][x];
        __syncthreads();
      }
      c(row, column) = value;
    }`);
  const matrix = (rows, columns, at) => ({ rows, columns, items: Float32Array.from(count(rows * columns), at) });
  const [a, b, c] = [matrix(8, 12, (i) => (i % 7) - 3), matrix(12, 16, (i) => i % 5), matrix(8, 16, () => 0)];
  launch(product, "multiply", [a, b, c], { global: [16, 8], local: [4, 4] });
  const dot = (i) => sum(count(12).map((k) => a.items[(i >> 4) * 12 + k] * b.items[k * 16 + (i & 15)]));
  expect([...c.items]).toEqual(count(128).map(dot));
});

withRuntime("atomics on global and shared memory lose no update", () => {
  const histogram = program(`
    __device__ unsigned long long tickets;
    __global__ void tally(int *bins, float *weight, int *largest, unsigned *seen) {
      __shared__ int mine[4];
      const int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (threadIdx.x < 4) mine[threadIdx.x] = 0;
      __syncthreads();
      atomicAdd(&mine[i * i % 4], 1);
      atomicAdd(weight, 0.5f);
      atomicMax(largest, i * 37 % 101);
      seen[atomicAdd(&tickets, 1ull) % 256]++;
      __syncthreads();
      if (threadIdx.x < 4) atomicAdd(bins + threadIdx.x, mine[threadIdx.x]);
    }`);
  const args = [new Int32Array(4), new Float32Array(1), new Int32Array(1), new Uint32Array(256)];
  launch(histogram, "tally", args, { global: [256], local: [32] });
  expect(args.map((array) => [...array])).toEqual([[128, 128, 0, 0], [128], [100], Array(256).fill(1)]);
});

withRuntime("shuffles and votes work on warps of 32", () => {
  const warps = program(`
    template <class T> __device__ T warpSum(T x) {
      for (int mask = warpSize / 2; mask; mask /= 2) x += __shfl_xor(x, mask);
      return x;
    }
    __global__ void exchange(int4 *out) {
      const int i = threadIdx.x;
      out[i] = make_int4(warpSum(i), __shfl_down(i, 3), __shfl(i, 1, 8), __popcll(__ballot(i % 4 == 0)));
    }`);
  const out = new Int32Array(4 * 64);
  launch(warps, "exchange", [out], { global: [64], local: [64] });
  expect([...out]).toEqual(count(64).flatMap((i) => [i < 32 ? 496 : 1520, i % 32 < 29 ? i + 3 : i, (i & ~7) + 1, 8]));
});

withRuntime("a kernel takes a bool, a reference, an enumeration and a class with a destructor", () => {
  const odd = program(`
    enum class Mode : short { a, b };
    struct Owner { int value; __host__ __device__ ~Owner() {} };
    __constant__ int table[] = {5, 6, 7};
    __global__ void take(bool flag, int &out, Mode mode, Owner owner) {
      out = (flag ? 1000 : 0) + table[int(mode)] * owner.value;
      printf("%s %d\\n", "got", out);
    }`);
  const out = new Int32Array(1);
  expect(launch(odd, "take", [1, out, 1, { value: 7 }])).toBe("got 1042\n");
});
