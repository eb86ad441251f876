# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_abort.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_abort"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_abort", "targetFeatures": []}
    calls:
      - emits: "OpAbortKHR"
        overloads: "void khr_abort(int)"
examples: []
program:
  code: |
    kernel void divide(global int *values, int divisor) {
      if (divisor == 0) khr_abort((uint2)(__LINE__, get_global_id(0)));
      values[get_global_id(0)] /= divisor;
    }
  flags: "--spirv-ext=+SPV_KHR_abort"
  declares: "SPV_KHR_abort"
