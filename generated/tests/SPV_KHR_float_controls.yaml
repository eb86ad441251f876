# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_float_controls.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((denorm_preserve(32), rounding_mode_rte(32)))
    kernel void test(void) { printf("%x\n", as_uint(FLT_MIN / (2 * get_global_size(0)))); }
  flags: "--spirv-ext=+SPV_KHR_float_controls --spirv-version=1.0"
  declares: "SPV_KHR_float_controls"
  prints: |
    400000
marks:
  - written: "__attribute__((denorm_preserve(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.DenormPreserve"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls", "targetFeatures": []}
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_float_controls", "SPIR-V 1.4 or later"]
        }
  - written: "__attribute__((denorm_flush_to_zero(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.DenormFlushToZero"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls", "targetFeatures": []}
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_float_controls", "SPIR-V 1.4 or later"]
        }
  - written: "__attribute__((signed_zero_inf_nan_preserve(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.SignedZeroInfNanPreserve"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls", "targetFeatures": []}
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_float_controls", "SPIR-V 1.4 or later"]
        }
  - written: "__attribute__((rounding_mode_rte(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.RoundingModeRTE"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls", "targetFeatures": []}
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_float_controls", "SPIR-V 1.4 or later"]
        }
  - written: "__attribute__((rounding_mode_rtz(32)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.RoundingModeRTZ"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_float_controls", "targetFeatures": []}
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_float_controls", "SPIR-V 1.4 or later"]
        }
