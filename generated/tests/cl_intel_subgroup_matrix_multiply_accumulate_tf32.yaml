# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate_tf32.yaml"
extension: "cl_intel_subgroup_matrix_multiply_accumulate_tf32"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_matrix_multiply_accumulate_tf32"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroup_matrix_multiply_accumulate_tf32 --spirv-ext=+SPV_INTEL_tensor_float32_conversion",
        "targetFeatures": []
      }
    calls:
      - emits: "OpRoundFToTF32INTEL"
        effects: "const"
        overloads: "float intel_convert_tfloat32_as_float(float)"
      - emits: "OpRoundFToTF32INTEL"
        effects: "const"
        overloads: "float2 intel_convert_tfloat322_as_float2(float2); float3 intel_convert_tfloat323_as_float3(float3);
          float4 intel_convert_tfloat324_as_float4(float4); float8 intel_convert_tfloat328_as_float8(float8);
          float16 intel_convert_tfloat3216_as_float16(float16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroup_matrix_multiply_accumulate_tf32",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float intel_convert_tfloat32_as_float(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 intel_convert_tfloat322_as_float2(float2); float3 intel_convert_tfloat323_as_float3(float3);
          float4 intel_convert_tfloat324_as_float4(float4); float8 intel_convert_tfloat328_as_float8(float8);
          float16 intel_convert_tfloat3216_as_float16(float16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_matrix_multiply_accumulate_tf32"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroup_matrix_multiply_accumulate_tf32",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroup_matrix_multiply_accumulate_tf32,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupMatrixMultiplyAccumulateINTEL"
        effects: "convergent"
        overloads: "float intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float);
          float2 intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float2);
          float4 intel_sub_group_tf32_tf32_matrix_mad_k8(float2, float8, float4);
          float8 intel_sub_group_tf32_tf32_matrix_mad_k8(float4, float8, float8)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_matrix_multiply_accumulate,+cl_intel_subgroup_matrix_multiply_accumulate_tf32,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float);
          float2 intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float2);
          float4 intel_sub_group_tf32_tf32_matrix_mad_k8(float2, float8, float4);
          float8 intel_sub_group_tf32_tf32_matrix_mad_k8(float4, float8, float8)"
examples:
  - code: "intel_convert_tfloat32_as_float(-0x1.555556p0f) == -0x1.554p0f"
    skip_on: {"Intel": "the runtime accepts OpRoundFToTF32INTEL but returns its operand unrounded"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_tensor_float32_conversion"]
  - code: "intel_convert_tfloat32_as_float((float)-0x1.555556p0f) == -0x1.554p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_tfloat322_as_float2((float2)-0x1.555556p0f) == -0x1.554p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_tfloat323_as_float3((float3)-0x1.555556p0f) == -0x1.554p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_tfloat324_as_float4((float4)-0x1.555556p0f) == -0x1.554p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_tfloat328_as_float8((float8)-0x1.555556p0f) == -0x1.554p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_tfloat3216_as_float16((float16)-0x1.555556p0f) == -0x1.554p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 ties = (float4)(0x1.002p0f, 0x1.006p0f, 0x1.002002p0f, 0x1.005ffep0f);
      intel_convert_tfloat324_as_float4(ties) == (float4)(1, 0x1.008p0f, 0x1.004p0f, 0x1.004p0f)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 edges = (float4)(FLT_MAX, -INFINITY, -0.0f, as_float(0x7f800001));
      same(intel_convert_tfloat324_as_float4(edges), (float4)(INFINITY, -INFINITY, -0.0f, NAN))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      float id = get_sub_group_local_id();
      intel_sub_group_tf32_tf32_matrix_mad_k8(id, (float8)id, 0.5f) == 28 * id + 0.5f
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      float id = get_sub_group_local_id();
      float a;
      float row;
      // The first matrix counts up from zero.
      for (int r = 0; r < 1; r++) ((private float *)&row)[r] = r, ((private float *)&a)[r / 2] = r / 2 * 16 + id;
      float8 b = (float8)(0, 1, 0, 0, 0, 0, 0, id);
      intel_sub_group_tf32_tf32_matrix_mad_k8(a, b, row / 4) == 8 * row + 1 + (8 * row + 7) * id + row / 4
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      float id = get_sub_group_local_id();
      float a;
      float2 row;
      // The first matrix counts up from zero.
      for (int r = 0; r < 2; r++) ((private float *)&row)[r] = r, ((private float *)&a)[r / 2] = r / 2 * 16 + id;
      float8 b = (float8)(0, 1, 0, 0, 0, 0, 0, id);
      intel_sub_group_tf32_tf32_matrix_mad_k8(a, b, row / 4) == 8 * row + 1 + (8 * row + 7) * id + row / 4
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      float id = get_sub_group_local_id();
      float2 a;
      float4 row;
      // The first matrix counts up from zero.
      for (int r = 0; r < 4; r++) ((private float *)&row)[r] = r, ((private float *)&a)[r / 2] = r / 2 * 16 + id;
      float8 b = (float8)(0, 1, 0, 0, 0, 0, 0, id);
      intel_sub_group_tf32_tf32_matrix_mad_k8(a, b, row / 4) == 8 * row + 1 + (8 * row + 7) * id + row / 4
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      float id = get_sub_group_local_id();
      float4 a;
      float8 row;
      // The first matrix counts up from zero.
      for (int r = 0; r < 8; r++) ((private float *)&row)[r] = r, ((private float *)&a)[r / 2] = r / 2 * 16 + id;
      float8 b = (float8)(0, 1, 0, 0, 0, 0, 0, id);
      intel_sub_group_tf32_tf32_matrix_mad_k8(a, b, row / 4) == 8 * row + 1 + (8 * row + 7) * id + row / 4
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "-cl-std=CL1.2 -cl-ext=+all"
      ]
