# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_clustered_reduce
summary: Reductions over clusters, which are runs of consecutive work-items in a sub-group.
guarantees: [GroupNonUniformClustered]
effects: convergent

# A cluster may not be larger than the largest sub-group, so the examples check that first.
builtins:
  - signature: T sub_group_clustered_reduce_{operator}(T value, uint cluster_size)
    for:
      T: number
      operator, SignedOp, UnsignedOp, FloatOp, fold:
        - [add, OpGroupNonUniformIAdd, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, a + b]
        - [mul, OpGroupNonUniformIMul, OpGroupNonUniformIMul, OpGroupNonUniformFMul, a * b]
        - [min, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin, "a < b ? a : b"]
        - [max, OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, "a > b ? a : b"]
    arguments: {cluster_size: power_of_two}
    summary: Combines the values of the active work-items in this one's cluster.
    lower:
      - {where: is_float(T), op: "FloatOp(Subgroup, ClusteredReduce, value, cluster_size)"}
      - {where: is_signed(T), op: "SignedOp(Subgroup, ClusteredReduce, value, cluster_size)"}
      - op: UnsignedOp(Subgroup, ClusteredReduce, value, cluster_size)
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
          {T} values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
          for (uint i = first + 1; i < end; i++) { {T} b = values[i % 8]; a = {fold}; }
          get_max_sub_group_size() < 4 || sub_group_clustered_reduce_{operator}(values[id % 8], 4) == a
      # Only the odd work-item of each pair reaches the call.
      - {local: [40], code: "get_sub_group_local_id() % 2 == 0 || sub_group_clustered_reduce_mul(7, 2) == 7"}

  - signature: T sub_group_clustered_reduce_{operator}(T value, uint cluster_size)
    for:
      T: integer
      operator, Op, fold:
        - [and, OpGroupNonUniformBitwiseAnd, a & b]
        - [or, OpGroupNonUniformBitwiseOr, a | b]
        - [xor, OpGroupNonUniformBitwiseXor, a ^ b]
    arguments: {cluster_size: power_of_two}
    summary: Combines the bits of the active work-items in this one's cluster.
    lower:
      - op: Op(Subgroup, ClusteredReduce, value, cluster_size)
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id();
          {T} values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
          {T} expected = (id ^ 1) < get_sub_group_size() ? {fold} : a;
          get_max_sub_group_size() < 2 || sub_group_clustered_reduce_{operator}(a, 2) == expected

  - signature: int sub_group_clustered_reduce_logical_{operator}(int predicate, uint cluster_size)
    for:
      operator, Op, fold:
        - [and, OpGroupNonUniformLogicalAnd, a && b]
        - [or, OpGroupNonUniformLogicalOr, a || b]
        - [xor, OpGroupNonUniformLogicalXor, a != b]
    arguments: {cluster_size: power_of_two}
    summary: Combines the predicates of the active work-items in this one's cluster.
    lower:
      - op: Op<bool>(Subgroup, ClusteredReduce, cast<bool>(predicate), cluster_size)
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id();
          int values[] = {2, 256, 0, -1, 0, 0, 4, 0};
          bool a = values[id % 8], b = values[id % 8 ^ 1], expected = (id ^ 1) < get_sub_group_size() ? {fold} : a;
          get_max_sub_group_size() < 2 || !sub_group_clustered_reduce_logical_{operator}(values[id % 8], 2) == !expected
