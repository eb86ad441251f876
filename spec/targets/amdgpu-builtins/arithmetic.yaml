# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The arithmetic instructions of AMD GPUs, with their own precision and special cases.
effects: const
gate: triple(spirv64-amd-amdhsa)

builtins:
  - signature: T __builtin_amdgcn_{name}{suffix}(T x)
    for:
      name: [rcp, sqrt, rsq, frexp_mant, fract]
      T, suffix, Overload, Needs:
        - [double, "", f64, true]
        - [float, f, f32, true]
        - [half, h, f16, target(16-bit-insts)]
    gate: Needs
    summary: The reciprocal, the square root or its reciprocal, the significand, or the fractional part.
    lower:
      - import: spirv.llvm_amdgcn_{name}_{Overload}
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: T __builtin_amdgcn_rsq_clamp{suffix}(T x)
    for:
      T, suffix, Overload:
        - [double, "", f64]
        - [float, f, f32]
    summary: The reciprocal square root, clamped to finite values.
    lower:
      - import: spirv.llvm_amdgcn_rsq_clamp_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_{name}{suffix}(T turns)
    for:
      name: [sin, cos]
      T, suffix, Overload, Needs:
        - [float, f, f32, true]
        - [half, h, f16, target(16-bit-insts)]
    gate: Needs
    summary: The sine or cosine of an angle given in whole turns.
    lower:
      - import: spirv.llvm_amdgcn_{name}_{Overload}
    no_examples: *gpu

  - signature: float __builtin_amdgcn_{name}f(float x)
    for: {name: [log, log_clamp, exp2]}
    summary: The base-2 logarithm, the same clamped to finite values, or the power of 2.
    lower:
      - import: spirv.llvm_amdgcn_{name}_f32
    no_examples: *gpu

  - signature: T __builtin_amdgcn_tanh{suffix}(T x)
    for:
      T, suffix, Overload:
        - [float, f, f32]
        - [half, h, f16]
    gate: target(tanh-insts)
    summary: The hyperbolic tangent.
    lower:
      - import: spirv.llvm_amdgcn_tanh_{Overload}
    no_examples: *gpu

  - signature: R __builtin_amdgcn_frexp_exp{suffix}(T x)
    for:
      R, T, suffix, Overload, Needs:
        - [int, double, "", i32_f64, true]
        - [int, float, f, i32_f32, true]
        - [short, half, h, i16_f16, target(16-bit-insts)]
    gate: Needs
    summary: The exponent that goes with frexp_mant.
    lower:
      - import: spirv.llvm_amdgcn_frexp_exp_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_ldexp{suffix}(T x, int exponent)
    for:
      T, suffix, Overload:
        - [double, "", f64]
        - [float, f, f32]
    summary: Multiplies by a power of 2.
    lower:
      - import: spirv.llvm_ldexp_{Overload}_i32
    no_examples: *gpu

  - signature: half __amdgcn_ldexp(half x, short exponent)
    internal: true
    summary: The intrinsic, whose exponent is as wide as its value.
    lower:
      - import: spirv.llvm_ldexp_f16_i16

  - signature: half __builtin_amdgcn_ldexph(half x, int exponent)
    gate: target(16-bit-insts)
    summary: Multiplies by a power of 2, of whose exponent only 16 bits count.
    lower:
      - body: return __amdgcn_ldexp(x, exponent);
    no_examples: *gpu

  - signature: bool __builtin_amdgcn_class{suffix}(T x, int classes)
    for:
      T, suffix, Overload, Needs:
        - [double, "", f64, true]
        - [float, f, f32, true]
        - [half, h, f16, target(16-bit-insts)]
    gate: Needs
    summary: Whether the value is in one of the floating-point classes that the mask names.
    lower:
      - import: spirv.llvm_amdgcn_class_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_fmed3{suffix}(T a, T b, T c)
    for:
      T, suffix, Overload, Needs:
        - [float, f, f32, true]
        - [half, h, f16, target(gfx9-insts)]
    gate: Needs
    summary: The middle one of three.
    lower:
      - import: spirv.llvm_amdgcn_fmed3_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_div_scale{suffix}(T numerator, T denominator, bool of_numerator, bool *scaled)
    for:
      T, suffix:
        - [double, ""]
        - [float, f]
    effects: any
    summary: The first step of a division, which scales an operand to avoid subnormals.
    unsupported: its intrinsic returns a struct with a one-bit member, which no OpenCL C type matches

  - signature: T __builtin_amdgcn_div_fmas{suffix}(T a, T b, T c, bool scaled)
    for:
      T, suffix, Overload:
        - [double, "", f64]
        - [float, f, f32]
    summary: The fused multiply-add of a division, which undoes the scaling.
    lower:
      - import: spirv.llvm_amdgcn_div_fmas_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_div_fixup{suffix}(T quotient, T denominator, T numerator)
    for:
      T, suffix, Overload, Needs:
        - [double, "", f64, true]
        - [float, f, f32, true]
        - [half, h, f16, target(16-bit-insts)]
    gate: Needs
    summary: The last step of a division, which handles the special cases.
    lower:
      - import: spirv.llvm_amdgcn_div_fixup_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_trig_preop{suffix}(T x, int segment)
    for:
      T, suffix, Overload:
        - [double, "", f64]
        - [float, f, f32]
    summary: A segment of the bits of 2/pi, for reducing the argument x.
    lower:
      - import: spirv.llvm_amdgcn_trig_preop_{Overload}
    no_examples: *gpu

  - signature: float __builtin_amdgcn_cube{what}(float x, float y, float z)
    for: {what: [id, sc, tc, ma]}
    gate: target(cube-insts)
    summary: The face of a cube map that a direction hits, a coordinate on it, or twice the major axis.
    lower:
      - import: spirv.llvm_amdgcn_cube{what}
    no_examples: *gpu

  - signature: float __builtin_amdgcn_interp_mov(uint parameter, uint channel, uint attribute, uint m0)
    arguments: {parameter: constant, channel: constant, attribute: constant}
    effects: any
    summary: Reads an interpolation parameter of a pixel attribute.
    lower:
      - import: spirv.llvm_amdgcn_interp_mov
    no_examples: *gpu

  - signature: float __builtin_amdgcn_interp_p1(float i, uint channel, uint attribute, uint m0)
    arguments: {channel: constant, attribute: constant}
    effects: any
    summary: The first step of interpolating a pixel attribute.
    lower:
      - import: spirv.llvm_amdgcn_interp_p1
    no_examples: *gpu

  - signature: float __builtin_amdgcn_interp_p2(float p1, float j, uint channel, uint attribute, uint m0)
    arguments: {channel: constant, attribute: constant}
    effects: any
    summary: The second step of interpolating a pixel attribute.
    lower:
      - import: spirv.llvm_amdgcn_interp_p2
    no_examples: *gpu

  - signature: float __builtin_amdgcn_interp_p1_f16(float i, uint channel, uint attribute, bool high, uint m0)
    arguments: {channel: constant, attribute: constant, high: constant}
    effects: any
    summary: The first step of interpolating a 16-bit pixel attribute.
    lower:
      - import: spirv.llvm_amdgcn_interp_p1_f16
    no_examples: *gpu

  - signature: half __builtin_amdgcn_interp_p2_f16(float p1, float j, uint channel, uint attribute, bool high, uint m0)
    arguments: {channel: constant, attribute: constant, high: constant}
    effects: any
    summary: The second step of interpolating a 16-bit pixel attribute.
    lower:
      - import: spirv.llvm_amdgcn_interp_p2_f16
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_alignbit(uint high, uint low, uint shift)
    summary: The 32 bits of a pair of words that start at a given bit.
    lower:
      - import: spirv.llvm_fshr_i32
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_alignbyte(uint high, uint low, uint shift)
    summary: The four bytes of a pair of words that start at a given byte.
    lower:
      - import: spirv.llvm_amdgcn_alignbyte
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_perm(uint high, uint low, uint selectors)
    gate: target(gfx8-insts)
    summary: Picks four bytes from a pair of words.
    lower:
      - import: spirv.llvm_amdgcn_perm
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_{sign}bfe(uint src, uint offset, uint width)
    for: {sign: [s, u]}
    summary: Extracts a bit field, extended with its sign or with zeros.
    lower:
      - import: spirv.llvm_amdgcn_{sign}bfe_i32
    no_examples: *gpu

  - signature: T __builtin_amdgcn_bitop3_b{Bits}(T a, T b, T c, uint table)
    for:
      T, Bits:
        - [int, 32]
        - [short, 16]
    gate: target(bitop3-insts)
    arguments: {table: constant}
    summary: The bitwise function of three operands that has the given truth table.
    lower:
      - import: spirv.llvm_amdgcn_bitop3_i{Bits}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_lerp(uint a, uint b, uint round_up)
    gate: target(lerp-inst)
    summary: The mean of each pair of bytes.
    lower:
      - import: spirv.llvm_amdgcn_lerp
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_sad_{form}(uint a, uint b, uint acc)
    for: {form: [u8, hi_u8, u16]}
    gate: target(sad-insts)
    summary: Adds the absolute differences of the packed elements to `acc`, or to its upper half.
    lower:
      - import: spirv.llvm_amdgcn_sad_{form}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_msad_u8(uint a, uint reference, uint acc)
    summary: The same for bytes, skipping those where `reference` has a zero.
    lower:
      - import: spirv.llvm_amdgcn_msad_u8
    no_examples: *gpu

  - signature: T __builtin_amdgcn_{name}(ulong bytes, uint reference, T acc)
    for:
      T, name, Needs:
        - [ulong, qsad_pk_u16_u8, target(qsad-insts)]
        - [ulong, mqsad_pk_u16_u8, true]
        - [uint4, mqsad_u32_u8, true]
    gate: Needs
    summary: Four such sums, at successive byte offsets.
    lower:
      - import: spirv.llvm_amdgcn_{name}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_{pk}add_{extreme}_{type}(T a, T b, T c, bool clamp)
    for:
      extreme: [min, max]
      T, pk, type, Feature:
        - [int, "", i32, add-min-max-insts]
        - [uint, "", u32, add-min-max-insts]
        - [short2, pk_, i16, pk-add-min-max-insts]
        - [ushort2, pk_, u16, pk-add-min-max-insts]
    gate: target(Feature)
    arguments: {clamp: constant}
    summary: The lesser or greater of `a + b` and `c`.
    lower:
      - import: spirv.llvm_amdgcn_{pk}add_{extreme}_{type}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_prng_b32(uint state)
    gate: target(prng-inst)
    summary: The next state of a pseudo-random sequence.
    lower:
      - import: spirv.llvm_amdgcn_prng_b32
    no_examples: *gpu

  - signature: R __builtin_amdgcn_{name}(T a, T b, R acc, bool clamp)
    for:
      R, name, T, Feature:
        - [float, fdot2, half2, dot10-insts]
        - [int, sdot2, short2, dot2-insts]
        - [uint, udot2, ushort2, dot2-insts]
        - [int, [sdot4, sdot8], int, dot1-insts]
        - [uint, [udot4, udot8], uint, dot7-insts]
    gate: target(Feature)
    arguments: {clamp: constant}
    summary: Adds the dot product of two, four or eight packed elements to `acc`.
    lower:
      - import: spirv.llvm_amdgcn_{name}
    no_examples: *gpu

  - signature: int __builtin_amdgcn_sudot{N}(bool a_signed, int a, bool b_signed, int b, int acc, bool clamp)
    for: {N: [4, 8]}
    gate: target(dot8-insts)
    arguments: {a_signed: constant, b_signed: constant, clamp: constant}
    summary: The same for integers whose signedness is chosen for each operand.
    lower:
      - import: spirv.llvm_amdgcn_sudot{N}
    no_examples: *gpu

  - signature: half __builtin_amdgcn_fdot2_f16_f16(half2 a, half2 b, half acc)
    gate: target(dot9-insts)
    summary: Adds the dot product of two halves to a half.
    lower:
      - import: spirv.llvm_amdgcn_fdot2_f16_f16
    no_examples: *gpu

  - signature: float __builtin_amdgcn_dot4_f32_{A}_{B}(uint a, uint b, float acc)
    for: {A: [fp8, bf8], B: [fp8, bf8]}
    gate: target(dot11-insts)
    summary: Adds the dot product of four 8-bit floats to `acc`.
    lower:
      - import: spirv.llvm_amdgcn_dot4_f32_{A}_{B}
    no_examples: *gpu

  - signature: short __builtin_amdgcn_fdot2_bf16_bf16(short2 a, short2 b, short acc)
    gate: target(dot9-insts)
    summary: Adds the dot product of two bfloat16 values to a bfloat16.
    unsupported: &bfloat16 its intrinsic takes bfloat16 values, which OpenCL C has no type for

  - signature: float __builtin_amdgcn_fdot2_f32_bf16(short2 a, short2 b, float acc, bool clamp)
    gate: target(dot12-insts)
    arguments: {clamp: constant}
    summary: Adds the dot product of two bfloat16 values to a float.
    unsupported: *bfloat16
