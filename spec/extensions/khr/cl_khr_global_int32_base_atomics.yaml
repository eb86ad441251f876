# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_global_int32_base_atomics
summary: Atomic addition, subtraction and exchange on 32-bit integers in global memory.
core_since: "1.1"

builtins:
  - signature: T atom_{name}(volatile global T *p, T value)
    for:
      name, T, Op, After:
        - [add, [int, uint], OpAtomicIAdd, -3]
        - [sub, [int, uint], OpAtomicISub, -9]
        - [xchg, [int, uint], OpAtomicExchange, 3]
    summary: Adds `value` to `*p`, subtracts it or stores it, and returns what `*p` held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed, value)"}
      - op: Op(p, Workgroup, Relaxed, value)
    examples:
      - |
        global {T} *p = memory;
        *p = -6;
        atom_{name}(p, ({T})3) == ({T})-6 && *p == ({T}){After}

  - signature: T atom_{name}(volatile global T *p)
    for:
      T: [int, uint]
      name, Op, Before, After:
        - [inc, OpAtomicIIncrement, -1, 0]
        - [dec, OpAtomicIDecrement, 0, -1]
    summary: Steps `*p` by one, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed)"}
      - op: Op(p, Workgroup, Relaxed)
    examples:
      - |
        global {T} *p = memory;
        *p = {Before};
        atom_{name}(p) == ({T}){Before} && *p == ({T}){After}

  - signature: T atom_cmpxchg(volatile global T *p, T expected, T value)
    for: {T: [int, uint]}
    summary: Stores `value` if `*p` holds `expected`, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "OpAtomicCompareExchange(p, Device, Relaxed, Relaxed, value, expected)"}
      - op: OpAtomicCompareExchange(p, Workgroup, Relaxed, Relaxed, value, expected)
    examples:
      - |
        global {T} *p = memory;
        *p = 5;
        atom_cmpxchg(p, ({T})4, ({T})9) == 5 && *p == 5 && atom_cmpxchg(p, ({T})5, ({T})7) == 5 && *p == 7
