# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_float_controls2.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((fast_math_none(float)))
    kernel void test(void) {
      float big = 0x1p30f * get_global_size(0);
      printf("%.1f\n", big + 1 - big);
    }
  flags: "--spirv-ext=+SPV_KHR_float_controls2"
  declares: "SPV_KHR_float_controls2"
  prints: |
    0.0
marks:
  - written: "__attribute__((fast_math_none(float)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.FPFastMathDefault"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_float_controls2"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2 -cl-fast-relaxed-math",
          "targetFeatures": [],
          "reasons": ["the option 'cl-fast-relaxed-math'"]
        }
  - written: "__attribute__((fast_math_contract(float)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.FPFastMathDefault"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_float_controls2"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2 -cl-fast-relaxed-math",
          "targetFeatures": [],
          "reasons": ["the option 'cl-fast-relaxed-math'"]
        }
  - written: "__attribute__((fast_math_finite(float)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.FPFastMathDefault"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_float_controls2"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2 -cl-fast-relaxed-math",
          "targetFeatures": [],
          "reasons": ["the option 'cl-fast-relaxed-math'"]
        }
  - written: "__attribute__((fast_math_all(float)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.FPFastMathDefault"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_float_controls2"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls2 -cl-fast-relaxed-math",
          "targetFeatures": [],
          "reasons": ["the option 'cl-fast-relaxed-math'"]
        }
