# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_bfloat16.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_bfloat16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_bfloat16", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "bfloat16 as_bfloat16(short); bfloat16 as_bfloat16(ushort); bfloat16x2 as_bfloat16x2(short2);
          bfloat16x2 as_bfloat16x2(ushort2); bfloat16x3 as_bfloat16x3(short3);
          bfloat16x3 as_bfloat16x3(ushort3); bfloat16x4 as_bfloat16x4(short4);
          bfloat16x4 as_bfloat16x4(ushort4); bfloat16x8 as_bfloat16x8(short8);
          bfloat16x8 as_bfloat16x8(ushort8); bfloat16x16 as_bfloat16x16(short16);
          bfloat16x16 as_bfloat16x16(ushort16)"
      - emits: ""
        effects: "const"
        overloads: "short as_short(bfloat16); ushort as_ushort(bfloat16); short2 as_short2(bfloat16x2);
          ushort2 as_ushort2(bfloat16x2); short3 as_short3(bfloat16x3); ushort3 as_ushort3(bfloat16x3);
          short4 as_short4(bfloat16x4); ushort4 as_ushort4(bfloat16x4); short8 as_short8(bfloat16x8);
          ushort8 as_ushort8(bfloat16x8); short16 as_short16(bfloat16x16); ushort16 as_ushort16(bfloat16x16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "bfloat16x2 convert_bfloat16x2(float2); bfloat16x3 convert_bfloat16x3(float3);
          bfloat16x4 convert_bfloat16x4(float4); bfloat16x8 convert_bfloat16x8(float8);
          bfloat16x16 convert_bfloat16x16(float16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float2 convert_float2(bfloat16x2); float3 convert_float3(bfloat16x3);
          float4 convert_float4(bfloat16x4); float8 convert_float8(bfloat16x8);
          float16 convert_float16(bfloat16x16)"
      - emits: "OpDot"
        effects: "const"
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
types:
  - type: "bfloat16"
    code: "float compare(bfloat16 x, float y) { return x < (bfloat16)y ? -x : (bfloat16)1; }\nvoid square2(bfloat16x2 *x) { *x += *x * *x; }\nvoid square3(bfloat16x3 *x) { *x += *x * *x; }\nvoid square4(bfloat16x4 *x) { *x += *x * *x; }\nvoid square8(bfloat16x8 *x) { *x += *x * *x; }\nvoid square16(bfloat16x16 *x) { *x += *x * *x; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_bfloat16"
