# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_INTEL_bfloat16_arithmetic
summary: Arithmetic in bfloat16 itself. Without it, an operator converts to float and back.
uses: [SPV_KHR_bfloat16]

builtins:
  - signature: T operator{symbol}(T a, T b)
    for:
      T: gentype(bfloat16)
      symbol, Op: [["+", OpFAdd], ["-", OpFSub], ["*", OpFMul], ["/", OpFDiv]]
    summary: One instruction, with no conversion.
    lower:
      - op: Op(a, b)
    no_examples: No runtime here takes the type.

  - signature: T operator-(T a)
    for: {T: gentype(bfloat16)}
    summary: One instruction, with no conversion.
    lower:
      - op: OpFNegate(a)
    no_examples: No runtime here takes the type.

  - signature: T fma(T a, T b, T c)
    for: {T: gentype(bfloat16)}
    summary: "`a` times `b` plus `c`, rounded once."
    effects: const
    lower:
      - op: std.fma(a, b, c)
    no_examples: No runtime here takes the type.

spirv:
  extensions: [SPV_INTEL_bfloat16_arithmetic]
  capabilities:
    BFloat16ArithmeticINTEL: {value: 6226, capabilities: [BFloat16TypeKHR], extensions: [SPV_INTEL_bfloat16_arithmetic]}
  typings:
    - {types: "(T) -> T", where: element(T) == bfloat16, instructions: [OpFNegate]}
    - {types: "(T, T) -> T", where: element(T) == bfloat16, instructions: [OpFAdd, OpFSub, OpFMul, OpFDiv]}
    - {types: "(T, T, T) -> T", where: element(T) == bfloat16, instructions: [std.fma]}
  requirements:
    - capability: BFloat16ArithmeticINTEL
      instructions: [OpFAdd, OpFSub, OpFMul, OpFDiv, OpFNegate, std.fma]
      type: [bfloat16, bfloat16x2, bfloat16x3, bfloat16x4, bfloat16x8, bfloat16x16]

example:
  when: SPV_KHR_bfloat16
  code: |
    kernel void add(global bfloat16 *sums, global const bfloat16 *terms) {
      sums[get_global_id(0)] += terms[get_global_id(0)];
    }
