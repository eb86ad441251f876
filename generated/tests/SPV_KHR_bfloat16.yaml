# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_bfloat16.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_bfloat16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_bfloat16", "targetFeatures": []}
    calls:
      - emits: "OpFConvert"
        overloads: "bfloat16x2 convert_bfloat16x2(float2); bfloat16x3 convert_bfloat16x3(float3);
          bfloat16x4 convert_bfloat16x4(float4); bfloat16x8 convert_bfloat16x8(float8);
          bfloat16x16 convert_bfloat16x16(float16)"
      - emits: "OpFConvert"
        overloads: "float2 convert_float2(bfloat16x2); float3 convert_float3(bfloat16x3);
          float4 convert_float4(bfloat16x4); float8 convert_float8(bfloat16x8);
          float16 convert_float16(bfloat16x16)"
      - emits: "OpDot"
        overloads: "bfloat16 dot(bfloat16x2, bfloat16x2); bfloat16 dot(bfloat16x3, bfloat16x3);
          bfloat16 dot(bfloat16x4, bfloat16x4)"
examples: []
program:
  code: |
    kernel void scale(global bfloat16x4 *values, float factor) {
      const size_t i = get_global_id(0);
      values[i] = values[i] * (bfloat16)factor + (bfloat16)0.5f;
    }
  flags: "--spirv-ext=+SPV_KHR_bfloat16"
  declares: "SPV_KHR_bfloat16"
