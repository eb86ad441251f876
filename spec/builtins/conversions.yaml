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
      - volatile {S} x = -100; convert_{D}{mode}(x) == ({D})({element(S)})-100
      - volatile long x = 0x1fffffffd; convert_int(x) == -3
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
      # One step inside the source's range, where wrapping around would not give the destination's limits by chance.
      - |
        ulong top = ULONG_MAX >> (64 - {bits(D)} + {is_signed(D)}), high = (ULONG_MAX >> (64 - {bits(S)} + {is_signed(S)})) - 1;
        long bottom = {is_signed(D)} ? ~top : 0, low = {is_signed(S)} ? ~high : 1;
        volatile {S} x = ({S})high, y = ({S})low;
        convert_{D}_sat{mode}(x) == ({D})min(high, top) && convert_{D}_sat{mode}(y) == ({D})max(low, bottom)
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
      - |
        volatile {S} x = 3.5f, y = {is_signed(D)} ? -2.5f : 2.5f;
        int4 r = (int4)({Results});
        convert_{D}{sat}{mode}(x) == ({D})r.y && convert_{D}{sat}{mode}(y) == ({D})({is_signed(D)} ? r.z : r.x)
      - where: D == int4
        code: volatile {S} x = ({S})(2.5f, 3.5f, -2.5f, -3.5f); convert_int4{sat}{mode}(x) == (int4)({Results})
      - |
        volatile {S} high = INFINITY, low = -INFINITY;
        ulong top = ULONG_MAX >> (64 - {bits(D)} + {is_signed(D)});
        convert_{D}_sat{mode}(high) == ({D})top && convert_{D}_sat{mode}(low) == ({D})~top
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
      - {where: "!is_unsigned(S)", code: "volatile {S} x = -100; convert_{D}{mode}(x) == ({D})-100"}
      - where: is_unsigned(S)
        code: |
          ulong top_bit = 1UL << ({bits(D)} == 16 && {bits(S)} > 16 ? 15 : {bits(S)} - 1);
          volatile {S} x = ({S})top_bit;
          convert_{D}{mode}(x) == ({D})top_bit
      # From `base` on, the destination's values are 4 apart.
      - where: bits(S) > bits(D) || bits(S) == bits(D) && is_integer(S)
        code: |
          long base = {bits(D)} == 16 ? 1L << 12 : {bits(D)} == 32 ? 1L << 25 : 1L << 54;
          volatile {S} x = ({S})(base + 3), y = ({S})-(base + 3);
          all_lanes(convert_{D}{mode}(x) == ({D})(base + 4 * {Up})) &&
            ({is_unsigned(S)} || all_lanes(convert_{D}{mode}(y) == ({D})-(base + 4 * {Down})))
      - volatile uint x = UINT_MAX; convert_float{mode}(x) == 0x1.fffffep31f + 256 * {Up}
      - volatile ulong x = ULONG_MAX; convert_double{mode}(x) == 0x1.fffffffffffffp63 + 2048 * {Up}
      - |
        volatile double2 x = (double2)(0x1.0000018p0, -0x1.0000018p0);
        convert_float2{mode}(x) == (float2)(1 + {Up} * FLT_EPSILON, -1 - {Down} * FLT_EPSILON)
      - volatile int2 x = (int2)(0x1000001, 0x1000003); convert_float2(x) == (float2)(0x1000000, 0x1000004)
      - volatile double x = DBL_MAX; convert_float(x) == INFINITY && convert_float_rtz(x) == FLT_MAX
