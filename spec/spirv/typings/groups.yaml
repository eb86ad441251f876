# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of what a work-group or a sub-group does together.

spirv:
  typings:
    # Broadcasts, votes and ballots
    - types: (T, integer) -> T
      where: is_plain(T)
      instructions: [OpGroupBroadcast, OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor, OpGroupNonUniformShuffleUp,
        OpGroupNonUniformShuffleDown]
    - types: (T, U) -> T
      where: is_plain(T) && is_integer(U) && (lanes(U) == 2 || lanes(U) == 3)
      instructions: [OpGroupBroadcast]
    - types: (T) -> T
      where: is_plain(T)
      instructions: [OpGroupNonUniformBroadcastFirst]
    - types: (T) -> bool
      where: is_plain(T)
      instructions: [OpGroupNonUniformAllEqual]
    - types: () -> bool
      instructions: [OpGroupNonUniformElect]
    - types: (bool) -> uint4
      instructions: [OpGroupNonUniformBallot]
    - types: (uint4) -> bool
      instructions: [OpGroupNonUniformInverseBallot]
    - types: (uint4, integer) -> bool
      instructions: [OpGroupNonUniformBallotBitExtract]
    - types: (uint4) -> integer
      instructions: [OpGroupNonUniformBallotBitCount, OpGroupNonUniformBallotFindLSB, OpGroupNonUniformBallotFindMSB]
    - types: (T, integer) -> T
      where: is_plain(T)
      instructions: [OpGroupNonUniformBroadcast, OpGroupNonUniformQuadBroadcast, OpSubgroupReadInvocationKHR]
    - types: (T, constant(integer, Direction)) -> T
      where: is_plain(T) && Direction <= 2
      instructions: [OpGroupNonUniformQuadSwap]
    - types: (T, integer, constant(integer, N)?) -> T
      where: is_plain(T) && is_power_of_two(N)
      instructions: [OpGroupNonUniformRotateKHR]
    - types: (T) -> uint4
      where: is_plain(T)
      instructions: [OpGroupNonUniformPartitionEXT]
    - types: (bool) -> uint4
      instructions: [OpSubgroupBallotKHR]
    - types: (T) -> T
      where: T == uint || T == float
      instructions: [OpSubgroupFirstInvocationKHR]
    - types: (bool) -> bool
      instructions: [OpSubgroupAllKHR, OpSubgroupAnyKHR, OpSubgroupAllEqualKHR, OpGroupNonUniformQuadAllKHR,
        OpGroupNonUniformQuadAnyKHR]

    # Reductions and scans
    - types: (T) -> T
      where: is_integer(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))
      instructions: &integer_reductions [OpGroupNonUniformIAdd, OpGroupNonUniformIMul, OpGroupNonUniformSMin,
        OpGroupNonUniformUMin, OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformBitwiseAnd,
        OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor]
    - types: (T, constant(integer, N)) -> T
      where: is_integer(T) && has(ClusteredReduce) && is_power_of_two(N)
      instructions: *integer_reductions
    - types: (T, uint4) -> T
      where: >-
        is_integer(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) ||
        has(PartitionedExclusiveScanEXT))
      instructions: *integer_reductions
    - types: (T) -> T
      where: is_float(T) && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))
      instructions: &float_reductions [OpGroupNonUniformFAdd, OpGroupNonUniformFMul, OpGroupNonUniformFMin,
        OpGroupNonUniformFMax]
    - types: (T, constant(integer, N)) -> T
      where: is_float(T) && has(ClusteredReduce) && is_power_of_two(N)
      instructions: *float_reductions
    - types: (T, uint4) -> T
      where: >-
        is_float(T) && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) ||
        has(PartitionedExclusiveScanEXT))
      instructions: *float_reductions
    - types: (T) -> T
      where: element(T) == bool && (has(Reduce) || has(InclusiveScan) || has(ExclusiveScan))
      instructions: &logical_reductions [OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr,
        OpGroupNonUniformLogicalXor]
    - types: (T, constant(integer, N)) -> T
      where: element(T) == bool && has(ClusteredReduce) && is_power_of_two(N)
      instructions: *logical_reductions
    - types: (T, uint4) -> T
      where: >-
        element(T) == bool && (has(PartitionedReduceEXT) || has(PartitionedInclusiveScanEXT) ||
        has(PartitionedExclusiveScanEXT))
      instructions: *logical_reductions
    - types: (T) -> T
      where: element(T) == bool
      instructions: [OpGroupLogicalAndKHR, OpGroupLogicalOrKHR, OpGroupLogicalXorKHR]
    - types: (T) -> T
      where: is_integer(T)
      instructions: [OpGroupIAddNonUniformAMD, OpGroupUMinNonUniformAMD, OpGroupSMinNonUniformAMD,
        OpGroupUMaxNonUniformAMD, OpGroupSMaxNonUniformAMD]
    - types: (T) -> T
      where: is_float(T)
      instructions: [OpGroupFAddNonUniformAMD, OpGroupFMinNonUniformAMD, OpGroupFMaxNonUniformAMD]

    # Intel's shuffles and blocks
    - types: (T, uint) -> T
      where: is_integer(T) || is_float(T)
      instructions: [OpSubgroupShuffleINTEL, OpSubgroupShuffleXorINTEL]
    - types: (T, T, uint) -> T
      where: is_integer(T) || is_float(T)
      instructions: [OpSubgroupShuffleDownINTEL, OpSubgroupShuffleUpINTEL]
    - types: (pointer(element(T), _)) -> T
      where: is_integer(T) || is_float(T)
      instructions: [OpSubgroupBlockReadINTEL]
    - types: (pointer(element(T), AS), T) -> void
      where: (is_integer(T) || is_float(T)) && AS != constant
      instructions: [OpSubgroupBlockWriteINTEL]
    - types: (pointer(integer, global), constant(uint)) -> void
      instructions: [OpSubgroupBlockPrefetchINTEL]
    - types: (OpTypeImage(...), C) -> T
      where: &block (is_integer(T) || is_float(T)) && is_integer(C)
      instructions: [OpSubgroupImageBlockReadINTEL]
    - types: (OpTypeImage(...), C, T) -> void
      where: *block
      instructions: [OpSubgroupImageBlockWriteINTEL]
    - types: (OpTypeImage(...), C, integer, integer) -> T
      where: *block
      instructions: [OpSubgroupImageMediaBlockReadINTEL]
    - types: (OpTypeImage(...), C, integer, integer, T) -> void
      where: *block
      instructions: [OpSubgroupImageMediaBlockWriteINTEL]
    - types: >-
        (constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, global), integer, integer, integer,
        OpTypeVector(integer, 2), pointer(_, private)) -> void
      instructions: [OpSubgroup2DBlockLoadINTEL, OpSubgroup2DBlockLoadTransformINTEL,
        OpSubgroup2DBlockLoadTransposeINTEL]
    - types: >-
        (constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, global), integer, integer, integer,
        OpTypeVector(integer, 2)) -> void
      instructions: [OpSubgroup2DBlockPrefetchINTEL]
    - types: >-
        (constant(uint), constant(uint), constant(uint), constant(uint), pointer(_, private), pointer(_, global),
        integer, integer, integer, OpTypeVector(integer, 2)) -> void
      instructions: [OpSubgroup2DBlockStoreINTEL]
    - types: (constant(uint), A, B, C) -> R
      where: is_number(A) && is_number(B) && is_number(C) && is_number(R)
      instructions: [OpSubgroupMatrixMultiplyAccumulateINTEL]
