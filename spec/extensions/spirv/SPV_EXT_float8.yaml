# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_EXT_float8
summary: Two 8-bit floats. No OpenCL extension spells them, so the names are ours.
effects: const

types:
  float8_e4m3:
    summary: A float up to 448, with no infinity. What is too great for it becomes a NaN.
    scalar: OpTypeFloat(8, Float8E4M3EXT)
    format: e4m3fn
    lanes: [2, 4, 8, 16]
  float8_e5m2:
    summary: The upper byte of a half.
    scalar: OpTypeFloat(8, Float8E5M2EXT)
    format: e5m2
    lanes: [2, 4, 8, 16]

sets:
  float8_gentype: [gentype(float8_e4m3), gentype(float8_e5m2)]

builtins:
  - signature:
      - T as_{T}(I x)
      - I as_{I}(T x)
    for: {T: float8_gentype, I: [gentype(char), gentype(uchar)]}
    where: lanes(T) == lanes(I)
    arguments: {x: exact}
    summary: The same bits as the other type.
    lower:
      - op: reinterpret(x)
    no_examples: No runtime here takes the types.

  - signature: T convert_{T}(like(float, T) x)
    for: {T: float8_gentype}
    summary: Narrows each lane.
    lower:
      - op: OpFConvert(x)
    no_examples: No runtime here takes the types.

  - signature: T convert_{T}_sat(like(float, T) x)
    for: {T: float8_gentype}
    summary: Narrows each lane, and gives the greatest finite value for what is too great.
    lower:
      - op: decorate(OpFConvert(x), SaturatedToLargestFloat8NormalConversionEXT)
    no_examples: No runtime here takes the types.

  - signature: F convert_{F}(T x)
    for: {F: "vectors(float, 2, 4, 8, 16)", T: float8_gentype}
    where: lanes(F) == lanes(T)
    summary: Widens each lane.
    lower:
      - op: OpFConvert(x)
    no_examples: No runtime here takes the types.

spirv:
  requirements:
    - instructions: [OpTypeCooperativeMatrixKHR]
      operands: {Component Type: [float8_e4m3, float8_e5m2]}
      capability: Float8CooperativeMatrixEXT

example: |
  kernel void quantize(global float8_e4m3 *out, global const float *in, float scale) {
    out[get_global_id(0)] = convert_float8_e4m3_sat(in[get_global_id(0)] * scale);
  }
