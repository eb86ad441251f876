// The SPIR-V grammar in the exported model.

import { allOf, formatVersion, parseVersion, type Gate } from "../../../common/gate.ts";
import type { EnumerantModel, InstructionModel, SpirvModel } from "../../../generated/schemas/model.ts";
import type { Availability, EnumerantEntry, Version } from "../../documents.ts";
import { parseOperands, type Grammar } from "../../model/grammar.ts";
import type { Declared } from "../../model/namespace.ts";
import { formatGate } from "../../reference/notation.ts";
import type { Selection } from "../../reference/selection.ts";
import { CAPABILITY, grammarInUse, type GrammarUsers, type Instruction } from "./spirv-use.ts";

export function spirvOf(selection: Selection, users: GrammarUsers): SpirvModel {
  const { grammar, atoms } = selection.model.scope;
  const inUse = grammarInUse(selection, users);
  const enumerantsOf = (kind: string): EnumerantModel[] =>
    [...grammar.enumerants(kind)].filter((one) => inUse.has(one)).map((one) => enumerantOf(grammar, kind, one));
  return {
    extensions: [...atoms]
      .filter((atom) => atom.entry.kind === "spirv" && inUse.has(atom))
      .map(({ name, place }) => ({ name, file: place.file.path })),
    capabilities: enumerantsOf(CAPABILITY),
    instructions: [...grammar.instructions].filter((one) => inUse.has(one)).map((one) => instructionOf(grammar, one)),
    instructionSets: [...grammar.sets]
      .filter((set) => inUse.has(set))
      .map(({ name: prefix, entry: { name, entry }, place }) => ({
        name,
        prefix,
        ...availabilityOf({ name, entry, place }, grammar.needsOf(entry).gate),
      })),
    operandKinds: [...grammar.kinds]
      .filter((kind) => kind.name !== CAPABILITY && inUse.has(kind))
      .flatMap(({ name, place, entry: { category, bases = [] } }) =>
        category ? { name, file: place.file.path, category, bases, enumerants: enumerantsOf(name) } : [],
      ),
    always: grammar.always,
  };
}

function instructionOf(grammar: Grammar, declared: Instruction): InstructionModel {
  const { opcode, set } = declared.entry;
  const row = grammar.row(declared);
  return {
    name: row.name,
    opcode,
    set: set?.name,
    class: row.class,
    hasType: row.hasType ?? false,
    hasResult: row.hasResult ?? false,
    operands: row.operands,
    ...availabilityOf(declared, allOf(row.gate, set && grammar.needsOf(set.entry).gate)),
  };
}

function enumerantOf(grammar: Grammar, kind: string, declared: Declared<EnumerantEntry>): EnumerantModel {
  const { name, entry } = declared;
  const { gate } = kind === CAPABILITY ? grammar.needsOfCapability(name) : grammar.needsOf(entry);
  return { name, value: entry.value, parameters: parseOperands(entry.parameters), ...availabilityOf(declared, gate) };
}

const availabilityOf = (
  { entry, place }: Declared<Availability>,
  gate: Gate | undefined,
): Omit<EnumerantModel, "name" | "value" | "parameters"> => ({
  file: place.file.path,
  aliases: entry.aliases ?? [],
  capabilities: entry.capabilities ?? [],
  extensions: entry.extensions ?? [],
  version: versionText(entry.version),
  lastVersion: versionText(entry.last_version),
  gate: formatGate(gate),
});

const versionText = (version: Version | undefined): string | undefined =>
  version === undefined ? undefined : formatVersion(parseVersion(version));
