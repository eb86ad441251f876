# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_ALTERA_arbitrary_precision_fixed_point || SPV_INTEL_arbitrary_precision_fixed_point
summary: Functions of fixed-point numbers, which are held in integers. No OpenCL extension spells them, so the names are ours.

builtins:
  - signature: >-
      void altera_fixed_{name}(private R *result, T x, uint is_signed, int integer_bits, int result_integer_bits,
      uint quantization, uint overflow)
    for:
      R: any
      T: any
      name, Op:
        - [sqrt, OpFixedSqrtALTERA]
        - [recip, OpFixedRecipALTERA]
        - [rsqrt, OpFixedRsqrtALTERA]
        - [sin, OpFixedSinALTERA]
        - [cos, OpFixedCosALTERA]
        - [sincos, OpFixedSinCosALTERA]
        - [sinpi, OpFixedSinPiALTERA]
        - [cospi, OpFixedCosPiALTERA]
        - [sincospi, OpFixedSinCosPiALTERA]
        - [log, OpFixedLogALTERA]
        - [exp, OpFixedExpALTERA]
    where: is_integer(T) && is_scalar(T) && is_integer(R) && is_scalar(R)
    summary: The function of `x`, where so many of the bits of each are before the point.
    lower:
      - op: OpStore(result, Op<R>(x, is_signed, integer_bits, result_integer_bits, quantization, overflow))
    no_examples: No runtime here takes the instructions.

example: |
  kernel void roots(global ushort *values) {
    uchar root;
    altera_fixed_sqrt(&root, values[get_global_id(0)], 0, 8, 4, 0, 0);
    values[get_global_id(0)] = root;
  }
