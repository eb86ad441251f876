// Every overload that a program can call, with how it is lowered and which examples reach it.

import { instructionCalledBy } from "../common/instruction-calls.ts";
import { interpolate } from "../common/terms.ts";
import type { Builtin, Overload, Rule } from "../generator/model/builtins.ts";
import { callablesOfEveryLanguage, groupBy, qualifiedName, type Callable } from "../generator/model/catalog.ts";
import type { Model } from "../generator/model/model.ts";
import { instancesOf } from "../generator/model/test-cases.ts";

export interface Item extends Callable {
  /** The rules that come down to an instruction or an intrinsic. */
  readonly native: readonly Rule[];
  readonly portable: readonly Rule[];
  readonly examples: readonly Example[];
}

/** One instance of an example. */
export interface Example {
  /** Its position under `examples`. */
  readonly index: number;
  readonly code: string;
}

export const isDeclaredOnly = ({ overload }: Item): boolean => overload.rules.length === 0;

export const inOpenCL = (items: readonly Item[]): Item[] => items.filter(({ dialect }) => dialect === undefined);

export function takeInventory(model: Model): Item[] {
  const intrinsics = intrinsicsOf(model);
  const isIntrinsic = (word: string): boolean =>
    intrinsics.has(word) || instructionCalledBy(model.scope.grammar.callPrefixes, word) !== undefined;
  const callables = callablesOfEveryLanguage(model);
  const namesakes = [...groupBy(callables, qualifiedName).values()];
  const alone = new Set(namesakes.flatMap((same) => (same.length === 1 ? same[0].overload : [])));
  const examples = new Map(model.builtins.flatMap((builtin) => [...examplesByOverload(model, builtin, alone)]));
  return callables.map((callable) => {
    const { overload } = callable;
    const portable = overload.rules.filter((rule) => isPortable(callable, rule, isIntrinsic));
    const native = overload.rules.filter((rule) => !portable.includes(rule));
    return { ...callable, native, portable, examples: examples.get(overload) ?? [] };
  });
}

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

/** The builtins that stand for one target's function, or for an instruction that only bodies may use. */
function intrinsicsOf({ builtins }: Model): Set<string> {
  const intrinsic = builtins.filter(({ entry }) =>
    entry.lower?.some((rule) => rule.import ?? (entry.internal && rule.op)),
  );
  return new Set(intrinsic.flatMap(({ forms }) => forms.flatMap((form) => form.overloads.map(({ name }) => name))));
}

/** A body that wraps an intrinsic or an instruction is no more portable than that is. */
function isPortable(
  { builtin, form, overload }: Callable,
  rule: Rule,
  isIntrinsic: (word: string) => boolean,
): boolean {
  const body = builtin.entry.lower?.[rule.index].body;
  if (body === undefined) return false;
  const words = wordsOf(interpolate(body, { ...form.words, ...overload.bindings }));
  return !words.some(isIntrinsic);
}

/**
 * An example counts for the overloads that it names and whose variables it agrees with. Unless one is `alone` under
 * its name, it must also spell each optional type among their parameters, so that an example on floats does not vouch
 * for half or double.
 */
function examplesByOverload(model: Model, builtin: Builtin, alone: ReadonlySet<Overload>): Map<Overload, Example[]> {
  const found = new Map<Overload, Example[]>();
  builtin.entry.examples?.forEach((entry, index) => {
    for (const [json, { covered }] of instancesOf(
      model,
      builtin,
      typeof entry === "string" ? { code: entry } : entry,
    )) {
      const example = { index, code: (JSON.parse(json) as Example).code };
      const words = new Set(wordsOf(json.replace(/\\./g, " ")));
      for (const [, overload] of covered) {
        if (overload.rules.length === 0 || !words.has(overload.name)) continue;
        if (alone.has(overload) || optionalTypesOf(model, overload).every((type) => json.includes(type)))
          found.set(overload, [...(found.get(overload) ?? []), example]);
      }
    }
  });
  return found;
}

/** Opaque types are left out, since their values come from calls that do not spell them. */
function optionalTypesOf({ scope }: Model, { parameters }: Overload): string[] {
  return parameters.flatMap(wordsOf).flatMap((word) => {
    const type = scope.types.find(word);
    return type?.entry.numeric && (type.entry.gate ?? type.entry.value_gate) ? type.name : [];
  });
}

/** The overloads of each builtin, in the order of their names. */
export const byName = (items: readonly Item[]): [string, Item[]][] =>
  [...groupBy(items, qualifiedName)].sort(([a], [b]) => (a < b ? -1 : 1));
