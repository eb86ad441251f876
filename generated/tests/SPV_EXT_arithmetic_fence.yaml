# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_arithmetic_fence.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_EXT_arithmetic_fence"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_arithmetic_fence", "targetFeatures": []}
    calls:
      - emits: "OpArithmeticFenceEXT"
        effects: "const"
        overloads: "float __arithmetic_fence(float); float2 __arithmetic_fence(float2);
          float3 __arithmetic_fence(float3); float4 __arithmetic_fence(float4);
          float8 __arithmetic_fence(float8); float16 __arithmetic_fence(float16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_arithmetic_fence"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_arithmetic_fence",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_EXT_arithmetic_fence",
        "targetFeatures": []
      }
    calls:
      - emits: "OpArithmeticFenceEXT"
        effects: "const"
        overloads: "double __arithmetic_fence(double); double2 __arithmetic_fence(double2);
          double3 __arithmetic_fence(double3); double4 __arithmetic_fence(double4);
          double8 __arithmetic_fence(double8); double16 __arithmetic_fence(double16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_arithmetic_fence"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_arithmetic_fence",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_arithmetic_fence",
        "targetFeatures": []
      }
    calls:
      - emits: "OpArithmeticFenceEXT"
        effects: "const"
        overloads: "half __arithmetic_fence(half); half2 __arithmetic_fence(half2); half3 __arithmetic_fence(half3);
          half4 __arithmetic_fence(half4); half8 __arithmetic_fence(half8);
          half16 __arithmetic_fence(half16)"
examples:
  - code: "__arithmetic_fence((float)2.5f) == (float)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((float2)2.5f) == (float2)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((float4)2.5f) == (float4)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((float16)2.5f) == (float16)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((double8)2.5f) == (double8)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((half3)2.5f) == (half3)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((half4)2.5f) == (half4)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((half8)2.5f) == (half8)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "__arithmetic_fence((half16)2.5f) == (half16)2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence"]
  - code: "float big = 0x1p30f * get_global_size(0); __arithmetic_fence(big + 1) - big == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_arithmetic_fence -cl-fast-relaxed-math"]
program:
  code: |
    kernel void test(void) {
      float big = 0x1p30f * get_global_size(0);
      printf("%.1f\n", __arithmetic_fence(big + 1) - big);
    }
  flags: "--spirv-ext=+SPV_EXT_arithmetic_fence -cl-fast-relaxed-math"
  declares: "SPV_EXT_arithmetic_fence"
  prints: |
    0.0
