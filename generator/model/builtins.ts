// One `builtins:` entry becomes forms: generic signatures with a gate and rules. A form's overloads are the
// combinations of its axes.

import { rangeOf } from "../../common/attributes.ts";
import { allOf, operandsOf, type Gate } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { ArgumentRule, FormRow, RuleRow } from "../../common/tables.ts";
import { combinations, interpolate, type Bindings, type Term } from "../../common/terms.ts";
import type { BuiltinEntry, GateText, RuleEntry, GatedText } from "../documents.ts";
import { SpecError, type Place } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import { parseSignature, type Signature } from "../syntax/signature.ts";
import { goodValues, resolveArgument } from "./constant-arguments.ts";
import { builtinKeysOf } from "./dialects.ts";
import { isPure } from "./effects.ts";
import { isExtension, isOperator } from "./extensions.ts";
import { gateOfEntry, resolveGate, unlessOpen } from "./gates.ts";
import { integerNamed } from "./maps.ts";
import { resolveOpRule, type OpRule } from "./op-rule.ts";
import { checkTerm, enumerantNames, termsIn, type Speller } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { namesSpace, substitute, variantsOf, type Variant } from "./variables.ts";

export interface Builtin {
  readonly entry: BuiltinEntry;
  readonly place: Place;
  readonly forms: readonly Form[];
  /** Whether a fault cut it short, which makes further checks of it pointless. */
  readonly broken: boolean;
}

export interface Form {
  /** With a hole for each axis that it spells. */
  readonly name: string;
  readonly row: FormRow;
  readonly place: Place;
  readonly words: Bindings;
  /** For each parameter, a constant that a test can pass. */
  readonly samples: readonly number[];
  readonly overloads: readonly Overload[];
}

export interface Overload {
  readonly name: string;
  readonly bindings: Bindings;
  readonly result: string;
  readonly parameters: readonly string[];
  /** The form's gate, and those of the types. */
  readonly gate: Gate;
  /** The rules whose `where` it satisfies, in order. */
  readonly rules: readonly Rule[];
}

export interface Rule {
  /** Its position under `lower`. */
  readonly index: number;
  readonly row: RuleRow;
  readonly op?: OpRule;
}

/** Its keys in the tables. */
export const namesOf = (builtin: Builtin): readonly string[] =>
  builtin.place.file.builtinNames?.[Number(builtin.place.keys.at(-1))] ?? keysOfForms(builtin, builtin.forms);

export function keysOfForms(builtin: Builtin, forms: readonly Form[]): string[] {
  const names = new Set<string>();
  for (const { overloads } of forms) for (const { name } of overloads) names.add(name);
  return [...names].flatMap((name) => builtinKeysOf(builtin, name));
}

/** Whether it has an overload of one of these names, in any language. This leaves a shipped entry unresolved. */
export const isNamedIn = (builtin: Builtin, names: ReadonlySet<string>): boolean =>
  namesOf(builtin).some((key) => names.has(plainName(key)));

export const plainName = (key: string): string => key.slice(key.lastIndexOf(":") + 1);

/** An entry of the built package is known to be sound, so it is resolved only once its forms are asked for. */
export function shippedBuiltin(scope: Scope, speller: Speller, entry: BuiltinEntry, place: Place): Builtin {
  let forms: readonly Form[] | undefined;
  return {
    entry,
    place,
    broken: false,
    get forms() {
      return (forms ??= resolveBuiltin(scope, speller, entry, place).forms);
    },
  };
}

/** One is enough, unless a condition tells them apart. */
const SAMPLE_TYPES = ["int", "uint", "float"];
const SAMPLE_NUMBER = 12;

export function resolveBuiltin(scope: Scope, speller: Speller, entry: BuiltinEntry, place: Place): Builtin {
  const variants = variantsOf(scope, entry, place);
  const results = (variants ?? []).flatMap((variant) =>
    [entry.signature].flat().map((text, index) => {
      const at = Array.isArray(entry.signature) ? place.at("signature", index) : place.at("signature");
      return scope.faults.attempt(at, () => new FormResolver(scope, speller, entry, place, variant).forms(text, at));
    }),
  );
  const forms = results.flatMap((some) => some ?? []).filter(({ overloads }) => overloads.length > 0);
  return { entry, place, forms, broken: !variants || results.includes(undefined) };
}

