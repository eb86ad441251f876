# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/relational.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpFOrdEqual"
        effects: "const"
        overloads: "int isequal(float, float); int2 isequal(float2, float2); int3 isequal(float3, float3);
          int4 isequal(float4, float4); int8 isequal(float8, float8); int16 isequal(float16, float16)"
      - emits: "OpFUnordNotEqual"
        effects: "const"
        overloads: "int isnotequal(float, float); int2 isnotequal(float2, float2); int3 isnotequal(float3, float3);
          int4 isnotequal(float4, float4); int8 isnotequal(float8, float8);
          int16 isnotequal(float16, float16)"
      - emits: "OpFOrdGreaterThan"
        effects: "const"
        overloads: "int isgreater(float, float); int2 isgreater(float2, float2); int3 isgreater(float3, float3);
          int4 isgreater(float4, float4); int8 isgreater(float8, float8); int16 isgreater(float16, float16)"
      - emits: "OpFOrdGreaterThanEqual"
        effects: "const"
        overloads: "int isgreaterequal(float, float); int2 isgreaterequal(float2, float2);
          int3 isgreaterequal(float3, float3); int4 isgreaterequal(float4, float4);
          int8 isgreaterequal(float8, float8); int16 isgreaterequal(float16, float16)"
      - emits: "OpFOrdLessThan"
        effects: "const"
        overloads: "int isless(float, float); int2 isless(float2, float2); int3 isless(float3, float3);
          int4 isless(float4, float4); int8 isless(float8, float8); int16 isless(float16, float16)"
      - emits: "OpFOrdLessThanEqual"
        effects: "const"
        overloads: "int islessequal(float, float); int2 islessequal(float2, float2); int3 islessequal(float3, float3);
          int4 islessequal(float4, float4); int8 islessequal(float8, float8);
          int16 islessequal(float16, float16)"
      - emits: "OpFOrdNotEqual"
        effects: "const"
        overloads: "int islessgreater(float, float); int2 islessgreater(float2, float2);
          int3 islessgreater(float3, float3); int4 islessgreater(float4, float4);
          int8 islessgreater(float8, float8); int16 islessgreater(float16, float16)"
      - emits: "OpOrdered"
        effects: "const"
        overloads: "int isordered(float, float); int2 isordered(float2, float2); int3 isordered(float3, float3);
          int4 isordered(float4, float4); int8 isordered(float8, float8); int16 isordered(float16, float16)"
      - emits: "OpUnordered"
        effects: "const"
        overloads: "int isunordered(float, float); int2 isunordered(float2, float2); int3 isunordered(float3, float3);
          int4 isunordered(float4, float4); int8 isunordered(float8, float8);
          int16 isunordered(float16, float16)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int isfinite(float); int2 isfinite(float2); int3 isfinite(float3); int4 isfinite(float4);
          int8 isfinite(float8); int16 isfinite(float16)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int isinf(float); int2 isinf(float2); int3 isinf(float3); int4 isinf(float4); int8 isinf(float8);
          int16 isinf(float16)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int isnan(float); int2 isnan(float2); int3 isnan(float3); int4 isnan(float4); int8 isnan(float8);
          int16 isnan(float16)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int isnormal(float); int2 isnormal(float2); int3 isnormal(float3); int4 isnormal(float4);
          int8 isnormal(float8); int16 isnormal(float16)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int signbit(float); int2 signbit(float2); int3 signbit(float3); int4 signbit(float4);
          int8 signbit(float8); int16 signbit(float16)"
      - emits: "OpSLessThan"
        effects: "const"
        overloads: "int any(char); int any(short); int any(int); int any(long)"
      - emits: "OpAny OpSLessThan"
        effects: "const"
        overloads: "int any(char2); int any(char3); int any(char4); int any(char8); int any(char16); int any(short2);
          int any(short3); int any(short4); int any(short8); int any(short16); int any(int2); int any(int3);
          int any(int4); int any(int8); int any(int16); int any(long2); int any(long3); int any(long4);
          int any(long8); int any(long16)"
      - emits: "OpSLessThan"
        effects: "const"
        overloads: "int all(char); int all(short); int all(int); int all(long)"
      - emits: "OpAll OpSLessThan"
        effects: "const"
        overloads: "int all(char2); int all(char3); int all(char4); int all(char8); int all(char16); int all(short2);
          int all(short3); int all(short4); int all(short8); int all(short16); int all(int2); int all(int3);
          int all(int4); int all(int8); int all(int16); int all(long2); int all(long3); int all(long4);
          int all(long8); int all(long16)"
      - emits: "std.bitselect"
        effects: "const"
        overloads: "char bitselect(char, char, char); char2 bitselect(char2, char2, char2);
          char3 bitselect(char3, char3, char3); char4 bitselect(char4, char4, char4);
          char8 bitselect(char8, char8, char8); char16 bitselect(char16, char16, char16);
          uchar bitselect(uchar, uchar, uchar); uchar2 bitselect(uchar2, uchar2, uchar2);
          uchar3 bitselect(uchar3, uchar3, uchar3); uchar4 bitselect(uchar4, uchar4, uchar4);
          uchar8 bitselect(uchar8, uchar8, uchar8); uchar16 bitselect(uchar16, uchar16, uchar16);
          short bitselect(short, short, short); short2 bitselect(short2, short2, short2);
          short3 bitselect(short3, short3, short3); short4 bitselect(short4, short4, short4);
          short8 bitselect(short8, short8, short8); short16 bitselect(short16, short16, short16);
          ushort bitselect(ushort, ushort, ushort); ushort2 bitselect(ushort2, ushort2, ushort2);
          ushort3 bitselect(ushort3, ushort3, ushort3); ushort4 bitselect(ushort4, ushort4, ushort4);
          ushort8 bitselect(ushort8, ushort8, ushort8); ushort16 bitselect(ushort16, ushort16, ushort16);
          int bitselect(int, int, int); int2 bitselect(int2, int2, int2); int3 bitselect(int3, int3, int3);
          int4 bitselect(int4, int4, int4); int8 bitselect(int8, int8, int8);
          int16 bitselect(int16, int16, int16); uint bitselect(uint, uint, uint);
          uint2 bitselect(uint2, uint2, uint2); uint3 bitselect(uint3, uint3, uint3);
          uint4 bitselect(uint4, uint4, uint4); uint8 bitselect(uint8, uint8, uint8);
          uint16 bitselect(uint16, uint16, uint16); long bitselect(long, long, long);
          long2 bitselect(long2, long2, long2); long3 bitselect(long3, long3, long3);
          long4 bitselect(long4, long4, long4); long8 bitselect(long8, long8, long8);
          long16 bitselect(long16, long16, long16); ulong bitselect(ulong, ulong, ulong);
          ulong2 bitselect(ulong2, ulong2, ulong2); ulong3 bitselect(ulong3, ulong3, ulong3);
          ulong4 bitselect(ulong4, ulong4, ulong4); ulong8 bitselect(ulong8, ulong8, ulong8);
          ulong16 bitselect(ulong16, ulong16, ulong16); float bitselect(float, float, float);
          float2 bitselect(float2, float2, float2); float3 bitselect(float3, float3, float3);
          float4 bitselect(float4, float4, float4); float8 bitselect(float8, float8, float8);
          float16 bitselect(float16, float16, float16)"
      - emits: "std.select"
        effects: "const"
        overloads: "char select(char, char, char); char2 select(char2, char2, char2);
          char3 select(char3, char3, char3); char4 select(char4, char4, char4);
          char8 select(char8, char8, char8); char16 select(char16, char16, char16);
          uchar select(uchar, uchar, char); uchar2 select(uchar2, uchar2, char2);
          uchar3 select(uchar3, uchar3, char3); uchar4 select(uchar4, uchar4, char4);
          uchar8 select(uchar8, uchar8, char8); uchar16 select(uchar16, uchar16, char16);
          short select(short, short, short); short2 select(short2, short2, short2);
          short3 select(short3, short3, short3); short4 select(short4, short4, short4);
          short8 select(short8, short8, short8); short16 select(short16, short16, short16);
          ushort select(ushort, ushort, short); ushort2 select(ushort2, ushort2, short2);
          ushort3 select(ushort3, ushort3, short3); ushort4 select(ushort4, ushort4, short4);
          ushort8 select(ushort8, ushort8, short8); ushort16 select(ushort16, ushort16, short16);
          int select(int, int, int); int2 select(int2, int2, int2); int3 select(int3, int3, int3);
          int4 select(int4, int4, int4); int8 select(int8, int8, int8); int16 select(int16, int16, int16);
          uint select(uint, uint, int); uint2 select(uint2, uint2, int2); uint3 select(uint3, uint3, int3);
          uint4 select(uint4, uint4, int4); uint8 select(uint8, uint8, int8);
          uint16 select(uint16, uint16, int16); long select(long, long, long);
          long2 select(long2, long2, long2); long3 select(long3, long3, long3);
          long4 select(long4, long4, long4); long8 select(long8, long8, long8);
          long16 select(long16, long16, long16); ulong select(ulong, ulong, long);
          ulong2 select(ulong2, ulong2, long2); ulong3 select(ulong3, ulong3, long3);
          ulong4 select(ulong4, ulong4, long4); ulong8 select(ulong8, ulong8, long8);
          ulong16 select(ulong16, ulong16, long16); float select(float, float, int);
          float2 select(float2, float2, int2); float3 select(float3, float3, int3);
          float4 select(float4, float4, int4); float8 select(float8, float8, int8);
          float16 select(float16, float16, int16); char select(char, char, uchar);
          char2 select(char2, char2, uchar2); char3 select(char3, char3, uchar3);
          char4 select(char4, char4, uchar4); char8 select(char8, char8, uchar8);
          char16 select(char16, char16, uchar16); uchar select(uchar, uchar, uchar);
          uchar2 select(uchar2, uchar2, uchar2); uchar3 select(uchar3, uchar3, uchar3);
          uchar4 select(uchar4, uchar4, uchar4); uchar8 select(uchar8, uchar8, uchar8);
          uchar16 select(uchar16, uchar16, uchar16); short select(short, short, ushort);
          short2 select(short2, short2, ushort2); short3 select(short3, short3, ushort3);
          short4 select(short4, short4, ushort4); short8 select(short8, short8, ushort8);
          short16 select(short16, short16, ushort16); ushort select(ushort, ushort, ushort);
          ushort2 select(ushort2, ushort2, ushort2); ushort3 select(ushort3, ushort3, ushort3);
          ushort4 select(ushort4, ushort4, ushort4); ushort8 select(ushort8, ushort8, ushort8);
          ushort16 select(ushort16, ushort16, ushort16); int select(int, int, uint);
          int2 select(int2, int2, uint2); int3 select(int3, int3, uint3); int4 select(int4, int4, uint4);
          int8 select(int8, int8, uint8); int16 select(int16, int16, uint16); uint select(uint, uint, uint);
          uint2 select(uint2, uint2, uint2); uint3 select(uint3, uint3, uint3);
          uint4 select(uint4, uint4, uint4); uint8 select(uint8, uint8, uint8);
          uint16 select(uint16, uint16, uint16); long select(long, long, ulong);
          long2 select(long2, long2, ulong2); long3 select(long3, long3, ulong3);
          long4 select(long4, long4, ulong4); long8 select(long8, long8, ulong8);
          long16 select(long16, long16, ulong16); ulong select(ulong, ulong, ulong);
          ulong2 select(ulong2, ulong2, ulong2); ulong3 select(ulong3, ulong3, ulong3);
          ulong4 select(ulong4, ulong4, ulong4); ulong8 select(ulong8, ulong8, ulong8);
          ulong16 select(ulong16, ulong16, ulong16); float select(float, float, uint);
          float2 select(float2, float2, uint2); float3 select(float3, float3, uint3);
          float4 select(float4, float4, uint4); float8 select(float8, float8, uint8);
          float16 select(float16, float16, uint16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "OpFOrdEqual"
        effects: "const"
        overloads: "int isequal(double, double); long2 isequal(double2, double2); long3 isequal(double3, double3);
          long4 isequal(double4, double4); long8 isequal(double8, double8);
          long16 isequal(double16, double16)"
      - emits: "OpFUnordNotEqual"
        effects: "const"
        overloads: "int isnotequal(double, double); long2 isnotequal(double2, double2);
          long3 isnotequal(double3, double3); long4 isnotequal(double4, double4);
          long8 isnotequal(double8, double8); long16 isnotequal(double16, double16)"
      - emits: "OpFOrdGreaterThan"
        effects: "const"
        overloads: "int isgreater(double, double); long2 isgreater(double2, double2);
          long3 isgreater(double3, double3); long4 isgreater(double4, double4);
          long8 isgreater(double8, double8); long16 isgreater(double16, double16)"
      - emits: "OpFOrdGreaterThanEqual"
        effects: "const"
        overloads: "int isgreaterequal(double, double); long2 isgreaterequal(double2, double2);
          long3 isgreaterequal(double3, double3); long4 isgreaterequal(double4, double4);
          long8 isgreaterequal(double8, double8); long16 isgreaterequal(double16, double16)"
      - emits: "OpFOrdLessThan"
        effects: "const"
        overloads: "int isless(double, double); long2 isless(double2, double2); long3 isless(double3, double3);
          long4 isless(double4, double4); long8 isless(double8, double8); long16 isless(double16, double16)"
      - emits: "OpFOrdLessThanEqual"
        effects: "const"
        overloads: "int islessequal(double, double); long2 islessequal(double2, double2);
          long3 islessequal(double3, double3); long4 islessequal(double4, double4);
          long8 islessequal(double8, double8); long16 islessequal(double16, double16)"
      - emits: "OpFOrdNotEqual"
        effects: "const"
        overloads: "int islessgreater(double, double); long2 islessgreater(double2, double2);
          long3 islessgreater(double3, double3); long4 islessgreater(double4, double4);
          long8 islessgreater(double8, double8); long16 islessgreater(double16, double16)"
      - emits: "OpOrdered"
        effects: "const"
        overloads: "int isordered(double, double); long2 isordered(double2, double2);
          long3 isordered(double3, double3); long4 isordered(double4, double4);
          long8 isordered(double8, double8); long16 isordered(double16, double16)"
      - emits: "OpUnordered"
        effects: "const"
        overloads: "int isunordered(double, double); long2 isunordered(double2, double2);
          long3 isunordered(double3, double3); long4 isunordered(double4, double4);
          long8 isunordered(double8, double8); long16 isunordered(double16, double16)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int isfinite(double); long2 isfinite(double2); long3 isfinite(double3); long4 isfinite(double4);
          long8 isfinite(double8); long16 isfinite(double16)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int isinf(double); long2 isinf(double2); long3 isinf(double3); long4 isinf(double4);
          long8 isinf(double8); long16 isinf(double16)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int isnan(double); long2 isnan(double2); long3 isnan(double3); long4 isnan(double4);
          long8 isnan(double8); long16 isnan(double16)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int isnormal(double); long2 isnormal(double2); long3 isnormal(double3); long4 isnormal(double4);
          long8 isnormal(double8); long16 isnormal(double16)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int signbit(double); long2 signbit(double2); long3 signbit(double3); long4 signbit(double4);
          long8 signbit(double8); long16 signbit(double16)"
      - emits: "std.bitselect"
        effects: "const"
        overloads: "double bitselect(double, double, double); double2 bitselect(double2, double2, double2);
          double3 bitselect(double3, double3, double3); double4 bitselect(double4, double4, double4);
          double8 bitselect(double8, double8, double8); double16 bitselect(double16, double16, double16)"
      - emits: "std.select"
        effects: "const"
        overloads: "double select(double, double, long); double2 select(double2, double2, long2);
          double3 select(double3, double3, long3); double4 select(double4, double4, long4);
          double8 select(double8, double8, long8); double16 select(double16, double16, long16);
          double select(double, double, ulong); double2 select(double2, double2, ulong2);
          double3 select(double3, double3, ulong3); double4 select(double4, double4, ulong4);
          double8 select(double8, double8, ulong8); double16 select(double16, double16, ulong16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpFOrdEqual"
        effects: "const"
        overloads: "int isequal(half, half); short2 isequal(half2, half2); short3 isequal(half3, half3);
          short4 isequal(half4, half4); short8 isequal(half8, half8); short16 isequal(half16, half16)"
      - emits: "OpFUnordNotEqual"
        effects: "const"
        overloads: "int isnotequal(half, half); short2 isnotequal(half2, half2); short3 isnotequal(half3, half3);
          short4 isnotequal(half4, half4); short8 isnotequal(half8, half8);
          short16 isnotequal(half16, half16)"
      - emits: "OpFOrdGreaterThan"
        effects: "const"
        overloads: "int isgreater(half, half); short2 isgreater(half2, half2); short3 isgreater(half3, half3);
          short4 isgreater(half4, half4); short8 isgreater(half8, half8); short16 isgreater(half16, half16)"
      - emits: "OpFOrdGreaterThanEqual"
        effects: "const"
        overloads: "int isgreaterequal(half, half); short2 isgreaterequal(half2, half2);
          short3 isgreaterequal(half3, half3); short4 isgreaterequal(half4, half4);
          short8 isgreaterequal(half8, half8); short16 isgreaterequal(half16, half16)"
      - emits: "OpFOrdLessThan"
        effects: "const"
        overloads: "int isless(half, half); short2 isless(half2, half2); short3 isless(half3, half3);
          short4 isless(half4, half4); short8 isless(half8, half8); short16 isless(half16, half16)"
      - emits: "OpFOrdLessThanEqual"
        effects: "const"
        overloads: "int islessequal(half, half); short2 islessequal(half2, half2); short3 islessequal(half3, half3);
          short4 islessequal(half4, half4); short8 islessequal(half8, half8);
          short16 islessequal(half16, half16)"
      - emits: "OpFOrdNotEqual"
        effects: "const"
        overloads: "int islessgreater(half, half); short2 islessgreater(half2, half2);
          short3 islessgreater(half3, half3); short4 islessgreater(half4, half4);
          short8 islessgreater(half8, half8); short16 islessgreater(half16, half16)"
      - emits: "OpOrdered"
        effects: "const"
        overloads: "int isordered(half, half); short2 isordered(half2, half2); short3 isordered(half3, half3);
          short4 isordered(half4, half4); short8 isordered(half8, half8); short16 isordered(half16, half16)"
      - emits: "OpUnordered"
        effects: "const"
        overloads: "int isunordered(half, half); short2 isunordered(half2, half2); short3 isunordered(half3, half3);
          short4 isunordered(half4, half4); short8 isunordered(half8, half8);
          short16 isunordered(half16, half16)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int isfinite(half); short2 isfinite(half2); short3 isfinite(half3); short4 isfinite(half4);
          short8 isfinite(half8); short16 isfinite(half16)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int isinf(half); short2 isinf(half2); short3 isinf(half3); short4 isinf(half4);
          short8 isinf(half8); short16 isinf(half16)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int isnan(half); short2 isnan(half2); short3 isnan(half3); short4 isnan(half4);
          short8 isnan(half8); short16 isnan(half16)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int isnormal(half); short2 isnormal(half2); short3 isnormal(half3); short4 isnormal(half4);
          short8 isnormal(half8); short16 isnormal(half16)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int signbit(half); short2 signbit(half2); short3 signbit(half3); short4 signbit(half4);
          short8 signbit(half8); short16 signbit(half16)"
      - emits: "std.bitselect"
        effects: "const"
        overloads: "half bitselect(half, half, half); half2 bitselect(half2, half2, half2);
          half3 bitselect(half3, half3, half3); half4 bitselect(half4, half4, half4);
          half8 bitselect(half8, half8, half8); half16 bitselect(half16, half16, half16)"
      - emits: "std.select"
        effects: "const"
        overloads: "half select(half, half, short); half2 select(half2, half2, short2);
          half3 select(half3, half3, short3); half4 select(half4, half4, short4);
          half8 select(half8, half8, short8); half16 select(half16, half16, short16);
          half select(half, half, ushort); half2 select(half2, half2, ushort2);
          half3 select(half3, half3, ushort3); half4 select(half4, half4, ushort4);
          half8 select(half8, half8, ushort8); half16 select(half16, half16, ushort16)"
examples:
  - code: |
      double2 x = 1, y = 2, z = NAN;
      long2 no = 0, yes = true ? -1 : 1;
      isequal(x, y) == (0 ? yes : no) && isequal(x, x) == (1 ? yes : no) &&
        isequal(y, x) == (0 ? yes : no) && isequal(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double8 x = 1, y = 2, z = NAN;
      long8 no = 0, yes = true ? -1 : 1;
      isnotequal(x, y) == (1 ? yes : no) && isnotequal(x, x) == (0 ? yes : no) &&
        isnotequal(y, x) == (1 ? yes : no) && isnotequal(x, z) == (1 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = 1, y = 2, z = NAN;
      short4 no = 0, yes = true ? -1 : 1;
      isnotequal(x, y) == (1 ? yes : no) && isnotequal(x, x) == (0 ? yes : no) &&
        isnotequal(y, x) == (1 ? yes : no) && isnotequal(x, z) == (1 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 x = 1, y = 2, z = NAN;
      int2 no = 0, yes = true ? -1 : 1;
      isgreater(x, y) == (0 ? yes : no) && isgreater(x, x) == (0 ? yes : no) &&
        isgreater(y, x) == (1 ? yes : no) && isgreater(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = 1, y = 2, z = NAN;
      short4 no = 0, yes = true ? -1 : 1;
      isgreater(x, y) == (0 ? yes : no) && isgreater(x, x) == (0 ? yes : no) &&
        isgreater(y, x) == (1 ? yes : no) && isgreater(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double x = 1, y = 2, z = NAN;
      int no = 0, yes = false ? -1 : 1;
      isgreaterequal(x, y) == (0 ? yes : no) && isgreaterequal(x, x) == (1 ? yes : no) &&
        isgreaterequal(y, x) == (1 ? yes : no) && isgreaterequal(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 x = 1, y = 2, z = NAN;
      int4 no = 0, yes = true ? -1 : 1;
      isless(x, y) == (1 ? yes : no) && isless(x, x) == (0 ? yes : no) &&
        isless(y, x) == (0 ? yes : no) && isless(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float x = 1, y = 2, z = NAN;
      int no = 0, yes = false ? -1 : 1;
      islessequal(x, y) == (1 ? yes : no) && islessequal(x, x) == (1 ? yes : no) &&
        islessequal(y, x) == (0 ? yes : no) && islessequal(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 x = 1, y = 2, z = NAN;
      int2 no = 0, yes = true ? -1 : 1;
      islessequal(x, y) == (1 ? yes : no) && islessequal(x, x) == (1 ? yes : no) &&
        islessequal(y, x) == (0 ? yes : no) && islessequal(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double2 x = 1, y = 2, z = NAN;
      long2 no = 0, yes = true ? -1 : 1;
      islessequal(x, y) == (1 ? yes : no) && islessequal(x, x) == (1 ? yes : no) &&
        islessequal(y, x) == (0 ? yes : no) && islessequal(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double3 x = 1, y = 2, z = NAN;
      long3 no = 0, yes = true ? -1 : 1;
      islessgreater(x, y) == (1 ? yes : no) && islessgreater(x, x) == (0 ? yes : no) &&
        islessgreater(y, x) == (1 ? yes : no) && islessgreater(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half16 x = 1, y = 2, z = NAN;
      short16 no = 0, yes = true ? -1 : 1;
      islessgreater(x, y) == (1 ? yes : no) && islessgreater(x, x) == (0 ? yes : no) &&
        islessgreater(y, x) == (1 ? yes : no) && islessgreater(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double x = 1, y = 2, z = NAN;
      int no = 0, yes = false ? -1 : 1;
      isordered(x, y) == (1 ? yes : no) && isordered(x, x) == (1 ? yes : no) &&
        isordered(y, x) == (1 ? yes : no) && isordered(x, z) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half x = 1, y = 2, z = NAN;
      int no = 0, yes = false ? -1 : 1;
      isunordered(x, y) == (0 ? yes : no) && isunordered(x, x) == (0 ? yes : no) &&
        isunordered(y, x) == (0 ? yes : no) && isunordered(x, z) == (1 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 x = (float4)(1, -0.0f, INFINITY, NAN), y = (float4)(2, 0, 2, 2);
      convert_int4(isequal(x, y)) == -(int4)(0, 1, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(1, -0.0f, INFINITY, NAN), y = (double4)(2, 0, 2, 2);
      convert_int4(isequal(x, y)) == -(int4)(0, 1, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(1, -0.0f, INFINITY, NAN), y = (half4)(2, 0, 2, 2);
      convert_int4(isnotequal(x, y)) == -(int4)(1, 0, 1, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(1, -0.0f, INFINITY, NAN), y = (double4)(2, 0, 2, 2);
      convert_int4(isgreater(x, y)) == -(int4)(0, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(1, -0.0f, INFINITY, NAN), y = (half4)(2, 0, 2, 2);
      convert_int4(isgreater(x, y)) == -(int4)(0, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(1, -0.0f, INFINITY, NAN), y = (double4)(2, 0, 2, 2);
      convert_int4(isgreaterequal(x, y)) == -(int4)(0, 1, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(1, -0.0f, INFINITY, NAN), y = (double4)(2, 0, 2, 2);
      convert_int4(isless(x, y)) == -(int4)(1, 0, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(1, -0.0f, INFINITY, NAN), y = (double4)(2, 0, 2, 2);
      convert_int4(islessequal(x, y)) == -(int4)(1, 1, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(1, -0.0f, INFINITY, NAN), y = (half4)(2, 0, 2, 2);
      convert_int4(islessgreater(x, y)) == -(int4)(1, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(1, -0.0f, INFINITY, NAN), y = (half4)(2, 0, 2, 2);
      convert_int4(isordered(x, y)) == -(int4)(1, 1, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 x = (float4)(1, -0.0f, INFINITY, NAN), y = (float4)(2, 0, 2, 2);
      convert_int4(isunordered(x, y)) == -(int4)(0, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int no = 0, yes = false ? -1 : 1;
      isfinite((float)-0.0f) == (1 ? yes : no) && isfinite((float)1) == (1 ? yes : no) &&
        isfinite((float)-INFINITY) == (0 ? yes : no) && isfinite(fabs((float)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int2 no = 0, yes = true ? -1 : 1;
      isfinite((float2)-0.0f) == (1 ? yes : no) && isfinite((float2)1) == (1 ? yes : no) &&
        isfinite((float2)-INFINITY) == (0 ? yes : no) && isfinite(fabs((float2)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int no = 0, yes = false ? -1 : 1;
      isfinite((half)-0.0f) == (1 ? yes : no) && isfinite((half)1) == (1 ? yes : no) &&
        isfinite((half)-INFINITY) == (0 ? yes : no) && isfinite(fabs((half)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short3 no = 0, yes = true ? -1 : 1;
      isfinite((half3)-0.0f) == (1 ? yes : no) && isfinite((half3)1) == (1 ? yes : no) &&
        isfinite((half3)-INFINITY) == (0 ? yes : no) && isfinite(fabs((half3)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int no = 0, yes = false ? -1 : 1;
      isinf((double)-0.0f) == (0 ? yes : no) && isinf((double)1) == (0 ? yes : no) &&
        isinf((double)-INFINITY) == (1 ? yes : no) && isinf(fabs((double)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short8 no = 0, yes = true ? -1 : 1;
      isinf((half8)-0.0f) == (0 ? yes : no) && isinf((half8)1) == (0 ? yes : no) &&
        isinf((half8)-INFINITY) == (1 ? yes : no) && isinf(fabs((half8)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int16 no = 0, yes = true ? -1 : 1;
      isnan((float16)-0.0f) == (0 ? yes : no) && isnan((float16)1) == (0 ? yes : no) &&
        isnan((float16)-INFINITY) == (0 ? yes : no) && isnan(fabs((float16)NAN)) == (1 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long2 no = 0, yes = true ? -1 : 1;
      isnan((double2)-0.0f) == (0 ? yes : no) && isnan((double2)1) == (0 ? yes : no) &&
        isnan((double2)-INFINITY) == (0 ? yes : no) && isnan(fabs((double2)NAN)) == (1 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short16 no = 0, yes = true ? -1 : 1;
      isnan((half16)-0.0f) == (0 ? yes : no) && isnan((half16)1) == (0 ? yes : no) &&
        isnan((half16)-INFINITY) == (0 ? yes : no) && isnan(fabs((half16)NAN)) == (1 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short2 no = 0, yes = true ? -1 : 1;
      isnormal((half2)-0.0f) == (0 ? yes : no) && isnormal((half2)1) == (1 ? yes : no) &&
        isnormal((half2)-INFINITY) == (0 ? yes : no) && isnormal(fabs((half2)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int no = 0, yes = false ? -1 : 1;
      signbit((double)-0.0f) == (1 ? yes : no) && signbit((double)1) == (0 ? yes : no) &&
        signbit((double)-INFINITY) == (1 ? yes : no) && signbit(fabs((double)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short2 no = 0, yes = true ? -1 : 1;
      signbit((half2)-0.0f) == (1 ? yes : no) && signbit((half2)1) == (0 ? yes : no) &&
        signbit((half2)-INFINITY) == (1 ? yes : no) && signbit(fabs((half2)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short4 no = 0, yes = true ? -1 : 1;
      signbit((half4)-0.0f) == (1 ? yes : no) && signbit((half4)1) == (0 ? yes : no) &&
        signbit((half4)-INFINITY) == (1 ? yes : no) && signbit(fabs((half4)NAN)) == (0 ? yes : no)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(isfinite(x)) == -(int4)(1, 1, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(isinf(x)) == -(int4)(0, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(isinf(x)) == -(int4)(0, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(isnan(x)) == -(int4)(0, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 x = (float4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(isnormal(x)) == -(int4)(0, 1, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(isnormal(x)) == -(int4)(0, 1, 0, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double4 x = (double4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(signbit(x)) == -(int4)(1, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half4 x = (half4)(-0.0f, 1, -INFINITY, fabs(NAN));
      convert_int4(signbit(x)) == -(int4)(1, 0, 1, 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnormal(FLT_MIN) && !isnormal(as_float(0x007fffff))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "any((char8)-2) == 1 && any((char8)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "any((char16)-2) == 1 && any((char16)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "any((short2)-2) == 1 && any((short2)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "any((short3)-2) == 1 && any((short3)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "any((int16)-2) == 1 && any((int16)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "any((long16)-2) == 1 && any((long16)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "all((short2)-2) == 1 && all((short2)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "all((short3)-2) == 1 && all((short3)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "all((int4)-2) == 1 && all((int4)1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char2 x = (char2)127; x[2 - 1] = -128; any(x) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char3 x = (char3)127; x[3 - 1] = -128; any(x) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "short8 x = (short8)127; x[8 - 1] = -128; any(x) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int4 x = (int4)127; x[4 - 1] = -128; any(x) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long8 x = (long8)127; x[8 - 1] = -128; any(x) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long16 x = (long16)127; x[16 - 1] = -128; any(x) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char8 x = (char8)127; x[8 - 1] = -128; all(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "short8 x = (short8)127; x[8 - 1] = -128; all(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int16 x = (int16)127; x[16 - 1] = -128; all(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((char8)0x12, (char8)0x74, (char8)0x0f) == (char8)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((char16)0x12, (char16)0x74, (char16)0x0f) == (char16)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((uchar4)0x12, (uchar4)0x74, (uchar4)0x0f) == (uchar4)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((short8)0x12, (short8)0x74, (short8)0x0f) == (short8)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((ushort2)0x12, (ushort2)0x74, (ushort2)0x0f) == (ushort2)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((ushort3)0x12, (ushort3)0x74, (ushort3)0x0f) == (ushort3)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((int8)0x12, (int8)0x74, (int8)0x0f) == (int8)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((uint3)0x12, (uint3)0x74, (uint3)0x0f) == (uint3)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((long3)0x12, (long3)0x74, (long3)0x0f) == (long3)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((long4)0x12, (long4)0x74, (long4)0x0f) == (long4)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((long8)0x12, (long8)0x74, (long8)0x0f) == (long8)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((ulong3)0x12, (ulong3)0x74, (ulong3)0x0f) == (ulong3)0x14"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((float)3, (float)-1, (float)-0.0f) == (float)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((float2)3, (float2)-1, (float2)-0.0f) == (float2)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((float4)3, (float4)-1, (float4)-0.0f) == (float4)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((float8)3, (float8)-1, (float8)-0.0f) == (float8)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((float16)3, (float16)-1, (float16)-0.0f) == (float16)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((double3)3, (double3)-1, (double3)-0.0f) == (double3)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((double8)3, (double8)-1, (double8)-0.0f) == (double8)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((half)3, (half)-1, (half)-0.0f) == (half)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((half8)3, (half8)-1, (half8)-0.0f) == (half8)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((half16)3, (half16)-1, (half16)-0.0f) == (half16)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitselect((uint3)0x1234, (uint3)0xabcd, (uint3)(0, 0xff0, UINT_MAX)) == (uint3)(0x1234, 0x1bc4, 0xabcd)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      char4 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (char4)0) == a && select(a, b, (char4)-2) == b && select(a, b, (char4)2) == if_positive &&
        select(a, b, (uchar4)-2) == b && select(a, b, (uchar4)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uchar3 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (char3)0) == a && select(a, b, (char3)-2) == b && select(a, b, (char3)2) == if_positive &&
        select(a, b, (uchar3)-2) == b && select(a, b, (uchar3)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort8 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (short8)0) == a && select(a, b, (short8)-2) == b && select(a, b, (short8)2) == if_positive &&
        select(a, b, (ushort8)-2) == b && select(a, b, (ushort8)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int8 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (int8)0) == a && select(a, b, (int8)-2) == b && select(a, b, (int8)2) == if_positive &&
        select(a, b, (uint8)-2) == b && select(a, b, (uint8)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint2 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (int2)0) == a && select(a, b, (int2)-2) == b && select(a, b, (int2)2) == if_positive &&
        select(a, b, (uint2)-2) == b && select(a, b, (uint2)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint3 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (int3)0) == a && select(a, b, (int3)-2) == b && select(a, b, (int3)2) == if_positive &&
        select(a, b, (uint3)-2) == b && select(a, b, (uint3)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong16 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (long16)0) == a && select(a, b, (long16)-2) == b && select(a, b, (long16)2) == if_positive &&
        select(a, b, (ulong16)-2) == b && select(a, b, (ulong16)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float16 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (int16)0) == a && select(a, b, (int16)-2) == b && select(a, b, (int16)2) == if_positive &&
        select(a, b, (uint16)-2) == b && select(a, b, (uint16)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double3 a = 3, b = 4, if_positive = false ? b : a;
      select(a, b, (long3)0) == a && select(a, b, (long3)-2) == b && select(a, b, (long3)2) == if_positive &&
        select(a, b, (ulong3)-2) == b && select(a, b, (ulong3)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half a = 3, b = 4, if_positive = true ? b : a;
      select(a, b, (short)0) == a && select(a, b, (short)-2) == b && select(a, b, (short)2) == if_positive &&
        select(a, b, (ushort)-2) == b && select(a, b, (ushort)2) == if_positive
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "select(3.0, 4.0, 1L << 32) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "select((float4)3, (float4)4, (int4)(0, 1, -1, INT_MIN)) == (float4)(3, 3, 4, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "select((char3)3, (char3)4, (uchar3)(0, 127, 128)) == (char3)(3, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "select((double2)3, (double2)4, (ulong2)(UINT_MAX, ULONG_MAX)) == (double2)(3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
