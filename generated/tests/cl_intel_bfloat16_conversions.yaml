# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_bfloat16_conversions.yaml"
extension: "cl_intel_bfloat16_conversions"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_intel_bfloat16_conversions"]}
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_bfloat16_conversions --spirv-ext=+SPV_INTEL_bfloat16_conversion",
        "targetFeatures": []
      }
    calls:
      - emits: "OpConvertFToBF16INTEL"
        effects: "const"
        overloads: "ushort intel_convert_bfloat16_as_ushort(float)"
      - emits: "OpConvertFToBF16INTEL"
        effects: "const"
        overloads: "ushort2 intel_convert_bfloat162_as_ushort2(float2);
          ushort3 intel_convert_bfloat163_as_ushort3(float3);
          ushort4 intel_convert_bfloat164_as_ushort4(float4);
          ushort8 intel_convert_bfloat168_as_ushort8(float8);
          ushort16 intel_convert_bfloat1616_as_ushort16(float16)"
      - emits: "OpConvertBF16ToFINTEL"
        effects: "const"
        overloads: "float intel_convert_as_bfloat16_float(ushort)"
      - emits: "OpConvertBF16ToFINTEL"
        effects: "const"
        overloads: "float2 intel_convert_as_bfloat162_float2(ushort2);
          float3 intel_convert_as_bfloat163_float3(ushort3);
          float4 intel_convert_as_bfloat164_float4(ushort4);
          float8 intel_convert_as_bfloat168_float8(ushort8);
          float16 intel_convert_as_bfloat1616_float16(ushort16)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_bfloat16_conversions", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort intel_convert_bfloat16_as_ushort(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort2 intel_convert_bfloat162_as_ushort2(float2);
          ushort3 intel_convert_bfloat163_as_ushort3(float3);
          ushort4 intel_convert_bfloat164_as_ushort4(float4);
          ushort8 intel_convert_bfloat168_as_ushort8(float8);
          ushort16 intel_convert_bfloat1616_as_ushort16(float16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float intel_convert_as_bfloat16_float(ushort)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 intel_convert_as_bfloat162_float2(ushort2);
          float3 intel_convert_as_bfloat163_float3(ushort3);
          float4 intel_convert_as_bfloat164_float4(ushort4);
          float8 intel_convert_as_bfloat168_float8(ushort8);
          float16 intel_convert_as_bfloat1616_float16(ushort16)"
examples:
  - code: "intel_convert_bfloat16_as_ushort((float)-1.5f) == (ushort)0xbfc0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_bfloat162_as_ushort2((float2)-1.5f) == (ushort)0xbfc0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_bfloat163_as_ushort3((float3)-1.5f) == (ushort)0xbfc0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_bfloat164_as_ushort4((float4)-1.5f) == (ushort)0xbfc0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_bfloat168_as_ushort8((float8)-1.5f) == (ushort)0xbfc0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_bfloat1616_as_ushort16((float16)-1.5f) == (ushort)0xbfc0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 ties = (float4)(0x1.01p0f, 0x1.03p0f, 0x1.010002p0f, 0x1.02fffep0f);
      intel_convert_bfloat164_as_ushort4(ties) == (ushort4)(0x3f80, 0x3f82, 0x3f81, 0x3f81)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_bfloat163_as_ushort3((float3)(FLT_MAX, -INFINITY, -0.0f)) == (ushort3)(0x7f80, 0xff80, 0x8000)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "(intel_convert_bfloat16_as_ushort(as_float(0x7f800001)) & 0x7fff) > 0x7f80"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "(intel_convert_bfloat16_as_ushort(as_float(0xffffffff)) & 0x7fff) > 0x7f80"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_as_bfloat16_float((ushort)0xbfc1) == -0x1.82p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_as_bfloat162_float2((ushort2)0xbfc1) == -0x1.82p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_as_bfloat163_float3((ushort3)0xbfc1) == -0x1.82p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_as_bfloat164_float4((ushort4)0xbfc1) == -0x1.82p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_as_bfloat168_float8((ushort8)0xbfc1) == -0x1.82p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_convert_as_bfloat1616_float16((ushort16)0xbfc1) == -0x1.82p0f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(intel_convert_as_bfloat163_float3((ushort3)(0x8000, 0x7f80, 0x7fc0)), (float3)(-0.0f, INFINITY, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_bfloat16_conversion", "-cl-std=CL1.2 -cl-ext=+all"]
