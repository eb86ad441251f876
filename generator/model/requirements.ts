// The hand-written rules that tie a capability to a type or an operand, which the Khronos grammar does not do.

import { didYouMean } from "../../common/nearest.ts";
import type { CapabilityNeed, InstructionRow, RequirementRow, TypePattern } from "../../common/tables.ts";
import type { Term } from "../../common/terms.ts";
import type { RequirementEntry } from "../documents.ts";
import { SpecError, type SpecFile } from "../source.ts";
import { isTerm } from "./patterns.ts";
import type { Scope } from "./scope.ts";

export interface Requirement {
  /** An opcode, or the name of a scalar. */
  readonly key: string;
  readonly row: RequirementRow;
  readonly file: SpecFile;
}

export function resolveRequirements(scope: Scope): Requirement[] {
  return scope.files.flatMap((file) =>
    (file.document.spirv?.requirements ?? []).flatMap(
      (entry, index) =>
        scope.faults.attempt(file.root.at("spirv", "requirements", index), () => resolve(scope, entry, file)) ?? [],
    ),
  );
}

/** What an instruction needs for the overloads that give it certain types. `typeAt` takes a RequirementRow's positions. */
export function capabilitiesByType(
  { requirements }: Scope,
  opcode: number,
  typeAt: (position: number) => TypePattern | undefined,
): CapabilityNeed[] {
  return requirements.flatMap(({ key, row: { capability, types, literals } }) => {
    if (key !== String(opcode) || literals || types?.length !== 1) return [];
    const [[position, names]] = types;
    const type = typeAt(position);
    if (type === undefined || !isTerm(type)) return [];
    const where = names.map((name): Term => ["==", type, name]).reduce((a, b) => ["||", a, b]);
    return { anyOf: [capability], where };
  });
}

function resolve(scope: Scope, entry: RequirementEntry, file: SpecFile): Requirement[] {
  const { grammar, types } = scope;
  const capability = grammar.capabilities.get(entry.capability, file).name;
  const unless = entry.unless && grammar.capabilities.get(entry.unless, file).name;
  const typeNames = (names: (string | number)[]): string[] => names.map(String).filter((n) => types.get(n, file));
  if (entry.value !== undefined) return [{ key: typeNames([entry.value])[0], row: { capability, unless }, file }];
  if (!entry.instructions) throw new SpecError("a requirement needs 'instructions' or 'value'");

  return entry.instructions.map((name) => {
    const instruction = grammar.instructions.get(name, file);
    const row = grammar.row(instruction);
    const literals: [number, number[]][] = [];
    const typed: [number, string[]][] = entry.type ? [[-1, typeNames(entry.type)]] : [];
    for (const [operand, values] of Object.entries(entry.operands ?? {})) {
      const position = positionOf(row, operand);
      const { kind } = row.operands[position];
      const word = (value: string | number): number =>
        typeof value === "number" ? value : grammar.enumerants(kind).get(value, file).entry.value;
      if (grammar.categoryOf(kind) === "Id") typed.push([position, typeNames(values)]);
      else literals.push([position, values.map(word)]);
    }
    const conditions = { literals: literals.length ? literals : undefined, types: typed.length ? typed : undefined };
    return { key: String(instruction.entry.opcode), row: { capability, ...conditions, unless }, file };
  });
}

function positionOf(row: InstructionRow, operand: string): number {
  const labels = row.operands.map(({ name, kind }) => name ?? kind);
  if (labels.includes(operand)) return labels.indexOf(operand);
  throw new SpecError(`${row.name} has no operand '${operand}'${didYouMean(operand, labels)}`, operand);
}
