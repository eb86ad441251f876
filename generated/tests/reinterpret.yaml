# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/reinterpret.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["pointers of 32 bits"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv32", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t as_size_t(char3); size_t as_size_t(char4); size_t as_size_t(uchar3);
          size_t as_size_t(uchar4); size_t as_size_t(short2); size_t as_size_t(ushort2);
          size_t as_size_t(int); size_t as_size_t(uint); size_t as_size_t(float);
          ptrdiff_t as_ptrdiff_t(char3); ptrdiff_t as_ptrdiff_t(char4); ptrdiff_t as_ptrdiff_t(uchar3);
          ptrdiff_t as_ptrdiff_t(uchar4); ptrdiff_t as_ptrdiff_t(short2); ptrdiff_t as_ptrdiff_t(ushort2);
          ptrdiff_t as_ptrdiff_t(int); ptrdiff_t as_ptrdiff_t(uint); ptrdiff_t as_ptrdiff_t(float);
          intptr_t as_intptr_t(char3); intptr_t as_intptr_t(char4); intptr_t as_intptr_t(uchar3);
          intptr_t as_intptr_t(uchar4); intptr_t as_intptr_t(short2); intptr_t as_intptr_t(ushort2);
          intptr_t as_intptr_t(int); intptr_t as_intptr_t(uint); intptr_t as_intptr_t(float);
          uintptr_t as_uintptr_t(char3); uintptr_t as_uintptr_t(char4); uintptr_t as_uintptr_t(uchar3);
          uintptr_t as_uintptr_t(uchar4); uintptr_t as_uintptr_t(short2); uintptr_t as_uintptr_t(ushort2);
          uintptr_t as_uintptr_t(int); uintptr_t as_uintptr_t(uint); uintptr_t as_uintptr_t(float)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "char as_char(char); char as_char(uchar); char2 as_char2(char2); char2 as_char2(uchar2);
          char2 as_char2(short); char2 as_char2(ushort); char3 as_char3(char3); char3 as_char3(char4);
          char3 as_char3(uchar3); char3 as_char3(uchar4); char3 as_char3(short2); char3 as_char3(ushort2);
          char3 as_char3(int); char3 as_char3(uint); char3 as_char3(float); char4 as_char4(char3);
          char4 as_char4(char4); char4 as_char4(uchar3); char4 as_char4(uchar4); char4 as_char4(short2);
          char4 as_char4(ushort2); char4 as_char4(int); char4 as_char4(uint); char4 as_char4(float);
          char8 as_char8(char8); char8 as_char8(uchar8); char8 as_char8(short3); char8 as_char8(short4);
          char8 as_char8(ushort3); char8 as_char8(ushort4); char8 as_char8(int2); char8 as_char8(uint2);
          char8 as_char8(long); char8 as_char8(ulong); char8 as_char8(float2); char16 as_char16(char16);
          char16 as_char16(uchar16); char16 as_char16(short8); char16 as_char16(ushort8);
          char16 as_char16(int3); char16 as_char16(int4); char16 as_char16(uint3); char16 as_char16(uint4);
          char16 as_char16(long2); char16 as_char16(ulong2); char16 as_char16(float3);
          char16 as_char16(float4); uchar as_uchar(char); uchar as_uchar(uchar); uchar2 as_uchar2(char2);
          uchar2 as_uchar2(uchar2); uchar2 as_uchar2(short); uchar2 as_uchar2(ushort);
          uchar3 as_uchar3(char3); uchar3 as_uchar3(char4); uchar3 as_uchar3(uchar3);
          uchar3 as_uchar3(uchar4); uchar3 as_uchar3(short2); uchar3 as_uchar3(ushort2);
          uchar3 as_uchar3(int); uchar3 as_uchar3(uint); uchar3 as_uchar3(float); uchar4 as_uchar4(char3);
          uchar4 as_uchar4(char4); uchar4 as_uchar4(uchar3); uchar4 as_uchar4(uchar4);
          uchar4 as_uchar4(short2); uchar4 as_uchar4(ushort2); uchar4 as_uchar4(int); uchar4 as_uchar4(uint);
          uchar4 as_uchar4(float); uchar8 as_uchar8(char8); uchar8 as_uchar8(uchar8);
          uchar8 as_uchar8(short3); uchar8 as_uchar8(short4); uchar8 as_uchar8(ushort3);
          uchar8 as_uchar8(ushort4); uchar8 as_uchar8(int2); uchar8 as_uchar8(uint2); uchar8 as_uchar8(long);
          uchar8 as_uchar8(ulong); uchar8 as_uchar8(float2); uchar16 as_uchar16(char16);
          uchar16 as_uchar16(uchar16); uchar16 as_uchar16(short8); uchar16 as_uchar16(ushort8);
          uchar16 as_uchar16(int3); uchar16 as_uchar16(int4); uchar16 as_uchar16(uint3);
          uchar16 as_uchar16(uint4); uchar16 as_uchar16(long2); uchar16 as_uchar16(ulong2);
          uchar16 as_uchar16(float3); uchar16 as_uchar16(float4); short as_short(char2);
          short as_short(uchar2); short as_short(short); short as_short(ushort); short2 as_short2(char3);
          short2 as_short2(char4); short2 as_short2(uchar3); short2 as_short2(uchar4);
          short2 as_short2(short2); short2 as_short2(ushort2); short2 as_short2(int); short2 as_short2(uint);
          short2 as_short2(float); short3 as_short3(char8); short3 as_short3(uchar8);
          short3 as_short3(short3); short3 as_short3(short4); short3 as_short3(ushort3);
          short3 as_short3(ushort4); short3 as_short3(int2); short3 as_short3(uint2); short3 as_short3(long);
          short3 as_short3(ulong); short3 as_short3(float2); short4 as_short4(char8);
          short4 as_short4(uchar8); short4 as_short4(short3); short4 as_short4(short4);
          short4 as_short4(ushort3); short4 as_short4(ushort4); short4 as_short4(int2);
          short4 as_short4(uint2); short4 as_short4(long); short4 as_short4(ulong); short4 as_short4(float2);
          short8 as_short8(char16); short8 as_short8(uchar16); short8 as_short8(short8);
          short8 as_short8(ushort8); short8 as_short8(int3); short8 as_short8(int4); short8 as_short8(uint3);
          short8 as_short8(uint4); short8 as_short8(long2); short8 as_short8(ulong2);
          short8 as_short8(float3); short8 as_short8(float4); short16 as_short16(short16);
          short16 as_short16(ushort16); short16 as_short16(int8); short16 as_short16(uint8);
          short16 as_short16(long3); short16 as_short16(long4); short16 as_short16(ulong3);
          short16 as_short16(ulong4); short16 as_short16(float8); ushort as_ushort(char2);
          ushort as_ushort(uchar2); ushort as_ushort(short); ushort as_ushort(ushort);
          ushort2 as_ushort2(char3); ushort2 as_ushort2(char4); ushort2 as_ushort2(uchar3);
          ushort2 as_ushort2(uchar4); ushort2 as_ushort2(short2); ushort2 as_ushort2(ushort2);
          ushort2 as_ushort2(int); ushort2 as_ushort2(uint); ushort2 as_ushort2(float);
          ushort3 as_ushort3(char8); ushort3 as_ushort3(uchar8); ushort3 as_ushort3(short3);
          ushort3 as_ushort3(short4); ushort3 as_ushort3(ushort3); ushort3 as_ushort3(ushort4);
          ushort3 as_ushort3(int2); ushort3 as_ushort3(uint2); ushort3 as_ushort3(long);
          ushort3 as_ushort3(ulong); ushort3 as_ushort3(float2); ushort4 as_ushort4(char8);
          ushort4 as_ushort4(uchar8); ushort4 as_ushort4(short3); ushort4 as_ushort4(short4);
          ushort4 as_ushort4(ushort3); ushort4 as_ushort4(ushort4); ushort4 as_ushort4(int2);
          ushort4 as_ushort4(uint2); ushort4 as_ushort4(long); ushort4 as_ushort4(ulong);
          ushort4 as_ushort4(float2); ushort8 as_ushort8(char16); ushort8 as_ushort8(uchar16);
          ushort8 as_ushort8(short8); ushort8 as_ushort8(ushort8); ushort8 as_ushort8(int3);
          ushort8 as_ushort8(int4); ushort8 as_ushort8(uint3); ushort8 as_ushort8(uint4);
          ushort8 as_ushort8(long2); ushort8 as_ushort8(ulong2); ushort8 as_ushort8(float3);
          ushort8 as_ushort8(float4); ushort16 as_ushort16(short16); ushort16 as_ushort16(ushort16);
          ushort16 as_ushort16(int8); ushort16 as_ushort16(uint8); ushort16 as_ushort16(long3);
          ushort16 as_ushort16(long4); ushort16 as_ushort16(ulong3); ushort16 as_ushort16(ulong4);
          ushort16 as_ushort16(float8); int as_int(char3); int as_int(char4); int as_int(uchar3);
          int as_int(uchar4); int as_int(short2); int as_int(ushort2); int as_int(int); int as_int(uint);
          int as_int(float); int2 as_int2(char8); int2 as_int2(uchar8); int2 as_int2(short3);
          int2 as_int2(short4); int2 as_int2(ushort3); int2 as_int2(ushort4); int2 as_int2(int2);
          int2 as_int2(uint2); int2 as_int2(long); int2 as_int2(ulong); int2 as_int2(float2);
          int3 as_int3(char16); int3 as_int3(uchar16); int3 as_int3(short8); int3 as_int3(ushort8);
          int3 as_int3(int3); int3 as_int3(int4); int3 as_int3(uint3); int3 as_int3(uint4);
          int3 as_int3(long2); int3 as_int3(ulong2); int3 as_int3(float3); int3 as_int3(float4);
          int4 as_int4(char16); int4 as_int4(uchar16); int4 as_int4(short8); int4 as_int4(ushort8);
          int4 as_int4(int3); int4 as_int4(int4); int4 as_int4(uint3); int4 as_int4(uint4);
          int4 as_int4(long2); int4 as_int4(ulong2); int4 as_int4(float3); int4 as_int4(float4);
          int8 as_int8(short16); int8 as_int8(ushort16); int8 as_int8(int8); int8 as_int8(uint8);
          int8 as_int8(long3); int8 as_int8(long4); int8 as_int8(ulong3); int8 as_int8(ulong4);
          int8 as_int8(float8); int16 as_int16(int16); int16 as_int16(uint16); int16 as_int16(long8);
          int16 as_int16(ulong8); int16 as_int16(float16); uint as_uint(char3); uint as_uint(char4);
          uint as_uint(uchar3); uint as_uint(uchar4); uint as_uint(short2); uint as_uint(ushort2);
          uint as_uint(int); uint as_uint(uint); uint as_uint(float); uint2 as_uint2(char8);
          uint2 as_uint2(uchar8); uint2 as_uint2(short3); uint2 as_uint2(short4); uint2 as_uint2(ushort3);
          uint2 as_uint2(ushort4); uint2 as_uint2(int2); uint2 as_uint2(uint2); uint2 as_uint2(long);
          uint2 as_uint2(ulong); uint2 as_uint2(float2); uint3 as_uint3(char16); uint3 as_uint3(uchar16);
          uint3 as_uint3(short8); uint3 as_uint3(ushort8); uint3 as_uint3(int3); uint3 as_uint3(int4);
          uint3 as_uint3(uint3); uint3 as_uint3(uint4); uint3 as_uint3(long2); uint3 as_uint3(ulong2);
          uint3 as_uint3(float3); uint3 as_uint3(float4); uint4 as_uint4(char16); uint4 as_uint4(uchar16);
          uint4 as_uint4(short8); uint4 as_uint4(ushort8); uint4 as_uint4(int3); uint4 as_uint4(int4);
          uint4 as_uint4(uint3); uint4 as_uint4(uint4); uint4 as_uint4(long2); uint4 as_uint4(ulong2);
          uint4 as_uint4(float3); uint4 as_uint4(float4); uint8 as_uint8(short16); uint8 as_uint8(ushort16);
          uint8 as_uint8(int8); uint8 as_uint8(uint8); uint8 as_uint8(long3); uint8 as_uint8(long4);
          uint8 as_uint8(ulong3); uint8 as_uint8(ulong4); uint8 as_uint8(float8); uint16 as_uint16(int16);
          uint16 as_uint16(uint16); uint16 as_uint16(long8); uint16 as_uint16(ulong8);
          uint16 as_uint16(float16); long as_long(char8); long as_long(uchar8); long as_long(short3);
          long as_long(short4); long as_long(ushort3); long as_long(ushort4); long as_long(int2);
          long as_long(uint2); long as_long(long); long as_long(ulong); long as_long(float2);
          long2 as_long2(char16); long2 as_long2(uchar16); long2 as_long2(short8); long2 as_long2(ushort8);
          long2 as_long2(int3); long2 as_long2(int4); long2 as_long2(uint3); long2 as_long2(uint4);
          long2 as_long2(long2); long2 as_long2(ulong2); long2 as_long2(float3); long2 as_long2(float4);
          long3 as_long3(short16); long3 as_long3(ushort16); long3 as_long3(int8); long3 as_long3(uint8);
          long3 as_long3(long3); long3 as_long3(long4); long3 as_long3(ulong3); long3 as_long3(ulong4);
          long3 as_long3(float8); long4 as_long4(short16); long4 as_long4(ushort16); long4 as_long4(int8);
          long4 as_long4(uint8); long4 as_long4(long3); long4 as_long4(long4); long4 as_long4(ulong3);
          long4 as_long4(ulong4); long4 as_long4(float8); long8 as_long8(int16); long8 as_long8(uint16);
          long8 as_long8(long8); long8 as_long8(ulong8); long8 as_long8(float16); long16 as_long16(long16);
          long16 as_long16(ulong16); ulong as_ulong(char8); ulong as_ulong(uchar8); ulong as_ulong(short3);
          ulong as_ulong(short4); ulong as_ulong(ushort3); ulong as_ulong(ushort4); ulong as_ulong(int2);
          ulong as_ulong(uint2); ulong as_ulong(long); ulong as_ulong(ulong); ulong as_ulong(float2);
          ulong2 as_ulong2(char16); ulong2 as_ulong2(uchar16); ulong2 as_ulong2(short8);
          ulong2 as_ulong2(ushort8); ulong2 as_ulong2(int3); ulong2 as_ulong2(int4); ulong2 as_ulong2(uint3);
          ulong2 as_ulong2(uint4); ulong2 as_ulong2(long2); ulong2 as_ulong2(ulong2);
          ulong2 as_ulong2(float3); ulong2 as_ulong2(float4); ulong3 as_ulong3(short16);
          ulong3 as_ulong3(ushort16); ulong3 as_ulong3(int8); ulong3 as_ulong3(uint8);
          ulong3 as_ulong3(long3); ulong3 as_ulong3(long4); ulong3 as_ulong3(ulong3);
          ulong3 as_ulong3(ulong4); ulong3 as_ulong3(float8); ulong4 as_ulong4(short16);
          ulong4 as_ulong4(ushort16); ulong4 as_ulong4(int8); ulong4 as_ulong4(uint8);
          ulong4 as_ulong4(long3); ulong4 as_ulong4(long4); ulong4 as_ulong4(ulong3);
          ulong4 as_ulong4(ulong4); ulong4 as_ulong4(float8); ulong8 as_ulong8(int16);
          ulong8 as_ulong8(uint16); ulong8 as_ulong8(long8); ulong8 as_ulong8(ulong8);
          ulong8 as_ulong8(float16); ulong16 as_ulong16(long16); ulong16 as_ulong16(ulong16);
          float as_float(char3); float as_float(char4); float as_float(uchar3); float as_float(uchar4);
          float as_float(short2); float as_float(ushort2); float as_float(int); float as_float(uint);
          float as_float(float); float2 as_float2(char8); float2 as_float2(uchar8); float2 as_float2(short3);
          float2 as_float2(short4); float2 as_float2(ushort3); float2 as_float2(ushort4);
          float2 as_float2(int2); float2 as_float2(uint2); float2 as_float2(long); float2 as_float2(ulong);
          float2 as_float2(float2); float3 as_float3(char16); float3 as_float3(uchar16);
          float3 as_float3(short8); float3 as_float3(ushort8); float3 as_float3(int3); float3 as_float3(int4);
          float3 as_float3(uint3); float3 as_float3(uint4); float3 as_float3(long2); float3 as_float3(ulong2);
          float3 as_float3(float3); float3 as_float3(float4); float4 as_float4(char16);
          float4 as_float4(uchar16); float4 as_float4(short8); float4 as_float4(ushort8);
          float4 as_float4(int3); float4 as_float4(int4); float4 as_float4(uint3); float4 as_float4(uint4);
          float4 as_float4(long2); float4 as_float4(ulong2); float4 as_float4(float3);
          float4 as_float4(float4); float8 as_float8(short16); float8 as_float8(ushort16);
          float8 as_float8(int8); float8 as_float8(uint8); float8 as_float8(long3); float8 as_float8(long4);
          float8 as_float8(ulong3); float8 as_float8(ulong4); float8 as_float8(float8);
          float16 as_float16(int16); float16 as_float16(uint16); float16 as_float16(long8);
          float16 as_float16(ulong8); float16 as_float16(float16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv32",
          "targetFeatures": [],
          "reasons": ["pointers of 64 bits"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t as_size_t(char8); size_t as_size_t(uchar8); size_t as_size_t(short3);
          size_t as_size_t(short4); size_t as_size_t(ushort3); size_t as_size_t(ushort4);
          size_t as_size_t(int2); size_t as_size_t(uint2); size_t as_size_t(long); size_t as_size_t(ulong);
          size_t as_size_t(float2); ptrdiff_t as_ptrdiff_t(char8); ptrdiff_t as_ptrdiff_t(uchar8);
          ptrdiff_t as_ptrdiff_t(short3); ptrdiff_t as_ptrdiff_t(short4); ptrdiff_t as_ptrdiff_t(ushort3);
          ptrdiff_t as_ptrdiff_t(ushort4); ptrdiff_t as_ptrdiff_t(int2); ptrdiff_t as_ptrdiff_t(uint2);
          ptrdiff_t as_ptrdiff_t(long); ptrdiff_t as_ptrdiff_t(ulong); ptrdiff_t as_ptrdiff_t(float2);
          intptr_t as_intptr_t(char8); intptr_t as_intptr_t(uchar8); intptr_t as_intptr_t(short3);
          intptr_t as_intptr_t(short4); intptr_t as_intptr_t(ushort3); intptr_t as_intptr_t(ushort4);
          intptr_t as_intptr_t(int2); intptr_t as_intptr_t(uint2); intptr_t as_intptr_t(long);
          intptr_t as_intptr_t(ulong); intptr_t as_intptr_t(float2); uintptr_t as_uintptr_t(char8);
          uintptr_t as_uintptr_t(uchar8); uintptr_t as_uintptr_t(short3); uintptr_t as_uintptr_t(short4);
          uintptr_t as_uintptr_t(ushort3); uintptr_t as_uintptr_t(ushort4); uintptr_t as_uintptr_t(int2);
          uintptr_t as_uintptr_t(uint2); uintptr_t as_uintptr_t(long); uintptr_t as_uintptr_t(ulong);
          uintptr_t as_uintptr_t(float2)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "char8 as_char8(double); char16 as_char16(double2); uchar8 as_uchar8(double);
          uchar16 as_uchar16(double2); short3 as_short3(double); short4 as_short4(double);
          short8 as_short8(double2); short16 as_short16(double3); short16 as_short16(double4);
          ushort3 as_ushort3(double); ushort4 as_ushort4(double); ushort8 as_ushort8(double2);
          ushort16 as_ushort16(double3); ushort16 as_ushort16(double4); int2 as_int2(double);
          int3 as_int3(double2); int4 as_int4(double2); int8 as_int8(double3); int8 as_int8(double4);
          int16 as_int16(double8); uint2 as_uint2(double); uint3 as_uint3(double2); uint4 as_uint4(double2);
          uint8 as_uint8(double3); uint8 as_uint8(double4); uint16 as_uint16(double8); long as_long(double);
          long2 as_long2(double2); long3 as_long3(double3); long3 as_long3(double4); long4 as_long4(double3);
          long4 as_long4(double4); long8 as_long8(double8); long16 as_long16(double16);
          ulong as_ulong(double); ulong2 as_ulong2(double2); ulong3 as_ulong3(double3);
          ulong3 as_ulong3(double4); ulong4 as_ulong4(double3); ulong4 as_ulong4(double4);
          ulong8 as_ulong8(double8); ulong16 as_ulong16(double16); float2 as_float2(double);
          float3 as_float3(double2); float4 as_float4(double2); float8 as_float8(double3);
          float8 as_float8(double4); float16 as_float16(double8); double as_double(char8);
          double as_double(uchar8); double as_double(short3); double as_double(short4);
          double as_double(ushort3); double as_double(ushort4); double as_double(int2);
          double as_double(uint2); double as_double(long); double as_double(ulong); double as_double(float2);
          double as_double(double); double2 as_double2(char16); double2 as_double2(uchar16);
          double2 as_double2(short8); double2 as_double2(ushort8); double2 as_double2(int3);
          double2 as_double2(int4); double2 as_double2(uint3); double2 as_double2(uint4);
          double2 as_double2(long2); double2 as_double2(ulong2); double2 as_double2(float3);
          double2 as_double2(float4); double2 as_double2(double2); double3 as_double3(short16);
          double3 as_double3(ushort16); double3 as_double3(int8); double3 as_double3(uint8);
          double3 as_double3(long3); double3 as_double3(long4); double3 as_double3(ulong3);
          double3 as_double3(ulong4); double3 as_double3(float8); double3 as_double3(double3);
          double3 as_double3(double4); double4 as_double4(short16); double4 as_double4(ushort16);
          double4 as_double4(int8); double4 as_double4(uint8); double4 as_double4(long3);
          double4 as_double4(long4); double4 as_double4(ulong3); double4 as_double4(ulong4);
          double4 as_double4(float8); double4 as_double4(double3); double4 as_double4(double4);
          double8 as_double8(int16); double8 as_double8(uint16); double8 as_double8(long8);
          double8 as_double8(ulong8); double8 as_double8(float16); double8 as_double8(double8);
          double16 as_double16(long16); double16 as_double16(ulong16); double16 as_double16(double16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv32",
          "targetFeatures": [],
          "reasons": ["pointers of 64 bits"]
        }
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t as_size_t(double); ptrdiff_t as_ptrdiff_t(double); intptr_t as_intptr_t(double);
          uintptr_t as_uintptr_t(double)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "half3 as_half3(double); half4 as_half4(double); half8 as_half8(double2); half16 as_half16(double3);
          half16 as_half16(double4)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "double as_double(half3); double as_double(half4); double2 as_double2(half8);
          double3 as_double3(half16); double4 as_double4(half16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": [], "reasons": ["pointers of 32 bits"]}
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv32", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv32", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t as_size_t(half2); ptrdiff_t as_ptrdiff_t(half2); intptr_t as_intptr_t(half2);
          uintptr_t as_uintptr_t(half2)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "char2 as_char2(half); char3 as_char3(half2); char4 as_char4(half2); char8 as_char8(half3);
          char8 as_char8(half4); char16 as_char16(half8); uchar2 as_uchar2(half); uchar3 as_uchar3(half2);
          uchar4 as_uchar4(half2); uchar8 as_uchar8(half3); uchar8 as_uchar8(half4);
          uchar16 as_uchar16(half8); short as_short(half); short2 as_short2(half2); short3 as_short3(half3);
          short3 as_short3(half4); short4 as_short4(half3); short4 as_short4(half4); short8 as_short8(half8);
          short16 as_short16(half16); ushort as_ushort(half); ushort2 as_ushort2(half2);
          ushort3 as_ushort3(half3); ushort3 as_ushort3(half4); ushort4 as_ushort4(half3);
          ushort4 as_ushort4(half4); ushort8 as_ushort8(half8); ushort16 as_ushort16(half16);
          int as_int(half2); int2 as_int2(half3); int2 as_int2(half4); int3 as_int3(half8);
          int4 as_int4(half8); int8 as_int8(half16); uint as_uint(half2); uint2 as_uint2(half3);
          uint2 as_uint2(half4); uint3 as_uint3(half8); uint4 as_uint4(half8); uint8 as_uint8(half16);
          long as_long(half3); long as_long(half4); long2 as_long2(half8); long3 as_long3(half16);
          long4 as_long4(half16); ulong as_ulong(half3); ulong as_ulong(half4); ulong2 as_ulong2(half8);
          ulong3 as_ulong3(half16); ulong4 as_ulong4(half16); float as_float(half2); float2 as_float2(half3);
          float2 as_float2(half4); float3 as_float3(half8); float4 as_float4(half8); float8 as_float8(half16);
          half as_half(char2); half as_half(uchar2); half as_half(short); half as_half(ushort);
          half as_half(half); half2 as_half2(char3); half2 as_half2(char4); half2 as_half2(uchar3);
          half2 as_half2(uchar4); half2 as_half2(short2); half2 as_half2(ushort2); half2 as_half2(int);
          half2 as_half2(uint); half2 as_half2(float); half2 as_half2(half2); half3 as_half3(char8);
          half3 as_half3(uchar8); half3 as_half3(short3); half3 as_half3(short4); half3 as_half3(ushort3);
          half3 as_half3(ushort4); half3 as_half3(int2); half3 as_half3(uint2); half3 as_half3(long);
          half3 as_half3(ulong); half3 as_half3(float2); half3 as_half3(half3); half3 as_half3(half4);
          half4 as_half4(char8); half4 as_half4(uchar8); half4 as_half4(short3); half4 as_half4(short4);
          half4 as_half4(ushort3); half4 as_half4(ushort4); half4 as_half4(int2); half4 as_half4(uint2);
          half4 as_half4(long); half4 as_half4(ulong); half4 as_half4(float2); half4 as_half4(half3);
          half4 as_half4(half4); half8 as_half8(char16); half8 as_half8(uchar16); half8 as_half8(short8);
          half8 as_half8(ushort8); half8 as_half8(int3); half8 as_half8(int4); half8 as_half8(uint3);
          half8 as_half8(uint4); half8 as_half8(long2); half8 as_half8(ulong2); half8 as_half8(float3);
          half8 as_half8(float4); half8 as_half8(half8); half16 as_half16(short16);
          half16 as_half16(ushort16); half16 as_half16(int8); half16 as_half16(uint8);
          half16 as_half16(long3); half16 as_half16(long4); half16 as_half16(ulong3);
          half16 as_half16(ulong4); half16 as_half16(float8); half16 as_half16(half16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv32",
          "targetFeatures": [],
          "reasons": ["pointers of 64 bits"]
        }
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t as_size_t(half3); size_t as_size_t(half4); ptrdiff_t as_ptrdiff_t(half3);
          ptrdiff_t as_ptrdiff_t(half4); intptr_t as_intptr_t(half3); intptr_t as_intptr_t(half4);
          uintptr_t as_uintptr_t(half3); uintptr_t as_uintptr_t(half4)"
examples:
  - code: "volatile short x = 0x3c00; as_half(x) == (half)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short2 x = 0x3c00; as_half2(x) == (half2)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short3 x = 0x3c00; as_half3(x) == (half3)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short4 x = 0x3c00; as_half4(x) == (half4)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short8 x = 0x3c00; as_half8(x) == (half8)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short16 x = 0x3c00; as_half16(x) == (half16)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int x = 0x3f800000; as_float(x) == (float)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int2 x = 0x3f800000; as_float2(x) == (float2)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int3 x = 0x3f800000; as_float3(x) == (float3)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int4 x = 0x3f800000; as_float4(x) == (float4)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int8 x = 0x3f800000; as_float8(x) == (float8)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int16 x = 0x3f800000; as_float16(x) == (float16)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = 0x3ffL << 52; as_double(x) == (double)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long2 x = 0x3ffL << 52; as_double2(x) == (double2)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long3 x = 0x3ffL << 52; as_double3(x) == (double3)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long4 x = 0x3ffL << 52; as_double4(x) == (double4)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long8 x = 0x3ffL << 52; as_double8(x) == (double8)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long16 x = 0x3ffL << 52; as_double16(x) == (double16)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_uint(-0.0f) == 0x80000000 && as_float(0x7f800000) == INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(1, 2, 3, 4); as_float3(x) == (float3)(1, 2, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(0, 1, 2, 3); as_int3(x) == (int3)(0, 0x3f800000, 0x40000000)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[8]; int2 from; char8 to; } a, b;
      for (int i = 0; i < 8; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_char8(a.from);
      int defined = min(2 * 32, 8 * 8) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[4]; ushort2 from; uchar3 to; } a, b;
      for (int i = 0; i < 4; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_uchar3(a.from);
      int defined = min(2 * 16, 3 * 8) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[4]; char3 from; uchar4 to; } a, b;
      for (int i = 0; i < 4; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_uchar4(a.from);
      int defined = min(3 * 8, 4 * 8) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[4]; ushort2 from; short2 to; } a, b;
      for (int i = 0; i < 4; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_short2(a.from);
      int defined = min(2 * 16, 2 * 16) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[8]; half4 from; ushort4 to; } a, b;
      for (int i = 0; i < 8; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_ushort4(a.from);
      int defined = min(4 * 16, 4 * 16) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[4]; float from; int to; } a, b;
      for (int i = 0; i < 4; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_int(a.from);
      int defined = min(1 * 32, 1 * 32) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[32]; long4 from; uint8 to; } a, b;
      for (int i = 0; i < 32; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_uint8(a.from);
      int defined = min(4 * 64, 8 * 32) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[32]; ushort16 from; long4 to; } a, b;
      for (int i = 0; i < 32; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_long4(a.from);
      int defined = min(16 * 16, 4 * 64) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[32]; uint8 from; long4 to; } a, b;
      for (int i = 0; i < 32; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_long4(a.from);
      int defined = min(8 * 32, 4 * 64) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[64]; ulong8 from; long8 to; } a, b;
      for (int i = 0; i < 64; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_long8(a.from);
      int defined = min(8 * 64, 8 * 64) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[8]; half4 from; ulong to; } a, b;
      for (int i = 0; i < 8; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_ulong(a.from);
      int defined = min(4 * 16, 1 * 64) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[8]; half4 from; float2 to; } a, b;
      for (int i = 0; i < 8; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_float2(a.from);
      int defined = min(4 * 16, 2 * 32) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[32]; long3 from; double4 to; } a, b;
      for (int i = 0; i < 32; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_double4(a.from);
      int defined = min(3 * 64, 4 * 64) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[128]; ulong16 from; double16 to; } a, b;
      for (int i = 0; i < 128; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_double16(a.from);
      int defined = min(16 * 64, 16 * 64) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar bytes[16]; short8 from; half8 to; } a, b;
      for (int i = 0; i < 16; i++) a.bytes[i] = 32 + i % 61;
      b.to = as_half8(a.from);
      int defined = min(8 * 16, 8 * 16) / 8, equal = 0;
      while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
      equal == defined
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = 0x04030201; as_uchar4(x) == (uchar4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_ulong((uint2)(1, 2)) == 0x200000001 && as_short2(0x20001).y == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { short2 from; size_t to; } x = {(short2)1};
      (2 == 3 ? (as_size_t(x.from) ^ x.to) << (32 / 4) : as_size_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv32"]
  - code: |
      union { char4 from; ptrdiff_t to; } x = {(char4)1};
      (4 == 3 ? (as_ptrdiff_t(x.from) ^ x.to) << (32 / 4) : as_ptrdiff_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv32"]
  - code: |
      union { uint from; intptr_t to; } x = {(uint)1};
      (1 == 3 ? (as_intptr_t(x.from) ^ x.to) << (32 / 4) : as_intptr_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv32"]
  - code: |
      union { half2 from; uintptr_t to; } x = {(half2)1};
      (2 == 3 ? (as_uintptr_t(x.from) ^ x.to) << (32 / 4) : as_uintptr_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv32"]
  - code: |
      union { char8 from; size_t to; } x = {(char8)1};
      (8 == 3 ? (as_size_t(x.from) ^ x.to) << (64 / 4) : as_size_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { uchar8 from; size_t to; } x = {(uchar8)1};
      (8 == 3 ? (as_size_t(x.from) ^ x.to) << (64 / 4) : as_size_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { short3 from; size_t to; } x = {(short3)1};
      (3 == 3 ? (as_size_t(x.from) ^ x.to) << (64 / 4) : as_size_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { ulong from; size_t to; } x = {(ulong)1};
      (1 == 3 ? (as_size_t(x.from) ^ x.to) << (64 / 4) : as_size_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { short3 from; ptrdiff_t to; } x = {(short3)1};
      (3 == 3 ? (as_ptrdiff_t(x.from) ^ x.to) << (64 / 4) : as_ptrdiff_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { short4 from; ptrdiff_t to; } x = {(short4)1};
      (4 == 3 ? (as_ptrdiff_t(x.from) ^ x.to) << (64 / 4) : as_ptrdiff_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { int2 from; ptrdiff_t to; } x = {(int2)1};
      (2 == 3 ? (as_ptrdiff_t(x.from) ^ x.to) << (64 / 4) : as_ptrdiff_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { float2 from; ptrdiff_t to; } x = {(float2)1};
      (2 == 3 ? (as_ptrdiff_t(x.from) ^ x.to) << (64 / 4) : as_ptrdiff_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { long from; intptr_t to; } x = {(long)1};
      (1 == 3 ? (as_intptr_t(x.from) ^ x.to) << (64 / 4) : as_intptr_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { ushort3 from; uintptr_t to; } x = {(ushort3)1};
      (3 == 3 ? (as_uintptr_t(x.from) ^ x.to) << (64 / 4) : as_uintptr_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { ulong from; uintptr_t to; } x = {(ulong)1};
      (1 == 3 ? (as_uintptr_t(x.from) ^ x.to) << (64 / 4) : as_uintptr_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      union { double from; uintptr_t to; } x = {(double)1};
      (1 == 3 ? (as_uintptr_t(x.from) ^ x.to) << (64 / 4) : as_uintptr_t(x.from) ^ x.to) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_size_t((uint2)(1, 2)) == 0x200000001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_ptrdiff_t((uint2)(1, 2)) == 0x200000001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_intptr_t((uint2)(1, 2)) == 0x200000001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_uintptr_t((uint2)(1, 2)) == 0x200000001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
