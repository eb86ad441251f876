# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroup_matrix_multiply_accumulate_tf32
summary: Matrix products in TensorFloat-32, which is a float of whose fraction only the top ten bits count.
effects: convergent
requires: [cl_intel_subgroup_matrix_multiply_accumulate]

builtins:
  - signature: vector(float, N) intel_convert_tfloat32{n}_as_float{n}(vector(float, N) source)
    for:
      n, N: [["", 1], [2, 2], [3, 3], [4, 4], [8, 8], [16, 16]]
    effects: const
    summary: Rounds each lane to the nearest TensorFloat-32, ties to even.
    lower:
      - op: OpRoundFToTF32INTEL(source)
      - body: |
          uint{n} bits = as_uint{n}(source);
          uint{n} rounded = bits + 0xfff + (bits >> 13 & 1);
          // Rounding or dropping its payload could turn a NaN into something else.
          return as_float{n}(((bits & 0x7fffffff) > 0x7f800000 ? bits | 0x400000 : rounded) & 0xffffe000);
    examples:
      - when: SPV_INTEL_tensor_float32_conversion
        code: intel_convert_tfloat32_as_float(-0x1.555556p0f) == -0x1.554p0f
        skip_on: {Intel: the runtime accepts OpRoundFToTF32INTEL but returns its operand unrounded}
      - when: &portable "!SPV_INTEL_tensor_float32_conversion"
        code: intel_convert_tfloat32{n}_as_float{n}((float{n})-0x1.555556p0f) == -0x1.554p0f
      - when: *portable
        code: |
          float4 ties = (float4)(0x1.002p0f, 0x1.006p0f, 0x1.002002p0f, 0x1.005ffep0f);
          intel_convert_tfloat324_as_float4(ties) == (float4)(1, 0x1.008p0f, 0x1.004p0f, 0x1.004p0f)
      - when: *portable
        code: |
          float4 edges = (float4)(FLT_MAX, -INFINITY, -0.0f, as_float(0x7f800001));
          same(intel_convert_tfloat324_as_float4(edges), (float4)(INFINITY, -INFINITY, -0.0f, NAN))

  - signature: >-
      vector(float, M) intel_sub_group_tf32_tf32_matrix_mad_k8(vector(float, Pairs) a, float8 b, vector(float, M) acc)
    for:
      M, Pairs: [[1, 1], [2, 1], [4, 2], [8, 4]]
    gate: sub_groups
    summary: >-
      The product of an M by 8 matrix and an 8 by 16 one, plus `acc`. The first eight work-items hold the even rows of
      `a`, and the other eight the odd ones.
    lower:
      - op: OpSubgroupMatrixMultiplyAccumulateINTEL(8, a, b, acc, MatrixATF32INTEL | MatrixBTF32INTEL)
      - body: |
          for (int row = 0; row < M; row++) {
            for (int k = 0; k < 8; k++) {
              uint left = sub_group_broadcast(((private uint *)&a)[row / 2], row % 2 * 8 + k), right = as_uint(b[k]);
              ((private float *)&acc)[row] += as_float(left & 0xffffe000) * as_float(right & 0xffffe000);
            }
          }
          return acc;
    examples:
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          float id = get_sub_group_local_id();
          intel_sub_group_tf32_tf32_matrix_mad_k8(id, (float8)id, 0.5f) == 28 * id + 0.5f
      - local: [16]
        attributes: intel_reqd_sub_group_size(16)
        code: |
          float id = get_sub_group_local_id();
          {vector(float, Pairs)} a;
          {vector(float, M)} row;
          // The first matrix counts up from zero.
          for (int r = 0; r < {M}; r++) ((private float *)&row)[r] = r, ((private float *)&a)[r / 2] = r / 2 * 16 + id;
          float8 b = (float8)(0, 1, 0, 0, 0, 0, 0, id);
          intel_sub_group_tf32_tf32_matrix_mad_k8(a, b, row / 4) == 8 * row + 1 + (8 * row + 7) * id + row / 4
