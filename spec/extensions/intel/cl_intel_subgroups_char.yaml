# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroups_char
summary: Broadcasts, reductions and scans of 8-bit integers. It also adds them to Intel's shuffles and block functions.
effects: convergent
requires: [cl_intel_subgroups]
enables: [intel_8_bit_sub_groups]

builtins:
  # The vector forms are not in the specification; clang declares them.
  - signature: T intel_sub_group_broadcast(T value, uint index)
    for: {T: ["vectors(char, 1, 2, 3, 4, 8)", "vectors(uchar, 1, 2, 3, 4, 8)"]}
    summary: The value of the work-item with that id in the sub-group.
    lower:
      - {where: is_scalar(T), op: "OpGroupBroadcast(Subgroup, value, index)"}
      - body: |
          for (int i = 0; i < __lanes(T); i++) value[i] = intel_sub_group_broadcast(value[i], index);
          return value;
    examples:
      - local: [40]
        code: |
          uint last = get_sub_group_size() - 1;
          intel_sub_group_broadcast(({T})~get_sub_group_local_id(), last) == ({T})~last

  - signature: T intel_sub_group_{span}_{operator}(T value)
    for:
      T: [char, uchar]
      span, Span, count:
        - [reduce, Reduce, get_sub_group_size()]
        - [scan_inclusive, InclusiveScan, id + 1]
        - [scan_exclusive, ExclusiveScan, id]
      operator, SignedOp, UnsignedOp, fold:
        - [add, OpGroupIAdd, OpGroupIAdd, a + b]
        - [min, OpGroupSMin, OpGroupUMin, "min(a, b)"]
        - [max, OpGroupSMax, OpGroupUMax, "max(a, b)"]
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
          intel_sub_group_{span}_{operator}(values[id % 8]) == a || {count} == 0
      # A lone work-item has nothing before it, and gets the identity.
      - intel_sub_group_scan_exclusive_min((char)1) == CHAR_MAX
      - intel_sub_group_scan_exclusive_max((char)1) == CHAR_MIN
      - intel_sub_group_scan_exclusive_min((uchar)1) == UCHAR_MAX
