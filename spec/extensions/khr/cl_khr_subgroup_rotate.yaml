# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroup_rotate
summary: Rotates values through the work-items of a sub-group, or of each cluster in it.
effects: convergent
core_since: "3.1"
uses: [cl_khr_subgroup_shuffle]
guarantees: [SPV_KHR_subgroup_rotate]

builtins:
  - signature: T sub_group_rotate(T value, int delta)
    for: {T: number}
    summary: The value of the work-item `delta` ids further on, wrapping at the size of the largest sub-group.
    lower:
      - op: OpGroupNonUniformRotateKHR(Subgroup, value, delta)
      - when: spirv >= 1.3
        body: |
          int size = get_max_sub_group_size();
          uint forward = delta % size + size;
          return sub_group_shuffle(value, (get_sub_group_local_id() + forward) % size);
    examples:
      - local: [32]
        code: |
          uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
          sub_group_rotate(({T})id, 3) == from || from >= get_sub_group_size()
      - local: [32]
        code: |
          uint id = get_sub_group_local_id(), from = (id > 0 ? id : get_max_sub_group_size()) - 1;
          sub_group_rotate(id, -1) == from || from >= get_sub_group_size()
      - local: [32]
        code: |
          uint id = get_sub_group_local_id();
          sub_group_rotate(id, 2 * get_max_sub_group_size()) == id

  - signature: T sub_group_clustered_rotate(T value, int delta, uint cluster_size)
    for: {T: number}
    arguments: {cluster_size: power_of_two}
    summary: The value of the work-item `delta` ids further on, wrapping within this one's cluster.
    lower:
      - op: OpGroupNonUniformRotateKHR(Subgroup, value, delta, cluster_size)
      - when: spirv >= 1.3
        body: |
          uint id = get_sub_group_local_id(), within = cluster_size - 1;
          return sub_group_shuffle(value, (id & ~within) | ((id + delta) & within));
    examples:
      - local: [32]
        code: |
          uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
          size < 4 || sub_group_clustered_rotate(({T})id, 5, 4) == from || from >= size
      - local: [32]
        code: |
          uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 3) % 4, size = get_sub_group_size();
          size < 4 || sub_group_clustered_rotate(id, -1, 4) == from || from >= size
      - {local: [32], code: "uint id = get_sub_group_local_id(); sub_group_clustered_rotate(id, 3, 1) == id"}
