# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_controlled_kernel_termination.yaml"
extension: "cl_arm_controlled_kernel_termination"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_arm_controlled_kernel_termination"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_arm_controlled_kernel_termination",
          "targetFeatures": [],
          "reasons": ["no lowering"]
        }
    calls:
      - emits: ""
        overloads: "void arm_terminate_kernel(arm_termination_reason)"
examples: []
