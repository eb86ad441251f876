// The values that a constant argument may have: a range or an enumeration, as for an attribute's argument.

import { rangeOf } from "../../common/attributes.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { ArgumentRule, ParameterRow } from "../../common/tables.ts";
import { numericNamed } from "../../common/terms.ts";
import { SpecError, type SpecFile } from "../source.ts";
import type { Builtin } from "./builtins.ts";
import type { Model } from "./model.ts";
import type { Scope } from "./scope.ts";

const RULES: readonly ArgumentRule[] = ["exact", "constant", "power_of_two", "one_per_block_parameter", "c_format"];
const PLAIN_KINDS = ["integer", "positive", "float", "string"];

/** What one entry under `arguments` asks. */
export function resolveArgument(
  { grammar }: Scope,
  text: string,
  file: SpecFile,
): { rule: ArgumentRule; kind?: string } {
  const rule = RULES.find((one) => one === text);
  if (rule) return { rule };
  const range = rangeOf(text);
  if (range && range[0] > range[1]) throw new SpecError(`the range ${text} is empty`, text);
  if (range ?? PLAIN_KINDS.includes(text)) return { rule: "constant", kind: text };
  if (grammar.categoryOf(text)?.endsWith("Enum")) return { rule: "constant", kind: grammar.kinds.get(text, file).name };
  const words = [...RULES, ...PLAIN_KINDS];
  const hint = didYouMean(text, [...words, ...grammar.kinds.names()]);
  throw new SpecError(`expected ${words.join(", ")}, a range such as 0..3, or a SPIR-V enumeration${hint}`, text);
}

function admits({ grammar }: Scope, kind: string, value: number): boolean {
  const range = rangeOf(kind);
  if (range) return value >= range[0] && value <= range[1];
  if (PLAIN_KINDS.includes(kind)) return true;
  const values = [...grammar.enumerants(kind)].map(({ entry }) => entry.value);
  if (grammar.categoryOf(kind) !== "BitEnum") return values.includes(value);
  return value >= 0 && values.reduce((rest, bit) => rest & ~bit, value) === 0;
}

/** Values for a test to pass, those that ask the least of the target first. */
export function goodValues(scope: Scope, kinds: readonly string[]): number[] {
  const { grammar } = scope;
  const candidates = kinds.map((kind): readonly number[] => {
    if (rangeOf(kind) ?? PLAIN_KINDS.includes(kind)) return [1, ...(rangeOf(kind) ?? [])];
    const usable = [...grammar.enumerants(kind)].flatMap(({ entry }) => {
      const { gate } = grammar.needsOf(entry);
      return gate === false || entry.parameters?.length ? [] : { value: entry.value, isFree: gate === undefined };
    });
    return (usable.some(({ isFree }) => isFree) ? usable.filter(({ isFree }) => isFree) : usable.slice(0, 1)).map(
      ({ value }) => value,
    );
  });
  // An enumeration comes after any range, and knows better.
  return [...new Set(candidates.at(-1))].filter((value) => kinds.every((kind) => admits(scope, kind, value)));
}

/** The nearest values that must be refused. */
export function badValues(scope: Scope, kinds: readonly string[]): number[] {
  return kinds.flatMap((kind) => {
    const range = rangeOf(kind);
    if (range) return [range[0] - 1, range[1] + 1];
    if (PLAIN_KINDS.includes(kind)) return [];
    const isMask = scope.grammar.categoryOf(kind) === "BitEnum";
    let value = isMask ? 1 : 0;
    while (value < 2 ** 32 && admits(scope, kind, value)) value = isMask ? value * 2 : value + 1;
    return value;
  });
}

/** False too for a type that is no integer scalar. */
export function typeHolds({ speller }: Model, type: string, value: number): boolean {
  const numeric = numericNamed(speller.resolveAlias(type));
  if (numeric?.lanes !== 1 || numeric.kind === "float") return false;
  const count = numeric.kind === "bool" ? 2 : 2 ** numeric.bits;
  return numeric.kind === "signed" ? value >= -count / 2 && value < count / 2 : value >= 0 && value < count;
}

export function checkConstantArguments(model: Model, { entry, place, forms }: Builtin): void {
  const { scope } = model;
  for (const { row, overloads } of forms) {
    for (const [index, parameter] of row.parameters.entries()) {
      if (!parameter.kinds) continue;
      const at = entry.arguments?.[parameter.name] ? place.at("arguments", parameter.name) : place.at("lower");
      for (const type of new Set(overloads.map(({ parameters }) => parameters[index])))
        scope.faults.attempt(at, () => checkParameter(model, parameter, type));
    }
    for (const { name, kinds = [], value } of row.omitted ?? []) {
      const broken = kinds.find((kind) => !admits(scope, kind, value));
      if (broken)
        scope.faults.add(place.at("optional", name), `the default of '${name}', ${value}, is not in ${broken}`);
    }
  }
}

function checkParameter(model: Model, { name, kinds = [] }: ParameterRow, type: string): void {
  for (const kind of kinds) {
    const fits =
      kind === "string"
        ? type.endsWith(" char *")
        : kind === "float"
          ? numericNamed(type)?.kind === "float"
          : (kind.includes("..") ? (rangeOf(kind) ?? []) : [0]).every((value) => typeHolds(model, type, value));
    if (!fits)
      throw new SpecError(
        `'${name}' has the type ${type}, which cannot hold ${kind.includes("..") ? "" : "any "}${kind}`,
      );
  }
  if (goodValues(model.scope, kinds).length === 0)
    throw new SpecError(`no value of '${name}' that a kernel can use is in ${kinds.join(" and ")}`);
}
