// The hand-written rules that tie a capability to a type or an operand, which the Khronos grammar does not do.

import { rangeOf } from "../../common/attributes.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { CapabilityNeed, InstructionRow, RequirementRow, TypePattern } from "../../common/tables.ts";
import type { Term } from "../../common/terms.ts";
import type { RequirementEntry } from "../documents.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import { resolveGate } from "./gates.ts";
import { spirvExtension } from "./grammar.ts";
import { isTerm } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { isAddressSpace } from "./variables.ts";

export interface Requirement {
  /** An opcode, with its set's prefix if it has one; or the name of a scalar or a macro. */
  readonly key: string;
  readonly row: RequirementRow;
  readonly file: SpecFile;
}

export function resolveRequirements(scope: Scope): Requirement[] {
  return scope.files.flatMap((file) =>
    (file.document.spirv?.requirements ?? []).flatMap(
      (entry, index) =>
        scope.faults.attempt(file.root.at("spirv", "requirements", index), () =>
          resolve(scope, entry, file.root.at("spirv", "requirements", index)),
        ) ?? [],
    ),
  );
}

/** What an instruction needs for the overloads that give it certain types. `typeAt` takes a RequirementRow's positions. */
export function capabilitiesByType(
  { requirements }: Scope,
  opcode: number,
  typeAt: (position: number) => TypePattern | undefined,
): CapabilityNeed[] {
  const wanted = String(opcode);
  return requirements
    .filter(({ key }) => key === wanted)
    .flatMap(({ row: { capability, types, literals } }) => {
      if (!capability || literals || types?.length !== 1) return [];
      const [[position, names]] = types;
      const type = typeAt(position);
      if (type === undefined || !isTerm(type)) return [];
      const where = names.map((name): Term => ["==", type, name]).reduce((a, b) => ["||", a, b]);
      return { anyOf: [capability], where };
    });
}

/** What the module gains, and where. */
function outcomeOf(scope: Scope, entry: RequirementEntry, place: Place): RequirementRow {
  const { grammar } = scope;
  const { file } = place;
  if ([entry.capability, entry.extension, entry.execution_mode].filter(Boolean).length !== 1)
    throw new SpecError("a requirement needs exactly one of the keys capability, extension and execution_mode");
  const mode = entry.execution_mode ? grammar.enumerants("ExecutionMode").get(entry.execution_mode, file) : undefined;
  if (mode?.entry.parameters) throw new SpecError(`${mode.name} has operands, which nothing here can give`, mode.name);
  return {
    capability: entry.capability && grammar.capabilities.get(entry.capability, file).name,
    extension: entry.extension && spirvExtension(scope, entry.extension, file),
    mode: mode?.entry.value,
    when: resolveGate(scope, entry.when, place.at("when")),
    unless: entry.unless && grammar.capabilities.get(entry.unless, file).name,
  };
}

function resolve(scope: Scope, entry: RequirementEntry, place: Place): Requirement[] {
  const { grammar, types, macros } = scope;
  const { file } = place;
  const outcome = outcomeOf(scope, entry, place);
  const typeNames = (names: (string | number)[]): string[] =>
    names.map(String).filter((name) => isAddressSpace(name) || types.get(name, file));
  if (entry.value !== undefined) {
    (macros.find(entry.value) ? macros : types).get(entry.value, file);
    return [{ key: entry.value, row: outcome, file }];
  }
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
      else literals.push([position, values.flatMap((value) => numbersIn(value) ?? word(value))]);
    }
    const conditions = { literals: literals.length ? literals : undefined, types: typed.length ? typed : undefined };
    const { set, opcode } = instruction.entry;
    return { key: set ? `${set.entry.prefix}.${opcode}` : String(opcode), row: { ...outcome, ...conditions }, file };
  });
}

/** Nothing unless it is a range. */
function numbersIn(value: string | number): number[] | undefined {
  const range = typeof value === "string" && value.includes("..") ? rangeOf(value) : undefined;
  if (range && range[1] - range[0] > 4096) throw new SpecError("a range here has at most 4096 values", String(value));
  return range && Array.from({ length: range[1] - range[0] + 1 }, (_, index) => range[0] + index);
}

function positionOf(row: InstructionRow, operand: string): number {
  const labels = row.operands.map(({ name, kind }) => name ?? kind);
  if (labels.includes(operand)) return labels.indexOf(operand);
  throw new SpecError(`${row.name} has no operand '${operand}'${didYouMean(operand, labels)}`, operand);
}
