// The device side of HIP. Its scalar functions, the index variables and the attributes come from the spec.
#pragma once
#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>
#include <limits>

constexpr int warpSize = 32;
typedef long clock_t;

#define hipThreadIdx_x (threadIdx.x)
#define hipThreadIdx_y (threadIdx.y)
#define hipThreadIdx_z (threadIdx.z)
#define hipBlockIdx_x (blockIdx.x)
#define hipBlockIdx_y (blockIdx.y)
#define hipBlockIdx_z (blockIdx.z)
#define hipBlockDim_x (blockDim.x)
#define hipBlockDim_y (blockDim.y)
#define hipBlockDim_z (blockDim.z)
#define hipGridDim_x (gridDim.x)
#define hipGridDim_y (gridDim.y)
#define hipGridDim_z (gridDim.z)

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

// The indirection expands HIP_KERNEL_NAME only once the arguments are split, and lets one macro give several of them.
#define hipLaunchKernelGGL(kernel, ...) __CLSPEC_LAUNCH((kernel), __VA_ARGS__)
#define __CLSPEC_LAUNCH(kernel, grid, block, sharedBytes, stream, ...) \
  kernel<<<(grid), (block), (sharedBytes), (stream)>>>(__VA_ARGS__)

// SPIR-V for kernels has no cache hints, so these are plain accesses.
template <class T> __device__ T __ldg(const T *address) { return *address; }
template <class T> __device__ T __ldcs(const T *address) { return *address; }
template <class T> __device__ void __stcs(T *address, std::type_identity_t<T> value) { *address = value; }
template <class T> __device__ T __builtin_nontemporal_load(const T *address) { return *address; }
template <class T> __device__ void __builtin_nontemporal_store(std::type_identity_t<T> value, T *address) { *address = value; }
