# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_ballot.yaml"
extension: "cl_khr_subgroup_ballot"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-version=1.5",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_ballot"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-version=1.5",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.5 or later", "SPIR-V 1.3 or later", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_ballot --spirv-version=1.5",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformBroadcast"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_broadcast(double, uint);
          double2 sub_group_non_uniform_broadcast(double2, uint);
          double3 sub_group_non_uniform_broadcast(double3, uint);
          double4 sub_group_non_uniform_broadcast(double4, uint);
          double8 sub_group_non_uniform_broadcast(double8, uint);
          double16 sub_group_non_uniform_broadcast(double16, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_ballot", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "double sub_group_non_uniform_broadcast(double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double2 sub_group_non_uniform_broadcast(double2, uint);
          double3 sub_group_non_uniform_broadcast(double3, uint);
          double4 sub_group_non_uniform_broadcast(double4, uint);
          double8 sub_group_non_uniform_broadcast(double8, uint);
          double16 sub_group_non_uniform_broadcast(double16, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_ballot"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_ballot", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformBroadcastFirst"
        effects: "convergent"
        overloads: "double sub_group_broadcast_first(double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-version=1.5",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_ballot"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-version=1.5",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.5 or later", "SPIR-V 1.3 or later", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_ballot --spirv-version=1.5",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformBroadcast"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_broadcast(half, uint);
          half2 sub_group_non_uniform_broadcast(half2, uint);
          half3 sub_group_non_uniform_broadcast(half3, uint);
          half4 sub_group_non_uniform_broadcast(half4, uint);
          half8 sub_group_non_uniform_broadcast(half8, uint);
          half16 sub_group_non_uniform_broadcast(half16, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_ballot", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "half sub_group_non_uniform_broadcast(half, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half2 sub_group_non_uniform_broadcast(half2, uint);
          half3 sub_group_non_uniform_broadcast(half3, uint);
          half4 sub_group_non_uniform_broadcast(half4, uint);
          half8 sub_group_non_uniform_broadcast(half8, uint);
          half16 sub_group_non_uniform_broadcast(half16, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_ballot"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_ballot", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformBroadcastFirst"
        effects: "convergent"
        overloads: "half sub_group_broadcast_first(half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_shader_ballot",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_ballot"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_shader_ballot", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-ext=+SPV_KHR_shader_ballot",
        "targetFeatures": []
      }
    calls:
      - emits: ""
        effects: "const"
        overloads: "uint4 get_sub_group_eq_mask()"
      - emits: ""
        effects: "const"
        overloads: "uint4 get_sub_group_ge_mask()"
      - emits: ""
        effects: "const"
        overloads: "uint4 get_sub_group_gt_mask()"
      - emits: ""
        effects: "const"
        overloads: "uint4 get_sub_group_le_mask()"
      - emits: ""
        effects: "const"
        overloads: "uint4 get_sub_group_lt_mask()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-version=1.5",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_ballot"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.5 or later", "SPIR-V 1.3 or later", "SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-version=1.5", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformBroadcast"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_broadcast(char, uint);
          char2 sub_group_non_uniform_broadcast(char2, uint);
          char3 sub_group_non_uniform_broadcast(char3, uint);
          char4 sub_group_non_uniform_broadcast(char4, uint);
          char8 sub_group_non_uniform_broadcast(char8, uint);
          char16 sub_group_non_uniform_broadcast(char16, uint);
          uchar sub_group_non_uniform_broadcast(uchar, uint);
          uchar2 sub_group_non_uniform_broadcast(uchar2, uint);
          uchar3 sub_group_non_uniform_broadcast(uchar3, uint);
          uchar4 sub_group_non_uniform_broadcast(uchar4, uint);
          uchar8 sub_group_non_uniform_broadcast(uchar8, uint);
          uchar16 sub_group_non_uniform_broadcast(uchar16, uint);
          short sub_group_non_uniform_broadcast(short, uint);
          short2 sub_group_non_uniform_broadcast(short2, uint);
          short3 sub_group_non_uniform_broadcast(short3, uint);
          short4 sub_group_non_uniform_broadcast(short4, uint);
          short8 sub_group_non_uniform_broadcast(short8, uint);
          short16 sub_group_non_uniform_broadcast(short16, uint);
          ushort sub_group_non_uniform_broadcast(ushort, uint);
          ushort2 sub_group_non_uniform_broadcast(ushort2, uint);
          ushort3 sub_group_non_uniform_broadcast(ushort3, uint);
          ushort4 sub_group_non_uniform_broadcast(ushort4, uint);
          ushort8 sub_group_non_uniform_broadcast(ushort8, uint);
          ushort16 sub_group_non_uniform_broadcast(ushort16, uint);
          int sub_group_non_uniform_broadcast(int, uint); int2 sub_group_non_uniform_broadcast(int2, uint);
          int3 sub_group_non_uniform_broadcast(int3, uint); int4 sub_group_non_uniform_broadcast(int4, uint);
          int8 sub_group_non_uniform_broadcast(int8, uint);
          int16 sub_group_non_uniform_broadcast(int16, uint);
          uint sub_group_non_uniform_broadcast(uint, uint);
          uint2 sub_group_non_uniform_broadcast(uint2, uint);
          uint3 sub_group_non_uniform_broadcast(uint3, uint);
          uint4 sub_group_non_uniform_broadcast(uint4, uint);
          uint8 sub_group_non_uniform_broadcast(uint8, uint);
          uint16 sub_group_non_uniform_broadcast(uint16, uint);
          long sub_group_non_uniform_broadcast(long, uint);
          long2 sub_group_non_uniform_broadcast(long2, uint);
          long3 sub_group_non_uniform_broadcast(long3, uint);
          long4 sub_group_non_uniform_broadcast(long4, uint);
          long8 sub_group_non_uniform_broadcast(long8, uint);
          long16 sub_group_non_uniform_broadcast(long16, uint);
          ulong sub_group_non_uniform_broadcast(ulong, uint);
          ulong2 sub_group_non_uniform_broadcast(ulong2, uint);
          ulong3 sub_group_non_uniform_broadcast(ulong3, uint);
          ulong4 sub_group_non_uniform_broadcast(ulong4, uint);
          ulong8 sub_group_non_uniform_broadcast(ulong8, uint);
          ulong16 sub_group_non_uniform_broadcast(ulong16, uint);
          float sub_group_non_uniform_broadcast(float, uint);
          float2 sub_group_non_uniform_broadcast(float2, uint);
          float3 sub_group_non_uniform_broadcast(float3, uint);
          float4 sub_group_non_uniform_broadcast(float4, uint);
          float8 sub_group_non_uniform_broadcast(float8, uint);
          float16 sub_group_non_uniform_broadcast(float16, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "char sub_group_non_uniform_broadcast(char, uint);
          uchar sub_group_non_uniform_broadcast(uchar, uint);
          short sub_group_non_uniform_broadcast(short, uint);
          ushort sub_group_non_uniform_broadcast(ushort, uint);
          int sub_group_non_uniform_broadcast(int, uint); uint sub_group_non_uniform_broadcast(uint, uint);
          long sub_group_non_uniform_broadcast(long, uint);
          ulong sub_group_non_uniform_broadcast(ulong, uint);
          float sub_group_non_uniform_broadcast(float, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char2 sub_group_non_uniform_broadcast(char2, uint);
          char3 sub_group_non_uniform_broadcast(char3, uint);
          char4 sub_group_non_uniform_broadcast(char4, uint);
          char8 sub_group_non_uniform_broadcast(char8, uint);
          char16 sub_group_non_uniform_broadcast(char16, uint);
          uchar2 sub_group_non_uniform_broadcast(uchar2, uint);
          uchar3 sub_group_non_uniform_broadcast(uchar3, uint);
          uchar4 sub_group_non_uniform_broadcast(uchar4, uint);
          uchar8 sub_group_non_uniform_broadcast(uchar8, uint);
          uchar16 sub_group_non_uniform_broadcast(uchar16, uint);
          short2 sub_group_non_uniform_broadcast(short2, uint);
          short3 sub_group_non_uniform_broadcast(short3, uint);
          short4 sub_group_non_uniform_broadcast(short4, uint);
          short8 sub_group_non_uniform_broadcast(short8, uint);
          short16 sub_group_non_uniform_broadcast(short16, uint);
          ushort2 sub_group_non_uniform_broadcast(ushort2, uint);
          ushort3 sub_group_non_uniform_broadcast(ushort3, uint);
          ushort4 sub_group_non_uniform_broadcast(ushort4, uint);
          ushort8 sub_group_non_uniform_broadcast(ushort8, uint);
          ushort16 sub_group_non_uniform_broadcast(ushort16, uint);
          int2 sub_group_non_uniform_broadcast(int2, uint); int3 sub_group_non_uniform_broadcast(int3, uint);
          int4 sub_group_non_uniform_broadcast(int4, uint); int8 sub_group_non_uniform_broadcast(int8, uint);
          int16 sub_group_non_uniform_broadcast(int16, uint);
          uint2 sub_group_non_uniform_broadcast(uint2, uint);
          uint3 sub_group_non_uniform_broadcast(uint3, uint);
          uint4 sub_group_non_uniform_broadcast(uint4, uint);
          uint8 sub_group_non_uniform_broadcast(uint8, uint);
          uint16 sub_group_non_uniform_broadcast(uint16, uint);
          long2 sub_group_non_uniform_broadcast(long2, uint);
          long3 sub_group_non_uniform_broadcast(long3, uint);
          long4 sub_group_non_uniform_broadcast(long4, uint);
          long8 sub_group_non_uniform_broadcast(long8, uint);
          long16 sub_group_non_uniform_broadcast(long16, uint);
          ulong2 sub_group_non_uniform_broadcast(ulong2, uint);
          ulong3 sub_group_non_uniform_broadcast(ulong3, uint);
          ulong4 sub_group_non_uniform_broadcast(ulong4, uint);
          ulong8 sub_group_non_uniform_broadcast(ulong8, uint);
          ulong16 sub_group_non_uniform_broadcast(ulong16, uint);
          float2 sub_group_non_uniform_broadcast(float2, uint);
          float3 sub_group_non_uniform_broadcast(float3, uint);
          float4 sub_group_non_uniform_broadcast(float4, uint);
          float8 sub_group_non_uniform_broadcast(float8, uint);
          float16 sub_group_non_uniform_broadcast(float16, uint)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_subgroup_ballot"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_ballot", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformBroadcastFirst"
        effects: "convergent"
        overloads: "char sub_group_broadcast_first(char); uchar sub_group_broadcast_first(uchar);
          short sub_group_broadcast_first(short); ushort sub_group_broadcast_first(ushort);
          int sub_group_broadcast_first(int); uint sub_group_broadcast_first(uint);
          long sub_group_broadcast_first(long); ulong sub_group_broadcast_first(ulong);
          float sub_group_broadcast_first(float)"
      - emits: "OpGroupNonUniformBallot"
        effects: "convergent"
        overloads: "uint4 sub_group_ballot(int)"
      - emits: "OpGroupNonUniformInverseBallot"
        effects: "convergent"
        overloads: "int sub_group_inverse_ballot(uint4)"
      - emits: "OpGroupNonUniformBallotBitExtract"
        effects: "convergent"
        overloads: "int sub_group_ballot_bit_extract(uint4, uint)"
      - emits: "OpGroupNonUniformBallotBitCount"
        effects: "convergent"
        overloads: "uint sub_group_ballot_bit_count(uint4)"
      - emits: "OpGroupNonUniformBallotBitCount"
        effects: "convergent"
        overloads: "uint sub_group_ballot_inclusive_scan(uint4)"
      - emits: "OpGroupNonUniformBallotBitCount"
        effects: "convergent"
        overloads: "uint sub_group_ballot_exclusive_scan(uint4)"
      - emits: "OpGroupNonUniformBallotFindLSB"
        effects: "convergent"
        overloads: "uint sub_group_ballot_find_lsb(uint4)"
      - emits: "OpGroupNonUniformBallotFindMSB"
        effects: "convergent"
        overloads: "uint sub_group_ballot_find_msb(uint4)"
examples:
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      char8 value = (char8)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (char8)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      uchar2 value = (uchar2)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (uchar2)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      short3 value = (short3)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (short3)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      short8 value = (short8)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (short8)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      ushort value = (ushort)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (ushort)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      int2 value = (int2)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (int2)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      uint value = (uint)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (uint)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      long4 value = (long4)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (long4)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      long16 value = (long16)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (long16)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      ulong8 value = (ulong8)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (ulong8)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      float value = (float)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (float)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      double value = (double)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (double)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      double2 value = (double2)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (double2)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      double8 value = (double8)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (double8)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), last = get_sub_group_size() - 1;
      half16 value = (half16)id;
      if (id > 0) value = sub_group_non_uniform_broadcast(value, last);
      value == (half16)(id > 0 ? last : 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_non_uniform_broadcast((float3)(1, 2, 3) + get_sub_group_local_id(), 0) == (float3)(1, 2, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.5", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((char)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((uchar)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((short)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((ushort)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((int)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((uint)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((long)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((ulong)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((float)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((double)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || sub_group_broadcast_first((half)id) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_group_ballot(256) == (uint4)(1, 0, 0, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_ballot(0) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), present = UINT_MAX >> (32 - get_sub_group_size());
      id == 1 || all(sub_group_ballot(id % 2) == (uint4)(0xaaaaaaa8 & present, 0, 0, 0))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "(sub_group_inverse_ballot((uint4)0x44444444) != 0) == (get_sub_group_local_id() % 4 == 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint mirror = get_sub_group_size() - 1 - get_sub_group_local_id();
      (sub_group_ballot_bit_extract((uint4)0x44444444, mirror) != 0) == (mirror % 4 == 2)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_bit_count((uint4)UINT_MAX) == get_max_sub_group_size()"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_inclusive_scan((uint4)UINT_MAX) == get_sub_group_local_id() + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_exclusive_scan((uint4)UINT_MAX) == get_sub_group_local_id()"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_bit_count((uint4)0xaaaaaaaa) == (get_max_sub_group_size()) / 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_inclusive_scan((uint4)0xaaaaaaaa) == (get_sub_group_local_id() + 1) / 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_exclusive_scan((uint4)0xaaaaaaaa) == (get_sub_group_local_id()) / 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "uint id = get_sub_group_local_id(); sub_group_ballot_find_lsb((uint4)(1u << id, 0, 0, 0)) == id"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "uint id = get_sub_group_local_id(); sub_group_ballot_find_msb((uint4)(1u << id, 0, 0, 0)) == id"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_find_lsb((uint4)UINT_MAX) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "sub_group_ballot_find_msb((uint4)UINT_MAX) == get_max_sub_group_size() - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint expected = 0;
      for (uint i = 0; i < min(get_max_sub_group_size(), 32u); i++)
        if (i == get_sub_group_local_id()) expected |= 1u << i;
      uint4 mask = get_sub_group_eq_mask();
      mask.x == expected && (get_max_sub_group_size() > 32 || (mask.y | mask.z | mask.w) == 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_ballot"]
  - local: [32]
    code: |
      uint expected = 0;
      for (uint i = 0; i < min(get_max_sub_group_size(), 32u); i++)
        if (i >= get_sub_group_local_id()) expected |= 1u << i;
      uint4 mask = get_sub_group_ge_mask();
      mask.x == expected && (get_max_sub_group_size() > 32 || (mask.y | mask.z | mask.w) == 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_ballot"]
  - local: [32]
    code: |
      uint expected = 0;
      for (uint i = 0; i < min(get_max_sub_group_size(), 32u); i++)
        if (i > get_sub_group_local_id()) expected |= 1u << i;
      uint4 mask = get_sub_group_gt_mask();
      mask.x == expected && (get_max_sub_group_size() > 32 || (mask.y | mask.z | mask.w) == 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_ballot"]
  - local: [32]
    code: |
      uint expected = 0;
      for (uint i = 0; i < min(get_max_sub_group_size(), 32u); i++)
        if (i <= get_sub_group_local_id()) expected |= 1u << i;
      uint4 mask = get_sub_group_le_mask();
      mask.x == expected && (get_max_sub_group_size() > 32 || (mask.y | mask.z | mask.w) == 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_ballot"]
  - local: [32]
    code: |
      uint expected = 0;
      for (uint i = 0; i < min(get_max_sub_group_size(), 32u); i++)
        if (i < get_sub_group_local_id()) expected |= 1u << i;
      uint4 mask = get_sub_group_lt_mask();
      mask.x == expected && (get_max_sub_group_size() > 32 || (mask.y | mask.z | mask.w) == 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_ballot"]
