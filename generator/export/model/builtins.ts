import type { ParameterRow } from "../../../common/tables.ts";
import type { ArgumentModel, BuiltinModel, FormModel } from "../../../generated/schemas/model.ts";
import type { Builtin, Form } from "../../model/builtins.ts";
import type { Callable } from "../../model/catalog.ts";
import { dialectsOf } from "../../model/dialects.ts";
import { effectsOf } from "../../model/effects.ts";
import type { Model } from "../../model/model.ts";
import { genericSignature, signatureFor } from "../../reference/builtin.ts";
import { distinct, formatGate, formatPattern, formatTerm } from "../../reference/notation.ts";
import { examplesOf } from "./examples.ts";
import { originOf } from "./origin.ts";
import { rangeOfKinds } from "./ranges.ts";
import { ruleOf } from "./rules.ts";

/** The entries that declare these overloads. */
export const builtinsOf = (model: Model, callables: readonly Callable[]): BuiltinModel[] =>
  distinct(callables.map(({ builtin }) => builtin)).map((builtin) => builtinOf(model, builtin));

export function builtinOf(model: Model, builtin: Builtin): BuiltinModel {
  const { entry, place, forms } = builtin;
  const names = distinct(forms.flatMap(({ overloads }) => overloads.map(({ name }) => name)));
  return {
    name: names[0],
    names,
    ...originOf(place),
    dialects: place.file.document.dialect === undefined ? undefined : dialectsOf(place.file),
    summary: entry.summary,
    unsupported: entry.unsupported,
    variable: entry.variable,
    effects: effectsOf(builtin),
    forms: forms.map((form) => formOf(model, builtin, form)),
    examples: examplesOf(model, builtin),
    noExamples: entry.no_examples,
  };
}

function formOf(model: Model, builtin: Builtin, form: Form): FormModel {
  const { overloads, row } = form;
  const { parameters, pack, omitted = [], axes = {} } = row;
  const rules = distinct(overloads.flatMap((overload) => overload.rules)).sort((a, b) => a.index - b.index);
  const constants = parameters.flatMap(({ name, rules: asked = [], kinds = [] }) => {
    if (asked.includes("power_of_two")) return { parameter: name, kinds: ["power_of_two"] };
    return asked.includes("constant") ? { parameter: name, kinds } : [];
  });
  return {
    name: form.name,
    signature: signatureFor(form, overloads),
    generic: genericSignature(form),
    result: formatPattern(row.result),
    parameters: parameters.map(({ name }) => name),
    arguments: parameters.map(argumentOf),
    omitted: omitted.map(({ name, type, value }) => ({ name, type: formatPattern(type), value })),
    constants: constants.length > 0 ? constants : undefined,
    pack: pack && (pack.type === undefined ? "any" : formatPattern(pack.type)),
    variables: Object.entries(axes).map(([name, values]) => ({ name, values })),
    words: form.words,
    deduced: row.deduced,
    where: row.where === undefined ? undefined : formatTerm(row.where),
    gate: formatGate(row.gate),
    rules: rules.map((rule) => ruleOf(model, { builtin, form }, rule)),
    overloads: overloads.map(({ name, result, parameters: types, gate, rules: own, bindings }) => ({
      name,
      result,
      parameters: types,
      gate: formatGate(gate),
      rules: own.map((rule) => rules.indexOf(rule)),
      bindings,
    })),
  };
}

const argumentOf = ({ name, type, rules = [], kinds = [] }: ParameterRow): ArgumentModel => ({
  name,
  type: formatPattern(type),
  constant: rules.includes("constant") || rules.includes("power_of_two"),
  rules,
  kinds,
  range: rangeOfKinds(kinds),
});
