# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/atomics.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["atomic-ds-pk-add-16-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-ds-pk-add-16-insts"],
          "reasons": ["target feature 'atomic-ds-pk-add-16-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-ds-pk-add-16-insts"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "short2 __builtin_amdgcn_ds_atomic_fadd_v2bf16(local short2 *, short2)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["atomic-global-pk-add-bf16-inst"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-global-pk-add-bf16-inst"],
          "reasons": ["target feature 'atomic-global-pk-add-bf16-inst'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-global-pk-add-bf16-inst"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "short2 __builtin_amdgcn_global_atomic_fadd_v2bf16(global short2 *, short2)"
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
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "convergent"
        overloads: "int __builtin_amdgcn_cooperative_atomic_load_32x4B(global int *, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cooperative_atomic_store_32x4B(global int *, int, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_cooperative_atomic_load_16x8B(global int2 *, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cooperative_atomic_store_16x8B(global int2 *, int2, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_cooperative_atomic_load_8x16B(global int4 *, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cooperative_atomic_store_8x16B(global int4 *, int4, [(int)1], const constant char *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["atomic-flat-pk-add-16-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-flat-pk-add-16-insts"],
          "reasons": ["target feature 'atomic-flat-pk-add-16-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-flat-pk-add-16-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-flat-pk-add-16-insts"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "short2 __builtin_amdgcn_flat_atomic_fadd_v2bf16(generic short2 *, short2)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts", "wavefrontsize32"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "convergent"
        overloads: "int __builtin_amdgcn_cooperative_atomic_load_32x4B(generic int *, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cooperative_atomic_store_32x4B(generic int *, int, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "int2 __builtin_amdgcn_cooperative_atomic_load_16x8B(generic int2 *, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cooperative_atomic_store_16x8B(generic int2 *, int2, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_cooperative_atomic_load_8x16B(generic int4 *, [(int)1], const constant char *)"
      - emits: ""
        effects: "convergent"
        overloads: "void __builtin_amdgcn_cooperative_atomic_store_8x16B(generic int4 *, int4, [(int)1], const constant char *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["atomic-fadd-rtn-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-fadd-rtn-insts"],
          "reasons": ["target feature 'atomic-fadd-rtn-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "targetFeatures": ["atomic-fadd-rtn-insts"]
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float __builtin_amdgcn_global_atomic_fadd_f32(global float *, float)"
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
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx8-insts"]
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float __builtin_amdgcn_ds_atomic_fadd_f32(local float *, float)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float __builtin_amdgcn_ds_faddf(local float *, float, [(int)1], [(int)1], [(bool)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float __builtin_amdgcn_ds_fminf(local float *, float, [(int)1], [(int)1], [(bool)1])"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float __builtin_amdgcn_ds_fmaxf(local float *, float, [(int)1], [(int)1], [(bool)1])"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["atomic-fadd-rtn-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_global_atomic_fadd_f32(global float *, float)"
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
        overloads: "long __builtin_amdgcn_ds_atomic_barrier_arrive_rtn_b64(local long *, long)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_ds_atomic_async_barrier_arrive_b64(local long *)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx8-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_ds_atomic_fadd_f32(local float *, float)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_ds_faddf(local float *, float, [(int)1], [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_ds_fminf(local float *, float, [(int)1], [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_ds_fmaxf(local float *, float, [(int)1], [(int)1], [(bool)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpMemoryBarrier"
        overloads: "void __builtin_amdgcn_fence([(uint)1], const constant char *, uint)"
      - emits: "OpFunctionCall"
        overloads: "uint __builtin_amdgcn_atomic_inc32(volatile global uint *, uint, [(uint)1], const constant char *);
          uint __builtin_amdgcn_atomic_inc32(volatile local uint *, uint, [(uint)1], const constant char *);
          ulong __builtin_amdgcn_atomic_inc64(volatile global ulong *, ulong, [(uint)1], const constant char *);
          ulong __builtin_amdgcn_atomic_inc64(volatile local ulong *, ulong, [(uint)1], const constant char *)"
      - emits: "OpFunctionCall"
        overloads: "uint __builtin_amdgcn_atomic_dec32(volatile global uint *, uint, [(uint)1], const constant char *);
          uint __builtin_amdgcn_atomic_dec32(volatile local uint *, uint, [(uint)1], const constant char *);
          ulong __builtin_amdgcn_atomic_dec64(volatile global ulong *, ulong, [(uint)1], const constant char *);
          ulong __builtin_amdgcn_atomic_dec64(volatile local ulong *, ulong, [(uint)1], const constant char *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_append(local int *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_consume(local int *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx90a-insts"],
          "reasons": ["target feature 'gfx90a-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx90a-insts"]
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double __builtin_amdgcn_global_atomic_fadd_f64(global double *, double)"
      - emits: "OpAtomicFAddEXT"
        overloads: "double __builtin_amdgcn_ds_atomic_fadd_f64(local double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx90a-insts"],
          "reasons": ["target feature 'gfx90a-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx90a-insts"]
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double __builtin_amdgcn_global_atomic_fmin_f64(global double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double __builtin_amdgcn_global_atomic_fmax_f64(global double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx90a-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_global_atomic_fadd_f64(global double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_ds_atomic_fadd_f64(local double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_global_atomic_fmin_f64(global double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_global_atomic_fmax_f64(global double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["atomic-buffer-global-pk-add-f16-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-buffer-global-pk-add-f16-insts"],
          "reasons": ["target feature 'atomic-buffer-global-pk-add-f16-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-buffer-global-pk-add-f16-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["atomic-buffer-global-pk-add-f16-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half2 __builtin_amdgcn_global_atomic_fadd_v2f16(global half2 *, half2)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["atomic-ds-pk-add-16-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-ds-pk-add-16-insts"],
          "reasons": ["target feature 'atomic-ds-pk-add-16-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-ds-pk-add-16-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["atomic-ds-pk-add-16-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half2 __builtin_amdgcn_ds_atomic_fadd_v2f16(local half2 *, half2)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx90a-insts"],
          "reasons": ["target feature 'gfx90a-insts'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx90a-insts"]
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double __builtin_amdgcn_flat_atomic_fadd_f64(generic double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx90a-insts"],
          "reasons": ["target feature 'gfx90a-insts'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx90a-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx90a-insts"]
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double __builtin_amdgcn_flat_atomic_fmin_f64(generic double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double __builtin_amdgcn_flat_atomic_fmax_f64(generic double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx90a-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_flat_atomic_fadd_f64(generic double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_flat_atomic_fmin_f64(generic double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double __builtin_amdgcn_flat_atomic_fmax_f64(generic double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": ["gfx940-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx940-insts"],
          "reasons": ["target feature 'gfx940-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx940-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx940-insts"]
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float __builtin_amdgcn_flat_atomic_fadd_f32(generic float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx940-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_flat_atomic_fadd_f32(generic float *, float)"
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
        overloads: "uint __builtin_amdgcn_atomic_inc32(volatile generic uint *, uint, [(uint)1], const constant char *);
          ulong __builtin_amdgcn_atomic_inc64(volatile generic ulong *, ulong, [(uint)1], const constant char *)"
      - emits: "OpFunctionCall"
        overloads: "uint __builtin_amdgcn_atomic_dec32(volatile generic uint *, uint, [(uint)1], const constant char *);
          ulong __builtin_amdgcn_atomic_dec64(volatile generic ulong *, ulong, [(uint)1], const constant char *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
          "targetFeatures": ["atomic-flat-pk-add-16-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-atomic-flat-pk-add-16-insts"],
          "reasons": ["target feature 'atomic-flat-pk-add-16-insts'"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-flat-pk-add-16-insts"],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["atomic-flat-pk-add-16-insts"],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["atomic-flat-pk-add-16-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half2 __builtin_amdgcn_flat_atomic_fadd_v2f16(generic half2 *, half2)"
examples:
  - code: "global int *p = memory; *p = 5; __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, \"workgroup\"); *p == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      global uint *p = zeros_in(global);
      p[0] = 3, p[1] = 7;
      uint3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_inc32(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (uint3)(3, 7, 0) && vload3(0, p) == (uint3)(4, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      generic uint *p = zeros_in(generic);
      p[0] = 3, p[1] = 7;
      uint3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_inc32(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (uint3)(3, 7, 0) && vload3(0, p) == (uint3)(4, 0, 1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      global uint *p = zeros_in(global);
      p[0] = 3, p[1] = 7;
      uint3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_dec32(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (uint3)(3, 7, 0) && vload3(0, p) == (uint3)(2, 5, 5)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      local uint *p = zeros_in(local);
      p[0] = 3, p[1] = 7;
      uint3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_dec32(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (uint3)(3, 7, 0) && vload3(0, p) == (uint3)(2, 5, 5)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      global ulong *p = zeros_in(global);
      p[0] = 3, p[1] = 7;
      ulong3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_inc64(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (ulong3)(3, 7, 0) && vload3(0, p) == (ulong3)(4, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      global ulong *p = zeros_in(global);
      p[0] = 3, p[1] = 7;
      ulong3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_dec64(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (ulong3)(3, 7, 0) && vload3(0, p) == (ulong3)(2, 5, 5)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      local ulong *p = zeros_in(local);
      p[0] = 3, p[1] = 7;
      ulong3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_dec64(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (ulong3)(3, 7, 0) && vload3(0, p) == (ulong3)(2, 5, 5)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      generic ulong *p = zeros_in(generic);
      p[0] = 3, p[1] = 7;
      ulong3 old;
      for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_dec64(p + i, 5, __ATOMIC_RELAXED, "agent");
      old == (ulong3)(3, 7, 0) && vload3(0, p) == (ulong3)(2, 5, 5)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      global float *p = zeros_in(global);
      *p = -6;
      float old = __builtin_amdgcn_global_atomic_fadd_f32(p, (float)2.25);
      old == (float)-6 && *p == (float)-3.75
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: |
      global double *p = zeros_in(global);
      *p = -6;
      double old = __builtin_amdgcn_global_atomic_fadd_f64(p, (double)2.25);
      old == (double)-6 && *p == (double)-3.75
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: |
      global half2 *p = zeros_in(global);
      *p = -6;
      half2 old = __builtin_amdgcn_global_atomic_fadd_v2f16(p, (half2)2.25);
      old == (half2)-6 && *p == (half2)-3.75
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      generic float *p = zeros_in(generic);
      *p = -6;
      float old = __builtin_amdgcn_flat_atomic_fadd_f32(p, (float)2.25);
      old == (float)-6 && *p == (float)-3.75
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: |
      generic double *p = zeros_in(generic);
      *p = -6;
      double old = __builtin_amdgcn_flat_atomic_fadd_f64(p, (double)2.25);
      old == (double)-6 && *p == (double)-3.75
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: |
      generic half2 *p = zeros_in(generic);
      *p = -6;
      half2 old = __builtin_amdgcn_flat_atomic_fadd_v2f16(p, (half2)2.25);
      old == (half2)-6 && *p == (half2)-3.75
    flags: ["-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: |
      local float *p = zeros_in(local);
      *p = -6;
      float old = __builtin_amdgcn_ds_atomic_fadd_f32(p, (float)2.25);
      old == (float)-6 && *p == (float)-3.75
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: |
      local half2 *p = zeros_in(local);
      *p = -6;
      half2 old = __builtin_amdgcn_ds_atomic_fadd_v2f16(p, (half2)2.25);
      old == (half2)-6 && *p == (half2)-3.75
    flags: ["-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"]
  - code: "global double *p = zeros_in(global); *p = -6; __builtin_amdgcn_global_atomic_fmin_f64(p, 2) == -6 && *p == -6"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: "global double *p = zeros_in(global); *p = -6; __builtin_amdgcn_global_atomic_fmax_f64(p, 2) == -6 && *p == 2"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: "generic double *p = zeros_in(generic); *p = -6; __builtin_amdgcn_flat_atomic_fmin_f64(p, 2) == -6 && *p == -6"
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: "generic double *p = zeros_in(generic); *p = -6; __builtin_amdgcn_flat_atomic_fmax_f64(p, 2) == -6 && *p == 2"
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "-cl-std=CL2.0 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: "local float *p = zeros_in(local); *p = -6; __builtin_amdgcn_ds_faddf(p, 2, 0, 0, false) == -6 && *p == -4"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: "local float *p = zeros_in(local); *p = -6; __builtin_amdgcn_ds_fminf(p, 2, 0, 0, false) == -6 && *p == -6"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
  - code: "local float *p = zeros_in(local); *p = -6; __builtin_amdgcn_ds_fmaxf(p, 2, 0, 0, false) == -6 && *p == 2"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --target=spirv64-amd-amdhsa",
        "-cl-std=CL1.2 -cl-ext=+all --target=spirv64-amd-amdhsa"
      ]
