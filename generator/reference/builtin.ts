// One entry of the spec as a reader wants it, for `explain` and for the reference pages.

import { describeRange, rangeOf } from "../../common/attributes.ts";
import { MEANING_OF_EFFECTS } from "../../common/effects.ts";
import { allOf, anyOf, operandsOf, type Gate } from "../../common/gate.ts";
import type { ParameterRow, TypePattern } from "../../common/tables.ts";
import type { Form, Overload, Rule } from "../model/builtins.ts";
import { groupBy, type Callable } from "../model/catalog.ts";
import { firesWhen } from "../model/checks.ts";
import { effectsOf } from "../model/effects.ts";
import { lowerable } from "../model/features.ts";
import type { Model } from "../model/model.ts";
import { substitute } from "../model/variables.ts";
import { distinct, flagsFor, formatPattern, formatTerm, formatValues, needsOf, oneLine, sourceOf } from "./notation.ts";

export interface BuiltinReference {
  readonly summary: string;
  readonly source: string;
  /** Whether it is const, pure or convergent, and what that means. */
  readonly effects?: string;
  readonly families: readonly Family[];
  /** What the types of some overloads need besides. */
  readonly typeNeeds: readonly string[];
  readonly rules: readonly RuleReference[];
  /** Why some overloads have no rule. */
  readonly unsupported?: string;
}

/** Signatures that share their variables and their gate. */
export interface Family {
  readonly signatures: readonly string[];
  readonly variables: readonly string[];
  readonly needs: string;
  readonly flags: string;
}

export interface RuleReference {
  readonly text: string;
  readonly where?: string;
  readonly needs?: string;
  readonly capabilities?: string;
  /** Present if the rule needs something. */
  readonly flags?: string;
}

/** `callables` are some or all of one entry's. With `spellOut`, each overload has a signature of its own. */
export function describeBuiltin(model: Model, callables: readonly Callable[], spellOut = false): BuiltinReference {
  const { entry, place } = callables[0].builtin;
  const effects = effectsOf({ entry, place });
  const byForm = groupBy(callables, ({ form }) => form);
  const families = [...byForm].map(([form, own]) =>
    familyOf(
      model,
      form,
      own.map(({ overload }) => overload),
      spellOut,
    ),
  );
  const alike = groupBy(families, ({ variables, needs, flags }) => JSON.stringify([variables, needs, flags]));
  const rules = [...groupBy(usesOfRules(callables), ({ rule }) => rule).values()].map((uses) =>
    ruleOf(model, uses, byForm.get(uses[0].form) ?? []),
  );
  return {
    summary: oneLine(entry.summary),
    source: sourceOf(place),
    effects: effects && `${effects}: ${MEANING_OF_EFFECTS[effects]}`,
    families: [...alike.values()].map((same) => ({ ...same[0], signatures: same.flatMap((one) => one.signatures) })),
    typeNeeds: typeGatesOf(callables).map((gate) => needsOf(model, gate)),
    rules: [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()],
    unsupported: callables.some(({ overload }) => overload.rules.length === 0) ? entry.unsupported : undefined,
  };
}

const unique = (gates: readonly Gate[]): Gate[] => [
  ...new Map(gates.map((one) => [JSON.stringify(one), one])).values(),
];

const conjunctsOf = (gate: Gate = true): Gate[] =>
  gate === true ? [] : typeof gate === "object" && gate[0] === "&&" ? operandsOf(gate) : [gate];

function sharedGate(overloads: readonly Overload[]): Gate {
  const [first, ...rest] = unique(overloads.map(({ gate }) => gate)).map(conjunctsOf);
  const isIn = (parts: Gate[], part: Gate): boolean => unique([...parts, part]).length === parts.length;
  return allOf(...first.filter((part) => rest.every((parts) => isIn(parts, part))));
}

function typeGatesOf(callables: readonly Callable[]): Gate[] {
  const beyondShared = [...groupBy(callables, ({ form }) => form).values()].flatMap((own) => {
    const overloads = own.map(({ overload }) => overload);
    const shared = conjunctsOf(sharedGate(overloads));
    return unique([...shared, ...overloads.flatMap(({ gate }) => conjunctsOf(gate))]).slice(shared.length);
  });
  return unique(beyondShared);
}

function familyOf(model: Model, form: Form, overloads: readonly Overload[], spellOut: boolean): Family {
  const gate = sharedGate(overloads);
  const hasRules = overloads.some(({ rules }) => rules.length > 0);
  const callable = hasRules ? anyOf(...overloads.map(lowerable)) : true;
  const sets = spellOut ? overloads.map((overload) => [overload]) : [overloads];
  return {
    signatures: sets.map((some) => signatureFor(form, some)),
    variables: variablesOf(form, sets[0]),
    needs: needsOf(model, gate),
    flags: flagsFor(model, allOf(gate, callable), form.place.file),
  };
}

