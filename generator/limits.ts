// A spec past any of these is refused with an error. Each is far above what the built-in spec reaches.

export const SPEC_LIMITS = {
  /** How often YAML aliases may be expanded in a file. */
  aliases: 1000,
  /** Lists and mappings inside each other, and likewise the parts of a gate, a signature or an op rule. */
  nesting: 64,
  /** In one chain of a binary operator. */
  operands: 256,
  /** In a named gate, with those of the named gates that it uses. */
  gateTerms: 1000,
  /** Of one entry's variables. */
  combinations: 20_000,
} as const;
