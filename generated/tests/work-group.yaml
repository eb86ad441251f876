# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/work-group.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_work_group_collective_functions"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_work_group_collective_functions",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_work_group_collective_functions",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "double work_group_broadcast(double, size_t)"
      - emits: "OpGroupBroadcast OpCompositeConstruct"
        effects: "convergent"
        overloads: "double work_group_broadcast(double, size_t, size_t);
          double work_group_broadcast(double, size_t, size_t, size_t)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "double work_group_reduce_add(double)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "double work_group_reduce_min(double)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "double work_group_reduce_max(double)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "double work_group_scan_inclusive_add(double)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "double work_group_scan_inclusive_min(double)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "double work_group_scan_inclusive_max(double)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "double work_group_scan_exclusive_add(double)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "double work_group_scan_exclusive_min(double)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "double work_group_scan_exclusive_max(double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["__opencl_c_work_group_collective_functions"]
        }
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_work_group_collective_functions", "targetFeatures": []}
    calls:
      - emits: "OpGroupAll"
        effects: "convergent"
        overloads: "int work_group_all(int)"
      - emits: "OpGroupAny"
        effects: "convergent"
        overloads: "int work_group_any(int)"
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "int work_group_broadcast(int, size_t); uint work_group_broadcast(uint, size_t);
          long work_group_broadcast(long, size_t); ulong work_group_broadcast(ulong, size_t);
          float work_group_broadcast(float, size_t)"
      - emits: "OpGroupBroadcast OpCompositeConstruct"
        effects: "convergent"
        overloads: "int work_group_broadcast(int, size_t, size_t); uint work_group_broadcast(uint, size_t, size_t);
          long work_group_broadcast(long, size_t, size_t); ulong work_group_broadcast(ulong, size_t, size_t);
          float work_group_broadcast(float, size_t, size_t);
          int work_group_broadcast(int, size_t, size_t, size_t);
          uint work_group_broadcast(uint, size_t, size_t, size_t);
          long work_group_broadcast(long, size_t, size_t, size_t);
          ulong work_group_broadcast(ulong, size_t, size_t, size_t);
          float work_group_broadcast(float, size_t, size_t, size_t)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "int work_group_reduce_add(int); uint work_group_reduce_add(uint); long work_group_reduce_add(long);
          ulong work_group_reduce_add(ulong)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "float work_group_reduce_add(float)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "int work_group_reduce_min(int); long work_group_reduce_min(long)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uint work_group_reduce_min(uint); ulong work_group_reduce_min(ulong)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "float work_group_reduce_min(float)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "int work_group_reduce_max(int); long work_group_reduce_max(long)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uint work_group_reduce_max(uint); ulong work_group_reduce_max(ulong)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "float work_group_reduce_max(float)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_add(int); uint work_group_scan_inclusive_add(uint);
          long work_group_scan_inclusive_add(long); ulong work_group_scan_inclusive_add(ulong)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "float work_group_scan_inclusive_add(float)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_min(int); long work_group_scan_inclusive_min(long)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uint work_group_scan_inclusive_min(uint); ulong work_group_scan_inclusive_min(ulong)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "float work_group_scan_inclusive_min(float)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_max(int); long work_group_scan_inclusive_max(long)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uint work_group_scan_inclusive_max(uint); ulong work_group_scan_inclusive_max(ulong)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "float work_group_scan_inclusive_max(float)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_add(int); uint work_group_scan_exclusive_add(uint);
          long work_group_scan_exclusive_add(long); ulong work_group_scan_exclusive_add(ulong)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "float work_group_scan_exclusive_add(float)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_min(int); long work_group_scan_exclusive_min(long)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uint work_group_scan_exclusive_min(uint); ulong work_group_scan_exclusive_min(ulong)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "float work_group_scan_exclusive_min(float)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_max(int); long work_group_scan_exclusive_max(long)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uint work_group_scan_exclusive_max(uint); ulong work_group_scan_exclusive_max(ulong)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "float work_group_scan_exclusive_max(float)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_work_group_collective_functions"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_work_group_collective_functions",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_work_group_collective_functions,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "half work_group_broadcast(half, size_t)"
      - emits: "OpGroupBroadcast OpCompositeConstruct"
        effects: "convergent"
        overloads: "half work_group_broadcast(half, size_t, size_t);
          half work_group_broadcast(half, size_t, size_t, size_t)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "half work_group_reduce_add(half)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "half work_group_reduce_min(half)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "half work_group_reduce_max(half)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "half work_group_scan_inclusive_add(half)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "half work_group_scan_inclusive_min(half)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "half work_group_scan_inclusive_max(half)"
      - emits: "OpGroupFAdd"
        effects: "convergent"
        overloads: "half work_group_scan_exclusive_add(half)"
      - emits: "OpGroupFMin"
        effects: "convergent"
        overloads: "half work_group_scan_exclusive_min(half)"
      - emits: "OpGroupFMax"
        effects: "convergent"
        overloads: "half work_group_scan_exclusive_max(half)"
