# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: What each decoration may be put on. To a decoration, a variable has the type of its address.

spirv:
  typings:
    # Results
    - enumerants: [Decoration.SpecId]
      on: [OpSpecConstant, OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstantDataKHR]
    - enumerants: [Decoration.NoSignedWrap]
      on: [OpIAdd, OpISub, OpIMul, OpShiftLeftLogical, OpSNegate, std.s_abs]
    - enumerants: [Decoration.NoUnsignedWrap]
      on: [OpIAdd, OpISub, OpIMul, OpShiftLeftLogical]
    - enumerants: [Decoration.SaturatedConversion]
      on: [OpConvertFToU, OpConvertFToS, OpUConvert, OpSConvert]
    - enumerants: [Decoration.FPRoundingMode]
      on: [OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF, OpFConvert]
    - enumerants: [Decoration.SaturatedToLargestFloat8NormalConversionEXT]
      on: [OpFConvert, OpConvertSToF, OpConvertUToF]
      types: () -> T
      where: is_a(T, OpTypeCooperativeMatrixKHR) || is_any_float(T) && bits(T) == 8
    - enumerants: [Decoration.FPFastMathMode]
      on: [instruction]
      types: () -> T
      where: is_any_float(T) || element(T) == bool
    - enumerants: [Decoration.FPMaxErrorDecorationINTEL]
      on: [instruction]
      types: () -> T
      where: is_any_float(T)
    - enumerants: [Decoration.Uniform, Decoration.UniformId]
      on: [instruction]
      types: () -> T
      where: T != void
    - enumerants: [Decoration.CooperativeMatrixTransposeEXT]
      on: [instruction]
      types: () -> OpTypeCooperativeMatrixKHR(...)
    - enumerants: [Decoration.UTFEncodedKHR]
      on: [type]
    - enumerants: [Decoration.IOPipeStorageALTERA]
      on: [OpConstantPipeStorage, variable]
    - enumerants: [Decoration.AliasScopeINTEL, Decoration.NoAliasINTEL]
      on: [instruction]
      types: (List) -> _
      where: "!is_plain(List)"
    - enumerants: [Decoration.ConditionalINTEL]
      on: [function, variable, type, instruction]
      types: (constant(bool)) -> _

    # Pointers
    - enumerants: [Decoration.Alignment]
      on: [variable, parameter, instruction]
      types: () -> pointer(_, _)
      operands: {Alignment: N}
      where: is_power_of_two(N)
    - enumerants: [Decoration.AlignmentId]
      on: [parameter, instruction]
      types: (constant(integer, N)) -> pointer(_, _)
      where: is_power_of_two(N)
    - enumerants: [Decoration.MaxByteOffset, Decoration.BurstCoalesceALTERA, Decoration.CacheSizeALTERA,
        Decoration.DontStaticallyCoalesceALTERA, Decoration.PrefetchALTERA, Decoration.BufferLocationALTERA]
      on: [variable, parameter, instruction]
      types: () -> pointer(_, _)
    - enumerants: [Decoration.MaxByteOffsetId]
      on: [variable, parameter, instruction]
      types: (constant(integer)) -> pointer(_, _)
    - enumerants: [Decoration.CacheControlLoadINTEL, Decoration.CacheControlStoreINTEL]
      on: [variable, parameter, instruction]
      types: () -> pointer(_, _)
      repeats: true
    - enumerants: [Decoration.LatencyControlLabelALTERA, Decoration.LatencyControlConstraintALTERA]
      on: [variable, parameter, instruction]
      types: () -> T
      where: is_a(T, OpTypePipe) || is_a(T, OpTypePointer)
    - enumerants: [Decoration.Restrict, Decoration.Aliased]
      on: [variable, parameter]
      types: () -> pointer(_, _)
      exclusive: true
    - enumerants: [Decoration.Volatile, Decoration.Coherent]
      on: [variable, parameter]
      types: () -> pointer(_, _)
    - enumerants: [Decoration.Volatile, Decoration.Coherent, Decoration.NonWritable, Decoration.NonReadable]
      on: [member]

    # Parameters
    - enumerants: [Decoration.FuncParamAttr]
      on: [parameter, function]
      types: () -> integer
      operands: {Function Parameter Attribute: A}
      where: A == Zext || A == Sext
      repeats: true
    - enumerants: [Decoration.FuncParamAttr]
      on: [parameter, function]
      types: () -> pointer(_, _)
      operands: {Function Parameter Attribute: A}
      where: A != Zext && A != Sext && A != ByVal && A != Sret
    - enumerants: [Decoration.FuncParamIOKindINTEL, Decoration.ConduitKernelArgumentALTERA,
        Decoration.RegisterMapKernelArgumentALTERA, Decoration.StableKernelArgumentALTERA,
        Decoration.MMHostInterfaceAddressWidthALTERA, Decoration.MMHostInterfaceDataWidthALTERA,
        Decoration.MMHostInterfaceLatencyALTERA, Decoration.MMHostInterfaceReadWriteModeALTERA,
        Decoration.MMHostInterfaceMaxBurstALTERA, Decoration.MMHostInterfaceWaitRequestALTERA]
      on: [parameter]
    - enumerants: [Decoration.MediaBlockIOINTEL, Decoration.SingleElementVectorINTEL]
      on: [parameter, variable, function]

    # Variables, members and types
    - enumerants: [Decoration.RegisterALTERA, Decoration.MemoryALTERA, Decoration.NumbanksALTERA,
        Decoration.BankwidthALTERA, Decoration.MaxPrivateCopiesALTERA, Decoration.SinglepumpALTERA,
        Decoration.DoublepumpALTERA, Decoration.MaxReplicatesALTERA, Decoration.SimpleDualPortALTERA,
        Decoration.MergeALTERA, Decoration.BankBitsALTERA, Decoration.ForcePow2DepthALTERA, Decoration.StridesizeALTERA,
        Decoration.WordsizeALTERA, Decoration.TrueDualPortALTERA]
      on: [variable, member]
    - enumerants: [Decoration.HostAccessINTEL, Decoration.InitModeALTERA, Decoration.ImplementInRegisterMapALTERA,
        Decoration.VectorComputeVariableINTEL, Decoration.GlobalVariableOffsetINTEL]
      on: [static_variable]
    - enumerants: [Decoration.Constant]
      on: [static_variable]
    - enumerants: [Decoration.UserSemantic]
      on: [function, variable, parameter, member, instruction]
      repeats: true
    - enumerants: [Decoration.UserTypeGOOGLE]
      on: [variable, parameter, member]

    # Functions
    - enumerants: [Decoration.SIMTCallINTEL, Decoration.ReferencedIndirectlyINTEL,
        Decoration.VectorComputeFunctionINTEL, Decoration.StackCallINTEL, Decoration.VectorComputeCallableFunctionINTEL,
        Decoration.IntrinsicSAMSUNG, Decoration.StallEnableALTERA, Decoration.StallFreeALTERA,
        Decoration.FuseLoopsInFunctionALTERA, Decoration.MathOpDSPModeALTERA, Decoration.InitiationIntervalALTERA,
        Decoration.MaxConcurrencyALTERA, Decoration.PipelineEnableALTERA]
      on: [function]
    - enumerants: [Decoration.FunctionRoundingModeINTEL, Decoration.FunctionDenormModeINTEL,
        Decoration.FunctionFloatingPointModeINTEL]
      on: [function]
      repeats: true

    # The rest
    - enumerants: [Decoration.BuiltIn]
      refused: a rule reads a built-in variable with variable()
    - enumerants: [Decoration.LinkageAttributes]
      refused: the compiler gives symbols their linkage; an attribute can emit a LinkageType
    - enumerants: [Decoration.CPacked]
      refused: it would change a layout behind the compiler's back; an attribute can have the effect 'pack'
    - enumerants: [Decoration.ClobberINTEL, Decoration.SideEffectsINTEL]
      on: [OpAsmINTEL]
    - enumerants: [Decoration.WeightTextureQCOM, Decoration.BlockMatchTextureQCOM, Decoration.BlockMatchSamplerQCOM,
        Decoration.ExplicitInterpAMD, Decoration.ArrayStrideIdEXT, Decoration.OffsetIdEXT, Decoration.PerVertexKHR,
        Decoration.BindlessSamplerNV, Decoration.BindlessImageNV, Decoration.BoundSamplerNV, Decoration.BoundImageNV,
        Decoration.CounterBuffer]
      refused: it is for graphics APIs
