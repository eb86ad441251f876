export const EXPLAIN_HELP = `usage: clspec explain [--all] NAME...

Says what the spec knows of a builtin, extension, feature, type, macro, constant, attribute, SPIR-V instruction,
capability, target feature, processor or dialect: what it needs, which flags give it, how it is lowered, and where it is
defined. DIALECT::NAME keeps to one dialect.

  --all    spell out every overload, and cut no list short

examples:
  clspec explain bit_reverse
  clspec explain cl_khr_fp16 OpBitReverse
  clspec explain hip __shared__ hip::sqrt
`;
