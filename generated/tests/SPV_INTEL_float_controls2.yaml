# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_float_controls2.yaml"
groups: []
examples: []
program:
  code: |
    __attribute__((rounding_mode_rtp(32)))
    kernel void upper_bound(global const float *a, global const float *b, global float *sum) {
      size_t id = get_global_id(0);
      sum[id] = a[id] + b[id];
    }
  flags: "--spirv-ext=+SPV_INTEL_float_controls2"
  declares: "SPV_INTEL_float_controls2"
