# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Reading and writing pipes, a packet at a time or through reservations.
gate: pipes

types:
  reserve_id_t:
    opaque: OpTypeReserveId()
    mangled: ocl_reserveid
    placements: [variable, member, element, pointee, result]

macros:
  # Not OpConstantNull: to runtimes 0 is the first packet's reservation, and the invalid one has every bit set.
  CLK_NULL_RESERVE_ID: ({ intptr_t __bits = -1; *(private reserve_id_t *)&__bits; })

builtins:
  - signature: int read_pipe(read_only pipe T p, T *packet)
    for: {T: any}
    summary: Takes the oldest packet. Returns 0, or a negative number if the pipe is empty.
    lower:
      - op: OpReadPipe(p, packet, size_of<T>(), align_of<T>())
    examples:
      - pipe: {type: read_only pipe int, capacity: 4}
        before: int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0
        code: |
          int a, b, c;
          read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && read_pipe(channel, &c) < 0 && a == 5 && b == 6

  - signature: int write_pipe(write_only pipe T p, const T *packet)
    for: {T: any}
    summary: Appends a packet. Returns 0, or a negative number if the pipe is full.
    lower:
      - op: OpWritePipe(p, packet, size_of<T>(), align_of<T>())
    examples:
      - pipe: {type: write_only pipe float4, capacity: 4}
        code: const float4 v = (float4)(1, 2, 3, 4); write_pipe(channel, &v) == 0
        after: float4 v; read_pipe(channel, &v) == 0 && all(v == (float4)(1, 2, 3, 4))

  - signature: int read_pipe(read_only pipe T p, reserve_id_t reservation, uint index, T *packet)
    for: {T: any}
    summary: Reads one packet of a reservation. Returns 0, or a negative number on failure.
    lower:
      - op: OpReservedReadPipe(p, reservation, index, packet, size_of<T>(), align_of<T>())
    examples:
      - &reserved_read
        pipe: {type: read_only pipe int, capacity: 4}
        before: int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0
        code: |
          int a, b;
          reserve_id_t id = reserve_read_pipe(channel, 2);
          int status = read_pipe(channel, id, 1, &b) | read_pipe(channel, id, 0, &a);
          commit_read_pipe(channel, id);
          status == 0 && a == 5 && b == 6
        after: get_pipe_num_packets(channel) == 0

  - signature: int write_pipe(write_only pipe T p, reserve_id_t reservation, uint index, const T *packet)
    for: {T: any}
    summary: Writes one packet of a reservation. Returns 0, or a negative number on failure.
    lower:
      - op: OpReservedWritePipe(p, reservation, index, packet, size_of<T>(), align_of<T>())
    examples:
      - &reserved_write
        pipe: {type: write_only pipe int, capacity: 4}
        code: |
          int a = 5, b = 6;
          reserve_id_t id = reserve_write_pipe(channel, 2);
          int status = write_pipe(channel, id, 1, &b) | write_pipe(channel, id, 0, &a);
          commit_write_pipe(channel, id);
          status == 0
        after: int a, b; read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && a == 5 && b == 6

  - signature: reserve_id_t reserve_{side}_pipe({side}_only pipe T p, uint count)
    for:
      T: any
      side, Side: &sides [[read, Read], [write, Write]]
    summary: Reserves consecutive packets. The reservation is invalid if the pipe has too few, or too little room.
    lower:
      - op: OpReserve{Side}PipePackets(p, count, size_of<T>(), align_of<T>())
    examples:
      - pipe: {type: "{side}_only pipe int", capacity: 4}
        code: "!is_valid_reserve_id(reserve_{side}_pipe(channel, 1000))"

  - signature: void commit_{side}_pipe({side}_only pipe T p, reserve_id_t reservation)
    for:
      T: any
      side, Side: *sides
    summary: Ends a reservation. Packets that were read leave the pipe, and those written enter it.
    lower:
      - op: OpCommit{Side}Pipe(p, reservation, size_of<T>(), align_of<T>())
    examples: [*reserved_read, *reserved_write]

  - signature: reserve_id_t {group}_reserve_{side}_pipe({side}_only pipe T p, uint count)
    for:
      T: any
      side, Side: *sides
      group, Scope, Gate: &groups [[work_group, Workgroup, pipes], [sub_group, Subgroup, sub_groups]]
    gate: Gate
    effects: convergent
    summary: Makes one reservation for the whole group.
    lower:
      - op: OpGroupReserve{Side}PipePackets(Scope, p, count, size_of<T>(), align_of<T>())
    examples:
      - local: [2]
        pipe: {type: "{side}_only pipe int", capacity: 4}
        code: "!is_valid_reserve_id(work_group_reserve_{side}_pipe(channel, 1000))"
      - local: [2]
        pipe: {type: "{side}_only pipe int", capacity: 4}
        code: "!is_valid_reserve_id(sub_group_reserve_{side}_pipe(channel, 1000))"
        skip_on: &unlinked
          Intel: the runtime has no sub-group pipe functions to link, from source either
          Portable: PoCL has no pipes

  - signature: void {group}_commit_{side}_pipe({side}_only pipe T p, reserve_id_t reservation)
    for:
      T: any
      side, Side: *sides
      group, Scope, Gate: *groups
    gate: Gate
    effects: convergent
    summary: Ends a reservation of the whole group.
    lower:
      - op: OpGroupCommit{Side}Pipe(Scope, p, reservation, size_of<T>(), align_of<T>())
    examples:
      - local: [2]
        pipe: {type: read_only pipe int, capacity: 4}
        before: int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0
        code: |
          int packet;
          reserve_id_t id = work_group_reserve_read_pipe(channel, 2);
          int status = read_pipe(channel, id, get_local_id(0), &packet);
          work_group_commit_read_pipe(channel, id);
          status == 0 && packet == 5 + get_local_id(0)
        after: get_pipe_num_packets(channel) == 0
      - local: [2]
        pipe: {type: read_only pipe int, capacity: 4}
        before: int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0
        code: |
          int packet;
          local reserve_id_t shared;
          reserve_id_t id = work_group_reserve_read_pipe(channel, 2);
          if (get_local_id(0) == 1) shared = id;
          barrier(CLK_LOCAL_MEM_FENCE);
          int status = read_pipe(channel, shared, get_local_id(0), &packet);
          work_group_commit_read_pipe(channel, shared);
          status == 0 && packet == 5 + get_local_id(0)
        after: get_pipe_num_packets(channel) == 0
      - local: [2]
        pipe: {type: write_only pipe int, capacity: 4}
        code: |
          int packet = 5 + get_local_id(0);
          reserve_id_t id = work_group_reserve_write_pipe(channel, 2);
          int status = write_pipe(channel, id, get_local_id(0), &packet);
          work_group_commit_write_pipe(channel, id);
          status == 0
        after: int a, b; read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && a == 5 && b == 6
      - pipe: {type: "{side}_only pipe int", capacity: 4}
        before: int packet = 5; write_pipe(channel, &packet) == 0
        code: |
          int packet = 5;
          reserve_id_t id = sub_group_reserve_{side}_pipe(channel, 1);
          int status = {side}_pipe(channel, id, 0, &packet);
          sub_group_commit_{side}_pipe(channel, id);
          status == 0 && get_pipe_num_packets(channel) != 1
        skip_on: *unlinked

  - signature: bool is_valid_reserve_id(reserve_id_t reservation)
    summary: Whether a reservation succeeded.
    lower:
      - op: OpIsValidReserveId(reservation)
    examples:
      - "!is_valid_reserve_id(CLK_NULL_RESERVE_ID)"
      - pipe: {type: write_only pipe int, capacity: 4}
        code: |
          reserve_id_t id = reserve_write_pipe(channel, 1);
          bool valid = is_valid_reserve_id(id);
          commit_write_pipe(channel, id);
          valid

  - signature: uint get_pipe_{what}_packets(Access pipe T p)
    for:
      T: any
      Access: [read_only, write_only]
      what, Op, Count:
        - [num, OpGetNumPipePackets, 1]
        - [max, OpGetMaxPipePackets, 4]
    summary: How many packets the pipe holds at this moment, or can hold.
    lower:
      - op: Op(p, size_of<T>(), align_of<T>())
    examples:
      - pipe: {type: "{Access} pipe int", capacity: 4}
        before: int packet = 5; write_pipe(channel, &packet) == 0
        code: get_pipe_{what}_packets(channel) == {Count}
