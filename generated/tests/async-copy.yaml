# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/async-copy.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpGroupAsyncCopy"
        effects: "convergent"
        overloads: "event_t async_work_group_copy(local char *, const global char *, size_t, event_t);
          event_t async_work_group_copy(local char2 *, const global char2 *, size_t, event_t);
          event_t async_work_group_copy(local char3 *, const global char3 *, size_t, event_t);
          event_t async_work_group_copy(local char4 *, const global char4 *, size_t, event_t);
          event_t async_work_group_copy(local char8 *, const global char8 *, size_t, event_t);
          event_t async_work_group_copy(local char16 *, const global char16 *, size_t, event_t);
          event_t async_work_group_copy(local uchar *, const global uchar *, size_t, event_t);
          event_t async_work_group_copy(local uchar2 *, const global uchar2 *, size_t, event_t);
          event_t async_work_group_copy(local uchar3 *, const global uchar3 *, size_t, event_t);
          event_t async_work_group_copy(local uchar4 *, const global uchar4 *, size_t, event_t);
          event_t async_work_group_copy(local uchar8 *, const global uchar8 *, size_t, event_t);
          event_t async_work_group_copy(local uchar16 *, const global uchar16 *, size_t, event_t);
          event_t async_work_group_copy(local short *, const global short *, size_t, event_t);
          event_t async_work_group_copy(local short2 *, const global short2 *, size_t, event_t);
          event_t async_work_group_copy(local short3 *, const global short3 *, size_t, event_t);
          event_t async_work_group_copy(local short4 *, const global short4 *, size_t, event_t);
          event_t async_work_group_copy(local short8 *, const global short8 *, size_t, event_t);
          event_t async_work_group_copy(local short16 *, const global short16 *, size_t, event_t);
          event_t async_work_group_copy(local ushort *, const global ushort *, size_t, event_t);
          event_t async_work_group_copy(local ushort2 *, const global ushort2 *, size_t, event_t);
          event_t async_work_group_copy(local ushort3 *, const global ushort3 *, size_t, event_t);
          event_t async_work_group_copy(local ushort4 *, const global ushort4 *, size_t, event_t);
          event_t async_work_group_copy(local ushort8 *, const global ushort8 *, size_t, event_t);
          event_t async_work_group_copy(local ushort16 *, const global ushort16 *, size_t, event_t);
          event_t async_work_group_copy(local int *, const global int *, size_t, event_t);
          event_t async_work_group_copy(local int2 *, const global int2 *, size_t, event_t);
          event_t async_work_group_copy(local int3 *, const global int3 *, size_t, event_t);
          event_t async_work_group_copy(local int4 *, const global int4 *, size_t, event_t);
          event_t async_work_group_copy(local int8 *, const global int8 *, size_t, event_t);
          event_t async_work_group_copy(local int16 *, const global int16 *, size_t, event_t);
          event_t async_work_group_copy(local uint *, const global uint *, size_t, event_t);
          event_t async_work_group_copy(local uint2 *, const global uint2 *, size_t, event_t);
          event_t async_work_group_copy(local uint3 *, const global uint3 *, size_t, event_t);
          event_t async_work_group_copy(local uint4 *, const global uint4 *, size_t, event_t);
          event_t async_work_group_copy(local uint8 *, const global uint8 *, size_t, event_t);
          event_t async_work_group_copy(local uint16 *, const global uint16 *, size_t, event_t);
          event_t async_work_group_copy(local long *, const global long *, size_t, event_t);
          event_t async_work_group_copy(local long2 *, const global long2 *, size_t, event_t);
          event_t async_work_group_copy(local long3 *, const global long3 *, size_t, event_t);
          event_t async_work_group_copy(local long4 *, const global long4 *, size_t, event_t);
          event_t async_work_group_copy(local long8 *, const global long8 *, size_t, event_t);
          event_t async_work_group_copy(local long16 *, const global long16 *, size_t, event_t);
          event_t async_work_group_copy(local ulong *, const global ulong *, size_t, event_t);
          event_t async_work_group_copy(local ulong2 *, const global ulong2 *, size_t, event_t);
          event_t async_work_group_copy(local ulong3 *, const global ulong3 *, size_t, event_t);
          event_t async_work_group_copy(local ulong4 *, const global ulong4 *, size_t, event_t);
          event_t async_work_group_copy(local ulong8 *, const global ulong8 *, size_t, event_t);
          event_t async_work_group_copy(local ulong16 *, const global ulong16 *, size_t, event_t);
          event_t async_work_group_copy(local float *, const global float *, size_t, event_t);
          event_t async_work_group_copy(local float2 *, const global float2 *, size_t, event_t);
          event_t async_work_group_copy(local float3 *, const global float3 *, size_t, event_t);
          event_t async_work_group_copy(local float4 *, const global float4 *, size_t, event_t);
          event_t async_work_group_copy(local float8 *, const global float8 *, size_t, event_t);
          event_t async_work_group_copy(local float16 *, const global float16 *, size_t, event_t);
          event_t async_work_group_copy(global char *, const local char *, size_t, event_t);
          event_t async_work_group_copy(global char2 *, const local char2 *, size_t, event_t);
          event_t async_work_group_copy(global char3 *, const local char3 *, size_t, event_t);
          event_t async_work_group_copy(global char4 *, const local char4 *, size_t, event_t);
          event_t async_work_group_copy(global char8 *, const local char8 *, size_t, event_t);
          event_t async_work_group_copy(global char16 *, const local char16 *, size_t, event_t);
          event_t async_work_group_copy(global uchar *, const local uchar *, size_t, event_t);
          event_t async_work_group_copy(global uchar2 *, const local uchar2 *, size_t, event_t);
          event_t async_work_group_copy(global uchar3 *, const local uchar3 *, size_t, event_t);
          event_t async_work_group_copy(global uchar4 *, const local uchar4 *, size_t, event_t);
          event_t async_work_group_copy(global uchar8 *, const local uchar8 *, size_t, event_t);
          event_t async_work_group_copy(global uchar16 *, const local uchar16 *, size_t, event_t);
          event_t async_work_group_copy(global short *, const local short *, size_t, event_t);
          event_t async_work_group_copy(global short2 *, const local short2 *, size_t, event_t);
          event_t async_work_group_copy(global short3 *, const local short3 *, size_t, event_t);
          event_t async_work_group_copy(global short4 *, const local short4 *, size_t, event_t);
          event_t async_work_group_copy(global short8 *, const local short8 *, size_t, event_t);
          event_t async_work_group_copy(global short16 *, const local short16 *, size_t, event_t);
          event_t async_work_group_copy(global ushort *, const local ushort *, size_t, event_t);
          event_t async_work_group_copy(global ushort2 *, const local ushort2 *, size_t, event_t);
          event_t async_work_group_copy(global ushort3 *, const local ushort3 *, size_t, event_t);
          event_t async_work_group_copy(global ushort4 *, const local ushort4 *, size_t, event_t);
          event_t async_work_group_copy(global ushort8 *, const local ushort8 *, size_t, event_t);
          event_t async_work_group_copy(global ushort16 *, const local ushort16 *, size_t, event_t);
          event_t async_work_group_copy(global int *, const local int *, size_t, event_t);
          event_t async_work_group_copy(global int2 *, const local int2 *, size_t, event_t);
          event_t async_work_group_copy(global int3 *, const local int3 *, size_t, event_t);
          event_t async_work_group_copy(global int4 *, const local int4 *, size_t, event_t);
          event_t async_work_group_copy(global int8 *, const local int8 *, size_t, event_t);
          event_t async_work_group_copy(global int16 *, const local int16 *, size_t, event_t);
          event_t async_work_group_copy(global uint *, const local uint *, size_t, event_t);
          event_t async_work_group_copy(global uint2 *, const local uint2 *, size_t, event_t);
          event_t async_work_group_copy(global uint3 *, const local uint3 *, size_t, event_t);
          event_t async_work_group_copy(global uint4 *, const local uint4 *, size_t, event_t);
          event_t async_work_group_copy(global uint8 *, const local uint8 *, size_t, event_t);
          event_t async_work_group_copy(global uint16 *, const local uint16 *, size_t, event_t);
          event_t async_work_group_copy(global long *, const local long *, size_t, event_t);
          event_t async_work_group_copy(global long2 *, const local long2 *, size_t, event_t);
          event_t async_work_group_copy(global long3 *, const local long3 *, size_t, event_t);
          event_t async_work_group_copy(global long4 *, const local long4 *, size_t, event_t);
          event_t async_work_group_copy(global long8 *, const local long8 *, size_t, event_t);
          event_t async_work_group_copy(global long16 *, const local long16 *, size_t, event_t);
          event_t async_work_group_copy(global ulong *, const local ulong *, size_t, event_t);
          event_t async_work_group_copy(global ulong2 *, const local ulong2 *, size_t, event_t);
          event_t async_work_group_copy(global ulong3 *, const local ulong3 *, size_t, event_t);
          event_t async_work_group_copy(global ulong4 *, const local ulong4 *, size_t, event_t);
          event_t async_work_group_copy(global ulong8 *, const local ulong8 *, size_t, event_t);
          event_t async_work_group_copy(global ulong16 *, const local ulong16 *, size_t, event_t);
          event_t async_work_group_copy(global float *, const local float *, size_t, event_t);
          event_t async_work_group_copy(global float2 *, const local float2 *, size_t, event_t);
          event_t async_work_group_copy(global float3 *, const local float3 *, size_t, event_t);
          event_t async_work_group_copy(global float4 *, const local float4 *, size_t, event_t);
          event_t async_work_group_copy(global float8 *, const local float8 *, size_t, event_t);
          event_t async_work_group_copy(global float16 *, const local float16 *, size_t, event_t)"
      - emits: "OpGroupWaitEvents"
        effects: "convergent"
        overloads: "void wait_group_events(int, event_t *)"
      - emits: "std.prefetch"
        overloads: "void prefetch(const global char *, size_t); void prefetch(const global char2 *, size_t);
          void prefetch(const global char3 *, size_t); void prefetch(const global char4 *, size_t);
          void prefetch(const global char8 *, size_t); void prefetch(const global char16 *, size_t);
          void prefetch(const global uchar *, size_t); void prefetch(const global uchar2 *, size_t);
          void prefetch(const global uchar3 *, size_t); void prefetch(const global uchar4 *, size_t);
          void prefetch(const global uchar8 *, size_t); void prefetch(const global uchar16 *, size_t);
          void prefetch(const global short *, size_t); void prefetch(const global short2 *, size_t);
          void prefetch(const global short3 *, size_t); void prefetch(const global short4 *, size_t);
          void prefetch(const global short8 *, size_t); void prefetch(const global short16 *, size_t);
          void prefetch(const global ushort *, size_t); void prefetch(const global ushort2 *, size_t);
          void prefetch(const global ushort3 *, size_t); void prefetch(const global ushort4 *, size_t);
          void prefetch(const global ushort8 *, size_t); void prefetch(const global ushort16 *, size_t);
          void prefetch(const global int *, size_t); void prefetch(const global int2 *, size_t);
          void prefetch(const global int3 *, size_t); void prefetch(const global int4 *, size_t);
          void prefetch(const global int8 *, size_t); void prefetch(const global int16 *, size_t);
          void prefetch(const global uint *, size_t); void prefetch(const global uint2 *, size_t);
          void prefetch(const global uint3 *, size_t); void prefetch(const global uint4 *, size_t);
          void prefetch(const global uint8 *, size_t); void prefetch(const global uint16 *, size_t);
          void prefetch(const global long *, size_t); void prefetch(const global long2 *, size_t);
          void prefetch(const global long3 *, size_t); void prefetch(const global long4 *, size_t);
          void prefetch(const global long8 *, size_t); void prefetch(const global long16 *, size_t);
          void prefetch(const global ulong *, size_t); void prefetch(const global ulong2 *, size_t);
          void prefetch(const global ulong3 *, size_t); void prefetch(const global ulong4 *, size_t);
          void prefetch(const global ulong8 *, size_t); void prefetch(const global ulong16 *, size_t);
          void prefetch(const global float *, size_t); void prefetch(const global float2 *, size_t);
          void prefetch(const global float3 *, size_t); void prefetch(const global float4 *, size_t);
          void prefetch(const global float8 *, size_t); void prefetch(const global float16 *, size_t)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "OpGroupAsyncCopy"
        effects: "convergent"
        overloads: "event_t async_work_group_copy(local double *, const global double *, size_t, event_t);
          event_t async_work_group_copy(local double2 *, const global double2 *, size_t, event_t);
          event_t async_work_group_copy(local double3 *, const global double3 *, size_t, event_t);
          event_t async_work_group_copy(local double4 *, const global double4 *, size_t, event_t);
          event_t async_work_group_copy(local double8 *, const global double8 *, size_t, event_t);
          event_t async_work_group_copy(local double16 *, const global double16 *, size_t, event_t);
          event_t async_work_group_copy(global double *, const local double *, size_t, event_t);
          event_t async_work_group_copy(global double2 *, const local double2 *, size_t, event_t);
          event_t async_work_group_copy(global double3 *, const local double3 *, size_t, event_t);
          event_t async_work_group_copy(global double4 *, const local double4 *, size_t, event_t);
          event_t async_work_group_copy(global double8 *, const local double8 *, size_t, event_t);
          event_t async_work_group_copy(global double16 *, const local double16 *, size_t, event_t)"
      - emits: "std.prefetch"
        overloads: "void prefetch(const global double *, size_t); void prefetch(const global double2 *, size_t);
          void prefetch(const global double3 *, size_t); void prefetch(const global double4 *, size_t);
          void prefetch(const global double8 *, size_t); void prefetch(const global double16 *, size_t)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpGroupAsyncCopy"
        effects: "convergent"
        overloads: "event_t async_work_group_copy(local half *, const global half *, size_t, event_t);
          event_t async_work_group_copy(local half2 *, const global half2 *, size_t, event_t);
          event_t async_work_group_copy(local half3 *, const global half3 *, size_t, event_t);
          event_t async_work_group_copy(local half4 *, const global half4 *, size_t, event_t);
          event_t async_work_group_copy(local half8 *, const global half8 *, size_t, event_t);
          event_t async_work_group_copy(local half16 *, const global half16 *, size_t, event_t);
          event_t async_work_group_copy(global half *, const local half *, size_t, event_t);
          event_t async_work_group_copy(global half2 *, const local half2 *, size_t, event_t);
          event_t async_work_group_copy(global half3 *, const local half3 *, size_t, event_t);
          event_t async_work_group_copy(global half4 *, const local half4 *, size_t, event_t);
          event_t async_work_group_copy(global half8 *, const local half8 *, size_t, event_t);
          event_t async_work_group_copy(global half16 *, const local half16 *, size_t, event_t)"
      - emits: "std.prefetch"
        overloads: "void prefetch(const global half *, size_t); void prefetch(const global half2 *, size_t);
          void prefetch(const global half3 *, size_t); void prefetch(const global half4 *, size_t);
          void prefetch(const global half8 *, size_t); void prefetch(const global half16 *, size_t)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.1 or later"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpGroupAsyncCopy"
        effects: "convergent"
        overloads: "event_t async_work_group_strided_copy(local char *, const global char *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local char2 *, const global char2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local char3 *, const global char3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local char4 *, const global char4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local char8 *, const global char8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local char16 *, const global char16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uchar *, const global uchar *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uchar2 *, const global uchar2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uchar3 *, const global uchar3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uchar4 *, const global uchar4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uchar8 *, const global uchar8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uchar16 *, const global uchar16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local short *, const global short *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local short2 *, const global short2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local short3 *, const global short3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local short4 *, const global short4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local short8 *, const global short8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local short16 *, const global short16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ushort *, const global ushort *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ushort2 *, const global ushort2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ushort3 *, const global ushort3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ushort4 *, const global ushort4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ushort8 *, const global ushort8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ushort16 *, const global ushort16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local int *, const global int *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local int2 *, const global int2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local int3 *, const global int3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local int4 *, const global int4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local int8 *, const global int8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local int16 *, const global int16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uint *, const global uint *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uint2 *, const global uint2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uint3 *, const global uint3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uint4 *, const global uint4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uint8 *, const global uint8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local uint16 *, const global uint16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local long *, const global long *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local long2 *, const global long2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local long3 *, const global long3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local long4 *, const global long4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local long8 *, const global long8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local long16 *, const global long16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ulong *, const global ulong *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ulong2 *, const global ulong2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ulong3 *, const global ulong3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ulong4 *, const global ulong4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ulong8 *, const global ulong8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local ulong16 *, const global ulong16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local float *, const global float *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local float2 *, const global float2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local float3 *, const global float3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local float4 *, const global float4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local float8 *, const global float8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local float16 *, const global float16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global char *, const local char *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global char2 *, const local char2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global char3 *, const local char3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global char4 *, const local char4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global char8 *, const local char8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global char16 *, const local char16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uchar *, const local uchar *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uchar2 *, const local uchar2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uchar3 *, const local uchar3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uchar4 *, const local uchar4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uchar8 *, const local uchar8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uchar16 *, const local uchar16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global short *, const local short *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global short2 *, const local short2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global short3 *, const local short3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global short4 *, const local short4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global short8 *, const local short8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global short16 *, const local short16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ushort *, const local ushort *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ushort2 *, const local ushort2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ushort3 *, const local ushort3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ushort4 *, const local ushort4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ushort8 *, const local ushort8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ushort16 *, const local ushort16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global int *, const local int *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global int2 *, const local int2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global int3 *, const local int3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global int4 *, const local int4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global int8 *, const local int8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global int16 *, const local int16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uint *, const local uint *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uint2 *, const local uint2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uint3 *, const local uint3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uint4 *, const local uint4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uint8 *, const local uint8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global uint16 *, const local uint16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global long *, const local long *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global long2 *, const local long2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global long3 *, const local long3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global long4 *, const local long4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global long8 *, const local long8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global long16 *, const local long16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ulong *, const local ulong *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ulong2 *, const local ulong2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ulong3 *, const local ulong3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ulong4 *, const local ulong4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ulong8 *, const local ulong8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global ulong16 *, const local ulong16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global float *, const local float *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global float2 *, const local float2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global float3 *, const local float3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global float4 *, const local float4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global float8 *, const local float8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global float16 *, const local float16 *, size_t, size_t, event_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.1 or later"]
        }
      - {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "OpGroupAsyncCopy"
        effects: "convergent"
        overloads: "event_t async_work_group_strided_copy(local double *, const global double *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local double2 *, const global double2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local double3 *, const global double3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local double4 *, const global double4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local double8 *, const global double8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local double16 *, const global double16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global double *, const local double *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global double2 *, const local double2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global double3 *, const local double3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global double4 *, const local double4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global double8 *, const local double8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global double16 *, const local double16 *, size_t, size_t, event_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.1 or later"]
        }
      - {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpGroupAsyncCopy"
        effects: "convergent"
        overloads: "event_t async_work_group_strided_copy(local half *, const global half *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local half2 *, const global half2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local half3 *, const global half3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local half4 *, const global half4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local half8 *, const global half8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(local half16 *, const global half16 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global half *, const local half *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global half2 *, const local half2 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global half3 *, const local half3 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global half4 *, const local half4 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global half8 *, const local half8 *, size_t, size_t, event_t);
          event_t async_work_group_strided_copy(global half16 *, const local half16 *, size_t, size_t, event_t)"
examples:
  - code: |
      global uchar4 *from = zeros_in(global);
      local uchar4 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (uchar4)1 && to[1] == (uchar4)2 && to[2] == (uchar4)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort2 *from = zeros_in(global);
      local ushort2 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (ushort2)1 && to[1] == (ushort2)2 && to[2] == (ushort2)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort3 *from = zeros_in(global);
      local ushort3 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (ushort3)1 && to[1] == (ushort3)2 && to[2] == (ushort3)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int3 *from = zeros_in(global);
      local int3 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (int3)1 && to[1] == (int3)2 && to[2] == (int3)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global long4 *from = zeros_in(global);
      local long4 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (long4)1 && to[1] == (long4)2 && to[2] == (long4)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ulong *from = zeros_in(global);
      local ulong *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (ulong)1 && to[1] == (ulong)2 && to[2] == (ulong)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global float16 *from = zeros_in(global);
      local float16 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (float16)1 && to[1] == (float16)2 && to[2] == (float16)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local char8 *from = zeros_in(local);
      global char8 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (char8)1 && to[1] == (char8)2 && to[2] == (char8)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uchar8 *from = zeros_in(local);
      global uchar8 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (uchar8)1 && to[1] == (uchar8)2 && to[2] == (uchar8)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local short16 *from = zeros_in(local);
      global short16 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (short16)1 && to[1] == (short16)2 && to[2] == (short16)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uint2 *from = zeros_in(local);
      global uint2 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (uint2)1 && to[1] == (uint2)2 && to[2] == (uint2)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local double *from = zeros_in(local);
      global double *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (double)1 && to[1] == (double)2 && to[2] == (double)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global half *from = zeros_in(global);
      local half *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_copy(to, from, 2, 0);
      wait_group_events(1, &event);
      to[0] == (half)1 && to[1] == (half)2 && to[2] == (half)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local uchar tile[3];
      global uchar *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 3; i++) cells[i] = (uchar)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(tile, cells, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy(cells + 4, tile + 1, 2, 0);
      wait_group_events(1, &event);
      tile[0] == (uchar)1 && cells[4] == (uchar)2 && cells[5] == (uchar)3 && cells[6] == (uchar)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local short3 tile[3];
      global short3 *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 3; i++) cells[i] = (short3)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(tile, cells, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy(cells + 4, tile + 1, 2, 0);
      wait_group_events(1, &event);
      tile[0] == (short3)1 && cells[4] == (short3)2 && cells[5] == (short3)3 && cells[6] == (short3)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local float4 tile[3];
      global float4 *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 3; i++) cells[i] = (float4)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(tile, cells, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy(cells + 4, tile + 1, 2, 0);
      wait_group_events(1, &event);
      tile[0] == (float4)1 && cells[4] == (float4)2 && cells[5] == (float4)3 && cells[6] == (float4)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local double tile[3];
      global double *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 3; i++) cells[i] = (double)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(tile, cells, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy(cells + 4, tile + 1, 2, 0);
      wait_group_events(1, &event);
      tile[0] == (double)1 && cells[4] == (double)2 && cells[5] == (double)3 && cells[6] == (double)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local half2 tile[3];
      global half2 *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 3; i++) cells[i] = (half2)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(tile, cells, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy(cells + 4, tile + 1, 2, 0);
      wait_group_events(1, &event);
      tile[0] == (half2)1 && cells[4] == (half2)2 && cells[5] == (half2)3 && cells[6] == (half2)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global char3 *from = zeros_in(global);
      local char3 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (char3)1 && to[1] == (char3)3 && to[2] == (char3)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global uchar3 *from = zeros_in(global);
      local uchar3 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (uchar3)1 && to[1] == (uchar3)3 && to[2] == (uchar3)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global short *from = zeros_in(global);
      local short *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (short)1 && to[1] == (short)3 && to[2] == (short)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global ushort4 *from = zeros_in(global);
      local ushort4 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (ushort4)1 && to[1] == (ushort4)3 && to[2] == (ushort4)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global uint *from = zeros_in(global);
      local uint *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (uint)1 && to[1] == (uint)3 && to[2] == (uint)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global long2 *from = zeros_in(global);
      local long2 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (long2)1 && to[1] == (long2)3 && to[2] == (long2)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global long16 *from = zeros_in(global);
      local long16 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (long16)1 && to[1] == (long16)3 && to[2] == (long16)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global float4 *from = zeros_in(global);
      local float4 *to = zeros_in(local);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (float4)1 && to[1] == (float4)3 && to[2] == (float4)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ushort16 *from = zeros_in(local);
      global ushort16 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (ushort16)1 && to[1] == (ushort16)0 && to[2] == (ushort16)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int3 *from = zeros_in(local);
      global int3 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (int3)1 && to[1] == (int3)0 && to[2] == (int3)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local long3 *from = zeros_in(local);
      global long3 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (long3)1 && to[1] == (long3)0 && to[2] == (long3)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local ulong8 *from = zeros_in(local);
      global ulong8 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (ulong8)1 && to[1] == (ulong8)0 && to[2] == (ulong8)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local double3 *from = zeros_in(local);
      global double3 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (double3)1 && to[1] == (double3)0 && to[2] == (double3)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half8 *from = zeros_in(local);
      global half8 *to = zeros_in(global);
      from[0] = 1, from[1] = 2, from[2] = 3;
      event_t event = async_work_group_strided_copy(to, from, 2, 2, 0);
      wait_group_events(1, &event);
      to[0] == (half8)1 && to[1] == (half8)0 && to[2] == (half8)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local char tile[3];
      global char *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 8; i++) cells[i] = (char)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_strided_copy(tile, cells, 3, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_strided_copy(cells + 8, tile, 3, 2, 0);
      wait_group_events(1, &event);
      tile[1] == (char)4 && cells[8] == (char)1 && cells[9] == (char)0 && cells[12] == (char)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local int3 tile[3];
      global int3 *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 8; i++) cells[i] = (int3)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_strided_copy(tile, cells, 3, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_strided_copy(cells + 8, tile, 3, 2, 0);
      wait_group_events(1, &event);
      tile[1] == (int3)4 && cells[8] == (int3)1 && cells[9] == (int3)0 && cells[12] == (int3)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local float tile[3];
      global float *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 8; i++) cells[i] = (float)(i + 1);
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_strided_copy(tile, cells, 3, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_strided_copy(cells + 8, tile, 3, 2, 0);
      wait_group_events(1, &event);
      tile[1] == (float)4 && cells[8] == (float)1 && cells[9] == (float)0 && cells[12] == (float)7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [4]
    code: |
      local int tile[4];
      global int *cells = memory;
      tile[get_local_id(0)] = get_local_id(0) + 1;
      barrier(CLK_LOCAL_MEM_FENCE);
      event_t events[2];
      events[0] = async_work_group_copy(cells, tile + 3, 1, 0);
      events[1] = async_work_group_copy(cells + 1, tile + 2, 1, 0);
      events[1] = async_work_group_copy(cells + 2, tile, 2, events[1]);
      wait_group_events(2, events);
      vload4(0, cells) == (int4)(4, 3, 1, 2)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global char8 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (char8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global uchar4 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (uchar4)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global short3 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (short3)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global short8 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (short8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global ushort8 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (ushort8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global int3 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (int3)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global uint16 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (uint16)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global long *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (long)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global ulong2 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (ulong2)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global float3 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (float3)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global float16 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (float16)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global double4 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (double4)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global half2 *cells = zeros_in(global); cells[1] = 2; prefetch(cells, 4); cells[1] == (half2)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
