// The spec as a header for another compiler: prototypes under the preprocessor's equivalent of their gates.
// That compiler brings the language's own types and macros, and the opaque types of the extensions that it defines.

import { renderTemplate } from "../emit/text.ts";
import { groupBy, hasPrototype, usesSpirvType, type Callable } from "../model/catalog.ts";
import { asComment, definitionsNamed, prototypeOf, rangeCheck } from "./c-declarations.ts";
import { Guards, type Item } from "./c-guards.ts";
import { distinct } from "./notation.ts";
import type { Omission, Selection } from "./selection.ts";

export function exportHeader(root: string, selection: Selection): string {
  const { model, callables, extensions } = selection;
  const guards = new Guards(model);
  const isDeclarable = (one: Callable): boolean => hasPrototype(one) && !usesSpirvType(model, one);
  const declarable = callables.filter(isDeclarable);
  const declared = new Set(declarable.map(({ overload }) => overload.name));
  const others = callables.filter((one) => !isDeclarable(one)).map(({ overload }) => overload.name);
  const builtins = [...groupBy(declarable, ({ builtin }) => builtin)].map(([{ entry }, own]) => ({
    summary: asComment(entry.summary),
    blocks: guards.around(own.map((callable) => [callable.overload.gate, prototypeOf(callable)])),
  }));
  return renderTemplate(root, "header.h", {
    contents: extensions.join(", ") || "the whole spec",
    includeGuard: ["CLSPEC", ...extensions, "H"].join("_").toUpperCase(),
    omitted: distinct(others).filter((name) => !declared.has(name)).length,
    hasRanges: declarable.some(({ form }) => form.row.parameters.flatMap((one) => rangeCheck(one)).length > 0),
    pragmas: guards.extensionsBehindWords(
      declarable.flatMap(({ overload }) => `${overload.result} ${overload.parameters}`.match(/\w+/g) ?? []),
    ),
    definitions: guards.around(definitionsOf(selection)),
    builtins: builtins.filter(({ blocks }) => blocks.length > 0),
  });
}

export function leftOutOfHeader({ callables }: Selection): Omission[] {
  const names = distinct(callables.filter((one) => !hasPrototype(one)).map(({ overload }) => overload.name));
  return names.map((name) => ({ name, reason: "only a compiler can declare them" }));
}

/** The types, constants and macros of the extensions. */
export function definitionsOf(selection: Selection): Item[] {
  const { model } = selection;
  const files = selection.files.filter(({ document }) => document.extension);
  const names = [model.types, model.constants, model.macros].flatMap((rows) => [
    ...selection.of<unknown>(rows, files).keys(),
  ]);
  return names.flatMap((name) => definitionsNamed(model, name).map(({ gate, lines }): Item => [gate, ...lines]));
}
