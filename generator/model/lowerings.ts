// Op rules once resolved: calls to the core's primitives, ready to be printed as TypeScript.

import type { Primitives } from "../../common/primitives.ts";
import type { LoweringReference } from "../../common/tables.ts";
import type { SpecFile } from "../source.ts";

export type Code =
  | { readonly call: Exclude<keyof Primitives<unknown, unknown>, "result">; readonly args: readonly Code[] }
  | { readonly result: true }
  | { readonly local: string }
  | { readonly data: unknown }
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

export interface LoweringGroup {
  readonly name: string;
  readonly functions: LoweringFunction[];
  readonly indices: Map<string, number>;
}

/** Lowering functions, numbered within each file so that a change to one file leaves the others' code alone. */
export class Lowerings {
  readonly groups = new Map<SpecFile, LoweringGroup>();

  add(file: SpecFile, lowering: LoweringFunction): LoweringReference {
    let group = this.groups.get(file);
    if (!group) this.groups.set(file, (group = { name: this.freshName(file), functions: [], indices: new Map() }));
    const key = JSON.stringify(lowering);
    if (!group.indices.has(key)) group.indices.set(key, group.functions.push(lowering) - 1);
    return [group.name, group.indices.get(key) ?? 0];
  }

  private freshName(file: SpecFile): string {
    const stem = (/([^/\\]+?)(\.\w+)?$/.exec(file.path)?.[1] ?? "").replace(/\W/g, "_");
    const taken = new Set([...this.groups.values()].map(({ name }) => name));
    let name = stem;
    for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
    return name;
  }
}
