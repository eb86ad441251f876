# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/amd-lanes.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices", "targetFeatures": []}
    calls:
      - emits: "OpMemoryBarrier"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_fence([(uint)1], const char *, uint)"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_wave_barrier()"
      - emits: "OpMemoryBarrier"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_fence([(uint)1], const char *, uint)"
      - emits: "OpMemoryBarrier"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_waitcnt([(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_mbcnt_lo(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_mbcnt_hi(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_bpermute(int, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_readfirstlane(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_ds_swizzle(int, [(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)1], [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)1], [(int)1], [(bool)1])"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_perm(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_sleep(int)"
constants:
  - call: "int __builtin_amdgcn_ds_swizzle(int, [(int)0])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_ds_swizzle(int, [(int)33023])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_ds_swizzle(int, [(int)-1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_amdgcn_ds_swizzle' must be"
  - call: "int __builtin_amdgcn_ds_swizzle(int, [(int)33024])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_amdgcn_ds_swizzle' must be"
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)0], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)367], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)-1], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 3 of '__builtin_amdgcn_update_dpp' must be"
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)368], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 3 of '__builtin_amdgcn_update_dpp' must be"
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)0], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)15], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)-1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 4 of '__builtin_amdgcn_update_dpp' must be"
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)16], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 4 of '__builtin_amdgcn_update_dpp' must be"
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)1], [(int)0], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)1], [(int)15], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)1], [(int)-1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 5 of '__builtin_amdgcn_update_dpp' must be"
  - call: "int __builtin_amdgcn_update_dpp(int, int, [(int)1], [(int)1], [(int)16], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 5 of '__builtin_amdgcn_update_dpp' must be"
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)0], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)367], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)-1], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_amdgcn_mov_dpp' must be"
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)368], [(int)1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_amdgcn_mov_dpp' must be"
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)0], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)15], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)-1], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 3 of '__builtin_amdgcn_mov_dpp' must be"
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)16], [(int)1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 3 of '__builtin_amdgcn_mov_dpp' must be"
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)1], [(int)0], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)1], [(int)15], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)1], [(int)-1], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 4 of '__builtin_amdgcn_mov_dpp' must be"
  - call: "int __builtin_amdgcn_mov_dpp(int, [(int)1], [(int)1], [(int)16], [(bool)1])"
    flags: "-x hip"
    targetFeatures: []
    refusal: "argument 4 of '__builtin_amdgcn_mov_dpp' must be"
examples:
  - local: [64]
    code: |
      __shared__ int tile[64];
      tile[threadIdx.x] = threadIdx.x;
      __builtin_amdgcn_wave_barrier();
      tile[threadIdx.x ^ 31] == (threadIdx.x ^ 31)
    flags: ["-x hip"]
  - code: "int *p = (int *)memory; *p = 5; __builtin_amdgcn_fence(__ATOMIC_RELEASE, \"wavefront\"); *p == 5"
    flags: ["-x hip", "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices"]
  - code: "int *p = (int *)memory; *p = 5; __builtin_amdgcn_s_waitcnt(0); *p == 5"
    flags: ["-x hip"]
  - local: [32]
    code: "__builtin_amdgcn_mbcnt_lo(0x55555555, 7) == 7 + (threadIdx.x + 1) / 2"
    flags: ["-x hip"]
  - local: [32]
    code: "__builtin_amdgcn_mbcnt_hi(0x55555555, 7) == 7 + 0u"
    flags: ["-x hip"]
  - local: [32]
    code: "__builtin_amdgcn_ds_bpermute((31 - threadIdx.x) * 4, threadIdx.x) == 31 - threadIdx.x"
    flags: ["-x hip"]
  - local: [64]
    code: "__builtin_amdgcn_readfirstlane(threadIdx.x + 1) == threadIdx.x / 32 * 32 + 1"
    flags: ["-x hip"]
  - local: [32]
    code: "__builtin_amdgcn_ds_swizzle(threadIdx.x, 0x1e0) == 15"
    flags: ["-x hip"]
  - local: [32]
    code: "__builtin_amdgcn_ds_swizzle(threadIdx.x, 0x401f) == (threadIdx.x ^ 16)"
    flags: ["-x hip"]
  - local: [32]
    code: "__builtin_amdgcn_ds_swizzle(threadIdx.x, 0x801b) == (threadIdx.x ^ 3)"
    flags: ["-x hip"]
  - local: [32]
    code: |
      int i = threadIdx.x, below = __builtin_amdgcn_update_dpp(-1, i, 0x113, 15, 7, true);
      int across = __builtin_amdgcn_update_dpp(-1, i, 0x142, 15, 15, false);
      below == (i % 16 > 11 ? -1 : i % 16 < 3 ? 0 : i - 3) && across == (i < 16 ? -1 : 15)
    flags: ["-x hip"]
  - local: [32]
    code: |
      int i = threadIdx.x, paired = __builtin_amdgcn_mov_dpp(i, 0xb1, 15, 15, false);
      int rotated = __builtin_amdgcn_mov_dpp(i, 0x124, 15, 15, false), mirrored = __builtin_amdgcn_mov_dpp(i, 0x140, 15, 15, false);
      paired == (i ^ 1) && rotated == i / 16 * 16 + (i + 12) % 16 && mirrored == (i ^ 15)
    flags: ["-x hip"]
  - code: "__builtin_amdgcn_perm(0x77665544, 0x33221100, 0x07040302) == 0x77443322"
    flags: ["-x hip"]
  - code: "__builtin_amdgcn_perm(0x80000000, 0x00008000, 0x0b0a0908) == 0xff0000ff && __builtin_amdgcn_perm(1, 1, 0x0c0dff0c) == 0x00ffff00"
    flags: ["-x hip"]
  - code: "__builtin_amdgcn_s_sleep(1); threadIdx.x == 0"
    flags: ["-x hip"]
