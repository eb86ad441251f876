# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The operands of the instructions that declare types, for what stands under 'types'.

spirv:
  typings:
    - types: () -> _
      operands: {Width: W, Signedness: 0}
      where: W >= 1 && W <= 64
      instructions: [OpTypeInt]
    - types: () -> _
      operands: {Width: W}
      where: >-
        W >= 4 && !has(BFloat16KHR) && !has(Float8E4M3EXT) && !has(Float8E5M2EXT) &&
        !has(Float8UnsignedE8M0EXT) && !has(MXInt8EXT) && !has(Float6E2M3EXT) && !has(Float6E3M2EXT) &&
        !has(Float4E2M1EXT)
      instructions: [OpTypeFloat]
    - types: () -> _
      operands: {Width: 16}
      where: has(BFloat16KHR)
      instructions: [OpTypeFloat]
    - types: () -> _
      operands: {Width: 8}
      where: has(Float8E4M3EXT) || has(Float8E5M2EXT) || has(Float8UnsignedE8M0EXT) || has(MXInt8EXT)
      instructions: [OpTypeFloat]
    - types: () -> _
      operands: {Width: 6}
      where: has(Float6E2M3EXT) || has(Float6E3M2EXT)
      instructions: [OpTypeFloat]
    - types: () -> _
      operands: {Width: 4}
      where: has(Float4E2M1EXT)
      instructions: [OpTypeFloat]
    - types: (type(E)) -> _
      operands: {Component Count: N}
      where: is_number(E) && is_scalar(E) && (N == 2 || N == 3 || N == 4 || N == 8 || N == 16)
      instructions: [OpTypeVector]
    - types: (type(E), constant(uint, N)) -> _
      where: is_number(E) && is_scalar(E) && N >= 1
      instructions: [OpTypeVectorIdEXT]
    - types: (type(E), constant(uint, N)) -> _
      where: E != void && E != bool && N >= 1
      instructions: [OpTypeArray]
    - types: (...type(_)) -> _
      instructions: [OpTypeStruct]
    - types: (type(T)) -> _
      operands: {StorageClass: AS}
      where: AS != Input && AS != Image
      instructions: [OpTypePointer]
    - types: () -> _
      instructions: [OpTypeUntypedPointerKHR]
    - types: (type(void)) -> _
      operands: {Dim: D, Depth: Depth, Arrayed: Layered, MS: Multisampled, Sampled: 0}
      where: >-
        Depth <= 1 && Layered <= 1 && Multisampled <= 1 && (Layered == 0 || D == 1D || D == 2D) && (Multisampled == 0 ||
        D == 2D) && D != TileImageDataEXT && (has(ReadOnly) || has(WriteOnly) || has(ReadWrite))
      instructions: [OpTypeImage]
    - types: (type(OpTypeImage(_, D, ...))) -> _
      where: D != Buffer
      instructions: [OpTypeSampledImage, OpTypeVmeImageINTEL]
    - types: (type(E), constant(uint, Rows), constant(uint, Columns), constant(uint, Use)) -> _
      operands: {Scope: S}
      where: is_number(E) && is_scalar(E) && Rows * Columns > 0 && Use <= 2 && (S == Subgroup || S == Workgroup)
      instructions: [OpTypeCooperativeMatrixKHR]
    - types: (type(E), constant(uint, Rank)?) -> _
      where: is_scalar(E) && Rank >= 1
      instructions: [OpTypeTensorARM]
    - types: () -> _
      instructions: [OpTypeSampler, OpTypeEvent, OpTypeDeviceEvent, OpTypeReserveId, OpTypeQueue, OpTypePipe,
        OpTypePipeStorage, OpTypeNamedBarrier, OpTypeBufferSurfaceINTEL, OpTypeAvcImePayloadINTEL,
        OpTypeAvcRefPayloadINTEL, OpTypeAvcSicPayloadINTEL, OpTypeAvcMcePayloadINTEL, OpTypeAvcMceResultINTEL,
        OpTypeAvcImeResultINTEL, OpTypeAvcImeResultSingleReferenceStreamoutINTEL,
        OpTypeAvcImeResultDualReferenceStreamoutINTEL, OpTypeAvcImeSingleReferenceStreaminINTEL,
        OpTypeAvcImeDualReferenceStreaminINTEL, OpTypeAvcRefResultINTEL, OpTypeAvcSicResultINTEL,
        OpTypeTaskSequenceALTERA]
