// Faults that show only when entries are seen whole, or together.

import { allOf, not, type Gate } from "../../common/gate.ts";
import { numericNamed } from "../../common/terms.ts";
import type { Place, SpecFile } from "../source.ts";
import { keysOfForms, type Builtin, type Form, type Overload, type Rule } from "./builtins.ts";
import { checkConstantArguments } from "./constant-arguments.ts";
import { builtinKeysOf } from "./dialects.ts";
import { checkEffects } from "./effects.ts";
import type { Model } from "./model.ts";

export const signatureOf = ({ result, name, parameters }: Overload): string =>
  `${result} ${name}(${parameters.join(", ") || "void"})`;

/** Where `rule` is the first that the target allows. */
export function firesWhen(overload: Overload, rule: Rule): Gate {
  const earlier = overload.rules.slice(0, overload.rules.indexOf(rule)).filter(({ row }) => !row.ifConstant);
  return allOf(rule.row.when, ...earlier.map(({ row }) => not(row.when ?? true)));
}

export function checkModel(model: Model, isChecked: (file: SpecFile) => boolean): void {
  for (const builtin of model.builtins)
    if (!builtin.broken && isChecked(builtin.place.file)) checkRules(model, builtin);
  for (const builtin of model.builtins.filter(({ broken, place }) => !broken && isChecked(place.file))) {
    checkConstantArguments(model, builtin);
    checkEffects(model.scope, builtin);
  }
  checkOverlaps(model);
  checkIdentifiers(model);
  checkConstants(model);
  for (const rows of [model.types, model.constants, model.attributes, model.pragmas, model.dialectAttributes]) {
    for (const { row, place } of rows.values()) {
      if (isChecked(place.file) && !canHold(model, row.gate)) model.scope.faults.add(place, "this gate can never hold");
    }
  }
}

function checkConstants({ constants, types, scope }: Model): void {
  for (const { row, place } of constants.values()) {
    const type = types.get(row.type)?.row;
    const numeric = numericNamed(type?.kind === "alias" ? type.of : row.type);
    if (
      numeric
        ? numeric.lanes > 1
        : type && (["struct", "opaque", "atomic"].includes(type.kind) || (type.kind === "scalar" && type.parameters))
    )
      scope.faults.add(place.at("type"), `a constant must be a scalar, and '${row.type}' is not`);
  }
}

/** A named gate may be waiting for an extension to open it, so what hangs on one is not at fault. */
function canHold(model: Model, gate: Gate | undefined): boolean {
  return gate === undefined || !!model.witnesses.find(gate) || !!model.hopefulWitnesses.find(gate);
}

function checkRules(model: Model, { entry, place, forms }: Builtin): void {
  const { faults } = model.scope;
  if (forms.length === 0) return faults.add(place.at("where"), "no combination of the variables satisfies this");

  const fired = new Set<number>();
  for (const form of forms) {
    if (!canHold(model, form.row.gate)) return faults.add(place.at("gate"), "this gate can never hold");
    for (const overload of form.overloads) {
      if (overload.rules.every(({ row }) => row.ifConstant) && entry.unsupported === undefined && !form.row.extends) {
        return faults.add(
          place.at("lower"),
          `no rule covers '${signatureOf(overload)}'; add one, or say why in 'unsupported'`,
        );
      }
      for (const rule of overload.rules) {
        if (!fired.has(rule.index) && canHold(model, allOf(form.row.gate, firesWhen(overload, rule))))
          fired.add(rule.index);
      }
    }
  }
  entry.lower?.forEach((_, index) => {
    if (fired.has(index)) return;
    const why = "it fits no overload, an earlier rule always wins, or no OpenCL target allows it";
    faults.add(place.at("lower", index), `this rule never fires: ${why}`);
  });
}

/** Two overloads may share their parameters only if no configuration has both. */
function checkOverlaps(model: Model): void {
  const seen = new Map<string, { overload: Overload; form: Form }[]>();
  const canonical = (type: string): string =>
    type.replace(/\w+/g, (word) => {
      const row = model.types.get(word)?.row;
      return row?.kind === "alias" ? row.of : word;
    });
  const enter = (form: Form, overload: Overload, name: string): void => {
    // Of two extensions' rules for one thing, the first that is open counts.
    if (form.row.extends) return;
    const key = `${name}(${canonical(overload.parameters.join())})`;
    const others = seen.get(key) ?? [];
    const rival = others.find((other) => canHold(model, allOf(other.overload.gate, overload.gate)));
    if (!rival) seen.set(key, [...others, { overload, form }]);
    else
      model.scope.faults.clash(form.place, `'${signatureOf(overload)}' overlaps another signature`, rival.form.place);
  };
  for (const builtin of model.builtins) {
    for (const form of builtin.forms) {
      for (const overload of form.overloads)
        for (const name of builtinKeysOf(builtin, overload.name)) enter(form, overload, name);
    }
  }
}

/** Types, constants, macros and builtins share the names of one C program. */
function checkIdentifiers({ scope, builtins }: Model): void {
  const owners = new Map<string, { noun: string; place: Place }>();
  const claim = (name: string, noun: string, place: Place): void => {
    const owner = owners.get(name);
    if (!owner) owners.set(name, { noun, place });
    else if (owner.noun !== noun)
      scope.faults.clash(place, `'${name}' is both a ${noun} and a ${owner.noun}`, owner.place);
  };
  const claims: [string, string, Place][] = [];
  for (const [noun, declared] of Object.entries({
    type: scope.types,
    constant: scope.constants,
    macro: [...scope.macros, ...scope.dialectMacros],
  })) {
    for (const { name, place } of declared) claims.push([name, noun, place]);
  }
  for (const builtin of builtins) {
    for (const form of builtin.forms)
      for (const name of keysOfForms(builtin, [form])) claims.push([name, "builtin", form.place]);
  }
  // The later file is the one at fault.
  const rank = new Map(scope.files.map((file, index) => [file, index]));
  claims.sort((a, b) => (rank.get(a[2].file) ?? 0) - (rank.get(b[2].file) ?? 0));
  for (const one of claims) claim(...one);
}
