// What to test of the attributes and pragmas of OpenCL C: flags under which each works, and flags that must refuse it.

import {
  argumentForm,
  rangeOf,
  type AttributeRow,
  type AttributeSubject,
  type PragmaRow,
} from "../../common/attributes.ts";
import { allOf, type Gate } from "../../common/gate.ts";
import type { MarkCase, MarkRefusal } from "../../common/suite.ts";
import type { SpecFile } from "../source.ts";
import { enumerantOf, gateOfMarks } from "./attributes.ts";
import type { Model } from "./model.ts";
import { refusalsOf } from "./refusals.ts";

/** One way to write an attribute or a pragma. */
export interface MarkUse {
  readonly file: SpecFile;
  readonly row: AttributeRow;
  readonly written: string;
  readonly subjects: readonly AttributeSubject[];
  /** What the arguments and the subjects' programs need. */
  readonly setting: Gate;
}

/** These change what their subject is, or name another, so they take programs of their own. */
const RESHAPING_EFFECTS: readonly unknown[] = ["vector", "vector_bytes", "alias"];

/** Fits an alignment, a count and a width. */
const SAMPLE_NUMBER = 16;

export function markUses(model: Model, file?: SpecFile): MarkUse[] {
  const uses = [...model.attributes, ...model.pragmas].flatMap(([name, { row, place }]): MarkUse[] => {
    if ((file && place.file !== file) || RESHAPING_EFFECTS.includes(row.effect)) return [];
    const samples = (row.arguments ?? []).map((kind) => sampleOf(model, row, kind));
    const args = samples.map(([text]) => text);
    const written = "pattern" in row ? pragmaText(row as PragmaRow, args) : attributeText(name, args);
    const needs = allOf(...samples.map(([, gate]) => gate));
    // Only what has a name in the module can be linked.
    const isLinkage = row.marks?.some(({ kind }) => kind === "LinkageType");
    const subjects = new Set(row.subjects.map((one) => (isLinkage && one === "variable" ? "static_variable" : one)));
    const blocks: AttributeSubject[] = subjects.delete("block") ? ["block"] : [];
    return [
      { file: place.file, row, written, subjects: [...subjects], setting: needs },
      { file: place.file, row, written, subjects: blocks, setting: allOf(needs, "blocks") },
    ];
  });
  return uses.filter(({ subjects }) => subjects.length > 0);
}

export function markCases(model: Model, file: SpecFile): MarkCase[] | undefined {
  const cases = casesOf(model, markUses(model, file));
  return cases.length > 0 ? cases : undefined;
}

export const markCasesOf = (model: Model, row: AttributeRow): MarkCase[] =>
  casesOf(
    model,
    markUses(model).filter((use) => use.row === row),
  );

function casesOf(model: Model, uses: readonly MarkUse[]): MarkCase[] {
  const { witnesses, scope } = model;
  return uses.map(({ row, written, subjects, setting }): MarkCase => {
    const { gate = true, unsupported, marks = [] } = row;
    const hinted = row.isHint ? gateOfMarks(scope, row) : true;
    const open = witnesses.find(allOf(gate, hinted, setting));
    // A hint that cannot be taken is ignored before its gate is looked at.
    const ignored = refusalsOf(model, witnesses, hinted, allOf(gate, setting));
    const refuse: MarkRefusal[] = [
      ...refusalsOf(model, witnesses, gate, allOf(hinted, subjects.includes("block") ? "blocks" : true)),
      ...ignored.map((refusal) => ({ ...refusal, warns: true })),
    ];
    if (unsupported === undefined) {
      const emits = marks.map((mark) => `${mark.kind}.${enumerantOf(scope, mark).name}`);
      return { written, subjects, emits, accept: open, refuse };
    }
    return { written, subjects, emits: [], refuse: open ? [{ ...open, reasons: [unsupported], warns: true }] : [] };
  });
}

const attributeText = (name: string, args: readonly string[]): string =>
  `__attribute__((${name}${args.length > 0 ? `(${args.join(", ")})` : ""}))`;

function pragmaText({ pattern }: PragmaRow, args: readonly string[]): string {
  const words = pattern.map((part) => (typeof part === "number" ? args[part] : part));
  return `#pragma ${words.join(" ").replace(/ (?=[(),])|(?<=\() /g, "")}`;
}

function sampleOf(
  { scope, types, witnesses }: Model,
  { effect }: AttributeRow,
  kind: string,
): [text: string, needs?: Gate] {
  const [least, greatest] = rangeOf(kind) ?? [];
  if (least !== undefined) return [String(Math.max(least, Math.min(greatest ?? least, SAMPLE_NUMBER)))];
  const choices = kind.split("|");
  switch (argumentForm(kind)) {
    case "integer":
      return [choices.includes("32") ? "32" : choices[0]];
    case "float":
      return ["2.5f"];
    case "string":
      return [effect === "target" ? '""' : '"text"'];
    case "type":
      return kind === "type" || choices.includes("float") ? ["float"] : [choices[0], types.get(choices[0])?.row.gate];
  }
  const { grammar } = scope;
  const plain = [...grammar.enumerants(kind)].filter(({ name, entry }) => !entry.parameters && /^\D/.test(name));
  const usable = plain.find(({ entry }) => witnesses.find(grammar.needsOf(entry).gate ?? true));
  return usable ? [usable.name, grammar.needsOf(usable.entry).gate] : ["0", false];
}
