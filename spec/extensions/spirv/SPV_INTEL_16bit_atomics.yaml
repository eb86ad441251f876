# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Atomic operations on 16-bit integers. Those on bfloat16 are left out.
gate: SPV_INTEL_16bit_atomics && cl >= 2.0

# The Khronos grammar lacks it. The numbers are from revision 1 of Intel's draft.
spirv:
  extensions: [SPV_INTEL_16bit_atomics]
  capabilities:
    AtomicInt16CompareExchangeINTEL: {value: 6260, capabilities: [Int16], extensions: [SPV_INTEL_16bit_atomics]}
    Int16AtomicsINTEL:
      {value: 6261, capabilities: [AtomicInt16CompareExchangeINTEL], extensions: [SPV_INTEL_16bit_atomics]}
  requirements:
    - capability: AtomicInt16CompareExchangeINTEL
      type: [short, ushort]
      instructions:
        [OpAtomicLoad, OpAtomicStore, OpAtomicExchange, OpAtomicCompareExchange, OpAtomicCompareExchangeWeak]
    - capability: Int16AtomicsINTEL
      type: [short, ushort]
      instructions:
        [
          OpAtomicIIncrement,
          OpAtomicIDecrement,
          OpAtomicIAdd,
          OpAtomicISub,
          OpAtomicSMin,
          OpAtomicUMin,
          OpAtomicSMax,
          OpAtomicUMax,
          OpAtomicAnd,
          OpAtomicOr,
          OpAtomicXor,
        ]
  typings:
    - types: (pointer(ushort, AS)) -> ushort
      where: AS != constant
      instructions: [OpAtomicLoad, OpAtomicIIncrement, OpAtomicIDecrement]
    - types: (pointer(ushort, AS), ushort) -> void
      where: AS != constant
      instructions: [OpAtomicStore]
    - types: (pointer(ushort, AS), ushort) -> ushort
      where: AS != constant
      instructions:
        [
          OpAtomicExchange,
          OpAtomicIAdd,
          OpAtomicISub,
          OpAtomicSMin,
          OpAtomicUMin,
          OpAtomicSMax,
          OpAtomicUMax,
          OpAtomicAnd,
          OpAtomicOr,
          OpAtomicXor,
        ]
    - types: (pointer(ushort, AS), ushort, ushort) -> ushort
      where: AS != constant
      instructions: [OpAtomicCompareExchange, OpAtomicCompareExchangeWeak]

# No OpenCL extension spells these. They have the names of C11, as the Khronos translator's have.
types:
  atomic_short: {atomic: short}
  atomic_ushort: {atomic: ushort}

