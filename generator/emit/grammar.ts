// Emits the SPIR-V grammar: enumerations for code to name, and tables for it to consult.

import type { EnumerantRow, GrammarTables } from "../../common/tables.ts";
import { parseOperands } from "../model/grammar.ts";
import type { SpecFile } from "../source.ts";
import { ownItems, type Layer } from "./layer.ts";
import { addTables } from "./tables.ts";
import { literal, record, textTable, typescriptFile } from "./typescript.ts";

/** An enumerant such as 2D is not an identifier. */
export const memberName = (name: string): string => (/^\d/.test(name) ? `_${name}` : name);

/** A layer repeats the built-in enumerations, since they cost nothing once compiled and it imports no code. */
export function emitOpcodes({ model: { scope } }: Layer): string {
  const { grammar } = scope;
  const opcodes = [...grammar.instructions].filter(({ entry }) => !entry.set);
  const enumerations = [
    { name: "Op", members: opcodes.map(({ name, entry }) => ({ name: name.slice(2), value: entry.opcode })) },
    ...[...grammar.kinds].map(({ name }) => ({
      name,
      members: [...grammar.enumerants(name)].map(({ name, entry }) => ({ name, value: entry.value })),
    })),
  ];
  return typescriptFile("opcodes.ts", (file) => {
    file.addEnums(
      enumerations
        .filter(({ members }) => members.length > 0)
        .map(({ name, members }) => ({
          name,
          isConst: true,
          isExported: true,
          members: members.map((member) => ({ ...member, name: memberName(member.name) })),
        })),
    );
  });
}

function ownRules<Row>(layer: Layer, all: readonly { key: string; row: Row; file: SpecFile }[]): Map<string, Row[]> {
  const rules = new Map<string, Row[]>();
  for (const { key, row, file } of all) if (layer.files.has(file)) rules.set(key, [...(rules.get(key) ?? []), row]);
  return rules;
}

export function emitGrammar(layer: Layer): string {
  const { scope, requirements, typings } = layer.model;
  const { grammar } = scope;
  const instructions = ownItems(layer, grammar.instructions);
  const enumerants = [...grammar.kinds].flatMap(({ name: kind }) =>
    ownItems(layer, grammar.enumerants(kind)).map(({ name, entry }): [string, EnumerantRow] => {
      const needs = kind === "Capability" ? {} : grammar.needsOf(entry);
      return [
        `${kind}.${entry.value}`,
        { name, parameters: entry.parameters && parseOperands(entry.parameters), ...needs },
      ];
    }),
  );
  const declaresEnvironment = [...layer.files].some(({ document }) => document.spirv?.environment);
  const parts: Record<keyof GrammarTables, string> = {
    baseline: literal(declaresEnvironment ? grammar.always : []),
    extensions: textTable(
      ownItems(layer, scope.atoms).flatMap(({ name, entry }) => (entry.kind === "spirv" ? [[name, true]] : [])),
    ),
    opcodes: textTable(
      instructions.flatMap(({ name, entry }) =>
        [name, ...(entry.aliases ?? [])].map(
          (spelling) => [entry.set ? spelling : spelling.slice(2), entry.opcode] as const,
        ),
      ),
    ),
    instructions: textTable(
      instructions.map((one) => [
        (one.entry.set ? `${one.entry.set.entry.prefix}.` : "") + one.entry.opcode,
        grammar.row(one),
      ]),
    ),
    sets: record(
      ownItems(layer, grammar.sets).map(({ name, entry }) => [
        name,
        { name: entry.name, ...grammar.needsOf(entry.entry) },
      ]),
    ),
    kinds: textTable(ownItems(layer, grammar.kinds).map(({ name, entry }) => [name, entry.bases ?? entry.category])),
    enumerants: textTable(enumerants),
    capabilities: textTable(
      ownItems(layer, grammar.capabilities).map(({ name, entry }) => [
        name,
        { value: entry.value, ...grammar.needsOfCapability(name) },
      ]),
    ),
    requirements: textTable(ownRules(layer, requirements)),
    typings: textTable(ownRules(layer, typings)),
  };
  return typescriptFile("grammar.ts", (file) => {
    file.addImportDeclaration({
      isTypeOnly: true,
      namedImports: ["GrammarTables"],
      moduleSpecifier: `${layer.common}/tables.ts`,
    });
    addTables(file, "grammar", "GrammarTables", parts);
  });
}
