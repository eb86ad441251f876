# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/lanes.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dpp"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dpp"],
          "reasons": ["target feature 'dpp'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["dpp"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)1], [(int)1], [(bool)1]);
          uint __builtin_amdgcn_update_dpp(uint, uint, [(int)1], [(int)1], [(int)1], [(bool)1]);
          float __builtin_amdgcn_update_dpp(float, float, [(int)1], [(int)1], [(int)1], [(bool)1]);
          long __builtin_amdgcn_update_dpp(long, long, [(int)1], [(int)1], [(int)1], [(bool)1]);
          ulong __builtin_amdgcn_update_dpp(ulong, ulong, [(int)1], [(int)1], [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)1], [(int)1], [(bool)1]);
          uint __builtin_amdgcn_mov_dpp(uint, [(int)1], [(int)1], [(int)1], [(bool)1]);
          long __builtin_amdgcn_mov_dpp(long, [(int)1], [(int)1], [(int)1], [(bool)1]);
          ulong __builtin_amdgcn_mov_dpp(ulong, [(int)1], [(int)1], [(int)1], [(bool)1])"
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
        effects: "convergent"
        overloads: "int __builtin_amdgcn_mov_dpp8(int, [(uint)1]); uint __builtin_amdgcn_mov_dpp8(uint, [(uint)1]);
          float __builtin_amdgcn_mov_dpp8(float, [(uint)1]); long __builtin_amdgcn_mov_dpp8(long, [(uint)1]);
          ulong __builtin_amdgcn_mov_dpp8(ulong, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_permlane16(uint, uint, uint, uint, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_permlanex16(uint, uint, uint, uint, [(bool)1], [(bool)1])"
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
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_permlane64(uint)"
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
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_bpermute_fi_b32(int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_permlane16_var(uint, uint, uint, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_permlanex16_var(uint, uint, uint, [(bool)1], [(bool)1])"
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
        overloads: "int __builtin_amdgcn_permlane_bcast(int, int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_permlane_up(int, int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_permlane_down(int, int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_permlane_xor(int, int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_permlane_idx_gen(int, int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["permlane16-swap"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-permlane16-swap"],
          "reasons": ["target feature 'permlane16-swap'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["permlane16-swap"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint2 __builtin_amdgcn_permlane16_swap(uint, uint, [(bool)1], [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["permlane32-swap"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-permlane32-swap"],
          "reasons": ["target feature 'permlane32-swap'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["permlane32-swap"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint2 __builtin_amdgcn_permlane32_swap(uint, uint, [(bool)1], [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["wavefrontsize32"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_ballot_w32(bool)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "bool __builtin_amdgcn_inverse_ballot_w32(uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["wavefrontsize64"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-wavefrontsize64"],
          "reasons": ["target feature 'wavefrontsize64'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["wavefrontsize64"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "bool __builtin_amdgcn_inverse_ballot_w64(ulong)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_ballot_w64(bool)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_read_exec()"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_read_exec_lo()"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_read_exec_hi()"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_sicmp(int, int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_uicmp(uint, uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_sicmpl(long, long, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_uicmpl(ulong, ulong, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_fcmpf(float, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_mbcnt_lo(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_mbcnt_hi(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_wave_reduce_add_u32(uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_wave_reduce_sub_u32(uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_wave_reduce_add_u64(ulong, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_wave_reduce_sub_u64(ulong, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_wave_reduce_min_i32(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_wave_reduce_max_i32(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "long __builtin_amdgcn_wave_reduce_min_i64(long, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "long __builtin_amdgcn_wave_reduce_max_i64(long, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_wave_reduce_min_u32(uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_wave_reduce_max_u32(uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_wave_reduce_min_u64(ulong, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_wave_reduce_max_u64(ulong, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_wave_reduce_and_b32(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_wave_reduce_or_b32(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_wave_reduce_xor_b32(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "long __builtin_amdgcn_wave_reduce_and_b64(long, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "long __builtin_amdgcn_wave_reduce_or_b64(long, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "long __builtin_amdgcn_wave_reduce_xor_b64(long, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __builtin_amdgcn_wave_reduce_fadd_f32(float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __builtin_amdgcn_wave_reduce_fsub_f32(float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __builtin_amdgcn_wave_reduce_fmin_f32(float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __builtin_amdgcn_wave_reduce_fmax_f32(float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_readfirstlane(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_readlane(int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_swizzle(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_permute(int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_bpermute(int, int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": ["dpp"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dpp"],
          "reasons": ["target feature 'dpp'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["dpp"],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["dpp"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __builtin_amdgcn_update_dpp(double, double, [(int)1], [(int)1], [(int)1], [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": ["gfx10-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx10-insts"],
          "reasons": ["target feature 'gfx10-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx10-insts"],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx10-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __builtin_amdgcn_mov_dpp8(double, [(uint)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __builtin_amdgcn_fcmp(double, double, [(int)1])"
examples: []
types:
  - type: "__amdgcn_pair"
    code: "void take(__amdgcn_pair x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa"
