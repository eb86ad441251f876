# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_function_pointers.yaml"
groups: []
examples: []
program: {"line":18,"code":"#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable\n\nfloat twice(float x) { return 2 * x; }\nfloat square(float x) { return x * x; }\n\nkernel void apply(global float *data, int squares) {\n  float (*f)(float) = squares ? square : twice;\n  size_t i = get_global_id(0);\n  data[i] = f(data[i]);\n}\n","flags":"--spirv-ext=+SPV_INTEL_function_pointers","declares":"SPV_INTEL_function_pointers"}
