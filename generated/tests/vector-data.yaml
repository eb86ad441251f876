# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/vector-data.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.vloadn"
        effects: "pure"
        overloads: "char2 vload2(size_t, const global char *); char2 vload2(size_t, const local char *);
          char2 vload2(size_t, const private char *); char2 vload2(size_t, const constant char *);
          char3 vload3(size_t, const global char *); char3 vload3(size_t, const local char *);
          char3 vload3(size_t, const private char *); char3 vload3(size_t, const constant char *);
          char4 vload4(size_t, const global char *); char4 vload4(size_t, const local char *);
          char4 vload4(size_t, const private char *); char4 vload4(size_t, const constant char *);
          char8 vload8(size_t, const global char *); char8 vload8(size_t, const local char *);
          char8 vload8(size_t, const private char *); char8 vload8(size_t, const constant char *);
          char16 vload16(size_t, const global char *); char16 vload16(size_t, const local char *);
          char16 vload16(size_t, const private char *); char16 vload16(size_t, const constant char *);
          uchar2 vload2(size_t, const global uchar *); uchar2 vload2(size_t, const local uchar *);
          uchar2 vload2(size_t, const private uchar *); uchar2 vload2(size_t, const constant uchar *);
          uchar3 vload3(size_t, const global uchar *); uchar3 vload3(size_t, const local uchar *);
          uchar3 vload3(size_t, const private uchar *); uchar3 vload3(size_t, const constant uchar *);
          uchar4 vload4(size_t, const global uchar *); uchar4 vload4(size_t, const local uchar *);
          uchar4 vload4(size_t, const private uchar *); uchar4 vload4(size_t, const constant uchar *);
          uchar8 vload8(size_t, const global uchar *); uchar8 vload8(size_t, const local uchar *);
          uchar8 vload8(size_t, const private uchar *); uchar8 vload8(size_t, const constant uchar *);
          uchar16 vload16(size_t, const global uchar *); uchar16 vload16(size_t, const local uchar *);
          uchar16 vload16(size_t, const private uchar *); uchar16 vload16(size_t, const constant uchar *);
          short2 vload2(size_t, const global short *); short2 vload2(size_t, const local short *);
          short2 vload2(size_t, const private short *); short2 vload2(size_t, const constant short *);
          short3 vload3(size_t, const global short *); short3 vload3(size_t, const local short *);
          short3 vload3(size_t, const private short *); short3 vload3(size_t, const constant short *);
          short4 vload4(size_t, const global short *); short4 vload4(size_t, const local short *);
          short4 vload4(size_t, const private short *); short4 vload4(size_t, const constant short *);
          short8 vload8(size_t, const global short *); short8 vload8(size_t, const local short *);
          short8 vload8(size_t, const private short *); short8 vload8(size_t, const constant short *);
          short16 vload16(size_t, const global short *); short16 vload16(size_t, const local short *);
          short16 vload16(size_t, const private short *); short16 vload16(size_t, const constant short *);
          ushort2 vload2(size_t, const global ushort *); ushort2 vload2(size_t, const local ushort *);
          ushort2 vload2(size_t, const private ushort *); ushort2 vload2(size_t, const constant ushort *);
          ushort3 vload3(size_t, const global ushort *); ushort3 vload3(size_t, const local ushort *);
          ushort3 vload3(size_t, const private ushort *); ushort3 vload3(size_t, const constant ushort *);
          ushort4 vload4(size_t, const global ushort *); ushort4 vload4(size_t, const local ushort *);
          ushort4 vload4(size_t, const private ushort *); ushort4 vload4(size_t, const constant ushort *);
          ushort8 vload8(size_t, const global ushort *); ushort8 vload8(size_t, const local ushort *);
          ushort8 vload8(size_t, const private ushort *); ushort8 vload8(size_t, const constant ushort *);
          ushort16 vload16(size_t, const global ushort *); ushort16 vload16(size_t, const local ushort *);
          ushort16 vload16(size_t, const private ushort *); ushort16 vload16(size_t, const constant ushort *);
          int2 vload2(size_t, const global int *); int2 vload2(size_t, const local int *);
          int2 vload2(size_t, const private int *); int2 vload2(size_t, const constant int *);
          int3 vload3(size_t, const global int *); int3 vload3(size_t, const local int *);
          int3 vload3(size_t, const private int *); int3 vload3(size_t, const constant int *);
          int4 vload4(size_t, const global int *); int4 vload4(size_t, const local int *);
          int4 vload4(size_t, const private int *); int4 vload4(size_t, const constant int *);
          int8 vload8(size_t, const global int *); int8 vload8(size_t, const local int *);
          int8 vload8(size_t, const private int *); int8 vload8(size_t, const constant int *);
          int16 vload16(size_t, const global int *); int16 vload16(size_t, const local int *);
          int16 vload16(size_t, const private int *); int16 vload16(size_t, const constant int *);
          uint2 vload2(size_t, const global uint *); uint2 vload2(size_t, const local uint *);
          uint2 vload2(size_t, const private uint *); uint2 vload2(size_t, const constant uint *);
          uint3 vload3(size_t, const global uint *); uint3 vload3(size_t, const local uint *);
          uint3 vload3(size_t, const private uint *); uint3 vload3(size_t, const constant uint *);
          uint4 vload4(size_t, const global uint *); uint4 vload4(size_t, const local uint *);
          uint4 vload4(size_t, const private uint *); uint4 vload4(size_t, const constant uint *);
          uint8 vload8(size_t, const global uint *); uint8 vload8(size_t, const local uint *);
          uint8 vload8(size_t, const private uint *); uint8 vload8(size_t, const constant uint *);
          uint16 vload16(size_t, const global uint *); uint16 vload16(size_t, const local uint *);
          uint16 vload16(size_t, const private uint *); uint16 vload16(size_t, const constant uint *);
          long2 vload2(size_t, const global long *); long2 vload2(size_t, const local long *);
          long2 vload2(size_t, const private long *); long2 vload2(size_t, const constant long *);
          long3 vload3(size_t, const global long *); long3 vload3(size_t, const local long *);
          long3 vload3(size_t, const private long *); long3 vload3(size_t, const constant long *);
          long4 vload4(size_t, const global long *); long4 vload4(size_t, const local long *);
          long4 vload4(size_t, const private long *); long4 vload4(size_t, const constant long *);
          long8 vload8(size_t, const global long *); long8 vload8(size_t, const local long *);
          long8 vload8(size_t, const private long *); long8 vload8(size_t, const constant long *);
          long16 vload16(size_t, const global long *); long16 vload16(size_t, const local long *);
          long16 vload16(size_t, const private long *); long16 vload16(size_t, const constant long *);
          ulong2 vload2(size_t, const global ulong *); ulong2 vload2(size_t, const local ulong *);
          ulong2 vload2(size_t, const private ulong *); ulong2 vload2(size_t, const constant ulong *);
          ulong3 vload3(size_t, const global ulong *); ulong3 vload3(size_t, const local ulong *);
          ulong3 vload3(size_t, const private ulong *); ulong3 vload3(size_t, const constant ulong *);
          ulong4 vload4(size_t, const global ulong *); ulong4 vload4(size_t, const local ulong *);
          ulong4 vload4(size_t, const private ulong *); ulong4 vload4(size_t, const constant ulong *);
          ulong8 vload8(size_t, const global ulong *); ulong8 vload8(size_t, const local ulong *);
          ulong8 vload8(size_t, const private ulong *); ulong8 vload8(size_t, const constant ulong *);
          ulong16 vload16(size_t, const global ulong *); ulong16 vload16(size_t, const local ulong *);
          ulong16 vload16(size_t, const private ulong *); ulong16 vload16(size_t, const constant ulong *);
          float2 vload2(size_t, const global float *); float2 vload2(size_t, const local float *);
          float2 vload2(size_t, const private float *); float2 vload2(size_t, const constant float *);
          float3 vload3(size_t, const global float *); float3 vload3(size_t, const local float *);
          float3 vload3(size_t, const private float *); float3 vload3(size_t, const constant float *);
          float4 vload4(size_t, const global float *); float4 vload4(size_t, const local float *);
          float4 vload4(size_t, const private float *); float4 vload4(size_t, const constant float *);
          float8 vload8(size_t, const global float *); float8 vload8(size_t, const local float *);
          float8 vload8(size_t, const private float *); float8 vload8(size_t, const constant float *);
          float16 vload16(size_t, const global float *); float16 vload16(size_t, const local float *);
          float16 vload16(size_t, const private float *); float16 vload16(size_t, const constant float *)"
      - emits: "std.vstoren"
        overloads: "void vstore2(char2, size_t, global char *); void vstore2(char2, size_t, local char *);
          void vstore2(char2, size_t, private char *); void vstore3(char3, size_t, global char *);
          void vstore3(char3, size_t, local char *); void vstore3(char3, size_t, private char *);
          void vstore4(char4, size_t, global char *); void vstore4(char4, size_t, local char *);
          void vstore4(char4, size_t, private char *); void vstore8(char8, size_t, global char *);
          void vstore8(char8, size_t, local char *); void vstore8(char8, size_t, private char *);
          void vstore16(char16, size_t, global char *); void vstore16(char16, size_t, local char *);
          void vstore16(char16, size_t, private char *); void vstore2(uchar2, size_t, global uchar *);
          void vstore2(uchar2, size_t, local uchar *); void vstore2(uchar2, size_t, private uchar *);
          void vstore3(uchar3, size_t, global uchar *); void vstore3(uchar3, size_t, local uchar *);
          void vstore3(uchar3, size_t, private uchar *); void vstore4(uchar4, size_t, global uchar *);
          void vstore4(uchar4, size_t, local uchar *); void vstore4(uchar4, size_t, private uchar *);
          void vstore8(uchar8, size_t, global uchar *); void vstore8(uchar8, size_t, local uchar *);
          void vstore8(uchar8, size_t, private uchar *); void vstore16(uchar16, size_t, global uchar *);
          void vstore16(uchar16, size_t, local uchar *); void vstore16(uchar16, size_t, private uchar *);
          void vstore2(short2, size_t, global short *); void vstore2(short2, size_t, local short *);
          void vstore2(short2, size_t, private short *); void vstore3(short3, size_t, global short *);
          void vstore3(short3, size_t, local short *); void vstore3(short3, size_t, private short *);
          void vstore4(short4, size_t, global short *); void vstore4(short4, size_t, local short *);
          void vstore4(short4, size_t, private short *); void vstore8(short8, size_t, global short *);
          void vstore8(short8, size_t, local short *); void vstore8(short8, size_t, private short *);
          void vstore16(short16, size_t, global short *); void vstore16(short16, size_t, local short *);
          void vstore16(short16, size_t, private short *); void vstore2(ushort2, size_t, global ushort *);
          void vstore2(ushort2, size_t, local ushort *); void vstore2(ushort2, size_t, private ushort *);
          void vstore3(ushort3, size_t, global ushort *); void vstore3(ushort3, size_t, local ushort *);
          void vstore3(ushort3, size_t, private ushort *); void vstore4(ushort4, size_t, global ushort *);
          void vstore4(ushort4, size_t, local ushort *); void vstore4(ushort4, size_t, private ushort *);
          void vstore8(ushort8, size_t, global ushort *); void vstore8(ushort8, size_t, local ushort *);
          void vstore8(ushort8, size_t, private ushort *); void vstore16(ushort16, size_t, global ushort *);
          void vstore16(ushort16, size_t, local ushort *); void vstore16(ushort16, size_t, private ushort *);
          void vstore2(int2, size_t, global int *); void vstore2(int2, size_t, local int *);
          void vstore2(int2, size_t, private int *); void vstore3(int3, size_t, global int *);
          void vstore3(int3, size_t, local int *); void vstore3(int3, size_t, private int *);
          void vstore4(int4, size_t, global int *); void vstore4(int4, size_t, local int *);
          void vstore4(int4, size_t, private int *); void vstore8(int8, size_t, global int *);
          void vstore8(int8, size_t, local int *); void vstore8(int8, size_t, private int *);
          void vstore16(int16, size_t, global int *); void vstore16(int16, size_t, local int *);
          void vstore16(int16, size_t, private int *); void vstore2(uint2, size_t, global uint *);
          void vstore2(uint2, size_t, local uint *); void vstore2(uint2, size_t, private uint *);
          void vstore3(uint3, size_t, global uint *); void vstore3(uint3, size_t, local uint *);
          void vstore3(uint3, size_t, private uint *); void vstore4(uint4, size_t, global uint *);
          void vstore4(uint4, size_t, local uint *); void vstore4(uint4, size_t, private uint *);
          void vstore8(uint8, size_t, global uint *); void vstore8(uint8, size_t, local uint *);
          void vstore8(uint8, size_t, private uint *); void vstore16(uint16, size_t, global uint *);
          void vstore16(uint16, size_t, local uint *); void vstore16(uint16, size_t, private uint *);
          void vstore2(long2, size_t, global long *); void vstore2(long2, size_t, local long *);
          void vstore2(long2, size_t, private long *); void vstore3(long3, size_t, global long *);
          void vstore3(long3, size_t, local long *); void vstore3(long3, size_t, private long *);
          void vstore4(long4, size_t, global long *); void vstore4(long4, size_t, local long *);
          void vstore4(long4, size_t, private long *); void vstore8(long8, size_t, global long *);
          void vstore8(long8, size_t, local long *); void vstore8(long8, size_t, private long *);
          void vstore16(long16, size_t, global long *); void vstore16(long16, size_t, local long *);
          void vstore16(long16, size_t, private long *); void vstore2(ulong2, size_t, global ulong *);
          void vstore2(ulong2, size_t, local ulong *); void vstore2(ulong2, size_t, private ulong *);
          void vstore3(ulong3, size_t, global ulong *); void vstore3(ulong3, size_t, local ulong *);
          void vstore3(ulong3, size_t, private ulong *); void vstore4(ulong4, size_t, global ulong *);
          void vstore4(ulong4, size_t, local ulong *); void vstore4(ulong4, size_t, private ulong *);
          void vstore8(ulong8, size_t, global ulong *); void vstore8(ulong8, size_t, local ulong *);
          void vstore8(ulong8, size_t, private ulong *); void vstore16(ulong16, size_t, global ulong *);
          void vstore16(ulong16, size_t, local ulong *); void vstore16(ulong16, size_t, private ulong *);
          void vstore2(float2, size_t, global float *); void vstore2(float2, size_t, local float *);
          void vstore2(float2, size_t, private float *); void vstore3(float3, size_t, global float *);
          void vstore3(float3, size_t, local float *); void vstore3(float3, size_t, private float *);
          void vstore4(float4, size_t, global float *); void vstore4(float4, size_t, local float *);
          void vstore4(float4, size_t, private float *); void vstore8(float8, size_t, global float *);
          void vstore8(float8, size_t, local float *); void vstore8(float8, size_t, private float *);
          void vstore16(float16, size_t, global float *); void vstore16(float16, size_t, local float *);
          void vstore16(float16, size_t, private float *)"
      - emits: "std.vload_half"
        effects: "pure"
        overloads: "float vload_half(size_t, const global half *); float vload_half(size_t, const local half *);
          float vload_half(size_t, const private half *); float vload_half(size_t, const constant half *)"
      - emits: "std.vload_halfn"
        effects: "pure"
        overloads: "float2 vload_half2(size_t, const global half *); float2 vload_half2(size_t, const local half *);
          float2 vload_half2(size_t, const private half *); float2 vload_half2(size_t, const constant half *);
          float3 vload_half3(size_t, const global half *); float3 vload_half3(size_t, const local half *);
          float3 vload_half3(size_t, const private half *); float3 vload_half3(size_t, const constant half *);
          float4 vload_half4(size_t, const global half *); float4 vload_half4(size_t, const local half *);
          float4 vload_half4(size_t, const private half *); float4 vload_half4(size_t, const constant half *);
          float8 vload_half8(size_t, const global half *); float8 vload_half8(size_t, const local half *);
          float8 vload_half8(size_t, const private half *); float8 vload_half8(size_t, const constant half *);
          float16 vload_half16(size_t, const global half *); float16 vload_half16(size_t, const local half *);
          float16 vload_half16(size_t, const private half *);
          float16 vload_half16(size_t, const constant half *)"
      - emits: "std.vloada_halfn"
        effects: "pure"
        overloads: "float2 vloada_half2(size_t, const global half *); float2 vloada_half2(size_t, const local half *);
          float2 vloada_half2(size_t, const private half *);
          float2 vloada_half2(size_t, const constant half *);
          float3 vloada_half3(size_t, const global half *); float3 vloada_half3(size_t, const local half *);
          float3 vloada_half3(size_t, const private half *);
          float3 vloada_half3(size_t, const constant half *);
          float4 vloada_half4(size_t, const global half *); float4 vloada_half4(size_t, const local half *);
          float4 vloada_half4(size_t, const private half *);
          float4 vloada_half4(size_t, const constant half *);
          float8 vloada_half8(size_t, const global half *); float8 vloada_half8(size_t, const local half *);
          float8 vloada_half8(size_t, const private half *);
          float8 vloada_half8(size_t, const constant half *);
          float16 vloada_half16(size_t, const global half *);
          float16 vloada_half16(size_t, const local half *);
          float16 vloada_half16(size_t, const private half *);
          float16 vloada_half16(size_t, const constant half *)"
      - emits: "std.vstore_half"
        overloads: "void vstore_half(float, size_t, global half *); void vstore_half(float, size_t, local half *);
          void vstore_half(float, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rte(float, size_t, global half *);
          void vstore_half_rte(float, size_t, local half *);
          void vstore_half_rte(float, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtz(float, size_t, global half *);
          void vstore_half_rtz(float, size_t, local half *);
          void vstore_half_rtz(float, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtp(float, size_t, global half *);
          void vstore_half_rtp(float, size_t, local half *);
          void vstore_half_rtp(float, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtn(float, size_t, global half *);
          void vstore_half_rtn(float, size_t, local half *);
          void vstore_half_rtn(float, size_t, private half *)"
      - emits: "std.vstore_halfn"
        overloads: "void vstore_half2(float2, size_t, global half *); void vstore_half2(float2, size_t, local half *);
          void vstore_half2(float2, size_t, private half *); void vstore_half3(float3, size_t, global half *);
          void vstore_half3(float3, size_t, local half *); void vstore_half3(float3, size_t, private half *);
          void vstore_half4(float4, size_t, global half *); void vstore_half4(float4, size_t, local half *);
          void vstore_half4(float4, size_t, private half *); void vstore_half8(float8, size_t, global half *);
          void vstore_half8(float8, size_t, local half *); void vstore_half8(float8, size_t, private half *);
          void vstore_half16(float16, size_t, global half *);
          void vstore_half16(float16, size_t, local half *);
          void vstore_half16(float16, size_t, private half *)"
      - emits: "std.vstorea_halfn"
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
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rte(float2, size_t, global half *);
          void vstore_half2_rte(float2, size_t, local half *);
          void vstore_half2_rte(float2, size_t, private half *);
          void vstore_half3_rte(float3, size_t, global half *);
          void vstore_half3_rte(float3, size_t, local half *);
          void vstore_half3_rte(float3, size_t, private half *);
          void vstore_half4_rte(float4, size_t, global half *);
          void vstore_half4_rte(float4, size_t, local half *);
          void vstore_half4_rte(float4, size_t, private half *);
          void vstore_half8_rte(float8, size_t, global half *);
          void vstore_half8_rte(float8, size_t, local half *);
          void vstore_half8_rte(float8, size_t, private half *);
          void vstore_half16_rte(float16, size_t, global half *);
          void vstore_half16_rte(float16, size_t, local half *);
          void vstore_half16_rte(float16, size_t, private half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtz(float2, size_t, global half *);
          void vstore_half2_rtz(float2, size_t, local half *);
          void vstore_half2_rtz(float2, size_t, private half *);
          void vstore_half3_rtz(float3, size_t, global half *);
          void vstore_half3_rtz(float3, size_t, local half *);
          void vstore_half3_rtz(float3, size_t, private half *);
          void vstore_half4_rtz(float4, size_t, global half *);
          void vstore_half4_rtz(float4, size_t, local half *);
          void vstore_half4_rtz(float4, size_t, private half *);
          void vstore_half8_rtz(float8, size_t, global half *);
          void vstore_half8_rtz(float8, size_t, local half *);
          void vstore_half8_rtz(float8, size_t, private half *);
          void vstore_half16_rtz(float16, size_t, global half *);
          void vstore_half16_rtz(float16, size_t, local half *);
          void vstore_half16_rtz(float16, size_t, private half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtp(float2, size_t, global half *);
          void vstore_half2_rtp(float2, size_t, local half *);
          void vstore_half2_rtp(float2, size_t, private half *);
          void vstore_half3_rtp(float3, size_t, global half *);
          void vstore_half3_rtp(float3, size_t, local half *);
          void vstore_half3_rtp(float3, size_t, private half *);
          void vstore_half4_rtp(float4, size_t, global half *);
          void vstore_half4_rtp(float4, size_t, local half *);
          void vstore_half4_rtp(float4, size_t, private half *);
          void vstore_half8_rtp(float8, size_t, global half *);
          void vstore_half8_rtp(float8, size_t, local half *);
          void vstore_half8_rtp(float8, size_t, private half *);
          void vstore_half16_rtp(float16, size_t, global half *);
          void vstore_half16_rtp(float16, size_t, local half *);
          void vstore_half16_rtp(float16, size_t, private half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtn(float2, size_t, global half *);
          void vstore_half2_rtn(float2, size_t, local half *);
          void vstore_half2_rtn(float2, size_t, private half *);
          void vstore_half3_rtn(float3, size_t, global half *);
          void vstore_half3_rtn(float3, size_t, local half *);
          void vstore_half3_rtn(float3, size_t, private half *);
          void vstore_half4_rtn(float4, size_t, global half *);
          void vstore_half4_rtn(float4, size_t, local half *);
          void vstore_half4_rtn(float4, size_t, private half *);
          void vstore_half8_rtn(float8, size_t, global half *);
          void vstore_half8_rtn(float8, size_t, local half *);
          void vstore_half8_rtn(float8, size_t, private half *);
          void vstore_half16_rtn(float16, size_t, global half *);
          void vstore_half16_rtn(float16, size_t, local half *);
          void vstore_half16_rtn(float16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rte(float2, size_t, global half *);
          void vstorea_half2_rte(float2, size_t, local half *);
          void vstorea_half2_rte(float2, size_t, private half *);
          void vstorea_half3_rte(float3, size_t, global half *);
          void vstorea_half3_rte(float3, size_t, local half *);
          void vstorea_half3_rte(float3, size_t, private half *);
          void vstorea_half4_rte(float4, size_t, global half *);
          void vstorea_half4_rte(float4, size_t, local half *);
          void vstorea_half4_rte(float4, size_t, private half *);
          void vstorea_half8_rte(float8, size_t, global half *);
          void vstorea_half8_rte(float8, size_t, local half *);
          void vstorea_half8_rte(float8, size_t, private half *);
          void vstorea_half16_rte(float16, size_t, global half *);
          void vstorea_half16_rte(float16, size_t, local half *);
          void vstorea_half16_rte(float16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtz(float2, size_t, global half *);
          void vstorea_half2_rtz(float2, size_t, local half *);
          void vstorea_half2_rtz(float2, size_t, private half *);
          void vstorea_half3_rtz(float3, size_t, global half *);
          void vstorea_half3_rtz(float3, size_t, local half *);
          void vstorea_half3_rtz(float3, size_t, private half *);
          void vstorea_half4_rtz(float4, size_t, global half *);
          void vstorea_half4_rtz(float4, size_t, local half *);
          void vstorea_half4_rtz(float4, size_t, private half *);
          void vstorea_half8_rtz(float8, size_t, global half *);
          void vstorea_half8_rtz(float8, size_t, local half *);
          void vstorea_half8_rtz(float8, size_t, private half *);
          void vstorea_half16_rtz(float16, size_t, global half *);
          void vstorea_half16_rtz(float16, size_t, local half *);
          void vstorea_half16_rtz(float16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtp(float2, size_t, global half *);
          void vstorea_half2_rtp(float2, size_t, local half *);
          void vstorea_half2_rtp(float2, size_t, private half *);
          void vstorea_half3_rtp(float3, size_t, global half *);
          void vstorea_half3_rtp(float3, size_t, local half *);
          void vstorea_half3_rtp(float3, size_t, private half *);
          void vstorea_half4_rtp(float4, size_t, global half *);
          void vstorea_half4_rtp(float4, size_t, local half *);
          void vstorea_half4_rtp(float4, size_t, private half *);
          void vstorea_half8_rtp(float8, size_t, global half *);
          void vstorea_half8_rtp(float8, size_t, local half *);
          void vstorea_half8_rtp(float8, size_t, private half *);
          void vstorea_half16_rtp(float16, size_t, global half *);
          void vstorea_half16_rtp(float16, size_t, local half *);
          void vstorea_half16_rtp(float16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtn(float2, size_t, global half *);
          void vstorea_half2_rtn(float2, size_t, local half *);
          void vstorea_half2_rtn(float2, size_t, private half *);
          void vstorea_half3_rtn(float3, size_t, global half *);
          void vstorea_half3_rtn(float3, size_t, local half *);
          void vstorea_half3_rtn(float3, size_t, private half *);
          void vstorea_half4_rtn(float4, size_t, global half *);
          void vstorea_half4_rtn(float4, size_t, local half *);
          void vstorea_half4_rtn(float4, size_t, private half *);
          void vstorea_half8_rtn(float8, size_t, global half *);
          void vstorea_half8_rtn(float8, size_t, local half *);
          void vstorea_half8_rtn(float8, size_t, private half *);
          void vstorea_half16_rtn(float16, size_t, global half *);
          void vstorea_half16_rtn(float16, size_t, local half *);
          void vstorea_half16_rtn(float16, size_t, private half *)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "std.vloadn"
        effects: "pure"
        overloads: "double2 vload2(size_t, const global double *); double2 vload2(size_t, const local double *);
          double2 vload2(size_t, const private double *); double2 vload2(size_t, const constant double *);
          double3 vload3(size_t, const global double *); double3 vload3(size_t, const local double *);
          double3 vload3(size_t, const private double *); double3 vload3(size_t, const constant double *);
          double4 vload4(size_t, const global double *); double4 vload4(size_t, const local double *);
          double4 vload4(size_t, const private double *); double4 vload4(size_t, const constant double *);
          double8 vload8(size_t, const global double *); double8 vload8(size_t, const local double *);
          double8 vload8(size_t, const private double *); double8 vload8(size_t, const constant double *);
          double16 vload16(size_t, const global double *); double16 vload16(size_t, const local double *);
          double16 vload16(size_t, const private double *);
          double16 vload16(size_t, const constant double *)"
      - emits: "std.vstoren"
        overloads: "void vstore2(double2, size_t, global double *); void vstore2(double2, size_t, local double *);
          void vstore2(double2, size_t, private double *); void vstore3(double3, size_t, global double *);
          void vstore3(double3, size_t, local double *); void vstore3(double3, size_t, private double *);
          void vstore4(double4, size_t, global double *); void vstore4(double4, size_t, local double *);
          void vstore4(double4, size_t, private double *); void vstore8(double8, size_t, global double *);
          void vstore8(double8, size_t, local double *); void vstore8(double8, size_t, private double *);
          void vstore16(double16, size_t, global double *); void vstore16(double16, size_t, local double *);
          void vstore16(double16, size_t, private double *)"
      - emits: "std.vstore_half"
        overloads: "void vstore_half(double, size_t, global half *); void vstore_half(double, size_t, local half *);
          void vstore_half(double, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rte(double, size_t, global half *);
          void vstore_half_rte(double, size_t, local half *);
          void vstore_half_rte(double, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtz(double, size_t, global half *);
          void vstore_half_rtz(double, size_t, local half *);
          void vstore_half_rtz(double, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtp(double, size_t, global half *);
          void vstore_half_rtp(double, size_t, local half *);
          void vstore_half_rtp(double, size_t, private half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtn(double, size_t, global half *);
          void vstore_half_rtn(double, size_t, local half *);
          void vstore_half_rtn(double, size_t, private half *)"
      - emits: "std.vstore_halfn"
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
      - emits: "std.vstorea_halfn"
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
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rte(double2, size_t, global half *);
          void vstore_half2_rte(double2, size_t, local half *);
          void vstore_half2_rte(double2, size_t, private half *);
          void vstore_half3_rte(double3, size_t, global half *);
          void vstore_half3_rte(double3, size_t, local half *);
          void vstore_half3_rte(double3, size_t, private half *);
          void vstore_half4_rte(double4, size_t, global half *);
          void vstore_half4_rte(double4, size_t, local half *);
          void vstore_half4_rte(double4, size_t, private half *);
          void vstore_half8_rte(double8, size_t, global half *);
          void vstore_half8_rte(double8, size_t, local half *);
          void vstore_half8_rte(double8, size_t, private half *);
          void vstore_half16_rte(double16, size_t, global half *);
          void vstore_half16_rte(double16, size_t, local half *);
          void vstore_half16_rte(double16, size_t, private half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtz(double2, size_t, global half *);
          void vstore_half2_rtz(double2, size_t, local half *);
          void vstore_half2_rtz(double2, size_t, private half *);
          void vstore_half3_rtz(double3, size_t, global half *);
          void vstore_half3_rtz(double3, size_t, local half *);
          void vstore_half3_rtz(double3, size_t, private half *);
          void vstore_half4_rtz(double4, size_t, global half *);
          void vstore_half4_rtz(double4, size_t, local half *);
          void vstore_half4_rtz(double4, size_t, private half *);
          void vstore_half8_rtz(double8, size_t, global half *);
          void vstore_half8_rtz(double8, size_t, local half *);
          void vstore_half8_rtz(double8, size_t, private half *);
          void vstore_half16_rtz(double16, size_t, global half *);
          void vstore_half16_rtz(double16, size_t, local half *);
          void vstore_half16_rtz(double16, size_t, private half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtp(double2, size_t, global half *);
          void vstore_half2_rtp(double2, size_t, local half *);
          void vstore_half2_rtp(double2, size_t, private half *);
          void vstore_half3_rtp(double3, size_t, global half *);
          void vstore_half3_rtp(double3, size_t, local half *);
          void vstore_half3_rtp(double3, size_t, private half *);
          void vstore_half4_rtp(double4, size_t, global half *);
          void vstore_half4_rtp(double4, size_t, local half *);
          void vstore_half4_rtp(double4, size_t, private half *);
          void vstore_half8_rtp(double8, size_t, global half *);
          void vstore_half8_rtp(double8, size_t, local half *);
          void vstore_half8_rtp(double8, size_t, private half *);
          void vstore_half16_rtp(double16, size_t, global half *);
          void vstore_half16_rtp(double16, size_t, local half *);
          void vstore_half16_rtp(double16, size_t, private half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtn(double2, size_t, global half *);
          void vstore_half2_rtn(double2, size_t, local half *);
          void vstore_half2_rtn(double2, size_t, private half *);
          void vstore_half3_rtn(double3, size_t, global half *);
          void vstore_half3_rtn(double3, size_t, local half *);
          void vstore_half3_rtn(double3, size_t, private half *);
          void vstore_half4_rtn(double4, size_t, global half *);
          void vstore_half4_rtn(double4, size_t, local half *);
          void vstore_half4_rtn(double4, size_t, private half *);
          void vstore_half8_rtn(double8, size_t, global half *);
          void vstore_half8_rtn(double8, size_t, local half *);
          void vstore_half8_rtn(double8, size_t, private half *);
          void vstore_half16_rtn(double16, size_t, global half *);
          void vstore_half16_rtn(double16, size_t, local half *);
          void vstore_half16_rtn(double16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rte(double2, size_t, global half *);
          void vstorea_half2_rte(double2, size_t, local half *);
          void vstorea_half2_rte(double2, size_t, private half *);
          void vstorea_half3_rte(double3, size_t, global half *);
          void vstorea_half3_rte(double3, size_t, local half *);
          void vstorea_half3_rte(double3, size_t, private half *);
          void vstorea_half4_rte(double4, size_t, global half *);
          void vstorea_half4_rte(double4, size_t, local half *);
          void vstorea_half4_rte(double4, size_t, private half *);
          void vstorea_half8_rte(double8, size_t, global half *);
          void vstorea_half8_rte(double8, size_t, local half *);
          void vstorea_half8_rte(double8, size_t, private half *);
          void vstorea_half16_rte(double16, size_t, global half *);
          void vstorea_half16_rte(double16, size_t, local half *);
          void vstorea_half16_rte(double16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtz(double2, size_t, global half *);
          void vstorea_half2_rtz(double2, size_t, local half *);
          void vstorea_half2_rtz(double2, size_t, private half *);
          void vstorea_half3_rtz(double3, size_t, global half *);
          void vstorea_half3_rtz(double3, size_t, local half *);
          void vstorea_half3_rtz(double3, size_t, private half *);
          void vstorea_half4_rtz(double4, size_t, global half *);
          void vstorea_half4_rtz(double4, size_t, local half *);
          void vstorea_half4_rtz(double4, size_t, private half *);
          void vstorea_half8_rtz(double8, size_t, global half *);
          void vstorea_half8_rtz(double8, size_t, local half *);
          void vstorea_half8_rtz(double8, size_t, private half *);
          void vstorea_half16_rtz(double16, size_t, global half *);
          void vstorea_half16_rtz(double16, size_t, local half *);
          void vstorea_half16_rtz(double16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtp(double2, size_t, global half *);
          void vstorea_half2_rtp(double2, size_t, local half *);
          void vstorea_half2_rtp(double2, size_t, private half *);
          void vstorea_half3_rtp(double3, size_t, global half *);
          void vstorea_half3_rtp(double3, size_t, local half *);
          void vstorea_half3_rtp(double3, size_t, private half *);
          void vstorea_half4_rtp(double4, size_t, global half *);
          void vstorea_half4_rtp(double4, size_t, local half *);
          void vstorea_half4_rtp(double4, size_t, private half *);
          void vstorea_half8_rtp(double8, size_t, global half *);
          void vstorea_half8_rtp(double8, size_t, local half *);
          void vstorea_half8_rtp(double8, size_t, private half *);
          void vstorea_half16_rtp(double16, size_t, global half *);
          void vstorea_half16_rtp(double16, size_t, local half *);
          void vstorea_half16_rtp(double16, size_t, private half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtn(double2, size_t, global half *);
          void vstorea_half2_rtn(double2, size_t, local half *);
          void vstorea_half2_rtn(double2, size_t, private half *);
          void vstorea_half3_rtn(double3, size_t, global half *);
          void vstorea_half3_rtn(double3, size_t, local half *);
          void vstorea_half3_rtn(double3, size_t, private half *);
          void vstorea_half4_rtn(double4, size_t, global half *);
          void vstorea_half4_rtn(double4, size_t, local half *);
          void vstorea_half4_rtn(double4, size_t, private half *);
          void vstorea_half8_rtn(double8, size_t, global half *);
          void vstorea_half8_rtn(double8, size_t, local half *);
          void vstorea_half8_rtn(double8, size_t, private half *);
          void vstorea_half16_rtn(double16, size_t, global half *);
          void vstorea_half16_rtn(double16, size_t, local half *);
          void vstorea_half16_rtn(double16, size_t, private half *)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "std.vloadn"
        effects: "pure"
        overloads: "half2 vload2(size_t, const global half *); half2 vload2(size_t, const local half *);
          half2 vload2(size_t, const private half *); half2 vload2(size_t, const constant half *);
          half3 vload3(size_t, const global half *); half3 vload3(size_t, const local half *);
          half3 vload3(size_t, const private half *); half3 vload3(size_t, const constant half *);
          half4 vload4(size_t, const global half *); half4 vload4(size_t, const local half *);
          half4 vload4(size_t, const private half *); half4 vload4(size_t, const constant half *);
          half8 vload8(size_t, const global half *); half8 vload8(size_t, const local half *);
          half8 vload8(size_t, const private half *); half8 vload8(size_t, const constant half *);
          half16 vload16(size_t, const global half *); half16 vload16(size_t, const local half *);
          half16 vload16(size_t, const private half *); half16 vload16(size_t, const constant half *)"
      - emits: "std.vstoren"
        overloads: "void vstore2(half2, size_t, global half *); void vstore2(half2, size_t, local half *);
          void vstore2(half2, size_t, private half *); void vstore3(half3, size_t, global half *);
          void vstore3(half3, size_t, local half *); void vstore3(half3, size_t, private half *);
          void vstore4(half4, size_t, global half *); void vstore4(half4, size_t, local half *);
          void vstore4(half4, size_t, private half *); void vstore8(half8, size_t, global half *);
          void vstore8(half8, size_t, local half *); void vstore8(half8, size_t, private half *);
          void vstore16(half16, size_t, global half *); void vstore16(half16, size_t, local half *);
          void vstore16(half16, size_t, private half *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "std.vloadn"
        effects: "pure"
        overloads: "double2 vload2(size_t, const generic double *); double3 vload3(size_t, const generic double *);
          double4 vload4(size_t, const generic double *); double8 vload8(size_t, const generic double *);
          double16 vload16(size_t, const generic double *)"
      - emits: "std.vstoren"
        overloads: "void vstore2(double2, size_t, generic double *); void vstore3(double3, size_t, generic double *);
          void vstore4(double4, size_t, generic double *); void vstore8(double8, size_t, generic double *);
          void vstore16(double16, size_t, generic double *)"
      - emits: "std.vstore_half"
        overloads: "void vstore_half(double, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rte(double, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtz(double, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtp(double, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtn(double, size_t, generic half *)"
      - emits: "std.vstore_halfn"
        overloads: "void vstore_half2(double2, size_t, generic half *);
          void vstore_half3(double3, size_t, generic half *);
          void vstore_half4(double4, size_t, generic half *);
          void vstore_half8(double8, size_t, generic half *);
          void vstore_half16(double16, size_t, generic half *)"
      - emits: "std.vstorea_halfn"
        overloads: "void vstorea_half2(double2, size_t, generic half *);
          void vstorea_half3(double3, size_t, generic half *);
          void vstorea_half4(double4, size_t, generic half *);
          void vstorea_half8(double8, size_t, generic half *);
          void vstorea_half16(double16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rte(double2, size_t, generic half *);
          void vstore_half3_rte(double3, size_t, generic half *);
          void vstore_half4_rte(double4, size_t, generic half *);
          void vstore_half8_rte(double8, size_t, generic half *);
          void vstore_half16_rte(double16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtz(double2, size_t, generic half *);
          void vstore_half3_rtz(double3, size_t, generic half *);
          void vstore_half4_rtz(double4, size_t, generic half *);
          void vstore_half8_rtz(double8, size_t, generic half *);
          void vstore_half16_rtz(double16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtp(double2, size_t, generic half *);
          void vstore_half3_rtp(double3, size_t, generic half *);
          void vstore_half4_rtp(double4, size_t, generic half *);
          void vstore_half8_rtp(double8, size_t, generic half *);
          void vstore_half16_rtp(double16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtn(double2, size_t, generic half *);
          void vstore_half3_rtn(double3, size_t, generic half *);
          void vstore_half4_rtn(double4, size_t, generic half *);
          void vstore_half8_rtn(double8, size_t, generic half *);
          void vstore_half16_rtn(double16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rte(double2, size_t, generic half *);
          void vstorea_half3_rte(double3, size_t, generic half *);
          void vstorea_half4_rte(double4, size_t, generic half *);
          void vstorea_half8_rte(double8, size_t, generic half *);
          void vstorea_half16_rte(double16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtz(double2, size_t, generic half *);
          void vstorea_half3_rtz(double3, size_t, generic half *);
          void vstorea_half4_rtz(double4, size_t, generic half *);
          void vstorea_half8_rtz(double8, size_t, generic half *);
          void vstorea_half16_rtz(double16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtp(double2, size_t, generic half *);
          void vstorea_half3_rtp(double3, size_t, generic half *);
          void vstorea_half4_rtp(double4, size_t, generic half *);
          void vstorea_half8_rtp(double8, size_t, generic half *);
          void vstorea_half16_rtp(double16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtn(double2, size_t, generic half *);
          void vstorea_half3_rtn(double3, size_t, generic half *);
          void vstorea_half4_rtn(double4, size_t, generic half *);
          void vstorea_half8_rtn(double8, size_t, generic half *);
          void vstorea_half16_rtn(double16, size_t, generic half *)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_generic_address_space"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space", "targetFeatures": []}
    calls:
      - emits: "std.vloadn"
        effects: "pure"
        overloads: "char2 vload2(size_t, const generic char *); char3 vload3(size_t, const generic char *);
          char4 vload4(size_t, const generic char *); char8 vload8(size_t, const generic char *);
          char16 vload16(size_t, const generic char *); uchar2 vload2(size_t, const generic uchar *);
          uchar3 vload3(size_t, const generic uchar *); uchar4 vload4(size_t, const generic uchar *);
          uchar8 vload8(size_t, const generic uchar *); uchar16 vload16(size_t, const generic uchar *);
          short2 vload2(size_t, const generic short *); short3 vload3(size_t, const generic short *);
          short4 vload4(size_t, const generic short *); short8 vload8(size_t, const generic short *);
          short16 vload16(size_t, const generic short *); ushort2 vload2(size_t, const generic ushort *);
          ushort3 vload3(size_t, const generic ushort *); ushort4 vload4(size_t, const generic ushort *);
          ushort8 vload8(size_t, const generic ushort *); ushort16 vload16(size_t, const generic ushort *);
          int2 vload2(size_t, const generic int *); int3 vload3(size_t, const generic int *);
          int4 vload4(size_t, const generic int *); int8 vload8(size_t, const generic int *);
          int16 vload16(size_t, const generic int *); uint2 vload2(size_t, const generic uint *);
          uint3 vload3(size_t, const generic uint *); uint4 vload4(size_t, const generic uint *);
          uint8 vload8(size_t, const generic uint *); uint16 vload16(size_t, const generic uint *);
          long2 vload2(size_t, const generic long *); long3 vload3(size_t, const generic long *);
          long4 vload4(size_t, const generic long *); long8 vload8(size_t, const generic long *);
          long16 vload16(size_t, const generic long *); ulong2 vload2(size_t, const generic ulong *);
          ulong3 vload3(size_t, const generic ulong *); ulong4 vload4(size_t, const generic ulong *);
          ulong8 vload8(size_t, const generic ulong *); ulong16 vload16(size_t, const generic ulong *);
          float2 vload2(size_t, const generic float *); float3 vload3(size_t, const generic float *);
          float4 vload4(size_t, const generic float *); float8 vload8(size_t, const generic float *);
          float16 vload16(size_t, const generic float *)"
      - emits: "std.vstoren"
        overloads: "void vstore2(char2, size_t, generic char *); void vstore3(char3, size_t, generic char *);
          void vstore4(char4, size_t, generic char *); void vstore8(char8, size_t, generic char *);
          void vstore16(char16, size_t, generic char *); void vstore2(uchar2, size_t, generic uchar *);
          void vstore3(uchar3, size_t, generic uchar *); void vstore4(uchar4, size_t, generic uchar *);
          void vstore8(uchar8, size_t, generic uchar *); void vstore16(uchar16, size_t, generic uchar *);
          void vstore2(short2, size_t, generic short *); void vstore3(short3, size_t, generic short *);
          void vstore4(short4, size_t, generic short *); void vstore8(short8, size_t, generic short *);
          void vstore16(short16, size_t, generic short *); void vstore2(ushort2, size_t, generic ushort *);
          void vstore3(ushort3, size_t, generic ushort *); void vstore4(ushort4, size_t, generic ushort *);
          void vstore8(ushort8, size_t, generic ushort *); void vstore16(ushort16, size_t, generic ushort *);
          void vstore2(int2, size_t, generic int *); void vstore3(int3, size_t, generic int *);
          void vstore4(int4, size_t, generic int *); void vstore8(int8, size_t, generic int *);
          void vstore16(int16, size_t, generic int *); void vstore2(uint2, size_t, generic uint *);
          void vstore3(uint3, size_t, generic uint *); void vstore4(uint4, size_t, generic uint *);
          void vstore8(uint8, size_t, generic uint *); void vstore16(uint16, size_t, generic uint *);
          void vstore2(long2, size_t, generic long *); void vstore3(long3, size_t, generic long *);
          void vstore4(long4, size_t, generic long *); void vstore8(long8, size_t, generic long *);
          void vstore16(long16, size_t, generic long *); void vstore2(ulong2, size_t, generic ulong *);
          void vstore3(ulong3, size_t, generic ulong *); void vstore4(ulong4, size_t, generic ulong *);
          void vstore8(ulong8, size_t, generic ulong *); void vstore16(ulong16, size_t, generic ulong *);
          void vstore2(float2, size_t, generic float *); void vstore3(float3, size_t, generic float *);
          void vstore4(float4, size_t, generic float *); void vstore8(float8, size_t, generic float *);
          void vstore16(float16, size_t, generic float *)"
      - emits: "std.vload_half"
        effects: "pure"
        overloads: "float vload_half(size_t, const generic half *)"
      - emits: "std.vload_halfn"
        effects: "pure"
        overloads: "float2 vload_half2(size_t, const generic half *); float3 vload_half3(size_t, const generic half *);
          float4 vload_half4(size_t, const generic half *); float8 vload_half8(size_t, const generic half *);
          float16 vload_half16(size_t, const generic half *)"
      - emits: "std.vloada_halfn"
        effects: "pure"
        overloads: "float2 vloada_half2(size_t, const generic half *);
          float3 vloada_half3(size_t, const generic half *);
          float4 vloada_half4(size_t, const generic half *);
          float8 vloada_half8(size_t, const generic half *);
          float16 vloada_half16(size_t, const generic half *)"
      - emits: "std.vstore_half"
        overloads: "void vstore_half(float, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rte(float, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtz(float, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtp(float, size_t, generic half *)"
      - emits: "std.vstore_half_r"
        overloads: "void vstore_half_rtn(float, size_t, generic half *)"
      - emits: "std.vstore_halfn"
        overloads: "void vstore_half2(float2, size_t, generic half *);
          void vstore_half3(float3, size_t, generic half *);
          void vstore_half4(float4, size_t, generic half *);
          void vstore_half8(float8, size_t, generic half *);
          void vstore_half16(float16, size_t, generic half *)"
      - emits: "std.vstorea_halfn"
        overloads: "void vstorea_half2(float2, size_t, generic half *);
          void vstorea_half3(float3, size_t, generic half *);
          void vstorea_half4(float4, size_t, generic half *);
          void vstorea_half8(float8, size_t, generic half *);
          void vstorea_half16(float16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rte(float2, size_t, generic half *);
          void vstore_half3_rte(float3, size_t, generic half *);
          void vstore_half4_rte(float4, size_t, generic half *);
          void vstore_half8_rte(float8, size_t, generic half *);
          void vstore_half16_rte(float16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtz(float2, size_t, generic half *);
          void vstore_half3_rtz(float3, size_t, generic half *);
          void vstore_half4_rtz(float4, size_t, generic half *);
          void vstore_half8_rtz(float8, size_t, generic half *);
          void vstore_half16_rtz(float16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtp(float2, size_t, generic half *);
          void vstore_half3_rtp(float3, size_t, generic half *);
          void vstore_half4_rtp(float4, size_t, generic half *);
          void vstore_half8_rtp(float8, size_t, generic half *);
          void vstore_half16_rtp(float16, size_t, generic half *)"
      - emits: "std.vstore_halfn_r"
        overloads: "void vstore_half2_rtn(float2, size_t, generic half *);
          void vstore_half3_rtn(float3, size_t, generic half *);
          void vstore_half4_rtn(float4, size_t, generic half *);
          void vstore_half8_rtn(float8, size_t, generic half *);
          void vstore_half16_rtn(float16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rte(float2, size_t, generic half *);
          void vstorea_half3_rte(float3, size_t, generic half *);
          void vstorea_half4_rte(float4, size_t, generic half *);
          void vstorea_half8_rte(float8, size_t, generic half *);
          void vstorea_half16_rte(float16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtz(float2, size_t, generic half *);
          void vstorea_half3_rtz(float3, size_t, generic half *);
          void vstorea_half4_rtz(float4, size_t, generic half *);
          void vstorea_half8_rtz(float8, size_t, generic half *);
          void vstorea_half16_rtz(float16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtp(float2, size_t, generic half *);
          void vstorea_half3_rtp(float3, size_t, generic half *);
          void vstorea_half4_rtp(float4, size_t, generic half *);
          void vstorea_half8_rtp(float8, size_t, generic half *);
          void vstorea_half16_rtp(float16, size_t, generic half *)"
      - emits: "std.vstorea_halfn_r"
        overloads: "void vstorea_half2_rtn(float2, size_t, generic half *);
          void vstorea_half3_rtn(float3, size_t, generic half *);
          void vstorea_half4_rtn(float4, size_t, generic half *);
          void vstorea_half8_rtn(float8, size_t, generic half *);
          void vstorea_half16_rtn(float16, size_t, generic half *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "std.vloadn"
        effects: "pure"
        overloads: "half2 vload2(size_t, const generic half *); half3 vload3(size_t, const generic half *);
          half4 vload4(size_t, const generic half *); half8 vload8(size_t, const generic half *);
          half16 vload16(size_t, const generic half *)"
      - emits: "std.vstoren"
        overloads: "void vstore2(half2, size_t, generic half *); void vstore3(half3, size_t, generic half *);
          void vstore4(half4, size_t, generic half *); void vstore8(half8, size_t, generic half *);
          void vstore16(half16, size_t, generic half *)"
examples:
  - code: |
      private char *p = zeros_in(private);
      p[2 + 1] = 5;
      p[2 * 2] = 7;
      char2 v = vload2(1, p + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global uchar *p = zeros_in(global);
      p[16 + 1] = 5;
      p[2 * 16] = 7;
      uchar16 v = vload16(1, p + 1);
      v.s0 == 5 && v[16 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private short *p = zeros_in(private);
      p[3 + 1] = 5;
      p[2 * 3] = 7;
      short3 v = vload3(1, p + 1);
      v.s0 == 5 && v[3 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global short *p = zeros_in(global);
      p[8 + 1] = 5;
      p[2 * 8] = 7;
      short8 v = vload8(1, p + 1);
      v.s0 == 5 && v[8 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      p[2 + 1] = 5;
      p[2 * 2] = 7;
      ushort2 v = vload2(1, p + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      p[16 + 1] = 5;
      p[2 * 16] = 7;
      ushort16 v = vload16(1, p + 1);
      v.s0 == 5 && v[16 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int *p = zeros_in(local);
      p[4 + 1] = 5;
      p[2 * 4] = 7;
      int4 v = vload4(1, p + 1);
      v.s0 == 5 && v[4 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global uint *p = zeros_in(global);
      p[2 + 1] = 5;
      p[2 * 2] = 7;
      uint2 v = vload2(1, p + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic long *p = zeros_in(generic);
      p[3 + 1] = 5;
      p[2 * 3] = 7;
      long3 v = vload3(1, p + 1);
      v.s0 == 5 && v[3 - 1] == 7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global ulong *p = zeros_in(global);
      p[2 + 1] = 5;
      p[2 * 2] = 7;
      ulong2 v = vload2(1, p + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic float *p = zeros_in(generic);
      p[8 + 1] = 5;
      p[2 * 8] = 7;
      float8 v = vload8(1, p + 1);
      v.s0 == 5 && v[8 - 1] == 7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private double *p = zeros_in(private);
      p[16 + 1] = 5;
      p[2 * 16] = 7;
      double16 v = vload16(1, p + 1);
      v.s0 == 5 && v[16 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global half *p = zeros_in(global);
      p[3 + 1] = 5;
      p[2 * 3] = 7;
      half3 v = vload3(1, p + 1);
      v.s0 == 5 && v[3 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant char a[] = {[3 + 1] = 5, [2 * 3] = 7};
      char3 v = vload3(1, a + 1);
      v.s0 == 5 && v[3 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant char a[] = {[4 + 1] = 5, [2 * 4] = 7};
      char4 v = vload4(1, a + 1);
      v.s0 == 5 && v[4 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant char a[] = {[16 + 1] = 5, [2 * 16] = 7};
      char16 v = vload16(1, a + 1);
      v.s0 == 5 && v[16 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant uchar a[] = {[4 + 1] = 5, [2 * 4] = 7};
      uchar4 v = vload4(1, a + 1);
      v.s0 == 5 && v[4 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant short a[] = {[2 + 1] = 5, [2 * 2] = 7};
      short2 v = vload2(1, a + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant ushort a[] = {[8 + 1] = 5, [2 * 8] = 7};
      ushort8 v = vload8(1, a + 1);
      v.s0 == 5 && v[8 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int a[] = {[2 + 1] = 5, [2 * 2] = 7};
      int2 v = vload2(1, a + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant uint a[] = {[8 + 1] = 5, [2 * 8] = 7};
      uint8 v = vload8(1, a + 1);
      v.s0 == 5 && v[8 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant long a[] = {[8 + 1] = 5, [2 * 8] = 7};
      long8 v = vload8(1, a + 1);
      v.s0 == 5 && v[8 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant ulong a[] = {[3 + 1] = 5, [2 * 3] = 7};
      ulong3 v = vload3(1, a + 1);
      v.s0 == 5 && v[3 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant ulong a[] = {[8 + 1] = 5, [2 * 8] = 7};
      ulong8 v = vload8(1, a + 1);
      v.s0 == 5 && v[8 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant float a[] = {[4 + 1] = 5, [2 * 4] = 7};
      float4 v = vload4(1, a + 1);
      v.s0 == 5 && v[4 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant float a[] = {[16 + 1] = 5, [2 * 16] = 7};
      float16 v = vload16(1, a + 1);
      v.s0 == 5 && v[16 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant double a[] = {[4 + 1] = 5, [2 * 4] = 7};
      double4 v = vload4(1, a + 1);
      v.s0 == 5 && v[4 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant half a[] = {[2 + 1] = 5, [2 * 2] = 7};
      half2 v = vload2(1, a + 1);
      v.s0 == 5 && v[2 - 1] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float a[] = {0, 1, 2, 3, 4, 5}; vload3(1, a) == (float3)(3, 4, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private char *p = zeros_in(private);
      char16 v = (char)7;
      v.s0 = 5;
      vstore16(v, 1, p + 1);
      p[16] == 0 && p[16 + 1] == 5 && p[2 * 16] == 7 && p[2 * 16 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uchar *p = zeros_in(local);
      uchar2 v = (uchar)7;
      v.s0 = 5;
      vstore2(v, 1, p + 1);
      p[2] == 0 && p[2 + 1] == 5 && p[2 * 2] == 7 && p[2 * 2 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global short *p = zeros_in(global);
      short3 v = (short)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      ushort4 v = (ushort)7;
      v.s0 = 5;
      vstore4(v, 1, p + 1);
      p[4] == 0 && p[4 + 1] == 5 && p[2 * 4] == 7 && p[2 * 4 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      ushort8 v = (ushort)7;
      v.s0 = 5;
      vstore8(v, 1, p + 1);
      p[8] == 0 && p[8 + 1] == 5 && p[2 * 8] == 7 && p[2 * 8 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int *p = zeros_in(local);
      int16 v = (int)7;
      v.s0 = 5;
      vstore16(v, 1, p + 1);
      p[16] == 0 && p[16 + 1] == 5 && p[2 * 16] == 7 && p[2 * 16 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic uint *p = zeros_in(generic);
      uint3 v = (uint)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private uint *p = zeros_in(private);
      uint8 v = (uint)7;
      v.s0 = 5;
      vstore8(v, 1, p + 1);
      p[8] == 0 && p[8 + 1] == 5 && p[2 * 8] == 7 && p[2 * 8 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local long *p = zeros_in(local);
      long3 v = (long)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ulong *p = zeros_in(local);
      ulong3 v = (ulong)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private float *p = zeros_in(private);
      float3 v = (float)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global double *p = zeros_in(global);
      double2 v = (double)7;
      v.s0 = 5;
      vstore2(v, 1, p + 1);
      p[2] == 0 && p[2 + 1] == 5 && p[2 * 2] == 7 && p[2 * 2 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global double *p = zeros_in(global);
      double3 v = (double)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic double *p = zeros_in(generic);
      double16 v = (double)7;
      v.s0 = 5;
      vstore16(v, 1, p + 1);
      p[16] == 0 && p[16 + 1] == 5 && p[2 * 16] == 7 && p[2 * 16 + 1] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private half *p = zeros_in(private);
      half3 v = (half)7;
      v.s0 = 5;
      vstore3(v, 1, p + 1);
      p[3] == 0 && p[3 + 1] == 5 && p[2 * 3] == 7 && p[2 * 3 + 1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float a[4] = {0, 0, 0, 9}; vstore3((float3)(1, 2, 3), 0, a); a[2] == 3 && a[3] == 9"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global ushort *p = zeros_in(global); p[1] = 0xc100; vload_half(1, (global half *)p) == -2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local ushort *p = zeros_in(local); p[1] = 0xc100; vload_half(1, (local half *)p) == -2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private ushort *p = zeros_in(private); p[1] = 0xc100; vload_half(1, (private half *)p) == -2.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic ushort *p = zeros_in(generic); p[1] = 0xc100; vload_half(1, (generic half *)p) == -2.5f"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "constant ushort a[] = {0x7bff, 1}; vload_half(1, (constant half *)a) == 0x1p-24f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local ushort a; a = 0xfc00; vload_half(0, (local half *)&a) == -INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global ushort *p = memory; p[3] = 0x7e00; isnan(vload_half(3, (global half *)p))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 2 == 3 ? 3 : 2 };
      p[first] = 0xc100;
      p[first + 2 - 1] = 0x3c00;
      float2 v = vload_half2(1, (private half *)p);
      v.s0 == -2.5f && v[2 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 3 == 3 ? 3 : 3 };
      p[first] = 0xc100;
      p[first + 3 - 1] = 0x3c00;
      float3 v = vload_half3(1, (local half *)p);
      v.s0 == -2.5f && v[3 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      enum { first = 4 == 3 ? 3 : 4 };
      p[first] = 0xc100;
      p[first + 4 - 1] = 0x3c00;
      float4 v = vload_half4(1, (global half *)p);
      v.s0 == -2.5f && v[4 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 4 == 3 ? 3 : 4 };
      p[first] = 0xc100;
      p[first + 4 - 1] = 0x3c00;
      float4 v = vload_half4(1, (private half *)p);
      v.s0 == -2.5f && v[4 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      enum { first = 4 == 3 ? 3 : 4 };
      p[first] = 0xc100;
      p[first + 4 - 1] = 0x3c00;
      float4 v = vload_half4(1, (generic half *)p);
      v.s0 == -2.5f && v[4 - 1] == 1
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 8 == 3 ? 3 : 8 };
      p[first] = 0xc100;
      p[first + 8 - 1] = 0x3c00;
      float8 v = vload_half8(1, (private half *)p);
      v.s0 == -2.5f && v[8 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 2 == 3 ? 4 : 2 };
      p[first] = 0xc100;
      p[first + 2 - 1] = 0x3c00;
      float2 v = vloada_half2(1, (local half *)p);
      v.s0 == -2.5f && v[2 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 2 == 3 ? 4 : 2 };
      p[first] = 0xc100;
      p[first + 2 - 1] = 0x3c00;
      float2 v = vloada_half2(1, (private half *)p);
      v.s0 == -2.5f && v[2 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      enum { first = 16 == 3 ? 4 : 16 };
      p[first] = 0xc100;
      p[first + 16 - 1] = 0x3c00;
      float16 v = vloada_half16(1, (global half *)p);
      v.s0 == -2.5f && v[16 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 2 == 3 ? 3 : 2 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 2 - 1] = 0x3c00};
      float2 v = vload_half2(1, (constant half *)p);
      v.s0 == -2.5f && v[2 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 3 == 3 ? 3 : 3 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 3 - 1] = 0x3c00};
      float3 v = vload_half3(1, (constant half *)p);
      v.s0 == -2.5f && v[3 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 4 == 3 ? 3 : 4 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 4 - 1] = 0x3c00};
      float4 v = vload_half4(1, (constant half *)p);
      v.s0 == -2.5f && v[4 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 8 == 3 ? 3 : 8 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 8 - 1] = 0x3c00};
      float8 v = vload_half8(1, (constant half *)p);
      v.s0 == -2.5f && v[8 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 16 == 3 ? 3 : 16 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 16 - 1] = 0x3c00};
      float16 v = vload_half16(1, (constant half *)p);
      v.s0 == -2.5f && v[16 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 2 == 3 ? 4 : 2 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 2 - 1] = 0x3c00};
      float2 v = vloada_half2(1, (constant half *)p);
      v.s0 == -2.5f && v[2 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 3 == 3 ? 4 : 3 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 3 - 1] = 0x3c00};
      float3 v = vloada_half3(1, (constant half *)p);
      v.s0 == -2.5f && v[3 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 8 == 3 ? 4 : 8 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 8 - 1] = 0x3c00};
      float8 v = vloada_half8(1, (constant half *)p);
      v.s0 == -2.5f && v[8 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      enum { first = 16 == 3 ? 4 : 16 };
      constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + 16 - 1] = 0x3c00};
      float16 v = vloada_half16(1, (constant half *)p);
      v.s0 == -2.5f && v[16 - 1] == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      vstore_half((float)-2.5, 1, (global half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      vstore_half((float)-2.5, 1, (local half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      vstore_half((float)-2.5, 1, (private half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      vstore_half((float)-2.5, 1, (generic half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      vstore_half((double)-2.5, 1, (global half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      vstore_half((double)-2.5, 1, (local half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      vstore_half((double)-2.5, 1, (private half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      vstore_half((double)-2.5, 1, (generic half *)p);
      p[0] == 0 && p[1] == 0xc100 && p[2] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "ushort h; vstore_half((float)1025.5, 0, (private half *)&h); h == 0x6402"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ushort h; vstore_half((double)1025.5, 0, (private half *)&h); h == 0x6402"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local ushort h; vstore_half((float)65520, 0, (local half *)&h); h == 0x7c00"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local ushort h; vstore_half((double)65520, 0, (local half *)&h); h == 0x7c00"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ushort h; vstore_half(1024.5 + 0x1p-30, 0, (private half *)&h); h == 0x6401"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      vstore_half_rte((float)1024.75, 0, (global half *)p);
      vstore_half_rte((float)-1024.75, 1, (global half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      vstore_half_rte((float)1024.75, 0, (local half *)p);
      vstore_half_rte((float)-1024.75, 1, (local half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      vstore_half_rtz((float)1024.75, 0, (global half *)p);
      vstore_half_rtz((float)-1024.75, 1, (global half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      vstore_half_rtz((float)1024.75, 0, (local half *)p);
      vstore_half_rtz((float)-1024.75, 1, (local half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      vstore_half_rtz((float)1024.75, 0, (generic half *)p);
      vstore_half_rtz((float)-1024.75, 1, (generic half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      vstore_half_rtz((double)1024.75, 0, (global half *)p);
      vstore_half_rtz((double)-1024.75, 1, (global half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      vstore_half_rtp((double)1024.75, 0, (local half *)p);
      vstore_half_rtp((double)-1024.75, 1, (local half *)p);
      p[0] == 0x6400 + 1 && p[1] == 0xe400 + 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      vstore_half_rtn((double)1024.75, 0, (global half *)p);
      vstore_half_rtn((double)-1024.75, 1, (global half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      vstore_half_rtn((double)1024.75, 0, (private half *)p);
      vstore_half_rtn((double)-1024.75, 1, (private half *)p);
      p[0] == 0x6400 + 0 && p[1] == 0xe400 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ushort h; vstore_half_rte(1e6f, 0, (private half *)&h); h == 0x7bff + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ushort h; vstore_half_rtz(1e6f, 0, (private half *)&h); h == 0x7bff + 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ushort h; vstore_half_rtp(1e6f, 0, (private half *)&h); h == 0x7bff + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ushort h; vstore_half_rtn(1e6f, 0, (private half *)&h); h == 0x7bff + 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 3 == 3 ? 3 : 3 };
      float3 v = -1024.75f;
      v.s0 = 1025.5f;
      vstore_half3(v, 1, (local half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 3 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      enum { first = 8 == 3 ? 3 : 8 };
      float8 v = -1024.75f;
      v.s0 = 1025.5f;
      vstore_half8(v, 1, (global half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 8 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 8 == 3 ? 3 : 8 };
      float8 v = -1024.75f;
      v.s0 = 1025.5f;
      vstore_half8(v, 1, (private half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 8 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 2 == 3 ? 3 : 2 };
      double2 v = -1024.75f;
      v.s0 = 1025.5f;
      vstore_half2(v, 1, (local half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 2 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 16 == 3 ? 3 : 16 };
      double16 v = -1024.75f;
      v.s0 = 1025.5f;
      vstore_half16(v, 1, (private half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 16 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 8 == 3 ? 4 : 8 };
      float8 v = -1024.75f;
      v.s0 = 1025.5f;
      vstorea_half8(v, 1, (local half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 8 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 4 == 3 ? 4 : 4 };
      double4 v = -1024.75f;
      v.s0 = 1025.5f;
      vstorea_half4(v, 1, (local half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 4 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      enum { first = 8 == 3 ? 4 : 8 };
      double8 v = -1024.75f;
      v.s0 = 1025.5f;
      vstorea_half8(v, 1, (generic half *)p);
      p[first - 1] == 0 && p[first] == 0x6402 && p[first + 8 - 1] == 0xe401 && p[2 * first] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global ushort *p = zeros_in(global);
      enum { first = 2 == 3 ? 3 : 2 };
      float2 v = -1024.75f;
      v.s0 = 1024.75f;
      vstore_half2_rte(v, 1, (global half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 1 && p[first + 2 - 1] == 0xe400 + 1 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      enum { first = 8 == 3 ? 3 : 8 };
      float8 v = -1024.75f;
      v.s0 = 1024.75f;
      vstore_half8_rtp(v, 1, (generic half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 1 && p[first + 8 - 1] == 0xe400 + 0 && p[2 * first] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 3 == 3 ? 4 : 3 };
      float3 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half3_rte(v, 1, (private half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 1 && p[first + 3 - 1] == 0xe400 + 1 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort *p = zeros_in(local);
      enum { first = 2 == 3 ? 4 : 2 };
      double2 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half2_rtz(v, 1, (local half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 0 && p[first + 2 - 1] == 0xe400 + 0 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      enum { first = 16 == 3 ? 4 : 16 };
      double16 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half16_rtz(v, 1, (generic half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 0 && p[first + 16 - 1] == 0xe400 + 0 && p[2 * first] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 4 == 3 ? 4 : 4 };
      float4 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half4_rtp(v, 1, (private half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 1 && p[first + 4 - 1] == 0xe400 + 0 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private ushort *p = zeros_in(private);
      enum { first = 16 == 3 ? 4 : 16 };
      float16 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half16_rtn(v, 1, (private half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 0 && p[first + 16 - 1] == 0xe400 + 1 && p[2 * first] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic ushort *p = zeros_in(generic);
      enum { first = 16 == 3 ? 4 : 16 };
      float16 v = -1024.75f;
      v.s0 = 1024.75f;
      vstorea_half16_rtn(v, 1, (generic half *)p);
      p[first - 1] == 0 && p[first] == 0x6400 + 0 && p[first + 16 - 1] == 0xe400 + 1 && p[2 * first] == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
