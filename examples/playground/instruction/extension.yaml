# Edit anything: the compiler is generated again as you type.
format: 1
extension: cl_acme_sad
summary: Sums of absolute differences.

# An instruction that no SPIR-V grammar knows.
spirv:
  extensions: [SPV_ACME_sad]
  capabilities:
    SadACME: {value: 60000, extensions: [SPV_ACME_sad]}
  instructions:
    OpSadACME:
      opcode: 60001
      operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef Sum]
      capabilities: [SadACME]
  typings:
    - instructions: [OpSadACME]
      types: (T, T, T) -> T
      where: is_integer(T)

builtins:
  - signature: T acme_sad(T a, T b, T sum)
    for: {T: unsigned_gentype}
    summary: Adds the distance between `a` and `b` to `sum`.
    effects: const
    lower:
      # The first rule that the flags allow is used.
      - op: OpSadACME(a, b, sum)
      - body: return sum + abs_diff(a, b);
    examples:
      - acme_sad(({T})3, ({T})10, ({T})1) == ({T})8
