// Compares builtins overload by overload, so that it makes no difference how entries group them.

import { rangeOf } from "../../common/attributes.ts";
import { allOf, anyOf, type Gate } from "../../common/gate.ts";
import type { Bindings } from "../../common/terms.ts";
import type { SpecChange } from "../../generated/schemas/diff.ts";
import type { BuiltinModel, FormModel, OverloadModel, RuleModel } from "../../generated/schemas/model.ts";
import { groupBy } from "../model/catalog.ts";
import { substitute } from "../model/variables.ts";
import { distinct, formatGate, oneLine } from "../reference/notation.ts";
import { normalCode, positionsOf } from "./code.ts";
import { argumentLists, casesDiffer, demands, fixed, gateShift, noted } from "./comparisons.ts";
import type { Argument, Case, Difference } from "./comparisons.ts";
import type { GateReader, Logic } from "./logic.ts";
import { pairUp, type Context, type Entry, type Section } from "./section.ts";
import type { Side } from "./side.ts";

interface Variant {
  readonly builtin: BuiltinModel;
  readonly form: FormModel;
  readonly overload: OverloadModel;
}

/** All that is declared with one name and one list of parameters. There are several only under different gates. */
interface Signature extends Entry {
  readonly key: string;
  readonly variants: readonly Variant[];
}

type Owned = readonly [builtin: BuiltinModel, dialect?: string];

/** What a program cannot call by name is a part of some lowering, and its changes are no breaks. */
export function builtinSection(kind: SpecChange["kind"], list: (side: Side) => readonly Owned[]): Section {
  return (context) => {
    const { removed, added, kept } = pairUp(
      context,
      (side) => signaturesIn(list(side)),
      ({ key }) => key,
    );
    const retyped = retypedAmong(removed, added, context);
    const moved = new Set(retyped.flat());
    const changeOf = (one: Signature, difference: Difference, aspect?: string, shown = one): SpecChange => ({
      kind,
      name: one.name,
      aspect,
      ...difference,
      breaking: difference.breaking && kind === "builtin",
      signatures: [signatureText(shown)],
      source: one.source,
    });
    return mergeAlike([
      ...removed.filter((one) => !moved.has(one)).map((one) => changeOf(one, { change: "removed", breaking: true })),
      ...added.filter((one) => !moved.has(one)).map((one) => changeOf(one, { change: "added", breaking: false })),
      ...[...retyped, ...kept].flatMap(([before, after]) =>
        Object.entries(differencesOf(context, before, after)).flatMap(([aspect, difference]) =>
          difference ? changeOf(after, difference, aspect, before) : [],
        ),
      ),
    ]);
  };
}

function signaturesIn(builtins: readonly Owned[]): Signature[] {
  const all = builtins.flatMap(([builtin, dialect]) =>
    builtin.forms.flatMap((form) =>
      form.overloads.map((overload) => ({
        name: dialect ? `${dialect}::${overload.name}` : overload.name,
        dialect,
        variant: { builtin, form, overload },
      })),
    ),
  );
  return [...groupBy(all, ({ name, variant }) => name + parametersText(variant))].map(([key, same]) => {
    const [{ name, dialect, variant }] = same;
    const { source, extension } = variant.builtin;
    return { key, name, source, extension, dialect, variants: same.map((one) => one.variant) };
  });
}

function parametersText({ builtin, form: { pack }, overload: { parameters } }: Variant): string {
  if (builtin.variable) return "";
  return `(${[...parameters, ...(pack === undefined ? [] : [pack === "any" ? "..." : `${pack}...`])].join(", ")})`;
}

const signatureText = ({ variants: [first] }: Signature): string =>
  `${first.overload.result} ${first.overload.name}${parametersText(first)}`;

/** An overload that is gone, and the one that has taken its place with other parameters, where that is plain. */
function retypedAmong(
  removed: readonly Signature[],
  added: readonly Signature[],
  { hasLaterKeys }: Context,
): [Signature, Signature][] {
  const placeOf = ({ name, variants: [{ overload }] }: Signature): string =>
    [name, ...(hasLaterKeys ? Object.values(overload.bindings).sort() : [])].join();
  const successors = groupBy(added, placeOf);
  return [...groupBy(removed, placeOf)].flatMap(([place, gone]) => {
    const come = successors.get(place) ?? [];
    return gone.length === 1 && come.length === 1 ? [[gone[0], come[0]]] : [];
  });
}

function differencesOf(context: Context, before: Signature, after: Signature): Record<string, Difference | undefined> {
  const { logic, hasLaterKeys } = context;
  const [first, second] = [before.variants[0], after.variants[0]];
  const old = viewOf(before, logic.before, (own) => variablesOf(context, "before", own, second));
  const now = viewOf(after, logic.after, (own) => variablesOf(context, "after", own, first));
  const common = {
    parameters: fixed(parametersText(first), parametersText(second)),
    result: fixed(old.results, now.results),
    gate: gateShift(logic, old.gate, now.gate, old.gateText, now.gateText),
    lowering: loweringChange(logic, old, now),
  };
  if (!hasLaterKeys || before.key !== after.key) return common;
  return {
    ...common,
    arguments: argumentLists(argumentsOf(first.form), argumentsOf(second.form)),
    condition: demands(conditionsOf(first.form), conditionsOf(second.form)),
    effects: noted(first.builtin.effects, second.builtin.effects),
  };
}

