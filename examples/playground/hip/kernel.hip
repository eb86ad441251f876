#include <hip/hip_runtime.h>

template <int N> __global__ void mirror(float *data) {
  __shared__ float tile[N];
  tile[threadIdx.x] = __reluf(data[threadIdx.x]);
  __syncthreads();
  data[threadIdx.x] = tile[N - 1 - threadIdx.x];
}

// Host code is read only to find the kernels.
void run(float *data) { mirror<64><<<1, 64>>>(data); }
