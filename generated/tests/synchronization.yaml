# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/synchronization.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void barrier(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void read_mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void write_mem_fence(cl_mem_fence_flags)"
  - refuse: []
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void barrier(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void read_mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void write_mem_fence(cl_mem_fence_flags)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 2.0 or later"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void work_group_barrier(cl_mem_fence_flags, memory_scope);
          void work_group_barrier(cl_mem_fence_flags)"
examples:
  - local: [4]
    code: |
      local int tile[4];
      int i = get_local_id(0);
      tile[i] = i + 10;
      barrier(CLK_LOCAL_MEM_FENCE);
      tile[3 - i] == 13 - i
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4]
    code: |
      volatile cl_mem_fence_flags flags = CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE;
      global int *cells = memory;
      int i = get_local_id(0);
      cells[i] = i + 10;
      barrier(flags);
      cells[3 - i] == 13 - i
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4]
    code: "barrier(0); get_local_size(0) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4]
    code: |
      local int tile[4];
      int i = get_local_id(0);
      tile[i] = i + 10;
      work_group_barrier(CLK_LOCAL_MEM_FENCE);
      tile[3 - i] == 13 - i
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4]
    code: |
      global int *cells = memory;
      int i = get_local_id(0);
      cells[i] = i + 10;
      work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
      cells[3 - i] == 13 - i
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *cell = memory; *cell = 7; mem_fence(CLK_GLOBAL_MEM_FENCE); *cell == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *cell = memory; *cell = 7; read_mem_fence(CLK_GLOBAL_MEM_FENCE); *cell == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *cell = memory; *cell = 7; write_mem_fence(CLK_GLOBAL_MEM_FENCE); *cell == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
