# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_memory_access_aliasing"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_memory_access_aliasing", "targetFeatures": []}
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpLoad"
        overloads: "char intel_scoped_load(const global char *, [\"%d\"], [\"%d\"]);
          char intel_scoped_load(const local char *, [\"%d\"], [\"%d\"]);
          char intel_scoped_load(const private char *, [\"%d\"], [\"%d\"]);
          char2 intel_scoped_load(const global char2 *, [\"%d\"], [\"%d\"]);
          char2 intel_scoped_load(const local char2 *, [\"%d\"], [\"%d\"]);
          char2 intel_scoped_load(const private char2 *, [\"%d\"], [\"%d\"]);
          char3 intel_scoped_load(const global char3 *, [\"%d\"], [\"%d\"]);
          char3 intel_scoped_load(const local char3 *, [\"%d\"], [\"%d\"]);
          char3 intel_scoped_load(const private char3 *, [\"%d\"], [\"%d\"]);
          char4 intel_scoped_load(const global char4 *, [\"%d\"], [\"%d\"]);
          char4 intel_scoped_load(const local char4 *, [\"%d\"], [\"%d\"]);
          char4 intel_scoped_load(const private char4 *, [\"%d\"], [\"%d\"]);
          char8 intel_scoped_load(const global char8 *, [\"%d\"], [\"%d\"]);
          char8 intel_scoped_load(const local char8 *, [\"%d\"], [\"%d\"]);
          char8 intel_scoped_load(const private char8 *, [\"%d\"], [\"%d\"]);
          char16 intel_scoped_load(const global char16 *, [\"%d\"], [\"%d\"]);
          char16 intel_scoped_load(const local char16 *, [\"%d\"], [\"%d\"]);
          char16 intel_scoped_load(const private char16 *, [\"%d\"], [\"%d\"]);
          uchar intel_scoped_load(const global uchar *, [\"%d\"], [\"%d\"]);
          uchar intel_scoped_load(const local uchar *, [\"%d\"], [\"%d\"]);
          uchar intel_scoped_load(const private uchar *, [\"%d\"], [\"%d\"]);
          uchar2 intel_scoped_load(const global uchar2 *, [\"%d\"], [\"%d\"]);
          uchar2 intel_scoped_load(const local uchar2 *, [\"%d\"], [\"%d\"]);
          uchar2 intel_scoped_load(const private uchar2 *, [\"%d\"], [\"%d\"]);
          uchar3 intel_scoped_load(const global uchar3 *, [\"%d\"], [\"%d\"]);
          uchar3 intel_scoped_load(const local uchar3 *, [\"%d\"], [\"%d\"]);
          uchar3 intel_scoped_load(const private uchar3 *, [\"%d\"], [\"%d\"]);
          uchar4 intel_scoped_load(const global uchar4 *, [\"%d\"], [\"%d\"]);
          uchar4 intel_scoped_load(const local uchar4 *, [\"%d\"], [\"%d\"]);
          uchar4 intel_scoped_load(const private uchar4 *, [\"%d\"], [\"%d\"]);
          uchar8 intel_scoped_load(const global uchar8 *, [\"%d\"], [\"%d\"]);
          uchar8 intel_scoped_load(const local uchar8 *, [\"%d\"], [\"%d\"]);
          uchar8 intel_scoped_load(const private uchar8 *, [\"%d\"], [\"%d\"]);
          uchar16 intel_scoped_load(const global uchar16 *, [\"%d\"], [\"%d\"]);
          uchar16 intel_scoped_load(const local uchar16 *, [\"%d\"], [\"%d\"]);
          uchar16 intel_scoped_load(const private uchar16 *, [\"%d\"], [\"%d\"]);
          short intel_scoped_load(const global short *, [\"%d\"], [\"%d\"]);
          short intel_scoped_load(const local short *, [\"%d\"], [\"%d\"]);
          short intel_scoped_load(const private short *, [\"%d\"], [\"%d\"]);
          short2 intel_scoped_load(const global short2 *, [\"%d\"], [\"%d\"]);
          short2 intel_scoped_load(const local short2 *, [\"%d\"], [\"%d\"]);
          short2 intel_scoped_load(const private short2 *, [\"%d\"], [\"%d\"]);
          short3 intel_scoped_load(const global short3 *, [\"%d\"], [\"%d\"]);
          short3 intel_scoped_load(const local short3 *, [\"%d\"], [\"%d\"]);
          short3 intel_scoped_load(const private short3 *, [\"%d\"], [\"%d\"]);
          short4 intel_scoped_load(const global short4 *, [\"%d\"], [\"%d\"]);
          short4 intel_scoped_load(const local short4 *, [\"%d\"], [\"%d\"]);
          short4 intel_scoped_load(const private short4 *, [\"%d\"], [\"%d\"]);
          short8 intel_scoped_load(const global short8 *, [\"%d\"], [\"%d\"]);
          short8 intel_scoped_load(const local short8 *, [\"%d\"], [\"%d\"]);
          short8 intel_scoped_load(const private short8 *, [\"%d\"], [\"%d\"]);
          short16 intel_scoped_load(const global short16 *, [\"%d\"], [\"%d\"]);
          short16 intel_scoped_load(const local short16 *, [\"%d\"], [\"%d\"]);
          short16 intel_scoped_load(const private short16 *, [\"%d\"], [\"%d\"]);
          ushort intel_scoped_load(const global ushort *, [\"%d\"], [\"%d\"]);
          ushort intel_scoped_load(const local ushort *, [\"%d\"], [\"%d\"]);
          ushort intel_scoped_load(const private ushort *, [\"%d\"], [\"%d\"]);
          ushort2 intel_scoped_load(const global ushort2 *, [\"%d\"], [\"%d\"]);
          ushort2 intel_scoped_load(const local ushort2 *, [\"%d\"], [\"%d\"]);
          ushort2 intel_scoped_load(const private ushort2 *, [\"%d\"], [\"%d\"]);
          ushort3 intel_scoped_load(const global ushort3 *, [\"%d\"], [\"%d\"]);
          ushort3 intel_scoped_load(const local ushort3 *, [\"%d\"], [\"%d\"]);
          ushort3 intel_scoped_load(const private ushort3 *, [\"%d\"], [\"%d\"]);
          ushort4 intel_scoped_load(const global ushort4 *, [\"%d\"], [\"%d\"]);
          ushort4 intel_scoped_load(const local ushort4 *, [\"%d\"], [\"%d\"]);
          ushort4 intel_scoped_load(const private ushort4 *, [\"%d\"], [\"%d\"]);
          ushort8 intel_scoped_load(const global ushort8 *, [\"%d\"], [\"%d\"]);
          ushort8 intel_scoped_load(const local ushort8 *, [\"%d\"], [\"%d\"]);
          ushort8 intel_scoped_load(const private ushort8 *, [\"%d\"], [\"%d\"]);
          ushort16 intel_scoped_load(const global ushort16 *, [\"%d\"], [\"%d\"]);
          ushort16 intel_scoped_load(const local ushort16 *, [\"%d\"], [\"%d\"]);
          ushort16 intel_scoped_load(const private ushort16 *, [\"%d\"], [\"%d\"]);
          int intel_scoped_load(const global int *, [\"%d\"], [\"%d\"]);
          int intel_scoped_load(const local int *, [\"%d\"], [\"%d\"]);
          int intel_scoped_load(const private int *, [\"%d\"], [\"%d\"]);
          int2 intel_scoped_load(const global int2 *, [\"%d\"], [\"%d\"]);
          int2 intel_scoped_load(const local int2 *, [\"%d\"], [\"%d\"]);
          int2 intel_scoped_load(const private int2 *, [\"%d\"], [\"%d\"]);
          int3 intel_scoped_load(const global int3 *, [\"%d\"], [\"%d\"]);
          int3 intel_scoped_load(const local int3 *, [\"%d\"], [\"%d\"]);
          int3 intel_scoped_load(const private int3 *, [\"%d\"], [\"%d\"]);
          int4 intel_scoped_load(const global int4 *, [\"%d\"], [\"%d\"]);
          int4 intel_scoped_load(const local int4 *, [\"%d\"], [\"%d\"]);
          int4 intel_scoped_load(const private int4 *, [\"%d\"], [\"%d\"]);
          int8 intel_scoped_load(const global int8 *, [\"%d\"], [\"%d\"]);
          int8 intel_scoped_load(const local int8 *, [\"%d\"], [\"%d\"]);
          int8 intel_scoped_load(const private int8 *, [\"%d\"], [\"%d\"]);
          int16 intel_scoped_load(const global int16 *, [\"%d\"], [\"%d\"]);
          int16 intel_scoped_load(const local int16 *, [\"%d\"], [\"%d\"]);
          int16 intel_scoped_load(const private int16 *, [\"%d\"], [\"%d\"]);
          uint intel_scoped_load(const global uint *, [\"%d\"], [\"%d\"]);
          uint intel_scoped_load(const local uint *, [\"%d\"], [\"%d\"]);
          uint intel_scoped_load(const private uint *, [\"%d\"], [\"%d\"]);
          uint2 intel_scoped_load(const global uint2 *, [\"%d\"], [\"%d\"]);
          uint2 intel_scoped_load(const local uint2 *, [\"%d\"], [\"%d\"]);
          uint2 intel_scoped_load(const private uint2 *, [\"%d\"], [\"%d\"]);
          uint3 intel_scoped_load(const global uint3 *, [\"%d\"], [\"%d\"]);
          uint3 intel_scoped_load(const local uint3 *, [\"%d\"], [\"%d\"]);
          uint3 intel_scoped_load(const private uint3 *, [\"%d\"], [\"%d\"]);
          uint4 intel_scoped_load(const global uint4 *, [\"%d\"], [\"%d\"]);
          uint4 intel_scoped_load(const local uint4 *, [\"%d\"], [\"%d\"]);
          uint4 intel_scoped_load(const private uint4 *, [\"%d\"], [\"%d\"]);
          uint8 intel_scoped_load(const global uint8 *, [\"%d\"], [\"%d\"]);
          uint8 intel_scoped_load(const local uint8 *, [\"%d\"], [\"%d\"]);
          uint8 intel_scoped_load(const private uint8 *, [\"%d\"], [\"%d\"]);
          uint16 intel_scoped_load(const global uint16 *, [\"%d\"], [\"%d\"]);
          uint16 intel_scoped_load(const local uint16 *, [\"%d\"], [\"%d\"]);
          uint16 intel_scoped_load(const private uint16 *, [\"%d\"], [\"%d\"]);
          long intel_scoped_load(const global long *, [\"%d\"], [\"%d\"]);
          long intel_scoped_load(const local long *, [\"%d\"], [\"%d\"]);
          long intel_scoped_load(const private long *, [\"%d\"], [\"%d\"]);
          long2 intel_scoped_load(const global long2 *, [\"%d\"], [\"%d\"]);
          long2 intel_scoped_load(const local long2 *, [\"%d\"], [\"%d\"]);
          long2 intel_scoped_load(const private long2 *, [\"%d\"], [\"%d\"]);
          long3 intel_scoped_load(const global long3 *, [\"%d\"], [\"%d\"]);
          long3 intel_scoped_load(const local long3 *, [\"%d\"], [\"%d\"]);
          long3 intel_scoped_load(const private long3 *, [\"%d\"], [\"%d\"]);
          long4 intel_scoped_load(const global long4 *, [\"%d\"], [\"%d\"]);
          long4 intel_scoped_load(const local long4 *, [\"%d\"], [\"%d\"]);
          long4 intel_scoped_load(const private long4 *, [\"%d\"], [\"%d\"]);
          long8 intel_scoped_load(const global long8 *, [\"%d\"], [\"%d\"]);
          long8 intel_scoped_load(const local long8 *, [\"%d\"], [\"%d\"]);
          long8 intel_scoped_load(const private long8 *, [\"%d\"], [\"%d\"]);
          long16 intel_scoped_load(const global long16 *, [\"%d\"], [\"%d\"]);
          long16 intel_scoped_load(const local long16 *, [\"%d\"], [\"%d\"]);
          long16 intel_scoped_load(const private long16 *, [\"%d\"], [\"%d\"]);
          ulong intel_scoped_load(const global ulong *, [\"%d\"], [\"%d\"]);
          ulong intel_scoped_load(const local ulong *, [\"%d\"], [\"%d\"]);
          ulong intel_scoped_load(const private ulong *, [\"%d\"], [\"%d\"]);
          ulong2 intel_scoped_load(const global ulong2 *, [\"%d\"], [\"%d\"]);
          ulong2 intel_scoped_load(const local ulong2 *, [\"%d\"], [\"%d\"]);
          ulong2 intel_scoped_load(const private ulong2 *, [\"%d\"], [\"%d\"]);
          ulong3 intel_scoped_load(const global ulong3 *, [\"%d\"], [\"%d\"]);
          ulong3 intel_scoped_load(const local ulong3 *, [\"%d\"], [\"%d\"]);
          ulong3 intel_scoped_load(const private ulong3 *, [\"%d\"], [\"%d\"]);
          ulong4 intel_scoped_load(const global ulong4 *, [\"%d\"], [\"%d\"]);
          ulong4 intel_scoped_load(const local ulong4 *, [\"%d\"], [\"%d\"]);
          ulong4 intel_scoped_load(const private ulong4 *, [\"%d\"], [\"%d\"]);
          ulong8 intel_scoped_load(const global ulong8 *, [\"%d\"], [\"%d\"]);
          ulong8 intel_scoped_load(const local ulong8 *, [\"%d\"], [\"%d\"]);
          ulong8 intel_scoped_load(const private ulong8 *, [\"%d\"], [\"%d\"]);
          ulong16 intel_scoped_load(const global ulong16 *, [\"%d\"], [\"%d\"]);
          ulong16 intel_scoped_load(const local ulong16 *, [\"%d\"], [\"%d\"]);
          ulong16 intel_scoped_load(const private ulong16 *, [\"%d\"], [\"%d\"]);
          float intel_scoped_load(const global float *, [\"%d\"], [\"%d\"]);
          float intel_scoped_load(const local float *, [\"%d\"], [\"%d\"]);
          float intel_scoped_load(const private float *, [\"%d\"], [\"%d\"]);
          float2 intel_scoped_load(const global float2 *, [\"%d\"], [\"%d\"]);
          float2 intel_scoped_load(const local float2 *, [\"%d\"], [\"%d\"]);
          float2 intel_scoped_load(const private float2 *, [\"%d\"], [\"%d\"]);
          float3 intel_scoped_load(const global float3 *, [\"%d\"], [\"%d\"]);
          float3 intel_scoped_load(const local float3 *, [\"%d\"], [\"%d\"]);
          float3 intel_scoped_load(const private float3 *, [\"%d\"], [\"%d\"]);
          float4 intel_scoped_load(const global float4 *, [\"%d\"], [\"%d\"]);
          float4 intel_scoped_load(const local float4 *, [\"%d\"], [\"%d\"]);
          float4 intel_scoped_load(const private float4 *, [\"%d\"], [\"%d\"]);
          float8 intel_scoped_load(const global float8 *, [\"%d\"], [\"%d\"]);
          float8 intel_scoped_load(const local float8 *, [\"%d\"], [\"%d\"]);
          float8 intel_scoped_load(const private float8 *, [\"%d\"], [\"%d\"]);
          float16 intel_scoped_load(const global float16 *, [\"%d\"], [\"%d\"]);
          float16 intel_scoped_load(const local float16 *, [\"%d\"], [\"%d\"]);
          float16 intel_scoped_load(const private float16 *, [\"%d\"], [\"%d\"])"
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpStore"
        overloads: "void intel_scoped_store(global char *, char, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local char *, char, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private char *, char, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global char2 *, char2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local char2 *, char2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private char2 *, char2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global char3 *, char3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local char3 *, char3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private char3 *, char3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global char4 *, char4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local char4 *, char4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private char4 *, char4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global char8 *, char8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local char8 *, char8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private char8 *, char8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global char16 *, char16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local char16 *, char16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private char16 *, char16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uchar *, uchar, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uchar *, uchar, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uchar *, uchar, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uchar2 *, uchar2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uchar2 *, uchar2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uchar2 *, uchar2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uchar3 *, uchar3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uchar3 *, uchar3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uchar3 *, uchar3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uchar4 *, uchar4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uchar4 *, uchar4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uchar4 *, uchar4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uchar8 *, uchar8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uchar8 *, uchar8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uchar8 *, uchar8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uchar16 *, uchar16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uchar16 *, uchar16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uchar16 *, uchar16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global short *, short, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local short *, short, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private short *, short, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global short2 *, short2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local short2 *, short2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private short2 *, short2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global short3 *, short3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local short3 *, short3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private short3 *, short3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global short4 *, short4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local short4 *, short4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private short4 *, short4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global short8 *, short8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local short8 *, short8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private short8 *, short8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global short16 *, short16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local short16 *, short16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private short16 *, short16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ushort *, ushort, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ushort *, ushort, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ushort *, ushort, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ushort2 *, ushort2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ushort2 *, ushort2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ushort2 *, ushort2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ushort3 *, ushort3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ushort3 *, ushort3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ushort3 *, ushort3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ushort4 *, ushort4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ushort4 *, ushort4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ushort4 *, ushort4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ushort8 *, ushort8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ushort8 *, ushort8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ushort8 *, ushort8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ushort16 *, ushort16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ushort16 *, ushort16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ushort16 *, ushort16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global int *, int, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int *, int, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int *, int, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global int2 *, int2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int2 *, int2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int2 *, int2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global int3 *, int3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int3 *, int3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int3 *, int3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global int4 *, int4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int4 *, int4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int4 *, int4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global int8 *, int8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int8 *, int8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int8 *, int8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global int16 *, int16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int16 *, int16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int16 *, int16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uint *, uint, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uint *, uint, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uint *, uint, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uint2 *, uint2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uint2 *, uint2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uint2 *, uint2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uint3 *, uint3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uint3 *, uint3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uint3 *, uint3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uint4 *, uint4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uint4 *, uint4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uint4 *, uint4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uint8 *, uint8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uint8 *, uint8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uint8 *, uint8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global uint16 *, uint16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local uint16 *, uint16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private uint16 *, uint16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global long *, long, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local long *, long, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private long *, long, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global long2 *, long2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local long2 *, long2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private long2 *, long2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global long3 *, long3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local long3 *, long3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private long3 *, long3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global long4 *, long4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local long4 *, long4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private long4 *, long4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global long8 *, long8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local long8 *, long8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private long8 *, long8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global long16 *, long16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local long16 *, long16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private long16 *, long16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ulong *, ulong, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ulong *, ulong, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ulong *, ulong, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ulong2 *, ulong2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ulong2 *, ulong2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ulong2 *, ulong2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ulong3 *, ulong3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ulong3 *, ulong3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ulong3 *, ulong3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ulong4 *, ulong4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ulong4 *, ulong4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ulong4 *, ulong4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ulong8 *, ulong8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ulong8 *, ulong8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ulong8 *, ulong8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global ulong16 *, ulong16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local ulong16 *, ulong16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private ulong16 *, ulong16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global float *, float, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local float *, float, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private float *, float, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global float2 *, float2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local float2 *, float2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private float2 *, float2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global float3 *, float3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local float3 *, float3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private float3 *, float3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global float4 *, float4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local float4 *, float4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private float4 *, float4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global float8 *, float8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local float8 *, float8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private float8 *, float8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global float16 *, float16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local float16 *, float16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private float16 *, float16, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpLoad"
        overloads: "double intel_scoped_load(const global double *, [\"%d\"], [\"%d\"]);
          double intel_scoped_load(const local double *, [\"%d\"], [\"%d\"]);
          double intel_scoped_load(const private double *, [\"%d\"], [\"%d\"]);
          double2 intel_scoped_load(const global double2 *, [\"%d\"], [\"%d\"]);
          double2 intel_scoped_load(const local double2 *, [\"%d\"], [\"%d\"]);
          double2 intel_scoped_load(const private double2 *, [\"%d\"], [\"%d\"]);
          double3 intel_scoped_load(const global double3 *, [\"%d\"], [\"%d\"]);
          double3 intel_scoped_load(const local double3 *, [\"%d\"], [\"%d\"]);
          double3 intel_scoped_load(const private double3 *, [\"%d\"], [\"%d\"]);
          double4 intel_scoped_load(const global double4 *, [\"%d\"], [\"%d\"]);
          double4 intel_scoped_load(const local double4 *, [\"%d\"], [\"%d\"]);
          double4 intel_scoped_load(const private double4 *, [\"%d\"], [\"%d\"]);
          double8 intel_scoped_load(const global double8 *, [\"%d\"], [\"%d\"]);
          double8 intel_scoped_load(const local double8 *, [\"%d\"], [\"%d\"]);
          double8 intel_scoped_load(const private double8 *, [\"%d\"], [\"%d\"]);
          double16 intel_scoped_load(const global double16 *, [\"%d\"], [\"%d\"]);
          double16 intel_scoped_load(const local double16 *, [\"%d\"], [\"%d\"]);
          double16 intel_scoped_load(const private double16 *, [\"%d\"], [\"%d\"])"
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpStore"
        overloads: "void intel_scoped_store(global double *, double, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local double *, double, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private double *, double, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global double2 *, double2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local double2 *, double2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private double2 *, double2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global double3 *, double3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local double3 *, double3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private double3 *, double3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global double4 *, double4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local double4 *, double4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private double4 *, double4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global double8 *, double8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local double8 *, double8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private double8 *, double8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global double16 *, double16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local double16 *, double16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private double16 *, double16, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpLoad"
        overloads: "half intel_scoped_load(const global half *, [\"%d\"], [\"%d\"]);
          half intel_scoped_load(const local half *, [\"%d\"], [\"%d\"]);
          half intel_scoped_load(const private half *, [\"%d\"], [\"%d\"]);
          half2 intel_scoped_load(const global half2 *, [\"%d\"], [\"%d\"]);
          half2 intel_scoped_load(const local half2 *, [\"%d\"], [\"%d\"]);
          half2 intel_scoped_load(const private half2 *, [\"%d\"], [\"%d\"]);
          half3 intel_scoped_load(const global half3 *, [\"%d\"], [\"%d\"]);
          half3 intel_scoped_load(const local half3 *, [\"%d\"], [\"%d\"]);
          half3 intel_scoped_load(const private half3 *, [\"%d\"], [\"%d\"]);
          half4 intel_scoped_load(const global half4 *, [\"%d\"], [\"%d\"]);
          half4 intel_scoped_load(const local half4 *, [\"%d\"], [\"%d\"]);
          half4 intel_scoped_load(const private half4 *, [\"%d\"], [\"%d\"]);
          half8 intel_scoped_load(const global half8 *, [\"%d\"], [\"%d\"]);
          half8 intel_scoped_load(const local half8 *, [\"%d\"], [\"%d\"]);
          half8 intel_scoped_load(const private half8 *, [\"%d\"], [\"%d\"]);
          half16 intel_scoped_load(const global half16 *, [\"%d\"], [\"%d\"]);
          half16 intel_scoped_load(const local half16 *, [\"%d\"], [\"%d\"]);
          half16 intel_scoped_load(const private half16 *, [\"%d\"], [\"%d\"])"
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpStore"
        overloads: "void intel_scoped_store(global half *, half, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local half *, half, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private half *, half, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global half2 *, half2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local half2 *, half2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private half2 *, half2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global half3 *, half3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local half3 *, half3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private half3 *, half3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global half4 *, half4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local half4 *, half4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private half4 *, half4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global half8 *, half8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local half8 *, half8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private half8 *, half8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(global half16 *, half16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local half16 *, half16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private half16 *, half16, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpLoad"
        overloads: "double intel_scoped_load(const generic double *, [\"%d\"], [\"%d\"]);
          double2 intel_scoped_load(const generic double2 *, [\"%d\"], [\"%d\"]);
          double3 intel_scoped_load(const generic double3 *, [\"%d\"], [\"%d\"]);
          double4 intel_scoped_load(const generic double4 *, [\"%d\"], [\"%d\"]);
          double8 intel_scoped_load(const generic double8 *, [\"%d\"], [\"%d\"]);
          double16 intel_scoped_load(const generic double16 *, [\"%d\"], [\"%d\"])"
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpStore"
        overloads: "void intel_scoped_store(generic double *, double, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic double2 *, double2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic double3 *, double3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic double4 *, double4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic double8 *, double8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic double16 *, double16, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpLoad"
        overloads: "char intel_scoped_load(const generic char *, [\"%d\"], [\"%d\"]);
          char2 intel_scoped_load(const generic char2 *, [\"%d\"], [\"%d\"]);
          char3 intel_scoped_load(const generic char3 *, [\"%d\"], [\"%d\"]);
          char4 intel_scoped_load(const generic char4 *, [\"%d\"], [\"%d\"]);
          char8 intel_scoped_load(const generic char8 *, [\"%d\"], [\"%d\"]);
          char16 intel_scoped_load(const generic char16 *, [\"%d\"], [\"%d\"]);
          uchar intel_scoped_load(const generic uchar *, [\"%d\"], [\"%d\"]);
          uchar2 intel_scoped_load(const generic uchar2 *, [\"%d\"], [\"%d\"]);
          uchar3 intel_scoped_load(const generic uchar3 *, [\"%d\"], [\"%d\"]);
          uchar4 intel_scoped_load(const generic uchar4 *, [\"%d\"], [\"%d\"]);
          uchar8 intel_scoped_load(const generic uchar8 *, [\"%d\"], [\"%d\"]);
          uchar16 intel_scoped_load(const generic uchar16 *, [\"%d\"], [\"%d\"]);
          short intel_scoped_load(const generic short *, [\"%d\"], [\"%d\"]);
          short2 intel_scoped_load(const generic short2 *, [\"%d\"], [\"%d\"]);
          short3 intel_scoped_load(const generic short3 *, [\"%d\"], [\"%d\"]);
          short4 intel_scoped_load(const generic short4 *, [\"%d\"], [\"%d\"]);
          short8 intel_scoped_load(const generic short8 *, [\"%d\"], [\"%d\"]);
          short16 intel_scoped_load(const generic short16 *, [\"%d\"], [\"%d\"]);
          ushort intel_scoped_load(const generic ushort *, [\"%d\"], [\"%d\"]);
          ushort2 intel_scoped_load(const generic ushort2 *, [\"%d\"], [\"%d\"]);
          ushort3 intel_scoped_load(const generic ushort3 *, [\"%d\"], [\"%d\"]);
          ushort4 intel_scoped_load(const generic ushort4 *, [\"%d\"], [\"%d\"]);
          ushort8 intel_scoped_load(const generic ushort8 *, [\"%d\"], [\"%d\"]);
          ushort16 intel_scoped_load(const generic ushort16 *, [\"%d\"], [\"%d\"]);
          int intel_scoped_load(const generic int *, [\"%d\"], [\"%d\"]);
          int2 intel_scoped_load(const generic int2 *, [\"%d\"], [\"%d\"]);
          int3 intel_scoped_load(const generic int3 *, [\"%d\"], [\"%d\"]);
          int4 intel_scoped_load(const generic int4 *, [\"%d\"], [\"%d\"]);
          int8 intel_scoped_load(const generic int8 *, [\"%d\"], [\"%d\"]);
          int16 intel_scoped_load(const generic int16 *, [\"%d\"], [\"%d\"]);
          uint intel_scoped_load(const generic uint *, [\"%d\"], [\"%d\"]);
          uint2 intel_scoped_load(const generic uint2 *, [\"%d\"], [\"%d\"]);
          uint3 intel_scoped_load(const generic uint3 *, [\"%d\"], [\"%d\"]);
          uint4 intel_scoped_load(const generic uint4 *, [\"%d\"], [\"%d\"]);
          uint8 intel_scoped_load(const generic uint8 *, [\"%d\"], [\"%d\"]);
          uint16 intel_scoped_load(const generic uint16 *, [\"%d\"], [\"%d\"]);
          long intel_scoped_load(const generic long *, [\"%d\"], [\"%d\"]);
          long2 intel_scoped_load(const generic long2 *, [\"%d\"], [\"%d\"]);
          long3 intel_scoped_load(const generic long3 *, [\"%d\"], [\"%d\"]);
          long4 intel_scoped_load(const generic long4 *, [\"%d\"], [\"%d\"]);
          long8 intel_scoped_load(const generic long8 *, [\"%d\"], [\"%d\"]);
          long16 intel_scoped_load(const generic long16 *, [\"%d\"], [\"%d\"]);
          ulong intel_scoped_load(const generic ulong *, [\"%d\"], [\"%d\"]);
          ulong2 intel_scoped_load(const generic ulong2 *, [\"%d\"], [\"%d\"]);
          ulong3 intel_scoped_load(const generic ulong3 *, [\"%d\"], [\"%d\"]);
          ulong4 intel_scoped_load(const generic ulong4 *, [\"%d\"], [\"%d\"]);
          ulong8 intel_scoped_load(const generic ulong8 *, [\"%d\"], [\"%d\"]);
          ulong16 intel_scoped_load(const generic ulong16 *, [\"%d\"], [\"%d\"]);
          float intel_scoped_load(const generic float *, [\"%d\"], [\"%d\"]);
          float2 intel_scoped_load(const generic float2 *, [\"%d\"], [\"%d\"]);
          float3 intel_scoped_load(const generic float3 *, [\"%d\"], [\"%d\"]);
          float4 intel_scoped_load(const generic float4 *, [\"%d\"], [\"%d\"]);
          float8 intel_scoped_load(const generic float8 *, [\"%d\"], [\"%d\"]);
          float16 intel_scoped_load(const generic float16 *, [\"%d\"], [\"%d\"])"
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpStore"
        overloads: "void intel_scoped_store(generic char *, char, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic char2 *, char2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic char3 *, char3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic char4 *, char4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic char8 *, char8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic char16 *, char16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uchar *, uchar, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uchar2 *, uchar2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uchar3 *, uchar3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uchar4 *, uchar4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uchar8 *, uchar8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uchar16 *, uchar16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic short *, short, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic short2 *, short2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic short3 *, short3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic short4 *, short4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic short8 *, short8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic short16 *, short16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ushort *, ushort, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ushort2 *, ushort2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ushort3 *, ushort3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ushort4 *, ushort4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ushort8 *, ushort8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ushort16 *, ushort16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic int *, int, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic int2 *, int2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic int3 *, int3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic int4 *, int4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic int8 *, int8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic int16 *, int16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uint *, uint, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uint2 *, uint2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uint3 *, uint3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uint4 *, uint4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uint8 *, uint8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic uint16 *, uint16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic long *, long, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic long2 *, long2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic long3 *, long3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic long4 *, long4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic long8 *, long8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic long16 *, long16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ulong *, ulong, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ulong2 *, ulong2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ulong3 *, ulong3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ulong4 *, ulong4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ulong8 *, ulong8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic ulong16 *, ulong16, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic float *, float, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic float2 *, float2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic float3 *, float3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic float4 *, float4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic float8 *, float8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic float16 *, float16, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpStore"
        overloads: "void intel_scoped_store(generic half *, half, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic half2 *, half2, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic half3 *, half3, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic half4 *, half4, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic half8 *, half8, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(generic half16 *, half16, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAliasDomainDeclINTEL OpAliasScopeListDeclINTEL OpAliasScopeDeclINTEL OpString OpLoad"
        overloads: "half intel_scoped_load(const generic half *, [\"%d\"], [\"%d\"]);
          half2 intel_scoped_load(const generic half2 *, [\"%d\"], [\"%d\"]);
          half3 intel_scoped_load(const generic half3 *, [\"%d\"], [\"%d\"]);
          half4 intel_scoped_load(const generic half4 *, [\"%d\"], [\"%d\"]);
          half8 intel_scoped_load(const generic half8 *, [\"%d\"], [\"%d\"]);
          half16 intel_scoped_load(const generic half16 *, [\"%d\"], [\"%d\"])"
examples: []
program:
  code: |
    kernel void twice(global float *out, global const float *in) {
      const size_t i = get_global_id(0);
      intel_scoped_store(out + i, 2 * intel_scoped_load(in + i, "in", "out"), "out", "in");
    }
  flags: "--spirv-ext=+SPV_INTEL_memory_access_aliasing"
  declares: "SPV_INTEL_memory_access_aliasing"
