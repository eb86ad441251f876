# yaml-language-server: $schema=../schema/spec.json
format: 1
provisional: true
dialect: [hip, sycl]
summary: The compiler's own atomic functions, which take an order. GCC's span the system, and the others take a scope too.

macros:
  __HIP_MEMORY_SCOPE_SINGLETHREAD: 1
  __HIP_MEMORY_SCOPE_WAVEFRONT: 2
  __HIP_MEMORY_SCOPE_WORKGROUP: 3
  __HIP_MEMORY_SCOPE_AGENT: 4
  __HIP_MEMORY_SCOPE_SYSTEM: 5
  __MEMORY_SCOPE_SYSTEM: 0
  __MEMORY_SCOPE_DEVICE: 1
  __MEMORY_SCOPE_WRKGRP: 2
  __MEMORY_SCOPE_WVFRNT: 3
  __MEMORY_SCOPE_SINGLE: 4

sets:
  cxx_atomic_integer: [int, uint, long, ulong]
  cxx_atomic_value: [cxx_atomic_integer, float, double]

maps:
  hip_scopes:
    kind: Scope
    values: {1: Workgroup, 2: Workgroup, 3: Workgroup, 4: Device, 5: CrossDevice}
  clang_scopes:
    kind: Scope
    values: {0: CrossDevice, 1: Device, 2: Workgroup, 3: Workgroup, 4: Workgroup, 5: Device}
  # The orders have OpenCL's values, and consume, which it lacks, gives the strongest. But an atomic of OpenCL orders
  # only its own address space, and one of C++ all memory. This adds that to the bits of a SPIR-V order.
  in_all_memory:
    kind: MemorySemantics
    values:
      0: Relaxed
      2: Acquire | WorkgroupMemory | CrossWorkgroupMemory
      4: Release | WorkgroupMemory | CrossWorkgroupMemory
      8: AcquireRelease | WorkgroupMemory | CrossWorkgroupMemory
      16: SequentiallyConsistent | WorkgroupMemory | CrossWorkgroupMemory

