# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_KHR_abort
summary: Stops the device, and hands the host a message. No OpenCL extension spells it, so the name is ours.

builtins:
  - signature: void khr_abort(T message)
    for: {T: any}
    summary: Never returns. The message is any value, such as a struct.
    lower:
      - op: OpAbortKHR(type<T>(), message)
    no_examples: No runtime here takes the instruction.

spirv:
  typings:
    - {instructions: [OpAbortKHR], types: "(type(T), T) -> void", terminates: true}

example: |
  kernel void divide(global int *values, int divisor) {
    if (divisor == 0) khr_abort((uint2)(__LINE__, get_global_id(0)));
    values[get_global_id(0)] /= divisor;
  }
