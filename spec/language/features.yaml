# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The optional features of OpenCL C. Those that belong to an extension are in its file.

features:
  __opencl_c_int64:
    summary: 64-bit integers, which only the embedded profile may lack.
    mandatory: true
    guarantees: [Int64]
    reported_by: [CL_DEVICE_PROFILE != EMBEDDED_PROFILE, cles_khr_int64]
  __opencl_c_fp64:
    summary: Double precision.
    guarantees: [Float64]
    reported_by: [cl_khr_fp64, CL_DEVICE_DOUBLE_FP_CONFIG]
  __opencl_c_images:
    summary: Image types and their functions.
    assumed: cl < 3.0
    guarantees: [ImageBasic, LiteralSampler, Sampled1D, Image1D, SampledBuffer, ImageBuffer]
    reported_by: [CL_DEVICE_IMAGE_SUPPORT]
  __opencl_c_3d_image_writes:
    summary: Writes to 3D images.
    assumed: cl == 2.0
    requires: [__opencl_c_images]
  __opencl_c_read_write_images:
    summary: Images that one kernel both reads and writes.
    available: cl >= 2.0
    assumed: cl == 2.0
    requires: [__opencl_c_images]
    guarantees: [ImageReadWrite]
  __opencl_c_atomic_order_acq_rel:
    summary: Acquire and release orders on atomic operations.
    available: cl >= 2.0
    mandatory: cl == 2.0
  __opencl_c_atomic_order_seq_cst:
    summary: The sequentially consistent order on atomic operations and fences.
    available: cl >= 2.0
    mandatory: cl == 2.0
  __opencl_c_atomic_scope_device:
    summary: The device scope on atomic operations and fences.
    available: cl >= 2.0
    mandatory: cl == 2.0
  __opencl_c_atomic_scope_all_devices:
    summary: The scope of all devices on atomic operations and fences.
    available: cl >= 2.0
    mandatory: cl == 2.0
  __opencl_c_generic_address_space:
    summary: Pointers that may point to global, local or private memory.
    available: cl >= 2.0
    mandatory: cl == 2.0
    guarantees: [GenericPointer]
  __opencl_c_program_scope_global_variables:
    summary: Program-scope and static variables in the global address space.
    available: cl >= 2.0
    mandatory: cl == 2.0
  __opencl_c_device_enqueue:
    summary: Blocks, and kernels that enqueue them.
    available: cl >= 2.0
    mandatory: cl == 2.0
    requires: [__opencl_c_generic_address_space, __opencl_c_program_scope_global_variables]
    guarantees: [DeviceEnqueue]
  __opencl_c_pipes:
    summary: Pipes and their functions.
    available: cl >= 2.0
    mandatory: cl == 2.0
    requires: [__opencl_c_generic_address_space]
    guarantees: [Pipes]
  __opencl_c_work_group_collective_functions:
    summary: Broadcasts, votes, reductions and scans across a work-group.
    available: cl >= 2.0
    mandatory: cl == 2.0
    guarantees: [Groups]
  __opencl_c_subgroups:
    summary: Sub-groups and their functions.
    available: cl >= 3.0
    mandatory: cl >= 3.1
    guarantees: [Groups, SubgroupDispatch]
