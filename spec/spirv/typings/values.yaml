# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of conversions, composites and constants. These take numbers of any width and encoding.

spirv:
  typings:
    # Conversions
    - types: (T) -> R
      where: is_any_float(T) && is_any_integer(R) && lanes(T) == lanes(R)
      instructions: [OpConvertFToU, OpConvertFToS]
    - types: (T) -> R
      where: is_any_integer(T) && is_any_float(R) && lanes(T) == lanes(R)
      instructions: [OpConvertSToF, OpConvertUToF]
    - types: (T) -> R
      where: is_any_integer(T) && is_any_integer(R) && lanes(T) == lanes(R) && T != R
      instructions: [OpUConvert, OpSConvert]
    - types: (T) -> R
      where: is_any_float(T) && is_any_float(R) && lanes(T) == lanes(R) && T != R
      instructions: [OpFConvert]
    - types: (T) -> like(ushort, T)
      where: element(T) == float
      instructions: [OpConvertFToBF16INTEL]
    - types: (T) -> like(float, T)
      where: element(T) == ushort
      instructions: [OpConvertBF16ToFINTEL]
    - types: (T) -> R
      where: is_number(T) && is_number(R) && bits(T) * lanes(T) == bits(R) * lanes(R)
      instructions: [OpBitcast]
    - types: (T, integer) -> R
      where: is_number(T) && is_number(R) && lanes(T) == lanes(R) && bits(T) > bits(R)
      instructions: [OpBitcastExtractEXT]

    # Conversions of pointers
    - types: (pointer(_, AS)) -> pointer(_, AS)
      instructions: [OpBitcast]
    - types: (pointer(_, AS)) -> OpTypeUntypedPointerKHR(AS)
      instructions: [OpBitcast]
    - types: (OpTypeUntypedPointerKHR(AS)) -> pointer(_, AS)
      instructions: [OpBitcast]
    - types: (pointer(_, _)) -> integer
      instructions: [OpConvertPtrToU]
    - types: (OpTypeUntypedPointerKHR(_)) -> integer
      instructions: [OpConvertPtrToU]
    - types: (integer) -> pointer(_, _)
      instructions: [OpConvertUToPtr]
    - types: (integer) -> OpTypeUntypedPointerKHR(_)
      instructions: [OpConvertUToPtr]
    - types: (pointer(_, _)) -> size_t
      instructions: [OpBitcast]
    - types: (size_t) -> pointer(_, _)
      instructions: [OpBitcast]
    - types: (pointer(T, AS)) -> pointer(T, generic)
      where: &named AS != constant && AS != generic
      instructions: [OpPtrCastToGeneric]
    - types: (pointer(T, generic)) -> pointer(T, AS)
      where: *named
      instructions: [OpGenericCastToPtr]
    - types: (pointer(T, generic)) -> pointer(T, AS)
      operands: {Storage: AS}
      where: *named
      instructions: [OpGenericCastToPtrExplicit]
    - types: (pointer(T, AS)) -> pointer(T, global)
      where: &unified AS == DeviceOnlyALTERA || AS == HostOnlyALTERA
      instructions: [OpPtrCastToCrossWorkgroupALTERA]
    - types: (pointer(T, global)) -> pointer(T, AS)
      where: *unified
      instructions: [OpCrossWorkgroupCastToPtrALTERA]

    # Composites
    - types: (T) -> T
      instructions: [OpCopyObject, OpFreezeKHR, OpFPGARegALTERA]
    - types: (...Parts) -> R
      where: is_made_of(R, Parts)
      instructions: [OpCompositeConstruct]
    - types: (T) -> OpTypeVector(T, _)
      instructions: [OpCompositeConstructReplicateEXT]
    - types: (T) -> array(T, _)
      instructions: [OpCompositeConstructReplicateEXT]
    - types: (T) -> member(T, I)
      operands: {Indexes: I}
      where: count(I) > 0
      instructions: [OpCompositeExtract]
    - types: (member(T, I), T) -> T
      operands: {Indexes: I}
      where: count(I) > 0
      instructions: [OpCompositeInsert]
    - types: (OpTypeVector(E, M), OpTypeVector(E, N)) -> OpTypeVector(E, count(C))
      operands: {Components: C}
      where: last_lane(C) < sum(M, N)
      instructions: [OpVectorShuffle]
    - types: (array(T, N), integer) -> array(T, M)
      where: M <= N
      instructions: [OpExtractSubArrayQCOM]
    - types: (array(T, N)) -> array(R, M)
      where: is_scalar(T) && is_scalar(R) && bits(T) * N == bits(R) * M
      instructions: [OpBitCastArrayQCOM]

    - types: () -> void
      instructions: [OpString]

    # Constants
    - types: () -> bool
      instructions: [OpConstantTrue, OpConstantFalse, OpSpecConstantTrue, OpSpecConstantFalse,
        OpSpecConstantTargetINTEL, OpSpecConstantArchitectureINTEL, OpSpecConstantCapabilitiesINTEL]
    - types: () -> T
      where: (is_number(T) || T == bool) && is_scalar(T)
      instructions: [OpConstant, OpSpecConstant]
    - types: (...Parts) -> R
      where: is_constant(Parts) && is_made_of(R, Parts) && (!is_vector(R) || count(Parts) == lanes(R))
      instructions: [OpConstantComposite, OpSpecConstantComposite]
    - types: (constant(T)) -> OpTypeVector(T, _)
      instructions: &replicas [OpConstantCompositeReplicateEXT, OpSpecConstantCompositeReplicateEXT]
    - types: (constant(T)) -> array(T, _)
      instructions: *replicas
    - types: () -> array(integer, _)
      instructions: [OpConstantDataKHR, OpSpecConstantDataKHR]
    - types: () -> OpTypeSampler()
      operands: {Param: Normalized}
      where: Normalized <= 1
      instructions: [OpConstantSampler]
    - types: () -> T
      where: >-
        T != void && !is_a(T, OpTypeImage) && !is_a(T, OpTypeSampler) && !is_a(T, OpTypeSampledImage) && !is_a(T,
        OpTypePipe) && !is_a(T, OpTypePipeStorage) && !is_a(T, OpTypeNamedBarrier)
      instructions: [OpConstantNull]
    - types: () -> T
      where: T != void
      instructions: [OpUndef, OpPoisonKHR]
