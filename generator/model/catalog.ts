// The model as programs see it: the overloads that they can call, and the configurations that they are compiled in.

import { Configuration, DEFAULT_SPIRV_VERSION } from "../../common/configuration.ts";
import { dialectKey } from "../../common/dialects.ts";
import type { FeatureRequest } from "../../common/features.ts";
import { leavesOf } from "../../common/gate.ts";
import type { Builtin, Form, Overload } from "./builtins.ts";
import { dialectsOf } from "./dialects.ts";
import { isExtension } from "./extensions.ts";
import { rowsOf, type Model } from "./model.ts";

export interface Callable {
  readonly builtin: Builtin;
  readonly form: Form;
  readonly overload: Overload;
  readonly dialect?: string;
}

/** Tells a dialect's builtin from OpenCL C's of the same name. */
export const qualifiedName = ({ overload: { name }, dialect }: Callable): string =>
  dialect === undefined ? name : dialectKey(dialect, name);

/** Those of OpenCL C, or of one dialect. */
export const callablesOf = ({ builtins }: Pick<Model, "builtins">, dialect?: string): Callable[] =>
  builtins
    .filter(
      ({ entry, place: { file } }) =>
        !entry.internal &&
        !isExtension(entry) &&
        (dialect === undefined ? file.document.dialect === undefined : dialectsOf(file).includes(dialect)),
    )
    .flatMap((builtin) => overloadsOf(builtin, dialect));

/** The overloads that only add rules to a builtin or an operator. */
export const addedRulesOf = ({ builtins }: Pick<Model, "builtins">): Callable[] =>
  builtins.filter(({ entry }) => isExtension(entry)).flatMap((builtin) => overloadsOf(builtin));

const overloadsOf = (builtin: Builtin, dialect?: string): Callable[] =>
  builtin.forms.flatMap((form) => form.overloads.map((overload) => ({ builtin, form, overload, dialect })));

export const callablesOfEveryLanguage = (model: Model): Callable[] =>
  [undefined, ...model.dialects.keys()].flatMap((dialect) => callablesOf(model, dialect));

/**
 * Whether a header can declare it. It must take no arbitrary type, no block and no pack, convert its arguments as C
 * does, and not be one of the names that compilers keep to themselves.
 */
export const hasPrototype = ({ builtin, form: { row }, overload }: Callable): boolean =>
  !overload.name.startsWith("__builtin_") &&
  !(overload.name.startsWith("__") && builtin.place.file.document.extension === undefined) &&
  !row.deduced &&
  !row.pack &&
  !row.parameters.some(({ rules }) => rules?.includes("exact")) &&
  !overload.parameters.some((type) => type.includes("(^)"));

/** Whether it uses a type that only a SPIR-V extension has, which no other compiler of OpenCL C knows. */
export function usesSpirvType({ speller, scope }: Model, { overload: { result, parameters } }: Callable): boolean {
  const isOwn = (word: string): boolean => {
    const row = speller.rowOf(word);
    if (row?.kind !== "opaque" && row?.kind !== "atomic") return row?.kind === "scalar";
    const kinds = leavesOf(row.gate ?? true).map(
      (leaf) => typeof leaf === "string" && scope.atoms.find(leaf)?.entry.kind,
    );
    return kinds.includes("spirv") && !kinds.includes("extension");
  };
  return [result, ...parameters].some((type) => type.match(/\w+/g)?.some(isOwn));
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** For the plainest target with such pointers, and with every SPIR-V extension allowed. */
export function configurationOf(
  model: Model,
  version: number,
  requests: readonly FeatureRequest[],
  addressBits = 64,
): Configuration {
  const [triple = ""] =
    [...model.targets].find(([, { row }]) => row.addressBits === addressBits && !row.defaultProcessor) ?? [];
  const spirvExtensions = [...model.scope.atoms].flatMap(({ name, entry }) => (entry.kind === "spirv" ? name : []));
  return new Configuration(
    { features: rowsOf(model.features), gates: model.gates },
    {
      version,
      requests,
      spirvVersion: DEFAULT_SPIRV_VERSION,
      spirvExtensions: new Set(spirvExtensions),
      triple,
      addressBits,
      buildOptions: new Set(),
    },
  );
}
