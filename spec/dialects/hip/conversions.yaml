# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Conversions that name their rounding, and casts that keep the bits.
effects: const

# The examples convert volatile variables, so that it is the instruction that runs and not a constant folder.

builtins:
  - signature: D __{S}2{to}_{mode}(S x)
    long_long: true
    for:
      S: [float, double]
      to, D:
        - [int, int]
        - [uint, uint]
        - [ll, long]
        - [ull, ulong]
      # What becomes of 2.5, 3.5 and -2.5.
      mode, Rounding, Low, High, Negative:
        - [rn, RTE, "2.0", "4.0", "-2"]
        - [rz, RTZ, "2.0", "3.0", "-2"]
        - [ru, RTP, "3.0", "4.0", "-2"]
        - [rd, RTN, "2.0", "3.0", "-3"]
    summary: Rounds to an integer. What is out of range is clamped, and a NaN becomes 0.
    lower:
      - {where: is_signed(D), op: "decorate(OpConvertFToS(x), SaturatedConversion, FPRoundingMode(Rounding))"}
      - op: decorate(OpConvertFToU(x), SaturatedConversion, FPRoundingMode(Rounding))
    examples:
      - |
        volatile {S} low = 2.5f, high = 3.5f, negative = -2.5f;
        __{S}2{to}_{mode}(low) == {Low} && __{S}2{to}_{mode}(high) == {High} &&
          __{S}2{to}_{mode}(negative) == (({D})-1 < 0 ? {Negative} : 0)
      - volatile {S} huge = 1e30f, none = NAN; __{S}2int_rz(huge) == 0x7fffffff && __{S}2int_rz(none) == 0

  - signature: D __{from}2{D}_{mode}(S x)
    for:
      # Neighbours in D are 4 apart just above 2 to the power Bits.
      from, S, D, Bits:
        - [int, int, float, 25]
        - [uint, uint, float, 25]
        - [ll, long, float, 25]
        - [ull, ulong, float, 25]
        - [double, double, float, 25]
        - [ll, long, double, 54]
        - [ull, ulong, double, 54]
      # What becomes of 1 and 3 more than that, and of 1 more when negative.
      mode, Rounding, One, Three, Negative:
        - [rn, RTE, 0, 4, 0]
        - [rz, RTZ, 0, 0, 0]
        - [ru, RTP, 4, 4, 0]
        - [rd, RTN, 0, 0, 4]
    summary: Rounds to a floating-point type that cannot hold every value.
    lower:
      - {where: is_float(S), op: "decorate(OpFConvert(x), FPRoundingMode(Rounding))"}
      - {where: is_signed(S), op: "decorate(OpConvertSToF(x), FPRoundingMode(Rounding))"}
      - op: decorate(OpConvertUToF(x), FPRoundingMode(Rounding))
    examples:
      - |
        volatile {S} x = 1L << {Bits};
        __{from}2{D}_{mode}(x + 1) == x + {One} && __{from}2{D}_{mode}(x + 3) == x + {Three}
      - {
          where: "!is_unsigned(S)",
          code: "volatile {S} x = -(1L << {Bits}); __{from}2{D}_{mode}(x - 1) == x - {Negative}",
        }

  - signature: double __{S}2double_rn(S x)
    for: {S: [int, uint]}
    summary: Converts exactly.
    lower:
      - op: x
    examples:
      - "volatile {S} x = -1; __{S}2double_rn(x) == (x < 0 ? -1 : 4294967295.0)"

  - signature: D __{name}(S x)
    long_long: true
    for:
      name, S, D, X, Result:
        - [float_as_int, float, int, -2.0f, -0x40000000]
        - [float_as_uint, float, uint, -2.0f, 0xc0000000u]
        - [int_as_float, int, float, -0x40000000, -2.0f]
        - [uint_as_float, uint, float, 0xc0000000u, -2.0f]
        - [double_as_longlong, double, long, 1.5, 0x3ff8000000000000L]
        - [longlong_as_double, long, double, 0x3ff8000000000000L, 1.5]
    summary: The same bits, as another type.
    lower:
      - op: reinterpret(x)
    examples:
      - __{name}({X}) == {Result}

  - signature: int __double2{word}int(double x)
    for:
      word, Lane, Result:
        - [lo, 0, "1"]
        - [hi, 1, "0x3ff00000"]
    summary: The low or the high 32 bits.
    lower:
      - op: OpCompositeExtract(reinterpret<int2>(x), Lane)
    examples:
      - __double2{word}int(1 + 0x1p-52) == {Result}

  - signature: double __hiloint2double(int high, int low)
    summary: The double with these high and low 32 bits.
    lower:
      - op: reinterpret(std.s_upsample<long>(high, low))
    examples:
      - __hiloint2double(0x3ff00000, 1) == 1 + 0x1p-52 && __hiloint2double(0xbff00000, -1) == -1 - 0xffffffffp-52
