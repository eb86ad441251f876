# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/pipes.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_pipes"]}
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_c_pipes",
        "targetFeatures": []
      }
    calls:
      - emits: "OpReadPipe"
        overloads: "int read_pipe(read_only pipe int, int *)"
      - emits: "OpWritePipe"
        overloads: "int write_pipe(write_only pipe int, const int *)"
      - emits: "OpReservedReadPipe"
        overloads: "int read_pipe(read_only pipe int, reserve_id_t, uint, int *)"
      - emits: "OpReservedWritePipe"
        overloads: "int write_pipe(write_only pipe int, reserve_id_t, uint, const int *)"
      - emits: "OpReserveReadPipePackets"
        overloads: "reserve_id_t reserve_read_pipe(read_only pipe int, uint)"
      - emits: "OpReserveWritePipePackets"
        overloads: "reserve_id_t reserve_write_pipe(write_only pipe int, uint)"
      - emits: "OpCommitReadPipe"
        overloads: "void commit_read_pipe(read_only pipe int, reserve_id_t)"
      - emits: "OpCommitWritePipe"
        overloads: "void commit_write_pipe(write_only pipe int, reserve_id_t)"
      - emits: "OpGroupReserveReadPipePackets"
        effects: "convergent"
        overloads: "reserve_id_t work_group_reserve_read_pipe(read_only pipe int, uint)"
      - emits: "OpGroupReserveWritePipePackets"
        effects: "convergent"
        overloads: "reserve_id_t work_group_reserve_write_pipe(write_only pipe int, uint)"
      - emits: "OpGroupCommitReadPipe"
        effects: "convergent"
        overloads: "void work_group_commit_read_pipe(read_only pipe int, reserve_id_t)"
      - emits: "OpGroupCommitWritePipe"
        effects: "convergent"
        overloads: "void work_group_commit_write_pipe(write_only pipe int, reserve_id_t)"
      - emits: "OpIsValidReserveId"
        overloads: "bool is_valid_reserve_id(reserve_id_t)"
      - emits: "OpGetNumPipePackets"
        overloads: "uint get_pipe_num_packets(read_only pipe int); uint get_pipe_num_packets(write_only pipe int)"
      - emits: "OpGetMaxPipePackets"
        overloads: "uint get_pipe_max_packets(read_only pipe int); uint get_pipe_max_packets(write_only pipe int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_pipes"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_c_pipes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_c_pipes,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupReserveReadPipePackets"
        effects: "convergent"
        overloads: "reserve_id_t sub_group_reserve_read_pipe(read_only pipe int, uint)"
      - emits: "OpGroupReserveWritePipePackets"
        effects: "convergent"
        overloads: "reserve_id_t sub_group_reserve_write_pipe(write_only pipe int, uint)"
      - emits: "OpGroupCommitReadPipe"
        effects: "convergent"
        overloads: "void sub_group_commit_read_pipe(read_only pipe int, reserve_id_t)"
      - emits: "OpGroupCommitWritePipe"
        effects: "convergent"
        overloads: "void sub_group_commit_write_pipe(write_only pipe int, reserve_id_t)"
