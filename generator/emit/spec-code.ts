// The OpenCL C that a spec holds: bodies, and the members of structs. Generated code knows each piece by a name, and
// only a bundle knows its line.

import type { RuleRow, SpecCode } from "../../common/tables.ts";
import { lineKey } from "../../common/text-rows.ts";
import type { Form } from "../model/builtins.ts";
import { ownItems, ownRows, type Layer } from "./layer.ts";
import { distinctNames, fingerprint, wordsIn } from "./names.ts";
import { tableText } from "./table-text.ts";

type Files = Pick<Layer, "model" | "files">;

/** Each is named after the first form that has it. */
export function namedBodies(layer: Files): Map<SpecCode, string> {
  const firstUses = new Map<SpecCode, { form: Form; rule: RuleRow }>();
  for (const form of ownItems(layer, layer.model.builtins).flatMap(({ forms }) => forms)) {
    for (const rule of form.row.rules) {
      if ("body" in rule && !firstUses.has(rule.body)) firstUses.set(rule.body, { form, rule });
    }
  }
  const names = distinctNames([...firstUses], ([, { form }]) => `body of ${form.name}`, [
    ([, { form }]) => form.overloads[0].parameters.flatMap(wordsIn),
    ([, { rule }]) => wordsIn([rule.where ?? [], rule.when ?? []]),
    ([{ file, text }]) => fingerprint([file, text]),
  ]);
  return new Map([...names].map(([[code], name]) => [code, name]));
}

export const withoutLine = ({ file, indent, text }: SpecCode, name: string): SpecCode => ({ name, file, indent, text });

/** The text of `Tables.lines`. */
export function linesOf(layer: Files): string {
  const pieces = [
    ...[...namedBodies(layer)].map(([code, name]) => ({ ...code, name })),
    ...ownRows(layer, layer.model.types).flatMap(([name, row]) =>
      row.kind === "struct" ? { ...row.members, name } : [],
    ),
  ];
  return tableText(pieces.map(({ file, name, line }) => [lineKey(file, name), line]));
}
