# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/arithmetic.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot12-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot12-insts"],
          "reasons": ["target feature 'dot12-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["dot12-insts"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "const"
        overloads: "float __builtin_amdgcn_fdot2_f32_bf16(short2, short2, float, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot9-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot9-insts"],
          "reasons": ["target feature 'dot9-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["dot9-insts"],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        effects: "const"
        overloads: "short __builtin_amdgcn_fdot2_bf16_bf16(short2, short2, short)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "float __builtin_amdgcn_div_scalef(float, float, bool, bool *)"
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
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "double __builtin_amdgcn_div_scale(double, double, bool, bool *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["add-min-max-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-add-min-max-insts"],
          "reasons": ["target feature 'add-min-max-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["add-min-max-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_add_min_i32(int, int, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_add_min_u32(uint, uint, uint, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_add_max_i32(int, int, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_add_max_u32(uint, uint, uint, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["bitop3-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-bitop3-insts"],
          "reasons": ["target feature 'bitop3-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["bitop3-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_bitop3_b32(int, int, int, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short __builtin_amdgcn_bitop3_b16(short, short, short, [(uint)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["cube-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-cube-insts"],
          "reasons": ["target feature 'cube-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["cube-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cubeid(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cubesc(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cubetc(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cubema(float, float, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot1-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot1-insts"],
          "reasons": ["target feature 'dot1-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["dot1-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_sdot4(int, int, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_sdot8(int, int, int, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot11-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot11-insts"],
          "reasons": ["target feature 'dot11-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["dot11-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_dot4_f32_fp8_fp8(uint, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_dot4_f32_fp8_bf8(uint, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_dot4_f32_bf8_fp8(uint, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_dot4_f32_bf8_bf8(uint, uint, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot2-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot2-insts"],
          "reasons": ["target feature 'dot2-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["dot2-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_sdot2(short2, short2, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_udot2(ushort2, ushort2, uint, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot7-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot7-insts"],
          "reasons": ["target feature 'dot7-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["dot7-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_udot4(uint, uint, uint, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_udot8(uint, uint, uint, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["dot8-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot8-insts"],
          "reasons": ["target feature 'dot8-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["dot8-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_sudot4([(bool)1], int, [(bool)1], int, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_sudot8([(bool)1], int, [(bool)1], int, int, [(bool)1])"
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
        effects: "const"
        overloads: "uint __builtin_amdgcn_perm(uint, uint, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["lerp-inst"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-lerp-inst"],
          "reasons": ["target feature 'lerp-inst'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["lerp-inst"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_lerp(uint, uint, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["pk-add-min-max-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-pk-add-min-max-insts"],
          "reasons": ["target feature 'pk-add-min-max-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["pk-add-min-max-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_pk_add_min_i16(short2, short2, short2, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort2 __builtin_amdgcn_pk_add_min_u16(ushort2, ushort2, ushort2, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_pk_add_max_i16(short2, short2, short2, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort2 __builtin_amdgcn_pk_add_max_u16(ushort2, ushort2, ushort2, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["prng-inst"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-prng-inst"],
          "reasons": ["target feature 'prng-inst'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["prng-inst"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_prng_b32(uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["qsad-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-qsad-insts"],
          "reasons": ["target feature 'qsad-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["qsad-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ulong __builtin_amdgcn_qsad_pk_u16_u8(ulong, uint, ulong)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["sad-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-sad-insts"],
          "reasons": ["target feature 'sad-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["sad-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_sad_u8(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_sad_hi_u8(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_sad_u16(uint, uint, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["tanh-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-tanh-insts"],
          "reasons": ["target feature 'tanh-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["tanh-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_tanhf(float)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_rcpf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_sqrtf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_rsqf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_frexp_mantf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_fractf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_rsq_clampf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_sinf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cosf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_logf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_log_clampf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_exp2f(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_frexp_expf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_ldexpf(float, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "bool __builtin_amdgcn_classf(float, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_fmed3f(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_div_fmasf(float, float, float, bool)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_div_fixupf(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_trig_preopf(float, int)"
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_interp_mov([(uint)1], [(uint)1], [(uint)1], uint)"
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_interp_p1(float, [(uint)1], [(uint)1], uint)"
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_interp_p2(float, float, [(uint)1], [(uint)1], uint)"
      - emits: "OpFunctionCall"
        overloads: "float __builtin_amdgcn_interp_p1_f16(float, [(uint)1], [(uint)1], [(bool)1], uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_alignbit(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_alignbyte(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_sbfe(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_ubfe(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_msad_u8(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ulong __builtin_amdgcn_mqsad_pk_u16_u8(ulong, uint, ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint4 __builtin_amdgcn_mqsad_u32_u8(ulong, uint, uint4)"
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
        effects: "const"
        overloads: "double __builtin_amdgcn_rcp(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_sqrt(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_rsq(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_frexp_mant(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_fract(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_rsq_clamp(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_frexp_exp(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_ldexp(double, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "bool __builtin_amdgcn_class(double, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_div_fmas(double, double, double, bool)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_div_fixup(double, double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __builtin_amdgcn_trig_preop(double, int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["16-bit-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-16-bit-insts"],
          "reasons": ["target feature '16-bit-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["16-bit-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["16-bit-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_rcph(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_sqrth(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_rsqh(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_frexp_manth(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_fracth(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_sinh(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_cosh(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short __builtin_amdgcn_frexp_exph(half)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_ldexph(half, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "bool __builtin_amdgcn_classh(half, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_div_fixuph(half, half, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["dot10-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot10-insts"],
          "reasons": ["target feature 'dot10-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["dot10-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["dot10-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_fdot2(half2, half2, float, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["dot9-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-dot9-insts"],
          "reasons": ["target feature 'dot9-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["dot9-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["dot9-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_fdot2_f16_f16(half2, half2, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx9-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx9-insts"],
          "reasons": ["target feature 'gfx9-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx9-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx9-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_fmed3h(half, half, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["tanh-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-tanh-insts"],
          "reasons": ["target feature 'tanh-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["tanh-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["tanh-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_tanhh(half)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "half __builtin_amdgcn_interp_p2_f16(float, float, [(uint)1], [(uint)1], [(bool)1], uint)"
examples: []
