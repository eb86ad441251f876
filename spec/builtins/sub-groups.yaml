# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Where a work-item is among the sub-groups, and what all the work-items of a sub-group do together.
effects: convergent
gate: sub_groups

# The device chooses the size of a sub-group, so the examples hold for any. Forty work-items usually make several
# sub-groups, the last of them partial.
builtins:
  - signature: uint get_{what}(void)
    for:
      what, Variable, Since:
        - [sub_group_size, SubgroupSize, "1.0"]
        - [max_sub_group_size, SubgroupMaxSize, "1.0"]
        - [num_sub_groups, NumSubgroups, "1.0"]
        - [enqueued_num_sub_groups, NumEnqueuedSubgroups, "2.0"]
        - [sub_group_id, SubgroupId, "1.0"]
        - [sub_group_local_id, SubgroupLocalInvocationId, "1.0"]
    gate: cl >= Since
    effects: const
    summary: A size or an index of the sub-group within its work-group, or of the work-item within its sub-group.
    lower:
      - op: variable(Variable)
    examples:
      - get_sub_group_size() == 1 && get_num_sub_groups() == 1
      - get_sub_group_id() == 0 && get_sub_group_local_id() == 0
      - {local: [40], code: get_sub_group_size() == sub_group_reduce_add(1)}
      - {local: [40], code: get_sub_group_local_id() == sub_group_scan_exclusive_add(1)}
      - {local: [40], code: get_num_sub_groups() == (40 + get_max_sub_group_size() - 1) / get_max_sub_group_size()}
      - {local: [40], code: get_enqueued_num_sub_groups() == get_num_sub_groups()}
      - local: [40]
        code: |
          uint last = get_num_sub_groups() - 1, full = get_max_sub_group_size();
          get_sub_group_id() <= last && get_sub_group_size() == (get_sub_group_id() < last ? full : 40 - last * full)

  - signature: void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)
    optional:
      scope: {default: memory_scope_sub_group, gate: cl >= 2.0}
    summary: Waits for the whole sub-group, and orders the memory that the flags name.
    lower:
      # OpenCL 1.2 devices take only this order, which later ones need not have.
      - when: cl < 2.0
        op: OpControlBarrier(Subgroup, scopes[scope], SequentiallyConsistent | fences[flags])
      - op: OpControlBarrier(Subgroup, scopes[scope], AcquireRelease | fences[flags])
    examples:
      - local: [40]
        code: |
          local uint tile[40];
          uint first = get_sub_group_id() * get_max_sub_group_size(), id = get_sub_group_local_id();
          uint mirror = get_sub_group_size() - 1 - id;
          tile[first + id] = id;
          sub_group_barrier(CLK_LOCAL_MEM_FENCE);
          tile[first + mirror] == mirror
      - local: [40]
        when: cl >= 2.0
        code: |
          global uint *slot = (global uint *)memory + get_sub_group_id();
          if (get_sub_group_local_id() == get_sub_group_size() - 1) *slot = 7;
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
          *slot == 7

  - signature: int {name}(int predicate)
    for:
      name, Op:
        - [sub_group_all, OpGroupAll]
        - [sub_group_any, OpGroupAny]
    summary: Whether the predicate is non-zero in all, or in any, of the work-items.
    lower:
      - op: Op<bool>(Subgroup, cast<bool>(predicate))
    examples:
      - {local: [40], code: "{name}(256 << get_sub_group_local_id() % 8) != 0"}
      - {local: [40], code: "!{name}(get_sub_group_id()) == !get_sub_group_id()"}
      - {local: [40], code: sub_group_all(get_sub_group_local_id()) == 0}
      - {local: [40], code: sub_group_any(get_sub_group_local_id() == 0) != 0}

  - signature: T sub_group_broadcast(T value, uint index)
    for: {T: collective_type}
    summary: The value of the work-item with that id in the sub-group.
    lower:
      - op: OpGroupBroadcast(Subgroup, value, index)
    examples:
      - local: [40]
        code: |
          uint last = get_sub_group_size() - 1, group = get_sub_group_id();
          sub_group_broadcast(({T})(group + get_sub_group_local_id()), last) == group + last

  - signature: T sub_group_{span}_{operator}(T value)
    for:
      T: collective_type
      span, Span, count:
        - [reduce, Reduce, get_sub_group_size()]
        - [scan_inclusive, InclusiveScan, id + 1]
        - [scan_exclusive, ExclusiveScan, id]
      operator, SignedOp, UnsignedOp, FloatOp, fold:
        - [add, OpGroupIAdd, OpGroupIAdd, OpGroupFAdd, a + b]
        - [min, OpGroupSMin, OpGroupUMin, OpGroupFMin, "a < b ? a : b"]
        - [max, OpGroupSMax, OpGroupUMax, OpGroupFMax, "a > b ? a : b"]
    summary: Combines the values of all work-items, of those up to this one, or of those before it.
    lower:
      - {where: is_float(T), op: "FloatOp(Subgroup, Span, value)"}
      - {where: is_signed(T), op: "SignedOp(Subgroup, Span, value)"}
      - op: UnsignedOp(Subgroup, Span, value)
    examples:
      - local: [40]
        code: |
          {T} values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
          uint id = get_sub_group_local_id();
          for (uint i = 1; i < {count}; i++) { {T} b = values[i % 8]; a = {fold}; }
          sub_group_{span}_{operator}(values[id % 8]) == a || {count} == 0
      # A lone work-item has nothing before it, and gets the identity.
      - sub_group_scan_exclusive_min(1) == INT_MAX && sub_group_scan_exclusive_max(1) == INT_MIN
      - sub_group_scan_exclusive_min(1UL) == ULONG_MAX && sub_group_scan_exclusive_max(1UL) == 0
      - sub_group_scan_exclusive_min(1.0f) == INFINITY && sub_group_scan_exclusive_max(1.0f) == -INFINITY
