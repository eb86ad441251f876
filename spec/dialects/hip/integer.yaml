# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Intrinsics on the bits of integers.
effects: const

builtins:
  - signature: uint __popc{ll}(T x)
    for:
      ll, T: &widths
        - ["", uint]
        - [ll, ulong]
    summary: How many bits are set.
    lower:
      - op: std.popcount<T>(x)
    examples:
      - __popc{ll}(0x70f) == 7 && __popc{ll}(-1) == 8 * sizeof({T})

  - signature: int __clz{ll}(signed(T) x)
    for:
      ll, T: *widths
    summary: How many zeros stand above the highest set bit.
    lower:
      - op: std.clz<T>(x)
    examples:
      - __clz{ll}(0) == 8 * sizeof({T}) && __clz{ll}(5) == 8 * sizeof({T}) - 3 && __clz{ll}(-1) == 0

  - signature: int __ffs{ll}(T x)
    for:
      ll, T: *widths
    summary: The position of the lowest set bit, counting from 1; or 0 if there is none.
    lower:
      - op: OpSelect<T>(cast<bool>(x), OpIAdd<T>(std.ctz<T>(x), constant<T>(1)), x)
    examples:
      - __ffs{ll}(0) - 1 < 0 && __ffs{ll}(12) == 3 && __ffs{ll}(~(({T})-1 >> 1)) == 8 * sizeof({T})

  - signature: T __brev{ll}(T x)
    long_long: true
    for:
      ll, T: *widths
    summary: The bits in reverse order.
    lower:
      - op: OpBitReverse(x)
      - body: |
          T low = -1;
          for (int width = 4 * sizeof(T); width > 0; width /= 2) {
            low ^= low << width;
            x = (x >> width & low) | (x & low) << width;
          }
          return x;
    examples:
      - __brev{ll}(0x12345678) == ({T})0x1e6a2c48 << (8 * sizeof({T}) - 32)

  - signature: int __{u}mul24(T x, T y)
    for:
      u, T, Result:
        - ["", int, "-3"]
        - [u, uint, "0x2fffffd"]
    summary: The low 32 bits of the product of the low 24 bits. HIP declares both results signed.
    lower:
      - body: return (uint)(x << 8 >> 8) * (uint)(y << 8 >> 8);
    examples:
      - __{u}mul24(0x7f000003, 0xffffff) == {Result}

  - signature: T __{name}(T x, T y)
    long_long: true
    for:
      name, T, Instruction, Result:
        - [mulhi, int, s_mul_hi, "-1"]
        - [umulhi, uint, u_mul_hi, "4"]
        - [mul64hi, long, s_mul_hi, "-1"]
        - [umul64hi, ulong, u_mul_hi, "4"]
    summary: The high half of the full product.
    lower: &instruction
      - op: std.Instruction(x, y)
    examples:
      - __{name}(-2, 5) == {Result}

  - signature: T __{name}(T x, T y)
    for:
      name, T, Instruction, Result:
        - [hadd, int, s_hadd, "-2"]
        - [rhadd, int, s_rhadd, "-1"]
        - [uhadd, uint, u_hadd, "0xfffffffeu"]
        - [urhadd, uint, u_rhadd, "0xffffffffu"]
    summary: The mean, without overflow. It is rounded down, or up by the forms with `r`.
    lower: *instruction
    examples:
      - __{name}(-1, -2) == {Result} && __{name}(0x7fffffff, 0x7fffffff) == 0x7fffffff

  - signature: uint __{u}sad(T x, T y, uint z)
    for:
      u, T, Instruction, Result:
        - ["", int, s_abs_diff, "13u"]
        - [u, uint, u_abs_diff, "7u"]
    summary: The distance between `x` and `y`, plus `z`.
    lower:
      - op: OpIAdd(std.Instruction(x, y), z)
    examples:
      - __{u}sad(2, 7, 10) == 15 && __{u}sad(-1, 2, 10) == {Result}

  - signature: uint __byte_perm(uint x, uint y, uint selector)
    summary: Four of the eight bytes of `x` and `y`, each chosen by three bits of a hexadecimal digit of the selector.
    lower:
      - body: |
          ulong bytes = upsample(y, x);
          uint result = 0;
          for (int i = 0; i < 4; i++) result |= (uint)(uchar)(bytes >> 8 * (selector >> 4 * i & 7)) << 8 * i;
          return result;
    examples:
      - __byte_perm(0xa3a2a1a0, 0xb3b2b1b0, 0x0725) == 0xa0b3a2b1 && __byte_perm(0x12345678, 0, 0x0123) == 0x78563412

  - signature: uint __funnelshift_{way}{c}(uint low, uint high, uint shift)
    for:
      way, Shifted, ByEight, Unshifted, Whole:
        - [l, both << count >> 32, "0xabcdef01u", "0x89abcdefu", "0x01234567u"]
        - [r, both >> count, "0xef012345u", "0x01234567u", "0x89abcdefu"]
      c, Count, At64:
        - ["", shift % 32, 0]
        - [c, "min(shift, 32u)", 1]
    summary: >-
      Shifts the 64 bits of `high` and `low` left and gives the upper half, or right and gives the lower. The count
      wraps at 32, or is clamped to it by the forms with `c`.
    lower:
      - body: |
          ulong both = upsample(high, low), count = Count;
          return Shifted;
    examples:
      - |
        __funnelshift_{way}{c}(0x01234567, 0x89abcdef, 8) == {ByEight} &&
          __funnelshift_{way}{c}(0x01234567, 0x89abcdef, 64) == ({At64} ? {Whole} : {Unshifted})

  - signature: T __bitextract_u{N}(T x, uint first, uint count)
    for: &fields
      T, N:
        - [uint, 32]
        - [ulong, 64]
    summary: The `count` bits from bit `first` up. Both numbers wrap at the width.
    lower:
      - body: return x >> first & (((T)1 << count) - 1);
    examples:
      - __bitextract_u{N}(0xabcd, 4, 8) == 0xbc && __bitextract_u{N}(0xabcd, 4, {N}) == 0

  - signature: T __bitinsert_u{N}(T x, T bits, uint first, uint count)
    for: *fields
    summary: Replaces those bits with the lowest of `bits`.
    lower:
      - body: |
          T field = (((T)1 << count) - 1) << first;
          return bitselect(x, bits << first, field);
    examples:
      - __bitinsert_u{N}(0xabcd, 0x123, 4, 8) == 0xa23d
