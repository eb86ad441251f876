# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_amd_media_ops2
summary: More sums of absolute differences, bit fields, and the least, middle and greatest of three.
effects: const
uses: [cl_amd_media_ops]

# The specification leaves out three lanes. clang declares them, and so does this file.
builtins:
  - signature: T amd_msad(T a, T reference, T acc)
    for: {T: gentype(uint)}
    summary: Adds the absolute differences of the pairs of bytes to `acc`, skipping those where `reference` has a zero.
    lower:
      - body: |
          for (int s = 0; s < 32; s += 8) {
            T byte = reference >> s & 0xff;
            acc += byte == 0 ? (T)0 : abs_diff(a >> s & 0xff, byte);
          }
          return acc;
    examples:
      - amd_msad(({T})0x00ff0a01, ({T})0xff000104, ({T})1000) == 1267u
      - amd_msad((uint2)UINT_MAX, (uint2)(0, 1), (uint2)5) == (uint2)(5, 259)

  - signature: T amd_{name}(T bytes, like(uint, T) reference, T acc)
    for:
      T: gentype(ulong)
      name, Sad, Sums:
        - [qsad, amd_sad, "0x0412030e020a0108"]
        - [mqsad, amd_msad, "0x040b030802050104"]
    summary: Compares `reference` with four bytes at each of four offsets, and adds each sum to 16 bits of `acc`.
    lower:
      - body: |
          typedef __like(uint, T) U;
          T sums = 0;
          for (int i = 0; i < 4; i++) {
            U sum = Sad(__convert(U, bytes >> 8 * i), reference, __convert(U, acc >> 16 * i));
            sums |= __convert(T, sum & 0xffff) << 16 * i;
          }
          return sums;
    examples:
      - amd_{name}(({T})0x0807060504030201, 0x00010102u, ({T})0x0400030002000100) == {Sums}ul
      - amd_{name}(0ul, 2u, 0xfffful) == 0x0002000200020001

  - signature: T amd_sadw(T a, T b, T acc)
    for: {T: gentype(uint)}
    summary: Adds the absolute differences of the two pairs of 16-bit halves to `acc`.
    lower:
      - body: return acc + abs_diff(a & 0xffff, b & 0xffff) + abs_diff(a >> 16, b >> 16);
    examples:
      - amd_sadw(({T})0xffff0001, ({T})0x00000101, ({T})1) == 0x10100u

  - signature: T amd_sadd(T a, T b, T acc)
    for: {T: gentype(uint)}
    summary: Adds the absolute difference to `acc`.
    lower:
      - body: return acc + abs_diff(a, b);
    examples:
      - amd_sadd(({T})3, ({T})10, ({T})100) == 107u
      - amd_sadd(0u, UINT_MAX, 0u) == UINT_MAX

  - signature: T amd_bfm(T width, T offset)
    for: {T: gentype(uint)}
    summary: A mask of `width` ones from bit `offset` up, both taken modulo 32.
    lower:
      - body: return (((T)1 << width) - 1) << offset;
    examples:
      - amd_bfm(({T})4, ({T})8) == 0xf00u
      - amd_bfm((uint4)(0, 31, 32, 33), (uint4)(5, 4, 0, 34)) == (uint4)(0, 0xfffffff0, 0, 4)

  - signature: T amd_bfe(T src, unsigned(T) offset, unsigned(T) width)
    for: {T: [gentype(int), gentype(uint)]}
    summary: Extracts `width` bits from bit `offset` up, both taken modulo 32. A signed field is extended with its sign.
    lower:
      - body: |
          T start = __as(T, offset & 31), count = __as(T, width & 31);
          T field = start + count < 32 ? src << (32 - start - count) >> (32 - count) : src >> start;
          return count == 0 ? (T)0 : field;
    examples:
      - {where: is_signed(T), code: "amd_bfe(({T})0x58, 3u, 4u) == -5"}
      - {where: is_unsigned(T), code: "amd_bfe(({T})0x58, 3u, 4u) == 11u"}
      - amd_bfe((int4)INT_MIN, (uint4)(28, 28, 63, 4), (uint4)(4, 20, 33, 32)) == (int4)(-8, -8, -1, 0)
      - amd_bfe((uint4)0x80000000, (uint4)(28, 28, 63, 4), (uint4)(4, 20, 33, 32)) == (uint4)(8, 8, 1, 0)

  - signature: T amd_{extreme}3(T a, T b, T c)
    for:
      T: [gentype(int), gentype(uint), gentype(float)]
      extreme, Expected:
        - [min, 2]
        - [max, 7]
    summary: The least or the greatest of three.
    lower:
      - {where: is_float(T), body: "return f{extreme}(f{extreme}(a, b), c);"}
      - body: return extreme(extreme(a, b), c);
    examples:
      - amd_{extreme}3(({T})5, ({T})2, ({T})7) == ({T}){Expected}
      - amd_min3(1, 0, -1) == -1
      - amd_min3(1u, UINT_MAX, 2u) == 1
      - amd_max3(1, 0, -1) == 1
      - amd_max3(1u, UINT_MAX, 2u) == UINT_MAX
      - amd_min3(-INFINITY, 0.5f, -0.5f) == -INFINITY

  - signature: T amd_median3(T a, T b, T c)
    for: {T: [gentype(int), gentype(uint), gentype(float)]}
    summary: The middle one of three.
    lower:
      - {where: is_float(T), body: "return fmax(fmin(a, b), fmin(fmax(a, b), c));"}
      - body: return max(min(a, b), min(max(a, b), c));
    examples:
      - amd_median3(({T})7, ({T})2, ({T})5) == ({T})5
      - amd_median3((int4)(0, -1, 1, 0), (int4)(-1, 0, -1, 0), (int4)(1, 1, 0, 9)) == 0
      - amd_median3(1u, UINT_MAX, 2u) == 2
      - amd_median3(-0.5f, INFINITY, -INFINITY) == -0.5f
