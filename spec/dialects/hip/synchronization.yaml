# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Barriers, memory fences and clocks.

builtins:
  - signature: void __syncthreads(void)
    effects: convergent
    summary: Waits for the whole block, and makes its writes to shared and global memory visible within it.
    lower:
      - op: &barrier OpControlBarrier(Workgroup, Workgroup, AcquireRelease | WorkgroupMemory | CrossWorkgroupMemory)
    examples:
      - local: [64]
        code: |
          __shared__ int tile[64];
          int *cells = (int *)memory, i = threadIdx.x;
          tile[i] = i + 10;
          cells[i] = i + 20;
          __syncthreads();
          tile[63 - i] == 73 - i && cells[63 - i] == 83 - i

  - signature: int __syncthreads_count(int predicate)
    gate: __opencl_c_work_group_collective_functions
    effects: convergent
    summary: A barrier that counts the threads whose predicate is non-zero.
    lower:
      - op: [*barrier, "OpGroupIAdd(Workgroup, Reduce, cast(cast<bool>(predicate)))"]
    examples:
      - {local: [40], code: __syncthreads_count(threadIdx.x % 4 * 7) == 30}

  - signature: int __syncthreads_{which}(int predicate)
    for:
      which, Op, Some:
        - [and, OpGroupAll, 0]
        - [or, OpGroupAny, 1]
    gate: __opencl_c_work_group_collective_functions
    effects: convergent
    summary: A barrier that gives 1 if the predicate is non-zero in every thread, or in any.
    lower:
      - op: [*barrier, "Op<bool>(Workgroup, cast<bool>(predicate))"]
    examples:
      - local: [40]
        code: |
          int some = __syncthreads_{which}(threadIdx.x == 39), all = __syncthreads_{which}(6), none = __syncthreads_{which}(0);
          some == {Some} && all == 1 && none == 0

  - signature: void __threadfence{suffix}(void)
    for:
      suffix, Within, Needs:
        - [_block, Workgroup, "true"]
        - ["", Device, __opencl_c_atomic_scope_device]
        - [_system, CrossDevice, __opencl_c_atomic_scope_all_devices]
    gate: Needs
    summary: Keeps a thread's loads and stores on their side of the fence, as its block, device or system sees them.
    lower:
      - when: __opencl_c_atomic_order_seq_cst
        op: OpMemoryBarrier(Within, SequentiallyConsistent | WorkgroupMemory | CrossWorkgroupMemory)
      - op: OpMemoryBarrier(Within, AcquireRelease | WorkgroupMemory | CrossWorkgroupMemory)
    examples:
      - int *cell = (int *)memory; *cell = 7; __threadfence{suffix}(); *cell == 7

  - signature: long {name}(void)
    long_long: true
    for:
      name, Within:
        - [clock, Subgroup]
        - [clock64, Subgroup]
        - [wall_clock64, Device]
    summary: The ticks of the warp's clock, or of one that the whole device shares.
    lower:
      - op: OpReadClockKHR(Within)
    examples:
      - ulong start = {name}(); (long)({name}() - start) >= 0
