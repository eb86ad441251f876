# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The OpenCL extensions that exist, which `clspec audit` measures the spec against.

# The split into the two lists is model-labelled, from the Khronos specifications and registry.
known_extensions:
  language:
    cl_khr_3d_image_writes: write_image* on image3d_t
    cl_khr_async_work_group_copy_fence: async_work_group_copy_fence
    cl_khr_byte_addressable_store: stores through char/short pointers
    cl_khr_depth_images: depth image types, reads, writes, queries
    cl_khr_device_enqueue_local_arg_types: any local pointer type as a block argument
    cl_khr_extended_async_copies: async_work_group_copy_2D2D, _3D3D
    cl_khr_extended_bit_ops: bitfield_insert, bitfield_extract_*, bit_reverse
    cl_khr_fp16: half arithmetic, vectors and overloads
    cl_khr_fp64: double types and overloads
    cl_khr_gl_msaa_sharing: multisample image types, reads, queries
    cl_khr_global_int32_base_atomics: atom_add/sub/xchg/inc/dec/cmpxchg, global
    cl_khr_global_int32_extended_atomics: atom_min/max/and/or/xor, global
    cl_khr_initialize_memory: "semantics only: local/private memory initialised"
    cl_khr_int64_base_atomics: 64-bit atom_add etc.
    cl_khr_int64_extended_atomics: 64-bit atom_min etc.
    cl_khr_integer_dot_product: integer dot, dot_acc_sat, 4x8packed forms
    cl_khr_kernel_clock: clock_read_*
    cl_khr_local_int32_base_atomics: atom_add/sub/xchg/inc/dec/cmpxchg, local
    cl_khr_local_int32_extended_atomics: atom_min/max/and/or/xor, local
    cl_khr_mipmap_image: lod/gradient reads, get_image_num_mip_levels
    cl_khr_mipmap_image_writes: write_image* with lod
    cl_khr_select_fprounding_mode: "#pragma OPENCL SELECT_ROUNDING_MODE"
    cl_khr_srgb_image_writes: "semantics only: write_imagef to sRGB images"
    cl_khr_subgroup_ballot: ballot, masks, non-uniform broadcast
    cl_khr_subgroup_clustered_reduce: sub_group_clustered_reduce_*
    cl_khr_subgroup_extended_types: char/short/vector sub-group overloads
    cl_khr_subgroup_non_uniform_arithmetic: sub_group_non_uniform_reduce/scan_*
    cl_khr_subgroup_non_uniform_vote: sub_group_elect, non-uniform all/any/all_equal
    cl_khr_subgroup_rotate: sub_group_rotate, sub_group_clustered_rotate
    cl_khr_subgroup_shuffle: sub_group_shuffle, _xor
    cl_khr_subgroup_shuffle_relative: sub_group_shuffle_up, _down
    cl_khr_subgroups: sub-group queries, barrier, collectives, pipes
    cl_khr_work_group_uniform_arithmetic: work-group mul/bitwise/logical reduce and scan
    cl_ext_atomic_counters_32: counter32_t, atomic_inc/dec
    cl_ext_atomic_counters_64: counter64_t, atomic_inc/dec
    cl_ext_float_atomics: half/float/double atomic add, min, max, half load/store
    cl_ext_image_raw10_raw12: CLK_UNSIGNED_INT_RAW10/12_EXT constants
    cl_ext_image_unorm_int_2_101010: CLK_UNORM_INT_2_101010_EXT constant
    cl_ext_image_unsigned_10x6_12x4_14x2: six CLK_* channel type constants
    cl_amd_fp64: a subset of double support
    cl_amd_media_ops: amd_pack, amd_sad, amd_lerp etc.
    cl_amd_media_ops2: amd_bfe, amd_max3, amd_msad etc.
    cl_arm_controlled_kernel_termination: arm_terminate_kernel
    cl_arm_core_id: arm_get_core_id
    cl_arm_integer_dot_product_accumulate_int16: arm_dot_acc, 16-bit
    cl_arm_integer_dot_product_accumulate_int8: arm_dot_acc, 8-bit
    cl_arm_integer_dot_product_accumulate_saturate_int8: arm_dot_acc_sat
    cl_arm_integer_dot_product_int8: arm_dot
    cl_arm_non_uniform_work_group_size: "build option: non-uniform work-groups before 2.0"
    cl_arm_printf: printf before 1.2, host callback
    cl_arm_thread_limit_hint: kernel attribute
    cl_img_bitwise_ops: img_bit_interleave
    cl_img_matrix_multiply: img_dot_interleaved, img_matmul_*
    cl_img_memory_management: img_fence, img_cache_*, img_load, img_store
    cl_img_swap_ops: img_swap_x, img_swap_y
    cl_img_yuv_image: "semantics only: YUV image sampling"
    cl_intel_bfloat16_conversions: bfloat16 <-> float conversions
    cl_intel_device_side_avc_motion_estimation: intel_sub_group_avc_* types and functions
    cl_intel_media_block_io: intel_sub_group_media_block_read/write_*
    cl_intel_packed_yuv: "semantics only: packed YUV image reads"
    cl_intel_planar_yuv: "semantics only: NV12 image reads"
    cl_intel_required_subgroup_size: intel_reqd_sub_group_size attribute
    cl_intel_split_work_group_barrier: intel_work_group_barrier_arrive, _wait
    cl_intel_subgroup_2d_block_io: intel_sub_group_2d_block_read/write/prefetch_*
    cl_intel_subgroup_buffer_prefetch: intel_sub_group_block_prefetch_*
    cl_intel_subgroup_local_block_io: block reads and writes on local memory
    cl_intel_subgroup_matrix_multiply_accumulate: intel_sub_group_*_matrix_mad_k*
    cl_intel_subgroup_matrix_multiply_accumulate_tf32: tf32 matrix_mad and rounding
    cl_intel_subgroup_split_matrix_multiply_accumulate: intel_sub_group_*_split_matrix_mad_k*
    cl_intel_subgroups: sub-groups, shuffles, block reads and writes
    cl_intel_subgroups_char: 8-bit forms
    cl_intel_subgroups_long: 64-bit forms
    cl_intel_subgroups_short: 16-bit forms
    cl_nv_pragma_unroll: "#pragma unroll"

  # These concern the host API, the SPIR-V environment or another language.
  other:
    - cl_APPLE_ContextLoggingFunctions
    - cl_APPLE_SetMemObjectDestructor
    - cl_amd_device_attribute_query
    - cl_arm_import_memory
    - cl_arm_import_memory_android_hardware_buffer
    - cl_arm_import_memory_dma_buf
    - cl_arm_import_memory_host
    - cl_arm_import_memory_protected
    - cl_arm_job_slot_selection
    - cl_arm_protected_memory_allocation
    - cl_arm_scheduling_controls
    - cl_arm_shared_virtual_memory
    - cl_ext_buffer_device_address
    - cl_ext_cxx_for_opencl
    - cl_ext_device_fission
    - cl_ext_image_from_buffer
    - cl_ext_image_requirements_info
    - cl_ext_immutable_memory_objects
    - cl_ext_migrate_memobject
    - cl_img_cached_allocations
    - cl_img_cancel_command
    - cl_img_generate_mipmap
    - cl_img_mem_properties
    - cl_img_safety_mechanisms
    - cl_img_scheduling_controls
    - cl_img_unified_svm_external_memory_dma_buf
    - cl_img_use_gralloc_ptr
    - cl_intel_accelerator
    - cl_intel_advanced_motion_estimation
    - cl_intel_command_queue_families
    - cl_intel_create_buffer_with_properties
    - cl_intel_create_mem_object_properties
    - cl_intel_device_attribute_query
    - cl_intel_device_partition_by_names
    - cl_intel_driver_diagnostics
    - cl_intel_dx9_media_sharing
    - cl_intel_egl_image_yuv
    - cl_intel_exec_by_local_thread
    - cl_intel_kernel_allocations_info
    - cl_intel_mem_alloc_buffer_location
    - cl_intel_mem_channel_property
    - cl_intel_mem_force_host_memory
    - cl_intel_motion_estimation
    - cl_intel_program_scope_host_pipe
    - cl_intel_queue_no_sync_operations
    - cl_intel_sharing_format_query
    - cl_intel_sharing_format_query_d3d10
    - cl_intel_sharing_format_query_d3d11
    - cl_intel_sharing_format_query_dx9
    - cl_intel_sharing_format_query_gl
    - cl_intel_sharing_format_query_va_api
    - cl_intel_simultaneous_sharing
    - cl_intel_unified_shared_memory
    - cl_intel_va_api_media_sharing
    - cl_khr_command_buffer
    - cl_khr_command_buffer_multi_device
    - cl_khr_command_buffer_mutable_dispatch
    - cl_khr_create_command_queue
    - cl_khr_d3d10_sharing
    - cl_khr_d3d11_sharing
    - cl_khr_device_uuid
    - cl_khr_dx9_media_sharing
    - cl_khr_egl_event
    - cl_khr_egl_image
    - cl_khr_expect_assume
    - cl_khr_extended_versioning
    - cl_khr_external_memory
    - cl_khr_external_memory_android_hardware_buffer
    - cl_khr_external_memory_dma_buf
    - cl_khr_external_memory_opaque_fd
    - cl_khr_external_memory_win32
    - cl_khr_external_semaphore
    - cl_khr_external_semaphore_dx_fence
    - cl_khr_external_semaphore_opaque_fd
    - cl_khr_external_semaphore_sync_fd
    - cl_khr_external_semaphore_win32
    - cl_khr_gl_depth_images
    - cl_khr_gl_event
    - cl_khr_gl_sharing
    - cl_khr_icd
    - cl_khr_icd_unloadable
    - cl_khr_il_program
    - cl_khr_image2d_from_buffer
    - cl_khr_pci_bus_info
    - cl_khr_priority_hints
    - cl_khr_semaphore
    - cl_khr_spir
    - cl_khr_spirv_extended_debug_info
    - cl_khr_spirv_linkonce_odr
    - cl_khr_spirv_no_integer_wrap_decoration
    - cl_khr_spirv_queries
    - cl_khr_subgroup_named_barrier
    - cl_khr_suggested_local_work_size
    - cl_khr_terminate_context
    - cl_khr_throttle_hints
    - cl_khr_unified_svm
    - cl_loader_info
    - cl_loader_layers
    - cl_nv_device_attribute_query
    - cl_pocl_content_size
    - cl_qcom_android_native_buffer_host_ptr
    - cl_qcom_ext_host_ptr
    - cl_qcom_ext_host_ptr_iocoherent
    - cl_qcom_ion_host_ptr
    - cl_qcom_perf_hint

  # Model-labelled as well. The grammar ties none of these to Shader, though their specifications are for graphics APIs.
  graphics:
    [
      SPV_AMD_shader_explicit_vertex_parameter,
      SPV_ARM_graph,
      SPV_ARM_tensors,
      SPV_EXT_descriptor_heap,
      SPV_EXT_descriptor_indexing,
      SPV_EXT_shader_64bit_indexing,
      SPV_EXT_shader_tile_image,
      SPV_GOOGLE_hlsl_functionality1,
      SPV_GOOGLE_user_type,
      SPV_KHR_16bit_storage,
      SPV_KHR_8bit_storage,
      SPV_KHR_device_group,
      SPV_KHR_fragment_shader_barycentric,
      SPV_KHR_post_depth_coverage,
      SPV_KHR_quad_control,
      SPV_KHR_ray_cull_mask,
      SPV_KHR_vulkan_memory_model,
      SPV_NV_bindless_texture,
      SPV_NV_cooperative_matrix2,
      SPV_NV_cooperative_matrix_decode_vector,
      SPV_NV_cooperative_vector,
      SPV_NV_fragment_shader_barycentric,
      SPV_NV_linear_swept_spheres,
      SPV_NV_raw_access_chains,
      SPV_NV_shader_image_footprint,
      SPV_NV_tensor_addressing,
      SPV_QCOM_image_processing,
      SPV_QCOM_image_processing2,
      SPV_QCOM_image_processing3,
      SPV_VALVE_mixed_float_dot_product,
    ]

  # From the OpenCL SPIR-V Environment and the texts of the extensions.
  guarantees:
    cl_khr_expect_assume: [SPV_KHR_expect_assume]
    cl_khr_spirv_linkonce_odr: [SPV_KHR_linkonce_odr]
    cl_khr_spirv_no_integer_wrap_decoration: [SPV_KHR_no_integer_wrap_decoration]
    cl_khr_subgroup_named_barrier: [NamedBarrier]
    cl_intel_spirv_device_side_avc_motion_estimation: [SPV_INTEL_device_side_avc_motion_estimation]
    cl_intel_spirv_media_block_io: [SPV_INTEL_media_block_io]
    cl_intel_spirv_subgroups: [SPV_INTEL_subgroups]
