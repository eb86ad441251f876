// The resolved model for other tools, as spec/schema/model.json describes it. Keys are only ever added.

import { dialectKey } from "../../../common/dialects.ts";
import { formatVersion } from "../../../common/gate.ts";
import type { DialectModel, ExportedModel } from "../../../generated/schemas/model.ts";
import { callablesOf } from "../../model/catalog.ts";
import { emptyHeadersOf, rowsIn } from "../../model/dialects.ts";
import { isExtension } from "../../model/extensions.ts";
import type { Model } from "../../model/model.ts";
import { formatGate } from "../../reference/notation.ts";
import type { Selection } from "../../reference/selection.ts";
import { attributeOf } from "./attributes.ts";
import { builtinOf, builtinsOf } from "./builtins.ts";
import { buildOptionsOf, constructsOf, featuresOf, filesOf, macroOf, mapsOf } from "./language.ts";
import { describeEach, originOf } from "./origin.ts";
import { spirvOf } from "./spirv.ts";
import { targetsOf } from "./targets.ts";
import { typeOf } from "./types.ts";

export function exportModel(selection: Selection): ExportedModel {
  const { model } = selection;
  const { scope } = model;
  const entries = model.builtins.filter(({ place }) => selection.covers(place.file));
  const language = {
    format: 1 as const,
    selection: selection.names,
    files: filesOf(selection),
    versions: model.versions.map(formatVersion),
    gates: Object.fromEntries([...model.gates].map(([name, gate]) => [name, formatGate(gate)])),
    features: featuresOf(selection),
    types: describeEach(selection.of(model.types), (row, name) => typeOf(name, row, scope.types.find(name)?.entry)),
    addressSpaces: describeEach(
      selection.of(model.addressSpaces),
      ({ within, storageClass, number, attribute, gate }) => ({
        within,
        storageClass,
        number,
        attribute,
        gate: formatGate(gate),
      }),
    ),
    constants: describeEach(selection.of(model.constants), ({ type, value, gate }) => ({
      type,
      value,
      gate: formatGate(gate),
    })),
    macros: describeEach(selection.of(model.macros), macroOf),
    attributes: describeEach(selection.of(model.attributes), (row, name) =>
      attributeOf(scope, row, scope.attributes.find(name)?.entry),
    ),
    pragmas: describeEach(selection.of(model.pragmas), (row, name) => ({
      ...attributeOf(scope, row, scope.pragmas.find(name)?.entry),
      setting: row.setting,
    })),
    builtins: builtinsOf(model, selection.callables),
    internals: entries.filter(({ entry }) => entry.internal).map((one) => builtinOf(model, one)),
    extraRules: entries
      .filter(({ entry }) => isExtension(entry) && !entry.internal)
      .map((one) => builtinOf(model, one)),
    constructs: constructsOf(selection),
    maps: mapsOf(selection),
    buildOptions: buildOptionsOf(selection),
    dialects: selection.dialects.flatMap((name) => dialectOf(model, name) ?? []),
    ...targetsOf(model),
  };
  return { ...language, spirv: spirvOf(selection, language) };
}

export const exportJson = (selection: Selection): string => `${JSON.stringify(exportModel(selection))}\n`;

function dialectOf(model: Model, name: string): DialectModel | undefined {
  const { scope } = model;
  const found = model.dialects.get(name);
  if (!found) return undefined;
  const { attributeScopes = [], hooks, opencl, ...row } = found.row;
  const standards = Object.entries(opencl?.standards ?? {}).map(([key, one]) => [key, formatVersion(one)] as const);
  return {
    name,
    source: originOf(found.place).source,
    ...row,
    hooks: hooks && { ...hooks },
    opencl: opencl && { ...opencl, standards: Object.fromEntries(standards) },
    attributeScopes,
    version: formatVersion(row.version),
    emptyHeaders: emptyHeadersOf(name, scope.files),
    macros: describeEach(rowsIn(name, model.dialectMacros), macroOf),
    attributes: describeEach(rowsIn(name, model.dialectAttributes), (attribute, key) =>
      attributeOf(scope, attribute, scope.dialectAttributes.find(dialectKey(name, key))?.entry),
    ),
    builtins: builtinsOf(model, callablesOf(model, name)),
  };
}
