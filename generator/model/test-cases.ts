// What to test: for each overload, flags that accept it and flags that must refuse it; for each example, the flags
// that reach each of its rules.

import { allOf, anyOf, type Gate } from "../../common/gate.ts";
import type { ConstantCase, ExampleCase, OverloadGroup, Refusal, Suite } from "../../common/suite.ts";
import { interpolate, TERM_FUNCTIONS, type Bindings } from "../../common/terms.ts";
import { isDeclaration, meaningIn } from "../../common/typings.ts";
import type { ExampleEntry } from "../documents.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import type { Builtin, Form, Overload, Rule } from "./builtins.ts";
import { firesWhen } from "./checks.ts";
import { badValues, goodValues, typeHolds } from "./constant-arguments.ts";
import { dialectCases } from "./dialect-cases.ts";
import { witnessesFor } from "./dialects.ts";
import { dialectsOf } from "./dialects.ts";
import { effectsOf } from "./effects.ts";
import { isOperator } from "./extensions.ts";
import { lowerable } from "./features.ts";
import { programCase } from "./file-example.ts";
import { resolveGate } from "./gates.ts";
import { markCases } from "./mark-cases.ts";
import type { Model } from "./model.ts";
import { refusalsOf } from "./refusals.ts";
import { typeCases } from "./type-cases.ts";
import { substitute } from "./variables.ts";
import type { Finder, Witness } from "./witness.ts";

export function suiteOf(model: Model, file: SpecFile): Suite {
  const builtins = model.builtins.filter(({ place, entry }) => place.file === file && !entry.internal);
  return {
    spec: file.path,
    extension: file.document.extension,
    ...dialectCases(model, file),
    groups: overloadGroups(model, witnessesFor(model, file), builtins),
    constants: builtins.flatMap(({ forms }) => forms.flatMap((form) => constantCases(model, form))),
    examples: builtins.flatMap((builtin) => examplesOf(model, builtin)),
    program: programCase(model, file),
    marks: markCases(model, file),
    types: typeCases(model, file),
  };
}

/** All that a file's tests take from the builtins of other files. */
export function borrowedBy(model: Model, file: SpecFile): unknown[] {
  const forms = model.builtins.flatMap(({ place, forms }) => (place.file === file ? forms : []));
  return forms.flatMap((form): unknown[] => {
    if (form.row.extends) return form.overloads.map((overload) => model.extended.get(overload)?.gate);
    return file.document.dialect ? form.overloads.map(({ name }) => hidesSharedBuiltin(model, form, name)) : [];
  });
}

type Line = Omit<OverloadGroup["calls"][number], "overloads"> & { probes: string[] };

const NO_REFUSALS: Refusal[] = [];

function overloadGroups(model: Model, witnesses: Finder, builtins: readonly Builtin[]): OverloadGroup[] {
  const groups = new Map<string, { accept?: Witness; refuse: Refusal[]; calls: Map<string, Line> }>();
  const refusalsByGate = new Map<string, Refusal[]>();
  // Thousands of overloads share a few of these objects.
  const texts = new Map<object | undefined, string>();
  const textOf = (part: object | undefined): string =>
    texts.get(part) ?? (texts.set(part, `${JSON.stringify(part)}`).get(part) as string);
  const effects = new Map(builtins.flatMap((builtin) => builtin.forms.map((form) => [form, effectsOf(builtin)])));
  for (const form of effects.keys()) {
    for (const overload of form.overloads) {
      const needed = allOf(overload.gate, overload.rules.length === 0 || lowerable(overload));
      const key = JSON.stringify([needed, overload.rules.length === 0]);
      if (!refusalsByGate.has(key))
        refusalsByGate.set(key, refusals(model, witnesses, needed, overload.rules.length === 0));
      // Where an extension's rule does not apply, the call still compiles. So may one that means OpenCL C's builtin.
      let refuse =
        form.row.extends || hidesSharedBuiltin(model, form, overload.name)
          ? NO_REFUSALS
          : (refusalsByGate.get(key) ?? []);

      const add = (accept: Witness | undefined, emits: string, constants: readonly number[] = []): void => {
        const groupKey = textOf(accept) + textOf(refuse);
        const group = groups.get(groupKey) ?? { accept, refuse, calls: new Map<string, Line>() };
        groups.set(groupKey, group);
        const key = `${form.name} ${effects.get(form)} ${emits}`;
        const line = group.calls.get(key) ?? { emits, effects: effects.get(form), probes: [] };
        group.calls.set(key, line);
        line.probes.push(probeOf(form, overload, constants));
        refuse = NO_REFUSALS;
      };
      if (overload.rules.length === 0 && !form.row.extends) add(undefined, "");
      for (const { rule, accept, emits } of reachableRules(model, witnesses, overload))
        add(accept, emits.join(" "), rule.row.ifConstant);
    }
  }
  return [...groups.values()].map(({ accept, refuse, calls }) => ({
    accept,
    refuse,
    calls: [...calls.values()].map(({ probes, ...line }) => ({ ...line, overloads: probes.join("; ") })),
  }));
}

