# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The atomic functions of OpenCL C 1.1, which work on plain integers and order no other access.

gates:
  # The language promises only work-group scope. But a 1.2 environment takes no scope except Device, and programs
  # count on it, so the narrower one is kept for devices that have nothing wider.
  device_wide_atomics: cl < 3.0 || __opencl_c_atomic_scope_device

builtins:
  - signature: T atomic_{name}(volatile AS T *p, T value)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      name, T, Op, After:
        - [add, [int, uint], OpAtomicIAdd, -3]
        - [sub, [int, uint], OpAtomicISub, -9]
        - [xchg, [int, uint, float], OpAtomicExchange, 3]
    gate: cl >= 1.1
    summary: Adds `value` to `*p`, subtracts it or stores it, and returns what `*p` held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed, value)"}
      - op: Op(p, Workgroup, Relaxed, value)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = -6;
        atomic_{name}(p, ({T})3) == ({T})-6 && *p == ({T}){After}

  - signature: T atomic_{name}(volatile AS T *p)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      T: [int, uint]
      name, Op, Before, After:
        - [inc, OpAtomicIIncrement, -1, 0]
        - [dec, OpAtomicIDecrement, 0, -1]
    gate: cl >= 1.1
    summary: Steps `*p` by one, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed)"}
      - op: Op(p, Workgroup, Relaxed)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = {Before};
        atomic_{name}(p) == ({T}){Before} && *p == ({T}){After}
      - local: [16]
        code: |
          global int *count = memory;
          int ticket = atomic_inc(count);
          barrier(CLK_GLOBAL_MEM_FENCE);
          ticket >= 0 && ticket < 16 && *count == 16

  - signature: T atomic_cmpxchg(volatile AS T *p, T expected, T value)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      T: [int, uint]
    gate: cl >= 1.1
    summary: Stores `value` if `*p` holds `expected`, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "OpAtomicCompareExchange(p, Device, Relaxed, Relaxed, value, expected)"}
      - op: OpAtomicCompareExchange(p, Workgroup, Relaxed, Relaxed, value, expected)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = 5;
        atomic_cmpxchg(p, ({T})4, ({T})9) == 5 && *p == 5 && atomic_cmpxchg(p, ({T})5, ({T})7) == 5 && *p == 7

  - signature: T atomic_{name}(volatile AS T *p, T value)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      name, T, Op, After:
        - [min, int, OpAtomicSMin, -6]
        - [min, uint, OpAtomicUMin, 3]
        - [max, int, OpAtomicSMax, 3]
        - [max, uint, OpAtomicUMax, -6]
        - [and, [int, uint], OpAtomicAnd, 2]
        - [or, [int, uint], OpAtomicOr, -5]
        - [xor, [int, uint], OpAtomicXor, -7]
    gate: cl >= 1.1
    summary: Combines `*p` with `value`, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed, value)"}
      - op: Op(p, Workgroup, Relaxed, value)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = -6;
        atomic_{name}(p, ({T})3) == ({T})-6 && *p == ({T}){After}
