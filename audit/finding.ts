/** One way in which the spec and something outside it disagree. */
export interface Finding {
  /** What kind of disagreement, in a word or two: "missing", "wrong value". */
  readonly kind: string;
  /** The builtin, extension, opcode or capability. */
  readonly subject: string;
  readonly detail: string;
  /** A small program that shows it, with its flags in a first-line comment. */
  readonly reproducer?: string;
}

/** The spec held against one registry, grammar, header or compiler. */
export interface Comparison {
  readonly against: "registry" | "grammar" | "header" | "compiler";
  /** The file, or the command. */
  readonly source: string;
  /** How many things were compared. */
  readonly compared: number;
  readonly findings: readonly Finding[];
}
