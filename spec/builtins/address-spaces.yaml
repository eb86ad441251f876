# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Finding out which memory a generic pointer points into.
effects: const
gate: generic_address_space

builtins:
  - signature: Q AS T *to_{AS}(Q generic T *p)
    for:
      T: any
      Q: ["", const, volatile, const volatile]
      AS, Class:
        - [global, CrossWorkgroup]
        - [local, Workgroup]
        - [private, Function]
    summary: The same address in the named space, or NULL if it lies in another.
    lower:
      - op: OpGenericCastToPtrExplicit(p, Class)
    examples:
      - "{AS} int *named = zeros_in({AS}); {Q} int *p = named + 1; to_{AS}(p) == named + 1"
      - global int *named = memory; volatile int *p = named; to_global(named) == to_global(p)
      - local float4 named; float4 *p = &named; to_local(p) == &named
      - const int named = 7; const int *p = &named; *to_private(p) == 7
      - code: int *p = (global int *)memory; to_local(p) == NULL && to_private(p) == NULL
        skip_on: &flat_memory
          Intel: the runtime never gives NULL here, from source either
          Portable: the runtime never gives NULL here, from source either
      - code: local int named; int *p = &named; to_global(p) == NULL
        skip_on: *flat_memory

  - signature: cl_mem_fence_flags get_fence(const volatile generic void *p)
    summary: Fence flags that cover the memory that the pointer points into.
    lower:
      # WorkgroupMemory and CrossWorkgroupMemory are the local and global flags, eight bits up.
      - op: OpShiftRightLogical(OpGenericPtrMemSemantics(p), 8)
    examples:
      - int *p = (global int *)memory; (get_fence(p) & CLK_GLOBAL_MEM_FENCE) != 0
      - code: local int named; const int *p = &named; (get_fence(p) & CLK_LOCAL_MEM_FENCE) != 0
        skip_on: {Intel: "the runtime leaves out the local flag, from source too"}
