# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/conversions.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["ashr-pk-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-ashr-pk-insts"],
          "reasons": ["target feature 'ashr-pk-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["ashr-pk-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort __builtin_amdgcn_ashr_pk_i8_i32(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort __builtin_amdgcn_ashr_pk_u8_i32(uint, uint, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["bf8-cvt-scale-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-bf8-cvt-scale-insts"],
          "reasons": ["target feature 'bf8-cvt-scale-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["bf8-cvt-scale-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cvt_scalef32_f32_bf8(int, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 __builtin_amdgcn_cvt_scalef32_pk_f32_bf8(uint, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_cvt_scalef32_pk_bf8_f32(short2, float, float, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_scalef32_sr_bf8_f32(int, float, uint, float, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["cvt-pknorm-vop2-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-cvt-pknorm-vop2-insts"],
          "reasons": ["target feature 'cvt-pknorm-vop2-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["cvt-pknorm-vop2-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_cvt_pknorm_i16(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort2 __builtin_amdgcn_cvt_pknorm_u16(float, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["fp4-cvt-scale-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp4-cvt-scale-insts"],
          "reasons": ["target feature 'fp4-cvt-scale-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["fp4-cvt-scale-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 __builtin_amdgcn_cvt_scalef32_pk_f32_fp4(uint, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_pk_fp4_f32(uint, float, float, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f32(uint, float2, uint, float, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["fp8-conversion-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp8-conversion-insts"],
          "reasons": ["target feature 'fp8-conversion-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["fp8-conversion-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cvt_f32_fp8(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cvt_f32_bf8(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 __builtin_amdgcn_cvt_pk_f32_fp8(int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 __builtin_amdgcn_cvt_pk_f32_bf8(int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_pk_fp8_f32(float, float, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_pk_bf8_f32(float, float, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_sr_fp8_f32(float, int, int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_sr_bf8_f32(float, int, int, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["fp8-cvt-scale-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp8-cvt-scale-insts"],
          "reasons": ["target feature 'fp8-cvt-scale-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["fp8-cvt-scale-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cvt_scalef32_f32_fp8(int, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float2 __builtin_amdgcn_cvt_scalef32_pk_f32_fp8(uint, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_cvt_scalef32_pk_fp8_f32(short2, float, float, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_scalef32_sr_fp8_f32(int, float, uint, float, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["fp8e5m3-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp8e5m3-insts"],
          "reasons": ["target feature 'fp8e5m3-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["fp8e5m3-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cvt_f32_fp8_e5m3(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_pk_fp8_f32_e5m3(float, float, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_sr_fp8_f32_e5m3(float, int, int, [(int)1])"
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
        effects: "const"
        overloads: "ushort __builtin_amdgcn_sat_pk4_i4_i8(uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort __builtin_amdgcn_sat_pk4_u4_u8(uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float8 __builtin_amdgcn_cvt_scale_pk8_f32_fp4(uint, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float8 __builtin_amdgcn_cvt_scale_pk8_f32_fp8(uint2, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float8 __builtin_amdgcn_cvt_scale_pk8_f32_bf8(uint2, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float16 __builtin_amdgcn_cvt_scale_pk16_f32_fp6(uint3, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float16 __builtin_amdgcn_cvt_scale_pk16_f32_bf6(uint3, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_pk8_fp4_f32(float8, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_pk8_fp8_f32(float8, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_pk8_bf8_f32(float8, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_pk16_fp6_f32(float16, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_pk16_bf6_f32(float16, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f32(float8, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f32(float8, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f32(float8, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f32(float16, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f32(float16, uint, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["tensor-cvt-lut-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-tensor-cvt-lut-insts"],
          "reasons": ["target feature 'tensor-cvt-lut-insts'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["tensor-cvt-lut-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_perm_pk16_b4_u4(uint, uint, uint2)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_perm_pk16_b6_u4(uint, ulong, uint2)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint4 __builtin_amdgcn_perm_pk16_b8_u4(ulong, ulong, uint2)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_cvt_pk_i16(int, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort2 __builtin_amdgcn_cvt_pk_u16(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_pk_u8_f32(float, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __builtin_amdgcn_cvt_off_f32_i4(int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["bf8-cvt-scale-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-bf8-cvt-scale-insts"],
          "reasons": ["target feature 'bf8-cvt-scale-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["bf8-cvt-scale-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["bf8-cvt-scale-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_scalef32_f16_bf8(half2, int, float, [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_scalef32_pk_f16_bf8(uint, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_cvt_scalef32_pk_bf8_f16(short2, half2, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_scalef32_sr_bf8_f16(int, half, uint, float, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["f32-to-f16bf16-cvt-sr-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-f32-to-f16bf16-cvt-sr-insts"],
          "reasons": ["target feature 'f32-to-f16bf16-cvt-sr-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["f32-to-f16bf16-cvt-sr-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["f32-to-f16bf16-cvt-sr-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_sr_f16_f32(half2, float, uint, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["fp4-cvt-scale-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp4-cvt-scale-insts"],
          "reasons": ["target feature 'fp4-cvt-scale-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["fp4-cvt-scale-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["fp4-cvt-scale-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_scalef32_pk_f16_fp4(uint, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_pk_fp4_f16(uint, half2, float, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f16(uint, half2, uint, float, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["fp8-cvt-scale-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp8-cvt-scale-insts"],
          "reasons": ["target feature 'fp8-cvt-scale-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["fp8-cvt-scale-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["fp8-cvt-scale-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_scalef32_f16_fp8(half2, int, float, [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_scalef32_pk_f16_fp8(uint, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short2 __builtin_amdgcn_cvt_scalef32_pk_fp8_f16(short2, half2, float, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_scalef32_sr_fp8_f16(int, half, uint, float, [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx1250-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx1250-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx1250-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_sr_pk_f16_f32(float, float, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_cvt_f16_fp8(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half __builtin_amdgcn_cvt_f16_bf8(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_pk_f16_fp8(short)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_pk_f16_bf8(short)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short __builtin_amdgcn_cvt_pk_fp8_f16(half2)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "short __builtin_amdgcn_cvt_pk_bf8_f16(half2)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_sr_fp8_f16(half, int, uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_amdgcn_cvt_sr_bf8_f16(half, int, uint, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half8 __builtin_amdgcn_cvt_scale_pk8_f16_fp4(uint, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half8 __builtin_amdgcn_cvt_scale_pk8_f16_fp8(uint2, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half8 __builtin_amdgcn_cvt_scale_pk8_f16_bf8(uint2, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half16 __builtin_amdgcn_cvt_scale_pk16_f16_fp6(uint3, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "half16 __builtin_amdgcn_cvt_scale_pk16_f16_bf6(uint3, uint, [(uint)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_pk8_fp4_f16(half8, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_pk8_fp8_f16(half8, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_pk8_bf8_f16(half8, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_pk16_fp6_f16(half16, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_pk16_bf6_f16(half16, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f16(half8, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f16(half8, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint2 __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f16(half8, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f16(half16, uint, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint3 __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f16(half16, uint, float)"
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
        effects: "const"
        overloads: "half2 __builtin_amdgcn_cvt_pkrtz(float, float)"
examples: []
