# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The atomic types of OpenCL C 2.0, and their functions.
gate: cl >= 2.0

gates:
  int64_extended_atomics: false
  atomic_types_64: int64_atomics && int64_extended_atomics
  pointer_sized_atomics: atomic_types_64 || address_bits == 32

types:
  atomic_int: {atomic: int}
  atomic_uint: {atomic: uint}
  atomic_float: {atomic: float}
  atomic_flag: {atomic: int}
  atomic_long: {atomic: long, gate: atomic_types_64}
  atomic_ulong: {atomic: ulong, gate: atomic_types_64}
  atomic_double: {atomic: double, gate: atomic_types_64 && __opencl_c_fp64}
  # Each of these is one of the types above, and shares its overloads.
  atomic_size_t: {atomic: size_t, gate: pointer_sized_atomics}
  atomic_uintptr_t: {atomic: uintptr_t, gate: pointer_sized_atomics}
  atomic_ptrdiff_t: {atomic: ptrdiff_t, gate: pointer_sized_atomics}
  atomic_intptr_t: {atomic: intptr_t, gate: pointer_sized_atomics}

sets:
  atomic_integer: [int, uint, long, ulong]
  atomic_value: [atomic_integer, float, double]
  # OpenCL C 2.0 lists only the generic forms. The others accept no further call, and spare the driver a cast.
  atomic_space: [global, local, generic]

macros:
  ATOMIC_VAR_INIT(value): (value)
  ATOMIC_FLAG_INIT: 0

# A load cannot release and a store cannot acquire. A program that asks for it gets the rest of the order, in place of
# an invalid module.
maps:
  load_orders:
    kind: MemorySemantics
    values:
      memory_order_relaxed: Relaxed
      memory_order_acquire: Acquire
      memory_order_release: Relaxed
      memory_order_acq_rel: Acquire
      memory_order_seq_cst: SequentiallyConsistent
  store_orders:
    kind: MemorySemantics
    values:
      memory_order_relaxed: Relaxed
      memory_order_acquire: Relaxed
      memory_order_release: Release
      memory_order_acq_rel: Release
      memory_order_seq_cst: SequentiallyConsistent
  # A compare-exchange may not fail with a stronger order than it succeeds with. This takes the bits of both orders, and
  # gives the weakest order that is as strong as each.
  joined_orders:
    kind: MemorySemantics
    values:
      {
        0: Relaxed,
        2: Acquire,
        4: Release,
        6: AcquireRelease,
        8: AcquireRelease,
        10: AcquireRelease,
        16: SequentiallyConsistent,
      }

