# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroup_2d_block_io
summary: A sub-group of 16 reads, writes or prefetches rectangles of a matrix in global memory.
effects: convergent
requires: [cl_intel_required_subgroup_size]
gate: sub_groups
guarantees: [SPV_INTEL_2d_block_io]

# A name ends in the bits of an element and the shape: Count blocks side by side, each of H rows and W columns. `width`
# and `pitch` are in bytes and `coord` is in elements. Outside the matrix, reads give 0 and writes do nothing.
builtins:
  - signature: >-
      void intel_sub_group_2d_block_read_{Bits}b_{H}r{W}x{Count}c(global void *base, int width, int height, int pitch,
      int2 coord, private D *destination)
    for:
      Bits, E, D, H, W, Count:
        - [8, uchar, ushort, &heights [1, 2, 4, 8, 16, 32], 32, [1, 2]]
        - [8, uchar, uchar, [8, 16, 32], 16, 4]
        - [16, ushort, ushort, *heights, 16, [1, 2]]
        - [32, uint, uint, *heights, 8, [1, 2]]
        - [32, uint, uint, *heights, 16, 1]
    summary: Deals each block out to the work-items in row-major order, as many elements at a time as fill a `D`.
    lower:
      - op: >-
          OpSubgroup2DBlockLoadINTEL(bytes(E), W, H, Count, cast<global E *>(base), width, height, pitch, coord,
          cast<private E *>(destination))
      - body: |
          int step = sizeof(D) / sizeof(E), first = get_sub_group_local_id() * step;
          for (int block = 0; block < Count; block++) {
            for (int turn = 0; turn < H * W; turn += 16 * step) {
              int2 at = coord + (int2)(block * W + (turn + first) % W, (turn + first) / W);
              global E *cell = __intel_cell((global E *)base, width, height, pitch, at);
              *destination++ = cell ? *(global D *)cell : 0;
            }
          }
    examples:
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          global {E} *cells = memory;
          int id = get_sub_group_local_id(), pitch = 96 / sizeof({E}), step = sizeof({D}) / sizeof({E}), wrong = 0;
          for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
          {D} got[128];
          intel_sub_group_2d_block_read_{Bits}b_{H}r{W}x{Count}c(memory, 80, 33, 96, (int2)(4, 1), got);
          for (int block = 0; block < {Count}; block++) {
            for (int i = 0; i < {H} * {W}; i++) {
              int slot = block * (({H} * {W} + 15) / 16) + i / (16 * step) * step + i % step;
              {E} expected = cells[(1 + i / {W}) * pitch + 4 + block * {W} + i % {W}];
              wrong += i / step % 16 == id && ((private {E} *)got)[slot] != expected;
            }
          }
          wrong == 0
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          int id = get_sub_group_local_id();
          for (int i = id; i < 1024; i += 16) ((global uint *)memory)[i] = 7;
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
          global uint *matrix = (global uint *)memory + 64;
          uint before[2], past[2];
          intel_sub_group_2d_block_read_32b_2r16x1c(matrix, 64, 4, 128, (int2)(-3, -1), before);
          intel_sub_group_2d_block_read_32b_2r16x1c(matrix, 64, 4, 128, (int2)(11, 3), past);
          before[0] == 0 && before[1] == (id < 3 ? 0 : 7) && past[0] == (id < 5 ? 7 : 0) && past[1] == 0

  - signature: >-
      void intel_sub_group_2d_block_read_transform_{Bits}b_{H}r16x{Count}c(global void *base, int width, int height,
      int pitch, int2 coord, private uint *destination)
    for:
      Bits, E, H, Count:
        - [8, uchar, 32, [1, 2, 4]]
        - [16, ushort, [16, 32], [1, 2]]
    summary: Gives each work-item a column of each block, packed into words from the low bits up.
    lower:
      - op: >-
          OpSubgroup2DBlockLoadTransformINTEL(bytes(E), 16, H, Count, cast<global E *>(base), width, height, pitch,
          coord, destination)
      - body: |
          for (int i = 0; i < Count * H; i++) {
            int2 at = coord + (int2)(i / H * 16 + get_sub_group_local_id(), i % H);
            global E *cell = __intel_cell((global E *)base, width, height, pitch, at);
            if (i * Bits % 32 == 0) destination[i * Bits / 32] = 0;
            if (cell) destination[i * Bits / 32] |= (uint)*cell << i * Bits % 32;
          }
    examples:
      # The matrix ends one row short of the tallest block.
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          global {E} *cells = memory;
          int id = get_sub_group_local_id(), pitch = 96 / sizeof({E}), wrong = 0;
          for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
          uint got[32];
          intel_sub_group_2d_block_read_transform_{Bits}b_{H}r16x{Count}c(memory, 80, 32, 96, (int2)(4, 1), got);
          for (int block = 0; block < {Count}; block++) {
            for (int row = 0; row < {H}; row++) {
              {E} expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
              wrong += ((private {E} *)got)[block * {H} + row] != expected;
            }
          }
          wrong == 0

  - signature: >-
      void intel_sub_group_2d_block_read_transpose_32b_{H}r8x1c(global void *base, int width, int height, int pitch,
      int2 coord, private uint *destination)
    for: {H: [16, 32]}
    summary: Gives each work-item one row of the block, or two neighbouring rows interleaved.
    lower:
      - op: >-
          OpSubgroup2DBlockLoadTransposeINTEL(4, 8, H, 1, cast<global uint *>(base), width, height, pitch, coord,
          destination)
      - body: |
          int rows = H / 16;
          for (int i = 0; i < 8 * rows; i++) {
            int2 at = coord + (int2)(i / rows, get_sub_group_local_id() * rows + i % rows);
            global uint *cell = __intel_cell((global uint *)base, width, height, pitch, at);
            destination[i] = cell ? *cell : 0;
          }
    examples:
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          uint id = get_sub_group_local_id(), got[8];
          for (int row = 0; row < 17; row++) ((global uint *)memory)[16 * row + id] = 100 * row + id;
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
          intel_sub_group_2d_block_read_transpose_32b_16r8x1c(memory, 64, 17, 64, (int2)(2, 1), got);
          vload8(0, got) == (uint8)(102, 103, 104, 105, 106, 107, 108, 109) + 100 * id
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          uint id = get_sub_group_local_id(), got[16];
          for (int row = 0; row < 32; row++) ((global uint *)memory)[16 * row + id] = 100 * row + id;
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
          intel_sub_group_2d_block_read_transpose_32b_32r8x1c(memory, 64, 32, 64, (int2)0, got);
          vload8(1, got) == (uint8)(4, 104, 5, 105, 6, 106, 7, 107) + 200 * id

  - signature: >-
      void intel_sub_group_2d_block_write_{Bits}b_{H}r{W}x1c(global void *base, int width, int height, int pitch,
      int2 coord, private D *value)
    for:
      Bits, E, D, W:
        - [8, uchar, uchar, 16]
        - [8, uchar, ushort, 32]
        - [16, ushort, ushort, 16]
        - [32, uint, uint, 16]
      H: [1, 2, 4, 8]
    summary: Each work-item writes one `D` of each row.
    lower:
      - op: >-
          OpSubgroup2DBlockStoreINTEL(bytes(E), W, H, 1, cast<private E *>(value), cast<global E *>(base), width,
          height, pitch, coord)
      - body: |
          for (int row = 0; row < H; row++) {
            int2 at = coord + (int2)(get_sub_group_local_id() * W / 16, row);
            global E *cell = __intel_cell((global E *)base, width, height, pitch, at);
            if (cell) *(global D *)cell = value[row];
          }
    examples:
      # The matrix cuts off the tallest blocks and the widest.
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          int id = get_sub_group_local_id(), step = sizeof({D}) / sizeof({E}), pitch = 96 / sizeof({E}), wrong = 0;
          {D} value[{H}];
          for (int i = 0; i < {H} * step; i++) ((private {E} *)value)[i] = 1 + i / step * 32 + id * step + i % step;
          intel_sub_group_2d_block_write_{Bits}b_{H}r{W}x1c(memory, 64, 7, 96, (int2)(4, 1), value);
          sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
          for (int i = id; i < 10 * pitch; i += 16) {
            uint x = i % pitch - 4, y = i / pitch - 1;
            bool written = x < {W} && y < {H} && (x + 4) * sizeof({E}) < 64 && y + 1 < 7;
            wrong += ((global {E} *)memory)[i] != (written ? 1 + y * 32 + x : 0);
          }
          wrong == 0

  - signature: >-
      void intel_sub_group_2d_block_prefetch_{Bits}b_{H}r{W}x{Count}c(global void *base, int width, int height,
      int pitch, int2 coord)
    for:
      Bits, E, H, W, Count:
        - [8, uchar, *heights, 32, [1, 2]]
        - [8, uchar, 32, 16, [1, 2]]
        - [8, uchar, [8, 16, 32], 16, 4]
        - [16, ushort, *heights, 16, [1, 2]]
        - [32, uint, *heights, 8, [1, 2]]
        - [32, uint, *heights, 16, 1]
    summary: Hints that the blocks will soon be read.
    lower:
      - op: OpSubgroup2DBlockPrefetchINTEL(bytes(E), W, H, Count, cast<global E *>(base), width, height, pitch, coord)
      - body: |
          for (int row = get_sub_group_local_id(); row < H; row += 16) {
            global E *cell = __intel_cell((global E *)base, width, height, pitch, coord + (int2)(0, row));
            if (cell) prefetch(cell, min(W * Count, width / __bytes(E) - coord.x));
          }
    examples:
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          global uint *cell = (global uint *)memory + get_sub_group_local_id();
          *cell = 7;
          intel_sub_group_2d_block_prefetch_{Bits}b_{H}r{W}x{Count}c(memory, 64, 8, 64, (int2)(4, -1));
          *cell == 7

  - signature: global E *__intel_cell(global E *base, int width, int height, int pitch, int2 at)
    for: {E: [uchar, ushort, uint]}
    internal: true
    summary: The address of an element of the matrix, or null outside it.
    lower:
      - body: |
          if (at.x < 0 || at.x >= width / __bytes(E) || at.y < 0 || at.y >= height) return 0;
          return base + (size_t)at.y * (pitch / __bytes(E)) + at.x;
