# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: GNU C's asm statements, whose text the module's consumer assembles.
gate: SPV_INTEL_inline_assembly

constructs:
  inline_assembly:
    target: OpAsmTargetINTEL
    declare: OpAsmINTEL
    call: OpAsmCallINTEL
    side_effects: SideEffectsINTEL

example: |
  kernel void copy(global int *out, global const int *in) {
    size_t i = get_global_id(0);
    // The empty text leaves its operand as it is, on any device.
    __asm__ volatile("" : "=r"(out[i]) : "0"(in[i]) : "memory");
  }
