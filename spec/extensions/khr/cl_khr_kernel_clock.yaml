# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_kernel_clock
summary: Clocks that a kernel can read.
guarantees: [SPV_KHR_shader_clock]

device_queries:
  CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: 0x1076

features:
  __opencl_c_kernel_clock_scope_device:
    summary: A clock that all the work-items on a device share.
    reported_by: [CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR & 0x1]
  __opencl_c_kernel_clock_scope_work_group:
    summary: A clock that the work-items of a work-group share.
    reported_by: [CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR & 0x2]
  __opencl_c_kernel_clock_scope_sub_group:
    summary: A clock that the work-items of a sub-group share.
    reported_by: [CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR & 0x4]

builtins:
  - signature:
      - ulong clock_read_{scope}(void)
      - uint2 clock_read_hilo_{scope}(void)
    for:
      scope, Shared:
        - [device, Device]
        - [work_group, Workgroup]
        - [sub_group, Subgroup]
    gate: __opencl_c_kernel_clock_scope_{scope}
    summary: The clock's count of ticks, whole or as its low and high words. It only rises, until it wraps around.
    lower:
      - op: OpReadClockKHR(Shared)
    examples:
      - |
        ulong start = clock_read_{scope}();
        uint2 middle = clock_read_hilo_{scope}();
        ulong elapsed = clock_read_{scope}() - start;
        elapsed <= LONG_MAX && upsample(middle.hi, middle.lo) - start <= elapsed
