# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/ext/cl_ext_atomic_counters_32.yaml"
extension: "cl_ext_atomic_counters_32"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_ext_atomic_counters_32"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+cl_ext_atomic_counters_32", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIIncrement"
        overloads: "uint atomic_inc(counter32_t)"
      - emits: "OpAtomicIDecrement"
        overloads: "uint atomic_dec(counter32_t)"
examples: []
types:
  - type: "counter32_t"
    code: "void take(counter32_t x) {}"
    flags: "-cl-std=CL1.1 -cl-ext=-all,+cl_ext_atomic_counters_32"
