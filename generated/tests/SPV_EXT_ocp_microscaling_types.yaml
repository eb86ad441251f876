# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_ocp_microscaling_types.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types", "targetFeatures": []}
    calls:
      - emits: "OpFConvert"
        overloads: "float8_e8m0 operator cast(float); mxint8 operator cast(float); float operator cast(float8_e8m0);
          float operator cast(mxint8)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_EXT_ocp_microscaling_types"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types", "targetFeatures": []}
    calls:
      - emits: "OpBitcastExtractEXT"
        overloads: "float4_e2m1 extract_float4_e2m1(uchar, uint); float4_e2m1 extract_float4_e2m1(ushort, uint);
          float4_e2m1 extract_float4_e2m1(uint, uint); float6_e2m3 extract_float6_e2m3(uchar, uint);
          float6_e2m3 extract_float6_e2m3(ushort, uint); float6_e2m3 extract_float6_e2m3(uint, uint);
          float6_e3m2 extract_float6_e3m2(uchar, uint); float6_e3m2 extract_float6_e3m2(ushort, uint);
          float6_e3m2 extract_float6_e3m2(uint, uint)"
examples: []
program:
  code: |
    kernel void expand(global float2 *out, global const uchar *pairs, global const float8_e8m0 *scales) {
      const size_t i = get_global_id(0);
      const float2 pair = (float2)(extract_float4_e2m1(pairs[i], 0), extract_float4_e2m1(pairs[i], 4));
      out[i] = pair * (float)scales[i / 16];
    }
  flags: "--spirv-ext=+SPV_EXT_ocp_microscaling_types"
  declares: "SPV_EXT_ocp_microscaling_types"
types:
  - type: "float4_e2m1"
    code: "float compare(float4_e2m1 x, float y) { return x < (float4_e2m1)y ? -x : (float4_e2m1)1; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types"
  - type: "float6_e2m3"
    code: "float compare(float6_e2m3 x, float y) { return x < (float6_e2m3)y ? -x : (float6_e2m3)1; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types"
  - type: "float6_e3m2"
    code: "float compare(float6_e3m2 x, float y) { return x < (float6_e3m2)y ? -x : (float6_e3m2)1; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types"
  - type: "float8_e8m0"
    code: "void take(float8_e8m0 x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types"
  - type: "mxint8"
    code: "void take(mxint8 x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_ocp_microscaling_types"
