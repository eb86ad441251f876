// The resolved model for other tools. spec/schema/model.json describes it.

import { argumentForm } from "../../common/attributes.ts";
import { dialectKey } from "../../common/dialects.ts";
import { formatVersion, type Gate } from "../../common/gate.ts";
import type { AttributeRow, FeatureRow, MacroRow, TypeRow } from "../../common/tables.ts";
import type { AttributeEntry, PragmaEntry } from "../documents.ts";
import { emissionsOf } from "../model/attributes.ts";
import type { Form, Rule } from "../model/builtins.ts";
import { callablesOf, groupBy, type Callable } from "../model/catalog.ts";
import { emptyHeadersOf, rowsIn } from "../model/dialects.ts";
import { effectsOf } from "../model/effects.ts";
import type { Model, Resolved } from "../model/model.ts";
import type { Place } from "../source.ts";
import { opTextOf, signatureFor } from "./builtin.ts";
import { distinct, formatGate, formatPattern, formatTerm, sourceOf } from "./notation.ts";
import type { Selection } from "./selection.ts";

export function exportJson(selection: Selection): string {
  const { model, callables } = selection;
  const each = <Row>(rows: Resolved<Row>, describe: (row: Row, name: string) => object): object[] =>
    [...selection.of(rows)].map(([name, { row, place }]) => ({ name, ...originOf(place), ...describe(row, name) }));
  const featureOf = (row: FeatureRow, name: string): object => {
    const { entry, place } = model.scope.atoms.find(name) ?? {};
    return {
      kind: entry?.kind,
      summary: entry?.kind === "feature" ? entry.feature.summary : place?.file.document.summary,
      available: formatGate(row.available),
      byDefault: formatGate(row.byDefault),
      assumed: formatGate(row.assumed ?? false),
      mandatory: formatGate(row.mandatory ?? false),
      requires: row.requires ?? [],
      sameAs: row.sameAs,
    };
  };

  const document = {
    format: 1,
    versions: model.versions.map(formatVersion),
    gates: Object.fromEntries([...model.gates].map(([name, gate]) => [name, formatGate(gate)])),
    features: each(model.features, featureOf),
    types: each(model.types, (row) => ({ kind: row.kind, ...gated(row.gate), ...detailsOf(row) })),
    addressSpaces: each(model.addressSpaces, ({ within, storageClass, number, attribute, gate }) => ({
      within,
      storageClass,
      number,
      attribute,
      ...gated(gate),
    })),
    constants: each(model.constants, ({ type, value, gate }) => ({ type, value, ...gated(gate) })),
    macros: each(model.macros, macroOf),
    attributes: each(model.attributes, (row, name) => attributeOf(row, model.scope.attributes.find(name)?.entry)),
    pragmas: each(model.pragmas, (row, name) => ({
      ...attributeOf(row, model.scope.pragmas.find(name)?.entry),
      setting: row.setting,
    })),
    builtins: builtinsOf(callables),
    dialects: selection.dialects.map((name) => dialectOf(model, name)),
  };
  return `${JSON.stringify(document)}\n`;
}

const originOf = (place: Place): object => ({ source: sourceOf(place), extension: place.file.document.extension });

const gated = (gate: Gate | undefined): { gate: string } => ({ gate: formatGate(gate) });

const macroOf = ({ parameters, values }: MacroRow): object => ({
  parameters,
  values: values.map(([text, gate]) => ({ text, ...gated(gate) })),
});

const attributeOf = (row: AttributeRow, entry: AttributeEntry | PragmaEntry = {}): object => ({
  summary: entry.summary,
  subjects: row.subjects,
  arguments: row.arguments?.map(argumentForm),
  effect: row.effect,
  emits: row.marks && emissionsOf(entry),
  hint: row.isHint,
  unsupported: row.unsupported,
  ...gated(row.gate),
});

const builtinsOf = (callables: readonly Callable[]): object[] =>
  [...groupBy(callables, ({ builtin }) => builtin)].map(([{ entry, place }, own]) => ({
    ...originOf(place),
    summary: entry.summary,
    unsupported: entry.unsupported,
    variable: entry.variable,
    effects: effectsOf({ entry, place }),
    forms: [...groupBy(own, ({ form }) => form)].map(([form, some]) => formOf(form, some)),
  }));

function dialectOf(model: Model, dialect: string): object | undefined {
  const each = <Row>(rows: Resolved<Row>, describe: (row: Row, key: string) => object): object[] =>
    rowsIn(dialect, rows).map(([name, { row, place }]) => ({
      name,
      ...originOf(place),
      ...describe(row, dialectKey(dialect, name)),
    }));
  const found = model.dialects.get(dialect);
  return (
    found && {
      name: dialect,
      ...originOf(found.place),
      ...found.row,
      attributeScopes: undefined,
      version: formatVersion(found.row.version),
      emptyHeaders: emptyHeadersOf(dialect, model.scope.files),
      macros: each(model.dialectMacros, macroOf),
      attributes: each(model.dialectAttributes, (row, key) =>
        attributeOf(row, model.scope.dialectAttributes.find(key)?.entry),
      ),
      builtins: builtinsOf(callablesOf(model, dialect)),
    }
  );
}

function detailsOf(row: TypeRow): object {
  if (row.kind === "numeric") return { valueGate: formatGate(row.valueGate) };
  if (row.kind === "struct") return { members: row.members.text };
  if (row.kind === "pointer_sized") return { signed: row.signed };
  if (row.kind !== "opaque" && row.kind !== "scalar") return "of" in row ? { of: row.of } : {};
  const common = { opcode: row.opcode, parameters: row.parameters?.map(({ kind, name }) => `${kind} ${name}`) };
  if (row.kind === "scalar") return { ...common, signed: row.signed, lanes: row.lanes };
  return { ...common, access: row.access && Object.keys(row.access) };
}

function formOf(form: Form, callables: readonly Callable[]): object {
  const overloads = callables.map(({ overload }) => overload);
  const rules = distinct(overloads.flatMap((overload) => overload.rules)).sort((a, b) => a.index - b.index);
  const { parameters, pack, deduced } = form.row;
  const constants = parameters.flatMap(({ name, rules: asked = [], kinds = [] }) => {
    if (asked.includes("power_of_two")) return { parameter: name, kinds: ["power_of_two"] };
    return asked.includes("constant") ? { parameter: name, kinds } : [];
  });
  return {
    signature: signatureFor(form, overloads),
    parameters: parameters.map(({ name }) => name),
    constants: constants.length > 0 ? constants : undefined,
    pack: pack && (pack.type === undefined ? "any" : formatPattern(pack.type)),
    deduced,
    rules: rules.map((rule) => ruleOf(callables[0], rule)),
    overloads: overloads.map(({ name, result, parameters: types, gate, rules: own }) => ({
      name,
      result,
      parameters: types,
      gate: formatGate(gate),
      rules: own.map((rule) => rules.indexOf(rule)),
    })),
  };
}

function ruleOf(callable: Callable, rule: Rule): object {
  const { row, op, index } = rule;
  const { body, if_constant: ifConstant } = callable.builtin.entry.lower?.[index] ?? {};
  return {
    when: formatGate(row.when),
    where: row.where === undefined ? undefined : formatTerm(row.where),
    ifConstant,
    ...(op ? { op: opTextOf(callable, rule), instructions: distinct(op.instructions) } : {}),
    ...("import" in row ? { import: row.import } : { body }),
  };
}
