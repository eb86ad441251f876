# Written by `clspec import spirv` from the Khronos SPIR-V grammar. Import again rather than edit.
format: 1
spirv:
  instructions:
    OpNop: {opcode: 0, class: Miscellaneous, version: "1.0"}
    OpUndef: {opcode: 1, class: Miscellaneous, operands: [IdResultType, IdResult], version: "1.0"}
    OpSourceContinued: {opcode: 2, class: Debug, operands: [LiteralString Continued Source], version: "1.0"}
    OpSource: {opcode: 3, class: Debug, operands: [SourceLanguage, LiteralInteger Version, IdRef? File, LiteralString? Source], version: "1.0"}
    OpSourceExtension: {opcode: 4, class: Debug, operands: [LiteralString Extension], version: "1.0"}
    OpName: {opcode: 5, class: Debug, operands: [IdRef Target, LiteralString Name], version: "1.0"}
    OpMemberName: {opcode: 6, class: Debug, operands: [IdRef Type, LiteralInteger Member, LiteralString Name], version: "1.0"}
    OpString: {opcode: 7, class: Debug, operands: [IdResult, LiteralString String], version: "1.0"}
    OpLine: {opcode: 8, class: Debug, operands: [IdRef File, LiteralInteger Line, LiteralInteger Column], version: "1.0"}
    OpExtension: {opcode: 10, class: Extension, operands: [LiteralString Name], version: "1.0"}
    OpExtInstImport: {opcode: 11, class: Extension, operands: [IdResult, LiteralString Name], version: "1.0"}
    OpExtInst: {opcode: 12, class: Extension, operands: [IdResultType, IdResult, IdRef Set, LiteralExtInstInteger Instruction, IdRef* Operand 1], version: "1.0"}
    OpMemoryModel: {opcode: 14, class: Mode-Setting, operands: [AddressingModel, MemoryModel], version: "1.0"}
    OpEntryPoint: {opcode: 15, class: Mode-Setting, operands: [ExecutionModel, IdRef Entry Point, LiteralString Name, IdRef* Interface], version: "1.0"}
    OpExecutionMode: {opcode: 16, class: Mode-Setting, operands: [IdRef Entry Point, ExecutionMode Mode], version: "1.0"}
    OpCapability: {opcode: 17, class: Mode-Setting, operands: [Capability Capability], version: "1.0"}
    OpTypeVoid: {opcode: 19, class: Type-Declaration, operands: [IdResult], version: "1.0"}
    OpTypeBool: {opcode: 20, class: Type-Declaration, operands: [IdResult], version: "1.0"}
    OpTypeInt: {opcode: 21, class: Type-Declaration, operands: [IdResult, LiteralInteger Width, LiteralInteger Signedness], version: "1.0"}
    OpTypeFloat: {opcode: 22, class: Type-Declaration, operands: [IdResult, LiteralInteger Width, FPEncoding? Floating Point Encoding], version: "1.0"}
    OpTypeVector: {opcode: 23, class: Type-Declaration, operands: [IdResult, IdRef Component Type, LiteralInteger Component Count], version: "1.0"}
    OpTypeMatrix: {opcode: 24, class: Type-Declaration, operands: [IdResult, IdRef Column Type, LiteralInteger Column Count], capabilities: [Matrix], version: "1.0"}
    OpTypeImage: {opcode: 25, class: Type-Declaration, operands: [IdResult, IdRef Sampled Type, Dim, LiteralInteger Depth, LiteralInteger Arrayed, LiteralInteger MS, LiteralInteger Sampled, ImageFormat, AccessQualifier?], version: "1.0"}
    OpTypeSampler: {opcode: 26, class: Type-Declaration, operands: [IdResult], version: "1.0"}
    OpTypeSampledImage: {opcode: 27, class: Type-Declaration, operands: [IdResult, IdRef Image Type], version: "1.0"}
    OpTypeArray: {opcode: 28, class: Type-Declaration, operands: [IdResult, IdRef Element Type, IdRef Length], version: "1.0"}
    OpTypeRuntimeArray: {opcode: 29, class: Type-Declaration, operands: [IdResult, IdRef Element Type], capabilities: [Shader], version: "1.0"}
    OpTypeStruct: {opcode: 30, class: Type-Declaration, operands: [IdResult, IdRef* Member 0 type], version: "1.0"}
    OpTypeOpaque: {opcode: 31, class: Type-Declaration, operands: [IdResult, LiteralString The name of the opaque type], capabilities: [Kernel], version: "1.0"}
    OpTypePointer: {opcode: 32, class: Type-Declaration, operands: [IdResult, StorageClass, IdRef Type], version: "1.0"}
    OpTypeFunction: {opcode: 33, class: Type-Declaration, operands: [IdResult, IdRef Return Type, IdRef* Parameter 0 Type], version: "1.0"}
    OpTypeEvent: {opcode: 34, class: Type-Declaration, operands: [IdResult], capabilities: [Kernel], version: "1.0"}
    OpTypeDeviceEvent: {opcode: 35, class: Type-Declaration, operands: [IdResult], capabilities: [DeviceEnqueue], version: "1.0"}
    OpTypeReserveId: {opcode: 36, class: Type-Declaration, operands: [IdResult], capabilities: [Pipes], version: "1.0"}
    OpTypeQueue: {opcode: 37, class: Type-Declaration, operands: [IdResult], capabilities: [DeviceEnqueue], version: "1.0"}
    OpTypePipe: {opcode: 38, class: Type-Declaration, operands: [IdResult, AccessQualifier Qualifier], capabilities: [Pipes], version: "1.0"}
    OpTypeForwardPointer: {opcode: 39, class: Type-Declaration, operands: [IdRef Pointer Type, StorageClass], capabilities: [Addresses, PhysicalStorageBufferAddresses], version: "1.0"}
    OpConstantTrue: {opcode: 41, class: Constant-Creation, operands: [IdResultType, IdResult], version: "1.0"}
    OpConstantFalse: {opcode: 42, class: Constant-Creation, operands: [IdResultType, IdResult], version: "1.0"}
    OpConstant: {opcode: 43, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralContextDependentNumber Value], version: "1.0"}
    OpConstantComposite: {opcode: 44, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef* Constituents], version: "1.0"}
    OpConstantSampler: {opcode: 45, class: Constant-Creation, operands: [IdResultType, IdResult, SamplerAddressingMode, LiteralInteger Param, SamplerFilterMode], capabilities: [LiteralSampler], version: "1.0"}
    OpConstantNull: {opcode: 46, class: Constant-Creation, operands: [IdResultType, IdResult], version: "1.0"}
    OpSpecConstantTrue: {opcode: 48, class: Constant-Creation, operands: [IdResultType, IdResult], version: "1.0"}
    OpSpecConstantFalse: {opcode: 49, class: Constant-Creation, operands: [IdResultType, IdResult], version: "1.0"}
    OpSpecConstant: {opcode: 50, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralContextDependentNumber Value], version: "1.0"}
    OpSpecConstantComposite: {opcode: 51, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef* Constituents], version: "1.0"}
    OpSpecConstantOp: {opcode: 52, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralSpecConstantOpInteger Opcode], version: "1.0"}
    OpFunction: {opcode: 54, class: Function, operands: [IdResultType, IdResult, FunctionControl, IdRef Function Type], version: "1.0"}
    OpFunctionParameter: {opcode: 55, class: Function, operands: [IdResultType, IdResult], version: "1.0"}
    OpFunctionEnd: {opcode: 56, class: Function, version: "1.0"}
    OpFunctionCall: {opcode: 57, class: Function, operands: [IdResultType, IdResult, IdRef Function, IdRef* Argument 0], version: "1.0"}
    OpVariable: {opcode: 59, class: Memory, operands: [IdResultType, IdResult, StorageClass, IdRef? Initializer], version: "1.0"}
    OpImageTexelPointer: {opcode: 60, class: Memory, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Sample], version: "1.0"}
    OpLoad: {opcode: 61, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, MemoryAccess?], version: "1.0"}
    OpStore: {opcode: 62, class: Memory, operands: [IdRef Pointer, IdRef Object, MemoryAccess?], version: "1.0"}
    OpCopyMemory: {opcode: 63, class: Memory, operands: [IdRef Target, IdRef Source, MemoryAccess?, MemoryAccess?], version: "1.0"}
    OpCopyMemorySized: {opcode: 64, class: Memory, operands: [IdRef Target, IdRef Source, IdRef Size, MemoryAccess?, MemoryAccess?], capabilities: [Addresses, UntypedPointersKHR], version: "1.0"}
    OpAccessChain: {opcode: 65, class: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef* Indexes], version: "1.0"}
    OpInBoundsAccessChain: {opcode: 66, class: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef* Indexes], version: "1.0"}
    OpPtrAccessChain: {opcode: 67, class: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer, PhysicalStorageBufferAddresses], version: "1.0"}
    OpArrayLength: {opcode: 68, class: Memory, operands: [IdResultType, IdResult, IdRef Structure, LiteralInteger Array member], capabilities: [Shader], version: "1.0"}
    OpGenericPtrMemSemantics: {opcode: 69, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel], version: "1.0"}
    OpInBoundsPtrAccessChain: {opcode: 70, class: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [Addresses], version: "1.0"}
    OpDecorate: {opcode: 71, class: Annotation, operands: [IdRef Target, Decoration], version: "1.0"}
    OpMemberDecorate: {opcode: 72, class: Annotation, operands: [IdRef Structure Type, LiteralInteger Member, Decoration], version: "1.0"}
    OpDecorationGroup: {opcode: 73, class: Annotation, operands: [IdResult], version: "1.0"}
    OpGroupDecorate: {opcode: 74, class: Annotation, operands: [IdRef Decoration Group, IdRef* Targets], version: "1.0"}
    OpGroupMemberDecorate: {opcode: 75, class: Annotation, operands: [IdRef Decoration Group, PairIdRefLiteralInteger* Targets], version: "1.0"}
    OpVectorExtractDynamic: {opcode: 77, class: Composite, operands: [IdResultType, IdResult, IdRef Vector, IdRef Index], version: "1.0"}
    OpVectorInsertDynamic: {opcode: 78, class: Composite, operands: [IdResultType, IdResult, IdRef Vector, IdRef Component, IdRef Index], version: "1.0"}
    OpVectorShuffle: {opcode: 79, class: Composite, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, LiteralInteger* Components], version: "1.0"}
    OpCompositeConstruct: {opcode: 80, class: Composite, operands: [IdResultType, IdResult, IdRef* Constituents], version: "1.0"}
    OpCompositeExtract: {opcode: 81, class: Composite, operands: [IdResultType, IdResult, IdRef Composite, LiteralInteger* Indexes], version: "1.0"}
    OpCompositeInsert: {opcode: 82, class: Composite, operands: [IdResultType, IdResult, IdRef Object, IdRef Composite, LiteralInteger* Indexes], version: "1.0"}
    OpCopyObject: {opcode: 83, class: Composite, operands: [IdResultType, IdResult, IdRef Operand], version: "1.0"}
    OpTranspose: {opcode: 84, class: Composite, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [Matrix], version: "1.0"}
    OpSampledImage: {opcode: 86, class: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Sampler], version: "1.0"}
    OpImageSampleImplicitLod: {opcode: 87, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands?], capabilities: [Shader], version: "1.0"}
    OpImageSampleExplicitLod: {opcode: 88, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], version: "1.0"}
    OpImageSampleDrefImplicitLod: {opcode: 89, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands?], capabilities: [Shader], version: "1.0"}
    OpImageSampleDrefExplicitLod: {opcode: 90, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands], capabilities: [Shader], version: "1.0"}
    OpImageSampleProjImplicitLod: {opcode: 91, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands?], capabilities: [Shader], version: "1.0"}
    OpImageSampleProjExplicitLod: {opcode: 92, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [Shader], version: "1.0"}
    OpImageSampleProjDrefImplicitLod: {opcode: 93, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands?], capabilities: [Shader], version: "1.0"}
    OpImageSampleProjDrefExplicitLod: {opcode: 94, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands], capabilities: [Shader], version: "1.0"}
    OpImageFetch: {opcode: 95, class: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, ImageOperands?], version: "1.0"}
    OpImageGather: {opcode: 96, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, ImageOperands?], capabilities: [Shader], version: "1.0"}
    OpImageDrefGather: {opcode: 97, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands?], capabilities: [Shader], version: "1.0"}
    OpImageRead: {opcode: 98, class: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, ImageOperands?], version: "1.0"}
    OpImageWrite: {opcode: 99, class: Image, operands: [IdRef Image, IdRef Coordinate, IdRef Texel, ImageOperands?], version: "1.0"}
    OpImage: {opcode: 100, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image], version: "1.0"}
    OpImageQueryFormat: {opcode: 101, class: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel], version: "1.0"}
    OpImageQueryOrder: {opcode: 102, class: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel], version: "1.0"}
    OpImageQuerySizeLod: {opcode: 103, class: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Level of Detail], capabilities: [Kernel, ImageQuery], version: "1.0"}
    OpImageQuerySize: {opcode: 104, class: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery], version: "1.0"}
    OpImageQueryLod: {opcode: 105, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate], capabilities: [ImageQuery], version: "1.0"}
    OpImageQueryLevels: {opcode: 106, class: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery], version: "1.0"}
    OpImageQuerySamples: {opcode: 107, class: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery], version: "1.0"}
    OpConvertFToU: {opcode: 109, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], version: "1.0"}
    OpConvertFToS: {opcode: 110, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], version: "1.0"}
    OpConvertSToF: {opcode: 111, class: Conversion, operands: [IdResultType, IdResult, IdRef Signed Value], version: "1.0"}
    OpConvertUToF: {opcode: 112, class: Conversion, operands: [IdResultType, IdResult, IdRef Unsigned Value], version: "1.0"}
    OpUConvert: {opcode: 113, class: Conversion, operands: [IdResultType, IdResult, IdRef Unsigned Value], version: "1.0"}
    OpSConvert: {opcode: 114, class: Conversion, operands: [IdResultType, IdResult, IdRef Signed Value], version: "1.0"}
    OpFConvert: {opcode: 115, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], version: "1.0"}
    OpQuantizeToF16: {opcode: 116, class: Conversion, operands: [IdResultType, IdResult, IdRef Value], capabilities: [Shader], version: "1.0"}
    OpConvertPtrToU: {opcode: 117, class: Conversion, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Addresses, PhysicalStorageBufferAddresses], version: "1.0"}
    OpSatConvertSToU: {opcode: 118, class: Conversion, operands: [IdResultType, IdResult, IdRef Signed Value], capabilities: [Kernel], version: "1.0"}
    OpSatConvertUToS: {opcode: 119, class: Conversion, operands: [IdResultType, IdResult, IdRef Unsigned Value], capabilities: [Kernel], version: "1.0"}
    OpConvertUToPtr: {opcode: 120, class: Conversion, operands: [IdResultType, IdResult, IdRef Integer Value], capabilities: [Addresses, PhysicalStorageBufferAddresses], version: "1.0"}
    OpPtrCastToGeneric: {opcode: 121, class: Conversion, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel], version: "1.0"}
    OpGenericCastToPtr: {opcode: 122, class: Conversion, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel], version: "1.0"}
    OpGenericCastToPtrExplicit: {opcode: 123, class: Conversion, operands: [IdResultType, IdResult, IdRef Pointer, StorageClass Storage], capabilities: [Kernel], version: "1.0"}
    OpBitcast: {opcode: 124, class: Conversion, operands: [IdResultType, IdResult, IdRef Operand], version: "1.0"}
    OpSNegate: {opcode: 126, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand], version: "1.0"}
    OpFNegate: {opcode: 127, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand], version: "1.0"}
    OpIAdd: {opcode: 128, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFAdd: {opcode: 129, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpISub: {opcode: 130, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFSub: {opcode: 131, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpIMul: {opcode: 132, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFMul: {opcode: 133, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpUDiv: {opcode: 134, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSDiv: {opcode: 135, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFDiv: {opcode: 136, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpUMod: {opcode: 137, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSRem: {opcode: 138, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSMod: {opcode: 139, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFRem: {opcode: 140, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFMod: {opcode: 141, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpVectorTimesScalar: {opcode: 142, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector, IdRef Scalar], version: "1.0"}
    OpMatrixTimesScalar: {opcode: 143, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Scalar], capabilities: [Matrix], version: "1.0"}
    OpVectorTimesMatrix: {opcode: 144, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector, IdRef Matrix], capabilities: [Matrix], version: "1.0"}
    OpMatrixTimesVector: {opcode: 145, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Vector], capabilities: [Matrix], version: "1.0"}
    OpMatrixTimesMatrix: {opcode: 146, class: Arithmetic, operands: [IdResultType, IdResult, IdRef LeftMatrix, IdRef RightMatrix], capabilities: [Matrix], version: "1.0"}
    OpOuterProduct: {opcode: 147, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2], capabilities: [Matrix], version: "1.0"}
    OpDot: {opcode: 148, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2], version: "1.0"}
    OpIAddCarry: {opcode: 149, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpISubBorrow: {opcode: 150, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpUMulExtended: {opcode: 151, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSMulExtended: {opcode: 152, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpAny: {opcode: 154, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Vector], version: "1.0"}
    OpAll: {opcode: 155, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Vector], version: "1.0"}
    OpIsNan: {opcode: 156, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], version: "1.0"}
    OpIsInf: {opcode: 157, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], version: "1.0"}
    OpIsFinite: {opcode: 158, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel], version: "1.0"}
    OpIsNormal: {opcode: 159, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel], version: "1.0"}
    OpSignBitSet: {opcode: 160, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel], version: "1.0"}
    OpLessOrGreater: {opcode: 161, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel], version: "1.0", last_version: "1.5"}
    OpOrdered: {opcode: 162, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel], version: "1.0"}
    OpUnordered: {opcode: 163, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel], version: "1.0"}
    OpLogicalEqual: {opcode: 164, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpLogicalNotEqual: {opcode: 165, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpLogicalOr: {opcode: 166, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpLogicalAnd: {opcode: 167, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpLogicalNot: {opcode: 168, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand], version: "1.0"}
    OpSelect: {opcode: 169, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Condition, IdRef Object 1, IdRef Object 2], version: "1.0"}
    OpIEqual: {opcode: 170, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpINotEqual: {opcode: 171, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpUGreaterThan: {opcode: 172, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSGreaterThan: {opcode: 173, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpUGreaterThanEqual: {opcode: 174, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSGreaterThanEqual: {opcode: 175, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpULessThan: {opcode: 176, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSLessThan: {opcode: 177, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpULessThanEqual: {opcode: 178, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpSLessThanEqual: {opcode: 179, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFOrdEqual: {opcode: 180, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFUnordEqual: {opcode: 181, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFOrdNotEqual: {opcode: 182, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFUnordNotEqual: {opcode: 183, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFOrdLessThan: {opcode: 184, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFUnordLessThan: {opcode: 185, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFOrdGreaterThan: {opcode: 186, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFUnordGreaterThan: {opcode: 187, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFOrdLessThanEqual: {opcode: 188, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFUnordLessThanEqual: {opcode: 189, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFOrdGreaterThanEqual: {opcode: 190, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpFUnordGreaterThanEqual: {opcode: 191, class: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpShiftRightLogical: {opcode: 194, class: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Shift], version: "1.0"}
    OpShiftRightArithmetic: {opcode: 195, class: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Shift], version: "1.0"}
    OpShiftLeftLogical: {opcode: 196, class: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Shift], version: "1.0"}
    OpBitwiseOr: {opcode: 197, class: Bit, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpBitwiseXor: {opcode: 198, class: Bit, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpBitwiseAnd: {opcode: 199, class: Bit, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.0"}
    OpNot: {opcode: 200, class: Bit, operands: [IdResultType, IdResult, IdRef Operand], version: "1.0"}
    OpBitFieldInsert: {opcode: 201, class: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Insert, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions], version: "1.0"}
    OpBitFieldSExtract: {opcode: 202, class: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions], version: "1.0"}
    OpBitFieldUExtract: {opcode: 203, class: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions], version: "1.0"}
    OpBitReverse: {opcode: 204, class: Bit, operands: [IdResultType, IdResult, IdRef Base], capabilities: [Shader, BitInstructions], version: "1.0"}
    OpBitCount: {opcode: 205, class: Bit, operands: [IdResultType, IdResult, IdRef Base], version: "1.0"}
    OpDPdx: {opcode: 207, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader], version: "1.0"}
    OpDPdy: {opcode: 208, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader], version: "1.0"}
    OpFwidth: {opcode: 209, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader], version: "1.0"}
    OpDPdxFine: {opcode: 210, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl], version: "1.0"}
    OpDPdyFine: {opcode: 211, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl], version: "1.0"}
    OpFwidthFine: {opcode: 212, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl], version: "1.0"}
    OpDPdxCoarse: {opcode: 213, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl], version: "1.0"}
    OpDPdyCoarse: {opcode: 214, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl], version: "1.0"}
    OpFwidthCoarse: {opcode: 215, class: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl], version: "1.0"}
    OpEmitVertex: {opcode: 218, class: Primitive, capabilities: [Geometry], version: "1.0"}
    OpEndPrimitive: {opcode: 219, class: Primitive, capabilities: [Geometry], version: "1.0"}
    OpEmitStreamVertex: {opcode: 220, class: Primitive, operands: [IdRef Stream], capabilities: [GeometryStreams], version: "1.0"}
    OpEndStreamPrimitive: {opcode: 221, class: Primitive, operands: [IdRef Stream], capabilities: [GeometryStreams], version: "1.0"}
    OpControlBarrier: {opcode: 224, class: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], version: "1.0"}
    OpMemoryBarrier: {opcode: 225, class: Barrier, operands: [IdScope Memory, IdMemorySemantics Semantics], version: "1.0"}
    OpAtomicLoad: {opcode: 227, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], version: "1.0"}
    OpAtomicStore: {opcode: 228, class: Atomic, operands: [IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicExchange: {opcode: 229, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicCompareExchange: {opcode: 230, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Equal, IdMemorySemantics Unequal, IdRef Value, IdRef Comparator], version: "1.0"}
    OpAtomicCompareExchangeWeak: {opcode: 231, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Equal, IdMemorySemantics Unequal, IdRef Value, IdRef Comparator], capabilities: [Kernel], version: "1.0", last_version: "1.3"}
    OpAtomicIIncrement: {opcode: 232, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], version: "1.0"}
    OpAtomicIDecrement: {opcode: 233, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], version: "1.0"}
    OpAtomicIAdd: {opcode: 234, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicISub: {opcode: 235, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicSMin: {opcode: 236, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicUMin: {opcode: 237, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicSMax: {opcode: 238, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicUMax: {opcode: 239, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicAnd: {opcode: 240, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicOr: {opcode: 241, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpAtomicXor: {opcode: 242, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], version: "1.0"}
    OpPhi: {opcode: 245, class: Control-Flow, operands: [IdResultType, IdResult, PairIdRefIdRef* Variable], version: "1.0"}
    OpLoopMerge: {opcode: 246, class: Control-Flow, operands: [IdRef Merge Block, IdRef Continue Target, LoopControl], version: "1.0"}
    OpSelectionMerge: {opcode: 247, class: Control-Flow, operands: [IdRef Merge Block, SelectionControl], version: "1.0"}
    OpLabel: {opcode: 248, class: Control-Flow, operands: [IdResult], version: "1.0"}
    OpBranch: {opcode: 249, class: Control-Flow, operands: [IdRef Target Label], version: "1.0"}
    OpBranchConditional: {opcode: 250, class: Control-Flow, operands: [IdRef Condition, IdRef True Label, IdRef False Label, LiteralInteger* Branch weights], version: "1.0"}
    OpSwitch: {opcode: 251, class: Control-Flow, operands: [IdRef Selector, IdRef Default, PairLiteralIntegerIdRef* Target], version: "1.0"}
    OpKill: {opcode: 252, class: Control-Flow, capabilities: [Shader], version: "1.0"}
    OpReturn: {opcode: 253, class: Control-Flow, version: "1.0"}
    OpReturnValue: {opcode: 254, class: Control-Flow, operands: [IdRef Value], version: "1.0"}
    OpUnreachable: {opcode: 255, class: Control-Flow, version: "1.0"}
    OpLifetimeStart: {opcode: 256, class: Control-Flow, operands: [IdRef Pointer, LiteralInteger Size], capabilities: [Kernel], version: "1.0"}
    OpLifetimeStop: {opcode: 257, class: Control-Flow, operands: [IdRef Pointer, LiteralInteger Size], capabilities: [Kernel], version: "1.0"}
    OpGroupAsyncCopy: {opcode: 259, class: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Destination, IdRef Source, IdRef Num Elements, IdRef Stride, IdRef Event], capabilities: [Kernel], version: "1.0"}
    OpGroupWaitEvents: {opcode: 260, class: Group, operands: [IdScope Execution, IdRef Num Events, IdRef Events List], capabilities: [Kernel], version: "1.0"}
    OpGroupAll: {opcode: 261, class: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [Groups], version: "1.0"}
    OpGroupAny: {opcode: 262, class: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [Groups], version: "1.0"}
    OpGroupBroadcast: {opcode: 263, class: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef LocalId], capabilities: [Groups], version: "1.0"}
    OpGroupIAdd: {opcode: 264, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupFAdd: {opcode: 265, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupFMin: {opcode: 266, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupUMin: {opcode: 267, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupSMin: {opcode: 268, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupFMax: {opcode: 269, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupUMax: {opcode: 270, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpGroupSMax: {opcode: 271, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], version: "1.0"}
    OpReadPipe: {opcode: 274, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpWritePipe: {opcode: 275, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpReservedReadPipe: {opcode: 276, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Reserve Id, IdRef Index, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpReservedWritePipe: {opcode: 277, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Reserve Id, IdRef Index, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpReserveReadPipePackets: {opcode: 278, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpReserveWritePipePackets: {opcode: 279, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpCommitReadPipe: {opcode: 280, class: Pipe, operands: [IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpCommitWritePipe: {opcode: 281, class: Pipe, operands: [IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpIsValidReserveId: {opcode: 282, class: Pipe, operands: [IdResultType, IdResult, IdRef Reserve Id], capabilities: [Pipes], version: "1.0"}
    OpGetNumPipePackets: {opcode: 283, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpGetMaxPipePackets: {opcode: 284, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpGroupReserveReadPipePackets: {opcode: 285, class: Pipe, operands: [IdResultType, IdResult, IdScope Execution, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpGroupReserveWritePipePackets: {opcode: 286, class: Pipe, operands: [IdResultType, IdResult, IdScope Execution, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpGroupCommitReadPipe: {opcode: 287, class: Pipe, operands: [IdScope Execution, IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpGroupCommitWritePipe: {opcode: 288, class: Pipe, operands: [IdScope Execution, IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes], version: "1.0"}
    OpEnqueueMarker: {opcode: 291, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Queue, IdRef Num Events, IdRef Wait Events, IdRef Ret Event], capabilities: [DeviceEnqueue], version: "1.0"}
    OpEnqueueKernel: {opcode: 292, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Queue, IdRef Flags, IdRef ND Range, IdRef Num Events, IdRef Wait Events, IdRef Ret Event, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align, IdRef* Local Size], capabilities: [DeviceEnqueue], version: "1.0"}
    OpGetKernelNDrangeSubGroupCount: {opcode: 293, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef ND Range, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue], version: "1.0"}
    OpGetKernelNDrangeMaxSubGroupSize: {opcode: 294, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef ND Range, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue], version: "1.0"}
    OpGetKernelWorkGroupSize: {opcode: 295, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue], version: "1.0"}
    OpGetKernelPreferredWorkGroupSizeMultiple: {opcode: 296, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue], version: "1.0"}
    OpRetainEvent: {opcode: 297, class: Device-Side_Enqueue, operands: [IdRef Event], capabilities: [DeviceEnqueue], version: "1.0"}
    OpReleaseEvent: {opcode: 298, class: Device-Side_Enqueue, operands: [IdRef Event], capabilities: [DeviceEnqueue], version: "1.0"}
    OpCreateUserEvent: {opcode: 299, class: Device-Side_Enqueue, operands: [IdResultType, IdResult], capabilities: [DeviceEnqueue], version: "1.0"}
    OpIsValidEvent: {opcode: 300, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Event], capabilities: [DeviceEnqueue], version: "1.0"}
    OpSetUserEventStatus: {opcode: 301, class: Device-Side_Enqueue, operands: [IdRef Event, IdRef Status], capabilities: [DeviceEnqueue], version: "1.0"}
    OpCaptureEventProfilingInfo: {opcode: 302, class: Device-Side_Enqueue, operands: [IdRef Event, IdRef Profiling Info, IdRef Value], capabilities: [DeviceEnqueue], version: "1.0"}
    OpGetDefaultQueue: {opcode: 303, class: Device-Side_Enqueue, operands: [IdResultType, IdResult], capabilities: [DeviceEnqueue], version: "1.0"}
    OpBuildNDRange: {opcode: 304, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef GlobalWorkSize, IdRef LocalWorkSize, IdRef GlobalWorkOffset], capabilities: [DeviceEnqueue], version: "1.0"}
    OpImageSparseSampleImplicitLod: {opcode: 305, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands?], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseSampleExplicitLod: {opcode: 306, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseSampleDrefImplicitLod: {opcode: 307, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands?], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseSampleDrefExplicitLod: {opcode: 308, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseSampleProjImplicitLod: {opcode: 309, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands?], capabilities: [SparseResidency]}
    OpImageSparseSampleProjExplicitLod: {opcode: 310, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [SparseResidency]}
    OpImageSparseSampleProjDrefImplicitLod: {opcode: 311, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands?], capabilities: [SparseResidency]}
    OpImageSparseSampleProjDrefExplicitLod: {opcode: 312, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands], capabilities: [SparseResidency]}
    OpImageSparseFetch: {opcode: 313, class: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, ImageOperands?], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseGather: {opcode: 314, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, ImageOperands?], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseDrefGather: {opcode: 315, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D, ImageOperands?], capabilities: [SparseResidency], version: "1.0"}
    OpImageSparseTexelsResident: {opcode: 316, class: Image, operands: [IdResultType, IdResult, IdRef Resident Code], capabilities: [SparseResidency], version: "1.0"}
    OpNoLine: {opcode: 317, class: Debug, version: "1.0"}
    OpAtomicFlagTestAndSet: {opcode: 318, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], capabilities: [Kernel], version: "1.0"}
    OpAtomicFlagClear: {opcode: 319, class: Atomic, operands: [IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], capabilities: [Kernel], version: "1.0"}
    OpImageSparseRead: {opcode: 320, class: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, ImageOperands?], capabilities: [SparseResidency], version: "1.0"}
    OpSizeOf: {opcode: 321, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Addresses], version: "1.1"}
    OpTypePipeStorage: {opcode: 322, class: Type-Declaration, operands: [IdResult], capabilities: [PipeStorage], version: "1.1"}
    OpConstantPipeStorage: {opcode: 323, class: Pipe, operands: [IdResultType, IdResult, LiteralInteger Packet Size, LiteralInteger Packet Alignment, LiteralInteger Capacity], capabilities: [PipeStorage], version: "1.1"}
    OpCreatePipeFromPipeStorage: {opcode: 324, class: Pipe, operands: [IdResultType, IdResult, IdRef Pipe Storage], capabilities: [PipeStorage], version: "1.1"}
    OpGetKernelLocalSizeForSubgroupCount: {opcode: 325, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Subgroup Count, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [SubgroupDispatch], version: "1.1"}
    OpGetKernelMaxNumSubgroups: {opcode: 326, class: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [SubgroupDispatch], version: "1.1"}
    OpTypeNamedBarrier: {opcode: 327, class: Type-Declaration, operands: [IdResult], capabilities: [NamedBarrier], version: "1.1"}
    OpNamedBarrierInitialize: {opcode: 328, class: Barrier, operands: [IdResultType, IdResult, IdRef Subgroup Count], capabilities: [NamedBarrier], version: "1.1"}
    OpMemoryNamedBarrier: {opcode: 329, class: Barrier, operands: [IdRef Named Barrier, IdScope Memory, IdMemorySemantics Semantics], capabilities: [NamedBarrier], version: "1.1"}
    OpModuleProcessed: {opcode: 330, class: Debug, operands: [LiteralString Process], version: "1.1"}
    OpExecutionModeId: {opcode: 331, class: Mode-Setting, operands: [IdRef Entry Point, ExecutionMode Mode], version: "1.2"}
    OpDecorateId: {opcode: 332, class: Annotation, operands: [IdRef Target, Decoration], extensions: [SPV_GOOGLE_hlsl_functionality1], version: "1.2"}
    OpGroupNonUniformElect: {opcode: 333, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution], capabilities: [GroupNonUniform], version: "1.3"}
    OpGroupNonUniformAll: {opcode: 334, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformVote], version: "1.3"}
    OpGroupNonUniformAny: {opcode: 335, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformVote], version: "1.3"}
    OpGroupNonUniformAllEqual: {opcode: 336, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformVote], version: "1.3"}
    OpGroupNonUniformBroadcast: {opcode: 337, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Invocation Id], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformBroadcastFirst: {opcode: 338, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformBallot: {opcode: 339, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformInverseBallot: {opcode: 340, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformBallotBitExtract: {opcode: 341, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Index], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformBallotBitCount: {opcode: 342, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformBallotFindLSB: {opcode: 343, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformBallotFindMSB: {opcode: 344, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: "1.3"}
    OpGroupNonUniformShuffle: {opcode: 345, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Invocation Id], capabilities: [GroupNonUniformShuffle], version: "1.3"}
    OpGroupNonUniformShuffleXor: {opcode: 346, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Mask], capabilities: [GroupNonUniformShuffle], version: "1.3"}
    OpGroupNonUniformShuffleUp: {opcode: 347, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta], capabilities: [GroupNonUniformShuffleRelative], version: "1.3"}
    OpGroupNonUniformShuffleDown: {opcode: 348, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta], capabilities: [GroupNonUniformShuffleRelative], version: "1.3"}
    OpGroupNonUniformIAdd: {opcode: 349, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformFAdd: {opcode: 350, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformIMul: {opcode: 351, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformFMul: {opcode: 352, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformSMin: {opcode: 353, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformUMin: {opcode: 354, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformFMin: {opcode: 355, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformSMax: {opcode: 356, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformUMax: {opcode: 357, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformFMax: {opcode: 358, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformBitwiseAnd: {opcode: 359, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformBitwiseOr: {opcode: 360, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformBitwiseXor: {opcode: 361, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformLogicalAnd: {opcode: 362, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformLogicalOr: {opcode: 363, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformLogicalXor: {opcode: 364, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, IdRef? ClusterSize], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: "1.3"}
    OpGroupNonUniformQuadBroadcast: {opcode: 365, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Index], capabilities: [GroupNonUniformQuad], version: "1.3"}
    OpGroupNonUniformQuadSwap: {opcode: 366, class: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Direction], capabilities: [GroupNonUniformQuad], version: "1.3"}
    OpCopyLogical: {opcode: 400, class: Composite, operands: [IdResultType, IdResult, IdRef Operand], version: "1.4"}
    OpPtrEqual: {opcode: 401, class: Memory, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.4"}
    OpPtrNotEqual: {opcode: 402, class: Memory, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: "1.4"}
    OpPtrDiff: {opcode: 403, class: Memory, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer], version: "1.4"}
    OpColorAttachmentReadEXT: {opcode: 4160, class: Image, operands: [IdResultType, IdResult, IdRef Attachment, IdRef? Sample], capabilities: [TileImageColorReadAccessEXT]}
    OpDepthAttachmentReadEXT: {opcode: 4161, class: Image, operands: [IdResultType, IdResult, IdRef? Sample], capabilities: [TileImageDepthReadAccessEXT]}
    OpStencilAttachmentReadEXT: {opcode: 4162, class: Image, operands: [IdResultType, IdResult, IdRef? Sample], capabilities: [TileImageStencilReadAccessEXT]}
    OpTypeTensorARM: {opcode: 4163, class: Type-Declaration, operands: [IdResult, IdRef Element Type, IdRef? Rank, IdRef? Shape], capabilities: [TensorsARM]}
    OpTensorReadARM: {opcode: 4164, class: Tensor, operands: [IdResultType, IdResult, IdRef Tensor, IdRef Coordinates, TensorOperands?], capabilities: [TensorsARM]}
    OpTensorWriteARM: {opcode: 4165, class: Tensor, operands: [IdRef Tensor, IdRef Coordinates, IdRef Object, TensorOperands?], capabilities: [TensorsARM]}
    OpTensorQuerySizeARM: {opcode: 4166, class: Tensor, operands: [IdResultType, IdResult, IdRef Tensor, IdRef Dimension], capabilities: [TensorsARM]}
    OpGraphConstantARM: {opcode: 4181, class: Graph, operands: [IdResultType, IdResult, LiteralInteger GraphConstantID], capabilities: [GraphARM]}
    OpGraphEntryPointARM: {opcode: 4182, class: Graph, operands: [IdRef Graph, LiteralString Name, IdRef* Interface], capabilities: [GraphARM]}
    OpGraphARM: {opcode: 4183, class: Graph, operands: [IdResultType, IdResult], capabilities: [GraphARM]}
    OpGraphInputARM: {opcode: 4184, class: Graph, operands: [IdResultType, IdResult, IdRef InputIndex, IdRef* ElementIndex], capabilities: [GraphARM]}
    OpGraphSetOutputARM: {opcode: 4185, class: Graph, operands: [IdRef Value, IdRef OutputIndex, IdRef* ElementIndex], capabilities: [GraphARM]}
    OpGraphEndARM: {opcode: 4186, class: Graph, capabilities: [GraphARM]}
    OpTypeGraphARM: {opcode: 4190, class: Type-Declaration, operands: [IdResult, LiteralInteger NumInputs, IdRef* InOutTypes], capabilities: [GraphARM]}
    OpBitcastExtractEXT: {opcode: 4195, class: Conversion, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset], capabilities: [BitcastExtractEXT]}
    OpTerminateInvocation: {opcode: 4416, class: Control-Flow, capabilities: [Shader], extensions: [SPV_KHR_terminate_invocation], version: "1.6"}
    OpTypeUntypedPointerKHR: {opcode: 4417, class: Type-Declaration, operands: [IdResult, StorageClass], capabilities: [UntypedPointersKHR]}
    OpUntypedVariableKHR: {opcode: 4418, class: Memory, operands: [IdResultType, IdResult, StorageClass, IdRef? Data Type, IdRef? Initializer], capabilities: [UntypedPointersKHR]}
    OpUntypedAccessChainKHR: {opcode: 4419, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
    OpUntypedInBoundsAccessChainKHR: {opcode: 4420, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
    OpSubgroupBallotKHR: {opcode: 4421, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
    OpSubgroupFirstInvocationKHR: {opcode: 4422, class: Group, operands: [IdResultType, IdResult, IdRef Value], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
    OpUntypedPtrAccessChainKHR: {opcode: 4423, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
    OpUntypedInBoundsPtrAccessChainKHR: {opcode: 4424, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
    OpUntypedArrayLengthKHR: {opcode: 4425, class: Memory, operands: [IdResultType, IdResult, IdRef Structure, IdRef Pointer, LiteralInteger Array member], capabilities: [UntypedPointersKHR]}
    OpUntypedPrefetchKHR: {opcode: 4426, class: Memory, operands: [IdRef Pointer Type, IdRef Num Bytes, IdRef? RW, IdRef? Locality, IdRef? Cache Type], capabilities: [UntypedPointersKHR]}
    OpFmaKHR: {opcode: 4427, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2, IdRef Operand 3], capabilities: [FMAKHR]}
    OpSubgroupAllKHR: {opcode: 4428, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
    OpSubgroupAnyKHR: {opcode: 4429, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
    OpSubgroupAllEqualKHR: {opcode: 4430, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
    OpGroupNonUniformRotateKHR: {opcode: 4431, class: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta, IdRef? ClusterSize], capabilities: [GroupNonUniformRotateKHR]}
    OpSubgroupReadInvocationKHR: {opcode: 4432, class: Group, operands: [IdResultType, IdResult, IdRef Value, IdRef Index], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
    OpExtInstWithForwardRefsKHR: {opcode: 4433, class: Extension, operands: [IdResultType, IdResult, IdRef Set, LiteralExtInstInteger Instruction, IdRef* Operand 1], extensions: [SPV_KHR_relaxed_extended_instruction]}
    OpUntypedGroupAsyncCopyKHR: {opcode: 4434, class: Group, operands: [IdResultType, IdResult, IdRef Execution, IdRef Destination, IdRef Source, IdRef Element Num Bytes, IdRef Num Elements, IdRef Stride, IdRef Event, MemoryAccess? Destination Memory Operands, MemoryAccess? Source Memory Operands], capabilities: [UntypedPointersKHR]}
    OpTraceRayKHR: {opcode: 4445, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload], capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    OpExecuteCallableKHR: {opcode: 4446, class: Reserved, operands: [IdRef SBT Index, IdRef Callable Data], capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    OpConvertUToAccelerationStructureKHR: {opcode: 4447, class: Reserved, operands: [IdResultType, IdResult, IdRef Accel], capabilities: [RayTracingKHR, RayQueryKHR], extensions: [SPV_KHR_ray_tracing, SPV_KHR_ray_query]}
    OpIgnoreIntersectionKHR: {opcode: 4448, class: Reserved, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    OpTerminateRayKHR: {opcode: 4449, class: Reserved, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    OpSDot: {opcode: 4450, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, PackedVectorFormat? Packed Vector Format], aliases: [OpSDotKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    OpUDot: {opcode: 4451, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, PackedVectorFormat? Packed Vector Format], aliases: [OpUDotKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    OpSUDot: {opcode: 4452, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, PackedVectorFormat? Packed Vector Format], aliases: [OpSUDotKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    OpSDotAccSat: {opcode: 4453, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, PackedVectorFormat? Packed Vector Format], aliases: [OpSDotAccSatKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    OpUDotAccSat: {opcode: 4454, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, PackedVectorFormat? Packed Vector Format], aliases: [OpUDotAccSatKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    OpSUDotAccSat: {opcode: 4455, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, PackedVectorFormat? Packed Vector Format], aliases: [OpSUDotAccSatKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: "1.6"}
    OpTypeCooperativeMatrixKHR: {opcode: 4456, class: Type-Declaration, operands: [IdResult, IdRef Component Type, IdScope Scope, IdRef Rows, IdRef Columns, IdRef Use], capabilities: [CooperativeMatrixKHR]}
    OpCooperativeMatrixLoadKHR: {opcode: 4457, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef MemoryLayout, IdRef? Stride, MemoryAccess? Memory Operand], capabilities: [CooperativeMatrixKHR]}
    OpCooperativeMatrixStoreKHR: {opcode: 4458, class: Memory, operands: [IdRef Pointer, IdRef Object, IdRef MemoryLayout, IdRef? Stride, MemoryAccess? Memory Operand], capabilities: [CooperativeMatrixKHR]}
    OpCooperativeMatrixMulAddKHR: {opcode: 4459, class: Arithmetic, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C, CooperativeMatrixOperands? Cooperative Matrix Operands], capabilities: [CooperativeMatrixKHR]}
    OpCooperativeMatrixLengthKHR: {opcode: 4460, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Type], capabilities: [CooperativeMatrixKHR]}
    OpConstantCompositeReplicateEXT: {opcode: 4461, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT]}
    OpSpecConstantCompositeReplicateEXT: {opcode: 4462, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT]}
    OpCompositeConstructReplicateEXT: {opcode: 4463, class: Composite, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT]}
    OpTypeRayQueryKHR: {opcode: 4472, class: Type-Declaration, operands: [IdResult], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryInitializeKHR: {opcode: 4473, class: Reserved, operands: [IdRef RayQuery, IdRef Accel, IdRef RayFlags, IdRef CullMask, IdRef RayOrigin, IdRef RayTMin, IdRef RayDirection, IdRef RayTMax], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryTerminateKHR: {opcode: 4474, class: Reserved, operands: [IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGenerateIntersectionKHR: {opcode: 4475, class: Reserved, operands: [IdRef RayQuery, IdRef HitT], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryConfirmIntersectionKHR: {opcode: 4476, class: Reserved, operands: [IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryProceedKHR: {opcode: 4477, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionTypeKHR: {opcode: 4479, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpImageSampleWeightedQCOM: {opcode: 4480, class: Image, operands: [IdResultType, IdResult, IdRef Texture, IdRef Coordinates, IdRef Weights], capabilities: [TextureSampleWeightedQCOM]}
    OpImageBoxFilterQCOM: {opcode: 4481, class: Image, operands: [IdResultType, IdResult, IdRef Texture, IdRef Coordinates, IdRef Box Size], capabilities: [TextureBoxFilterQCOM]}
    OpImageBlockMatchSSDQCOM: {opcode: 4482, class: Image, operands: [IdResultType, IdResult, IdRef Target, IdRef Target Coordinates, IdRef Reference, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatchQCOM]}
    OpImageBlockMatchSADQCOM: {opcode: 4483, class: Image, operands: [IdResultType, IdResult, IdRef Target, IdRef Target Coordinates, IdRef Reference, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatchQCOM]}
    OpBitCastArrayQCOM: {opcode: 4497, class: Conversion, operands: [IdResultType, IdResult, IdRef Source Array], capabilities: [CooperativeMatrixConversionQCOM]}
    OpImageBlockMatchWindowSSDQCOM: {opcode: 4500, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
    OpImageBlockMatchWindowSADQCOM: {opcode: 4501, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
    OpImageBlockMatchGatherSSDQCOM: {opcode: 4502, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
    OpImageBlockMatchGatherSADQCOM: {opcode: 4503, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
    OpCompositeConstructCoopMatQCOM: {opcode: 4540, class: Composite, operands: [IdResultType, IdResult, IdRef Source Array], capabilities: [CooperativeMatrixConversionQCOM]}
    OpCompositeExtractCoopMatQCOM: {opcode: 4541, class: Composite, operands: [IdResultType, IdResult, IdRef Source Cooperative Matrix], capabilities: [CooperativeMatrixConversionQCOM]}
    OpExtractSubArrayQCOM: {opcode: 4542, class: Composite, operands: [IdResultType, IdResult, IdRef Source Array, IdRef index], capabilities: [CooperativeMatrixConversionQCOM]}
    OpImageGatherQCOM: {opcode: 4545, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, IdRef Mode, ImageOperands?], capabilities: [ImageGatherLinearQCOM, ImageGatherExtendedModesQCOM]}
    OpGroupIAddNonUniformAMD: {opcode: 5000, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupFAddNonUniformAMD: {opcode: 5001, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupFMinNonUniformAMD: {opcode: 5002, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupUMinNonUniformAMD: {opcode: 5003, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupSMinNonUniformAMD: {opcode: 5004, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupFMaxNonUniformAMD: {opcode: 5005, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupUMaxNonUniformAMD: {opcode: 5006, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpGroupSMaxNonUniformAMD: {opcode: 5007, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
    OpFragmentMaskFetchAMD: {opcode: 5011, class: Reserved, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate], capabilities: [FragmentMaskAMD], extensions: [SPV_AMD_shader_fragment_mask]}
    OpFragmentFetchAMD: {opcode: 5012, class: Reserved, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Fragment Index], capabilities: [FragmentMaskAMD], extensions: [SPV_AMD_shader_fragment_mask]}
    OpReadClockKHR: {opcode: 5056, class: Reserved, operands: [IdResultType, IdResult, IdScope Scope], capabilities: [ShaderClockKHR]}
    OpAllocateNodePayloadsAMDX: {opcode: 5074, class: Reserved, operands: [IdResultType, IdResult, IdScope Visibility, IdRef Payload Count, IdRef Node Index], capabilities: [ShaderEnqueueAMDX]}
    OpEnqueueNodePayloadsAMDX: {opcode: 5075, class: Reserved, operands: [IdRef Payload Array], capabilities: [ShaderEnqueueAMDX]}
    OpTypeNodePayloadArrayAMDX: {opcode: 5076, class: Reserved, operands: [IdResult, IdRef Payload Type], capabilities: [ShaderEnqueueAMDX]}
    OpFinishWritingNodePayloadAMDX: {opcode: 5078, class: Reserved, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [ShaderEnqueueAMDX]}
    OpNodePayloadArrayLengthAMDX: {opcode: 5090, class: Reserved, operands: [IdResultType, IdResult, IdRef Payload Array], capabilities: [ShaderEnqueueAMDX]}
    OpIsNodePayloadValidAMDX: {opcode: 5101, class: Reserved, operands: [IdResultType, IdResult, IdRef Payload Type, IdRef Node Index], capabilities: [ShaderEnqueueAMDX]}
    OpConstantStringAMDX: {opcode: 5103, class: Reserved, operands: [IdResult, LiteralString Literal String], capabilities: [ShaderEnqueueAMDX]}
    OpSpecConstantStringAMDX: {opcode: 5104, class: Reserved, operands: [IdResult, LiteralString Literal String], capabilities: [ShaderEnqueueAMDX]}
    OpGroupNonUniformQuadAllKHR: {opcode: 5110, class: Non-Uniform, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [QuadControlKHR]}
    OpGroupNonUniformQuadAnyKHR: {opcode: 5111, class: Non-Uniform, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [QuadControlKHR]}
    OpTypeBufferEXT: {opcode: 5115, class: Type-Declaration, operands: [IdResult, StorageClass], capabilities: [DescriptorHeapEXT]}
    OpBufferPointerEXT: {opcode: 5119, class: Memory, operands: [IdResultType, IdResult, IdRef Buffer], capabilities: [DescriptorHeapEXT]}
    OpAbortKHR: {opcode: 5121, class: Control-Flow, operands: [IdRef Message Type, IdRef Message], capabilities: [AbortKHR]}
    OpUntypedImageTexelPointerEXT: {opcode: 5126, class: Memory, operands: [IdResultType, IdResult, IdRef ImageType, IdRef Image, IdRef Coordinate, IdRef Sample], capabilities: [DescriptorHeapEXT]}
    OpMemberDecorateIdEXT: {opcode: 5127, class: Annotation, operands: [IdRef Structure Type, LiteralInteger Member, Decoration], capabilities: [DescriptorHeapEXT]}
    OpConstantSizeOfEXT: {opcode: 5129, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef Type], capabilities: [DescriptorHeapEXT]}
    OpConstantDataKHR: {opcode: 5147, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger* Data], capabilities: [ConstantDataKHR]}
    OpSpecConstantDataKHR: {opcode: 5148, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger* Data], capabilities: [ConstantDataKHR]}
    OpPoisonKHR: {opcode: 5158, class: Miscellaneous, operands: [IdResultType, IdResult], capabilities: [PoisonFreezeKHR]}
    OpFreezeKHR: {opcode: 5159, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Value], capabilities: [PoisonFreezeKHR]}
    OpHitObjectRecordHitMotionNV: {opcode: 5249, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
    OpHitObjectRecordHitWithIndexMotionNV: {opcode: 5250, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
    OpHitObjectRecordMissMotionNV: {opcode: 5251, class: Reserved, operands: [IdRef Hit Object, IdRef SBT Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
    OpHitObjectGetWorldToObjectNV: {opcode: 5252, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetObjectToWorldNV: {opcode: 5253, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetObjectRayDirectionNV: {opcode: 5254, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetObjectRayOriginNV: {opcode: 5255, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectTraceRayMotionNV: {opcode: 5256, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef RayFlags, IdRef Cullmask, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Miss Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Time, IdRef Payload], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
    OpHitObjectGetShaderRecordBufferHandleNV: {opcode: 5257, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetShaderBindingTableRecordIndexNV: {opcode: 5258, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectRecordEmptyNV: {opcode: 5259, class: Reserved, operands: [IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectTraceRayNV: {opcode: 5260, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef RayFlags, IdRef Cullmask, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Miss Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Payload], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectRecordHitNV: {opcode: 5261, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectRecordHitWithIndexNV: {opcode: 5262, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectRecordMissNV: {opcode: 5263, class: Reserved, operands: [IdRef Hit Object, IdRef SBT Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectExecuteShaderNV: {opcode: 5264, class: Reserved, operands: [IdRef Hit Object, IdRef Payload], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetCurrentTimeNV: {opcode: 5265, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetAttributesNV: {opcode: 5266, class: Reserved, operands: [IdRef Hit Object, IdRef Hit Object Attribute], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetHitKindNV: {opcode: 5267, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetPrimitiveIndexNV: {opcode: 5268, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetGeometryIndexNV: {opcode: 5269, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetInstanceIdNV: {opcode: 5270, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetInstanceCustomIndexNV: {opcode: 5271, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetWorldRayDirectionNV: {opcode: 5272, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetWorldRayOriginNV: {opcode: 5273, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetRayTMaxNV: {opcode: 5274, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectGetRayTMinNV: {opcode: 5275, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectIsEmptyNV: {opcode: 5276, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectIsHitNV: {opcode: 5277, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpHitObjectIsMissNV: {opcode: 5278, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
    OpReorderThreadWithHitObjectNV: {opcode: 5279, class: Reserved, operands: [IdRef Hit Object, IdRef? Hint, IdRef? Bits], capabilities: [ShaderInvocationReorderNV]}
    OpReorderThreadWithHintNV: {opcode: 5280, class: Reserved, operands: [IdRef Hint, IdRef Bits], capabilities: [ShaderInvocationReorderNV]}
    OpTypeHitObjectNV: {opcode: 5281, class: Type-Declaration, operands: [IdResult], capabilities: [ShaderInvocationReorderNV]}
    OpImageSampleFootprintNV: {opcode: 5283, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Granularity, IdRef Coarse, ImageOperands?], capabilities: [ImageFootprintNV], extensions: [SPV_NV_shader_image_footprint]}
    OpTypeVectorIdEXT: {opcode: 5288, class: Type-Declaration, operands: [IdResult, IdRef Component Type, IdRef Component Count], aliases: [OpTypeCooperativeVectorNV], capabilities: [CooperativeVectorNV, LongVectorEXT]}
    OpCooperativeVectorMatrixMulNV: {opcode: 5289, class: Reserved, operands: [IdResultType, IdResult, IdRef Input, IdRef InputInterpretation, IdRef Matrix, IdRef MatrixOffset, IdRef MatrixInterpretation, IdRef M, IdRef K, IdRef MemoryLayout, IdRef Transpose, IdRef? MatrixStride, CooperativeMatrixOperands?], capabilities: [CooperativeVectorNV]}
    OpCooperativeVectorOuterProductAccumulateNV: {opcode: 5290, class: Reserved, operands: [IdRef Pointer, IdRef Offset, IdRef A, IdRef B, IdRef MemoryLayout, IdRef MatrixInterpretation, IdRef? MatrixStride], capabilities: [CooperativeVectorTrainingNV]}
    OpCooperativeVectorReduceSumAccumulateNV: {opcode: 5291, class: Reserved, operands: [IdRef Pointer, IdRef Offset, IdRef V], capabilities: [CooperativeVectorTrainingNV]}
    OpCooperativeVectorMatrixMulAddNV: {opcode: 5292, class: Reserved, operands: [IdResultType, IdResult, IdRef Input, IdRef InputInterpretation, IdRef Matrix, IdRef MatrixOffset, IdRef MatrixInterpretation, IdRef Bias, IdRef BiasOffset, IdRef BiasInterpretation, IdRef M, IdRef K, IdRef MemoryLayout, IdRef Transpose, IdRef? MatrixStride, CooperativeMatrixOperands?], capabilities: [CooperativeVectorNV]}
    OpCooperativeMatrixConvertUseEXT: {opcode: 5293, class: Conversion, operands: [IdResultType, IdResult, IdRef Matrix], aliases: [OpCooperativeMatrixConvertNV], capabilities: [CooperativeMatrixConversionsEXT, CooperativeMatrixConversionsNV]}
    OpEmitMeshTasksEXT: {opcode: 5294, class: Reserved, operands: [IdRef Group Count X, IdRef Group Count Y, IdRef Group Count Z, IdRef? Payload], capabilities: [MeshShadingEXT]}
    OpSetMeshOutputsEXT: {opcode: 5295, class: Reserved, operands: [IdRef Vertex Count, IdRef Primitive Count], capabilities: [MeshShadingEXT]}
    OpGroupNonUniformPartitionEXT: {opcode: 5296, class: Non-Uniform, operands: [IdResultType, IdResult, IdRef Value], aliases: [OpGroupNonUniformPartitionNV], capabilities: [GroupNonUniformPartitionedEXT]}
    OpWritePackedPrimitiveIndices4x8NV: {opcode: 5299, class: Reserved, operands: [IdRef Index Offset, IdRef Packed Indices], capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
    OpFetchMicroTriangleVertexPositionNV: {opcode: 5300, class: Reserved, operands: [IdResultType, IdResult, IdRef Accel, IdRef Instance Id, IdRef Geometry Index, IdRef Primitive Index, IdRef Barycentric], capabilities: [DisplacementMicromapNV]}
    OpFetchMicroTriangleVertexBarycentricNV: {opcode: 5301, class: Reserved, operands: [IdResultType, IdResult, IdRef Accel, IdRef Instance Id, IdRef Geometry Index, IdRef Primitive Index, IdRef Barycentric], capabilities: [DisplacementMicromapNV]}
    OpCooperativeVectorLoadNV: {opcode: 5302, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Offset, MemoryAccess?], capabilities: [CooperativeVectorNV]}
    OpCooperativeVectorStoreNV: {opcode: 5303, class: Memory, operands: [IdRef Pointer, IdRef Offset, IdRef Object, MemoryAccess?], capabilities: [CooperativeVectorNV]}
    OpHitObjectRecordFromQueryEXT: {opcode: 5304, class: Reserved, operands: [IdRef Hit Object, IdRef Ray Query, IdRef SBT Record Index, IdRef Hit Object Attributes, IdRef? Hit Kind], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectRecordMissEXT: {opcode: 5305, class: Reserved, operands: [IdRef Hit Object, IdRef Ray Flags, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectRecordMissMotionEXT: {opcode: 5306, class: Reserved, operands: [IdRef Hit Object, IdRef Ray Flags, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    OpHitObjectGetIntersectionTriangleVertexPositionsEXT: {opcode: 5307, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetRayFlagsEXT: {opcode: 5308, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectSetShaderBindingTableRecordIndexEXT: {opcode: 5309, class: Reserved, operands: [IdRef Hit Object, IdRef SBT Record Index], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectReorderExecuteShaderEXT: {opcode: 5310, class: Reserved, operands: [IdRef Hit Object, IdRef Payload, IdRef? Hint, IdRef? Bits], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectTraceReorderExecuteEXT: {opcode: 5311, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload, IdRef? Hint, IdRef? Bits], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectTraceMotionReorderExecuteEXT: {opcode: 5312, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time, IdRef Payload, IdRef? Hint, IdRef? Bits], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    OpTypeHitObjectEXT: {opcode: 5313, class: Type-Declaration, operands: [IdResult], capabilities: [ShaderInvocationReorderEXT]}
    OpReorderThreadWithHintEXT: {opcode: 5314, class: Reserved, operands: [IdRef Hint, IdRef Bits], capabilities: [ShaderInvocationReorderEXT]}
    OpReorderThreadWithHitObjectEXT: {opcode: 5315, class: Reserved, operands: [IdRef Hit Object, IdRef? Hint, IdRef? Bits], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectTraceRayEXT: {opcode: 5316, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectTraceRayMotionEXT: {opcode: 5317, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time, IdRef Payload], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    OpHitObjectRecordEmptyEXT: {opcode: 5318, class: Reserved, operands: [IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectExecuteShaderEXT: {opcode: 5319, class: Reserved, operands: [IdRef Hit Object, IdRef Payload], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetCurrentTimeEXT: {opcode: 5320, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    OpHitObjectGetAttributesEXT: {opcode: 5321, class: Reserved, operands: [IdRef Hit Object, IdRef Hit Object Attribute], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetHitKindEXT: {opcode: 5322, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetPrimitiveIndexEXT: {opcode: 5323, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetGeometryIndexEXT: {opcode: 5324, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetInstanceIdEXT: {opcode: 5325, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetInstanceCustomIndexEXT: {opcode: 5326, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetObjectRayOriginEXT: {opcode: 5327, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetObjectRayDirectionEXT: {opcode: 5328, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetWorldRayDirectionEXT: {opcode: 5329, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetWorldRayOriginEXT: {opcode: 5330, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetObjectToWorldEXT: {opcode: 5331, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetWorldToObjectEXT: {opcode: 5332, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetRayTMaxEXT: {opcode: 5333, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpReportIntersectionKHR: {opcode: 5334, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit, IdRef HitKind], aliases: [OpReportIntersectionNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
    OpIgnoreIntersectionNV: {opcode: 5335, class: Reserved, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
    OpTerminateRayNV: {opcode: 5336, class: Reserved, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
    OpTraceNV: {opcode: 5337, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef PayloadId], capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
    OpTraceMotionNV: {opcode: 5338, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Time, IdRef PayloadId], capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
    OpTraceRayMotionNV: {opcode: 5339, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Time, IdRef Payload], capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
    OpRayQueryGetIntersectionTriangleVertexPositionsKHR: {opcode: 5340, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryPositionFetchKHR]}
    OpTypeAccelerationStructureKHR: {opcode: 5341, class: Type-Declaration, operands: [IdResult], aliases: [OpTypeAccelerationStructureNV], capabilities: [RayTracingNV, RayTracingKHR, RayQueryKHR, DisplacementMicromapNV], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing, SPV_KHR_ray_query, SPV_NV_displacement_micromap]}
    OpExecuteCallableNV: {opcode: 5344, class: Reserved, operands: [IdRef SBT Index, IdRef Callable DataId], capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
    OpRayQueryGetIntersectionClusterIdNV: {opcode: 5345, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], aliases: [OpRayQueryGetClusterIdNV], capabilities: [RayTracingClusterAccelerationStructureNV]}
    OpHitObjectGetClusterIdNV: {opcode: 5346, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingClusterAccelerationStructureNV]}
    OpHitObjectGetRayTMinEXT: {opcode: 5347, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetShaderBindingTableRecordIndexEXT: {opcode: 5348, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectGetShaderRecordBufferHandleEXT: {opcode: 5349, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectIsEmptyEXT: {opcode: 5350, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectIsHitEXT: {opcode: 5351, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpHitObjectIsMissEXT: {opcode: 5352, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
    OpTypeCooperativeMatrixNV: {opcode: 5358, class: Type-Declaration, operands: [IdResult, IdRef Component Type, IdScope Execution, IdRef Rows, IdRef Columns], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
    OpCooperativeMatrixLoadNV: {opcode: 5359, class: Reserved, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Stride, IdRef Column Major, MemoryAccess?], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
    OpCooperativeMatrixStoreNV: {opcode: 5360, class: Reserved, operands: [IdRef Pointer, IdRef Object, IdRef Stride, IdRef Column Major, MemoryAccess?], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
    OpCooperativeMatrixMulAddNV: {opcode: 5361, class: Reserved, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
    OpCooperativeMatrixLengthNV: {opcode: 5362, class: Reserved, operands: [IdResultType, IdResult, IdRef Type], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
    OpCooperativeMatrixGetCoordinateEXT: {opcode: 5363, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Index], capabilities: [CooperativeMatrixGetCoordinateEXT]}
    OpBeginInvocationInterlockEXT: {opcode: 5364, class: Reserved, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
    OpEndInvocationInterlockEXT: {opcode: 5365, class: Reserved, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
    OpCooperativeMatrixReduceEXT: {opcode: 5366, class: Function, operands: [IdResultType, IdResult, IdRef Matrix, CooperativeMatrixReduce Reduce, IdRef CombineFunc], aliases: [OpCooperativeMatrixReduceNV], capabilities: [CooperativeMatrixReductionsEXT]}
    OpCooperativeMatrixLoadTensorNV: {opcode: 5367, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Object, IdRef TensorLayout, MemoryAccess Memory Operand, TensorAddressingOperands Tensor Addressing Operands], capabilities: [CooperativeMatrixTensorAddressingNV]}
    OpCooperativeMatrixStoreTensorNV: {opcode: 5368, class: Memory, operands: [IdRef Pointer, IdRef Object, IdRef TensorLayout, MemoryAccess Memory Operand, TensorAddressingOperands Tensor Addressing Operands], capabilities: [CooperativeMatrixTensorAddressingNV]}
    OpCooperativeMatrixPerElementOpEXT: {opcode: 5369, class: Function, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Func, IdRef* Operands], aliases: [OpCooperativeMatrixPerElementOpNV], capabilities: [CooperativeMatrixPerElementOperationsEXT]}
    OpTypeTensorLayoutNV: {opcode: 5370, class: Type-Declaration, operands: [IdResult, IdRef Dim, IdRef ClampMode], capabilities: [TensorAddressingNV]}
    OpTypeTensorViewNV: {opcode: 5371, class: Type-Declaration, operands: [IdResult, IdRef Dim, IdRef HasDimensions, IdRef* p], capabilities: [TensorAddressingNV]}
    OpCreateTensorLayoutNV: {opcode: 5372, class: Reserved, operands: [IdResultType, IdResult], capabilities: [TensorAddressingNV]}
    OpTensorLayoutSetDimensionNV: {opcode: 5373, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Dim], capabilities: [TensorAddressingNV]}
    OpTensorLayoutSetStrideNV: {opcode: 5374, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Stride], capabilities: [TensorAddressingNV]}
    OpTensorLayoutSliceNV: {opcode: 5375, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Operands], capabilities: [TensorAddressingNV]}
    OpTensorLayoutSetClampValueNV: {opcode: 5376, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef Value], capabilities: [TensorAddressingNV]}
    OpCreateTensorViewNV: {opcode: 5377, class: Reserved, operands: [IdResultType, IdResult], capabilities: [TensorAddressingNV]}
    OpTensorViewSetDimensionNV: {opcode: 5378, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef* Dim], capabilities: [TensorAddressingNV]}
    OpTensorViewSetStrideNV: {opcode: 5379, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef* Stride], capabilities: [TensorAddressingNV]}
    OpDemoteToHelperInvocation: {opcode: 5380, class: Control-Flow, aliases: [OpDemoteToHelperInvocationEXT], capabilities: [DemoteToHelperInvocation], version: "1.6"}
    OpIsHelperInvocationEXT: {opcode: 5381, class: Reserved, operands: [IdResultType, IdResult], capabilities: [DemoteToHelperInvocation], extensions: [SPV_EXT_demote_to_helper_invocation]}
    OpTensorViewSetClipNV: {opcode: 5382, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef ClipRowOffset, IdRef ClipRowSpan, IdRef ClipColOffset, IdRef ClipColSpan], capabilities: [TensorAddressingNV]}
    OpTensorLayoutSetBlockSizeNV: {opcode: 5384, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* BlockSize], capabilities: [TensorAddressingNV]}
    OpCooperativeMatrixTransposeNV: {opcode: 5390, class: Conversion, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [CooperativeMatrixConversionsNV]}
    OpConvertUToImageNV: {opcode: 5391, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
    OpConvertUToSamplerNV: {opcode: 5392, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
    OpConvertImageToUNV: {opcode: 5393, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
    OpConvertSamplerToUNV: {opcode: 5394, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
    OpConvertUToSampledImageNV: {opcode: 5395, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
    OpConvertSampledImageToUNV: {opcode: 5396, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
    OpSamplerImageAddressingModeNV: {opcode: 5397, class: Reserved, operands: [LiteralInteger Bit Width], capabilities: [BindlessTextureNV]}
    OpRawAccessChainNV: {opcode: 5398, class: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Byte stride, IdRef Element index, IdRef Byte offset, RawAccessChainOperands?], capabilities: [RawAccessChainsNV]}
    OpRayQueryGetIntersectionSpherePositionNV: {opcode: 5427, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV]}
    OpRayQueryGetIntersectionSphereRadiusNV: {opcode: 5428, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV]}
    OpRayQueryGetIntersectionLSSPositionsNV: {opcode: 5429, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpRayQueryGetIntersectionLSSRadiiNV: {opcode: 5430, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpRayQueryGetIntersectionLSSHitValueNV: {opcode: 5431, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpHitObjectGetSpherePositionNV: {opcode: 5432, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV]}
    OpHitObjectGetSphereRadiusNV: {opcode: 5433, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV]}
    OpHitObjectGetLSSPositionsNV: {opcode: 5434, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpHitObjectGetLSSRadiiNV: {opcode: 5435, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpHitObjectIsSphereHitNV: {opcode: 5436, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV]}
    OpHitObjectIsLSSHitNV: {opcode: 5437, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpRayQueryIsSphereHitNV: {opcode: 5438, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV]}
    OpRayQueryIsLSSHitNV: {opcode: 5439, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    OpSubgroupShuffleINTEL: {opcode: 5571, class: Group, operands: [IdResultType, IdResult, IdRef Data, IdRef InvocationId], capabilities: [SubgroupShuffleINTEL]}
    OpSubgroupShuffleDownINTEL: {opcode: 5572, class: Group, operands: [IdResultType, IdResult, IdRef Current, IdRef Next, IdRef Delta], capabilities: [SubgroupShuffleINTEL]}
    OpSubgroupShuffleUpINTEL: {opcode: 5573, class: Group, operands: [IdResultType, IdResult, IdRef Previous, IdRef Current, IdRef Delta], capabilities: [SubgroupShuffleINTEL]}
    OpSubgroupShuffleXorINTEL: {opcode: 5574, class: Group, operands: [IdResultType, IdResult, IdRef Data, IdRef Value], capabilities: [SubgroupShuffleINTEL]}
    OpSubgroupBlockReadINTEL: {opcode: 5575, class: Group, operands: [IdResultType, IdResult, IdRef Ptr], capabilities: [SubgroupBufferBlockIOINTEL]}
    OpSubgroupBlockWriteINTEL: {opcode: 5576, class: Group, operands: [IdRef Ptr, IdRef Data], capabilities: [SubgroupBufferBlockIOINTEL]}
    OpSubgroupImageBlockReadINTEL: {opcode: 5577, class: Group, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate], capabilities: [SubgroupImageBlockIOINTEL]}
    OpSubgroupImageBlockWriteINTEL: {opcode: 5578, class: Group, operands: [IdRef Image, IdRef Coordinate, IdRef Data], capabilities: [SubgroupImageBlockIOINTEL]}
    OpSubgroupImageMediaBlockReadINTEL: {opcode: 5580, class: Group, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Width, IdRef Height], capabilities: [SubgroupImageMediaBlockIOINTEL]}
    OpSubgroupImageMediaBlockWriteINTEL: {opcode: 5581, class: Group, operands: [IdRef Image, IdRef Coordinate, IdRef Width, IdRef Height, IdRef Data], capabilities: [SubgroupImageMediaBlockIOINTEL]}
    OpUCountLeadingZerosINTEL: {opcode: 5585, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [IntegerFunctions2INTEL]}
    OpUCountTrailingZerosINTEL: {opcode: 5586, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [IntegerFunctions2INTEL]}
    OpAbsISubINTEL: {opcode: 5587, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpAbsUSubINTEL: {opcode: 5588, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpIAddSatINTEL: {opcode: 5589, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpUAddSatINTEL: {opcode: 5590, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpIAverageINTEL: {opcode: 5591, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpUAverageINTEL: {opcode: 5592, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpIAverageRoundedINTEL: {opcode: 5593, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpUAverageRoundedINTEL: {opcode: 5594, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpISubSatINTEL: {opcode: 5595, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpUSubSatINTEL: {opcode: 5596, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpIMul32x16INTEL: {opcode: 5597, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpUMul32x16INTEL: {opcode: 5598, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
    OpConstantFunctionPointerINTEL: {opcode: 5600, operands: [IdResultType, IdResult, IdRef Function], capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
    OpFunctionPointerCallINTEL: {opcode: 5601, operands: [IdResultType, IdResult, IdRef* Operand 1], capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
    OpAsmTargetINTEL: {opcode: 5609, operands: [IdResult, LiteralString Asm target], capabilities: [AsmINTEL]}
    OpAsmINTEL: {opcode: 5610, operands: [IdResultType, IdResult, IdRef Asm type, IdRef Target, LiteralString Asm instructions, LiteralString Constraints], capabilities: [AsmINTEL]}
    OpAsmCallINTEL: {opcode: 5611, operands: [IdResultType, IdResult, IdRef Asm, IdRef* Argument], capabilities: [AsmINTEL]}
    OpAtomicFMinEXT: {opcode: 5614, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV]}
    OpAtomicFMaxEXT: {opcode: 5615, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV]}
    OpAssumeTrueKHR: {opcode: 5630, class: Miscellaneous, operands: [IdRef Condition], capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume]}
    OpExpectKHR: {opcode: 5631, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Value, IdRef ExpectedValue], capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume]}
    OpDecorateString: {opcode: 5632, class: Annotation, operands: [IdRef Target, Decoration], aliases: [OpDecorateStringGOOGLE], extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1], version: "1.4"}
    OpMemberDecorateString: {opcode: 5633, class: Annotation, operands: [IdRef Struct Type, LiteralInteger Member, Decoration], aliases: [OpMemberDecorateStringGOOGLE], extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1], version: "1.4"}
    OpVmeImageINTEL: {opcode: 5699, operands: [IdResultType, IdResult, IdRef Image Type, IdRef Sampler], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeVmeImageINTEL: {opcode: 5700, operands: [IdResult, IdRef Image Type], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcImePayloadINTEL: {opcode: 5701, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcRefPayloadINTEL: {opcode: 5702, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcSicPayloadINTEL: {opcode: 5703, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcMcePayloadINTEL: {opcode: 5704, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcMceResultINTEL: {opcode: 5705, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcImeResultINTEL: {opcode: 5706, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcImeResultSingleReferenceStreamoutINTEL: {opcode: 5707, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcImeResultDualReferenceStreamoutINTEL: {opcode: 5708, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcImeSingleReferenceStreaminINTEL: {opcode: 5709, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcImeDualReferenceStreaminINTEL: {opcode: 5710, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcRefResultINTEL: {opcode: 5711, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpTypeAvcSicResultINTEL: {opcode: 5712, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: {opcode: 5713, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: {opcode: 5714, operands: [IdResultType, IdResult, IdRef Reference Base Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL: {opcode: 5715, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetInterShapePenaltyINTEL: {opcode: 5716, operands: [IdResultType, IdResult, IdRef Packed Shape Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: {opcode: 5717, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetInterDirectionPenaltyINTEL: {opcode: 5718, operands: [IdResultType, IdResult, IdRef Direction Cost, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: {opcode: 5719, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: {opcode: 5720, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: {opcode: 5721, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: {opcode: 5722, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: {opcode: 5723, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL: {opcode: 5724, operands: [IdResultType, IdResult, IdRef Packed Cost Center Delta, IdRef Packed Cost Table, IdRef Cost Precision, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: {opcode: 5725, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: {opcode: 5726, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: {opcode: 5727, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
    OpSubgroupAvcMceSetAcOnlyHaarINTEL: {opcode: 5728, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: {opcode: 5729, operands: [IdResultType, IdResult, IdRef Source Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: {opcode: 5730, operands: [IdResultType, IdResult, IdRef Reference Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: {opcode: 5731, operands: [IdResultType, IdResult, IdRef Forward Reference Field Polarity, IdRef Backward Reference Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceConvertToImePayloadINTEL: {opcode: 5732, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceConvertToImeResultINTEL: {opcode: 5733, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceConvertToRefPayloadINTEL: {opcode: 5734, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceConvertToRefResultINTEL: {opcode: 5735, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceConvertToSicPayloadINTEL: {opcode: 5736, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceConvertToSicResultINTEL: {opcode: 5737, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetMotionVectorsINTEL: {opcode: 5738, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterDistortionsINTEL: {opcode: 5739, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetBestInterDistortionsINTEL: {opcode: 5740, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterMajorShapeINTEL: {opcode: 5741, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterMinorShapeINTEL: {opcode: 5742, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterDirectionsINTEL: {opcode: 5743, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterMotionVectorCountINTEL: {opcode: 5744, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterReferenceIdsINTEL: {opcode: 5745, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: {opcode: 5746, operands: [IdResultType, IdResult, IdRef Packed Reference Ids, IdRef Packed Reference Parameter Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeInitializeINTEL: {opcode: 5747, operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Partition Mask, IdRef SAD Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeSetSingleReferenceINTEL: {opcode: 5748, operands: [IdResultType, IdResult, IdRef Ref Offset, IdRef Search Window Config, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeSetDualReferenceINTEL: {opcode: 5749, operands: [IdResultType, IdResult, IdRef Fwd Ref Offset, IdRef Bwd Ref Offset, IdRef Search Window Config, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeRefWindowSizeINTEL: {opcode: 5750, operands: [IdResultType, IdResult, IdRef Search Window Config, IdRef Dual Ref], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeAdjustRefOffsetINTEL: {opcode: 5751, operands: [IdResultType, IdResult, IdRef Ref Offset, IdRef Src Coord, IdRef Ref Window Size, IdRef Image Size], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeConvertToMcePayloadINTEL: {opcode: 5752, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeSetMaxMotionVectorCountINTEL: {opcode: 5753, operands: [IdResultType, IdResult, IdRef Max Motion Vector Count, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL: {opcode: 5754, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: {opcode: 5755, operands: [IdResultType, IdResult, IdRef Threshold, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeSetWeightedSadINTEL: {opcode: 5756, operands: [IdResultType, IdResult, IdRef Packed Sad Weights, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL: {opcode: 5757, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithDualReferenceINTEL: {opcode: 5758, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: {opcode: 5759, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: {opcode: 5760, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: {opcode: 5761, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: {opcode: 5762, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: {opcode: 5763, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: {opcode: 5764, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeConvertToMceResultINTEL: {opcode: 5765, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetSingleReferenceStreaminINTEL: {opcode: 5766, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetDualReferenceStreaminINTEL: {opcode: 5767, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL: {opcode: 5768, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeStripDualReferenceStreamoutINTEL: {opcode: 5769, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: {opcode: 5770, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: {opcode: 5771, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: {opcode: 5772, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: {opcode: 5773, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: {opcode: 5774, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: {opcode: 5775, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetBorderReachedINTEL: {opcode: 5776, operands: [IdResultType, IdResult, IdRef Image Select, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL: {opcode: 5777, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: {opcode: 5778, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: {opcode: 5779, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: {opcode: 5780, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcFmeInitializeINTEL: {opcode: 5781, operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Motion Vectors, IdRef Major Shapes, IdRef Minor Shapes, IdRef Direction, IdRef Pixel Resolution, IdRef Sad Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcBmeInitializeINTEL: {opcode: 5782, operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Motion Vectors, IdRef Major Shapes, IdRef Minor Shapes, IdRef Direction, IdRef Pixel Resolution, IdRef Bidirectional Weight, IdRef Sad Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefConvertToMcePayloadINTEL: {opcode: 5783, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefSetBidirectionalMixDisableINTEL: {opcode: 5784, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefSetBilinearFilterEnableINTEL: {opcode: 5785, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL: {opcode: 5786, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefEvaluateWithDualReferenceINTEL: {opcode: 5787, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL: {opcode: 5788, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: {opcode: 5789, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Packed Reference Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcRefConvertToMceResultINTEL: {opcode: 5790, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicInitializeINTEL: {opcode: 5791, operands: [IdResultType, IdResult, IdRef Src Coord], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicConfigureSkcINTEL: {opcode: 5792, operands: [IdResultType, IdResult, IdRef Skip Block Partition Type, IdRef Skip Motion Vector Mask, IdRef Motion Vectors, IdRef Bidirectional Weight, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicConfigureIpeLumaINTEL: {opcode: 5793, operands: [IdResultType, IdResult, IdRef Luma Intra Partition Mask, IdRef Intra Neighbour Availabilty, IdRef Left Edge Luma Pixels, IdRef Upper Left Corner Luma Pixel, IdRef Upper Edge Luma Pixels, IdRef Upper Right Edge Luma Pixels, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicConfigureIpeLumaChromaINTEL: {opcode: 5794, operands: [IdResultType, IdResult, IdRef Luma Intra Partition Mask, IdRef Intra Neighbour Availabilty, IdRef Left Edge Luma Pixels, IdRef Upper Left Corner Luma Pixel, IdRef Upper Edge Luma Pixels, IdRef Upper Right Edge Luma Pixels, IdRef Left Edge Chroma Pixels, IdRef Upper Left Corner Chroma Pixel, IdRef Upper Edge Chroma Pixels, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
    OpSubgroupAvcSicGetMotionVectorMaskINTEL: {opcode: 5795, operands: [IdResultType, IdResult, IdRef Skip Block Partition Type, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicConvertToMcePayloadINTEL: {opcode: 5796, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL: {opcode: 5797, operands: [IdResultType, IdResult, IdRef Packed Shape Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: {opcode: 5798, operands: [IdResultType, IdResult, IdRef Luma Mode Penalty, IdRef Luma Packed Neighbor Modes, IdRef Luma Packed Non Dc Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: {opcode: 5799, operands: [IdResultType, IdResult, IdRef Chroma Mode Base Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
    OpSubgroupAvcSicSetBilinearFilterEnableINTEL: {opcode: 5800, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL: {opcode: 5801, operands: [IdResultType, IdResult, IdRef Packed Sad Coefficients, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL: {opcode: 5802, operands: [IdResultType, IdResult, IdRef Block Based Skip Type, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicEvaluateIpeINTEL: {opcode: 5803, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL: {opcode: 5804, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicEvaluateWithDualReferenceINTEL: {opcode: 5805, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL: {opcode: 5806, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: {opcode: 5807, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Packed Reference Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicConvertToMceResultINTEL: {opcode: 5808, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicGetIpeLumaShapeINTEL: {opcode: 5809, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL: {opcode: 5810, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL: {opcode: 5811, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpSubgroupAvcSicGetPackedIpeLumaModesINTEL: {opcode: 5812, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicGetIpeChromaModeINTEL: {opcode: 5813, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
    OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: {opcode: 5814, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: {opcode: 5815, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
    OpSubgroupAvcSicGetInterRawSadsINTEL: {opcode: 5816, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
    OpVariableLengthArrayINTEL: {opcode: 5818, class: Memory, operands: [IdResultType, IdResult, IdRef Length], capabilities: [VariableLengthArrayINTEL]}
    OpSaveMemoryINTEL: {opcode: 5819, class: Memory, operands: [IdResultType, IdResult], capabilities: [VariableLengthArrayINTEL]}
    OpRestoreMemoryINTEL: {opcode: 5820, class: Memory, operands: [IdRef Ptr], capabilities: [VariableLengthArrayINTEL]}
    OpArbitraryFloatSinCosPiALTERA: {opcode: 5840, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger MResult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger RoundingAccuracy], aliases: [OpArbitraryFloatSinCosPiINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatCastALTERA: {opcode: 5841, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCastINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatCastFromIntALTERA: {opcode: 5842, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Mresult, LiteralInteger FromSign, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCastFromIntINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatCastToIntALTERA: {opcode: 5843, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger ToSign, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCastToIntINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatAddALTERA: {opcode: 5846, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger MResult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatAddINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatSubALTERA: {opcode: 5847, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatSubINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatMulALTERA: {opcode: 5848, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatMulINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatDivALTERA: {opcode: 5849, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatDivINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatGTALTERA: {opcode: 5850, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatGTINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatGEALTERA: {opcode: 5851, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatGEINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatLTALTERA: {opcode: 5852, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatLTINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatLEALTERA: {opcode: 5853, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatLEINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatEQALTERA: {opcode: 5854, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatEQINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatRecipALTERA: {opcode: 5855, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatRecipINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatRSqrtALTERA: {opcode: 5856, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatRSqrtINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatCbrtALTERA: {opcode: 5857, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCbrtINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatHypotALTERA: {opcode: 5858, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatHypotINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatSqrtALTERA: {opcode: 5859, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatSqrtINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatLogINTEL: {opcode: 5860, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatLog2INTEL: {opcode: 5861, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatLog10INTEL: {opcode: 5862, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatLog1pINTEL: {opcode: 5863, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatExpINTEL: {opcode: 5864, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatExp2INTEL: {opcode: 5865, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatExp10INTEL: {opcode: 5866, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatExpm1INTEL: {opcode: 5867, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatSinINTEL: {opcode: 5868, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatCosINTEL: {opcode: 5869, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatSinCosINTEL: {opcode: 5870, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatSinPiINTEL: {opcode: 5871, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatCosPiINTEL: {opcode: 5872, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatASinINTEL: {opcode: 5873, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatASinPiINTEL: {opcode: 5874, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatACosINTEL: {opcode: 5875, operands: [IdResultType, IdResult, IdRef A, LiteralInteger M1, LiteralInteger Mout, LiteralInteger EnableSubnormals, LiteralInteger RoundingMode, LiteralInteger RoundingAccuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatACosPiINTEL: {opcode: 5876, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatATanINTEL: {opcode: 5877, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatATanPiINTEL: {opcode: 5878, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatATan2INTEL: {opcode: 5879, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatPowINTEL: {opcode: 5880, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatPowRINTEL: {opcode: 5881, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpArbitraryFloatPowNINTEL: {opcode: 5882, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger SignOfB, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
    OpLoopControlINTEL: {opcode: 5887, class: Reserved, operands: [LiteralInteger* Loop Control Parameters], capabilities: [UnstructuredLoopControlsINTEL], extensions: [SPV_INTEL_unstructured_loop_controls]}
    OpAliasDomainDeclINTEL: {opcode: 5911, operands: [IdResult, IdRef? Name], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
    OpAliasScopeDeclINTEL: {opcode: 5912, operands: [IdResult, IdRef Alias Domain, IdRef? Name], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
    OpAliasScopeListDeclINTEL: {opcode: 5913, operands: [IdResult, IdRef* AliasScope 1], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
    OpFixedSqrtALTERA: {opcode: 5923, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSqrtINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedRecipALTERA: {opcode: 5924, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedRecipINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedRsqrtALTERA: {opcode: 5925, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedRsqrtINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedSinALTERA: {opcode: 5926, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedCosALTERA: {opcode: 5927, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedCosINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedSinCosALTERA: {opcode: 5928, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinCosINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedSinPiALTERA: {opcode: 5929, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinPiINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedCosPiALTERA: {opcode: 5930, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedCosPiINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedSinCosPiALTERA: {opcode: 5931, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinCosPiINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedLogALTERA: {opcode: 5932, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedLogINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpFixedExpALTERA: {opcode: 5933, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedExpINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA]}
    OpPtrCastToCrossWorkgroupALTERA: {opcode: 5934, operands: [IdResultType, IdResult, IdRef Pointer], aliases: [OpPtrCastToCrossWorkgroupINTEL], capabilities: [USMStorageClassesALTERA]}
    OpCrossWorkgroupCastToPtrALTERA: {opcode: 5938, operands: [IdResultType, IdResult, IdRef Pointer], aliases: [OpCrossWorkgroupCastToPtrINTEL], capabilities: [USMStorageClassesALTERA]}
    OpReadPipeBlockingALTERA: {opcode: 5946, operands: [IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], aliases: [OpReadPipeBlockingINTEL], capabilities: [BlockingPipesALTERA]}
    OpWritePipeBlockingALTERA: {opcode: 5947, operands: [IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], aliases: [OpWritePipeBlockingINTEL], capabilities: [BlockingPipesALTERA]}
    OpFPGARegALTERA: {opcode: 5949, operands: [IdResultType, IdResult, IdRef Input], aliases: [OpFPGARegINTEL], capabilities: [FPGARegALTERA]}
    OpRayQueryGetRayTMinKHR: {opcode: 6016, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetRayFlagsKHR: {opcode: 6017, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionTKHR: {opcode: 6018, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionInstanceCustomIndexKHR: {opcode: 6019, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionInstanceIdKHR: {opcode: 6020, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: {opcode: 6021, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionGeometryIndexKHR: {opcode: 6022, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionPrimitiveIndexKHR: {opcode: 6023, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionBarycentricsKHR: {opcode: 6024, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionFrontFaceKHR: {opcode: 6025, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionCandidateAABBOpaqueKHR: {opcode: 6026, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionObjectRayDirectionKHR: {opcode: 6027, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionObjectRayOriginKHR: {opcode: 6028, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetWorldRayDirectionKHR: {opcode: 6029, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetWorldRayOriginKHR: {opcode: 6030, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionObjectToWorldKHR: {opcode: 6031, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpRayQueryGetIntersectionWorldToObjectKHR: {opcode: 6032, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    OpAtomicFAddEXT: {opcode: 6035, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT, AtomicFloat16VectorNV], extensions: [SPV_EXT_shader_atomic_float_add]}
    OpTypeBufferSurfaceINTEL: {opcode: 6086, class: Type-Declaration, operands: [IdResult, AccessQualifier AccessQualifier], capabilities: [VectorComputeINTEL]}
    OpTypeStructContinuedINTEL: {opcode: 6090, class: Type-Declaration, operands: [IdRef* Member 0 type], capabilities: [LongCompositesINTEL]}
    OpConstantCompositeContinuedINTEL: {opcode: 6091, class: Constant-Creation, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL]}
    OpSpecConstantCompositeContinuedINTEL: {opcode: 6092, class: Constant-Creation, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL]}
    OpCompositeConstructContinuedINTEL: {opcode: 6096, class: Composite, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL]}
    OpConvertFToBF16INTEL: {opcode: 6116, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], capabilities: [BFloat16ConversionINTEL]}
    OpConvertBF16ToFINTEL: {opcode: 6117, class: Conversion, operands: [IdResultType, IdResult, IdRef BFloat16 Value], capabilities: [BFloat16ConversionINTEL]}
    OpControlBarrierArriveEXT: {opcode: 6142, class: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], aliases: [OpControlBarrierArriveINTEL], capabilities: [SplitBarrierEXT]}
    OpControlBarrierWaitEXT: {opcode: 6143, class: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], aliases: [OpControlBarrierWaitINTEL], capabilities: [SplitBarrierEXT]}
    OpArithmeticFenceEXT: {opcode: 6145, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Target], capabilities: [ArithmeticFenceEXT]}
    OpTaskSequenceCreateALTERA: {opcode: 6163, operands: [IdResultType, IdResult, IdRef Function, LiteralInteger Pipelined, LiteralInteger UseStallEnableClusters, LiteralInteger GetCapacity, LiteralInteger AsyncCapacity], aliases: [OpTaskSequenceCreateINTEL], capabilities: [TaskSequenceALTERA]}
    OpTaskSequenceAsyncALTERA: {opcode: 6164, operands: [IdRef Sequence, IdRef* Arguments], aliases: [OpTaskSequenceAsyncINTEL], capabilities: [TaskSequenceALTERA]}
    OpTaskSequenceGetALTERA: {opcode: 6165, operands: [IdResultType, IdResult, IdRef Sequence], aliases: [OpTaskSequenceGetINTEL], capabilities: [TaskSequenceALTERA]}
    OpTaskSequenceReleaseALTERA: {opcode: 6166, operands: [IdRef Sequence], aliases: [OpTaskSequenceReleaseINTEL], capabilities: [TaskSequenceALTERA]}
    OpTypeTaskSequenceALTERA: {opcode: 6199, operands: [IdResult], aliases: [OpTypeTaskSequenceINTEL], capabilities: [TaskSequenceALTERA]}
    OpSubgroupBlockPrefetchINTEL: {opcode: 6221, class: Group, operands: [IdRef Ptr, IdRef NumBytes, MemoryAccess?], capabilities: [SubgroupBufferPrefetchINTEL]}
    OpSubgroup2DBlockLoadINTEL: {opcode: 6231, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockIOINTEL]}
    OpSubgroup2DBlockLoadTransformINTEL: {opcode: 6232, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockTransformINTEL]}
    OpSubgroup2DBlockLoadTransposeINTEL: {opcode: 6233, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockTransposeINTEL]}
    OpSubgroup2DBlockPrefetchINTEL: {opcode: 6234, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate], capabilities: [Subgroup2DBlockIOINTEL]}
    OpSubgroup2DBlockStoreINTEL: {opcode: 6235, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Pointer, IdRef Dst Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate], capabilities: [Subgroup2DBlockIOINTEL]}
    OpSubgroupMatrixMultiplyAccumulateINTEL: {opcode: 6237, class: Group, operands: [IdResultType, IdResult, IdRef K Dim, IdRef Matrix A, IdRef Matrix B, IdRef Matrix C, MatrixMultiplyAccumulateOperands?], capabilities: [SubgroupMatrixMultiplyAccumulateINTEL]}
    OpBitwiseFunctionINTEL: {opcode: 6242, class: Bit, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C, IdRef LUTIndex], capabilities: [TernaryBitwiseFunctionINTEL]}
    OpUntypedVariableLengthArrayINTEL: {opcode: 6244, class: Memory, operands: [IdResultType, IdResult, IdRef Element Type, IdRef Length], capabilities: [UntypedVariableLengthArrayINTEL]}
    OpConditionalExtensionINTEL: {opcode: 6248, class: Extension, operands: [IdRef Condition, LiteralString Name], capabilities: [SpecConditionalINTEL]}
    OpConditionalEntryPointINTEL: {opcode: 6249, class: Mode-Setting, operands: [IdRef Condition, ExecutionModel, IdRef Entry Point, LiteralString Name, IdRef* Interface], capabilities: [SpecConditionalINTEL]}
    OpConditionalCapabilityINTEL: {opcode: 6250, class: Mode-Setting, operands: [IdRef Condition, Capability Capability], capabilities: [SpecConditionalINTEL]}
    OpSpecConstantTargetINTEL: {opcode: 6251, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger Target, LiteralInteger* Features], capabilities: [FunctionVariantsINTEL]}
    OpSpecConstantArchitectureINTEL: {opcode: 6252, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger Category, LiteralInteger Family, LiteralInteger Opcode, LiteralInteger Architecture], capabilities: [FunctionVariantsINTEL]}
    OpSpecConstantCapabilitiesINTEL: {opcode: 6253, class: Constant-Creation, operands: [IdResultType, IdResult, Capability* Capabilities], capabilities: [FunctionVariantsINTEL]}
    OpConditionalCopyObjectINTEL: {opcode: 6254, class: Composite, operands: [IdResultType, IdResult, IdRef* Condition 0], capabilities: [SpecConditionalINTEL]}
    OpPredicatedLoadINTEL: {opcode: 6258, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Predicate, IdRef Default Value, MemoryAccess?], capabilities: [PredicatedIOINTEL]}
    OpPredicatedStoreINTEL: {opcode: 6259, class: Memory, operands: [IdRef Pointer, IdRef Object, IdRef Predicate, MemoryAccess?], capabilities: [PredicatedIOINTEL]}
    OpGroupIMulKHR: {opcode: 6401, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupFMulKHR: {opcode: 6402, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupBitwiseAndKHR: {opcode: 6403, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupBitwiseOrKHR: {opcode: 6404, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupBitwiseXorKHR: {opcode: 6405, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupLogicalAndKHR: {opcode: 6406, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupLogicalOrKHR: {opcode: 6407, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpGroupLogicalXorKHR: {opcode: 6408, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
    OpRoundFToTF32INTEL: {opcode: 6426, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], capabilities: [TensorFloat32RoundingINTEL]}
    OpMaskedGatherINTEL: {opcode: 6428, class: Memory, operands: [IdResultType, IdResult, IdRef PtrVector, LiteralInteger Alignment, IdRef Mask, IdRef FillEmpty], capabilities: [MaskedGatherScatterINTEL]}
    OpMaskedScatterINTEL: {opcode: 6429, class: Memory, operands: [IdRef InputVector, IdRef PtrVector, LiteralInteger Alignment, IdRef Mask], capabilities: [MaskedGatherScatterINTEL]}
    OpConvertHandleToImageINTEL: {opcode: 6529, class: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL]}
    OpConvertHandleToSamplerINTEL: {opcode: 6530, class: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL]}
    OpConvertHandleToSampledImageINTEL: {opcode: 6531, class: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL]}
    OpFDot2MixAcc32VALVE: {opcode: 6916, class: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat16AccFloat32VALVE, DotProductBFloat16AccVALVE]}
    OpFDot2MixAcc16VALVE: {opcode: 6917, class: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat16AccFloat16VALVE, DotProductBFloat16AccVALVE]}
    OpFDot4MixAcc32VALVE: {opcode: 6918, class: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat8AccFloat32VALVE]}
