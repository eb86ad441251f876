# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_ext_float_atomics
summary: Atomic addition, minimum and maximum on floating-point values, and atomic halves.
available: cl >= 2.0
uses: [cl_khr_fp16]

device_queries:
  CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: 0x4231
  CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: 0x4232
  CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: 0x4233

features:
  __opencl_c_ext_fp16_global_atomic_load_store:
    summary: Atomic load, store and exchange of a half in global memory.
    requires: [cl_khr_fp16]
    reported_by: [CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT & 0x1]
  __opencl_c_ext_fp16_local_atomic_load_store:
    summary: Atomic load, store and exchange of a half in local memory.
    requires: [cl_khr_fp16]
    reported_by: [CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT & 0x10000]
  __opencl_c_ext_fp16_global_atomic_add:
    summary: Atomic addition and subtraction of a half in global memory.
    requires: [cl_khr_fp16]
    guarantees: [SPV_EXT_shader_atomic_float16_add, SPV_EXT_shader_atomic_float_add, AtomicFloat16AddEXT]
    reported_by: [CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT & 0x2]
  __opencl_c_ext_fp16_local_atomic_add:
    summary: Atomic addition and subtraction of a half in local memory.
    requires: [cl_khr_fp16]
    guarantees: [SPV_EXT_shader_atomic_float16_add, SPV_EXT_shader_atomic_float_add, AtomicFloat16AddEXT]
    reported_by: [CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT & 0x20000]
  __opencl_c_ext_fp32_global_atomic_add:
    summary: Atomic addition and subtraction of a float in global memory.
    guarantees: [SPV_EXT_shader_atomic_float_add, AtomicFloat32AddEXT]
    reported_by: [CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT & 0x2]
  __opencl_c_ext_fp32_local_atomic_add:
    summary: Atomic addition and subtraction of a float in local memory.
    guarantees: [SPV_EXT_shader_atomic_float_add, AtomicFloat32AddEXT]
    reported_by: [CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT & 0x20000]
  __opencl_c_ext_fp64_global_atomic_add:
    summary: Atomic addition and subtraction of a double in global memory.
    requires: [__opencl_c_fp64]
    guarantees: [SPV_EXT_shader_atomic_float_add, AtomicFloat64AddEXT]
    reported_by: [CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT & 0x2]
  __opencl_c_ext_fp64_local_atomic_add:
    summary: Atomic addition and subtraction of a double in local memory.
    requires: [__opencl_c_fp64]
    guarantees: [SPV_EXT_shader_atomic_float_add, AtomicFloat64AddEXT]
    reported_by: [CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT & 0x20000]
  __opencl_c_ext_fp16_global_atomic_min_max:
    summary: Atomic minimum and maximum of a half in global memory.
    requires: [cl_khr_fp16]
    guarantees: [SPV_EXT_shader_atomic_float_min_max, AtomicFloat16MinMaxEXT]
    reported_by: [CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT & 0x4]
  __opencl_c_ext_fp16_local_atomic_min_max:
    summary: Atomic minimum and maximum of a half in local memory.
    requires: [cl_khr_fp16]
    guarantees: [SPV_EXT_shader_atomic_float_min_max, AtomicFloat16MinMaxEXT]
    reported_by: [CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT & 0x40000]
  __opencl_c_ext_fp32_global_atomic_min_max:
    summary: Atomic minimum and maximum of a float in global memory.
    guarantees: [SPV_EXT_shader_atomic_float_min_max, AtomicFloat32MinMaxEXT]
    reported_by: [CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT & 0x4]
  __opencl_c_ext_fp32_local_atomic_min_max:
    summary: Atomic minimum and maximum of a float in local memory.
    guarantees: [SPV_EXT_shader_atomic_float_min_max, AtomicFloat32MinMaxEXT]
    reported_by: [CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT & 0x40000]
  __opencl_c_ext_fp64_global_atomic_min_max:
    summary: Atomic minimum and maximum of a double in global memory.
    requires: [__opencl_c_fp64]
    guarantees: [SPV_EXT_shader_atomic_float_min_max, AtomicFloat64MinMaxEXT]
    reported_by: [CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT & 0x4]
  __opencl_c_ext_fp64_local_atomic_min_max:
    summary: Atomic minimum and maximum of a double in local memory.
    requires: [__opencl_c_fp64]
    guarantees: [SPV_EXT_shader_atomic_float_min_max, AtomicFloat64MinMaxEXT]
    reported_by: [CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT & 0x40000]

types:
  atomic_half: {atomic: half, gate: half_values}

