# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_function_pointers.yaml"
groups: []
examples: []
program:
  code: |
    #pragma OPENCL EXTENSION __cl_clang_function_pointers : enable

    float twice(float x) { return 2 * x; }
    float square(float x) { return x * x; }

    kernel void apply(global float *data, int squares) {
      float (*f)(float) = squares ? square : twice;
      size_t i = get_global_id(0);
      data[i] = f(data[i]);
    }
  flags: "--spirv-ext=+SPV_INTEL_function_pointers"
  declares: "SPV_INTEL_function_pointers"
