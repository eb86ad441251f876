# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Pointers to functions, and calls through them.
gate: SPV_INTEL_function_pointers

features:
  __cl_clang_function_pointers:
    summary: The name by which clang's programs ask for pointers to functions.
    available: SPV_INTEL_function_pointers

constructs:
  function_pointers:
    storage_class: CodeSectionINTEL
    address: OpConstantFunctionPointerINTEL
    call: OpFunctionPointerCallINTEL

example: |
  #pragma OPENCL EXTENSION __cl_clang_function_pointers : enable

  float twice(float x) { return 2 * x; }
  float square(float x) { return x * x; }

  kernel void apply(global float *data, int squares) {
    float (*f)(float) = squares ? square : twice;
    size_t i = get_global_id(0);
    data[i] = f(data[i]);
  }
