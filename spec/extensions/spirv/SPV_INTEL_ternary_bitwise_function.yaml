# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_INTEL_ternary_bitwise_function
summary: Any bitwise function of three operands in one instruction.

builtins:
  - signature: T intel_bfn(T a, T b, T c, uint table)
    for: {T: integer_gentype}
    arguments: {table: constant}
    summary: The function whose truth table is what it gives for 0xaa, 0xcc and 0xf0. The name is ours.
    lower:
      - op: OpBitwiseFunctionINTEL(a, b, c, table)
    no_examples: &no_runtime No runtime here takes the instruction.

  - signature: T bitselect(T a, T b, T mask)
    for: {T: integer_gentype}
    extends: true
    summary: The function with the table 0xca.
    lower:
      - op: OpBitwiseFunctionINTEL(a, b, mask, 0xca)
    no_examples: *no_runtime

example: |
  kernel void mix_bits(global uint *words, uint a, uint b) {
    const uint parity = intel_bfn(words[get_global_id(0)], a, b, 0xaa ^ 0xcc ^ 0xf0);
    words[get_global_id(0)] = bitselect(a, b, parity);
  }