builtins:
  - signature: void atomic_init(volatile AS atomic_{T} *object, T value)
    for: &objects {T: [short, ushort], AS: atomic_space}
    summary: Gives an atomic object its first value, with a store that is not itself atomic.
    lower:
      - op: OpStore(object, value)
    examples:
      - "{AS} {T} *cell = zeros_in({AS}); atomic_init(({AS} atomic_{T} *)cell, 42); *cell == 42"

  - signature: T atomic_load(volatile AS atomic_{T} *object, memory_order order, memory_scope scope)
    for: *objects
    optional: &order_and_scope
      order: {default: {value: memory_order_seq_cst, gate: __opencl_c_atomic_order_seq_cst}, suffix: _explicit}
      scope: &device_scope {default: {value: memory_scope_device, gate: __opencl_c_atomic_scope_device}}
    summary: The object's value.
    lower:
      - op: OpAtomicLoad(object, scopes[scope], load_orders[order])
    no_examples: &unrun Neither runtime takes the extension, so only some overloads have one.
    examples:
      - |
        *(global {T} *)memory = -7;
        atomic_load((global atomic_{T} *)memory) == ({T})-7

  - signature: void atomic_store(volatile AS atomic_{T} *object, T desired, memory_order order, memory_scope scope)
    for: *objects
    optional: *order_and_scope
    summary: Replaces the object's value.
    lower:
      - op: OpAtomicStore(object, scopes[scope], store_orders[order], desired)
    no_examples: *unrun
    examples:
      - atomic_store((global atomic_{T} *)memory + 1, -7); *(global uint *)memory == 0xfff90000

  - signature: >-
      bool atomic_compare_exchange_{strength}_explicit(volatile AS atomic_{T} *object, ES T *expected, T desired,
      memory_order success, memory_order failure, memory_scope scope)
    for:
      strength: [strong, weak]
      T: [short, ushort]
      AS, ES: &spaces [[[global, local], [global, local, private]], [generic, generic]]
    optional: {scope: *device_scope}
    summary: Stores `desired` if the object equals `*expected`, and otherwise copies the object there.
    # A success leaves `*expected` unwritten: the store then goes to a scratch variable.
    lower: &compare_exchange
      - where: ES == private || ES == generic
        op:
          - wanted = OpLoad<T>(expected)
          - on_failure = load_orders[failure]
          - >-
            found = OpAtomicCompareExchange<T>(object, scopes[scope], joined_orders[orders[success] | on_failure],
            on_failure, desired, wanted)
          - equal = OpIEqual(found, wanted)
          - OpStore(OpSelect<ES T *>(equal, cast<ES T *>(address(desired)), expected), found)
          - equal
      - body: |
          T found = *expected;
          if (atomic_compare_exchange_strong_explicit(object, &found, desired, success, failure, scope)) return true;
          *expected = found;
          return false;
    no_examples: *unrun
    examples:
      - |
        global atomic_{T} *p = memory;
        {T} expected = 4;
        memory_order order = memory_order_relaxed;
        !atomic_compare_exchange_{strength}_explicit(p, &expected, 9, order, order) && expected == 0

  - signature: bool atomic_compare_exchange_{strength}(volatile AS atomic_{T} *object, ES T *expected, T desired)
    for:
      strength: [strong, weak]
      T: [short, ushort]
      AS, ES: *spaces
      success, failure, scope: [[memory_order_seq_cst, memory_order_seq_cst, memory_scope_device]]
    gate: __opencl_c_atomic_order_seq_cst && __opencl_c_atomic_scope_device
    summary: A compare-and-exchange that is sequentially consistent across the device.
    lower: *compare_exchange
    no_examples: *unrun
    examples:
      - |
        global atomic_{T} *p = memory;
        {T} seen = 4;
        while (!atomic_compare_exchange_{strength}(p, &seen, seen + 3)) continue;
        atomic_load(p) == 3

  - signature: T atomic_{key}(volatile AS atomic_{T} *object, T operand, memory_order order, memory_scope scope)
    for:
      AS: atomic_space
      key, T, Op, After:
        - [exchange, [short, ushort], OpAtomicExchange, 3]
        - [fetch_add, [short, ushort], OpAtomicIAdd, -3]
        - [fetch_sub, [short, ushort], OpAtomicISub, -9]
        - [fetch_and, [short, ushort], OpAtomicAnd, 2]
        - [fetch_or, [short, ushort], OpAtomicOr, -5]
        - [fetch_xor, [short, ushort], OpAtomicXor, -7]
        - [fetch_min, short, OpAtomicSMin, -6]
        - [fetch_min, ushort, OpAtomicUMin, 3]
        - [fetch_max, short, OpAtomicSMax, 3]
        - [fetch_max, ushort, OpAtomicUMax, -6]
    optional: *order_and_scope
    summary: Replaces the object with the operand or combines the two, and returns the value before.
    lower:
      - op: Op(object, scopes[scope], orders[order], operand)
    no_examples: *unrun
    examples:
      - |
        global atomic_{T} *p = memory;
        atomic_init(p, -6);
        atomic_{key}(p, 3) == ({T})-6 && atomic_load(p) == ({T}){After} && atomic_load(p + 1) == 0

example: |
  kernel void histogram(global const uchar *samples, global atomic_ushort *counts) {
    atomic_fetch_add_explicit(&counts[samples[get_global_id(0)]], 1, memory_order_relaxed, memory_scope_device);
  }
