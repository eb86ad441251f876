# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_extended_bit_ops
summary: Insert, extract and reverse bits.
effects: const
core_since: "3.1"
guarantees: [SPV_KHR_bit_instructions]

builtins:
  - signature: T bitfield_insert(T base, T insert, uint offset, uint count)
    for: {T: integer_gentype}
    summary: Replaces `count` bits of each lane, from bit `offset` up, with the low bits of `insert`.
    lower:
      - op: OpBitFieldInsert(base, insert, offset, count)
      - body: |
          typedef __unsigned(T) U;
          if (count == 0) return base;
          U mask = (U)((U)-1 >> (__bits(T) - count)) << offset;
          return __as(T, (U)(__as(U, base) & ~mask | __as(U, insert) << offset & mask));
    examples:
      - bitfield_insert(({T})0x41, ({T})0x7a, 2, 3) == ({T})0x49
      - bitfield_insert(({T})5, ({T})-1, 3, 0) == ({T})5
      - bitfield_insert(({T})5, ({T})-2, 0, 8 * sizeof({T}) / vec_step({T})) == ({T})-2
      - bitfield_insert((uchar)0, (uchar)1, 7, 1) == 0x80
      - bitfield_insert(-1L, 0L, 32, 32) == 0xffffffffL
      - bitfield_insert(7u, 9u, 32, 0) == 7

  - signature: sign(T) bitfield_extract_{sign}(T base, uint offset, uint count)
    for:
      T: integer_gentype
      sign, Op:
        - [signed, OpBitFieldSExtract]
        - [unsigned, OpBitFieldUExtract]
    summary: Extracts `count` bits of each lane, from bit `offset` up, and extends them with their sign or with zeros.
    lower:
      - op: Op(base, offset, count)
      - body: |
          typedef __{sign}(T) R;
          if (count == 0) return 0;
          R top = __as(R, base) << (__bits(T) - offset - count);
          return top >> (__bits(T) - count);
    examples:
      - bitfield_extract_signed(({T})0x58, 3, 4) == (char)-5
      - bitfield_extract_signed(({T})0x58, 3, 5) == (char)11
      - bitfield_extract_unsigned(({T})0x58, 3, 4) == (uchar)11
      - bitfield_extract_{sign}(({T})-1, 4, 0) == (char)0
      - bitfield_extract_signed(0x80000000u, 0, 32) == INT_MIN
      - bitfield_extract_unsigned((char)-128, 7, 1) == 1
      - bitfield_extract_unsigned(-1L, 1, 63) == LONG_MAX

  - signature: T bit_reverse(T x)
    for: {T: integer_gentype}
    summary: Reverses the order of the bits of each lane.
    lower:
      - op: OpBitReverse(x)
      - body: |
          typedef __unsigned(T) U;
          U v = __as(U, x), mask = (U)-1;
          for (int s = __bits(T) / 2; s; s /= 2) {
            mask ^= mask << s;
            v = (v >> s & mask) | (v << s & ~mask);
          }
          return __as(T, v);
    examples:
      - bit_reverse(({T})-2) == ({T})(ULONG_MAX >> (65 - 8 * sizeof({T}) / vec_step({T})))
      - bit_reverse((uchar)1) == 128
      - bit_reverse((short)0x0180) == 0x0180
      - bit_reverse(0x12345678u) == 0x1e6a2c48
      - bit_reverse((long2)(1, 6)) == (long2)(LONG_MIN, 0x6000000000000000)