builtins:
  - signature: half atomic_load(volatile AS atomic_half *object, memory_order order, memory_scope scope)
    for:
      # A generic pointer needs the features of both spaces.
      AS, A, B: &spaces [[global, global, global], [local, local, local], [generic, global, local]]
    gate: &load_store __opencl_c_ext_fp16_{A}_atomic_load_store && __opencl_c_ext_fp16_{B}_atomic_load_store
    optional: &order_and_scope
      order: {default: {value: memory_order_seq_cst, gate: __opencl_c_atomic_order_seq_cst}, suffix: _explicit}
      scope: {default: {value: memory_scope_device, gate: __opencl_c_atomic_scope_device}}
    summary: The object's value.
    lower:
      - op: OpAtomicLoad(object, scopes[scope], load_orders[order])
    examples:
      - |
        {AS} atomic_half *p = zeros_in({AS});
        *({AS} half *)p = 1.5h;
        atomic_load(p) == 1.5h && atomic_load_explicit(p + 1, memory_order_acquire) == 0 &&
          atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == 1.5h

  - signature: void atomic_store(volatile AS atomic_half *object, half desired, memory_order order, memory_scope scope)
    for:
      AS, A, B: *spaces
    gate: *load_store
    optional: *order_and_scope
    summary: Replaces the object's value.
    lower:
      - op: OpAtomicStore(object, scopes[scope], store_orders[order], desired)
    examples:
      - |
        {AS} atomic_half *p = zeros_in({AS});
        atomic_store(p + 1, 1.5h);
        atomic_store_explicit(p, -2.0h, memory_order_release);
        atomic_store_explicit(p + 2, 3.0h, memory_order_relaxed, memory_scope_work_group);
        *({AS} half4 *)p == (half4)(-2.0h, 1.5h, 3.0h, 0)

  - signature: half atomic_exchange(volatile AS atomic_half *object, half desired, memory_order order, memory_scope scope)
    for:
      AS, A, B: *spaces
    gate: *load_store
    optional: *order_and_scope
    summary: Replaces the object's value, and returns the one before.
    lower:
      - op: OpAtomicExchange(object, scopes[scope], orders[order], desired)
    examples:
      - |
        {AS} atomic_half *p = zeros_in({AS});
        atomic_exchange(p, 1.5h) == 0 && atomic_exchange_explicit(p, -2.0h, memory_order_acq_rel) == 1.5h &&
          atomic_exchange_explicit(p, 3.0h, memory_order_relaxed, memory_scope_work_group) == -2.0h

  - signature: T atomic_fetch_{key}(volatile AS atomic_{T} *object, T operand, memory_order order, memory_scope scope)
    for:
      AS, A, B: *spaces
      T, Bits: &types [[half, 16], [float, 32], [double, 64]]
      key, Addend, Combined, After:
        - [add, operand, old + operand, -3.75]
        - [sub, OpFNegate(operand), old - operand, -8.25]
    gate: __opencl_c_ext_fp{Bits}_{A}_atomic_add && __opencl_c_ext_fp{Bits}_{B}_atomic_add
    optional: *order_and_scope
    summary: Adds or subtracts the operand, and returns the value before.
    lower:
      - where: T != half
        when: SPV_EXT_shader_atomic_float_add
        op: OpAtomicFAddEXT(object, scopes[scope], orders[order], Addend)
      - where: T == half
        when: SPV_EXT_shader_atomic_float_add && SPV_EXT_shader_atomic_float16_add
        op: OpAtomicFAddEXT(object, scopes[scope], orders[order], Addend)
      - &retry
        where: T != half
        body: |
          T old = atomic_load_explicit(object, memory_order_relaxed, scope);
          while (!atomic_compare_exchange_weak_explicit(object, &old, Combined, order, memory_order_relaxed, scope))
            continue;
          return old;
      # Nothing compares and exchanges 16 bits, so this takes the word around the half and keeps its other lane.
      - &retry_in_word
        where: T == half
        body: |
          size_t lane = (size_t)object / 2 % 2;
          volatile AS atomic_uint *word = (volatile AS atomic_uint *)(object - lane);
          uint seen = atomic_load_explicit(word, memory_order_relaxed, scope);
          for (;;) {
            union { uint bits; half lanes[2]; } next = {.bits = seen};
            half old = next.lanes[lane];
            next.lanes[lane] = Combined;
            if (atomic_compare_exchange_weak_explicit(word, &seen, next.bits, order, memory_order_relaxed, scope))
              return old;
          }
    examples:
      - &each_space |
        {AS} atomic_{T} *p = zeros_in({AS});
        {AS} {T} *cells = ({AS} {T} *)p;
        cells[1] = cells[2] = cells[3] = -6;
        {T} operand = 2.25f;
        atomic_fetch_{key}(p + 1, operand) == -6 && atomic_fetch_{key}_explicit(p + 2, operand, memory_order_release) == -6 &&
          atomic_fetch_{key}_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
          cells[0] == 0 && cells[1] == {After}f && cells[2] == {After}f && cells[3] == {After}f
      - local: [16]
        when: generic_address_space
        code: |
          atomic_{T} *sum = (global atomic_{T} *)memory + get_local_id(0) % 2;
          atomic_fetch_add(sum, ({T})0.5f);
          barrier(CLK_GLOBAL_MEM_FENCE);
          atomic_load(sum) == 4

  - signature: T atomic_fetch_{key}(volatile AS atomic_{T} *object, T operand, memory_order order, memory_scope scope)
    for:
      AS, A, B: *spaces
      T, Bits: *types
      key, Op, Combined, After:
        - [min, OpAtomicFMinEXT, "fmin(old, operand)", "-6.0"]
        - [max, OpAtomicFMaxEXT, "fmax(old, operand)", 2.25]
    gate: __opencl_c_ext_fp{Bits}_{A}_atomic_min_max && __opencl_c_ext_fp{Bits}_{B}_atomic_min_max
    optional: *order_and_scope
    summary: Keeps the lesser or the greater value, ignoring a quiet NaN, and returns the value before.
    lower:
      - when: SPV_EXT_shader_atomic_float_min_max
        op: Op(object, scopes[scope], orders[order], operand)
      - *retry
      - *retry_in_word
    examples:
      - *each_space
      - |
        global atomic_{T} *p = memory;
        atomic_store(p, ({T})NAN);
        isnan(atomic_fetch_{key}(p, ({T})2)) && atomic_fetch_{key}(p, ({T})NAN) == 2 && atomic_load(p) == 2
