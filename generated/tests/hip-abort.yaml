# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/abort.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip --spirv-ext=+SPV_KHR_abort", "targetFeatures": []}
    calls:
      - emits: "OpAbortKHR"
        overloads: "void abort()"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void abort()"
examples:
  - code: "abort(); __opencl_get_global_size(0) == 1"
    prints: |
      abort() was called
    flags: ["-x hip --spirv-ext=+SPV_KHR_abort", "-x hip"]
