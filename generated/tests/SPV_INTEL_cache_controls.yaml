# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_cache_controls.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_cache_controls"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls", "targetFeatures": []}
    calls:
      - emits: "OpInBoundsPtrAccessChain OpLoad"
        effects: "pure"
        overloads: "char intel_load_with_cache_control(const global char *, [(uint)0]);
          char intel_load_with_cache_control(const constant char *, [(uint)0]);
          char2 intel_load_with_cache_control(const global char2 *, [(uint)0]);
          char2 intel_load_with_cache_control(const constant char2 *, [(uint)0]);
          char3 intel_load_with_cache_control(const global char3 *, [(uint)0]);
          char3 intel_load_with_cache_control(const constant char3 *, [(uint)0]);
          char4 intel_load_with_cache_control(const global char4 *, [(uint)0]);
          char4 intel_load_with_cache_control(const constant char4 *, [(uint)0]);
          char8 intel_load_with_cache_control(const global char8 *, [(uint)0]);
          char8 intel_load_with_cache_control(const constant char8 *, [(uint)0]);
          char16 intel_load_with_cache_control(const global char16 *, [(uint)0]);
          char16 intel_load_with_cache_control(const constant char16 *, [(uint)0]);
          uchar intel_load_with_cache_control(const global uchar *, [(uint)0]);
          uchar intel_load_with_cache_control(const constant uchar *, [(uint)0]);
          uchar2 intel_load_with_cache_control(const global uchar2 *, [(uint)0]);
          uchar2 intel_load_with_cache_control(const constant uchar2 *, [(uint)0]);
          uchar3 intel_load_with_cache_control(const global uchar3 *, [(uint)0]);
          uchar3 intel_load_with_cache_control(const constant uchar3 *, [(uint)0]);
          uchar4 intel_load_with_cache_control(const global uchar4 *, [(uint)0]);
          uchar4 intel_load_with_cache_control(const constant uchar4 *, [(uint)0]);
          uchar8 intel_load_with_cache_control(const global uchar8 *, [(uint)0]);
          uchar8 intel_load_with_cache_control(const constant uchar8 *, [(uint)0]);
          uchar16 intel_load_with_cache_control(const global uchar16 *, [(uint)0]);
          uchar16 intel_load_with_cache_control(const constant uchar16 *, [(uint)0]);
          short intel_load_with_cache_control(const global short *, [(uint)0]);
          short intel_load_with_cache_control(const constant short *, [(uint)0]);
          short2 intel_load_with_cache_control(const global short2 *, [(uint)0]);
          short2 intel_load_with_cache_control(const constant short2 *, [(uint)0]);
          short3 intel_load_with_cache_control(const global short3 *, [(uint)0]);
          short3 intel_load_with_cache_control(const constant short3 *, [(uint)0]);
          short4 intel_load_with_cache_control(const global short4 *, [(uint)0]);
          short4 intel_load_with_cache_control(const constant short4 *, [(uint)0]);
          short8 intel_load_with_cache_control(const global short8 *, [(uint)0]);
          short8 intel_load_with_cache_control(const constant short8 *, [(uint)0]);
          short16 intel_load_with_cache_control(const global short16 *, [(uint)0]);
          short16 intel_load_with_cache_control(const constant short16 *, [(uint)0]);
          ushort intel_load_with_cache_control(const global ushort *, [(uint)0]);
          ushort intel_load_with_cache_control(const constant ushort *, [(uint)0]);
          ushort2 intel_load_with_cache_control(const global ushort2 *, [(uint)0]);
          ushort2 intel_load_with_cache_control(const constant ushort2 *, [(uint)0]);
          ushort3 intel_load_with_cache_control(const global ushort3 *, [(uint)0]);
          ushort3 intel_load_with_cache_control(const constant ushort3 *, [(uint)0]);
          ushort4 intel_load_with_cache_control(const global ushort4 *, [(uint)0]);
          ushort4 intel_load_with_cache_control(const constant ushort4 *, [(uint)0]);
          ushort8 intel_load_with_cache_control(const global ushort8 *, [(uint)0]);
          ushort8 intel_load_with_cache_control(const constant ushort8 *, [(uint)0]);
          ushort16 intel_load_with_cache_control(const global ushort16 *, [(uint)0]);
          ushort16 intel_load_with_cache_control(const constant ushort16 *, [(uint)0]);
          int intel_load_with_cache_control(const global int *, [(uint)0]);
          int intel_load_with_cache_control(const constant int *, [(uint)0]);
          int2 intel_load_with_cache_control(const global int2 *, [(uint)0]);
          int2 intel_load_with_cache_control(const constant int2 *, [(uint)0]);
          int3 intel_load_with_cache_control(const global int3 *, [(uint)0]);
          int3 intel_load_with_cache_control(const constant int3 *, [(uint)0]);
          int4 intel_load_with_cache_control(const global int4 *, [(uint)0]);
          int4 intel_load_with_cache_control(const constant int4 *, [(uint)0]);
          int8 intel_load_with_cache_control(const global int8 *, [(uint)0]);
          int8 intel_load_with_cache_control(const constant int8 *, [(uint)0]);
          int16 intel_load_with_cache_control(const global int16 *, [(uint)0]);
          int16 intel_load_with_cache_control(const constant int16 *, [(uint)0]);
          uint intel_load_with_cache_control(const global uint *, [(uint)0]);
          uint intel_load_with_cache_control(const constant uint *, [(uint)0]);
          uint2 intel_load_with_cache_control(const global uint2 *, [(uint)0]);
          uint2 intel_load_with_cache_control(const constant uint2 *, [(uint)0]);
          uint3 intel_load_with_cache_control(const global uint3 *, [(uint)0]);
          uint3 intel_load_with_cache_control(const constant uint3 *, [(uint)0]);
          uint4 intel_load_with_cache_control(const global uint4 *, [(uint)0]);
          uint4 intel_load_with_cache_control(const constant uint4 *, [(uint)0]);
          uint8 intel_load_with_cache_control(const global uint8 *, [(uint)0]);
          uint8 intel_load_with_cache_control(const constant uint8 *, [(uint)0]);
          uint16 intel_load_with_cache_control(const global uint16 *, [(uint)0]);
          uint16 intel_load_with_cache_control(const constant uint16 *, [(uint)0]);
          long intel_load_with_cache_control(const global long *, [(uint)0]);
          long intel_load_with_cache_control(const constant long *, [(uint)0]);
          long2 intel_load_with_cache_control(const global long2 *, [(uint)0]);
          long2 intel_load_with_cache_control(const constant long2 *, [(uint)0]);
          long3 intel_load_with_cache_control(const global long3 *, [(uint)0]);
          long3 intel_load_with_cache_control(const constant long3 *, [(uint)0]);
          long4 intel_load_with_cache_control(const global long4 *, [(uint)0]);
          long4 intel_load_with_cache_control(const constant long4 *, [(uint)0]);
          long8 intel_load_with_cache_control(const global long8 *, [(uint)0]);
          long8 intel_load_with_cache_control(const constant long8 *, [(uint)0]);
          long16 intel_load_with_cache_control(const global long16 *, [(uint)0]);
          long16 intel_load_with_cache_control(const constant long16 *, [(uint)0]);
          ulong intel_load_with_cache_control(const global ulong *, [(uint)0]);
          ulong intel_load_with_cache_control(const constant ulong *, [(uint)0]);
          ulong2 intel_load_with_cache_control(const global ulong2 *, [(uint)0]);
          ulong2 intel_load_with_cache_control(const constant ulong2 *, [(uint)0]);
          ulong3 intel_load_with_cache_control(const global ulong3 *, [(uint)0]);
          ulong3 intel_load_with_cache_control(const constant ulong3 *, [(uint)0]);
          ulong4 intel_load_with_cache_control(const global ulong4 *, [(uint)0]);
          ulong4 intel_load_with_cache_control(const constant ulong4 *, [(uint)0]);
          ulong8 intel_load_with_cache_control(const global ulong8 *, [(uint)0]);
          ulong8 intel_load_with_cache_control(const constant ulong8 *, [(uint)0]);
          ulong16 intel_load_with_cache_control(const global ulong16 *, [(uint)0]);
          ulong16 intel_load_with_cache_control(const constant ulong16 *, [(uint)0]);
          float intel_load_with_cache_control(const global float *, [(uint)0]);
          float intel_load_with_cache_control(const constant float *, [(uint)0]);
          float2 intel_load_with_cache_control(const global float2 *, [(uint)0]);
          float2 intel_load_with_cache_control(const constant float2 *, [(uint)0]);
          float3 intel_load_with_cache_control(const global float3 *, [(uint)0]);
          float3 intel_load_with_cache_control(const constant float3 *, [(uint)0]);
          float4 intel_load_with_cache_control(const global float4 *, [(uint)0]);
          float4 intel_load_with_cache_control(const constant float4 *, [(uint)0]);
          float8 intel_load_with_cache_control(const global float8 *, [(uint)0]);
          float8 intel_load_with_cache_control(const constant float8 *, [(uint)0]);
          float16 intel_load_with_cache_control(const global float16 *, [(uint)0]);
          float16 intel_load_with_cache_control(const constant float16 *, [(uint)0]);
          char intel_load_with_cache_control(const global char *, [(uint)0], [(uint)0]);
          char intel_load_with_cache_control(const constant char *, [(uint)0], [(uint)0]);
          char2 intel_load_with_cache_control(const global char2 *, [(uint)0], [(uint)0]);
          char2 intel_load_with_cache_control(const constant char2 *, [(uint)0], [(uint)0]);
          char3 intel_load_with_cache_control(const global char3 *, [(uint)0], [(uint)0]);
          char3 intel_load_with_cache_control(const constant char3 *, [(uint)0], [(uint)0]);
          char4 intel_load_with_cache_control(const global char4 *, [(uint)0], [(uint)0]);
          char4 intel_load_with_cache_control(const constant char4 *, [(uint)0], [(uint)0]);
          char8 intel_load_with_cache_control(const global char8 *, [(uint)0], [(uint)0]);
          char8 intel_load_with_cache_control(const constant char8 *, [(uint)0], [(uint)0]);
          char16 intel_load_with_cache_control(const global char16 *, [(uint)0], [(uint)0]);
          char16 intel_load_with_cache_control(const constant char16 *, [(uint)0], [(uint)0]);
          uchar intel_load_with_cache_control(const global uchar *, [(uint)0], [(uint)0]);
          uchar intel_load_with_cache_control(const constant uchar *, [(uint)0], [(uint)0]);
          uchar2 intel_load_with_cache_control(const global uchar2 *, [(uint)0], [(uint)0]);
          uchar2 intel_load_with_cache_control(const constant uchar2 *, [(uint)0], [(uint)0]);
          uchar3 intel_load_with_cache_control(const global uchar3 *, [(uint)0], [(uint)0]);
          uchar3 intel_load_with_cache_control(const constant uchar3 *, [(uint)0], [(uint)0]);
          uchar4 intel_load_with_cache_control(const global uchar4 *, [(uint)0], [(uint)0]);
          uchar4 intel_load_with_cache_control(const constant uchar4 *, [(uint)0], [(uint)0]);
          uchar8 intel_load_with_cache_control(const global uchar8 *, [(uint)0], [(uint)0]);
          uchar8 intel_load_with_cache_control(const constant uchar8 *, [(uint)0], [(uint)0]);
          uchar16 intel_load_with_cache_control(const global uchar16 *, [(uint)0], [(uint)0]);
          uchar16 intel_load_with_cache_control(const constant uchar16 *, [(uint)0], [(uint)0]);
          short intel_load_with_cache_control(const global short *, [(uint)0], [(uint)0]);
          short intel_load_with_cache_control(const constant short *, [(uint)0], [(uint)0]);
          short2 intel_load_with_cache_control(const global short2 *, [(uint)0], [(uint)0]);
          short2 intel_load_with_cache_control(const constant short2 *, [(uint)0], [(uint)0]);
          short3 intel_load_with_cache_control(const global short3 *, [(uint)0], [(uint)0]);
          short3 intel_load_with_cache_control(const constant short3 *, [(uint)0], [(uint)0]);
          short4 intel_load_with_cache_control(const global short4 *, [(uint)0], [(uint)0]);
          short4 intel_load_with_cache_control(const constant short4 *, [(uint)0], [(uint)0]);
          short8 intel_load_with_cache_control(const global short8 *, [(uint)0], [(uint)0]);
          short8 intel_load_with_cache_control(const constant short8 *, [(uint)0], [(uint)0]);
          short16 intel_load_with_cache_control(const global short16 *, [(uint)0], [(uint)0]);
          short16 intel_load_with_cache_control(const constant short16 *, [(uint)0], [(uint)0]);
          ushort intel_load_with_cache_control(const global ushort *, [(uint)0], [(uint)0]);
          ushort intel_load_with_cache_control(const constant ushort *, [(uint)0], [(uint)0]);
          ushort2 intel_load_with_cache_control(const global ushort2 *, [(uint)0], [(uint)0]);
          ushort2 intel_load_with_cache_control(const constant ushort2 *, [(uint)0], [(uint)0]);
          ushort3 intel_load_with_cache_control(const global ushort3 *, [(uint)0], [(uint)0]);
          ushort3 intel_load_with_cache_control(const constant ushort3 *, [(uint)0], [(uint)0]);
          ushort4 intel_load_with_cache_control(const global ushort4 *, [(uint)0], [(uint)0]);
          ushort4 intel_load_with_cache_control(const constant ushort4 *, [(uint)0], [(uint)0]);
          ushort8 intel_load_with_cache_control(const global ushort8 *, [(uint)0], [(uint)0]);
          ushort8 intel_load_with_cache_control(const constant ushort8 *, [(uint)0], [(uint)0]);
          ushort16 intel_load_with_cache_control(const global ushort16 *, [(uint)0], [(uint)0]);
          ushort16 intel_load_with_cache_control(const constant ushort16 *, [(uint)0], [(uint)0]);
          int intel_load_with_cache_control(const global int *, [(uint)0], [(uint)0]);
          int intel_load_with_cache_control(const constant int *, [(uint)0], [(uint)0]);
          int2 intel_load_with_cache_control(const global int2 *, [(uint)0], [(uint)0]);
          int2 intel_load_with_cache_control(const constant int2 *, [(uint)0], [(uint)0]);
          int3 intel_load_with_cache_control(const global int3 *, [(uint)0], [(uint)0]);
          int3 intel_load_with_cache_control(const constant int3 *, [(uint)0], [(uint)0]);
          int4 intel_load_with_cache_control(const global int4 *, [(uint)0], [(uint)0]);
          int4 intel_load_with_cache_control(const constant int4 *, [(uint)0], [(uint)0]);
          int8 intel_load_with_cache_control(const global int8 *, [(uint)0], [(uint)0]);
          int8 intel_load_with_cache_control(const constant int8 *, [(uint)0], [(uint)0]);
          int16 intel_load_with_cache_control(const global int16 *, [(uint)0], [(uint)0]);
          int16 intel_load_with_cache_control(const constant int16 *, [(uint)0], [(uint)0]);
          uint intel_load_with_cache_control(const global uint *, [(uint)0], [(uint)0]);
          uint intel_load_with_cache_control(const constant uint *, [(uint)0], [(uint)0]);
          uint2 intel_load_with_cache_control(const global uint2 *, [(uint)0], [(uint)0]);
          uint2 intel_load_with_cache_control(const constant uint2 *, [(uint)0], [(uint)0]);
          uint3 intel_load_with_cache_control(const global uint3 *, [(uint)0], [(uint)0]);
          uint3 intel_load_with_cache_control(const constant uint3 *, [(uint)0], [(uint)0]);
          uint4 intel_load_with_cache_control(const global uint4 *, [(uint)0], [(uint)0]);
          uint4 intel_load_with_cache_control(const constant uint4 *, [(uint)0], [(uint)0]);
          uint8 intel_load_with_cache_control(const global uint8 *, [(uint)0], [(uint)0]);
          uint8 intel_load_with_cache_control(const constant uint8 *, [(uint)0], [(uint)0]);
          uint16 intel_load_with_cache_control(const global uint16 *, [(uint)0], [(uint)0]);
          uint16 intel_load_with_cache_control(const constant uint16 *, [(uint)0], [(uint)0]);
          long intel_load_with_cache_control(const global long *, [(uint)0], [(uint)0]);
          long intel_load_with_cache_control(const constant long *, [(uint)0], [(uint)0]);
          long2 intel_load_with_cache_control(const global long2 *, [(uint)0], [(uint)0]);
          long2 intel_load_with_cache_control(const constant long2 *, [(uint)0], [(uint)0]);
          long3 intel_load_with_cache_control(const global long3 *, [(uint)0], [(uint)0]);
          long3 intel_load_with_cache_control(const constant long3 *, [(uint)0], [(uint)0]);
          long4 intel_load_with_cache_control(const global long4 *, [(uint)0], [(uint)0]);
          long4 intel_load_with_cache_control(const constant long4 *, [(uint)0], [(uint)0]);
          long8 intel_load_with_cache_control(const global long8 *, [(uint)0], [(uint)0]);
          long8 intel_load_with_cache_control(const constant long8 *, [(uint)0], [(uint)0]);
          long16 intel_load_with_cache_control(const global long16 *, [(uint)0], [(uint)0]);
          long16 intel_load_with_cache_control(const constant long16 *, [(uint)0], [(uint)0]);
          ulong intel_load_with_cache_control(const global ulong *, [(uint)0], [(uint)0]);
          ulong intel_load_with_cache_control(const constant ulong *, [(uint)0], [(uint)0]);
          ulong2 intel_load_with_cache_control(const global ulong2 *, [(uint)0], [(uint)0]);
          ulong2 intel_load_with_cache_control(const constant ulong2 *, [(uint)0], [(uint)0]);
          ulong3 intel_load_with_cache_control(const global ulong3 *, [(uint)0], [(uint)0]);
          ulong3 intel_load_with_cache_control(const constant ulong3 *, [(uint)0], [(uint)0]);
          ulong4 intel_load_with_cache_control(const global ulong4 *, [(uint)0], [(uint)0]);
          ulong4 intel_load_with_cache_control(const constant ulong4 *, [(uint)0], [(uint)0]);
          ulong8 intel_load_with_cache_control(const global ulong8 *, [(uint)0], [(uint)0]);
          ulong8 intel_load_with_cache_control(const constant ulong8 *, [(uint)0], [(uint)0]);
          ulong16 intel_load_with_cache_control(const global ulong16 *, [(uint)0], [(uint)0]);
          ulong16 intel_load_with_cache_control(const constant ulong16 *, [(uint)0], [(uint)0]);
          float intel_load_with_cache_control(const global float *, [(uint)0], [(uint)0]);
          float intel_load_with_cache_control(const constant float *, [(uint)0], [(uint)0]);
          float2 intel_load_with_cache_control(const global float2 *, [(uint)0], [(uint)0]);
          float2 intel_load_with_cache_control(const constant float2 *, [(uint)0], [(uint)0]);
          float3 intel_load_with_cache_control(const global float3 *, [(uint)0], [(uint)0]);
          float3 intel_load_with_cache_control(const constant float3 *, [(uint)0], [(uint)0]);
          float4 intel_load_with_cache_control(const global float4 *, [(uint)0], [(uint)0]);
          float4 intel_load_with_cache_control(const constant float4 *, [(uint)0], [(uint)0]);
          float8 intel_load_with_cache_control(const global float8 *, [(uint)0], [(uint)0]);
          float8 intel_load_with_cache_control(const constant float8 *, [(uint)0], [(uint)0]);
          float16 intel_load_with_cache_control(const global float16 *, [(uint)0], [(uint)0]);
          float16 intel_load_with_cache_control(const constant float16 *, [(uint)0], [(uint)0])"
      - emits: "OpInBoundsPtrAccessChain OpStore"
        overloads: "void intel_store_with_cache_control(global char *, char, [(uint)0]);
          void intel_store_with_cache_control(global char2 *, char2, [(uint)0]);
          void intel_store_with_cache_control(global char3 *, char3, [(uint)0]);
          void intel_store_with_cache_control(global char4 *, char4, [(uint)0]);
          void intel_store_with_cache_control(global char8 *, char8, [(uint)0]);
          void intel_store_with_cache_control(global char16 *, char16, [(uint)0]);
          void intel_store_with_cache_control(global uchar *, uchar, [(uint)0]);
          void intel_store_with_cache_control(global uchar2 *, uchar2, [(uint)0]);
          void intel_store_with_cache_control(global uchar3 *, uchar3, [(uint)0]);
          void intel_store_with_cache_control(global uchar4 *, uchar4, [(uint)0]);
          void intel_store_with_cache_control(global uchar8 *, uchar8, [(uint)0]);
          void intel_store_with_cache_control(global uchar16 *, uchar16, [(uint)0]);
          void intel_store_with_cache_control(global short *, short, [(uint)0]);
          void intel_store_with_cache_control(global short2 *, short2, [(uint)0]);
          void intel_store_with_cache_control(global short3 *, short3, [(uint)0]);
          void intel_store_with_cache_control(global short4 *, short4, [(uint)0]);
          void intel_store_with_cache_control(global short8 *, short8, [(uint)0]);
          void intel_store_with_cache_control(global short16 *, short16, [(uint)0]);
          void intel_store_with_cache_control(global ushort *, ushort, [(uint)0]);
          void intel_store_with_cache_control(global ushort2 *, ushort2, [(uint)0]);
          void intel_store_with_cache_control(global ushort3 *, ushort3, [(uint)0]);
          void intel_store_with_cache_control(global ushort4 *, ushort4, [(uint)0]);
          void intel_store_with_cache_control(global ushort8 *, ushort8, [(uint)0]);
          void intel_store_with_cache_control(global ushort16 *, ushort16, [(uint)0]);
          void intel_store_with_cache_control(global int *, int, [(uint)0]);
          void intel_store_with_cache_control(global int2 *, int2, [(uint)0]);
          void intel_store_with_cache_control(global int3 *, int3, [(uint)0]);
          void intel_store_with_cache_control(global int4 *, int4, [(uint)0]);
          void intel_store_with_cache_control(global int8 *, int8, [(uint)0]);
          void intel_store_with_cache_control(global int16 *, int16, [(uint)0]);
          void intel_store_with_cache_control(global uint *, uint, [(uint)0]);
          void intel_store_with_cache_control(global uint2 *, uint2, [(uint)0]);
          void intel_store_with_cache_control(global uint3 *, uint3, [(uint)0]);
          void intel_store_with_cache_control(global uint4 *, uint4, [(uint)0]);
          void intel_store_with_cache_control(global uint8 *, uint8, [(uint)0]);
          void intel_store_with_cache_control(global uint16 *, uint16, [(uint)0]);
          void intel_store_with_cache_control(global long *, long, [(uint)0]);
          void intel_store_with_cache_control(global long2 *, long2, [(uint)0]);
          void intel_store_with_cache_control(global long3 *, long3, [(uint)0]);
          void intel_store_with_cache_control(global long4 *, long4, [(uint)0]);
          void intel_store_with_cache_control(global long8 *, long8, [(uint)0]);
          void intel_store_with_cache_control(global long16 *, long16, [(uint)0]);
          void intel_store_with_cache_control(global ulong *, ulong, [(uint)0]);
          void intel_store_with_cache_control(global ulong2 *, ulong2, [(uint)0]);
          void intel_store_with_cache_control(global ulong3 *, ulong3, [(uint)0]);
          void intel_store_with_cache_control(global ulong4 *, ulong4, [(uint)0]);
          void intel_store_with_cache_control(global ulong8 *, ulong8, [(uint)0]);
          void intel_store_with_cache_control(global ulong16 *, ulong16, [(uint)0]);
          void intel_store_with_cache_control(global float *, float, [(uint)0]);
          void intel_store_with_cache_control(global float2 *, float2, [(uint)0]);
          void intel_store_with_cache_control(global float3 *, float3, [(uint)0]);
          void intel_store_with_cache_control(global float4 *, float4, [(uint)0]);
          void intel_store_with_cache_control(global float8 *, float8, [(uint)0]);
          void intel_store_with_cache_control(global float16 *, float16, [(uint)0]);
          void intel_store_with_cache_control(global char *, char, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global char2 *, char2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global char3 *, char3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global char4 *, char4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global char8 *, char8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global char16 *, char16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uchar *, uchar, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uchar2 *, uchar2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uchar3 *, uchar3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uchar4 *, uchar4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uchar8 *, uchar8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uchar16 *, uchar16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global short *, short, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global short2 *, short2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global short3 *, short3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global short4 *, short4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global short8 *, short8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global short16 *, short16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ushort *, ushort, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ushort2 *, ushort2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ushort3 *, ushort3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ushort4 *, ushort4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ushort8 *, ushort8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ushort16 *, ushort16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global int *, int, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global int2 *, int2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global int3 *, int3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global int4 *, int4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global int8 *, int8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global int16 *, int16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uint *, uint, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uint2 *, uint2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uint3 *, uint3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uint4 *, uint4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uint8 *, uint8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global uint16 *, uint16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global long *, long, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global long2 *, long2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global long3 *, long3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global long4 *, long4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global long8 *, long8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global long16 *, long16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ulong *, ulong, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ulong2 *, ulong2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ulong3 *, ulong3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ulong4 *, ulong4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ulong8 *, ulong8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global ulong16 *, ulong16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global float *, float, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global float2 *, float2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global float3 *, float3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global float4 *, float4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global float8 *, float8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global float16 *, float16, [(uint)0], [(uint)0])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_cache_controls"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_cache_controls",
        "targetFeatures": []
      }
    calls:
      - emits: "OpInBoundsPtrAccessChain OpLoad"
        effects: "pure"
        overloads: "double intel_load_with_cache_control(const global double *, [(uint)0]);
          double intel_load_with_cache_control(const constant double *, [(uint)0]);
          double2 intel_load_with_cache_control(const global double2 *, [(uint)0]);
          double2 intel_load_with_cache_control(const constant double2 *, [(uint)0]);
          double3 intel_load_with_cache_control(const global double3 *, [(uint)0]);
          double3 intel_load_with_cache_control(const constant double3 *, [(uint)0]);
          double4 intel_load_with_cache_control(const global double4 *, [(uint)0]);
          double4 intel_load_with_cache_control(const constant double4 *, [(uint)0]);
          double8 intel_load_with_cache_control(const global double8 *, [(uint)0]);
          double8 intel_load_with_cache_control(const constant double8 *, [(uint)0]);
          double16 intel_load_with_cache_control(const global double16 *, [(uint)0]);
          double16 intel_load_with_cache_control(const constant double16 *, [(uint)0]);
          double intel_load_with_cache_control(const global double *, [(uint)0], [(uint)0]);
          double intel_load_with_cache_control(const constant double *, [(uint)0], [(uint)0]);
          double2 intel_load_with_cache_control(const global double2 *, [(uint)0], [(uint)0]);
          double2 intel_load_with_cache_control(const constant double2 *, [(uint)0], [(uint)0]);
          double3 intel_load_with_cache_control(const global double3 *, [(uint)0], [(uint)0]);
          double3 intel_load_with_cache_control(const constant double3 *, [(uint)0], [(uint)0]);
          double4 intel_load_with_cache_control(const global double4 *, [(uint)0], [(uint)0]);
          double4 intel_load_with_cache_control(const constant double4 *, [(uint)0], [(uint)0]);
          double8 intel_load_with_cache_control(const global double8 *, [(uint)0], [(uint)0]);
          double8 intel_load_with_cache_control(const constant double8 *, [(uint)0], [(uint)0]);
          double16 intel_load_with_cache_control(const global double16 *, [(uint)0], [(uint)0]);
          double16 intel_load_with_cache_control(const constant double16 *, [(uint)0], [(uint)0])"
      - emits: "OpInBoundsPtrAccessChain OpStore"
        overloads: "void intel_store_with_cache_control(global double *, double, [(uint)0]);
          void intel_store_with_cache_control(global double2 *, double2, [(uint)0]);
          void intel_store_with_cache_control(global double3 *, double3, [(uint)0]);
          void intel_store_with_cache_control(global double4 *, double4, [(uint)0]);
          void intel_store_with_cache_control(global double8 *, double8, [(uint)0]);
          void intel_store_with_cache_control(global double16 *, double16, [(uint)0]);
          void intel_store_with_cache_control(global double *, double, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global double2 *, double2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global double3 *, double3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global double4 *, double4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global double8 *, double8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global double16 *, double16, [(uint)0], [(uint)0])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_cache_controls"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_cache_controls",
        "targetFeatures": []
      }
    calls:
      - emits: "OpInBoundsPtrAccessChain OpLoad"
        effects: "pure"
        overloads: "half intel_load_with_cache_control(const global half *, [(uint)0]);
          half intel_load_with_cache_control(const constant half *, [(uint)0]);
          half2 intel_load_with_cache_control(const global half2 *, [(uint)0]);
          half2 intel_load_with_cache_control(const constant half2 *, [(uint)0]);
          half3 intel_load_with_cache_control(const global half3 *, [(uint)0]);
          half3 intel_load_with_cache_control(const constant half3 *, [(uint)0]);
          half4 intel_load_with_cache_control(const global half4 *, [(uint)0]);
          half4 intel_load_with_cache_control(const constant half4 *, [(uint)0]);
          half8 intel_load_with_cache_control(const global half8 *, [(uint)0]);
          half8 intel_load_with_cache_control(const constant half8 *, [(uint)0]);
          half16 intel_load_with_cache_control(const global half16 *, [(uint)0]);
          half16 intel_load_with_cache_control(const constant half16 *, [(uint)0]);
          half intel_load_with_cache_control(const global half *, [(uint)0], [(uint)0]);
          half intel_load_with_cache_control(const constant half *, [(uint)0], [(uint)0]);
          half2 intel_load_with_cache_control(const global half2 *, [(uint)0], [(uint)0]);
          half2 intel_load_with_cache_control(const constant half2 *, [(uint)0], [(uint)0]);
          half3 intel_load_with_cache_control(const global half3 *, [(uint)0], [(uint)0]);
          half3 intel_load_with_cache_control(const constant half3 *, [(uint)0], [(uint)0]);
          half4 intel_load_with_cache_control(const global half4 *, [(uint)0], [(uint)0]);
          half4 intel_load_with_cache_control(const constant half4 *, [(uint)0], [(uint)0]);
          half8 intel_load_with_cache_control(const global half8 *, [(uint)0], [(uint)0]);
          half8 intel_load_with_cache_control(const constant half8 *, [(uint)0], [(uint)0]);
          half16 intel_load_with_cache_control(const global half16 *, [(uint)0], [(uint)0]);
          half16 intel_load_with_cache_control(const constant half16 *, [(uint)0], [(uint)0])"
      - emits: "OpInBoundsPtrAccessChain OpStore"
        overloads: "void intel_store_with_cache_control(global half *, half, [(uint)0]);
          void intel_store_with_cache_control(global half2 *, half2, [(uint)0]);
          void intel_store_with_cache_control(global half3 *, half3, [(uint)0]);
          void intel_store_with_cache_control(global half4 *, half4, [(uint)0]);
          void intel_store_with_cache_control(global half8 *, half8, [(uint)0]);
          void intel_store_with_cache_control(global half16 *, half16, [(uint)0]);
          void intel_store_with_cache_control(global half *, half, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global half2 *, half2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global half3 *, half3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global half4 *, half4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global half8 *, half8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(global half16 *, half16, [(uint)0], [(uint)0])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_cache_controls"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_cache_controls",
        "targetFeatures": []
      }
    calls:
      - emits: "OpInBoundsPtrAccessChain OpLoad"
        effects: "pure"
        overloads: "double intel_load_with_cache_control(const generic double *, [(uint)0]);
          double2 intel_load_with_cache_control(const generic double2 *, [(uint)0]);
          double3 intel_load_with_cache_control(const generic double3 *, [(uint)0]);
          double4 intel_load_with_cache_control(const generic double4 *, [(uint)0]);
          double8 intel_load_with_cache_control(const generic double8 *, [(uint)0]);
          double16 intel_load_with_cache_control(const generic double16 *, [(uint)0]);
          double intel_load_with_cache_control(const generic double *, [(uint)0], [(uint)0]);
          double2 intel_load_with_cache_control(const generic double2 *, [(uint)0], [(uint)0]);
          double3 intel_load_with_cache_control(const generic double3 *, [(uint)0], [(uint)0]);
          double4 intel_load_with_cache_control(const generic double4 *, [(uint)0], [(uint)0]);
          double8 intel_load_with_cache_control(const generic double8 *, [(uint)0], [(uint)0]);
          double16 intel_load_with_cache_control(const generic double16 *, [(uint)0], [(uint)0])"
      - emits: "OpInBoundsPtrAccessChain OpStore"
        overloads: "void intel_store_with_cache_control(generic double *, double, [(uint)0]);
          void intel_store_with_cache_control(generic double2 *, double2, [(uint)0]);
          void intel_store_with_cache_control(generic double3 *, double3, [(uint)0]);
          void intel_store_with_cache_control(generic double4 *, double4, [(uint)0]);
          void intel_store_with_cache_control(generic double8 *, double8, [(uint)0]);
          void intel_store_with_cache_control(generic double16 *, double16, [(uint)0]);
          void intel_store_with_cache_control(generic double *, double, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic double2 *, double2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic double3 *, double3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic double4 *, double4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic double8 *, double8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic double16 *, double16, [(uint)0], [(uint)0])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_cache_controls"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_cache_controls",
        "targetFeatures": []
      }
    calls:
      - emits: "OpInBoundsPtrAccessChain OpLoad"
        effects: "pure"
        overloads: "char intel_load_with_cache_control(const generic char *, [(uint)0]);
          char2 intel_load_with_cache_control(const generic char2 *, [(uint)0]);
          char3 intel_load_with_cache_control(const generic char3 *, [(uint)0]);
          char4 intel_load_with_cache_control(const generic char4 *, [(uint)0]);
          char8 intel_load_with_cache_control(const generic char8 *, [(uint)0]);
          char16 intel_load_with_cache_control(const generic char16 *, [(uint)0]);
          uchar intel_load_with_cache_control(const generic uchar *, [(uint)0]);
          uchar2 intel_load_with_cache_control(const generic uchar2 *, [(uint)0]);
          uchar3 intel_load_with_cache_control(const generic uchar3 *, [(uint)0]);
          uchar4 intel_load_with_cache_control(const generic uchar4 *, [(uint)0]);
          uchar8 intel_load_with_cache_control(const generic uchar8 *, [(uint)0]);
          uchar16 intel_load_with_cache_control(const generic uchar16 *, [(uint)0]);
          short intel_load_with_cache_control(const generic short *, [(uint)0]);
          short2 intel_load_with_cache_control(const generic short2 *, [(uint)0]);
          short3 intel_load_with_cache_control(const generic short3 *, [(uint)0]);
          short4 intel_load_with_cache_control(const generic short4 *, [(uint)0]);
          short8 intel_load_with_cache_control(const generic short8 *, [(uint)0]);
          short16 intel_load_with_cache_control(const generic short16 *, [(uint)0]);
          ushort intel_load_with_cache_control(const generic ushort *, [(uint)0]);
          ushort2 intel_load_with_cache_control(const generic ushort2 *, [(uint)0]);
          ushort3 intel_load_with_cache_control(const generic ushort3 *, [(uint)0]);
          ushort4 intel_load_with_cache_control(const generic ushort4 *, [(uint)0]);
          ushort8 intel_load_with_cache_control(const generic ushort8 *, [(uint)0]);
          ushort16 intel_load_with_cache_control(const generic ushort16 *, [(uint)0]);
          int intel_load_with_cache_control(const generic int *, [(uint)0]);
          int2 intel_load_with_cache_control(const generic int2 *, [(uint)0]);
          int3 intel_load_with_cache_control(const generic int3 *, [(uint)0]);
          int4 intel_load_with_cache_control(const generic int4 *, [(uint)0]);
          int8 intel_load_with_cache_control(const generic int8 *, [(uint)0]);
          int16 intel_load_with_cache_control(const generic int16 *, [(uint)0]);
          uint intel_load_with_cache_control(const generic uint *, [(uint)0]);
          uint2 intel_load_with_cache_control(const generic uint2 *, [(uint)0]);
          uint3 intel_load_with_cache_control(const generic uint3 *, [(uint)0]);
          uint4 intel_load_with_cache_control(const generic uint4 *, [(uint)0]);
          uint8 intel_load_with_cache_control(const generic uint8 *, [(uint)0]);
          uint16 intel_load_with_cache_control(const generic uint16 *, [(uint)0]);
          long intel_load_with_cache_control(const generic long *, [(uint)0]);
          long2 intel_load_with_cache_control(const generic long2 *, [(uint)0]);
          long3 intel_load_with_cache_control(const generic long3 *, [(uint)0]);
          long4 intel_load_with_cache_control(const generic long4 *, [(uint)0]);
          long8 intel_load_with_cache_control(const generic long8 *, [(uint)0]);
          long16 intel_load_with_cache_control(const generic long16 *, [(uint)0]);
          ulong intel_load_with_cache_control(const generic ulong *, [(uint)0]);
          ulong2 intel_load_with_cache_control(const generic ulong2 *, [(uint)0]);
          ulong3 intel_load_with_cache_control(const generic ulong3 *, [(uint)0]);
          ulong4 intel_load_with_cache_control(const generic ulong4 *, [(uint)0]);
          ulong8 intel_load_with_cache_control(const generic ulong8 *, [(uint)0]);
          ulong16 intel_load_with_cache_control(const generic ulong16 *, [(uint)0]);
          float intel_load_with_cache_control(const generic float *, [(uint)0]);
          float2 intel_load_with_cache_control(const generic float2 *, [(uint)0]);
          float3 intel_load_with_cache_control(const generic float3 *, [(uint)0]);
          float4 intel_load_with_cache_control(const generic float4 *, [(uint)0]);
          float8 intel_load_with_cache_control(const generic float8 *, [(uint)0]);
          float16 intel_load_with_cache_control(const generic float16 *, [(uint)0]);
          char intel_load_with_cache_control(const generic char *, [(uint)0], [(uint)0]);
          char2 intel_load_with_cache_control(const generic char2 *, [(uint)0], [(uint)0]);
          char3 intel_load_with_cache_control(const generic char3 *, [(uint)0], [(uint)0]);
          char4 intel_load_with_cache_control(const generic char4 *, [(uint)0], [(uint)0]);
          char8 intel_load_with_cache_control(const generic char8 *, [(uint)0], [(uint)0]);
          char16 intel_load_with_cache_control(const generic char16 *, [(uint)0], [(uint)0]);
          uchar intel_load_with_cache_control(const generic uchar *, [(uint)0], [(uint)0]);
          uchar2 intel_load_with_cache_control(const generic uchar2 *, [(uint)0], [(uint)0]);
          uchar3 intel_load_with_cache_control(const generic uchar3 *, [(uint)0], [(uint)0]);
          uchar4 intel_load_with_cache_control(const generic uchar4 *, [(uint)0], [(uint)0]);
          uchar8 intel_load_with_cache_control(const generic uchar8 *, [(uint)0], [(uint)0]);
          uchar16 intel_load_with_cache_control(const generic uchar16 *, [(uint)0], [(uint)0]);
          short intel_load_with_cache_control(const generic short *, [(uint)0], [(uint)0]);
          short2 intel_load_with_cache_control(const generic short2 *, [(uint)0], [(uint)0]);
          short3 intel_load_with_cache_control(const generic short3 *, [(uint)0], [(uint)0]);
          short4 intel_load_with_cache_control(const generic short4 *, [(uint)0], [(uint)0]);
          short8 intel_load_with_cache_control(const generic short8 *, [(uint)0], [(uint)0]);
          short16 intel_load_with_cache_control(const generic short16 *, [(uint)0], [(uint)0]);
          ushort intel_load_with_cache_control(const generic ushort *, [(uint)0], [(uint)0]);
          ushort2 intel_load_with_cache_control(const generic ushort2 *, [(uint)0], [(uint)0]);
          ushort3 intel_load_with_cache_control(const generic ushort3 *, [(uint)0], [(uint)0]);
          ushort4 intel_load_with_cache_control(const generic ushort4 *, [(uint)0], [(uint)0]);
          ushort8 intel_load_with_cache_control(const generic ushort8 *, [(uint)0], [(uint)0]);
          ushort16 intel_load_with_cache_control(const generic ushort16 *, [(uint)0], [(uint)0]);
          int intel_load_with_cache_control(const generic int *, [(uint)0], [(uint)0]);
          int2 intel_load_with_cache_control(const generic int2 *, [(uint)0], [(uint)0]);
          int3 intel_load_with_cache_control(const generic int3 *, [(uint)0], [(uint)0]);
          int4 intel_load_with_cache_control(const generic int4 *, [(uint)0], [(uint)0]);
          int8 intel_load_with_cache_control(const generic int8 *, [(uint)0], [(uint)0]);
          int16 intel_load_with_cache_control(const generic int16 *, [(uint)0], [(uint)0]);
          uint intel_load_with_cache_control(const generic uint *, [(uint)0], [(uint)0]);
          uint2 intel_load_with_cache_control(const generic uint2 *, [(uint)0], [(uint)0]);
          uint3 intel_load_with_cache_control(const generic uint3 *, [(uint)0], [(uint)0]);
          uint4 intel_load_with_cache_control(const generic uint4 *, [(uint)0], [(uint)0]);
          uint8 intel_load_with_cache_control(const generic uint8 *, [(uint)0], [(uint)0]);
          uint16 intel_load_with_cache_control(const generic uint16 *, [(uint)0], [(uint)0]);
          long intel_load_with_cache_control(const generic long *, [(uint)0], [(uint)0]);
          long2 intel_load_with_cache_control(const generic long2 *, [(uint)0], [(uint)0]);
          long3 intel_load_with_cache_control(const generic long3 *, [(uint)0], [(uint)0]);
          long4 intel_load_with_cache_control(const generic long4 *, [(uint)0], [(uint)0]);
          long8 intel_load_with_cache_control(const generic long8 *, [(uint)0], [(uint)0]);
          long16 intel_load_with_cache_control(const generic long16 *, [(uint)0], [(uint)0]);
          ulong intel_load_with_cache_control(const generic ulong *, [(uint)0], [(uint)0]);
          ulong2 intel_load_with_cache_control(const generic ulong2 *, [(uint)0], [(uint)0]);
          ulong3 intel_load_with_cache_control(const generic ulong3 *, [(uint)0], [(uint)0]);
          ulong4 intel_load_with_cache_control(const generic ulong4 *, [(uint)0], [(uint)0]);
          ulong8 intel_load_with_cache_control(const generic ulong8 *, [(uint)0], [(uint)0]);
          ulong16 intel_load_with_cache_control(const generic ulong16 *, [(uint)0], [(uint)0]);
          float intel_load_with_cache_control(const generic float *, [(uint)0], [(uint)0]);
          float2 intel_load_with_cache_control(const generic float2 *, [(uint)0], [(uint)0]);
          float3 intel_load_with_cache_control(const generic float3 *, [(uint)0], [(uint)0]);
          float4 intel_load_with_cache_control(const generic float4 *, [(uint)0], [(uint)0]);
          float8 intel_load_with_cache_control(const generic float8 *, [(uint)0], [(uint)0]);
          float16 intel_load_with_cache_control(const generic float16 *, [(uint)0], [(uint)0])"
      - emits: "OpInBoundsPtrAccessChain OpStore"
        overloads: "void intel_store_with_cache_control(generic char *, char, [(uint)0]);
          void intel_store_with_cache_control(generic char2 *, char2, [(uint)0]);
          void intel_store_with_cache_control(generic char3 *, char3, [(uint)0]);
          void intel_store_with_cache_control(generic char4 *, char4, [(uint)0]);
          void intel_store_with_cache_control(generic char8 *, char8, [(uint)0]);
          void intel_store_with_cache_control(generic char16 *, char16, [(uint)0]);
          void intel_store_with_cache_control(generic uchar *, uchar, [(uint)0]);
          void intel_store_with_cache_control(generic uchar2 *, uchar2, [(uint)0]);
          void intel_store_with_cache_control(generic uchar3 *, uchar3, [(uint)0]);
          void intel_store_with_cache_control(generic uchar4 *, uchar4, [(uint)0]);
          void intel_store_with_cache_control(generic uchar8 *, uchar8, [(uint)0]);
          void intel_store_with_cache_control(generic uchar16 *, uchar16, [(uint)0]);
          void intel_store_with_cache_control(generic short *, short, [(uint)0]);
          void intel_store_with_cache_control(generic short2 *, short2, [(uint)0]);
          void intel_store_with_cache_control(generic short3 *, short3, [(uint)0]);
          void intel_store_with_cache_control(generic short4 *, short4, [(uint)0]);
          void intel_store_with_cache_control(generic short8 *, short8, [(uint)0]);
          void intel_store_with_cache_control(generic short16 *, short16, [(uint)0]);
          void intel_store_with_cache_control(generic ushort *, ushort, [(uint)0]);
          void intel_store_with_cache_control(generic ushort2 *, ushort2, [(uint)0]);
          void intel_store_with_cache_control(generic ushort3 *, ushort3, [(uint)0]);
          void intel_store_with_cache_control(generic ushort4 *, ushort4, [(uint)0]);
          void intel_store_with_cache_control(generic ushort8 *, ushort8, [(uint)0]);
          void intel_store_with_cache_control(generic ushort16 *, ushort16, [(uint)0]);
          void intel_store_with_cache_control(generic int *, int, [(uint)0]);
          void intel_store_with_cache_control(generic int2 *, int2, [(uint)0]);
          void intel_store_with_cache_control(generic int3 *, int3, [(uint)0]);
          void intel_store_with_cache_control(generic int4 *, int4, [(uint)0]);
          void intel_store_with_cache_control(generic int8 *, int8, [(uint)0]);
          void intel_store_with_cache_control(generic int16 *, int16, [(uint)0]);
          void intel_store_with_cache_control(generic uint *, uint, [(uint)0]);
          void intel_store_with_cache_control(generic uint2 *, uint2, [(uint)0]);
          void intel_store_with_cache_control(generic uint3 *, uint3, [(uint)0]);
          void intel_store_with_cache_control(generic uint4 *, uint4, [(uint)0]);
          void intel_store_with_cache_control(generic uint8 *, uint8, [(uint)0]);
          void intel_store_with_cache_control(generic uint16 *, uint16, [(uint)0]);
          void intel_store_with_cache_control(generic long *, long, [(uint)0]);
          void intel_store_with_cache_control(generic long2 *, long2, [(uint)0]);
          void intel_store_with_cache_control(generic long3 *, long3, [(uint)0]);
          void intel_store_with_cache_control(generic long4 *, long4, [(uint)0]);
          void intel_store_with_cache_control(generic long8 *, long8, [(uint)0]);
          void intel_store_with_cache_control(generic long16 *, long16, [(uint)0]);
          void intel_store_with_cache_control(generic ulong *, ulong, [(uint)0]);
          void intel_store_with_cache_control(generic ulong2 *, ulong2, [(uint)0]);
          void intel_store_with_cache_control(generic ulong3 *, ulong3, [(uint)0]);
          void intel_store_with_cache_control(generic ulong4 *, ulong4, [(uint)0]);
          void intel_store_with_cache_control(generic ulong8 *, ulong8, [(uint)0]);
          void intel_store_with_cache_control(generic ulong16 *, ulong16, [(uint)0]);
          void intel_store_with_cache_control(generic float *, float, [(uint)0]);
          void intel_store_with_cache_control(generic float2 *, float2, [(uint)0]);
          void intel_store_with_cache_control(generic float3 *, float3, [(uint)0]);
          void intel_store_with_cache_control(generic float4 *, float4, [(uint)0]);
          void intel_store_with_cache_control(generic float8 *, float8, [(uint)0]);
          void intel_store_with_cache_control(generic float16 *, float16, [(uint)0]);
          void intel_store_with_cache_control(generic char *, char, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic char2 *, char2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic char3 *, char3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic char4 *, char4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic char8 *, char8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic char16 *, char16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uchar *, uchar, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uchar2 *, uchar2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uchar3 *, uchar3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uchar4 *, uchar4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uchar8 *, uchar8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uchar16 *, uchar16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic short *, short, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic short2 *, short2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic short3 *, short3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic short4 *, short4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic short8 *, short8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic short16 *, short16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ushort *, ushort, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ushort2 *, ushort2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ushort3 *, ushort3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ushort4 *, ushort4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ushort8 *, ushort8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ushort16 *, ushort16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic int *, int, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic int2 *, int2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic int3 *, int3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic int4 *, int4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic int8 *, int8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic int16 *, int16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uint *, uint, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uint2 *, uint2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uint3 *, uint3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uint4 *, uint4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uint8 *, uint8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic uint16 *, uint16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic long *, long, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic long2 *, long2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic long3 *, long3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic long4 *, long4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic long8 *, long8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic long16 *, long16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ulong *, ulong, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ulong2 *, ulong2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ulong3 *, ulong3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ulong4 *, ulong4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ulong8 *, ulong8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic ulong16 *, ulong16, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic float *, float, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic float2 *, float2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic float3 *, float3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic float4 *, float4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic float8 *, float8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic float16 *, float16, [(uint)0], [(uint)0])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_cache_controls"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_cache_controls",
        "targetFeatures": []
      }
    calls:
      - emits: "OpInBoundsPtrAccessChain OpStore"
        overloads: "void intel_store_with_cache_control(generic half *, half, [(uint)0]);
          void intel_store_with_cache_control(generic half2 *, half2, [(uint)0]);
          void intel_store_with_cache_control(generic half3 *, half3, [(uint)0]);
          void intel_store_with_cache_control(generic half4 *, half4, [(uint)0]);
          void intel_store_with_cache_control(generic half8 *, half8, [(uint)0]);
          void intel_store_with_cache_control(generic half16 *, half16, [(uint)0]);
          void intel_store_with_cache_control(generic half *, half, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic half2 *, half2, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic half3 *, half3, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic half4 *, half4, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic half8 *, half8, [(uint)0], [(uint)0]);
          void intel_store_with_cache_control(generic half16 *, half16, [(uint)0], [(uint)0])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_cache_controls"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_cache_controls",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_cache_controls",
        "targetFeatures": []
      }
    calls:
      - emits: "OpInBoundsPtrAccessChain OpLoad"
        effects: "pure"
        overloads: "half intel_load_with_cache_control(const generic half *, [(uint)0]);
          half2 intel_load_with_cache_control(const generic half2 *, [(uint)0]);
          half3 intel_load_with_cache_control(const generic half3 *, [(uint)0]);
          half4 intel_load_with_cache_control(const generic half4 *, [(uint)0]);
          half8 intel_load_with_cache_control(const generic half8 *, [(uint)0]);
          half16 intel_load_with_cache_control(const generic half16 *, [(uint)0]);
          half intel_load_with_cache_control(const generic half *, [(uint)0], [(uint)0]);
          half2 intel_load_with_cache_control(const generic half2 *, [(uint)0], [(uint)0]);
          half3 intel_load_with_cache_control(const generic half3 *, [(uint)0], [(uint)0]);
          half4 intel_load_with_cache_control(const generic half4 *, [(uint)0], [(uint)0]);
          half8 intel_load_with_cache_control(const generic half8 *, [(uint)0], [(uint)0]);
          half16 intel_load_with_cache_control(const generic half16 *, [(uint)0], [(uint)0])"
