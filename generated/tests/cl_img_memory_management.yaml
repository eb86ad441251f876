# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/img/cl_img_memory_management.yaml"
extension: "cl_img_memory_management"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "double img_load(const global double *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double2 img_load(const global double2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double3 img_load(const global double3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double4 img_load(const global double4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double8 img_load(const global double8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double16 img_load(const global double16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
      - emits: ""
        overloads: "void img_store(global double *, double, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global double2 *, double2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global double3 *, double3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global double4 *, double4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global double8 *, double8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global double16 *, double16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_cache,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_img_fence"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_fence,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "void img_fence(cache_target_img)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_fence,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_img_cache"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_cache,+__opencl_img_fence,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "void img_cache_flush(cache_target_img)"
      - emits: ""
        overloads: "void img_cache_invalidate(cache_target_img)"
      - emits: ""
        overloads: "void img_cache_flush_invalidate(cache_target_img)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "char img_load(const global char *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char2 img_load(const global char2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char3 img_load(const global char3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char4 img_load(const global char4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char8 img_load(const global char8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char16 img_load(const global char16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar img_load(const global uchar *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar2 img_load(const global uchar2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar3 img_load(const global uchar3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar4 img_load(const global uchar4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar8 img_load(const global uchar8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar16 img_load(const global uchar16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short img_load(const global short *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short2 img_load(const global short2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short3 img_load(const global short3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short4 img_load(const global short4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short8 img_load(const global short8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short16 img_load(const global short16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort img_load(const global ushort *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort2 img_load(const global ushort2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort3 img_load(const global ushort3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort4 img_load(const global ushort4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort8 img_load(const global ushort8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort16 img_load(const global ushort16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int img_load(const global int *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int2 img_load(const global int2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int3 img_load(const global int3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int4 img_load(const global int4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int8 img_load(const global int8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int16 img_load(const global int16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint img_load(const global uint *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint2 img_load(const global uint2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint3 img_load(const global uint3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint4 img_load(const global uint4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint8 img_load(const global uint8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint16 img_load(const global uint16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long img_load(const global long *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long2 img_load(const global long2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long3 img_load(const global long3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long4 img_load(const global long4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long8 img_load(const global long8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long16 img_load(const global long16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong img_load(const global ulong *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong2 img_load(const global ulong2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong3 img_load(const global ulong3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong4 img_load(const global ulong4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong8 img_load(const global ulong8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong16 img_load(const global ulong16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float img_load(const global float *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float2 img_load(const global float2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float3 img_load(const global float3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float4 img_load(const global float4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float8 img_load(const global float8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float16 img_load(const global float16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
      - emits: ""
        overloads: "void img_store(global char *, char, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global char2 *, char2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global char3 *, char3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global char4 *, char4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global char8 *, char8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global char16 *, char16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uchar *, uchar, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uchar2 *, uchar2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uchar3 *, uchar3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uchar4 *, uchar4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uchar8 *, uchar8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uchar16 *, uchar16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global short *, short, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global short2 *, short2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global short3 *, short3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global short4 *, short4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global short8 *, short8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global short16 *, short16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ushort *, ushort, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ushort2 *, ushort2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ushort3 *, ushort3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ushort4 *, ushort4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ushort8 *, ushort8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ushort16 *, ushort16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global int *, int, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global int2 *, int2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global int3 *, int3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global int4 *, int4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global int8 *, int8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global int16 *, int16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uint *, uint, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uint2 *, uint2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uint3 *, uint3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uint4 *, uint4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uint8 *, uint8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global uint16 *, uint16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global long *, long, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global long2 *, long2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global long3 *, long3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global long4 *, long4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global long8 *, long8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global long16 *, long16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ulong *, ulong, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ulong2 *, ulong2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ulong3 *, ulong3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ulong4 *, ulong4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ulong8 *, ulong8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global ulong16 *, ulong16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global float *, float, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global float2 *, float2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global float3 *, float3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global float4 *, float4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global float8 *, float8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global float16 *, float16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "half img_load(const global half *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half2 img_load(const global half2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half3 img_load(const global half3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half4 img_load(const global half4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half8 img_load(const global half8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half16 img_load(const global half16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
      - emits: ""
        overloads: "void img_store(global half *, half, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global half2 *, half2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global half3 *, half3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global half4 *, half4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global half8 *, half8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(global half16 *, half16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "double img_load(const generic double *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double2 img_load(const generic double2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double3 img_load(const generic double3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double4 img_load(const generic double4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double8 img_load(const generic double8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          double16 img_load(const generic double16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
      - emits: ""
        overloads: "void img_store(generic double *, double, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic double2 *, double2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic double3 *, double3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic double4 *, double4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic double8 *, double8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic double16 *, double16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "char img_load(const generic char *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char2 img_load(const generic char2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char3 img_load(const generic char3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char4 img_load(const generic char4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char8 img_load(const generic char8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          char16 img_load(const generic char16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar img_load(const generic uchar *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar2 img_load(const generic uchar2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar3 img_load(const generic uchar3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar4 img_load(const generic uchar4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar8 img_load(const generic uchar8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uchar16 img_load(const generic uchar16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short img_load(const generic short *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short2 img_load(const generic short2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short3 img_load(const generic short3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short4 img_load(const generic short4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short8 img_load(const generic short8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          short16 img_load(const generic short16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort img_load(const generic ushort *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort2 img_load(const generic ushort2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort3 img_load(const generic ushort3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort4 img_load(const generic ushort4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort8 img_load(const generic ushort8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ushort16 img_load(const generic ushort16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int img_load(const generic int *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int2 img_load(const generic int2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int3 img_load(const generic int3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int4 img_load(const generic int4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int8 img_load(const generic int8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          int16 img_load(const generic int16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint img_load(const generic uint *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint2 img_load(const generic uint2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint3 img_load(const generic uint3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint4 img_load(const generic uint4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint8 img_load(const generic uint8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          uint16 img_load(const generic uint16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long img_load(const generic long *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long2 img_load(const generic long2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long3 img_load(const generic long3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long4 img_load(const generic long4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long8 img_load(const generic long8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          long16 img_load(const generic long16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong img_load(const generic ulong *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong2 img_load(const generic ulong2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong3 img_load(const generic ulong3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong4 img_load(const generic ulong4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong8 img_load(const generic ulong8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          ulong16 img_load(const generic ulong16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float img_load(const generic float *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float2 img_load(const generic float2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float3 img_load(const generic float3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float4 img_load(const generic float4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float8 img_load(const generic float8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          float16 img_load(const generic float16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
      - emits: ""
        overloads: "void img_store(generic char *, char, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic char2 *, char2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic char3 *, char3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic char4 *, char4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic char8 *, char8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic char16 *, char16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uchar *, uchar, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uchar2 *, uchar2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uchar3 *, uchar3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uchar4 *, uchar4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uchar8 *, uchar8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uchar16 *, uchar16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic short *, short, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic short2 *, short2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic short3 *, short3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic short4 *, short4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic short8 *, short8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic short16 *, short16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ushort *, ushort, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ushort2 *, ushort2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ushort3 *, ushort3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ushort4 *, ushort4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ushort8 *, ushort8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ushort16 *, ushort16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic int *, int, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic int2 *, int2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic int3 *, int3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic int4 *, int4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic int8 *, int8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic int16 *, int16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uint *, uint, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uint2 *, uint2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uint3 *, uint3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uint4 *, uint4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uint8 *, uint8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic uint16 *, uint16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic long *, long, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic long2 *, long2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic long3 *, long3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic long4 *, long4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic long8 *, long8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic long16 *, long16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ulong *, ulong, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ulong2 *, ulong2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ulong3 *, ulong3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ulong4 *, ulong4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ulong8 *, ulong8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic ulong16 *, ulong16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic float *, float, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic float2 *, float2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic float3 *, float3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic float4 *, float4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic float8 *, float8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic float16 *, float16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "void img_store(generic half *, half, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic half2 *, half2, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic half3 *, half3, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic half4 *, half4, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic half8 *, half8, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          void img_store(generic half16 *, half16, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_load_store"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_load_store,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_img_load_store,+cl_img_memory_management,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "half img_load(const generic half *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half2 img_load(const generic half2 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half3 img_load(const generic half3 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half4 img_load(const generic half4 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half8 img_load(const generic half8 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool);
          half16 img_load(const generic half16 *, cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool)"
examples: []
