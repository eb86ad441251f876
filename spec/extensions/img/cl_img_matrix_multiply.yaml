# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_img_matrix_multiply
summary: Products of small matrices, the right-hand one in local memory.
effects: pure
requires: [cl_khr_fp16]

features:
  __opencl_img_dot_interleaved:
    summary: Two dot products with interleaved operands.
  __opencl_img_matmul_1x2_2x2:
    summary: Products of a 1x2 and a 2x2 matrix of 32-bit cells.
  __opencl_img_matmul_2x4_4x4:
    summary: Products of a 2x4 and a 4x4 matrix of halves.

builtins:
  - signature: float2 img_dot_interleaved(T a, local vector(T, 2 * lanes(T)) *b)
    for: {T: "vectors(float, 1, 2, 4, 8)"}
    gate: __opencl_img_dot_interleaved
    summary: The dot products of `a` with the even lanes of `*b` and with the odd ones.
    lower:
      - {
          where: lanes(T) == 8,
          body: "return (float2)(dot(a.lo, b->lo.even) + dot(a.hi, b->hi.even), dot(a.lo, b->lo.odd) + dot(a.hi, b->hi.odd));",
        }
      - body: return (float2)(dot(a, b->even), dot(a, b->odd));
    examples:
      - local float2 b; b = (float2)(3, 5); img_dot_interleaved(2.0f, &b) == (float2)(6, 10)
      - local float4 b; b = (float4)(1, 2, 3, 4); img_dot_interleaved((float2)(1, 10), &b) == (float2)(31, 42)
      - |
        local float8 b;
        b = (float8)(1, 2, 3, 4, 5, 6, 7, 8);
        img_dot_interleaved((float4)(1, 10, 100, 1000), &b) == (float2)(7531, 8642)
      - |
        local float16 b;
        b = (float16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
        img_dot_interleaved((float8)(1, 2, 3, 4, 5, 6, 7, 8), &b) == (float2)(372, 408)

  - signature: float2 img_dot_interleaved_acc(T a, local vector(T, 2 * lanes(T)) *b, float2 acc)
    for: {T: "vectors(float, 1, 2, 4, 8)"}
    gate: __opencl_img_dot_interleaved
    summary: Adds the dot products of `a` with the even lanes of `*b` and with the odd ones to `acc`.
    lower:
      - body: return img_dot_interleaved(a, b) + acc;
    examples:
      - |
        local {element(T)} *cells = zeros_in(local);
        for (int i = 0; i < 2 * {lanes(T)}; i++) cells[i] = 2 + i % 2;
        img_dot_interleaved_acc(({T})5, (local void *)cells, (float2)1) == (float2)(10, 15) * {lanes(T)} + 1

  - signature: float2 img_matmul_float_acc_1x2_2x2(float2 a, local float4 *b, float2 acc)
    gate: __opencl_img_matmul_1x2_2x2
    summary: Adds the product of a row and a row-major 2x2 matrix to `acc`.
    lower:
      - body: return img_dot_interleaved_acc(a, b, acc);
    examples:
      - |
        local float4 b;
        b = (float4)(1, 2, 3, 4);
        img_matmul_float_acc_1x2_2x2((float2)(1, 10), &b, (float2)(100, 200)) == (float2)(131, 242)

  - signature: R img_matmul_half2_acc_1x2_2x2{suffix}(half4 a, local half8 *b, R acc)
    for:
      R, suffix:
        - [float2, f]
        - [half2, h]
    gate: __opencl_img_matmul_1x2_2x2
    summary: The same where each cell is two halves, and cells multiply as a dot product.
    lower:
      - body: |
          float4 row = __convert(float4, a);
          float8 cells = __convert(float8, *b);
          return __convert(R, (float2)(dot(row, cells.s0145), dot(row, cells.s2367)) + __convert(float2, acc));
    examples:
      - |
        local half8 b;
        b = (half8)(1, 2, 3, 4, 5, 6, 7, 8);
        img_matmul_half2_acc_1x2_2x2{suffix}((half4)(1, 2, 3, 4), &b, ({R})(100, 200)) == ({R})(144, 264)
      - |
        local half8 b;
        b = (half8)1024;
        img_matmul_half2_acc_1x2_2x2f((half4)1024, &b, (float2)1) == 4194305.0f

  - signature: R img_matmul_{cell}_acc_1x2_2x2{sat}(A a, local B *b, R acc)
    for:
      R, cell, A, B:
        - [uint2, uchar4, uchar8, uchar16]
        - [int2, char4, char8, char16]
        - [int2, char4, uchar8, char16]
        - [int2, char4, char8, uchar16]
      sat, Saturates:
        - ["", 0]
        - [_sat, 1]
    gate: __opencl_img_matmul_1x2_2x2
    summary: The same where each cell is four bytes. With `_sat`, adding `acc` saturates.
    lower:
      - body: |
          int8 row = __convert(int8, a);
          int16 products = (int16)(row.lo, row.lo, row.hi, row.hi) * __convert(int16, *b);
          int8 columns = products.lo + products.hi;
          R sums = __as(R, columns.s04 + columns.s15 + columns.s26 + columns.s37);
          return Saturates ? add_sat(sums, acc) : sums + acc;
    examples:
      - |
        local {B} b;
        b = ({B})(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
        img_matmul_{cell}_acc_1x2_2x2{sat}(({A})(1, 2, 3, 4, 5, 6, 7, 8), &b, ({R})(1000, 2000)) == ({R})(1308, 2452)
      - local char16 b; b = (char16)-1; img_matmul_char4_acc_1x2_2x2((uchar8)255, &b, (int2)0) == -2040
      - local uchar16 b; b = (uchar16)255; img_matmul_char4_acc_1x2_2x2((char8)-1, &b, (int2)0) == -2040
      - local uchar16 b; b = (uchar16)255; img_matmul_uchar4_acc_1x2_2x2((uchar8)255, &b, (uint2)UINT_MAX) == 520199u
      - local uchar16 b; b = (uchar16)1; img_matmul_uchar4_acc_1x2_2x2_sat((uchar8)1, &b, (uint2)UINT_MAX) == UINT_MAX
      - |
        local char16 b;
        b = (char16)((char4)1, (char4)-1, (char8)0);
        img_matmul_char4_acc_1x2_2x2_sat((char8)1, &b, (int2)(INT_MAX, INT_MIN)) == (int2)(INT_MAX, INT_MIN)

  - signature: vector(E, 8) img_matmul_2x4_4x4{order}{suffix}(half4 a0, half4 a1, local half16 *b)
    for:
      E, suffix: &results
        - [float, f]
        - [half, h]
      order, Product:
        - ["", "38, 44, 50, 56, 1, 2, 3, 4"]
        - [transposed, "14, 38, 62, 86, 1, 5, 9, 13"]
    gate: __opencl_img_matmul_2x4_4x4
    summary: The product of the rows `a0` and `a1` with a row-major 4x4 matrix, or with its transpose.
    lower:
      - body: return img_matmul_acc_2x4_4x4{order}{suffix}(a0, a1, b, ({E}4)0, ({E}4)0);
    examples:
      - |
        local half16 b;
        b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
        img_matmul_2x4_4x4{order}{suffix}((half4)(1, 2, 3, 0), (half4)(1, 0, 0, 0), &b) == ({E}8)({Product})

  - signature: >-
      vector(E, 8) img_matmul_acc_2x4_4x4{order}{suffix}(half4 a0, half4 a1, local half16 *b, vector(E, 4) acc0,
      vector(E, 4) acc1)
    for:
      E, suffix: *results
      order, Lanes, Product:
        - ["", s0123456789abcdef, "138, 144, 150, 156, 213, 214, 215, 216"]
        - [transposed, s048c159d26ae37bf, "114, 138, 162, 186, 204, 208, 212, 216"]
    gate: __opencl_img_matmul_2x4_4x4
    summary: The same, added to the rows `acc0` and `acc1`.
    lower:
      - body: |
          float16 m = __convert(float16, *b).Lanes;
          float4 x = __convert(float4, a0), y = __convert(float4, a1);
          float8 product = (float8)(x.s0 * m.s0123 + x.s1 * m.s4567 + x.s2 * m.s89ab + x.s3 * m.scdef,
                                    y.s0 * m.s0123 + y.s1 * m.s4567 + y.s2 * m.s89ab + y.s3 * m.scdef);
          return __convert({E}8, product + __convert(float8, ({E}8)(acc0, acc1)));
    examples:
      - |
        local half16 b;
        b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
        {E}4 acc0 = 100, acc1 = 200;
        img_matmul_acc_2x4_4x4{order}{suffix}((half4)(1, 2, 3, 0), (half4)(0, 0, 0, 1), &b, acc0, acc1) == ({E}8)({Product})
