# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_img_bitwise_ops
summary: Bit interleaving, as for Morton codes.
effects: const

features:
  __opencl_img_bit_interleave:
    summary: The function img_bit_interleave.

builtins:
  - signature: T img_bit_interleave(T a, T b)
    for: {T: integer_gentype}
    gate: __opencl_img_bit_interleave
    summary: Spreads the low half of `a` over the even bits, and the low half of `b` over the odd ones.
    lower:
      - body: |
          typedef __unsigned(T) U;
          U even = __as(U, a), odd = __as(U, b), mask = (U)-1;
          mask >>= __bits(T) / 2;
          even &= mask;
          odd &= mask;
          for (int s = __bits(T) / 4; s; s /= 2) {
            mask ^= mask << s;
            even = (even | even << s) & mask;
            odd = (odd | odd << s) & mask;
          }
          return __as(T, (U)(even | odd << 1));
    examples:
      - img_bit_interleave(({T})0xb, ({T})0x6) == ({T})0x6d
      - img_bit_interleave(({T})-1, ({T})0) == ({T})0x5555555555555555
      - img_bit_interleave((int4)(0, 0, 0xffff, -1), (int4)(-1, 0xffff, 0, 0)) == (int4)((int2)0xaaaaaaaa, (int2)0x55555555)
      - img_bit_interleave((uchar)0xf0, (uchar)0xf8) == 0x80
      - img_bit_interleave(0x80000000L, 0x80000001L) == (long)0xc000000000000002
