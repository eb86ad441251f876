# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroup_split_matrix_multiply_accumulate
summary: Matrix products in which each of two sub-groups supplies half of the rows of the first matrix.
effects: convergent
gate: sub_groups

builtins:
  - signature: >-
      vector(C, M) intel_sub_group_{formats}_split_matrix_mad_k{K}(vector(A, Share) a, B b, vector(C, M) acc)
    for:
      formats, K, A, B, C:
        - [i8_i8, 32, int, int8, int]
        - [i8_u8, 32, int, uint8, int]
        - [u8_i8, 32, uint, int8, int]
        - [u8_u8, 32, uint, uint8, int]
        - [f16_f16, 16, int, int8, float]
        - [bf16_bf16, 16, int, int8, float]
      M, Share: [[2, 1], [4, 2], [8, 4]]
    summary: The product of an M by K matrix and a K by 8 one, plus `acc`.
    unsupported: SPIR-V has no instruction for it, and the extension does not say which two sub-groups work together.
    no_examples: There is no lowering to run.
