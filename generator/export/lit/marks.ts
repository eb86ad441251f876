// Tests of attributes and pragmas on each of their subjects, and of extensions' macros.

import { HOLDERS, type MarkKind } from "../../../common/attributes.ts";
import { allOf, not } from "../../../common/gate.ts";
import { markedProgram } from "../../../common/marked-programs.ts";
import { markCases, markUses } from "../../model/mark-cases.ts";
import type { Model } from "../../model/model.ts";
import type { Selection } from "../../reference/selection.ts";
import type { SpecFile } from "../../source.ts";
import { driverFlags, TESTED_VERSION } from "./flags.ts";
import { targetAttribute } from "./probes.ts";
import { anyWord, type LitTest } from "./text.ts";

export function markTests(model: Model, file: SpecFile): LitTest[] {
  return (markCases(model, file) ?? []).flatMap(({ written, subjects, emits, accept, refuse }) => {
    const attribute = accept ? targetAttribute(accept) : "";
    const refusals = refuse.filter((one) => targetAttribute(one) === attribute);
    if (!accept && refusals.length === 0) return [];
    const words =
      written
        .replace(/^__attribute__|^#pragma/, "")
        .replace(/(?<=\w)\(.*/, "")
        .match(/\w+/g) ?? [];
    return subjects.map((subject) => ({
      name: [written.startsWith("#") ? "pragma" : "attribute", ...words, subject].join("-"),
      template: "mark.cl",
      data: {
        flags: accept && driverFlags(accept),
        checks: emits.map((text) => checkFor(model, text)),
        refusals: refusals.map((one) => ({ flags: driverFlags(one), warns: one.warns })),
        code: markedProgram(subject, written).replace("kernel void", `${attribute}$&`).trimEnd(),
      },
    }));
  });
}

export function untestedMarks(selection: Selection): string[] {
  const { attributes, pragmas } = selection.model;
  const tested = new Set(markUses(selection.model).map(({ row }) => row));
  return [...selection.of(attributes), ...selection.of(pragmas)].flatMap(([name, { row }]) =>
    tested.has(row) ? [] : name,
  );
}

/** `emitted` is a kind, a point and an enumerant. */
function checkFor({ scope }: Model, emitted: string): string {
  const [kind, name] = emitted.split(".");
  const aliases = scope.grammar.findEnumerant(kind, name)?.entry.aliases ?? [];
  return `{{${HOLDERS[kind as MarkKind]}(.*[ |])?}}${anyWord([name, ...aliases])}`;
}

/** In each version, the macro is there if the extension is asked for and can exist, and is not if it is off. */
export function macroTests({ versions, witnesses }: Model, { document: { extension: name } }: SpecFile): LitTest[] {
  if (name === undefined) return [];
  const runs = versions
    .filter((version) => version <= TESTED_VERSION)
    .flatMap((version) =>
      [true, false].flatMap((isDefined) => {
        const setup = witnesses.find(allOf(isDefined ? name : not(name), ["==", "cl", version]));
        return setup ? { flags: driverFlags(setup), isDefined } : [];
      }),
    );
  return runs.length > 0 ? [{ name: "macro", template: "macro.cl", data: { name, runs } }] : [];
}
