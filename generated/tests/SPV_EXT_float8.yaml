# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_float8.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_EXT_float8"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_float8", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "float8_e4m3 as_float8_e4m3(char); float8_e4m3 as_float8_e4m3(uchar);
          float8_e4m3x2 as_float8_e4m3x2(char2); float8_e4m3x2 as_float8_e4m3x2(uchar2);
          float8_e4m3x4 as_float8_e4m3x4(char4); float8_e4m3x4 as_float8_e4m3x4(uchar4);
          float8_e4m3x8 as_float8_e4m3x8(char8); float8_e4m3x8 as_float8_e4m3x8(uchar8);
          float8_e4m3x16 as_float8_e4m3x16(char16); float8_e4m3x16 as_float8_e4m3x16(uchar16);
          float8_e5m2 as_float8_e5m2(char); float8_e5m2 as_float8_e5m2(uchar);
          float8_e5m2x2 as_float8_e5m2x2(char2); float8_e5m2x2 as_float8_e5m2x2(uchar2);
          float8_e5m2x4 as_float8_e5m2x4(char4); float8_e5m2x4 as_float8_e5m2x4(uchar4);
          float8_e5m2x8 as_float8_e5m2x8(char8); float8_e5m2x8 as_float8_e5m2x8(uchar8);
          float8_e5m2x16 as_float8_e5m2x16(char16); float8_e5m2x16 as_float8_e5m2x16(uchar16)"
      - emits: ""
        effects: "const"
        overloads: "char as_char(float8_e4m3); uchar as_uchar(float8_e4m3); char2 as_char2(float8_e4m3x2);
          uchar2 as_uchar2(float8_e4m3x2); char4 as_char4(float8_e4m3x4); uchar4 as_uchar4(float8_e4m3x4);
          char8 as_char8(float8_e4m3x8); uchar8 as_uchar8(float8_e4m3x8); char16 as_char16(float8_e4m3x16);
          uchar16 as_uchar16(float8_e4m3x16); char as_char(float8_e5m2); uchar as_uchar(float8_e5m2);
          char2 as_char2(float8_e5m2x2); uchar2 as_uchar2(float8_e5m2x2); char4 as_char4(float8_e5m2x4);
          uchar4 as_uchar4(float8_e5m2x4); char8 as_char8(float8_e5m2x8); uchar8 as_uchar8(float8_e5m2x8);
          char16 as_char16(float8_e5m2x16); uchar16 as_uchar16(float8_e5m2x16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float8_e4m3 convert_float8_e4m3(float); float8_e4m3x2 convert_float8_e4m3x2(float2);
          float8_e4m3x4 convert_float8_e4m3x4(float4); float8_e4m3x8 convert_float8_e4m3x8(float8);
          float8_e4m3x16 convert_float8_e4m3x16(float16); float8_e5m2 convert_float8_e5m2(float);
          float8_e5m2x2 convert_float8_e5m2x2(float2); float8_e5m2x4 convert_float8_e5m2x4(float4);
          float8_e5m2x8 convert_float8_e5m2x8(float8); float8_e5m2x16 convert_float8_e5m2x16(float16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float8_e4m3 convert_float8_e4m3_sat(float); float8_e4m3x2 convert_float8_e4m3x2_sat(float2);
          float8_e4m3x4 convert_float8_e4m3x4_sat(float4); float8_e4m3x8 convert_float8_e4m3x8_sat(float8);
          float8_e4m3x16 convert_float8_e4m3x16_sat(float16); float8_e5m2 convert_float8_e5m2_sat(float);
          float8_e5m2x2 convert_float8_e5m2x2_sat(float2); float8_e5m2x4 convert_float8_e5m2x4_sat(float4);
          float8_e5m2x8 convert_float8_e5m2x8_sat(float8);
          float8_e5m2x16 convert_float8_e5m2x16_sat(float16)"
      - emits: "OpFConvert"
        effects: "const"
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
types:
  - type: "float8_e4m3"
    code: "float compare(float8_e4m3 x, float y) { return x < (float8_e4m3)y ? -x : (float8_e4m3)1; }\nvoid square2(float8_e4m3x2 *x) { *x += *x * *x; }\nvoid square4(float8_e4m3x4 *x) { *x += *x * *x; }\nvoid square8(float8_e4m3x8 *x) { *x += *x * *x; }\nvoid square16(float8_e4m3x16 *x) { *x += *x * *x; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_float8"
  - type: "float8_e5m2"
    code: "float compare(float8_e5m2 x, float y) { return x < (float8_e5m2)y ? -x : (float8_e5m2)1; }\nvoid square2(float8_e5m2x2 *x) { *x += *x * *x; }\nvoid square4(float8_e5m2x4 *x) { *x += *x * *x; }\nvoid square8(float8_e5m2x8 *x) { *x += *x * *x; }\nvoid square16(float8_e5m2x16 *x) { *x += *x * *x; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_float8"
