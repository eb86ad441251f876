// As much of HIP's header as clang needs for the host's side of main.hip. ROCm's own serves any program.
#pragma once
#include <stddef.h>

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

// clang checks device code even when it compiles only the host's.
extern const __device__ dim3 threadIdx, blockIdx, blockDim, gridDim;
__device__ void __syncthreads();
__device__ int atomicAdd(int *, int);

enum hipError_t { hipSuccess };
enum hipMemcpyKind { hipMemcpyHostToDevice = 1, hipMemcpyDeviceToHost };
typedef struct ihipStream_t *hipStream_t;

extern "C" {
hipError_t hipMalloc(void **pointer, size_t size);
hipError_t hipFree(void *pointer);
hipError_t hipMemset(void *to, int value, size_t size);
hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind);
hipError_t hipLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared, hipStream_t);
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, hipStream_t = nullptr);
}
