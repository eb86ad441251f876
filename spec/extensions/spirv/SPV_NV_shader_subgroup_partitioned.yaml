# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Splits a sub-group by a value, and reduces or scans within each part.
gate: SPV_NV_shader_subgroup_partitioned || SPV_EXT_shader_subgroup_partitioned
effects: convergent

spirv:
  requirements:
    - capability: GroupNonUniformPartitionedEXT
      operands: {Operation: [PartitionedReduceEXT, PartitionedInclusiveScanEXT, PartitionedExclusiveScanEXT]}
      instructions:
        [
          OpGroupNonUniformIAdd,
          OpGroupNonUniformFAdd,
          OpGroupNonUniformIMul,
          OpGroupNonUniformFMul,
          OpGroupNonUniformSMin,
          OpGroupNonUniformUMin,
          OpGroupNonUniformFMin,
          OpGroupNonUniformSMax,
          OpGroupNonUniformUMax,
          OpGroupNonUniformFMax,
          OpGroupNonUniformBitwiseAnd,
          OpGroupNonUniformBitwiseOr,
          OpGroupNonUniformBitwiseXor,
          OpGroupNonUniformLogicalAnd,
          OpGroupNonUniformLogicalOr,
          OpGroupNonUniformLogicalXor,
        ]

# No OpenCL extension spells these. They are named after those of cl_khr_subgroup_clustered_reduce.
builtins:
  - signature: uint4 sub_group_partition(T value)
    for: {T: number_gentype}
    summary: A ballot of the active work-items that have the same value as this one.
    lower:
      - {when: spirv >= 1.3, op: OpGroupNonUniformPartitionEXT(value)}
    no_examples: &unrun Neither runtime takes the extension, so only some overloads have one.
    examples:
      - sub_group_partition(7) == (uint4)(1, 0, 0, 0)

  - signature: T sub_group_partitioned_{span}_{operator}(T value, uint4 partition)
    for:
      T: number
      span, Span: &spans
        - [reduce, PartitionedReduceEXT]
        - [scan_inclusive, PartitionedInclusiveScanEXT]
        - [scan_exclusive, PartitionedExclusiveScanEXT]
      operator, SignedOp, UnsignedOp, FloatOp, identity:
        - [add, OpGroupNonUniformIAdd, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, 0]
        - [mul, OpGroupNonUniformIMul, OpGroupNonUniformIMul, OpGroupNonUniformFMul, 1]
        - [min, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin, INT_MAX]
        - [max, OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, INT_MIN]
    summary: Combines the values of all work-items in this one's part, of those up to it, or of those before it.
    lower:
      - {where: is_float(T), op: "FloatOp(Subgroup, Span, value, partition)"}
      - {where: is_signed(T), op: "SignedOp(Subgroup, Span, value, partition)"}
      - op: UnsignedOp(Subgroup, Span, value, partition)
    no_examples: *unrun
    # Each work-item is alone in its part.
    examples: &alone
      - where: span != scan_exclusive
        local: [4]
        code: sub_group_partitioned_{span}_{operator}(7, sub_group_partition((int)get_local_id(0))) == 7
      - where: span == scan_exclusive
        local: [4]
        code: sub_group_partitioned_{span}_{operator}(7, sub_group_partition((int)get_local_id(0))) == {identity}

  - signature: T sub_group_partitioned_{span}_{operator}(T value, uint4 partition)
    for:
      T: integer
      span, Span: *spans
      operator, Op, identity:
        - [and, OpGroupNonUniformBitwiseAnd, -1]
        - [or, OpGroupNonUniformBitwiseOr, 0]
        - [xor, OpGroupNonUniformBitwiseXor, 0]
    summary: Combines the bits of all work-items in this one's part, of those up to it, or of those before it.
    lower:
      - op: Op(Subgroup, Span, value, partition)
    no_examples: *unrun
    examples: *alone

example: |
  kernel void sum_by_key(global const int *keys, global const int *values, global int *sums) {
    size_t id = get_global_id(0);
    sums[id] = sub_group_partitioned_reduce_add(values[id], sub_group_partition(keys[id]));
  }
