# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/sub-groups.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "double sub_group_broadcast(double, uint)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "double sub_group_reduce_add(double)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "double sub_group_reduce_min(double)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "double sub_group_reduce_max(double)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "double sub_group_scan_inclusive_add(double)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "double sub_group_scan_inclusive_min(double)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "double sub_group_scan_inclusive_max(double)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "double sub_group_scan_exclusive_add(double)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "double sub_group_scan_exclusive_min(double)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "double sub_group_scan_exclusive_max(double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "uint get_sub_group_size()"
      - emits: ""
        effects: "const"
        overloads: "uint get_max_sub_group_size()"
      - emits: ""
        effects: "const"
        overloads: "uint get_num_sub_groups()"
      - emits: ""
        effects: "const"
        overloads: "uint get_sub_group_id()"
      - emits: ""
        effects: "const"
        overloads: "uint get_sub_group_local_id()"
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void sub_group_barrier(cl_mem_fence_flags)"
      - emits: "OpGroupAll"
        effects: "convergent"
        overloads: "int sub_group_all(int)"
      - emits: "OpGroupAny"
        effects: "convergent"
        overloads: "int sub_group_any(int)"
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "int sub_group_broadcast(int, uint); uint sub_group_broadcast(uint, uint);
          long sub_group_broadcast(long, uint); ulong sub_group_broadcast(ulong, uint);
          float sub_group_broadcast(float, uint)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "int sub_group_reduce_add(int); uint sub_group_reduce_add(uint); long sub_group_reduce_add(long);
          ulong sub_group_reduce_add(ulong)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "float sub_group_reduce_add(float)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "int sub_group_reduce_min(int); long sub_group_reduce_min(long)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uint sub_group_reduce_min(uint); ulong sub_group_reduce_min(ulong)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "float sub_group_reduce_min(float)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "int sub_group_reduce_max(int); long sub_group_reduce_max(long)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uint sub_group_reduce_max(uint); ulong sub_group_reduce_max(ulong)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "float sub_group_reduce_max(float)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "int sub_group_scan_inclusive_add(int); uint sub_group_scan_inclusive_add(uint);
          long sub_group_scan_inclusive_add(long); ulong sub_group_scan_inclusive_add(ulong)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "float sub_group_scan_inclusive_add(float)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "int sub_group_scan_inclusive_min(int); long sub_group_scan_inclusive_min(long)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uint sub_group_scan_inclusive_min(uint); ulong sub_group_scan_inclusive_min(ulong)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "float sub_group_scan_inclusive_min(float)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "int sub_group_scan_inclusive_max(int); long sub_group_scan_inclusive_max(long)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uint sub_group_scan_inclusive_max(uint); ulong sub_group_scan_inclusive_max(ulong)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "float sub_group_scan_inclusive_max(float)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "int sub_group_scan_exclusive_add(int); uint sub_group_scan_exclusive_add(uint);
          long sub_group_scan_exclusive_add(long); ulong sub_group_scan_exclusive_add(ulong)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "float sub_group_scan_exclusive_add(float)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "int sub_group_scan_exclusive_min(int); long sub_group_scan_exclusive_min(long)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uint sub_group_scan_exclusive_min(uint); ulong sub_group_scan_exclusive_min(ulong)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "float sub_group_scan_exclusive_min(float)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "int sub_group_scan_exclusive_max(int); long sub_group_scan_exclusive_max(long)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uint sub_group_scan_exclusive_max(uint); ulong sub_group_scan_exclusive_max(ulong)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "float sub_group_scan_exclusive_max(float)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "half sub_group_broadcast(half, uint)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "half sub_group_reduce_add(half)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "half sub_group_reduce_min(half)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "half sub_group_reduce_max(half)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "half sub_group_scan_inclusive_add(half)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "half sub_group_scan_inclusive_min(half)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "half sub_group_scan_inclusive_max(half)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "half sub_group_scan_exclusive_add(half)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "half sub_group_scan_exclusive_min(half)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "half sub_group_scan_exclusive_max(half)"
  - refuse: []
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void sub_group_barrier(cl_mem_fence_flags)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later"]
        }
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "uint get_enqueued_num_sub_groups()"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void sub_group_barrier(cl_mem_fence_flags, memory_scope)"
examples:
  - code: "get_sub_group_size() == 1 && get_num_sub_groups() == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_sub_group_id() == 0 && get_sub_group_local_id() == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "get_sub_group_size() == sub_group_reduce_add(1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "get_sub_group_local_id() == sub_group_scan_exclusive_add(1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "get_num_sub_groups() == (40 + get_max_sub_group_size() - 1) / get_max_sub_group_size()"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "get_enqueued_num_sub_groups() == get_num_sub_groups()"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_num_sub_groups() - 1, full = get_max_sub_group_size();
      get_sub_group_id() <= last && get_sub_group_size() == (get_sub_group_id() < last ? full : 40 - last * full)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      local uint tile[40];
      uint first = get_sub_group_id() * get_max_sub_group_size(), id = get_sub_group_local_id();
      uint mirror = get_sub_group_size() - 1 - id;
      tile[first + id] = id;
      sub_group_barrier(CLK_LOCAL_MEM_FENCE);
      tile[first + mirror] == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [40]
    code: |
      global uint *slot = (global uint *)memory + get_sub_group_id();
      if (get_sub_group_local_id() == get_sub_group_size() - 1) *slot = 7;
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
      *slot == 7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_all(256 << get_sub_group_local_id() % 8) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_any(256 << get_sub_group_local_id() % 8) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "!sub_group_all(get_sub_group_id()) == !get_sub_group_id()"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "!sub_group_any(get_sub_group_id()) == !get_sub_group_id()"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_all(get_sub_group_local_id()) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_any(get_sub_group_local_id() == 0) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((int)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((uint)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((long)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((ulong)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((float)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((double)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1, group = get_sub_group_id();
      sub_group_broadcast((half)(group + get_sub_group_local_id()), last) == group + last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { ulong b = values[i % 8]; a = a + b; }
      sub_group_reduce_add(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { float b = values[i % 8]; a = a + b; }
      sub_group_reduce_add(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      double values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { double b = values[i % 8]; a = a + b; }
      sub_group_reduce_add(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { float b = values[i % 8]; a = a < b ? a : b; }
      sub_group_reduce_min(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { int b = values[i % 8]; a = a > b ? a : b; }
      sub_group_reduce_max(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      half values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { half b = values[i % 8]; a = a + b; }
      sub_group_scan_inclusive_add(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { ulong b = values[i % 8]; a = a < b ? a : b; }
      sub_group_scan_inclusive_min(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { float b = values[i % 8]; a = a < b ? a : b; }
      sub_group_scan_inclusive_min(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      half values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { half b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_inclusive_max(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      long values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { long b = values[i % 8]; a = a + b; }
      sub_group_scan_exclusive_add(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { float b = values[i % 8]; a = a < b ? a : b; }
      sub_group_scan_exclusive_min(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { int b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      long values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { long b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      double values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { double b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_scan_exclusive_min(1) == INT_MAX && sub_group_scan_exclusive_max(1) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_scan_exclusive_min(1UL) == ULONG_MAX && sub_group_scan_exclusive_max(1UL) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_scan_exclusive_min(1.0f) == INFINITY && sub_group_scan_exclusive_max(1.0f) == -INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
