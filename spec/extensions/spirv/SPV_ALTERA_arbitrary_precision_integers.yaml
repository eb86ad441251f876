# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_ALTERA_arbitrary_precision_integers || SPV_INTEL_arbitrary_precision_integers
summary: Integers of any width up to 64. They are promoted as C's narrow integers are, so they are not spelled _BitInt.

types:
  ap_int: {summary: A signed integer of so many bits., parameters: [2..64 width], scalar: "OpTypeInt(width, 1)"}
  ap_uint: {summary: An unsigned integer of so many bits., parameters: [1..64 width], scalar: "OpTypeInt(width, 0)"}

spirv:
  requirements:
    # A width of 4 is SPV_INTEL_int4's.
    - capability: ArbitraryPrecisionIntegersALTERA
      instructions: [OpTypeInt]
      operands: {Width: [1..3, 5..7, 9..15, 17..31, 33..63]}

example: |
  kernel void wrap(global int *values) {
    ap_int(13) narrow = values[get_global_id(0)];
    narrow += 100;
    values[get_global_id(0)] = narrow;
  }
