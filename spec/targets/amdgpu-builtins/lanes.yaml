# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: Votes, reductions and exchanges between the lanes of an AMD wave.
effects: convergent
gate: triple(spirv64-amd-amdhsa)

types:
  __amdgcn_pair: {struct: "uint first; uint second;"}

builtins:
  - signature: T __builtin_amdgcn_ballot_w{Wave}(bool predicate)
    for:
      T, Wave, Needs:
        - [uint, 32, target(wavefrontsize32)]
        - [ulong, 64, true]
    gate: Needs
    summary: A bit for each active lane, set where the predicate holds.
    lower:
      - import: spirv.llvm_amdgcn_ballot_i{Wave}
    no_examples: &gpu Only an AMD GPU can run it.

  - signature: bool __builtin_amdgcn_inverse_ballot_w{Wave}(T mask)
    for:
      T, Wave:
        - [uint, 32]
        - [ulong, 64]
    gate: target(wavefrontsize{Wave})
    summary: This lane's bit of a mask that all lanes share.
    lower:
      - import: spirv.llvm_amdgcn_inverse_ballot_i{Wave}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_read_exec{part}(void)
    for:
      T, part, Wave, Shift:
        - [ulong, "", 64, 0]
        - [uint, _lo, 32, 0]
        - [uint, _hi, 64, 32]
    summary: The mask of active lanes, or half of it.
    lower:
      - body: return __builtin_amdgcn_ballot_w{Wave}(true) >> Shift;
    no_examples: *gpu

  - signature: ulong __builtin_amdgcn_{name}(T a, T b, int predicate)
    for:
      name, T, Intrinsic:
        - [sicmp, int, icmp_i64_i32]
        - [uicmp, uint, icmp_i64_i32]
        - [sicmpl, long, icmp_i64_i64]
        - [uicmpl, ulong, icmp_i64_i64]
        - [fcmpf, float, fcmp_i64_f32]
        - [fcmp, double, fcmp_i64_f64]
    arguments: {predicate: constant}
    summary: The ballot of a comparison, which is given by its LLVM predicate number.
    lower:
      - import: spirv.llvm_amdgcn_{Intrinsic}
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_mbcnt_{part}(uint mask, uint base)
    for: {part: [lo, hi]}
    effects: const
    summary: Adds to `base` the bits that half of a mask has for the lanes below this one.
    lower:
      - import: spirv.llvm_amdgcn_mbcnt_{part}
    no_examples: *gpu

  - signature: T __builtin_amdgcn_wave_reduce_{name}_{type}(T x, int strategy)
    for:
      name, type, T, Sign, Overload:
        - [[add, sub], u32, uint, "", i32]
        - [[add, sub], u64, ulong, "", i64]
        - [[min, max], i32, int, "", i32]
        - [[min, max], i64, long, "", i64]
        - [[min, max], u32, uint, u, i32]
        - [[min, max], u64, ulong, u, i64]
        - [[and, or, xor], b32, int, "", i32]
        - [[and, or, xor], b64, long, "", i64]
        - [[fadd, fsub, fmin, fmax], f32, float, "", f32]
    arguments: {strategy: constant}
    summary: Combines the values of the active lanes.
    lower:
      - import: spirv.llvm_amdgcn_wave_reduce_{Sign}{name}_{Overload}
    no_examples: *gpu

  - signature: int __builtin_amdgcn_readfirstlane(int x)
    summary: The value of the first active lane.
    lower:
      - import: spirv.llvm_amdgcn_readfirstlane_i32
    no_examples: *gpu

  - signature: int __builtin_amdgcn_readlane(int x, int lane)
    summary: The value of a lane that all lanes agree on.
    lower:
      - import: spirv.llvm_amdgcn_readlane_i32
    no_examples: *gpu

  - signature: int __builtin_amdgcn_ds_swizzle(int x, int pattern)
    arguments: {pattern: constant}
    summary: Exchanges values in a fixed pattern.
    lower:
      - import: spirv.llvm_amdgcn_ds_swizzle
    no_examples: *gpu

  - signature: int __builtin_amdgcn_ds_{name}(int address, int x)
    for:
      name, Needs:
        - [[permute, bpermute], true]
        - [bpermute_fi_b32, target(gfx12-insts)]
    gate: Needs
    summary: Sends a value to the lane `address / 4`; or, backwards, fetches that lane's.
    lower:
      - import: spirv.llvm_amdgcn_ds_{name}
    no_examples: *gpu

  # clang checks the next three itself, and takes other types of up to 64 bits too. It moves floats as integers.
  - signature: T __builtin_amdgcn_update_dpp(T old, T x, int control, int row_mask, int bank_mask, bool bound_control)
    for:
      T, Overload: &movable
        - [[int, uint, float], i32]
        - [[long, ulong, double], i64]
    gate: target(dpp)
    arguments: &dpp {control: constant, row_mask: constant, bank_mask: constant, bound_control: constant}
    summary: The value of the lane that `control` picks, or `old` where the masks disable the move.
    lower:
      - where: is_integer(T)
        import: spirv.llvm_amdgcn_update_dpp_{Overload}
      - body: |
          __unsigned(T) kept = __as(__unsigned(T), old), moved = __as(__unsigned(T), x);
          return __as(T, __builtin_amdgcn_update_dpp(kept, moved, control, row_mask, bank_mask, bound_control));
    no_examples: *gpu

  # Where clang leaves `old` undefined, this gives 0.
  - signature: T __builtin_amdgcn_mov_dpp(T x, int control, int row_mask, int bank_mask, bool bound_control)
    for: {T: [int, uint, long, ulong]}
    gate: target(dpp)
    arguments: *dpp
    summary: The value of the lane that `control` picks.
    lower:
      - body: return __builtin_amdgcn_update_dpp((T)0, x, control, row_mask, bank_mask, bound_control);
    no_examples: *gpu

  - signature: T __builtin_amdgcn_mov_dpp8(T x, uint selectors)
    for:
      T, Overload: *movable
    gate: target(gfx10-insts)
    arguments: {selectors: constant}
    summary: Permutes each group of eight lanes.
    lower:
      - where: is_integer(T)
        import: spirv.llvm_amdgcn_mov_dpp8_{Overload}
      - body: return __as(T, __builtin_amdgcn_mov_dpp8(__as(__unsigned(T), x), selectors));
    no_examples: *gpu

  - signature: >-
      uint __builtin_amdgcn_{name}(uint old, uint x, uint low, uint high, bool fetch_inactive, bool bound_control)
    for: {name: [permlane16, permlanex16]}
    gate: target(gfx10-insts)
    arguments: {fetch_inactive: constant, bound_control: constant}
    summary: Gathers from this row of 16 lanes, or with x from the other, by the selectors in `low` and `high`.
    lower:
      - import: spirv.llvm_amdgcn_{name}_i32
    no_examples: *gpu

  - signature: >-
      uint __builtin_amdgcn_{name}_var(uint old, uint x, uint selector, bool fetch_inactive, bool bound_control)
    for: {name: [permlane16, permlanex16]}
    gate: target(gfx12-insts)
    arguments: {fetch_inactive: constant, bound_control: constant}
    summary: The same with a selector for each lane.
    lower:
      - import: spirv.llvm_amdgcn_{name}_var
    no_examples: *gpu

  - signature: uint __builtin_amdgcn_permlane64(uint x)
    gate: target(gfx11-insts)
    summary: The value of the same lane in the other half of the wave.
    lower:
      - import: spirv.llvm_amdgcn_permlane64_i32
    no_examples: *gpu

  - signature: int __builtin_amdgcn_permlane_{pattern}(int x, int operand, int width)
    for: {pattern: [bcast, up, down, xor]}
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    summary: Broadcasts, shifts or exchanges values within groups of lanes.
    lower:
      - import: spirv.llvm_amdgcn_permlane_{pattern}
    no_examples: *gpu

  - signature: int __builtin_amdgcn_permlane_idx_gen(int x, int width)
    gate: target(gfx1250-insts) && target(wavefrontsize32)
    summary: Computes lane indices for a later permutation.
    lower:
      - import: spirv.llvm_amdgcn_permlane_idx_gen
    no_examples: *gpu

  - signature: __amdgcn_pair __amdgcn_permlane{N}_swap(uint a, uint b, bool fetch_inactive, bool bound_control)
    internal: true
    for: {N: [16, 32]}
    arguments: {fetch_inactive: constant, bound_control: constant}
    summary: The intrinsic behind the next builtin.
    lower:
      - import: spirv.llvm_amdgcn_permlane{N}_swap

  - signature: uint2 __builtin_amdgcn_permlane{N}_swap(uint a, uint b, bool fetch_inactive, bool bound_control)
    for: {N: [16, 32]}
    gate: target(permlane{N}-swap)
    arguments: {fetch_inactive: constant, bound_control: constant}
    summary: Swaps the odd groups of 16 or 32 lanes of `a` with the even groups of `b`, and returns both.
    lower:
      - body: |
          __amdgcn_pair pair = __amdgcn_permlane{N}_swap(a, b, fetch_inactive, bound_control);
          return (uint2)(pair.first, pair.second);
    no_examples: *gpu
