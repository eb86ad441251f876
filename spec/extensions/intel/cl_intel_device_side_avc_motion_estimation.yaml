# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_device_side_avc_motion_estimation
summary: Drives the hardware that estimates motion between video frames for AVC (H.264) encoding.
effects: convergent
requires: [cl_intel_subgroups, __opencl_c_images]

# There are three operations: ime searches at whole pixels, ref refines a search to fractions of one, and sic checks
# skips and estimates from within the frame. Each initialises a payload, configures it, evaluates it and reads the
# result. The mce types and functions are what the three have in common.
types:
  intel_sub_group_avc_mce_payload_t:
    opaque: OpTypeAvcMcePayloadINTEL()
    mangled: ocl_intel_sub_group_avc_mce_payload_t
  intel_sub_group_avc_ime_payload_t:
    opaque: OpTypeAvcImePayloadINTEL()
    mangled: ocl_intel_sub_group_avc_ime_payload_t
    nullable: true
  intel_sub_group_avc_ref_payload_t:
    opaque: OpTypeAvcRefPayloadINTEL()
    mangled: ocl_intel_sub_group_avc_ref_payload_t
    nullable: true
  intel_sub_group_avc_sic_payload_t:
    opaque: OpTypeAvcSicPayloadINTEL()
    mangled: ocl_intel_sub_group_avc_sic_payload_t
    nullable: true
  intel_sub_group_avc_mce_result_t:
    opaque: OpTypeAvcMceResultINTEL()
    mangled: ocl_intel_sub_group_avc_mce_result_t
  intel_sub_group_avc_ime_result_t:
    opaque: OpTypeAvcImeResultINTEL()
    mangled: ocl_intel_sub_group_avc_ime_result_t
    nullable: true
  intel_sub_group_avc_ref_result_t:
    opaque: OpTypeAvcRefResultINTEL()
    mangled: ocl_intel_sub_group_avc_ref_result_t
    nullable: true
  intel_sub_group_avc_sic_result_t:
    opaque: OpTypeAvcSicResultINTEL()
    mangled: ocl_intel_sub_group_avc_sic_result_t
    nullable: true
  intel_sub_group_avc_ime_result_single_reference_streamout_t:
    opaque: OpTypeAvcImeResultSingleReferenceStreamoutINTEL()
    mangled: ocl_intel_sub_group_avc_ime_result_single_reference_streamout_t
    nullable: true
  intel_sub_group_avc_ime_result_dual_reference_streamout_t:
    opaque: OpTypeAvcImeResultDualReferenceStreamoutINTEL()
    mangled: ocl_intel_sub_group_avc_ime_result_dual_reference_streamout_t
    nullable: true
  intel_sub_group_avc_ime_single_reference_streamin_t:
    opaque: OpTypeAvcImeSingleReferenceStreaminINTEL()
    mangled: ocl_intel_sub_group_avc_ime_single_reference_streamin_t
    nullable: true
  intel_sub_group_avc_ime_dual_reference_streamin_t:
    opaque: OpTypeAvcImeDualReferenceStreaminINTEL()
    mangled: ocl_intel_sub_group_avc_ime_dual_reference_streamin_t
    nullable: true

