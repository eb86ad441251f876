# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_core_id.yaml"
extension: "cl_arm_core_id"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ARM_core_builtins",
          "targetFeatures": [],
          "reasons": ["cl_arm_core_id"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_core_id",
          "targetFeatures": [],
          "reasons": ["SPV_ARM_core_builtins"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_core_id --spirv-ext=+SPV_ARM_core_builtins",
        "targetFeatures": []
      }
    calls:
      - emits: ""
        overloads: "uint arm_get_core_id()"
examples:
  - code: "arm_get_core_id() < 64"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_ARM_core_builtins"]
