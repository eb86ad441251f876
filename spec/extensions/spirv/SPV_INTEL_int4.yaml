# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_INTEL_int4
summary: Integers of 4 bits. Only their vectors can be in memory. No OpenCL extension spells them, so the names are ours.
effects: const

types:
  int4_t: {summary: From -8 to 7., scalar: "OpTypeInt(4, 1)", lanes: [2, 4, 8, 16]}
  uint4_t: {summary: From 0 to 15., scalar: "OpTypeInt(4, 0)", lanes: [2, 4, 8, 16]}

builtins:
  - signature:
      - N convert_{N}(W x)
      - W convert_{W}(N x)
    for:
      N: [vectors(int4_t), vectors(uint4_t)]
      W: ["vectors(char, 2, 4, 8, 16)", "vectors(int, 2, 4, 8, 16)", "vectors(float, 2, 4, 8, 16)"]
    where: lanes(N) == lanes(W)
    summary: Converts each lane. A scalar needs only a cast.
    lower:
      - op: cast(x)
    no_examples: No runtime here takes the types.

spirv:
  requirements:
    - instructions: [OpTypeCooperativeMatrixKHR]
      operands: {Component Type: [int4_t, uint4_t]}
      capability: Int4CooperativeMatrixINTEL

example: |
  kernel void dequantize(global float8 *out, global const int4x8_t *weights, float scale) {
    out[get_global_id(0)] = convert_float8(weights[get_global_id(0)]) * scale;
  }
