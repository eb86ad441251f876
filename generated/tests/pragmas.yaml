# Written by `clspec generate`. Do not edit.
spec: "spec/language/pragmas.yaml"
groups: []
examples: []
marks:
  - written: "#pragma unroll"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma unroll 16"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma nounroll"
    subjects: ["loop"]
    emits: ["LoopControl.DontUnroll"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma GCC unroll 16"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang loop unroll(enable)"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang loop unroll(full)"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang loop unroll(disable)"
    subjects: ["loop"]
    emits: ["LoopControl.DontUnroll"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang loop unroll_count(16)"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma OPENCL FP_CONTRACT ON"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma OPENCL FP_CONTRACT OFF"
    subjects: ["region"]
    emits: ["ExecutionMode.ContractionOff"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma OPENCL FP_CONTRACT DEFAULT"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma STDC FP_CONTRACT ON"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma STDC FP_CONTRACT OFF"
    subjects: ["region"]
    emits: ["ExecutionMode.ContractionOff"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma STDC FP_CONTRACT DEFAULT"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang fp contract(on)"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang fp contract(fast)"
    subjects: ["region"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "#pragma clang fp contract(off)"
    subjects: ["region"]
    emits: ["ExecutionMode.ContractionOff"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
