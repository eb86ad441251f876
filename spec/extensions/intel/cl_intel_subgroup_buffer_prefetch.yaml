# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroup_buffer_prefetch
summary: Prefetches what a sub-group's block read would read.
effects: convergent
requires: [cl_intel_subgroups]
guarantees: [SPV_INTEL_subgroup_buffer_prefetch]

builtins:
  - signature: void intel_sub_group_block_prefetch_{suffix}{n}(const global E *p)
    for:
      suffix, E: [[uc, uchar], [us, ushort], [ui, uint], [ul, ulong]]
      n, N: [["", 1], [2, 2], [4, 4], [8, 8], [16, 16]]
    where: N <= 8 || bits(E) <= 16
    summary: Hints that the block will soon be read.
    lower:
      - op: OpSubgroupBlockPrefetchINTEL(p, bytes(vector(E, N)))
      - body: prefetch(p + N * get_sub_group_local_id(), N);
    examples:
      - local: [32]
        code: |
          global {E} *p = memory;
          p[get_local_id(0)] = 7;
          intel_sub_group_block_prefetch_{suffix}{n}(p);
          p[get_local_id(0)] == 7
