# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The integer functions. Each works lane by lane. SPIR-V's integers have no sign, so the instruction carries it.
effects: const

builtins:
  - signature: unsigned(T) abs(T x)
    for: {T: integer_gentype}
    summary: The magnitude. It is unsigned, so that the most negative value has one.
    lower:
      - {where: is_signed(T), op: std.s_abs(x)}
      - op: x
    examples:
      - "abs(({T})-5) == ({unsigned(T)})({is_signed(T)} ? 5 : -5)"
      - abs(INT_MIN) == 0x80000000u && abs((char)-128) == 128
      - abs((uchar2)(200, 1)) == (uchar2)(200, 1)

  - signature: unsigned(T) abs_diff(T x, T y)
    for: {T: integer_gentype}
    summary: The distance between `x` and `y`, without overflow.
    lower:
      - {where: is_signed(T), op: "std.s_abs_diff(x, y)"}
      - op: std.u_abs_diff(x, y)
    examples:
      - "abs_diff(({T})-3, ({T})10) == ({unsigned(T)})({is_signed(T)} ? 13 : -13)"
      - abs_diff(INT_MIN, INT_MAX) == UINT_MAX
      - abs_diff((char2)(-128, 5), (char2)(127, -5)) == (uchar2)(255, 10)
      - abs_diff(1UL, ULONG_MAX) == ULONG_MAX - 1

  - signature: T {name}(T x, T y)
    for:
      T: integer_gentype
      name, Signed, Unsigned, Away:
        - [add_sat, 4, -1, 1]
        - [sub_sat, 6, 0, -1]
    summary: The sum or the difference, clamped to the range of the type.
    lower: &by_sign
      - {where: is_signed(T), op: "std.s_{name}(x, y)"}
      - op: std.u_{name}(x, y)
    examples:
      - "{name}(({T})5, ({T})-1) == ({T})({is_signed(T)} ? {Signed} : {Unsigned})"
      - where: is_signed(T)
        code: "{T} top = ({T})(LONG_MAX >> (64 - {bits(T)})); {name}(top, ({T}){Away}) == top"
      - add_sat((char2)(100, -100), (char2)(100, -100)) == (char2)(127, -128)
      - add_sat((uchar)100, (uchar)100) == 200 && add_sat(ULONG_MAX, 1UL) == ULONG_MAX
      - sub_sat((int2)(INT_MIN, 0), (int2)(1, INT_MIN)) == (int2)(INT_MIN, INT_MAX)
      - sub_sat((ushort)3, (ushort)10) == 0 && sub_sat(3L, 10L) == -7

  - signature: T {name}(T x, T y)
    for:
      T: integer_gentype
      name, Up:
        - [hadd, 0]
        - [rhadd, 1]
    summary: The mean, without overflow. hadd rounds it down and rhadd up.
    lower: *by_sign
    examples:
      - "{name}(({T})-4, ({T})1) == ({T})(({is_signed(T)} ? -2 : (LONG_MAX >> (64 - {bits(T)})) - 1) + {Up})"
      - "{name}((int2)(-4, INT_MAX), (int2)(1, INT_MAX)) == (int2)(-2 + {Up}, INT_MAX)"
      - "{name}(ULONG_MAX, 2UL) == 0x8000000000000000 + {Up}"

  - signature: T {name}(T x, T y)
    for:
      T: integer_gentype
      name, Signed, Unsigned:
        - [max, 2, -3]
        - [min, -3, 2]
    summary: The greater or the lesser.
    lower: *by_sign
    examples:
      - "{name}(({T})-3, ({T})2) == ({T})({is_signed(T)} ? {Signed} : {Unsigned})"

  - signature: T {name}(T x, element(T) y)
    for:
      T: vectors(integer)
      name, Signed, Unsigned:
        - [max, 2, -3]
        - [min, -3, 2]
    gate: cl >= 1.1
    summary: The greater or the lesser of each lane and `y`.
    lower:
      - {where: is_signed(T), op: "std.s_{name}(x, cast<T>(y))"}
      - op: std.u_{name}(x, cast<T>(y))
    examples:
      - "{name}(({T})-3, ({element(T)})2) == ({T})({is_signed(T)} ? {Signed} : {Unsigned})"
      - max((int3)(-3, 5, 2), 2) == (int3)(2, 5, 2)
      - min((uint2)(UINT_MAX, 1), 2u) == (uint2)(2, 1)

  - signature: T clamp(T x, T low, T high)
    for: {T: integer_gentype}
    gate: cl >= 1.1
    summary: The value nearest to `x` from `low` to `high`.
    lower:
      - {where: is_signed(T), op: "std.s_clamp(x, low, high)"}
      - op: std.u_clamp(x, low, high)
    examples:
      - "clamp(({T})-3, ({T})2, ({T})9) == ({T})({is_signed(T)} ? 2 : 9) && clamp(({T})5, ({T})2, ({T})9) == ({T})5"
      - clamp(5, -9, 9) == 5

  - signature: T clamp(T x, element(T) low, element(T) high)
    for: {T: vectors(integer)}
    gate: cl >= 1.1
    summary: The value nearest to each lane from `low` to `high`.
    lower:
      - {where: is_signed(T), op: "std.s_clamp(x, cast<T>(low), cast<T>(high))"}
      - op: std.u_clamp(x, cast<T>(low), cast<T>(high))
    examples:
      - |
        {element(T)} low = 2, high = 9;
        clamp(({T})-3, low, high) == ({T})({is_signed(T)} ? low : high) && clamp(({T})5, low, high) == ({T})5
      - clamp((int3)(-7, 1, 7), -2, 3) == (int3)(-2, 1, 3)
      - clamp((uchar3)(0, 130, 255), (uchar)2, (uchar)200) == (uchar3)(2, 130, 200)

  - signature: T mul_hi(T x, T y)
    for: {T: integer_gentype}
    summary: The high half of the full product.
    lower:
      - {where: is_signed(T), op: "std.s_mul_hi(x, y)"}
      - op: std.u_mul_hi(x, y)
    examples:
      - "mul_hi(({T})-1, ({T})5) == ({T})({is_signed(T)} ? -1 : 4)"
      - mul_hi(LONG_MIN, LONG_MIN) == 0x4000000000000000

  - signature: T {name}(T a, T b, T c)
    for:
      T: integer_gentype
      name, Signed, Unsigned:
        - [mad_hi, 6, 11]
        - [mad_sat, 2, -1]
    summary: "`a` times `b` plus `c`. mad_hi takes the high half of the product; mad_sat clamps the exact result."
    lower:
      - {where: is_signed(T), op: "std.s_{name}(a, b, c)"}
      - op: std.u_{name}(a, b, c)
    examples:
      # Vectors of int get a positive product here, for the reason that the last example gives.
      - where: element(T) != int || is_scalar(T)
        code: "{name}(({T})-1, ({T})5, ({T})7) == ({T})({is_signed(T)} ? {Signed} : {Unsigned})"
      - {where: element(T) == int, code: "mad_hi(({T})-1, ({T})5, ({T})7) == 6"}
      - where: element(T) == int
        code: mad_sat(({T})-3, ({T})-5, ({T})7) == 22 && mad_sat(({T})INT_MAX, ({T})2, ({T})0) == INT_MAX
      - mad_sat((char3)(100, -100, 100), (char3)2, (char3)(0, 0, -100)) == (char3)(127, -128, 100)
      - code: mad_sat((int2)-1, (int2)5, (int2)7) == 2
        skip_on: {Intel: Intel's mad_sat is wrong for a negative product of int vectors}

  - signature: T mul24(T x, T y)
    for: {T: [gentype(int), gentype(uint)]}
    summary: The product of two values that fit in 24 bits.
    lower:
      - {where: is_signed(T), op: "std.s_mul24(x, y)"}
      - op: std.u_mul24(x, y)
    examples:
      - "{T} x = {is_signed(T)} ? -0x800000 : 0xffffff; mul24(x, ({T})3) == x * 3"
      - mul24((int2)(-0x800000, 0x7fffff), (int2)(3, -1)) == (int2)(-0x1800000, -0x7fffff)
      - mul24(0xffffffu, 0x100u) == 0xffffff00

  - signature: T mad24(T x, T y, T z)
    for: {T: [gentype(int), gentype(uint)]}
    summary: The product of two values that fit in 24 bits, plus all of `z`.
    lower:
      - {where: is_signed(T), op: "std.s_mad24(x, y, z)"}
      - op: std.u_mad24(x, y, z)
    examples:
      - "{T} x = {is_signed(T)} ? -0x800000 : 0xffffff; mad24(x, ({T})3, ({T})0x40000000) == x * 3 + 0x40000000"
      - mad24(-0x800000, 2, 0x40000000) == 0x3f000000
      - mad24((uint2)(0xffffff, 3), (uint2)(0x100, 4), (uint2)(0xff, 5)) == (uint2)(UINT_MAX, 17)

  - signature: T {name}(T x)
    for:
      T: integer_gentype
      name, Since, Zeros:
        - [clz, "1.0", "{bits(T)} - 6"]
        - [ctz, "2.0", 3]
    gate: cl >= Since
    summary: The number of zero bits above the highest one (clz) or below the lowest (ctz). Zero has all of them.
    lower:
      - op: std.{name}(x)
    examples:
      - "{name}(({T})0) == ({T}){bits(T)} && {name}(({T})0x28) == ({T})({Zeros})"
      - clz((char3)(1, 0x28, -1)) == (char3)(7, 2, 0)
      - clz(1UL << 40) == 23
      - ctz((char3)(1, 0x28, -128)) == (char3)(0, 3, 7)
      - ctz(1UL << 40) == 40

  - signature: T popcount(T x)
    for: {T: integer_gentype}
    gate: cl >= 1.2
    summary: The number of bits that are set.
    lower:
      - op: std.popcount(x)
    examples:
      - popcount(({T})-6) == ({T})({bits(T)} - 2)
      - popcount((uint2)(0, 0x80000f01)) == (uint2)(0, 6)

  - signature: T rotate(T x, T count)
    for: {T: integer_gentype}
    summary: Rotates the bits left, by `count` modulo their number.
    lower:
      - op: std.rotate(x, count)
    examples:
      - rotate(({T})6, ({T})-1) == ({T})3
      - rotate((uchar3)0x81, (uchar3)(0, 1, 12)) == (uchar3)(0x81, 0x03, 0x18)
      - rotate(INT_MIN, 1) == 1
      - rotate(0x0123456789abcdefUL, 40UL) == 0xabcdef0123456789UL

  - signature: wider(T) upsample(T high, unsigned(T) low)
    for: {T: integer_gentype}
    where: bits(T) < 64
    summary: Joins two halves into a lane of twice the size.
    lower:
      - {where: is_signed(T), op: "std.s_upsample(high, low)"}
      - op: std.u_upsample(high, low)
    examples:
      - upsample(({T})-2, ({unsigned(T)})0x83) == ({wider(T)})(-2UL << {bits(T)} | 0x83)
      - upsample((char)-1, (uchar)0x80) == -128
      - upsample((uchar2)(0xff, 1), (uchar2)(0x80, 2)) == (ushort2)(0xff80, 0x0102)
      - upsample((short3)(1, -2, 0), (ushort3)0x8000) == (int3)(0x18000, -0x18000, 0x8000)
      - upsample((ushort)0x8000, (ushort)1) == 0x80000001
      - upsample(INT_MIN, 0u) == LONG_MIN
      - upsample(1u, UINT_MAX) == 0x1ffffffffUL
