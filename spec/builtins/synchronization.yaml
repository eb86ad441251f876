# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Work-group barriers, and the memory fences of OpenCL C 1.x.
effects: convergent

# An OpenCL 1.2 environment takes only the sequentially consistent order on these instructions. Later ones need not
# support it, but all of them can acquire and release.
builtins:
  - signature: void barrier(cl_mem_fence_flags flags)
    summary: Waits for the whole work-group, and makes its writes to the memory that the flags name visible within it.
    lower:
      - {when: cl < 2.0, op: "OpControlBarrier(Workgroup, Workgroup, SequentiallyConsistent | fences[flags])"}
      - op: OpControlBarrier(Workgroup, Workgroup, AcquireRelease | fences[flags])
    examples:
      - local: [4]
        code: |
          local int tile[4];
          int i = get_local_id(0);
          tile[i] = i + 10;
          barrier(CLK_LOCAL_MEM_FENCE);
          tile[3 - i] == 13 - i
      - local: [4]
        code: |
          volatile cl_mem_fence_flags flags = CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE;
          global int *cells = memory;
          int i = get_local_id(0);
          cells[i] = i + 10;
          barrier(flags);
          cells[3 - i] == 13 - i
      - {local: [4], code: barrier(0); get_local_size(0) == 4}

  - signature: void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope)
    gate: cl >= 2.0
    optional:
      scope: {default: memory_scope_work_group}
    summary: A barrier that makes the work-group's writes visible throughout a scope.
    lower:
      - op: OpControlBarrier(Workgroup, scopes[scope], AcquireRelease | fences[flags])
    examples:
      - local: [4]
        code: |
          local int tile[4];
          int i = get_local_id(0);
          tile[i] = i + 10;
          work_group_barrier(CLK_LOCAL_MEM_FENCE);
          tile[3 - i] == 13 - i
      - local: [4]
        when: __opencl_c_atomic_scope_device
        code: |
          global int *cells = memory;
          int i = get_local_id(0);
          cells[i] = i + 10;
          work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
          cells[3 - i] == 13 - i

  - signature: void {name}(cl_mem_fence_flags flags)
    for:
      name, Order:
        - [mem_fence, AcquireRelease]
        - [read_mem_fence, Acquire]
        - [write_mem_fence, Release]
    effects: any
    summary: Keeps a work-item's loads and stores, its loads alone, or its stores alone, on their side of the fence.
    lower:
      - {when: cl < 2.0, op: "OpMemoryBarrier(Workgroup, SequentiallyConsistent | fences[flags])"}
      - op: OpMemoryBarrier(Workgroup, Order | fences[flags])
    examples:
      - global int *cell = memory; *cell = 7; {name}(CLK_GLOBAL_MEM_FENCE); *cell == 7
