# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Where enumerants other than decorations may stand, and what their operands must be.

spirv:
  typings:
    # Execution modes
    - enumerants: [ExecutionMode.LocalSize]
      operands: {x size: X, y size: Y, z size: Z}
      where: X * Y * Z > 0
    - enumerants: [ExecutionMode.LocalSizeId, ExecutionMode.LocalSizeHintId]
      types: (constant(uint, X), constant(uint, Y), constant(uint, Z)) -> _
      where: X * Y * Z > 0
    - enumerants: [ExecutionMode.LocalSize, ExecutionMode.LocalSizeId]
      exclusive: true
    - enumerants: [ExecutionMode.SubgroupsPerWorkgroupId, ExecutionMode.MaximumRegistersIdINTEL]
      types: (constant(integer)) -> _
    - enumerants: [ExecutionMode.MaximumRegistersINTEL, ExecutionMode.MaximumRegistersIdINTEL,
        ExecutionMode.NamedMaximumRegistersINTEL]
      exclusive: true
    - enumerants: [ExecutionMode.DenormPreserve, ExecutionMode.DenormFlushToZero,
        ExecutionMode.SignedZeroInfNanPreserve, ExecutionMode.RoundingModeRTE, ExecutionMode.RoundingModeRTZ,
        ExecutionMode.RoundingModeRTPINTEL, ExecutionMode.RoundingModeRTNINTEL, ExecutionMode.FloatingPointModeALTINTEL,
        ExecutionMode.FloatingPointModeIEEEINTEL]
      operands: {Target Width: W}
      where: W == 16 || W == 32 || W == 64
      repeats: true
    - enumerants: [ExecutionMode.FPFastMathDefault]
      types: (type(T), constant(uint)) -> _
      where: is_any_float(T) && is_scalar(T)
      repeats: true
    - enumerants: [ExecutionMode.NonCoherentColorAttachmentReadEXT, ExecutionMode.NonCoherentDepthAttachmentReadEXT,
        ExecutionMode.NonCoherentStencilAttachmentReadEXT, ExecutionMode.PostDepthCoverage,
        ExecutionMode.QuadDerivativesKHR, ExecutionMode.RequireFullQuadsKHR, ExecutionMode.Shader64BitIndexingEXT]
      refused: it is for graphics APIs
    - {exclusive: true, enumerants: [ExecutionMode.DenormPreserve, ExecutionMode.DenormFlushToZero]}
    - exclusive: true
      enumerants: [ExecutionMode.RoundingModeRTE, ExecutionMode.RoundingModeRTZ, ExecutionMode.RoundingModeRTPINTEL,
        ExecutionMode.RoundingModeRTNINTEL]
    - {exclusive: true, enumerants: [ExecutionMode.FloatingPointModeALTINTEL, ExecutionMode.FloatingPointModeIEEEINTEL]}
    - {exclusive: true, enumerants: [ExecutionMode.FPFastMathDefault, ExecutionMode.ContractionOff]}
    - {exclusive: true, enumerants: [ExecutionMode.FPFastMathDefault, ExecutionMode.SignedZeroInfNanPreserve]}
    - {exclusive: true, enumerants: [ExecutionMode.StreamingInterfaceINTEL, ExecutionMode.RegisterMapInterfaceINTEL]}

    # Controls
    - {exclusive: true, enumerants: [FunctionControl.Inline, FunctionControl.OptNoneEXT]}
    - enumerants: [FunctionControl.Inline, FunctionControl.DontInline]
      exclusive: true
    - enumerants: [LoopControl.Unroll, LoopControl.DontUnroll]
      exclusive: true
    - enumerants: [LoopControl.IterationMultiple]
      operands: {LiteralInteger: N}
      where: N > 0
    - enumerants: [LinkageType.Import]
      refused: what a module does not define is imported without being asked

    # Built-in variables
    - enumerants: [BuiltIn.NumWorkgroups, BuiltIn.WorkgroupSize, BuiltIn.WorkgroupId, BuiltIn.LocalInvocationId,
        BuiltIn.GlobalInvocationId, BuiltIn.GlobalSize, BuiltIn.EnqueuedWorkgroupSize, BuiltIn.GlobalOffset]
      types: () -> vector(size_t, 3)
    - enumerants: [BuiltIn.LocalInvocationIndex, BuiltIn.GlobalLinearId]
      types: () -> size_t
    - enumerants: [BuiltIn.WorkDim, BuiltIn.SubgroupSize, BuiltIn.SubgroupMaxSize, BuiltIn.NumSubgroups,
        BuiltIn.NumEnqueuedSubgroups, BuiltIn.SubgroupId, BuiltIn.SubgroupLocalInvocationId, BuiltIn.CoreIDARM,
        BuiltIn.CoreCountARM, BuiltIn.CoreMaxIDARM, BuiltIn.WarpIDARM, BuiltIn.WarpMaxIDARM, BuiltIn.DeviceIndex]
      types: () -> uint
    - enumerants: [BuiltIn.SubgroupEqMask, BuiltIn.SubgroupGeMask, BuiltIn.SubgroupGtMask, BuiltIn.SubgroupLeMask,
        BuiltIn.SubgroupLtMask]
      types: () -> uint4
    - enumerants: [BuiltIn.Layer, BuiltIn.ViewportIndex, BuiltIn.BaryCoordNoPerspAMD,
        BuiltIn.BaryCoordNoPerspCentroidAMD, BuiltIn.BaryCoordNoPerspSampleAMD, BuiltIn.BaryCoordSmoothAMD,
        BuiltIn.BaryCoordSmoothCentroidAMD, BuiltIn.BaryCoordSmoothSampleAMD, BuiltIn.BaryCoordPullModelAMD,
        BuiltIn.SamplerHeapEXT, BuiltIn.ResourceHeapEXT, BuiltIn.BaryCoordKHR, BuiltIn.BaryCoordNoPerspKHR,
        BuiltIn.HitIsSphereNV, BuiltIn.HitIsLSSNV, BuiltIn.HitSpherePositionNV, BuiltIn.HitLSSPositionsNV,
        BuiltIn.HitSphereRadiusNV, BuiltIn.HitLSSRadiiNV, BuiltIn.CullMaskKHR]
      refused: it is for graphics APIs

    # Scopes and orders
    - enumerants: [Scope.CrossDevice, Scope.Device, Scope.Invocation]
      on: [Execution]
      refused: only a work-group or a sub-group executes together
    - enumerants: [Scope.Workgroup]
      on: [OpGroupNonUniformAll, OpGroupNonUniformAny, OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor,
        OpGroupNonUniformShuffleUp, OpGroupNonUniformShuffleDown, OpGroupNonUniformBroadcastFirst,
        OpGroupNonUniformAllEqual, OpGroupNonUniformElect, OpGroupNonUniformBallot, OpGroupNonUniformInverseBallot,
        OpGroupNonUniformBallotBitExtract, OpGroupNonUniformBallotBitCount, OpGroupNonUniformBallotFindLSB,
        OpGroupNonUniformBallotFindMSB, OpGroupNonUniformBroadcast, OpGroupNonUniformQuadBroadcast,
        OpGroupNonUniformQuadSwap, OpGroupNonUniformIAdd, OpGroupNonUniformIMul, OpGroupNonUniformSMin,
        OpGroupNonUniformUMin, OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformBitwiseAnd,
        OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor, OpGroupNonUniformFAdd, OpGroupNonUniformFMul,
        OpGroupNonUniformFMin, OpGroupNonUniformFMax, OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr,
        OpGroupNonUniformLogicalXor]
      refused: it works on a sub-group
    - enumerants: [Scope.CrossDevice, Scope.Invocation]
      on: [OpReadClockKHR]
      refused: there is no such clock
    - enumerants: [MemorySemantics.Acquire, MemorySemantics.Release, MemorySemantics.AcquireRelease,
        MemorySemantics.SequentiallyConsistent]
      exclusive: true
    - enumerants: [MemorySemantics.Release, MemorySemantics.AcquireRelease]
      on: [OpAtomicLoad, Unequal]
      refused: a load releases nothing
    - enumerants: [MemorySemantics.Acquire, MemorySemantics.AcquireRelease]
      on: [OpAtomicStore, OpAtomicFlagClear]
      refused: a store acquires nothing
    - enumerants: [GroupOperation.ClusteredReduce, GroupOperation.PartitionedReduceEXT,
        GroupOperation.PartitionedInclusiveScanEXT, GroupOperation.PartitionedExclusiveScanEXT]
      on: [OpGroupNonUniformIAdd, OpGroupNonUniformIMul, OpGroupNonUniformSMin, OpGroupNonUniformUMin,
        OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformBitwiseAnd, OpGroupNonUniformBitwiseOr,
        OpGroupNonUniformBitwiseXor, OpGroupNonUniformFAdd, OpGroupNonUniformFMul, OpGroupNonUniformFMin,
        OpGroupNonUniformFMax, OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor]

    # Operands of memory accesses and images
    - enumerants: [MemoryAccess.Aligned]
      operands: {LiteralInteger: N}
      where: is_power_of_two(N)
    - enumerants: [MemoryAccess.Volatile]
      on: [OpPredicatedLoadINTEL, OpPredicatedStoreINTEL]
      refused: a predicated access may not happen at all
    - enumerants: [MemoryAccess.AliasScopeINTELMask, MemoryAccess.NoAliasINTELMask]
      types: (List) -> _
      where: "!is_plain(List)"
    - enumerants: [ImageOperands.Lod, ImageOperands.Grad]
      exclusive: true
    - enumerants: [ImageOperands.SignExtend, ImageOperands.ZeroExtend]
      types: () -> T
      where: "!is_float(T)"
      exclusive: true
    - enumerants: [ImageOperands.Grad]
      on: [OpImageSampleExplicitLod]
    - enumerants: [ImageOperands.Sample]
      on: [OpImageRead, OpImageWrite]
    - enumerants: [ImageOperands.ConstOffset, ImageOperands.Offsets]
      refused: OpenCL has no such offsets
    - enumerants: [Scope.QueueFamily, MemorySemantics.OutputMemory, MemorySemantics.MakeAvailable,
        MemorySemantics.MakeVisible, MemorySemantics.Volatile, MemoryAccess.MakePointerAvailable,
        MemoryAccess.MakePointerVisible, MemoryAccess.NonPrivatePointer, ImageOperands.MakeTexelAvailable,
        ImageOperands.MakeTexelVisible, ImageOperands.NonPrivateTexel, ImageOperands.VolatileTexel]
      refused: it needs Vulkan's memory model
