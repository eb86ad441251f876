# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: The HIP language, with its macros and attributes.

dialects:
  hip:
    summary: The device side of HIP, which is C++17 with kernels marked `__global__`.
    suffixes: [.hip, .cu]
    version: "3.0"
    include_paths: [hip, std]
    prelude: [hip/hip_runtime.h]
    opencl_prefix: __opencl_
    shared_prefixes: [__builtin_, __spirv_]
    attribute_scopes: [gnu, clang]
    unmarked: host
    calls:
      host: {host: ok, device: error, both: ok, launch: ok}
      device: {host: error, device: ok, both: ok, launch: error}
      both: {host: deferred, device: ok, both: ok, launch: error}
    imports: true

macros:
  __HIP__: 1
  __HIPCC__: 1
  __HIP_DEVICE_COMPILE__: 1
  __HIP_PLATFORM_SPIRV__: 1
  # HIP's own headers define these for any clang, so the host's side has them, and ROCm's libraries need them.
  __HIP_PLATFORM_AMD__: 1
  __HIP_PLATFORM_HCC__: 1
  __AMDGCN_WAVEFRONT_SIZE: 32
  __AMDGCN_WAVEFRONT_SIZE__: 32
  # Those of the HIP release whose device library the headers follow.
  HIP_VERSION_MAJOR: 6
  HIP_VERSION_MINOR: 2
  HIP_VERSION_PATCH: 0
  HIP_VERSION: 60200000
  __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__: 1
  __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__: 1
  __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__: 1
  __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__: 1
  __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__: 1
  __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__: 1
  __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__: 1
  __HIP_ARCH_HAS_DOUBLES__: 1
  __HIP_ARCH_HAS_WARP_VOTE__: 1
  __HIP_ARCH_HAS_WARP_BALLOT__: 1
  __HIP_ARCH_HAS_WARP_SHUFFLE__: 1
  __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__: 1
  __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__: 1
  __HIP_ARCH_HAS_SYNC_THREAD_EXT__: 1
  __HIP_ARCH_HAS_SURFACE_FUNCS__: 0
  __HIP_ARCH_HAS_3DGRID__: 1
  __HIP_ARCH_HAS_DYNAMIC_PARALLEL__: 0

  __host__: __attribute__((host))
  __device__: __attribute__((device))
  __global__: __attribute__((global))
  __shared__: __attribute__((shared))
  __constant__: __attribute__((constant))
  __managed__: __attribute__((managed))
  __forceinline__: inline __attribute__((always_inline))
  __noinline__: __attribute__((noinline))
  __align__(n): __attribute__((aligned(n)))
  __launch_bounds__(...): __attribute__((launch_bounds(__VA_ARGS__)))

attributes:
  host: {summary: The function runs on the host., subjects: [function], effect: host}
  device:
    summary: The function runs on the device, or the variable lives in its global memory.
    subjects: [function, variable]
    effect: device
  global: {summary: The function is a kernel., subjects: [function], effect: kernel}
  shared: {summary: The threads of a block share the variable., subjects: [variable], effect: shared}
  constant:
    {summary: The variable lives in global memory and only the host writes it., subjects: [variable], effect: device}
  managed: {summary: The variable lives in global memory that the host can reach., subjects: [variable], effect: device}
  launch_bounds:
    summary: The most threads in a block, then hints about occupancy.
    subjects: [kernel]
    arguments: [integer, integer?, integer?]
    effect: launch_bounds

  clspec_overlay:
    summary: The member takes no room, and is another name for the first bytes of its class.
    subjects: [member]
    effect: overlay

  amdgpu_flat_work_group_size:
    &tuning {subjects: [function], arguments: any, unsupported: SPIR-V leaves this to the driver}
  amdgpu_max_num_work_groups: *tuning
  amdgpu_num_sgpr: *tuning
  amdgpu_num_vgpr: *tuning
  amdgpu_waves_per_eu: *tuning

# The host interfaces of ROCm's libraries.
# prettier-ignore
empty_headers: [
  hipblas.h, hipblas/hipblas.h, hipblaslt/hipblaslt.h, hipblaslt/hipblaslt-ext.hpp, hipfft.h, hipfft/hipfft.h,
  hipfft/hipfftXt.h, hipsparse.h, hipsparse/hipsparse.h, hipsparselt/hipsparselt.h, hipsolver.h, hipsolver/hipsolver.h,
  hiprand.h, hiprand/hiprand.h, hip/hiprtc.h, hip/hip_profile.h, rocblas.h, rocblas/rocblas.h, rocfft/rocfft.h,
  rocsparse/rocsparse.h, rocsolver/rocsolver.h, rocrand/rocrand.h, rccl.h, rccl/rccl.h, miopen/miopen.h, roctx.h,
  roctracer/roctracer.h, roctracer/roctracer_ext.h, roctracer/roctx.h, rocprofiler-sdk-roctx/roctx.h,
  rocm_smi/rocm_smi.h,
]
