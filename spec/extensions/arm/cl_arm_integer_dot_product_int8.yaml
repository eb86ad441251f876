# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_integer_dot_product_int8
summary: Dot products of four bytes.
effects: const
available: cl >= 1.2

builtins:
  - signature: R arm_dot(T a, T b)
    for:
      R, T, Dot:
        - [int, char4, OpSDot]
        - [uint, uchar4, OpUDot]
    summary: The sum of the lanes' products, each computed in 32 bits.
    lower:
      - op: Dot(a, b)
      - body: |
          int4 products = __convert(int4, a) * __convert(int4, b);
          return products.x + products.y + products.z + products.w;
    examples:
      - arm_dot(({T})(1, 2, 3, 4), ({T})(5, 6, 7, 8)) == 70
      - arm_dot((char4)-128, (char4)127) == -65024
      - arm_dot((uchar4)255, (uchar4)255) == 260100
