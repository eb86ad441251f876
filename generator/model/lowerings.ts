// Op rules once resolved: calls to the core's primitives, ready to be printed as TypeScript.

import type { Primitives } from "../../common/primitives.ts";
import type { LoweringReference } from "../../common/tables.ts";
import type { SpecFile } from "../source.ts";

export type Code =
  | { readonly call: Exclude<keyof Primitives<unknown, unknown>, "result">; readonly args: readonly Code[] }
  | { readonly result: true }
  | { readonly local: string }
  /** `map` names the entry under `maps:` that the data is from. */
  | { readonly data: unknown; readonly map?: string }
  | { readonly enum: string; readonly member: string }
  | { readonly list: readonly Code[] }
  | { readonly spread: Code }
  | { readonly bits: readonly Code[] };

export interface LoweringFunction {
  readonly parameters: readonly string[];
  readonly pack?: string;
  /** The last step gives the result. */
  readonly steps: readonly { readonly local?: string; readonly code: Code }[];
}

/** The generated enumeration of an extended set's instructions. No operand kind has a `$` in its name. */
export const enumerationOfSet = (prefix: string): string => `Op$${prefix}`;

/** One function, for all the rules of a file that resolve to the same code. */
export interface SharedLowering {
  readonly file: SpecFile;
  readonly lowering: LoweringFunction;
  /** The builtins or types that have such a rule. */
  readonly users: Set<string>;
  /** Rows hold this very array. The emitter fills it in, since a name depends on what others there are. */
  readonly reference: [group: string, rule: string];
}

export class Lowerings {
  private readonly byContent = new Map<string, SharedLowering>();

  get all(): SharedLowering[] {
    return [...this.byContent.values()];
  }

  add(file: SpecFile, lowering: LoweringFunction, user: string): LoweringReference {
    const key = JSON.stringify([file.path, lowering]);
    const shared = this.byContent.get(key) ?? { file, lowering, users: new Set<string>(), reference: ["", ""] };
    this.byContent.set(key, shared);
    shared.users.add(user);
    return shared.reference;
  }
}

/** The last step first, and each part before its own parts. */
export function partsOf({ steps }: LoweringFunction): Code[] {
  const parts: Code[] = [];
  const visit = (code: Code): void => {
    parts.push(code);
    if ("call" in code) code.args.forEach(visit);
    if ("list" in code) code.list.forEach(visit);
    if ("bits" in code) code.bits.forEach(visit);
    if ("spread" in code) visit(code.spread);
  };
  for (const { code } of steps.toReversed()) visit(code);
  return parts;
}
