// Written by `npm run build` from spec/schema/diff.json. Do not edit.

export interface SpecDiff {
  readonly format: 1;
  /** As it was named. */
  readonly old: string;
  readonly new: string;
  /** The extensions and dialects that an exported model is limited to. Empty for the whole spec. */
  readonly scope: readonly string[];
  /** What a model of version 0.1.0 does not record, if either is one. */
  readonly notCompared: readonly string[];
  /** How many of the changes are breaks. */
  readonly breaks: number;
  /** The breaks come first. */
  readonly changes: readonly SpecChange[];
}
export interface SpecChange {
  readonly kind:
    | "builtin"
    | "internal builtin"
    | "extra rule"
    | "extension"
    | "feature"
    | "named gate"
    | "version"
    | "type"
    | "address space"
    | "constant"
    | "macro"
    | "attribute"
    | "pragma"
    | "construct"
    | "map"
    | "build option"
    | "dialect"
    | "call"
    | "target"
    | "target feature"
    | "processor"
    | "SPIR-V extension"
    | "capability"
    | "instruction"
    | "instruction set"
    | "enumerant";
  /** A dialect's are named like hip::sin. */
  readonly name: string;
  readonly change: "added" | "removed" | "changed" | "widened" | "narrowed";
  /** Whether what worked with the old spec can fail with the new one. */
  readonly breaking: boolean;
  /** What about it differs, such as gate, result, lowering or opcode. Absent if it was added or removed. */
  readonly aspect?: string;
  readonly before?: string;
  readonly after?: string;
  /** A condition under which the old gate holds and the new one does not. */
  readonly lostWhere?: string;
  /** The overloads that it is about. */
  readonly signatures?: readonly string[];
  /** FILE or FILE:LINE in the new spec, or in the old one for what was removed. */
  readonly source?: string;
}
