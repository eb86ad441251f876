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
marks:
  - written: "__attribute__((intel_host_access(NoneINTEL, \"text\")))"
    subjects: ["static_variable"]
    emits: ["Decoration.HostAccessINTEL"]
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_global_variable_host_access",
        "targetFeatures": []
      }
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_global_variable_host_access"]
        }
