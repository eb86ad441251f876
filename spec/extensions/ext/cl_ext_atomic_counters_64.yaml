# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_ext_atomic_counters_64
summary: Device-wide 64-bit counters, which the host passes as buffers.
available: cl >= 1.1

types:
  # SPIR-V has no counters, so this is the buffer itself. The extension writes the count back only when the kernel ends,
  # which a kernel could tell apart only by also taking that buffer as another argument.
  counter64_t:
    opaque: OpTypePointer(CrossWorkgroup, ulong)
    placements: [kernel_parameter]
    immutable: true

builtins:
  - signature: ulong atomic_{name}(counter64_t counter)
    for:
      name, Op:
        - [inc, OpAtomicIIncrement]
        - [dec, OpAtomicIDecrement]
    summary: Steps the counter by one, and returns its value before.
    lower:
      - op: Op(counter, Device, Relaxed)
    no_examples: A counter can come only from a kernel argument, and an example has none of this type.
