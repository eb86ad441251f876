# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of Intel's AVC motion estimation.

spirv:
  typings:
    - types: (I, OpTypeSampler()) -> OpTypeVmeImageINTEL(I)
      where: is_a(I, OpTypeImage)
      instructions: [OpVmeImageINTEL]
    - types: (uchar, uchar) -> uchar
      instructions: [OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL,
        OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL, OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL]
    - types: (uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL,
        OpSubgroupAvcMceSetInterDirectionPenaltyINTEL, OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL,
        OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL]
    - types: (uchar, uchar) -> ulong
      instructions: [OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL]
    - types: (ulong, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcMceSetInterShapePenaltyINTEL]
    - types: (uchar, uchar) -> uint
      instructions: [OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL]
    - types: (uchar, uchar) -> uint2
      instructions: [OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL]
    - types: () -> uint2
      instructions: [OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL,
        OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL, OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL]
    - types: (ulong, uint2, uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL]
    - types: () -> uint
      instructions: [OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL]
    - types: () -> uchar
      instructions: [OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL]
    - types: (OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcMceSetAcOnlyHaarINTEL]
    - types: (uchar, uchar, OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL]
    - types: (OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcMceConvertToImePayloadINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcMceConvertToImeResultINTEL]
    - types: (OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcRefPayloadINTEL()
      instructions: [OpSubgroupAvcMceConvertToRefPayloadINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> OpTypeAvcRefResultINTEL()
      instructions: [OpSubgroupAvcMceConvertToRefResultINTEL]
    - types: (OpTypeAvcMcePayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcMceConvertToSicPayloadINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> OpTypeAvcSicResultINTEL()
      instructions: [OpSubgroupAvcMceConvertToSicResultINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> ulong
      instructions: [OpSubgroupAvcMceGetMotionVectorsINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> ushort
      instructions: [OpSubgroupAvcMceGetInterDistortionsINTEL, OpSubgroupAvcMceGetBestInterDistortionsINTEL]
    - types: (OpTypeAvcImeResultINTEL()) -> ushort
      instructions: [OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> uchar
      instructions: [OpSubgroupAvcMceGetInterMajorShapeINTEL, OpSubgroupAvcMceGetInterMinorShapeINTEL,
        OpSubgroupAvcMceGetInterDirectionsINTEL, OpSubgroupAvcMceGetInterMotionVectorCountINTEL]
    - types: (OpTypeAvcImeResultINTEL()) -> uchar
      instructions: [OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL,
        OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL]
    - types: (OpTypeAvcMceResultINTEL()) -> uint
      instructions: [OpSubgroupAvcMceGetInterReferenceIdsINTEL]
    - types: (OpTypeAvcImeResultINTEL()) -> uint
      instructions: [OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL]
    - types: (uint, uint, OpTypeAvcMceResultINTEL()) -> uchar
      instructions: [OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL]
    - types: (ushort2, uchar, uchar) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcImeInitializeINTEL]
    - types: (ushort2, uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcImeSetSingleReferenceINTEL]
    - types: (ushort2, ushort2, uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcImeSetDualReferenceINTEL]
    - types: (uchar, uchar) -> ushort2
      instructions: [OpSubgroupAvcImeRefWindowSizeINTEL]
    - types: (ushort2, ushort2, ushort2, ushort2) -> ushort2
      instructions: [OpSubgroupAvcImeAdjustRefOffsetINTEL]
    - types: (OpTypeAvcImePayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcImeConvertToMcePayloadINTEL]
    - types: (uchar, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcImeSetMaxMotionVectorCountINTEL,
        OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL]
    - types: (OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL]
    - types: (uint, OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImePayloadINTEL()
      instructions: [OpSubgroupAvcImeSetWeightedSadINTEL]
    - types: (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) -> OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) ->
        OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithDualReferenceINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(),
        OpTypeAvcImeSingleReferenceStreaminINTEL()) -> OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(),
        OpTypeAvcImeDualReferenceStreaminINTEL()) -> OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) ->
        OpTypeAvcImeResultSingleReferenceStreamoutINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL()) ->
        OpTypeAvcImeResultDualReferenceStreamoutINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(),
        OpTypeAvcImeSingleReferenceStreaminINTEL()) -> OpTypeAvcImeResultSingleReferenceStreamoutINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcImePayloadINTEL(),
        OpTypeAvcImeDualReferenceStreaminINTEL()) -> OpTypeAvcImeResultDualReferenceStreamoutINTEL()
      instructions: [OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL]
    - types: (OpTypeAvcImeResultINTEL()) -> OpTypeAvcMceResultINTEL()
      instructions: [OpSubgroupAvcImeConvertToMceResultINTEL]
    - types: (OpTypeAvcImeResultSingleReferenceStreamoutINTEL()) -> OpTypeAvcImeSingleReferenceStreaminINTEL()
      instructions: [OpSubgroupAvcImeGetSingleReferenceStreaminINTEL]
    - types: (OpTypeAvcImeResultDualReferenceStreamoutINTEL()) -> OpTypeAvcImeDualReferenceStreaminINTEL()
      instructions: [OpSubgroupAvcImeGetDualReferenceStreaminINTEL]
    - types: (OpTypeAvcImeResultSingleReferenceStreamoutINTEL()) -> OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL]
    - types: (OpTypeAvcImeResultDualReferenceStreamoutINTEL()) -> OpTypeAvcImeResultINTEL()
      instructions: [OpSubgroupAvcImeStripDualReferenceStreamoutINTEL]
    - types: (OpTypeAvcImeResultSingleReferenceStreamoutINTEL(), uchar) -> uint
      instructions: [OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL]
    - types: (OpTypeAvcImeResultSingleReferenceStreamoutINTEL(), uchar) -> ushort
      instructions: [OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL]
    - types: (OpTypeAvcImeResultSingleReferenceStreamoutINTEL(), uchar) -> uchar
      instructions: [OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL]
    - types: (OpTypeAvcImeResultDualReferenceStreamoutINTEL(), uchar, uchar) -> uint
      instructions: [OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL]
    - types: (OpTypeAvcImeResultDualReferenceStreamoutINTEL(), uchar, uchar) -> ushort
      instructions: [OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL]
    - types: (OpTypeAvcImeResultDualReferenceStreamoutINTEL(), uchar, uchar) -> uchar
      instructions: [OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL]
    - types: (uchar, OpTypeAvcImeResultINTEL()) -> uchar
      instructions: [OpSubgroupAvcImeGetBorderReachedINTEL]
    - types: (ushort2, ulong, uchar, uchar, uchar, uchar, uchar) -> OpTypeAvcRefPayloadINTEL()
      instructions: [OpSubgroupAvcFmeInitializeINTEL]
    - types: (ushort2, ulong, uchar, uchar, uchar, uchar, uchar, uchar) -> OpTypeAvcRefPayloadINTEL()
      instructions: [OpSubgroupAvcBmeInitializeINTEL]
    - types: (OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcRefConvertToMcePayloadINTEL]
    - types: (OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefPayloadINTEL()
      instructions: [OpSubgroupAvcRefSetBidirectionalMixDisableINTEL, OpSubgroupAvcRefSetBilinearFilterEnableINTEL]
    - types: (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()
      instructions: [OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcRefPayloadINTEL()) ->
        OpTypeAvcRefResultINTEL()
      instructions: [OpSubgroupAvcRefEvaluateWithDualReferenceINTEL]
    - types: (OpTypeVmeImageINTEL(_), uint, OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()
      instructions: [OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL]
    - types: (OpTypeVmeImageINTEL(_), uint, uchar, OpTypeAvcRefPayloadINTEL()) -> OpTypeAvcRefResultINTEL()
      instructions: [OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL]
    - types: (OpTypeAvcRefResultINTEL()) -> OpTypeAvcMceResultINTEL()
      instructions: [OpSubgroupAvcRefConvertToMceResultINTEL]
    - types: (ushort2) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicInitializeINTEL]
    - types: (uint, uint, ulong, uchar, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicConfigureSkcINTEL]
    - types: >-
        (uchar, uchar, uchar, uchar, uchar, uchar, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicConfigureIpeLumaINTEL]
    - types: >-
        (uchar, uchar, uchar, uchar, uchar, uchar, ushort, ushort, ushort, uchar, OpTypeAvcSicPayloadINTEL()) ->
        OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicConfigureIpeLumaChromaINTEL]
    - types: (uint, uchar) -> uint
      instructions: [OpSubgroupAvcSicGetMotionVectorMaskINTEL]
    - types: (OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcMcePayloadINTEL()
      instructions: [OpSubgroupAvcSicConvertToMcePayloadINTEL]
    - types: (uint, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL]
    - types: (uchar, uint, uint, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL]
    - types: (uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL, OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL]
    - types: (OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicSetBilinearFilterEnableINTEL]
    - types: (ulong, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicPayloadINTEL()
      instructions: [OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL]
    - types: (OpTypeVmeImageINTEL(_), OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()
      instructions: [OpSubgroupAvcSicEvaluateIpeINTEL]
    - types: (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()
      instructions: [OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL]
    - types: >-
        (OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeVmeImageINTEL(_), OpTypeAvcSicPayloadINTEL()) ->
        OpTypeAvcSicResultINTEL()
      instructions: [OpSubgroupAvcSicEvaluateWithDualReferenceINTEL]
    - types: (OpTypeVmeImageINTEL(_), uint, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()
      instructions: [OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL]
    - types: (OpTypeVmeImageINTEL(_), uint, uchar, OpTypeAvcSicPayloadINTEL()) -> OpTypeAvcSicResultINTEL()
      instructions: [OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL]
    - types: (OpTypeAvcSicResultINTEL()) -> OpTypeAvcMceResultINTEL()
      instructions: [OpSubgroupAvcSicConvertToMceResultINTEL]
    - types: (OpTypeAvcSicResultINTEL()) -> uchar
      instructions: [OpSubgroupAvcSicGetIpeLumaShapeINTEL, OpSubgroupAvcSicGetIpeChromaModeINTEL]
    - types: (OpTypeAvcSicResultINTEL()) -> ushort
      instructions: [OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL, OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL,
        OpSubgroupAvcSicGetInterRawSadsINTEL]
    - types: (OpTypeAvcSicResultINTEL()) -> ulong
      instructions: [OpSubgroupAvcSicGetPackedIpeLumaModesINTEL, OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL]
    - types: (OpTypeAvcSicResultINTEL()) -> uint
      instructions: [OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL]
