# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The matrix instructions of AMD's GFX11 and GFX12 processors.
effects: convergent
gate: triple(spirv64-amd-amdhsa)

# A wave computes A * B + C together, and each lane passes its share of every matrix, so the types depend on the size of
# the wave. A name gives the result's type, the shape MxNxK and the type of A and B.
builtins:
  - signature: C __builtin_amdgcn_wmma_f32_16x16x16_{type}_w{Wave}(T a, T b, C c)
    for:
      type, Wave, T, C, Overload:
        - [f16, 32, half16, float8, v8f32_v16f16]
        - [f16, 64, half16, float4, v4f32_v16f16]
        - [bf16, 32, short16, float8, v8f32_v16i16]
        - [bf16, 64, short16, float4, v4f32_v16i16]
    gate: target(gfx11-insts) && target(wavefrontsize{Wave})
    summary: A GFX11 product of 16-bit floats, added to floats.
    lower:
      - import: spirv.llvm_amdgcn_wmma_f32_16x16x16_{type}_{Overload}
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: C __builtin_amdgcn_wmma_{type}_16x16x16_{type}{tied}_w{Wave}(T a, T b, C c, bool high)
    for:
      type, Wave, T, C, Overload:
        - [f16, 32, half16, half16, v16f16_v16f16]
        - [f16, 64, half16, half8, v8f16_v16f16]
        - [bf16, 32, short16, short16, v16i16_v16i16]
        - [bf16, 64, short16, short8, v8i16_v16i16]
      tied: ["", _tied]
    gate: target(gfx11-insts) && target(wavefrontsize{Wave})
    arguments: {high: constant}
    summary: A GFX11 product that fills one half of each word of the result. When tied, the other half is kept.
    lower:
      - import: spirv.llvm_amdgcn_wmma_{type}_16x16x16_{type}{tied}_{Overload}
    no_examples: *gpu

  - signature: >-
      C __builtin_amdgcn_wmma_i32_{form}_w{Wave}{generation}(bool a_signed, T a, bool b_signed, T b, C c, bool clamp)
    for:
      form, Wave, generation, Feature, T, C, Overload:
        - [16x16x16_iu8, 32, "", gfx11-insts, int4, int8, v8i32_v4i32]
        - [16x16x16_iu8, 64, "", gfx11-insts, int4, int4, v4i32_v4i32]
        - [16x16x16_iu4, 32, "", gfx11-insts, int2, int8, v8i32_v2i32]
        - [16x16x16_iu4, 64, "", gfx11-insts, int2, int4, v4i32_v2i32]
        - [[16x16x16_iu8, 16x16x32_iu4], 32, _gfx12, gfx12-insts, int2, int8, v8i32_v2i32]
        - [16x16x16_iu4, 32, _gfx12, gfx12-insts, int, int8, v8i32_i32]
        - [[16x16x16_iu8, 16x16x16_iu4, 16x16x32_iu4], 64, _gfx12, gfx12-insts, int, int4, v4i32_i32]
    gate: target(Feature) && target(wavefrontsize{Wave})
    arguments: {a_signed: constant, b_signed: constant, clamp: constant}
    summary: A product of 8-bit or 4-bit integers.
    lower:
      - import: spirv.llvm_amdgcn_wmma_i32_{form}_{Overload}
    no_examples: *gpu

  - signature: C __builtin_amdgcn_wmma_f32_16x16x16_{type}_w{Wave}_gfx12(T a, T b, C c)
    for:
      type, Wave, T, C, Overload:
        - [f16, 32, half8, float8, v8f32_v8f16]
        - [f16, 64, half4, float4, v4f32_v4f16]
        - [bf16, 32, short8, float8, v8f32_v8i16]
        - [bf16, 64, short4, float4, v4f32_v4i16]
        - [[fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8], 32, int2, float8, v8f32_v2i32]
        - [[fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8], 64, int, float4, v4f32_i32]
    gate: target(gfx12-insts) && target(wavefrontsize{Wave})
    summary: A GFX12 product of 16-bit or 8-bit floats, added to floats.
    lower:
      - import: spirv.llvm_amdgcn_wmma_f32_16x16x16_{type}_{Overload}
    no_examples: *gpu

  - signature: T __amdgcn_wmma_16_bit(T a, T b, T c, bool high)
    internal: true
    for:
      type, T, Overload:
        - [f16, half8, v8f16_v8f16]
        - [f16, half4, v4f16_v4f16]
        - [bf16, short8, v8i16_v8i16]
        - [bf16, short4, v4i16_v4i16]
    arguments: {high: constant}
    summary: The intrinsic behind the next builtin.
    lower:
      - import: spirv.llvm_amdgcn_wmma_{type}_16x16x16_{type}_{Overload}

  - signature: T __builtin_amdgcn_wmma_{type}_16x16x16_{type}_w{Wave}_gfx12(T a, T b, T c)
    for:
      type, Wave, T:
        - [f16, 32, half8]
        - [f16, 64, half4]
        - [bf16, 32, short8]
        - [bf16, 64, short4]
    gate: target(gfx12-insts) && target(wavefrontsize{Wave})
    summary: A GFX12 product with a 16-bit result.
    lower:
      - body: return __amdgcn_wmma_16_bit(a, b, c, false);
    no_examples: *gpu

  - signature: C __builtin_amdgcn_swmmac_{form}_w{Wave}(A a, B b, C c, int indices)
    for:
      form, Wave, A, B, C, Overload:
        - [f32_16x16x32_f16, 32, half8, half16, float8, v8f32_v8f16_v16f16]
        - [f32_16x16x32_f16, 64, half4, half8, float4, v4f32_v4f16_v8f16]
        - [f32_16x16x32_bf16, 32, short8, short16, float8, v8f32_v8i16_v16i16]
        - [f32_16x16x32_bf16, 64, short4, short8, float4, v4f32_v4i16_v8i16]
        - [f16_16x16x32_f16, 32, half8, half16, half8, v8f16_v8f16_v16f16]
        - [f16_16x16x32_f16, 64, half4, half8, half4, v4f16_v4f16_v8f16]
        - [bf16_16x16x32_bf16, 32, short8, short16, short8, v8i16_v8i16_v16i16]
        - [bf16_16x16x32_bf16, 64, short4, short8, short4, v4i16_v4i16_v8i16]
    gate: target(gfx12-insts) && target(wavefrontsize{Wave})
    summary: A GFX12 product of 16-bit floats in which A is sparse, and `indices` places its elements.
    lower:
      - import: spirv.llvm_amdgcn_swmmac_{form}_{Overload}_i32
    no_examples: *gpu

  - signature: C __builtin_amdgcn_swmmac_f32_16x16x32_{formats}_w{Wave}(A a, B b, C c, int indices)
    for:
      formats: [fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8]
      Wave, A, B, C, Overload:
        - [32, int2, int4, float8, v8f32_v2i32_v4i32]
        - [64, int, int2, float4, v4f32_i32_v2i32]
    gate: target(gfx12-insts) && target(wavefrontsize{Wave})
    summary: A GFX12 sparse product of 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_swmmac_f32_16x16x32_{formats}_{Overload}_i32
    no_examples: *gpu

  - signature: >-
      C __builtin_amdgcn_swmmac_i32_{form}_w{Wave}(bool a_signed, A a, bool b_signed, B b, C c, int indices, bool clamp)
    for:
      form, Wave, A, B, C, Overload:
        - [[16x16x32_iu8, 16x16x64_iu4], 32, int2, int4, int8, v8i32_v2i32_v4i32]
        - [[16x16x32_iu8, 16x16x64_iu4], 64, int, int2, int4, v4i32_i32_v2i32]
        - [16x16x32_iu4, 32, int, int2, int8, v8i32_i32_v2i32]
        - [16x16x32_iu4, 64, int, int, int4, v4i32_i32_i32]
    gate: target(gfx12-insts) && target(wavefrontsize{Wave})
    arguments: {a_signed: constant, b_signed: constant, clamp: constant}
    summary: A GFX12 sparse product of 8-bit or 4-bit integers.
    lower:
      - import: spirv.llvm_amdgcn_swmmac_i32_{form}_{Overload}_i32
    no_examples: *gpu

  # From here on, `c_modifier` negates C with bit 0 and takes its magnitude with bit 1.
  - signature: >-
      C __builtin_amdgcn_wmma_{form}(bool negate_a, T a, bool negate_b, T b, short c_modifier, C c, bool reuse_a, bool
      reuse_b)
    for:
      form, T, C, Overload:
        - [f32_16x16x4_f32, float2, float8, v8f32_v2f32]
        - [f32_16x16x32_f16, half16, float8, v8f32_v16f16]
        - [f16_16x16x32_f16, half16, half8, v8f16_v16f16]
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments: {negate_a: constant, negate_b: constant, c_modifier: constant, reuse_a: constant, reuse_b: constant}
    summary: A GFX1250 product of floats or halves.
    lower:
      - import: spirv.llvm_amdgcn_wmma_{form}_{Overload}
    no_examples: *gpu

  - signature: C __builtin_amdgcn_wmma_{form}_{formats}(T a, T b, short c_modifier, C c, bool reuse_a, bool reuse_b)
    for:
      form, T, C, Overload:
        - [f32_16x16x64, int8, float8, v8f32_v8i32]
        - [f16_16x16x64, int8, half8, v8f16_v8i32]
        - [f32_16x16x128, int16, float8, v8f32_v16i32]
        - [f16_16x16x128, int16, half8, v8f16_v16i32]
      formats: [fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8]
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments: {c_modifier: constant, reuse_a: constant, reuse_b: constant}
    summary: A GFX1250 product of 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_wmma_{form}_{formats}_{Overload}
    no_examples: *gpu

  - signature: >-
      int8 __builtin_amdgcn_wmma_i32_16x16x64_iu8(bool a_signed, int8 a, bool b_signed, int8 b, int8 c, bool reuse_a,
      bool reuse_b, bool clamp)
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    optional:
      clamp: {default: 0}
    arguments: {a_signed: constant, b_signed: constant, reuse_a: constant, reuse_b: constant, clamp: constant}
    summary: A GFX1250 product of 8-bit integers.
    lower:
      - import: spirv.llvm_amdgcn_wmma_i32_16x16x64_iu8_v8i32_v8i32
    no_examples: *gpu

  - signature: >-
      float8 __builtin_amdgcn_wmma_f32_16x16x128_f8f6f4(int a_format, int16 a, int b_format, int16 b, short c_modifier,
      float8 c)
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments: {a_format: constant, b_format: constant, c_modifier: constant}
    summary: A GFX1250 product of 8-bit, 6-bit or 4-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_wmma_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32
    no_examples: *gpu

  - signature: >-
      float8 __builtin_amdgcn_wmma_{scale}_f32_16x16x128_f8f6f4(int a_format, int16 a, int b_format, int16 b, short
      c_modifier, float8 c, int a_select, int a_scale_format, S a_scales, int b_select, int b_scale_format, S b_scales,
      bool reuse_a, bool reuse_b)
    for:
      scale, S:
        - [scale, int]
        - [scale16, long]
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments:
      {
        a_format: constant,
        b_format: constant,
        c_modifier: constant,
        a_select: constant,
        a_scale_format: constant,
        b_select: constant,
        b_scale_format: constant,
        reuse_a: constant,
        reuse_b: constant,
      }
    summary: The same with a scale for each block of A and B.
    lower:
      - import: spirv.llvm_amdgcn_wmma_{scale}_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32
    no_examples: *gpu

  - signature: float16 __builtin_amdgcn_wmma_f32_32x16x128_f4(int16 a, int8 b, short c_modifier, float16 c)
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments: {c_modifier: constant}
    summary: A GFX1250 product of 4-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_wmma_f32_32x16x128_f4_v16f32_v16i32_v8i32
    no_examples: *gpu

  - signature: >-
      float16 __builtin_amdgcn_wmma_{scale}_f32_32x16x128_f4(int16 a, int8 b, short c_modifier, float16 c, int a_select,
      int a_scale_format, S a_scales, int b_select, int b_scale_format, S b_scales, bool reuse_a, bool reuse_b)
    for:
      scale, S:
        - [scale, int]
        - [scale16, long]
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments:
      {
        c_modifier: constant,
        a_select: constant,
        a_scale_format: constant,
        b_select: constant,
        b_scale_format: constant,
        reuse_a: constant,
        reuse_b: constant,
      }
    summary: The same with a scale for each block of A and B.
    lower:
      - import: spirv.llvm_amdgcn_wmma_{scale}_f32_32x16x128_f4_v16f32_v16i32_v8i32
    no_examples: *gpu

  - signature: >-
      C __builtin_amdgcn_swmmac_{type}_16x16x128_{formats}(int8 a, int16 b, C c, int indices, bool reuse_a, bool
      reuse_b)
    for:
      type, C:
        - [f32, float8]
        - [f16, half8]
      formats: [fp8_fp8, fp8_bf8, bf8_fp8, bf8_bf8]
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments: {reuse_a: constant, reuse_b: constant}
    summary: A GFX1250 sparse product of 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_swmmac_{type}_16x16x128_{formats}_v8{type}_v8i32_v16i32_i32
    no_examples: *gpu

  - signature: >-
      int8 __builtin_amdgcn_swmmac_i32_16x16x128_iu8(bool a_signed, int8 a, bool b_signed, int16 b, int8 c, int indices,
      bool reuse_a, bool reuse_b, bool clamp)
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    optional:
      clamp: {default: 0}
    arguments: {a_signed: constant, b_signed: constant, reuse_a: constant, reuse_b: constant, clamp: constant}
    summary: A GFX1250 sparse product of 8-bit integers.
    lower:
      - import: spirv.llvm_amdgcn_swmmac_i32_16x16x128_iu8_v8i32_v8i32_v16i32_i32
    no_examples: *gpu
