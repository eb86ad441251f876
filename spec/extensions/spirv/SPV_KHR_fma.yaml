# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_KHR_fma
summary: A fused multiply-add that is an instruction of the core.

builtins:
  - signature: T fma(T a, T b, T c)
    for: {T: float_gentype}
    extends: true
    summary: One instruction, in place of the extended one.
    lower:
      - op: OpFmaKHR(a, b, c)
    no_examples: No runtime here takes the instruction.

example: |
  kernel void saxpy(global float *y, global const float *x, float a) {
    y[get_global_id(0)] = fma(a, x[get_global_id(0)], y[get_global_id(0)]);
  }
