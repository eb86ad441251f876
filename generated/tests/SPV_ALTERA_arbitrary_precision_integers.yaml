# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_integers.yaml"
groups: []
examples: []
program:
  code: |
    kernel void wrap(global int *values) {
      ap_int(13) narrow = values[get_global_id(0)];
      narrow += 100;
      values[get_global_id(0)] = narrow;
    }
  flags: "--spirv-ext=+SPV_ALTERA_arbitrary_precision_integers"
  declares: "SPV_ALTERA_arbitrary_precision_integers"
types:
  - type: "ap_int"
    code: "float compare(ap_int(12) x, float y) { return x < (ap_int(12))y ? -x : (ap_int(12))1; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_arbitrary_precision_integers"
  - type: "ap_uint"
    code: "float compare(ap_uint(12) x, float y) { return x < (ap_uint(12))y ? -x : (ap_uint(12))1; }"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_arbitrary_precision_integers"
