format: 1
extension: cl_acme_mixer
summary: One of each thing that tables hold.
spirv:
  extensions: [SPV_ACME_mixer]
  capabilities:
    MixerACME: {value: 61000, extensions: [SPV_ACME_mixer]}
  instructions:
    OpMixACME: {opcode: 61002, operands: [IdResultType, IdResult, IdRef A, IdRef B], capabilities: [MixerACME]}
types:
  mix_weights: {struct: "int a, b;"}
constants:
  MIX_HEAVY: {type: int, value: 10}
macros:
  MIX_TWICE(x): (2 * (x))
attributes:
  mix_hot: {subjects: [function], function_control: DontInline}
builtins:
  - signature: T acme_mix(T a, T b, mix_weights weights)
    for: {T: [int, int2]}
    summary: A weighted sum.
    lower:
      - op: OpMixACME(a, b)
      - body: return a * weights.a + b * weights.b;
    examples:
      - mix_weights w = {2, 3}; acme_mix(({T})1, ({T})10, w) == 32
