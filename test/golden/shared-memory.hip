// A kernel template, with its mangled name, shared memory and a barrier.
#include <hip/hip_runtime.h>

template <typename T, int N> __global__ void reverse(T *data) {
  __shared__ T tile[N];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = tile[N - 1 - threadIdx.x];
}

template __global__ void reverse<float, 64>(float *);
