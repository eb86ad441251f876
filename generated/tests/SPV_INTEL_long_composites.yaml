# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_long_composites.yaml"
groups: []
examples: []
program:
  code: |
    constant uchar table[70000] = {[65531] = 1, 2, [69999] = 3};

    kernel void test(void) {
      size_t id = get_global_id(0);
      printf("%d %d %d\n", table[id + 65531], table[id + 65532], table[id + 69999]);
    }
  flags: "--spirv-ext=+SPV_INTEL_long_composites -cl-long-composites"
  declares: "SPV_INTEL_long_composites"
  prints: |
    1 2 3
