# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_non_uniform_arithmetic
summary: Reductions and scans over the active work-items of a sub-group, with more operators and types.
guarantees: [GroupNonUniformArithmetic]
effects: convergent

# In the examples, `||` keeps every third work-item from reaching the call. A lone work-item gets the identity.
builtins:
  - signature: T sub_group_non_uniform_{span}_{operator}(T value)
    for:
      T: number
      span, Span, count: &spans
        - [reduce, Reduce, get_sub_group_size()]
        - [scan_inclusive, InclusiveScan, id + 1]
        - [scan_exclusive, ExclusiveScan, id]
      operator, SignedOp, UnsignedOp, FloatOp, fold:
        - [add, OpGroupNonUniformIAdd, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, a + b]
        - [mul, OpGroupNonUniformIMul, OpGroupNonUniformIMul, OpGroupNonUniformFMul, a * b]
        - [min, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin, "a < b ? a : b"]
        - [max, OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, "a > b ? a : b"]
    summary: Combines the values of all active work-items, of those up to this one, or of those before it.
    lower:
      - {where: is_float(T), op: "FloatOp(Subgroup, Span, value)"}
      - {where: is_signed(T), op: "SignedOp(Subgroup, Span, value)"}
      - op: UnsignedOp(Subgroup, Span, value)
    examples:
      - local: [40]
        code: |
          {T} values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
          uint id = get_sub_group_local_id();
          for (uint i = 2; i < {count}; i++) if (i % 3) { {T} b = values[i % 8]; a = {fold}; }
          id % 3 == 0 || sub_group_non_uniform_{span}_{operator}(values[id % 8]) == a || {count} == 1
      - sub_group_non_uniform_scan_exclusive_add(5) == 0 && sub_group_non_uniform_scan_exclusive_mul(5.0f) == 1
      - sub_group_non_uniform_scan_exclusive_min((char)1) == CHAR_MAX
      - sub_group_non_uniform_scan_exclusive_min((ushort)1) == USHRT_MAX
      - sub_group_non_uniform_scan_exclusive_max(1L) == LONG_MIN
      - sub_group_non_uniform_scan_exclusive_max(1.0f) == -INFINITY

  - signature: T sub_group_non_uniform_{span}_{operator}(T value)
    for:
      T: integer
      span, Span, count: *spans
      operator, Op, fold, identity:
        - [and, OpGroupNonUniformBitwiseAnd, a & b, -1]
        - [or, OpGroupNonUniformBitwiseOr, a | b, 0]
        - [xor, OpGroupNonUniformBitwiseXor, a ^ b, 0]
    summary: Combines the bits of all active work-items, of those up to this one, or of those before it.
    lower:
      - op: Op(Subgroup, Span, value)
    examples:
      - local: [40]
        code: |
          {T} values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = {identity};
          uint id = get_sub_group_local_id();
          for (uint i = 0; i < {count}; i++) if (i % 3) { {T} b = values[i % 8]; a = {fold}; }
          id % 3 == 0 || sub_group_non_uniform_{span}_{operator}(values[id % 8]) == a

  - signature: int sub_group_non_uniform_{span}_logical_{operator}(int predicate)
    for:
      span, Span, count: *spans
      operator, Op, fold, identity:
        - [and, OpGroupNonUniformLogicalAnd, a && b, 1]
        - [or, OpGroupNonUniformLogicalOr, a || b, 0]
        - [xor, OpGroupNonUniformLogicalXor, a != b, 0]
    summary: Combines the predicates of all active work-items, of those up to this one, or of those before it.
    lower:
      - op: Op<bool>(Subgroup, Span, cast<bool>(predicate))
    examples:
      - where: operator != xor || span == reduce
        local: [40]
        code: &logical |
          int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
          uint id = get_sub_group_local_id();
          bool a = {identity};
          for (uint i = 0; i < {count}; i++) if (i % 3) { bool b = values[i % 8]; a = {fold}; }
          id % 3 == 0 || (sub_group_non_uniform_{span}_logical_{operator}(values[id % 8]) != 0) == a
      - where: operator == xor && span != reduce
        local: [40]
        skip_on: {Intel: "the runtime's logical xor scans are wrong, from source too"}
        code: *logical
