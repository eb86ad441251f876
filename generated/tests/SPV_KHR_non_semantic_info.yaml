# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_non_semantic_info.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_non_semantic_info", "SPIR-V 1.6 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_non_semantic_info", "targetFeatures": []}
    calls:
      - emits: "debug_break.DebugBreak"
        overloads: "void __builtin_debugtrap()"
examples:
  - code: "__builtin_debugtrap(); get_global_size(0) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_non_semantic_info"]
program:
  code: |
    kernel void test(void) {
      __builtin_debugtrap();
      printf("resumed\n");
    }
  flags: "--spirv-ext=+SPV_KHR_non_semantic_info"
  declares: "SPV_KHR_non_semantic_info"
  prints: |
    resumed
