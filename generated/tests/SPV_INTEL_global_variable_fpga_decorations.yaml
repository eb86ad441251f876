# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_global_variable_fpga_decorations.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((intel_implement_in_register_map(1))) global int launches = 0;

    kernel void test(void) { printf("%d\n", ++launches); }
  flags: "-cl-std=CL2.0 --spirv-ext=+SPV_INTEL_global_variable_fpga_decorations"
  declares: "SPV_INTEL_global_variable_fpga_decorations"
  prints: "1\n"
