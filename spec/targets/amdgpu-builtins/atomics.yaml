# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Fences and atomic operations of AMD GPUs. Most are plain instructions to clang, not intrinsics.
gate: triple(spirv64-amd-amdhsa)

# What an `order` parameter takes. memory_order has the same values, and lacks the second.
macros:
  __ATOMIC_RELAXED: 0
  __ATOMIC_CONSUME: 1
  __ATOMIC_ACQUIRE: 2
  __ATOMIC_RELEASE: 3
  __ATOMIC_ACQ_REL: 4
  __ATOMIC_SEQ_CST: 5

builtins:
  # A rule cannot read a string, so this fence and the next atomics take the widest scope, which serves for any.
  - signature: void __builtin_amdgcn_fence(uint order, const constant char *scope, ...spaces)
    arguments: {order: constant}
    summary: A fence at a named scope, on all address spaces or on the named ones.
    lower:
      - op: OpMemoryBarrier(CrossDevice, orders[order] | WorkgroupMemory | CrossWorkgroupMemory)
    examples:
      - global int *p = memory; *p = 5; __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup"); *p == 5

  - signature: T __builtin_amdgcn_atomic_{step}{Bits}(volatile AS T *p, T limit, uint order, const constant char *scope)
    for:
      T, Bits:
        - [uint, 32]
        - [ulong, 64]
      AS: [global, local, generic]
      # What 3, 7 and 0 become when the limit is 5.
      step, Up, After:
        - [inc, 1, "4, 0, 1"]
        - [dec, 0, "2, 5, 5"]
    arguments: {order: constant}
    summary: Counts up or down, wrapping between 0 and `limit`, and returns the old value.
    lower:
      - body: |
          volatile AS atomic_{T} *object = (volatile AS atomic_{T} *)p;
          T old = 0, next;
          do {
            if (Up) next = old >= limit ? 0 : old + 1;
            else next = old == 0 || old > limit ? limit : old - 1;
          } while (!atomic_compare_exchange_weak_explicit(object, &old, next, memory_order_seq_cst, memory_order_relaxed,
                                                          memory_scope_all_svm_devices));
          return old;
    examples:
      - |
        {AS} {T} *p = zeros_in({AS});
        p[0] = 3, p[1] = 7;
        {T}3 old;
        for (int i = 0; i < 3; i++) old[i] = __builtin_amdgcn_atomic_{step}{Bits}(p + i, 5, __ATOMIC_RELAXED, "agent");
        old == ({T}3)(3, 7, 0) && vload3(0, p) == ({T}3)({After})

  - signature: T __amdgcn_exchange_{name}(AS T *p, T x, memory_order order)
    internal: true
    for:
      T, Word:
        - [float, uint]
        - [half2, uint]
        - [double, ulong]
      AS: [global, local, generic]
      name, Combined:
        - [fadd, old + x]
        - [fmin, "fmin(old, x)"]
        - [fmax, "fmax(old, x)"]
    summary: A floating-point atomic as a loop, for when SPIR-V's extensions for them are not allowed.
    lower:
      - body: |
          volatile AS atomic_{Word} *object = (volatile AS atomic_{Word} *)p;
          Word seen = 0;
          T old;
          do old = __as(T, seen);
          while (!atomic_compare_exchange_weak_explicit(object, &seen, __as(Word, Combined), order, memory_order_relaxed,
                                                        memory_scope_device));
          return old;

  - signature: T __builtin_amdgcn_{segment}_atomic_fadd_{type}(AS T *p, T x)
    for:
      segment, AS, type, T, Feature:
        - [global, global, f32, float, atomic-fadd-rtn-insts]
        - [global, global, f64, double, gfx90a-insts]
        - [global, global, v2f16, half2, atomic-buffer-global-pk-add-f16-insts]
        - [flat, generic, f32, float, gfx940-insts]
        - [flat, generic, f64, double, gfx90a-insts]
        - [flat, generic, v2f16, half2, atomic-flat-pk-add-16-insts]
        - [ds, local, f32, float, gfx8-insts]
        - [ds, local, f64, double, gfx90a-insts]
        - [ds, local, v2f16, half2, atomic-ds-pk-add-16-insts]
    gate: target(Feature)
    summary: A relaxed atomic addition at device scope, which returns the old value.
    lower:
      - where: is_scalar(T)
        op: OpAtomicFAddEXT(p, Device, Relaxed, x)
      - body: return __amdgcn_exchange_fadd(p, x, memory_order_relaxed);
    examples:
      - |
        {AS} {T} *p = zeros_in({AS});
        *p = -6;
        {T} old = __builtin_amdgcn_{segment}_atomic_fadd_{type}(p, ({T})2.25);
        old == ({T})-6 && *p == ({T})-3.75

  - signature: double __builtin_amdgcn_{segment}_atomic_{name}_f64(AS double *p, double x)
    for:
      segment, AS:
        - [global, global]
        - [flat, generic]
      name, Op, After:
        - [fmin, OpAtomicFMinEXT, -6]
        - [fmax, OpAtomicFMaxEXT, 2]
    gate: target(gfx90a-insts)
    summary: A relaxed atomic minimum or maximum at device scope, which returns the old value.
    lower:
      - op: Op(p, Device, Relaxed, x)
      - body: return __amdgcn_exchange_{name}(p, x, memory_order_relaxed);
    examples:
      - "{AS} double *p = zeros_in({AS}); *p = -6; __builtin_amdgcn_{segment}_atomic_{name}_f64(p, 2) == -6 && *p == {After}"

  - signature: float __builtin_amdgcn_ds_{name}f(local float *p, float x, int order, int scope, bool is_volatile)
    for:
      name, Op, After:
        - [fadd, OpAtomicFAddEXT, -4]
        - [fmin, OpAtomicFMinEXT, -6]
        - [fmax, OpAtomicFMaxEXT, 2]
    arguments: {order: constant, scope: constant, is_volatile: constant}
    summary: An atomic on a float in local memory, which returns the old value. Its scope is always the device.
    lower:
      - op: Op(p, Device, orders[order] | WorkgroupMemory, x)
      - body: return __amdgcn_exchange_{name}(p, x, (memory_order)order);
    examples:
      - local float *p = zeros_in(local); *p = -6; __builtin_amdgcn_ds_{name}f(p, 2, 0, 0, false) == -6 && *p == {After}

  - signature: short2 __builtin_amdgcn_{segment}_atomic_fadd_v2bf16(AS short2 *p, short2 x)
    for:
      segment, AS, Feature:
        - [global, global, atomic-global-pk-add-bf16-inst]
        - [flat, generic, atomic-flat-pk-add-16-insts]
        - [ds, local, atomic-ds-pk-add-16-insts]
    gate: target(Feature)
    summary: A relaxed atomic addition of two bfloat16 values.
    unsupported: it adds bfloat16 values, which OpenCL C has no type for

  - signature: int __amdgcn_ds_{name}(local int *counter, bool is_volatile)
    internal: true
    for: {name: [append, consume]}
    arguments: {is_volatile: constant}
    summary: The intrinsic behind the next builtin.
    lower:
      - import: spirv.llvm_amdgcn_ds_{name}_p3

  - signature: int __builtin_amdgcn_ds_{name}(local int *counter)
    for: {name: [append, consume]}
    effects: convergent
    summary: Adds or subtracts the number of active lanes, and returns the old count.
    lower:
      - body: return __amdgcn_ds_{name}(counter, false);
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: long __builtin_amdgcn_ds_atomic_barrier_arrive_rtn_b64(local long *barrier, long count)
    gate: target(gfx1250-insts)
    summary: Arrives at a barrier in local memory, and returns its old state.
    lower:
      - import: spirv.llvm_amdgcn_ds_atomic_barrier_arrive_rtn_b64
    no_examples: *gpu

  - signature: void __builtin_amdgcn_ds_atomic_async_barrier_arrive_b64(local long *barrier)
    gate: target(gfx1250-insts)
    summary: Arrives at a barrier in local memory once earlier asynchronous copies are done.
    lower:
      - import: spirv.llvm_amdgcn_ds_atomic_async_barrier_arrive_b64
    no_examples: *gpu

  - signature:
      - T __builtin_amdgcn_cooperative_atomic_load_{shape}(AS T *p, int order, const constant char *scope)
      - void __builtin_amdgcn_cooperative_atomic_store_{shape}(AS T *p, T x, int order, const constant char *scope)
    for:
      T, shape:
        - [int, 32x4B]
        - [int2, 16x8B]
        - [int4, 8x16B]
      AS: [global, generic]
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    arguments: {order: constant}
    effects: convergent
    summary: A group of lanes loads or stores 128 bytes as one atomic access.
    unsupported: its intrinsic takes the scope as LLVM metadata, which a SPIR-V call cannot pass
