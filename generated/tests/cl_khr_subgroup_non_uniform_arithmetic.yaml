# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml"
extension: "cl_khr_subgroup_non_uniform_arithmetic"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_non_uniform_arithmetic"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_arithmetic",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_non_uniform_arithmetic --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_non_uniform_arithmetic",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_reduce_add(double)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_reduce_mul(double)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_reduce_min(double)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_reduce_max(double)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_inclusive_add(double)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_inclusive_mul(double)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_inclusive_min(double)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_inclusive_max(double)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_exclusive_add(double)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_exclusive_mul(double)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_exclusive_min(double)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_scan_exclusive_max(double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_non_uniform_arithmetic"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_arithmetic",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_non_uniform_arithmetic --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_non_uniform_arithmetic",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_reduce_add(half)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_reduce_mul(half)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_reduce_min(half)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_reduce_max(half)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_inclusive_add(half)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_inclusive_mul(half)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_inclusive_min(half)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_inclusive_max(half)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_exclusive_add(half)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_exclusive_mul(half)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_exclusive_min(half)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_scan_exclusive_max(half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_non_uniform_arithmetic"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_arithmetic --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_arithmetic", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_add(char); uchar sub_group_non_uniform_reduce_add(uchar);
          short sub_group_non_uniform_reduce_add(short); ushort sub_group_non_uniform_reduce_add(ushort);
          int sub_group_non_uniform_reduce_add(int); uint sub_group_non_uniform_reduce_add(uint);
          long sub_group_non_uniform_reduce_add(long); ulong sub_group_non_uniform_reduce_add(ulong)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_reduce_add(float)"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_mul(char); uchar sub_group_non_uniform_reduce_mul(uchar);
          short sub_group_non_uniform_reduce_mul(short); ushort sub_group_non_uniform_reduce_mul(ushort);
          int sub_group_non_uniform_reduce_mul(int); uint sub_group_non_uniform_reduce_mul(uint);
          long sub_group_non_uniform_reduce_mul(long); ulong sub_group_non_uniform_reduce_mul(ulong)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_reduce_mul(float)"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_min(char); short sub_group_non_uniform_reduce_min(short);
          int sub_group_non_uniform_reduce_min(int); long sub_group_non_uniform_reduce_min(long)"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_non_uniform_reduce_min(uchar); ushort sub_group_non_uniform_reduce_min(ushort);
          uint sub_group_non_uniform_reduce_min(uint); ulong sub_group_non_uniform_reduce_min(ulong)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_reduce_min(float)"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_max(char); short sub_group_non_uniform_reduce_max(short);
          int sub_group_non_uniform_reduce_max(int); long sub_group_non_uniform_reduce_max(long)"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_non_uniform_reduce_max(uchar); ushort sub_group_non_uniform_reduce_max(ushort);
          uint sub_group_non_uniform_reduce_max(uint); ulong sub_group_non_uniform_reduce_max(ulong)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_reduce_max(float)"
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_add(char);
          uchar sub_group_non_uniform_scan_inclusive_add(uchar);
          short sub_group_non_uniform_scan_inclusive_add(short);
          ushort sub_group_non_uniform_scan_inclusive_add(ushort);
          int sub_group_non_uniform_scan_inclusive_add(int);
          uint sub_group_non_uniform_scan_inclusive_add(uint);
          long sub_group_non_uniform_scan_inclusive_add(long);
          ulong sub_group_non_uniform_scan_inclusive_add(ulong)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_inclusive_add(float)"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_mul(char);
          uchar sub_group_non_uniform_scan_inclusive_mul(uchar);
          short sub_group_non_uniform_scan_inclusive_mul(short);
          ushort sub_group_non_uniform_scan_inclusive_mul(ushort);
          int sub_group_non_uniform_scan_inclusive_mul(int);
          uint sub_group_non_uniform_scan_inclusive_mul(uint);
          long sub_group_non_uniform_scan_inclusive_mul(long);
          ulong sub_group_non_uniform_scan_inclusive_mul(ulong)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_inclusive_mul(float)"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_min(char);
          short sub_group_non_uniform_scan_inclusive_min(short);
          int sub_group_non_uniform_scan_inclusive_min(int);
          long sub_group_non_uniform_scan_inclusive_min(long)"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_non_uniform_scan_inclusive_min(uchar);
          ushort sub_group_non_uniform_scan_inclusive_min(ushort);
          uint sub_group_non_uniform_scan_inclusive_min(uint);
          ulong sub_group_non_uniform_scan_inclusive_min(ulong)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_inclusive_min(float)"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_max(char);
          short sub_group_non_uniform_scan_inclusive_max(short);
          int sub_group_non_uniform_scan_inclusive_max(int);
          long sub_group_non_uniform_scan_inclusive_max(long)"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_non_uniform_scan_inclusive_max(uchar);
          ushort sub_group_non_uniform_scan_inclusive_max(ushort);
          uint sub_group_non_uniform_scan_inclusive_max(uint);
          ulong sub_group_non_uniform_scan_inclusive_max(ulong)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_inclusive_max(float)"
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_add(char);
          uchar sub_group_non_uniform_scan_exclusive_add(uchar);
          short sub_group_non_uniform_scan_exclusive_add(short);
          ushort sub_group_non_uniform_scan_exclusive_add(ushort);
          int sub_group_non_uniform_scan_exclusive_add(int);
          uint sub_group_non_uniform_scan_exclusive_add(uint);
          long sub_group_non_uniform_scan_exclusive_add(long);
          ulong sub_group_non_uniform_scan_exclusive_add(ulong)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_exclusive_add(float)"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_mul(char);
          uchar sub_group_non_uniform_scan_exclusive_mul(uchar);
          short sub_group_non_uniform_scan_exclusive_mul(short);
          ushort sub_group_non_uniform_scan_exclusive_mul(ushort);
          int sub_group_non_uniform_scan_exclusive_mul(int);
          uint sub_group_non_uniform_scan_exclusive_mul(uint);
          long sub_group_non_uniform_scan_exclusive_mul(long);
          ulong sub_group_non_uniform_scan_exclusive_mul(ulong)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_exclusive_mul(float)"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_min(char);
          short sub_group_non_uniform_scan_exclusive_min(short);
          int sub_group_non_uniform_scan_exclusive_min(int);
          long sub_group_non_uniform_scan_exclusive_min(long)"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_non_uniform_scan_exclusive_min(uchar);
          ushort sub_group_non_uniform_scan_exclusive_min(ushort);
          uint sub_group_non_uniform_scan_exclusive_min(uint);
          ulong sub_group_non_uniform_scan_exclusive_min(ulong)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_exclusive_min(float)"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_max(char);
          short sub_group_non_uniform_scan_exclusive_max(short);
          int sub_group_non_uniform_scan_exclusive_max(int);
          long sub_group_non_uniform_scan_exclusive_max(long)"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_non_uniform_scan_exclusive_max(uchar);
          ushort sub_group_non_uniform_scan_exclusive_max(ushort);
          uint sub_group_non_uniform_scan_exclusive_max(uint);
          ulong sub_group_non_uniform_scan_exclusive_max(ulong)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_non_uniform_scan_exclusive_max(float)"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_and(char); uchar sub_group_non_uniform_reduce_and(uchar);
          short sub_group_non_uniform_reduce_and(short); ushort sub_group_non_uniform_reduce_and(ushort);
          int sub_group_non_uniform_reduce_and(int); uint sub_group_non_uniform_reduce_and(uint);
          long sub_group_non_uniform_reduce_and(long); ulong sub_group_non_uniform_reduce_and(ulong)"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_or(char); uchar sub_group_non_uniform_reduce_or(uchar);
          short sub_group_non_uniform_reduce_or(short); ushort sub_group_non_uniform_reduce_or(ushort);
          int sub_group_non_uniform_reduce_or(int); uint sub_group_non_uniform_reduce_or(uint);
          long sub_group_non_uniform_reduce_or(long); ulong sub_group_non_uniform_reduce_or(ulong)"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_reduce_xor(char); uchar sub_group_non_uniform_reduce_xor(uchar);
          short sub_group_non_uniform_reduce_xor(short); ushort sub_group_non_uniform_reduce_xor(ushort);
          int sub_group_non_uniform_reduce_xor(int); uint sub_group_non_uniform_reduce_xor(uint);
          long sub_group_non_uniform_reduce_xor(long); ulong sub_group_non_uniform_reduce_xor(ulong)"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_and(char);
          uchar sub_group_non_uniform_scan_inclusive_and(uchar);
          short sub_group_non_uniform_scan_inclusive_and(short);
          ushort sub_group_non_uniform_scan_inclusive_and(ushort);
          int sub_group_non_uniform_scan_inclusive_and(int);
          uint sub_group_non_uniform_scan_inclusive_and(uint);
          long sub_group_non_uniform_scan_inclusive_and(long);
          ulong sub_group_non_uniform_scan_inclusive_and(ulong)"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_or(char);
          uchar sub_group_non_uniform_scan_inclusive_or(uchar);
          short sub_group_non_uniform_scan_inclusive_or(short);
          ushort sub_group_non_uniform_scan_inclusive_or(ushort);
          int sub_group_non_uniform_scan_inclusive_or(int);
          uint sub_group_non_uniform_scan_inclusive_or(uint);
          long sub_group_non_uniform_scan_inclusive_or(long);
          ulong sub_group_non_uniform_scan_inclusive_or(ulong)"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_inclusive_xor(char);
          uchar sub_group_non_uniform_scan_inclusive_xor(uchar);
          short sub_group_non_uniform_scan_inclusive_xor(short);
          ushort sub_group_non_uniform_scan_inclusive_xor(ushort);
          int sub_group_non_uniform_scan_inclusive_xor(int);
          uint sub_group_non_uniform_scan_inclusive_xor(uint);
          long sub_group_non_uniform_scan_inclusive_xor(long);
          ulong sub_group_non_uniform_scan_inclusive_xor(ulong)"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_and(char);
          uchar sub_group_non_uniform_scan_exclusive_and(uchar);
          short sub_group_non_uniform_scan_exclusive_and(short);
          ushort sub_group_non_uniform_scan_exclusive_and(ushort);
          int sub_group_non_uniform_scan_exclusive_and(int);
          uint sub_group_non_uniform_scan_exclusive_and(uint);
          long sub_group_non_uniform_scan_exclusive_and(long);
          ulong sub_group_non_uniform_scan_exclusive_and(ulong)"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_or(char);
          uchar sub_group_non_uniform_scan_exclusive_or(uchar);
          short sub_group_non_uniform_scan_exclusive_or(short);
          ushort sub_group_non_uniform_scan_exclusive_or(ushort);
          int sub_group_non_uniform_scan_exclusive_or(int);
          uint sub_group_non_uniform_scan_exclusive_or(uint);
          long sub_group_non_uniform_scan_exclusive_or(long);
          ulong sub_group_non_uniform_scan_exclusive_or(ulong)"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_scan_exclusive_xor(char);
          uchar sub_group_non_uniform_scan_exclusive_xor(uchar);
          short sub_group_non_uniform_scan_exclusive_xor(short);
          ushort sub_group_non_uniform_scan_exclusive_xor(ushort);
          int sub_group_non_uniform_scan_exclusive_xor(int);
          uint sub_group_non_uniform_scan_exclusive_xor(uint);
          long sub_group_non_uniform_scan_exclusive_xor(long);
          ulong sub_group_non_uniform_scan_exclusive_xor(ulong)"
      - emits: "OpGroupNonUniformLogicalAnd"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_reduce_logical_and(int)"
      - emits: "OpGroupNonUniformLogicalOr"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_reduce_logical_or(int)"
      - emits: "OpGroupNonUniformLogicalXor"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_reduce_logical_xor(int)"
      - emits: "OpGroupNonUniformLogicalAnd"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_scan_inclusive_logical_and(int)"
      - emits: "OpGroupNonUniformLogicalOr"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_scan_inclusive_logical_or(int)"
      - emits: "OpGroupNonUniformLogicalXor"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_scan_inclusive_logical_xor(int)"
      - emits: "OpGroupNonUniformLogicalAnd"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_scan_exclusive_logical_and(int)"
      - emits: "OpGroupNonUniformLogicalOr"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_scan_exclusive_logical_or(int)"
      - emits: "OpGroupNonUniformLogicalXor"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_scan_exclusive_logical_xor(int)"
examples:
  - local: [40]
    code: |
      uchar values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < get_sub_group_size(); i++) if (i % 3) { uchar b = values[i % 8]; a = a + b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_add(values[id % 8]) == a || get_sub_group_size() == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < get_sub_group_size(); i++) if (i % 3) { uint b = values[i % 8]; a = a + b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_add(values[id % 8]) == a || get_sub_group_size() == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < get_sub_group_size(); i++) if (i % 3) { ulong b = values[i % 8]; a = a * b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_mul(values[id % 8]) == a || get_sub_group_size() == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < get_sub_group_size(); i++) if (i % 3) { ulong b = values[i % 8]; a = a < b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_min(values[id % 8]) == a || get_sub_group_size() == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < get_sub_group_size(); i++) if (i % 3) { float b = values[i % 8]; a = a > b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_max(values[id % 8]) == a || get_sub_group_size() == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      half values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < get_sub_group_size(); i++) if (i % 3) { half b = values[i % 8]; a = a > b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_max(values[id % 8]) == a || get_sub_group_size() == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id + 1; i++) if (i % 3) { uint b = values[i % 8]; a = a + b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_add(values[id % 8]) == a || id + 1 == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id + 1; i++) if (i % 3) { float b = values[i % 8]; a = a * b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_mul(values[id % 8]) == a || id + 1 == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id + 1; i++) if (i % 3) { short b = values[i % 8]; a = a < b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_min(values[id % 8]) == a || id + 1 == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id + 1; i++) if (i % 3) { uint b = values[i % 8]; a = a > b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_max(values[id % 8]) == a || id + 1 == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { ushort b = values[i % 8]; a = a + b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_add(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { int b = values[i % 8]; a = a + b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_add(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      double values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { double b = values[i % 8]; a = a * b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_mul(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { uint b = values[i % 8]; a = a < b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_min(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { char b = values[i % 8]; a = a > b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_max(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { uchar b = values[i % 8]; a = a > b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_max(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      long values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[1];
      uint id = get_sub_group_local_id();
      for (uint i = 2; i < id; i++) if (i % 3) { long b = values[i % 8]; a = a > b ? a : b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_max(values[id % 8]) == a || id == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_non_uniform_scan_exclusive_add(5) == 0 && sub_group_non_uniform_scan_exclusive_mul(5.0f) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_non_uniform_scan_exclusive_min((char)1) == CHAR_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_non_uniform_scan_exclusive_min((ushort)1) == USHRT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_non_uniform_scan_exclusive_max(1L) == LONG_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_non_uniform_scan_exclusive_max(1.0f) == -INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = -1;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { uint b = values[i % 8]; a = a & b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_and(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { char b = values[i % 8]; a = a | b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_or(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { int b = values[i % 8]; a = a | b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_or(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { uchar b = values[i % 8]; a = a ^ b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_xor(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { ulong b = values[i % 8]; a = a ^ b; }
      id % 3 == 0 || sub_group_non_uniform_reduce_xor(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = -1;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id + 1; i++) if (i % 3) { ushort b = values[i % 8]; a = a & b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_and(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = -1;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id + 1; i++) if (i % 3) { uint b = values[i % 8]; a = a & b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_and(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id + 1; i++) if (i % 3) { short b = values[i % 8]; a = a | b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_or(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      long values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id + 1; i++) if (i % 3) { long b = values[i % 8]; a = a | b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_or(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id + 1; i++) if (i % 3) { char b = values[i % 8]; a = a ^ b; }
      id % 3 == 0 || sub_group_non_uniform_scan_inclusive_xor(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = -1;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id; i++) if (i % 3) { uint b = values[i % 8]; a = a & b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_and(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id; i++) if (i % 3) { uchar b = values[i % 8]; a = a | b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_or(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong values[] = {0, 0x3d, 0x37, 1, -9, 0x1e, -16, 0x59}, a = 0;
      uint id = get_sub_group_local_id();
      for (uint i = 0; i < id; i++) if (i % 3) { ulong b = values[i % 8]; a = a ^ b; }
      id % 3 == 0 || sub_group_non_uniform_scan_exclusive_xor(values[id % 8]) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 1;
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { bool b = values[i % 8]; a = a && b; }
      id % 3 == 0 || (sub_group_non_uniform_reduce_logical_and(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 0;
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { bool b = values[i % 8]; a = a || b; }
      id % 3 == 0 || (sub_group_non_uniform_reduce_logical_or(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 0;
      for (uint i = 0; i < get_sub_group_size(); i++) if (i % 3) { bool b = values[i % 8]; a = a != b; }
      id % 3 == 0 || (sub_group_non_uniform_reduce_logical_xor(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 1;
      for (uint i = 0; i < id + 1; i++) if (i % 3) { bool b = values[i % 8]; a = a && b; }
      id % 3 == 0 || (sub_group_non_uniform_scan_inclusive_logical_and(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 0;
      for (uint i = 0; i < id + 1; i++) if (i % 3) { bool b = values[i % 8]; a = a || b; }
      id % 3 == 0 || (sub_group_non_uniform_scan_inclusive_logical_or(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 1;
      for (uint i = 0; i < id; i++) if (i % 3) { bool b = values[i % 8]; a = a && b; }
      id % 3 == 0 || (sub_group_non_uniform_scan_exclusive_logical_and(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 0;
      for (uint i = 0; i < id; i++) if (i % 3) { bool b = values[i % 8]; a = a || b; }
      id % 3 == 0 || (sub_group_non_uniform_scan_exclusive_logical_or(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    skip_on: {"Intel": "the runtime's logical xor scans are wrong, from source too"}
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 0;
      for (uint i = 0; i < id + 1; i++) if (i % 3) { bool b = values[i % 8]; a = a != b; }
      id % 3 == 0 || (sub_group_non_uniform_scan_inclusive_logical_xor(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    skip_on: {"Intel": "the runtime's logical xor scans are wrong, from source too"}
    code: |
      int values[] = {0, 2, 256, 0, 0, -1, 1, 4};
      uint id = get_sub_group_local_id();
      bool a = 0;
      for (uint i = 0; i < id; i++) if (i % 3) { bool b = values[i % 8]; a = a != b; }
      id % 3 == 0 || (sub_group_non_uniform_scan_exclusive_logical_xor(values[id % 8]) != 0) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
