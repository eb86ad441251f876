# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml"
extension: "cl_intel_subgroup_matrix_multiply_accumulate"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_matrix_multiply_accumulate"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_i8_i8_matrix_mad_k32(int, int8, int);
          int2 intel_sub_group_i8_i8_matrix_mad_k32(int2, int8, int2);
          int4 intel_sub_group_i8_i8_matrix_mad_k32(int4, int8, int4);
          int8 intel_sub_group_i8_i8_matrix_mad_k32(int8, int8, int8);
          int intel_sub_group_i8_i8_matrix_mad_k32(short, int8, int);
          int2 intel_sub_group_i8_i8_matrix_mad_k32(short2, int8, int2);
          int4 intel_sub_group_i8_i8_matrix_mad_k32(short4, int8, int4);
          int8 intel_sub_group_i8_i8_matrix_mad_k32(short8, int8, int8);
          int intel_sub_group_i4_i4_matrix_mad_k64(int, int8, int);
          int2 intel_sub_group_i4_i4_matrix_mad_k64(int2, int8, int2);
          int4 intel_sub_group_i4_i4_matrix_mad_k64(int4, int8, int4);
          int8 intel_sub_group_i4_i4_matrix_mad_k64(int8, int8, int8);
          int intel_sub_group_i4_i4_matrix_mad_k64(short, int8, int);
          int2 intel_sub_group_i4_i4_matrix_mad_k64(short2, int8, int2);
          int4 intel_sub_group_i4_i4_matrix_mad_k64(short4, int8, int4);
          int8 intel_sub_group_i4_i4_matrix_mad_k64(short8, int8, int8)"
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_i8_u8_matrix_mad_k32(int, uint8, int);
          int2 intel_sub_group_i8_u8_matrix_mad_k32(int2, uint8, int2);
          int4 intel_sub_group_i8_u8_matrix_mad_k32(int4, uint8, int4);
          int8 intel_sub_group_i8_u8_matrix_mad_k32(int8, uint8, int8);
          int intel_sub_group_i8_u8_matrix_mad_k32(short, uint8, int);
          int2 intel_sub_group_i8_u8_matrix_mad_k32(short2, uint8, int2);
          int4 intel_sub_group_i8_u8_matrix_mad_k32(short4, uint8, int4);
          int8 intel_sub_group_i8_u8_matrix_mad_k32(short8, uint8, int8);
          int intel_sub_group_i4_u4_matrix_mad_k64(int, uint8, int);
          int2 intel_sub_group_i4_u4_matrix_mad_k64(int2, uint8, int2);
          int4 intel_sub_group_i4_u4_matrix_mad_k64(int4, uint8, int4);
          int8 intel_sub_group_i4_u4_matrix_mad_k64(int8, uint8, int8);
          int intel_sub_group_i4_u4_matrix_mad_k64(short, uint8, int);
          int2 intel_sub_group_i4_u4_matrix_mad_k64(short2, uint8, int2);
          int4 intel_sub_group_i4_u4_matrix_mad_k64(short4, uint8, int4);
          int8 intel_sub_group_i4_u4_matrix_mad_k64(short8, uint8, int8)"
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_u8_i8_matrix_mad_k32(uint, int8, int);
          int2 intel_sub_group_u8_i8_matrix_mad_k32(uint2, int8, int2);
          int4 intel_sub_group_u8_i8_matrix_mad_k32(uint4, int8, int4);
          int8 intel_sub_group_u8_i8_matrix_mad_k32(uint8, int8, int8);
          int intel_sub_group_u8_i8_matrix_mad_k32(ushort, int8, int);
          int2 intel_sub_group_u8_i8_matrix_mad_k32(ushort2, int8, int2);
          int4 intel_sub_group_u8_i8_matrix_mad_k32(ushort4, int8, int4);
          int8 intel_sub_group_u8_i8_matrix_mad_k32(ushort8, int8, int8);
          int intel_sub_group_u4_i4_matrix_mad_k64(uint, int8, int);
          int2 intel_sub_group_u4_i4_matrix_mad_k64(uint2, int8, int2);
          int4 intel_sub_group_u4_i4_matrix_mad_k64(uint4, int8, int4);
          int8 intel_sub_group_u4_i4_matrix_mad_k64(uint8, int8, int8);
          int intel_sub_group_u4_i4_matrix_mad_k64(ushort, int8, int);
          int2 intel_sub_group_u4_i4_matrix_mad_k64(ushort2, int8, int2);
          int4 intel_sub_group_u4_i4_matrix_mad_k64(ushort4, int8, int4);
          int8 intel_sub_group_u4_i4_matrix_mad_k64(ushort8, int8, int8)"
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_u8_u8_matrix_mad_k32(uint, uint8, int);
          int2 intel_sub_group_u8_u8_matrix_mad_k32(uint2, uint8, int2);
          int4 intel_sub_group_u8_u8_matrix_mad_k32(uint4, uint8, int4);
          int8 intel_sub_group_u8_u8_matrix_mad_k32(uint8, uint8, int8);
          int intel_sub_group_u8_u8_matrix_mad_k32(ushort, uint8, int);
          int2 intel_sub_group_u8_u8_matrix_mad_k32(ushort2, uint8, int2);
          int4 intel_sub_group_u8_u8_matrix_mad_k32(ushort4, uint8, int4);
          int8 intel_sub_group_u8_u8_matrix_mad_k32(ushort8, uint8, int8);
          int intel_sub_group_u4_u4_matrix_mad_k64(uint, uint8, int);
          int2 intel_sub_group_u4_u4_matrix_mad_k64(uint2, uint8, int2);
          int4 intel_sub_group_u4_u4_matrix_mad_k64(uint4, uint8, int4);
          int8 intel_sub_group_u4_u4_matrix_mad_k64(uint8, uint8, int8);
          int intel_sub_group_u4_u4_matrix_mad_k64(ushort, uint8, int);
          int2 intel_sub_group_u4_u4_matrix_mad_k64(ushort2, uint8, int2);
          int4 intel_sub_group_u4_u4_matrix_mad_k64(ushort4, uint8, int4);
          int8 intel_sub_group_u4_u4_matrix_mad_k64(ushort8, uint8, int8)"
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "float intel_sub_group_f16_f16_matrix_mad_k16(int, int8, float);
          float2 intel_sub_group_f16_f16_matrix_mad_k16(int2, int8, float2);
          float4 intel_sub_group_f16_f16_matrix_mad_k16(int4, int8, float4);
          float8 intel_sub_group_f16_f16_matrix_mad_k16(int8, int8, float8);
          float intel_sub_group_f16_f16_matrix_mad_k16(short, int8, float);
          float2 intel_sub_group_f16_f16_matrix_mad_k16(short2, int8, float2);
          float4 intel_sub_group_f16_f16_matrix_mad_k16(short4, int8, float4);
          float8 intel_sub_group_f16_f16_matrix_mad_k16(short8, int8, float8)"
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "float intel_sub_group_bf16_bf16_matrix_mad_k16(int, int8, float);
          float2 intel_sub_group_bf16_bf16_matrix_mad_k16(int2, int8, float2);
          float4 intel_sub_group_bf16_bf16_matrix_mad_k16(int4, int8, float4);
          float8 intel_sub_group_bf16_bf16_matrix_mad_k16(int8, int8, float8);
          float intel_sub_group_bf16_bf16_matrix_mad_k16(short, int8, float);
          float2 intel_sub_group_bf16_bf16_matrix_mad_k16(short2, int8, float2);
          float4 intel_sub_group_bf16_bf16_matrix_mad_k16(short4, int8, float4);
          float8 intel_sub_group_bf16_bf16_matrix_mad_k16(short8, int8, float8);
          short intel_sub_group_bf16_bf16_matrix_mad_k16(short, int8, short);
          short2 intel_sub_group_bf16_bf16_matrix_mad_k16(short2, int8, short2);
          short4 intel_sub_group_bf16_bf16_matrix_mad_k16(short4, int8, short4);
          short8 intel_sub_group_bf16_bf16_matrix_mad_k16(short8, int8, short8)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_i8_i8_matrix_mad_k32(int, int8, int);
          int2 intel_sub_group_i8_i8_matrix_mad_k32(int2, int8, int2);
          int4 intel_sub_group_i8_i8_matrix_mad_k32(int4, int8, int4);
          int8 intel_sub_group_i8_i8_matrix_mad_k32(int8, int8, int8);
          int intel_sub_group_i8_i8_matrix_mad_k32(short, int8, int);
          int2 intel_sub_group_i8_i8_matrix_mad_k32(short2, int8, int2);
          int4 intel_sub_group_i8_i8_matrix_mad_k32(short4, int8, int4);
          int8 intel_sub_group_i8_i8_matrix_mad_k32(short8, int8, int8);
          int intel_sub_group_i4_i4_matrix_mad_k64(int, int8, int);
          int2 intel_sub_group_i4_i4_matrix_mad_k64(int2, int8, int2);
          int4 intel_sub_group_i4_i4_matrix_mad_k64(int4, int8, int4);
          int8 intel_sub_group_i4_i4_matrix_mad_k64(int8, int8, int8);
          int intel_sub_group_i4_i4_matrix_mad_k64(short, int8, int);
          int2 intel_sub_group_i4_i4_matrix_mad_k64(short2, int8, int2);
          int4 intel_sub_group_i4_i4_matrix_mad_k64(short4, int8, int4);
          int8 intel_sub_group_i4_i4_matrix_mad_k64(short8, int8, int8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_i8_u8_matrix_mad_k32(int, uint8, int);
          int2 intel_sub_group_i8_u8_matrix_mad_k32(int2, uint8, int2);
          int4 intel_sub_group_i8_u8_matrix_mad_k32(int4, uint8, int4);
          int8 intel_sub_group_i8_u8_matrix_mad_k32(int8, uint8, int8);
          int intel_sub_group_i8_u8_matrix_mad_k32(short, uint8, int);
          int2 intel_sub_group_i8_u8_matrix_mad_k32(short2, uint8, int2);
          int4 intel_sub_group_i8_u8_matrix_mad_k32(short4, uint8, int4);
          int8 intel_sub_group_i8_u8_matrix_mad_k32(short8, uint8, int8);
          int intel_sub_group_i4_u4_matrix_mad_k64(int, uint8, int);
          int2 intel_sub_group_i4_u4_matrix_mad_k64(int2, uint8, int2);
          int4 intel_sub_group_i4_u4_matrix_mad_k64(int4, uint8, int4);
          int8 intel_sub_group_i4_u4_matrix_mad_k64(int8, uint8, int8);
          int intel_sub_group_i4_u4_matrix_mad_k64(short, uint8, int);
          int2 intel_sub_group_i4_u4_matrix_mad_k64(short2, uint8, int2);
          int4 intel_sub_group_i4_u4_matrix_mad_k64(short4, uint8, int4);
          int8 intel_sub_group_i4_u4_matrix_mad_k64(short8, uint8, int8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_u8_i8_matrix_mad_k32(uint, int8, int);
          int2 intel_sub_group_u8_i8_matrix_mad_k32(uint2, int8, int2);
          int4 intel_sub_group_u8_i8_matrix_mad_k32(uint4, int8, int4);
          int8 intel_sub_group_u8_i8_matrix_mad_k32(uint8, int8, int8);
          int intel_sub_group_u8_i8_matrix_mad_k32(ushort, int8, int);
          int2 intel_sub_group_u8_i8_matrix_mad_k32(ushort2, int8, int2);
          int4 intel_sub_group_u8_i8_matrix_mad_k32(ushort4, int8, int4);
          int8 intel_sub_group_u8_i8_matrix_mad_k32(ushort8, int8, int8);
          int intel_sub_group_u4_i4_matrix_mad_k64(uint, int8, int);
          int2 intel_sub_group_u4_i4_matrix_mad_k64(uint2, int8, int2);
          int4 intel_sub_group_u4_i4_matrix_mad_k64(uint4, int8, int4);
          int8 intel_sub_group_u4_i4_matrix_mad_k64(uint8, int8, int8);
          int intel_sub_group_u4_i4_matrix_mad_k64(ushort, int8, int);
          int2 intel_sub_group_u4_i4_matrix_mad_k64(ushort2, int8, int2);
          int4 intel_sub_group_u4_i4_matrix_mad_k64(ushort4, int8, int4);
          int8 intel_sub_group_u4_i4_matrix_mad_k64(ushort8, int8, int8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_u8_u8_matrix_mad_k32(uint, uint8, int);
          int2 intel_sub_group_u8_u8_matrix_mad_k32(uint2, uint8, int2);
          int4 intel_sub_group_u8_u8_matrix_mad_k32(uint4, uint8, int4);
          int8 intel_sub_group_u8_u8_matrix_mad_k32(uint8, uint8, int8);
          int intel_sub_group_u8_u8_matrix_mad_k32(ushort, uint8, int);
          int2 intel_sub_group_u8_u8_matrix_mad_k32(ushort2, uint8, int2);
          int4 intel_sub_group_u8_u8_matrix_mad_k32(ushort4, uint8, int4);
          int8 intel_sub_group_u8_u8_matrix_mad_k32(ushort8, uint8, int8);
          int intel_sub_group_u4_u4_matrix_mad_k64(uint, uint8, int);
          int2 intel_sub_group_u4_u4_matrix_mad_k64(uint2, uint8, int2);
          int4 intel_sub_group_u4_u4_matrix_mad_k64(uint4, uint8, int4);
          int8 intel_sub_group_u4_u4_matrix_mad_k64(uint8, uint8, int8);
          int intel_sub_group_u4_u4_matrix_mad_k64(ushort, uint8, int);
          int2 intel_sub_group_u4_u4_matrix_mad_k64(ushort2, uint8, int2);
          int4 intel_sub_group_u4_u4_matrix_mad_k64(ushort4, uint8, int4);
          int8 intel_sub_group_u4_u4_matrix_mad_k64(ushort8, uint8, int8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float intel_sub_group_f16_f16_matrix_mad_k16(int, int8, float);
          float2 intel_sub_group_f16_f16_matrix_mad_k16(int2, int8, float2);
          float4 intel_sub_group_f16_f16_matrix_mad_k16(int4, int8, float4);
          float8 intel_sub_group_f16_f16_matrix_mad_k16(int8, int8, float8);
          float intel_sub_group_f16_f16_matrix_mad_k16(short, int8, float);
          float2 intel_sub_group_f16_f16_matrix_mad_k16(short2, int8, float2);
          float4 intel_sub_group_f16_f16_matrix_mad_k16(short4, int8, float4);
          float8 intel_sub_group_f16_f16_matrix_mad_k16(short8, int8, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float intel_sub_group_bf16_bf16_matrix_mad_k16(int, int8, float);
          float2 intel_sub_group_bf16_bf16_matrix_mad_k16(int2, int8, float2);
          float4 intel_sub_group_bf16_bf16_matrix_mad_k16(int4, int8, float4);
          float8 intel_sub_group_bf16_bf16_matrix_mad_k16(int8, int8, float8);
          float intel_sub_group_bf16_bf16_matrix_mad_k16(short, int8, float);
          float2 intel_sub_group_bf16_bf16_matrix_mad_k16(short2, int8, float2);
          float4 intel_sub_group_bf16_bf16_matrix_mad_k16(short4, int8, float4);
          float8 intel_sub_group_bf16_bf16_matrix_mad_k16(short8, int8, float8);
          short intel_sub_group_bf16_bf16_matrix_mad_k16(short, int8, short);
          short2 intel_sub_group_bf16_bf16_matrix_mad_k16(short2, int8, short2);
          short4 intel_sub_group_bf16_bf16_matrix_mad_k16(short4, int8, short4);
          short8 intel_sub_group_bf16_bf16_matrix_mad_k16(short8, int8, short8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_matrix_multiply_accumulate"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroups,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "half intel_sub_group_f16_f16_matrix_mad_k16(short, int8, half);
          half2 intel_sub_group_f16_f16_matrix_mad_k16(short2, int8, half2);
          half4 intel_sub_group_f16_f16_matrix_mad_k16(short4, int8, half4);
          half8 intel_sub_group_f16_f16_matrix_mad_k16(short8, int8, half8)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroups,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half intel_sub_group_f16_f16_matrix_mad_k16(short, int8, half);
          half2 intel_sub_group_f16_f16_matrix_mad_k16(short2, int8, half2);
          half4 intel_sub_group_f16_f16_matrix_mad_k16(short4, int8, half4);
          half8 intel_sub_group_f16_f16_matrix_mad_k16(short8, int8, half8)"
examples:
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 8, top = 8 * sizeof(short) - 8;
      int4 row;
      for (int r = 0; r < 4; r++) ((private int *)&row)[r] = r;
      short4 a = 0;
      if (id == 0) a = convert_short4(row | range - 1 << 8);
      if (id == 16 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 8 | id % 8;
      b.s7 = b.s7 >> 8 | -2u << 32 - 8;
      int minus_one = 'i' == 'i' ? -1 : range - 1, minus_two = 'i' == 'i' ? -2 : range - 2;
      int4 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_i8_i8_matrix_mad_k32(a, as_int8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 8, top = 8 * sizeof(short) - 8;
      int2 row;
      for (int r = 0; r < 2; r++) ((private int *)&row)[r] = r;
      short2 a = 0;
      if (id == 0) a = convert_short2(row | range - 1 << 8);
      if (id == 16 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 8 | id % 8;
      b.s7 = b.s7 >> 8 | -2u << 32 - 8;
      int minus_one = 'i' == 'i' ? -1 : range - 1, minus_two = 'u' == 'i' ? -2 : range - 2;
      int2 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_i8_u8_matrix_mad_k32(a, as_uint8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 8, top = 8 * sizeof(ushort) - 8;
      int4 row;
      for (int r = 0; r < 4; r++) ((private int *)&row)[r] = r;
      ushort4 a = 0;
      if (id == 0) a = convert_ushort4(row | range - 1 << 8);
      if (id == 16 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 8 | id % 8;
      b.s7 = b.s7 >> 8 | -2u << 32 - 8;
      int minus_one = 'u' == 'i' ? -1 : range - 1, minus_two = 'u' == 'i' ? -2 : range - 2;
      int4 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_u8_u8_matrix_mad_k32(a, as_uint8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 8, top = 8 * sizeof(ushort) - 8;
      int8 row;
      for (int r = 0; r < 8; r++) ((private int *)&row)[r] = r;
      ushort8 a = 0;
      if (id == 0) a = convert_ushort8(row | range - 1 << 8);
      if (id == 16 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 8 | id % 8;
      b.s7 = b.s7 >> 8 | -2u << 32 - 8;
      int minus_one = 'u' == 'i' ? -1 : range - 1, minus_two = 'u' == 'i' ? -2 : range - 2;
      int8 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_u8_u8_matrix_mad_k32(a, as_uint8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 4, top = 8 * sizeof(int) - 4;
      int row;
      for (int r = 0; r < 1; r++) ((private int *)&row)[r] = r;
      int a = 0;
      if (id == 0) a = convert_int(row | range - 1 << 4);
      if (id == 8 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 4 | id % 8;
      b.s7 = b.s7 >> 4 | -2u << 32 - 4;
      int minus_one = 'i' == 'i' ? -1 : range - 1, minus_two = 'i' == 'i' ? -2 : range - 2;
      int product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_i4_i4_matrix_mad_k64(a, as_int8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 4, top = 8 * sizeof(short) - 4;
      int2 row;
      for (int r = 0; r < 2; r++) ((private int *)&row)[r] = r;
      short2 a = 0;
      if (id == 0) a = convert_short2(row | range - 1 << 4);
      if (id == 16 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 4 | id % 8;
      b.s7 = b.s7 >> 4 | -2u << 32 - 4;
      int minus_one = 'i' == 'i' ? -1 : range - 1, minus_two = 'i' == 'i' ? -2 : range - 2;
      int2 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_i4_i4_matrix_mad_k64(a, as_int8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 4, top = 8 * sizeof(uint) - 4;
      int4 row;
      for (int r = 0; r < 4; r++) ((private int *)&row)[r] = r;
      uint4 a = 0;
      if (id == 0) a = convert_uint4(row | range - 1 << 4);
      if (id == 8 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 4 | id % 8;
      b.s7 = b.s7 >> 4 | -2u << 32 - 4;
      int minus_one = 'u' == 'i' ? -1 : range - 1, minus_two = 'i' == 'i' ? -2 : range - 2;
      int4 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_u4_i4_matrix_mad_k64(a, as_int8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), range = 1 << 4, top = 8 * sizeof(ushort) - 4;
      int8 row;
      for (int r = 0; r < 8; r++) ((private int *)&row)[r] = r;
      ushort8 a = 0;
      if (id == 0) a = convert_ushort8(row | range - 1 << 4);
      if (id == 16 - 1) a = 2 << top;
      uint8 b = 5 * (UINT_MAX / (range - 1));
      b.s0 = b.s0 & -range * range | 3 << 4 | id % 8;
      b.s7 = b.s7 >> 4 | -2u << 32 - 4;
      int minus_one = 'u' == 'i' ? -1 : range - 1, minus_two = 'i' == 'i' ? -2 : range - 2;
      int8 product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
      intel_sub_group_u4_i4_matrix_mad_k64(a, as_int8(b), acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int sum = intel_sub_group_i8_i8_matrix_mad_k32((int)0x80808080, (int8)0x80808080, (int)INT_MAX);
      sum == INT_MIN + 32 * 128 * 128 - 1
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int8 sum = intel_sub_group_i8_i8_matrix_mad_k32((int8)0x80808080, (int8)0x80808080, (int8)INT_MAX);
      sum == INT_MIN + 32 * 128 * 128 - 1
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int id = get_sub_group_local_id();
      int a;
      float acc, product;
      for (int r = 0; r < 1; r++) {
        ((private int *)&a)[r] = r % 2 ? (id == 8 - 1) * 0x4000 << 32 - 16 : (id == 0) * 0x3c00;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xb800u << 16 | 0x4000;
      intel_sub_group_f16_f16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id();
      short4 a;
      float4 acc, product;
      for (int r = 0; r < 4; r++) {
        ((private short *)&a)[r] = r % 2 ? (id == 16 - 1) * 0x4000 << 16 - 16 : (id == 0) * 0x3c00;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xb800u << 16 | 0x4000;
      intel_sub_group_f16_f16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id();
      short8 a;
      float8 acc, product;
      for (int r = 0; r < 8; r++) {
        ((private short *)&a)[r] = r % 2 ? (id == 16 - 1) * 0x4000 << 16 - 16 : (id == 0) * 0x3c00;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xb800u << 16 | 0x4000;
      intel_sub_group_f16_f16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int id = get_sub_group_local_id();
      int a;
      float acc, product;
      for (int r = 0; r < 1; r++) {
        ((private int *)&a)[r] = r % 2 ? (id == 8 - 1) * 0x4000 << 32 - 16 : (id == 0) * 0x3f80;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xbf00u << 16 | 0x4000;
      intel_sub_group_bf16_bf16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      int id = get_sub_group_local_id();
      int8 a;
      float8 acc, product;
      for (int r = 0; r < 8; r++) {
        ((private int *)&a)[r] = r % 2 ? (id == 8 - 1) * 0x4000 << 32 - 16 : (id == 0) * 0x3f80;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xbf00u << 16 | 0x4000;
      intel_sub_group_bf16_bf16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id();
      short a;
      float acc, product;
      for (int r = 0; r < 1; r++) {
        ((private short *)&a)[r] = r % 2 ? (id == 16 - 1) * 0x4000 << 16 - 16 : (id == 0) * 0x3f80;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xbf00u << 16 | 0x4000;
      intel_sub_group_bf16_bf16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id();
      short2 a;
      float2 acc, product;
      for (int r = 0; r < 2; r++) {
        ((private short *)&a)[r] = r % 2 ? (id == 16 - 1) * 0x4000 << 16 - 16 : (id == 0) * 0x3f80;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xbf00u << 16 | 0x4000;
      intel_sub_group_bf16_bf16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id();
      short8 a;
      float8 acc, product;
      for (int r = 0; r < 8; r++) {
        ((private short *)&a)[r] = r % 2 ? (id == 16 - 1) * 0x4000 << 16 - 16 : (id == 0) * 0x3f80;
        ((private float *)&acc)[r] = id + 0.25f * r;
        ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
      }
      int8 b = id == 3 ? 0 : 0xbf00u << 16 | 0x4000;
      intel_sub_group_bf16_bf16_matrix_mad_k16(a, b, acc) == product + acc
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: "intel_sub_group_f16_f16_matrix_mad_k16((short)0x3c00, (int8)0xb8004000, (half)0.5h) == 12.5h"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: "intel_sub_group_f16_f16_matrix_mad_k16((short2)0x3c00, (int8)0xb8004000, (half2)0.5h) == 12.5h"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: "intel_sub_group_f16_f16_matrix_mad_k16((short4)0x3c00, (int8)0xb8004000, (half4)0.5h) == 12.5h"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: "intel_sub_group_f16_f16_matrix_mad_k16((short8)0x3c00, (int8)0xb8004000, (half8)0.5h) == 12.5h"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      short sum = intel_sub_group_bf16_bf16_matrix_mad_k16((short)0x3f80, (int8)0xbf004000, (short)0x3f00);
      sum == (short)0x4148
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      short2 sum = intel_sub_group_bf16_bf16_matrix_mad_k16((short2)0x3f80, (int8)0xbf004000, (short2)0x3f00);
      sum == (short)0x4148
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      short4 sum = intel_sub_group_bf16_bf16_matrix_mad_k16((short4)0x3f80, (int8)0xbf004000, (short4)0x3f00);
      sum == (short)0x4148
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      short8 sum = intel_sub_group_bf16_bf16_matrix_mad_k16((short8)0x3f80, (int8)0xbf004000, (short8)0x3f00);
      sum == (short)0x4148
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
