# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_linkonce_odr.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((linkonce_odr)) int twice(int x) { return x + x; }

    kernel void test(void) { printf("%d\n", twice(21)); }
  flags: "--spirv-ext=+SPV_KHR_linkonce_odr"
  declares: "SPV_KHR_linkonce_odr"
  prints: |
    42
marks:
  - written: "__attribute__((linkonce_odr))"
    subjects: ["function", "static_variable"]
    emits: ["LinkageType.LinkOnceODR"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_linkonce_odr", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_linkonce_odr"]}
