# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_KHR_bfloat16
summary: The 16-bit float that has a float's range. No OpenCL extension spells it, so the names are ours.
effects: const

types:
  bfloat16:
    summary: A float with 7 bits of fraction.
    scalar: OpTypeFloat(16, BFloat16KHR)
    format: e8m7
    lanes: [2, 3, 4, 8, 16]

builtins:
  - signature:
      - B as_{B}(I x)
      - I as_{I}(B x)
    for: {B: gentype(bfloat16), I: [gentype(short), gentype(ushort)]}
    where: lanes(B) == lanes(I)
    arguments: {x: exact}
    summary: The same bits as the other type.
    lower:
      - op: reinterpret(x)
    no_examples: No runtime here takes the type.

  - signature:
      - B convert_{B}(F x)
      - F convert_{F}(B x)
    for:
      B, F:
        [[bfloat16x2, float2], [bfloat16x3, float3], [bfloat16x4, float4], [bfloat16x8, float8], [bfloat16x16, float16]]
    summary: Converts each lane. A scalar needs only a cast.
    lower:
      - op: OpFConvert(x)
    no_examples: No runtime here takes the type.

  - signature: bfloat16 dot(T a, T b)
    for: {T: "vectors(bfloat16, 2, 3, 4)"}
    summary: The dot product.
    lower:
      - op: OpDot(a, b)
    no_examples: No runtime here takes the type.

spirv:
  typings:
    - {types: "(T, T) -> bfloat16", where: element(T) == bfloat16 && lanes(T) > 1, instructions: [OpDot]}
  requirements:
    - {instructions: [OpDot], type: [bfloat16], capability: BFloat16DotProductKHR}
    - instructions: [OpTypeCooperativeMatrixKHR]
      operands: {Component Type: [bfloat16]}
      capability: BFloat16CooperativeMatrixKHR

example: |
  kernel void scale(global bfloat16x4 *values, float factor) {
    const size_t i = get_global_id(0);
    values[i] = values[i] * (bfloat16)factor + (bfloat16)0.5f;
  }
