# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_shuffle
summary: Lets each work-item of a sub-group read a value from any other.
effects: convergent
core_since: "3.1"
guarantees: [GroupNonUniformShuffle]

builtins:
  - signature: T sub_group_shuffle(T value, uint index)
    for: {T: number}
    summary: The value of the work-item with that id.
    lower:
      - op: OpGroupNonUniformShuffle(Subgroup, value, index)
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
          sub_group_shuffle(({T})id, mirror) == mirror

  - signature: T sub_group_shuffle_xor(T value, uint mask)
    for: {T: number}
    summary: The value of the work-item whose id differs from this one's in the bits of the mask.
    lower:
      - op: OpGroupNonUniformShuffleXor(Subgroup, value, mask)
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id(), from = id ^ 3;
          sub_group_shuffle_xor(({T})id, 3) == from || from >= get_sub_group_size()
      - {local: [40], code: "uint id = get_sub_group_local_id(); sub_group_shuffle_xor(id + 5, id) == 5"}
