# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of image instructions, as the OpenCL environment narrows them.

spirv:
  typings:
    - types: (I, OpTypeSampler()) -> OpTypeSampledImage(I)
      where: is_a(I, OpTypeImage)
      instructions: [OpSampledImage]
    - types: (OpTypeSampledImage(I)) -> I
      instructions: [OpImage]
    - types: (OpTypeSampledImage(OpTypeImage(_, D, _, Layered, 0, _, _, Access)), C) -> T
      operands: {Lod: float, Grad: "vector(float, axes(D))"}
      where: >-
        (T == float4 || T == half4 || T == uint4) && (element(C) == float || element(C) == uint) && lanes(C) >=
        sum(axes(D), Layered) && Access != WriteOnly && (has(Lod) || has(Grad))
      instructions: [OpImageSampleExplicitLod]
    - types: (OpTypeImage(_, D, Depth, Layered, Multisampled, _, _, Access), C) -> T
      operands: {Lod: uint, Sample: uint}
      where: >-
        (Depth == 1 && T == float || Depth != 1 && (T == float4 || T == half4 || T == uint4)) && element(C) == uint &&
        lanes(C) >= sum(axes(D), Layered) && Access != WriteOnly && (Multisampled == 1) == has(Sample)
      instructions: [OpImageRead]
    - types: (OpTypeImage(_, D, Depth, Layered, Multisampled, _, _, Access), C, T) -> void
      operands: {Lod: uint, Sample: uint}
      where: >-
        (Depth == 1 && T == float || Depth != 1 && (T == float4 || T == half4 || T == uint4)) && element(C) == uint &&
        lanes(C) >= sum(axes(D), Layered) && Access != ReadOnly && (Multisampled == 1) == has(Sample)
      instructions: [OpImageWrite]

    # Queries
    - types: (OpTypeImage(...)) -> integer
      instructions: [OpImageQueryFormat, OpImageQueryOrder]
    - types: (OpTypeImage(_, D, _, Layered, 0, _, _, _), uint) -> R
      where: is_integer(R) && lanes(R) == sum(axes(D), Layered) && D != Buffer
      instructions: [OpImageQuerySizeLod]
    - types: (OpTypeImage(_, D, _, Layered, _, _, _, _)) -> R
      where: is_integer(R) && lanes(R) == sum(axes(D), Layered)
      instructions: [OpImageQuerySize]
    - types: (OpTypeImage(_, D, ...)) -> integer
      where: D != Buffer
      instructions: [OpImageQueryLevels]
    - types: (OpTypeImage(_, 2D, _, _, 1, ...)) -> integer
      instructions: [OpImageQuerySamples]

    # Handles
    - types: (size_t) -> OpTypeImage(...)
      instructions: [OpConvertHandleToImageINTEL]
    - types: (size_t) -> OpTypeSampler()
      instructions: [OpConvertHandleToSamplerINTEL]
    - types: (size_t) -> OpTypeSampledImage(_)
      instructions: [OpConvertHandleToSampledImageINTEL]

    # Tensors
    - types: (OpTypeTensorARM(E, ...), array(integer, _)) -> E
      operands: {OutOfBoundsValueARM: E}
      instructions: [OpTensorReadARM]
    - types: (OpTypeTensorARM(E, ...), array(integer, _)) -> array(E, _)
      operands: {OutOfBoundsValueARM: E}
      instructions: [OpTensorReadARM]
    - types: (OpTypeTensorARM(E, ...), array(integer, _), E) -> void
      instructions: [OpTensorWriteARM]
    - types: (OpTypeTensorARM(E, ...), array(integer, _), array(E, _)) -> void
      instructions: [OpTensorWriteARM]
    - types: (OpTypeTensorARM(...), constant(integer)) -> integer
      instructions: [OpTensorQuerySizeARM]