class FormResolver {
  private readonly variables: string[];

  constructor(
    private readonly scope: Scope,
    private readonly speller: Speller,
    private readonly entry: BuiltinEntry,
    private readonly place: Place,
    private readonly variant: Variant,
  ) {
    this.variables = [...Object.keys(variant.axes), ...variant.deduced];
  }

  /** The full form, then one for each optional parameter left out. */
  forms(text: string, at: Place): Form[] | undefined {
    const { entry, place, variant } = this;
    const signature = this.signature(text);
    const where = this.condition(entry.where, place.at("where"));
    const rules = (entry.lower ?? []).map((rule, index) => this.rule(rule, index, signature));
    const gate = gateOfEntry(this.scope, this.text(entry.gate), place);
    if (where === false || !rules.every((rule) => rule !== undefined)) return undefined;

    const isTested = (name: string, { index }: Rule): boolean =>
      entry.lower?.[index].if_constant?.includes(name) ?? false;
    const literals = rules.flatMap((rule) => rule.op?.literals.filter((name) => !isTested(name, rule)) ?? []);
    const enumerated = rules.flatMap((rule) => rule.op?.enumerated ?? []);
    const kindsFor = (name: string): string[] | undefined => {
      const all = [
        this.argument(name)?.kind ?? [],
        enumerated.flatMap(([one, kind]) => (one === name ? kind : [])),
      ].flat();
      return all.length > 0 ? [...new Set(all)] : undefined;
    };
    const rulesFor = (name: string): ArgumentRule[] | undefined => {
      const all = [this.argument(name)?.rule ?? [], literals.includes(name) ? (["constant"] as const) : []].flat();
      return all.length > 0 ? [...new Set(all)] : undefined;
    };
    const parameters = signature.parameters.map((parameter) => ({
      ...parameter,
      rules: rulesFor(parameter.name),
      kinds: kindsFor(parameter.name),
    }));
    const samples = parameters.map(({ kinds }) => (kinds && goodValues(this.scope, kinds).at(0)) ?? 1);
    const firstOptional = parameters.length - Object.keys(entry.optional ?? {}).length;
    const optional = parameters.slice(firstOptional).map((parameter) => this.optional(parameter.name));

    return [...optional.keys(), optional.length].reverse().map((count) => {
      const [given, omitted] = [optional.slice(0, count), optional.slice(count)];
      const row: FormRow = {
        result: signature.result,
        parameters: parameters.slice(0, firstOptional + count),
        omitted: omitted.length
          ? omitted.map(({ value }, i) => ({ ...parameters[firstOptional + count + i], value }))
          : undefined,
        pack: signature.pack && {
          type: signature.pack.type,
          rules: rulesFor(signature.pack.name),
          kinds: kindsFor(signature.pack.name),
        },
        axes: Object.keys(variant.axes).length > 0 ? variant.axes : undefined,
        deduced: variant.deduced.length > 0 ? variant.deduced : undefined,
        where,
        gate: unlessOpen(allOf(gate, ...given.map((one) => one.given), ...omitted.map((one) => one.omitted))),
        extends: isExtension(entry) || undefined,
        internal: entry.internal,
        variable: entry.variable,
        longLong: entry.long_long,
        pure: isPure({ entry, place: this.place }) || undefined,
        neverReturns: entry.never_returns,
        rules: rules.map((rule) => rule.row),
        unsupported: entry.unsupported,
      };
      const name = signature.name + given.map(({ suffix }) => suffix).join("");
      return { name, row, place: at, words: variant.words, samples, overloads: this.overloads(name, row, rules) };
    });
  }

  private argument(name: string): ReturnType<typeof resolveArgument> | undefined {
    const { scope, place, entry } = this;
    if (!entry.arguments || !Object.hasOwn(entry.arguments, name)) return undefined;
    const text = interpolate(entry.arguments[name], this.variant.words);
    return scope.faults.attempt(place.at("arguments", name), () => resolveArgument(scope, text, place.file));
  }

