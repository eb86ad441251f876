# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_integer_dot_product_accumulate_saturate_int8
summary: Dot products of four bytes, added to an accumulator with saturation.
effects: const
available: cl >= 1.2

builtins:
  - signature: R arm_dot_acc_sat(T a, T b, R acc)
    for:
      R, T, Dot:
        - [int, char4, OpSDotAccSat]
        - [uint, uchar4, OpUDotAccSat]
    summary: Adds the sum of the lanes' products to `acc`. Only that last addition saturates.
    lower:
      - op: Dot(a, b, acc)
      - body: |
          int4 products = __convert(int4, a) * __convert(int4, b);
          return add_sat((R)(products.x + products.y + products.z + products.w), acc);
    examples:
      - arm_dot_acc_sat(({T})(1, 2, 3, 4), ({T})(5, 6, 7, 8), ({R})100) == 170
      - arm_dot_acc_sat((char4)-128, (char4)-128, INT_MAX - 1) == INT_MAX
      - arm_dot_acc_sat((char4)-128, (char4)127, INT_MIN + 1) == INT_MIN
      - arm_dot_acc_sat((char4)(9, -9, 0, -1), (char4)1, INT_MAX) == INT_MAX - 1
      - arm_dot_acc_sat((uchar4)255, (uchar4)255, UINT_MAX - 1) == UINT_MAX