/** Whatever the overloads agree on is concrete, and the rest generic. */
export function signatureFor({ name, row }: Form, overloads: readonly Overload[]): string {
  const spell = (generic: string, concrete: (overload: Overload) => string): string => {
    const [first, second] = distinct(overloads.map(concrete));
    return first !== undefined && second === undefined ? first : generic;
  };
  const type = (pattern: TypePattern, concrete: (overload: Overload) => string): string => {
    const generic = formatPattern(pattern);
    return generic.match(/\w+/g)?.some((word) => row.deduced?.includes(word)) ? generic : spell(generic, concrete);
  };
  const parameters = row.parameters.map((parameter, index) =>
    declare(
      type(parameter.type, (overload) => overload.parameters[index]),
      parameter.name,
    ),
  );
  const pack = row.pack ? [row.pack.type === undefined ? "..." : `${formatPattern(row.pack.type)} ...`] : [];
  const head = declare(
    type(row.result, ({ result }) => result),
    spell(name, (overload) => overload.name),
  );
  return row.variable ? head : `${head}(${[...parameters, ...pack].join(", ") || "void"})`;
}

/** No overloads agree on anything. */
export const genericSignature = (form: Form): string => signatureFor(form, []);

const declare = (type: string, name: string): string =>
  type.includes("(^)") ? type.replace("(^)", `(^${name})`) : type.endsWith("*") ? type + name : `${type} ${name}`;

function variablesOf({ row }: Form, overloads: readonly Overload[]): string[] {
  const ranges = Object.keys(row.axes ?? {})
    .map((variable) => ({ variable, values: distinct(overloads.map(({ bindings }) => bindings[variable])) }))
    .filter(({ values }) => values.length > 1);
  const isEveryCombination = ranges.reduce((count, { values }) => count * values.length, 1) === overloads.length;
  return [
    ...ranges.map(({ variable, values }) => `${variable} is ${formatValues(values)}`),
    ...(row.deduced ?? []).map((variable) => `${variable} is any type`),
    ...row.parameters.flatMap(constraintOn),
    ...(row.where === undefined || isEveryCombination ? [] : [`where ${formatTerm(row.where)}`]),
  ];
}

function constraintOn({ name, rules = [], kinds = [] }: ParameterRow): string[] {
  const each = kinds.map((kind) => {
    const range = rangeOf(kind);
    return range ? describeRange(range) : `a ${kind}`;
  });
  if (rules.includes("power_of_two")) return [`${name} is a constant power of two`];
  if (!rules.includes("constant")) return each.map((what) => `${name} is ${what}`);
  return [`${name} is a constant${each.length > 0 ? `: ${each.join(", and ")}` : ""}`];
}

interface RuleUse extends Callable {
  readonly rule: Rule;
}

/** A rule after one that always fires is of no use to that overload. */
function usesOfRules(callables: readonly Callable[]): RuleUse[] {
  const uses = callables.flatMap((callable) => {
    const { rules } = callable.overload;
    const last = rules.findIndex(({ row }) => row.when === undefined && !row.ifConstant);
    return (last < 0 ? rules : rules.slice(0, last + 1)).map((rule) => ({ ...callable, rule }));
  });
  const rank = new Map(distinct(callables.map(({ form }) => form.words)).map((words, index) => [words, index]));
  const variantOf = ({ form }: RuleUse): number => rank.get(form.words) ?? 0;
  return uses.sort((a, b) => variantOf(a) - variantOf(b) || a.rule.index - b.rule.index);
}

export function opTextOf({ builtin, form }: Omit<Callable, "overload">, rule: Rule): string {
  return substitute([builtin.entry.lower?.[rule.index].op ?? []].flat().join("; "), form.words);
}

/** `all` are the overloads of the rule's form. A variable that they agree on is not in the signature, so it is filled in. */
function ruleOf(model: Model, uses: readonly RuleUse[], all: readonly Callable[]): RuleReference {
  const [{ builtin, form, overload, rule }] = uses;
  const isFixed = ([variable, value]: [string, string]): boolean =>
    !form.row.deduced?.includes(variable) && all.every((one) => one.overload.bindings[variable] === value);
  const fill = (text: string): string =>
    substitute(text, Object.fromEntries(Object.entries(overload.bindings).filter(isFixed)));
  const { row, index, op } = rule;
  const body = (): string => `a portable body, at ${sourceOf(builtin.place.at("lower", index, "body"))}`;
  const constants = builtin.entry.lower?.[index].if_constant?.map((name) => `${name} is constant`);
  const conditions = [
    ...(row.where === undefined || uses.length === all.length ? [] : [fill(formatTerm(row.where))]),
    ...(constants ?? []),
  ];
  const { grammar } = model.scope;
  const capabilities = (op?.instructions ?? []).flatMap(
    (name) => grammar.needsOf(grammar.instructions.find(name)?.entry ?? {}).capabilities?.join(" or ") ?? [],
  );
  return {
    text: op ? oneLine(fill(opTextOf(uses[0], rule))) : "import" in row ? `a call to the import ${row.import}` : body(),
    where: conditions.join(" && ") || undefined,
    needs: row.when === undefined ? undefined : needsOf(model, row.when),
    capabilities: distinct(capabilities).join(", ") || undefined,
    flags:
      row.when === undefined
        ? undefined
        : flagsFor(model, allOf(form.row.gate, firesWhen(overload, rule)), form.place.file),
  };
}