  private text<Text extends GateText | undefined>(text: Text): Text {
    return typeof text === "string" ? (substitute(text, this.variant.words) as Text) : text;
  }

  private readonly isSpace = (word: string): boolean => {
    const values = Object.hasOwn(this.variant.axes, word) ? this.variant.axes[word] : [word];
    return values.every((value) => namesSpace(this.scope, value, this.place.file));
  };

  private signature(text: string): Signature {
    const signature = parseSignature(this.text(text), { isSpace: this.isSpace });
    const { result, parameters, pack } = signature;
    for (const pattern of [result, ...parameters.map(({ type }) => type), pack?.type ?? "void"]) {
      for (const term of termsIn(pattern)) checkTerm(this.scope, term, this.variables, this.place.file);
    }
    const names = [...parameters, ...(pack ? [pack] : [])].map(({ name }) => name);
    const repeated = names.find((name, index) => names.indexOf(name) !== index || this.variables.includes(name));
    if (repeated) throw new SpecError(`'${repeated}' names more than one parameter or variable`, repeated);

    if (this.entry.variable && (names.length > 0 || this.place.file.document.dialect === undefined))
      throw new SpecError("a variable has no parameters, and belongs in a file with the key 'dialect'");

    const trailing = names.slice(parameters.length - Object.keys(this.entry.optional ?? {}).length);
    const strayOptional = Object.keys(this.entry.optional ?? {}).find((name) => !trailing.includes(name));
    if (strayOptional)
      throw new SpecError(`optional '${strayOptional}' is not among the last parameters`, strayOptional);
    const stray = Object.keys(this.entry.arguments ?? {}).find((name) => !text.includes(name) && !names.includes(name));
    if (stray) throw new SpecError(`'arguments' names no parameter '${stray}'${didYouMean(stray, names)}`);
    return signature;
  }

  private optional(name: string): { value: number; given?: Gate; omitted?: Gate; suffix: string } {
    const place = this.place.at("optional", name);
    const { default: written = 0, gate: given, suffix = "" } = this.entry.optional?.[name] ?? {};
    const { value: fallback, gate: omitted }: GatedText = typeof written === "object" ? written : { value: written };
    if (typeof fallback === "number" && !Number.isInteger(fallback))
      throw new SpecError(`the default of '${name}' must be an integer, or the name of one`, name);
    const resolve = (word: string): number => integerNamed(this.scope, this.text(word), place.file);
    return {
      value: typeof fallback === "number" ? fallback : (this.scope.faults.attempt(place, () => resolve(fallback)) ?? 0),
      given: resolveGate(this.scope, this.text(given), place.at("gate")),
      omitted: resolveGate(this.scope, this.text(omitted), place.at("default", "gate")),
      suffix,
    };
  }

  /** False after a fault. */
  private condition(text: string | undefined, place: Place): Term | undefined | false {
    if (text === undefined) return undefined;
    const parse = (): Term => {
      const term = parseCondition(this.text(text));
      const written = Object.values(this.entry.for ?? {})
        .flat(3)
        .map(String);
      checkTerm(this.scope, term, [...this.variables, ...written, ...Object.values(this.variant.words)], place.file);
      return term;
    };
    return this.scope.faults.attempt(place, parse) ?? false;
  }

