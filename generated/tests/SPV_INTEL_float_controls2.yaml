# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_float_controls2.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((rounding_mode_rtp(32)))
    kernel void upper_bound(global const float *a, global const float *b, global float *sum) {
      size_t id = get_global_id(0);
      sum[id] = a[id] + b[id];
    }
  flags: "--spirv-ext=+SPV_INTEL_float_controls2"
  declares: "SPV_INTEL_float_controls2"
marks:
  - written: "__attribute__((rounding_mode_rtp(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.RoundingModeRTPINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
  - written: "__attribute__((rounding_mode_rtn(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.RoundingModeRTNINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
  - written: "__attribute__((intel_floating_point_mode_alt(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.FloatingPointModeALTINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
  - written: "__attribute__((intel_floating_point_mode_ieee(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.FloatingPointModeIEEEINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
  - written: "__attribute__((intel_function_rounding_mode(32, RTE)))"
    subjects: ["function"]
    emits: ["Decoration.FunctionRoundingModeINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
  - written: "__attribute__((intel_function_denorm_mode(32, Preserve)))"
    subjects: ["function"]
    emits: ["Decoration.FunctionDenormModeINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
  - written: "__attribute__((intel_function_floating_point_mode(32, IEEE)))"
    subjects: ["function"]
    emits: ["Decoration.FunctionFloatingPointModeINTEL"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_float_controls2", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_float_controls2"]}
