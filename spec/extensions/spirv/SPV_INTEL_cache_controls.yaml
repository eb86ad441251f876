# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Loads and stores that say how each level of cache is to treat their data.
gate: SPV_INTEL_cache_controls

# No OpenCL extension spells these, so the names are our own. Level 0 is the cache that is nearest to the processor.
constants:
  CLK_LOAD_UNCACHED_INTEL: {type: uint, value: 0}
  CLK_LOAD_CACHED_INTEL: {type: uint, value: 1}
  CLK_LOAD_STREAMING_INTEL: {type: uint, value: 2}
  CLK_LOAD_INVALIDATE_AFTER_READ_INTEL: {type: uint, value: 3}
  CLK_LOAD_CONST_CACHED_INTEL: {type: uint, value: 4}
  CLK_STORE_UNCACHED_INTEL: {type: uint, value: 0}
  CLK_STORE_WRITE_THROUGH_INTEL: {type: uint, value: 1}
  CLK_STORE_WRITE_BACK_INTEL: {type: uint, value: 2}
  CLK_STORE_STREAMING_INTEL: {type: uint, value: 3}

# The decorations go on a pointer of the access's own, so that they reach no other access through `p`.
builtins:
  - signature: T intel_load_with_cache_control(const AS T *p, uint level0)
    for: &readable {T: number_gentype, AS: [global, constant, generic]}
    effects: pure
    summary: Gives `*p`, with a `CLK_LOAD_` control for the nearest cache.
    lower:
      - op:
          - own = OpInBoundsPtrAccessChain<typeof(p)>(p, 0)
          - OpLoad(decorate(own, CacheControlLoadINTEL(0, level0)))
    examples:
      - where: AS != constant
        code: |
          {AS} {T} *p = zeros_in({AS});
          p[1] = 7;
          intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == ({T})7
      - constant {T} p[] = {({T})0, ({T})7}; intel_load_with_cache_control(p + 1, CLK_LOAD_STREAMING_INTEL) == ({T})7

  - signature: T intel_load_with_cache_control(const AS T *p, uint level0, uint level1)
    for: *readable
    effects: pure
    summary: Gives `*p`, with a `CLK_LOAD_` control for each of the two nearest caches.
    lower:
      - op:
          - own = OpInBoundsPtrAccessChain<typeof(p)>(p, 0)
          - OpLoad(decorate(own, CacheControlLoadINTEL(0, level0), CacheControlLoadINTEL(1, level1)))
    examples:
      - where: AS != constant
        code: |
          {AS} {T} *p = zeros_in({AS});
          p[1] = 7;
          intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == ({T})7
      - |
        constant {T} p[] = {({T})0, ({T})7};
        intel_load_with_cache_control(p + 1, CLK_LOAD_UNCACHED_INTEL, CLK_LOAD_CACHED_INTEL) == ({T})7

  - signature: void intel_store_with_cache_control(AS T *p, T value, uint level0)
    for: &writable {T: number_gentype, AS: [global, generic]}
    summary: Assigns to `*p`, with a `CLK_STORE_` control for the nearest cache.
    lower:
      - op:
          - own = OpInBoundsPtrAccessChain<typeof(p)>(p, 0)
          - OpStore(decorate(own, CacheControlStoreINTEL(0, level0)), value)
    examples:
      - |
        {AS} {T} *p = zeros_in({AS});
        intel_store_with_cache_control(p + 1, ({T})7, CLK_STORE_STREAMING_INTEL);
        p[0] == ({T})0 && p[1] == ({T})7

  - signature: void intel_store_with_cache_control(AS T *p, T value, uint level0, uint level1)
    for: *writable
    summary: Assigns to `*p`, with a `CLK_STORE_` control for each of the two nearest caches.
    lower:
      - op:
          - own = OpInBoundsPtrAccessChain<typeof(p)>(p, 0)
          - OpStore(decorate(own, CacheControlStoreINTEL(0, level0), CacheControlStoreINTEL(1, level1)), value)
    examples:
      - |
        {AS} {T} *p = zeros_in({AS});
        intel_store_with_cache_control(p + 1, ({T})7, CLK_STORE_UNCACHED_INTEL, CLK_STORE_WRITE_BACK_INTEL);
        p[0] == ({T})0 && p[1] == ({T})7

example: |
  kernel void copy(global const float4 *in, global float4 *out) {
    size_t id = get_global_id(0);
    float4 value = intel_load_with_cache_control(in + id, CLK_LOAD_STREAMING_INTEL);
    intel_store_with_cache_control(out + id, value, CLK_STORE_UNCACHED_INTEL);
  }
