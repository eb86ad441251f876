# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_img_swap_ops
summary: Exchanges values within each block of four work-items.
effects: convergent

features:
  __opencl_img_swap:
    summary: The functions img_swap_x and img_swap_y.

builtins:
  - signature: T img_swap_{axis}(T value)
    for: {T: number_gentype, axis: [x, y]}
    gate: __opencl_img_swap
    summary: The value of the work-item whose local linear ID differs in bit 0, for x, or in bit 1, for y.
    unsupported: SPIR-V exchanges values only within a sub-group, which need not hold consecutive work-items
