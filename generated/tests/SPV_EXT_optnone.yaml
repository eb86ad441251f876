# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_optnone.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((optnone)) int twice(int x) { return x + x; }

    kernel void test(void) { printf("%d\n", twice(21)); }
  flags: "--spirv-ext=+SPV_EXT_optnone"
  declares: "SPV_EXT_optnone"
  prints: |
    42
marks:
  - written: "__attribute__((optnone))"
    subjects: ["function"]
    emits: ["FunctionControl.OptNoneEXT"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_optnone", "targetFeatures": []}
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_optnone", "SPV_INTEL_optnone"],
          "warns": true
        }
