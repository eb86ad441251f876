# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/address-spaces.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_generic_address_space"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space", "targetFeatures": []}
    calls:
      - emits: "OpGenericCastToPtrExplicit"
        effects: "const"
        overloads: "global int * to_global(generic int *); local int * to_local(generic int *);
          private int * to_private(generic int *); const global int * to_global(const generic int *);
          const local int * to_local(const generic int *);
          const private int * to_private(const generic int *);
          volatile global int * to_global(volatile generic int *);
          volatile local int * to_local(volatile generic int *);
          volatile private int * to_private(volatile generic int *);
          const volatile global int * to_global(const volatile generic int *);
          const volatile local int * to_local(const volatile generic int *);
          const volatile private int * to_private(const volatile generic int *)"
      - emits: "OpShiftRightLogical OpGenericPtrMemSemantics"
        effects: "const"
        overloads: "cl_mem_fence_flags get_fence(const volatile generic void *)"
examples:
  - code: "global int *named = zeros_in(global);  int *p = named + 1; to_global(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local int *named = zeros_in(local);  int *p = named + 1; to_local(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private int *named = zeros_in(private); const int *p = named + 1; to_private(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *named = zeros_in(global); volatile int *p = named + 1; to_global(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private int *named = zeros_in(private); volatile int *p = named + 1; to_private(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *named = zeros_in(global); const volatile int *p = named + 1; to_global(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local int *named = zeros_in(local); const volatile int *p = named + 1; to_local(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private int *named = zeros_in(private); const volatile int *p = named + 1; to_private(p) == named + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *named = memory; volatile int *p = named; to_global(named) == to_global(p)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local float4 named; float4 *p = &named; to_local(p) == &named"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "const int named = 7; const int *p = &named; *to_private(p) == 7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "int *p = (global int *)memory; to_local(p) == NULL && to_private(p) == NULL"
    skip_on: {
        "Intel": "the runtime never gives NULL here, from source either",
        "Portable": "the runtime never gives NULL here, from source either"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local int named; int *p = &named; to_global(p) == NULL"
    skip_on: {
        "Intel": "the runtime never gives NULL here, from source either",
        "Portable": "the runtime never gives NULL here, from source either"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "int *p = (global int *)memory; (get_fence(p) & CLK_GLOBAL_MEM_FENCE) != 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local int named; const int *p = &named; (get_fence(p) & CLK_LOCAL_MEM_FENCE) != 0"
    skip_on: {"Intel": "the runtime leaves out the local flag, from source too"}
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
