// A whole program: clspec compiles its kernels, and clang the rest.
#include <hip/hip_runtime.h>
#include <stdio.h>

struct Sample {
  char tag;
  double weight;
  int count;
};

template <class F> __global__ void forEach(F f) { f(blockIdx.x * blockDim.x + threadIdx.x); }

__global__ void total(const Sample *samples, int Sample::*field, bool negates, int *sum) {
  extern __shared__ int tile[];
  tile[threadIdx.x] = samples[blockIdx.x * blockDim.x + threadIdx.x].*field;
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (unsigned i = 0; i < blockDim.x; i++) atomicAdd(sum, negates ? -tile[i] : tile[i]);
}

int main() {
  const int blocks = 4, threads = 64;
  Sample *samples, first = {'a', 0.5, 1};
  int *sum, result;
  hipMalloc((void **)&samples, blocks * threads * sizeof(Sample));
  hipMalloc((void **)&sum, sizeof(int));
  hipMemset(sum, 0, sizeof(int));

  forEach<<<blocks, threads>>>([=](int i) { samples[i] = {first.tag, first.weight * i, first.count + i}; });
  total<<<blocks, threads, threads * sizeof(int)>>>(samples, &Sample::count, true, sum);

  hipMemcpy(&result, sum, sizeof result, hipMemcpyDeviceToHost);
  hipMemcpy(&first, samples + 101, sizeof first, hipMemcpyDeviceToHost);
  printf("%d %c %g\n", result, first.tag, first.weight);
  hipFree(samples);
  hipFree(sum);
}
