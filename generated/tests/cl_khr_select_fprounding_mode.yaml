# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_select_fprounding_mode.yaml"
extension: "cl_khr_select_fprounding_mode"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtn"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half operator cast(double)"
      - emits: "OpFunctionCall"
        overloads: "half convert_half(double); half2 convert_half2(double2); half3 convert_half3(double3);
          half4 convert_half4(double4); half8 convert_half8(double8); half16 convert_half16(double16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtp"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half operator cast(double)"
      - emits: "OpFunctionCall"
        overloads: "half convert_half(double); half2 convert_half2(double2); half3 convert_half3(double3);
          half4 convert_half4(double4); half8 convert_half8(double8); half16 convert_half16(double16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtz"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half operator cast(double)"
      - emits: "OpFunctionCall"
        overloads: "half convert_half(double); half2 convert_half2(double2); half3 convert_half3(double3);
          half4 convert_half4(double4); half8 convert_half8(double8); half16 convert_half16(double16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtn"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double operator+(double, double); double2 operator+(double2, double2);
          double3 operator+(double3, double3); double4 operator+(double4, double4);
          double8 operator+(double8, double8); double16 operator+(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator-(double, double); double2 operator-(double2, double2);
          double3 operator-(double3, double3); double4 operator-(double4, double4);
          double8 operator-(double8, double8); double16 operator-(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator*(double, double); double2 operator*(double2, double2);
          double3 operator*(double3, double3); double4 operator*(double4, double4);
          double8 operator*(double8, double8); double16 operator*(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator/(double, double); double2 operator/(double2, double2);
          double3 operator/(double3, double3); double4 operator/(double4, double4);
          double8 operator/(double8, double8); double16 operator/(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "float operator cast(double); double operator cast(long); double operator cast(ulong)"
      - emits: "OpFunctionCall"
        overloads: "float convert_float(double); float2 convert_float2(double2); float3 convert_float3(double3);
          float4 convert_float4(double4); float8 convert_float8(double8); float16 convert_float16(double16);
          double convert_double(long); double convert_double(ulong); double2 convert_double2(long2);
          double2 convert_double2(ulong2); double3 convert_double3(long3); double3 convert_double3(ulong3);
          double4 convert_double4(long4); double4 convert_double4(ulong4); double8 convert_double8(long8);
          double8 convert_double8(ulong8); double16 convert_double16(long16);
          double16 convert_double16(ulong16)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(double2, size_t, global half *);
          void vstore_half2(double2, size_t, local half *);
          void vstore_half2(double2, size_t, private half *);
          void vstore_half3(double3, size_t, global half *); void vstore_half3(double3, size_t, local half *);
          void vstore_half3(double3, size_t, private half *);
          void vstore_half4(double4, size_t, global half *); void vstore_half4(double4, size_t, local half *);
          void vstore_half4(double4, size_t, private half *);
          void vstore_half8(double8, size_t, global half *); void vstore_half8(double8, size_t, local half *);
          void vstore_half8(double8, size_t, private half *);
          void vstore_half16(double16, size_t, global half *);
          void vstore_half16(double16, size_t, local half *);
          void vstore_half16(double16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(double2, size_t, global half *);
          void vstorea_half2(double2, size_t, local half *);
          void vstorea_half2(double2, size_t, private half *);
          void vstorea_half3(double3, size_t, global half *);
          void vstorea_half3(double3, size_t, local half *);
          void vstorea_half3(double3, size_t, private half *);
          void vstorea_half4(double4, size_t, global half *);
          void vstorea_half4(double4, size_t, local half *);
          void vstorea_half4(double4, size_t, private half *);
          void vstorea_half8(double8, size_t, global half *);
          void vstorea_half8(double8, size_t, local half *);
          void vstorea_half8(double8, size_t, private half *);
          void vstorea_half16(double16, size_t, global half *);
          void vstorea_half16(double16, size_t, local half *);
          void vstorea_half16(double16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(double, size_t, global half *); void vstore_half(double, size_t, local half *);
          void vstore_half(double, size_t, private half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtp"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double operator+(double, double); double2 operator+(double2, double2);
          double3 operator+(double3, double3); double4 operator+(double4, double4);
          double8 operator+(double8, double8); double16 operator+(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator-(double, double); double2 operator-(double2, double2);
          double3 operator-(double3, double3); double4 operator-(double4, double4);
          double8 operator-(double8, double8); double16 operator-(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator*(double, double); double2 operator*(double2, double2);
          double3 operator*(double3, double3); double4 operator*(double4, double4);
          double8 operator*(double8, double8); double16 operator*(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator/(double, double); double2 operator/(double2, double2);
          double3 operator/(double3, double3); double4 operator/(double4, double4);
          double8 operator/(double8, double8); double16 operator/(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "float operator cast(double); double operator cast(long); double operator cast(ulong)"
      - emits: "OpFunctionCall"
        overloads: "float convert_float(double); float2 convert_float2(double2); float3 convert_float3(double3);
          float4 convert_float4(double4); float8 convert_float8(double8); float16 convert_float16(double16);
          double convert_double(long); double convert_double(ulong); double2 convert_double2(long2);
          double2 convert_double2(ulong2); double3 convert_double3(long3); double3 convert_double3(ulong3);
          double4 convert_double4(long4); double4 convert_double4(ulong4); double8 convert_double8(long8);
          double8 convert_double8(ulong8); double16 convert_double16(long16);
          double16 convert_double16(ulong16)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(double2, size_t, global half *);
          void vstore_half2(double2, size_t, local half *);
          void vstore_half2(double2, size_t, private half *);
          void vstore_half3(double3, size_t, global half *); void vstore_half3(double3, size_t, local half *);
          void vstore_half3(double3, size_t, private half *);
          void vstore_half4(double4, size_t, global half *); void vstore_half4(double4, size_t, local half *);
          void vstore_half4(double4, size_t, private half *);
          void vstore_half8(double8, size_t, global half *); void vstore_half8(double8, size_t, local half *);
          void vstore_half8(double8, size_t, private half *);
          void vstore_half16(double16, size_t, global half *);
          void vstore_half16(double16, size_t, local half *);
          void vstore_half16(double16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(double2, size_t, global half *);
          void vstorea_half2(double2, size_t, local half *);
          void vstorea_half2(double2, size_t, private half *);
          void vstorea_half3(double3, size_t, global half *);
          void vstorea_half3(double3, size_t, local half *);
          void vstorea_half3(double3, size_t, private half *);
          void vstorea_half4(double4, size_t, global half *);
          void vstorea_half4(double4, size_t, local half *);
          void vstorea_half4(double4, size_t, private half *);
          void vstorea_half8(double8, size_t, global half *);
          void vstorea_half8(double8, size_t, local half *);
          void vstorea_half8(double8, size_t, private half *);
          void vstorea_half16(double16, size_t, global half *);
          void vstorea_half16(double16, size_t, local half *);
          void vstorea_half16(double16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(double, size_t, global half *); void vstore_half(double, size_t, local half *);
          void vstore_half(double, size_t, private half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtz"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double operator+(double, double); double2 operator+(double2, double2);
          double3 operator+(double3, double3); double4 operator+(double4, double4);
          double8 operator+(double8, double8); double16 operator+(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator-(double, double); double2 operator-(double2, double2);
          double3 operator-(double3, double3); double4 operator-(double4, double4);
          double8 operator-(double8, double8); double16 operator-(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator*(double, double); double2 operator*(double2, double2);
          double3 operator*(double3, double3); double4 operator*(double4, double4);
          double8 operator*(double8, double8); double16 operator*(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "double operator/(double, double); double2 operator/(double2, double2);
          double3 operator/(double3, double3); double4 operator/(double4, double4);
          double8 operator/(double8, double8); double16 operator/(double16, double16)"
      - emits: "OpFunctionCall"
        overloads: "float operator cast(double); double operator cast(long); double operator cast(ulong)"
      - emits: "OpFunctionCall"
        overloads: "float convert_float(double); float2 convert_float2(double2); float3 convert_float3(double3);
          float4 convert_float4(double4); float8 convert_float8(double8); float16 convert_float16(double16);
          double convert_double(long); double convert_double(ulong); double2 convert_double2(long2);
          double2 convert_double2(ulong2); double3 convert_double3(long3); double3 convert_double3(ulong3);
          double4 convert_double4(long4); double4 convert_double4(ulong4); double8 convert_double8(long8);
          double8 convert_double8(ulong8); double16 convert_double16(long16);
          double16 convert_double16(ulong16)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(double2, size_t, global half *);
          void vstore_half2(double2, size_t, local half *);
          void vstore_half2(double2, size_t, private half *);
          void vstore_half3(double3, size_t, global half *); void vstore_half3(double3, size_t, local half *);
          void vstore_half3(double3, size_t, private half *);
          void vstore_half4(double4, size_t, global half *); void vstore_half4(double4, size_t, local half *);
          void vstore_half4(double4, size_t, private half *);
          void vstore_half8(double8, size_t, global half *); void vstore_half8(double8, size_t, local half *);
          void vstore_half8(double8, size_t, private half *);
          void vstore_half16(double16, size_t, global half *);
          void vstore_half16(double16, size_t, local half *);
          void vstore_half16(double16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(double2, size_t, global half *);
          void vstorea_half2(double2, size_t, local half *);
          void vstorea_half2(double2, size_t, private half *);
          void vstorea_half3(double3, size_t, global half *);
          void vstorea_half3(double3, size_t, local half *);
          void vstorea_half3(double3, size_t, private half *);
          void vstorea_half4(double4, size_t, global half *);
          void vstorea_half4(double4, size_t, local half *);
          void vstorea_half4(double4, size_t, private half *);
          void vstorea_half8(double8, size_t, global half *);
          void vstorea_half8(double8, size_t, local half *);
          void vstorea_half8(double8, size_t, private half *);
          void vstorea_half16(double16, size_t, global half *);
          void vstorea_half16(double16, size_t, local half *);
          void vstorea_half16(double16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(double, size_t, global half *); void vstore_half(double, size_t, local half *);
          void vstore_half(double, size_t, private half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtn"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half operator+(half, half); half2 operator+(half2, half2); half3 operator+(half3, half3);
          half4 operator+(half4, half4); half8 operator+(half8, half8); half16 operator+(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator-(half, half); half2 operator-(half2, half2); half3 operator-(half3, half3);
          half4 operator-(half4, half4); half8 operator-(half8, half8); half16 operator-(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator*(half, half); half2 operator*(half2, half2); half3 operator*(half3, half3);
          half4 operator*(half4, half4); half8 operator*(half8, half8); half16 operator*(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator/(half, half); half2 operator/(half2, half2); half3 operator/(half3, half3);
          half4 operator/(half4, half4); half8 operator/(half8, half8); half16 operator/(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator cast(short); half operator cast(ushort); half operator cast(int);
          half operator cast(uint); half operator cast(long); half operator cast(ulong);
          half operator cast(float)"
      - emits: "OpFunctionCall"
        overloads: "half convert_half(short); half convert_half(ushort); half convert_half(int);
          half convert_half(uint); half convert_half(long); half convert_half(ulong);
          half convert_half(float); half2 convert_half2(short2); half2 convert_half2(ushort2);
          half2 convert_half2(int2); half2 convert_half2(uint2); half2 convert_half2(long2);
          half2 convert_half2(ulong2); half2 convert_half2(float2); half3 convert_half3(short3);
          half3 convert_half3(ushort3); half3 convert_half3(int3); half3 convert_half3(uint3);
          half3 convert_half3(long3); half3 convert_half3(ulong3); half3 convert_half3(float3);
          half4 convert_half4(short4); half4 convert_half4(ushort4); half4 convert_half4(int4);
          half4 convert_half4(uint4); half4 convert_half4(long4); half4 convert_half4(ulong4);
          half4 convert_half4(float4); half8 convert_half8(short8); half8 convert_half8(ushort8);
          half8 convert_half8(int8); half8 convert_half8(uint8); half8 convert_half8(long8);
          half8 convert_half8(ulong8); half8 convert_half8(float8); half16 convert_half16(short16);
          half16 convert_half16(ushort16); half16 convert_half16(int16); half16 convert_half16(uint16);
          half16 convert_half16(long16); half16 convert_half16(ulong16); half16 convert_half16(float16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtp"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half operator+(half, half); half2 operator+(half2, half2); half3 operator+(half3, half3);
          half4 operator+(half4, half4); half8 operator+(half8, half8); half16 operator+(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator-(half, half); half2 operator-(half2, half2); half3 operator-(half3, half3);
          half4 operator-(half4, half4); half8 operator-(half8, half8); half16 operator-(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator*(half, half); half2 operator*(half2, half2); half3 operator*(half3, half3);
          half4 operator*(half4, half4); half8 operator*(half8, half8); half16 operator*(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator/(half, half); half2 operator/(half2, half2); half3 operator/(half3, half3);
          half4 operator/(half4, half4); half8 operator/(half8, half8); half16 operator/(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator cast(short); half operator cast(ushort); half operator cast(int);
          half operator cast(uint); half operator cast(long); half operator cast(ulong);
          half operator cast(float)"
      - emits: "OpFunctionCall"
        overloads: "half convert_half(short); half convert_half(ushort); half convert_half(int);
          half convert_half(uint); half convert_half(long); half convert_half(ulong);
          half convert_half(float); half2 convert_half2(short2); half2 convert_half2(ushort2);
          half2 convert_half2(int2); half2 convert_half2(uint2); half2 convert_half2(long2);
          half2 convert_half2(ulong2); half2 convert_half2(float2); half3 convert_half3(short3);
          half3 convert_half3(ushort3); half3 convert_half3(int3); half3 convert_half3(uint3);
          half3 convert_half3(long3); half3 convert_half3(ulong3); half3 convert_half3(float3);
          half4 convert_half4(short4); half4 convert_half4(ushort4); half4 convert_half4(int4);
          half4 convert_half4(uint4); half4 convert_half4(long4); half4 convert_half4(ulong4);
          half4 convert_half4(float4); half8 convert_half8(short8); half8 convert_half8(ushort8);
          half8 convert_half8(int8); half8 convert_half8(uint8); half8 convert_half8(long8);
          half8 convert_half8(ulong8); half8 convert_half8(float8); half16 convert_half16(short16);
          half16 convert_half16(ushort16); half16 convert_half16(int16); half16 convert_half16(uint16);
          half16 convert_half16(long16); half16 convert_half16(ulong16); half16 convert_half16(float16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtz"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half operator+(half, half); half2 operator+(half2, half2); half3 operator+(half3, half3);
          half4 operator+(half4, half4); half8 operator+(half8, half8); half16 operator+(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator-(half, half); half2 operator-(half2, half2); half3 operator-(half3, half3);
          half4 operator-(half4, half4); half8 operator-(half8, half8); half16 operator-(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator*(half, half); half2 operator*(half2, half2); half3 operator*(half3, half3);
          half4 operator*(half4, half4); half8 operator*(half8, half8); half16 operator*(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator/(half, half); half2 operator/(half2, half2); half3 operator/(half3, half3);
          half4 operator/(half4, half4); half8 operator/(half8, half8); half16 operator/(half16, half16)"
      - emits: "OpFunctionCall"
        overloads: "half operator cast(short); half operator cast(ushort); half operator cast(int);
          half operator cast(uint); half operator cast(long); half operator cast(ulong);
          half operator cast(float)"
      - emits: "OpFunctionCall"
        overloads: "half convert_half(short); half convert_half(ushort); half convert_half(int);
          half convert_half(uint); half convert_half(long); half convert_half(ulong);
          half convert_half(float); half2 convert_half2(short2); half2 convert_half2(ushort2);
          half2 convert_half2(int2); half2 convert_half2(uint2); half2 convert_half2(long2);
          half2 convert_half2(ulong2); half2 convert_half2(float2); half3 convert_half3(short3);
          half3 convert_half3(ushort3); half3 convert_half3(int3); half3 convert_half3(uint3);
          half3 convert_half3(long3); half3 convert_half3(ulong3); half3 convert_half3(float3);
          half4 convert_half4(short4); half4 convert_half4(ushort4); half4 convert_half4(int4);
          half4 convert_half4(uint4); half4 convert_half4(long4); half4 convert_half4(ulong4);
          half4 convert_half4(float4); half8 convert_half8(short8); half8 convert_half8(ushort8);
          half8 convert_half8(int8); half8 convert_half8(uint8); half8 convert_half8(long8);
          half8 convert_half8(ulong8); half8 convert_half8(float8); half16 convert_half16(short16);
          half16 convert_half16(ushort16); half16 convert_half16(int16); half16 convert_half16(uint16);
          half16 convert_half16(long16); half16 convert_half16(ulong16); half16 convert_half16(float16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtn"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float operator+(float, float); float2 operator+(float2, float2); float3 operator+(float3, float3);
          float4 operator+(float4, float4); float8 operator+(float8, float8);
          float16 operator+(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator-(float, float); float2 operator-(float2, float2); float3 operator-(float3, float3);
          float4 operator-(float4, float4); float8 operator-(float8, float8);
          float16 operator-(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator*(float, float); float2 operator*(float2, float2); float3 operator*(float3, float3);
          float4 operator*(float4, float4); float8 operator*(float8, float8);
          float16 operator*(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator/(float, float); float2 operator/(float2, float2); float3 operator/(float3, float3);
          float4 operator/(float4, float4); float8 operator/(float8, float8);
          float16 operator/(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator cast(int); float operator cast(uint); float operator cast(long);
          float operator cast(ulong)"
      - emits: "OpFunctionCall"
        overloads: "float convert_float(int); float convert_float(uint); float convert_float(long);
          float convert_float(ulong); float2 convert_float2(int2); float2 convert_float2(uint2);
          float2 convert_float2(long2); float2 convert_float2(ulong2); float3 convert_float3(int3);
          float3 convert_float3(uint3); float3 convert_float3(long3); float3 convert_float3(ulong3);
          float4 convert_float4(int4); float4 convert_float4(uint4); float4 convert_float4(long4);
          float4 convert_float4(ulong4); float8 convert_float8(int8); float8 convert_float8(uint8);
          float8 convert_float8(long8); float8 convert_float8(ulong8); float16 convert_float16(int16);
          float16 convert_float16(uint16); float16 convert_float16(long16); float16 convert_float16(ulong16)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(float2, size_t, global half *); void vstore_half2(float2, size_t, local half *);
          void vstore_half2(float2, size_t, private half *); void vstore_half3(float3, size_t, global half *);
          void vstore_half3(float3, size_t, local half *); void vstore_half3(float3, size_t, private half *);
          void vstore_half4(float4, size_t, global half *); void vstore_half4(float4, size_t, local half *);
          void vstore_half4(float4, size_t, private half *); void vstore_half8(float8, size_t, global half *);
          void vstore_half8(float8, size_t, local half *); void vstore_half8(float8, size_t, private half *);
          void vstore_half16(float16, size_t, global half *);
          void vstore_half16(float16, size_t, local half *);
          void vstore_half16(float16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(float2, size_t, global half *);
          void vstorea_half2(float2, size_t, local half *);
          void vstorea_half2(float2, size_t, private half *);
          void vstorea_half3(float3, size_t, global half *); void vstorea_half3(float3, size_t, local half *);
          void vstorea_half3(float3, size_t, private half *);
          void vstorea_half4(float4, size_t, global half *); void vstorea_half4(float4, size_t, local half *);
          void vstorea_half4(float4, size_t, private half *);
          void vstorea_half8(float8, size_t, global half *); void vstorea_half8(float8, size_t, local half *);
          void vstorea_half8(float8, size_t, private half *);
          void vstorea_half16(float16, size_t, global half *);
          void vstorea_half16(float16, size_t, local half *);
          void vstorea_half16(float16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(float, size_t, global half *); void vstore_half(float, size_t, local half *);
          void vstore_half(float, size_t, private half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtp"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float operator+(float, float); float2 operator+(float2, float2); float3 operator+(float3, float3);
          float4 operator+(float4, float4); float8 operator+(float8, float8);
          float16 operator+(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator-(float, float); float2 operator-(float2, float2); float3 operator-(float3, float3);
          float4 operator-(float4, float4); float8 operator-(float8, float8);
          float16 operator-(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator*(float, float); float2 operator*(float2, float2); float3 operator*(float3, float3);
          float4 operator*(float4, float4); float8 operator*(float8, float8);
          float16 operator*(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator/(float, float); float2 operator/(float2, float2); float3 operator/(float3, float3);
          float4 operator/(float4, float4); float8 operator/(float8, float8);
          float16 operator/(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator cast(int); float operator cast(uint); float operator cast(long);
          float operator cast(ulong)"
      - emits: "OpFunctionCall"
        overloads: "float convert_float(int); float convert_float(uint); float convert_float(long);
          float convert_float(ulong); float2 convert_float2(int2); float2 convert_float2(uint2);
          float2 convert_float2(long2); float2 convert_float2(ulong2); float3 convert_float3(int3);
          float3 convert_float3(uint3); float3 convert_float3(long3); float3 convert_float3(ulong3);
          float4 convert_float4(int4); float4 convert_float4(uint4); float4 convert_float4(long4);
          float4 convert_float4(ulong4); float8 convert_float8(int8); float8 convert_float8(uint8);
          float8 convert_float8(long8); float8 convert_float8(ulong8); float16 convert_float16(int16);
          float16 convert_float16(uint16); float16 convert_float16(long16); float16 convert_float16(ulong16)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(float2, size_t, global half *); void vstore_half2(float2, size_t, local half *);
          void vstore_half2(float2, size_t, private half *); void vstore_half3(float3, size_t, global half *);
          void vstore_half3(float3, size_t, local half *); void vstore_half3(float3, size_t, private half *);
          void vstore_half4(float4, size_t, global half *); void vstore_half4(float4, size_t, local half *);
          void vstore_half4(float4, size_t, private half *); void vstore_half8(float8, size_t, global half *);
          void vstore_half8(float8, size_t, local half *); void vstore_half8(float8, size_t, private half *);
          void vstore_half16(float16, size_t, global half *);
          void vstore_half16(float16, size_t, local half *);
          void vstore_half16(float16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(float2, size_t, global half *);
          void vstorea_half2(float2, size_t, local half *);
          void vstorea_half2(float2, size_t, private half *);
          void vstorea_half3(float3, size_t, global half *); void vstorea_half3(float3, size_t, local half *);
          void vstorea_half3(float3, size_t, private half *);
          void vstorea_half4(float4, size_t, global half *); void vstorea_half4(float4, size_t, local half *);
          void vstorea_half4(float4, size_t, private half *);
          void vstorea_half8(float8, size_t, global half *); void vstorea_half8(float8, size_t, local half *);
          void vstorea_half8(float8, size_t, private half *);
          void vstorea_half16(float16, size_t, global half *);
          void vstorea_half16(float16, size_t, local half *);
          void vstorea_half16(float16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(float, size_t, global half *); void vstore_half(float, size_t, local half *);
          void vstore_half(float, size_t, private half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtz"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float operator+(float, float); float2 operator+(float2, float2); float3 operator+(float3, float3);
          float4 operator+(float4, float4); float8 operator+(float8, float8);
          float16 operator+(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator-(float, float); float2 operator-(float2, float2); float3 operator-(float3, float3);
          float4 operator-(float4, float4); float8 operator-(float8, float8);
          float16 operator-(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator*(float, float); float2 operator*(float2, float2); float3 operator*(float3, float3);
          float4 operator*(float4, float4); float8 operator*(float8, float8);
          float16 operator*(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator/(float, float); float2 operator/(float2, float2); float3 operator/(float3, float3);
          float4 operator/(float4, float4); float8 operator/(float8, float8);
          float16 operator/(float16, float16)"
      - emits: "OpFunctionCall"
        overloads: "float operator cast(int); float operator cast(uint); float operator cast(long);
          float operator cast(ulong)"
      - emits: "OpFunctionCall"
        overloads: "float convert_float(int); float convert_float(uint); float convert_float(long);
          float convert_float(ulong); float2 convert_float2(int2); float2 convert_float2(uint2);
          float2 convert_float2(long2); float2 convert_float2(ulong2); float3 convert_float3(int3);
          float3 convert_float3(uint3); float3 convert_float3(long3); float3 convert_float3(ulong3);
          float4 convert_float4(int4); float4 convert_float4(uint4); float4 convert_float4(long4);
          float4 convert_float4(ulong4); float8 convert_float8(int8); float8 convert_float8(uint8);
          float8 convert_float8(long8); float8 convert_float8(ulong8); float16 convert_float16(int16);
          float16 convert_float16(uint16); float16 convert_float16(long16); float16 convert_float16(ulong16)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(float2, size_t, global half *); void vstore_half2(float2, size_t, local half *);
          void vstore_half2(float2, size_t, private half *); void vstore_half3(float3, size_t, global half *);
          void vstore_half3(float3, size_t, local half *); void vstore_half3(float3, size_t, private half *);
          void vstore_half4(float4, size_t, global half *); void vstore_half4(float4, size_t, local half *);
          void vstore_half4(float4, size_t, private half *); void vstore_half8(float8, size_t, global half *);
          void vstore_half8(float8, size_t, local half *); void vstore_half8(float8, size_t, private half *);
          void vstore_half16(float16, size_t, global half *);
          void vstore_half16(float16, size_t, local half *);
          void vstore_half16(float16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(float2, size_t, global half *);
          void vstorea_half2(float2, size_t, local half *);
          void vstorea_half2(float2, size_t, private half *);
          void vstorea_half3(float3, size_t, global half *); void vstorea_half3(float3, size_t, local half *);
          void vstorea_half3(float3, size_t, private half *);
          void vstorea_half4(float4, size_t, global half *); void vstorea_half4(float4, size_t, local half *);
          void vstorea_half4(float4, size_t, private half *);
          void vstorea_half8(float8, size_t, global half *); void vstorea_half8(float8, size_t, local half *);
          void vstorea_half8(float8, size_t, private half *);
          void vstorea_half16(float16, size_t, global half *);
          void vstorea_half16(float16, size_t, local half *);
          void vstorea_half16(float16, size_t, private half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(float, size_t, global half *); void vstore_half(float, size_t, local half *);
          void vstore_half(float, size_t, private half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtn"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(double2, size_t, generic half *);
          void vstore_half3(double3, size_t, generic half *);
          void vstore_half4(double4, size_t, generic half *);
          void vstore_half8(double8, size_t, generic half *);
          void vstore_half16(double16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(double2, size_t, generic half *);
          void vstorea_half3(double3, size_t, generic half *);
          void vstorea_half4(double4, size_t, generic half *);
          void vstorea_half8(double8, size_t, generic half *);
          void vstorea_half16(double16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(double, size_t, generic half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtp"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(double2, size_t, generic half *);
          void vstore_half3(double3, size_t, generic half *);
          void vstore_half4(double4, size_t, generic half *);
          void vstore_half8(double8, size_t, generic half *);
          void vstore_half16(double16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(double2, size_t, generic half *);
          void vstorea_half3(double3, size_t, generic half *);
          void vstorea_half4(double4, size_t, generic half *);
          void vstorea_half8(double8, size_t, generic half *);
          void vstorea_half16(double16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(double, size_t, generic half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtz"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(double2, size_t, generic half *);
          void vstore_half3(double3, size_t, generic half *);
          void vstore_half4(double4, size_t, generic half *);
          void vstore_half8(double8, size_t, generic half *);
          void vstore_half16(double16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(double2, size_t, generic half *);
          void vstorea_half3(double3, size_t, generic half *);
          void vstorea_half4(double4, size_t, generic half *);
          void vstorea_half8(double8, size_t, generic half *);
          void vstorea_half16(double16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(double, size_t, generic half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtn"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(float2, size_t, generic half *);
          void vstore_half3(float3, size_t, generic half *);
          void vstore_half4(float4, size_t, generic half *);
          void vstore_half8(float8, size_t, generic half *);
          void vstore_half16(float16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(float2, size_t, generic half *);
          void vstorea_half3(float3, size_t, generic half *);
          void vstorea_half4(float4, size_t, generic half *);
          void vstorea_half8(float8, size_t, generic half *);
          void vstorea_half16(float16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(float, size_t, generic half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtp"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(float2, size_t, generic half *);
          void vstore_half3(float3, size_t, generic half *);
          void vstore_half4(float4, size_t, generic half *);
          void vstore_half8(float8, size_t, generic half *);
          void vstore_half16(float16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(float2, size_t, generic half *);
          void vstorea_half3(float3, size_t, generic half *);
          void vstorea_half4(float4, size_t, generic half *);
          void vstorea_half8(float8, size_t, generic half *);
          void vstorea_half16(float16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(float, size_t, generic half *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_select_fprounding_mode",
        "targetFeatures": [],
        "pragmas": ["OPENCL SELECT_ROUNDING_MODE rtz"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void vstore_half2(float2, size_t, generic half *);
          void vstore_half3(float3, size_t, generic half *);
          void vstore_half4(float4, size_t, generic half *);
          void vstore_half8(float8, size_t, generic half *);
          void vstore_half16(float16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstorea_half2(float2, size_t, generic half *);
          void vstorea_half3(float3, size_t, generic half *);
          void vstorea_half4(float4, size_t, generic half *);
          void vstorea_half8(float8, size_t, generic half *);
          void vstorea_half16(float16, size_t, generic half *)"
      - emits: "OpFunctionCall"
        overloads: "void vstore_half(float, size_t, generic half *)"
examples:
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile double4 x = (double4)base, y = -3;
      x - y == (double4)(base + 4 * 0) && -x - -y == (double4)-(base + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile half2 x = (half2)base, y = -3;
      x - y == (half2)(base + 4 * 0) && -x - -y == (half2)-(base + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile float8 x = (float8)base, y = +3;
      x + y == (float8)(base + 4 * 1) && -x + -y == (float8)-(base + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile float16 x = (float16)base, y = -3;
      x - y == (float16)(base + 4 * 1) && -x - -y == (float16)-(base + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile half8 x = (half8)base, y = -3;
      x - y == (half8)(base + 4 * 1) && -x - -y == (half8)-(base + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile float2 x = (float2)base, y = +3;
      x + y == (float2)(base + 4 * 0) && -x + -y == (float2)-(base + 4 * 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile double2 x = (double2)base, y = +3;
      x + y == (double2)(base + 4 * 0) && -x + -y == (double2)-(base + 4 * 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile double3 x = (double3)base, y = -3;
      x - y == (double3)(base + 4 * 0) && -x - -y == (double3)-(base + 4 * 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      long a = base / 4 + 1, b = 7, truncated = (a * b) / 4 * 4;
      volatile double2 x = (double2)a, y = (double2)b;
      x * y == (double2)(truncated + 4 * 0) && -x * y == (double2)-(truncated + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      long a = base % 3 == 2 ? base : base + 4, b = 3, truncated = (a / b) / 1 * 1;
      volatile float x = (float)a, y = (float)b;
      x / y == (float)(truncated + 1 * 0) && -x / y == (float)-(truncated + 1 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      long a = base % 3 == 2 ? base : base + 4, b = 3, truncated = (a / b) / 1 * 1;
      volatile float4 x = (float4)a, y = (float4)b;
      x / y == (float4)(truncated + 1 * 0) && -x / y == (float4)-(truncated + 1 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      long a = base % 3 == 2 ? base : base + 4, b = 3, truncated = (a / b) / 1 * 1;
      volatile double3 x = (double3)a, y = (double3)b;
      x / y == (double3)(truncated + 1 * 0) && -x / y == (double3)-(truncated + 1 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      long a = base / 4 + 1, b = 7, truncated = (a * b) / 4 * 4;
      volatile double4 x = (double4)a, y = (double4)b;
      x * y == (double4)(truncated + 4 * 1) && -x * y == (double4)-(truncated + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      long a = base / 4 + 1, b = 7, truncated = (a * b) / 4 * 4;
      volatile double8 x = (double8)a, y = (double8)b;
      x * y == (double8)(truncated + 4 * 1) && -x * y == (double8)-(truncated + 4 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      long a = base % 3 == 2 ? base : base + 4, b = 3, truncated = (a / b) / 1 * 1;
      volatile float16 x = (float16)a, y = (float16)b;
      x / y == (float16)(truncated + 1 * 1) && -x / y == (float16)-(truncated + 1 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      long a = base % 3 == 2 ? base : base + 4, b = 3, truncated = (a / b) / 1 * 1;
      volatile half x = (half)a, y = (half)b;
      x / y == (half)(truncated + 1 * 1) && -x / y == (half)-(truncated + 1 * 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      long a = base % 3 == 2 ? base : base + 4, b = 3, truncated = (a / b) / 1 * 1;
      volatile float2 x = (float2)a, y = (float2)b;
      x / y == (float2)(truncated + 1 * 0) && -x / y == (float2)-(truncated + 1 * 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile long x = (long)(base + 3), y = (long)-(base + 3);
      all_lanes((float)x == (float)(base + 4 * 0)) &&
        (false || all_lanes((float)y == (float)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile short x = (short)(base + 3), y = (short)-(base + 3);
      all_lanes((half)x == (half)(base + 4 * 0)) &&
        (false || all_lanes((half)y == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile ushort x = (ushort)(base + 3), y = (ushort)-(base + 3);
      all_lanes((half)x == (half)(base + 4 * 0)) &&
        (true || all_lanes((half)y == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes((half)x == (half)(base + 4 * 0)) &&
        (true || all_lanes((half)y == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile uint x = (uint)(base + 3), y = (uint)-(base + 3);
      all_lanes((float)x == (float)(base + 4 * 1)) &&
        (true || all_lanes((float)y == (float)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes((double)x == (double)(base + 4 * 1)) &&
        (true || all_lanes((double)y == (double)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile int x = (int)(base + 3), y = (int)-(base + 3);
      all_lanes((half)x == (half)(base + 4 * 1)) &&
        (false || all_lanes((half)y == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile float x = (float)(base + 3), y = (float)-(base + 3);
      all_lanes((half)x == (half)(base + 4 * 1)) &&
        (false || all_lanes((half)y == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile long x = (long)(base + 3), y = (long)-(base + 3);
      all_lanes((float)x == (float)(base + 4 * 0)) &&
        (false || all_lanes((float)y == (float)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes((float)x == (float)(base + 4 * 0)) &&
        (true || all_lanes((float)y == (float)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile uint4 x = (uint4)(base + 3), y = (uint4)-(base + 3);
      all_lanes(convert_float4(x) == (float4)(base + 4 * 0)) &&
        (true || all_lanes(convert_float4(y) == (float4)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong3 x = (ulong3)(base + 3), y = (ulong3)-(base + 3);
      all_lanes(convert_double3(x) == (double3)(base + 4 * 0)) &&
        (true || all_lanes(convert_double3(y) == (double3)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile short2 x = (short2)(base + 3), y = (short2)-(base + 3);
      all_lanes(convert_half2(x) == (half2)(base + 4 * 0)) &&
        (false || all_lanes(convert_half2(y) == (half2)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile uint2 x = (uint2)(base + 3), y = (uint2)-(base + 3);
      all_lanes(convert_half2(x) == (half2)(base + 4 * 0)) &&
        (true || all_lanes(convert_half2(y) == (half2)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile int8 x = (int8)(base + 3), y = (int8)-(base + 3);
      all_lanes(convert_float8(x) == (float8)(base + 4 * 1)) &&
        (false || all_lanes(convert_float8(y) == (float8)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile long2 x = (long2)(base + 3), y = (long2)-(base + 3);
      all_lanes(convert_half2(x) == (half2)(base + 4 * 1)) &&
        (false || all_lanes(convert_half2(y) == (half2)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile int3 x = (int3)(base + 3), y = (int3)-(base + 3);
      all_lanes(convert_half3(x) == (half3)(base + 4 * 1)) &&
        (false || all_lanes(convert_half3(y) == (half3)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile long8 x = (long8)(base + 3), y = (long8)-(base + 3);
      all_lanes(convert_half8(x) == (half8)(base + 4 * 1)) &&
        (false || all_lanes(convert_half8(y) == (half8)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile double3 x = (double3)(base + 3), y = (double3)-(base + 3);
      all_lanes(convert_float3(x) == (float3)(base + 4 * 0)) &&
        (false || all_lanes(convert_float3(y) == (float3)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_half(x) == (half)(base + 4 * 0)) &&
        (true || all_lanes(convert_half(y) == (half)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile ushort16 x = (ushort16)(base + 3), y = (ushort16)-(base + 3);
      all_lanes(convert_half16(x) == (half16)(base + 4 * 0)) &&
        (true || all_lanes(convert_half16(y) == (half16)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      global ushort *p = zeros_in(global);
      float2 v = -1024.75f;
      v.s0 = 1024.75f;
      vstore_half2(v, 0, (global half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      private ushort *p = zeros_in(private);
      float16 v = -1024.75f;
      v.s0 = 1024.75f;
      vstore_half16(v, 0, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      local ushort *p = zeros_in(local);
      double4 v = -1024.75f;
      v.s0 = 1024.75f;
      vstore_half4(v, 0, (local half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      global ushort *p = zeros_in(global);
      double3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstore_half3(v, 0, (global half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      local ushort *p = zeros_in(local);
      double3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half3(v, 0, (local half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      private ushort *p = zeros_in(private);
      double3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half3(v, 0, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      private ushort *p = zeros_in(private);
      double16 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half16(v, 0, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      private ushort *p = zeros_in(private);
      double3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half3(v, 0, (private half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      generic ushort *p = zeros_in(generic);
      double3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half3(v, 0, (generic half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      private ushort *p = zeros_in(private);
      double3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half3(v, 0, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      local ushort *p = zeros_in(local);
      double8 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half8(v, 0, (local half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      generic ushort *p = zeros_in(generic);
      vstore_half((float)1024.75, 0, (generic half *)p);
      vstore_half((float)-1024.75, 1, (generic half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtz
      private ushort *p = zeros_in(private);
      vstore_half((double)1024.75, 0, (private half *)p);
      vstore_half((double)-1024.75, 1, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      global ushort *p = zeros_in(global);
      vstore_half((float)1024.75, 0, (global half *)p);
      vstore_half((float)-1024.75, 1, (global half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      local ushort *p = zeros_in(local);
      vstore_half((double)1024.75, 0, (local half *)p);
      vstore_half((double)-1024.75, 1, (local half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      private ushort *p = zeros_in(private);
      vstore_half((double)1024.75, 0, (private half *)p);
      vstore_half((double)-1024.75, 1, (private half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtp
      generic ushort *p = zeros_in(generic);
      vstore_half((double)1024.75, 0, (generic half *)p);
      vstore_half((double)-1024.75, 1, (generic half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      local ushort *p = zeros_in(local);
      vstore_half((float)1024.75, 0, (local half *)p);
      vstore_half((float)-1024.75, 1, (local half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      private ushort *p = zeros_in(private);
      vstore_half((float)1024.75, 0, (private half *)p);
      vstore_half((float)-1024.75, 1, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      #pragma OPENCL SELECT_ROUNDING_MODE rtn
      generic ushort *p = zeros_in(generic);
      vstore_half((float)1024.75, 0, (generic half *)p);
      vstore_half((float)-1024.75, 1, (generic half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
program:
  code: |
    kernel void test(void) {
      volatile float one = 1, tiny = 0x1p-30f;
    #pragma OPENCL SELECT_ROUNDING_MODE rtp
      printf("%a\n", one + tiny);
    }
  flags: "-cl-std=CL1.2"
  prints: |
    0x1.000002p+0
marks:
  - written: "#pragma OPENCL SELECT_ROUNDING_MODE rte"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_select_fprounding_mode"]}
  - written: "#pragma OPENCL SELECT_ROUNDING_MODE rtz"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_select_fprounding_mode"]}
  - written: "#pragma OPENCL SELECT_ROUNDING_MODE rtp"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_select_fprounding_mode"]}
  - written: "#pragma OPENCL SELECT_ROUNDING_MODE rtn"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_select_fprounding_mode", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_select_fprounding_mode"]}
