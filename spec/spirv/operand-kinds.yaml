# Written by `clspec import spirv` from the Khronos SPIR-V grammar. Import again rather than edit.
format: 1
spirv:
  operand_kinds:
    ImageOperands:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        Bias: {value: 1, parameters: [IdRef], capabilities: [Shader], version: "1.0"}
        Lod: {value: 2, parameters: [IdRef], version: "1.0"}
        Grad: {value: 4, parameters: [IdRef, IdRef], version: "1.0"}
        ConstOffset: {value: 8, parameters: [IdRef], version: "1.0"}
        Offset: {value: 16, parameters: [IdRef], capabilities: [ImageGatherExtended], version: "1.0"}
        ConstOffsets: {value: 32, parameters: [IdRef], capabilities: [ImageGatherExtended], version: "1.0"}
        Sample: {value: 64, parameters: [IdRef], version: "1.0"}
        MinLod: {value: 128, parameters: [IdRef], capabilities: [MinLod], version: "1.0"}
        MakeTexelAvailable: {value: 256, parameters: [IdScope], aliases: [MakeTexelAvailableKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        MakeTexelVisible: {value: 512, parameters: [IdScope], aliases: [MakeTexelVisibleKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        NonPrivateTexel: {value: 1024, aliases: [NonPrivateTexelKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        VolatileTexel: {value: 2048, aliases: [VolatileTexelKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        SignExtend: {value: 4096, version: "1.4"}
        ZeroExtend: {value: 8192, version: "1.4"}
        Nontemporal: {value: 16384, version: "1.6"}
        Offsets: {value: 65536, parameters: [IdRef], version: "1.0"}
    FPFastMathMode:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        NotNaN: {value: 1, version: "1.0"}
        NotInf: {value: 2, version: "1.0"}
        NSZ: {value: 4, version: "1.0"}
        AllowRecip: {value: 8, version: "1.0"}
        Fast: {value: 16, version: "1.0"}
        AllowContract: {value: 65536, aliases: [AllowContractFastINTEL], capabilities: [FloatControls2, FPFastMathModeINTEL]}
        AllowReassoc: {value: 131072, aliases: [AllowReassocINTEL], capabilities: [FloatControls2, FPFastMathModeINTEL]}
        AllowTransform: {value: 262144, capabilities: [FloatControls2]}
    SelectionControl:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        Flatten: {value: 1, version: "1.0"}
        DontFlatten: {value: 2, version: "1.0"}
    LoopControl:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        Unroll: {value: 1, version: "1.0"}
        DontUnroll: {value: 2, version: "1.0"}
        DependencyInfinite: {value: 4, version: "1.1"}
        DependencyLength: {value: 8, parameters: [LiteralInteger], version: "1.1"}
        MinIterations: {value: 16, parameters: [LiteralInteger], version: "1.4"}
        MaxIterations: {value: 32, parameters: [LiteralInteger], version: "1.4"}
        IterationMultiple: {value: 64, parameters: [LiteralInteger], version: "1.4"}
        PeelCount: {value: 128, parameters: [LiteralInteger], version: "1.4"}
        PartialCount: {value: 256, parameters: [LiteralInteger], version: "1.4"}
        InitiationIntervalALTERA: {value: 65536, parameters: [LiteralInteger], aliases: [InitiationIntervalINTEL], capabilities: [FPGALoopControlsALTERA]}
        MaxConcurrencyALTERA: {value: 131072, parameters: [LiteralInteger], aliases: [MaxConcurrencyINTEL], capabilities: [FPGALoopControlsALTERA]}
        DependencyArrayALTERA: {value: 262144, parameters: [LiteralInteger], aliases: [DependencyArrayINTEL], capabilities: [FPGALoopControlsALTERA]}
        PipelineEnableALTERA: {value: 524288, parameters: [LiteralInteger], aliases: [PipelineEnableINTEL], capabilities: [FPGALoopControlsALTERA]}
        LoopCoalesceALTERA: {value: 1048576, parameters: [LiteralInteger], aliases: [LoopCoalesceINTEL], capabilities: [FPGALoopControlsALTERA]}
        MaxInterleavingALTERA: {value: 2097152, parameters: [LiteralInteger], aliases: [MaxInterleavingINTEL], capabilities: [FPGALoopControlsALTERA]}
        SpeculatedIterationsALTERA: {value: 4194304, parameters: [LiteralInteger], aliases: [SpeculatedIterationsINTEL], capabilities: [FPGALoopControlsALTERA]}
        NoFusionALTERA: {value: 8388608, aliases: [NoFusionINTEL], capabilities: [FPGALoopControlsALTERA]}
        LoopCountALTERA: {value: 16777216, parameters: [LiteralInteger], aliases: [LoopCountINTEL], capabilities: [FPGALoopControlsALTERA]}
        MaxReinvocationDelayALTERA: {value: 33554432, parameters: [LiteralInteger], aliases: [MaxReinvocationDelayINTEL], capabilities: [FPGALoopControlsALTERA]}
        MultipleWaitQueuesQCOM: {value: 268435456, parameters: [LiteralInteger], version: "1.0"}
    FunctionControl:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        Inline: {value: 1, version: "1.0"}
        DontInline: {value: 2, version: "1.0"}
        Pure: {value: 4, version: "1.0"}
        Const: {value: 8, version: "1.0"}
        OptNoneEXT: {value: 65536, aliases: [OptNoneINTEL], capabilities: [OptNoneEXT]}
    MemorySemantics:
      category: BitEnum
      enumerants:
        Relaxed: {value: 0, aliases: [None], version: "1.0"}
        Acquire: {value: 2, version: "1.0"}
        Release: {value: 4, version: "1.0"}
        AcquireRelease: {value: 8, version: "1.0"}
        SequentiallyConsistent: {value: 16, version: "1.0"}
        UniformMemory: {value: 64, capabilities: [Shader], version: "1.0"}
        SubgroupMemory: {value: 128, version: "1.0"}
        WorkgroupMemory: {value: 256, version: "1.0"}
        CrossWorkgroupMemory: {value: 512, version: "1.0"}
        AtomicCounterMemory: {value: 1024, capabilities: [AtomicStorage], version: "1.0"}
        ImageMemory: {value: 2048, version: "1.0"}
        OutputMemory: {value: 4096, aliases: [OutputMemoryKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        MakeAvailable: {value: 8192, aliases: [MakeAvailableKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        MakeVisible: {value: 16384, aliases: [MakeVisibleKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        Volatile: {value: 32768, capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
    MemoryAccess:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        Volatile: {value: 1, version: "1.0"}
        Aligned: {value: 2, parameters: [LiteralInteger], version: "1.0"}
        Nontemporal: {value: 4, version: "1.0"}
        MakePointerAvailable: {value: 8, parameters: [IdScope], aliases: [MakePointerAvailableKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        MakePointerVisible: {value: 16, parameters: [IdScope], aliases: [MakePointerVisibleKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        NonPrivatePointer: {value: 32, aliases: [NonPrivatePointerKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
        AliasScopeINTELMask: {value: 65536, parameters: [IdRef], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
        NoAliasINTELMask: {value: 131072, parameters: [IdRef], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
    KernelProfilingInfo:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        CmdExecTime: {value: 1, capabilities: [Kernel], version: "1.0"}
    RayFlags:
      category: BitEnum
      enumerants:
        NoneKHR: {value: 0, capabilities: [RayQueryKHR, RayTracingKHR]}
        OpaqueKHR: {value: 1, capabilities: [RayQueryKHR, RayTracingKHR]}
        NoOpaqueKHR: {value: 2, capabilities: [RayQueryKHR, RayTracingKHR]}
        TerminateOnFirstHitKHR: {value: 4, capabilities: [RayQueryKHR, RayTracingKHR]}
        SkipClosestHitShaderKHR: {value: 8, capabilities: [RayQueryKHR, RayTracingKHR]}
        CullBackFacingTrianglesKHR: {value: 16, capabilities: [RayQueryKHR, RayTracingKHR]}
        CullFrontFacingTrianglesKHR: {value: 32, capabilities: [RayQueryKHR, RayTracingKHR]}
        CullOpaqueKHR: {value: 64, capabilities: [RayQueryKHR, RayTracingKHR]}
        CullNoOpaqueKHR: {value: 128, capabilities: [RayQueryKHR, RayTracingKHR]}
        SkipTrianglesKHR: {value: 256, aliases: [SkipBuiltinPrimitivesNV], capabilities: [RayTraversalPrimitiveCullingKHR]}
        SkipAABBsKHR: {value: 512, capabilities: [RayTraversalPrimitiveCullingKHR]}
        ForceOpacityMicromap2StateKHR: {value: 1024, aliases: [ForceOpacityMicromap2StateEXT], capabilities: [RayTracingOpacityMicromapKHR]}
    FragmentShadingRate:
      category: BitEnum
      enumerants:
        Vertical2Pixels: {value: 1, capabilities: [FragmentShadingRateKHR]}
        Vertical4Pixels: {value: 2, capabilities: [FragmentShadingRateKHR]}
        Horizontal2Pixels: {value: 4, capabilities: [FragmentShadingRateKHR]}
        Horizontal4Pixels: {value: 8, capabilities: [FragmentShadingRateKHR]}
    RawAccessChainOperands:
      category: BitEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        RobustnessPerComponentNV: {value: 1, capabilities: [RawAccessChainsNV]}
        RobustnessPerElementNV: {value: 2, capabilities: [RawAccessChainsNV]}
    SourceLanguage:
      category: ValueEnum
      enumerants:
        Unknown: {value: 0, version: "1.0"}
        ESSL: {value: 1, version: "1.0"}
        GLSL: {value: 2, version: "1.0"}
        OpenCL_C: {value: 3, version: "1.0"}
        OpenCL_CPP: {value: 4, version: "1.0"}
        HLSL: {value: 5, version: "1.0"}
        CPP_for_OpenCL: {value: 6, version: "1.0"}
        SYCL: {value: 7, version: "1.0"}
        HERO_C: {value: 8, version: "1.0"}
        NZSL: {value: 9, version: "1.0"}
        WGSL: {value: 10, version: "1.0"}
        Slang: {value: 11, version: "1.0"}
        Zig: {value: 12, version: "1.0"}
        Rust: {value: 13, version: "1.0"}
        Pred: {value: 14, version: "1.0"}
        ApilaJai: {value: 15, version: "1.0"}
    ExecutionModel:
      category: ValueEnum
      enumerants:
        Vertex: {value: 0, capabilities: [Shader], version: "1.0"}
        TessellationControl: {value: 1, capabilities: [Tessellation], version: "1.0"}
        TessellationEvaluation: {value: 2, capabilities: [Tessellation], version: "1.0"}
        Geometry: {value: 3, capabilities: [Geometry], version: "1.0"}
        Fragment: {value: 4, capabilities: [Shader], version: "1.0"}
        GLCompute: {value: 5, capabilities: [Shader], version: "1.0"}
        Kernel: {value: 6, capabilities: [Kernel], version: "1.0"}
        TaskNV: {value: 5267, capabilities: [MeshShadingNV]}
        MeshNV: {value: 5268, capabilities: [MeshShadingNV]}
        RayGenerationKHR: {value: 5313, aliases: [RayGenerationNV], capabilities: [RayTracingNV, RayTracingKHR]}
        IntersectionKHR: {value: 5314, aliases: [IntersectionNV], capabilities: [RayTracingNV, RayTracingKHR]}
        AnyHitKHR: {value: 5315, aliases: [AnyHitNV], capabilities: [RayTracingNV, RayTracingKHR]}
        ClosestHitKHR: {value: 5316, aliases: [ClosestHitNV], capabilities: [RayTracingNV, RayTracingKHR]}
        MissKHR: {value: 5317, aliases: [MissNV], capabilities: [RayTracingNV, RayTracingKHR]}
        CallableKHR: {value: 5318, aliases: [CallableNV], capabilities: [RayTracingNV, RayTracingKHR]}
        TaskEXT: {value: 5364, capabilities: [MeshShadingEXT]}
        MeshEXT: {value: 5365, capabilities: [MeshShadingEXT]}
    AddressingModel:
      category: ValueEnum
      enumerants:
        Logical: {value: 0, version: "1.0"}
        Physical32: {value: 1, capabilities: [Addresses], version: "1.0"}
        Physical64: {value: 2, capabilities: [Addresses], version: "1.0"}
        PhysicalStorageBuffer64: {value: 5348, aliases: [PhysicalStorageBuffer64EXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: "1.5"}
    MemoryModel:
      category: ValueEnum
      enumerants:
        Simple: {value: 0, capabilities: [Shader], version: "1.0"}
        GLSL450: {value: 1, capabilities: [Shader], version: "1.0"}
        OpenCL: {value: 2, capabilities: [Kernel], version: "1.0"}
        Vulkan: {value: 3, aliases: [VulkanKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
    ExecutionMode:
      category: ValueEnum
      enumerants:
        Invocations: {value: 0, parameters: [LiteralInteger Number of], capabilities: [Geometry], version: "1.0"}
        SpacingEqual: {value: 1, capabilities: [Tessellation], version: "1.0"}
        SpacingFractionalEven: {value: 2, capabilities: [Tessellation], version: "1.0"}
        SpacingFractionalOdd: {value: 3, capabilities: [Tessellation], version: "1.0"}
        VertexOrderCw: {value: 4, capabilities: [Tessellation], version: "1.0"}
        VertexOrderCcw: {value: 5, capabilities: [Tessellation], version: "1.0"}
        PixelCenterInteger: {value: 6, capabilities: [Shader], version: "1.0"}
        OriginUpperLeft: {value: 7, capabilities: [Shader], version: "1.0"}
        OriginLowerLeft: {value: 8, capabilities: [Shader], version: "1.0"}
        EarlyFragmentTests: {value: 9, capabilities: [Shader], version: "1.0"}
        PointMode: {value: 10, capabilities: [Tessellation], version: "1.0"}
        Xfb: {value: 11, capabilities: [TransformFeedback], version: "1.0"}
        DepthReplacing: {value: 12, capabilities: [Shader], version: "1.0"}
        DepthGreater: {value: 14, capabilities: [Shader], version: "1.0"}
        DepthLess: {value: 15, capabilities: [Shader], version: "1.0"}
        DepthUnchanged: {value: 16, capabilities: [Shader], version: "1.0"}
        LocalSize: {value: 17, parameters: [LiteralInteger x size, LiteralInteger y size, LiteralInteger z size], version: "1.0"}
        LocalSizeHint: {value: 18, parameters: [LiteralInteger x size, LiteralInteger y size, LiteralInteger z size], capabilities: [Kernel], version: "1.0"}
        InputPoints: {value: 19, capabilities: [Geometry], version: "1.0"}
        InputLines: {value: 20, capabilities: [Geometry], version: "1.0"}
        InputLinesAdjacency: {value: 21, capabilities: [Geometry], version: "1.0"}
        Triangles: {value: 22, capabilities: [Geometry, Tessellation], version: "1.0"}
        InputTrianglesAdjacency: {value: 23, capabilities: [Geometry], version: "1.0"}
        Quads: {value: 24, capabilities: [Tessellation], version: "1.0"}
        Isolines: {value: 25, capabilities: [Tessellation], version: "1.0"}
        OutputVertices: {value: 26, parameters: [LiteralInteger Vertex count], capabilities: [Geometry, Tessellation, MeshShadingNV, MeshShadingEXT], version: "1.0"}
        OutputPoints: {value: 27, capabilities: [Geometry, MeshShadingNV, MeshShadingEXT], version: "1.0"}
        OutputLineStrip: {value: 28, capabilities: [Geometry], version: "1.0"}
        OutputTriangleStrip: {value: 29, capabilities: [Geometry], version: "1.0"}
        VecTypeHint: {value: 30, parameters: [LiteralInteger Vector type], capabilities: [Kernel], version: "1.0"}
        ContractionOff: {value: 31, capabilities: [Kernel], version: "1.0"}
        Initializer: {value: 33, capabilities: [Kernel], version: "1.1"}
        Finalizer: {value: 34, capabilities: [Kernel], version: "1.1"}
        SubgroupSize: {value: 35, parameters: [LiteralInteger Subgroup Size], capabilities: [SubgroupDispatch], version: "1.1"}
        SubgroupsPerWorkgroup: {value: 36, parameters: [LiteralInteger Subgroups Per Workgroup], capabilities: [SubgroupDispatch], version: "1.1"}
        SubgroupsPerWorkgroupId: {value: 37, parameters: [IdRef Subgroups Per Workgroup], capabilities: [SubgroupDispatch], version: "1.2"}
        LocalSizeId: {value: 38, parameters: [IdRef x size, IdRef y size, IdRef z size], version: "1.2"}
        LocalSizeHintId: {value: 39, parameters: [IdRef x size hint, IdRef y size hint, IdRef z size hint], capabilities: [Kernel], version: "1.2"}
        NonCoherentColorAttachmentReadEXT: {value: 4169, capabilities: [TileImageColorReadAccessEXT]}
        NonCoherentDepthAttachmentReadEXT: {value: 4170, capabilities: [TileImageDepthReadAccessEXT]}
        NonCoherentStencilAttachmentReadEXT: {value: 4171, capabilities: [TileImageStencilReadAccessEXT]}
        SubgroupUniformControlFlowKHR: {value: 4421, capabilities: [Shader], extensions: [SPV_KHR_subgroup_uniform_control_flow]}
        PostDepthCoverage: {value: 4446, capabilities: [SampleMaskPostDepthCoverage], extensions: [SPV_KHR_post_depth_coverage]}
        DenormPreserve: {value: 4459, parameters: [LiteralInteger Target Width], capabilities: [DenormPreserve], extensions: [SPV_KHR_float_controls], version: "1.4"}
        DenormFlushToZero: {value: 4460, parameters: [LiteralInteger Target Width], capabilities: [DenormFlushToZero], extensions: [SPV_KHR_float_controls], version: "1.4"}
        SignedZeroInfNanPreserve: {value: 4461, parameters: [LiteralInteger Target Width], capabilities: [SignedZeroInfNanPreserve], extensions: [SPV_KHR_float_controls], version: "1.4"}
        RoundingModeRTE: {value: 4462, parameters: [LiteralInteger Target Width], capabilities: [RoundingModeRTE], extensions: [SPV_KHR_float_controls], version: "1.4"}
        RoundingModeRTZ: {value: 4463, parameters: [LiteralInteger Target Width], capabilities: [RoundingModeRTZ], extensions: [SPV_KHR_float_controls], version: "1.4"}
        NonCoherentTileAttachmentReadQCOM: {value: 4489, capabilities: [TileShadingQCOM]}
        TileShadingRateQCOM: {value: 4490, parameters: [LiteralInteger x rate, LiteralInteger y rate, LiteralInteger z rate], capabilities: [TileShadingQCOM]}
        EarlyAndLateFragmentTestsAMD: {value: 5017, capabilities: [Shader], extensions: [SPV_AMD_shader_early_and_late_fragment_tests]}
        StencilRefReplacingEXT: {value: 5027, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export]}
        CoalescingAMDX: {value: 5069, capabilities: [ShaderEnqueueAMDX]}
        IsApiEntryAMDX: {value: 5070, parameters: [IdRef Is Entry], capabilities: [ShaderEnqueueAMDX]}
        MaxNodeRecursionAMDX: {value: 5071, parameters: [IdRef Number of recursions], capabilities: [ShaderEnqueueAMDX]}
        StaticNumWorkgroupsAMDX: {value: 5072, parameters: [IdRef x size, IdRef y size, IdRef z size], capabilities: [ShaderEnqueueAMDX]}
        ShaderIndexAMDX: {value: 5073, parameters: [IdRef Shader Index], capabilities: [ShaderEnqueueAMDX]}
        MaxNumWorkgroupsAMDX: {value: 5077, parameters: [IdRef x size, IdRef y size, IdRef z size], capabilities: [ShaderEnqueueAMDX]}
        StencilRefUnchangedFrontAMD: {value: 5079, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
        StencilRefGreaterFrontAMD: {value: 5080, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
        StencilRefLessFrontAMD: {value: 5081, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
        StencilRefUnchangedBackAMD: {value: 5082, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
        StencilRefGreaterBackAMD: {value: 5083, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
        StencilRefLessBackAMD: {value: 5084, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
        QuadDerivativesKHR: {value: 5088, capabilities: [QuadControlKHR]}
        RequireFullQuadsKHR: {value: 5089, capabilities: [QuadControlKHR]}
        SharesInputWithAMDX: {value: 5102, parameters: [IdRef Node Name, IdRef Shader Index], capabilities: [ShaderEnqueueAMDX]}
        ArithmeticPoisonKHR: {value: 5157, capabilities: [PoisonFreezeKHR]}
        OutputLinesEXT: {value: 5269, aliases: [OutputLinesNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}
        OutputPrimitivesEXT: {value: 5270, parameters: [LiteralInteger Primitive count], aliases: [OutputPrimitivesNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}
        DerivativeGroupQuadsKHR: {value: 5289, aliases: [DerivativeGroupQuadsNV], capabilities: [ComputeDerivativeGroupQuadsKHR], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}
        DerivativeGroupLinearKHR: {value: 5290, aliases: [DerivativeGroupLinearNV], capabilities: [ComputeDerivativeGroupLinearKHR], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}
        OutputTrianglesEXT: {value: 5298, aliases: [OutputTrianglesNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}
        PixelInterlockOrderedEXT: {value: 5366, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
        PixelInterlockUnorderedEXT: {value: 5367, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
        SampleInterlockOrderedEXT: {value: 5368, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
        SampleInterlockUnorderedEXT: {value: 5369, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
        ShadingRateInterlockOrderedEXT: {value: 5370, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
        ShadingRateInterlockUnorderedEXT: {value: 5371, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
        Shader64BitIndexingEXT: {value: 5427, capabilities: [Shader64BitIndexingEXT]}
        SharedLocalMemorySizeINTEL: {value: 5618, parameters: [LiteralInteger Size], capabilities: [VectorComputeINTEL]}
        RoundingModeRTPINTEL: {value: 5620, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
        RoundingModeRTNINTEL: {value: 5621, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
        FloatingPointModeALTINTEL: {value: 5622, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
        FloatingPointModeIEEEINTEL: {value: 5623, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
        MaxWorkgroupSizeINTEL: {value: 5893, parameters: [LiteralInteger max_x_size, LiteralInteger max_y_size, LiteralInteger max_z_size], capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
        MaxWorkDimINTEL: {value: 5894, parameters: [LiteralInteger max_dimensions], capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
        NoGlobalOffsetINTEL: {value: 5895, capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
        NumSIMDWorkitemsINTEL: {value: 5896, parameters: [LiteralInteger vector_width], capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
        SchedulerTargetFmaxMhzINTEL: {value: 5903, parameters: [LiteralInteger target_fmax], capabilities: [FPGAKernelAttributesINTEL]}
        MaximallyReconvergesKHR: {value: 6023, capabilities: [Shader], extensions: [SPV_KHR_maximal_reconvergence]}
        FPFastMathDefault: {value: 6028, parameters: [IdRef Target Type, IdRef Fast], capabilities: [FloatControls2]}
        OpacityMicromapIdKHR: {value: 6031, parameters: [IdRef Enable], capabilities: [RayTracingOpacityMicromapExecutionModeKHR]}
        StreamingInterfaceINTEL: {value: 6154, parameters: [LiteralInteger StallFreeReturn], capabilities: [FPGAKernelAttributesINTEL]}
        RegisterMapInterfaceINTEL: {value: 6160, parameters: [LiteralInteger WaitForDoneWrite], capabilities: [FPGAKernelAttributesv2INTEL]}
        NamedBarrierCountINTEL: {value: 6417, parameters: [LiteralInteger Barrier Count], capabilities: [VectorComputeINTEL]}
        MaximumRegistersINTEL: {value: 6461, parameters: [LiteralInteger Number of Registers], capabilities: [RegisterLimitsINTEL]}
        MaximumRegistersIdINTEL: {value: 6462, parameters: [IdRef Number of Registers], capabilities: [RegisterLimitsINTEL]}
        NamedMaximumRegistersINTEL: {value: 6463, parameters: [NamedMaximumNumberOfRegisters Named Maximum Number of Registers], capabilities: [RegisterLimitsINTEL]}
    StorageClass:
      category: ValueEnum
      enumerants:
        UniformConstant: {value: 0, version: "1.0"}
        Input: {value: 1, version: "1.0"}
        Uniform: {value: 2, capabilities: [Shader], version: "1.0"}
        Output: {value: 3, capabilities: [Shader], version: "1.0"}
        Workgroup: {value: 4, version: "1.0"}
        CrossWorkgroup: {value: 5, version: "1.0"}
        Private: {value: 6, capabilities: [Shader, VectorComputeINTEL], version: "1.0"}
        Function: {value: 7, version: "1.0"}
        Generic: {value: 8, capabilities: [GenericPointer], version: "1.0"}
        PushConstant: {value: 9, capabilities: [Shader], version: "1.0"}
        AtomicCounter: {value: 10, capabilities: [AtomicStorage], version: "1.0"}
        Image: {value: 11, version: "1.0"}
        StorageBuffer: {value: 12, capabilities: [Shader], extensions: [SPV_KHR_storage_buffer_storage_class, SPV_KHR_variable_pointers], version: "1.3"}
        TileImageEXT: {value: 4172, capabilities: [TileImageColorReadAccessEXT]}
        TileAttachmentQCOM: {value: 4491, capabilities: [TileShadingQCOM]}
        NodePayloadAMDX: {value: 5068, capabilities: [ShaderEnqueueAMDX]}
        CallableDataKHR: {value: 5328, aliases: [CallableDataNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        IncomingCallableDataKHR: {value: 5329, aliases: [IncomingCallableDataNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        RayPayloadKHR: {value: 5338, aliases: [RayPayloadNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        HitAttributeKHR: {value: 5339, aliases: [HitAttributeNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        IncomingRayPayloadKHR: {value: 5342, aliases: [IncomingRayPayloadNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        ShaderRecordBufferKHR: {value: 5343, aliases: [ShaderRecordBufferNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        PhysicalStorageBuffer: {value: 5349, aliases: [PhysicalStorageBufferEXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: "1.5"}
        HitObjectAttributeNV: {value: 5385, capabilities: [ShaderInvocationReorderNV]}
        TaskPayloadWorkgroupEXT: {value: 5402, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader], version: "1.4"}
        HitObjectAttributeEXT: {value: 5411, capabilities: [ShaderInvocationReorderEXT]}
        CodeSectionINTEL: {value: 5605, capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
        DeviceOnlyALTERA: {value: 5936, aliases: [DeviceOnlyINTEL], capabilities: [USMStorageClassesALTERA]}
        HostOnlyALTERA: {value: 5937, aliases: [HostOnlyINTEL], capabilities: [USMStorageClassesALTERA]}
    Dim:
      category: ValueEnum
      enumerants:
        1D: {value: 0, capabilities: [Sampled1D], version: "1.0"}
        2D: {value: 1, version: "1.0"}
        3D: {value: 2, version: "1.0"}
        Cube: {value: 3, capabilities: [Shader], version: "1.0"}
        Rect: {value: 4, capabilities: [SampledRect], version: "1.0"}
        Buffer: {value: 5, capabilities: [SampledBuffer], version: "1.0"}
        SubpassData: {value: 6, capabilities: [InputAttachment], version: "1.0"}
        TileImageDataEXT: {value: 4173, capabilities: [TileImageColorReadAccessEXT]}
    SamplerAddressingMode:
      category: ValueEnum
      enumerants:
        None: {value: 0, version: "1.0"}
        ClampToEdge: {value: 1, version: "1.0"}
        Clamp: {value: 2, version: "1.0"}
        Repeat: {value: 3, version: "1.0"}
        RepeatMirrored: {value: 4, version: "1.0"}
    SamplerFilterMode:
      category: ValueEnum
      enumerants:
        Nearest: {value: 0, version: "1.0"}
        Linear: {value: 1, version: "1.0"}
    ImageFormat:
      category: ValueEnum
      enumerants:
        Unknown: {value: 0, version: "1.0"}
        Rgba32f: {value: 1, capabilities: [Shader], version: "1.0"}
        Rgba16f: {value: 2, capabilities: [Shader], version: "1.0"}
        R32f: {value: 3, capabilities: [Shader], version: "1.0"}
        Rgba8: {value: 4, capabilities: [Shader], version: "1.0"}
        Rgba8Snorm: {value: 5, capabilities: [Shader], version: "1.0"}
        Rg32f: {value: 6, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg16f: {value: 7, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R11fG11fB10f: {value: 8, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R16f: {value: 9, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rgba16: {value: 10, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rgb10A2: {value: 11, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg16: {value: 12, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg8: {value: 13, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R16: {value: 14, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R8: {value: 15, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rgba16Snorm: {value: 16, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg16Snorm: {value: 17, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg8Snorm: {value: 18, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R16Snorm: {value: 19, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R8Snorm: {value: 20, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rgba32i: {value: 21, capabilities: [Shader], version: "1.0"}
        Rgba16i: {value: 22, capabilities: [Shader], version: "1.0"}
        Rgba8i: {value: 23, capabilities: [Shader], version: "1.0"}
        R32i: {value: 24, capabilities: [Shader], version: "1.0"}
        Rg32i: {value: 25, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg16i: {value: 26, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg8i: {value: 27, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R16i: {value: 28, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R8i: {value: 29, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rgba32ui: {value: 30, capabilities: [Shader], version: "1.0"}
        Rgba16ui: {value: 31, capabilities: [Shader], version: "1.0"}
        Rgba8ui: {value: 32, capabilities: [Shader], version: "1.0"}
        R32ui: {value: 33, capabilities: [Shader], version: "1.0"}
        Rgb10a2ui: {value: 34, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg32ui: {value: 35, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg16ui: {value: 36, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        Rg8ui: {value: 37, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R16ui: {value: 38, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R8ui: {value: 39, capabilities: [StorageImageExtendedFormats], version: "1.0"}
        R64ui: {value: 40, capabilities: [Int64ImageEXT], version: "1.0"}
        R64i: {value: 41, capabilities: [Int64ImageEXT], version: "1.0"}
    ImageChannelOrder:
      category: ValueEnum
      enumerants:
        R: {value: 0, version: "1.0"}
        A: {value: 1, version: "1.0"}
        RG: {value: 2, version: "1.0"}
        RA: {value: 3, version: "1.0"}
        RGB: {value: 4, version: "1.0"}
        RGBA: {value: 5, version: "1.0"}
        BGRA: {value: 6, version: "1.0"}
        ARGB: {value: 7, version: "1.0"}
        Intensity: {value: 8, version: "1.0"}
        Luminance: {value: 9, version: "1.0"}
        Rx: {value: 10, version: "1.0"}
        RGx: {value: 11, version: "1.0"}
        RGBx: {value: 12, version: "1.0"}
        Depth: {value: 13, version: "1.0"}
        DepthStencil: {value: 14, version: "1.0"}
        sRGB: {value: 15, version: "1.0"}
        sRGBx: {value: 16, version: "1.0"}
        sRGBA: {value: 17, version: "1.0"}
        sBGRA: {value: 18, version: "1.0"}
        ABGR: {value: 19, version: "1.0"}
    ImageChannelDataType:
      category: ValueEnum
      enumerants:
        SnormInt8: {value: 0, version: "1.0"}
        SnormInt16: {value: 1, version: "1.0"}
        UnormInt8: {value: 2, version: "1.0"}
        UnormInt16: {value: 3, version: "1.0"}
        UnormShort565: {value: 4, version: "1.0"}
        UnormShort555: {value: 5, version: "1.0"}
        UnormInt101010: {value: 6, version: "1.0"}
        SignedInt8: {value: 7, version: "1.0"}
        SignedInt16: {value: 8, version: "1.0"}
        SignedInt32: {value: 9, version: "1.0"}
        UnsignedInt8: {value: 10, version: "1.0"}
        UnsignedInt16: {value: 11, version: "1.0"}
        UnsignedInt32: {value: 12, version: "1.0"}
        HalfFloat: {value: 13, version: "1.0"}
        Float: {value: 14, version: "1.0"}
        UnormInt24: {value: 15, version: "1.0"}
        UnormInt101010_2: {value: 16, version: "1.0"}
        UnormInt10X6EXT: {value: 17, version: "1.0"}
        UnsignedIntRaw10EXT: {value: 19, version: "1.0"}
        UnsignedIntRaw12EXT: {value: 20, version: "1.0"}
        UnormInt2_101010EXT: {value: 21, version: "1.0"}
        UnsignedInt10X6EXT: {value: 22, version: "1.0"}
        UnsignedInt12X4EXT: {value: 23, version: "1.0"}
        UnsignedInt14X2EXT: {value: 24, version: "1.0"}
        UnormInt12X4EXT: {value: 25, version: "1.0"}
        UnormInt14X2EXT: {value: 26, version: "1.0"}
    FPRoundingMode:
      category: ValueEnum
      enumerants:
        RTE: {value: 0, version: "1.0"}
        RTZ: {value: 1, version: "1.0"}
        RTP: {value: 2, version: "1.0"}
        RTN: {value: 3, version: "1.0"}
    FPDenormMode:
      category: ValueEnum
      enumerants:
        Preserve: {value: 0, capabilities: [FunctionFloatControlINTEL]}
        FlushToZero: {value: 1, capabilities: [FunctionFloatControlINTEL]}
    QuantizationModes:
      category: ValueEnum
      enumerants:
        TRN: {value: 0, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        TRN_ZERO: {value: 1, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        RND: {value: 2, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        RND_ZERO: {value: 3, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        RND_INF: {value: 4, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        RND_MIN_INF: {value: 5, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        RND_CONV: {value: 6, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        RND_CONV_ODD: {value: 7, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    FPOperationMode:
      category: ValueEnum
      enumerants:
        IEEE: {value: 0, capabilities: [FunctionFloatControlINTEL]}
        ALT: {value: 1, capabilities: [FunctionFloatControlINTEL]}
    OverflowModes:
      category: ValueEnum
      enumerants:
        WRAP: {value: 0, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        SAT: {value: 1, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        SAT_ZERO: {value: 2, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
        SAT_SYM: {value: 3, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    LinkageType:
      category: ValueEnum
      enumerants:
        Export: {value: 0, capabilities: [Linkage], version: "1.0"}
        Import: {value: 1, capabilities: [Linkage], version: "1.0"}
        LinkOnceODR: {value: 2, capabilities: [Linkage], extensions: [SPV_KHR_linkonce_odr]}
        WeakAMD: {value: 3, capabilities: [WeakLinkageAMD]}
    AccessQualifier:
      category: ValueEnum
      enumerants:
        ReadOnly: {value: 0, capabilities: [Kernel], version: "1.0"}
        WriteOnly: {value: 1, capabilities: [Kernel], version: "1.0"}
        ReadWrite: {value: 2, capabilities: [Kernel], version: "1.0"}
    HostAccessQualifier:
      category: ValueEnum
      enumerants:
        NoneINTEL: {value: 0, capabilities: [GlobalVariableHostAccessINTEL]}
        ReadINTEL: {value: 1, capabilities: [GlobalVariableHostAccessINTEL]}
        WriteINTEL: {value: 2, capabilities: [GlobalVariableHostAccessINTEL]}
        ReadWriteINTEL: {value: 3, capabilities: [GlobalVariableHostAccessINTEL]}
    FunctionParameterAttribute:
      category: ValueEnum
      enumerants:
        Zext: {value: 0, capabilities: [Kernel], version: "1.0"}
        Sext: {value: 1, capabilities: [Kernel], version: "1.0"}
        ByVal: {value: 2, capabilities: [Kernel], version: "1.0"}
        Sret: {value: 3, capabilities: [Kernel], version: "1.0"}
        NoAlias: {value: 4, capabilities: [Kernel], version: "1.0"}
        NoCapture: {value: 5, capabilities: [Kernel], version: "1.0"}
        NoWrite: {value: 6, capabilities: [Kernel], version: "1.0"}
        NoReadWrite: {value: 7, capabilities: [Kernel], version: "1.0"}
        RuntimeAlignedALTERA: {value: 5940, aliases: [RuntimeAlignedINTEL], capabilities: [RuntimeAlignedAttributeALTERA], version: "1.0"}
    Decoration:
      category: ValueEnum
      enumerants:
        RelaxedPrecision: {value: 0, capabilities: [Shader], version: "1.0"}
        SpecId: {value: 1, parameters: [LiteralInteger Specialization Constant ID], capabilities: [Shader, Kernel], version: "1.0"}
        Block: {value: 2, capabilities: [Shader], version: "1.0"}
        BufferBlock: {value: 3, capabilities: [Shader], version: "1.0", last_version: "1.3"}
        RowMajor: {value: 4, capabilities: [Matrix], version: "1.0"}
        ColMajor: {value: 5, capabilities: [Matrix], version: "1.0"}
        ArrayStride: {value: 6, parameters: [LiteralInteger Array Stride], capabilities: [Shader], version: "1.0"}
        MatrixStride: {value: 7, parameters: [LiteralInteger Matrix Stride], capabilities: [Matrix], version: "1.0"}
        GLSLShared: {value: 8, capabilities: [Shader], version: "1.0"}
        GLSLPacked: {value: 9, capabilities: [Shader], version: "1.0"}
        CPacked: {value: 10, capabilities: [Kernel], version: "1.0"}
        BuiltIn: {value: 11, parameters: [BuiltIn], version: "1.0"}
        NoPerspective: {value: 13, capabilities: [Shader], version: "1.0"}
        Flat: {value: 14, capabilities: [Shader], version: "1.0"}
        Patch: {value: 15, capabilities: [Tessellation], version: "1.0"}
        Centroid: {value: 16, capabilities: [Shader], version: "1.0"}
        Sample: {value: 17, capabilities: [SampleRateShading], version: "1.0"}
        Invariant: {value: 18, capabilities: [Shader], version: "1.0"}
        Restrict: {value: 19, version: "1.0"}
        Aliased: {value: 20, version: "1.0"}
        Volatile: {value: 21, version: "1.0"}
        Constant: {value: 22, capabilities: [Kernel], version: "1.0"}
        Coherent: {value: 23, version: "1.0"}
        NonWritable: {value: 24, version: "1.0"}
        NonReadable: {value: 25, version: "1.0"}
        Uniform: {value: 26, capabilities: [Shader, UniformDecoration], version: "1.0"}
        UniformId: {value: 27, parameters: [IdScope Execution], capabilities: [Shader, UniformDecoration], version: "1.4"}
        SaturatedConversion: {value: 28, capabilities: [Kernel], version: "1.0"}
        Stream: {value: 29, parameters: [LiteralInteger Stream Number], capabilities: [GeometryStreams], version: "1.0"}
        Location: {value: 30, parameters: [LiteralInteger Location], capabilities: [Shader], version: "1.0"}
        Component: {value: 31, parameters: [LiteralInteger Component], capabilities: [Shader], version: "1.0"}
        Index: {value: 32, parameters: [LiteralInteger Index], capabilities: [Shader], version: "1.0"}
        Binding: {value: 33, parameters: [LiteralInteger Binding Point], capabilities: [Shader], version: "1.0"}
        DescriptorSet: {value: 34, parameters: [LiteralInteger Descriptor Set], capabilities: [Shader], version: "1.0"}
        Offset: {value: 35, parameters: [LiteralInteger Byte Offset], capabilities: [Shader], version: "1.0"}
        XfbBuffer: {value: 36, parameters: [LiteralInteger XFB Buffer Number], capabilities: [TransformFeedback], version: "1.0"}
        XfbStride: {value: 37, parameters: [LiteralInteger XFB Stride], capabilities: [TransformFeedback], version: "1.0"}
        FuncParamAttr: {value: 38, parameters: [FunctionParameterAttribute Function Parameter Attribute], capabilities: [Kernel], version: "1.0"}
        FPRoundingMode: {value: 39, parameters: [FPRoundingMode Floating], version: "1.0"}
        FPFastMathMode: {value: 40, parameters: [FPFastMathMode Fast], capabilities: [Kernel, FloatControls2], version: "1.0"}
        LinkageAttributes: {value: 41, parameters: [LiteralString Name, LinkageType Linkage Type], capabilities: [Linkage], version: "1.0"}
        NoContraction: {value: 42, capabilities: [Shader], version: "1.0"}
        InputAttachmentIndex: {value: 43, parameters: [LiteralInteger Attachment Index], capabilities: [InputAttachment], version: "1.0"}
        Alignment: {value: 44, parameters: [LiteralInteger Alignment], capabilities: [Kernel], version: "1.0"}
        MaxByteOffset: {value: 45, parameters: [LiteralInteger Max Byte Offset], capabilities: [Addresses], version: "1.1"}
        AlignmentId: {value: 46, parameters: [IdRef Alignment], capabilities: [Kernel], version: "1.2"}
        MaxByteOffsetId: {value: 47, parameters: [IdRef Max Byte Offset], capabilities: [Addresses], version: "1.2"}
        SaturatedToLargestFloat8NormalConversionEXT: {value: 4216, capabilities: [Float8EXT]}
        NoSignedWrap: {value: 4469, extensions: [SPV_KHR_no_integer_wrap_decoration], version: "1.4"}
        NoUnsignedWrap: {value: 4470, extensions: [SPV_KHR_no_integer_wrap_decoration], version: "1.4"}
        WeightTextureQCOM: {value: 4487, extensions: [SPV_QCOM_image_processing]}
        BlockMatchTextureQCOM: {value: 4488, extensions: [SPV_QCOM_image_processing]}
        BlockMatchSamplerQCOM: {value: 4499, extensions: [SPV_QCOM_image_processing2]}
        ExplicitInterpAMD: {value: 4999, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        NodeSharesPayloadLimitsWithAMDX: {value: 5019, parameters: [IdRef Payload Type], capabilities: [ShaderEnqueueAMDX]}
        NodeMaxPayloadsAMDX: {value: 5020, parameters: [IdRef Max number of payloads], capabilities: [ShaderEnqueueAMDX]}
        TrackFinishWritingAMDX: {value: 5078, capabilities: [ShaderEnqueueAMDX]}
        PayloadNodeNameAMDX: {value: 5091, parameters: [IdRef Node Name], capabilities: [ShaderEnqueueAMDX]}
        PayloadNodeBaseIndexAMDX: {value: 5098, parameters: [IdRef Base Index], capabilities: [ShaderEnqueueAMDX]}
        PayloadNodeSparseArrayAMDX: {value: 5099, capabilities: [ShaderEnqueueAMDX]}
        PayloadNodeArraySizeAMDX: {value: 5100, parameters: [IdRef Array Size], capabilities: [ShaderEnqueueAMDX]}
        PayloadDispatchIndirectAMDX: {value: 5105, capabilities: [ShaderEnqueueAMDX]}
        ArrayStrideIdEXT: {value: 5124, parameters: [IdRef Array Stride], capabilities: [DescriptorHeapEXT]}
        OffsetIdEXT: {value: 5125, parameters: [IdRef Byte Offset], capabilities: [DescriptorHeapEXT]}
        UTFEncodedKHR: {value: 5145, capabilities: [ConstantDataKHR]}
        OverrideCoverageNV: {value: 5248, capabilities: [SampleMaskOverrideCoverageNV], extensions: [SPV_NV_sample_mask_override_coverage]}
        PassthroughNV: {value: 5250, capabilities: [GeometryShaderPassthroughNV], extensions: [SPV_NV_geometry_shader_passthrough]}
        ViewportRelativeNV: {value: 5252, capabilities: [ShaderViewportMaskNV]}
        SecondaryViewportRelativeNV: {value: 5256, parameters: [LiteralInteger Offset], capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}
        PerPrimitiveEXT: {value: 5271, aliases: [PerPrimitiveNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}
        PerViewNV: {value: 5272, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        PerTaskNV: {value: 5273, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        PerVertexKHR: {value: 5285, aliases: [PerVertexNV], capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}
        NonUniform: {value: 5300, aliases: [NonUniformEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
        RestrictPointer: {value: 5355, aliases: [RestrictPointerEXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: "1.5"}
        AliasedPointer: {value: 5356, aliases: [AliasedPointerEXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: "1.5"}
        MemberOffsetNV: {value: 5358, parameters: [LiteralInteger memberOffset], capabilities: [PushConstantBanksNV]}
        HitObjectShaderRecordBufferNV: {value: 5386, capabilities: [ShaderInvocationReorderNV]}
        HitObjectShaderRecordBufferEXT: {value: 5389, capabilities: [ShaderInvocationReorderEXT]}
        BankNV: {value: 5397, parameters: [LiteralInteger Bank], capabilities: [PushConstantBanksNV]}
        BindlessSamplerNV: {value: 5398, capabilities: [BindlessTextureNV]}
        BindlessImageNV: {value: 5399, capabilities: [BindlessTextureNV]}
        BoundSamplerNV: {value: 5400, capabilities: [BindlessTextureNV]}
        BoundImageNV: {value: 5401, capabilities: [BindlessTextureNV]}
        CooperativeMatrixTransposeEXT: {value: 5440, capabilities: [CooperativeMatrixConversionsEXT]}
        SIMTCallINTEL: {value: 5599, parameters: [LiteralInteger N], capabilities: [VectorComputeINTEL]}
        ReferencedIndirectlyINTEL: {value: 5602, capabilities: [IndirectReferencesINTEL], extensions: [SPV_INTEL_function_pointers]}
        ClobberINTEL: {value: 5607, parameters: [LiteralString Register], capabilities: [AsmINTEL]}
        SideEffectsINTEL: {value: 5608, capabilities: [AsmINTEL]}
        VectorComputeVariableINTEL: {value: 5624, capabilities: [VectorComputeINTEL]}
        FuncParamIOKindINTEL: {value: 5625, parameters: [LiteralInteger Kind], capabilities: [VectorComputeINTEL]}
        VectorComputeFunctionINTEL: {value: 5626, capabilities: [VectorComputeINTEL]}
        StackCallINTEL: {value: 5627, capabilities: [VectorComputeINTEL]}
        GlobalVariableOffsetINTEL: {value: 5628, parameters: [LiteralInteger Offset], capabilities: [VectorComputeINTEL]}
        CounterBuffer: {value: 5634, parameters: [IdRef Counter Buffer], aliases: [HlslCounterBufferGOOGLE], extensions: [SPV_GOOGLE_hlsl_functionality1], version: "1.4"}
        UserSemantic: {value: 5635, parameters: [LiteralString Semantic], aliases: [HlslSemanticGOOGLE], extensions: [SPV_GOOGLE_hlsl_functionality1], version: "1.4"}
        UserTypeGOOGLE: {value: 5636, parameters: [LiteralString User Type], extensions: [SPV_GOOGLE_user_type]}
        FunctionRoundingModeINTEL: {value: 5822, parameters: [LiteralInteger Target Width, FPRoundingMode FP Rounding Mode], capabilities: [FunctionFloatControlINTEL]}
        FunctionDenormModeINTEL: {value: 5823, parameters: [LiteralInteger Target Width, FPDenormMode FP Denorm Mode], capabilities: [FunctionFloatControlINTEL]}
        RegisterALTERA: {value: 5825, aliases: [RegisterINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        MemoryALTERA: {value: 5826, parameters: [LiteralString Memory Type], aliases: [MemoryINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        NumbanksALTERA: {value: 5827, parameters: [LiteralInteger Banks], aliases: [NumbanksINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        BankwidthALTERA: {value: 5828, parameters: [LiteralInteger Bank Width], aliases: [BankwidthINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        MaxPrivateCopiesALTERA: {value: 5829, parameters: [LiteralInteger Maximum Copies], aliases: [MaxPrivateCopiesINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        SinglepumpALTERA: {value: 5830, aliases: [SinglepumpINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        DoublepumpALTERA: {value: 5831, aliases: [DoublepumpINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        MaxReplicatesALTERA: {value: 5832, parameters: [LiteralInteger Maximum Replicates], aliases: [MaxReplicatesINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        SimpleDualPortALTERA: {value: 5833, aliases: [SimpleDualPortINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        MergeALTERA: {value: 5834, parameters: [LiteralString Merge Key, LiteralString Merge Type], aliases: [MergeINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        BankBitsALTERA: {value: 5835, parameters: [LiteralInteger* Bank Bits], aliases: [BankBitsINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        ForcePow2DepthALTERA: {value: 5836, parameters: [LiteralInteger Force Key], aliases: [ForcePow2DepthINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        StridesizeALTERA: {value: 5883, parameters: [LiteralInteger Stride Size], aliases: [StridesizeINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        WordsizeALTERA: {value: 5884, parameters: [LiteralInteger Word Size], aliases: [WordsizeINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        TrueDualPortALTERA: {value: 5885, aliases: [TrueDualPortINTEL], capabilities: [FPGAMemoryAttributesALTERA]}
        BurstCoalesceALTERA: {value: 5899, aliases: [BurstCoalesceINTEL], capabilities: [FPGAMemoryAccessesALTERA]}
        CacheSizeALTERA: {value: 5900, parameters: [LiteralInteger Cache Size in bytes], aliases: [CacheSizeINTEL], capabilities: [FPGAMemoryAccessesALTERA]}
        DontStaticallyCoalesceALTERA: {value: 5901, aliases: [DontStaticallyCoalesceINTEL], capabilities: [FPGAMemoryAccessesALTERA]}
        PrefetchALTERA: {value: 5902, parameters: [LiteralInteger Prefetcher Size in bytes], aliases: [PrefetchINTEL], capabilities: [FPGAMemoryAccessesALTERA]}
        StallEnableALTERA: {value: 5905, aliases: [StallEnableINTEL], capabilities: [FPGAClusterAttributesALTERA]}
        FuseLoopsInFunctionALTERA: {value: 5907, aliases: [FuseLoopsInFunctionINTEL], capabilities: [LoopFuseALTERA]}
        MathOpDSPModeALTERA: {value: 5909, parameters: [LiteralInteger Mode, LiteralInteger Propagate], aliases: [MathOpDSPModeINTEL], capabilities: [FPGADSPControlALTERA]}
        AliasScopeINTEL: {value: 5914, parameters: [IdRef Aliasing Scopes List], capabilities: [MemoryAccessAliasingINTEL]}
        NoAliasINTEL: {value: 5915, parameters: [IdRef Aliasing Scopes List], capabilities: [MemoryAccessAliasingINTEL]}
        InitiationIntervalALTERA: {value: 5917, parameters: [LiteralInteger Cycles], aliases: [InitiationIntervalINTEL], capabilities: [FPGAInvocationPipeliningAttributesALTERA]}
        MaxConcurrencyALTERA: {value: 5918, parameters: [LiteralInteger Invocations], aliases: [MaxConcurrencyINTEL], capabilities: [FPGAInvocationPipeliningAttributesALTERA]}
        PipelineEnableALTERA: {value: 5919, parameters: [LiteralInteger Enable], aliases: [PipelineEnableINTEL], capabilities: [FPGAInvocationPipeliningAttributesALTERA]}
        BufferLocationALTERA: {value: 5921, parameters: [LiteralInteger Buffer Location ID], aliases: [BufferLocationINTEL], capabilities: [FPGABufferLocationALTERA]}
        IOPipeStorageALTERA: {value: 5944, parameters: [LiteralInteger IO Pipe ID], aliases: [IOPipeStorageINTEL], capabilities: [IOPipesALTERA]}
        FunctionFloatingPointModeINTEL: {value: 6080, parameters: [LiteralInteger Target Width, FPOperationMode FP Operation Mode], capabilities: [FunctionFloatControlINTEL]}
        SingleElementVectorINTEL: {value: 6085, capabilities: [VectorComputeINTEL]}
        VectorComputeCallableFunctionINTEL: {value: 6087, capabilities: [VectorComputeINTEL]}
        MediaBlockIOINTEL: {value: 6140, capabilities: [VectorComputeINTEL]}
        StallFreeALTERA: {value: 6151, aliases: [StallFreeINTEL], capabilities: [FPGAClusterAttributesV2ALTERA]}
        FPMaxErrorDecorationINTEL: {value: 6170, parameters: [LiteralFloat Max Error], capabilities: [FPMaxErrorINTEL]}
        LatencyControlLabelALTERA: {value: 6172, parameters: [LiteralInteger Latency Label], aliases: [LatencyControlLabelINTEL], capabilities: [FPGALatencyControlALTERA]}
        LatencyControlConstraintALTERA: {value: 6173, parameters: [LiteralInteger Relative To, LiteralInteger Control Type, LiteralInteger Relative Cycle], aliases: [LatencyControlConstraintINTEL], capabilities: [FPGALatencyControlALTERA]}
        ConduitKernelArgumentALTERA: {value: 6175, aliases: [ConduitKernelArgumentINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        RegisterMapKernelArgumentALTERA: {value: 6176, aliases: [RegisterMapKernelArgumentINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        MMHostInterfaceAddressWidthALTERA: {value: 6177, parameters: [LiteralInteger AddressWidth], aliases: [MMHostInterfaceAddressWidthINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        MMHostInterfaceDataWidthALTERA: {value: 6178, parameters: [LiteralInteger DataWidth], aliases: [MMHostInterfaceDataWidthINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        MMHostInterfaceLatencyALTERA: {value: 6179, parameters: [LiteralInteger Latency], aliases: [MMHostInterfaceLatencyINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        MMHostInterfaceReadWriteModeALTERA: {value: 6180, parameters: [AccessQualifier ReadWriteMode], aliases: [MMHostInterfaceReadWriteModeINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        MMHostInterfaceMaxBurstALTERA: {value: 6181, parameters: [LiteralInteger MaxBurstCount], aliases: [MMHostInterfaceMaxBurstINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        MMHostInterfaceWaitRequestALTERA: {value: 6182, parameters: [LiteralInteger Waitrequest], aliases: [MMHostInterfaceWaitRequestINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        StableKernelArgumentALTERA: {value: 6183, aliases: [StableKernelArgumentINTEL], capabilities: [FPGAArgumentInterfacesALTERA]}
        HostAccessINTEL: {value: 6188, parameters: [HostAccessQualifier Access, LiteralString Name], capabilities: [GlobalVariableHostAccessINTEL]}
        InitModeALTERA: {value: 6190, parameters: [InitializationModeQualifier Trigger], aliases: [InitModeINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA]}
        ImplementInRegisterMapALTERA: {value: 6191, parameters: [LiteralInteger Value], aliases: [ImplementInRegisterMapINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA]}
        ConditionalINTEL: {value: 6247, parameters: [IdRef Condition], capabilities: [SpecConditionalINTEL]}
        CacheControlLoadINTEL: {value: 6442, parameters: [LiteralInteger Cache Level, LoadCacheControl Cache Control], capabilities: [CacheControlsINTEL]}
        CacheControlStoreINTEL: {value: 6443, parameters: [LiteralInteger Cache Level, StoreCacheControl Cache Control], capabilities: [CacheControlsINTEL]}
        IntrinsicSAMSUNG: {value: 7040, parameters: [LiteralInteger Intrinsic ID], capabilities: [IntrinsicSAMSUNG]}
    BuiltIn:
      category: ValueEnum
      enumerants:
        Position: {value: 0, capabilities: [Shader], version: "1.0"}
        PointSize: {value: 1, capabilities: [Shader], version: "1.0"}
        ClipDistance: {value: 3, capabilities: [ClipDistance], version: "1.0"}
        CullDistance: {value: 4, capabilities: [CullDistance], version: "1.0"}
        VertexId: {value: 5, capabilities: [Shader], version: "1.0"}
        InstanceId: {value: 6, capabilities: [Shader], version: "1.0"}
        PrimitiveId: {value: 7, capabilities: [Geometry, Tessellation, RayTracingNV, RayTracingKHR, MeshShadingNV, MeshShadingEXT], version: "1.0"}
        InvocationId: {value: 8, capabilities: [Geometry, Tessellation], version: "1.0"}
        Layer: {value: 9, capabilities: [Geometry, ShaderLayer, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT], version: "1.0"}
        ViewportIndex: {value: 10, capabilities: [MultiViewport, ShaderViewportIndex, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT], version: "1.0"}
        TessLevelOuter: {value: 11, capabilities: [Tessellation], version: "1.0"}
        TessLevelInner: {value: 12, capabilities: [Tessellation], version: "1.0"}
        TessCoord: {value: 13, capabilities: [Tessellation], version: "1.0"}
        PatchVertices: {value: 14, capabilities: [Tessellation], version: "1.0"}
        FragCoord: {value: 15, capabilities: [Shader], version: "1.0"}
        PointCoord: {value: 16, capabilities: [Shader], version: "1.0"}
        FrontFacing: {value: 17, capabilities: [Shader], version: "1.0"}
        SampleId: {value: 18, capabilities: [SampleRateShading], version: "1.0"}
        SamplePosition: {value: 19, capabilities: [SampleRateShading], version: "1.0"}
        SampleMask: {value: 20, capabilities: [Shader], version: "1.0"}
        FragDepth: {value: 22, capabilities: [Shader], version: "1.0"}
        HelperInvocation: {value: 23, capabilities: [Shader], version: "1.0"}
        NumWorkgroups: {value: 24, version: "1.0"}
        WorkgroupSize: {value: 25, version: "1.0"}
        WorkgroupId: {value: 26, version: "1.0"}
        LocalInvocationId: {value: 27, version: "1.0"}
        GlobalInvocationId: {value: 28, version: "1.0"}
        LocalInvocationIndex: {value: 29, version: "1.0"}
        WorkDim: {value: 30, capabilities: [Kernel], version: "1.0"}
        GlobalSize: {value: 31, capabilities: [Kernel], version: "1.0"}
        EnqueuedWorkgroupSize: {value: 32, capabilities: [Kernel], version: "1.0"}
        GlobalOffset: {value: 33, capabilities: [Kernel], version: "1.0"}
        GlobalLinearId: {value: 34, capabilities: [Kernel], version: "1.0"}
        SubgroupSize: {value: 36, capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR], version: "1.0"}
        SubgroupMaxSize: {value: 37, capabilities: [Kernel], version: "1.0"}
        NumSubgroups: {value: 38, capabilities: [Kernel, GroupNonUniform], version: "1.0"}
        NumEnqueuedSubgroups: {value: 39, capabilities: [Kernel], version: "1.0"}
        SubgroupId: {value: 40, capabilities: [Kernel, GroupNonUniform], version: "1.0"}
        SubgroupLocalInvocationId: {value: 41, capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR], version: "1.0"}
        VertexIndex: {value: 42, capabilities: [Shader], version: "1.0"}
        InstanceIndex: {value: 43, capabilities: [Shader], version: "1.0"}
        CoreIDARM: {value: 4160, capabilities: [CoreBuiltinsARM], version: "1.0"}
        CoreCountARM: {value: 4161, capabilities: [CoreBuiltinsARM], version: "1.0"}
        CoreMaxIDARM: {value: 4162, capabilities: [CoreBuiltinsARM], version: "1.0"}
        WarpIDARM: {value: 4163, capabilities: [CoreBuiltinsARM], version: "1.0"}
        WarpMaxIDARM: {value: 4164, capabilities: [CoreBuiltinsARM], version: "1.0"}
        SubgroupEqMask: {value: 4416, aliases: [SubgroupEqMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: "1.3"}
        SubgroupGeMask: {value: 4417, aliases: [SubgroupGeMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: "1.3"}
        SubgroupGtMask: {value: 4418, aliases: [SubgroupGtMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: "1.3"}
        SubgroupLeMask: {value: 4419, aliases: [SubgroupLeMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: "1.3"}
        SubgroupLtMask: {value: 4420, aliases: [SubgroupLtMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: "1.3"}
        BaseVertex: {value: 4424, capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters], version: "1.3"}
        BaseInstance: {value: 4425, capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters], version: "1.3"}
        DrawIndex: {value: 4426, capabilities: [DrawParameters, MeshShadingNV, MeshShadingEXT], extensions: [SPV_KHR_shader_draw_parameters, SPV_NV_mesh_shader, SPV_EXT_mesh_shader], version: "1.3"}
        PrimitiveShadingRateKHR: {value: 4432, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate]}
        DeviceIndex: {value: 4438, capabilities: [DeviceGroup], extensions: [SPV_KHR_device_group], version: "1.3"}
        ViewIndex: {value: 4440, capabilities: [MultiView], extensions: [SPV_KHR_multiview], version: "1.3"}
        ShadingRateKHR: {value: 4444, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate]}
        TileOffsetQCOM: {value: 4492, capabilities: [TileShadingQCOM]}
        TileDimensionQCOM: {value: 4493, capabilities: [TileShadingQCOM]}
        TileApronSizeQCOM: {value: 4494, capabilities: [TileShadingQCOM]}
        BaryCoordNoPerspAMD: {value: 4992, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        BaryCoordNoPerspCentroidAMD: {value: 4993, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        BaryCoordNoPerspSampleAMD: {value: 4994, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        BaryCoordSmoothAMD: {value: 4995, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        BaryCoordSmoothCentroidAMD: {value: 4996, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        BaryCoordSmoothSampleAMD: {value: 4997, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        BaryCoordPullModelAMD: {value: 4998, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
        FragStencilRefEXT: {value: 5014, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export]}
        RemainingRecursionLevelsAMDX: {value: 5021, capabilities: [ShaderEnqueueAMDX]}
        ShaderIndexAMDX: {value: 5073, capabilities: [ShaderEnqueueAMDX]}
        SamplerHeapEXT: {value: 5122, capabilities: [DescriptorHeapEXT]}
        ResourceHeapEXT: {value: 5123, capabilities: [DescriptorHeapEXT]}
        ViewportMaskNV: {value: 5253, capabilities: [ShaderViewportMaskNV, MeshShadingNV], extensions: [SPV_NV_viewport_array2, SPV_NV_mesh_shader]}
        SecondaryPositionNV: {value: 5257, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}
        SecondaryViewportMaskNV: {value: 5258, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}
        PositionPerViewNV: {value: 5261, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader]}
        ViewportMaskPerViewNV: {value: 5262, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader]}
        FullyCoveredEXT: {value: 5264, capabilities: [FragmentFullyCoveredEXT], extensions: [SPV_EXT_fragment_fully_covered]}
        TaskCountNV: {value: 5274, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        PrimitiveCountNV: {value: 5275, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        PrimitiveIndicesNV: {value: 5276, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        ClipDistancePerViewNV: {value: 5277, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        CullDistancePerViewNV: {value: 5278, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        LayerPerViewNV: {value: 5279, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        MeshViewCountNV: {value: 5280, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        MeshViewIndicesNV: {value: 5281, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
        BaryCoordKHR: {value: 5286, aliases: [BaryCoordNV], capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}
        BaryCoordNoPerspKHR: {value: 5287, aliases: [BaryCoordNoPerspNV], capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}
        FragSizeEXT: {value: 5292, aliases: [FragmentSizeNV], capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate]}
        FragInvocationCountEXT: {value: 5293, aliases: [InvocationsPerPixelNV], capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate]}
        PrimitivePointIndicesEXT: {value: 5294, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
        PrimitiveLineIndicesEXT: {value: 5295, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
        PrimitiveTriangleIndicesEXT: {value: 5296, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
        CullPrimitiveEXT: {value: 5299, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
        LaunchIdKHR: {value: 5319, aliases: [LaunchIdNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        LaunchSizeKHR: {value: 5320, aliases: [LaunchSizeNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        WorldRayOriginKHR: {value: 5321, aliases: [WorldRayOriginNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        WorldRayDirectionKHR: {value: 5322, aliases: [WorldRayDirectionNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        ObjectRayOriginKHR: {value: 5323, aliases: [ObjectRayOriginNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        ObjectRayDirectionKHR: {value: 5324, aliases: [ObjectRayDirectionNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        RayTminKHR: {value: 5325, aliases: [RayTminNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        RayTmaxKHR: {value: 5326, aliases: [RayTmaxNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        InstanceCustomIndexKHR: {value: 5327, aliases: [InstanceCustomIndexNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        ObjectToWorldKHR: {value: 5330, aliases: [ObjectToWorldNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        WorldToObjectKHR: {value: 5331, aliases: [WorldToObjectNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        HitTNV: {value: 5332, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
        HitKindKHR: {value: 5333, aliases: [HitKindNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        CurrentRayTimeNV: {value: 5334, capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
        HitTriangleVertexPositionsKHR: {value: 5335, capabilities: [RayTracingPositionFetchKHR]}
        HitMicroTriangleVertexPositionsNV: {value: 5337, capabilities: [RayTracingDisplacementMicromapNV]}
        HitMicroTriangleVertexBarycentricsNV: {value: 5344, capabilities: [RayTracingDisplacementMicromapNV]}
        IncomingRayFlagsKHR: {value: 5351, aliases: [IncomingRayFlagsNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
        RayGeometryIndexKHR: {value: 5352, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
        HitIsSphereNV: {value: 5359, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
        HitIsLSSNV: {value: 5360, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
        HitSpherePositionNV: {value: 5361, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
        WarpsPerSMNV: {value: 5374, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
        SMCountNV: {value: 5375, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
        WarpIDNV: {value: 5376, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
        SMIDNV: {value: 5377, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
        HitLSSPositionsNV: {value: 5396, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
        HitKindFrontFacingMicroTriangleNV: {value: 5405, capabilities: [RayTracingDisplacementMicromapNV]}
        HitKindBackFacingMicroTriangleNV: {value: 5406, capabilities: [RayTracingDisplacementMicromapNV]}
        HitSphereRadiusNV: {value: 5420, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
        HitLSSRadiiNV: {value: 5421, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
        ClusterIDNV: {value: 5436, capabilities: [RayTracingClusterAccelerationStructureNV], extensions: [SPV_NV_cluster_acceleration_structure]}
        CullMaskKHR: {value: 6021, capabilities: [RayCullMaskKHR], extensions: [SPV_KHR_ray_cull_mask]}
    Scope:
      category: ValueEnum
      enumerants:
        CrossDevice: {value: 0, version: "1.0"}
        Device: {value: 1, version: "1.0"}
        Workgroup: {value: 2, version: "1.0"}
        Subgroup: {value: 3, version: "1.0"}
        Invocation: {value: 4, version: "1.0"}
        QueueFamily: {value: 5, aliases: [QueueFamilyKHR], capabilities: [VulkanMemoryModel], version: "1.5"}
        ShaderCallKHR: {value: 6, capabilities: [RayTracingKHR]}
    GroupOperation:
      category: ValueEnum
      enumerants:
        Reduce: {value: 0, capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot], version: "1.0"}
        InclusiveScan: {value: 1, capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot], version: "1.0"}
        ExclusiveScan: {value: 2, capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot], version: "1.0"}
        ClusteredReduce: {value: 3, capabilities: [GroupNonUniformClustered], version: "1.3"}
        PartitionedReduceEXT: {value: 6, aliases: [PartitionedReduceNV], capabilities: [GroupNonUniformPartitionedEXT]}
        PartitionedInclusiveScanEXT: {value: 7, aliases: [PartitionedInclusiveScanNV], capabilities: [GroupNonUniformPartitionedEXT]}
        PartitionedExclusiveScanEXT: {value: 8, aliases: [PartitionedExclusiveScanNV], capabilities: [GroupNonUniformPartitionedEXT]}
    KernelEnqueueFlags:
      category: ValueEnum
      enumerants:
        NoWait: {value: 0, capabilities: [Kernel], version: "1.0"}
        WaitKernel: {value: 1, capabilities: [Kernel], version: "1.0"}
        WaitWorkGroup: {value: 2, capabilities: [Kernel], version: "1.0"}
    Capability:
      category: ValueEnum
    RayQueryIntersection:
      category: ValueEnum
      enumerants:
        RayQueryCandidateIntersectionKHR: {value: 0, capabilities: [RayQueryKHR]}
        RayQueryCommittedIntersectionKHR: {value: 1, capabilities: [RayQueryKHR]}
    RayQueryCommittedIntersectionType:
      category: ValueEnum
      enumerants:
        RayQueryCommittedIntersectionNoneKHR: {value: 0, capabilities: [RayQueryKHR]}
        RayQueryCommittedIntersectionTriangleKHR: {value: 1, capabilities: [RayQueryKHR]}
        RayQueryCommittedIntersectionGeneratedKHR: {value: 2, capabilities: [RayQueryKHR]}
    RayQueryCandidateIntersectionType:
      category: ValueEnum
      enumerants:
        RayQueryCandidateIntersectionTriangleKHR: {value: 0, capabilities: [RayQueryKHR]}
        RayQueryCandidateIntersectionAABBKHR: {value: 1, capabilities: [RayQueryKHR]}
    PackedVectorFormat:
      category: ValueEnum
      enumerants:
        PackedVectorFormat4x8Bit: {value: 0, aliases: [PackedVectorFormat4x8BitKHR], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    CooperativeMatrixOperands:
      category: BitEnum
      enumerants:
        NoneKHR: {value: 0}
        MatrixASignedComponentsKHR: {value: 1}
        MatrixBSignedComponentsKHR: {value: 2}
        MatrixCSignedComponentsKHR: {value: 4}
        MatrixResultSignedComponentsKHR: {value: 8}
        SaturatingAccumulationKHR: {value: 16}
    CooperativeMatrixLayout:
      category: ValueEnum
      enumerants:
        RowMajorKHR: {value: 0}
        ColumnMajorKHR: {value: 1}
        RowBlockedInterleavedARM: {value: 4202, capabilities: [CooperativeMatrixLayoutsARM]}
        ColumnBlockedInterleavedARM: {value: 4203, capabilities: [CooperativeMatrixLayoutsARM]}
    CooperativeMatrixUse:
      category: ValueEnum
      enumerants:
        MatrixAKHR: {value: 0}
        MatrixBKHR: {value: 1}
        MatrixAccumulatorKHR: {value: 2}
    CooperativeMatrixReduce:
      category: BitEnum
      enumerants:
        Row: {value: 1}
        Column: {value: 2}
        2x2: {value: 4}
    TensorClampMode:
      category: ValueEnum
      enumerants:
        Undefined: {value: 0}
        Constant: {value: 1}
        ClampToEdge: {value: 2}
        Repeat: {value: 3}
        RepeatMirrored: {value: 4}
    TensorAddressingOperands:
      category: BitEnum
      enumerants:
        None: {value: 0}
        TensorView: {value: 1, parameters: [IdRef], capabilities: [CooperativeMatrixTensorAddressingNV]}
        DecodeFunc: {value: 2, parameters: [IdRef], capabilities: [CooperativeMatrixBlockLoadsNV]}
        DecodeVectorFunc: {value: 4, parameters: [IdRef], capabilities: [CooperativeMatrixDecodeVectorNV]}
    InitializationModeQualifier:
      category: ValueEnum
      enumerants:
        InitOnDeviceReprogramALTERA: {value: 0, aliases: [InitOnDeviceReprogramINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA]}
        InitOnDeviceResetALTERA: {value: 1, aliases: [InitOnDeviceResetINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA]}
    LoadCacheControl:
      category: ValueEnum
      enumerants:
        UncachedINTEL: {value: 0, capabilities: [CacheControlsINTEL]}
        CachedINTEL: {value: 1, capabilities: [CacheControlsINTEL]}
        StreamingINTEL: {value: 2, capabilities: [CacheControlsINTEL]}
        InvalidateAfterReadINTEL: {value: 3, capabilities: [CacheControlsINTEL]}
        ConstCachedINTEL: {value: 4, capabilities: [CacheControlsINTEL]}
    StoreCacheControl:
      category: ValueEnum
      enumerants:
        UncachedINTEL: {value: 0, capabilities: [CacheControlsINTEL]}
        WriteThroughINTEL: {value: 1, capabilities: [CacheControlsINTEL]}
        WriteBackINTEL: {value: 2, capabilities: [CacheControlsINTEL]}
        StreamingINTEL: {value: 3, capabilities: [CacheControlsINTEL]}
    NamedMaximumNumberOfRegisters:
      category: ValueEnum
      enumerants:
        AutoINTEL: {value: 0, capabilities: [RegisterLimitsINTEL]}
    MatrixMultiplyAccumulateOperands:
      category: BitEnum
      enumerants:
        None: {value: 0}
        MatrixASignedComponentsINTEL: {value: 1}
        MatrixBSignedComponentsINTEL: {value: 2}
        MatrixCBFloat16INTEL: {value: 4}
        MatrixResultBFloat16INTEL: {value: 8}
        MatrixAPackedInt8INTEL: {value: 16}
        MatrixBPackedInt8INTEL: {value: 32}
        MatrixAPackedInt4INTEL: {value: 64}
        MatrixBPackedInt4INTEL: {value: 128}
        MatrixATF32INTEL: {value: 256}
        MatrixBTF32INTEL: {value: 512}
        MatrixAPackedFloat16INTEL: {value: 1024}
        MatrixBPackedFloat16INTEL: {value: 2048}
        MatrixAPackedBFloat16INTEL: {value: 4096}
        MatrixBPackedBFloat16INTEL: {value: 8192}
    FPEncoding:
      category: ValueEnum
      enumerants:
        BFloat16KHR: {value: 0, capabilities: [BFloat16TypeKHR]}
        Float8E4M3EXT: {value: 4214, capabilities: [Float8EXT]}
        Float8E5M2EXT: {value: 4215, capabilities: [Float8EXT]}
        Float6E2M3EXT: {value: 4223, capabilities: [Float6EXT]}
        Float6E3M2EXT: {value: 4224, capabilities: [Float6EXT]}
        Float4E2M1EXT: {value: 4225, capabilities: [Float4EXT]}
        Float8UnsignedE8M0EXT: {value: 4226, capabilities: [Float8UnsignedE8M0EXT]}
        MXInt8EXT: {value: 4227, capabilities: [MXInt8EXT]}
    CooperativeVectorMatrixLayout:
      category: ValueEnum
      enumerants:
        RowMajorNV: {value: 0}
        ColumnMajorNV: {value: 1}
        InferencingOptimalNV: {value: 2}
        TrainingOptimalNV: {value: 3}
    ComponentType:
      category: ValueEnum
      enumerants:
        Float16NV: {value: 0}
        Float32NV: {value: 1}
        Float64NV: {value: 2}
        SignedInt8NV: {value: 3}
        SignedInt16NV: {value: 4}
        SignedInt32NV: {value: 5}
        SignedInt64NV: {value: 6}
        UnsignedInt8NV: {value: 7}
        UnsignedInt16NV: {value: 8}
        UnsignedInt32NV: {value: 9}
        UnsignedInt64NV: {value: 10}
        SignedInt8PackedNV: {value: 1000491000}
        UnsignedInt8PackedNV: {value: 1000491001}
        FloatE4M3NV: {value: 1000491002}
        FloatE5M2NV: {value: 1000491003}
    GatherModes:
      category: ValueEnum
      enumerants:
        Gather4x1QCOM: {value: 0}
        GatherDQCOM: {value: 1}
        GatherH2QCOM: {value: 2}
        GatherV2QCOM: {value: 3}
    IdResultType:
      category: Id
    IdResult:
      category: Id
    IdMemorySemantics:
      category: Id
    IdScope:
      category: Id
    IdRef:
      category: Id
    LiteralInteger:
      category: Literal
    LiteralString:
      category: Literal
    LiteralFloat:
      category: Literal
    LiteralContextDependentNumber:
      category: Literal
    LiteralExtInstInteger:
      category: Literal
    LiteralSpecConstantOpInteger:
      category: Literal
    PairLiteralIntegerIdRef:
      category: Composite
      bases:
        - LiteralInteger
        - IdRef
    PairIdRefLiteralInteger:
      category: Composite
      bases:
        - IdRef
        - LiteralInteger
    PairIdRefIdRef:
      category: Composite
      bases:
        - IdRef
        - IdRef
    TensorOperands:
      category: BitEnum
      enumerants:
        NoneARM: {value: 0, capabilities: [TensorsARM]}
        NontemporalARM: {value: 1, capabilities: [TensorsARM]}
        OutOfBoundsValueARM: {value: 2, parameters: [IdRef], capabilities: [TensorsARM]}
        MakeElementAvailableARM: {value: 4, parameters: [IdRef], capabilities: [TensorsARM]}
        MakeElementVisibleARM: {value: 8, parameters: [IdRef], capabilities: [TensorsARM]}
        NonPrivateElementARM: {value: 16, capabilities: [TensorsARM]}
