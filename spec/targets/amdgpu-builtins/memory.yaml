# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Caches, special loads and ray tracing on AMD GPUs.
gate: triple(spirv64-amd-amdhsa)

types:
  __amdgcn_wide_pair: {struct: "ulong first; uint second;"}

# A flat pointer is a generic one. clang gives it LLVM's address space 0, which on this triple is private memory.
builtins:
  - signature: bool __builtin_amdgcn_is_{space}(const generic void *p)
    for: {space: [shared, private]}
    effects: const
    summary: Whether the pointer is to local memory, or to private memory.
    lower:
      - import: spirv.llvm_amdgcn_is_{space}
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: void __builtin_amdgcn_{name}(void)
    for:
      name, Needs:
        - [[s_dcache_inv, buffer_wbinvl1], true]
        - [[s_dcache_inv_vol, buffer_wbinvl1_vol], target(ci-insts)]
        - [s_dcache_wb, target(gfx8-insts)]
    gate: Needs
    summary: Invalidates or writes back the scalar cache or the first-level vector cache.
    lower:
      - import: spirv.llvm_amdgcn_{name}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_s_prefetch_data(const AS void *p, uint length)
    for:
      AS, Overload:
        - [global, p1]
        - [constant, p2]
        - [generic, p4]
    gate: target(gfx12-insts)
    summary: Prefetches into the scalar cache.
    lower:
      - import: spirv.llvm_amdgcn_s_prefetch_data_{Overload}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_{segment}_prefetch(const AS void *p, int policy)
    for:
      segment, AS:
        - [global, global]
        - [flat, generic]
    gate: target(vmem-pref-insts)
    arguments: {policy: constant}
    summary: Prefetches into the vector caches.
    lower:
      - import: spirv.llvm_amdgcn_{segment}_prefetch
    no_examples: *gpu

  - signature: T __builtin_amdgcn_{segment}_load_monitor_b{Bits}(AS T *p, int policy)
    for:
      segment, AS:
        - [global, global]
        - [flat, generic]
      T, Bits, Overload:
        - [int, 32, i32]
        - [int2, 64, v2i32]
        - [int4, 128, v4i32]
    gate: target(gfx1250-insts)
    arguments: {policy: constant}
    summary: Loads a value and watches its cache line for changes.
    lower:
      - import: spirv.llvm_amdgcn_{segment}_load_monitor_b{Bits}_{Overload}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_cluster_load_b{Bits}(global T *p, int policy, int work_groups)
    for:
      T, Bits, Overload:
        - [int, 32, i32]
        - [int2, 64, v2i32]
        - [int4, 128, v4i32]
    gate: target(mcast-load-insts) && target(wavefrontsize32)
    arguments: {policy: constant}
    effects: convergent
    summary: A load that is shared with the work-groups in a mask.
    lower:
      - import: spirv.llvm_amdgcn_cluster_load_b{Bits}_{Overload}
    no_examples: *gpu

  - signature: >-
      void __builtin_amdgcn_global_load_lds(global void *from, local void *to, uint size, int offset, uint policy)
    gate: target(vmem-to-lds-load-insts)
    arguments: {size: constant, offset: constant, policy: constant}
    summary: Each lane copies `size` bytes to its own place after `to`.
    lower:
      - import: spirv.llvm_amdgcn_global_load_lds
    no_examples: *gpu

  - signature: void __builtin_amdgcn_load_to_lds(AS void *from, local void *to, uint size, int offset, uint policy)
    for:
      AS, Overload:
        - [global, p1]
        - [generic, p4]
    gate: target(vmem-to-lds-load-insts)
    arguments: {size: constant, offset: constant, policy: constant}
    summary: The same from more than one address space.
    lower:
      - import: spirv.llvm_amdgcn_load_to_lds_{Overload}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_global_{copy}_lds_b{Bits}(global T *far, local T *near, int offset, int policy)
    for:
      copy: [load_async_to, store_async_from]
      T, Bits:
        - [char, 8]
        - [int, 32]
        - [int2, 64]
        - [int4, 128]
    gate: target(gfx1250-insts)
    arguments: {offset: constant, policy: constant}
    summary: Starts a copy to or from local memory.
    lower:
      - import: spirv.llvm_amdgcn_global_{copy}_lds_b{Bits}
    no_examples: *gpu

  - signature: >-
      void __builtin_amdgcn_cluster_load_async_to_lds_b{Bits}(global T *from, local T *to, int offset, int policy, int
      work_groups)
    for:
      T, Bits:
        - [char, 8]
        - [int, 32]
        - [int2, 64]
        - [int4, 128]
    gate: target(mcast-load-insts) && target(wavefrontsize32)
    arguments: {offset: constant, policy: constant}
    effects: convergent
    summary: Starts a copy to the local memory of the work-groups in a mask.
    lower:
      - import: spirv.llvm_amdgcn_cluster_load_async_to_lds_b{Bits}
    no_examples: *gpu

  - signature: void __builtin_amdgcn_tensor_{copy}_lds(int4 group0, int8 group1, int4 group2, int4 group3, int policy)
    for: {copy: [load_to, store_from]}
    gate: target(gfx1250-insts)
    arguments: {policy: constant}
    summary: Starts copying the tile that a tensor descriptor gives, to or from local memory.
    lower:
      - import: spirv.llvm_amdgcn_tensor_{copy}_lds
    no_examples: *gpu

  - signature: void __builtin_amdgcn_tensor_{copy}_lds_d2(int4 group0, int8 group1, int policy)
    for: {copy: [load_to, store_from]}
    gate: target(gfx1250-insts)
    arguments: {policy: constant}
    summary: The same with the short descriptor of a tensor of up to two dimensions.
    lower:
      - import: spirv.llvm_amdgcn_tensor_{copy}_lds_d2
    no_examples: *gpu

  - signature: T __builtin_amdgcn_ds_read_{form}(local T *p)
    for:
      T, form:
        - [int2, [tr4_b64_v2i32, tr8_b64_v2i32]]
        - [int3, tr6_b96_v3i32]
        - [short4, tr16_b64_v4i16]
        - [half4, tr16_b64_v4f16]
    gate: target(gfx950-insts)
    effects: convergent
    summary: Loads this lane's part of a transposed matrix from local memory, on GFX950.
    lower:
      - import: spirv.llvm_amdgcn_ds_read_{form}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_ds_load_{form}(local T *p)
    for:
      T, form, Feature:
        - [int2, tr4_b64_v2i32, transpose-load-f4f6-insts]
        - [int3, tr6_b96_v3i32, transpose-load-f4f6-insts]
        - [int2, tr8_b64_v2i32, gfx1250-insts]
        - [short8, tr16_b128_v8i16, gfx1250-insts]
        - [half8, tr16_b128_v8f16, gfx1250-insts]
    gate: target(Feature) && target(wavefrontsize32)
    effects: convergent
    summary: The same on GFX1250.
    lower:
      - import: spirv.llvm_amdgcn_ds_load_{form}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_global_load_tr_{form}(global T *p)
    for:
      T, form, Wave:
        - [int2, b64_v2i32, 32]
        - [short8, b128_v8i16, 32]
        - [half8, b128_v8f16, 32]
        - [int, b64_i32, 64]
        - [short4, b128_v4i16, 64]
        - [half4, b128_v4f16, 64]
    gate: target(gfx12-insts) && target(wavefrontsize{Wave})
    effects: convergent
    summary: Loads this lane's part of a transposed matrix from global memory.
    lower:
      - import: spirv.llvm_amdgcn_global_load_tr_{form}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_global_load_{form}(global T *p)
    for:
      T, form, Intrinsic, Feature:
        - [int2, tr4_b64_v2i32, tr4_b64_v2i32, transpose-load-f4f6-insts]
        - [int3, tr6_b96_v3i32, tr6_b96_v3i32, transpose-load-f4f6-insts]
        - [int2, tr8_b64_v2i32, tr_b64_v2i32, gfx1250-insts]
        - [short8, tr16_b128_v8i16, tr_b128_v8i16, gfx1250-insts]
        - [half8, tr16_b128_v8f16, tr_b128_v8f16, gfx1250-insts]
    gate: target(Feature) && target(wavefrontsize32)
    effects: convergent
    summary: The same on GFX1250, whose names give the size of an element.
    lower:
      - import: spirv.llvm_amdgcn_global_load_{Intrinsic}
    no_examples: *gpu

  - signature: >-
      uint4 __amdgcn_intersect_ray(P node, float extent, float3 origin, D direction, D inverse, uint4 descriptor)
    internal: true
    for:
      P, Node:
        - [uint, i32]
        - [ulong, i64]
      D, Direction:
        - [float3, v3f32]
        - [half3, v3f16]
    summary: The intrinsic behind the next builtin.
    lower:
      - import: spirv.llvm_amdgcn_image_bvh_intersect_ray_{Node}_{Direction}

  - signature: >-
      uint4 __builtin_amdgcn_image_bvh_intersect_ray{suffix}(P node, float extent, float4 origin, D direction, D
      inverse, uint4 descriptor)
    for:
      suffix, P, D:
        - ["", uint, float4]
        - [_h, uint, half4]
        - [_l, ulong, float4]
        - [_lh, ulong, half4]
    gate: target(gfx10-insts)
    summary: Intersects a ray with a node of a bounding volume hierarchy.
    lower:
      - body: return __amdgcn_intersect_ray(node, extent, origin.xyz, direction.xyz, inverse.xyz, descriptor);
    no_examples: *gpu

  - signature: S __amdgcn_bvh_stack_{form}(uint address, uint last_node, T children, int offset)
    internal: true
    for:
      S, form, T:
        - [__amdgcn_pair, [rtn, push4_pop1_rtn], uint4]
        - [__amdgcn_pair, push8_pop1_rtn, uint8]
        - [__amdgcn_wide_pair, push8_pop2_rtn, uint8]
    arguments: {offset: constant}
    summary: The intrinsic behind the next builtin.
    lower:
      - import: spirv.llvm_amdgcn_ds_bvh_stack_{form}

  - signature: R __builtin_amdgcn_ds_bvh_stack_{form}(uint address, uint last_node, T children, int offset)
    for:
      R, S, form, T, Feature:
        - [uint2, __amdgcn_pair, [rtn, push4_pop1_rtn], uint4, gfx11-insts]
        - [uint2, __amdgcn_pair, push8_pop1_rtn, uint8, gfx12-insts]
        - [ulong2, __amdgcn_wide_pair, push8_pop2_rtn, uint8, gfx12-insts]
    gate: target(Feature)
    arguments: {offset: constant}
    summary: Pushes child nodes on a traversal stack in local memory, and pops the next to visit.
    lower:
      - body: |
          S pair = __amdgcn_bvh_stack_{form}(address, last_node, children, offset);
          return (R)(pair.first, pair.second);
    no_examples: *gpu
