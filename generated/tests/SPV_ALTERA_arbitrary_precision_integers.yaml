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