builtins:
  - signature: void atomic_init(volatile AS atomic_{T} *object, T value)
    for: {T: atomic_value, AS: atomic_space}
    summary: Gives an atomic object its first value, with a store that is not itself atomic.
    lower:
      - op: OpStore(object, value)
    examples:
      - local atomic_int cell; atomic_init(&cell, 42); atomic_load(&cell) == 42
      - "{AS} {T} *cell = zeros_in({AS}); atomic_init(({AS} atomic_{T} *)cell, ({T})-7); *cell == ({T})-7"

  - signature: T atomic_load(volatile AS atomic_{T} *object, memory_order order, memory_scope scope)
    for: {T: atomic_value, AS: atomic_space}
    optional: &order_and_scope
      order: {default: {value: memory_order_seq_cst, gate: __opencl_c_atomic_order_seq_cst}, suffix: _explicit}
      scope: &device_scope {default: {value: memory_scope_device, gate: __opencl_c_atomic_scope_device}}
    summary: The object's value.
    lower:
      - op: OpAtomicLoad(object, scopes[scope], load_orders[order])
    examples:
      - |
        {AS} atomic_{T} *p = zeros_in({AS});
        *({AS} {T} *)p = -7;
        atomic_load(p) == ({T})-7 && atomic_load_explicit(p, memory_order_acquire) == ({T})-7 &&
          atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == ({T})-7
      - when: program_scope_variables
        code: |
          static global atomic_int answer = ATOMIC_VAR_INIT(42);
          atomic_load_explicit(&answer, memory_order_relaxed, memory_scope_work_group) == 42

  - signature: void atomic_store(volatile AS atomic_{T} *object, T desired, memory_order order, memory_scope scope)
    for: {T: atomic_value, AS: atomic_space}
    optional: *order_and_scope
    summary: Replaces the object's value.
    lower:
      - op: OpAtomicStore(object, scopes[scope], store_orders[order], desired)
    examples:
      - |
        {AS} atomic_{T} *p = zeros_in({AS});
        atomic_store(p, ({T})-7);
        atomic_store_explicit(p + 1, ({T})8, memory_order_release);
        atomic_store_explicit(p + 2, ({T})9, memory_order_relaxed, memory_scope_work_group);
        {AS} {T} *cells = ({AS} {T} *)p;
        cells[0] == ({T})-7 && cells[1] == 8 && cells[2] == 9

  - signature: T atomic_exchange(volatile AS atomic_{T} *object, T desired, memory_order order, memory_scope scope)
    for: {T: atomic_value, AS: atomic_space}
    optional: *order_and_scope
    summary: Replaces the object's value, and returns the one before.
    lower:
      - op: OpAtomicExchange(object, scopes[scope], orders[order], desired)
    examples:
      - |
        {AS} atomic_{T} *p = zeros_in({AS});
        atomic_exchange(p, ({T})-7) == 0 && atomic_exchange_explicit(p, ({T})8, memory_order_acq_rel) == ({T})-7 &&
          atomic_exchange_explicit(p, ({T})9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9

  - signature: >-
      bool atomic_compare_exchange_{strength}_explicit(volatile AS atomic_{T} *object, ES T *expected, T desired,
      memory_order success, memory_order failure, memory_scope scope)
    for:
      strength: [strong, weak]
      T: atomic_value
      AS, ES: &spaces [[[global, local], [global, local, private]], [generic, generic]]
    optional: {scope: *device_scope}
    summary: Stores `desired` if the object has the bits of `*expected`, and otherwise copies the object there.
    # SPIR-V compares only integers, and its weak instruction, gone since 1.4, was never weaker. A success must leave
    # `*expected` unwritten, as it may just have been published: the store then goes to a scratch variable.
    lower: &compare_exchange
      - where: ES == private || ES == generic
        op:
          - wanted = reinterpret<unsigned(T)>(OpLoad<T>(expected))
          - on_failure = load_orders[failure]
          - >-
            found = OpAtomicCompareExchange<unsigned(T)>(cast<AS unsigned(T) *>(object), scopes[scope],
            joined_orders[orders[success] | on_failure], on_failure, reinterpret<unsigned(T)>(desired), wanted)
          - equal = OpIEqual(found, wanted)
          - OpStore(OpSelect<ES T *>(equal, cast<ES T *>(address(desired)), expected), reinterpret<T>(found))
          - equal
      - body: |
          T found = *expected;
          if (atomic_compare_exchange_strong_explicit(object, &found, desired, success, failure, scope)) return true;
          *expected = found;
          return false;
    examples:
      # A weak exchange may fail although the values are equal, so it gets several tries.
      - |
        {AS} atomic_{T} *p = zeros_in({AS});
        {ES} {T} *expected = ({ES} {T} *)zeros_in({ES}) + 1;
        atomic_init(p, ({T})5);
        const memory_order order = memory_order_acquire;
        bool early = atomic_compare_exchange_{strength}_explicit(p, expected, ({T})8, order, order), late = false;
        for (int i = 0; i < 100 && !late; i++)
          late = atomic_compare_exchange_{strength}_explicit(p, expected, ({T})9, order, order, memory_scope_work_group);
        !early && late && *expected == 5 && atomic_load(p) == 9
      - where: ES == global && (T == int || T == double)
        code: |
          local atomic_{T} cell;
          global {T} *expected = memory;
          atomic_init(&cell, ({T})5);
          memory_order order = memory_order_relaxed;
          !atomic_compare_exchange_strong_explicit(&cell, expected, ({T})8, order, order) && *expected == 5 &&
            atomic_compare_exchange_strong_explicit(&cell, expected, ({T})9, order, order, memory_scope_work_group) &&
            *expected == 5 && atomic_load(&cell) == 9

  - signature: bool atomic_compare_exchange_{strength}(volatile AS atomic_{T} *object, ES T *expected, T desired)
    for:
      strength: [strong, weak]
      T: atomic_value
      AS, ES: *spaces
      success, failure, scope: [[memory_order_seq_cst, memory_order_seq_cst, memory_scope_device]]
    gate: __opencl_c_atomic_order_seq_cst && __opencl_c_atomic_scope_device
    summary: A compare-and-exchange that is sequentially consistent across the device.
    lower: *compare_exchange
    examples:
      - |
        {AS} atomic_{T} *p = zeros_in({AS});
        {ES} {T} *expected = ({ES} {T} *)zeros_in({ES}) + 1;
        atomic_init(p, ({T})5);
        bool early = atomic_compare_exchange_{strength}(p, expected, ({T})8), late = false;
        for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_{strength}(p, expected, ({T})9);
        !early && late && *expected == 5 && atomic_load(p) == 9
      - local: [8]
        when: generic_address_space
        code: |
          atomic_int *p = (global atomic_int *)memory;
          int seen = 0;
          while (!atomic_compare_exchange_{strength}(p, &seen, seen + 3)) continue;
          barrier(CLK_GLOBAL_MEM_FENCE);
          atomic_load(p) == 24
      - |
        global atomic_float *p = memory;
        float zero = -0.0f, nan = NAN;
        atomic_init(p + 1, nan);
        !atomic_compare_exchange_strong(p, &zero, 1.0f) && as_uint(zero) == 0 &&
          atomic_compare_exchange_strong(p + 1, &nan, 1.0f)

  # The forms that add a ptrdiff_t to an atomic_uintptr_t are these too: converting the operand gives the same bits,
  # whereas a second overload would make a call with a plain int ambiguous.
  - signature: T atomic_fetch_{key}(volatile AS atomic_{T} *object, T operand, memory_order order, memory_scope scope)
    for:
      AS: atomic_space
      key, T, Op, After:
        - [add, atomic_integer, OpAtomicIAdd, -3]
        - [sub, atomic_integer, OpAtomicISub, -9]
        - [and, atomic_integer, OpAtomicAnd, 2]
        - [or, atomic_integer, OpAtomicOr, -5]
        - [xor, atomic_integer, OpAtomicXor, -7]
        - [min, [int, long], OpAtomicSMin, -6]
        - [min, [uint, ulong], OpAtomicUMin, 3]
        - [max, [int, long], OpAtomicSMax, 3]
        - [max, [uint, ulong], OpAtomicUMax, -6]
    optional: *order_and_scope
    summary: Combines the object with the operand, wrapping on overflow, and returns the value before.
    lower:
      - op: Op(object, scopes[scope], orders[order], operand)
    examples:
      - |
        {AS} atomic_{T} *p = zeros_in({AS});
        {AS} {T} *cells = ({AS} {T} *)p;
        cells[0] = cells[1] = cells[2] = -6;
        atomic_fetch_{key}(p, 3) == ({T})-6 && atomic_fetch_{key}_explicit(p + 1, 3, memory_order_release) == ({T})-6 &&
          atomic_fetch_{key}_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == ({T})-6 &&
          cells[0] == ({T}){After} && cells[1] == ({T}){After} && cells[2] == ({T}){After}
      - |
        global atomic_int *p = memory;
        atomic_init(p, INT_MAX);
        atomic_fetch_add(p, 1) == INT_MAX && atomic_load(p) == INT_MIN
      - when: pointer_sized_atomics
        code: |
          global atomic_uintptr_t *p = memory;
          atomic_init(p, (uintptr_t)100);
          atomic_fetch_add(p, (ptrdiff_t)-8) == 100 && atomic_fetch_sub(p, (ptrdiff_t)-2) == 92 && atomic_load(p) == 94
      - when: pointer_sized_atomics
        code: |
          global atomic_size_t *size = memory;
          global atomic_ptrdiff_t *distance = (global atomic_ptrdiff_t *)(size + 1);
          global atomic_intptr_t *address = (global atomic_intptr_t *)(size + 2);
          atomic_fetch_max(size, (size_t)-1) == 0 && atomic_fetch_max(distance, (ptrdiff_t)-1) == 0 &&
            atomic_fetch_min(address, (intptr_t)-1) == 0 &&
            atomic_load(size) == (size_t)-1 && atomic_load(distance) == 0 && atomic_load(address) == -1
      - |
        volatile memory_order order = memory_order_acq_rel;
        volatile memory_scope scope = memory_scope_device;
        global atomic_uint *p = memory;
        atomic_fetch_or_explicit(p, 6u, order, scope) == 0 && atomic_load(p) == 6

  - signature: bool atomic_flag_test_and_set(volatile AS atomic_flag *object, memory_order order, memory_scope scope)
    for: {AS: atomic_space}
    optional: *order_and_scope
    summary: Sets the flag, and tells whether it was set already.
    lower:
      - op: OpAtomicFlagTestAndSet(object, scopes[scope], orders[order])
    examples:
      - |
        {AS} atomic_flag *p = zeros_in({AS});
        for (int i = 0; i < 3; i++) atomic_flag_clear(p + i);
        !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set_explicit(p + 1, memory_order_acquire) &&
          !atomic_flag_test_and_set_explicit(p + 2, memory_order_relaxed, memory_scope_work_group) &&
          atomic_flag_test_and_set(p + 1) && atomic_flag_test_and_set_explicit(p + 2, memory_order_acquire) &&
          atomic_flag_test_and_set_explicit(p, memory_order_relaxed, memory_scope_work_group)
      - when: program_scope_variables
        code: |
          static global atomic_flag flag = ATOMIC_FLAG_INIT;
          !atomic_flag_test_and_set(&flag) && atomic_flag_test_and_set_explicit(&flag, memory_order_acquire)

  - signature: void atomic_flag_clear(volatile AS atomic_flag *object, memory_order order, memory_scope scope)
    for: {AS: atomic_space}
    optional: *order_and_scope
    summary: Clears the flag.
    lower:
      - op: OpAtomicFlagClear(object, scopes[scope], store_orders[order])
    examples:
      - |
        {AS} atomic_flag *p = zeros_in({AS});
        for (int i = 0; i < 3; i++) atomic_flag_test_and_set(p + i);
        atomic_flag_clear(p);
        atomic_flag_clear_explicit(p + 1, memory_order_release);
        atomic_flag_clear_explicit(p + 2, memory_order_relaxed, memory_scope_work_group);
        !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set(p + 1) && !atomic_flag_test_and_set(p + 2)

  - signature: void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope)
    summary: Orders the work-item's accesses to the memory that the flags name.
    lower:
      - op: OpMemoryBarrier(scopes[scope], orders[order] | fences[flags])
    examples:
      - |
        global int *p = memory;
        *p = 5;
        atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE, memory_order_acq_rel, memory_scope_work_group);
        *p == 5
