export const EXPLAIN_HELP = `usage: clspec explain [--all] NAME...
       clspec explain --example NAME

Says what the spec knows of a builtin, extension, feature, type, macro, constant, attribute, SPIR-V instruction,
capability, target feature, processor or dialect: what it needs, which flags give it, how it is lowered, and where it is
defined. DIALECT::NAME keeps to one dialect.

  --all        spell out every overload, and cut no list short
  --example    print a kernel that uses an extension or builtin, after a line with the flags that compile it

examples:
  clspec explain bit_reverse
  clspec explain cl_khr_fp16 OpBitReverse
  clspec explain hip __shared__ hip::sqrt
  clspec explain --example SPV_KHR_bit_instructions
`;
