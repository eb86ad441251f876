# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Promises about how a kernel is launched, and requests for how an FPGA builds it.
gate: SPV_INTEL_kernel_attributes

# The names are those that the Khronos translator reads as a kernel's metadata, but for the last two.
attributes:
  max_work_group_size:
    summary: No work-group is larger, so neither may be a `reqd_work_group_size`.
    subjects: [kernel]
    arguments: [positive, positive, positive]
    emit: ExecutionMode.MaxWorkgroupSizeINTEL
  max_global_work_dim:
    summary: No launch has more dimensions. With 0, each is of one work-item.
    subjects: [kernel]
    arguments: [0..3]
    emit: ExecutionMode.MaxWorkDimINTEL
  no_global_work_offset:
    summary: No launch has an offset.
    subjects: [kernel]
    emit: ExecutionMode.NoGlobalOffsetINTEL
  num_simd_work_items:
    summary: How many work-items to vectorize across.
    subjects: [kernel]
    arguments: [positive]
    emit: ExecutionMode.NumSIMDWorkitemsINTEL
  scheduler_target_fmax_mhz:
    summary: The clock frequency to aim for.
    subjects: [kernel]
    arguments: [integer]
    emit: ExecutionMode.SchedulerTargetFmaxMhzINTEL
  streaming_interface:
    summary: The kernel starts and returns by handshakes. With 1, nothing can stall its return.
    subjects: [kernel]
    arguments: [0..1]
    emit: ExecutionMode.StreamingInterfaceINTEL
  register_map_interface:
    summary: The kernel's controls and arguments are registers. With 1, one of them can stall it.
    subjects: [kernel]
    arguments: [0..1]
    emit: ExecutionMode.RegisterMapInterfaceINTEL

example:
  code: |
    __attribute__((max_work_group_size(64, 1, 1), max_global_work_dim(1), no_global_work_offset))
    kernel void test(void) { printf("%d\n", (int)get_global_offset(0)); }
  prints: "0\n"
