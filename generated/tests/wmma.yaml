# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/wmma.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx11-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx11-insts"],
          "reasons": ["target feature 'gfx11-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx11-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx11-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(short16, short16, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short16 __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32(short16, short16, short16, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short16 __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w32(short16, short16, short16, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32([(bool)1], int4, [(bool)1], int4, int8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32([(bool)1], int2, [(bool)1], int2, int8, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx11-insts", "wavefrontsize64"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize64", "no-gfx11-insts"],
          "reasons": ["target feature 'gfx11-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx11-insts", "no-wavefrontsize64"],
          "reasons": ["target feature 'wavefrontsize64'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx11-insts", "wavefrontsize64"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_bf16_w64(short16, short16, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w64(short16, short16, short8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w64(short16, short16, short8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_wmma_i32_16x16x16_iu8_w64([(bool)1], int4, [(bool)1], int4, int4, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_wmma_i32_16x16x16_iu4_w64([(bool)1], int2, [(bool)1], int2, int4, [(bool)1])"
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
        overloads: "int8 __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12([(bool)1], int2, [(bool)1], int2, int8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_wmma_i32_16x16x32_iu4_w32_gfx12([(bool)1], int2, [(bool)1], int2, int8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32_gfx12([(bool)1], int, [(bool)1], int, int8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(short8, short8, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12(int2, int2, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w32_gfx12(int2, int2, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w32_gfx12(int2, int2, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w32_gfx12(int2, int2, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32_gfx12(short8, short8, short8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x32_bf16_w32(short8, short16, float8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short8 __builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w32(short8, short16, short8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w32(int2, int4, float8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w32(int2, int4, float8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w32(int2, int4, float8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w32(int2, int4, float8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w32([(bool)1], int2, [(bool)1], int4, int8, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_swmmac_i32_16x16x64_iu4_w32([(bool)1], int2, [(bool)1], int4, int8, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_swmmac_i32_16x16x32_iu4_w32([(bool)1], int, [(bool)1], int2, int8, int, [(bool)1])"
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
        overloads: "int4 __builtin_amdgcn_wmma_i32_16x16x16_iu8_w64_gfx12([(bool)1], int, [(bool)1], int, int4, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_wmma_i32_16x16x16_iu4_w64_gfx12([(bool)1], int, [(bool)1], int, int4, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_wmma_i32_16x16x32_iu4_w64_gfx12([(bool)1], int, [(bool)1], int, int4, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_bf16_w64_gfx12(short4, short4, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w64_gfx12(int, int, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w64_gfx12(int, int, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w64_gfx12(int, int, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w64_gfx12(int, int, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short4 __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w64_gfx12(short4, short4, short4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_swmmac_f32_16x16x32_bf16_w64(short4, short8, float4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short4 __builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w64(short4, short8, short4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w64(int, int2, float4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w64(int, int2, float4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w64(int, int2, float4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w64(int, int2, float4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w64([(bool)1], int, [(bool)1], int2, int4, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_swmmac_i32_16x16x64_iu4_w64([(bool)1], int, [(bool)1], int2, int4, int, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_swmmac_i32_16x16x32_iu4_w64([(bool)1], int, [(bool)1], int, int4, int, [(bool)1])"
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
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x4_f32([(bool)1], float2, [(bool)1], float2, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x64_fp8_fp8(int8, int8, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x64_fp8_bf8(int8, int8, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x64_bf8_fp8(int8, int8, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x64_bf8_bf8(int8, int8, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x128_fp8_fp8(int16, int16, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x128_fp8_bf8(int16, int16, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x128_bf8_fp8(int16, int16, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x128_bf8_bf8(int16, int16, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_wmma_i32_16x16x64_iu8([(bool)1], int8, [(bool)1], int8, int8, [(bool)1], [(bool)1], [(bool)1]);
          int8 __builtin_amdgcn_wmma_i32_16x16x64_iu8([(bool)1], int8, [(bool)1], int8, int8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x128_f8f6f4([(int)1], int16, [(int)1], int16, [(short)1], float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4([(int)1], int16, [(int)1], int16, [(short)1], float8, [(int)1], [(int)1], int, [(int)1], [(int)1], int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4([(int)1], int16, [(int)1], int16, [(short)1], float8, [(int)1], [(int)1], long, [(int)1], [(int)1], long, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_wmma_f32_32x16x128_f4(int16, int8, [(short)1], float16)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_wmma_scale_f32_32x16x128_f4(int16, int8, [(short)1], float16, [(int)1], [(int)1], int, [(int)1], [(int)1], int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_wmma_scale16_f32_32x16x128_f4(int16, int8, [(short)1], float16, [(int)1], [(int)1], long, [(int)1], [(int)1], long, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x128_fp8_fp8(int8, int16, float8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x128_fp8_bf8(int8, int16, float8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x128_bf8_fp8(int8, int16, float8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x128_bf8_bf8(int8, int16, float8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int8 __builtin_amdgcn_swmmac_i32_16x16x128_iu8([(bool)1], int8, [(bool)1], int16, int8, int, [(bool)1], [(bool)1], [(bool)1]);
          int8 __builtin_amdgcn_swmmac_i32_16x16x128_iu8([(bool)1], int8, [(bool)1], int16, int8, int, [(bool)1], [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx11-insts", "wavefrontsize32"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize32", "no-gfx11-insts"],
          "reasons": ["target feature 'gfx11-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx11-insts", "no-wavefrontsize32"],
          "reasons": ["target feature 'wavefrontsize32'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx11-insts", "wavefrontsize32"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx11-insts", "wavefrontsize32"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(half16, half16, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half16 __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(half16, half16, half16, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half16 __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w32(half16, half16, half16, [(bool)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["gfx11-insts", "wavefrontsize64"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["wavefrontsize64", "no-gfx11-insts"],
          "reasons": ["target feature 'gfx11-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx11-insts", "no-wavefrontsize64"],
          "reasons": ["target feature 'wavefrontsize64'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["gfx11-insts", "wavefrontsize64"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["gfx11-insts", "wavefrontsize64"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_f16_w64(half16, half16, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x16_f16_w64(half16, half16, half8, [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w64(half16, half16, half8, [(bool)1])"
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
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(half8, half8, float8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12(half8, half8, half8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float8 __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32(half8, half16, float8, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32(half8, half16, half8, int)"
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
        overloads: "float4 __builtin_amdgcn_wmma_f32_16x16x16_f16_w64_gfx12(half4, half4, float4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half4 __builtin_amdgcn_wmma_f16_16x16x16_f16_w64_gfx12(half4, half4, half4)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_swmmac_f32_16x16x32_f16_w64(half4, half8, float4, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half4 __builtin_amdgcn_swmmac_f16_16x16x32_f16_w64(half4, half8, half4, int)"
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
        overloads: "float8 __builtin_amdgcn_wmma_f32_16x16x32_f16([(bool)1], half16, [(bool)1], half16, [(short)1], float8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x32_f16([(bool)1], half16, [(bool)1], half16, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x64_fp8_fp8(int8, int8, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x64_fp8_bf8(int8, int8, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x64_bf8_fp8(int8, int8, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x64_bf8_bf8(int8, int8, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x128_fp8_fp8(int16, int16, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x128_fp8_bf8(int16, int16, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x128_bf8_fp8(int16, int16, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_wmma_f16_16x16x128_bf8_bf8(int16, int16, [(short)1], half8, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_swmmac_f16_16x16x128_fp8_fp8(int8, int16, half8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_swmmac_f16_16x16x128_fp8_bf8(int8, int16, half8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_swmmac_f16_16x16x128_bf8_fp8(int8, int16, half8, int, [(bool)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half8 __builtin_amdgcn_swmmac_f16_16x16x128_bf8_bf8(int8, int16, half8, int, [(bool)1], [(bool)1])"
examples: []
