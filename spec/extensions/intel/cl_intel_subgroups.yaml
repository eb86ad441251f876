# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroups
summary: Sub-groups in any version of the language, with shuffles and with reads and writes of whole blocks.
effects: convergent
enables: [sub_groups]
guarantees: [Groups]

# Other extensions give the functions here more types and address spaces.
gates:
  intel_8_bit_sub_groups: false
  intel_16_bit_sub_groups: false
  intel_64_bit_blocks: false
  intel_local_blocks: false
  intel_suffixed_blocks: intel_8_bit_sub_groups || intel_16_bit_sub_groups || intel_64_bit_blocks || intel_local_blocks

builtins:
  - signature: T intel_sub_group_shuffle(T data, uint index)
    for:
      T, Needs: &shuffled
        - [[gentype(int), gentype(uint), gentype(float), long, ulong, half, double], true]
        - [[gentype(char), gentype(uchar)], intel_8_bit_sub_groups]
        - [[gentype(short), gentype(ushort)], intel_16_bit_sub_groups]
    gate: Needs
    summary: The data of the work-item with that id in the sub-group. Each work-item may ask for a different one.
    lower:
      - op: OpSubgroupShuffleINTEL(data, index)
      # OpenCL environments take the standard instruction only on scalars.
      - {where: is_scalar(T), op: "OpGroupNonUniformShuffle(Subgroup, data, index)"}
      - where: is_vector(T)
        when: spirv >= 1.3
        body: |
          for (int i = 0; i < __lanes(T); i++) data[i] = intel_sub_group_shuffle(data[i], index);
          return data;
    examples:
      - local: [64]
        code: |
          uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
          intel_sub_group_shuffle(({T})id, mirror) == ({T})mirror
      - local: [64]
        code: |
          int id = get_sub_group_local_id();
          intel_sub_group_shuffle((int4)(id, -id, 7, id << 20), id / 2) == (int4)(id / 2, -(id / 2), 7, id / 2 << 20)

  - signature: T intel_sub_group_shuffle_xor(T data, uint mask)
    for:
      T, Needs: *shuffled
    gate: Needs
    summary: The data of the work-item whose id differs from this one's in the bits of the mask.
    lower:
      - op: OpSubgroupShuffleXorINTEL(data, mask)
      - when: spirv >= 1.3
        body: return intel_sub_group_shuffle(data, get_sub_group_local_id() ^ mask);
    examples:
      - local: [64]
        code: |
          uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
          intel_sub_group_shuffle_xor(({T})id, mask) == ({T})(id ^ mask)

  # The next two shuffle both sources and then choose, because only the receiver knows which one it wants.
  - signature: T intel_sub_group_shuffle_down(T current, T next, uint delta)
    for:
      T, Needs: *shuffled
    gate: Needs
    summary: The value `delta` places further on, in the row of every work-item's `current` followed by every `next`.
    lower:
      - op: OpSubgroupShuffleDownINTEL(current, next, delta)
      - when: spirv >= 1.3
        body: |
          uint size = get_max_sub_group_size(), place = get_sub_group_local_id() + delta;
          current = intel_sub_group_shuffle(current, place % size);
          next = intel_sub_group_shuffle(next, place % size);
          return place < size ? current : next;
    examples:
      - local: [64]
        code: |
          uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
          intel_sub_group_shuffle_down(({T})id, ({T})(id + size), delta) == ({T})(id + delta)

  - signature: T intel_sub_group_shuffle_up(T previous, T current, uint delta)
    for:
      T, Needs: *shuffled
    gate: Needs
    summary: The value `delta` places back, in the row of every work-item's `previous` followed by every `current`.
    lower:
      - op: OpSubgroupShuffleUpINTEL(previous, current, delta)
      - when: spirv >= 1.3
        body: return intel_sub_group_shuffle_down(previous, current, get_max_sub_group_size() - delta);
    examples:
      - local: [64]
        code: |
          uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
          intel_sub_group_shuffle_up(({T})id, ({T})(id + size), delta) == ({T})(id + size - delta)

  # Blocks need full sub-groups, which 64 work-items make at any usual size.
  - signature: vector(E, N) intel_sub_group_block_read{suffix}{n}(const AS E *p)
    for: &buffers
      suffix, E, Needs: &elements
        - ["", uint, true]
        - [_ui, uint, intel_suffixed_blocks]
        - [_uc, uchar, intel_8_bit_sub_groups]
        - [_us, ushort, intel_16_bit_sub_groups]
        - [_ul, ulong, intel_64_bit_blocks]
      n, N: &widths [["", 1], [2, 2], [4, 4], [8, 8], [16, 16]]
      AS, Reaches, storage:
        - [global, true, memory]
        - [local, intel_local_blocks, tile]
    where: N <= 8 || bits(E) <= 16
    gate: Needs && Reaches
    summary: Reads consecutive elements and deals them out to the work-items in turn, one lane at a time.
    lower:
      - op: OpSubgroupBlockReadINTEL(p)
      - body: |
          {E}{n} data;
          p += get_sub_group_local_id();
          for (uint i = 0; i < N; i++) ((private E *)&data)[i] = p[i * get_max_sub_group_size()];
          return data;
    examples:
      - local: [64]
        code: |
          local uint4 tile[256];
          {AS} {E} *p = ({AS} {E} *){storage};
          for (uint i = get_local_id(0); i < 64 * {N}; i += 64) p[i] = ~({E})i;
          barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
          {E}{n} data = intel_sub_group_block_read{suffix}{n}(p);
          uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
          for (uint i = 0; i < {N}; i++) right += ((private {E} *)&data)[i] == p[id + i * size];
          right == {N}

  - signature: void intel_sub_group_block_write{suffix}{n}(AS E *p, vector(E, N) data)
    for: *buffers
    where: N <= 8 || bits(E) <= 16
    gate: Needs && Reaches
    summary: Collects one lane at a time from the work-items in turn, and writes them as consecutive elements.
    lower:
      - op: OpSubgroupBlockWriteINTEL(p, data)
      - body: |
          p += get_sub_group_local_id();
          for (uint i = 0; i < N; i++) p[i * get_max_sub_group_size()] = ((private E *)&data)[i];
    examples:
      - local: [64]
        code: |
          local uint4 tile[256];
          {AS} {E} *p = ({AS} {E} *){storage};
          uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
          {E}{n} data;
          for (uint i = 0; i < {N}; i++) ((private {E} *)&data)[i] = ~({E})(id + i * size);
          if (get_sub_group_id() == 0) intel_sub_group_block_write{suffix}{n}(p, data);
          barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
          for (uint i = 0; i < {N} * size; i++) right += p[i] == ({E})~({E})i;
          right == {N} * size

  # These move an image's bytes without converting them, which no standard function can do.
  # The ulong16 forms are not in the specification; clang declares them.
  - signature: vector(E, N) intel_sub_group_block_read{suffix}{n}(Access image2d_t image, int2 byte_coord)
    for:
      suffix, E, Needs: *elements
      n, N: *widths
      Access: [read_only, read_write]
    where: N <= 8 || E != uint
    gate: Needs
    summary: Reads one row of the image for each lane. The work-items take consecutive elements of it.
    lower:
      - op: OpSubgroupImageBlockReadINTEL(image, byte_coord)
    examples:
      - image: {type: "{Access} image2d_t", size: [132, 17], data_type: UNSIGNED_INT8}
        local: [64]
        before: |
          for (int y = 0; y < 17; y++)
            for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
          true
        code: |
          {E}{n} data = intel_sub_group_block_read{suffix}{n}(image, (int2)(8, 1));
          uint right = 0;
          for (uint i = 0; i < sizeof data; i++) {
            uint x = 8 + get_sub_group_local_id() * sizeof({E}) + i % sizeof({E}), y = 1 + i / sizeof({E});
            right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
          }
          right == sizeof data

  - signature: void intel_sub_group_block_write{suffix}{n}(Access image2d_t image, int2 byte_coord, vector(E, N) data)
    for:
      suffix, E, Needs: *elements
      n, N: *widths
      Access: [write_only, read_write]
    where: N <= 8 || E != uint
    gate: Needs
    summary: Writes one row of the image for each lane. The work-items give consecutive elements of it.
    lower:
      - op: OpSubgroupImageBlockWriteINTEL(image, byte_coord, data)
    examples:
      - image: {type: "{Access} image2d_t", size: [132, 17], data_type: UNSIGNED_INT8}
        local: [64]
        code: |
          {E}{n} data;
          for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
          if (get_sub_group_id() == 0) intel_sub_group_block_write{suffix}{n}(image, (int2)(8, 1), data);
          true
        after: |
          uint x = 8 + sizeof({E}); // The second work-item's first byte, in the last row.
          read_imageui(image, (int2)(x / 4, {N}))[x % 4] == 100 + ({N} - 1) * sizeof({E})

  - signature: void intel_sub_group_block_write_ui{n}(image2d_t image, int2 byte_coord, vector(uint, N) data)
    for:
      n, N: *widths
    where: N <= 8
    gate: intel_suffixed_blocks
    summary: The same write, declared as clang declares it, on an image with no access qualifier.
    lower:
      - op: OpSubgroupImageBlockWriteINTEL(image, byte_coord, data)
    no_examples: Such an image is read-only, so what a write does to it is undefined.
