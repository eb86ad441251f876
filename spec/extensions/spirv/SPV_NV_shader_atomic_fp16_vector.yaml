# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Atomic operations on vectors of two or four halves. Each lane is atomic by itself.
gate: SPV_NV_shader_atomic_fp16_vector

spirv:
  requirements:
    - instructions: [OpAtomicFAddEXT, OpAtomicFMinEXT, OpAtomicFMaxEXT, OpAtomicExchange]
      type: [half2, half4]
      capability: AtomicFloat16VectorNV

# No OpenCL extension spells these. They are named after the atomics of OpenCL C 1.1, and are as relaxed.
builtins:
  - signature: T nv_atomic_{key}(volatile AS T *p, T operand)
    for:
      T: [half2, half4]
      AS, Shared: [[global, Device], [local, Workgroup]]
      key, Op, After:
        - [add, OpAtomicFAddEXT, 3.5]
        - [min, OpAtomicFMinEXT, 1.5]
        - [max, OpAtomicFMaxEXT, 2.0]
        - [xchg, OpAtomicExchange, 1.5]
    summary: Combines `*p` with the operand or replaces it, and returns the value before.
    lower:
      - op: Op(p, Shared, Relaxed, operand)
    no_examples: Neither runtime takes the extension, so only some overloads have one.
    examples:
      - global {T} *p = memory; *p = 2; nv_atomic_{key}(p, ({T})1.5h) == ({T})2 && *p == ({T})(half){After}

example:
  code: |
    kernel void accumulate(global const half2 *values, global half2 *total) {
      nv_atomic_add(total, values[get_global_id(0)]);
    }
  when: half_values && SPV_EXT_shader_atomic_float_add