const openclNames = new WeakMap<Model, ReadonlySet<string>>();

function hidesSharedBuiltin(model: Model, { place }: Form, name: string): boolean {
  const prefixes = dialectsOf(place.file).flatMap((dialect) => model.dialects.get(dialect)?.row.sharedPrefixes ?? []);
  if (!prefixes.some((prefix) => name.startsWith(prefix))) return false;
  let names = openclNames.get(model);
  if (!names) {
    const forms = model.builtins.flatMap(({ forms, place }) => (place.file.document.dialect ? [] : forms));
    openclNames.set(model, (names = new Set(forms.flatMap(({ overloads }) => overloads.map(({ name }) => name)))));
  }
  return names.has(name);
}

/** Each rule that a probe can take, with flags that lead there and what the call then becomes. */
export function reachableRules(
  model: Model,
  witnesses: Finder,
  overload: Overload,
): { rule: Rule; accept: Witness; emits: string[] }[] {
  return overload.rules.flatMap((rule) => {
    if (rule.row.ifConstant && !("body" in rule.row)) return [];
    const accept = witnesses.find(allOf(overload.gate, model.extended.get(overload)?.gate, firesWhen(overload, rule)));
    return accept
      ? { rule, accept, emits: rule.op ? inFunction(model, rule.op.instructions) : ["OpFunctionCall"] }
      : [];
  });
}

function refusals(model: Model, witnesses: Finder, needed: Gate, unsupported: boolean): Refusal[] {
  const found = refusalsOf(model, witnesses, needed);
  const open = unsupported ? witnesses.find(needed) : undefined;
  return open ? [...found, { ...open, reasons: ["no lowering"] }] : found;
}

/** Declarations are shared by all the calls in a module, so they tell nothing of one. */
function inFunction({ scope: { typed, grammar } }: Model, instructions: readonly string[]): string[] {
  return [...new Set(instructions)].filter((name) => {
    const row = typed.instructionNamed(name);
    return !isDeclaration(row, meaningIn(grammar.classes, row));
  });
}

/** A signature in which an argument that cannot be a plain parameter stands in brackets. */
export function probeOf(
  { row, place, samples }: Form,
  { result, name, parameters }: Overload,
  constants: readonly number[] = [],
): string {
  const args = parameters.map((type, index) => {
    const rules = row.parameters[index].rules ?? [];
    if (type.startsWith("void (^)")) return type.endsWith("(void)") ? "[^{}]" : `[^${type.slice(8, -1)}p){}]`;
    const isLiteral = rules.includes("constant") || (place.file.document.dialect && type.includes("constant "));
    if (isLiteral && type.includes("char *")) return '["%d"]';
    const isConstant = rules.includes("constant") || rules.includes("power_of_two") || constants.includes(index);
    return isConstant ? `[(${type})${samples[index]}]` : type;
  });
  return `${result} ${name}(${[...args, ...(row.pack ? ["uint"] : [])].join(", ")})`;
}

/** For the first overload that some flags accept. */
function constantCases(model: Model, form: Form): ConstantCase[] {
  const { scope } = model;
  if (!form.row.parameters.some(({ kinds }) => kinds)) return [];
  const setupFor = (overload: Overload): Witness | undefined =>
    witnessesFor(model, form.place.file).find(allOf(overload.gate, overload.rules.length > 0 && lowerable(overload)));
  const overload = form.overloads.find(setupFor);
  const setup = overload && setupFor(overload);
  if (!setup) return [];
  return form.row.parameters.flatMap(({ kinds, rules }, index) => {
    if (!kinds || !rules?.includes("constant")) return [];
    const casesOf = (values: number[], refusal?: string): ConstantCase[] =>
      values
        .filter((value) => typeHolds(model, overload.parameters[index], value))
        .map((value) => ({
          call: probeOf({ ...form, samples: form.samples.with(index, value) }, overload),
          ...setup,
          refusal,
        }));
    const good = goodValues(scope, kinds);
    const edges = good.filter((value) => value === Math.min(...good) || value === Math.max(...good));
    return [
      ...casesOf(edges),
      ...casesOf(badValues(scope, kinds), `argument ${index + 1} of '${overload.name}' must be`),
    ];
  });
}

