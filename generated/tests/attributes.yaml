# Written by `clspec generate`. Do not edit.
spec: "spec/language/attributes.yaml"
groups: []
examples: []
marks:
  - written: "__attribute__((reqd_work_group_size(16, 16, 16)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.LocalSize"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((work_group_size_hint(16, 16, 16)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.LocalSizeHint"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((vec_type_hint(float)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.VecTypeHint"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((opencl_unroll_hint(16)))"
    subjects: ["loop"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((aligned(16)))"
    subjects: ["type", "variable", "member", "function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((packed))"
    subjects: ["type", "member"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((overloadable))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((target(\"\")))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((target(\"\")))"
    subjects: ["block"]
    emits: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables",
        "targetFeatures": []
      }
    refuse: []
  - written: "__attribute__((deprecated(\"text\", \"text\")))"
    subjects: ["function", "variable", "member", "type"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((warn_unused_result))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((always_inline))"
    subjects: ["function"]
    emits: ["FunctionControl.Inline"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((always_inline))"
    subjects: ["block"]
    emits: ["FunctionControl.Inline"]
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables",
        "targetFeatures": []
      }
    refuse: []
  - written: "__attribute__((noinline))"
    subjects: ["function"]
    emits: ["FunctionControl.DontInline"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((noinline))"
    subjects: ["block"]
    emits: ["FunctionControl.DontInline"]
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables",
        "targetFeatures": []
      }
    refuse: []
  - written: "__attribute__((const))"
    subjects: ["function"]
    emits: ["FunctionControl.Const"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((pure))"
    subjects: ["function"]
    emits: ["FunctionControl.Pure"]
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((unused))"
    subjects: ["function", "variable", "member", "type", "statement"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((used))"
    subjects: ["function", "variable"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((noreturn))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((nosvm))"
    subjects: ["variable"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((may_alias))"
    subjects: ["type"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((fallthrough))"
    subjects: ["statement"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((convergent))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((noduplicate))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((nothrow))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((flatten))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((hot))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((cold))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((nonnull))"
    subjects: ["function", "variable"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((format))"
    subjects: ["function"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((visibility))"
    subjects: ["function", "variable", "type"]
    emits: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    refuse: []
  - written: "__attribute__((endian))"
    subjects: ["variable"]
    emits: []
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["all data is taken to be in the device's byte order"],
          "warns": true
        }
  - written: "__attribute__((weak))"
    subjects: ["function", "variable"]
    emits: []
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["a module's symbols cannot be replaced or left undefined"],
          "warns": true
        }
  - written: "__attribute__((annotate))"
    subjects: ["function", "variable", "member", "type"]
    emits: []
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["the module records no annotations"],
          "warns": true
        }
