// What a portable header cannot give.

import { groupBy } from "../../model/catalog.ts";
import { isExtension } from "../../model/extensions.ts";
import type { Model, Resolved } from "../../model/model.ts";
import { distinct } from "../../reference/notation.ts";
import type { Omission } from "../../reference/selection.ts";
import type { SpecFile } from "../../source.ts";
import type { Plan, Planner } from "./plan.ts";

export function builtinsLeftOut(plans: readonly Plan[]): Omission[] {
  return [...groupBy(plans, ({ callable }) => callable.overload.name)].flatMap(([name, own]) => {
    const subject = own.every(({ obstacle }) => obstacle) ? name : `${name} (in part)`;
    return distinct(own.flatMap(({ obstacle }) => obstacle ?? [])).map((reason) => ({ name: subject, reason }));
  });
}

/** What a file adds to the language besides builtins. */
export function languageLeftOut(model: Model, planner: Planner, file: SpecFile): Omission[] {
  const own = (rows: Resolved<unknown>): string[] =>
    [...rows].flatMap(([name, { place }]) => (place.file === file ? name : []));
  const added = model.builtins.filter(({ entry, place }) => place.file === file && isExtension(entry));
  const names = [
    ...[...own(model.types), ...own(model.macros)].filter((name) => planner.definingText(name) === undefined),
    ...own(model.attributes).map((name) => `__attribute__((${name}))`),
    ...own(model.pragmas).map((text) => `#pragma ${text}`),
    ...Object.keys(file.document.constructs ?? {}),
    ...distinct(added.flatMap(({ forms }) => forms.map(({ name }) => `the rules for ${name}`))),
  ];
  return names.map((name) => ({ name, reason: "no header can add this to a compiler" }));
}
