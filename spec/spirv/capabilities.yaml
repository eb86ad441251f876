# Written by `clspec import spirv` from the Khronos SPIR-V grammar. Import again rather than edit.
format: 1
spirv:
  capabilities:
    Matrix: {value: 0, version: "1.0"}
    Shader: {value: 1, capabilities: [Matrix], version: "1.0"}
    Geometry: {value: 2, capabilities: [Shader], version: "1.0"}
    Tessellation: {value: 3, capabilities: [Shader], version: "1.0"}
    Addresses: {value: 4, version: "1.0"}
    Linkage: {value: 5, version: "1.0"}
    Kernel: {value: 6, version: "1.0"}
    Vector16: {value: 7, capabilities: [Kernel], version: "1.0"}
    Float16Buffer: {value: 8, capabilities: [Kernel], version: "1.0"}
    Float16: {value: 9, version: "1.0"}
    Float64: {value: 10, version: "1.0"}
    Int64: {value: 11, version: "1.0"}
    Int64Atomics: {value: 12, capabilities: [Int64], version: "1.0"}
    ImageBasic: {value: 13, capabilities: [Kernel], version: "1.0"}
    ImageReadWrite: {value: 14, capabilities: [ImageBasic], version: "1.0"}
    ImageMipmap: {value: 15, capabilities: [ImageBasic], version: "1.0"}
    Pipes: {value: 17, capabilities: [Kernel], version: "1.0"}
    Groups: {value: 18, extensions: [SPV_AMD_shader_ballot], version: "1.0"}
    DeviceEnqueue: {value: 19, capabilities: [Kernel], version: "1.0"}
    LiteralSampler: {value: 20, capabilities: [Kernel], version: "1.0"}
    AtomicStorage: {value: 21, capabilities: [Shader], version: "1.0"}
    Int16: {value: 22, version: "1.0"}
    TessellationPointSize: {value: 23, capabilities: [Tessellation], version: "1.0"}
    GeometryPointSize: {value: 24, capabilities: [Geometry], version: "1.0"}
    ImageGatherExtended: {value: 25, capabilities: [Shader], version: "1.0"}
    StorageImageMultisample: {value: 27, capabilities: [Shader], version: "1.0"}
    UniformBufferArrayDynamicIndexing: {value: 28, capabilities: [Shader], version: "1.0"}
    SampledImageArrayDynamicIndexing: {value: 29, capabilities: [Shader], version: "1.0"}
    StorageBufferArrayDynamicIndexing: {value: 30, capabilities: [Shader], version: "1.0"}
    StorageImageArrayDynamicIndexing: {value: 31, capabilities: [Shader], version: "1.0"}
    ClipDistance: {value: 32, capabilities: [Shader], version: "1.0"}
    CullDistance: {value: 33, capabilities: [Shader], version: "1.0"}
    ImageCubeArray: {value: 34, capabilities: [SampledCubeArray], version: "1.0"}
    SampleRateShading: {value: 35, capabilities: [Shader], version: "1.0"}
    ImageRect: {value: 36, capabilities: [SampledRect], version: "1.0"}
    SampledRect: {value: 37, capabilities: [Shader], version: "1.0"}
    GenericPointer: {value: 38, capabilities: [Addresses], version: "1.0"}
    Int8: {value: 39, version: "1.0"}
    InputAttachment: {value: 40, capabilities: [Shader], version: "1.0"}
    SparseResidency: {value: 41, capabilities: [Shader], version: "1.0"}
    MinLod: {value: 42, capabilities: [Shader], version: "1.0"}
    Sampled1D: {value: 43, version: "1.0"}
    Image1D: {value: 44, capabilities: [Sampled1D], version: "1.0"}
    SampledCubeArray: {value: 45, capabilities: [Shader], version: "1.0"}
    SampledBuffer: {value: 46, version: "1.0"}
    ImageBuffer: {value: 47, capabilities: [SampledBuffer], version: "1.0"}
    ImageMSArray: {value: 48, capabilities: [Shader], version: "1.0"}
    StorageImageExtendedFormats: {value: 49, capabilities: [Shader], version: "1.0"}
    ImageQuery: {value: 50, capabilities: [Shader], version: "1.0"}
    DerivativeControl: {value: 51, capabilities: [Shader], version: "1.0"}
    InterpolationFunction: {value: 52, capabilities: [Shader], version: "1.0"}
    TransformFeedback: {value: 53, capabilities: [Shader], version: "1.0"}
    GeometryStreams: {value: 54, capabilities: [Geometry], version: "1.0"}
    StorageImageReadWithoutFormat: {value: 55, capabilities: [Shader], version: "1.0"}
    StorageImageWriteWithoutFormat: {value: 56, capabilities: [Shader], version: "1.0"}
    MultiViewport: {value: 57, capabilities: [Geometry], version: "1.0"}
    SubgroupDispatch: {value: 58, capabilities: [DeviceEnqueue], version: "1.1"}
    NamedBarrier: {value: 59, capabilities: [Kernel], version: "1.1"}
    PipeStorage: {value: 60, capabilities: [Pipes], version: "1.1"}
    GroupNonUniform: {value: 61, version: "1.3"}
    GroupNonUniformVote: {value: 62, capabilities: [GroupNonUniform], version: "1.3"}
    GroupNonUniformArithmetic: {value: 63, capabilities: [GroupNonUniform], version: "1.3"}
    GroupNonUniformBallot: {value: 64, capabilities: [GroupNonUniform], version: "1.3"}
    GroupNonUniformShuffle: {value: 65, capabilities: [GroupNonUniform], version: "1.3"}
    GroupNonUniformShuffleRelative: {value: 66, capabilities: [GroupNonUniform], version: "1.3"}
    GroupNonUniformClustered: {value: 67, capabilities: [GroupNonUniform], version: "1.3"}
    GroupNonUniformQuad: {value: 68, capabilities: [GroupNonUniform], version: "1.3"}
    ShaderLayer: {value: 69, version: "1.5"}
    ShaderViewportIndex: {value: 70, version: "1.5"}
    UniformDecoration: {value: 71, version: "1.6"}
    CoreBuiltinsARM: {value: 4165, extensions: [SPV_ARM_core_builtins]}
    TileImageColorReadAccessEXT: {value: 4166, extensions: [SPV_EXT_shader_tile_image]}
    TileImageDepthReadAccessEXT: {value: 4167, extensions: [SPV_EXT_shader_tile_image]}
    TileImageStencilReadAccessEXT: {value: 4168, extensions: [SPV_EXT_shader_tile_image]}
    TensorsARM: {value: 4174, extensions: [SPV_ARM_tensors]}
    StorageTensorArrayDynamicIndexingARM: {value: 4175, extensions: [SPV_ARM_tensors]}
    StorageTensorArrayNonUniformIndexingARM: {value: 4176, extensions: [SPV_ARM_tensors]}
    GraphARM: {value: 4191, extensions: [SPV_ARM_graph]}
    CooperativeMatrixLayoutsARM: {value: 4201, extensions: [SPV_ARM_cooperative_matrix_layouts]}
    Float8EXT: {value: 4212, extensions: [SPV_EXT_float8]}
    Float8CooperativeMatrixEXT: {value: 4213, capabilities: [Float8EXT, CooperativeMatrixKHR], extensions: [SPV_EXT_float8]}
    Float6EXT: {value: 4228, extensions: [SPV_EXT_ocp_microscaling_types]}
    Float4EXT: {value: 4229, extensions: [SPV_EXT_ocp_microscaling_types]}
    Float8UnsignedE8M0EXT: {value: 4230, extensions: [SPV_EXT_ocp_microscaling_types]}
    MXInt8EXT: {value: 4231, extensions: [SPV_EXT_ocp_microscaling_types]}
    BitcastExtractEXT: {value: 4232, extensions: [SPV_EXT_ocp_microscaling_types]}
    FragmentShadingRateKHR: {value: 4422, capabilities: [Shader], extensions: [SPV_KHR_fragment_shading_rate]}
    SubgroupBallotKHR: {value: 4423, extensions: [SPV_KHR_shader_ballot]}
    DrawParameters: {value: 4427, capabilities: [Shader], extensions: [SPV_KHR_shader_draw_parameters], version: "1.3"}
    WorkgroupMemoryExplicitLayoutKHR: {value: 4428, capabilities: [Shader], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}
    WorkgroupMemoryExplicitLayout8BitAccessKHR: {value: 4429, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}
    WorkgroupMemoryExplicitLayout16BitAccessKHR: {value: 4430, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}
    SubgroupVoteKHR: {value: 4431, extensions: [SPV_KHR_subgroup_vote]}
    StorageBuffer16BitAccess: {value: 4433, aliases: [StorageUniformBufferBlock16], extensions: [SPV_KHR_16bit_storage], version: "1.3"}
    UniformAndStorageBuffer16BitAccess: {value: 4434, aliases: [StorageUniform16], capabilities: [StorageBuffer16BitAccess], extensions: [SPV_KHR_16bit_storage], version: "1.3"}
    StoragePushConstant16: {value: 4435, extensions: [SPV_KHR_16bit_storage], version: "1.3"}
    StorageInputOutput16: {value: 4436, extensions: [SPV_KHR_16bit_storage], version: "1.3"}
    DeviceGroup: {value: 4437, extensions: [SPV_KHR_device_group], version: "1.3"}
    MultiView: {value: 4439, capabilities: [Shader], extensions: [SPV_KHR_multiview], version: "1.3"}
    VariablePointersStorageBuffer: {value: 4441, capabilities: [Shader], extensions: [SPV_KHR_variable_pointers], version: "1.3"}
    VariablePointers: {value: 4442, capabilities: [VariablePointersStorageBuffer], extensions: [SPV_KHR_variable_pointers], version: "1.3"}
    AtomicStorageOps: {value: 4445, capabilities: [AtomicStorage], extensions: [SPV_KHR_shader_atomic_counter_ops]}
    SampleMaskPostDepthCoverage: {value: 4447, extensions: [SPV_KHR_post_depth_coverage]}
    StorageBuffer8BitAccess: {value: 4448, extensions: [SPV_KHR_8bit_storage], version: "1.5"}
    UniformAndStorageBuffer8BitAccess: {value: 4449, capabilities: [StorageBuffer8BitAccess], extensions: [SPV_KHR_8bit_storage], version: "1.5"}
    StoragePushConstant8: {value: 4450, extensions: [SPV_KHR_8bit_storage], version: "1.5"}
    DenormPreserve: {value: 4464, extensions: [SPV_KHR_float_controls], version: "1.4"}
    DenormFlushToZero: {value: 4465, extensions: [SPV_KHR_float_controls], version: "1.4"}
    SignedZeroInfNanPreserve: {value: 4466, extensions: [SPV_KHR_float_controls], version: "1.4"}
    RoundingModeRTE: {value: 4467, extensions: [SPV_KHR_float_controls], version: "1.4"}
    RoundingModeRTZ: {value: 4468, extensions: [SPV_KHR_float_controls], version: "1.4"}
    RayQueryProvisionalKHR: {value: 4471, capabilities: [Shader], extensions: [SPV_KHR_ray_query]}
    RayQueryKHR: {value: 4472, capabilities: [Shader], extensions: [SPV_KHR_ray_query]}
    UntypedPointersKHR: {value: 4473, extensions: [SPV_KHR_untyped_pointers]}
    RayTraversalPrimitiveCullingKHR: {value: 4478, capabilities: [RayQueryKHR, RayTracingKHR], extensions: [SPV_KHR_ray_query, SPV_KHR_ray_tracing]}
    RayTracingKHR: {value: 4479, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing]}
    TextureSampleWeightedQCOM: {value: 4484, extensions: [SPV_QCOM_image_processing]}
    TextureBoxFilterQCOM: {value: 4485, extensions: [SPV_QCOM_image_processing]}
    TextureBlockMatchQCOM: {value: 4486, extensions: [SPV_QCOM_image_processing]}
    TileShadingQCOM: {value: 4495, capabilities: [Shader], extensions: [SPV_QCOM_tile_shading]}
    CooperativeMatrixConversionQCOM: {value: 4496, capabilities: [CooperativeMatrixKHR], extensions: [SPV_QCOM_cooperative_matrix_conversion]}
    TextureBlockMatch2QCOM: {value: 4498, extensions: [SPV_QCOM_image_processing2]}
    MultipleWaitQueuesQCOM: {value: 4539, extensions: [SPV_QCOM_multiple_wait_queues]}
    ImageGatherLinearQCOM: {value: 4543, extensions: [SPV_QCOM_image_processing3]}
    ImageGatherExtendedModesQCOM: {value: 4544, extensions: [SPV_QCOM_image_processing3]}
    Float16ImageAMD: {value: 5008, capabilities: [Shader], extensions: [SPV_AMD_gpu_shader_half_float_fetch]}
    ImageGatherBiasLodAMD: {value: 5009, capabilities: [Shader], extensions: [SPV_AMD_texture_gather_bias_lod]}
    FragmentMaskAMD: {value: 5010, capabilities: [Shader], extensions: [SPV_AMD_shader_fragment_mask]}
    StencilExportEXT: {value: 5013, capabilities: [Shader], extensions: [SPV_EXT_shader_stencil_export]}
    ImageReadWriteLodAMD: {value: 5015, capabilities: [Shader], extensions: [SPV_AMD_shader_image_load_store_lod]}
    Int64ImageEXT: {value: 5016, capabilities: [Int64], extensions: [SPV_EXT_shader_image_int64]}
    ShaderClockKHR: {value: 5055, extensions: [SPV_KHR_shader_clock]}
    ShaderEnqueueAMDX: {value: 5067, capabilities: [Shader], extensions: [SPV_AMDX_shader_enqueue]}
    QuadControlKHR: {value: 5087, extensions: [SPV_KHR_quad_control]}
    Int4TypeINTEL: {value: 5112, extensions: [SPV_INTEL_int4]}
    Int4CooperativeMatrixINTEL: {value: 5114, capabilities: [Int4TypeINTEL, CooperativeMatrixKHR], extensions: [SPV_INTEL_int4]}
    BFloat16TypeKHR: {value: 5116, extensions: [SPV_KHR_bfloat16]}
    BFloat16DotProductKHR: {value: 5117, capabilities: [BFloat16TypeKHR], extensions: [SPV_KHR_bfloat16]}
    BFloat16CooperativeMatrixKHR: {value: 5118, capabilities: [BFloat16TypeKHR, CooperativeMatrixKHR], extensions: [SPV_KHR_bfloat16]}
    AbortKHR: {value: 5120, extensions: [SPV_KHR_abort]}
    DescriptorHeapEXT: {value: 5128, capabilities: [UntypedPointersKHR], extensions: [SPV_EXT_descriptor_heap]}
    ConstantDataKHR: {value: 5146, extensions: [SPV_KHR_constant_data]}
    PoisonFreezeKHR: {value: 5156, extensions: [SPV_KHR_poison_freeze]}
    WeakLinkageAMD: {value: 5181, capabilities: [Linkage], extensions: [SPV_AMD_weak_linkage]}
    SampleMaskOverrideCoverageNV: {value: 5249, capabilities: [SampleRateShading], extensions: [SPV_NV_sample_mask_override_coverage]}
    GeometryShaderPassthroughNV: {value: 5251, capabilities: [Geometry], extensions: [SPV_NV_geometry_shader_passthrough]}
    ShaderViewportIndexLayerEXT: {value: 5254, aliases: [ShaderViewportIndexLayerNV], capabilities: [MultiViewport], extensions: [SPV_EXT_shader_viewport_index_layer, SPV_NV_viewport_array2]}
    ShaderViewportMaskNV: {value: 5255, capabilities: [ShaderViewportIndexLayerEXT], extensions: [SPV_NV_viewport_array2]}
    ShaderStereoViewNV: {value: 5259, capabilities: [ShaderViewportMaskNV], extensions: [SPV_NV_stereo_view_rendering]}
    PerViewAttributesNV: {value: 5260, capabilities: [MultiView], extensions: [SPV_NVX_multiview_per_view_attributes]}
    FragmentFullyCoveredEXT: {value: 5265, capabilities: [Shader], extensions: [SPV_EXT_fragment_fully_covered]}
    MeshShadingNV: {value: 5266, capabilities: [Shader], extensions: [SPV_NV_mesh_shader]}
    ImageFootprintNV: {value: 5282, extensions: [SPV_NV_shader_image_footprint]}
    MeshShadingEXT: {value: 5283, capabilities: [Shader], extensions: [SPV_EXT_mesh_shader]}
    FragmentBarycentricKHR: {value: 5284, aliases: [FragmentBarycentricNV], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}
    ComputeDerivativeGroupQuadsKHR: {value: 5288, aliases: [ComputeDerivativeGroupQuadsNV], capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}
    FragmentDensityEXT: {value: 5291, aliases: [ShadingRateNV], capabilities: [Shader], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate]}
    GroupNonUniformPartitionedEXT: {value: 5297, aliases: [GroupNonUniformPartitionedNV], extensions: [SPV_NV_shader_subgroup_partitioned, SPV_EXT_shader_subgroup_partitioned]}
    ShaderNonUniform: {value: 5301, aliases: [ShaderNonUniformEXT], capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    RuntimeDescriptorArray: {value: 5302, aliases: [RuntimeDescriptorArrayEXT], capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    InputAttachmentArrayDynamicIndexing: {value: 5303, aliases: [InputAttachmentArrayDynamicIndexingEXT], capabilities: [InputAttachment], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    UniformTexelBufferArrayDynamicIndexing: {value: 5304, aliases: [UniformTexelBufferArrayDynamicIndexingEXT], capabilities: [SampledBuffer], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    StorageTexelBufferArrayDynamicIndexing: {value: 5305, aliases: [StorageTexelBufferArrayDynamicIndexingEXT], capabilities: [ImageBuffer], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    UniformBufferArrayNonUniformIndexing: {value: 5306, aliases: [UniformBufferArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    SampledImageArrayNonUniformIndexing: {value: 5307, aliases: [SampledImageArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    StorageBufferArrayNonUniformIndexing: {value: 5308, aliases: [StorageBufferArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    StorageImageArrayNonUniformIndexing: {value: 5309, aliases: [StorageImageArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    InputAttachmentArrayNonUniformIndexing: {value: 5310, aliases: [InputAttachmentArrayNonUniformIndexingEXT], capabilities: [InputAttachment, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    UniformTexelBufferArrayNonUniformIndexing: {value: 5311, aliases: [UniformTexelBufferArrayNonUniformIndexingEXT], capabilities: [SampledBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    StorageTexelBufferArrayNonUniformIndexing: {value: 5312, aliases: [StorageTexelBufferArrayNonUniformIndexingEXT], capabilities: [ImageBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: "1.5"}
    RayTracingPositionFetchKHR: {value: 5336, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch]}
    RayTracingNV: {value: 5340, capabilities: [Shader], extensions: [SPV_NV_ray_tracing]}
    RayTracingMotionBlurNV: {value: 5341, capabilities: [Shader], extensions: [SPV_NV_ray_tracing_motion_blur]}
    VulkanMemoryModel: {value: 5345, aliases: [VulkanMemoryModelKHR], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
    VulkanMemoryModelDeviceScope: {value: 5346, aliases: [VulkanMemoryModelDeviceScopeKHR], extensions: [SPV_KHR_vulkan_memory_model], version: "1.5"}
    PhysicalStorageBufferAddresses: {value: 5347, aliases: [PhysicalStorageBufferAddressesEXT], capabilities: [Shader], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: "1.5"}
    ComputeDerivativeGroupLinearKHR: {value: 5350, aliases: [ComputeDerivativeGroupLinearNV], capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}
    RayTracingProvisionalKHR: {value: 5353, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing]}
    CooperativeMatrixNV: {value: 5357, capabilities: [Shader], extensions: [SPV_NV_cooperative_matrix]}
    FragmentShaderSampleInterlockEXT: {value: 5363, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}
    FragmentShaderShadingRateInterlockEXT: {value: 5372, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}
    ShaderSMBuiltinsNV: {value: 5373, capabilities: [Shader], extensions: [SPV_NV_shader_sm_builtins]}
    FragmentShaderPixelInterlockEXT: {value: 5378, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}
    DemoteToHelperInvocation: {value: 5379, aliases: [DemoteToHelperInvocationEXT], capabilities: [Shader], extensions: [SPV_EXT_demote_to_helper_invocation], version: "1.6"}
    DisplacementMicromapNV: {value: 5380, capabilities: [Shader], extensions: [SPV_NV_displacement_micromap]}
    RayTracingOpacityMicromapKHR: {value: 5381, aliases: [RayTracingOpacityMicromapEXT], capabilities: [Shader], extensions: [SPV_KHR_opacity_micromap, SPV_EXT_opacity_micromap]}
    ShaderInvocationReorderNV: {value: 5383, capabilities: [RayTracingKHR], extensions: [SPV_NV_shader_invocation_reorder]}
    ShaderInvocationReorderEXT: {value: 5388, capabilities: [RayTracingKHR], extensions: [SPV_EXT_shader_invocation_reorder]}
    BindlessTextureNV: {value: 5390, extensions: [SPV_NV_bindless_texture]}
    RayQueryPositionFetchKHR: {value: 5391, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch]}
    CooperativeVectorNV: {value: 5394, extensions: [SPV_NV_cooperative_vector]}
    AtomicFloat16VectorNV: {value: 5404, extensions: [SPV_NV_shader_atomic_fp16_vector]}
    RayTracingDisplacementMicromapNV: {value: 5409, capabilities: [RayTracingKHR], extensions: [SPV_NV_displacement_micromap]}
    RawAccessChainsNV: {value: 5414, extensions: [SPV_NV_raw_access_chains]}
    RayTracingSpheresGeometryNV: {value: 5418, extensions: [SPV_NV_linear_swept_spheres]}
    RayTracingLinearSweptSpheresGeometryNV: {value: 5419, extensions: [SPV_NV_linear_swept_spheres]}
    PushConstantBanksNV: {value: 5423, capabilities: [Shader], extensions: [SPV_NV_push_constant_bank]}
    LongVectorEXT: {value: 5425, extensions: [SPV_EXT_long_vector]}
    Shader64BitIndexingEXT: {value: 5426, extensions: [SPV_EXT_shader_64bit_indexing]}
    CooperativeMatrixConversionsEXT: {value: 5429, extensions: [SPV_EXT_cooperative_matrix_maintenance1]}
    CooperativeMatrixReductionsEXT: {value: 5430, aliases: [CooperativeMatrixReductionsNV], extensions: [SPV_EXT_cooperative_matrix_maintenance1, SPV_NV_cooperative_matrix2]}
    CooperativeMatrixConversionsNV: {value: 5431, extensions: [SPV_NV_cooperative_matrix2]}
    CooperativeMatrixPerElementOperationsEXT: {value: 5432, aliases: [CooperativeMatrixPerElementOperationsNV], extensions: [SPV_EXT_cooperative_matrix_maintenance1, SPV_NV_cooperative_matrix2]}
    CooperativeMatrixTensorAddressingNV: {value: 5433, extensions: [SPV_NV_cooperative_matrix2]}
    CooperativeMatrixBlockLoadsNV: {value: 5434, extensions: [SPV_NV_cooperative_matrix2]}
    CooperativeVectorTrainingNV: {value: 5435, extensions: [SPV_NV_cooperative_vector]}
    RayTracingClusterAccelerationStructureNV: {value: 5437, capabilities: [RayTracingKHR], extensions: [SPV_NV_cluster_acceleration_structure]}
    CooperativeMatrixGetCoordinateEXT: {value: 5438, extensions: [SPV_EXT_cooperative_matrix_maintenance1]}
    TensorAddressingNV: {value: 5439, extensions: [SPV_NV_tensor_addressing]}
    CooperativeMatrixDecodeVectorNV: {value: 5447, capabilities: [CooperativeMatrixBlockLoadsNV], extensions: [SPV_NV_cooperative_matrix_decode_vector]}
    SubgroupShuffleINTEL: {value: 5568, extensions: [SPV_INTEL_subgroups]}
    SubgroupBufferBlockIOINTEL: {value: 5569, extensions: [SPV_INTEL_subgroups]}
    SubgroupImageBlockIOINTEL: {value: 5570, extensions: [SPV_INTEL_subgroups]}
    SubgroupImageMediaBlockIOINTEL: {value: 5579, extensions: [SPV_INTEL_media_block_io]}
    RoundToInfinityINTEL: {value: 5582, extensions: [SPV_INTEL_float_controls2]}
    FloatingPointModeINTEL: {value: 5583, extensions: [SPV_INTEL_float_controls2]}
    IntegerFunctions2INTEL: {value: 5584, extensions: [SPV_INTEL_shader_integer_functions2]}
    FunctionPointersINTEL: {value: 5603, extensions: [SPV_INTEL_function_pointers]}
    IndirectReferencesINTEL: {value: 5604, extensions: [SPV_INTEL_function_pointers]}
    AsmINTEL: {value: 5606, extensions: [SPV_INTEL_inline_assembly]}
    AtomicFloat32MinMaxEXT: {value: 5612, extensions: [SPV_EXT_shader_atomic_float_min_max]}
    AtomicFloat64MinMaxEXT: {value: 5613, extensions: [SPV_EXT_shader_atomic_float_min_max]}
    AtomicFloat16MinMaxEXT: {value: 5616, extensions: [SPV_EXT_shader_atomic_float_min_max]}
    VectorComputeINTEL: {value: 5617, capabilities: [VectorAnyINTEL], extensions: [SPV_INTEL_vector_compute]}
    VectorAnyINTEL: {value: 5619, extensions: [SPV_INTEL_vector_compute]}
    ExpectAssumeKHR: {value: 5629, extensions: [SPV_KHR_expect_assume]}
    SubgroupAvcMotionEstimationINTEL: {value: 5696, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}
    SubgroupAvcMotionEstimationIntraINTEL: {value: 5697, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}
    SubgroupAvcMotionEstimationChromaINTEL: {value: 5698, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}
    VariableLengthArrayINTEL: {value: 5817, extensions: [SPV_INTEL_variable_length_array]}
    FunctionFloatControlINTEL: {value: 5821, extensions: [SPV_INTEL_float_controls2]}
    FPGAMemoryAttributesALTERA: {value: 5824, aliases: [FPGAMemoryAttributesINTEL], extensions: [SPV_ALTERA_fpga_memory_attributes, SPV_INTEL_fpga_memory_attributes]}
    FPFastMathModeINTEL: {value: 5837, capabilities: [Kernel], extensions: [SPV_INTEL_fp_fast_math_mode]}
    ArbitraryPrecisionIntegersALTERA: {value: 5844, aliases: [ArbitraryPrecisionIntegersINTEL], extensions: [SPV_ALTERA_arbitrary_precision_integers, SPV_INTEL_arbitrary_precision_integers]}
    ArbitraryPrecisionFloatingPointALTERA: {value: 5845, aliases: [ArbitraryPrecisionFloatingPointINTEL], extensions: [SPV_ALTERA_arbitrary_precision_floating_point, SPV_INTEL_arbitrary_precision_floating_point]}
    UnstructuredLoopControlsINTEL: {value: 5886, extensions: [SPV_INTEL_unstructured_loop_controls]}
    FPGALoopControlsALTERA: {value: 5888, aliases: [FPGALoopControlsINTEL], extensions: [SPV_ALTERA_fpga_loop_controls, SPV_INTEL_fpga_loop_controls]}
    KernelAttributesINTEL: {value: 5892, extensions: [SPV_INTEL_kernel_attributes]}
    FPGAKernelAttributesINTEL: {value: 5897, extensions: [SPV_INTEL_kernel_attributes]}
    FPGAMemoryAccessesALTERA: {value: 5898, aliases: [FPGAMemoryAccessesINTEL], extensions: [SPV_ALTERA_fpga_memory_accesses, SPV_INTEL_fpga_memory_accesses]}
    FPGAClusterAttributesALTERA: {value: 5904, aliases: [FPGAClusterAttributesINTEL], extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes]}
    LoopFuseALTERA: {value: 5906, aliases: [LoopFuseINTEL], extensions: [SPV_ALTERA_loop_fuse, SPV_INTEL_loop_fuse]}
    FPGADSPControlALTERA: {value: 5908, aliases: [FPGADSPControlINTEL], extensions: [SPV_ALTERA_fpga_dsp_control, SPV_INTEL_fpga_dsp_control]}
    MemoryAccessAliasingINTEL: {value: 5910, extensions: [SPV_INTEL_memory_access_aliasing]}
    FPGAInvocationPipeliningAttributesALTERA: {value: 5916, aliases: [FPGAInvocationPipeliningAttributesINTEL], extensions: [SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_INTEL_fpga_invocation_pipelining_attributes]}
    FPGABufferLocationALTERA: {value: 5920, aliases: [FPGABufferLocationINTEL], extensions: [SPV_ALTERA_fpga_buffer_location, SPV_INTEL_fpga_buffer_location]}
    ArbitraryPrecisionFixedPointALTERA: {value: 5922, aliases: [ArbitraryPrecisionFixedPointINTEL], extensions: [SPV_ALTERA_arbitrary_precision_fixed_point, SPV_INTEL_arbitrary_precision_fixed_point]}
    USMStorageClassesALTERA: {value: 5935, aliases: [USMStorageClassesINTEL], extensions: [SPV_ALTERA_usm_storage_classes, SPV_INTEL_usm_storage_classes]}
    RuntimeAlignedAttributeALTERA: {value: 5939, aliases: [RuntimeAlignedAttributeINTEL], extensions: [SPV_ALTERA_runtime_aligned, SPV_INTEL_runtime_aligned]}
    IOPipesALTERA: {value: 5943, aliases: [IOPipesINTEL], extensions: [SPV_ALTERA_io_pipes, SPV_INTEL_io_pipes]}
    BlockingPipesALTERA: {value: 5945, aliases: [BlockingPipesINTEL], extensions: [SPV_ALTERA_blocking_pipes, SPV_INTEL_blocking_pipes]}
    FPGARegALTERA: {value: 5948, aliases: [FPGARegINTEL], extensions: [SPV_ALTERA_fpga_reg, SPV_INTEL_fpga_reg]}
    DotProductInputAll: {value: 6016, aliases: [DotProductInputAllKHR], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    DotProductInput4x8Bit: {value: 6017, aliases: [DotProductInput4x8BitKHR], capabilities: [Int8], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    DotProductInput4x8BitPacked: {value: 6018, aliases: [DotProductInput4x8BitPackedKHR], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    DotProduct: {value: 6019, aliases: [DotProductKHR], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    RayCullMaskKHR: {value: 6020, extensions: [SPV_KHR_ray_cull_mask]}
    CooperativeMatrixKHR: {value: 6022, extensions: [SPV_KHR_cooperative_matrix]}
    ReplicatedCompositesEXT: {value: 6024, extensions: [SPV_EXT_replicated_composites]}
    BitInstructions: {value: 6025, extensions: [SPV_KHR_bit_instructions]}
    GroupNonUniformRotateKHR: {value: 6026, capabilities: [GroupNonUniform], extensions: [SPV_KHR_subgroup_rotate]}
    FloatControls2: {value: 6029, extensions: [SPV_KHR_float_controls2]}
    FMAKHR: {value: 6030, extensions: [SPV_KHR_fma]}
    RayTracingOpacityMicromapExecutionModeKHR: {value: 6032, capabilities: [Shader], extensions: [SPV_KHR_opacity_micromap]}
    AtomicFloat32AddEXT: {value: 6033, extensions: [SPV_EXT_shader_atomic_float_add]}
    AtomicFloat64AddEXT: {value: 6034, extensions: [SPV_EXT_shader_atomic_float_add]}
    LongCompositesINTEL: {value: 6089, extensions: [SPV_INTEL_long_composites]}
    OptNoneEXT: {value: 6094, aliases: [OptNoneINTEL], extensions: [SPV_EXT_optnone, SPV_INTEL_optnone]}
    AtomicFloat16AddEXT: {value: 6095, extensions: [SPV_EXT_shader_atomic_float16_add]}
    DebugInfoModuleINTEL: {value: 6114, extensions: [SPV_INTEL_debug_module]}
    BFloat16ConversionINTEL: {value: 6115, extensions: [SPV_INTEL_bfloat16_conversion]}
    SplitBarrierEXT: {value: 6141, aliases: [SplitBarrierINTEL], extensions: [SPV_EXT_split_barrier, SPV_INTEL_split_barrier]}
    ArithmeticFenceEXT: {value: 6144, extensions: [SPV_EXT_arithmetic_fence]}
    FPGAClusterAttributesV2ALTERA: {value: 6150, aliases: [FPGAClusterAttributesV2INTEL], capabilities: [FPGAClusterAttributesALTERA], extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes]}
    FPGAKernelAttributesv2INTEL: {value: 6161, capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
    TaskSequenceALTERA: {value: 6162, aliases: [TaskSequenceINTEL], extensions: [SPV_ALTERA_task_sequence, SPV_INTEL_task_sequence]}
    FPMaxErrorINTEL: {value: 6169, extensions: [SPV_INTEL_fp_max_error]}
    FPGALatencyControlALTERA: {value: 6171, aliases: [FPGALatencyControlINTEL], extensions: [SPV_ALTERA_fpga_latency_control, SPV_INTEL_fpga_latency_control]}
    FPGAArgumentInterfacesALTERA: {value: 6174, aliases: [FPGAArgumentInterfacesINTEL], extensions: [SPV_ALTERA_fpga_argument_interfaces, SPV_INTEL_fpga_argument_interfaces]}
    GlobalVariableHostAccessINTEL: {value: 6187, extensions: [SPV_INTEL_global_variable_host_access]}
    GlobalVariableFPGADecorationsALTERA: {value: 6189, aliases: [GlobalVariableFPGADecorationsINTEL], extensions: [SPV_ALTERA_global_variable_fpga_decorations, SPV_INTEL_global_variable_fpga_decorations]}
    SubgroupBufferPrefetchINTEL: {value: 6220, extensions: [SPV_INTEL_subgroup_buffer_prefetch]}
    Subgroup2DBlockIOINTEL: {value: 6228, extensions: [SPV_INTEL_2d_block_io]}
    Subgroup2DBlockTransformINTEL: {value: 6229, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io]}
    Subgroup2DBlockTransposeINTEL: {value: 6230, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io]}
    SubgroupMatrixMultiplyAccumulateINTEL: {value: 6236, extensions: [SPV_INTEL_subgroup_matrix_multiply_accumulate]}
    TernaryBitwiseFunctionINTEL: {value: 6241, extensions: [SPV_INTEL_ternary_bitwise_function]}
    UntypedVariableLengthArrayINTEL: {value: 6243, capabilities: [VariableLengthArrayINTEL, UntypedPointersKHR], extensions: [SPV_INTEL_variable_length_array]}
    SpecConditionalINTEL: {value: 6245, extensions: [SPV_INTEL_function_variants]}
    FunctionVariantsINTEL: {value: 6246, capabilities: [SpecConditionalINTEL], extensions: [SPV_INTEL_function_variants]}
    PredicatedIOINTEL: {value: 6257, extensions: [SPV_INTEL_predicated_io]}
    RoundedDivideSqrtINTEL: {value: 6265, extensions: [SPV_INTEL_rounded_divide_sqrt]}
    GroupUniformArithmeticKHR: {value: 6400, extensions: [SPV_KHR_uniform_group_instructions]}
    TensorFloat32RoundingINTEL: {value: 6425, extensions: [SPV_INTEL_tensor_float32_conversion]}
    MaskedGatherScatterINTEL: {value: 6427, extensions: [SPV_INTEL_masked_gather_scatter]}
    CacheControlsINTEL: {value: 6441, extensions: [SPV_INTEL_cache_controls]}
    RegisterLimitsINTEL: {value: 6460, extensions: [SPV_INTEL_maximum_registers]}
    BindlessImagesINTEL: {value: 6528, extensions: [SPV_INTEL_bindless_images]}
    DotProductFloat16AccFloat32VALVE: {value: 6912, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product]}
    DotProductFloat16AccFloat16VALVE: {value: 6913, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product]}
    DotProductBFloat16AccVALVE: {value: 6914, capabilities: [BFloat16TypeKHR], extensions: [SPV_VALVE_mixed_float_dot_product]}
    DotProductFloat8AccFloat32VALVE: {value: 6915, capabilities: [Float8EXT], extensions: [SPV_VALVE_mixed_float_dot_product]}
    IntrinsicSAMSUNG: {value: 7041, extensions: [SPV_SAMSUNG_intrinsic]}
