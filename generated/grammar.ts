// Written by `clspec generate` from the spec. Do not edit.
import type { GrammarTables } from "../common/tables.ts";

const baseline: GrammarTables["baseline"] = ["Addresses","Kernel"];


const extensions: GrammarTables["extensions"] = `
SPV_ALTERA_arbitrary_precision_fixed_point	true
SPV_ALTERA_arbitrary_precision_floating_point	true
SPV_ALTERA_arbitrary_precision_integers	true
SPV_ALTERA_blocking_pipes	true
SPV_ALTERA_fpga_argument_interfaces	true
SPV_ALTERA_fpga_buffer_location	true
SPV_ALTERA_fpga_cluster_attributes	true
SPV_ALTERA_fpga_dsp_control	true
SPV_ALTERA_fpga_invocation_pipelining_attributes	true
SPV_ALTERA_fpga_latency_control	true
SPV_ALTERA_fpga_loop_controls	true
SPV_ALTERA_fpga_memory_accesses	true
SPV_ALTERA_fpga_memory_attributes	true
SPV_ALTERA_fpga_reg	true
SPV_ALTERA_global_variable_fpga_decorations	true
SPV_ALTERA_io_pipes	true
SPV_ALTERA_loop_fuse	true
SPV_ALTERA_runtime_aligned	true
SPV_ALTERA_task_sequence	true
SPV_ALTERA_usm_storage_classes	true
SPV_AMDX_shader_enqueue	true
SPV_AMD_gpu_shader_half_float_fetch	true
SPV_AMD_shader_ballot	true
SPV_AMD_shader_early_and_late_fragment_tests	true
SPV_AMD_shader_explicit_vertex_parameter	true
SPV_AMD_shader_fragment_mask	true
SPV_AMD_shader_image_load_store_lod	true
SPV_AMD_texture_gather_bias_lod	true
SPV_AMD_weak_linkage	true
SPV_ARM_cooperative_matrix_layouts	true
SPV_ARM_core_builtins	true
SPV_ARM_graph	true
SPV_ARM_tensors	true
SPV_EXT_arithmetic_fence	true
SPV_EXT_cooperative_matrix_maintenance1	true
SPV_EXT_demote_to_helper_invocation	true
SPV_EXT_descriptor_heap	true
SPV_EXT_descriptor_indexing	true
SPV_EXT_float8	true
SPV_EXT_fragment_fully_covered	true
SPV_EXT_fragment_invocation_density	true
SPV_EXT_fragment_shader_interlock	true
SPV_EXT_long_vector	true
SPV_EXT_mesh_shader	true
SPV_EXT_ocp_microscaling_types	true
SPV_EXT_opacity_micromap	true
SPV_EXT_optnone	true
SPV_EXT_physical_storage_buffer	true
SPV_EXT_replicated_composites	true
SPV_EXT_shader_64bit_indexing	true
SPV_EXT_shader_atomic_float16_add	true
SPV_EXT_shader_atomic_float_add	true
SPV_EXT_shader_atomic_float_min_max	true
SPV_EXT_shader_image_int64	true
SPV_EXT_shader_invocation_reorder	true
SPV_EXT_shader_stencil_export	true
SPV_EXT_shader_subgroup_partitioned	true
SPV_EXT_shader_tile_image	true
SPV_EXT_shader_viewport_index_layer	true
SPV_EXT_split_barrier	true
SPV_GOOGLE_decorate_string	true
SPV_GOOGLE_hlsl_functionality1	true
SPV_GOOGLE_user_type	true
SPV_INTEL_2d_block_io	true
SPV_INTEL_arbitrary_precision_fixed_point	true
SPV_INTEL_arbitrary_precision_floating_point	true
SPV_INTEL_arbitrary_precision_integers	true
SPV_INTEL_bfloat16_conversion	true
SPV_INTEL_bindless_images	true
SPV_INTEL_blocking_pipes	true
SPV_INTEL_cache_controls	true
SPV_INTEL_debug_module	true
SPV_INTEL_device_side_avc_motion_estimation	true
SPV_INTEL_float_controls2	true
SPV_INTEL_fp_fast_math_mode	true
SPV_INTEL_fp_max_error	true
SPV_INTEL_fpga_argument_interfaces	true
SPV_INTEL_fpga_buffer_location	true
SPV_INTEL_fpga_cluster_attributes	true
SPV_INTEL_fpga_dsp_control	true
SPV_INTEL_fpga_invocation_pipelining_attributes	true
SPV_INTEL_fpga_latency_control	true
SPV_INTEL_fpga_loop_controls	true
SPV_INTEL_fpga_memory_accesses	true
SPV_INTEL_fpga_memory_attributes	true
SPV_INTEL_fpga_reg	true
SPV_INTEL_function_pointers	true
SPV_INTEL_function_variants	true
SPV_INTEL_global_variable_fpga_decorations	true
SPV_INTEL_global_variable_host_access	true
SPV_INTEL_inline_assembly	true
SPV_INTEL_int4	true
SPV_INTEL_io_pipes	true
SPV_INTEL_kernel_attributes	true
SPV_INTEL_long_composites	true
SPV_INTEL_loop_fuse	true
SPV_INTEL_masked_gather_scatter	true
SPV_INTEL_maximum_registers	true
SPV_INTEL_media_block_io	true
SPV_INTEL_memory_access_aliasing	true
SPV_INTEL_optnone	true
SPV_INTEL_predicated_io	true
SPV_INTEL_rounded_divide_sqrt	true
SPV_INTEL_runtime_aligned	true
SPV_INTEL_shader_integer_functions2	true
SPV_INTEL_split_barrier	true
SPV_INTEL_subgroup_buffer_prefetch	true
SPV_INTEL_subgroup_matrix_multiply_accumulate	true
SPV_INTEL_subgroups	true
SPV_INTEL_task_sequence	true
SPV_INTEL_tensor_float32_conversion	true
SPV_INTEL_ternary_bitwise_function	true
SPV_INTEL_unstructured_loop_controls	true
SPV_INTEL_usm_storage_classes	true
SPV_INTEL_variable_length_array	true
SPV_INTEL_vector_compute	true
SPV_KHR_16bit_storage	true
SPV_KHR_8bit_storage	true
SPV_KHR_abort	true
SPV_KHR_bfloat16	true
SPV_KHR_bit_instructions	true
SPV_KHR_compute_shader_derivatives	true
SPV_KHR_constant_data	true
SPV_KHR_cooperative_matrix	true
SPV_KHR_device_group	true
SPV_KHR_expect_assume	true
SPV_KHR_float_controls	true
SPV_KHR_float_controls2	true
SPV_KHR_fma	true
SPV_KHR_fragment_shader_barycentric	true
SPV_KHR_fragment_shading_rate	true
SPV_KHR_integer_dot_product	true
SPV_KHR_linkonce_odr	true
SPV_KHR_maximal_reconvergence	true
SPV_KHR_multiview	true
SPV_KHR_no_integer_wrap_decoration	true
SPV_KHR_non_semantic_info	true
SPV_KHR_opacity_micromap	true
SPV_KHR_physical_storage_buffer	true
SPV_KHR_poison_freeze	true
SPV_KHR_post_depth_coverage	true
SPV_KHR_quad_control	true
SPV_KHR_ray_cull_mask	true
SPV_KHR_ray_query	true
SPV_KHR_ray_tracing	true
SPV_KHR_ray_tracing_position_fetch	true
SPV_KHR_relaxed_extended_instruction	true
SPV_KHR_shader_atomic_counter_ops	true
SPV_KHR_shader_ballot	true
SPV_KHR_shader_clock	true
SPV_KHR_shader_draw_parameters	true
SPV_KHR_storage_buffer_storage_class	true
SPV_KHR_subgroup_rotate	true
SPV_KHR_subgroup_uniform_control_flow	true
SPV_KHR_subgroup_vote	true
SPV_KHR_terminate_invocation	true
SPV_KHR_uniform_group_instructions	true
SPV_KHR_untyped_pointers	true
SPV_KHR_variable_pointers	true
SPV_KHR_vulkan_memory_model	true
SPV_KHR_workgroup_memory_explicit_layout	true
SPV_NVX_multiview_per_view_attributes	true
SPV_NV_bindless_texture	true
SPV_NV_cluster_acceleration_structure	true
SPV_NV_compute_shader_derivatives	true
SPV_NV_cooperative_matrix	true
SPV_NV_cooperative_matrix2	true
SPV_NV_cooperative_matrix_decode_vector	true
SPV_NV_cooperative_vector	true
SPV_NV_displacement_micromap	true
SPV_NV_fragment_shader_barycentric	true
SPV_NV_geometry_shader_passthrough	true
SPV_NV_linear_swept_spheres	true
SPV_NV_mesh_shader	true
SPV_NV_push_constant_bank	true
SPV_NV_raw_access_chains	true
SPV_NV_ray_tracing	true
SPV_NV_ray_tracing_motion_blur	true
SPV_NV_sample_mask_override_coverage	true
SPV_NV_shader_atomic_fp16_vector	true
SPV_NV_shader_image_footprint	true
SPV_NV_shader_invocation_reorder	true
SPV_NV_shader_sm_builtins	true
SPV_NV_shader_subgroup_partitioned	true
SPV_NV_shading_rate	true
SPV_NV_stereo_view_rendering	true
SPV_NV_tensor_addressing	true
SPV_NV_viewport_array2	true
SPV_QCOM_cooperative_matrix_conversion	true
SPV_QCOM_image_processing	true
SPV_QCOM_image_processing2	true
SPV_QCOM_image_processing3	true
SPV_QCOM_multiple_wait_queues	true
SPV_QCOM_tile_shading	true
SPV_SAMSUNG_intrinsic	true
SPV_VALVE_mixed_float_dot_product	true
`;


const opcodes: GrammarTables["opcodes"] = `
AbortKHR	5121
AbsISubINTEL	5587
AbsUSubINTEL	5588
AccessChain	65
AliasDomainDeclINTEL	5911
AliasScopeDeclINTEL	5912
AliasScopeListDeclINTEL	5913
All	155
AllocateNodePayloadsAMDX	5074
Any	154
ArbitraryFloatACosINTEL	5875
ArbitraryFloatACosPiINTEL	5876
ArbitraryFloatASinINTEL	5873
ArbitraryFloatASinPiINTEL	5874
ArbitraryFloatATan2INTEL	5879
ArbitraryFloatATanINTEL	5877
ArbitraryFloatATanPiINTEL	5878
ArbitraryFloatAddALTERA	5846
ArbitraryFloatAddINTEL	5846
ArbitraryFloatCastALTERA	5841
ArbitraryFloatCastFromIntALTERA	5842
ArbitraryFloatCastFromIntINTEL	5842
ArbitraryFloatCastINTEL	5841
ArbitraryFloatCastToIntALTERA	5843
ArbitraryFloatCastToIntINTEL	5843
ArbitraryFloatCbrtALTERA	5857
ArbitraryFloatCbrtINTEL	5857
ArbitraryFloatCosINTEL	5869
ArbitraryFloatCosPiINTEL	5872
ArbitraryFloatDivALTERA	5849
ArbitraryFloatDivINTEL	5849
ArbitraryFloatEQALTERA	5854
ArbitraryFloatEQINTEL	5854
ArbitraryFloatExp10INTEL	5866
ArbitraryFloatExp2INTEL	5865
ArbitraryFloatExpINTEL	5864
ArbitraryFloatExpm1INTEL	5867
ArbitraryFloatGEALTERA	5851
ArbitraryFloatGEINTEL	5851
ArbitraryFloatGTALTERA	5850
ArbitraryFloatGTINTEL	5850
ArbitraryFloatHypotALTERA	5858
ArbitraryFloatHypotINTEL	5858
ArbitraryFloatLEALTERA	5853
ArbitraryFloatLEINTEL	5853
ArbitraryFloatLTALTERA	5852
ArbitraryFloatLTINTEL	5852
ArbitraryFloatLog10INTEL	5862
ArbitraryFloatLog1pINTEL	5863
ArbitraryFloatLog2INTEL	5861
ArbitraryFloatLogINTEL	5860
ArbitraryFloatMulALTERA	5848
ArbitraryFloatMulINTEL	5848
ArbitraryFloatPowINTEL	5880
ArbitraryFloatPowNINTEL	5882
ArbitraryFloatPowRINTEL	5881
ArbitraryFloatRSqrtALTERA	5856
ArbitraryFloatRSqrtINTEL	5856
ArbitraryFloatRecipALTERA	5855
ArbitraryFloatRecipINTEL	5855
ArbitraryFloatSinCosINTEL	5870
ArbitraryFloatSinCosPiALTERA	5840
ArbitraryFloatSinCosPiINTEL	5840
ArbitraryFloatSinINTEL	5868
ArbitraryFloatSinPiINTEL	5871
ArbitraryFloatSqrtALTERA	5859
ArbitraryFloatSqrtINTEL	5859
ArbitraryFloatSubALTERA	5847
ArbitraryFloatSubINTEL	5847
ArithmeticFenceEXT	6145
ArrayLength	68
AsmCallINTEL	5611
AsmINTEL	5610
AsmTargetINTEL	5609
AssumeTrueKHR	5630
AtomicAnd	240
AtomicCompareExchange	230
AtomicCompareExchangeWeak	231
AtomicExchange	229
AtomicFAddEXT	6035
AtomicFMaxEXT	5615
AtomicFMinEXT	5614
AtomicFlagClear	319
AtomicFlagTestAndSet	318
AtomicIAdd	234
AtomicIDecrement	233
AtomicIIncrement	232
AtomicISub	235
AtomicLoad	227
AtomicOr	241
AtomicSMax	238
AtomicSMin	236
AtomicStore	228
AtomicUMax	239
AtomicUMin	237
AtomicXor	242
BeginInvocationInterlockEXT	5364
BitCastArrayQCOM	4497
BitCount	205
BitFieldInsert	201
BitFieldSExtract	202
BitFieldUExtract	203
BitReverse	204
Bitcast	124
BitcastExtractEXT	4195
BitwiseAnd	199
BitwiseFunctionINTEL	6242
BitwiseOr	197
BitwiseXor	198
Branch	249
BranchConditional	250
BufferPointerEXT	5119
BuildNDRange	304
Capability	17
CaptureEventProfilingInfo	302
ColorAttachmentReadEXT	4160
CommitReadPipe	280
CommitWritePipe	281
CompositeConstruct	80
CompositeConstructContinuedINTEL	6096
CompositeConstructCoopMatQCOM	4540
CompositeConstructReplicateEXT	4463
CompositeExtract	81
CompositeExtractCoopMatQCOM	4541
CompositeInsert	82
ConditionalCapabilityINTEL	6250
ConditionalCopyObjectINTEL	6254
ConditionalEntryPointINTEL	6249
ConditionalExtensionINTEL	6248
Constant	43
ConstantComposite	44
ConstantCompositeContinuedINTEL	6091
ConstantCompositeReplicateEXT	4461
ConstantDataKHR	5147
ConstantFalse	42
ConstantFunctionPointerINTEL	5600
ConstantNull	46
ConstantPipeStorage	323
ConstantSampler	45
ConstantSizeOfEXT	5129
ConstantStringAMDX	5103
ConstantTrue	41
ControlBarrier	224
ControlBarrierArriveEXT	6142
ControlBarrierArriveINTEL	6142
ControlBarrierWaitEXT	6143
ControlBarrierWaitINTEL	6143
ConvertBF16ToFINTEL	6117
ConvertFToBF16INTEL	6116
ConvertFToS	110
ConvertFToU	109
ConvertHandleToImageINTEL	6529
ConvertHandleToSampledImageINTEL	6531
ConvertHandleToSamplerINTEL	6530
ConvertImageToUNV	5393
ConvertPtrToU	117
ConvertSToF	111
ConvertSampledImageToUNV	5396
ConvertSamplerToUNV	5394
ConvertUToAccelerationStructureKHR	4447
ConvertUToF	112
ConvertUToImageNV	5391
ConvertUToPtr	120
ConvertUToSampledImageNV	5395
ConvertUToSamplerNV	5392
CooperativeMatrixConvertNV	5293
CooperativeMatrixConvertUseEXT	5293
CooperativeMatrixGetCoordinateEXT	5363
CooperativeMatrixLengthKHR	4460
CooperativeMatrixLengthNV	5362
CooperativeMatrixLoadKHR	4457
CooperativeMatrixLoadNV	5359
CooperativeMatrixLoadTensorNV	5367
CooperativeMatrixMulAddKHR	4459
CooperativeMatrixMulAddNV	5361
CooperativeMatrixPerElementOpEXT	5369
CooperativeMatrixPerElementOpNV	5369
CooperativeMatrixReduceEXT	5366
CooperativeMatrixReduceNV	5366
CooperativeMatrixStoreKHR	4458
CooperativeMatrixStoreNV	5360
CooperativeMatrixStoreTensorNV	5368
CooperativeMatrixTransposeNV	5390
CooperativeVectorLoadNV	5302
CooperativeVectorMatrixMulAddNV	5292
CooperativeVectorMatrixMulNV	5289
CooperativeVectorOuterProductAccumulateNV	5290
CooperativeVectorReduceSumAccumulateNV	5291
CooperativeVectorStoreNV	5303
CopyLogical	400
CopyMemory	63
CopyMemorySized	64
CopyObject	83
CreatePipeFromPipeStorage	324
CreateTensorLayoutNV	5372
CreateTensorViewNV	5377
CreateUserEvent	299
CrossWorkgroupCastToPtrALTERA	5938
CrossWorkgroupCastToPtrINTEL	5938
DPdx	207
DPdxCoarse	213
DPdxFine	210
DPdy	208
DPdyCoarse	214
DPdyFine	211
Decorate	71
DecorateId	332
DecorateString	5632
DecorateStringGOOGLE	5632
DecorationGroup	73
DemoteToHelperInvocation	5380
DemoteToHelperInvocationEXT	5380
DepthAttachmentReadEXT	4161
Dot	148
EmitMeshTasksEXT	5294
EmitStreamVertex	220
EmitVertex	218
EndInvocationInterlockEXT	5365
EndPrimitive	219
EndStreamPrimitive	221
EnqueueKernel	292
EnqueueMarker	291
EnqueueNodePayloadsAMDX	5075
EntryPoint	15
ExecuteCallableKHR	4446
ExecuteCallableNV	5344
ExecutionMode	16
ExecutionModeId	331
ExpectKHR	5631
ExtInst	12
ExtInstImport	11
ExtInstWithForwardRefsKHR	4433
Extension	10
ExtractSubArrayQCOM	4542
FAdd	129
FConvert	115
FDiv	136
FDot2MixAcc16VALVE	6917
FDot2MixAcc32VALVE	6916
FDot4MixAcc32VALVE	6918
FMod	141
FMul	133
FNegate	127
FOrdEqual	180
FOrdGreaterThan	186
FOrdGreaterThanEqual	190
FOrdLessThan	184
FOrdLessThanEqual	188
FOrdNotEqual	182
FPGARegALTERA	5949
FPGARegINTEL	5949
FRem	140
FSub	131
FUnordEqual	181
FUnordGreaterThan	187
FUnordGreaterThanEqual	191
FUnordLessThan	185
FUnordLessThanEqual	189
FUnordNotEqual	183
FetchMicroTriangleVertexBarycentricNV	5301
FetchMicroTriangleVertexPositionNV	5300
FinishWritingNodePayloadAMDX	5078
FixedCosALTERA	5927
FixedCosINTEL	5927
FixedCosPiALTERA	5930
FixedCosPiINTEL	5930
FixedExpALTERA	5933
FixedExpINTEL	5933
FixedLogALTERA	5932
FixedLogINTEL	5932
FixedRecipALTERA	5924
FixedRecipINTEL	5924
FixedRsqrtALTERA	5925
FixedRsqrtINTEL	5925
FixedSinALTERA	5926
FixedSinCosALTERA	5928
FixedSinCosINTEL	5928
FixedSinCosPiALTERA	5931
FixedSinCosPiINTEL	5931
FixedSinINTEL	5926
FixedSinPiALTERA	5929
FixedSinPiINTEL	5929
FixedSqrtALTERA	5923
FixedSqrtINTEL	5923
FmaKHR	4427
FragmentFetchAMD	5012
FragmentMaskFetchAMD	5011
FreezeKHR	5159
Function	54
FunctionCall	57
FunctionEnd	56
FunctionParameter	55
FunctionPointerCallINTEL	5601
Fwidth	209
FwidthCoarse	215
FwidthFine	212
GenericCastToPtr	122
GenericCastToPtrExplicit	123
GenericPtrMemSemantics	69
GetDefaultQueue	303
GetKernelLocalSizeForSubgroupCount	325
GetKernelMaxNumSubgroups	326
GetKernelNDrangeMaxSubGroupSize	294
GetKernelNDrangeSubGroupCount	293
GetKernelPreferredWorkGroupSizeMultiple	296
GetKernelWorkGroupSize	295
GetMaxPipePackets	284
GetNumPipePackets	283
GraphARM	4183
GraphConstantARM	4181
GraphEndARM	4186
GraphEntryPointARM	4182
GraphInputARM	4184
GraphSetOutputARM	4185
GroupAll	261
GroupAny	262
GroupAsyncCopy	259
GroupBitwiseAndKHR	6403
GroupBitwiseOrKHR	6404
GroupBitwiseXorKHR	6405
GroupBroadcast	263
GroupCommitReadPipe	287
GroupCommitWritePipe	288
GroupDecorate	74
GroupFAdd	265
GroupFAddNonUniformAMD	5001
GroupFMax	269
GroupFMaxNonUniformAMD	5005
GroupFMin	266
GroupFMinNonUniformAMD	5002
GroupFMulKHR	6402
GroupIAdd	264
GroupIAddNonUniformAMD	5000
GroupIMulKHR	6401
GroupLogicalAndKHR	6406
GroupLogicalOrKHR	6407
GroupLogicalXorKHR	6408
GroupMemberDecorate	75
GroupNonUniformAll	334
GroupNonUniformAllEqual	336
GroupNonUniformAny	335
GroupNonUniformBallot	339
GroupNonUniformBallotBitCount	342
GroupNonUniformBallotBitExtract	341
GroupNonUniformBallotFindLSB	343
GroupNonUniformBallotFindMSB	344
GroupNonUniformBitwiseAnd	359
GroupNonUniformBitwiseOr	360
GroupNonUniformBitwiseXor	361
GroupNonUniformBroadcast	337
GroupNonUniformBroadcastFirst	338
GroupNonUniformElect	333
GroupNonUniformFAdd	350
GroupNonUniformFMax	358
GroupNonUniformFMin	355
GroupNonUniformFMul	352
GroupNonUniformIAdd	349
GroupNonUniformIMul	351
GroupNonUniformInverseBallot	340
GroupNonUniformLogicalAnd	362
GroupNonUniformLogicalOr	363
GroupNonUniformLogicalXor	364
GroupNonUniformPartitionEXT	5296
GroupNonUniformPartitionNV	5296
GroupNonUniformQuadAllKHR	5110
GroupNonUniformQuadAnyKHR	5111
GroupNonUniformQuadBroadcast	365
GroupNonUniformQuadSwap	366
GroupNonUniformRotateKHR	4431
GroupNonUniformSMax	356
GroupNonUniformSMin	353
GroupNonUniformShuffle	345
GroupNonUniformShuffleDown	348
GroupNonUniformShuffleUp	347
GroupNonUniformShuffleXor	346
GroupNonUniformUMax	357
GroupNonUniformUMin	354
GroupReserveReadPipePackets	285
GroupReserveWritePipePackets	286
GroupSMax	271
GroupSMaxNonUniformAMD	5007
GroupSMin	268
GroupSMinNonUniformAMD	5004
GroupUMax	270
GroupUMaxNonUniformAMD	5006
GroupUMin	267
GroupUMinNonUniformAMD	5003
GroupWaitEvents	260
HitObjectExecuteShaderEXT	5319
HitObjectExecuteShaderNV	5264
HitObjectGetAttributesEXT	5321
HitObjectGetAttributesNV	5266
HitObjectGetClusterIdNV	5346
HitObjectGetCurrentTimeEXT	5320
HitObjectGetCurrentTimeNV	5265
HitObjectGetGeometryIndexEXT	5324
HitObjectGetGeometryIndexNV	5269
HitObjectGetHitKindEXT	5322
HitObjectGetHitKindNV	5267
HitObjectGetInstanceCustomIndexEXT	5326
HitObjectGetInstanceCustomIndexNV	5271
HitObjectGetInstanceIdEXT	5325
HitObjectGetInstanceIdNV	5270
HitObjectGetIntersectionTriangleVertexPositionsEXT	5307
HitObjectGetLSSPositionsNV	5434
HitObjectGetLSSRadiiNV	5435
HitObjectGetObjectRayDirectionEXT	5328
HitObjectGetObjectRayDirectionNV	5254
HitObjectGetObjectRayOriginEXT	5327
HitObjectGetObjectRayOriginNV	5255
HitObjectGetObjectToWorldEXT	5331
HitObjectGetObjectToWorldNV	5253
HitObjectGetPrimitiveIndexEXT	5323
HitObjectGetPrimitiveIndexNV	5268
HitObjectGetRayFlagsEXT	5308
HitObjectGetRayTMaxEXT	5333
HitObjectGetRayTMaxNV	5274
HitObjectGetRayTMinEXT	5347
HitObjectGetRayTMinNV	5275
HitObjectGetShaderBindingTableRecordIndexEXT	5348
HitObjectGetShaderBindingTableRecordIndexNV	5258
HitObjectGetShaderRecordBufferHandleEXT	5349
HitObjectGetShaderRecordBufferHandleNV	5257
HitObjectGetSpherePositionNV	5432
HitObjectGetSphereRadiusNV	5433
HitObjectGetWorldRayDirectionEXT	5329
HitObjectGetWorldRayDirectionNV	5272
HitObjectGetWorldRayOriginEXT	5330
HitObjectGetWorldRayOriginNV	5273
HitObjectGetWorldToObjectEXT	5332
HitObjectGetWorldToObjectNV	5252
HitObjectIsEmptyEXT	5350
HitObjectIsEmptyNV	5276
HitObjectIsHitEXT	5351
HitObjectIsHitNV	5277
HitObjectIsLSSHitNV	5437
HitObjectIsMissEXT	5352
HitObjectIsMissNV	5278
HitObjectIsSphereHitNV	5436
HitObjectRecordEmptyEXT	5318
HitObjectRecordEmptyNV	5259
HitObjectRecordFromQueryEXT	5304
HitObjectRecordHitMotionNV	5249
HitObjectRecordHitNV	5261
HitObjectRecordHitWithIndexMotionNV	5250
HitObjectRecordHitWithIndexNV	5262
HitObjectRecordMissEXT	5305
HitObjectRecordMissMotionEXT	5306
HitObjectRecordMissMotionNV	5251
HitObjectRecordMissNV	5263
HitObjectReorderExecuteShaderEXT	5310
HitObjectSetShaderBindingTableRecordIndexEXT	5309
HitObjectTraceMotionReorderExecuteEXT	5312
HitObjectTraceRayEXT	5316
HitObjectTraceRayMotionEXT	5317
HitObjectTraceRayMotionNV	5256
HitObjectTraceRayNV	5260
HitObjectTraceReorderExecuteEXT	5311
IAdd	128
IAddCarry	149
IAddSatINTEL	5589
IAverageINTEL	5591
IAverageRoundedINTEL	5593
IEqual	170
IMul	132
IMul32x16INTEL	5597
INotEqual	171
ISub	130
ISubBorrow	150
ISubSatINTEL	5595
IgnoreIntersectionKHR	4448
IgnoreIntersectionNV	5335
Image	100
ImageBlockMatchGatherSADQCOM	4503
ImageBlockMatchGatherSSDQCOM	4502
ImageBlockMatchSADQCOM	4483
ImageBlockMatchSSDQCOM	4482
ImageBlockMatchWindowSADQCOM	4501
ImageBlockMatchWindowSSDQCOM	4500
ImageBoxFilterQCOM	4481
ImageDrefGather	97
ImageFetch	95
ImageGather	96
ImageGatherQCOM	4545
ImageQueryFormat	101
ImageQueryLevels	106
ImageQueryLod	105
ImageQueryOrder	102
ImageQuerySamples	107
ImageQuerySize	104
ImageQuerySizeLod	103
ImageRead	98
ImageSampleDrefExplicitLod	90
ImageSampleDrefImplicitLod	89
ImageSampleExplicitLod	88
ImageSampleFootprintNV	5283
ImageSampleImplicitLod	87
ImageSampleProjDrefExplicitLod	94
ImageSampleProjDrefImplicitLod	93
ImageSampleProjExplicitLod	92
ImageSampleProjImplicitLod	91
ImageSampleWeightedQCOM	4480
ImageSparseDrefGather	315
ImageSparseFetch	313
ImageSparseGather	314
ImageSparseRead	320
ImageSparseSampleDrefExplicitLod	308
ImageSparseSampleDrefImplicitLod	307
ImageSparseSampleExplicitLod	306
ImageSparseSampleImplicitLod	305
ImageSparseSampleProjDrefExplicitLod	312
ImageSparseSampleProjDrefImplicitLod	311
ImageSparseSampleProjExplicitLod	310
ImageSparseSampleProjImplicitLod	309
ImageSparseTexelsResident	316
ImageTexelPointer	60
ImageWrite	99
InBoundsAccessChain	66
InBoundsPtrAccessChain	70
IsFinite	158
IsHelperInvocationEXT	5381
IsInf	157
IsNan	156
IsNodePayloadValidAMDX	5101
IsNormal	159
IsValidEvent	300
IsValidReserveId	282
Kill	252
Label	248
LessOrGreater	161
LifetimeStart	256
LifetimeStop	257
Line	8
Load	61
LogicalAnd	167
LogicalEqual	164
LogicalNot	168
LogicalNotEqual	165
LogicalOr	166
LoopControlINTEL	5887
LoopMerge	246
MaskedGatherINTEL	6428
MaskedScatterINTEL	6429
MatrixTimesMatrix	146
MatrixTimesScalar	143
MatrixTimesVector	145
MemberDecorate	72
MemberDecorateIdEXT	5127
MemberDecorateString	5633
MemberDecorateStringGOOGLE	5633
MemberName	6
MemoryBarrier	225
MemoryModel	14
MemoryNamedBarrier	329
ModuleProcessed	330
Name	5
NamedBarrierInitialize	328
NoLine	317
NodePayloadArrayLengthAMDX	5090
Nop	0
Not	200
Ordered	162
OuterProduct	147
Phi	245
PoisonKHR	5158
PredicatedLoadINTEL	6258
PredicatedStoreINTEL	6259
PtrAccessChain	67
PtrCastToCrossWorkgroupALTERA	5934
PtrCastToCrossWorkgroupINTEL	5934
PtrCastToGeneric	121
PtrDiff	403
PtrEqual	401
PtrNotEqual	402
QuantizeToF16	116
RawAccessChainNV	5398
RayQueryConfirmIntersectionKHR	4476
RayQueryGenerateIntersectionKHR	4475
RayQueryGetClusterIdNV	5345
RayQueryGetIntersectionBarycentricsKHR	6024
RayQueryGetIntersectionCandidateAABBOpaqueKHR	6026
RayQueryGetIntersectionClusterIdNV	5345
RayQueryGetIntersectionFrontFaceKHR	6025
RayQueryGetIntersectionGeometryIndexKHR	6022
RayQueryGetIntersectionInstanceCustomIndexKHR	6019
RayQueryGetIntersectionInstanceIdKHR	6020
RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR	6021
RayQueryGetIntersectionLSSHitValueNV	5431
RayQueryGetIntersectionLSSPositionsNV	5429
RayQueryGetIntersectionLSSRadiiNV	5430
RayQueryGetIntersectionObjectRayDirectionKHR	6027
RayQueryGetIntersectionObjectRayOriginKHR	6028
RayQueryGetIntersectionObjectToWorldKHR	6031
RayQueryGetIntersectionPrimitiveIndexKHR	6023
RayQueryGetIntersectionSpherePositionNV	5427
RayQueryGetIntersectionSphereRadiusNV	5428
RayQueryGetIntersectionTKHR	6018
RayQueryGetIntersectionTriangleVertexPositionsKHR	5340
RayQueryGetIntersectionTypeKHR	4479
RayQueryGetIntersectionWorldToObjectKHR	6032
RayQueryGetRayFlagsKHR	6017
RayQueryGetRayTMinKHR	6016
RayQueryGetWorldRayDirectionKHR	6029
RayQueryGetWorldRayOriginKHR	6030
RayQueryInitializeKHR	4473
RayQueryIsLSSHitNV	5439
RayQueryIsSphereHitNV	5438
RayQueryProceedKHR	4477
RayQueryTerminateKHR	4474
ReadClockKHR	5056
ReadPipe	274
ReadPipeBlockingALTERA	5946
ReadPipeBlockingINTEL	5946
ReleaseEvent	298
ReorderThreadWithHintEXT	5314
ReorderThreadWithHintNV	5280
ReorderThreadWithHitObjectEXT	5315
ReorderThreadWithHitObjectNV	5279
ReportIntersectionKHR	5334
ReportIntersectionNV	5334
ReserveReadPipePackets	278
ReserveWritePipePackets	279
ReservedReadPipe	276
ReservedWritePipe	277
RestoreMemoryINTEL	5820
RetainEvent	297
Return	253
ReturnValue	254
RoundFToTF32INTEL	6426
SConvert	114
SDiv	135
SDot	4450
SDotAccSat	4453
SDotAccSatKHR	4453
SDotKHR	4450
SGreaterThan	173
SGreaterThanEqual	175
SLessThan	177
SLessThanEqual	179
SMod	139
SMulExtended	152
SNegate	126
SRem	138
SUDot	4452
SUDotAccSat	4455
SUDotAccSatKHR	4455
SUDotKHR	4452
SampledImage	86
SamplerImageAddressingModeNV	5397
SatConvertSToU	118
SatConvertUToS	119
SaveMemoryINTEL	5819
Select	169
SelectionMerge	247
SetMeshOutputsEXT	5295
SetUserEventStatus	301
ShiftLeftLogical	196
ShiftRightArithmetic	195
ShiftRightLogical	194
SignBitSet	160
SizeOf	321
Source	3
SourceContinued	2
SourceExtension	4
SpecConstant	50
SpecConstantArchitectureINTEL	6252
SpecConstantCapabilitiesINTEL	6253
SpecConstantComposite	51
SpecConstantCompositeContinuedINTEL	6092
SpecConstantCompositeReplicateEXT	4462
SpecConstantDataKHR	5148
SpecConstantFalse	49
SpecConstantOp	52
SpecConstantStringAMDX	5104
SpecConstantTargetINTEL	6251
SpecConstantTrue	48
StencilAttachmentReadEXT	4162
Store	62
String	7
Subgroup2DBlockLoadINTEL	6231
Subgroup2DBlockLoadTransformINTEL	6232
Subgroup2DBlockLoadTransposeINTEL	6233
Subgroup2DBlockPrefetchINTEL	6234
Subgroup2DBlockStoreINTEL	6235
SubgroupAllEqualKHR	4430
SubgroupAllKHR	4428
SubgroupAnyKHR	4429
SubgroupAvcBmeInitializeINTEL	5782
SubgroupAvcFmeInitializeINTEL	5781
SubgroupAvcImeAdjustRefOffsetINTEL	5751
SubgroupAvcImeConvertToMcePayloadINTEL	5752
SubgroupAvcImeConvertToMceResultINTEL	5765
SubgroupAvcImeEvaluateWithDualReferenceINTEL	5758
SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL	5760
SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL	5764
SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL	5762
SubgroupAvcImeEvaluateWithSingleReferenceINTEL	5757
SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL	5759
SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL	5763
SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL	5761
SubgroupAvcImeGetBorderReachedINTEL	5776
SubgroupAvcImeGetDualReferenceStreaminINTEL	5767
SubgroupAvcImeGetSingleReferenceStreaminINTEL	5766
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL	5774
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL	5773
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL	5775
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL	5771
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL	5770
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL	5772
SubgroupAvcImeGetTruncatedSearchIndicationINTEL	5777
SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL	5778
SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL	5780
SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL	5779
SubgroupAvcImeInitializeINTEL	5747
SubgroupAvcImeRefWindowSizeINTEL	5750
SubgroupAvcImeSetDualReferenceINTEL	5749
SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL	5755
SubgroupAvcImeSetMaxMotionVectorCountINTEL	5753
SubgroupAvcImeSetSingleReferenceINTEL	5748
SubgroupAvcImeSetUnidirectionalMixDisableINTEL	5754
SubgroupAvcImeSetWeightedSadINTEL	5756
SubgroupAvcImeStripDualReferenceStreamoutINTEL	5769
SubgroupAvcImeStripSingleReferenceStreamoutINTEL	5768
SubgroupAvcMceConvertToImePayloadINTEL	5732
SubgroupAvcMceConvertToImeResultINTEL	5733
SubgroupAvcMceConvertToRefPayloadINTEL	5734
SubgroupAvcMceConvertToRefResultINTEL	5735
SubgroupAvcMceConvertToSicPayloadINTEL	5736
SubgroupAvcMceConvertToSicResultINTEL	5737
SubgroupAvcMceGetBestInterDistortionsINTEL	5740
SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL	5721
SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL	5713
SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL	5717
SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL	5720
SubgroupAvcMceGetDefaultInterShapePenaltyINTEL	5715
SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL	5727
SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL	5725
SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL	5719
SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL	5723
SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL	5722
SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL	5726
SubgroupAvcMceGetInterDirectionsINTEL	5743
SubgroupAvcMceGetInterDistortionsINTEL	5739
SubgroupAvcMceGetInterMajorShapeINTEL	5741
SubgroupAvcMceGetInterMinorShapeINTEL	5742
SubgroupAvcMceGetInterMotionVectorCountINTEL	5744
SubgroupAvcMceGetInterReferenceIdsINTEL	5745
SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL	5746
SubgroupAvcMceGetMotionVectorsINTEL	5738
SubgroupAvcMceSetAcOnlyHaarINTEL	5728
SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL	5731
SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL	5714
SubgroupAvcMceSetInterDirectionPenaltyINTEL	5718
SubgroupAvcMceSetInterShapePenaltyINTEL	5716
SubgroupAvcMceSetMotionVectorCostFunctionINTEL	5724
SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL	5730
SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL	5729
SubgroupAvcRefConvertToMcePayloadINTEL	5783
SubgroupAvcRefConvertToMceResultINTEL	5790
SubgroupAvcRefEvaluateWithDualReferenceINTEL	5787
SubgroupAvcRefEvaluateWithMultiReferenceINTEL	5788
SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL	5789
SubgroupAvcRefEvaluateWithSingleReferenceINTEL	5786
SubgroupAvcRefSetBidirectionalMixDisableINTEL	5784
SubgroupAvcRefSetBilinearFilterEnableINTEL	5785
SubgroupAvcSicConfigureIpeLumaChromaINTEL	5794
SubgroupAvcSicConfigureIpeLumaINTEL	5793
SubgroupAvcSicConfigureSkcINTEL	5792
SubgroupAvcSicConvertToMcePayloadINTEL	5796
SubgroupAvcSicConvertToMceResultINTEL	5808
SubgroupAvcSicEvaluateIpeINTEL	5803
SubgroupAvcSicEvaluateWithDualReferenceINTEL	5805
SubgroupAvcSicEvaluateWithMultiReferenceINTEL	5806
SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL	5807
SubgroupAvcSicEvaluateWithSingleReferenceINTEL	5804
SubgroupAvcSicGetBestIpeChromaDistortionINTEL	5811
SubgroupAvcSicGetBestIpeLumaDistortionINTEL	5810
SubgroupAvcSicGetInterRawSadsINTEL	5816
SubgroupAvcSicGetIpeChromaModeINTEL	5813
SubgroupAvcSicGetIpeLumaShapeINTEL	5809
SubgroupAvcSicGetMotionVectorMaskINTEL	5795
SubgroupAvcSicGetPackedIpeLumaModesINTEL	5812
SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL	5814
SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL	5815
SubgroupAvcSicInitializeINTEL	5791
SubgroupAvcSicSetBilinearFilterEnableINTEL	5800
SubgroupAvcSicSetBlockBasedRawSkipSadINTEL	5802
SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL	5799
SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL	5798
SubgroupAvcSicSetIntraLumaShapePenaltyINTEL	5797
SubgroupAvcSicSetSkcForwardTransformEnableINTEL	5801
SubgroupBallotKHR	4421
SubgroupBlockPrefetchINTEL	6221
SubgroupBlockReadINTEL	5575
SubgroupBlockWriteINTEL	5576
SubgroupFirstInvocationKHR	4422
SubgroupImageBlockReadINTEL	5577
SubgroupImageBlockWriteINTEL	5578
SubgroupImageMediaBlockReadINTEL	5580
SubgroupImageMediaBlockWriteINTEL	5581
SubgroupMatrixMultiplyAccumulateINTEL	6237
SubgroupReadInvocationKHR	4432
SubgroupShuffleDownINTEL	5572
SubgroupShuffleINTEL	5571
SubgroupShuffleUpINTEL	5573
SubgroupShuffleXorINTEL	5574
Switch	251
TaskSequenceAsyncALTERA	6164
TaskSequenceAsyncINTEL	6164
TaskSequenceCreateALTERA	6163
TaskSequenceCreateINTEL	6163
TaskSequenceGetALTERA	6165
TaskSequenceGetINTEL	6165
TaskSequenceReleaseALTERA	6166
TaskSequenceReleaseINTEL	6166
TensorLayoutSetBlockSizeNV	5384
TensorLayoutSetClampValueNV	5376
TensorLayoutSetDimensionNV	5373
TensorLayoutSetStrideNV	5374
TensorLayoutSliceNV	5375
TensorQuerySizeARM	4166
TensorReadARM	4164
TensorViewSetClipNV	5382
TensorViewSetDimensionNV	5378
TensorViewSetStrideNV	5379
TensorWriteARM	4165
TerminateInvocation	4416
TerminateRayKHR	4449
TerminateRayNV	5336
TraceMotionNV	5338
TraceNV	5337
TraceRayKHR	4445
TraceRayMotionNV	5339
Transpose	84
TypeAccelerationStructureKHR	5341
TypeAccelerationStructureNV	5341
TypeArray	28
TypeAvcImeDualReferenceStreaminINTEL	5710
TypeAvcImePayloadINTEL	5701
TypeAvcImeResultDualReferenceStreamoutINTEL	5708
TypeAvcImeResultINTEL	5706
TypeAvcImeResultSingleReferenceStreamoutINTEL	5707
TypeAvcImeSingleReferenceStreaminINTEL	5709
TypeAvcMcePayloadINTEL	5704
TypeAvcMceResultINTEL	5705
TypeAvcRefPayloadINTEL	5702
TypeAvcRefResultINTEL	5711
TypeAvcSicPayloadINTEL	5703
TypeAvcSicResultINTEL	5712
TypeBool	20
TypeBufferEXT	5115
TypeBufferSurfaceINTEL	6086
TypeCooperativeMatrixKHR	4456
TypeCooperativeMatrixNV	5358
TypeCooperativeVectorNV	5288
TypeDeviceEvent	35
TypeEvent	34
TypeFloat	22
TypeForwardPointer	39
TypeFunction	33
TypeGraphARM	4190
TypeHitObjectEXT	5313
TypeHitObjectNV	5281
TypeImage	25
TypeInt	21
TypeMatrix	24
TypeNamedBarrier	327
TypeNodePayloadArrayAMDX	5076
TypeOpaque	31
TypePipe	38
TypePipeStorage	322
TypePointer	32
TypeQueue	37
TypeRayQueryKHR	4472
TypeReserveId	36
TypeRuntimeArray	29
TypeSampledImage	27
TypeSampler	26
TypeStruct	30
TypeStructContinuedINTEL	6090
TypeTaskSequenceALTERA	6199
TypeTaskSequenceINTEL	6199
TypeTensorARM	4163
TypeTensorLayoutNV	5370
TypeTensorViewNV	5371
TypeUntypedPointerKHR	4417
TypeVector	23
TypeVectorIdEXT	5288
TypeVmeImageINTEL	5700
TypeVoid	19
UAddSatINTEL	5590
UAverageINTEL	5592
UAverageRoundedINTEL	5594
UConvert	113
UCountLeadingZerosINTEL	5585
UCountTrailingZerosINTEL	5586
UDiv	134
UDot	4451
UDotAccSat	4454
UDotAccSatKHR	4454
UDotKHR	4451
UGreaterThan	172
UGreaterThanEqual	174
ULessThan	176
ULessThanEqual	178
UMod	137
UMul32x16INTEL	5598
UMulExtended	151
USubSatINTEL	5596
Undef	1
Unordered	163
Unreachable	255
UntypedAccessChainKHR	4419
UntypedArrayLengthKHR	4425
UntypedGroupAsyncCopyKHR	4434
UntypedImageTexelPointerEXT	5126
UntypedInBoundsAccessChainKHR	4420
UntypedInBoundsPtrAccessChainKHR	4424
UntypedPrefetchKHR	4426
UntypedPtrAccessChainKHR	4423
UntypedVariableKHR	4418
UntypedVariableLengthArrayINTEL	6244
Variable	59
VariableLengthArrayINTEL	5818
VectorExtractDynamic	77
VectorInsertDynamic	78
VectorShuffle	79
VectorTimesMatrix	144
VectorTimesScalar	142
VmeImageINTEL	5699
WritePackedPrimitiveIndices4x8NV	5299
WritePipe	275
WritePipeBlockingALTERA	5947
WritePipeBlockingINTEL	5947
aux.FunctionAttribute	1
aux.FunctionMetadata	0
aux.GlobalVariableAttribute	3
aux.GlobalVariableMetadata	2
aux.Linkage	4
std.acos	0
std.acosh	1
std.acospi	2
std.asin	3
std.asinh	4
std.asinpi	5
std.atan	6
std.atan2	7
std.atan2pi	10
std.atanh	8
std.atanpi	9
std.bitselect	186
std.cbrt	11
std.ceil	12
std.clz	151
std.copysign	13
std.cos	14
std.cosh	15
std.cospi	16
std.cross	104
std.ctz	152
std.degrees	96
std.distance	105
std.erf	18
std.erfc	17
std.exp	19
std.exp10	21
std.exp2	20
std.expm1	22
std.fabs	23
std.fast_distance	108
std.fast_length	109
std.fast_normalize	110
std.fclamp	95
std.fdim	24
std.floor	25
std.fma	26
std.fmax	27
std.fmax_common	97
std.fmin	28
std.fmin_common	98
std.fmod	29
std.fract	30
std.frexp	31
std.half_cos	67
std.half_divide	68
std.half_exp	69
std.half_exp10	71
std.half_exp2	70
std.half_log	72
std.half_log10	74
std.half_log2	73
std.half_powr	75
std.half_recip	76
std.half_rsqrt	77
std.half_sin	78
std.half_sqrt	79
std.half_tan	80
std.hypot	32
std.ilogb	33
std.ldexp	34
std.length	106
std.lgamma	35
std.lgamma_r	36
std.log	37
std.log10	39
std.log1p	40
std.log2	38
std.logb	41
std.mad	42
std.maxmag	43
std.minmag	44
std.mix	99
std.modf	45
std.nan	46
std.native_cos	81
std.native_divide	82
std.native_exp	83
std.native_exp10	85
std.native_exp2	84
std.native_log	86
std.native_log10	88
std.native_log2	87
std.native_powr	89
std.native_recip	90
std.native_rsqrt	91
std.native_sin	92
std.native_sqrt	93
std.native_tan	94
std.nextafter	47
std.normalize	107
std.popcount	166
std.pow	48
std.pown	49
std.powr	50
std.prefetch	185
std.printf	184
std.radians	100
std.remainder	51
std.remquo	52
std.rint	53
std.rootn	54
std.rotate	161
std.round	55
std.rsqrt	56
std.s_abs	141
std.s_abs_diff	142
std.s_add_sat	143
std.s_clamp	149
std.s_hadd	145
std.s_mad24	167
std.s_mad_hi	153
std.s_mad_sat	155
std.s_max	156
std.s_min	158
std.s_mul24	169
std.s_mul_hi	160
std.s_rhadd	147
std.s_sub_sat	162
std.s_upsample	165
std.select	187
std.shuffle	182
std.shuffle2	183
std.sign	103
std.sin	57
std.sincos	58
std.sinh	59
std.sinpi	60
std.smoothstep	102
std.sqrt	61
std.step	101
std.tan	62
std.tanh	63
std.tanpi	64
std.tgamma	65
std.trunc	66
std.u_abs	201
std.u_abs_diff	202
std.u_add_sat	144
std.u_clamp	150
std.u_hadd	146
std.u_mad24	168
std.u_mad_hi	204
std.u_mad_sat	154
std.u_max	157
std.u_min	159
std.u_mul24	170
std.u_mul_hi	203
std.u_rhadd	148
std.u_sub_sat	163
std.u_upsample	164
std.vload_half	173
std.vload_halfn	174
std.vloada_halfn	179
std.vloadn	171
std.vstore_half	175
std.vstore_half_r	176
std.vstore_halfn	177
std.vstore_halfn_r	178
std.vstorea_halfn	180
std.vstorea_halfn_r	181
std.vstoren	172
`;


const instructions: GrammarTables["instructions"] = `
0	{"name":"OpNop","class":"Miscellaneous","operands":[]}
1	{"name":"OpUndef","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[]}
10	{"name":"OpExtension","class":"Extension","operands":[{"kind":"LiteralString","name":"Name"}]}
100	{"name":"OpImage","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"}]}
101	{"name":"OpImageQueryFormat","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"}]}
102	{"name":"OpImageQueryOrder","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"}]}
103	{"name":"OpImageQuerySizeLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Level of Detail"}]}
104	{"name":"OpImageQuerySize","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"}]}
105	{"name":"OpImageQueryLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"}],"gate":false}
106	{"name":"OpImageQueryLevels","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"}]}
107	{"name":"OpImageQuerySamples","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"}]}
109	{"name":"OpConvertFToU","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Float Value"}]}
11	{"name":"OpExtInstImport","class":"Extension","hasResult":true,"operands":[{"kind":"LiteralString","name":"Name"}]}
110	{"name":"OpConvertFToS","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Float Value"}]}
111	{"name":"OpConvertSToF","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Signed Value"}]}
112	{"name":"OpConvertUToF","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Unsigned Value"}]}
113	{"name":"OpUConvert","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Unsigned Value"}]}
114	{"name":"OpSConvert","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Signed Value"}]}
115	{"name":"OpFConvert","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Float Value"}]}
116	{"name":"OpQuantizeToF16","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"gate":false}
117	{"name":"OpConvertPtrToU","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}]}
118	{"name":"OpSatConvertSToU","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Signed Value"}]}
119	{"name":"OpSatConvertUToS","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Unsigned Value"}]}
12	{"name":"OpExtInst","class":"Extension","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Set"},{"kind":"LiteralExtInstInteger","name":"Instruction"},{"kind":"IdRef","quantifier":"*","name":"Operand 1"}]}
120	{"name":"OpConvertUToPtr","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Integer Value"}]}
121	{"name":"OpPtrCastToGeneric","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}]}
122	{"name":"OpGenericCastToPtr","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}]}
123	{"name":"OpGenericCastToPtrExplicit","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"StorageClass","name":"Storage"}]}
124	{"name":"OpBitcast","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}]}
126	{"name":"OpSNegate","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}]}
127	{"name":"OpFNegate","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}]}
128	{"name":"OpIAdd","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
129	{"name":"OpFAdd","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
130	{"name":"OpISub","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
131	{"name":"OpFSub","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
132	{"name":"OpIMul","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
133	{"name":"OpFMul","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
134	{"name":"OpUDiv","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
135	{"name":"OpSDiv","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
136	{"name":"OpFDiv","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
137	{"name":"OpUMod","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
138	{"name":"OpSRem","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
139	{"name":"OpSMod","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
14	{"name":"OpMemoryModel","class":"Mode-Setting","operands":[{"kind":"AddressingModel"},{"kind":"MemoryModel"}]}
140	{"name":"OpFRem","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
141	{"name":"OpFMod","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
142	{"name":"OpVectorTimesScalar","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector"},{"kind":"IdRef","name":"Scalar"}]}
143	{"name":"OpMatrixTimesScalar","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"},{"kind":"IdRef","name":"Scalar"}],"gate":false}
144	{"name":"OpVectorTimesMatrix","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector"},{"kind":"IdRef","name":"Matrix"}],"gate":false}
145	{"name":"OpMatrixTimesVector","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"},{"kind":"IdRef","name":"Vector"}],"gate":false}
146	{"name":"OpMatrixTimesMatrix","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"LeftMatrix"},{"kind":"IdRef","name":"RightMatrix"}],"gate":false}
147	{"name":"OpOuterProduct","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"}],"gate":false}
148	{"name":"OpDot","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"}]}
149	{"name":"OpIAddCarry","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
15	{"name":"OpEntryPoint","class":"Mode-Setting","operands":[{"kind":"ExecutionModel"},{"kind":"IdRef","name":"Entry Point"},{"kind":"LiteralString","name":"Name"},{"kind":"IdRef","quantifier":"*","name":"Interface"}]}
150	{"name":"OpISubBorrow","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
151	{"name":"OpUMulExtended","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
152	{"name":"OpSMulExtended","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
154	{"name":"OpAny","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector"}]}
155	{"name":"OpAll","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector"}]}
156	{"name":"OpIsNan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"}]}
157	{"name":"OpIsInf","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"}]}
158	{"name":"OpIsFinite","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"}]}
159	{"name":"OpIsNormal","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"}]}
16	{"name":"OpExecutionMode","class":"Mode-Setting","operands":[{"kind":"IdRef","name":"Entry Point"},{"kind":"ExecutionMode","name":"Mode"}]}
160	{"name":"OpSignBitSet","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"}]}
161	{"name":"OpLessOrGreater","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}],"gate":["<=","spirv",150]}
162	{"name":"OpOrdered","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
163	{"name":"OpUnordered","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
164	{"name":"OpLogicalEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
165	{"name":"OpLogicalNotEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
166	{"name":"OpLogicalOr","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
167	{"name":"OpLogicalAnd","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
168	{"name":"OpLogicalNot","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}]}
169	{"name":"OpSelect","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Condition"},{"kind":"IdRef","name":"Object 1"},{"kind":"IdRef","name":"Object 2"}]}
17	{"name":"OpCapability","class":"Mode-Setting","operands":[{"kind":"Capability","name":"Capability"}]}
170	{"name":"OpIEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
171	{"name":"OpINotEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
172	{"name":"OpUGreaterThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
173	{"name":"OpSGreaterThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
174	{"name":"OpUGreaterThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
175	{"name":"OpSGreaterThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
176	{"name":"OpULessThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
177	{"name":"OpSLessThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
178	{"name":"OpULessThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
179	{"name":"OpSLessThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
180	{"name":"OpFOrdEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
181	{"name":"OpFUnordEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
182	{"name":"OpFOrdNotEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
183	{"name":"OpFUnordNotEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
184	{"name":"OpFOrdLessThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
185	{"name":"OpFUnordLessThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
186	{"name":"OpFOrdGreaterThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
187	{"name":"OpFUnordGreaterThan","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
188	{"name":"OpFOrdLessThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
189	{"name":"OpFUnordLessThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
19	{"name":"OpTypeVoid","class":"Type-Declaration","hasResult":true,"operands":[]}
190	{"name":"OpFOrdGreaterThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
191	{"name":"OpFUnordGreaterThanEqual","class":"Relational_and_Logical","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
194	{"name":"OpShiftRightLogical","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Shift"}]}
195	{"name":"OpShiftRightArithmetic","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Shift"}]}
196	{"name":"OpShiftLeftLogical","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Shift"}]}
197	{"name":"OpBitwiseOr","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
198	{"name":"OpBitwiseXor","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
199	{"name":"OpBitwiseAnd","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}]}
2	{"name":"OpSourceContinued","class":"Debug","operands":[{"kind":"LiteralString","name":"Continued Source"}]}
20	{"name":"OpTypeBool","class":"Type-Declaration","hasResult":true,"operands":[]}
200	{"name":"OpNot","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}]}
201	{"name":"OpBitFieldInsert","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Insert"},{"kind":"IdRef","name":"Offset"},{"kind":"IdRef","name":"Count"}],"capabilities":["BitInstructions"],"gate":"SPV_KHR_bit_instructions"}
202	{"name":"OpBitFieldSExtract","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Offset"},{"kind":"IdRef","name":"Count"}],"capabilities":["BitInstructions"],"gate":"SPV_KHR_bit_instructions"}
203	{"name":"OpBitFieldUExtract","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Offset"},{"kind":"IdRef","name":"Count"}],"capabilities":["BitInstructions"],"gate":"SPV_KHR_bit_instructions"}
204	{"name":"OpBitReverse","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"}],"capabilities":["BitInstructions"],"gate":"SPV_KHR_bit_instructions"}
205	{"name":"OpBitCount","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"}]}
207	{"name":"OpDPdx","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
208	{"name":"OpDPdy","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
209	{"name":"OpFwidth","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
21	{"name":"OpTypeInt","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"LiteralInteger","name":"Width"},{"kind":"LiteralInteger","name":"Signedness"}]}
210	{"name":"OpDPdxFine","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
211	{"name":"OpDPdyFine","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
212	{"name":"OpFwidthFine","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
213	{"name":"OpDPdxCoarse","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
214	{"name":"OpDPdyCoarse","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
215	{"name":"OpFwidthCoarse","class":"Derivative","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"P"}],"gate":false}
218	{"name":"OpEmitVertex","class":"Primitive","operands":[],"gate":false}
219	{"name":"OpEndPrimitive","class":"Primitive","operands":[],"gate":false}
22	{"name":"OpTypeFloat","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"LiteralInteger","name":"Width"},{"kind":"FPEncoding","quantifier":"?","name":"Floating Point Encoding"}]}
220	{"name":"OpEmitStreamVertex","class":"Primitive","operands":[{"kind":"IdRef","name":"Stream"}],"gate":false}
221	{"name":"OpEndStreamPrimitive","class":"Primitive","operands":[{"kind":"IdRef","name":"Stream"}],"gate":false}
224	{"name":"OpControlBarrier","class":"Barrier","operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
225	{"name":"OpMemoryBarrier","class":"Barrier","operands":[{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
227	{"name":"OpAtomicLoad","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
228	{"name":"OpAtomicStore","class":"Atomic","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
229	{"name":"OpAtomicExchange","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
23	{"name":"OpTypeVector","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Component Type"},{"kind":"LiteralInteger","name":"Component Count"}]}
230	{"name":"OpAtomicCompareExchange","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Equal"},{"kind":"IdMemorySemantics","name":"Unequal"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Comparator"}]}
231	{"name":"OpAtomicCompareExchangeWeak","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Equal"},{"kind":"IdMemorySemantics","name":"Unequal"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Comparator"}],"gate":["<=","spirv",130]}
232	{"name":"OpAtomicIIncrement","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
233	{"name":"OpAtomicIDecrement","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
234	{"name":"OpAtomicIAdd","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
235	{"name":"OpAtomicISub","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
236	{"name":"OpAtomicSMin","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
237	{"name":"OpAtomicUMin","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
238	{"name":"OpAtomicSMax","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
239	{"name":"OpAtomicUMax","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
24	{"name":"OpTypeMatrix","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Column Type"},{"kind":"LiteralInteger","name":"Column Count"}],"gate":false}
240	{"name":"OpAtomicAnd","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
241	{"name":"OpAtomicOr","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
242	{"name":"OpAtomicXor","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}]}
245	{"name":"OpPhi","class":"Control-Flow","hasType":true,"hasResult":true,"operands":[{"kind":"PairIdRefIdRef","quantifier":"*","name":"Variable"}]}
246	{"name":"OpLoopMerge","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Merge Block"},{"kind":"IdRef","name":"Continue Target"},{"kind":"LoopControl"}]}
247	{"name":"OpSelectionMerge","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Merge Block"},{"kind":"SelectionControl"}]}
248	{"name":"OpLabel","class":"Control-Flow","hasResult":true,"operands":[]}
249	{"name":"OpBranch","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Target Label"}]}
25	{"name":"OpTypeImage","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Type"},{"kind":"Dim"},{"kind":"LiteralInteger","name":"Depth"},{"kind":"LiteralInteger","name":"Arrayed"},{"kind":"LiteralInteger","name":"MS"},{"kind":"LiteralInteger","name":"Sampled"},{"kind":"ImageFormat"},{"kind":"AccessQualifier","quantifier":"?"}]}
250	{"name":"OpBranchConditional","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Condition"},{"kind":"IdRef","name":"True Label"},{"kind":"IdRef","name":"False Label"},{"kind":"LiteralInteger","quantifier":"*","name":"Branch weights"}]}
251	{"name":"OpSwitch","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Selector"},{"kind":"IdRef","name":"Default"},{"kind":"PairLiteralIntegerIdRef","quantifier":"*","name":"Target"}]}
252	{"name":"OpKill","class":"Control-Flow","operands":[],"gate":false}
253	{"name":"OpReturn","class":"Control-Flow","operands":[]}
254	{"name":"OpReturnValue","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Value"}]}
255	{"name":"OpUnreachable","class":"Control-Flow","operands":[]}
256	{"name":"OpLifetimeStart","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"LiteralInteger","name":"Size"}]}
257	{"name":"OpLifetimeStop","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"LiteralInteger","name":"Size"}]}
259	{"name":"OpGroupAsyncCopy","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Destination"},{"kind":"IdRef","name":"Source"},{"kind":"IdRef","name":"Num Elements"},{"kind":"IdRef","name":"Stride"},{"kind":"IdRef","name":"Event"}]}
26	{"name":"OpTypeSampler","class":"Type-Declaration","hasResult":true,"operands":[]}
260	{"name":"OpGroupWaitEvents","class":"Group","operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Num Events"},{"kind":"IdRef","name":"Events List"}]}
261	{"name":"OpGroupAll","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Predicate"}],"capabilities":["Groups"]}
262	{"name":"OpGroupAny","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Predicate"}],"capabilities":["Groups"]}
263	{"name":"OpGroupBroadcast","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"LocalId"}],"capabilities":["Groups"]}
264	{"name":"OpGroupIAdd","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
265	{"name":"OpGroupFAdd","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
266	{"name":"OpGroupFMin","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
267	{"name":"OpGroupUMin","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
268	{"name":"OpGroupSMin","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
269	{"name":"OpGroupFMax","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
27	{"name":"OpTypeSampledImage","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Image Type"}]}
270	{"name":"OpGroupUMax","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
271	{"name":"OpGroupSMax","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"]}
274	{"name":"OpReadPipe","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
275	{"name":"OpWritePipe","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
276	{"name":"OpReservedReadPipe","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Reserve Id"},{"kind":"IdRef","name":"Index"},{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
277	{"name":"OpReservedWritePipe","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Reserve Id"},{"kind":"IdRef","name":"Index"},{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
278	{"name":"OpReserveReadPipePackets","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Num Packets"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
279	{"name":"OpReserveWritePipePackets","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Num Packets"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
28	{"name":"OpTypeArray","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Element Type"},{"kind":"IdRef","name":"Length"}]}
280	{"name":"OpCommitReadPipe","class":"Pipe","operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Reserve Id"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
281	{"name":"OpCommitWritePipe","class":"Pipe","operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Reserve Id"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
282	{"name":"OpIsValidReserveId","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Reserve Id"}],"capabilities":["Pipes"]}
283	{"name":"OpGetNumPipePackets","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
284	{"name":"OpGetMaxPipePackets","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
285	{"name":"OpGroupReserveReadPipePackets","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Num Packets"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
286	{"name":"OpGroupReserveWritePipePackets","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Num Packets"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
287	{"name":"OpGroupCommitReadPipe","class":"Pipe","operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Reserve Id"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
288	{"name":"OpGroupCommitWritePipe","class":"Pipe","operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Reserve Id"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["Pipes"]}
29	{"name":"OpTypeRuntimeArray","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Element Type"}],"gate":false}
291	{"name":"OpEnqueueMarker","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Queue"},{"kind":"IdRef","name":"Num Events"},{"kind":"IdRef","name":"Wait Events"},{"kind":"IdRef","name":"Ret Event"}],"capabilities":["DeviceEnqueue"]}
292	{"name":"OpEnqueueKernel","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Queue"},{"kind":"IdRef","name":"Flags"},{"kind":"IdRef","name":"ND Range"},{"kind":"IdRef","name":"Num Events"},{"kind":"IdRef","name":"Wait Events"},{"kind":"IdRef","name":"Ret Event"},{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"},{"kind":"IdRef","quantifier":"*","name":"Local Size"}],"capabilities":["DeviceEnqueue"]}
293	{"name":"OpGetKernelNDrangeSubGroupCount","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"ND Range"},{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"}],"capabilities":["DeviceEnqueue"]}
294	{"name":"OpGetKernelNDrangeMaxSubGroupSize","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"ND Range"},{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"}],"capabilities":["DeviceEnqueue"]}
295	{"name":"OpGetKernelWorkGroupSize","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"}],"capabilities":["DeviceEnqueue"]}
296	{"name":"OpGetKernelPreferredWorkGroupSizeMultiple","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"}],"capabilities":["DeviceEnqueue"]}
297	{"name":"OpRetainEvent","class":"Device-Side_Enqueue","operands":[{"kind":"IdRef","name":"Event"}],"capabilities":["DeviceEnqueue"]}
298	{"name":"OpReleaseEvent","class":"Device-Side_Enqueue","operands":[{"kind":"IdRef","name":"Event"}],"capabilities":["DeviceEnqueue"]}
299	{"name":"OpCreateUserEvent","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[],"capabilities":["DeviceEnqueue"]}
3	{"name":"OpSource","class":"Debug","operands":[{"kind":"SourceLanguage"},{"kind":"LiteralInteger","name":"Version"},{"kind":"IdRef","quantifier":"?","name":"File"},{"kind":"LiteralString","quantifier":"?","name":"Source"}]}
30	{"name":"OpTypeStruct","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"Member 0 type"}]}
300	{"name":"OpIsValidEvent","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Event"}],"capabilities":["DeviceEnqueue"]}
301	{"name":"OpSetUserEventStatus","class":"Device-Side_Enqueue","operands":[{"kind":"IdRef","name":"Event"},{"kind":"IdRef","name":"Status"}],"capabilities":["DeviceEnqueue"]}
302	{"name":"OpCaptureEventProfilingInfo","class":"Device-Side_Enqueue","operands":[{"kind":"IdRef","name":"Event"},{"kind":"IdRef","name":"Profiling Info"},{"kind":"IdRef","name":"Value"}],"capabilities":["DeviceEnqueue"]}
303	{"name":"OpGetDefaultQueue","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[],"capabilities":["DeviceEnqueue"]}
304	{"name":"OpBuildNDRange","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"GlobalWorkSize"},{"kind":"IdRef","name":"LocalWorkSize"},{"kind":"IdRef","name":"GlobalWorkOffset"}],"capabilities":["DeviceEnqueue"]}
305	{"name":"OpImageSparseSampleImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
306	{"name":"OpImageSparseSampleExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands"}],"gate":false}
307	{"name":"OpImageSparseSampleDrefImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
308	{"name":"OpImageSparseSampleDrefExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands"}],"gate":false}
309	{"name":"OpImageSparseSampleProjImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
31	{"name":"OpTypeOpaque","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"LiteralString","name":"The name of the opaque type"}]}
310	{"name":"OpImageSparseSampleProjExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands"}],"gate":false}
311	{"name":"OpImageSparseSampleProjDrefImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
312	{"name":"OpImageSparseSampleProjDrefExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands"}],"gate":false}
313	{"name":"OpImageSparseFetch","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
314	{"name":"OpImageSparseGather","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Component"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
315	{"name":"OpImageSparseDrefGather","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
316	{"name":"OpImageSparseTexelsResident","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Resident Code"}],"gate":false}
317	{"name":"OpNoLine","class":"Debug","operands":[]}
318	{"name":"OpAtomicFlagTestAndSet","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
319	{"name":"OpAtomicFlagClear","class":"Atomic","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}]}
32	{"name":"OpTypePointer","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"StorageClass"},{"kind":"IdRef","name":"Type"}]}
320	{"name":"OpImageSparseRead","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
321	{"name":"OpSizeOf","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}],"version":110,"gate":[">=","spirv",110]}
322	{"name":"OpTypePipeStorage","class":"Type-Declaration","hasResult":true,"operands":[],"capabilities":["PipeStorage"],"version":110,"gate":[">=","spirv",110]}
323	{"name":"OpConstantPipeStorage","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralInteger","name":"Packet Size"},{"kind":"LiteralInteger","name":"Packet Alignment"},{"kind":"LiteralInteger","name":"Capacity"}],"capabilities":["PipeStorage"],"version":110,"gate":[">=","spirv",110]}
324	{"name":"OpCreatePipeFromPipeStorage","class":"Pipe","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pipe Storage"}],"capabilities":["PipeStorage"],"version":110,"gate":[">=","spirv",110]}
325	{"name":"OpGetKernelLocalSizeForSubgroupCount","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Subgroup Count"},{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"}],"capabilities":["SubgroupDispatch"],"version":110,"gate":[">=","spirv",110]}
326	{"name":"OpGetKernelMaxNumSubgroups","class":"Device-Side_Enqueue","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Invoke"},{"kind":"IdRef","name":"Param"},{"kind":"IdRef","name":"Param Size"},{"kind":"IdRef","name":"Param Align"}],"capabilities":["SubgroupDispatch"],"version":110,"gate":[">=","spirv",110]}
327	{"name":"OpTypeNamedBarrier","class":"Type-Declaration","hasResult":true,"operands":[],"capabilities":["NamedBarrier"],"version":110,"gate":[">=","spirv",110]}
328	{"name":"OpNamedBarrierInitialize","class":"Barrier","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Subgroup Count"}],"capabilities":["NamedBarrier"],"version":110,"gate":[">=","spirv",110]}
329	{"name":"OpMemoryNamedBarrier","class":"Barrier","operands":[{"kind":"IdRef","name":"Named Barrier"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}],"capabilities":["NamedBarrier"],"version":110,"gate":[">=","spirv",110]}
33	{"name":"OpTypeFunction","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Return Type"},{"kind":"IdRef","quantifier":"*","name":"Parameter 0 Type"}]}
330	{"name":"OpModuleProcessed","class":"Debug","operands":[{"kind":"LiteralString","name":"Process"}],"version":110,"gate":[">=","spirv",110]}
331	{"name":"OpExecutionModeId","class":"Mode-Setting","operands":[{"kind":"IdRef","name":"Entry Point"},{"kind":"ExecutionMode","name":"Mode"}],"version":120,"gate":[">=","spirv",120]}
332	{"name":"OpDecorateId","class":"Annotation","operands":[{"kind":"IdRef","name":"Target"},{"kind":"Decoration"}],"extensions":["SPV_GOOGLE_hlsl_functionality1"],"version":120,"gate":["||","SPV_GOOGLE_hlsl_functionality1",[">=","spirv",120]]}
333	{"name":"OpGroupNonUniformElect","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"}],"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
334	{"name":"OpGroupNonUniformAll","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Predicate"}],"capabilities":["GroupNonUniformVote"],"version":130,"gate":[">=","spirv",130]}
335	{"name":"OpGroupNonUniformAny","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Predicate"}],"capabilities":["GroupNonUniformVote"],"version":130,"gate":[">=","spirv",130]}
336	{"name":"OpGroupNonUniformAllEqual","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformVote"],"version":130,"gate":[">=","spirv",130]}
337	{"name":"OpGroupNonUniformBroadcast","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Invocation Id"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
338	{"name":"OpGroupNonUniformBroadcastFirst","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
339	{"name":"OpGroupNonUniformBallot","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Predicate"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
34	{"name":"OpTypeEvent","class":"Type-Declaration","hasResult":true,"operands":[]}
340	{"name":"OpGroupNonUniformInverseBallot","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
341	{"name":"OpGroupNonUniformBallotBitExtract","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Index"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
342	{"name":"OpGroupNonUniformBallotBitCount","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
343	{"name":"OpGroupNonUniformBallotFindLSB","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
344	{"name":"OpGroupNonUniformBallotFindMSB","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformBallot"],"version":130,"gate":[">=","spirv",130]}
345	{"name":"OpGroupNonUniformShuffle","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Invocation Id"}],"capabilities":["GroupNonUniformShuffle"],"version":130,"gate":[">=","spirv",130]}
346	{"name":"OpGroupNonUniformShuffleXor","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Mask"}],"capabilities":["GroupNonUniformShuffle"],"version":130,"gate":[">=","spirv",130]}
347	{"name":"OpGroupNonUniformShuffleUp","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Delta"}],"capabilities":["GroupNonUniformShuffleRelative"],"version":130,"gate":[">=","spirv",130]}
348	{"name":"OpGroupNonUniformShuffleDown","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Delta"}],"capabilities":["GroupNonUniformShuffleRelative"],"version":130,"gate":[">=","spirv",130]}
349	{"name":"OpGroupNonUniformIAdd","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
35	{"name":"OpTypeDeviceEvent","class":"Type-Declaration","hasResult":true,"operands":[],"capabilities":["DeviceEnqueue"]}
350	{"name":"OpGroupNonUniformFAdd","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
351	{"name":"OpGroupNonUniformIMul","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
352	{"name":"OpGroupNonUniformFMul","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
353	{"name":"OpGroupNonUniformSMin","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
354	{"name":"OpGroupNonUniformUMin","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
355	{"name":"OpGroupNonUniformFMin","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
356	{"name":"OpGroupNonUniformSMax","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
357	{"name":"OpGroupNonUniformUMax","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
358	{"name":"OpGroupNonUniformFMax","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
359	{"name":"OpGroupNonUniformBitwiseAnd","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
36	{"name":"OpTypeReserveId","class":"Type-Declaration","hasResult":true,"operands":[],"capabilities":["Pipes"]}
360	{"name":"OpGroupNonUniformBitwiseOr","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
361	{"name":"OpGroupNonUniformBitwiseXor","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
362	{"name":"OpGroupNonUniformLogicalAnd","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
363	{"name":"OpGroupNonUniformLogicalOr","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
364	{"name":"OpGroupNonUniformLogicalXor","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformArithmetic","GroupNonUniformClustered","GroupNonUniformPartitionedEXT"],"version":130,"gate":["&&",[">=","spirv",130],["||",[">=","spirv",130],"SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]]}
365	{"name":"OpGroupNonUniformQuadBroadcast","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Index"}],"capabilities":["GroupNonUniformQuad"],"version":130,"gate":[">=","spirv",130]}
366	{"name":"OpGroupNonUniformQuadSwap","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Direction"}],"capabilities":["GroupNonUniformQuad"],"version":130,"gate":[">=","spirv",130]}
37	{"name":"OpTypeQueue","class":"Type-Declaration","hasResult":true,"operands":[],"capabilities":["DeviceEnqueue"]}
38	{"name":"OpTypePipe","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"AccessQualifier","name":"Qualifier"}],"capabilities":["Pipes"]}
39	{"name":"OpTypeForwardPointer","class":"Type-Declaration","operands":[{"kind":"IdRef","name":"Pointer Type"},{"kind":"StorageClass"}]}
4	{"name":"OpSourceExtension","class":"Debug","operands":[{"kind":"LiteralString","name":"Extension"}]}
400	{"name":"OpCopyLogical","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"version":140,"gate":[">=","spirv",140]}
401	{"name":"OpPtrEqual","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"version":140,"gate":[">=","spirv",140]}
402	{"name":"OpPtrNotEqual","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"version":140,"gate":[">=","spirv",140]}
403	{"name":"OpPtrDiff","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"version":140,"gate":[">=","spirv",140]}
41	{"name":"OpConstantTrue","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[]}
4160	{"name":"OpColorAttachmentReadEXT","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Attachment"},{"kind":"IdRef","quantifier":"?","name":"Sample"}],"capabilities":["TileImageColorReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
4161	{"name":"OpDepthAttachmentReadEXT","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"?","name":"Sample"}],"capabilities":["TileImageDepthReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
4162	{"name":"OpStencilAttachmentReadEXT","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"?","name":"Sample"}],"capabilities":["TileImageStencilReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
4163	{"name":"OpTypeTensorARM","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Element Type"},{"kind":"IdRef","quantifier":"?","name":"Rank"},{"kind":"IdRef","quantifier":"?","name":"Shape"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
4164	{"name":"OpTensorReadARM","class":"Tensor","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Tensor"},{"kind":"IdRef","name":"Coordinates"},{"kind":"TensorOperands","quantifier":"?"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
4165	{"name":"OpTensorWriteARM","class":"Tensor","operands":[{"kind":"IdRef","name":"Tensor"},{"kind":"IdRef","name":"Coordinates"},{"kind":"IdRef","name":"Object"},{"kind":"TensorOperands","quantifier":"?"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
4166	{"name":"OpTensorQuerySizeARM","class":"Tensor","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Tensor"},{"kind":"IdRef","name":"Dimension"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
4181	{"name":"OpGraphConstantARM","class":"Graph","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralInteger","name":"GraphConstantID"}],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4182	{"name":"OpGraphEntryPointARM","class":"Graph","operands":[{"kind":"IdRef","name":"Graph"},{"kind":"LiteralString","name":"Name"},{"kind":"IdRef","quantifier":"*","name":"Interface"}],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4183	{"name":"OpGraphARM","class":"Graph","hasType":true,"hasResult":true,"operands":[],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4184	{"name":"OpGraphInputARM","class":"Graph","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"InputIndex"},{"kind":"IdRef","quantifier":"*","name":"ElementIndex"}],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4185	{"name":"OpGraphSetOutputARM","class":"Graph","operands":[{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"OutputIndex"},{"kind":"IdRef","quantifier":"*","name":"ElementIndex"}],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4186	{"name":"OpGraphEndARM","class":"Graph","operands":[],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4190	{"name":"OpTypeGraphARM","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"LiteralInteger","name":"NumInputs"},{"kind":"IdRef","quantifier":"*","name":"InOutTypes"}],"capabilities":["GraphARM"],"gate":"SPV_ARM_graph"}
4195	{"name":"OpBitcastExtractEXT","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Offset"}],"capabilities":["BitcastExtractEXT"],"gate":"SPV_EXT_ocp_microscaling_types"}
42	{"name":"OpConstantFalse","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[]}
43	{"name":"OpConstant","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralContextDependentNumber","name":"Value"}]}
44	{"name":"OpConstantComposite","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"Constituents"}]}
4416	{"name":"OpTerminateInvocation","class":"Control-Flow","operands":[],"extensions":["SPV_KHR_terminate_invocation"],"version":160,"gate":false}
4417	{"name":"OpTypeUntypedPointerKHR","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"StorageClass"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4418	{"name":"OpUntypedVariableKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"StorageClass"},{"kind":"IdRef","quantifier":"?","name":"Data Type"},{"kind":"IdRef","quantifier":"?","name":"Initializer"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4419	{"name":"OpUntypedAccessChainKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base Type"},{"kind":"IdRef","name":"Base"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4420	{"name":"OpUntypedInBoundsAccessChainKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base Type"},{"kind":"IdRef","name":"Base"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4421	{"name":"OpSubgroupBallotKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Predicate"}],"capabilities":["SubgroupBallotKHR"],"extensions":["SPV_KHR_shader_ballot"],"gate":"SPV_KHR_shader_ballot"}
4422	{"name":"OpSubgroupFirstInvocationKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"capabilities":["SubgroupBallotKHR"],"extensions":["SPV_KHR_shader_ballot"],"gate":"SPV_KHR_shader_ballot"}
4423	{"name":"OpUntypedPtrAccessChainKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base Type"},{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Element"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4424	{"name":"OpUntypedInBoundsPtrAccessChainKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base Type"},{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Element"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4425	{"name":"OpUntypedArrayLengthKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Structure"},{"kind":"IdRef","name":"Pointer"},{"kind":"LiteralInteger","name":"Array member"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4426	{"name":"OpUntypedPrefetchKHR","class":"Memory","operands":[{"kind":"IdRef","name":"Pointer Type"},{"kind":"IdRef","name":"Num Bytes"},{"kind":"IdRef","quantifier":"?","name":"RW"},{"kind":"IdRef","quantifier":"?","name":"Locality"},{"kind":"IdRef","quantifier":"?","name":"Cache Type"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4427	{"name":"OpFmaKHR","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"},{"kind":"IdRef","name":"Operand 3"}],"capabilities":["FMAKHR"],"gate":"SPV_KHR_fma"}
4428	{"name":"OpSubgroupAllKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Predicate"}],"capabilities":["SubgroupVoteKHR"],"extensions":["SPV_KHR_subgroup_vote"],"gate":"SPV_KHR_subgroup_vote"}
4429	{"name":"OpSubgroupAnyKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Predicate"}],"capabilities":["SubgroupVoteKHR"],"extensions":["SPV_KHR_subgroup_vote"],"gate":"SPV_KHR_subgroup_vote"}
4430	{"name":"OpSubgroupAllEqualKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Predicate"}],"capabilities":["SubgroupVoteKHR"],"extensions":["SPV_KHR_subgroup_vote"],"gate":"SPV_KHR_subgroup_vote"}
4431	{"name":"OpGroupNonUniformRotateKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Delta"},{"kind":"IdRef","quantifier":"?","name":"ClusterSize"}],"capabilities":["GroupNonUniformRotateKHR"],"gate":["&&","SPV_KHR_subgroup_rotate",[">=","spirv",130]]}
4432	{"name":"OpSubgroupReadInvocationKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"Index"}],"capabilities":["SubgroupBallotKHR"],"extensions":["SPV_KHR_shader_ballot"],"gate":"SPV_KHR_shader_ballot"}
4433	{"name":"OpExtInstWithForwardRefsKHR","class":"Extension","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Set"},{"kind":"LiteralExtInstInteger","name":"Instruction"},{"kind":"IdRef","quantifier":"*","name":"Operand 1"}],"extensions":["SPV_KHR_relaxed_extended_instruction"],"gate":"SPV_KHR_relaxed_extended_instruction"}
4434	{"name":"OpUntypedGroupAsyncCopyKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Execution"},{"kind":"IdRef","name":"Destination"},{"kind":"IdRef","name":"Source"},{"kind":"IdRef","name":"Element Num Bytes"},{"kind":"IdRef","name":"Num Elements"},{"kind":"IdRef","name":"Stride"},{"kind":"IdRef","name":"Event"},{"kind":"MemoryAccess","quantifier":"?","name":"Destination Memory Operands"},{"kind":"MemoryAccess","quantifier":"?","name":"Source Memory Operands"}],"capabilities":["UntypedPointersKHR"],"gate":"SPV_KHR_untyped_pointers"}
4445	{"name":"OpTraceRayKHR","class":"Reserved","operands":[{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Payload"}],"extensions":["SPV_KHR_ray_tracing"],"gate":false}
4446	{"name":"OpExecuteCallableKHR","class":"Reserved","operands":[{"kind":"IdRef","name":"SBT Index"},{"kind":"IdRef","name":"Callable Data"}],"extensions":["SPV_KHR_ray_tracing"],"gate":false}
4447	{"name":"OpConvertUToAccelerationStructureKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Accel"}],"extensions":["SPV_KHR_ray_tracing","SPV_KHR_ray_query"],"gate":false}
4448	{"name":"OpIgnoreIntersectionKHR","class":"Reserved","operands":[],"extensions":["SPV_KHR_ray_tracing"],"gate":false}
4449	{"name":"OpTerminateRayKHR","class":"Reserved","operands":[],"extensions":["SPV_KHR_ray_tracing"],"gate":false}
4450	{"name":"OpSDot","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"PackedVectorFormat","quantifier":"?","name":"Packed Vector Format"}],"capabilities":["DotProduct"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
4451	{"name":"OpUDot","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"PackedVectorFormat","quantifier":"?","name":"Packed Vector Format"}],"capabilities":["DotProduct"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
4452	{"name":"OpSUDot","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"PackedVectorFormat","quantifier":"?","name":"Packed Vector Format"}],"capabilities":["DotProduct"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
4453	{"name":"OpSDotAccSat","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"IdRef","name":"Accumulator"},{"kind":"PackedVectorFormat","quantifier":"?","name":"Packed Vector Format"}],"capabilities":["DotProduct"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
4454	{"name":"OpUDotAccSat","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"IdRef","name":"Accumulator"},{"kind":"PackedVectorFormat","quantifier":"?","name":"Packed Vector Format"}],"capabilities":["DotProduct"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
4455	{"name":"OpSUDotAccSat","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"IdRef","name":"Accumulator"},{"kind":"PackedVectorFormat","quantifier":"?","name":"Packed Vector Format"}],"capabilities":["DotProduct"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
4456	{"name":"OpTypeCooperativeMatrixKHR","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Component Type"},{"kind":"IdScope","name":"Scope"},{"kind":"IdRef","name":"Rows"},{"kind":"IdRef","name":"Columns"},{"kind":"IdRef","name":"Use"}],"capabilities":["CooperativeMatrixKHR"],"gate":"SPV_KHR_cooperative_matrix"}
4457	{"name":"OpCooperativeMatrixLoadKHR","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"MemoryLayout"},{"kind":"IdRef","quantifier":"?","name":"Stride"},{"kind":"MemoryAccess","quantifier":"?","name":"Memory Operand"}],"capabilities":["CooperativeMatrixKHR"],"gate":"SPV_KHR_cooperative_matrix"}
4458	{"name":"OpCooperativeMatrixStoreKHR","class":"Memory","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Object"},{"kind":"IdRef","name":"MemoryLayout"},{"kind":"IdRef","quantifier":"?","name":"Stride"},{"kind":"MemoryAccess","quantifier":"?","name":"Memory Operand"}],"capabilities":["CooperativeMatrixKHR"],"gate":"SPV_KHR_cooperative_matrix"}
4459	{"name":"OpCooperativeMatrixMulAddKHR","class":"Arithmetic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"IdRef","name":"B"},{"kind":"IdRef","name":"C"},{"kind":"CooperativeMatrixOperands","quantifier":"?","name":"Cooperative Matrix Operands"}],"capabilities":["CooperativeMatrixKHR"],"gate":"SPV_KHR_cooperative_matrix"}
4460	{"name":"OpCooperativeMatrixLengthKHR","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Type"}],"capabilities":["CooperativeMatrixKHR"],"gate":"SPV_KHR_cooperative_matrix"}
4461	{"name":"OpConstantCompositeReplicateEXT","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"capabilities":["ReplicatedCompositesEXT"],"gate":"SPV_EXT_replicated_composites"}
4462	{"name":"OpSpecConstantCompositeReplicateEXT","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"capabilities":["ReplicatedCompositesEXT"],"gate":"SPV_EXT_replicated_composites"}
4463	{"name":"OpCompositeConstructReplicateEXT","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"capabilities":["ReplicatedCompositesEXT"],"gate":"SPV_EXT_replicated_composites"}
4472	{"name":"OpTypeRayQueryKHR","class":"Type-Declaration","hasResult":true,"operands":[],"extensions":["SPV_KHR_ray_query"],"gate":false}
4473	{"name":"OpRayQueryInitializeKHR","class":"Reserved","operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"RayFlags"},{"kind":"IdRef","name":"CullMask"},{"kind":"IdRef","name":"RayOrigin"},{"kind":"IdRef","name":"RayTMin"},{"kind":"IdRef","name":"RayDirection"},{"kind":"IdRef","name":"RayTMax"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
4474	{"name":"OpRayQueryTerminateKHR","class":"Reserved","operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
4475	{"name":"OpRayQueryGenerateIntersectionKHR","class":"Reserved","operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"HitT"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
4476	{"name":"OpRayQueryConfirmIntersectionKHR","class":"Reserved","operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
4477	{"name":"OpRayQueryProceedKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
4479	{"name":"OpRayQueryGetIntersectionTypeKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
4480	{"name":"OpImageSampleWeightedQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Texture"},{"kind":"IdRef","name":"Coordinates"},{"kind":"IdRef","name":"Weights"}],"capabilities":["TextureSampleWeightedQCOM"],"gate":"SPV_QCOM_image_processing"}
4481	{"name":"OpImageBoxFilterQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Texture"},{"kind":"IdRef","name":"Coordinates"},{"kind":"IdRef","name":"Box Size"}],"capabilities":["TextureBoxFilterQCOM"],"gate":"SPV_QCOM_image_processing"}
4482	{"name":"OpImageBlockMatchSSDQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Target Coordinates"},{"kind":"IdRef","name":"Reference"},{"kind":"IdRef","name":"Reference Coordinates"},{"kind":"IdRef","name":"Block Size"}],"capabilities":["TextureBlockMatchQCOM"],"gate":"SPV_QCOM_image_processing"}
4483	{"name":"OpImageBlockMatchSADQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Target Coordinates"},{"kind":"IdRef","name":"Reference"},{"kind":"IdRef","name":"Reference Coordinates"},{"kind":"IdRef","name":"Block Size"}],"capabilities":["TextureBlockMatchQCOM"],"gate":"SPV_QCOM_image_processing"}
4497	{"name":"OpBitCastArrayQCOM","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Source Array"}],"capabilities":["CooperativeMatrixConversionQCOM"],"gate":["&&","SPV_QCOM_cooperative_matrix_conversion","SPV_KHR_cooperative_matrix"]}
45	{"name":"OpConstantSampler","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"SamplerAddressingMode"},{"kind":"LiteralInteger","name":"Param"},{"kind":"SamplerFilterMode"}],"capabilities":["LiteralSampler"]}
4500	{"name":"OpImageBlockMatchWindowSSDQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target Sampled Image"},{"kind":"IdRef","name":"Target Coordinates"},{"kind":"IdRef","name":"Reference Sampled Image"},{"kind":"IdRef","name":"Reference Coordinates"},{"kind":"IdRef","name":"Block Size"}],"capabilities":["TextureBlockMatch2QCOM"],"gate":"SPV_QCOM_image_processing2"}
4501	{"name":"OpImageBlockMatchWindowSADQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target Sampled Image"},{"kind":"IdRef","name":"Target Coordinates"},{"kind":"IdRef","name":"Reference Sampled Image"},{"kind":"IdRef","name":"Reference Coordinates"},{"kind":"IdRef","name":"Block Size"}],"capabilities":["TextureBlockMatch2QCOM"],"gate":"SPV_QCOM_image_processing2"}
4502	{"name":"OpImageBlockMatchGatherSSDQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target Sampled Image"},{"kind":"IdRef","name":"Target Coordinates"},{"kind":"IdRef","name":"Reference Sampled Image"},{"kind":"IdRef","name":"Reference Coordinates"},{"kind":"IdRef","name":"Block Size"}],"capabilities":["TextureBlockMatch2QCOM"],"gate":"SPV_QCOM_image_processing2"}
4503	{"name":"OpImageBlockMatchGatherSADQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target Sampled Image"},{"kind":"IdRef","name":"Target Coordinates"},{"kind":"IdRef","name":"Reference Sampled Image"},{"kind":"IdRef","name":"Reference Coordinates"},{"kind":"IdRef","name":"Block Size"}],"capabilities":["TextureBlockMatch2QCOM"],"gate":"SPV_QCOM_image_processing2"}
4540	{"name":"OpCompositeConstructCoopMatQCOM","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Source Array"}],"capabilities":["CooperativeMatrixConversionQCOM"],"gate":["&&","SPV_QCOM_cooperative_matrix_conversion","SPV_KHR_cooperative_matrix"]}
4541	{"name":"OpCompositeExtractCoopMatQCOM","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Source Cooperative Matrix"}],"capabilities":["CooperativeMatrixConversionQCOM"],"gate":["&&","SPV_QCOM_cooperative_matrix_conversion","SPV_KHR_cooperative_matrix"]}
4542	{"name":"OpExtractSubArrayQCOM","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Source Array"},{"kind":"IdRef","name":"index"}],"capabilities":["CooperativeMatrixConversionQCOM"],"gate":["&&","SPV_QCOM_cooperative_matrix_conversion","SPV_KHR_cooperative_matrix"]}
4545	{"name":"OpImageGatherQCOM","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Component"},{"kind":"IdRef","name":"Mode"},{"kind":"ImageOperands","quantifier":"?"}],"capabilities":["ImageGatherLinearQCOM","ImageGatherExtendedModesQCOM"],"gate":"SPV_QCOM_image_processing3"}
46	{"name":"OpConstantNull","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[]}
48	{"name":"OpSpecConstantTrue","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[]}
49	{"name":"OpSpecConstantFalse","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[]}
5	{"name":"OpName","class":"Debug","operands":[{"kind":"IdRef","name":"Target"},{"kind":"LiteralString","name":"Name"}]}
50	{"name":"OpSpecConstant","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralContextDependentNumber","name":"Value"}]}
5000	{"name":"OpGroupIAddNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5001	{"name":"OpGroupFAddNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5002	{"name":"OpGroupFMinNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5003	{"name":"OpGroupUMinNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5004	{"name":"OpGroupSMinNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5005	{"name":"OpGroupFMaxNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5006	{"name":"OpGroupUMaxNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5007	{"name":"OpGroupSMaxNonUniformAMD","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["Groups"],"extensions":["SPV_AMD_shader_ballot"],"gate":"SPV_AMD_shader_ballot"}
5011	{"name":"OpFragmentMaskFetchAMD","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"}],"extensions":["SPV_AMD_shader_fragment_mask"],"gate":false}
5012	{"name":"OpFragmentFetchAMD","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Fragment Index"}],"extensions":["SPV_AMD_shader_fragment_mask"],"gate":false}
5056	{"name":"OpReadClockKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Scope"}],"capabilities":["ShaderClockKHR"],"gate":"SPV_KHR_shader_clock"}
5074	{"name":"OpAllocateNodePayloadsAMDX","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Visibility"},{"kind":"IdRef","name":"Payload Count"},{"kind":"IdRef","name":"Node Index"}],"gate":false}
5075	{"name":"OpEnqueueNodePayloadsAMDX","class":"Reserved","operands":[{"kind":"IdRef","name":"Payload Array"}],"gate":false}
5076	{"name":"OpTypeNodePayloadArrayAMDX","class":"Reserved","hasResult":true,"operands":[{"kind":"IdRef","name":"Payload Type"}],"gate":false}
5078	{"name":"OpFinishWritingNodePayloadAMDX","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"gate":false}
5090	{"name":"OpNodePayloadArrayLengthAMDX","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload Array"}],"gate":false}
51	{"name":"OpSpecConstantComposite","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"Constituents"}]}
5101	{"name":"OpIsNodePayloadValidAMDX","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload Type"},{"kind":"IdRef","name":"Node Index"}],"gate":false}
5103	{"name":"OpConstantStringAMDX","class":"Reserved","hasResult":true,"operands":[{"kind":"LiteralString","name":"Literal String"}],"gate":false}
5104	{"name":"OpSpecConstantStringAMDX","class":"Reserved","hasResult":true,"operands":[{"kind":"LiteralString","name":"Literal String"}],"gate":false}
5110	{"name":"OpGroupNonUniformQuadAllKHR","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Predicate"}],"capabilities":["QuadControlKHR"],"gate":"SPV_KHR_quad_control"}
5111	{"name":"OpGroupNonUniformQuadAnyKHR","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Predicate"}],"capabilities":["QuadControlKHR"],"gate":"SPV_KHR_quad_control"}
5115	{"name":"OpTypeBufferEXT","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"StorageClass"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
5119	{"name":"OpBufferPointerEXT","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Buffer"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
5121	{"name":"OpAbortKHR","class":"Control-Flow","operands":[{"kind":"IdRef","name":"Message Type"},{"kind":"IdRef","name":"Message"}],"capabilities":["AbortKHR"],"gate":"SPV_KHR_abort"}
5126	{"name":"OpUntypedImageTexelPointerEXT","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"ImageType"},{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Sample"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
5127	{"name":"OpMemberDecorateIdEXT","class":"Annotation","operands":[{"kind":"IdRef","name":"Structure Type"},{"kind":"LiteralInteger","name":"Member"},{"kind":"Decoration"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
5129	{"name":"OpConstantSizeOfEXT","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Type"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
5147	{"name":"OpConstantDataKHR","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralInteger","quantifier":"*","name":"Data"}],"capabilities":["ConstantDataKHR"],"gate":"SPV_KHR_constant_data"}
5148	{"name":"OpSpecConstantDataKHR","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralInteger","quantifier":"*","name":"Data"}],"capabilities":["ConstantDataKHR"],"gate":"SPV_KHR_constant_data"}
5158	{"name":"OpPoisonKHR","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[],"capabilities":["PoisonFreezeKHR"],"gate":"SPV_KHR_poison_freeze"}
5159	{"name":"OpFreezeKHR","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"capabilities":["PoisonFreezeKHR"],"gate":"SPV_KHR_poison_freeze"}
52	{"name":"OpSpecConstantOp","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralSpecConstantOpInteger","name":"Opcode"}]}
5249	{"name":"OpHitObjectRecordHitMotionNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"InstanceId"},{"kind":"IdRef","name":"PrimitiveId"},{"kind":"IdRef","name":"GeometryIndex"},{"kind":"IdRef","name":"Hit Kind"},{"kind":"IdRef","name":"SBT Record Offset"},{"kind":"IdRef","name":"SBT Record Stride"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"Current Time"},{"kind":"IdRef","name":"HitObject Attributes"}],"gate":false}
5250	{"name":"OpHitObjectRecordHitWithIndexMotionNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"InstanceId"},{"kind":"IdRef","name":"PrimitiveId"},{"kind":"IdRef","name":"GeometryIndex"},{"kind":"IdRef","name":"Hit Kind"},{"kind":"IdRef","name":"SBT Record Index"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"Current Time"},{"kind":"IdRef","name":"HitObject Attributes"}],"gate":false}
5251	{"name":"OpHitObjectRecordMissMotionNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"SBT Index"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"Current Time"}],"gate":false}
5252	{"name":"OpHitObjectGetWorldToObjectNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5253	{"name":"OpHitObjectGetObjectToWorldNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5254	{"name":"OpHitObjectGetObjectRayDirectionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5255	{"name":"OpHitObjectGetObjectRayOriginNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5256	{"name":"OpHitObjectTraceRayMotionNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"RayFlags"},{"kind":"IdRef","name":"Cullmask"},{"kind":"IdRef","name":"SBT Record Offset"},{"kind":"IdRef","name":"SBT Record Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"Time"},{"kind":"IdRef","name":"Payload"}],"gate":false}
5257	{"name":"OpHitObjectGetShaderRecordBufferHandleNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5258	{"name":"OpHitObjectGetShaderBindingTableRecordIndexNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5259	{"name":"OpHitObjectRecordEmptyNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5260	{"name":"OpHitObjectTraceRayNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"RayFlags"},{"kind":"IdRef","name":"Cullmask"},{"kind":"IdRef","name":"SBT Record Offset"},{"kind":"IdRef","name":"SBT Record Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"Payload"}],"gate":false}
5261	{"name":"OpHitObjectRecordHitNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"InstanceId"},{"kind":"IdRef","name":"PrimitiveId"},{"kind":"IdRef","name":"GeometryIndex"},{"kind":"IdRef","name":"Hit Kind"},{"kind":"IdRef","name":"SBT Record Offset"},{"kind":"IdRef","name":"SBT Record Stride"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"HitObject Attributes"}],"gate":false}
5262	{"name":"OpHitObjectRecordHitWithIndexNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"InstanceId"},{"kind":"IdRef","name":"PrimitiveId"},{"kind":"IdRef","name":"GeometryIndex"},{"kind":"IdRef","name":"Hit Kind"},{"kind":"IdRef","name":"SBT Record Index"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"},{"kind":"IdRef","name":"HitObject Attributes"}],"gate":false}
5263	{"name":"OpHitObjectRecordMissNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"SBT Index"},{"kind":"IdRef","name":"Origin"},{"kind":"IdRef","name":"TMin"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"TMax"}],"gate":false}
5264	{"name":"OpHitObjectExecuteShaderNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Payload"}],"gate":false}
5265	{"name":"OpHitObjectGetCurrentTimeNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5266	{"name":"OpHitObjectGetAttributesNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Hit Object Attribute"}],"gate":false}
5267	{"name":"OpHitObjectGetHitKindNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5268	{"name":"OpHitObjectGetPrimitiveIndexNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5269	{"name":"OpHitObjectGetGeometryIndexNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5270	{"name":"OpHitObjectGetInstanceIdNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5271	{"name":"OpHitObjectGetInstanceCustomIndexNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5272	{"name":"OpHitObjectGetWorldRayDirectionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5273	{"name":"OpHitObjectGetWorldRayOriginNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5274	{"name":"OpHitObjectGetRayTMaxNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5275	{"name":"OpHitObjectGetRayTMinNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5276	{"name":"OpHitObjectIsEmptyNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5277	{"name":"OpHitObjectIsHitNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5278	{"name":"OpHitObjectIsMissNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5279	{"name":"OpReorderThreadWithHitObjectNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","quantifier":"?","name":"Hint"},{"kind":"IdRef","quantifier":"?","name":"Bits"}],"gate":false}
5280	{"name":"OpReorderThreadWithHintNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Hint"},{"kind":"IdRef","name":"Bits"}],"gate":false}
5281	{"name":"OpTypeHitObjectNV","class":"Type-Declaration","hasResult":true,"operands":[],"gate":false}
5283	{"name":"OpImageSampleFootprintNV","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Granularity"},{"kind":"IdRef","name":"Coarse"},{"kind":"ImageOperands","quantifier":"?"}],"capabilities":["ImageFootprintNV"],"extensions":["SPV_NV_shader_image_footprint"],"gate":"SPV_NV_shader_image_footprint"}
5288	{"name":"OpTypeVectorIdEXT","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Component Type"},{"kind":"IdRef","name":"Component Count"}],"capabilities":["CooperativeVectorNV","LongVectorEXT"],"gate":["||","SPV_NV_cooperative_vector","SPV_EXT_long_vector"]}
5289	{"name":"OpCooperativeVectorMatrixMulNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"IdRef","name":"InputInterpretation"},{"kind":"IdRef","name":"Matrix"},{"kind":"IdRef","name":"MatrixOffset"},{"kind":"IdRef","name":"MatrixInterpretation"},{"kind":"IdRef","name":"M"},{"kind":"IdRef","name":"K"},{"kind":"IdRef","name":"MemoryLayout"},{"kind":"IdRef","name":"Transpose"},{"kind":"IdRef","quantifier":"?","name":"MatrixStride"},{"kind":"CooperativeMatrixOperands","quantifier":"?"}],"capabilities":["CooperativeVectorNV"],"gate":"SPV_NV_cooperative_vector"}
5290	{"name":"OpCooperativeVectorOuterProductAccumulateNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Offset"},{"kind":"IdRef","name":"A"},{"kind":"IdRef","name":"B"},{"kind":"IdRef","name":"MemoryLayout"},{"kind":"IdRef","name":"MatrixInterpretation"},{"kind":"IdRef","quantifier":"?","name":"MatrixStride"}],"capabilities":["CooperativeVectorTrainingNV"],"gate":"SPV_NV_cooperative_vector"}
5291	{"name":"OpCooperativeVectorReduceSumAccumulateNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Offset"},{"kind":"IdRef","name":"V"}],"capabilities":["CooperativeVectorTrainingNV"],"gate":"SPV_NV_cooperative_vector"}
5292	{"name":"OpCooperativeVectorMatrixMulAddNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"IdRef","name":"InputInterpretation"},{"kind":"IdRef","name":"Matrix"},{"kind":"IdRef","name":"MatrixOffset"},{"kind":"IdRef","name":"MatrixInterpretation"},{"kind":"IdRef","name":"Bias"},{"kind":"IdRef","name":"BiasOffset"},{"kind":"IdRef","name":"BiasInterpretation"},{"kind":"IdRef","name":"M"},{"kind":"IdRef","name":"K"},{"kind":"IdRef","name":"MemoryLayout"},{"kind":"IdRef","name":"Transpose"},{"kind":"IdRef","quantifier":"?","name":"MatrixStride"},{"kind":"CooperativeMatrixOperands","quantifier":"?"}],"capabilities":["CooperativeVectorNV"],"gate":"SPV_NV_cooperative_vector"}
5293	{"name":"OpCooperativeMatrixConvertUseEXT","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"}],"capabilities":["CooperativeMatrixConversionsEXT","CooperativeMatrixConversionsNV"],"gate":["||","SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"]}
5294	{"name":"OpEmitMeshTasksEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Group Count X"},{"kind":"IdRef","name":"Group Count Y"},{"kind":"IdRef","name":"Group Count Z"},{"kind":"IdRef","quantifier":"?","name":"Payload"}],"gate":false}
5295	{"name":"OpSetMeshOutputsEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Vertex Count"},{"kind":"IdRef","name":"Primitive Count"}],"gate":false}
5296	{"name":"OpGroupNonUniformPartitionEXT","class":"Non-Uniform","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"}],"capabilities":["GroupNonUniformPartitionedEXT"],"gate":["||","SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]}
5299	{"name":"OpWritePackedPrimitiveIndices4x8NV","class":"Reserved","operands":[{"kind":"IdRef","name":"Index Offset"},{"kind":"IdRef","name":"Packed Indices"}],"extensions":["SPV_NV_mesh_shader"],"gate":false}
5300	{"name":"OpFetchMicroTriangleVertexPositionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"Instance Id"},{"kind":"IdRef","name":"Geometry Index"},{"kind":"IdRef","name":"Primitive Index"},{"kind":"IdRef","name":"Barycentric"}],"gate":false}
5301	{"name":"OpFetchMicroTriangleVertexBarycentricNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"Instance Id"},{"kind":"IdRef","name":"Geometry Index"},{"kind":"IdRef","name":"Primitive Index"},{"kind":"IdRef","name":"Barycentric"}],"gate":false}
5302	{"name":"OpCooperativeVectorLoadNV","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Offset"},{"kind":"MemoryAccess","quantifier":"?"}],"capabilities":["CooperativeVectorNV"],"gate":"SPV_NV_cooperative_vector"}
5303	{"name":"OpCooperativeVectorStoreNV","class":"Memory","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Offset"},{"kind":"IdRef","name":"Object"},{"kind":"MemoryAccess","quantifier":"?"}],"capabilities":["CooperativeVectorNV"],"gate":"SPV_NV_cooperative_vector"}
5304	{"name":"OpHitObjectRecordFromQueryEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Ray Query"},{"kind":"IdRef","name":"SBT Record Index"},{"kind":"IdRef","name":"Hit Object Attributes"},{"kind":"IdRef","quantifier":"?","name":"Hit Kind"}],"gate":false}
5305	{"name":"OpHitObjectRecordMissEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"}],"gate":false}
5306	{"name":"OpHitObjectRecordMissMotionEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Current Time"}],"gate":false}
5307	{"name":"OpHitObjectGetIntersectionTriangleVertexPositionsEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5308	{"name":"OpHitObjectGetRayFlagsEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5309	{"name":"OpHitObjectSetShaderBindingTableRecordIndexEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"SBT Record Index"}],"gate":false}
5310	{"name":"OpHitObjectReorderExecuteShaderEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","quantifier":"?","name":"Hint"},{"kind":"IdRef","quantifier":"?","name":"Bits"}],"gate":false}
5311	{"name":"OpHitObjectTraceReorderExecuteEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","quantifier":"?","name":"Hint"},{"kind":"IdRef","quantifier":"?","name":"Bits"}],"gate":false}
5312	{"name":"OpHitObjectTraceMotionReorderExecuteEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Current Time"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","quantifier":"?","name":"Hint"},{"kind":"IdRef","quantifier":"?","name":"Bits"}],"gate":false}
5313	{"name":"OpTypeHitObjectEXT","class":"Type-Declaration","hasResult":true,"operands":[],"gate":false}
5314	{"name":"OpReorderThreadWithHintEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hint"},{"kind":"IdRef","name":"Bits"}],"gate":false}
5315	{"name":"OpReorderThreadWithHitObjectEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","quantifier":"?","name":"Hint"},{"kind":"IdRef","quantifier":"?","name":"Bits"}],"gate":false}
5316	{"name":"OpHitObjectTraceRayEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Payload"}],"gate":false}
5317	{"name":"OpHitObjectTraceRayMotionEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Acceleration Structure"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Current Time"},{"kind":"IdRef","name":"Payload"}],"gate":false}
5318	{"name":"OpHitObjectRecordEmptyEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5319	{"name":"OpHitObjectExecuteShaderEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Payload"}],"gate":false}
5320	{"name":"OpHitObjectGetCurrentTimeEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5321	{"name":"OpHitObjectGetAttributesEXT","class":"Reserved","operands":[{"kind":"IdRef","name":"Hit Object"},{"kind":"IdRef","name":"Hit Object Attribute"}],"gate":false}
5322	{"name":"OpHitObjectGetHitKindEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5323	{"name":"OpHitObjectGetPrimitiveIndexEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5324	{"name":"OpHitObjectGetGeometryIndexEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5325	{"name":"OpHitObjectGetInstanceIdEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5326	{"name":"OpHitObjectGetInstanceCustomIndexEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5327	{"name":"OpHitObjectGetObjectRayOriginEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5328	{"name":"OpHitObjectGetObjectRayDirectionEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5329	{"name":"OpHitObjectGetWorldRayDirectionEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5330	{"name":"OpHitObjectGetWorldRayOriginEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5331	{"name":"OpHitObjectGetObjectToWorldEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5332	{"name":"OpHitObjectGetWorldToObjectEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5333	{"name":"OpHitObjectGetRayTMaxEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5334	{"name":"OpReportIntersectionKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit"},{"kind":"IdRef","name":"HitKind"}],"extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
5335	{"name":"OpIgnoreIntersectionNV","class":"Reserved","operands":[],"extensions":["SPV_NV_ray_tracing"],"gate":false}
5336	{"name":"OpTerminateRayNV","class":"Reserved","operands":[],"extensions":["SPV_NV_ray_tracing"],"gate":false}
5337	{"name":"OpTraceNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"PayloadId"}],"extensions":["SPV_NV_ray_tracing"],"gate":false}
5338	{"name":"OpTraceMotionNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Time"},{"kind":"IdRef","name":"PayloadId"}],"extensions":["SPV_NV_ray_tracing_motion_blur"],"gate":false}
5339	{"name":"OpTraceRayMotionNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Accel"},{"kind":"IdRef","name":"Ray Flags"},{"kind":"IdRef","name":"Cull Mask"},{"kind":"IdRef","name":"SBT Offset"},{"kind":"IdRef","name":"SBT Stride"},{"kind":"IdRef","name":"Miss Index"},{"kind":"IdRef","name":"Ray Origin"},{"kind":"IdRef","name":"Ray Tmin"},{"kind":"IdRef","name":"Ray Direction"},{"kind":"IdRef","name":"Ray Tmax"},{"kind":"IdRef","name":"Time"},{"kind":"IdRef","name":"Payload"}],"extensions":["SPV_NV_ray_tracing_motion_blur"],"gate":false}
5340	{"name":"OpRayQueryGetIntersectionTriangleVertexPositionsKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"gate":false}
5341	{"name":"OpTypeAccelerationStructureKHR","class":"Type-Declaration","hasResult":true,"operands":[],"extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing","SPV_KHR_ray_query","SPV_NV_displacement_micromap"],"gate":false}
5344	{"name":"OpExecuteCallableNV","class":"Reserved","operands":[{"kind":"IdRef","name":"SBT Index"},{"kind":"IdRef","name":"Callable DataId"}],"extensions":["SPV_NV_ray_tracing"],"gate":false}
5345	{"name":"OpRayQueryGetIntersectionClusterIdNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"gate":false}
5346	{"name":"OpHitObjectGetClusterIdNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5347	{"name":"OpHitObjectGetRayTMinEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5348	{"name":"OpHitObjectGetShaderBindingTableRecordIndexEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5349	{"name":"OpHitObjectGetShaderRecordBufferHandleEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5350	{"name":"OpHitObjectIsEmptyEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5351	{"name":"OpHitObjectIsHitEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5352	{"name":"OpHitObjectIsMissEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"gate":false}
5358	{"name":"OpTypeCooperativeMatrixNV","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Component Type"},{"kind":"IdScope","name":"Execution"},{"kind":"IdRef","name":"Rows"},{"kind":"IdRef","name":"Columns"}],"extensions":["SPV_NV_cooperative_matrix"],"gate":false}
5359	{"name":"OpCooperativeMatrixLoadNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Stride"},{"kind":"IdRef","name":"Column Major"},{"kind":"MemoryAccess","quantifier":"?"}],"extensions":["SPV_NV_cooperative_matrix"],"gate":false}
5360	{"name":"OpCooperativeMatrixStoreNV","class":"Reserved","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Object"},{"kind":"IdRef","name":"Stride"},{"kind":"IdRef","name":"Column Major"},{"kind":"MemoryAccess","quantifier":"?"}],"extensions":["SPV_NV_cooperative_matrix"],"gate":false}
5361	{"name":"OpCooperativeMatrixMulAddNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"IdRef","name":"B"},{"kind":"IdRef","name":"C"}],"extensions":["SPV_NV_cooperative_matrix"],"gate":false}
5362	{"name":"OpCooperativeMatrixLengthNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Type"}],"extensions":["SPV_NV_cooperative_matrix"],"gate":false}
5363	{"name":"OpCooperativeMatrixGetCoordinateEXT","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"},{"kind":"IdRef","name":"Index"}],"capabilities":["CooperativeMatrixGetCoordinateEXT"],"gate":"SPV_EXT_cooperative_matrix_maintenance1"}
5364	{"name":"OpBeginInvocationInterlockEXT","class":"Reserved","operands":[],"extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
5365	{"name":"OpEndInvocationInterlockEXT","class":"Reserved","operands":[],"extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
5366	{"name":"OpCooperativeMatrixReduceEXT","class":"Function","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"},{"kind":"CooperativeMatrixReduce","name":"Reduce"},{"kind":"IdRef","name":"CombineFunc"}],"capabilities":["CooperativeMatrixReductionsEXT"],"gate":["||","SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"]}
5367	{"name":"OpCooperativeMatrixLoadTensorNV","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Object"},{"kind":"IdRef","name":"TensorLayout"},{"kind":"MemoryAccess","name":"Memory Operand"},{"kind":"TensorAddressingOperands","name":"Tensor Addressing Operands"}],"capabilities":["CooperativeMatrixTensorAddressingNV"],"gate":"SPV_NV_cooperative_matrix2"}
5368	{"name":"OpCooperativeMatrixStoreTensorNV","class":"Memory","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Object"},{"kind":"IdRef","name":"TensorLayout"},{"kind":"MemoryAccess","name":"Memory Operand"},{"kind":"TensorAddressingOperands","name":"Tensor Addressing Operands"}],"capabilities":["CooperativeMatrixTensorAddressingNV"],"gate":"SPV_NV_cooperative_matrix2"}
5369	{"name":"OpCooperativeMatrixPerElementOpEXT","class":"Function","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"},{"kind":"IdRef","name":"Func"},{"kind":"IdRef","quantifier":"*","name":"Operands"}],"capabilities":["CooperativeMatrixPerElementOperationsEXT"],"gate":["||","SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"]}
5370	{"name":"OpTypeTensorLayoutNV","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Dim"},{"kind":"IdRef","name":"ClampMode"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5371	{"name":"OpTypeTensorViewNV","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"IdRef","name":"Dim"},{"kind":"IdRef","name":"HasDimensions"},{"kind":"IdRef","quantifier":"*","name":"p"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5372	{"name":"OpCreateTensorLayoutNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5373	{"name":"OpTensorLayoutSetDimensionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorLayout"},{"kind":"IdRef","quantifier":"*","name":"Dim"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5374	{"name":"OpTensorLayoutSetStrideNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorLayout"},{"kind":"IdRef","quantifier":"*","name":"Stride"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5375	{"name":"OpTensorLayoutSliceNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorLayout"},{"kind":"IdRef","quantifier":"*","name":"Operands"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5376	{"name":"OpTensorLayoutSetClampValueNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorLayout"},{"kind":"IdRef","name":"Value"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5377	{"name":"OpCreateTensorViewNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5378	{"name":"OpTensorViewSetDimensionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorView"},{"kind":"IdRef","quantifier":"*","name":"Dim"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5379	{"name":"OpTensorViewSetStrideNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorView"},{"kind":"IdRef","quantifier":"*","name":"Stride"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5380	{"name":"OpDemoteToHelperInvocation","class":"Control-Flow","operands":[],"version":160,"gate":false}
5381	{"name":"OpIsHelperInvocationEXT","class":"Reserved","hasType":true,"hasResult":true,"operands":[],"extensions":["SPV_EXT_demote_to_helper_invocation"],"gate":false}
5382	{"name":"OpTensorViewSetClipNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorView"},{"kind":"IdRef","name":"ClipRowOffset"},{"kind":"IdRef","name":"ClipRowSpan"},{"kind":"IdRef","name":"ClipColOffset"},{"kind":"IdRef","name":"ClipColSpan"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5384	{"name":"OpTensorLayoutSetBlockSizeNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"TensorLayout"},{"kind":"IdRef","quantifier":"*","name":"BlockSize"}],"capabilities":["TensorAddressingNV"],"gate":"SPV_NV_tensor_addressing"}
5390	{"name":"OpCooperativeMatrixTransposeNV","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"}],"capabilities":["CooperativeMatrixConversionsNV"],"gate":"SPV_NV_cooperative_matrix2"}
5391	{"name":"OpConvertUToImageNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5392	{"name":"OpConvertUToSamplerNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5393	{"name":"OpConvertImageToUNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5394	{"name":"OpConvertSamplerToUNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5395	{"name":"OpConvertUToSampledImageNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5396	{"name":"OpConvertSampledImageToUNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5397	{"name":"OpSamplerImageAddressingModeNV","class":"Reserved","operands":[{"kind":"LiteralInteger","name":"Bit Width"}],"capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
5398	{"name":"OpRawAccessChainNV","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Byte stride"},{"kind":"IdRef","name":"Element index"},{"kind":"IdRef","name":"Byte offset"},{"kind":"RawAccessChainOperands","quantifier":"?"}],"capabilities":["RawAccessChainsNV"],"gate":"SPV_NV_raw_access_chains"}
54	{"name":"OpFunction","class":"Function","hasType":true,"hasResult":true,"operands":[{"kind":"FunctionControl"},{"kind":"IdRef","name":"Function Type"}]}
5427	{"name":"OpRayQueryGetIntersectionSpherePositionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5428	{"name":"OpRayQueryGetIntersectionSphereRadiusNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5429	{"name":"OpRayQueryGetIntersectionLSSPositionsNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5430	{"name":"OpRayQueryGetIntersectionLSSRadiiNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5431	{"name":"OpRayQueryGetIntersectionLSSHitValueNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5432	{"name":"OpHitObjectGetSpherePositionNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"capabilities":["RayTracingSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5433	{"name":"OpHitObjectGetSphereRadiusNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"capabilities":["RayTracingSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5434	{"name":"OpHitObjectGetLSSPositionsNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5435	{"name":"OpHitObjectGetLSSRadiiNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5436	{"name":"OpHitObjectIsSphereHitNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"capabilities":["RayTracingSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5437	{"name":"OpHitObjectIsLSSHitNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Hit Object"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5438	{"name":"OpRayQueryIsSphereHitNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
5439	{"name":"OpRayQueryIsLSSHitNV","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"gate":"SPV_NV_linear_swept_spheres"}
55	{"name":"OpFunctionParameter","class":"Function","hasType":true,"hasResult":true,"operands":[]}
5571	{"name":"OpSubgroupShuffleINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Data"},{"kind":"IdRef","name":"InvocationId"}],"capabilities":["SubgroupShuffleINTEL"],"gate":"SPV_INTEL_subgroups"}
5572	{"name":"OpSubgroupShuffleDownINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Current"},{"kind":"IdRef","name":"Next"},{"kind":"IdRef","name":"Delta"}],"capabilities":["SubgroupShuffleINTEL"],"gate":"SPV_INTEL_subgroups"}
5573	{"name":"OpSubgroupShuffleUpINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Previous"},{"kind":"IdRef","name":"Current"},{"kind":"IdRef","name":"Delta"}],"capabilities":["SubgroupShuffleINTEL"],"gate":"SPV_INTEL_subgroups"}
5574	{"name":"OpSubgroupShuffleXorINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Data"},{"kind":"IdRef","name":"Value"}],"capabilities":["SubgroupShuffleINTEL"],"gate":"SPV_INTEL_subgroups"}
5575	{"name":"OpSubgroupBlockReadINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Ptr"}],"capabilities":["SubgroupBufferBlockIOINTEL"],"gate":"SPV_INTEL_subgroups"}
5576	{"name":"OpSubgroupBlockWriteINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Ptr"},{"kind":"IdRef","name":"Data"}],"capabilities":["SubgroupBufferBlockIOINTEL"],"gate":"SPV_INTEL_subgroups"}
5577	{"name":"OpSubgroupImageBlockReadINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"}],"capabilities":["SubgroupImageBlockIOINTEL"],"gate":"SPV_INTEL_subgroups"}
5578	{"name":"OpSubgroupImageBlockWriteINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Data"}],"capabilities":["SubgroupImageBlockIOINTEL"],"gate":"SPV_INTEL_subgroups"}
5580	{"name":"OpSubgroupImageMediaBlockReadINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Width"},{"kind":"IdRef","name":"Height"}],"capabilities":["SubgroupImageMediaBlockIOINTEL"],"gate":"SPV_INTEL_media_block_io"}
5581	{"name":"OpSubgroupImageMediaBlockWriteINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Width"},{"kind":"IdRef","name":"Height"},{"kind":"IdRef","name":"Data"}],"capabilities":["SubgroupImageMediaBlockIOINTEL"],"gate":"SPV_INTEL_media_block_io"}
5585	{"name":"OpUCountLeadingZerosINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5586	{"name":"OpUCountTrailingZerosINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5587	{"name":"OpAbsISubINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5588	{"name":"OpAbsUSubINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5589	{"name":"OpIAddSatINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5590	{"name":"OpUAddSatINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5591	{"name":"OpIAverageINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5592	{"name":"OpUAverageINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5593	{"name":"OpIAverageRoundedINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5594	{"name":"OpUAverageRoundedINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5595	{"name":"OpISubSatINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5596	{"name":"OpUSubSatINTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5597	{"name":"OpIMul32x16INTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
5598	{"name":"OpUMul32x16INTEL","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand 1"},{"kind":"IdRef","name":"Operand 2"}],"capabilities":["IntegerFunctions2INTEL"],"gate":"SPV_INTEL_shader_integer_functions2"}
56	{"name":"OpFunctionEnd","class":"Function","operands":[]}
5600	{"name":"OpConstantFunctionPointerINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Function"}],"capabilities":["FunctionPointersINTEL"],"extensions":["SPV_INTEL_function_pointers"],"gate":"SPV_INTEL_function_pointers"}
5601	{"name":"OpFunctionPointerCallINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"Operand 1"}],"capabilities":["FunctionPointersINTEL"],"extensions":["SPV_INTEL_function_pointers"],"gate":"SPV_INTEL_function_pointers"}
5609	{"name":"OpAsmTargetINTEL","hasResult":true,"operands":[{"kind":"LiteralString","name":"Asm target"}],"capabilities":["AsmINTEL"],"gate":"SPV_INTEL_inline_assembly"}
5610	{"name":"OpAsmINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Asm type"},{"kind":"IdRef","name":"Target"},{"kind":"LiteralString","name":"Asm instructions"},{"kind":"LiteralString","name":"Constraints"}],"capabilities":["AsmINTEL"],"gate":"SPV_INTEL_inline_assembly"}
5611	{"name":"OpAsmCallINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Asm"},{"kind":"IdRef","quantifier":"*","name":"Argument"}],"capabilities":["AsmINTEL"],"gate":"SPV_INTEL_inline_assembly"}
5614	{"name":"OpAtomicFMinEXT","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}],"capabilities":["AtomicFloat16MinMaxEXT","AtomicFloat32MinMaxEXT","AtomicFloat64MinMaxEXT","AtomicFloat16VectorNV"],"gate":["||","SPV_EXT_shader_atomic_float_min_max","SPV_NV_shader_atomic_fp16_vector"]}
5615	{"name":"OpAtomicFMaxEXT","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}],"capabilities":["AtomicFloat16MinMaxEXT","AtomicFloat32MinMaxEXT","AtomicFloat64MinMaxEXT","AtomicFloat16VectorNV"],"gate":["||","SPV_EXT_shader_atomic_float_min_max","SPV_NV_shader_atomic_fp16_vector"]}
5630	{"name":"OpAssumeTrueKHR","class":"Miscellaneous","operands":[{"kind":"IdRef","name":"Condition"}],"capabilities":["ExpectAssumeKHR"],"extensions":["SPV_KHR_expect_assume"],"gate":"SPV_KHR_expect_assume"}
5631	{"name":"OpExpectKHR","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Value"},{"kind":"IdRef","name":"ExpectedValue"}],"capabilities":["ExpectAssumeKHR"],"extensions":["SPV_KHR_expect_assume"],"gate":"SPV_KHR_expect_assume"}
5632	{"name":"OpDecorateString","class":"Annotation","operands":[{"kind":"IdRef","name":"Target"},{"kind":"Decoration"}],"extensions":["SPV_GOOGLE_decorate_string","SPV_GOOGLE_hlsl_functionality1"],"version":140,"gate":["||","SPV_GOOGLE_decorate_string","SPV_GOOGLE_hlsl_functionality1",[">=","spirv",140]]}
5633	{"name":"OpMemberDecorateString","class":"Annotation","operands":[{"kind":"IdRef","name":"Struct Type"},{"kind":"LiteralInteger","name":"Member"},{"kind":"Decoration"}],"extensions":["SPV_GOOGLE_decorate_string","SPV_GOOGLE_hlsl_functionality1"],"version":140,"gate":["||","SPV_GOOGLE_decorate_string","SPV_GOOGLE_hlsl_functionality1",[">=","spirv",140]]}
5699	{"name":"OpVmeImageINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image Type"},{"kind":"IdRef","name":"Sampler"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
57	{"name":"OpFunctionCall","class":"Function","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Function"},{"kind":"IdRef","quantifier":"*","name":"Argument 0"}]}
5700	{"name":"OpTypeVmeImageINTEL","hasResult":true,"operands":[{"kind":"IdRef","name":"Image Type"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5701	{"name":"OpTypeAvcImePayloadINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5702	{"name":"OpTypeAvcRefPayloadINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5703	{"name":"OpTypeAvcSicPayloadINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5704	{"name":"OpTypeAvcMcePayloadINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5705	{"name":"OpTypeAvcMceResultINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5706	{"name":"OpTypeAvcImeResultINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5707	{"name":"OpTypeAvcImeResultSingleReferenceStreamoutINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5708	{"name":"OpTypeAvcImeResultDualReferenceStreamoutINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5709	{"name":"OpTypeAvcImeSingleReferenceStreaminINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5710	{"name":"OpTypeAvcImeDualReferenceStreaminINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5711	{"name":"OpTypeAvcRefResultINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5712	{"name":"OpTypeAvcSicResultINTEL","hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5713	{"name":"OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Slice Type"},{"kind":"IdRef","name":"Qp"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5714	{"name":"OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Reference Base Penalty"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5715	{"name":"OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Slice Type"},{"kind":"IdRef","name":"Qp"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5716	{"name":"OpSubgroupAvcMceSetInterShapePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Packed Shape Penalty"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5717	{"name":"OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Slice Type"},{"kind":"IdRef","name":"Qp"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5718	{"name":"OpSubgroupAvcMceSetInterDirectionPenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Direction Cost"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5719	{"name":"OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Slice Type"},{"kind":"IdRef","name":"Qp"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5720	{"name":"OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Slice Type"},{"kind":"IdRef","name":"Qp"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5721	{"name":"OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL","hasType":true,"hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5722	{"name":"OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL","hasType":true,"hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5723	{"name":"OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL","hasType":true,"hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5724	{"name":"OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Packed Cost Center Delta"},{"kind":"IdRef","name":"Packed Cost Table"},{"kind":"IdRef","name":"Cost Precision"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5725	{"name":"OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Slice Type"},{"kind":"IdRef","name":"Qp"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5726	{"name":"OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL","hasType":true,"hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5727	{"name":"OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL","hasType":true,"hasResult":true,"operands":[],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationChromaINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5728	{"name":"OpSubgroupAvcMceSetAcOnlyHaarINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5729	{"name":"OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Source Field Polarity"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5730	{"name":"OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Reference Field Polarity"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5731	{"name":"OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Forward Reference Field Polarity"},{"kind":"IdRef","name":"Backward Reference Field Polarity"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5732	{"name":"OpSubgroupAvcMceConvertToImePayloadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5733	{"name":"OpSubgroupAvcMceConvertToImeResultINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5734	{"name":"OpSubgroupAvcMceConvertToRefPayloadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5735	{"name":"OpSubgroupAvcMceConvertToRefResultINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5736	{"name":"OpSubgroupAvcMceConvertToSicPayloadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5737	{"name":"OpSubgroupAvcMceConvertToSicResultINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5738	{"name":"OpSubgroupAvcMceGetMotionVectorsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5739	{"name":"OpSubgroupAvcMceGetInterDistortionsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5740	{"name":"OpSubgroupAvcMceGetBestInterDistortionsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5741	{"name":"OpSubgroupAvcMceGetInterMajorShapeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5742	{"name":"OpSubgroupAvcMceGetInterMinorShapeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5743	{"name":"OpSubgroupAvcMceGetInterDirectionsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5744	{"name":"OpSubgroupAvcMceGetInterMotionVectorCountINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5745	{"name":"OpSubgroupAvcMceGetInterReferenceIdsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5746	{"name":"OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Packed Reference Ids"},{"kind":"IdRef","name":"Packed Reference Parameter Field Polarities"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5747	{"name":"OpSubgroupAvcImeInitializeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Coord"},{"kind":"IdRef","name":"Partition Mask"},{"kind":"IdRef","name":"SAD Adjustment"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5748	{"name":"OpSubgroupAvcImeSetSingleReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Ref Offset"},{"kind":"IdRef","name":"Search Window Config"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5749	{"name":"OpSubgroupAvcImeSetDualReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Fwd Ref Offset"},{"kind":"IdRef","name":"Bwd Ref Offset"},{"kind":"IdRef","name":"Search Window Config"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5750	{"name":"OpSubgroupAvcImeRefWindowSizeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Search Window Config"},{"kind":"IdRef","name":"Dual Ref"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5751	{"name":"OpSubgroupAvcImeAdjustRefOffsetINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Ref Offset"},{"kind":"IdRef","name":"Src Coord"},{"kind":"IdRef","name":"Ref Window Size"},{"kind":"IdRef","name":"Image Size"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5752	{"name":"OpSubgroupAvcImeConvertToMcePayloadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5753	{"name":"OpSubgroupAvcImeSetMaxMotionVectorCountINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Max Motion Vector Count"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5754	{"name":"OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5755	{"name":"OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Threshold"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5756	{"name":"OpSubgroupAvcImeSetWeightedSadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Packed Sad Weights"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5757	{"name":"OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5758	{"name":"OpSubgroupAvcImeEvaluateWithDualReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Fwd Ref Image"},{"kind":"IdRef","name":"Bwd Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5759	{"name":"OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Ref Image"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Streamin Components"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5760	{"name":"OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Fwd Ref Image"},{"kind":"IdRef","name":"Bwd Ref Image"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Streamin Components"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5761	{"name":"OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5762	{"name":"OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Fwd Ref Image"},{"kind":"IdRef","name":"Bwd Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5763	{"name":"OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Ref Image"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Streamin Components"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5764	{"name":"OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Fwd Ref Image"},{"kind":"IdRef","name":"Bwd Ref Image"},{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Streamin Components"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5765	{"name":"OpSubgroupAvcImeConvertToMceResultINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5766	{"name":"OpSubgroupAvcImeGetSingleReferenceStreaminINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5767	{"name":"OpSubgroupAvcImeGetDualReferenceStreaminINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5768	{"name":"OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5769	{"name":"OpSubgroupAvcImeStripDualReferenceStreamoutINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5770	{"name":"OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Major Shape"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5771	{"name":"OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Major Shape"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5772	{"name":"OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Major Shape"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5773	{"name":"OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Major Shape"},{"kind":"IdRef","name":"Direction"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5774	{"name":"OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Major Shape"},{"kind":"IdRef","name":"Direction"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5775	{"name":"OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"},{"kind":"IdRef","name":"Major Shape"},{"kind":"IdRef","name":"Direction"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5776	{"name":"OpSubgroupAvcImeGetBorderReachedINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image Select"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5777	{"name":"OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5778	{"name":"OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5779	{"name":"OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5780	{"name":"OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5781	{"name":"OpSubgroupAvcFmeInitializeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Coord"},{"kind":"IdRef","name":"Motion Vectors"},{"kind":"IdRef","name":"Major Shapes"},{"kind":"IdRef","name":"Minor Shapes"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"Pixel Resolution"},{"kind":"IdRef","name":"Sad Adjustment"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5782	{"name":"OpSubgroupAvcBmeInitializeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Coord"},{"kind":"IdRef","name":"Motion Vectors"},{"kind":"IdRef","name":"Major Shapes"},{"kind":"IdRef","name":"Minor Shapes"},{"kind":"IdRef","name":"Direction"},{"kind":"IdRef","name":"Pixel Resolution"},{"kind":"IdRef","name":"Bidirectional Weight"},{"kind":"IdRef","name":"Sad Adjustment"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5783	{"name":"OpSubgroupAvcRefConvertToMcePayloadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5784	{"name":"OpSubgroupAvcRefSetBidirectionalMixDisableINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5785	{"name":"OpSubgroupAvcRefSetBilinearFilterEnableINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5786	{"name":"OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5787	{"name":"OpSubgroupAvcRefEvaluateWithDualReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Fwd Ref Image"},{"kind":"IdRef","name":"Bwd Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5788	{"name":"OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Packed Reference Ids"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5789	{"name":"OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Packed Reference Ids"},{"kind":"IdRef","name":"Packed Reference Field Polarities"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5790	{"name":"OpSubgroupAvcRefConvertToMceResultINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5791	{"name":"OpSubgroupAvcSicInitializeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Coord"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5792	{"name":"OpSubgroupAvcSicConfigureSkcINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Skip Block Partition Type"},{"kind":"IdRef","name":"Skip Motion Vector Mask"},{"kind":"IdRef","name":"Motion Vectors"},{"kind":"IdRef","name":"Bidirectional Weight"},{"kind":"IdRef","name":"Sad Adjustment"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5793	{"name":"OpSubgroupAvcSicConfigureIpeLumaINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Luma Intra Partition Mask"},{"kind":"IdRef","name":"Intra Neighbour Availabilty"},{"kind":"IdRef","name":"Left Edge Luma Pixels"},{"kind":"IdRef","name":"Upper Left Corner Luma Pixel"},{"kind":"IdRef","name":"Upper Edge Luma Pixels"},{"kind":"IdRef","name":"Upper Right Edge Luma Pixels"},{"kind":"IdRef","name":"Sad Adjustment"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5794	{"name":"OpSubgroupAvcSicConfigureIpeLumaChromaINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Luma Intra Partition Mask"},{"kind":"IdRef","name":"Intra Neighbour Availabilty"},{"kind":"IdRef","name":"Left Edge Luma Pixels"},{"kind":"IdRef","name":"Upper Left Corner Luma Pixel"},{"kind":"IdRef","name":"Upper Edge Luma Pixels"},{"kind":"IdRef","name":"Upper Right Edge Luma Pixels"},{"kind":"IdRef","name":"Left Edge Chroma Pixels"},{"kind":"IdRef","name":"Upper Left Corner Chroma Pixel"},{"kind":"IdRef","name":"Upper Edge Chroma Pixels"},{"kind":"IdRef","name":"Sad Adjustment"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationChromaINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5795	{"name":"OpSubgroupAvcSicGetMotionVectorMaskINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Skip Block Partition Type"},{"kind":"IdRef","name":"Direction"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5796	{"name":"OpSubgroupAvcSicConvertToMcePayloadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5797	{"name":"OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Packed Shape Penalty"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5798	{"name":"OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Luma Mode Penalty"},{"kind":"IdRef","name":"Luma Packed Neighbor Modes"},{"kind":"IdRef","name":"Luma Packed Non Dc Penalty"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5799	{"name":"OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Chroma Mode Base Penalty"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationChromaINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5800	{"name":"OpSubgroupAvcSicSetBilinearFilterEnableINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5801	{"name":"OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Packed Sad Coefficients"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5802	{"name":"OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Block Based Skip Type"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5803	{"name":"OpSubgroupAvcSicEvaluateIpeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5804	{"name":"OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5805	{"name":"OpSubgroupAvcSicEvaluateWithDualReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Fwd Ref Image"},{"kind":"IdRef","name":"Bwd Ref Image"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5806	{"name":"OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Packed Reference Ids"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5807	{"name":"OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Src Image"},{"kind":"IdRef","name":"Packed Reference Ids"},{"kind":"IdRef","name":"Packed Reference Field Polarities"},{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5808	{"name":"OpSubgroupAvcSicConvertToMceResultINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5809	{"name":"OpSubgroupAvcSicGetIpeLumaShapeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5810	{"name":"OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5811	{"name":"OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5812	{"name":"OpSubgroupAvcSicGetPackedIpeLumaModesINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5813	{"name":"OpSubgroupAvcSicGetIpeChromaModeINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationChromaINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5814	{"name":"OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5815	{"name":"OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL","SubgroupAvcMotionEstimationIntraINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5816	{"name":"OpSubgroupAvcSicGetInterRawSadsINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Payload"}],"capabilities":["SubgroupAvcMotionEstimationINTEL"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
5818	{"name":"OpVariableLengthArrayINTEL","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Length"}],"capabilities":["VariableLengthArrayINTEL"],"gate":"SPV_INTEL_variable_length_array"}
5819	{"name":"OpSaveMemoryINTEL","class":"Memory","hasType":true,"hasResult":true,"operands":[],"capabilities":["VariableLengthArrayINTEL"],"gate":"SPV_INTEL_variable_length_array"}
5820	{"name":"OpRestoreMemoryINTEL","class":"Memory","operands":[{"kind":"IdRef","name":"Ptr"}],"capabilities":["VariableLengthArrayINTEL"],"gate":"SPV_INTEL_variable_length_array"}
5840	{"name":"OpArbitraryFloatSinCosPiALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"MResult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"RoundingAccuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5841	{"name":"OpArbitraryFloatCastALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5842	{"name":"OpArbitraryFloatCastFromIntALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"FromSign"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5843	{"name":"OpArbitraryFloatCastToIntALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"ToSign"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5846	{"name":"OpArbitraryFloatAddALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"MResult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5847	{"name":"OpArbitraryFloatSubALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5848	{"name":"OpArbitraryFloatMulALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5849	{"name":"OpArbitraryFloatDivALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5850	{"name":"OpArbitraryFloatGTALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5851	{"name":"OpArbitraryFloatGEALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5852	{"name":"OpArbitraryFloatLTALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5853	{"name":"OpArbitraryFloatLEALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5854	{"name":"OpArbitraryFloatEQALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5855	{"name":"OpArbitraryFloatRecipALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5856	{"name":"OpArbitraryFloatRSqrtALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5857	{"name":"OpArbitraryFloatCbrtALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5858	{"name":"OpArbitraryFloatHypotALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5859	{"name":"OpArbitraryFloatSqrtALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5860	{"name":"OpArbitraryFloatLogINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5861	{"name":"OpArbitraryFloatLog2INTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5862	{"name":"OpArbitraryFloatLog10INTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5863	{"name":"OpArbitraryFloatLog1pINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5864	{"name":"OpArbitraryFloatExpINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5865	{"name":"OpArbitraryFloatExp2INTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5866	{"name":"OpArbitraryFloatExp10INTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5867	{"name":"OpArbitraryFloatExpm1INTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5868	{"name":"OpArbitraryFloatSinINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5869	{"name":"OpArbitraryFloatCosINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5870	{"name":"OpArbitraryFloatSinCosINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5871	{"name":"OpArbitraryFloatSinPiINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5872	{"name":"OpArbitraryFloatCosPiINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5873	{"name":"OpArbitraryFloatASinINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5874	{"name":"OpArbitraryFloatASinPiINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5875	{"name":"OpArbitraryFloatACosINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"M1"},{"kind":"LiteralInteger","name":"Mout"},{"kind":"LiteralInteger","name":"EnableSubnormals"},{"kind":"LiteralInteger","name":"RoundingMode"},{"kind":"LiteralInteger","name":"RoundingAccuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5876	{"name":"OpArbitraryFloatACosPiINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5877	{"name":"OpArbitraryFloatATanINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5878	{"name":"OpArbitraryFloatATanPiINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5879	{"name":"OpArbitraryFloatATan2INTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5880	{"name":"OpArbitraryFloatPowINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5881	{"name":"OpArbitraryFloatPowRINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"Mb"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5882	{"name":"OpArbitraryFloatPowNINTEL","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"LiteralInteger","name":"Ma"},{"kind":"IdRef","name":"B"},{"kind":"LiteralInteger","name":"SignOfB"},{"kind":"LiteralInteger","name":"Mresult"},{"kind":"LiteralInteger","name":"Subnormal"},{"kind":"LiteralInteger","name":"Rounding"},{"kind":"LiteralInteger","name":"Accuracy"}],"capabilities":["ArbitraryPrecisionFloatingPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
5887	{"name":"OpLoopControlINTEL","class":"Reserved","operands":[{"kind":"LiteralInteger","quantifier":"*","name":"Loop Control Parameters"}],"capabilities":["UnstructuredLoopControlsINTEL"],"extensions":["SPV_INTEL_unstructured_loop_controls"],"gate":"SPV_INTEL_unstructured_loop_controls"}
59	{"name":"OpVariable","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"StorageClass"},{"kind":"IdRef","quantifier":"?","name":"Initializer"}]}
5911	{"name":"OpAliasDomainDeclINTEL","hasResult":true,"operands":[{"kind":"IdRef","quantifier":"?","name":"Name"}],"capabilities":["MemoryAccessAliasingINTEL"],"extensions":["SPV_INTEL_memory_access_aliasing"],"gate":"SPV_INTEL_memory_access_aliasing"}
5912	{"name":"OpAliasScopeDeclINTEL","hasResult":true,"operands":[{"kind":"IdRef","name":"Alias Domain"},{"kind":"IdRef","quantifier":"?","name":"Name"}],"capabilities":["MemoryAccessAliasingINTEL"],"extensions":["SPV_INTEL_memory_access_aliasing"],"gate":"SPV_INTEL_memory_access_aliasing"}
5913	{"name":"OpAliasScopeListDeclINTEL","hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"AliasScope 1"}],"capabilities":["MemoryAccessAliasingINTEL"],"extensions":["SPV_INTEL_memory_access_aliasing"],"gate":"SPV_INTEL_memory_access_aliasing"}
5923	{"name":"OpFixedSqrtALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5924	{"name":"OpFixedRecipALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5925	{"name":"OpFixedRsqrtALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5926	{"name":"OpFixedSinALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5927	{"name":"OpFixedCosALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5928	{"name":"OpFixedSinCosALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5929	{"name":"OpFixedSinPiALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5930	{"name":"OpFixedCosPiALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5931	{"name":"OpFixedSinCosPiALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5932	{"name":"OpFixedLogALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5933	{"name":"OpFixedExpALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"},{"kind":"LiteralInteger","name":"S"},{"kind":"LiteralInteger","name":"I"},{"kind":"LiteralInteger","name":"rI"},{"kind":"LiteralInteger","name":"Q"},{"kind":"LiteralInteger","name":"O"}],"capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
5934	{"name":"OpPtrCastToCrossWorkgroupALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}],"capabilities":["USMStorageClassesALTERA"],"gate":["||","SPV_ALTERA_usm_storage_classes","SPV_INTEL_usm_storage_classes"]}
5938	{"name":"OpCrossWorkgroupCastToPtrALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}],"capabilities":["USMStorageClassesALTERA"],"gate":["||","SPV_ALTERA_usm_storage_classes","SPV_INTEL_usm_storage_classes"]}
5946	{"name":"OpReadPipeBlockingALTERA","operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["BlockingPipesALTERA"],"gate":["||","SPV_ALTERA_blocking_pipes","SPV_INTEL_blocking_pipes"]}
5947	{"name":"OpWritePipeBlockingALTERA","operands":[{"kind":"IdRef","name":"Pipe"},{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Packet Size"},{"kind":"IdRef","name":"Packet Alignment"}],"capabilities":["BlockingPipesALTERA"],"gate":["||","SPV_ALTERA_blocking_pipes","SPV_INTEL_blocking_pipes"]}
5949	{"name":"OpFPGARegALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Input"}],"capabilities":["FPGARegALTERA"],"gate":["||","SPV_ALTERA_fpga_reg","SPV_INTEL_fpga_reg"]}
6	{"name":"OpMemberName","class":"Debug","operands":[{"kind":"IdRef","name":"Type"},{"kind":"LiteralInteger","name":"Member"},{"kind":"LiteralString","name":"Name"}]}
60	{"name":"OpImageTexelPointer","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Sample"}]}
6016	{"name":"OpRayQueryGetRayTMinKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6017	{"name":"OpRayQueryGetRayFlagsKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6018	{"name":"OpRayQueryGetIntersectionTKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6019	{"name":"OpRayQueryGetIntersectionInstanceCustomIndexKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6020	{"name":"OpRayQueryGetIntersectionInstanceIdKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6021	{"name":"OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6022	{"name":"OpRayQueryGetIntersectionGeometryIndexKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6023	{"name":"OpRayQueryGetIntersectionPrimitiveIndexKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6024	{"name":"OpRayQueryGetIntersectionBarycentricsKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6025	{"name":"OpRayQueryGetIntersectionFrontFaceKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6026	{"name":"OpRayQueryGetIntersectionCandidateAABBOpaqueKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6027	{"name":"OpRayQueryGetIntersectionObjectRayDirectionKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6028	{"name":"OpRayQueryGetIntersectionObjectRayOriginKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6029	{"name":"OpRayQueryGetWorldRayDirectionKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6030	{"name":"OpRayQueryGetWorldRayOriginKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6031	{"name":"OpRayQueryGetIntersectionObjectToWorldKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6032	{"name":"OpRayQueryGetIntersectionWorldToObjectKHR","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"RayQuery"},{"kind":"IdRef","name":"Intersection"}],"extensions":["SPV_KHR_ray_query"],"gate":false}
6035	{"name":"OpAtomicFAddEXT","class":"Atomic","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"},{"kind":"IdRef","name":"Value"}],"capabilities":["AtomicFloat16AddEXT","AtomicFloat32AddEXT","AtomicFloat64AddEXT","AtomicFloat16VectorNV"],"extensions":["SPV_EXT_shader_atomic_float_add"],"gate":["&&","SPV_EXT_shader_atomic_float_add",["||","SPV_EXT_shader_atomic_float16_add","SPV_EXT_shader_atomic_float_add","SPV_NV_shader_atomic_fp16_vector"]]}
6086	{"name":"OpTypeBufferSurfaceINTEL","class":"Type-Declaration","hasResult":true,"operands":[{"kind":"AccessQualifier","name":"AccessQualifier"}],"capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
6090	{"name":"OpTypeStructContinuedINTEL","class":"Type-Declaration","operands":[{"kind":"IdRef","quantifier":"*","name":"Member 0 type"}],"capabilities":["LongCompositesINTEL"],"gate":"SPV_INTEL_long_composites"}
6091	{"name":"OpConstantCompositeContinuedINTEL","class":"Constant-Creation","operands":[{"kind":"IdRef","quantifier":"*","name":"Constituents"}],"capabilities":["LongCompositesINTEL"],"gate":"SPV_INTEL_long_composites"}
6092	{"name":"OpSpecConstantCompositeContinuedINTEL","class":"Constant-Creation","operands":[{"kind":"IdRef","quantifier":"*","name":"Constituents"}],"capabilities":["LongCompositesINTEL"],"gate":"SPV_INTEL_long_composites"}
6096	{"name":"OpCompositeConstructContinuedINTEL","class":"Composite","operands":[{"kind":"IdRef","quantifier":"*","name":"Constituents"}],"capabilities":["LongCompositesINTEL"],"gate":"SPV_INTEL_long_composites"}
61	{"name":"OpLoad","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"MemoryAccess","quantifier":"?"}]}
6116	{"name":"OpConvertFToBF16INTEL","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Float Value"}],"capabilities":["BFloat16ConversionINTEL"],"gate":"SPV_INTEL_bfloat16_conversion"}
6117	{"name":"OpConvertBF16ToFINTEL","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"BFloat16 Value"}],"capabilities":["BFloat16ConversionINTEL"],"gate":"SPV_INTEL_bfloat16_conversion"}
6142	{"name":"OpControlBarrierArriveEXT","class":"Barrier","operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}],"capabilities":["SplitBarrierEXT"],"gate":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"]}
6143	{"name":"OpControlBarrierWaitEXT","class":"Barrier","operands":[{"kind":"IdScope","name":"Execution"},{"kind":"IdScope","name":"Memory"},{"kind":"IdMemorySemantics","name":"Semantics"}],"capabilities":["SplitBarrierEXT"],"gate":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"]}
6145	{"name":"OpArithmeticFenceEXT","class":"Miscellaneous","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Target"}],"capabilities":["ArithmeticFenceEXT"],"gate":"SPV_EXT_arithmetic_fence"}
6163	{"name":"OpTaskSequenceCreateALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Function"},{"kind":"LiteralInteger","name":"Pipelined"},{"kind":"LiteralInteger","name":"UseStallEnableClusters"},{"kind":"LiteralInteger","name":"GetCapacity"},{"kind":"LiteralInteger","name":"AsyncCapacity"}],"capabilities":["TaskSequenceALTERA"],"gate":["||","SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"]}
6164	{"name":"OpTaskSequenceAsyncALTERA","operands":[{"kind":"IdRef","name":"Sequence"},{"kind":"IdRef","quantifier":"*","name":"Arguments"}],"capabilities":["TaskSequenceALTERA"],"gate":["||","SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"]}
6165	{"name":"OpTaskSequenceGetALTERA","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sequence"}],"capabilities":["TaskSequenceALTERA"],"gate":["||","SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"]}
6166	{"name":"OpTaskSequenceReleaseALTERA","operands":[{"kind":"IdRef","name":"Sequence"}],"capabilities":["TaskSequenceALTERA"],"gate":["||","SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"]}
6199	{"name":"OpTypeTaskSequenceALTERA","hasResult":true,"operands":[],"capabilities":["TaskSequenceALTERA"],"gate":["||","SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"]}
62	{"name":"OpStore","class":"Memory","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Object"},{"kind":"MemoryAccess","quantifier":"?"}]}
6221	{"name":"OpSubgroupBlockPrefetchINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Ptr"},{"kind":"IdRef","name":"NumBytes"},{"kind":"MemoryAccess","quantifier":"?"}],"capabilities":["SubgroupBufferPrefetchINTEL"],"gate":"SPV_INTEL_subgroup_buffer_prefetch"}
6231	{"name":"OpSubgroup2DBlockLoadINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Element Size"},{"kind":"IdRef","name":"Block Width"},{"kind":"IdRef","name":"Block Height"},{"kind":"IdRef","name":"Block Count"},{"kind":"IdRef","name":"Src Base Pointer"},{"kind":"IdRef","name":"Memory Width"},{"kind":"IdRef","name":"Memory Height"},{"kind":"IdRef","name":"Memory Pitch"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Dst Pointer"}],"capabilities":["Subgroup2DBlockIOINTEL"],"gate":"SPV_INTEL_2d_block_io"}
6232	{"name":"OpSubgroup2DBlockLoadTransformINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Element Size"},{"kind":"IdRef","name":"Block Width"},{"kind":"IdRef","name":"Block Height"},{"kind":"IdRef","name":"Block Count"},{"kind":"IdRef","name":"Src Base Pointer"},{"kind":"IdRef","name":"Memory Width"},{"kind":"IdRef","name":"Memory Height"},{"kind":"IdRef","name":"Memory Pitch"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Dst Pointer"}],"capabilities":["Subgroup2DBlockTransformINTEL"],"gate":"SPV_INTEL_2d_block_io"}
6233	{"name":"OpSubgroup2DBlockLoadTransposeINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Element Size"},{"kind":"IdRef","name":"Block Width"},{"kind":"IdRef","name":"Block Height"},{"kind":"IdRef","name":"Block Count"},{"kind":"IdRef","name":"Src Base Pointer"},{"kind":"IdRef","name":"Memory Width"},{"kind":"IdRef","name":"Memory Height"},{"kind":"IdRef","name":"Memory Pitch"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Dst Pointer"}],"capabilities":["Subgroup2DBlockTransposeINTEL"],"gate":"SPV_INTEL_2d_block_io"}
6234	{"name":"OpSubgroup2DBlockPrefetchINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Element Size"},{"kind":"IdRef","name":"Block Width"},{"kind":"IdRef","name":"Block Height"},{"kind":"IdRef","name":"Block Count"},{"kind":"IdRef","name":"Src Base Pointer"},{"kind":"IdRef","name":"Memory Width"},{"kind":"IdRef","name":"Memory Height"},{"kind":"IdRef","name":"Memory Pitch"},{"kind":"IdRef","name":"Coordinate"}],"capabilities":["Subgroup2DBlockIOINTEL"],"gate":"SPV_INTEL_2d_block_io"}
6235	{"name":"OpSubgroup2DBlockStoreINTEL","class":"Group","operands":[{"kind":"IdRef","name":"Element Size"},{"kind":"IdRef","name":"Block Width"},{"kind":"IdRef","name":"Block Height"},{"kind":"IdRef","name":"Block Count"},{"kind":"IdRef","name":"Src Pointer"},{"kind":"IdRef","name":"Dst Base Pointer"},{"kind":"IdRef","name":"Memory Width"},{"kind":"IdRef","name":"Memory Height"},{"kind":"IdRef","name":"Memory Pitch"},{"kind":"IdRef","name":"Coordinate"}],"capabilities":["Subgroup2DBlockIOINTEL"],"gate":"SPV_INTEL_2d_block_io"}
6237	{"name":"OpSubgroupMatrixMultiplyAccumulateINTEL","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"K Dim"},{"kind":"IdRef","name":"Matrix A"},{"kind":"IdRef","name":"Matrix B"},{"kind":"IdRef","name":"Matrix C"},{"kind":"MatrixMultiplyAccumulateOperands","quantifier":"?"}],"capabilities":["SubgroupMatrixMultiplyAccumulateINTEL"],"gate":"SPV_INTEL_subgroup_matrix_multiply_accumulate"}
6242	{"name":"OpBitwiseFunctionINTEL","class":"Bit","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"IdRef","name":"B"},{"kind":"IdRef","name":"C"},{"kind":"IdRef","name":"LUTIndex"}],"capabilities":["TernaryBitwiseFunctionINTEL"],"gate":"SPV_INTEL_ternary_bitwise_function"}
6244	{"name":"OpUntypedVariableLengthArrayINTEL","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Element Type"},{"kind":"IdRef","name":"Length"}],"capabilities":["UntypedVariableLengthArrayINTEL"],"gate":["&&","SPV_INTEL_variable_length_array","SPV_KHR_untyped_pointers"]}
6248	{"name":"OpConditionalExtensionINTEL","class":"Extension","operands":[{"kind":"IdRef","name":"Condition"},{"kind":"LiteralString","name":"Name"}],"capabilities":["SpecConditionalINTEL"],"gate":"SPV_INTEL_function_variants"}
6249	{"name":"OpConditionalEntryPointINTEL","class":"Mode-Setting","operands":[{"kind":"IdRef","name":"Condition"},{"kind":"ExecutionModel"},{"kind":"IdRef","name":"Entry Point"},{"kind":"LiteralString","name":"Name"},{"kind":"IdRef","quantifier":"*","name":"Interface"}],"capabilities":["SpecConditionalINTEL"],"gate":"SPV_INTEL_function_variants"}
6250	{"name":"OpConditionalCapabilityINTEL","class":"Mode-Setting","operands":[{"kind":"IdRef","name":"Condition"},{"kind":"Capability","name":"Capability"}],"capabilities":["SpecConditionalINTEL"],"gate":"SPV_INTEL_function_variants"}
6251	{"name":"OpSpecConstantTargetINTEL","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralInteger","name":"Target"},{"kind":"LiteralInteger","quantifier":"*","name":"Features"}],"capabilities":["FunctionVariantsINTEL"],"gate":"SPV_INTEL_function_variants"}
6252	{"name":"OpSpecConstantArchitectureINTEL","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"LiteralInteger","name":"Category"},{"kind":"LiteralInteger","name":"Family"},{"kind":"LiteralInteger","name":"Opcode"},{"kind":"LiteralInteger","name":"Architecture"}],"capabilities":["FunctionVariantsINTEL"],"gate":"SPV_INTEL_function_variants"}
6253	{"name":"OpSpecConstantCapabilitiesINTEL","class":"Constant-Creation","hasType":true,"hasResult":true,"operands":[{"kind":"Capability","quantifier":"*","name":"Capabilities"}],"capabilities":["FunctionVariantsINTEL"],"gate":"SPV_INTEL_function_variants"}
6254	{"name":"OpConditionalCopyObjectINTEL","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"Condition 0"}],"capabilities":["SpecConditionalINTEL"],"gate":"SPV_INTEL_function_variants"}
6258	{"name":"OpPredicatedLoadINTEL","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Predicate"},{"kind":"IdRef","name":"Default Value"},{"kind":"MemoryAccess","quantifier":"?"}],"capabilities":["PredicatedIOINTEL"],"gate":"SPV_INTEL_predicated_io"}
6259	{"name":"OpPredicatedStoreINTEL","class":"Memory","operands":[{"kind":"IdRef","name":"Pointer"},{"kind":"IdRef","name":"Object"},{"kind":"IdRef","name":"Predicate"},{"kind":"MemoryAccess","quantifier":"?"}],"capabilities":["PredicatedIOINTEL"],"gate":"SPV_INTEL_predicated_io"}
63	{"name":"OpCopyMemory","class":"Memory","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Source"},{"kind":"MemoryAccess","quantifier":"?"},{"kind":"MemoryAccess","quantifier":"?"}]}
64	{"name":"OpCopyMemorySized","class":"Memory","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Source"},{"kind":"IdRef","name":"Size"},{"kind":"MemoryAccess","quantifier":"?"},{"kind":"MemoryAccess","quantifier":"?"}]}
6401	{"name":"OpGroupIMulKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6402	{"name":"OpGroupFMulKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6403	{"name":"OpGroupBitwiseAndKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6404	{"name":"OpGroupBitwiseOrKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6405	{"name":"OpGroupBitwiseXorKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6406	{"name":"OpGroupLogicalAndKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6407	{"name":"OpGroupLogicalOrKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6408	{"name":"OpGroupLogicalXorKHR","class":"Group","hasType":true,"hasResult":true,"operands":[{"kind":"IdScope","name":"Execution"},{"kind":"GroupOperation","name":"Operation"},{"kind":"IdRef","name":"X"}],"capabilities":["GroupUniformArithmeticKHR"],"gate":"SPV_KHR_uniform_group_instructions"}
6426	{"name":"OpRoundFToTF32INTEL","class":"Conversion","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Float Value"}],"capabilities":["TensorFloat32RoundingINTEL"],"gate":"SPV_INTEL_tensor_float32_conversion"}
6428	{"name":"OpMaskedGatherINTEL","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"PtrVector"},{"kind":"LiteralInteger","name":"Alignment"},{"kind":"IdRef","name":"Mask"},{"kind":"IdRef","name":"FillEmpty"}],"capabilities":["MaskedGatherScatterINTEL"],"gate":"SPV_INTEL_masked_gather_scatter"}
6429	{"name":"OpMaskedScatterINTEL","class":"Memory","operands":[{"kind":"IdRef","name":"InputVector"},{"kind":"IdRef","name":"PtrVector"},{"kind":"LiteralInteger","name":"Alignment"},{"kind":"IdRef","name":"Mask"}],"capabilities":["MaskedGatherScatterINTEL"],"gate":"SPV_INTEL_masked_gather_scatter"}
65	{"name":"OpAccessChain","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}]}
6529	{"name":"OpConvertHandleToImageINTEL","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessImagesINTEL"],"gate":"SPV_INTEL_bindless_images"}
6530	{"name":"OpConvertHandleToSamplerINTEL","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessImagesINTEL"],"gate":"SPV_INTEL_bindless_images"}
6531	{"name":"OpConvertHandleToSampledImageINTEL","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}],"capabilities":["BindlessImagesINTEL"],"gate":"SPV_INTEL_bindless_images"}
66	{"name":"OpInBoundsAccessChain","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}]}
67	{"name":"OpPtrAccessChain","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Element"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}]}
68	{"name":"OpArrayLength","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Structure"},{"kind":"LiteralInteger","name":"Array member"}],"gate":false}
69	{"name":"OpGenericPtrMemSemantics","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Pointer"}]}
6916	{"name":"OpFDot2MixAcc32VALVE","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"IdRef","name":"Accumulator"}],"capabilities":["DotProductFloat16AccFloat32VALVE","DotProductBFloat16AccVALVE"],"gate":["||","SPV_VALVE_mixed_float_dot_product",["&&","SPV_VALVE_mixed_float_dot_product","SPV_KHR_bfloat16"]]}
6917	{"name":"OpFDot2MixAcc16VALVE","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"IdRef","name":"Accumulator"}],"capabilities":["DotProductFloat16AccFloat16VALVE","DotProductBFloat16AccVALVE"],"gate":["||","SPV_VALVE_mixed_float_dot_product",["&&","SPV_VALVE_mixed_float_dot_product","SPV_KHR_bfloat16"]]}
6918	{"name":"OpFDot4MixAcc32VALVE","class":"Reserved","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"IdRef","name":"Accumulator"}],"capabilities":["DotProductFloat8AccFloat32VALVE"],"gate":["&&","SPV_VALVE_mixed_float_dot_product","SPV_EXT_float8"]}
7	{"name":"OpString","class":"Debug","hasResult":true,"operands":[{"kind":"LiteralString","name":"String"}]}
70	{"name":"OpInBoundsPtrAccessChain","class":"Memory","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Base"},{"kind":"IdRef","name":"Element"},{"kind":"IdRef","quantifier":"*","name":"Indexes"}]}
71	{"name":"OpDecorate","class":"Annotation","operands":[{"kind":"IdRef","name":"Target"},{"kind":"Decoration"}]}
72	{"name":"OpMemberDecorate","class":"Annotation","operands":[{"kind":"IdRef","name":"Structure Type"},{"kind":"LiteralInteger","name":"Member"},{"kind":"Decoration"}]}
73	{"name":"OpDecorationGroup","class":"Annotation","hasResult":true,"operands":[]}
74	{"name":"OpGroupDecorate","class":"Annotation","operands":[{"kind":"IdRef","name":"Decoration Group"},{"kind":"IdRef","quantifier":"*","name":"Targets"}]}
75	{"name":"OpGroupMemberDecorate","class":"Annotation","operands":[{"kind":"IdRef","name":"Decoration Group"},{"kind":"PairIdRefLiteralInteger","quantifier":"*","name":"Targets"}]}
77	{"name":"OpVectorExtractDynamic","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector"},{"kind":"IdRef","name":"Index"}]}
78	{"name":"OpVectorInsertDynamic","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector"},{"kind":"IdRef","name":"Component"},{"kind":"IdRef","name":"Index"}]}
79	{"name":"OpVectorShuffle","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Vector 1"},{"kind":"IdRef","name":"Vector 2"},{"kind":"LiteralInteger","quantifier":"*","name":"Components"}]}
8	{"name":"OpLine","class":"Debug","operands":[{"kind":"IdRef","name":"File"},{"kind":"LiteralInteger","name":"Line"},{"kind":"LiteralInteger","name":"Column"}]}
80	{"name":"OpCompositeConstruct","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","quantifier":"*","name":"Constituents"}]}
81	{"name":"OpCompositeExtract","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Composite"},{"kind":"LiteralInteger","quantifier":"*","name":"Indexes"}]}
82	{"name":"OpCompositeInsert","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Object"},{"kind":"IdRef","name":"Composite"},{"kind":"LiteralInteger","quantifier":"*","name":"Indexes"}]}
83	{"name":"OpCopyObject","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Operand"}]}
84	{"name":"OpTranspose","class":"Composite","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Matrix"}],"gate":false}
86	{"name":"OpSampledImage","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Sampler"}]}
87	{"name":"OpImageSampleImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
88	{"name":"OpImageSampleExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands"}]}
89	{"name":"OpImageSampleDrefImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
90	{"name":"OpImageSampleDrefExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands"}],"gate":false}
91	{"name":"OpImageSampleProjImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
92	{"name":"OpImageSampleProjExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands"}],"gate":false}
93	{"name":"OpImageSampleProjDrefImplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
94	{"name":"OpImageSampleProjDrefExplicitLod","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands"}],"gate":false}
95	{"name":"OpImageFetch","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}]}
96	{"name":"OpImageGather","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Component"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
97	{"name":"OpImageDrefGather","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Sampled Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"D"},{"kind":"ImageOperands","quantifier":"?"}],"gate":false}
98	{"name":"OpImageRead","class":"Image","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"ImageOperands","quantifier":"?"}]}
99	{"name":"OpImageWrite","class":"Image","operands":[{"kind":"IdRef","name":"Image"},{"kind":"IdRef","name":"Coordinate"},{"kind":"IdRef","name":"Texel"},{"kind":"ImageOperands","quantifier":"?"}]}
aux.0	{"name":"aux.FunctionMetadata","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Name"},{"kind":"IdRef","quantifier":"*","name":"Values"}]}
aux.1	{"name":"aux.FunctionAttribute","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Name"},{"kind":"IdRef","quantifier":"?","name":"Value"}]}
aux.2	{"name":"aux.GlobalVariableMetadata","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Name"},{"kind":"IdRef","quantifier":"*","name":"Values"}]}
aux.3	{"name":"aux.GlobalVariableAttribute","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Name"},{"kind":"IdRef","quantifier":"?","name":"Value"}]}
aux.4	{"name":"aux.Linkage","operands":[{"kind":"IdRef","name":"Target"},{"kind":"IdRef","name":"Linkage Type"}]}
std.0	{"name":"std.acos","operands":[{"kind":"IdRef","name":"x"}]}
std.1	{"name":"std.acosh","operands":[{"kind":"IdRef","name":"x"}]}
std.10	{"name":"std.atan2pi","operands":[{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"x"}]}
std.100	{"name":"std.radians","operands":[{"kind":"IdRef","name":"degrees"}]}
std.101	{"name":"std.step","operands":[{"kind":"IdRef","name":"edge"},{"kind":"IdRef","name":"x"}]}
std.102	{"name":"std.smoothstep","operands":[{"kind":"IdRef","name":"edge0"},{"kind":"IdRef","name":"edge1"},{"kind":"IdRef","name":"x"}]}
std.103	{"name":"std.sign","operands":[{"kind":"IdRef","name":"x"}]}
std.104	{"name":"std.cross","operands":[{"kind":"IdRef","name":"p0"},{"kind":"IdRef","name":"p1"}]}
std.105	{"name":"std.distance","operands":[{"kind":"IdRef","name":"p0"},{"kind":"IdRef","name":"p1"}]}
std.106	{"name":"std.length","operands":[{"kind":"IdRef","name":"p"}]}
std.107	{"name":"std.normalize","operands":[{"kind":"IdRef","name":"p"}]}
std.108	{"name":"std.fast_distance","operands":[{"kind":"IdRef","name":"p0"},{"kind":"IdRef","name":"p1"}]}
std.109	{"name":"std.fast_length","operands":[{"kind":"IdRef","name":"p"}]}
std.11	{"name":"std.cbrt","operands":[{"kind":"IdRef","name":"x"}]}
std.110	{"name":"std.fast_normalize","operands":[{"kind":"IdRef","name":"p"}]}
std.12	{"name":"std.ceil","operands":[{"kind":"IdRef","name":"x"}]}
std.13	{"name":"std.copysign","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.14	{"name":"std.cos","operands":[{"kind":"IdRef","name":"x"}]}
std.141	{"name":"std.s_abs","operands":[{"kind":"IdRef","name":"x"}]}
std.142	{"name":"std.s_abs_diff","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.143	{"name":"std.s_add_sat","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.144	{"name":"std.u_add_sat","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.145	{"name":"std.s_hadd","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.146	{"name":"std.u_hadd","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.147	{"name":"std.s_rhadd","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.148	{"name":"std.u_rhadd","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.149	{"name":"std.s_clamp","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"minval"},{"kind":"IdRef","name":"maxval"}]}
std.15	{"name":"std.cosh","operands":[{"kind":"IdRef","name":"x"}]}
std.150	{"name":"std.u_clamp","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"minval"},{"kind":"IdRef","name":"maxval"}]}
std.151	{"name":"std.clz","operands":[{"kind":"IdRef","name":"x"}]}
std.152	{"name":"std.ctz","operands":[{"kind":"IdRef","name":"x"}]}
std.153	{"name":"std.s_mad_hi","operands":[{"kind":"IdRef","name":"a"},{"kind":"IdRef","name":"b"},{"kind":"IdRef","name":"c"}]}
std.154	{"name":"std.u_mad_sat","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"z"}]}
std.155	{"name":"std.s_mad_sat","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"z"}]}
std.156	{"name":"std.s_max","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.157	{"name":"std.u_max","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.158	{"name":"std.s_min","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.159	{"name":"std.u_min","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.16	{"name":"std.cospi","operands":[{"kind":"IdRef","name":"x"}]}
std.160	{"name":"std.s_mul_hi","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.161	{"name":"std.rotate","operands":[{"kind":"IdRef","name":"v"},{"kind":"IdRef","name":"i"}]}
std.162	{"name":"std.s_sub_sat","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.163	{"name":"std.u_sub_sat","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.164	{"name":"std.u_upsample","operands":[{"kind":"IdRef","name":"hi"},{"kind":"IdRef","name":"lo"}]}
std.165	{"name":"std.s_upsample","operands":[{"kind":"IdRef","name":"hi"},{"kind":"IdRef","name":"lo"}]}
std.166	{"name":"std.popcount","operands":[{"kind":"IdRef","name":"x"}]}
std.167	{"name":"std.s_mad24","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"z"}]}
std.168	{"name":"std.u_mad24","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"z"}]}
std.169	{"name":"std.s_mul24","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.17	{"name":"std.erfc","operands":[{"kind":"IdRef","name":"x"}]}
std.170	{"name":"std.u_mul24","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.171	{"name":"std.vloadn","operands":[{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"},{"kind":"LiteralInteger","name":"n"}]}
std.172	{"name":"std.vstoren","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"}]}
std.173	{"name":"std.vload_half","operands":[{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"}]}
std.174	{"name":"std.vload_halfn","operands":[{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"},{"kind":"LiteralInteger","name":"n"}]}
std.175	{"name":"std.vstore_half","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"}]}
std.176	{"name":"std.vstore_half_r","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"},{"kind":"FPRoundingMode","name":"mode"}]}
std.177	{"name":"std.vstore_halfn","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"}]}
std.178	{"name":"std.vstore_halfn_r","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"},{"kind":"FPRoundingMode","name":"mode"}]}
std.179	{"name":"std.vloada_halfn","operands":[{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"},{"kind":"LiteralInteger","name":"n"}]}
std.18	{"name":"std.erf","operands":[{"kind":"IdRef","name":"x"}]}
std.180	{"name":"std.vstorea_halfn","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"}]}
std.181	{"name":"std.vstorea_halfn_r","operands":[{"kind":"IdRef","name":"data"},{"kind":"IdRef","name":"offset"},{"kind":"IdRef","name":"p"},{"kind":"FPRoundingMode","name":"mode"}]}
std.182	{"name":"std.shuffle","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"shuffle mask"}]}
std.183	{"name":"std.shuffle2","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"shuffle mask"}]}
std.184	{"name":"std.printf","operands":[{"kind":"IdRef","name":"format"},{"kind":"IdRef","quantifier":"*","name":"additional arguments"}]}
std.185	{"name":"std.prefetch","operands":[{"kind":"IdRef","name":"ptr"},{"kind":"IdRef","name":"num elements"}]}
std.186	{"name":"std.bitselect","operands":[{"kind":"IdRef","name":"a"},{"kind":"IdRef","name":"b"},{"kind":"IdRef","name":"c"}]}
std.187	{"name":"std.select","operands":[{"kind":"IdRef","name":"a"},{"kind":"IdRef","name":"b"},{"kind":"IdRef","name":"c"}]}
std.19	{"name":"std.exp","operands":[{"kind":"IdRef","name":"x"}]}
std.2	{"name":"std.acospi","operands":[{"kind":"IdRef","name":"x"}]}
std.20	{"name":"std.exp2","operands":[{"kind":"IdRef","name":"x"}]}
std.201	{"name":"std.u_abs","operands":[{"kind":"IdRef","name":"x"}]}
std.202	{"name":"std.u_abs_diff","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.203	{"name":"std.u_mul_hi","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.204	{"name":"std.u_mad_hi","operands":[{"kind":"IdRef","name":"a"},{"kind":"IdRef","name":"b"},{"kind":"IdRef","name":"c"}]}
std.21	{"name":"std.exp10","operands":[{"kind":"IdRef","name":"x"}]}
std.22	{"name":"std.expm1","operands":[{"kind":"IdRef","name":"x"}]}
std.23	{"name":"std.fabs","operands":[{"kind":"IdRef","name":"x"}]}
std.24	{"name":"std.fdim","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.25	{"name":"std.floor","operands":[{"kind":"IdRef","name":"x"}]}
std.26	{"name":"std.fma","operands":[{"kind":"IdRef","name":"a"},{"kind":"IdRef","name":"b"},{"kind":"IdRef","name":"c"}]}
std.27	{"name":"std.fmax","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.28	{"name":"std.fmin","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.29	{"name":"std.fmod","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.3	{"name":"std.asin","operands":[{"kind":"IdRef","name":"x"}]}
std.30	{"name":"std.fract","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"ptr"}]}
std.31	{"name":"std.frexp","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"exp"}]}
std.32	{"name":"std.hypot","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.33	{"name":"std.ilogb","operands":[{"kind":"IdRef","name":"x"}]}
std.34	{"name":"std.ldexp","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"k"}]}
std.35	{"name":"std.lgamma","operands":[{"kind":"IdRef","name":"x"}]}
std.36	{"name":"std.lgamma_r","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"signp"}]}
std.37	{"name":"std.log","operands":[{"kind":"IdRef","name":"x"}]}
std.38	{"name":"std.log2","operands":[{"kind":"IdRef","name":"x"}]}
std.39	{"name":"std.log10","operands":[{"kind":"IdRef","name":"x"}]}
std.4	{"name":"std.asinh","operands":[{"kind":"IdRef","name":"x"}]}
std.40	{"name":"std.log1p","operands":[{"kind":"IdRef","name":"x"}]}
std.41	{"name":"std.logb","operands":[{"kind":"IdRef","name":"x"}]}
std.42	{"name":"std.mad","operands":[{"kind":"IdRef","name":"a"},{"kind":"IdRef","name":"b"},{"kind":"IdRef","name":"c"}]}
std.43	{"name":"std.maxmag","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.44	{"name":"std.minmag","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.45	{"name":"std.modf","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"iptr"}]}
std.46	{"name":"std.nan","operands":[{"kind":"IdRef","name":"nancode"}]}
std.47	{"name":"std.nextafter","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.48	{"name":"std.pow","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.49	{"name":"std.pown","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.5	{"name":"std.asinpi","operands":[{"kind":"IdRef","name":"x"}]}
std.50	{"name":"std.powr","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.51	{"name":"std.remainder","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.52	{"name":"std.remquo","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"quo"}]}
std.53	{"name":"std.rint","operands":[{"kind":"IdRef","name":"x"}]}
std.54	{"name":"std.rootn","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.55	{"name":"std.round","operands":[{"kind":"IdRef","name":"x"}]}
std.56	{"name":"std.rsqrt","operands":[{"kind":"IdRef","name":"x"}]}
std.57	{"name":"std.sin","operands":[{"kind":"IdRef","name":"x"}]}
std.58	{"name":"std.sincos","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"cosval"}]}
std.59	{"name":"std.sinh","operands":[{"kind":"IdRef","name":"x"}]}
std.6	{"name":"std.atan","operands":[{"kind":"IdRef","name":"x"}]}
std.60	{"name":"std.sinpi","operands":[{"kind":"IdRef","name":"x"}]}
std.61	{"name":"std.sqrt","operands":[{"kind":"IdRef","name":"x"}]}
std.62	{"name":"std.tan","operands":[{"kind":"IdRef","name":"x"}]}
std.63	{"name":"std.tanh","operands":[{"kind":"IdRef","name":"x"}]}
std.64	{"name":"std.tanpi","operands":[{"kind":"IdRef","name":"x"}]}
std.65	{"name":"std.tgamma","operands":[{"kind":"IdRef","name":"x"}]}
std.66	{"name":"std.trunc","operands":[{"kind":"IdRef","name":"x"}]}
std.67	{"name":"std.half_cos","operands":[{"kind":"IdRef","name":"x"}]}
std.68	{"name":"std.half_divide","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.69	{"name":"std.half_exp","operands":[{"kind":"IdRef","name":"x"}]}
std.7	{"name":"std.atan2","operands":[{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"x"}]}
std.70	{"name":"std.half_exp2","operands":[{"kind":"IdRef","name":"x"}]}
std.71	{"name":"std.half_exp10","operands":[{"kind":"IdRef","name":"x"}]}
std.72	{"name":"std.half_log","operands":[{"kind":"IdRef","name":"x"}]}
std.73	{"name":"std.half_log2","operands":[{"kind":"IdRef","name":"x"}]}
std.74	{"name":"std.half_log10","operands":[{"kind":"IdRef","name":"x"}]}
std.75	{"name":"std.half_powr","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.76	{"name":"std.half_recip","operands":[{"kind":"IdRef","name":"x"}]}
std.77	{"name":"std.half_rsqrt","operands":[{"kind":"IdRef","name":"x"}]}
std.78	{"name":"std.half_sin","operands":[{"kind":"IdRef","name":"x"}]}
std.79	{"name":"std.half_sqrt","operands":[{"kind":"IdRef","name":"x"}]}
std.8	{"name":"std.atanh","operands":[{"kind":"IdRef","name":"x"}]}
std.80	{"name":"std.half_tan","operands":[{"kind":"IdRef","name":"x"}]}
std.81	{"name":"std.native_cos","operands":[{"kind":"IdRef","name":"x"}]}
std.82	{"name":"std.native_divide","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.83	{"name":"std.native_exp","operands":[{"kind":"IdRef","name":"x"}]}
std.84	{"name":"std.native_exp2","operands":[{"kind":"IdRef","name":"x"}]}
std.85	{"name":"std.native_exp10","operands":[{"kind":"IdRef","name":"x"}]}
std.86	{"name":"std.native_log","operands":[{"kind":"IdRef","name":"x"}]}
std.87	{"name":"std.native_log2","operands":[{"kind":"IdRef","name":"x"}]}
std.88	{"name":"std.native_log10","operands":[{"kind":"IdRef","name":"x"}]}
std.89	{"name":"std.native_powr","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.9	{"name":"std.atanpi","operands":[{"kind":"IdRef","name":"x"}]}
std.90	{"name":"std.native_recip","operands":[{"kind":"IdRef","name":"x"}]}
std.91	{"name":"std.native_rsqrt","operands":[{"kind":"IdRef","name":"x"}]}
std.92	{"name":"std.native_sin","operands":[{"kind":"IdRef","name":"x"}]}
std.93	{"name":"std.native_sqrt","operands":[{"kind":"IdRef","name":"x"}]}
std.94	{"name":"std.native_tan","operands":[{"kind":"IdRef","name":"x"}]}
std.95	{"name":"std.fclamp","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"minval"},{"kind":"IdRef","name":"maxval"}]}
std.96	{"name":"std.degrees","operands":[{"kind":"IdRef","name":"radians"}]}
std.97	{"name":"std.fmax_common","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.98	{"name":"std.fmin_common","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"}]}
std.99	{"name":"std.mix","operands":[{"kind":"IdRef","name":"x"},{"kind":"IdRef","name":"y"},{"kind":"IdRef","name":"a"}]}
`;


const sets: GrammarTables["sets"] = {
"std": {"name":"OpenCL.std"},
"aux": {"name":"NonSemantic.AuxData","extensions":["SPV_KHR_non_semantic_info"],"version":160,"gate":["||","SPV_KHR_non_semantic_info",[">=","spirv",160]]},
};


const kinds: GrammarTables["kinds"] = `
AccessQualifier	"ValueEnum"
AddressingModel	"ValueEnum"
BuiltIn	"ValueEnum"
Capability	"ValueEnum"
ComponentType	"ValueEnum"
CooperativeMatrixLayout	"ValueEnum"
CooperativeMatrixOperands	"BitEnum"
CooperativeMatrixReduce	"BitEnum"
CooperativeMatrixUse	"ValueEnum"
CooperativeVectorMatrixLayout	"ValueEnum"
Decoration	"ValueEnum"
Dim	"ValueEnum"
ExecutionMode	"ValueEnum"
ExecutionModel	"ValueEnum"
FPDenormMode	"ValueEnum"
FPEncoding	"ValueEnum"
FPFastMathMode	"BitEnum"
FPOperationMode	"ValueEnum"
FPRoundingMode	"ValueEnum"
FragmentShadingRate	"BitEnum"
FunctionControl	"BitEnum"
FunctionParameterAttribute	"ValueEnum"
GatherModes	"ValueEnum"
GroupOperation	"ValueEnum"
HostAccessQualifier	"ValueEnum"
IdMemorySemantics	"Id"
IdRef	"Id"
IdResult	"Id"
IdResultType	"Id"
IdScope	"Id"
ImageChannelDataType	"ValueEnum"
ImageChannelOrder	"ValueEnum"
ImageFormat	"ValueEnum"
ImageOperands	"BitEnum"
InitializationModeQualifier	"ValueEnum"
KernelEnqueueFlags	"ValueEnum"
KernelProfilingInfo	"BitEnum"
LinkageType	"ValueEnum"
LiteralContextDependentNumber	"Literal"
LiteralExtInstInteger	"Literal"
LiteralFloat	"Literal"
LiteralInteger	"Literal"
LiteralSpecConstantOpInteger	"Literal"
LiteralString	"Literal"
LoadCacheControl	"ValueEnum"
LoopControl	"BitEnum"
MatrixMultiplyAccumulateOperands	"BitEnum"
MemoryAccess	"BitEnum"
MemoryModel	"ValueEnum"
MemorySemantics	"BitEnum"
NamedMaximumNumberOfRegisters	"ValueEnum"
OverflowModes	"ValueEnum"
PackedVectorFormat	"ValueEnum"
PairIdRefIdRef	["IdRef","IdRef"]
PairIdRefLiteralInteger	["IdRef","LiteralInteger"]
PairLiteralIntegerIdRef	["LiteralInteger","IdRef"]
QuantizationModes	"ValueEnum"
RawAccessChainOperands	"BitEnum"
RayFlags	"BitEnum"
RayQueryCandidateIntersectionType	"ValueEnum"
RayQueryCommittedIntersectionType	"ValueEnum"
RayQueryIntersection	"ValueEnum"
SamplerAddressingMode	"ValueEnum"
SamplerFilterMode	"ValueEnum"
Scope	"ValueEnum"
SelectionControl	"BitEnum"
SourceLanguage	"ValueEnum"
StorageClass	"ValueEnum"
StoreCacheControl	"ValueEnum"
TensorAddressingOperands	"BitEnum"
TensorClampMode	"ValueEnum"
TensorOperands	"BitEnum"
`;


const enumerants: GrammarTables["enumerants"] = `
AccessQualifier.0	{"name":"ReadOnly"}
AccessQualifier.1	{"name":"WriteOnly"}
AccessQualifier.2	{"name":"ReadWrite"}
AddressingModel.0	{"name":"Logical"}
AddressingModel.1	{"name":"Physical32"}
AddressingModel.2	{"name":"Physical64"}
AddressingModel.5348	{"name":"PhysicalStorageBuffer64","extensions":["SPV_EXT_physical_storage_buffer","SPV_KHR_physical_storage_buffer"],"version":150,"gate":false}
BuiltIn.0	{"name":"Position","gate":false}
BuiltIn.1	{"name":"PointSize","gate":false}
BuiltIn.10	{"name":"ViewportIndex","capabilities":["ShaderViewportIndex"],"gate":[">=","spirv",150]}
BuiltIn.11	{"name":"TessLevelOuter","gate":false}
BuiltIn.12	{"name":"TessLevelInner","gate":false}
BuiltIn.13	{"name":"TessCoord","gate":false}
BuiltIn.14	{"name":"PatchVertices","gate":false}
BuiltIn.15	{"name":"FragCoord","gate":false}
BuiltIn.16	{"name":"PointCoord","gate":false}
BuiltIn.17	{"name":"FrontFacing","gate":false}
BuiltIn.18	{"name":"SampleId","gate":false}
BuiltIn.19	{"name":"SamplePosition","gate":false}
BuiltIn.20	{"name":"SampleMask","gate":false}
BuiltIn.22	{"name":"FragDepth","gate":false}
BuiltIn.23	{"name":"HelperInvocation","gate":false}
BuiltIn.24	{"name":"NumWorkgroups"}
BuiltIn.25	{"name":"WorkgroupSize"}
BuiltIn.26	{"name":"WorkgroupId"}
BuiltIn.27	{"name":"LocalInvocationId"}
BuiltIn.28	{"name":"GlobalInvocationId"}
BuiltIn.29	{"name":"LocalInvocationIndex"}
BuiltIn.3	{"name":"ClipDistance","gate":false}
BuiltIn.30	{"name":"WorkDim"}
BuiltIn.31	{"name":"GlobalSize"}
BuiltIn.32	{"name":"EnqueuedWorkgroupSize"}
BuiltIn.33	{"name":"GlobalOffset"}
BuiltIn.34	{"name":"GlobalLinearId"}
BuiltIn.36	{"name":"SubgroupSize"}
BuiltIn.37	{"name":"SubgroupMaxSize"}
BuiltIn.38	{"name":"NumSubgroups"}
BuiltIn.39	{"name":"NumEnqueuedSubgroups"}
BuiltIn.4	{"name":"CullDistance","gate":false}
BuiltIn.40	{"name":"SubgroupId"}
BuiltIn.41	{"name":"SubgroupLocalInvocationId"}
BuiltIn.4160	{"name":"CoreIDARM","capabilities":["CoreBuiltinsARM"],"gate":"SPV_ARM_core_builtins"}
BuiltIn.4161	{"name":"CoreCountARM","capabilities":["CoreBuiltinsARM"],"gate":"SPV_ARM_core_builtins"}
BuiltIn.4162	{"name":"CoreMaxIDARM","capabilities":["CoreBuiltinsARM"],"gate":"SPV_ARM_core_builtins"}
BuiltIn.4163	{"name":"WarpIDARM","capabilities":["CoreBuiltinsARM"],"gate":"SPV_ARM_core_builtins"}
BuiltIn.4164	{"name":"WarpMaxIDARM","capabilities":["CoreBuiltinsARM"],"gate":"SPV_ARM_core_builtins"}
BuiltIn.42	{"name":"VertexIndex","gate":false}
BuiltIn.43	{"name":"InstanceIndex","gate":false}
BuiltIn.4416	{"name":"SubgroupEqMask","capabilities":["SubgroupBallotKHR","GroupNonUniformBallot"],"extensions":["SPV_KHR_shader_ballot"],"version":130,"gate":["||","SPV_KHR_shader_ballot",[">=","spirv",130]]}
BuiltIn.4417	{"name":"SubgroupGeMask","capabilities":["SubgroupBallotKHR","GroupNonUniformBallot"],"extensions":["SPV_KHR_shader_ballot"],"version":130,"gate":["||","SPV_KHR_shader_ballot",[">=","spirv",130]]}
BuiltIn.4418	{"name":"SubgroupGtMask","capabilities":["SubgroupBallotKHR","GroupNonUniformBallot"],"extensions":["SPV_KHR_shader_ballot"],"version":130,"gate":["||","SPV_KHR_shader_ballot",[">=","spirv",130]]}
BuiltIn.4419	{"name":"SubgroupLeMask","capabilities":["SubgroupBallotKHR","GroupNonUniformBallot"],"extensions":["SPV_KHR_shader_ballot"],"version":130,"gate":["||","SPV_KHR_shader_ballot",[">=","spirv",130]]}
BuiltIn.4420	{"name":"SubgroupLtMask","capabilities":["SubgroupBallotKHR","GroupNonUniformBallot"],"extensions":["SPV_KHR_shader_ballot"],"version":130,"gate":["||","SPV_KHR_shader_ballot",[">=","spirv",130]]}
BuiltIn.4424	{"name":"BaseVertex","extensions":["SPV_KHR_shader_draw_parameters"],"version":130,"gate":false}
BuiltIn.4425	{"name":"BaseInstance","extensions":["SPV_KHR_shader_draw_parameters"],"version":130,"gate":false}
BuiltIn.4426	{"name":"DrawIndex","extensions":["SPV_KHR_shader_draw_parameters","SPV_NV_mesh_shader","SPV_EXT_mesh_shader"],"version":130,"gate":false}
BuiltIn.4432	{"name":"PrimitiveShadingRateKHR","extensions":["SPV_KHR_fragment_shading_rate"],"gate":false}
BuiltIn.4438	{"name":"DeviceIndex","capabilities":["DeviceGroup"],"extensions":["SPV_KHR_device_group"],"version":130,"gate":["||","SPV_KHR_device_group",[">=","spirv",130]]}
BuiltIn.4440	{"name":"ViewIndex","extensions":["SPV_KHR_multiview"],"version":130,"gate":false}
BuiltIn.4444	{"name":"ShadingRateKHR","extensions":["SPV_KHR_fragment_shading_rate"],"gate":false}
BuiltIn.4492	{"name":"TileOffsetQCOM","gate":false}
BuiltIn.4493	{"name":"TileDimensionQCOM","gate":false}
BuiltIn.4494	{"name":"TileApronSizeQCOM","gate":false}
BuiltIn.4992	{"name":"BaryCoordNoPerspAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.4993	{"name":"BaryCoordNoPerspCentroidAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.4994	{"name":"BaryCoordNoPerspSampleAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.4995	{"name":"BaryCoordSmoothAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.4996	{"name":"BaryCoordSmoothCentroidAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.4997	{"name":"BaryCoordSmoothSampleAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.4998	{"name":"BaryCoordPullModelAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
BuiltIn.5	{"name":"VertexId","gate":false}
BuiltIn.5014	{"name":"FragStencilRefEXT","extensions":["SPV_EXT_shader_stencil_export"],"gate":false}
BuiltIn.5021	{"name":"RemainingRecursionLevelsAMDX","gate":false}
BuiltIn.5073	{"name":"ShaderIndexAMDX","gate":false}
BuiltIn.5122	{"name":"SamplerHeapEXT","capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
BuiltIn.5123	{"name":"ResourceHeapEXT","capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
BuiltIn.5253	{"name":"ViewportMaskNV","extensions":["SPV_NV_viewport_array2","SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5257	{"name":"SecondaryPositionNV","extensions":["SPV_NV_stereo_view_rendering"],"gate":false}
BuiltIn.5258	{"name":"SecondaryViewportMaskNV","extensions":["SPV_NV_stereo_view_rendering"],"gate":false}
BuiltIn.5261	{"name":"PositionPerViewNV","extensions":["SPV_NVX_multiview_per_view_attributes","SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5262	{"name":"ViewportMaskPerViewNV","extensions":["SPV_NVX_multiview_per_view_attributes","SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5264	{"name":"FullyCoveredEXT","extensions":["SPV_EXT_fragment_fully_covered"],"gate":false}
BuiltIn.5274	{"name":"TaskCountNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5275	{"name":"PrimitiveCountNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5276	{"name":"PrimitiveIndicesNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5277	{"name":"ClipDistancePerViewNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5278	{"name":"CullDistancePerViewNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5279	{"name":"LayerPerViewNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5280	{"name":"MeshViewCountNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5281	{"name":"MeshViewIndicesNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
BuiltIn.5286	{"name":"BaryCoordKHR","capabilities":["FragmentBarycentricKHR"],"extensions":["SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"],"gate":["||","SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"]}
BuiltIn.5287	{"name":"BaryCoordNoPerspKHR","capabilities":["FragmentBarycentricKHR"],"extensions":["SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"],"gate":["||","SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"]}
BuiltIn.5292	{"name":"FragSizeEXT","extensions":["SPV_EXT_fragment_invocation_density","SPV_NV_shading_rate"],"gate":false}
BuiltIn.5293	{"name":"FragInvocationCountEXT","extensions":["SPV_EXT_fragment_invocation_density","SPV_NV_shading_rate"],"gate":false}
BuiltIn.5294	{"name":"PrimitivePointIndicesEXT","extensions":["SPV_EXT_mesh_shader"],"gate":false}
BuiltIn.5295	{"name":"PrimitiveLineIndicesEXT","extensions":["SPV_EXT_mesh_shader"],"gate":false}
BuiltIn.5296	{"name":"PrimitiveTriangleIndicesEXT","extensions":["SPV_EXT_mesh_shader"],"gate":false}
BuiltIn.5299	{"name":"CullPrimitiveEXT","extensions":["SPV_EXT_mesh_shader"],"gate":false}
BuiltIn.5319	{"name":"LaunchIdKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5320	{"name":"LaunchSizeKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5321	{"name":"WorldRayOriginKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5322	{"name":"WorldRayDirectionKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5323	{"name":"ObjectRayOriginKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5324	{"name":"ObjectRayDirectionKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5325	{"name":"RayTminKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5326	{"name":"RayTmaxKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5327	{"name":"InstanceCustomIndexKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5330	{"name":"ObjectToWorldKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5331	{"name":"WorldToObjectKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5332	{"name":"HitTNV","extensions":["SPV_NV_ray_tracing"],"gate":false}
BuiltIn.5333	{"name":"HitKindKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5334	{"name":"CurrentRayTimeNV","extensions":["SPV_NV_ray_tracing_motion_blur"],"gate":false}
BuiltIn.5335	{"name":"HitTriangleVertexPositionsKHR","gate":false}
BuiltIn.5337	{"name":"HitMicroTriangleVertexPositionsNV","gate":false}
BuiltIn.5344	{"name":"HitMicroTriangleVertexBarycentricsNV","gate":false}
BuiltIn.5351	{"name":"IncomingRayFlagsKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5352	{"name":"RayGeometryIndexKHR","extensions":["SPV_KHR_ray_tracing"],"gate":false}
BuiltIn.5359	{"name":"HitIsSphereNV","capabilities":["RayTracingSpheresGeometryNV"],"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
BuiltIn.5360	{"name":"HitIsLSSNV","capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
BuiltIn.5361	{"name":"HitSpherePositionNV","capabilities":["RayTracingSpheresGeometryNV"],"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
BuiltIn.5374	{"name":"WarpsPerSMNV","extensions":["SPV_NV_shader_sm_builtins"],"gate":false}
BuiltIn.5375	{"name":"SMCountNV","extensions":["SPV_NV_shader_sm_builtins"],"gate":false}
BuiltIn.5376	{"name":"WarpIDNV","extensions":["SPV_NV_shader_sm_builtins"],"gate":false}
BuiltIn.5377	{"name":"SMIDNV","extensions":["SPV_NV_shader_sm_builtins"],"gate":false}
BuiltIn.5396	{"name":"HitLSSPositionsNV","capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
BuiltIn.5405	{"name":"HitKindFrontFacingMicroTriangleNV","gate":false}
BuiltIn.5406	{"name":"HitKindBackFacingMicroTriangleNV","gate":false}
BuiltIn.5420	{"name":"HitSphereRadiusNV","capabilities":["RayTracingSpheresGeometryNV"],"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
BuiltIn.5421	{"name":"HitLSSRadiiNV","capabilities":["RayTracingLinearSweptSpheresGeometryNV"],"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
BuiltIn.5436	{"name":"ClusterIDNV","extensions":["SPV_NV_cluster_acceleration_structure"],"gate":false}
BuiltIn.6	{"name":"InstanceId","gate":false}
BuiltIn.6021	{"name":"CullMaskKHR","capabilities":["RayCullMaskKHR"],"extensions":["SPV_KHR_ray_cull_mask"],"gate":"SPV_KHR_ray_cull_mask"}
BuiltIn.7	{"name":"PrimitiveId","gate":false}
BuiltIn.8	{"name":"InvocationId","gate":false}
BuiltIn.9	{"name":"Layer","capabilities":["ShaderLayer"],"gate":[">=","spirv",150]}
Capability.0	{"name":"Matrix"}
Capability.1	{"name":"Shader"}
Capability.10	{"name":"Float64"}
Capability.11	{"name":"Int64"}
Capability.12	{"name":"Int64Atomics"}
Capability.13	{"name":"ImageBasic"}
Capability.14	{"name":"ImageReadWrite"}
Capability.15	{"name":"ImageMipmap"}
Capability.17	{"name":"Pipes"}
Capability.18	{"name":"Groups"}
Capability.19	{"name":"DeviceEnqueue"}
Capability.2	{"name":"Geometry"}
Capability.20	{"name":"LiteralSampler"}
Capability.21	{"name":"AtomicStorage"}
Capability.22	{"name":"Int16"}
Capability.23	{"name":"TessellationPointSize"}
Capability.24	{"name":"GeometryPointSize"}
Capability.25	{"name":"ImageGatherExtended"}
Capability.27	{"name":"StorageImageMultisample"}
Capability.28	{"name":"UniformBufferArrayDynamicIndexing"}
Capability.29	{"name":"SampledImageArrayDynamicIndexing"}
Capability.3	{"name":"Tessellation"}
Capability.30	{"name":"StorageBufferArrayDynamicIndexing"}
Capability.31	{"name":"StorageImageArrayDynamicIndexing"}
Capability.32	{"name":"ClipDistance"}
Capability.33	{"name":"CullDistance"}
Capability.34	{"name":"ImageCubeArray"}
Capability.35	{"name":"SampleRateShading"}
Capability.36	{"name":"ImageRect"}
Capability.37	{"name":"SampledRect"}
Capability.38	{"name":"GenericPointer"}
Capability.39	{"name":"Int8"}
Capability.4	{"name":"Addresses"}
Capability.40	{"name":"InputAttachment"}
Capability.41	{"name":"SparseResidency"}
Capability.4165	{"name":"CoreBuiltinsARM"}
Capability.4166	{"name":"TileImageColorReadAccessEXT"}
Capability.4167	{"name":"TileImageDepthReadAccessEXT"}
Capability.4168	{"name":"TileImageStencilReadAccessEXT"}
Capability.4174	{"name":"TensorsARM"}
Capability.4175	{"name":"StorageTensorArrayDynamicIndexingARM"}
Capability.4176	{"name":"StorageTensorArrayNonUniformIndexingARM"}
Capability.4191	{"name":"GraphARM"}
Capability.42	{"name":"MinLod"}
Capability.4201	{"name":"CooperativeMatrixLayoutsARM"}
Capability.4212	{"name":"Float8EXT"}
Capability.4213	{"name":"Float8CooperativeMatrixEXT"}
Capability.4228	{"name":"Float6EXT"}
Capability.4229	{"name":"Float4EXT"}
Capability.4230	{"name":"Float8UnsignedE8M0EXT"}
Capability.4231	{"name":"MXInt8EXT"}
Capability.4232	{"name":"BitcastExtractEXT"}
Capability.43	{"name":"Sampled1D"}
Capability.44	{"name":"Image1D"}
Capability.4422	{"name":"FragmentShadingRateKHR"}
Capability.4423	{"name":"SubgroupBallotKHR"}
Capability.4427	{"name":"DrawParameters"}
Capability.4428	{"name":"WorkgroupMemoryExplicitLayoutKHR"}
Capability.4429	{"name":"WorkgroupMemoryExplicitLayout8BitAccessKHR"}
Capability.4430	{"name":"WorkgroupMemoryExplicitLayout16BitAccessKHR"}
Capability.4431	{"name":"SubgroupVoteKHR"}
Capability.4433	{"name":"StorageBuffer16BitAccess"}
Capability.4434	{"name":"UniformAndStorageBuffer16BitAccess"}
Capability.4435	{"name":"StoragePushConstant16"}
Capability.4436	{"name":"StorageInputOutput16"}
Capability.4437	{"name":"DeviceGroup"}
Capability.4439	{"name":"MultiView"}
Capability.4441	{"name":"VariablePointersStorageBuffer"}
Capability.4442	{"name":"VariablePointers"}
Capability.4445	{"name":"AtomicStorageOps"}
Capability.4447	{"name":"SampleMaskPostDepthCoverage"}
Capability.4448	{"name":"StorageBuffer8BitAccess"}
Capability.4449	{"name":"UniformAndStorageBuffer8BitAccess"}
Capability.4450	{"name":"StoragePushConstant8"}
Capability.4464	{"name":"DenormPreserve"}
Capability.4465	{"name":"DenormFlushToZero"}
Capability.4466	{"name":"SignedZeroInfNanPreserve"}
Capability.4467	{"name":"RoundingModeRTE"}
Capability.4468	{"name":"RoundingModeRTZ"}
Capability.4471	{"name":"RayQueryProvisionalKHR"}
Capability.4472	{"name":"RayQueryKHR"}
Capability.4473	{"name":"UntypedPointersKHR"}
Capability.4478	{"name":"RayTraversalPrimitiveCullingKHR"}
Capability.4479	{"name":"RayTracingKHR"}
Capability.4484	{"name":"TextureSampleWeightedQCOM"}
Capability.4485	{"name":"TextureBoxFilterQCOM"}
Capability.4486	{"name":"TextureBlockMatchQCOM"}
Capability.4495	{"name":"TileShadingQCOM"}
Capability.4496	{"name":"CooperativeMatrixConversionQCOM"}
Capability.4498	{"name":"TextureBlockMatch2QCOM"}
Capability.45	{"name":"SampledCubeArray"}
Capability.4539	{"name":"MultipleWaitQueuesQCOM"}
Capability.4543	{"name":"ImageGatherLinearQCOM"}
Capability.4544	{"name":"ImageGatherExtendedModesQCOM"}
Capability.46	{"name":"SampledBuffer"}
Capability.47	{"name":"ImageBuffer"}
Capability.48	{"name":"ImageMSArray"}
Capability.49	{"name":"StorageImageExtendedFormats"}
Capability.5	{"name":"Linkage"}
Capability.50	{"name":"ImageQuery"}
Capability.5008	{"name":"Float16ImageAMD"}
Capability.5009	{"name":"ImageGatherBiasLodAMD"}
Capability.5010	{"name":"FragmentMaskAMD"}
Capability.5013	{"name":"StencilExportEXT"}
Capability.5015	{"name":"ImageReadWriteLodAMD"}
Capability.5016	{"name":"Int64ImageEXT"}
Capability.5055	{"name":"ShaderClockKHR"}
Capability.5067	{"name":"ShaderEnqueueAMDX"}
Capability.5087	{"name":"QuadControlKHR"}
Capability.51	{"name":"DerivativeControl"}
Capability.5112	{"name":"Int4TypeINTEL"}
Capability.5114	{"name":"Int4CooperativeMatrixINTEL"}
Capability.5116	{"name":"BFloat16TypeKHR"}
Capability.5117	{"name":"BFloat16DotProductKHR"}
Capability.5118	{"name":"BFloat16CooperativeMatrixKHR"}
Capability.5120	{"name":"AbortKHR"}
Capability.5128	{"name":"DescriptorHeapEXT"}
Capability.5146	{"name":"ConstantDataKHR"}
Capability.5156	{"name":"PoisonFreezeKHR"}
Capability.5181	{"name":"WeakLinkageAMD"}
Capability.52	{"name":"InterpolationFunction"}
Capability.5249	{"name":"SampleMaskOverrideCoverageNV"}
Capability.5251	{"name":"GeometryShaderPassthroughNV"}
Capability.5254	{"name":"ShaderViewportIndexLayerEXT"}
Capability.5255	{"name":"ShaderViewportMaskNV"}
Capability.5259	{"name":"ShaderStereoViewNV"}
Capability.5260	{"name":"PerViewAttributesNV"}
Capability.5265	{"name":"FragmentFullyCoveredEXT"}
Capability.5266	{"name":"MeshShadingNV"}
Capability.5282	{"name":"ImageFootprintNV"}
Capability.5283	{"name":"MeshShadingEXT"}
Capability.5284	{"name":"FragmentBarycentricKHR"}
Capability.5288	{"name":"ComputeDerivativeGroupQuadsKHR"}
Capability.5291	{"name":"FragmentDensityEXT"}
Capability.5297	{"name":"GroupNonUniformPartitionedEXT"}
Capability.53	{"name":"TransformFeedback"}
Capability.5301	{"name":"ShaderNonUniform"}
Capability.5302	{"name":"RuntimeDescriptorArray"}
Capability.5303	{"name":"InputAttachmentArrayDynamicIndexing"}
Capability.5304	{"name":"UniformTexelBufferArrayDynamicIndexing"}
Capability.5305	{"name":"StorageTexelBufferArrayDynamicIndexing"}
Capability.5306	{"name":"UniformBufferArrayNonUniformIndexing"}
Capability.5307	{"name":"SampledImageArrayNonUniformIndexing"}
Capability.5308	{"name":"StorageBufferArrayNonUniformIndexing"}
Capability.5309	{"name":"StorageImageArrayNonUniformIndexing"}
Capability.5310	{"name":"InputAttachmentArrayNonUniformIndexing"}
Capability.5311	{"name":"UniformTexelBufferArrayNonUniformIndexing"}
Capability.5312	{"name":"StorageTexelBufferArrayNonUniformIndexing"}
Capability.5336	{"name":"RayTracingPositionFetchKHR"}
Capability.5340	{"name":"RayTracingNV"}
Capability.5341	{"name":"RayTracingMotionBlurNV"}
Capability.5345	{"name":"VulkanMemoryModel"}
Capability.5346	{"name":"VulkanMemoryModelDeviceScope"}
Capability.5347	{"name":"PhysicalStorageBufferAddresses"}
Capability.5350	{"name":"ComputeDerivativeGroupLinearKHR"}
Capability.5353	{"name":"RayTracingProvisionalKHR"}
Capability.5357	{"name":"CooperativeMatrixNV"}
Capability.5363	{"name":"FragmentShaderSampleInterlockEXT"}
Capability.5372	{"name":"FragmentShaderShadingRateInterlockEXT"}
Capability.5373	{"name":"ShaderSMBuiltinsNV"}
Capability.5378	{"name":"FragmentShaderPixelInterlockEXT"}
Capability.5379	{"name":"DemoteToHelperInvocation"}
Capability.5380	{"name":"DisplacementMicromapNV"}
Capability.5381	{"name":"RayTracingOpacityMicromapKHR"}
Capability.5383	{"name":"ShaderInvocationReorderNV"}
Capability.5388	{"name":"ShaderInvocationReorderEXT"}
Capability.5390	{"name":"BindlessTextureNV"}
Capability.5391	{"name":"RayQueryPositionFetchKHR"}
Capability.5394	{"name":"CooperativeVectorNV"}
Capability.54	{"name":"GeometryStreams"}
Capability.5404	{"name":"AtomicFloat16VectorNV"}
Capability.5409	{"name":"RayTracingDisplacementMicromapNV"}
Capability.5414	{"name":"RawAccessChainsNV"}
Capability.5418	{"name":"RayTracingSpheresGeometryNV"}
Capability.5419	{"name":"RayTracingLinearSweptSpheresGeometryNV"}
Capability.5423	{"name":"PushConstantBanksNV"}
Capability.5425	{"name":"LongVectorEXT"}
Capability.5426	{"name":"Shader64BitIndexingEXT"}
Capability.5429	{"name":"CooperativeMatrixConversionsEXT"}
Capability.5430	{"name":"CooperativeMatrixReductionsEXT"}
Capability.5431	{"name":"CooperativeMatrixConversionsNV"}
Capability.5432	{"name":"CooperativeMatrixPerElementOperationsEXT"}
Capability.5433	{"name":"CooperativeMatrixTensorAddressingNV"}
Capability.5434	{"name":"CooperativeMatrixBlockLoadsNV"}
Capability.5435	{"name":"CooperativeVectorTrainingNV"}
Capability.5437	{"name":"RayTracingClusterAccelerationStructureNV"}
Capability.5438	{"name":"CooperativeMatrixGetCoordinateEXT"}
Capability.5439	{"name":"TensorAddressingNV"}
Capability.5447	{"name":"CooperativeMatrixDecodeVectorNV"}
Capability.55	{"name":"StorageImageReadWithoutFormat"}
Capability.5568	{"name":"SubgroupShuffleINTEL"}
Capability.5569	{"name":"SubgroupBufferBlockIOINTEL"}
Capability.5570	{"name":"SubgroupImageBlockIOINTEL"}
Capability.5579	{"name":"SubgroupImageMediaBlockIOINTEL"}
Capability.5582	{"name":"RoundToInfinityINTEL"}
Capability.5583	{"name":"FloatingPointModeINTEL"}
Capability.5584	{"name":"IntegerFunctions2INTEL"}
Capability.56	{"name":"StorageImageWriteWithoutFormat"}
Capability.5603	{"name":"FunctionPointersINTEL"}
Capability.5604	{"name":"IndirectReferencesINTEL"}
Capability.5606	{"name":"AsmINTEL"}
Capability.5612	{"name":"AtomicFloat32MinMaxEXT"}
Capability.5613	{"name":"AtomicFloat64MinMaxEXT"}
Capability.5616	{"name":"AtomicFloat16MinMaxEXT"}
Capability.5617	{"name":"VectorComputeINTEL"}
Capability.5619	{"name":"VectorAnyINTEL"}
Capability.5629	{"name":"ExpectAssumeKHR"}
Capability.5696	{"name":"SubgroupAvcMotionEstimationINTEL"}
Capability.5697	{"name":"SubgroupAvcMotionEstimationIntraINTEL"}
Capability.5698	{"name":"SubgroupAvcMotionEstimationChromaINTEL"}
Capability.57	{"name":"MultiViewport"}
Capability.58	{"name":"SubgroupDispatch"}
Capability.5817	{"name":"VariableLengthArrayINTEL"}
Capability.5821	{"name":"FunctionFloatControlINTEL"}
Capability.5824	{"name":"FPGAMemoryAttributesALTERA"}
Capability.5837	{"name":"FPFastMathModeINTEL"}
Capability.5844	{"name":"ArbitraryPrecisionIntegersALTERA"}
Capability.5845	{"name":"ArbitraryPrecisionFloatingPointALTERA"}
Capability.5886	{"name":"UnstructuredLoopControlsINTEL"}
Capability.5888	{"name":"FPGALoopControlsALTERA"}
Capability.5892	{"name":"KernelAttributesINTEL"}
Capability.5897	{"name":"FPGAKernelAttributesINTEL"}
Capability.5898	{"name":"FPGAMemoryAccessesALTERA"}
Capability.59	{"name":"NamedBarrier"}
Capability.5904	{"name":"FPGAClusterAttributesALTERA"}
Capability.5906	{"name":"LoopFuseALTERA"}
Capability.5908	{"name":"FPGADSPControlALTERA"}
Capability.5910	{"name":"MemoryAccessAliasingINTEL"}
Capability.5916	{"name":"FPGAInvocationPipeliningAttributesALTERA"}
Capability.5920	{"name":"FPGABufferLocationALTERA"}
Capability.5922	{"name":"ArbitraryPrecisionFixedPointALTERA"}
Capability.5935	{"name":"USMStorageClassesALTERA"}
Capability.5939	{"name":"RuntimeAlignedAttributeALTERA"}
Capability.5943	{"name":"IOPipesALTERA"}
Capability.5945	{"name":"BlockingPipesALTERA"}
Capability.5948	{"name":"FPGARegALTERA"}
Capability.6	{"name":"Kernel"}
Capability.60	{"name":"PipeStorage"}
Capability.6016	{"name":"DotProductInputAll"}
Capability.6017	{"name":"DotProductInput4x8Bit"}
Capability.6018	{"name":"DotProductInput4x8BitPacked"}
Capability.6019	{"name":"DotProduct"}
Capability.6020	{"name":"RayCullMaskKHR"}
Capability.6022	{"name":"CooperativeMatrixKHR"}
Capability.6024	{"name":"ReplicatedCompositesEXT"}
Capability.6025	{"name":"BitInstructions"}
Capability.6026	{"name":"GroupNonUniformRotateKHR"}
Capability.6029	{"name":"FloatControls2"}
Capability.6030	{"name":"FMAKHR"}
Capability.6032	{"name":"RayTracingOpacityMicromapExecutionModeKHR"}
Capability.6033	{"name":"AtomicFloat32AddEXT"}
Capability.6034	{"name":"AtomicFloat64AddEXT"}
Capability.6089	{"name":"LongCompositesINTEL"}
Capability.6094	{"name":"OptNoneEXT"}
Capability.6095	{"name":"AtomicFloat16AddEXT"}
Capability.61	{"name":"GroupNonUniform"}
Capability.6114	{"name":"DebugInfoModuleINTEL"}
Capability.6115	{"name":"BFloat16ConversionINTEL"}
Capability.6141	{"name":"SplitBarrierEXT"}
Capability.6144	{"name":"ArithmeticFenceEXT"}
Capability.6150	{"name":"FPGAClusterAttributesV2ALTERA"}
Capability.6161	{"name":"FPGAKernelAttributesv2INTEL"}
Capability.6162	{"name":"TaskSequenceALTERA"}
Capability.6169	{"name":"FPMaxErrorINTEL"}
Capability.6171	{"name":"FPGALatencyControlALTERA"}
Capability.6174	{"name":"FPGAArgumentInterfacesALTERA"}
Capability.6187	{"name":"GlobalVariableHostAccessINTEL"}
Capability.6189	{"name":"GlobalVariableFPGADecorationsALTERA"}
Capability.62	{"name":"GroupNonUniformVote"}
Capability.6220	{"name":"SubgroupBufferPrefetchINTEL"}
Capability.6228	{"name":"Subgroup2DBlockIOINTEL"}
Capability.6229	{"name":"Subgroup2DBlockTransformINTEL"}
Capability.6230	{"name":"Subgroup2DBlockTransposeINTEL"}
Capability.6236	{"name":"SubgroupMatrixMultiplyAccumulateINTEL"}
Capability.6241	{"name":"TernaryBitwiseFunctionINTEL"}
Capability.6243	{"name":"UntypedVariableLengthArrayINTEL"}
Capability.6245	{"name":"SpecConditionalINTEL"}
Capability.6246	{"name":"FunctionVariantsINTEL"}
Capability.6257	{"name":"PredicatedIOINTEL"}
Capability.6265	{"name":"RoundedDivideSqrtINTEL"}
Capability.63	{"name":"GroupNonUniformArithmetic"}
Capability.64	{"name":"GroupNonUniformBallot"}
Capability.6400	{"name":"GroupUniformArithmeticKHR"}
Capability.6425	{"name":"TensorFloat32RoundingINTEL"}
Capability.6427	{"name":"MaskedGatherScatterINTEL"}
Capability.6441	{"name":"CacheControlsINTEL"}
Capability.6460	{"name":"RegisterLimitsINTEL"}
Capability.65	{"name":"GroupNonUniformShuffle"}
Capability.6528	{"name":"BindlessImagesINTEL"}
Capability.66	{"name":"GroupNonUniformShuffleRelative"}
Capability.67	{"name":"GroupNonUniformClustered"}
Capability.68	{"name":"GroupNonUniformQuad"}
Capability.69	{"name":"ShaderLayer"}
Capability.6912	{"name":"DotProductFloat16AccFloat32VALVE"}
Capability.6913	{"name":"DotProductFloat16AccFloat16VALVE"}
Capability.6914	{"name":"DotProductBFloat16AccVALVE"}
Capability.6915	{"name":"DotProductFloat8AccFloat32VALVE"}
Capability.7	{"name":"Vector16"}
Capability.70	{"name":"ShaderViewportIndex"}
Capability.7041	{"name":"IntrinsicSAMSUNG"}
Capability.71	{"name":"UniformDecoration"}
Capability.8	{"name":"Float16Buffer"}
Capability.9	{"name":"Float16"}
ComponentType.0	{"name":"Float16NV"}
ComponentType.1	{"name":"Float32NV"}
ComponentType.10	{"name":"UnsignedInt64NV"}
ComponentType.1000491000	{"name":"SignedInt8PackedNV"}
ComponentType.1000491001	{"name":"UnsignedInt8PackedNV"}
ComponentType.1000491002	{"name":"FloatE4M3NV"}
ComponentType.1000491003	{"name":"FloatE5M2NV"}
ComponentType.2	{"name":"Float64NV"}
ComponentType.3	{"name":"SignedInt8NV"}
ComponentType.4	{"name":"SignedInt16NV"}
ComponentType.5	{"name":"SignedInt32NV"}
ComponentType.6	{"name":"SignedInt64NV"}
ComponentType.7	{"name":"UnsignedInt8NV"}
ComponentType.8	{"name":"UnsignedInt16NV"}
ComponentType.9	{"name":"UnsignedInt32NV"}
CooperativeMatrixLayout.0	{"name":"RowMajorKHR"}
CooperativeMatrixLayout.1	{"name":"ColumnMajorKHR"}
CooperativeMatrixLayout.4202	{"name":"RowBlockedInterleavedARM","capabilities":["CooperativeMatrixLayoutsARM"],"gate":"SPV_ARM_cooperative_matrix_layouts"}
CooperativeMatrixLayout.4203	{"name":"ColumnBlockedInterleavedARM","capabilities":["CooperativeMatrixLayoutsARM"],"gate":"SPV_ARM_cooperative_matrix_layouts"}
CooperativeMatrixOperands.0	{"name":"NoneKHR"}
CooperativeMatrixOperands.1	{"name":"MatrixASignedComponentsKHR"}
CooperativeMatrixOperands.16	{"name":"SaturatingAccumulationKHR"}
CooperativeMatrixOperands.2	{"name":"MatrixBSignedComponentsKHR"}
CooperativeMatrixOperands.4	{"name":"MatrixCSignedComponentsKHR"}
CooperativeMatrixOperands.8	{"name":"MatrixResultSignedComponentsKHR"}
CooperativeMatrixReduce.1	{"name":"Row"}
CooperativeMatrixReduce.2	{"name":"Column"}
CooperativeMatrixReduce.4	{"name":"2x2"}
CooperativeMatrixUse.0	{"name":"MatrixAKHR"}
CooperativeMatrixUse.1	{"name":"MatrixBKHR"}
CooperativeMatrixUse.2	{"name":"MatrixAccumulatorKHR"}
CooperativeVectorMatrixLayout.0	{"name":"RowMajorNV"}
CooperativeVectorMatrixLayout.1	{"name":"ColumnMajorNV"}
CooperativeVectorMatrixLayout.2	{"name":"InferencingOptimalNV"}
CooperativeVectorMatrixLayout.3	{"name":"TrainingOptimalNV"}
Decoration.0	{"name":"RelaxedPrecision","gate":false}
Decoration.1	{"name":"SpecId","parameters":[{"kind":"LiteralInteger","name":"Specialization Constant ID"}]}
Decoration.10	{"name":"CPacked"}
Decoration.11	{"name":"BuiltIn","parameters":[{"kind":"BuiltIn"}]}
Decoration.13	{"name":"NoPerspective","gate":false}
Decoration.14	{"name":"Flat","gate":false}
Decoration.15	{"name":"Patch","gate":false}
Decoration.16	{"name":"Centroid","gate":false}
Decoration.17	{"name":"Sample","gate":false}
Decoration.18	{"name":"Invariant","gate":false}
Decoration.19	{"name":"Restrict"}
Decoration.2	{"name":"Block","gate":false}
Decoration.20	{"name":"Aliased"}
Decoration.21	{"name":"Volatile"}
Decoration.22	{"name":"Constant"}
Decoration.23	{"name":"Coherent"}
Decoration.24	{"name":"NonWritable"}
Decoration.25	{"name":"NonReadable"}
Decoration.26	{"name":"Uniform","capabilities":["UniformDecoration"],"gate":[">=","spirv",160]}
Decoration.27	{"name":"UniformId","parameters":[{"kind":"IdScope","name":"Execution"}],"capabilities":["UniformDecoration"],"version":140,"gate":["&&",[">=","spirv",140],[">=","spirv",160]]}
Decoration.28	{"name":"SaturatedConversion"}
Decoration.29	{"name":"Stream","parameters":[{"kind":"LiteralInteger","name":"Stream Number"}],"gate":false}
Decoration.3	{"name":"BufferBlock","gate":false}
Decoration.30	{"name":"Location","parameters":[{"kind":"LiteralInteger","name":"Location"}],"gate":false}
Decoration.31	{"name":"Component","parameters":[{"kind":"LiteralInteger","name":"Component"}],"gate":false}
Decoration.32	{"name":"Index","parameters":[{"kind":"LiteralInteger","name":"Index"}],"gate":false}
Decoration.33	{"name":"Binding","parameters":[{"kind":"LiteralInteger","name":"Binding Point"}],"gate":false}
Decoration.34	{"name":"DescriptorSet","parameters":[{"kind":"LiteralInteger","name":"Descriptor Set"}],"gate":false}
Decoration.35	{"name":"Offset","parameters":[{"kind":"LiteralInteger","name":"Byte Offset"}],"gate":false}
Decoration.36	{"name":"XfbBuffer","parameters":[{"kind":"LiteralInteger","name":"XFB Buffer Number"}],"gate":false}
Decoration.37	{"name":"XfbStride","parameters":[{"kind":"LiteralInteger","name":"XFB Stride"}],"gate":false}
Decoration.38	{"name":"FuncParamAttr","parameters":[{"kind":"FunctionParameterAttribute","name":"Function Parameter Attribute"}]}
Decoration.39	{"name":"FPRoundingMode","parameters":[{"kind":"FPRoundingMode","name":"Floating"}]}
Decoration.4	{"name":"RowMajor","gate":false}
Decoration.40	{"name":"FPFastMathMode","parameters":[{"kind":"FPFastMathMode","name":"Fast"}]}
Decoration.41	{"name":"LinkageAttributes","parameters":[{"kind":"LiteralString","name":"Name"},{"kind":"LinkageType","name":"Linkage Type"}],"capabilities":["Linkage"]}
Decoration.42	{"name":"NoContraction","gate":false}
Decoration.4216	{"name":"SaturatedToLargestFloat8NormalConversionEXT","capabilities":["Float8EXT"],"gate":"SPV_EXT_float8"}
Decoration.43	{"name":"InputAttachmentIndex","parameters":[{"kind":"LiteralInteger","name":"Attachment Index"}],"gate":false}
Decoration.44	{"name":"Alignment","parameters":[{"kind":"LiteralInteger","name":"Alignment"}]}
Decoration.4469	{"name":"NoSignedWrap","extensions":["SPV_KHR_no_integer_wrap_decoration"],"version":140,"gate":["||","SPV_KHR_no_integer_wrap_decoration",[">=","spirv",140]]}
Decoration.4470	{"name":"NoUnsignedWrap","extensions":["SPV_KHR_no_integer_wrap_decoration"],"version":140,"gate":["||","SPV_KHR_no_integer_wrap_decoration",[">=","spirv",140]]}
Decoration.4487	{"name":"WeightTextureQCOM","extensions":["SPV_QCOM_image_processing"],"gate":"SPV_QCOM_image_processing"}
Decoration.4488	{"name":"BlockMatchTextureQCOM","extensions":["SPV_QCOM_image_processing"],"gate":"SPV_QCOM_image_processing"}
Decoration.4499	{"name":"BlockMatchSamplerQCOM","extensions":["SPV_QCOM_image_processing2"],"gate":"SPV_QCOM_image_processing2"}
Decoration.45	{"name":"MaxByteOffset","parameters":[{"kind":"LiteralInteger","name":"Max Byte Offset"}],"version":110,"gate":[">=","spirv",110]}
Decoration.46	{"name":"AlignmentId","parameters":[{"kind":"IdRef","name":"Alignment"}],"version":120,"gate":[">=","spirv",120]}
Decoration.47	{"name":"MaxByteOffsetId","parameters":[{"kind":"IdRef","name":"Max Byte Offset"}],"version":120,"gate":[">=","spirv",120]}
Decoration.4999	{"name":"ExplicitInterpAMD","extensions":["SPV_AMD_shader_explicit_vertex_parameter"],"gate":"SPV_AMD_shader_explicit_vertex_parameter"}
Decoration.5	{"name":"ColMajor","gate":false}
Decoration.5019	{"name":"NodeSharesPayloadLimitsWithAMDX","parameters":[{"kind":"IdRef","name":"Payload Type"}],"gate":false}
Decoration.5020	{"name":"NodeMaxPayloadsAMDX","parameters":[{"kind":"IdRef","name":"Max number of payloads"}],"gate":false}
Decoration.5078	{"name":"TrackFinishWritingAMDX","gate":false}
Decoration.5091	{"name":"PayloadNodeNameAMDX","parameters":[{"kind":"IdRef","name":"Node Name"}],"gate":false}
Decoration.5098	{"name":"PayloadNodeBaseIndexAMDX","parameters":[{"kind":"IdRef","name":"Base Index"}],"gate":false}
Decoration.5099	{"name":"PayloadNodeSparseArrayAMDX","gate":false}
Decoration.5100	{"name":"PayloadNodeArraySizeAMDX","parameters":[{"kind":"IdRef","name":"Array Size"}],"gate":false}
Decoration.5105	{"name":"PayloadDispatchIndirectAMDX","gate":false}
Decoration.5124	{"name":"ArrayStrideIdEXT","parameters":[{"kind":"IdRef","name":"Array Stride"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
Decoration.5125	{"name":"OffsetIdEXT","parameters":[{"kind":"IdRef","name":"Byte Offset"}],"capabilities":["DescriptorHeapEXT"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
Decoration.5145	{"name":"UTFEncodedKHR","capabilities":["ConstantDataKHR"],"gate":"SPV_KHR_constant_data"}
Decoration.5248	{"name":"OverrideCoverageNV","extensions":["SPV_NV_sample_mask_override_coverage"],"gate":false}
Decoration.5250	{"name":"PassthroughNV","extensions":["SPV_NV_geometry_shader_passthrough"],"gate":false}
Decoration.5252	{"name":"ViewportRelativeNV","gate":false}
Decoration.5256	{"name":"SecondaryViewportRelativeNV","parameters":[{"kind":"LiteralInteger","name":"Offset"}],"extensions":["SPV_NV_stereo_view_rendering"],"gate":false}
Decoration.5271	{"name":"PerPrimitiveEXT","extensions":["SPV_NV_mesh_shader","SPV_EXT_mesh_shader"],"gate":false}
Decoration.5272	{"name":"PerViewNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
Decoration.5273	{"name":"PerTaskNV","extensions":["SPV_NV_mesh_shader"],"gate":false}
Decoration.5285	{"name":"PerVertexKHR","capabilities":["FragmentBarycentricKHR"],"extensions":["SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"],"gate":["||","SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"]}
Decoration.5300	{"name":"NonUniform","extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
Decoration.5355	{"name":"RestrictPointer","extensions":["SPV_EXT_physical_storage_buffer","SPV_KHR_physical_storage_buffer"],"version":150,"gate":false}
Decoration.5356	{"name":"AliasedPointer","extensions":["SPV_EXT_physical_storage_buffer","SPV_KHR_physical_storage_buffer"],"version":150,"gate":false}
Decoration.5358	{"name":"MemberOffsetNV","parameters":[{"kind":"LiteralInteger","name":"memberOffset"}],"gate":false}
Decoration.5386	{"name":"HitObjectShaderRecordBufferNV","gate":false}
Decoration.5389	{"name":"HitObjectShaderRecordBufferEXT","gate":false}
Decoration.5397	{"name":"BankNV","parameters":[{"kind":"LiteralInteger","name":"Bank"}],"gate":false}
Decoration.5398	{"name":"BindlessSamplerNV","capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
Decoration.5399	{"name":"BindlessImageNV","capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
Decoration.5400	{"name":"BoundSamplerNV","capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
Decoration.5401	{"name":"BoundImageNV","capabilities":["BindlessTextureNV"],"gate":"SPV_NV_bindless_texture"}
Decoration.5440	{"name":"CooperativeMatrixTransposeEXT","capabilities":["CooperativeMatrixConversionsEXT"],"gate":"SPV_EXT_cooperative_matrix_maintenance1"}
Decoration.5599	{"name":"SIMTCallINTEL","parameters":[{"kind":"LiteralInteger","name":"N"}],"capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.5602	{"name":"ReferencedIndirectlyINTEL","capabilities":["IndirectReferencesINTEL"],"extensions":["SPV_INTEL_function_pointers"],"gate":"SPV_INTEL_function_pointers"}
Decoration.5607	{"name":"ClobberINTEL","parameters":[{"kind":"LiteralString","name":"Register"}],"capabilities":["AsmINTEL"],"gate":"SPV_INTEL_inline_assembly"}
Decoration.5608	{"name":"SideEffectsINTEL","capabilities":["AsmINTEL"],"gate":"SPV_INTEL_inline_assembly"}
Decoration.5624	{"name":"VectorComputeVariableINTEL","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.5625	{"name":"FuncParamIOKindINTEL","parameters":[{"kind":"LiteralInteger","name":"Kind"}],"capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.5626	{"name":"VectorComputeFunctionINTEL","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.5627	{"name":"StackCallINTEL","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.5628	{"name":"GlobalVariableOffsetINTEL","parameters":[{"kind":"LiteralInteger","name":"Offset"}],"capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.5634	{"name":"CounterBuffer","parameters":[{"kind":"IdRef","name":"Counter Buffer"}],"extensions":["SPV_GOOGLE_hlsl_functionality1"],"version":140,"gate":["||","SPV_GOOGLE_hlsl_functionality1",[">=","spirv",140]]}
Decoration.5635	{"name":"UserSemantic","parameters":[{"kind":"LiteralString","name":"Semantic"}],"extensions":["SPV_GOOGLE_hlsl_functionality1"],"version":140,"gate":["||","SPV_GOOGLE_hlsl_functionality1",[">=","spirv",140]]}
Decoration.5636	{"name":"UserTypeGOOGLE","parameters":[{"kind":"LiteralString","name":"User Type"}],"extensions":["SPV_GOOGLE_user_type"],"gate":"SPV_GOOGLE_user_type"}
Decoration.5822	{"name":"FunctionRoundingModeINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"},{"kind":"FPRoundingMode","name":"FP Rounding Mode"}],"capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
Decoration.5823	{"name":"FunctionDenormModeINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"},{"kind":"FPDenormMode","name":"FP Denorm Mode"}],"capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
Decoration.5825	{"name":"RegisterALTERA","capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5826	{"name":"MemoryALTERA","parameters":[{"kind":"LiteralString","name":"Memory Type"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5827	{"name":"NumbanksALTERA","parameters":[{"kind":"LiteralInteger","name":"Banks"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5828	{"name":"BankwidthALTERA","parameters":[{"kind":"LiteralInteger","name":"Bank Width"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5829	{"name":"MaxPrivateCopiesALTERA","parameters":[{"kind":"LiteralInteger","name":"Maximum Copies"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5830	{"name":"SinglepumpALTERA","capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5831	{"name":"DoublepumpALTERA","capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5832	{"name":"MaxReplicatesALTERA","parameters":[{"kind":"LiteralInteger","name":"Maximum Replicates"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5833	{"name":"SimpleDualPortALTERA","capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5834	{"name":"MergeALTERA","parameters":[{"kind":"LiteralString","name":"Merge Key"},{"kind":"LiteralString","name":"Merge Type"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5835	{"name":"BankBitsALTERA","parameters":[{"kind":"LiteralInteger","quantifier":"*","name":"Bank Bits"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5836	{"name":"ForcePow2DepthALTERA","parameters":[{"kind":"LiteralInteger","name":"Force Key"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5883	{"name":"StridesizeALTERA","parameters":[{"kind":"LiteralInteger","name":"Stride Size"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5884	{"name":"WordsizeALTERA","parameters":[{"kind":"LiteralInteger","name":"Word Size"}],"capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5885	{"name":"TrueDualPortALTERA","capabilities":["FPGAMemoryAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
Decoration.5899	{"name":"BurstCoalesceALTERA","capabilities":["FPGAMemoryAccessesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_accesses","SPV_INTEL_fpga_memory_accesses"]}
Decoration.5900	{"name":"CacheSizeALTERA","parameters":[{"kind":"LiteralInteger","name":"Cache Size in bytes"}],"capabilities":["FPGAMemoryAccessesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_accesses","SPV_INTEL_fpga_memory_accesses"]}
Decoration.5901	{"name":"DontStaticallyCoalesceALTERA","capabilities":["FPGAMemoryAccessesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_accesses","SPV_INTEL_fpga_memory_accesses"]}
Decoration.5902	{"name":"PrefetchALTERA","parameters":[{"kind":"LiteralInteger","name":"Prefetcher Size in bytes"}],"capabilities":["FPGAMemoryAccessesALTERA"],"gate":["||","SPV_ALTERA_fpga_memory_accesses","SPV_INTEL_fpga_memory_accesses"]}
Decoration.5905	{"name":"StallEnableALTERA","capabilities":["FPGAClusterAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_cluster_attributes","SPV_INTEL_fpga_cluster_attributes"]}
Decoration.5907	{"name":"FuseLoopsInFunctionALTERA","capabilities":["LoopFuseALTERA"],"gate":["||","SPV_ALTERA_loop_fuse","SPV_INTEL_loop_fuse"]}
Decoration.5909	{"name":"MathOpDSPModeALTERA","parameters":[{"kind":"LiteralInteger","name":"Mode"},{"kind":"LiteralInteger","name":"Propagate"}],"capabilities":["FPGADSPControlALTERA"],"gate":["||","SPV_ALTERA_fpga_dsp_control","SPV_INTEL_fpga_dsp_control"]}
Decoration.5914	{"name":"AliasScopeINTEL","parameters":[{"kind":"IdRef","name":"Aliasing Scopes List"}],"capabilities":["MemoryAccessAliasingINTEL"],"gate":"SPV_INTEL_memory_access_aliasing"}
Decoration.5915	{"name":"NoAliasINTEL","parameters":[{"kind":"IdRef","name":"Aliasing Scopes List"}],"capabilities":["MemoryAccessAliasingINTEL"],"gate":"SPV_INTEL_memory_access_aliasing"}
Decoration.5917	{"name":"InitiationIntervalALTERA","parameters":[{"kind":"LiteralInteger","name":"Cycles"}],"capabilities":["FPGAInvocationPipeliningAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_invocation_pipelining_attributes","SPV_INTEL_fpga_invocation_pipelining_attributes"]}
Decoration.5918	{"name":"MaxConcurrencyALTERA","parameters":[{"kind":"LiteralInteger","name":"Invocations"}],"capabilities":["FPGAInvocationPipeliningAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_invocation_pipelining_attributes","SPV_INTEL_fpga_invocation_pipelining_attributes"]}
Decoration.5919	{"name":"PipelineEnableALTERA","parameters":[{"kind":"LiteralInteger","name":"Enable"}],"capabilities":["FPGAInvocationPipeliningAttributesALTERA"],"gate":["||","SPV_ALTERA_fpga_invocation_pipelining_attributes","SPV_INTEL_fpga_invocation_pipelining_attributes"]}
Decoration.5921	{"name":"BufferLocationALTERA","parameters":[{"kind":"LiteralInteger","name":"Buffer Location ID"}],"capabilities":["FPGABufferLocationALTERA"],"gate":["||","SPV_ALTERA_fpga_buffer_location","SPV_INTEL_fpga_buffer_location"]}
Decoration.5944	{"name":"IOPipeStorageALTERA","parameters":[{"kind":"LiteralInteger","name":"IO Pipe ID"}],"capabilities":["IOPipesALTERA"],"gate":["||","SPV_ALTERA_io_pipes","SPV_INTEL_io_pipes"]}
Decoration.6	{"name":"ArrayStride","parameters":[{"kind":"LiteralInteger","name":"Array Stride"}],"gate":false}
Decoration.6080	{"name":"FunctionFloatingPointModeINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"},{"kind":"FPOperationMode","name":"FP Operation Mode"}],"capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
Decoration.6085	{"name":"SingleElementVectorINTEL","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.6087	{"name":"VectorComputeCallableFunctionINTEL","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.6140	{"name":"MediaBlockIOINTEL","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
Decoration.6151	{"name":"StallFreeALTERA","capabilities":["FPGAClusterAttributesV2ALTERA"],"gate":["||","SPV_ALTERA_fpga_cluster_attributes","SPV_INTEL_fpga_cluster_attributes"]}
Decoration.6170	{"name":"FPMaxErrorDecorationINTEL","parameters":[{"kind":"LiteralFloat","name":"Max Error"}],"capabilities":["FPMaxErrorINTEL"],"gate":"SPV_INTEL_fp_max_error"}
Decoration.6172	{"name":"LatencyControlLabelALTERA","parameters":[{"kind":"LiteralInteger","name":"Latency Label"}],"capabilities":["FPGALatencyControlALTERA"],"gate":["||","SPV_ALTERA_fpga_latency_control","SPV_INTEL_fpga_latency_control"]}
Decoration.6173	{"name":"LatencyControlConstraintALTERA","parameters":[{"kind":"LiteralInteger","name":"Relative To"},{"kind":"LiteralInteger","name":"Control Type"},{"kind":"LiteralInteger","name":"Relative Cycle"}],"capabilities":["FPGALatencyControlALTERA"],"gate":["||","SPV_ALTERA_fpga_latency_control","SPV_INTEL_fpga_latency_control"]}
Decoration.6175	{"name":"ConduitKernelArgumentALTERA","capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6176	{"name":"RegisterMapKernelArgumentALTERA","capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6177	{"name":"MMHostInterfaceAddressWidthALTERA","parameters":[{"kind":"LiteralInteger","name":"AddressWidth"}],"capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6178	{"name":"MMHostInterfaceDataWidthALTERA","parameters":[{"kind":"LiteralInteger","name":"DataWidth"}],"capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6179	{"name":"MMHostInterfaceLatencyALTERA","parameters":[{"kind":"LiteralInteger","name":"Latency"}],"capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6180	{"name":"MMHostInterfaceReadWriteModeALTERA","parameters":[{"kind":"AccessQualifier","name":"ReadWriteMode"}],"capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6181	{"name":"MMHostInterfaceMaxBurstALTERA","parameters":[{"kind":"LiteralInteger","name":"MaxBurstCount"}],"capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6182	{"name":"MMHostInterfaceWaitRequestALTERA","parameters":[{"kind":"LiteralInteger","name":"Waitrequest"}],"capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6183	{"name":"StableKernelArgumentALTERA","capabilities":["FPGAArgumentInterfacesALTERA"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
Decoration.6188	{"name":"HostAccessINTEL","parameters":[{"kind":"HostAccessQualifier","name":"Access"},{"kind":"LiteralString","name":"Name"}],"capabilities":["GlobalVariableHostAccessINTEL"],"gate":"SPV_INTEL_global_variable_host_access"}
Decoration.6190	{"name":"InitModeALTERA","parameters":[{"kind":"InitializationModeQualifier","name":"Trigger"}],"capabilities":["GlobalVariableFPGADecorationsALTERA"],"gate":["||","SPV_ALTERA_global_variable_fpga_decorations","SPV_INTEL_global_variable_fpga_decorations"]}
Decoration.6191	{"name":"ImplementInRegisterMapALTERA","parameters":[{"kind":"LiteralInteger","name":"Value"}],"capabilities":["GlobalVariableFPGADecorationsALTERA"],"gate":["||","SPV_ALTERA_global_variable_fpga_decorations","SPV_INTEL_global_variable_fpga_decorations"]}
Decoration.6247	{"name":"ConditionalINTEL","parameters":[{"kind":"IdRef","name":"Condition"}],"capabilities":["SpecConditionalINTEL"],"gate":"SPV_INTEL_function_variants"}
Decoration.6442	{"name":"CacheControlLoadINTEL","parameters":[{"kind":"LiteralInteger","name":"Cache Level"},{"kind":"LoadCacheControl","name":"Cache Control"}],"capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
Decoration.6443	{"name":"CacheControlStoreINTEL","parameters":[{"kind":"LiteralInteger","name":"Cache Level"},{"kind":"StoreCacheControl","name":"Cache Control"}],"capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
Decoration.7	{"name":"MatrixStride","parameters":[{"kind":"LiteralInteger","name":"Matrix Stride"}],"gate":false}
Decoration.7040	{"name":"IntrinsicSAMSUNG","parameters":[{"kind":"LiteralInteger","name":"Intrinsic ID"}],"capabilities":["IntrinsicSAMSUNG"],"gate":"SPV_SAMSUNG_intrinsic"}
Decoration.8	{"name":"GLSLShared","gate":false}
Decoration.9	{"name":"GLSLPacked","gate":false}
Dim.0	{"name":"1D","capabilities":["Sampled1D"]}
Dim.1	{"name":"2D"}
Dim.2	{"name":"3D"}
Dim.3	{"name":"Cube","gate":false}
Dim.4	{"name":"Rect","gate":false}
Dim.4173	{"name":"TileImageDataEXT","capabilities":["TileImageColorReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
Dim.5	{"name":"Buffer","capabilities":["SampledBuffer"]}
Dim.6	{"name":"SubpassData","gate":false}
ExecutionMode.0	{"name":"Invocations","parameters":[{"kind":"LiteralInteger","name":"Number of"}],"gate":false}
ExecutionMode.1	{"name":"SpacingEqual","gate":false}
ExecutionMode.10	{"name":"PointMode","gate":false}
ExecutionMode.11	{"name":"Xfb","gate":false}
ExecutionMode.12	{"name":"DepthReplacing","gate":false}
ExecutionMode.14	{"name":"DepthGreater","gate":false}
ExecutionMode.15	{"name":"DepthLess","gate":false}
ExecutionMode.16	{"name":"DepthUnchanged","gate":false}
ExecutionMode.17	{"name":"LocalSize","parameters":[{"kind":"LiteralInteger","name":"x size"},{"kind":"LiteralInteger","name":"y size"},{"kind":"LiteralInteger","name":"z size"}]}
ExecutionMode.18	{"name":"LocalSizeHint","parameters":[{"kind":"LiteralInteger","name":"x size"},{"kind":"LiteralInteger","name":"y size"},{"kind":"LiteralInteger","name":"z size"}]}
ExecutionMode.19	{"name":"InputPoints","gate":false}
ExecutionMode.2	{"name":"SpacingFractionalEven","gate":false}
ExecutionMode.20	{"name":"InputLines","gate":false}
ExecutionMode.21	{"name":"InputLinesAdjacency","gate":false}
ExecutionMode.22	{"name":"Triangles","gate":false}
ExecutionMode.23	{"name":"InputTrianglesAdjacency","gate":false}
ExecutionMode.24	{"name":"Quads","gate":false}
ExecutionMode.25	{"name":"Isolines","gate":false}
ExecutionMode.26	{"name":"OutputVertices","parameters":[{"kind":"LiteralInteger","name":"Vertex count"}],"gate":false}
ExecutionMode.27	{"name":"OutputPoints","gate":false}
ExecutionMode.28	{"name":"OutputLineStrip","gate":false}
ExecutionMode.29	{"name":"OutputTriangleStrip","gate":false}
ExecutionMode.3	{"name":"SpacingFractionalOdd","gate":false}
ExecutionMode.30	{"name":"VecTypeHint","parameters":[{"kind":"LiteralInteger","name":"Vector type"}]}
ExecutionMode.31	{"name":"ContractionOff"}
ExecutionMode.33	{"name":"Initializer","version":110,"gate":[">=","spirv",110]}
ExecutionMode.34	{"name":"Finalizer","version":110,"gate":[">=","spirv",110]}
ExecutionMode.35	{"name":"SubgroupSize","parameters":[{"kind":"LiteralInteger","name":"Subgroup Size"}],"capabilities":["SubgroupDispatch"],"version":110,"gate":[">=","spirv",110]}
ExecutionMode.36	{"name":"SubgroupsPerWorkgroup","parameters":[{"kind":"LiteralInteger","name":"Subgroups Per Workgroup"}],"capabilities":["SubgroupDispatch"],"version":110,"gate":[">=","spirv",110]}
ExecutionMode.37	{"name":"SubgroupsPerWorkgroupId","parameters":[{"kind":"IdRef","name":"Subgroups Per Workgroup"}],"capabilities":["SubgroupDispatch"],"version":120,"gate":["&&",[">=","spirv",120],[">=","spirv",110]]}
ExecutionMode.38	{"name":"LocalSizeId","parameters":[{"kind":"IdRef","name":"x size"},{"kind":"IdRef","name":"y size"},{"kind":"IdRef","name":"z size"}],"version":120,"gate":[">=","spirv",120]}
ExecutionMode.39	{"name":"LocalSizeHintId","parameters":[{"kind":"IdRef","name":"x size hint"},{"kind":"IdRef","name":"y size hint"},{"kind":"IdRef","name":"z size hint"}],"version":120,"gate":[">=","spirv",120]}
ExecutionMode.4	{"name":"VertexOrderCw","gate":false}
ExecutionMode.4169	{"name":"NonCoherentColorAttachmentReadEXT","capabilities":["TileImageColorReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
ExecutionMode.4170	{"name":"NonCoherentDepthAttachmentReadEXT","capabilities":["TileImageDepthReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
ExecutionMode.4171	{"name":"NonCoherentStencilAttachmentReadEXT","capabilities":["TileImageStencilReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
ExecutionMode.4421	{"name":"SubgroupUniformControlFlowKHR","extensions":["SPV_KHR_subgroup_uniform_control_flow"],"gate":false}
ExecutionMode.4446	{"name":"PostDepthCoverage","capabilities":["SampleMaskPostDepthCoverage"],"extensions":["SPV_KHR_post_depth_coverage"],"gate":"SPV_KHR_post_depth_coverage"}
ExecutionMode.4459	{"name":"DenormPreserve","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["DenormPreserve"],"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
ExecutionMode.4460	{"name":"DenormFlushToZero","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["DenormFlushToZero"],"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
ExecutionMode.4461	{"name":"SignedZeroInfNanPreserve","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["SignedZeroInfNanPreserve"],"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
ExecutionMode.4462	{"name":"RoundingModeRTE","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["RoundingModeRTE"],"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
ExecutionMode.4463	{"name":"RoundingModeRTZ","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["RoundingModeRTZ"],"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
ExecutionMode.4489	{"name":"NonCoherentTileAttachmentReadQCOM","gate":false}
ExecutionMode.4490	{"name":"TileShadingRateQCOM","parameters":[{"kind":"LiteralInteger","name":"x rate"},{"kind":"LiteralInteger","name":"y rate"},{"kind":"LiteralInteger","name":"z rate"}],"gate":false}
ExecutionMode.5	{"name":"VertexOrderCcw","gate":false}
ExecutionMode.5017	{"name":"EarlyAndLateFragmentTestsAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests"],"gate":false}
ExecutionMode.5027	{"name":"StencilRefReplacingEXT","extensions":["SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5069	{"name":"CoalescingAMDX","gate":false}
ExecutionMode.5070	{"name":"IsApiEntryAMDX","parameters":[{"kind":"IdRef","name":"Is Entry"}],"gate":false}
ExecutionMode.5071	{"name":"MaxNodeRecursionAMDX","parameters":[{"kind":"IdRef","name":"Number of recursions"}],"gate":false}
ExecutionMode.5072	{"name":"StaticNumWorkgroupsAMDX","parameters":[{"kind":"IdRef","name":"x size"},{"kind":"IdRef","name":"y size"},{"kind":"IdRef","name":"z size"}],"gate":false}
ExecutionMode.5073	{"name":"ShaderIndexAMDX","parameters":[{"kind":"IdRef","name":"Shader Index"}],"gate":false}
ExecutionMode.5077	{"name":"MaxNumWorkgroupsAMDX","parameters":[{"kind":"IdRef","name":"x size"},{"kind":"IdRef","name":"y size"},{"kind":"IdRef","name":"z size"}],"gate":false}
ExecutionMode.5079	{"name":"StencilRefUnchangedFrontAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests","SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5080	{"name":"StencilRefGreaterFrontAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests","SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5081	{"name":"StencilRefLessFrontAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests","SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5082	{"name":"StencilRefUnchangedBackAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests","SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5083	{"name":"StencilRefGreaterBackAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests","SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5084	{"name":"StencilRefLessBackAMD","extensions":["SPV_AMD_shader_early_and_late_fragment_tests","SPV_EXT_shader_stencil_export"],"gate":false}
ExecutionMode.5088	{"name":"QuadDerivativesKHR","capabilities":["QuadControlKHR"],"gate":"SPV_KHR_quad_control"}
ExecutionMode.5089	{"name":"RequireFullQuadsKHR","capabilities":["QuadControlKHR"],"gate":"SPV_KHR_quad_control"}
ExecutionMode.5102	{"name":"SharesInputWithAMDX","parameters":[{"kind":"IdRef","name":"Node Name"},{"kind":"IdRef","name":"Shader Index"}],"gate":false}
ExecutionMode.5157	{"name":"ArithmeticPoisonKHR","capabilities":["PoisonFreezeKHR"],"gate":"SPV_KHR_poison_freeze"}
ExecutionMode.5269	{"name":"OutputLinesEXT","extensions":["SPV_NV_mesh_shader","SPV_EXT_mesh_shader"],"gate":false}
ExecutionMode.5270	{"name":"OutputPrimitivesEXT","parameters":[{"kind":"LiteralInteger","name":"Primitive count"}],"extensions":["SPV_NV_mesh_shader","SPV_EXT_mesh_shader"],"gate":false}
ExecutionMode.5289	{"name":"DerivativeGroupQuadsKHR","extensions":["SPV_NV_compute_shader_derivatives","SPV_KHR_compute_shader_derivatives"],"gate":false}
ExecutionMode.5290	{"name":"DerivativeGroupLinearKHR","extensions":["SPV_NV_compute_shader_derivatives","SPV_KHR_compute_shader_derivatives"],"gate":false}
ExecutionMode.5298	{"name":"OutputTrianglesEXT","extensions":["SPV_NV_mesh_shader","SPV_EXT_mesh_shader"],"gate":false}
ExecutionMode.5366	{"name":"PixelInterlockOrderedEXT","extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
ExecutionMode.5367	{"name":"PixelInterlockUnorderedEXT","extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
ExecutionMode.5368	{"name":"SampleInterlockOrderedEXT","extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
ExecutionMode.5369	{"name":"SampleInterlockUnorderedEXT","extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
ExecutionMode.5370	{"name":"ShadingRateInterlockOrderedEXT","extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
ExecutionMode.5371	{"name":"ShadingRateInterlockUnorderedEXT","extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
ExecutionMode.5427	{"name":"Shader64BitIndexingEXT","capabilities":["Shader64BitIndexingEXT"],"gate":"SPV_EXT_shader_64bit_indexing"}
ExecutionMode.5618	{"name":"SharedLocalMemorySizeINTEL","parameters":[{"kind":"LiteralInteger","name":"Size"}],"capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
ExecutionMode.5620	{"name":"RoundingModeRTPINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["RoundToInfinityINTEL"],"gate":"SPV_INTEL_float_controls2"}
ExecutionMode.5621	{"name":"RoundingModeRTNINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["RoundToInfinityINTEL"],"gate":"SPV_INTEL_float_controls2"}
ExecutionMode.5622	{"name":"FloatingPointModeALTINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["RoundToInfinityINTEL"],"gate":"SPV_INTEL_float_controls2"}
ExecutionMode.5623	{"name":"FloatingPointModeIEEEINTEL","parameters":[{"kind":"LiteralInteger","name":"Target Width"}],"capabilities":["RoundToInfinityINTEL"],"gate":"SPV_INTEL_float_controls2"}
ExecutionMode.5893	{"name":"MaxWorkgroupSizeINTEL","parameters":[{"kind":"LiteralInteger","name":"max_x_size"},{"kind":"LiteralInteger","name":"max_y_size"},{"kind":"LiteralInteger","name":"max_z_size"}],"capabilities":["KernelAttributesINTEL"],"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.5894	{"name":"MaxWorkDimINTEL","parameters":[{"kind":"LiteralInteger","name":"max_dimensions"}],"capabilities":["KernelAttributesINTEL"],"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.5895	{"name":"NoGlobalOffsetINTEL","capabilities":["KernelAttributesINTEL"],"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.5896	{"name":"NumSIMDWorkitemsINTEL","parameters":[{"kind":"LiteralInteger","name":"vector_width"}],"capabilities":["FPGAKernelAttributesINTEL"],"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.5903	{"name":"SchedulerTargetFmaxMhzINTEL","parameters":[{"kind":"LiteralInteger","name":"target_fmax"}],"capabilities":["FPGAKernelAttributesINTEL"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.6	{"name":"PixelCenterInteger","gate":false}
ExecutionMode.6023	{"name":"MaximallyReconvergesKHR","extensions":["SPV_KHR_maximal_reconvergence"],"gate":false}
ExecutionMode.6028	{"name":"FPFastMathDefault","parameters":[{"kind":"IdRef","name":"Target Type"},{"kind":"IdRef","name":"Fast"}],"capabilities":["FloatControls2"],"gate":"SPV_KHR_float_controls2"}
ExecutionMode.6031	{"name":"OpacityMicromapIdKHR","parameters":[{"kind":"IdRef","name":"Enable"}],"gate":false}
ExecutionMode.6154	{"name":"StreamingInterfaceINTEL","parameters":[{"kind":"LiteralInteger","name":"StallFreeReturn"}],"capabilities":["FPGAKernelAttributesINTEL"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.6160	{"name":"RegisterMapInterfaceINTEL","parameters":[{"kind":"LiteralInteger","name":"WaitForDoneWrite"}],"capabilities":["FPGAKernelAttributesv2INTEL"],"gate":"SPV_INTEL_kernel_attributes"}
ExecutionMode.6417	{"name":"NamedBarrierCountINTEL","parameters":[{"kind":"LiteralInteger","name":"Barrier Count"}],"capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
ExecutionMode.6461	{"name":"MaximumRegistersINTEL","parameters":[{"kind":"LiteralInteger","name":"Number of Registers"}],"capabilities":["RegisterLimitsINTEL"],"gate":"SPV_INTEL_maximum_registers"}
ExecutionMode.6462	{"name":"MaximumRegistersIdINTEL","parameters":[{"kind":"IdRef","name":"Number of Registers"}],"capabilities":["RegisterLimitsINTEL"],"gate":"SPV_INTEL_maximum_registers"}
ExecutionMode.6463	{"name":"NamedMaximumRegistersINTEL","parameters":[{"kind":"NamedMaximumNumberOfRegisters","name":"Named Maximum Number of Registers"}],"capabilities":["RegisterLimitsINTEL"],"gate":"SPV_INTEL_maximum_registers"}
ExecutionMode.7	{"name":"OriginUpperLeft","gate":false}
ExecutionMode.8	{"name":"OriginLowerLeft","gate":false}
ExecutionMode.9	{"name":"EarlyFragmentTests","gate":false}
ExecutionModel.0	{"name":"Vertex","gate":false}
ExecutionModel.1	{"name":"TessellationControl","gate":false}
ExecutionModel.2	{"name":"TessellationEvaluation","gate":false}
ExecutionModel.3	{"name":"Geometry","gate":false}
ExecutionModel.4	{"name":"Fragment","gate":false}
ExecutionModel.5	{"name":"GLCompute","gate":false}
ExecutionModel.5267	{"name":"TaskNV","gate":false}
ExecutionModel.5268	{"name":"MeshNV","gate":false}
ExecutionModel.5313	{"name":"RayGenerationKHR","gate":false}
ExecutionModel.5314	{"name":"IntersectionKHR","gate":false}
ExecutionModel.5315	{"name":"AnyHitKHR","gate":false}
ExecutionModel.5316	{"name":"ClosestHitKHR","gate":false}
ExecutionModel.5317	{"name":"MissKHR","gate":false}
ExecutionModel.5318	{"name":"CallableKHR","gate":false}
ExecutionModel.5364	{"name":"TaskEXT","gate":false}
ExecutionModel.5365	{"name":"MeshEXT","gate":false}
ExecutionModel.6	{"name":"Kernel"}
FPDenormMode.0	{"name":"Preserve","capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
FPDenormMode.1	{"name":"FlushToZero","capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
FPEncoding.0	{"name":"BFloat16KHR","capabilities":["BFloat16TypeKHR"],"gate":"SPV_KHR_bfloat16"}
FPEncoding.4214	{"name":"Float8E4M3EXT","capabilities":["Float8EXT"],"gate":"SPV_EXT_float8"}
FPEncoding.4215	{"name":"Float8E5M2EXT","capabilities":["Float8EXT"],"gate":"SPV_EXT_float8"}
FPEncoding.4223	{"name":"Float6E2M3EXT","capabilities":["Float6EXT"],"gate":"SPV_EXT_ocp_microscaling_types"}
FPEncoding.4224	{"name":"Float6E3M2EXT","capabilities":["Float6EXT"],"gate":"SPV_EXT_ocp_microscaling_types"}
FPEncoding.4225	{"name":"Float4E2M1EXT","capabilities":["Float4EXT"],"gate":"SPV_EXT_ocp_microscaling_types"}
FPEncoding.4226	{"name":"Float8UnsignedE8M0EXT","capabilities":["Float8UnsignedE8M0EXT"],"gate":"SPV_EXT_ocp_microscaling_types"}
FPEncoding.4227	{"name":"MXInt8EXT","capabilities":["MXInt8EXT"],"gate":"SPV_EXT_ocp_microscaling_types"}
FPFastMathMode.0	{"name":"None"}
FPFastMathMode.1	{"name":"NotNaN"}
FPFastMathMode.131072	{"name":"AllowReassoc","capabilities":["FloatControls2","FPFastMathModeINTEL"],"gate":["||","SPV_KHR_float_controls2","SPV_INTEL_fp_fast_math_mode"]}
FPFastMathMode.16	{"name":"Fast"}
FPFastMathMode.2	{"name":"NotInf"}
FPFastMathMode.262144	{"name":"AllowTransform","capabilities":["FloatControls2"],"gate":"SPV_KHR_float_controls2"}
FPFastMathMode.4	{"name":"NSZ"}
FPFastMathMode.65536	{"name":"AllowContract","capabilities":["FloatControls2","FPFastMathModeINTEL"],"gate":["||","SPV_KHR_float_controls2","SPV_INTEL_fp_fast_math_mode"]}
FPFastMathMode.8	{"name":"AllowRecip"}
FPOperationMode.0	{"name":"IEEE","capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
FPOperationMode.1	{"name":"ALT","capabilities":["FunctionFloatControlINTEL"],"gate":"SPV_INTEL_float_controls2"}
FPRoundingMode.0	{"name":"RTE"}
FPRoundingMode.1	{"name":"RTZ"}
FPRoundingMode.2	{"name":"RTP"}
FPRoundingMode.3	{"name":"RTN"}
FragmentShadingRate.1	{"name":"Vertical2Pixels","gate":false}
FragmentShadingRate.2	{"name":"Vertical4Pixels","gate":false}
FragmentShadingRate.4	{"name":"Horizontal2Pixels","gate":false}
FragmentShadingRate.8	{"name":"Horizontal4Pixels","gate":false}
FunctionControl.0	{"name":"None"}
FunctionControl.1	{"name":"Inline"}
FunctionControl.2	{"name":"DontInline"}
FunctionControl.4	{"name":"Pure"}
FunctionControl.65536	{"name":"OptNoneEXT","capabilities":["OptNoneEXT"],"gate":["||","SPV_EXT_optnone","SPV_INTEL_optnone"]}
FunctionControl.8	{"name":"Const"}
FunctionParameterAttribute.0	{"name":"Zext"}
FunctionParameterAttribute.1	{"name":"Sext"}
FunctionParameterAttribute.2	{"name":"ByVal"}
FunctionParameterAttribute.3	{"name":"Sret"}
FunctionParameterAttribute.4	{"name":"NoAlias"}
FunctionParameterAttribute.5	{"name":"NoCapture"}
FunctionParameterAttribute.5940	{"name":"RuntimeAlignedALTERA","capabilities":["RuntimeAlignedAttributeALTERA"],"gate":["||","SPV_ALTERA_runtime_aligned","SPV_INTEL_runtime_aligned"]}
FunctionParameterAttribute.6	{"name":"NoWrite"}
FunctionParameterAttribute.7	{"name":"NoReadWrite"}
GatherModes.0	{"name":"Gather4x1QCOM"}
GatherModes.1	{"name":"GatherDQCOM"}
GatherModes.2	{"name":"GatherH2QCOM"}
GatherModes.3	{"name":"GatherV2QCOM"}
GroupOperation.0	{"name":"Reduce"}
GroupOperation.1	{"name":"InclusiveScan"}
GroupOperation.2	{"name":"ExclusiveScan"}
GroupOperation.3	{"name":"ClusteredReduce","capabilities":["GroupNonUniformClustered"],"version":130,"gate":[">=","spirv",130]}
GroupOperation.6	{"name":"PartitionedReduceEXT","capabilities":["GroupNonUniformPartitionedEXT"],"gate":["||","SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]}
GroupOperation.7	{"name":"PartitionedInclusiveScanEXT","capabilities":["GroupNonUniformPartitionedEXT"],"gate":["||","SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]}
GroupOperation.8	{"name":"PartitionedExclusiveScanEXT","capabilities":["GroupNonUniformPartitionedEXT"],"gate":["||","SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]}
HostAccessQualifier.0	{"name":"NoneINTEL","capabilities":["GlobalVariableHostAccessINTEL"],"gate":"SPV_INTEL_global_variable_host_access"}
HostAccessQualifier.1	{"name":"ReadINTEL","capabilities":["GlobalVariableHostAccessINTEL"],"gate":"SPV_INTEL_global_variable_host_access"}
HostAccessQualifier.2	{"name":"WriteINTEL","capabilities":["GlobalVariableHostAccessINTEL"],"gate":"SPV_INTEL_global_variable_host_access"}
HostAccessQualifier.3	{"name":"ReadWriteINTEL","capabilities":["GlobalVariableHostAccessINTEL"],"gate":"SPV_INTEL_global_variable_host_access"}
ImageChannelDataType.0	{"name":"SnormInt8"}
ImageChannelDataType.1	{"name":"SnormInt16"}
ImageChannelDataType.10	{"name":"UnsignedInt8"}
ImageChannelDataType.11	{"name":"UnsignedInt16"}
ImageChannelDataType.12	{"name":"UnsignedInt32"}
ImageChannelDataType.13	{"name":"HalfFloat"}
ImageChannelDataType.14	{"name":"Float"}
ImageChannelDataType.15	{"name":"UnormInt24"}
ImageChannelDataType.16	{"name":"UnormInt101010_2"}
ImageChannelDataType.17	{"name":"UnormInt10X6EXT"}
ImageChannelDataType.19	{"name":"UnsignedIntRaw10EXT"}
ImageChannelDataType.2	{"name":"UnormInt8"}
ImageChannelDataType.20	{"name":"UnsignedIntRaw12EXT"}
ImageChannelDataType.21	{"name":"UnormInt2_101010EXT"}
ImageChannelDataType.22	{"name":"UnsignedInt10X6EXT"}
ImageChannelDataType.23	{"name":"UnsignedInt12X4EXT"}
ImageChannelDataType.24	{"name":"UnsignedInt14X2EXT"}
ImageChannelDataType.25	{"name":"UnormInt12X4EXT"}
ImageChannelDataType.26	{"name":"UnormInt14X2EXT"}
ImageChannelDataType.3	{"name":"UnormInt16"}
ImageChannelDataType.4	{"name":"UnormShort565"}
ImageChannelDataType.5	{"name":"UnormShort555"}
ImageChannelDataType.6	{"name":"UnormInt101010"}
ImageChannelDataType.7	{"name":"SignedInt8"}
ImageChannelDataType.8	{"name":"SignedInt16"}
ImageChannelDataType.9	{"name":"SignedInt32"}
ImageChannelOrder.0	{"name":"R"}
ImageChannelOrder.1	{"name":"A"}
ImageChannelOrder.10	{"name":"Rx"}
ImageChannelOrder.11	{"name":"RGx"}
ImageChannelOrder.12	{"name":"RGBx"}
ImageChannelOrder.13	{"name":"Depth"}
ImageChannelOrder.14	{"name":"DepthStencil"}
ImageChannelOrder.15	{"name":"sRGB"}
ImageChannelOrder.16	{"name":"sRGBx"}
ImageChannelOrder.17	{"name":"sRGBA"}
ImageChannelOrder.18	{"name":"sBGRA"}
ImageChannelOrder.19	{"name":"ABGR"}
ImageChannelOrder.2	{"name":"RG"}
ImageChannelOrder.3	{"name":"RA"}
ImageChannelOrder.4	{"name":"RGB"}
ImageChannelOrder.5	{"name":"RGBA"}
ImageChannelOrder.6	{"name":"BGRA"}
ImageChannelOrder.7	{"name":"ARGB"}
ImageChannelOrder.8	{"name":"Intensity"}
ImageChannelOrder.9	{"name":"Luminance"}
ImageFormat.0	{"name":"Unknown"}
ImageFormat.1	{"name":"Rgba32f","gate":false}
ImageFormat.10	{"name":"Rgba16","gate":false}
ImageFormat.11	{"name":"Rgb10A2","gate":false}
ImageFormat.12	{"name":"Rg16","gate":false}
ImageFormat.13	{"name":"Rg8","gate":false}
ImageFormat.14	{"name":"R16","gate":false}
ImageFormat.15	{"name":"R8","gate":false}
ImageFormat.16	{"name":"Rgba16Snorm","gate":false}
ImageFormat.17	{"name":"Rg16Snorm","gate":false}
ImageFormat.18	{"name":"Rg8Snorm","gate":false}
ImageFormat.19	{"name":"R16Snorm","gate":false}
ImageFormat.2	{"name":"Rgba16f","gate":false}
ImageFormat.20	{"name":"R8Snorm","gate":false}
ImageFormat.21	{"name":"Rgba32i","gate":false}
ImageFormat.22	{"name":"Rgba16i","gate":false}
ImageFormat.23	{"name":"Rgba8i","gate":false}
ImageFormat.24	{"name":"R32i","gate":false}
ImageFormat.25	{"name":"Rg32i","gate":false}
ImageFormat.26	{"name":"Rg16i","gate":false}
ImageFormat.27	{"name":"Rg8i","gate":false}
ImageFormat.28	{"name":"R16i","gate":false}
ImageFormat.29	{"name":"R8i","gate":false}
ImageFormat.3	{"name":"R32f","gate":false}
ImageFormat.30	{"name":"Rgba32ui","gate":false}
ImageFormat.31	{"name":"Rgba16ui","gate":false}
ImageFormat.32	{"name":"Rgba8ui","gate":false}
ImageFormat.33	{"name":"R32ui","gate":false}
ImageFormat.34	{"name":"Rgb10a2ui","gate":false}
ImageFormat.35	{"name":"Rg32ui","gate":false}
ImageFormat.36	{"name":"Rg16ui","gate":false}
ImageFormat.37	{"name":"Rg8ui","gate":false}
ImageFormat.38	{"name":"R16ui","gate":false}
ImageFormat.39	{"name":"R8ui","gate":false}
ImageFormat.4	{"name":"Rgba8","gate":false}
ImageFormat.40	{"name":"R64ui","capabilities":["Int64ImageEXT"],"gate":"SPV_EXT_shader_image_int64"}
ImageFormat.41	{"name":"R64i","capabilities":["Int64ImageEXT"],"gate":"SPV_EXT_shader_image_int64"}
ImageFormat.5	{"name":"Rgba8Snorm","gate":false}
ImageFormat.6	{"name":"Rg32f","gate":false}
ImageFormat.7	{"name":"Rg16f","gate":false}
ImageFormat.8	{"name":"R11fG11fB10f","gate":false}
ImageFormat.9	{"name":"R16f","gate":false}
ImageOperands.0	{"name":"None"}
ImageOperands.1	{"name":"Bias","parameters":[{"kind":"IdRef"}],"gate":false}
ImageOperands.1024	{"name":"NonPrivateTexel","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
ImageOperands.128	{"name":"MinLod","parameters":[{"kind":"IdRef"}],"gate":false}
ImageOperands.16	{"name":"Offset","parameters":[{"kind":"IdRef"}],"gate":false}
ImageOperands.16384	{"name":"Nontemporal","version":160,"gate":[">=","spirv",160]}
ImageOperands.2	{"name":"Lod","parameters":[{"kind":"IdRef"}]}
ImageOperands.2048	{"name":"VolatileTexel","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
ImageOperands.256	{"name":"MakeTexelAvailable","parameters":[{"kind":"IdScope"}],"capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
ImageOperands.32	{"name":"ConstOffsets","parameters":[{"kind":"IdRef"}],"gate":false}
ImageOperands.4	{"name":"Grad","parameters":[{"kind":"IdRef"},{"kind":"IdRef"}]}
ImageOperands.4096	{"name":"SignExtend","version":140,"gate":[">=","spirv",140]}
ImageOperands.512	{"name":"MakeTexelVisible","parameters":[{"kind":"IdScope"}],"capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
ImageOperands.64	{"name":"Sample","parameters":[{"kind":"IdRef"}]}
ImageOperands.65536	{"name":"Offsets","parameters":[{"kind":"IdRef"}]}
ImageOperands.8	{"name":"ConstOffset","parameters":[{"kind":"IdRef"}]}
ImageOperands.8192	{"name":"ZeroExtend","version":140,"gate":[">=","spirv",140]}
InitializationModeQualifier.0	{"name":"InitOnDeviceReprogramALTERA","capabilities":["GlobalVariableFPGADecorationsALTERA"],"gate":["||","SPV_ALTERA_global_variable_fpga_decorations","SPV_INTEL_global_variable_fpga_decorations"]}
InitializationModeQualifier.1	{"name":"InitOnDeviceResetALTERA","capabilities":["GlobalVariableFPGADecorationsALTERA"],"gate":["||","SPV_ALTERA_global_variable_fpga_decorations","SPV_INTEL_global_variable_fpga_decorations"]}
KernelEnqueueFlags.0	{"name":"NoWait"}
KernelEnqueueFlags.1	{"name":"WaitKernel"}
KernelEnqueueFlags.2	{"name":"WaitWorkGroup"}
KernelProfilingInfo.0	{"name":"None"}
KernelProfilingInfo.1	{"name":"CmdExecTime"}
LinkageType.0	{"name":"Export","capabilities":["Linkage"]}
LinkageType.1	{"name":"Import","capabilities":["Linkage"]}
LinkageType.2	{"name":"LinkOnceODR","capabilities":["Linkage"],"extensions":["SPV_KHR_linkonce_odr"],"gate":"SPV_KHR_linkonce_odr"}
LinkageType.3	{"name":"WeakAMD","capabilities":["WeakLinkageAMD"],"gate":"SPV_AMD_weak_linkage"}
LoadCacheControl.0	{"name":"UncachedINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
LoadCacheControl.1	{"name":"CachedINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
LoadCacheControl.2	{"name":"StreamingINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
LoadCacheControl.3	{"name":"InvalidateAfterReadINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
LoadCacheControl.4	{"name":"ConstCachedINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
LoopControl.0	{"name":"None"}
LoopControl.1	{"name":"Unroll"}
LoopControl.1048576	{"name":"LoopCoalesceALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.128	{"name":"PeelCount","parameters":[{"kind":"LiteralInteger"}],"version":140,"gate":[">=","spirv",140]}
LoopControl.131072	{"name":"MaxConcurrencyALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.16	{"name":"MinIterations","parameters":[{"kind":"LiteralInteger"}],"version":140,"gate":[">=","spirv",140]}
LoopControl.16777216	{"name":"LoopCountALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.2	{"name":"DontUnroll"}
LoopControl.2097152	{"name":"MaxInterleavingALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.256	{"name":"PartialCount","parameters":[{"kind":"LiteralInteger"}],"version":140,"gate":[">=","spirv",140]}
LoopControl.262144	{"name":"DependencyArrayALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.268435456	{"name":"MultipleWaitQueuesQCOM","parameters":[{"kind":"LiteralInteger"}]}
LoopControl.32	{"name":"MaxIterations","parameters":[{"kind":"LiteralInteger"}],"version":140,"gate":[">=","spirv",140]}
LoopControl.33554432	{"name":"MaxReinvocationDelayALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.4	{"name":"DependencyInfinite","version":110,"gate":[">=","spirv",110]}
LoopControl.4194304	{"name":"SpeculatedIterationsALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.524288	{"name":"PipelineEnableALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.64	{"name":"IterationMultiple","parameters":[{"kind":"LiteralInteger"}],"version":140,"gate":[">=","spirv",140]}
LoopControl.65536	{"name":"InitiationIntervalALTERA","parameters":[{"kind":"LiteralInteger"}],"capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
LoopControl.8	{"name":"DependencyLength","parameters":[{"kind":"LiteralInteger"}],"version":110,"gate":[">=","spirv",110]}
LoopControl.8388608	{"name":"NoFusionALTERA","capabilities":["FPGALoopControlsALTERA"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
MatrixMultiplyAccumulateOperands.0	{"name":"None"}
MatrixMultiplyAccumulateOperands.1	{"name":"MatrixASignedComponentsINTEL"}
MatrixMultiplyAccumulateOperands.1024	{"name":"MatrixAPackedFloat16INTEL"}
MatrixMultiplyAccumulateOperands.128	{"name":"MatrixBPackedInt4INTEL"}
MatrixMultiplyAccumulateOperands.16	{"name":"MatrixAPackedInt8INTEL"}
MatrixMultiplyAccumulateOperands.2	{"name":"MatrixBSignedComponentsINTEL"}
MatrixMultiplyAccumulateOperands.2048	{"name":"MatrixBPackedFloat16INTEL"}
MatrixMultiplyAccumulateOperands.256	{"name":"MatrixATF32INTEL"}
MatrixMultiplyAccumulateOperands.32	{"name":"MatrixBPackedInt8INTEL"}
MatrixMultiplyAccumulateOperands.4	{"name":"MatrixCBFloat16INTEL"}
MatrixMultiplyAccumulateOperands.4096	{"name":"MatrixAPackedBFloat16INTEL"}
MatrixMultiplyAccumulateOperands.512	{"name":"MatrixBTF32INTEL"}
MatrixMultiplyAccumulateOperands.64	{"name":"MatrixAPackedInt4INTEL"}
MatrixMultiplyAccumulateOperands.8	{"name":"MatrixResultBFloat16INTEL"}
MatrixMultiplyAccumulateOperands.8192	{"name":"MatrixBPackedBFloat16INTEL"}
MemoryAccess.0	{"name":"None"}
MemoryAccess.1	{"name":"Volatile"}
MemoryAccess.131072	{"name":"NoAliasINTELMask","parameters":[{"kind":"IdRef"}],"capabilities":["MemoryAccessAliasingINTEL"],"extensions":["SPV_INTEL_memory_access_aliasing"],"gate":"SPV_INTEL_memory_access_aliasing"}
MemoryAccess.16	{"name":"MakePointerVisible","parameters":[{"kind":"IdScope"}],"capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemoryAccess.2	{"name":"Aligned","parameters":[{"kind":"LiteralInteger"}]}
MemoryAccess.32	{"name":"NonPrivatePointer","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemoryAccess.4	{"name":"Nontemporal"}
MemoryAccess.65536	{"name":"AliasScopeINTELMask","parameters":[{"kind":"IdRef"}],"capabilities":["MemoryAccessAliasingINTEL"],"extensions":["SPV_INTEL_memory_access_aliasing"],"gate":"SPV_INTEL_memory_access_aliasing"}
MemoryAccess.8	{"name":"MakePointerAvailable","parameters":[{"kind":"IdScope"}],"capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemoryModel.0	{"name":"Simple","gate":false}
MemoryModel.1	{"name":"GLSL450","gate":false}
MemoryModel.2	{"name":"OpenCL"}
MemoryModel.3	{"name":"Vulkan","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemorySemantics.0	{"name":"Relaxed"}
MemorySemantics.1024	{"name":"AtomicCounterMemory","gate":false}
MemorySemantics.128	{"name":"SubgroupMemory"}
MemorySemantics.16	{"name":"SequentiallyConsistent"}
MemorySemantics.16384	{"name":"MakeVisible","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemorySemantics.2	{"name":"Acquire"}
MemorySemantics.2048	{"name":"ImageMemory"}
MemorySemantics.256	{"name":"WorkgroupMemory"}
MemorySemantics.32768	{"name":"Volatile","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemorySemantics.4	{"name":"Release"}
MemorySemantics.4096	{"name":"OutputMemory","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
MemorySemantics.512	{"name":"CrossWorkgroupMemory"}
MemorySemantics.64	{"name":"UniformMemory","gate":false}
MemorySemantics.8	{"name":"AcquireRelease"}
MemorySemantics.8192	{"name":"MakeAvailable","capabilities":["VulkanMemoryModel"],"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
NamedMaximumNumberOfRegisters.0	{"name":"AutoINTEL","capabilities":["RegisterLimitsINTEL"],"gate":"SPV_INTEL_maximum_registers"}
OverflowModes.0	{"name":"WRAP","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
OverflowModes.1	{"name":"SAT","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
OverflowModes.2	{"name":"SAT_ZERO","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
OverflowModes.3	{"name":"SAT_SYM","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
PackedVectorFormat.0	{"name":"PackedVectorFormat4x8Bit","extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
QuantizationModes.0	{"name":"TRN","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.1	{"name":"TRN_ZERO","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.2	{"name":"RND","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.3	{"name":"RND_ZERO","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.4	{"name":"RND_INF","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.5	{"name":"RND_MIN_INF","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.6	{"name":"RND_CONV","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
QuantizationModes.7	{"name":"RND_CONV_ODD","capabilities":["ArbitraryPrecisionFixedPointALTERA"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
RawAccessChainOperands.0	{"name":"None"}
RawAccessChainOperands.1	{"name":"RobustnessPerComponentNV","capabilities":["RawAccessChainsNV"],"gate":"SPV_NV_raw_access_chains"}
RawAccessChainOperands.2	{"name":"RobustnessPerElementNV","capabilities":["RawAccessChainsNV"],"gate":"SPV_NV_raw_access_chains"}
RayFlags.0	{"name":"NoneKHR","gate":false}
RayFlags.1	{"name":"OpaqueKHR","gate":false}
RayFlags.1024	{"name":"ForceOpacityMicromap2StateKHR","gate":false}
RayFlags.128	{"name":"CullNoOpaqueKHR","gate":false}
RayFlags.16	{"name":"CullBackFacingTrianglesKHR","gate":false}
RayFlags.2	{"name":"NoOpaqueKHR","gate":false}
RayFlags.256	{"name":"SkipTrianglesKHR","gate":false}
RayFlags.32	{"name":"CullFrontFacingTrianglesKHR","gate":false}
RayFlags.4	{"name":"TerminateOnFirstHitKHR","gate":false}
RayFlags.512	{"name":"SkipAABBsKHR","gate":false}
RayFlags.64	{"name":"CullOpaqueKHR","gate":false}
RayFlags.8	{"name":"SkipClosestHitShaderKHR","gate":false}
RayQueryCandidateIntersectionType.0	{"name":"RayQueryCandidateIntersectionTriangleKHR","gate":false}
RayQueryCandidateIntersectionType.1	{"name":"RayQueryCandidateIntersectionAABBKHR","gate":false}
RayQueryCommittedIntersectionType.0	{"name":"RayQueryCommittedIntersectionNoneKHR","gate":false}
RayQueryCommittedIntersectionType.1	{"name":"RayQueryCommittedIntersectionTriangleKHR","gate":false}
RayQueryCommittedIntersectionType.2	{"name":"RayQueryCommittedIntersectionGeneratedKHR","gate":false}
RayQueryIntersection.0	{"name":"RayQueryCandidateIntersectionKHR","gate":false}
RayQueryIntersection.1	{"name":"RayQueryCommittedIntersectionKHR","gate":false}
SamplerAddressingMode.0	{"name":"None"}
SamplerAddressingMode.1	{"name":"ClampToEdge"}
SamplerAddressingMode.2	{"name":"Clamp"}
SamplerAddressingMode.3	{"name":"Repeat"}
SamplerAddressingMode.4	{"name":"RepeatMirrored"}
SamplerFilterMode.0	{"name":"Nearest"}
SamplerFilterMode.1	{"name":"Linear"}
Scope.0	{"name":"CrossDevice"}
Scope.1	{"name":"Device"}
Scope.2	{"name":"Workgroup"}
Scope.3	{"name":"Subgroup"}
Scope.4	{"name":"Invocation"}
Scope.5	{"name":"QueueFamily","capabilities":["VulkanMemoryModel"],"version":150,"gate":["&&",[">=","spirv",150],["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]]}
Scope.6	{"name":"ShaderCallKHR","gate":false}
SelectionControl.0	{"name":"None"}
SelectionControl.1	{"name":"Flatten"}
SelectionControl.2	{"name":"DontFlatten"}
SourceLanguage.0	{"name":"Unknown"}
SourceLanguage.1	{"name":"ESSL"}
SourceLanguage.10	{"name":"WGSL"}
SourceLanguage.11	{"name":"Slang"}
SourceLanguage.12	{"name":"Zig"}
SourceLanguage.13	{"name":"Rust"}
SourceLanguage.14	{"name":"Pred"}
SourceLanguage.15	{"name":"ApilaJai"}
SourceLanguage.2	{"name":"GLSL"}
SourceLanguage.3	{"name":"OpenCL_C"}
SourceLanguage.4	{"name":"OpenCL_CPP"}
SourceLanguage.5	{"name":"HLSL"}
SourceLanguage.6	{"name":"CPP_for_OpenCL"}
SourceLanguage.7	{"name":"SYCL"}
SourceLanguage.8	{"name":"HERO_C"}
SourceLanguage.9	{"name":"NZSL"}
StorageClass.0	{"name":"UniformConstant"}
StorageClass.1	{"name":"Input"}
StorageClass.10	{"name":"AtomicCounter","gate":false}
StorageClass.11	{"name":"Image"}
StorageClass.12	{"name":"StorageBuffer","extensions":["SPV_KHR_storage_buffer_storage_class","SPV_KHR_variable_pointers"],"version":130,"gate":false}
StorageClass.2	{"name":"Uniform","gate":false}
StorageClass.3	{"name":"Output","gate":false}
StorageClass.4	{"name":"Workgroup"}
StorageClass.4172	{"name":"TileImageEXT","capabilities":["TileImageColorReadAccessEXT"],"gate":"SPV_EXT_shader_tile_image"}
StorageClass.4491	{"name":"TileAttachmentQCOM","gate":false}
StorageClass.5	{"name":"CrossWorkgroup"}
StorageClass.5068	{"name":"NodePayloadAMDX","gate":false}
StorageClass.5328	{"name":"CallableDataKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
StorageClass.5329	{"name":"IncomingCallableDataKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
StorageClass.5338	{"name":"RayPayloadKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
StorageClass.5339	{"name":"HitAttributeKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
StorageClass.5342	{"name":"IncomingRayPayloadKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
StorageClass.5343	{"name":"ShaderRecordBufferKHR","extensions":["SPV_NV_ray_tracing","SPV_KHR_ray_tracing"],"gate":false}
StorageClass.5349	{"name":"PhysicalStorageBuffer","extensions":["SPV_EXT_physical_storage_buffer","SPV_KHR_physical_storage_buffer"],"version":150,"gate":false}
StorageClass.5385	{"name":"HitObjectAttributeNV","gate":false}
StorageClass.5402	{"name":"TaskPayloadWorkgroupEXT","extensions":["SPV_EXT_mesh_shader"],"version":140,"gate":false}
StorageClass.5411	{"name":"HitObjectAttributeEXT","gate":false}
StorageClass.5605	{"name":"CodeSectionINTEL","capabilities":["FunctionPointersINTEL"],"extensions":["SPV_INTEL_function_pointers"],"gate":"SPV_INTEL_function_pointers"}
StorageClass.5936	{"name":"DeviceOnlyALTERA","capabilities":["USMStorageClassesALTERA"],"gate":["||","SPV_ALTERA_usm_storage_classes","SPV_INTEL_usm_storage_classes"]}
StorageClass.5937	{"name":"HostOnlyALTERA","capabilities":["USMStorageClassesALTERA"],"gate":["||","SPV_ALTERA_usm_storage_classes","SPV_INTEL_usm_storage_classes"]}
StorageClass.6	{"name":"Private","capabilities":["VectorComputeINTEL"],"gate":"SPV_INTEL_vector_compute"}
StorageClass.7	{"name":"Function"}
StorageClass.8	{"name":"Generic","capabilities":["GenericPointer"]}
StorageClass.9	{"name":"PushConstant","gate":false}
StoreCacheControl.0	{"name":"UncachedINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
StoreCacheControl.1	{"name":"WriteThroughINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
StoreCacheControl.2	{"name":"WriteBackINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
StoreCacheControl.3	{"name":"StreamingINTEL","capabilities":["CacheControlsINTEL"],"gate":"SPV_INTEL_cache_controls"}
TensorAddressingOperands.0	{"name":"None"}
TensorAddressingOperands.1	{"name":"TensorView","parameters":[{"kind":"IdRef"}],"capabilities":["CooperativeMatrixTensorAddressingNV"],"gate":"SPV_NV_cooperative_matrix2"}
TensorAddressingOperands.2	{"name":"DecodeFunc","parameters":[{"kind":"IdRef"}],"capabilities":["CooperativeMatrixBlockLoadsNV"],"gate":"SPV_NV_cooperative_matrix2"}
TensorAddressingOperands.4	{"name":"DecodeVectorFunc","parameters":[{"kind":"IdRef"}],"capabilities":["CooperativeMatrixDecodeVectorNV"],"gate":["&&","SPV_NV_cooperative_matrix_decode_vector","SPV_NV_cooperative_matrix2"]}
TensorClampMode.0	{"name":"Undefined"}
TensorClampMode.1	{"name":"Constant"}
TensorClampMode.2	{"name":"ClampToEdge"}
TensorClampMode.3	{"name":"Repeat"}
TensorClampMode.4	{"name":"RepeatMirrored"}
TensorOperands.0	{"name":"NoneARM","capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
TensorOperands.1	{"name":"NontemporalARM","capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
TensorOperands.16	{"name":"NonPrivateElementARM","capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
TensorOperands.2	{"name":"OutOfBoundsValueARM","parameters":[{"kind":"IdRef"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
TensorOperands.4	{"name":"MakeElementAvailableARM","parameters":[{"kind":"IdRef"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
TensorOperands.8	{"name":"MakeElementVisibleARM","parameters":[{"kind":"IdRef"}],"capabilities":["TensorsARM"],"gate":"SPV_ARM_tensors"}
`;


const capabilities: GrammarTables["capabilities"] = `
AbortKHR	{"value":5120,"extensions":["SPV_KHR_abort"],"gate":"SPV_KHR_abort"}
Addresses	{"value":4}
ArbitraryPrecisionFixedPointALTERA	{"value":5922,"extensions":["SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"],"gate":["||","SPV_ALTERA_arbitrary_precision_fixed_point","SPV_INTEL_arbitrary_precision_fixed_point"]}
ArbitraryPrecisionFloatingPointALTERA	{"value":5845,"extensions":["SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"],"gate":["||","SPV_ALTERA_arbitrary_precision_floating_point","SPV_INTEL_arbitrary_precision_floating_point"]}
ArbitraryPrecisionIntegersALTERA	{"value":5844,"extensions":["SPV_ALTERA_arbitrary_precision_integers","SPV_INTEL_arbitrary_precision_integers"],"gate":["||","SPV_ALTERA_arbitrary_precision_integers","SPV_INTEL_arbitrary_precision_integers"]}
ArithmeticFenceEXT	{"value":6144,"extensions":["SPV_EXT_arithmetic_fence"],"gate":"SPV_EXT_arithmetic_fence"}
AsmINTEL	{"value":5606,"extensions":["SPV_INTEL_inline_assembly"],"gate":"SPV_INTEL_inline_assembly"}
AtomicFloat16AddEXT	{"value":6095,"extensions":["SPV_EXT_shader_atomic_float16_add"],"gate":"SPV_EXT_shader_atomic_float16_add"}
AtomicFloat16MinMaxEXT	{"value":5616,"extensions":["SPV_EXT_shader_atomic_float_min_max"],"gate":"SPV_EXT_shader_atomic_float_min_max"}
AtomicFloat16VectorNV	{"value":5404,"extensions":["SPV_NV_shader_atomic_fp16_vector"],"gate":"SPV_NV_shader_atomic_fp16_vector"}
AtomicFloat32AddEXT	{"value":6033,"extensions":["SPV_EXT_shader_atomic_float_add"],"gate":"SPV_EXT_shader_atomic_float_add"}
AtomicFloat32MinMaxEXT	{"value":5612,"extensions":["SPV_EXT_shader_atomic_float_min_max"],"gate":"SPV_EXT_shader_atomic_float_min_max"}
AtomicFloat64AddEXT	{"value":6034,"extensions":["SPV_EXT_shader_atomic_float_add"],"gate":"SPV_EXT_shader_atomic_float_add"}
AtomicFloat64MinMaxEXT	{"value":5613,"extensions":["SPV_EXT_shader_atomic_float_min_max"],"gate":"SPV_EXT_shader_atomic_float_min_max"}
AtomicStorage	{"value":21,"capabilities":["Shader"],"gate":false}
AtomicStorageOps	{"value":4445,"capabilities":["AtomicStorage"],"extensions":["SPV_KHR_shader_atomic_counter_ops"],"gate":false}
BFloat16ConversionINTEL	{"value":6115,"extensions":["SPV_INTEL_bfloat16_conversion"],"gate":"SPV_INTEL_bfloat16_conversion"}
BFloat16CooperativeMatrixKHR	{"value":5118,"capabilities":["BFloat16TypeKHR","CooperativeMatrixKHR"],"extensions":["SPV_KHR_bfloat16"],"gate":["&&","SPV_KHR_bfloat16","SPV_KHR_cooperative_matrix"]}
BFloat16DotProductKHR	{"value":5117,"capabilities":["BFloat16TypeKHR"],"extensions":["SPV_KHR_bfloat16"],"gate":"SPV_KHR_bfloat16"}
BFloat16TypeKHR	{"value":5116,"extensions":["SPV_KHR_bfloat16"],"gate":"SPV_KHR_bfloat16"}
BindlessImagesINTEL	{"value":6528,"extensions":["SPV_INTEL_bindless_images"],"gate":"SPV_INTEL_bindless_images"}
BindlessTextureNV	{"value":5390,"extensions":["SPV_NV_bindless_texture"],"gate":"SPV_NV_bindless_texture"}
BitInstructions	{"value":6025,"extensions":["SPV_KHR_bit_instructions"],"gate":"SPV_KHR_bit_instructions"}
BitcastExtractEXT	{"value":4232,"extensions":["SPV_EXT_ocp_microscaling_types"],"gate":"SPV_EXT_ocp_microscaling_types"}
BlockingPipesALTERA	{"value":5945,"extensions":["SPV_ALTERA_blocking_pipes","SPV_INTEL_blocking_pipes"],"gate":["||","SPV_ALTERA_blocking_pipes","SPV_INTEL_blocking_pipes"]}
CacheControlsINTEL	{"value":6441,"extensions":["SPV_INTEL_cache_controls"],"gate":"SPV_INTEL_cache_controls"}
ClipDistance	{"value":32,"capabilities":["Shader"],"gate":false}
ComputeDerivativeGroupLinearKHR	{"value":5350,"capabilities":["Shader"],"extensions":["SPV_NV_compute_shader_derivatives","SPV_KHR_compute_shader_derivatives"],"gate":false}
ComputeDerivativeGroupQuadsKHR	{"value":5288,"capabilities":["Shader"],"extensions":["SPV_NV_compute_shader_derivatives","SPV_KHR_compute_shader_derivatives"],"gate":false}
ConstantDataKHR	{"value":5146,"extensions":["SPV_KHR_constant_data"],"gate":"SPV_KHR_constant_data"}
CooperativeMatrixBlockLoadsNV	{"value":5434,"extensions":["SPV_NV_cooperative_matrix2"],"gate":"SPV_NV_cooperative_matrix2"}
CooperativeMatrixConversionQCOM	{"value":4496,"capabilities":["CooperativeMatrixKHR"],"extensions":["SPV_QCOM_cooperative_matrix_conversion"],"gate":["&&","SPV_QCOM_cooperative_matrix_conversion","SPV_KHR_cooperative_matrix"]}
CooperativeMatrixConversionsEXT	{"value":5429,"extensions":["SPV_EXT_cooperative_matrix_maintenance1"],"gate":"SPV_EXT_cooperative_matrix_maintenance1"}
CooperativeMatrixConversionsNV	{"value":5431,"extensions":["SPV_NV_cooperative_matrix2"],"gate":"SPV_NV_cooperative_matrix2"}
CooperativeMatrixDecodeVectorNV	{"value":5447,"capabilities":["CooperativeMatrixBlockLoadsNV"],"extensions":["SPV_NV_cooperative_matrix_decode_vector"],"gate":["&&","SPV_NV_cooperative_matrix_decode_vector","SPV_NV_cooperative_matrix2"]}
CooperativeMatrixGetCoordinateEXT	{"value":5438,"extensions":["SPV_EXT_cooperative_matrix_maintenance1"],"gate":"SPV_EXT_cooperative_matrix_maintenance1"}
CooperativeMatrixKHR	{"value":6022,"extensions":["SPV_KHR_cooperative_matrix"],"gate":"SPV_KHR_cooperative_matrix"}
CooperativeMatrixLayoutsARM	{"value":4201,"extensions":["SPV_ARM_cooperative_matrix_layouts"],"gate":"SPV_ARM_cooperative_matrix_layouts"}
CooperativeMatrixNV	{"value":5357,"capabilities":["Shader"],"extensions":["SPV_NV_cooperative_matrix"],"gate":false}
CooperativeMatrixPerElementOperationsEXT	{"value":5432,"extensions":["SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"],"gate":["||","SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"]}
CooperativeMatrixReductionsEXT	{"value":5430,"extensions":["SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"],"gate":["||","SPV_EXT_cooperative_matrix_maintenance1","SPV_NV_cooperative_matrix2"]}
CooperativeMatrixTensorAddressingNV	{"value":5433,"extensions":["SPV_NV_cooperative_matrix2"],"gate":"SPV_NV_cooperative_matrix2"}
CooperativeVectorNV	{"value":5394,"extensions":["SPV_NV_cooperative_vector"],"gate":"SPV_NV_cooperative_vector"}
CooperativeVectorTrainingNV	{"value":5435,"extensions":["SPV_NV_cooperative_vector"],"gate":"SPV_NV_cooperative_vector"}
CoreBuiltinsARM	{"value":4165,"extensions":["SPV_ARM_core_builtins"],"gate":"SPV_ARM_core_builtins"}
CullDistance	{"value":33,"capabilities":["Shader"],"gate":false}
DebugInfoModuleINTEL	{"value":6114,"extensions":["SPV_INTEL_debug_module"],"gate":"SPV_INTEL_debug_module"}
DemoteToHelperInvocation	{"value":5379,"capabilities":["Shader"],"extensions":["SPV_EXT_demote_to_helper_invocation"],"version":160,"gate":false}
DenormFlushToZero	{"value":4465,"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
DenormPreserve	{"value":4464,"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
DerivativeControl	{"value":51,"capabilities":["Shader"],"gate":false}
DescriptorHeapEXT	{"value":5128,"capabilities":["UntypedPointersKHR"],"extensions":["SPV_EXT_descriptor_heap"],"gate":["&&","SPV_EXT_descriptor_heap","SPV_KHR_untyped_pointers"]}
DeviceEnqueue	{"value":19}
DeviceGroup	{"value":4437,"extensions":["SPV_KHR_device_group"],"version":130,"gate":["||","SPV_KHR_device_group",[">=","spirv",130]]}
DisplacementMicromapNV	{"value":5380,"capabilities":["Shader"],"extensions":["SPV_NV_displacement_micromap"],"gate":false}
DotProduct	{"value":6019,"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
DotProductBFloat16AccVALVE	{"value":6914,"capabilities":["BFloat16TypeKHR"],"extensions":["SPV_VALVE_mixed_float_dot_product"],"gate":["&&","SPV_VALVE_mixed_float_dot_product","SPV_KHR_bfloat16"]}
DotProductFloat16AccFloat16VALVE	{"value":6913,"capabilities":["Float16"],"extensions":["SPV_VALVE_mixed_float_dot_product"],"gate":"SPV_VALVE_mixed_float_dot_product"}
DotProductFloat16AccFloat32VALVE	{"value":6912,"capabilities":["Float16"],"extensions":["SPV_VALVE_mixed_float_dot_product"],"gate":"SPV_VALVE_mixed_float_dot_product"}
DotProductFloat8AccFloat32VALVE	{"value":6915,"capabilities":["Float8EXT"],"extensions":["SPV_VALVE_mixed_float_dot_product"],"gate":["&&","SPV_VALVE_mixed_float_dot_product","SPV_EXT_float8"]}
DotProductInput4x8Bit	{"value":6017,"capabilities":["Int8"],"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
DotProductInput4x8BitPacked	{"value":6018,"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
DotProductInputAll	{"value":6016,"extensions":["SPV_KHR_integer_dot_product"],"version":160,"gate":["||","SPV_KHR_integer_dot_product",[">=","spirv",160]]}
DrawParameters	{"value":4427,"capabilities":["Shader"],"extensions":["SPV_KHR_shader_draw_parameters"],"version":130,"gate":false}
ExpectAssumeKHR	{"value":5629,"extensions":["SPV_KHR_expect_assume"],"gate":"SPV_KHR_expect_assume"}
FMAKHR	{"value":6030,"extensions":["SPV_KHR_fma"],"gate":"SPV_KHR_fma"}
FPFastMathModeINTEL	{"value":5837,"extensions":["SPV_INTEL_fp_fast_math_mode"],"gate":"SPV_INTEL_fp_fast_math_mode"}
FPGAArgumentInterfacesALTERA	{"value":6174,"extensions":["SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"],"gate":["||","SPV_ALTERA_fpga_argument_interfaces","SPV_INTEL_fpga_argument_interfaces"]}
FPGABufferLocationALTERA	{"value":5920,"extensions":["SPV_ALTERA_fpga_buffer_location","SPV_INTEL_fpga_buffer_location"],"gate":["||","SPV_ALTERA_fpga_buffer_location","SPV_INTEL_fpga_buffer_location"]}
FPGAClusterAttributesALTERA	{"value":5904,"extensions":["SPV_ALTERA_fpga_cluster_attributes","SPV_INTEL_fpga_cluster_attributes"],"gate":["||","SPV_ALTERA_fpga_cluster_attributes","SPV_INTEL_fpga_cluster_attributes"]}
FPGAClusterAttributesV2ALTERA	{"value":6150,"capabilities":["FPGAClusterAttributesALTERA"],"extensions":["SPV_ALTERA_fpga_cluster_attributes","SPV_INTEL_fpga_cluster_attributes"],"gate":["||","SPV_ALTERA_fpga_cluster_attributes","SPV_INTEL_fpga_cluster_attributes"]}
FPGADSPControlALTERA	{"value":5908,"extensions":["SPV_ALTERA_fpga_dsp_control","SPV_INTEL_fpga_dsp_control"],"gate":["||","SPV_ALTERA_fpga_dsp_control","SPV_INTEL_fpga_dsp_control"]}
FPGAInvocationPipeliningAttributesALTERA	{"value":5916,"extensions":["SPV_ALTERA_fpga_invocation_pipelining_attributes","SPV_INTEL_fpga_invocation_pipelining_attributes"],"gate":["||","SPV_ALTERA_fpga_invocation_pipelining_attributes","SPV_INTEL_fpga_invocation_pipelining_attributes"]}
FPGAKernelAttributesINTEL	{"value":5897,"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
FPGAKernelAttributesv2INTEL	{"value":6161,"capabilities":["FPGAKernelAttributesINTEL"],"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
FPGALatencyControlALTERA	{"value":6171,"extensions":["SPV_ALTERA_fpga_latency_control","SPV_INTEL_fpga_latency_control"],"gate":["||","SPV_ALTERA_fpga_latency_control","SPV_INTEL_fpga_latency_control"]}
FPGALoopControlsALTERA	{"value":5888,"extensions":["SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"],"gate":["||","SPV_ALTERA_fpga_loop_controls","SPV_INTEL_fpga_loop_controls"]}
FPGAMemoryAccessesALTERA	{"value":5898,"extensions":["SPV_ALTERA_fpga_memory_accesses","SPV_INTEL_fpga_memory_accesses"],"gate":["||","SPV_ALTERA_fpga_memory_accesses","SPV_INTEL_fpga_memory_accesses"]}
FPGAMemoryAttributesALTERA	{"value":5824,"extensions":["SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"],"gate":["||","SPV_ALTERA_fpga_memory_attributes","SPV_INTEL_fpga_memory_attributes"]}
FPGARegALTERA	{"value":5948,"extensions":["SPV_ALTERA_fpga_reg","SPV_INTEL_fpga_reg"],"gate":["||","SPV_ALTERA_fpga_reg","SPV_INTEL_fpga_reg"]}
FPMaxErrorINTEL	{"value":6169,"extensions":["SPV_INTEL_fp_max_error"],"gate":"SPV_INTEL_fp_max_error"}
Float16	{"value":9}
Float16Buffer	{"value":8}
Float16ImageAMD	{"value":5008,"capabilities":["Shader"],"extensions":["SPV_AMD_gpu_shader_half_float_fetch"],"gate":false}
Float4EXT	{"value":4229,"extensions":["SPV_EXT_ocp_microscaling_types"],"gate":"SPV_EXT_ocp_microscaling_types"}
Float64	{"value":10}
Float6EXT	{"value":4228,"extensions":["SPV_EXT_ocp_microscaling_types"],"gate":"SPV_EXT_ocp_microscaling_types"}
Float8CooperativeMatrixEXT	{"value":4213,"capabilities":["Float8EXT","CooperativeMatrixKHR"],"extensions":["SPV_EXT_float8"],"gate":["&&","SPV_EXT_float8","SPV_KHR_cooperative_matrix"]}
Float8EXT	{"value":4212,"extensions":["SPV_EXT_float8"],"gate":"SPV_EXT_float8"}
Float8UnsignedE8M0EXT	{"value":4230,"extensions":["SPV_EXT_ocp_microscaling_types"],"gate":"SPV_EXT_ocp_microscaling_types"}
FloatControls2	{"value":6029,"extensions":["SPV_KHR_float_controls2"],"gate":"SPV_KHR_float_controls2"}
FloatingPointModeINTEL	{"value":5583,"extensions":["SPV_INTEL_float_controls2"],"gate":"SPV_INTEL_float_controls2"}
FragmentBarycentricKHR	{"value":5284,"extensions":["SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"],"gate":["||","SPV_NV_fragment_shader_barycentric","SPV_KHR_fragment_shader_barycentric"]}
FragmentDensityEXT	{"value":5291,"capabilities":["Shader"],"extensions":["SPV_EXT_fragment_invocation_density","SPV_NV_shading_rate"],"gate":false}
FragmentFullyCoveredEXT	{"value":5265,"capabilities":["Shader"],"extensions":["SPV_EXT_fragment_fully_covered"],"gate":false}
FragmentMaskAMD	{"value":5010,"capabilities":["Shader"],"extensions":["SPV_AMD_shader_fragment_mask"],"gate":false}
FragmentShaderPixelInterlockEXT	{"value":5378,"capabilities":["Shader"],"extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
FragmentShaderSampleInterlockEXT	{"value":5363,"capabilities":["Shader"],"extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
FragmentShaderShadingRateInterlockEXT	{"value":5372,"capabilities":["Shader"],"extensions":["SPV_EXT_fragment_shader_interlock"],"gate":false}
FragmentShadingRateKHR	{"value":4422,"capabilities":["Shader"],"extensions":["SPV_KHR_fragment_shading_rate"],"gate":false}
FunctionFloatControlINTEL	{"value":5821,"extensions":["SPV_INTEL_float_controls2"],"gate":"SPV_INTEL_float_controls2"}
FunctionPointersINTEL	{"value":5603,"extensions":["SPV_INTEL_function_pointers"],"gate":"SPV_INTEL_function_pointers"}
FunctionVariantsINTEL	{"value":6246,"capabilities":["SpecConditionalINTEL"],"extensions":["SPV_INTEL_function_variants"],"gate":"SPV_INTEL_function_variants"}
GenericPointer	{"value":38}
Geometry	{"value":2,"capabilities":["Shader"],"gate":false}
GeometryPointSize	{"value":24,"capabilities":["Geometry"],"gate":false}
GeometryShaderPassthroughNV	{"value":5251,"capabilities":["Geometry"],"extensions":["SPV_NV_geometry_shader_passthrough"],"gate":false}
GeometryStreams	{"value":54,"capabilities":["Geometry"],"gate":false}
GlobalVariableFPGADecorationsALTERA	{"value":6189,"extensions":["SPV_ALTERA_global_variable_fpga_decorations","SPV_INTEL_global_variable_fpga_decorations"],"gate":["||","SPV_ALTERA_global_variable_fpga_decorations","SPV_INTEL_global_variable_fpga_decorations"]}
GlobalVariableHostAccessINTEL	{"value":6187,"extensions":["SPV_INTEL_global_variable_host_access"],"gate":"SPV_INTEL_global_variable_host_access"}
GraphARM	{"value":4191,"extensions":["SPV_ARM_graph"],"gate":"SPV_ARM_graph"}
GroupNonUniform	{"value":61,"version":130,"gate":[">=","spirv",130]}
GroupNonUniformArithmetic	{"value":63,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupNonUniformBallot	{"value":64,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupNonUniformClustered	{"value":67,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupNonUniformPartitionedEXT	{"value":5297,"extensions":["SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"],"gate":["||","SPV_NV_shader_subgroup_partitioned","SPV_EXT_shader_subgroup_partitioned"]}
GroupNonUniformQuad	{"value":68,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupNonUniformRotateKHR	{"value":6026,"capabilities":["GroupNonUniform"],"extensions":["SPV_KHR_subgroup_rotate"],"gate":["&&","SPV_KHR_subgroup_rotate",[">=","spirv",130]]}
GroupNonUniformShuffle	{"value":65,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupNonUniformShuffleRelative	{"value":66,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupNonUniformVote	{"value":62,"capabilities":["GroupNonUniform"],"version":130,"gate":[">=","spirv",130]}
GroupUniformArithmeticKHR	{"value":6400,"extensions":["SPV_KHR_uniform_group_instructions"],"gate":"SPV_KHR_uniform_group_instructions"}
Groups	{"value":18}
IOPipesALTERA	{"value":5943,"extensions":["SPV_ALTERA_io_pipes","SPV_INTEL_io_pipes"],"gate":["||","SPV_ALTERA_io_pipes","SPV_INTEL_io_pipes"]}
Image1D	{"value":44,"capabilities":["Sampled1D"]}
ImageBasic	{"value":13}
ImageBuffer	{"value":47,"capabilities":["SampledBuffer"]}
ImageCubeArray	{"value":34,"capabilities":["SampledCubeArray"],"gate":false}
ImageFootprintNV	{"value":5282,"extensions":["SPV_NV_shader_image_footprint"],"gate":"SPV_NV_shader_image_footprint"}
ImageGatherBiasLodAMD	{"value":5009,"capabilities":["Shader"],"extensions":["SPV_AMD_texture_gather_bias_lod"],"gate":false}
ImageGatherExtended	{"value":25,"capabilities":["Shader"],"gate":false}
ImageGatherExtendedModesQCOM	{"value":4544,"extensions":["SPV_QCOM_image_processing3"],"gate":"SPV_QCOM_image_processing3"}
ImageGatherLinearQCOM	{"value":4543,"extensions":["SPV_QCOM_image_processing3"],"gate":"SPV_QCOM_image_processing3"}
ImageMSArray	{"value":48,"capabilities":["Shader"],"gate":false}
ImageMipmap	{"value":15,"capabilities":["ImageBasic"]}
ImageQuery	{"value":50,"capabilities":["Shader"],"gate":false}
ImageReadWrite	{"value":14,"capabilities":["ImageBasic"]}
ImageReadWriteLodAMD	{"value":5015,"capabilities":["Shader"],"extensions":["SPV_AMD_shader_image_load_store_lod"],"gate":false}
ImageRect	{"value":36,"capabilities":["SampledRect"],"gate":false}
IndirectReferencesINTEL	{"value":5604,"extensions":["SPV_INTEL_function_pointers"],"gate":"SPV_INTEL_function_pointers"}
InputAttachment	{"value":40,"capabilities":["Shader"],"gate":false}
InputAttachmentArrayDynamicIndexing	{"value":5303,"capabilities":["InputAttachment"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
InputAttachmentArrayNonUniformIndexing	{"value":5310,"capabilities":["InputAttachment","ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
Int16	{"value":22}
Int4CooperativeMatrixINTEL	{"value":5114,"capabilities":["Int4TypeINTEL","CooperativeMatrixKHR"],"extensions":["SPV_INTEL_int4"],"gate":["&&","SPV_INTEL_int4","SPV_KHR_cooperative_matrix"]}
Int4TypeINTEL	{"value":5112,"extensions":["SPV_INTEL_int4"],"gate":"SPV_INTEL_int4"}
Int64	{"value":11}
Int64Atomics	{"value":12,"capabilities":["Int64"]}
Int64ImageEXT	{"value":5016,"capabilities":["Int64"],"extensions":["SPV_EXT_shader_image_int64"],"gate":"SPV_EXT_shader_image_int64"}
Int8	{"value":39}
IntegerFunctions2INTEL	{"value":5584,"extensions":["SPV_INTEL_shader_integer_functions2"],"gate":"SPV_INTEL_shader_integer_functions2"}
InterpolationFunction	{"value":52,"capabilities":["Shader"],"gate":false}
IntrinsicSAMSUNG	{"value":7041,"extensions":["SPV_SAMSUNG_intrinsic"],"gate":"SPV_SAMSUNG_intrinsic"}
Kernel	{"value":6}
KernelAttributesINTEL	{"value":5892,"extensions":["SPV_INTEL_kernel_attributes"],"gate":"SPV_INTEL_kernel_attributes"}
Linkage	{"value":5}
LiteralSampler	{"value":20}
LongCompositesINTEL	{"value":6089,"extensions":["SPV_INTEL_long_composites"],"gate":"SPV_INTEL_long_composites"}
LongVectorEXT	{"value":5425,"extensions":["SPV_EXT_long_vector"],"gate":"SPV_EXT_long_vector"}
LoopFuseALTERA	{"value":5906,"extensions":["SPV_ALTERA_loop_fuse","SPV_INTEL_loop_fuse"],"gate":["||","SPV_ALTERA_loop_fuse","SPV_INTEL_loop_fuse"]}
MXInt8EXT	{"value":4231,"extensions":["SPV_EXT_ocp_microscaling_types"],"gate":"SPV_EXT_ocp_microscaling_types"}
MaskedGatherScatterINTEL	{"value":6427,"extensions":["SPV_INTEL_masked_gather_scatter"],"gate":"SPV_INTEL_masked_gather_scatter"}
Matrix	{"value":0,"gate":false}
MemoryAccessAliasingINTEL	{"value":5910,"extensions":["SPV_INTEL_memory_access_aliasing"],"gate":"SPV_INTEL_memory_access_aliasing"}
MeshShadingEXT	{"value":5283,"capabilities":["Shader"],"extensions":["SPV_EXT_mesh_shader"],"gate":false}
MeshShadingNV	{"value":5266,"capabilities":["Shader"],"extensions":["SPV_NV_mesh_shader"],"gate":false}
MinLod	{"value":42,"capabilities":["Shader"],"gate":false}
MultiView	{"value":4439,"capabilities":["Shader"],"extensions":["SPV_KHR_multiview"],"version":130,"gate":false}
MultiViewport	{"value":57,"capabilities":["Geometry"],"gate":false}
MultipleWaitQueuesQCOM	{"value":4539,"extensions":["SPV_QCOM_multiple_wait_queues"],"gate":"SPV_QCOM_multiple_wait_queues"}
NamedBarrier	{"value":59,"version":110,"gate":[">=","spirv",110]}
OptNoneEXT	{"value":6094,"extensions":["SPV_EXT_optnone","SPV_INTEL_optnone"],"gate":["||","SPV_EXT_optnone","SPV_INTEL_optnone"]}
PerViewAttributesNV	{"value":5260,"capabilities":["MultiView"],"extensions":["SPV_NVX_multiview_per_view_attributes"],"gate":false}
PhysicalStorageBufferAddresses	{"value":5347,"capabilities":["Shader"],"extensions":["SPV_EXT_physical_storage_buffer","SPV_KHR_physical_storage_buffer"],"version":150,"gate":false}
PipeStorage	{"value":60,"capabilities":["Pipes"],"version":110,"gate":[">=","spirv",110]}
Pipes	{"value":17}
PoisonFreezeKHR	{"value":5156,"extensions":["SPV_KHR_poison_freeze"],"gate":"SPV_KHR_poison_freeze"}
PredicatedIOINTEL	{"value":6257,"extensions":["SPV_INTEL_predicated_io"],"gate":"SPV_INTEL_predicated_io"}
PushConstantBanksNV	{"value":5423,"capabilities":["Shader"],"extensions":["SPV_NV_push_constant_bank"],"gate":false}
QuadControlKHR	{"value":5087,"extensions":["SPV_KHR_quad_control"],"gate":"SPV_KHR_quad_control"}
RawAccessChainsNV	{"value":5414,"extensions":["SPV_NV_raw_access_chains"],"gate":"SPV_NV_raw_access_chains"}
RayCullMaskKHR	{"value":6020,"extensions":["SPV_KHR_ray_cull_mask"],"gate":"SPV_KHR_ray_cull_mask"}
RayQueryKHR	{"value":4472,"capabilities":["Shader"],"extensions":["SPV_KHR_ray_query"],"gate":false}
RayQueryPositionFetchKHR	{"value":5391,"capabilities":["Shader"],"extensions":["SPV_KHR_ray_tracing_position_fetch"],"gate":false}
RayQueryProvisionalKHR	{"value":4471,"capabilities":["Shader"],"extensions":["SPV_KHR_ray_query"],"gate":false}
RayTracingClusterAccelerationStructureNV	{"value":5437,"capabilities":["RayTracingKHR"],"extensions":["SPV_NV_cluster_acceleration_structure"],"gate":false}
RayTracingDisplacementMicromapNV	{"value":5409,"capabilities":["RayTracingKHR"],"extensions":["SPV_NV_displacement_micromap"],"gate":false}
RayTracingKHR	{"value":4479,"capabilities":["Shader"],"extensions":["SPV_KHR_ray_tracing"],"gate":false}
RayTracingLinearSweptSpheresGeometryNV	{"value":5419,"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
RayTracingMotionBlurNV	{"value":5341,"capabilities":["Shader"],"extensions":["SPV_NV_ray_tracing_motion_blur"],"gate":false}
RayTracingNV	{"value":5340,"capabilities":["Shader"],"extensions":["SPV_NV_ray_tracing"],"gate":false}
RayTracingOpacityMicromapExecutionModeKHR	{"value":6032,"capabilities":["Shader"],"extensions":["SPV_KHR_opacity_micromap"],"gate":false}
RayTracingOpacityMicromapKHR	{"value":5381,"capabilities":["Shader"],"extensions":["SPV_KHR_opacity_micromap","SPV_EXT_opacity_micromap"],"gate":false}
RayTracingPositionFetchKHR	{"value":5336,"capabilities":["Shader"],"extensions":["SPV_KHR_ray_tracing_position_fetch"],"gate":false}
RayTracingProvisionalKHR	{"value":5353,"capabilities":["Shader"],"extensions":["SPV_KHR_ray_tracing"],"gate":false}
RayTracingSpheresGeometryNV	{"value":5418,"extensions":["SPV_NV_linear_swept_spheres"],"gate":"SPV_NV_linear_swept_spheres"}
RayTraversalPrimitiveCullingKHR	{"value":4478,"capabilities":["RayQueryKHR","RayTracingKHR"],"extensions":["SPV_KHR_ray_query","SPV_KHR_ray_tracing"],"gate":false}
RegisterLimitsINTEL	{"value":6460,"extensions":["SPV_INTEL_maximum_registers"],"gate":"SPV_INTEL_maximum_registers"}
ReplicatedCompositesEXT	{"value":6024,"extensions":["SPV_EXT_replicated_composites"],"gate":"SPV_EXT_replicated_composites"}
RoundToInfinityINTEL	{"value":5582,"extensions":["SPV_INTEL_float_controls2"],"gate":"SPV_INTEL_float_controls2"}
RoundedDivideSqrtINTEL	{"value":6265,"extensions":["SPV_INTEL_rounded_divide_sqrt"],"gate":"SPV_INTEL_rounded_divide_sqrt"}
RoundingModeRTE	{"value":4467,"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
RoundingModeRTZ	{"value":4468,"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
RuntimeAlignedAttributeALTERA	{"value":5939,"extensions":["SPV_ALTERA_runtime_aligned","SPV_INTEL_runtime_aligned"],"gate":["||","SPV_ALTERA_runtime_aligned","SPV_INTEL_runtime_aligned"]}
RuntimeDescriptorArray	{"value":5302,"capabilities":["Shader"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
SampleMaskOverrideCoverageNV	{"value":5249,"capabilities":["SampleRateShading"],"extensions":["SPV_NV_sample_mask_override_coverage"],"gate":false}
SampleMaskPostDepthCoverage	{"value":4447,"extensions":["SPV_KHR_post_depth_coverage"],"gate":"SPV_KHR_post_depth_coverage"}
SampleRateShading	{"value":35,"capabilities":["Shader"],"gate":false}
Sampled1D	{"value":43}
SampledBuffer	{"value":46}
SampledCubeArray	{"value":45,"capabilities":["Shader"],"gate":false}
SampledImageArrayDynamicIndexing	{"value":29,"capabilities":["Shader"],"gate":false}
SampledImageArrayNonUniformIndexing	{"value":5307,"capabilities":["ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
SampledRect	{"value":37,"capabilities":["Shader"],"gate":false}
Shader	{"value":1,"gate":false}
Shader64BitIndexingEXT	{"value":5426,"extensions":["SPV_EXT_shader_64bit_indexing"],"gate":"SPV_EXT_shader_64bit_indexing"}
ShaderClockKHR	{"value":5055,"extensions":["SPV_KHR_shader_clock"],"gate":"SPV_KHR_shader_clock"}
ShaderEnqueueAMDX	{"value":5067,"capabilities":["Shader"],"extensions":["SPV_AMDX_shader_enqueue"],"gate":false}
ShaderInvocationReorderEXT	{"value":5388,"capabilities":["RayTracingKHR"],"extensions":["SPV_EXT_shader_invocation_reorder"],"gate":false}
ShaderInvocationReorderNV	{"value":5383,"capabilities":["RayTracingKHR"],"extensions":["SPV_NV_shader_invocation_reorder"],"gate":false}
ShaderLayer	{"value":69,"version":150,"gate":[">=","spirv",150]}
ShaderNonUniform	{"value":5301,"capabilities":["Shader"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
ShaderSMBuiltinsNV	{"value":5373,"capabilities":["Shader"],"extensions":["SPV_NV_shader_sm_builtins"],"gate":false}
ShaderStereoViewNV	{"value":5259,"capabilities":["ShaderViewportMaskNV"],"extensions":["SPV_NV_stereo_view_rendering"],"gate":false}
ShaderViewportIndex	{"value":70,"version":150,"gate":[">=","spirv",150]}
ShaderViewportIndexLayerEXT	{"value":5254,"capabilities":["MultiViewport"],"extensions":["SPV_EXT_shader_viewport_index_layer","SPV_NV_viewport_array2"],"gate":false}
ShaderViewportMaskNV	{"value":5255,"capabilities":["ShaderViewportIndexLayerEXT"],"extensions":["SPV_NV_viewport_array2"],"gate":false}
SignedZeroInfNanPreserve	{"value":4466,"extensions":["SPV_KHR_float_controls"],"version":140,"gate":["||","SPV_KHR_float_controls",[">=","spirv",140]]}
SparseResidency	{"value":41,"capabilities":["Shader"],"gate":false}
SpecConditionalINTEL	{"value":6245,"extensions":["SPV_INTEL_function_variants"],"gate":"SPV_INTEL_function_variants"}
SplitBarrierEXT	{"value":6141,"extensions":["SPV_EXT_split_barrier","SPV_INTEL_split_barrier"],"gate":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"]}
StencilExportEXT	{"value":5013,"capabilities":["Shader"],"extensions":["SPV_EXT_shader_stencil_export"],"gate":false}
StorageBuffer16BitAccess	{"value":4433,"extensions":["SPV_KHR_16bit_storage"],"version":130,"gate":["||","SPV_KHR_16bit_storage",[">=","spirv",130]]}
StorageBuffer8BitAccess	{"value":4448,"extensions":["SPV_KHR_8bit_storage"],"version":150,"gate":["||","SPV_KHR_8bit_storage",[">=","spirv",150]]}
StorageBufferArrayDynamicIndexing	{"value":30,"capabilities":["Shader"],"gate":false}
StorageBufferArrayNonUniformIndexing	{"value":5308,"capabilities":["ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
StorageImageArrayDynamicIndexing	{"value":31,"capabilities":["Shader"],"gate":false}
StorageImageArrayNonUniformIndexing	{"value":5309,"capabilities":["ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
StorageImageExtendedFormats	{"value":49,"capabilities":["Shader"],"gate":false}
StorageImageMultisample	{"value":27,"capabilities":["Shader"],"gate":false}
StorageImageReadWithoutFormat	{"value":55,"capabilities":["Shader"],"gate":false}
StorageImageWriteWithoutFormat	{"value":56,"capabilities":["Shader"],"gate":false}
StorageInputOutput16	{"value":4436,"extensions":["SPV_KHR_16bit_storage"],"version":130,"gate":["||","SPV_KHR_16bit_storage",[">=","spirv",130]]}
StoragePushConstant16	{"value":4435,"extensions":["SPV_KHR_16bit_storage"],"version":130,"gate":["||","SPV_KHR_16bit_storage",[">=","spirv",130]]}
StoragePushConstant8	{"value":4450,"extensions":["SPV_KHR_8bit_storage"],"version":150,"gate":["||","SPV_KHR_8bit_storage",[">=","spirv",150]]}
StorageTensorArrayDynamicIndexingARM	{"value":4175,"extensions":["SPV_ARM_tensors"],"gate":"SPV_ARM_tensors"}
StorageTensorArrayNonUniformIndexingARM	{"value":4176,"extensions":["SPV_ARM_tensors"],"gate":"SPV_ARM_tensors"}
StorageTexelBufferArrayDynamicIndexing	{"value":5305,"capabilities":["ImageBuffer"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":["||","SPV_EXT_descriptor_indexing",[">=","spirv",150]]}
StorageTexelBufferArrayNonUniformIndexing	{"value":5312,"capabilities":["ImageBuffer","ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
Subgroup2DBlockIOINTEL	{"value":6228,"extensions":["SPV_INTEL_2d_block_io"],"gate":"SPV_INTEL_2d_block_io"}
Subgroup2DBlockTransformINTEL	{"value":6229,"capabilities":["Subgroup2DBlockIOINTEL"],"extensions":["SPV_INTEL_2d_block_io"],"gate":"SPV_INTEL_2d_block_io"}
Subgroup2DBlockTransposeINTEL	{"value":6230,"capabilities":["Subgroup2DBlockIOINTEL"],"extensions":["SPV_INTEL_2d_block_io"],"gate":"SPV_INTEL_2d_block_io"}
SubgroupAvcMotionEstimationChromaINTEL	{"value":5698,"extensions":["SPV_INTEL_device_side_avc_motion_estimation"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
SubgroupAvcMotionEstimationINTEL	{"value":5696,"extensions":["SPV_INTEL_device_side_avc_motion_estimation"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
SubgroupAvcMotionEstimationIntraINTEL	{"value":5697,"extensions":["SPV_INTEL_device_side_avc_motion_estimation"],"gate":"SPV_INTEL_device_side_avc_motion_estimation"}
SubgroupBallotKHR	{"value":4423,"extensions":["SPV_KHR_shader_ballot"],"gate":"SPV_KHR_shader_ballot"}
SubgroupBufferBlockIOINTEL	{"value":5569,"extensions":["SPV_INTEL_subgroups"],"gate":"SPV_INTEL_subgroups"}
SubgroupBufferPrefetchINTEL	{"value":6220,"extensions":["SPV_INTEL_subgroup_buffer_prefetch"],"gate":"SPV_INTEL_subgroup_buffer_prefetch"}
SubgroupDispatch	{"value":58,"capabilities":["DeviceEnqueue"],"version":110,"gate":[">=","spirv",110]}
SubgroupImageBlockIOINTEL	{"value":5570,"extensions":["SPV_INTEL_subgroups"],"gate":"SPV_INTEL_subgroups"}
SubgroupImageMediaBlockIOINTEL	{"value":5579,"extensions":["SPV_INTEL_media_block_io"],"gate":"SPV_INTEL_media_block_io"}
SubgroupMatrixMultiplyAccumulateINTEL	{"value":6236,"extensions":["SPV_INTEL_subgroup_matrix_multiply_accumulate"],"gate":"SPV_INTEL_subgroup_matrix_multiply_accumulate"}
SubgroupShuffleINTEL	{"value":5568,"extensions":["SPV_INTEL_subgroups"],"gate":"SPV_INTEL_subgroups"}
SubgroupVoteKHR	{"value":4431,"extensions":["SPV_KHR_subgroup_vote"],"gate":"SPV_KHR_subgroup_vote"}
TaskSequenceALTERA	{"value":6162,"extensions":["SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"],"gate":["||","SPV_ALTERA_task_sequence","SPV_INTEL_task_sequence"]}
TensorAddressingNV	{"value":5439,"extensions":["SPV_NV_tensor_addressing"],"gate":"SPV_NV_tensor_addressing"}
TensorFloat32RoundingINTEL	{"value":6425,"extensions":["SPV_INTEL_tensor_float32_conversion"],"gate":"SPV_INTEL_tensor_float32_conversion"}
TensorsARM	{"value":4174,"extensions":["SPV_ARM_tensors"],"gate":"SPV_ARM_tensors"}
TernaryBitwiseFunctionINTEL	{"value":6241,"extensions":["SPV_INTEL_ternary_bitwise_function"],"gate":"SPV_INTEL_ternary_bitwise_function"}
Tessellation	{"value":3,"capabilities":["Shader"],"gate":false}
TessellationPointSize	{"value":23,"capabilities":["Tessellation"],"gate":false}
TextureBlockMatch2QCOM	{"value":4498,"extensions":["SPV_QCOM_image_processing2"],"gate":"SPV_QCOM_image_processing2"}
TextureBlockMatchQCOM	{"value":4486,"extensions":["SPV_QCOM_image_processing"],"gate":"SPV_QCOM_image_processing"}
TextureBoxFilterQCOM	{"value":4485,"extensions":["SPV_QCOM_image_processing"],"gate":"SPV_QCOM_image_processing"}
TextureSampleWeightedQCOM	{"value":4484,"extensions":["SPV_QCOM_image_processing"],"gate":"SPV_QCOM_image_processing"}
TileImageColorReadAccessEXT	{"value":4166,"extensions":["SPV_EXT_shader_tile_image"],"gate":"SPV_EXT_shader_tile_image"}
TileImageDepthReadAccessEXT	{"value":4167,"extensions":["SPV_EXT_shader_tile_image"],"gate":"SPV_EXT_shader_tile_image"}
TileImageStencilReadAccessEXT	{"value":4168,"extensions":["SPV_EXT_shader_tile_image"],"gate":"SPV_EXT_shader_tile_image"}
TileShadingQCOM	{"value":4495,"capabilities":["Shader"],"extensions":["SPV_QCOM_tile_shading"],"gate":false}
TransformFeedback	{"value":53,"capabilities":["Shader"],"gate":false}
USMStorageClassesALTERA	{"value":5935,"extensions":["SPV_ALTERA_usm_storage_classes","SPV_INTEL_usm_storage_classes"],"gate":["||","SPV_ALTERA_usm_storage_classes","SPV_INTEL_usm_storage_classes"]}
UniformAndStorageBuffer16BitAccess	{"value":4434,"capabilities":["StorageBuffer16BitAccess"],"extensions":["SPV_KHR_16bit_storage"],"version":130,"gate":["||","SPV_KHR_16bit_storage",[">=","spirv",130]]}
UniformAndStorageBuffer8BitAccess	{"value":4449,"capabilities":["StorageBuffer8BitAccess"],"extensions":["SPV_KHR_8bit_storage"],"version":150,"gate":["||","SPV_KHR_8bit_storage",[">=","spirv",150]]}
UniformBufferArrayDynamicIndexing	{"value":28,"capabilities":["Shader"],"gate":false}
UniformBufferArrayNonUniformIndexing	{"value":5306,"capabilities":["ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
UniformDecoration	{"value":71,"version":160,"gate":[">=","spirv",160]}
UniformTexelBufferArrayDynamicIndexing	{"value":5304,"capabilities":["SampledBuffer"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":["||","SPV_EXT_descriptor_indexing",[">=","spirv",150]]}
UniformTexelBufferArrayNonUniformIndexing	{"value":5311,"capabilities":["SampledBuffer","ShaderNonUniform"],"extensions":["SPV_EXT_descriptor_indexing"],"version":150,"gate":false}
UnstructuredLoopControlsINTEL	{"value":5886,"extensions":["SPV_INTEL_unstructured_loop_controls"],"gate":"SPV_INTEL_unstructured_loop_controls"}
UntypedPointersKHR	{"value":4473,"extensions":["SPV_KHR_untyped_pointers"],"gate":"SPV_KHR_untyped_pointers"}
UntypedVariableLengthArrayINTEL	{"value":6243,"capabilities":["VariableLengthArrayINTEL","UntypedPointersKHR"],"extensions":["SPV_INTEL_variable_length_array"],"gate":["&&","SPV_INTEL_variable_length_array","SPV_KHR_untyped_pointers"]}
VariableLengthArrayINTEL	{"value":5817,"extensions":["SPV_INTEL_variable_length_array"],"gate":"SPV_INTEL_variable_length_array"}
VariablePointers	{"value":4442,"capabilities":["VariablePointersStorageBuffer"],"extensions":["SPV_KHR_variable_pointers"],"version":130,"gate":false}
VariablePointersStorageBuffer	{"value":4441,"capabilities":["Shader"],"extensions":["SPV_KHR_variable_pointers"],"version":130,"gate":false}
Vector16	{"value":7}
VectorAnyINTEL	{"value":5619,"extensions":["SPV_INTEL_vector_compute"],"gate":"SPV_INTEL_vector_compute"}
VectorComputeINTEL	{"value":5617,"capabilities":["VectorAnyINTEL"],"extensions":["SPV_INTEL_vector_compute"],"gate":"SPV_INTEL_vector_compute"}
VulkanMemoryModel	{"value":5345,"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
VulkanMemoryModelDeviceScope	{"value":5346,"extensions":["SPV_KHR_vulkan_memory_model"],"version":150,"gate":["||","SPV_KHR_vulkan_memory_model",[">=","spirv",150]]}
WeakLinkageAMD	{"value":5181,"capabilities":["Linkage"],"extensions":["SPV_AMD_weak_linkage"],"gate":"SPV_AMD_weak_linkage"}
WorkgroupMemoryExplicitLayout16BitAccessKHR	{"value":4430,"capabilities":["WorkgroupMemoryExplicitLayoutKHR"],"extensions":["SPV_KHR_workgroup_memory_explicit_layout"],"gate":false}
WorkgroupMemoryExplicitLayout8BitAccessKHR	{"value":4429,"capabilities":["WorkgroupMemoryExplicitLayoutKHR"],"extensions":["SPV_KHR_workgroup_memory_explicit_layout"],"gate":false}
WorkgroupMemoryExplicitLayoutKHR	{"value":4428,"capabilities":["Shader"],"extensions":["SPV_KHR_workgroup_memory_explicit_layout"],"gate":false}
`;


const requirements: GrammarTables["requirements"] = `
21	[{"capability":"Int8","literals":[[0,[8]]]},{"capability":"Int16","literals":[[0,[16]]]},{"capability":"Int64","literals":[[0,[64]]]}]
22	[{"capability":"Float64","literals":[[0,[64]]]},{"capability":"Float16Buffer","literals":[[0,[16]]],"unless":"Float16"}]
227	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
228	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
229	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
23	[{"capability":"Vector16","literals":[[1,[8,16]]]}]
230	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
231	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
232	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
233	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
234	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
235	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
236	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
237	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
238	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
239	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
240	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
241	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
242	[{"capability":"Int64Atomics","types":[[-1,["long","ulong"]]]}]
25	[{"capability":"ImageBasic"},{"capability":"ImageReadWrite","literals":[[7,[2]]]}]
26	[{"capability":"ImageBasic"}]
349	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
350	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
351	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
352	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
353	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
354	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
355	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
356	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
357	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
358	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
359	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
360	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
361	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
362	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
363	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
364	[{"capability":"GroupNonUniformArithmetic","literals":[[1,[0,1,2]]]},{"capability":"GroupNonUniformClustered","literals":[[1,[3]]]}]
4450	[{"capability":"DotProductInput4x8Bit","types":[[0,["char4","uchar4"]]]},{"capability":"DotProductInput4x8BitPacked","types":[[0,["int","uint"]]]}]
4451	[{"capability":"DotProductInput4x8Bit","types":[[0,["char4","uchar4"]]]},{"capability":"DotProductInput4x8BitPacked","types":[[0,["int","uint"]]]}]
4452	[{"capability":"DotProductInput4x8Bit","types":[[0,["char4","uchar4"]]]},{"capability":"DotProductInput4x8BitPacked","types":[[0,["int","uint"]]]}]
4453	[{"capability":"DotProductInput4x8Bit","types":[[0,["char4","uchar4"]]]},{"capability":"DotProductInput4x8BitPacked","types":[[0,["int","uint"]]]}]
4454	[{"capability":"DotProductInput4x8Bit","types":[[0,["char4","uchar4"]]]},{"capability":"DotProductInput4x8BitPacked","types":[[0,["int","uint"]]]}]
4455	[{"capability":"DotProductInput4x8Bit","types":[[0,["char4","uchar4"]]]},{"capability":"DotProductInput4x8BitPacked","types":[[0,["int","uint"]]]}]
5614	[{"capability":"AtomicFloat16MinMaxEXT","types":[[-1,["half"]]]},{"capability":"AtomicFloat32MinMaxEXT","types":[[-1,["float"]]]},{"capability":"AtomicFloat64MinMaxEXT","types":[[-1,["double"]]]}]
5615	[{"capability":"AtomicFloat16MinMaxEXT","types":[[-1,["half"]]]},{"capability":"AtomicFloat32MinMaxEXT","types":[[-1,["float"]]]},{"capability":"AtomicFloat64MinMaxEXT","types":[[-1,["double"]]]}]
5719	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5725	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5726	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5727	[{"capability":"SubgroupAvcMotionEstimationChromaINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5793	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5794	[{"capability":"SubgroupAvcMotionEstimationChromaINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5798	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5799	[{"capability":"SubgroupAvcMotionEstimationChromaINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5803	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5809	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5810	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5812	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5813	[{"capability":"SubgroupAvcMotionEstimationChromaINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5814	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
5815	[{"capability":"SubgroupAvcMotionEstimationIntraINTEL"},{"capability":"SubgroupAvcMotionEstimationINTEL"}]
6035	[{"capability":"AtomicFloat16AddEXT","types":[[-1,["half"]]]},{"capability":"AtomicFloat32AddEXT","types":[[-1,["float"]]]},{"capability":"AtomicFloat64AddEXT","types":[[-1,["double"]]]}]
half	[{"capability":"Float16"}]
`;


const typings: GrammarTables["typings"] = `
OpAll	[{"types":["T","bool"],"variables":["T"],"where":["&&",["==",["element","T"],"bool"],["is_vector","T"]],"text":"(T) -> bool where element(T) == bool && is_vector(T)"}]
OpAny	[{"types":["T","bool"],"variables":["T"],"where":["&&",["==",["element","T"],"bool"],["is_vector","T"]],"text":"(T) -> bool where element(T) == bool && is_vector(T)"}]
OpAtomicAnd	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicCompareExchange	[{"types":[["pointer","T","AS"],"T","T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T, T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicCompareExchangeWeak	[{"types":[["pointer","T","AS"],"T","T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T, T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicExchange	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["&&",["is_scalar","T"],["||",["is_float","T"],[">=",["bits","T"],32]]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where is_scalar(T) && (is_float(T) || bits(T) >= 32) && AS != constant"}]
OpAtomicFAddEXT	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["&&",["is_float","T"],["is_scalar","T"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where is_float(T) && is_scalar(T) && AS != constant"}]
OpAtomicFMaxEXT	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["&&",["is_float","T"],["is_scalar","T"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where is_float(T) && is_scalar(T) && AS != constant"}]
OpAtomicFMinEXT	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["&&",["is_float","T"],["is_scalar","T"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where is_float(T) && is_scalar(T) && AS != constant"}]
OpAtomicFlagClear	[{"types":[["pointer","uint","AS"],"void"],"variables":["AS"],"where":["!=","AS","constant"],"text":"(pointer(uint, AS)) -> void where AS != constant"}]
OpAtomicFlagTestAndSet	[{"types":[["pointer","uint","AS"],"bool"],"variables":["AS"],"where":["!=","AS","constant"],"text":"(pointer(uint, AS)) -> bool where AS != constant"}]
OpAtomicIAdd	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicIDecrement	[{"types":[["pointer","T","AS"],"T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS)) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicIIncrement	[{"types":[["pointer","T","AS"],"T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS)) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicISub	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicLoad	[{"types":[["pointer","T","AS"],"T"],"variables":["T","AS"],"where":["&&",["&&",["is_scalar","T"],["||",["is_float","T"],[">=",["bits","T"],32]]],["!=","AS","constant"]],"text":"(pointer(T, AS)) -> T where is_scalar(T) && (is_float(T) || bits(T) >= 32) && AS != constant"}]
OpAtomicOr	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicSMax	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicSMin	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicStore	[{"types":[["pointer","T","AS"],"T","void"],"variables":["T","AS"],"where":["&&",["&&",["is_scalar","T"],["||",["is_float","T"],[">=",["bits","T"],32]]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> void where is_scalar(T) && (is_float(T) || bits(T) >= 32) && AS != constant"}]
OpAtomicUMax	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicUMin	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpAtomicXor	[{"types":[["pointer","T","AS"],"T","T"],"variables":["T","AS"],"where":["&&",["||",["==","T","uint"],["==","T","ulong"]],["!=","AS","constant"]],"text":"(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"}]
OpBitCount	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_integer","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R)"}]
OpBitFieldInsert	[{"types":["T","T","U","V","T"],"variables":["T","U","V"],"where":["&&",["&&",["&&",["&&",["is_integer","T"],["is_integer","U"]],["is_scalar","U"]],["is_integer","V"]],["is_scalar","V"]],"text":"(T, T, U, V) -> T where is_integer(T) && is_integer(U) && is_scalar(U) && is_integer(V) && is_scalar(V)"}]
OpBitFieldSExtract	[{"types":["T","U","V","T"],"variables":["T","U","V"],"where":["&&",["&&",["&&",["&&",["is_integer","T"],["is_integer","U"]],["is_scalar","U"]],["is_integer","V"]],["is_scalar","V"]],"text":"(T, U, V) -> T where is_integer(T) && is_integer(U) && is_scalar(U) && is_integer(V) && is_scalar(V)"}]
OpBitFieldUExtract	[{"types":["T","U","V","T"],"variables":["T","U","V"],"where":["&&",["&&",["&&",["&&",["is_integer","T"],["is_integer","U"]],["is_scalar","U"]],["is_integer","V"]],["is_scalar","V"]],"text":"(T, U, V) -> T where is_integer(T) && is_integer(U) && is_scalar(U) && is_integer(V) && is_scalar(V)"}]
OpBitReverse	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpBitcast	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["==",["*",["bits","T"],["lanes","T"]],["*",["bits","R"],["lanes","R"]]],["!=",["element","T"],"bool"]],["!=",["element","R"],"bool"]],"text":"(T) -> R where bits(T) * lanes(T) == bits(R) * lanes(R) && element(T) != bool && element(R) != bool"},{"types":[["pointer","T","AS"],["pointer","R","AS"]],"variables":["T","AS","R"],"text":"(pointer(T, AS)) -> pointer(R, AS)"},{"types":[["pointer","T","AS"],"U"],"variables":["T","AS","U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(pointer(T, AS)) -> U where is_integer(U) && is_scalar(U)"},{"types":["U",["pointer","T","AS"]],"variables":["U","T","AS"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(U) -> pointer(T, AS) where is_integer(U) && is_scalar(U)"}]
OpBitwiseAnd	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpBitwiseOr	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpBitwiseXor	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpConvertFToS	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_float","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_float(T) && is_integer(R) && lanes(T) == lanes(R)"}]
OpConvertFToU	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_float","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_float(T) && is_integer(R) && lanes(T) == lanes(R)"}]
OpConvertPtrToU	[{"types":[["pointer","T","AS"],"U"],"variables":["T","AS","U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(pointer(T, AS)) -> U where is_integer(U) && is_scalar(U)"}]
OpConvertSToF	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_integer","T"],["is_float","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_integer(T) && is_float(R) && lanes(T) == lanes(R)"}]
OpConvertUToF	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_integer","T"],["is_float","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_integer(T) && is_float(R) && lanes(T) == lanes(R)"}]
OpConvertUToPtr	[{"types":["U",["pointer","T","AS"]],"variables":["U","T","AS"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(U) -> pointer(T, AS) where is_integer(U) && is_scalar(U)"}]
OpCopyMemory	[{"types":[["pointer","T","AS"],["pointer","T","BS"],"void"],"variables":["T","AS","BS"],"where":["!=","AS","constant"],"text":"(pointer(T, AS), pointer(T, BS)) -> void where AS != constant"}]
OpCopyMemorySized	[{"types":[["pointer","T","AS"],["pointer","U","BS"],"N","void"],"variables":["T","AS","U","BS","N"],"where":["&&",["&&",["!=","AS","constant"],["is_integer","N"]],["is_scalar","N"]],"text":"(pointer(T, AS), pointer(U, BS), N) -> void where AS != constant && is_integer(N) && is_scalar(N)"}]
OpDot	[{"types":["T","T",["element","T"]],"variables":["T"],"where":["&&",["is_float","T"],["is_vector","T"]],"text":"(T, T) -> element(T) where is_float(T) && is_vector(T)"}]
OpFAdd	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
OpFConvert	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["&&",["is_float","T"],["is_float","R"]],["==",["lanes","T"],["lanes","R"]]],["!=","T","R"]],"text":"(T) -> R where is_float(T) && is_float(R) && lanes(T) == lanes(R) && T != R"}]
OpFDiv	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
OpFMod	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
OpFMul	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
OpFNegate	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
OpFOrdEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFOrdGreaterThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFOrdGreaterThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFOrdLessThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFOrdLessThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFOrdNotEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFRem	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
OpFSub	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
OpFUnordEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFUnordGreaterThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFUnordGreaterThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFUnordLessThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFUnordLessThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFUnordNotEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpFmaKHR	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
OpGenericCastToPtr	[{"types":[["pointer","T","generic"],["pointer","T","AS"]],"variables":["T","AS"],"where":["&&",["!=","AS","constant"],["!=","AS","generic"]],"text":"(pointer(T, generic)) -> pointer(T, AS) where AS != constant && AS != generic"}]
OpGenericPtrMemSemantics	[{"types":[["pointer","T","generic"],"uint"],"variables":["T"],"text":"(pointer(T, generic)) -> uint"}]
OpGroupAll	[{"types":["bool","bool"],"variables":[],"text":"(bool) -> bool"}]
OpGroupAny	[{"types":["bool","bool"],"variables":[],"text":"(bool) -> bool"}]
OpGroupBitwiseAndKHR	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupBitwiseOrKHR	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupBitwiseXorKHR	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupBroadcast	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",[">=",["bits","T"],1],["is_integer","U"]],["is_scalar","U"]],"text":"(T, U) -> T where bits(T) >= 1 && is_integer(U) && is_scalar(U)"},{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",[">=",["bits","T"],1],["is_integer","U"]],["||",["==",["lanes","U"],2],["==",["lanes","U"],3]]],"text":"(T, U) -> T where bits(T) >= 1 && is_integer(U) && (lanes(U) == 2 || lanes(U) == 3)"}]
OpGroupFAdd	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
OpGroupFMax	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
OpGroupFMin	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
OpGroupFMulKHR	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
OpGroupIAdd	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupIMulKHR	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupNonUniformAll	[{"types":["bool","bool"],"variables":[],"text":"(bool) -> bool"}]
OpGroupNonUniformAllEqual	[{"types":["T","bool"],"variables":["T"],"where":[">=",["bits","T"],1],"text":"(T) -> bool where bits(T) >= 1"}]
OpGroupNonUniformAny	[{"types":["bool","bool"],"variables":[],"text":"(bool) -> bool"}]
OpGroupNonUniformBallot	[{"types":["bool","uint4"],"variables":[],"text":"(bool) -> uint4"}]
OpGroupNonUniformBallotBitCount	[{"types":["uint4","U"],"variables":["U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(uint4) -> U where is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformBallotBitExtract	[{"types":["uint4","U","bool"],"variables":["U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(uint4, U) -> bool where is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformBallotFindLSB	[{"types":["uint4","U"],"variables":["U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(uint4) -> U where is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformBallotFindMSB	[{"types":["uint4","U"],"variables":["U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(uint4) -> U where is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformBitwiseAnd	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformBitwiseOr	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformBitwiseXor	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformBroadcastFirst	[{"types":["T","T"],"variables":["T"],"where":[">=",["bits","T"],1],"text":"(T) -> T where bits(T) >= 1"}]
OpGroupNonUniformElect	[{"types":["bool"],"variables":[],"text":"() -> bool"}]
OpGroupNonUniformFAdd	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, uint) -> T where is_float(T)"}]
OpGroupNonUniformFMax	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, uint) -> T where is_float(T)"}]
OpGroupNonUniformFMin	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, uint) -> T where is_float(T)"}]
OpGroupNonUniformFMul	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, uint) -> T where is_float(T)"}]
OpGroupNonUniformIAdd	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformIMul	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformInverseBallot	[{"types":["uint4","bool"],"variables":[],"text":"(uint4) -> bool"}]
OpGroupNonUniformLogicalAnd	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T) -> T where element(T) == bool"},{"types":["T","uint","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, uint) -> T where element(T) == bool"}]
OpGroupNonUniformLogicalOr	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T) -> T where element(T) == bool"},{"types":["T","uint","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, uint) -> T where element(T) == bool"}]
OpGroupNonUniformLogicalXor	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T) -> T where element(T) == bool"},{"types":["T","uint","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, uint) -> T where element(T) == bool"}]
OpGroupNonUniformSMax	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformSMin	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformShuffle	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",[">=",["bits","T"],1],["is_integer","U"]],["is_scalar","U"]],"text":"(T, U) -> T where bits(T) >= 1 && is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformShuffleDown	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",[">=",["bits","T"],1],["is_integer","U"]],["is_scalar","U"]],"text":"(T, U) -> T where bits(T) >= 1 && is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformShuffleUp	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",[">=",["bits","T"],1],["is_integer","U"]],["is_scalar","U"]],"text":"(T, U) -> T where bits(T) >= 1 && is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformShuffleXor	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",[">=",["bits","T"],1],["is_integer","U"]],["is_scalar","U"]],"text":"(T, U) -> T where bits(T) >= 1 && is_integer(U) && is_scalar(U)"}]
OpGroupNonUniformUMax	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupNonUniformUMin	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"},{"types":["T","uint","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, uint) -> T where is_integer(T)"}]
OpGroupSMax	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupSMin	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupUMax	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpGroupUMin	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpIAdd	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpIEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpIMul	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpINotEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpISub	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpIsFinite	[{"types":["T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T) -> like(bool, T) where is_float(T)"}]
OpIsInf	[{"types":["T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T) -> like(bool, T) where is_float(T)"}]
OpIsNan	[{"types":["T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T) -> like(bool, T) where is_float(T)"}]
OpIsNormal	[{"types":["T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T) -> like(bool, T) where is_float(T)"}]
OpLessOrGreater	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpLoad	[{"types":[["pointer","T","AS"],"T"],"variables":["T","AS"],"text":"(pointer(T, AS)) -> T"}]
OpLogicalAnd	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, T) -> T where element(T) == bool"}]
OpLogicalEqual	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, T) -> T where element(T) == bool"}]
OpLogicalNot	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T) -> T where element(T) == bool"}]
OpLogicalNotEqual	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, T) -> T where element(T) == bool"}]
OpLogicalOr	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"bool"],"text":"(T, T) -> T where element(T) == bool"}]
OpNot	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpOrdered	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpPtrCastToGeneric	[{"types":[["pointer","T","AS"],["pointer","T","generic"]],"variables":["T","AS"],"where":["&&",["!=","AS","constant"],["!=","AS","generic"]],"text":"(pointer(T, AS)) -> pointer(T, generic) where AS != constant && AS != generic"}]
OpPtrDiff	[{"types":[["pointer","T","AS"],["pointer","T","AS"],"U"],"variables":["T","AS","U"],"where":["&&",["is_integer","U"],["is_scalar","U"]],"text":"(pointer(T, AS), pointer(T, AS)) -> U where is_integer(U) && is_scalar(U)"}]
OpPtrEqual	[{"types":[["pointer","T","AS"],["pointer","T","AS"],"bool"],"variables":["T","AS"],"text":"(pointer(T, AS), pointer(T, AS)) -> bool"}]
OpPtrNotEqual	[{"types":[["pointer","T","AS"],["pointer","T","AS"],"bool"],"variables":["T","AS"],"text":"(pointer(T, AS), pointer(T, AS)) -> bool"}]
OpSConvert	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["&&",["is_integer","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],["!=","T","R"]],"text":"(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R) && T != R"}]
OpSDiv	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpSGreaterThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpSGreaterThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpSLessThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpSLessThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpSMod	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpSNegate	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
OpSRem	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpSatConvertSToU	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_integer","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R)"}]
OpSatConvertUToS	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["is_integer","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],"text":"(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R)"}]
OpSelect	[{"types":[["like","bool","T"],"T","T","T"],"variables":["T"],"text":"(like(bool, T), T, T) -> T"},{"types":["bool",["pointer","T","AS"],["pointer","T","AS"],["pointer","T","AS"]],"variables":["T","AS"],"text":"(bool, pointer(T, AS), pointer(T, AS)) -> pointer(T, AS)"}]
OpShiftLeftLogical	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",["is_integer","T"],["is_integer","U"]],["==",["lanes","T"],["lanes","U"]]],"text":"(T, U) -> T where is_integer(T) && is_integer(U) && lanes(T) == lanes(U)"}]
OpShiftRightArithmetic	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",["is_integer","T"],["is_integer","U"]],["==",["lanes","T"],["lanes","U"]]],"text":"(T, U) -> T where is_integer(T) && is_integer(U) && lanes(T) == lanes(U)"}]
OpShiftRightLogical	[{"types":["T","U","T"],"variables":["T","U"],"where":["&&",["&&",["is_integer","T"],["is_integer","U"]],["==",["lanes","T"],["lanes","U"]]],"text":"(T, U) -> T where is_integer(T) && is_integer(U) && lanes(T) == lanes(U)"}]
OpSignBitSet	[{"types":["T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T) -> like(bool, T) where is_float(T)"}]
OpStore	[{"types":[["pointer","T","AS"],"T","void"],"variables":["T","AS"],"where":["!=","AS","constant"],"text":"(pointer(T, AS), T) -> void where AS != constant"}]
OpUConvert	[{"types":["T","R"],"variables":["T","R"],"where":["&&",["&&",["&&",["is_integer","T"],["is_integer","R"]],["==",["lanes","T"],["lanes","R"]]],["!=","T","R"]],"text":"(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R) && T != R"}]
OpUDiv	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpUGreaterThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpUGreaterThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpULessThan	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpULessThanEqual	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> like(bool, T) where is_integer(T)"}]
OpUMod	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
OpUnordered	[{"types":["T","T",["like","bool","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> like(bool, T) where is_float(T)"}]
OpVectorExtractDynamic	[{"types":["T","U",["element","T"]],"variables":["T","U"],"where":["&&",["&&",["is_vector","T"],["is_integer","U"]],["is_scalar","U"]],"text":"(T, U) -> element(T) where is_vector(T) && is_integer(U) && is_scalar(U)"}]
OpVectorInsertDynamic	[{"types":["T",["element","T"],"U","T"],"variables":["T","U"],"where":["&&",["&&",["is_vector","T"],["is_integer","U"]],["is_scalar","U"]],"text":"(T, element(T), U) -> T where is_vector(T) && is_integer(U) && is_scalar(U)"}]
OpVectorTimesScalar	[{"types":["T",["element","T"],"T"],"variables":["T"],"where":["&&",["is_float","T"],["is_vector","T"]],"text":"(T, element(T)) -> T where is_float(T) && is_vector(T)"}]
std.acos	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.acosh	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.acospi	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.asin	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.asinh	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.asinpi	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.atan	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.atan2	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.atan2pi	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.atanh	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.atanpi	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.bitselect	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"},{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
std.cbrt	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.ceil	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.clz	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
std.copysign	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.cos	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.cosh	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.cospi	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.cross	[{"types":["T","T","T"],"variables":["T"],"where":["&&",["is_float","T"],["||",["==",["lanes","T"],3],["==",["lanes","T"],4]]],"text":"(T, T) -> T where is_float(T) && (lanes(T) == 3 || lanes(T) == 4)"}]
std.ctz	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
std.degrees	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.distance	[{"types":["T","T",["element","T"]],"variables":["T"],"where":["&&",["is_float","T"],["<=",["lanes","T"],4]],"text":"(T, T) -> element(T) where is_float(T) && lanes(T) <= 4"}]
std.erf	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.erfc	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.exp	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.exp10	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.exp2	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.expm1	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.fabs	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.fast_distance	[{"types":["T","T",["element","T"]],"variables":["T"],"where":["&&",["is_float","T"],["<=",["lanes","T"],4]],"text":"(T, T) -> element(T) where is_float(T) && lanes(T) <= 4"}]
std.fast_length	[{"types":["T",["element","T"]],"variables":["T"],"where":["&&",["is_float","T"],["<=",["lanes","T"],4]],"text":"(T) -> element(T) where is_float(T) && lanes(T) <= 4"}]
std.fast_normalize	[{"types":["T","T"],"variables":["T"],"where":["&&",["is_float","T"],["<=",["lanes","T"],4]],"text":"(T) -> T where is_float(T) && lanes(T) <= 4"}]
std.fclamp	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
std.fdim	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.floor	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.fma	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
std.fmax	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.fmax_common	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.fmin	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.fmin_common	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.fmod	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.fract	[{"types":["T",["pointer","T","AS"],"T"],"variables":["T","AS"],"where":["&&",["is_float","T"],["!=","AS","constant"]],"text":"(T, pointer(T, AS)) -> T where is_float(T) && AS != constant"}]
std.frexp	[{"types":["T",["pointer",["like","int","T"],"AS"],"T"],"variables":["T","AS"],"where":["&&",["is_float","T"],["!=","AS","constant"]],"text":"(T, pointer(like(int, T), AS)) -> T where is_float(T) && AS != constant"}]
std.half_cos	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_divide	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T, T) -> T where element(T) == float"}]
std.half_exp	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_exp10	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_exp2	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_log	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_log10	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_log2	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_powr	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T, T) -> T where element(T) == float"}]
std.half_recip	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_rsqrt	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_sin	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_sqrt	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.half_tan	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.hypot	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.ilogb	[{"types":["T",["like","int","T"]],"variables":["T"],"where":["is_float","T"],"text":"(T) -> like(int, T) where is_float(T)"}]
std.ldexp	[{"types":["T",["like","int","T"],"T"],"variables":["T"],"where":["is_float","T"],"text":"(T, like(int, T)) -> T where is_float(T)"}]
std.length	[{"types":["T",["element","T"]],"variables":["T"],"where":["&&",["is_float","T"],["<=",["lanes","T"],4]],"text":"(T) -> element(T) where is_float(T) && lanes(T) <= 4"}]
std.lgamma	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.lgamma_r	[{"types":["T",["pointer",["like","int","T"],"AS"],"T"],"variables":["T","AS"],"where":["&&",["is_float","T"],["!=","AS","constant"]],"text":"(T, pointer(like(int, T), AS)) -> T where is_float(T) && AS != constant"}]
std.log	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.log10	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.log1p	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.log2	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.logb	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.mad	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
std.maxmag	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.minmag	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.mix	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
std.modf	[{"types":["T",["pointer","T","AS"],"T"],"variables":["T","AS"],"where":["&&",["is_float","T"],["!=","AS","constant"]],"text":"(T, pointer(T, AS)) -> T where is_float(T) && AS != constant"}]
std.nan	[{"types":[["unsigned","R"],"R"],"variables":["R"],"where":["is_float","R"],"text":"(unsigned(R)) -> R where is_float(R)"}]
std.native_cos	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_divide	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T, T) -> T where element(T) == float"}]
std.native_exp	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_exp10	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_exp2	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_log	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_log10	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_log2	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_powr	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T, T) -> T where element(T) == float"}]
std.native_recip	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_rsqrt	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_sin	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_sqrt	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.native_tan	[{"types":["T","T"],"variables":["T"],"where":["==",["element","T"],"float"],"text":"(T) -> T where element(T) == float"}]
std.nextafter	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.normalize	[{"types":["T","T"],"variables":["T"],"where":["&&",["is_float","T"],["<=",["lanes","T"],4]],"text":"(T) -> T where is_float(T) && lanes(T) <= 4"}]
std.popcount	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
std.pow	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.pown	[{"types":["T",["like","int","T"],"T"],"variables":["T"],"where":["is_float","T"],"text":"(T, like(int, T)) -> T where is_float(T)"}]
std.powr	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.radians	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.remainder	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.remquo	[{"types":["T","T",["pointer",["like","int","T"],"AS"],"T"],"variables":["T","AS"],"where":["&&",["is_float","T"],["!=","AS","constant"]],"text":"(T, T, pointer(like(int, T), AS)) -> T where is_float(T) && AS != constant"}]
std.rint	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.rootn	[{"types":["T",["like","int","T"],"T"],"variables":["T"],"where":["is_float","T"],"text":"(T, like(int, T)) -> T where is_float(T)"}]
std.rotate	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.round	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.rsqrt	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.s_abs	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
std.s_abs_diff	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_add_sat	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_clamp	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"}]
std.s_hadd	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_mad24	[{"types":["T","T","T","T"],"variables":["T"],"where":["==",["element","T"],"uint"],"text":"(T, T, T) -> T where element(T) == uint"}]
std.s_mad_hi	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"}]
std.s_mad_sat	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"}]
std.s_max	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_min	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_mul24	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"uint"],"text":"(T, T) -> T where element(T) == uint"}]
std.s_mul_hi	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_rhadd	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_sub_sat	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.s_upsample	[{"types":["T","T",["wider","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> wider(T) where is_integer(T)"}]
std.select	[{"types":["T","T",["unsigned","T"],"T"],"variables":["T"],"where":["!=",["element","T"],"bool"],"text":"(T, T, unsigned(T)) -> T where element(T) != bool"}]
std.shuffle	[{"types":["T",["unsigned","R"],"R"],"variables":["T","R"],"where":["&&",["&&",["&&",["&&",["&&",["==",["element","T"],["element","R"]],["is_vector","T"]],["is_vector","R"]],["!=",["lanes","T"],3]],["!=",["lanes","R"],3]],["!=",["element","T"],"bool"]],"text":"(T, unsigned(R)) -> R where element(T) == element(R) && is_vector(T) && is_vector(R) && lanes(T) != 3 && lanes(R) != 3 && element(T) != bool"}]
std.shuffle2	[{"types":["T","T",["unsigned","R"],"R"],"variables":["T","R"],"where":["&&",["&&",["&&",["&&",["&&",["==",["element","T"],["element","R"]],["is_vector","T"]],["is_vector","R"]],["!=",["lanes","T"],3]],["!=",["lanes","R"],3]],["!=",["element","T"],"bool"]],"text":"(T, T, unsigned(R)) -> R where element(T) == element(R) && is_vector(T) && is_vector(R) && lanes(T) != 3 && lanes(R) != 3 && element(T) != bool"}]
std.sign	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.sin	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.sincos	[{"types":["T",["pointer","T","AS"],"T"],"variables":["T","AS"],"where":["&&",["is_float","T"],["!=","AS","constant"]],"text":"(T, pointer(T, AS)) -> T where is_float(T) && AS != constant"}]
std.sinh	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.sinpi	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.smoothstep	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T, T) -> T where is_float(T)"}]
std.sqrt	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.step	[{"types":["T","T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T, T) -> T where is_float(T)"}]
std.tan	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.tanh	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.tanpi	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.tgamma	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.trunc	[{"types":["T","T"],"variables":["T"],"where":["is_float","T"],"text":"(T) -> T where is_float(T)"}]
std.u_abs	[{"types":["T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T) -> T where is_integer(T)"}]
std.u_abs_diff	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_add_sat	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_clamp	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"}]
std.u_hadd	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_mad24	[{"types":["T","T","T","T"],"variables":["T"],"where":["==",["element","T"],"uint"],"text":"(T, T, T) -> T where element(T) == uint"}]
std.u_mad_hi	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"}]
std.u_mad_sat	[{"types":["T","T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T, T) -> T where is_integer(T)"}]
std.u_max	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_min	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_mul24	[{"types":["T","T","T"],"variables":["T"],"where":["==",["element","T"],"uint"],"text":"(T, T) -> T where element(T) == uint"}]
std.u_mul_hi	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_rhadd	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_sub_sat	[{"types":["T","T","T"],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> T where is_integer(T)"}]
std.u_upsample	[{"types":["T","T",["wider","T"]],"variables":["T"],"where":["is_integer","T"],"text":"(T, T) -> wider(T) where is_integer(T)"}]
`;


export const grammar: GrammarTables = { baseline, extensions, opcodes, instructions, sets, kinds, enumerants, capabilities, requirements, typings };
