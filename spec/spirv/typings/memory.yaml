# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of loads, stores, address arithmetic, atomics and barriers.

spirv:
  typings:
    # Loads and stores
    - types: (pointer(T, AS)) -> T
      instructions: [OpLoad]
    - types: (pointer(T, AS), T) -> void
      where: AS != constant
      instructions: [OpStore]
    - types: (pointer(T, AS), pointer(T, _)) -> void
      where: AS != constant
      instructions: [OpCopyMemory]
    - types: (pointer(_, AS), pointer(_, _), integer) -> void
      where: AS != constant
      instructions: [OpCopyMemorySized]
    - types: (pointer(T, AS), pointer(T, AS)) -> bool
      instructions: [OpPtrEqual, OpPtrNotEqual]
    - types: (pointer(T, AS), pointer(T, AS)) -> integer
      instructions: [OpPtrDiff]
    - types: (pointer(_, generic)) -> uint
      instructions: [OpGenericPtrMemSemantics]
    - types: (pointer(_, _)) -> uint
      instructions: [OpSizeOf]
    - types: (pointer(T, private)) -> void
      operands: {Size: Bytes}
      where: Bytes == 0 || T == uchar
      instructions: [OpLifetimeStart, OpLifetimeStop]
    - types: (pointer(T, _), bool, T) -> T
      where: is_number(T)
      instructions: [OpPredicatedLoadINTEL]
    - types: (pointer(T, AS), T, bool) -> void
      where: is_number(T) && AS != constant
      instructions: [OpPredicatedStoreINTEL]
    - types: (OpTypeVector(pointer(T, _), N), vector(bool, N), T) -> OpTypeVector(T, N)
      instructions: [OpMaskedGatherINTEL]
    - types: (OpTypeVector(T, N), OpTypeVector(pointer(T, AS), N), vector(bool, N)) -> void
      where: AS != constant
      instructions: [OpMaskedScatterINTEL]
    - types: (integer) -> pointer(_, private)
      instructions: [OpVariableLengthArrayINTEL]
    - types: () -> pointer(_, private)
      instructions: [OpSaveMemoryINTEL]
    - types: (pointer(_, private)) -> void
      instructions: [OpRestoreMemoryINTEL]

    # Addresses
    - types: (pointer(T, AS), ...I) -> pointer(member(T, I), AS)
      instructions: [OpAccessChain, OpInBoundsAccessChain]
    - types: (pointer(T, AS), integer, ...I) -> pointer(member(T, I), AS)
      instructions: [OpPtrAccessChain, OpInBoundsPtrAccessChain]

    # Untyped pointers
    - types: (OpTypeUntypedPointerKHR(_)) -> T
      where: T != void
      instructions: [OpLoad]
    - types: (OpTypeUntypedPointerKHR(AS), _) -> void
      where: AS != constant
      instructions: [OpStore]
    - types: (OpTypeUntypedPointerKHR(AS), OpTypeUntypedPointerKHR(_), integer) -> void
      where: AS != constant
      instructions: [OpCopyMemorySized]
    - types: (type(T), OpTypeUntypedPointerKHR(AS), ...I) -> OpTypeUntypedPointerKHR(AS)
      where: member(T, I) != void
      instructions: [OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR]
    - types: (type(T), pointer(_, AS), ...I) -> OpTypeUntypedPointerKHR(AS)
      where: member(T, I) != void
      instructions: [OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR]
    - types: (type(T), OpTypeUntypedPointerKHR(AS), integer, ...I) -> OpTypeUntypedPointerKHR(AS)
      where: member(T, I) != void
      instructions: [OpUntypedPtrAccessChainKHR, OpUntypedInBoundsPtrAccessChainKHR]
    - types: (type(T), pointer(_, AS), integer, ...I) -> OpTypeUntypedPointerKHR(AS)
      where: member(T, I) != void
      instructions: [OpUntypedPtrAccessChainKHR, OpUntypedInBoundsPtrAccessChainKHR]
    - types: >-
        (OpTypeUntypedPointerKHR(global), integer, constant(integer)?, constant(integer)?, constant(integer)?) -> void
      instructions: [OpUntypedPrefetchKHR]
    - types: (pointer(_, global), integer, constant(integer)?, constant(integer)?, constant(integer)?) -> void
      instructions: [OpUntypedPrefetchKHR]
    - types: (type(_), integer) -> OpTypeUntypedPointerKHR(private)
      instructions: [OpUntypedVariableLengthArrayINTEL]
    - types: >-
        (uint, OpTypeUntypedPointerKHR(AS), OpTypeUntypedPointerKHR(BS), integer, size_t, size_t, OpTypeEvent()) ->
        OpTypeEvent()
      where: (AS == local && BS == global) || (AS == global && BS == local)
      instructions: [OpUntypedGroupAsyncCopyKHR]

    # OpenCL.std's vector loads and stores
    - types: (size_t, pointer(E, _)) -> OpTypeVector(E, N)
      operands: {n: N}
      where: is_integer(E) || is_float(E)
      instructions: [std.vloadn]
    - types: (OpTypeVector(E, _), size_t, pointer(E, AS)) -> void
      where: (is_integer(E) || is_float(E)) && AS != constant
      instructions: [std.vstoren]
    - types: (size_t, pointer(half, _)) -> float
      instructions: [std.vload_half]
    - types: (size_t, pointer(half, _)) -> OpTypeVector(float, N)
      operands: {n: N}
      instructions: [std.vload_halfn, std.vloada_halfn]
    - types: (E, size_t, pointer(half, AS)) -> void
      where: &narrowed (E == float || E == double) && AS != constant
      instructions: [std.vstore_half, std.vstore_half_r]
    - types: (OpTypeVector(E, _), size_t, pointer(half, AS)) -> void
      where: *narrowed
      instructions: [std.vstore_halfn, std.vstore_halfn_r, std.vstorea_halfn, std.vstorea_halfn_r]
    - types: (pointer(T, global), size_t) -> void
      where: is_integer(T) || is_float(T)
      instructions: [std.prefetch]
    - types: (pointer(uchar, constant), ..._) -> uint
      instructions: [std.printf]

    # Copies by a group
    - types: (pointer(T, AS), pointer(T, BS), size_t, size_t, OpTypeEvent()) -> OpTypeEvent()
      where: is_number(T) && ((AS == local && BS == global) || (AS == global && BS == local))
      instructions: [OpGroupAsyncCopy]
    - types: (uint, pointer(OpTypeEvent(), _)) -> void
      instructions: [OpGroupWaitEvents]

    # Atomics
    - types: (pointer(T, AS)) -> T
      where: &atomic_value is_scalar(T) && (is_float(T) || T == uint || T == ulong) && AS != constant
      instructions: [OpAtomicLoad]
    - types: (pointer(T, AS), T) -> void
      where: *atomic_value
      instructions: [OpAtomicStore]
    - types: (pointer(T, AS), T) -> T
      where: *atomic_value
      instructions: [OpAtomicExchange]
    - types: (pointer(T, AS)) -> T
      where: &atomic_integer (T == uint || T == ulong) && AS != constant
      instructions: [OpAtomicIIncrement, OpAtomicIDecrement]
    - types: (pointer(T, AS), T) -> T
      where: *atomic_integer
      instructions: [OpAtomicIAdd, OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax, OpAtomicUMax, OpAtomicAnd,
        OpAtomicOr, OpAtomicXor]
    - types: (pointer(T, AS), T, T) -> T
      where: *atomic_integer
      instructions: [OpAtomicCompareExchange, OpAtomicCompareExchangeWeak]
    - types: (pointer(T, AS), T) -> T
      where: is_float(T) && is_scalar(T) && AS != constant
      instructions: [OpAtomicFAddEXT, OpAtomicFMinEXT, OpAtomicFMaxEXT]
    - types: (pointer(uint, AS)) -> bool
      where: AS != constant
      instructions: [OpAtomicFlagTestAndSet]
    - types: (pointer(uint, AS)) -> void
      where: AS != constant
      instructions: [OpAtomicFlagClear]
    - types: (pointer(T, AS), T) -> T
      where: (T == half2 || T == half4) && AS != constant
      instructions: [OpAtomicFAddEXT, OpAtomicFMinEXT, OpAtomicFMaxEXT, OpAtomicExchange]

    # Barriers and clocks
    - types: () -> void
      instructions: [OpControlBarrier, OpMemoryBarrier, OpControlBarrierArriveEXT, OpControlBarrierWaitEXT]
    - types: (uint) -> OpTypeNamedBarrier()
      instructions: [OpNamedBarrierInitialize]
    - types: (OpTypeNamedBarrier()) -> void
      instructions: [OpMemoryNamedBarrier]
    - types: () -> T
      where: T == ulong || T == uint2
      instructions: [OpReadClockKHR]
