// What one reading of a header declares, in a form that can be matched with another's.

import type { HeaderContents, Prototype } from "../../common/header.ts";

export type Item =
  | { readonly is: "prototype"; readonly prototype: Prototype }
  | { readonly is: "macro" | "struct" | "enumerator"; readonly name: string; readonly value: string }
  | { readonly is: "other"; readonly what: string };

const DEFAULT_SPACE = /\b(private|generic) /g;

/** A pointer without an address space has one or the other by version, so keys leave those out. */
export function itemsOf({ prototypes, macros, structs, enumerators, others }: HeaderContents): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const prototype of prototypes) {
    const { file, line, name, result, parameters, attributes } = prototype;
    let key = [file, line, name, result, parameters.map(({ type }) => type), attributes]
      .join()
      .replace(DEFAULT_SPACE, "");
    while (items.has(key)) key += " again";
    items.set(key, { is: "prototype", prototype });
  }
  const add = (is: "macro" | "struct" | "enumerator", entries: Readonly<Record<string, string | number>>): void => {
    for (const [name, value] of Object.entries(entries))
      items.set(`${is} ${name} ${value}`.replace(is === "struct" ? DEFAULT_SPACE : "", ""), {
        is,
        name,
        value: `${value}`,
      });
  };
  add("macro", macros);
  add("struct", structs);
  add("enumerator", enumerators);
  for (const what of others) items.set(what, { is: "other", what });
  return items;
}

/** Gives back to a pointer that changes its space by version the spelling without one. */
export function mergedPrototype([first, ...rest]: readonly Prototype[]): Prototype {
  const merged = (typeOf: (one: Prototype) => string): string =>
    rest.every((one) => typeOf(one) === typeOf(first)) ? typeOf(first) : typeOf(first).replace(DEFAULT_SPACE, "");
  return {
    ...first,
    result: merged(({ result }) => result),
    parameters: first.parameters.map(({ name }, index) => ({
      name,
      type: merged((one) => one.parameters[index].type),
    })),
  };
}

/** Where one header, read with 64-bit and with 32-bit pointers, differs in an integer, it wrote size_t or its like. */
export function withPointerSizedTypes(wide: readonly Prototype[], narrow: readonly Prototype[]): Prototype[] {
  const unify = (a: string, b = a): string => {
    if (a === b) return a;
    if (a.replace("ulong", "uint") === b) return a.replace("ulong", "size_t");
    return a.replace("long", "int") === b ? a.replace("long", "ptrdiff_t") : a;
  };
  const twins = new Map(narrow.map((one, index) => [`${one.name} ${one.line} ${index}`, one]));
  return wide.map((one, index) => {
    const twin = twins.get(`${one.name} ${one.line} ${index}`);
    const parameters = one.parameters.map(({ name, type }, i) => ({
      name,
      type: unify(type, twin?.parameters[i]?.type),
    }));
    return { ...one, result: unify(one.result, twin?.result), parameters };
  });
}
