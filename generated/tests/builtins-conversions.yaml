# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/conversions.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "char convert_char(char); char convert_char(uchar); char2 convert_char2(char2);
          char2 convert_char2(uchar2); char3 convert_char3(char3); char3 convert_char3(uchar3);
          char4 convert_char4(char4); char4 convert_char4(uchar4); char8 convert_char8(char8);
          char8 convert_char8(uchar8); char16 convert_char16(char16); char16 convert_char16(uchar16);
          uchar convert_uchar(char); uchar convert_uchar(uchar); uchar2 convert_uchar2(char2);
          uchar2 convert_uchar2(uchar2); uchar3 convert_uchar3(char3); uchar3 convert_uchar3(uchar3);
          uchar4 convert_uchar4(char4); uchar4 convert_uchar4(uchar4); uchar8 convert_uchar8(char8);
          uchar8 convert_uchar8(uchar8); uchar16 convert_uchar16(char16); uchar16 convert_uchar16(uchar16);
          short convert_short(short); short convert_short(ushort); short2 convert_short2(short2);
          short2 convert_short2(ushort2); short3 convert_short3(short3); short3 convert_short3(ushort3);
          short4 convert_short4(short4); short4 convert_short4(ushort4); short8 convert_short8(short8);
          short8 convert_short8(ushort8); short16 convert_short16(short16); short16 convert_short16(ushort16);
          ushort convert_ushort(short); ushort convert_ushort(ushort); ushort2 convert_ushort2(short2);
          ushort2 convert_ushort2(ushort2); ushort3 convert_ushort3(short3); ushort3 convert_ushort3(ushort3);
          ushort4 convert_ushort4(short4); ushort4 convert_ushort4(ushort4); ushort8 convert_ushort8(short8);
          ushort8 convert_ushort8(ushort8); ushort16 convert_ushort16(short16);
          ushort16 convert_ushort16(ushort16); int convert_int(int); int convert_int(uint);
          int2 convert_int2(int2); int2 convert_int2(uint2); int3 convert_int3(int3);
          int3 convert_int3(uint3); int4 convert_int4(int4); int4 convert_int4(uint4);
          int8 convert_int8(int8); int8 convert_int8(uint8); int16 convert_int16(int16);
          int16 convert_int16(uint16); uint convert_uint(int); uint convert_uint(uint);
          uint2 convert_uint2(int2); uint2 convert_uint2(uint2); uint3 convert_uint3(int3);
          uint3 convert_uint3(uint3); uint4 convert_uint4(int4); uint4 convert_uint4(uint4);
          uint8 convert_uint8(int8); uint8 convert_uint8(uint8); uint16 convert_uint16(int16);
          uint16 convert_uint16(uint16); long convert_long(long); long convert_long(ulong);
          long2 convert_long2(long2); long2 convert_long2(ulong2); long3 convert_long3(long3);
          long3 convert_long3(ulong3); long4 convert_long4(long4); long4 convert_long4(ulong4);
          long8 convert_long8(long8); long8 convert_long8(ulong8); long16 convert_long16(long16);
          long16 convert_long16(ulong16); ulong convert_ulong(long); ulong convert_ulong(ulong);
          ulong2 convert_ulong2(long2); ulong2 convert_ulong2(ulong2); ulong3 convert_ulong3(long3);
          ulong3 convert_ulong3(ulong3); ulong4 convert_ulong4(long4); ulong4 convert_ulong4(ulong4);
          ulong8 convert_ulong8(long8); ulong8 convert_ulong8(ulong8); ulong16 convert_ulong16(long16);
          ulong16 convert_ulong16(ulong16); float convert_float(float); float2 convert_float2(float2);
          float3 convert_float3(float3); float4 convert_float4(float4); float8 convert_float8(float8);
          float16 convert_float16(float16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char(short); char convert_char(int); char convert_char(long);
          char2 convert_char2(short2); char2 convert_char2(int2); char2 convert_char2(long2);
          char3 convert_char3(short3); char3 convert_char3(int3); char3 convert_char3(long3);
          char4 convert_char4(short4); char4 convert_char4(int4); char4 convert_char4(long4);
          char8 convert_char8(short8); char8 convert_char8(int8); char8 convert_char8(long8);
          char16 convert_char16(short16); char16 convert_char16(int16); char16 convert_char16(long16);
          uchar convert_uchar(short); uchar convert_uchar(int); uchar convert_uchar(long);
          uchar2 convert_uchar2(short2); uchar2 convert_uchar2(int2); uchar2 convert_uchar2(long2);
          uchar3 convert_uchar3(short3); uchar3 convert_uchar3(int3); uchar3 convert_uchar3(long3);
          uchar4 convert_uchar4(short4); uchar4 convert_uchar4(int4); uchar4 convert_uchar4(long4);
          uchar8 convert_uchar8(short8); uchar8 convert_uchar8(int8); uchar8 convert_uchar8(long8);
          uchar16 convert_uchar16(short16); uchar16 convert_uchar16(int16); uchar16 convert_uchar16(long16);
          short convert_short(char); short convert_short(int); short convert_short(long);
          short2 convert_short2(char2); short2 convert_short2(int2); short2 convert_short2(long2);
          short3 convert_short3(char3); short3 convert_short3(int3); short3 convert_short3(long3);
          short4 convert_short4(char4); short4 convert_short4(int4); short4 convert_short4(long4);
          short8 convert_short8(char8); short8 convert_short8(int8); short8 convert_short8(long8);
          short16 convert_short16(char16); short16 convert_short16(int16); short16 convert_short16(long16);
          ushort convert_ushort(char); ushort convert_ushort(int); ushort convert_ushort(long);
          ushort2 convert_ushort2(char2); ushort2 convert_ushort2(int2); ushort2 convert_ushort2(long2);
          ushort3 convert_ushort3(char3); ushort3 convert_ushort3(int3); ushort3 convert_ushort3(long3);
          ushort4 convert_ushort4(char4); ushort4 convert_ushort4(int4); ushort4 convert_ushort4(long4);
          ushort8 convert_ushort8(char8); ushort8 convert_ushort8(int8); ushort8 convert_ushort8(long8);
          ushort16 convert_ushort16(char16); ushort16 convert_ushort16(int16);
          ushort16 convert_ushort16(long16); int convert_int(char); int convert_int(short);
          int convert_int(long); int2 convert_int2(char2); int2 convert_int2(short2);
          int2 convert_int2(long2); int3 convert_int3(char3); int3 convert_int3(short3);
          int3 convert_int3(long3); int4 convert_int4(char4); int4 convert_int4(short4);
          int4 convert_int4(long4); int8 convert_int8(char8); int8 convert_int8(short8);
          int8 convert_int8(long8); int16 convert_int16(char16); int16 convert_int16(short16);
          int16 convert_int16(long16); uint convert_uint(char); uint convert_uint(short);
          uint convert_uint(long); uint2 convert_uint2(char2); uint2 convert_uint2(short2);
          uint2 convert_uint2(long2); uint3 convert_uint3(char3); uint3 convert_uint3(short3);
          uint3 convert_uint3(long3); uint4 convert_uint4(char4); uint4 convert_uint4(short4);
          uint4 convert_uint4(long4); uint8 convert_uint8(char8); uint8 convert_uint8(short8);
          uint8 convert_uint8(long8); uint16 convert_uint16(char16); uint16 convert_uint16(short16);
          uint16 convert_uint16(long16); long convert_long(char); long convert_long(short);
          long convert_long(int); long2 convert_long2(char2); long2 convert_long2(short2);
          long2 convert_long2(int2); long3 convert_long3(char3); long3 convert_long3(short3);
          long3 convert_long3(int3); long4 convert_long4(char4); long4 convert_long4(short4);
          long4 convert_long4(int4); long8 convert_long8(char8); long8 convert_long8(short8);
          long8 convert_long8(int8); long16 convert_long16(char16); long16 convert_long16(short16);
          long16 convert_long16(int16); ulong convert_ulong(char); ulong convert_ulong(short);
          ulong convert_ulong(int); ulong2 convert_ulong2(char2); ulong2 convert_ulong2(short2);
          ulong2 convert_ulong2(int2); ulong3 convert_ulong3(char3); ulong3 convert_ulong3(short3);
          ulong3 convert_ulong3(int3); ulong4 convert_ulong4(char4); ulong4 convert_ulong4(short4);
          ulong4 convert_ulong4(int4); ulong8 convert_ulong8(char8); ulong8 convert_ulong8(short8);
          ulong8 convert_ulong8(int8); ulong16 convert_ulong16(char16); ulong16 convert_ulong16(short16);
          ulong16 convert_ulong16(int16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "char convert_char(ushort); char convert_char(uint); char convert_char(ulong);
          char2 convert_char2(ushort2); char2 convert_char2(uint2); char2 convert_char2(ulong2);
          char3 convert_char3(ushort3); char3 convert_char3(uint3); char3 convert_char3(ulong3);
          char4 convert_char4(ushort4); char4 convert_char4(uint4); char4 convert_char4(ulong4);
          char8 convert_char8(ushort8); char8 convert_char8(uint8); char8 convert_char8(ulong8);
          char16 convert_char16(ushort16); char16 convert_char16(uint16); char16 convert_char16(ulong16);
          uchar convert_uchar(ushort); uchar convert_uchar(uint); uchar convert_uchar(ulong);
          uchar2 convert_uchar2(ushort2); uchar2 convert_uchar2(uint2); uchar2 convert_uchar2(ulong2);
          uchar3 convert_uchar3(ushort3); uchar3 convert_uchar3(uint3); uchar3 convert_uchar3(ulong3);
          uchar4 convert_uchar4(ushort4); uchar4 convert_uchar4(uint4); uchar4 convert_uchar4(ulong4);
          uchar8 convert_uchar8(ushort8); uchar8 convert_uchar8(uint8); uchar8 convert_uchar8(ulong8);
          uchar16 convert_uchar16(ushort16); uchar16 convert_uchar16(uint16);
          uchar16 convert_uchar16(ulong16); short convert_short(uchar); short convert_short(uint);
          short convert_short(ulong); short2 convert_short2(uchar2); short2 convert_short2(uint2);
          short2 convert_short2(ulong2); short3 convert_short3(uchar3); short3 convert_short3(uint3);
          short3 convert_short3(ulong3); short4 convert_short4(uchar4); short4 convert_short4(uint4);
          short4 convert_short4(ulong4); short8 convert_short8(uchar8); short8 convert_short8(uint8);
          short8 convert_short8(ulong8); short16 convert_short16(uchar16); short16 convert_short16(uint16);
          short16 convert_short16(ulong16); ushort convert_ushort(uchar); ushort convert_ushort(uint);
          ushort convert_ushort(ulong); ushort2 convert_ushort2(uchar2); ushort2 convert_ushort2(uint2);
          ushort2 convert_ushort2(ulong2); ushort3 convert_ushort3(uchar3); ushort3 convert_ushort3(uint3);
          ushort3 convert_ushort3(ulong3); ushort4 convert_ushort4(uchar4); ushort4 convert_ushort4(uint4);
          ushort4 convert_ushort4(ulong4); ushort8 convert_ushort8(uchar8); ushort8 convert_ushort8(uint8);
          ushort8 convert_ushort8(ulong8); ushort16 convert_ushort16(uchar16);
          ushort16 convert_ushort16(uint16); ushort16 convert_ushort16(ulong16); int convert_int(uchar);
          int convert_int(ushort); int convert_int(ulong); int2 convert_int2(uchar2);
          int2 convert_int2(ushort2); int2 convert_int2(ulong2); int3 convert_int3(uchar3);
          int3 convert_int3(ushort3); int3 convert_int3(ulong3); int4 convert_int4(uchar4);
          int4 convert_int4(ushort4); int4 convert_int4(ulong4); int8 convert_int8(uchar8);
          int8 convert_int8(ushort8); int8 convert_int8(ulong8); int16 convert_int16(uchar16);
          int16 convert_int16(ushort16); int16 convert_int16(ulong16); uint convert_uint(uchar);
          uint convert_uint(ushort); uint convert_uint(ulong); uint2 convert_uint2(uchar2);
          uint2 convert_uint2(ushort2); uint2 convert_uint2(ulong2); uint3 convert_uint3(uchar3);
          uint3 convert_uint3(ushort3); uint3 convert_uint3(ulong3); uint4 convert_uint4(uchar4);
          uint4 convert_uint4(ushort4); uint4 convert_uint4(ulong4); uint8 convert_uint8(uchar8);
          uint8 convert_uint8(ushort8); uint8 convert_uint8(ulong8); uint16 convert_uint16(uchar16);
          uint16 convert_uint16(ushort16); uint16 convert_uint16(ulong16); long convert_long(uchar);
          long convert_long(ushort); long convert_long(uint); long2 convert_long2(uchar2);
          long2 convert_long2(ushort2); long2 convert_long2(uint2); long3 convert_long3(uchar3);
          long3 convert_long3(ushort3); long3 convert_long3(uint3); long4 convert_long4(uchar4);
          long4 convert_long4(ushort4); long4 convert_long4(uint4); long8 convert_long8(uchar8);
          long8 convert_long8(ushort8); long8 convert_long8(uint8); long16 convert_long16(uchar16);
          long16 convert_long16(ushort16); long16 convert_long16(uint16); ulong convert_ulong(uchar);
          ulong convert_ulong(ushort); ulong convert_ulong(uint); ulong2 convert_ulong2(uchar2);
          ulong2 convert_ulong2(ushort2); ulong2 convert_ulong2(uint2); ulong3 convert_ulong3(uchar3);
          ulong3 convert_ulong3(ushort3); ulong3 convert_ulong3(uint3); ulong4 convert_ulong4(uchar4);
          ulong4 convert_ulong4(ushort4); ulong4 convert_ulong4(uint4); ulong8 convert_ulong8(uchar8);
          ulong8 convert_ulong8(ushort8); ulong8 convert_ulong8(uint8); ulong16 convert_ulong16(uchar16);
          ulong16 convert_ulong16(ushort16); ulong16 convert_ulong16(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_rte(char); char convert_char_rte(uchar); char2 convert_char2_rte(char2);
          char2 convert_char2_rte(uchar2); char3 convert_char3_rte(char3); char3 convert_char3_rte(uchar3);
          char4 convert_char4_rte(char4); char4 convert_char4_rte(uchar4); char8 convert_char8_rte(char8);
          char8 convert_char8_rte(uchar8); char16 convert_char16_rte(char16);
          char16 convert_char16_rte(uchar16); uchar convert_uchar_rte(char); uchar convert_uchar_rte(uchar);
          uchar2 convert_uchar2_rte(char2); uchar2 convert_uchar2_rte(uchar2);
          uchar3 convert_uchar3_rte(char3); uchar3 convert_uchar3_rte(uchar3);
          uchar4 convert_uchar4_rte(char4); uchar4 convert_uchar4_rte(uchar4);
          uchar8 convert_uchar8_rte(char8); uchar8 convert_uchar8_rte(uchar8);
          uchar16 convert_uchar16_rte(char16); uchar16 convert_uchar16_rte(uchar16);
          short convert_short_rte(short); short convert_short_rte(ushort); short2 convert_short2_rte(short2);
          short2 convert_short2_rte(ushort2); short3 convert_short3_rte(short3);
          short3 convert_short3_rte(ushort3); short4 convert_short4_rte(short4);
          short4 convert_short4_rte(ushort4); short8 convert_short8_rte(short8);
          short8 convert_short8_rte(ushort8); short16 convert_short16_rte(short16);
          short16 convert_short16_rte(ushort16); ushort convert_ushort_rte(short);
          ushort convert_ushort_rte(ushort); ushort2 convert_ushort2_rte(short2);
          ushort2 convert_ushort2_rte(ushort2); ushort3 convert_ushort3_rte(short3);
          ushort3 convert_ushort3_rte(ushort3); ushort4 convert_ushort4_rte(short4);
          ushort4 convert_ushort4_rte(ushort4); ushort8 convert_ushort8_rte(short8);
          ushort8 convert_ushort8_rte(ushort8); ushort16 convert_ushort16_rte(short16);
          ushort16 convert_ushort16_rte(ushort16); int convert_int_rte(int); int convert_int_rte(uint);
          int2 convert_int2_rte(int2); int2 convert_int2_rte(uint2); int3 convert_int3_rte(int3);
          int3 convert_int3_rte(uint3); int4 convert_int4_rte(int4); int4 convert_int4_rte(uint4);
          int8 convert_int8_rte(int8); int8 convert_int8_rte(uint8); int16 convert_int16_rte(int16);
          int16 convert_int16_rte(uint16); uint convert_uint_rte(int); uint convert_uint_rte(uint);
          uint2 convert_uint2_rte(int2); uint2 convert_uint2_rte(uint2); uint3 convert_uint3_rte(int3);
          uint3 convert_uint3_rte(uint3); uint4 convert_uint4_rte(int4); uint4 convert_uint4_rte(uint4);
          uint8 convert_uint8_rte(int8); uint8 convert_uint8_rte(uint8); uint16 convert_uint16_rte(int16);
          uint16 convert_uint16_rte(uint16); long convert_long_rte(long); long convert_long_rte(ulong);
          long2 convert_long2_rte(long2); long2 convert_long2_rte(ulong2); long3 convert_long3_rte(long3);
          long3 convert_long3_rte(ulong3); long4 convert_long4_rte(long4); long4 convert_long4_rte(ulong4);
          long8 convert_long8_rte(long8); long8 convert_long8_rte(ulong8); long16 convert_long16_rte(long16);
          long16 convert_long16_rte(ulong16); ulong convert_ulong_rte(long); ulong convert_ulong_rte(ulong);
          ulong2 convert_ulong2_rte(long2); ulong2 convert_ulong2_rte(ulong2);
          ulong3 convert_ulong3_rte(long3); ulong3 convert_ulong3_rte(ulong3);
          ulong4 convert_ulong4_rte(long4); ulong4 convert_ulong4_rte(ulong4);
          ulong8 convert_ulong8_rte(long8); ulong8 convert_ulong8_rte(ulong8);
          ulong16 convert_ulong16_rte(long16); ulong16 convert_ulong16_rte(ulong16);
          float convert_float_rte(float); float2 convert_float2_rte(float2);
          float3 convert_float3_rte(float3); float4 convert_float4_rte(float4);
          float8 convert_float8_rte(float8); float16 convert_float16_rte(float16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_rte(short); char convert_char_rte(int); char convert_char_rte(long);
          char2 convert_char2_rte(short2); char2 convert_char2_rte(int2); char2 convert_char2_rte(long2);
          char3 convert_char3_rte(short3); char3 convert_char3_rte(int3); char3 convert_char3_rte(long3);
          char4 convert_char4_rte(short4); char4 convert_char4_rte(int4); char4 convert_char4_rte(long4);
          char8 convert_char8_rte(short8); char8 convert_char8_rte(int8); char8 convert_char8_rte(long8);
          char16 convert_char16_rte(short16); char16 convert_char16_rte(int16);
          char16 convert_char16_rte(long16); uchar convert_uchar_rte(short); uchar convert_uchar_rte(int);
          uchar convert_uchar_rte(long); uchar2 convert_uchar2_rte(short2); uchar2 convert_uchar2_rte(int2);
          uchar2 convert_uchar2_rte(long2); uchar3 convert_uchar3_rte(short3);
          uchar3 convert_uchar3_rte(int3); uchar3 convert_uchar3_rte(long3);
          uchar4 convert_uchar4_rte(short4); uchar4 convert_uchar4_rte(int4);
          uchar4 convert_uchar4_rte(long4); uchar8 convert_uchar8_rte(short8);
          uchar8 convert_uchar8_rte(int8); uchar8 convert_uchar8_rte(long8);
          uchar16 convert_uchar16_rte(short16); uchar16 convert_uchar16_rte(int16);
          uchar16 convert_uchar16_rte(long16); short convert_short_rte(char); short convert_short_rte(int);
          short convert_short_rte(long); short2 convert_short2_rte(char2); short2 convert_short2_rte(int2);
          short2 convert_short2_rte(long2); short3 convert_short3_rte(char3); short3 convert_short3_rte(int3);
          short3 convert_short3_rte(long3); short4 convert_short4_rte(char4); short4 convert_short4_rte(int4);
          short4 convert_short4_rte(long4); short8 convert_short8_rte(char8); short8 convert_short8_rte(int8);
          short8 convert_short8_rte(long8); short16 convert_short16_rte(char16);
          short16 convert_short16_rte(int16); short16 convert_short16_rte(long16);
          ushort convert_ushort_rte(char); ushort convert_ushort_rte(int); ushort convert_ushort_rte(long);
          ushort2 convert_ushort2_rte(char2); ushort2 convert_ushort2_rte(int2);
          ushort2 convert_ushort2_rte(long2); ushort3 convert_ushort3_rte(char3);
          ushort3 convert_ushort3_rte(int3); ushort3 convert_ushort3_rte(long3);
          ushort4 convert_ushort4_rte(char4); ushort4 convert_ushort4_rte(int4);
          ushort4 convert_ushort4_rte(long4); ushort8 convert_ushort8_rte(char8);
          ushort8 convert_ushort8_rte(int8); ushort8 convert_ushort8_rte(long8);
          ushort16 convert_ushort16_rte(char16); ushort16 convert_ushort16_rte(int16);
          ushort16 convert_ushort16_rte(long16); int convert_int_rte(char); int convert_int_rte(short);
          int convert_int_rte(long); int2 convert_int2_rte(char2); int2 convert_int2_rte(short2);
          int2 convert_int2_rte(long2); int3 convert_int3_rte(char3); int3 convert_int3_rte(short3);
          int3 convert_int3_rte(long3); int4 convert_int4_rte(char4); int4 convert_int4_rte(short4);
          int4 convert_int4_rte(long4); int8 convert_int8_rte(char8); int8 convert_int8_rte(short8);
          int8 convert_int8_rte(long8); int16 convert_int16_rte(char16); int16 convert_int16_rte(short16);
          int16 convert_int16_rte(long16); uint convert_uint_rte(char); uint convert_uint_rte(short);
          uint convert_uint_rte(long); uint2 convert_uint2_rte(char2); uint2 convert_uint2_rte(short2);
          uint2 convert_uint2_rte(long2); uint3 convert_uint3_rte(char3); uint3 convert_uint3_rte(short3);
          uint3 convert_uint3_rte(long3); uint4 convert_uint4_rte(char4); uint4 convert_uint4_rte(short4);
          uint4 convert_uint4_rte(long4); uint8 convert_uint8_rte(char8); uint8 convert_uint8_rte(short8);
          uint8 convert_uint8_rte(long8); uint16 convert_uint16_rte(char16);
          uint16 convert_uint16_rte(short16); uint16 convert_uint16_rte(long16); long convert_long_rte(char);
          long convert_long_rte(short); long convert_long_rte(int); long2 convert_long2_rte(char2);
          long2 convert_long2_rte(short2); long2 convert_long2_rte(int2); long3 convert_long3_rte(char3);
          long3 convert_long3_rte(short3); long3 convert_long3_rte(int3); long4 convert_long4_rte(char4);
          long4 convert_long4_rte(short4); long4 convert_long4_rte(int4); long8 convert_long8_rte(char8);
          long8 convert_long8_rte(short8); long8 convert_long8_rte(int8); long16 convert_long16_rte(char16);
          long16 convert_long16_rte(short16); long16 convert_long16_rte(int16); ulong convert_ulong_rte(char);
          ulong convert_ulong_rte(short); ulong convert_ulong_rte(int); ulong2 convert_ulong2_rte(char2);
          ulong2 convert_ulong2_rte(short2); ulong2 convert_ulong2_rte(int2);
          ulong3 convert_ulong3_rte(char3); ulong3 convert_ulong3_rte(short3);
          ulong3 convert_ulong3_rte(int3); ulong4 convert_ulong4_rte(char4);
          ulong4 convert_ulong4_rte(short4); ulong4 convert_ulong4_rte(int4);
          ulong8 convert_ulong8_rte(char8); ulong8 convert_ulong8_rte(short8);
          ulong8 convert_ulong8_rte(int8); ulong16 convert_ulong16_rte(char16);
          ulong16 convert_ulong16_rte(short16); ulong16 convert_ulong16_rte(int16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "char convert_char_rte(ushort); char convert_char_rte(uint); char convert_char_rte(ulong);
          char2 convert_char2_rte(ushort2); char2 convert_char2_rte(uint2); char2 convert_char2_rte(ulong2);
          char3 convert_char3_rte(ushort3); char3 convert_char3_rte(uint3); char3 convert_char3_rte(ulong3);
          char4 convert_char4_rte(ushort4); char4 convert_char4_rte(uint4); char4 convert_char4_rte(ulong4);
          char8 convert_char8_rte(ushort8); char8 convert_char8_rte(uint8); char8 convert_char8_rte(ulong8);
          char16 convert_char16_rte(ushort16); char16 convert_char16_rte(uint16);
          char16 convert_char16_rte(ulong16); uchar convert_uchar_rte(ushort); uchar convert_uchar_rte(uint);
          uchar convert_uchar_rte(ulong); uchar2 convert_uchar2_rte(ushort2);
          uchar2 convert_uchar2_rte(uint2); uchar2 convert_uchar2_rte(ulong2);
          uchar3 convert_uchar3_rte(ushort3); uchar3 convert_uchar3_rte(uint3);
          uchar3 convert_uchar3_rte(ulong3); uchar4 convert_uchar4_rte(ushort4);
          uchar4 convert_uchar4_rte(uint4); uchar4 convert_uchar4_rte(ulong4);
          uchar8 convert_uchar8_rte(ushort8); uchar8 convert_uchar8_rte(uint8);
          uchar8 convert_uchar8_rte(ulong8); uchar16 convert_uchar16_rte(ushort16);
          uchar16 convert_uchar16_rte(uint16); uchar16 convert_uchar16_rte(ulong16);
          short convert_short_rte(uchar); short convert_short_rte(uint); short convert_short_rte(ulong);
          short2 convert_short2_rte(uchar2); short2 convert_short2_rte(uint2);
          short2 convert_short2_rte(ulong2); short3 convert_short3_rte(uchar3);
          short3 convert_short3_rte(uint3); short3 convert_short3_rte(ulong3);
          short4 convert_short4_rte(uchar4); short4 convert_short4_rte(uint4);
          short4 convert_short4_rte(ulong4); short8 convert_short8_rte(uchar8);
          short8 convert_short8_rte(uint8); short8 convert_short8_rte(ulong8);
          short16 convert_short16_rte(uchar16); short16 convert_short16_rte(uint16);
          short16 convert_short16_rte(ulong16); ushort convert_ushort_rte(uchar);
          ushort convert_ushort_rte(uint); ushort convert_ushort_rte(ulong);
          ushort2 convert_ushort2_rte(uchar2); ushort2 convert_ushort2_rte(uint2);
          ushort2 convert_ushort2_rte(ulong2); ushort3 convert_ushort3_rte(uchar3);
          ushort3 convert_ushort3_rte(uint3); ushort3 convert_ushort3_rte(ulong3);
          ushort4 convert_ushort4_rte(uchar4); ushort4 convert_ushort4_rte(uint4);
          ushort4 convert_ushort4_rte(ulong4); ushort8 convert_ushort8_rte(uchar8);
          ushort8 convert_ushort8_rte(uint8); ushort8 convert_ushort8_rte(ulong8);
          ushort16 convert_ushort16_rte(uchar16); ushort16 convert_ushort16_rte(uint16);
          ushort16 convert_ushort16_rte(ulong16); int convert_int_rte(uchar); int convert_int_rte(ushort);
          int convert_int_rte(ulong); int2 convert_int2_rte(uchar2); int2 convert_int2_rte(ushort2);
          int2 convert_int2_rte(ulong2); int3 convert_int3_rte(uchar3); int3 convert_int3_rte(ushort3);
          int3 convert_int3_rte(ulong3); int4 convert_int4_rte(uchar4); int4 convert_int4_rte(ushort4);
          int4 convert_int4_rte(ulong4); int8 convert_int8_rte(uchar8); int8 convert_int8_rte(ushort8);
          int8 convert_int8_rte(ulong8); int16 convert_int16_rte(uchar16); int16 convert_int16_rte(ushort16);
          int16 convert_int16_rte(ulong16); uint convert_uint_rte(uchar); uint convert_uint_rte(ushort);
          uint convert_uint_rte(ulong); uint2 convert_uint2_rte(uchar2); uint2 convert_uint2_rte(ushort2);
          uint2 convert_uint2_rte(ulong2); uint3 convert_uint3_rte(uchar3); uint3 convert_uint3_rte(ushort3);
          uint3 convert_uint3_rte(ulong3); uint4 convert_uint4_rte(uchar4); uint4 convert_uint4_rte(ushort4);
          uint4 convert_uint4_rte(ulong4); uint8 convert_uint8_rte(uchar8); uint8 convert_uint8_rte(ushort8);
          uint8 convert_uint8_rte(ulong8); uint16 convert_uint16_rte(uchar16);
          uint16 convert_uint16_rte(ushort16); uint16 convert_uint16_rte(ulong16);
          long convert_long_rte(uchar); long convert_long_rte(ushort); long convert_long_rte(uint);
          long2 convert_long2_rte(uchar2); long2 convert_long2_rte(ushort2); long2 convert_long2_rte(uint2);
          long3 convert_long3_rte(uchar3); long3 convert_long3_rte(ushort3); long3 convert_long3_rte(uint3);
          long4 convert_long4_rte(uchar4); long4 convert_long4_rte(ushort4); long4 convert_long4_rte(uint4);
          long8 convert_long8_rte(uchar8); long8 convert_long8_rte(ushort8); long8 convert_long8_rte(uint8);
          long16 convert_long16_rte(uchar16); long16 convert_long16_rte(ushort16);
          long16 convert_long16_rte(uint16); ulong convert_ulong_rte(uchar); ulong convert_ulong_rte(ushort);
          ulong convert_ulong_rte(uint); ulong2 convert_ulong2_rte(uchar2);
          ulong2 convert_ulong2_rte(ushort2); ulong2 convert_ulong2_rte(uint2);
          ulong3 convert_ulong3_rte(uchar3); ulong3 convert_ulong3_rte(ushort3);
          ulong3 convert_ulong3_rte(uint3); ulong4 convert_ulong4_rte(uchar4);
          ulong4 convert_ulong4_rte(ushort4); ulong4 convert_ulong4_rte(uint4);
          ulong8 convert_ulong8_rte(uchar8); ulong8 convert_ulong8_rte(ushort8);
          ulong8 convert_ulong8_rte(uint8); ulong16 convert_ulong16_rte(uchar16);
          ulong16 convert_ulong16_rte(ushort16); ulong16 convert_ulong16_rte(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_rtz(char); char convert_char_rtz(uchar); char2 convert_char2_rtz(char2);
          char2 convert_char2_rtz(uchar2); char3 convert_char3_rtz(char3); char3 convert_char3_rtz(uchar3);
          char4 convert_char4_rtz(char4); char4 convert_char4_rtz(uchar4); char8 convert_char8_rtz(char8);
          char8 convert_char8_rtz(uchar8); char16 convert_char16_rtz(char16);
          char16 convert_char16_rtz(uchar16); uchar convert_uchar_rtz(char); uchar convert_uchar_rtz(uchar);
          uchar2 convert_uchar2_rtz(char2); uchar2 convert_uchar2_rtz(uchar2);
          uchar3 convert_uchar3_rtz(char3); uchar3 convert_uchar3_rtz(uchar3);
          uchar4 convert_uchar4_rtz(char4); uchar4 convert_uchar4_rtz(uchar4);
          uchar8 convert_uchar8_rtz(char8); uchar8 convert_uchar8_rtz(uchar8);
          uchar16 convert_uchar16_rtz(char16); uchar16 convert_uchar16_rtz(uchar16);
          short convert_short_rtz(short); short convert_short_rtz(ushort); short2 convert_short2_rtz(short2);
          short2 convert_short2_rtz(ushort2); short3 convert_short3_rtz(short3);
          short3 convert_short3_rtz(ushort3); short4 convert_short4_rtz(short4);
          short4 convert_short4_rtz(ushort4); short8 convert_short8_rtz(short8);
          short8 convert_short8_rtz(ushort8); short16 convert_short16_rtz(short16);
          short16 convert_short16_rtz(ushort16); ushort convert_ushort_rtz(short);
          ushort convert_ushort_rtz(ushort); ushort2 convert_ushort2_rtz(short2);
          ushort2 convert_ushort2_rtz(ushort2); ushort3 convert_ushort3_rtz(short3);
          ushort3 convert_ushort3_rtz(ushort3); ushort4 convert_ushort4_rtz(short4);
          ushort4 convert_ushort4_rtz(ushort4); ushort8 convert_ushort8_rtz(short8);
          ushort8 convert_ushort8_rtz(ushort8); ushort16 convert_ushort16_rtz(short16);
          ushort16 convert_ushort16_rtz(ushort16); int convert_int_rtz(int); int convert_int_rtz(uint);
          int2 convert_int2_rtz(int2); int2 convert_int2_rtz(uint2); int3 convert_int3_rtz(int3);
          int3 convert_int3_rtz(uint3); int4 convert_int4_rtz(int4); int4 convert_int4_rtz(uint4);
          int8 convert_int8_rtz(int8); int8 convert_int8_rtz(uint8); int16 convert_int16_rtz(int16);
          int16 convert_int16_rtz(uint16); uint convert_uint_rtz(int); uint convert_uint_rtz(uint);
          uint2 convert_uint2_rtz(int2); uint2 convert_uint2_rtz(uint2); uint3 convert_uint3_rtz(int3);
          uint3 convert_uint3_rtz(uint3); uint4 convert_uint4_rtz(int4); uint4 convert_uint4_rtz(uint4);
          uint8 convert_uint8_rtz(int8); uint8 convert_uint8_rtz(uint8); uint16 convert_uint16_rtz(int16);
          uint16 convert_uint16_rtz(uint16); long convert_long_rtz(long); long convert_long_rtz(ulong);
          long2 convert_long2_rtz(long2); long2 convert_long2_rtz(ulong2); long3 convert_long3_rtz(long3);
          long3 convert_long3_rtz(ulong3); long4 convert_long4_rtz(long4); long4 convert_long4_rtz(ulong4);
          long8 convert_long8_rtz(long8); long8 convert_long8_rtz(ulong8); long16 convert_long16_rtz(long16);
          long16 convert_long16_rtz(ulong16); ulong convert_ulong_rtz(long); ulong convert_ulong_rtz(ulong);
          ulong2 convert_ulong2_rtz(long2); ulong2 convert_ulong2_rtz(ulong2);
          ulong3 convert_ulong3_rtz(long3); ulong3 convert_ulong3_rtz(ulong3);
          ulong4 convert_ulong4_rtz(long4); ulong4 convert_ulong4_rtz(ulong4);
          ulong8 convert_ulong8_rtz(long8); ulong8 convert_ulong8_rtz(ulong8);
          ulong16 convert_ulong16_rtz(long16); ulong16 convert_ulong16_rtz(ulong16);
          float convert_float_rtz(float); float2 convert_float2_rtz(float2);
          float3 convert_float3_rtz(float3); float4 convert_float4_rtz(float4);
          float8 convert_float8_rtz(float8); float16 convert_float16_rtz(float16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_rtz(short); char convert_char_rtz(int); char convert_char_rtz(long);
          char2 convert_char2_rtz(short2); char2 convert_char2_rtz(int2); char2 convert_char2_rtz(long2);
          char3 convert_char3_rtz(short3); char3 convert_char3_rtz(int3); char3 convert_char3_rtz(long3);
          char4 convert_char4_rtz(short4); char4 convert_char4_rtz(int4); char4 convert_char4_rtz(long4);
          char8 convert_char8_rtz(short8); char8 convert_char8_rtz(int8); char8 convert_char8_rtz(long8);
          char16 convert_char16_rtz(short16); char16 convert_char16_rtz(int16);
          char16 convert_char16_rtz(long16); uchar convert_uchar_rtz(short); uchar convert_uchar_rtz(int);
          uchar convert_uchar_rtz(long); uchar2 convert_uchar2_rtz(short2); uchar2 convert_uchar2_rtz(int2);
          uchar2 convert_uchar2_rtz(long2); uchar3 convert_uchar3_rtz(short3);
          uchar3 convert_uchar3_rtz(int3); uchar3 convert_uchar3_rtz(long3);
          uchar4 convert_uchar4_rtz(short4); uchar4 convert_uchar4_rtz(int4);
          uchar4 convert_uchar4_rtz(long4); uchar8 convert_uchar8_rtz(short8);
          uchar8 convert_uchar8_rtz(int8); uchar8 convert_uchar8_rtz(long8);
          uchar16 convert_uchar16_rtz(short16); uchar16 convert_uchar16_rtz(int16);
          uchar16 convert_uchar16_rtz(long16); short convert_short_rtz(char); short convert_short_rtz(int);
          short convert_short_rtz(long); short2 convert_short2_rtz(char2); short2 convert_short2_rtz(int2);
          short2 convert_short2_rtz(long2); short3 convert_short3_rtz(char3); short3 convert_short3_rtz(int3);
          short3 convert_short3_rtz(long3); short4 convert_short4_rtz(char4); short4 convert_short4_rtz(int4);
          short4 convert_short4_rtz(long4); short8 convert_short8_rtz(char8); short8 convert_short8_rtz(int8);
          short8 convert_short8_rtz(long8); short16 convert_short16_rtz(char16);
          short16 convert_short16_rtz(int16); short16 convert_short16_rtz(long16);
          ushort convert_ushort_rtz(char); ushort convert_ushort_rtz(int); ushort convert_ushort_rtz(long);
          ushort2 convert_ushort2_rtz(char2); ushort2 convert_ushort2_rtz(int2);
          ushort2 convert_ushort2_rtz(long2); ushort3 convert_ushort3_rtz(char3);
          ushort3 convert_ushort3_rtz(int3); ushort3 convert_ushort3_rtz(long3);
          ushort4 convert_ushort4_rtz(char4); ushort4 convert_ushort4_rtz(int4);
          ushort4 convert_ushort4_rtz(long4); ushort8 convert_ushort8_rtz(char8);
          ushort8 convert_ushort8_rtz(int8); ushort8 convert_ushort8_rtz(long8);
          ushort16 convert_ushort16_rtz(char16); ushort16 convert_ushort16_rtz(int16);
          ushort16 convert_ushort16_rtz(long16); int convert_int_rtz(char); int convert_int_rtz(short);
          int convert_int_rtz(long); int2 convert_int2_rtz(char2); int2 convert_int2_rtz(short2);
          int2 convert_int2_rtz(long2); int3 convert_int3_rtz(char3); int3 convert_int3_rtz(short3);
          int3 convert_int3_rtz(long3); int4 convert_int4_rtz(char4); int4 convert_int4_rtz(short4);
          int4 convert_int4_rtz(long4); int8 convert_int8_rtz(char8); int8 convert_int8_rtz(short8);
          int8 convert_int8_rtz(long8); int16 convert_int16_rtz(char16); int16 convert_int16_rtz(short16);
          int16 convert_int16_rtz(long16); uint convert_uint_rtz(char); uint convert_uint_rtz(short);
          uint convert_uint_rtz(long); uint2 convert_uint2_rtz(char2); uint2 convert_uint2_rtz(short2);
          uint2 convert_uint2_rtz(long2); uint3 convert_uint3_rtz(char3); uint3 convert_uint3_rtz(short3);
          uint3 convert_uint3_rtz(long3); uint4 convert_uint4_rtz(char4); uint4 convert_uint4_rtz(short4);
          uint4 convert_uint4_rtz(long4); uint8 convert_uint8_rtz(char8); uint8 convert_uint8_rtz(short8);
          uint8 convert_uint8_rtz(long8); uint16 convert_uint16_rtz(char16);
          uint16 convert_uint16_rtz(short16); uint16 convert_uint16_rtz(long16); long convert_long_rtz(char);
          long convert_long_rtz(short); long convert_long_rtz(int); long2 convert_long2_rtz(char2);
          long2 convert_long2_rtz(short2); long2 convert_long2_rtz(int2); long3 convert_long3_rtz(char3);
          long3 convert_long3_rtz(short3); long3 convert_long3_rtz(int3); long4 convert_long4_rtz(char4);
          long4 convert_long4_rtz(short4); long4 convert_long4_rtz(int4); long8 convert_long8_rtz(char8);
          long8 convert_long8_rtz(short8); long8 convert_long8_rtz(int8); long16 convert_long16_rtz(char16);
          long16 convert_long16_rtz(short16); long16 convert_long16_rtz(int16); ulong convert_ulong_rtz(char);
          ulong convert_ulong_rtz(short); ulong convert_ulong_rtz(int); ulong2 convert_ulong2_rtz(char2);
          ulong2 convert_ulong2_rtz(short2); ulong2 convert_ulong2_rtz(int2);
          ulong3 convert_ulong3_rtz(char3); ulong3 convert_ulong3_rtz(short3);
          ulong3 convert_ulong3_rtz(int3); ulong4 convert_ulong4_rtz(char4);
          ulong4 convert_ulong4_rtz(short4); ulong4 convert_ulong4_rtz(int4);
          ulong8 convert_ulong8_rtz(char8); ulong8 convert_ulong8_rtz(short8);
          ulong8 convert_ulong8_rtz(int8); ulong16 convert_ulong16_rtz(char16);
          ulong16 convert_ulong16_rtz(short16); ulong16 convert_ulong16_rtz(int16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "char convert_char_rtz(ushort); char convert_char_rtz(uint); char convert_char_rtz(ulong);
          char2 convert_char2_rtz(ushort2); char2 convert_char2_rtz(uint2); char2 convert_char2_rtz(ulong2);
          char3 convert_char3_rtz(ushort3); char3 convert_char3_rtz(uint3); char3 convert_char3_rtz(ulong3);
          char4 convert_char4_rtz(ushort4); char4 convert_char4_rtz(uint4); char4 convert_char4_rtz(ulong4);
          char8 convert_char8_rtz(ushort8); char8 convert_char8_rtz(uint8); char8 convert_char8_rtz(ulong8);
          char16 convert_char16_rtz(ushort16); char16 convert_char16_rtz(uint16);
          char16 convert_char16_rtz(ulong16); uchar convert_uchar_rtz(ushort); uchar convert_uchar_rtz(uint);
          uchar convert_uchar_rtz(ulong); uchar2 convert_uchar2_rtz(ushort2);
          uchar2 convert_uchar2_rtz(uint2); uchar2 convert_uchar2_rtz(ulong2);
          uchar3 convert_uchar3_rtz(ushort3); uchar3 convert_uchar3_rtz(uint3);
          uchar3 convert_uchar3_rtz(ulong3); uchar4 convert_uchar4_rtz(ushort4);
          uchar4 convert_uchar4_rtz(uint4); uchar4 convert_uchar4_rtz(ulong4);
          uchar8 convert_uchar8_rtz(ushort8); uchar8 convert_uchar8_rtz(uint8);
          uchar8 convert_uchar8_rtz(ulong8); uchar16 convert_uchar16_rtz(ushort16);
          uchar16 convert_uchar16_rtz(uint16); uchar16 convert_uchar16_rtz(ulong16);
          short convert_short_rtz(uchar); short convert_short_rtz(uint); short convert_short_rtz(ulong);
          short2 convert_short2_rtz(uchar2); short2 convert_short2_rtz(uint2);
          short2 convert_short2_rtz(ulong2); short3 convert_short3_rtz(uchar3);
          short3 convert_short3_rtz(uint3); short3 convert_short3_rtz(ulong3);
          short4 convert_short4_rtz(uchar4); short4 convert_short4_rtz(uint4);
          short4 convert_short4_rtz(ulong4); short8 convert_short8_rtz(uchar8);
          short8 convert_short8_rtz(uint8); short8 convert_short8_rtz(ulong8);
          short16 convert_short16_rtz(uchar16); short16 convert_short16_rtz(uint16);
          short16 convert_short16_rtz(ulong16); ushort convert_ushort_rtz(uchar);
          ushort convert_ushort_rtz(uint); ushort convert_ushort_rtz(ulong);
          ushort2 convert_ushort2_rtz(uchar2); ushort2 convert_ushort2_rtz(uint2);
          ushort2 convert_ushort2_rtz(ulong2); ushort3 convert_ushort3_rtz(uchar3);
          ushort3 convert_ushort3_rtz(uint3); ushort3 convert_ushort3_rtz(ulong3);
          ushort4 convert_ushort4_rtz(uchar4); ushort4 convert_ushort4_rtz(uint4);
          ushort4 convert_ushort4_rtz(ulong4); ushort8 convert_ushort8_rtz(uchar8);
          ushort8 convert_ushort8_rtz(uint8); ushort8 convert_ushort8_rtz(ulong8);
          ushort16 convert_ushort16_rtz(uchar16); ushort16 convert_ushort16_rtz(uint16);
          ushort16 convert_ushort16_rtz(ulong16); int convert_int_rtz(uchar); int convert_int_rtz(ushort);
          int convert_int_rtz(ulong); int2 convert_int2_rtz(uchar2); int2 convert_int2_rtz(ushort2);
          int2 convert_int2_rtz(ulong2); int3 convert_int3_rtz(uchar3); int3 convert_int3_rtz(ushort3);
          int3 convert_int3_rtz(ulong3); int4 convert_int4_rtz(uchar4); int4 convert_int4_rtz(ushort4);
          int4 convert_int4_rtz(ulong4); int8 convert_int8_rtz(uchar8); int8 convert_int8_rtz(ushort8);
          int8 convert_int8_rtz(ulong8); int16 convert_int16_rtz(uchar16); int16 convert_int16_rtz(ushort16);
          int16 convert_int16_rtz(ulong16); uint convert_uint_rtz(uchar); uint convert_uint_rtz(ushort);
          uint convert_uint_rtz(ulong); uint2 convert_uint2_rtz(uchar2); uint2 convert_uint2_rtz(ushort2);
          uint2 convert_uint2_rtz(ulong2); uint3 convert_uint3_rtz(uchar3); uint3 convert_uint3_rtz(ushort3);
          uint3 convert_uint3_rtz(ulong3); uint4 convert_uint4_rtz(uchar4); uint4 convert_uint4_rtz(ushort4);
          uint4 convert_uint4_rtz(ulong4); uint8 convert_uint8_rtz(uchar8); uint8 convert_uint8_rtz(ushort8);
          uint8 convert_uint8_rtz(ulong8); uint16 convert_uint16_rtz(uchar16);
          uint16 convert_uint16_rtz(ushort16); uint16 convert_uint16_rtz(ulong16);
          long convert_long_rtz(uchar); long convert_long_rtz(ushort); long convert_long_rtz(uint);
          long2 convert_long2_rtz(uchar2); long2 convert_long2_rtz(ushort2); long2 convert_long2_rtz(uint2);
          long3 convert_long3_rtz(uchar3); long3 convert_long3_rtz(ushort3); long3 convert_long3_rtz(uint3);
          long4 convert_long4_rtz(uchar4); long4 convert_long4_rtz(ushort4); long4 convert_long4_rtz(uint4);
          long8 convert_long8_rtz(uchar8); long8 convert_long8_rtz(ushort8); long8 convert_long8_rtz(uint8);
          long16 convert_long16_rtz(uchar16); long16 convert_long16_rtz(ushort16);
          long16 convert_long16_rtz(uint16); ulong convert_ulong_rtz(uchar); ulong convert_ulong_rtz(ushort);
          ulong convert_ulong_rtz(uint); ulong2 convert_ulong2_rtz(uchar2);
          ulong2 convert_ulong2_rtz(ushort2); ulong2 convert_ulong2_rtz(uint2);
          ulong3 convert_ulong3_rtz(uchar3); ulong3 convert_ulong3_rtz(ushort3);
          ulong3 convert_ulong3_rtz(uint3); ulong4 convert_ulong4_rtz(uchar4);
          ulong4 convert_ulong4_rtz(ushort4); ulong4 convert_ulong4_rtz(uint4);
          ulong8 convert_ulong8_rtz(uchar8); ulong8 convert_ulong8_rtz(ushort8);
          ulong8 convert_ulong8_rtz(uint8); ulong16 convert_ulong16_rtz(uchar16);
          ulong16 convert_ulong16_rtz(ushort16); ulong16 convert_ulong16_rtz(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_rtp(char); char convert_char_rtp(uchar); char2 convert_char2_rtp(char2);
          char2 convert_char2_rtp(uchar2); char3 convert_char3_rtp(char3); char3 convert_char3_rtp(uchar3);
          char4 convert_char4_rtp(char4); char4 convert_char4_rtp(uchar4); char8 convert_char8_rtp(char8);
          char8 convert_char8_rtp(uchar8); char16 convert_char16_rtp(char16);
          char16 convert_char16_rtp(uchar16); uchar convert_uchar_rtp(char); uchar convert_uchar_rtp(uchar);
          uchar2 convert_uchar2_rtp(char2); uchar2 convert_uchar2_rtp(uchar2);
          uchar3 convert_uchar3_rtp(char3); uchar3 convert_uchar3_rtp(uchar3);
          uchar4 convert_uchar4_rtp(char4); uchar4 convert_uchar4_rtp(uchar4);
          uchar8 convert_uchar8_rtp(char8); uchar8 convert_uchar8_rtp(uchar8);
          uchar16 convert_uchar16_rtp(char16); uchar16 convert_uchar16_rtp(uchar16);
          short convert_short_rtp(short); short convert_short_rtp(ushort); short2 convert_short2_rtp(short2);
          short2 convert_short2_rtp(ushort2); short3 convert_short3_rtp(short3);
          short3 convert_short3_rtp(ushort3); short4 convert_short4_rtp(short4);
          short4 convert_short4_rtp(ushort4); short8 convert_short8_rtp(short8);
          short8 convert_short8_rtp(ushort8); short16 convert_short16_rtp(short16);
          short16 convert_short16_rtp(ushort16); ushort convert_ushort_rtp(short);
          ushort convert_ushort_rtp(ushort); ushort2 convert_ushort2_rtp(short2);
          ushort2 convert_ushort2_rtp(ushort2); ushort3 convert_ushort3_rtp(short3);
          ushort3 convert_ushort3_rtp(ushort3); ushort4 convert_ushort4_rtp(short4);
          ushort4 convert_ushort4_rtp(ushort4); ushort8 convert_ushort8_rtp(short8);
          ushort8 convert_ushort8_rtp(ushort8); ushort16 convert_ushort16_rtp(short16);
          ushort16 convert_ushort16_rtp(ushort16); int convert_int_rtp(int); int convert_int_rtp(uint);
          int2 convert_int2_rtp(int2); int2 convert_int2_rtp(uint2); int3 convert_int3_rtp(int3);
          int3 convert_int3_rtp(uint3); int4 convert_int4_rtp(int4); int4 convert_int4_rtp(uint4);
          int8 convert_int8_rtp(int8); int8 convert_int8_rtp(uint8); int16 convert_int16_rtp(int16);
          int16 convert_int16_rtp(uint16); uint convert_uint_rtp(int); uint convert_uint_rtp(uint);
          uint2 convert_uint2_rtp(int2); uint2 convert_uint2_rtp(uint2); uint3 convert_uint3_rtp(int3);
          uint3 convert_uint3_rtp(uint3); uint4 convert_uint4_rtp(int4); uint4 convert_uint4_rtp(uint4);
          uint8 convert_uint8_rtp(int8); uint8 convert_uint8_rtp(uint8); uint16 convert_uint16_rtp(int16);
          uint16 convert_uint16_rtp(uint16); long convert_long_rtp(long); long convert_long_rtp(ulong);
          long2 convert_long2_rtp(long2); long2 convert_long2_rtp(ulong2); long3 convert_long3_rtp(long3);
          long3 convert_long3_rtp(ulong3); long4 convert_long4_rtp(long4); long4 convert_long4_rtp(ulong4);
          long8 convert_long8_rtp(long8); long8 convert_long8_rtp(ulong8); long16 convert_long16_rtp(long16);
          long16 convert_long16_rtp(ulong16); ulong convert_ulong_rtp(long); ulong convert_ulong_rtp(ulong);
          ulong2 convert_ulong2_rtp(long2); ulong2 convert_ulong2_rtp(ulong2);
          ulong3 convert_ulong3_rtp(long3); ulong3 convert_ulong3_rtp(ulong3);
          ulong4 convert_ulong4_rtp(long4); ulong4 convert_ulong4_rtp(ulong4);
          ulong8 convert_ulong8_rtp(long8); ulong8 convert_ulong8_rtp(ulong8);
          ulong16 convert_ulong16_rtp(long16); ulong16 convert_ulong16_rtp(ulong16);
          float convert_float_rtp(float); float2 convert_float2_rtp(float2);
          float3 convert_float3_rtp(float3); float4 convert_float4_rtp(float4);
          float8 convert_float8_rtp(float8); float16 convert_float16_rtp(float16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_rtp(short); char convert_char_rtp(int); char convert_char_rtp(long);
          char2 convert_char2_rtp(short2); char2 convert_char2_rtp(int2); char2 convert_char2_rtp(long2);
          char3 convert_char3_rtp(short3); char3 convert_char3_rtp(int3); char3 convert_char3_rtp(long3);
          char4 convert_char4_rtp(short4); char4 convert_char4_rtp(int4); char4 convert_char4_rtp(long4);
          char8 convert_char8_rtp(short8); char8 convert_char8_rtp(int8); char8 convert_char8_rtp(long8);
          char16 convert_char16_rtp(short16); char16 convert_char16_rtp(int16);
          char16 convert_char16_rtp(long16); uchar convert_uchar_rtp(short); uchar convert_uchar_rtp(int);
          uchar convert_uchar_rtp(long); uchar2 convert_uchar2_rtp(short2); uchar2 convert_uchar2_rtp(int2);
          uchar2 convert_uchar2_rtp(long2); uchar3 convert_uchar3_rtp(short3);
          uchar3 convert_uchar3_rtp(int3); uchar3 convert_uchar3_rtp(long3);
          uchar4 convert_uchar4_rtp(short4); uchar4 convert_uchar4_rtp(int4);
          uchar4 convert_uchar4_rtp(long4); uchar8 convert_uchar8_rtp(short8);
          uchar8 convert_uchar8_rtp(int8); uchar8 convert_uchar8_rtp(long8);
          uchar16 convert_uchar16_rtp(short16); uchar16 convert_uchar16_rtp(int16);
          uchar16 convert_uchar16_rtp(long16); short convert_short_rtp(char); short convert_short_rtp(int);
          short convert_short_rtp(long); short2 convert_short2_rtp(char2); short2 convert_short2_rtp(int2);
          short2 convert_short2_rtp(long2); short3 convert_short3_rtp(char3); short3 convert_short3_rtp(int3);
          short3 convert_short3_rtp(long3); short4 convert_short4_rtp(char4); short4 convert_short4_rtp(int4);
          short4 convert_short4_rtp(long4); short8 convert_short8_rtp(char8); short8 convert_short8_rtp(int8);
          short8 convert_short8_rtp(long8); short16 convert_short16_rtp(char16);
          short16 convert_short16_rtp(int16); short16 convert_short16_rtp(long16);
          ushort convert_ushort_rtp(char); ushort convert_ushort_rtp(int); ushort convert_ushort_rtp(long);
          ushort2 convert_ushort2_rtp(char2); ushort2 convert_ushort2_rtp(int2);
          ushort2 convert_ushort2_rtp(long2); ushort3 convert_ushort3_rtp(char3);
          ushort3 convert_ushort3_rtp(int3); ushort3 convert_ushort3_rtp(long3);
          ushort4 convert_ushort4_rtp(char4); ushort4 convert_ushort4_rtp(int4);
          ushort4 convert_ushort4_rtp(long4); ushort8 convert_ushort8_rtp(char8);
          ushort8 convert_ushort8_rtp(int8); ushort8 convert_ushort8_rtp(long8);
          ushort16 convert_ushort16_rtp(char16); ushort16 convert_ushort16_rtp(int16);
          ushort16 convert_ushort16_rtp(long16); int convert_int_rtp(char); int convert_int_rtp(short);
          int convert_int_rtp(long); int2 convert_int2_rtp(char2); int2 convert_int2_rtp(short2);
          int2 convert_int2_rtp(long2); int3 convert_int3_rtp(char3); int3 convert_int3_rtp(short3);
          int3 convert_int3_rtp(long3); int4 convert_int4_rtp(char4); int4 convert_int4_rtp(short4);
          int4 convert_int4_rtp(long4); int8 convert_int8_rtp(char8); int8 convert_int8_rtp(short8);
          int8 convert_int8_rtp(long8); int16 convert_int16_rtp(char16); int16 convert_int16_rtp(short16);
          int16 convert_int16_rtp(long16); uint convert_uint_rtp(char); uint convert_uint_rtp(short);
          uint convert_uint_rtp(long); uint2 convert_uint2_rtp(char2); uint2 convert_uint2_rtp(short2);
          uint2 convert_uint2_rtp(long2); uint3 convert_uint3_rtp(char3); uint3 convert_uint3_rtp(short3);
          uint3 convert_uint3_rtp(long3); uint4 convert_uint4_rtp(char4); uint4 convert_uint4_rtp(short4);
          uint4 convert_uint4_rtp(long4); uint8 convert_uint8_rtp(char8); uint8 convert_uint8_rtp(short8);
          uint8 convert_uint8_rtp(long8); uint16 convert_uint16_rtp(char16);
          uint16 convert_uint16_rtp(short16); uint16 convert_uint16_rtp(long16); long convert_long_rtp(char);
          long convert_long_rtp(short); long convert_long_rtp(int); long2 convert_long2_rtp(char2);
          long2 convert_long2_rtp(short2); long2 convert_long2_rtp(int2); long3 convert_long3_rtp(char3);
          long3 convert_long3_rtp(short3); long3 convert_long3_rtp(int3); long4 convert_long4_rtp(char4);
          long4 convert_long4_rtp(short4); long4 convert_long4_rtp(int4); long8 convert_long8_rtp(char8);
          long8 convert_long8_rtp(short8); long8 convert_long8_rtp(int8); long16 convert_long16_rtp(char16);
          long16 convert_long16_rtp(short16); long16 convert_long16_rtp(int16); ulong convert_ulong_rtp(char);
          ulong convert_ulong_rtp(short); ulong convert_ulong_rtp(int); ulong2 convert_ulong2_rtp(char2);
          ulong2 convert_ulong2_rtp(short2); ulong2 convert_ulong2_rtp(int2);
          ulong3 convert_ulong3_rtp(char3); ulong3 convert_ulong3_rtp(short3);
          ulong3 convert_ulong3_rtp(int3); ulong4 convert_ulong4_rtp(char4);
          ulong4 convert_ulong4_rtp(short4); ulong4 convert_ulong4_rtp(int4);
          ulong8 convert_ulong8_rtp(char8); ulong8 convert_ulong8_rtp(short8);
          ulong8 convert_ulong8_rtp(int8); ulong16 convert_ulong16_rtp(char16);
          ulong16 convert_ulong16_rtp(short16); ulong16 convert_ulong16_rtp(int16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "char convert_char_rtp(ushort); char convert_char_rtp(uint); char convert_char_rtp(ulong);
          char2 convert_char2_rtp(ushort2); char2 convert_char2_rtp(uint2); char2 convert_char2_rtp(ulong2);
          char3 convert_char3_rtp(ushort3); char3 convert_char3_rtp(uint3); char3 convert_char3_rtp(ulong3);
          char4 convert_char4_rtp(ushort4); char4 convert_char4_rtp(uint4); char4 convert_char4_rtp(ulong4);
          char8 convert_char8_rtp(ushort8); char8 convert_char8_rtp(uint8); char8 convert_char8_rtp(ulong8);
          char16 convert_char16_rtp(ushort16); char16 convert_char16_rtp(uint16);
          char16 convert_char16_rtp(ulong16); uchar convert_uchar_rtp(ushort); uchar convert_uchar_rtp(uint);
          uchar convert_uchar_rtp(ulong); uchar2 convert_uchar2_rtp(ushort2);
          uchar2 convert_uchar2_rtp(uint2); uchar2 convert_uchar2_rtp(ulong2);
          uchar3 convert_uchar3_rtp(ushort3); uchar3 convert_uchar3_rtp(uint3);
          uchar3 convert_uchar3_rtp(ulong3); uchar4 convert_uchar4_rtp(ushort4);
          uchar4 convert_uchar4_rtp(uint4); uchar4 convert_uchar4_rtp(ulong4);
          uchar8 convert_uchar8_rtp(ushort8); uchar8 convert_uchar8_rtp(uint8);
          uchar8 convert_uchar8_rtp(ulong8); uchar16 convert_uchar16_rtp(ushort16);
          uchar16 convert_uchar16_rtp(uint16); uchar16 convert_uchar16_rtp(ulong16);
          short convert_short_rtp(uchar); short convert_short_rtp(uint); short convert_short_rtp(ulong);
          short2 convert_short2_rtp(uchar2); short2 convert_short2_rtp(uint2);
          short2 convert_short2_rtp(ulong2); short3 convert_short3_rtp(uchar3);
          short3 convert_short3_rtp(uint3); short3 convert_short3_rtp(ulong3);
          short4 convert_short4_rtp(uchar4); short4 convert_short4_rtp(uint4);
          short4 convert_short4_rtp(ulong4); short8 convert_short8_rtp(uchar8);
          short8 convert_short8_rtp(uint8); short8 convert_short8_rtp(ulong8);
          short16 convert_short16_rtp(uchar16); short16 convert_short16_rtp(uint16);
          short16 convert_short16_rtp(ulong16); ushort convert_ushort_rtp(uchar);
          ushort convert_ushort_rtp(uint); ushort convert_ushort_rtp(ulong);
          ushort2 convert_ushort2_rtp(uchar2); ushort2 convert_ushort2_rtp(uint2);
          ushort2 convert_ushort2_rtp(ulong2); ushort3 convert_ushort3_rtp(uchar3);
          ushort3 convert_ushort3_rtp(uint3); ushort3 convert_ushort3_rtp(ulong3);
          ushort4 convert_ushort4_rtp(uchar4); ushort4 convert_ushort4_rtp(uint4);
          ushort4 convert_ushort4_rtp(ulong4); ushort8 convert_ushort8_rtp(uchar8);
          ushort8 convert_ushort8_rtp(uint8); ushort8 convert_ushort8_rtp(ulong8);
          ushort16 convert_ushort16_rtp(uchar16); ushort16 convert_ushort16_rtp(uint16);
          ushort16 convert_ushort16_rtp(ulong16); int convert_int_rtp(uchar); int convert_int_rtp(ushort);
          int convert_int_rtp(ulong); int2 convert_int2_rtp(uchar2); int2 convert_int2_rtp(ushort2);
          int2 convert_int2_rtp(ulong2); int3 convert_int3_rtp(uchar3); int3 convert_int3_rtp(ushort3);
          int3 convert_int3_rtp(ulong3); int4 convert_int4_rtp(uchar4); int4 convert_int4_rtp(ushort4);
          int4 convert_int4_rtp(ulong4); int8 convert_int8_rtp(uchar8); int8 convert_int8_rtp(ushort8);
          int8 convert_int8_rtp(ulong8); int16 convert_int16_rtp(uchar16); int16 convert_int16_rtp(ushort16);
          int16 convert_int16_rtp(ulong16); uint convert_uint_rtp(uchar); uint convert_uint_rtp(ushort);
          uint convert_uint_rtp(ulong); uint2 convert_uint2_rtp(uchar2); uint2 convert_uint2_rtp(ushort2);
          uint2 convert_uint2_rtp(ulong2); uint3 convert_uint3_rtp(uchar3); uint3 convert_uint3_rtp(ushort3);
          uint3 convert_uint3_rtp(ulong3); uint4 convert_uint4_rtp(uchar4); uint4 convert_uint4_rtp(ushort4);
          uint4 convert_uint4_rtp(ulong4); uint8 convert_uint8_rtp(uchar8); uint8 convert_uint8_rtp(ushort8);
          uint8 convert_uint8_rtp(ulong8); uint16 convert_uint16_rtp(uchar16);
          uint16 convert_uint16_rtp(ushort16); uint16 convert_uint16_rtp(ulong16);
          long convert_long_rtp(uchar); long convert_long_rtp(ushort); long convert_long_rtp(uint);
          long2 convert_long2_rtp(uchar2); long2 convert_long2_rtp(ushort2); long2 convert_long2_rtp(uint2);
          long3 convert_long3_rtp(uchar3); long3 convert_long3_rtp(ushort3); long3 convert_long3_rtp(uint3);
          long4 convert_long4_rtp(uchar4); long4 convert_long4_rtp(ushort4); long4 convert_long4_rtp(uint4);
          long8 convert_long8_rtp(uchar8); long8 convert_long8_rtp(ushort8); long8 convert_long8_rtp(uint8);
          long16 convert_long16_rtp(uchar16); long16 convert_long16_rtp(ushort16);
          long16 convert_long16_rtp(uint16); ulong convert_ulong_rtp(uchar); ulong convert_ulong_rtp(ushort);
          ulong convert_ulong_rtp(uint); ulong2 convert_ulong2_rtp(uchar2);
          ulong2 convert_ulong2_rtp(ushort2); ulong2 convert_ulong2_rtp(uint2);
          ulong3 convert_ulong3_rtp(uchar3); ulong3 convert_ulong3_rtp(ushort3);
          ulong3 convert_ulong3_rtp(uint3); ulong4 convert_ulong4_rtp(uchar4);
          ulong4 convert_ulong4_rtp(ushort4); ulong4 convert_ulong4_rtp(uint4);
          ulong8 convert_ulong8_rtp(uchar8); ulong8 convert_ulong8_rtp(ushort8);
          ulong8 convert_ulong8_rtp(uint8); ulong16 convert_ulong16_rtp(uchar16);
          ulong16 convert_ulong16_rtp(ushort16); ulong16 convert_ulong16_rtp(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_rtn(char); char convert_char_rtn(uchar); char2 convert_char2_rtn(char2);
          char2 convert_char2_rtn(uchar2); char3 convert_char3_rtn(char3); char3 convert_char3_rtn(uchar3);
          char4 convert_char4_rtn(char4); char4 convert_char4_rtn(uchar4); char8 convert_char8_rtn(char8);
          char8 convert_char8_rtn(uchar8); char16 convert_char16_rtn(char16);
          char16 convert_char16_rtn(uchar16); uchar convert_uchar_rtn(char); uchar convert_uchar_rtn(uchar);
          uchar2 convert_uchar2_rtn(char2); uchar2 convert_uchar2_rtn(uchar2);
          uchar3 convert_uchar3_rtn(char3); uchar3 convert_uchar3_rtn(uchar3);
          uchar4 convert_uchar4_rtn(char4); uchar4 convert_uchar4_rtn(uchar4);
          uchar8 convert_uchar8_rtn(char8); uchar8 convert_uchar8_rtn(uchar8);
          uchar16 convert_uchar16_rtn(char16); uchar16 convert_uchar16_rtn(uchar16);
          short convert_short_rtn(short); short convert_short_rtn(ushort); short2 convert_short2_rtn(short2);
          short2 convert_short2_rtn(ushort2); short3 convert_short3_rtn(short3);
          short3 convert_short3_rtn(ushort3); short4 convert_short4_rtn(short4);
          short4 convert_short4_rtn(ushort4); short8 convert_short8_rtn(short8);
          short8 convert_short8_rtn(ushort8); short16 convert_short16_rtn(short16);
          short16 convert_short16_rtn(ushort16); ushort convert_ushort_rtn(short);
          ushort convert_ushort_rtn(ushort); ushort2 convert_ushort2_rtn(short2);
          ushort2 convert_ushort2_rtn(ushort2); ushort3 convert_ushort3_rtn(short3);
          ushort3 convert_ushort3_rtn(ushort3); ushort4 convert_ushort4_rtn(short4);
          ushort4 convert_ushort4_rtn(ushort4); ushort8 convert_ushort8_rtn(short8);
          ushort8 convert_ushort8_rtn(ushort8); ushort16 convert_ushort16_rtn(short16);
          ushort16 convert_ushort16_rtn(ushort16); int convert_int_rtn(int); int convert_int_rtn(uint);
          int2 convert_int2_rtn(int2); int2 convert_int2_rtn(uint2); int3 convert_int3_rtn(int3);
          int3 convert_int3_rtn(uint3); int4 convert_int4_rtn(int4); int4 convert_int4_rtn(uint4);
          int8 convert_int8_rtn(int8); int8 convert_int8_rtn(uint8); int16 convert_int16_rtn(int16);
          int16 convert_int16_rtn(uint16); uint convert_uint_rtn(int); uint convert_uint_rtn(uint);
          uint2 convert_uint2_rtn(int2); uint2 convert_uint2_rtn(uint2); uint3 convert_uint3_rtn(int3);
          uint3 convert_uint3_rtn(uint3); uint4 convert_uint4_rtn(int4); uint4 convert_uint4_rtn(uint4);
          uint8 convert_uint8_rtn(int8); uint8 convert_uint8_rtn(uint8); uint16 convert_uint16_rtn(int16);
          uint16 convert_uint16_rtn(uint16); long convert_long_rtn(long); long convert_long_rtn(ulong);
          long2 convert_long2_rtn(long2); long2 convert_long2_rtn(ulong2); long3 convert_long3_rtn(long3);
          long3 convert_long3_rtn(ulong3); long4 convert_long4_rtn(long4); long4 convert_long4_rtn(ulong4);
          long8 convert_long8_rtn(long8); long8 convert_long8_rtn(ulong8); long16 convert_long16_rtn(long16);
          long16 convert_long16_rtn(ulong16); ulong convert_ulong_rtn(long); ulong convert_ulong_rtn(ulong);
          ulong2 convert_ulong2_rtn(long2); ulong2 convert_ulong2_rtn(ulong2);
          ulong3 convert_ulong3_rtn(long3); ulong3 convert_ulong3_rtn(ulong3);
          ulong4 convert_ulong4_rtn(long4); ulong4 convert_ulong4_rtn(ulong4);
          ulong8 convert_ulong8_rtn(long8); ulong8 convert_ulong8_rtn(ulong8);
          ulong16 convert_ulong16_rtn(long16); ulong16 convert_ulong16_rtn(ulong16);
          float convert_float_rtn(float); float2 convert_float2_rtn(float2);
          float3 convert_float3_rtn(float3); float4 convert_float4_rtn(float4);
          float8 convert_float8_rtn(float8); float16 convert_float16_rtn(float16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_rtn(short); char convert_char_rtn(int); char convert_char_rtn(long);
          char2 convert_char2_rtn(short2); char2 convert_char2_rtn(int2); char2 convert_char2_rtn(long2);
          char3 convert_char3_rtn(short3); char3 convert_char3_rtn(int3); char3 convert_char3_rtn(long3);
          char4 convert_char4_rtn(short4); char4 convert_char4_rtn(int4); char4 convert_char4_rtn(long4);
          char8 convert_char8_rtn(short8); char8 convert_char8_rtn(int8); char8 convert_char8_rtn(long8);
          char16 convert_char16_rtn(short16); char16 convert_char16_rtn(int16);
          char16 convert_char16_rtn(long16); uchar convert_uchar_rtn(short); uchar convert_uchar_rtn(int);
          uchar convert_uchar_rtn(long); uchar2 convert_uchar2_rtn(short2); uchar2 convert_uchar2_rtn(int2);
          uchar2 convert_uchar2_rtn(long2); uchar3 convert_uchar3_rtn(short3);
          uchar3 convert_uchar3_rtn(int3); uchar3 convert_uchar3_rtn(long3);
          uchar4 convert_uchar4_rtn(short4); uchar4 convert_uchar4_rtn(int4);
          uchar4 convert_uchar4_rtn(long4); uchar8 convert_uchar8_rtn(short8);
          uchar8 convert_uchar8_rtn(int8); uchar8 convert_uchar8_rtn(long8);
          uchar16 convert_uchar16_rtn(short16); uchar16 convert_uchar16_rtn(int16);
          uchar16 convert_uchar16_rtn(long16); short convert_short_rtn(char); short convert_short_rtn(int);
          short convert_short_rtn(long); short2 convert_short2_rtn(char2); short2 convert_short2_rtn(int2);
          short2 convert_short2_rtn(long2); short3 convert_short3_rtn(char3); short3 convert_short3_rtn(int3);
          short3 convert_short3_rtn(long3); short4 convert_short4_rtn(char4); short4 convert_short4_rtn(int4);
          short4 convert_short4_rtn(long4); short8 convert_short8_rtn(char8); short8 convert_short8_rtn(int8);
          short8 convert_short8_rtn(long8); short16 convert_short16_rtn(char16);
          short16 convert_short16_rtn(int16); short16 convert_short16_rtn(long16);
          ushort convert_ushort_rtn(char); ushort convert_ushort_rtn(int); ushort convert_ushort_rtn(long);
          ushort2 convert_ushort2_rtn(char2); ushort2 convert_ushort2_rtn(int2);
          ushort2 convert_ushort2_rtn(long2); ushort3 convert_ushort3_rtn(char3);
          ushort3 convert_ushort3_rtn(int3); ushort3 convert_ushort3_rtn(long3);
          ushort4 convert_ushort4_rtn(char4); ushort4 convert_ushort4_rtn(int4);
          ushort4 convert_ushort4_rtn(long4); ushort8 convert_ushort8_rtn(char8);
          ushort8 convert_ushort8_rtn(int8); ushort8 convert_ushort8_rtn(long8);
          ushort16 convert_ushort16_rtn(char16); ushort16 convert_ushort16_rtn(int16);
          ushort16 convert_ushort16_rtn(long16); int convert_int_rtn(char); int convert_int_rtn(short);
          int convert_int_rtn(long); int2 convert_int2_rtn(char2); int2 convert_int2_rtn(short2);
          int2 convert_int2_rtn(long2); int3 convert_int3_rtn(char3); int3 convert_int3_rtn(short3);
          int3 convert_int3_rtn(long3); int4 convert_int4_rtn(char4); int4 convert_int4_rtn(short4);
          int4 convert_int4_rtn(long4); int8 convert_int8_rtn(char8); int8 convert_int8_rtn(short8);
          int8 convert_int8_rtn(long8); int16 convert_int16_rtn(char16); int16 convert_int16_rtn(short16);
          int16 convert_int16_rtn(long16); uint convert_uint_rtn(char); uint convert_uint_rtn(short);
          uint convert_uint_rtn(long); uint2 convert_uint2_rtn(char2); uint2 convert_uint2_rtn(short2);
          uint2 convert_uint2_rtn(long2); uint3 convert_uint3_rtn(char3); uint3 convert_uint3_rtn(short3);
          uint3 convert_uint3_rtn(long3); uint4 convert_uint4_rtn(char4); uint4 convert_uint4_rtn(short4);
          uint4 convert_uint4_rtn(long4); uint8 convert_uint8_rtn(char8); uint8 convert_uint8_rtn(short8);
          uint8 convert_uint8_rtn(long8); uint16 convert_uint16_rtn(char16);
          uint16 convert_uint16_rtn(short16); uint16 convert_uint16_rtn(long16); long convert_long_rtn(char);
          long convert_long_rtn(short); long convert_long_rtn(int); long2 convert_long2_rtn(char2);
          long2 convert_long2_rtn(short2); long2 convert_long2_rtn(int2); long3 convert_long3_rtn(char3);
          long3 convert_long3_rtn(short3); long3 convert_long3_rtn(int3); long4 convert_long4_rtn(char4);
          long4 convert_long4_rtn(short4); long4 convert_long4_rtn(int4); long8 convert_long8_rtn(char8);
          long8 convert_long8_rtn(short8); long8 convert_long8_rtn(int8); long16 convert_long16_rtn(char16);
          long16 convert_long16_rtn(short16); long16 convert_long16_rtn(int16); ulong convert_ulong_rtn(char);
          ulong convert_ulong_rtn(short); ulong convert_ulong_rtn(int); ulong2 convert_ulong2_rtn(char2);
          ulong2 convert_ulong2_rtn(short2); ulong2 convert_ulong2_rtn(int2);
          ulong3 convert_ulong3_rtn(char3); ulong3 convert_ulong3_rtn(short3);
          ulong3 convert_ulong3_rtn(int3); ulong4 convert_ulong4_rtn(char4);
          ulong4 convert_ulong4_rtn(short4); ulong4 convert_ulong4_rtn(int4);
          ulong8 convert_ulong8_rtn(char8); ulong8 convert_ulong8_rtn(short8);
          ulong8 convert_ulong8_rtn(int8); ulong16 convert_ulong16_rtn(char16);
          ulong16 convert_ulong16_rtn(short16); ulong16 convert_ulong16_rtn(int16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "char convert_char_rtn(ushort); char convert_char_rtn(uint); char convert_char_rtn(ulong);
          char2 convert_char2_rtn(ushort2); char2 convert_char2_rtn(uint2); char2 convert_char2_rtn(ulong2);
          char3 convert_char3_rtn(ushort3); char3 convert_char3_rtn(uint3); char3 convert_char3_rtn(ulong3);
          char4 convert_char4_rtn(ushort4); char4 convert_char4_rtn(uint4); char4 convert_char4_rtn(ulong4);
          char8 convert_char8_rtn(ushort8); char8 convert_char8_rtn(uint8); char8 convert_char8_rtn(ulong8);
          char16 convert_char16_rtn(ushort16); char16 convert_char16_rtn(uint16);
          char16 convert_char16_rtn(ulong16); uchar convert_uchar_rtn(ushort); uchar convert_uchar_rtn(uint);
          uchar convert_uchar_rtn(ulong); uchar2 convert_uchar2_rtn(ushort2);
          uchar2 convert_uchar2_rtn(uint2); uchar2 convert_uchar2_rtn(ulong2);
          uchar3 convert_uchar3_rtn(ushort3); uchar3 convert_uchar3_rtn(uint3);
          uchar3 convert_uchar3_rtn(ulong3); uchar4 convert_uchar4_rtn(ushort4);
          uchar4 convert_uchar4_rtn(uint4); uchar4 convert_uchar4_rtn(ulong4);
          uchar8 convert_uchar8_rtn(ushort8); uchar8 convert_uchar8_rtn(uint8);
          uchar8 convert_uchar8_rtn(ulong8); uchar16 convert_uchar16_rtn(ushort16);
          uchar16 convert_uchar16_rtn(uint16); uchar16 convert_uchar16_rtn(ulong16);
          short convert_short_rtn(uchar); short convert_short_rtn(uint); short convert_short_rtn(ulong);
          short2 convert_short2_rtn(uchar2); short2 convert_short2_rtn(uint2);
          short2 convert_short2_rtn(ulong2); short3 convert_short3_rtn(uchar3);
          short3 convert_short3_rtn(uint3); short3 convert_short3_rtn(ulong3);
          short4 convert_short4_rtn(uchar4); short4 convert_short4_rtn(uint4);
          short4 convert_short4_rtn(ulong4); short8 convert_short8_rtn(uchar8);
          short8 convert_short8_rtn(uint8); short8 convert_short8_rtn(ulong8);
          short16 convert_short16_rtn(uchar16); short16 convert_short16_rtn(uint16);
          short16 convert_short16_rtn(ulong16); ushort convert_ushort_rtn(uchar);
          ushort convert_ushort_rtn(uint); ushort convert_ushort_rtn(ulong);
          ushort2 convert_ushort2_rtn(uchar2); ushort2 convert_ushort2_rtn(uint2);
          ushort2 convert_ushort2_rtn(ulong2); ushort3 convert_ushort3_rtn(uchar3);
          ushort3 convert_ushort3_rtn(uint3); ushort3 convert_ushort3_rtn(ulong3);
          ushort4 convert_ushort4_rtn(uchar4); ushort4 convert_ushort4_rtn(uint4);
          ushort4 convert_ushort4_rtn(ulong4); ushort8 convert_ushort8_rtn(uchar8);
          ushort8 convert_ushort8_rtn(uint8); ushort8 convert_ushort8_rtn(ulong8);
          ushort16 convert_ushort16_rtn(uchar16); ushort16 convert_ushort16_rtn(uint16);
          ushort16 convert_ushort16_rtn(ulong16); int convert_int_rtn(uchar); int convert_int_rtn(ushort);
          int convert_int_rtn(ulong); int2 convert_int2_rtn(uchar2); int2 convert_int2_rtn(ushort2);
          int2 convert_int2_rtn(ulong2); int3 convert_int3_rtn(uchar3); int3 convert_int3_rtn(ushort3);
          int3 convert_int3_rtn(ulong3); int4 convert_int4_rtn(uchar4); int4 convert_int4_rtn(ushort4);
          int4 convert_int4_rtn(ulong4); int8 convert_int8_rtn(uchar8); int8 convert_int8_rtn(ushort8);
          int8 convert_int8_rtn(ulong8); int16 convert_int16_rtn(uchar16); int16 convert_int16_rtn(ushort16);
          int16 convert_int16_rtn(ulong16); uint convert_uint_rtn(uchar); uint convert_uint_rtn(ushort);
          uint convert_uint_rtn(ulong); uint2 convert_uint2_rtn(uchar2); uint2 convert_uint2_rtn(ushort2);
          uint2 convert_uint2_rtn(ulong2); uint3 convert_uint3_rtn(uchar3); uint3 convert_uint3_rtn(ushort3);
          uint3 convert_uint3_rtn(ulong3); uint4 convert_uint4_rtn(uchar4); uint4 convert_uint4_rtn(ushort4);
          uint4 convert_uint4_rtn(ulong4); uint8 convert_uint8_rtn(uchar8); uint8 convert_uint8_rtn(ushort8);
          uint8 convert_uint8_rtn(ulong8); uint16 convert_uint16_rtn(uchar16);
          uint16 convert_uint16_rtn(ushort16); uint16 convert_uint16_rtn(ulong16);
          long convert_long_rtn(uchar); long convert_long_rtn(ushort); long convert_long_rtn(uint);
          long2 convert_long2_rtn(uchar2); long2 convert_long2_rtn(ushort2); long2 convert_long2_rtn(uint2);
          long3 convert_long3_rtn(uchar3); long3 convert_long3_rtn(ushort3); long3 convert_long3_rtn(uint3);
          long4 convert_long4_rtn(uchar4); long4 convert_long4_rtn(ushort4); long4 convert_long4_rtn(uint4);
          long8 convert_long8_rtn(uchar8); long8 convert_long8_rtn(ushort8); long8 convert_long8_rtn(uint8);
          long16 convert_long16_rtn(uchar16); long16 convert_long16_rtn(ushort16);
          long16 convert_long16_rtn(uint16); ulong convert_ulong_rtn(uchar); ulong convert_ulong_rtn(ushort);
          ulong convert_ulong_rtn(uint); ulong2 convert_ulong2_rtn(uchar2);
          ulong2 convert_ulong2_rtn(ushort2); ulong2 convert_ulong2_rtn(uint2);
          ulong3 convert_ulong3_rtn(uchar3); ulong3 convert_ulong3_rtn(ushort3);
          ulong3 convert_ulong3_rtn(uint3); ulong4 convert_ulong4_rtn(uchar4);
          ulong4 convert_ulong4_rtn(ushort4); ulong4 convert_ulong4_rtn(uint4);
          ulong8 convert_ulong8_rtn(uchar8); ulong8 convert_ulong8_rtn(ushort8);
          ulong8 convert_ulong8_rtn(uint8); ulong16 convert_ulong16_rtn(uchar16);
          ulong16 convert_ulong16_rtn(ushort16); ulong16 convert_ulong16_rtn(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_sat(char); char2 convert_char2_sat(char2); char3 convert_char3_sat(char3);
          char4 convert_char4_sat(char4); char8 convert_char8_sat(char8); char16 convert_char16_sat(char16);
          uchar convert_uchar_sat(uchar); uchar2 convert_uchar2_sat(uchar2);
          uchar3 convert_uchar3_sat(uchar3); uchar4 convert_uchar4_sat(uchar4);
          uchar8 convert_uchar8_sat(uchar8); uchar16 convert_uchar16_sat(uchar16);
          short convert_short_sat(short); short2 convert_short2_sat(short2);
          short3 convert_short3_sat(short3); short4 convert_short4_sat(short4);
          short8 convert_short8_sat(short8); short16 convert_short16_sat(short16);
          ushort convert_ushort_sat(ushort); ushort2 convert_ushort2_sat(ushort2);
          ushort3 convert_ushort3_sat(ushort3); ushort4 convert_ushort4_sat(ushort4);
          ushort8 convert_ushort8_sat(ushort8); ushort16 convert_ushort16_sat(ushort16);
          int convert_int_sat(int); int2 convert_int2_sat(int2); int3 convert_int3_sat(int3);
          int4 convert_int4_sat(int4); int8 convert_int8_sat(int8); int16 convert_int16_sat(int16);
          uint convert_uint_sat(uint); uint2 convert_uint2_sat(uint2); uint3 convert_uint3_sat(uint3);
          uint4 convert_uint4_sat(uint4); uint8 convert_uint8_sat(uint8); uint16 convert_uint16_sat(uint16);
          long convert_long_sat(long); long2 convert_long2_sat(long2); long3 convert_long3_sat(long3);
          long4 convert_long4_sat(long4); long8 convert_long8_sat(long8); long16 convert_long16_sat(long16);
          ulong convert_ulong_sat(ulong); ulong2 convert_ulong2_sat(ulong2);
          ulong3 convert_ulong3_sat(ulong3); ulong4 convert_ulong4_sat(ulong4);
          ulong8 convert_ulong8_sat(ulong8); ulong16 convert_ulong16_sat(ulong16)"
      - emits: "OpSatConvertUToS"
        effects: "const"
        overloads: "char convert_char_sat(uchar); char convert_char_sat(ushort); char convert_char_sat(uint);
          char convert_char_sat(ulong); char2 convert_char2_sat(uchar2); char2 convert_char2_sat(ushort2);
          char2 convert_char2_sat(uint2); char2 convert_char2_sat(ulong2); char3 convert_char3_sat(uchar3);
          char3 convert_char3_sat(ushort3); char3 convert_char3_sat(uint3); char3 convert_char3_sat(ulong3);
          char4 convert_char4_sat(uchar4); char4 convert_char4_sat(ushort4); char4 convert_char4_sat(uint4);
          char4 convert_char4_sat(ulong4); char8 convert_char8_sat(uchar8); char8 convert_char8_sat(ushort8);
          char8 convert_char8_sat(uint8); char8 convert_char8_sat(ulong8); char16 convert_char16_sat(uchar16);
          char16 convert_char16_sat(ushort16); char16 convert_char16_sat(uint16);
          char16 convert_char16_sat(ulong16); short convert_short_sat(ushort); short convert_short_sat(uint);
          short convert_short_sat(ulong); short2 convert_short2_sat(ushort2);
          short2 convert_short2_sat(uint2); short2 convert_short2_sat(ulong2);
          short3 convert_short3_sat(ushort3); short3 convert_short3_sat(uint3);
          short3 convert_short3_sat(ulong3); short4 convert_short4_sat(ushort4);
          short4 convert_short4_sat(uint4); short4 convert_short4_sat(ulong4);
          short8 convert_short8_sat(ushort8); short8 convert_short8_sat(uint8);
          short8 convert_short8_sat(ulong8); short16 convert_short16_sat(ushort16);
          short16 convert_short16_sat(uint16); short16 convert_short16_sat(ulong16);
          int convert_int_sat(uint); int convert_int_sat(ulong); int2 convert_int2_sat(uint2);
          int2 convert_int2_sat(ulong2); int3 convert_int3_sat(uint3); int3 convert_int3_sat(ulong3);
          int4 convert_int4_sat(uint4); int4 convert_int4_sat(ulong4); int8 convert_int8_sat(uint8);
          int8 convert_int8_sat(ulong8); int16 convert_int16_sat(uint16); int16 convert_int16_sat(ulong16);
          long convert_long_sat(ulong); long2 convert_long2_sat(ulong2); long3 convert_long3_sat(ulong3);
          long4 convert_long4_sat(ulong4); long8 convert_long8_sat(ulong8);
          long16 convert_long16_sat(ulong16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_sat(short); char convert_char_sat(int); char convert_char_sat(long);
          char2 convert_char2_sat(short2); char2 convert_char2_sat(int2); char2 convert_char2_sat(long2);
          char3 convert_char3_sat(short3); char3 convert_char3_sat(int3); char3 convert_char3_sat(long3);
          char4 convert_char4_sat(short4); char4 convert_char4_sat(int4); char4 convert_char4_sat(long4);
          char8 convert_char8_sat(short8); char8 convert_char8_sat(int8); char8 convert_char8_sat(long8);
          char16 convert_char16_sat(short16); char16 convert_char16_sat(int16);
          char16 convert_char16_sat(long16); short convert_short_sat(char); short convert_short_sat(int);
          short convert_short_sat(long); short2 convert_short2_sat(char2); short2 convert_short2_sat(int2);
          short2 convert_short2_sat(long2); short3 convert_short3_sat(char3); short3 convert_short3_sat(int3);
          short3 convert_short3_sat(long3); short4 convert_short4_sat(char4); short4 convert_short4_sat(int4);
          short4 convert_short4_sat(long4); short8 convert_short8_sat(char8); short8 convert_short8_sat(int8);
          short8 convert_short8_sat(long8); short16 convert_short16_sat(char16);
          short16 convert_short16_sat(int16); short16 convert_short16_sat(long16); int convert_int_sat(char);
          int convert_int_sat(short); int convert_int_sat(long); int2 convert_int2_sat(char2);
          int2 convert_int2_sat(short2); int2 convert_int2_sat(long2); int3 convert_int3_sat(char3);
          int3 convert_int3_sat(short3); int3 convert_int3_sat(long3); int4 convert_int4_sat(char4);
          int4 convert_int4_sat(short4); int4 convert_int4_sat(long4); int8 convert_int8_sat(char8);
          int8 convert_int8_sat(short8); int8 convert_int8_sat(long8); int16 convert_int16_sat(char16);
          int16 convert_int16_sat(short16); int16 convert_int16_sat(long16); long convert_long_sat(char);
          long convert_long_sat(short); long convert_long_sat(int); long2 convert_long2_sat(char2);
          long2 convert_long2_sat(short2); long2 convert_long2_sat(int2); long3 convert_long3_sat(char3);
          long3 convert_long3_sat(short3); long3 convert_long3_sat(int3); long4 convert_long4_sat(char4);
          long4 convert_long4_sat(short4); long4 convert_long4_sat(int4); long8 convert_long8_sat(char8);
          long8 convert_long8_sat(short8); long8 convert_long8_sat(int8); long16 convert_long16_sat(char16);
          long16 convert_long16_sat(short16); long16 convert_long16_sat(int16)"
      - emits: "OpSatConvertSToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat(char); uchar convert_uchar_sat(short); uchar convert_uchar_sat(int);
          uchar convert_uchar_sat(long); uchar2 convert_uchar2_sat(char2); uchar2 convert_uchar2_sat(short2);
          uchar2 convert_uchar2_sat(int2); uchar2 convert_uchar2_sat(long2); uchar3 convert_uchar3_sat(char3);
          uchar3 convert_uchar3_sat(short3); uchar3 convert_uchar3_sat(int3);
          uchar3 convert_uchar3_sat(long3); uchar4 convert_uchar4_sat(char4);
          uchar4 convert_uchar4_sat(short4); uchar4 convert_uchar4_sat(int4);
          uchar4 convert_uchar4_sat(long4); uchar8 convert_uchar8_sat(char8);
          uchar8 convert_uchar8_sat(short8); uchar8 convert_uchar8_sat(int8);
          uchar8 convert_uchar8_sat(long8); uchar16 convert_uchar16_sat(char16);
          uchar16 convert_uchar16_sat(short16); uchar16 convert_uchar16_sat(int16);
          uchar16 convert_uchar16_sat(long16); ushort convert_ushort_sat(char);
          ushort convert_ushort_sat(short); ushort convert_ushort_sat(int); ushort convert_ushort_sat(long);
          ushort2 convert_ushort2_sat(char2); ushort2 convert_ushort2_sat(short2);
          ushort2 convert_ushort2_sat(int2); ushort2 convert_ushort2_sat(long2);
          ushort3 convert_ushort3_sat(char3); ushort3 convert_ushort3_sat(short3);
          ushort3 convert_ushort3_sat(int3); ushort3 convert_ushort3_sat(long3);
          ushort4 convert_ushort4_sat(char4); ushort4 convert_ushort4_sat(short4);
          ushort4 convert_ushort4_sat(int4); ushort4 convert_ushort4_sat(long4);
          ushort8 convert_ushort8_sat(char8); ushort8 convert_ushort8_sat(short8);
          ushort8 convert_ushort8_sat(int8); ushort8 convert_ushort8_sat(long8);
          ushort16 convert_ushort16_sat(char16); ushort16 convert_ushort16_sat(short16);
          ushort16 convert_ushort16_sat(int16); ushort16 convert_ushort16_sat(long16);
          uint convert_uint_sat(char); uint convert_uint_sat(short); uint convert_uint_sat(int);
          uint convert_uint_sat(long); uint2 convert_uint2_sat(char2); uint2 convert_uint2_sat(short2);
          uint2 convert_uint2_sat(int2); uint2 convert_uint2_sat(long2); uint3 convert_uint3_sat(char3);
          uint3 convert_uint3_sat(short3); uint3 convert_uint3_sat(int3); uint3 convert_uint3_sat(long3);
          uint4 convert_uint4_sat(char4); uint4 convert_uint4_sat(short4); uint4 convert_uint4_sat(int4);
          uint4 convert_uint4_sat(long4); uint8 convert_uint8_sat(char8); uint8 convert_uint8_sat(short8);
          uint8 convert_uint8_sat(int8); uint8 convert_uint8_sat(long8); uint16 convert_uint16_sat(char16);
          uint16 convert_uint16_sat(short16); uint16 convert_uint16_sat(int16);
          uint16 convert_uint16_sat(long16); ulong convert_ulong_sat(char); ulong convert_ulong_sat(short);
          ulong convert_ulong_sat(int); ulong convert_ulong_sat(long); ulong2 convert_ulong2_sat(char2);
          ulong2 convert_ulong2_sat(short2); ulong2 convert_ulong2_sat(int2);
          ulong2 convert_ulong2_sat(long2); ulong3 convert_ulong3_sat(char3);
          ulong3 convert_ulong3_sat(short3); ulong3 convert_ulong3_sat(int3);
          ulong3 convert_ulong3_sat(long3); ulong4 convert_ulong4_sat(char4);
          ulong4 convert_ulong4_sat(short4); ulong4 convert_ulong4_sat(int4);
          ulong4 convert_ulong4_sat(long4); ulong8 convert_ulong8_sat(char8);
          ulong8 convert_ulong8_sat(short8); ulong8 convert_ulong8_sat(int8);
          ulong8 convert_ulong8_sat(long8); ulong16 convert_ulong16_sat(char16);
          ulong16 convert_ulong16_sat(short16); ulong16 convert_ulong16_sat(int16);
          ulong16 convert_ulong16_sat(long16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "uchar convert_uchar_sat(ushort); uchar convert_uchar_sat(uint); uchar convert_uchar_sat(ulong);
          uchar2 convert_uchar2_sat(ushort2); uchar2 convert_uchar2_sat(uint2);
          uchar2 convert_uchar2_sat(ulong2); uchar3 convert_uchar3_sat(ushort3);
          uchar3 convert_uchar3_sat(uint3); uchar3 convert_uchar3_sat(ulong3);
          uchar4 convert_uchar4_sat(ushort4); uchar4 convert_uchar4_sat(uint4);
          uchar4 convert_uchar4_sat(ulong4); uchar8 convert_uchar8_sat(ushort8);
          uchar8 convert_uchar8_sat(uint8); uchar8 convert_uchar8_sat(ulong8);
          uchar16 convert_uchar16_sat(ushort16); uchar16 convert_uchar16_sat(uint16);
          uchar16 convert_uchar16_sat(ulong16); short convert_short_sat(uchar);
          short2 convert_short2_sat(uchar2); short3 convert_short3_sat(uchar3);
          short4 convert_short4_sat(uchar4); short8 convert_short8_sat(uchar8);
          short16 convert_short16_sat(uchar16); ushort convert_ushort_sat(uchar);
          ushort convert_ushort_sat(uint); ushort convert_ushort_sat(ulong);
          ushort2 convert_ushort2_sat(uchar2); ushort2 convert_ushort2_sat(uint2);
          ushort2 convert_ushort2_sat(ulong2); ushort3 convert_ushort3_sat(uchar3);
          ushort3 convert_ushort3_sat(uint3); ushort3 convert_ushort3_sat(ulong3);
          ushort4 convert_ushort4_sat(uchar4); ushort4 convert_ushort4_sat(uint4);
          ushort4 convert_ushort4_sat(ulong4); ushort8 convert_ushort8_sat(uchar8);
          ushort8 convert_ushort8_sat(uint8); ushort8 convert_ushort8_sat(ulong8);
          ushort16 convert_ushort16_sat(uchar16); ushort16 convert_ushort16_sat(uint16);
          ushort16 convert_ushort16_sat(ulong16); int convert_int_sat(uchar); int convert_int_sat(ushort);
          int2 convert_int2_sat(uchar2); int2 convert_int2_sat(ushort2); int3 convert_int3_sat(uchar3);
          int3 convert_int3_sat(ushort3); int4 convert_int4_sat(uchar4); int4 convert_int4_sat(ushort4);
          int8 convert_int8_sat(uchar8); int8 convert_int8_sat(ushort8); int16 convert_int16_sat(uchar16);
          int16 convert_int16_sat(ushort16); uint convert_uint_sat(uchar); uint convert_uint_sat(ushort);
          uint convert_uint_sat(ulong); uint2 convert_uint2_sat(uchar2); uint2 convert_uint2_sat(ushort2);
          uint2 convert_uint2_sat(ulong2); uint3 convert_uint3_sat(uchar3); uint3 convert_uint3_sat(ushort3);
          uint3 convert_uint3_sat(ulong3); uint4 convert_uint4_sat(uchar4); uint4 convert_uint4_sat(ushort4);
          uint4 convert_uint4_sat(ulong4); uint8 convert_uint8_sat(uchar8); uint8 convert_uint8_sat(ushort8);
          uint8 convert_uint8_sat(ulong8); uint16 convert_uint16_sat(uchar16);
          uint16 convert_uint16_sat(ushort16); uint16 convert_uint16_sat(ulong16);
          long convert_long_sat(uchar); long convert_long_sat(ushort); long convert_long_sat(uint);
          long2 convert_long2_sat(uchar2); long2 convert_long2_sat(ushort2); long2 convert_long2_sat(uint2);
          long3 convert_long3_sat(uchar3); long3 convert_long3_sat(ushort3); long3 convert_long3_sat(uint3);
          long4 convert_long4_sat(uchar4); long4 convert_long4_sat(ushort4); long4 convert_long4_sat(uint4);
          long8 convert_long8_sat(uchar8); long8 convert_long8_sat(ushort8); long8 convert_long8_sat(uint8);
          long16 convert_long16_sat(uchar16); long16 convert_long16_sat(ushort16);
          long16 convert_long16_sat(uint16); ulong convert_ulong_sat(uchar); ulong convert_ulong_sat(ushort);
          ulong convert_ulong_sat(uint); ulong2 convert_ulong2_sat(uchar2);
          ulong2 convert_ulong2_sat(ushort2); ulong2 convert_ulong2_sat(uint2);
          ulong3 convert_ulong3_sat(uchar3); ulong3 convert_ulong3_sat(ushort3);
          ulong3 convert_ulong3_sat(uint3); ulong4 convert_ulong4_sat(uchar4);
          ulong4 convert_ulong4_sat(ushort4); ulong4 convert_ulong4_sat(uint4);
          ulong8 convert_ulong8_sat(uchar8); ulong8 convert_ulong8_sat(ushort8);
          ulong8 convert_ulong8_sat(uint8); ulong16 convert_ulong16_sat(uchar16);
          ulong16 convert_ulong16_sat(ushort16); ulong16 convert_ulong16_sat(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_sat_rte(char); char2 convert_char2_sat_rte(char2);
          char3 convert_char3_sat_rte(char3); char4 convert_char4_sat_rte(char4);
          char8 convert_char8_sat_rte(char8); char16 convert_char16_sat_rte(char16);
          uchar convert_uchar_sat_rte(uchar); uchar2 convert_uchar2_sat_rte(uchar2);
          uchar3 convert_uchar3_sat_rte(uchar3); uchar4 convert_uchar4_sat_rte(uchar4);
          uchar8 convert_uchar8_sat_rte(uchar8); uchar16 convert_uchar16_sat_rte(uchar16);
          short convert_short_sat_rte(short); short2 convert_short2_sat_rte(short2);
          short3 convert_short3_sat_rte(short3); short4 convert_short4_sat_rte(short4);
          short8 convert_short8_sat_rte(short8); short16 convert_short16_sat_rte(short16);
          ushort convert_ushort_sat_rte(ushort); ushort2 convert_ushort2_sat_rte(ushort2);
          ushort3 convert_ushort3_sat_rte(ushort3); ushort4 convert_ushort4_sat_rte(ushort4);
          ushort8 convert_ushort8_sat_rte(ushort8); ushort16 convert_ushort16_sat_rte(ushort16);
          int convert_int_sat_rte(int); int2 convert_int2_sat_rte(int2); int3 convert_int3_sat_rte(int3);
          int4 convert_int4_sat_rte(int4); int8 convert_int8_sat_rte(int8);
          int16 convert_int16_sat_rte(int16); uint convert_uint_sat_rte(uint);
          uint2 convert_uint2_sat_rte(uint2); uint3 convert_uint3_sat_rte(uint3);
          uint4 convert_uint4_sat_rte(uint4); uint8 convert_uint8_sat_rte(uint8);
          uint16 convert_uint16_sat_rte(uint16); long convert_long_sat_rte(long);
          long2 convert_long2_sat_rte(long2); long3 convert_long3_sat_rte(long3);
          long4 convert_long4_sat_rte(long4); long8 convert_long8_sat_rte(long8);
          long16 convert_long16_sat_rte(long16); ulong convert_ulong_sat_rte(ulong);
          ulong2 convert_ulong2_sat_rte(ulong2); ulong3 convert_ulong3_sat_rte(ulong3);
          ulong4 convert_ulong4_sat_rte(ulong4); ulong8 convert_ulong8_sat_rte(ulong8);
          ulong16 convert_ulong16_sat_rte(ulong16)"
      - emits: "OpSatConvertUToS"
        effects: "const"
        overloads: "char convert_char_sat_rte(uchar); char convert_char_sat_rte(ushort);
          char convert_char_sat_rte(uint); char convert_char_sat_rte(ulong);
          char2 convert_char2_sat_rte(uchar2); char2 convert_char2_sat_rte(ushort2);
          char2 convert_char2_sat_rte(uint2); char2 convert_char2_sat_rte(ulong2);
          char3 convert_char3_sat_rte(uchar3); char3 convert_char3_sat_rte(ushort3);
          char3 convert_char3_sat_rte(uint3); char3 convert_char3_sat_rte(ulong3);
          char4 convert_char4_sat_rte(uchar4); char4 convert_char4_sat_rte(ushort4);
          char4 convert_char4_sat_rte(uint4); char4 convert_char4_sat_rte(ulong4);
          char8 convert_char8_sat_rte(uchar8); char8 convert_char8_sat_rte(ushort8);
          char8 convert_char8_sat_rte(uint8); char8 convert_char8_sat_rte(ulong8);
          char16 convert_char16_sat_rte(uchar16); char16 convert_char16_sat_rte(ushort16);
          char16 convert_char16_sat_rte(uint16); char16 convert_char16_sat_rte(ulong16);
          short convert_short_sat_rte(ushort); short convert_short_sat_rte(uint);
          short convert_short_sat_rte(ulong); short2 convert_short2_sat_rte(ushort2);
          short2 convert_short2_sat_rte(uint2); short2 convert_short2_sat_rte(ulong2);
          short3 convert_short3_sat_rte(ushort3); short3 convert_short3_sat_rte(uint3);
          short3 convert_short3_sat_rte(ulong3); short4 convert_short4_sat_rte(ushort4);
          short4 convert_short4_sat_rte(uint4); short4 convert_short4_sat_rte(ulong4);
          short8 convert_short8_sat_rte(ushort8); short8 convert_short8_sat_rte(uint8);
          short8 convert_short8_sat_rte(ulong8); short16 convert_short16_sat_rte(ushort16);
          short16 convert_short16_sat_rte(uint16); short16 convert_short16_sat_rte(ulong16);
          int convert_int_sat_rte(uint); int convert_int_sat_rte(ulong); int2 convert_int2_sat_rte(uint2);
          int2 convert_int2_sat_rte(ulong2); int3 convert_int3_sat_rte(uint3);
          int3 convert_int3_sat_rte(ulong3); int4 convert_int4_sat_rte(uint4);
          int4 convert_int4_sat_rte(ulong4); int8 convert_int8_sat_rte(uint8);
          int8 convert_int8_sat_rte(ulong8); int16 convert_int16_sat_rte(uint16);
          int16 convert_int16_sat_rte(ulong16); long convert_long_sat_rte(ulong);
          long2 convert_long2_sat_rte(ulong2); long3 convert_long3_sat_rte(ulong3);
          long4 convert_long4_sat_rte(ulong4); long8 convert_long8_sat_rte(ulong8);
          long16 convert_long16_sat_rte(ulong16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_sat_rte(short); char convert_char_sat_rte(int); char convert_char_sat_rte(long);
          char2 convert_char2_sat_rte(short2); char2 convert_char2_sat_rte(int2);
          char2 convert_char2_sat_rte(long2); char3 convert_char3_sat_rte(short3);
          char3 convert_char3_sat_rte(int3); char3 convert_char3_sat_rte(long3);
          char4 convert_char4_sat_rte(short4); char4 convert_char4_sat_rte(int4);
          char4 convert_char4_sat_rte(long4); char8 convert_char8_sat_rte(short8);
          char8 convert_char8_sat_rte(int8); char8 convert_char8_sat_rte(long8);
          char16 convert_char16_sat_rte(short16); char16 convert_char16_sat_rte(int16);
          char16 convert_char16_sat_rte(long16); short convert_short_sat_rte(char);
          short convert_short_sat_rte(int); short convert_short_sat_rte(long);
          short2 convert_short2_sat_rte(char2); short2 convert_short2_sat_rte(int2);
          short2 convert_short2_sat_rte(long2); short3 convert_short3_sat_rte(char3);
          short3 convert_short3_sat_rte(int3); short3 convert_short3_sat_rte(long3);
          short4 convert_short4_sat_rte(char4); short4 convert_short4_sat_rte(int4);
          short4 convert_short4_sat_rte(long4); short8 convert_short8_sat_rte(char8);
          short8 convert_short8_sat_rte(int8); short8 convert_short8_sat_rte(long8);
          short16 convert_short16_sat_rte(char16); short16 convert_short16_sat_rte(int16);
          short16 convert_short16_sat_rte(long16); int convert_int_sat_rte(char);
          int convert_int_sat_rte(short); int convert_int_sat_rte(long); int2 convert_int2_sat_rte(char2);
          int2 convert_int2_sat_rte(short2); int2 convert_int2_sat_rte(long2);
          int3 convert_int3_sat_rte(char3); int3 convert_int3_sat_rte(short3);
          int3 convert_int3_sat_rte(long3); int4 convert_int4_sat_rte(char4);
          int4 convert_int4_sat_rte(short4); int4 convert_int4_sat_rte(long4);
          int8 convert_int8_sat_rte(char8); int8 convert_int8_sat_rte(short8);
          int8 convert_int8_sat_rte(long8); int16 convert_int16_sat_rte(char16);
          int16 convert_int16_sat_rte(short16); int16 convert_int16_sat_rte(long16);
          long convert_long_sat_rte(char); long convert_long_sat_rte(short); long convert_long_sat_rte(int);
          long2 convert_long2_sat_rte(char2); long2 convert_long2_sat_rte(short2);
          long2 convert_long2_sat_rte(int2); long3 convert_long3_sat_rte(char3);
          long3 convert_long3_sat_rte(short3); long3 convert_long3_sat_rte(int3);
          long4 convert_long4_sat_rte(char4); long4 convert_long4_sat_rte(short4);
          long4 convert_long4_sat_rte(int4); long8 convert_long8_sat_rte(char8);
          long8 convert_long8_sat_rte(short8); long8 convert_long8_sat_rte(int8);
          long16 convert_long16_sat_rte(char16); long16 convert_long16_sat_rte(short16);
          long16 convert_long16_sat_rte(int16)"
      - emits: "OpSatConvertSToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rte(char); uchar convert_uchar_sat_rte(short);
          uchar convert_uchar_sat_rte(int); uchar convert_uchar_sat_rte(long);
          uchar2 convert_uchar2_sat_rte(char2); uchar2 convert_uchar2_sat_rte(short2);
          uchar2 convert_uchar2_sat_rte(int2); uchar2 convert_uchar2_sat_rte(long2);
          uchar3 convert_uchar3_sat_rte(char3); uchar3 convert_uchar3_sat_rte(short3);
          uchar3 convert_uchar3_sat_rte(int3); uchar3 convert_uchar3_sat_rte(long3);
          uchar4 convert_uchar4_sat_rte(char4); uchar4 convert_uchar4_sat_rte(short4);
          uchar4 convert_uchar4_sat_rte(int4); uchar4 convert_uchar4_sat_rte(long4);
          uchar8 convert_uchar8_sat_rte(char8); uchar8 convert_uchar8_sat_rte(short8);
          uchar8 convert_uchar8_sat_rte(int8); uchar8 convert_uchar8_sat_rte(long8);
          uchar16 convert_uchar16_sat_rte(char16); uchar16 convert_uchar16_sat_rte(short16);
          uchar16 convert_uchar16_sat_rte(int16); uchar16 convert_uchar16_sat_rte(long16);
          ushort convert_ushort_sat_rte(char); ushort convert_ushort_sat_rte(short);
          ushort convert_ushort_sat_rte(int); ushort convert_ushort_sat_rte(long);
          ushort2 convert_ushort2_sat_rte(char2); ushort2 convert_ushort2_sat_rte(short2);
          ushort2 convert_ushort2_sat_rte(int2); ushort2 convert_ushort2_sat_rte(long2);
          ushort3 convert_ushort3_sat_rte(char3); ushort3 convert_ushort3_sat_rte(short3);
          ushort3 convert_ushort3_sat_rte(int3); ushort3 convert_ushort3_sat_rte(long3);
          ushort4 convert_ushort4_sat_rte(char4); ushort4 convert_ushort4_sat_rte(short4);
          ushort4 convert_ushort4_sat_rte(int4); ushort4 convert_ushort4_sat_rte(long4);
          ushort8 convert_ushort8_sat_rte(char8); ushort8 convert_ushort8_sat_rte(short8);
          ushort8 convert_ushort8_sat_rte(int8); ushort8 convert_ushort8_sat_rte(long8);
          ushort16 convert_ushort16_sat_rte(char16); ushort16 convert_ushort16_sat_rte(short16);
          ushort16 convert_ushort16_sat_rte(int16); ushort16 convert_ushort16_sat_rte(long16);
          uint convert_uint_sat_rte(char); uint convert_uint_sat_rte(short); uint convert_uint_sat_rte(int);
          uint convert_uint_sat_rte(long); uint2 convert_uint2_sat_rte(char2);
          uint2 convert_uint2_sat_rte(short2); uint2 convert_uint2_sat_rte(int2);
          uint2 convert_uint2_sat_rte(long2); uint3 convert_uint3_sat_rte(char3);
          uint3 convert_uint3_sat_rte(short3); uint3 convert_uint3_sat_rte(int3);
          uint3 convert_uint3_sat_rte(long3); uint4 convert_uint4_sat_rte(char4);
          uint4 convert_uint4_sat_rte(short4); uint4 convert_uint4_sat_rte(int4);
          uint4 convert_uint4_sat_rte(long4); uint8 convert_uint8_sat_rte(char8);
          uint8 convert_uint8_sat_rte(short8); uint8 convert_uint8_sat_rte(int8);
          uint8 convert_uint8_sat_rte(long8); uint16 convert_uint16_sat_rte(char16);
          uint16 convert_uint16_sat_rte(short16); uint16 convert_uint16_sat_rte(int16);
          uint16 convert_uint16_sat_rte(long16); ulong convert_ulong_sat_rte(char);
          ulong convert_ulong_sat_rte(short); ulong convert_ulong_sat_rte(int);
          ulong convert_ulong_sat_rte(long); ulong2 convert_ulong2_sat_rte(char2);
          ulong2 convert_ulong2_sat_rte(short2); ulong2 convert_ulong2_sat_rte(int2);
          ulong2 convert_ulong2_sat_rte(long2); ulong3 convert_ulong3_sat_rte(char3);
          ulong3 convert_ulong3_sat_rte(short3); ulong3 convert_ulong3_sat_rte(int3);
          ulong3 convert_ulong3_sat_rte(long3); ulong4 convert_ulong4_sat_rte(char4);
          ulong4 convert_ulong4_sat_rte(short4); ulong4 convert_ulong4_sat_rte(int4);
          ulong4 convert_ulong4_sat_rte(long4); ulong8 convert_ulong8_sat_rte(char8);
          ulong8 convert_ulong8_sat_rte(short8); ulong8 convert_ulong8_sat_rte(int8);
          ulong8 convert_ulong8_sat_rte(long8); ulong16 convert_ulong16_sat_rte(char16);
          ulong16 convert_ulong16_sat_rte(short16); ulong16 convert_ulong16_sat_rte(int16);
          ulong16 convert_ulong16_sat_rte(long16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rte(ushort); uchar convert_uchar_sat_rte(uint);
          uchar convert_uchar_sat_rte(ulong); uchar2 convert_uchar2_sat_rte(ushort2);
          uchar2 convert_uchar2_sat_rte(uint2); uchar2 convert_uchar2_sat_rte(ulong2);
          uchar3 convert_uchar3_sat_rte(ushort3); uchar3 convert_uchar3_sat_rte(uint3);
          uchar3 convert_uchar3_sat_rte(ulong3); uchar4 convert_uchar4_sat_rte(ushort4);
          uchar4 convert_uchar4_sat_rte(uint4); uchar4 convert_uchar4_sat_rte(ulong4);
          uchar8 convert_uchar8_sat_rte(ushort8); uchar8 convert_uchar8_sat_rte(uint8);
          uchar8 convert_uchar8_sat_rte(ulong8); uchar16 convert_uchar16_sat_rte(ushort16);
          uchar16 convert_uchar16_sat_rte(uint16); uchar16 convert_uchar16_sat_rte(ulong16);
          short convert_short_sat_rte(uchar); short2 convert_short2_sat_rte(uchar2);
          short3 convert_short3_sat_rte(uchar3); short4 convert_short4_sat_rte(uchar4);
          short8 convert_short8_sat_rte(uchar8); short16 convert_short16_sat_rte(uchar16);
          ushort convert_ushort_sat_rte(uchar); ushort convert_ushort_sat_rte(uint);
          ushort convert_ushort_sat_rte(ulong); ushort2 convert_ushort2_sat_rte(uchar2);
          ushort2 convert_ushort2_sat_rte(uint2); ushort2 convert_ushort2_sat_rte(ulong2);
          ushort3 convert_ushort3_sat_rte(uchar3); ushort3 convert_ushort3_sat_rte(uint3);
          ushort3 convert_ushort3_sat_rte(ulong3); ushort4 convert_ushort4_sat_rte(uchar4);
          ushort4 convert_ushort4_sat_rte(uint4); ushort4 convert_ushort4_sat_rte(ulong4);
          ushort8 convert_ushort8_sat_rte(uchar8); ushort8 convert_ushort8_sat_rte(uint8);
          ushort8 convert_ushort8_sat_rte(ulong8); ushort16 convert_ushort16_sat_rte(uchar16);
          ushort16 convert_ushort16_sat_rte(uint16); ushort16 convert_ushort16_sat_rte(ulong16);
          int convert_int_sat_rte(uchar); int convert_int_sat_rte(ushort); int2 convert_int2_sat_rte(uchar2);
          int2 convert_int2_sat_rte(ushort2); int3 convert_int3_sat_rte(uchar3);
          int3 convert_int3_sat_rte(ushort3); int4 convert_int4_sat_rte(uchar4);
          int4 convert_int4_sat_rte(ushort4); int8 convert_int8_sat_rte(uchar8);
          int8 convert_int8_sat_rte(ushort8); int16 convert_int16_sat_rte(uchar16);
          int16 convert_int16_sat_rte(ushort16); uint convert_uint_sat_rte(uchar);
          uint convert_uint_sat_rte(ushort); uint convert_uint_sat_rte(ulong);
          uint2 convert_uint2_sat_rte(uchar2); uint2 convert_uint2_sat_rte(ushort2);
          uint2 convert_uint2_sat_rte(ulong2); uint3 convert_uint3_sat_rte(uchar3);
          uint3 convert_uint3_sat_rte(ushort3); uint3 convert_uint3_sat_rte(ulong3);
          uint4 convert_uint4_sat_rte(uchar4); uint4 convert_uint4_sat_rte(ushort4);
          uint4 convert_uint4_sat_rte(ulong4); uint8 convert_uint8_sat_rte(uchar8);
          uint8 convert_uint8_sat_rte(ushort8); uint8 convert_uint8_sat_rte(ulong8);
          uint16 convert_uint16_sat_rte(uchar16); uint16 convert_uint16_sat_rte(ushort16);
          uint16 convert_uint16_sat_rte(ulong16); long convert_long_sat_rte(uchar);
          long convert_long_sat_rte(ushort); long convert_long_sat_rte(uint);
          long2 convert_long2_sat_rte(uchar2); long2 convert_long2_sat_rte(ushort2);
          long2 convert_long2_sat_rte(uint2); long3 convert_long3_sat_rte(uchar3);
          long3 convert_long3_sat_rte(ushort3); long3 convert_long3_sat_rte(uint3);
          long4 convert_long4_sat_rte(uchar4); long4 convert_long4_sat_rte(ushort4);
          long4 convert_long4_sat_rte(uint4); long8 convert_long8_sat_rte(uchar8);
          long8 convert_long8_sat_rte(ushort8); long8 convert_long8_sat_rte(uint8);
          long16 convert_long16_sat_rte(uchar16); long16 convert_long16_sat_rte(ushort16);
          long16 convert_long16_sat_rte(uint16); ulong convert_ulong_sat_rte(uchar);
          ulong convert_ulong_sat_rte(ushort); ulong convert_ulong_sat_rte(uint);
          ulong2 convert_ulong2_sat_rte(uchar2); ulong2 convert_ulong2_sat_rte(ushort2);
          ulong2 convert_ulong2_sat_rte(uint2); ulong3 convert_ulong3_sat_rte(uchar3);
          ulong3 convert_ulong3_sat_rte(ushort3); ulong3 convert_ulong3_sat_rte(uint3);
          ulong4 convert_ulong4_sat_rte(uchar4); ulong4 convert_ulong4_sat_rte(ushort4);
          ulong4 convert_ulong4_sat_rte(uint4); ulong8 convert_ulong8_sat_rte(uchar8);
          ulong8 convert_ulong8_sat_rte(ushort8); ulong8 convert_ulong8_sat_rte(uint8);
          ulong16 convert_ulong16_sat_rte(uchar16); ulong16 convert_ulong16_sat_rte(ushort16);
          ulong16 convert_ulong16_sat_rte(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_sat_rtz(char); char2 convert_char2_sat_rtz(char2);
          char3 convert_char3_sat_rtz(char3); char4 convert_char4_sat_rtz(char4);
          char8 convert_char8_sat_rtz(char8); char16 convert_char16_sat_rtz(char16);
          uchar convert_uchar_sat_rtz(uchar); uchar2 convert_uchar2_sat_rtz(uchar2);
          uchar3 convert_uchar3_sat_rtz(uchar3); uchar4 convert_uchar4_sat_rtz(uchar4);
          uchar8 convert_uchar8_sat_rtz(uchar8); uchar16 convert_uchar16_sat_rtz(uchar16);
          short convert_short_sat_rtz(short); short2 convert_short2_sat_rtz(short2);
          short3 convert_short3_sat_rtz(short3); short4 convert_short4_sat_rtz(short4);
          short8 convert_short8_sat_rtz(short8); short16 convert_short16_sat_rtz(short16);
          ushort convert_ushort_sat_rtz(ushort); ushort2 convert_ushort2_sat_rtz(ushort2);
          ushort3 convert_ushort3_sat_rtz(ushort3); ushort4 convert_ushort4_sat_rtz(ushort4);
          ushort8 convert_ushort8_sat_rtz(ushort8); ushort16 convert_ushort16_sat_rtz(ushort16);
          int convert_int_sat_rtz(int); int2 convert_int2_sat_rtz(int2); int3 convert_int3_sat_rtz(int3);
          int4 convert_int4_sat_rtz(int4); int8 convert_int8_sat_rtz(int8);
          int16 convert_int16_sat_rtz(int16); uint convert_uint_sat_rtz(uint);
          uint2 convert_uint2_sat_rtz(uint2); uint3 convert_uint3_sat_rtz(uint3);
          uint4 convert_uint4_sat_rtz(uint4); uint8 convert_uint8_sat_rtz(uint8);
          uint16 convert_uint16_sat_rtz(uint16); long convert_long_sat_rtz(long);
          long2 convert_long2_sat_rtz(long2); long3 convert_long3_sat_rtz(long3);
          long4 convert_long4_sat_rtz(long4); long8 convert_long8_sat_rtz(long8);
          long16 convert_long16_sat_rtz(long16); ulong convert_ulong_sat_rtz(ulong);
          ulong2 convert_ulong2_sat_rtz(ulong2); ulong3 convert_ulong3_sat_rtz(ulong3);
          ulong4 convert_ulong4_sat_rtz(ulong4); ulong8 convert_ulong8_sat_rtz(ulong8);
          ulong16 convert_ulong16_sat_rtz(ulong16)"
      - emits: "OpSatConvertUToS"
        effects: "const"
        overloads: "char convert_char_sat_rtz(uchar); char convert_char_sat_rtz(ushort);
          char convert_char_sat_rtz(uint); char convert_char_sat_rtz(ulong);
          char2 convert_char2_sat_rtz(uchar2); char2 convert_char2_sat_rtz(ushort2);
          char2 convert_char2_sat_rtz(uint2); char2 convert_char2_sat_rtz(ulong2);
          char3 convert_char3_sat_rtz(uchar3); char3 convert_char3_sat_rtz(ushort3);
          char3 convert_char3_sat_rtz(uint3); char3 convert_char3_sat_rtz(ulong3);
          char4 convert_char4_sat_rtz(uchar4); char4 convert_char4_sat_rtz(ushort4);
          char4 convert_char4_sat_rtz(uint4); char4 convert_char4_sat_rtz(ulong4);
          char8 convert_char8_sat_rtz(uchar8); char8 convert_char8_sat_rtz(ushort8);
          char8 convert_char8_sat_rtz(uint8); char8 convert_char8_sat_rtz(ulong8);
          char16 convert_char16_sat_rtz(uchar16); char16 convert_char16_sat_rtz(ushort16);
          char16 convert_char16_sat_rtz(uint16); char16 convert_char16_sat_rtz(ulong16);
          short convert_short_sat_rtz(ushort); short convert_short_sat_rtz(uint);
          short convert_short_sat_rtz(ulong); short2 convert_short2_sat_rtz(ushort2);
          short2 convert_short2_sat_rtz(uint2); short2 convert_short2_sat_rtz(ulong2);
          short3 convert_short3_sat_rtz(ushort3); short3 convert_short3_sat_rtz(uint3);
          short3 convert_short3_sat_rtz(ulong3); short4 convert_short4_sat_rtz(ushort4);
          short4 convert_short4_sat_rtz(uint4); short4 convert_short4_sat_rtz(ulong4);
          short8 convert_short8_sat_rtz(ushort8); short8 convert_short8_sat_rtz(uint8);
          short8 convert_short8_sat_rtz(ulong8); short16 convert_short16_sat_rtz(ushort16);
          short16 convert_short16_sat_rtz(uint16); short16 convert_short16_sat_rtz(ulong16);
          int convert_int_sat_rtz(uint); int convert_int_sat_rtz(ulong); int2 convert_int2_sat_rtz(uint2);
          int2 convert_int2_sat_rtz(ulong2); int3 convert_int3_sat_rtz(uint3);
          int3 convert_int3_sat_rtz(ulong3); int4 convert_int4_sat_rtz(uint4);
          int4 convert_int4_sat_rtz(ulong4); int8 convert_int8_sat_rtz(uint8);
          int8 convert_int8_sat_rtz(ulong8); int16 convert_int16_sat_rtz(uint16);
          int16 convert_int16_sat_rtz(ulong16); long convert_long_sat_rtz(ulong);
          long2 convert_long2_sat_rtz(ulong2); long3 convert_long3_sat_rtz(ulong3);
          long4 convert_long4_sat_rtz(ulong4); long8 convert_long8_sat_rtz(ulong8);
          long16 convert_long16_sat_rtz(ulong16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_sat_rtz(short); char convert_char_sat_rtz(int); char convert_char_sat_rtz(long);
          char2 convert_char2_sat_rtz(short2); char2 convert_char2_sat_rtz(int2);
          char2 convert_char2_sat_rtz(long2); char3 convert_char3_sat_rtz(short3);
          char3 convert_char3_sat_rtz(int3); char3 convert_char3_sat_rtz(long3);
          char4 convert_char4_sat_rtz(short4); char4 convert_char4_sat_rtz(int4);
          char4 convert_char4_sat_rtz(long4); char8 convert_char8_sat_rtz(short8);
          char8 convert_char8_sat_rtz(int8); char8 convert_char8_sat_rtz(long8);
          char16 convert_char16_sat_rtz(short16); char16 convert_char16_sat_rtz(int16);
          char16 convert_char16_sat_rtz(long16); short convert_short_sat_rtz(char);
          short convert_short_sat_rtz(int); short convert_short_sat_rtz(long);
          short2 convert_short2_sat_rtz(char2); short2 convert_short2_sat_rtz(int2);
          short2 convert_short2_sat_rtz(long2); short3 convert_short3_sat_rtz(char3);
          short3 convert_short3_sat_rtz(int3); short3 convert_short3_sat_rtz(long3);
          short4 convert_short4_sat_rtz(char4); short4 convert_short4_sat_rtz(int4);
          short4 convert_short4_sat_rtz(long4); short8 convert_short8_sat_rtz(char8);
          short8 convert_short8_sat_rtz(int8); short8 convert_short8_sat_rtz(long8);
          short16 convert_short16_sat_rtz(char16); short16 convert_short16_sat_rtz(int16);
          short16 convert_short16_sat_rtz(long16); int convert_int_sat_rtz(char);
          int convert_int_sat_rtz(short); int convert_int_sat_rtz(long); int2 convert_int2_sat_rtz(char2);
          int2 convert_int2_sat_rtz(short2); int2 convert_int2_sat_rtz(long2);
          int3 convert_int3_sat_rtz(char3); int3 convert_int3_sat_rtz(short3);
          int3 convert_int3_sat_rtz(long3); int4 convert_int4_sat_rtz(char4);
          int4 convert_int4_sat_rtz(short4); int4 convert_int4_sat_rtz(long4);
          int8 convert_int8_sat_rtz(char8); int8 convert_int8_sat_rtz(short8);
          int8 convert_int8_sat_rtz(long8); int16 convert_int16_sat_rtz(char16);
          int16 convert_int16_sat_rtz(short16); int16 convert_int16_sat_rtz(long16);
          long convert_long_sat_rtz(char); long convert_long_sat_rtz(short); long convert_long_sat_rtz(int);
          long2 convert_long2_sat_rtz(char2); long2 convert_long2_sat_rtz(short2);
          long2 convert_long2_sat_rtz(int2); long3 convert_long3_sat_rtz(char3);
          long3 convert_long3_sat_rtz(short3); long3 convert_long3_sat_rtz(int3);
          long4 convert_long4_sat_rtz(char4); long4 convert_long4_sat_rtz(short4);
          long4 convert_long4_sat_rtz(int4); long8 convert_long8_sat_rtz(char8);
          long8 convert_long8_sat_rtz(short8); long8 convert_long8_sat_rtz(int8);
          long16 convert_long16_sat_rtz(char16); long16 convert_long16_sat_rtz(short16);
          long16 convert_long16_sat_rtz(int16)"
      - emits: "OpSatConvertSToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtz(char); uchar convert_uchar_sat_rtz(short);
          uchar convert_uchar_sat_rtz(int); uchar convert_uchar_sat_rtz(long);
          uchar2 convert_uchar2_sat_rtz(char2); uchar2 convert_uchar2_sat_rtz(short2);
          uchar2 convert_uchar2_sat_rtz(int2); uchar2 convert_uchar2_sat_rtz(long2);
          uchar3 convert_uchar3_sat_rtz(char3); uchar3 convert_uchar3_sat_rtz(short3);
          uchar3 convert_uchar3_sat_rtz(int3); uchar3 convert_uchar3_sat_rtz(long3);
          uchar4 convert_uchar4_sat_rtz(char4); uchar4 convert_uchar4_sat_rtz(short4);
          uchar4 convert_uchar4_sat_rtz(int4); uchar4 convert_uchar4_sat_rtz(long4);
          uchar8 convert_uchar8_sat_rtz(char8); uchar8 convert_uchar8_sat_rtz(short8);
          uchar8 convert_uchar8_sat_rtz(int8); uchar8 convert_uchar8_sat_rtz(long8);
          uchar16 convert_uchar16_sat_rtz(char16); uchar16 convert_uchar16_sat_rtz(short16);
          uchar16 convert_uchar16_sat_rtz(int16); uchar16 convert_uchar16_sat_rtz(long16);
          ushort convert_ushort_sat_rtz(char); ushort convert_ushort_sat_rtz(short);
          ushort convert_ushort_sat_rtz(int); ushort convert_ushort_sat_rtz(long);
          ushort2 convert_ushort2_sat_rtz(char2); ushort2 convert_ushort2_sat_rtz(short2);
          ushort2 convert_ushort2_sat_rtz(int2); ushort2 convert_ushort2_sat_rtz(long2);
          ushort3 convert_ushort3_sat_rtz(char3); ushort3 convert_ushort3_sat_rtz(short3);
          ushort3 convert_ushort3_sat_rtz(int3); ushort3 convert_ushort3_sat_rtz(long3);
          ushort4 convert_ushort4_sat_rtz(char4); ushort4 convert_ushort4_sat_rtz(short4);
          ushort4 convert_ushort4_sat_rtz(int4); ushort4 convert_ushort4_sat_rtz(long4);
          ushort8 convert_ushort8_sat_rtz(char8); ushort8 convert_ushort8_sat_rtz(short8);
          ushort8 convert_ushort8_sat_rtz(int8); ushort8 convert_ushort8_sat_rtz(long8);
          ushort16 convert_ushort16_sat_rtz(char16); ushort16 convert_ushort16_sat_rtz(short16);
          ushort16 convert_ushort16_sat_rtz(int16); ushort16 convert_ushort16_sat_rtz(long16);
          uint convert_uint_sat_rtz(char); uint convert_uint_sat_rtz(short); uint convert_uint_sat_rtz(int);
          uint convert_uint_sat_rtz(long); uint2 convert_uint2_sat_rtz(char2);
          uint2 convert_uint2_sat_rtz(short2); uint2 convert_uint2_sat_rtz(int2);
          uint2 convert_uint2_sat_rtz(long2); uint3 convert_uint3_sat_rtz(char3);
          uint3 convert_uint3_sat_rtz(short3); uint3 convert_uint3_sat_rtz(int3);
          uint3 convert_uint3_sat_rtz(long3); uint4 convert_uint4_sat_rtz(char4);
          uint4 convert_uint4_sat_rtz(short4); uint4 convert_uint4_sat_rtz(int4);
          uint4 convert_uint4_sat_rtz(long4); uint8 convert_uint8_sat_rtz(char8);
          uint8 convert_uint8_sat_rtz(short8); uint8 convert_uint8_sat_rtz(int8);
          uint8 convert_uint8_sat_rtz(long8); uint16 convert_uint16_sat_rtz(char16);
          uint16 convert_uint16_sat_rtz(short16); uint16 convert_uint16_sat_rtz(int16);
          uint16 convert_uint16_sat_rtz(long16); ulong convert_ulong_sat_rtz(char);
          ulong convert_ulong_sat_rtz(short); ulong convert_ulong_sat_rtz(int);
          ulong convert_ulong_sat_rtz(long); ulong2 convert_ulong2_sat_rtz(char2);
          ulong2 convert_ulong2_sat_rtz(short2); ulong2 convert_ulong2_sat_rtz(int2);
          ulong2 convert_ulong2_sat_rtz(long2); ulong3 convert_ulong3_sat_rtz(char3);
          ulong3 convert_ulong3_sat_rtz(short3); ulong3 convert_ulong3_sat_rtz(int3);
          ulong3 convert_ulong3_sat_rtz(long3); ulong4 convert_ulong4_sat_rtz(char4);
          ulong4 convert_ulong4_sat_rtz(short4); ulong4 convert_ulong4_sat_rtz(int4);
          ulong4 convert_ulong4_sat_rtz(long4); ulong8 convert_ulong8_sat_rtz(char8);
          ulong8 convert_ulong8_sat_rtz(short8); ulong8 convert_ulong8_sat_rtz(int8);
          ulong8 convert_ulong8_sat_rtz(long8); ulong16 convert_ulong16_sat_rtz(char16);
          ulong16 convert_ulong16_sat_rtz(short16); ulong16 convert_ulong16_sat_rtz(int16);
          ulong16 convert_ulong16_sat_rtz(long16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtz(ushort); uchar convert_uchar_sat_rtz(uint);
          uchar convert_uchar_sat_rtz(ulong); uchar2 convert_uchar2_sat_rtz(ushort2);
          uchar2 convert_uchar2_sat_rtz(uint2); uchar2 convert_uchar2_sat_rtz(ulong2);
          uchar3 convert_uchar3_sat_rtz(ushort3); uchar3 convert_uchar3_sat_rtz(uint3);
          uchar3 convert_uchar3_sat_rtz(ulong3); uchar4 convert_uchar4_sat_rtz(ushort4);
          uchar4 convert_uchar4_sat_rtz(uint4); uchar4 convert_uchar4_sat_rtz(ulong4);
          uchar8 convert_uchar8_sat_rtz(ushort8); uchar8 convert_uchar8_sat_rtz(uint8);
          uchar8 convert_uchar8_sat_rtz(ulong8); uchar16 convert_uchar16_sat_rtz(ushort16);
          uchar16 convert_uchar16_sat_rtz(uint16); uchar16 convert_uchar16_sat_rtz(ulong16);
          short convert_short_sat_rtz(uchar); short2 convert_short2_sat_rtz(uchar2);
          short3 convert_short3_sat_rtz(uchar3); short4 convert_short4_sat_rtz(uchar4);
          short8 convert_short8_sat_rtz(uchar8); short16 convert_short16_sat_rtz(uchar16);
          ushort convert_ushort_sat_rtz(uchar); ushort convert_ushort_sat_rtz(uint);
          ushort convert_ushort_sat_rtz(ulong); ushort2 convert_ushort2_sat_rtz(uchar2);
          ushort2 convert_ushort2_sat_rtz(uint2); ushort2 convert_ushort2_sat_rtz(ulong2);
          ushort3 convert_ushort3_sat_rtz(uchar3); ushort3 convert_ushort3_sat_rtz(uint3);
          ushort3 convert_ushort3_sat_rtz(ulong3); ushort4 convert_ushort4_sat_rtz(uchar4);
          ushort4 convert_ushort4_sat_rtz(uint4); ushort4 convert_ushort4_sat_rtz(ulong4);
          ushort8 convert_ushort8_sat_rtz(uchar8); ushort8 convert_ushort8_sat_rtz(uint8);
          ushort8 convert_ushort8_sat_rtz(ulong8); ushort16 convert_ushort16_sat_rtz(uchar16);
          ushort16 convert_ushort16_sat_rtz(uint16); ushort16 convert_ushort16_sat_rtz(ulong16);
          int convert_int_sat_rtz(uchar); int convert_int_sat_rtz(ushort); int2 convert_int2_sat_rtz(uchar2);
          int2 convert_int2_sat_rtz(ushort2); int3 convert_int3_sat_rtz(uchar3);
          int3 convert_int3_sat_rtz(ushort3); int4 convert_int4_sat_rtz(uchar4);
          int4 convert_int4_sat_rtz(ushort4); int8 convert_int8_sat_rtz(uchar8);
          int8 convert_int8_sat_rtz(ushort8); int16 convert_int16_sat_rtz(uchar16);
          int16 convert_int16_sat_rtz(ushort16); uint convert_uint_sat_rtz(uchar);
          uint convert_uint_sat_rtz(ushort); uint convert_uint_sat_rtz(ulong);
          uint2 convert_uint2_sat_rtz(uchar2); uint2 convert_uint2_sat_rtz(ushort2);
          uint2 convert_uint2_sat_rtz(ulong2); uint3 convert_uint3_sat_rtz(uchar3);
          uint3 convert_uint3_sat_rtz(ushort3); uint3 convert_uint3_sat_rtz(ulong3);
          uint4 convert_uint4_sat_rtz(uchar4); uint4 convert_uint4_sat_rtz(ushort4);
          uint4 convert_uint4_sat_rtz(ulong4); uint8 convert_uint8_sat_rtz(uchar8);
          uint8 convert_uint8_sat_rtz(ushort8); uint8 convert_uint8_sat_rtz(ulong8);
          uint16 convert_uint16_sat_rtz(uchar16); uint16 convert_uint16_sat_rtz(ushort16);
          uint16 convert_uint16_sat_rtz(ulong16); long convert_long_sat_rtz(uchar);
          long convert_long_sat_rtz(ushort); long convert_long_sat_rtz(uint);
          long2 convert_long2_sat_rtz(uchar2); long2 convert_long2_sat_rtz(ushort2);
          long2 convert_long2_sat_rtz(uint2); long3 convert_long3_sat_rtz(uchar3);
          long3 convert_long3_sat_rtz(ushort3); long3 convert_long3_sat_rtz(uint3);
          long4 convert_long4_sat_rtz(uchar4); long4 convert_long4_sat_rtz(ushort4);
          long4 convert_long4_sat_rtz(uint4); long8 convert_long8_sat_rtz(uchar8);
          long8 convert_long8_sat_rtz(ushort8); long8 convert_long8_sat_rtz(uint8);
          long16 convert_long16_sat_rtz(uchar16); long16 convert_long16_sat_rtz(ushort16);
          long16 convert_long16_sat_rtz(uint16); ulong convert_ulong_sat_rtz(uchar);
          ulong convert_ulong_sat_rtz(ushort); ulong convert_ulong_sat_rtz(uint);
          ulong2 convert_ulong2_sat_rtz(uchar2); ulong2 convert_ulong2_sat_rtz(ushort2);
          ulong2 convert_ulong2_sat_rtz(uint2); ulong3 convert_ulong3_sat_rtz(uchar3);
          ulong3 convert_ulong3_sat_rtz(ushort3); ulong3 convert_ulong3_sat_rtz(uint3);
          ulong4 convert_ulong4_sat_rtz(uchar4); ulong4 convert_ulong4_sat_rtz(ushort4);
          ulong4 convert_ulong4_sat_rtz(uint4); ulong8 convert_ulong8_sat_rtz(uchar8);
          ulong8 convert_ulong8_sat_rtz(ushort8); ulong8 convert_ulong8_sat_rtz(uint8);
          ulong16 convert_ulong16_sat_rtz(uchar16); ulong16 convert_ulong16_sat_rtz(ushort16);
          ulong16 convert_ulong16_sat_rtz(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_sat_rtp(char); char2 convert_char2_sat_rtp(char2);
          char3 convert_char3_sat_rtp(char3); char4 convert_char4_sat_rtp(char4);
          char8 convert_char8_sat_rtp(char8); char16 convert_char16_sat_rtp(char16);
          uchar convert_uchar_sat_rtp(uchar); uchar2 convert_uchar2_sat_rtp(uchar2);
          uchar3 convert_uchar3_sat_rtp(uchar3); uchar4 convert_uchar4_sat_rtp(uchar4);
          uchar8 convert_uchar8_sat_rtp(uchar8); uchar16 convert_uchar16_sat_rtp(uchar16);
          short convert_short_sat_rtp(short); short2 convert_short2_sat_rtp(short2);
          short3 convert_short3_sat_rtp(short3); short4 convert_short4_sat_rtp(short4);
          short8 convert_short8_sat_rtp(short8); short16 convert_short16_sat_rtp(short16);
          ushort convert_ushort_sat_rtp(ushort); ushort2 convert_ushort2_sat_rtp(ushort2);
          ushort3 convert_ushort3_sat_rtp(ushort3); ushort4 convert_ushort4_sat_rtp(ushort4);
          ushort8 convert_ushort8_sat_rtp(ushort8); ushort16 convert_ushort16_sat_rtp(ushort16);
          int convert_int_sat_rtp(int); int2 convert_int2_sat_rtp(int2); int3 convert_int3_sat_rtp(int3);
          int4 convert_int4_sat_rtp(int4); int8 convert_int8_sat_rtp(int8);
          int16 convert_int16_sat_rtp(int16); uint convert_uint_sat_rtp(uint);
          uint2 convert_uint2_sat_rtp(uint2); uint3 convert_uint3_sat_rtp(uint3);
          uint4 convert_uint4_sat_rtp(uint4); uint8 convert_uint8_sat_rtp(uint8);
          uint16 convert_uint16_sat_rtp(uint16); long convert_long_sat_rtp(long);
          long2 convert_long2_sat_rtp(long2); long3 convert_long3_sat_rtp(long3);
          long4 convert_long4_sat_rtp(long4); long8 convert_long8_sat_rtp(long8);
          long16 convert_long16_sat_rtp(long16); ulong convert_ulong_sat_rtp(ulong);
          ulong2 convert_ulong2_sat_rtp(ulong2); ulong3 convert_ulong3_sat_rtp(ulong3);
          ulong4 convert_ulong4_sat_rtp(ulong4); ulong8 convert_ulong8_sat_rtp(ulong8);
          ulong16 convert_ulong16_sat_rtp(ulong16)"
      - emits: "OpSatConvertUToS"
        effects: "const"
        overloads: "char convert_char_sat_rtp(uchar); char convert_char_sat_rtp(ushort);
          char convert_char_sat_rtp(uint); char convert_char_sat_rtp(ulong);
          char2 convert_char2_sat_rtp(uchar2); char2 convert_char2_sat_rtp(ushort2);
          char2 convert_char2_sat_rtp(uint2); char2 convert_char2_sat_rtp(ulong2);
          char3 convert_char3_sat_rtp(uchar3); char3 convert_char3_sat_rtp(ushort3);
          char3 convert_char3_sat_rtp(uint3); char3 convert_char3_sat_rtp(ulong3);
          char4 convert_char4_sat_rtp(uchar4); char4 convert_char4_sat_rtp(ushort4);
          char4 convert_char4_sat_rtp(uint4); char4 convert_char4_sat_rtp(ulong4);
          char8 convert_char8_sat_rtp(uchar8); char8 convert_char8_sat_rtp(ushort8);
          char8 convert_char8_sat_rtp(uint8); char8 convert_char8_sat_rtp(ulong8);
          char16 convert_char16_sat_rtp(uchar16); char16 convert_char16_sat_rtp(ushort16);
          char16 convert_char16_sat_rtp(uint16); char16 convert_char16_sat_rtp(ulong16);
          short convert_short_sat_rtp(ushort); short convert_short_sat_rtp(uint);
          short convert_short_sat_rtp(ulong); short2 convert_short2_sat_rtp(ushort2);
          short2 convert_short2_sat_rtp(uint2); short2 convert_short2_sat_rtp(ulong2);
          short3 convert_short3_sat_rtp(ushort3); short3 convert_short3_sat_rtp(uint3);
          short3 convert_short3_sat_rtp(ulong3); short4 convert_short4_sat_rtp(ushort4);
          short4 convert_short4_sat_rtp(uint4); short4 convert_short4_sat_rtp(ulong4);
          short8 convert_short8_sat_rtp(ushort8); short8 convert_short8_sat_rtp(uint8);
          short8 convert_short8_sat_rtp(ulong8); short16 convert_short16_sat_rtp(ushort16);
          short16 convert_short16_sat_rtp(uint16); short16 convert_short16_sat_rtp(ulong16);
          int convert_int_sat_rtp(uint); int convert_int_sat_rtp(ulong); int2 convert_int2_sat_rtp(uint2);
          int2 convert_int2_sat_rtp(ulong2); int3 convert_int3_sat_rtp(uint3);
          int3 convert_int3_sat_rtp(ulong3); int4 convert_int4_sat_rtp(uint4);
          int4 convert_int4_sat_rtp(ulong4); int8 convert_int8_sat_rtp(uint8);
          int8 convert_int8_sat_rtp(ulong8); int16 convert_int16_sat_rtp(uint16);
          int16 convert_int16_sat_rtp(ulong16); long convert_long_sat_rtp(ulong);
          long2 convert_long2_sat_rtp(ulong2); long3 convert_long3_sat_rtp(ulong3);
          long4 convert_long4_sat_rtp(ulong4); long8 convert_long8_sat_rtp(ulong8);
          long16 convert_long16_sat_rtp(ulong16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_sat_rtp(short); char convert_char_sat_rtp(int); char convert_char_sat_rtp(long);
          char2 convert_char2_sat_rtp(short2); char2 convert_char2_sat_rtp(int2);
          char2 convert_char2_sat_rtp(long2); char3 convert_char3_sat_rtp(short3);
          char3 convert_char3_sat_rtp(int3); char3 convert_char3_sat_rtp(long3);
          char4 convert_char4_sat_rtp(short4); char4 convert_char4_sat_rtp(int4);
          char4 convert_char4_sat_rtp(long4); char8 convert_char8_sat_rtp(short8);
          char8 convert_char8_sat_rtp(int8); char8 convert_char8_sat_rtp(long8);
          char16 convert_char16_sat_rtp(short16); char16 convert_char16_sat_rtp(int16);
          char16 convert_char16_sat_rtp(long16); short convert_short_sat_rtp(char);
          short convert_short_sat_rtp(int); short convert_short_sat_rtp(long);
          short2 convert_short2_sat_rtp(char2); short2 convert_short2_sat_rtp(int2);
          short2 convert_short2_sat_rtp(long2); short3 convert_short3_sat_rtp(char3);
          short3 convert_short3_sat_rtp(int3); short3 convert_short3_sat_rtp(long3);
          short4 convert_short4_sat_rtp(char4); short4 convert_short4_sat_rtp(int4);
          short4 convert_short4_sat_rtp(long4); short8 convert_short8_sat_rtp(char8);
          short8 convert_short8_sat_rtp(int8); short8 convert_short8_sat_rtp(long8);
          short16 convert_short16_sat_rtp(char16); short16 convert_short16_sat_rtp(int16);
          short16 convert_short16_sat_rtp(long16); int convert_int_sat_rtp(char);
          int convert_int_sat_rtp(short); int convert_int_sat_rtp(long); int2 convert_int2_sat_rtp(char2);
          int2 convert_int2_sat_rtp(short2); int2 convert_int2_sat_rtp(long2);
          int3 convert_int3_sat_rtp(char3); int3 convert_int3_sat_rtp(short3);
          int3 convert_int3_sat_rtp(long3); int4 convert_int4_sat_rtp(char4);
          int4 convert_int4_sat_rtp(short4); int4 convert_int4_sat_rtp(long4);
          int8 convert_int8_sat_rtp(char8); int8 convert_int8_sat_rtp(short8);
          int8 convert_int8_sat_rtp(long8); int16 convert_int16_sat_rtp(char16);
          int16 convert_int16_sat_rtp(short16); int16 convert_int16_sat_rtp(long16);
          long convert_long_sat_rtp(char); long convert_long_sat_rtp(short); long convert_long_sat_rtp(int);
          long2 convert_long2_sat_rtp(char2); long2 convert_long2_sat_rtp(short2);
          long2 convert_long2_sat_rtp(int2); long3 convert_long3_sat_rtp(char3);
          long3 convert_long3_sat_rtp(short3); long3 convert_long3_sat_rtp(int3);
          long4 convert_long4_sat_rtp(char4); long4 convert_long4_sat_rtp(short4);
          long4 convert_long4_sat_rtp(int4); long8 convert_long8_sat_rtp(char8);
          long8 convert_long8_sat_rtp(short8); long8 convert_long8_sat_rtp(int8);
          long16 convert_long16_sat_rtp(char16); long16 convert_long16_sat_rtp(short16);
          long16 convert_long16_sat_rtp(int16)"
      - emits: "OpSatConvertSToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtp(char); uchar convert_uchar_sat_rtp(short);
          uchar convert_uchar_sat_rtp(int); uchar convert_uchar_sat_rtp(long);
          uchar2 convert_uchar2_sat_rtp(char2); uchar2 convert_uchar2_sat_rtp(short2);
          uchar2 convert_uchar2_sat_rtp(int2); uchar2 convert_uchar2_sat_rtp(long2);
          uchar3 convert_uchar3_sat_rtp(char3); uchar3 convert_uchar3_sat_rtp(short3);
          uchar3 convert_uchar3_sat_rtp(int3); uchar3 convert_uchar3_sat_rtp(long3);
          uchar4 convert_uchar4_sat_rtp(char4); uchar4 convert_uchar4_sat_rtp(short4);
          uchar4 convert_uchar4_sat_rtp(int4); uchar4 convert_uchar4_sat_rtp(long4);
          uchar8 convert_uchar8_sat_rtp(char8); uchar8 convert_uchar8_sat_rtp(short8);
          uchar8 convert_uchar8_sat_rtp(int8); uchar8 convert_uchar8_sat_rtp(long8);
          uchar16 convert_uchar16_sat_rtp(char16); uchar16 convert_uchar16_sat_rtp(short16);
          uchar16 convert_uchar16_sat_rtp(int16); uchar16 convert_uchar16_sat_rtp(long16);
          ushort convert_ushort_sat_rtp(char); ushort convert_ushort_sat_rtp(short);
          ushort convert_ushort_sat_rtp(int); ushort convert_ushort_sat_rtp(long);
          ushort2 convert_ushort2_sat_rtp(char2); ushort2 convert_ushort2_sat_rtp(short2);
          ushort2 convert_ushort2_sat_rtp(int2); ushort2 convert_ushort2_sat_rtp(long2);
          ushort3 convert_ushort3_sat_rtp(char3); ushort3 convert_ushort3_sat_rtp(short3);
          ushort3 convert_ushort3_sat_rtp(int3); ushort3 convert_ushort3_sat_rtp(long3);
          ushort4 convert_ushort4_sat_rtp(char4); ushort4 convert_ushort4_sat_rtp(short4);
          ushort4 convert_ushort4_sat_rtp(int4); ushort4 convert_ushort4_sat_rtp(long4);
          ushort8 convert_ushort8_sat_rtp(char8); ushort8 convert_ushort8_sat_rtp(short8);
          ushort8 convert_ushort8_sat_rtp(int8); ushort8 convert_ushort8_sat_rtp(long8);
          ushort16 convert_ushort16_sat_rtp(char16); ushort16 convert_ushort16_sat_rtp(short16);
          ushort16 convert_ushort16_sat_rtp(int16); ushort16 convert_ushort16_sat_rtp(long16);
          uint convert_uint_sat_rtp(char); uint convert_uint_sat_rtp(short); uint convert_uint_sat_rtp(int);
          uint convert_uint_sat_rtp(long); uint2 convert_uint2_sat_rtp(char2);
          uint2 convert_uint2_sat_rtp(short2); uint2 convert_uint2_sat_rtp(int2);
          uint2 convert_uint2_sat_rtp(long2); uint3 convert_uint3_sat_rtp(char3);
          uint3 convert_uint3_sat_rtp(short3); uint3 convert_uint3_sat_rtp(int3);
          uint3 convert_uint3_sat_rtp(long3); uint4 convert_uint4_sat_rtp(char4);
          uint4 convert_uint4_sat_rtp(short4); uint4 convert_uint4_sat_rtp(int4);
          uint4 convert_uint4_sat_rtp(long4); uint8 convert_uint8_sat_rtp(char8);
          uint8 convert_uint8_sat_rtp(short8); uint8 convert_uint8_sat_rtp(int8);
          uint8 convert_uint8_sat_rtp(long8); uint16 convert_uint16_sat_rtp(char16);
          uint16 convert_uint16_sat_rtp(short16); uint16 convert_uint16_sat_rtp(int16);
          uint16 convert_uint16_sat_rtp(long16); ulong convert_ulong_sat_rtp(char);
          ulong convert_ulong_sat_rtp(short); ulong convert_ulong_sat_rtp(int);
          ulong convert_ulong_sat_rtp(long); ulong2 convert_ulong2_sat_rtp(char2);
          ulong2 convert_ulong2_sat_rtp(short2); ulong2 convert_ulong2_sat_rtp(int2);
          ulong2 convert_ulong2_sat_rtp(long2); ulong3 convert_ulong3_sat_rtp(char3);
          ulong3 convert_ulong3_sat_rtp(short3); ulong3 convert_ulong3_sat_rtp(int3);
          ulong3 convert_ulong3_sat_rtp(long3); ulong4 convert_ulong4_sat_rtp(char4);
          ulong4 convert_ulong4_sat_rtp(short4); ulong4 convert_ulong4_sat_rtp(int4);
          ulong4 convert_ulong4_sat_rtp(long4); ulong8 convert_ulong8_sat_rtp(char8);
          ulong8 convert_ulong8_sat_rtp(short8); ulong8 convert_ulong8_sat_rtp(int8);
          ulong8 convert_ulong8_sat_rtp(long8); ulong16 convert_ulong16_sat_rtp(char16);
          ulong16 convert_ulong16_sat_rtp(short16); ulong16 convert_ulong16_sat_rtp(int16);
          ulong16 convert_ulong16_sat_rtp(long16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtp(ushort); uchar convert_uchar_sat_rtp(uint);
          uchar convert_uchar_sat_rtp(ulong); uchar2 convert_uchar2_sat_rtp(ushort2);
          uchar2 convert_uchar2_sat_rtp(uint2); uchar2 convert_uchar2_sat_rtp(ulong2);
          uchar3 convert_uchar3_sat_rtp(ushort3); uchar3 convert_uchar3_sat_rtp(uint3);
          uchar3 convert_uchar3_sat_rtp(ulong3); uchar4 convert_uchar4_sat_rtp(ushort4);
          uchar4 convert_uchar4_sat_rtp(uint4); uchar4 convert_uchar4_sat_rtp(ulong4);
          uchar8 convert_uchar8_sat_rtp(ushort8); uchar8 convert_uchar8_sat_rtp(uint8);
          uchar8 convert_uchar8_sat_rtp(ulong8); uchar16 convert_uchar16_sat_rtp(ushort16);
          uchar16 convert_uchar16_sat_rtp(uint16); uchar16 convert_uchar16_sat_rtp(ulong16);
          short convert_short_sat_rtp(uchar); short2 convert_short2_sat_rtp(uchar2);
          short3 convert_short3_sat_rtp(uchar3); short4 convert_short4_sat_rtp(uchar4);
          short8 convert_short8_sat_rtp(uchar8); short16 convert_short16_sat_rtp(uchar16);
          ushort convert_ushort_sat_rtp(uchar); ushort convert_ushort_sat_rtp(uint);
          ushort convert_ushort_sat_rtp(ulong); ushort2 convert_ushort2_sat_rtp(uchar2);
          ushort2 convert_ushort2_sat_rtp(uint2); ushort2 convert_ushort2_sat_rtp(ulong2);
          ushort3 convert_ushort3_sat_rtp(uchar3); ushort3 convert_ushort3_sat_rtp(uint3);
          ushort3 convert_ushort3_sat_rtp(ulong3); ushort4 convert_ushort4_sat_rtp(uchar4);
          ushort4 convert_ushort4_sat_rtp(uint4); ushort4 convert_ushort4_sat_rtp(ulong4);
          ushort8 convert_ushort8_sat_rtp(uchar8); ushort8 convert_ushort8_sat_rtp(uint8);
          ushort8 convert_ushort8_sat_rtp(ulong8); ushort16 convert_ushort16_sat_rtp(uchar16);
          ushort16 convert_ushort16_sat_rtp(uint16); ushort16 convert_ushort16_sat_rtp(ulong16);
          int convert_int_sat_rtp(uchar); int convert_int_sat_rtp(ushort); int2 convert_int2_sat_rtp(uchar2);
          int2 convert_int2_sat_rtp(ushort2); int3 convert_int3_sat_rtp(uchar3);
          int3 convert_int3_sat_rtp(ushort3); int4 convert_int4_sat_rtp(uchar4);
          int4 convert_int4_sat_rtp(ushort4); int8 convert_int8_sat_rtp(uchar8);
          int8 convert_int8_sat_rtp(ushort8); int16 convert_int16_sat_rtp(uchar16);
          int16 convert_int16_sat_rtp(ushort16); uint convert_uint_sat_rtp(uchar);
          uint convert_uint_sat_rtp(ushort); uint convert_uint_sat_rtp(ulong);
          uint2 convert_uint2_sat_rtp(uchar2); uint2 convert_uint2_sat_rtp(ushort2);
          uint2 convert_uint2_sat_rtp(ulong2); uint3 convert_uint3_sat_rtp(uchar3);
          uint3 convert_uint3_sat_rtp(ushort3); uint3 convert_uint3_sat_rtp(ulong3);
          uint4 convert_uint4_sat_rtp(uchar4); uint4 convert_uint4_sat_rtp(ushort4);
          uint4 convert_uint4_sat_rtp(ulong4); uint8 convert_uint8_sat_rtp(uchar8);
          uint8 convert_uint8_sat_rtp(ushort8); uint8 convert_uint8_sat_rtp(ulong8);
          uint16 convert_uint16_sat_rtp(uchar16); uint16 convert_uint16_sat_rtp(ushort16);
          uint16 convert_uint16_sat_rtp(ulong16); long convert_long_sat_rtp(uchar);
          long convert_long_sat_rtp(ushort); long convert_long_sat_rtp(uint);
          long2 convert_long2_sat_rtp(uchar2); long2 convert_long2_sat_rtp(ushort2);
          long2 convert_long2_sat_rtp(uint2); long3 convert_long3_sat_rtp(uchar3);
          long3 convert_long3_sat_rtp(ushort3); long3 convert_long3_sat_rtp(uint3);
          long4 convert_long4_sat_rtp(uchar4); long4 convert_long4_sat_rtp(ushort4);
          long4 convert_long4_sat_rtp(uint4); long8 convert_long8_sat_rtp(uchar8);
          long8 convert_long8_sat_rtp(ushort8); long8 convert_long8_sat_rtp(uint8);
          long16 convert_long16_sat_rtp(uchar16); long16 convert_long16_sat_rtp(ushort16);
          long16 convert_long16_sat_rtp(uint16); ulong convert_ulong_sat_rtp(uchar);
          ulong convert_ulong_sat_rtp(ushort); ulong convert_ulong_sat_rtp(uint);
          ulong2 convert_ulong2_sat_rtp(uchar2); ulong2 convert_ulong2_sat_rtp(ushort2);
          ulong2 convert_ulong2_sat_rtp(uint2); ulong3 convert_ulong3_sat_rtp(uchar3);
          ulong3 convert_ulong3_sat_rtp(ushort3); ulong3 convert_ulong3_sat_rtp(uint3);
          ulong4 convert_ulong4_sat_rtp(uchar4); ulong4 convert_ulong4_sat_rtp(ushort4);
          ulong4 convert_ulong4_sat_rtp(uint4); ulong8 convert_ulong8_sat_rtp(uchar8);
          ulong8 convert_ulong8_sat_rtp(ushort8); ulong8 convert_ulong8_sat_rtp(uint8);
          ulong16 convert_ulong16_sat_rtp(uchar16); ulong16 convert_ulong16_sat_rtp(ushort16);
          ulong16 convert_ulong16_sat_rtp(uint16)"
      - emits: ""
        effects: "const"
        overloads: "char convert_char_sat_rtn(char); char2 convert_char2_sat_rtn(char2);
          char3 convert_char3_sat_rtn(char3); char4 convert_char4_sat_rtn(char4);
          char8 convert_char8_sat_rtn(char8); char16 convert_char16_sat_rtn(char16);
          uchar convert_uchar_sat_rtn(uchar); uchar2 convert_uchar2_sat_rtn(uchar2);
          uchar3 convert_uchar3_sat_rtn(uchar3); uchar4 convert_uchar4_sat_rtn(uchar4);
          uchar8 convert_uchar8_sat_rtn(uchar8); uchar16 convert_uchar16_sat_rtn(uchar16);
          short convert_short_sat_rtn(short); short2 convert_short2_sat_rtn(short2);
          short3 convert_short3_sat_rtn(short3); short4 convert_short4_sat_rtn(short4);
          short8 convert_short8_sat_rtn(short8); short16 convert_short16_sat_rtn(short16);
          ushort convert_ushort_sat_rtn(ushort); ushort2 convert_ushort2_sat_rtn(ushort2);
          ushort3 convert_ushort3_sat_rtn(ushort3); ushort4 convert_ushort4_sat_rtn(ushort4);
          ushort8 convert_ushort8_sat_rtn(ushort8); ushort16 convert_ushort16_sat_rtn(ushort16);
          int convert_int_sat_rtn(int); int2 convert_int2_sat_rtn(int2); int3 convert_int3_sat_rtn(int3);
          int4 convert_int4_sat_rtn(int4); int8 convert_int8_sat_rtn(int8);
          int16 convert_int16_sat_rtn(int16); uint convert_uint_sat_rtn(uint);
          uint2 convert_uint2_sat_rtn(uint2); uint3 convert_uint3_sat_rtn(uint3);
          uint4 convert_uint4_sat_rtn(uint4); uint8 convert_uint8_sat_rtn(uint8);
          uint16 convert_uint16_sat_rtn(uint16); long convert_long_sat_rtn(long);
          long2 convert_long2_sat_rtn(long2); long3 convert_long3_sat_rtn(long3);
          long4 convert_long4_sat_rtn(long4); long8 convert_long8_sat_rtn(long8);
          long16 convert_long16_sat_rtn(long16); ulong convert_ulong_sat_rtn(ulong);
          ulong2 convert_ulong2_sat_rtn(ulong2); ulong3 convert_ulong3_sat_rtn(ulong3);
          ulong4 convert_ulong4_sat_rtn(ulong4); ulong8 convert_ulong8_sat_rtn(ulong8);
          ulong16 convert_ulong16_sat_rtn(ulong16)"
      - emits: "OpSatConvertUToS"
        effects: "const"
        overloads: "char convert_char_sat_rtn(uchar); char convert_char_sat_rtn(ushort);
          char convert_char_sat_rtn(uint); char convert_char_sat_rtn(ulong);
          char2 convert_char2_sat_rtn(uchar2); char2 convert_char2_sat_rtn(ushort2);
          char2 convert_char2_sat_rtn(uint2); char2 convert_char2_sat_rtn(ulong2);
          char3 convert_char3_sat_rtn(uchar3); char3 convert_char3_sat_rtn(ushort3);
          char3 convert_char3_sat_rtn(uint3); char3 convert_char3_sat_rtn(ulong3);
          char4 convert_char4_sat_rtn(uchar4); char4 convert_char4_sat_rtn(ushort4);
          char4 convert_char4_sat_rtn(uint4); char4 convert_char4_sat_rtn(ulong4);
          char8 convert_char8_sat_rtn(uchar8); char8 convert_char8_sat_rtn(ushort8);
          char8 convert_char8_sat_rtn(uint8); char8 convert_char8_sat_rtn(ulong8);
          char16 convert_char16_sat_rtn(uchar16); char16 convert_char16_sat_rtn(ushort16);
          char16 convert_char16_sat_rtn(uint16); char16 convert_char16_sat_rtn(ulong16);
          short convert_short_sat_rtn(ushort); short convert_short_sat_rtn(uint);
          short convert_short_sat_rtn(ulong); short2 convert_short2_sat_rtn(ushort2);
          short2 convert_short2_sat_rtn(uint2); short2 convert_short2_sat_rtn(ulong2);
          short3 convert_short3_sat_rtn(ushort3); short3 convert_short3_sat_rtn(uint3);
          short3 convert_short3_sat_rtn(ulong3); short4 convert_short4_sat_rtn(ushort4);
          short4 convert_short4_sat_rtn(uint4); short4 convert_short4_sat_rtn(ulong4);
          short8 convert_short8_sat_rtn(ushort8); short8 convert_short8_sat_rtn(uint8);
          short8 convert_short8_sat_rtn(ulong8); short16 convert_short16_sat_rtn(ushort16);
          short16 convert_short16_sat_rtn(uint16); short16 convert_short16_sat_rtn(ulong16);
          int convert_int_sat_rtn(uint); int convert_int_sat_rtn(ulong); int2 convert_int2_sat_rtn(uint2);
          int2 convert_int2_sat_rtn(ulong2); int3 convert_int3_sat_rtn(uint3);
          int3 convert_int3_sat_rtn(ulong3); int4 convert_int4_sat_rtn(uint4);
          int4 convert_int4_sat_rtn(ulong4); int8 convert_int8_sat_rtn(uint8);
          int8 convert_int8_sat_rtn(ulong8); int16 convert_int16_sat_rtn(uint16);
          int16 convert_int16_sat_rtn(ulong16); long convert_long_sat_rtn(ulong);
          long2 convert_long2_sat_rtn(ulong2); long3 convert_long3_sat_rtn(ulong3);
          long4 convert_long4_sat_rtn(ulong4); long8 convert_long8_sat_rtn(ulong8);
          long16 convert_long16_sat_rtn(ulong16)"
      - emits: "OpSConvert"
        effects: "const"
        overloads: "char convert_char_sat_rtn(short); char convert_char_sat_rtn(int); char convert_char_sat_rtn(long);
          char2 convert_char2_sat_rtn(short2); char2 convert_char2_sat_rtn(int2);
          char2 convert_char2_sat_rtn(long2); char3 convert_char3_sat_rtn(short3);
          char3 convert_char3_sat_rtn(int3); char3 convert_char3_sat_rtn(long3);
          char4 convert_char4_sat_rtn(short4); char4 convert_char4_sat_rtn(int4);
          char4 convert_char4_sat_rtn(long4); char8 convert_char8_sat_rtn(short8);
          char8 convert_char8_sat_rtn(int8); char8 convert_char8_sat_rtn(long8);
          char16 convert_char16_sat_rtn(short16); char16 convert_char16_sat_rtn(int16);
          char16 convert_char16_sat_rtn(long16); short convert_short_sat_rtn(char);
          short convert_short_sat_rtn(int); short convert_short_sat_rtn(long);
          short2 convert_short2_sat_rtn(char2); short2 convert_short2_sat_rtn(int2);
          short2 convert_short2_sat_rtn(long2); short3 convert_short3_sat_rtn(char3);
          short3 convert_short3_sat_rtn(int3); short3 convert_short3_sat_rtn(long3);
          short4 convert_short4_sat_rtn(char4); short4 convert_short4_sat_rtn(int4);
          short4 convert_short4_sat_rtn(long4); short8 convert_short8_sat_rtn(char8);
          short8 convert_short8_sat_rtn(int8); short8 convert_short8_sat_rtn(long8);
          short16 convert_short16_sat_rtn(char16); short16 convert_short16_sat_rtn(int16);
          short16 convert_short16_sat_rtn(long16); int convert_int_sat_rtn(char);
          int convert_int_sat_rtn(short); int convert_int_sat_rtn(long); int2 convert_int2_sat_rtn(char2);
          int2 convert_int2_sat_rtn(short2); int2 convert_int2_sat_rtn(long2);
          int3 convert_int3_sat_rtn(char3); int3 convert_int3_sat_rtn(short3);
          int3 convert_int3_sat_rtn(long3); int4 convert_int4_sat_rtn(char4);
          int4 convert_int4_sat_rtn(short4); int4 convert_int4_sat_rtn(long4);
          int8 convert_int8_sat_rtn(char8); int8 convert_int8_sat_rtn(short8);
          int8 convert_int8_sat_rtn(long8); int16 convert_int16_sat_rtn(char16);
          int16 convert_int16_sat_rtn(short16); int16 convert_int16_sat_rtn(long16);
          long convert_long_sat_rtn(char); long convert_long_sat_rtn(short); long convert_long_sat_rtn(int);
          long2 convert_long2_sat_rtn(char2); long2 convert_long2_sat_rtn(short2);
          long2 convert_long2_sat_rtn(int2); long3 convert_long3_sat_rtn(char3);
          long3 convert_long3_sat_rtn(short3); long3 convert_long3_sat_rtn(int3);
          long4 convert_long4_sat_rtn(char4); long4 convert_long4_sat_rtn(short4);
          long4 convert_long4_sat_rtn(int4); long8 convert_long8_sat_rtn(char8);
          long8 convert_long8_sat_rtn(short8); long8 convert_long8_sat_rtn(int8);
          long16 convert_long16_sat_rtn(char16); long16 convert_long16_sat_rtn(short16);
          long16 convert_long16_sat_rtn(int16)"
      - emits: "OpSatConvertSToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtn(char); uchar convert_uchar_sat_rtn(short);
          uchar convert_uchar_sat_rtn(int); uchar convert_uchar_sat_rtn(long);
          uchar2 convert_uchar2_sat_rtn(char2); uchar2 convert_uchar2_sat_rtn(short2);
          uchar2 convert_uchar2_sat_rtn(int2); uchar2 convert_uchar2_sat_rtn(long2);
          uchar3 convert_uchar3_sat_rtn(char3); uchar3 convert_uchar3_sat_rtn(short3);
          uchar3 convert_uchar3_sat_rtn(int3); uchar3 convert_uchar3_sat_rtn(long3);
          uchar4 convert_uchar4_sat_rtn(char4); uchar4 convert_uchar4_sat_rtn(short4);
          uchar4 convert_uchar4_sat_rtn(int4); uchar4 convert_uchar4_sat_rtn(long4);
          uchar8 convert_uchar8_sat_rtn(char8); uchar8 convert_uchar8_sat_rtn(short8);
          uchar8 convert_uchar8_sat_rtn(int8); uchar8 convert_uchar8_sat_rtn(long8);
          uchar16 convert_uchar16_sat_rtn(char16); uchar16 convert_uchar16_sat_rtn(short16);
          uchar16 convert_uchar16_sat_rtn(int16); uchar16 convert_uchar16_sat_rtn(long16);
          ushort convert_ushort_sat_rtn(char); ushort convert_ushort_sat_rtn(short);
          ushort convert_ushort_sat_rtn(int); ushort convert_ushort_sat_rtn(long);
          ushort2 convert_ushort2_sat_rtn(char2); ushort2 convert_ushort2_sat_rtn(short2);
          ushort2 convert_ushort2_sat_rtn(int2); ushort2 convert_ushort2_sat_rtn(long2);
          ushort3 convert_ushort3_sat_rtn(char3); ushort3 convert_ushort3_sat_rtn(short3);
          ushort3 convert_ushort3_sat_rtn(int3); ushort3 convert_ushort3_sat_rtn(long3);
          ushort4 convert_ushort4_sat_rtn(char4); ushort4 convert_ushort4_sat_rtn(short4);
          ushort4 convert_ushort4_sat_rtn(int4); ushort4 convert_ushort4_sat_rtn(long4);
          ushort8 convert_ushort8_sat_rtn(char8); ushort8 convert_ushort8_sat_rtn(short8);
          ushort8 convert_ushort8_sat_rtn(int8); ushort8 convert_ushort8_sat_rtn(long8);
          ushort16 convert_ushort16_sat_rtn(char16); ushort16 convert_ushort16_sat_rtn(short16);
          ushort16 convert_ushort16_sat_rtn(int16); ushort16 convert_ushort16_sat_rtn(long16);
          uint convert_uint_sat_rtn(char); uint convert_uint_sat_rtn(short); uint convert_uint_sat_rtn(int);
          uint convert_uint_sat_rtn(long); uint2 convert_uint2_sat_rtn(char2);
          uint2 convert_uint2_sat_rtn(short2); uint2 convert_uint2_sat_rtn(int2);
          uint2 convert_uint2_sat_rtn(long2); uint3 convert_uint3_sat_rtn(char3);
          uint3 convert_uint3_sat_rtn(short3); uint3 convert_uint3_sat_rtn(int3);
          uint3 convert_uint3_sat_rtn(long3); uint4 convert_uint4_sat_rtn(char4);
          uint4 convert_uint4_sat_rtn(short4); uint4 convert_uint4_sat_rtn(int4);
          uint4 convert_uint4_sat_rtn(long4); uint8 convert_uint8_sat_rtn(char8);
          uint8 convert_uint8_sat_rtn(short8); uint8 convert_uint8_sat_rtn(int8);
          uint8 convert_uint8_sat_rtn(long8); uint16 convert_uint16_sat_rtn(char16);
          uint16 convert_uint16_sat_rtn(short16); uint16 convert_uint16_sat_rtn(int16);
          uint16 convert_uint16_sat_rtn(long16); ulong convert_ulong_sat_rtn(char);
          ulong convert_ulong_sat_rtn(short); ulong convert_ulong_sat_rtn(int);
          ulong convert_ulong_sat_rtn(long); ulong2 convert_ulong2_sat_rtn(char2);
          ulong2 convert_ulong2_sat_rtn(short2); ulong2 convert_ulong2_sat_rtn(int2);
          ulong2 convert_ulong2_sat_rtn(long2); ulong3 convert_ulong3_sat_rtn(char3);
          ulong3 convert_ulong3_sat_rtn(short3); ulong3 convert_ulong3_sat_rtn(int3);
          ulong3 convert_ulong3_sat_rtn(long3); ulong4 convert_ulong4_sat_rtn(char4);
          ulong4 convert_ulong4_sat_rtn(short4); ulong4 convert_ulong4_sat_rtn(int4);
          ulong4 convert_ulong4_sat_rtn(long4); ulong8 convert_ulong8_sat_rtn(char8);
          ulong8 convert_ulong8_sat_rtn(short8); ulong8 convert_ulong8_sat_rtn(int8);
          ulong8 convert_ulong8_sat_rtn(long8); ulong16 convert_ulong16_sat_rtn(char16);
          ulong16 convert_ulong16_sat_rtn(short16); ulong16 convert_ulong16_sat_rtn(int16);
          ulong16 convert_ulong16_sat_rtn(long16)"
      - emits: "OpUConvert"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtn(ushort); uchar convert_uchar_sat_rtn(uint);
          uchar convert_uchar_sat_rtn(ulong); uchar2 convert_uchar2_sat_rtn(ushort2);
          uchar2 convert_uchar2_sat_rtn(uint2); uchar2 convert_uchar2_sat_rtn(ulong2);
          uchar3 convert_uchar3_sat_rtn(ushort3); uchar3 convert_uchar3_sat_rtn(uint3);
          uchar3 convert_uchar3_sat_rtn(ulong3); uchar4 convert_uchar4_sat_rtn(ushort4);
          uchar4 convert_uchar4_sat_rtn(uint4); uchar4 convert_uchar4_sat_rtn(ulong4);
          uchar8 convert_uchar8_sat_rtn(ushort8); uchar8 convert_uchar8_sat_rtn(uint8);
          uchar8 convert_uchar8_sat_rtn(ulong8); uchar16 convert_uchar16_sat_rtn(ushort16);
          uchar16 convert_uchar16_sat_rtn(uint16); uchar16 convert_uchar16_sat_rtn(ulong16);
          short convert_short_sat_rtn(uchar); short2 convert_short2_sat_rtn(uchar2);
          short3 convert_short3_sat_rtn(uchar3); short4 convert_short4_sat_rtn(uchar4);
          short8 convert_short8_sat_rtn(uchar8); short16 convert_short16_sat_rtn(uchar16);
          ushort convert_ushort_sat_rtn(uchar); ushort convert_ushort_sat_rtn(uint);
          ushort convert_ushort_sat_rtn(ulong); ushort2 convert_ushort2_sat_rtn(uchar2);
          ushort2 convert_ushort2_sat_rtn(uint2); ushort2 convert_ushort2_sat_rtn(ulong2);
          ushort3 convert_ushort3_sat_rtn(uchar3); ushort3 convert_ushort3_sat_rtn(uint3);
          ushort3 convert_ushort3_sat_rtn(ulong3); ushort4 convert_ushort4_sat_rtn(uchar4);
          ushort4 convert_ushort4_sat_rtn(uint4); ushort4 convert_ushort4_sat_rtn(ulong4);
          ushort8 convert_ushort8_sat_rtn(uchar8); ushort8 convert_ushort8_sat_rtn(uint8);
          ushort8 convert_ushort8_sat_rtn(ulong8); ushort16 convert_ushort16_sat_rtn(uchar16);
          ushort16 convert_ushort16_sat_rtn(uint16); ushort16 convert_ushort16_sat_rtn(ulong16);
          int convert_int_sat_rtn(uchar); int convert_int_sat_rtn(ushort); int2 convert_int2_sat_rtn(uchar2);
          int2 convert_int2_sat_rtn(ushort2); int3 convert_int3_sat_rtn(uchar3);
          int3 convert_int3_sat_rtn(ushort3); int4 convert_int4_sat_rtn(uchar4);
          int4 convert_int4_sat_rtn(ushort4); int8 convert_int8_sat_rtn(uchar8);
          int8 convert_int8_sat_rtn(ushort8); int16 convert_int16_sat_rtn(uchar16);
          int16 convert_int16_sat_rtn(ushort16); uint convert_uint_sat_rtn(uchar);
          uint convert_uint_sat_rtn(ushort); uint convert_uint_sat_rtn(ulong);
          uint2 convert_uint2_sat_rtn(uchar2); uint2 convert_uint2_sat_rtn(ushort2);
          uint2 convert_uint2_sat_rtn(ulong2); uint3 convert_uint3_sat_rtn(uchar3);
          uint3 convert_uint3_sat_rtn(ushort3); uint3 convert_uint3_sat_rtn(ulong3);
          uint4 convert_uint4_sat_rtn(uchar4); uint4 convert_uint4_sat_rtn(ushort4);
          uint4 convert_uint4_sat_rtn(ulong4); uint8 convert_uint8_sat_rtn(uchar8);
          uint8 convert_uint8_sat_rtn(ushort8); uint8 convert_uint8_sat_rtn(ulong8);
          uint16 convert_uint16_sat_rtn(uchar16); uint16 convert_uint16_sat_rtn(ushort16);
          uint16 convert_uint16_sat_rtn(ulong16); long convert_long_sat_rtn(uchar);
          long convert_long_sat_rtn(ushort); long convert_long_sat_rtn(uint);
          long2 convert_long2_sat_rtn(uchar2); long2 convert_long2_sat_rtn(ushort2);
          long2 convert_long2_sat_rtn(uint2); long3 convert_long3_sat_rtn(uchar3);
          long3 convert_long3_sat_rtn(ushort3); long3 convert_long3_sat_rtn(uint3);
          long4 convert_long4_sat_rtn(uchar4); long4 convert_long4_sat_rtn(ushort4);
          long4 convert_long4_sat_rtn(uint4); long8 convert_long8_sat_rtn(uchar8);
          long8 convert_long8_sat_rtn(ushort8); long8 convert_long8_sat_rtn(uint8);
          long16 convert_long16_sat_rtn(uchar16); long16 convert_long16_sat_rtn(ushort16);
          long16 convert_long16_sat_rtn(uint16); ulong convert_ulong_sat_rtn(uchar);
          ulong convert_ulong_sat_rtn(ushort); ulong convert_ulong_sat_rtn(uint);
          ulong2 convert_ulong2_sat_rtn(uchar2); ulong2 convert_ulong2_sat_rtn(ushort2);
          ulong2 convert_ulong2_sat_rtn(uint2); ulong3 convert_ulong3_sat_rtn(uchar3);
          ulong3 convert_ulong3_sat_rtn(ushort3); ulong3 convert_ulong3_sat_rtn(uint3);
          ulong4 convert_ulong4_sat_rtn(uchar4); ulong4 convert_ulong4_sat_rtn(ushort4);
          ulong4 convert_ulong4_sat_rtn(uint4); ulong8 convert_ulong8_sat_rtn(uchar8);
          ulong8 convert_ulong8_sat_rtn(ushort8); ulong8 convert_ulong8_sat_rtn(uint8);
          ulong16 convert_ulong16_sat_rtn(uchar16); ulong16 convert_ulong16_sat_rtn(ushort16);
          ulong16 convert_ulong16_sat_rtn(uint16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char(float); char2 convert_char2(float2); char3 convert_char3(float3);
          char4 convert_char4(float4); char8 convert_char8(float8); char16 convert_char16(float16);
          short convert_short(float); short2 convert_short2(float2); short3 convert_short3(float3);
          short4 convert_short4(float4); short8 convert_short8(float8); short16 convert_short16(float16);
          int convert_int(float); int2 convert_int2(float2); int3 convert_int3(float3);
          int4 convert_int4(float4); int8 convert_int8(float8); int16 convert_int16(float16);
          long convert_long(float); long2 convert_long2(float2); long3 convert_long3(float3);
          long4 convert_long4(float4); long8 convert_long8(float8); long16 convert_long16(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar(float); uchar2 convert_uchar2(float2); uchar3 convert_uchar3(float3);
          uchar4 convert_uchar4(float4); uchar8 convert_uchar8(float8); uchar16 convert_uchar16(float16);
          ushort convert_ushort(float); ushort2 convert_ushort2(float2); ushort3 convert_ushort3(float3);
          ushort4 convert_ushort4(float4); ushort8 convert_ushort8(float8);
          ushort16 convert_ushort16(float16); uint convert_uint(float); uint2 convert_uint2(float2);
          uint3 convert_uint3(float3); uint4 convert_uint4(float4); uint8 convert_uint8(float8);
          uint16 convert_uint16(float16); ulong convert_ulong(float); ulong2 convert_ulong2(float2);
          ulong3 convert_ulong3(float3); ulong4 convert_ulong4(float4); ulong8 convert_ulong8(float8);
          ulong16 convert_ulong16(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rte(float); char2 convert_char2_rte(float2); char3 convert_char3_rte(float3);
          char4 convert_char4_rte(float4); char8 convert_char8_rte(float8);
          char16 convert_char16_rte(float16); short convert_short_rte(float);
          short2 convert_short2_rte(float2); short3 convert_short3_rte(float3);
          short4 convert_short4_rte(float4); short8 convert_short8_rte(float8);
          short16 convert_short16_rte(float16); int convert_int_rte(float); int2 convert_int2_rte(float2);
          int3 convert_int3_rte(float3); int4 convert_int4_rte(float4); int8 convert_int8_rte(float8);
          int16 convert_int16_rte(float16); long convert_long_rte(float); long2 convert_long2_rte(float2);
          long3 convert_long3_rte(float3); long4 convert_long4_rte(float4); long8 convert_long8_rte(float8);
          long16 convert_long16_rte(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rte(float); uchar2 convert_uchar2_rte(float2);
          uchar3 convert_uchar3_rte(float3); uchar4 convert_uchar4_rte(float4);
          uchar8 convert_uchar8_rte(float8); uchar16 convert_uchar16_rte(float16);
          ushort convert_ushort_rte(float); ushort2 convert_ushort2_rte(float2);
          ushort3 convert_ushort3_rte(float3); ushort4 convert_ushort4_rte(float4);
          ushort8 convert_ushort8_rte(float8); ushort16 convert_ushort16_rte(float16);
          uint convert_uint_rte(float); uint2 convert_uint2_rte(float2); uint3 convert_uint3_rte(float3);
          uint4 convert_uint4_rte(float4); uint8 convert_uint8_rte(float8);
          uint16 convert_uint16_rte(float16); ulong convert_ulong_rte(float);
          ulong2 convert_ulong2_rte(float2); ulong3 convert_ulong3_rte(float3);
          ulong4 convert_ulong4_rte(float4); ulong8 convert_ulong8_rte(float8);
          ulong16 convert_ulong16_rte(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtz(float); char2 convert_char2_rtz(float2); char3 convert_char3_rtz(float3);
          char4 convert_char4_rtz(float4); char8 convert_char8_rtz(float8);
          char16 convert_char16_rtz(float16); short convert_short_rtz(float);
          short2 convert_short2_rtz(float2); short3 convert_short3_rtz(float3);
          short4 convert_short4_rtz(float4); short8 convert_short8_rtz(float8);
          short16 convert_short16_rtz(float16); int convert_int_rtz(float); int2 convert_int2_rtz(float2);
          int3 convert_int3_rtz(float3); int4 convert_int4_rtz(float4); int8 convert_int8_rtz(float8);
          int16 convert_int16_rtz(float16); long convert_long_rtz(float); long2 convert_long2_rtz(float2);
          long3 convert_long3_rtz(float3); long4 convert_long4_rtz(float4); long8 convert_long8_rtz(float8);
          long16 convert_long16_rtz(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtz(float); uchar2 convert_uchar2_rtz(float2);
          uchar3 convert_uchar3_rtz(float3); uchar4 convert_uchar4_rtz(float4);
          uchar8 convert_uchar8_rtz(float8); uchar16 convert_uchar16_rtz(float16);
          ushort convert_ushort_rtz(float); ushort2 convert_ushort2_rtz(float2);
          ushort3 convert_ushort3_rtz(float3); ushort4 convert_ushort4_rtz(float4);
          ushort8 convert_ushort8_rtz(float8); ushort16 convert_ushort16_rtz(float16);
          uint convert_uint_rtz(float); uint2 convert_uint2_rtz(float2); uint3 convert_uint3_rtz(float3);
          uint4 convert_uint4_rtz(float4); uint8 convert_uint8_rtz(float8);
          uint16 convert_uint16_rtz(float16); ulong convert_ulong_rtz(float);
          ulong2 convert_ulong2_rtz(float2); ulong3 convert_ulong3_rtz(float3);
          ulong4 convert_ulong4_rtz(float4); ulong8 convert_ulong8_rtz(float8);
          ulong16 convert_ulong16_rtz(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtp(float); char2 convert_char2_rtp(float2); char3 convert_char3_rtp(float3);
          char4 convert_char4_rtp(float4); char8 convert_char8_rtp(float8);
          char16 convert_char16_rtp(float16); short convert_short_rtp(float);
          short2 convert_short2_rtp(float2); short3 convert_short3_rtp(float3);
          short4 convert_short4_rtp(float4); short8 convert_short8_rtp(float8);
          short16 convert_short16_rtp(float16); int convert_int_rtp(float); int2 convert_int2_rtp(float2);
          int3 convert_int3_rtp(float3); int4 convert_int4_rtp(float4); int8 convert_int8_rtp(float8);
          int16 convert_int16_rtp(float16); long convert_long_rtp(float); long2 convert_long2_rtp(float2);
          long3 convert_long3_rtp(float3); long4 convert_long4_rtp(float4); long8 convert_long8_rtp(float8);
          long16 convert_long16_rtp(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtp(float); uchar2 convert_uchar2_rtp(float2);
          uchar3 convert_uchar3_rtp(float3); uchar4 convert_uchar4_rtp(float4);
          uchar8 convert_uchar8_rtp(float8); uchar16 convert_uchar16_rtp(float16);
          ushort convert_ushort_rtp(float); ushort2 convert_ushort2_rtp(float2);
          ushort3 convert_ushort3_rtp(float3); ushort4 convert_ushort4_rtp(float4);
          ushort8 convert_ushort8_rtp(float8); ushort16 convert_ushort16_rtp(float16);
          uint convert_uint_rtp(float); uint2 convert_uint2_rtp(float2); uint3 convert_uint3_rtp(float3);
          uint4 convert_uint4_rtp(float4); uint8 convert_uint8_rtp(float8);
          uint16 convert_uint16_rtp(float16); ulong convert_ulong_rtp(float);
          ulong2 convert_ulong2_rtp(float2); ulong3 convert_ulong3_rtp(float3);
          ulong4 convert_ulong4_rtp(float4); ulong8 convert_ulong8_rtp(float8);
          ulong16 convert_ulong16_rtp(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtn(float); char2 convert_char2_rtn(float2); char3 convert_char3_rtn(float3);
          char4 convert_char4_rtn(float4); char8 convert_char8_rtn(float8);
          char16 convert_char16_rtn(float16); short convert_short_rtn(float);
          short2 convert_short2_rtn(float2); short3 convert_short3_rtn(float3);
          short4 convert_short4_rtn(float4); short8 convert_short8_rtn(float8);
          short16 convert_short16_rtn(float16); int convert_int_rtn(float); int2 convert_int2_rtn(float2);
          int3 convert_int3_rtn(float3); int4 convert_int4_rtn(float4); int8 convert_int8_rtn(float8);
          int16 convert_int16_rtn(float16); long convert_long_rtn(float); long2 convert_long2_rtn(float2);
          long3 convert_long3_rtn(float3); long4 convert_long4_rtn(float4); long8 convert_long8_rtn(float8);
          long16 convert_long16_rtn(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtn(float); uchar2 convert_uchar2_rtn(float2);
          uchar3 convert_uchar3_rtn(float3); uchar4 convert_uchar4_rtn(float4);
          uchar8 convert_uchar8_rtn(float8); uchar16 convert_uchar16_rtn(float16);
          ushort convert_ushort_rtn(float); ushort2 convert_ushort2_rtn(float2);
          ushort3 convert_ushort3_rtn(float3); ushort4 convert_ushort4_rtn(float4);
          ushort8 convert_ushort8_rtn(float8); ushort16 convert_ushort16_rtn(float16);
          uint convert_uint_rtn(float); uint2 convert_uint2_rtn(float2); uint3 convert_uint3_rtn(float3);
          uint4 convert_uint4_rtn(float4); uint8 convert_uint8_rtn(float8);
          uint16 convert_uint16_rtn(float16); ulong convert_ulong_rtn(float);
          ulong2 convert_ulong2_rtn(float2); ulong3 convert_ulong3_rtn(float3);
          ulong4 convert_ulong4_rtn(float4); ulong8 convert_ulong8_rtn(float8);
          ulong16 convert_ulong16_rtn(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat(float); char2 convert_char2_sat(float2); char3 convert_char3_sat(float3);
          char4 convert_char4_sat(float4); char8 convert_char8_sat(float8);
          char16 convert_char16_sat(float16); short convert_short_sat(float);
          short2 convert_short2_sat(float2); short3 convert_short3_sat(float3);
          short4 convert_short4_sat(float4); short8 convert_short8_sat(float8);
          short16 convert_short16_sat(float16); int convert_int_sat(float); int2 convert_int2_sat(float2);
          int3 convert_int3_sat(float3); int4 convert_int4_sat(float4); int8 convert_int8_sat(float8);
          int16 convert_int16_sat(float16); long convert_long_sat(float); long2 convert_long2_sat(float2);
          long3 convert_long3_sat(float3); long4 convert_long4_sat(float4); long8 convert_long8_sat(float8);
          long16 convert_long16_sat(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat(float); uchar2 convert_uchar2_sat(float2);
          uchar3 convert_uchar3_sat(float3); uchar4 convert_uchar4_sat(float4);
          uchar8 convert_uchar8_sat(float8); uchar16 convert_uchar16_sat(float16);
          ushort convert_ushort_sat(float); ushort2 convert_ushort2_sat(float2);
          ushort3 convert_ushort3_sat(float3); ushort4 convert_ushort4_sat(float4);
          ushort8 convert_ushort8_sat(float8); ushort16 convert_ushort16_sat(float16);
          uint convert_uint_sat(float); uint2 convert_uint2_sat(float2); uint3 convert_uint3_sat(float3);
          uint4 convert_uint4_sat(float4); uint8 convert_uint8_sat(float8);
          uint16 convert_uint16_sat(float16); ulong convert_ulong_sat(float);
          ulong2 convert_ulong2_sat(float2); ulong3 convert_ulong3_sat(float3);
          ulong4 convert_ulong4_sat(float4); ulong8 convert_ulong8_sat(float8);
          ulong16 convert_ulong16_sat(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rte(float); char2 convert_char2_sat_rte(float2);
          char3 convert_char3_sat_rte(float3); char4 convert_char4_sat_rte(float4);
          char8 convert_char8_sat_rte(float8); char16 convert_char16_sat_rte(float16);
          short convert_short_sat_rte(float); short2 convert_short2_sat_rte(float2);
          short3 convert_short3_sat_rte(float3); short4 convert_short4_sat_rte(float4);
          short8 convert_short8_sat_rte(float8); short16 convert_short16_sat_rte(float16);
          int convert_int_sat_rte(float); int2 convert_int2_sat_rte(float2);
          int3 convert_int3_sat_rte(float3); int4 convert_int4_sat_rte(float4);
          int8 convert_int8_sat_rte(float8); int16 convert_int16_sat_rte(float16);
          long convert_long_sat_rte(float); long2 convert_long2_sat_rte(float2);
          long3 convert_long3_sat_rte(float3); long4 convert_long4_sat_rte(float4);
          long8 convert_long8_sat_rte(float8); long16 convert_long16_sat_rte(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rte(float); uchar2 convert_uchar2_sat_rte(float2);
          uchar3 convert_uchar3_sat_rte(float3); uchar4 convert_uchar4_sat_rte(float4);
          uchar8 convert_uchar8_sat_rte(float8); uchar16 convert_uchar16_sat_rte(float16);
          ushort convert_ushort_sat_rte(float); ushort2 convert_ushort2_sat_rte(float2);
          ushort3 convert_ushort3_sat_rte(float3); ushort4 convert_ushort4_sat_rte(float4);
          ushort8 convert_ushort8_sat_rte(float8); ushort16 convert_ushort16_sat_rte(float16);
          uint convert_uint_sat_rte(float); uint2 convert_uint2_sat_rte(float2);
          uint3 convert_uint3_sat_rte(float3); uint4 convert_uint4_sat_rte(float4);
          uint8 convert_uint8_sat_rte(float8); uint16 convert_uint16_sat_rte(float16);
          ulong convert_ulong_sat_rte(float); ulong2 convert_ulong2_sat_rte(float2);
          ulong3 convert_ulong3_sat_rte(float3); ulong4 convert_ulong4_sat_rte(float4);
          ulong8 convert_ulong8_sat_rte(float8); ulong16 convert_ulong16_sat_rte(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtz(float); char2 convert_char2_sat_rtz(float2);
          char3 convert_char3_sat_rtz(float3); char4 convert_char4_sat_rtz(float4);
          char8 convert_char8_sat_rtz(float8); char16 convert_char16_sat_rtz(float16);
          short convert_short_sat_rtz(float); short2 convert_short2_sat_rtz(float2);
          short3 convert_short3_sat_rtz(float3); short4 convert_short4_sat_rtz(float4);
          short8 convert_short8_sat_rtz(float8); short16 convert_short16_sat_rtz(float16);
          int convert_int_sat_rtz(float); int2 convert_int2_sat_rtz(float2);
          int3 convert_int3_sat_rtz(float3); int4 convert_int4_sat_rtz(float4);
          int8 convert_int8_sat_rtz(float8); int16 convert_int16_sat_rtz(float16);
          long convert_long_sat_rtz(float); long2 convert_long2_sat_rtz(float2);
          long3 convert_long3_sat_rtz(float3); long4 convert_long4_sat_rtz(float4);
          long8 convert_long8_sat_rtz(float8); long16 convert_long16_sat_rtz(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtz(float); uchar2 convert_uchar2_sat_rtz(float2);
          uchar3 convert_uchar3_sat_rtz(float3); uchar4 convert_uchar4_sat_rtz(float4);
          uchar8 convert_uchar8_sat_rtz(float8); uchar16 convert_uchar16_sat_rtz(float16);
          ushort convert_ushort_sat_rtz(float); ushort2 convert_ushort2_sat_rtz(float2);
          ushort3 convert_ushort3_sat_rtz(float3); ushort4 convert_ushort4_sat_rtz(float4);
          ushort8 convert_ushort8_sat_rtz(float8); ushort16 convert_ushort16_sat_rtz(float16);
          uint convert_uint_sat_rtz(float); uint2 convert_uint2_sat_rtz(float2);
          uint3 convert_uint3_sat_rtz(float3); uint4 convert_uint4_sat_rtz(float4);
          uint8 convert_uint8_sat_rtz(float8); uint16 convert_uint16_sat_rtz(float16);
          ulong convert_ulong_sat_rtz(float); ulong2 convert_ulong2_sat_rtz(float2);
          ulong3 convert_ulong3_sat_rtz(float3); ulong4 convert_ulong4_sat_rtz(float4);
          ulong8 convert_ulong8_sat_rtz(float8); ulong16 convert_ulong16_sat_rtz(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtp(float); char2 convert_char2_sat_rtp(float2);
          char3 convert_char3_sat_rtp(float3); char4 convert_char4_sat_rtp(float4);
          char8 convert_char8_sat_rtp(float8); char16 convert_char16_sat_rtp(float16);
          short convert_short_sat_rtp(float); short2 convert_short2_sat_rtp(float2);
          short3 convert_short3_sat_rtp(float3); short4 convert_short4_sat_rtp(float4);
          short8 convert_short8_sat_rtp(float8); short16 convert_short16_sat_rtp(float16);
          int convert_int_sat_rtp(float); int2 convert_int2_sat_rtp(float2);
          int3 convert_int3_sat_rtp(float3); int4 convert_int4_sat_rtp(float4);
          int8 convert_int8_sat_rtp(float8); int16 convert_int16_sat_rtp(float16);
          long convert_long_sat_rtp(float); long2 convert_long2_sat_rtp(float2);
          long3 convert_long3_sat_rtp(float3); long4 convert_long4_sat_rtp(float4);
          long8 convert_long8_sat_rtp(float8); long16 convert_long16_sat_rtp(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtp(float); uchar2 convert_uchar2_sat_rtp(float2);
          uchar3 convert_uchar3_sat_rtp(float3); uchar4 convert_uchar4_sat_rtp(float4);
          uchar8 convert_uchar8_sat_rtp(float8); uchar16 convert_uchar16_sat_rtp(float16);
          ushort convert_ushort_sat_rtp(float); ushort2 convert_ushort2_sat_rtp(float2);
          ushort3 convert_ushort3_sat_rtp(float3); ushort4 convert_ushort4_sat_rtp(float4);
          ushort8 convert_ushort8_sat_rtp(float8); ushort16 convert_ushort16_sat_rtp(float16);
          uint convert_uint_sat_rtp(float); uint2 convert_uint2_sat_rtp(float2);
          uint3 convert_uint3_sat_rtp(float3); uint4 convert_uint4_sat_rtp(float4);
          uint8 convert_uint8_sat_rtp(float8); uint16 convert_uint16_sat_rtp(float16);
          ulong convert_ulong_sat_rtp(float); ulong2 convert_ulong2_sat_rtp(float2);
          ulong3 convert_ulong3_sat_rtp(float3); ulong4 convert_ulong4_sat_rtp(float4);
          ulong8 convert_ulong8_sat_rtp(float8); ulong16 convert_ulong16_sat_rtp(float16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtn(float); char2 convert_char2_sat_rtn(float2);
          char3 convert_char3_sat_rtn(float3); char4 convert_char4_sat_rtn(float4);
          char8 convert_char8_sat_rtn(float8); char16 convert_char16_sat_rtn(float16);
          short convert_short_sat_rtn(float); short2 convert_short2_sat_rtn(float2);
          short3 convert_short3_sat_rtn(float3); short4 convert_short4_sat_rtn(float4);
          short8 convert_short8_sat_rtn(float8); short16 convert_short16_sat_rtn(float16);
          int convert_int_sat_rtn(float); int2 convert_int2_sat_rtn(float2);
          int3 convert_int3_sat_rtn(float3); int4 convert_int4_sat_rtn(float4);
          int8 convert_int8_sat_rtn(float8); int16 convert_int16_sat_rtn(float16);
          long convert_long_sat_rtn(float); long2 convert_long2_sat_rtn(float2);
          long3 convert_long3_sat_rtn(float3); long4 convert_long4_sat_rtn(float4);
          long8 convert_long8_sat_rtn(float8); long16 convert_long16_sat_rtn(float16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtn(float); uchar2 convert_uchar2_sat_rtn(float2);
          uchar3 convert_uchar3_sat_rtn(float3); uchar4 convert_uchar4_sat_rtn(float4);
          uchar8 convert_uchar8_sat_rtn(float8); uchar16 convert_uchar16_sat_rtn(float16);
          ushort convert_ushort_sat_rtn(float); ushort2 convert_ushort2_sat_rtn(float2);
          ushort3 convert_ushort3_sat_rtn(float3); ushort4 convert_ushort4_sat_rtn(float4);
          ushort8 convert_ushort8_sat_rtn(float8); ushort16 convert_ushort16_sat_rtn(float16);
          uint convert_uint_sat_rtn(float); uint2 convert_uint2_sat_rtn(float2);
          uint3 convert_uint3_sat_rtn(float3); uint4 convert_uint4_sat_rtn(float4);
          uint8 convert_uint8_sat_rtn(float8); uint16 convert_uint16_sat_rtn(float16);
          ulong convert_ulong_sat_rtn(float); ulong2 convert_ulong2_sat_rtn(float2);
          ulong3 convert_ulong3_sat_rtn(float3); ulong4 convert_ulong4_sat_rtn(float4);
          ulong8 convert_ulong8_sat_rtn(float8); ulong16 convert_ulong16_sat_rtn(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float convert_float(char); float convert_float(short); float convert_float(int);
          float convert_float(long); float2 convert_float2(char2); float2 convert_float2(short2);
          float2 convert_float2(int2); float2 convert_float2(long2); float3 convert_float3(char3);
          float3 convert_float3(short3); float3 convert_float3(int3); float3 convert_float3(long3);
          float4 convert_float4(char4); float4 convert_float4(short4); float4 convert_float4(int4);
          float4 convert_float4(long4); float8 convert_float8(char8); float8 convert_float8(short8);
          float8 convert_float8(int8); float8 convert_float8(long8); float16 convert_float16(char16);
          float16 convert_float16(short16); float16 convert_float16(int16); float16 convert_float16(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float convert_float(uchar); float convert_float(ushort); float convert_float(uint);
          float convert_float(ulong); float2 convert_float2(uchar2); float2 convert_float2(ushort2);
          float2 convert_float2(uint2); float2 convert_float2(ulong2); float3 convert_float3(uchar3);
          float3 convert_float3(ushort3); float3 convert_float3(uint3); float3 convert_float3(ulong3);
          float4 convert_float4(uchar4); float4 convert_float4(ushort4); float4 convert_float4(uint4);
          float4 convert_float4(ulong4); float8 convert_float8(uchar8); float8 convert_float8(ushort8);
          float8 convert_float8(uint8); float8 convert_float8(ulong8); float16 convert_float16(uchar16);
          float16 convert_float16(ushort16); float16 convert_float16(uint16);
          float16 convert_float16(ulong16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float convert_float_rte(char); float convert_float_rte(short); float convert_float_rte(int);
          float convert_float_rte(long); float2 convert_float2_rte(char2); float2 convert_float2_rte(short2);
          float2 convert_float2_rte(int2); float2 convert_float2_rte(long2); float3 convert_float3_rte(char3);
          float3 convert_float3_rte(short3); float3 convert_float3_rte(int3);
          float3 convert_float3_rte(long3); float4 convert_float4_rte(char4);
          float4 convert_float4_rte(short4); float4 convert_float4_rte(int4);
          float4 convert_float4_rte(long4); float8 convert_float8_rte(char8);
          float8 convert_float8_rte(short8); float8 convert_float8_rte(int8);
          float8 convert_float8_rte(long8); float16 convert_float16_rte(char16);
          float16 convert_float16_rte(short16); float16 convert_float16_rte(int16);
          float16 convert_float16_rte(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float convert_float_rte(uchar); float convert_float_rte(ushort); float convert_float_rte(uint);
          float convert_float_rte(ulong); float2 convert_float2_rte(uchar2);
          float2 convert_float2_rte(ushort2); float2 convert_float2_rte(uint2);
          float2 convert_float2_rte(ulong2); float3 convert_float3_rte(uchar3);
          float3 convert_float3_rte(ushort3); float3 convert_float3_rte(uint3);
          float3 convert_float3_rte(ulong3); float4 convert_float4_rte(uchar4);
          float4 convert_float4_rte(ushort4); float4 convert_float4_rte(uint4);
          float4 convert_float4_rte(ulong4); float8 convert_float8_rte(uchar8);
          float8 convert_float8_rte(ushort8); float8 convert_float8_rte(uint8);
          float8 convert_float8_rte(ulong8); float16 convert_float16_rte(uchar16);
          float16 convert_float16_rte(ushort16); float16 convert_float16_rte(uint16);
          float16 convert_float16_rte(ulong16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float convert_float_rtz(char); float convert_float_rtz(short); float convert_float_rtz(int);
          float convert_float_rtz(long); float2 convert_float2_rtz(char2); float2 convert_float2_rtz(short2);
          float2 convert_float2_rtz(int2); float2 convert_float2_rtz(long2); float3 convert_float3_rtz(char3);
          float3 convert_float3_rtz(short3); float3 convert_float3_rtz(int3);
          float3 convert_float3_rtz(long3); float4 convert_float4_rtz(char4);
          float4 convert_float4_rtz(short4); float4 convert_float4_rtz(int4);
          float4 convert_float4_rtz(long4); float8 convert_float8_rtz(char8);
          float8 convert_float8_rtz(short8); float8 convert_float8_rtz(int8);
          float8 convert_float8_rtz(long8); float16 convert_float16_rtz(char16);
          float16 convert_float16_rtz(short16); float16 convert_float16_rtz(int16);
          float16 convert_float16_rtz(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float convert_float_rtz(uchar); float convert_float_rtz(ushort); float convert_float_rtz(uint);
          float convert_float_rtz(ulong); float2 convert_float2_rtz(uchar2);
          float2 convert_float2_rtz(ushort2); float2 convert_float2_rtz(uint2);
          float2 convert_float2_rtz(ulong2); float3 convert_float3_rtz(uchar3);
          float3 convert_float3_rtz(ushort3); float3 convert_float3_rtz(uint3);
          float3 convert_float3_rtz(ulong3); float4 convert_float4_rtz(uchar4);
          float4 convert_float4_rtz(ushort4); float4 convert_float4_rtz(uint4);
          float4 convert_float4_rtz(ulong4); float8 convert_float8_rtz(uchar8);
          float8 convert_float8_rtz(ushort8); float8 convert_float8_rtz(uint8);
          float8 convert_float8_rtz(ulong8); float16 convert_float16_rtz(uchar16);
          float16 convert_float16_rtz(ushort16); float16 convert_float16_rtz(uint16);
          float16 convert_float16_rtz(ulong16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float convert_float_rtp(char); float convert_float_rtp(short); float convert_float_rtp(int);
          float convert_float_rtp(long); float2 convert_float2_rtp(char2); float2 convert_float2_rtp(short2);
          float2 convert_float2_rtp(int2); float2 convert_float2_rtp(long2); float3 convert_float3_rtp(char3);
          float3 convert_float3_rtp(short3); float3 convert_float3_rtp(int3);
          float3 convert_float3_rtp(long3); float4 convert_float4_rtp(char4);
          float4 convert_float4_rtp(short4); float4 convert_float4_rtp(int4);
          float4 convert_float4_rtp(long4); float8 convert_float8_rtp(char8);
          float8 convert_float8_rtp(short8); float8 convert_float8_rtp(int8);
          float8 convert_float8_rtp(long8); float16 convert_float16_rtp(char16);
          float16 convert_float16_rtp(short16); float16 convert_float16_rtp(int16);
          float16 convert_float16_rtp(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float convert_float_rtp(uchar); float convert_float_rtp(ushort); float convert_float_rtp(uint);
          float convert_float_rtp(ulong); float2 convert_float2_rtp(uchar2);
          float2 convert_float2_rtp(ushort2); float2 convert_float2_rtp(uint2);
          float2 convert_float2_rtp(ulong2); float3 convert_float3_rtp(uchar3);
          float3 convert_float3_rtp(ushort3); float3 convert_float3_rtp(uint3);
          float3 convert_float3_rtp(ulong3); float4 convert_float4_rtp(uchar4);
          float4 convert_float4_rtp(ushort4); float4 convert_float4_rtp(uint4);
          float4 convert_float4_rtp(ulong4); float8 convert_float8_rtp(uchar8);
          float8 convert_float8_rtp(ushort8); float8 convert_float8_rtp(uint8);
          float8 convert_float8_rtp(ulong8); float16 convert_float16_rtp(uchar16);
          float16 convert_float16_rtp(ushort16); float16 convert_float16_rtp(uint16);
          float16 convert_float16_rtp(ulong16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float convert_float_rtn(char); float convert_float_rtn(short); float convert_float_rtn(int);
          float convert_float_rtn(long); float2 convert_float2_rtn(char2); float2 convert_float2_rtn(short2);
          float2 convert_float2_rtn(int2); float2 convert_float2_rtn(long2); float3 convert_float3_rtn(char3);
          float3 convert_float3_rtn(short3); float3 convert_float3_rtn(int3);
          float3 convert_float3_rtn(long3); float4 convert_float4_rtn(char4);
          float4 convert_float4_rtn(short4); float4 convert_float4_rtn(int4);
          float4 convert_float4_rtn(long4); float8 convert_float8_rtn(char8);
          float8 convert_float8_rtn(short8); float8 convert_float8_rtn(int8);
          float8 convert_float8_rtn(long8); float16 convert_float16_rtn(char16);
          float16 convert_float16_rtn(short16); float16 convert_float16_rtn(int16);
          float16 convert_float16_rtn(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float convert_float_rtn(uchar); float convert_float_rtn(ushort); float convert_float_rtn(uint);
          float convert_float_rtn(ulong); float2 convert_float2_rtn(uchar2);
          float2 convert_float2_rtn(ushort2); float2 convert_float2_rtn(uint2);
          float2 convert_float2_rtn(ulong2); float3 convert_float3_rtn(uchar3);
          float3 convert_float3_rtn(ushort3); float3 convert_float3_rtn(uint3);
          float3 convert_float3_rtn(ulong3); float4 convert_float4_rtn(uchar4);
          float4 convert_float4_rtn(ushort4); float4 convert_float4_rtn(uint4);
          float4 convert_float4_rtn(ulong4); float8 convert_float8_rtn(uchar8);
          float8 convert_float8_rtn(ushort8); float8 convert_float8_rtn(uint8);
          float8 convert_float8_rtn(ulong8); float16 convert_float16_rtn(uchar16);
          float16 convert_float16_rtn(ushort16); float16 convert_float16_rtn(uint16);
          float16 convert_float16_rtn(ulong16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char(double); char2 convert_char2(double2); char3 convert_char3(double3);
          char4 convert_char4(double4); char8 convert_char8(double8); char16 convert_char16(double16);
          short convert_short(double); short2 convert_short2(double2); short3 convert_short3(double3);
          short4 convert_short4(double4); short8 convert_short8(double8); short16 convert_short16(double16);
          int convert_int(double); int2 convert_int2(double2); int3 convert_int3(double3);
          int4 convert_int4(double4); int8 convert_int8(double8); int16 convert_int16(double16);
          long convert_long(double); long2 convert_long2(double2); long3 convert_long3(double3);
          long4 convert_long4(double4); long8 convert_long8(double8); long16 convert_long16(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar(double); uchar2 convert_uchar2(double2); uchar3 convert_uchar3(double3);
          uchar4 convert_uchar4(double4); uchar8 convert_uchar8(double8); uchar16 convert_uchar16(double16);
          ushort convert_ushort(double); ushort2 convert_ushort2(double2); ushort3 convert_ushort3(double3);
          ushort4 convert_ushort4(double4); ushort8 convert_ushort8(double8);
          ushort16 convert_ushort16(double16); uint convert_uint(double); uint2 convert_uint2(double2);
          uint3 convert_uint3(double3); uint4 convert_uint4(double4); uint8 convert_uint8(double8);
          uint16 convert_uint16(double16); ulong convert_ulong(double); ulong2 convert_ulong2(double2);
          ulong3 convert_ulong3(double3); ulong4 convert_ulong4(double4); ulong8 convert_ulong8(double8);
          ulong16 convert_ulong16(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rte(double); char2 convert_char2_rte(double2); char3 convert_char3_rte(double3);
          char4 convert_char4_rte(double4); char8 convert_char8_rte(double8);
          char16 convert_char16_rte(double16); short convert_short_rte(double);
          short2 convert_short2_rte(double2); short3 convert_short3_rte(double3);
          short4 convert_short4_rte(double4); short8 convert_short8_rte(double8);
          short16 convert_short16_rte(double16); int convert_int_rte(double); int2 convert_int2_rte(double2);
          int3 convert_int3_rte(double3); int4 convert_int4_rte(double4); int8 convert_int8_rte(double8);
          int16 convert_int16_rte(double16); long convert_long_rte(double); long2 convert_long2_rte(double2);
          long3 convert_long3_rte(double3); long4 convert_long4_rte(double4);
          long8 convert_long8_rte(double8); long16 convert_long16_rte(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rte(double); uchar2 convert_uchar2_rte(double2);
          uchar3 convert_uchar3_rte(double3); uchar4 convert_uchar4_rte(double4);
          uchar8 convert_uchar8_rte(double8); uchar16 convert_uchar16_rte(double16);
          ushort convert_ushort_rte(double); ushort2 convert_ushort2_rte(double2);
          ushort3 convert_ushort3_rte(double3); ushort4 convert_ushort4_rte(double4);
          ushort8 convert_ushort8_rte(double8); ushort16 convert_ushort16_rte(double16);
          uint convert_uint_rte(double); uint2 convert_uint2_rte(double2); uint3 convert_uint3_rte(double3);
          uint4 convert_uint4_rte(double4); uint8 convert_uint8_rte(double8);
          uint16 convert_uint16_rte(double16); ulong convert_ulong_rte(double);
          ulong2 convert_ulong2_rte(double2); ulong3 convert_ulong3_rte(double3);
          ulong4 convert_ulong4_rte(double4); ulong8 convert_ulong8_rte(double8);
          ulong16 convert_ulong16_rte(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtz(double); char2 convert_char2_rtz(double2); char3 convert_char3_rtz(double3);
          char4 convert_char4_rtz(double4); char8 convert_char8_rtz(double8);
          char16 convert_char16_rtz(double16); short convert_short_rtz(double);
          short2 convert_short2_rtz(double2); short3 convert_short3_rtz(double3);
          short4 convert_short4_rtz(double4); short8 convert_short8_rtz(double8);
          short16 convert_short16_rtz(double16); int convert_int_rtz(double); int2 convert_int2_rtz(double2);
          int3 convert_int3_rtz(double3); int4 convert_int4_rtz(double4); int8 convert_int8_rtz(double8);
          int16 convert_int16_rtz(double16); long convert_long_rtz(double); long2 convert_long2_rtz(double2);
          long3 convert_long3_rtz(double3); long4 convert_long4_rtz(double4);
          long8 convert_long8_rtz(double8); long16 convert_long16_rtz(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtz(double); uchar2 convert_uchar2_rtz(double2);
          uchar3 convert_uchar3_rtz(double3); uchar4 convert_uchar4_rtz(double4);
          uchar8 convert_uchar8_rtz(double8); uchar16 convert_uchar16_rtz(double16);
          ushort convert_ushort_rtz(double); ushort2 convert_ushort2_rtz(double2);
          ushort3 convert_ushort3_rtz(double3); ushort4 convert_ushort4_rtz(double4);
          ushort8 convert_ushort8_rtz(double8); ushort16 convert_ushort16_rtz(double16);
          uint convert_uint_rtz(double); uint2 convert_uint2_rtz(double2); uint3 convert_uint3_rtz(double3);
          uint4 convert_uint4_rtz(double4); uint8 convert_uint8_rtz(double8);
          uint16 convert_uint16_rtz(double16); ulong convert_ulong_rtz(double);
          ulong2 convert_ulong2_rtz(double2); ulong3 convert_ulong3_rtz(double3);
          ulong4 convert_ulong4_rtz(double4); ulong8 convert_ulong8_rtz(double8);
          ulong16 convert_ulong16_rtz(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtp(double); char2 convert_char2_rtp(double2); char3 convert_char3_rtp(double3);
          char4 convert_char4_rtp(double4); char8 convert_char8_rtp(double8);
          char16 convert_char16_rtp(double16); short convert_short_rtp(double);
          short2 convert_short2_rtp(double2); short3 convert_short3_rtp(double3);
          short4 convert_short4_rtp(double4); short8 convert_short8_rtp(double8);
          short16 convert_short16_rtp(double16); int convert_int_rtp(double); int2 convert_int2_rtp(double2);
          int3 convert_int3_rtp(double3); int4 convert_int4_rtp(double4); int8 convert_int8_rtp(double8);
          int16 convert_int16_rtp(double16); long convert_long_rtp(double); long2 convert_long2_rtp(double2);
          long3 convert_long3_rtp(double3); long4 convert_long4_rtp(double4);
          long8 convert_long8_rtp(double8); long16 convert_long16_rtp(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtp(double); uchar2 convert_uchar2_rtp(double2);
          uchar3 convert_uchar3_rtp(double3); uchar4 convert_uchar4_rtp(double4);
          uchar8 convert_uchar8_rtp(double8); uchar16 convert_uchar16_rtp(double16);
          ushort convert_ushort_rtp(double); ushort2 convert_ushort2_rtp(double2);
          ushort3 convert_ushort3_rtp(double3); ushort4 convert_ushort4_rtp(double4);
          ushort8 convert_ushort8_rtp(double8); ushort16 convert_ushort16_rtp(double16);
          uint convert_uint_rtp(double); uint2 convert_uint2_rtp(double2); uint3 convert_uint3_rtp(double3);
          uint4 convert_uint4_rtp(double4); uint8 convert_uint8_rtp(double8);
          uint16 convert_uint16_rtp(double16); ulong convert_ulong_rtp(double);
          ulong2 convert_ulong2_rtp(double2); ulong3 convert_ulong3_rtp(double3);
          ulong4 convert_ulong4_rtp(double4); ulong8 convert_ulong8_rtp(double8);
          ulong16 convert_ulong16_rtp(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtn(double); char2 convert_char2_rtn(double2); char3 convert_char3_rtn(double3);
          char4 convert_char4_rtn(double4); char8 convert_char8_rtn(double8);
          char16 convert_char16_rtn(double16); short convert_short_rtn(double);
          short2 convert_short2_rtn(double2); short3 convert_short3_rtn(double3);
          short4 convert_short4_rtn(double4); short8 convert_short8_rtn(double8);
          short16 convert_short16_rtn(double16); int convert_int_rtn(double); int2 convert_int2_rtn(double2);
          int3 convert_int3_rtn(double3); int4 convert_int4_rtn(double4); int8 convert_int8_rtn(double8);
          int16 convert_int16_rtn(double16); long convert_long_rtn(double); long2 convert_long2_rtn(double2);
          long3 convert_long3_rtn(double3); long4 convert_long4_rtn(double4);
          long8 convert_long8_rtn(double8); long16 convert_long16_rtn(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtn(double); uchar2 convert_uchar2_rtn(double2);
          uchar3 convert_uchar3_rtn(double3); uchar4 convert_uchar4_rtn(double4);
          uchar8 convert_uchar8_rtn(double8); uchar16 convert_uchar16_rtn(double16);
          ushort convert_ushort_rtn(double); ushort2 convert_ushort2_rtn(double2);
          ushort3 convert_ushort3_rtn(double3); ushort4 convert_ushort4_rtn(double4);
          ushort8 convert_ushort8_rtn(double8); ushort16 convert_ushort16_rtn(double16);
          uint convert_uint_rtn(double); uint2 convert_uint2_rtn(double2); uint3 convert_uint3_rtn(double3);
          uint4 convert_uint4_rtn(double4); uint8 convert_uint8_rtn(double8);
          uint16 convert_uint16_rtn(double16); ulong convert_ulong_rtn(double);
          ulong2 convert_ulong2_rtn(double2); ulong3 convert_ulong3_rtn(double3);
          ulong4 convert_ulong4_rtn(double4); ulong8 convert_ulong8_rtn(double8);
          ulong16 convert_ulong16_rtn(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat(double); char2 convert_char2_sat(double2); char3 convert_char3_sat(double3);
          char4 convert_char4_sat(double4); char8 convert_char8_sat(double8);
          char16 convert_char16_sat(double16); short convert_short_sat(double);
          short2 convert_short2_sat(double2); short3 convert_short3_sat(double3);
          short4 convert_short4_sat(double4); short8 convert_short8_sat(double8);
          short16 convert_short16_sat(double16); int convert_int_sat(double); int2 convert_int2_sat(double2);
          int3 convert_int3_sat(double3); int4 convert_int4_sat(double4); int8 convert_int8_sat(double8);
          int16 convert_int16_sat(double16); long convert_long_sat(double); long2 convert_long2_sat(double2);
          long3 convert_long3_sat(double3); long4 convert_long4_sat(double4);
          long8 convert_long8_sat(double8); long16 convert_long16_sat(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat(double); uchar2 convert_uchar2_sat(double2);
          uchar3 convert_uchar3_sat(double3); uchar4 convert_uchar4_sat(double4);
          uchar8 convert_uchar8_sat(double8); uchar16 convert_uchar16_sat(double16);
          ushort convert_ushort_sat(double); ushort2 convert_ushort2_sat(double2);
          ushort3 convert_ushort3_sat(double3); ushort4 convert_ushort4_sat(double4);
          ushort8 convert_ushort8_sat(double8); ushort16 convert_ushort16_sat(double16);
          uint convert_uint_sat(double); uint2 convert_uint2_sat(double2); uint3 convert_uint3_sat(double3);
          uint4 convert_uint4_sat(double4); uint8 convert_uint8_sat(double8);
          uint16 convert_uint16_sat(double16); ulong convert_ulong_sat(double);
          ulong2 convert_ulong2_sat(double2); ulong3 convert_ulong3_sat(double3);
          ulong4 convert_ulong4_sat(double4); ulong8 convert_ulong8_sat(double8);
          ulong16 convert_ulong16_sat(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rte(double); char2 convert_char2_sat_rte(double2);
          char3 convert_char3_sat_rte(double3); char4 convert_char4_sat_rte(double4);
          char8 convert_char8_sat_rte(double8); char16 convert_char16_sat_rte(double16);
          short convert_short_sat_rte(double); short2 convert_short2_sat_rte(double2);
          short3 convert_short3_sat_rte(double3); short4 convert_short4_sat_rte(double4);
          short8 convert_short8_sat_rte(double8); short16 convert_short16_sat_rte(double16);
          int convert_int_sat_rte(double); int2 convert_int2_sat_rte(double2);
          int3 convert_int3_sat_rte(double3); int4 convert_int4_sat_rte(double4);
          int8 convert_int8_sat_rte(double8); int16 convert_int16_sat_rte(double16);
          long convert_long_sat_rte(double); long2 convert_long2_sat_rte(double2);
          long3 convert_long3_sat_rte(double3); long4 convert_long4_sat_rte(double4);
          long8 convert_long8_sat_rte(double8); long16 convert_long16_sat_rte(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rte(double); uchar2 convert_uchar2_sat_rte(double2);
          uchar3 convert_uchar3_sat_rte(double3); uchar4 convert_uchar4_sat_rte(double4);
          uchar8 convert_uchar8_sat_rte(double8); uchar16 convert_uchar16_sat_rte(double16);
          ushort convert_ushort_sat_rte(double); ushort2 convert_ushort2_sat_rte(double2);
          ushort3 convert_ushort3_sat_rte(double3); ushort4 convert_ushort4_sat_rte(double4);
          ushort8 convert_ushort8_sat_rte(double8); ushort16 convert_ushort16_sat_rte(double16);
          uint convert_uint_sat_rte(double); uint2 convert_uint2_sat_rte(double2);
          uint3 convert_uint3_sat_rte(double3); uint4 convert_uint4_sat_rte(double4);
          uint8 convert_uint8_sat_rte(double8); uint16 convert_uint16_sat_rte(double16);
          ulong convert_ulong_sat_rte(double); ulong2 convert_ulong2_sat_rte(double2);
          ulong3 convert_ulong3_sat_rte(double3); ulong4 convert_ulong4_sat_rte(double4);
          ulong8 convert_ulong8_sat_rte(double8); ulong16 convert_ulong16_sat_rte(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtz(double); char2 convert_char2_sat_rtz(double2);
          char3 convert_char3_sat_rtz(double3); char4 convert_char4_sat_rtz(double4);
          char8 convert_char8_sat_rtz(double8); char16 convert_char16_sat_rtz(double16);
          short convert_short_sat_rtz(double); short2 convert_short2_sat_rtz(double2);
          short3 convert_short3_sat_rtz(double3); short4 convert_short4_sat_rtz(double4);
          short8 convert_short8_sat_rtz(double8); short16 convert_short16_sat_rtz(double16);
          int convert_int_sat_rtz(double); int2 convert_int2_sat_rtz(double2);
          int3 convert_int3_sat_rtz(double3); int4 convert_int4_sat_rtz(double4);
          int8 convert_int8_sat_rtz(double8); int16 convert_int16_sat_rtz(double16);
          long convert_long_sat_rtz(double); long2 convert_long2_sat_rtz(double2);
          long3 convert_long3_sat_rtz(double3); long4 convert_long4_sat_rtz(double4);
          long8 convert_long8_sat_rtz(double8); long16 convert_long16_sat_rtz(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtz(double); uchar2 convert_uchar2_sat_rtz(double2);
          uchar3 convert_uchar3_sat_rtz(double3); uchar4 convert_uchar4_sat_rtz(double4);
          uchar8 convert_uchar8_sat_rtz(double8); uchar16 convert_uchar16_sat_rtz(double16);
          ushort convert_ushort_sat_rtz(double); ushort2 convert_ushort2_sat_rtz(double2);
          ushort3 convert_ushort3_sat_rtz(double3); ushort4 convert_ushort4_sat_rtz(double4);
          ushort8 convert_ushort8_sat_rtz(double8); ushort16 convert_ushort16_sat_rtz(double16);
          uint convert_uint_sat_rtz(double); uint2 convert_uint2_sat_rtz(double2);
          uint3 convert_uint3_sat_rtz(double3); uint4 convert_uint4_sat_rtz(double4);
          uint8 convert_uint8_sat_rtz(double8); uint16 convert_uint16_sat_rtz(double16);
          ulong convert_ulong_sat_rtz(double); ulong2 convert_ulong2_sat_rtz(double2);
          ulong3 convert_ulong3_sat_rtz(double3); ulong4 convert_ulong4_sat_rtz(double4);
          ulong8 convert_ulong8_sat_rtz(double8); ulong16 convert_ulong16_sat_rtz(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtp(double); char2 convert_char2_sat_rtp(double2);
          char3 convert_char3_sat_rtp(double3); char4 convert_char4_sat_rtp(double4);
          char8 convert_char8_sat_rtp(double8); char16 convert_char16_sat_rtp(double16);
          short convert_short_sat_rtp(double); short2 convert_short2_sat_rtp(double2);
          short3 convert_short3_sat_rtp(double3); short4 convert_short4_sat_rtp(double4);
          short8 convert_short8_sat_rtp(double8); short16 convert_short16_sat_rtp(double16);
          int convert_int_sat_rtp(double); int2 convert_int2_sat_rtp(double2);
          int3 convert_int3_sat_rtp(double3); int4 convert_int4_sat_rtp(double4);
          int8 convert_int8_sat_rtp(double8); int16 convert_int16_sat_rtp(double16);
          long convert_long_sat_rtp(double); long2 convert_long2_sat_rtp(double2);
          long3 convert_long3_sat_rtp(double3); long4 convert_long4_sat_rtp(double4);
          long8 convert_long8_sat_rtp(double8); long16 convert_long16_sat_rtp(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtp(double); uchar2 convert_uchar2_sat_rtp(double2);
          uchar3 convert_uchar3_sat_rtp(double3); uchar4 convert_uchar4_sat_rtp(double4);
          uchar8 convert_uchar8_sat_rtp(double8); uchar16 convert_uchar16_sat_rtp(double16);
          ushort convert_ushort_sat_rtp(double); ushort2 convert_ushort2_sat_rtp(double2);
          ushort3 convert_ushort3_sat_rtp(double3); ushort4 convert_ushort4_sat_rtp(double4);
          ushort8 convert_ushort8_sat_rtp(double8); ushort16 convert_ushort16_sat_rtp(double16);
          uint convert_uint_sat_rtp(double); uint2 convert_uint2_sat_rtp(double2);
          uint3 convert_uint3_sat_rtp(double3); uint4 convert_uint4_sat_rtp(double4);
          uint8 convert_uint8_sat_rtp(double8); uint16 convert_uint16_sat_rtp(double16);
          ulong convert_ulong_sat_rtp(double); ulong2 convert_ulong2_sat_rtp(double2);
          ulong3 convert_ulong3_sat_rtp(double3); ulong4 convert_ulong4_sat_rtp(double4);
          ulong8 convert_ulong8_sat_rtp(double8); ulong16 convert_ulong16_sat_rtp(double16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtn(double); char2 convert_char2_sat_rtn(double2);
          char3 convert_char3_sat_rtn(double3); char4 convert_char4_sat_rtn(double4);
          char8 convert_char8_sat_rtn(double8); char16 convert_char16_sat_rtn(double16);
          short convert_short_sat_rtn(double); short2 convert_short2_sat_rtn(double2);
          short3 convert_short3_sat_rtn(double3); short4 convert_short4_sat_rtn(double4);
          short8 convert_short8_sat_rtn(double8); short16 convert_short16_sat_rtn(double16);
          int convert_int_sat_rtn(double); int2 convert_int2_sat_rtn(double2);
          int3 convert_int3_sat_rtn(double3); int4 convert_int4_sat_rtn(double4);
          int8 convert_int8_sat_rtn(double8); int16 convert_int16_sat_rtn(double16);
          long convert_long_sat_rtn(double); long2 convert_long2_sat_rtn(double2);
          long3 convert_long3_sat_rtn(double3); long4 convert_long4_sat_rtn(double4);
          long8 convert_long8_sat_rtn(double8); long16 convert_long16_sat_rtn(double16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtn(double); uchar2 convert_uchar2_sat_rtn(double2);
          uchar3 convert_uchar3_sat_rtn(double3); uchar4 convert_uchar4_sat_rtn(double4);
          uchar8 convert_uchar8_sat_rtn(double8); uchar16 convert_uchar16_sat_rtn(double16);
          ushort convert_ushort_sat_rtn(double); ushort2 convert_ushort2_sat_rtn(double2);
          ushort3 convert_ushort3_sat_rtn(double3); ushort4 convert_ushort4_sat_rtn(double4);
          ushort8 convert_ushort8_sat_rtn(double8); ushort16 convert_ushort16_sat_rtn(double16);
          uint convert_uint_sat_rtn(double); uint2 convert_uint2_sat_rtn(double2);
          uint3 convert_uint3_sat_rtn(double3); uint4 convert_uint4_sat_rtn(double4);
          uint8 convert_uint8_sat_rtn(double8); uint16 convert_uint16_sat_rtn(double16);
          ulong convert_ulong_sat_rtn(double); ulong2 convert_ulong2_sat_rtn(double2);
          ulong3 convert_ulong3_sat_rtn(double3); ulong4 convert_ulong4_sat_rtn(double4);
          ulong8 convert_ulong8_sat_rtn(double8); ulong16 convert_ulong16_sat_rtn(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float(double); float2 convert_float2(double2); float3 convert_float3(double3);
          float4 convert_float4(double4); float8 convert_float8(double8); float16 convert_float16(double16);
          double convert_double(float); double2 convert_double2(float2); double3 convert_double3(float3);
          double4 convert_double4(float4); double8 convert_double8(float8);
          double16 convert_double16(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double convert_double(char); double convert_double(short); double convert_double(int);
          double convert_double(long); double2 convert_double2(char2); double2 convert_double2(short2);
          double2 convert_double2(int2); double2 convert_double2(long2); double3 convert_double3(char3);
          double3 convert_double3(short3); double3 convert_double3(int3); double3 convert_double3(long3);
          double4 convert_double4(char4); double4 convert_double4(short4); double4 convert_double4(int4);
          double4 convert_double4(long4); double8 convert_double8(char8); double8 convert_double8(short8);
          double8 convert_double8(int8); double8 convert_double8(long8); double16 convert_double16(char16);
          double16 convert_double16(short16); double16 convert_double16(int16);
          double16 convert_double16(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double convert_double(uchar); double convert_double(ushort); double convert_double(uint);
          double convert_double(ulong); double2 convert_double2(uchar2); double2 convert_double2(ushort2);
          double2 convert_double2(uint2); double2 convert_double2(ulong2); double3 convert_double3(uchar3);
          double3 convert_double3(ushort3); double3 convert_double3(uint3); double3 convert_double3(ulong3);
          double4 convert_double4(uchar4); double4 convert_double4(ushort4); double4 convert_double4(uint4);
          double4 convert_double4(ulong4); double8 convert_double8(uchar8); double8 convert_double8(ushort8);
          double8 convert_double8(uint8); double8 convert_double8(ulong8); double16 convert_double16(uchar16);
          double16 convert_double16(ushort16); double16 convert_double16(uint16);
          double16 convert_double16(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "double convert_double(double); double2 convert_double2(double2); double3 convert_double3(double3);
          double4 convert_double4(double4); double8 convert_double8(double8);
          double16 convert_double16(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rte(double); float2 convert_float2_rte(double2);
          float3 convert_float3_rte(double3); float4 convert_float4_rte(double4);
          float8 convert_float8_rte(double8); float16 convert_float16_rte(double16);
          double convert_double_rte(float); double2 convert_double2_rte(float2);
          double3 convert_double3_rte(float3); double4 convert_double4_rte(float4);
          double8 convert_double8_rte(float8); double16 convert_double16_rte(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double convert_double_rte(char); double convert_double_rte(short); double convert_double_rte(int);
          double convert_double_rte(long); double2 convert_double2_rte(char2);
          double2 convert_double2_rte(short2); double2 convert_double2_rte(int2);
          double2 convert_double2_rte(long2); double3 convert_double3_rte(char3);
          double3 convert_double3_rte(short3); double3 convert_double3_rte(int3);
          double3 convert_double3_rte(long3); double4 convert_double4_rte(char4);
          double4 convert_double4_rte(short4); double4 convert_double4_rte(int4);
          double4 convert_double4_rte(long4); double8 convert_double8_rte(char8);
          double8 convert_double8_rte(short8); double8 convert_double8_rte(int8);
          double8 convert_double8_rte(long8); double16 convert_double16_rte(char16);
          double16 convert_double16_rte(short16); double16 convert_double16_rte(int16);
          double16 convert_double16_rte(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double convert_double_rte(uchar); double convert_double_rte(ushort);
          double convert_double_rte(uint); double convert_double_rte(ulong);
          double2 convert_double2_rte(uchar2); double2 convert_double2_rte(ushort2);
          double2 convert_double2_rte(uint2); double2 convert_double2_rte(ulong2);
          double3 convert_double3_rte(uchar3); double3 convert_double3_rte(ushort3);
          double3 convert_double3_rte(uint3); double3 convert_double3_rte(ulong3);
          double4 convert_double4_rte(uchar4); double4 convert_double4_rte(ushort4);
          double4 convert_double4_rte(uint4); double4 convert_double4_rte(ulong4);
          double8 convert_double8_rte(uchar8); double8 convert_double8_rte(ushort8);
          double8 convert_double8_rte(uint8); double8 convert_double8_rte(ulong8);
          double16 convert_double16_rte(uchar16); double16 convert_double16_rte(ushort16);
          double16 convert_double16_rte(uint16); double16 convert_double16_rte(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "double convert_double_rte(double); double2 convert_double2_rte(double2);
          double3 convert_double3_rte(double3); double4 convert_double4_rte(double4);
          double8 convert_double8_rte(double8); double16 convert_double16_rte(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rtz(double); float2 convert_float2_rtz(double2);
          float3 convert_float3_rtz(double3); float4 convert_float4_rtz(double4);
          float8 convert_float8_rtz(double8); float16 convert_float16_rtz(double16);
          double convert_double_rtz(float); double2 convert_double2_rtz(float2);
          double3 convert_double3_rtz(float3); double4 convert_double4_rtz(float4);
          double8 convert_double8_rtz(float8); double16 convert_double16_rtz(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double convert_double_rtz(char); double convert_double_rtz(short); double convert_double_rtz(int);
          double convert_double_rtz(long); double2 convert_double2_rtz(char2);
          double2 convert_double2_rtz(short2); double2 convert_double2_rtz(int2);
          double2 convert_double2_rtz(long2); double3 convert_double3_rtz(char3);
          double3 convert_double3_rtz(short3); double3 convert_double3_rtz(int3);
          double3 convert_double3_rtz(long3); double4 convert_double4_rtz(char4);
          double4 convert_double4_rtz(short4); double4 convert_double4_rtz(int4);
          double4 convert_double4_rtz(long4); double8 convert_double8_rtz(char8);
          double8 convert_double8_rtz(short8); double8 convert_double8_rtz(int8);
          double8 convert_double8_rtz(long8); double16 convert_double16_rtz(char16);
          double16 convert_double16_rtz(short16); double16 convert_double16_rtz(int16);
          double16 convert_double16_rtz(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double convert_double_rtz(uchar); double convert_double_rtz(ushort);
          double convert_double_rtz(uint); double convert_double_rtz(ulong);
          double2 convert_double2_rtz(uchar2); double2 convert_double2_rtz(ushort2);
          double2 convert_double2_rtz(uint2); double2 convert_double2_rtz(ulong2);
          double3 convert_double3_rtz(uchar3); double3 convert_double3_rtz(ushort3);
          double3 convert_double3_rtz(uint3); double3 convert_double3_rtz(ulong3);
          double4 convert_double4_rtz(uchar4); double4 convert_double4_rtz(ushort4);
          double4 convert_double4_rtz(uint4); double4 convert_double4_rtz(ulong4);
          double8 convert_double8_rtz(uchar8); double8 convert_double8_rtz(ushort8);
          double8 convert_double8_rtz(uint8); double8 convert_double8_rtz(ulong8);
          double16 convert_double16_rtz(uchar16); double16 convert_double16_rtz(ushort16);
          double16 convert_double16_rtz(uint16); double16 convert_double16_rtz(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "double convert_double_rtz(double); double2 convert_double2_rtz(double2);
          double3 convert_double3_rtz(double3); double4 convert_double4_rtz(double4);
          double8 convert_double8_rtz(double8); double16 convert_double16_rtz(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rtp(double); float2 convert_float2_rtp(double2);
          float3 convert_float3_rtp(double3); float4 convert_float4_rtp(double4);
          float8 convert_float8_rtp(double8); float16 convert_float16_rtp(double16);
          double convert_double_rtp(float); double2 convert_double2_rtp(float2);
          double3 convert_double3_rtp(float3); double4 convert_double4_rtp(float4);
          double8 convert_double8_rtp(float8); double16 convert_double16_rtp(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double convert_double_rtp(char); double convert_double_rtp(short); double convert_double_rtp(int);
          double convert_double_rtp(long); double2 convert_double2_rtp(char2);
          double2 convert_double2_rtp(short2); double2 convert_double2_rtp(int2);
          double2 convert_double2_rtp(long2); double3 convert_double3_rtp(char3);
          double3 convert_double3_rtp(short3); double3 convert_double3_rtp(int3);
          double3 convert_double3_rtp(long3); double4 convert_double4_rtp(char4);
          double4 convert_double4_rtp(short4); double4 convert_double4_rtp(int4);
          double4 convert_double4_rtp(long4); double8 convert_double8_rtp(char8);
          double8 convert_double8_rtp(short8); double8 convert_double8_rtp(int8);
          double8 convert_double8_rtp(long8); double16 convert_double16_rtp(char16);
          double16 convert_double16_rtp(short16); double16 convert_double16_rtp(int16);
          double16 convert_double16_rtp(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double convert_double_rtp(uchar); double convert_double_rtp(ushort);
          double convert_double_rtp(uint); double convert_double_rtp(ulong);
          double2 convert_double2_rtp(uchar2); double2 convert_double2_rtp(ushort2);
          double2 convert_double2_rtp(uint2); double2 convert_double2_rtp(ulong2);
          double3 convert_double3_rtp(uchar3); double3 convert_double3_rtp(ushort3);
          double3 convert_double3_rtp(uint3); double3 convert_double3_rtp(ulong3);
          double4 convert_double4_rtp(uchar4); double4 convert_double4_rtp(ushort4);
          double4 convert_double4_rtp(uint4); double4 convert_double4_rtp(ulong4);
          double8 convert_double8_rtp(uchar8); double8 convert_double8_rtp(ushort8);
          double8 convert_double8_rtp(uint8); double8 convert_double8_rtp(ulong8);
          double16 convert_double16_rtp(uchar16); double16 convert_double16_rtp(ushort16);
          double16 convert_double16_rtp(uint16); double16 convert_double16_rtp(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "double convert_double_rtp(double); double2 convert_double2_rtp(double2);
          double3 convert_double3_rtp(double3); double4 convert_double4_rtp(double4);
          double8 convert_double8_rtp(double8); double16 convert_double16_rtp(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rtn(double); float2 convert_float2_rtn(double2);
          float3 convert_float3_rtn(double3); float4 convert_float4_rtn(double4);
          float8 convert_float8_rtn(double8); float16 convert_float16_rtn(double16);
          double convert_double_rtn(float); double2 convert_double2_rtn(float2);
          double3 convert_double3_rtn(float3); double4 convert_double4_rtn(float4);
          double8 convert_double8_rtn(float8); double16 convert_double16_rtn(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double convert_double_rtn(char); double convert_double_rtn(short); double convert_double_rtn(int);
          double convert_double_rtn(long); double2 convert_double2_rtn(char2);
          double2 convert_double2_rtn(short2); double2 convert_double2_rtn(int2);
          double2 convert_double2_rtn(long2); double3 convert_double3_rtn(char3);
          double3 convert_double3_rtn(short3); double3 convert_double3_rtn(int3);
          double3 convert_double3_rtn(long3); double4 convert_double4_rtn(char4);
          double4 convert_double4_rtn(short4); double4 convert_double4_rtn(int4);
          double4 convert_double4_rtn(long4); double8 convert_double8_rtn(char8);
          double8 convert_double8_rtn(short8); double8 convert_double8_rtn(int8);
          double8 convert_double8_rtn(long8); double16 convert_double16_rtn(char16);
          double16 convert_double16_rtn(short16); double16 convert_double16_rtn(int16);
          double16 convert_double16_rtn(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double convert_double_rtn(uchar); double convert_double_rtn(ushort);
          double convert_double_rtn(uint); double convert_double_rtn(ulong);
          double2 convert_double2_rtn(uchar2); double2 convert_double2_rtn(ushort2);
          double2 convert_double2_rtn(uint2); double2 convert_double2_rtn(ulong2);
          double3 convert_double3_rtn(uchar3); double3 convert_double3_rtn(ushort3);
          double3 convert_double3_rtn(uint3); double3 convert_double3_rtn(ulong3);
          double4 convert_double4_rtn(uchar4); double4 convert_double4_rtn(ushort4);
          double4 convert_double4_rtn(uint4); double4 convert_double4_rtn(ulong4);
          double8 convert_double8_rtn(uchar8); double8 convert_double8_rtn(ushort8);
          double8 convert_double8_rtn(uint8); double8 convert_double8_rtn(ulong8);
          double16 convert_double16_rtn(uchar16); double16 convert_double16_rtn(ushort16);
          double16 convert_double16_rtn(uint16); double16 convert_double16_rtn(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "double convert_double_rtn(double); double2 convert_double2_rtn(double2);
          double3 convert_double3_rtn(double3); double4 convert_double4_rtn(double4);
          double8 convert_double8_rtn(double8); double16 convert_double16_rtn(double16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpFConvert"
        effects: "const"
        overloads: "half convert_half(double); half2 convert_half2(double2); half3 convert_half3(double3);
          half4 convert_half4(double4); half8 convert_half8(double8); half16 convert_half16(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "half convert_half_rte(double); half2 convert_half2_rte(double2); half3 convert_half3_rte(double3);
          half4 convert_half4_rte(double4); half8 convert_half8_rte(double8);
          half16 convert_half16_rte(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "half convert_half_rtz(double); half2 convert_half2_rtz(double2); half3 convert_half3_rtz(double3);
          half4 convert_half4_rtz(double4); half8 convert_half8_rtz(double8);
          half16 convert_half16_rtz(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "half convert_half_rtp(double); half2 convert_half2_rtp(double2); half3 convert_half3_rtp(double3);
          half4 convert_half4_rtp(double4); half8 convert_half8_rtp(double8);
          half16 convert_half16_rtp(double16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "half convert_half_rtn(double); half2 convert_half2_rtn(double2); half3 convert_half3_rtn(double3);
          half4 convert_half4_rtn(double4); half8 convert_half8_rtn(double8);
          half16 convert_half16_rtn(double16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpFConvert"
        effects: "const"
        overloads: "double convert_double(half); double2 convert_double2(half2); double3 convert_double3(half3);
          double4 convert_double4(half4); double8 convert_double8(half8); double16 convert_double16(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "double convert_double_rte(half); double2 convert_double2_rte(half2);
          double3 convert_double3_rte(half3); double4 convert_double4_rte(half4);
          double8 convert_double8_rte(half8); double16 convert_double16_rte(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "double convert_double_rtz(half); double2 convert_double2_rtz(half2);
          double3 convert_double3_rtz(half3); double4 convert_double4_rtz(half4);
          double8 convert_double8_rtz(half8); double16 convert_double16_rtz(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "double convert_double_rtp(half); double2 convert_double2_rtp(half2);
          double3 convert_double3_rtp(half3); double4 convert_double4_rtp(half4);
          double8 convert_double8_rtp(half8); double16 convert_double16_rtp(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "double convert_double_rtn(half); double2 convert_double2_rtn(half2);
          double3 convert_double3_rtn(half3); double4 convert_double4_rtn(half4);
          double8 convert_double8_rtn(half8); double16 convert_double16_rtn(half16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char(half); char2 convert_char2(half2); char3 convert_char3(half3);
          char4 convert_char4(half4); char8 convert_char8(half8); char16 convert_char16(half16);
          short convert_short(half); short2 convert_short2(half2); short3 convert_short3(half3);
          short4 convert_short4(half4); short8 convert_short8(half8); short16 convert_short16(half16);
          int convert_int(half); int2 convert_int2(half2); int3 convert_int3(half3); int4 convert_int4(half4);
          int8 convert_int8(half8); int16 convert_int16(half16); long convert_long(half);
          long2 convert_long2(half2); long3 convert_long3(half3); long4 convert_long4(half4);
          long8 convert_long8(half8); long16 convert_long16(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar(half); uchar2 convert_uchar2(half2); uchar3 convert_uchar3(half3);
          uchar4 convert_uchar4(half4); uchar8 convert_uchar8(half8); uchar16 convert_uchar16(half16);
          ushort convert_ushort(half); ushort2 convert_ushort2(half2); ushort3 convert_ushort3(half3);
          ushort4 convert_ushort4(half4); ushort8 convert_ushort8(half8); ushort16 convert_ushort16(half16);
          uint convert_uint(half); uint2 convert_uint2(half2); uint3 convert_uint3(half3);
          uint4 convert_uint4(half4); uint8 convert_uint8(half8); uint16 convert_uint16(half16);
          ulong convert_ulong(half); ulong2 convert_ulong2(half2); ulong3 convert_ulong3(half3);
          ulong4 convert_ulong4(half4); ulong8 convert_ulong8(half8); ulong16 convert_ulong16(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rte(half); char2 convert_char2_rte(half2); char3 convert_char3_rte(half3);
          char4 convert_char4_rte(half4); char8 convert_char8_rte(half8); char16 convert_char16_rte(half16);
          short convert_short_rte(half); short2 convert_short2_rte(half2); short3 convert_short3_rte(half3);
          short4 convert_short4_rte(half4); short8 convert_short8_rte(half8);
          short16 convert_short16_rte(half16); int convert_int_rte(half); int2 convert_int2_rte(half2);
          int3 convert_int3_rte(half3); int4 convert_int4_rte(half4); int8 convert_int8_rte(half8);
          int16 convert_int16_rte(half16); long convert_long_rte(half); long2 convert_long2_rte(half2);
          long3 convert_long3_rte(half3); long4 convert_long4_rte(half4); long8 convert_long8_rte(half8);
          long16 convert_long16_rte(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rte(half); uchar2 convert_uchar2_rte(half2); uchar3 convert_uchar3_rte(half3);
          uchar4 convert_uchar4_rte(half4); uchar8 convert_uchar8_rte(half8);
          uchar16 convert_uchar16_rte(half16); ushort convert_ushort_rte(half);
          ushort2 convert_ushort2_rte(half2); ushort3 convert_ushort3_rte(half3);
          ushort4 convert_ushort4_rte(half4); ushort8 convert_ushort8_rte(half8);
          ushort16 convert_ushort16_rte(half16); uint convert_uint_rte(half); uint2 convert_uint2_rte(half2);
          uint3 convert_uint3_rte(half3); uint4 convert_uint4_rte(half4); uint8 convert_uint8_rte(half8);
          uint16 convert_uint16_rte(half16); ulong convert_ulong_rte(half); ulong2 convert_ulong2_rte(half2);
          ulong3 convert_ulong3_rte(half3); ulong4 convert_ulong4_rte(half4);
          ulong8 convert_ulong8_rte(half8); ulong16 convert_ulong16_rte(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtz(half); char2 convert_char2_rtz(half2); char3 convert_char3_rtz(half3);
          char4 convert_char4_rtz(half4); char8 convert_char8_rtz(half8); char16 convert_char16_rtz(half16);
          short convert_short_rtz(half); short2 convert_short2_rtz(half2); short3 convert_short3_rtz(half3);
          short4 convert_short4_rtz(half4); short8 convert_short8_rtz(half8);
          short16 convert_short16_rtz(half16); int convert_int_rtz(half); int2 convert_int2_rtz(half2);
          int3 convert_int3_rtz(half3); int4 convert_int4_rtz(half4); int8 convert_int8_rtz(half8);
          int16 convert_int16_rtz(half16); long convert_long_rtz(half); long2 convert_long2_rtz(half2);
          long3 convert_long3_rtz(half3); long4 convert_long4_rtz(half4); long8 convert_long8_rtz(half8);
          long16 convert_long16_rtz(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtz(half); uchar2 convert_uchar2_rtz(half2); uchar3 convert_uchar3_rtz(half3);
          uchar4 convert_uchar4_rtz(half4); uchar8 convert_uchar8_rtz(half8);
          uchar16 convert_uchar16_rtz(half16); ushort convert_ushort_rtz(half);
          ushort2 convert_ushort2_rtz(half2); ushort3 convert_ushort3_rtz(half3);
          ushort4 convert_ushort4_rtz(half4); ushort8 convert_ushort8_rtz(half8);
          ushort16 convert_ushort16_rtz(half16); uint convert_uint_rtz(half); uint2 convert_uint2_rtz(half2);
          uint3 convert_uint3_rtz(half3); uint4 convert_uint4_rtz(half4); uint8 convert_uint8_rtz(half8);
          uint16 convert_uint16_rtz(half16); ulong convert_ulong_rtz(half); ulong2 convert_ulong2_rtz(half2);
          ulong3 convert_ulong3_rtz(half3); ulong4 convert_ulong4_rtz(half4);
          ulong8 convert_ulong8_rtz(half8); ulong16 convert_ulong16_rtz(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtp(half); char2 convert_char2_rtp(half2); char3 convert_char3_rtp(half3);
          char4 convert_char4_rtp(half4); char8 convert_char8_rtp(half8); char16 convert_char16_rtp(half16);
          short convert_short_rtp(half); short2 convert_short2_rtp(half2); short3 convert_short3_rtp(half3);
          short4 convert_short4_rtp(half4); short8 convert_short8_rtp(half8);
          short16 convert_short16_rtp(half16); int convert_int_rtp(half); int2 convert_int2_rtp(half2);
          int3 convert_int3_rtp(half3); int4 convert_int4_rtp(half4); int8 convert_int8_rtp(half8);
          int16 convert_int16_rtp(half16); long convert_long_rtp(half); long2 convert_long2_rtp(half2);
          long3 convert_long3_rtp(half3); long4 convert_long4_rtp(half4); long8 convert_long8_rtp(half8);
          long16 convert_long16_rtp(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtp(half); uchar2 convert_uchar2_rtp(half2); uchar3 convert_uchar3_rtp(half3);
          uchar4 convert_uchar4_rtp(half4); uchar8 convert_uchar8_rtp(half8);
          uchar16 convert_uchar16_rtp(half16); ushort convert_ushort_rtp(half);
          ushort2 convert_ushort2_rtp(half2); ushort3 convert_ushort3_rtp(half3);
          ushort4 convert_ushort4_rtp(half4); ushort8 convert_ushort8_rtp(half8);
          ushort16 convert_ushort16_rtp(half16); uint convert_uint_rtp(half); uint2 convert_uint2_rtp(half2);
          uint3 convert_uint3_rtp(half3); uint4 convert_uint4_rtp(half4); uint8 convert_uint8_rtp(half8);
          uint16 convert_uint16_rtp(half16); ulong convert_ulong_rtp(half); ulong2 convert_ulong2_rtp(half2);
          ulong3 convert_ulong3_rtp(half3); ulong4 convert_ulong4_rtp(half4);
          ulong8 convert_ulong8_rtp(half8); ulong16 convert_ulong16_rtp(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_rtn(half); char2 convert_char2_rtn(half2); char3 convert_char3_rtn(half3);
          char4 convert_char4_rtn(half4); char8 convert_char8_rtn(half8); char16 convert_char16_rtn(half16);
          short convert_short_rtn(half); short2 convert_short2_rtn(half2); short3 convert_short3_rtn(half3);
          short4 convert_short4_rtn(half4); short8 convert_short8_rtn(half8);
          short16 convert_short16_rtn(half16); int convert_int_rtn(half); int2 convert_int2_rtn(half2);
          int3 convert_int3_rtn(half3); int4 convert_int4_rtn(half4); int8 convert_int8_rtn(half8);
          int16 convert_int16_rtn(half16); long convert_long_rtn(half); long2 convert_long2_rtn(half2);
          long3 convert_long3_rtn(half3); long4 convert_long4_rtn(half4); long8 convert_long8_rtn(half8);
          long16 convert_long16_rtn(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_rtn(half); uchar2 convert_uchar2_rtn(half2); uchar3 convert_uchar3_rtn(half3);
          uchar4 convert_uchar4_rtn(half4); uchar8 convert_uchar8_rtn(half8);
          uchar16 convert_uchar16_rtn(half16); ushort convert_ushort_rtn(half);
          ushort2 convert_ushort2_rtn(half2); ushort3 convert_ushort3_rtn(half3);
          ushort4 convert_ushort4_rtn(half4); ushort8 convert_ushort8_rtn(half8);
          ushort16 convert_ushort16_rtn(half16); uint convert_uint_rtn(half); uint2 convert_uint2_rtn(half2);
          uint3 convert_uint3_rtn(half3); uint4 convert_uint4_rtn(half4); uint8 convert_uint8_rtn(half8);
          uint16 convert_uint16_rtn(half16); ulong convert_ulong_rtn(half); ulong2 convert_ulong2_rtn(half2);
          ulong3 convert_ulong3_rtn(half3); ulong4 convert_ulong4_rtn(half4);
          ulong8 convert_ulong8_rtn(half8); ulong16 convert_ulong16_rtn(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat(half); char2 convert_char2_sat(half2); char3 convert_char3_sat(half3);
          char4 convert_char4_sat(half4); char8 convert_char8_sat(half8); char16 convert_char16_sat(half16);
          short convert_short_sat(half); short2 convert_short2_sat(half2); short3 convert_short3_sat(half3);
          short4 convert_short4_sat(half4); short8 convert_short8_sat(half8);
          short16 convert_short16_sat(half16); int convert_int_sat(half); int2 convert_int2_sat(half2);
          int3 convert_int3_sat(half3); int4 convert_int4_sat(half4); int8 convert_int8_sat(half8);
          int16 convert_int16_sat(half16); long convert_long_sat(half); long2 convert_long2_sat(half2);
          long3 convert_long3_sat(half3); long4 convert_long4_sat(half4); long8 convert_long8_sat(half8);
          long16 convert_long16_sat(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat(half); uchar2 convert_uchar2_sat(half2); uchar3 convert_uchar3_sat(half3);
          uchar4 convert_uchar4_sat(half4); uchar8 convert_uchar8_sat(half8);
          uchar16 convert_uchar16_sat(half16); ushort convert_ushort_sat(half);
          ushort2 convert_ushort2_sat(half2); ushort3 convert_ushort3_sat(half3);
          ushort4 convert_ushort4_sat(half4); ushort8 convert_ushort8_sat(half8);
          ushort16 convert_ushort16_sat(half16); uint convert_uint_sat(half); uint2 convert_uint2_sat(half2);
          uint3 convert_uint3_sat(half3); uint4 convert_uint4_sat(half4); uint8 convert_uint8_sat(half8);
          uint16 convert_uint16_sat(half16); ulong convert_ulong_sat(half); ulong2 convert_ulong2_sat(half2);
          ulong3 convert_ulong3_sat(half3); ulong4 convert_ulong4_sat(half4);
          ulong8 convert_ulong8_sat(half8); ulong16 convert_ulong16_sat(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rte(half); char2 convert_char2_sat_rte(half2);
          char3 convert_char3_sat_rte(half3); char4 convert_char4_sat_rte(half4);
          char8 convert_char8_sat_rte(half8); char16 convert_char16_sat_rte(half16);
          short convert_short_sat_rte(half); short2 convert_short2_sat_rte(half2);
          short3 convert_short3_sat_rte(half3); short4 convert_short4_sat_rte(half4);
          short8 convert_short8_sat_rte(half8); short16 convert_short16_sat_rte(half16);
          int convert_int_sat_rte(half); int2 convert_int2_sat_rte(half2); int3 convert_int3_sat_rte(half3);
          int4 convert_int4_sat_rte(half4); int8 convert_int8_sat_rte(half8);
          int16 convert_int16_sat_rte(half16); long convert_long_sat_rte(half);
          long2 convert_long2_sat_rte(half2); long3 convert_long3_sat_rte(half3);
          long4 convert_long4_sat_rte(half4); long8 convert_long8_sat_rte(half8);
          long16 convert_long16_sat_rte(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rte(half); uchar2 convert_uchar2_sat_rte(half2);
          uchar3 convert_uchar3_sat_rte(half3); uchar4 convert_uchar4_sat_rte(half4);
          uchar8 convert_uchar8_sat_rte(half8); uchar16 convert_uchar16_sat_rte(half16);
          ushort convert_ushort_sat_rte(half); ushort2 convert_ushort2_sat_rte(half2);
          ushort3 convert_ushort3_sat_rte(half3); ushort4 convert_ushort4_sat_rte(half4);
          ushort8 convert_ushort8_sat_rte(half8); ushort16 convert_ushort16_sat_rte(half16);
          uint convert_uint_sat_rte(half); uint2 convert_uint2_sat_rte(half2);
          uint3 convert_uint3_sat_rte(half3); uint4 convert_uint4_sat_rte(half4);
          uint8 convert_uint8_sat_rte(half8); uint16 convert_uint16_sat_rte(half16);
          ulong convert_ulong_sat_rte(half); ulong2 convert_ulong2_sat_rte(half2);
          ulong3 convert_ulong3_sat_rte(half3); ulong4 convert_ulong4_sat_rte(half4);
          ulong8 convert_ulong8_sat_rte(half8); ulong16 convert_ulong16_sat_rte(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtz(half); char2 convert_char2_sat_rtz(half2);
          char3 convert_char3_sat_rtz(half3); char4 convert_char4_sat_rtz(half4);
          char8 convert_char8_sat_rtz(half8); char16 convert_char16_sat_rtz(half16);
          short convert_short_sat_rtz(half); short2 convert_short2_sat_rtz(half2);
          short3 convert_short3_sat_rtz(half3); short4 convert_short4_sat_rtz(half4);
          short8 convert_short8_sat_rtz(half8); short16 convert_short16_sat_rtz(half16);
          int convert_int_sat_rtz(half); int2 convert_int2_sat_rtz(half2); int3 convert_int3_sat_rtz(half3);
          int4 convert_int4_sat_rtz(half4); int8 convert_int8_sat_rtz(half8);
          int16 convert_int16_sat_rtz(half16); long convert_long_sat_rtz(half);
          long2 convert_long2_sat_rtz(half2); long3 convert_long3_sat_rtz(half3);
          long4 convert_long4_sat_rtz(half4); long8 convert_long8_sat_rtz(half8);
          long16 convert_long16_sat_rtz(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtz(half); uchar2 convert_uchar2_sat_rtz(half2);
          uchar3 convert_uchar3_sat_rtz(half3); uchar4 convert_uchar4_sat_rtz(half4);
          uchar8 convert_uchar8_sat_rtz(half8); uchar16 convert_uchar16_sat_rtz(half16);
          ushort convert_ushort_sat_rtz(half); ushort2 convert_ushort2_sat_rtz(half2);
          ushort3 convert_ushort3_sat_rtz(half3); ushort4 convert_ushort4_sat_rtz(half4);
          ushort8 convert_ushort8_sat_rtz(half8); ushort16 convert_ushort16_sat_rtz(half16);
          uint convert_uint_sat_rtz(half); uint2 convert_uint2_sat_rtz(half2);
          uint3 convert_uint3_sat_rtz(half3); uint4 convert_uint4_sat_rtz(half4);
          uint8 convert_uint8_sat_rtz(half8); uint16 convert_uint16_sat_rtz(half16);
          ulong convert_ulong_sat_rtz(half); ulong2 convert_ulong2_sat_rtz(half2);
          ulong3 convert_ulong3_sat_rtz(half3); ulong4 convert_ulong4_sat_rtz(half4);
          ulong8 convert_ulong8_sat_rtz(half8); ulong16 convert_ulong16_sat_rtz(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtp(half); char2 convert_char2_sat_rtp(half2);
          char3 convert_char3_sat_rtp(half3); char4 convert_char4_sat_rtp(half4);
          char8 convert_char8_sat_rtp(half8); char16 convert_char16_sat_rtp(half16);
          short convert_short_sat_rtp(half); short2 convert_short2_sat_rtp(half2);
          short3 convert_short3_sat_rtp(half3); short4 convert_short4_sat_rtp(half4);
          short8 convert_short8_sat_rtp(half8); short16 convert_short16_sat_rtp(half16);
          int convert_int_sat_rtp(half); int2 convert_int2_sat_rtp(half2); int3 convert_int3_sat_rtp(half3);
          int4 convert_int4_sat_rtp(half4); int8 convert_int8_sat_rtp(half8);
          int16 convert_int16_sat_rtp(half16); long convert_long_sat_rtp(half);
          long2 convert_long2_sat_rtp(half2); long3 convert_long3_sat_rtp(half3);
          long4 convert_long4_sat_rtp(half4); long8 convert_long8_sat_rtp(half8);
          long16 convert_long16_sat_rtp(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtp(half); uchar2 convert_uchar2_sat_rtp(half2);
          uchar3 convert_uchar3_sat_rtp(half3); uchar4 convert_uchar4_sat_rtp(half4);
          uchar8 convert_uchar8_sat_rtp(half8); uchar16 convert_uchar16_sat_rtp(half16);
          ushort convert_ushort_sat_rtp(half); ushort2 convert_ushort2_sat_rtp(half2);
          ushort3 convert_ushort3_sat_rtp(half3); ushort4 convert_ushort4_sat_rtp(half4);
          ushort8 convert_ushort8_sat_rtp(half8); ushort16 convert_ushort16_sat_rtp(half16);
          uint convert_uint_sat_rtp(half); uint2 convert_uint2_sat_rtp(half2);
          uint3 convert_uint3_sat_rtp(half3); uint4 convert_uint4_sat_rtp(half4);
          uint8 convert_uint8_sat_rtp(half8); uint16 convert_uint16_sat_rtp(half16);
          ulong convert_ulong_sat_rtp(half); ulong2 convert_ulong2_sat_rtp(half2);
          ulong3 convert_ulong3_sat_rtp(half3); ulong4 convert_ulong4_sat_rtp(half4);
          ulong8 convert_ulong8_sat_rtp(half8); ulong16 convert_ulong16_sat_rtp(half16)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "char convert_char_sat_rtn(half); char2 convert_char2_sat_rtn(half2);
          char3 convert_char3_sat_rtn(half3); char4 convert_char4_sat_rtn(half4);
          char8 convert_char8_sat_rtn(half8); char16 convert_char16_sat_rtn(half16);
          short convert_short_sat_rtn(half); short2 convert_short2_sat_rtn(half2);
          short3 convert_short3_sat_rtn(half3); short4 convert_short4_sat_rtn(half4);
          short8 convert_short8_sat_rtn(half8); short16 convert_short16_sat_rtn(half16);
          int convert_int_sat_rtn(half); int2 convert_int2_sat_rtn(half2); int3 convert_int3_sat_rtn(half3);
          int4 convert_int4_sat_rtn(half4); int8 convert_int8_sat_rtn(half8);
          int16 convert_int16_sat_rtn(half16); long convert_long_sat_rtn(half);
          long2 convert_long2_sat_rtn(half2); long3 convert_long3_sat_rtn(half3);
          long4 convert_long4_sat_rtn(half4); long8 convert_long8_sat_rtn(half8);
          long16 convert_long16_sat_rtn(half16)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uchar convert_uchar_sat_rtn(half); uchar2 convert_uchar2_sat_rtn(half2);
          uchar3 convert_uchar3_sat_rtn(half3); uchar4 convert_uchar4_sat_rtn(half4);
          uchar8 convert_uchar8_sat_rtn(half8); uchar16 convert_uchar16_sat_rtn(half16);
          ushort convert_ushort_sat_rtn(half); ushort2 convert_ushort2_sat_rtn(half2);
          ushort3 convert_ushort3_sat_rtn(half3); ushort4 convert_ushort4_sat_rtn(half4);
          ushort8 convert_ushort8_sat_rtn(half8); ushort16 convert_ushort16_sat_rtn(half16);
          uint convert_uint_sat_rtn(half); uint2 convert_uint2_sat_rtn(half2);
          uint3 convert_uint3_sat_rtn(half3); uint4 convert_uint4_sat_rtn(half4);
          uint8 convert_uint8_sat_rtn(half8); uint16 convert_uint16_sat_rtn(half16);
          ulong convert_ulong_sat_rtn(half); ulong2 convert_ulong2_sat_rtn(half2);
          ulong3 convert_ulong3_sat_rtn(half3); ulong4 convert_ulong4_sat_rtn(half4);
          ulong8 convert_ulong8_sat_rtn(half8); ulong16 convert_ulong16_sat_rtn(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float(half); float2 convert_float2(half2); float3 convert_float3(half3);
          float4 convert_float4(half4); float8 convert_float8(half8); float16 convert_float16(half16);
          half convert_half(float); half2 convert_half2(float2); half3 convert_half3(float3);
          half4 convert_half4(float4); half8 convert_half8(float8); half16 convert_half16(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "half convert_half(char); half convert_half(short); half convert_half(int); half convert_half(long);
          half2 convert_half2(char2); half2 convert_half2(short2); half2 convert_half2(int2);
          half2 convert_half2(long2); half3 convert_half3(char3); half3 convert_half3(short3);
          half3 convert_half3(int3); half3 convert_half3(long3); half4 convert_half4(char4);
          half4 convert_half4(short4); half4 convert_half4(int4); half4 convert_half4(long4);
          half8 convert_half8(char8); half8 convert_half8(short8); half8 convert_half8(int8);
          half8 convert_half8(long8); half16 convert_half16(char16); half16 convert_half16(short16);
          half16 convert_half16(int16); half16 convert_half16(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "half convert_half(uchar); half convert_half(ushort); half convert_half(uint);
          half convert_half(ulong); half2 convert_half2(uchar2); half2 convert_half2(ushort2);
          half2 convert_half2(uint2); half2 convert_half2(ulong2); half3 convert_half3(uchar3);
          half3 convert_half3(ushort3); half3 convert_half3(uint3); half3 convert_half3(ulong3);
          half4 convert_half4(uchar4); half4 convert_half4(ushort4); half4 convert_half4(uint4);
          half4 convert_half4(ulong4); half8 convert_half8(uchar8); half8 convert_half8(ushort8);
          half8 convert_half8(uint8); half8 convert_half8(ulong8); half16 convert_half16(uchar16);
          half16 convert_half16(ushort16); half16 convert_half16(uint16); half16 convert_half16(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "half convert_half(half); half2 convert_half2(half2); half3 convert_half3(half3);
          half4 convert_half4(half4); half8 convert_half8(half8); half16 convert_half16(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rte(half); float2 convert_float2_rte(half2); float3 convert_float3_rte(half3);
          float4 convert_float4_rte(half4); float8 convert_float8_rte(half8);
          float16 convert_float16_rte(half16); half convert_half_rte(float); half2 convert_half2_rte(float2);
          half3 convert_half3_rte(float3); half4 convert_half4_rte(float4); half8 convert_half8_rte(float8);
          half16 convert_half16_rte(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "half convert_half_rte(char); half convert_half_rte(short); half convert_half_rte(int);
          half convert_half_rte(long); half2 convert_half2_rte(char2); half2 convert_half2_rte(short2);
          half2 convert_half2_rte(int2); half2 convert_half2_rte(long2); half3 convert_half3_rte(char3);
          half3 convert_half3_rte(short3); half3 convert_half3_rte(int3); half3 convert_half3_rte(long3);
          half4 convert_half4_rte(char4); half4 convert_half4_rte(short4); half4 convert_half4_rte(int4);
          half4 convert_half4_rte(long4); half8 convert_half8_rte(char8); half8 convert_half8_rte(short8);
          half8 convert_half8_rte(int8); half8 convert_half8_rte(long8); half16 convert_half16_rte(char16);
          half16 convert_half16_rte(short16); half16 convert_half16_rte(int16);
          half16 convert_half16_rte(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "half convert_half_rte(uchar); half convert_half_rte(ushort); half convert_half_rte(uint);
          half convert_half_rte(ulong); half2 convert_half2_rte(uchar2); half2 convert_half2_rte(ushort2);
          half2 convert_half2_rte(uint2); half2 convert_half2_rte(ulong2); half3 convert_half3_rte(uchar3);
          half3 convert_half3_rte(ushort3); half3 convert_half3_rte(uint3); half3 convert_half3_rte(ulong3);
          half4 convert_half4_rte(uchar4); half4 convert_half4_rte(ushort4); half4 convert_half4_rte(uint4);
          half4 convert_half4_rte(ulong4); half8 convert_half8_rte(uchar8); half8 convert_half8_rte(ushort8);
          half8 convert_half8_rte(uint8); half8 convert_half8_rte(ulong8); half16 convert_half16_rte(uchar16);
          half16 convert_half16_rte(ushort16); half16 convert_half16_rte(uint16);
          half16 convert_half16_rte(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "half convert_half_rte(half); half2 convert_half2_rte(half2); half3 convert_half3_rte(half3);
          half4 convert_half4_rte(half4); half8 convert_half8_rte(half8); half16 convert_half16_rte(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rtz(half); float2 convert_float2_rtz(half2); float3 convert_float3_rtz(half3);
          float4 convert_float4_rtz(half4); float8 convert_float8_rtz(half8);
          float16 convert_float16_rtz(half16); half convert_half_rtz(float); half2 convert_half2_rtz(float2);
          half3 convert_half3_rtz(float3); half4 convert_half4_rtz(float4); half8 convert_half8_rtz(float8);
          half16 convert_half16_rtz(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "half convert_half_rtz(char); half convert_half_rtz(short); half convert_half_rtz(int);
          half convert_half_rtz(long); half2 convert_half2_rtz(char2); half2 convert_half2_rtz(short2);
          half2 convert_half2_rtz(int2); half2 convert_half2_rtz(long2); half3 convert_half3_rtz(char3);
          half3 convert_half3_rtz(short3); half3 convert_half3_rtz(int3); half3 convert_half3_rtz(long3);
          half4 convert_half4_rtz(char4); half4 convert_half4_rtz(short4); half4 convert_half4_rtz(int4);
          half4 convert_half4_rtz(long4); half8 convert_half8_rtz(char8); half8 convert_half8_rtz(short8);
          half8 convert_half8_rtz(int8); half8 convert_half8_rtz(long8); half16 convert_half16_rtz(char16);
          half16 convert_half16_rtz(short16); half16 convert_half16_rtz(int16);
          half16 convert_half16_rtz(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "half convert_half_rtz(uchar); half convert_half_rtz(ushort); half convert_half_rtz(uint);
          half convert_half_rtz(ulong); half2 convert_half2_rtz(uchar2); half2 convert_half2_rtz(ushort2);
          half2 convert_half2_rtz(uint2); half2 convert_half2_rtz(ulong2); half3 convert_half3_rtz(uchar3);
          half3 convert_half3_rtz(ushort3); half3 convert_half3_rtz(uint3); half3 convert_half3_rtz(ulong3);
          half4 convert_half4_rtz(uchar4); half4 convert_half4_rtz(ushort4); half4 convert_half4_rtz(uint4);
          half4 convert_half4_rtz(ulong4); half8 convert_half8_rtz(uchar8); half8 convert_half8_rtz(ushort8);
          half8 convert_half8_rtz(uint8); half8 convert_half8_rtz(ulong8); half16 convert_half16_rtz(uchar16);
          half16 convert_half16_rtz(ushort16); half16 convert_half16_rtz(uint16);
          half16 convert_half16_rtz(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "half convert_half_rtz(half); half2 convert_half2_rtz(half2); half3 convert_half3_rtz(half3);
          half4 convert_half4_rtz(half4); half8 convert_half8_rtz(half8); half16 convert_half16_rtz(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rtp(half); float2 convert_float2_rtp(half2); float3 convert_float3_rtp(half3);
          float4 convert_float4_rtp(half4); float8 convert_float8_rtp(half8);
          float16 convert_float16_rtp(half16); half convert_half_rtp(float); half2 convert_half2_rtp(float2);
          half3 convert_half3_rtp(float3); half4 convert_half4_rtp(float4); half8 convert_half8_rtp(float8);
          half16 convert_half16_rtp(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "half convert_half_rtp(char); half convert_half_rtp(short); half convert_half_rtp(int);
          half convert_half_rtp(long); half2 convert_half2_rtp(char2); half2 convert_half2_rtp(short2);
          half2 convert_half2_rtp(int2); half2 convert_half2_rtp(long2); half3 convert_half3_rtp(char3);
          half3 convert_half3_rtp(short3); half3 convert_half3_rtp(int3); half3 convert_half3_rtp(long3);
          half4 convert_half4_rtp(char4); half4 convert_half4_rtp(short4); half4 convert_half4_rtp(int4);
          half4 convert_half4_rtp(long4); half8 convert_half8_rtp(char8); half8 convert_half8_rtp(short8);
          half8 convert_half8_rtp(int8); half8 convert_half8_rtp(long8); half16 convert_half16_rtp(char16);
          half16 convert_half16_rtp(short16); half16 convert_half16_rtp(int16);
          half16 convert_half16_rtp(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "half convert_half_rtp(uchar); half convert_half_rtp(ushort); half convert_half_rtp(uint);
          half convert_half_rtp(ulong); half2 convert_half2_rtp(uchar2); half2 convert_half2_rtp(ushort2);
          half2 convert_half2_rtp(uint2); half2 convert_half2_rtp(ulong2); half3 convert_half3_rtp(uchar3);
          half3 convert_half3_rtp(ushort3); half3 convert_half3_rtp(uint3); half3 convert_half3_rtp(ulong3);
          half4 convert_half4_rtp(uchar4); half4 convert_half4_rtp(ushort4); half4 convert_half4_rtp(uint4);
          half4 convert_half4_rtp(ulong4); half8 convert_half8_rtp(uchar8); half8 convert_half8_rtp(ushort8);
          half8 convert_half8_rtp(uint8); half8 convert_half8_rtp(ulong8); half16 convert_half16_rtp(uchar16);
          half16 convert_half16_rtp(ushort16); half16 convert_half16_rtp(uint16);
          half16 convert_half16_rtp(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "half convert_half_rtp(half); half2 convert_half2_rtp(half2); half3 convert_half3_rtp(half3);
          half4 convert_half4_rtp(half4); half8 convert_half8_rtp(half8); half16 convert_half16_rtp(half16)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float convert_float_rtn(half); float2 convert_float2_rtn(half2); float3 convert_float3_rtn(half3);
          float4 convert_float4_rtn(half4); float8 convert_float8_rtn(half8);
          float16 convert_float16_rtn(half16); half convert_half_rtn(float); half2 convert_half2_rtn(float2);
          half3 convert_half3_rtn(float3); half4 convert_half4_rtn(float4); half8 convert_half8_rtn(float8);
          half16 convert_half16_rtn(float16)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "half convert_half_rtn(char); half convert_half_rtn(short); half convert_half_rtn(int);
          half convert_half_rtn(long); half2 convert_half2_rtn(char2); half2 convert_half2_rtn(short2);
          half2 convert_half2_rtn(int2); half2 convert_half2_rtn(long2); half3 convert_half3_rtn(char3);
          half3 convert_half3_rtn(short3); half3 convert_half3_rtn(int3); half3 convert_half3_rtn(long3);
          half4 convert_half4_rtn(char4); half4 convert_half4_rtn(short4); half4 convert_half4_rtn(int4);
          half4 convert_half4_rtn(long4); half8 convert_half8_rtn(char8); half8 convert_half8_rtn(short8);
          half8 convert_half8_rtn(int8); half8 convert_half8_rtn(long8); half16 convert_half16_rtn(char16);
          half16 convert_half16_rtn(short16); half16 convert_half16_rtn(int16);
          half16 convert_half16_rtn(long16)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "half convert_half_rtn(uchar); half convert_half_rtn(ushort); half convert_half_rtn(uint);
          half convert_half_rtn(ulong); half2 convert_half2_rtn(uchar2); half2 convert_half2_rtn(ushort2);
          half2 convert_half2_rtn(uint2); half2 convert_half2_rtn(ulong2); half3 convert_half3_rtn(uchar3);
          half3 convert_half3_rtn(ushort3); half3 convert_half3_rtn(uint3); half3 convert_half3_rtn(ulong3);
          half4 convert_half4_rtn(uchar4); half4 convert_half4_rtn(ushort4); half4 convert_half4_rtn(uint4);
          half4 convert_half4_rtn(ulong4); half8 convert_half8_rtn(uchar8); half8 convert_half8_rtn(ushort8);
          half8 convert_half8_rtn(uint8); half8 convert_half8_rtn(ulong8); half16 convert_half16_rtn(uchar16);
          half16 convert_half16_rtn(ushort16); half16 convert_half16_rtn(uint16);
          half16 convert_half16_rtn(ulong16)"
      - emits: ""
        effects: "const"
        overloads: "half convert_half_rtn(half); half2 convert_half2_rtn(half2); half3 convert_half3_rtn(half3);
          half4 convert_half4_rtn(half4); half8 convert_half8_rtn(half8); half16 convert_half16_rtn(half16)"
examples:
  - code: "volatile uint8 x = -100; convert_short8(x) == (short8)(uint)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long16 x = -100; convert_long16(x) == (long16)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int3 x = -100; convert_ulong3(x) == (ulong3)(int)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char x = -100; convert_char_rte(x) == (char)(char)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ushort x = -100; convert_uchar_rte(x) == (uchar)(ushort)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ushort4 x = -100; convert_uchar4_rte(x) == (uchar4)(ushort)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong4 x = -100; convert_uchar4_rte(x) == (uchar4)(ulong)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_short_rte(x) == (short)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int x = -100; convert_ushort_rte(x) == (ushort)(int)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = -100; convert_int_rte(x) == (int)(ulong)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ushort x = -100; convert_uint_rte(x) == (uint)(ushort)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong2 x = -100; convert_uint2_rte(x) == (uint2)(ulong)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int x = -100; convert_long_rte(x) == (long)(int)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_ulong_rte(x) == (ulong)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = -100; convert_char_rtz(x) == (char)(uint)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_uchar_rtz(x) == (uchar)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong3 x = -100; convert_uchar3_rtz(x) == (uchar3)(ulong)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short x = -100; convert_short_rtz(x) == (short)(short)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_ushort_rtz(x) == (ushort)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int8 x = -100; convert_ushort8_rtz(x) == (ushort8)(int)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char x = -100; convert_int_rtz(x) == (int)(char)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_uint_rtz(x) == (uint)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar x = -100; convert_long_rtz(x) == (long)(uchar)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint2 x = -100; convert_long2_rtz(x) == (long2)(uint)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = -100; convert_ulong_rtz(x) == (ulong)(uint)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char x = -100; convert_char_rtp(x) == (char)(char)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char3 x = -100; convert_char3_rtp(x) == (char3)(char)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar x = -100; convert_uchar_rtp(x) == (uchar)(uchar)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar x = -100; convert_short_rtp(x) == (short)(uchar)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar x = -100; convert_ushort_rtp(x) == (ushort)(uchar)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char x = -100; convert_int_rtp(x) == (int)(char)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_uint_rtp(x) == (uint)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar x = -100; convert_long_rtp(x) == (long)(uchar)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ushort x = -100; convert_ulong_rtp(x) == (ulong)(ushort)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_char_rtn(x) == (char)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_uchar_rtn(x) == (uchar)(long)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = -100; convert_short_rtn(x) == (short)(uint)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short x = -100; convert_ushort_rtn(x) == (ushort)(short)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int4 x = -100; convert_ushort4_rtn(x) == (ushort4)(int)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ushort x = -100; convert_int_rtn(x) == (int)(ushort)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint8 x = -100; convert_int8_rtn(x) == (int8)(uint)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short x = -100; convert_uint_rtn(x) == (uint)(short)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = -100; convert_long_rtn(x) == (long)(ulong)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char x = -100; convert_ulong_rtn(x) == (ulong)(char)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = 0x1fffffffd; convert_int(x) == -3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int x = -1; convert_long(x) == -1 && convert_ulong(x) == ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = UINT_MAX; convert_long(x) == 0xffffffffL"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char3 x = (char3)(-128, -1, 127); convert_ushort3(x) == (ushort3)(0xff80, 0xffff, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar4 x = (uchar4)(0, 127, 128, 255); convert_int4(x) == (int4)(0, 127, 128, 255)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int2 x = (int2)(0x1234, -129); convert_char2(x) == (char2)(0x34, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ulong x = (ulong)high, y = (ulong)low;
      convert_char_sat(x) == (char)min(high, top) && convert_char_sat(y) == (char)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 8 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile uchar2 x = (uchar2)high, y = (uchar2)low;
      convert_char2_sat(x) == (char2)min(high, top) && convert_char2_sat(y) == (char2)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 16 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ushort x = (ushort)high, y = (ushort)low;
      convert_uchar_sat(x) == (uchar)min(high, top) && convert_uchar_sat(y) == (uchar)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + true), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_short_sat(x) == (short)min(high, top) && convert_short_sat(y) == (short)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + false), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile int x = (int)high, y = (int)low;
      convert_ushort_sat(x) == (ushort)min(high, top) && convert_ushort_sat(y) == (ushort)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + true), high = (ULONG_MAX >> (64 - 8 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile uchar x = (uchar)high, y = (uchar)low;
      convert_int_sat(x) == (int)min(high, top) && convert_int_sat(y) == (int)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + false), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_uint_sat(x) == (uint)min(high, top) && convert_uint_sat(y) == (uint)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + true), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_long_sat(x) == (long)min(high, top) && convert_long_sat(y) == (long)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile int x = (int)high, y = (int)low;
      convert_ulong_sat(x) == (ulong)min(high, top) && convert_ulong_sat(y) == (ulong)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 64 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile long2 x = (long2)high, y = (long2)low;
      convert_ulong2_sat(x) == (ulong2)min(high, top) && convert_ulong2_sat(y) == (ulong2)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 64 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile long x = (long)high, y = (long)low;
      convert_char_sat_rte(x) == (char)min(high, top) && convert_char_sat_rte(y) == (char)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 8 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile uchar x = (uchar)high, y = (uchar)low;
      convert_uchar_sat_rte(x) == (uchar)min(high, top) && convert_uchar_sat_rte(y) == (uchar)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + true), high = (ULONG_MAX >> (64 - 16 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile short x = (short)high, y = (short)low;
      convert_short_sat_rte(x) == (short)min(high, top) && convert_short_sat_rte(y) == (short)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + true), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile char3 x = (char3)high, y = (char3)low;
      convert_short3_sat_rte(x) == (short3)min(high, top) && convert_short3_sat_rte(y) == (short3)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + false), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_ushort_sat_rte(x) == (ushort)min(high, top) && convert_ushort_sat_rte(y) == (ushort)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + true), high = (ULONG_MAX >> (64 - 64 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile long x = (long)high, y = (long)low;
      convert_int_sat_rte(x) == (int)min(high, top) && convert_int_sat_rte(y) == (int)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + false), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_uint_sat_rte(x) == (uint)min(high, top) && convert_uint_sat_rte(y) == (uint)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + true), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ulong x = (ulong)high, y = (ulong)low;
      convert_long_sat_rte(x) == (long)min(high, top) && convert_long_sat_rte(y) == (long)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 64 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile long x = (long)high, y = (long)low;
      convert_ulong_sat_rte(x) == (ulong)min(high, top) && convert_ulong_sat_rte(y) == (ulong)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ulong x = (ulong)high, y = (ulong)low;
      convert_char_sat_rtz(x) == (char)min(high, top) && convert_char_sat_rtz(y) == (char)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 16 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ushort8 x = (ushort8)high, y = (ushort8)low;
      convert_char8_sat_rtz(x) == (char8)min(high, top) && convert_char8_sat_rtz(y) == (char8)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 16 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ushort x = (ushort)high, y = (ushort)low;
      convert_uchar_sat_rtz(x) == (uchar)min(high, top) && convert_uchar_sat_rtz(y) == (uchar)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile uint3 x = (uint3)high, y = (uint3)low;
      convert_uchar3_sat_rtz(x) == (uchar3)min(high, top) && convert_uchar3_sat_rtz(y) == (uchar3)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + true), high = (ULONG_MAX >> (64 - 8 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile uchar x = (uchar)high, y = (uchar)low;
      convert_short_sat_rtz(x) == (short)min(high, top) && convert_short_sat_rtz(y) == (short)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + false), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ulong x = (ulong)high, y = (ulong)low;
      convert_ushort_sat_rtz(x) == (ushort)min(high, top) && convert_ushort_sat_rtz(y) == (ushort)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + true), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile uint x = (uint)high, y = (uint)low;
      convert_int_sat_rtz(x) == (int)min(high, top) && convert_int_sat_rtz(y) == (int)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + true), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ulong4 x = (ulong4)high, y = (ulong4)low;
      convert_int4_sat_rtz(x) == (int4)min(high, top) && convert_int4_sat_rtz(y) == (int4)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + false), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile uint x = (uint)high, y = (uint)low;
      convert_uint_sat_rtz(x) == (uint)min(high, top) && convert_uint_sat_rtz(y) == (uint)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + false), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile int16 x = (int16)high, y = (int16)low;
      convert_uint16_sat_rtz(x) == (uint16)min(high, top) && convert_uint16_sat_rtz(y) == (uint16)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + true), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile uint x = (uint)high, y = (uint)low;
      convert_long_sat_rtz(x) == (long)min(high, top) && convert_long_sat_rtz(y) == (long)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ulong x = (ulong)high, y = (ulong)low;
      convert_ulong_sat_rtz(x) == (ulong)min(high, top) && convert_ulong_sat_rtz(y) == (ulong)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile int x = (int)high, y = (int)low;
      convert_char_sat_rtp(x) == (char)min(high, top) && convert_char_sat_rtp(y) == (char)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 8 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile uchar x = (uchar)high, y = (uchar)low;
      convert_uchar_sat_rtp(x) == (uchar)min(high, top) && convert_uchar_sat_rtp(y) == (uchar)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ulong2 x = (ulong2)high, y = (ulong2)low;
      convert_uchar2_sat_rtp(x) == (uchar2)min(high, top) && convert_uchar2_sat_rtp(y) == (uchar2)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + true), high = (ULONG_MAX >> (64 - 64 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile long x = (long)high, y = (long)low;
      convert_short_sat_rtp(x) == (short)min(high, top) && convert_short_sat_rtp(y) == (short)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + false), high = (ULONG_MAX >> (64 - 16 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ushort x = (ushort)high, y = (ushort)low;
      convert_ushort_sat_rtp(x) == (ushort)min(high, top) && convert_ushort_sat_rtp(y) == (ushort)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + true), high = (ULONG_MAX >> (64 - 16 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ushort x = (ushort)high, y = (ushort)low;
      convert_int_sat_rtp(x) == (int)min(high, top) && convert_int_sat_rtp(y) == (int)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + false), high = (ULONG_MAX >> (64 - 16 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile short x = (short)high, y = (short)low;
      convert_uint_sat_rtp(x) == (uint)min(high, top) && convert_uint_sat_rtp(y) == (uint)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + true), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile uint x = (uint)high, y = (uint)low;
      convert_long_sat_rtp(x) == (long)min(high, top) && convert_long_sat_rtp(y) == (long)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + true), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile int8 x = (int8)high, y = (int8)low;
      convert_long8_sat_rtp(x) == (long8)min(high, top) && convert_long8_sat_rtp(y) == (long8)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile int x = (int)high, y = (int)low;
      convert_ulong_sat_rtp(x) == (ulong)min(high, top) && convert_ulong_sat_rtp(y) == (ulong)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 32 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile int8 x = (int8)high, y = (int8)low;
      convert_ulong8_sat_rtp(x) == (ulong8)min(high, top) && convert_ulong8_sat_rtp(y) == (ulong8)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + true), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_char_sat_rtn(x) == (char)min(high, top) && convert_char_sat_rtn(y) == (char)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 8 + false), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile uint x = (uint)high, y = (uint)low;
      convert_uchar_sat_rtn(x) == (uchar)min(high, top) && convert_uchar_sat_rtn(y) == (uchar)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + true), high = (ULONG_MAX >> (64 - 16 + false)) - 1;
      long bottom = true ? ~top : 0, low = false ? ~high : 1;
      volatile ushort x = (ushort)high, y = (ushort)low;
      convert_short_sat_rtn(x) == (short)min(high, top) && convert_short_sat_rtn(y) == (short)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + false), high = (ULONG_MAX >> (64 - 16 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile short x = (short)high, y = (short)low;
      convert_ushort_sat_rtn(x) == (ushort)min(high, top) && convert_ushort_sat_rtn(y) == (ushort)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 16 + false), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile char16 x = (char16)high, y = (char16)low;
      convert_ushort16_sat_rtn(x) == (ushort16)min(high, top) && convert_ushort16_sat_rtn(y) == (ushort16)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + true), high = (ULONG_MAX >> (64 - 64 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile long x = (long)high, y = (long)low;
      convert_int_sat_rtn(x) == (int)min(high, top) && convert_int_sat_rtn(y) == (int)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 32 + false), high = (ULONG_MAX >> (64 - 64 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile ulong x = (ulong)high, y = (ulong)low;
      convert_uint_sat_rtn(x) == (uint)min(high, top) && convert_uint_sat_rtn(y) == (uint)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + true), high = (ULONG_MAX >> (64 - 8 + true)) - 1;
      long bottom = true ? ~top : 0, low = true ? ~high : 1;
      volatile char x = (char)high, y = (char)low;
      convert_long_sat_rtn(x) == (long)min(high, top) && convert_long_sat_rtn(y) == (long)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 32 + false)) - 1;
      long bottom = false ? ~top : 0, low = false ? ~high : 1;
      volatile uint x = (uint)high, y = (uint)low;
      convert_ulong_sat_rtn(x) == (ulong)min(high, top) && convert_ulong_sat_rtn(y) == (ulong)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top = ULONG_MAX >> (64 - 64 + false), high = (ULONG_MAX >> (64 - 16 + true)) - 1;
      long bottom = false ? ~top : 0, low = true ? ~high : 1;
      volatile short16 x = (short16)high, y = (short16)low;
      convert_ulong16_sat_rtn(x) == (ulong16)min(high, top) && convert_ulong16_sat_rtn(y) == (ulong16)max(low, bottom)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short3 x = (short3)(-300, -5, 300); convert_char3_sat(x) == (char3)(-128, -5, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short3 x = (short3)(-300, 200, 300); convert_uchar3_sat(x) == (uchar3)(0, 200, 255)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint2 x = (uint2)(5, 0x80000000); convert_int2_sat(x) == (int2)(5, INT_MAX)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong2 x = (ulong2)(40000, 1L << 32); convert_ushort2_sat(x) == (ushort2)(40000, 65535)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char2 x = (char2)(-1, 127); convert_ulong2_sat(x) == (ulong2)(0, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float2 x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ushort2(x) == (ushort2)r.y && convert_ushort2(y) == (ushort2)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_char_rte(x) == (char)r.y && convert_char_rte(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double3 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_char3_rte(x) == (char3)r.y && convert_char3_rte(y) == (char3)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_uchar_rte(x) == (uchar)r.y && convert_uchar_rte(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_short_rte(x) == (short)r.y && convert_short_rte(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_ushort_rte(x) == (ushort)r.y && convert_ushort_rte(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half8 x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_ushort8_rte(x) == (ushort8)r.y && convert_ushort8_rte(y) == (ushort8)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_int_rte(x) == (int)r.y && convert_int_rte(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_int2_rte(x) == (int2)r.y && convert_int2_rte(y) == (int2)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_uint_rte(x) == (uint)r.y && convert_uint_rte(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double8 x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_uint8_rte(x) == (uint8)r.y && convert_uint8_rte(y) == (uint8)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_long_rte(x) == (long)r.y && convert_long_rte(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_ulong_rte(x) == (ulong)r.y && convert_ulong_rte(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half3 x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_ulong3_rte(x) == (ulong3)r.y && convert_ulong3_rte(y) == (ulong3)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_char_rtz(x) == (char)r.y && convert_char_rtz(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_uchar_rtz(x) == (uchar)r.y && convert_uchar_rtz(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_short_rtz(x) == (short)r.y && convert_short_rtz(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double3 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_short3_rtz(x) == (short3)r.y && convert_short3_rtz(y) == (short3)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ushort_rtz(x) == (ushort)r.y && convert_ushort_rtz(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_int_rtz(x) == (int)r.y && convert_int_rtz(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_uint_rtz(x) == (uint)r.y && convert_uint_rtz(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_long_rtz(x) == (long)r.y && convert_long_rtz(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_long2_rtz(x) == (long2)r.y && convert_long2_rtz(y) == (long2)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double16 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_long16_rtz(x) == (long16)r.y && convert_long16_rtz(y) == (long16)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ulong_rtz(x) == (ulong)r.y && convert_ulong_rtz(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_char_rtp(x) == (char)r.y && convert_char_rtp(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_uchar_rtp(x) == (uchar)r.y && convert_uchar_rtp(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half16 x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_uchar16_rtp(x) == (uchar16)r.y && convert_uchar16_rtp(y) == (uchar16)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_short_rtp(x) == (short)r.y && convert_short_rtp(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_ushort_rtp(x) == (ushort)r.y && convert_ushort_rtp(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_int_rtp(x) == (int)r.y && convert_int_rtp(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_uint_rtp(x) == (uint)r.y && convert_uint_rtp(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_long_rtp(x) == (long)r.y && convert_long_rtp(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_ulong_rtp(x) == (ulong)r.y && convert_ulong_rtp(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_char_rtn(x) == (char)r.y && convert_char_rtn(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float3 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_char3_rtn(x) == (char3)r.y && convert_char3_rtn(y) == (char3)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_uchar_rtn(x) == (uchar)r.y && convert_uchar_rtn(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_short_rtn(x) == (short)r.y && convert_short_rtn(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_ushort_rtn(x) == (ushort)r.y && convert_ushort_rtn(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_int_rtn(x) == (int)r.y && convert_int_rtn(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_uint_rtn(x) == (uint)r.y && convert_uint_rtn(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_long_rtn(x) == (long)r.y && convert_long_rtn(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_ulong_rtn(x) == (ulong)r.y && convert_ulong_rtn(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_char_sat(x) == (char)r.y && convert_char_sat(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_uchar_sat(x) == (uchar)r.y && convert_uchar_sat(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_short_sat(x) == (short)r.y && convert_short_sat(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ushort_sat(x) == (ushort)r.y && convert_ushort_sat(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double4 x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ushort4_sat(x) == (ushort4)r.y && convert_ushort4_sat(y) == (ushort4)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_int_sat(x) == (int)r.y && convert_int_sat(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_uint_sat(x) == (uint)r.y && convert_uint_sat(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_long_sat(x) == (long)r.y && convert_long_sat(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ulong_sat(x) == (ulong)r.y && convert_ulong_sat(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_char_sat_rte(x) == (char)r.y && convert_char_sat_rte(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float3 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_char3_sat_rte(x) == (char3)r.y && convert_char3_sat_rte(y) == (char3)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_uchar_sat_rte(x) == (uchar)r.y && convert_uchar_sat_rte(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_short_sat_rte(x) == (short)r.y && convert_short_sat_rte(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_ushort_sat_rte(x) == (ushort)r.y && convert_ushort_sat_rte(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_int_sat_rte(x) == (int)r.y && convert_int_sat_rte(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_uint_sat_rte(x) == (uint)r.y && convert_uint_sat_rte(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_long_sat_rte(x) == (long)r.y && convert_long_sat_rte(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 4, -2, -4);
      convert_ulong_sat_rte(x) == (ulong)r.y && convert_ulong_sat_rte(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_char_sat_rtz(x) == (char)r.y && convert_char_sat_rtz(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_uchar_sat_rtz(x) == (uchar)r.y && convert_uchar_sat_rtz(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_short_sat_rtz(x) == (short)r.y && convert_short_sat_rtz(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double3 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_short3_sat_rtz(x) == (short3)r.y && convert_short3_sat_rtz(y) == (short3)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ushort_sat_rtz(x) == (ushort)r.y && convert_ushort_sat_rtz(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_int_sat_rtz(x) == (int)r.y && convert_int_sat_rtz(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_uint_sat_rtz(x) == (uint)r.y && convert_uint_sat_rtz(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_long_sat_rtz(x) == (long)r.y && convert_long_sat_rtz(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -2, -3);
      convert_ulong_sat_rtz(x) == (ulong)r.y && convert_ulong_sat_rtz(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_char_sat_rtp(x) == (char)r.y && convert_char_sat_rtp(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_uchar_sat_rtp(x) == (uchar)r.y && convert_uchar_sat_rtp(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_short_sat_rtp(x) == (short)r.y && convert_short_sat_rtp(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_ushort_sat_rtp(x) == (ushort)r.y && convert_ushort_sat_rtp(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_int_sat_rtp(x) == (int)r.y && convert_int_sat_rtp(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_uint_sat_rtp(x) == (uint)r.y && convert_uint_sat_rtp(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_long_sat_rtp(x) == (long)r.y && convert_long_sat_rtp(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half3 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_long3_sat_rtp(x) == (long3)r.y && convert_long3_sat_rtp(y) == (long3)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(3, 4, -2, -3);
      convert_ulong_sat_rtp(x) == (ulong)r.y && convert_ulong_sat_rtp(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_char_sat_rtn(x) == (char)r.y && convert_char_sat_rtn(y) == (char)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_uchar_sat_rtn(x) == (uchar)r.y && convert_uchar_sat_rtn(y) == (uchar)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_short_sat_rtn(x) == (short)r.y && convert_short_sat_rtn(y) == (short)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half4 x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_short4_sat_rtn(x) == (short4)r.y && convert_short4_sat_rtn(y) == (short4)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_ushort_sat_rtn(x) == (ushort)r.y && convert_ushort_sat_rtn(y) == (ushort)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_int_sat_rtn(x) == (int)r.y && convert_int_sat_rtn(y) == (int)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_uint_sat_rtn(x) == (uint)r.y && convert_uint_sat_rtn(y) == (uint)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double x = 3.5f, y = true ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_long_sat_rtn(x) == (long)r.y && convert_long_sat_rtn(y) == (long)(true ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float x = 3.5f, y = false ? -2.5f : 2.5f;
      int4 r = (int4)(2, 3, -3, -4);
      convert_ulong_sat_rtn(x) == (ulong)r.y && convert_ulong_sat_rtn(y) == (ulong)(false ? r.z : r.x)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_rte(x) == (int4)(2, 4, -2, -4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_rtz(x) == (int4)(2, 3, -2, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_rtp(x) == (int4)(3, 4, -2, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half4 x = (half4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_rtn(x) == (int4)(2, 3, -3, -4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat(x) == (int4)(2, 3, -2, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double4 x = (double4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat(x) == (int4)(2, 3, -2, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double4 x = (double4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat_rte(x) == (int4)(2, 4, -2, -4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double4 x = (double4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat_rtz(x) == (int4)(2, 3, -2, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half4 x = (half4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat_rtp(x) == (int4)(3, 4, -2, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat_rtn(x) == (int4)(2, 3, -3, -4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double4 x = (double4)(2.5f, 3.5f, -2.5f, -3.5f); convert_int4_sat_rtn(x) == (int4)(2, 3, -3, -4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + true);
      convert_char_sat(high) == (char)top && convert_char_sat(low) == (char)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + false);
      convert_uchar_sat(high) == (uchar)top && convert_uchar_sat(low) == (uchar)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short_sat(high) == (short)top && convert_short_sat(low) == (short)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort_sat(high) == (ushort)top && convert_ushort_sat(low) == (ushort)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half8 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort8_sat(high) == (ushort8)top && convert_ushort8_sat(low) == (ushort8)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half16 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort16_sat(high) == (ushort16)top && convert_ushort16_sat(low) == (ushort16)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + true);
      convert_int_sat(high) == (int)top && convert_int_sat(low) == (int)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half16 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + true);
      convert_int16_sat(high) == (int16)top && convert_int16_sat(low) == (int16)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + false);
      convert_uint_sat(high) == (uint)top && convert_uint_sat(low) == (uint)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long_sat(high) == (long)top && convert_long_sat(low) == (long)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + false);
      convert_ulong_sat(high) == (ulong)top && convert_ulong_sat(low) == (ulong)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + true);
      convert_char_sat_rte(high) == (char)top && convert_char_sat_rte(low) == (char)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double16 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + true);
      convert_char16_sat_rte(high) == (char16)top && convert_char16_sat_rte(low) == (char16)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + false);
      convert_uchar_sat_rte(high) == (uchar)top && convert_uchar_sat_rte(low) == (uchar)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + false);
      convert_uchar2_sat_rte(high) == (uchar2)top && convert_uchar2_sat_rte(low) == (uchar2)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short_sat_rte(high) == (short)top && convert_short_sat_rte(low) == (short)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort_sat_rte(high) == (ushort)top && convert_ushort_sat_rte(low) == (ushort)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + true);
      convert_int_sat_rte(high) == (int)top && convert_int_sat_rte(low) == (int)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + false);
      convert_uint_sat_rte(high) == (uint)top && convert_uint_sat_rte(low) == (uint)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long_sat_rte(high) == (long)top && convert_long_sat_rte(low) == (long)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float4 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long4_sat_rte(high) == (long4)top && convert_long4_sat_rte(low) == (long4)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + false);
      convert_ulong_sat_rte(high) == (ulong)top && convert_ulong_sat_rte(low) == (ulong)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + true);
      convert_char_sat_rtz(high) == (char)top && convert_char_sat_rtz(low) == (char)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + false);
      convert_uchar_sat_rtz(high) == (uchar)top && convert_uchar_sat_rtz(low) == (uchar)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short_sat_rtz(high) == (short)top && convert_short_sat_rtz(low) == (short)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float3 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short3_sat_rtz(high) == (short3)top && convert_short3_sat_rtz(low) == (short3)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort_sat_rtz(high) == (ushort)top && convert_ushort_sat_rtz(low) == (ushort)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + true);
      convert_int_sat_rtz(high) == (int)top && convert_int_sat_rtz(low) == (int)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + false);
      convert_uint_sat_rtz(high) == (uint)top && convert_uint_sat_rtz(low) == (uint)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long_sat_rtz(high) == (long)top && convert_long_sat_rtz(low) == (long)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + false);
      convert_ulong_sat_rtz(high) == (ulong)top && convert_ulong_sat_rtz(low) == (ulong)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half16 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + false);
      convert_ulong16_sat_rtz(high) == (ulong16)top && convert_ulong16_sat_rtz(low) == (ulong16)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + true);
      convert_char_sat_rtp(high) == (char)top && convert_char_sat_rtp(low) == (char)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + false);
      convert_uchar_sat_rtp(high) == (uchar)top && convert_uchar_sat_rtp(low) == (uchar)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short_sat_rtp(high) == (short)top && convert_short_sat_rtp(low) == (short)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double16 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short16_sat_rtp(high) == (short16)top && convert_short16_sat_rtp(low) == (short16)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort_sat_rtp(high) == (ushort)top && convert_ushort_sat_rtp(low) == (ushort)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + true);
      convert_int_sat_rtp(high) == (int)top && convert_int_sat_rtp(low) == (int)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + false);
      convert_uint_sat_rtp(high) == (uint)top && convert_uint_sat_rtp(low) == (uint)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half8 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + false);
      convert_uint8_sat_rtp(high) == (uint8)top && convert_uint8_sat_rtp(low) == (uint8)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long_sat_rtp(high) == (long)top && convert_long_sat_rtp(low) == (long)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half3 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long3_sat_rtp(high) == (long3)top && convert_long3_sat_rtp(low) == (long3)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + false);
      convert_ulong_sat_rtp(high) == (ulong)top && convert_ulong_sat_rtp(low) == (ulong)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + true);
      convert_char_sat_rtn(high) == (char)top && convert_char_sat_rtn(low) == (char)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 8 + false);
      convert_uchar_sat_rtn(high) == (uchar)top && convert_uchar_sat_rtn(low) == (uchar)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short_sat_rtn(high) == (short)top && convert_short_sat_rtn(low) == (short)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half2 high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + true);
      convert_short2_sat_rtn(high) == (short2)top && convert_short2_sat_rtn(low) == (short2)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 16 + false);
      convert_ushort_sat_rtn(high) == (ushort)top && convert_ushort_sat_rtn(low) == (ushort)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + true);
      convert_int_sat_rtn(high) == (int)top && convert_int_sat_rtn(low) == (int)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 32 + false);
      convert_uint_sat_rtn(high) == (uint)top && convert_uint_sat_rtn(low) == (uint)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile float high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + true);
      convert_long_sat_rtn(high) == (long)top && convert_long_sat_rtn(low) == (long)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile half high = INFINITY, low = -INFINITY;
      ulong top = ULONG_MAX >> (64 - 64 + false);
      convert_ulong_sat_rtn(high) == (ulong)top && convert_ulong_sat_rtn(low) == (ulong)~top
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float x = NAN; convert_char_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = NAN; convert_char_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half x = NAN; convert_char_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = NAN; convert_uchar_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = NAN; convert_short_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half x = NAN; convert_ushort_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half x = NAN; convert_int_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = NAN; convert_uint_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half x = NAN; convert_long_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = NAN; convert_ulong_sat(x) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float x = NAN; convert_uint_sat(x) == 0"
    skip_on: {"Intel": "with AVX-512 the runtime saturates a NaN to UINT_MAX, from source too"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half x = NAN; convert_uint_sat(x) == 0"
    skip_on: {"Intel": "with AVX-512 the runtime saturates a NaN to UINT_MAX, from source too"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = (float4)(-0.75f, 254.5f, 255.5f, NAN); convert_uchar4_sat_rte(x) == (uchar4)(0, 254, 255, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float2 x = (float2)(0x1p31f, 0x1.fffffep30f); convert_int2_sat(x) == (int2)(INT_MAX, 0x7fffff80)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float x = 0x1p31f; convert_uint(x) == 0x80000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = 0x1.8p63; convert_ulong(x) == 0xc000000000000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int8 x = -100; convert_double8(x) == (double8)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float x = -100; convert_float_rte(x) == (float)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short x = -100; convert_double_rte(x) == (double)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = -100; convert_half_rte(x) == (half)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double4 x = -100; convert_half4_rte(x) == (half4)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float x = -100; convert_float_rtz(x) == (float)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double3 x = -100; convert_float3_rtz(x) == (float3)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short x = -100; convert_double_rtz(x) == (double)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char x = -100; convert_half_rtz(x) == (half)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double4 x = -100; convert_half4_rtz(x) == (half4)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short x = -100; convert_float_rtp(x) == (float)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile char3 x = -100; convert_float3_rtp(x) == (float3)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half16 x = -100; convert_float16_rtp(x) == (float16)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long x = -100; convert_double_rtp(x) == (double)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float x = -100; convert_half_rtp(x) == (half)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile short2 x = -100; convert_half2_rtp(x) == (half2)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile half x = -100; convert_float_rtn(x) == (float)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile float4 x = -100; convert_float4_rtn(x) == (float4)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile long8 x = -100; convert_float8_rtn(x) == (float8)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = -100; convert_double_rtn(x) == (double)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = -100; convert_half_rtn(x) == (half)-100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort2 x = (ushort2)top_bit;
      convert_float2(x) == (float2)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort x = (ushort)top_bit;
      convert_float_rte(x) == (float)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort x = (ushort)top_bit;
      convert_double_rte(x) == (double)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint8 x = (uint8)top_bit;
      convert_double8_rte(x) == (double8)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (16 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort x = (ushort)top_bit;
      convert_half_rte(x) == (half)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (16 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint3 x = (uint3)top_bit;
      convert_half3_rte(x) == (half3)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort x = (ushort)top_bit;
      convert_float_rtz(x) == (float)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort4 x = (ushort4)top_bit;
      convert_float4_rtz(x) == (float4)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 8 > 16 ? 15 : 8 - 1);
      volatile uchar x = (uchar)top_bit;
      convert_double_rtz(x) == (double)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (16 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint x = (uint)top_bit;
      convert_half_rtz(x) == (half)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 8 > 16 ? 15 : 8 - 1);
      volatile uchar x = (uchar)top_bit;
      convert_float_rtp(x) == (float)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint x = (uint)top_bit;
      convert_double_rtp(x) == (double)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint8 x = (uint8)top_bit;
      convert_double8_rtp(x) == (double8)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (16 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint x = (uint)top_bit;
      convert_half_rtp(x) == (half)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 64 > 16 ? 15 : 64 - 1);
      volatile ulong x = (ulong)top_bit;
      convert_float_rtn(x) == (float)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 64 > 16 ? 15 : 64 - 1);
      volatile ulong4 x = (ulong4)top_bit;
      convert_float4_rtn(x) == (float4)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (32 == 16 && 16 > 16 ? 15 : 16 - 1);
      volatile ushort16 x = (ushort16)top_bit;
      convert_float16_rtn(x) == (float16)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 8 > 16 ? 15 : 8 - 1);
      volatile uchar x = (uchar)top_bit;
      convert_double_rtn(x) == (double)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (64 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint3 x = (uint3)top_bit;
      convert_double3_rtn(x) == (double3)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong top_bit = 1UL << (16 == 16 && 32 > 16 ? 15 : 32 - 1);
      volatile uint x = (uint)top_bit;
      convert_half_rtn(x) == (half)top_bit
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong4 x = (ulong4)(base + 3), y = (ulong4)-(base + 3);
      all_lanes(convert_double4(x) == (double4)(base + 4 * 1)) &&
        (true || all_lanes(convert_double4(y) == (double4)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile short3 x = (short3)(base + 3), y = (short3)-(base + 3);
      all_lanes(convert_half3(x) == (half3)(base + 4 * 1)) &&
        (false || all_lanes(convert_half3(y) == (half3)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile ushort4 x = (ushort4)(base + 3), y = (ushort4)-(base + 3);
      all_lanes(convert_half4(x) == (half4)(base + 4 * 1)) &&
        (true || all_lanes(convert_half4(y) == (half4)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile double x = (double)(base + 3), y = (double)-(base + 3);
      all_lanes(convert_float_rte(x) == (float)(base + 4 * 1)) &&
        (false || all_lanes(convert_float_rte(y) == (float)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile long x = (long)(base + 3), y = (long)-(base + 3);
      all_lanes(convert_double_rte(x) == (double)(base + 4 * 1)) &&
        (false || all_lanes(convert_double_rte(y) == (double)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile long x = (long)(base + 3), y = (long)-(base + 3);
      all_lanes(convert_half_rte(x) == (half)(base + 4 * 1)) &&
        (false || all_lanes(convert_half_rte(y) == (half)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile uint3 x = (uint3)(base + 3), y = (uint3)-(base + 3);
      all_lanes(convert_half3_rte(x) == (half3)(base + 4 * 1)) &&
        (true || all_lanes(convert_half3_rte(y) == (half3)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_float_rtz(x) == (float)(base + 4 * 0)) &&
        (true || all_lanes(convert_float_rtz(y) == (float)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_double_rtz(x) == (double)(base + 4 * 0)) &&
        (true || all_lanes(convert_double_rtz(y) == (double)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile uint x = (uint)(base + 3), y = (uint)-(base + 3);
      all_lanes(convert_half_rtz(x) == (half)(base + 4 * 0)) &&
        (true || all_lanes(convert_half_rtz(y) == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile long3 x = (long3)(base + 3), y = (long3)-(base + 3);
      all_lanes(convert_half3_rtz(x) == (half3)(base + 4 * 0)) &&
        (false || all_lanes(convert_half3_rtz(y) == (half3)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile int8 x = (int8)(base + 3), y = (int8)-(base + 3);
      all_lanes(convert_half8_rtz(x) == (half8)(base + 4 * 0)) &&
        (false || all_lanes(convert_half8_rtz(y) == (half8)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_float_rtp(x) == (float)(base + 4 * 1)) &&
        (true || all_lanes(convert_float_rtp(y) == (float)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_double_rtp(x) == (double)(base + 4 * 1)) &&
        (true || all_lanes(convert_double_rtp(y) == (double)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile short x = (short)(base + 3), y = (short)-(base + 3);
      all_lanes(convert_half_rtp(x) == (half)(base + 4 * 1)) &&
        (false || all_lanes(convert_half_rtp(y) == (half)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile ushort8 x = (ushort8)(base + 3), y = (ushort8)-(base + 3);
      all_lanes(convert_half8_rtp(x) == (half8)(base + 4 * 1)) &&
        (true || all_lanes(convert_half8_rtp(y) == (half8)-(base + 4 * 0)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_float_rtn(x) == (float)(base + 4 * 0)) &&
        (true || all_lanes(convert_float_rtn(y) == (float)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong2 x = (ulong2)(base + 3), y = (ulong2)-(base + 3);
      all_lanes(convert_float2_rtn(x) == (float2)(base + 4 * 0)) &&
        (true || all_lanes(convert_float2_rtn(y) == (float2)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 32 == 16 ? 1L << 12 : 32 == 32 ? 1L << 25 : 1L << 54;
      volatile long16 x = (long16)(base + 3), y = (long16)-(base + 3);
      all_lanes(convert_float16_rtn(x) == (float16)(base + 4 * 0)) &&
        (false || all_lanes(convert_float16_rtn(y) == (float16)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 64 == 16 ? 1L << 12 : 64 == 32 ? 1L << 25 : 1L << 54;
      volatile ulong x = (ulong)(base + 3), y = (ulong)-(base + 3);
      all_lanes(convert_double_rtn(x) == (double)(base + 4 * 0)) &&
        (true || all_lanes(convert_double_rtn(y) == (double)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long base = 16 == 16 ? 1L << 12 : 16 == 32 ? 1L << 25 : 1L << 54;
      volatile float x = (float)(base + 3), y = (float)-(base + 3);
      all_lanes(convert_half_rtn(x) == (half)(base + 4 * 0)) &&
        (false || all_lanes(convert_half_rtn(y) == (half)-(base + 4 * 1)))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = UINT_MAX; convert_float(x) == 0x1.fffffep31f + 256 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = UINT_MAX; convert_float_rte(x) == 0x1.fffffep31f + 256 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = UINT_MAX; convert_float_rtz(x) == 0x1.fffffep31f + 256 * 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = UINT_MAX; convert_float_rtp(x) == 0x1.fffffep31f + 256 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint x = UINT_MAX; convert_float_rtn(x) == 0x1.fffffep31f + 256 * 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = ULONG_MAX; convert_double(x) == 0x1.fffffffffffffp63 + 2048 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = ULONG_MAX; convert_double_rte(x) == 0x1.fffffffffffffp63 + 2048 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = ULONG_MAX; convert_double_rtz(x) == 0x1.fffffffffffffp63 + 2048 * 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = ULONG_MAX; convert_double_rtp(x) == 0x1.fffffffffffffp63 + 2048 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile ulong x = ULONG_MAX; convert_double_rtn(x) == 0x1.fffffffffffffp63 + 2048 * 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
      convert_float2(x) == (float2)(1 + 1 * FLT_EPSILON, -1 - 1 * FLT_EPSILON)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
      convert_float2_rte(x) == (float2)(1 + 1 * FLT_EPSILON, -1 - 1 * FLT_EPSILON)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
      convert_float2_rtz(x) == (float2)(1 + 0 * FLT_EPSILON, -1 - 0 * FLT_EPSILON)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
      convert_float2_rtp(x) == (float2)(1 + 1 * FLT_EPSILON, -1 - 0 * FLT_EPSILON)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
      convert_float2_rtn(x) == (float2)(1 + 0 * FLT_EPSILON, -1 - 1 * FLT_EPSILON)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile int2 x = (int2)(0x1000001, 0x1000003); convert_float2(x) == (float2)(0x1000000, 0x1000004)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile double x = DBL_MAX; convert_float(x) == INFINITY && convert_float_rtz(x) == FLT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
