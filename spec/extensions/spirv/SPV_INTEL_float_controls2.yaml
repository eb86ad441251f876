# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Rounding towards an infinity, an alternative floating-point mode, and controls for single functions.
gate: SPV_INTEL_float_controls2

spirv:
  requirements:
    # The grammar ties these to the rounding capability, but LLVM declares this one for them.
    - instructions: [OpExecutionMode]
      operands: {Mode: [FloatingPointModeALTINTEL, FloatingPointModeIEEEINTEL]}
      capability: FloatingPointModeINTEL

# No OpenCL extension spells these, so the names are our own. The first argument is the width of the type, in bits.
attributes:
  rounding_mode_rtp:
    summary: The kernel's arithmetic rounds towards positive infinity.
    subjects: [kernel]
    arguments: &width [16|32|64]
    emit: ExecutionMode.RoundingModeRTPINTEL
  rounding_mode_rtn:
    summary: The kernel's arithmetic rounds towards negative infinity.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.RoundingModeRTNINTEL
  intel_floating_point_mode_alt:
    summary: The kernel's arithmetic is in the device's alternative mode.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.FloatingPointModeALTINTEL
  intel_floating_point_mode_ieee:
    summary: The kernel's arithmetic is IEEE 754's.
    subjects: [kernel]
    arguments: *width
    emit: ExecutionMode.FloatingPointModeIEEEINTEL

  intel_function_rounding_mode:
    summary: How the function's arithmetic rounds.
    subjects: [function]
    arguments: [16|32|64, FPRoundingMode]
    emit: Decoration.FunctionRoundingModeINTEL
  intel_function_denorm_mode:
    summary: Whether the function's arithmetic keeps denormals.
    subjects: [function]
    arguments: [16|32|64, FPDenormMode]
    emit: Decoration.FunctionDenormModeINTEL
  intel_function_floating_point_mode:
    summary: Whether the function's arithmetic is IEEE 754's or in the alternative mode.
    subjects: [function]
    arguments: [16|32|64, FPOperationMode]
    emit: Decoration.FunctionFloatingPointModeINTEL

example: |
  __attribute__((rounding_mode_rtp(32)))
  kernel void upper_bound(global const float *a, global const float *b, global float *sum) {
    size_t id = get_global_id(0);
    sum[id] = a[id] + b[id];
  }
