// Emits the tables that the front end reads.

import { allOf, anyOf, type Gate } from "../../common/gate.ts";
import { extensionKey, type Tables } from "../../common/tables.ts";
import { groupBy } from "../model/catalog.ts";
import { builtinKeysOf, keysOf } from "../model/dialects.ts";
import { mergeGates } from "../model/features.ts";
import { gateOfFile } from "../model/gates.ts";
import { callPrefixesIn, classesIn } from "../model/grammar.ts";
import { withVectors } from "../model/patterns.ts";
import { dialectRows } from "./dialects.ts";
import { formTables } from "./forms.ts";
import { listsByKey, ownItems, ownRows, type Layer } from "./layer.ts";
import { layOut, literal } from "./layout.ts";
import { withoutLine } from "./spec-code.ts";
import { record, textTable, type NotedRow } from "./table-text.ts";

type Part = Exclude<keyof Tables, "grammar" | "lowering" | "headers" | "lines" | "passagesOf">;

export function emitTables(layer: Layer): Record<Part, string> {
  const { model, files } = layer;
  const { builtins, forms, shared } = formTables(layer);
  const processors = ownItems(layer, model.scope.processors).flatMap(({ name, entry, place }) =>
    [name, ...(entry.aliases ?? [])].map((spelling): NotedRow => [
      spelling,
      model.processors.get(name)?.row,
      place.file.path,
    ]),
  );
  const declaresVersions = [...files].some(({ document }) => document.versions);
  return {
    versions: literal(declaresVersions ? model.versions : []),
    features: record(ownRows(layer, model.features)),
    gates: record(gateRows(layer)),
    macros: record(ownRows(layer, model.macros)),
    buildOptions: record(ownRows(layer, model.buildOptions)),
    targets: record(ownRows(layer, model.targets)),
    types: textTable(typeRows(layer)),
    extended: textTable(extendedNames(layer)),

    constants: textTable(ownRows(layer, model.constants)),
    attributes: textTable([...ownRows(layer, model.attributes), ...ownRows(layer, model.dialectAttributes)]),
    pragmas: textTable(
      listsByKey(ownRows(layer, model.pragmas).map(([, row, path]) => [`${row.pattern[0]}`, row, path])),
    ),
    builtins: textTable(builtins),
    forms: textTable(forms),
    shared: textTable(shared),
    processors: textTable(processors),
    targetFeatures: textTable(ownRows(layer, model.targetFeatures)),
    guarantees: textTable(
      listsByKey(ownItems(layer, model.guarantees).map(({ name, row, place }) => [name, row, place.file.path])),
    ),
    languageFeatures: textTable(languageFeatureRows(layer)),
    callPrefixes: literal(callPrefixesIn(files)),
    instructionClasses: literal(classesIn(files)),
    dialects: textTable(dialectRows(layer)),
    addressSpaces: layOut(
      ownRows(layer, model.addressSpaces).map(([, row]) => row),
      0,
      false,
    ),
    constructs: layOut(
      ownItems(layer, model.constructs).map(({ row }) => row),
      0,
      false,
    ),
  };
}

function gateRows({ model, files }: Layer): NotedRow[] {
  const own = model.gateContributions.filter(({ file }) => files.has(file));
  const byName = groupBy(own, ({ name }) => name);
  return [...mergeGates(own)].map(([name, gate]) => [
    name,
    gate,
    byName
      .get(name)
      ?.map(({ file }) => file.path)
      .join(", "),
  ]);
}

function languageFeatureRows({ model, files }: Layer): NotedRow[] {
  return listsByKey(
    [...files].flatMap((file) =>
      (file.document.has_feature ?? [])
        .flatMap((name) => keysOf(file, name))
        .map((key) => [key, gateOfFile(model.scope, file), file.path] as const),
    ),
  ).map(([name, gates, paths]) => [name, anyOf(...gates), paths]);
}

function extendedNames(layer: Layer): Map<string, Gate> {
  const gates = new Map<string, Gate>();
  for (const builtin of ownItems(layer, layer.model.builtins)) {
    for (const { row, overloads } of builtin.forms.filter((form) => form.row.extends)) {
      const open = allOf(row.gate, anyOf(...row.rules.map(({ when }) => when ?? true)));
      const keys = new Set(overloads.flatMap(({ name }) => builtinKeysOf(builtin, name)));
      for (const name of [...keys].map((key) => key.slice(extensionKey("").length)))
        gates.set(name, anyOf(gates.get(name), open));
    }
  }
  return gates;
}

function typeRows(layer: Layer): NotedRow[] {
  return ownRows(layer, layer.model.types).flatMap(([declared, declaredRow, path]) =>
    withVectors([[declared, declaredRow]]).map(([name, row]): NotedRow => [
      name,
      row.kind === "struct" ? { ...row, members: withoutLine(row.members, name) } : row,
      path,
    ]),
  );
}