builtins:
  # Initialising

  - signature: >-
      intel_sub_group_avc_ime_payload_t intel_sub_group_avc_ime_initialize(ushort2 coord, uchar partitions, uchar sad)
    summary: The payload of a search for the macroblock at `coord`.
    lower:
      - op: OpSubgroupAvcImeInitializeINTEL(coord, partitions, sad)
    no_examples: &opaque The result is opaque.

  - signature: >-
      intel_sub_group_avc_ref_payload_t intel_sub_group_avc_fme_initialize(ushort2 coord, ulong vectors,
      uchar major_shapes, uchar minor_shapes, uchar directions, uchar resolution, uchar sad)
    summary: The payload of a fractional refinement of what a search found.
    lower:
      - op: OpSubgroupAvcFmeInitializeINTEL(coord, vectors, major_shapes, minor_shapes, directions, resolution, sad)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_ref_payload_t intel_sub_group_avc_bme_initialize(ushort2 coord, ulong vectors,
      uchar major_shapes, uchar minor_shapes, uchar directions, uchar resolution, uchar weight, uchar sad)
    summary: The payload of a bidirectional refinement of what a search found.
    lower:
      - op: >-
          OpSubgroupAvcBmeInitializeINTEL(coord, vectors, major_shapes, minor_shapes, directions, resolution,
          weight, sad)
    no_examples: *opaque

  - signature: intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_initialize(ushort2 coord)
    summary: The payload of a skip check or an intra estimate for the macroblock at `coord`.
    lower:
      - op: OpSubgroupAvcSicInitializeINTEL(coord)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_{to}_{kind}_t
      intel_sub_group_avc_{from}_convert_to_{to}_{kind}(intel_sub_group_avc_{from}_{kind}_t value)
    for:
      from, From, to, To:
        - [ime, Ime, mce, Mce]
        - [ref, Ref, mce, Mce]
        - [sic, Sic, mce, Mce]
        - [mce, Mce, ime, Ime]
        - [mce, Mce, ref, Ref]
        - [mce, Mce, sic, Sic]
      kind, Kind: [[payload, Payload], [result, Result]]
    summary: Converts between an operation's own type and the common one.
    lower:
      - op: OpSubgroupAvc{From}ConvertTo{To}{Kind}INTEL(value)
    no_examples: *opaque

  # Working out arguments

  - signature: T intel_sub_group_avc_mce_get_default_{what}(uchar slice_type, uchar qp)
    for:
      T, what, What:
        - [uchar, inter_base_multi_reference_penalty, InterBaseMultiReferencePenalty]
        - [ulong, inter_shape_penalty, InterShapePenalty]
        - [uchar, inter_direction_penalty, InterDirectionPenalty]
        - [uint2, inter_motion_vector_cost_table, InterMotionVectorCostTable]
        - [uint, intra_luma_shape_penalty, IntraLumaShapePenalty]
        - [uchar, intra_luma_mode_penalty, IntraLumaModePenalty]
    summary: The device's suggested cost for a type of slice and a quantisation parameter.
    lower:
      - op: OpSubgroupAvcMceGetDefault{What}INTEL(slice_type, qp)
    no_examples: &tuned The device chooses the value.

  - signature: T intel_sub_group_avc_mce_get_default_{what}(void)
    for:
      T, what, What:
        - [uint2, high_penalty_cost_table, HighPenaltyCostTable]
        - [uint2, medium_penalty_cost_table, MediumPenaltyCostTable]
        - [uint2, low_penalty_cost_table, LowPenaltyCostTable]
        - [uint, non_dc_luma_intra_penalty, NonDcLumaIntraPenalty]
        - [uchar, intra_chroma_mode_base_penalty, IntraChromaModeBasePenalty]
    summary: The device's suggested cost.
    lower:
      - op: OpSubgroupAvcMceGetDefault{What}INTEL()
    no_examples: *tuned

  - signature:
      - ushort2 intel_sub_group_avc_ime_ref_window_size(uchar window, char dual)
      - ushort2 intel_sub_group_ime_ref_window_size(uchar window, char dual)
    summary: The size in pixels of a kind of search window. The name without `avc` is deprecated.
    lower:
      - op: OpSubgroupAvcImeRefWindowSizeINTEL(window, dual)
    examples:
      - local: [16]
        code: intel_sub_group_avc_ime_ref_window_size(CLK_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL, 0) == (ushort2)(48, 40)
      - local: [16]
        code: intel_sub_group_ime_ref_window_size(CLK_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL, 1) == (ushort2)(32, 32)

  - signature: >-
      short2 intel_sub_group_avc_ime_adjust_ref_offset(short2 offset, ushort2 coord, ushort2 window_size,
      ushort2 image_size)
    summary: Moves a search window that lies wholly outside the image back into it.
    lower:
      - op: OpSubgroupAvcImeAdjustRefOffsetINTEL(offset, coord, window_size, image_size)
    examples:
      - local: [16]
        code: |
          short2 inside = (short2)(-16, -12);
          intel_sub_group_avc_ime_adjust_ref_offset(inside, (ushort2)64, (ushort2)(48, 40), (ushort2)256) == inside

  - signature: uint intel_sub_group_avc_sic_get_motion_vector_mask(uint partition, uchar directions)
    summary: The mask that makes a skip check use the motion vectors of these directions.
    lower:
      - op: OpSubgroupAvcSicGetMotionVectorMaskINTEL(partition, directions)
    examples:
      - local: [16]
        code: |
          uint whole = CLK_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL;
          uint mask = intel_sub_group_avc_sic_get_motion_vector_mask(whole, CLK_AVC_ME_MAJOR_BACKWARD_INTEL);
          mask == CLK_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL

  # Configuring

  - signature: >-
      intel_sub_group_avc_mce_payload_t intel_sub_group_avc_mce_set_{what}({parameters},
      intel_sub_group_avc_mce_payload_t payload)
    for:
      what, What, parameters, arguments: &common_settings
        - [inter_base_multi_reference_penalty, InterBaseMultiReferencePenalty, uchar penalty, penalty]
        - [inter_shape_penalty, InterShapePenalty, ulong penalties, penalties]
        - [inter_direction_penalty, InterDirectionPenalty, uchar penalty, penalty]
        - - motion_vector_cost_function
          - MotionVectorCostFunction
          - ulong centers, uint2 costs, uchar precision
          - centers, costs, precision
        - [source_interlaced_field_polarity, SourceInterlacedFieldPolarity, uchar field, field]
        - [single_reference_interlaced_field_polarity, SingleReferenceInterlacedFieldPolarity, uchar field, field]
        - - dual_reference_interlaced_field_polarities
          - DualReferenceInterlacedFieldPolarities
          - uchar forward, uchar backward
          - forward, backward
    summary: The payload with a cost or a field polarity set.
    lower:
      - op: OpSubgroupAvcMceSet{What}INTEL({arguments}, payload)
    no_examples: *opaque

  # SPIR-V has the common functions only for the common types, so the others convert.
  - signature: >-
      intel_sub_group_avc_{unit}_payload_t intel_sub_group_avc_{unit}_set_{what}({parameters},
      intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, Unit: &units [[ime, Ime], [ref, Ref], [sic, Sic]]
      what, What, parameters, arguments: *common_settings
    summary: The payload with a cost or a field polarity set.
    lower:
      - op:
          - common = OpSubgroupAvc{Unit}ConvertToMcePayloadINTEL<intel_sub_group_avc_mce_payload_t>(payload)
          - changed = OpSubgroupAvcMceSet{What}INTEL<intel_sub_group_avc_mce_payload_t>({arguments}, common)
          - OpSubgroupAvcMceConvertTo{Unit}PayloadINTEL(changed)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_{unit}_payload_t
      intel_sub_group_avc_{unit}_set_ac_only_haar(intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, Unit: *units
    summary: The payload with the DC term left out of Haar distortions.
    lower:
      - op:
          - common = OpSubgroupAvc{Unit}ConvertToMcePayloadINTEL<intel_sub_group_avc_mce_payload_t>(payload)
          - changed = OpSubgroupAvcMceSetAcOnlyHaarINTEL<intel_sub_group_avc_mce_payload_t>(common)
          - OpSubgroupAvcMceConvertTo{Unit}PayloadINTEL(changed)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_{unit}_payload_t
      intel_sub_group_avc_{unit}_set_{what}(intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, what, What:
        - [mce, ac_only_haar, MceSetAcOnlyHaar]
        - [ime, unidirectional_mix_disable, ImeSetUnidirectionalMixDisable]
        - [ref, bidirectional_mix_disable, RefSetBidirectionalMixDisable]
        - [ref, bilinear_filter_enable, RefSetBilinearFilterEnable]
        - [sic, skc_bilinear_filter_enable, SicSetBilinearFilterEnable]
    summary: The payload with an option switched.
    lower:
      - op: OpSubgroupAvc{What}INTEL(payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_ime_payload_t intel_sub_group_avc_ime_set_{what}({parameters},
      intel_sub_group_avc_ime_payload_t payload)
    for:
      what, What, parameters, arguments:
        - [single_reference, SingleReference, "short2 offset, uchar window", "offset, window"]
        - [dual_reference, DualReference, "short2 forward, short2 backward, uchar window", "forward, backward, window"]
        - [max_motion_vector_count, MaxMotionVectorCount, uchar count, count]
        - [early_search_termination_threshold, EarlySearchTerminationThreshold, uchar threshold, threshold]
        - [weighted_sad, WeightedSad, uint weights, weights]
    summary: The payload with the search's windows, limits or weights set.
    lower:
      - op: OpSubgroupAvcImeSet{What}INTEL({arguments}, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_set_{what}({parameters},
      intel_sub_group_avc_sic_payload_t payload)
    for:
      what, What, parameters, arguments:
        - [intra_luma_shape_penalty, IntraLumaShapePenalty, uint penalties, penalties]
        - - intra_luma_mode_cost_function
          - IntraLumaModeCostFunction
          - uchar penalty, uint neighbor_modes, uint non_dc_penalties
          - penalty, neighbor_modes, non_dc_penalties
        - [intra_chroma_mode_cost_function, IntraChromaModeCostFunction, uchar penalty, penalty]
        - [skc_forward_transform_enable, SkcForwardTransformEnable, ulong coefficients, coefficients]
        - [block_based_raw_skip_sad, BlockBasedRawSkipSad, uchar block_type, block_type]
    summary: The payload with an intra cost or a skip check's option set.
    lower:
      - op: OpSubgroupAvcSicSet{What}INTEL({arguments}, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_configure_skc(uint partition, uint mask, ulong vectors,
      uchar weight, uchar sad, intel_sub_group_avc_sic_payload_t payload)
    summary: The payload set up for a skip check of these motion vectors.
    lower:
      - op: OpSubgroupAvcSicConfigureSkcINTEL(partition, mask, vectors, weight, sad, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_configure_ipe(uchar partitions, uchar neighbors,
      uchar left, uchar corner, uchar upper, uchar upper_right, uchar sad, intel_sub_group_avc_sic_payload_t payload)
    summary: The payload set up for an intra estimate from the luma at the macroblock's edges.
    lower:
      - op: OpSubgroupAvcSicConfigureIpeLumaINTEL(partitions, neighbors, left, corner, upper, upper_right, sad, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_configure_ipe(uchar partitions, uchar neighbors,
      uchar left, uchar corner, uchar upper, uchar upper_right, ushort left_chroma, ushort corner_chroma,
      ushort upper_chroma, uchar sad, intel_sub_group_avc_sic_payload_t payload)
    summary: The payload set up for an intra estimate from the luma and chroma at the macroblock's edges.
    lower:
      - op: >-
          OpSubgroupAvcSicConfigureIpeLumaChromaINTEL(partitions, neighbors, left, corner, upper, upper_right,
          left_chroma, corner_chroma, upper_chroma, sad, payload)
    no_examples: *opaque

  # Evaluating. The instructions take each image joined to the media sampler.

  - signature: >-
      intel_sub_group_avc_{unit}_{result}_t intel_sub_group_avc_{unit}_evaluate_with_single_reference{stream}(
      image2d_t source, image2d_t reference, sampler_t sampler, intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, Unit, stream, Stream, result:
        - [ime, Ime, "", "", result]
        - [ref, Ref, "", "", result]
        - [sic, Sic, "", "", result]
        - [ime, Ime, _streamout, Streamout, result_single_reference_streamout]
    summary: Runs the operation against one reference image. Streaming out also keeps the best match for each shape.
    lower:
      - op:
          - &source vme_source = OpVmeImageINTEL<OpTypeVmeImageINTEL(typeof(source))>(source, sampler)
          - &reference vme_reference = OpVmeImageINTEL<OpTypeVmeImageINTEL(typeof(reference))>(reference, sampler)
          - OpSubgroupAvc{Unit}EvaluateWithSingleReference{Stream}INTEL(vme_source, vme_reference, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_{unit}_{result}_t intel_sub_group_avc_{unit}_evaluate_with_dual_reference{stream}(
      image2d_t source, image2d_t forward, image2d_t backward, sampler_t sampler,
      intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, Unit, stream, Stream, result:
        - [ime, Ime, "", "", result]
        - [ref, Ref, "", "", result]
        - [sic, Sic, "", "", result]
        - [ime, Ime, _streamout, Streamout, result_dual_reference_streamout]
    summary: Runs the operation against a forward and a backward reference image.
    lower:
      - op:
          - *source
          - &forward vme_forward = OpVmeImageINTEL<OpTypeVmeImageINTEL(typeof(forward))>(forward, sampler)
          - &backward vme_backward = OpVmeImageINTEL<OpTypeVmeImageINTEL(typeof(backward))>(backward, sampler)
          - OpSubgroupAvc{Unit}EvaluateWithDualReference{Stream}INTEL(vme_source, vme_forward, vme_backward, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_ime_{result}_t intel_sub_group_avc_ime_evaluate_with_single_reference_{stream}(
      image2d_t source, image2d_t reference, sampler_t sampler, intel_sub_group_avc_ime_payload_t payload,
      intel_sub_group_avc_ime_single_reference_streamin_t earlier)
    for:
      stream, Stream, result:
        - [streamin, Streamin, result]
        - [streaminout, Streaminout, result_single_reference_streamout]
    summary: Searches one reference image, and merges in what an earlier search streamed out.
    lower:
      - op:
          - *source
          - *reference
          - OpSubgroupAvcImeEvaluateWithSingleReference{Stream}INTEL(vme_source, vme_reference, payload, earlier)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_ime_{result}_t intel_sub_group_avc_ime_evaluate_with_dual_reference_{stream}(image2d_t source,
      image2d_t forward, image2d_t backward, sampler_t sampler, intel_sub_group_avc_ime_payload_t payload,
      intel_sub_group_avc_ime_dual_reference_streamin_t earlier)
    for:
      stream, Stream, result:
        - [streamin, Streamin, result]
        - [streaminout, Streaminout, result_dual_reference_streamout]
    summary: Searches two reference images, and merges in what an earlier search streamed out.
    lower:
      - op:
          - *source
          - *forward
          - *backward
          - >-
            OpSubgroupAvcImeEvaluateWithDualReference{Stream}INTEL(vme_source, vme_forward, vme_backward, payload,
            earlier)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_{unit}_result_t intel_sub_group_avc_{unit}_evaluate_with_multi_reference(image2d_t source,
      uint references, sampler_t sampler, intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, Unit: [[ref, Ref], [sic, Sic]]
    summary: Runs the operation against images chosen, by number, from the kernel parameters that follow `source`.
    lower:
      - op:
          - *source
          - OpSubgroupAvc{Unit}EvaluateWithMultiReferenceINTEL(vme_source, references, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_{unit}_result_t intel_sub_group_avc_{unit}_evaluate_with_multi_reference(image2d_t source,
      uint references, uchar fields, sampler_t sampler, intel_sub_group_avc_{unit}_payload_t payload)
    for:
      unit, Unit: [[ref, Ref], [sic, Sic]]
    summary: The same for interlaced images, with the field to use of each.
    lower:
      - op:
          - *source
          - OpSubgroupAvc{Unit}EvaluateWithMultiReferenceInterlacedINTEL(vme_source, references, fields, payload)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_sic_result_t intel_sub_group_avc_sic_evaluate_ipe(image2d_t source, sampler_t sampler,
      intel_sub_group_avc_sic_payload_t payload)
    summary: Runs an intra estimate alone.
    lower:
      - op:
          - *source
          - OpSubgroupAvcSicEvaluateIpeINTEL(vme_source, payload)
    no_examples: *opaque

  # Reading results

  - signature: T intel_sub_group_avc_mce_get_{what}(intel_sub_group_avc_mce_result_t result)
    for:
      T, what, What: &common_results
        - [ulong, motion_vectors, MotionVectors]
        - [ushort, inter_distortions, InterDistortions]
        - [ushort, best_inter_distortion, BestInterDistortions]
        - [uchar, inter_major_shape, InterMajorShape]
        - [uchar, inter_minor_shapes, InterMinorShape]
        - [uchar, inter_directions, InterDirections]
        - [uchar, inter_motion_vector_count, InterMotionVectorCount]
        - [uint, inter_reference_ids, InterReferenceIds]
    summary: Part of the best match that was found in the reference images.
    lower:
      - op: OpSubgroupAvcMceGet{What}INTEL(result)
    no_examples: &estimated The value is whatever the device's search finds.

  - signature: T intel_sub_group_avc_{unit}_get_{what}(intel_sub_group_avc_{unit}_result_t result)
    for:
      unit, Unit: *units
      T, what, What: *common_results
    where: unit != sic || what == inter_distortions
    summary: Part of the best match that was found in the reference images.
    lower:
      - op:
          - &common common = OpSubgroupAvc{Unit}ConvertToMceResultINTEL<intel_sub_group_avc_mce_result_t>(result)
          - OpSubgroupAvcMceGet{What}INTEL(common)
    no_examples: *estimated

  - signature: >-
      uchar intel_sub_group_avc_mce_get_inter_reference_interlaced_field_polarities(uint references, uint fields,
      intel_sub_group_avc_mce_result_t result)
    summary: The field of the reference image that each partition matched.
    lower:
      - op: OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(references, fields, result)
    no_examples: *estimated

  - signature: >-
      uchar intel_sub_group_avc_{unit}_get_inter_reference_interlaced_field_polarities(uint references, uint fields,
      intel_sub_group_avc_{unit}_result_t result)
    for:
      unit, Unit: [[ime, Ime], [ref, Ref]]
    summary: The field of the reference image that each partition matched.
    lower:
      - op:
          - *common
          - OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(references, fields, common)
    no_examples: *estimated

  - signature: T intel_sub_group_avc_{unit}_get_{what}(intel_sub_group_avc_{unit}_result_t result)
    for:
      T, unit, what, What:
        - [uchar, ime, truncated_search_indication, ImeGetTruncatedSearchIndication]
        - [uchar, ime, unidirectional_early_search_termination, ImeGetUnidirectionalEarlySearchTermination]
        - [uint, ime, weighting_pattern_minimum_motion_vector, ImeGetWeightingPatternMinimumMotionVector]
        - [ushort, ime, weighting_pattern_minimum_distortion, ImeGetWeightingPatternMinimumDistortion]
        - [uchar, sic, ipe_luma_shape, SicGetIpeLumaShape]
        - [ushort, sic, best_ipe_luma_distortion, SicGetBestIpeLumaDistortion]
        - [ushort, sic, best_ipe_chroma_distortion, SicGetBestIpeChromaDistortion]
        - [ulong, sic, packed_ipe_luma_modes, SicGetPackedIpeLumaModes]
        - [uchar, sic, ipe_chroma_mode, SicGetIpeChromaMode]
        - [uint, sic, packed_skc_luma_count_threshold, SicGetPackedSkcLumaCountThreshold]
        - [ulong, sic, packed_skc_luma_sum_threshold, SicGetPackedSkcLumaSumThreshold]
        - [ushort, sic, inter_raw_sads, SicGetInterRawSads]
    summary: Part of a result that only this operation has.
    lower:
      - op: OpSubgroupAvc{What}INTEL(result)
    no_examples: *estimated

  - signature: uchar intel_sub_group_avc_ime_get_border_reached(uchar frame, intel_sub_group_avc_ime_result_t result)
    summary: The borders of the search window that the match reached in a reference image.
    lower:
      - op: OpSubgroupAvcImeGetBorderReachedINTEL(frame, result)
    no_examples: *estimated

  - signature: >-
      intel_sub_group_avc_ime_{count}_reference_streamin_t intel_sub_group_avc_ime_get_{count}_reference_streamin(
      intel_sub_group_avc_ime_result_{count}_reference_streamout_t result)
    for:
      count, Count: &counts [[single, Single], [dual, Dual]]
    summary: What a search streamed out, in the form that the next one takes in.
    lower:
      - op: OpSubgroupAvcImeGet{Count}ReferenceStreaminINTEL(result)
    no_examples: *opaque

  - signature: >-
      intel_sub_group_avc_ime_result_t intel_sub_group_avc_ime_strip_{count}_reference_streamout(
      intel_sub_group_avc_ime_result_{count}_reference_streamout_t result)
    for:
      count, Count: *counts
    summary: The result without what was streamed out.
    lower:
      - op: OpSubgroupAvcImeStrip{Count}ReferenceStreamoutINTEL(result)
    no_examples: *opaque

  - signature: >-
      T intel_sub_group_avc_ime_get_streamout_major_shape_{what}(
      intel_sub_group_avc_ime_result_single_reference_streamout_t result, uchar shape)
    for:
      T, what, What: &streamed
        - [uint, motion_vectors, MotionVectors]
        - [ushort, distortions, Distortions]
        - [uchar, reference_ids, ReferenceIds]
    summary: Part of the best match for one major shape.
    lower:
      - op: OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShape{What}INTEL(result, shape)
    no_examples: *estimated

  - signature: >-
      T intel_sub_group_avc_ime_get_streamout_major_shape_{what}(
      intel_sub_group_avc_ime_result_dual_reference_streamout_t result, uchar shape, uchar direction)
    for:
      T, what, What: *streamed
    summary: Part of the best match for one major shape in one direction.
    lower:
      - op: OpSubgroupAvcImeGetStreamoutDualReferenceMajorShape{What}INTEL(result, shape, direction)
    no_examples: *estimated

# The grammar lists these capabilities as alternatives to the basic one, but the instructions need both.
spirv:
  requirements:
    - capability: SubgroupAvcMotionEstimationIntraINTEL
      instructions: &intra
        - OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
        - OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
        - OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
        - OpSubgroupAvcSicConfigureIpeLumaINTEL
        - OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
        - OpSubgroupAvcSicEvaluateIpeINTEL
        - OpSubgroupAvcSicGetIpeLumaShapeINTEL
        - OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL
        - OpSubgroupAvcSicGetPackedIpeLumaModesINTEL
        - OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
        - OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
    - capability: SubgroupAvcMotionEstimationChromaINTEL
      instructions: &chroma
        - OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
        - OpSubgroupAvcSicConfigureIpeLumaChromaINTEL
        - OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
        - OpSubgroupAvcSicGetIpeChromaModeINTEL
    - {capability: SubgroupAvcMotionEstimationINTEL, instructions: *intra}
    - {capability: SubgroupAvcMotionEstimationINTEL, instructions: *chroma}

macros:
  CLK_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: 0
  CLK_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: 1

  CLK_AVC_ME_MAJOR_16x16_INTEL: 0
  CLK_AVC_ME_MAJOR_16x8_INTEL: 1
  CLK_AVC_ME_MAJOR_8x16_INTEL: 2
  CLK_AVC_ME_MAJOR_8x8_INTEL: 3

  CLK_AVC_ME_MINOR_8x8_INTEL: 0
  CLK_AVC_ME_MINOR_8x4_INTEL: 1
  CLK_AVC_ME_MINOR_4x8_INTEL: 2
  CLK_AVC_ME_MINOR_4x4_INTEL: 3

  CLK_AVC_ME_MAJOR_FORWARD_INTEL: 0
  CLK_AVC_ME_MAJOR_BACKWARD_INTEL: 1
  CLK_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: 2

  CLK_AVC_ME_PARTITION_MASK_ALL_INTEL: 0
  CLK_AVC_ME_PARTITION_MASK_16x16_INTEL: "0x7E"
  CLK_AVC_ME_PARTITION_MASK_16x8_INTEL: "0x7D"
  CLK_AVC_ME_PARTITION_MASK_8x16_INTEL: "0x7B"
  CLK_AVC_ME_PARTITION_MASK_8x8_INTEL: "0x77"
  CLK_AVC_ME_PARTITION_MASK_8x4_INTEL: "0x6F"
  CLK_AVC_ME_PARTITION_MASK_4x8_INTEL: "0x5F"
  CLK_AVC_ME_PARTITION_MASK_4x4_INTEL: "0x3F"

  CLK_AVC_ME_SLICE_TYPE_PRED_INTEL: 0
  CLK_AVC_ME_SLICE_TYPE_BPRED_INTEL: 1
  CLK_AVC_ME_SLICE_TYPE_INTRA_INTEL: 2

  CLK_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: 0
  CLK_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: 1
  CLK_AVC_ME_SEARCH_WINDOW_TINY_INTEL: 2
  CLK_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: 3
  CLK_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: 4
  CLK_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: 5
  CLK_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: 6
  CLK_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: 7
  CLK_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: 8 # Not in the specification; clang defines it.

  CLK_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: 0
  CLK_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: 2

  CLK_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: 0
  CLK_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: 1
  CLK_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: 3

  CLK_AVC_ME_COST_PRECISION_QPEL_INTEL: 0
  CLK_AVC_ME_COST_PRECISION_HPEL_INTEL: 1
  CLK_AVC_ME_COST_PRECISION_PEL_INTEL: 2
  CLK_AVC_ME_COST_PRECISION_DPEL_INTEL: 3

  CLK_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: "0x10"
  CLK_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: "0x15"
  CLK_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: "0x20"
  CLK_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: "0x2B"
  CLK_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: "0x30"

  CLK_AVC_ME_BORDER_REACHED_LEFT_INTEL: 0
  CLK_AVC_ME_BORDER_REACHED_RIGHT_INTEL: 2
  CLK_AVC_ME_BORDER_REACHED_TOP_INTEL: 4
  CLK_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: 8

  CLK_AVC_ME_INTRA_16x16_INTEL: 0
  CLK_AVC_ME_INTRA_8x8_INTEL: 1
  CLK_AVC_ME_INTRA_4x4_INTEL: 2

  CLK_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: 0
  CLK_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: "0x4000"

  CLK_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: (0x1 << 24)
  CLK_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: (0x2 << 24)
  CLK_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: (0x3 << 24)
  CLK_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: (0x55 << 24)
  CLK_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: (0xAA << 24)
  CLK_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: (0xFF << 24)
  CLK_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: (0x1 << 24)
  CLK_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: (0x2 << 24)
  CLK_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: (0x1 << 26)
  CLK_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: (0x2 << 26)
  CLK_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: (0x1 << 28)
  CLK_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: (0x2 << 28)
  CLK_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: (0x1 << 30)
  CLK_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: (0x2 << 30)

  CLK_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: 0
  CLK_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: "0x80"

  CLK_AVC_ME_INTRA_LUMA_PARTITION_MASK_ALL_INTEL: 0
  CLK_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: 6
  CLK_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: 5
  CLK_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: 3

  CLK_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: "0x60"
  CLK_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: "0x10"
  CLK_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: 8
  CLK_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: 4

  CLK_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: 0
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: 1
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: 2
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: 3
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: 4
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: 4
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: 5
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: 6
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: 7
  CLK_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: 8

  CLK_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: 0
  CLK_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: 1
  CLK_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: 2
  CLK_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: 3

  CLK_AVC_ME_FRAME_FORWARD_INTEL: 1
  CLK_AVC_ME_FRAME_BACKWARD_INTEL: 2
  CLK_AVC_ME_FRAME_DUAL_INTEL: 3

  # The first initialises the media sampler, and the others the opaque types.
  CLK_AVC_ME_INITIALIZE_INTEL: 0
  CLK_AVC_IME_PAYLOAD_INITIALIZE_INTEL: 0
  CLK_AVC_REF_PAYLOAD_INITIALIZE_INTEL: 0
  CLK_AVC_SIC_PAYLOAD_INITIALIZE_INTEL: 0
  CLK_AVC_IME_RESULT_INITIALIZE_INTEL: 0
  CLK_AVC_REF_RESULT_INITIALIZE_INTEL: 0
  CLK_AVC_SIC_RESULT_INITIALIZE_INTEL: 0
  CLK_AVC_IME_RESULT_SINGLE_REFERENCE_STREAMOUT_INITIALIZE_INTEL: 0
  CLK_AVC_IME_RESULT_SINGLE_REFERENCE_STREAMIN_INITIALIZE_INTEL: 0
  CLK_AVC_IME_RESULT_DUAL_REFERENCE_STREAMOUT_INITIALIZE_INTEL: 0
  CLK_AVC_IME_RESULT_DUAL_REFERENCE_STREAMIN_INITIALIZE_INTEL: 0
