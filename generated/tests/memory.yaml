# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/memory.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["ci-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-ci-insts"],
          "reasons": ["target feature 'ci-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["ci-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_dcache_inv_vol()"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_buffer_wbinvl1_vol()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx10-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx10-insts"],
          "reasons": ["target feature 'gfx10-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx10-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "uint4 __builtin_amdgcn_image_bvh_intersect_ray(uint, float, float4, float4, float4, uint4)"
      - emits: "OpFunctionCall"
        overloads: "uint4 __builtin_amdgcn_image_bvh_intersect_ray_l(ulong, float, float4, float4, float4, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx11-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx11-insts"],
          "reasons": ["target feature 'gfx11-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx11-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "uint2 __builtin_amdgcn_ds_bvh_stack_rtn(uint, uint, uint4, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "uint2 __builtin_amdgcn_ds_bvh_stack_push4_pop1_rtn(uint, uint, uint4, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx12-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx12-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_global_load_tr_b64_v2i32(global int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_global_load_tr_b128_v8i16(global short8 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx12-insts", "wavefrontsize64"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize64", "no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts", "no-wavefrontsize64"],
          "reasons": ["target feature 'wavefrontsize64'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx12-insts", "wavefrontsize64"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_global_load_tr_b64_i32(global int *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short4 __builtin_amdgcn_global_load_tr_b128_v4i16(global short4 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx12-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx12-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_prefetch_data(const global void *, uint);
          void __builtin_amdgcn_s_prefetch_data(const constant void *, uint)"
      - emits: "OpFunctionCall"
        overloads: "uint2 __builtin_amdgcn_ds_bvh_stack_push8_pop1_rtn(uint, uint, uint8, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "ulong2 __builtin_amdgcn_ds_bvh_stack_push8_pop2_rtn(uint, uint, uint8, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx1250-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_ds_load_tr8_b64_v2i32(local int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_ds_load_tr16_b128_v8i16(local short8 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_global_load_tr8_b64_v2i32(global int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_global_load_tr16_b128_v8i16(global short8 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx1250-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx1250-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "int __builtin_amdgcn_global_load_monitor_b32(global int *, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "int2 __builtin_amdgcn_global_load_monitor_b64(global int2 *, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "int4 __builtin_amdgcn_global_load_monitor_b128(global int4 *, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_load_async_to_lds_b8(global char *, local char *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_load_async_to_lds_b32(global int *, local int *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_load_async_to_lds_b64(global int2 *, local int2 *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_load_async_to_lds_b128(global int4 *, local int4 *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_store_async_from_lds_b8(global char *, local char *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_store_async_from_lds_b32(global int *, local int *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_store_async_from_lds_b64(global int2 *, local int2 *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_store_async_from_lds_b128(global int4 *, local int4 *, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_tensor_load_to_lds(int4, int8, int4, int4, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_tensor_store_from_lds(int4, int8, int4, int4, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_tensor_load_to_lds_d2(int4, int8, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_tensor_store_from_lds_d2(int4, int8, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx8-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx8-insts"],
          "reasons": ["target feature 'gfx8-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx8-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_dcache_wb()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx950-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx950-insts"],
          "reasons": ["target feature 'gfx950-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx950-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_ds_read_tr4_b64_v2i32(local int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_ds_read_tr8_b64_v2i32(local int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int3 __builtin_amdgcn_ds_read_tr6_b96_v3i32(local int3 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short4 __builtin_amdgcn_ds_read_tr16_b64_v4i16(local short4 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["mcast-load-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-mcast-load-insts"],
          "reasons": ["target feature 'mcast-load-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["mcast-load-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["mcast-load-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_cluster_load_b32(global int *, [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_cluster_load_b64(global int2 *, [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_cluster_load_b128(global int4 *, [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cluster_load_async_to_lds_b8(global char *, local char *, [(int)1], [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cluster_load_async_to_lds_b32(global int *, local int *, [(int)1], [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cluster_load_async_to_lds_b64(global int2 *, local int2 *, [(int)1], [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cluster_load_async_to_lds_b128(global int4 *, local int4 *, [(int)1], [(int)1], int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["transpose-load-f4f6-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-transpose-load-f4f6-insts"],
          "reasons": ["target feature 'transpose-load-f4f6-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["transpose-load-f4f6-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["transpose-load-f4f6-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_ds_load_tr4_b64_v2i32(local int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int3 __builtin_amdgcn_ds_load_tr6_b96_v3i32(local int3 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_global_load_tr4_b64_v2i32(global int2 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int3 __builtin_amdgcn_global_load_tr6_b96_v3i32(global int3 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["vmem-pref-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-vmem-pref-insts"],
          "reasons": ["target feature 'vmem-pref-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["vmem-pref-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_prefetch(const global void *, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["vmem-to-lds-load-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-vmem-to-lds-load-insts"],
          "reasons": ["target feature 'vmem-to-lds-load-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["vmem-to-lds-load-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_global_load_lds(global void *, local void *, [(uint)1], [(int)1], [(uint)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_load_to_lds(global void *, local void *, [(uint)1], [(int)1], [(uint)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_dcache_inv()"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_buffer_wbinvl1()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx10-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx10-insts"],
          "reasons": ["target feature 'gfx10-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx10-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx10-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "uint4 __builtin_amdgcn_image_bvh_intersect_ray_h(uint, float, float4, half4, half4, uint4)"
      - emits: "OpFunctionCall"
        overloads: "uint4 __builtin_amdgcn_image_bvh_intersect_ray_lh(ulong, float, float4, half4, half4, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx12-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts", "wavefrontsize32"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx12-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_global_load_tr_b128_v8f16(global half8 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx12-insts", "wavefrontsize64"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize64", "no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts", "no-wavefrontsize64"],
          "reasons": ["target feature 'wavefrontsize64'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts", "wavefrontsize64"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx12-insts", "wavefrontsize64"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half4 __builtin_amdgcn_global_load_tr_b128_v4f16(global half4 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx1250-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_ds_load_tr16_b128_v8f16(local half8 *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_global_load_tr16_b128_v8f16(global half8 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx950-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx950-insts"],
          "reasons": ["target feature 'gfx950-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx950-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx950-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half4 __builtin_amdgcn_ds_read_tr16_b64_v4f16(local half4 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["gfx12-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx12-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx12-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_prefetch_data(const generic void *, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["gfx1250-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx1250-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "int __builtin_amdgcn_flat_load_monitor_b32(generic int *, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "int2 __builtin_amdgcn_flat_load_monitor_b64(generic int2 *, [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "int4 __builtin_amdgcn_flat_load_monitor_b128(generic int4 *, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["vmem-pref-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-vmem-pref-insts"],
          "reasons": ["target feature 'vmem-pref-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["vmem-pref-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": ["vmem-pref-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_flat_prefetch(const generic void *, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["vmem-to-lds-load-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-vmem-to-lds-load-insts"],
          "reasons": ["target feature 'vmem-to-lds-load-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["vmem-to-lds-load-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": ["vmem-to-lds-load-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_load_to_lds(generic void *, local void *, [(uint)1], [(int)1], [(uint)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "bool __builtin_amdgcn_is_shared(const generic void *)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "bool __builtin_amdgcn_is_private(const generic void *)"
examples: []
types:
  - type: "__amdgcn_wide_pair"
    code: "void take(__amdgcn_wide_pair x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa"
