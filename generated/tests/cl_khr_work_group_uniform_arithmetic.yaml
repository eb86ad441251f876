# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml"
extension: "cl_khr_work_group_uniform_arithmetic"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_work_group_uniform_arithmetic"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_work_group_uniform_arithmetic",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_work_group_uniform_arithmetic --spirv-ext=+SPV_KHR_uniform_group_instructions",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "double work_group_reduce_mul(double)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "double work_group_scan_inclusive_mul(double)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "double work_group_scan_exclusive_mul(double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_work_group_uniform_arithmetic",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double work_group_reduce_mul(double)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double work_group_scan_inclusive_mul(double)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double work_group_scan_exclusive_mul(double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_work_group_uniform_arithmetic"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_work_group_uniform_arithmetic",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_work_group_uniform_arithmetic --spirv-ext=+SPV_KHR_uniform_group_instructions",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "half work_group_reduce_mul(half)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "half work_group_scan_inclusive_mul(half)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "half work_group_scan_exclusive_mul(half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_work_group_uniform_arithmetic",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half work_group_reduce_mul(half)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half work_group_scan_inclusive_mul(half)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half work_group_scan_exclusive_mul(half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_work_group_uniform_arithmetic"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_work_group_uniform_arithmetic --spirv-ext=+SPV_KHR_uniform_group_instructions",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupLogicalAndKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_logical_and(int)"
      - emits: "OpGroupLogicalOrKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_logical_or(int)"
      - emits: "OpGroupLogicalXorKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_logical_xor(int)"
      - emits: "OpGroupLogicalAndKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_logical_and(int)"
      - emits: "OpGroupLogicalOrKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_logical_or(int)"
      - emits: "OpGroupLogicalXorKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_logical_xor(int)"
      - emits: "OpGroupLogicalAndKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_logical_and(int)"
      - emits: "OpGroupLogicalOrKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_logical_or(int)"
      - emits: "OpGroupLogicalXorKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_logical_xor(int)"
      - emits: "OpGroupBitwiseAndKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_and(int); uint work_group_reduce_and(uint); long work_group_reduce_and(long);
          ulong work_group_reduce_and(ulong)"
      - emits: "OpGroupBitwiseOrKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_or(int); uint work_group_reduce_or(uint); long work_group_reduce_or(long);
          ulong work_group_reduce_or(ulong)"
      - emits: "OpGroupBitwiseXorKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_xor(int); uint work_group_reduce_xor(uint); long work_group_reduce_xor(long);
          ulong work_group_reduce_xor(ulong)"
      - emits: "OpGroupBitwiseAndKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_and(int); uint work_group_scan_inclusive_and(uint);
          long work_group_scan_inclusive_and(long); ulong work_group_scan_inclusive_and(ulong)"
      - emits: "OpGroupBitwiseOrKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_or(int); uint work_group_scan_inclusive_or(uint);
          long work_group_scan_inclusive_or(long); ulong work_group_scan_inclusive_or(ulong)"
      - emits: "OpGroupBitwiseXorKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_xor(int); uint work_group_scan_inclusive_xor(uint);
          long work_group_scan_inclusive_xor(long); ulong work_group_scan_inclusive_xor(ulong)"
      - emits: "OpGroupBitwiseAndKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_and(int); uint work_group_scan_exclusive_and(uint);
          long work_group_scan_exclusive_and(long); ulong work_group_scan_exclusive_and(ulong)"
      - emits: "OpGroupBitwiseOrKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_or(int); uint work_group_scan_exclusive_or(uint);
          long work_group_scan_exclusive_or(long); ulong work_group_scan_exclusive_or(ulong)"
      - emits: "OpGroupBitwiseXorKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_xor(int); uint work_group_scan_exclusive_xor(uint);
          long work_group_scan_exclusive_xor(long); ulong work_group_scan_exclusive_xor(ulong)"
      - emits: "OpGroupIMulKHR"
        effects: "convergent"
        overloads: "int work_group_reduce_mul(int); uint work_group_reduce_mul(uint); long work_group_reduce_mul(long);
          ulong work_group_reduce_mul(ulong)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "float work_group_reduce_mul(float)"
      - emits: "OpGroupIMulKHR"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_mul(int); uint work_group_scan_inclusive_mul(uint);
          long work_group_scan_inclusive_mul(long); ulong work_group_scan_inclusive_mul(ulong)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "float work_group_scan_inclusive_mul(float)"
      - emits: "OpGroupIMulKHR"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_mul(int); uint work_group_scan_exclusive_mul(uint);
          long work_group_scan_exclusive_mul(long); ulong work_group_scan_exclusive_mul(ulong)"
      - emits: "OpGroupFMulKHR"
        effects: "convergent"
        overloads: "float work_group_scan_exclusive_mul(float)"
  - refuse: []
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_work_group_uniform_arithmetic", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_logical_and(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_logical_or(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_logical_xor(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_logical_and(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_logical_or(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_logical_xor(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_logical_and(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_logical_or(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_logical_xor(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_and(int); uint work_group_reduce_and(uint); long work_group_reduce_and(long);
          ulong work_group_reduce_and(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_or(int); uint work_group_reduce_or(uint); long work_group_reduce_or(long);
          ulong work_group_reduce_or(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_xor(int); uint work_group_reduce_xor(uint); long work_group_reduce_xor(long);
          ulong work_group_reduce_xor(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_and(int); uint work_group_scan_inclusive_and(uint);
          long work_group_scan_inclusive_and(long); ulong work_group_scan_inclusive_and(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_or(int); uint work_group_scan_inclusive_or(uint);
          long work_group_scan_inclusive_or(long); ulong work_group_scan_inclusive_or(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_xor(int); uint work_group_scan_inclusive_xor(uint);
          long work_group_scan_inclusive_xor(long); ulong work_group_scan_inclusive_xor(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_and(int); uint work_group_scan_exclusive_and(uint);
          long work_group_scan_exclusive_and(long); ulong work_group_scan_exclusive_and(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_or(int); uint work_group_scan_exclusive_or(uint);
          long work_group_scan_exclusive_or(long); ulong work_group_scan_exclusive_or(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_xor(int); uint work_group_scan_exclusive_xor(uint);
          long work_group_scan_exclusive_xor(long); ulong work_group_scan_exclusive_xor(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_reduce_mul(int); uint work_group_reduce_mul(uint); long work_group_reduce_mul(long);
          ulong work_group_reduce_mul(ulong); float work_group_reduce_mul(float)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_inclusive_mul(int); uint work_group_scan_inclusive_mul(uint);
          long work_group_scan_inclusive_mul(long); ulong work_group_scan_inclusive_mul(ulong);
          float work_group_scan_inclusive_mul(float)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int work_group_scan_exclusive_mul(int); uint work_group_scan_exclusive_mul(uint);
          long work_group_scan_exclusive_mul(long); ulong work_group_scan_exclusive_mul(ulong);
          float work_group_scan_exclusive_mul(float)"
examples:
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 1;
      for (size_t i = 0; i < size; i++) { bool b = values[first + i]; a = a && b; }
      (work_group_reduce_logical_and(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 0;
      for (size_t i = 0; i < size; i++) { bool b = values[first + i]; a = a || b; }
      (work_group_reduce_logical_or(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 0;
      for (size_t i = 0; i < size; i++) { bool b = values[first + i]; a = a != b; }
      (work_group_reduce_logical_xor(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 1;
      for (size_t i = 0; i < id + 1; i++) { bool b = values[first + i]; a = a && b; }
      (work_group_scan_inclusive_logical_and(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 0;
      for (size_t i = 0; i < id + 1; i++) { bool b = values[first + i]; a = a || b; }
      (work_group_scan_inclusive_logical_or(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 0;
      for (size_t i = 0; i < id + 1; i++) { bool b = values[first + i]; a = a != b; }
      (work_group_scan_inclusive_logical_xor(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 1;
      for (size_t i = 0; i < id; i++) { bool b = values[first + i]; a = a && b; }
      (work_group_scan_exclusive_logical_and(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 0;
      for (size_t i = 0; i < id; i++) { bool b = values[first + i]; a = a || b; }
      (work_group_scan_exclusive_logical_or(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - global: [12]
    local: [3]
    code: |
      int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
      size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
      bool a = 0;
      for (size_t i = 0; i < id; i++) { bool b = values[first + i]; a = a != b; }
      (work_group_scan_exclusive_logical_xor(values[first + id]) != 0) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      ulong values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = -1;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < size; i++) { ulong b = values[i]; a = a & b; }
      work_group_reduce_and(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      long values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < size; i++) { long b = values[i]; a = a | b; }
      work_group_reduce_or(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      long values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < size; i++) { long b = values[i]; a = a ^ b; }
      work_group_reduce_xor(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      uint values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = -1;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id + 1; i++) { uint b = values[i]; a = a & b; }
      work_group_scan_inclusive_and(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      ulong values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id + 1; i++) { ulong b = values[i]; a = a | b; }
      work_group_scan_inclusive_or(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      int values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id + 1; i++) { int b = values[i]; a = a ^ b; }
      work_group_scan_inclusive_xor(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      ulong values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id + 1; i++) { ulong b = values[i]; a = a ^ b; }
      work_group_scan_inclusive_xor(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      uint values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = -1;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id; i++) { uint b = values[i]; a = a & b; }
      work_group_scan_exclusive_and(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      int values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id; i++) { int b = values[i]; a = a | b; }
      work_group_scan_exclusive_or(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [5]
    code: |
      long values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = 0;
      size_t id = get_local_id(0), size = 5;
      for (size_t i = 0; i < id; i++) { long b = values[i]; a = a ^ b; }
      work_group_scan_exclusive_xor(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: "work_group_reduce_or(0x80UL << 8 * get_local_id(0)) == 0x8080808080808080"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      ulong values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < size; i++) a *= values[i];
      work_group_reduce_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      float values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < size; i++) a *= values[i];
      work_group_reduce_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      double values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < size; i++) a *= values[i];
      work_group_reduce_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      uint values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id + 1; i++) a *= values[i];
      work_group_scan_inclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      long values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id + 1; i++) a *= values[i];
      work_group_scan_inclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      ulong values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id + 1; i++) a *= values[i];
      work_group_scan_inclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      half values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id + 1; i++) a *= values[i];
      work_group_scan_inclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      int values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id; i++) a *= values[i];
      work_group_scan_exclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      ulong values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id; i++) a *= values[i];
      work_group_scan_exclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
  - local: [2, 3, 2]
    code: |
      double values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
      size_t id = get_local_linear_id(), size = 12;
      for (size_t i = 0; i < id; i++) a *= values[i];
      work_group_scan_exclusive_mul(values[id]) == a
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_KHR_uniform_group_instructions", "-cl-std=CL2.0 -cl-ext=+all"]