examples:
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0"
    code: |
      int a, b, c;
      read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && read_pipe(channel, &c) < 0 && a == 5 && b == 6
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe float4", "capacity": 4}
    code: "const float4 v = (float4)(1, 2, 3, 4); write_pipe(channel, &v) == 0"
    after: "float4 v; read_pipe(channel, &v) == 0 && all(v == (float4)(1, 2, 3, 4))"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0"
    code: |
      int a, b;
      reserve_id_t id = reserve_read_pipe(channel, 2);
      int status = read_pipe(channel, id, 1, &b) | read_pipe(channel, id, 0, &a);
      commit_read_pipe(channel, id);
      status == 0 && a == 5 && b == 6
    after: "get_pipe_num_packets(channel) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    code: |
      int a = 5, b = 6;
      reserve_id_t id = reserve_write_pipe(channel, 2);
      int status = write_pipe(channel, id, 1, &b) | write_pipe(channel, id, 0, &a);
      commit_write_pipe(channel, id);
      status == 0
    after: "int a, b; read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && a == 5 && b == 6"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    code: "!is_valid_reserve_id(reserve_read_pipe(channel, 1000))"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    code: "!is_valid_reserve_id(reserve_write_pipe(channel, 1000))"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0"
    code: |
      int a, b;
      reserve_id_t id = reserve_read_pipe(channel, 2);
      int status = read_pipe(channel, id, 1, &b) | read_pipe(channel, id, 0, &a);
      commit_read_pipe(channel, id);
      status == 0 && a == 5 && b == 6
    after: "get_pipe_num_packets(channel) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    code: |
      int a = 5, b = 6;
      reserve_id_t id = reserve_write_pipe(channel, 2);
      int status = write_pipe(channel, id, 1, &b) | write_pipe(channel, id, 0, &a);
      commit_write_pipe(channel, id);
      status == 0
    after: "int a, b; read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && a == 5 && b == 6"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "read_only pipe int", "capacity": 4}
    code: "!is_valid_reserve_id(work_group_reserve_read_pipe(channel, 1000))"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "write_only pipe int", "capacity": 4}
    code: "!is_valid_reserve_id(work_group_reserve_write_pipe(channel, 1000))"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "read_only pipe int", "capacity": 4}
    code: "!is_valid_reserve_id(sub_group_reserve_read_pipe(channel, 1000))"
    skip_on: {
        "Intel": "the runtime has no sub-group pipe functions to link, from source either",
        "Portable": "PoCL has no pipes"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "write_only pipe int", "capacity": 4}
    code: "!is_valid_reserve_id(sub_group_reserve_write_pipe(channel, 1000))"
    skip_on: {
        "Intel": "the runtime has no sub-group pipe functions to link, from source either",
        "Portable": "PoCL has no pipes"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0"
    code: |
      int packet;
      reserve_id_t id = work_group_reserve_read_pipe(channel, 2);
      int status = read_pipe(channel, id, get_local_id(0), &packet);
      work_group_commit_read_pipe(channel, id);
      status == 0 && packet == 5 + get_local_id(0)
    after: "get_pipe_num_packets(channel) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int a = 5, b = 6; write_pipe(channel, &a) == 0 && write_pipe(channel, &b) == 0"
    code: |
      int packet;
      local reserve_id_t shared;
      reserve_id_t id = work_group_reserve_read_pipe(channel, 2);
      if (get_local_id(0) == 1) shared = id;
      barrier(CLK_LOCAL_MEM_FENCE);
      int status = read_pipe(channel, shared, get_local_id(0), &packet);
      work_group_commit_read_pipe(channel, shared);
      status == 0 && packet == 5 + get_local_id(0)
    after: "get_pipe_num_packets(channel) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2]
    pipe: {"type": "write_only pipe int", "capacity": 4}
    code: |
      int packet = 5 + get_local_id(0);
      reserve_id_t id = work_group_reserve_write_pipe(channel, 2);
      int status = write_pipe(channel, id, get_local_id(0), &packet);
      work_group_commit_write_pipe(channel, id);
      status == 0
    after: "int a, b; read_pipe(channel, &a) == 0 && read_pipe(channel, &b) == 0 && a == 5 && b == 6"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int packet = 5; write_pipe(channel, &packet) == 0"
    code: |
      int packet = 5;
      reserve_id_t id = sub_group_reserve_read_pipe(channel, 1);
      int status = read_pipe(channel, id, 0, &packet);
      sub_group_commit_read_pipe(channel, id);
      status == 0 && get_pipe_num_packets(channel) != 1
    skip_on: {
        "Intel": "the runtime has no sub-group pipe functions to link, from source either",
        "Portable": "PoCL has no pipes"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    before: "int packet = 5; write_pipe(channel, &packet) == 0"
    code: |
      int packet = 5;
      reserve_id_t id = sub_group_reserve_write_pipe(channel, 1);
      int status = write_pipe(channel, id, 0, &packet);
      sub_group_commit_write_pipe(channel, id);
      status == 0 && get_pipe_num_packets(channel) != 1
    skip_on: {
        "Intel": "the runtime has no sub-group pipe functions to link, from source either",
        "Portable": "PoCL has no pipes"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "!is_valid_reserve_id(CLK_NULL_RESERVE_ID)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    code: |
      reserve_id_t id = reserve_write_pipe(channel, 1);
      bool valid = is_valid_reserve_id(id);
      commit_write_pipe(channel, id);
      valid
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int packet = 5; write_pipe(channel, &packet) == 0"
    code: "get_pipe_num_packets(channel) == 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int packet = 5; write_pipe(channel, &packet) == 0"
    code: "get_pipe_max_packets(channel) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    before: "int packet = 5; write_pipe(channel, &packet) == 0"
    code: "get_pipe_num_packets(channel) == 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    before: "int packet = 5; write_pipe(channel, &packet) == 0"
    code: "get_pipe_max_packets(channel) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
types:
  - type: "reserve_id_t"
    code: "void take(reserve_id_t x) {}"
    flags: "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_c_pipes"
