# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_integer_dot_product_accumulate_int16
summary: Dot products of two 16-bit integers, added to an accumulator.
effects: const
available: cl >= 1.2

builtins:
  - signature: R arm_dot_acc(T a, T b, R acc)
    for:
      R, T:
        - [int, short2]
        - [uint, ushort2]
    summary: Adds the lanes' products, each computed in 32 bits, to `acc`.
    lower:
      # OpSDot on these needs DotProductInputAll, which OpenCL devices do not offer.
      - body: |
          uint2 products = __convert(uint2, a) * __convert(uint2, b);
          return products.x + products.y + acc;
    examples:
      - arm_dot_acc(({T})(1, 2), ({T})(3, 4), ({R})100) == 111
      - arm_dot_acc((short2)SHRT_MIN, (short2)(SHRT_MAX, 1), -1) == -0x40000001
      - arm_dot_acc((ushort2)USHRT_MAX, (ushort2)(USHRT_MAX, 2), 0u) == UINT_MAX
