# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: A fence that fast-math optimizations do not cross.
gate: SPV_EXT_arithmetic_fence
effects: const

# The name is clang's.
builtins:
  - signature: T __arithmetic_fence(T x)
    for: {T: float_gentype}
    summary: Gives `x`, which is not combined with the expression that uses it.
    lower:
      - op: OpArithmeticFenceEXT(x)
    examples:
      - __arithmetic_fence(({T})2.5f) == ({T})2.5f
      - when: option(cl-fast-relaxed-math)
        code: float big = 0x1p30f * get_global_size(0); __arithmetic_fence(big + 1) - big == 0

example:
  code: |
    kernel void test(void) {
      float big = 0x1p30f * get_global_size(0);
      printf("%.1f\n", __arithmetic_fence(big + 1) - big);
    }
  when: option(cl-fast-relaxed-math)
  prints: "0.0\n"
