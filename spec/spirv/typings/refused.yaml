# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Instructions that a kernel can reach by its capabilities, but that no rule or call can stand for.

spirv:
  typings:
    - refused: it is part of a module's structure, which the compiler writes
      instructions: [OpSourceContinued, OpSource, OpSourceExtension, OpName, OpMemberName, OpLine, OpNoLine,
        OpModuleProcessed, OpExtension, OpExtInstImport, OpExtInst, OpExtInstWithForwardRefsKHR,
        OpConditionalExtensionINTEL, OpMemoryModel, OpEntryPoint, OpExecutionMode, OpCapability, OpExecutionModeId,
        OpConditionalEntryPointINTEL, OpConditionalCapabilityINTEL, OpFunction, OpFunctionParameter, OpFunctionEnd,
        OpCompositeConstructContinuedINTEL, OpConstantCompositeContinuedINTEL, OpSpecConstantCompositeContinuedINTEL]
    - refused: rules decorate with decorate(), and programs with attributes
      instructions: [OpDecorate, OpMemberDecorate, OpDecorationGroup, OpGroupDecorate, OpGroupMemberDecorate,
        OpDecorateId, OpMemberDecorateIdEXT, OpDecorateString, OpMemberDecorateString]
    - refused: it is control flow, which takes a body
      instructions: [OpPhi, OpLoopMerge, OpSelectionMerge, OpLabel, OpBranch, OpBranchConditional, OpSwitch, OpReturn,
        OpReturnValue, OpUnreachable, OpAbortKHR, OpLoopControlINTEL]
    - refused: only the compiler declares such a type
      instructions: [OpTypeVoid, OpTypeBool, OpTypeFunction, OpTypeForwardPointer, OpTypeStructContinuedINTEL,
        OpTypeOpaque]
    - refused: it declares a type for graphics APIs
      instructions: [OpTypeGraphARM, OpTypeBufferEXT, OpTypeTensorLayoutNV, OpTypeTensorViewNV]
    - refused: it declares a variable; a rule gets memory from address()
      instructions: [OpVariable, OpUntypedVariableKHR]
    - refused: its result is no value
      instructions: [OpAsmTargetINTEL, OpAliasDomainDeclINTEL, OpAliasScopeDeclINTEL, OpAliasScopeListDeclINTEL]
    - refused: it takes a function or assembly code, which is no value
      instructions: [OpConstantFunctionPointerINTEL, OpFunctionPointerCallINTEL, OpAsmINTEL, OpAsmCallINTEL,
        OpTaskSequenceCreateALTERA, OpTaskSequenceAsyncALTERA, OpTaskSequenceGetALTERA, OpTaskSequenceReleaseALTERA,
        OpFunctionCall, OpCooperativeMatrixReduceEXT, OpCooperativeMatrixPerElementOpEXT]
    - refused: the kinds of its operands depend on other operands
      instructions: [OpSpecConstantOp, OpConditionalCopyObjectINTEL]
    - refused: it takes two structs that are alike, and a copy through memory does the same
      instructions: [OpCopyLogical]
    - refused: it needs images or memory of a kind that OpenCL does not have
      instructions: [OpConstantSizeOfEXT, OpImageFetch, OpColorAttachmentReadEXT, OpDepthAttachmentReadEXT,
        OpStencilAttachmentReadEXT, OpImageSampleWeightedQCOM, OpImageBoxFilterQCOM, OpImageBlockMatchSSDQCOM,
        OpImageBlockMatchSADQCOM, OpImageBlockMatchWindowSSDQCOM, OpImageBlockMatchWindowSADQCOM,
        OpImageBlockMatchGatherSSDQCOM, OpImageBlockMatchGatherSADQCOM, OpImageGatherQCOM, OpImageSampleFootprintNV,
        OpImageTexelPointer, OpUntypedArrayLengthKHR, OpBufferPointerEXT, OpUntypedImageTexelPointerEXT,
        OpRawAccessChainNV, OpConvertUToImageNV, OpConvertUToSamplerNV, OpConvertImageToUNV, OpConvertSamplerToUNV,
        OpConvertUToSampledImageNV, OpConvertSampledImageToUNV, OpSamplerImageAddressingModeNV]
    - refused: it is for graphics APIs
      instructions: [OpGraphConstantARM, OpGraphEntryPointARM, OpGraphARM, OpGraphInputARM, OpGraphSetOutputARM,
        OpGraphEndARM, OpCooperativeVectorLoadNV, OpCooperativeVectorStoreNV, OpCooperativeMatrixLoadTensorNV,
        OpCooperativeMatrixStoreTensorNV, OpCooperativeVectorMatrixMulNV, OpCooperativeVectorOuterProductAccumulateNV,
        OpCooperativeVectorReduceSumAccumulateNV, OpCooperativeVectorMatrixMulAddNV, OpCreateTensorLayoutNV,
        OpTensorLayoutSetDimensionNV, OpTensorLayoutSetStrideNV, OpTensorLayoutSliceNV, OpTensorLayoutSetClampValueNV,
        OpCreateTensorViewNV, OpTensorViewSetDimensionNV, OpTensorViewSetStrideNV, OpTensorViewSetClipNV,
        OpTensorLayoutSetBlockSizeNV, OpRayQueryGetIntersectionSpherePositionNV,
        OpRayQueryGetIntersectionSphereRadiusNV, OpRayQueryGetIntersectionLSSPositionsNV,
        OpRayQueryGetIntersectionLSSRadiiNV, OpRayQueryGetIntersectionLSSHitValueNV, OpHitObjectGetSpherePositionNV,
        OpHitObjectGetSphereRadiusNV, OpHitObjectGetLSSPositionsNV, OpHitObjectGetLSSRadiiNV, OpHitObjectIsSphereHitNV,
        OpHitObjectIsLSSHitNV, OpRayQueryIsSphereHitNV, OpRayQueryIsLSSHitNV, OpFDot2MixAcc32VALVE,
        OpFDot2MixAcc16VALVE, OpFDot4MixAcc32VALVE]
