# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Copies between global and local memory that a whole work-group makes, and prefetching.
effects: convergent

builtins:
  - signature: event_t async_work_group_copy(To T *dst, const From T *src, size_t count, event_t event)
    for: &copies # Any program may point to half, but these overloads come only with half arithmetic.
      T, Needs: &elements
        - [[integer_gentype, gentype(float), gentype(double)], "true"]
        - [gentype(half), half_values]
      # Of 1, 2, 3, what a copy of two with a stride of 2 leaves in the second place and in the third.
      To, From, Second, Third:
        - [local, global, 3, 0]
        - [global, local, 0, 2]
    gate: Needs
    summary: Starts to copy `count` elements. The result is `event`, or a new event if that is 0.
    lower:
      - op: OpGroupAsyncCopy(Workgroup, dst, src, count, constant<size_t>(1), event)
    examples:
      - |
        {From} {T} *from = zeros_in({From});
        {To} {T} *to = zeros_in({To});
        from[0] = 1, from[1] = 2, from[2] = 3;
        event_t event = async_work_group_copy(to, from, 2, 0);
        wait_group_events(1, &event);
        to[0] == ({T})1 && to[1] == ({T})2 && to[2] == ({T})0
      - where: T == uchar || T == short3 || T == float4 || T == double || T == half2
        local: [2]
        code: |
          local {T} tile[3];
          global {T} *cells = memory;
          if (get_local_id(0) == 0) for (int i = 0; i < 3; i++) cells[i] = ({T})(i + 1);
          barrier(CLK_GLOBAL_MEM_FENCE);
          event_t event = async_work_group_copy(tile, cells, 3, 0);
          wait_group_events(1, &event);
          event = async_work_group_copy(cells + 4, tile + 1, 2, 0);
          wait_group_events(1, &event);
          tile[0] == ({T})1 && cells[4] == ({T})2 && cells[5] == ({T})3 && cells[6] == ({T})0

  - signature: event_t async_work_group_strided_copy(To T *dst, const From T *src, size_t count, size_t stride, event_t event)
    for: *copies
    gate: cl >= 1.1 && Needs
    summary: The same, with the elements in global memory `stride` apart.
    lower:
      - op: OpGroupAsyncCopy(Workgroup, dst, src, count, stride, event)
    examples:
      - |
        {From} {T} *from = zeros_in({From});
        {To} {T} *to = zeros_in({To});
        from[0] = 1, from[1] = 2, from[2] = 3;
        event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
        wait_group_events(1, &event);
        to[0] == ({T})1 && to[1] == ({T}){Second} && to[2] == ({T}){Third}
      - where: T == char || T == int3 || T == float
        local: [2]
        code: |
          local {T} tile[3];
          global {T} *cells = memory;
          if (get_local_id(0) == 0) for (int i = 0; i < 8; i++) cells[i] = ({T})(i + 1);
          barrier(CLK_GLOBAL_MEM_FENCE);
          event_t event = async_work_group_strided_copy(tile, cells, 3, 3, 0);
          wait_group_events(1, &event);
          event = async_work_group_strided_copy(cells + 8, tile, 3, 2, 0);
          wait_group_events(1, &event);
          tile[1] == ({T})4 && cells[8] == ({T})1 && cells[9] == ({T})0 && cells[12] == ({T})7

  - signature: void wait_group_events(int count, event_t *events)
    summary: Waits for the copies behind `count` events, and releases the events.
    lower:
      - op: OpGroupWaitEvents(Workgroup, count, events)
    examples:
      - local: [4]
        code: |
          local int tile[4];
          global int *cells = memory;
          tile[get_local_id(0)] = get_local_id(0) + 1;
          barrier(CLK_LOCAL_MEM_FENCE);
          event_t events[2];
          events[0] = async_work_group_copy(cells, tile + 3, 1, 0);
          events[1] = async_work_group_copy(cells + 1, tile + 2, 1, 0);
          events[1] = async_work_group_copy(cells + 2, tile, 2, events[1]);
          wait_group_events(2, events);
          vload4(0, cells) == (int4)(4, 3, 1, 2)

  - signature: void prefetch(const global T *p, size_t count)
    for:
      T, Needs: *elements
    gate: Needs
    effects: any
    summary: Hints that `count` elements will soon be read.
    lower:
      - op: std.prefetch(p, count)
    examples:
      - global {T} *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == ({T})2
