# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_kernel_attributes.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((max_work_group_size(64, 1, 1), max_global_work_dim(1), no_global_work_offset))
    kernel void test(void) { printf("%d\n", (int)get_global_offset(0)); }
  flags: "--spirv-ext=+SPV_INTEL_kernel_attributes"
  declares: "SPV_INTEL_kernel_attributes"
  prints: "0\n"
