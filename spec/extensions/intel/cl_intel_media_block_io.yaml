# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_media_block_io
summary: A sub-group reads or writes the raw bytes of a rectangle in an image.
effects: convergent
requires: [cl_intel_subgroups, __opencl_c_images]

builtins:
  - signature: >-
      vector(E, N) intel_sub_group_media_block_read_{suffix}{n}(int2 byte_offset, int width, int height,
      read_only image2d_t image)
    for:
      suffix, E: &elements [[uc, uchar], [us, ushort], [ui, uint]]
      n, N: &widths [["", 1], [2, 2], [4, 4], [8, 8], [16, 16]]
    where: N <= 8 || E != uint
    arguments: {width: constant, height: constant}
    summary: Reads `height` rows of `width` elements, and deals them out to the work-items in turn, one lane at a time.
    lower:
      - op: OpSubgroupImageMediaBlockReadINTEL(image, byte_offset, width, height)
    examples:
      # Sixteen bytes by sixteen rows. Lanes past the end of the rectangle are undefined.
      - image: {type: read_only image2d_t, size: [8, 17], data_type: UNSIGNED_INT8}
        local: [16]
        attributes: intel_reqd_sub_group_size(16)
        before: |
          for (int y = 0; y < 17; y++)
            for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
          true
        code: |
          {E}{n} data = intel_sub_group_media_block_read_{suffix}{n}((int2)(4, 1), 16 / sizeof({E}), 16, image);
          uint wrong = 0;
          for (uint i = 0; i < sizeof data; i++) {
            uint element = i / sizeof({E}) * get_max_sub_group_size() + get_sub_group_local_id();
            uint byte = element * sizeof({E}) + i % sizeof({E});
            wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
          }
          wrong == 0

  - signature: >-
      void intel_sub_group_media_block_write_{suffix}{n}(int2 byte_offset, int width, int height, vector(E, N) data,
      Access image2d_t image)
    for:
      suffix, E: *elements
      n, N: *widths
      Access: [write_only, read_write]
    where: N <= 8 || E != uint
    arguments: {width: constant, height: constant}
    summary: Collects one lane at a time from the work-items in turn, and writes `height` rows of `width` elements.
    lower:
      - op: OpSubgroupImageMediaBlockWriteINTEL(image, byte_offset, width, height, data)
    no_examples: Neither runtime takes the instruction, so only some overloads have one.
    examples:
      - where: Access == write_only
        image: {type: write_only image2d_t, size: [8, 8], data_type: UNSIGNED_INT8}
        local: [8]
        attributes: intel_reqd_sub_group_size(8)
        code: |
          intel_sub_group_media_block_write_ui((int2)(4, 1), 2, 4, 0x04030200 + get_sub_group_local_id(), image);
          true
        after: read_imageui(image, (int2)(2, 3)) == (uint4)(5, 2, 3, 4)