export const examplesOf = (model: Model, builtin: Builtin): ExampleCase[] =>
  coveringExamplesOf(model, builtin).map(({ example }) => example);

export interface CoveringExample extends Pick<ExampleInstance, "covered"> {
  readonly example: ExampleCase;
}

export function coveringExamplesOf(model: Model, builtin: Builtin): CoveringExample[] {
  return (builtin.entry.examples ?? []).flatMap((item, index) => {
    const place = builtin.place.at("examples", index);
    const entry = typeof item === "string" ? { code: item } : item;
    return model.scope.faults.attempt(place, () => expandExample(model, builtin, entry, place)) ?? [];
  });
}

export interface ExampleInstance {
  readonly bindings: Bindings;
  /** The overloads that it may be calling. */
  readonly covered: [Form, Overload][];
}

/** An example is repeated for each value of the variables that it mentions in braces. Each key is one's text, as JSON. */
export function instancesOf(model: Model, { forms }: Builtin, example: ExampleEntry): Map<string, ExampleInstance> {
  const { where } = example;
  const template = JSON.stringify({ ...example, where: undefined, when: undefined });
  const instances = new Map<string, ExampleInstance>();
  for (const form of forms) {
    const condition = where === undefined ? undefined : parseCondition(substitute(where, form.words));
    for (const overload of form.overloads) {
      if (condition !== undefined && model.speller.value(condition, overload.bindings) !== true) continue;
      const bindings = { ...form.words, ...overload.bindings };
      const filled = withTerms(model, interpolate(template, bindings), bindings);
      if (!filled.includes(overload.name) && !isOperator(overload.name)) continue;
      const instance = instances.get(filled) ?? { bindings, covered: [] };
      instances.set(filled, instance);
      instance.covered.push([form, overload]);
    }
  }
  return instances;
}

/** Replaces a type function in braces, as in `{element(T)}`, by its value. */
function withTerms({ speller }: Model, text: string, bindings: Bindings): string {
  return text.replace(/\{((\w+)\([\w(), ]+\))\}/g, (whole, term: string, name: string) =>
    TERM_FUNCTIONS.has(name) ? String(speller.value(parseCondition(term), bindings)) : whole,
  );
}

function expandExample(model: Model, builtin: Builtin, example: ExampleEntry, place: Place): CoveringExample[] {
  const { when } = example;
  const instances = instancesOf(model, builtin, example);
  if (instances.size === 0) throw new SpecError("this example calls no overload of its builtin");

  const { line } = place.position();
  return [...instances].map(([filled, { bindings, covered }]) => {
    const extra = resolveGate(
      model.scope,
      typeof when === "string" ? interpolate(when, bindings) : when,
      place.at("when"),
    );
    const flags = flagsReachingEachRule(witnessesFor(model, place.file), covered, extra);
    return { example: { line, ...(JSON.parse(filled) as ExampleEntry), flags }, covered };
  });
}

function flagsReachingEachRule(witnesses: Finder, covered: [Form, Overload][], extra: Gate | undefined): string[] {
  const formGates = covered.map(([form]) => form.row.gate ?? true);
  const someOverload = anyOf(...covered.map(([, overload]) => overload.gate));
  const allLowered = allOf(...covered.map(([, overload]) => overload.rules.length === 0 || lowerable(overload)));
  const firing = new Map<string, Gate>();
  for (const [, overload] of covered) {
    for (const gate of overload.rules.map((rule) => firesWhen(overload, rule))) firing.set(JSON.stringify(gate), gate);
  }
  const flags = [...firing.values()].flatMap((fires) => {
    const find = (...gates: Gate[]): Witness | undefined =>
      witnesses.find(allOf(fires, extra, someOverload, ...gates), "most");
    return (find(allLowered, ...formGates) ?? find(...formGates) ?? find())?.flags ?? [];
  });
  return [...new Set(flags)];
}
