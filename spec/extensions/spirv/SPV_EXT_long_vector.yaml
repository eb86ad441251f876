# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_EXT_long_vector
summary: Vectors of any length, as values. No OpenCL extension spells them, so the names are ours.

types:
  long_vector:
    summary: A vector of so many numbers.
    parameters: [type component, positive count]
    where: is_scalar(component) && component != bool
    opaque: OpTypeVectorIdEXT(component, count)
    placements: [variable, result]

builtins:
  - signature: long_vector(E, N) operator{symbol}(long_vector(E, N) a, long_vector(E, N) b)
    for:
      E: number
      N: any
      symbol, Float, Integer: [["+", OpFAdd, OpIAdd], ["-", OpFSub, OpISub], ["*", OpFMul, OpIMul]]
    summary: Works on each lane.
    lower:
      - {where: is_float(E), op: "Float(a, b)"}
      - op: Integer(a, b)
    no_examples: &no_runtime No runtime here takes the type.

  - signature: E long_vector_get(long_vector(E, N) v, uint index)
    for: {E: any, N: any}
    summary: One lane.
    lower:
      - op: OpVectorExtractDynamic(v, index)
    no_examples: *no_runtime

  - signature: long_vector(E, N) long_vector_set(long_vector(E, N) v, uint index, E value)
    for: {E: any, N: any}
    summary: The vector with one lane replaced.
    lower:
      - op: OpVectorInsertDynamic(v, value, index)
    no_examples: *no_runtime

spirv:
  typings:
    - types: &lanewise (OpTypeVectorIdEXT(E, N), OpTypeVectorIdEXT(E, N)) -> OpTypeVectorIdEXT(E, N)
      where: is_float(E)
      instructions: [OpFAdd, OpFSub, OpFMul]
    - {types: *lanewise, where: is_integer(E), instructions: [OpIAdd, OpISub, OpIMul]}
    - types: (OpTypeVectorIdEXT(E, _), integer) -> E
      instructions: [OpVectorExtractDynamic]
    - types: (OpTypeVectorIdEXT(E, N), E, integer) -> OpTypeVectorIdEXT(E, N)
      instructions: [OpVectorInsertDynamic]

example: |
  kernel void squares(global float *values) {
    long_vector(float, 5) v = {};
    for (uint i = 0; i < 5; i++) v = long_vector_set(v, i, values[i]);
    v *= v;
    for (uint i = 0; i < 5; i++) values[i] = long_vector_get(v, i);
  }
