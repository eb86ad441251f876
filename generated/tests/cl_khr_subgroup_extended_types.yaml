# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_extended_types.yaml"
extension: "cl_khr_subgroup_extended_types"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_extended_types", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_extended_types",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_subgroup_extended_types",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_intel_subgroups,+cl_khr_subgroup_extended_types",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "double2 sub_group_broadcast(double2, uint); double3 sub_group_broadcast(double3, uint);
          double4 sub_group_broadcast(double4, uint); double8 sub_group_broadcast(double8, uint);
          double16 sub_group_broadcast(double16, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_extended_types", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_extended_types",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_subgroup_extended_types",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16,+cl_khr_subgroup_extended_types",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "half2 sub_group_broadcast(half2, uint); half3 sub_group_broadcast(half3, uint);
          half4 sub_group_broadcast(half4, uint); half8 sub_group_broadcast(half8, uint);
          half16 sub_group_broadcast(half16, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_extended_types", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_extended_types",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_subgroup_extended_types",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "char sub_group_broadcast(char, uint); uchar sub_group_broadcast(uchar, uint);
          short sub_group_broadcast(short, uint); ushort sub_group_broadcast(ushort, uint);
          char2 sub_group_broadcast(char2, uint); char3 sub_group_broadcast(char3, uint);
          char4 sub_group_broadcast(char4, uint); char8 sub_group_broadcast(char8, uint);
          char16 sub_group_broadcast(char16, uint); uchar2 sub_group_broadcast(uchar2, uint);
          uchar3 sub_group_broadcast(uchar3, uint); uchar4 sub_group_broadcast(uchar4, uint);
          uchar8 sub_group_broadcast(uchar8, uint); uchar16 sub_group_broadcast(uchar16, uint);
          short2 sub_group_broadcast(short2, uint); short3 sub_group_broadcast(short3, uint);
          short4 sub_group_broadcast(short4, uint); short8 sub_group_broadcast(short8, uint);
          short16 sub_group_broadcast(short16, uint); ushort2 sub_group_broadcast(ushort2, uint);
          ushort3 sub_group_broadcast(ushort3, uint); ushort4 sub_group_broadcast(ushort4, uint);
          ushort8 sub_group_broadcast(ushort8, uint); ushort16 sub_group_broadcast(ushort16, uint);
          int2 sub_group_broadcast(int2, uint); int3 sub_group_broadcast(int3, uint);
          int4 sub_group_broadcast(int4, uint); int8 sub_group_broadcast(int8, uint);
          int16 sub_group_broadcast(int16, uint); uint2 sub_group_broadcast(uint2, uint);
          uint3 sub_group_broadcast(uint3, uint); uint4 sub_group_broadcast(uint4, uint);
          uint8 sub_group_broadcast(uint8, uint); uint16 sub_group_broadcast(uint16, uint);
          long2 sub_group_broadcast(long2, uint); long3 sub_group_broadcast(long3, uint);
          long4 sub_group_broadcast(long4, uint); long8 sub_group_broadcast(long8, uint);
          long16 sub_group_broadcast(long16, uint); ulong2 sub_group_broadcast(ulong2, uint);
          ulong3 sub_group_broadcast(ulong3, uint); ulong4 sub_group_broadcast(ulong4, uint);
          ulong8 sub_group_broadcast(ulong8, uint); ulong16 sub_group_broadcast(ulong16, uint);
          float2 sub_group_broadcast(float2, uint); float3 sub_group_broadcast(float3, uint);
          float4 sub_group_broadcast(float4, uint); float8 sub_group_broadcast(float8, uint);
          float16 sub_group_broadcast(float16, uint)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "char sub_group_reduce_add(char); uchar sub_group_reduce_add(uchar);
          short sub_group_reduce_add(short); ushort sub_group_reduce_add(ushort)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "char sub_group_reduce_min(char); short sub_group_reduce_min(short)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uchar sub_group_reduce_min(uchar); ushort sub_group_reduce_min(ushort)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "char sub_group_reduce_max(char); short sub_group_reduce_max(short)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uchar sub_group_reduce_max(uchar); ushort sub_group_reduce_max(ushort)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "char sub_group_scan_inclusive_add(char); uchar sub_group_scan_inclusive_add(uchar);
          short sub_group_scan_inclusive_add(short); ushort sub_group_scan_inclusive_add(ushort)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "char sub_group_scan_inclusive_min(char); short sub_group_scan_inclusive_min(short)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uchar sub_group_scan_inclusive_min(uchar); ushort sub_group_scan_inclusive_min(ushort)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "char sub_group_scan_inclusive_max(char); short sub_group_scan_inclusive_max(short)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uchar sub_group_scan_inclusive_max(uchar); ushort sub_group_scan_inclusive_max(ushort)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "char sub_group_scan_exclusive_add(char); uchar sub_group_scan_exclusive_add(uchar);
          short sub_group_scan_exclusive_add(short); ushort sub_group_scan_exclusive_add(ushort)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "char sub_group_scan_exclusive_min(char); short sub_group_scan_exclusive_min(short)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uchar sub_group_scan_exclusive_min(uchar); ushort sub_group_scan_exclusive_min(ushort)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "char sub_group_scan_exclusive_max(char); short sub_group_scan_exclusive_max(short)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uchar sub_group_scan_exclusive_max(uchar); ushort sub_group_scan_exclusive_max(ushort)"
examples:
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((char4)get_sub_group_local_id(), last) == (char4)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((uchar3)get_sub_group_local_id(), last) == (uchar3)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((short16)get_sub_group_local_id(), last) == (short16)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((ushort2)get_sub_group_local_id(), last) == (ushort2)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((int2)get_sub_group_local_id(), last) == (int2)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((uint16)get_sub_group_local_id(), last) == (uint16)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((long3)get_sub_group_local_id(), last) == (long3)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((ulong3)get_sub_group_local_id(), last) == (ulong3)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((ulong8)get_sub_group_local_id(), last) == (ulong8)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((float4)get_sub_group_local_id(), last) == (float4)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((double2)get_sub_group_local_id(), last) == (double2)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((half2)get_sub_group_local_id(), last) == (half2)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      sub_group_broadcast((half3)get_sub_group_local_id(), last) == (half3)last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_broadcast((float3)(1, 2, 3) + get_sub_group_local_id(), 0) == (float3)(1, 2, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { short b = values[i % 8]; a = a + b; }
      sub_group_reduce_add(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { char b = values[i % 8]; a = a < b ? a : b; }
      sub_group_reduce_min(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { short b = values[i % 8]; a = a < b ? a : b; }
      sub_group_reduce_min(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { char b = values[i % 8]; a = a > b ? a : b; }
      sub_group_reduce_max(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { uchar b = values[i % 8]; a = a > b ? a : b; }
      sub_group_reduce_max(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { uchar b = values[i % 8]; a = a + b; }
      sub_group_scan_inclusive_add(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { uchar b = values[i % 8]; a = a < b ? a : b; }
      sub_group_scan_inclusive_min(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { ushort b = values[i % 8]; a = a < b ? a : b; }
      sub_group_scan_inclusive_min(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { short b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_inclusive_max(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { char b = values[i % 8]; a = a + b; }
      sub_group_scan_exclusive_add(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { short b = values[i % 8]; a = a < b ? a : b; }
      sub_group_scan_exclusive_min(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { char b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { short b = values[i % 8]; a = a > b ? a : b; }
      sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_reduce_add((uchar)200) == 200 * get_sub_group_size() % 256"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_scan_exclusive_min((char)1) == CHAR_MAX && sub_group_scan_exclusive_max((char)1) == CHAR_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_scan_exclusive_min((ushort)1) == USHRT_MAX && sub_group_scan_exclusive_max((ushort)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