constants:
  - call: "char intel_load_with_cache_control(const global char *, [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
  - call: "char intel_load_with_cache_control(const global char *, [(uint)5])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
    refusal: "argument 2 of 'intel_load_with_cache_control' must be"
  - call: "char intel_load_with_cache_control(const global char *, [(uint)0], [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
  - call: "char intel_load_with_cache_control(const global char *, [(uint)5], [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
    refusal: "argument 2 of 'intel_load_with_cache_control' must be"
  - call: "char intel_load_with_cache_control(const global char *, [(uint)0], [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
  - call: "char intel_load_with_cache_control(const global char *, [(uint)0], [(uint)5])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
    refusal: "argument 3 of 'intel_load_with_cache_control' must be"
  - call: "void intel_store_with_cache_control(global char *, char, [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
  - call: "void intel_store_with_cache_control(global char *, char, [(uint)4])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
    refusal: "argument 3 of 'intel_store_with_cache_control' must be"
  - call: "void intel_store_with_cache_control(global char *, char, [(uint)0], [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
  - call: "void intel_store_with_cache_control(global char *, char, [(uint)4], [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
    refusal: "argument 3 of 'intel_store_with_cache_control' must be"
  - call: "void intel_store_with_cache_control(global char *, char, [(uint)0], [(uint)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
  - call: "void intel_store_with_cache_control(global char *, char, [(uint)0], [(uint)4])"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_cache_controls"
    targetFeatures: []
    refusal: "argument 4 of 'intel_store_with_cache_control' must be"
