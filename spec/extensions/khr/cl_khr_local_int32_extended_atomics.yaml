# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_local_int32_extended_atomics
summary: Atomic minimum, maximum and bitwise operations on 32-bit integers in local memory.
core_since: "1.1"

builtins:
  - signature: T atom_{name}(volatile local T *p, T value)
    for:
      name, T, Op, After:
        - [min, int, OpAtomicSMin, -6]
        - [min, uint, OpAtomicUMin, 3]
        - [max, int, OpAtomicSMax, 3]
        - [max, uint, OpAtomicUMax, -6]
        - [and, [int, uint], OpAtomicAnd, 2]
        - [or, [int, uint], OpAtomicOr, -5]
        - [xor, [int, uint], OpAtomicXor, -7]
    summary: Combines `*p` with `value`, and returns what it held before.
    lower:
      - {when: device_wide_atomics, op: "Op(p, Device, Relaxed, value)"}
      - op: Op(p, Workgroup, Relaxed, value)
    examples:
      - |
        local {T} p[1];
        *p = -6;
        atom_{name}(p, ({T})3) == ({T})-6 && *p == ({T}){After}
