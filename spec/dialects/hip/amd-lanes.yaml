# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: The builtins of an AMD wave that ROCm's libraries are written in, for a warp of 32 on any other device.
effects: convergent
gate: sub_groups && spirv >= 1.3 && !triple(spirv64-amd-amdhsa)

builtins:
  - signature: void __builtin_amdgcn_wave_barrier(void)
    summary: Waits for the warp. The lanes of a wave need no more than a hint, but those of a sub-group may drift apart.
    lower:
      - op:
          - kernel_mode(SubgroupSize(32))
          - OpControlBarrier(Subgroup, Subgroup, AcquireRelease | WorkgroupMemory | CrossWorkgroupMemory)
    examples:
      - local: [64]
        code: |
          __shared__ int tile[64];
          tile[threadIdx.x] = threadIdx.x;
          __builtin_amdgcn_wave_barrier();
          tile[threadIdx.x ^ 31] == (threadIdx.x ^ 31)

  - signature: void __builtin_amdgcn_fence(uint order, const char *scope, ...spaces)
    arguments: {order: constant}
    summary: A fence on all memory. A rule cannot read a string, so it takes the widest scope, which serves for any.
    lower:
      - when: __opencl_c_atomic_scope_all_devices
        op: OpMemoryBarrier(CrossDevice, in_all_memory[orders[order]])
      - op: OpMemoryBarrier(Device, in_all_memory[orders[order]])
    examples:
      - int *p = (int *)memory; *p = 5; __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront"); *p == 5

  - signature: void __builtin_amdgcn_s_waitcnt(int counts)
    arguments: {counts: constant}
    summary: Waits for all of the thread's loads and stores, whichever the counts name.
    lower:
      - op: OpMemoryBarrier(Device, AcquireRelease | WorkgroupMemory | CrossWorkgroupMemory)
    examples:
      - int *p = (int *)memory; *p = 5; __builtin_amdgcn_s_waitcnt(0); *p == 5

  - signature: uint __builtin_amdgcn_mbcnt_{part}(uint mask, uint base)
    for:
      part, Below, Expected:
        - [lo, (1u << __hip_lane()) - 1, (threadIdx.x + 1) / 2]
        - [hi, 0u, 0u]
    summary: Adds to `base` the bits that half of a mask has for the lanes below this one.
    lower:
      - body: return base + popcount(mask & (Below));
    examples:
      - {local: [32], code: "__builtin_amdgcn_mbcnt_{part}(0x55555555, 7) == 7 + {Expected}"}

  - signature: int __builtin_amdgcn_ds_bpermute(int address, int x)
    summary: The value in the lane whose number is a quarter of `address`.
    lower:
      - body: return __hip_read_lane(x, (uint)address / 4 % 32);
    examples:
      - {local: [32], code: "__builtin_amdgcn_ds_bpermute((31 - threadIdx.x) * 4, threadIdx.x) == 31 - threadIdx.x"}

  - signature: int __builtin_amdgcn_readfirstlane(int x)
    summary: The value in the first active lane.
    lower:
      - body: return __hip_read_lane(x, ctz(__hip_ballot(true)));
    examples:
      - {local: [64], code: __builtin_amdgcn_readfirstlane(threadIdx.x + 1) == threadIdx.x / 32 * 32 + 1}

  - signature: int __builtin_amdgcn_ds_swizzle(int x, int pattern)
    arguments: {pattern: 0..33023}
    summary: Exchanges values by three masks on the lane's number, or within each four lanes.
    lower:
      - body: |
          uint lane = __hip_lane();
          uint masked = ((lane & pattern) | pattern >> 5) ^ pattern >> 10, inFour = (lane & ~3) | (pattern >> lane % 4 * 2 & 3);
          return __hip_read_lane(x, (pattern & 0x8000 ? inFour : masked) % 32);
    examples:
      - {local: [32], code: "__builtin_amdgcn_ds_swizzle(threadIdx.x, 0x1e0) == 15"}
      - {local: [32], code: "__builtin_amdgcn_ds_swizzle(threadIdx.x, 0x401f) == (threadIdx.x ^ 16)"}
      - {local: [32], code: "__builtin_amdgcn_ds_swizzle(threadIdx.x, 0x801b) == (threadIdx.x ^ 3)"}

  - signature: int __hip_move(int old, int x, int control, int rows, int banks, bool zeroes)
    internal: true
    summary: A move between lanes, in rows of 16 and banks of 4.
    lower:
      - body: |
          int lane = __hip_lane(), row = lane & 16, column = lane & 15, n = control & 15, kind = control >> 4;
          int from = kind < 0x10       ? (lane & ~3) | (control >> lane % 4 * 2 & 3)
                     : kind == 0x10    ? (column + n < 16 ? lane + n : -1)
                     : kind == 0x11    ? (column >= n ? lane - n : -1)
                     : kind == 0x12    ? row | ((column - n) & 15)
                     : control == 0x130 ? (lane < 31 ? lane + 1 : -1)
                     : control == 0x134 ? (lane + 1) & 31
                     : control == 0x138 ? lane - 1
                     : control == 0x13c ? (lane - 1) & 31
                     : control == 0x140 ? lane ^ 15
                     : control == 0x141 ? lane ^ 7
                     : control == 0x142 ? row - 1
                     : kind == 0x15    ? row | n
                     : kind == 0x16    ? lane ^ n
                                       : -1;
          int moved = __hip_read_lane(x, (uint)from % 32);
          bool isWritten = rows >> lane / 16 & banks >> column / 4 & 1;
          return !isWritten ? old : from >= 0 ? moved : zeroes ? 0 : old;

  - signature: int __builtin_amdgcn_update_dpp(int old, int x, int control, int rows, int banks, bool bound_control)
    arguments: &dpp {control: 0..367, rows: 0..15, banks: 0..15, bound_control: constant}
    summary: The value of the lane that `control` picks, or `old` in a row or a bank that is masked off.
    lower:
      - body: return __hip_move(old, x, control, rows, banks, bound_control);
    examples:
      - local: [32]
        code: |
          int i = threadIdx.x, below = __builtin_amdgcn_update_dpp(-1, i, 0x113, 15, 7, true);
          int across = __builtin_amdgcn_update_dpp(-1, i, 0x142, 15, 15, false);
          below == (i % 16 > 11 ? -1 : i % 16 < 3 ? 0 : i - 3) && across == (i < 16 ? -1 : 15)

  - signature: int __builtin_amdgcn_mov_dpp(int x, int control, int rows, int banks, bool bound_control)
    arguments: *dpp
    summary: The value of the lane that `control` picks.
    lower:
      - body: return __hip_move(0, x, control, rows, banks, bound_control);
    examples:
      - local: [32]
        code: |
          int i = threadIdx.x, paired = __builtin_amdgcn_mov_dpp(i, 0xb1, 15, 15, false);
          int rotated = __builtin_amdgcn_mov_dpp(i, 0x124, 15, 15, false), mirrored = __builtin_amdgcn_mov_dpp(i, 0x140, 15, 15, false);
          paired == (i ^ 1) && rotated == i / 16 * 16 + (i + 12) % 16 && mirrored == (i ^ 15)

  - signature: uint __builtin_amdgcn_perm(uint high, uint low, uint selectors)
    effects: const
    summary: Each byte of `selectors` picks a byte of the pair (0 to 7), the sign of a half (8 to 11), 0 (12) or 255.
    lower:
      - body: |
          ulong pair = upsample(high, low);
          uint result = 0;
          for (int shift = 0; shift < 32; shift += 8) {
            uint n = selectors >> shift & 255;
            uint byte = n < 8 ? pair >> 8 * n : n < 12 ? -(pair >> (16 * n - 113) & 1) : n == 12 ? 0 : 255;
            result |= (byte & 255) << shift;
          }
          return result;
    examples:
      - __builtin_amdgcn_perm(0x77665544, 0x33221100, 0x07040302) == 0x77443322
      - __builtin_amdgcn_perm(0x80000000, 0x00008000, 0x0b0a0908) == 0xff0000ff && __builtin_amdgcn_perm(1, 1, 0x0c0dff0c) == 0x00ffff00

  - signature: void __builtin_amdgcn_s_sleep(int duration)
    summary: A hint that the wave is waiting, which SPIR-V has no way to pass on.
    lower:
      - body: return;
    examples:
      - __builtin_amdgcn_s_sleep(1); threadIdx.x == 0
