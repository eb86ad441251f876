// The simple declarations: constants, macros, build options and targets.

import { leavesOf } from "../../common/gate.ts";
import type { BuildOptionRow, ConstantRow, ExtendedInstruction, MacroRow, TargetRow } from "../../common/tables.ts";
import type * as Entries from "../documents.ts";
import { SpecError, type SpecFile } from "../source.ts";
import { checkReplacement } from "../syntax/macro.ts";
import type { MacroDeclaration } from "./declarations.ts";
import { gateOfEntry } from "./gates.ts";
import { spirvExtension } from "./grammar.ts";
import type { Declared } from "./namespace.ts";
import type { Scope } from "./scope.ts";

export function resolveConstant(scope: Scope, { entry, place }: Declared<Entries.ConstantEntry>): ConstantRow {
  scope.types.get(entry.type, place.file);
  const value = entry.value === "nan" ? "NaN" : entry.value === "infinity" ? "Infinity" : entry.value;
  return { type: entry.type, value, gate: gateOfEntry(scope, entry.gate, place) };
}

export function resolveMacro(scope: Scope, { entry, place }: Declared<MacroDeclaration>): MacroRow {
  const values = [entry.definition].flat().map((item, index): MacroRow["values"][number] => {
    const { value, gate: text }: Entries.GatedText = typeof item === "object" ? item : { value: item };
    const own = Array.isArray(entry.definition) ? place.at(index) : place;
    scope.faults.attempt(own, () => checkReplacement(String(value), entry.parameters));
    const gate = gateOfEntry(scope, text, own);
    return gate === undefined ? [String(value)] : [String(value), gate];
  });
  const leaves = values.flatMap(([, gate = true]) => leavesOf(gate));
  const followsPragmas = leaves.some((leaf) => typeof leaf === "object" && leaf[0] === "pragma") || undefined;
  if (followsPragmas && entry.parameters) throw new SpecError("a macro with parameters cannot depend on a pragma");
  return { parameters: entry.parameters, followsPragmas, values };
}

export function resolveBuildOption(scope: Scope, { entry, place }: Declared<Entries.BuildOptionEntry>): BuildOptionRow {
  const bit = (name: string): number => scope.grammar.enumerants("FPFastMathMode").get(name, place.file).entry.value;
  return {
    effect: entry.effect,
    fastMath: entry.fast_math?.reduce((mask, name) => mask | bit(name), 0),
    pragma: entry.pragma,
    implies: entry.implies?.map((name) => scope.buildOptions.get(name, place.file).name),
    gate: gateOfEntry(scope, entry.gate, place),
  };
}

export function resolveTarget(scope: Scope, { entry, place: { file } }: Declared<Entries.TargetEntry>): TargetRow {
  const extended = (name: string): ExtendedInstruction => {
    const { set, opcode } = scope.grammar.instructions.get(name, file).entry;
    if (!set) throw new SpecError("expected an extended instruction", name);
    return { set: set.entry.prefix, instruction: opcode };
  };
  const { feature_record: record, multiply_add: multiplyAdd } = entry;
  return {
    addressBits: entry.address_bits,
    isDefault: entry.default,
    aliases: entry.aliases,
    spirvExtensions: entry.spirv_extensions?.map((name) => spirvExtension(scope, name, file)),
    defaultProcessor: entry.default_processor && scope.processors.get(entry.default_processor, file).name,
    featureRecord: record && { ...extended(record.instruction), attribute: record.attribute },
    multiplyAdd: multiplyAdd === undefined ? undefined : extended(multiplyAdd),
  };
}

/** The target features listed, and all that they imply, sorted. */
export function withImplied(scope: Scope, features: readonly string[], file: SpecFile): string[] {
  const closure = new Set(features);
  for (const name of closure)
    for (const next of scope.targetFeatures.get(name, file).entry.implies ?? []) closure.add(next);
  return [...closure].sort();
}
