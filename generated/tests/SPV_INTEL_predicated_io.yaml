# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_predicated_io.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_predicated_io"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_predicated_io", "targetFeatures": []}
    calls:
      - emits: "OpPredicatedLoadINTEL"
        effects: "pure"
        overloads: "char intel_predicated_load(const global char *, bool, char);
          char intel_predicated_load(const local char *, bool, char);
          char intel_predicated_load(const private char *, bool, char);
          char intel_predicated_load(const constant char *, bool, char);
          char2 intel_predicated_load(const global char2 *, bool, char2);
          char2 intel_predicated_load(const local char2 *, bool, char2);
          char2 intel_predicated_load(const private char2 *, bool, char2);
          char2 intel_predicated_load(const constant char2 *, bool, char2);
          char3 intel_predicated_load(const global char3 *, bool, char3);
          char3 intel_predicated_load(const local char3 *, bool, char3);
          char3 intel_predicated_load(const private char3 *, bool, char3);
          char3 intel_predicated_load(const constant char3 *, bool, char3);
          char4 intel_predicated_load(const global char4 *, bool, char4);
          char4 intel_predicated_load(const local char4 *, bool, char4);
          char4 intel_predicated_load(const private char4 *, bool, char4);
          char4 intel_predicated_load(const constant char4 *, bool, char4);
          char8 intel_predicated_load(const global char8 *, bool, char8);
          char8 intel_predicated_load(const local char8 *, bool, char8);
          char8 intel_predicated_load(const private char8 *, bool, char8);
          char8 intel_predicated_load(const constant char8 *, bool, char8);
          char16 intel_predicated_load(const global char16 *, bool, char16);
          char16 intel_predicated_load(const local char16 *, bool, char16);
          char16 intel_predicated_load(const private char16 *, bool, char16);
          char16 intel_predicated_load(const constant char16 *, bool, char16);
          uchar intel_predicated_load(const global uchar *, bool, uchar);
          uchar intel_predicated_load(const local uchar *, bool, uchar);
          uchar intel_predicated_load(const private uchar *, bool, uchar);
          uchar intel_predicated_load(const constant uchar *, bool, uchar);
          uchar2 intel_predicated_load(const global uchar2 *, bool, uchar2);
          uchar2 intel_predicated_load(const local uchar2 *, bool, uchar2);
          uchar2 intel_predicated_load(const private uchar2 *, bool, uchar2);
          uchar2 intel_predicated_load(const constant uchar2 *, bool, uchar2);
          uchar3 intel_predicated_load(const global uchar3 *, bool, uchar3);
          uchar3 intel_predicated_load(const local uchar3 *, bool, uchar3);
          uchar3 intel_predicated_load(const private uchar3 *, bool, uchar3);
          uchar3 intel_predicated_load(const constant uchar3 *, bool, uchar3);
          uchar4 intel_predicated_load(const global uchar4 *, bool, uchar4);
          uchar4 intel_predicated_load(const local uchar4 *, bool, uchar4);
          uchar4 intel_predicated_load(const private uchar4 *, bool, uchar4);
          uchar4 intel_predicated_load(const constant uchar4 *, bool, uchar4);
          uchar8 intel_predicated_load(const global uchar8 *, bool, uchar8);
          uchar8 intel_predicated_load(const local uchar8 *, bool, uchar8);
          uchar8 intel_predicated_load(const private uchar8 *, bool, uchar8);
          uchar8 intel_predicated_load(const constant uchar8 *, bool, uchar8);
          uchar16 intel_predicated_load(const global uchar16 *, bool, uchar16);
          uchar16 intel_predicated_load(const local uchar16 *, bool, uchar16);
          uchar16 intel_predicated_load(const private uchar16 *, bool, uchar16);
          uchar16 intel_predicated_load(const constant uchar16 *, bool, uchar16);
          short intel_predicated_load(const global short *, bool, short);
          short intel_predicated_load(const local short *, bool, short);
          short intel_predicated_load(const private short *, bool, short);
          short intel_predicated_load(const constant short *, bool, short);
          short2 intel_predicated_load(const global short2 *, bool, short2);
          short2 intel_predicated_load(const local short2 *, bool, short2);
          short2 intel_predicated_load(const private short2 *, bool, short2);
          short2 intel_predicated_load(const constant short2 *, bool, short2);
          short3 intel_predicated_load(const global short3 *, bool, short3);
          short3 intel_predicated_load(const local short3 *, bool, short3);
          short3 intel_predicated_load(const private short3 *, bool, short3);
          short3 intel_predicated_load(const constant short3 *, bool, short3);
          short4 intel_predicated_load(const global short4 *, bool, short4);
          short4 intel_predicated_load(const local short4 *, bool, short4);
          short4 intel_predicated_load(const private short4 *, bool, short4);
          short4 intel_predicated_load(const constant short4 *, bool, short4);
          short8 intel_predicated_load(const global short8 *, bool, short8);
          short8 intel_predicated_load(const local short8 *, bool, short8);
          short8 intel_predicated_load(const private short8 *, bool, short8);
          short8 intel_predicated_load(const constant short8 *, bool, short8);
          short16 intel_predicated_load(const global short16 *, bool, short16);
          short16 intel_predicated_load(const local short16 *, bool, short16);
          short16 intel_predicated_load(const private short16 *, bool, short16);
          short16 intel_predicated_load(const constant short16 *, bool, short16);
          ushort intel_predicated_load(const global ushort *, bool, ushort);
          ushort intel_predicated_load(const local ushort *, bool, ushort);
          ushort intel_predicated_load(const private ushort *, bool, ushort);
          ushort intel_predicated_load(const constant ushort *, bool, ushort);
          ushort2 intel_predicated_load(const global ushort2 *, bool, ushort2);
          ushort2 intel_predicated_load(const local ushort2 *, bool, ushort2);
          ushort2 intel_predicated_load(const private ushort2 *, bool, ushort2);
          ushort2 intel_predicated_load(const constant ushort2 *, bool, ushort2);
          ushort3 intel_predicated_load(const global ushort3 *, bool, ushort3);
          ushort3 intel_predicated_load(const local ushort3 *, bool, ushort3);
          ushort3 intel_predicated_load(const private ushort3 *, bool, ushort3);
          ushort3 intel_predicated_load(const constant ushort3 *, bool, ushort3);
          ushort4 intel_predicated_load(const global ushort4 *, bool, ushort4);
          ushort4 intel_predicated_load(const local ushort4 *, bool, ushort4);
          ushort4 intel_predicated_load(const private ushort4 *, bool, ushort4);
          ushort4 intel_predicated_load(const constant ushort4 *, bool, ushort4);
          ushort8 intel_predicated_load(const global ushort8 *, bool, ushort8);
          ushort8 intel_predicated_load(const local ushort8 *, bool, ushort8);
          ushort8 intel_predicated_load(const private ushort8 *, bool, ushort8);
          ushort8 intel_predicated_load(const constant ushort8 *, bool, ushort8);
          ushort16 intel_predicated_load(const global ushort16 *, bool, ushort16);
          ushort16 intel_predicated_load(const local ushort16 *, bool, ushort16);
          ushort16 intel_predicated_load(const private ushort16 *, bool, ushort16);
          ushort16 intel_predicated_load(const constant ushort16 *, bool, ushort16);
          int intel_predicated_load(const global int *, bool, int);
          int intel_predicated_load(const local int *, bool, int);
          int intel_predicated_load(const private int *, bool, int);
          int intel_predicated_load(const constant int *, bool, int);
          int2 intel_predicated_load(const global int2 *, bool, int2);
          int2 intel_predicated_load(const local int2 *, bool, int2);
          int2 intel_predicated_load(const private int2 *, bool, int2);
          int2 intel_predicated_load(const constant int2 *, bool, int2);
          int3 intel_predicated_load(const global int3 *, bool, int3);
          int3 intel_predicated_load(const local int3 *, bool, int3);
          int3 intel_predicated_load(const private int3 *, bool, int3);
          int3 intel_predicated_load(const constant int3 *, bool, int3);
          int4 intel_predicated_load(const global int4 *, bool, int4);
          int4 intel_predicated_load(const local int4 *, bool, int4);
          int4 intel_predicated_load(const private int4 *, bool, int4);
          int4 intel_predicated_load(const constant int4 *, bool, int4);
          int8 intel_predicated_load(const global int8 *, bool, int8);
          int8 intel_predicated_load(const local int8 *, bool, int8);
          int8 intel_predicated_load(const private int8 *, bool, int8);
          int8 intel_predicated_load(const constant int8 *, bool, int8);
          int16 intel_predicated_load(const global int16 *, bool, int16);
          int16 intel_predicated_load(const local int16 *, bool, int16);
          int16 intel_predicated_load(const private int16 *, bool, int16);
          int16 intel_predicated_load(const constant int16 *, bool, int16);
          uint intel_predicated_load(const global uint *, bool, uint);
          uint intel_predicated_load(const local uint *, bool, uint);
          uint intel_predicated_load(const private uint *, bool, uint);
          uint intel_predicated_load(const constant uint *, bool, uint);
          uint2 intel_predicated_load(const global uint2 *, bool, uint2);
          uint2 intel_predicated_load(const local uint2 *, bool, uint2);
          uint2 intel_predicated_load(const private uint2 *, bool, uint2);
          uint2 intel_predicated_load(const constant uint2 *, bool, uint2);
          uint3 intel_predicated_load(const global uint3 *, bool, uint3);
          uint3 intel_predicated_load(const local uint3 *, bool, uint3);
          uint3 intel_predicated_load(const private uint3 *, bool, uint3);
          uint3 intel_predicated_load(const constant uint3 *, bool, uint3);
          uint4 intel_predicated_load(const global uint4 *, bool, uint4);
          uint4 intel_predicated_load(const local uint4 *, bool, uint4);
          uint4 intel_predicated_load(const private uint4 *, bool, uint4);
          uint4 intel_predicated_load(const constant uint4 *, bool, uint4);
          uint8 intel_predicated_load(const global uint8 *, bool, uint8);
          uint8 intel_predicated_load(const local uint8 *, bool, uint8);
          uint8 intel_predicated_load(const private uint8 *, bool, uint8);
          uint8 intel_predicated_load(const constant uint8 *, bool, uint8);
          uint16 intel_predicated_load(const global uint16 *, bool, uint16);
          uint16 intel_predicated_load(const local uint16 *, bool, uint16);
          uint16 intel_predicated_load(const private uint16 *, bool, uint16);
          uint16 intel_predicated_load(const constant uint16 *, bool, uint16);
          long intel_predicated_load(const global long *, bool, long);
          long intel_predicated_load(const local long *, bool, long);
          long intel_predicated_load(const private long *, bool, long);
          long intel_predicated_load(const constant long *, bool, long);
          long2 intel_predicated_load(const global long2 *, bool, long2);
          long2 intel_predicated_load(const local long2 *, bool, long2);
          long2 intel_predicated_load(const private long2 *, bool, long2);
          long2 intel_predicated_load(const constant long2 *, bool, long2);
          long3 intel_predicated_load(const global long3 *, bool, long3);
          long3 intel_predicated_load(const local long3 *, bool, long3);
          long3 intel_predicated_load(const private long3 *, bool, long3);
          long3 intel_predicated_load(const constant long3 *, bool, long3);
          long4 intel_predicated_load(const global long4 *, bool, long4);
          long4 intel_predicated_load(const local long4 *, bool, long4);
          long4 intel_predicated_load(const private long4 *, bool, long4);
          long4 intel_predicated_load(const constant long4 *, bool, long4);
          long8 intel_predicated_load(const global long8 *, bool, long8);
          long8 intel_predicated_load(const local long8 *, bool, long8);
          long8 intel_predicated_load(const private long8 *, bool, long8);
          long8 intel_predicated_load(const constant long8 *, bool, long8);
          long16 intel_predicated_load(const global long16 *, bool, long16);
          long16 intel_predicated_load(const local long16 *, bool, long16);
          long16 intel_predicated_load(const private long16 *, bool, long16);
          long16 intel_predicated_load(const constant long16 *, bool, long16);
          ulong intel_predicated_load(const global ulong *, bool, ulong);
          ulong intel_predicated_load(const local ulong *, bool, ulong);
          ulong intel_predicated_load(const private ulong *, bool, ulong);
          ulong intel_predicated_load(const constant ulong *, bool, ulong);
          ulong2 intel_predicated_load(const global ulong2 *, bool, ulong2);
          ulong2 intel_predicated_load(const local ulong2 *, bool, ulong2);
          ulong2 intel_predicated_load(const private ulong2 *, bool, ulong2);
          ulong2 intel_predicated_load(const constant ulong2 *, bool, ulong2);
          ulong3 intel_predicated_load(const global ulong3 *, bool, ulong3);
          ulong3 intel_predicated_load(const local ulong3 *, bool, ulong3);
          ulong3 intel_predicated_load(const private ulong3 *, bool, ulong3);
          ulong3 intel_predicated_load(const constant ulong3 *, bool, ulong3);
          ulong4 intel_predicated_load(const global ulong4 *, bool, ulong4);
          ulong4 intel_predicated_load(const local ulong4 *, bool, ulong4);
          ulong4 intel_predicated_load(const private ulong4 *, bool, ulong4);
          ulong4 intel_predicated_load(const constant ulong4 *, bool, ulong4);
          ulong8 intel_predicated_load(const global ulong8 *, bool, ulong8);
          ulong8 intel_predicated_load(const local ulong8 *, bool, ulong8);
          ulong8 intel_predicated_load(const private ulong8 *, bool, ulong8);
          ulong8 intel_predicated_load(const constant ulong8 *, bool, ulong8);
          ulong16 intel_predicated_load(const global ulong16 *, bool, ulong16);
          ulong16 intel_predicated_load(const local ulong16 *, bool, ulong16);
          ulong16 intel_predicated_load(const private ulong16 *, bool, ulong16);
          ulong16 intel_predicated_load(const constant ulong16 *, bool, ulong16);
          float intel_predicated_load(const global float *, bool, float);
          float intel_predicated_load(const local float *, bool, float);
          float intel_predicated_load(const private float *, bool, float);
          float intel_predicated_load(const constant float *, bool, float);
          float2 intel_predicated_load(const global float2 *, bool, float2);
          float2 intel_predicated_load(const local float2 *, bool, float2);
          float2 intel_predicated_load(const private float2 *, bool, float2);
          float2 intel_predicated_load(const constant float2 *, bool, float2);
          float3 intel_predicated_load(const global float3 *, bool, float3);
          float3 intel_predicated_load(const local float3 *, bool, float3);
          float3 intel_predicated_load(const private float3 *, bool, float3);
          float3 intel_predicated_load(const constant float3 *, bool, float3);
          float4 intel_predicated_load(const global float4 *, bool, float4);
          float4 intel_predicated_load(const local float4 *, bool, float4);
          float4 intel_predicated_load(const private float4 *, bool, float4);
          float4 intel_predicated_load(const constant float4 *, bool, float4);
          float8 intel_predicated_load(const global float8 *, bool, float8);
          float8 intel_predicated_load(const local float8 *, bool, float8);
          float8 intel_predicated_load(const private float8 *, bool, float8);
          float8 intel_predicated_load(const constant float8 *, bool, float8);
          float16 intel_predicated_load(const global float16 *, bool, float16);
          float16 intel_predicated_load(const local float16 *, bool, float16);
          float16 intel_predicated_load(const private float16 *, bool, float16);
          float16 intel_predicated_load(const constant float16 *, bool, float16)"
      - emits: "OpPredicatedStoreINTEL"
        overloads: "void intel_predicated_store(global char *, char, bool);
          void intel_predicated_store(local char *, char, bool);
          void intel_predicated_store(private char *, char, bool);
          void intel_predicated_store(global char2 *, char2, bool);
          void intel_predicated_store(local char2 *, char2, bool);
          void intel_predicated_store(private char2 *, char2, bool);
          void intel_predicated_store(global char3 *, char3, bool);
          void intel_predicated_store(local char3 *, char3, bool);
          void intel_predicated_store(private char3 *, char3, bool);
          void intel_predicated_store(global char4 *, char4, bool);
          void intel_predicated_store(local char4 *, char4, bool);
          void intel_predicated_store(private char4 *, char4, bool);
          void intel_predicated_store(global char8 *, char8, bool);
          void intel_predicated_store(local char8 *, char8, bool);
          void intel_predicated_store(private char8 *, char8, bool);
          void intel_predicated_store(global char16 *, char16, bool);
          void intel_predicated_store(local char16 *, char16, bool);
          void intel_predicated_store(private char16 *, char16, bool);
          void intel_predicated_store(global uchar *, uchar, bool);
          void intel_predicated_store(local uchar *, uchar, bool);
          void intel_predicated_store(private uchar *, uchar, bool);
          void intel_predicated_store(global uchar2 *, uchar2, bool);
          void intel_predicated_store(local uchar2 *, uchar2, bool);
          void intel_predicated_store(private uchar2 *, uchar2, bool);
          void intel_predicated_store(global uchar3 *, uchar3, bool);
          void intel_predicated_store(local uchar3 *, uchar3, bool);
          void intel_predicated_store(private uchar3 *, uchar3, bool);
          void intel_predicated_store(global uchar4 *, uchar4, bool);
          void intel_predicated_store(local uchar4 *, uchar4, bool);
          void intel_predicated_store(private uchar4 *, uchar4, bool);
          void intel_predicated_store(global uchar8 *, uchar8, bool);
          void intel_predicated_store(local uchar8 *, uchar8, bool);
          void intel_predicated_store(private uchar8 *, uchar8, bool);
          void intel_predicated_store(global uchar16 *, uchar16, bool);
          void intel_predicated_store(local uchar16 *, uchar16, bool);
          void intel_predicated_store(private uchar16 *, uchar16, bool);
          void intel_predicated_store(global short *, short, bool);
          void intel_predicated_store(local short *, short, bool);
          void intel_predicated_store(private short *, short, bool);
          void intel_predicated_store(global short2 *, short2, bool);
          void intel_predicated_store(local short2 *, short2, bool);
          void intel_predicated_store(private short2 *, short2, bool);
          void intel_predicated_store(global short3 *, short3, bool);
          void intel_predicated_store(local short3 *, short3, bool);
          void intel_predicated_store(private short3 *, short3, bool);
          void intel_predicated_store(global short4 *, short4, bool);
          void intel_predicated_store(local short4 *, short4, bool);
          void intel_predicated_store(private short4 *, short4, bool);
          void intel_predicated_store(global short8 *, short8, bool);
          void intel_predicated_store(local short8 *, short8, bool);
          void intel_predicated_store(private short8 *, short8, bool);
          void intel_predicated_store(global short16 *, short16, bool);
          void intel_predicated_store(local short16 *, short16, bool);
          void intel_predicated_store(private short16 *, short16, bool);
          void intel_predicated_store(global ushort *, ushort, bool);
          void intel_predicated_store(local ushort *, ushort, bool);
          void intel_predicated_store(private ushort *, ushort, bool);
          void intel_predicated_store(global ushort2 *, ushort2, bool);
          void intel_predicated_store(local ushort2 *, ushort2, bool);
          void intel_predicated_store(private ushort2 *, ushort2, bool);
          void intel_predicated_store(global ushort3 *, ushort3, bool);
          void intel_predicated_store(local ushort3 *, ushort3, bool);
          void intel_predicated_store(private ushort3 *, ushort3, bool);
          void intel_predicated_store(global ushort4 *, ushort4, bool);
          void intel_predicated_store(local ushort4 *, ushort4, bool);
          void intel_predicated_store(private ushort4 *, ushort4, bool);
          void intel_predicated_store(global ushort8 *, ushort8, bool);
          void intel_predicated_store(local ushort8 *, ushort8, bool);
          void intel_predicated_store(private ushort8 *, ushort8, bool);
          void intel_predicated_store(global ushort16 *, ushort16, bool);
          void intel_predicated_store(local ushort16 *, ushort16, bool);
          void intel_predicated_store(private ushort16 *, ushort16, bool);
          void intel_predicated_store(global int *, int, bool);
          void intel_predicated_store(local int *, int, bool);
          void intel_predicated_store(private int *, int, bool);
          void intel_predicated_store(global int2 *, int2, bool);
          void intel_predicated_store(local int2 *, int2, bool);
          void intel_predicated_store(private int2 *, int2, bool);
          void intel_predicated_store(global int3 *, int3, bool);
          void intel_predicated_store(local int3 *, int3, bool);
          void intel_predicated_store(private int3 *, int3, bool);
          void intel_predicated_store(global int4 *, int4, bool);
          void intel_predicated_store(local int4 *, int4, bool);
          void intel_predicated_store(private int4 *, int4, bool);
          void intel_predicated_store(global int8 *, int8, bool);
          void intel_predicated_store(local int8 *, int8, bool);
          void intel_predicated_store(private int8 *, int8, bool);
          void intel_predicated_store(global int16 *, int16, bool);
          void intel_predicated_store(local int16 *, int16, bool);
          void intel_predicated_store(private int16 *, int16, bool);
          void intel_predicated_store(global uint *, uint, bool);
          void intel_predicated_store(local uint *, uint, bool);
          void intel_predicated_store(private uint *, uint, bool);
          void intel_predicated_store(global uint2 *, uint2, bool);
          void intel_predicated_store(local uint2 *, uint2, bool);
          void intel_predicated_store(private uint2 *, uint2, bool);
          void intel_predicated_store(global uint3 *, uint3, bool);
          void intel_predicated_store(local uint3 *, uint3, bool);
          void intel_predicated_store(private uint3 *, uint3, bool);
          void intel_predicated_store(global uint4 *, uint4, bool);
          void intel_predicated_store(local uint4 *, uint4, bool);
          void intel_predicated_store(private uint4 *, uint4, bool);
          void intel_predicated_store(global uint8 *, uint8, bool);
          void intel_predicated_store(local uint8 *, uint8, bool);
          void intel_predicated_store(private uint8 *, uint8, bool);
          void intel_predicated_store(global uint16 *, uint16, bool);
          void intel_predicated_store(local uint16 *, uint16, bool);
          void intel_predicated_store(private uint16 *, uint16, bool);
          void intel_predicated_store(global long *, long, bool);
          void intel_predicated_store(local long *, long, bool);
          void intel_predicated_store(private long *, long, bool);
          void intel_predicated_store(global long2 *, long2, bool);
          void intel_predicated_store(local long2 *, long2, bool);
          void intel_predicated_store(private long2 *, long2, bool);
          void intel_predicated_store(global long3 *, long3, bool);
          void intel_predicated_store(local long3 *, long3, bool);
          void intel_predicated_store(private long3 *, long3, bool);
          void intel_predicated_store(global long4 *, long4, bool);
          void intel_predicated_store(local long4 *, long4, bool);
          void intel_predicated_store(private long4 *, long4, bool);
          void intel_predicated_store(global long8 *, long8, bool);
          void intel_predicated_store(local long8 *, long8, bool);
          void intel_predicated_store(private long8 *, long8, bool);
          void intel_predicated_store(global long16 *, long16, bool);
          void intel_predicated_store(local long16 *, long16, bool);
          void intel_predicated_store(private long16 *, long16, bool);
          void intel_predicated_store(global ulong *, ulong, bool);
          void intel_predicated_store(local ulong *, ulong, bool);
          void intel_predicated_store(private ulong *, ulong, bool);
          void intel_predicated_store(global ulong2 *, ulong2, bool);
          void intel_predicated_store(local ulong2 *, ulong2, bool);
          void intel_predicated_store(private ulong2 *, ulong2, bool);
          void intel_predicated_store(global ulong3 *, ulong3, bool);
          void intel_predicated_store(local ulong3 *, ulong3, bool);
          void intel_predicated_store(private ulong3 *, ulong3, bool);
          void intel_predicated_store(global ulong4 *, ulong4, bool);
          void intel_predicated_store(local ulong4 *, ulong4, bool);
          void intel_predicated_store(private ulong4 *, ulong4, bool);
          void intel_predicated_store(global ulong8 *, ulong8, bool);
          void intel_predicated_store(local ulong8 *, ulong8, bool);
          void intel_predicated_store(private ulong8 *, ulong8, bool);
          void intel_predicated_store(global ulong16 *, ulong16, bool);
          void intel_predicated_store(local ulong16 *, ulong16, bool);
          void intel_predicated_store(private ulong16 *, ulong16, bool);
          void intel_predicated_store(global float *, float, bool);
          void intel_predicated_store(local float *, float, bool);
          void intel_predicated_store(private float *, float, bool);
          void intel_predicated_store(global float2 *, float2, bool);
          void intel_predicated_store(local float2 *, float2, bool);
          void intel_predicated_store(private float2 *, float2, bool);
          void intel_predicated_store(global float3 *, float3, bool);
          void intel_predicated_store(local float3 *, float3, bool);
          void intel_predicated_store(private float3 *, float3, bool);
          void intel_predicated_store(global float4 *, float4, bool);
          void intel_predicated_store(local float4 *, float4, bool);
          void intel_predicated_store(private float4 *, float4, bool);
          void intel_predicated_store(global float8 *, float8, bool);
          void intel_predicated_store(local float8 *, float8, bool);
          void intel_predicated_store(private float8 *, float8, bool);
          void intel_predicated_store(global float16 *, float16, bool);
          void intel_predicated_store(local float16 *, float16, bool);
          void intel_predicated_store(private float16 *, float16, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_predicated_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_predicated_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpPredicatedLoadINTEL"
        effects: "pure"
        overloads: "double intel_predicated_load(const global double *, bool, double);
          double intel_predicated_load(const local double *, bool, double);
          double intel_predicated_load(const private double *, bool, double);
          double intel_predicated_load(const constant double *, bool, double);
          double2 intel_predicated_load(const global double2 *, bool, double2);
          double2 intel_predicated_load(const local double2 *, bool, double2);
          double2 intel_predicated_load(const private double2 *, bool, double2);
          double2 intel_predicated_load(const constant double2 *, bool, double2);
          double3 intel_predicated_load(const global double3 *, bool, double3);
          double3 intel_predicated_load(const local double3 *, bool, double3);
          double3 intel_predicated_load(const private double3 *, bool, double3);
          double3 intel_predicated_load(const constant double3 *, bool, double3);
          double4 intel_predicated_load(const global double4 *, bool, double4);
          double4 intel_predicated_load(const local double4 *, bool, double4);
          double4 intel_predicated_load(const private double4 *, bool, double4);
          double4 intel_predicated_load(const constant double4 *, bool, double4);
          double8 intel_predicated_load(const global double8 *, bool, double8);
          double8 intel_predicated_load(const local double8 *, bool, double8);
          double8 intel_predicated_load(const private double8 *, bool, double8);
          double8 intel_predicated_load(const constant double8 *, bool, double8);
          double16 intel_predicated_load(const global double16 *, bool, double16);
          double16 intel_predicated_load(const local double16 *, bool, double16);
          double16 intel_predicated_load(const private double16 *, bool, double16);
          double16 intel_predicated_load(const constant double16 *, bool, double16)"
      - emits: "OpPredicatedStoreINTEL"
        overloads: "void intel_predicated_store(global double *, double, bool);
          void intel_predicated_store(local double *, double, bool);
          void intel_predicated_store(private double *, double, bool);
          void intel_predicated_store(global double2 *, double2, bool);
          void intel_predicated_store(local double2 *, double2, bool);
          void intel_predicated_store(private double2 *, double2, bool);
          void intel_predicated_store(global double3 *, double3, bool);
          void intel_predicated_store(local double3 *, double3, bool);
          void intel_predicated_store(private double3 *, double3, bool);
          void intel_predicated_store(global double4 *, double4, bool);
          void intel_predicated_store(local double4 *, double4, bool);
          void intel_predicated_store(private double4 *, double4, bool);
          void intel_predicated_store(global double8 *, double8, bool);
          void intel_predicated_store(local double8 *, double8, bool);
          void intel_predicated_store(private double8 *, double8, bool);
          void intel_predicated_store(global double16 *, double16, bool);
          void intel_predicated_store(local double16 *, double16, bool);
          void intel_predicated_store(private double16 *, double16, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_predicated_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_predicated_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpPredicatedLoadINTEL"
        effects: "pure"
        overloads: "half intel_predicated_load(const global half *, bool, half);
          half intel_predicated_load(const local half *, bool, half);
          half intel_predicated_load(const private half *, bool, half);
          half intel_predicated_load(const constant half *, bool, half);
          half2 intel_predicated_load(const global half2 *, bool, half2);
          half2 intel_predicated_load(const local half2 *, bool, half2);
          half2 intel_predicated_load(const private half2 *, bool, half2);
          half2 intel_predicated_load(const constant half2 *, bool, half2);
          half3 intel_predicated_load(const global half3 *, bool, half3);
          half3 intel_predicated_load(const local half3 *, bool, half3);
          half3 intel_predicated_load(const private half3 *, bool, half3);
          half3 intel_predicated_load(const constant half3 *, bool, half3);
          half4 intel_predicated_load(const global half4 *, bool, half4);
          half4 intel_predicated_load(const local half4 *, bool, half4);
          half4 intel_predicated_load(const private half4 *, bool, half4);
          half4 intel_predicated_load(const constant half4 *, bool, half4);
          half8 intel_predicated_load(const global half8 *, bool, half8);
          half8 intel_predicated_load(const local half8 *, bool, half8);
          half8 intel_predicated_load(const private half8 *, bool, half8);
          half8 intel_predicated_load(const constant half8 *, bool, half8);
          half16 intel_predicated_load(const global half16 *, bool, half16);
          half16 intel_predicated_load(const local half16 *, bool, half16);
          half16 intel_predicated_load(const private half16 *, bool, half16);
          half16 intel_predicated_load(const constant half16 *, bool, half16)"
      - emits: "OpPredicatedStoreINTEL"
        overloads: "void intel_predicated_store(global half *, half, bool);
          void intel_predicated_store(local half *, half, bool);
          void intel_predicated_store(private half *, half, bool);
          void intel_predicated_store(global half2 *, half2, bool);
          void intel_predicated_store(local half2 *, half2, bool);
          void intel_predicated_store(private half2 *, half2, bool);
          void intel_predicated_store(global half3 *, half3, bool);
          void intel_predicated_store(local half3 *, half3, bool);
          void intel_predicated_store(private half3 *, half3, bool);
          void intel_predicated_store(global half4 *, half4, bool);
          void intel_predicated_store(local half4 *, half4, bool);
          void intel_predicated_store(private half4 *, half4, bool);
          void intel_predicated_store(global half8 *, half8, bool);
          void intel_predicated_store(local half8 *, half8, bool);
          void intel_predicated_store(private half8 *, half8, bool);
          void intel_predicated_store(global half16 *, half16, bool);
          void intel_predicated_store(local half16 *, half16, bool);
          void intel_predicated_store(private half16 *, half16, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_predicated_io"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_predicated_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpPredicatedLoadINTEL"
        effects: "pure"
        overloads: "double intel_predicated_load(const generic double *, bool, double);
          double2 intel_predicated_load(const generic double2 *, bool, double2);
          double3 intel_predicated_load(const generic double3 *, bool, double3);
          double4 intel_predicated_load(const generic double4 *, bool, double4);
          double8 intel_predicated_load(const generic double8 *, bool, double8);
          double16 intel_predicated_load(const generic double16 *, bool, double16)"
      - emits: "OpPredicatedStoreINTEL"
        overloads: "void intel_predicated_store(generic double *, double, bool);
          void intel_predicated_store(generic double2 *, double2, bool);
          void intel_predicated_store(generic double3 *, double3, bool);
          void intel_predicated_store(generic double4 *, double4, bool);
          void intel_predicated_store(generic double8 *, double8, bool);
          void intel_predicated_store(generic double16 *, double16, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_predicated_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_predicated_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpPredicatedLoadINTEL"
        effects: "pure"
        overloads: "char intel_predicated_load(const generic char *, bool, char);
          char2 intel_predicated_load(const generic char2 *, bool, char2);
          char3 intel_predicated_load(const generic char3 *, bool, char3);
          char4 intel_predicated_load(const generic char4 *, bool, char4);
          char8 intel_predicated_load(const generic char8 *, bool, char8);
          char16 intel_predicated_load(const generic char16 *, bool, char16);
          uchar intel_predicated_load(const generic uchar *, bool, uchar);
          uchar2 intel_predicated_load(const generic uchar2 *, bool, uchar2);
          uchar3 intel_predicated_load(const generic uchar3 *, bool, uchar3);
          uchar4 intel_predicated_load(const generic uchar4 *, bool, uchar4);
          uchar8 intel_predicated_load(const generic uchar8 *, bool, uchar8);
          uchar16 intel_predicated_load(const generic uchar16 *, bool, uchar16);
          short intel_predicated_load(const generic short *, bool, short);
          short2 intel_predicated_load(const generic short2 *, bool, short2);
          short3 intel_predicated_load(const generic short3 *, bool, short3);
          short4 intel_predicated_load(const generic short4 *, bool, short4);
          short8 intel_predicated_load(const generic short8 *, bool, short8);
          short16 intel_predicated_load(const generic short16 *, bool, short16);
          ushort intel_predicated_load(const generic ushort *, bool, ushort);
          ushort2 intel_predicated_load(const generic ushort2 *, bool, ushort2);
          ushort3 intel_predicated_load(const generic ushort3 *, bool, ushort3);
          ushort4 intel_predicated_load(const generic ushort4 *, bool, ushort4);
          ushort8 intel_predicated_load(const generic ushort8 *, bool, ushort8);
          ushort16 intel_predicated_load(const generic ushort16 *, bool, ushort16);
          int intel_predicated_load(const generic int *, bool, int);
          int2 intel_predicated_load(const generic int2 *, bool, int2);
          int3 intel_predicated_load(const generic int3 *, bool, int3);
          int4 intel_predicated_load(const generic int4 *, bool, int4);
          int8 intel_predicated_load(const generic int8 *, bool, int8);
          int16 intel_predicated_load(const generic int16 *, bool, int16);
          uint intel_predicated_load(const generic uint *, bool, uint);
          uint2 intel_predicated_load(const generic uint2 *, bool, uint2);
          uint3 intel_predicated_load(const generic uint3 *, bool, uint3);
          uint4 intel_predicated_load(const generic uint4 *, bool, uint4);
          uint8 intel_predicated_load(const generic uint8 *, bool, uint8);
          uint16 intel_predicated_load(const generic uint16 *, bool, uint16);
          long intel_predicated_load(const generic long *, bool, long);
          long2 intel_predicated_load(const generic long2 *, bool, long2);
          long3 intel_predicated_load(const generic long3 *, bool, long3);
          long4 intel_predicated_load(const generic long4 *, bool, long4);
          long8 intel_predicated_load(const generic long8 *, bool, long8);
          long16 intel_predicated_load(const generic long16 *, bool, long16);
          ulong intel_predicated_load(const generic ulong *, bool, ulong);
          ulong2 intel_predicated_load(const generic ulong2 *, bool, ulong2);
          ulong3 intel_predicated_load(const generic ulong3 *, bool, ulong3);
          ulong4 intel_predicated_load(const generic ulong4 *, bool, ulong4);
          ulong8 intel_predicated_load(const generic ulong8 *, bool, ulong8);
          ulong16 intel_predicated_load(const generic ulong16 *, bool, ulong16);
          float intel_predicated_load(const generic float *, bool, float);
          float2 intel_predicated_load(const generic float2 *, bool, float2);
          float3 intel_predicated_load(const generic float3 *, bool, float3);
          float4 intel_predicated_load(const generic float4 *, bool, float4);
          float8 intel_predicated_load(const generic float8 *, bool, float8);
          float16 intel_predicated_load(const generic float16 *, bool, float16)"
      - emits: "OpPredicatedStoreINTEL"
        overloads: "void intel_predicated_store(generic char *, char, bool);
          void intel_predicated_store(generic char2 *, char2, bool);
          void intel_predicated_store(generic char3 *, char3, bool);
          void intel_predicated_store(generic char4 *, char4, bool);
          void intel_predicated_store(generic char8 *, char8, bool);
          void intel_predicated_store(generic char16 *, char16, bool);
          void intel_predicated_store(generic uchar *, uchar, bool);
          void intel_predicated_store(generic uchar2 *, uchar2, bool);
          void intel_predicated_store(generic uchar3 *, uchar3, bool);
          void intel_predicated_store(generic uchar4 *, uchar4, bool);
          void intel_predicated_store(generic uchar8 *, uchar8, bool);
          void intel_predicated_store(generic uchar16 *, uchar16, bool);
          void intel_predicated_store(generic short *, short, bool);
          void intel_predicated_store(generic short2 *, short2, bool);
          void intel_predicated_store(generic short3 *, short3, bool);
          void intel_predicated_store(generic short4 *, short4, bool);
          void intel_predicated_store(generic short8 *, short8, bool);
          void intel_predicated_store(generic short16 *, short16, bool);
          void intel_predicated_store(generic ushort *, ushort, bool);
          void intel_predicated_store(generic ushort2 *, ushort2, bool);
          void intel_predicated_store(generic ushort3 *, ushort3, bool);
          void intel_predicated_store(generic ushort4 *, ushort4, bool);
          void intel_predicated_store(generic ushort8 *, ushort8, bool);
          void intel_predicated_store(generic ushort16 *, ushort16, bool);
          void intel_predicated_store(generic int *, int, bool);
          void intel_predicated_store(generic int2 *, int2, bool);
          void intel_predicated_store(generic int3 *, int3, bool);
          void intel_predicated_store(generic int4 *, int4, bool);
          void intel_predicated_store(generic int8 *, int8, bool);
          void intel_predicated_store(generic int16 *, int16, bool);
          void intel_predicated_store(generic uint *, uint, bool);
          void intel_predicated_store(generic uint2 *, uint2, bool);
          void intel_predicated_store(generic uint3 *, uint3, bool);
          void intel_predicated_store(generic uint4 *, uint4, bool);
          void intel_predicated_store(generic uint8 *, uint8, bool);
          void intel_predicated_store(generic uint16 *, uint16, bool);
          void intel_predicated_store(generic long *, long, bool);
          void intel_predicated_store(generic long2 *, long2, bool);
          void intel_predicated_store(generic long3 *, long3, bool);
          void intel_predicated_store(generic long4 *, long4, bool);
          void intel_predicated_store(generic long8 *, long8, bool);
          void intel_predicated_store(generic long16 *, long16, bool);
          void intel_predicated_store(generic ulong *, ulong, bool);
          void intel_predicated_store(generic ulong2 *, ulong2, bool);
          void intel_predicated_store(generic ulong3 *, ulong3, bool);
          void intel_predicated_store(generic ulong4 *, ulong4, bool);
          void intel_predicated_store(generic ulong8 *, ulong8, bool);
          void intel_predicated_store(generic ulong16 *, ulong16, bool);
          void intel_predicated_store(generic float *, float, bool);
          void intel_predicated_store(generic float2 *, float2, bool);
          void intel_predicated_store(generic float3 *, float3, bool);
          void intel_predicated_store(generic float4 *, float4, bool);
          void intel_predicated_store(generic float8 *, float8, bool);
          void intel_predicated_store(generic float16 *, float16, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_predicated_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_predicated_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpPredicatedStoreINTEL"
        overloads: "void intel_predicated_store(generic half *, half, bool);
          void intel_predicated_store(generic half2 *, half2, bool);
          void intel_predicated_store(generic half3 *, half3, bool);
          void intel_predicated_store(generic half4 *, half4, bool);
          void intel_predicated_store(generic half8 *, half8, bool);
          void intel_predicated_store(generic half16 *, half16, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_predicated_io"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_predicated_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_predicated_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpPredicatedLoadINTEL"
        effects: "pure"
        overloads: "half intel_predicated_load(const generic half *, bool, half);
          half2 intel_predicated_load(const generic half2 *, bool, half2);
          half3 intel_predicated_load(const generic half3 *, bool, half3);
          half4 intel_predicated_load(const generic half4 *, bool, half4);
          half8 intel_predicated_load(const generic half8 *, bool, half8);
          half16 intel_predicated_load(const generic half16 *, bool, half16)"
examples:
  - code: "global int *p = memory; *p = 7; intel_predicated_load(p, true, 9) == 7 && intel_predicated_load(p, false, 9) == 9"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_predicated_io"]
  - code: "global int *p = memory; intel_predicated_store(p, 7, true); intel_predicated_store(p, 9, false); *p == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_predicated_io"]
program:
  code: |
    kernel void copy(global const float *in, global float *out, uint count) {
      size_t id = get_global_id(0);
      intel_predicated_store(out + id, intel_predicated_load(in + id, id < count, 0.0f), id < count);
    }
  flags: "--spirv-ext=+SPV_INTEL_predicated_io"
  declares: "SPV_INTEL_predicated_io"
