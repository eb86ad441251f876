# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Clocks, hardware registers, scheduling and barriers of AMD GPUs.
gate: triple(spirv64-amd-amdhsa)

builtins:
  - signature: ulong __builtin_amdgcn_s_{clock}(void)
    for:
      clock, Feature:
        - [memtime, s-memtime-inst]
        - [memrealtime, s-memrealtime]
    gate: target(Feature)
    summary: A count of shader cycles, or of ticks at a constant rate.
    lower:
      - import: spirv.llvm_amdgcn_s_{clock}
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: ulong __builtin_amdgcn_s_getpc(void)
    summary: The program counter.
    lower:
      - import: spirv.llvm_amdgcn_s_getpc
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_s_getreg(int field)
    arguments: {field: constant}
    summary: Reads a field of a hardware register.
    lower:
      - import: spirv.llvm_amdgcn_s_getreg
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_setreg(int field, uint value)
    arguments: {field: constant}
    summary: Writes a field of a hardware register.
    lower:
      - import: spirv.llvm_amdgcn_s_setreg
    no_examples: *gpu

  - signature: ulong __builtin_amdgcn_get_fpenv(void)
    summary: The floating-point modes and exception flags.
    lower:
      - import: spirv.llvm_get_fpenv_i64
    no_examples: *gpu

  - signature: void __builtin_amdgcn_set_fpenv(ulong environment)
    summary: Sets the floating-point modes and exception flags.
    lower:
      - import: spirv.llvm_set_fpenv_i64
    no_examples: *gpu

  - signature: void __builtin_amdgcn_endpgm(void)
    never_returns: true
    summary: Ends the wave.
    lower:
      - import: spirv.llvm_amdgcn_endpgm
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_{send}(int message, uint m0)
    for: {send: [sendmsg, sendmsghalt]}
    arguments: {message: constant}
    summary: Sends a message to the rest of the GPU, and may then halt.
    lower:
      - import: spirv.llvm_amdgcn_s_{send}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_s_sendmsg_rtn{suffix}(uint message)
    for:
      T, suffix, Overload:
        - [uint, "", i32]
        - [ulong, l, i64]
    gate: target(gfx11-insts)
    arguments: {message: constant}
    summary: Sends a message and returns the reply.
    lower:
      - import: spirv.llvm_amdgcn_s_sendmsg_rtn_{Overload}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_ttracedata(int data)
    summary: Writes a word to the thread trace.
    lower:
      - import: spirv.llvm_amdgcn_s_ttracedata
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_{change}perflevel(int level)
    for: {change: [inc, dec]}
    arguments: {level: constant}
    summary: Increments or decrements a performance counter.
    lower:
      - import: spirv.llvm_amdgcn_s_{change}perflevel
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_sleep(int duration)
    arguments: {duration: constant}
    summary: Suspends the wave for a while.
    lower:
      - import: spirv.llvm_amdgcn_s_sleep
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_sleep_var(uint duration)
    gate: target(gfx12-insts)
    summary: Suspends the wave for a time that is computed.
    lower:
      - import: spirv.llvm_amdgcn_s_sleep_var
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_setprio(short priority)
    arguments: {priority: constant}
    summary: Sets the wave's priority.
    lower:
      - import: spirv.llvm_amdgcn_s_setprio
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_{name}(short operand)
    for:
      name, Feature:
        - [ttracedata_imm, gfx10-insts]
        - [barrier_wait, gfx12-insts]
        - [barrier_leave, gfx12-insts]
        - [monitor_sleep, gfx1250-insts]
        - [setprio_inc_wg, setprio-inc-wg-inst]
    gate: target(Feature)
    arguments: {operand: constant}
    summary: The scalar instruction of that name, with its 16-bit immediate.
    lower:
      - import: spirv.llvm_amdgcn_s_{name}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_waitcnt(int counts)
    arguments: {counts: constant}
    summary: Waits until no more memory operations are outstanding than the counts allow.
    lower:
      - import: spirv.llvm_amdgcn_s_waitcnt
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_wait_{kind}cnt(ushort count)
    for: {kind: [async, tensor]}
    gate: target(gfx1250-insts)
    arguments: {count: constant}
    summary: Waits until at most that many asynchronous or tensor copies are outstanding.
    lower:
      - import: spirv.llvm_amdgcn_s_wait_{kind}cnt
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_wait_event_export_ready(void)
    gate: target(gfx11-insts)
    summary: Waits until the wave may export.
    lower:
      - import: spirv.llvm_amdgcn_s_wait_event_export_ready
    no_examples: *gpu

  - signature: void __builtin_amdgcn_sched_barrier(int mask)
    arguments: {mask: constant}
    effects: convergent
    summary: Keeps the scheduler from moving instructions across, except the kinds in the mask.
    lower:
      - import: spirv.llvm_amdgcn_sched_barrier
    no_examples: *gpu

  - signature: void __builtin_amdgcn_sched_group_barrier(int mask, int size, int sync_id)
    arguments: {mask: constant, size: constant, sync_id: constant}
    effects: convergent
    summary: Has the scheduler group that many instructions of the kinds in the mask.
    lower:
      - import: spirv.llvm_amdgcn_sched_group_barrier
    no_examples: *gpu

  - signature: void __builtin_amdgcn_iglp_opt(int strategy)
    arguments: {strategy: constant}
    summary: Picks a strategy for interleaving matrix and memory instructions.
    lower:
      - import: spirv.llvm_amdgcn_iglp_opt
    no_examples: *gpu

  - signature: void __builtin_amdgcn_{what}_barrier(void)
    for: {what: [s, wave]}
    effects: convergent
    summary: Waits for the work-group; or, for a wave, only keeps code from moving across.
    lower:
      - import: spirv.llvm_amdgcn_{what}_barrier
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_cluster_barrier(void)
    gate: target(gfx1250-insts)
    effects: convergent
    summary: Waits for every work-group of the cluster.
    lower:
      - import: spirv.llvm_amdgcn_s_cluster_barrier
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_barrier_signal(int barrier)
    gate: target(gfx12-insts)
    arguments: {barrier: constant}
    effects: convergent
    summary: Arrives at a barrier without waiting.
    lower:
      - import: spirv.llvm_amdgcn_s_barrier_signal
    no_examples: *gpu

  - signature: bool __builtin_amdgcn_s_barrier_signal_isfirst(int barrier)
    gate: target(gfx12-insts)
    arguments: {barrier: constant}
    effects: convergent
    summary: Arrives at a barrier, and tells whether this wave was the first.
    lower:
      - import: spirv.llvm_amdgcn_s_barrier_signal_isfirst
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_s_get_barrier_state(int barrier)
    gate: target(gfx12-insts)
    effects: convergent
    summary: The state of a barrier.
    lower:
      - import: spirv.llvm_amdgcn_s_get_barrier_state
    no_examples: *gpu

  # clang takes any pointer to a named barrier and casts it to local memory, which is where they all are.
  - signature: void __builtin_amdgcn_s_barrier_{step}(local void *barrier, int members)
    for: {step: [init, signal_var]}
    gate: target(gfx12-insts)
    effects: convergent
    summary: Sets up a named barrier, or arrives at it.
    lower:
      - import: spirv.llvm_amdgcn_s_barrier_{step}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_{name}(local void *barrier)
    for:
      name, Feature:
        - [barrier_join, gfx12-insts]
        - [wakeup_barrier, s-wakeup-barrier-inst]
    gate: target(Feature)
    effects: convergent
    summary: Joins a named barrier, or wakes the waves that have.
    lower:
      - import: spirv.llvm_amdgcn_s_{name}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_s_get_named_barrier_state(local void *barrier)
    gate: target(gfx12-insts)
    effects: convergent
    summary: The state of a named barrier.
    lower:
      - import: spirv.llvm_amdgcn_s_get_named_barrier_state
    no_examples: *gpu

  - signature: void __builtin_amdgcn_ds_gws_{name}(uint count, uint resource)
    for: {name: [init, barrier, sema_br]}
    gate: target(gws)
    effects: convergent
    summary: Sets up, waits at, or releases in bulk a resource that all waves share.
    lower:
      - import: spirv.llvm_amdgcn_ds_gws_{name}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_ds_gws_sema_{name}(uint resource)
    for:
      name, Feature:
        - [p, gws]
        - [v, gws]
        - [release_all, ci-insts]
    gate: target(Feature)
    effects: convergent
    summary: Acquires or releases a semaphore that all waves share.
    lower:
      - import: spirv.llvm_amdgcn_ds_gws_sema_{name}
    no_examples: *gpu
