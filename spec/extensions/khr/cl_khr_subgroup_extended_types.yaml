# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_extended_types
summary: Sub-group reductions and scans of 8-bit and 16-bit integers, and broadcasts of those and of vectors.
effects: convergent
core_since: "3.1"
gate: sub_groups

builtins:
  - signature: T sub_group_broadcast(T value, uint index)
    for: {T: [char, uchar, short, ushort, vectors(number)]}
    summary: The value of the work-item with that id in the sub-group.
    lower:
      - op: OpGroupBroadcast(Subgroup, value, index)
    examples:
      - local: [40]
        code: |
          uint last = get_sub_group_size() - 1;
          sub_group_broadcast(({T})get_sub_group_local_id(), last) == ({T})last
      - {local: [40], code: "sub_group_broadcast((float3)(1, 2, 3) + get_sub_group_local_id(), 0) == (float3)(1, 2, 3)"}

  - signature: T sub_group_{span}_{operator}(T value)
    for:
      T: [char, uchar, short, ushort]
      span, Span, count:
        - [reduce, Reduce, get_sub_group_size()]
        - [scan_inclusive, InclusiveScan, id + 1]
        - [scan_exclusive, ExclusiveScan, id]
      operator, SignedOp, UnsignedOp, fold:
        - [add, OpGroupIAdd, OpGroupIAdd, a + b]
        - [min, OpGroupSMin, OpGroupUMin, "a < b ? a : b"]
        - [max, OpGroupSMax, OpGroupUMax, "a > b ? a : b"]
    summary: Combines the values of all work-items, of those up to this one, or of those before it.
    lower:
      - {where: is_signed(T), op: "SignedOp(Subgroup, Span, value)"}
      - op: UnsignedOp(Subgroup, Span, value)
    examples:
      - local: [40]
        code: |
          {T} values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
          uint id = get_sub_group_local_id();
          for (uint i = 1; i < {count}; i++) { {T} b = values[i % 8]; a = {fold}; }
          sub_group_{span}_{operator}(values[id % 8]) == a || {count} == 0
      # Were these promoted to int, the sum would not wrap and the identities would be those of int.
      - {local: [40], code: sub_group_reduce_add((uchar)200) == 200 * get_sub_group_size() % 256}
      - sub_group_scan_exclusive_min((char)1) == CHAR_MAX && sub_group_scan_exclusive_max((char)1) == CHAR_MIN
      - sub_group_scan_exclusive_min((ushort)1) == USHRT_MAX && sub_group_scan_exclusive_max((ushort)1) == 0
