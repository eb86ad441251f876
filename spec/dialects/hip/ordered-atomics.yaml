# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: The compiler's own atomic functions, which take an order. GCC's span the system, and HIP's take a scope too.
gate: __opencl_c_atomic_scope_all_devices

macros:
  __HIP_MEMORY_SCOPE_SINGLETHREAD: 1
  __HIP_MEMORY_SCOPE_WAVEFRONT: 2
  __HIP_MEMORY_SCOPE_WORKGROUP: 3
  __HIP_MEMORY_SCOPE_AGENT: 4
  __HIP_MEMORY_SCOPE_SYSTEM: 5

# The orders need no map of their own: they have OpenCL's values, and consume, which it lacks, gives the strongest.
maps:
  hip_scopes:
    kind: Scope
    values: {1: Workgroup, 2: Workgroup, 3: Workgroup, 4: Device, 5: CrossDevice}

builtins:
  - signature: T {prefix}_load{n}(const volatile T *object, int order{more})
    for:
      prefix, n, more, Within, scoped: &families
        - [__atomic, _n, "", CrossDevice, ""]
        - [__hip_atomic, "", ", int scope", "hip_scopes[scope]", ", __HIP_MEMORY_SCOPE_AGENT"]
      T: hip_arithmetic
    summary: The object's value.
    lower:
      - op: OpAtomicLoad(object, Within, load_orders[order])
    examples:
      - "{T} *p = ({T} *)memory; *p = -7; {prefix}_load{n}(p, __ATOMIC_ACQUIRE{scoped}) == ({T})-7"

  - signature: void {prefix}_store{n}(volatile T *object, T value, int order{more})
    for:
      prefix, n, more, Within, scoped: *families
      T: hip_arithmetic
    summary: Replaces the object's value.
    lower:
      - op: OpAtomicStore(object, Within, store_orders[order], value)
    examples:
      - "{T} *p = ({T} *)memory; {prefix}_store{n}(p, -7, __ATOMIC_RELEASE{scoped}); *p == ({T})-7"

  - signature: T {prefix}_exchange{n}(volatile T *object, T value, int order{more})
    for:
      prefix, n, more, Within, scoped: *families
      T: hip_arithmetic
    summary: Replaces the object's value, and returns the one before.
    lower:
      - op: OpAtomicExchange(object, Within, orders[order], value)
    examples:
      - "{T} *p = ({T} *)memory; *p = 7; {prefix}_exchange{n}(p, -9, __ATOMIC_ACQ_REL{scoped}) == 7 && *p == ({T})-9"

  - signature: T {prefix}_fetch_{name}(volatile T *object, T value, int order{more})
    for:
      prefix, n, more, Within, scoped: *families
      # What -1 makes of 12, when signed and when not.
      name, Signed, Unsigned, Negative, Huge:
        - [add, OpAtomicIAdd, OpAtomicIAdd, "11", "11"]
        - [sub, OpAtomicISub, OpAtomicISub, "13", "13"]
        - [min, OpAtomicSMin, OpAtomicUMin, "-1", "12"]
        - [max, OpAtomicSMax, OpAtomicUMax, "12", "-1"]
        - [and, OpAtomicAnd, OpAtomicAnd, "12", "12"]
        - [or, OpAtomicOr, OpAtomicOr, "-1", "-1"]
        - [xor, OpAtomicXor, OpAtomicXor, "-13", "-13"]
      T: hip_integer
    summary: Combines the object with the value, and returns what it was.
    lower:
      - {where: is_signed(T), op: "Signed(object, Within, orders[order], value)"}
      - op: Unsigned(object, Within, orders[order], value)
    examples:
      - |
        {T} *p = ({T} *)memory;
        *p = 12;
        {prefix}_fetch_{name}(p, -1, __ATOMIC_SEQ_CST{scoped}) == 12 && *p == ({T})(({T})-1 < 0 ? {Negative} : {Huge})

  - signature: bool {name}(volatile T *object, T *expected, T value, {weak}int success, int failure{more})
    for:
      name, weak, more, Within, strongly, scoped:
        - [__atomic_compare_exchange_n, "bool is_weak, ", "", CrossDevice, "false, ", ""]
        - [
            [__hip_atomic_compare_exchange_strong, __hip_atomic_compare_exchange_weak],
            "",
            ", int scope",
            "hip_scopes[scope]",
            "",
            ", 4",
          ]
      T: hip_integer
    summary: Stores the value if the object equals `*expected`, and otherwise copies the object there.
    # A success must leave `*expected` unwritten, so the store then goes to a scratch variable.
    lower:
      - op:
          - wanted = OpLoad<T>(expected)
          - found = OpAtomicCompareExchange<T>(object, Within, orders[success], load_orders[failure], value, wanted)
          - equal = OpIEqual(found, wanted)
          - OpStore(OpSelect<T *>(equal, cast<T *>(address(value)), expected), found)
          - equal
    examples:
      - |
        {T} *p = ({T} *)memory, expected = 6;
        *p = 7;
        !{name}(p, &expected, 1, {strongly}__ATOMIC_RELAXED, __ATOMIC_RELAXED{scoped}) && expected == 7 &&
          {name}(p, &expected, 9, {strongly}__ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE{scoped}) && *p == 9
