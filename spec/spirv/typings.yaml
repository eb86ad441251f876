# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The types that instructions take and give, for calls by name. The Khronos grammar has only their kinds.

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
    - types: (T, U, V) -> T
      where: &field is_integer(T) && is_integer(U) && is_scalar(U) && is_integer(V) && is_scalar(V)
      instructions: [OpBitFieldSExtract, OpBitFieldUExtract]
    - types: (T, T, U, V) -> T
      where: *field
      instructions: [OpBitFieldInsert]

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
    - types: (T, U) -> element(T)
      where: &lane is_vector(T) && is_integer(U) && is_scalar(U)
      instructions: [OpVectorExtractDynamic]
    - types: (T, element(T), U) -> T
      where: *lane
      instructions: [OpVectorInsertDynamic]
    - types: (T, unsigned(R)) -> R
      where: &shuffled element(T) == element(R) && is_vector(T) && is_vector(R) && lanes(T) != 3 && lanes(R) != 3 && element(T) != bool
      instructions: [std.shuffle]
    - types: (T, T, unsigned(R)) -> R
      where: *shuffled
      instructions: [std.shuffle2]

    # Conversions
    - types: (T) -> R
      where: is_float(T) && is_integer(R) && lanes(T) == lanes(R)
      instructions: [OpConvertFToU, OpConvertFToS]
    - types: (T) -> R
      where: is_integer(T) && is_float(R) && lanes(T) == lanes(R)
      instructions: [OpConvertSToF, OpConvertUToF]
    - types: (T) -> R
      where: is_integer(T) && is_integer(R) && lanes(T) == lanes(R) && T != R
      instructions: [OpUConvert, OpSConvert]
    - types: (T) -> R
      where: is_float(T) && is_float(R) && lanes(T) == lanes(R) && T != R
      instructions: [OpFConvert]
    - types: (T) -> R
      where: bits(T) * lanes(T) == bits(R) * lanes(R) && element(T) != bool && element(R) != bool
      instructions: [OpBitcast]
    - types: (pointer(T, AS)) -> pointer(R, AS)
      instructions: [OpBitcast]
    - types: (pointer(T, AS)) -> U
      where: &address is_integer(U) && is_scalar(U)
      instructions: [OpConvertPtrToU, OpBitcast]
    - types: (U) -> pointer(T, AS)
      where: *address
      instructions: [OpConvertUToPtr, OpBitcast]
    - types: (pointer(T, AS)) -> pointer(T, generic)
      where: &named AS != constant && AS != generic
      instructions: [OpPtrCastToGeneric]
    - types: (pointer(T, generic)) -> pointer(T, AS)
      where: *named
      instructions: [OpGenericCastToPtr]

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
      where: element(T) != bool
      instructions: [std.select]

    # Atomics
    - types: (pointer(T, AS)) -> T
      where: &atomic_value is_scalar(T) && (is_float(T) || bits(T) >= 32) && AS != constant
      instructions: [OpAtomicLoad]
    - types: (pointer(T, AS), T) -> void
      where: *atomic_value
      instructions: [OpAtomicStore]
    - types: (pointer(T, AS), T) -> T
      where: *atomic_value
      instructions: [OpAtomicExchange]
    - types: (pointer(T, AS)) -> T
      where: &atomic_integer (T == uint || T == ulong) && AS != constant
      instructions: [OpAtomicIIncrement, OpAtomicIDecrement]
    - types: (pointer(T, AS), T) -> T
      where: *atomic_integer
      instructions: [OpAtomicIAdd, OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax, OpAtomicUMax, OpAtomicAnd,
        OpAtomicOr, OpAtomicXor]
    - types: (pointer(T, AS), T, T) -> T
      where: *atomic_integer
      instructions: [OpAtomicCompareExchange, OpAtomicCompareExchangeWeak]
    - types: (pointer(T, AS), T) -> T
      where: is_float(T) && is_scalar(T) && AS != constant
      instructions: [OpAtomicFAddEXT, OpAtomicFMinEXT, OpAtomicFMaxEXT]
    - types: (pointer(uint, AS)) -> bool
      where: AS != constant
      instructions: [OpAtomicFlagTestAndSet]
    - types: (pointer(uint, AS)) -> void
      where: AS != constant
      instructions: [OpAtomicFlagClear]

    # Memory
    - types: (pointer(T, AS)) -> T
      instructions: [OpLoad]
    - types: (pointer(T, AS), T) -> void
      where: AS != constant
      instructions: [OpStore]
    - types: (pointer(T, AS), pointer(T, BS)) -> void
      where: AS != constant
      instructions: [OpCopyMemory]
    - types: (pointer(T, AS), pointer(U, BS), N) -> void
      where: AS != constant && is_integer(N) && is_scalar(N)
      instructions: [OpCopyMemorySized]
    - types: (pointer(T, AS), pointer(T, AS)) -> bool
      instructions: [OpPtrEqual, OpPtrNotEqual]
    - types: (pointer(T, AS), pointer(T, AS)) -> U
      where: *address
      instructions: [OpPtrDiff]
    - types: (pointer(T, generic)) -> uint
      instructions: [OpGenericPtrMemSemantics]

    # Groups
    - types: (T, U) -> T
      where: bits(T) >= 1 && is_integer(U) && is_scalar(U)
      instructions: [OpGroupBroadcast, OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor, OpGroupNonUniformShuffleUp,
        OpGroupNonUniformShuffleDown]
    - types: (T, U) -> T
      where: bits(T) >= 1 && is_integer(U) && (lanes(U) == 2 || lanes(U) == 3)
      instructions: [OpGroupBroadcast]
    - types: (T) -> T
      where: bits(T) >= 1
      instructions: [OpGroupNonUniformBroadcastFirst]
    - types: (T) -> bool
      where: bits(T) >= 1
      instructions: [OpGroupNonUniformAllEqual]
    - types: () -> bool
      instructions: [OpGroupNonUniformElect]
    - types: (bool) -> uint4
      instructions: [OpGroupNonUniformBallot]
    - types: (uint4) -> bool
      instructions: [OpGroupNonUniformInverseBallot]
    - types: (uint4, U) -> bool
      where: *address
      instructions: [OpGroupNonUniformBallotBitExtract]
    - types: (uint4) -> U
      where: *address
      instructions: [OpGroupNonUniformBallotBitCount, OpGroupNonUniformBallotFindLSB, OpGroupNonUniformBallotFindMSB]
    - types: (T) -> T
      where: is_integer(T)
      instructions: &integer_reductions [OpGroupNonUniformIAdd, OpGroupNonUniformIMul, OpGroupNonUniformSMin, OpGroupNonUniformUMin,
        OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformBitwiseAnd, OpGroupNonUniformBitwiseOr,
        OpGroupNonUniformBitwiseXor]
    - types: (T, uint) -> T
      where: is_integer(T)
      instructions: *integer_reductions
    - types: (T) -> T
      where: is_float(T)
      instructions: &float_reductions [OpGroupNonUniformFAdd, OpGroupNonUniformFMul, OpGroupNonUniformFMin, OpGroupNonUniformFMax]
    - types: (T, uint) -> T
      where: is_float(T)
      instructions: *float_reductions
    - types: (T) -> T
      where: element(T) == bool
      instructions: &logical_reductions [OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor]
    - types: (T, uint) -> T
      where: element(T) == bool
      instructions: *logical_reductions
