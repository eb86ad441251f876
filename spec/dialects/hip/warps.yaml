# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Functions across a warp. A kernel that reaches one runs in sub-groups of 32 threads.
effects: convergent
gate: sub_groups

builtins:
  - signature: uint __hip_lane(void)
    internal: true
    summary: The thread's lane.
    lower: &lane
      - op: [&warp kernel_mode(SubgroupSize(32)), variable(SubgroupLocalInvocationId)]

  - signature: T __hip_read_lane(T value, uint lane)
    for: {T: hip_arithmetic}
    internal: true
    summary: The value in that lane.
    lower:
      - op: [*warp, "OpGroupNonUniformShuffle(Subgroup, value, lane)"]

  - signature: uint __hip_ballot(bool predicate)
    internal: true
    summary: The active lanes whose predicate holds.
    lower:
      - op: [*warp, "OpCompositeExtract(OpGroupNonUniformBallot<uint4>(Subgroup, predicate), 0)"]

  - signature: uint __lane_id(void)
    effects: const
    summary: The thread's position in its warp.
    lower: *lane
    examples:
      - {local: [64], code: __lane_id() == threadIdx.x % 32}

  - signature: void __syncwarp(ulong mask)
    optional:
      mask: {default: -1}
    summary: Waits for the whole warp, whatever the mask, and makes its writes visible within it.
    lower:
      - op: [*warp, "OpControlBarrier(Subgroup, Subgroup, AcquireRelease | WorkgroupMemory | CrossWorkgroupMemory)"]
    examples:
      - local: [64]
        code: |
          __shared__ int tile[64];
          tile[threadIdx.x] = threadIdx.x;
          __syncwarp();
          tile[threadIdx.x ^ 31] += 100;
          __syncwarp(0xffffffff);
          tile[threadIdx.x] == threadIdx.x + 100

  - signature:
      - T __shfl{way}(T value, Offset offset, int width)
      - T __shfl{way}_sync(ulong mask, T value, Offset offset, int width)
    for:
      # The lane that is read; then, for the examples, that lane with an offset of 5, and of 9 in a width of 8.
      way, Offset, Source, Whole, Narrow:
        - ["", int, first + (offset & last), "5u", i / 8 * 8 + 1]
        - [_up, uint, "offset > lane - first ? lane : lane - offset", "i < 5 ? i : i - 5", i]
        - [_down, uint, "offset > first + last - lane ? lane : lane + offset", "i > 26 ? i : i + 5", i]
        - [_xor, int, "(lane ^ offset) > first + last ? lane : lane ^ offset", i ^ 5, "i & 8 ? i ^ 9 : i"]
      T: hip_arithmetic
    optional:
      width: {default: 32}
    gate: &non_uniform spirv >= 1.3
    summary: >-
      The value in the lane with that number, that far below or above, or differing in those bits. Lanes count within
      sections of `width`, a power of two. A thread that would read past its section keeps its own value.
    lower:
      - body: |
          uint lane = __hip_lane(), last = min(width, 32) - 1, first = lane & ~last;
          return __hip_read_lane(value, (uint)(Source));
    examples:
      - local: [64]
        code: |
          uint i = threadIdx.x % 32, warp = threadIdx.x - i;
          {T} mine = threadIdx.x, read = __shfl{way}(mine, 5), masked = __shfl{way}_sync(0xffffffff, mine, 9, 8);
          {T} narrow = __shfl{way}(mine, 9, 8), whole = __shfl{way}_sync(0xffffffff, mine, 5);
          read == warp + ({Whole}) && whole == read && masked == warp + ({Narrow}) && narrow == masked
      - local: [64]
        code: |
          int sum = threadIdx.x % 32;
          for (int step = 4; step > 0; step /= 2) sum += __shfl_down(sum, step, 8);
          threadIdx.x % 8 != 0 || sum == threadIdx.x % 32 * 8 + 28

  - signature: ulong __ballot(int predicate)
    long_long: true
    gate: *non_uniform
    summary: A mask of the active lanes whose predicate is non-zero.
    lower:
      - body: return __hip_ballot(predicate);
    examples:
      - {local: [64], code: __ballot(threadIdx.x & 2) == 0xcccccccc}

  - signature: ulong __ballot_sync(ulong mask, int predicate)
    long_long: true
    gate: *non_uniform
    summary: A mask of the lanes in `mask` whose predicate is non-zero.
    lower:
      - body: return __hip_ballot(predicate) & mask;
    examples:
      - {
          local: [32],
          code: "ulong mask = 0xffffu << (threadIdx.x & 16); __ballot_sync(mask, threadIdx.x & 2) == (0xcccccccc & mask)",
        }

  - signature: ulong __activemask(void)
    long_long: true
    gate: *non_uniform
    summary: A mask of the lanes that are active.
    lower:
      - body: return __hip_ballot(true);
    examples:
      - {local: [32], code: threadIdx.x % 4 != 0 || __activemask() == 0x11111111}

  - signature: int __{which}(int predicate)
    for:
      which, Not, Some: &votes
        - [all, "!", 0]
        - [any, "", 1]
    gate: *non_uniform
    summary: 1 if the predicate is non-zero in every active lane, or in any.
    lower:
      # Through a ballot, which more runtimes have than a vote.
      - body: return Not (bool)__hip_ballot(Not predicate);
    examples:
      - local: [64]
        code: |
          int some = __{which}(threadIdx.x % 32 == 31), first = __{which}(threadIdx.x < 32 ? 6 : 0);
          some == {Some} && first == (threadIdx.x < 32)

  - signature: int __{which}_sync(ulong mask, int predicate)
    for:
      which, Not, Some: *votes
    gate: *non_uniform
    summary: 1 if the predicate is non-zero in every lane of the mask, or in any.
    lower:
      - body: return Not (bool)(__hip_ballot(Not predicate) & mask);
    examples:
      - local: [32]
        code: |
          uint i = threadIdx.x, mask = 0xffffu << (i & 16);
          int some = __{which}_sync(mask, i % 16 == 3), low = __{which}_sync(mask, i < 16);
          some == {Some} && low == (i < 16)

  # The loops below are over all the active lanes, so that threads with different masks stay together.
  - signature: uint __hip_match(T value)
    for: {T: hip_arithmetic}
    internal: true
    summary: The active lanes whose value has the same bits.
    lower:
      - body: |
          __unsigned(T) bits = __as(__unsigned(T), value);
          uint alike = 0;
          for (uint rest = __hip_ballot(true); rest; rest &= rest - 1)
            alike |= __hip_read_lane(bits, ctz(rest)) == bits ? rest & -rest : 0;
          return alike;

  - signature: ulong __match_any(T value)
    long_long: true
    for: {T: hip_arithmetic}
    gate: *non_uniform
    summary: A mask of the active lanes whose value has the same bits.
    lower:
      - body: return __hip_match(value);
    examples:
      - {local: [32], code: "__match_any(({T})(threadIdx.x % 4)) == 0x11111111u << threadIdx.x % 4"}

  - signature: ulong __match_any_sync(ulong mask, T value)
    long_long: true
    for: {T: hip_arithmetic}
    gate: *non_uniform
    summary: A mask of the lanes in `mask` whose value has the same bits.
    lower:
      - body: return __hip_match(value) & mask;
    examples:
      - {
          local: [32],
          code: "threadIdx.x > 7 || __match_any_sync(0xff, ({T})(threadIdx.x % 2)) == 0x55u << threadIdx.x % 2",
        }

  - signature: ulong __match_all_sync(ulong mask, T value, int *agreed)
    long_long: true
    for: {T: hip_arithmetic}
    gate: *non_uniform
    summary: The mask if all its lanes have the same bits, and otherwise 0. It also stores whether they do.
    lower:
      - body: |
          *agreed = !(__hip_ballot(true) & mask & ~__hip_match(value));
          return *agreed ? mask : 0;
    examples:
      - local: [32]
        code: |
          uint i = threadIdx.x;
          int agreed;
          ulong found = __match_all_sync(0xffffu << (i & 16), ({T})(i == 20), &agreed);
          found == (i < 16 ? 0xffff : 0) && agreed == (i < 16)

  - signature: T __reduce_{name}_sync(ulong mask, T value)
    for:
      # The last two are the results for the lanes 0 to 15 and 16 to 31, each of which gives its number plus 1.
      name, T, Combined, Low, High:
        - [add, [int, uint], (uint)total + other, "136", "392"]
        - [min, [int, uint], "min(total, other)", "1", "17"]
        - [max, [int, uint], "max(total, other)", "16", "32"]
        - [and, uint, total & other, "0", "0"]
        - [or, uint, total | other, "31", "63"]
        - [xor, uint, total ^ other, "16", "48"]
    gate: *non_uniform
    summary: Combines the values of the lanes in the mask.
    lower:
      - body: |
          uint others = mask & ~(1u << __hip_lane());
          T total = value;
          for (uint rest = __hip_ballot(true); rest; rest &= rest - 1) {
            T other = __hip_read_lane(value, ctz(rest));
            if (others & rest & -rest) total = Combined;
          }
          return total;
    examples:
      - local: [32]
        code: "uint i = threadIdx.x; __reduce_{name}_sync(0xffffu << (i & 16), ({T})(i + 1)) == (i < 16 ? {Low} : {High})"
      - {local: [32], code: "__reduce_and_sync(0xffffffff, threadIdx.x | 0x41) == 0x41"}
