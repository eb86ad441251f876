# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_img_memory_management
summary: Fences, loads and stores that name a level of the cache hierarchy, and control of the caches.

features:
  __opencl_img_fence:
    summary: The function img_fence.
  __opencl_img_cache:
    summary: Flushing and invalidating caches.
  __opencl_img_load_store:
    summary: The functions img_load and img_store.

gates:
  img_cache_targets: __opencl_img_fence || __opencl_img_cache

types:
  cache_target_img: {enum: true, gate: img_cache_targets}
  cache_coherence_img: {enum: true, gate: __opencl_img_load_store}
  L2_cache_policy_img: {enum: true, gate: __opencl_img_load_store}
  cache_persistence_level_img: {enum: true, gate: __opencl_img_load_store}

# The specification gives no values, so these count in the order of its tables.
constants:
  cache_target_L1_img: {type: cache_target_img, value: 0, gate: img_cache_targets}
  cache_target_L2_img: {type: cache_target_img, value: 1, gate: img_cache_targets}
  cache_target_external_img: {type: cache_target_img, value: 2, gate: img_cache_targets}
  cache_coherence_L1_img: {type: cache_coherence_img, value: 0, gate: __opencl_img_load_store}
  cache_coherence_L2_img: {type: cache_coherence_img, value: 1, gate: __opencl_img_load_store}
  L2_cache_policy_new_alloc_img: {type: L2_cache_policy_img, value: 0, gate: __opencl_img_load_store}
  L2_cache_policy_bypass_img: {type: L2_cache_policy_img, value: 1, gate: __opencl_img_load_store}
  cache_persistence_level_default_img: {type: cache_persistence_level_img, value: 0, gate: __opencl_img_load_store}
  cache_persistence_level_min_img: {type: cache_persistence_level_img, value: 1, gate: __opencl_img_load_store}
  cache_persistence_level_low_img: {type: cache_persistence_level_img, value: 2, gate: __opencl_img_load_store}
  cache_persistence_level_high_img: {type: cache_persistence_level_img, value: 3, gate: __opencl_img_load_store}
  cache_persistence_level_max_img: {type: cache_persistence_level_img, value: 4, gate: __opencl_img_load_store}

# What these promise is stated in cache levels. SPIR-V has scopes instead, and nothing defines one by the other.
builtins:
  - signature: void img_fence(cache_target_img target)
    gate: __opencl_img_fence
    summary: Orders data accesses in the caches up to the target.
    unsupported: &no_caches SPIR-V cannot name a cache level of an Imagination GPU

  - signature: void img_cache_{action}(cache_target_img target)
    for: {action: [flush, invalidate, flush_invalidate]}
    gate: __opencl_img_cache
    summary: Flushes the caches up to the target, invalidates them, or both.
    unsupported: *no_caches

  - signature:
      - >-
        T img_load(const AS T *p, cache_coherence_img coherence, L2_cache_policy_img policy,
        cache_persistence_level_img persistence, bool is_volatile)
      - >-
        void img_store(AS T *p, T value, cache_coherence_img coherence, L2_cache_policy_img policy,
        cache_persistence_level_img persistence, bool is_volatile)
    # The specification's pointer is unqualified, and its sample passes a global one.
    for: {T: number_gentype, AS: [global, generic]}
    gate: __opencl_img_load_store
    summary: A load or a store that is coherent at the given level, with hints for how the caches keep it.
    unsupported: *no_caches
