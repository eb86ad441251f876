# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_int64_base_atomics
summary: Atomic addition, subtraction and exchange on 64-bit integers.
enables: [int64_atomics]
guarantees: [Int64Atomics]

builtins:
  - signature: T atom_{name}(volatile AS T *p, T value)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      name, T, Op, After:
        - [add, [long, ulong], OpAtomicIAdd, -3]
        - [sub, [long, ulong], OpAtomicISub, -9]
        - [xchg, [long, ulong], OpAtomicExchange, 3]
    summary: Adds `value` to `*p`, subtracts it or stores it, and returns what `*p` held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed, value)"}
      - op: Op(p, Workgroup, Relaxed, value)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = -6;
        atom_{name}(p, ({T})3) == ({T})-6 && *p == ({T}){After}

  - signature: T atom_{name}(volatile AS T *p)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      T: [long, ulong]
      name, Op, Before, After:
        - [inc, OpAtomicIIncrement, -1, 0]
        - [dec, OpAtomicIDecrement, 0, -1]
    summary: Steps `*p` by one, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed)"}
      - op: Op(p, Workgroup, Relaxed)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = {Before};
        atom_{name}(p) == ({T}){Before} && *p == ({T}){After}

  - signature: T atom_cmpxchg(volatile AS T *p, T expected, T value)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      T: [long, ulong]
    summary: Stores `value` if `*p` holds `expected`, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "OpAtomicCompareExchange(p, Device, Relaxed, Relaxed, value, expected)"}
      - op: OpAtomicCompareExchange(p, Workgroup, Relaxed, Relaxed, value, expected)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = 5;
        atom_cmpxchg(p, ({T})4, ({T})9) == 5 && *p == 5 && atom_cmpxchg(p, ({T})5, ({T})7) == 5 && *p == 7
