# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_untyped_pointers.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_untyped_pointers"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_untyped_pointers", "targetFeatures": []}
    calls:
      - emits: "OpUntypedPrefetchKHR"
        overloads: "void prefetch_bytes(const global void *, size_t)"
examples:
  - code: "prefetch_bytes(memory, 64); *(global int *)memory == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_untyped_pointers"]
program:
  code: |
    kernel void sum(global const float *values, uint count, global float *total) {
      prefetch_bytes(values, count * sizeof(float));
      float sum = 0;
      for (uint i = 0; i < count; i++) sum += values[i];
      *total = sum;
    }
  flags: "--spirv-ext=+SPV_KHR_untyped_pointers"
  declares: "SPV_KHR_untyped_pointers"
