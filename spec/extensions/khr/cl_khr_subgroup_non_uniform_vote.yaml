# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_non_uniform_vote
summary: Elections and votes among the active work-items of a sub-group.
guarantees: [GroupNonUniform, GroupNonUniformVote]
effects: convergent

# In the examples, `||` keeps some work-items from reaching the call, which makes them inactive.
builtins:
  - signature: int sub_group_elect(void)
    summary: Whether this is the active work-item with the lowest id.
    lower:
      - op: OpGroupNonUniformElect<bool>(Subgroup)
    examples:
      - {local: [40], code: (sub_group_elect() != 0) == (get_sub_group_local_id() == 0)}
      - {local: [40], code: uint id = get_sub_group_local_id(); id < 2 || (sub_group_elect() != 0) == (id == 2)}

  - signature: int {name}(int predicate)
    for:
      name, Op:
        - [sub_group_non_uniform_all, OpGroupNonUniformAll]
        - [sub_group_non_uniform_any, OpGroupNonUniformAny]
    summary: Whether the predicate is non-zero in all, or in any, of the active work-items.
    lower:
      - op: Op<bool>(Subgroup, cast<bool>(predicate))
    examples:
      - {local: [40], code: "uint id = get_sub_group_local_id(); id == 0 || {name}(id << 8) != 0"}
      - {local: [40], code: "uint id = get_sub_group_local_id(); id % 2 || {name}(id % 2) == 0"}
      - {local: [40], code: sub_group_non_uniform_all(get_sub_group_local_id()) == 0}
      - {local: [40], code: sub_group_non_uniform_any(get_sub_group_local_id() == 0) != 0}

  - signature: int sub_group_non_uniform_all_equal(T value)
    for: {T: number}
    summary: Whether all the active work-items have the same value, as `==` compares them.
    lower:
      - op: OpGroupNonUniformAllEqual<bool>(Subgroup, value)
    examples:
      - local: [40]
        code: |
          {T} odd = get_sub_group_local_id() % 2;
          int everywhere = sub_group_non_uniform_all_equal(odd);
          (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
      - {local: [40], code: "sub_group_non_uniform_all_equal(get_sub_group_local_id() % 2 ? 0.0f : -0.0f) != 0"}
      - {local: [40], code: get_sub_group_size() == 1 || sub_group_non_uniform_all_equal(NAN) == 0}
