# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_INTEL_joint_matrix
summary: More that cooperative matrices can do. No OpenCL extension spells it, so the names are ours.
uses: [SPV_KHR_cooperative_matrix]

builtins:
  - signature: >-
      void intel_coop_mat_load_checked(private coop_mat(E, Subgroup, R, C, U) *matrix, const global E *p, int x, int y,
      uint layout, uint height, uint width, size_t stride)
    for: &any_matrix {E: any, R: any, C: any, U: any}
    arguments: {layout: constant}
    summary: Reads a block of a larger matrix, with zeros where it reaches outside.
    lower:
      - op: >-
          OpStore(matrix, OpCooperativeMatrixLoadCheckedINTEL<coop_mat(E, Subgroup, R, C, U)>(p, x, y, layout, height,
          width, stride))
    no_examples: No runtime here takes the type.

  - signature: >-
      void intel_coop_mat_store_checked(global E *p, int x, int y, coop_mat(E, Subgroup, R, C, U) matrix, uint layout,
      uint height, uint width, size_t stride)
    for: *any_matrix
    arguments: {layout: constant}
    summary: Writes a block of a larger matrix, without the elements that fall outside.
    lower:
      - op: OpCooperativeMatrixStoreCheckedINTEL(p, x, y, matrix, layout, height, width, stride)
    no_examples: No runtime here takes the type.

  - signature: uint2 intel_coop_mat_coordinates(coop_mat(E, Subgroup, R, C, U) matrix, uint index)
    for: *any_matrix
    summary: The row and the column of one of the elements that this work-item holds.
    lower:
      - op: OpCooperativeMatrixGetElementCoordINTEL(matrix, index)
    no_examples: No runtime here takes the type.

spirv:
  extensions: [SPV_INTEL_joint_matrix]
  capabilities:
    CooperativeMatrixCheckedInstructionsINTEL:
      {value: 6192, capabilities: [CooperativeMatrixKHR], extensions: [SPV_INTEL_joint_matrix]}
    CooperativeMatrixInvocationInstructionsINTEL:
      {value: 6435, capabilities: [CooperativeMatrixKHR], extensions: [SPV_INTEL_joint_matrix]}
  instructions:
    OpCooperativeMatrixLoadCheckedINTEL:
      opcode: 6193
      class: Memory
      operands:
        [
          IdResultType,
          IdResult,
          IdRef Pointer,
          IdRef X offset,
          IdRef Y offset,
          IdRef MemoryLayout,
          IdRef Height,
          IdRef Width,
          IdRef? Stride,
          MemoryAccess? Memory Operand,
        ]
      capabilities: [CooperativeMatrixCheckedInstructionsINTEL]
    OpCooperativeMatrixStoreCheckedINTEL:
      opcode: 6194
      class: Memory
      operands:
        [
          IdRef Pointer,
          IdRef X offset,
          IdRef Y offset,
          IdRef Object,
          IdRef MemoryLayout,
          IdRef Height,
          IdRef Width,
          IdRef? Stride,
          MemoryAccess? Memory Operand,
        ]
      capabilities: [CooperativeMatrixCheckedInstructionsINTEL]
    OpCooperativeMatrixGetElementCoordINTEL:
      opcode: 6440
      class: Composite
      operands: [IdResultType, IdResult, IdRef Matrix, IdRef Index]
      capabilities: [CooperativeMatrixInvocationInstructionsINTEL]
  typings:
    - types: (pointer(T, _), uint, uint, constant(uint), uint, uint, integer?) -> OpTypeCooperativeMatrixKHR(...)
      where: is_number(T)
      instructions: [OpCooperativeMatrixLoadCheckedINTEL]
    - types: (pointer(T, AS), uint, uint, OpTypeCooperativeMatrixKHR(...), constant(uint), uint, uint, integer?) -> void
      where: is_number(T) && AS != constant
      instructions: [OpCooperativeMatrixStoreCheckedINTEL]
    - types: (OpTypeCooperativeMatrixKHR(...), uint) -> uint2
      instructions: [OpCooperativeMatrixGetElementCoordINTEL]

example:
  when: SPV_KHR_cooperative_matrix
  code: |
    kernel void copy(global float *out, global const float *in, uint height, uint width) {
      coop_mat(float, Subgroup, 8, 16, MatrixAccumulatorKHR) block;
      const int x = 8 * get_group_id(0), y = 16 * get_group_id(1);
      intel_coop_mat_load_checked(&block, in, x, y, CLK_COOP_MAT_ROW_MAJOR, height, width, width);
      intel_coop_mat_store_checked(out, x, y, block, CLK_COOP_MAT_ROW_MAJOR, height, width, width);
    }
