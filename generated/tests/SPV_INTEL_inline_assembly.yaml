# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_inline_assembly.yaml"
groups: []
examples: []
program:
  code: |
    kernel void copy(global int *out, global const int *in) {
      size_t i = get_global_id(0);
      // The empty text leaves its operand as it is, on any device.
      __asm__ volatile("" : "=r"(out[i]) : "0"(in[i]) : "memory");
    }
  flags: "--spirv-ext=+SPV_INTEL_inline_assembly"
  declares: "SPV_INTEL_inline_assembly"
