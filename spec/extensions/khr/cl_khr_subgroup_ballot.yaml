# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_ballot
summary: Masks with a bit for each work-item of a sub-group, and broadcasts among the active work-items.
effects: convergent
uses: [cl_khr_subgroup_shuffle]
guarantees: [GroupNonUniformBallot]

# In the examples, `||` keeps some work-items from reaching the call, which makes them inactive.
builtins:
  - signature: T sub_group_non_uniform_broadcast(T value, uint index)
    for: {T: number_gentype}
    summary: The value of the active work-item with that id, on which all must agree.
    lower:
      # Before SPIR-V 1.5 this instruction takes only a constant index, and for any other a shuffle has to stand in.
      - if_constant: [index]
        op: OpGroupNonUniformBroadcast(Subgroup, value, index)
      - when: spirv >= 1.5
        op: OpGroupNonUniformBroadcast(Subgroup, value, index)
      - where: is_scalar(T)
        op: OpGroupNonUniformShuffle(Subgroup, value, index)
      - where: is_vector(T)
        when: spirv >= 1.3
        body: |
          for (int i = 0; i < __lanes(T); i++) value[i] = sub_group_shuffle(value[i], index);
          return value;
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
          {T} value = ({T})id;
          if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
          value == ({T})(id > 0 ? last : 0)
      - local: [40]
        code: sub_group_non_uniform_broadcast((float3)(1, 2, 3) + get_sub_group_local_id(), 0) == (float3)(1, 2, 3)

  - signature: T sub_group_broadcast_first(T value)
    for: {T: number}
    summary: The value of the active work-item with the lowest id.
    lower:
      - op: OpGroupNonUniformBroadcastFirst(Subgroup, value)
    examples:
      - local: [40]
        code: uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first(({T})id) == 2

  - signature: uint4 sub_group_ballot(int predicate)
    summary: A mask of the active work-items whose predicate is non-zero.
    lower:
      - op: OpGroupNonUniformBallot(Subgroup, cast<bool>(predicate))
    examples:
      - sub_group_ballot(256) == (uint4)(1, 0, 0, 0)
      - {local: [40], code: sub_group_ballot(0) == 0}
      - local: [32]
        code: |
          uint id = get_sub_group_local_id(), present = UINT_MAX >> (32 - get_sub_group_size());
          id == 1 || all(sub_group_ballot(id % 2) == (uint4)(0xaaaaaaa8 & present, 0, 0, 0))

  - signature: int sub_group_inverse_ballot(uint4 mask)
    summary: Whether this work-item's bit is set in a mask on which all agree.
    lower:
      - op: OpGroupNonUniformInverseBallot<bool>(Subgroup, mask)
    examples:
      - {local: [40], code: (sub_group_inverse_ballot((uint4)0x44444444) != 0) == (get_sub_group_local_id() % 4 == 2)}

  - signature: int sub_group_ballot_bit_extract(uint4 mask, uint index)
    summary: Whether the bit of the work-item with that id is set.
    lower:
      - op: OpGroupNonUniformBallotBitExtract<bool>(Subgroup, mask, index)
    examples:
      - local: [40]
        code: |
          uint mirror = get_sub_group_size() - 1 - get_sub_group_local_id();
          (sub_group_ballot_bit_extract((uint4)0x44444444, mirror) != 0) == (mirror % 4 == 2)

  - signature: uint sub_group_ballot_{span}(uint4 mask)
    for:
      span, Span, count:
        - [bit_count, Reduce, get_max_sub_group_size()]
        - [inclusive_scan, InclusiveScan, get_sub_group_local_id() + 1]
        - [exclusive_scan, ExclusiveScan, get_sub_group_local_id()]
    summary: Counts the set bits of all work-items, of those up to this one, or of those before it.
    lower:
      - op: OpGroupNonUniformBallotBitCount(Subgroup, Span, mask)
    examples:
      - {local: [32], code: "sub_group_ballot_{span}((uint4)UINT_MAX) == {count}"}
      - {local: [32], code: "sub_group_ballot_{span}((uint4)0xaaaaaaaa) == ({count}) / 2"}

  - signature: uint sub_group_ballot_find_{end}(uint4 mask)
    for:
      end, Op:
        - [lsb, OpGroupNonUniformBallotFindLSB]
        - [msb, OpGroupNonUniformBallotFindMSB]
    summary: The lowest or the highest id whose bit is set. Bits past the largest sub-group do not count.
    lower:
      - op: Op(Subgroup, mask)
    examples:
      - local: [32]
        code: uint id = get_sub_group_local_id(); sub_group_ballot_find_{end}((uint4)(1u << id, 0, 0, 0)) == id
      - {local: [32], code: sub_group_ballot_find_lsb((uint4)UINT_MAX) == 0}
      - {local: [32], code: sub_group_ballot_find_msb((uint4)UINT_MAX) == get_max_sub_group_size() - 1}

  - signature: uint4 get_sub_group_{relation}_mask(void)
    for:
      relation, Variable, compares:
        - [eq, SubgroupEqMask, "=="]
        - [ge, SubgroupGeMask, ">="]
        - [gt, SubgroupGtMask, ">"]
        - [le, SubgroupLeMask, "<="]
        - [lt, SubgroupLtMask, "<"]
    effects: const
    summary: A mask of the ids that compare so with this work-item's, up to the size of the largest sub-group.
    lower:
      - op: variable(Variable)
    examples:
      - local: [32]
        code: |
          uint expected = 0;
          for (uint i = 0; i < min(get_max_sub_group_size(), 32u); i++)
            if (i {compares} get_sub_group_local_id()) expected |= 1u << i;
          uint4 mask = get_sub_group_{relation}_mask();
          mask.x == expected && (get_max_sub_group_size() > 32 || (mask.y | mask.z | mask.w) == 0)
