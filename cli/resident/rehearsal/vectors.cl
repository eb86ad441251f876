// One test for each of several types, with conversions and printing.

#define CHECK(type, scalar, lanes)                                                     \
  ({                                                                                   \
    union { type whole; scalar parts[lanes]; } a, b;                                   \
    a.whole = (type)(seed);                                                            \
    b.whole = select(a.whole, min(a.whole, (type)3), a.whole != (type)0) << 1;         \
    for (int n = 0; n < lanes; ++n)                                                    \
      if (b.parts[n] != (scalar)(2 * seed))                                            \
        printf("%s: lane %d of %u is 0x%08x\n", #type, n, lanes, (uint)b.parts[n]);    \
    _Static_assert(sizeof(type) == lanes * sizeof(scalar), "lanes are packed");        \
  })

kernel void check(global ushort *output, global half *halves, char seed) {
  CHECK(char4, char, 4);
  CHECK(long2, long, 2);
  volatile float8 ramp = (float8)((float4)(1, 2, 3, 4), (float2)(seed), -0.5f, INFINITY);
  const short4 rounded = convert_short4_sat_rte(ramp.lo + ramp.odd);
  if (any(rounded < (short)0) || all(isless(ramp.s01, ramp.s67))) goto done;
  vstore4(as_ushort4(rounded), 0, output);
  vstore_half(round(ramp.s2), 1, halves);
done:
  printf("%v4hd %f\n", rounded, vload_half(0, halves));
}