/** What the variables in a rule stand for. A model of version 0.1.0 does not say, so the other's word is taken. */
function variablesOf(context: Context, side: "before" | "after", own: Variant, other: Variant): Bindings {
  if (context.before.isFirstRelease && context.after.isFirstRelease) return {};
  const { form, overload } = context[side].isFirstRelease ? other : own;
  const defaults = Object.fromEntries(form.omitted.map(({ name, value }) => [name, String(value)]));
  return { ...form.words, ...overload.bindings, ...defaults };
}

/** A signature, with its gates read in its own spec. */
interface View {
  readonly gate: Gate;
  readonly gateText: string;
  readonly results: string;
  readonly rules: readonly RuleView[];
}

interface RuleView extends Case {
  readonly rule: RuleModel;
  readonly variables: Bindings;
}

function viewOf({ variants }: Signature, read: GateReader, variablesIn: (variant: Variant) => Bindings): View {
  const rules = variants.flatMap((variant) => {
    const { form, overload } = variant;
    const variables = variablesIn(variant);
    const meanings = { ...variables, ...positionsOf(form.parameters) };
    return overload.rules
      .flatMap((index) => form.rules[index] ?? [])
      .map((rule): RuleView => {
        const { when, where, ifConstant = [] } = rule;
        // What only a call can decide stands in the gate as a name of its own.
        const atCall = [
          ...ifConstant.map((name) => `argument ${form.parameters.indexOf(name) + 1} is constant`),
          ...(form.deduced && where ? [normalCode(where)] : []),
        ];
        const gate = allOf(variants.length > 1 ? read(overload.gate) : true, read(when), ...atCall);
        return { gate, value: normalCode(codeOf(rule), meanings), rule, variables };
      });
  });
  const gates = distinct(variants.map(({ overload }) => overload.gate));
  const results = distinct(variants.map(({ overload }) => overload.result));
  return { gate: anyOf(...gates.map(read)), gateText: gates.join(" || "), results: results.sort().join(" or "), rules };
}

const codeOf = ({ op, body, import: symbol }: RuleModel): string =>
  op ?? (symbol === undefined ? `{\n${body}\n}` : `import ${symbol}`);

/** Another way to lower a call is no break, but no way at all is. */
function loweringChange(logic: Logic, old: View, now: View): Difference | undefined {
  const inBoth = allOf(old.gate, now.gate);
  if (!casesDiffer(logic, inBoth, old.rules, now.rules)) return undefined;
  const lowerable = ({ rules }: View): Gate => anyOf(...rules.map(({ gate }) => gate));
  const lostWhere = logic.onlyFirst(allOf(inBoth, lowerable(old)), lowerable(now));
  // Where the words are the same, a variable or a named gate has changed its meaning.
  const isSpelledOut = rulesText(old, false) === rulesText(now, false);
  const [before, after] = [rulesText(old, isSpelledOut), rulesText(now, isSpelledOut)];
  const breaking = lostWhere !== undefined;
  return { change: breaking ? "narrowed" : "changed", breaking, before, after, lostWhere };
}

function rulesText({ rules }: View, isSpelledOut: boolean): string {
  const texts = rules.map(({ rule, variables, gate }) => {
    const constants = (rule.ifConstant ?? []).map((name) => `${name} is constant`);
    const conditions = (isSpelledOut ? [formatGate(gate)] : [rule.when, ...constants]).filter((one) => one !== "true");
    const code = oneLine(isSpelledOut ? substitute(codeOf(rule), variables) : codeOf(rule));
    return conditions.length > 0 ? `${code} when ${conditions.join(" and ")}` : code;
  });
  return distinct(texts).join(", else ") || "none";
}

const argumentsOf = (form: FormModel): Argument[] =>
  form.arguments.map(({ rules, kinds, range, constant }) => ({
    demands: distinct([...(constant ? ["constant"] : []), ...rules, ...kinds.filter((kind) => !rangeOf(kind))]),
    range,
  }));

/** On the types that only a call decides. Any other condition shows in which overloads there are. */
const conditionsOf = ({ deduced, where }: FormModel): string[] => (deduced && where ? where.split(" && ") : []);

/** One change for the overloads of a builtin that differ alike. */
const mergeAlike = (changes: readonly SpecChange[]): SpecChange[] =>
  [...groupBy(changes, (change) => JSON.stringify({ ...change, signatures: undefined })).values()].map((alike) => ({
    ...alike[0],
    signatures: alike.flatMap(({ signatures = [] }) => signatures),
  }));
