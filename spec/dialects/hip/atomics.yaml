# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Atomic operations on shared and global memory. They impose no order on other accesses.

builtins:
  - signature: T atomic{name}{suffix}(T *address, T value)
    for:
      # What 5 makes of 12, and -1 of 12 when signed and when not.
      name, Signed, Unsigned, Result, Negative, Huge:
        - [Add, OpAtomicIAdd, OpAtomicIAdd, "17", "11", "11"]
        - [Sub, OpAtomicISub, OpAtomicISub, "7", "13", "13"]
        - [Min, OpAtomicSMin, OpAtomicUMin, "5", "-1", "12"]
        - [Max, OpAtomicSMax, OpAtomicUMax, "12", "12", "-1"]
        - [And, OpAtomicAnd, OpAtomicAnd, "4", "12", "12"]
        - [Or, OpAtomicOr, OpAtomicOr, "13", "-1", "-1"]
        - [Xor, OpAtomicXor, OpAtomicXor, "9", "-13", "-13"]
      suffix, Within, Needs: &scopes
        - [_block, Workgroup, "true"]
        - ["", Device, __opencl_c_atomic_scope_device]
        - [_system, CrossDevice, __opencl_c_atomic_scope_all_devices]
      T: hip_integer
    gate: Needs
    summary: Combines the object with the value, and returns what it was. It is atomic within the block, device or system.
    lower:
      - {where: is_signed(T), op: "Signed(address, Within, Relaxed, value)"}
      - op: Unsigned(address, Within, Relaxed, value)
    examples:
      - |
        {T} *p = ({T} *)memory;
        p[0] = p[1] = 12;
        atomic{name}{suffix}(p, 5) == 12 && p[0] == {Result} &&
          atomic{name}{suffix}(p + 1, -1) == 12 && p[1] == ({T})(({T})-1 < 0 ? {Negative} : {Huge})
      - local: [64]
        code: |
          __shared__ int sum;
          if (threadIdx.x == 0) sum = 0;
          __syncthreads();
          atomicAdd(&sum, threadIdx.x);
          __syncthreads();
          sum == 2016

  - signature: T __hip_swap_if{suffix}(T *address, T expected, T value)
    for:
      suffix, Within, Needs: *scopes
      T: [uint, ulong]
    internal: true
    summary: Stores the value if the object is as expected, and returns what it was.
    lower:
      - op: OpAtomicCompareExchange(address, Within, Relaxed, Relaxed, value, expected)

  - signature: T __hip_load{suffix}(T *address)
    for:
      suffix, Within, Needs: *scopes
      T: [uint, ulong]
    internal: true
    summary: An atomic load.
    lower:
      - op: OpAtomicLoad(address, Within, Relaxed)

  - signature: T atomic{name}{suffix}(T *address, T value)
    for:
      name, Op, Operand, Extension, Combined, Result:
        - [Add, OpAtomicFAddEXT, value, SPV_EXT_shader_atomic_float_add, old + value, -3.75]
        - [Sub, OpAtomicFAddEXT, OpFNegate(value), SPV_EXT_shader_atomic_float_add, old - value, -8.25]
        - [Min, OpAtomicFMinEXT, value, SPV_EXT_shader_atomic_float_min_max, "fmin(old, value)", "-6.0"]
        - [Max, OpAtomicFMaxEXT, value, SPV_EXT_shader_atomic_float_min_max, "fmax(old, value)", 2.25]
      suffix, Within, Needs: *scopes
      T: [float, double]
    gate: Needs
    summary: Combines the object with the value, and returns what it was.
    lower: &float_or_retry
      - when: Extension
        op: Op(address, Within, Relaxed, Operand)
      - &retry
        body: |
          __unsigned(T) *bits = (__unsigned(T) *)address, seen = __hip_load{suffix}(bits), expected;
          T old;
          do {
            old = __as(T, expected = seen);
            seen = __hip_swap_if{suffix}(bits, expected, __as(__unsigned(T), (T)(Combined)));
          } while (seen != expected);
          return old;
    examples:
      - "{T} *p = ({T} *)memory; *p = -6; atomic{name}{suffix}(p, 2.25f) == -6 && *p == {Result}"
      - local: [64]
        code: |
          {T} *sum = ({T} *)memory + threadIdx.x % 2;
          atomicAdd(sum, 0.5f);
          __syncthreads();
          *sum == 16

  - signature: T {care}AtomicAdd(T *address, T value)
    for:
      care: [safe, unsafe]
      T: [float, double]
      suffix, Within, Op, Operand, Extension, Combined:
        - ["", Device, OpAtomicFAddEXT, value, SPV_EXT_shader_atomic_float_add, old + value]
    gate: __opencl_c_atomic_scope_device
    summary: The same as `atomicAdd`. On AMD's hardware the two differ in the memory that they are safe on.
    lower: *float_or_retry
    examples:
      - "{T} *p = ({T} *)memory; *p = -6; {care}AtomicAdd(p, 2.25f) == -6 && *p == -3.75f"

  - signature: T atomic{name}{suffix}(T *address, T limit)
    for:
      # What a limit of 5 makes of 0, 3, 5 and 9.
      name, Combined, Results:
        - [Inc, "old >= limit ? 0 : old + 1", "1, 4, 0, 0"]
        - [Dec, "old == 0 || old > limit ? limit : old - 1", "5, 2, 4, 5"]
      suffix, Within, Needs: *scopes
      T: uint
    gate: Needs
    summary: Counts up or down by one, wrapping around between 0 and the limit, and returns the count before.
    lower:
      - *retry
    examples:
      - local: [4]
        code: |
          uint before[] = {0, 3, 5, 9}, after[] = { {Results} }, i = threadIdx.x, *p = (uint *)memory + i;
          *p = before[i];
          atomic{name}{suffix}(p, 5) == before[i] && *p == after[i]

  - signature: T atomicExch{suffix}(T *address, T value)
    for:
      suffix, Within, Needs: *scopes
      T: hip_arithmetic
    gate: Needs
    summary: Replaces the object's value, and returns the one before.
    lower:
      - op: >-
          reinterpret(OpAtomicExchange<unsigned(T)>(cast<unsigned(T) *>(address), Within, Relaxed,
          reinterpret<unsigned(T)>(value)))
    examples:
      - "{T} *p = ({T} *)memory; *p = 7; atomicExch{suffix}(p, -9) == 7 && *p == ({T})-9"

  - signature: T atomicCAS{suffix}(T *address, T expected, T value)
    for:
      suffix, Within, Needs: *scopes
      T: [hip_arithmetic, ushort]
    gate: Needs
    summary: Stores the value if the object has the expected bits, and returns what it was.
    lower:
      - where: T != ushort
        op: >-
          reinterpret(OpAtomicCompareExchange<unsigned(T)>(cast<unsigned(T) *>(address), Within, Relaxed, Relaxed,
          reinterpret<unsigned(T)>(value), reinterpret<unsigned(T)>(expected)))
      # Nothing compares and exchanges 16 bits, so this takes the word around them and keeps its other half.
      - body: |
          uint lane = (size_t)address / 2 % 2, shift = 16 * lane, *word = (uint *)(address - lane);
          for (uint seen = __hip_load{suffix}(word);;) {
            ushort old = seen >> shift;
            if (old != expected) return old;
            uint found = __hip_swap_if{suffix}(word, seen, seen ^ (uint)(old ^ value) << shift);
            if (found == seen) return old;
            seen = found;
          }
    examples:
      - |
        {T} *p = ({T} *)memory + 1;
        p[-1] = *p = 7;
        atomicCAS{suffix}(p, 6, 1) == 7 && *p == 7 && atomicCAS{suffix}(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
