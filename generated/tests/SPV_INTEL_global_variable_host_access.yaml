# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_global_variable_host_access.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((intel_host_access(ReadINTEL, "launches"))) global int launches = 0;

    kernel void test(void) { printf("%d\n", ++launches); }
  flags: "-cl-std=CL2.0 --spirv-ext=+SPV_INTEL_global_variable_host_access"
  declares: "SPV_INTEL_global_variable_host_access"
  prints: "1\n"
