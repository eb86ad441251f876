# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/mfma.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["fp8-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-fp8-insts"],
          "reasons": ["target feature 'fp8-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["fp8-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8(long, long, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x32_fp8_bf8(long, long, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x32_bf8_fp8(long, long, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x32_bf8_bf8(long, long, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x16_fp8_fp8(long, long, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x16_fp8_bf8(long, long, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x16_bf8_fp8(long, long, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x16_bf8_bf8(long, long, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x64_fp8_fp8(int2, int4, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x64_fp8_bf8(int2, int4, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x64_bf8_fp8(int2, int4, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x64_bf8_bf8(int2, int4, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x32_fp8_fp8(int2, int4, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x32_fp8_bf8(int2, int4, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x32_bf8_fp8(int2, int4, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x32_bf8_bf8(int2, int4, float16, int, [(int)1], [(int)1])"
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
        overloads: "int4 __builtin_amdgcn_mfma_i32_16x16x64_i8(int4, int4, int4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int16 __builtin_amdgcn_mfma_i32_32x32x32_i8(int4, int4, int16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(int8, int8, float4, [(int)1], [(int)1], [(int)1], int, [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_scale_f32_32x32x64_f8f6f4(int8, int8, float16, [(int)1], [(int)1], [(int)1], int, [(int)1], int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_smfmac_i32_16x16x128_i8(int4, int8, int4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int16 __builtin_amdgcn_smfmac_i32_32x32x64_i8(int4, int8, int16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x128_fp8_fp8(int4, int8, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x128_fp8_bf8(int4, int8, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x128_bf8_fp8(int4, int8, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x128_bf8_bf8(int4, int8, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x64_fp8_fp8(int4, int8, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x64_fp8_bf8(int4, int8, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x64_bf8_fp8(int4, int8, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x64_bf8_bf8(int4, int8, float16, int, [(int)1], [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["mai-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-mai-insts"],
          "reasons": ["target feature 'mai-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["mai-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_4x4x1f32(float, float, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x4f32(float, float, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_16x16x1f32(float, float, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x2f32(float, float, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x8_xf32(float2, float2, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x4_xf32(float2, float2, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_4x4x2bf16(short2, short2, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x8bf16(short2, short2, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_16x16x2bf16(short2, short2, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x4bf16(short2, short2, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(short4, short4, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(short4, short4, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_16x16x4bf16_1k(short4, short4, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x8bf16_1k(short4, short4, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_mfma_i32_4x4x4i8(int, int, int4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_mfma_i32_16x16x16i8(int, int, int4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int16 __builtin_amdgcn_mfma_i32_16x16x4i8(int, int, int16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int16 __builtin_amdgcn_mfma_i32_32x32x8i8(int, int, int16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_mfma_i32_16x16x32_i8(long, long, int4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int16 __builtin_amdgcn_mfma_i32_32x32x16_i8(long, long, int16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x32_bf16(short4, short8, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x16_bf16(short4, short8, float16, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int4 __builtin_amdgcn_smfmac_i32_16x16x64_i8(int2, int4, int4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int16 __builtin_amdgcn_smfmac_i32_32x32x32_i8(int2, int4, int16, int, [(int)1], [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": ["mai-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-mai-insts"],
          "reasons": ["target feature 'mai-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["mai-insts"],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["mai-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __builtin_amdgcn_mfma_f64_4x4x4f64(double, double, double, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double4 __builtin_amdgcn_mfma_f64_16x16x4f64(double, double, double4, [(int)1], [(int)1], [(int)1])"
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
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x32_f16(half8, half8, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x16_f16(half8, half8, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x64_f16(half8, half16, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x32_f16(half8, half16, float16, int, [(int)1], [(int)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": ["mai-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-mai-insts"],
          "reasons": ["target feature 'mai-insts'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["mai-insts"],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --target=spirv64-amd-amdhsa",
        "targetFeatures": ["mai-insts"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_4x4x4f16(half4, half4, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_mfma_f32_16x16x16f16(half4, half4, float4, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_16x16x4f16(half4, half4, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_mfma_f32_32x32x8f16(half4, half4, float16, [(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float4 __builtin_amdgcn_smfmac_f32_16x16x32_f16(half4, half8, float4, int, [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float16 __builtin_amdgcn_smfmac_f32_32x32x16_f16(half4, half8, float16, int, [(int)1], [(int)1])"
examples: []
