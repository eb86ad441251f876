# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroup_matrix_multiply_accumulate
summary: A sub-group multiplies an M by K matrix with a K by N one, and adds the product to an accumulator.
effects: convergent
requires: [cl_intel_required_subgroup_size]
uses: [cl_intel_bfloat16_conversions]
gate: sub_groups
guarantees: [SPV_INTEL_subgroup_matrix_multiply_accumulate]

# N is the size of the sub-group, which must be 8 where `a` has 32-bit lanes and 16 where it has 16-bit ones. Lane m of
# `a` holds this work-item's share of row m, packed from the low bits up. `b`, `acc` and the result are its own column.
builtins:
  - signature: >-
      vector(int, M) intel_sub_group_{x}{Bits}_{y}{Bits}_matrix_mad_k{K}(vector(A, M) a, vector(B, 8) b,
      vector(int, M) acc)
    for:
      Bits, K, Packing:
        - [8, 32, MatrixAPackedInt8INTEL | MatrixBPackedInt8INTEL]
        - [4, 64, MatrixAPackedInt4INTEL | MatrixBPackedInt4INTEL]
      x, A, N, SignOfA:
        - [i, int, 8, MatrixASignedComponentsINTEL]
        - [i, short, 16, MatrixASignedComponentsINTEL]
        - [u, uint, 8, None]
        - [u, ushort, 16, None]
      y, B, SignOfB:
        - [i, int, MatrixBSignedComponentsINTEL]
        - [u, uint, None]
      m, M: &rows [["", 1], [2, 2], [4, 4], [8, 8]]
    summary: The product of matrices of 8-bit or 4-bit integers, plus `acc`. It wraps on overflow.
    lower:
      - op: OpSubgroupMatrixMultiplyAccumulateINTEL(K, a, b, acc, Packing | SignOfA | SignOfB)
      - body: |
          for (int row = 0; row < M; row++) {
            uint share = ((private A *)&a)[row];
            for (int k = 0; k < K; k++) {
              // Each element goes to the top of a word, and comes back down with or without its sign.
              uint left = sub_group_broadcast(share, k * Bits / __bits(A)) << (32 - Bits - k * Bits % __bits(A));
              uint right = (uint)b[k * Bits / 32] << (32 - Bits - k * Bits % 32);
              left = __is_signed(A) ? (int)left >> (32 - Bits) : left >> (32 - Bits);
              right = __is_signed(B) ? (int)right >> (32 - Bits) : right >> (32 - Bits);
              ((private uint *)&acc)[row] += left * right;
            }
          }
          return acc;
    examples:
      # Row r of the first matrix is r, -1, 0, …, 0, 2. Column c of the second is c % 8, 3, 5, …, 5, -2.
      # Unsigned elements are those modulo their range.
      - local: [16]
        attributes: intel_reqd_sub_group_size({N})
        code: |
          int id = get_sub_group_local_id(), range = 1 << {Bits}, top = 8 * sizeof({A}) - {Bits};
          int{m} row;
          for (int r = 0; r < {M}; r++) ((private int *)&row)[r] = r;
          {A}{m} a = 0;
          if (id == 0) a = convert_{A}{m}(row | range - 1 << {Bits});
          if (id == {N} - 1) a = 2 << top;
          uint8 b = 5 * (UINT_MAX / (range - 1));
          b.s0 = b.s0 & -range * range | 3 << {Bits} | id % 8;
          b.s7 = b.s7 >> {Bits} | -2u << 32 - {Bits};
          int minus_one = '{x}' == 'i' ? -1 : range - 1, minus_two = '{y}' == 'i' ? -2 : range - 2;
          int{m} product = row * (id % 8) + minus_one * 3 + 2 * minus_two, acc = id - 1000 * row;
          intel_sub_group_{x}{Bits}_{y}{Bits}_matrix_mad_k{K}(a, as_{B}8(b), acc) == product + acc
      - where: A == int && B == int && Bits == 8 && (M == 1 || M == 8)
        local: [16]
        attributes: intel_reqd_sub_group_size(8)
        code: |
          int{m} sum = intel_sub_group_i8_i8_matrix_mad_k32((int{m})0x80808080, (int8)0x80808080, (int{m})INT_MAX);
          sum == INT_MIN + 32 * 128 * 128 - 1

  - signature: >-
      vector(float, M) intel_sub_group_{format}_{format}_matrix_mad_k16(vector(A, M) a, int8 b, vector(float, M) acc)
    for:
      format, Packing, one, two, minus_half:
        - [f16, MatrixAPackedFloat16INTEL | MatrixBPackedFloat16INTEL, "0x3c00", "0x4000", "0xb800"]
        - [bf16, MatrixAPackedBFloat16INTEL | MatrixBPackedBFloat16INTEL, "0x3f80", "0x4000", "0xbf00"]
      A, N: [[int, 8], [short, 16]]
      m, M: *rows
    summary: The product of matrices of half or bfloat16, plus `acc`.
    lower:
      - op: OpSubgroupMatrixMultiplyAccumulateINTEL(16, a, b, acc, Packing)
      - body: |
          for (int row = 0; row < M; row++) {
            uint share = ((private A *)&a)[row];
            for (int k = 0; k < 16; k++) {
              ushort left = sub_group_broadcast(share, k * 16 / __bits(A)) >> k * 16 % __bits(A);
              ushort right = b[k / 2] >> k % 2 * 16;
              ((private float *)&acc)[row] += __intel_widen_{format}(left) * __intel_widen_{format}(right);
            }
          }
          return acc;
    examples:
      # Even rows have a 1 in their first place, and odd ones a 2 in their last. Columns alternate 2 and -0.5.
      - local: [16]
        attributes: intel_reqd_sub_group_size({N})
        code: |
          int id = get_sub_group_local_id();
          {A}{m} a;
          float{m} acc, product;
          for (int r = 0; r < {M}; r++) {
            ((private {A} *)&a)[r] = r % 2 ? (id == {N} - 1) * {two} << {bits(A)} - 16 : (id == 0) * {one};
            ((private float *)&acc)[r] = id + 0.25f * r;
            ((private float *)&product)[r] = id == 3 ? 0 : r % 2 ? -1 : 2;
          }
          int8 b = id == 3 ? 0 : {minus_half}u << 16 | {two};
          intel_sub_group_{format}_{format}_matrix_mad_k16(a, b, acc) == product + acc

  - signature: vector(half, M) intel_sub_group_f16_f16_matrix_mad_k16(vector(short, M) a, int8 b, vector(half, M) acc)
    for:
      m, M: *rows
    summary: The same with a half accumulator.
    lower:
      - op: >-
          OpSubgroupMatrixMultiplyAccumulateINTEL(16, a, b, acc, MatrixAPackedFloat16INTEL | MatrixBPackedFloat16INTEL)
      - body: return convert_half{m}(intel_sub_group_f16_f16_matrix_mad_k16(a, b, convert_float{m}(acc)));
    examples:
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: intel_sub_group_f16_f16_matrix_mad_k16((short{m})0x3c00, (int8)0xb8004000, (half{m})0.5h) == 12.5h

  - signature: >-
      vector(short, M) intel_sub_group_bf16_bf16_matrix_mad_k16(vector(short, M) a, int8 b, vector(short, M) acc)
    for:
      m, M: *rows
    summary: The same with a bfloat16 accumulator.
    lower:
      - op: >-
          OpSubgroupMatrixMultiplyAccumulateINTEL(16, a, b, acc,
          MatrixAPackedBFloat16INTEL | MatrixBPackedBFloat16INTEL | MatrixCBFloat16INTEL | MatrixResultBFloat16INTEL)
      - body: |
          float{m} sum = intel_convert_as_bfloat16{m}_float{m}(as_ushort{m}(acc));
          sum = intel_sub_group_bf16_bf16_matrix_mad_k16(a, b, sum);
          return as_short{m}(intel_convert_bfloat16{m}_as_ushort{m}(sum));
    examples:
      # 8 * (1 * 2 + 1 * -0.5) + 0.5 = 12.5
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          short{m} sum = intel_sub_group_bf16_bf16_matrix_mad_k16((short{m})0x3f80, (int8)0xbf004000, (short{m})0x3f00);
          sum == (short)0x4148

  - signature: float __intel_widen_f16(ushort bits)
    internal: true
    summary: The value of a half, on a device that may have no half arithmetic.
    lower:
      - body: return vload_half(0, (private half *)&bits);

  - signature: float __intel_widen_bf16(ushort bits)
    internal: true
    summary: The value of a bfloat16.
    lower:
      - body: return intel_convert_as_bfloat16_float(bits);
