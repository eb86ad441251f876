// `export lit`: tests for LLVM's lit and FileCheck, in a folder for each spec file.

import { renderTemplate } from "../../emit/text.ts";
import { addedRulesOf, groupBy, type Callable } from "../../model/catalog.ts";
import { stemOf } from "../../model/file-example.ts";
import type { Selection } from "../../reference/selection.ts";
import type { Exported, ExportFormat, ExportRequest, Files, Omission } from "../format.ts";
import { constructsIn, contentsOf, firstLine, omissionComments, omitting, omittingPart } from "../tablegen.ts";
import { GateTests } from "./gates.ts";
import { loweringTests } from "./lowering.ts";
import { macroTests, markTests, untestedMarks } from "./marks.ts";

export const LIT_FORMAT: ExportFormat = {
  summary: "tests of gates and lowering, for lit and FileCheck",
  folder: testsOf,
};

function testsOf({ root, selection }: ExportRequest): Exported<Files> {
  const { model } = selection;
  const gates = new GateTests(model);
  const byFile = groupBy(selection.callables, ({ builtin }) => builtin.place.file);
  const tests = selection.files.flatMap((file) => {
    const own = byFile.get(file) ?? [];
    const folder = (file.document.extension ?? stemOf(file.path)).replace(/\W+/g, "-");
    const all = [...macroTests(model, file), ...gates.of(own), ...loweringTests(model, own), ...markTests(model, file)];
    return all.map((test) => ({ ...test, folder, path: `${folder}/${test.name}` }));
  });

  // Some file systems do not tell capitals from small letters.
  const files = [...groupBy(tests, ({ path }) => path.toLowerCase()).values()].flatMap((same) =>
    same.map(({ folder, path, template, data }, index): [string, string] => [
      `${path}${index > 0 ? `-${index + 1}` : ""}.cl`,
      `${firstLine("lit", folder)}\n${renderTemplate(root, `lit/${template}`, data)}`.replace(/\n{3,}/g, "\n\n"),
    ]),
  );
  const leftOut = [...gates.leftOut, ...untested(selection)];
  const configuration =
    renderTemplate(root, "lit/lit.cfg.py", { contents: contentsOf(selection) }) +
    omissionComments("Left out", leftOut).replace(/^\/\//gm, "#");
  return { content: new Map([["lit.cfg.py", configuration], ...files]), leftOut };
}

function untested(selection: Selection): Omission[] {
  const { model, callables, files, dialects } = selection;
  const declared = [model.types, model.addressSpaces, model.constants, model.macros, model.buildOptions];
  const namesOf = (some: readonly Callable[]): Set<string> => new Set(some.map(({ overload }) => overload.name));
  return [
    omittingPart(
      namesOf(callables.filter(({ builtin }) => builtin.entry.examples)),
      "their examples, which need a runtime",
    ),
    omittingPart(
      namesOf(callables.filter(({ overload }) => overload.rules.some(({ row }) => row.ifConstant))),
      "their rules for constant arguments",
    ),
    omitting(
      namesOf(callables.filter(({ form }) => form.row.parameters.some(({ kinds }) => kinds))),
      "the limits of their constant arguments",
    ),
    omitting(
      namesOf(addedRulesOf(model).filter(({ builtin }) => files.includes(builtin.place.file))),
      "rules that are added to what exists",
    ),
    omitting(untestedMarks(selection), "these attributes and pragmas take programs of their own"),
    omitting(
      [...declared.flatMap((rows) => [...selection.of<unknown>(rows).keys()]), ...constructsIn(selection)],
      "only builtins, attributes, pragmas and an extension's own macro get tests",
    ),
    omitting(dialects, "the tests are OpenCL C"),
  ].flat();
}
