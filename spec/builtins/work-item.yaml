# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Where a work-item is in the range that runs the kernel.
effects: const

builtins:
  - signature: uint get_work_dim(void)
    summary: The number of dimensions in use.
    lower:
      - op: variable(WorkDim)
    examples:
      - get_work_dim() == 1
      - {global: [2, 2, 2], code: get_work_dim() == 3}

  - signature: size_t get_{what}(uint dimension)
    for:
      what, Variable, Beyond, Since:
        - [global_size, GlobalSize, 1, "1.0"]
        - [global_id, GlobalInvocationId, 0, "1.0"]
        - [global_offset, GlobalOffset, 0, "1.1"]
        - [local_size, WorkgroupSize, 1, "1.0"]
        - [enqueued_local_size, EnqueuedWorkgroupSize, 1, "2.0"]
        - [local_id, LocalInvocationId, 0, "1.0"]
        - [num_groups, NumWorkgroups, 1, "1.0"]
        - [group_id, WorkgroupId, 0, "1.0"]
    gate: cl >= Since
    summary: A size or an index in one dimension. Past the last dimension, a size is 1 and an index is 0.
    lower:
      - op: lane(variable<vector(size_t, 3)>(Variable), dimension, Beyond)
    examples:
      - get_{what}(3) == {Beyond}
      - volatile uint far = 1000; get_{what}(far) == {Beyond}
      - {
          global: [6, 4],
          local: [3, 1],
          code: get_global_size(0) == 6 && get_global_size(1) == 4 && get_global_size(2) == 1,
        }
      - {
          global: [6, 4],
          local: [3, 1],
          code: get_local_size(0) == 3 && get_num_groups(0) == 2 && get_num_groups(1) == 4,
        }
      - {global: [6, 4], local: [3, 2], code: volatile uint d = 1; get_enqueued_local_size(d) == 2}
      - {global: [2, 2], offset: [5, 7], code: get_global_offset(0) == 5 && get_global_offset(1) == 7}
      - {global: [6], local: [3], offset: [10], code: get_global_id(0) == 10 + get_group_id(0) * 3 + get_local_id(0)}
      - global: [5]
        local: [4]
        when: cl >= 2.0
        code: "get_enqueued_local_size(0) == 4 && get_local_size(0) == (get_global_id(0) < 4 ? 4 : 1)"

  - signature: size_t get_{what}_linear_id(void)
    for:
      what, Variable:
        - [global, GlobalLinearId]
        - [local, LocalInvocationIndex]
    gate: cl >= 2.0
    summary: The work-item's index with all dimensions flattened, the first varying fastest.
    lower:
      - op: variable(Variable)
    examples:
      - {
          global: [3, 2],
          offset: [1, 1],
          code: get_global_linear_id() == (get_global_id(1) - 1) * 3 + get_global_id(0) - 1,
        }
      - {global: [4, 4], local: [2, 2], code: get_local_linear_id() == get_local_id(1) * 2 + get_local_id(0)}
