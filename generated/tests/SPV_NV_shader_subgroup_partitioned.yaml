# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_NV_shader_subgroup_partitioned",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformPartitionEXT"
        effects: "convergent"
        overloads: "uint4 sub_group_partition(char); uint4 sub_group_partition(char2);
          uint4 sub_group_partition(char3); uint4 sub_group_partition(char4);
          uint4 sub_group_partition(char8); uint4 sub_group_partition(char16);
          uint4 sub_group_partition(uchar); uint4 sub_group_partition(uchar2);
          uint4 sub_group_partition(uchar3); uint4 sub_group_partition(uchar4);
          uint4 sub_group_partition(uchar8); uint4 sub_group_partition(uchar16);
          uint4 sub_group_partition(short); uint4 sub_group_partition(short2);
          uint4 sub_group_partition(short3); uint4 sub_group_partition(short4);
          uint4 sub_group_partition(short8); uint4 sub_group_partition(short16);
          uint4 sub_group_partition(ushort); uint4 sub_group_partition(ushort2);
          uint4 sub_group_partition(ushort3); uint4 sub_group_partition(ushort4);
          uint4 sub_group_partition(ushort8); uint4 sub_group_partition(ushort16);
          uint4 sub_group_partition(int); uint4 sub_group_partition(int2); uint4 sub_group_partition(int3);
          uint4 sub_group_partition(int4); uint4 sub_group_partition(int8); uint4 sub_group_partition(int16);
          uint4 sub_group_partition(uint); uint4 sub_group_partition(uint2); uint4 sub_group_partition(uint3);
          uint4 sub_group_partition(uint4); uint4 sub_group_partition(uint8);
          uint4 sub_group_partition(uint16); uint4 sub_group_partition(long);
          uint4 sub_group_partition(long2); uint4 sub_group_partition(long3);
          uint4 sub_group_partition(long4); uint4 sub_group_partition(long8);
          uint4 sub_group_partition(long16); uint4 sub_group_partition(ulong);
          uint4 sub_group_partition(ulong2); uint4 sub_group_partition(ulong3);
          uint4 sub_group_partition(ulong4); uint4 sub_group_partition(ulong8);
          uint4 sub_group_partition(ulong16); uint4 sub_group_partition(float);
          uint4 sub_group_partition(float2); uint4 sub_group_partition(float3);
          uint4 sub_group_partition(float4); uint4 sub_group_partition(float8);
          uint4 sub_group_partition(float16)"
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_add(char, uint4);
          uchar sub_group_partitioned_reduce_add(uchar, uint4);
          short sub_group_partitioned_reduce_add(short, uint4);
          ushort sub_group_partitioned_reduce_add(ushort, uint4);
          int sub_group_partitioned_reduce_add(int, uint4);
          uint sub_group_partitioned_reduce_add(uint, uint4);
          long sub_group_partitioned_reduce_add(long, uint4);
          ulong sub_group_partitioned_reduce_add(ulong, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_partitioned_reduce_add(float, uint4)"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_mul(char, uint4);
          uchar sub_group_partitioned_reduce_mul(uchar, uint4);
          short sub_group_partitioned_reduce_mul(short, uint4);
          ushort sub_group_partitioned_reduce_mul(ushort, uint4);
          int sub_group_partitioned_reduce_mul(int, uint4);
          uint sub_group_partitioned_reduce_mul(uint, uint4);
          long sub_group_partitioned_reduce_mul(long, uint4);
          ulong sub_group_partitioned_reduce_mul(ulong, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_partitioned_reduce_mul(float, uint4)"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_min(char, uint4);
          short sub_group_partitioned_reduce_min(short, uint4);
          int sub_group_partitioned_reduce_min(int, uint4);
          long sub_group_partitioned_reduce_min(long, uint4)"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_partitioned_reduce_min(uchar, uint4);
          ushort sub_group_partitioned_reduce_min(ushort, uint4);
          uint sub_group_partitioned_reduce_min(uint, uint4);
          ulong sub_group_partitioned_reduce_min(ulong, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_partitioned_reduce_min(float, uint4)"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_max(char, uint4);
          short sub_group_partitioned_reduce_max(short, uint4);
          int sub_group_partitioned_reduce_max(int, uint4);
          long sub_group_partitioned_reduce_max(long, uint4)"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_partitioned_reduce_max(uchar, uint4);
          ushort sub_group_partitioned_reduce_max(ushort, uint4);
          uint sub_group_partitioned_reduce_max(uint, uint4);
          ulong sub_group_partitioned_reduce_max(ulong, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_partitioned_reduce_max(float, uint4)"
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_add(char, uint4);
          uchar sub_group_partitioned_scan_inclusive_add(uchar, uint4);
          short sub_group_partitioned_scan_inclusive_add(short, uint4);
          ushort sub_group_partitioned_scan_inclusive_add(ushort, uint4);
          int sub_group_partitioned_scan_inclusive_add(int, uint4);
          uint sub_group_partitioned_scan_inclusive_add(uint, uint4);
          long sub_group_partitioned_scan_inclusive_add(long, uint4);
          ulong sub_group_partitioned_scan_inclusive_add(ulong, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_inclusive_add(float, uint4)"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_mul(char, uint4);
          uchar sub_group_partitioned_scan_inclusive_mul(uchar, uint4);
          short sub_group_partitioned_scan_inclusive_mul(short, uint4);
          ushort sub_group_partitioned_scan_inclusive_mul(ushort, uint4);
          int sub_group_partitioned_scan_inclusive_mul(int, uint4);
          uint sub_group_partitioned_scan_inclusive_mul(uint, uint4);
          long sub_group_partitioned_scan_inclusive_mul(long, uint4);
          ulong sub_group_partitioned_scan_inclusive_mul(ulong, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_inclusive_mul(float, uint4)"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_min(char, uint4);
          short sub_group_partitioned_scan_inclusive_min(short, uint4);
          int sub_group_partitioned_scan_inclusive_min(int, uint4);
          long sub_group_partitioned_scan_inclusive_min(long, uint4)"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_partitioned_scan_inclusive_min(uchar, uint4);
          ushort sub_group_partitioned_scan_inclusive_min(ushort, uint4);
          uint sub_group_partitioned_scan_inclusive_min(uint, uint4);
          ulong sub_group_partitioned_scan_inclusive_min(ulong, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_inclusive_min(float, uint4)"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_max(char, uint4);
          short sub_group_partitioned_scan_inclusive_max(short, uint4);
          int sub_group_partitioned_scan_inclusive_max(int, uint4);
          long sub_group_partitioned_scan_inclusive_max(long, uint4)"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_partitioned_scan_inclusive_max(uchar, uint4);
          ushort sub_group_partitioned_scan_inclusive_max(ushort, uint4);
          uint sub_group_partitioned_scan_inclusive_max(uint, uint4);
          ulong sub_group_partitioned_scan_inclusive_max(ulong, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_inclusive_max(float, uint4)"
      - emits: "OpGroupNonUniformIAdd"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_add(char, uint4);
          uchar sub_group_partitioned_scan_exclusive_add(uchar, uint4);
          short sub_group_partitioned_scan_exclusive_add(short, uint4);
          ushort sub_group_partitioned_scan_exclusive_add(ushort, uint4);
          int sub_group_partitioned_scan_exclusive_add(int, uint4);
          uint sub_group_partitioned_scan_exclusive_add(uint, uint4);
          long sub_group_partitioned_scan_exclusive_add(long, uint4);
          ulong sub_group_partitioned_scan_exclusive_add(ulong, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_exclusive_add(float, uint4)"
      - emits: "OpGroupNonUniformIMul"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_mul(char, uint4);
          uchar sub_group_partitioned_scan_exclusive_mul(uchar, uint4);
          short sub_group_partitioned_scan_exclusive_mul(short, uint4);
          ushort sub_group_partitioned_scan_exclusive_mul(ushort, uint4);
          int sub_group_partitioned_scan_exclusive_mul(int, uint4);
          uint sub_group_partitioned_scan_exclusive_mul(uint, uint4);
          long sub_group_partitioned_scan_exclusive_mul(long, uint4);
          ulong sub_group_partitioned_scan_exclusive_mul(ulong, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_exclusive_mul(float, uint4)"
      - emits: "OpGroupNonUniformSMin"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_min(char, uint4);
          short sub_group_partitioned_scan_exclusive_min(short, uint4);
          int sub_group_partitioned_scan_exclusive_min(int, uint4);
          long sub_group_partitioned_scan_exclusive_min(long, uint4)"
      - emits: "OpGroupNonUniformUMin"
        effects: "convergent"
        overloads: "uchar sub_group_partitioned_scan_exclusive_min(uchar, uint4);
          ushort sub_group_partitioned_scan_exclusive_min(ushort, uint4);
          uint sub_group_partitioned_scan_exclusive_min(uint, uint4);
          ulong sub_group_partitioned_scan_exclusive_min(ulong, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_exclusive_min(float, uint4)"
      - emits: "OpGroupNonUniformSMax"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_max(char, uint4);
          short sub_group_partitioned_scan_exclusive_max(short, uint4);
          int sub_group_partitioned_scan_exclusive_max(int, uint4);
          long sub_group_partitioned_scan_exclusive_max(long, uint4)"
      - emits: "OpGroupNonUniformUMax"
        effects: "convergent"
        overloads: "uchar sub_group_partitioned_scan_exclusive_max(uchar, uint4);
          ushort sub_group_partitioned_scan_exclusive_max(ushort, uint4);
          uint sub_group_partitioned_scan_exclusive_max(uint, uint4);
          ulong sub_group_partitioned_scan_exclusive_max(ulong, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "float sub_group_partitioned_scan_exclusive_max(float, uint4)"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_and(char, uint4);
          uchar sub_group_partitioned_reduce_and(uchar, uint4);
          short sub_group_partitioned_reduce_and(short, uint4);
          ushort sub_group_partitioned_reduce_and(ushort, uint4);
          int sub_group_partitioned_reduce_and(int, uint4);
          uint sub_group_partitioned_reduce_and(uint, uint4);
          long sub_group_partitioned_reduce_and(long, uint4);
          ulong sub_group_partitioned_reduce_and(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_or(char, uint4);
          uchar sub_group_partitioned_reduce_or(uchar, uint4);
          short sub_group_partitioned_reduce_or(short, uint4);
          ushort sub_group_partitioned_reduce_or(ushort, uint4);
          int sub_group_partitioned_reduce_or(int, uint4); uint sub_group_partitioned_reduce_or(uint, uint4);
          long sub_group_partitioned_reduce_or(long, uint4);
          ulong sub_group_partitioned_reduce_or(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_partitioned_reduce_xor(char, uint4);
          uchar sub_group_partitioned_reduce_xor(uchar, uint4);
          short sub_group_partitioned_reduce_xor(short, uint4);
          ushort sub_group_partitioned_reduce_xor(ushort, uint4);
          int sub_group_partitioned_reduce_xor(int, uint4);
          uint sub_group_partitioned_reduce_xor(uint, uint4);
          long sub_group_partitioned_reduce_xor(long, uint4);
          ulong sub_group_partitioned_reduce_xor(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_and(char, uint4);
          uchar sub_group_partitioned_scan_inclusive_and(uchar, uint4);
          short sub_group_partitioned_scan_inclusive_and(short, uint4);
          ushort sub_group_partitioned_scan_inclusive_and(ushort, uint4);
          int sub_group_partitioned_scan_inclusive_and(int, uint4);
          uint sub_group_partitioned_scan_inclusive_and(uint, uint4);
          long sub_group_partitioned_scan_inclusive_and(long, uint4);
          ulong sub_group_partitioned_scan_inclusive_and(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_or(char, uint4);
          uchar sub_group_partitioned_scan_inclusive_or(uchar, uint4);
          short sub_group_partitioned_scan_inclusive_or(short, uint4);
          ushort sub_group_partitioned_scan_inclusive_or(ushort, uint4);
          int sub_group_partitioned_scan_inclusive_or(int, uint4);
          uint sub_group_partitioned_scan_inclusive_or(uint, uint4);
          long sub_group_partitioned_scan_inclusive_or(long, uint4);
          ulong sub_group_partitioned_scan_inclusive_or(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_inclusive_xor(char, uint4);
          uchar sub_group_partitioned_scan_inclusive_xor(uchar, uint4);
          short sub_group_partitioned_scan_inclusive_xor(short, uint4);
          ushort sub_group_partitioned_scan_inclusive_xor(ushort, uint4);
          int sub_group_partitioned_scan_inclusive_xor(int, uint4);
          uint sub_group_partitioned_scan_inclusive_xor(uint, uint4);
          long sub_group_partitioned_scan_inclusive_xor(long, uint4);
          ulong sub_group_partitioned_scan_inclusive_xor(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseAnd"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_and(char, uint4);
          uchar sub_group_partitioned_scan_exclusive_and(uchar, uint4);
          short sub_group_partitioned_scan_exclusive_and(short, uint4);
          ushort sub_group_partitioned_scan_exclusive_and(ushort, uint4);
          int sub_group_partitioned_scan_exclusive_and(int, uint4);
          uint sub_group_partitioned_scan_exclusive_and(uint, uint4);
          long sub_group_partitioned_scan_exclusive_and(long, uint4);
          ulong sub_group_partitioned_scan_exclusive_and(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseOr"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_or(char, uint4);
          uchar sub_group_partitioned_scan_exclusive_or(uchar, uint4);
          short sub_group_partitioned_scan_exclusive_or(short, uint4);
          ushort sub_group_partitioned_scan_exclusive_or(ushort, uint4);
          int sub_group_partitioned_scan_exclusive_or(int, uint4);
          uint sub_group_partitioned_scan_exclusive_or(uint, uint4);
          long sub_group_partitioned_scan_exclusive_or(long, uint4);
          ulong sub_group_partitioned_scan_exclusive_or(ulong, uint4)"
      - emits: "OpGroupNonUniformBitwiseXor"
        effects: "convergent"
        overloads: "char sub_group_partitioned_scan_exclusive_xor(char, uint4);
          uchar sub_group_partitioned_scan_exclusive_xor(uchar, uint4);
          short sub_group_partitioned_scan_exclusive_xor(short, uint4);
          ushort sub_group_partitioned_scan_exclusive_xor(ushort, uint4);
          int sub_group_partitioned_scan_exclusive_xor(int, uint4);
          uint sub_group_partitioned_scan_exclusive_xor(uint, uint4);
          long sub_group_partitioned_scan_exclusive_xor(long, uint4);
          ulong sub_group_partitioned_scan_exclusive_xor(ulong, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_NV_shader_subgroup_partitioned",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_NV_shader_subgroup_partitioned",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformPartitionEXT"
        effects: "convergent"
        overloads: "uint4 sub_group_partition(double); uint4 sub_group_partition(double2);
          uint4 sub_group_partition(double3); uint4 sub_group_partition(double4);
          uint4 sub_group_partition(double8); uint4 sub_group_partition(double16)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_partitioned_reduce_add(double, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_partitioned_reduce_mul(double, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_partitioned_reduce_min(double, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_partitioned_reduce_max(double, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_inclusive_add(double, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_inclusive_mul(double, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_inclusive_min(double, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_inclusive_max(double, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_exclusive_add(double, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_exclusive_mul(double, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_exclusive_min(double, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "double sub_group_partitioned_scan_exclusive_max(double, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_NV_shader_subgroup_partitioned",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_NV_shader_subgroup_partitioned --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_NV_shader_subgroup_partitioned",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformPartitionEXT"
        effects: "convergent"
        overloads: "uint4 sub_group_partition(half); uint4 sub_group_partition(half2);
          uint4 sub_group_partition(half3); uint4 sub_group_partition(half4);
          uint4 sub_group_partition(half8); uint4 sub_group_partition(half16)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_partitioned_reduce_add(half, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_partitioned_reduce_mul(half, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_partitioned_reduce_min(half, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_partitioned_reduce_max(half, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_inclusive_add(half, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_inclusive_mul(half, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_inclusive_min(half, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_inclusive_max(half, uint4)"
      - emits: "OpGroupNonUniformFAdd"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_exclusive_add(half, uint4)"
      - emits: "OpGroupNonUniformFMul"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_exclusive_mul(half, uint4)"
      - emits: "OpGroupNonUniformFMin"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_exclusive_min(half, uint4)"
      - emits: "OpGroupNonUniformFMax"
        effects: "convergent"
        overloads: "half sub_group_partitioned_scan_exclusive_max(half, uint4)"
examples:
  - code: "sub_group_partition(7) == (uint4)(1, 0, 0, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_add(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_mul(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_min(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_max(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_add(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_mul(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_min(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_max(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_add(7, sub_group_partition((int)get_local_id(0))) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_mul(7, sub_group_partition((int)get_local_id(0))) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_min(7, sub_group_partition((int)get_local_id(0))) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_max(7, sub_group_partition((int)get_local_id(0))) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_and(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_or(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_reduce_xor(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_and(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_or(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_inclusive_xor(7, sub_group_partition((int)get_local_id(0))) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_and(7, sub_group_partition((int)get_local_id(0))) == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_or(7, sub_group_partition((int)get_local_id(0))) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
  - local: [4]
    code: "sub_group_partitioned_scan_exclusive_xor(7, sub_group_partition((int)get_local_id(0))) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_subgroup_partitioned"]
program:
  code: |
    kernel void sum_by_key(global const int *keys, global const int *values, global int *sums) {
      size_t id = get_global_id(0);
      sums[id] = sub_group_partitioned_reduce_add(values[id], sub_group_partition(keys[id]));
    }
  flags: "--spirv-ext=+SPV_NV_shader_subgroup_partitioned"
  declares: "SPV_NV_shader_subgroup_partitioned"
