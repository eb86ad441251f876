# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroup_split_matrix_multiply_accumulate.yaml"
extension: "cl_intel_subgroup_split_matrix_multiply_accumulate"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_split_matrix_multiply_accumulate"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_split_matrix_multiply_accumulate",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_split_matrix_multiply_accumulate,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "convergent"
        overloads: "int2 intel_sub_group_i8_i8_split_matrix_mad_k32(int, int8, int2);
          int4 intel_sub_group_i8_i8_split_matrix_mad_k32(int2, int8, int4);
          int8 intel_sub_group_i8_i8_split_matrix_mad_k32(int4, int8, int8)"
      - emits: ""
        effects: "convergent"
        overloads: "int2 intel_sub_group_i8_u8_split_matrix_mad_k32(int, uint8, int2);
          int4 intel_sub_group_i8_u8_split_matrix_mad_k32(int2, uint8, int4);
          int8 intel_sub_group_i8_u8_split_matrix_mad_k32(int4, uint8, int8)"
      - emits: ""
        effects: "convergent"
        overloads: "int2 intel_sub_group_u8_i8_split_matrix_mad_k32(uint, int8, int2);
          int4 intel_sub_group_u8_i8_split_matrix_mad_k32(uint2, int8, int4);
          int8 intel_sub_group_u8_i8_split_matrix_mad_k32(uint4, int8, int8)"
      - emits: ""
        effects: "convergent"
        overloads: "int2 intel_sub_group_u8_u8_split_matrix_mad_k32(uint, uint8, int2);
          int4 intel_sub_group_u8_u8_split_matrix_mad_k32(uint2, uint8, int4);
          int8 intel_sub_group_u8_u8_split_matrix_mad_k32(uint4, uint8, int8)"
      - emits: ""
        effects: "convergent"
        overloads: "float2 intel_sub_group_f16_f16_split_matrix_mad_k16(int, int8, float2);
          float4 intel_sub_group_f16_f16_split_matrix_mad_k16(int2, int8, float4);
          float8 intel_sub_group_f16_f16_split_matrix_mad_k16(int4, int8, float8)"
      - emits: ""
        effects: "convergent"
        overloads: "float2 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int, int8, float2);
          float4 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int2, int8, float4);
          float8 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int4, int8, float8)"
examples: []
