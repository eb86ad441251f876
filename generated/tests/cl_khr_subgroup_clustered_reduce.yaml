# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml"
extension: "cl_khr_subgroup_clustered_reduce"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_clustered_reduce"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_clustered_reduce",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_clustered_reduce --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_clustered_reduce",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_clustered_reduce_add(double, [(uint)1])"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_clustered_reduce_mul(double, [(uint)1])"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_clustered_reduce_min(double, [(uint)1])"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_clustered_reduce_max(double, [(uint)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_clustered_reduce"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_clustered_reduce",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_clustered_reduce --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_clustered_reduce",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_clustered_reduce_add(half, [(uint)1])"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_clustered_reduce_mul(half, [(uint)1])"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_clustered_reduce_min(half, [(uint)1])"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_clustered_reduce_max(half, [(uint)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_subgroup_clustered_reduce"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_clustered_reduce --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_clustered_reduce", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_add(char, [(uint)1]);
          uchar sub_group_clustered_reduce_add(uchar, [(uint)1]);
          short sub_group_clustered_reduce_add(short, [(uint)1]);
          ushort sub_group_clustered_reduce_add(ushort, [(uint)1]);
          int sub_group_clustered_reduce_add(int, [(uint)1]);
          uint sub_group_clustered_reduce_add(uint, [(uint)1]);
          long sub_group_clustered_reduce_add(long, [(uint)1]);
          ulong sub_group_clustered_reduce_add(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_clustered_reduce_add(float, [(uint)1])"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_mul(char, [(uint)1]);
          uchar sub_group_clustered_reduce_mul(uchar, [(uint)1]);
          short sub_group_clustered_reduce_mul(short, [(uint)1]);
          ushort sub_group_clustered_reduce_mul(ushort, [(uint)1]);
          int sub_group_clustered_reduce_mul(int, [(uint)1]);
          uint sub_group_clustered_reduce_mul(uint, [(uint)1]);
          long sub_group_clustered_reduce_mul(long, [(uint)1]);
          ulong sub_group_clustered_reduce_mul(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_clustered_reduce_mul(float, [(uint)1])"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_min(char, [(uint)1]);
          short sub_group_clustered_reduce_min(short, [(uint)1]);
          int sub_group_clustered_reduce_min(int, [(uint)1]);
          long sub_group_clustered_reduce_min(long, [(uint)1])"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_clustered_reduce_min(uchar, [(uint)1]);
          ushort sub_group_clustered_reduce_min(ushort, [(uint)1]);
          uint sub_group_clustered_reduce_min(uint, [(uint)1]);
          ulong sub_group_clustered_reduce_min(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_clustered_reduce_min(float, [(uint)1])"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_max(char, [(uint)1]);
          short sub_group_clustered_reduce_max(short, [(uint)1]);
          int sub_group_clustered_reduce_max(int, [(uint)1]);
          long sub_group_clustered_reduce_max(long, [(uint)1])"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_clustered_reduce_max(uchar, [(uint)1]);
          ushort sub_group_clustered_reduce_max(ushort, [(uint)1]);
          uint sub_group_clustered_reduce_max(uint, [(uint)1]);
          ulong sub_group_clustered_reduce_max(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_clustered_reduce_max(float, [(uint)1])"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_and(char, [(uint)1]);
          uchar sub_group_clustered_reduce_and(uchar, [(uint)1]);
          short sub_group_clustered_reduce_and(short, [(uint)1]);
          ushort sub_group_clustered_reduce_and(ushort, [(uint)1]);
          int sub_group_clustered_reduce_and(int, [(uint)1]);
          uint sub_group_clustered_reduce_and(uint, [(uint)1]);
          long sub_group_clustered_reduce_and(long, [(uint)1]);
          ulong sub_group_clustered_reduce_and(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_or(char, [(uint)1]);
          uchar sub_group_clustered_reduce_or(uchar, [(uint)1]);
          short sub_group_clustered_reduce_or(short, [(uint)1]);
          ushort sub_group_clustered_reduce_or(ushort, [(uint)1]);
          int sub_group_clustered_reduce_or(int, [(uint)1]);
          uint sub_group_clustered_reduce_or(uint, [(uint)1]);
          long sub_group_clustered_reduce_or(long, [(uint)1]);
          ulong sub_group_clustered_reduce_or(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_clustered_reduce_xor(char, [(uint)1]);
          uchar sub_group_clustered_reduce_xor(uchar, [(uint)1]);
          short sub_group_clustered_reduce_xor(short, [(uint)1]);
          ushort sub_group_clustered_reduce_xor(ushort, [(uint)1]);
          int sub_group_clustered_reduce_xor(int, [(uint)1]);
          uint sub_group_clustered_reduce_xor(uint, [(uint)1]);
          long sub_group_clustered_reduce_xor(long, [(uint)1]);
          ulong sub_group_clustered_reduce_xor(ulong, [(uint)1])"
      - emits: "OpGroupNonUniformLogicalAnd"
        effects: "convergent"
        overloads: "int sub_group_clustered_reduce_logical_and(int, [(uint)1])"
      - emits: "OpGroupNonUniformLogicalOr"
        effects: "convergent"
        overloads: "int sub_group_clustered_reduce_logical_or(int, [(uint)1])"
      - emits: "OpGroupNonUniformLogicalXor"
        effects: "convergent"
        overloads: "int sub_group_clustered_reduce_logical_xor(int, [(uint)1])"
examples:
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      ushort values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { ushort b = values[i % 8]; a = a + b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_add(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      int values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { int b = values[i % 8]; a = a + b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_add(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      long values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { long b = values[i % 8]; a = a + b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_add(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      half values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { half b = values[i % 8]; a = a + b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_add(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      char values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { char b = values[i % 8]; a = a * b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_mul(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      short values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { short b = values[i % 8]; a = a * b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_mul(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      int values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { int b = values[i % 8]; a = a * b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_mul(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      float values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { float b = values[i % 8]; a = a * b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_mul(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      double values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { double b = values[i % 8]; a = a * b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_mul(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      ulong values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { ulong b = values[i % 8]; a = a < b ? a : b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_min(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      uchar values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { uchar b = values[i % 8]; a = a > b ? a : b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_max(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      int values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { int b = values[i % 8]; a = a > b ? a : b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_max(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), first = id & ~3, end = min(first + 4, get_sub_group_size());
      uint values[] = {1, 3, -2, 1, 4, -1, 2, -3}, a = values[first % 8];
      for (uint i = first + 1; i < end; i++) { uint b = values[i % 8]; a = a > b ? a : b; }
      get_max_sub_group_size() < 4 || sub_group_clustered_reduce_max(values[id % 8], 4) == a
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "get_sub_group_local_id() % 2 == 0 || sub_group_clustered_reduce_mul(7, 2) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      ushort values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      ushort expected = (id ^ 1) < get_sub_group_size() ? a & b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_and(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      long values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      long expected = (id ^ 1) < get_sub_group_size() ? a & b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_and(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      char values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      char expected = (id ^ 1) < get_sub_group_size() ? a | b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_or(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      uint values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      uint expected = (id ^ 1) < get_sub_group_size() ? a | b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_or(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      ulong values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      ulong expected = (id ^ 1) < get_sub_group_size() ? a | b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_or(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      uchar values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      uchar expected = (id ^ 1) < get_sub_group_size() ? a ^ b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_xor(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      short values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      short expected = (id ^ 1) < get_sub_group_size() ? a ^ b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_xor(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      int values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      int expected = (id ^ 1) < get_sub_group_size() ? a ^ b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_xor(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      ulong values[] = {0x3d, 0x37, -9, 0x1e}, a = values[id % 4], b = values[id % 4 ^ 1];
      ulong expected = (id ^ 1) < get_sub_group_size() ? a ^ b : a;
      get_max_sub_group_size() < 2 || sub_group_clustered_reduce_xor(a, 2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      int values[] = {2, 256, 0, -1, 0, 0, 4, 0};
      bool a = values[id % 8], b = values[id % 8 ^ 1], expected = (id ^ 1) < get_sub_group_size() ? a && b : a;
      get_max_sub_group_size() < 2 || !sub_group_clustered_reduce_logical_and(values[id % 8], 2) == !expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      int values[] = {2, 256, 0, -1, 0, 0, 4, 0};
      bool a = values[id % 8], b = values[id % 8 ^ 1], expected = (id ^ 1) < get_sub_group_size() ? a || b : a;
      get_max_sub_group_size() < 2 || !sub_group_clustered_reduce_logical_or(values[id % 8], 2) == !expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id();
      int values[] = {2, 256, 0, -1, 0, 0, 4, 0};
      bool a = values[id % 8], b = values[id % 8 ^ 1], expected = (id ^ 1) < get_sub_group_size() ? a != b : a;
      get_max_sub_group_size() < 2 || !sub_group_clustered_reduce_logical_xor(values[id % 8], 2) == !expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
