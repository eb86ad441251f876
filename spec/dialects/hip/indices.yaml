# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Where a thread is in its block, and the block in its grid.
effects: const

builtins:
  - signature: uint3 {name}(void)
    variable: true
    for:
      name, Variable:
        - [threadIdx, LocalInvocationId]
        - [blockIdx, WorkgroupId]
        - [blockDim, WorkgroupSize]
        - [gridDim, NumWorkgroups]
    summary: The thread's index in its block, the block's in its grid, the size of a block, or the grid's in blocks.
    lower:
      - op: cast(variable<vector(size_t, 3)>(Variable))
    examples:
      - {global: [6, 4, 5], local: [3, 1, 5], code: blockDim.x == 3 && blockDim.y == 1 && blockDim.z == 5}
      - {global: [6, 4, 5], local: [3, 1, 5], code: gridDim.x == 2 && gridDim.y == 4 && gridDim.z == 1}
      - global: [6, 4, 4]
        local: [3, 2, 2]
        code: |
          blockIdx.x * 3 + threadIdx.x == __opencl_get_global_id(0) &&
            blockIdx.y * 2 + threadIdx.y == __opencl_get_global_id(1) &&
            blockIdx.z * 2 + threadIdx.z == __opencl_get_global_id(2)
