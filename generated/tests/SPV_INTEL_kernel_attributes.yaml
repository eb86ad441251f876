# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_kernel_attributes.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((max_work_group_size(64, 1, 1), max_global_work_dim(1), no_global_work_offset))
    kernel void test(void) { printf("%d\n", (int)get_global_offset(0)); }
  flags: "--spirv-ext=+SPV_INTEL_kernel_attributes"
  declares: "SPV_INTEL_kernel_attributes"
  prints: "0\n"
marks:
  - written: "__attribute__((max_work_group_size(16, 16, 16)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.MaxWorkgroupSizeINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
  - written: "__attribute__((max_global_work_dim(3)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.MaxWorkDimINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
  - written: "__attribute__((no_global_work_offset))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.NoGlobalOffsetINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
  - written: "__attribute__((num_simd_work_items(16)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.NumSIMDWorkitemsINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
  - written: "__attribute__((scheduler_target_fmax_mhz(16)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.SchedulerTargetFmaxMhzINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
  - written: "__attribute__((streaming_interface(1)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.StreamingInterfaceINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
  - written: "__attribute__((register_map_interface(1)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.RegisterMapInterfaceINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_kernel_attributes", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_kernel_attributes"]}
