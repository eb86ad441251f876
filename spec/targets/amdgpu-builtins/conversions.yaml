# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Packing, and the 4-bit, 6-bit and 8-bit floats of AMD GPUs.
effects: const
gate: triple(spirv64-amd-amdhsa)

# In these names `pk` is packed, `sr` is stochastic rounding, and the result's format comes before the source's.
builtins:
  - signature: half2 __builtin_amdgcn_cvt_pkrtz(float a, float b)
    summary: Rounds two floats towards zero to halves.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pkrtz
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: R __builtin_amdgcn_cvt_pknorm_{to}(float a, float b)
    for:
      R, to:
        - [short2, i16]
        - [ushort2, u16]
    gate: target(cvt-pknorm-vop2-insts)
    summary: Two floats as normalised 16-bit integers.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pknorm_{to}
    no_examples: *gpu

  - signature: R __builtin_amdgcn_cvt_pk_{to}(T a, T b)
    for:
      R, to, T:
        - [short2, i16, int]
        - [ushort2, u16, uint]
    summary: Saturates two integers to 16 bits.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pk_{to}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_cvt_pk_u8_f32(float x, uint byte, uint old)
    summary: Converts a float to a byte, which replaces one of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pk_u8_f32
    no_examples: *gpu

  - signature: float __builtin_amdgcn_cvt_off_f32_i4(int x)
    summary: A signed 4-bit integer, in sixteenths.
    lower:
      - import: spirv.llvm_amdgcn_cvt_off_f32_i4
    no_examples: *gpu

  - signature: ushort __builtin_amdgcn_ashr_pk_{to}_i32(uint a, uint b, uint shift)
    for: {to: [i8, u8]}
    gate: target(ashr-pk-insts)
    summary: Shifts two signed integers right and saturates each to a byte.
    lower:
      - import: spirv.llvm_amdgcn_ashr_pk_{to}_i32
    no_examples: *gpu

  - signature: ushort __builtin_amdgcn_sat_pk4_{formats}(uint bytes)
    for: {formats: [i4_i8, u4_u8]}
    gate: target(gfx1250-insts)
    summary: Saturates four bytes to four bits each.
    lower:
      - import: spirv.llvm_amdgcn_sat_pk4_{formats}
    no_examples: *gpu

  - signature: R __builtin_amdgcn_perm_pk16_b{Bits}_u4(A a, B b, uint2 indices)
    for:
      R, Bits, A, B:
        - [uint2, 4, uint, uint]
        - [uint3, 6, uint, ulong]
        - [uint4, 8, ulong, ulong]
    gate: target(tensor-cvt-lut-insts)
    summary: Looks sixteen 4-bit indices up in the table that `a` and `b` hold.
    lower:
      - import: spirv.llvm_amdgcn_perm_pk16_b{Bits}_u4
    no_examples: *gpu

  - signature: half2 __builtin_amdgcn_cvt_sr_f16_f32(half2 old, float x, uint seed, bool high)
    gate: target(f32-to-f16bf16-cvt-sr-insts)
    arguments: {high: constant}
    summary: Rounds a float to a half, which replaces one of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_sr_f16_f32
    no_examples: *gpu

  - signature: half2 __builtin_amdgcn_cvt_sr_pk_f16_f32(float a, float b, int seed)
    gate: target(gfx1250-insts)
    summary: Rounds two floats to halves.
    lower:
      - import: spirv.llvm_amdgcn_cvt_sr_pk_f16_f32
    no_examples: *gpu

  - signature: R __builtin_amdgcn_cvt_{formats}(int packed, int byte)
    for:
      R, formats, Feature:
        - [float, [f32_fp8, f32_bf8], fp8-conversion-insts]
        - [float, f32_fp8_e5m3, fp8e5m3-insts]
        - [half, [f16_fp8, f16_bf8], gfx1250-insts]
    gate: target(Feature)
    arguments: {byte: constant}
    summary: Widens one of four 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_cvt_{formats}
    no_examples: *gpu

  - signature: float2 __builtin_amdgcn_cvt_pk_f32_{from}(int packed, bool high)
    for: {from: [fp8, bf8]}
    gate: target(fp8-conversion-insts)
    arguments: {high: constant}
    summary: Widens two of four 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pk_f32_{from}
    no_examples: *gpu

  - signature: half2 __builtin_amdgcn_cvt_pk_f16_{from}(short packed)
    for: {from: [fp8, bf8]}
    gate: target(gfx1250-insts)
    summary: Widens two 8-bit floats to halves.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pk_f16_{from}
    no_examples: *gpu

  - signature: int __builtin_amdgcn_cvt_pk_{formats}(float a, float b, int old, bool high)
    for:
      formats, Feature:
        - [[fp8_f32, bf8_f32], fp8-conversion-insts]
        - [fp8_f32_e5m3, fp8e5m3-insts]
    gate: target(Feature)
    arguments: {high: constant}
    summary: Narrows two floats to 8 bits each, which replace half of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pk_{formats}
    no_examples: *gpu

  - signature: short __builtin_amdgcn_cvt_pk_{to}_f16(half2 x)
    for: {to: [fp8, bf8]}
    gate: target(gfx1250-insts)
    summary: Narrows two halves to 8 bits each.
    lower:
      - import: spirv.llvm_amdgcn_cvt_pk_{to}_f16
    no_examples: *gpu

  - signature: int __builtin_amdgcn_cvt_sr_{formats}(float x, int seed, int old, int byte)
    for:
      formats, Feature:
        - [[fp8_f32, bf8_f32], fp8-conversion-insts]
        - [fp8_f32_e5m3, fp8e5m3-insts]
    gate: target(Feature)
    arguments: {byte: constant}
    summary: Narrows a float to 8 bits, which replace a byte of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_sr_{formats}
    no_examples: *gpu

  - signature: int __builtin_amdgcn_cvt_sr_{to}_f16(half x, int seed, uint old, int byte)
    for: {to: [fp8, bf8]}
    gate: target(gfx1250-insts)
    arguments: {byte: constant}
    summary: Narrows a half to 8 bits, which replace a byte of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_sr_{to}_f16
    no_examples: *gpu

  - signature: float __builtin_amdgcn_cvt_scalef32_f32_{from}(int packed, float scale, int byte)
    for: {from: [fp8, bf8]}
    gate: target({from}-cvt-scale-insts)
    arguments: {byte: constant}
    summary: Widens and scales one of four 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_f32_{from}
    no_examples: *gpu

  - signature: half2 __builtin_amdgcn_cvt_scalef32_f16_{from}(half2 old, int packed, float scale, int byte, bool high)
    for: {from: [fp8, bf8]}
    gate: target({from}-cvt-scale-insts)
    arguments: {byte: constant, high: constant}
    summary: Widens and scales one of four 8-bit floats to a half, which replaces one of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_f16_{from}
    no_examples: *gpu

  - signature: R __builtin_amdgcn_cvt_scalef32_pk_{to}_{from}(uint packed, float scale, bool high)
    for:
      R, to:
        - [float2, f32]
        - [half2, f16]
      from: [fp8, bf8]
    gate: target({from}-cvt-scale-insts)
    arguments: {high: constant}
    summary: Widens and scales two of four 8-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk_{to}_{from}
    no_examples: *gpu

  - signature: R __builtin_amdgcn_cvt_scalef32_pk_{to}_fp4(uint packed, float scale, int byte)
    for:
      R, to:
        - [float2, f32]
        - [half2, f16]
    gate: target(fp4-cvt-scale-insts)
    arguments: {byte: constant}
    summary: Widens and scales two of eight 4-bit floats.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk_{to}_fp4
    no_examples: *gpu

  - signature: short2 __builtin_amdgcn_cvt_scalef32_pk_{to}_f32(short2 old, float a, float b, float scale, bool high)
    for: {to: [fp8, bf8]}
    gate: target({to}-cvt-scale-insts)
    arguments: {high: constant}
    summary: Scales and narrows two floats to 8 bits each, which replace a lane of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk_{to}_f32
    no_examples: *gpu

  - signature: short2 __builtin_amdgcn_cvt_scalef32_pk_{to}_f16(short2 old, half2 x, float scale, bool high)
    for: {to: [fp8, bf8]}
    gate: target({to}-cvt-scale-insts)
    arguments: {high: constant}
    summary: The same for two halves.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk_{to}_f16
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_cvt_scalef32_pk_fp4_f32(uint old, float a, float b, float scale, int byte)
    gate: target(fp4-cvt-scale-insts)
    arguments: {byte: constant}
    summary: Scales and narrows two floats to 4 bits each, which replace a byte of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk_fp4_f32
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_cvt_scalef32_pk_fp4_f16(uint old, half2 x, float scale, int byte)
    gate: target(fp4-cvt-scale-insts)
    arguments: {byte: constant}
    summary: The same for two halves.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk_fp4_f16
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_{from}(uint old, T x, uint seed, float scale, int byte)
    for:
      from, T:
        - [f32, float2]
        - [f16, half2]
    gate: target(fp4-cvt-scale-insts)
    arguments: {byte: constant}
    summary: The same with stochastic rounding.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_sr_pk_fp4_{from}
    no_examples: *gpu

  - signature: int __builtin_amdgcn_cvt_scalef32_sr_{to}_{from}(int old, T x, uint seed, float scale, int byte)
    for:
      to: [fp8, bf8]
      from, T:
        - [f32, float]
        - [f16, half]
    gate: target({to}-cvt-scale-insts)
    arguments: {byte: constant}
    summary: Scales and narrows a value to 8 bits, which replace a byte of `old`.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_sr_{to}_{from}
    no_examples: *gpu

  - signature: vector(E, N) __builtin_amdgcn_cvt_scale_pk{N}_{to}_{from}(P packed, uint scales, uint which)
    for:
      E, to:
        - [float, f32]
        - [half, f16]
      N, from, P:
        - [8, fp4, uint]
        - [8, [fp8, bf8], uint2]
        - [16, [fp6, bf6], uint3]
    gate: target(gfx1250-insts)
    arguments: {which: constant}
    summary: Widens 8 or 16 small floats, with a scale that may come from another lane.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scale_pk{N}_{to}_{from}
    no_examples: *gpu

  - signature: P __builtin_amdgcn_cvt_scalef32_pk{N}_{to}_{from}(vector(E, N) x, float scale)
    for:
      E, from:
        - [float, f32]
        - [half, f16]
      N, to, P:
        - [8, fp4, uint]
        - [8, [fp8, bf8], uint2]
        - [16, [fp6, bf6], uint3]
    gate: target(gfx1250-insts)
    summary: Scales, narrows and packs 8 or 16 values.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_pk{N}_{to}_{from}
    no_examples: *gpu

  - signature: P __builtin_amdgcn_cvt_scalef32_sr_pk{N}_{to}_{from}(vector(E, N) x, uint seed, float scale)
    for:
      E, from:
        - [float, f32]
        - [half, f16]
      N, to, P:
        - [8, fp4, uint]
        - [8, [fp8, bf8], uint2]
        - [16, [fp6, bf6], uint3]
    gate: target(gfx1250-insts)
    summary: The same with stochastic rounding.
    lower:
      - import: spirv.llvm_amdgcn_cvt_scalef32_sr_pk{N}_{to}_{from}
    no_examples: *gpu
