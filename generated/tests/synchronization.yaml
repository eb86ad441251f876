# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/synchronization.yaml"
groups:
  - refuse: []
    accept: {"flags":"-cl-std=CL1.0 -cl-ext=-all","targetFeatures":[]}
    calls:
      - emits: "OpControlBarrier"
        overloads: "void barrier(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void read_mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void write_mem_fence(cl_mem_fence_flags)"
  - refuse: []
    accept: {"flags":"-cl-std=CL2.0 -cl-ext=-all","targetFeatures":[]}
    calls:
      - emits: "OpControlBarrier"
        overloads: "void barrier(cl_mem_fence_flags)"
      - emits: "OpControlBarrier"
        overloads: "void work_group_barrier(cl_mem_fence_flags, memory_scope)"
      - emits: "OpMemoryBarrier"
        overloads: "void mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void read_mem_fence(cl_mem_fence_flags)"
      - emits: "OpMemoryBarrier"
        overloads: "void write_mem_fence(cl_mem_fence_flags)"
  - refuse:
      - {"flags":"-cl-std=CL1.0 -cl-ext=-all","targetFeatures":[],"reasons":["OpenCL C 2.0 or later"]}
    accept: {"flags":"-cl-std=CL2.0 -cl-ext=-all","targetFeatures":[]}
    calls:
      - emits: "OpControlBarrier"
        overloads: "void work_group_barrier(cl_mem_fence_flags)"
examples:
  - {"line":14,"local":[4],"code":"local int tile[4];\nint i = get_local_id(0);\ntile[i] = i + 10;\nbarrier(CLK_LOCAL_MEM_FENCE);\ntile[3 - i] == 13 - i\n","flags":["-cl-std=CL1.2 -cl-ext=+all","-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":21,"local":[4],"code":"volatile cl_mem_fence_flags flags = CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE;\nglobal int *cells = memory;\nint i = get_local_id(0);\ncells[i] = i + 10;\nbarrier(flags);\ncells[3 - i] == 13 - i\n","flags":["-cl-std=CL1.2 -cl-ext=+all","-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":29,"local":[4],"code":"barrier(0); get_local_size(0) == 4","flags":["-cl-std=CL1.2 -cl-ext=+all","-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":39,"local":[4],"code":"local int tile[4];\nint i = get_local_id(0);\ntile[i] = i + 10;\nwork_group_barrier(CLK_LOCAL_MEM_FENCE);\ntile[3 - i] == 13 - i\n","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":46,"local":[4],"code":"global int *cells = memory;\nint i = get_local_id(0);\ncells[i] = i + 10;\nwork_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);\ncells[3 - i] == 13 - i\n","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":66,"code":"global int *cell = memory; *cell = 7; mem_fence(CLK_GLOBAL_MEM_FENCE); *cell == 7","flags":["-cl-std=CL1.2 -cl-ext=+all","-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":66,"code":"global int *cell = memory; *cell = 7; read_mem_fence(CLK_GLOBAL_MEM_FENCE); *cell == 7","flags":["-cl-std=CL1.2 -cl-ext=+all","-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":66,"code":"global int *cell = memory; *cell = 7; write_mem_fence(CLK_GLOBAL_MEM_FENCE); *cell == 7","flags":["-cl-std=CL1.2 -cl-ext=+all","-cl-std=CL2.0 -cl-ext=+all"]}