  private rule(entry: RuleEntry, index: number, signature: Signature): Rule | undefined {
    const place = this.place.at("lower", index);
    const where = this.condition(entry.where, place.at("where"));
    const when = resolveGate(this.scope, this.text(entry.when), place.at("when"));
    if ([entry.op, entry.body, entry.import].filter((part) => part !== undefined).length !== 1) {
      this.scope.faults.add(place, "a rule needs exactly one of the keys op, body and import");
      return undefined;
    }
    const names = signature.parameters.map(({ name }) => name);
    const stray = entry.if_constant?.find((name) => !names.includes(name));
    if (stray)
      this.scope.faults.add(place.at("if_constant"), `unknown parameter '${stray}'${didYouMean(stray, names)}`, stray);
    if (where === false || stray) return undefined;
    const conditions = { where, when, ifConstant: entry.if_constant?.map((name) => names.indexOf(name)) };
    if (entry.import !== undefined) return { index, row: { ...conditions, import: this.text(entry.import) } };
    if (entry.body !== undefined) {
      const { body } = entry;
      const words = Object.keys(this.variant.words).length > 0 ? this.variant.words : undefined;
      // Placing the body means reading its file, which only the files being emitted need.
      const row = {
        ...conditions,
        words,
        get body() {
          return place.at("body").code(body);
        },
      };
      return { index, row };
    }

    const context = {
      parameters: names,
      pack: signature.pack?.name,
      variables: this.variables,
      returnsValue: signature.result !== "void",
      types: { result: signature.result, parameters: signature.parameters.map(({ type }) => type) },
      isSpace: this.isSpace,
    };
    const steps = [entry.op ?? []].flat().map((step) => this.text(step));
    const op = resolveOpRule(this.scope, steps, context, place.at("op"));
    if (!op) return undefined;
    const lowering = this.scope.lowerings.add(place.file, op.lowering, signature.name);
    const hasFallback = isExtension(this.entry) || index < (this.entry.lower?.length ?? 0) - 1;
    const capabilities = hasFallback && op.capabilities.length > 0 ? op.capabilities : undefined;
    return {
      index,
      op,
      row: {
        ...conditions,
        when: unlessOpen(allOf(when, op.gate)),
        capabilities,
        op: lowering,
        version: spirvFloor(when),
      },
    };
  }

  /** What stands for a deduced variable wherever one must be spelled: a type, unless it is another argument of a type. */
  private samplesFor(variable: string, { result, parameters, where, rules }: FormRow): string[] {
    const terms = [result, ...parameters.map(({ type }) => type)].flatMap(termsIn);
    const [kind = "type"] = terms.flatMap((term) => {
      const position = typeof term === "object" ? term.indexOf(variable) - 1 : -1;
      return (
        (typeof term === "object" && this.scope.types.find(term[0])?.entry.parameters?.[position]?.split(" ")[0]) || []
      );
    });
    const range = rangeOf(kind);
    if (range) return [String(Math.max(range[0], Math.min(range[1], SAMPLE_NUMBER)))];
    if (kind !== "type") return enumerantNames(this.scope, kind).slice(0, 1);
    const isTested = JSON.stringify([where, rules.map((rule) => rule.where)]).includes(`"${variable}"`);
    return isTested ? SAMPLE_TYPES : SAMPLE_TYPES.slice(0, 1);
  }

  private overloads(pattern: string, row: FormRow, rules: Rule[]): Overload[] {
    const { speller } = this;
    const samples = Object.fromEntries(
      this.variant.deduced.map((variable) => [variable, this.samplesFor(variable, row)]),
    );
    const satisfies = (where: Term | undefined, bindings: Bindings): boolean =>
      where === undefined || speller.value(where, bindings) === true;

    return combinations({ ...samples, ...this.variant.axes }).flatMap((bindings) => {
      if (!satisfies(row.where, bindings)) return [];
      const name = interpolate(pattern, bindings);
      if (!/^[a-z_]\w*$/i.test(name) && !isOperator(name))
        throw new SpecError(`'${name}' is not a valid name; is a variable missing?`);
      const types = [row.result, ...row.parameters.map(({ type }) => type)].map((type) =>
        speller.spell(type, bindings),
      );
      const [result, ...parameters] = types.map(({ text }) => text);
      const fitting = rules.filter((rule) => satisfies(rule.row.where, bindings));
      for (const { op, index } of fitting) {
        const check = (): unknown => op?.terms.map((term) => speller.value(term, bindings));
        this.scope.faults.attempt(this.place.at("lower", index, "op"), check);
      }
      const gate = allOf(row.gate, ...types.map((type) => type.gate));
      return { name, bindings, result, parameters, gate, rules: fitting };
    });
  }
}

/** The N of a gate that cannot hold without `spirv >= N`. */
function spirvFloor(gate: Gate | undefined): number | undefined {
  if (typeof gate !== "object") return undefined;
  if (gate[0] === "&&") return operandsOf(gate).map(spirvFloor).find(Boolean);
  return gate[0] === ">=" && gate[1] === "spirv" ? gate[2] : undefined;
}
