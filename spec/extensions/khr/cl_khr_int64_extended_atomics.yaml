# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_int64_extended_atomics
summary: Atomic minimum, maximum and bitwise operations on 64-bit integers.
enables: [int64_extended_atomics]
guarantees: [Int64Atomics]

builtins:
  - signature: T atom_{name}(volatile AS T *p, T value)
    for:
      AS, Cell: [[global, memory], [local, cell]]
      name, T, Op, After:
        - [min, long, OpAtomicSMin, -6]
        - [min, ulong, OpAtomicUMin, 3]
        - [max, long, OpAtomicSMax, 3]
        - [max, ulong, OpAtomicUMax, -6]
        - [and, [long, ulong], OpAtomicAnd, 2]
        - [or, [long, ulong], OpAtomicOr, -5]
        - [xor, [long, ulong], OpAtomicXor, -7]
    summary: Combines `*p` with `value`, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed, value)"}
      - op: Op(p, Workgroup, Relaxed, value)
    examples:
      - |
        local {T} cell[1];
        {AS} {T} *p = {Cell};
        *p = -6;
        atom_{name}(p, ({T})3) == ({T})-6 && *p == ({T}){After}
