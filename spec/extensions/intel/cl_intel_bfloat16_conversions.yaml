# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_bfloat16_conversions
summary: Conversions between float and bfloat16, which is the upper half of a float, held in a ushort.
guarantees: [SPV_INTEL_bfloat16_conversion]
effects: const

builtins:
  - signature: vector(ushort, N) intel_convert_bfloat16{n}_as_ushort{n}(vector(float, N) source)
    for:
      n, N: &widths [["", 1], [2, 2], [3, 3], [4, 4], [8, 8], [16, 16]]
    summary: Rounds each lane to the nearest bfloat16, ties to even.
    lower:
      - op: OpConvertFToBF16INTEL(source)
      - body: |
          uint{n} bits = as_uint{n}(source);
          uint{n} rounded = bits + 0x7fff + (bits >> 16 & 1);
          // Rounding or dropping its payload could turn a NaN into something else.
          return convert_ushort{n}(((bits & 0x7fffffff) > 0x7f800000 ? bits | 0x400000 : rounded) >> 16);
    examples:
      - intel_convert_bfloat16{n}_as_ushort{n}((float{n})-1.5f) == (ushort)0xbfc0
      - |
        float4 ties = (float4)(0x1.01p0f, 0x1.03p0f, 0x1.010002p0f, 0x1.02fffep0f);
        intel_convert_bfloat164_as_ushort4(ties) == (ushort4)(0x3f80, 0x3f82, 0x3f81, 0x3f81)
      - intel_convert_bfloat163_as_ushort3((float3)(FLT_MAX, -INFINITY, -0.0f)) == (ushort3)(0x7f80, 0xff80, 0x8000)
      - (intel_convert_bfloat16_as_ushort(as_float(0x7f800001)) & 0x7fff) > 0x7f80
      - (intel_convert_bfloat16_as_ushort(as_float(0xffffffff)) & 0x7fff) > 0x7f80

  - signature: vector(float, N) intel_convert_as_bfloat16{n}_float{n}(vector(ushort, N) source)
    for:
      n, N: *widths
    summary: Widens each lane, which is exact.
    lower:
      - op: OpConvertBF16ToFINTEL(source)
      - body: return as_float{n}(convert_uint{n}(source) << 16);
    examples:
      - intel_convert_as_bfloat16{n}_float{n}((ushort{n})0xbfc1) == -0x1.82p0f
      - same(intel_convert_as_bfloat163_float3((ushort3)(0x8000, 0x7f80, 0x7fc0)), (float3)(-0.0f, INFINITY, NAN))
