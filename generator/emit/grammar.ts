// Emits the SPIR-V grammar: enumerations for code to name, and tables for it to consult.

import type { EnumerantRow, GrammarTables } from "../../common/tables.ts";
import { parseOperands } from "../model/grammar.ts";
import { enumerationOfSet } from "../model/lowerings.ts";
import type { Model } from "../model/model.ts";
import type { SpecFile } from "../source.ts";
import { listsByKey, ownItems, type Layer } from "./layer.ts";
import { literal } from "./layout.ts";
import { record, textTable } from "./table-text.ts";

/** The value of each member of each enumeration that has any. */
export function enumerationsOf({ scope: { grammar } }: Model): Map<string, Map<string, number>> {
  const opcodesIn = (prefix: string | undefined): Map<string, number> =>
    new Map(
      [...grammar.instructions]
        .filter(({ entry }) => entry.set?.entry.prefix === prefix)
        .map(({ name, entry }) => [name.replace(/^\w+\.|^Op/, ""), entry.opcode]),
    );
  const valuesOf = (kind: string): Map<string, number> =>
    new Map([...grammar.enumerants(kind)].map(({ name, entry }) => [name, entry.value]));
  const enumerations = [
    ["Op", opcodesIn(undefined)] as const,
    ...[...grammar.sets].map(({ name }) => [enumerationOfSet(name), opcodesIn(name)] as const),
    ...[...grammar.kinds].map(({ name }) => [name, valuesOf(name)] as const),
  ];
  return new Map(enumerations.filter(([, members]) => members.size > 0));
}

function ownRules<Row>(
  layer: Layer,
  all: readonly { key: string; row: Row; file: SpecFile }[],
): [string, Row[], string][] {
  return listsByKey(all.filter(({ file }) => layer.files.has(file)).map(({ key, row, file }) => [key, row, file.path]));
}

export function emitGrammar(layer: Layer): Record<Exclude<keyof GrammarTables, "unconditional">, string> {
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
  return {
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
}
