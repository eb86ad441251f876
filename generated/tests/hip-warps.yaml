# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/warps.yaml"
dialect: "hip"
groups:
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_subgroups,-cl_khr_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {"flags": "-x hip --spirv-version=1.0", "targetFeatures": [], "reasons": ["SPIR-V 1.1 or later"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "uint __lane_id()"
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void __syncwarp(ulong); void __syncwarp()"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_subgroups,-cl_khr_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {"flags": "-x hip --spirv-version=1.0", "targetFeatures": [], "reasons": ["SPIR-V 1.3 or later"]}
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl(double, int, int); double __shfl(double, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_sync(ulong, double, int, int); double __shfl_sync(ulong, double, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_up(double, uint, int); double __shfl_up(double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_up_sync(ulong, double, uint, int); double __shfl_up_sync(ulong, double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_down(double, uint, int); double __shfl_down(double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_down_sync(ulong, double, uint, int); double __shfl_down_sync(ulong, double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_xor(double, int, int); double __shfl_xor(double, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double __shfl_xor_sync(ulong, double, int, int); double __shfl_xor_sync(ulong, double, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __match_any(double)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __match_any_sync(ulong, double)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __match_all_sync(ulong, double, int *)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_subgroups,-cl_khr_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {"flags": "-x hip --spirv-version=1.0", "targetFeatures": [], "reasons": ["SPIR-V 1.3 or later"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl(float, int, int); int __shfl(int, int, int); uint __shfl(uint, int, int);
          long __shfl(long, int, int); ulong __shfl(ulong, int, int); float __shfl(float, int);
          int __shfl(int, int); uint __shfl(uint, int); long __shfl(long, int); ulong __shfl(ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_sync(ulong, float, int, int); int __shfl_sync(ulong, int, int, int);
          uint __shfl_sync(ulong, uint, int, int); long __shfl_sync(ulong, long, int, int);
          ulong __shfl_sync(ulong, ulong, int, int); float __shfl_sync(ulong, float, int);
          int __shfl_sync(ulong, int, int); uint __shfl_sync(ulong, uint, int);
          long __shfl_sync(ulong, long, int); ulong __shfl_sync(ulong, ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_up(float, uint, int); int __shfl_up(int, uint, int); uint __shfl_up(uint, uint, int);
          long __shfl_up(long, uint, int); ulong __shfl_up(ulong, uint, int); float __shfl_up(float, uint);
          int __shfl_up(int, uint); uint __shfl_up(uint, uint); long __shfl_up(long, uint);
          ulong __shfl_up(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_up_sync(ulong, float, uint, int); int __shfl_up_sync(ulong, int, uint, int);
          uint __shfl_up_sync(ulong, uint, uint, int); long __shfl_up_sync(ulong, long, uint, int);
          ulong __shfl_up_sync(ulong, ulong, uint, int); float __shfl_up_sync(ulong, float, uint);
          int __shfl_up_sync(ulong, int, uint); uint __shfl_up_sync(ulong, uint, uint);
          long __shfl_up_sync(ulong, long, uint); ulong __shfl_up_sync(ulong, ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_down(float, uint, int); int __shfl_down(int, uint, int);
          uint __shfl_down(uint, uint, int); long __shfl_down(long, uint, int);
          ulong __shfl_down(ulong, uint, int); float __shfl_down(float, uint); int __shfl_down(int, uint);
          uint __shfl_down(uint, uint); long __shfl_down(long, uint); ulong __shfl_down(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_down_sync(ulong, float, uint, int); int __shfl_down_sync(ulong, int, uint, int);
          uint __shfl_down_sync(ulong, uint, uint, int); long __shfl_down_sync(ulong, long, uint, int);
          ulong __shfl_down_sync(ulong, ulong, uint, int); float __shfl_down_sync(ulong, float, uint);
          int __shfl_down_sync(ulong, int, uint); uint __shfl_down_sync(ulong, uint, uint);
          long __shfl_down_sync(ulong, long, uint); ulong __shfl_down_sync(ulong, ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_xor(float, int, int); int __shfl_xor(int, int, int); uint __shfl_xor(uint, int, int);
          long __shfl_xor(long, int, int); ulong __shfl_xor(ulong, int, int); float __shfl_xor(float, int);
          int __shfl_xor(int, int); uint __shfl_xor(uint, int); long __shfl_xor(long, int);
          ulong __shfl_xor(ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "float __shfl_xor_sync(ulong, float, int, int); int __shfl_xor_sync(ulong, int, int, int);
          uint __shfl_xor_sync(ulong, uint, int, int); long __shfl_xor_sync(ulong, long, int, int);
          ulong __shfl_xor_sync(ulong, ulong, int, int); float __shfl_xor_sync(ulong, float, int);
          int __shfl_xor_sync(ulong, int, int); uint __shfl_xor_sync(ulong, uint, int);
          long __shfl_xor_sync(ulong, long, int); ulong __shfl_xor_sync(ulong, ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __ballot(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __ballot_sync(ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __activemask()"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __all(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __any(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __all_sync(ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __any_sync(ulong, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __match_any(float); ulong __match_any(int); ulong __match_any(uint); ulong __match_any(long);
          ulong __match_any(ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __match_any_sync(ulong, float); ulong __match_any_sync(ulong, int);
          ulong __match_any_sync(ulong, uint); ulong __match_any_sync(ulong, long);
          ulong __match_any_sync(ulong, ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong __match_all_sync(ulong, float, int *); ulong __match_all_sync(ulong, int, int *);
          ulong __match_all_sync(ulong, uint, int *); ulong __match_all_sync(ulong, long, int *);
          ulong __match_all_sync(ulong, ulong, int *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __reduce_add_sync(ulong, int); uint __reduce_add_sync(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __reduce_min_sync(ulong, int); uint __reduce_min_sync(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int __reduce_max_sync(ulong, int); uint __reduce_max_sync(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __reduce_and_sync(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __reduce_or_sync(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __reduce_xor_sync(ulong, uint)"
examples:
  - local: [64]
    code: "__lane_id() == threadIdx.x % 32"
    flags: ["-x hip"]
  - local: [64]
    code: |
      __shared__ int tile[64];
      tile[threadIdx.x] = threadIdx.x;
      __syncwarp();
      tile[threadIdx.x ^ 31] += 100;
      __syncwarp(0xffffffff);
      tile[threadIdx.x] == threadIdx.x + 100
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      float mine = threadIdx.x, read = __shfl(mine, 5), masked = __shfl_sync(0xffffffff, mine, 9, 8);
      float narrow = __shfl(mine, 9, 8), whole = __shfl_sync(0xffffffff, mine, 5);
      read == warp + (5u) && whole == read && masked == warp + (i / 8 * 8 + 1) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      double mine = threadIdx.x, read = __shfl(mine, 5), masked = __shfl_sync(0xffffffff, mine, 9, 8);
      double narrow = __shfl(mine, 9, 8), whole = __shfl_sync(0xffffffff, mine, 5);
      read == warp + (5u) && whole == read && masked == warp + (i / 8 * 8 + 1) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      ulong mine = threadIdx.x, read = __shfl(mine, 5), masked = __shfl_sync(0xffffffff, mine, 9, 8);
      ulong narrow = __shfl(mine, 9, 8), whole = __shfl_sync(0xffffffff, mine, 5);
      read == warp + (5u) && whole == read && masked == warp + (i / 8 * 8 + 1) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      long mine = threadIdx.x, read = __shfl_up(mine, 5), masked = __shfl_up_sync(0xffffffff, mine, 9, 8);
      long narrow = __shfl_up(mine, 9, 8), whole = __shfl_up_sync(0xffffffff, mine, 5);
      read == warp + (i < 5 ? i : i - 5) && whole == read && masked == warp + (i) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      float mine = threadIdx.x, read = __shfl_down(mine, 5), masked = __shfl_down_sync(0xffffffff, mine, 9, 8);
      float narrow = __shfl_down(mine, 9, 8), whole = __shfl_down_sync(0xffffffff, mine, 5);
      read == warp + (i > 26 ? i : i + 5) && whole == read && masked == warp + (i) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      ulong mine = threadIdx.x, read = __shfl_down(mine, 5), masked = __shfl_down_sync(0xffffffff, mine, 9, 8);
      ulong narrow = __shfl_down(mine, 9, 8), whole = __shfl_down_sync(0xffffffff, mine, 5);
      read == warp + (i > 26 ? i : i + 5) && whole == read && masked == warp + (i) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      double mine = threadIdx.x, read = __shfl_xor(mine, 5), masked = __shfl_xor_sync(0xffffffff, mine, 9, 8);
      double narrow = __shfl_xor(mine, 9, 8), whole = __shfl_xor_sync(0xffffffff, mine, 5);
      read == warp + (i ^ 5) && whole == read && masked == warp + (i & 8 ? i ^ 9 : i) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      int mine = threadIdx.x, read = __shfl_xor(mine, 5), masked = __shfl_xor_sync(0xffffffff, mine, 9, 8);
      int narrow = __shfl_xor(mine, 9, 8), whole = __shfl_xor_sync(0xffffffff, mine, 5);
      read == warp + (i ^ 5) && whole == read && masked == warp + (i & 8 ? i ^ 9 : i) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      uint i = threadIdx.x % 32, warp = threadIdx.x - i;
      uint mine = threadIdx.x, read = __shfl_xor(mine, 5), masked = __shfl_xor_sync(0xffffffff, mine, 9, 8);
      uint narrow = __shfl_xor(mine, 9, 8), whole = __shfl_xor_sync(0xffffffff, mine, 5);
      read == warp + (i ^ 5) && whole == read && masked == warp + (i & 8 ? i ^ 9 : i) && narrow == masked
    flags: ["-x hip"]
  - local: [64]
    code: |
      int sum = threadIdx.x % 32;
      for (int step = 4; step > 0; step /= 2) sum += __shfl_down(sum, step, 8);
      threadIdx.x % 8 != 0 || sum == threadIdx.x % 32 * 8 + 28
    flags: ["-x hip"]
  - local: [64]
    code: "__ballot(threadIdx.x & 2) == 0xcccccccc"
    flags: ["-x hip"]
  - local: [32]
    code: "ulong mask = 0xffffu << (threadIdx.x & 16); __ballot_sync(mask, threadIdx.x & 2) == (0xcccccccc & mask)"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x % 4 != 0 || __activemask() == 0x11111111"
    flags: ["-x hip"]
  - local: [64]
    code: |
      int some = __all(threadIdx.x % 32 == 31), first = __all(threadIdx.x < 32 ? 6 : 0);
      some == 0 && first == (threadIdx.x < 32)
    flags: ["-x hip"]
  - local: [64]
    code: |
      int some = __any(threadIdx.x % 32 == 31), first = __any(threadIdx.x < 32 ? 6 : 0);
      some == 1 && first == (threadIdx.x < 32)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x, mask = 0xffffu << (i & 16);
      int some = __all_sync(mask, i % 16 == 3), low = __all_sync(mask, i < 16);
      some == 0 && low == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x, mask = 0xffffu << (i & 16);
      int some = __any_sync(mask, i % 16 == 3), low = __any_sync(mask, i < 16);
      some == 1 && low == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: "__match_any((float)(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"
    flags: ["-x hip"]
  - local: [32]
    code: "__match_any((double)(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"
    flags: ["-x hip"]
  - local: [32]
    code: "__match_any((int)(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"
    flags: ["-x hip"]
  - local: [32]
    code: "__match_any((uint)(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"
    flags: ["-x hip"]
  - local: [32]
    code: "__match_any((long)(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"
    flags: ["-x hip"]
  - local: [32]
    code: "__match_any((ulong)(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x > 7 || __match_any_sync(0xff, (float)(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x > 7 || __match_any_sync(0xff, (double)(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x > 7 || __match_any_sync(0xff, (int)(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x > 7 || __match_any_sync(0xff, (uint)(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x > 7 || __match_any_sync(0xff, (long)(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2"
    flags: ["-x hip"]
  - local: [32]
    code: "threadIdx.x > 7 || __match_any_sync(0xff, (ulong)(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2"
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x;
      int agreed;
      ulong found = __match_all_sync(0xffffu << (i & 16), (float)(i == 20), &agreed);
      found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x;
      int agreed;
      ulong found = __match_all_sync(0xffffu << (i & 16), (double)(i == 20), &agreed);
      found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x;
      int agreed;
      ulong found = __match_all_sync(0xffffu << (i & 16), (int)(i == 20), &agreed);
      found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x;
      int agreed;
      ulong found = __match_all_sync(0xffffu << (i & 16), (uint)(i == 20), &agreed);
      found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x;
      int agreed;
      ulong found = __match_all_sync(0xffffu << (i & 16), (long)(i == 20), &agreed);
      found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: |
      uint i = threadIdx.x;
      int agreed;
      ulong found = __match_all_sync(0xffffu << (i & 16), (ulong)(i == 20), &agreed);
      found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_add_sync(0xffffu << (i & 16), (int)(i + 1)) == (i < 16 ? 136 : 392)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_add_sync(0xffffu << (i & 16), (uint)(i + 1)) == (i < 16 ? 136 : 392)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_min_sync(0xffffu << (i & 16), (int)(i + 1)) == (i < 16 ? 1 : 17)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_min_sync(0xffffu << (i & 16), (uint)(i + 1)) == (i < 16 ? 1 : 17)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_max_sync(0xffffu << (i & 16), (uint)(i + 1)) == (i < 16 ? 16 : 32)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_and_sync(0xffffu << (i & 16), (uint)(i + 1)) == (i < 16 ? 0 : 0)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_or_sync(0xffffu << (i & 16), (uint)(i + 1)) == (i < 16 ? 31 : 63)"
    flags: ["-x hip"]
  - local: [32]
    code: "uint i = threadIdx.x; __reduce_xor_sync(0xffffu << (i & 16), (uint)(i + 1)) == (i < 16 ? 16 : 48)"
    flags: ["-x hip"]
  - local: [32]
    code: "__reduce_and_sync(0xffffffff, threadIdx.x | 0x41) == 0x41"
    flags: ["-x hip"]
