# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_poison_freeze.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_poison_freeze"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_poison_freeze", "targetFeatures": []}
    calls:
      - emits: "OpFreezeKHR OpPoisonKHR"
        overloads: "char __builtin_nondeterministic_value(char); char2 __builtin_nondeterministic_value(char2);
          char3 __builtin_nondeterministic_value(char3); char4 __builtin_nondeterministic_value(char4);
          char8 __builtin_nondeterministic_value(char8); char16 __builtin_nondeterministic_value(char16);
          uchar __builtin_nondeterministic_value(uchar); uchar2 __builtin_nondeterministic_value(uchar2);
          uchar3 __builtin_nondeterministic_value(uchar3); uchar4 __builtin_nondeterministic_value(uchar4);
          uchar8 __builtin_nondeterministic_value(uchar8); uchar16 __builtin_nondeterministic_value(uchar16);
          short __builtin_nondeterministic_value(short); short2 __builtin_nondeterministic_value(short2);
          short3 __builtin_nondeterministic_value(short3); short4 __builtin_nondeterministic_value(short4);
          short8 __builtin_nondeterministic_value(short8); short16 __builtin_nondeterministic_value(short16);
          ushort __builtin_nondeterministic_value(ushort); ushort2 __builtin_nondeterministic_value(ushort2);
          ushort3 __builtin_nondeterministic_value(ushort3);
          ushort4 __builtin_nondeterministic_value(ushort4);
          ushort8 __builtin_nondeterministic_value(ushort8);
          ushort16 __builtin_nondeterministic_value(ushort16); int __builtin_nondeterministic_value(int);
          int2 __builtin_nondeterministic_value(int2); int3 __builtin_nondeterministic_value(int3);
          int4 __builtin_nondeterministic_value(int4); int8 __builtin_nondeterministic_value(int8);
          int16 __builtin_nondeterministic_value(int16); uint __builtin_nondeterministic_value(uint);
          uint2 __builtin_nondeterministic_value(uint2); uint3 __builtin_nondeterministic_value(uint3);
          uint4 __builtin_nondeterministic_value(uint4); uint8 __builtin_nondeterministic_value(uint8);
          uint16 __builtin_nondeterministic_value(uint16); long __builtin_nondeterministic_value(long);
          long2 __builtin_nondeterministic_value(long2); long3 __builtin_nondeterministic_value(long3);
          long4 __builtin_nondeterministic_value(long4); long8 __builtin_nondeterministic_value(long8);
          long16 __builtin_nondeterministic_value(long16); ulong __builtin_nondeterministic_value(ulong);
          ulong2 __builtin_nondeterministic_value(ulong2); ulong3 __builtin_nondeterministic_value(ulong3);
          ulong4 __builtin_nondeterministic_value(ulong4); ulong8 __builtin_nondeterministic_value(ulong8);
          ulong16 __builtin_nondeterministic_value(ulong16); float __builtin_nondeterministic_value(float);
          float2 __builtin_nondeterministic_value(float2); float3 __builtin_nondeterministic_value(float3);
          float4 __builtin_nondeterministic_value(float4); float8 __builtin_nondeterministic_value(float8);
          float16 __builtin_nondeterministic_value(float16)"
      - emits: "OpFreezeKHR"
        overloads: "char __builtin_freeze(char); char2 __builtin_freeze(char2); char3 __builtin_freeze(char3);
          char4 __builtin_freeze(char4); char8 __builtin_freeze(char8); char16 __builtin_freeze(char16);
          uchar __builtin_freeze(uchar); uchar2 __builtin_freeze(uchar2); uchar3 __builtin_freeze(uchar3);
          uchar4 __builtin_freeze(uchar4); uchar8 __builtin_freeze(uchar8); uchar16 __builtin_freeze(uchar16);
          short __builtin_freeze(short); short2 __builtin_freeze(short2); short3 __builtin_freeze(short3);
          short4 __builtin_freeze(short4); short8 __builtin_freeze(short8); short16 __builtin_freeze(short16);
          ushort __builtin_freeze(ushort); ushort2 __builtin_freeze(ushort2);
          ushort3 __builtin_freeze(ushort3); ushort4 __builtin_freeze(ushort4);
          ushort8 __builtin_freeze(ushort8); ushort16 __builtin_freeze(ushort16); int __builtin_freeze(int);
          int2 __builtin_freeze(int2); int3 __builtin_freeze(int3); int4 __builtin_freeze(int4);
          int8 __builtin_freeze(int8); int16 __builtin_freeze(int16); uint __builtin_freeze(uint);
          uint2 __builtin_freeze(uint2); uint3 __builtin_freeze(uint3); uint4 __builtin_freeze(uint4);
          uint8 __builtin_freeze(uint8); uint16 __builtin_freeze(uint16); long __builtin_freeze(long);
          long2 __builtin_freeze(long2); long3 __builtin_freeze(long3); long4 __builtin_freeze(long4);
          long8 __builtin_freeze(long8); long16 __builtin_freeze(long16); ulong __builtin_freeze(ulong);
          ulong2 __builtin_freeze(ulong2); ulong3 __builtin_freeze(ulong3); ulong4 __builtin_freeze(ulong4);
          ulong8 __builtin_freeze(ulong8); ulong16 __builtin_freeze(ulong16); float __builtin_freeze(float);
          float2 __builtin_freeze(float2); float3 __builtin_freeze(float3); float4 __builtin_freeze(float4);
          float8 __builtin_freeze(float8); float16 __builtin_freeze(float16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_poison_freeze"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_poison_freeze",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_KHR_poison_freeze",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFreezeKHR OpPoisonKHR"
        overloads: "double __builtin_nondeterministic_value(double); double2 __builtin_nondeterministic_value(double2);
          double3 __builtin_nondeterministic_value(double3);
          double4 __builtin_nondeterministic_value(double4);
          double8 __builtin_nondeterministic_value(double8);
          double16 __builtin_nondeterministic_value(double16)"
      - emits: "OpFreezeKHR"
        overloads: "double __builtin_freeze(double); double2 __builtin_freeze(double2);
          double3 __builtin_freeze(double3); double4 __builtin_freeze(double4);
          double8 __builtin_freeze(double8); double16 __builtin_freeze(double16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_poison_freeze"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_poison_freeze",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_KHR_poison_freeze",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFreezeKHR OpPoisonKHR"
        overloads: "half __builtin_nondeterministic_value(half); half2 __builtin_nondeterministic_value(half2);
          half3 __builtin_nondeterministic_value(half3); half4 __builtin_nondeterministic_value(half4);
          half8 __builtin_nondeterministic_value(half8); half16 __builtin_nondeterministic_value(half16)"
      - emits: "OpFreezeKHR"
        overloads: "half __builtin_freeze(half); half2 __builtin_freeze(half2); half3 __builtin_freeze(half3);
          half4 __builtin_freeze(half4); half8 __builtin_freeze(half8); half16 __builtin_freeze(half16)"
examples:
  - code: "int any = __builtin_nondeterministic_value(0); any - any == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_poison_freeze"]
  - code: "__builtin_freeze(42) == 42"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_poison_freeze"]
program:
  code: |
    kernel void divide(global const int *a, global const int *b, global int *quotient) {
      size_t id = get_global_id(0);
      quotient[id] = __builtin_freeze(a[id] / b[id]);
    }
  flags: "--spirv-ext=+SPV_KHR_poison_freeze"
  declares: "SPV_KHR_poison_freeze"
