# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of what takes cooperative matrices. A use is 0 for A, 1 for B and 2 for an accumulator.

spirv:
  typings:
    - types: (pointer(T, _), constant(uint), integer?) -> OpTypeCooperativeMatrixKHR(...)
      where: is_number(T)
      instructions: [OpCooperativeMatrixLoadKHR]
    - types: (pointer(T, AS), OpTypeCooperativeMatrixKHR(...), constant(uint), integer?) -> void
      where: is_number(T) && AS != constant
      instructions: [OpCooperativeMatrixStoreKHR]
    - types: (OpTypeUntypedPointerKHR(_), constant(uint), integer?) -> OpTypeCooperativeMatrixKHR(...)
      instructions: [OpCooperativeMatrixLoadKHR]
    - types: (OpTypeUntypedPointerKHR(AS), OpTypeCooperativeMatrixKHR(...), constant(uint), integer?) -> void
      where: AS != constant
      instructions: [OpCooperativeMatrixStoreKHR]
    - types: >-
        (OpTypeCooperativeMatrixKHR(_, S, M, K, 0), OpTypeCooperativeMatrixKHR(_, S, K, N, 1),
        OpTypeCooperativeMatrixKHR(_, S, M, N, 2)) -> OpTypeCooperativeMatrixKHR(_, S, M, N, 2)
      instructions: [OpCooperativeMatrixMulAddKHR]
    - types: (type(OpTypeCooperativeMatrixKHR(...))) -> uint
      instructions: [OpCooperativeMatrixLengthKHR]
    - types: (OpTypeCooperativeMatrixKHR(...), uint) -> uint2
      instructions: [OpCooperativeMatrixGetCoordinateEXT]
    - types: (OpTypeCooperativeMatrixKHR(E, S, M, N, _)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, _)
      instructions: [OpCooperativeMatrixConvertUseEXT]
    - types: (OpTypeCooperativeMatrixKHR(E, S, M, N, 2)) -> OpTypeCooperativeMatrixKHR(E, S, N, M, 1)
      instructions: [OpCooperativeMatrixTransposeNV]
    - types: (array(_, _)) -> OpTypeCooperativeMatrixKHR(...)
      instructions: [OpCompositeConstructCoopMatQCOM]
    - types: (OpTypeCooperativeMatrixKHR(...)) -> array(_, _)
      instructions: [OpCompositeExtractCoopMatQCOM]

    # As composites
    - types: (E) -> OpTypeCooperativeMatrixKHR(E, ...)
      instructions: [OpCompositeConstruct, OpCompositeConstructReplicateEXT]
    - types: (constant(E)) -> OpTypeCooperativeMatrixKHR(E, ...)
      instructions: [OpConstantComposite, OpSpecConstantComposite]
    - types: (OpTypeCooperativeMatrixKHR(E, ...)) -> E
      operands: {Indexes: I}
      where: count(I) == 1
      instructions: [OpCompositeExtract]
    - types: (E, OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U)
      operands: {Indexes: I}
      where: count(I) == 1
      instructions: [OpCompositeInsert]

    # Element by element
    - types: (OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U)
      where: is_float(E)
      instructions: [OpFNegate]
    - types: (OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U)
      where: is_integer(E)
      instructions: [OpSNegate]
    - types: >-
        (OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) ->
        OpTypeCooperativeMatrixKHR(E, S, M, N, U)
      where: is_float(E)
      instructions: [OpFAdd, OpFSub, OpFMul, OpFDiv]
    - types: >-
        (OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) ->
        OpTypeCooperativeMatrixKHR(E, S, M, N, U)
      where: is_integer(E)
      instructions: [OpIAdd, OpISub, OpIMul, OpSDiv, OpUDiv]
    - types: (OpTypeCooperativeMatrixKHR(E, S, M, N, U), E) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U)
      instructions: [OpMatrixTimesScalar]
    - types: (OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U)
      where: is_any_float(T) && is_any_integer(R)
      instructions: [OpConvertFToU, OpConvertFToS]
    - types: (OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U)
      where: is_any_integer(T) && is_any_float(R)
      instructions: [OpConvertSToF, OpConvertUToF]
    - types: (OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U)
      where: is_any_integer(T) && is_any_integer(R) && T != R
      instructions: [OpUConvert, OpSConvert]
    - types: (OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U)
      where: is_any_float(T) && is_any_float(R) && T != R
      instructions: [OpFConvert]
    - types: (OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U)
      where: bits(T) == bits(R)
      instructions: [OpBitcast]
