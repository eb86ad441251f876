# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_shuffle_relative
summary: Lets each work-item of a sub-group read a value from one at a distance.
effects: convergent
core_since: "3.1"
guarantees: [GroupNonUniformShuffleRelative]

builtins:
  - signature: T sub_group_shuffle_{direction}(T value, uint delta)
    for:
      T: number
      direction, Op, source:
        - [up, OpGroupNonUniformShuffleUp, id - delta]
        - [down, OpGroupNonUniformShuffleDown, id + delta]
    summary: Moves values up from ids lower by `delta`, or down from higher ones. Nothing wraps around.
    lower:
      - op: Op(Subgroup, value, delta)
    examples:
      - local: [40]
        code: |
          uint id = get_sub_group_local_id(), delta = id % 3, from = {source};
          sub_group_shuffle_{direction}(({T})id, delta) == from || from >= get_sub_group_size()
