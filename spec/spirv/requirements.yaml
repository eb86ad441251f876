# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: What the Khronos grammar does not say. Written by hand; `clspec import spirv` leaves it alone.

spirv:
  environment:
    always: [Addresses, Kernel]
    # Whatever implies one of these is for graphics, and out of reach too.
    never: [Matrix, Shader]
    guarantees: [Addresses, Float16Buffer, Int8, Int16, Int64, Kernel, Linkage, Vector16]

  call_prefixes: {__spirv_: Op, __spirv_ocl_: std.}
  classes:
    Constant-Creation: constant
    Relational_and_Logical: truth
    Type-Declaration: global
    Mode-Setting: mode
    Annotation: annotation
    Debug: debug

  # These add no instruction or enumerant, so the grammar omits them.
  extensions: [SPV_KHR_non_semantic_info]

  requirements:
    - {instructions: [OpTypeInt], operands: {Width: [4]}, capability: Int4TypeINTEL}
    - {instructions: [OpTypeInt], operands: {Width: [8]}, capability: Int8}
    - {instructions: [OpTypeInt], operands: {Width: [16]}, capability: Int16}
    - {instructions: [OpTypeInt], operands: {Width: [64]}, capability: Int64}
    - {instructions: [OpTypeFloat], operands: {Width: [64]}, capability: Float64}
    - {instructions: [OpTypeFloat], operands: {Width: [16]}, capability: Float16Buffer, unless: Float16}
    - {value: half, capability: Float16}
    - {instructions: [OpTypeVector], operands: {Component Count: [8, 16]}, capability: Vector16}
    - {instructions: [OpTypeImage, OpTypeSampler], capability: ImageBasic}
    - {instructions: [OpTypeImage], operands: {AccessQualifier: [ReadWrite]}, capability: ImageReadWrite}

    - capability: Int64Atomics
      type: [long, ulong]
      instructions: [OpAtomicLoad, OpAtomicStore, OpAtomicExchange, OpAtomicCompareExchange,
        OpAtomicCompareExchangeWeak, OpAtomicIIncrement, OpAtomicIDecrement, OpAtomicIAdd, OpAtomicISub, OpAtomicSMin,
        OpAtomicUMin, OpAtomicSMax, OpAtomicUMax, OpAtomicAnd, OpAtomicOr, OpAtomicXor]
    - {instructions: [OpAtomicFAddEXT], type: [half], capability: AtomicFloat16AddEXT}
    - {instructions: [OpAtomicFAddEXT], type: [float], capability: AtomicFloat32AddEXT}
    - {instructions: [OpAtomicFAddEXT], type: [double], capability: AtomicFloat64AddEXT}
    - {instructions: [OpAtomicFMinEXT, OpAtomicFMaxEXT], type: [half], capability: AtomicFloat16MinMaxEXT}
    - {instructions: [OpAtomicFMinEXT, OpAtomicFMaxEXT], type: [float], capability: AtomicFloat32MinMaxEXT}
    - {instructions: [OpAtomicFMinEXT, OpAtomicFMaxEXT], type: [double], capability: AtomicFloat64MinMaxEXT}
    - capability: AtomicFloat16VectorNV
      type: [half2, half4]
      instructions: [OpAtomicFAddEXT, OpAtomicFMinEXT, OpAtomicFMaxEXT, OpAtomicExchange]

    - capability: DotProductInput4x8Bit
      operands: {Vector 1: [char4, uchar4]}
      instructions: &dots [OpSDot, OpUDot, OpSUDot, OpSDotAccSat, OpUDotAccSat, OpSUDotAccSat]
    - {capability: DotProductInput4x8BitPacked, operands: {Vector 1: [int, uint]}, instructions: *dots}
    - capability: DotProductInputAll
      operands:
        Vector 1: [char2, char3, char8, char16, uchar2, uchar3, uchar8, uchar16, short2, short3, short4, short8,
          short16, ushort2, ushort3, ushort4, ushort8, ushort16, int2, int3, int4, int8, int16, uint2, uint3, uint4,
          uint8, uint16, long2, long3, long4, long8, long16, ulong2, ulong3, ulong4, ulong8, ulong16]
      instructions: *dots

    - capability: GroupNonUniformArithmetic
      operands: {Operation: [Reduce, InclusiveScan, ExclusiveScan]}
      instructions: &reductions [OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIMul,
        OpGroupNonUniformFMul, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin,
        OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, OpGroupNonUniformBitwiseAnd,
        OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor, OpGroupNonUniformLogicalAnd,
        OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor]
    - {capability: GroupNonUniformClustered, operands: {Operation: [ClusteredReduce]}, instructions: *reductions}
