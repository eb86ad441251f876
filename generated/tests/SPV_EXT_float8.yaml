# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_float8.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_EXT_float8"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_float8", "targetFeatures": []}
    calls:
      - emits: "OpFConvert"
        overloads: "float8_e4m3 convert_float8_e4m3(float); float8_e4m3x2 convert_float8_e4m3x2(float2);
          float8_e4m3x4 convert_float8_e4m3x4(float4); float8_e4m3x8 convert_float8_e4m3x8(float8);
          float8_e4m3x16 convert_float8_e4m3x16(float16); float8_e5m2 convert_float8_e5m2(float);
          float8_e5m2x2 convert_float8_e5m2x2(float2); float8_e5m2x4 convert_float8_e5m2x4(float4);
          float8_e5m2x8 convert_float8_e5m2x8(float8); float8_e5m2x16 convert_float8_e5m2x16(float16)"
      - emits: "OpFConvert"
        overloads: "float8_e4m3 convert_float8_e4m3_sat(float); float8_e4m3x2 convert_float8_e4m3x2_sat(float2);
          float8_e4m3x4 convert_float8_e4m3x4_sat(float4); float8_e4m3x8 convert_float8_e4m3x8_sat(float8);
          float8_e4m3x16 convert_float8_e4m3x16_sat(float16); float8_e5m2 convert_float8_e5m2_sat(float);
          float8_e5m2x2 convert_float8_e5m2x2_sat(float2); float8_e5m2x4 convert_float8_e5m2x4_sat(float4);
          float8_e5m2x8 convert_float8_e5m2x8_sat(float8);
          float8_e5m2x16 convert_float8_e5m2x16_sat(float16)"
      - emits: "OpFConvert"
        overloads: "float2 convert_float2(float8_e4m3x2); float2 convert_float2(float8_e5m2x2);
          float4 convert_float4(float8_e4m3x4); float4 convert_float4(float8_e5m2x4);
          float8 convert_float8(float8_e4m3x8); float8 convert_float8(float8_e5m2x8);
          float16 convert_float16(float8_e4m3x16); float16 convert_float16(float8_e5m2x16)"
examples: []
program:
  code: |
    kernel void quantize(global float8_e4m3 *out, global const float *in, float scale) {
      out[get_global_id(0)] = convert_float8_e4m3_sat(in[get_global_id(0)] * scale);
    }
  flags: "--spirv-ext=+SPV_EXT_float8"
  declares: "SPV_EXT_float8"
