# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_global_variable_fpga_decorations.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((intel_implement_in_register_map(1))) global int launches = 0;

    kernel void test(void) { printf("%d\n", ++launches); }
  flags: "-cl-std=CL2.0 --spirv-ext=+SPV_INTEL_global_variable_fpga_decorations"
  declares: "SPV_INTEL_global_variable_fpga_decorations"
  prints: "1\n"
marks:
  - written: "__attribute__((intel_init_on_reprogram))"
    subjects: ["static_variable"]
    emits: ["Decoration.InitModeALTERA"]
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_global_variable_fpga_decorations,+SPV_INTEL_global_variable_fpga_decorations",
        "targetFeatures": []
      }
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": [
            "SPV_INTEL_global_variable_fpga_decorations", "SPV_ALTERA_global_variable_fpga_decorations",
            "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"
          ]
        }
  - written: "__attribute__((intel_init_on_reset))"
    subjects: ["static_variable"]
    emits: ["Decoration.InitModeALTERA"]
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_global_variable_fpga_decorations,+SPV_INTEL_global_variable_fpga_decorations",
        "targetFeatures": []
      }
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": [
            "SPV_INTEL_global_variable_fpga_decorations", "SPV_ALTERA_global_variable_fpga_decorations",
            "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"
          ]
        }
  - written: "__attribute__((intel_implement_in_register_map(1)))"
    subjects: ["static_variable"]
    emits: ["Decoration.ImplementInRegisterMapALTERA"]
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_global_variable_fpga_decorations,+SPV_INTEL_global_variable_fpga_decorations",
        "targetFeatures": []
      }
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": [
            "SPV_INTEL_global_variable_fpga_decorations", "SPV_ALTERA_global_variable_fpga_decorations",
            "SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"
          ]
        }
