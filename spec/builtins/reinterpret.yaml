# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The as_ operators, which give the bits of a value another type of the same size.
effects: const

builtins:
  - signature: D as_{D}(S x)
    for: {D: number_gentype, S: number_gentype}
    where: bytes(D) == bytes(S)
    arguments: {x: exact}
    summary: The same bits as another type. Three lanes take the room of four, of which the last is undefined.
    lower:
      - op: reinterpret(x)
    examples:
      - {where: S == signed(D) && element(D) == half, code: "volatile {S} x = 0x3c00; as_{D}(x) == ({D})1"}
      - {where: S == signed(D) && element(D) == float, code: "volatile {S} x = 0x3f800000; as_{D}(x) == ({D})1"}
      - {where: S == signed(D) && element(D) == double, code: "volatile {S} x = 0x3ffL << 52; as_{D}(x) == ({D})1"}
      - as_uint(-0.0f) == 0x80000000 && as_float(0x7f800000) == INFINITY
      - volatile float4 x = (float4)(1, 2, 3, 4); as_float3(x) == (float3)(1, 2, 3)
      - volatile float4 x = (float4)(0, 1, 2, 3); as_int3(x) == (int3)(0, 0x3f800000, 0x40000000)
      # The language leaves other changes of lane count open. They follow OpBitcast: the first lane is the lowest.
      - |
        union { uchar bytes[{bytes(S)}]; {S} from; {D} to; } a, b;
        for (int i = 0; i < {bytes(S)}; i++) a.bytes[i] = 32 + i % 61;
        b.to = as_{D}(a.from);
        int defined = min({lanes(S)} * {bits(S)}, {lanes(D)} * {bits(D)}) / 8, equal = 0;
        while (equal < defined && a.bytes[equal] == b.bytes[equal]) equal++;
        equal == defined
      - volatile uint x = 0x04030201; as_uchar4(x) == (uchar4)(1, 2, 3, 4)
      - as_ulong((uint2)(1, 2)) == 0x200000001 && as_short2(0x20001).y == 2

  - signature: D as_{D}(S x)
    for:
      D: [size_t, ptrdiff_t, intptr_t, uintptr_t]
      S: number_gentype
      Bits: [32, 64]
    where: bytes(S) * 8 == Bits
    gate: address_bits == {Bits}
    arguments: {x: exact}
    summary: The same bits as an integer as wide as a pointer.
    lower:
      - op: reinterpret(x)
    examples:
      - |
        union { {S} from; {D} to; } x = {({S})1};
        ({lanes(S)} == 3 ? (as_{D}(x.from) ^ x.to) << ({Bits} / 4) : as_{D}(x.from) ^ x.to) == 0
      - {where: S == uint2, code: "as_{D}((uint2)(1, 2)) == 0x200000001"}