builtins:
  - signature: T {prefix}_load{n}(const volatile T *object, int order{more})
    for:
      # `more` declares the scope, `passed` hands it on, and `scoped` is the device's.
      prefix, n, Needs, Within, more, passed, scoped: &families
        - [__atomic, _n, __opencl_c_atomic_scope_all_devices, CrossDevice, "", "", ""]
        - [__hip_atomic, "", __opencl_c_atomic_scope_all_devices, "hip_scopes[scope]", ", int scope", ", scope", ", 4"]
        - [__scoped_atomic, _n, "true", "clang_scopes[scope]", ", int scope", ", scope", ", 1"]
      T: cxx_atomic_value
    gate: Needs
    summary: The object's value.
    lower:
      - op: OpAtomicLoad(object, Within, in_all_memory[load_orders[order]])
    examples:
      - "{T} *p = ({T} *)memory; *p = -7; {prefix}_load{n}(p, __ATOMIC_ACQUIRE{scoped}) == ({T})-7"

  - signature: void {prefix}_store{n}(volatile T *object, T value, int order{more})
    for:
      prefix, n, Needs, Within, more, passed, scoped: *families
      T: cxx_atomic_value
    gate: Needs
    summary: Replaces the object's value.
    lower:
      - op: OpAtomicStore(object, Within, in_all_memory[store_orders[order]], value)
    examples:
      - "{T} *p = ({T} *)memory; {prefix}_store{n}(p, -7, __ATOMIC_RELEASE{scoped}); *p == ({T})-7"

  - signature: T {prefix}_exchange{n}(volatile T *object, T value, int order{more})
    for:
      prefix, n, Needs, Within, more, passed, scoped: *families
      T: cxx_atomic_value
    gate: Needs
    summary: Replaces the object's value, and returns the one before.
    lower:
      - op: OpAtomicExchange(object, Within, in_all_memory[orders[order]], value)
    examples:
      - "{T} *p = ({T} *)memory; *p = 7; {prefix}_exchange{n}(p, -9, __ATOMIC_ACQ_REL{scoped}) == 7 && *p == ({T})-9"

  - signature: T {prefix}_fetch_{name}(volatile T *object, T value, int order{more})
    for:
      prefix, n, Needs, Within, more, passed, scoped: *families
      # What -1 makes of 12, when signed and when not.
      name, Signed, Unsigned, Negative, Huge:
        - [add, OpAtomicIAdd, OpAtomicIAdd, "11", "11"]
        - [sub, OpAtomicISub, OpAtomicISub, "13", "13"]
        - [min, OpAtomicSMin, OpAtomicUMin, "-1", "12"]
        - [max, OpAtomicSMax, OpAtomicUMax, "12", "-1"]
        - [and, OpAtomicAnd, OpAtomicAnd, "12", "12"]
        - [or, OpAtomicOr, OpAtomicOr, "-1", "-1"]
        - [xor, OpAtomicXor, OpAtomicXor, "-13", "-13"]
      T: cxx_atomic_integer
    gate: Needs
    summary: Combines the object with the value, and returns what it was.
    lower:
      - {where: is_signed(T), op: "Signed(object, Within, in_all_memory[orders[order]], value)"}
      - op: Unsigned(object, Within, in_all_memory[orders[order]], value)
    examples:
      - |
        {T} *p = ({T} *)memory;
        *p = 12;
        {prefix}_fetch_{name}(p, -1, __ATOMIC_SEQ_CST{scoped}) == 12 && *p == ({T})(({T})-1 < 0 ? {Negative} : {Huge})

  - signature: T {prefix}_swap_if(volatile T *object, T expected, T value, int order{more})
    for:
      prefix, n, Needs, Within, more, passed, scoped: *families
      T: [uint, ulong]
    internal: true
    summary: Stores the value if the object is as expected, and returns what it was.
    lower:
      - op: OpAtomicCompareExchange(object, Within, in_all_memory[orders[order]], Relaxed, value, expected)

  - signature: T {prefix}_fetch_{name}(volatile T *object, T value, int order{more})
    for:
      prefix, n, Needs, Within, more, passed, scoped: *families
      name, Op, Operand, Extension, Combined, Result:
        - [add, OpAtomicFAddEXT, value, SPV_EXT_shader_atomic_float_add, old + value, -3.75]
        - [sub, OpAtomicFAddEXT, OpFNegate(value), SPV_EXT_shader_atomic_float_add, old - value, -8.25]
        - [min, OpAtomicFMinEXT, value, SPV_EXT_shader_atomic_float_min_max, "fmin(old, value)", "-6.0"]
        - [max, OpAtomicFMaxEXT, value, SPV_EXT_shader_atomic_float_min_max, "fmax(old, value)", 2.25]
      T: [float, double]
    gate: Needs
    summary: Combines the object with the value, and returns what it was.
    lower:
      - when: Extension
        op: Op(object, Within, in_all_memory[orders[order]], Operand)
      # The first try guesses zero. If it fails, it has loaded the object.
      - body: |
          for (__unsigned(T) expected = 0;;) {
            T old = __as(T, expected);
            __unsigned(T) next = __as(__unsigned(T), (T)(Combined));
            __unsigned(T) found = {prefix}_swap_if((volatile __unsigned(T) *)object, expected, next, order{passed});
            if (found == expected) return old;
            expected = found;
          }
    examples:
      - "{T} *p = ({T} *)memory; *p = -6; {prefix}_fetch_{name}(p, 2.25f, __ATOMIC_ACQ_REL{scoped}) == -6 && *p == {Result}"
      - local: [64]
        code: |
          {T} *sum = ({T} *)memory + threadIdx.x % 2;
          {prefix}_fetch_add(sum, 0.5f, __ATOMIC_RELAXED{scoped});
          __syncthreads();
          *sum == 16

  - signature: bool {name}(volatile T *object, T *expected, T value, {weak}int success, int failure{more})
    for:
      name, Needs, Within, weak, more, strongly, scoped:
        - [
            __atomic_compare_exchange_n,
            __opencl_c_atomic_scope_all_devices,
            CrossDevice,
            "bool is_weak, ",
            "",
            "false, ",
            "",
          ]
        - [
            __scoped_atomic_compare_exchange_n,
            "true",
            "clang_scopes[scope]",
            "bool is_weak, ",
            ", int scope",
            "false, ",
            ", 1",
          ]
        - - [__hip_atomic_compare_exchange_strong, __hip_atomic_compare_exchange_weak]
          - __opencl_c_atomic_scope_all_devices
          - hip_scopes[scope]
          - ""
          - ", int scope"
          - ""
          - ", 4"
      T: cxx_atomic_value
    gate: Needs
    summary: Stores the value if the object has the bits of `*expected`, and otherwise copies the object there.
    # A success must leave `*expected` unwritten, so the store then goes to a scratch variable.
    lower:
      - op:
          - wanted = reinterpret<unsigned(T)>(OpLoad<T>(expected))
          - on_failure = load_orders[failure]
          - >-
            found = OpAtomicCompareExchange<unsigned(T)>(cast<unsigned(T) *>(object), Within,
            in_all_memory[joined_orders[orders[success] | on_failure]], in_all_memory[on_failure],
            reinterpret<unsigned(T)>(value), wanted)
          - equal = OpIEqual(found, wanted)
          - OpStore(OpSelect<T *>(equal, cast<T *>(address(value)), expected), reinterpret<T>(found))
          - equal
    examples:
      - |
        {T} *p = ({T} *)memory, expected = 6;
        *p = 7;
        !{name}(p, &expected, 1, {strongly}__ATOMIC_RELAXED, __ATOMIC_ACQUIRE{scoped}) && expected == 7 &&
          {name}(p, &expected, 9, {strongly}__ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE{scoped}) && *p == 9
