# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_fp_max_error.yaml"
groups: []
examples: []
program:
  code: |
    kernel void test(void) {
      #pragma intel fp max_error(0.5)
      float third = 1.0f / (3 * get_global_size(0));
      printf("%x\n", as_uint(third));
    }
  flags: "--spirv-ext=+SPV_INTEL_fp_max_error"
  declares: "SPV_INTEL_fp_max_error"
  prints: |
    3eaaaaab
marks:
  - written: "#pragma intel fp max_error(2.5f)"
    subjects: ["region"]
    emits: ["Decoration.FPMaxErrorDecorationINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_fp_max_error", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_fp_max_error"]}
  - written: "#pragma intel fp max_error(default)"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_fp_max_error", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_fp_max_error"]}
