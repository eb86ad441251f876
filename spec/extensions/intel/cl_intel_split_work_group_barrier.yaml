# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_split_work_group_barrier
summary: A work-group barrier in two halves, so that work can go on between arriving and waiting.
guarantees: [SPV_INTEL_split_barrier]
effects: convergent

builtins:
  - signature: void intel_work_group_barrier_{step}(cl_mem_fence_flags flags, memory_scope scope)
    for:
      step, Op, Order:
        - [arrive, OpControlBarrierArriveINTEL, Release]
        - [wait, OpControlBarrierWaitINTEL, Acquire]
    optional:
      scope: {default: memory_scope_work_group, gate: cl >= 2.0}
    summary: Arriving releases the memory that the flags name. Waiting blocks until all have arrived, and acquires it.
    lower:
      - op: Op(Workgroup, scopes[scope], Order | fences[flags])
    examples:
      - local: [4]
        code: |
          local int tile[4];
          tile[get_local_id(0)] = get_local_id(0);
          intel_work_group_barrier_arrive(CLK_LOCAL_MEM_FENCE);
          intel_work_group_barrier_wait(CLK_LOCAL_MEM_FENCE);
          tile[3 - get_local_id(0)] == 3 - get_local_id(0)
      - when: cl >= 2.0
        local: [4]
        code: |
          global int *cells = memory;
          cells[get_local_id(0)] = get_local_id(0);
          intel_work_group_barrier_arrive(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
          intel_work_group_barrier_wait(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
          cells[3 - get_local_id(0)] == 3 - get_local_id(0)
