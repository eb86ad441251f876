// Valid programs of every language, with the library's options for each.

import { readdirSync, readFileSync } from "node:fs";

const HIP = `#include <hip/hip_runtime.h>
template <typename T, int N> struct Tile { T cells[N]; __device__ T &operator[](int i) { return cells[i]; } };
template <typename T> __global__ void scale(T *values, T factor, int count) {
  __shared__ Tile<T, 64> tile;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) tile[threadIdx.x] = values[i];
  __syncthreads();
  auto scaled = [=](T x) { return fmaxf(x * factor, 0); };
  if (i < count) atomicAdd(&values[i], scaled(tile[63 - threadIdx.x]));
}
void run(float *values) { scale<<<1, 64>>>(values, 2.0f, 64); }
`;

const SYCL = `#include <sycl/sycl.hpp>
struct Twice {
  sycl::accessor<int, 1> values;
  int bias[2];
  void operator()(sycl::id<1> i) const { values[i] = 2 * values[i] + bias[1]; }
};
void run(sycl::queue &queue, sycl::buffer<int, 1> &buffer, float *shared) {
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor<int, 1> values(buffer, handler);
    handler.parallel_for(sycl::range<1>(64), Twice{values, {1, 2}});
  });
  queue.single_task<class Root>([=] { shared[0] = sycl::sqrt(shared[1]); });
}
`;

export const SAMPLES = [
  ...readdirSync("examples")
    .filter((name) => name.endsWith(".cl"))
    .map((fileName) => ({ source: readFileSync(`examples/${fileName}`, "utf8"), options: { fileName } })),
  { source: HIP, options: { fileName: "scale.hip" } },
  { source: SYCL, options: { fileName: "twice.cpp", flags: ["-x", "sycl"] } },
];
