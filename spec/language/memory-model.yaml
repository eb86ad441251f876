# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Fence flags, memory scopes and memory orders, and what they are in SPIR-V.

types:
  cl_mem_fence_flags: {alias: uint}
  memory_scope: {enum: true, gate: memory_scopes}
  memory_order: {enum: true, gate: cl >= 2.0}

macros:
  CLK_LOCAL_MEM_FENCE: 1
  CLK_GLOBAL_MEM_FENCE: 2
  CLK_IMAGE_MEM_FENCE: {value: 4, gate: cl >= 2.0}

constants:
  memory_scope_work_item: {type: memory_scope, value: 0, gate: memory_scopes}
  memory_scope_work_group: {type: memory_scope, value: 1, gate: memory_scopes}
  memory_scope_device: {type: memory_scope, value: 2, gate: cl >= 2.0 && __opencl_c_atomic_scope_device}
  memory_scope_all_svm_devices: {type: memory_scope, value: 3, gate: cl >= 2.0 && __opencl_c_atomic_scope_all_devices}
  memory_scope_all_devices: {type: memory_scope, value: 3, gate: cl >= 3.0 && __opencl_c_atomic_scope_all_devices}
  memory_scope_sub_group: {type: memory_scope, value: 4, gate: memory_scopes && sub_groups}

  # Fences may acquire and release on any device, so those orders need no feature.
  memory_order_relaxed: {type: memory_order, value: 0, gate: cl >= 2.0}
  memory_order_acquire: {type: memory_order, value: 2, gate: cl >= 2.0}
  memory_order_release: {type: memory_order, value: 3, gate: cl >= 2.0}
  memory_order_acq_rel: {type: memory_order, value: 4, gate: cl >= 2.0}
  memory_order_seq_cst: {type: memory_order, value: 5, gate: cl >= 2.0 && __opencl_c_atomic_order_seq_cst}

maps:
  fences:
    kind: MemorySemantics
    flags:
      CLK_LOCAL_MEM_FENCE: WorkgroupMemory
      CLK_GLOBAL_MEM_FENCE: CrossWorkgroupMemory
      CLK_IMAGE_MEM_FENCE: ImageMemory
  scopes:
    kind: Scope
    values:
      memory_scope_work_item: Invocation
      memory_scope_sub_group: Subgroup
      memory_scope_work_group: Workgroup
      memory_scope_device: Device
      memory_scope_all_svm_devices: CrossDevice
  orders:
    kind: MemorySemantics
    values:
      memory_order_relaxed: Relaxed
      memory_order_acquire: Acquire
      memory_order_release: Release
      memory_order_acq_rel: AcquireRelease
      memory_order_seq_cst: SequentiallyConsistent
