# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: The greatest error that a floating-point operation may have, in place of OpenCL's bound.
gate: SPV_INTEL_fp_max_error

# No OpenCL extension spells this, so the names are our own.
pragmas:
  intel fp max_error(ulps):
    summary: Each floating-point operator may be off by so many ulps.
    setting: intel_max_error
    arguments: [positive_float ulps]
    emit: Decoration.FPMaxErrorDecorationINTEL(ulps)
  intel fp max_error(default):
    summary: Each floating-point operator has OpenCL's bound again.
    setting: intel_max_error

example:
  code: |
    kernel void test(void) {
      #pragma intel fp max_error(0.5)
      float third = 1.0f / (3 * get_global_size(0));
      printf("%x\n", as_uint(third));
    }
  prints: "3eaaaaab\n"
