# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Where a wave is in the dispatch, and what the runtime passed to the kernel.
effects: const
gate: triple(spirv64-amd-amdhsa)

# This folder holds clang 22's __builtin_amdgcn_* functions. Most call an LLVM intrinsic, which SPIR-V carries as an
# import named after it, overload suffix included, with `spirv.` in front and underscores for dots.
#
# Those whose types OpenCL C cannot spell are absent: __bf16, vectors of 6, 10 or 32 lanes, __amdgpu_buffer_rsrc_t and
# __amdgpu_texture_t.
builtins:
  - signature: generic void *__builtin_amdgcn_{what}_ptr(void)
    for: {what: [dispatch, kernarg_segment, implicitarg, queue]}
    summary: The dispatch packet, the kernel's arguments, its implicit arguments, or the queue.
    lower:
      - import: spirv.llvm_amdgcn_{what}_ptr
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: uint __builtin_amdgcn_{what}_id_{axis}(void)
    for: {what: [workgroup, workitem], axis: [x, y, z]}
    summary: The index of the work-group in the grid, or of the work-item in its group.
    lower:
      - import: spirv.llvm_amdgcn_{what}_id_{axis}
    no_examples: *gpu

  - signature: ushort __builtin_amdgcn_workgroup_size_{axis}(void)
    for:
      axis, Offset:
        - [x, 12]
        - [y, 14]
        - [z, 16]
    summary: The work-group size, from the implicit arguments.
    lower:
      - body: return *(generic ushort *)((generic char *)__builtin_amdgcn_implicitarg_ptr() + Offset);
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_grid_size_{axis}(void)
    for:
      axis, Offset:
        - [x, 12]
        - [y, 16]
        - [z, 20]
    summary: The number of work-items, from the dispatch packet.
    lower:
      - body: return *(generic uint *)((generic char *)__builtin_amdgcn_dispatch_ptr() + Offset);
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_cluster_{what}_{axis}(void)
    for: {what: [id, workgroup_id, workgroup_max_id], axis: [x, y, z]}
    gate: target(gfx1250-insts)
    summary: The index of the cluster, of the work-group within it, or of its last work-group.
    lower:
      - import: spirv.llvm_amdgcn_cluster_{what}_{axis}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_cluster_workgroup_{what}(void)
    for: {what: [flat_id, max_flat_id]}
    gate: target(gfx1250-insts)
    summary: The flattened index of the work-group within its cluster, or of the last one.
    lower:
      - import: spirv.llvm_amdgcn_cluster_workgroup_{what}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_{what}(void)
    for: {what: [wavefrontsize, groupstaticsize]}
    summary: The lanes in a wave, or the bytes of local memory that the kernel declares.
    lower:
      - import: spirv.llvm_amdgcn_{what}
    no_examples: *gpu
