# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_integer_dot_product_accumulate_int8
summary: Dot products of four bytes, added to an accumulator.
effects: const
available: cl >= 1.2

builtins:
  - signature: R arm_dot_acc(T a, T b, R acc)
    for:
      R, T, Dot:
        - [int, char4, OpSDot]
        - [uint, uchar4, OpUDot]
    summary: Adds the lanes' products, each computed in 32 bits, to `acc`.
    lower:
      - op: OpIAdd(Dot(a, b), acc)
      - body: |
          uint4 products = __convert(uint4, a) * __convert(uint4, b);
          return products.x + products.y + products.z + products.w + acc;
    examples:
      - arm_dot_acc(({T})(1, 2, 3, 4), ({T})(5, 6, 7, 8), ({R})100) == 170
      - arm_dot_acc((char4)-128, (char4)127, 24) == -65000
      - arm_dot_acc((uchar4)255, (uchar4)255, UINT_MAX) == 260099
