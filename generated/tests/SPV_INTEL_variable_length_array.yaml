# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_variable_length_array.yaml"
groups: []
examples: []
program:
  code: |
    kernel void reverse_rows(global float *data, int width) {
      global float *row = data + get_global_id(0) * width;
      float copy[width];
      for (int i = 0; i < width; i++) copy[i] = row[i];
      for (int i = 0; i < width; i++) row[i] = copy[width - 1 - i];
    }
  flags: "--spirv-ext=+SPV_INTEL_variable_length_array"
  declares: "SPV_INTEL_variable_length_array"
