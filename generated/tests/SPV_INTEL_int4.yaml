# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_int4.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_int4"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_int4", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "int4x2_t convert_int4x2_t(char2); int4x2_t convert_int4x2_t(int2);
          int4x2_t convert_int4x2_t(float2); int4x4_t convert_int4x4_t(char4);
          int4x4_t convert_int4x4_t(int4); int4x4_t convert_int4x4_t(float4);
          int4x8_t convert_int4x8_t(char8); int4x8_t convert_int4x8_t(int8);
          int4x8_t convert_int4x8_t(float8); int4x16_t convert_int4x16_t(char16);
          int4x16_t convert_int4x16_t(int16); int4x16_t convert_int4x16_t(float16);
          uint4x2_t convert_uint4x2_t(char2); uint4x2_t convert_uint4x2_t(int2);
          uint4x2_t convert_uint4x2_t(float2); uint4x4_t convert_uint4x4_t(char4);
          uint4x4_t convert_uint4x4_t(int4); uint4x4_t convert_uint4x4_t(float4);
          uint4x8_t convert_uint4x8_t(char8); uint4x8_t convert_uint4x8_t(int8);
          uint4x8_t convert_uint4x8_t(float8); uint4x16_t convert_uint4x16_t(char16);
          uint4x16_t convert_uint4x16_t(int16); uint4x16_t convert_uint4x16_t(float16)"
      - emits: ""
        effects: "const"
        overloads: "char2 convert_char2(int4x2_t); int2 convert_int2(int4x2_t); float2 convert_float2(int4x2_t);
          char4 convert_char4(int4x4_t); int4 convert_int4(int4x4_t); float4 convert_float4(int4x4_t);
          char8 convert_char8(int4x8_t); int8 convert_int8(int4x8_t); float8 convert_float8(int4x8_t);
          char16 convert_char16(int4x16_t); int16 convert_int16(int4x16_t);
          float16 convert_float16(int4x16_t); char2 convert_char2(uint4x2_t); int2 convert_int2(uint4x2_t);
          float2 convert_float2(uint4x2_t); char4 convert_char4(uint4x4_t); int4 convert_int4(uint4x4_t);
          float4 convert_float4(uint4x4_t); char8 convert_char8(uint4x8_t); int8 convert_int8(uint4x8_t);
          float8 convert_float8(uint4x8_t); char16 convert_char16(uint4x16_t);
          int16 convert_int16(uint4x16_t); float16 convert_float16(uint4x16_t)"
examples: []
program:
  code: |
    kernel void dequantize(global float8 *out, global const int4x8_t *weights, float scale) {
      out[get_global_id(0)] = convert_float8(weights[get_global_id(0)]) * scale;
    }
  flags: "--spirv-ext=+SPV_INTEL_int4"
  declares: "SPV_INTEL_int4"
types:
  - type: "int4_t"
    code: "float compare(int4_t x, float y) { return x < (int4_t)y ? -x : (int4_t)1; }\nvoid square2(int4x2_t *x) { *x += *x * *x; }\nvoid square4(int4x4_t *x) { *x += *x * *x; }\nvoid square8(int4x8_t *x) { *x += *x * *x; }\nvoid square16(int4x16_t *x) { *x += *x * *x; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_int4"
  - type: "uint4_t"
    code: "float compare(uint4_t x, float y) { return x < (uint4_t)y ? -x : (uint4_t)1; }\nvoid square2(uint4x2_t *x) { *x += *x * *x; }\nvoid square4(uint4x4_t *x) { *x += *x * *x; }\nvoid square8(uint4x8_t *x) { *x += *x * *x; }\nvoid square16(uint4x16_t *x) { *x += *x * *x; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_int4"
