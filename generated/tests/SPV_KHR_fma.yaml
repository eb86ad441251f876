# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_fma.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_fma", "targetFeatures": []}
    calls:
      - emits: "OpFmaKHR"
        overloads: "float fma(float, float, float); float2 fma(float2, float2, float2);
          float3 fma(float3, float3, float3); float4 fma(float4, float4, float4);
          float8 fma(float8, float8, float8); float16 fma(float16, float16, float16)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_KHR_fma", "targetFeatures": []}
    calls:
      - emits: "OpFmaKHR"
        overloads: "double fma(double, double, double); double2 fma(double2, double2, double2);
          double3 fma(double3, double3, double3); double4 fma(double4, double4, double4);
          double8 fma(double8, double8, double8); double16 fma(double16, double16, double16)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_KHR_fma", "targetFeatures": []}
    calls:
      - emits: "OpFmaKHR"
        overloads: "half fma(half, half, half); half2 fma(half2, half2, half2); half3 fma(half3, half3, half3);
          half4 fma(half4, half4, half4); half8 fma(half8, half8, half8); half16 fma(half16, half16, half16)"
examples: []
program:
  code: |
    kernel void saxpy(global float *y, global const float *x, float a) {
      y[get_global_id(0)] = fma(a, x[get_global_id(0)], y[get_global_id(0)]);
    }
  flags: "--spirv-ext=+SPV_KHR_fma"
  declares: "SPV_KHR_fma"
