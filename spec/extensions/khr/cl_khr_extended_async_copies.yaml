# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_extended_async_copies
summary: Async copies of rectangles and boxes. Offsets, line lengths and plane areas count elements of `size` bytes.
effects: convergent

builtins:
  - signature: >-
      event_t async_work_group_copy_2D2D(To void *dst, size_t dst_offset, const From void *src, size_t src_offset,
      size_t size, size_t width, size_t lines, size_t src_line, size_t dst_line, event_t event)
    for: &directions
      To, From:
        - [local, global]
        - [global, local]
    summary: Starts to copy `lines` lines of `width` elements. The result is `event`, or a new event if that is 0.
    lower:
      - body: |
          return async_work_group_copy_3D3D(dst, dst_offset, src, src_offset, size, width, lines, 1,
                                            src_line, 0, dst_line, 0, event);
    examples:
      - local: [2]
        code: |
          local short tile[8];
          global short *cells = memory;
          if (get_local_id(0) == 0) for (int i = 0; i < 16; i++) cells[i] = 1000 + i;
          barrier(CLK_GLOBAL_MEM_FENCE);
          event_t event = async_work_group_copy_2D2D(tile, 1, cells, 5, sizeof(short), 2, 2, 4, 3, 0);
          wait_group_events(1, &event);
          event = async_work_group_copy_2D2D(cells, 16, tile, 1, sizeof(short), 2, 2, 3, 2, 0);
          wait_group_events(1, &event);
          tile[4] == 1009 && all(vload4(4, cells) == (short4)(1005, 1006, 1009, 1010)) && cells[20] == 0
      - |
        local int tile[1];
        tile[0] = 7;
        event_t event = async_work_group_copy_2D2D(tile, 0, memory, 0, sizeof(int), 1, 0, 1, 1, 0);
        wait_group_events(1, &event);
        tile[0] == 7

  - signature: >-
      event_t async_work_group_copy_3D3D(To void *dst, size_t dst_offset, const From void *src, size_t src_offset,
      size_t size, size_t width, size_t lines, size_t planes, size_t src_line, size_t src_plane, size_t dst_line,
      size_t dst_plane, event_t event)
    for: *directions
    summary: The same for `planes` such rectangles.
    lower:
      - body: |
          To uchar *to = (To uchar *)dst + dst_offset * size;
          const From uchar *from = (const From uchar *)src + src_offset * size;
          // An empty box must still give an event to wait for.
          event = async_work_group_copy(to, from, 0, event);
          for (size_t z = 0; z < planes; z++) {
            for (size_t y = 0; y < lines; y++) {
              event = async_work_group_copy(to + (z * dst_plane + y * dst_line) * size,
                                            from + (z * src_plane + y * src_line) * size, width * size, event);
            }
          }
          return event;
    examples:
      - local: [2]
        code: |
          local int tile[8];
          global int *cells = memory;
          if (get_local_id(0) == 0) for (int i = 0; i < 32; i++) cells[i] = i;
          barrier(CLK_GLOBAL_MEM_FENCE);
          event_t event = async_work_group_copy_3D3D(tile, 0, cells, 1, sizeof(int), 2, 2, 2, 3, 10, 2, 4, 0);
          wait_group_events(1, &event);
          event = async_work_group_copy_3D3D(cells, 32, tile, 1, sizeof(int), 1, 2, 2, 2, 4, 1, 3, 0);
          wait_group_events(1, &event);
          all(vload8(0, tile) == (int8)(1, 2, 4, 5, 11, 12, 14, 15)) &&
            all(vload8(4, cells) == (int8)(2, 5, 0, 12, 15, 0, 0, 0))
