# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Votes, broadcasts, reductions and scans that all the work-items of a work-group take part in.
effects: convergent
gate: __opencl_c_work_group_collective_functions

sets:
  collective_type: [int, uint, long, ulong, floating]

builtins:
  - signature: int {name}(int predicate)
    for:
      name, Op:
        - [work_group_all, OpGroupAll]
        - [work_group_any, OpGroupAny]
    summary: Whether the predicate is non-zero in all, or in any, of the work-items.
    lower:
      - op: Op<bool>(Workgroup, cast<bool>(predicate))
    examples:
      - {local: [8], code: "{name}(256 << get_local_id(0)) != 0"}
      - {local: [8], code: "{name}(0) == 0"}
      - {local: [40], code: work_group_all(get_local_id(0) != 37) == 0}
      - {local: [40], code: work_group_any(get_local_id(0) == 37) != 0}

  - signature: T work_group_broadcast(T value, size_t x)
    for: {T: collective_type}
    summary: The value of the work-item with that local id.
    lower:
      - op: OpGroupBroadcast(Workgroup, value, x)
    examples:
      - where: T != half
        global: [16]
        local: [8]
        code: work_group_broadcast(({T})get_global_id(0), 5) == get_group_id(0) * 8 + 5
      - where: T == half
        local: [8]
        skip_on: &no_half
          Intel: the runtime crashes on a work-group broadcast of half, from source too
          Portable: PoCL has no functions on half
        code: work_group_broadcast(({T})get_local_id(0), 5) == 5

  - signature: T work_group_broadcast(T value, size_t x, size_t y)
    for: {T: collective_type}
    summary: The value of the work-item with those local ids in two dimensions.
    lower:
      - op: OpGroupBroadcast(Workgroup, value, OpCompositeConstruct<vector(size_t, 2)>(x, y))
    examples:
      - {where: T != half, local: [4, 3], code: "work_group_broadcast(({T})get_local_linear_id(), 1, 2) == 9"}
      - where: T == half
        local: [4, 3]
        skip_on: *no_half
        code: work_group_broadcast(({T})get_local_linear_id(), 1, 2) == 9

  - signature: T work_group_broadcast(T value, size_t x, size_t y, size_t z)
    for: {T: collective_type}
    summary: The value of the work-item with those local ids in three dimensions.
    lower:
      - op: OpGroupBroadcast(Workgroup, value, OpCompositeConstruct<vector(size_t, 3)>(x, y, z))
    examples:
      - {where: T != half, local: [4, 3, 2], code: "work_group_broadcast(({T})get_local_linear_id(), 3, 2, 1) == 23"}
      - where: T == half
        local: [4, 3, 2]
        skip_on: *no_half
        code: work_group_broadcast(({T})get_local_linear_id(), 3, 2, 1) == 23

  - signature: T work_group_{span}_{operator}(T value)
    for:
      T: collective_type
      span, Span, count:
        - [reduce, Reduce, get_local_size(0)]
        - [scan_inclusive, InclusiveScan, id + 1]
        - [scan_exclusive, ExclusiveScan, id]
      operator, SignedOp, UnsignedOp, FloatOp, fold:
        - [add, OpGroupIAdd, OpGroupIAdd, OpGroupFAdd, a + b]
        - [min, OpGroupSMin, OpGroupUMin, OpGroupFMin, "a < b ? a : b"]
        - [max, OpGroupSMax, OpGroupUMax, OpGroupFMax, "a > b ? a : b"]
    summary: Combines the values of all work-items, of those up to this one, or of those before it.
    lower:
      - {where: is_float(T), op: "FloatOp(Workgroup, Span, value)"}
      - {where: is_signed(T), op: "SignedOp(Workgroup, Span, value)"}
      - op: UnsignedOp(Workgroup, Span, value)
    examples:
      - local: [8]
        code: |
          {T} values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
          size_t id = get_local_id(0);
          for (size_t i = 1; i < {count}; i++) { {T} b = values[i]; a = {fold}; }
          work_group_{span}_{operator}(values[id]) == a || {count} == 0
      - {local: [40], code: work_group_reduce_add((long)get_local_id(0)) == 780}
      - {local: [3, 2], code: work_group_scan_exclusive_add(1) == get_local_linear_id()}
      - {local: [8], code: work_group_reduce_min(1 - (long)get_local_id(0)) == -6}
      - {local: [8], code: work_group_reduce_max(1 - (ulong)get_local_id(0)) == ULONG_MAX}
      # A lone work-item has nothing before it, and gets the identity.
      - work_group_scan_exclusive_min(1) == INT_MAX && work_group_scan_exclusive_max(1) == INT_MIN
      - work_group_scan_exclusive_min(1UL) == ULONG_MAX && work_group_scan_exclusive_max(1UL) == 0
      - work_group_scan_exclusive_min(1.0f) == INFINITY && work_group_scan_exclusive_max(1.0f) == -INFINITY
