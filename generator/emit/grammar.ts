// Emits the SPIR-V grammar: enumerations for code to name, and tables for it to consult.

import { StructureKind, type EnumDeclarationStructure } from "ts-morph";
import type { EnumerantRow, GrammarTables } from "../../common/tables.ts";
import { parseOperands } from "../model/grammar.ts";
import { enumerationOfSet } from "../model/lowerings.ts";
import type { SpecFile } from "../source.ts";
import { listsByKey, ownItems, type Layer } from "./layer.ts";
import { literal } from "./layout.ts";
import { importOf, record, tablesOf, textTable, typescriptFile } from "./typescript.ts";

/** An enumerant such as 2D is not an identifier. */
export const memberName = (name: string): string => (/^\d/.test(name) ? `_${name}` : name);

/** A layer repeats the built-in enumerations, since they cost nothing once compiled and it imports no code. */
export function emitOpcodes({ model: { scope } }: Layer): string {
  const { grammar } = scope;
  const opcodesIn = (prefix: string | undefined): { name: string; value: number }[] =>
    [...grammar.instructions]
      .filter(({ entry }) => entry.set?.entry.prefix === prefix)
      .map(({ name, entry }) => ({ name: name.replace(/^\w+\.|^Op/, ""), value: entry.opcode }));
  const enumerations = [
    { name: "Op", members: opcodesIn(undefined) },
    ...[...grammar.sets].map(({ name }) => ({ name: enumerationOfSet(name), members: opcodesIn(name) })),
    ...[...grammar.kinds].map(({ name }) => ({
      name,
      members: [...grammar.enumerants(name)].map(({ name, entry }) => ({ name, value: entry.value })),
    })),
  ];
  return typescriptFile(
    "opcodes.ts",
    enumerations
      .filter(({ members }) => members.length > 0)
      .map(({ name, members }): EnumDeclarationStructure => ({
        kind: StructureKind.Enum,
        name,
        isConst: true,
        isExported: true,
        members: members.map((member) => ({ ...member, name: memberName(member.name) })),
      })),
  );
}

function ownRules<Row>(
  layer: Layer,
  all: readonly { key: string; row: Row; file: SpecFile }[],
): [string, Row[], string][] {
  return listsByKey(all.filter(({ file }) => layer.files.has(file)).map(({ key, row, file }) => [key, row, file.path]));
}

export function emitGrammar(layer: Layer): string {
  const { scope, requirements, typings } = layer.model;
  const { grammar } = scope;
  const instructions = ownItems(layer, grammar.instructions);
  const enumerants = [...grammar.kinds].flatMap(({ name: kind }) =>
    ownItems(layer, grammar.enumerants(kind)).map(({ name, entry, place }): [string, EnumerantRow, string] => {
      const needs = kind === "Capability" ? {} : grammar.needsOf(entry);
      return [
        `${kind}.${entry.value}`,
        { name, parameters: entry.parameters && parseOperands(entry.parameters), ...needs },
        place.file.path,
      ];
    }),
  );
  const declaresEnvironment = [...layer.files].some(({ document }) => document.spirv?.environment);
  const parts: Record<keyof GrammarTables, string> = {
    baseline: literal(declaresEnvironment ? grammar.always : []),
    extensions: textTable(
      ownItems(layer, scope.atoms).flatMap(({ name, entry, place }) =>
        entry.kind === "spirv" ? [[name, true, place.file.path]] : [],
      ),
    ),
    opcodes: textTable(
      instructions.flatMap(({ name, entry, place }) =>
        [name, ...(entry.aliases ?? [])].map(
          (spelling) => [entry.set ? spelling : spelling.slice(2), entry.opcode, place.file.path] as const,
        ),
      ),
    ),
    instructions: textTable(
      instructions.map((one) => [
        (one.entry.set ? `${one.entry.set.entry.prefix}.` : "") + one.entry.opcode,
        grammar.row(one),
        one.place.file.path,
      ]),
    ),
    sets: record(
      ownItems(layer, grammar.sets).map(({ name, entry, place }) => [
        name,
        { name: entry.name, ...grammar.needsOf(entry.entry) },
        place.file.path,
      ]),
    ),
    kinds: textTable(
      ownItems(layer, grammar.kinds).map(({ name, entry, place }) => [
        name,
        entry.bases ?? entry.category,
        place.file.path,
      ]),
    ),
    enumerants: textTable(enumerants),
    capabilities: textTable(
      ownItems(layer, grammar.capabilities).map(({ name, entry, place }) => [
        name,
        { value: entry.value, ...grammar.needsOfCapability(name) },
        place.file.path,
      ]),
    ),
    requirements: textTable(ownRules(layer, requirements)),
    typings: textTable(ownRules(layer, typings)),
  };
  return typescriptFile("grammar.ts", [
    importOf(`${layer.common}/tables.ts`, ["GrammarTables"], true),
    ...tablesOf("grammar", "GrammarTables", parts),
  ]);
}
