# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of pipes and of enqueuing from the device.

spirv:
  typings:
    # Pipes
    - types: (OpTypePipe(ReadOnly), pointer(_, generic), uint, uint) -> uint
      instructions: [OpReadPipe]
    - types: (OpTypePipe(ReadOnly), pointer(_, generic), uint, uint) -> void
      instructions: [OpReadPipeBlockingALTERA]
    - types: (OpTypePipe(ReadOnly), OpTypeReserveId(), uint, pointer(_, generic), uint, uint) -> uint
      instructions: [OpReservedReadPipe]
    - types: (OpTypePipe(ReadOnly), uint, uint, uint) -> OpTypeReserveId()
      instructions: [OpReserveReadPipePackets, OpGroupReserveReadPipePackets]
    - types: (OpTypePipe(ReadOnly), OpTypeReserveId(), uint, uint) -> void
      instructions: [OpCommitReadPipe, OpGroupCommitReadPipe]
    - types: (OpTypePipe(WriteOnly), pointer(_, generic), uint, uint) -> uint
      instructions: [OpWritePipe]
    - types: (OpTypePipe(WriteOnly), pointer(_, generic), uint, uint) -> void
      instructions: [OpWritePipeBlockingALTERA]
    - types: (OpTypePipe(WriteOnly), OpTypeReserveId(), uint, pointer(_, generic), uint, uint) -> uint
      instructions: [OpReservedWritePipe]
    - types: (OpTypePipe(WriteOnly), uint, uint, uint) -> OpTypeReserveId()
      instructions: [OpReserveWritePipePackets, OpGroupReserveWritePipePackets]
    - types: (OpTypePipe(WriteOnly), OpTypeReserveId(), uint, uint) -> void
      instructions: [OpCommitWritePipe, OpGroupCommitWritePipe]
    - types: (OpTypeReserveId()) -> bool
      instructions: [OpIsValidReserveId]
    - types: (OpTypePipe(_), uint, uint) -> uint
      instructions: [OpGetNumPipePackets, OpGetMaxPipePackets]
    - types: () -> OpTypePipeStorage()
      instructions: [OpConstantPipeStorage]
    - types: (OpTypePipeStorage()) -> OpTypePipe(_)
      instructions: [OpCreatePipeFromPipeStorage]

    # Events
    - types: () -> OpTypeDeviceEvent()
      instructions: [OpCreateUserEvent]
    - types: (OpTypeDeviceEvent()) -> void
      instructions: [OpRetainEvent, OpReleaseEvent]
    - types: (OpTypeDeviceEvent()) -> bool
      instructions: [OpIsValidEvent]
    - types: (OpTypeDeviceEvent(), uint) -> void
      instructions: [OpSetUserEventStatus]
    - types: (OpTypeDeviceEvent(), uint, pointer(_, global)) -> void
      instructions: [OpCaptureEventProfilingInfo]

    # Enqueuing. Consumers take a range, and each size of local memory, through a pointer.
    - types: () -> OpTypeQueue()
      instructions: [OpGetDefaultQueue]
    - types: (OpTypeQueue(), uint, pointer(OpTypeDeviceEvent(), _), pointer(OpTypeDeviceEvent(), _)) -> uint
      instructions: [OpEnqueueMarker]
    - types: (T, T, T) -> OpTypeStruct(uint, array(size_t, 3), array(size_t, 3), array(size_t, 3))
      where: T == size_t || T == array(size_t, 2) || T == array(size_t, 3)
      instructions: [OpBuildNDRange]
    - types: >-
        (OpTypeQueue(), uint, pointer(OpTypeStruct(...), _), uint, pointer(OpTypeDeviceEvent(), _),
        pointer(OpTypeDeviceEvent(), _), function(), pointer(uchar, _), uint, uint, ...pointer(integer, private)) ->
        uint
      instructions: [OpEnqueueKernel]
    - types: (pointer(OpTypeStruct(...), _), function(), pointer(uchar, _), uint, uint) -> uint
      instructions: [OpGetKernelNDrangeSubGroupCount, OpGetKernelNDrangeMaxSubGroupSize]
    - types: (function(), pointer(uchar, _), uint, uint) -> uint
      instructions: [OpGetKernelWorkGroupSize, OpGetKernelPreferredWorkGroupSizeMultiple, OpGetKernelMaxNumSubgroups]
    - types: (uint, function(), pointer(uchar, _), uint, uint) -> uint
      instructions: [OpGetKernelLocalSizeForSubgroupCount]
