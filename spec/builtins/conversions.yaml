# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The convert_ functions, which convert lane by lane from a source S to a destination D.
effects: const

# The examples convert volatile variables, so that it is the instruction that runs and not a constant folder.

builtins:
  # Between integers there is nothing to round, and SPIR-V forbids FPRoundingMode.
  - signature: D convert_{D}{mode}(S x)
    for:
      D: integer_gentype
      S: integer_gentype
      mode: &modes ["", _rte, _rtz, _rtp, _rtn]
    where: lanes(D) == lanes(S)
    summary: Converts between integers. A value out of range wraps around.
    lower:
      - {where: bits(D) == bits(S), op: x}
      # Widening keeps the value, so it follows the sign of the source, whatever that of the destination.
      - {where: is_signed(S), op: OpSConvert(x)}
      - op: OpUConvert(x)
    examples:
      - {where: is_scalar(D), code: "volatile {S} x = -100; convert_{D}(x) == ({D})({S})-100"}
      - {where: D == int && S == long, code: "volatile long x = 0x1fffffffd; convert_int{mode}(x) == -3"}
      - volatile int x = -1; convert_long(x) == -1 && convert_ulong(x) == ULONG_MAX
      - volatile uint x = UINT_MAX; convert_long(x) == 0xffffffffL
      - volatile char3 x = (char3)(-128, -1, 127); convert_ushort3(x) == (ushort3)(0xff80, 0xffff, 127)
      - volatile uchar4 x = (uchar4)(0, 127, 128, 255); convert_int4(x) == (int4)(0, 127, 128, 255)
      - volatile int2 x = (int2)(0x1234, -129); convert_char2(x) == (char2)(0x34, 127)

  - signature: D convert_{D}_sat{mode}(S x)
    for: {D: integer_gentype, S: integer_gentype, mode: *modes}
    where: lanes(D) == lanes(S)
    summary: Converts between integers. A value out of range becomes the nearest in range.
    lower:
      - {where: D == S, op: x}
      - {where: is_signed(S) && is_unsigned(D), op: OpSatConvertSToU(x)}
      # Any other widening has room for every value.
      - {where: bits(D) > bits(S) && is_signed(S), op: OpSConvert(x)}
      - {where: bits(D) > bits(S), op: OpUConvert(x)}
      - {where: is_unsigned(S) && is_signed(D), op: OpSatConvertUToS(x)}
      - {where: is_signed(S), op: "decorate(OpSConvert(x), SaturatedConversion)"}
      - op: decorate(OpUConvert(x), SaturatedConversion)
    examples:
      - where: is_scalar(D)
        code: |
          volatile {S} greatest = ULONG_MAX >> (64 - 8 * sizeof({S}) + (({S})-1 < 0));
          ulong limit = ULONG_MAX >> (64 - 8 * sizeof({D}) + (({D})-1 < 0));
          convert_{D}_sat(greatest) == min((ulong)greatest, limit)
      - where: is_scalar(D) && is_signed(S)
        code: |
          volatile {S} least = LONG_MIN >> (64 - 8 * sizeof({S}));
          long limit = ({D})-1 < 0 ? LONG_MIN >> (64 - 8 * sizeof({D})) : 0;
          convert_{D}_sat(least) == max((long)least, limit)
      - {where: D == char && S == int, code: "volatile int x = 300; convert_char_sat{mode}(x) == 127"}
      - volatile short3 x = (short3)(-300, -5, 300); convert_char3_sat(x) == (char3)(-128, -5, 127)
      - volatile short3 x = (short3)(-300, 200, 300); convert_uchar3_sat(x) == (uchar3)(0, 200, 255)
      - volatile uint2 x = (uint2)(5, 0x80000000); convert_int2_sat(x) == (int2)(5, INT_MAX)
      - volatile ulong2 x = (ulong2)(40000, 1L << 32); convert_ushort2_sat(x) == (ushort2)(40000, 65535)
      - volatile char2 x = (char2)(-1, 127); convert_ulong2_sat(x) == (ulong2)(0, 127)

  - signature: D convert_{D}{sat}{mode}(S x)
    for:
      D: integer_gentype
      S: float_gentype
      sat, Saturation:
        - ["", none]
        - [_sat, SaturatedConversion]
      mode, Rounding, Results:
        - ["", none, "2, 3, -2, -3"]
        - [_rte, FPRoundingMode(RTE), "2, 4, -2, -4"]
        - [_rtz, FPRoundingMode(RTZ), "2, 3, -2, -3"]
        - [_rtp, FPRoundingMode(RTP), "3, 4, -2, -3"]
        - [_rtn, FPRoundingMode(RTN), "2, 3, -3, -4"]
    where: lanes(D) == lanes(S)
    summary: Rounds to an integer, toward zero by default. _sat clamps what is out of range, and makes a NaN 0.
    lower:
      - {where: is_signed(D), op: "decorate(OpConvertFToS(x), Saturation, Rounding)"}
      - op: decorate(OpConvertFToU(x), Saturation, Rounding)
    examples:
      - where: element(S) == float
        code: volatile {S} x = 3.5f; int4 results = (int4)({Results}); convert_{D}{sat}{mode}(x) == ({D})results.y
      - where: D == int4
        code: volatile {S} x = ({S})(2.5f, 3.5f, -2.5f, -3.5f); convert_int4{sat}{mode}(x) == (int4)({Results})
      - where: is_scalar(D)
        code: |
          volatile {S} high = INFINITY, low = -INFINITY;
          {D} greatest = ULONG_MAX >> (64 - 8 * sizeof({D}) + (({D})-1 < 0));
          convert_{D}_sat(high) == greatest && convert_{D}_sat(low) == ({D})~greatest
      - where: is_scalar(D) && (D != uint || S == double)
        code: &nan_is_zero volatile {S} x = NAN; convert_{D}_sat(x) == 0
      - where: D == uint && S != double
        code: *nan_is_zero
        skip_on: {Intel: "with AVX-512 the runtime saturates a NaN to UINT_MAX, from source too"}
      - volatile float4 x = (float4)(-0.75f, 254.5f, 255.5f, NAN); convert_uchar4_sat_rte(x) == (uchar4)(0, 254, 255, 0)
      - volatile float2 x = (float2)(0x1p31f, 0x1.fffffep30f); convert_int2_sat(x) == (int2)(INT_MAX, 0x7fffff80)
      - volatile float x = 0x1p31f; convert_uint(x) == 0x80000000
      - volatile double x = 0x1.8p63; convert_ulong(x) == 0xc000000000000000

  - signature: D convert_{D}{mode}(S x)
    for:
      D: float_gentype
      S: number_gentype
      # Whether a value just short of its neighbour further from zero goes to it, when positive and when negative.
      mode, Rounding, Up, Down:
        - ["", none, 1, 1]
        - [_rte, FPRoundingMode(RTE), 1, 1]
        - [_rtz, FPRoundingMode(RTZ), 0, 0]
        - [_rtp, FPRoundingMode(RTP), 1, 0]
        - [_rtn, FPRoundingMode(RTN), 0, 1]
    where: lanes(D) == lanes(S)
    summary: Converts to floating point. By default it rounds to the nearest value, and to the even one on a tie.
    lower:
      - {where: D == S, op: x}
      # Widening is exact.
      - {where: is_float(S) && bits(D) > bits(S), op: OpFConvert(x)}
      - {where: is_float(S), op: "decorate(OpFConvert(x), Rounding)"}
      - {where: is_signed(S), op: "decorate(OpConvertSToF(x), Rounding)"}
      - op: decorate(OpConvertUToF(x), Rounding)
    examples:
      - {where: element(S) == int, code: "volatile {S} x = -100; convert_{D}{mode}(x) == ({D})-100"}
      - {where: is_scalar(D) && is_unsigned(S), code: "volatile {S} x = 200; convert_{D}(x) == 200"}
      - {where: is_scalar(D) && !is_unsigned(S), code: "volatile {S} x = -100; convert_{D}(x) == -100"}
      - |
        volatile int2 x = (int2)(0x2000003, -0x2000003);
        convert_float2{mode}(x) == (float2)(0x2000000 + 4 * {Up}, -0x2000000 - 4 * {Down})
      - volatile uint x = UINT_MAX; convert_float{mode}(x) == 0x1.fffffep31f + 256 * {Up}
      - volatile ulong x = ULONG_MAX; convert_double{mode}(x) == 0x1.fffffffffffffp63 + 2048 * {Up}
      - |
        volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
        convert_float2{mode}(x) == (float2)(1 + {Up} * FLT_EPSILON, -1 - {Down} * FLT_EPSILON)
      - |
        volatile float2 x = (float2)(2049.5f, -2049.5f);
        convert_half2{mode}(x) == (half2)(2048 + 2 * {Up}, -2048 - 2 * {Down})
      - volatile half x = 0.375f; convert_double{mode}(x) == 0.375
      - volatile int2 x = (int2)(0x1000001, 0x1000003); convert_float2(x) == (float2)(0x1000000, 0x1000004)
      - volatile double x = DBL_MAX; convert_float(x) == INFINITY && convert_float_rtz(x) == FLT_MAX
