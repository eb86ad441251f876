# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_integer_dot_product
summary: Dot products of four 8-bit integers, given as vectors or packed into a uint.
effects: const
core_since: "3.1"
same_as: __opencl_c_integer_dot_product_input_4x8bit_packed
guarantees: [SPV_KHR_integer_dot_product]

features:
  __opencl_c_integer_dot_product_input_4x8bit_packed:
    summary: Dot products of four 8-bit integers packed into a uint.
    mandatory: cl >= 3.1
    guarantees: [SPV_KHR_integer_dot_product, DotProduct, DotProductInput4x8BitPacked]
  __opencl_c_integer_dot_product_input_4x8bit:
    summary: Dot products of vectors of four 8-bit integers.
    # Version 2 of the extension always has it, though an OpenCL 3.1 device may not.
    assumed: cl >= 3.1
    guarantees: [SPV_KHR_integer_dot_product, DotProduct, DotProductInput4x8Bit]

# SPIR-V has mixed signs only with the signed operand first, so one row of each table swaps the operands.
builtins:
  - signature: R dot(A a, B b)
    for:
      R, A, B, Op, left, right, expected: &vectors
        - [uint, uchar4, uchar4, OpUDot, a, b, 50167]
        - [int, char4, char4, OpSDot, a, b, -16137]
        - [int, char4, uchar4, OpSUDot, a, b, -15881]
        - [int, uchar4, char4, OpSUDot, b, a, -15625]
    gate: __opencl_c_integer_dot_product_input_4x8bit
    summary: The sum of the lanes' products, computed in 32 bits.
    lower:
      - op: Op(left, right)
      - body: |
          int4 products = __convert(int4, a) * __convert(int4, b);
          return products.x + products.y + products.z + products.w;
    examples:
      - dot(as_{A}(0x7f02ff80), as_{B}(0x80fd03ff)) == {expected}
      - dot((uchar4)255, (uchar4)255) == 260100
      - dot((char4)-128, (char4)-128) == 65536

  - signature: R dot_acc_sat(A a, B b, R accumulator)
    for:
      R, A, B, Op, left, right, expected: *vectors
    gate: __opencl_c_integer_dot_product_input_4x8bit
    summary: Adds the dot product to the accumulator, with saturation.
    lower:
      - op: "{Op}AccSat(left, right, accumulator)"
      - body: return add_sat(dot(a, b), accumulator);
    examples:
      - dot_acc_sat(as_{A}(0x7f02ff80), as_{B}(0x80fd03ff), ({R})100) == {expected} + 100
      - dot_acc_sat((uchar4)1, (uchar4)1, UINT_MAX - 3) == UINT_MAX
      - dot_acc_sat((uchar4)1, (uchar4)1, (uint)INT_MAX) == 0x80000003
      - dot_acc_sat((char4)-1, (char4)-1, INT_MAX - 3) == INT_MAX
      - dot_acc_sat((uchar4)255, (char4)-1, INT_MIN + 3) == INT_MIN
      - dot_acc_sat((char4)-1, (uchar4)255, INT_MIN + 3) == INT_MIN

  - signature: R dot_4x8packed_{signs}_{R}(uint a, uint b)
    for:
      signs, R, A, B, Op, left, right, expected: &packed
        - [uu, uint, uchar4, uchar4, OpUDot, a, b, 50167]
        - [ss, int, char4, char4, OpSDot, a, b, -16137]
        - [su, int, char4, uchar4, OpSUDot, a, b, -15881]
        - [us, int, uchar4, char4, OpSUDot, b, a, -15625]
    gate: __opencl_c_integer_dot_product_input_4x8bit_packed
    summary: The dot product of the bytes of two words, each signed or unsigned as the name says.
    lower:
      - op: Op(left, right, PackedVectorFormat4x8Bit)
      - body: return dot(__as(A, a), __as(B, b));
    examples:
      - dot_4x8packed_{signs}_{R}(0x7f02ff80, 0x80fd03ff) == {expected}

  - signature: R dot_acc_sat_4x8packed_{signs}_{R}(uint a, uint b, R accumulator)
    for:
      signs, R, A, B, Op, left, right, expected: *packed
    gate: __opencl_c_integer_dot_product_input_4x8bit_packed
    summary: Adds the dot product of the bytes of two words to the accumulator, with saturation.
    lower:
      - op: "{Op}AccSat(left, right, accumulator, PackedVectorFormat4x8Bit)"
      - body: return dot_acc_sat(__as(A, a), __as(B, b), accumulator);
    examples:
      - dot_acc_sat_4x8packed_{signs}_{R}(0x7f02ff80, 0x80fd03ff, 100) == {expected} + 100
      - dot_acc_sat_4x8packed_uu_uint(0x01010101, 0x01010101, UINT_MAX - 3) == UINT_MAX
      - dot_acc_sat_4x8packed_ss_int(0xffffffff, 0xffffffff, INT_MAX - 3) == INT_MAX
      - dot_acc_sat_4x8packed_su_int(0xffffffff, 0xffffffff, INT_MIN + 3) == INT_MIN
      - dot_acc_sat_4x8packed_us_int(0xffffffff, 0x01010101, INT_MAX - 3) == INT_MAX