examples:
  - local: [8]
    code: "work_group_all(256 << get_local_id(0)) != 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: "work_group_any(256 << get_local_id(0)) != 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: "work_group_all(0) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: "work_group_any(0) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [40]
    code: "work_group_all(get_local_id(0) != 37) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [40]
    code: "work_group_any(get_local_id(0) == 37) != 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [16]
    local: [8]
    code: "work_group_broadcast((int)get_global_id(0), 5) == get_group_id(0) * 8 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [16]
    local: [8]
    code: "work_group_broadcast((uint)get_global_id(0), 5) == get_group_id(0) * 8 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [16]
    local: [8]
    code: "work_group_broadcast((long)get_global_id(0), 5) == get_group_id(0) * 8 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [16]
    local: [8]
    code: "work_group_broadcast((ulong)get_global_id(0), 5) == get_group_id(0) * 8 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [16]
    local: [8]
    code: "work_group_broadcast((float)get_global_id(0), 5) == get_group_id(0) * 8 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [16]
    local: [8]
    code: "work_group_broadcast((double)get_global_id(0), 5) == get_group_id(0) * 8 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    skip_on: {
        "Intel": "the runtime crashes on a work-group broadcast of half, from source too",
        "Portable": "PoCL has no functions on half"
      }
    code: "work_group_broadcast((half)get_local_id(0), 5) == 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    code: "work_group_broadcast((int)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    code: "work_group_broadcast((uint)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    code: "work_group_broadcast((long)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    code: "work_group_broadcast((ulong)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    code: "work_group_broadcast((float)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    code: "work_group_broadcast((double)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3]
    skip_on: {
        "Intel": "the runtime crashes on a work-group broadcast of half, from source too",
        "Portable": "PoCL has no functions on half"
      }
    code: "work_group_broadcast((half)get_local_linear_id(), 1, 2) == 9"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    code: "work_group_broadcast((int)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    code: "work_group_broadcast((uint)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    code: "work_group_broadcast((long)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    code: "work_group_broadcast((ulong)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    code: "work_group_broadcast((float)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    code: "work_group_broadcast((double)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [4, 3, 2]
    skip_on: {
        "Intel": "the runtime crashes on a work-group broadcast of half, from source too",
        "Portable": "PoCL has no functions on half"
      }
    code: "work_group_broadcast((half)get_local_linear_id(), 3, 2, 1) == 23"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      double values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < get_local_size(0); i++) { double b = values[i]; a = a + b; }
      work_group_reduce_add(values[id]) == a || get_local_size(0) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      half values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < get_local_size(0); i++) { half b = values[i]; a = a + b; }
      work_group_reduce_add(values[id]) == a || get_local_size(0) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      float values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < get_local_size(0); i++) { float b = values[i]; a = a < b ? a : b; }
      work_group_reduce_min(values[id]) == a || get_local_size(0) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      double values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < get_local_size(0); i++) { double b = values[i]; a = a > b ? a : b; }
      work_group_reduce_max(values[id]) == a || get_local_size(0) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      long values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id + 1; i++) { long b = values[i]; a = a + b; }
      work_group_scan_inclusive_add(values[id]) == a || id + 1 == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      float values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id + 1; i++) { float b = values[i]; a = a + b; }
      work_group_scan_inclusive_add(values[id]) == a || id + 1 == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      half values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id + 1; i++) { half b = values[i]; a = a < b ? a : b; }
      work_group_scan_inclusive_min(values[id]) == a || id + 1 == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      int values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id + 1; i++) { int b = values[i]; a = a > b ? a : b; }
      work_group_scan_inclusive_max(values[id]) == a || id + 1 == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      int values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id; i++) { int b = values[i]; a = a + b; }
      work_group_scan_exclusive_add(values[id]) == a || id == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      uint values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id; i++) { uint b = values[i]; a = a < b ? a : b; }
      work_group_scan_exclusive_min(values[id]) == a || id == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      ulong values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id; i++) { ulong b = values[i]; a = a < b ? a : b; }
      work_group_scan_exclusive_min(values[id]) == a || id == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      double values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id; i++) { double b = values[i]; a = a < b ? a : b; }
      work_group_scan_exclusive_min(values[id]) == a || id == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      int values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      size_t id = get_local_id(0);
      for (size_t i = 1; i < id; i++) { int b = values[i]; a = a > b ? a : b; }
      work_group_scan_exclusive_max(values[id]) == a || id == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [40]
    code: "work_group_reduce_add((long)get_local_id(0)) == 780"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [3, 2]
    code: "work_group_scan_exclusive_add(1) == get_local_linear_id()"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: "work_group_reduce_min(1 - (long)get_local_id(0)) == -6"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: "work_group_reduce_max(1 - (ulong)get_local_id(0)) == ULONG_MAX"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "work_group_scan_exclusive_min(1) == INT_MAX && work_group_scan_exclusive_max(1) == INT_MIN"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "work_group_scan_exclusive_min(1UL) == ULONG_MAX && work_group_scan_exclusive_max(1UL) == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "work_group_scan_exclusive_min(1.0f) == INFINITY && work_group_scan_exclusive_max(1.0f) == -INFINITY"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
