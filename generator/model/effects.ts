// Holds a claim that a builtin is const or pure against its op rules. Only what is plain from the grammar counts.

import { sharedEffectOf, type Effects } from "../../common/effects.ts";
import type { InstructionRow, ParameterRow } from "../../common/tables.ts";
import type { Builtin } from "./builtins.ts";
import { enumerationOfSet, partsOf, type Code } from "./lowerings.ts";
import { isTerm } from "./patterns.ts";
import type { Scope } from "./scope.ts";

export function effectsOf({ entry, place }: Pick<Builtin, "entry" | "place">): Effects | undefined {
  const effects = entry.effects ?? place.file.document.effects;
  return effects === "any" ? undefined : effects;
}

export function isPure(builtin: Pick<Builtin, "entry" | "place">): boolean {
  const effects = effectsOf(builtin);
  return effects === "const" || effects === "pure";
}

export function checkEffects(scope: Scope, builtin: Builtin): void {
  const claim = effectsOf(builtin);
  if (claim !== "const" && claim !== "pure") return;
  const source = builtin.entry.effects ? "" : ", as its file has it; give it 'effects' of its own";
  for (const { row, overloads } of builtin.forms) {
    for (const { op, index } of new Set(overloads.flatMap(({ rules }) => rules))) {
      for (const use of op ? partsOf(op.lowering).flatMap((code) => useIn(scope, code) ?? []) : []) {
        const deed = contradiction(claim, use, row.parameters);
        if (deed === undefined) continue;
        const { name } = use.instruction;
        const message = `${name} ${deed}, so this builtin cannot be ${claim}${source}`;
        scope.faults.add(builtin.place.at("lower", index, "op"), message, name);
        return;
      }
    }
  }
  if (builtin.forms.some(({ row }) => row.result === "void"))
    scope.faults.add(builtin.place.at("signature"), `a builtin without a result cannot be ${claim}${source}`);
}

interface Use {
  readonly instruction: InstructionRow;
  readonly isExtended: boolean;
  readonly operands: readonly Code[];
}

function useIn({ grammar }: Scope, code: Code): Use | undefined {
  if (!("call" in code) || (code.call !== "instruction" && code.call !== "extended")) return undefined;
  const opcode = code.args.find((arg) => "enum" in arg);
  const operands = code.args.find((arg) => "list" in arg);
  const prefix = [...grammar.sets.names()].find((one) => enumerationOfSet(one) === opcode?.enum);
  const declared = grammar.instructions.find(`${prefix === undefined ? "Op" : `${prefix}.`}${opcode?.member}`);
  return (
    declared && { instruction: grammar.row(declared), isExtended: prefix !== undefined, operands: operands?.list ?? [] }
  );
}

function contradiction(claim: Effects, use: Use, parameters: readonly ParameterRow[]): string | undefined {
  const { instruction, isExtended, operands } = use;
  const shared = sharedEffectOf(instruction);
  if (shared !== undefined) return shared;

  const given = parameters.filter(({ name }) => operands.some((code) => "local" in code && code.local === name));
  const pointers = given.flatMap(({ name, type }) => (!isTerm(type) && "pointer" in type ? { name, ...type } : []));
  const has = (kind: string): boolean => instruction.operands.some((operand) => operand.kind === kind);
  if (!isExtended && !instruction.hasResult) {
    // A store may be to the rule's own copy of a value.
    const isPrivate = has("MemoryAccess") && pointers.length === 0;
    return isPrivate ? undefined : "has no result, and serves only for its effect";
  }
  const written = isExtended ? pointers.find((pointer) => !pointer.const && pointer.space !== "constant") : undefined;
  if (written) return `may write through '${written.name}'`;
  if (claim === "pure") return undefined;
  if (has("ImageOperands")) return "reads an image";
  return (isExtended || has("MemoryAccess")) && pointers.length > 0 ? `reads through '${pointers[0].name}'` : undefined;
}
