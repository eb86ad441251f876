// Written by `clspec generate` from the spec. Do not edit.
import type { GrammarTables } from "../common/tables.ts";

const baseline: GrammarTables["baseline"] = ["Addresses", "Kernel"];

const extensions: GrammarTables["extensions"] = `
SPV_ALTERA_arbitrary_precision_fixed_point	true	// spec/spirv/extensions.yaml
SPV_ALTERA_arbitrary_precision_floating_point	true	// spec/spirv/extensions.yaml
SPV_ALTERA_arbitrary_precision_integers	true	// spec/spirv/extensions.yaml
SPV_ALTERA_blocking_pipes	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_argument_interfaces	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_buffer_location	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_cluster_attributes	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_dsp_control	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_invocation_pipelining_attributes	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_latency_control	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_loop_controls	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_memory_accesses	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_memory_attributes	true	// spec/spirv/extensions.yaml
SPV_ALTERA_fpga_reg	true	// spec/spirv/extensions.yaml
SPV_ALTERA_global_variable_fpga_decorations	true	// spec/spirv/extensions.yaml
SPV_ALTERA_io_pipes	true	// spec/spirv/extensions.yaml
SPV_ALTERA_loop_fuse	true	// spec/spirv/extensions.yaml
SPV_ALTERA_runtime_aligned	true	// spec/spirv/extensions.yaml
SPV_ALTERA_task_sequence	true	// spec/spirv/extensions.yaml
SPV_ALTERA_usm_storage_classes	true	// spec/spirv/extensions.yaml
SPV_AMDX_shader_enqueue	true	// spec/spirv/extensions.yaml
SPV_AMD_gpu_shader_half_float_fetch	true	// spec/spirv/extensions.yaml
SPV_AMD_shader_ballot	true	// spec/spirv/extensions.yaml
SPV_AMD_shader_early_and_late_fragment_tests	true	// spec/spirv/extensions.yaml
SPV_AMD_shader_explicit_vertex_parameter	true	// spec/spirv/extensions.yaml
SPV_AMD_shader_fragment_mask	true	// spec/spirv/extensions.yaml
SPV_AMD_shader_image_load_store_lod	true	// spec/spirv/extensions.yaml
SPV_AMD_texture_gather_bias_lod	true	// spec/spirv/extensions.yaml
SPV_AMD_weak_linkage	true	// spec/spirv/extensions.yaml
SPV_ARM_cooperative_matrix_layouts	true	// spec/spirv/extensions.yaml
SPV_ARM_core_builtins	true	// spec/spirv/extensions.yaml
SPV_ARM_graph	true	// spec/spirv/extensions.yaml
SPV_ARM_tensors	true	// spec/spirv/extensions.yaml
SPV_EXT_arithmetic_fence	true	// spec/spirv/extensions.yaml
SPV_EXT_cooperative_matrix_maintenance1	true	// spec/spirv/extensions.yaml
SPV_EXT_demote_to_helper_invocation	true	// spec/spirv/extensions.yaml
SPV_EXT_descriptor_heap	true	// spec/spirv/extensions.yaml
SPV_EXT_descriptor_indexing	true	// spec/spirv/extensions.yaml
SPV_EXT_float8	true	// spec/spirv/extensions.yaml
SPV_EXT_fragment_fully_covered	true	// spec/spirv/extensions.yaml
SPV_EXT_fragment_invocation_density	true	// spec/spirv/extensions.yaml
SPV_EXT_fragment_shader_interlock	true	// spec/spirv/extensions.yaml
SPV_EXT_image_raw10_raw12	true	// spec/extensions/ext/cl_ext_image_raw10_raw12.yaml
SPV_EXT_long_vector	true	// spec/spirv/extensions.yaml
SPV_EXT_mesh_shader	true	// spec/spirv/extensions.yaml
SPV_EXT_ocp_microscaling_types	true	// spec/spirv/extensions.yaml
SPV_EXT_opacity_micromap	true	// spec/spirv/extensions.yaml
SPV_EXT_optnone	true	// spec/spirv/extensions.yaml
SPV_EXT_physical_storage_buffer	true	// spec/spirv/extensions.yaml
SPV_EXT_relaxed_printf_string_address_space	true	// spec/extensions/spirv/SPV_EXT_relaxed_printf_string_address_space.yaml
SPV_EXT_replicated_composites	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_64bit_indexing	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_atomic_float16_add	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_atomic_float_add	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_atomic_float_min_max	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_image_int64	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_invocation_reorder	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_stencil_export	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_subgroup_partitioned	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_tile_image	true	// spec/spirv/extensions.yaml
SPV_EXT_shader_viewport_index_layer	true	// spec/spirv/extensions.yaml
SPV_EXT_split_barrier	true	// spec/spirv/extensions.yaml
SPV_GOOGLE_decorate_string	true	// spec/spirv/extensions.yaml
SPV_GOOGLE_hlsl_functionality1	true	// spec/spirv/extensions.yaml
SPV_GOOGLE_user_type	true	// spec/spirv/extensions.yaml
SPV_INTEL_16bit_atomics	true	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml
SPV_INTEL_2d_block_io	true	// spec/spirv/extensions.yaml
SPV_INTEL_arbitrary_precision_fixed_point	true	// spec/spirv/extensions.yaml
SPV_INTEL_arbitrary_precision_floating_point	true	// spec/spirv/extensions.yaml
SPV_INTEL_arbitrary_precision_integers	true	// spec/spirv/extensions.yaml
SPV_INTEL_bfloat16_arithmetic	true	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
SPV_INTEL_bfloat16_conversion	true	// spec/spirv/extensions.yaml
SPV_INTEL_bindless_images	true	// spec/spirv/extensions.yaml
SPV_INTEL_blocking_pipes	true	// spec/spirv/extensions.yaml
SPV_INTEL_cache_controls	true	// spec/spirv/extensions.yaml
SPV_INTEL_debug_module	true	// spec/spirv/extensions.yaml
SPV_INTEL_device_side_avc_motion_estimation	true	// spec/spirv/extensions.yaml
SPV_INTEL_float_controls2	true	// spec/spirv/extensions.yaml
SPV_INTEL_fp_fast_math_mode	true	// spec/spirv/extensions.yaml
SPV_INTEL_fp_max_error	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_argument_interfaces	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_buffer_location	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_cluster_attributes	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_dsp_control	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_invocation_pipelining_attributes	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_latency_control	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_loop_controls	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_memory_accesses	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_memory_attributes	true	// spec/spirv/extensions.yaml
SPV_INTEL_fpga_reg	true	// spec/spirv/extensions.yaml
SPV_INTEL_function_pointers	true	// spec/spirv/extensions.yaml
SPV_INTEL_function_variants	true	// spec/spirv/extensions.yaml
SPV_INTEL_global_variable_fpga_decorations	true	// spec/spirv/extensions.yaml
SPV_INTEL_global_variable_host_access	true	// spec/spirv/extensions.yaml
SPV_INTEL_inline_assembly	true	// spec/spirv/extensions.yaml
SPV_INTEL_int4	true	// spec/spirv/extensions.yaml
SPV_INTEL_io_pipes	true	// spec/spirv/extensions.yaml
SPV_INTEL_joint_matrix	true	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
SPV_INTEL_kernel_attributes	true	// spec/spirv/extensions.yaml
SPV_INTEL_long_composites	true	// spec/spirv/extensions.yaml
SPV_INTEL_loop_fuse	true	// spec/spirv/extensions.yaml
SPV_INTEL_masked_gather_scatter	true	// spec/spirv/extensions.yaml
SPV_INTEL_maximum_registers	true	// spec/spirv/extensions.yaml
SPV_INTEL_media_block_io	true	// spec/spirv/extensions.yaml
SPV_INTEL_memory_access_aliasing	true	// spec/spirv/extensions.yaml
SPV_INTEL_optnone	true	// spec/spirv/extensions.yaml
SPV_INTEL_predicated_io	true	// spec/spirv/extensions.yaml
SPV_INTEL_rounded_divide_sqrt	true	// spec/spirv/extensions.yaml
SPV_INTEL_runtime_aligned	true	// spec/spirv/extensions.yaml
SPV_INTEL_shader_integer_functions2	true	// spec/spirv/extensions.yaml
SPV_INTEL_split_barrier	true	// spec/spirv/extensions.yaml
SPV_INTEL_subgroup_buffer_prefetch	true	// spec/spirv/extensions.yaml
SPV_INTEL_subgroup_matrix_multiply_accumulate	true	// spec/spirv/extensions.yaml
SPV_INTEL_subgroups	true	// spec/spirv/extensions.yaml
SPV_INTEL_task_sequence	true	// spec/spirv/extensions.yaml
SPV_INTEL_tensor_float32_conversion	true	// spec/spirv/extensions.yaml
SPV_INTEL_ternary_bitwise_function	true	// spec/spirv/extensions.yaml
SPV_INTEL_unstructured_loop_controls	true	// spec/spirv/extensions.yaml
SPV_INTEL_usm_storage_classes	true	// spec/spirv/extensions.yaml
SPV_INTEL_variable_length_array	true	// spec/spirv/extensions.yaml
SPV_INTEL_vector_compute	true	// spec/spirv/extensions.yaml
SPV_KHR_16bit_storage	true	// spec/spirv/extensions.yaml
SPV_KHR_8bit_storage	true	// spec/spirv/extensions.yaml
SPV_KHR_abort	true	// spec/spirv/extensions.yaml
SPV_KHR_bfloat16	true	// spec/spirv/extensions.yaml
SPV_KHR_bit_instructions	true	// spec/spirv/extensions.yaml
SPV_KHR_compute_shader_derivatives	true	// spec/spirv/extensions.yaml
SPV_KHR_constant_data	true	// spec/spirv/extensions.yaml
SPV_KHR_cooperative_matrix	true	// spec/spirv/extensions.yaml
SPV_KHR_device_group	true	// spec/spirv/extensions.yaml
SPV_KHR_expect_assume	true	// spec/spirv/extensions.yaml
SPV_KHR_float_controls	true	// spec/spirv/extensions.yaml
SPV_KHR_float_controls2	true	// spec/spirv/extensions.yaml
SPV_KHR_fma	true	// spec/spirv/extensions.yaml
SPV_KHR_fragment_shader_barycentric	true	// spec/spirv/extensions.yaml
SPV_KHR_fragment_shading_rate	true	// spec/spirv/extensions.yaml
SPV_KHR_integer_dot_product	true	// spec/spirv/extensions.yaml
SPV_KHR_linkonce_odr	true	// spec/spirv/extensions.yaml
SPV_KHR_maximal_reconvergence	true	// spec/spirv/extensions.yaml
SPV_KHR_multiview	true	// spec/spirv/extensions.yaml
SPV_KHR_no_integer_wrap_decoration	true	// spec/spirv/extensions.yaml
SPV_KHR_non_semantic_info	true	// spec/spirv/requirements.yaml
SPV_KHR_opacity_micromap	true	// spec/spirv/extensions.yaml
SPV_KHR_physical_storage_buffer	true	// spec/spirv/extensions.yaml
SPV_KHR_poison_freeze	true	// spec/spirv/extensions.yaml
SPV_KHR_post_depth_coverage	true	// spec/spirv/extensions.yaml
SPV_KHR_quad_control	true	// spec/spirv/extensions.yaml
SPV_KHR_ray_cull_mask	true	// spec/spirv/extensions.yaml
SPV_KHR_ray_query	true	// spec/spirv/extensions.yaml
SPV_KHR_ray_tracing	true	// spec/spirv/extensions.yaml
SPV_KHR_ray_tracing_position_fetch	true	// spec/spirv/extensions.yaml
SPV_KHR_relaxed_extended_instruction	true	// spec/spirv/extensions.yaml
SPV_KHR_shader_atomic_counter_ops	true	// spec/spirv/extensions.yaml
SPV_KHR_shader_ballot	true	// spec/spirv/extensions.yaml
SPV_KHR_shader_clock	true	// spec/spirv/extensions.yaml
SPV_KHR_shader_draw_parameters	true	// spec/spirv/extensions.yaml
SPV_KHR_storage_buffer_storage_class	true	// spec/spirv/extensions.yaml
SPV_KHR_subgroup_rotate	true	// spec/spirv/extensions.yaml
SPV_KHR_subgroup_uniform_control_flow	true	// spec/spirv/extensions.yaml
SPV_KHR_subgroup_vote	true	// spec/spirv/extensions.yaml
SPV_KHR_terminate_invocation	true	// spec/spirv/extensions.yaml
SPV_KHR_uniform_group_instructions	true	// spec/spirv/extensions.yaml
SPV_KHR_untyped_pointers	true	// spec/spirv/extensions.yaml
SPV_KHR_variable_pointers	true	// spec/spirv/extensions.yaml
SPV_KHR_vulkan_memory_model	true	// spec/spirv/extensions.yaml
SPV_KHR_workgroup_memory_explicit_layout	true	// spec/spirv/extensions.yaml
SPV_NVX_multiview_per_view_attributes	true	// spec/spirv/extensions.yaml
SPV_NV_bindless_texture	true	// spec/spirv/extensions.yaml
SPV_NV_cluster_acceleration_structure	true	// spec/spirv/extensions.yaml
SPV_NV_compute_shader_derivatives	true	// spec/spirv/extensions.yaml
SPV_NV_cooperative_matrix	true	// spec/spirv/extensions.yaml
SPV_NV_cooperative_matrix2	true	// spec/spirv/extensions.yaml
SPV_NV_cooperative_matrix_decode_vector	true	// spec/spirv/extensions.yaml
SPV_NV_cooperative_vector	true	// spec/spirv/extensions.yaml
SPV_NV_displacement_micromap	true	// spec/spirv/extensions.yaml
SPV_NV_fragment_shader_barycentric	true	// spec/spirv/extensions.yaml
SPV_NV_geometry_shader_passthrough	true	// spec/spirv/extensions.yaml
SPV_NV_linear_swept_spheres	true	// spec/spirv/extensions.yaml
SPV_NV_mesh_shader	true	// spec/spirv/extensions.yaml
SPV_NV_push_constant_bank	true	// spec/spirv/extensions.yaml
SPV_NV_raw_access_chains	true	// spec/spirv/extensions.yaml
SPV_NV_ray_tracing	true	// spec/spirv/extensions.yaml
SPV_NV_ray_tracing_motion_blur	true	// spec/spirv/extensions.yaml
SPV_NV_sample_mask_override_coverage	true	// spec/spirv/extensions.yaml
SPV_NV_shader_atomic_fp16_vector	true	// spec/spirv/extensions.yaml
SPV_NV_shader_image_footprint	true	// spec/spirv/extensions.yaml
SPV_NV_shader_invocation_reorder	true	// spec/spirv/extensions.yaml
SPV_NV_shader_sm_builtins	true	// spec/spirv/extensions.yaml
SPV_NV_shader_subgroup_partitioned	true	// spec/spirv/extensions.yaml
SPV_NV_shading_rate	true	// spec/spirv/extensions.yaml
SPV_NV_stereo_view_rendering	true	// spec/spirv/extensions.yaml
SPV_NV_tensor_addressing	true	// spec/spirv/extensions.yaml
SPV_NV_viewport_array2	true	// spec/spirv/extensions.yaml
SPV_QCOM_cooperative_matrix_conversion	true	// spec/spirv/extensions.yaml
SPV_QCOM_image_processing	true	// spec/spirv/extensions.yaml
SPV_QCOM_image_processing2	true	// spec/spirv/extensions.yaml
SPV_QCOM_image_processing3	true	// spec/spirv/extensions.yaml
SPV_QCOM_multiple_wait_queues	true	// spec/spirv/extensions.yaml
SPV_QCOM_tile_shading	true	// spec/spirv/extensions.yaml
SPV_SAMSUNG_intrinsic	true	// spec/spirv/extensions.yaml
SPV_VALVE_mixed_float_dot_product	true	// spec/spirv/extensions.yaml
`;

const opcodes: GrammarTables["opcodes"] = `
AbortKHR	5121	// spec/spirv/instructions.yaml
AbsISubINTEL	5587	// spec/spirv/instructions.yaml
AbsUSubINTEL	5588	// spec/spirv/instructions.yaml
AccessChain	65	// spec/spirv/instructions.yaml
AliasDomainDeclINTEL	5911	// spec/spirv/instructions.yaml
AliasScopeDeclINTEL	5912	// spec/spirv/instructions.yaml
AliasScopeListDeclINTEL	5913	// spec/spirv/instructions.yaml
All	155	// spec/spirv/instructions.yaml
AllocateNodePayloadsAMDX	5074	// spec/spirv/instructions.yaml
Any	154	// spec/spirv/instructions.yaml
ArbitraryFloatACosINTEL	5875	// spec/spirv/instructions.yaml
ArbitraryFloatACosPiINTEL	5876	// spec/spirv/instructions.yaml
ArbitraryFloatASinINTEL	5873	// spec/spirv/instructions.yaml
ArbitraryFloatASinPiINTEL	5874	// spec/spirv/instructions.yaml
ArbitraryFloatATan2INTEL	5879	// spec/spirv/instructions.yaml
ArbitraryFloatATanINTEL	5877	// spec/spirv/instructions.yaml
ArbitraryFloatATanPiINTEL	5878	// spec/spirv/instructions.yaml
ArbitraryFloatAddALTERA	5846	// spec/spirv/instructions.yaml
ArbitraryFloatAddINTEL	5846	// spec/spirv/instructions.yaml
ArbitraryFloatCastALTERA	5841	// spec/spirv/instructions.yaml
ArbitraryFloatCastFromIntALTERA	5842	// spec/spirv/instructions.yaml
ArbitraryFloatCastFromIntINTEL	5842	// spec/spirv/instructions.yaml
ArbitraryFloatCastINTEL	5841	// spec/spirv/instructions.yaml
ArbitraryFloatCastToIntALTERA	5843	// spec/spirv/instructions.yaml
ArbitraryFloatCastToIntINTEL	5843	// spec/spirv/instructions.yaml
ArbitraryFloatCbrtALTERA	5857	// spec/spirv/instructions.yaml
ArbitraryFloatCbrtINTEL	5857	// spec/spirv/instructions.yaml
ArbitraryFloatCosINTEL	5869	// spec/spirv/instructions.yaml
ArbitraryFloatCosPiINTEL	5872	// spec/spirv/instructions.yaml
ArbitraryFloatDivALTERA	5849	// spec/spirv/instructions.yaml
ArbitraryFloatDivINTEL	5849	// spec/spirv/instructions.yaml
ArbitraryFloatEQALTERA	5854	// spec/spirv/instructions.yaml
ArbitraryFloatEQINTEL	5854	// spec/spirv/instructions.yaml
ArbitraryFloatExp10INTEL	5866	// spec/spirv/instructions.yaml
ArbitraryFloatExp2INTEL	5865	// spec/spirv/instructions.yaml
ArbitraryFloatExpINTEL	5864	// spec/spirv/instructions.yaml
ArbitraryFloatExpm1INTEL	5867	// spec/spirv/instructions.yaml
ArbitraryFloatGEALTERA	5851	// spec/spirv/instructions.yaml
ArbitraryFloatGEINTEL	5851	// spec/spirv/instructions.yaml
ArbitraryFloatGTALTERA	5850	// spec/spirv/instructions.yaml
ArbitraryFloatGTINTEL	5850	// spec/spirv/instructions.yaml
ArbitraryFloatHypotALTERA	5858	// spec/spirv/instructions.yaml
ArbitraryFloatHypotINTEL	5858	// spec/spirv/instructions.yaml
ArbitraryFloatLEALTERA	5853	// spec/spirv/instructions.yaml
ArbitraryFloatLEINTEL	5853	// spec/spirv/instructions.yaml
ArbitraryFloatLTALTERA	5852	// spec/spirv/instructions.yaml
ArbitraryFloatLTINTEL	5852	// spec/spirv/instructions.yaml
ArbitraryFloatLog10INTEL	5862	// spec/spirv/instructions.yaml
ArbitraryFloatLog1pINTEL	5863	// spec/spirv/instructions.yaml
ArbitraryFloatLog2INTEL	5861	// spec/spirv/instructions.yaml
ArbitraryFloatLogINTEL	5860	// spec/spirv/instructions.yaml
ArbitraryFloatMulALTERA	5848	// spec/spirv/instructions.yaml
ArbitraryFloatMulINTEL	5848	// spec/spirv/instructions.yaml
ArbitraryFloatPowINTEL	5880	// spec/spirv/instructions.yaml
ArbitraryFloatPowNINTEL	5882	// spec/spirv/instructions.yaml
ArbitraryFloatPowRINTEL	5881	// spec/spirv/instructions.yaml
ArbitraryFloatRSqrtALTERA	5856	// spec/spirv/instructions.yaml
ArbitraryFloatRSqrtINTEL	5856	// spec/spirv/instructions.yaml
ArbitraryFloatRecipALTERA	5855	// spec/spirv/instructions.yaml
ArbitraryFloatRecipINTEL	5855	// spec/spirv/instructions.yaml
ArbitraryFloatSinCosINTEL	5870	// spec/spirv/instructions.yaml
ArbitraryFloatSinCosPiALTERA	5840	// spec/spirv/instructions.yaml
ArbitraryFloatSinCosPiINTEL	5840	// spec/spirv/instructions.yaml
ArbitraryFloatSinINTEL	5868	// spec/spirv/instructions.yaml
ArbitraryFloatSinPiINTEL	5871	// spec/spirv/instructions.yaml
ArbitraryFloatSqrtALTERA	5859	// spec/spirv/instructions.yaml
ArbitraryFloatSqrtINTEL	5859	// spec/spirv/instructions.yaml
ArbitraryFloatSubALTERA	5847	// spec/spirv/instructions.yaml
ArbitraryFloatSubINTEL	5847	// spec/spirv/instructions.yaml
ArithmeticFenceEXT	6145	// spec/spirv/instructions.yaml
ArrayLength	68	// spec/spirv/instructions.yaml
AsmCallINTEL	5611	// spec/spirv/instructions.yaml
AsmINTEL	5610	// spec/spirv/instructions.yaml
AsmTargetINTEL	5609	// spec/spirv/instructions.yaml
AssumeTrueKHR	5630	// spec/spirv/instructions.yaml
AtomicAnd	240	// spec/spirv/instructions.yaml
AtomicCompareExchange	230	// spec/spirv/instructions.yaml
AtomicCompareExchangeWeak	231	// spec/spirv/instructions.yaml
AtomicExchange	229	// spec/spirv/instructions.yaml
AtomicFAddEXT	6035	// spec/spirv/instructions.yaml
AtomicFMaxEXT	5615	// spec/spirv/instructions.yaml
AtomicFMinEXT	5614	// spec/spirv/instructions.yaml
AtomicFlagClear	319	// spec/spirv/instructions.yaml
AtomicFlagTestAndSet	318	// spec/spirv/instructions.yaml
AtomicIAdd	234	// spec/spirv/instructions.yaml
AtomicIDecrement	233	// spec/spirv/instructions.yaml
AtomicIIncrement	232	// spec/spirv/instructions.yaml
AtomicISub	235	// spec/spirv/instructions.yaml
AtomicLoad	227	// spec/spirv/instructions.yaml
AtomicOr	241	// spec/spirv/instructions.yaml
AtomicSMax	238	// spec/spirv/instructions.yaml
AtomicSMin	236	// spec/spirv/instructions.yaml
AtomicStore	228	// spec/spirv/instructions.yaml
AtomicUMax	239	// spec/spirv/instructions.yaml
AtomicUMin	237	// spec/spirv/instructions.yaml
AtomicXor	242	// spec/spirv/instructions.yaml
BeginInvocationInterlockEXT	5364	// spec/spirv/instructions.yaml
BitCastArrayQCOM	4497	// spec/spirv/instructions.yaml
BitCount	205	// spec/spirv/instructions.yaml
BitFieldInsert	201	// spec/spirv/instructions.yaml
BitFieldSExtract	202	// spec/spirv/instructions.yaml
BitFieldUExtract	203	// spec/spirv/instructions.yaml
BitReverse	204	// spec/spirv/instructions.yaml
Bitcast	124	// spec/spirv/instructions.yaml
BitcastExtractEXT	4195	// spec/spirv/instructions.yaml
BitwiseAnd	199	// spec/spirv/instructions.yaml
BitwiseFunctionINTEL	6242	// spec/spirv/instructions.yaml
BitwiseOr	197	// spec/spirv/instructions.yaml
BitwiseXor	198	// spec/spirv/instructions.yaml
Branch	249	// spec/spirv/instructions.yaml
BranchConditional	250	// spec/spirv/instructions.yaml
BufferPointerEXT	5119	// spec/spirv/instructions.yaml
BuildNDRange	304	// spec/spirv/instructions.yaml
Capability	17	// spec/spirv/instructions.yaml
CaptureEventProfilingInfo	302	// spec/spirv/instructions.yaml
ColorAttachmentReadEXT	4160	// spec/spirv/instructions.yaml
CommitReadPipe	280	// spec/spirv/instructions.yaml
CommitWritePipe	281	// spec/spirv/instructions.yaml
CompositeConstruct	80	// spec/spirv/instructions.yaml
CompositeConstructContinuedINTEL	6096	// spec/spirv/instructions.yaml
CompositeConstructCoopMatQCOM	4540	// spec/spirv/instructions.yaml
CompositeConstructReplicateEXT	4463	// spec/spirv/instructions.yaml
CompositeExtract	81	// spec/spirv/instructions.yaml
CompositeExtractCoopMatQCOM	4541	// spec/spirv/instructions.yaml
CompositeInsert	82	// spec/spirv/instructions.yaml
ConditionalCapabilityINTEL	6250	// spec/spirv/instructions.yaml
ConditionalCopyObjectINTEL	6254	// spec/spirv/instructions.yaml
ConditionalEntryPointINTEL	6249	// spec/spirv/instructions.yaml
ConditionalExtensionINTEL	6248	// spec/spirv/instructions.yaml
Constant	43	// spec/spirv/instructions.yaml
ConstantComposite	44	// spec/spirv/instructions.yaml
ConstantCompositeContinuedINTEL	6091	// spec/spirv/instructions.yaml
ConstantCompositeReplicateEXT	4461	// spec/spirv/instructions.yaml
ConstantDataKHR	5147	// spec/spirv/instructions.yaml
ConstantFalse	42	// spec/spirv/instructions.yaml
ConstantFunctionPointerINTEL	5600	// spec/spirv/instructions.yaml
ConstantNull	46	// spec/spirv/instructions.yaml
ConstantPipeStorage	323	// spec/spirv/instructions.yaml
ConstantSampler	45	// spec/spirv/instructions.yaml
ConstantSizeOfEXT	5129	// spec/spirv/instructions.yaml
ConstantStringAMDX	5103	// spec/spirv/instructions.yaml
ConstantTrue	41	// spec/spirv/instructions.yaml
ControlBarrier	224	// spec/spirv/instructions.yaml
ControlBarrierArriveEXT	6142	// spec/spirv/instructions.yaml
ControlBarrierArriveINTEL	6142	// spec/spirv/instructions.yaml
ControlBarrierWaitEXT	6143	// spec/spirv/instructions.yaml
ControlBarrierWaitINTEL	6143	// spec/spirv/instructions.yaml
ConvertBF16ToFINTEL	6117	// spec/spirv/instructions.yaml
ConvertFToBF16INTEL	6116	// spec/spirv/instructions.yaml
ConvertFToS	110	// spec/spirv/instructions.yaml
ConvertFToU	109	// spec/spirv/instructions.yaml
ConvertHandleToImageINTEL	6529	// spec/spirv/instructions.yaml
ConvertHandleToSampledImageINTEL	6531	// spec/spirv/instructions.yaml
ConvertHandleToSamplerINTEL	6530	// spec/spirv/instructions.yaml
ConvertImageToUNV	5393	// spec/spirv/instructions.yaml
ConvertPtrToU	117	// spec/spirv/instructions.yaml
ConvertSToF	111	// spec/spirv/instructions.yaml
ConvertSampledImageToUNV	5396	// spec/spirv/instructions.yaml
ConvertSamplerToUNV	5394	// spec/spirv/instructions.yaml
ConvertUToAccelerationStructureKHR	4447	// spec/spirv/instructions.yaml
ConvertUToF	112	// spec/spirv/instructions.yaml
ConvertUToImageNV	5391	// spec/spirv/instructions.yaml
ConvertUToPtr	120	// spec/spirv/instructions.yaml
ConvertUToSampledImageNV	5395	// spec/spirv/instructions.yaml
ConvertUToSamplerNV	5392	// spec/spirv/instructions.yaml
CooperativeMatrixConvertNV	5293	// spec/spirv/instructions.yaml
CooperativeMatrixConvertUseEXT	5293	// spec/spirv/instructions.yaml
CooperativeMatrixGetCoordinateEXT	5363	// spec/spirv/instructions.yaml
CooperativeMatrixGetElementCoordINTEL	6440	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
CooperativeMatrixLengthKHR	4460	// spec/spirv/instructions.yaml
CooperativeMatrixLengthNV	5362	// spec/spirv/instructions.yaml
CooperativeMatrixLoadCheckedINTEL	6193	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
CooperativeMatrixLoadKHR	4457	// spec/spirv/instructions.yaml
CooperativeMatrixLoadNV	5359	// spec/spirv/instructions.yaml
CooperativeMatrixLoadTensorNV	5367	// spec/spirv/instructions.yaml
CooperativeMatrixMulAddKHR	4459	// spec/spirv/instructions.yaml
CooperativeMatrixMulAddNV	5361	// spec/spirv/instructions.yaml
CooperativeMatrixPerElementOpEXT	5369	// spec/spirv/instructions.yaml
CooperativeMatrixPerElementOpNV	5369	// spec/spirv/instructions.yaml
CooperativeMatrixReduceEXT	5366	// spec/spirv/instructions.yaml
CooperativeMatrixReduceNV	5366	// spec/spirv/instructions.yaml
CooperativeMatrixStoreCheckedINTEL	6194	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
CooperativeMatrixStoreKHR	4458	// spec/spirv/instructions.yaml
CooperativeMatrixStoreNV	5360	// spec/spirv/instructions.yaml
CooperativeMatrixStoreTensorNV	5368	// spec/spirv/instructions.yaml
CooperativeMatrixTransposeNV	5390	// spec/spirv/instructions.yaml
CooperativeVectorLoadNV	5302	// spec/spirv/instructions.yaml
CooperativeVectorMatrixMulAddNV	5292	// spec/spirv/instructions.yaml
CooperativeVectorMatrixMulNV	5289	// spec/spirv/instructions.yaml
CooperativeVectorOuterProductAccumulateNV	5290	// spec/spirv/instructions.yaml
CooperativeVectorReduceSumAccumulateNV	5291	// spec/spirv/instructions.yaml
CooperativeVectorStoreNV	5303	// spec/spirv/instructions.yaml
CopyLogical	400	// spec/spirv/instructions.yaml
CopyMemory	63	// spec/spirv/instructions.yaml
CopyMemorySized	64	// spec/spirv/instructions.yaml
CopyObject	83	// spec/spirv/instructions.yaml
CreatePipeFromPipeStorage	324	// spec/spirv/instructions.yaml
CreateTensorLayoutNV	5372	// spec/spirv/instructions.yaml
CreateTensorViewNV	5377	// spec/spirv/instructions.yaml
CreateUserEvent	299	// spec/spirv/instructions.yaml
CrossWorkgroupCastToPtrALTERA	5938	// spec/spirv/instructions.yaml
CrossWorkgroupCastToPtrINTEL	5938	// spec/spirv/instructions.yaml
DPdx	207	// spec/spirv/instructions.yaml
DPdxCoarse	213	// spec/spirv/instructions.yaml
DPdxFine	210	// spec/spirv/instructions.yaml
DPdy	208	// spec/spirv/instructions.yaml
DPdyCoarse	214	// spec/spirv/instructions.yaml
DPdyFine	211	// spec/spirv/instructions.yaml
Decorate	71	// spec/spirv/instructions.yaml
DecorateId	332	// spec/spirv/instructions.yaml
DecorateString	5632	// spec/spirv/instructions.yaml
DecorateStringGOOGLE	5632	// spec/spirv/instructions.yaml
DecorationGroup	73	// spec/spirv/instructions.yaml
DemoteToHelperInvocation	5380	// spec/spirv/instructions.yaml
DemoteToHelperInvocationEXT	5380	// spec/spirv/instructions.yaml
DepthAttachmentReadEXT	4161	// spec/spirv/instructions.yaml
Dot	148	// spec/spirv/instructions.yaml
EmitMeshTasksEXT	5294	// spec/spirv/instructions.yaml
EmitStreamVertex	220	// spec/spirv/instructions.yaml
EmitVertex	218	// spec/spirv/instructions.yaml
EndInvocationInterlockEXT	5365	// spec/spirv/instructions.yaml
EndPrimitive	219	// spec/spirv/instructions.yaml
EndStreamPrimitive	221	// spec/spirv/instructions.yaml
EnqueueKernel	292	// spec/spirv/instructions.yaml
EnqueueMarker	291	// spec/spirv/instructions.yaml
EnqueueNodePayloadsAMDX	5075	// spec/spirv/instructions.yaml
EntryPoint	15	// spec/spirv/instructions.yaml
ExecuteCallableKHR	4446	// spec/spirv/instructions.yaml
ExecuteCallableNV	5344	// spec/spirv/instructions.yaml
ExecutionMode	16	// spec/spirv/instructions.yaml
ExecutionModeId	331	// spec/spirv/instructions.yaml
ExpectKHR	5631	// spec/spirv/instructions.yaml
ExtInst	12	// spec/spirv/instructions.yaml
ExtInstImport	11	// spec/spirv/instructions.yaml
ExtInstWithForwardRefsKHR	4433	// spec/spirv/instructions.yaml
Extension	10	// spec/spirv/instructions.yaml
ExtractSubArrayQCOM	4542	// spec/spirv/instructions.yaml
FAdd	129	// spec/spirv/instructions.yaml
FConvert	115	// spec/spirv/instructions.yaml
FDiv	136	// spec/spirv/instructions.yaml
FDot2MixAcc16VALVE	6917	// spec/spirv/instructions.yaml
FDot2MixAcc32VALVE	6916	// spec/spirv/instructions.yaml
FDot4MixAcc32VALVE	6918	// spec/spirv/instructions.yaml
FMod	141	// spec/spirv/instructions.yaml
FMul	133	// spec/spirv/instructions.yaml
FNegate	127	// spec/spirv/instructions.yaml
FOrdEqual	180	// spec/spirv/instructions.yaml
FOrdGreaterThan	186	// spec/spirv/instructions.yaml
FOrdGreaterThanEqual	190	// spec/spirv/instructions.yaml
FOrdLessThan	184	// spec/spirv/instructions.yaml
FOrdLessThanEqual	188	// spec/spirv/instructions.yaml
FOrdNotEqual	182	// spec/spirv/instructions.yaml
FPGARegALTERA	5949	// spec/spirv/instructions.yaml
FPGARegINTEL	5949	// spec/spirv/instructions.yaml
FRem	140	// spec/spirv/instructions.yaml
FSub	131	// spec/spirv/instructions.yaml
FUnordEqual	181	// spec/spirv/instructions.yaml
FUnordGreaterThan	187	// spec/spirv/instructions.yaml
FUnordGreaterThanEqual	191	// spec/spirv/instructions.yaml
FUnordLessThan	185	// spec/spirv/instructions.yaml
FUnordLessThanEqual	189	// spec/spirv/instructions.yaml
FUnordNotEqual	183	// spec/spirv/instructions.yaml
FetchMicroTriangleVertexBarycentricNV	5301	// spec/spirv/instructions.yaml
FetchMicroTriangleVertexPositionNV	5300	// spec/spirv/instructions.yaml
FinishWritingNodePayloadAMDX	5078	// spec/spirv/instructions.yaml
FixedCosALTERA	5927	// spec/spirv/instructions.yaml
FixedCosINTEL	5927	// spec/spirv/instructions.yaml
FixedCosPiALTERA	5930	// spec/spirv/instructions.yaml
FixedCosPiINTEL	5930	// spec/spirv/instructions.yaml
FixedExpALTERA	5933	// spec/spirv/instructions.yaml
FixedExpINTEL	5933	// spec/spirv/instructions.yaml
FixedLogALTERA	5932	// spec/spirv/instructions.yaml
FixedLogINTEL	5932	// spec/spirv/instructions.yaml
FixedRecipALTERA	5924	// spec/spirv/instructions.yaml
FixedRecipINTEL	5924	// spec/spirv/instructions.yaml
FixedRsqrtALTERA	5925	// spec/spirv/instructions.yaml
FixedRsqrtINTEL	5925	// spec/spirv/instructions.yaml
FixedSinALTERA	5926	// spec/spirv/instructions.yaml
FixedSinCosALTERA	5928	// spec/spirv/instructions.yaml
FixedSinCosINTEL	5928	// spec/spirv/instructions.yaml
FixedSinCosPiALTERA	5931	// spec/spirv/instructions.yaml
FixedSinCosPiINTEL	5931	// spec/spirv/instructions.yaml
FixedSinINTEL	5926	// spec/spirv/instructions.yaml
FixedSinPiALTERA	5929	// spec/spirv/instructions.yaml
FixedSinPiINTEL	5929	// spec/spirv/instructions.yaml
FixedSqrtALTERA	5923	// spec/spirv/instructions.yaml
FixedSqrtINTEL	5923	// spec/spirv/instructions.yaml
FmaKHR	4427	// spec/spirv/instructions.yaml
FragmentFetchAMD	5012	// spec/spirv/instructions.yaml
FragmentMaskFetchAMD	5011	// spec/spirv/instructions.yaml
FreezeKHR	5159	// spec/spirv/instructions.yaml
Function	54	// spec/spirv/instructions.yaml
FunctionCall	57	// spec/spirv/instructions.yaml
FunctionEnd	56	// spec/spirv/instructions.yaml
FunctionParameter	55	// spec/spirv/instructions.yaml
FunctionPointerCallINTEL	5601	// spec/spirv/instructions.yaml
Fwidth	209	// spec/spirv/instructions.yaml
FwidthCoarse	215	// spec/spirv/instructions.yaml
FwidthFine	212	// spec/spirv/instructions.yaml
GenericCastToPtr	122	// spec/spirv/instructions.yaml
GenericCastToPtrExplicit	123	// spec/spirv/instructions.yaml
GenericPtrMemSemantics	69	// spec/spirv/instructions.yaml
GetDefaultQueue	303	// spec/spirv/instructions.yaml
GetKernelLocalSizeForSubgroupCount	325	// spec/spirv/instructions.yaml
GetKernelMaxNumSubgroups	326	// spec/spirv/instructions.yaml
GetKernelNDrangeMaxSubGroupSize	294	// spec/spirv/instructions.yaml
GetKernelNDrangeSubGroupCount	293	// spec/spirv/instructions.yaml
GetKernelPreferredWorkGroupSizeMultiple	296	// spec/spirv/instructions.yaml
GetKernelWorkGroupSize	295	// spec/spirv/instructions.yaml
GetMaxPipePackets	284	// spec/spirv/instructions.yaml
GetNumPipePackets	283	// spec/spirv/instructions.yaml
GraphARM	4183	// spec/spirv/instructions.yaml
GraphConstantARM	4181	// spec/spirv/instructions.yaml
GraphEndARM	4186	// spec/spirv/instructions.yaml
GraphEntryPointARM	4182	// spec/spirv/instructions.yaml
GraphInputARM	4184	// spec/spirv/instructions.yaml
GraphSetOutputARM	4185	// spec/spirv/instructions.yaml
GroupAll	261	// spec/spirv/instructions.yaml
GroupAny	262	// spec/spirv/instructions.yaml
GroupAsyncCopy	259	// spec/spirv/instructions.yaml
GroupBitwiseAndKHR	6403	// spec/spirv/instructions.yaml
GroupBitwiseOrKHR	6404	// spec/spirv/instructions.yaml
GroupBitwiseXorKHR	6405	// spec/spirv/instructions.yaml
GroupBroadcast	263	// spec/spirv/instructions.yaml
GroupCommitReadPipe	287	// spec/spirv/instructions.yaml
GroupCommitWritePipe	288	// spec/spirv/instructions.yaml
GroupDecorate	74	// spec/spirv/instructions.yaml
GroupFAdd	265	// spec/spirv/instructions.yaml
GroupFAddNonUniformAMD	5001	// spec/spirv/instructions.yaml
GroupFMax	269	// spec/spirv/instructions.yaml
GroupFMaxNonUniformAMD	5005	// spec/spirv/instructions.yaml
GroupFMin	266	// spec/spirv/instructions.yaml
GroupFMinNonUniformAMD	5002	// spec/spirv/instructions.yaml
GroupFMulKHR	6402	// spec/spirv/instructions.yaml
GroupIAdd	264	// spec/spirv/instructions.yaml
GroupIAddNonUniformAMD	5000	// spec/spirv/instructions.yaml
GroupIMulKHR	6401	// spec/spirv/instructions.yaml
GroupLogicalAndKHR	6406	// spec/spirv/instructions.yaml
GroupLogicalOrKHR	6407	// spec/spirv/instructions.yaml
GroupLogicalXorKHR	6408	// spec/spirv/instructions.yaml
GroupMemberDecorate	75	// spec/spirv/instructions.yaml
GroupNonUniformAll	334	// spec/spirv/instructions.yaml
GroupNonUniformAllEqual	336	// spec/spirv/instructions.yaml
GroupNonUniformAny	335	// spec/spirv/instructions.yaml
GroupNonUniformBallot	339	// spec/spirv/instructions.yaml
GroupNonUniformBallotBitCount	342	// spec/spirv/instructions.yaml
GroupNonUniformBallotBitExtract	341	// spec/spirv/instructions.yaml
GroupNonUniformBallotFindLSB	343	// spec/spirv/instructions.yaml
GroupNonUniformBallotFindMSB	344	// spec/spirv/instructions.yaml
GroupNonUniformBitwiseAnd	359	// spec/spirv/instructions.yaml
GroupNonUniformBitwiseOr	360	// spec/spirv/instructions.yaml
GroupNonUniformBitwiseXor	361	// spec/spirv/instructions.yaml
GroupNonUniformBroadcast	337	// spec/spirv/instructions.yaml
GroupNonUniformBroadcastFirst	338	// spec/spirv/instructions.yaml
GroupNonUniformElect	333	// spec/spirv/instructions.yaml
GroupNonUniformFAdd	350	// spec/spirv/instructions.yaml
GroupNonUniformFMax	358	// spec/spirv/instructions.yaml
GroupNonUniformFMin	355	// spec/spirv/instructions.yaml
GroupNonUniformFMul	352	// spec/spirv/instructions.yaml
GroupNonUniformIAdd	349	// spec/spirv/instructions.yaml
GroupNonUniformIMul	351	// spec/spirv/instructions.yaml
GroupNonUniformInverseBallot	340	// spec/spirv/instructions.yaml
GroupNonUniformLogicalAnd	362	// spec/spirv/instructions.yaml
GroupNonUniformLogicalOr	363	// spec/spirv/instructions.yaml
GroupNonUniformLogicalXor	364	// spec/spirv/instructions.yaml
GroupNonUniformPartitionEXT	5296	// spec/spirv/instructions.yaml
GroupNonUniformPartitionNV	5296	// spec/spirv/instructions.yaml
GroupNonUniformQuadAllKHR	5110	// spec/spirv/instructions.yaml
GroupNonUniformQuadAnyKHR	5111	// spec/spirv/instructions.yaml
GroupNonUniformQuadBroadcast	365	// spec/spirv/instructions.yaml
GroupNonUniformQuadSwap	366	// spec/spirv/instructions.yaml
GroupNonUniformRotateKHR	4431	// spec/spirv/instructions.yaml
GroupNonUniformSMax	356	// spec/spirv/instructions.yaml
GroupNonUniformSMin	353	// spec/spirv/instructions.yaml
GroupNonUniformShuffle	345	// spec/spirv/instructions.yaml
GroupNonUniformShuffleDown	348	// spec/spirv/instructions.yaml
GroupNonUniformShuffleUp	347	// spec/spirv/instructions.yaml
GroupNonUniformShuffleXor	346	// spec/spirv/instructions.yaml
GroupNonUniformUMax	357	// spec/spirv/instructions.yaml
GroupNonUniformUMin	354	// spec/spirv/instructions.yaml
GroupReserveReadPipePackets	285	// spec/spirv/instructions.yaml
GroupReserveWritePipePackets	286	// spec/spirv/instructions.yaml
GroupSMax	271	// spec/spirv/instructions.yaml
GroupSMaxNonUniformAMD	5007	// spec/spirv/instructions.yaml
GroupSMin	268	// spec/spirv/instructions.yaml
GroupSMinNonUniformAMD	5004	// spec/spirv/instructions.yaml
GroupUMax	270	// spec/spirv/instructions.yaml
GroupUMaxNonUniformAMD	5006	// spec/spirv/instructions.yaml
GroupUMin	267	// spec/spirv/instructions.yaml
GroupUMinNonUniformAMD	5003	// spec/spirv/instructions.yaml
GroupWaitEvents	260	// spec/spirv/instructions.yaml
HitObjectExecuteShaderEXT	5319	// spec/spirv/instructions.yaml
HitObjectExecuteShaderNV	5264	// spec/spirv/instructions.yaml
HitObjectGetAttributesEXT	5321	// spec/spirv/instructions.yaml
HitObjectGetAttributesNV	5266	// spec/spirv/instructions.yaml
HitObjectGetClusterIdNV	5346	// spec/spirv/instructions.yaml
HitObjectGetCurrentTimeEXT	5320	// spec/spirv/instructions.yaml
HitObjectGetCurrentTimeNV	5265	// spec/spirv/instructions.yaml
HitObjectGetGeometryIndexEXT	5324	// spec/spirv/instructions.yaml
HitObjectGetGeometryIndexNV	5269	// spec/spirv/instructions.yaml
HitObjectGetHitKindEXT	5322	// spec/spirv/instructions.yaml
HitObjectGetHitKindNV	5267	// spec/spirv/instructions.yaml
HitObjectGetInstanceCustomIndexEXT	5326	// spec/spirv/instructions.yaml
HitObjectGetInstanceCustomIndexNV	5271	// spec/spirv/instructions.yaml
HitObjectGetInstanceIdEXT	5325	// spec/spirv/instructions.yaml
HitObjectGetInstanceIdNV	5270	// spec/spirv/instructions.yaml
HitObjectGetIntersectionTriangleVertexPositionsEXT	5307	// spec/spirv/instructions.yaml
HitObjectGetLSSPositionsNV	5434	// spec/spirv/instructions.yaml
HitObjectGetLSSRadiiNV	5435	// spec/spirv/instructions.yaml
HitObjectGetObjectRayDirectionEXT	5328	// spec/spirv/instructions.yaml
HitObjectGetObjectRayDirectionNV	5254	// spec/spirv/instructions.yaml
HitObjectGetObjectRayOriginEXT	5327	// spec/spirv/instructions.yaml
HitObjectGetObjectRayOriginNV	5255	// spec/spirv/instructions.yaml
HitObjectGetObjectToWorldEXT	5331	// spec/spirv/instructions.yaml
HitObjectGetObjectToWorldNV	5253	// spec/spirv/instructions.yaml
HitObjectGetPrimitiveIndexEXT	5323	// spec/spirv/instructions.yaml
HitObjectGetPrimitiveIndexNV	5268	// spec/spirv/instructions.yaml
HitObjectGetRayFlagsEXT	5308	// spec/spirv/instructions.yaml
HitObjectGetRayTMaxEXT	5333	// spec/spirv/instructions.yaml
HitObjectGetRayTMaxNV	5274	// spec/spirv/instructions.yaml
HitObjectGetRayTMinEXT	5347	// spec/spirv/instructions.yaml
HitObjectGetRayTMinNV	5275	// spec/spirv/instructions.yaml
HitObjectGetShaderBindingTableRecordIndexEXT	5348	// spec/spirv/instructions.yaml
HitObjectGetShaderBindingTableRecordIndexNV	5258	// spec/spirv/instructions.yaml
HitObjectGetShaderRecordBufferHandleEXT	5349	// spec/spirv/instructions.yaml
HitObjectGetShaderRecordBufferHandleNV	5257	// spec/spirv/instructions.yaml
HitObjectGetSpherePositionNV	5432	// spec/spirv/instructions.yaml
HitObjectGetSphereRadiusNV	5433	// spec/spirv/instructions.yaml
HitObjectGetWorldRayDirectionEXT	5329	// spec/spirv/instructions.yaml
HitObjectGetWorldRayDirectionNV	5272	// spec/spirv/instructions.yaml
HitObjectGetWorldRayOriginEXT	5330	// spec/spirv/instructions.yaml
HitObjectGetWorldRayOriginNV	5273	// spec/spirv/instructions.yaml
HitObjectGetWorldToObjectEXT	5332	// spec/spirv/instructions.yaml
HitObjectGetWorldToObjectNV	5252	// spec/spirv/instructions.yaml
HitObjectIsEmptyEXT	5350	// spec/spirv/instructions.yaml
HitObjectIsEmptyNV	5276	// spec/spirv/instructions.yaml
HitObjectIsHitEXT	5351	// spec/spirv/instructions.yaml
HitObjectIsHitNV	5277	// spec/spirv/instructions.yaml
HitObjectIsLSSHitNV	5437	// spec/spirv/instructions.yaml
HitObjectIsMissEXT	5352	// spec/spirv/instructions.yaml
HitObjectIsMissNV	5278	// spec/spirv/instructions.yaml
HitObjectIsSphereHitNV	5436	// spec/spirv/instructions.yaml
HitObjectRecordEmptyEXT	5318	// spec/spirv/instructions.yaml
HitObjectRecordEmptyNV	5259	// spec/spirv/instructions.yaml
HitObjectRecordFromQueryEXT	5304	// spec/spirv/instructions.yaml
HitObjectRecordHitMotionNV	5249	// spec/spirv/instructions.yaml
HitObjectRecordHitNV	5261	// spec/spirv/instructions.yaml
HitObjectRecordHitWithIndexMotionNV	5250	// spec/spirv/instructions.yaml
HitObjectRecordHitWithIndexNV	5262	// spec/spirv/instructions.yaml
HitObjectRecordMissEXT	5305	// spec/spirv/instructions.yaml
HitObjectRecordMissMotionEXT	5306	// spec/spirv/instructions.yaml
HitObjectRecordMissMotionNV	5251	// spec/spirv/instructions.yaml
HitObjectRecordMissNV	5263	// spec/spirv/instructions.yaml
HitObjectReorderExecuteShaderEXT	5310	// spec/spirv/instructions.yaml
HitObjectSetShaderBindingTableRecordIndexEXT	5309	// spec/spirv/instructions.yaml
HitObjectTraceMotionReorderExecuteEXT	5312	// spec/spirv/instructions.yaml
HitObjectTraceRayEXT	5316	// spec/spirv/instructions.yaml
HitObjectTraceRayMotionEXT	5317	// spec/spirv/instructions.yaml
HitObjectTraceRayMotionNV	5256	// spec/spirv/instructions.yaml
HitObjectTraceRayNV	5260	// spec/spirv/instructions.yaml
HitObjectTraceReorderExecuteEXT	5311	// spec/spirv/instructions.yaml
IAdd	128	// spec/spirv/instructions.yaml
IAddCarry	149	// spec/spirv/instructions.yaml
IAddSatINTEL	5589	// spec/spirv/instructions.yaml
IAverageINTEL	5591	// spec/spirv/instructions.yaml
IAverageRoundedINTEL	5593	// spec/spirv/instructions.yaml
IEqual	170	// spec/spirv/instructions.yaml
IMul	132	// spec/spirv/instructions.yaml
IMul32x16INTEL	5597	// spec/spirv/instructions.yaml
INotEqual	171	// spec/spirv/instructions.yaml
ISub	130	// spec/spirv/instructions.yaml
ISubBorrow	150	// spec/spirv/instructions.yaml
ISubSatINTEL	5595	// spec/spirv/instructions.yaml
IgnoreIntersectionKHR	4448	// spec/spirv/instructions.yaml
IgnoreIntersectionNV	5335	// spec/spirv/instructions.yaml
Image	100	// spec/spirv/instructions.yaml
ImageBlockMatchGatherSADQCOM	4503	// spec/spirv/instructions.yaml
ImageBlockMatchGatherSSDQCOM	4502	// spec/spirv/instructions.yaml
ImageBlockMatchSADQCOM	4483	// spec/spirv/instructions.yaml
ImageBlockMatchSSDQCOM	4482	// spec/spirv/instructions.yaml
ImageBlockMatchWindowSADQCOM	4501	// spec/spirv/instructions.yaml
ImageBlockMatchWindowSSDQCOM	4500	// spec/spirv/instructions.yaml
ImageBoxFilterQCOM	4481	// spec/spirv/instructions.yaml
ImageDrefGather	97	// spec/spirv/instructions.yaml
ImageFetch	95	// spec/spirv/instructions.yaml
ImageGather	96	// spec/spirv/instructions.yaml
ImageGatherQCOM	4545	// spec/spirv/instructions.yaml
ImageQueryFormat	101	// spec/spirv/instructions.yaml
ImageQueryLevels	106	// spec/spirv/instructions.yaml
ImageQueryLod	105	// spec/spirv/instructions.yaml
ImageQueryOrder	102	// spec/spirv/instructions.yaml
ImageQuerySamples	107	// spec/spirv/instructions.yaml
ImageQuerySize	104	// spec/spirv/instructions.yaml
ImageQuerySizeLod	103	// spec/spirv/instructions.yaml
ImageRead	98	// spec/spirv/instructions.yaml
ImageSampleDrefExplicitLod	90	// spec/spirv/instructions.yaml
ImageSampleDrefImplicitLod	89	// spec/spirv/instructions.yaml
ImageSampleExplicitLod	88	// spec/spirv/instructions.yaml
ImageSampleFootprintNV	5283	// spec/spirv/instructions.yaml
ImageSampleImplicitLod	87	// spec/spirv/instructions.yaml
ImageSampleProjDrefExplicitLod	94	// spec/spirv/instructions.yaml
ImageSampleProjDrefImplicitLod	93	// spec/spirv/instructions.yaml
ImageSampleProjExplicitLod	92	// spec/spirv/instructions.yaml
ImageSampleProjImplicitLod	91	// spec/spirv/instructions.yaml
ImageSampleWeightedQCOM	4480	// spec/spirv/instructions.yaml
ImageSparseDrefGather	315	// spec/spirv/instructions.yaml
ImageSparseFetch	313	// spec/spirv/instructions.yaml
ImageSparseGather	314	// spec/spirv/instructions.yaml
ImageSparseRead	320	// spec/spirv/instructions.yaml
ImageSparseSampleDrefExplicitLod	308	// spec/spirv/instructions.yaml
ImageSparseSampleDrefImplicitLod	307	// spec/spirv/instructions.yaml
ImageSparseSampleExplicitLod	306	// spec/spirv/instructions.yaml
ImageSparseSampleImplicitLod	305	// spec/spirv/instructions.yaml
ImageSparseSampleProjDrefExplicitLod	312	// spec/spirv/instructions.yaml
ImageSparseSampleProjDrefImplicitLod	311	// spec/spirv/instructions.yaml
ImageSparseSampleProjExplicitLod	310	// spec/spirv/instructions.yaml
ImageSparseSampleProjImplicitLod	309	// spec/spirv/instructions.yaml
ImageSparseTexelsResident	316	// spec/spirv/instructions.yaml
ImageTexelPointer	60	// spec/spirv/instructions.yaml
ImageWrite	99	// spec/spirv/instructions.yaml
InBoundsAccessChain	66	// spec/spirv/instructions.yaml
InBoundsPtrAccessChain	70	// spec/spirv/instructions.yaml
IsFinite	158	// spec/spirv/instructions.yaml
IsHelperInvocationEXT	5381	// spec/spirv/instructions.yaml
IsInf	157	// spec/spirv/instructions.yaml
IsNan	156	// spec/spirv/instructions.yaml
IsNodePayloadValidAMDX	5101	// spec/spirv/instructions.yaml
IsNormal	159	// spec/spirv/instructions.yaml
IsValidEvent	300	// spec/spirv/instructions.yaml
IsValidReserveId	282	// spec/spirv/instructions.yaml
Kill	252	// spec/spirv/instructions.yaml
Label	248	// spec/spirv/instructions.yaml
LessOrGreater	161	// spec/spirv/instructions.yaml
LifetimeStart	256	// spec/spirv/instructions.yaml
LifetimeStop	257	// spec/spirv/instructions.yaml
Line	8	// spec/spirv/instructions.yaml
Load	61	// spec/spirv/instructions.yaml
LogicalAnd	167	// spec/spirv/instructions.yaml
LogicalEqual	164	// spec/spirv/instructions.yaml
LogicalNot	168	// spec/spirv/instructions.yaml
LogicalNotEqual	165	// spec/spirv/instructions.yaml
LogicalOr	166	// spec/spirv/instructions.yaml
LoopControlINTEL	5887	// spec/spirv/instructions.yaml
LoopMerge	246	// spec/spirv/instructions.yaml
MaskedGatherINTEL	6428	// spec/spirv/instructions.yaml
MaskedScatterINTEL	6429	// spec/spirv/instructions.yaml
MatrixTimesMatrix	146	// spec/spirv/instructions.yaml
MatrixTimesScalar	143	// spec/spirv/instructions.yaml
MatrixTimesVector	145	// spec/spirv/instructions.yaml
MemberDecorate	72	// spec/spirv/instructions.yaml
MemberDecorateIdEXT	5127	// spec/spirv/instructions.yaml
MemberDecorateString	5633	// spec/spirv/instructions.yaml
MemberDecorateStringGOOGLE	5633	// spec/spirv/instructions.yaml
MemberName	6	// spec/spirv/instructions.yaml
MemoryBarrier	225	// spec/spirv/instructions.yaml
MemoryModel	14	// spec/spirv/instructions.yaml
MemoryNamedBarrier	329	// spec/spirv/instructions.yaml
ModuleProcessed	330	// spec/spirv/instructions.yaml
Name	5	// spec/spirv/instructions.yaml
NamedBarrierInitialize	328	// spec/spirv/instructions.yaml
NoLine	317	// spec/spirv/instructions.yaml
NodePayloadArrayLengthAMDX	5090	// spec/spirv/instructions.yaml
Nop	0	// spec/spirv/instructions.yaml
Not	200	// spec/spirv/instructions.yaml
Ordered	162	// spec/spirv/instructions.yaml
OuterProduct	147	// spec/spirv/instructions.yaml
Phi	245	// spec/spirv/instructions.yaml
PoisonKHR	5158	// spec/spirv/instructions.yaml
PredicatedLoadINTEL	6258	// spec/spirv/instructions.yaml
PredicatedStoreINTEL	6259	// spec/spirv/instructions.yaml
PtrAccessChain	67	// spec/spirv/instructions.yaml
PtrCastToCrossWorkgroupALTERA	5934	// spec/spirv/instructions.yaml
PtrCastToCrossWorkgroupINTEL	5934	// spec/spirv/instructions.yaml
PtrCastToGeneric	121	// spec/spirv/instructions.yaml
PtrDiff	403	// spec/spirv/instructions.yaml
PtrEqual	401	// spec/spirv/instructions.yaml
PtrNotEqual	402	// spec/spirv/instructions.yaml
QuantizeToF16	116	// spec/spirv/instructions.yaml
RawAccessChainNV	5398	// spec/spirv/instructions.yaml
RayQueryConfirmIntersectionKHR	4476	// spec/spirv/instructions.yaml
RayQueryGenerateIntersectionKHR	4475	// spec/spirv/instructions.yaml
RayQueryGetClusterIdNV	5345	// spec/spirv/instructions.yaml
RayQueryGetIntersectionBarycentricsKHR	6024	// spec/spirv/instructions.yaml
RayQueryGetIntersectionCandidateAABBOpaqueKHR	6026	// spec/spirv/instructions.yaml
RayQueryGetIntersectionClusterIdNV	5345	// spec/spirv/instructions.yaml
RayQueryGetIntersectionFrontFaceKHR	6025	// spec/spirv/instructions.yaml
RayQueryGetIntersectionGeometryIndexKHR	6022	// spec/spirv/instructions.yaml
RayQueryGetIntersectionInstanceCustomIndexKHR	6019	// spec/spirv/instructions.yaml
RayQueryGetIntersectionInstanceIdKHR	6020	// spec/spirv/instructions.yaml
RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR	6021	// spec/spirv/instructions.yaml
RayQueryGetIntersectionLSSHitValueNV	5431	// spec/spirv/instructions.yaml
RayQueryGetIntersectionLSSPositionsNV	5429	// spec/spirv/instructions.yaml
RayQueryGetIntersectionLSSRadiiNV	5430	// spec/spirv/instructions.yaml
RayQueryGetIntersectionObjectRayDirectionKHR	6027	// spec/spirv/instructions.yaml
RayQueryGetIntersectionObjectRayOriginKHR	6028	// spec/spirv/instructions.yaml
RayQueryGetIntersectionObjectToWorldKHR	6031	// spec/spirv/instructions.yaml
RayQueryGetIntersectionPrimitiveIndexKHR	6023	// spec/spirv/instructions.yaml
RayQueryGetIntersectionSpherePositionNV	5427	// spec/spirv/instructions.yaml
RayQueryGetIntersectionSphereRadiusNV	5428	// spec/spirv/instructions.yaml
RayQueryGetIntersectionTKHR	6018	// spec/spirv/instructions.yaml
RayQueryGetIntersectionTriangleVertexPositionsKHR	5340	// spec/spirv/instructions.yaml
RayQueryGetIntersectionTypeKHR	4479	// spec/spirv/instructions.yaml
RayQueryGetIntersectionWorldToObjectKHR	6032	// spec/spirv/instructions.yaml
RayQueryGetRayFlagsKHR	6017	// spec/spirv/instructions.yaml
RayQueryGetRayTMinKHR	6016	// spec/spirv/instructions.yaml
RayQueryGetWorldRayDirectionKHR	6029	// spec/spirv/instructions.yaml
RayQueryGetWorldRayOriginKHR	6030	// spec/spirv/instructions.yaml
RayQueryInitializeKHR	4473	// spec/spirv/instructions.yaml
RayQueryIsLSSHitNV	5439	// spec/spirv/instructions.yaml
RayQueryIsSphereHitNV	5438	// spec/spirv/instructions.yaml
RayQueryProceedKHR	4477	// spec/spirv/instructions.yaml
RayQueryTerminateKHR	4474	// spec/spirv/instructions.yaml
ReadClockKHR	5056	// spec/spirv/instructions.yaml
ReadPipe	274	// spec/spirv/instructions.yaml
ReadPipeBlockingALTERA	5946	// spec/spirv/instructions.yaml
ReadPipeBlockingINTEL	5946	// spec/spirv/instructions.yaml
ReleaseEvent	298	// spec/spirv/instructions.yaml
ReorderThreadWithHintEXT	5314	// spec/spirv/instructions.yaml
ReorderThreadWithHintNV	5280	// spec/spirv/instructions.yaml
ReorderThreadWithHitObjectEXT	5315	// spec/spirv/instructions.yaml
ReorderThreadWithHitObjectNV	5279	// spec/spirv/instructions.yaml
ReportIntersectionKHR	5334	// spec/spirv/instructions.yaml
ReportIntersectionNV	5334	// spec/spirv/instructions.yaml
ReserveReadPipePackets	278	// spec/spirv/instructions.yaml
ReserveWritePipePackets	279	// spec/spirv/instructions.yaml
ReservedReadPipe	276	// spec/spirv/instructions.yaml
ReservedWritePipe	277	// spec/spirv/instructions.yaml
RestoreMemoryINTEL	5820	// spec/spirv/instructions.yaml
RetainEvent	297	// spec/spirv/instructions.yaml
Return	253	// spec/spirv/instructions.yaml
ReturnValue	254	// spec/spirv/instructions.yaml
RoundFToTF32INTEL	6426	// spec/spirv/instructions.yaml
SConvert	114	// spec/spirv/instructions.yaml
SDiv	135	// spec/spirv/instructions.yaml
SDot	4450	// spec/spirv/instructions.yaml
SDotAccSat	4453	// spec/spirv/instructions.yaml
SDotAccSatKHR	4453	// spec/spirv/instructions.yaml
SDotKHR	4450	// spec/spirv/instructions.yaml
SGreaterThan	173	// spec/spirv/instructions.yaml
SGreaterThanEqual	175	// spec/spirv/instructions.yaml
SLessThan	177	// spec/spirv/instructions.yaml
SLessThanEqual	179	// spec/spirv/instructions.yaml
SMod	139	// spec/spirv/instructions.yaml
SMulExtended	152	// spec/spirv/instructions.yaml
SNegate	126	// spec/spirv/instructions.yaml
SRem	138	// spec/spirv/instructions.yaml
SUDot	4452	// spec/spirv/instructions.yaml
SUDotAccSat	4455	// spec/spirv/instructions.yaml
SUDotAccSatKHR	4455	// spec/spirv/instructions.yaml
SUDotKHR	4452	// spec/spirv/instructions.yaml
SampledImage	86	// spec/spirv/instructions.yaml
SamplerImageAddressingModeNV	5397	// spec/spirv/instructions.yaml
SatConvertSToU	118	// spec/spirv/instructions.yaml
SatConvertUToS	119	// spec/spirv/instructions.yaml
SaveMemoryINTEL	5819	// spec/spirv/instructions.yaml
Select	169	// spec/spirv/instructions.yaml
SelectionMerge	247	// spec/spirv/instructions.yaml
SetMeshOutputsEXT	5295	// spec/spirv/instructions.yaml
SetUserEventStatus	301	// spec/spirv/instructions.yaml
ShiftLeftLogical	196	// spec/spirv/instructions.yaml
ShiftRightArithmetic	195	// spec/spirv/instructions.yaml
ShiftRightLogical	194	// spec/spirv/instructions.yaml
SignBitSet	160	// spec/spirv/instructions.yaml
SizeOf	321	// spec/spirv/instructions.yaml
Source	3	// spec/spirv/instructions.yaml
SourceContinued	2	// spec/spirv/instructions.yaml
SourceExtension	4	// spec/spirv/instructions.yaml
SpecConstant	50	// spec/spirv/instructions.yaml
SpecConstantArchitectureINTEL	6252	// spec/spirv/instructions.yaml
SpecConstantCapabilitiesINTEL	6253	// spec/spirv/instructions.yaml
SpecConstantComposite	51	// spec/spirv/instructions.yaml
SpecConstantCompositeContinuedINTEL	6092	// spec/spirv/instructions.yaml
SpecConstantCompositeReplicateEXT	4462	// spec/spirv/instructions.yaml
SpecConstantDataKHR	5148	// spec/spirv/instructions.yaml
SpecConstantFalse	49	// spec/spirv/instructions.yaml
SpecConstantOp	52	// spec/spirv/instructions.yaml
SpecConstantStringAMDX	5104	// spec/spirv/instructions.yaml
SpecConstantTargetINTEL	6251	// spec/spirv/instructions.yaml
SpecConstantTrue	48	// spec/spirv/instructions.yaml
StencilAttachmentReadEXT	4162	// spec/spirv/instructions.yaml
Store	62	// spec/spirv/instructions.yaml
String	7	// spec/spirv/instructions.yaml
Subgroup2DBlockLoadINTEL	6231	// spec/spirv/instructions.yaml
Subgroup2DBlockLoadTransformINTEL	6232	// spec/spirv/instructions.yaml
Subgroup2DBlockLoadTransposeINTEL	6233	// spec/spirv/instructions.yaml
Subgroup2DBlockPrefetchINTEL	6234	// spec/spirv/instructions.yaml
Subgroup2DBlockStoreINTEL	6235	// spec/spirv/instructions.yaml
SubgroupAllEqualKHR	4430	// spec/spirv/instructions.yaml
SubgroupAllKHR	4428	// spec/spirv/instructions.yaml
SubgroupAnyKHR	4429	// spec/spirv/instructions.yaml
SubgroupAvcBmeInitializeINTEL	5782	// spec/spirv/instructions.yaml
SubgroupAvcFmeInitializeINTEL	5781	// spec/spirv/instructions.yaml
SubgroupAvcImeAdjustRefOffsetINTEL	5751	// spec/spirv/instructions.yaml
SubgroupAvcImeConvertToMcePayloadINTEL	5752	// spec/spirv/instructions.yaml
SubgroupAvcImeConvertToMceResultINTEL	5765	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithDualReferenceINTEL	5758	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL	5760	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL	5764	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL	5762	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithSingleReferenceINTEL	5757	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL	5759	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL	5763	// spec/spirv/instructions.yaml
SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL	5761	// spec/spirv/instructions.yaml
SubgroupAvcImeGetBorderReachedINTEL	5776	// spec/spirv/instructions.yaml
SubgroupAvcImeGetDualReferenceStreaminINTEL	5767	// spec/spirv/instructions.yaml
SubgroupAvcImeGetSingleReferenceStreaminINTEL	5766	// spec/spirv/instructions.yaml
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL	5774	// spec/spirv/instructions.yaml
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL	5773	// spec/spirv/instructions.yaml
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL	5775	// spec/spirv/instructions.yaml
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL	5771	// spec/spirv/instructions.yaml
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL	5770	// spec/spirv/instructions.yaml
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL	5772	// spec/spirv/instructions.yaml
SubgroupAvcImeGetTruncatedSearchIndicationINTEL	5777	// spec/spirv/instructions.yaml
SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL	5778	// spec/spirv/instructions.yaml
SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL	5780	// spec/spirv/instructions.yaml
SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL	5779	// spec/spirv/instructions.yaml
SubgroupAvcImeInitializeINTEL	5747	// spec/spirv/instructions.yaml
SubgroupAvcImeRefWindowSizeINTEL	5750	// spec/spirv/instructions.yaml
SubgroupAvcImeSetDualReferenceINTEL	5749	// spec/spirv/instructions.yaml
SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL	5755	// spec/spirv/instructions.yaml
SubgroupAvcImeSetMaxMotionVectorCountINTEL	5753	// spec/spirv/instructions.yaml
SubgroupAvcImeSetSingleReferenceINTEL	5748	// spec/spirv/instructions.yaml
SubgroupAvcImeSetUnidirectionalMixDisableINTEL	5754	// spec/spirv/instructions.yaml
SubgroupAvcImeSetWeightedSadINTEL	5756	// spec/spirv/instructions.yaml
SubgroupAvcImeStripDualReferenceStreamoutINTEL	5769	// spec/spirv/instructions.yaml
SubgroupAvcImeStripSingleReferenceStreamoutINTEL	5768	// spec/spirv/instructions.yaml
SubgroupAvcMceConvertToImePayloadINTEL	5732	// spec/spirv/instructions.yaml
SubgroupAvcMceConvertToImeResultINTEL	5733	// spec/spirv/instructions.yaml
SubgroupAvcMceConvertToRefPayloadINTEL	5734	// spec/spirv/instructions.yaml
SubgroupAvcMceConvertToRefResultINTEL	5735	// spec/spirv/instructions.yaml
SubgroupAvcMceConvertToSicPayloadINTEL	5736	// spec/spirv/instructions.yaml
SubgroupAvcMceConvertToSicResultINTEL	5737	// spec/spirv/instructions.yaml
SubgroupAvcMceGetBestInterDistortionsINTEL	5740	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL	5721	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL	5713	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL	5717	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL	5720	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultInterShapePenaltyINTEL	5715	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL	5727	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL	5725	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL	5719	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL	5723	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL	5722	// spec/spirv/instructions.yaml
SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL	5726	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterDirectionsINTEL	5743	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterDistortionsINTEL	5739	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterMajorShapeINTEL	5741	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterMinorShapeINTEL	5742	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterMotionVectorCountINTEL	5744	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterReferenceIdsINTEL	5745	// spec/spirv/instructions.yaml
SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL	5746	// spec/spirv/instructions.yaml
SubgroupAvcMceGetMotionVectorsINTEL	5738	// spec/spirv/instructions.yaml
SubgroupAvcMceSetAcOnlyHaarINTEL	5728	// spec/spirv/instructions.yaml
SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL	5731	// spec/spirv/instructions.yaml
SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL	5714	// spec/spirv/instructions.yaml
SubgroupAvcMceSetInterDirectionPenaltyINTEL	5718	// spec/spirv/instructions.yaml
SubgroupAvcMceSetInterShapePenaltyINTEL	5716	// spec/spirv/instructions.yaml
SubgroupAvcMceSetMotionVectorCostFunctionINTEL	5724	// spec/spirv/instructions.yaml
SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL	5730	// spec/spirv/instructions.yaml
SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL	5729	// spec/spirv/instructions.yaml
SubgroupAvcRefConvertToMcePayloadINTEL	5783	// spec/spirv/instructions.yaml
SubgroupAvcRefConvertToMceResultINTEL	5790	// spec/spirv/instructions.yaml
SubgroupAvcRefEvaluateWithDualReferenceINTEL	5787	// spec/spirv/instructions.yaml
SubgroupAvcRefEvaluateWithMultiReferenceINTEL	5788	// spec/spirv/instructions.yaml
SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL	5789	// spec/spirv/instructions.yaml
SubgroupAvcRefEvaluateWithSingleReferenceINTEL	5786	// spec/spirv/instructions.yaml
SubgroupAvcRefSetBidirectionalMixDisableINTEL	5784	// spec/spirv/instructions.yaml
SubgroupAvcRefSetBilinearFilterEnableINTEL	5785	// spec/spirv/instructions.yaml
SubgroupAvcSicConfigureIpeLumaChromaINTEL	5794	// spec/spirv/instructions.yaml
SubgroupAvcSicConfigureIpeLumaINTEL	5793	// spec/spirv/instructions.yaml
SubgroupAvcSicConfigureSkcINTEL	5792	// spec/spirv/instructions.yaml
SubgroupAvcSicConvertToMcePayloadINTEL	5796	// spec/spirv/instructions.yaml
SubgroupAvcSicConvertToMceResultINTEL	5808	// spec/spirv/instructions.yaml
SubgroupAvcSicEvaluateIpeINTEL	5803	// spec/spirv/instructions.yaml
SubgroupAvcSicEvaluateWithDualReferenceINTEL	5805	// spec/spirv/instructions.yaml
SubgroupAvcSicEvaluateWithMultiReferenceINTEL	5806	// spec/spirv/instructions.yaml
SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL	5807	// spec/spirv/instructions.yaml
SubgroupAvcSicEvaluateWithSingleReferenceINTEL	5804	// spec/spirv/instructions.yaml
SubgroupAvcSicGetBestIpeChromaDistortionINTEL	5811	// spec/spirv/instructions.yaml
SubgroupAvcSicGetBestIpeLumaDistortionINTEL	5810	// spec/spirv/instructions.yaml
SubgroupAvcSicGetInterRawSadsINTEL	5816	// spec/spirv/instructions.yaml
SubgroupAvcSicGetIpeChromaModeINTEL	5813	// spec/spirv/instructions.yaml
SubgroupAvcSicGetIpeLumaShapeINTEL	5809	// spec/spirv/instructions.yaml
SubgroupAvcSicGetMotionVectorMaskINTEL	5795	// spec/spirv/instructions.yaml
SubgroupAvcSicGetPackedIpeLumaModesINTEL	5812	// spec/spirv/instructions.yaml
SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL	5814	// spec/spirv/instructions.yaml
SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL	5815	// spec/spirv/instructions.yaml
SubgroupAvcSicInitializeINTEL	5791	// spec/spirv/instructions.yaml
SubgroupAvcSicSetBilinearFilterEnableINTEL	5800	// spec/spirv/instructions.yaml
SubgroupAvcSicSetBlockBasedRawSkipSadINTEL	5802	// spec/spirv/instructions.yaml
SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL	5799	// spec/spirv/instructions.yaml
SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL	5798	// spec/spirv/instructions.yaml
SubgroupAvcSicSetIntraLumaShapePenaltyINTEL	5797	// spec/spirv/instructions.yaml
SubgroupAvcSicSetSkcForwardTransformEnableINTEL	5801	// spec/spirv/instructions.yaml
SubgroupBallotKHR	4421	// spec/spirv/instructions.yaml
SubgroupBlockPrefetchINTEL	6221	// spec/spirv/instructions.yaml
SubgroupBlockReadINTEL	5575	// spec/spirv/instructions.yaml
SubgroupBlockWriteINTEL	5576	// spec/spirv/instructions.yaml
SubgroupFirstInvocationKHR	4422	// spec/spirv/instructions.yaml
SubgroupImageBlockReadINTEL	5577	// spec/spirv/instructions.yaml
SubgroupImageBlockWriteINTEL	5578	// spec/spirv/instructions.yaml
SubgroupImageMediaBlockReadINTEL	5580	// spec/spirv/instructions.yaml
SubgroupImageMediaBlockWriteINTEL	5581	// spec/spirv/instructions.yaml
SubgroupMatrixMultiplyAccumulateINTEL	6237	// spec/spirv/instructions.yaml
SubgroupReadInvocationKHR	4432	// spec/spirv/instructions.yaml
SubgroupShuffleDownINTEL	5572	// spec/spirv/instructions.yaml
SubgroupShuffleINTEL	5571	// spec/spirv/instructions.yaml
SubgroupShuffleUpINTEL	5573	// spec/spirv/instructions.yaml
SubgroupShuffleXorINTEL	5574	// spec/spirv/instructions.yaml
Switch	251	// spec/spirv/instructions.yaml
TaskSequenceAsyncALTERA	6164	// spec/spirv/instructions.yaml
TaskSequenceAsyncINTEL	6164	// spec/spirv/instructions.yaml
TaskSequenceCreateALTERA	6163	// spec/spirv/instructions.yaml
TaskSequenceCreateINTEL	6163	// spec/spirv/instructions.yaml
TaskSequenceGetALTERA	6165	// spec/spirv/instructions.yaml
TaskSequenceGetINTEL	6165	// spec/spirv/instructions.yaml
TaskSequenceReleaseALTERA	6166	// spec/spirv/instructions.yaml
TaskSequenceReleaseINTEL	6166	// spec/spirv/instructions.yaml
TensorLayoutSetBlockSizeNV	5384	// spec/spirv/instructions.yaml
TensorLayoutSetClampValueNV	5376	// spec/spirv/instructions.yaml
TensorLayoutSetDimensionNV	5373	// spec/spirv/instructions.yaml
TensorLayoutSetStrideNV	5374	// spec/spirv/instructions.yaml
TensorLayoutSliceNV	5375	// spec/spirv/instructions.yaml
TensorQuerySizeARM	4166	// spec/spirv/instructions.yaml
TensorReadARM	4164	// spec/spirv/instructions.yaml
TensorViewSetClipNV	5382	// spec/spirv/instructions.yaml
TensorViewSetDimensionNV	5378	// spec/spirv/instructions.yaml
TensorViewSetStrideNV	5379	// spec/spirv/instructions.yaml
TensorWriteARM	4165	// spec/spirv/instructions.yaml
TerminateInvocation	4416	// spec/spirv/instructions.yaml
TerminateRayKHR	4449	// spec/spirv/instructions.yaml
TerminateRayNV	5336	// spec/spirv/instructions.yaml
TraceMotionNV	5338	// spec/spirv/instructions.yaml
TraceNV	5337	// spec/spirv/instructions.yaml
TraceRayKHR	4445	// spec/spirv/instructions.yaml
TraceRayMotionNV	5339	// spec/spirv/instructions.yaml
Transpose	84	// spec/spirv/instructions.yaml
TypeAccelerationStructureKHR	5341	// spec/spirv/instructions.yaml
TypeAccelerationStructureNV	5341	// spec/spirv/instructions.yaml
TypeArray	28	// spec/spirv/instructions.yaml
TypeAvcImeDualReferenceStreaminINTEL	5710	// spec/spirv/instructions.yaml
TypeAvcImePayloadINTEL	5701	// spec/spirv/instructions.yaml
TypeAvcImeResultDualReferenceStreamoutINTEL	5708	// spec/spirv/instructions.yaml
TypeAvcImeResultINTEL	5706	// spec/spirv/instructions.yaml
TypeAvcImeResultSingleReferenceStreamoutINTEL	5707	// spec/spirv/instructions.yaml
TypeAvcImeSingleReferenceStreaminINTEL	5709	// spec/spirv/instructions.yaml
TypeAvcMcePayloadINTEL	5704	// spec/spirv/instructions.yaml
TypeAvcMceResultINTEL	5705	// spec/spirv/instructions.yaml
TypeAvcRefPayloadINTEL	5702	// spec/spirv/instructions.yaml
TypeAvcRefResultINTEL	5711	// spec/spirv/instructions.yaml
TypeAvcSicPayloadINTEL	5703	// spec/spirv/instructions.yaml
TypeAvcSicResultINTEL	5712	// spec/spirv/instructions.yaml
TypeBool	20	// spec/spirv/instructions.yaml
TypeBufferEXT	5115	// spec/spirv/instructions.yaml
TypeBufferSurfaceINTEL	6086	// spec/spirv/instructions.yaml
TypeCooperativeMatrixKHR	4456	// spec/spirv/instructions.yaml
TypeCooperativeMatrixNV	5358	// spec/spirv/instructions.yaml
TypeCooperativeVectorNV	5288	// spec/spirv/instructions.yaml
TypeDeviceEvent	35	// spec/spirv/instructions.yaml
TypeEvent	34	// spec/spirv/instructions.yaml
TypeFloat	22	// spec/spirv/instructions.yaml
TypeForwardPointer	39	// spec/spirv/instructions.yaml
TypeFunction	33	// spec/spirv/instructions.yaml
TypeGraphARM	4190	// spec/spirv/instructions.yaml
TypeHitObjectEXT	5313	// spec/spirv/instructions.yaml
TypeHitObjectNV	5281	// spec/spirv/instructions.yaml
TypeImage	25	// spec/spirv/instructions.yaml
TypeInt	21	// spec/spirv/instructions.yaml
TypeMatrix	24	// spec/spirv/instructions.yaml
TypeNamedBarrier	327	// spec/spirv/instructions.yaml
TypeNodePayloadArrayAMDX	5076	// spec/spirv/instructions.yaml
TypeOpaque	31	// spec/spirv/instructions.yaml
TypePipe	38	// spec/spirv/instructions.yaml
TypePipeStorage	322	// spec/spirv/instructions.yaml
TypePointer	32	// spec/spirv/instructions.yaml
TypeQueue	37	// spec/spirv/instructions.yaml
TypeRayQueryKHR	4472	// spec/spirv/instructions.yaml
TypeReserveId	36	// spec/spirv/instructions.yaml
TypeRuntimeArray	29	// spec/spirv/instructions.yaml
TypeSampledImage	27	// spec/spirv/instructions.yaml
TypeSampler	26	// spec/spirv/instructions.yaml
TypeStruct	30	// spec/spirv/instructions.yaml
TypeStructContinuedINTEL	6090	// spec/spirv/instructions.yaml
TypeTaskSequenceALTERA	6199	// spec/spirv/instructions.yaml
TypeTaskSequenceINTEL	6199	// spec/spirv/instructions.yaml
TypeTensorARM	4163	// spec/spirv/instructions.yaml
TypeTensorLayoutNV	5370	// spec/spirv/instructions.yaml
TypeTensorViewNV	5371	// spec/spirv/instructions.yaml
TypeUntypedPointerKHR	4417	// spec/spirv/instructions.yaml
TypeVector	23	// spec/spirv/instructions.yaml
TypeVectorIdEXT	5288	// spec/spirv/instructions.yaml
TypeVmeImageINTEL	5700	// spec/spirv/instructions.yaml
TypeVoid	19	// spec/spirv/instructions.yaml
UAddSatINTEL	5590	// spec/spirv/instructions.yaml
UAverageINTEL	5592	// spec/spirv/instructions.yaml
UAverageRoundedINTEL	5594	// spec/spirv/instructions.yaml
UConvert	113	// spec/spirv/instructions.yaml
UCountLeadingZerosINTEL	5585	// spec/spirv/instructions.yaml
UCountTrailingZerosINTEL	5586	// spec/spirv/instructions.yaml
UDiv	134	// spec/spirv/instructions.yaml
UDot	4451	// spec/spirv/instructions.yaml
UDotAccSat	4454	// spec/spirv/instructions.yaml
UDotAccSatKHR	4454	// spec/spirv/instructions.yaml
UDotKHR	4451	// spec/spirv/instructions.yaml
UGreaterThan	172	// spec/spirv/instructions.yaml
UGreaterThanEqual	174	// spec/spirv/instructions.yaml
ULessThan	176	// spec/spirv/instructions.yaml
ULessThanEqual	178	// spec/spirv/instructions.yaml
UMod	137	// spec/spirv/instructions.yaml
UMul32x16INTEL	5598	// spec/spirv/instructions.yaml
UMulExtended	151	// spec/spirv/instructions.yaml
USubSatINTEL	5596	// spec/spirv/instructions.yaml
Undef	1	// spec/spirv/instructions.yaml
Unordered	163	// spec/spirv/instructions.yaml
Unreachable	255	// spec/spirv/instructions.yaml
UntypedAccessChainKHR	4419	// spec/spirv/instructions.yaml
UntypedArrayLengthKHR	4425	// spec/spirv/instructions.yaml
UntypedGroupAsyncCopyKHR	4434	// spec/spirv/instructions.yaml
UntypedImageTexelPointerEXT	5126	// spec/spirv/instructions.yaml
UntypedInBoundsAccessChainKHR	4420	// spec/spirv/instructions.yaml
UntypedInBoundsPtrAccessChainKHR	4424	// spec/spirv/instructions.yaml
UntypedPrefetchKHR	4426	// spec/spirv/instructions.yaml
UntypedPtrAccessChainKHR	4423	// spec/spirv/instructions.yaml
UntypedVariableKHR	4418	// spec/spirv/instructions.yaml
UntypedVariableLengthArrayINTEL	6244	// spec/spirv/instructions.yaml
Variable	59	// spec/spirv/instructions.yaml
VariableLengthArrayINTEL	5818	// spec/spirv/instructions.yaml
VectorExtractDynamic	77	// spec/spirv/instructions.yaml
VectorInsertDynamic	78	// spec/spirv/instructions.yaml
VectorShuffle	79	// spec/spirv/instructions.yaml
VectorTimesMatrix	144	// spec/spirv/instructions.yaml
VectorTimesScalar	142	// spec/spirv/instructions.yaml
VmeImageINTEL	5699	// spec/spirv/instructions.yaml
WritePackedPrimitiveIndices4x8NV	5299	// spec/spirv/instructions.yaml
WritePipe	275	// spec/spirv/instructions.yaml
WritePipeBlockingALTERA	5947	// spec/spirv/instructions.yaml
WritePipeBlockingINTEL	5947	// spec/spirv/instructions.yaml
aux.FunctionAttribute	1	// spec/targets/amdgpu.yaml
aux.FunctionMetadata	0	// spec/targets/amdgpu.yaml
aux.GlobalVariableAttribute	3	// spec/targets/amdgpu.yaml
aux.GlobalVariableMetadata	2	// spec/targets/amdgpu.yaml
aux.Linkage	4	// spec/targets/amdgpu.yaml
debug_break.DebugBreak	1	// spec/extensions/spirv/SPV_KHR_non_semantic_info.yaml
std.acos	0	// spec/spirv/opencl-std.yaml
std.acosh	1	// spec/spirv/opencl-std.yaml
std.acospi	2	// spec/spirv/opencl-std.yaml
std.asin	3	// spec/spirv/opencl-std.yaml
std.asinh	4	// spec/spirv/opencl-std.yaml
std.asinpi	5	// spec/spirv/opencl-std.yaml
std.atan	6	// spec/spirv/opencl-std.yaml
std.atan2	7	// spec/spirv/opencl-std.yaml
std.atan2pi	10	// spec/spirv/opencl-std.yaml
std.atanh	8	// spec/spirv/opencl-std.yaml
std.atanpi	9	// spec/spirv/opencl-std.yaml
std.bitselect	186	// spec/spirv/opencl-std.yaml
std.cbrt	11	// spec/spirv/opencl-std.yaml
std.ceil	12	// spec/spirv/opencl-std.yaml
std.clz	151	// spec/spirv/opencl-std.yaml
std.copysign	13	// spec/spirv/opencl-std.yaml
std.cos	14	// spec/spirv/opencl-std.yaml
std.cosh	15	// spec/spirv/opencl-std.yaml
std.cospi	16	// spec/spirv/opencl-std.yaml
std.cross	104	// spec/spirv/opencl-std.yaml
std.ctz	152	// spec/spirv/opencl-std.yaml
std.degrees	96	// spec/spirv/opencl-std.yaml
std.distance	105	// spec/spirv/opencl-std.yaml
std.erf	18	// spec/spirv/opencl-std.yaml
std.erfc	17	// spec/spirv/opencl-std.yaml
std.exp	19	// spec/spirv/opencl-std.yaml
std.exp10	21	// spec/spirv/opencl-std.yaml
std.exp2	20	// spec/spirv/opencl-std.yaml
std.expm1	22	// spec/spirv/opencl-std.yaml
std.fabs	23	// spec/spirv/opencl-std.yaml
std.fast_distance	108	// spec/spirv/opencl-std.yaml
std.fast_length	109	// spec/spirv/opencl-std.yaml
std.fast_normalize	110	// spec/spirv/opencl-std.yaml
std.fclamp	95	// spec/spirv/opencl-std.yaml
std.fdim	24	// spec/spirv/opencl-std.yaml
std.floor	25	// spec/spirv/opencl-std.yaml
std.fma	26	// spec/spirv/opencl-std.yaml
std.fmax	27	// spec/spirv/opencl-std.yaml
std.fmax_common	97	// spec/spirv/opencl-std.yaml
std.fmin	28	// spec/spirv/opencl-std.yaml
std.fmin_common	98	// spec/spirv/opencl-std.yaml
std.fmod	29	// spec/spirv/opencl-std.yaml
std.fract	30	// spec/spirv/opencl-std.yaml
std.frexp	31	// spec/spirv/opencl-std.yaml
std.half_cos	67	// spec/spirv/opencl-std.yaml
std.half_divide	68	// spec/spirv/opencl-std.yaml
std.half_exp	69	// spec/spirv/opencl-std.yaml
std.half_exp10	71	// spec/spirv/opencl-std.yaml
std.half_exp2	70	// spec/spirv/opencl-std.yaml
std.half_log	72	// spec/spirv/opencl-std.yaml
std.half_log10	74	// spec/spirv/opencl-std.yaml
std.half_log2	73	// spec/spirv/opencl-std.yaml
std.half_powr	75	// spec/spirv/opencl-std.yaml
std.half_recip	76	// spec/spirv/opencl-std.yaml
std.half_rsqrt	77	// spec/spirv/opencl-std.yaml
std.half_sin	78	// spec/spirv/opencl-std.yaml
std.half_sqrt	79	// spec/spirv/opencl-std.yaml
std.half_tan	80	// spec/spirv/opencl-std.yaml
std.hypot	32	// spec/spirv/opencl-std.yaml
std.ilogb	33	// spec/spirv/opencl-std.yaml
std.ldexp	34	// spec/spirv/opencl-std.yaml
std.length	106	// spec/spirv/opencl-std.yaml
std.lgamma	35	// spec/spirv/opencl-std.yaml
std.lgamma_r	36	// spec/spirv/opencl-std.yaml
std.log	37	// spec/spirv/opencl-std.yaml
std.log10	39	// spec/spirv/opencl-std.yaml
std.log1p	40	// spec/spirv/opencl-std.yaml
std.log2	38	// spec/spirv/opencl-std.yaml
std.logb	41	// spec/spirv/opencl-std.yaml
std.mad	42	// spec/spirv/opencl-std.yaml
std.maxmag	43	// spec/spirv/opencl-std.yaml
std.minmag	44	// spec/spirv/opencl-std.yaml
std.mix	99	// spec/spirv/opencl-std.yaml
std.modf	45	// spec/spirv/opencl-std.yaml
std.nan	46	// spec/spirv/opencl-std.yaml
std.native_cos	81	// spec/spirv/opencl-std.yaml
std.native_divide	82	// spec/spirv/opencl-std.yaml
std.native_exp	83	// spec/spirv/opencl-std.yaml
std.native_exp10	85	// spec/spirv/opencl-std.yaml
std.native_exp2	84	// spec/spirv/opencl-std.yaml
std.native_log	86	// spec/spirv/opencl-std.yaml
std.native_log10	88	// spec/spirv/opencl-std.yaml
std.native_log2	87	// spec/spirv/opencl-std.yaml
std.native_powr	89	// spec/spirv/opencl-std.yaml
std.native_recip	90	// spec/spirv/opencl-std.yaml
std.native_rsqrt	91	// spec/spirv/opencl-std.yaml
std.native_sin	92	// spec/spirv/opencl-std.yaml
std.native_sqrt	93	// spec/spirv/opencl-std.yaml
std.native_tan	94	// spec/spirv/opencl-std.yaml
std.nextafter	47	// spec/spirv/opencl-std.yaml
std.normalize	107	// spec/spirv/opencl-std.yaml
std.popcount	166	// spec/spirv/opencl-std.yaml
std.pow	48	// spec/spirv/opencl-std.yaml
std.pown	49	// spec/spirv/opencl-std.yaml
std.powr	50	// spec/spirv/opencl-std.yaml
std.prefetch	185	// spec/spirv/opencl-std.yaml
std.printf	184	// spec/spirv/opencl-std.yaml
std.radians	100	// spec/spirv/opencl-std.yaml
std.remainder	51	// spec/spirv/opencl-std.yaml
std.remquo	52	// spec/spirv/opencl-std.yaml
std.rint	53	// spec/spirv/opencl-std.yaml
std.rootn	54	// spec/spirv/opencl-std.yaml
std.rotate	161	// spec/spirv/opencl-std.yaml
std.round	55	// spec/spirv/opencl-std.yaml
std.rsqrt	56	// spec/spirv/opencl-std.yaml
std.s_abs	141	// spec/spirv/opencl-std.yaml
std.s_abs_diff	142	// spec/spirv/opencl-std.yaml
std.s_add_sat	143	// spec/spirv/opencl-std.yaml
std.s_clamp	149	// spec/spirv/opencl-std.yaml
std.s_hadd	145	// spec/spirv/opencl-std.yaml
std.s_mad24	167	// spec/spirv/opencl-std.yaml
std.s_mad_hi	153	// spec/spirv/opencl-std.yaml
std.s_mad_sat	155	// spec/spirv/opencl-std.yaml
std.s_max	156	// spec/spirv/opencl-std.yaml
std.s_min	158	// spec/spirv/opencl-std.yaml
std.s_mul24	169	// spec/spirv/opencl-std.yaml
std.s_mul_hi	160	// spec/spirv/opencl-std.yaml
std.s_rhadd	147	// spec/spirv/opencl-std.yaml
std.s_sub_sat	162	// spec/spirv/opencl-std.yaml
std.s_upsample	165	// spec/spirv/opencl-std.yaml
std.select	187	// spec/spirv/opencl-std.yaml
std.shuffle	182	// spec/spirv/opencl-std.yaml
std.shuffle2	183	// spec/spirv/opencl-std.yaml
std.sign	103	// spec/spirv/opencl-std.yaml
std.sin	57	// spec/spirv/opencl-std.yaml
std.sincos	58	// spec/spirv/opencl-std.yaml
std.sinh	59	// spec/spirv/opencl-std.yaml
std.sinpi	60	// spec/spirv/opencl-std.yaml
std.smoothstep	102	// spec/spirv/opencl-std.yaml
std.sqrt	61	// spec/spirv/opencl-std.yaml
std.step	101	// spec/spirv/opencl-std.yaml
std.tan	62	// spec/spirv/opencl-std.yaml
std.tanh	63	// spec/spirv/opencl-std.yaml
std.tanpi	64	// spec/spirv/opencl-std.yaml
std.tgamma	65	// spec/spirv/opencl-std.yaml
std.trunc	66	// spec/spirv/opencl-std.yaml
std.u_abs	201	// spec/spirv/opencl-std.yaml
std.u_abs_diff	202	// spec/spirv/opencl-std.yaml
std.u_add_sat	144	// spec/spirv/opencl-std.yaml
std.u_clamp	150	// spec/spirv/opencl-std.yaml
std.u_hadd	146	// spec/spirv/opencl-std.yaml
std.u_mad24	168	// spec/spirv/opencl-std.yaml
std.u_mad_hi	204	// spec/spirv/opencl-std.yaml
std.u_mad_sat	154	// spec/spirv/opencl-std.yaml
std.u_max	157	// spec/spirv/opencl-std.yaml
std.u_min	159	// spec/spirv/opencl-std.yaml
std.u_mul24	170	// spec/spirv/opencl-std.yaml
std.u_mul_hi	203	// spec/spirv/opencl-std.yaml
std.u_rhadd	148	// spec/spirv/opencl-std.yaml
std.u_sub_sat	163	// spec/spirv/opencl-std.yaml
std.u_upsample	164	// spec/spirv/opencl-std.yaml
std.vload_half	173	// spec/spirv/opencl-std.yaml
std.vload_halfn	174	// spec/spirv/opencl-std.yaml
std.vloada_halfn	179	// spec/spirv/opencl-std.yaml
std.vloadn	171	// spec/spirv/opencl-std.yaml
std.vstore_half	175	// spec/spirv/opencl-std.yaml
std.vstore_half_r	176	// spec/spirv/opencl-std.yaml
std.vstore_halfn	177	// spec/spirv/opencl-std.yaml
std.vstore_halfn_r	178	// spec/spirv/opencl-std.yaml
std.vstorea_halfn	180	// spec/spirv/opencl-std.yaml
std.vstorea_halfn_r	181	// spec/spirv/opencl-std.yaml
std.vstoren	172	// spec/spirv/opencl-std.yaml
`;

const instructions: GrammarTables["instructions"] = `
0	{"name": "OpNop", "class": "Miscellaneous", "operands": []}	// spec/spirv/instructions.yaml
1	{"name": "OpUndef", "class": "Miscellaneous", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
10	{"name": "OpExtension", "class": "Extension", "operands": [{"kind": "LiteralString", "name": "Name"}]}	// spec/spirv/instructions.yaml
100	{	// spec/spirv/instructions.yaml
  "name": "OpImage",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Sampled Image"}]
}
101	{	// spec/spirv/instructions.yaml
  "name": "OpImageQueryFormat",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}]
}
102	{	// spec/spirv/instructions.yaml
  "name": "OpImageQueryOrder",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}]
}
103	{	// spec/spirv/instructions.yaml
  "name": "OpImageQuerySizeLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}, {"kind": "IdRef", "name": "Level of Detail"}]
}
104	{	// spec/spirv/instructions.yaml
  "name": "OpImageQuerySize",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}]
}
105	{	// spec/spirv/instructions.yaml
  "name": "OpImageQueryLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Sampled Image"}, {"kind": "IdRef", "name": "Coordinate"}],
  "gate": false
}
106	{	// spec/spirv/instructions.yaml
  "name": "OpImageQueryLevels",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}]
}
107	{	// spec/spirv/instructions.yaml
  "name": "OpImageQuerySamples",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}]
}
109	{	// spec/spirv/instructions.yaml
  "name": "OpConvertFToU",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Float Value"}]
}
11	{	// spec/spirv/instructions.yaml
  "name": "OpExtInstImport",
  "class": "Extension",
  "hasResult": true,
  "operands": [{"kind": "LiteralString", "name": "Name"}]
}
110	{	// spec/spirv/instructions.yaml
  "name": "OpConvertFToS",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Float Value"}]
}
111	{	// spec/spirv/instructions.yaml
  "name": "OpConvertSToF",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Signed Value"}]
}
112	{	// spec/spirv/instructions.yaml
  "name": "OpConvertUToF",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Unsigned Value"}]
}
113	{	// spec/spirv/instructions.yaml
  "name": "OpUConvert",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Unsigned Value"}]
}
114	{	// spec/spirv/instructions.yaml
  "name": "OpSConvert",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Signed Value"}]
}
115	{	// spec/spirv/instructions.yaml
  "name": "OpFConvert",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Float Value"}]
}
116	{	// spec/spirv/instructions.yaml
  "name": "OpQuantizeToF16",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "gate": false
}
117	{	// spec/spirv/instructions.yaml
  "name": "OpConvertPtrToU",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}]
}
118	{	// spec/spirv/instructions.yaml
  "name": "OpSatConvertSToU",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Signed Value"}]
}
119	{	// spec/spirv/instructions.yaml
  "name": "OpSatConvertUToS",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Unsigned Value"}]
}
12	{	// spec/spirv/instructions.yaml
  "name": "OpExtInst",
  "class": "Extension",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Set"},
    {"kind": "LiteralExtInstInteger", "name": "Instruction"},
    {"kind": "IdRef", "quantifier": "*", "name": "Operand 1"}
  ]
}
120	{	// spec/spirv/instructions.yaml
  "name": "OpConvertUToPtr",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Integer Value"}]
}
121	{	// spec/spirv/instructions.yaml
  "name": "OpPtrCastToGeneric",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}]
}
122	{	// spec/spirv/instructions.yaml
  "name": "OpGenericCastToPtr",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}]
}
123	{	// spec/spirv/instructions.yaml
  "name": "OpGenericCastToPtrExplicit",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}, {"kind": "StorageClass", "name": "Storage"}]
}
124	{	// spec/spirv/instructions.yaml
  "name": "OpBitcast",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}]
}
126	{	// spec/spirv/instructions.yaml
  "name": "OpSNegate",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}]
}
127	{	// spec/spirv/instructions.yaml
  "name": "OpFNegate",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}]
}
128	{	// spec/spirv/instructions.yaml
  "name": "OpIAdd",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
129	{	// spec/spirv/instructions.yaml
  "name": "OpFAdd",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
130	{	// spec/spirv/instructions.yaml
  "name": "OpISub",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
131	{	// spec/spirv/instructions.yaml
  "name": "OpFSub",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
132	{	// spec/spirv/instructions.yaml
  "name": "OpIMul",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
133	{	// spec/spirv/instructions.yaml
  "name": "OpFMul",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
134	{	// spec/spirv/instructions.yaml
  "name": "OpUDiv",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
135	{	// spec/spirv/instructions.yaml
  "name": "OpSDiv",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
136	{	// spec/spirv/instructions.yaml
  "name": "OpFDiv",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
137	{	// spec/spirv/instructions.yaml
  "name": "OpUMod",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
138	{	// spec/spirv/instructions.yaml
  "name": "OpSRem",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
139	{	// spec/spirv/instructions.yaml
  "name": "OpSMod",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
14	{	// spec/spirv/instructions.yaml
  "name": "OpMemoryModel",
  "class": "Mode-Setting",
  "operands": [{"kind": "AddressingModel"}, {"kind": "MemoryModel"}]
}
140	{	// spec/spirv/instructions.yaml
  "name": "OpFRem",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
141	{	// spec/spirv/instructions.yaml
  "name": "OpFMod",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
142	{	// spec/spirv/instructions.yaml
  "name": "OpVectorTimesScalar",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector"}, {"kind": "IdRef", "name": "Scalar"}]
}
143	{	// spec/spirv/instructions.yaml
  "name": "OpMatrixTimesScalar",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}, {"kind": "IdRef", "name": "Scalar"}],
  "gate": false
}
144	{	// spec/spirv/instructions.yaml
  "name": "OpVectorTimesMatrix",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector"}, {"kind": "IdRef", "name": "Matrix"}],
  "gate": false
}
145	{	// spec/spirv/instructions.yaml
  "name": "OpMatrixTimesVector",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}, {"kind": "IdRef", "name": "Vector"}],
  "gate": false
}
146	{	// spec/spirv/instructions.yaml
  "name": "OpMatrixTimesMatrix",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "LeftMatrix"}, {"kind": "IdRef", "name": "RightMatrix"}],
  "gate": false
}
147	{	// spec/spirv/instructions.yaml
  "name": "OpOuterProduct",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector 1"}, {"kind": "IdRef", "name": "Vector 2"}],
  "gate": false
}
148	{	// spec/spirv/instructions.yaml
  "name": "OpDot",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector 1"}, {"kind": "IdRef", "name": "Vector 2"}]
}
149	{	// spec/spirv/instructions.yaml
  "name": "OpIAddCarry",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
15	{	// spec/spirv/instructions.yaml
  "name": "OpEntryPoint",
  "class": "Mode-Setting",
  "operands": [
    {"kind": "ExecutionModel"},
    {"kind": "IdRef", "name": "Entry Point"},
    {"kind": "LiteralString", "name": "Name"},
    {"kind": "IdRef", "quantifier": "*", "name": "Interface"}
  ]
}
150	{	// spec/spirv/instructions.yaml
  "name": "OpISubBorrow",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
151	{	// spec/spirv/instructions.yaml
  "name": "OpUMulExtended",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
152	{	// spec/spirv/instructions.yaml
  "name": "OpSMulExtended",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
154	{	// spec/spirv/instructions.yaml
  "name": "OpAny",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector"}]
}
155	{	// spec/spirv/instructions.yaml
  "name": "OpAll",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector"}]
}
156	{	// spec/spirv/instructions.yaml
  "name": "OpIsNan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}]
}
157	{	// spec/spirv/instructions.yaml
  "name": "OpIsInf",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}]
}
158	{	// spec/spirv/instructions.yaml
  "name": "OpIsFinite",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}]
}
159	{	// spec/spirv/instructions.yaml
  "name": "OpIsNormal",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}]
}
16	{	// spec/spirv/instructions.yaml
  "name": "OpExecutionMode",
  "class": "Mode-Setting",
  "operands": [{"kind": "IdRef", "name": "Entry Point"}, {"kind": "ExecutionMode", "name": "Mode"}]
}
160	{	// spec/spirv/instructions.yaml
  "name": "OpSignBitSet",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}]
}
161	{	// spec/spirv/instructions.yaml
  "name": "OpLessOrGreater",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}],
  "gate": ["<=", "spirv", 150]
}
162	{	// spec/spirv/instructions.yaml
  "name": "OpOrdered",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]
}
163	{	// spec/spirv/instructions.yaml
  "name": "OpUnordered",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]
}
164	{	// spec/spirv/instructions.yaml
  "name": "OpLogicalEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
165	{	// spec/spirv/instructions.yaml
  "name": "OpLogicalNotEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
166	{	// spec/spirv/instructions.yaml
  "name": "OpLogicalOr",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
167	{	// spec/spirv/instructions.yaml
  "name": "OpLogicalAnd",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
168	{	// spec/spirv/instructions.yaml
  "name": "OpLogicalNot",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}]
}
169	{	// spec/spirv/instructions.yaml
  "name": "OpSelect",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Condition"},
    {"kind": "IdRef", "name": "Object 1"},
    {"kind": "IdRef", "name": "Object 2"}
  ]
}
17	{"name": "OpCapability", "class": "Mode-Setting", "operands": [{"kind": "Capability", "name": "Capability"}]}	// spec/spirv/instructions.yaml
170	{	// spec/spirv/instructions.yaml
  "name": "OpIEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
171	{	// spec/spirv/instructions.yaml
  "name": "OpINotEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
172	{	// spec/spirv/instructions.yaml
  "name": "OpUGreaterThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
173	{	// spec/spirv/instructions.yaml
  "name": "OpSGreaterThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
174	{	// spec/spirv/instructions.yaml
  "name": "OpUGreaterThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
175	{	// spec/spirv/instructions.yaml
  "name": "OpSGreaterThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
176	{	// spec/spirv/instructions.yaml
  "name": "OpULessThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
177	{	// spec/spirv/instructions.yaml
  "name": "OpSLessThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
178	{	// spec/spirv/instructions.yaml
  "name": "OpULessThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
179	{	// spec/spirv/instructions.yaml
  "name": "OpSLessThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
180	{	// spec/spirv/instructions.yaml
  "name": "OpFOrdEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
181	{	// spec/spirv/instructions.yaml
  "name": "OpFUnordEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
182	{	// spec/spirv/instructions.yaml
  "name": "OpFOrdNotEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
183	{	// spec/spirv/instructions.yaml
  "name": "OpFUnordNotEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
184	{	// spec/spirv/instructions.yaml
  "name": "OpFOrdLessThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
185	{	// spec/spirv/instructions.yaml
  "name": "OpFUnordLessThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
186	{	// spec/spirv/instructions.yaml
  "name": "OpFOrdGreaterThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
187	{	// spec/spirv/instructions.yaml
  "name": "OpFUnordGreaterThan",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
188	{	// spec/spirv/instructions.yaml
  "name": "OpFOrdLessThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
189	{	// spec/spirv/instructions.yaml
  "name": "OpFUnordLessThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
19	{"name": "OpTypeVoid", "class": "Type-Declaration", "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
190	{	// spec/spirv/instructions.yaml
  "name": "OpFOrdGreaterThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
191	{	// spec/spirv/instructions.yaml
  "name": "OpFUnordGreaterThanEqual",
  "class": "Relational_and_Logical",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
194	{	// spec/spirv/instructions.yaml
  "name": "OpShiftRightLogical",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}, {"kind": "IdRef", "name": "Shift"}]
}
195	{	// spec/spirv/instructions.yaml
  "name": "OpShiftRightArithmetic",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}, {"kind": "IdRef", "name": "Shift"}]
}
196	{	// spec/spirv/instructions.yaml
  "name": "OpShiftLeftLogical",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}, {"kind": "IdRef", "name": "Shift"}]
}
197	{	// spec/spirv/instructions.yaml
  "name": "OpBitwiseOr",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
198	{	// spec/spirv/instructions.yaml
  "name": "OpBitwiseXor",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
199	{	// spec/spirv/instructions.yaml
  "name": "OpBitwiseAnd",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}]
}
2	{"name": "OpSourceContinued", "class": "Debug", "operands": [{"kind": "LiteralString", "name": "Continued Source"}]}	// spec/spirv/instructions.yaml
20	{"name": "OpTypeBool", "class": "Type-Declaration", "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
200	{	// spec/spirv/instructions.yaml
  "name": "OpNot",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}]
}
201	{	// spec/spirv/instructions.yaml
  "name": "OpBitFieldInsert",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Insert"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "IdRef", "name": "Count"}
  ],
  "capabilities": ["BitInstructions"],
  "gate": "SPV_KHR_bit_instructions"
}
202	{	// spec/spirv/instructions.yaml
  "name": "OpBitFieldSExtract",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "IdRef", "name": "Count"}
  ],
  "capabilities": ["BitInstructions"],
  "gate": "SPV_KHR_bit_instructions"
}
203	{	// spec/spirv/instructions.yaml
  "name": "OpBitFieldUExtract",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "IdRef", "name": "Count"}
  ],
  "capabilities": ["BitInstructions"],
  "gate": "SPV_KHR_bit_instructions"
}
204	{	// spec/spirv/instructions.yaml
  "name": "OpBitReverse",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}],
  "capabilities": ["BitInstructions"],
  "gate": "SPV_KHR_bit_instructions"
}
205	{	// spec/spirv/instructions.yaml
  "name": "OpBitCount",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}]
}
207	{	// spec/spirv/instructions.yaml
  "name": "OpDPdx",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
208	{	// spec/spirv/instructions.yaml
  "name": "OpDPdy",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
209	{	// spec/spirv/instructions.yaml
  "name": "OpFwidth",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
21	{	// spec/spirv/instructions.yaml
  "name": "OpTypeInt",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "LiteralInteger", "name": "Width"}, {"kind": "LiteralInteger", "name": "Signedness"}]
}
210	{	// spec/spirv/instructions.yaml
  "name": "OpDPdxFine",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
211	{	// spec/spirv/instructions.yaml
  "name": "OpDPdyFine",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
212	{	// spec/spirv/instructions.yaml
  "name": "OpFwidthFine",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
213	{	// spec/spirv/instructions.yaml
  "name": "OpDPdxCoarse",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
214	{	// spec/spirv/instructions.yaml
  "name": "OpDPdyCoarse",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
215	{	// spec/spirv/instructions.yaml
  "name": "OpFwidthCoarse",
  "class": "Derivative",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "P"}],
  "gate": false
}
218	{"name": "OpEmitVertex", "class": "Primitive", "operands": [], "gate": false}	// spec/spirv/instructions.yaml
219	{"name": "OpEndPrimitive", "class": "Primitive", "operands": [], "gate": false}	// spec/spirv/instructions.yaml
22	{	// spec/spirv/instructions.yaml
  "name": "OpTypeFloat",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "LiteralInteger", "name": "Width"},
    {"kind": "FPEncoding", "quantifier": "?", "name": "Floating Point Encoding"}
  ]
}
220	{	// spec/spirv/instructions.yaml
  "name": "OpEmitStreamVertex",
  "class": "Primitive",
  "operands": [{"kind": "IdRef", "name": "Stream"}],
  "gate": false
}
221	{	// spec/spirv/instructions.yaml
  "name": "OpEndStreamPrimitive",
  "class": "Primitive",
  "operands": [{"kind": "IdRef", "name": "Stream"}],
  "gate": false
}
224	{	// spec/spirv/instructions.yaml
  "name": "OpControlBarrier",
  "class": "Barrier",
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ]
}
225	{	// spec/spirv/instructions.yaml
  "name": "OpMemoryBarrier",
  "class": "Barrier",
  "operands": [{"kind": "IdScope", "name": "Memory"}, {"kind": "IdMemorySemantics", "name": "Semantics"}]
}
227	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicLoad",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ]
}
228	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicStore",
  "class": "Atomic",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
229	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicExchange",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
23	{	// spec/spirv/instructions.yaml
  "name": "OpTypeVector",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Component Type"}, {"kind": "LiteralInteger", "name": "Component Count"}]
}
230	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicCompareExchange",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Equal"},
    {"kind": "IdMemorySemantics", "name": "Unequal"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Comparator"}
  ]
}
231	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicCompareExchangeWeak",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Equal"},
    {"kind": "IdMemorySemantics", "name": "Unequal"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Comparator"}
  ],
  "gate": ["<=", "spirv", 130]
}
232	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicIIncrement",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ]
}
233	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicIDecrement",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ]
}
234	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicIAdd",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
235	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicISub",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
236	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicSMin",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
237	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicUMin",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
238	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicSMax",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
239	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicUMax",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
24	{	// spec/spirv/instructions.yaml
  "name": "OpTypeMatrix",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Column Type"}, {"kind": "LiteralInteger", "name": "Column Count"}],
  "gate": false
}
240	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicAnd",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
241	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicOr",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
242	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicXor",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ]
}
245	{	// spec/spirv/instructions.yaml
  "name": "OpPhi",
  "class": "Control-Flow",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "PairIdRefIdRef", "quantifier": "*", "name": "Variable"}]
}
246	{	// spec/spirv/instructions.yaml
  "name": "OpLoopMerge",
  "class": "Control-Flow",
  "operands": [
    {"kind": "IdRef", "name": "Merge Block"},
    {"kind": "IdRef", "name": "Continue Target"},
    {"kind": "LoopControl"}
  ]
}
247	{	// spec/spirv/instructions.yaml
  "name": "OpSelectionMerge",
  "class": "Control-Flow",
  "operands": [{"kind": "IdRef", "name": "Merge Block"}, {"kind": "SelectionControl"}]
}
248	{"name": "OpLabel", "class": "Control-Flow", "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
249	{"name": "OpBranch", "class": "Control-Flow", "operands": [{"kind": "IdRef", "name": "Target Label"}]}	// spec/spirv/instructions.yaml
25	{	// spec/spirv/instructions.yaml
  "name": "OpTypeImage",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Type"},
    {"kind": "Dim"},
    {"kind": "LiteralInteger", "name": "Depth"},
    {"kind": "LiteralInteger", "name": "Arrayed"},
    {"kind": "LiteralInteger", "name": "MS"},
    {"kind": "LiteralInteger", "name": "Sampled"},
    {"kind": "ImageFormat"},
    {"kind": "AccessQualifier", "quantifier": "?"}
  ]
}
250	{	// spec/spirv/instructions.yaml
  "name": "OpBranchConditional",
  "class": "Control-Flow",
  "operands": [
    {"kind": "IdRef", "name": "Condition"},
    {"kind": "IdRef", "name": "True Label"},
    {"kind": "IdRef", "name": "False Label"},
    {"kind": "LiteralInteger", "quantifier": "*", "name": "Branch weights"}
  ]
}
251	{	// spec/spirv/instructions.yaml
  "name": "OpSwitch",
  "class": "Control-Flow",
  "operands": [
    {"kind": "IdRef", "name": "Selector"},
    {"kind": "IdRef", "name": "Default"},
    {"kind": "PairLiteralIntegerIdRef", "quantifier": "*", "name": "Target"}
  ]
}
252	{"name": "OpKill", "class": "Control-Flow", "operands": [], "gate": false}	// spec/spirv/instructions.yaml
253	{"name": "OpReturn", "class": "Control-Flow", "operands": []}	// spec/spirv/instructions.yaml
254	{"name": "OpReturnValue", "class": "Control-Flow", "operands": [{"kind": "IdRef", "name": "Value"}]}	// spec/spirv/instructions.yaml
255	{"name": "OpUnreachable", "class": "Control-Flow", "operands": []}	// spec/spirv/instructions.yaml
256	{	// spec/spirv/instructions.yaml
  "name": "OpLifetimeStart",
  "class": "Control-Flow",
  "operands": [{"kind": "IdRef", "name": "Pointer"}, {"kind": "LiteralInteger", "name": "Size"}]
}
257	{	// spec/spirv/instructions.yaml
  "name": "OpLifetimeStop",
  "class": "Control-Flow",
  "operands": [{"kind": "IdRef", "name": "Pointer"}, {"kind": "LiteralInteger", "name": "Size"}]
}
259	{	// spec/spirv/instructions.yaml
  "name": "OpGroupAsyncCopy",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Destination"},
    {"kind": "IdRef", "name": "Source"},
    {"kind": "IdRef", "name": "Num Elements"},
    {"kind": "IdRef", "name": "Stride"},
    {"kind": "IdRef", "name": "Event"}
  ]
}
26	{"name": "OpTypeSampler", "class": "Type-Declaration", "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
260	{	// spec/spirv/instructions.yaml
  "name": "OpGroupWaitEvents",
  "class": "Group",
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Num Events"},
    {"kind": "IdRef", "name": "Events List"}
  ]
}
261	{	// spec/spirv/instructions.yaml
  "name": "OpGroupAll",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["Groups"]
}
262	{	// spec/spirv/instructions.yaml
  "name": "OpGroupAny",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["Groups"]
}
263	{	// spec/spirv/instructions.yaml
  "name": "OpGroupBroadcast",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "LocalId"}
  ],
  "capabilities": ["Groups"]
}
264	{	// spec/spirv/instructions.yaml
  "name": "OpGroupIAdd",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
265	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFAdd",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
266	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFMin",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
267	{	// spec/spirv/instructions.yaml
  "name": "OpGroupUMin",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
268	{	// spec/spirv/instructions.yaml
  "name": "OpGroupSMin",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
269	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFMax",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
27	{	// spec/spirv/instructions.yaml
  "name": "OpTypeSampledImage",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image Type"}]
}
270	{	// spec/spirv/instructions.yaml
  "name": "OpGroupUMax",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
271	{	// spec/spirv/instructions.yaml
  "name": "OpGroupSMax",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"]
}
274	{	// spec/spirv/instructions.yaml
  "name": "OpReadPipe",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
275	{	// spec/spirv/instructions.yaml
  "name": "OpWritePipe",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
276	{	// spec/spirv/instructions.yaml
  "name": "OpReservedReadPipe",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Reserve Id"},
    {"kind": "IdRef", "name": "Index"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
277	{	// spec/spirv/instructions.yaml
  "name": "OpReservedWritePipe",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Reserve Id"},
    {"kind": "IdRef", "name": "Index"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
278	{	// spec/spirv/instructions.yaml
  "name": "OpReserveReadPipePackets",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Num Packets"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
279	{	// spec/spirv/instructions.yaml
  "name": "OpReserveWritePipePackets",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Num Packets"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
28	{	// spec/spirv/instructions.yaml
  "name": "OpTypeArray",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Element Type"}, {"kind": "IdRef", "name": "Length"}]
}
280	{	// spec/spirv/instructions.yaml
  "name": "OpCommitReadPipe",
  "class": "Pipe",
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Reserve Id"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
281	{	// spec/spirv/instructions.yaml
  "name": "OpCommitWritePipe",
  "class": "Pipe",
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Reserve Id"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
282	{	// spec/spirv/instructions.yaml
  "name": "OpIsValidReserveId",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Reserve Id"}],
  "capabilities": ["Pipes"]
}
283	{	// spec/spirv/instructions.yaml
  "name": "OpGetNumPipePackets",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
284	{	// spec/spirv/instructions.yaml
  "name": "OpGetMaxPipePackets",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
285	{	// spec/spirv/instructions.yaml
  "name": "OpGroupReserveReadPipePackets",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Num Packets"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
286	{	// spec/spirv/instructions.yaml
  "name": "OpGroupReserveWritePipePackets",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Num Packets"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
287	{	// spec/spirv/instructions.yaml
  "name": "OpGroupCommitReadPipe",
  "class": "Pipe",
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Reserve Id"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
288	{	// spec/spirv/instructions.yaml
  "name": "OpGroupCommitWritePipe",
  "class": "Pipe",
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Reserve Id"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["Pipes"]
}
29	{	// spec/spirv/instructions.yaml
  "name": "OpTypeRuntimeArray",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Element Type"}],
  "gate": false
}
291	{	// spec/spirv/instructions.yaml
  "name": "OpEnqueueMarker",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Queue"},
    {"kind": "IdRef", "name": "Num Events"},
    {"kind": "IdRef", "name": "Wait Events"},
    {"kind": "IdRef", "name": "Ret Event"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
292	{	// spec/spirv/instructions.yaml
  "name": "OpEnqueueKernel",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Queue"},
    {"kind": "IdRef", "name": "Flags"},
    {"kind": "IdRef", "name": "ND Range"},
    {"kind": "IdRef", "name": "Num Events"},
    {"kind": "IdRef", "name": "Wait Events"},
    {"kind": "IdRef", "name": "Ret Event"},
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"},
    {"kind": "IdRef", "quantifier": "*", "name": "Local Size"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
293	{	// spec/spirv/instructions.yaml
  "name": "OpGetKernelNDrangeSubGroupCount",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "ND Range"},
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
294	{	// spec/spirv/instructions.yaml
  "name": "OpGetKernelNDrangeMaxSubGroupSize",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "ND Range"},
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
295	{	// spec/spirv/instructions.yaml
  "name": "OpGetKernelWorkGroupSize",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
296	{	// spec/spirv/instructions.yaml
  "name": "OpGetKernelPreferredWorkGroupSizeMultiple",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
297	{	// spec/spirv/instructions.yaml
  "name": "OpRetainEvent",
  "class": "Device-Side_Enqueue",
  "operands": [{"kind": "IdRef", "name": "Event"}],
  "capabilities": ["DeviceEnqueue"]
}
298	{	// spec/spirv/instructions.yaml
  "name": "OpReleaseEvent",
  "class": "Device-Side_Enqueue",
  "operands": [{"kind": "IdRef", "name": "Event"}],
  "capabilities": ["DeviceEnqueue"]
}
299	{	// spec/spirv/instructions.yaml
  "name": "OpCreateUserEvent",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["DeviceEnqueue"]
}
3	{	// spec/spirv/instructions.yaml
  "name": "OpSource",
  "class": "Debug",
  "operands": [
    {"kind": "SourceLanguage"},
    {"kind": "LiteralInteger", "name": "Version"},
    {"kind": "IdRef", "quantifier": "?", "name": "File"},
    {"kind": "LiteralString", "quantifier": "?", "name": "Source"}
  ]
}
30	{	// spec/spirv/instructions.yaml
  "name": "OpTypeStruct",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Member 0 type"}]
}
300	{	// spec/spirv/instructions.yaml
  "name": "OpIsValidEvent",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Event"}],
  "capabilities": ["DeviceEnqueue"]
}
301	{	// spec/spirv/instructions.yaml
  "name": "OpSetUserEventStatus",
  "class": "Device-Side_Enqueue",
  "operands": [{"kind": "IdRef", "name": "Event"}, {"kind": "IdRef", "name": "Status"}],
  "capabilities": ["DeviceEnqueue"]
}
302	{	// spec/spirv/instructions.yaml
  "name": "OpCaptureEventProfilingInfo",
  "class": "Device-Side_Enqueue",
  "operands": [
    {"kind": "IdRef", "name": "Event"},
    {"kind": "IdRef", "name": "Profiling Info"},
    {"kind": "IdRef", "name": "Value"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
303	{	// spec/spirv/instructions.yaml
  "name": "OpGetDefaultQueue",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["DeviceEnqueue"]
}
304	{	// spec/spirv/instructions.yaml
  "name": "OpBuildNDRange",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "GlobalWorkSize"},
    {"kind": "IdRef", "name": "LocalWorkSize"},
    {"kind": "IdRef", "name": "GlobalWorkOffset"}
  ],
  "capabilities": ["DeviceEnqueue"]
}
305	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
306	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
307	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleDrefImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
308	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleDrefExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
309	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleProjImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
31	{	// spec/spirv/instructions.yaml
  "name": "OpTypeOpaque",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "LiteralString", "name": "The name of the opaque type"}]
}
310	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleProjExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
311	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleProjDrefImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
312	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseSampleProjDrefExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
313	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseFetch",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
314	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseGather",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Component"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
315	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseDrefGather",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
316	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseTexelsResident",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Resident Code"}],
  "gate": false
}
317	{"name": "OpNoLine", "class": "Debug", "operands": []}	// spec/spirv/instructions.yaml
318	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicFlagTestAndSet",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ]
}
319	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicFlagClear",
  "class": "Atomic",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ]
}
32	{	// spec/spirv/instructions.yaml
  "name": "OpTypePointer",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "StorageClass"}, {"kind": "IdRef", "name": "Type"}]
}
320	{	// spec/spirv/instructions.yaml
  "name": "OpImageSparseRead",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
321	{	// spec/spirv/instructions.yaml
  "name": "OpSizeOf",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
322	{	// spec/spirv/instructions.yaml
  "name": "OpTypePipeStorage",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "capabilities": ["PipeStorage"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
323	{	// spec/spirv/instructions.yaml
  "name": "OpConstantPipeStorage",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "LiteralInteger", "name": "Packet Size"},
    {"kind": "LiteralInteger", "name": "Packet Alignment"},
    {"kind": "LiteralInteger", "name": "Capacity"}
  ],
  "capabilities": ["PipeStorage"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
324	{	// spec/spirv/instructions.yaml
  "name": "OpCreatePipeFromPipeStorage",
  "class": "Pipe",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pipe Storage"}],
  "capabilities": ["PipeStorage"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
325	{	// spec/spirv/instructions.yaml
  "name": "OpGetKernelLocalSizeForSubgroupCount",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Subgroup Count"},
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"}
  ],
  "capabilities": ["SubgroupDispatch"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
326	{	// spec/spirv/instructions.yaml
  "name": "OpGetKernelMaxNumSubgroups",
  "class": "Device-Side_Enqueue",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Invoke"},
    {"kind": "IdRef", "name": "Param"},
    {"kind": "IdRef", "name": "Param Size"},
    {"kind": "IdRef", "name": "Param Align"}
  ],
  "capabilities": ["SubgroupDispatch"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
327	{	// spec/spirv/instructions.yaml
  "name": "OpTypeNamedBarrier",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "capabilities": ["NamedBarrier"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
328	{	// spec/spirv/instructions.yaml
  "name": "OpNamedBarrierInitialize",
  "class": "Barrier",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Subgroup Count"}],
  "capabilities": ["NamedBarrier"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
329	{	// spec/spirv/instructions.yaml
  "name": "OpMemoryNamedBarrier",
  "class": "Barrier",
  "operands": [
    {"kind": "IdRef", "name": "Named Barrier"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ],
  "capabilities": ["NamedBarrier"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
33	{	// spec/spirv/instructions.yaml
  "name": "OpTypeFunction",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Return Type"},
    {"kind": "IdRef", "quantifier": "*", "name": "Parameter 0 Type"}
  ]
}
330	{	// spec/spirv/instructions.yaml
  "name": "OpModuleProcessed",
  "class": "Debug",
  "operands": [{"kind": "LiteralString", "name": "Process"}],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
331	{	// spec/spirv/instructions.yaml
  "name": "OpExecutionModeId",
  "class": "Mode-Setting",
  "operands": [{"kind": "IdRef", "name": "Entry Point"}, {"kind": "ExecutionMode", "name": "Mode"}],
  "version": 120,
  "gate": [">=", "spirv", 120]
}
332	{	// spec/spirv/instructions.yaml
  "name": "OpDecorateId",
  "class": "Annotation",
  "operands": [{"kind": "IdRef", "name": "Target"}, {"kind": "Decoration"}],
  "extensions": ["SPV_GOOGLE_hlsl_functionality1"],
  "version": 120,
  "gate": ["||", "SPV_GOOGLE_hlsl_functionality1", [">=", "spirv", 120]]
}
333	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformElect",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}],
  "capabilities": ["GroupNonUniform"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
334	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformAll",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["GroupNonUniformVote"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
335	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformAny",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["GroupNonUniformVote"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
336	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformAllEqual",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["GroupNonUniformVote"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
337	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBroadcast",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Invocation Id"}
  ],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
338	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBroadcastFirst",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
339	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBallot",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
34	{"name": "OpTypeEvent", "class": "Type-Declaration", "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
340	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformInverseBallot",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
341	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBallotBitExtract",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Index"}
  ],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
342	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBallotBitCount",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"}
  ],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
343	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBallotFindLSB",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
344	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBallotFindMSB",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Execution"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["GroupNonUniformBallot"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
345	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformShuffle",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Invocation Id"}
  ],
  "capabilities": ["GroupNonUniformShuffle"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
346	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformShuffleXor",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Mask"}
  ],
  "capabilities": ["GroupNonUniformShuffle"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
347	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformShuffleUp",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Delta"}
  ],
  "capabilities": ["GroupNonUniformShuffleRelative"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
348	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformShuffleDown",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Delta"}
  ],
  "capabilities": ["GroupNonUniformShuffleRelative"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
349	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformIAdd",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
35	{	// spec/spirv/instructions.yaml
  "name": "OpTypeDeviceEvent",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "capabilities": ["DeviceEnqueue"]
}
350	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformFAdd",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
351	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformIMul",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
352	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformFMul",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
353	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformSMin",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
354	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformUMin",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
355	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformFMin",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
356	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformSMax",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
357	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformUMax",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
358	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformFMax",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
359	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBitwiseAnd",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
36	{	// spec/spirv/instructions.yaml
  "name": "OpTypeReserveId",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "capabilities": ["Pipes"]
}
360	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBitwiseOr",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
361	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformBitwiseXor",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
362	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformLogicalAnd",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
363	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformLogicalOr",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
364	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformLogicalXor",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"],
  "version": 130,
  "gate": [
    "&&",
    [">=", "spirv", 130],
    ["||", [">=", "spirv", 130], "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
  ]
}
365	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformQuadBroadcast",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Index"}
  ],
  "capabilities": ["GroupNonUniformQuad"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
366	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformQuadSwap",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Direction"}
  ],
  "capabilities": ["GroupNonUniformQuad"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
37	{	// spec/spirv/instructions.yaml
  "name": "OpTypeQueue",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "capabilities": ["DeviceEnqueue"]
}
38	{	// spec/spirv/instructions.yaml
  "name": "OpTypePipe",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "AccessQualifier", "name": "Qualifier"}],
  "capabilities": ["Pipes"]
}
39	{	// spec/spirv/instructions.yaml
  "name": "OpTypeForwardPointer",
  "class": "Type-Declaration",
  "operands": [{"kind": "IdRef", "name": "Pointer Type"}, {"kind": "StorageClass"}]
}
4	{"name": "OpSourceExtension", "class": "Debug", "operands": [{"kind": "LiteralString", "name": "Extension"}]}	// spec/spirv/instructions.yaml
400	{	// spec/spirv/instructions.yaml
  "name": "OpCopyLogical",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
401	{	// spec/spirv/instructions.yaml
  "name": "OpPtrEqual",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
402	{	// spec/spirv/instructions.yaml
  "name": "OpPtrNotEqual",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
403	{	// spec/spirv/instructions.yaml
  "name": "OpPtrDiff",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
41	{"name": "OpConstantTrue", "class": "Constant-Creation", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
4160	{	// spec/spirv/instructions.yaml
  "name": "OpColorAttachmentReadEXT",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Attachment"}, {"kind": "IdRef", "quantifier": "?", "name": "Sample"}],
  "capabilities": ["TileImageColorReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
4161	{	// spec/spirv/instructions.yaml
  "name": "OpDepthAttachmentReadEXT",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "?", "name": "Sample"}],
  "capabilities": ["TileImageDepthReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
4162	{	// spec/spirv/instructions.yaml
  "name": "OpStencilAttachmentReadEXT",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "?", "name": "Sample"}],
  "capabilities": ["TileImageStencilReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
4163	{	// spec/spirv/instructions.yaml
  "name": "OpTypeTensorARM",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Element Type"},
    {"kind": "IdRef", "quantifier": "?", "name": "Rank"},
    {"kind": "IdRef", "quantifier": "?", "name": "Shape"}
  ],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
4164	{	// spec/spirv/instructions.yaml
  "name": "OpTensorReadARM",
  "class": "Tensor",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Tensor"},
    {"kind": "IdRef", "name": "Coordinates"},
    {"kind": "TensorOperands", "quantifier": "?"}
  ],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
4165	{	// spec/spirv/instructions.yaml
  "name": "OpTensorWriteARM",
  "class": "Tensor",
  "operands": [
    {"kind": "IdRef", "name": "Tensor"},
    {"kind": "IdRef", "name": "Coordinates"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "TensorOperands", "quantifier": "?"}
  ],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
4166	{	// spec/spirv/instructions.yaml
  "name": "OpTensorQuerySizeARM",
  "class": "Tensor",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Tensor"}, {"kind": "IdRef", "name": "Dimension"}],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
4181	{	// spec/spirv/instructions.yaml
  "name": "OpGraphConstantARM",
  "class": "Graph",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "LiteralInteger", "name": "GraphConstantID"}],
  "capabilities": ["GraphARM"],
  "gate": "SPV_ARM_graph"
}
4182	{	// spec/spirv/instructions.yaml
  "name": "OpGraphEntryPointARM",
  "class": "Graph",
  "operands": [
    {"kind": "IdRef", "name": "Graph"},
    {"kind": "LiteralString", "name": "Name"},
    {"kind": "IdRef", "quantifier": "*", "name": "Interface"}
  ],
  "capabilities": ["GraphARM"],
  "gate": "SPV_ARM_graph"
}
4183	{	// spec/spirv/instructions.yaml
  "name": "OpGraphARM",
  "class": "Graph",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["GraphARM"],
  "gate": "SPV_ARM_graph"
}
4184	{	// spec/spirv/instructions.yaml
  "name": "OpGraphInputARM",
  "class": "Graph",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "InputIndex"}, {"kind": "IdRef", "quantifier": "*", "name": "ElementIndex"}],
  "capabilities": ["GraphARM"],
  "gate": "SPV_ARM_graph"
}
4185	{	// spec/spirv/instructions.yaml
  "name": "OpGraphSetOutputARM",
  "class": "Graph",
  "operands": [
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "OutputIndex"},
    {"kind": "IdRef", "quantifier": "*", "name": "ElementIndex"}
  ],
  "capabilities": ["GraphARM"],
  "gate": "SPV_ARM_graph"
}
4186	{"name": "OpGraphEndARM", "class": "Graph", "operands": [], "capabilities": ["GraphARM"], "gate": "SPV_ARM_graph"}	// spec/spirv/instructions.yaml
4190	{	// spec/spirv/instructions.yaml
  "name": "OpTypeGraphARM",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "LiteralInteger", "name": "NumInputs"},
    {"kind": "IdRef", "quantifier": "*", "name": "InOutTypes"}
  ],
  "capabilities": ["GraphARM"],
  "gate": "SPV_ARM_graph"
}
4195	{	// spec/spirv/instructions.yaml
  "name": "OpBitcastExtractEXT",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}, {"kind": "IdRef", "name": "Offset"}],
  "capabilities": ["BitcastExtractEXT"],
  "gate": "SPV_EXT_ocp_microscaling_types"
}
42	{"name": "OpConstantFalse", "class": "Constant-Creation", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
43	{	// spec/spirv/instructions.yaml
  "name": "OpConstant",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "LiteralContextDependentNumber", "name": "Value"}]
}
44	{	// spec/spirv/instructions.yaml
  "name": "OpConstantComposite",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Constituents"}]
}
4416	{	// spec/spirv/instructions.yaml
  "name": "OpTerminateInvocation",
  "class": "Control-Flow",
  "operands": [],
  "extensions": ["SPV_KHR_terminate_invocation"],
  "version": 160,
  "gate": false
}
4417	{	// spec/spirv/instructions.yaml
  "name": "OpTypeUntypedPointerKHR",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "StorageClass"}],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4418	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedVariableKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "StorageClass"},
    {"kind": "IdRef", "quantifier": "?", "name": "Data Type"},
    {"kind": "IdRef", "quantifier": "?", "name": "Initializer"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4419	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedAccessChainKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base Type"},
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4420	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedInBoundsAccessChainKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base Type"},
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4421	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupBallotKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["SubgroupBallotKHR"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "gate": "SPV_KHR_shader_ballot"
}
4422	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupFirstInvocationKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "capabilities": ["SubgroupBallotKHR"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "gate": "SPV_KHR_shader_ballot"
}
4423	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedPtrAccessChainKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base Type"},
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Element"},
    {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4424	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedInBoundsPtrAccessChainKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base Type"},
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Element"},
    {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4425	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedArrayLengthKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Structure"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "LiteralInteger", "name": "Array member"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4426	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedPrefetchKHR",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer Type"},
    {"kind": "IdRef", "name": "Num Bytes"},
    {"kind": "IdRef", "quantifier": "?", "name": "RW"},
    {"kind": "IdRef", "quantifier": "?", "name": "Locality"},
    {"kind": "IdRef", "quantifier": "?", "name": "Cache Type"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4427	{	// spec/spirv/instructions.yaml
  "name": "OpFmaKHR",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Operand 1"},
    {"kind": "IdRef", "name": "Operand 2"},
    {"kind": "IdRef", "name": "Operand 3"}
  ],
  "capabilities": ["FMAKHR"],
  "gate": "SPV_KHR_fma"
}
4428	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAllKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["SubgroupVoteKHR"],
  "extensions": ["SPV_KHR_subgroup_vote"],
  "gate": "SPV_KHR_subgroup_vote"
}
4429	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAnyKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["SubgroupVoteKHR"],
  "extensions": ["SPV_KHR_subgroup_vote"],
  "gate": "SPV_KHR_subgroup_vote"
}
4430	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAllEqualKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["SubgroupVoteKHR"],
  "extensions": ["SPV_KHR_subgroup_vote"],
  "gate": "SPV_KHR_subgroup_vote"
}
4431	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformRotateKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Value"},
    {"kind": "IdRef", "name": "Delta"},
    {"kind": "IdRef", "quantifier": "?", "name": "ClusterSize"}
  ],
  "capabilities": ["GroupNonUniformRotateKHR"],
  "gate": ["&&", "SPV_KHR_subgroup_rotate", [">=", "spirv", 130]]
}
4432	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupReadInvocationKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}, {"kind": "IdRef", "name": "Index"}],
  "capabilities": ["SubgroupBallotKHR"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "gate": "SPV_KHR_shader_ballot"
}
4433	{	// spec/spirv/instructions.yaml
  "name": "OpExtInstWithForwardRefsKHR",
  "class": "Extension",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Set"},
    {"kind": "LiteralExtInstInteger", "name": "Instruction"},
    {"kind": "IdRef", "quantifier": "*", "name": "Operand 1"}
  ],
  "extensions": ["SPV_KHR_relaxed_extended_instruction"],
  "gate": "SPV_KHR_relaxed_extended_instruction"
}
4434	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedGroupAsyncCopyKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Execution"},
    {"kind": "IdRef", "name": "Destination"},
    {"kind": "IdRef", "name": "Source"},
    {"kind": "IdRef", "name": "Element Num Bytes"},
    {"kind": "IdRef", "name": "Num Elements"},
    {"kind": "IdRef", "name": "Stride"},
    {"kind": "IdRef", "name": "Event"},
    {"kind": "MemoryAccess", "quantifier": "?", "name": "Destination Memory Operands"},
    {"kind": "MemoryAccess", "quantifier": "?", "name": "Source Memory Operands"}
  ],
  "capabilities": ["UntypedPointersKHR"],
  "gate": "SPV_KHR_untyped_pointers"
}
4445	{	// spec/spirv/instructions.yaml
  "name": "OpTraceRayKHR",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "extensions": ["SPV_KHR_ray_tracing"],
  "gate": false
}
4446	{	// spec/spirv/instructions.yaml
  "name": "OpExecuteCallableKHR",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "SBT Index"}, {"kind": "IdRef", "name": "Callable Data"}],
  "extensions": ["SPV_KHR_ray_tracing"],
  "gate": false
}
4447	{	// spec/spirv/instructions.yaml
  "name": "OpConvertUToAccelerationStructureKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Accel"}],
  "extensions": ["SPV_KHR_ray_tracing", "SPV_KHR_ray_query"],
  "gate": false
}
4448	{	// spec/spirv/instructions.yaml
  "name": "OpIgnoreIntersectionKHR",
  "class": "Reserved",
  "operands": [],
  "extensions": ["SPV_KHR_ray_tracing"],
  "gate": false
}
4449	{	// spec/spirv/instructions.yaml
  "name": "OpTerminateRayKHR",
  "class": "Reserved",
  "operands": [],
  "extensions": ["SPV_KHR_ray_tracing"],
  "gate": false
}
4450	{	// spec/spirv/instructions.yaml
  "name": "OpSDot",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "PackedVectorFormat", "quantifier": "?", "name": "Packed Vector Format"}
  ],
  "capabilities": ["DotProduct"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
4451	{	// spec/spirv/instructions.yaml
  "name": "OpUDot",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "PackedVectorFormat", "quantifier": "?", "name": "Packed Vector Format"}
  ],
  "capabilities": ["DotProduct"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
4452	{	// spec/spirv/instructions.yaml
  "name": "OpSUDot",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "PackedVectorFormat", "quantifier": "?", "name": "Packed Vector Format"}
  ],
  "capabilities": ["DotProduct"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
4453	{	// spec/spirv/instructions.yaml
  "name": "OpSDotAccSat",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "IdRef", "name": "Accumulator"},
    {"kind": "PackedVectorFormat", "quantifier": "?", "name": "Packed Vector Format"}
  ],
  "capabilities": ["DotProduct"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
4454	{	// spec/spirv/instructions.yaml
  "name": "OpUDotAccSat",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "IdRef", "name": "Accumulator"},
    {"kind": "PackedVectorFormat", "quantifier": "?", "name": "Packed Vector Format"}
  ],
  "capabilities": ["DotProduct"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
4455	{	// spec/spirv/instructions.yaml
  "name": "OpSUDotAccSat",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "IdRef", "name": "Accumulator"},
    {"kind": "PackedVectorFormat", "quantifier": "?", "name": "Packed Vector Format"}
  ],
  "capabilities": ["DotProduct"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
4456	{	// spec/spirv/instructions.yaml
  "name": "OpTypeCooperativeMatrixKHR",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Component Type"},
    {"kind": "IdScope", "name": "Scope"},
    {"kind": "IdRef", "name": "Rows"},
    {"kind": "IdRef", "name": "Columns"},
    {"kind": "IdRef", "name": "Use"}
  ],
  "capabilities": ["CooperativeMatrixKHR"],
  "gate": "SPV_KHR_cooperative_matrix"
}
4457	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixLoadKHR",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "quantifier": "?", "name": "Stride"},
    {"kind": "MemoryAccess", "quantifier": "?", "name": "Memory Operand"}
  ],
  "capabilities": ["CooperativeMatrixKHR"],
  "gate": "SPV_KHR_cooperative_matrix"
}
4458	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixStoreKHR",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "quantifier": "?", "name": "Stride"},
    {"kind": "MemoryAccess", "quantifier": "?", "name": "Memory Operand"}
  ],
  "capabilities": ["CooperativeMatrixKHR"],
  "gate": "SPV_KHR_cooperative_matrix"
}
4459	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixMulAddKHR",
  "class": "Arithmetic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "IdRef", "name": "C"},
    {"kind": "CooperativeMatrixOperands", "quantifier": "?", "name": "Cooperative Matrix Operands"}
  ],
  "capabilities": ["CooperativeMatrixKHR"],
  "gate": "SPV_KHR_cooperative_matrix"
}
4460	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixLengthKHR",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Type"}],
  "capabilities": ["CooperativeMatrixKHR"],
  "gate": "SPV_KHR_cooperative_matrix"
}
4461	{	// spec/spirv/instructions.yaml
  "name": "OpConstantCompositeReplicateEXT",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "capabilities": ["ReplicatedCompositesEXT"],
  "gate": "SPV_EXT_replicated_composites"
}
4462	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantCompositeReplicateEXT",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "capabilities": ["ReplicatedCompositesEXT"],
  "gate": "SPV_EXT_replicated_composites"
}
4463	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeConstructReplicateEXT",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "capabilities": ["ReplicatedCompositesEXT"],
  "gate": "SPV_EXT_replicated_composites"
}
4472	{	// spec/spirv/instructions.yaml
  "name": "OpTypeRayQueryKHR",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4473	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryInitializeKHR",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "RayQuery"},
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "RayFlags"},
    {"kind": "IdRef", "name": "CullMask"},
    {"kind": "IdRef", "name": "RayOrigin"},
    {"kind": "IdRef", "name": "RayTMin"},
    {"kind": "IdRef", "name": "RayDirection"},
    {"kind": "IdRef", "name": "RayTMax"}
  ],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4474	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryTerminateKHR",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4475	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGenerateIntersectionKHR",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "HitT"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4476	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryConfirmIntersectionKHR",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4477	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryProceedKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4479	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionTypeKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
4480	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleWeightedQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Texture"},
    {"kind": "IdRef", "name": "Coordinates"},
    {"kind": "IdRef", "name": "Weights"}
  ],
  "capabilities": ["TextureSampleWeightedQCOM"],
  "gate": "SPV_QCOM_image_processing"
}
4481	{	// spec/spirv/instructions.yaml
  "name": "OpImageBoxFilterQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Texture"},
    {"kind": "IdRef", "name": "Coordinates"},
    {"kind": "IdRef", "name": "Box Size"}
  ],
  "capabilities": ["TextureBoxFilterQCOM"],
  "gate": "SPV_QCOM_image_processing"
}
4482	{	// spec/spirv/instructions.yaml
  "name": "OpImageBlockMatchSSDQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Target Coordinates"},
    {"kind": "IdRef", "name": "Reference"},
    {"kind": "IdRef", "name": "Reference Coordinates"},
    {"kind": "IdRef", "name": "Block Size"}
  ],
  "capabilities": ["TextureBlockMatchQCOM"],
  "gate": "SPV_QCOM_image_processing"
}
4483	{	// spec/spirv/instructions.yaml
  "name": "OpImageBlockMatchSADQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Target Coordinates"},
    {"kind": "IdRef", "name": "Reference"},
    {"kind": "IdRef", "name": "Reference Coordinates"},
    {"kind": "IdRef", "name": "Block Size"}
  ],
  "capabilities": ["TextureBlockMatchQCOM"],
  "gate": "SPV_QCOM_image_processing"
}
4497	{	// spec/spirv/instructions.yaml
  "name": "OpBitCastArrayQCOM",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Source Array"}],
  "capabilities": ["CooperativeMatrixConversionQCOM"],
  "gate": ["&&", "SPV_QCOM_cooperative_matrix_conversion", "SPV_KHR_cooperative_matrix"]
}
45	{	// spec/spirv/instructions.yaml
  "name": "OpConstantSampler",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "SamplerAddressingMode"},
    {"kind": "LiteralInteger", "name": "Param"},
    {"kind": "SamplerFilterMode"}
  ],
  "capabilities": ["LiteralSampler"]
}
4500	{	// spec/spirv/instructions.yaml
  "name": "OpImageBlockMatchWindowSSDQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Target Sampled Image"},
    {"kind": "IdRef", "name": "Target Coordinates"},
    {"kind": "IdRef", "name": "Reference Sampled Image"},
    {"kind": "IdRef", "name": "Reference Coordinates"},
    {"kind": "IdRef", "name": "Block Size"}
  ],
  "capabilities": ["TextureBlockMatch2QCOM"],
  "gate": "SPV_QCOM_image_processing2"
}
4501	{	// spec/spirv/instructions.yaml
  "name": "OpImageBlockMatchWindowSADQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Target Sampled Image"},
    {"kind": "IdRef", "name": "Target Coordinates"},
    {"kind": "IdRef", "name": "Reference Sampled Image"},
    {"kind": "IdRef", "name": "Reference Coordinates"},
    {"kind": "IdRef", "name": "Block Size"}
  ],
  "capabilities": ["TextureBlockMatch2QCOM"],
  "gate": "SPV_QCOM_image_processing2"
}
4502	{	// spec/spirv/instructions.yaml
  "name": "OpImageBlockMatchGatherSSDQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Target Sampled Image"},
    {"kind": "IdRef", "name": "Target Coordinates"},
    {"kind": "IdRef", "name": "Reference Sampled Image"},
    {"kind": "IdRef", "name": "Reference Coordinates"},
    {"kind": "IdRef", "name": "Block Size"}
  ],
  "capabilities": ["TextureBlockMatch2QCOM"],
  "gate": "SPV_QCOM_image_processing2"
}
4503	{	// spec/spirv/instructions.yaml
  "name": "OpImageBlockMatchGatherSADQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Target Sampled Image"},
    {"kind": "IdRef", "name": "Target Coordinates"},
    {"kind": "IdRef", "name": "Reference Sampled Image"},
    {"kind": "IdRef", "name": "Reference Coordinates"},
    {"kind": "IdRef", "name": "Block Size"}
  ],
  "capabilities": ["TextureBlockMatch2QCOM"],
  "gate": "SPV_QCOM_image_processing2"
}
4540	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeConstructCoopMatQCOM",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Source Array"}],
  "capabilities": ["CooperativeMatrixConversionQCOM"],
  "gate": ["&&", "SPV_QCOM_cooperative_matrix_conversion", "SPV_KHR_cooperative_matrix"]
}
4541	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeExtractCoopMatQCOM",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Source Cooperative Matrix"}],
  "capabilities": ["CooperativeMatrixConversionQCOM"],
  "gate": ["&&", "SPV_QCOM_cooperative_matrix_conversion", "SPV_KHR_cooperative_matrix"]
}
4542	{	// spec/spirv/instructions.yaml
  "name": "OpExtractSubArrayQCOM",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Source Array"}, {"kind": "IdRef", "name": "index"}],
  "capabilities": ["CooperativeMatrixConversionQCOM"],
  "gate": ["&&", "SPV_QCOM_cooperative_matrix_conversion", "SPV_KHR_cooperative_matrix"]
}
4545	{	// spec/spirv/instructions.yaml
  "name": "OpImageGatherQCOM",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Component"},
    {"kind": "IdRef", "name": "Mode"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "capabilities": ["ImageGatherLinearQCOM", "ImageGatherExtendedModesQCOM"],
  "gate": "SPV_QCOM_image_processing3"
}
46	{"name": "OpConstantNull", "class": "Constant-Creation", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
48	{"name": "OpSpecConstantTrue", "class": "Constant-Creation", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
49	{"name": "OpSpecConstantFalse", "class": "Constant-Creation", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
5	{	// spec/spirv/instructions.yaml
  "name": "OpName",
  "class": "Debug",
  "operands": [{"kind": "IdRef", "name": "Target"}, {"kind": "LiteralString", "name": "Name"}]
}
50	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstant",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "LiteralContextDependentNumber", "name": "Value"}]
}
5000	{	// spec/spirv/instructions.yaml
  "name": "OpGroupIAddNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5001	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFAddNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5002	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFMinNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5003	{	// spec/spirv/instructions.yaml
  "name": "OpGroupUMinNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5004	{	// spec/spirv/instructions.yaml
  "name": "OpGroupSMinNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5005	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFMaxNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5006	{	// spec/spirv/instructions.yaml
  "name": "OpGroupUMaxNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5007	{	// spec/spirv/instructions.yaml
  "name": "OpGroupSMaxNonUniformAMD",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["Groups"],
  "extensions": ["SPV_AMD_shader_ballot"],
  "gate": "SPV_AMD_shader_ballot"
}
5011	{	// spec/spirv/instructions.yaml
  "name": "OpFragmentMaskFetchAMD",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}, {"kind": "IdRef", "name": "Coordinate"}],
  "extensions": ["SPV_AMD_shader_fragment_mask"],
  "gate": false
}
5012	{	// spec/spirv/instructions.yaml
  "name": "OpFragmentFetchAMD",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Fragment Index"}
  ],
  "extensions": ["SPV_AMD_shader_fragment_mask"],
  "gate": false
}
5056	{	// spec/spirv/instructions.yaml
  "name": "OpReadClockKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdScope", "name": "Scope"}],
  "capabilities": ["ShaderClockKHR"],
  "gate": "SPV_KHR_shader_clock"
}
5074	{	// spec/spirv/instructions.yaml
  "name": "OpAllocateNodePayloadsAMDX",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Visibility"},
    {"kind": "IdRef", "name": "Payload Count"},
    {"kind": "IdRef", "name": "Node Index"}
  ],
  "gate": false
}
5075	{	// spec/spirv/instructions.yaml
  "name": "OpEnqueueNodePayloadsAMDX",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Payload Array"}],
  "gate": false
}
5076	{	// spec/spirv/instructions.yaml
  "name": "OpTypeNodePayloadArrayAMDX",
  "class": "Reserved",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload Type"}],
  "gate": false
}
5078	{	// spec/spirv/instructions.yaml
  "name": "OpFinishWritingNodePayloadAMDX",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "gate": false
}
5090	{	// spec/spirv/instructions.yaml
  "name": "OpNodePayloadArrayLengthAMDX",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload Array"}],
  "gate": false
}
51	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantComposite",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Constituents"}]
}
5101	{	// spec/spirv/instructions.yaml
  "name": "OpIsNodePayloadValidAMDX",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload Type"}, {"kind": "IdRef", "name": "Node Index"}],
  "gate": false
}
5103	{	// spec/spirv/instructions.yaml
  "name": "OpConstantStringAMDX",
  "class": "Reserved",
  "hasResult": true,
  "operands": [{"kind": "LiteralString", "name": "Literal String"}],
  "gate": false
}
5104	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantStringAMDX",
  "class": "Reserved",
  "hasResult": true,
  "operands": [{"kind": "LiteralString", "name": "Literal String"}],
  "gate": false
}
5110	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformQuadAllKHR",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["QuadControlKHR"],
  "gate": "SPV_KHR_quad_control"
}
5111	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformQuadAnyKHR",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Predicate"}],
  "capabilities": ["QuadControlKHR"],
  "gate": "SPV_KHR_quad_control"
}
5115	{	// spec/spirv/instructions.yaml
  "name": "OpTypeBufferEXT",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "StorageClass"}],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
5119	{	// spec/spirv/instructions.yaml
  "name": "OpBufferPointerEXT",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Buffer"}],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
5121	{	// spec/spirv/instructions.yaml
  "name": "OpAbortKHR",
  "class": "Control-Flow",
  "operands": [{"kind": "IdRef", "name": "Message Type"}, {"kind": "IdRef", "name": "Message"}],
  "capabilities": ["AbortKHR"],
  "gate": "SPV_KHR_abort"
}
5126	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedImageTexelPointerEXT",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "ImageType"},
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Sample"}
  ],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
5127	{	// spec/spirv/instructions.yaml
  "name": "OpMemberDecorateIdEXT",
  "class": "Annotation",
  "operands": [
    {"kind": "IdRef", "name": "Structure Type"},
    {"kind": "LiteralInteger", "name": "Member"},
    {"kind": "Decoration"}
  ],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
5129	{	// spec/spirv/instructions.yaml
  "name": "OpConstantSizeOfEXT",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Type"}],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
5147	{	// spec/spirv/instructions.yaml
  "name": "OpConstantDataKHR",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "LiteralInteger", "quantifier": "*", "name": "Data"}],
  "capabilities": ["ConstantDataKHR"],
  "gate": "SPV_KHR_constant_data"
}
5148	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantDataKHR",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "LiteralInteger", "quantifier": "*", "name": "Data"}],
  "capabilities": ["ConstantDataKHR"],
  "gate": "SPV_KHR_constant_data"
}
5158	{	// spec/spirv/instructions.yaml
  "name": "OpPoisonKHR",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["PoisonFreezeKHR"],
  "gate": "SPV_KHR_poison_freeze"
}
5159	{	// spec/spirv/instructions.yaml
  "name": "OpFreezeKHR",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "capabilities": ["PoisonFreezeKHR"],
  "gate": "SPV_KHR_poison_freeze"
}
52	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantOp",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "LiteralSpecConstantOpInteger", "name": "Opcode"}]
}
5249	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordHitMotionNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "InstanceId"},
    {"kind": "IdRef", "name": "PrimitiveId"},
    {"kind": "IdRef", "name": "GeometryIndex"},
    {"kind": "IdRef", "name": "Hit Kind"},
    {"kind": "IdRef", "name": "SBT Record Offset"},
    {"kind": "IdRef", "name": "SBT Record Stride"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "Current Time"},
    {"kind": "IdRef", "name": "HitObject Attributes"}
  ],
  "gate": false
}
5250	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordHitWithIndexMotionNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "InstanceId"},
    {"kind": "IdRef", "name": "PrimitiveId"},
    {"kind": "IdRef", "name": "GeometryIndex"},
    {"kind": "IdRef", "name": "Hit Kind"},
    {"kind": "IdRef", "name": "SBT Record Index"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "Current Time"},
    {"kind": "IdRef", "name": "HitObject Attributes"}
  ],
  "gate": false
}
5251	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordMissMotionNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "SBT Index"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "Current Time"}
  ],
  "gate": false
}
5252	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetWorldToObjectNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5253	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetObjectToWorldNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5254	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetObjectRayDirectionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5255	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetObjectRayOriginNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5256	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectTraceRayMotionNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "RayFlags"},
    {"kind": "IdRef", "name": "Cullmask"},
    {"kind": "IdRef", "name": "SBT Record Offset"},
    {"kind": "IdRef", "name": "SBT Record Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "Time"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "gate": false
}
5257	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetShaderRecordBufferHandleNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5258	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetShaderBindingTableRecordIndexNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5259	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordEmptyNV",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5260	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectTraceRayNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "RayFlags"},
    {"kind": "IdRef", "name": "Cullmask"},
    {"kind": "IdRef", "name": "SBT Record Offset"},
    {"kind": "IdRef", "name": "SBT Record Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "gate": false
}
5261	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordHitNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "InstanceId"},
    {"kind": "IdRef", "name": "PrimitiveId"},
    {"kind": "IdRef", "name": "GeometryIndex"},
    {"kind": "IdRef", "name": "Hit Kind"},
    {"kind": "IdRef", "name": "SBT Record Offset"},
    {"kind": "IdRef", "name": "SBT Record Stride"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "HitObject Attributes"}
  ],
  "gate": false
}
5262	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordHitWithIndexNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "InstanceId"},
    {"kind": "IdRef", "name": "PrimitiveId"},
    {"kind": "IdRef", "name": "GeometryIndex"},
    {"kind": "IdRef", "name": "Hit Kind"},
    {"kind": "IdRef", "name": "SBT Record Index"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"},
    {"kind": "IdRef", "name": "HitObject Attributes"}
  ],
  "gate": false
}
5263	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordMissNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "SBT Index"},
    {"kind": "IdRef", "name": "Origin"},
    {"kind": "IdRef", "name": "TMin"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "TMax"}
  ],
  "gate": false
}
5264	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectExecuteShaderNV",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}, {"kind": "IdRef", "name": "Payload"}],
  "gate": false
}
5265	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetCurrentTimeNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5266	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetAttributesNV",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}, {"kind": "IdRef", "name": "Hit Object Attribute"}],
  "gate": false
}
5267	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetHitKindNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5268	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetPrimitiveIndexNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5269	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetGeometryIndexNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5270	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetInstanceIdNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5271	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetInstanceCustomIndexNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5272	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetWorldRayDirectionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5273	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetWorldRayOriginNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5274	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetRayTMaxNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5275	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetRayTMinNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5276	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsEmptyNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5277	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsHitNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5278	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsMissNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5279	{	// spec/spirv/instructions.yaml
  "name": "OpReorderThreadWithHitObjectNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "quantifier": "?", "name": "Hint"},
    {"kind": "IdRef", "quantifier": "?", "name": "Bits"}
  ],
  "gate": false
}
5280	{	// spec/spirv/instructions.yaml
  "name": "OpReorderThreadWithHintNV",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hint"}, {"kind": "IdRef", "name": "Bits"}],
  "gate": false
}
5281	{"name": "OpTypeHitObjectNV", "class": "Type-Declaration", "hasResult": true, "operands": [], "gate": false}	// spec/spirv/instructions.yaml
5283	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleFootprintNV",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Granularity"},
    {"kind": "IdRef", "name": "Coarse"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "capabilities": ["ImageFootprintNV"],
  "extensions": ["SPV_NV_shader_image_footprint"],
  "gate": "SPV_NV_shader_image_footprint"
}
5288	{	// spec/spirv/instructions.yaml
  "name": "OpTypeVectorIdEXT",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Component Type"}, {"kind": "IdRef", "name": "Component Count"}],
  "capabilities": ["CooperativeVectorNV", "LongVectorEXT"],
  "gate": ["||", "SPV_NV_cooperative_vector", "SPV_EXT_long_vector"]
}
5289	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeVectorMatrixMulNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "IdRef", "name": "InputInterpretation"},
    {"kind": "IdRef", "name": "Matrix"},
    {"kind": "IdRef", "name": "MatrixOffset"},
    {"kind": "IdRef", "name": "MatrixInterpretation"},
    {"kind": "IdRef", "name": "M"},
    {"kind": "IdRef", "name": "K"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "name": "Transpose"},
    {"kind": "IdRef", "quantifier": "?", "name": "MatrixStride"},
    {"kind": "CooperativeMatrixOperands", "quantifier": "?"}
  ],
  "capabilities": ["CooperativeVectorNV"],
  "gate": "SPV_NV_cooperative_vector"
}
5290	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeVectorOuterProductAccumulateNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "IdRef", "name": "A"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "name": "MatrixInterpretation"},
    {"kind": "IdRef", "quantifier": "?", "name": "MatrixStride"}
  ],
  "capabilities": ["CooperativeVectorTrainingNV"],
  "gate": "SPV_NV_cooperative_vector"
}
5291	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeVectorReduceSumAccumulateNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "IdRef", "name": "V"}
  ],
  "capabilities": ["CooperativeVectorTrainingNV"],
  "gate": "SPV_NV_cooperative_vector"
}
5292	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeVectorMatrixMulAddNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "IdRef", "name": "InputInterpretation"},
    {"kind": "IdRef", "name": "Matrix"},
    {"kind": "IdRef", "name": "MatrixOffset"},
    {"kind": "IdRef", "name": "MatrixInterpretation"},
    {"kind": "IdRef", "name": "Bias"},
    {"kind": "IdRef", "name": "BiasOffset"},
    {"kind": "IdRef", "name": "BiasInterpretation"},
    {"kind": "IdRef", "name": "M"},
    {"kind": "IdRef", "name": "K"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "name": "Transpose"},
    {"kind": "IdRef", "quantifier": "?", "name": "MatrixStride"},
    {"kind": "CooperativeMatrixOperands", "quantifier": "?"}
  ],
  "capabilities": ["CooperativeVectorNV"],
  "gate": "SPV_NV_cooperative_vector"
}
5293	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixConvertUseEXT",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}],
  "capabilities": ["CooperativeMatrixConversionsEXT", "CooperativeMatrixConversionsNV"],
  "gate": ["||", "SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"]
}
5294	{	// spec/spirv/instructions.yaml
  "name": "OpEmitMeshTasksEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Group Count X"},
    {"kind": "IdRef", "name": "Group Count Y"},
    {"kind": "IdRef", "name": "Group Count Z"},
    {"kind": "IdRef", "quantifier": "?", "name": "Payload"}
  ],
  "gate": false
}
5295	{	// spec/spirv/instructions.yaml
  "name": "OpSetMeshOutputsEXT",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Vertex Count"}, {"kind": "IdRef", "name": "Primitive Count"}],
  "gate": false
}
5296	{	// spec/spirv/instructions.yaml
  "name": "OpGroupNonUniformPartitionEXT",
  "class": "Non-Uniform",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}],
  "capabilities": ["GroupNonUniformPartitionedEXT"],
  "gate": ["||", "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
}
5299	{	// spec/spirv/instructions.yaml
  "name": "OpWritePackedPrimitiveIndices4x8NV",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Index Offset"}, {"kind": "IdRef", "name": "Packed Indices"}],
  "extensions": ["SPV_NV_mesh_shader"],
  "gate": false
}
5300	{	// spec/spirv/instructions.yaml
  "name": "OpFetchMicroTriangleVertexPositionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "Instance Id"},
    {"kind": "IdRef", "name": "Geometry Index"},
    {"kind": "IdRef", "name": "Primitive Index"},
    {"kind": "IdRef", "name": "Barycentric"}
  ],
  "gate": false
}
5301	{	// spec/spirv/instructions.yaml
  "name": "OpFetchMicroTriangleVertexBarycentricNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "Instance Id"},
    {"kind": "IdRef", "name": "Geometry Index"},
    {"kind": "IdRef", "name": "Primitive Index"},
    {"kind": "IdRef", "name": "Barycentric"}
  ],
  "gate": false
}
5302	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeVectorLoadNV",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "capabilities": ["CooperativeVectorNV"],
  "gate": "SPV_NV_cooperative_vector"
}
5303	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeVectorStoreNV",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Offset"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "capabilities": ["CooperativeVectorNV"],
  "gate": "SPV_NV_cooperative_vector"
}
5304	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordFromQueryEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Ray Query"},
    {"kind": "IdRef", "name": "SBT Record Index"},
    {"kind": "IdRef", "name": "Hit Object Attributes"},
    {"kind": "IdRef", "quantifier": "?", "name": "Hit Kind"}
  ],
  "gate": false
}
5305	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordMissEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"}
  ],
  "gate": false
}
5306	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordMissMotionEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Current Time"}
  ],
  "gate": false
}
5307	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetIntersectionTriangleVertexPositionsEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5308	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetRayFlagsEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5309	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectSetShaderBindingTableRecordIndexEXT",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}, {"kind": "IdRef", "name": "SBT Record Index"}],
  "gate": false
}
5310	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectReorderExecuteShaderEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "quantifier": "?", "name": "Hint"},
    {"kind": "IdRef", "quantifier": "?", "name": "Bits"}
  ],
  "gate": false
}
5311	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectTraceReorderExecuteEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "quantifier": "?", "name": "Hint"},
    {"kind": "IdRef", "quantifier": "?", "name": "Bits"}
  ],
  "gate": false
}
5312	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectTraceMotionReorderExecuteEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Current Time"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "quantifier": "?", "name": "Hint"},
    {"kind": "IdRef", "quantifier": "?", "name": "Bits"}
  ],
  "gate": false
}
5313	{"name": "OpTypeHitObjectEXT", "class": "Type-Declaration", "hasResult": true, "operands": [], "gate": false}	// spec/spirv/instructions.yaml
5314	{	// spec/spirv/instructions.yaml
  "name": "OpReorderThreadWithHintEXT",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hint"}, {"kind": "IdRef", "name": "Bits"}],
  "gate": false
}
5315	{	// spec/spirv/instructions.yaml
  "name": "OpReorderThreadWithHitObjectEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "quantifier": "?", "name": "Hint"},
    {"kind": "IdRef", "quantifier": "?", "name": "Bits"}
  ],
  "gate": false
}
5316	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectTraceRayEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "gate": false
}
5317	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectTraceRayMotionEXT",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Hit Object"},
    {"kind": "IdRef", "name": "Acceleration Structure"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Current Time"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "gate": false
}
5318	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectRecordEmptyEXT",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5319	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectExecuteShaderEXT",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}, {"kind": "IdRef", "name": "Payload"}],
  "gate": false
}
5320	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetCurrentTimeEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5321	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetAttributesEXT",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "Hit Object"}, {"kind": "IdRef", "name": "Hit Object Attribute"}],
  "gate": false
}
5322	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetHitKindEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5323	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetPrimitiveIndexEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5324	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetGeometryIndexEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5325	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetInstanceIdEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5326	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetInstanceCustomIndexEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5327	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetObjectRayOriginEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5328	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetObjectRayDirectionEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5329	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetWorldRayDirectionEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5330	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetWorldRayOriginEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5331	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetObjectToWorldEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5332	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetWorldToObjectEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5333	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetRayTMaxEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5334	{	// spec/spirv/instructions.yaml
  "name": "OpReportIntersectionKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit"}, {"kind": "IdRef", "name": "HitKind"}],
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
5335	{	// spec/spirv/instructions.yaml
  "name": "OpIgnoreIntersectionNV",
  "class": "Reserved",
  "operands": [],
  "extensions": ["SPV_NV_ray_tracing"],
  "gate": false
}
5336	{	// spec/spirv/instructions.yaml
  "name": "OpTerminateRayNV",
  "class": "Reserved",
  "operands": [],
  "extensions": ["SPV_NV_ray_tracing"],
  "gate": false
}
5337	{	// spec/spirv/instructions.yaml
  "name": "OpTraceNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "PayloadId"}
  ],
  "extensions": ["SPV_NV_ray_tracing"],
  "gate": false
}
5338	{	// spec/spirv/instructions.yaml
  "name": "OpTraceMotionNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Time"},
    {"kind": "IdRef", "name": "PayloadId"}
  ],
  "extensions": ["SPV_NV_ray_tracing_motion_blur"],
  "gate": false
}
5339	{	// spec/spirv/instructions.yaml
  "name": "OpTraceRayMotionNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Accel"},
    {"kind": "IdRef", "name": "Ray Flags"},
    {"kind": "IdRef", "name": "Cull Mask"},
    {"kind": "IdRef", "name": "SBT Offset"},
    {"kind": "IdRef", "name": "SBT Stride"},
    {"kind": "IdRef", "name": "Miss Index"},
    {"kind": "IdRef", "name": "Ray Origin"},
    {"kind": "IdRef", "name": "Ray Tmin"},
    {"kind": "IdRef", "name": "Ray Direction"},
    {"kind": "IdRef", "name": "Ray Tmax"},
    {"kind": "IdRef", "name": "Time"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "extensions": ["SPV_NV_ray_tracing_motion_blur"],
  "gate": false
}
5340	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionTriangleVertexPositionsKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "gate": false
}
5341	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAccelerationStructureKHR",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [],
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing", "SPV_KHR_ray_query", "SPV_NV_displacement_micromap"],
  "gate": false
}
5344	{	// spec/spirv/instructions.yaml
  "name": "OpExecuteCallableNV",
  "class": "Reserved",
  "operands": [{"kind": "IdRef", "name": "SBT Index"}, {"kind": "IdRef", "name": "Callable DataId"}],
  "extensions": ["SPV_NV_ray_tracing"],
  "gate": false
}
5345	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionClusterIdNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "gate": false
}
5346	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetClusterIdNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5347	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetRayTMinEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5348	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetShaderBindingTableRecordIndexEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5349	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetShaderRecordBufferHandleEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5350	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsEmptyEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5351	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsHitEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5352	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsMissEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "gate": false
}
5358	{	// spec/spirv/instructions.yaml
  "name": "OpTypeCooperativeMatrixNV",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Component Type"},
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdRef", "name": "Rows"},
    {"kind": "IdRef", "name": "Columns"}
  ],
  "extensions": ["SPV_NV_cooperative_matrix"],
  "gate": false
}
5359	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixLoadNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Stride"},
    {"kind": "IdRef", "name": "Column Major"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "extensions": ["SPV_NV_cooperative_matrix"],
  "gate": false
}
5360	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixStoreNV",
  "class": "Reserved",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "Stride"},
    {"kind": "IdRef", "name": "Column Major"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "extensions": ["SPV_NV_cooperative_matrix"],
  "gate": false
}
5361	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixMulAddNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "A"}, {"kind": "IdRef", "name": "B"}, {"kind": "IdRef", "name": "C"}],
  "extensions": ["SPV_NV_cooperative_matrix"],
  "gate": false
}
5362	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixLengthNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Type"}],
  "extensions": ["SPV_NV_cooperative_matrix"],
  "gate": false
}
5363	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixGetCoordinateEXT",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}, {"kind": "IdRef", "name": "Index"}],
  "capabilities": ["CooperativeMatrixGetCoordinateEXT"],
  "gate": "SPV_EXT_cooperative_matrix_maintenance1"
}
5364	{	// spec/spirv/instructions.yaml
  "name": "OpBeginInvocationInterlockEXT",
  "class": "Reserved",
  "operands": [],
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
5365	{	// spec/spirv/instructions.yaml
  "name": "OpEndInvocationInterlockEXT",
  "class": "Reserved",
  "operands": [],
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
5366	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixReduceEXT",
  "class": "Function",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Matrix"},
    {"kind": "CooperativeMatrixReduce", "name": "Reduce"},
    {"kind": "IdRef", "name": "CombineFunc"}
  ],
  "capabilities": ["CooperativeMatrixReductionsEXT"],
  "gate": ["||", "SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"]
}
5367	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixLoadTensorNV",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "TensorLayout"},
    {"kind": "MemoryAccess", "name": "Memory Operand"},
    {"kind": "TensorAddressingOperands", "name": "Tensor Addressing Operands"}
  ],
  "capabilities": ["CooperativeMatrixTensorAddressingNV"],
  "gate": "SPV_NV_cooperative_matrix2"
}
5368	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixStoreTensorNV",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "TensorLayout"},
    {"kind": "MemoryAccess", "name": "Memory Operand"},
    {"kind": "TensorAddressingOperands", "name": "Tensor Addressing Operands"}
  ],
  "capabilities": ["CooperativeMatrixTensorAddressingNV"],
  "gate": "SPV_NV_cooperative_matrix2"
}
5369	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixPerElementOpEXT",
  "class": "Function",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Matrix"},
    {"kind": "IdRef", "name": "Func"},
    {"kind": "IdRef", "quantifier": "*", "name": "Operands"}
  ],
  "capabilities": ["CooperativeMatrixPerElementOperationsEXT"],
  "gate": ["||", "SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"]
}
5370	{	// spec/spirv/instructions.yaml
  "name": "OpTypeTensorLayoutNV",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Dim"}, {"kind": "IdRef", "name": "ClampMode"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5371	{	// spec/spirv/instructions.yaml
  "name": "OpTypeTensorViewNV",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Dim"},
    {"kind": "IdRef", "name": "HasDimensions"},
    {"kind": "IdRef", "quantifier": "*", "name": "p"}
  ],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5372	{	// spec/spirv/instructions.yaml
  "name": "OpCreateTensorLayoutNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5373	{	// spec/spirv/instructions.yaml
  "name": "OpTensorLayoutSetDimensionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorLayout"}, {"kind": "IdRef", "quantifier": "*", "name": "Dim"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5374	{	// spec/spirv/instructions.yaml
  "name": "OpTensorLayoutSetStrideNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorLayout"}, {"kind": "IdRef", "quantifier": "*", "name": "Stride"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5375	{	// spec/spirv/instructions.yaml
  "name": "OpTensorLayoutSliceNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorLayout"}, {"kind": "IdRef", "quantifier": "*", "name": "Operands"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5376	{	// spec/spirv/instructions.yaml
  "name": "OpTensorLayoutSetClampValueNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorLayout"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5377	{	// spec/spirv/instructions.yaml
  "name": "OpCreateTensorViewNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5378	{	// spec/spirv/instructions.yaml
  "name": "OpTensorViewSetDimensionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorView"}, {"kind": "IdRef", "quantifier": "*", "name": "Dim"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5379	{	// spec/spirv/instructions.yaml
  "name": "OpTensorViewSetStrideNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorView"}, {"kind": "IdRef", "quantifier": "*", "name": "Stride"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5380	{"name": "OpDemoteToHelperInvocation", "class": "Control-Flow", "operands": [], "version": 160, "gate": false}	// spec/spirv/instructions.yaml
5381	{	// spec/spirv/instructions.yaml
  "name": "OpIsHelperInvocationEXT",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "extensions": ["SPV_EXT_demote_to_helper_invocation"],
  "gate": false
}
5382	{	// spec/spirv/instructions.yaml
  "name": "OpTensorViewSetClipNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "TensorView"},
    {"kind": "IdRef", "name": "ClipRowOffset"},
    {"kind": "IdRef", "name": "ClipRowSpan"},
    {"kind": "IdRef", "name": "ClipColOffset"},
    {"kind": "IdRef", "name": "ClipColSpan"}
  ],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5384	{	// spec/spirv/instructions.yaml
  "name": "OpTensorLayoutSetBlockSizeNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "TensorLayout"}, {"kind": "IdRef", "quantifier": "*", "name": "BlockSize"}],
  "capabilities": ["TensorAddressingNV"],
  "gate": "SPV_NV_tensor_addressing"
}
5390	{	// spec/spirv/instructions.yaml
  "name": "OpCooperativeMatrixTransposeNV",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}],
  "capabilities": ["CooperativeMatrixConversionsNV"],
  "gate": "SPV_NV_cooperative_matrix2"
}
5391	{	// spec/spirv/instructions.yaml
  "name": "OpConvertUToImageNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5392	{	// spec/spirv/instructions.yaml
  "name": "OpConvertUToSamplerNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5393	{	// spec/spirv/instructions.yaml
  "name": "OpConvertImageToUNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5394	{	// spec/spirv/instructions.yaml
  "name": "OpConvertSamplerToUNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5395	{	// spec/spirv/instructions.yaml
  "name": "OpConvertUToSampledImageNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5396	{	// spec/spirv/instructions.yaml
  "name": "OpConvertSampledImageToUNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5397	{	// spec/spirv/instructions.yaml
  "name": "OpSamplerImageAddressingModeNV",
  "class": "Reserved",
  "operands": [{"kind": "LiteralInteger", "name": "Bit Width"}],
  "capabilities": ["BindlessTextureNV"],
  "gate": "SPV_NV_bindless_texture"
}
5398	{	// spec/spirv/instructions.yaml
  "name": "OpRawAccessChainNV",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Byte stride"},
    {"kind": "IdRef", "name": "Element index"},
    {"kind": "IdRef", "name": "Byte offset"},
    {"kind": "RawAccessChainOperands", "quantifier": "?"}
  ],
  "capabilities": ["RawAccessChainsNV"],
  "gate": "SPV_NV_raw_access_chains"
}
54	{	// spec/spirv/instructions.yaml
  "name": "OpFunction",
  "class": "Function",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "FunctionControl"}, {"kind": "IdRef", "name": "Function Type"}]
}
5427	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionSpherePositionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5428	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionSphereRadiusNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5429	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionLSSPositionsNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5430	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionLSSRadiiNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5431	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionLSSHitValueNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5432	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetSpherePositionNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5433	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetSphereRadiusNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5434	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetLSSPositionsNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5435	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectGetLSSRadiiNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5436	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsSphereHitNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5437	{	// spec/spirv/instructions.yaml
  "name": "OpHitObjectIsLSSHitNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Hit Object"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5438	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryIsSphereHitNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
5439	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryIsLSSHitNV",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "gate": "SPV_NV_linear_swept_spheres"
}
55	{"name": "OpFunctionParameter", "class": "Function", "hasType": true, "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
5571	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupShuffleINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Data"}, {"kind": "IdRef", "name": "InvocationId"}],
  "capabilities": ["SubgroupShuffleINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5572	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupShuffleDownINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Current"},
    {"kind": "IdRef", "name": "Next"},
    {"kind": "IdRef", "name": "Delta"}
  ],
  "capabilities": ["SubgroupShuffleINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5573	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupShuffleUpINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Previous"},
    {"kind": "IdRef", "name": "Current"},
    {"kind": "IdRef", "name": "Delta"}
  ],
  "capabilities": ["SubgroupShuffleINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5574	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupShuffleXorINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Data"}, {"kind": "IdRef", "name": "Value"}],
  "capabilities": ["SubgroupShuffleINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5575	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupBlockReadINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Ptr"}],
  "capabilities": ["SubgroupBufferBlockIOINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5576	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupBlockWriteINTEL",
  "class": "Group",
  "operands": [{"kind": "IdRef", "name": "Ptr"}, {"kind": "IdRef", "name": "Data"}],
  "capabilities": ["SubgroupBufferBlockIOINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5577	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupImageBlockReadINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}, {"kind": "IdRef", "name": "Coordinate"}],
  "capabilities": ["SubgroupImageBlockIOINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5578	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupImageBlockWriteINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Data"}
  ],
  "capabilities": ["SubgroupImageBlockIOINTEL"],
  "gate": "SPV_INTEL_subgroups"
}
5580	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupImageMediaBlockReadINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Width"},
    {"kind": "IdRef", "name": "Height"}
  ],
  "capabilities": ["SubgroupImageMediaBlockIOINTEL"],
  "gate": "SPV_INTEL_media_block_io"
}
5581	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupImageMediaBlockWriteINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Width"},
    {"kind": "IdRef", "name": "Height"},
    {"kind": "IdRef", "name": "Data"}
  ],
  "capabilities": ["SubgroupImageMediaBlockIOINTEL"],
  "gate": "SPV_INTEL_media_block_io"
}
5585	{	// spec/spirv/instructions.yaml
  "name": "OpUCountLeadingZerosINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5586	{	// spec/spirv/instructions.yaml
  "name": "OpUCountTrailingZerosINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5587	{	// spec/spirv/instructions.yaml
  "name": "OpAbsISubINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5588	{	// spec/spirv/instructions.yaml
  "name": "OpAbsUSubINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5589	{	// spec/spirv/instructions.yaml
  "name": "OpIAddSatINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5590	{	// spec/spirv/instructions.yaml
  "name": "OpUAddSatINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5591	{	// spec/spirv/instructions.yaml
  "name": "OpIAverageINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5592	{	// spec/spirv/instructions.yaml
  "name": "OpUAverageINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5593	{	// spec/spirv/instructions.yaml
  "name": "OpIAverageRoundedINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5594	{	// spec/spirv/instructions.yaml
  "name": "OpUAverageRoundedINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5595	{	// spec/spirv/instructions.yaml
  "name": "OpISubSatINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5596	{	// spec/spirv/instructions.yaml
  "name": "OpUSubSatINTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5597	{	// spec/spirv/instructions.yaml
  "name": "OpIMul32x16INTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
5598	{	// spec/spirv/instructions.yaml
  "name": "OpUMul32x16INTEL",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand 1"}, {"kind": "IdRef", "name": "Operand 2"}],
  "capabilities": ["IntegerFunctions2INTEL"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
56	{"name": "OpFunctionEnd", "class": "Function", "operands": []}	// spec/spirv/instructions.yaml
5600	{	// spec/spirv/instructions.yaml
  "name": "OpConstantFunctionPointerINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Function"}],
  "capabilities": ["FunctionPointersINTEL"],
  "extensions": ["SPV_INTEL_function_pointers"],
  "gate": "SPV_INTEL_function_pointers"
}
5601	{	// spec/spirv/instructions.yaml
  "name": "OpFunctionPointerCallINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Operand 1"}],
  "capabilities": ["FunctionPointersINTEL"],
  "extensions": ["SPV_INTEL_function_pointers"],
  "gate": "SPV_INTEL_function_pointers"
}
5609	{	// spec/spirv/instructions.yaml
  "name": "OpAsmTargetINTEL",
  "hasResult": true,
  "operands": [{"kind": "LiteralString", "name": "Asm target"}],
  "capabilities": ["AsmINTEL"],
  "gate": "SPV_INTEL_inline_assembly"
}
5610	{	// spec/spirv/instructions.yaml
  "name": "OpAsmINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Asm type"},
    {"kind": "IdRef", "name": "Target"},
    {"kind": "LiteralString", "name": "Asm instructions"},
    {"kind": "LiteralString", "name": "Constraints"}
  ],
  "capabilities": ["AsmINTEL"],
  "gate": "SPV_INTEL_inline_assembly"
}
5611	{	// spec/spirv/instructions.yaml
  "name": "OpAsmCallINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Asm"}, {"kind": "IdRef", "quantifier": "*", "name": "Argument"}],
  "capabilities": ["AsmINTEL"],
  "gate": "SPV_INTEL_inline_assembly"
}
5614	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicFMinEXT",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ],
  "capabilities": [
    "AtomicFloat16MinMaxEXT", "AtomicFloat32MinMaxEXT", "AtomicFloat64MinMaxEXT", "AtomicFloat16VectorNV"
  ],
  "gate": ["||", "SPV_EXT_shader_atomic_float_min_max", "SPV_NV_shader_atomic_fp16_vector"]
}
5615	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicFMaxEXT",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ],
  "capabilities": [
    "AtomicFloat16MinMaxEXT", "AtomicFloat32MinMaxEXT", "AtomicFloat64MinMaxEXT", "AtomicFloat16VectorNV"
  ],
  "gate": ["||", "SPV_EXT_shader_atomic_float_min_max", "SPV_NV_shader_atomic_fp16_vector"]
}
5630	{	// spec/spirv/instructions.yaml
  "name": "OpAssumeTrueKHR",
  "class": "Miscellaneous",
  "operands": [{"kind": "IdRef", "name": "Condition"}],
  "capabilities": ["ExpectAssumeKHR"],
  "extensions": ["SPV_KHR_expect_assume"],
  "gate": "SPV_KHR_expect_assume"
}
5631	{	// spec/spirv/instructions.yaml
  "name": "OpExpectKHR",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Value"}, {"kind": "IdRef", "name": "ExpectedValue"}],
  "capabilities": ["ExpectAssumeKHR"],
  "extensions": ["SPV_KHR_expect_assume"],
  "gate": "SPV_KHR_expect_assume"
}
5632	{	// spec/spirv/instructions.yaml
  "name": "OpDecorateString",
  "class": "Annotation",
  "operands": [{"kind": "IdRef", "name": "Target"}, {"kind": "Decoration"}],
  "extensions": ["SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1"],
  "version": 140,
  "gate": ["||", "SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1", [">=", "spirv", 140]]
}
5633	{	// spec/spirv/instructions.yaml
  "name": "OpMemberDecorateString",
  "class": "Annotation",
  "operands": [
    {"kind": "IdRef", "name": "Struct Type"},
    {"kind": "LiteralInteger", "name": "Member"},
    {"kind": "Decoration"}
  ],
  "extensions": ["SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1"],
  "version": 140,
  "gate": ["||", "SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1", [">=", "spirv", 140]]
}
5699	{	// spec/spirv/instructions.yaml
  "name": "OpVmeImageINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image Type"}, {"kind": "IdRef", "name": "Sampler"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
57	{	// spec/spirv/instructions.yaml
  "name": "OpFunctionCall",
  "class": "Function",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Function"}, {"kind": "IdRef", "quantifier": "*", "name": "Argument 0"}]
}
5700	{	// spec/spirv/instructions.yaml
  "name": "OpTypeVmeImageINTEL",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image Type"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5701	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcImePayloadINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5702	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcRefPayloadINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5703	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcSicPayloadINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5704	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcMcePayloadINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5705	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcMceResultINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5706	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcImeResultINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5707	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcImeResultSingleReferenceStreamoutINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5708	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcImeResultDualReferenceStreamoutINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5709	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcImeSingleReferenceStreaminINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5710	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcImeDualReferenceStreaminINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5711	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcRefResultINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5712	{	// spec/spirv/instructions.yaml
  "name": "OpTypeAvcSicResultINTEL",
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5713	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Slice Type"}, {"kind": "IdRef", "name": "Qp"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5714	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Reference Base Penalty"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5715	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Slice Type"}, {"kind": "IdRef", "name": "Qp"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5716	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetInterShapePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Packed Shape Penalty"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5717	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Slice Type"}, {"kind": "IdRef", "name": "Qp"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5718	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetInterDirectionPenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Direction Cost"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5719	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Slice Type"}, {"kind": "IdRef", "name": "Qp"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5720	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Slice Type"}, {"kind": "IdRef", "name": "Qp"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5721	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5722	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5723	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5724	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Packed Cost Center Delta"},
    {"kind": "IdRef", "name": "Packed Cost Table"},
    {"kind": "IdRef", "name": "Cost Precision"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5725	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Slice Type"}, {"kind": "IdRef", "name": "Qp"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5726	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5727	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5728	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetAcOnlyHaarINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5729	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Source Field Polarity"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5730	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Reference Field Polarity"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5731	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Forward Reference Field Polarity"},
    {"kind": "IdRef", "name": "Backward Reference Field Polarity"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5732	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceConvertToImePayloadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5733	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceConvertToImeResultINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5734	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceConvertToRefPayloadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5735	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceConvertToRefResultINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5736	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceConvertToSicPayloadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5737	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceConvertToSicResultINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5738	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetMotionVectorsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5739	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterDistortionsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5740	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetBestInterDistortionsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5741	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterMajorShapeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5742	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterMinorShapeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5743	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterDirectionsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5744	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterMotionVectorCountINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5745	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterReferenceIdsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5746	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Packed Reference Ids"},
    {"kind": "IdRef", "name": "Packed Reference Parameter Field Polarities"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5747	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeInitializeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Coord"},
    {"kind": "IdRef", "name": "Partition Mask"},
    {"kind": "IdRef", "name": "SAD Adjustment"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5748	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeSetSingleReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Ref Offset"},
    {"kind": "IdRef", "name": "Search Window Config"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5749	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeSetDualReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Fwd Ref Offset"},
    {"kind": "IdRef", "name": "Bwd Ref Offset"},
    {"kind": "IdRef", "name": "Search Window Config"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5750	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeRefWindowSizeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Search Window Config"}, {"kind": "IdRef", "name": "Dual Ref"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5751	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeAdjustRefOffsetINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Ref Offset"},
    {"kind": "IdRef", "name": "Src Coord"},
    {"kind": "IdRef", "name": "Ref Window Size"},
    {"kind": "IdRef", "name": "Image Size"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5752	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeConvertToMcePayloadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5753	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeSetMaxMotionVectorCountINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Max Motion Vector Count"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5754	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5755	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Threshold"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5756	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeSetWeightedSadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Packed Sad Weights"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5757	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5758	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithDualReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Fwd Ref Image"},
    {"kind": "IdRef", "name": "Bwd Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5759	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Ref Image"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Streamin Components"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5760	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Fwd Ref Image"},
    {"kind": "IdRef", "name": "Bwd Ref Image"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Streamin Components"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5761	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5762	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Fwd Ref Image"},
    {"kind": "IdRef", "name": "Bwd Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5763	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Ref Image"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Streamin Components"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5764	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Fwd Ref Image"},
    {"kind": "IdRef", "name": "Bwd Ref Image"},
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Streamin Components"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5765	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeConvertToMceResultINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5766	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetSingleReferenceStreaminINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5767	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetDualReferenceStreaminINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5768	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5769	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeStripDualReferenceStreamoutINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5770	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}, {"kind": "IdRef", "name": "Major Shape"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5771	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}, {"kind": "IdRef", "name": "Major Shape"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5772	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}, {"kind": "IdRef", "name": "Major Shape"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5773	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Major Shape"},
    {"kind": "IdRef", "name": "Direction"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5774	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Major Shape"},
    {"kind": "IdRef", "name": "Direction"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5775	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Payload"},
    {"kind": "IdRef", "name": "Major Shape"},
    {"kind": "IdRef", "name": "Direction"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5776	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetBorderReachedINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image Select"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5777	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5778	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5779	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5780	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5781	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcFmeInitializeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Coord"},
    {"kind": "IdRef", "name": "Motion Vectors"},
    {"kind": "IdRef", "name": "Major Shapes"},
    {"kind": "IdRef", "name": "Minor Shapes"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "Pixel Resolution"},
    {"kind": "IdRef", "name": "Sad Adjustment"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5782	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcBmeInitializeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Coord"},
    {"kind": "IdRef", "name": "Motion Vectors"},
    {"kind": "IdRef", "name": "Major Shapes"},
    {"kind": "IdRef", "name": "Minor Shapes"},
    {"kind": "IdRef", "name": "Direction"},
    {"kind": "IdRef", "name": "Pixel Resolution"},
    {"kind": "IdRef", "name": "Bidirectional Weight"},
    {"kind": "IdRef", "name": "Sad Adjustment"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5783	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefConvertToMcePayloadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5784	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefSetBidirectionalMixDisableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5785	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefSetBilinearFilterEnableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5786	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5787	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefEvaluateWithDualReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Fwd Ref Image"},
    {"kind": "IdRef", "name": "Bwd Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5788	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Packed Reference Ids"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5789	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Packed Reference Ids"},
    {"kind": "IdRef", "name": "Packed Reference Field Polarities"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5790	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcRefConvertToMceResultINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5791	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicInitializeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Src Coord"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5792	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicConfigureSkcINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Skip Block Partition Type"},
    {"kind": "IdRef", "name": "Skip Motion Vector Mask"},
    {"kind": "IdRef", "name": "Motion Vectors"},
    {"kind": "IdRef", "name": "Bidirectional Weight"},
    {"kind": "IdRef", "name": "Sad Adjustment"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5793	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicConfigureIpeLumaINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Luma Intra Partition Mask"},
    {"kind": "IdRef", "name": "Intra Neighbour Availabilty"},
    {"kind": "IdRef", "name": "Left Edge Luma Pixels"},
    {"kind": "IdRef", "name": "Upper Left Corner Luma Pixel"},
    {"kind": "IdRef", "name": "Upper Edge Luma Pixels"},
    {"kind": "IdRef", "name": "Upper Right Edge Luma Pixels"},
    {"kind": "IdRef", "name": "Sad Adjustment"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5794	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicConfigureIpeLumaChromaINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Luma Intra Partition Mask"},
    {"kind": "IdRef", "name": "Intra Neighbour Availabilty"},
    {"kind": "IdRef", "name": "Left Edge Luma Pixels"},
    {"kind": "IdRef", "name": "Upper Left Corner Luma Pixel"},
    {"kind": "IdRef", "name": "Upper Edge Luma Pixels"},
    {"kind": "IdRef", "name": "Upper Right Edge Luma Pixels"},
    {"kind": "IdRef", "name": "Left Edge Chroma Pixels"},
    {"kind": "IdRef", "name": "Upper Left Corner Chroma Pixel"},
    {"kind": "IdRef", "name": "Upper Edge Chroma Pixels"},
    {"kind": "IdRef", "name": "Sad Adjustment"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5795	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetMotionVectorMaskINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Skip Block Partition Type"}, {"kind": "IdRef", "name": "Direction"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5796	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicConvertToMcePayloadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5797	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Packed Shape Penalty"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5798	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Luma Mode Penalty"},
    {"kind": "IdRef", "name": "Luma Packed Neighbor Modes"},
    {"kind": "IdRef", "name": "Luma Packed Non Dc Penalty"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5799	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Chroma Mode Base Penalty"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5800	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicSetBilinearFilterEnableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5801	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Packed Sad Coefficients"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5802	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Block Based Skip Type"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5803	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicEvaluateIpeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Src Image"}, {"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5804	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5805	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicEvaluateWithDualReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Fwd Ref Image"},
    {"kind": "IdRef", "name": "Bwd Ref Image"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5806	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Packed Reference Ids"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5807	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Src Image"},
    {"kind": "IdRef", "name": "Packed Reference Ids"},
    {"kind": "IdRef", "name": "Packed Reference Field Polarities"},
    {"kind": "IdRef", "name": "Payload"}
  ],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5808	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicConvertToMceResultINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5809	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetIpeLumaShapeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5810	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5811	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5812	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetPackedIpeLumaModesINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5813	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetIpeChromaModeINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5814	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5815	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5816	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupAvcSicGetInterRawSadsINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Payload"}],
  "capabilities": ["SubgroupAvcMotionEstimationINTEL"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
5818	{	// spec/spirv/instructions.yaml
  "name": "OpVariableLengthArrayINTEL",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Length"}],
  "capabilities": ["VariableLengthArrayINTEL"],
  "gate": "SPV_INTEL_variable_length_array"
}
5819	{	// spec/spirv/instructions.yaml
  "name": "OpSaveMemoryINTEL",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [],
  "capabilities": ["VariableLengthArrayINTEL"],
  "gate": "SPV_INTEL_variable_length_array"
}
5820	{	// spec/spirv/instructions.yaml
  "name": "OpRestoreMemoryINTEL",
  "class": "Memory",
  "operands": [{"kind": "IdRef", "name": "Ptr"}],
  "capabilities": ["VariableLengthArrayINTEL"],
  "gate": "SPV_INTEL_variable_length_array"
}
5840	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatSinCosPiALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "MResult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "RoundingAccuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5841	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatCastALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5842	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatCastFromIntALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "FromSign"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5843	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatCastToIntALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "ToSign"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5846	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatAddALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "MResult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5847	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatSubALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5848	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatMulALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5849	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatDivALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5850	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatGTALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5851	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatGEALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5852	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatLTALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5853	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatLEALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5854	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatEQALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5855	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatRecipALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5856	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatRSqrtALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5857	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatCbrtALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5858	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatHypotALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5859	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatSqrtALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5860	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatLogINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5861	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatLog2INTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5862	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatLog10INTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5863	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatLog1pINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5864	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatExpINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5865	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatExp2INTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5866	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatExp10INTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5867	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatExpm1INTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5868	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatSinINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5869	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatCosINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5870	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatSinCosINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5871	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatSinPiINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5872	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatCosPiINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5873	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatASinINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5874	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatASinPiINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5875	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatACosINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "M1"},
    {"kind": "LiteralInteger", "name": "Mout"},
    {"kind": "LiteralInteger", "name": "EnableSubnormals"},
    {"kind": "LiteralInteger", "name": "RoundingMode"},
    {"kind": "LiteralInteger", "name": "RoundingAccuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5876	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatACosPiINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5877	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatATanINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5878	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatATanPiINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5879	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatATan2INTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5880	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatPowINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5881	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatPowRINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "Mb"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5882	{	// spec/spirv/instructions.yaml
  "name": "OpArbitraryFloatPowNINTEL",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "LiteralInteger", "name": "Ma"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "LiteralInteger", "name": "SignOfB"},
    {"kind": "LiteralInteger", "name": "Mresult"},
    {"kind": "LiteralInteger", "name": "Subnormal"},
    {"kind": "LiteralInteger", "name": "Rounding"},
    {"kind": "LiteralInteger", "name": "Accuracy"}
  ],
  "capabilities": ["ArbitraryPrecisionFloatingPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
5887	{	// spec/spirv/instructions.yaml
  "name": "OpLoopControlINTEL",
  "class": "Reserved",
  "operands": [{"kind": "LiteralInteger", "quantifier": "*", "name": "Loop Control Parameters"}],
  "capabilities": ["UnstructuredLoopControlsINTEL"],
  "extensions": ["SPV_INTEL_unstructured_loop_controls"],
  "gate": "SPV_INTEL_unstructured_loop_controls"
}
59	{	// spec/spirv/instructions.yaml
  "name": "OpVariable",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "StorageClass"}, {"kind": "IdRef", "quantifier": "?", "name": "Initializer"}]
}
5911	{	// spec/spirv/instructions.yaml
  "name": "OpAliasDomainDeclINTEL",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "?", "name": "Name"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "extensions": ["SPV_INTEL_memory_access_aliasing"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
5912	{	// spec/spirv/instructions.yaml
  "name": "OpAliasScopeDeclINTEL",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Alias Domain"}, {"kind": "IdRef", "quantifier": "?", "name": "Name"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "extensions": ["SPV_INTEL_memory_access_aliasing"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
5913	{	// spec/spirv/instructions.yaml
  "name": "OpAliasScopeListDeclINTEL",
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "AliasScope 1"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "extensions": ["SPV_INTEL_memory_access_aliasing"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
5923	{	// spec/spirv/instructions.yaml
  "name": "OpFixedSqrtALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5924	{	// spec/spirv/instructions.yaml
  "name": "OpFixedRecipALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5925	{	// spec/spirv/instructions.yaml
  "name": "OpFixedRsqrtALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5926	{	// spec/spirv/instructions.yaml
  "name": "OpFixedSinALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5927	{	// spec/spirv/instructions.yaml
  "name": "OpFixedCosALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5928	{	// spec/spirv/instructions.yaml
  "name": "OpFixedSinCosALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5929	{	// spec/spirv/instructions.yaml
  "name": "OpFixedSinPiALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5930	{	// spec/spirv/instructions.yaml
  "name": "OpFixedCosPiALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5931	{	// spec/spirv/instructions.yaml
  "name": "OpFixedSinCosPiALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5932	{	// spec/spirv/instructions.yaml
  "name": "OpFixedLogALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5933	{	// spec/spirv/instructions.yaml
  "name": "OpFixedExpALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Input"},
    {"kind": "LiteralInteger", "name": "S"},
    {"kind": "LiteralInteger", "name": "I"},
    {"kind": "LiteralInteger", "name": "rI"},
    {"kind": "LiteralInteger", "name": "Q"},
    {"kind": "LiteralInteger", "name": "O"}
  ],
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
5934	{	// spec/spirv/instructions.yaml
  "name": "OpPtrCastToCrossWorkgroupALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}],
  "capabilities": ["USMStorageClassesALTERA"],
  "gate": ["||", "SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"]
}
5938	{	// spec/spirv/instructions.yaml
  "name": "OpCrossWorkgroupCastToPtrALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}],
  "capabilities": ["USMStorageClassesALTERA"],
  "gate": ["||", "SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"]
}
5946	{	// spec/spirv/instructions.yaml
  "name": "OpReadPipeBlockingALTERA",
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["BlockingPipesALTERA"],
  "gate": ["||", "SPV_ALTERA_blocking_pipes", "SPV_INTEL_blocking_pipes"]
}
5947	{	// spec/spirv/instructions.yaml
  "name": "OpWritePipeBlockingALTERA",
  "operands": [
    {"kind": "IdRef", "name": "Pipe"},
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Packet Size"},
    {"kind": "IdRef", "name": "Packet Alignment"}
  ],
  "capabilities": ["BlockingPipesALTERA"],
  "gate": ["||", "SPV_ALTERA_blocking_pipes", "SPV_INTEL_blocking_pipes"]
}
5949	{	// spec/spirv/instructions.yaml
  "name": "OpFPGARegALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Input"}],
  "capabilities": ["FPGARegALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_reg", "SPV_INTEL_fpga_reg"]
}
6	{	// spec/spirv/instructions.yaml
  "name": "OpMemberName",
  "class": "Debug",
  "operands": [
    {"kind": "IdRef", "name": "Type"},
    {"kind": "LiteralInteger", "name": "Member"},
    {"kind": "LiteralString", "name": "Name"}
  ]
}
60	{	// spec/spirv/instructions.yaml
  "name": "OpImageTexelPointer",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Sample"}
  ]
}
6016	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetRayTMinKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6017	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetRayFlagsKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6018	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionTKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6019	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionInstanceCustomIndexKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6020	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionInstanceIdKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6021	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6022	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionGeometryIndexKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6023	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionPrimitiveIndexKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6024	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionBarycentricsKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6025	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionFrontFaceKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6026	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionCandidateAABBOpaqueKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6027	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionObjectRayDirectionKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6028	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionObjectRayOriginKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6029	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetWorldRayDirectionKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6030	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetWorldRayOriginKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6031	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionObjectToWorldKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6032	{	// spec/spirv/instructions.yaml
  "name": "OpRayQueryGetIntersectionWorldToObjectKHR",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "RayQuery"}, {"kind": "IdRef", "name": "Intersection"}],
  "extensions": ["SPV_KHR_ray_query"],
  "gate": false
}
6035	{	// spec/spirv/instructions.yaml
  "name": "OpAtomicFAddEXT",
  "class": "Atomic",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"},
    {"kind": "IdRef", "name": "Value"}
  ],
  "capabilities": ["AtomicFloat16AddEXT", "AtomicFloat32AddEXT", "AtomicFloat64AddEXT", "AtomicFloat16VectorNV"],
  "extensions": ["SPV_EXT_shader_atomic_float_add"],
  "gate": [
    "&&",
    "SPV_EXT_shader_atomic_float_add",
    ["||", "SPV_EXT_shader_atomic_float16_add", "SPV_EXT_shader_atomic_float_add", "SPV_NV_shader_atomic_fp16_vector"]
  ]
}
6086	{	// spec/spirv/instructions.yaml
  "name": "OpTypeBufferSurfaceINTEL",
  "class": "Type-Declaration",
  "hasResult": true,
  "operands": [{"kind": "AccessQualifier", "name": "AccessQualifier"}],
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
6090	{	// spec/spirv/instructions.yaml
  "name": "OpTypeStructContinuedINTEL",
  "class": "Type-Declaration",
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Member 0 type"}],
  "capabilities": ["LongCompositesINTEL"],
  "gate": "SPV_INTEL_long_composites"
}
6091	{	// spec/spirv/instructions.yaml
  "name": "OpConstantCompositeContinuedINTEL",
  "class": "Constant-Creation",
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Constituents"}],
  "capabilities": ["LongCompositesINTEL"],
  "gate": "SPV_INTEL_long_composites"
}
6092	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantCompositeContinuedINTEL",
  "class": "Constant-Creation",
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Constituents"}],
  "capabilities": ["LongCompositesINTEL"],
  "gate": "SPV_INTEL_long_composites"
}
6096	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeConstructContinuedINTEL",
  "class": "Composite",
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Constituents"}],
  "capabilities": ["LongCompositesINTEL"],
  "gate": "SPV_INTEL_long_composites"
}
61	{	// spec/spirv/instructions.yaml
  "name": "OpLoad",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}, {"kind": "MemoryAccess", "quantifier": "?"}]
}
6116	{	// spec/spirv/instructions.yaml
  "name": "OpConvertFToBF16INTEL",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Float Value"}],
  "capabilities": ["BFloat16ConversionINTEL"],
  "gate": "SPV_INTEL_bfloat16_conversion"
}
6117	{	// spec/spirv/instructions.yaml
  "name": "OpConvertBF16ToFINTEL",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "BFloat16 Value"}],
  "capabilities": ["BFloat16ConversionINTEL"],
  "gate": "SPV_INTEL_bfloat16_conversion"
}
6142	{	// spec/spirv/instructions.yaml
  "name": "OpControlBarrierArriveEXT",
  "class": "Barrier",
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ],
  "capabilities": ["SplitBarrierEXT"],
  "gate": ["||", "SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"]
}
6143	{	// spec/spirv/instructions.yaml
  "name": "OpControlBarrierWaitEXT",
  "class": "Barrier",
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "IdScope", "name": "Memory"},
    {"kind": "IdMemorySemantics", "name": "Semantics"}
  ],
  "capabilities": ["SplitBarrierEXT"],
  "gate": ["||", "SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"]
}
6145	{	// spec/spirv/instructions.yaml
  "name": "OpArithmeticFenceEXT",
  "class": "Miscellaneous",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Target"}],
  "capabilities": ["ArithmeticFenceEXT"],
  "gate": "SPV_EXT_arithmetic_fence"
}
6163	{	// spec/spirv/instructions.yaml
  "name": "OpTaskSequenceCreateALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Function"},
    {"kind": "LiteralInteger", "name": "Pipelined"},
    {"kind": "LiteralInteger", "name": "UseStallEnableClusters"},
    {"kind": "LiteralInteger", "name": "GetCapacity"},
    {"kind": "LiteralInteger", "name": "AsyncCapacity"}
  ],
  "capabilities": ["TaskSequenceALTERA"],
  "gate": ["||", "SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"]
}
6164	{	// spec/spirv/instructions.yaml
  "name": "OpTaskSequenceAsyncALTERA",
  "operands": [{"kind": "IdRef", "name": "Sequence"}, {"kind": "IdRef", "quantifier": "*", "name": "Arguments"}],
  "capabilities": ["TaskSequenceALTERA"],
  "gate": ["||", "SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"]
}
6165	{	// spec/spirv/instructions.yaml
  "name": "OpTaskSequenceGetALTERA",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Sequence"}],
  "capabilities": ["TaskSequenceALTERA"],
  "gate": ["||", "SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"]
}
6166	{	// spec/spirv/instructions.yaml
  "name": "OpTaskSequenceReleaseALTERA",
  "operands": [{"kind": "IdRef", "name": "Sequence"}],
  "capabilities": ["TaskSequenceALTERA"],
  "gate": ["||", "SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"]
}
6193	{	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  "name": "OpCooperativeMatrixLoadCheckedINTEL",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "X offset"},
    {"kind": "IdRef", "name": "Y offset"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "name": "Height"},
    {"kind": "IdRef", "name": "Width"},
    {"kind": "IdRef", "quantifier": "?", "name": "Stride"},
    {"kind": "MemoryAccess", "quantifier": "?", "name": "Memory Operand"}
  ],
  "capabilities": ["CooperativeMatrixCheckedInstructionsINTEL"],
  "gate": ["&&", "SPV_INTEL_joint_matrix", "SPV_KHR_cooperative_matrix"]
}
6194	{	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  "name": "OpCooperativeMatrixStoreCheckedINTEL",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "X offset"},
    {"kind": "IdRef", "name": "Y offset"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "MemoryLayout"},
    {"kind": "IdRef", "name": "Height"},
    {"kind": "IdRef", "name": "Width"},
    {"kind": "IdRef", "quantifier": "?", "name": "Stride"},
    {"kind": "MemoryAccess", "quantifier": "?", "name": "Memory Operand"}
  ],
  "capabilities": ["CooperativeMatrixCheckedInstructionsINTEL"],
  "gate": ["&&", "SPV_INTEL_joint_matrix", "SPV_KHR_cooperative_matrix"]
}
6199	{	// spec/spirv/instructions.yaml
  "name": "OpTypeTaskSequenceALTERA",
  "hasResult": true,
  "operands": [],
  "capabilities": ["TaskSequenceALTERA"],
  "gate": ["||", "SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"]
}
62	{	// spec/spirv/instructions.yaml
  "name": "OpStore",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ]
}
6221	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupBlockPrefetchINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Ptr"},
    {"kind": "IdRef", "name": "NumBytes"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "capabilities": ["SubgroupBufferPrefetchINTEL"],
  "gate": "SPV_INTEL_subgroup_buffer_prefetch"
}
6231	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroup2DBlockLoadINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Element Size"},
    {"kind": "IdRef", "name": "Block Width"},
    {"kind": "IdRef", "name": "Block Height"},
    {"kind": "IdRef", "name": "Block Count"},
    {"kind": "IdRef", "name": "Src Base Pointer"},
    {"kind": "IdRef", "name": "Memory Width"},
    {"kind": "IdRef", "name": "Memory Height"},
    {"kind": "IdRef", "name": "Memory Pitch"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Dst Pointer"}
  ],
  "capabilities": ["Subgroup2DBlockIOINTEL"],
  "gate": "SPV_INTEL_2d_block_io"
}
6232	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroup2DBlockLoadTransformINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Element Size"},
    {"kind": "IdRef", "name": "Block Width"},
    {"kind": "IdRef", "name": "Block Height"},
    {"kind": "IdRef", "name": "Block Count"},
    {"kind": "IdRef", "name": "Src Base Pointer"},
    {"kind": "IdRef", "name": "Memory Width"},
    {"kind": "IdRef", "name": "Memory Height"},
    {"kind": "IdRef", "name": "Memory Pitch"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Dst Pointer"}
  ],
  "capabilities": ["Subgroup2DBlockTransformINTEL"],
  "gate": "SPV_INTEL_2d_block_io"
}
6233	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroup2DBlockLoadTransposeINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Element Size"},
    {"kind": "IdRef", "name": "Block Width"},
    {"kind": "IdRef", "name": "Block Height"},
    {"kind": "IdRef", "name": "Block Count"},
    {"kind": "IdRef", "name": "Src Base Pointer"},
    {"kind": "IdRef", "name": "Memory Width"},
    {"kind": "IdRef", "name": "Memory Height"},
    {"kind": "IdRef", "name": "Memory Pitch"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Dst Pointer"}
  ],
  "capabilities": ["Subgroup2DBlockTransposeINTEL"],
  "gate": "SPV_INTEL_2d_block_io"
}
6234	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroup2DBlockPrefetchINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Element Size"},
    {"kind": "IdRef", "name": "Block Width"},
    {"kind": "IdRef", "name": "Block Height"},
    {"kind": "IdRef", "name": "Block Count"},
    {"kind": "IdRef", "name": "Src Base Pointer"},
    {"kind": "IdRef", "name": "Memory Width"},
    {"kind": "IdRef", "name": "Memory Height"},
    {"kind": "IdRef", "name": "Memory Pitch"},
    {"kind": "IdRef", "name": "Coordinate"}
  ],
  "capabilities": ["Subgroup2DBlockIOINTEL"],
  "gate": "SPV_INTEL_2d_block_io"
}
6235	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroup2DBlockStoreINTEL",
  "class": "Group",
  "operands": [
    {"kind": "IdRef", "name": "Element Size"},
    {"kind": "IdRef", "name": "Block Width"},
    {"kind": "IdRef", "name": "Block Height"},
    {"kind": "IdRef", "name": "Block Count"},
    {"kind": "IdRef", "name": "Src Pointer"},
    {"kind": "IdRef", "name": "Dst Base Pointer"},
    {"kind": "IdRef", "name": "Memory Width"},
    {"kind": "IdRef", "name": "Memory Height"},
    {"kind": "IdRef", "name": "Memory Pitch"},
    {"kind": "IdRef", "name": "Coordinate"}
  ],
  "capabilities": ["Subgroup2DBlockIOINTEL"],
  "gate": "SPV_INTEL_2d_block_io"
}
6237	{	// spec/spirv/instructions.yaml
  "name": "OpSubgroupMatrixMultiplyAccumulateINTEL",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "K Dim"},
    {"kind": "IdRef", "name": "Matrix A"},
    {"kind": "IdRef", "name": "Matrix B"},
    {"kind": "IdRef", "name": "Matrix C"},
    {"kind": "MatrixMultiplyAccumulateOperands", "quantifier": "?"}
  ],
  "capabilities": ["SubgroupMatrixMultiplyAccumulateINTEL"],
  "gate": "SPV_INTEL_subgroup_matrix_multiply_accumulate"
}
6242	{	// spec/spirv/instructions.yaml
  "name": "OpBitwiseFunctionINTEL",
  "class": "Bit",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "A"},
    {"kind": "IdRef", "name": "B"},
    {"kind": "IdRef", "name": "C"},
    {"kind": "IdRef", "name": "LUTIndex"}
  ],
  "capabilities": ["TernaryBitwiseFunctionINTEL"],
  "gate": "SPV_INTEL_ternary_bitwise_function"
}
6244	{	// spec/spirv/instructions.yaml
  "name": "OpUntypedVariableLengthArrayINTEL",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Element Type"}, {"kind": "IdRef", "name": "Length"}],
  "capabilities": ["UntypedVariableLengthArrayINTEL"],
  "gate": ["&&", "SPV_INTEL_variable_length_array", "SPV_KHR_untyped_pointers"]
}
6248	{	// spec/spirv/instructions.yaml
  "name": "OpConditionalExtensionINTEL",
  "class": "Extension",
  "operands": [{"kind": "IdRef", "name": "Condition"}, {"kind": "LiteralString", "name": "Name"}],
  "capabilities": ["SpecConditionalINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6249	{	// spec/spirv/instructions.yaml
  "name": "OpConditionalEntryPointINTEL",
  "class": "Mode-Setting",
  "operands": [
    {"kind": "IdRef", "name": "Condition"},
    {"kind": "ExecutionModel"},
    {"kind": "IdRef", "name": "Entry Point"},
    {"kind": "LiteralString", "name": "Name"},
    {"kind": "IdRef", "quantifier": "*", "name": "Interface"}
  ],
  "capabilities": ["SpecConditionalINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6250	{	// spec/spirv/instructions.yaml
  "name": "OpConditionalCapabilityINTEL",
  "class": "Mode-Setting",
  "operands": [{"kind": "IdRef", "name": "Condition"}, {"kind": "Capability", "name": "Capability"}],
  "capabilities": ["SpecConditionalINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6251	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantTargetINTEL",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "LiteralInteger", "name": "Target"},
    {"kind": "LiteralInteger", "quantifier": "*", "name": "Features"}
  ],
  "capabilities": ["FunctionVariantsINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6252	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantArchitectureINTEL",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "LiteralInteger", "name": "Category"},
    {"kind": "LiteralInteger", "name": "Family"},
    {"kind": "LiteralInteger", "name": "Opcode"},
    {"kind": "LiteralInteger", "name": "Architecture"}
  ],
  "capabilities": ["FunctionVariantsINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6253	{	// spec/spirv/instructions.yaml
  "name": "OpSpecConstantCapabilitiesINTEL",
  "class": "Constant-Creation",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "Capability", "quantifier": "*", "name": "Capabilities"}],
  "capabilities": ["FunctionVariantsINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6254	{	// spec/spirv/instructions.yaml
  "name": "OpConditionalCopyObjectINTEL",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Condition 0"}],
  "capabilities": ["SpecConditionalINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
6258	{	// spec/spirv/instructions.yaml
  "name": "OpPredicatedLoadINTEL",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Predicate"},
    {"kind": "IdRef", "name": "Default Value"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "capabilities": ["PredicatedIOINTEL"],
  "gate": "SPV_INTEL_predicated_io"
}
6259	{	// spec/spirv/instructions.yaml
  "name": "OpPredicatedStoreINTEL",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Pointer"},
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "Predicate"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ],
  "capabilities": ["PredicatedIOINTEL"],
  "gate": "SPV_INTEL_predicated_io"
}
63	{	// spec/spirv/instructions.yaml
  "name": "OpCopyMemory",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Source"},
    {"kind": "MemoryAccess", "quantifier": "?"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ]
}
64	{	// spec/spirv/instructions.yaml
  "name": "OpCopyMemorySized",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Source"},
    {"kind": "IdRef", "name": "Size"},
    {"kind": "MemoryAccess", "quantifier": "?"},
    {"kind": "MemoryAccess", "quantifier": "?"}
  ]
}
6401	{	// spec/spirv/instructions.yaml
  "name": "OpGroupIMulKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6402	{	// spec/spirv/instructions.yaml
  "name": "OpGroupFMulKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6403	{	// spec/spirv/instructions.yaml
  "name": "OpGroupBitwiseAndKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6404	{	// spec/spirv/instructions.yaml
  "name": "OpGroupBitwiseOrKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6405	{	// spec/spirv/instructions.yaml
  "name": "OpGroupBitwiseXorKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6406	{	// spec/spirv/instructions.yaml
  "name": "OpGroupLogicalAndKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6407	{	// spec/spirv/instructions.yaml
  "name": "OpGroupLogicalOrKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6408	{	// spec/spirv/instructions.yaml
  "name": "OpGroupLogicalXorKHR",
  "class": "Group",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdScope", "name": "Execution"},
    {"kind": "GroupOperation", "name": "Operation"},
    {"kind": "IdRef", "name": "X"}
  ],
  "capabilities": ["GroupUniformArithmeticKHR"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
6426	{	// spec/spirv/instructions.yaml
  "name": "OpRoundFToTF32INTEL",
  "class": "Conversion",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Float Value"}],
  "capabilities": ["TensorFloat32RoundingINTEL"],
  "gate": "SPV_INTEL_tensor_float32_conversion"
}
6428	{	// spec/spirv/instructions.yaml
  "name": "OpMaskedGatherINTEL",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "PtrVector"},
    {"kind": "LiteralInteger", "name": "Alignment"},
    {"kind": "IdRef", "name": "Mask"},
    {"kind": "IdRef", "name": "FillEmpty"}
  ],
  "capabilities": ["MaskedGatherScatterINTEL"],
  "gate": "SPV_INTEL_masked_gather_scatter"
}
6429	{	// spec/spirv/instructions.yaml
  "name": "OpMaskedScatterINTEL",
  "class": "Memory",
  "operands": [
    {"kind": "IdRef", "name": "InputVector"},
    {"kind": "IdRef", "name": "PtrVector"},
    {"kind": "LiteralInteger", "name": "Alignment"},
    {"kind": "IdRef", "name": "Mask"}
  ],
  "capabilities": ["MaskedGatherScatterINTEL"],
  "gate": "SPV_INTEL_masked_gather_scatter"
}
6440	{	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  "name": "OpCooperativeMatrixGetElementCoordINTEL",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}, {"kind": "IdRef", "name": "Index"}],
  "capabilities": ["CooperativeMatrixInvocationInstructionsINTEL"],
  "gate": ["&&", "SPV_INTEL_joint_matrix", "SPV_KHR_cooperative_matrix"]
}
65	{	// spec/spirv/instructions.yaml
  "name": "OpAccessChain",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}, {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}]
}
6529	{	// spec/spirv/instructions.yaml
  "name": "OpConvertHandleToImageINTEL",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessImagesINTEL"],
  "gate": "SPV_INTEL_bindless_images"
}
6530	{	// spec/spirv/instructions.yaml
  "name": "OpConvertHandleToSamplerINTEL",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessImagesINTEL"],
  "gate": "SPV_INTEL_bindless_images"
}
6531	{	// spec/spirv/instructions.yaml
  "name": "OpConvertHandleToSampledImageINTEL",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}],
  "capabilities": ["BindlessImagesINTEL"],
  "gate": "SPV_INTEL_bindless_images"
}
66	{	// spec/spirv/instructions.yaml
  "name": "OpInBoundsAccessChain",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Base"}, {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}]
}
67	{	// spec/spirv/instructions.yaml
  "name": "OpPtrAccessChain",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Element"},
    {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}
  ]
}
68	{	// spec/spirv/instructions.yaml
  "name": "OpArrayLength",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Structure"}, {"kind": "LiteralInteger", "name": "Array member"}],
  "gate": false
}
69	{	// spec/spirv/instructions.yaml
  "name": "OpGenericPtrMemSemantics",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Pointer"}]
}
6916	{	// spec/spirv/instructions.yaml
  "name": "OpFDot2MixAcc32VALVE",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "IdRef", "name": "Accumulator"}
  ],
  "capabilities": ["DotProductFloat16AccFloat32VALVE", "DotProductBFloat16AccVALVE"],
  "gate": ["||", "SPV_VALVE_mixed_float_dot_product", ["&&", "SPV_VALVE_mixed_float_dot_product", "SPV_KHR_bfloat16"]]
}
6917	{	// spec/spirv/instructions.yaml
  "name": "OpFDot2MixAcc16VALVE",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "IdRef", "name": "Accumulator"}
  ],
  "capabilities": ["DotProductFloat16AccFloat16VALVE", "DotProductBFloat16AccVALVE"],
  "gate": ["||", "SPV_VALVE_mixed_float_dot_product", ["&&", "SPV_VALVE_mixed_float_dot_product", "SPV_KHR_bfloat16"]]
}
6918	{	// spec/spirv/instructions.yaml
  "name": "OpFDot4MixAcc32VALVE",
  "class": "Reserved",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "IdRef", "name": "Accumulator"}
  ],
  "capabilities": ["DotProductFloat8AccFloat32VALVE"],
  "gate": ["&&", "SPV_VALVE_mixed_float_dot_product", "SPV_EXT_float8"]
}
7	{"name": "OpString", "class": "Debug", "hasResult": true, "operands": [{"kind": "LiteralString", "name": "String"}]}	// spec/spirv/instructions.yaml
70	{	// spec/spirv/instructions.yaml
  "name": "OpInBoundsPtrAccessChain",
  "class": "Memory",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Base"},
    {"kind": "IdRef", "name": "Element"},
    {"kind": "IdRef", "quantifier": "*", "name": "Indexes"}
  ]
}
71	{	// spec/spirv/instructions.yaml
  "name": "OpDecorate",
  "class": "Annotation",
  "operands": [{"kind": "IdRef", "name": "Target"}, {"kind": "Decoration"}]
}
72	{	// spec/spirv/instructions.yaml
  "name": "OpMemberDecorate",
  "class": "Annotation",
  "operands": [
    {"kind": "IdRef", "name": "Structure Type"},
    {"kind": "LiteralInteger", "name": "Member"},
    {"kind": "Decoration"}
  ]
}
73	{"name": "OpDecorationGroup", "class": "Annotation", "hasResult": true, "operands": []}	// spec/spirv/instructions.yaml
74	{	// spec/spirv/instructions.yaml
  "name": "OpGroupDecorate",
  "class": "Annotation",
  "operands": [{"kind": "IdRef", "name": "Decoration Group"}, {"kind": "IdRef", "quantifier": "*", "name": "Targets"}]
}
75	{	// spec/spirv/instructions.yaml
  "name": "OpGroupMemberDecorate",
  "class": "Annotation",
  "operands": [
    {"kind": "IdRef", "name": "Decoration Group"},
    {"kind": "PairIdRefLiteralInteger", "quantifier": "*", "name": "Targets"}
  ]
}
77	{	// spec/spirv/instructions.yaml
  "name": "OpVectorExtractDynamic",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Vector"}, {"kind": "IdRef", "name": "Index"}]
}
78	{	// spec/spirv/instructions.yaml
  "name": "OpVectorInsertDynamic",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector"},
    {"kind": "IdRef", "name": "Component"},
    {"kind": "IdRef", "name": "Index"}
  ]
}
79	{	// spec/spirv/instructions.yaml
  "name": "OpVectorShuffle",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Vector 1"},
    {"kind": "IdRef", "name": "Vector 2"},
    {"kind": "LiteralInteger", "quantifier": "*", "name": "Components"}
  ]
}
8	{	// spec/spirv/instructions.yaml
  "name": "OpLine",
  "class": "Debug",
  "operands": [
    {"kind": "IdRef", "name": "File"},
    {"kind": "LiteralInteger", "name": "Line"},
    {"kind": "LiteralInteger", "name": "Column"}
  ]
}
80	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeConstruct",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "quantifier": "*", "name": "Constituents"}]
}
81	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeExtract",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Composite"},
    {"kind": "LiteralInteger", "quantifier": "*", "name": "Indexes"}
  ]
}
82	{	// spec/spirv/instructions.yaml
  "name": "OpCompositeInsert",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Object"},
    {"kind": "IdRef", "name": "Composite"},
    {"kind": "LiteralInteger", "quantifier": "*", "name": "Indexes"}
  ]
}
83	{	// spec/spirv/instructions.yaml
  "name": "OpCopyObject",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Operand"}]
}
84	{	// spec/spirv/instructions.yaml
  "name": "OpTranspose",
  "class": "Composite",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Matrix"}],
  "gate": false
}
86	{	// spec/spirv/instructions.yaml
  "name": "OpSampledImage",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [{"kind": "IdRef", "name": "Image"}, {"kind": "IdRef", "name": "Sampler"}]
}
87	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
88	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands"}
  ]
}
89	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleDrefImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
90	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleDrefExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
91	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleProjImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
92	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleProjExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
93	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleProjDrefImplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
94	{	// spec/spirv/instructions.yaml
  "name": "OpImageSampleProjDrefExplicitLod",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands"}
  ],
  "gate": false
}
95	{	// spec/spirv/instructions.yaml
  "name": "OpImageFetch",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ]
}
96	{	// spec/spirv/instructions.yaml
  "name": "OpImageGather",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Component"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
97	{	// spec/spirv/instructions.yaml
  "name": "OpImageDrefGather",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Sampled Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "D"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ],
  "gate": false
}
98	{	// spec/spirv/instructions.yaml
  "name": "OpImageRead",
  "class": "Image",
  "hasType": true,
  "hasResult": true,
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ]
}
99	{	// spec/spirv/instructions.yaml
  "name": "OpImageWrite",
  "class": "Image",
  "operands": [
    {"kind": "IdRef", "name": "Image"},
    {"kind": "IdRef", "name": "Coordinate"},
    {"kind": "IdRef", "name": "Texel"},
    {"kind": "ImageOperands", "quantifier": "?"}
  ]
}
aux.0	{	// spec/targets/amdgpu.yaml
  "name": "aux.FunctionMetadata",
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Name"},
    {"kind": "IdRef", "quantifier": "*", "name": "Values"}
  ]
}
aux.1	{	// spec/targets/amdgpu.yaml
  "name": "aux.FunctionAttribute",
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Name"},
    {"kind": "IdRef", "quantifier": "?", "name": "Value"}
  ]
}
aux.2	{	// spec/targets/amdgpu.yaml
  "name": "aux.GlobalVariableMetadata",
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Name"},
    {"kind": "IdRef", "quantifier": "*", "name": "Values"}
  ]
}
aux.3	{	// spec/targets/amdgpu.yaml
  "name": "aux.GlobalVariableAttribute",
  "operands": [
    {"kind": "IdRef", "name": "Target"},
    {"kind": "IdRef", "name": "Name"},
    {"kind": "IdRef", "quantifier": "?", "name": "Value"}
  ]
}
aux.4	{	// spec/targets/amdgpu.yaml
  "name": "aux.Linkage",
  "operands": [{"kind": "IdRef", "name": "Target"}, {"kind": "IdRef", "name": "Linkage Type"}]
}
debug_break.1	{"name": "debug_break.DebugBreak", "operands": []}	// spec/extensions/spirv/SPV_KHR_non_semantic_info.yaml
std.0	{"name": "std.acos", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.1	{"name": "std.acosh", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.10	{"name": "std.atan2pi", "operands": [{"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.100	{"name": "std.radians", "operands": [{"kind": "IdRef", "name": "degrees"}]}	// spec/spirv/opencl-std.yaml
std.101	{"name": "std.step", "operands": [{"kind": "IdRef", "name": "edge"}, {"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.102	{	// spec/spirv/opencl-std.yaml
  "name": "std.smoothstep",
  "operands": [{"kind": "IdRef", "name": "edge0"}, {"kind": "IdRef", "name": "edge1"}, {"kind": "IdRef", "name": "x"}]
}
std.103	{"name": "std.sign", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.104	{"name": "std.cross", "operands": [{"kind": "IdRef", "name": "p0"}, {"kind": "IdRef", "name": "p1"}]}	// spec/spirv/opencl-std.yaml
std.105	{"name": "std.distance", "operands": [{"kind": "IdRef", "name": "p0"}, {"kind": "IdRef", "name": "p1"}]}	// spec/spirv/opencl-std.yaml
std.106	{"name": "std.length", "operands": [{"kind": "IdRef", "name": "p"}]}	// spec/spirv/opencl-std.yaml
std.107	{"name": "std.normalize", "operands": [{"kind": "IdRef", "name": "p"}]}	// spec/spirv/opencl-std.yaml
std.108	{"name": "std.fast_distance", "operands": [{"kind": "IdRef", "name": "p0"}, {"kind": "IdRef", "name": "p1"}]}	// spec/spirv/opencl-std.yaml
std.109	{"name": "std.fast_length", "operands": [{"kind": "IdRef", "name": "p"}]}	// spec/spirv/opencl-std.yaml
std.11	{"name": "std.cbrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.110	{"name": "std.fast_normalize", "operands": [{"kind": "IdRef", "name": "p"}]}	// spec/spirv/opencl-std.yaml
std.12	{"name": "std.ceil", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.13	{"name": "std.copysign", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.14	{"name": "std.cos", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.141	{"name": "std.s_abs", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.142	{"name": "std.s_abs_diff", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.143	{"name": "std.s_add_sat", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.144	{"name": "std.u_add_sat", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.145	{"name": "std.s_hadd", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.146	{"name": "std.u_hadd", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.147	{"name": "std.s_rhadd", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.148	{"name": "std.u_rhadd", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.149	{	// spec/spirv/opencl-std.yaml
  "name": "std.s_clamp",
  "operands": [
    {"kind": "IdRef", "name": "x"},
    {"kind": "IdRef", "name": "minval"},
    {"kind": "IdRef", "name": "maxval"}
  ]
}
std.15	{"name": "std.cosh", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.150	{	// spec/spirv/opencl-std.yaml
  "name": "std.u_clamp",
  "operands": [
    {"kind": "IdRef", "name": "x"},
    {"kind": "IdRef", "name": "minval"},
    {"kind": "IdRef", "name": "maxval"}
  ]
}
std.151	{"name": "std.clz", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.152	{"name": "std.ctz", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.153	{	// spec/spirv/opencl-std.yaml
  "name": "std.s_mad_hi",
  "operands": [{"kind": "IdRef", "name": "a"}, {"kind": "IdRef", "name": "b"}, {"kind": "IdRef", "name": "c"}]
}
std.154	{	// spec/spirv/opencl-std.yaml
  "name": "std.u_mad_sat",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "z"}]
}
std.155	{	// spec/spirv/opencl-std.yaml
  "name": "std.s_mad_sat",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "z"}]
}
std.156	{"name": "std.s_max", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.157	{"name": "std.u_max", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.158	{"name": "std.s_min", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.159	{"name": "std.u_min", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.16	{"name": "std.cospi", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.160	{"name": "std.s_mul_hi", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.161	{"name": "std.rotate", "operands": [{"kind": "IdRef", "name": "v"}, {"kind": "IdRef", "name": "i"}]}	// spec/spirv/opencl-std.yaml
std.162	{"name": "std.s_sub_sat", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.163	{"name": "std.u_sub_sat", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.164	{"name": "std.u_upsample", "operands": [{"kind": "IdRef", "name": "hi"}, {"kind": "IdRef", "name": "lo"}]}	// spec/spirv/opencl-std.yaml
std.165	{"name": "std.s_upsample", "operands": [{"kind": "IdRef", "name": "hi"}, {"kind": "IdRef", "name": "lo"}]}	// spec/spirv/opencl-std.yaml
std.166	{"name": "std.popcount", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.167	{	// spec/spirv/opencl-std.yaml
  "name": "std.s_mad24",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "z"}]
}
std.168	{	// spec/spirv/opencl-std.yaml
  "name": "std.u_mad24",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "z"}]
}
std.169	{"name": "std.s_mul24", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.17	{"name": "std.erfc", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.170	{"name": "std.u_mul24", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.171	{	// spec/spirv/opencl-std.yaml
  "name": "std.vloadn",
  "operands": [
    {"kind": "IdRef", "name": "offset"},
    {"kind": "IdRef", "name": "p"},
    {"kind": "LiteralInteger", "name": "n"}
  ]
}
std.172	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstoren",
  "operands": [{"kind": "IdRef", "name": "data"}, {"kind": "IdRef", "name": "offset"}, {"kind": "IdRef", "name": "p"}]
}
std.173	{"name": "std.vload_half", "operands": [{"kind": "IdRef", "name": "offset"}, {"kind": "IdRef", "name": "p"}]}	// spec/spirv/opencl-std.yaml
std.174	{	// spec/spirv/opencl-std.yaml
  "name": "std.vload_halfn",
  "operands": [
    {"kind": "IdRef", "name": "offset"},
    {"kind": "IdRef", "name": "p"},
    {"kind": "LiteralInteger", "name": "n"}
  ]
}
std.175	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstore_half",
  "operands": [{"kind": "IdRef", "name": "data"}, {"kind": "IdRef", "name": "offset"}, {"kind": "IdRef", "name": "p"}]
}
std.176	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstore_half_r",
  "operands": [
    {"kind": "IdRef", "name": "data"},
    {"kind": "IdRef", "name": "offset"},
    {"kind": "IdRef", "name": "p"},
    {"kind": "FPRoundingMode", "name": "mode"}
  ]
}
std.177	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstore_halfn",
  "operands": [{"kind": "IdRef", "name": "data"}, {"kind": "IdRef", "name": "offset"}, {"kind": "IdRef", "name": "p"}]
}
std.178	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstore_halfn_r",
  "operands": [
    {"kind": "IdRef", "name": "data"},
    {"kind": "IdRef", "name": "offset"},
    {"kind": "IdRef", "name": "p"},
    {"kind": "FPRoundingMode", "name": "mode"}
  ]
}
std.179	{	// spec/spirv/opencl-std.yaml
  "name": "std.vloada_halfn",
  "operands": [
    {"kind": "IdRef", "name": "offset"},
    {"kind": "IdRef", "name": "p"},
    {"kind": "LiteralInteger", "name": "n"}
  ]
}
std.18	{"name": "std.erf", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.180	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstorea_halfn",
  "operands": [{"kind": "IdRef", "name": "data"}, {"kind": "IdRef", "name": "offset"}, {"kind": "IdRef", "name": "p"}]
}
std.181	{	// spec/spirv/opencl-std.yaml
  "name": "std.vstorea_halfn_r",
  "operands": [
    {"kind": "IdRef", "name": "data"},
    {"kind": "IdRef", "name": "offset"},
    {"kind": "IdRef", "name": "p"},
    {"kind": "FPRoundingMode", "name": "mode"}
  ]
}
std.182	{	// spec/spirv/opencl-std.yaml
  "name": "std.shuffle",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "shuffle mask"}]
}
std.183	{	// spec/spirv/opencl-std.yaml
  "name": "std.shuffle2",
  "operands": [
    {"kind": "IdRef", "name": "x"},
    {"kind": "IdRef", "name": "y"},
    {"kind": "IdRef", "name": "shuffle mask"}
  ]
}
std.184	{	// spec/spirv/opencl-std.yaml
  "name": "std.printf",
  "operands": [
    {"kind": "IdRef", "name": "format"},
    {"kind": "IdRef", "quantifier": "*", "name": "additional arguments"}
  ]
}
std.185	{	// spec/spirv/opencl-std.yaml
  "name": "std.prefetch",
  "operands": [{"kind": "IdRef", "name": "ptr"}, {"kind": "IdRef", "name": "num elements"}]
}
std.186	{	// spec/spirv/opencl-std.yaml
  "name": "std.bitselect",
  "operands": [{"kind": "IdRef", "name": "a"}, {"kind": "IdRef", "name": "b"}, {"kind": "IdRef", "name": "c"}]
}
std.187	{	// spec/spirv/opencl-std.yaml
  "name": "std.select",
  "operands": [{"kind": "IdRef", "name": "a"}, {"kind": "IdRef", "name": "b"}, {"kind": "IdRef", "name": "c"}]
}
std.19	{"name": "std.exp", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.2	{"name": "std.acospi", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.20	{"name": "std.exp2", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.201	{"name": "std.u_abs", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.202	{"name": "std.u_abs_diff", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.203	{"name": "std.u_mul_hi", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.204	{	// spec/spirv/opencl-std.yaml
  "name": "std.u_mad_hi",
  "operands": [{"kind": "IdRef", "name": "a"}, {"kind": "IdRef", "name": "b"}, {"kind": "IdRef", "name": "c"}]
}
std.21	{"name": "std.exp10", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.22	{"name": "std.expm1", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.23	{"name": "std.fabs", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.24	{"name": "std.fdim", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.25	{"name": "std.floor", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.26	{	// spec/spirv/opencl-std.yaml
  "name": "std.fma",
  "operands": [{"kind": "IdRef", "name": "a"}, {"kind": "IdRef", "name": "b"}, {"kind": "IdRef", "name": "c"}]
}
std.27	{"name": "std.fmax", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.28	{"name": "std.fmin", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.29	{"name": "std.fmod", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.3	{"name": "std.asin", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.30	{"name": "std.fract", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "ptr"}]}	// spec/spirv/opencl-std.yaml
std.31	{"name": "std.frexp", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "exp"}]}	// spec/spirv/opencl-std.yaml
std.32	{"name": "std.hypot", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.33	{"name": "std.ilogb", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.34	{"name": "std.ldexp", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "k"}]}	// spec/spirv/opencl-std.yaml
std.35	{"name": "std.lgamma", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.36	{"name": "std.lgamma_r", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "signp"}]}	// spec/spirv/opencl-std.yaml
std.37	{"name": "std.log", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.38	{"name": "std.log2", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.39	{"name": "std.log10", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.4	{"name": "std.asinh", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.40	{"name": "std.log1p", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.41	{"name": "std.logb", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.42	{	// spec/spirv/opencl-std.yaml
  "name": "std.mad",
  "operands": [{"kind": "IdRef", "name": "a"}, {"kind": "IdRef", "name": "b"}, {"kind": "IdRef", "name": "c"}]
}
std.43	{"name": "std.maxmag", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.44	{"name": "std.minmag", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.45	{"name": "std.modf", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "iptr"}]}	// spec/spirv/opencl-std.yaml
std.46	{"name": "std.nan", "operands": [{"kind": "IdRef", "name": "nancode"}]}	// spec/spirv/opencl-std.yaml
std.47	{"name": "std.nextafter", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.48	{"name": "std.pow", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.49	{"name": "std.pown", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.5	{"name": "std.asinpi", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.50	{"name": "std.powr", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.51	{"name": "std.remainder", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.52	{	// spec/spirv/opencl-std.yaml
  "name": "std.remquo",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "quo"}]
}
std.53	{"name": "std.rint", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.54	{"name": "std.rootn", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.55	{"name": "std.round", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.56	{"name": "std.rsqrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.57	{"name": "std.sin", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.58	{"name": "std.sincos", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "cosval"}]}	// spec/spirv/opencl-std.yaml
std.59	{"name": "std.sinh", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.6	{"name": "std.atan", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.60	{"name": "std.sinpi", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.61	{"name": "std.sqrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.62	{"name": "std.tan", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.63	{"name": "std.tanh", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.64	{"name": "std.tanpi", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.65	{"name": "std.tgamma", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.66	{"name": "std.trunc", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.67	{"name": "std.half_cos", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.68	{"name": "std.half_divide", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.69	{"name": "std.half_exp", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.7	{"name": "std.atan2", "operands": [{"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.70	{"name": "std.half_exp2", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.71	{"name": "std.half_exp10", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.72	{"name": "std.half_log", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.73	{"name": "std.half_log2", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.74	{"name": "std.half_log10", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.75	{"name": "std.half_powr", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.76	{"name": "std.half_recip", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.77	{"name": "std.half_rsqrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.78	{"name": "std.half_sin", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.79	{"name": "std.half_sqrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.8	{"name": "std.atanh", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.80	{"name": "std.half_tan", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.81	{"name": "std.native_cos", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.82	{"name": "std.native_divide", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.83	{"name": "std.native_exp", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.84	{"name": "std.native_exp2", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.85	{"name": "std.native_exp10", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.86	{"name": "std.native_log", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.87	{"name": "std.native_log2", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.88	{"name": "std.native_log10", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.89	{"name": "std.native_powr", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.9	{"name": "std.atanpi", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.90	{"name": "std.native_recip", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.91	{"name": "std.native_rsqrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.92	{"name": "std.native_sin", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.93	{"name": "std.native_sqrt", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.94	{"name": "std.native_tan", "operands": [{"kind": "IdRef", "name": "x"}]}	// spec/spirv/opencl-std.yaml
std.95	{	// spec/spirv/opencl-std.yaml
  "name": "std.fclamp",
  "operands": [
    {"kind": "IdRef", "name": "x"},
    {"kind": "IdRef", "name": "minval"},
    {"kind": "IdRef", "name": "maxval"}
  ]
}
std.96	{"name": "std.degrees", "operands": [{"kind": "IdRef", "name": "radians"}]}	// spec/spirv/opencl-std.yaml
std.97	{"name": "std.fmax_common", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.98	{"name": "std.fmin_common", "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}]}	// spec/spirv/opencl-std.yaml
std.99	{	// spec/spirv/opencl-std.yaml
  "name": "std.mix",
  "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "IdRef", "name": "y"}, {"kind": "IdRef", "name": "a"}]
}
`;

const sets: GrammarTables["sets"] = {
  // spec/extensions/spirv/SPV_KHR_non_semantic_info.yaml
  "debug_break": {
    "name": "NonSemantic.DebugBreak",
    "extensions": ["SPV_KHR_non_semantic_info"],
    "version": 160,
    "gate": ["||", "SPV_KHR_non_semantic_info", [">=", "spirv", 160]]
  },
  // spec/spirv/opencl-std.yaml
  "std": {"name": "OpenCL.std"},
  // spec/targets/amdgpu.yaml
  "aux": {
    "name": "NonSemantic.AuxData",
    "extensions": ["SPV_KHR_non_semantic_info"],
    "version": 160,
    "gate": ["||", "SPV_KHR_non_semantic_info", [">=", "spirv", 160]]
  },
};

const kinds: GrammarTables["kinds"] = `
AccessQualifier	"ValueEnum"	// spec/spirv/operand-kinds.yaml
AddressingModel	"ValueEnum"	// spec/spirv/operand-kinds.yaml
BuiltIn	"ValueEnum"	// spec/spirv/operand-kinds.yaml
Capability	"ValueEnum"	// spec/spirv/operand-kinds.yaml
ComponentType	"ValueEnum"	// spec/spirv/operand-kinds.yaml
CooperativeMatrixLayout	"ValueEnum"	// spec/spirv/operand-kinds.yaml
CooperativeMatrixOperands	"BitEnum"	// spec/spirv/operand-kinds.yaml
CooperativeMatrixReduce	"BitEnum"	// spec/spirv/operand-kinds.yaml
CooperativeMatrixUse	"ValueEnum"	// spec/spirv/operand-kinds.yaml
CooperativeVectorMatrixLayout	"ValueEnum"	// spec/spirv/operand-kinds.yaml
Decoration	"ValueEnum"	// spec/spirv/operand-kinds.yaml
Dim	"ValueEnum"	// spec/spirv/operand-kinds.yaml
ExecutionMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
ExecutionModel	"ValueEnum"	// spec/spirv/operand-kinds.yaml
FPDenormMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
FPEncoding	"ValueEnum"	// spec/spirv/operand-kinds.yaml
FPFastMathMode	"BitEnum"	// spec/spirv/operand-kinds.yaml
FPOperationMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
FPRoundingMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
FragmentShadingRate	"BitEnum"	// spec/spirv/operand-kinds.yaml
FunctionControl	"BitEnum"	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute	"ValueEnum"	// spec/spirv/operand-kinds.yaml
GatherModes	"ValueEnum"	// spec/spirv/operand-kinds.yaml
GroupOperation	"ValueEnum"	// spec/spirv/operand-kinds.yaml
HostAccessQualifier	"ValueEnum"	// spec/spirv/operand-kinds.yaml
IdMemorySemantics	"Id"	// spec/spirv/operand-kinds.yaml
IdRef	"Id"	// spec/spirv/operand-kinds.yaml
IdResult	"Id"	// spec/spirv/operand-kinds.yaml
IdResultType	"Id"	// spec/spirv/operand-kinds.yaml
IdScope	"Id"	// spec/spirv/operand-kinds.yaml
ImageChannelDataType	"ValueEnum"	// spec/spirv/operand-kinds.yaml
ImageChannelOrder	"ValueEnum"	// spec/spirv/operand-kinds.yaml
ImageFormat	"ValueEnum"	// spec/spirv/operand-kinds.yaml
ImageOperands	"BitEnum"	// spec/spirv/operand-kinds.yaml
InitializationModeQualifier	"ValueEnum"	// spec/spirv/operand-kinds.yaml
KernelEnqueueFlags	"ValueEnum"	// spec/spirv/operand-kinds.yaml
KernelProfilingInfo	"BitEnum"	// spec/spirv/operand-kinds.yaml
LinkageType	"ValueEnum"	// spec/spirv/operand-kinds.yaml
LiteralContextDependentNumber	"Literal"	// spec/spirv/operand-kinds.yaml
LiteralExtInstInteger	"Literal"	// spec/spirv/operand-kinds.yaml
LiteralFloat	"Literal"	// spec/spirv/operand-kinds.yaml
LiteralInteger	"Literal"	// spec/spirv/operand-kinds.yaml
LiteralSpecConstantOpInteger	"Literal"	// spec/spirv/operand-kinds.yaml
LiteralString	"Literal"	// spec/spirv/operand-kinds.yaml
LoadCacheControl	"ValueEnum"	// spec/spirv/operand-kinds.yaml
LoopControl	"BitEnum"	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands	"BitEnum"	// spec/spirv/operand-kinds.yaml
MemoryAccess	"BitEnum"	// spec/spirv/operand-kinds.yaml
MemoryModel	"ValueEnum"	// spec/spirv/operand-kinds.yaml
MemorySemantics	"BitEnum"	// spec/spirv/operand-kinds.yaml
NamedMaximumNumberOfRegisters	"ValueEnum"	// spec/spirv/operand-kinds.yaml
OverflowModes	"ValueEnum"	// spec/spirv/operand-kinds.yaml
PackedVectorFormat	"ValueEnum"	// spec/spirv/operand-kinds.yaml
PairIdRefIdRef	["IdRef", "IdRef"]	// spec/spirv/operand-kinds.yaml
PairIdRefLiteralInteger	["IdRef", "LiteralInteger"]	// spec/spirv/operand-kinds.yaml
PairLiteralIntegerIdRef	["LiteralInteger", "IdRef"]	// spec/spirv/operand-kinds.yaml
QuantizationModes	"ValueEnum"	// spec/spirv/operand-kinds.yaml
RawAccessChainOperands	"BitEnum"	// spec/spirv/operand-kinds.yaml
RayFlags	"BitEnum"	// spec/spirv/operand-kinds.yaml
RayQueryCandidateIntersectionType	"ValueEnum"	// spec/spirv/operand-kinds.yaml
RayQueryCommittedIntersectionType	"ValueEnum"	// spec/spirv/operand-kinds.yaml
RayQueryIntersection	"ValueEnum"	// spec/spirv/operand-kinds.yaml
SamplerAddressingMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
SamplerFilterMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
Scope	"ValueEnum"	// spec/spirv/operand-kinds.yaml
SelectionControl	"BitEnum"	// spec/spirv/operand-kinds.yaml
SourceLanguage	"ValueEnum"	// spec/spirv/operand-kinds.yaml
StorageClass	"ValueEnum"	// spec/spirv/operand-kinds.yaml
StoreCacheControl	"ValueEnum"	// spec/spirv/operand-kinds.yaml
TensorAddressingOperands	"BitEnum"	// spec/spirv/operand-kinds.yaml
TensorClampMode	"ValueEnum"	// spec/spirv/operand-kinds.yaml
TensorOperands	"BitEnum"	// spec/spirv/operand-kinds.yaml
`;

const enumerants: GrammarTables["enumerants"] = `
AccessQualifier.0	{"name": "ReadOnly"}	// spec/spirv/operand-kinds.yaml
AccessQualifier.1	{"name": "WriteOnly"}	// spec/spirv/operand-kinds.yaml
AccessQualifier.2	{"name": "ReadWrite"}	// spec/spirv/operand-kinds.yaml
AddressingModel.0	{"name": "Logical"}	// spec/spirv/operand-kinds.yaml
AddressingModel.1	{"name": "Physical32"}	// spec/spirv/operand-kinds.yaml
AddressingModel.2	{"name": "Physical64"}	// spec/spirv/operand-kinds.yaml
AddressingModel.5348	{	// spec/spirv/operand-kinds.yaml
  "name": "PhysicalStorageBuffer64",
  "extensions": ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"],
  "version": 150,
  "gate": false
}
BuiltIn.0	{"name": "Position", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.1	{"name": "PointSize", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.10	{"name": "ViewportIndex", "capabilities": ["ShaderViewportIndex"], "gate": [">=", "spirv", 150]}	// spec/spirv/operand-kinds.yaml
BuiltIn.11	{"name": "TessLevelOuter", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.12	{"name": "TessLevelInner", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.13	{"name": "TessCoord", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.14	{"name": "PatchVertices", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.15	{"name": "FragCoord", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.16	{"name": "PointCoord", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.17	{"name": "FrontFacing", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.18	{"name": "SampleId", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.19	{"name": "SamplePosition", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.20	{"name": "SampleMask", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.22	{"name": "FragDepth", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.23	{"name": "HelperInvocation", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.24	{"name": "NumWorkgroups"}	// spec/spirv/operand-kinds.yaml
BuiltIn.25	{"name": "WorkgroupSize"}	// spec/spirv/operand-kinds.yaml
BuiltIn.26	{"name": "WorkgroupId"}	// spec/spirv/operand-kinds.yaml
BuiltIn.27	{"name": "LocalInvocationId"}	// spec/spirv/operand-kinds.yaml
BuiltIn.28	{"name": "GlobalInvocationId"}	// spec/spirv/operand-kinds.yaml
BuiltIn.29	{"name": "LocalInvocationIndex"}	// spec/spirv/operand-kinds.yaml
BuiltIn.3	{"name": "ClipDistance", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.30	{"name": "WorkDim"}	// spec/spirv/operand-kinds.yaml
BuiltIn.31	{"name": "GlobalSize"}	// spec/spirv/operand-kinds.yaml
BuiltIn.32	{"name": "EnqueuedWorkgroupSize"}	// spec/spirv/operand-kinds.yaml
BuiltIn.33	{"name": "GlobalOffset"}	// spec/spirv/operand-kinds.yaml
BuiltIn.34	{"name": "GlobalLinearId"}	// spec/spirv/operand-kinds.yaml
BuiltIn.36	{"name": "SubgroupSize"}	// spec/spirv/operand-kinds.yaml
BuiltIn.37	{"name": "SubgroupMaxSize"}	// spec/spirv/operand-kinds.yaml
BuiltIn.38	{"name": "NumSubgroups"}	// spec/spirv/operand-kinds.yaml
BuiltIn.39	{"name": "NumEnqueuedSubgroups"}	// spec/spirv/operand-kinds.yaml
BuiltIn.4	{"name": "CullDistance", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.40	{"name": "SubgroupId"}	// spec/spirv/operand-kinds.yaml
BuiltIn.41	{"name": "SubgroupLocalInvocationId"}	// spec/spirv/operand-kinds.yaml
BuiltIn.4160	{"name": "CoreIDARM", "capabilities": ["CoreBuiltinsARM"], "gate": "SPV_ARM_core_builtins"}	// spec/spirv/operand-kinds.yaml
BuiltIn.4161	{"name": "CoreCountARM", "capabilities": ["CoreBuiltinsARM"], "gate": "SPV_ARM_core_builtins"}	// spec/spirv/operand-kinds.yaml
BuiltIn.4162	{"name": "CoreMaxIDARM", "capabilities": ["CoreBuiltinsARM"], "gate": "SPV_ARM_core_builtins"}	// spec/spirv/operand-kinds.yaml
BuiltIn.4163	{"name": "WarpIDARM", "capabilities": ["CoreBuiltinsARM"], "gate": "SPV_ARM_core_builtins"}	// spec/spirv/operand-kinds.yaml
BuiltIn.4164	{"name": "WarpMaxIDARM", "capabilities": ["CoreBuiltinsARM"], "gate": "SPV_ARM_core_builtins"}	// spec/spirv/operand-kinds.yaml
BuiltIn.42	{"name": "VertexIndex", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.43	{"name": "InstanceIndex", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4416	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupEqMask",
  "capabilities": ["SubgroupBallotKHR", "GroupNonUniformBallot"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "version": 130,
  "gate": ["||", "SPV_KHR_shader_ballot", [">=", "spirv", 130]]
}
BuiltIn.4417	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupGeMask",
  "capabilities": ["SubgroupBallotKHR", "GroupNonUniformBallot"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "version": 130,
  "gate": ["||", "SPV_KHR_shader_ballot", [">=", "spirv", 130]]
}
BuiltIn.4418	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupGtMask",
  "capabilities": ["SubgroupBallotKHR", "GroupNonUniformBallot"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "version": 130,
  "gate": ["||", "SPV_KHR_shader_ballot", [">=", "spirv", 130]]
}
BuiltIn.4419	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupLeMask",
  "capabilities": ["SubgroupBallotKHR", "GroupNonUniformBallot"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "version": 130,
  "gate": ["||", "SPV_KHR_shader_ballot", [">=", "spirv", 130]]
}
BuiltIn.4420	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupLtMask",
  "capabilities": ["SubgroupBallotKHR", "GroupNonUniformBallot"],
  "extensions": ["SPV_KHR_shader_ballot"],
  "version": 130,
  "gate": ["||", "SPV_KHR_shader_ballot", [">=", "spirv", 130]]
}
BuiltIn.4424	{"name": "BaseVertex", "extensions": ["SPV_KHR_shader_draw_parameters"], "version": 130, "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4425	{"name": "BaseInstance", "extensions": ["SPV_KHR_shader_draw_parameters"], "version": 130, "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4426	{	// spec/spirv/operand-kinds.yaml
  "name": "DrawIndex",
  "extensions": ["SPV_KHR_shader_draw_parameters", "SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"],
  "version": 130,
  "gate": false
}
BuiltIn.4432	{"name": "PrimitiveShadingRateKHR", "extensions": ["SPV_KHR_fragment_shading_rate"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4438	{	// spec/spirv/operand-kinds.yaml
  "name": "DeviceIndex",
  "capabilities": ["DeviceGroup"],
  "extensions": ["SPV_KHR_device_group"],
  "version": 130,
  "gate": ["||", "SPV_KHR_device_group", [">=", "spirv", 130]]
}
BuiltIn.4440	{"name": "ViewIndex", "extensions": ["SPV_KHR_multiview"], "version": 130, "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4444	{"name": "ShadingRateKHR", "extensions": ["SPV_KHR_fragment_shading_rate"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4492	{"name": "TileOffsetQCOM", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4493	{"name": "TileDimensionQCOM", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4494	{"name": "TileApronSizeQCOM", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.4992	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordNoPerspAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.4993	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordNoPerspCentroidAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.4994	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordNoPerspSampleAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.4995	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordSmoothAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.4996	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordSmoothCentroidAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.4997	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordSmoothSampleAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.4998	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordPullModelAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
BuiltIn.5	{"name": "VertexId", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5014	{"name": "FragStencilRefEXT", "extensions": ["SPV_EXT_shader_stencil_export"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5021	{"name": "RemainingRecursionLevelsAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5073	{"name": "ShaderIndexAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5122	{	// spec/spirv/operand-kinds.yaml
  "name": "SamplerHeapEXT",
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
BuiltIn.5123	{	// spec/spirv/operand-kinds.yaml
  "name": "ResourceHeapEXT",
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
BuiltIn.5253	{"name": "ViewportMaskNV", "extensions": ["SPV_NV_viewport_array2", "SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5257	{"name": "SecondaryPositionNV", "extensions": ["SPV_NV_stereo_view_rendering"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5258	{"name": "SecondaryViewportMaskNV", "extensions": ["SPV_NV_stereo_view_rendering"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5261	{	// spec/spirv/operand-kinds.yaml
  "name": "PositionPerViewNV",
  "extensions": ["SPV_NVX_multiview_per_view_attributes", "SPV_NV_mesh_shader"],
  "gate": false
}
BuiltIn.5262	{	// spec/spirv/operand-kinds.yaml
  "name": "ViewportMaskPerViewNV",
  "extensions": ["SPV_NVX_multiview_per_view_attributes", "SPV_NV_mesh_shader"],
  "gate": false
}
BuiltIn.5264	{"name": "FullyCoveredEXT", "extensions": ["SPV_EXT_fragment_fully_covered"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5274	{"name": "TaskCountNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5275	{"name": "PrimitiveCountNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5276	{"name": "PrimitiveIndicesNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5277	{"name": "ClipDistancePerViewNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5278	{"name": "CullDistancePerViewNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5279	{"name": "LayerPerViewNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5280	{"name": "MeshViewCountNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5281	{"name": "MeshViewIndicesNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5286	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordKHR",
  "capabilities": ["FragmentBarycentricKHR"],
  "extensions": ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"],
  "gate": ["||", "SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"]
}
BuiltIn.5287	{	// spec/spirv/operand-kinds.yaml
  "name": "BaryCoordNoPerspKHR",
  "capabilities": ["FragmentBarycentricKHR"],
  "extensions": ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"],
  "gate": ["||", "SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"]
}
BuiltIn.5292	{	// spec/spirv/operand-kinds.yaml
  "name": "FragSizeEXT",
  "extensions": ["SPV_EXT_fragment_invocation_density", "SPV_NV_shading_rate"],
  "gate": false
}
BuiltIn.5293	{	// spec/spirv/operand-kinds.yaml
  "name": "FragInvocationCountEXT",
  "extensions": ["SPV_EXT_fragment_invocation_density", "SPV_NV_shading_rate"],
  "gate": false
}
BuiltIn.5294	{"name": "PrimitivePointIndicesEXT", "extensions": ["SPV_EXT_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5295	{"name": "PrimitiveLineIndicesEXT", "extensions": ["SPV_EXT_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5296	{"name": "PrimitiveTriangleIndicesEXT", "extensions": ["SPV_EXT_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5299	{"name": "CullPrimitiveEXT", "extensions": ["SPV_EXT_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5319	{"name": "LaunchIdKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5320	{"name": "LaunchSizeKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5321	{"name": "WorldRayOriginKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5322	{	// spec/spirv/operand-kinds.yaml
  "name": "WorldRayDirectionKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
BuiltIn.5323	{"name": "ObjectRayOriginKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5324	{	// spec/spirv/operand-kinds.yaml
  "name": "ObjectRayDirectionKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
BuiltIn.5325	{"name": "RayTminKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5326	{"name": "RayTmaxKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5327	{	// spec/spirv/operand-kinds.yaml
  "name": "InstanceCustomIndexKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
BuiltIn.5330	{"name": "ObjectToWorldKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5331	{"name": "WorldToObjectKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5332	{"name": "HitTNV", "extensions": ["SPV_NV_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5333	{"name": "HitKindKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5334	{"name": "CurrentRayTimeNV", "extensions": ["SPV_NV_ray_tracing_motion_blur"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5335	{"name": "HitTriangleVertexPositionsKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5337	{"name": "HitMicroTriangleVertexPositionsNV", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5344	{"name": "HitMicroTriangleVertexBarycentricsNV", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5351	{	// spec/spirv/operand-kinds.yaml
  "name": "IncomingRayFlagsKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
BuiltIn.5352	{"name": "RayGeometryIndexKHR", "extensions": ["SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5359	{	// spec/spirv/operand-kinds.yaml
  "name": "HitIsSphereNV",
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
BuiltIn.5360	{	// spec/spirv/operand-kinds.yaml
  "name": "HitIsLSSNV",
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
BuiltIn.5361	{	// spec/spirv/operand-kinds.yaml
  "name": "HitSpherePositionNV",
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
BuiltIn.5374	{"name": "WarpsPerSMNV", "extensions": ["SPV_NV_shader_sm_builtins"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5375	{"name": "SMCountNV", "extensions": ["SPV_NV_shader_sm_builtins"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5376	{"name": "WarpIDNV", "extensions": ["SPV_NV_shader_sm_builtins"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5377	{"name": "SMIDNV", "extensions": ["SPV_NV_shader_sm_builtins"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5396	{	// spec/spirv/operand-kinds.yaml
  "name": "HitLSSPositionsNV",
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
BuiltIn.5405	{"name": "HitKindFrontFacingMicroTriangleNV", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5406	{"name": "HitKindBackFacingMicroTriangleNV", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.5420	{	// spec/spirv/operand-kinds.yaml
  "name": "HitSphereRadiusNV",
  "capabilities": ["RayTracingSpheresGeometryNV"],
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
BuiltIn.5421	{	// spec/spirv/operand-kinds.yaml
  "name": "HitLSSRadiiNV",
  "capabilities": ["RayTracingLinearSweptSpheresGeometryNV"],
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
BuiltIn.5436	{"name": "ClusterIDNV", "extensions": ["SPV_NV_cluster_acceleration_structure"], "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.6	{"name": "InstanceId", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.6021	{	// spec/spirv/operand-kinds.yaml
  "name": "CullMaskKHR",
  "capabilities": ["RayCullMaskKHR"],
  "extensions": ["SPV_KHR_ray_cull_mask"],
  "gate": "SPV_KHR_ray_cull_mask"
}
BuiltIn.7	{"name": "PrimitiveId", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.8	{"name": "InvocationId", "gate": false}	// spec/spirv/operand-kinds.yaml
BuiltIn.9	{"name": "Layer", "capabilities": ["ShaderLayer"], "gate": [">=", "spirv", 150]}	// spec/spirv/operand-kinds.yaml
Capability.0	{"name": "Matrix"}	// spec/spirv/capabilities.yaml
Capability.1	{"name": "Shader"}	// spec/spirv/capabilities.yaml
Capability.10	{"name": "Float64"}	// spec/spirv/capabilities.yaml
Capability.11	{"name": "Int64"}	// spec/spirv/capabilities.yaml
Capability.12	{"name": "Int64Atomics"}	// spec/spirv/capabilities.yaml
Capability.13	{"name": "ImageBasic"}	// spec/spirv/capabilities.yaml
Capability.14	{"name": "ImageReadWrite"}	// spec/spirv/capabilities.yaml
Capability.15	{"name": "ImageMipmap"}	// spec/spirv/capabilities.yaml
Capability.17	{"name": "Pipes"}	// spec/spirv/capabilities.yaml
Capability.18	{"name": "Groups"}	// spec/spirv/capabilities.yaml
Capability.19	{"name": "DeviceEnqueue"}	// spec/spirv/capabilities.yaml
Capability.2	{"name": "Geometry"}	// spec/spirv/capabilities.yaml
Capability.20	{"name": "LiteralSampler"}	// spec/spirv/capabilities.yaml
Capability.21	{"name": "AtomicStorage"}	// spec/spirv/capabilities.yaml
Capability.22	{"name": "Int16"}	// spec/spirv/capabilities.yaml
Capability.23	{"name": "TessellationPointSize"}	// spec/spirv/capabilities.yaml
Capability.24	{"name": "GeometryPointSize"}	// spec/spirv/capabilities.yaml
Capability.25	{"name": "ImageGatherExtended"}	// spec/spirv/capabilities.yaml
Capability.27	{"name": "StorageImageMultisample"}	// spec/spirv/capabilities.yaml
Capability.28	{"name": "UniformBufferArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.29	{"name": "SampledImageArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.3	{"name": "Tessellation"}	// spec/spirv/capabilities.yaml
Capability.30	{"name": "StorageBufferArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.31	{"name": "StorageImageArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.32	{"name": "ClipDistance"}	// spec/spirv/capabilities.yaml
Capability.33	{"name": "CullDistance"}	// spec/spirv/capabilities.yaml
Capability.34	{"name": "ImageCubeArray"}	// spec/spirv/capabilities.yaml
Capability.35	{"name": "SampleRateShading"}	// spec/spirv/capabilities.yaml
Capability.36	{"name": "ImageRect"}	// spec/spirv/capabilities.yaml
Capability.37	{"name": "SampledRect"}	// spec/spirv/capabilities.yaml
Capability.38	{"name": "GenericPointer"}	// spec/spirv/capabilities.yaml
Capability.39	{"name": "Int8"}	// spec/spirv/capabilities.yaml
Capability.4	{"name": "Addresses"}	// spec/spirv/capabilities.yaml
Capability.40	{"name": "InputAttachment"}	// spec/spirv/capabilities.yaml
Capability.41	{"name": "SparseResidency"}	// spec/spirv/capabilities.yaml
Capability.4165	{"name": "CoreBuiltinsARM"}	// spec/spirv/capabilities.yaml
Capability.4166	{"name": "TileImageColorReadAccessEXT"}	// spec/spirv/capabilities.yaml
Capability.4167	{"name": "TileImageDepthReadAccessEXT"}	// spec/spirv/capabilities.yaml
Capability.4168	{"name": "TileImageStencilReadAccessEXT"}	// spec/spirv/capabilities.yaml
Capability.4174	{"name": "TensorsARM"}	// spec/spirv/capabilities.yaml
Capability.4175	{"name": "StorageTensorArrayDynamicIndexingARM"}	// spec/spirv/capabilities.yaml
Capability.4176	{"name": "StorageTensorArrayNonUniformIndexingARM"}	// spec/spirv/capabilities.yaml
Capability.4191	{"name": "GraphARM"}	// spec/spirv/capabilities.yaml
Capability.42	{"name": "MinLod"}	// spec/spirv/capabilities.yaml
Capability.4201	{"name": "CooperativeMatrixLayoutsARM"}	// spec/spirv/capabilities.yaml
Capability.4212	{"name": "Float8EXT"}	// spec/spirv/capabilities.yaml
Capability.4213	{"name": "Float8CooperativeMatrixEXT"}	// spec/spirv/capabilities.yaml
Capability.4228	{"name": "Float6EXT"}	// spec/spirv/capabilities.yaml
Capability.4229	{"name": "Float4EXT"}	// spec/spirv/capabilities.yaml
Capability.4230	{"name": "Float8UnsignedE8M0EXT"}	// spec/spirv/capabilities.yaml
Capability.4231	{"name": "MXInt8EXT"}	// spec/spirv/capabilities.yaml
Capability.4232	{"name": "BitcastExtractEXT"}	// spec/spirv/capabilities.yaml
Capability.43	{"name": "Sampled1D"}	// spec/spirv/capabilities.yaml
Capability.44	{"name": "Image1D"}	// spec/spirv/capabilities.yaml
Capability.4422	{"name": "FragmentShadingRateKHR"}	// spec/spirv/capabilities.yaml
Capability.4423	{"name": "SubgroupBallotKHR"}	// spec/spirv/capabilities.yaml
Capability.4427	{"name": "DrawParameters"}	// spec/spirv/capabilities.yaml
Capability.4428	{"name": "WorkgroupMemoryExplicitLayoutKHR"}	// spec/spirv/capabilities.yaml
Capability.4429	{"name": "WorkgroupMemoryExplicitLayout8BitAccessKHR"}	// spec/spirv/capabilities.yaml
Capability.4430	{"name": "WorkgroupMemoryExplicitLayout16BitAccessKHR"}	// spec/spirv/capabilities.yaml
Capability.4431	{"name": "SubgroupVoteKHR"}	// spec/spirv/capabilities.yaml
Capability.4433	{"name": "StorageBuffer16BitAccess"}	// spec/spirv/capabilities.yaml
Capability.4434	{"name": "UniformAndStorageBuffer16BitAccess"}	// spec/spirv/capabilities.yaml
Capability.4435	{"name": "StoragePushConstant16"}	// spec/spirv/capabilities.yaml
Capability.4436	{"name": "StorageInputOutput16"}	// spec/spirv/capabilities.yaml
Capability.4437	{"name": "DeviceGroup"}	// spec/spirv/capabilities.yaml
Capability.4439	{"name": "MultiView"}	// spec/spirv/capabilities.yaml
Capability.4441	{"name": "VariablePointersStorageBuffer"}	// spec/spirv/capabilities.yaml
Capability.4442	{"name": "VariablePointers"}	// spec/spirv/capabilities.yaml
Capability.4445	{"name": "AtomicStorageOps"}	// spec/spirv/capabilities.yaml
Capability.4447	{"name": "SampleMaskPostDepthCoverage"}	// spec/spirv/capabilities.yaml
Capability.4448	{"name": "StorageBuffer8BitAccess"}	// spec/spirv/capabilities.yaml
Capability.4449	{"name": "UniformAndStorageBuffer8BitAccess"}	// spec/spirv/capabilities.yaml
Capability.4450	{"name": "StoragePushConstant8"}	// spec/spirv/capabilities.yaml
Capability.4464	{"name": "DenormPreserve"}	// spec/spirv/capabilities.yaml
Capability.4465	{"name": "DenormFlushToZero"}	// spec/spirv/capabilities.yaml
Capability.4466	{"name": "SignedZeroInfNanPreserve"}	// spec/spirv/capabilities.yaml
Capability.4467	{"name": "RoundingModeRTE"}	// spec/spirv/capabilities.yaml
Capability.4468	{"name": "RoundingModeRTZ"}	// spec/spirv/capabilities.yaml
Capability.4471	{"name": "RayQueryProvisionalKHR"}	// spec/spirv/capabilities.yaml
Capability.4472	{"name": "RayQueryKHR"}	// spec/spirv/capabilities.yaml
Capability.4473	{"name": "UntypedPointersKHR"}	// spec/spirv/capabilities.yaml
Capability.4478	{"name": "RayTraversalPrimitiveCullingKHR"}	// spec/spirv/capabilities.yaml
Capability.4479	{"name": "RayTracingKHR"}	// spec/spirv/capabilities.yaml
Capability.4484	{"name": "TextureSampleWeightedQCOM"}	// spec/spirv/capabilities.yaml
Capability.4485	{"name": "TextureBoxFilterQCOM"}	// spec/spirv/capabilities.yaml
Capability.4486	{"name": "TextureBlockMatchQCOM"}	// spec/spirv/capabilities.yaml
Capability.4495	{"name": "TileShadingQCOM"}	// spec/spirv/capabilities.yaml
Capability.4496	{"name": "CooperativeMatrixConversionQCOM"}	// spec/spirv/capabilities.yaml
Capability.4498	{"name": "TextureBlockMatch2QCOM"}	// spec/spirv/capabilities.yaml
Capability.45	{"name": "SampledCubeArray"}	// spec/spirv/capabilities.yaml
Capability.4539	{"name": "MultipleWaitQueuesQCOM"}	// spec/spirv/capabilities.yaml
Capability.4543	{"name": "ImageGatherLinearQCOM"}	// spec/spirv/capabilities.yaml
Capability.4544	{"name": "ImageGatherExtendedModesQCOM"}	// spec/spirv/capabilities.yaml
Capability.46	{"name": "SampledBuffer"}	// spec/spirv/capabilities.yaml
Capability.47	{"name": "ImageBuffer"}	// spec/spirv/capabilities.yaml
Capability.48	{"name": "ImageMSArray"}	// spec/spirv/capabilities.yaml
Capability.49	{"name": "StorageImageExtendedFormats"}	// spec/spirv/capabilities.yaml
Capability.5	{"name": "Linkage"}	// spec/spirv/capabilities.yaml
Capability.50	{"name": "ImageQuery"}	// spec/spirv/capabilities.yaml
Capability.5008	{"name": "Float16ImageAMD"}	// spec/spirv/capabilities.yaml
Capability.5009	{"name": "ImageGatherBiasLodAMD"}	// spec/spirv/capabilities.yaml
Capability.5010	{"name": "FragmentMaskAMD"}	// spec/spirv/capabilities.yaml
Capability.5013	{"name": "StencilExportEXT"}	// spec/spirv/capabilities.yaml
Capability.5015	{"name": "ImageReadWriteLodAMD"}	// spec/spirv/capabilities.yaml
Capability.5016	{"name": "Int64ImageEXT"}	// spec/spirv/capabilities.yaml
Capability.5055	{"name": "ShaderClockKHR"}	// spec/spirv/capabilities.yaml
Capability.5067	{"name": "ShaderEnqueueAMDX"}	// spec/spirv/capabilities.yaml
Capability.5087	{"name": "QuadControlKHR"}	// spec/spirv/capabilities.yaml
Capability.51	{"name": "DerivativeControl"}	// spec/spirv/capabilities.yaml
Capability.5112	{"name": "Int4TypeINTEL"}	// spec/spirv/capabilities.yaml
Capability.5114	{"name": "Int4CooperativeMatrixINTEL"}	// spec/spirv/capabilities.yaml
Capability.5116	{"name": "BFloat16TypeKHR"}	// spec/spirv/capabilities.yaml
Capability.5117	{"name": "BFloat16DotProductKHR"}	// spec/spirv/capabilities.yaml
Capability.5118	{"name": "BFloat16CooperativeMatrixKHR"}	// spec/spirv/capabilities.yaml
Capability.5120	{"name": "AbortKHR"}	// spec/spirv/capabilities.yaml
Capability.5128	{"name": "DescriptorHeapEXT"}	// spec/spirv/capabilities.yaml
Capability.5146	{"name": "ConstantDataKHR"}	// spec/spirv/capabilities.yaml
Capability.5156	{"name": "PoisonFreezeKHR"}	// spec/spirv/capabilities.yaml
Capability.5181	{"name": "WeakLinkageAMD"}	// spec/spirv/capabilities.yaml
Capability.52	{"name": "InterpolationFunction"}	// spec/spirv/capabilities.yaml
Capability.5249	{"name": "SampleMaskOverrideCoverageNV"}	// spec/spirv/capabilities.yaml
Capability.5251	{"name": "GeometryShaderPassthroughNV"}	// spec/spirv/capabilities.yaml
Capability.5254	{"name": "ShaderViewportIndexLayerEXT"}	// spec/spirv/capabilities.yaml
Capability.5255	{"name": "ShaderViewportMaskNV"}	// spec/spirv/capabilities.yaml
Capability.5259	{"name": "ShaderStereoViewNV"}	// spec/spirv/capabilities.yaml
Capability.5260	{"name": "PerViewAttributesNV"}	// spec/spirv/capabilities.yaml
Capability.5265	{"name": "FragmentFullyCoveredEXT"}	// spec/spirv/capabilities.yaml
Capability.5266	{"name": "MeshShadingNV"}	// spec/spirv/capabilities.yaml
Capability.5282	{"name": "ImageFootprintNV"}	// spec/spirv/capabilities.yaml
Capability.5283	{"name": "MeshShadingEXT"}	// spec/spirv/capabilities.yaml
Capability.5284	{"name": "FragmentBarycentricKHR"}	// spec/spirv/capabilities.yaml
Capability.5288	{"name": "ComputeDerivativeGroupQuadsKHR"}	// spec/spirv/capabilities.yaml
Capability.5291	{"name": "FragmentDensityEXT"}	// spec/spirv/capabilities.yaml
Capability.5297	{"name": "GroupNonUniformPartitionedEXT"}	// spec/spirv/capabilities.yaml
Capability.53	{"name": "TransformFeedback"}	// spec/spirv/capabilities.yaml
Capability.5301	{"name": "ShaderNonUniform"}	// spec/spirv/capabilities.yaml
Capability.5302	{"name": "RuntimeDescriptorArray"}	// spec/spirv/capabilities.yaml
Capability.5303	{"name": "InputAttachmentArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.5304	{"name": "UniformTexelBufferArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.5305	{"name": "StorageTexelBufferArrayDynamicIndexing"}	// spec/spirv/capabilities.yaml
Capability.5306	{"name": "UniformBufferArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5307	{"name": "SampledImageArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5308	{"name": "StorageBufferArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5309	{"name": "StorageImageArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5310	{"name": "InputAttachmentArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5311	{"name": "UniformTexelBufferArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5312	{"name": "StorageTexelBufferArrayNonUniformIndexing"}	// spec/spirv/capabilities.yaml
Capability.5336	{"name": "RayTracingPositionFetchKHR"}	// spec/spirv/capabilities.yaml
Capability.5340	{"name": "RayTracingNV"}	// spec/spirv/capabilities.yaml
Capability.5341	{"name": "RayTracingMotionBlurNV"}	// spec/spirv/capabilities.yaml
Capability.5345	{"name": "VulkanMemoryModel"}	// spec/spirv/capabilities.yaml
Capability.5346	{"name": "VulkanMemoryModelDeviceScope"}	// spec/spirv/capabilities.yaml
Capability.5347	{"name": "PhysicalStorageBufferAddresses"}	// spec/spirv/capabilities.yaml
Capability.5350	{"name": "ComputeDerivativeGroupLinearKHR"}	// spec/spirv/capabilities.yaml
Capability.5353	{"name": "RayTracingProvisionalKHR"}	// spec/spirv/capabilities.yaml
Capability.5357	{"name": "CooperativeMatrixNV"}	// spec/spirv/capabilities.yaml
Capability.5363	{"name": "FragmentShaderSampleInterlockEXT"}	// spec/spirv/capabilities.yaml
Capability.5372	{"name": "FragmentShaderShadingRateInterlockEXT"}	// spec/spirv/capabilities.yaml
Capability.5373	{"name": "ShaderSMBuiltinsNV"}	// spec/spirv/capabilities.yaml
Capability.5378	{"name": "FragmentShaderPixelInterlockEXT"}	// spec/spirv/capabilities.yaml
Capability.5379	{"name": "DemoteToHelperInvocation"}	// spec/spirv/capabilities.yaml
Capability.5380	{"name": "DisplacementMicromapNV"}	// spec/spirv/capabilities.yaml
Capability.5381	{"name": "RayTracingOpacityMicromapKHR"}	// spec/spirv/capabilities.yaml
Capability.5383	{"name": "ShaderInvocationReorderNV"}	// spec/spirv/capabilities.yaml
Capability.5388	{"name": "ShaderInvocationReorderEXT"}	// spec/spirv/capabilities.yaml
Capability.5390	{"name": "BindlessTextureNV"}	// spec/spirv/capabilities.yaml
Capability.5391	{"name": "RayQueryPositionFetchKHR"}	// spec/spirv/capabilities.yaml
Capability.5394	{"name": "CooperativeVectorNV"}	// spec/spirv/capabilities.yaml
Capability.54	{"name": "GeometryStreams"}	// spec/spirv/capabilities.yaml
Capability.5404	{"name": "AtomicFloat16VectorNV"}	// spec/spirv/capabilities.yaml
Capability.5409	{"name": "RayTracingDisplacementMicromapNV"}	// spec/spirv/capabilities.yaml
Capability.5414	{"name": "RawAccessChainsNV"}	// spec/spirv/capabilities.yaml
Capability.5418	{"name": "RayTracingSpheresGeometryNV"}	// spec/spirv/capabilities.yaml
Capability.5419	{"name": "RayTracingLinearSweptSpheresGeometryNV"}	// spec/spirv/capabilities.yaml
Capability.5423	{"name": "PushConstantBanksNV"}	// spec/spirv/capabilities.yaml
Capability.5425	{"name": "LongVectorEXT"}	// spec/spirv/capabilities.yaml
Capability.5426	{"name": "Shader64BitIndexingEXT"}	// spec/spirv/capabilities.yaml
Capability.5429	{"name": "CooperativeMatrixConversionsEXT"}	// spec/spirv/capabilities.yaml
Capability.5430	{"name": "CooperativeMatrixReductionsEXT"}	// spec/spirv/capabilities.yaml
Capability.5431	{"name": "CooperativeMatrixConversionsNV"}	// spec/spirv/capabilities.yaml
Capability.5432	{"name": "CooperativeMatrixPerElementOperationsEXT"}	// spec/spirv/capabilities.yaml
Capability.5433	{"name": "CooperativeMatrixTensorAddressingNV"}	// spec/spirv/capabilities.yaml
Capability.5434	{"name": "CooperativeMatrixBlockLoadsNV"}	// spec/spirv/capabilities.yaml
Capability.5435	{"name": "CooperativeVectorTrainingNV"}	// spec/spirv/capabilities.yaml
Capability.5437	{"name": "RayTracingClusterAccelerationStructureNV"}	// spec/spirv/capabilities.yaml
Capability.5438	{"name": "CooperativeMatrixGetCoordinateEXT"}	// spec/spirv/capabilities.yaml
Capability.5439	{"name": "TensorAddressingNV"}	// spec/spirv/capabilities.yaml
Capability.5447	{"name": "CooperativeMatrixDecodeVectorNV"}	// spec/spirv/capabilities.yaml
Capability.55	{"name": "StorageImageReadWithoutFormat"}	// spec/spirv/capabilities.yaml
Capability.5568	{"name": "SubgroupShuffleINTEL"}	// spec/spirv/capabilities.yaml
Capability.5569	{"name": "SubgroupBufferBlockIOINTEL"}	// spec/spirv/capabilities.yaml
Capability.5570	{"name": "SubgroupImageBlockIOINTEL"}	// spec/spirv/capabilities.yaml
Capability.5579	{"name": "SubgroupImageMediaBlockIOINTEL"}	// spec/spirv/capabilities.yaml
Capability.5582	{"name": "RoundToInfinityINTEL"}	// spec/spirv/capabilities.yaml
Capability.5583	{"name": "FloatingPointModeINTEL"}	// spec/spirv/capabilities.yaml
Capability.5584	{"name": "IntegerFunctions2INTEL"}	// spec/spirv/capabilities.yaml
Capability.56	{"name": "StorageImageWriteWithoutFormat"}	// spec/spirv/capabilities.yaml
Capability.5603	{"name": "FunctionPointersINTEL"}	// spec/spirv/capabilities.yaml
Capability.5604	{"name": "IndirectReferencesINTEL"}	// spec/spirv/capabilities.yaml
Capability.5606	{"name": "AsmINTEL"}	// spec/spirv/capabilities.yaml
Capability.5612	{"name": "AtomicFloat32MinMaxEXT"}	// spec/spirv/capabilities.yaml
Capability.5613	{"name": "AtomicFloat64MinMaxEXT"}	// spec/spirv/capabilities.yaml
Capability.5616	{"name": "AtomicFloat16MinMaxEXT"}	// spec/spirv/capabilities.yaml
Capability.5617	{"name": "VectorComputeINTEL"}	// spec/spirv/capabilities.yaml
Capability.5619	{"name": "VectorAnyINTEL"}	// spec/spirv/capabilities.yaml
Capability.5629	{"name": "ExpectAssumeKHR"}	// spec/spirv/capabilities.yaml
Capability.5696	{"name": "SubgroupAvcMotionEstimationINTEL"}	// spec/spirv/capabilities.yaml
Capability.5697	{"name": "SubgroupAvcMotionEstimationIntraINTEL"}	// spec/spirv/capabilities.yaml
Capability.5698	{"name": "SubgroupAvcMotionEstimationChromaINTEL"}	// spec/spirv/capabilities.yaml
Capability.57	{"name": "MultiViewport"}	// spec/spirv/capabilities.yaml
Capability.58	{"name": "SubgroupDispatch"}	// spec/spirv/capabilities.yaml
Capability.5817	{"name": "VariableLengthArrayINTEL"}	// spec/spirv/capabilities.yaml
Capability.5821	{"name": "FunctionFloatControlINTEL"}	// spec/spirv/capabilities.yaml
Capability.5824	{"name": "FPGAMemoryAttributesALTERA"}	// spec/spirv/capabilities.yaml
Capability.5837	{"name": "FPFastMathModeINTEL"}	// spec/spirv/capabilities.yaml
Capability.5844	{"name": "ArbitraryPrecisionIntegersALTERA"}	// spec/spirv/capabilities.yaml
Capability.5845	{"name": "ArbitraryPrecisionFloatingPointALTERA"}	// spec/spirv/capabilities.yaml
Capability.5886	{"name": "UnstructuredLoopControlsINTEL"}	// spec/spirv/capabilities.yaml
Capability.5888	{"name": "FPGALoopControlsALTERA"}	// spec/spirv/capabilities.yaml
Capability.5892	{"name": "KernelAttributesINTEL"}	// spec/spirv/capabilities.yaml
Capability.5897	{"name": "FPGAKernelAttributesINTEL"}	// spec/spirv/capabilities.yaml
Capability.5898	{"name": "FPGAMemoryAccessesALTERA"}	// spec/spirv/capabilities.yaml
Capability.59	{"name": "NamedBarrier"}	// spec/spirv/capabilities.yaml
Capability.5904	{"name": "FPGAClusterAttributesALTERA"}	// spec/spirv/capabilities.yaml
Capability.5906	{"name": "LoopFuseALTERA"}	// spec/spirv/capabilities.yaml
Capability.5908	{"name": "FPGADSPControlALTERA"}	// spec/spirv/capabilities.yaml
Capability.5910	{"name": "MemoryAccessAliasingINTEL"}	// spec/spirv/capabilities.yaml
Capability.5916	{"name": "FPGAInvocationPipeliningAttributesALTERA"}	// spec/spirv/capabilities.yaml
Capability.5920	{"name": "FPGABufferLocationALTERA"}	// spec/spirv/capabilities.yaml
Capability.5922	{"name": "ArbitraryPrecisionFixedPointALTERA"}	// spec/spirv/capabilities.yaml
Capability.5935	{"name": "USMStorageClassesALTERA"}	// spec/spirv/capabilities.yaml
Capability.5939	{"name": "RuntimeAlignedAttributeALTERA"}	// spec/spirv/capabilities.yaml
Capability.5943	{"name": "IOPipesALTERA"}	// spec/spirv/capabilities.yaml
Capability.5945	{"name": "BlockingPipesALTERA"}	// spec/spirv/capabilities.yaml
Capability.5948	{"name": "FPGARegALTERA"}	// spec/spirv/capabilities.yaml
Capability.6	{"name": "Kernel"}	// spec/spirv/capabilities.yaml
Capability.60	{"name": "PipeStorage"}	// spec/spirv/capabilities.yaml
Capability.6016	{"name": "DotProductInputAll"}	// spec/spirv/capabilities.yaml
Capability.6017	{"name": "DotProductInput4x8Bit"}	// spec/spirv/capabilities.yaml
Capability.6018	{"name": "DotProductInput4x8BitPacked"}	// spec/spirv/capabilities.yaml
Capability.6019	{"name": "DotProduct"}	// spec/spirv/capabilities.yaml
Capability.6020	{"name": "RayCullMaskKHR"}	// spec/spirv/capabilities.yaml
Capability.6022	{"name": "CooperativeMatrixKHR"}	// spec/spirv/capabilities.yaml
Capability.6024	{"name": "ReplicatedCompositesEXT"}	// spec/spirv/capabilities.yaml
Capability.6025	{"name": "BitInstructions"}	// spec/spirv/capabilities.yaml
Capability.6026	{"name": "GroupNonUniformRotateKHR"}	// spec/spirv/capabilities.yaml
Capability.6029	{"name": "FloatControls2"}	// spec/spirv/capabilities.yaml
Capability.6030	{"name": "FMAKHR"}	// spec/spirv/capabilities.yaml
Capability.6032	{"name": "RayTracingOpacityMicromapExecutionModeKHR"}	// spec/spirv/capabilities.yaml
Capability.6033	{"name": "AtomicFloat32AddEXT"}	// spec/spirv/capabilities.yaml
Capability.6034	{"name": "AtomicFloat64AddEXT"}	// spec/spirv/capabilities.yaml
Capability.6089	{"name": "LongCompositesINTEL"}	// spec/spirv/capabilities.yaml
Capability.6094	{"name": "OptNoneEXT"}	// spec/spirv/capabilities.yaml
Capability.6095	{"name": "AtomicFloat16AddEXT"}	// spec/spirv/capabilities.yaml
Capability.61	{"name": "GroupNonUniform"}	// spec/spirv/capabilities.yaml
Capability.6114	{"name": "DebugInfoModuleINTEL"}	// spec/spirv/capabilities.yaml
Capability.6115	{"name": "BFloat16ConversionINTEL"}	// spec/spirv/capabilities.yaml
Capability.6141	{"name": "SplitBarrierEXT"}	// spec/spirv/capabilities.yaml
Capability.6144	{"name": "ArithmeticFenceEXT"}	// spec/spirv/capabilities.yaml
Capability.6150	{"name": "FPGAClusterAttributesV2ALTERA"}	// spec/spirv/capabilities.yaml
Capability.6161	{"name": "FPGAKernelAttributesv2INTEL"}	// spec/spirv/capabilities.yaml
Capability.6162	{"name": "TaskSequenceALTERA"}	// spec/spirv/capabilities.yaml
Capability.6169	{"name": "FPMaxErrorINTEL"}	// spec/spirv/capabilities.yaml
Capability.6171	{"name": "FPGALatencyControlALTERA"}	// spec/spirv/capabilities.yaml
Capability.6174	{"name": "FPGAArgumentInterfacesALTERA"}	// spec/spirv/capabilities.yaml
Capability.6187	{"name": "GlobalVariableHostAccessINTEL"}	// spec/spirv/capabilities.yaml
Capability.6189	{"name": "GlobalVariableFPGADecorationsALTERA"}	// spec/spirv/capabilities.yaml
Capability.6192	{"name": "CooperativeMatrixCheckedInstructionsINTEL"}	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
Capability.62	{"name": "GroupNonUniformVote"}	// spec/spirv/capabilities.yaml
Capability.6220	{"name": "SubgroupBufferPrefetchINTEL"}	// spec/spirv/capabilities.yaml
Capability.6226	{"name": "BFloat16ArithmeticINTEL"}	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
Capability.6228	{"name": "Subgroup2DBlockIOINTEL"}	// spec/spirv/capabilities.yaml
Capability.6229	{"name": "Subgroup2DBlockTransformINTEL"}	// spec/spirv/capabilities.yaml
Capability.6230	{"name": "Subgroup2DBlockTransposeINTEL"}	// spec/spirv/capabilities.yaml
Capability.6236	{"name": "SubgroupMatrixMultiplyAccumulateINTEL"}	// spec/spirv/capabilities.yaml
Capability.6241	{"name": "TernaryBitwiseFunctionINTEL"}	// spec/spirv/capabilities.yaml
Capability.6243	{"name": "UntypedVariableLengthArrayINTEL"}	// spec/spirv/capabilities.yaml
Capability.6245	{"name": "SpecConditionalINTEL"}	// spec/spirv/capabilities.yaml
Capability.6246	{"name": "FunctionVariantsINTEL"}	// spec/spirv/capabilities.yaml
Capability.6257	{"name": "PredicatedIOINTEL"}	// spec/spirv/capabilities.yaml
Capability.6260	{"name": "AtomicInt16CompareExchangeINTEL"}	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml
Capability.6261	{"name": "Int16AtomicsINTEL"}	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml
Capability.6265	{"name": "RoundedDivideSqrtINTEL"}	// spec/spirv/capabilities.yaml
Capability.63	{"name": "GroupNonUniformArithmetic"}	// spec/spirv/capabilities.yaml
Capability.64	{"name": "GroupNonUniformBallot"}	// spec/spirv/capabilities.yaml
Capability.6400	{"name": "GroupUniformArithmeticKHR"}	// spec/spirv/capabilities.yaml
Capability.6425	{"name": "TensorFloat32RoundingINTEL"}	// spec/spirv/capabilities.yaml
Capability.6427	{"name": "MaskedGatherScatterINTEL"}	// spec/spirv/capabilities.yaml
Capability.6435	{"name": "CooperativeMatrixInvocationInstructionsINTEL"}	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
Capability.6441	{"name": "CacheControlsINTEL"}	// spec/spirv/capabilities.yaml
Capability.6460	{"name": "RegisterLimitsINTEL"}	// spec/spirv/capabilities.yaml
Capability.65	{"name": "GroupNonUniformShuffle"}	// spec/spirv/capabilities.yaml
Capability.6528	{"name": "BindlessImagesINTEL"}	// spec/spirv/capabilities.yaml
Capability.66	{"name": "GroupNonUniformShuffleRelative"}	// spec/spirv/capabilities.yaml
Capability.67	{"name": "GroupNonUniformClustered"}	// spec/spirv/capabilities.yaml
Capability.68	{"name": "GroupNonUniformQuad"}	// spec/spirv/capabilities.yaml
Capability.69	{"name": "ShaderLayer"}	// spec/spirv/capabilities.yaml
Capability.6912	{"name": "DotProductFloat16AccFloat32VALVE"}	// spec/spirv/capabilities.yaml
Capability.6913	{"name": "DotProductFloat16AccFloat16VALVE"}	// spec/spirv/capabilities.yaml
Capability.6914	{"name": "DotProductBFloat16AccVALVE"}	// spec/spirv/capabilities.yaml
Capability.6915	{"name": "DotProductFloat8AccFloat32VALVE"}	// spec/spirv/capabilities.yaml
Capability.7	{"name": "Vector16"}	// spec/spirv/capabilities.yaml
Capability.70	{"name": "ShaderViewportIndex"}	// spec/spirv/capabilities.yaml
Capability.7041	{"name": "IntrinsicSAMSUNG"}	// spec/spirv/capabilities.yaml
Capability.71	{"name": "UniformDecoration"}	// spec/spirv/capabilities.yaml
Capability.8	{"name": "Float16Buffer"}	// spec/spirv/capabilities.yaml
Capability.9	{"name": "Float16"}	// spec/spirv/capabilities.yaml
ComponentType.0	{"name": "Float16NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.1	{"name": "Float32NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.10	{"name": "UnsignedInt64NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.1000491000	{"name": "SignedInt8PackedNV"}	// spec/spirv/operand-kinds.yaml
ComponentType.1000491001	{"name": "UnsignedInt8PackedNV"}	// spec/spirv/operand-kinds.yaml
ComponentType.1000491002	{"name": "FloatE4M3NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.1000491003	{"name": "FloatE5M2NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.2	{"name": "Float64NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.3	{"name": "SignedInt8NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.4	{"name": "SignedInt16NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.5	{"name": "SignedInt32NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.6	{"name": "SignedInt64NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.7	{"name": "UnsignedInt8NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.8	{"name": "UnsignedInt16NV"}	// spec/spirv/operand-kinds.yaml
ComponentType.9	{"name": "UnsignedInt32NV"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixLayout.0	{"name": "RowMajorKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixLayout.1	{"name": "ColumnMajorKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixLayout.4202	{	// spec/spirv/operand-kinds.yaml
  "name": "RowBlockedInterleavedARM",
  "capabilities": ["CooperativeMatrixLayoutsARM"],
  "gate": "SPV_ARM_cooperative_matrix_layouts"
}
CooperativeMatrixLayout.4203	{	// spec/spirv/operand-kinds.yaml
  "name": "ColumnBlockedInterleavedARM",
  "capabilities": ["CooperativeMatrixLayoutsARM"],
  "gate": "SPV_ARM_cooperative_matrix_layouts"
}
CooperativeMatrixOperands.0	{"name": "NoneKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixOperands.1	{"name": "MatrixASignedComponentsKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixOperands.16	{"name": "SaturatingAccumulationKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixOperands.2	{"name": "MatrixBSignedComponentsKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixOperands.4	{"name": "MatrixCSignedComponentsKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixOperands.8	{"name": "MatrixResultSignedComponentsKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixReduce.1	{"name": "Row"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixReduce.2	{"name": "Column"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixReduce.4	{"name": "2x2"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixUse.0	{"name": "MatrixAKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixUse.1	{"name": "MatrixBKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeMatrixUse.2	{"name": "MatrixAccumulatorKHR"}	// spec/spirv/operand-kinds.yaml
CooperativeVectorMatrixLayout.0	{"name": "RowMajorNV"}	// spec/spirv/operand-kinds.yaml
CooperativeVectorMatrixLayout.1	{"name": "ColumnMajorNV"}	// spec/spirv/operand-kinds.yaml
CooperativeVectorMatrixLayout.2	{"name": "InferencingOptimalNV"}	// spec/spirv/operand-kinds.yaml
CooperativeVectorMatrixLayout.3	{"name": "TrainingOptimalNV"}	// spec/spirv/operand-kinds.yaml
Decoration.0	{"name": "RelaxedPrecision", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.1	{"name": "SpecId", "parameters": [{"kind": "LiteralInteger", "name": "Specialization Constant ID"}]}	// spec/spirv/operand-kinds.yaml
Decoration.10	{"name": "CPacked"}	// spec/spirv/operand-kinds.yaml
Decoration.11	{"name": "BuiltIn", "parameters": [{"kind": "BuiltIn"}]}	// spec/spirv/operand-kinds.yaml
Decoration.13	{"name": "NoPerspective", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.14	{"name": "Flat", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.15	{"name": "Patch", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.16	{"name": "Centroid", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.17	{"name": "Sample", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.18	{"name": "Invariant", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.19	{"name": "Restrict"}	// spec/spirv/operand-kinds.yaml
Decoration.2	{"name": "Block", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.20	{"name": "Aliased"}	// spec/spirv/operand-kinds.yaml
Decoration.21	{"name": "Volatile"}	// spec/spirv/operand-kinds.yaml
Decoration.22	{"name": "Constant"}	// spec/spirv/operand-kinds.yaml
Decoration.23	{"name": "Coherent"}	// spec/spirv/operand-kinds.yaml
Decoration.24	{"name": "NonWritable"}	// spec/spirv/operand-kinds.yaml
Decoration.25	{"name": "NonReadable"}	// spec/spirv/operand-kinds.yaml
Decoration.26	{"name": "Uniform", "capabilities": ["UniformDecoration"], "gate": [">=", "spirv", 160]}	// spec/spirv/operand-kinds.yaml
Decoration.27	{	// spec/spirv/operand-kinds.yaml
  "name": "UniformId",
  "parameters": [{"kind": "IdScope", "name": "Execution"}],
  "capabilities": ["UniformDecoration"],
  "version": 140,
  "gate": ["&&", [">=", "spirv", 140], [">=", "spirv", 160]]
}
Decoration.28	{"name": "SaturatedConversion"}	// spec/spirv/operand-kinds.yaml
Decoration.29	{"name": "Stream", "parameters": [{"kind": "LiteralInteger", "name": "Stream Number"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.3	{"name": "BufferBlock", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.30	{"name": "Location", "parameters": [{"kind": "LiteralInteger", "name": "Location"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.31	{"name": "Component", "parameters": [{"kind": "LiteralInteger", "name": "Component"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.32	{"name": "Index", "parameters": [{"kind": "LiteralInteger", "name": "Index"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.33	{"name": "Binding", "parameters": [{"kind": "LiteralInteger", "name": "Binding Point"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.34	{	// spec/spirv/operand-kinds.yaml
  "name": "DescriptorSet",
  "parameters": [{"kind": "LiteralInteger", "name": "Descriptor Set"}],
  "gate": false
}
Decoration.35	{"name": "Offset", "parameters": [{"kind": "LiteralInteger", "name": "Byte Offset"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.36	{	// spec/spirv/operand-kinds.yaml
  "name": "XfbBuffer",
  "parameters": [{"kind": "LiteralInteger", "name": "XFB Buffer Number"}],
  "gate": false
}
Decoration.37	{"name": "XfbStride", "parameters": [{"kind": "LiteralInteger", "name": "XFB Stride"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.38	{	// spec/spirv/operand-kinds.yaml
  "name": "FuncParamAttr",
  "parameters": [{"kind": "FunctionParameterAttribute", "name": "Function Parameter Attribute"}]
}
Decoration.39	{"name": "FPRoundingMode", "parameters": [{"kind": "FPRoundingMode", "name": "Floating"}]}	// spec/spirv/operand-kinds.yaml
Decoration.4	{"name": "RowMajor", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.40	{"name": "FPFastMathMode", "parameters": [{"kind": "FPFastMathMode", "name": "Fast"}]}	// spec/spirv/operand-kinds.yaml
Decoration.41	{	// spec/spirv/operand-kinds.yaml
  "name": "LinkageAttributes",
  "parameters": [{"kind": "LiteralString", "name": "Name"}, {"kind": "LinkageType", "name": "Linkage Type"}],
  "capabilities": ["Linkage"]
}
Decoration.42	{"name": "NoContraction", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.4216	{	// spec/spirv/operand-kinds.yaml
  "name": "SaturatedToLargestFloat8NormalConversionEXT",
  "capabilities": ["Float8EXT"],
  "gate": "SPV_EXT_float8"
}
Decoration.43	{	// spec/spirv/operand-kinds.yaml
  "name": "InputAttachmentIndex",
  "parameters": [{"kind": "LiteralInteger", "name": "Attachment Index"}],
  "gate": false
}
Decoration.44	{"name": "Alignment", "parameters": [{"kind": "LiteralInteger", "name": "Alignment"}]}	// spec/spirv/operand-kinds.yaml
Decoration.4469	{	// spec/spirv/operand-kinds.yaml
  "name": "NoSignedWrap",
  "extensions": ["SPV_KHR_no_integer_wrap_decoration"],
  "version": 140,
  "gate": ["||", "SPV_KHR_no_integer_wrap_decoration", [">=", "spirv", 140]]
}
Decoration.4470	{	// spec/spirv/operand-kinds.yaml
  "name": "NoUnsignedWrap",
  "extensions": ["SPV_KHR_no_integer_wrap_decoration"],
  "version": 140,
  "gate": ["||", "SPV_KHR_no_integer_wrap_decoration", [">=", "spirv", 140]]
}
Decoration.4487	{	// spec/spirv/operand-kinds.yaml
  "name": "WeightTextureQCOM",
  "extensions": ["SPV_QCOM_image_processing"],
  "gate": "SPV_QCOM_image_processing"
}
Decoration.4488	{	// spec/spirv/operand-kinds.yaml
  "name": "BlockMatchTextureQCOM",
  "extensions": ["SPV_QCOM_image_processing"],
  "gate": "SPV_QCOM_image_processing"
}
Decoration.4499	{	// spec/spirv/operand-kinds.yaml
  "name": "BlockMatchSamplerQCOM",
  "extensions": ["SPV_QCOM_image_processing2"],
  "gate": "SPV_QCOM_image_processing2"
}
Decoration.45	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxByteOffset",
  "parameters": [{"kind": "LiteralInteger", "name": "Max Byte Offset"}],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
Decoration.46	{	// spec/spirv/operand-kinds.yaml
  "name": "AlignmentId",
  "parameters": [{"kind": "IdRef", "name": "Alignment"}],
  "version": 120,
  "gate": [">=", "spirv", 120]
}
Decoration.47	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxByteOffsetId",
  "parameters": [{"kind": "IdRef", "name": "Max Byte Offset"}],
  "version": 120,
  "gate": [">=", "spirv", 120]
}
Decoration.4999	{	// spec/spirv/operand-kinds.yaml
  "name": "ExplicitInterpAMD",
  "extensions": ["SPV_AMD_shader_explicit_vertex_parameter"],
  "gate": "SPV_AMD_shader_explicit_vertex_parameter"
}
Decoration.5	{"name": "ColMajor", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5019	{	// spec/spirv/operand-kinds.yaml
  "name": "NodeSharesPayloadLimitsWithAMDX",
  "parameters": [{"kind": "IdRef", "name": "Payload Type"}],
  "gate": false
}
Decoration.5020	{	// spec/spirv/operand-kinds.yaml
  "name": "NodeMaxPayloadsAMDX",
  "parameters": [{"kind": "IdRef", "name": "Max number of payloads"}],
  "gate": false
}
Decoration.5078	{"name": "TrackFinishWritingAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5091	{"name": "PayloadNodeNameAMDX", "parameters": [{"kind": "IdRef", "name": "Node Name"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5098	{	// spec/spirv/operand-kinds.yaml
  "name": "PayloadNodeBaseIndexAMDX",
  "parameters": [{"kind": "IdRef", "name": "Base Index"}],
  "gate": false
}
Decoration.5099	{"name": "PayloadNodeSparseArrayAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5100	{	// spec/spirv/operand-kinds.yaml
  "name": "PayloadNodeArraySizeAMDX",
  "parameters": [{"kind": "IdRef", "name": "Array Size"}],
  "gate": false
}
Decoration.5105	{"name": "PayloadDispatchIndirectAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5124	{	// spec/spirv/operand-kinds.yaml
  "name": "ArrayStrideIdEXT",
  "parameters": [{"kind": "IdRef", "name": "Array Stride"}],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
Decoration.5125	{	// spec/spirv/operand-kinds.yaml
  "name": "OffsetIdEXT",
  "parameters": [{"kind": "IdRef", "name": "Byte Offset"}],
  "capabilities": ["DescriptorHeapEXT"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
Decoration.5145	{"name": "UTFEncodedKHR", "capabilities": ["ConstantDataKHR"], "gate": "SPV_KHR_constant_data"}	// spec/spirv/operand-kinds.yaml
Decoration.5248	{"name": "OverrideCoverageNV", "extensions": ["SPV_NV_sample_mask_override_coverage"], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5250	{"name": "PassthroughNV", "extensions": ["SPV_NV_geometry_shader_passthrough"], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5252	{"name": "ViewportRelativeNV", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5256	{	// spec/spirv/operand-kinds.yaml
  "name": "SecondaryViewportRelativeNV",
  "parameters": [{"kind": "LiteralInteger", "name": "Offset"}],
  "extensions": ["SPV_NV_stereo_view_rendering"],
  "gate": false
}
Decoration.5271	{"name": "PerPrimitiveEXT", "extensions": ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5272	{"name": "PerViewNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5273	{"name": "PerTaskNV", "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5285	{	// spec/spirv/operand-kinds.yaml
  "name": "PerVertexKHR",
  "capabilities": ["FragmentBarycentricKHR"],
  "extensions": ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"],
  "gate": ["||", "SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"]
}
Decoration.5300	{"name": "NonUniform", "extensions": ["SPV_EXT_descriptor_indexing"], "version": 150, "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5355	{	// spec/spirv/operand-kinds.yaml
  "name": "RestrictPointer",
  "extensions": ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"],
  "version": 150,
  "gate": false
}
Decoration.5356	{	// spec/spirv/operand-kinds.yaml
  "name": "AliasedPointer",
  "extensions": ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"],
  "version": 150,
  "gate": false
}
Decoration.5358	{	// spec/spirv/operand-kinds.yaml
  "name": "MemberOffsetNV",
  "parameters": [{"kind": "LiteralInteger", "name": "memberOffset"}],
  "gate": false
}
Decoration.5386	{"name": "HitObjectShaderRecordBufferNV", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5389	{"name": "HitObjectShaderRecordBufferEXT", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5397	{"name": "BankNV", "parameters": [{"kind": "LiteralInteger", "name": "Bank"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.5398	{"name": "BindlessSamplerNV", "capabilities": ["BindlessTextureNV"], "gate": "SPV_NV_bindless_texture"}	// spec/spirv/operand-kinds.yaml
Decoration.5399	{"name": "BindlessImageNV", "capabilities": ["BindlessTextureNV"], "gate": "SPV_NV_bindless_texture"}	// spec/spirv/operand-kinds.yaml
Decoration.5400	{"name": "BoundSamplerNV", "capabilities": ["BindlessTextureNV"], "gate": "SPV_NV_bindless_texture"}	// spec/spirv/operand-kinds.yaml
Decoration.5401	{"name": "BoundImageNV", "capabilities": ["BindlessTextureNV"], "gate": "SPV_NV_bindless_texture"}	// spec/spirv/operand-kinds.yaml
Decoration.5440	{	// spec/spirv/operand-kinds.yaml
  "name": "CooperativeMatrixTransposeEXT",
  "capabilities": ["CooperativeMatrixConversionsEXT"],
  "gate": "SPV_EXT_cooperative_matrix_maintenance1"
}
Decoration.5599	{	// spec/spirv/operand-kinds.yaml
  "name": "SIMTCallINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "N"}],
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.5602	{	// spec/spirv/operand-kinds.yaml
  "name": "ReferencedIndirectlyINTEL",
  "capabilities": ["IndirectReferencesINTEL"],
  "extensions": ["SPV_INTEL_function_pointers"],
  "gate": "SPV_INTEL_function_pointers"
}
Decoration.5607	{	// spec/spirv/operand-kinds.yaml
  "name": "ClobberINTEL",
  "parameters": [{"kind": "LiteralString", "name": "Register"}],
  "capabilities": ["AsmINTEL"],
  "gate": "SPV_INTEL_inline_assembly"
}
Decoration.5608	{"name": "SideEffectsINTEL", "capabilities": ["AsmINTEL"], "gate": "SPV_INTEL_inline_assembly"}	// spec/spirv/operand-kinds.yaml
Decoration.5624	{	// spec/spirv/operand-kinds.yaml
  "name": "VectorComputeVariableINTEL",
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.5625	{	// spec/spirv/operand-kinds.yaml
  "name": "FuncParamIOKindINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Kind"}],
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.5626	{	// spec/spirv/operand-kinds.yaml
  "name": "VectorComputeFunctionINTEL",
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.5627	{"name": "StackCallINTEL", "capabilities": ["VectorComputeINTEL"], "gate": "SPV_INTEL_vector_compute"}	// spec/spirv/operand-kinds.yaml
Decoration.5628	{	// spec/spirv/operand-kinds.yaml
  "name": "GlobalVariableOffsetINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Offset"}],
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.5634	{	// spec/spirv/operand-kinds.yaml
  "name": "CounterBuffer",
  "parameters": [{"kind": "IdRef", "name": "Counter Buffer"}],
  "extensions": ["SPV_GOOGLE_hlsl_functionality1"],
  "version": 140,
  "gate": ["||", "SPV_GOOGLE_hlsl_functionality1", [">=", "spirv", 140]]
}
Decoration.5635	{	// spec/spirv/operand-kinds.yaml
  "name": "UserSemantic",
  "parameters": [{"kind": "LiteralString", "name": "Semantic"}],
  "extensions": ["SPV_GOOGLE_hlsl_functionality1"],
  "version": 140,
  "gate": ["||", "SPV_GOOGLE_hlsl_functionality1", [">=", "spirv", 140]]
}
Decoration.5636	{	// spec/spirv/operand-kinds.yaml
  "name": "UserTypeGOOGLE",
  "parameters": [{"kind": "LiteralString", "name": "User Type"}],
  "extensions": ["SPV_GOOGLE_user_type"],
  "gate": "SPV_GOOGLE_user_type"
}
Decoration.5822	{	// spec/spirv/operand-kinds.yaml
  "name": "FunctionRoundingModeINTEL",
  "parameters": [
    {"kind": "LiteralInteger", "name": "Target Width"},
    {"kind": "FPRoundingMode", "name": "FP Rounding Mode"}
  ],
  "capabilities": ["FunctionFloatControlINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
Decoration.5823	{	// spec/spirv/operand-kinds.yaml
  "name": "FunctionDenormModeINTEL",
  "parameters": [
    {"kind": "LiteralInteger", "name": "Target Width"},
    {"kind": "FPDenormMode", "name": "FP Denorm Mode"}
  ],
  "capabilities": ["FunctionFloatControlINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
Decoration.5825	{	// spec/spirv/operand-kinds.yaml
  "name": "RegisterALTERA",
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5826	{	// spec/spirv/operand-kinds.yaml
  "name": "MemoryALTERA",
  "parameters": [{"kind": "LiteralString", "name": "Memory Type"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5827	{	// spec/spirv/operand-kinds.yaml
  "name": "NumbanksALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Banks"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5828	{	// spec/spirv/operand-kinds.yaml
  "name": "BankwidthALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Bank Width"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5829	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxPrivateCopiesALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Maximum Copies"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5830	{	// spec/spirv/operand-kinds.yaml
  "name": "SinglepumpALTERA",
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5831	{	// spec/spirv/operand-kinds.yaml
  "name": "DoublepumpALTERA",
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5832	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxReplicatesALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Maximum Replicates"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5833	{	// spec/spirv/operand-kinds.yaml
  "name": "SimpleDualPortALTERA",
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5834	{	// spec/spirv/operand-kinds.yaml
  "name": "MergeALTERA",
  "parameters": [{"kind": "LiteralString", "name": "Merge Key"}, {"kind": "LiteralString", "name": "Merge Type"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5835	{	// spec/spirv/operand-kinds.yaml
  "name": "BankBitsALTERA",
  "parameters": [{"kind": "LiteralInteger", "quantifier": "*", "name": "Bank Bits"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5836	{	// spec/spirv/operand-kinds.yaml
  "name": "ForcePow2DepthALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Force Key"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5883	{	// spec/spirv/operand-kinds.yaml
  "name": "StridesizeALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Stride Size"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5884	{	// spec/spirv/operand-kinds.yaml
  "name": "WordsizeALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Word Size"}],
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5885	{	// spec/spirv/operand-kinds.yaml
  "name": "TrueDualPortALTERA",
  "capabilities": ["FPGAMemoryAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
Decoration.5899	{	// spec/spirv/operand-kinds.yaml
  "name": "BurstCoalesceALTERA",
  "capabilities": ["FPGAMemoryAccessesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"]
}
Decoration.5900	{	// spec/spirv/operand-kinds.yaml
  "name": "CacheSizeALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Cache Size in bytes"}],
  "capabilities": ["FPGAMemoryAccessesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"]
}
Decoration.5901	{	// spec/spirv/operand-kinds.yaml
  "name": "DontStaticallyCoalesceALTERA",
  "capabilities": ["FPGAMemoryAccessesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"]
}
Decoration.5902	{	// spec/spirv/operand-kinds.yaml
  "name": "PrefetchALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Prefetcher Size in bytes"}],
  "capabilities": ["FPGAMemoryAccessesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"]
}
Decoration.5905	{	// spec/spirv/operand-kinds.yaml
  "name": "StallEnableALTERA",
  "capabilities": ["FPGAClusterAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"]
}
Decoration.5907	{	// spec/spirv/operand-kinds.yaml
  "name": "FuseLoopsInFunctionALTERA",
  "capabilities": ["LoopFuseALTERA"],
  "gate": ["||", "SPV_ALTERA_loop_fuse", "SPV_INTEL_loop_fuse"]
}
Decoration.5909	{	// spec/spirv/operand-kinds.yaml
  "name": "MathOpDSPModeALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Mode"}, {"kind": "LiteralInteger", "name": "Propagate"}],
  "capabilities": ["FPGADSPControlALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_dsp_control", "SPV_INTEL_fpga_dsp_control"]
}
Decoration.5914	{	// spec/spirv/operand-kinds.yaml
  "name": "AliasScopeINTEL",
  "parameters": [{"kind": "IdRef", "name": "Aliasing Scopes List"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
Decoration.5915	{	// spec/spirv/operand-kinds.yaml
  "name": "NoAliasINTEL",
  "parameters": [{"kind": "IdRef", "name": "Aliasing Scopes List"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
Decoration.5917	{	// spec/spirv/operand-kinds.yaml
  "name": "InitiationIntervalALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Cycles"}],
  "capabilities": ["FPGAInvocationPipeliningAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_invocation_pipelining_attributes", "SPV_INTEL_fpga_invocation_pipelining_attributes"]
}
Decoration.5918	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxConcurrencyALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Invocations"}],
  "capabilities": ["FPGAInvocationPipeliningAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_invocation_pipelining_attributes", "SPV_INTEL_fpga_invocation_pipelining_attributes"]
}
Decoration.5919	{	// spec/spirv/operand-kinds.yaml
  "name": "PipelineEnableALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Enable"}],
  "capabilities": ["FPGAInvocationPipeliningAttributesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_invocation_pipelining_attributes", "SPV_INTEL_fpga_invocation_pipelining_attributes"]
}
Decoration.5921	{	// spec/spirv/operand-kinds.yaml
  "name": "BufferLocationALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Buffer Location ID"}],
  "capabilities": ["FPGABufferLocationALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_buffer_location", "SPV_INTEL_fpga_buffer_location"]
}
Decoration.5944	{	// spec/spirv/operand-kinds.yaml
  "name": "IOPipeStorageALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "IO Pipe ID"}],
  "capabilities": ["IOPipesALTERA"],
  "gate": ["||", "SPV_ALTERA_io_pipes", "SPV_INTEL_io_pipes"]
}
Decoration.6	{"name": "ArrayStride", "parameters": [{"kind": "LiteralInteger", "name": "Array Stride"}], "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.6080	{	// spec/spirv/operand-kinds.yaml
  "name": "FunctionFloatingPointModeINTEL",
  "parameters": [
    {"kind": "LiteralInteger", "name": "Target Width"},
    {"kind": "FPOperationMode", "name": "FP Operation Mode"}
  ],
  "capabilities": ["FunctionFloatControlINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
Decoration.6085	{	// spec/spirv/operand-kinds.yaml
  "name": "SingleElementVectorINTEL",
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.6087	{	// spec/spirv/operand-kinds.yaml
  "name": "VectorComputeCallableFunctionINTEL",
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.6140	{	// spec/spirv/operand-kinds.yaml
  "name": "MediaBlockIOINTEL",
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
Decoration.6151	{	// spec/spirv/operand-kinds.yaml
  "name": "StallFreeALTERA",
  "capabilities": ["FPGAClusterAttributesV2ALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"]
}
Decoration.6170	{	// spec/spirv/operand-kinds.yaml
  "name": "FPMaxErrorDecorationINTEL",
  "parameters": [{"kind": "LiteralFloat", "name": "Max Error"}],
  "capabilities": ["FPMaxErrorINTEL"],
  "gate": "SPV_INTEL_fp_max_error"
}
Decoration.6172	{	// spec/spirv/operand-kinds.yaml
  "name": "LatencyControlLabelALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Latency Label"}],
  "capabilities": ["FPGALatencyControlALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_latency_control", "SPV_INTEL_fpga_latency_control"]
}
Decoration.6173	{	// spec/spirv/operand-kinds.yaml
  "name": "LatencyControlConstraintALTERA",
  "parameters": [
    {"kind": "LiteralInteger", "name": "Relative To"},
    {"kind": "LiteralInteger", "name": "Control Type"},
    {"kind": "LiteralInteger", "name": "Relative Cycle"}
  ],
  "capabilities": ["FPGALatencyControlALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_latency_control", "SPV_INTEL_fpga_latency_control"]
}
Decoration.6175	{	// spec/spirv/operand-kinds.yaml
  "name": "ConduitKernelArgumentALTERA",
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6176	{	// spec/spirv/operand-kinds.yaml
  "name": "RegisterMapKernelArgumentALTERA",
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6177	{	// spec/spirv/operand-kinds.yaml
  "name": "MMHostInterfaceAddressWidthALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "AddressWidth"}],
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6178	{	// spec/spirv/operand-kinds.yaml
  "name": "MMHostInterfaceDataWidthALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "DataWidth"}],
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6179	{	// spec/spirv/operand-kinds.yaml
  "name": "MMHostInterfaceLatencyALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Latency"}],
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6180	{	// spec/spirv/operand-kinds.yaml
  "name": "MMHostInterfaceReadWriteModeALTERA",
  "parameters": [{"kind": "AccessQualifier", "name": "ReadWriteMode"}],
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6181	{	// spec/spirv/operand-kinds.yaml
  "name": "MMHostInterfaceMaxBurstALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "MaxBurstCount"}],
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6182	{	// spec/spirv/operand-kinds.yaml
  "name": "MMHostInterfaceWaitRequestALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Waitrequest"}],
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6183	{	// spec/spirv/operand-kinds.yaml
  "name": "StableKernelArgumentALTERA",
  "capabilities": ["FPGAArgumentInterfacesALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
Decoration.6188	{	// spec/spirv/operand-kinds.yaml
  "name": "HostAccessINTEL",
  "parameters": [{"kind": "HostAccessQualifier", "name": "Access"}, {"kind": "LiteralString", "name": "Name"}],
  "capabilities": ["GlobalVariableHostAccessINTEL"],
  "gate": "SPV_INTEL_global_variable_host_access"
}
Decoration.6190	{	// spec/spirv/operand-kinds.yaml
  "name": "InitModeALTERA",
  "parameters": [{"kind": "InitializationModeQualifier", "name": "Trigger"}],
  "capabilities": ["GlobalVariableFPGADecorationsALTERA"],
  "gate": ["||", "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"]
}
Decoration.6191	{	// spec/spirv/operand-kinds.yaml
  "name": "ImplementInRegisterMapALTERA",
  "parameters": [{"kind": "LiteralInteger", "name": "Value"}],
  "capabilities": ["GlobalVariableFPGADecorationsALTERA"],
  "gate": ["||", "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"]
}
Decoration.6247	{	// spec/spirv/operand-kinds.yaml
  "name": "ConditionalINTEL",
  "parameters": [{"kind": "IdRef", "name": "Condition"}],
  "capabilities": ["SpecConditionalINTEL"],
  "gate": "SPV_INTEL_function_variants"
}
Decoration.6442	{	// spec/spirv/operand-kinds.yaml
  "name": "CacheControlLoadINTEL",
  "parameters": [
    {"kind": "LiteralInteger", "name": "Cache Level"},
    {"kind": "LoadCacheControl", "name": "Cache Control"}
  ],
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
Decoration.6443	{	// spec/spirv/operand-kinds.yaml
  "name": "CacheControlStoreINTEL",
  "parameters": [
    {"kind": "LiteralInteger", "name": "Cache Level"},
    {"kind": "StoreCacheControl", "name": "Cache Control"}
  ],
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
Decoration.7	{	// spec/spirv/operand-kinds.yaml
  "name": "MatrixStride",
  "parameters": [{"kind": "LiteralInteger", "name": "Matrix Stride"}],
  "gate": false
}
Decoration.7040	{	// spec/spirv/operand-kinds.yaml
  "name": "IntrinsicSAMSUNG",
  "parameters": [{"kind": "LiteralInteger", "name": "Intrinsic ID"}],
  "capabilities": ["IntrinsicSAMSUNG"],
  "gate": "SPV_SAMSUNG_intrinsic"
}
Decoration.8	{"name": "GLSLShared", "gate": false}	// spec/spirv/operand-kinds.yaml
Decoration.9	{"name": "GLSLPacked", "gate": false}	// spec/spirv/operand-kinds.yaml
Dim.0	{"name": "1D", "capabilities": ["Sampled1D"]}	// spec/spirv/operand-kinds.yaml
Dim.1	{"name": "2D"}	// spec/spirv/operand-kinds.yaml
Dim.2	{"name": "3D"}	// spec/spirv/operand-kinds.yaml
Dim.3	{"name": "Cube", "gate": false}	// spec/spirv/operand-kinds.yaml
Dim.4	{"name": "Rect", "gate": false}	// spec/spirv/operand-kinds.yaml
Dim.4173	{	// spec/spirv/operand-kinds.yaml
  "name": "TileImageDataEXT",
  "capabilities": ["TileImageColorReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
Dim.5	{"name": "Buffer", "capabilities": ["SampledBuffer"]}	// spec/spirv/operand-kinds.yaml
Dim.6	{"name": "SubpassData", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.0	{"name": "Invocations", "parameters": [{"kind": "LiteralInteger", "name": "Number of"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.1	{"name": "SpacingEqual", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.10	{"name": "PointMode", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.11	{"name": "Xfb", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.12	{"name": "DepthReplacing", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.14	{"name": "DepthGreater", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.15	{"name": "DepthLess", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.16	{"name": "DepthUnchanged", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.17	{	// spec/spirv/operand-kinds.yaml
  "name": "LocalSize",
  "parameters": [
    {"kind": "LiteralInteger", "name": "x size"},
    {"kind": "LiteralInteger", "name": "y size"},
    {"kind": "LiteralInteger", "name": "z size"}
  ]
}
ExecutionMode.18	{	// spec/spirv/operand-kinds.yaml
  "name": "LocalSizeHint",
  "parameters": [
    {"kind": "LiteralInteger", "name": "x size"},
    {"kind": "LiteralInteger", "name": "y size"},
    {"kind": "LiteralInteger", "name": "z size"}
  ]
}
ExecutionMode.19	{"name": "InputPoints", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.2	{"name": "SpacingFractionalEven", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.20	{"name": "InputLines", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.21	{"name": "InputLinesAdjacency", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.22	{"name": "Triangles", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.23	{"name": "InputTrianglesAdjacency", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.24	{"name": "Quads", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.25	{"name": "Isolines", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.26	{	// spec/spirv/operand-kinds.yaml
  "name": "OutputVertices",
  "parameters": [{"kind": "LiteralInteger", "name": "Vertex count"}],
  "gate": false
}
ExecutionMode.27	{"name": "OutputPoints", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.28	{"name": "OutputLineStrip", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.29	{"name": "OutputTriangleStrip", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.3	{"name": "SpacingFractionalOdd", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.30	{"name": "VecTypeHint", "parameters": [{"kind": "LiteralInteger", "name": "Vector type"}]}	// spec/spirv/operand-kinds.yaml
ExecutionMode.31	{"name": "ContractionOff"}	// spec/spirv/operand-kinds.yaml
ExecutionMode.33	{"name": "Initializer", "version": 110, "gate": [">=", "spirv", 110]}	// spec/spirv/operand-kinds.yaml
ExecutionMode.34	{"name": "Finalizer", "version": 110, "gate": [">=", "spirv", 110]}	// spec/spirv/operand-kinds.yaml
ExecutionMode.35	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupSize",
  "parameters": [{"kind": "LiteralInteger", "name": "Subgroup Size"}],
  "capabilities": ["SubgroupDispatch"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
ExecutionMode.36	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupsPerWorkgroup",
  "parameters": [{"kind": "LiteralInteger", "name": "Subgroups Per Workgroup"}],
  "capabilities": ["SubgroupDispatch"],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
ExecutionMode.37	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupsPerWorkgroupId",
  "parameters": [{"kind": "IdRef", "name": "Subgroups Per Workgroup"}],
  "capabilities": ["SubgroupDispatch"],
  "version": 120,
  "gate": ["&&", [">=", "spirv", 120], [">=", "spirv", 110]]
}
ExecutionMode.38	{	// spec/spirv/operand-kinds.yaml
  "name": "LocalSizeId",
  "parameters": [
    {"kind": "IdRef", "name": "x size"},
    {"kind": "IdRef", "name": "y size"},
    {"kind": "IdRef", "name": "z size"}
  ],
  "version": 120,
  "gate": [">=", "spirv", 120]
}
ExecutionMode.39	{	// spec/spirv/operand-kinds.yaml
  "name": "LocalSizeHintId",
  "parameters": [
    {"kind": "IdRef", "name": "x size hint"},
    {"kind": "IdRef", "name": "y size hint"},
    {"kind": "IdRef", "name": "z size hint"}
  ],
  "version": 120,
  "gate": [">=", "spirv", 120]
}
ExecutionMode.4	{"name": "VertexOrderCw", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.4169	{	// spec/spirv/operand-kinds.yaml
  "name": "NonCoherentColorAttachmentReadEXT",
  "capabilities": ["TileImageColorReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
ExecutionMode.4170	{	// spec/spirv/operand-kinds.yaml
  "name": "NonCoherentDepthAttachmentReadEXT",
  "capabilities": ["TileImageDepthReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
ExecutionMode.4171	{	// spec/spirv/operand-kinds.yaml
  "name": "NonCoherentStencilAttachmentReadEXT",
  "capabilities": ["TileImageStencilReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
ExecutionMode.4421	{	// spec/spirv/operand-kinds.yaml
  "name": "SubgroupUniformControlFlowKHR",
  "extensions": ["SPV_KHR_subgroup_uniform_control_flow"],
  "gate": false
}
ExecutionMode.4446	{	// spec/spirv/operand-kinds.yaml
  "name": "PostDepthCoverage",
  "capabilities": ["SampleMaskPostDepthCoverage"],
  "extensions": ["SPV_KHR_post_depth_coverage"],
  "gate": "SPV_KHR_post_depth_coverage"
}
ExecutionMode.4459	{	// spec/spirv/operand-kinds.yaml
  "name": "DenormPreserve",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["DenormPreserve"],
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
ExecutionMode.4460	{	// spec/spirv/operand-kinds.yaml
  "name": "DenormFlushToZero",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["DenormFlushToZero"],
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
ExecutionMode.4461	{	// spec/spirv/operand-kinds.yaml
  "name": "SignedZeroInfNanPreserve",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["SignedZeroInfNanPreserve"],
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
ExecutionMode.4462	{	// spec/spirv/operand-kinds.yaml
  "name": "RoundingModeRTE",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["RoundingModeRTE"],
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
ExecutionMode.4463	{	// spec/spirv/operand-kinds.yaml
  "name": "RoundingModeRTZ",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["RoundingModeRTZ"],
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
ExecutionMode.4489	{"name": "NonCoherentTileAttachmentReadQCOM", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.4490	{	// spec/spirv/operand-kinds.yaml
  "name": "TileShadingRateQCOM",
  "parameters": [
    {"kind": "LiteralInteger", "name": "x rate"},
    {"kind": "LiteralInteger", "name": "y rate"},
    {"kind": "LiteralInteger", "name": "z rate"}
  ],
  "gate": false
}
ExecutionMode.5	{"name": "VertexOrderCcw", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.5017	{	// spec/spirv/operand-kinds.yaml
  "name": "EarlyAndLateFragmentTestsAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests"],
  "gate": false
}
ExecutionMode.5027	{"name": "StencilRefReplacingEXT", "extensions": ["SPV_EXT_shader_stencil_export"], "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.5069	{"name": "CoalescingAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.5070	{"name": "IsApiEntryAMDX", "parameters": [{"kind": "IdRef", "name": "Is Entry"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.5071	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxNodeRecursionAMDX",
  "parameters": [{"kind": "IdRef", "name": "Number of recursions"}],
  "gate": false
}
ExecutionMode.5072	{	// spec/spirv/operand-kinds.yaml
  "name": "StaticNumWorkgroupsAMDX",
  "parameters": [
    {"kind": "IdRef", "name": "x size"},
    {"kind": "IdRef", "name": "y size"},
    {"kind": "IdRef", "name": "z size"}
  ],
  "gate": false
}
ExecutionMode.5073	{	// spec/spirv/operand-kinds.yaml
  "name": "ShaderIndexAMDX",
  "parameters": [{"kind": "IdRef", "name": "Shader Index"}],
  "gate": false
}
ExecutionMode.5077	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxNumWorkgroupsAMDX",
  "parameters": [
    {"kind": "IdRef", "name": "x size"},
    {"kind": "IdRef", "name": "y size"},
    {"kind": "IdRef", "name": "z size"}
  ],
  "gate": false
}
ExecutionMode.5079	{	// spec/spirv/operand-kinds.yaml
  "name": "StencilRefUnchangedFrontAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"],
  "gate": false
}
ExecutionMode.5080	{	// spec/spirv/operand-kinds.yaml
  "name": "StencilRefGreaterFrontAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"],
  "gate": false
}
ExecutionMode.5081	{	// spec/spirv/operand-kinds.yaml
  "name": "StencilRefLessFrontAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"],
  "gate": false
}
ExecutionMode.5082	{	// spec/spirv/operand-kinds.yaml
  "name": "StencilRefUnchangedBackAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"],
  "gate": false
}
ExecutionMode.5083	{	// spec/spirv/operand-kinds.yaml
  "name": "StencilRefGreaterBackAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"],
  "gate": false
}
ExecutionMode.5084	{	// spec/spirv/operand-kinds.yaml
  "name": "StencilRefLessBackAMD",
  "extensions": ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"],
  "gate": false
}
ExecutionMode.5088	{"name": "QuadDerivativesKHR", "capabilities": ["QuadControlKHR"], "gate": "SPV_KHR_quad_control"}	// spec/spirv/operand-kinds.yaml
ExecutionMode.5089	{"name": "RequireFullQuadsKHR", "capabilities": ["QuadControlKHR"], "gate": "SPV_KHR_quad_control"}	// spec/spirv/operand-kinds.yaml
ExecutionMode.5102	{	// spec/spirv/operand-kinds.yaml
  "name": "SharesInputWithAMDX",
  "parameters": [{"kind": "IdRef", "name": "Node Name"}, {"kind": "IdRef", "name": "Shader Index"}],
  "gate": false
}
ExecutionMode.5157	{	// spec/spirv/operand-kinds.yaml
  "name": "ArithmeticPoisonKHR",
  "capabilities": ["PoisonFreezeKHR"],
  "gate": "SPV_KHR_poison_freeze"
}
ExecutionMode.5269	{	// spec/spirv/operand-kinds.yaml
  "name": "OutputLinesEXT",
  "extensions": ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"],
  "gate": false
}
ExecutionMode.5270	{	// spec/spirv/operand-kinds.yaml
  "name": "OutputPrimitivesEXT",
  "parameters": [{"kind": "LiteralInteger", "name": "Primitive count"}],
  "extensions": ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"],
  "gate": false
}
ExecutionMode.5289	{	// spec/spirv/operand-kinds.yaml
  "name": "DerivativeGroupQuadsKHR",
  "extensions": ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"],
  "gate": false
}
ExecutionMode.5290	{	// spec/spirv/operand-kinds.yaml
  "name": "DerivativeGroupLinearKHR",
  "extensions": ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"],
  "gate": false
}
ExecutionMode.5298	{	// spec/spirv/operand-kinds.yaml
  "name": "OutputTrianglesEXT",
  "extensions": ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"],
  "gate": false
}
ExecutionMode.5366	{	// spec/spirv/operand-kinds.yaml
  "name": "PixelInterlockOrderedEXT",
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
ExecutionMode.5367	{	// spec/spirv/operand-kinds.yaml
  "name": "PixelInterlockUnorderedEXT",
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
ExecutionMode.5368	{	// spec/spirv/operand-kinds.yaml
  "name": "SampleInterlockOrderedEXT",
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
ExecutionMode.5369	{	// spec/spirv/operand-kinds.yaml
  "name": "SampleInterlockUnorderedEXT",
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
ExecutionMode.5370	{	// spec/spirv/operand-kinds.yaml
  "name": "ShadingRateInterlockOrderedEXT",
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
ExecutionMode.5371	{	// spec/spirv/operand-kinds.yaml
  "name": "ShadingRateInterlockUnorderedEXT",
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
ExecutionMode.5427	{	// spec/spirv/operand-kinds.yaml
  "name": "Shader64BitIndexingEXT",
  "capabilities": ["Shader64BitIndexingEXT"],
  "gate": "SPV_EXT_shader_64bit_indexing"
}
ExecutionMode.5618	{	// spec/spirv/operand-kinds.yaml
  "name": "SharedLocalMemorySizeINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Size"}],
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
ExecutionMode.5620	{	// spec/spirv/operand-kinds.yaml
  "name": "RoundingModeRTPINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["RoundToInfinityINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
ExecutionMode.5621	{	// spec/spirv/operand-kinds.yaml
  "name": "RoundingModeRTNINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["RoundToInfinityINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
ExecutionMode.5622	{	// spec/spirv/operand-kinds.yaml
  "name": "FloatingPointModeALTINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["RoundToInfinityINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
ExecutionMode.5623	{	// spec/spirv/operand-kinds.yaml
  "name": "FloatingPointModeIEEEINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Target Width"}],
  "capabilities": ["RoundToInfinityINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
ExecutionMode.5893	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxWorkgroupSizeINTEL",
  "parameters": [
    {"kind": "LiteralInteger", "name": "max_x_size"},
    {"kind": "LiteralInteger", "name": "max_y_size"},
    {"kind": "LiteralInteger", "name": "max_z_size"}
  ],
  "capabilities": ["KernelAttributesINTEL"],
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.5894	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxWorkDimINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "max_dimensions"}],
  "capabilities": ["KernelAttributesINTEL"],
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.5895	{	// spec/spirv/operand-kinds.yaml
  "name": "NoGlobalOffsetINTEL",
  "capabilities": ["KernelAttributesINTEL"],
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.5896	{	// spec/spirv/operand-kinds.yaml
  "name": "NumSIMDWorkitemsINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "vector_width"}],
  "capabilities": ["FPGAKernelAttributesINTEL"],
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.5903	{	// spec/spirv/operand-kinds.yaml
  "name": "SchedulerTargetFmaxMhzINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "target_fmax"}],
  "capabilities": ["FPGAKernelAttributesINTEL"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.6	{"name": "PixelCenterInteger", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.6023	{"name": "MaximallyReconvergesKHR", "extensions": ["SPV_KHR_maximal_reconvergence"], "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.6028	{	// spec/spirv/operand-kinds.yaml
  "name": "FPFastMathDefault",
  "parameters": [{"kind": "IdRef", "name": "Target Type"}, {"kind": "IdRef", "name": "Fast"}],
  "capabilities": ["FloatControls2"],
  "gate": "SPV_KHR_float_controls2"
}
ExecutionMode.6031	{"name": "OpacityMicromapIdKHR", "parameters": [{"kind": "IdRef", "name": "Enable"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.6154	{	// spec/spirv/operand-kinds.yaml
  "name": "StreamingInterfaceINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "StallFreeReturn"}],
  "capabilities": ["FPGAKernelAttributesINTEL"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.6160	{	// spec/spirv/operand-kinds.yaml
  "name": "RegisterMapInterfaceINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "WaitForDoneWrite"}],
  "capabilities": ["FPGAKernelAttributesv2INTEL"],
  "gate": "SPV_INTEL_kernel_attributes"
}
ExecutionMode.6417	{	// spec/spirv/operand-kinds.yaml
  "name": "NamedBarrierCountINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Barrier Count"}],
  "capabilities": ["VectorComputeINTEL"],
  "gate": "SPV_INTEL_vector_compute"
}
ExecutionMode.6461	{	// spec/spirv/operand-kinds.yaml
  "name": "MaximumRegistersINTEL",
  "parameters": [{"kind": "LiteralInteger", "name": "Number of Registers"}],
  "capabilities": ["RegisterLimitsINTEL"],
  "gate": "SPV_INTEL_maximum_registers"
}
ExecutionMode.6462	{	// spec/spirv/operand-kinds.yaml
  "name": "MaximumRegistersIdINTEL",
  "parameters": [{"kind": "IdRef", "name": "Number of Registers"}],
  "capabilities": ["RegisterLimitsINTEL"],
  "gate": "SPV_INTEL_maximum_registers"
}
ExecutionMode.6463	{	// spec/spirv/operand-kinds.yaml
  "name": "NamedMaximumRegistersINTEL",
  "parameters": [{"kind": "NamedMaximumNumberOfRegisters", "name": "Named Maximum Number of Registers"}],
  "capabilities": ["RegisterLimitsINTEL"],
  "gate": "SPV_INTEL_maximum_registers"
}
ExecutionMode.7	{"name": "OriginUpperLeft", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.8	{"name": "OriginLowerLeft", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionMode.9	{"name": "EarlyFragmentTests", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.0	{"name": "Vertex", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.1	{"name": "TessellationControl", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.2	{"name": "TessellationEvaluation", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.3	{"name": "Geometry", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.4	{"name": "Fragment", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5	{"name": "GLCompute", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5267	{"name": "TaskNV", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5268	{"name": "MeshNV", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5313	{"name": "RayGenerationKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5314	{"name": "IntersectionKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5315	{"name": "AnyHitKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5316	{"name": "ClosestHitKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5317	{"name": "MissKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5318	{"name": "CallableKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5364	{"name": "TaskEXT", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.5365	{"name": "MeshEXT", "gate": false}	// spec/spirv/operand-kinds.yaml
ExecutionModel.6	{"name": "Kernel"}	// spec/spirv/operand-kinds.yaml
FPDenormMode.0	{"name": "Preserve", "capabilities": ["FunctionFloatControlINTEL"], "gate": "SPV_INTEL_float_controls2"}	// spec/spirv/operand-kinds.yaml
FPDenormMode.1	{	// spec/spirv/operand-kinds.yaml
  "name": "FlushToZero",
  "capabilities": ["FunctionFloatControlINTEL"],
  "gate": "SPV_INTEL_float_controls2"
}
FPEncoding.0	{"name": "BFloat16KHR", "capabilities": ["BFloat16TypeKHR"], "gate": "SPV_KHR_bfloat16"}	// spec/spirv/operand-kinds.yaml
FPEncoding.4214	{"name": "Float8E4M3EXT", "capabilities": ["Float8EXT"], "gate": "SPV_EXT_float8"}	// spec/spirv/operand-kinds.yaml
FPEncoding.4215	{"name": "Float8E5M2EXT", "capabilities": ["Float8EXT"], "gate": "SPV_EXT_float8"}	// spec/spirv/operand-kinds.yaml
FPEncoding.4223	{"name": "Float6E2M3EXT", "capabilities": ["Float6EXT"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/operand-kinds.yaml
FPEncoding.4224	{"name": "Float6E3M2EXT", "capabilities": ["Float6EXT"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/operand-kinds.yaml
FPEncoding.4225	{"name": "Float4E2M1EXT", "capabilities": ["Float4EXT"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/operand-kinds.yaml
FPEncoding.4226	{	// spec/spirv/operand-kinds.yaml
  "name": "Float8UnsignedE8M0EXT",
  "capabilities": ["Float8UnsignedE8M0EXT"],
  "gate": "SPV_EXT_ocp_microscaling_types"
}
FPEncoding.4227	{"name": "MXInt8EXT", "capabilities": ["MXInt8EXT"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.1	{"name": "NotNaN"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.131072	{	// spec/spirv/operand-kinds.yaml
  "name": "AllowReassoc",
  "capabilities": ["FloatControls2", "FPFastMathModeINTEL"],
  "gate": ["||", "SPV_KHR_float_controls2", "SPV_INTEL_fp_fast_math_mode"]
}
FPFastMathMode.16	{"name": "Fast"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.2	{"name": "NotInf"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.262144	{"name": "AllowTransform", "capabilities": ["FloatControls2"], "gate": "SPV_KHR_float_controls2"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.4	{"name": "NSZ"}	// spec/spirv/operand-kinds.yaml
FPFastMathMode.65536	{	// spec/spirv/operand-kinds.yaml
  "name": "AllowContract",
  "capabilities": ["FloatControls2", "FPFastMathModeINTEL"],
  "gate": ["||", "SPV_KHR_float_controls2", "SPV_INTEL_fp_fast_math_mode"]
}
FPFastMathMode.8	{"name": "AllowRecip"}	// spec/spirv/operand-kinds.yaml
FPOperationMode.0	{"name": "IEEE", "capabilities": ["FunctionFloatControlINTEL"], "gate": "SPV_INTEL_float_controls2"}	// spec/spirv/operand-kinds.yaml
FPOperationMode.1	{"name": "ALT", "capabilities": ["FunctionFloatControlINTEL"], "gate": "SPV_INTEL_float_controls2"}	// spec/spirv/operand-kinds.yaml
FPRoundingMode.0	{"name": "RTE"}	// spec/spirv/operand-kinds.yaml
FPRoundingMode.1	{"name": "RTZ"}	// spec/spirv/operand-kinds.yaml
FPRoundingMode.2	{"name": "RTP"}	// spec/spirv/operand-kinds.yaml
FPRoundingMode.3	{"name": "RTN"}	// spec/spirv/operand-kinds.yaml
FragmentShadingRate.1	{"name": "Vertical2Pixels", "gate": false}	// spec/spirv/operand-kinds.yaml
FragmentShadingRate.2	{"name": "Vertical4Pixels", "gate": false}	// spec/spirv/operand-kinds.yaml
FragmentShadingRate.4	{"name": "Horizontal2Pixels", "gate": false}	// spec/spirv/operand-kinds.yaml
FragmentShadingRate.8	{"name": "Horizontal4Pixels", "gate": false}	// spec/spirv/operand-kinds.yaml
FunctionControl.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
FunctionControl.1	{"name": "Inline"}	// spec/spirv/operand-kinds.yaml
FunctionControl.2	{"name": "DontInline"}	// spec/spirv/operand-kinds.yaml
FunctionControl.4	{"name": "Pure"}	// spec/spirv/operand-kinds.yaml
FunctionControl.65536	{	// spec/spirv/operand-kinds.yaml
  "name": "OptNoneEXT",
  "capabilities": ["OptNoneEXT"],
  "gate": ["||", "SPV_EXT_optnone", "SPV_INTEL_optnone"]
}
FunctionControl.8	{"name": "Const"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.0	{"name": "Zext"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.1	{"name": "Sext"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.2	{"name": "ByVal"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.3	{"name": "Sret"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.4	{"name": "NoAlias"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.5	{"name": "NoCapture"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.5940	{	// spec/spirv/operand-kinds.yaml
  "name": "RuntimeAlignedALTERA",
  "capabilities": ["RuntimeAlignedAttributeALTERA"],
  "gate": ["||", "SPV_ALTERA_runtime_aligned", "SPV_INTEL_runtime_aligned"]
}
FunctionParameterAttribute.6	{"name": "NoWrite"}	// spec/spirv/operand-kinds.yaml
FunctionParameterAttribute.7	{"name": "NoReadWrite"}	// spec/spirv/operand-kinds.yaml
GatherModes.0	{"name": "Gather4x1QCOM"}	// spec/spirv/operand-kinds.yaml
GatherModes.1	{"name": "GatherDQCOM"}	// spec/spirv/operand-kinds.yaml
GatherModes.2	{"name": "GatherH2QCOM"}	// spec/spirv/operand-kinds.yaml
GatherModes.3	{"name": "GatherV2QCOM"}	// spec/spirv/operand-kinds.yaml
GroupOperation.0	{"name": "Reduce"}	// spec/spirv/operand-kinds.yaml
GroupOperation.1	{"name": "InclusiveScan"}	// spec/spirv/operand-kinds.yaml
GroupOperation.2	{"name": "ExclusiveScan"}	// spec/spirv/operand-kinds.yaml
GroupOperation.3	{	// spec/spirv/operand-kinds.yaml
  "name": "ClusteredReduce",
  "capabilities": ["GroupNonUniformClustered"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
GroupOperation.6	{	// spec/spirv/operand-kinds.yaml
  "name": "PartitionedReduceEXT",
  "capabilities": ["GroupNonUniformPartitionedEXT"],
  "gate": ["||", "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
}
GroupOperation.7	{	// spec/spirv/operand-kinds.yaml
  "name": "PartitionedInclusiveScanEXT",
  "capabilities": ["GroupNonUniformPartitionedEXT"],
  "gate": ["||", "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
}
GroupOperation.8	{	// spec/spirv/operand-kinds.yaml
  "name": "PartitionedExclusiveScanEXT",
  "capabilities": ["GroupNonUniformPartitionedEXT"],
  "gate": ["||", "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
}
HostAccessQualifier.0	{	// spec/spirv/operand-kinds.yaml
  "name": "NoneINTEL",
  "capabilities": ["GlobalVariableHostAccessINTEL"],
  "gate": "SPV_INTEL_global_variable_host_access"
}
HostAccessQualifier.1	{	// spec/spirv/operand-kinds.yaml
  "name": "ReadINTEL",
  "capabilities": ["GlobalVariableHostAccessINTEL"],
  "gate": "SPV_INTEL_global_variable_host_access"
}
HostAccessQualifier.2	{	// spec/spirv/operand-kinds.yaml
  "name": "WriteINTEL",
  "capabilities": ["GlobalVariableHostAccessINTEL"],
  "gate": "SPV_INTEL_global_variable_host_access"
}
HostAccessQualifier.3	{	// spec/spirv/operand-kinds.yaml
  "name": "ReadWriteINTEL",
  "capabilities": ["GlobalVariableHostAccessINTEL"],
  "gate": "SPV_INTEL_global_variable_host_access"
}
ImageChannelDataType.0	{"name": "SnormInt8"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.1	{"name": "SnormInt16"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.10	{"name": "UnsignedInt8"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.11	{"name": "UnsignedInt16"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.12	{"name": "UnsignedInt32"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.13	{"name": "HalfFloat"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.14	{"name": "Float"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.15	{"name": "UnormInt24"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.16	{"name": "UnormInt101010_2"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.17	{"name": "UnormInt10X6EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.19	{"name": "UnsignedIntRaw10EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.2	{"name": "UnormInt8"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.20	{"name": "UnsignedIntRaw12EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.21	{"name": "UnormInt2_101010EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.22	{"name": "UnsignedInt10X6EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.23	{"name": "UnsignedInt12X4EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.24	{"name": "UnsignedInt14X2EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.25	{"name": "UnormInt12X4EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.26	{"name": "UnormInt14X2EXT"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.3	{"name": "UnormInt16"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.4	{"name": "UnormShort565"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.5	{"name": "UnormShort555"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.6	{"name": "UnormInt101010"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.7	{"name": "SignedInt8"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.8	{"name": "SignedInt16"}	// spec/spirv/operand-kinds.yaml
ImageChannelDataType.9	{"name": "SignedInt32"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.0	{"name": "R"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.1	{"name": "A"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.10	{"name": "Rx"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.11	{"name": "RGx"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.12	{"name": "RGBx"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.13	{"name": "Depth"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.14	{"name": "DepthStencil"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.15	{"name": "sRGB"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.16	{"name": "sRGBx"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.17	{"name": "sRGBA"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.18	{"name": "sBGRA"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.19	{"name": "ABGR"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.2	{"name": "RG"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.3	{"name": "RA"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.4	{"name": "RGB"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.5	{"name": "RGBA"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.6	{"name": "BGRA"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.7	{"name": "ARGB"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.8	{"name": "Intensity"}	// spec/spirv/operand-kinds.yaml
ImageChannelOrder.9	{"name": "Luminance"}	// spec/spirv/operand-kinds.yaml
ImageFormat.0	{"name": "Unknown"}	// spec/spirv/operand-kinds.yaml
ImageFormat.1	{"name": "Rgba32f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.10	{"name": "Rgba16", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.11	{"name": "Rgb10A2", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.12	{"name": "Rg16", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.13	{"name": "Rg8", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.14	{"name": "R16", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.15	{"name": "R8", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.16	{"name": "Rgba16Snorm", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.17	{"name": "Rg16Snorm", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.18	{"name": "Rg8Snorm", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.19	{"name": "R16Snorm", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.2	{"name": "Rgba16f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.20	{"name": "R8Snorm", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.21	{"name": "Rgba32i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.22	{"name": "Rgba16i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.23	{"name": "Rgba8i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.24	{"name": "R32i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.25	{"name": "Rg32i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.26	{"name": "Rg16i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.27	{"name": "Rg8i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.28	{"name": "R16i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.29	{"name": "R8i", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.3	{"name": "R32f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.30	{"name": "Rgba32ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.31	{"name": "Rgba16ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.32	{"name": "Rgba8ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.33	{"name": "R32ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.34	{"name": "Rgb10a2ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.35	{"name": "Rg32ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.36	{"name": "Rg16ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.37	{"name": "Rg8ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.38	{"name": "R16ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.39	{"name": "R8ui", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.4	{"name": "Rgba8", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.40	{"name": "R64ui", "capabilities": ["Int64ImageEXT"], "gate": "SPV_EXT_shader_image_int64"}	// spec/spirv/operand-kinds.yaml
ImageFormat.41	{"name": "R64i", "capabilities": ["Int64ImageEXT"], "gate": "SPV_EXT_shader_image_int64"}	// spec/spirv/operand-kinds.yaml
ImageFormat.5	{"name": "Rgba8Snorm", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.6	{"name": "Rg32f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.7	{"name": "Rg16f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.8	{"name": "R11fG11fB10f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageFormat.9	{"name": "R16f", "gate": false}	// spec/spirv/operand-kinds.yaml
ImageOperands.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
ImageOperands.1	{"name": "Bias", "parameters": [{"kind": "IdRef"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ImageOperands.1024	{	// spec/spirv/operand-kinds.yaml
  "name": "NonPrivateTexel",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
ImageOperands.128	{"name": "MinLod", "parameters": [{"kind": "IdRef"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ImageOperands.16	{"name": "Offset", "parameters": [{"kind": "IdRef"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ImageOperands.16384	{"name": "Nontemporal", "version": 160, "gate": [">=", "spirv", 160]}	// spec/spirv/operand-kinds.yaml
ImageOperands.2	{"name": "Lod", "parameters": [{"kind": "IdRef"}]}	// spec/spirv/operand-kinds.yaml
ImageOperands.2048	{	// spec/spirv/operand-kinds.yaml
  "name": "VolatileTexel",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
ImageOperands.256	{	// spec/spirv/operand-kinds.yaml
  "name": "MakeTexelAvailable",
  "parameters": [{"kind": "IdScope"}],
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
ImageOperands.32	{"name": "ConstOffsets", "parameters": [{"kind": "IdRef"}], "gate": false}	// spec/spirv/operand-kinds.yaml
ImageOperands.4	{"name": "Grad", "parameters": [{"kind": "IdRef"}, {"kind": "IdRef"}]}	// spec/spirv/operand-kinds.yaml
ImageOperands.4096	{"name": "SignExtend", "version": 140, "gate": [">=", "spirv", 140]}	// spec/spirv/operand-kinds.yaml
ImageOperands.512	{	// spec/spirv/operand-kinds.yaml
  "name": "MakeTexelVisible",
  "parameters": [{"kind": "IdScope"}],
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
ImageOperands.64	{"name": "Sample", "parameters": [{"kind": "IdRef"}]}	// spec/spirv/operand-kinds.yaml
ImageOperands.65536	{"name": "Offsets", "parameters": [{"kind": "IdRef"}]}	// spec/spirv/operand-kinds.yaml
ImageOperands.8	{"name": "ConstOffset", "parameters": [{"kind": "IdRef"}]}	// spec/spirv/operand-kinds.yaml
ImageOperands.8192	{"name": "ZeroExtend", "version": 140, "gate": [">=", "spirv", 140]}	// spec/spirv/operand-kinds.yaml
InitializationModeQualifier.0	{	// spec/spirv/operand-kinds.yaml
  "name": "InitOnDeviceReprogramALTERA",
  "capabilities": ["GlobalVariableFPGADecorationsALTERA"],
  "gate": ["||", "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"]
}
InitializationModeQualifier.1	{	// spec/spirv/operand-kinds.yaml
  "name": "InitOnDeviceResetALTERA",
  "capabilities": ["GlobalVariableFPGADecorationsALTERA"],
  "gate": ["||", "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"]
}
KernelEnqueueFlags.0	{"name": "NoWait"}	// spec/spirv/operand-kinds.yaml
KernelEnqueueFlags.1	{"name": "WaitKernel"}	// spec/spirv/operand-kinds.yaml
KernelEnqueueFlags.2	{"name": "WaitWorkGroup"}	// spec/spirv/operand-kinds.yaml
KernelProfilingInfo.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
KernelProfilingInfo.1	{"name": "CmdExecTime"}	// spec/spirv/operand-kinds.yaml
LinkageType.0	{"name": "Export", "capabilities": ["Linkage"]}	// spec/spirv/operand-kinds.yaml
LinkageType.1	{"name": "Import", "capabilities": ["Linkage"]}	// spec/spirv/operand-kinds.yaml
LinkageType.2	{	// spec/spirv/operand-kinds.yaml
  "name": "LinkOnceODR",
  "capabilities": ["Linkage"],
  "extensions": ["SPV_KHR_linkonce_odr"],
  "gate": "SPV_KHR_linkonce_odr"
}
LinkageType.3	{"name": "WeakAMD", "capabilities": ["WeakLinkageAMD"], "gate": "SPV_AMD_weak_linkage"}	// spec/spirv/operand-kinds.yaml
LoadCacheControl.0	{	// spec/spirv/operand-kinds.yaml
  "name": "UncachedINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
LoadCacheControl.1	{"name": "CachedINTEL", "capabilities": ["CacheControlsINTEL"], "gate": "SPV_INTEL_cache_controls"}	// spec/spirv/operand-kinds.yaml
LoadCacheControl.2	{	// spec/spirv/operand-kinds.yaml
  "name": "StreamingINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
LoadCacheControl.3	{	// spec/spirv/operand-kinds.yaml
  "name": "InvalidateAfterReadINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
LoadCacheControl.4	{	// spec/spirv/operand-kinds.yaml
  "name": "ConstCachedINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
LoopControl.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
LoopControl.1	{"name": "Unroll"}	// spec/spirv/operand-kinds.yaml
LoopControl.1048576	{	// spec/spirv/operand-kinds.yaml
  "name": "LoopCoalesceALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.128	{	// spec/spirv/operand-kinds.yaml
  "name": "PeelCount",
  "parameters": [{"kind": "LiteralInteger"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
LoopControl.131072	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxConcurrencyALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.16	{	// spec/spirv/operand-kinds.yaml
  "name": "MinIterations",
  "parameters": [{"kind": "LiteralInteger"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
LoopControl.16777216	{	// spec/spirv/operand-kinds.yaml
  "name": "LoopCountALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.2	{"name": "DontUnroll"}	// spec/spirv/operand-kinds.yaml
LoopControl.2097152	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxInterleavingALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.256	{	// spec/spirv/operand-kinds.yaml
  "name": "PartialCount",
  "parameters": [{"kind": "LiteralInteger"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
LoopControl.262144	{	// spec/spirv/operand-kinds.yaml
  "name": "DependencyArrayALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.268435456	{"name": "MultipleWaitQueuesQCOM", "parameters": [{"kind": "LiteralInteger"}]}	// spec/spirv/operand-kinds.yaml
LoopControl.32	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxIterations",
  "parameters": [{"kind": "LiteralInteger"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
LoopControl.33554432	{	// spec/spirv/operand-kinds.yaml
  "name": "MaxReinvocationDelayALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.4	{"name": "DependencyInfinite", "version": 110, "gate": [">=", "spirv", 110]}	// spec/spirv/operand-kinds.yaml
LoopControl.4194304	{	// spec/spirv/operand-kinds.yaml
  "name": "SpeculatedIterationsALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.524288	{	// spec/spirv/operand-kinds.yaml
  "name": "PipelineEnableALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.64	{	// spec/spirv/operand-kinds.yaml
  "name": "IterationMultiple",
  "parameters": [{"kind": "LiteralInteger"}],
  "version": 140,
  "gate": [">=", "spirv", 140]
}
LoopControl.65536	{	// spec/spirv/operand-kinds.yaml
  "name": "InitiationIntervalALTERA",
  "parameters": [{"kind": "LiteralInteger"}],
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
LoopControl.8	{	// spec/spirv/operand-kinds.yaml
  "name": "DependencyLength",
  "parameters": [{"kind": "LiteralInteger"}],
  "version": 110,
  "gate": [">=", "spirv", 110]
}
LoopControl.8388608	{	// spec/spirv/operand-kinds.yaml
  "name": "NoFusionALTERA",
  "capabilities": ["FPGALoopControlsALTERA"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
MatrixMultiplyAccumulateOperands.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.1	{"name": "MatrixASignedComponentsINTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.1024	{"name": "MatrixAPackedFloat16INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.128	{"name": "MatrixBPackedInt4INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.16	{"name": "MatrixAPackedInt8INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.2	{"name": "MatrixBSignedComponentsINTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.2048	{"name": "MatrixBPackedFloat16INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.256	{"name": "MatrixATF32INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.32	{"name": "MatrixBPackedInt8INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.4	{"name": "MatrixCBFloat16INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.4096	{"name": "MatrixAPackedBFloat16INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.512	{"name": "MatrixBTF32INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.64	{"name": "MatrixAPackedInt4INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.8	{"name": "MatrixResultBFloat16INTEL"}	// spec/spirv/operand-kinds.yaml
MatrixMultiplyAccumulateOperands.8192	{"name": "MatrixBPackedBFloat16INTEL"}	// spec/spirv/operand-kinds.yaml
MemoryAccess.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
MemoryAccess.1	{"name": "Volatile"}	// spec/spirv/operand-kinds.yaml
MemoryAccess.131072	{	// spec/spirv/operand-kinds.yaml
  "name": "NoAliasINTELMask",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "extensions": ["SPV_INTEL_memory_access_aliasing"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
MemoryAccess.16	{	// spec/spirv/operand-kinds.yaml
  "name": "MakePointerVisible",
  "parameters": [{"kind": "IdScope"}],
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemoryAccess.2	{"name": "Aligned", "parameters": [{"kind": "LiteralInteger"}]}	// spec/spirv/operand-kinds.yaml
MemoryAccess.32	{	// spec/spirv/operand-kinds.yaml
  "name": "NonPrivatePointer",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemoryAccess.4	{"name": "Nontemporal"}	// spec/spirv/operand-kinds.yaml
MemoryAccess.65536	{	// spec/spirv/operand-kinds.yaml
  "name": "AliasScopeINTELMask",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["MemoryAccessAliasingINTEL"],
  "extensions": ["SPV_INTEL_memory_access_aliasing"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
MemoryAccess.8	{	// spec/spirv/operand-kinds.yaml
  "name": "MakePointerAvailable",
  "parameters": [{"kind": "IdScope"}],
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemoryModel.0	{"name": "Simple", "gate": false}	// spec/spirv/operand-kinds.yaml
MemoryModel.1	{"name": "GLSL450", "gate": false}	// spec/spirv/operand-kinds.yaml
MemoryModel.2	{"name": "OpenCL"}	// spec/spirv/operand-kinds.yaml
MemoryModel.3	{	// spec/spirv/operand-kinds.yaml
  "name": "Vulkan",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemorySemantics.0	{"name": "Relaxed"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.1024	{"name": "AtomicCounterMemory", "gate": false}	// spec/spirv/operand-kinds.yaml
MemorySemantics.128	{"name": "SubgroupMemory"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.16	{"name": "SequentiallyConsistent"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.16384	{	// spec/spirv/operand-kinds.yaml
  "name": "MakeVisible",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemorySemantics.2	{"name": "Acquire"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.2048	{"name": "ImageMemory"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.256	{"name": "WorkgroupMemory"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.32768	{	// spec/spirv/operand-kinds.yaml
  "name": "Volatile",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemorySemantics.4	{"name": "Release"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.4096	{	// spec/spirv/operand-kinds.yaml
  "name": "OutputMemory",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
MemorySemantics.512	{"name": "CrossWorkgroupMemory"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.64	{"name": "UniformMemory", "gate": false}	// spec/spirv/operand-kinds.yaml
MemorySemantics.8	{"name": "AcquireRelease"}	// spec/spirv/operand-kinds.yaml
MemorySemantics.8192	{	// spec/spirv/operand-kinds.yaml
  "name": "MakeAvailable",
  "capabilities": ["VulkanMemoryModel"],
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
NamedMaximumNumberOfRegisters.0	{	// spec/spirv/operand-kinds.yaml
  "name": "AutoINTEL",
  "capabilities": ["RegisterLimitsINTEL"],
  "gate": "SPV_INTEL_maximum_registers"
}
OverflowModes.0	{	// spec/spirv/operand-kinds.yaml
  "name": "WRAP",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
OverflowModes.1	{	// spec/spirv/operand-kinds.yaml
  "name": "SAT",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
OverflowModes.2	{	// spec/spirv/operand-kinds.yaml
  "name": "SAT_ZERO",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
OverflowModes.3	{	// spec/spirv/operand-kinds.yaml
  "name": "SAT_SYM",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
PackedVectorFormat.0	{	// spec/spirv/operand-kinds.yaml
  "name": "PackedVectorFormat4x8Bit",
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
QuantizationModes.0	{	// spec/spirv/operand-kinds.yaml
  "name": "TRN",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.1	{	// spec/spirv/operand-kinds.yaml
  "name": "TRN_ZERO",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.2	{	// spec/spirv/operand-kinds.yaml
  "name": "RND",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.3	{	// spec/spirv/operand-kinds.yaml
  "name": "RND_ZERO",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.4	{	// spec/spirv/operand-kinds.yaml
  "name": "RND_INF",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.5	{	// spec/spirv/operand-kinds.yaml
  "name": "RND_MIN_INF",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.6	{	// spec/spirv/operand-kinds.yaml
  "name": "RND_CONV",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
QuantizationModes.7	{	// spec/spirv/operand-kinds.yaml
  "name": "RND_CONV_ODD",
  "capabilities": ["ArbitraryPrecisionFixedPointALTERA"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
RawAccessChainOperands.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
RawAccessChainOperands.1	{	// spec/spirv/operand-kinds.yaml
  "name": "RobustnessPerComponentNV",
  "capabilities": ["RawAccessChainsNV"],
  "gate": "SPV_NV_raw_access_chains"
}
RawAccessChainOperands.2	{	// spec/spirv/operand-kinds.yaml
  "name": "RobustnessPerElementNV",
  "capabilities": ["RawAccessChainsNV"],
  "gate": "SPV_NV_raw_access_chains"
}
RayFlags.0	{"name": "NoneKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.1	{"name": "OpaqueKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.1024	{"name": "ForceOpacityMicromap2StateKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.128	{"name": "CullNoOpaqueKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.16	{"name": "CullBackFacingTrianglesKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.2	{"name": "NoOpaqueKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.256	{"name": "SkipTrianglesKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.32	{"name": "CullFrontFacingTrianglesKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.4	{"name": "TerminateOnFirstHitKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.512	{"name": "SkipAABBsKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.64	{"name": "CullOpaqueKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayFlags.8	{"name": "SkipClosestHitShaderKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryCandidateIntersectionType.0	{"name": "RayQueryCandidateIntersectionTriangleKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryCandidateIntersectionType.1	{"name": "RayQueryCandidateIntersectionAABBKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryCommittedIntersectionType.0	{"name": "RayQueryCommittedIntersectionNoneKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryCommittedIntersectionType.1	{"name": "RayQueryCommittedIntersectionTriangleKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryCommittedIntersectionType.2	{"name": "RayQueryCommittedIntersectionGeneratedKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryIntersection.0	{"name": "RayQueryCandidateIntersectionKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
RayQueryIntersection.1	{"name": "RayQueryCommittedIntersectionKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
SamplerAddressingMode.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
SamplerAddressingMode.1	{"name": "ClampToEdge"}	// spec/spirv/operand-kinds.yaml
SamplerAddressingMode.2	{"name": "Clamp"}	// spec/spirv/operand-kinds.yaml
SamplerAddressingMode.3	{"name": "Repeat"}	// spec/spirv/operand-kinds.yaml
SamplerAddressingMode.4	{"name": "RepeatMirrored"}	// spec/spirv/operand-kinds.yaml
SamplerFilterMode.0	{"name": "Nearest"}	// spec/spirv/operand-kinds.yaml
SamplerFilterMode.1	{"name": "Linear"}	// spec/spirv/operand-kinds.yaml
Scope.0	{"name": "CrossDevice"}	// spec/spirv/operand-kinds.yaml
Scope.1	{"name": "Device"}	// spec/spirv/operand-kinds.yaml
Scope.2	{"name": "Workgroup"}	// spec/spirv/operand-kinds.yaml
Scope.3	{"name": "Subgroup"}	// spec/spirv/operand-kinds.yaml
Scope.4	{"name": "Invocation"}	// spec/spirv/operand-kinds.yaml
Scope.5	{	// spec/spirv/operand-kinds.yaml
  "name": "QueueFamily",
  "capabilities": ["VulkanMemoryModel"],
  "version": 150,
  "gate": ["&&", [">=", "spirv", 150], ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]]
}
Scope.6	{"name": "ShaderCallKHR", "gate": false}	// spec/spirv/operand-kinds.yaml
SelectionControl.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
SelectionControl.1	{"name": "Flatten"}	// spec/spirv/operand-kinds.yaml
SelectionControl.2	{"name": "DontFlatten"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.0	{"name": "Unknown"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.1	{"name": "ESSL"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.10	{"name": "WGSL"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.11	{"name": "Slang"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.12	{"name": "Zig"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.13	{"name": "Rust"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.14	{"name": "Pred"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.15	{"name": "ApilaJai"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.2	{"name": "GLSL"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.3	{"name": "OpenCL_C"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.4	{"name": "OpenCL_CPP"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.5	{"name": "HLSL"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.6	{"name": "CPP_for_OpenCL"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.7	{"name": "SYCL"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.8	{"name": "HERO_C"}	// spec/spirv/operand-kinds.yaml
SourceLanguage.9	{"name": "NZSL"}	// spec/spirv/operand-kinds.yaml
StorageClass.0	{"name": "UniformConstant"}	// spec/spirv/operand-kinds.yaml
StorageClass.1	{"name": "Input"}	// spec/spirv/operand-kinds.yaml
StorageClass.10	{"name": "AtomicCounter", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.11	{"name": "Image"}	// spec/spirv/operand-kinds.yaml
StorageClass.12	{	// spec/spirv/operand-kinds.yaml
  "name": "StorageBuffer",
  "extensions": ["SPV_KHR_storage_buffer_storage_class", "SPV_KHR_variable_pointers"],
  "version": 130,
  "gate": false
}
StorageClass.2	{"name": "Uniform", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.3	{"name": "Output", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.4	{"name": "Workgroup"}	// spec/spirv/operand-kinds.yaml
StorageClass.4172	{	// spec/spirv/operand-kinds.yaml
  "name": "TileImageEXT",
  "capabilities": ["TileImageColorReadAccessEXT"],
  "gate": "SPV_EXT_shader_tile_image"
}
StorageClass.4491	{"name": "TileAttachmentQCOM", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.5	{"name": "CrossWorkgroup"}	// spec/spirv/operand-kinds.yaml
StorageClass.5068	{"name": "NodePayloadAMDX", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.5328	{	// spec/spirv/operand-kinds.yaml
  "name": "CallableDataKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
StorageClass.5329	{	// spec/spirv/operand-kinds.yaml
  "name": "IncomingCallableDataKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
StorageClass.5338	{"name": "RayPayloadKHR", "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.5339	{	// spec/spirv/operand-kinds.yaml
  "name": "HitAttributeKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
StorageClass.5342	{	// spec/spirv/operand-kinds.yaml
  "name": "IncomingRayPayloadKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
StorageClass.5343	{	// spec/spirv/operand-kinds.yaml
  "name": "ShaderRecordBufferKHR",
  "extensions": ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"],
  "gate": false
}
StorageClass.5349	{	// spec/spirv/operand-kinds.yaml
  "name": "PhysicalStorageBuffer",
  "extensions": ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"],
  "version": 150,
  "gate": false
}
StorageClass.5385	{"name": "HitObjectAttributeNV", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.5402	{	// spec/spirv/operand-kinds.yaml
  "name": "TaskPayloadWorkgroupEXT",
  "extensions": ["SPV_EXT_mesh_shader"],
  "version": 140,
  "gate": false
}
StorageClass.5411	{"name": "HitObjectAttributeEXT", "gate": false}	// spec/spirv/operand-kinds.yaml
StorageClass.5605	{	// spec/spirv/operand-kinds.yaml
  "name": "CodeSectionINTEL",
  "capabilities": ["FunctionPointersINTEL"],
  "extensions": ["SPV_INTEL_function_pointers"],
  "gate": "SPV_INTEL_function_pointers"
}
StorageClass.5936	{	// spec/spirv/operand-kinds.yaml
  "name": "DeviceOnlyALTERA",
  "capabilities": ["USMStorageClassesALTERA"],
  "gate": ["||", "SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"]
}
StorageClass.5937	{	// spec/spirv/operand-kinds.yaml
  "name": "HostOnlyALTERA",
  "capabilities": ["USMStorageClassesALTERA"],
  "gate": ["||", "SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"]
}
StorageClass.6	{"name": "Private", "capabilities": ["VectorComputeINTEL"], "gate": "SPV_INTEL_vector_compute"}	// spec/spirv/operand-kinds.yaml
StorageClass.7	{"name": "Function"}	// spec/spirv/operand-kinds.yaml
StorageClass.8	{"name": "Generic", "capabilities": ["GenericPointer"]}	// spec/spirv/operand-kinds.yaml
StorageClass.9	{"name": "PushConstant", "gate": false}	// spec/spirv/operand-kinds.yaml
StoreCacheControl.0	{	// spec/spirv/operand-kinds.yaml
  "name": "UncachedINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
StoreCacheControl.1	{	// spec/spirv/operand-kinds.yaml
  "name": "WriteThroughINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
StoreCacheControl.2	{	// spec/spirv/operand-kinds.yaml
  "name": "WriteBackINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
StoreCacheControl.3	{	// spec/spirv/operand-kinds.yaml
  "name": "StreamingINTEL",
  "capabilities": ["CacheControlsINTEL"],
  "gate": "SPV_INTEL_cache_controls"
}
TensorAddressingOperands.0	{"name": "None"}	// spec/spirv/operand-kinds.yaml
TensorAddressingOperands.1	{	// spec/spirv/operand-kinds.yaml
  "name": "TensorView",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["CooperativeMatrixTensorAddressingNV"],
  "gate": "SPV_NV_cooperative_matrix2"
}
TensorAddressingOperands.2	{	// spec/spirv/operand-kinds.yaml
  "name": "DecodeFunc",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["CooperativeMatrixBlockLoadsNV"],
  "gate": "SPV_NV_cooperative_matrix2"
}
TensorAddressingOperands.4	{	// spec/spirv/operand-kinds.yaml
  "name": "DecodeVectorFunc",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["CooperativeMatrixDecodeVectorNV"],
  "gate": ["&&", "SPV_NV_cooperative_matrix_decode_vector", "SPV_NV_cooperative_matrix2"]
}
TensorClampMode.0	{"name": "Undefined"}	// spec/spirv/operand-kinds.yaml
TensorClampMode.1	{"name": "Constant"}	// spec/spirv/operand-kinds.yaml
TensorClampMode.2	{"name": "ClampToEdge"}	// spec/spirv/operand-kinds.yaml
TensorClampMode.3	{"name": "Repeat"}	// spec/spirv/operand-kinds.yaml
TensorClampMode.4	{"name": "RepeatMirrored"}	// spec/spirv/operand-kinds.yaml
TensorOperands.0	{"name": "NoneARM", "capabilities": ["TensorsARM"], "gate": "SPV_ARM_tensors"}	// spec/spirv/operand-kinds.yaml
TensorOperands.1	{"name": "NontemporalARM", "capabilities": ["TensorsARM"], "gate": "SPV_ARM_tensors"}	// spec/spirv/operand-kinds.yaml
TensorOperands.16	{"name": "NonPrivateElementARM", "capabilities": ["TensorsARM"], "gate": "SPV_ARM_tensors"}	// spec/spirv/operand-kinds.yaml
TensorOperands.2	{	// spec/spirv/operand-kinds.yaml
  "name": "OutOfBoundsValueARM",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
TensorOperands.4	{	// spec/spirv/operand-kinds.yaml
  "name": "MakeElementAvailableARM",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
TensorOperands.8	{	// spec/spirv/operand-kinds.yaml
  "name": "MakeElementVisibleARM",
  "parameters": [{"kind": "IdRef"}],
  "capabilities": ["TensorsARM"],
  "gate": "SPV_ARM_tensors"
}
`;

const capabilities: GrammarTables["capabilities"] = `
AbortKHR	{"value": 5120, "extensions": ["SPV_KHR_abort"], "gate": "SPV_KHR_abort"}	// spec/spirv/capabilities.yaml
Addresses	{"value": 4}	// spec/spirv/capabilities.yaml
ArbitraryPrecisionFixedPointALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5922,
  "extensions": ["SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
}
ArbitraryPrecisionFloatingPointALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5845,
  "extensions": ["SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"]
}
ArbitraryPrecisionIntegersALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5844,
  "extensions": ["SPV_ALTERA_arbitrary_precision_integers", "SPV_INTEL_arbitrary_precision_integers"],
  "gate": ["||", "SPV_ALTERA_arbitrary_precision_integers", "SPV_INTEL_arbitrary_precision_integers"]
}
ArithmeticFenceEXT	{"value": 6144, "extensions": ["SPV_EXT_arithmetic_fence"], "gate": "SPV_EXT_arithmetic_fence"}	// spec/spirv/capabilities.yaml
AsmINTEL	{"value": 5606, "extensions": ["SPV_INTEL_inline_assembly"], "gate": "SPV_INTEL_inline_assembly"}	// spec/spirv/capabilities.yaml
AtomicFloat16AddEXT	{	// spec/spirv/capabilities.yaml
  "value": 6095,
  "extensions": ["SPV_EXT_shader_atomic_float16_add"],
  "gate": "SPV_EXT_shader_atomic_float16_add"
}
AtomicFloat16MinMaxEXT	{	// spec/spirv/capabilities.yaml
  "value": 5616,
  "extensions": ["SPV_EXT_shader_atomic_float_min_max"],
  "gate": "SPV_EXT_shader_atomic_float_min_max"
}
AtomicFloat16VectorNV	{	// spec/spirv/capabilities.yaml
  "value": 5404,
  "extensions": ["SPV_NV_shader_atomic_fp16_vector"],
  "gate": "SPV_NV_shader_atomic_fp16_vector"
}
AtomicFloat32AddEXT	{	// spec/spirv/capabilities.yaml
  "value": 6033,
  "extensions": ["SPV_EXT_shader_atomic_float_add"],
  "gate": "SPV_EXT_shader_atomic_float_add"
}
AtomicFloat32MinMaxEXT	{	// spec/spirv/capabilities.yaml
  "value": 5612,
  "extensions": ["SPV_EXT_shader_atomic_float_min_max"],
  "gate": "SPV_EXT_shader_atomic_float_min_max"
}
AtomicFloat64AddEXT	{	// spec/spirv/capabilities.yaml
  "value": 6034,
  "extensions": ["SPV_EXT_shader_atomic_float_add"],
  "gate": "SPV_EXT_shader_atomic_float_add"
}
AtomicFloat64MinMaxEXT	{	// spec/spirv/capabilities.yaml
  "value": 5613,
  "extensions": ["SPV_EXT_shader_atomic_float_min_max"],
  "gate": "SPV_EXT_shader_atomic_float_min_max"
}
AtomicInt16CompareExchangeINTEL	{	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml
  "value": 6260,
  "capabilities": ["Int16"],
  "extensions": ["SPV_INTEL_16bit_atomics"],
  "gate": "SPV_INTEL_16bit_atomics"
}
AtomicStorage	{"value": 21, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
AtomicStorageOps	{	// spec/spirv/capabilities.yaml
  "value": 4445,
  "capabilities": ["AtomicStorage"],
  "extensions": ["SPV_KHR_shader_atomic_counter_ops"],
  "gate": false
}
BFloat16ArithmeticINTEL	{	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  "value": 6226,
  "capabilities": ["BFloat16TypeKHR"],
  "extensions": ["SPV_INTEL_bfloat16_arithmetic"],
  "gate": ["&&", "SPV_INTEL_bfloat16_arithmetic", "SPV_KHR_bfloat16"]
}
BFloat16ConversionINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6115,
  "extensions": ["SPV_INTEL_bfloat16_conversion"],
  "gate": "SPV_INTEL_bfloat16_conversion"
}
BFloat16CooperativeMatrixKHR	{	// spec/spirv/capabilities.yaml
  "value": 5118,
  "capabilities": ["BFloat16TypeKHR", "CooperativeMatrixKHR"],
  "extensions": ["SPV_KHR_bfloat16"],
  "gate": ["&&", "SPV_KHR_bfloat16", "SPV_KHR_cooperative_matrix"]
}
BFloat16DotProductKHR	{	// spec/spirv/capabilities.yaml
  "value": 5117,
  "capabilities": ["BFloat16TypeKHR"],
  "extensions": ["SPV_KHR_bfloat16"],
  "gate": "SPV_KHR_bfloat16"
}
BFloat16TypeKHR	{"value": 5116, "extensions": ["SPV_KHR_bfloat16"], "gate": "SPV_KHR_bfloat16"}	// spec/spirv/capabilities.yaml
BindlessImagesINTEL	{"value": 6528, "extensions": ["SPV_INTEL_bindless_images"], "gate": "SPV_INTEL_bindless_images"}	// spec/spirv/capabilities.yaml
BindlessTextureNV	{"value": 5390, "extensions": ["SPV_NV_bindless_texture"], "gate": "SPV_NV_bindless_texture"}	// spec/spirv/capabilities.yaml
BitInstructions	{"value": 6025, "extensions": ["SPV_KHR_bit_instructions"], "gate": "SPV_KHR_bit_instructions"}	// spec/spirv/capabilities.yaml
BitcastExtractEXT	{	// spec/spirv/capabilities.yaml
  "value": 4232,
  "extensions": ["SPV_EXT_ocp_microscaling_types"],
  "gate": "SPV_EXT_ocp_microscaling_types"
}
BlockingPipesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5945,
  "extensions": ["SPV_ALTERA_blocking_pipes", "SPV_INTEL_blocking_pipes"],
  "gate": ["||", "SPV_ALTERA_blocking_pipes", "SPV_INTEL_blocking_pipes"]
}
CacheControlsINTEL	{"value": 6441, "extensions": ["SPV_INTEL_cache_controls"], "gate": "SPV_INTEL_cache_controls"}	// spec/spirv/capabilities.yaml
ClipDistance	{"value": 32, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
ComputeDerivativeGroupLinearKHR	{	// spec/spirv/capabilities.yaml
  "value": 5350,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"],
  "gate": false
}
ComputeDerivativeGroupQuadsKHR	{	// spec/spirv/capabilities.yaml
  "value": 5288,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"],
  "gate": false
}
ConstantDataKHR	{"value": 5146, "extensions": ["SPV_KHR_constant_data"], "gate": "SPV_KHR_constant_data"}	// spec/spirv/capabilities.yaml
CooperativeMatrixBlockLoadsNV	{	// spec/spirv/capabilities.yaml
  "value": 5434,
  "extensions": ["SPV_NV_cooperative_matrix2"],
  "gate": "SPV_NV_cooperative_matrix2"
}
CooperativeMatrixCheckedInstructionsINTEL	{	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  "value": 6192,
  "capabilities": ["CooperativeMatrixKHR"],
  "extensions": ["SPV_INTEL_joint_matrix"],
  "gate": ["&&", "SPV_INTEL_joint_matrix", "SPV_KHR_cooperative_matrix"]
}
CooperativeMatrixConversionQCOM	{	// spec/spirv/capabilities.yaml
  "value": 4496,
  "capabilities": ["CooperativeMatrixKHR"],
  "extensions": ["SPV_QCOM_cooperative_matrix_conversion"],
  "gate": ["&&", "SPV_QCOM_cooperative_matrix_conversion", "SPV_KHR_cooperative_matrix"]
}
CooperativeMatrixConversionsEXT	{	// spec/spirv/capabilities.yaml
  "value": 5429,
  "extensions": ["SPV_EXT_cooperative_matrix_maintenance1"],
  "gate": "SPV_EXT_cooperative_matrix_maintenance1"
}
CooperativeMatrixConversionsNV	{	// spec/spirv/capabilities.yaml
  "value": 5431,
  "extensions": ["SPV_NV_cooperative_matrix2"],
  "gate": "SPV_NV_cooperative_matrix2"
}
CooperativeMatrixDecodeVectorNV	{	// spec/spirv/capabilities.yaml
  "value": 5447,
  "capabilities": ["CooperativeMatrixBlockLoadsNV"],
  "extensions": ["SPV_NV_cooperative_matrix_decode_vector"],
  "gate": ["&&", "SPV_NV_cooperative_matrix_decode_vector", "SPV_NV_cooperative_matrix2"]
}
CooperativeMatrixGetCoordinateEXT	{	// spec/spirv/capabilities.yaml
  "value": 5438,
  "extensions": ["SPV_EXT_cooperative_matrix_maintenance1"],
  "gate": "SPV_EXT_cooperative_matrix_maintenance1"
}
CooperativeMatrixInvocationInstructionsINTEL	{	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  "value": 6435,
  "capabilities": ["CooperativeMatrixKHR"],
  "extensions": ["SPV_INTEL_joint_matrix"],
  "gate": ["&&", "SPV_INTEL_joint_matrix", "SPV_KHR_cooperative_matrix"]
}
CooperativeMatrixKHR	{	// spec/spirv/capabilities.yaml
  "value": 6022,
  "extensions": ["SPV_KHR_cooperative_matrix"],
  "gate": "SPV_KHR_cooperative_matrix"
}
CooperativeMatrixLayoutsARM	{	// spec/spirv/capabilities.yaml
  "value": 4201,
  "extensions": ["SPV_ARM_cooperative_matrix_layouts"],
  "gate": "SPV_ARM_cooperative_matrix_layouts"
}
CooperativeMatrixNV	{	// spec/spirv/capabilities.yaml
  "value": 5357,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_cooperative_matrix"],
  "gate": false
}
CooperativeMatrixPerElementOperationsEXT	{	// spec/spirv/capabilities.yaml
  "value": 5432,
  "extensions": ["SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"],
  "gate": ["||", "SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"]
}
CooperativeMatrixReductionsEXT	{	// spec/spirv/capabilities.yaml
  "value": 5430,
  "extensions": ["SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"],
  "gate": ["||", "SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"]
}
CooperativeMatrixTensorAddressingNV	{	// spec/spirv/capabilities.yaml
  "value": 5433,
  "extensions": ["SPV_NV_cooperative_matrix2"],
  "gate": "SPV_NV_cooperative_matrix2"
}
CooperativeVectorNV	{"value": 5394, "extensions": ["SPV_NV_cooperative_vector"], "gate": "SPV_NV_cooperative_vector"}	// spec/spirv/capabilities.yaml
CooperativeVectorTrainingNV	{	// spec/spirv/capabilities.yaml
  "value": 5435,
  "extensions": ["SPV_NV_cooperative_vector"],
  "gate": "SPV_NV_cooperative_vector"
}
CoreBuiltinsARM	{"value": 4165, "extensions": ["SPV_ARM_core_builtins"], "gate": "SPV_ARM_core_builtins"}	// spec/spirv/capabilities.yaml
CullDistance	{"value": 33, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
DebugInfoModuleINTEL	{"value": 6114, "extensions": ["SPV_INTEL_debug_module"], "gate": "SPV_INTEL_debug_module"}	// spec/spirv/capabilities.yaml
DemoteToHelperInvocation	{	// spec/spirv/capabilities.yaml
  "value": 5379,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_demote_to_helper_invocation"],
  "version": 160,
  "gate": false
}
DenormFlushToZero	{	// spec/spirv/capabilities.yaml
  "value": 4465,
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
DenormPreserve	{	// spec/spirv/capabilities.yaml
  "value": 4464,
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
DerivativeControl	{"value": 51, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
DescriptorHeapEXT	{	// spec/spirv/capabilities.yaml
  "value": 5128,
  "capabilities": ["UntypedPointersKHR"],
  "extensions": ["SPV_EXT_descriptor_heap"],
  "gate": ["&&", "SPV_EXT_descriptor_heap", "SPV_KHR_untyped_pointers"]
}
DeviceEnqueue	{"value": 19}	// spec/spirv/capabilities.yaml
DeviceGroup	{	// spec/spirv/capabilities.yaml
  "value": 4437,
  "extensions": ["SPV_KHR_device_group"],
  "version": 130,
  "gate": ["||", "SPV_KHR_device_group", [">=", "spirv", 130]]
}
DisplacementMicromapNV	{	// spec/spirv/capabilities.yaml
  "value": 5380,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_displacement_micromap"],
  "gate": false
}
DotProduct	{	// spec/spirv/capabilities.yaml
  "value": 6019,
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
DotProductBFloat16AccVALVE	{	// spec/spirv/capabilities.yaml
  "value": 6914,
  "capabilities": ["BFloat16TypeKHR"],
  "extensions": ["SPV_VALVE_mixed_float_dot_product"],
  "gate": ["&&", "SPV_VALVE_mixed_float_dot_product", "SPV_KHR_bfloat16"]
}
DotProductFloat16AccFloat16VALVE	{	// spec/spirv/capabilities.yaml
  "value": 6913,
  "capabilities": ["Float16"],
  "extensions": ["SPV_VALVE_mixed_float_dot_product"],
  "gate": "SPV_VALVE_mixed_float_dot_product"
}
DotProductFloat16AccFloat32VALVE	{	// spec/spirv/capabilities.yaml
  "value": 6912,
  "capabilities": ["Float16"],
  "extensions": ["SPV_VALVE_mixed_float_dot_product"],
  "gate": "SPV_VALVE_mixed_float_dot_product"
}
DotProductFloat8AccFloat32VALVE	{	// spec/spirv/capabilities.yaml
  "value": 6915,
  "capabilities": ["Float8EXT"],
  "extensions": ["SPV_VALVE_mixed_float_dot_product"],
  "gate": ["&&", "SPV_VALVE_mixed_float_dot_product", "SPV_EXT_float8"]
}
DotProductInput4x8Bit	{	// spec/spirv/capabilities.yaml
  "value": 6017,
  "capabilities": ["Int8"],
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
DotProductInput4x8BitPacked	{	// spec/spirv/capabilities.yaml
  "value": 6018,
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
DotProductInputAll	{	// spec/spirv/capabilities.yaml
  "value": 6016,
  "extensions": ["SPV_KHR_integer_dot_product"],
  "version": 160,
  "gate": ["||", "SPV_KHR_integer_dot_product", [">=", "spirv", 160]]
}
DrawParameters	{	// spec/spirv/capabilities.yaml
  "value": 4427,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_shader_draw_parameters"],
  "version": 130,
  "gate": false
}
ExpectAssumeKHR	{"value": 5629, "extensions": ["SPV_KHR_expect_assume"], "gate": "SPV_KHR_expect_assume"}	// spec/spirv/capabilities.yaml
FMAKHR	{"value": 6030, "extensions": ["SPV_KHR_fma"], "gate": "SPV_KHR_fma"}	// spec/spirv/capabilities.yaml
FPFastMathModeINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5837,
  "extensions": ["SPV_INTEL_fp_fast_math_mode"],
  "gate": "SPV_INTEL_fp_fast_math_mode"
}
FPGAArgumentInterfacesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 6174,
  "extensions": ["SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"],
  "gate": ["||", "SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"]
}
FPGABufferLocationALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5920,
  "extensions": ["SPV_ALTERA_fpga_buffer_location", "SPV_INTEL_fpga_buffer_location"],
  "gate": ["||", "SPV_ALTERA_fpga_buffer_location", "SPV_INTEL_fpga_buffer_location"]
}
FPGAClusterAttributesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5904,
  "extensions": ["SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"],
  "gate": ["||", "SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"]
}
FPGAClusterAttributesV2ALTERA	{	// spec/spirv/capabilities.yaml
  "value": 6150,
  "capabilities": ["FPGAClusterAttributesALTERA"],
  "extensions": ["SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"],
  "gate": ["||", "SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"]
}
FPGADSPControlALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5908,
  "extensions": ["SPV_ALTERA_fpga_dsp_control", "SPV_INTEL_fpga_dsp_control"],
  "gate": ["||", "SPV_ALTERA_fpga_dsp_control", "SPV_INTEL_fpga_dsp_control"]
}
FPGAInvocationPipeliningAttributesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5916,
  "extensions": ["SPV_ALTERA_fpga_invocation_pipelining_attributes", "SPV_INTEL_fpga_invocation_pipelining_attributes"],
  "gate": ["||", "SPV_ALTERA_fpga_invocation_pipelining_attributes", "SPV_INTEL_fpga_invocation_pipelining_attributes"]
}
FPGAKernelAttributesINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5897,
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
FPGAKernelAttributesv2INTEL	{	// spec/spirv/capabilities.yaml
  "value": 6161,
  "capabilities": ["FPGAKernelAttributesINTEL"],
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
FPGALatencyControlALTERA	{	// spec/spirv/capabilities.yaml
  "value": 6171,
  "extensions": ["SPV_ALTERA_fpga_latency_control", "SPV_INTEL_fpga_latency_control"],
  "gate": ["||", "SPV_ALTERA_fpga_latency_control", "SPV_INTEL_fpga_latency_control"]
}
FPGALoopControlsALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5888,
  "extensions": ["SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"],
  "gate": ["||", "SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"]
}
FPGAMemoryAccessesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5898,
  "extensions": ["SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"]
}
FPGAMemoryAttributesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5824,
  "extensions": ["SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"],
  "gate": ["||", "SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"]
}
FPGARegALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5948,
  "extensions": ["SPV_ALTERA_fpga_reg", "SPV_INTEL_fpga_reg"],
  "gate": ["||", "SPV_ALTERA_fpga_reg", "SPV_INTEL_fpga_reg"]
}
FPMaxErrorINTEL	{"value": 6169, "extensions": ["SPV_INTEL_fp_max_error"], "gate": "SPV_INTEL_fp_max_error"}	// spec/spirv/capabilities.yaml
Float16	{"value": 9}	// spec/spirv/capabilities.yaml
Float16Buffer	{"value": 8}	// spec/spirv/capabilities.yaml
Float16ImageAMD	{	// spec/spirv/capabilities.yaml
  "value": 5008,
  "capabilities": ["Shader"],
  "extensions": ["SPV_AMD_gpu_shader_half_float_fetch"],
  "gate": false
}
Float4EXT	{"value": 4229, "extensions": ["SPV_EXT_ocp_microscaling_types"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/capabilities.yaml
Float64	{"value": 10}	// spec/spirv/capabilities.yaml
Float6EXT	{"value": 4228, "extensions": ["SPV_EXT_ocp_microscaling_types"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/capabilities.yaml
Float8CooperativeMatrixEXT	{	// spec/spirv/capabilities.yaml
  "value": 4213,
  "capabilities": ["Float8EXT", "CooperativeMatrixKHR"],
  "extensions": ["SPV_EXT_float8"],
  "gate": ["&&", "SPV_EXT_float8", "SPV_KHR_cooperative_matrix"]
}
Float8EXT	{"value": 4212, "extensions": ["SPV_EXT_float8"], "gate": "SPV_EXT_float8"}	// spec/spirv/capabilities.yaml
Float8UnsignedE8M0EXT	{	// spec/spirv/capabilities.yaml
  "value": 4230,
  "extensions": ["SPV_EXT_ocp_microscaling_types"],
  "gate": "SPV_EXT_ocp_microscaling_types"
}
FloatControls2	{"value": 6029, "extensions": ["SPV_KHR_float_controls2"], "gate": "SPV_KHR_float_controls2"}	// spec/spirv/capabilities.yaml
FloatingPointModeINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5583,
  "extensions": ["SPV_INTEL_float_controls2"],
  "gate": "SPV_INTEL_float_controls2"
}
FragmentBarycentricKHR	{	// spec/spirv/capabilities.yaml
  "value": 5284,
  "extensions": ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"],
  "gate": ["||", "SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"]
}
FragmentDensityEXT	{	// spec/spirv/capabilities.yaml
  "value": 5291,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_fragment_invocation_density", "SPV_NV_shading_rate"],
  "gate": false
}
FragmentFullyCoveredEXT	{	// spec/spirv/capabilities.yaml
  "value": 5265,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_fragment_fully_covered"],
  "gate": false
}
FragmentMaskAMD	{	// spec/spirv/capabilities.yaml
  "value": 5010,
  "capabilities": ["Shader"],
  "extensions": ["SPV_AMD_shader_fragment_mask"],
  "gate": false
}
FragmentShaderPixelInterlockEXT	{	// spec/spirv/capabilities.yaml
  "value": 5378,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
FragmentShaderSampleInterlockEXT	{	// spec/spirv/capabilities.yaml
  "value": 5363,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
FragmentShaderShadingRateInterlockEXT	{	// spec/spirv/capabilities.yaml
  "value": 5372,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_fragment_shader_interlock"],
  "gate": false
}
FragmentShadingRateKHR	{	// spec/spirv/capabilities.yaml
  "value": 4422,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_fragment_shading_rate"],
  "gate": false
}
FunctionFloatControlINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5821,
  "extensions": ["SPV_INTEL_float_controls2"],
  "gate": "SPV_INTEL_float_controls2"
}
FunctionPointersINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5603,
  "extensions": ["SPV_INTEL_function_pointers"],
  "gate": "SPV_INTEL_function_pointers"
}
FunctionVariantsINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6246,
  "capabilities": ["SpecConditionalINTEL"],
  "extensions": ["SPV_INTEL_function_variants"],
  "gate": "SPV_INTEL_function_variants"
}
GenericPointer	{"value": 38}	// spec/spirv/capabilities.yaml
Geometry	{"value": 2, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
GeometryPointSize	{"value": 24, "capabilities": ["Geometry"], "gate": false}	// spec/spirv/capabilities.yaml
GeometryShaderPassthroughNV	{	// spec/spirv/capabilities.yaml
  "value": 5251,
  "capabilities": ["Geometry"],
  "extensions": ["SPV_NV_geometry_shader_passthrough"],
  "gate": false
}
GeometryStreams	{"value": 54, "capabilities": ["Geometry"], "gate": false}	// spec/spirv/capabilities.yaml
GlobalVariableFPGADecorationsALTERA	{	// spec/spirv/capabilities.yaml
  "value": 6189,
  "extensions": ["SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"],
  "gate": ["||", "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"]
}
GlobalVariableHostAccessINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6187,
  "extensions": ["SPV_INTEL_global_variable_host_access"],
  "gate": "SPV_INTEL_global_variable_host_access"
}
GraphARM	{"value": 4191, "extensions": ["SPV_ARM_graph"], "gate": "SPV_ARM_graph"}	// spec/spirv/capabilities.yaml
GroupNonUniform	{"value": 61, "version": 130, "gate": [">=", "spirv", 130]}	// spec/spirv/capabilities.yaml
GroupNonUniformArithmetic	{	// spec/spirv/capabilities.yaml
  "value": 63,
  "capabilities": ["GroupNonUniform"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
GroupNonUniformBallot	{"value": 64, "capabilities": ["GroupNonUniform"], "version": 130, "gate": [">=", "spirv", 130]}	// spec/spirv/capabilities.yaml
GroupNonUniformClustered	{	// spec/spirv/capabilities.yaml
  "value": 67,
  "capabilities": ["GroupNonUniform"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
GroupNonUniformPartitionedEXT	{	// spec/spirv/capabilities.yaml
  "value": 5297,
  "extensions": ["SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"],
  "gate": ["||", "SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"]
}
GroupNonUniformQuad	{"value": 68, "capabilities": ["GroupNonUniform"], "version": 130, "gate": [">=", "spirv", 130]}	// spec/spirv/capabilities.yaml
GroupNonUniformRotateKHR	{	// spec/spirv/capabilities.yaml
  "value": 6026,
  "capabilities": ["GroupNonUniform"],
  "extensions": ["SPV_KHR_subgroup_rotate"],
  "gate": ["&&", "SPV_KHR_subgroup_rotate", [">=", "spirv", 130]]
}
GroupNonUniformShuffle	{"value": 65, "capabilities": ["GroupNonUniform"], "version": 130, "gate": [">=", "spirv", 130]}	// spec/spirv/capabilities.yaml
GroupNonUniformShuffleRelative	{	// spec/spirv/capabilities.yaml
  "value": 66,
  "capabilities": ["GroupNonUniform"],
  "version": 130,
  "gate": [">=", "spirv", 130]
}
GroupNonUniformVote	{"value": 62, "capabilities": ["GroupNonUniform"], "version": 130, "gate": [">=", "spirv", 130]}	// spec/spirv/capabilities.yaml
GroupUniformArithmeticKHR	{	// spec/spirv/capabilities.yaml
  "value": 6400,
  "extensions": ["SPV_KHR_uniform_group_instructions"],
  "gate": "SPV_KHR_uniform_group_instructions"
}
Groups	{"value": 18}	// spec/spirv/capabilities.yaml
IOPipesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5943,
  "extensions": ["SPV_ALTERA_io_pipes", "SPV_INTEL_io_pipes"],
  "gate": ["||", "SPV_ALTERA_io_pipes", "SPV_INTEL_io_pipes"]
}
Image1D	{"value": 44, "capabilities": ["Sampled1D"]}	// spec/spirv/capabilities.yaml
ImageBasic	{"value": 13}	// spec/spirv/capabilities.yaml
ImageBuffer	{"value": 47, "capabilities": ["SampledBuffer"]}	// spec/spirv/capabilities.yaml
ImageCubeArray	{"value": 34, "capabilities": ["SampledCubeArray"], "gate": false}	// spec/spirv/capabilities.yaml
ImageFootprintNV	{	// spec/spirv/capabilities.yaml
  "value": 5282,
  "extensions": ["SPV_NV_shader_image_footprint"],
  "gate": "SPV_NV_shader_image_footprint"
}
ImageGatherBiasLodAMD	{	// spec/spirv/capabilities.yaml
  "value": 5009,
  "capabilities": ["Shader"],
  "extensions": ["SPV_AMD_texture_gather_bias_lod"],
  "gate": false
}
ImageGatherExtended	{"value": 25, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
ImageGatherExtendedModesQCOM	{	// spec/spirv/capabilities.yaml
  "value": 4544,
  "extensions": ["SPV_QCOM_image_processing3"],
  "gate": "SPV_QCOM_image_processing3"
}
ImageGatherLinearQCOM	{	// spec/spirv/capabilities.yaml
  "value": 4543,
  "extensions": ["SPV_QCOM_image_processing3"],
  "gate": "SPV_QCOM_image_processing3"
}
ImageMSArray	{"value": 48, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
ImageMipmap	{"value": 15, "capabilities": ["ImageBasic"]}	// spec/spirv/capabilities.yaml
ImageQuery	{"value": 50, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
ImageReadWrite	{"value": 14, "capabilities": ["ImageBasic"]}	// spec/spirv/capabilities.yaml
ImageReadWriteLodAMD	{	// spec/spirv/capabilities.yaml
  "value": 5015,
  "capabilities": ["Shader"],
  "extensions": ["SPV_AMD_shader_image_load_store_lod"],
  "gate": false
}
ImageRect	{"value": 36, "capabilities": ["SampledRect"], "gate": false}	// spec/spirv/capabilities.yaml
IndirectReferencesINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5604,
  "extensions": ["SPV_INTEL_function_pointers"],
  "gate": "SPV_INTEL_function_pointers"
}
InputAttachment	{"value": 40, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
InputAttachmentArrayDynamicIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5303,
  "capabilities": ["InputAttachment"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
InputAttachmentArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5310,
  "capabilities": ["InputAttachment", "ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
Int16	{"value": 22}	// spec/spirv/capabilities.yaml
Int16AtomicsINTEL	{	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml
  "value": 6261,
  "capabilities": ["AtomicInt16CompareExchangeINTEL"],
  "extensions": ["SPV_INTEL_16bit_atomics"],
  "gate": "SPV_INTEL_16bit_atomics"
}
Int4CooperativeMatrixINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5114,
  "capabilities": ["Int4TypeINTEL", "CooperativeMatrixKHR"],
  "extensions": ["SPV_INTEL_int4"],
  "gate": ["&&", "SPV_INTEL_int4", "SPV_KHR_cooperative_matrix"]
}
Int4TypeINTEL	{"value": 5112, "extensions": ["SPV_INTEL_int4"], "gate": "SPV_INTEL_int4"}	// spec/spirv/capabilities.yaml
Int64	{"value": 11}	// spec/spirv/capabilities.yaml
Int64Atomics	{"value": 12, "capabilities": ["Int64"]}	// spec/spirv/capabilities.yaml
Int64ImageEXT	{	// spec/spirv/capabilities.yaml
  "value": 5016,
  "capabilities": ["Int64"],
  "extensions": ["SPV_EXT_shader_image_int64"],
  "gate": "SPV_EXT_shader_image_int64"
}
Int8	{"value": 39}	// spec/spirv/capabilities.yaml
IntegerFunctions2INTEL	{	// spec/spirv/capabilities.yaml
  "value": 5584,
  "extensions": ["SPV_INTEL_shader_integer_functions2"],
  "gate": "SPV_INTEL_shader_integer_functions2"
}
InterpolationFunction	{"value": 52, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
IntrinsicSAMSUNG	{"value": 7041, "extensions": ["SPV_SAMSUNG_intrinsic"], "gate": "SPV_SAMSUNG_intrinsic"}	// spec/spirv/capabilities.yaml
Kernel	{"value": 6}	// spec/spirv/capabilities.yaml
KernelAttributesINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5892,
  "extensions": ["SPV_INTEL_kernel_attributes"],
  "gate": "SPV_INTEL_kernel_attributes"
}
Linkage	{"value": 5}	// spec/spirv/capabilities.yaml
LiteralSampler	{"value": 20}	// spec/spirv/capabilities.yaml
LongCompositesINTEL	{"value": 6089, "extensions": ["SPV_INTEL_long_composites"], "gate": "SPV_INTEL_long_composites"}	// spec/spirv/capabilities.yaml
LongVectorEXT	{"value": 5425, "extensions": ["SPV_EXT_long_vector"], "gate": "SPV_EXT_long_vector"}	// spec/spirv/capabilities.yaml
LoopFuseALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5906,
  "extensions": ["SPV_ALTERA_loop_fuse", "SPV_INTEL_loop_fuse"],
  "gate": ["||", "SPV_ALTERA_loop_fuse", "SPV_INTEL_loop_fuse"]
}
MXInt8EXT	{"value": 4231, "extensions": ["SPV_EXT_ocp_microscaling_types"], "gate": "SPV_EXT_ocp_microscaling_types"}	// spec/spirv/capabilities.yaml
MaskedGatherScatterINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6427,
  "extensions": ["SPV_INTEL_masked_gather_scatter"],
  "gate": "SPV_INTEL_masked_gather_scatter"
}
Matrix	{"value": 0, "gate": false}	// spec/spirv/capabilities.yaml
MemoryAccessAliasingINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5910,
  "extensions": ["SPV_INTEL_memory_access_aliasing"],
  "gate": "SPV_INTEL_memory_access_aliasing"
}
MeshShadingEXT	{"value": 5283, "capabilities": ["Shader"], "extensions": ["SPV_EXT_mesh_shader"], "gate": false}	// spec/spirv/capabilities.yaml
MeshShadingNV	{"value": 5266, "capabilities": ["Shader"], "extensions": ["SPV_NV_mesh_shader"], "gate": false}	// spec/spirv/capabilities.yaml
MinLod	{"value": 42, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
MultiView	{	// spec/spirv/capabilities.yaml
  "value": 4439,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_multiview"],
  "version": 130,
  "gate": false
}
MultiViewport	{"value": 57, "capabilities": ["Geometry"], "gate": false}	// spec/spirv/capabilities.yaml
MultipleWaitQueuesQCOM	{	// spec/spirv/capabilities.yaml
  "value": 4539,
  "extensions": ["SPV_QCOM_multiple_wait_queues"],
  "gate": "SPV_QCOM_multiple_wait_queues"
}
NamedBarrier	{"value": 59, "version": 110, "gate": [">=", "spirv", 110]}	// spec/spirv/capabilities.yaml
OptNoneEXT	{	// spec/spirv/capabilities.yaml
  "value": 6094,
  "extensions": ["SPV_EXT_optnone", "SPV_INTEL_optnone"],
  "gate": ["||", "SPV_EXT_optnone", "SPV_INTEL_optnone"]
}
PerViewAttributesNV	{	// spec/spirv/capabilities.yaml
  "value": 5260,
  "capabilities": ["MultiView"],
  "extensions": ["SPV_NVX_multiview_per_view_attributes"],
  "gate": false
}
PhysicalStorageBufferAddresses	{	// spec/spirv/capabilities.yaml
  "value": 5347,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"],
  "version": 150,
  "gate": false
}
PipeStorage	{"value": 60, "capabilities": ["Pipes"], "version": 110, "gate": [">=", "spirv", 110]}	// spec/spirv/capabilities.yaml
Pipes	{"value": 17}	// spec/spirv/capabilities.yaml
PoisonFreezeKHR	{"value": 5156, "extensions": ["SPV_KHR_poison_freeze"], "gate": "SPV_KHR_poison_freeze"}	// spec/spirv/capabilities.yaml
PredicatedIOINTEL	{"value": 6257, "extensions": ["SPV_INTEL_predicated_io"], "gate": "SPV_INTEL_predicated_io"}	// spec/spirv/capabilities.yaml
PushConstantBanksNV	{	// spec/spirv/capabilities.yaml
  "value": 5423,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_push_constant_bank"],
  "gate": false
}
QuadControlKHR	{"value": 5087, "extensions": ["SPV_KHR_quad_control"], "gate": "SPV_KHR_quad_control"}	// spec/spirv/capabilities.yaml
RawAccessChainsNV	{"value": 5414, "extensions": ["SPV_NV_raw_access_chains"], "gate": "SPV_NV_raw_access_chains"}	// spec/spirv/capabilities.yaml
RayCullMaskKHR	{"value": 6020, "extensions": ["SPV_KHR_ray_cull_mask"], "gate": "SPV_KHR_ray_cull_mask"}	// spec/spirv/capabilities.yaml
RayQueryKHR	{"value": 4472, "capabilities": ["Shader"], "extensions": ["SPV_KHR_ray_query"], "gate": false}	// spec/spirv/capabilities.yaml
RayQueryPositionFetchKHR	{	// spec/spirv/capabilities.yaml
  "value": 5391,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_ray_tracing_position_fetch"],
  "gate": false
}
RayQueryProvisionalKHR	{"value": 4471, "capabilities": ["Shader"], "extensions": ["SPV_KHR_ray_query"], "gate": false}	// spec/spirv/capabilities.yaml
RayTracingClusterAccelerationStructureNV	{	// spec/spirv/capabilities.yaml
  "value": 5437,
  "capabilities": ["RayTracingKHR"],
  "extensions": ["SPV_NV_cluster_acceleration_structure"],
  "gate": false
}
RayTracingDisplacementMicromapNV	{	// spec/spirv/capabilities.yaml
  "value": 5409,
  "capabilities": ["RayTracingKHR"],
  "extensions": ["SPV_NV_displacement_micromap"],
  "gate": false
}
RayTracingKHR	{"value": 4479, "capabilities": ["Shader"], "extensions": ["SPV_KHR_ray_tracing"], "gate": false}	// spec/spirv/capabilities.yaml
RayTracingLinearSweptSpheresGeometryNV	{	// spec/spirv/capabilities.yaml
  "value": 5419,
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
RayTracingMotionBlurNV	{	// spec/spirv/capabilities.yaml
  "value": 5341,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_ray_tracing_motion_blur"],
  "gate": false
}
RayTracingNV	{"value": 5340, "capabilities": ["Shader"], "extensions": ["SPV_NV_ray_tracing"], "gate": false}	// spec/spirv/capabilities.yaml
RayTracingOpacityMicromapExecutionModeKHR	{	// spec/spirv/capabilities.yaml
  "value": 6032,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_opacity_micromap"],
  "gate": false
}
RayTracingOpacityMicromapKHR	{	// spec/spirv/capabilities.yaml
  "value": 5381,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_opacity_micromap", "SPV_EXT_opacity_micromap"],
  "gate": false
}
RayTracingPositionFetchKHR	{	// spec/spirv/capabilities.yaml
  "value": 5336,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_ray_tracing_position_fetch"],
  "gate": false
}
RayTracingProvisionalKHR	{	// spec/spirv/capabilities.yaml
  "value": 5353,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_ray_tracing"],
  "gate": false
}
RayTracingSpheresGeometryNV	{	// spec/spirv/capabilities.yaml
  "value": 5418,
  "extensions": ["SPV_NV_linear_swept_spheres"],
  "gate": "SPV_NV_linear_swept_spheres"
}
RayTraversalPrimitiveCullingKHR	{	// spec/spirv/capabilities.yaml
  "value": 4478,
  "capabilities": ["RayQueryKHR", "RayTracingKHR"],
  "extensions": ["SPV_KHR_ray_query", "SPV_KHR_ray_tracing"],
  "gate": false
}
RegisterLimitsINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6460,
  "extensions": ["SPV_INTEL_maximum_registers"],
  "gate": "SPV_INTEL_maximum_registers"
}
ReplicatedCompositesEXT	{	// spec/spirv/capabilities.yaml
  "value": 6024,
  "extensions": ["SPV_EXT_replicated_composites"],
  "gate": "SPV_EXT_replicated_composites"
}
RoundToInfinityINTEL	{"value": 5582, "extensions": ["SPV_INTEL_float_controls2"], "gate": "SPV_INTEL_float_controls2"}	// spec/spirv/capabilities.yaml
RoundedDivideSqrtINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6265,
  "extensions": ["SPV_INTEL_rounded_divide_sqrt"],
  "gate": "SPV_INTEL_rounded_divide_sqrt"
}
RoundingModeRTE	{	// spec/spirv/capabilities.yaml
  "value": 4467,
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
RoundingModeRTZ	{	// spec/spirv/capabilities.yaml
  "value": 4468,
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
RuntimeAlignedAttributeALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5939,
  "extensions": ["SPV_ALTERA_runtime_aligned", "SPV_INTEL_runtime_aligned"],
  "gate": ["||", "SPV_ALTERA_runtime_aligned", "SPV_INTEL_runtime_aligned"]
}
RuntimeDescriptorArray	{	// spec/spirv/capabilities.yaml
  "value": 5302,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
SampleMaskOverrideCoverageNV	{	// spec/spirv/capabilities.yaml
  "value": 5249,
  "capabilities": ["SampleRateShading"],
  "extensions": ["SPV_NV_sample_mask_override_coverage"],
  "gate": false
}
SampleMaskPostDepthCoverage	{	// spec/spirv/capabilities.yaml
  "value": 4447,
  "extensions": ["SPV_KHR_post_depth_coverage"],
  "gate": "SPV_KHR_post_depth_coverage"
}
SampleRateShading	{"value": 35, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
Sampled1D	{"value": 43}	// spec/spirv/capabilities.yaml
SampledBuffer	{"value": 46}	// spec/spirv/capabilities.yaml
SampledCubeArray	{"value": 45, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
SampledImageArrayDynamicIndexing	{"value": 29, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
SampledImageArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5307,
  "capabilities": ["ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
SampledRect	{"value": 37, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
Shader	{"value": 1, "gate": false}	// spec/spirv/capabilities.yaml
Shader64BitIndexingEXT	{	// spec/spirv/capabilities.yaml
  "value": 5426,
  "extensions": ["SPV_EXT_shader_64bit_indexing"],
  "gate": "SPV_EXT_shader_64bit_indexing"
}
ShaderClockKHR	{"value": 5055, "extensions": ["SPV_KHR_shader_clock"], "gate": "SPV_KHR_shader_clock"}	// spec/spirv/capabilities.yaml
ShaderEnqueueAMDX	{"value": 5067, "capabilities": ["Shader"], "extensions": ["SPV_AMDX_shader_enqueue"], "gate": false}	// spec/spirv/capabilities.yaml
ShaderInvocationReorderEXT	{	// spec/spirv/capabilities.yaml
  "value": 5388,
  "capabilities": ["RayTracingKHR"],
  "extensions": ["SPV_EXT_shader_invocation_reorder"],
  "gate": false
}
ShaderInvocationReorderNV	{	// spec/spirv/capabilities.yaml
  "value": 5383,
  "capabilities": ["RayTracingKHR"],
  "extensions": ["SPV_NV_shader_invocation_reorder"],
  "gate": false
}
ShaderLayer	{"value": 69, "version": 150, "gate": [">=", "spirv", 150]}	// spec/spirv/capabilities.yaml
ShaderNonUniform	{	// spec/spirv/capabilities.yaml
  "value": 5301,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
ShaderSMBuiltinsNV	{	// spec/spirv/capabilities.yaml
  "value": 5373,
  "capabilities": ["Shader"],
  "extensions": ["SPV_NV_shader_sm_builtins"],
  "gate": false
}
ShaderStereoViewNV	{	// spec/spirv/capabilities.yaml
  "value": 5259,
  "capabilities": ["ShaderViewportMaskNV"],
  "extensions": ["SPV_NV_stereo_view_rendering"],
  "gate": false
}
ShaderViewportIndex	{"value": 70, "version": 150, "gate": [">=", "spirv", 150]}	// spec/spirv/capabilities.yaml
ShaderViewportIndexLayerEXT	{	// spec/spirv/capabilities.yaml
  "value": 5254,
  "capabilities": ["MultiViewport"],
  "extensions": ["SPV_EXT_shader_viewport_index_layer", "SPV_NV_viewport_array2"],
  "gate": false
}
ShaderViewportMaskNV	{	// spec/spirv/capabilities.yaml
  "value": 5255,
  "capabilities": ["ShaderViewportIndexLayerEXT"],
  "extensions": ["SPV_NV_viewport_array2"],
  "gate": false
}
SignedZeroInfNanPreserve	{	// spec/spirv/capabilities.yaml
  "value": 4466,
  "extensions": ["SPV_KHR_float_controls"],
  "version": 140,
  "gate": ["||", "SPV_KHR_float_controls", [">=", "spirv", 140]]
}
SparseResidency	{"value": 41, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
SpecConditionalINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6245,
  "extensions": ["SPV_INTEL_function_variants"],
  "gate": "SPV_INTEL_function_variants"
}
SplitBarrierEXT	{	// spec/spirv/capabilities.yaml
  "value": 6141,
  "extensions": ["SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"],
  "gate": ["||", "SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"]
}
StencilExportEXT	{	// spec/spirv/capabilities.yaml
  "value": 5013,
  "capabilities": ["Shader"],
  "extensions": ["SPV_EXT_shader_stencil_export"],
  "gate": false
}
StorageBuffer16BitAccess	{	// spec/spirv/capabilities.yaml
  "value": 4433,
  "extensions": ["SPV_KHR_16bit_storage"],
  "version": 130,
  "gate": ["||", "SPV_KHR_16bit_storage", [">=", "spirv", 130]]
}
StorageBuffer8BitAccess	{	// spec/spirv/capabilities.yaml
  "value": 4448,
  "extensions": ["SPV_KHR_8bit_storage"],
  "version": 150,
  "gate": ["||", "SPV_KHR_8bit_storage", [">=", "spirv", 150]]
}
StorageBufferArrayDynamicIndexing	{"value": 30, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
StorageBufferArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5308,
  "capabilities": ["ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
StorageImageArrayDynamicIndexing	{"value": 31, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
StorageImageArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5309,
  "capabilities": ["ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
StorageImageExtendedFormats	{"value": 49, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
StorageImageMultisample	{"value": 27, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
StorageImageReadWithoutFormat	{"value": 55, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
StorageImageWriteWithoutFormat	{"value": 56, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
StorageInputOutput16	{	// spec/spirv/capabilities.yaml
  "value": 4436,
  "extensions": ["SPV_KHR_16bit_storage"],
  "version": 130,
  "gate": ["||", "SPV_KHR_16bit_storage", [">=", "spirv", 130]]
}
StoragePushConstant16	{	// spec/spirv/capabilities.yaml
  "value": 4435,
  "extensions": ["SPV_KHR_16bit_storage"],
  "version": 130,
  "gate": ["||", "SPV_KHR_16bit_storage", [">=", "spirv", 130]]
}
StoragePushConstant8	{	// spec/spirv/capabilities.yaml
  "value": 4450,
  "extensions": ["SPV_KHR_8bit_storage"],
  "version": 150,
  "gate": ["||", "SPV_KHR_8bit_storage", [">=", "spirv", 150]]
}
StorageTensorArrayDynamicIndexingARM	{"value": 4175, "extensions": ["SPV_ARM_tensors"], "gate": "SPV_ARM_tensors"}	// spec/spirv/capabilities.yaml
StorageTensorArrayNonUniformIndexingARM	{"value": 4176, "extensions": ["SPV_ARM_tensors"], "gate": "SPV_ARM_tensors"}	// spec/spirv/capabilities.yaml
StorageTexelBufferArrayDynamicIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5305,
  "capabilities": ["ImageBuffer"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": ["||", "SPV_EXT_descriptor_indexing", [">=", "spirv", 150]]
}
StorageTexelBufferArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5312,
  "capabilities": ["ImageBuffer", "ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
Subgroup2DBlockIOINTEL	{"value": 6228, "extensions": ["SPV_INTEL_2d_block_io"], "gate": "SPV_INTEL_2d_block_io"}	// spec/spirv/capabilities.yaml
Subgroup2DBlockTransformINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6229,
  "capabilities": ["Subgroup2DBlockIOINTEL"],
  "extensions": ["SPV_INTEL_2d_block_io"],
  "gate": "SPV_INTEL_2d_block_io"
}
Subgroup2DBlockTransposeINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6230,
  "capabilities": ["Subgroup2DBlockIOINTEL"],
  "extensions": ["SPV_INTEL_2d_block_io"],
  "gate": "SPV_INTEL_2d_block_io"
}
SubgroupAvcMotionEstimationChromaINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5698,
  "extensions": ["SPV_INTEL_device_side_avc_motion_estimation"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
SubgroupAvcMotionEstimationINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5696,
  "extensions": ["SPV_INTEL_device_side_avc_motion_estimation"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
SubgroupAvcMotionEstimationIntraINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5697,
  "extensions": ["SPV_INTEL_device_side_avc_motion_estimation"],
  "gate": "SPV_INTEL_device_side_avc_motion_estimation"
}
SubgroupBallotKHR	{"value": 4423, "extensions": ["SPV_KHR_shader_ballot"], "gate": "SPV_KHR_shader_ballot"}	// spec/spirv/capabilities.yaml
SubgroupBufferBlockIOINTEL	{"value": 5569, "extensions": ["SPV_INTEL_subgroups"], "gate": "SPV_INTEL_subgroups"}	// spec/spirv/capabilities.yaml
SubgroupBufferPrefetchINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6220,
  "extensions": ["SPV_INTEL_subgroup_buffer_prefetch"],
  "gate": "SPV_INTEL_subgroup_buffer_prefetch"
}
SubgroupDispatch	{"value": 58, "capabilities": ["DeviceEnqueue"], "version": 110, "gate": [">=", "spirv", 110]}	// spec/spirv/capabilities.yaml
SubgroupImageBlockIOINTEL	{"value": 5570, "extensions": ["SPV_INTEL_subgroups"], "gate": "SPV_INTEL_subgroups"}	// spec/spirv/capabilities.yaml
SubgroupImageMediaBlockIOINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5579,
  "extensions": ["SPV_INTEL_media_block_io"],
  "gate": "SPV_INTEL_media_block_io"
}
SubgroupMatrixMultiplyAccumulateINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6236,
  "extensions": ["SPV_INTEL_subgroup_matrix_multiply_accumulate"],
  "gate": "SPV_INTEL_subgroup_matrix_multiply_accumulate"
}
SubgroupShuffleINTEL	{"value": 5568, "extensions": ["SPV_INTEL_subgroups"], "gate": "SPV_INTEL_subgroups"}	// spec/spirv/capabilities.yaml
SubgroupVoteKHR	{"value": 4431, "extensions": ["SPV_KHR_subgroup_vote"], "gate": "SPV_KHR_subgroup_vote"}	// spec/spirv/capabilities.yaml
TaskSequenceALTERA	{	// spec/spirv/capabilities.yaml
  "value": 6162,
  "extensions": ["SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"],
  "gate": ["||", "SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"]
}
TensorAddressingNV	{"value": 5439, "extensions": ["SPV_NV_tensor_addressing"], "gate": "SPV_NV_tensor_addressing"}	// spec/spirv/capabilities.yaml
TensorFloat32RoundingINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6425,
  "extensions": ["SPV_INTEL_tensor_float32_conversion"],
  "gate": "SPV_INTEL_tensor_float32_conversion"
}
TensorsARM	{"value": 4174, "extensions": ["SPV_ARM_tensors"], "gate": "SPV_ARM_tensors"}	// spec/spirv/capabilities.yaml
TernaryBitwiseFunctionINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6241,
  "extensions": ["SPV_INTEL_ternary_bitwise_function"],
  "gate": "SPV_INTEL_ternary_bitwise_function"
}
Tessellation	{"value": 3, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
TessellationPointSize	{"value": 23, "capabilities": ["Tessellation"], "gate": false}	// spec/spirv/capabilities.yaml
TextureBlockMatch2QCOM	{	// spec/spirv/capabilities.yaml
  "value": 4498,
  "extensions": ["SPV_QCOM_image_processing2"],
  "gate": "SPV_QCOM_image_processing2"
}
TextureBlockMatchQCOM	{"value": 4486, "extensions": ["SPV_QCOM_image_processing"], "gate": "SPV_QCOM_image_processing"}	// spec/spirv/capabilities.yaml
TextureBoxFilterQCOM	{"value": 4485, "extensions": ["SPV_QCOM_image_processing"], "gate": "SPV_QCOM_image_processing"}	// spec/spirv/capabilities.yaml
TextureSampleWeightedQCOM	{	// spec/spirv/capabilities.yaml
  "value": 4484,
  "extensions": ["SPV_QCOM_image_processing"],
  "gate": "SPV_QCOM_image_processing"
}
TileImageColorReadAccessEXT	{	// spec/spirv/capabilities.yaml
  "value": 4166,
  "extensions": ["SPV_EXT_shader_tile_image"],
  "gate": "SPV_EXT_shader_tile_image"
}
TileImageDepthReadAccessEXT	{	// spec/spirv/capabilities.yaml
  "value": 4167,
  "extensions": ["SPV_EXT_shader_tile_image"],
  "gate": "SPV_EXT_shader_tile_image"
}
TileImageStencilReadAccessEXT	{	// spec/spirv/capabilities.yaml
  "value": 4168,
  "extensions": ["SPV_EXT_shader_tile_image"],
  "gate": "SPV_EXT_shader_tile_image"
}
TileShadingQCOM	{"value": 4495, "capabilities": ["Shader"], "extensions": ["SPV_QCOM_tile_shading"], "gate": false}	// spec/spirv/capabilities.yaml
TransformFeedback	{"value": 53, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
USMStorageClassesALTERA	{	// spec/spirv/capabilities.yaml
  "value": 5935,
  "extensions": ["SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"],
  "gate": ["||", "SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"]
}
UniformAndStorageBuffer16BitAccess	{	// spec/spirv/capabilities.yaml
  "value": 4434,
  "capabilities": ["StorageBuffer16BitAccess"],
  "extensions": ["SPV_KHR_16bit_storage"],
  "version": 130,
  "gate": ["||", "SPV_KHR_16bit_storage", [">=", "spirv", 130]]
}
UniformAndStorageBuffer8BitAccess	{	// spec/spirv/capabilities.yaml
  "value": 4449,
  "capabilities": ["StorageBuffer8BitAccess"],
  "extensions": ["SPV_KHR_8bit_storage"],
  "version": 150,
  "gate": ["||", "SPV_KHR_8bit_storage", [">=", "spirv", 150]]
}
UniformBufferArrayDynamicIndexing	{"value": 28, "capabilities": ["Shader"], "gate": false}	// spec/spirv/capabilities.yaml
UniformBufferArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5306,
  "capabilities": ["ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
UniformDecoration	{"value": 71, "version": 160, "gate": [">=", "spirv", 160]}	// spec/spirv/capabilities.yaml
UniformTexelBufferArrayDynamicIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5304,
  "capabilities": ["SampledBuffer"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": ["||", "SPV_EXT_descriptor_indexing", [">=", "spirv", 150]]
}
UniformTexelBufferArrayNonUniformIndexing	{	// spec/spirv/capabilities.yaml
  "value": 5311,
  "capabilities": ["SampledBuffer", "ShaderNonUniform"],
  "extensions": ["SPV_EXT_descriptor_indexing"],
  "version": 150,
  "gate": false
}
UnstructuredLoopControlsINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5886,
  "extensions": ["SPV_INTEL_unstructured_loop_controls"],
  "gate": "SPV_INTEL_unstructured_loop_controls"
}
UntypedPointersKHR	{"value": 4473, "extensions": ["SPV_KHR_untyped_pointers"], "gate": "SPV_KHR_untyped_pointers"}	// spec/spirv/capabilities.yaml
UntypedVariableLengthArrayINTEL	{	// spec/spirv/capabilities.yaml
  "value": 6243,
  "capabilities": ["VariableLengthArrayINTEL", "UntypedPointersKHR"],
  "extensions": ["SPV_INTEL_variable_length_array"],
  "gate": ["&&", "SPV_INTEL_variable_length_array", "SPV_KHR_untyped_pointers"]
}
VariableLengthArrayINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5817,
  "extensions": ["SPV_INTEL_variable_length_array"],
  "gate": "SPV_INTEL_variable_length_array"
}
VariablePointers	{	// spec/spirv/capabilities.yaml
  "value": 4442,
  "capabilities": ["VariablePointersStorageBuffer"],
  "extensions": ["SPV_KHR_variable_pointers"],
  "version": 130,
  "gate": false
}
VariablePointersStorageBuffer	{	// spec/spirv/capabilities.yaml
  "value": 4441,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_variable_pointers"],
  "version": 130,
  "gate": false
}
Vector16	{"value": 7}	// spec/spirv/capabilities.yaml
VectorAnyINTEL	{"value": 5619, "extensions": ["SPV_INTEL_vector_compute"], "gate": "SPV_INTEL_vector_compute"}	// spec/spirv/capabilities.yaml
VectorComputeINTEL	{	// spec/spirv/capabilities.yaml
  "value": 5617,
  "capabilities": ["VectorAnyINTEL"],
  "extensions": ["SPV_INTEL_vector_compute"],
  "gate": "SPV_INTEL_vector_compute"
}
VulkanMemoryModel	{	// spec/spirv/capabilities.yaml
  "value": 5345,
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
VulkanMemoryModelDeviceScope	{	// spec/spirv/capabilities.yaml
  "value": 5346,
  "extensions": ["SPV_KHR_vulkan_memory_model"],
  "version": 150,
  "gate": ["||", "SPV_KHR_vulkan_memory_model", [">=", "spirv", 150]]
}
WeakLinkageAMD	{	// spec/spirv/capabilities.yaml
  "value": 5181,
  "capabilities": ["Linkage"],
  "extensions": ["SPV_AMD_weak_linkage"],
  "gate": "SPV_AMD_weak_linkage"
}
WorkgroupMemoryExplicitLayout16BitAccessKHR	{	// spec/spirv/capabilities.yaml
  "value": 4430,
  "capabilities": ["WorkgroupMemoryExplicitLayoutKHR"],
  "extensions": ["SPV_KHR_workgroup_memory_explicit_layout"],
  "gate": false
}
WorkgroupMemoryExplicitLayout8BitAccessKHR	{	// spec/spirv/capabilities.yaml
  "value": 4429,
  "capabilities": ["WorkgroupMemoryExplicitLayoutKHR"],
  "extensions": ["SPV_KHR_workgroup_memory_explicit_layout"],
  "gate": false
}
WorkgroupMemoryExplicitLayoutKHR	{	// spec/spirv/capabilities.yaml
  "value": 4428,
  "capabilities": ["Shader"],
  "extensions": ["SPV_KHR_workgroup_memory_explicit_layout"],
  "gate": false
}
`;

const requirements: GrammarTables["requirements"] = `
127	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  {
    "capability": "BFloat16ArithmeticINTEL",
    "types": [[-1, ["bfloat16", "bfloat16x2", "bfloat16x3", "bfloat16x4", "bfloat16x8", "bfloat16x16"]]]
  }
]
129	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  {
    "capability": "BFloat16ArithmeticINTEL",
    "types": [[-1, ["bfloat16", "bfloat16x2", "bfloat16x3", "bfloat16x4", "bfloat16x8", "bfloat16x16"]]]
  }
]
131	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  {
    "capability": "BFloat16ArithmeticINTEL",
    "types": [[-1, ["bfloat16", "bfloat16x2", "bfloat16x3", "bfloat16x4", "bfloat16x8", "bfloat16x16"]]]
  }
]
133	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  {
    "capability": "BFloat16ArithmeticINTEL",
    "types": [[-1, ["bfloat16", "bfloat16x2", "bfloat16x3", "bfloat16x4", "bfloat16x8", "bfloat16x16"]]]
  }
]
136	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  {
    "capability": "BFloat16ArithmeticINTEL",
    "types": [[-1, ["bfloat16", "bfloat16x2", "bfloat16x3", "bfloat16x4", "bfloat16x8", "bfloat16x16"]]]
  }
]
148	[{"capability": "BFloat16DotProductKHR", "types": [[-1, ["bfloat16"]]]}]	// spec/extensions/spirv/SPV_KHR_bfloat16.yaml
16	[{"capability": "FloatingPointModeINTEL", "literals": [[1, [5622, 5623]]]}]	// spec/extensions/spirv/SPV_INTEL_float_controls2.yaml
21	[	// spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_integers.yaml, spec/spirv/requirements.yaml
  {
    "capability": "ArbitraryPrecisionIntegersALTERA",
    "literals": [
      [
        0,
        [
          1, 2, 3, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 33,
          34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60,
          61, 62, 63
        ]
      ]
    ]
  },
  {"capability": "Int4TypeINTEL", "literals": [[0, [4]]]},
  {"capability": "Int8", "literals": [[0, [8]]]},
  {"capability": "Int16", "literals": [[0, [16]]]},
  {"capability": "Int64", "literals": [[0, [64]]]}
]
22	[	// spec/spirv/requirements.yaml
  {"capability": "Float64", "literals": [[0, [64]]]},
  {"capability": "Float16Buffer", "unless": "Float16", "literals": [[0, [16]]]}
]
227	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicInt16CompareExchangeINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
228	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicInt16CompareExchangeINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
229	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicInt16CompareExchangeINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]},
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]}
]
23	[{"capability": "Vector16", "literals": [[1, [8, 16]]]}]	// spec/spirv/requirements.yaml
230	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicInt16CompareExchangeINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
231	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicInt16CompareExchangeINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
232	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
233	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
234	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
235	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
236	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
237	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
238	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
239	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
240	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
241	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
242	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/requirements.yaml
  {"capability": "Int16AtomicsINTEL", "types": [[-1, ["short", "ushort"]]]},
  {"capability": "Int64Atomics", "types": [[-1, ["long", "ulong"]]]}
]
25	[{"capability": "ImageBasic"}, {"capability": "ImageReadWrite", "literals": [[7, [2]]]}]	// spec/spirv/requirements.yaml
26	[{"capability": "ImageBasic"}]	// spec/spirv/requirements.yaml
349	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
350	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
351	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
352	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
353	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
354	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
355	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
356	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
357	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
358	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
359	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
360	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
361	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
362	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
363	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
364	[	// spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml, spec/spirv/requirements.yaml
  {"capability": "GroupNonUniformPartitionedEXT", "literals": [[1, [6, 7, 8]]]},
  {"capability": "GroupNonUniformArithmetic", "literals": [[1, [0, 1, 2]]]},
  {"capability": "GroupNonUniformClustered", "literals": [[1, [3]]]}
]
4450	[	// spec/spirv/requirements.yaml
  {"capability": "DotProductInput4x8Bit", "types": [[0, ["char4", "uchar4"]]]},
  {"capability": "DotProductInput4x8BitPacked", "types": [[0, ["int", "uint"]]]},
  {
    "capability": "DotProductInputAll",
    "types": [
      [
        0,
        [
          "char2", "char3", "char8", "char16", "uchar2", "uchar3", "uchar8", "uchar16", "short2", "short3", "short4",
          "short8", "short16", "ushort2", "ushort3", "ushort4", "ushort8", "ushort16", "int2", "int3", "int4", "int8",
          "int16", "uint2", "uint3", "uint4", "uint8", "uint16", "long2", "long3", "long4", "long8", "long16", "ulong2",
          "ulong3", "ulong4", "ulong8", "ulong16"
        ]
      ]
    ]
  }
]
4451	[	// spec/spirv/requirements.yaml
  {"capability": "DotProductInput4x8Bit", "types": [[0, ["char4", "uchar4"]]]},
  {"capability": "DotProductInput4x8BitPacked", "types": [[0, ["int", "uint"]]]},
  {
    "capability": "DotProductInputAll",
    "types": [
      [
        0,
        [
          "char2", "char3", "char8", "char16", "uchar2", "uchar3", "uchar8", "uchar16", "short2", "short3", "short4",
          "short8", "short16", "ushort2", "ushort3", "ushort4", "ushort8", "ushort16", "int2", "int3", "int4", "int8",
          "int16", "uint2", "uint3", "uint4", "uint8", "uint16", "long2", "long3", "long4", "long8", "long16", "ulong2",
          "ulong3", "ulong4", "ulong8", "ulong16"
        ]
      ]
    ]
  }
]
4452	[	// spec/spirv/requirements.yaml
  {"capability": "DotProductInput4x8Bit", "types": [[0, ["char4", "uchar4"]]]},
  {"capability": "DotProductInput4x8BitPacked", "types": [[0, ["int", "uint"]]]},
  {
    "capability": "DotProductInputAll",
    "types": [
      [
        0,
        [
          "char2", "char3", "char8", "char16", "uchar2", "uchar3", "uchar8", "uchar16", "short2", "short3", "short4",
          "short8", "short16", "ushort2", "ushort3", "ushort4", "ushort8", "ushort16", "int2", "int3", "int4", "int8",
          "int16", "uint2", "uint3", "uint4", "uint8", "uint16", "long2", "long3", "long4", "long8", "long16", "ulong2",
          "ulong3", "ulong4", "ulong8", "ulong16"
        ]
      ]
    ]
  }
]
4453	[	// spec/spirv/requirements.yaml
  {"capability": "DotProductInput4x8Bit", "types": [[0, ["char4", "uchar4"]]]},
  {"capability": "DotProductInput4x8BitPacked", "types": [[0, ["int", "uint"]]]},
  {
    "capability": "DotProductInputAll",
    "types": [
      [
        0,
        [
          "char2", "char3", "char8", "char16", "uchar2", "uchar3", "uchar8", "uchar16", "short2", "short3", "short4",
          "short8", "short16", "ushort2", "ushort3", "ushort4", "ushort8", "ushort16", "int2", "int3", "int4", "int8",
          "int16", "uint2", "uint3", "uint4", "uint8", "uint16", "long2", "long3", "long4", "long8", "long16", "ulong2",
          "ulong3", "ulong4", "ulong8", "ulong16"
        ]
      ]
    ]
  }
]
4454	[	// spec/spirv/requirements.yaml
  {"capability": "DotProductInput4x8Bit", "types": [[0, ["char4", "uchar4"]]]},
  {"capability": "DotProductInput4x8BitPacked", "types": [[0, ["int", "uint"]]]},
  {
    "capability": "DotProductInputAll",
    "types": [
      [
        0,
        [
          "char2", "char3", "char8", "char16", "uchar2", "uchar3", "uchar8", "uchar16", "short2", "short3", "short4",
          "short8", "short16", "ushort2", "ushort3", "ushort4", "ushort8", "ushort16", "int2", "int3", "int4", "int8",
          "int16", "uint2", "uint3", "uint4", "uint8", "uint16", "long2", "long3", "long4", "long8", "long16", "ulong2",
          "ulong3", "ulong4", "ulong8", "ulong16"
        ]
      ]
    ]
  }
]
4455	[	// spec/spirv/requirements.yaml
  {"capability": "DotProductInput4x8Bit", "types": [[0, ["char4", "uchar4"]]]},
  {"capability": "DotProductInput4x8BitPacked", "types": [[0, ["int", "uint"]]]},
  {
    "capability": "DotProductInputAll",
    "types": [
      [
        0,
        [
          "char2", "char3", "char8", "char16", "uchar2", "uchar3", "uchar8", "uchar16", "short2", "short3", "short4",
          "short8", "short16", "ushort2", "ushort3", "ushort4", "ushort8", "ushort16", "int2", "int3", "int4", "int8",
          "int16", "uint2", "uint3", "uint4", "uint8", "uint16", "long2", "long3", "long4", "long8", "long16", "ulong2",
          "ulong3", "ulong4", "ulong8", "ulong16"
        ]
      ]
    ]
  }
]
4456	[	// spec/extensions/spirv/SPV_EXT_float8.yaml, spec/extensions/spirv/SPV_INTEL_int4.yaml, spec/extensions/spirv/SPV_KHR_bfloat16.yaml
  {"capability": "Float8CooperativeMatrixEXT", "types": [[0, ["float8_e4m3", "float8_e5m2"]]]},
  {"capability": "Int4CooperativeMatrixINTEL", "types": [[0, ["int4_t", "uint4_t"]]]},
  {"capability": "BFloat16CooperativeMatrixKHR", "types": [[0, ["bfloat16"]]]}
]
5158	[{"mode": 5157}]	// spec/extensions/spirv/SPV_KHR_poison_freeze.yaml
5159	[{"mode": 5157}]	// spec/extensions/spirv/SPV_KHR_poison_freeze.yaml
5614	[	// spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]},
  {"capability": "AtomicFloat16MinMaxEXT", "types": [[-1, ["half"]]]},
  {"capability": "AtomicFloat32MinMaxEXT", "types": [[-1, ["float"]]]},
  {"capability": "AtomicFloat64MinMaxEXT", "types": [[-1, ["double"]]]},
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]}
]
5615	[	// spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]},
  {"capability": "AtomicFloat16MinMaxEXT", "types": [[-1, ["half"]]]},
  {"capability": "AtomicFloat32MinMaxEXT", "types": [[-1, ["float"]]]},
  {"capability": "AtomicFloat64MinMaxEXT", "types": [[-1, ["double"]]]},
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]}
]
5719	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5725	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5726	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5727	[{"capability": "SubgroupAvcMotionEstimationChromaINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5793	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5794	[{"capability": "SubgroupAvcMotionEstimationChromaINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5798	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5799	[{"capability": "SubgroupAvcMotionEstimationChromaINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5803	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5809	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5810	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5812	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5813	[{"capability": "SubgroupAvcMotionEstimationChromaINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5814	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
5815	[{"capability": "SubgroupAvcMotionEstimationIntraINTEL"}, {"capability": "SubgroupAvcMotionEstimationINTEL"}]	// spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml
6035	[	// spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml, spec/spirv/requirements.yaml
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]},
  {"capability": "AtomicFloat16AddEXT", "types": [[-1, ["half"]]]},
  {"capability": "AtomicFloat32AddEXT", "types": [[-1, ["float"]]]},
  {"capability": "AtomicFloat64AddEXT", "types": [[-1, ["double"]]]},
  {"capability": "AtomicFloat16VectorNV", "types": [[-1, ["half2", "half4"]]]}
]
CLK_UNSIGNED_INT_RAW10_EXT	[{"extension": "SPV_EXT_image_raw10_raw12", "when": "SPV_EXT_image_raw10_raw12"}]	// spec/extensions/ext/cl_ext_image_raw10_raw12.yaml
CLK_UNSIGNED_INT_RAW12_EXT	[{"extension": "SPV_EXT_image_raw10_raw12", "when": "SPV_EXT_image_raw10_raw12"}]	// spec/extensions/ext/cl_ext_image_raw10_raw12.yaml
half	[{"capability": "Float16"}]	// spec/spirv/requirements.yaml
std.184	[	// spec/extensions/spirv/SPV_EXT_relaxed_printf_string_address_space.yaml
  {
    "extension": "SPV_EXT_relaxed_printf_string_address_space",
    "types": [[0, ["global", "local", "private", "generic"]]]
  }
]
std.26	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml
  {
    "capability": "BFloat16ArithmeticINTEL",
    "types": [[-1, ["bfloat16", "bfloat16x2", "bfloat16x3", "bfloat16x4", "bfloat16x8", "bfloat16x16"]]]
  }
]
`;

const typings: GrammarTables["typings"] = `
BuiltIn.BaryCoordKHR	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordNoPerspAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordNoPerspCentroidAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordNoPerspKHR	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordNoPerspSampleAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordPullModelAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordSmoothAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordSmoothCentroidAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.BaryCoordSmoothSampleAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.CoreCountARM	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.CoreIDARM	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.CoreMaxIDARM	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.CullMaskKHR	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.DeviceIndex	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.EnqueuedWorkgroupSize	[	// spec/spirv/typings/enumerants.yaml
  {"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}
]
BuiltIn.GlobalInvocationId	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.GlobalLinearId	[{"types": ["size_t"], "variables": [], "text": "() -> size_t"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.GlobalOffset	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.GlobalSize	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.HitIsLSSNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.HitIsSphereNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.HitLSSPositionsNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.HitLSSRadiiNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.HitSpherePositionNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.HitSphereRadiusNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.Layer	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.LocalInvocationId	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.LocalInvocationIndex	[{"types": ["size_t"], "variables": [], "text": "() -> size_t"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.NumEnqueuedSubgroups	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.NumSubgroups	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.NumWorkgroups	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.ResourceHeapEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SamplerHeapEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupEqMask	[{"types": ["uint4"], "variables": [], "text": "() -> uint4"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupGeMask	[{"types": ["uint4"], "variables": [], "text": "() -> uint4"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupGtMask	[{"types": ["uint4"], "variables": [], "text": "() -> uint4"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupId	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupLeMask	[{"types": ["uint4"], "variables": [], "text": "() -> uint4"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupLocalInvocationId	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupLtMask	[{"types": ["uint4"], "variables": [], "text": "() -> uint4"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupMaxSize	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.SubgroupSize	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.ViewportIndex	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.WarpIDARM	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.WarpMaxIDARM	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.WorkDim	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.WorkgroupId	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
BuiltIn.WorkgroupSize	[{"types": [["vector", "size_t", 3]], "variables": [], "text": "() -> vector(size_t, 3)"}]	// spec/spirv/typings/enumerants.yaml
Decoration.AliasScopeINTEL	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["List", "_"],
    "variables": ["List"],
    "where": ["!", ["is_plain", "List"]],
    "on": ["instruction"],
    "text": "(List) -> _ where !is_plain(List)"
  }
]
Decoration.Aliased	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter"],
    "text": "() -> pointer(_, _)",
    "excludes": ["Restrict"]
  }
]
Decoration.Alignment	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "operands": {"Alignment": "N"},
    "variables": ["N"],
    "where": ["is_power_of_two", "N"],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _) with Alignment: N where is_power_of_two(N)"
  }
]
Decoration.AlignmentId	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["constant", "integer", "N"], ["pointer", "_", "_"]],
    "variables": ["N"],
    "where": ["is_power_of_two", "N"],
    "on": ["parameter", "instruction"],
    "text": "(constant(integer, N)) -> pointer(_, _) where is_power_of_two(N)"
  }
]
Decoration.ArrayStrideIdEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BankBitsALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BankwidthALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BindlessImageNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BindlessSamplerNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BlockMatchSamplerQCOM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BlockMatchTextureQCOM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BoundImageNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BoundSamplerNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BufferLocationALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _)"
  }
]
Decoration.BuiltIn	[{"variables": [], "refused": "a rule reads a built-in variable with variable()", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.BurstCoalesceALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _)"
  }
]
Decoration.CPacked	[	// spec/spirv/typings/decorations.yaml
  {
    "variables": [],
    "refused": "it would change a layout behind the compiler's back; an attribute can have the effect 'pack'",
    "text": ""
  }
]
Decoration.CacheControlLoadINTEL	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "repeats": true,
    "text": "() -> pointer(_, _)"
  }
]
Decoration.CacheControlStoreINTEL	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "repeats": true,
    "text": "() -> pointer(_, _)"
  }
]
Decoration.CacheSizeALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _)"
  }
]
Decoration.ClobberINTEL	[{"variables": [], "on": ["OpAsmINTEL"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.Coherent	[	// spec/spirv/typings/decorations.yaml
  {"types": [["pointer", "_", "_"]], "variables": [], "on": ["variable", "parameter"], "text": "() -> pointer(_, _)"},
  {"variables": [], "on": ["member"], "text": ""}
]
Decoration.ConditionalINTEL	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["constant", "bool"], "_"],
    "variables": [],
    "on": ["function", "variable", "type", "instruction"],
    "text": "(constant(bool)) -> _"
  }
]
Decoration.ConduitKernelArgumentALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.Constant	[{"variables": [], "on": ["static_variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.CooperativeMatrixTransposeEXT	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["OpTypeCooperativeMatrixKHR", ["...", "_"]]],
    "variables": [],
    "on": ["instruction"],
    "text": "() -> OpTypeCooperativeMatrixKHR(...)"
  }
]
Decoration.CounterBuffer	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.DontStaticallyCoalesceALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _)"
  }
]
Decoration.DoublepumpALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.ExplicitInterpAMD	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.FPFastMathMode	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["||", ["is_any_float", "T"], ["==", ["element", "T"], "bool"]],
    "on": ["instruction"],
    "text": "() -> T where is_any_float(T) || element(T) == bool"
  }
]
Decoration.FPMaxErrorDecorationINTEL	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["is_any_float", "T"],
    "on": ["instruction"],
    "text": "() -> T where is_any_float(T)"
  }
]
Decoration.FPRoundingMode	[	// spec/spirv/typings/decorations.yaml
  {
    "variables": [],
    "on": ["OpConvertFToU", "OpConvertFToS", "OpConvertSToF", "OpConvertUToF", "OpFConvert"],
    "text": ""
  }
]
Decoration.ForcePow2DepthALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.FuncParamAttr	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["integer"],
    "operands": {"Function Parameter Attribute": "A"},
    "variables": ["A"],
    "where": ["||", ["==", "A", "Zext"], ["==", "A", "Sext"]],
    "on": ["parameter", "function"],
    "repeats": true,
    "text": "() -> integer with Function Parameter Attribute: A where A == Zext || A == Sext"
  },
  {
    "types": [["pointer", "_", "_"]],
    "operands": {"Function Parameter Attribute": "A"},
    "variables": ["A"],
    "where": [
      "&&",
      ["&&", ["&&", ["!=", "A", "Zext"], ["!=", "A", "Sext"]], ["!=", "A", "ByVal"]],
      ["!=", "A", "Sret"]
    ],
    "on": ["parameter", "function"],
    "text": "() -> pointer(_, _) with Function Parameter Attribute: A where A != Zext && A != Sext && A != ByVal && A != Sret"
  }
]
Decoration.FuncParamIOKindINTEL	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.FunctionDenormModeINTEL	[{"variables": [], "on": ["function"], "repeats": true, "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.FunctionFloatingPointModeINTEL	[{"variables": [], "on": ["function"], "repeats": true, "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.FunctionRoundingModeINTEL	[{"variables": [], "on": ["function"], "repeats": true, "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.FuseLoopsInFunctionALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.GlobalVariableOffsetINTEL	[{"variables": [], "on": ["static_variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.HostAccessINTEL	[{"variables": [], "on": ["static_variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.IOPipeStorageALTERA	[{"variables": [], "on": ["OpConstantPipeStorage", "variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.ImplementInRegisterMapALTERA	[{"variables": [], "on": ["static_variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.InitModeALTERA	[{"variables": [], "on": ["static_variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.InitiationIntervalALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.IntrinsicSAMSUNG	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.LatencyControlConstraintALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["||", ["is_a", "T", "OpTypePipe"], ["is_a", "T", "OpTypePointer"]],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> T where is_a(T, OpTypePipe) || is_a(T, OpTypePointer)"
  }
]
Decoration.LatencyControlLabelALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["||", ["is_a", "T", "OpTypePipe"], ["is_a", "T", "OpTypePointer"]],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> T where is_a(T, OpTypePipe) || is_a(T, OpTypePointer)"
  }
]
Decoration.LinkageAttributes	[	// spec/spirv/typings/decorations.yaml
  {
    "variables": [],
    "refused": "the compiler gives symbols their linkage; an attribute can emit a LinkageType",
    "text": ""
  }
]
Decoration.MMHostInterfaceAddressWidthALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MMHostInterfaceDataWidthALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MMHostInterfaceLatencyALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MMHostInterfaceMaxBurstALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MMHostInterfaceReadWriteModeALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MMHostInterfaceWaitRequestALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MathOpDSPModeALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MaxByteOffset	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _)"
  }
]
Decoration.MaxByteOffsetId	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["constant", "integer"], ["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "(constant(integer)) -> pointer(_, _)"
  }
]
Decoration.MaxConcurrencyALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MaxPrivateCopiesALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MaxReplicatesALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MediaBlockIOINTEL	[{"variables": [], "on": ["parameter", "variable", "function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MemoryALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.MergeALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.NoAliasINTEL	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["List", "_"],
    "variables": ["List"],
    "where": ["!", ["is_plain", "List"]],
    "on": ["instruction"],
    "text": "(List) -> _ where !is_plain(List)"
  }
]
Decoration.NoSignedWrap	[	// spec/spirv/typings/decorations.yaml
  {"variables": [], "on": ["OpIAdd", "OpISub", "OpIMul", "OpShiftLeftLogical", "OpSNegate", "std.s_abs"], "text": ""}
]
Decoration.NoUnsignedWrap	[{"variables": [], "on": ["OpIAdd", "OpISub", "OpIMul", "OpShiftLeftLogical"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.NonReadable	[{"variables": [], "on": ["member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.NonWritable	[{"variables": [], "on": ["member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.NumbanksALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.OffsetIdEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.PerVertexKHR	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.PipelineEnableALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.PrefetchALTERA	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter", "instruction"],
    "text": "() -> pointer(_, _)"
  }
]
Decoration.ReferencedIndirectlyINTEL	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.RegisterALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.RegisterMapKernelArgumentALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.Restrict	[	// spec/spirv/typings/decorations.yaml
  {
    "types": [["pointer", "_", "_"]],
    "variables": [],
    "on": ["variable", "parameter"],
    "text": "() -> pointer(_, _)",
    "excludes": ["Aliased"]
  }
]
Decoration.SIMTCallINTEL	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.SaturatedConversion	[	// spec/spirv/typings/decorations.yaml
  {"variables": [], "on": ["OpConvertFToU", "OpConvertFToS", "OpUConvert", "OpSConvert"], "text": ""}
]
Decoration.SaturatedToLargestFloat8NormalConversionEXT	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": [
      "||",
      ["is_a", "T", "OpTypeCooperativeMatrixKHR"],
      ["&&", ["is_any_float", "T"], ["==", ["bits", "T"], 8]]
    ],
    "on": ["OpFConvert", "OpConvertSToF", "OpConvertUToF"],
    "text": "() -> T where is_a(T, OpTypeCooperativeMatrixKHR) || is_any_float(T) && bits(T) == 8"
  }
]
Decoration.SideEffectsINTEL	[{"variables": [], "on": ["OpAsmINTEL"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.SimpleDualPortALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.SingleElementVectorINTEL	[{"variables": [], "on": ["parameter", "variable", "function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.SinglepumpALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.SpecId	[	// spec/spirv/typings/decorations.yaml
  {
    "variables": [],
    "on": ["OpSpecConstant", "OpSpecConstantTrue", "OpSpecConstantFalse", "OpSpecConstantDataKHR"],
    "text": ""
  }
]
Decoration.StableKernelArgumentALTERA	[{"variables": [], "on": ["parameter"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.StackCallINTEL	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.StallEnableALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.StallFreeALTERA	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.StridesizeALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.TrueDualPortALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.UTFEncodedKHR	[{"variables": [], "on": ["type"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.Uniform	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["!=", "T", "void"],
    "on": ["instruction"],
    "text": "() -> T where T != void"
  }
]
Decoration.UniformId	[	// spec/spirv/typings/decorations.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["!=", "T", "void"],
    "on": ["instruction"],
    "text": "() -> T where T != void"
  }
]
Decoration.UserSemantic	[	// spec/spirv/typings/decorations.yaml
  {"variables": [], "on": ["function", "variable", "parameter", "member", "instruction"], "repeats": true, "text": ""}
]
Decoration.UserTypeGOOGLE	[{"variables": [], "on": ["variable", "parameter", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.VectorComputeCallableFunctionINTEL	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.VectorComputeFunctionINTEL	[{"variables": [], "on": ["function"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.VectorComputeVariableINTEL	[{"variables": [], "on": ["static_variable"], "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.Volatile	[	// spec/spirv/typings/decorations.yaml
  {"types": [["pointer", "_", "_"]], "variables": [], "on": ["variable", "parameter"], "text": "() -> pointer(_, _)"},
  {"variables": [], "on": ["member"], "text": ""}
]
Decoration.WeightTextureQCOM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/decorations.yaml
Decoration.WordsizeALTERA	[{"variables": [], "on": ["variable", "member"], "text": ""}]	// spec/spirv/typings/decorations.yaml
ExecutionMode.ContractionOff	[{"variables": [], "text": "", "excludes": ["FPFastMathDefault"]}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.DenormFlushToZero	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["DenormPreserve"]}
]
ExecutionMode.DenormPreserve	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["DenormFlushToZero"]}
]
ExecutionMode.FPFastMathDefault	[	// spec/spirv/typings/enumerants.yaml
  {
    "types": [["type", "T"], ["constant", "uint"], "_"],
    "variables": ["T"],
    "where": ["&&", ["is_any_float", "T"], ["is_scalar", "T"]],
    "repeats": true,
    "text": "(type(T), constant(uint)) -> _ where is_any_float(T) && is_scalar(T)"
  },
  {"variables": [], "text": "", "excludes": ["ContractionOff"]},
  {"variables": [], "text": "", "excludes": ["SignedZeroInfNanPreserve"]}
]
ExecutionMode.FloatingPointModeALTINTEL	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["FloatingPointModeIEEEINTEL"]}
]
ExecutionMode.FloatingPointModeIEEEINTEL	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["FloatingPointModeALTINTEL"]}
]
ExecutionMode.LocalSize	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"x size": "X", "y size": "Y", "z size": "Z"},
    "variables": ["X", "Y", "Z"],
    "where": [">", ["*", ["*", "X", "Y"], "Z"], 0],
    "text": "with x size: X, y size: Y, z size: Z where X * Y * Z > 0"
  },
  {"variables": [], "text": "", "excludes": ["LocalSizeId"]}
]
ExecutionMode.LocalSizeHintId	[	// spec/spirv/typings/enumerants.yaml
  {
    "types": [["constant", "uint", "X"], ["constant", "uint", "Y"], ["constant", "uint", "Z"], "_"],
    "variables": ["X", "Y", "Z"],
    "where": [">", ["*", ["*", "X", "Y"], "Z"], 0],
    "text": "(constant(uint, X), constant(uint, Y), constant(uint, Z)) -> _ where X * Y * Z > 0"
  }
]
ExecutionMode.LocalSizeId	[	// spec/spirv/typings/enumerants.yaml
  {
    "types": [["constant", "uint", "X"], ["constant", "uint", "Y"], ["constant", "uint", "Z"], "_"],
    "variables": ["X", "Y", "Z"],
    "where": [">", ["*", ["*", "X", "Y"], "Z"], 0],
    "text": "(constant(uint, X), constant(uint, Y), constant(uint, Z)) -> _ where X * Y * Z > 0"
  },
  {"variables": [], "text": "", "excludes": ["LocalSize"]}
]
ExecutionMode.MaximumRegistersINTEL	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["MaximumRegistersIdINTEL", "NamedMaximumRegistersINTEL"]}
]
ExecutionMode.MaximumRegistersIdINTEL	[	// spec/spirv/typings/enumerants.yaml
  {"types": [["constant", "integer"], "_"], "variables": [], "text": "(constant(integer)) -> _"},
  {"variables": [], "text": "", "excludes": ["MaximumRegistersINTEL", "NamedMaximumRegistersINTEL"]}
]
ExecutionMode.NamedMaximumRegistersINTEL	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["MaximumRegistersINTEL", "MaximumRegistersIdINTEL"]}
]
ExecutionMode.NonCoherentColorAttachmentReadEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.NonCoherentDepthAttachmentReadEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.NonCoherentStencilAttachmentReadEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.PostDepthCoverage	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.QuadDerivativesKHR	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.RegisterMapInterfaceINTEL	[{"variables": [], "text": "", "excludes": ["StreamingInterfaceINTEL"]}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.RequireFullQuadsKHR	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.RoundingModeRTE	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["RoundingModeRTZ", "RoundingModeRTPINTEL", "RoundingModeRTNINTEL"]}
]
ExecutionMode.RoundingModeRTNINTEL	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["RoundingModeRTE", "RoundingModeRTZ", "RoundingModeRTPINTEL"]}
]
ExecutionMode.RoundingModeRTPINTEL	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["RoundingModeRTE", "RoundingModeRTZ", "RoundingModeRTNINTEL"]}
]
ExecutionMode.RoundingModeRTZ	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["RoundingModeRTE", "RoundingModeRTPINTEL", "RoundingModeRTNINTEL"]}
]
ExecutionMode.Shader64BitIndexingEXT	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.SignedZeroInfNanPreserve	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"Target Width": "W"},
    "variables": ["W"],
    "where": ["||", ["||", ["==", "W", 16], ["==", "W", 32]], ["==", "W", 64]],
    "repeats": true,
    "text": "with Target Width: W where W == 16 || W == 32 || W == 64"
  },
  {"variables": [], "text": "", "excludes": ["FPFastMathDefault"]}
]
ExecutionMode.StreamingInterfaceINTEL	[{"variables": [], "text": "", "excludes": ["RegisterMapInterfaceINTEL"]}]	// spec/spirv/typings/enumerants.yaml
ExecutionMode.SubgroupsPerWorkgroupId	[	// spec/spirv/typings/enumerants.yaml
  {"types": [["constant", "integer"], "_"], "variables": [], "text": "(constant(integer)) -> _"}
]
FunctionControl.DontInline	[{"variables": [], "text": "", "excludes": ["Inline"]}]	// spec/spirv/typings/enumerants.yaml
FunctionControl.Inline	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["OptNoneEXT"]},
  {"variables": [], "text": "", "excludes": ["DontInline"]}
]
FunctionControl.OptNoneEXT	[{"variables": [], "text": "", "excludes": ["Inline"]}]	// spec/spirv/typings/enumerants.yaml
GroupOperation.ClusteredReduce	[	// spec/spirv/typings/enumerants.yaml
  {
    "variables": [],
    "on": [
      "OpGroupNonUniformIAdd", "OpGroupNonUniformIMul", "OpGroupNonUniformSMin", "OpGroupNonUniformUMin",
      "OpGroupNonUniformSMax", "OpGroupNonUniformUMax", "OpGroupNonUniformBitwiseAnd", "OpGroupNonUniformBitwiseOr",
      "OpGroupNonUniformBitwiseXor", "OpGroupNonUniformFAdd", "OpGroupNonUniformFMul", "OpGroupNonUniformFMin",
      "OpGroupNonUniformFMax", "OpGroupNonUniformLogicalAnd", "OpGroupNonUniformLogicalOr",
      "OpGroupNonUniformLogicalXor"
    ],
    "text": ""
  }
]
GroupOperation.PartitionedExclusiveScanEXT	[	// spec/spirv/typings/enumerants.yaml
  {
    "variables": [],
    "on": [
      "OpGroupNonUniformIAdd", "OpGroupNonUniformIMul", "OpGroupNonUniformSMin", "OpGroupNonUniformUMin",
      "OpGroupNonUniformSMax", "OpGroupNonUniformUMax", "OpGroupNonUniformBitwiseAnd", "OpGroupNonUniformBitwiseOr",
      "OpGroupNonUniformBitwiseXor", "OpGroupNonUniformFAdd", "OpGroupNonUniformFMul", "OpGroupNonUniformFMin",
      "OpGroupNonUniformFMax", "OpGroupNonUniformLogicalAnd", "OpGroupNonUniformLogicalOr",
      "OpGroupNonUniformLogicalXor"
    ],
    "text": ""
  }
]
GroupOperation.PartitionedInclusiveScanEXT	[	// spec/spirv/typings/enumerants.yaml
  {
    "variables": [],
    "on": [
      "OpGroupNonUniformIAdd", "OpGroupNonUniformIMul", "OpGroupNonUniformSMin", "OpGroupNonUniformUMin",
      "OpGroupNonUniformSMax", "OpGroupNonUniformUMax", "OpGroupNonUniformBitwiseAnd", "OpGroupNonUniformBitwiseOr",
      "OpGroupNonUniformBitwiseXor", "OpGroupNonUniformFAdd", "OpGroupNonUniformFMul", "OpGroupNonUniformFMin",
      "OpGroupNonUniformFMax", "OpGroupNonUniformLogicalAnd", "OpGroupNonUniformLogicalOr",
      "OpGroupNonUniformLogicalXor"
    ],
    "text": ""
  }
]
GroupOperation.PartitionedReduceEXT	[	// spec/spirv/typings/enumerants.yaml
  {
    "variables": [],
    "on": [
      "OpGroupNonUniformIAdd", "OpGroupNonUniformIMul", "OpGroupNonUniformSMin", "OpGroupNonUniformUMin",
      "OpGroupNonUniformSMax", "OpGroupNonUniformUMax", "OpGroupNonUniformBitwiseAnd", "OpGroupNonUniformBitwiseOr",
      "OpGroupNonUniformBitwiseXor", "OpGroupNonUniformFAdd", "OpGroupNonUniformFMul", "OpGroupNonUniformFMin",
      "OpGroupNonUniformFMax", "OpGroupNonUniformLogicalAnd", "OpGroupNonUniformLogicalOr",
      "OpGroupNonUniformLogicalXor"
    ],
    "text": ""
  }
]
ImageOperands.ConstOffset	[{"variables": [], "refused": "OpenCL has no such offsets", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.Grad	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["Lod"]},
  {"variables": [], "on": ["OpImageSampleExplicitLod"], "text": ""}
]
ImageOperands.Lod	[{"variables": [], "text": "", "excludes": ["Grad"]}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.MakeTexelAvailable	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.MakeTexelVisible	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.NonPrivateTexel	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.Offsets	[{"variables": [], "refused": "OpenCL has no such offsets", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.Sample	[{"variables": [], "on": ["OpImageRead", "OpImageWrite"], "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.SignExtend	[	// spec/spirv/typings/enumerants.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["!", ["is_float", "T"]],
    "text": "() -> T where !is_float(T)",
    "excludes": ["ZeroExtend"]
  }
]
ImageOperands.VolatileTexel	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
ImageOperands.ZeroExtend	[	// spec/spirv/typings/enumerants.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["!", ["is_float", "T"]],
    "text": "() -> T where !is_float(T)",
    "excludes": ["SignExtend"]
  }
]
LinkageType.Import	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "refused": "what a module does not define is imported without being asked", "text": ""}
]
LoopControl.DontUnroll	[{"variables": [], "text": "", "excludes": ["Unroll"]}]	// spec/spirv/typings/enumerants.yaml
LoopControl.IterationMultiple	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"LiteralInteger": "N"},
    "variables": ["N"],
    "where": [">", "N", 0],
    "text": "with LiteralInteger: N where N > 0"
  }
]
LoopControl.Unroll	[{"variables": [], "text": "", "excludes": ["DontUnroll"]}]	// spec/spirv/typings/enumerants.yaml
MemoryAccess.AliasScopeINTELMask	[	// spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml, spec/spirv/typings/enumerants.yaml
  {
    "types": [["OpAliasScopeListDeclINTEL", ["...", "_"]], "_"],
    "variables": [],
    "text": "(OpAliasScopeListDeclINTEL(...)) -> _"
  },
  {
    "types": ["List", "_"],
    "variables": ["List"],
    "where": ["!", ["is_plain", "List"]],
    "text": "(List) -> _ where !is_plain(List)"
  }
]
MemoryAccess.Aligned	[	// spec/spirv/typings/enumerants.yaml
  {
    "operands": {"LiteralInteger": "N"},
    "variables": ["N"],
    "where": ["is_power_of_two", "N"],
    "text": "with LiteralInteger: N where is_power_of_two(N)"
  }
]
MemoryAccess.MakePointerAvailable	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
MemoryAccess.MakePointerVisible	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
MemoryAccess.NoAliasINTELMask	[	// spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml, spec/spirv/typings/enumerants.yaml
  {
    "types": [["OpAliasScopeListDeclINTEL", ["...", "_"]], "_"],
    "variables": [],
    "text": "(OpAliasScopeListDeclINTEL(...)) -> _"
  },
  {
    "types": ["List", "_"],
    "variables": ["List"],
    "where": ["!", ["is_plain", "List"]],
    "text": "(List) -> _ where !is_plain(List)"
  }
]
MemoryAccess.NonPrivatePointer	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
MemoryAccess.Volatile	[	// spec/spirv/typings/enumerants.yaml
  {
    "variables": [],
    "on": ["OpPredicatedLoadINTEL", "OpPredicatedStoreINTEL"],
    "refused": "a predicated access may not happen at all",
    "text": ""
  }
]
MemorySemantics.Acquire	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["Release", "AcquireRelease", "SequentiallyConsistent"]},
  {"variables": [], "on": ["OpAtomicStore", "OpAtomicFlagClear"], "refused": "a store acquires nothing", "text": ""}
]
MemorySemantics.AcquireRelease	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["Acquire", "Release", "SequentiallyConsistent"]},
  {"variables": [], "on": ["OpAtomicLoad", "Unequal"], "refused": "a load releases nothing", "text": ""},
  {"variables": [], "on": ["OpAtomicStore", "OpAtomicFlagClear"], "refused": "a store acquires nothing", "text": ""}
]
MemorySemantics.MakeAvailable	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
MemorySemantics.MakeVisible	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
MemorySemantics.OutputMemory	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
MemorySemantics.Release	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["Acquire", "AcquireRelease", "SequentiallyConsistent"]},
  {"variables": [], "on": ["OpAtomicLoad", "Unequal"], "refused": "a load releases nothing", "text": ""}
]
MemorySemantics.SequentiallyConsistent	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "text": "", "excludes": ["Acquire", "Release", "AcquireRelease"]}
]
MemorySemantics.Volatile	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
OpAbortKHR	[	// spec/extensions/spirv/SPV_KHR_abort.yaml, spec/spirv/typings/refused.yaml
  {"types": [["type", "T"], "T", "void"], "variables": ["T"], "terminates": true, "text": "(type(T), T) -> void"},
  {"variables": [], "refused": "it is control flow, which takes a body", "text": ""}
]
OpAbsISubINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpAbsUSubINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpAccessChain	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["...", "I"], ["pointer", ["member", "T", "I"], "AS"]],
    "variables": ["T", "AS", "I"],
    "text": "(pointer(T, AS), ...I) -> pointer(member(T, I), AS)"
  }
]
OpAliasDomainDeclINTEL	[	// spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml, spec/spirv/typings/refused.yaml
  {"types": [["?", ["OpString", ["...", "_"]]], "void"], "variables": [], "text": "(OpString(...)?) -> void"},
  {"variables": [], "refused": "its result is no value", "text": ""}
]
OpAliasScopeDeclINTEL	[	// spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml, spec/spirv/typings/refused.yaml
  {
    "types": [["OpAliasDomainDeclINTEL", ["...", "_"]], ["?", ["OpString", ["...", "_"]]], "void"],
    "variables": [],
    "text": "(OpAliasDomainDeclINTEL(...), OpString(...)?) -> void"
  },
  {"variables": [], "refused": "its result is no value", "text": ""}
]
OpAliasScopeListDeclINTEL	[	// spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml, spec/spirv/typings/refused.yaml
  {
    "types": [["...", ["OpAliasScopeDeclINTEL", ["...", "_"]]], "void"],
    "variables": [],
    "text": "(...OpAliasScopeDeclINTEL(...)) -> void"
  },
  {"variables": [], "refused": "its result is no value", "text": ""}
]
OpAll	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "bool"],
    "variables": ["T"],
    "where": ["&&", ["==", ["element", "T"], "bool"], ["is_vector", "T"]],
    "text": "(T) -> bool where element(T) == bool && is_vector(T)"
  }
]
OpAny	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "bool"],
    "variables": ["T"],
    "where": ["&&", ["==", ["element", "T"], "bool"], ["is_vector", "T"]],
    "text": "(T) -> bool where element(T) == bool && is_vector(T)"
  }
]
OpArbitraryFloatACosINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatACosPiINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatASinINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatASinPiINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatATan2INTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatATanINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatATanPiINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatAddALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatCastALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatCastFromIntALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatCastToIntALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatCbrtALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatCosINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatCosPiINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatDivALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatEQALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], "bool"],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> bool"
  }
]
OpArbitraryFloatExp10INTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatExp2INTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatExpINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatExpm1INTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatGEALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], "bool"],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> bool"
  }
]
OpArbitraryFloatGTALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], "bool"],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> bool"
  }
]
OpArbitraryFloatHypotALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatLEALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], "bool"],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> bool"
  }
]
OpArbitraryFloatLTALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], "bool"],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> bool"
  }
]
OpArbitraryFloatLog10INTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatLog1pINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatLog2INTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatLogINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatMulALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatPowINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatPowNINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatPowRINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatRSqrtALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatRecipALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatSinCosINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeVector", ["OpTypeInt", "_", 0], 2]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeVector(OpTypeInt(_, 0), 2)"
  }
]
OpArbitraryFloatSinCosPiALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeVector", ["OpTypeInt", "_", 0], 2]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeVector(OpTypeInt(_, 0), 2)"
  }
]
OpArbitraryFloatSinINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatSinPiINTEL	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatSqrtALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArbitraryFloatSubALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpArithmeticFenceEXT	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpAsmCallINTEL	[{"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}]	// spec/spirv/typings/refused.yaml
OpAsmINTEL	[{"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}]	// spec/spirv/typings/refused.yaml
OpAsmTargetINTEL	[{"variables": [], "refused": "its result is no value", "text": ""}]	// spec/spirv/typings/refused.yaml
OpAssumeTrueKHR	[{"types": ["bool", "void"], "variables": [], "text": "(bool) -> void"}]	// spec/spirv/typings/arithmetic.yaml
OpAtomicAnd	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicCompareExchange	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort, ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T, T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicCompareExchangeWeak	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort, ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T, T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicExchange	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": [
      "&&",
      ["&&", ["is_scalar", "T"], ["||", ["||", ["is_float", "T"], ["==", "T", "uint"]], ["==", "T", "ulong"]]],
      ["!=", "AS", "constant"]
    ],
    "text": "(pointer(T, AS), T) -> T where is_scalar(T) && (is_float(T) || T == uint || T == ulong) && AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "half2"], ["==", "T", "half4"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == half2 || T == half4) && AS != constant"
  }
]
OpAtomicFAddEXT	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["&&", ["is_float", "T"], ["is_scalar", "T"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where is_float(T) && is_scalar(T) && AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "half2"], ["==", "T", "half4"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == half2 || T == half4) && AS != constant"
  }
]
OpAtomicFMaxEXT	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["&&", ["is_float", "T"], ["is_scalar", "T"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where is_float(T) && is_scalar(T) && AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "half2"], ["==", "T", "half4"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == half2 || T == half4) && AS != constant"
  }
]
OpAtomicFMinEXT	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["&&", ["is_float", "T"], ["is_scalar", "T"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where is_float(T) && is_scalar(T) && AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "half2"], ["==", "T", "half4"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == half2 || T == half4) && AS != constant"
  }
]
OpAtomicFlagClear	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "uint", "AS"], "void"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(uint, AS)) -> void where AS != constant"
  }
]
OpAtomicFlagTestAndSet	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "uint", "AS"], "bool"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(uint, AS)) -> bool where AS != constant"
  }
]
OpAtomicIAdd	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicIDecrement	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS)) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS)) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicIIncrement	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS)) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS)) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicISub	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicLoad	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS)) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T"],
    "variables": ["T", "AS"],
    "where": [
      "&&",
      ["&&", ["is_scalar", "T"], ["||", ["||", ["is_float", "T"], ["==", "T", "uint"]], ["==", "T", "ulong"]]],
      ["!=", "AS", "constant"]
    ],
    "text": "(pointer(T, AS)) -> T where is_scalar(T) && (is_float(T) || T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicOr	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicSMax	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicSMin	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicStore	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "void"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> void where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "void"],
    "variables": ["T", "AS"],
    "where": [
      "&&",
      ["&&", ["is_scalar", "T"], ["||", ["||", ["is_float", "T"], ["==", "T", "uint"]], ["==", "T", "ulong"]]],
      ["!=", "AS", "constant"]
    ],
    "text": "(pointer(T, AS), T) -> void where is_scalar(T) && (is_float(T) || T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicUMax	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicUMin	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpAtomicXor	[	// spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "ushort", "AS"], "ushort", "ushort"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(ushort, AS), ushort) -> ushort where AS != constant"
  },
  {
    "types": [["pointer", "T", "AS"], "T", "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["||", ["==", "T", "uint"], ["==", "T", "ulong"]], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T) -> T where (T == uint || T == ulong) && AS != constant"
  }
]
OpBitCastArrayQCOM	[	// spec/spirv/typings/values.yaml
  {
    "types": [["array", "T", "N"], ["array", "R", "M"]],
    "variables": ["T", "N", "R", "M"],
    "where": [
      "&&",
      ["&&", ["is_scalar", "T"], ["is_scalar", "R"]],
      ["==", ["*", ["bits", "T"], "N"], ["*", ["bits", "R"], "M"]]
    ],
    "text": "(array(T, N)) -> array(R, M) where is_scalar(T) && is_scalar(R) && bits(T) * N == bits(R) * M"
  }
]
OpBitCount	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["is_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R)"
  }
]
OpBitFieldInsert	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "integer", "integer", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, integer, integer) -> T where is_integer(T)"
  }
]
OpBitFieldSExtract	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "integer", "integer", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, integer, integer) -> T where is_integer(T)"
  }
]
OpBitFieldUExtract	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "integer", "integer", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, integer, integer) -> T where is_integer(T)"
  }
]
OpBitReverse	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpBitcast	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["==", ["bits", "T"], ["bits", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where bits(T) == bits(R)"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      ["&&", ["is_number", "T"], ["is_number", "R"]],
      ["==", ["*", ["bits", "T"], ["lanes", "T"]], ["*", ["bits", "R"], ["lanes", "R"]]]
    ],
    "text": "(T) -> R where is_number(T) && is_number(R) && bits(T) * lanes(T) == bits(R) * lanes(R)"
  },
  {
    "types": [["pointer", "_", "AS"], ["pointer", "_", "AS"]],
    "variables": ["AS"],
    "text": "(pointer(_, AS)) -> pointer(_, AS)"
  },
  {
    "types": [["pointer", "_", "AS"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["AS"],
    "text": "(pointer(_, AS)) -> OpTypeUntypedPointerKHR(AS)"
  },
  {
    "types": [["OpTypeUntypedPointerKHR", "AS"], ["pointer", "_", "AS"]],
    "variables": ["AS"],
    "text": "(OpTypeUntypedPointerKHR(AS)) -> pointer(_, AS)"
  },
  {"types": [["pointer", "_", "_"], "size_t"], "variables": [], "text": "(pointer(_, _)) -> size_t"},
  {"types": ["size_t", ["pointer", "_", "_"]], "variables": [], "text": "(size_t) -> pointer(_, _)"}
]
OpBitcastExtractEXT	[	// spec/spirv/typings/values.yaml
  {
    "types": ["T", "integer", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      ["&&", ["&&", ["is_number", "T"], ["is_number", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
      [">", ["bits", "T"], ["bits", "R"]]
    ],
    "text": "(T, integer) -> R where is_number(T) && is_number(R) && lanes(T) == lanes(R) && bits(T) > bits(R)"
  }
]
OpBitwiseAnd	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpBitwiseFunctionINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", ["constant", "uint", "Table"], "T"],
    "variables": ["T", "Table"],
    "where": ["&&", ["is_integer", "T"], ["<", "Table", 256]],
    "text": "(T, T, T, constant(uint, Table)) -> T where is_integer(T) && Table < 256"
  }
]
OpBitwiseOr	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpBitwiseXor	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpBranch	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpBranchConditional	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpBufferPointerEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpBuildNDRange	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      "T",
      "T",
      "T",
      ["OpTypeStruct", "uint", ["array", "size_t", 3], ["array", "size_t", 3], ["array", "size_t", 3]]
    ],
    "variables": ["T"],
    "where": [
      "||",
      ["||", ["==", "T", "size_t"], ["==", "T", ["array", "size_t", 2]]],
      ["==", "T", ["array", "size_t", 3]]
    ],
    "text": "(T, T, T) -> OpTypeStruct(uint, array(size_t, 3), array(size_t, 3), array(size_t, 3)) where T == size_t || T == array(size_t, 2) || T == array(size_t, 3)"
  }
]
OpCapability	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpCaptureEventProfilingInfo	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypeDeviceEvent"], "uint", ["pointer", "_", "global"], "void"],
    "variables": [],
    "text": "(OpTypeDeviceEvent(), uint, pointer(_, global)) -> void"
  }
]
OpColorAttachmentReadEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpCommitReadPipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "ReadOnly"], ["OpTypeReserveId"], "uint", "uint", "void"],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), OpTypeReserveId(), uint, uint) -> void"
  }
]
OpCommitWritePipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "WriteOnly"], ["OpTypeReserveId"], "uint", "uint", "void"],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), OpTypeReserveId(), uint, uint) -> void"
  }
]
OpCompositeConstruct	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": ["E", ["OpTypeCooperativeMatrixKHR", "E", ["...", "_"]]],
    "variables": ["E"],
    "text": "(E) -> OpTypeCooperativeMatrixKHR(E, ...)"
  },
  {
    "types": [["...", "Parts"], "R"],
    "variables": ["Parts", "R"],
    "where": ["is_made_of", "R", "Parts"],
    "text": "(...Parts) -> R where is_made_of(R, Parts)"
  }
]
OpCompositeConstructContinuedINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpCompositeConstructCoopMatQCOM	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [["array", "_", "_"], ["OpTypeCooperativeMatrixKHR", ["...", "_"]]],
    "variables": [],
    "text": "(array(_, _)) -> OpTypeCooperativeMatrixKHR(...)"
  }
]
OpCompositeConstructReplicateEXT	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": ["E", ["OpTypeCooperativeMatrixKHR", "E", ["...", "_"]]],
    "variables": ["E"],
    "text": "(E) -> OpTypeCooperativeMatrixKHR(E, ...)"
  },
  {"types": ["T", ["OpTypeVector", "T", "_"]], "variables": ["T"], "text": "(T) -> OpTypeVector(T, _)"},
  {"types": ["T", ["array", "T", "_"]], "variables": ["T"], "text": "(T) -> array(T, _)"}
]
OpCompositeExtract	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [["OpTypeCooperativeMatrixKHR", "E", ["...", "_"]], "E"],
    "operands": {"Indexes": "I"},
    "variables": ["E", "I"],
    "where": ["==", ["count", "I"], 1],
    "text": "(OpTypeCooperativeMatrixKHR(E, ...)) -> E with Indexes: I where count(I) == 1"
  },
  {
    "types": ["T", ["member", "T", "I"]],
    "operands": {"Indexes": "I"},
    "variables": ["T", "I"],
    "where": [">", ["count", "I"], 0],
    "text": "(T) -> member(T, I) with Indexes: I where count(I) > 0"
  }
]
OpCompositeExtractCoopMatQCOM	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeCooperativeMatrixKHR", ["...", "_"]], ["array", "_", "_"]],
    "variables": [],
    "text": "(OpTypeCooperativeMatrixKHR(...)) -> array(_, _)"
  }
]
OpCompositeInsert	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      "E",
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "operands": {"Indexes": "I"},
    "variables": ["E", "S", "M", "N", "U", "I"],
    "where": ["==", ["count", "I"], 1],
    "text": "(E, OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) with Indexes: I where count(I) == 1"
  },
  {
    "types": [["member", "T", "I"], "T", "T"],
    "operands": {"Indexes": "I"},
    "variables": ["T", "I"],
    "where": [">", ["count", "I"], 0],
    "text": "(member(T, I), T) -> T with Indexes: I where count(I) > 0"
  }
]
OpConditionalCapabilityINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpConditionalCopyObjectINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "the kinds of its operands depend on other operands", "text": ""}
]
OpConditionalEntryPointINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpConditionalExtensionINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpConstant	[	// spec/spirv/typings/values.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["&&", ["||", ["is_number", "T"], ["==", "T", "bool"]], ["is_scalar", "T"]],
    "text": "() -> T where (is_number(T) || T == bool) && is_scalar(T)"
  }
]
OpConstantComposite	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [["constant", "E"], ["OpTypeCooperativeMatrixKHR", "E", ["...", "_"]]],
    "variables": ["E"],
    "text": "(constant(E)) -> OpTypeCooperativeMatrixKHR(E, ...)"
  },
  {
    "types": [["...", "Parts"], "R"],
    "variables": ["Parts", "R"],
    "where": [
      "&&",
      ["&&", ["is_constant", "Parts"], ["is_made_of", "R", "Parts"]],
      ["||", ["!", ["is_vector", "R"]], ["==", ["count", "Parts"], ["lanes", "R"]]]
    ],
    "text": "(...Parts) -> R where is_constant(Parts) && is_made_of(R, Parts) && (!is_vector(R) || count(Parts) == lanes(R))"
  }
]
OpConstantCompositeContinuedINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpConstantCompositeReplicateEXT	[	// spec/spirv/typings/values.yaml
  {
    "types": [["constant", "T"], ["OpTypeVector", "T", "_"]],
    "variables": ["T"],
    "text": "(constant(T)) -> OpTypeVector(T, _)"
  },
  {"types": [["constant", "T"], ["array", "T", "_"]], "variables": ["T"], "text": "(constant(T)) -> array(T, _)"}
]
OpConstantDataKHR	[{"types": [["array", "integer", "_"]], "variables": [], "text": "() -> array(integer, _)"}]	// spec/spirv/typings/values.yaml
OpConstantFalse	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpConstantFunctionPointerINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpConstantNull	[	// spec/spirv/typings/values.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            [
              "&&",
              ["&&", ["!=", "T", "void"], ["!", ["is_a", "T", "OpTypeImage"]]],
              ["!", ["is_a", "T", "OpTypeSampler"]]
            ],
            ["!", ["is_a", "T", "OpTypeSampledImage"]]
          ],
          ["!", ["is_a", "T", "OpTypePipe"]]
        ],
        ["!", ["is_a", "T", "OpTypePipeStorage"]]
      ],
      ["!", ["is_a", "T", "OpTypeNamedBarrier"]]
    ],
    "text": "() -> T where T != void && !is_a(T, OpTypeImage) && !is_a(T, OpTypeSampler) && !is_a(T, OpTypeSampledImage) && !is_a(T, OpTypePipe) && !is_a(T, OpTypePipeStorage) && !is_a(T, OpTypeNamedBarrier)"
  }
]
OpConstantPipeStorage	[{"types": [["OpTypePipeStorage"]], "variables": [], "text": "() -> OpTypePipeStorage()"}]	// spec/spirv/typings/queues.yaml
OpConstantSampler	[	// spec/spirv/typings/values.yaml
  {
    "types": [["OpTypeSampler"]],
    "operands": {"Param": "Normalized"},
    "variables": ["Normalized"],
    "where": ["<=", "Normalized", 1],
    "text": "() -> OpTypeSampler() with Param: Normalized where Normalized <= 1"
  }
]
OpConstantSizeOfEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpConstantTrue	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpControlBarrier	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/spirv/typings/memory.yaml
OpControlBarrierArriveEXT	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/spirv/typings/memory.yaml
OpControlBarrierWaitEXT	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/spirv/typings/memory.yaml
OpConvertBF16ToFINTEL	[	// spec/spirv/typings/values.yaml
  {
    "types": ["T", ["like", "float", "T"]],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "ushort"],
    "text": "(T) -> like(float, T) where element(T) == ushort"
  }
]
OpConvertFToBF16INTEL	[	// spec/spirv/typings/values.yaml
  {
    "types": ["T", ["like", "ushort", "T"]],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> like(ushort, T) where element(T) == float"
  }
]
OpConvertFToS	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["is_any_float", "T"], ["is_any_integer", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_float(T) && is_any_integer(R)"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_any_float", "T"], ["is_any_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_any_float(T) && is_any_integer(R) && lanes(T) == lanes(R)"
  }
]
OpConvertFToU	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["is_any_float", "T"], ["is_any_integer", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_float(T) && is_any_integer(R)"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_any_float", "T"], ["is_any_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_any_float(T) && is_any_integer(R) && lanes(T) == lanes(R)"
  }
]
OpConvertHandleToImageINTEL	[	// spec/spirv/typings/images.yaml
  {"types": ["size_t", ["OpTypeImage", ["...", "_"]]], "variables": [], "text": "(size_t) -> OpTypeImage(...)"}
]
OpConvertHandleToSampledImageINTEL	[	// spec/spirv/typings/images.yaml
  {"types": ["size_t", ["OpTypeSampledImage", "_"]], "variables": [], "text": "(size_t) -> OpTypeSampledImage(_)"}
]
OpConvertHandleToSamplerINTEL	[	// spec/spirv/typings/images.yaml
  {"types": ["size_t", ["OpTypeSampler"]], "variables": [], "text": "(size_t) -> OpTypeSampler()"}
]
OpConvertImageToUNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpConvertPtrToU	[	// spec/spirv/typings/values.yaml
  {"types": [["pointer", "_", "_"], "integer"], "variables": [], "text": "(pointer(_, _)) -> integer"},
  {
    "types": [["OpTypeUntypedPointerKHR", "_"], "integer"],
    "variables": [],
    "text": "(OpTypeUntypedPointerKHR(_)) -> integer"
  }
]
OpConvertSToF	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["is_any_integer", "T"], ["is_any_float", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_integer(T) && is_any_float(R)"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_any_integer", "T"], ["is_any_float", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_any_integer(T) && is_any_float(R) && lanes(T) == lanes(R)"
  }
]
OpConvertSampledImageToUNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpConvertSamplerToUNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpConvertUToF	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["is_any_integer", "T"], ["is_any_float", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_integer(T) && is_any_float(R)"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_any_integer", "T"], ["is_any_float", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_any_integer(T) && is_any_float(R) && lanes(T) == lanes(R)"
  }
]
OpConvertUToImageNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpConvertUToPtr	[	// spec/spirv/typings/values.yaml
  {"types": ["integer", ["pointer", "_", "_"]], "variables": [], "text": "(integer) -> pointer(_, _)"},
  {
    "types": ["integer", ["OpTypeUntypedPointerKHR", "_"]],
    "variables": [],
    "text": "(integer) -> OpTypeUntypedPointerKHR(_)"
  }
]
OpConvertUToSampledImageNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpConvertUToSamplerNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpCooperativeMatrixConvertUseEXT	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "_"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "_"]
    ],
    "variables": ["E", "S", "M", "N"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, _)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, _)"
  }
]
OpCooperativeMatrixGetCoordinateEXT	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeCooperativeMatrixKHR", ["...", "_"]], "uint", "uint2"],
    "variables": [],
    "text": "(OpTypeCooperativeMatrixKHR(...), uint) -> uint2"
  }
]
OpCooperativeMatrixGetElementCoordINTEL	[	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  {
    "types": [["OpTypeCooperativeMatrixKHR", ["...", "_"]], "uint", "uint2"],
    "variables": [],
    "text": "(OpTypeCooperativeMatrixKHR(...), uint) -> uint2"
  }
]
OpCooperativeMatrixLengthKHR	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [["type", ["OpTypeCooperativeMatrixKHR", ["...", "_"]]], "uint"],
    "variables": [],
    "text": "(type(OpTypeCooperativeMatrixKHR(...))) -> uint"
  }
]
OpCooperativeMatrixLoadCheckedINTEL	[	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  {
    "types": [
      ["pointer", "T", "_"],
      "uint",
      "uint",
      ["constant", "uint"],
      "uint",
      "uint",
      ["?", "integer"],
      ["OpTypeCooperativeMatrixKHR", ["...", "_"]]
    ],
    "variables": ["T"],
    "where": ["is_number", "T"],
    "text": "(pointer(T, _), uint, uint, constant(uint), uint, uint, integer?) -> OpTypeCooperativeMatrixKHR(...) where is_number(T)"
  }
]
OpCooperativeMatrixLoadKHR	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [
      ["pointer", "T", "_"],
      ["constant", "uint"],
      ["?", "integer"],
      ["OpTypeCooperativeMatrixKHR", ["...", "_"]]
    ],
    "variables": ["T"],
    "where": ["is_number", "T"],
    "text": "(pointer(T, _), constant(uint), integer?) -> OpTypeCooperativeMatrixKHR(...) where is_number(T)"
  },
  {
    "types": [
      ["OpTypeUntypedPointerKHR", "_"],
      ["constant", "uint"],
      ["?", "integer"],
      ["OpTypeCooperativeMatrixKHR", ["...", "_"]]
    ],
    "variables": [],
    "text": "(OpTypeUntypedPointerKHR(_), constant(uint), integer?) -> OpTypeCooperativeMatrixKHR(...)"
  }
]
OpCooperativeMatrixLoadTensorNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeMatrixMulAddKHR	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "_", "S", "M", "K", 0],
      ["OpTypeCooperativeMatrixKHR", "_", "S", "K", "N", 1],
      ["OpTypeCooperativeMatrixKHR", "_", "S", "M", "N", 2],
      ["OpTypeCooperativeMatrixKHR", "_", "S", "M", "N", 2]
    ],
    "variables": ["S", "M", "K", "N"],
    "text": "(OpTypeCooperativeMatrixKHR(_, S, M, K, 0), OpTypeCooperativeMatrixKHR(_, S, K, N, 1), OpTypeCooperativeMatrixKHR(_, S, M, N, 2)) -> OpTypeCooperativeMatrixKHR(_, S, M, N, 2)"
  }
]
OpCooperativeMatrixPerElementOpEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpCooperativeMatrixReduceEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpCooperativeMatrixStoreCheckedINTEL	[	// spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml
  {
    "types": [
      ["pointer", "T", "AS"],
      "uint",
      "uint",
      ["OpTypeCooperativeMatrixKHR", ["...", "_"]],
      ["constant", "uint"],
      "uint",
      "uint",
      ["?", "integer"],
      "void"
    ],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_number", "T"], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), uint, uint, OpTypeCooperativeMatrixKHR(...), constant(uint), uint, uint, integer?) -> void where is_number(T) && AS != constant"
  }
]
OpCooperativeMatrixStoreKHR	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [
      ["pointer", "T", "AS"],
      ["OpTypeCooperativeMatrixKHR", ["...", "_"]],
      ["constant", "uint"],
      ["?", "integer"],
      "void"
    ],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_number", "T"], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), OpTypeCooperativeMatrixKHR(...), constant(uint), integer?) -> void where is_number(T) && AS != constant"
  },
  {
    "types": [
      ["OpTypeUntypedPointerKHR", "AS"],
      ["OpTypeCooperativeMatrixKHR", ["...", "_"]],
      ["constant", "uint"],
      ["?", "integer"],
      "void"
    ],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(OpTypeUntypedPointerKHR(AS), OpTypeCooperativeMatrixKHR(...), constant(uint), integer?) -> void where AS != constant"
  }
]
OpCooperativeMatrixStoreTensorNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeMatrixTransposeNV	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", 2],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "N", "M", 1]
    ],
    "variables": ["E", "S", "M", "N"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, 2)) -> OpTypeCooperativeMatrixKHR(E, S, N, M, 1)"
  }
]
OpCooperativeVectorLoadNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeVectorMatrixMulAddNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeVectorMatrixMulNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeVectorOuterProductAccumulateNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeVectorReduceSumAccumulateNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCooperativeVectorStoreNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCopyLogical	[	// spec/spirv/typings/refused.yaml
  {
    "variables": [],
    "refused": "it takes two structs that are alike, and a copy through memory does the same",
    "text": ""
  }
]
OpCopyMemory	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "_"], "void"],
    "variables": ["T", "AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(T, AS), pointer(T, _)) -> void where AS != constant"
  }
]
OpCopyMemorySized	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "_", "AS"], ["pointer", "_", "_"], "integer", "void"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(_, AS), pointer(_, _), integer) -> void where AS != constant"
  },
  {
    "types": [["OpTypeUntypedPointerKHR", "AS"], ["OpTypeUntypedPointerKHR", "_"], "integer", "void"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(OpTypeUntypedPointerKHR(AS), OpTypeUntypedPointerKHR(_), integer) -> void where AS != constant"
  }
]
OpCopyObject	[{"types": ["T", "T"], "variables": ["T"], "text": "(T) -> T"}]	// spec/spirv/typings/values.yaml
OpCreatePipeFromPipeStorage	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipeStorage"], ["OpTypePipe", "_"]],
    "variables": [],
    "text": "(OpTypePipeStorage()) -> OpTypePipe(_)"
  }
]
OpCreateTensorLayoutNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCreateTensorViewNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpCreateUserEvent	[{"types": [["OpTypeDeviceEvent"]], "variables": [], "text": "() -> OpTypeDeviceEvent()"}]	// spec/spirv/typings/queues.yaml
OpCrossWorkgroupCastToPtrALTERA	[	// spec/spirv/typings/values.yaml
  {
    "types": [["pointer", "T", "global"], ["pointer", "T", "AS"]],
    "variables": ["T", "AS"],
    "where": ["||", ["==", "AS", "DeviceOnlyALTERA"], ["==", "AS", "HostOnlyALTERA"]],
    "text": "(pointer(T, global)) -> pointer(T, AS) where AS == DeviceOnlyALTERA || AS == HostOnlyALTERA"
  }
]
OpDecorate	[{"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpDecorateId	[{"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpDecorateString	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpDecorationGroup	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpDepthAttachmentReadEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpDot	[	// spec/extensions/spirv/SPV_KHR_bfloat16.yaml, spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "bfloat16"],
    "variables": ["T"],
    "where": ["&&", ["==", ["element", "T"], "bfloat16"], [">", ["lanes", "T"], 1]],
    "text": "(T, T) -> bfloat16 where element(T) == bfloat16 && lanes(T) > 1"
  },
  {
    "types": ["T", "T", ["element", "T"]],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["is_vector", "T"]],
    "text": "(T, T) -> element(T) where is_float(T) && is_vector(T)"
  }
]
OpEnqueueKernel	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      ["OpTypeQueue"],
      "uint",
      ["pointer", ["OpTypeStruct", ["...", "_"]], "_"],
      "uint",
      ["pointer", ["OpTypeDeviceEvent"], "_"],
      ["pointer", ["OpTypeDeviceEvent"], "_"],
      ["function"],
      ["pointer", "uchar", "_"],
      "uint",
      "uint",
      ["...", ["pointer", "integer", "private"]],
      "uint"
    ],
    "variables": [],
    "text": "(OpTypeQueue(), uint, pointer(OpTypeStruct(...), _), uint, pointer(OpTypeDeviceEvent(), _), pointer(OpTypeDeviceEvent(), _), function(), pointer(uchar, _), uint, uint, ...pointer(integer, private)) -> uint"
  }
]
OpEnqueueMarker	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      ["OpTypeQueue"],
      "uint",
      ["pointer", ["OpTypeDeviceEvent"], "_"],
      ["pointer", ["OpTypeDeviceEvent"], "_"],
      "uint"
    ],
    "variables": [],
    "text": "(OpTypeQueue(), uint, pointer(OpTypeDeviceEvent(), _), pointer(OpTypeDeviceEvent(), _)) -> uint"
  }
]
OpEntryPoint	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpExecutionMode	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpExecutionModeId	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpExpectKHR	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["==", ["element", "T"], "bool"]],
    "text": "(T, T) -> T where is_integer(T) || element(T) == bool"
  }
]
OpExtInst	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpExtInstImport	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpExtInstWithForwardRefsKHR	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpExtension	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpExtractSubArrayQCOM	[	// spec/spirv/typings/values.yaml
  {
    "types": [["array", "T", "N"], "integer", ["array", "T", "M"]],
    "variables": ["T", "N", "M"],
    "where": ["<=", "M", "N"],
    "text": "(array(T, N), integer) -> array(T, M) where M <= N"
  }
]
OpFAdd	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "where": ["is_float", "E"],
    "text": "(OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N) where is_float(E)"
  },
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bfloat16"],
    "text": "(T, T) -> T where element(T) == bfloat16"
  },
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"},
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_float", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_float(E)"
  }
]
OpFConvert	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["&&", ["is_any_float", "T"], ["is_any_float", "R"]], ["!=", "T", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_float(T) && is_any_float(R) && T != R"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      ["&&", ["&&", ["is_any_float", "T"], ["is_any_float", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
      ["!=", "T", "R"]
    ],
    "text": "(T) -> R where is_any_float(T) && is_any_float(R) && lanes(T) == lanes(R) && T != R"
  }
]
OpFDiv	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bfloat16"],
    "text": "(T, T) -> T where element(T) == bfloat16"
  },
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"},
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_float", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_float(E)"
  }
]
OpFDot2MixAcc16VALVE	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpFDot2MixAcc32VALVE	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpFDot4MixAcc32VALVE	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpFMod	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
OpFMul	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "where": ["is_float", "E"],
    "text": "(OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N) where is_float(E)"
  },
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bfloat16"],
    "text": "(T, T) -> T where element(T) == bfloat16"
  },
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"},
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_float", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_float(E)"
  }
]
OpFNegate	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bfloat16"],
    "text": "(T) -> T where element(T) == bfloat16"
  },
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"},
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_float", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_float(E)"
  }
]
OpFOrdEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFOrdGreaterThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFOrdGreaterThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFOrdLessThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFOrdLessThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFOrdNotEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFPGARegALTERA	[{"types": ["T", "T"], "variables": ["T"], "text": "(T) -> T"}]	// spec/spirv/typings/values.yaml
OpFRem	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
OpFSub	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "where": ["is_float", "E"],
    "text": "(OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N) where is_float(E)"
  },
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bfloat16"],
    "text": "(T, T) -> T where element(T) == bfloat16"
  },
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"},
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_float", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_float(E)"
  }
]
OpFUnordEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFUnordGreaterThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFUnordGreaterThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFUnordLessThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFUnordLessThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFUnordNotEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpFixedCosALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedCosPiALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedExpALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedLogALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedRecipALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedRsqrtALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedSinALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedSinCosALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  },
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeVector", ["OpTypeInt", "_", 0], 2]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeVector(OpTypeInt(_, 0), 2)"
  }
]
OpFixedSinCosPiALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  },
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeVector", ["OpTypeInt", "_", 0], 2]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeVector(OpTypeInt(_, 0), 2)"
  }
]
OpFixedSinPiALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFixedSqrtALTERA	[	// spec/spirv/typings/arbitrary-precision.yaml
  {
    "types": [["OpTypeInt", "_", 0], ["OpTypeInt", "_", 0]],
    "variables": [],
    "text": "(OpTypeInt(_, 0)) -> OpTypeInt(_, 0)"
  }
]
OpFmaKHR	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
OpFreezeKHR	[{"types": ["T", "T"], "variables": ["T"], "text": "(T) -> T"}]	// spec/spirv/typings/values.yaml
OpFunction	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpFunctionCall	[{"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}]	// spec/spirv/typings/refused.yaml
OpFunctionEnd	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpFunctionParameter	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpFunctionPointerCallINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpGenericCastToPtr	[	// spec/spirv/typings/values.yaml
  {
    "types": [["pointer", "T", "generic"], ["pointer", "T", "AS"]],
    "variables": ["T", "AS"],
    "where": ["&&", ["!=", "AS", "constant"], ["!=", "AS", "generic"]],
    "text": "(pointer(T, generic)) -> pointer(T, AS) where AS != constant && AS != generic"
  }
]
OpGenericCastToPtrExplicit	[	// spec/spirv/typings/values.yaml
  {
    "types": [["pointer", "T", "generic"], ["pointer", "T", "AS"]],
    "operands": {"Storage": "AS"},
    "variables": ["T", "AS"],
    "where": ["&&", ["!=", "AS", "constant"], ["!=", "AS", "generic"]],
    "text": "(pointer(T, generic)) -> pointer(T, AS) with Storage: AS where AS != constant && AS != generic"
  }
]
OpGenericPtrMemSemantics	[	// spec/spirv/typings/memory.yaml
  {"types": [["pointer", "_", "generic"], "uint"], "variables": [], "text": "(pointer(_, generic)) -> uint"}
]
OpGetDefaultQueue	[{"types": [["OpTypeQueue"]], "variables": [], "text": "() -> OpTypeQueue()"}]	// spec/spirv/typings/queues.yaml
OpGetKernelLocalSizeForSubgroupCount	[	// spec/spirv/typings/queues.yaml
  {
    "types": ["uint", ["function"], ["pointer", "uchar", "_"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(uint, function(), pointer(uchar, _), uint, uint) -> uint"
  }
]
OpGetKernelMaxNumSubgroups	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["function"], ["pointer", "uchar", "_"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(function(), pointer(uchar, _), uint, uint) -> uint"
  }
]
OpGetKernelNDrangeMaxSubGroupSize	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      ["pointer", ["OpTypeStruct", ["...", "_"]], "_"],
      ["function"],
      ["pointer", "uchar", "_"],
      "uint",
      "uint",
      "uint"
    ],
    "variables": [],
    "text": "(pointer(OpTypeStruct(...), _), function(), pointer(uchar, _), uint, uint) -> uint"
  }
]
OpGetKernelNDrangeSubGroupCount	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      ["pointer", ["OpTypeStruct", ["...", "_"]], "_"],
      ["function"],
      ["pointer", "uchar", "_"],
      "uint",
      "uint",
      "uint"
    ],
    "variables": [],
    "text": "(pointer(OpTypeStruct(...), _), function(), pointer(uchar, _), uint, uint) -> uint"
  }
]
OpGetKernelPreferredWorkGroupSizeMultiple	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["function"], ["pointer", "uchar", "_"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(function(), pointer(uchar, _), uint, uint) -> uint"
  }
]
OpGetKernelWorkGroupSize	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["function"], ["pointer", "uchar", "_"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(function(), pointer(uchar, _), uint, uint) -> uint"
  }
]
OpGetMaxPipePackets	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "_"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(OpTypePipe(_), uint, uint) -> uint"
  }
]
OpGetNumPipePackets	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "_"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(OpTypePipe(_), uint, uint) -> uint"
  }
]
OpGraphARM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpGraphConstantARM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpGraphEndARM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpGraphEntryPointARM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpGraphInputARM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpGraphSetOutputARM	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpGroupAll	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/arithmetic.yaml
OpGroupAny	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/arithmetic.yaml
OpGroupAsyncCopy	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "BS"], "size_t", "size_t", ["OpTypeEvent"], ["OpTypeEvent"]],
    "variables": ["T", "AS", "BS"],
    "where": [
      "&&",
      ["is_number", "T"],
      [
        "||",
        ["&&", ["==", "AS", "local"], ["==", "BS", "global"]],
        ["&&", ["==", "AS", "global"], ["==", "BS", "local"]]
      ]
    ],
    "text": "(pointer(T, AS), pointer(T, BS), size_t, size_t, OpTypeEvent()) -> OpTypeEvent() where is_number(T) && ((AS == local && BS == global) || (AS == global && BS == local))"
  }
]
OpGroupBitwiseAndKHR	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupBitwiseOrKHR	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupBitwiseXorKHR	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupBroadcast	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  },
  {
    "types": ["T", "U", "T"],
    "variables": ["T", "U"],
    "where": [
      "&&",
      ["&&", ["is_plain", "T"], ["is_integer", "U"]],
      ["||", ["==", ["lanes", "U"], 2], ["==", ["lanes", "U"], 3]]
    ],
    "text": "(T, U) -> T where is_plain(T) && is_integer(U) && (lanes(U) == 2 || lanes(U) == 3)"
  }
]
OpGroupCommitReadPipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "ReadOnly"], ["OpTypeReserveId"], "uint", "uint", "void"],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), OpTypeReserveId(), uint, uint) -> void"
  }
]
OpGroupCommitWritePipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "WriteOnly"], ["OpTypeReserveId"], "uint", "uint", "void"],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), OpTypeReserveId(), uint, uint) -> void"
  }
]
OpGroupDecorate	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpGroupFAdd	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupFAddNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupFMax	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupFMaxNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupFMin	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupFMinNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupFMulKHR	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
OpGroupIAdd	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupIAddNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupIMulKHR	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupLogicalAndKHR	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T) -> T where element(T) == bool"
  }
]
OpGroupLogicalOrKHR	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T) -> T where element(T) == bool"
  }
]
OpGroupLogicalXorKHR	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T) -> T where element(T) == bool"
  }
]
OpGroupMemberDecorate	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpGroupNonUniformAll	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/arithmetic.yaml
OpGroupNonUniformAllEqual	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "bool"], "variables": ["T"], "where": ["is_plain", "T"], "text": "(T) -> bool where is_plain(T)"}
]
OpGroupNonUniformAny	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/arithmetic.yaml
OpGroupNonUniformBallot	[{"types": ["bool", "uint4"], "variables": [], "text": "(bool) -> uint4"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformBallotBitCount	[{"types": ["uint4", "integer"], "variables": [], "text": "(uint4) -> integer"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformBallotBitExtract	[	// spec/spirv/typings/groups.yaml
  {"types": ["uint4", "integer", "bool"], "variables": [], "text": "(uint4, integer) -> bool"}
]
OpGroupNonUniformBallotFindLSB	[{"types": ["uint4", "integer"], "variables": [], "text": "(uint4) -> integer"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformBallotFindMSB	[{"types": ["uint4", "integer"], "variables": [], "text": "(uint4) -> integer"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformBitwiseAnd	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformBitwiseOr	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformBitwiseXor	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformBroadcast	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpGroupNonUniformBroadcastFirst	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_plain", "T"], "text": "(T) -> T where is_plain(T)"}
]
OpGroupNonUniformElect	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformFAdd	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_float(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_float", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_float(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_float(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformFMax	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_float(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_float", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_float(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_float(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformFMin	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_float(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_float", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_float(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_float(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformFMul	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_float(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_float", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_float(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_float", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_float(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformIAdd	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformIMul	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformInverseBallot	[{"types": ["uint4", "bool"], "variables": [], "text": "(uint4) -> bool"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformLogicalAnd	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["==", ["element", "T"], "bool"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where element(T) == bool && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["==", ["element", "T"], "bool"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where element(T) == bool && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["==", ["element", "T"], "bool"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where element(T) == bool && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformLogicalOr	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["==", ["element", "T"], "bool"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where element(T) == bool && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["==", ["element", "T"], "bool"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where element(T) == bool && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["==", ["element", "T"], "bool"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where element(T) == bool && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformLogicalXor	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["==", ["element", "T"], "bool"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where element(T) == bool && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["==", ["element", "T"], "bool"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where element(T) == bool && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["==", ["element", "T"], "bool"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where element(T) == bool && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformPartitionEXT	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "uint4"], "variables": ["T"], "where": ["is_plain", "T"], "text": "(T) -> uint4 where is_plain(T)"}
]
OpGroupNonUniformQuadAllKHR	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformQuadAnyKHR	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/groups.yaml
OpGroupNonUniformQuadBroadcast	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpGroupNonUniformQuadSwap	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", ["constant", "integer", "Direction"], "T"],
    "variables": ["T", "Direction"],
    "where": ["&&", ["is_plain", "T"], ["<=", "Direction", 2]],
    "text": "(T, constant(integer, Direction)) -> T where is_plain(T) && Direction <= 2"
  }
]
OpGroupNonUniformRotateKHR	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", ["?", ["constant", "integer", "N"]], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["is_plain", "T"], ["is_power_of_two", "N"]],
    "text": "(T, integer, constant(integer, N)?) -> T where is_plain(T) && is_power_of_two(N)"
  }
]
OpGroupNonUniformSMax	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformSMin	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformShuffle	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpGroupNonUniformShuffleDown	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpGroupNonUniformShuffleUp	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpGroupNonUniformShuffleXor	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpGroupNonUniformUMax	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupNonUniformUMin	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      ["||", ["||", ["has", "Reduce"], ["has", "InclusiveScan"]], ["has", "ExclusiveScan"]]
    ],
    "text": "(T) -> T where is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))"
  },
  {
    "types": ["T", ["constant", "integer", "N"], "T"],
    "variables": ["T", "N"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["has", "ClusteredReduce"]], ["is_power_of_two", "N"]],
    "text": "(T, constant(integer, N)) -> T where is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)"
  },
  {
    "types": ["T", "uint4", "T"],
    "variables": ["T"],
    "where": [
      "&&",
      ["is_integer", "T"],
      [
        "||",
        ["||", ["has", "PartitionedReduceEXT"], ["has", "PartitionedInclusiveScanEXT"]],
        ["has", "PartitionedExclusiveScanEXT"]
      ]
    ],
    "text": "(T, uint4) -> T where is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) || has(PartitionedExclusiveScanEXT))"
  }
]
OpGroupReserveReadPipePackets	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "ReadOnly"], "uint", "uint", "uint", ["OpTypeReserveId"]],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), uint, uint, uint) -> OpTypeReserveId()"
  }
]
OpGroupReserveWritePipePackets	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "WriteOnly"], "uint", "uint", "uint", ["OpTypeReserveId"]],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), uint, uint, uint) -> OpTypeReserveId()"
  }
]
OpGroupSMax	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupSMaxNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupSMin	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupSMinNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupUMax	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupUMaxNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupUMin	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupUMinNonUniformAMD	[	// spec/spirv/typings/groups.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
OpGroupWaitEvents	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["uint", ["pointer", ["OpTypeEvent"], "_"], "void"],
    "variables": [],
    "text": "(uint, pointer(OpTypeEvent(), _)) -> void"
  }
]
OpHitObjectGetLSSPositionsNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpHitObjectGetLSSRadiiNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpHitObjectGetSpherePositionNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpHitObjectGetSphereRadiusNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpHitObjectIsLSSHitNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpHitObjectIsSphereHitNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpIAdd	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N) where is_integer(E)"
  },
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  },
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_integer(E)"
  }
]
OpIAddCarry	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["OpTypeStruct", "T", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> OpTypeStruct(T, T) where is_integer(T)"
  }
]
OpIAddSatINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpIAverageINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpIAverageRoundedINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpIEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpIMul	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N) where is_integer(E)"
  },
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  },
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_integer(E)"
  }
]
OpIMul32x16INTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T, T) -> T where element(T) == uint"
  }
]
OpINotEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpISub	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"], ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N) where is_integer(E)"
  },
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  },
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_integer(E)"
  }
]
OpISubBorrow	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["OpTypeStruct", "T", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> OpTypeStruct(T, T) where is_integer(T)"
  }
]
OpISubSatINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpImage	[{"types": [["OpTypeSampledImage", "I"], "I"], "variables": ["I"], "text": "(OpTypeSampledImage(I)) -> I"}]	// spec/spirv/typings/images.yaml
OpImageBlockMatchGatherSADQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageBlockMatchGatherSSDQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageBlockMatchSADQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageBlockMatchSSDQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageBlockMatchWindowSADQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageBlockMatchWindowSSDQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageBoxFilterQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageFetch	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageGatherQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageQueryFormat	[	// spec/spirv/typings/images.yaml
  {"types": [["OpTypeImage", ["...", "_"]], "integer"], "variables": [], "text": "(OpTypeImage(...)) -> integer"}
]
OpImageQueryLevels	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeImage", "_", "D", ["...", "_"]], "integer"],
    "variables": ["D"],
    "where": ["!=", "D", "Buffer"],
    "text": "(OpTypeImage(_, D, ...)) -> integer where D != Buffer"
  }
]
OpImageQueryOrder	[	// spec/spirv/typings/images.yaml
  {"types": [["OpTypeImage", ["...", "_"]], "integer"], "variables": [], "text": "(OpTypeImage(...)) -> integer"}
]
OpImageQuerySamples	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeImage", "_", "2D", "_", "_", 1, ["...", "_"]], "integer"],
    "variables": [],
    "text": "(OpTypeImage(_, 2D, _, _, 1, ...)) -> integer"
  }
]
OpImageQuerySize	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeImage", "_", "D", "_", "Layered", "_", "_", "_", "_"], "R"],
    "variables": ["D", "Layered", "R"],
    "where": ["&&", ["is_integer", "R"], ["==", ["lanes", "R"], ["sum", ["axes", "D"], "Layered"]]],
    "text": "(OpTypeImage(_, D, _, Layered, _, _, _, _)) -> R where is_integer(R) && lanes(R) == sum(axes(D), Layered)"
  }
]
OpImageQuerySizeLod	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeImage", "_", "D", "_", "Layered", 0, "_", "_", "_"], "uint", "R"],
    "variables": ["D", "Layered", "R"],
    "where": [
      "&&",
      ["&&", ["is_integer", "R"], ["==", ["lanes", "R"], ["sum", ["axes", "D"], "Layered"]]],
      ["!=", "D", "Buffer"]
    ],
    "text": "(OpTypeImage(_, D, _, Layered, 0, _, _, _), uint) -> R where is_integer(R) && lanes(R) == sum(axes(D), Layered) && D != Buffer"
  }
]
OpImageRead	[	// spec/extensions/spirv/SPV_EXT_shader_image_int64.yaml, spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeImage", "_", "2D", 0, 0, 0, "_", "Format", "Access"], "uint2", "ulong4"],
    "variables": ["Format", "Access"],
    "where": ["&&", ["||", ["==", "Format", "R64i"], ["==", "Format", "R64ui"]], ["!=", "Access", "WriteOnly"]],
    "text": "(OpTypeImage(_, 2D, 0, 0, 0, _, Format, Access), uint2) -> ulong4 where (Format == R64i || Format == R64ui) && Access != WriteOnly"
  },
  {
    "types": [["OpTypeImage", "_", "D", "Depth", "Layered", "Multisampled", "_", "_", "Access"], "C", "T"],
    "operands": {"Lod": "uint", "Sample": "uint"},
    "variables": ["D", "Depth", "Layered", "Multisampled", "Access", "C", "T"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            [
              "||",
              ["&&", ["==", "Depth", 1], ["==", "T", "float"]],
              [
                "&&",
                ["!=", "Depth", 1],
                ["||", ["||", ["==", "T", "float4"], ["==", "T", "half4"]], ["==", "T", "uint4"]]
              ]
            ],
            ["==", ["element", "C"], "uint"]
          ],
          [">=", ["lanes", "C"], ["sum", ["axes", "D"], "Layered"]]
        ],
        ["!=", "Access", "WriteOnly"]
      ],
      ["==", ["==", "Multisampled", 1], ["has", "Sample"]]
    ],
    "text": "(OpTypeImage(_, D, Depth, Layered, Multisampled, _, _, Access), C) -> T with Lod: uint, Sample: uint where (Depth == 1 && T == float || Depth != 1 && (T == float4 || T == half4 || T == uint4)) && element(C) == uint && lanes(C) >= sum(axes(D), Layered) && Access != WriteOnly && (Multisampled == 1) == has(Sample)"
  }
]
OpImageSampleExplicitLod	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeSampledImage", ["OpTypeImage", "_", "D", "_", "Layered", 0, "_", "_", "Access"]], "C", "T"],
    "operands": {"Lod": "float", "Grad": ["vector", "float", ["axes", "D"]]},
    "variables": ["D", "Layered", "Access", "C", "T"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            ["||", ["||", ["==", "T", "float4"], ["==", "T", "half4"]], ["==", "T", "uint4"]],
            ["||", ["==", ["element", "C"], "float"], ["==", ["element", "C"], "uint"]]
          ],
          [">=", ["lanes", "C"], ["sum", ["axes", "D"], "Layered"]]
        ],
        ["!=", "Access", "WriteOnly"]
      ],
      ["||", ["has", "Lod"], ["has", "Grad"]]
    ],
    "text": "(OpTypeSampledImage(OpTypeImage(_, D, _, Layered, 0, _, _, Access)), C) -> T with Lod: float, Grad: vector(float, axes(D)) where (T == float4 || T == half4 || T == uint4) && (element(C) == float || element(C) == uint) && lanes(C) >= sum(axes(D), Layered) && Access != WriteOnly && (has(Lod) || has(Grad))"
  }
]
OpImageSampleFootprintNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageSampleWeightedQCOM	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageTexelPointer	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpImageWrite	[	// spec/extensions/spirv/SPV_EXT_shader_image_int64.yaml, spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeImage", "_", "2D", 0, 0, 0, "_", "Format", "Access"], "uint2", "ulong4", "void"],
    "variables": ["Format", "Access"],
    "where": ["&&", ["||", ["==", "Format", "R64i"], ["==", "Format", "R64ui"]], ["!=", "Access", "ReadOnly"]],
    "text": "(OpTypeImage(_, 2D, 0, 0, 0, _, Format, Access), uint2, ulong4) -> void where (Format == R64i || Format == R64ui) && Access != ReadOnly"
  },
  {
    "types": [["OpTypeImage", "_", "D", "Depth", "Layered", "Multisampled", "_", "_", "Access"], "C", "T", "void"],
    "operands": {"Lod": "uint", "Sample": "uint"},
    "variables": ["D", "Depth", "Layered", "Multisampled", "Access", "C", "T"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            [
              "||",
              ["&&", ["==", "Depth", 1], ["==", "T", "float"]],
              [
                "&&",
                ["!=", "Depth", 1],
                ["||", ["||", ["==", "T", "float4"], ["==", "T", "half4"]], ["==", "T", "uint4"]]
              ]
            ],
            ["==", ["element", "C"], "uint"]
          ],
          [">=", ["lanes", "C"], ["sum", ["axes", "D"], "Layered"]]
        ],
        ["!=", "Access", "ReadOnly"]
      ],
      ["==", ["==", "Multisampled", 1], ["has", "Sample"]]
    ],
    "text": "(OpTypeImage(_, D, Depth, Layered, Multisampled, _, _, Access), C, T) -> void with Lod: uint, Sample: uint where (Depth == 1 && T == float || Depth != 1 && (T == float4 || T == half4 || T == uint4)) && element(C) == uint && lanes(C) >= sum(axes(D), Layered) && Access != ReadOnly && (Multisampled == 1) == has(Sample)"
  }
]
OpInBoundsAccessChain	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["...", "I"], ["pointer", ["member", "T", "I"], "AS"]],
    "variables": ["T", "AS", "I"],
    "text": "(pointer(T, AS), ...I) -> pointer(member(T, I), AS)"
  }
]
OpInBoundsPtrAccessChain	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "integer", ["...", "I"], ["pointer", ["member", "T", "I"], "AS"]],
    "variables": ["T", "AS", "I"],
    "text": "(pointer(T, AS), integer, ...I) -> pointer(member(T, I), AS)"
  }
]
OpIsFinite	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T) -> like(bool, T) where is_float(T)"
  }
]
OpIsInf	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T) -> like(bool, T) where is_float(T)"
  }
]
OpIsNan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T) -> like(bool, T) where is_float(T)"
  }
]
OpIsNormal	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T) -> like(bool, T) where is_float(T)"
  }
]
OpIsValidEvent	[{"types": [["OpTypeDeviceEvent"], "bool"], "variables": [], "text": "(OpTypeDeviceEvent()) -> bool"}]	// spec/spirv/typings/queues.yaml
OpIsValidReserveId	[{"types": [["OpTypeReserveId"], "bool"], "variables": [], "text": "(OpTypeReserveId()) -> bool"}]	// spec/spirv/typings/queues.yaml
OpLabel	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpLessOrGreater	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpLifetimeStart	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "private"], "void"],
    "operands": {"Size": "Bytes"},
    "variables": ["T", "Bytes"],
    "where": ["||", ["==", "Bytes", 0], ["==", "T", "uchar"]],
    "text": "(pointer(T, private)) -> void with Size: Bytes where Bytes == 0 || T == uchar"
  }
]
OpLifetimeStop	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "private"], "void"],
    "operands": {"Size": "Bytes"},
    "variables": ["T", "Bytes"],
    "where": ["||", ["==", "Bytes", 0], ["==", "T", "uchar"]],
    "text": "(pointer(T, private)) -> void with Size: Bytes where Bytes == 0 || T == uchar"
  }
]
OpLine	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpLoad	[	// spec/spirv/typings/memory.yaml
  {"types": [["pointer", "T", "AS"], "T"], "variables": ["T", "AS"], "text": "(pointer(T, AS)) -> T"},
  {
    "types": [["OpTypeUntypedPointerKHR", "_"], "T"],
    "variables": ["T"],
    "where": ["!=", "T", "void"],
    "text": "(OpTypeUntypedPointerKHR(_)) -> T where T != void"
  }
]
OpLogicalAnd	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T, T) -> T where element(T) == bool"
  }
]
OpLogicalEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T, T) -> T where element(T) == bool"
  }
]
OpLogicalNot	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T) -> T where element(T) == bool"
  }
]
OpLogicalNotEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T, T) -> T where element(T) == bool"
  }
]
OpLogicalOr	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bool"],
    "text": "(T, T) -> T where element(T) == bool"
  }
]
OpLoopControlINTEL	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpLoopMerge	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpMaskedGatherINTEL	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["OpTypeVector", ["pointer", "T", "_"], "N"], ["vector", "bool", "N"], "T", ["OpTypeVector", "T", "N"]],
    "variables": ["T", "N"],
    "text": "(OpTypeVector(pointer(T, _), N), vector(bool, N), T) -> OpTypeVector(T, N)"
  }
]
OpMaskedScatterINTEL	[	// spec/spirv/typings/memory.yaml
  {
    "types": [
      ["OpTypeVector", "T", "N"],
      ["OpTypeVector", ["pointer", "T", "AS"], "N"],
      ["vector", "bool", "N"],
      "void"
    ],
    "variables": ["T", "N", "AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(OpTypeVector(T, N), OpTypeVector(pointer(T, AS), N), vector(bool, N)) -> void where AS != constant"
  }
]
OpMatrixTimesScalar	[	// spec/spirv/typings/matrices.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      "E",
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), E) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U)"
  }
]
OpMemberDecorate	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpMemberDecorateIdEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpMemberDecorateString	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "rules decorate with decorate(), and programs with attributes", "text": ""}
]
OpMemberName	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpMemoryBarrier	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/spirv/typings/memory.yaml
OpMemoryModel	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpMemoryNamedBarrier	[	// spec/spirv/typings/memory.yaml
  {"types": [["OpTypeNamedBarrier"], "void"], "variables": [], "text": "(OpTypeNamedBarrier()) -> void"}
]
OpModuleProcessed	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpName	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpNamedBarrierInitialize	[	// spec/spirv/typings/memory.yaml
  {"types": ["uint", ["OpTypeNamedBarrier"]], "variables": [], "text": "(uint) -> OpTypeNamedBarrier()"}
]
OpNoLine	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpNop	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/spirv/typings/arithmetic.yaml
OpNot	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}]	// spec/spirv/typings/arithmetic.yaml
OpOrdered	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpPhi	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpPoisonKHR	[{"types": ["T"], "variables": ["T"], "where": ["!=", "T", "void"], "text": "() -> T where T != void"}]	// spec/spirv/typings/values.yaml
OpPredicatedLoadINTEL	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "_"], "bool", "T", "T"],
    "variables": ["T"],
    "where": ["is_number", "T"],
    "text": "(pointer(T, _), bool, T) -> T where is_number(T)"
  }
]
OpPredicatedStoreINTEL	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "T", "bool", "void"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_number", "T"], ["!=", "AS", "constant"]],
    "text": "(pointer(T, AS), T, bool) -> void where is_number(T) && AS != constant"
  }
]
OpPtrAccessChain	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "integer", ["...", "I"], ["pointer", ["member", "T", "I"], "AS"]],
    "variables": ["T", "AS", "I"],
    "text": "(pointer(T, AS), integer, ...I) -> pointer(member(T, I), AS)"
  }
]
OpPtrCastToCrossWorkgroupALTERA	[	// spec/spirv/typings/values.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "global"]],
    "variables": ["T", "AS"],
    "where": ["||", ["==", "AS", "DeviceOnlyALTERA"], ["==", "AS", "HostOnlyALTERA"]],
    "text": "(pointer(T, AS)) -> pointer(T, global) where AS == DeviceOnlyALTERA || AS == HostOnlyALTERA"
  }
]
OpPtrCastToGeneric	[	// spec/spirv/typings/values.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "generic"]],
    "variables": ["T", "AS"],
    "where": ["&&", ["!=", "AS", "constant"], ["!=", "AS", "generic"]],
    "text": "(pointer(T, AS)) -> pointer(T, generic) where AS != constant && AS != generic"
  }
]
OpPtrDiff	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "AS"], "integer"],
    "variables": ["T", "AS"],
    "text": "(pointer(T, AS), pointer(T, AS)) -> integer"
  }
]
OpPtrEqual	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "AS"], "bool"],
    "variables": ["T", "AS"],
    "text": "(pointer(T, AS), pointer(T, AS)) -> bool"
  }
]
OpPtrNotEqual	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], ["pointer", "T", "AS"], "bool"],
    "variables": ["T", "AS"],
    "text": "(pointer(T, AS), pointer(T, AS)) -> bool"
  }
]
OpRawAccessChainNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpRayQueryGetIntersectionLSSHitValueNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRayQueryGetIntersectionLSSPositionsNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRayQueryGetIntersectionLSSRadiiNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRayQueryGetIntersectionSpherePositionNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRayQueryGetIntersectionSphereRadiusNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRayQueryIsLSSHitNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRayQueryIsSphereHitNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpReadClockKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["||", ["==", "T", "ulong"], ["==", "T", "uint2"]],
    "text": "() -> T where T == ulong || T == uint2"
  }
]
OpReadPipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "ReadOnly"], ["pointer", "_", "generic"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), pointer(_, generic), uint, uint) -> uint"
  }
]
OpReadPipeBlockingALTERA	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "ReadOnly"], ["pointer", "_", "generic"], "uint", "uint", "void"],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), pointer(_, generic), uint, uint) -> void"
  }
]
OpReleaseEvent	[{"types": [["OpTypeDeviceEvent"], "void"], "variables": [], "text": "(OpTypeDeviceEvent()) -> void"}]	// spec/spirv/typings/queues.yaml
OpReserveReadPipePackets	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "ReadOnly"], "uint", "uint", "uint", ["OpTypeReserveId"]],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), uint, uint, uint) -> OpTypeReserveId()"
  }
]
OpReserveWritePipePackets	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "WriteOnly"], "uint", "uint", "uint", ["OpTypeReserveId"]],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), uint, uint, uint) -> OpTypeReserveId()"
  }
]
OpReservedReadPipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      ["OpTypePipe", "ReadOnly"],
      ["OpTypeReserveId"],
      "uint",
      ["pointer", "_", "generic"],
      "uint",
      "uint",
      "uint"
    ],
    "variables": [],
    "text": "(OpTypePipe(ReadOnly), OpTypeReserveId(), uint, pointer(_, generic), uint, uint) -> uint"
  }
]
OpReservedWritePipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [
      ["OpTypePipe", "WriteOnly"],
      ["OpTypeReserveId"],
      "uint",
      ["pointer", "_", "generic"],
      "uint",
      "uint",
      "uint"
    ],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), OpTypeReserveId(), uint, pointer(_, generic), uint, uint) -> uint"
  }
]
OpRestoreMemoryINTEL	[	// spec/spirv/typings/memory.yaml
  {"types": [["pointer", "_", "private"], "void"], "variables": [], "text": "(pointer(_, private)) -> void"}
]
OpRetainEvent	[{"types": [["OpTypeDeviceEvent"], "void"], "variables": [], "text": "(OpTypeDeviceEvent()) -> void"}]	// spec/spirv/typings/queues.yaml
OpReturn	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpReturnValue	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpRoundFToTF32INTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
OpSConvert	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["&&", ["is_any_integer", "T"], ["is_any_integer", "R"]], ["!=", "T", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_integer(T) && is_any_integer(R) && T != R"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      ["&&", ["&&", ["is_any_integer", "T"], ["is_any_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
      ["!=", "T", "R"]
    ],
    "text": "(T) -> R where is_any_integer(T) && is_any_integer(R) && lanes(T) == lanes(R) && T != R"
  }
]
OpSDiv	[	// spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  },
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_integer(E)"
  }
]
OpSDot	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["&&", ["is_integer", "T"], ["is_vector", "T"]], ["is_integer", "R"]], ["is_scalar", "R"]],
        [">=", ["bits", "R"], ["bits", "T"]]
      ],
      ["!", ["has", "PackedVectorFormat4x8Bit"]]
    ],
    "text": "(T, T) -> R where is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) && !has(PackedVectorFormat4x8Bit)"
  },
  {
    "types": ["uint", "uint", "integer"],
    "variables": [],
    "where": ["has", "PackedVectorFormat4x8Bit"],
    "text": "(uint, uint) -> integer where has(PackedVectorFormat4x8Bit)"
  }
]
OpSDotAccSat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "R", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["&&", ["is_integer", "T"], ["is_vector", "T"]], ["is_integer", "R"]], ["is_scalar", "R"]],
        [">=", ["bits", "R"], ["bits", "T"]]
      ],
      ["!", ["has", "PackedVectorFormat4x8Bit"]]
    ],
    "text": "(T, T, R) -> R where is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) && !has(PackedVectorFormat4x8Bit)"
  },
  {
    "types": ["uint", "uint", "R", "R"],
    "variables": ["R"],
    "where": ["&&", ["&&", ["is_integer", "R"], ["is_scalar", "R"]], ["has", "PackedVectorFormat4x8Bit"]],
    "text": "(uint, uint, R) -> R where is_integer(R) && is_scalar(R) && has(PackedVectorFormat4x8Bit)"
  }
]
OpSGreaterThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpSGreaterThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpSLessThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpSLessThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpSMod	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpSMulExtended	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["OpTypeStruct", "T", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> OpTypeStruct(T, T) where is_integer(T)"
  }
]
OpSNegate	[	// spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"},
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_integer(E)"
  }
]
OpSRem	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpSUDot	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["&&", ["is_integer", "T"], ["is_vector", "T"]], ["is_integer", "R"]], ["is_scalar", "R"]],
        [">=", ["bits", "R"], ["bits", "T"]]
      ],
      ["!", ["has", "PackedVectorFormat4x8Bit"]]
    ],
    "text": "(T, T) -> R where is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) && !has(PackedVectorFormat4x8Bit)"
  },
  {
    "types": ["uint", "uint", "integer"],
    "variables": [],
    "where": ["has", "PackedVectorFormat4x8Bit"],
    "text": "(uint, uint) -> integer where has(PackedVectorFormat4x8Bit)"
  }
]
OpSUDotAccSat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "R", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["&&", ["is_integer", "T"], ["is_vector", "T"]], ["is_integer", "R"]], ["is_scalar", "R"]],
        [">=", ["bits", "R"], ["bits", "T"]]
      ],
      ["!", ["has", "PackedVectorFormat4x8Bit"]]
    ],
    "text": "(T, T, R) -> R where is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) && !has(PackedVectorFormat4x8Bit)"
  },
  {
    "types": ["uint", "uint", "R", "R"],
    "variables": ["R"],
    "where": ["&&", ["&&", ["is_integer", "R"], ["is_scalar", "R"]], ["has", "PackedVectorFormat4x8Bit"]],
    "text": "(uint, uint, R) -> R where is_integer(R) && is_scalar(R) && has(PackedVectorFormat4x8Bit)"
  }
]
OpSampledImage	[	// spec/spirv/typings/images.yaml
  {
    "types": ["I", ["OpTypeSampler"], ["OpTypeSampledImage", "I"]],
    "variables": ["I"],
    "where": ["is_a", "I", "OpTypeImage"],
    "text": "(I, OpTypeSampler()) -> OpTypeSampledImage(I) where is_a(I, OpTypeImage)"
  }
]
OpSamplerImageAddressingModeNV	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpSatConvertSToU	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["is_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R)"
  }
]
OpSatConvertUToS	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["is_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
    "text": "(T) -> R where is_integer(T) && is_integer(R) && lanes(T) == lanes(R)"
  }
]
OpSaveMemoryINTEL	[{"types": [["pointer", "_", "private"]], "variables": [], "text": "() -> pointer(_, private)"}]	// spec/spirv/typings/memory.yaml
OpSelect	[	// spec/spirv/typings/arithmetic.yaml
  {"types": [["like", "bool", "T"], "T", "T", "T"], "variables": ["T"], "text": "(like(bool, T), T, T) -> T"},
  {
    "types": ["bool", ["pointer", "T", "AS"], ["pointer", "T", "AS"], ["pointer", "T", "AS"]],
    "variables": ["T", "AS"],
    "text": "(bool, pointer(T, AS), pointer(T, AS)) -> pointer(T, AS)"
  }
]
OpSelectionMerge	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpSetUserEventStatus	[	// spec/spirv/typings/queues.yaml
  {"types": [["OpTypeDeviceEvent"], "uint", "void"], "variables": [], "text": "(OpTypeDeviceEvent(), uint) -> void"}
]
OpShiftLeftLogical	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "U", "T"],
    "variables": ["T", "U"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["is_integer", "U"]], ["==", ["lanes", "T"], ["lanes", "U"]]],
    "text": "(T, U) -> T where is_integer(T) && is_integer(U) && lanes(T) == lanes(U)"
  }
]
OpShiftRightArithmetic	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "U", "T"],
    "variables": ["T", "U"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["is_integer", "U"]], ["==", ["lanes", "T"], ["lanes", "U"]]],
    "text": "(T, U) -> T where is_integer(T) && is_integer(U) && lanes(T) == lanes(U)"
  }
]
OpShiftRightLogical	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "U", "T"],
    "variables": ["T", "U"],
    "where": ["&&", ["&&", ["is_integer", "T"], ["is_integer", "U"]], ["==", ["lanes", "T"], ["lanes", "U"]]],
    "text": "(T, U) -> T where is_integer(T) && is_integer(U) && lanes(T) == lanes(U)"
  }
]
OpSignBitSet	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T) -> like(bool, T) where is_float(T)"
  }
]
OpSizeOf	[{"types": [["pointer", "_", "_"], "uint"], "variables": [], "text": "(pointer(_, _)) -> uint"}]	// spec/spirv/typings/memory.yaml
OpSource	[{"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}]	// spec/spirv/typings/refused.yaml
OpSourceContinued	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpSourceExtension	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpSpecConstant	[	// spec/spirv/typings/values.yaml
  {
    "types": ["T"],
    "variables": ["T"],
    "where": ["&&", ["||", ["is_number", "T"], ["==", "T", "bool"]], ["is_scalar", "T"]],
    "text": "() -> T where (is_number(T) || T == bool) && is_scalar(T)"
  }
]
OpSpecConstantArchitectureINTEL	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpSpecConstantCapabilitiesINTEL	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpSpecConstantComposite	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [["constant", "E"], ["OpTypeCooperativeMatrixKHR", "E", ["...", "_"]]],
    "variables": ["E"],
    "text": "(constant(E)) -> OpTypeCooperativeMatrixKHR(E, ...)"
  },
  {
    "types": [["...", "Parts"], "R"],
    "variables": ["Parts", "R"],
    "where": [
      "&&",
      ["&&", ["is_constant", "Parts"], ["is_made_of", "R", "Parts"]],
      ["||", ["!", ["is_vector", "R"]], ["==", ["count", "Parts"], ["lanes", "R"]]]
    ],
    "text": "(...Parts) -> R where is_constant(Parts) && is_made_of(R, Parts) && (!is_vector(R) || count(Parts) == lanes(R))"
  }
]
OpSpecConstantCompositeContinuedINTEL	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it is part of a module's structure, which the compiler writes", "text": ""}
]
OpSpecConstantCompositeReplicateEXT	[	// spec/spirv/typings/values.yaml
  {
    "types": [["constant", "T"], ["OpTypeVector", "T", "_"]],
    "variables": ["T"],
    "text": "(constant(T)) -> OpTypeVector(T, _)"
  },
  {"types": [["constant", "T"], ["array", "T", "_"]], "variables": ["T"], "text": "(constant(T)) -> array(T, _)"}
]
OpSpecConstantDataKHR	[{"types": [["array", "integer", "_"]], "variables": [], "text": "() -> array(integer, _)"}]	// spec/spirv/typings/values.yaml
OpSpecConstantFalse	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpSpecConstantOp	[{"variables": [], "refused": "the kinds of its operands depend on other operands", "text": ""}]	// spec/spirv/typings/refused.yaml
OpSpecConstantTargetINTEL	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpSpecConstantTrue	[{"types": ["bool"], "variables": [], "text": "() -> bool"}]	// spec/spirv/typings/values.yaml
OpStencilAttachmentReadEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpStore	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "AS"], "T", "void"],
    "variables": ["T", "AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(pointer(T, AS), T) -> void where AS != constant"
  },
  {
    "types": [["OpTypeUntypedPointerKHR", "AS"], "_", "void"],
    "variables": ["AS"],
    "where": ["!=", "AS", "constant"],
    "text": "(OpTypeUntypedPointerKHR(AS), _) -> void where AS != constant"
  }
]
OpString	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/spirv/typings/values.yaml
OpSubgroup2DBlockLoadINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["pointer", "_", "global"],
      "integer",
      "integer",
      "integer",
      ["OpTypeVector", "integer", 2],
      ["pointer", "_", "private"],
      "void"
    ],
    "variables": [],
    "text": "(constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, global), integer, integer, integer, OpTypeVector(integer, 2), pointer(_, private)) -> void"
  }
]
OpSubgroup2DBlockLoadTransformINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["pointer", "_", "global"],
      "integer",
      "integer",
      "integer",
      ["OpTypeVector", "integer", 2],
      ["pointer", "_", "private"],
      "void"
    ],
    "variables": [],
    "text": "(constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, global), integer, integer, integer, OpTypeVector(integer, 2), pointer(_, private)) -> void"
  }
]
OpSubgroup2DBlockLoadTransposeINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["pointer", "_", "global"],
      "integer",
      "integer",
      "integer",
      ["OpTypeVector", "integer", 2],
      ["pointer", "_", "private"],
      "void"
    ],
    "variables": [],
    "text": "(constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, global), integer, integer, integer, OpTypeVector(integer, 2), pointer(_, private)) -> void"
  }
]
OpSubgroup2DBlockPrefetchINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["pointer", "_", "global"],
      "integer",
      "integer",
      "integer",
      ["OpTypeVector", "integer", 2],
      "void"
    ],
    "variables": [],
    "text": "(constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, global), integer, integer, integer, OpTypeVector(integer, 2)) -> void"
  }
]
OpSubgroup2DBlockStoreINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["constant", "uint"],
      ["pointer", "_", "private"],
      ["pointer", "_", "global"],
      "integer",
      "integer",
      "integer",
      ["OpTypeVector", "integer", 2],
      "void"
    ],
    "variables": [],
    "text": "(constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, private), pointer(_, global), integer, integer, integer, OpTypeVector(integer, 2)) -> void"
  }
]
OpSubgroupAllEqualKHR	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/groups.yaml
OpSubgroupAllKHR	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/groups.yaml
OpSubgroupAnyKHR	[{"types": ["bool", "bool"], "variables": [], "text": "(bool) -> bool"}]	// spec/spirv/typings/groups.yaml
OpSubgroupAvcBmeInitializeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", "ulong", "uchar", "uchar", "uchar", "uchar", "uchar", "uchar", ["OpTypeAvcRefPayloadINTEL"]],
    "variables": [],
    "text": "(ushort2, ulong, uchar, uchar, uchar, uchar, uchar, uchar) -> OpTypeAvcRefPayloadINTEL()"
  }
]
OpSubgroupAvcFmeInitializeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", "ulong", "uchar", "uchar", "uchar", "uchar", "uchar", ["OpTypeAvcRefPayloadINTEL"]],
    "variables": [],
    "text": "(ushort2, ulong, uchar, uchar, uchar, uchar, uchar) -> OpTypeAvcRefPayloadINTEL()"
  }
]
OpSubgroupAvcImeAdjustRefOffsetINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", "ushort2", "ushort2", "ushort2", "ushort2"],
    "variables": [],
    "text": "(ushort2, ushort2, ushort2, ushort2) -> ushort2"
  }
]
OpSubgroupAvcImeConvertToMcePayloadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcImeConvertToMceResultINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultINTEL"], ["OpTypeAvcMceResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImeResultINTEL()) -> OpTypeAvcMceResultINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithDualReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeDualReferenceStreaminINTEL"],
      ["OpTypeAvcImeResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(), OpTypeAvcImeDualReferenceStreaminINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeDualReferenceStreaminINTEL"],
      ["OpTypeAvcImeResultDualReferenceStreamoutINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(), OpTypeAvcImeDualReferenceStreaminINTEL()) -> OpTypeAvcImeResultDualReferenceStreamoutINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeResultDualReferenceStreamoutINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImeResultDualReferenceStreamoutINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeSingleReferenceStreaminINTEL"],
      ["OpTypeAvcImeResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(), OpTypeAvcImeSingleReferenceStreaminINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeSingleReferenceStreaminINTEL"],
      ["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(), OpTypeAvcImeSingleReferenceStreaminINTEL()) -> OpTypeAvcImeResultSingleReferenceStreamoutINTEL()"
  }
]
OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcImePayloadINTEL"],
      ["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImeResultSingleReferenceStreamoutINTEL()"
  }
]
OpSubgroupAvcImeGetBorderReachedINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcImeResultINTEL"], "uchar"],
    "variables": [],
    "text": "(uchar, OpTypeAvcImeResultINTEL()) -> uchar"
  }
]
OpSubgroupAvcImeGetDualReferenceStreaminINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultDualReferenceStreamoutINTEL"], ["OpTypeAvcImeDualReferenceStreaminINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImeResultDualReferenceStreamoutINTEL()) -> OpTypeAvcImeDualReferenceStreaminINTEL()"
  }
]
OpSubgroupAvcImeGetSingleReferenceStreaminINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"], ["OpTypeAvcImeSingleReferenceStreaminINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImeResultSingleReferenceStreamoutINTEL()) -> OpTypeAvcImeSingleReferenceStreaminINTEL()"
  }
]
OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultDualReferenceStreamoutINTEL"], "uchar", "uchar", "ushort"],
    "variables": [],
    "text": "(OpTypeAvcImeResultDualReferenceStreamoutINTEL(), uchar, uchar) -> ushort"
  }
]
OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultDualReferenceStreamoutINTEL"], "uchar", "uchar", "uint"],
    "variables": [],
    "text": "(OpTypeAvcImeResultDualReferenceStreamoutINTEL(), uchar, uchar) -> uint"
  }
]
OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultDualReferenceStreamoutINTEL"], "uchar", "uchar", "uchar"],
    "variables": [],
    "text": "(OpTypeAvcImeResultDualReferenceStreamoutINTEL(), uchar, uchar) -> uchar"
  }
]
OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"], "uchar", "ushort"],
    "variables": [],
    "text": "(OpTypeAvcImeResultSingleReferenceStreamoutINTEL(), uchar) -> ushort"
  }
]
OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"], "uchar", "uint"],
    "variables": [],
    "text": "(OpTypeAvcImeResultSingleReferenceStreamoutINTEL(), uchar) -> uint"
  }
]
OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"], "uchar", "uchar"],
    "variables": [],
    "text": "(OpTypeAvcImeResultSingleReferenceStreamoutINTEL(), uchar) -> uchar"
  }
]
OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcImeResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcImeResultINTEL()) -> uchar"}
]
OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcImeResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcImeResultINTEL()) -> uchar"}
]
OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcImeResultINTEL"], "ushort"], "variables": [], "text": "(OpTypeAvcImeResultINTEL()) -> ushort"}
]
OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcImeResultINTEL"], "uint"], "variables": [], "text": "(OpTypeAvcImeResultINTEL()) -> uint"}
]
OpSubgroupAvcImeInitializeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", "uchar", "uchar", ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(ushort2, uchar, uchar) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeRefWindowSizeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "ushort2"], "variables": [], "text": "(uchar, uchar) -> ushort2"}
]
OpSubgroupAvcImeSetDualReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", "ushort2", "uchar", ["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(ushort2, ushort2, uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeSetMaxMotionVectorCountINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeSetSingleReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", "uchar", ["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(ushort2, uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeSetWeightedSadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uint", ["OpTypeAvcImePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(uint, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcImeStripDualReferenceStreamoutINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultDualReferenceStreamoutINTEL"], ["OpTypeAvcImeResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImeResultDualReferenceStreamoutINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcImeResultSingleReferenceStreamoutINTEL"], ["OpTypeAvcImeResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcImeResultSingleReferenceStreamoutINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcMceConvertToImePayloadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcImePayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()"
  }
]
OpSubgroupAvcMceConvertToImeResultINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMceResultINTEL"], ["OpTypeAvcImeResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMceResultINTEL()) -> OpTypeAvcImeResultINTEL()"
  }
]
OpSubgroupAvcMceConvertToRefPayloadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcRefPayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcRefPayloadINTEL()"
  }
]
OpSubgroupAvcMceConvertToRefResultINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMceResultINTEL"], ["OpTypeAvcRefResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMceResultINTEL()) -> OpTypeAvcRefResultINTEL()"
  }
]
OpSubgroupAvcMceConvertToSicPayloadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcMceConvertToSicResultINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMceResultINTEL"], ["OpTypeAvcSicResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMceResultINTEL()) -> OpTypeAvcSicResultINTEL()"
  }
]
OpSubgroupAvcMceGetBestInterDistortionsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "ushort"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> ushort"}
]
OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL	[{"types": ["uint2"], "variables": [], "text": "() -> uint2"}]	// spec/spirv/typings/motion-estimation.yaml
OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "uchar"], "variables": [], "text": "(uchar, uchar) -> uchar"}
]
OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "uchar"], "variables": [], "text": "(uchar, uchar) -> uchar"}
]
OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "uint2"], "variables": [], "text": "(uchar, uchar) -> uint2"}
]
OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "ulong"], "variables": [], "text": "(uchar, uchar) -> ulong"}
]
OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar"], "variables": [], "text": "() -> uchar"}
]
OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "uchar"], "variables": [], "text": "(uchar, uchar) -> uchar"}
]
OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uchar", "uchar", "uint"], "variables": [], "text": "(uchar, uchar) -> uint"}
]
OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL	[{"types": ["uint2"], "variables": [], "text": "() -> uint2"}]	// spec/spirv/typings/motion-estimation.yaml
OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL	[{"types": ["uint2"], "variables": [], "text": "() -> uint2"}]	// spec/spirv/typings/motion-estimation.yaml
OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL	[{"types": ["uint"], "variables": [], "text": "() -> uint"}]	// spec/spirv/typings/motion-estimation.yaml
OpSubgroupAvcMceGetInterDirectionsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> uchar"}
]
OpSubgroupAvcMceGetInterDistortionsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "ushort"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> ushort"}
]
OpSubgroupAvcMceGetInterMajorShapeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> uchar"}
]
OpSubgroupAvcMceGetInterMinorShapeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> uchar"}
]
OpSubgroupAvcMceGetInterMotionVectorCountINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> uchar"}
]
OpSubgroupAvcMceGetInterReferenceIdsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "uint"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> uint"}
]
OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uint", "uint", ["OpTypeAvcMceResultINTEL"], "uchar"],
    "variables": [],
    "text": "(uint, uint, OpTypeAvcMceResultINTEL()) -> uchar"
  }
]
OpSubgroupAvcMceGetMotionVectorsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcMceResultINTEL"], "ulong"], "variables": [], "text": "(OpTypeAvcMceResultINTEL()) -> ulong"}
]
OpSubgroupAvcMceSetAcOnlyHaarINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", "uchar", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetInterDirectionPenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetInterShapePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ulong", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(ulong, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ulong", "uint2", "uchar", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(ulong, uint2, uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcMcePayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcRefConvertToMcePayloadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcRefPayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcRefConvertToMceResultINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcRefResultINTEL"], ["OpTypeAvcMceResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcRefResultINTEL()) -> OpTypeAvcMceResultINTEL()"
  }
]
OpSubgroupAvcRefEvaluateWithDualReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcRefPayloadINTEL"],
      ["OpTypeAvcRefResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()"
  }
]
OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeVmeImageINTEL", "_"], "uint", ["OpTypeAvcRefPayloadINTEL"], ["OpTypeAvcRefResultINTEL"]],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), uint, OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()"
  }
]
OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeVmeImageINTEL", "_"], "uint", "uchar", ["OpTypeAvcRefPayloadINTEL"], ["OpTypeAvcRefResultINTEL"]],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), uint, uchar, OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()"
  }
]
OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcRefPayloadINTEL"],
      ["OpTypeAvcRefResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()"
  }
]
OpSubgroupAvcRefSetBidirectionalMixDisableINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcRefPayloadINTEL"], ["OpTypeAvcRefPayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefPayloadINTEL()"
  }
]
OpSubgroupAvcRefSetBilinearFilterEnableINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcRefPayloadINTEL"], ["OpTypeAvcRefPayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefPayloadINTEL()"
  }
]
OpSubgroupAvcSicConfigureIpeLumaChromaINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      "ushort",
      "ushort",
      "ushort",
      "uchar",
      ["OpTypeAvcSicPayloadINTEL"],
      ["OpTypeAvcSicPayloadINTEL"]
    ],
    "variables": [],
    "text": "(uchar, uchar, uchar, uchar, uchar, uchar, ushort, ushort, ushort, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicConfigureIpeLumaINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      "uchar",
      ["OpTypeAvcSicPayloadINTEL"],
      ["OpTypeAvcSicPayloadINTEL"]
    ],
    "variables": [],
    "text": "(uchar, uchar, uchar, uchar, uchar, uchar, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicConfigureSkcINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uint", "uint", "ulong", "uchar", "uchar", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(uint, uint, ulong, uchar, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicConvertToMcePayloadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcMcePayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()"
  }
]
OpSubgroupAvcSicConvertToMceResultINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcSicResultINTEL"], ["OpTypeAvcMceResultINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcSicResultINTEL()) -> OpTypeAvcMceResultINTEL()"
  }
]
OpSubgroupAvcSicEvaluateIpeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeVmeImageINTEL", "_"], ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicResultINTEL"]],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()"
  }
]
OpSubgroupAvcSicEvaluateWithDualReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcSicPayloadINTEL"],
      ["OpTypeAvcSicResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()"
  }
]
OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeVmeImageINTEL", "_"], "uint", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicResultINTEL"]],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), uint, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()"
  }
]
OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeVmeImageINTEL", "_"], "uint", "uchar", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicResultINTEL"]],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), uint, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()"
  }
]
OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeVmeImageINTEL", "_"],
      ["OpTypeAvcSicPayloadINTEL"],
      ["OpTypeAvcSicResultINTEL"]
    ],
    "variables": [],
    "text": "(OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()"
  }
]
OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "ushort"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> ushort"}
]
OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "ushort"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> ushort"}
]
OpSubgroupAvcSicGetInterRawSadsINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "ushort"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> ushort"}
]
OpSubgroupAvcSicGetIpeChromaModeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> uchar"}
]
OpSubgroupAvcSicGetIpeLumaShapeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "uchar"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> uchar"}
]
OpSubgroupAvcSicGetMotionVectorMaskINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": ["uint", "uchar", "uint"], "variables": [], "text": "(uint, uchar) -> uint"}
]
OpSubgroupAvcSicGetPackedIpeLumaModesINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "ulong"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> ulong"}
]
OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "uint"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> uint"}
]
OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {"types": [["OpTypeAvcSicResultINTEL"], "ulong"], "variables": [], "text": "(OpTypeAvcSicResultINTEL()) -> ulong"}
]
OpSubgroupAvcSicInitializeINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ushort2", ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(ushort2) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicSetBilinearFilterEnableINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": [["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uchar", "uint", "uint", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(uchar, uint, uint, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["uint", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(uint, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["ulong", ["OpTypeAvcSicPayloadINTEL"], ["OpTypeAvcSicPayloadINTEL"]],
    "variables": [],
    "text": "(ulong, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()"
  }
]
OpSubgroupBallotKHR	[{"types": ["bool", "uint4"], "variables": [], "text": "(bool) -> uint4"}]	// spec/spirv/typings/groups.yaml
OpSubgroupBlockPrefetchINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["pointer", "integer", "global"], ["constant", "uint"], "void"],
    "variables": [],
    "text": "(pointer(integer, global), constant(uint)) -> void"
  }
]
OpSubgroupBlockReadINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["pointer", ["element", "T"], "_"], "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(pointer(element(T), _)) -> T where is_integer(T) || is_float(T)"
  }
]
OpSubgroupBlockWriteINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["pointer", ["element", "T"], "AS"], "T", "void"],
    "variables": ["AS", "T"],
    "where": ["&&", ["||", ["is_integer", "T"], ["is_float", "T"]], ["!=", "AS", "constant"]],
    "text": "(pointer(element(T), AS), T) -> void where (is_integer(T) || is_float(T)) && AS != constant"
  }
]
OpSubgroupFirstInvocationKHR	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["||", ["==", "T", "uint"], ["==", "T", "float"]],
    "text": "(T) -> T where T == uint || T == float"
  }
]
OpSubgroupImageBlockReadINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["OpTypeImage", ["...", "_"]], "C", "T"],
    "variables": ["C", "T"],
    "where": ["&&", ["||", ["is_integer", "T"], ["is_float", "T"]], ["is_integer", "C"]],
    "text": "(OpTypeImage(...), C) -> T where (is_integer(T) || is_float(T)) && is_integer(C)"
  }
]
OpSubgroupImageBlockWriteINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["OpTypeImage", ["...", "_"]], "C", "T", "void"],
    "variables": ["C", "T"],
    "where": ["&&", ["||", ["is_integer", "T"], ["is_float", "T"]], ["is_integer", "C"]],
    "text": "(OpTypeImage(...), C, T) -> void where (is_integer(T) || is_float(T)) && is_integer(C)"
  }
]
OpSubgroupImageMediaBlockReadINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["OpTypeImage", ["...", "_"]], "C", "integer", "integer", "T"],
    "variables": ["C", "T"],
    "where": ["&&", ["||", ["is_integer", "T"], ["is_float", "T"]], ["is_integer", "C"]],
    "text": "(OpTypeImage(...), C, integer, integer) -> T where (is_integer(T) || is_float(T)) && is_integer(C)"
  }
]
OpSubgroupImageMediaBlockWriteINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["OpTypeImage", ["...", "_"]], "C", "integer", "integer", "T", "void"],
    "variables": ["C", "T"],
    "where": ["&&", ["||", ["is_integer", "T"], ["is_float", "T"]], ["is_integer", "C"]],
    "text": "(OpTypeImage(...), C, integer, integer, T) -> void where (is_integer(T) || is_float(T)) && is_integer(C)"
  }
]
OpSubgroupMatrixMultiplyAccumulateINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": [["constant", "uint"], "A", "B", "C", "R"],
    "variables": ["A", "B", "C", "R"],
    "where": ["&&", ["&&", ["&&", ["is_number", "A"], ["is_number", "B"]], ["is_number", "C"]], ["is_number", "R"]],
    "text": "(constant(uint), A, B, C) -> R where is_number(A) && is_number(B) && is_number(C) && is_number(R)"
  }
]
OpSubgroupReadInvocationKHR	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "integer", "T"],
    "variables": ["T"],
    "where": ["is_plain", "T"],
    "text": "(T, integer) -> T where is_plain(T)"
  }
]
OpSubgroupShuffleDownINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T", "uint", "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(T, T, uint) -> T where is_integer(T) || is_float(T)"
  }
]
OpSubgroupShuffleINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "uint", "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(T, uint) -> T where is_integer(T) || is_float(T)"
  }
]
OpSubgroupShuffleUpINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "T", "uint", "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(T, T, uint) -> T where is_integer(T) || is_float(T)"
  }
]
OpSubgroupShuffleXorINTEL	[	// spec/spirv/typings/groups.yaml
  {
    "types": ["T", "uint", "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(T, uint) -> T where is_integer(T) || is_float(T)"
  }
]
OpSwitch	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTaskSequenceAsyncALTERA	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpTaskSequenceCreateALTERA	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpTaskSequenceGetALTERA	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpTaskSequenceReleaseALTERA	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it takes a function or assembly code, which is no value", "text": ""}
]
OpTensorLayoutSetBlockSizeNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorLayoutSetClampValueNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorLayoutSetDimensionNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorLayoutSetStrideNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorLayoutSliceNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorQuerySizeARM	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeTensorARM", ["...", "_"]], ["constant", "integer"], "integer"],
    "variables": [],
    "text": "(OpTypeTensorARM(...), constant(integer)) -> integer"
  }
]
OpTensorReadARM	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeTensorARM", "E", ["...", "_"]], ["array", "integer", "_"], "E"],
    "operands": {"OutOfBoundsValueARM": "E"},
    "variables": ["E"],
    "text": "(OpTypeTensorARM(E, ...), array(integer, _)) -> E with OutOfBoundsValueARM: E"
  },
  {
    "types": [["OpTypeTensorARM", "E", ["...", "_"]], ["array", "integer", "_"], ["array", "E", "_"]],
    "operands": {"OutOfBoundsValueARM": "E"},
    "variables": ["E"],
    "text": "(OpTypeTensorARM(E, ...), array(integer, _)) -> array(E, _) with OutOfBoundsValueARM: E"
  }
]
OpTensorViewSetClipNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorViewSetDimensionNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorViewSetStrideNV	[{"variables": [], "refused": "it is for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTensorWriteARM	[	// spec/spirv/typings/images.yaml
  {
    "types": [["OpTypeTensorARM", "E", ["...", "_"]], ["array", "integer", "_"], "E", "void"],
    "variables": ["E"],
    "text": "(OpTypeTensorARM(E, ...), array(integer, _), E) -> void"
  },
  {
    "types": [["OpTypeTensorARM", "E", ["...", "_"]], ["array", "integer", "_"], ["array", "E", "_"], "void"],
    "variables": ["E"],
    "text": "(OpTypeTensorARM(E, ...), array(integer, _), array(E, _)) -> void"
  }
]
OpTypeArray	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", "E"], ["constant", "uint", "N"], "_"],
    "variables": ["E", "N"],
    "where": ["&&", ["&&", ["!=", "E", "void"], ["!=", "E", "bool"]], [">=", "N", 1]],
    "text": "(type(E), constant(uint, N)) -> _ where E != void && E != bool && N >= 1"
  }
]
OpTypeAvcImeDualReferenceStreaminINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcImePayloadINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcImeResultDualReferenceStreamoutINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcImeResultINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcImeResultSingleReferenceStreamoutINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcImeSingleReferenceStreaminINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcMcePayloadINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcMceResultINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcRefPayloadINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcRefResultINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcSicPayloadINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeAvcSicResultINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeBool	[{"variables": [], "refused": "only the compiler declares such a type", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeBufferEXT	[{"variables": [], "refused": "it declares a type for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeBufferSurfaceINTEL	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeCooperativeMatrixKHR	[	// spec/spirv/typings/types.yaml
  {
    "types": [
      ["type", "E"],
      ["constant", "uint", "Rows"],
      ["constant", "uint", "Columns"],
      ["constant", "uint", "Use"],
      "_"
    ],
    "operands": {"Scope": "S"},
    "variables": ["E", "Rows", "Columns", "Use", "S"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["is_number", "E"], ["is_scalar", "E"]], [">", ["*", "Rows", "Columns"], 0]],
        ["<=", "Use", 2]
      ],
      ["||", ["==", "S", "Subgroup"], ["==", "S", "Workgroup"]]
    ],
    "text": "(type(E), constant(uint, Rows), constant(uint, Columns), constant(uint, Use)) -> _ with Scope: S where is_number(E) && is_scalar(E) && Rows * Columns > 0 && Use <= 2 && (S == Subgroup || S == Workgroup)"
  }
]
OpTypeDeviceEvent	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeEvent	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeFloat	[	// spec/spirv/typings/types.yaml
  {
    "types": ["_"],
    "operands": {"Width": "W"},
    "variables": ["W"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            [
              "&&",
              [
                "&&",
                ["&&", ["&&", [">=", "W", 4], ["!", ["has", "BFloat16KHR"]]], ["!", ["has", "Float8E4M3EXT"]]],
                ["!", ["has", "Float8E5M2EXT"]]
              ],
              ["!", ["has", "Float8UnsignedE8M0EXT"]]
            ],
            ["!", ["has", "MXInt8EXT"]]
          ],
          ["!", ["has", "Float6E2M3EXT"]]
        ],
        ["!", ["has", "Float6E3M2EXT"]]
      ],
      ["!", ["has", "Float4E2M1EXT"]]
    ],
    "text": "() -> _ with Width: W where W >= 4 && !has(BFloat16KHR) && !has(Float8E4M3EXT) && !has(Float8E5M2EXT) && !has(Float8UnsignedE8M0EXT) && !has(MXInt8EXT) && !has(Float6E2M3EXT) && !has(Float6E3M2EXT) && !has(Float4E2M1EXT)"
  },
  {
    "types": ["_"],
    "operands": {"Width": 16},
    "variables": [],
    "where": ["has", "BFloat16KHR"],
    "text": "() -> _ with Width: 16 where has(BFloat16KHR)"
  },
  {
    "types": ["_"],
    "operands": {"Width": 8},
    "variables": [],
    "where": [
      "||",
      ["||", ["||", ["has", "Float8E4M3EXT"], ["has", "Float8E5M2EXT"]], ["has", "Float8UnsignedE8M0EXT"]],
      ["has", "MXInt8EXT"]
    ],
    "text": "() -> _ with Width: 8 where has(Float8E4M3EXT) || has(Float8E5M2EXT) || has(Float8UnsignedE8M0EXT) || has(MXInt8EXT)"
  },
  {
    "types": ["_"],
    "operands": {"Width": 6},
    "variables": [],
    "where": ["||", ["has", "Float6E2M3EXT"], ["has", "Float6E3M2EXT"]],
    "text": "() -> _ with Width: 6 where has(Float6E2M3EXT) || has(Float6E3M2EXT)"
  },
  {
    "types": ["_"],
    "operands": {"Width": 4},
    "variables": [],
    "where": ["has", "Float4E2M1EXT"],
    "text": "() -> _ with Width: 4 where has(Float4E2M1EXT)"
  }
]
OpTypeForwardPointer	[{"variables": [], "refused": "only the compiler declares such a type", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeFunction	[{"variables": [], "refused": "only the compiler declares such a type", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeGraphARM	[{"variables": [], "refused": "it declares a type for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeImage	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", "void"], "_"],
    "operands": {"Dim": "D", "Depth": "Depth", "Arrayed": "Layered", "MS": "Multisampled", "Sampled": 0},
    "variables": ["D", "Depth", "Layered", "Multisampled"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            ["&&", ["&&", ["<=", "Depth", 1], ["<=", "Layered", 1]], ["<=", "Multisampled", 1]],
            ["||", ["||", ["==", "Layered", 0], ["==", "D", "1D"]], ["==", "D", "2D"]]
          ],
          ["||", ["==", "Multisampled", 0], ["==", "D", "2D"]]
        ],
        ["!=", "D", "TileImageDataEXT"]
      ],
      ["||", ["||", ["has", "ReadOnly"], ["has", "WriteOnly"]], ["has", "ReadWrite"]]
    ],
    "text": "(type(void)) -> _ with Dim: D, Depth: Depth, Arrayed: Layered, MS: Multisampled, Sampled: 0 where Depth <= 1 && Layered <= 1 && Multisampled <= 1 && (Layered == 0 || D == 1D || D == 2D) && (Multisampled == 0 || D == 2D) && D != TileImageDataEXT && (has(ReadOnly) || has(WriteOnly) || has(ReadWrite))"
  }
]
OpTypeInt	[	// spec/spirv/typings/types.yaml
  {
    "types": ["_"],
    "operands": {"Width": "W", "Signedness": 0},
    "variables": ["W"],
    "where": ["&&", [">=", "W", 1], ["<=", "W", 64]],
    "text": "() -> _ with Width: W, Signedness: 0 where W >= 1 && W <= 64"
  }
]
OpTypeNamedBarrier	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeOpaque	[{"variables": [], "refused": "only the compiler declares such a type", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypePipe	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypePipeStorage	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypePointer	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", "T"], "_"],
    "operands": {"StorageClass": "AS"},
    "variables": ["T", "AS"],
    "where": ["&&", ["!=", "AS", "Input"], ["!=", "AS", "Image"]],
    "text": "(type(T)) -> _ with StorageClass: AS where AS != Input && AS != Image"
  }
]
OpTypeQueue	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeReserveId	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeSampledImage	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", ["OpTypeImage", "_", "D", ["...", "_"]]], "_"],
    "variables": ["D"],
    "where": ["!=", "D", "Buffer"],
    "text": "(type(OpTypeImage(_, D, ...))) -> _ where D != Buffer"
  }
]
OpTypeSampler	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeStruct	[{"types": [["...", ["type", "_"]], "_"], "variables": [], "text": "(...type(_)) -> _"}]	// spec/spirv/typings/types.yaml
OpTypeStructContinuedINTEL	[{"variables": [], "refused": "only the compiler declares such a type", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeTaskSequenceALTERA	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeTensorARM	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", "E"], ["?", ["constant", "uint", "Rank"]], "_"],
    "variables": ["E", "Rank"],
    "where": ["&&", ["is_scalar", "E"], [">=", "Rank", 1]],
    "text": "(type(E), constant(uint, Rank)?) -> _ where is_scalar(E) && Rank >= 1"
  }
]
OpTypeTensorLayoutNV	[{"variables": [], "refused": "it declares a type for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeTensorViewNV	[{"variables": [], "refused": "it declares a type for graphics APIs", "text": ""}]	// spec/spirv/typings/refused.yaml
OpTypeUntypedPointerKHR	[{"types": ["_"], "variables": [], "text": "() -> _"}]	// spec/spirv/typings/types.yaml
OpTypeVector	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", "E"], "_"],
    "operands": {"Component Count": "N"},
    "variables": ["E", "N"],
    "where": [
      "&&",
      ["&&", ["is_number", "E"], ["is_scalar", "E"]],
      ["||", ["||", ["||", ["||", ["==", "N", 2], ["==", "N", 3]], ["==", "N", 4]], ["==", "N", 8]], ["==", "N", 16]]
    ],
    "text": "(type(E)) -> _ with Component Count: N where is_number(E) && is_scalar(E) && (N == 2 || N == 3 || N == 4 || N == 8 || N == 16)"
  }
]
OpTypeVectorIdEXT	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", "E"], ["constant", "uint", "N"], "_"],
    "variables": ["E", "N"],
    "where": ["&&", ["&&", ["is_number", "E"], ["is_scalar", "E"]], [">=", "N", 1]],
    "text": "(type(E), constant(uint, N)) -> _ where is_number(E) && is_scalar(E) && N >= 1"
  }
]
OpTypeVmeImageINTEL	[	// spec/spirv/typings/types.yaml
  {
    "types": [["type", ["OpTypeImage", "_", "D", ["...", "_"]]], "_"],
    "variables": ["D"],
    "where": ["!=", "D", "Buffer"],
    "text": "(type(OpTypeImage(_, D, ...))) -> _ where D != Buffer"
  }
]
OpTypeVoid	[{"variables": [], "refused": "only the compiler declares such a type", "text": ""}]	// spec/spirv/typings/refused.yaml
OpUAddSatINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpUAverageINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpUAverageRoundedINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpUConvert	[	// spec/spirv/typings/matrices.yaml, spec/spirv/typings/values.yaml
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "T", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "R", "S", "M", "N", "U"]
    ],
    "variables": ["T", "S", "M", "N", "U", "R"],
    "where": ["&&", ["&&", ["is_any_integer", "T"], ["is_any_integer", "R"]], ["!=", "T", "R"]],
    "text": "(OpTypeCooperativeMatrixKHR(T, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(R, S, M, N, U) where is_any_integer(T) && is_any_integer(R) && T != R"
  },
  {
    "types": ["T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      ["&&", ["&&", ["is_any_integer", "T"], ["is_any_integer", "R"]], ["==", ["lanes", "T"], ["lanes", "R"]]],
      ["!=", "T", "R"]
    ],
    "text": "(T) -> R where is_any_integer(T) && is_any_integer(R) && lanes(T) == lanes(R) && T != R"
  }
]
OpUCountLeadingZerosINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T) -> T where element(T) == uint"
  }
]
OpUCountTrailingZerosINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T) -> T where element(T) == uint"
  }
]
OpUDiv	[	// spec/spirv/typings/arithmetic.yaml, spec/spirv/typings/matrices.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  },
  {
    "types": [
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"],
      ["OpTypeCooperativeMatrixKHR", "E", "S", "M", "N", "U"]
    ],
    "variables": ["E", "S", "M", "N", "U"],
    "where": ["is_integer", "E"],
    "text": "(OpTypeCooperativeMatrixKHR(E, S, M, N, U), OpTypeCooperativeMatrixKHR(E, S, M, N, U)) -> OpTypeCooperativeMatrixKHR(E, S, M, N, U) where is_integer(E)"
  }
]
OpUDot	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["&&", ["is_integer", "T"], ["is_vector", "T"]], ["is_integer", "R"]], ["is_scalar", "R"]],
        [">=", ["bits", "R"], ["bits", "T"]]
      ],
      ["!", ["has", "PackedVectorFormat4x8Bit"]]
    ],
    "text": "(T, T) -> R where is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) && !has(PackedVectorFormat4x8Bit)"
  },
  {
    "types": ["uint", "uint", "integer"],
    "variables": [],
    "where": ["has", "PackedVectorFormat4x8Bit"],
    "text": "(uint, uint) -> integer where has(PackedVectorFormat4x8Bit)"
  }
]
OpUDotAccSat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "R", "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        ["&&", ["&&", ["&&", ["is_integer", "T"], ["is_vector", "T"]], ["is_integer", "R"]], ["is_scalar", "R"]],
        [">=", ["bits", "R"], ["bits", "T"]]
      ],
      ["!", ["has", "PackedVectorFormat4x8Bit"]]
    ],
    "text": "(T, T, R) -> R where is_integer(T) && is_vector(T) && is_integer(R) && is_scalar(R) && bits(R) >= bits(T) && !has(PackedVectorFormat4x8Bit)"
  },
  {
    "types": ["uint", "uint", "R", "R"],
    "variables": ["R"],
    "where": ["&&", ["&&", ["is_integer", "R"], ["is_scalar", "R"]], ["has", "PackedVectorFormat4x8Bit"]],
    "text": "(uint, uint, R) -> R where is_integer(R) && is_scalar(R) && has(PackedVectorFormat4x8Bit)"
  }
]
OpUGreaterThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpUGreaterThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpULessThan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpULessThanEqual	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> like(bool, T) where is_integer(T)"
  }
]
OpUMod	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpUMul32x16INTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T, T) -> T where element(T) == uint"
  }
]
OpUMulExtended	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["OpTypeStruct", "T", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> OpTypeStruct(T, T) where is_integer(T)"
  }
]
OpUSubSatINTEL	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
OpUndef	[{"types": ["T"], "variables": ["T"], "where": ["!=", "T", "void"], "text": "() -> T where T != void"}]	// spec/spirv/typings/values.yaml
OpUnordered	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["like", "bool", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T) -> like(bool, T) where is_float(T)"
  }
]
OpUnreachable	[{"variables": [], "refused": "it is control flow, which takes a body", "text": ""}]	// spec/spirv/typings/refused.yaml
OpUntypedAccessChainKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["type", "T"], ["OpTypeUntypedPointerKHR", "AS"], ["...", "I"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), OpTypeUntypedPointerKHR(AS), ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  },
  {
    "types": [["type", "T"], ["pointer", "_", "AS"], ["...", "I"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), pointer(_, AS), ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  }
]
OpUntypedArrayLengthKHR	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpUntypedGroupAsyncCopyKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": [
      "uint",
      ["OpTypeUntypedPointerKHR", "AS"],
      ["OpTypeUntypedPointerKHR", "BS"],
      "integer",
      "size_t",
      "size_t",
      ["OpTypeEvent"],
      ["OpTypeEvent"]
    ],
    "variables": ["AS", "BS"],
    "where": [
      "||",
      ["&&", ["==", "AS", "local"], ["==", "BS", "global"]],
      ["&&", ["==", "AS", "global"], ["==", "BS", "local"]]
    ],
    "text": "(uint, OpTypeUntypedPointerKHR(AS), OpTypeUntypedPointerKHR(BS), integer, size_t, size_t, OpTypeEvent()) -> OpTypeEvent() where (AS == local && BS == global) || (AS == global && BS == local)"
  }
]
OpUntypedImageTexelPointerEXT	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it needs images or memory of a kind that OpenCL does not have", "text": ""}
]
OpUntypedInBoundsAccessChainKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["type", "T"], ["OpTypeUntypedPointerKHR", "AS"], ["...", "I"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), OpTypeUntypedPointerKHR(AS), ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  },
  {
    "types": [["type", "T"], ["pointer", "_", "AS"], ["...", "I"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), pointer(_, AS), ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  }
]
OpUntypedInBoundsPtrAccessChainKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": [
      ["type", "T"],
      ["OpTypeUntypedPointerKHR", "AS"],
      "integer",
      ["...", "I"],
      ["OpTypeUntypedPointerKHR", "AS"]
    ],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), OpTypeUntypedPointerKHR(AS), integer, ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  },
  {
    "types": [["type", "T"], ["pointer", "_", "AS"], "integer", ["...", "I"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), pointer(_, AS), integer, ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  }
]
OpUntypedPrefetchKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": [
      ["OpTypeUntypedPointerKHR", "global"],
      "integer",
      ["?", ["constant", "integer"]],
      ["?", ["constant", "integer"]],
      ["?", ["constant", "integer"]],
      "void"
    ],
    "variables": [],
    "text": "(OpTypeUntypedPointerKHR(global), integer, constant(integer)?, constant(integer)?, constant(integer)?) -> void"
  },
  {
    "types": [
      ["pointer", "_", "global"],
      "integer",
      ["?", ["constant", "integer"]],
      ["?", ["constant", "integer"]],
      ["?", ["constant", "integer"]],
      "void"
    ],
    "variables": [],
    "text": "(pointer(_, global), integer, constant(integer)?, constant(integer)?, constant(integer)?) -> void"
  }
]
OpUntypedPtrAccessChainKHR	[	// spec/spirv/typings/memory.yaml
  {
    "types": [
      ["type", "T"],
      ["OpTypeUntypedPointerKHR", "AS"],
      "integer",
      ["...", "I"],
      ["OpTypeUntypedPointerKHR", "AS"]
    ],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), OpTypeUntypedPointerKHR(AS), integer, ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  },
  {
    "types": [["type", "T"], ["pointer", "_", "AS"], "integer", ["...", "I"], ["OpTypeUntypedPointerKHR", "AS"]],
    "variables": ["T", "AS", "I"],
    "where": ["!=", ["member", "T", "I"], "void"],
    "text": "(type(T), pointer(_, AS), integer, ...I) -> OpTypeUntypedPointerKHR(AS) where member(T, I) != void"
  }
]
OpUntypedVariableKHR	[	// spec/spirv/typings/refused.yaml
  {"variables": [], "refused": "it declares a variable; a rule gets memory from address()", "text": ""}
]
OpUntypedVariableLengthArrayINTEL	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["type", "_"], "integer", ["OpTypeUntypedPointerKHR", "private"]],
    "variables": [],
    "text": "(type(_), integer) -> OpTypeUntypedPointerKHR(private)"
  }
]
OpVariable	[{"variables": [], "refused": "it declares a variable; a rule gets memory from address()", "text": ""}]	// spec/spirv/typings/refused.yaml
OpVariableLengthArrayINTEL	[	// spec/spirv/typings/memory.yaml
  {"types": ["integer", ["pointer", "_", "private"]], "variables": [], "text": "(integer) -> pointer(_, private)"}
]
OpVectorExtractDynamic	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/spirv/typings/arithmetic.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "_"], "integer", "E"],
    "variables": ["E"],
    "text": "(OpTypeVectorIdEXT(E, _), integer) -> E"
  },
  {
    "types": ["T", "integer", ["element", "T"]],
    "variables": ["T"],
    "where": ["is_vector", "T"],
    "text": "(T, integer) -> element(T) where is_vector(T)"
  }
]
OpVectorInsertDynamic	[	// spec/extensions/spirv/SPV_EXT_long_vector.yaml, spec/spirv/typings/arithmetic.yaml
  {
    "types": [["OpTypeVectorIdEXT", "E", "N"], "E", "integer", ["OpTypeVectorIdEXT", "E", "N"]],
    "variables": ["E", "N"],
    "text": "(OpTypeVectorIdEXT(E, N), E, integer) -> OpTypeVectorIdEXT(E, N)"
  },
  {
    "types": ["T", ["element", "T"], "integer", "T"],
    "variables": ["T"],
    "where": ["is_vector", "T"],
    "text": "(T, element(T), integer) -> T where is_vector(T)"
  }
]
OpVectorShuffle	[	// spec/spirv/typings/values.yaml
  {
    "types": [["OpTypeVector", "E", "M"], ["OpTypeVector", "E", "N"], ["OpTypeVector", "E", ["count", "C"]]],
    "operands": {"Components": "C"},
    "variables": ["E", "M", "N", "C"],
    "where": ["<", ["last_lane", "C"], ["sum", "M", "N"]],
    "text": "(OpTypeVector(E, M), OpTypeVector(E, N)) -> OpTypeVector(E, count(C)) with Components: C where last_lane(C) < sum(M, N)"
  }
]
OpVectorTimesScalar	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["element", "T"], "T"],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["is_vector", "T"]],
    "text": "(T, element(T)) -> T where is_float(T) && is_vector(T)"
  }
]
OpVmeImageINTEL	[	// spec/spirv/typings/motion-estimation.yaml
  {
    "types": ["I", ["OpTypeSampler"], ["OpTypeVmeImageINTEL", "I"]],
    "variables": ["I"],
    "where": ["is_a", "I", "OpTypeImage"],
    "text": "(I, OpTypeSampler()) -> OpTypeVmeImageINTEL(I) where is_a(I, OpTypeImage)"
  }
]
OpWritePipe	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "WriteOnly"], ["pointer", "_", "generic"], "uint", "uint", "uint"],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), pointer(_, generic), uint, uint) -> uint"
  }
]
OpWritePipeBlockingALTERA	[	// spec/spirv/typings/queues.yaml
  {
    "types": [["OpTypePipe", "WriteOnly"], ["pointer", "_", "generic"], "uint", "uint", "void"],
    "variables": [],
    "text": "(OpTypePipe(WriteOnly), pointer(_, generic), uint, uint) -> void"
  }
]
Scope.CrossDevice	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "on": ["Execution"], "refused": "only a work-group or a sub-group executes together", "text": ""},
  {"variables": [], "on": ["OpReadClockKHR"], "refused": "there is no such clock", "text": ""}
]
Scope.Device	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "on": ["Execution"], "refused": "only a work-group or a sub-group executes together", "text": ""}
]
Scope.Invocation	[	// spec/spirv/typings/enumerants.yaml
  {"variables": [], "on": ["Execution"], "refused": "only a work-group or a sub-group executes together", "text": ""},
  {"variables": [], "on": ["OpReadClockKHR"], "refused": "there is no such clock", "text": ""}
]
Scope.QueueFamily	[{"variables": [], "refused": "it needs Vulkan's memory model", "text": ""}]	// spec/spirv/typings/enumerants.yaml
Scope.Workgroup	[	// spec/spirv/typings/enumerants.yaml
  {
    "variables": [],
    "on": [
      "OpGroupNonUniformAll", "OpGroupNonUniformAny", "OpGroupNonUniformShuffle", "OpGroupNonUniformShuffleXor",
      "OpGroupNonUniformShuffleUp", "OpGroupNonUniformShuffleDown", "OpGroupNonUniformBroadcastFirst",
      "OpGroupNonUniformAllEqual", "OpGroupNonUniformElect", "OpGroupNonUniformBallot",
      "OpGroupNonUniformInverseBallot", "OpGroupNonUniformBallotBitExtract", "OpGroupNonUniformBallotBitCount",
      "OpGroupNonUniformBallotFindLSB", "OpGroupNonUniformBallotFindMSB", "OpGroupNonUniformBroadcast",
      "OpGroupNonUniformQuadBroadcast", "OpGroupNonUniformQuadSwap", "OpGroupNonUniformIAdd", "OpGroupNonUniformIMul",
      "OpGroupNonUniformSMin", "OpGroupNonUniformUMin", "OpGroupNonUniformSMax", "OpGroupNonUniformUMax",
      "OpGroupNonUniformBitwiseAnd", "OpGroupNonUniformBitwiseOr", "OpGroupNonUniformBitwiseXor",
      "OpGroupNonUniformFAdd", "OpGroupNonUniformFMul", "OpGroupNonUniformFMin", "OpGroupNonUniformFMax",
      "OpGroupNonUniformLogicalAnd", "OpGroupNonUniformLogicalOr", "OpGroupNonUniformLogicalXor"
    ],
    "refused": "it works on a sub-group",
    "text": ""
  }
]
aux.FunctionMetadata	[{"variables": [], "refused": "it describes a function and gives no value", "text": ""}]	// spec/targets/amdgpu.yaml
debug_break.DebugBreak	[{"types": ["void"], "variables": [], "text": "() -> void"}]	// spec/extensions/spirv/SPV_KHR_non_semantic_info.yaml
std.acos	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.acosh	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.acospi	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.asin	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.asinh	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.asinpi	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.atan	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.atan2	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.atan2pi	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.atanh	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.atanpi	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.bitselect	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  },
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
std.cbrt	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.ceil	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.clz	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
std.copysign	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.cos	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.cosh	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.cospi	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.cross	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["||", ["==", ["lanes", "T"], 3], ["==", ["lanes", "T"], 4]]],
    "text": "(T, T) -> T where is_float(T) && (lanes(T) == 3 || lanes(T) == 4)"
  }
]
std.ctz	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
std.degrees	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.distance	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["element", "T"]],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["<=", ["lanes", "T"], 4]],
    "text": "(T, T) -> element(T) where is_float(T) && lanes(T) <= 4"
  }
]
std.erf	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.erfc	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.exp	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.exp10	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.exp2	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.expm1	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.fabs	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.fast_distance	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["element", "T"]],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["<=", ["lanes", "T"], 4]],
    "text": "(T, T) -> element(T) where is_float(T) && lanes(T) <= 4"
  }
]
std.fast_length	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["element", "T"]],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["<=", ["lanes", "T"], 4]],
    "text": "(T) -> element(T) where is_float(T) && lanes(T) <= 4"
  }
]
std.fast_normalize	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["<=", ["lanes", "T"], 4]],
    "text": "(T) -> T where is_float(T) && lanes(T) <= 4"
  }
]
std.fclamp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
std.fdim	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.floor	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.fma	[	// spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml, spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "bfloat16"],
    "text": "(T, T, T) -> T where element(T) == bfloat16"
  },
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
std.fmax	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.fmax_common	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.fmin	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.fmin_common	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.fmod	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.fract	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["pointer", "T", "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_float", "T"], ["!=", "AS", "constant"]],
    "text": "(T, pointer(T, AS)) -> T where is_float(T) && AS != constant"
  }
]
std.frexp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["pointer", ["like", "int", "T"], "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_float", "T"], ["!=", "AS", "constant"]],
    "text": "(T, pointer(like(int, T), AS)) -> T where is_float(T) && AS != constant"
  }
]
std.half_cos	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_divide	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T, T) -> T where element(T) == float"
  }
]
std.half_exp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_exp10	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_exp2	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_log	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_log10	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_log2	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_powr	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T, T) -> T where element(T) == float"
  }
]
std.half_recip	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_rsqrt	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_sin	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_sqrt	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.half_tan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.hypot	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.ilogb	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "int", "T"]],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T) -> like(int, T) where is_float(T)"
  }
]
std.ldexp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "int", "T"], "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, like(int, T)) -> T where is_float(T)"
  }
]
std.length	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["element", "T"]],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["<=", ["lanes", "T"], 4]],
    "text": "(T) -> element(T) where is_float(T) && lanes(T) <= 4"
  }
]
std.lgamma	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.lgamma_r	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["pointer", ["like", "int", "T"], "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_float", "T"], ["!=", "AS", "constant"]],
    "text": "(T, pointer(like(int, T), AS)) -> T where is_float(T) && AS != constant"
  }
]
std.log	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.log10	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.log1p	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.log2	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.logb	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.mad	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
std.maxmag	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.minmag	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.mix	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
std.modf	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["pointer", "T", "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_float", "T"], ["!=", "AS", "constant"]],
    "text": "(T, pointer(T, AS)) -> T where is_float(T) && AS != constant"
  }
]
std.nan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": [["unsigned", "R"], "R"],
    "variables": ["R"],
    "where": ["is_float", "R"],
    "text": "(unsigned(R)) -> R where is_float(R)"
  }
]
std.native_cos	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_divide	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T, T) -> T where element(T) == float"
  }
]
std.native_exp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_exp10	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_exp2	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_log	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_log10	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_log2	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_powr	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T, T) -> T where element(T) == float"
  }
]
std.native_recip	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_rsqrt	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_sin	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_sqrt	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.native_tan	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "float"],
    "text": "(T) -> T where element(T) == float"
  }
]
std.nextafter	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.normalize	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T"],
    "variables": ["T"],
    "where": ["&&", ["is_float", "T"], ["<=", ["lanes", "T"], 4]],
    "text": "(T) -> T where is_float(T) && lanes(T) <= 4"
  }
]
std.popcount	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
std.pow	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.pown	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "int", "T"], "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, like(int, T)) -> T where is_float(T)"
  }
]
std.powr	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.prefetch	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "T", "global"], "size_t", "void"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(pointer(T, global), size_t) -> void where is_integer(T) || is_float(T)"
  }
]
std.printf	[	// spec/extensions/spirv/SPV_EXT_relaxed_printf_string_address_space.yaml, spec/spirv/typings/memory.yaml
  {
    "types": [["pointer", "uchar", "_"], ["...", "_"], "uint"],
    "variables": [],
    "text": "(pointer(uchar, _), ..._) -> uint"
  },
  {
    "types": [["pointer", "uchar", "constant"], ["...", "_"], "uint"],
    "variables": [],
    "text": "(pointer(uchar, constant), ..._) -> uint"
  }
]
std.radians	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.remainder	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.remquo	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["pointer", ["like", "int", "T"], "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_float", "T"], ["!=", "AS", "constant"]],
    "text": "(T, T, pointer(like(int, T), AS)) -> T where is_float(T) && AS != constant"
  }
]
std.rint	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.rootn	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["like", "int", "T"], "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, like(int, T)) -> T where is_float(T)"
  }
]
std.rotate	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.round	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.rsqrt	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.s_abs	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
std.s_abs_diff	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_add_sat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_clamp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  }
]
std.s_hadd	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_mad24	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T, T, T) -> T where element(T) == uint"
  }
]
std.s_mad_hi	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  }
]
std.s_mad_sat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  }
]
std.s_max	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_min	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_mul24	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T, T) -> T where element(T) == uint"
  }
]
std.s_mul_hi	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_rhadd	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_sub_sat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.s_upsample	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["wider", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> wider(T) where is_integer(T)"
  }
]
std.select	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["unsigned", "T"], "T"],
    "variables": ["T"],
    "where": ["||", ["is_integer", "T"], ["is_float", "T"]],
    "text": "(T, T, unsigned(T)) -> T where is_integer(T) || is_float(T)"
  }
]
std.shuffle	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["unsigned", "R"], "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            ["&&", ["&&", ["==", ["element", "T"], ["element", "R"]], ["is_vector", "T"]], ["is_vector", "R"]],
            ["!=", ["lanes", "T"], 3]
          ],
          ["!=", ["lanes", "R"], 3]
        ],
        ["is_plain", "T"]
      ],
      ["!=", ["element", "T"], "bool"]
    ],
    "text": "(T, unsigned(R)) -> R where element(T) == element(R) && is_vector(T) && is_vector(R) && lanes(T) != 3 && lanes(R) != 3 && is_plain(T) && element(T) != bool"
  }
]
std.shuffle2	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["unsigned", "R"], "R"],
    "variables": ["T", "R"],
    "where": [
      "&&",
      [
        "&&",
        [
          "&&",
          [
            "&&",
            ["&&", ["&&", ["==", ["element", "T"], ["element", "R"]], ["is_vector", "T"]], ["is_vector", "R"]],
            ["!=", ["lanes", "T"], 3]
          ],
          ["!=", ["lanes", "R"], 3]
        ],
        ["is_plain", "T"]
      ],
      ["!=", ["element", "T"], "bool"]
    ],
    "text": "(T, T, unsigned(R)) -> R where element(T) == element(R) && is_vector(T) && is_vector(R) && lanes(T) != 3 && lanes(R) != 3 && is_plain(T) && element(T) != bool"
  }
]
std.sign	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.sin	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.sincos	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", ["pointer", "T", "AS"], "T"],
    "variables": ["T", "AS"],
    "where": ["&&", ["is_float", "T"], ["!=", "AS", "constant"]],
    "text": "(T, pointer(T, AS)) -> T where is_float(T) && AS != constant"
  }
]
std.sinh	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.sinpi	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.smoothstep	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_float", "T"],
    "text": "(T, T, T) -> T where is_float(T)"
  }
]
std.sqrt	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.step	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T, T) -> T where is_float(T)"}
]
std.tan	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.tanh	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.tanpi	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.tgamma	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}
]
std.trunc	[{"types": ["T", "T"], "variables": ["T"], "where": ["is_float", "T"], "text": "(T) -> T where is_float(T)"}]	// spec/spirv/typings/arithmetic.yaml
std.u_abs	[	// spec/spirv/typings/arithmetic.yaml
  {"types": ["T", "T"], "variables": ["T"], "where": ["is_integer", "T"], "text": "(T) -> T where is_integer(T)"}
]
std.u_abs_diff	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_add_sat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_clamp	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  }
]
std.u_hadd	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_mad24	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T, T, T) -> T where element(T) == uint"
  }
]
std.u_mad_hi	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  }
]
std.u_mad_sat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T, T) -> T where is_integer(T)"
  }
]
std.u_max	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_min	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_mul24	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["==", ["element", "T"], "uint"],
    "text": "(T, T) -> T where element(T) == uint"
  }
]
std.u_mul_hi	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_rhadd	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_sub_sat	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", "T"],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> T where is_integer(T)"
  }
]
std.u_upsample	[	// spec/spirv/typings/arithmetic.yaml
  {
    "types": ["T", "T", ["wider", "T"]],
    "variables": ["T"],
    "where": ["is_integer", "T"],
    "text": "(T, T) -> wider(T) where is_integer(T)"
  }
]
std.vload_half	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["size_t", ["pointer", "half", "_"], "float"],
    "variables": [],
    "text": "(size_t, pointer(half, _)) -> float"
  }
]
std.vload_halfn	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["size_t", ["pointer", "half", "_"], ["OpTypeVector", "float", "N"]],
    "operands": {"n": "N"},
    "variables": ["N"],
    "text": "(size_t, pointer(half, _)) -> OpTypeVector(float, N) with n: N"
  }
]
std.vloada_halfn	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["size_t", ["pointer", "half", "_"], ["OpTypeVector", "float", "N"]],
    "operands": {"n": "N"},
    "variables": ["N"],
    "text": "(size_t, pointer(half, _)) -> OpTypeVector(float, N) with n: N"
  }
]
std.vloadn	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["size_t", ["pointer", "E", "_"], ["OpTypeVector", "E", "N"]],
    "operands": {"n": "N"},
    "variables": ["E", "N"],
    "where": ["||", ["is_integer", "E"], ["is_float", "E"]],
    "text": "(size_t, pointer(E, _)) -> OpTypeVector(E, N) with n: N where is_integer(E) || is_float(E)"
  }
]
std.vstore_half	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["E", "size_t", ["pointer", "half", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["==", "E", "float"], ["==", "E", "double"]], ["!=", "AS", "constant"]],
    "text": "(E, size_t, pointer(half, AS)) -> void where (E == float || E == double) && AS != constant"
  }
]
std.vstore_half_r	[	// spec/spirv/typings/memory.yaml
  {
    "types": ["E", "size_t", ["pointer", "half", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["==", "E", "float"], ["==", "E", "double"]], ["!=", "AS", "constant"]],
    "text": "(E, size_t, pointer(half, AS)) -> void where (E == float || E == double) && AS != constant"
  }
]
std.vstore_halfn	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["OpTypeVector", "E", "_"], "size_t", ["pointer", "half", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["==", "E", "float"], ["==", "E", "double"]], ["!=", "AS", "constant"]],
    "text": "(OpTypeVector(E, _), size_t, pointer(half, AS)) -> void where (E == float || E == double) && AS != constant"
  }
]
std.vstore_halfn_r	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["OpTypeVector", "E", "_"], "size_t", ["pointer", "half", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["==", "E", "float"], ["==", "E", "double"]], ["!=", "AS", "constant"]],
    "text": "(OpTypeVector(E, _), size_t, pointer(half, AS)) -> void where (E == float || E == double) && AS != constant"
  }
]
std.vstorea_halfn	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["OpTypeVector", "E", "_"], "size_t", ["pointer", "half", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["==", "E", "float"], ["==", "E", "double"]], ["!=", "AS", "constant"]],
    "text": "(OpTypeVector(E, _), size_t, pointer(half, AS)) -> void where (E == float || E == double) && AS != constant"
  }
]
std.vstorea_halfn_r	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["OpTypeVector", "E", "_"], "size_t", ["pointer", "half", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["==", "E", "float"], ["==", "E", "double"]], ["!=", "AS", "constant"]],
    "text": "(OpTypeVector(E, _), size_t, pointer(half, AS)) -> void where (E == float || E == double) && AS != constant"
  }
]
std.vstoren	[	// spec/spirv/typings/memory.yaml
  {
    "types": [["OpTypeVector", "E", "_"], "size_t", ["pointer", "E", "AS"], "void"],
    "variables": ["E", "AS"],
    "where": ["&&", ["||", ["is_integer", "E"], ["is_float", "E"]], ["!=", "AS", "constant"]],
    "text": "(OpTypeVector(E, _), size_t, pointer(E, AS)) -> void where (is_integer(E) || is_float(E)) && AS != constant"
  }
]
`;

export const grammar: GrammarTables = {
  baseline,
  extensions,
  opcodes,
  instructions,
  sets,
  kinds,
  enumerants,
  capabilities,
  requirements,
  typings,
};
