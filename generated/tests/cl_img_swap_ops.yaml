# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/img/cl_img_swap_ops.yaml"
extension: "cl_img_swap_ops"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_img_swap_ops",
          "targetFeatures": [],
          "reasons": ["__opencl_img_swap"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_swap,+cl_img_swap_ops",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_img_swap,+cl_img_swap_ops",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "convergent"
        overloads: "double img_swap_x(double); double2 img_swap_x(double2); double3 img_swap_x(double3);
          double4 img_swap_x(double4); double8 img_swap_x(double8); double16 img_swap_x(double16)"
      - emits: ""
        effects: "convergent"
        overloads: "double img_swap_y(double); double2 img_swap_y(double2); double3 img_swap_y(double3);
          double4 img_swap_y(double4); double8 img_swap_y(double8); double16 img_swap_y(double16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_swap_ops",
          "targetFeatures": [],
          "reasons": ["__opencl_img_swap"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_swap,+cl_img_swap_ops",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "convergent"
        overloads: "char img_swap_x(char); char2 img_swap_x(char2); char3 img_swap_x(char3); char4 img_swap_x(char4);
          char8 img_swap_x(char8); char16 img_swap_x(char16); uchar img_swap_x(uchar);
          uchar2 img_swap_x(uchar2); uchar3 img_swap_x(uchar3); uchar4 img_swap_x(uchar4);
          uchar8 img_swap_x(uchar8); uchar16 img_swap_x(uchar16); short img_swap_x(short);
          short2 img_swap_x(short2); short3 img_swap_x(short3); short4 img_swap_x(short4);
          short8 img_swap_x(short8); short16 img_swap_x(short16); ushort img_swap_x(ushort);
          ushort2 img_swap_x(ushort2); ushort3 img_swap_x(ushort3); ushort4 img_swap_x(ushort4);
          ushort8 img_swap_x(ushort8); ushort16 img_swap_x(ushort16); int img_swap_x(int);
          int2 img_swap_x(int2); int3 img_swap_x(int3); int4 img_swap_x(int4); int8 img_swap_x(int8);
          int16 img_swap_x(int16); uint img_swap_x(uint); uint2 img_swap_x(uint2); uint3 img_swap_x(uint3);
          uint4 img_swap_x(uint4); uint8 img_swap_x(uint8); uint16 img_swap_x(uint16); long img_swap_x(long);
          long2 img_swap_x(long2); long3 img_swap_x(long3); long4 img_swap_x(long4); long8 img_swap_x(long8);
          long16 img_swap_x(long16); ulong img_swap_x(ulong); ulong2 img_swap_x(ulong2);
          ulong3 img_swap_x(ulong3); ulong4 img_swap_x(ulong4); ulong8 img_swap_x(ulong8);
          ulong16 img_swap_x(ulong16); float img_swap_x(float); float2 img_swap_x(float2);
          float3 img_swap_x(float3); float4 img_swap_x(float4); float8 img_swap_x(float8);
          float16 img_swap_x(float16)"
      - emits: ""
        effects: "convergent"
        overloads: "char img_swap_y(char); char2 img_swap_y(char2); char3 img_swap_y(char3); char4 img_swap_y(char4);
          char8 img_swap_y(char8); char16 img_swap_y(char16); uchar img_swap_y(uchar);
          uchar2 img_swap_y(uchar2); uchar3 img_swap_y(uchar3); uchar4 img_swap_y(uchar4);
          uchar8 img_swap_y(uchar8); uchar16 img_swap_y(uchar16); short img_swap_y(short);
          short2 img_swap_y(short2); short3 img_swap_y(short3); short4 img_swap_y(short4);
          short8 img_swap_y(short8); short16 img_swap_y(short16); ushort img_swap_y(ushort);
          ushort2 img_swap_y(ushort2); ushort3 img_swap_y(ushort3); ushort4 img_swap_y(ushort4);
          ushort8 img_swap_y(ushort8); ushort16 img_swap_y(ushort16); int img_swap_y(int);
          int2 img_swap_y(int2); int3 img_swap_y(int3); int4 img_swap_y(int4); int8 img_swap_y(int8);
          int16 img_swap_y(int16); uint img_swap_y(uint); uint2 img_swap_y(uint2); uint3 img_swap_y(uint3);
          uint4 img_swap_y(uint4); uint8 img_swap_y(uint8); uint16 img_swap_y(uint16); long img_swap_y(long);
          long2 img_swap_y(long2); long3 img_swap_y(long3); long4 img_swap_y(long4); long8 img_swap_y(long8);
          long16 img_swap_y(long16); ulong img_swap_y(ulong); ulong2 img_swap_y(ulong2);
          ulong3 img_swap_y(ulong3); ulong4 img_swap_y(ulong4); ulong8 img_swap_y(ulong8);
          ulong16 img_swap_y(ulong16); float img_swap_y(float); float2 img_swap_y(float2);
          float3 img_swap_y(float3); float4 img_swap_y(float4); float8 img_swap_y(float8);
          float16 img_swap_y(float16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_swap_ops,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_swap"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_swap,+cl_img_swap_ops",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_swap,+cl_img_swap_ops,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "convergent"
        overloads: "half img_swap_x(half); half2 img_swap_x(half2); half3 img_swap_x(half3); half4 img_swap_x(half4);
          half8 img_swap_x(half8); half16 img_swap_x(half16)"
      - emits: ""
        effects: "convergent"
        overloads: "half img_swap_y(half); half2 img_swap_y(half2); half3 img_swap_y(half3); half4 img_swap_y(half4);
          half8 img_swap_y(half8); half16 img_swap_y(half16)"
examples: []
