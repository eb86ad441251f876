# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_amd_media_ops
summary: Arithmetic on the four bytes of a uint, for video and image processing.
effects: const

# The specification lists 1, 4, 8 and 16 lanes. clang declares every width, and so does this file.
builtins:
  - signature: uint amd_pack(float4 src)
    summary: Truncates each lane to an integer and packs the low bytes, the first lane lowest.
    lower:
      - body: |
          uint4 bytes = __convert(uint4, src) & 0xff;
          return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
    examples:
      - amd_pack((float4)(1, 2, 3, 255)) == 0xff030201
      - amd_pack((float4)(1.75f, 0.5f, 258, 0)) == 0x00020001

  - signature: like(float, T) amd_unpack{N}(T src)
    for: {T: gentype(uint), N: [0, 1, 2, 3]}
    summary: One byte of each lane, as a float. Byte 0 is the lowest.
    lower:
      - body: return __convert(__like(float, T), src >> 8 * N & 0xff);
    examples:
      - amd_unpack{N}(({T})0xfffefdfc) == 252.0f + {N}
      - amd_unpack1((uint2)(0x0100, 0x0200)) == (float2)(1, 2)

  - signature: T amd_bitalign(T high, T low, T shift)
    for: {T: gentype(uint)}
    summary: The 32 bits of `high:low` that start at bit `shift` modulo 32.
    lower:
      # Two shifts, since one by 32 would be one by 0.
      - body: return high << 1 << (~shift & 31) | low >> (shift & 31);
    examples:
      - amd_bitalign(({T})0x01234567, ({T})0x89abcdef, ({T})4) == 0x789abcdeu
      - amd_bitalign((uint4)0x80000003, (uint4)0x80000000, (uint4)(0, 31, 32, 33)) == (uint4)(0x80000000, 7, 0x80000000, 0xc0000000)

  - signature: T amd_bytealign(T high, T low, T shift)
    for: {T: gentype(uint)}
    summary: The four bytes of `high:low` that start at byte `shift` modulo 4.
    lower:
      - body: return amd_bitalign(high, low, shift << 3);
    examples:
      - amd_bytealign(({T})0x01234567, ({T})0x89abcdef, ({T})1) == 0x6789abcdu
      - amd_bytealign((uint3)0x01234567, (uint3)0x89abcdef, (uint3)(3, 4, 6)) == (uint3)(0x23456789, 0x89abcdef, 0x456789ab)

  - signature: T amd_lerp(T a, T b, T round_up)
    for: {T: gentype(uint)}
    summary: The mean of each pair of bytes, rounded up where that byte of `round_up` is odd.
    lower:
      - body: |
          T differing = a ^ b;
          return (a & b) + (differing >> 1 & 0x7f7f7f7f) + (differing & round_up & 0x01010101);
    examples:
      - amd_lerp(({T})0xff000110, ({T})0xffff0220, ({T})0) == 0xff7f0118u
      - amd_lerp(0xff000110u, 0xffff0220u, 0xffffffffu) == 0xff800218
      - amd_lerp(0x01010101u, 0u, 0x00fe0100u) == 0x00000100

  - signature: T amd_sad(T a, T b, T acc)
    for: {T: gentype(uint)}
    summary: Adds the absolute differences of the four pairs of bytes to `acc`.
    lower:
      - body: |
          for (int s = 0; s < 32; s += 8) acc += abs_diff(a >> s & 0xff, b >> s & 0xff);
          return acc;
    examples:
      - amd_sad(({T})0x00ff0a01, ({T})0xff000104, ({T})1000) == 1522u
      - amd_sad(2u, 0u, UINT_MAX) == 1

  - signature: T amd_sadhi(T a, T b, T acc)
    for: {T: gentype(uint)}
    summary: Adds the absolute differences of the four pairs of bytes to the upper half of `acc`.
    lower:
      - body: return acc + (amd_sad(a, b, (T)0) << 16);
    examples:
      - amd_sadhi(({T})0x00ff0a01, ({T})0xff000104, ({T})0x10007) == 0x020b0007u

  - signature: uint amd_sad4(uint4 a, uint4 b, uint acc)
    summary: Adds the absolute differences of all sixteen pairs of bytes to `acc`.
    lower:
      - body: |
          uint4 sums = amd_sad(a, b, (uint4)0);
          return acc + sums.x + sums.y + sums.z + sums.w;
    examples:
      - amd_sad4((uint4)(1, 0x0200, 0, 0), (uint4)(0, 0, 0x040000, 0x08000000), 16) == 31
      - amd_sad4((uint4)0, (uint4)UINT_MAX, 0) == 16 * 255
      - amd_sad4((uint4)(1, 2, 3, 4), (uint4)(1, 2, 3, 4), 7) == 7