examples:
  - code: |
      generic char4 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (char4)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uchar *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (uchar)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic short *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (short)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global short2 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (short2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ushort2 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (ushort2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global int8 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (int8)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uint4 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (uint4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic uint4 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (uint4)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic long16 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (long16)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ulong2 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (ulong2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic float2 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (float2)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic double *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (double)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global double3 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (double3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic double8 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (double8)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global half16 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (half16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant char2 p[] = {(char2)0, (char2)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (char2)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant uchar8 p[] = {(uchar8)0, (uchar8)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (uchar8)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant short3 p[] = {(short3)0, (short3)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (short3)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant ushort p[] = {(ushort)0, (ushort)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (ushort)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant int4 p[] = {(int4)0, (int4)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (int4)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant uint p[] = {(uint)0, (uint)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (uint)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant long p[] = {(long)0, (long)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (long)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant ulong p[] = {(ulong)0, (ulong)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (ulong)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant ulong3 p[] = {(ulong3)0, (ulong3)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (ulong3)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant float3 p[] = {(float3)0, (float3)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (float3)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant float8 p[] = {(float8)0, (float8)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (float8)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant double3 p[] = {(double3)0, (double3)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (double3)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: "constant half16 p[] = {(half16)0, (half16)7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == (half16)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global char2 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (char2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uchar16 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (uchar16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic uchar16 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (uchar16)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic short4 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (short4)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ushort *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (ushort)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic int16 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (int16)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uint4 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (uint4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uint16 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (uint16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic long3 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (long3)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global long16 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (long16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ulong2 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (ulong2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global float2 *p = zeros_in(global);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (float2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic double8 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (double8)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic half16 *p = zeros_in(generic);
      p[1] = 7;
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (half16)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant char p[] = {(char)0, (char)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (char)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant char2 p[] = {(char2)0, (char2)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (char2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant char4 p[] = {(char4)0, (char4)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (char4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant uchar4 p[] = {(uchar4)0, (uchar4)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (uchar4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant short4 p[] = {(short4)0, (short4)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (short4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant short8 p[] = {(short8)0, (short8)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (short8)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant ushort4 p[] = {(ushort4)0, (ushort4)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (ushort4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant int3 p[] = {(int3)0, (int3)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (int3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant uint16 p[] = {(uint16)0, (uint16)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (uint16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant long3 p[] = {(long3)0, (long3)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (long3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant ulong2 p[] = {(ulong2)0, (ulong2)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (ulong2)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant float3 p[] = {(float3)0, (float3)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (float3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant double3 p[] = {(double3)0, (double3)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (double3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      constant half3 p[] = {(half3)0, (half3)7};
      intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == (half3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic char *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (char)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (char)0 && p[1] == (char)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic uchar *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (uchar)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (uchar)0 && p[1] == (uchar)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uchar16 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (uchar16)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (uchar16)0 && p[1] == (uchar16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic short4 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (short4)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (short4)0 && p[1] == (short4)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ushort *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (ushort)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (ushort)0 && p[1] == (ushort)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global int *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (int)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (int)0 && p[1] == (int)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic uint2 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (uint2)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (uint2)0 && p[1] == (uint2)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic long8 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (long8)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (long8)0 && p[1] == (long8)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic ulong2 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (ulong2)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (ulong2)0 && p[1] == (ulong2)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic float *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (float)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (float)0 && p[1] == (float)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global double16 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (double16)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (double16)0 && p[1] == (double16)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic half2 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (half2)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (half2)0 && p[1] == (half2)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global half3 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (half3)7, CLK_STORE_STREAMING_INTEL);
      p[0] == (half3)0 && p[1] == (half3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global char *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (char)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (char)0 && p[1] == (char)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic uchar *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (uchar)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (uchar)0 && p[1] == (uchar)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global short4 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (short4)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (short4)0 && p[1] == (short4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ushort8 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (ushort8)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (ushort8)0 && p[1] == (ushort8)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic int4 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (int4)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (int4)0 && p[1] == (int4)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global uint8 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (uint8)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (uint8)0 && p[1] == (uint8)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic long2 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (long2)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (long2)0 && p[1] == (long2)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global ulong *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (ulong)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (ulong)0 && p[1] == (ulong)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global float4 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (float4)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (float4)0 && p[1] == (float4)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic float16 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (float16)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (float16)0 && p[1] == (float16)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      generic double3 *p = zeros_in(generic);
      intel_store_with_cache_control(p + 1, (double3)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (double3)0 && p[1] == (double3)7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
  - code: |
      global half3 *p = zeros_in(global);
      intel_store_with_cache_control(p + 1, (half3)7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
      p[0] == (half3)0 && p[1] == (half3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_cache_controls"]
program:
  code: |
    kernel void copy(global const float4 *in, global float4 *out) {
      size_t id = get_global_id(0);
      float4 value = intel_load_with_cache_control(in + id, CLK_LOAD_STREAMING_INTEL);
      intel_store_with_cache_control(out + id, value, CLK_STORE_UNCACHED_INTEL);
    }
  flags: "--spirv-ext=+SPV_INTEL_cache_controls"
  declares: "SPV_INTEL_cache_controls"
