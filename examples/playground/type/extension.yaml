format: 1
extension: cl_acme_brain
summary: A float with the range of `float`, in 16 bits.

# A type is the instruction that declares it.
types:
  brain:
    scalar: OpTypeFloat(16, BFloat16KHR)
    format: e8m7
    lanes: [2, 4]

builtins:
  - signature: float acme_widen(brain x)
    summary: The same number as a `float`.
    effects: const
    lower:
      - op: OpFConvert(x)
    examples:
      - acme_widen((brain)1.5f) == 1.5f
