// What a builtin may do besides giving a result, and what the grammar alone shows an instruction to do.

import type { InstructionRow } from "./tables.ts";

/** As the attributes of those names have it. */
export type Effects = "const" | "pure" | "convergent";

export const MEANING_OF_EFFECTS: Readonly<Record<Effects, string>> = {
  const: "its result depends on its arguments alone",
  pure: "it may read memory, and changes nothing",
  convergent: "work-items take part in it together",
};

/** Why no const or pure builtin can use the instruction, in words that can follow its name. */
export function sharedEffectOf({ class: family, operands }: InstructionRow): string | undefined {
  const hasScope = operands.some(({ kind, name }) => kind === "IdScope" && name === "Execution");
  if (hasScope || family === "Group" || family === "Non-Uniform") return "involves other work-items";
  if (operands.some(({ kind }) => kind === "IdMemorySemantics")) return "is ordered with other accesses to memory";
  return undefined;
}
