# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of arithmetic, bit operations and comparisons. The Khronos grammar has only the kinds of operands.

spirv:
  typings:
    # Integers
    - types: (T) -> T
      where: is_integer(T)
      instructions: [OpSNegate, OpNot, OpBitReverse, std.s_abs, std.u_abs, std.clz, std.ctz, std.popcount,
        OpGroupIAdd, OpGroupUMin, OpGroupSMin, OpGroupUMax, OpGroupSMax, OpGroupIMulKHR, OpGroupBitwiseAndKHR,
        OpGroupBitwiseOrKHR, OpGroupBitwiseXorKHR]
    - types: (T, T) -> T
      where: is_integer(T)
      instructions: [OpIAdd, OpISub, OpIMul, OpUDiv, OpSDiv, OpUMod, OpSRem, OpSMod, OpBitwiseOr, OpBitwiseXor,
        OpBitwiseAnd, std.s_abs_diff, std.u_abs_diff, std.s_add_sat, std.u_add_sat, std.s_sub_sat, std.u_sub_sat,
        std.s_hadd, std.u_hadd, std.s_rhadd, std.u_rhadd, std.s_max, std.u_max, std.s_min, std.u_min, std.s_mul_hi,
        std.u_mul_hi, std.rotate]
    - types: (T, T, T) -> T
      where: is_integer(T)
      instructions: [std.s_clamp, std.u_clamp, std.s_mad_hi, std.u_mad_hi, std.s_mad_sat, std.u_mad_sat, std.bitselect]
    - types: (T, T) -> T
      where: element(T) == uint
      instructions: [std.s_mul24, std.u_mul24]
    - types: (T, T, T) -> T
      where: element(T) == uint
      instructions: [std.s_mad24, std.u_mad24]
    - types: (T, T) -> wider(T)
      where: is_integer(T)
      instructions: [std.s_upsample, std.u_upsample]
    - types: (T, U) -> T
      where: is_integer(T) && is_integer(U) && lanes(T) == lanes(U)
      instructions: [OpShiftRightLogical, OpShiftRightArithmetic, OpShiftLeftLogical]
    - types: (T) -> R
      where: is_integer(T) && is_integer(R) && lanes(T) == lanes(R)
      instructions: [OpBitCount, OpSatConvertSToU, OpSatConvertUToS]
    - types: (T, integer, integer) -> T
      where: is_integer(T)
      instructions: [OpBitFieldSExtract, OpBitFieldUExtract]
    - types: (T, T, integer, integer) -> T
      where: is_integer(T)
      instructions: [OpBitFieldInsert]
    - types: (T, T) -> OpTypeStruct(T, T)
      where: is_integer(T)
      instructions: [OpIAddCarry, OpISubBorrow, OpUMulExtended, OpSMulExtended]
    - types: (T, T, T, constant(uint, Table)) -> T
      where: is_integer(T) && Table < 256
      instructions: [OpBitwiseFunctionINTEL]
    - types: (T) -> T
      where: element(T) == uint
      instructions: [OpUCountLeadingZerosINTEL, OpUCountTrailingZerosINTEL]
    - types: (T, T) -> T
      where: is_integer(T)
      instructions: [OpAbsISubINTEL, OpAbsUSubINTEL, OpIAddSatINTEL, OpUAddSatINTEL, OpIAverageINTEL, OpUAverageINTEL,
        OpIAverageRoundedINTEL, OpUAverageRoundedINTEL, OpISubSatINTEL, OpUSubSatINTEL]
    - types: (T, T) -> T
      where: element(T) == uint
      instructions: [OpIMul32x16INTEL, OpUMul32x16INTEL]

    # Integer dot products
    - types: (T, T) -> R
      where: &vectors >-
        is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) &&
        !has(PackedVectorFormat4x8Bit)
      instructions: &dots [OpSDot, OpUDot, OpSUDot]
    - types: (T, T, R) -> R
      where: *vectors
      instructions: &accumulating_dots [OpSDotAccSat, OpUDotAccSat, OpSUDotAccSat]
    - types: (uint, uint) -> integer
      where: has(PackedVectorFormat4x8Bit)
      instructions: *dots
    - types: (uint, uint, R) -> R
      where: is_integer(R) && is_scalar(R) && has(PackedVectorFormat4x8Bit)
      instructions: *accumulating_dots

    # Floats
    - types: (T) -> T
      where: is_float(T)
      instructions: [OpFNegate, OpGroupFAdd, OpGroupFMin, OpGroupFMax, OpGroupFMulKHR, std.acos, std.acosh, std.acospi,
        std.asin, std.asinh, std.asinpi, std.atan, std.atanh, std.atanpi, std.cbrt, std.ceil, std.cos, std.cosh,
        std.cospi, std.erfc, std.erf, std.exp, std.exp2, std.exp10, std.expm1, std.fabs, std.floor, std.lgamma, std.log,
        std.log2, std.log10, std.log1p, std.logb, std.rint, std.round, std.rsqrt, std.sin, std.sinh, std.sinpi,
        std.sqrt, std.tan, std.tanh, std.tanpi, std.tgamma, std.trunc, std.degrees, std.radians, std.sign]
    - types: (T, T) -> T
      where: is_float(T)
      instructions: [OpFAdd, OpFSub, OpFMul, OpFDiv, OpFRem, OpFMod, std.atan2, std.atan2pi, std.copysign, std.fdim,
        std.fmax, std.fmin, std.fmod, std.hypot, std.maxmag, std.minmag, std.nextafter, std.pow, std.powr,
        std.remainder, std.fmax_common, std.fmin_common, std.step]
    - types: (T, T, T) -> T
      where: is_float(T)
      instructions: [OpFmaKHR, std.fma, std.mad, std.fclamp, std.mix, std.smoothstep, std.bitselect]
    - types: (T) -> T
      where: element(T) == float
      instructions: [std.half_cos, std.half_exp, std.half_exp2, std.half_exp10, std.half_log, std.half_log2,
        std.half_log10, std.half_recip, std.half_rsqrt, std.half_sin, std.half_sqrt, std.half_tan, std.native_cos,
        std.native_exp, std.native_exp2, std.native_exp10, std.native_log, std.native_log2, std.native_log10,
        std.native_recip, std.native_rsqrt, std.native_sin, std.native_sqrt, std.native_tan]
    - types: (T, T) -> T
      where: element(T) == float
      instructions: [std.half_divide, std.half_powr, std.native_divide, std.native_powr]
    - types: (T, like(int, T)) -> T
      where: is_float(T)
      instructions: [std.ldexp, std.pown, std.rootn]
    - types: (T) -> like(int, T)
      where: is_float(T)
      instructions: [std.ilogb]
    - types: (unsigned(R)) -> R
      where: is_float(R)
      instructions: [std.nan]
    - types: (T, pointer(T, AS)) -> T
      where: &writable is_float(T) && AS != constant
      instructions: [std.fract, std.modf, std.sincos]
    - types: (T, pointer(like(int, T), AS)) -> T
      where: *writable
      instructions: [std.frexp, std.lgamma_r]
    - types: (T, T, pointer(like(int, T), AS)) -> T
      where: *writable
      instructions: [std.remquo]
    - types: (T) -> T
      where: is_float(T)
      instructions: [OpArithmeticFenceEXT]
    - types: (T) -> T
      where: element(T) == float
      instructions: [OpRoundFToTF32INTEL]

    # Vectors
    - types: (T, element(T)) -> T
      where: is_float(T) && is_vector(T)
      instructions: [OpVectorTimesScalar]
    - types: (T, T) -> element(T)
      where: is_float(T) && is_vector(T)
      instructions: [OpDot]
    - types: (T, T) -> T
      where: is_float(T) && (lanes(T) == 3 || lanes(T) == 4)
      instructions: [std.cross]
    - types: (T) -> T
      where: &geometric is_float(T) && lanes(T) <= 4
      instructions: [std.normalize, std.fast_normalize]
    - types: (T) -> element(T)
      where: *geometric
      instructions: [std.length, std.fast_length]
    - types: (T, T) -> element(T)
      where: *geometric
      instructions: [std.distance, std.fast_distance]
    - types: (T, integer) -> element(T)
      where: is_vector(T)
      instructions: [OpVectorExtractDynamic]
    - types: (T, element(T), integer) -> T
      where: is_vector(T)
      instructions: [OpVectorInsertDynamic]
    - types: (T, unsigned(R)) -> R
      where: &shuffled element(T) == element(R) && is_vector(T) && is_vector(R) && lanes(T) != 3 && lanes(R) != 3 && is_plain(T) && element(T) != bool
      instructions: [std.shuffle]
    - types: (T, T, unsigned(R)) -> R
      where: *shuffled
      instructions: [std.shuffle2]

    # Comparisons and logic
    - types: (T, T) -> like(bool, T)
      where: is_integer(T)
      instructions: [OpIEqual, OpINotEqual, OpUGreaterThan, OpSGreaterThan, OpUGreaterThanEqual, OpSGreaterThanEqual,
        OpULessThan, OpSLessThan, OpULessThanEqual, OpSLessThanEqual]
    - types: (T, T) -> like(bool, T)
      where: is_float(T)
      instructions: [OpFOrdEqual, OpFUnordEqual, OpFOrdNotEqual, OpFUnordNotEqual, OpFOrdLessThan, OpFUnordLessThan,
        OpFOrdGreaterThan, OpFUnordGreaterThan, OpFOrdLessThanEqual, OpFUnordLessThanEqual, OpFOrdGreaterThanEqual,
        OpFUnordGreaterThanEqual, OpLessOrGreater, OpOrdered, OpUnordered]
    - types: (T) -> like(bool, T)
      where: is_float(T)
      instructions: [OpIsNan, OpIsInf, OpIsFinite, OpIsNormal, OpSignBitSet]
    - types: (T) -> T
      where: element(T) == bool
      instructions: [OpLogicalNot]
    - types: (T, T) -> T
      where: element(T) == bool
      instructions: [OpLogicalEqual, OpLogicalNotEqual, OpLogicalOr, OpLogicalAnd]
    - types: (T) -> bool
      where: element(T) == bool && is_vector(T)
      instructions: [OpAny, OpAll]
    - types: (bool) -> bool
      instructions: [OpGroupAll, OpGroupAny, OpGroupNonUniformAll, OpGroupNonUniformAny]
    - types: (like(bool, T), T, T) -> T
      instructions: [OpSelect]
    - types: (bool, pointer(T, AS), pointer(T, AS)) -> pointer(T, AS)
      instructions: [OpSelect]
    - types: (T, T, unsigned(T)) -> T
      where: is_integer(T) || is_float(T)
      instructions: [std.select]

    # Hints
    - types: () -> void
      instructions: [OpNop]
    - types: (bool) -> void
      instructions: [OpAssumeTrueKHR]
    - types: (T, T) -> T
      where: is_integer(T) || element(T) == bool
      instructions: [OpExpectKHR]
