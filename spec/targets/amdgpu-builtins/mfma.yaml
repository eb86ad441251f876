# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The matrix instructions of AMD's CDNA processors.
effects: convergent
gate: triple(spirv64-amd-amdhsa)

# A wave computes A * B + C together, and each lane passes its share of every matrix. A name gives the result's type,
# the shape MxNxK and the type of A and B.
builtins:
  - signature: C __builtin_amdgcn_mfma_{form}(T a, T b, C c, int cbsz, int abid, int blgp)
    for:
      form, T, C, Feature:
        - [[f32_4x4x1f32, f32_16x16x4f32], float, float4, mai-insts]
        - [[f32_16x16x1f32, f32_32x32x2f32], float, float16, mai-insts]
        - [f32_16x16x8_xf32, float2, float4, mai-insts]
        - [f32_32x32x4_xf32, float2, float16, mai-insts]
        - [[f32_4x4x4f16, f32_16x16x16f16], half4, float4, mai-insts]
        - [[f32_16x16x4f16, f32_32x32x8f16], half4, float16, mai-insts]
        - [[f32_4x4x2bf16, f32_16x16x8bf16], short2, float4, mai-insts]
        - [[f32_16x16x2bf16, f32_32x32x4bf16], short2, float16, mai-insts]
        - [[f32_4x4x4bf16_1k, f32_16x16x16bf16_1k], short4, float4, mai-insts]
        - [[f32_16x16x4bf16_1k, f32_32x32x8bf16_1k], short4, float16, mai-insts]
        - [f64_4x4x4f64, double, double, mai-insts]
        - [f64_16x16x4f64, double, double4, mai-insts]
        - [[i32_4x4x4i8, i32_16x16x16i8], int, int4, mai-insts]
        - [[i32_16x16x4i8, i32_32x32x8i8], int, int16, mai-insts]
        - [i32_16x16x32_i8, long, int4, mai-insts]
        - [i32_32x32x16_i8, long, int16, mai-insts]
        - [f32_16x16x32_f16, half8, float4, gfx950-insts]
        - [f32_32x32x16_f16, half8, float16, gfx950-insts]
        - [i32_16x16x64_i8, int4, int4, gfx950-insts]
        - [i32_32x32x32_i8, int4, int16, gfx950-insts]
    gate: target(Feature)
    arguments: {cbsz: constant, abid: constant, blgp: constant}
    summary: A dense product. The constants choose how blocks of A and lanes of B are broadcast.
    lower:
      - import: spirv.llvm_amdgcn_mfma_{form}
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: C __builtin_amdgcn_mfma_f32_{shape}_{formats}(long a, long b, C c, int cbsz, int abid, int blgp)
    for:
      shape, C:
        - [16x16x32, float4]
        - [32x32x16, float16]
      formats: [fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8]
    gate: target(fp8-insts)
    arguments: {cbsz: constant, abid: constant, blgp: constant}
    summary: A dense product of 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_mfma_f32_{shape}_{formats}
    no_examples: *gpu

  - signature: >-
      C __builtin_amdgcn_mfma_scale_f32_{shape}_f8f6f4(int8 a, int8 b, C c, int a_format, int b_format, int a_byte, int
      a_scales, int b_byte, int b_scales)
    for:
      shape, C:
        - [16x16x128, float4]
        - [32x32x64, float16]
    gate: target(gfx950-insts)
    arguments: {a_format: constant, b_format: constant, a_byte: constant, b_byte: constant}
    summary: A dense product of 8-bit, 6-bit or 4-bit floats, each operand scaled by a chosen byte.
    lower:
      - import: spirv.llvm_amdgcn_mfma_scale_f32_{shape}_f8f6f4_v8i32_v8i32
    no_examples: *gpu

  - signature: C __builtin_amdgcn_smfmac_{form}(A a, B b, C c, int indices, int cbsz, int abid)
    for:
      form, A, B, C, Feature:
        - [f32_16x16x32_f16, half4, half8, float4, mai-insts]
        - [f32_32x32x16_f16, half4, half8, float16, mai-insts]
        - [f32_16x16x32_bf16, short4, short8, float4, mai-insts]
        - [f32_32x32x16_bf16, short4, short8, float16, mai-insts]
        - [i32_16x16x64_i8, int2, int4, int4, mai-insts]
        - [i32_32x32x32_i8, int2, int4, int16, mai-insts]
        - [f32_16x16x64_f16, half8, half16, float4, gfx950-insts]
        - [f32_32x32x32_f16, half8, half16, float16, gfx950-insts]
        - [i32_16x16x128_i8, int4, int8, int4, gfx950-insts]
        - [i32_32x32x64_i8, int4, int8, int16, gfx950-insts]
    gate: target(Feature)
    arguments: {cbsz: constant, abid: constant}
    summary: A product in which A is sparse, and `indices` places its elements.
    lower:
      - import: spirv.llvm_amdgcn_smfmac_{form}
    no_examples: *gpu

  - signature: C __builtin_amdgcn_smfmac_f32_{shape}_{formats}(A a, B b, C c, int indices, int cbsz, int abid)
    for:
      shape, A, B, C, Feature:
        - [16x16x64, int2, int4, float4, fp8-insts]
        - [32x32x32, int2, int4, float16, fp8-insts]
        - [16x16x128, int4, int8, float4, gfx950-insts]
        - [32x32x64, int4, int8, float16, gfx950-insts]
      formats: [fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8]
    gate: target(Feature)
    arguments: {cbsz: constant, abid: constant}
    summary: A sparse product of 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_smfmac_f32_{shape}_{formats}
    no_examples: *gpu
