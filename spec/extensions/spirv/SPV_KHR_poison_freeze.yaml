# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Turns an undefined value into one that is arbitrary but stable.
gate: SPV_KHR_poison_freeze

spirv:
  requirements:
    - {instructions: [OpPoisonKHR, OpFreezeKHR], execution_mode: ArithmeticPoisonKHR}

builtins:
  # The name is clang's.
  - signature: T __builtin_nondeterministic_value(T like)
    for: {T: number_gentype}
    summary: Some value of the argument's type, which is the same wherever it is used.
    lower:
      - op: OpFreezeKHR(OpPoisonKHR())
    no_examples: &unrun Neither runtime takes the extension, so only some overloads have one.
    examples:
      - int any = __builtin_nondeterministic_value(0); any - any == 0

  # This name is our own.
  - signature: T __builtin_freeze(T x)
    for: {T: number_gentype}
    summary: Gives `x`, or some stable value if that is undefined, as after a division by zero.
    lower:
      - op: OpFreezeKHR(x)
    no_examples: *unrun
    examples:
      - __builtin_freeze(42) == 42

example: |
  kernel void divide(global const int *a, global const int *b, global int *quotient) {
    size_t id = get_global_id(0);
    quotient[id] = __builtin_freeze(a[id] / b[id]);
  }
