# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: How a kernel's arithmetic rounds, and what it does with denormals, signed zeros, infinities and NaNs.
gate: SPV_KHR_float_controls || spirv >= 1.4

# No OpenCL extension spells these, so each has the name of its mode. The argument is the width of the type, in bits.
attributes:
  denorm_preserve:
    summary: The kernel's arithmetic keeps denormals.
    subjects: [kernel]
    arguments: &width [16|32|64]
    emit: ExecutionMode.DenormPreserve
  denorm_flush_to_zero:
    summary: The kernel's arithmetic takes and gives zero for a denormal.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.DenormFlushToZero
  signed_zero_inf_nan_preserve:
    summary: No optimization of the kernel loses a zero's sign, or assumes that values are finite.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.SignedZeroInfNanPreserve
  rounding_mode_rte:
    summary: The kernel's arithmetic rounds to the nearest value, and to the even one of two.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.RoundingModeRTE
  rounding_mode_rtz:
    summary: The kernel's arithmetic rounds towards zero.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.RoundingModeRTZ

example:
  code: |
    __attribute__((denorm_preserve(32), rounding_mode_rte(32)))
    kernel void test(void) { printf("%x\n", as_uint(FLT_MIN / (2 * get_global_size(0)))); }
  prints: "400000\n"
