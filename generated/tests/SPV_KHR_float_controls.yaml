# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_float_controls.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((denorm_preserve(32), rounding_mode_rte(32)))
    kernel void test(void) { printf("%x\n", as_uint(FLT_MIN / (2 * get_global_size(0)))); }
  flags: "--spirv-ext=+SPV_KHR_float_controls --spirv-version=1.0"
  declares: "SPV_KHR_float_controls"
  prints: |
    400000
