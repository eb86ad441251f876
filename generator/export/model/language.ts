// The smaller sections of the exported model.

import { formatVersion, parseVersion } from "../../../common/gate.ts";
import type { MacroRow } from "../../../common/tables.ts";
import type * as Exported from "../../../generated/schemas/model.ts";
import { exampleOfFile, isSpirvExtension, stemOf } from "../../model/file-example.ts";
import { gateOfFile } from "../../model/gates.ts";
import { formatGate } from "../../reference/notation.ts";
import type { Selection } from "../../reference/selection.ts";
import { describeEach, originOf, type Named } from "./origin.ts";

export function filesOf(selection: Selection): Exported.FileModel[] {
  const { model } = selection;
  return model.scope.files
    .filter((file) => selection.covers(file))
    .map((file) => {
      const { extension, summary, core_since: since, enables = [] } = file.document;
      const example = exampleOfFile(model, file);
      return {
        path: file.path,
        extension,
        spirvExtension: [stemOf(file.path)].find((stem) => isSpirvExtension(model, stem)),
        summary,
        gate: formatGate(gateOfFile(model.scope, file)),
        coreSince: since === undefined ? undefined : formatVersion(parseVersion(since)),
        enables,
        example: example && { code: example.code, gate: formatGate(example.gate), prints: example.prints },
      };
    });
}

export function featuresOf(selection: Selection): Exported.FeatureModel[] {
  const { features, scope } = selection.model;
  return describeEach(selection.of(features), (row, name) => {
    const { entry, place } = scope.atoms.find(name) ?? {};
    const written = entry?.kind === "feature" ? entry.feature : place?.file.document;
    return {
      kind: entry?.kind === "feature" ? "feature" : "extension",
      summary: written?.summary,
      available: formatGate(row.available),
      byDefault: formatGate(row.byDefault),
      assumed: formatGate(row.assumed ?? false),
      mandatory: formatGate(row.mandatory ?? false),
      requires: row.requires ?? [],
      sameAs: row.sameAs,
      guarantees: written?.guarantees ?? [],
    };
  });
}

export const macroOf = ({ parameters, values }: MacroRow): Omit<Exported.MacroModel, keyof Named> => ({
  parameters,
  values: values.map(([text, gate]) => ({ text, gate: formatGate(gate) })),
});

export const constructsOf = (selection: Selection): Exported.ConstructModel[] =>
  selection.model.constructs
    .filter(({ place }) => selection.covers(place.file))
    .map(({ row, place }) => {
      const names: Readonly<Record<string, string>> = place.file.document.constructs?.[row.name] ?? {};
      const roles = Object.entries(row.roles).map(([role, value]) => ({ role, name: names[role], value }));
      return { name: row.name, ...originOf(place), gate: formatGate(row.gate), roles };
    });

export function mapsOf(selection: Selection): Exported.MapModel[] {
  const pairs = (table: Readonly<Record<string, string | number>> = {}): Exported.MapModel["values"] =>
    Object.entries(table).map(([key, result]) => ({ key, result: String(result) }));
  return [...selection.model.scope.maps]
    .filter(({ place }) => selection.covers(place.file))
    .map(({ name, place, entry: { kind, mask, values, flags } }) => ({
      name,
      ...originOf(place),
      kind,
      mask,
      values: pairs(values),
      flags: pairs(flags),
    }));
}

export function buildOptionsOf(selection: Selection): Exported.BuildOptionModel[] {
  const { buildOptions, scope } = selection.model;
  return describeEach(selection.of(buildOptions), ({ gate, effect, implies = [], pragma }, name) => {
    const { summary, fast_math: fastMath = [] } = scope.buildOptions.find(name)?.entry ?? {};
    return { summary, gate: formatGate(gate), effect, fastMath, implies, pragma };
  });
}
