# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_KHR_cooperative_matrix
summary: Matrices that the work-items of a group hold between them. No OpenCL extension spells them, so the names are ours.

types:
  coop_mat:
    summary: A matrix. Its use says which operand of a multiplication it can be.
    parameters: [type component, Scope scope, positive rows, positive columns, CooperativeMatrixUse use]
    where: is_scalar(component) && component != bool && (scope == Subgroup || scope == Workgroup)
    opaque: OpTypeCooperativeMatrixKHR(component, scope, rows, columns, use)
    placements: [variable, pointee, result]

constants:
  CLK_COOP_MAT_ROW_MAJOR: {type: uint, value: 0}
  CLK_COOP_MAT_COLUMN_MAJOR: {type: uint, value: 1}

builtins:
  - signature: void coop_mat_load(private coop_mat(E, S, R, C, U) *matrix, const AS E *p, uint layout, size_t stride)
    for: {<<: &any_matrix {E: any, S: [Subgroup, Workgroup], R: any, C: any, U: any}, AS: [global, local]}
    arguments: {layout: constant}
    summary: Reads a matrix whose rows, or columns, are `stride` elements apart.
    lower:
      - op: OpStore(matrix, OpCooperativeMatrixLoadKHR<coop_mat(E, S, R, C, U)>(p, layout, stride))
    no_examples: &no_runtime No runtime here takes the type.

  - signature: void coop_mat_store(AS E *p, coop_mat(E, S, R, C, U) matrix, uint layout, size_t stride)
    for: {<<: *any_matrix, AS: [global, local]}
    arguments: {layout: constant}
    summary: Writes a matrix.
    lower:
      - op: OpCooperativeMatrixStoreKHR(p, matrix, layout, stride)
    no_examples: *no_runtime

  - signature: >-
      coop_mat(F, S, M, N, MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(E, S, M, K, MatrixAKHR) a,
      coop_mat(E, S, K, N, MatrixBKHR) b, coop_mat(F, S, M, N, MatrixAccumulatorKHR) c)
    for: {E: any, F: any, S: [Subgroup, Workgroup], M: any, N: any, K: any}
    summary: "`a` times `b` plus `c`."
    lower:
      - where: is_signed(E) && is_signed(F)
        op: >-
          OpCooperativeMatrixMulAddKHR(a, b, c, MatrixASignedComponentsKHR | MatrixBSignedComponentsKHR |
          MatrixCSignedComponentsKHR | MatrixResultSignedComponentsKHR)
      - where: is_signed(E)
        op: OpCooperativeMatrixMulAddKHR(a, b, c, MatrixASignedComponentsKHR | MatrixBSignedComponentsKHR)
      - where: is_signed(F)
        op: OpCooperativeMatrixMulAddKHR(a, b, c, MatrixCSignedComponentsKHR | MatrixResultSignedComponentsKHR)
      - op: OpCooperativeMatrixMulAddKHR(a, b, c)
    no_examples: *no_runtime

  - signature: uint coop_mat_length(coop_mat(E, S, R, C, U) matrix)
    for: *any_matrix
    summary: How many of the elements each work-item holds.
    lower:
      - op: OpCooperativeMatrixLengthKHR(type<typeof(matrix)>())
    no_examples: *no_runtime

  - signature: coop_mat(E, S, R, C, U) operator cast(E x)
    for: *any_matrix
    summary: A cast from an element fills a matrix with it.
    lower:
      - op: OpCompositeConstruct(x)
    no_examples: *no_runtime

  - signature: coop_mat(E, S, R, C, U) operator{symbol}(coop_mat(E, S, R, C, U) a, coop_mat(E, S, R, C, U) b)
    for:
      <<: *any_matrix
      E: [int, uint, floating]
      symbol, Float, Integer: [["+", OpFAdd, OpIAdd], ["-", OpFSub, OpISub], ["*", OpFMul, OpIMul]]
    summary: Works on each element.
    lower:
      - {where: is_float(E), op: "Float(a, b)"}
      - op: Integer(a, b)
    no_examples: *no_runtime

  - signature: coop_mat(E, S, R, C, U) operator*(coop_mat(E, S, R, C, U) a, E factor)
    for: {<<: *any_matrix, E: [int, uint, floating]}
    summary: Scales each element.
    lower:
      # OpMatrixTimesScalar needs a capability that only graphics has.
      - where: is_float(E)
        op: OpFMul(a, OpCompositeConstruct<coop_mat(E, S, R, C, U)>(factor))
      - op: OpIMul(a, OpCompositeConstruct<coop_mat(E, S, R, C, U)>(factor))
    no_examples: *no_runtime

example: |
  kernel void multiply(global float *c, global const half *a, global const half *b, uint depth) {
    typedef coop_mat(float, Subgroup, 8, 16, MatrixAccumulatorKHR) Sum;
    Sum sum = (Sum)0.0f;
    for (uint k = 0; k < depth; k += 16) {
      coop_mat(half, Subgroup, 8, 16, MatrixAKHR) left;
      coop_mat(half, Subgroup, 16, 16, MatrixBKHR) right;
      coop_mat_load(&left, a + k, CLK_COOP_MAT_ROW_MAJOR, depth);
      coop_mat_load(&right, b + 16 * k, CLK_COOP_MAT_ROW_MAJOR, 16);
      sum = coop_mat_mul_add(left, right, sum);
    }
    coop_mat_store(c, sum, CLK_COOP_MAT_ROW_MAJOR, 16);
  }
