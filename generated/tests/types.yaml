# Written by `clspec generate`. Do not edit.
spec: "spec/language/types.yaml"
groups: []
examples: []
types:
  - type: "event_t"
    code: "void take(event_t x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
