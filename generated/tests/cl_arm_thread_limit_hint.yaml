# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_thread_limit_hint.yaml"
extension: "cl_arm_thread_limit_hint"
groups: []
examples: []
marks:
  - written: "__attribute__((arm_thread_limit_hint(16)))"
    subjects: ["kernel"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_arm_thread_limit_hint", "targetFeatures": []}
    refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_arm_thread_limit_hint"]}
