# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/ext/cl_ext_atomic_counters_64.yaml"
extension: "cl_ext_atomic_counters_64"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_ext_atomic_counters_64"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+cl_ext_atomic_counters_64", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIIncrement"
        overloads: "ulong atomic_inc(counter64_t)"
      - emits: "OpAtomicIDecrement"
        overloads: "ulong atomic_dec(counter64_t)"
examples: []
types:
  - type: "counter64_t"
    code: "void take(counter64_t x) {}"
    flags: "-cl-std=CL1.1 -cl-ext=-all,+cl_ext_atomic_counters_64"
