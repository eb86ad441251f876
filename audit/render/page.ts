// The audit as one HTML page. The template holds the chart and the findings. The matrix has tens of thousands of rows,
// so it travels as data, and templates/audit-page.js draws the rows that are open.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeGate } from "../../common/gate.ts";
import { renderTemplate } from "../../generator/emit/text.ts";
import type { Rule } from "../../generator/model/builtins.ts";
import { signatureOf } from "../../generator/model/checks.ts";
import { figuresOf, itemsOf, supportFigures, type Audit } from "../coverage.ts";
import { byName, isDeclaredOnly, type Item } from "../inventory.ts";
import type { Figures, Report } from "../report.ts";
import {
  count,
  figureCells,
  figureHeadings,
  sectionsOf,
  supportCell,
  TITLES,
  verdictOf,
  type Section,
} from "./wording.ts";

/** One stretch of a bar. */
interface Segment {
  readonly label: string;
  readonly size: number;
}

export function renderPage(root: string, audit: Audit, report: Report): string {
  const asset = (name: string): string => readFileSync(join(root, "templates", name), "utf8");
  const sections = sectionsOf(audit, report);
  const cells = figureCells(report.total);
  return renderTemplate(root, "audit.html", {
    style: asset("audit-page.css"),
    script: asset("audit-page.js"),
    filter: report.filter.join(", "),
    totals: figureHeadings(report).map((label, index) => ({ label, value: cells[index] })),
    charts: chartsOf(sections),
    sections,
    headings: [...figureHeadings(report), ...report.devices.map(({ name }) => name)],
    comparisons: report.comparisons.map((comparison) => ({ ...comparison, verdict: verdictOf(comparison) })),
    // No text can end the script element that holds it once it has no "<".
    matrix: JSON.stringify(matrixOf(audit, report)).replaceAll("<", "\\u003c"),
  });
}

function loweringSegments({ overloads, native, portable, declaredOnly }: Figures): Segment[] {
  const both = native + portable + declaredOnly - overloads;
  return [
    { label: "native", size: native - both },
    { label: "native and portable", size: both },
    { label: "portable", size: portable - both },
    { label: "declared only", size: declaredOnly },
  ].filter(({ size }) => size > 0);
}

function exampleSegments({ builtins, withExamples, executed = 0 }: Figures): Segment[] {
  return [
    { label: "executed", size: executed },
    { label: "with an example", size: withExamples - executed },
    { label: "without", size: builtins - withExamples },
  ].filter(({ size }) => size > 0);
}

function chartsOf(sections: readonly Section[]): object[] {
  const chart = (title: string, segmentsOf: (section: Section) => Segment[]): object => {
    const bars = sections.map((section) => {
      const segments = segmentsOf(section);
      return { title: section.title, segments, total: count(segments.reduce((sum, { size }) => sum + size, 0)) };
    });
    return { title, bars, legend: [...new Set(bars.flatMap(({ segments }) => segments.map(({ label }) => label)))] };
  };
  return [
    chart("Rows, by status", ({ statuses }) => statuses.map(({ status, groups }) => ({ label: status, size: groups }))),
    chart("Overloads, by lowering", ({ figures }) => loweringSegments(figures)),
    chart("Builtins, by examples", ({ figures }) => exampleSegments(figures)),
  ];
}

/** Overloads and their notes are listed once and referred to by position, since both repeat a great deal. */
function matrixOf({ groups, devices, executed }: Audit, report: Report): object {
  const positions = new Map(itemsOf(groups).map((item, index) => [item, index]));
  const notes = new Map<string, number>();
  const note = (text: string): number => notes.get(text) ?? notes.set(text, notes.size).size - 1;
  const row = (items: readonly Item[]): object => {
    const figures = figuresOf(items, executed);
    const support = devices.map((device) => supportCell(supportFigures(device, items)).replaceAll(", ", "\n"));
    return { cells: [...figureCells(figures), ...support], bar: loweringSegments(figures) };
  };
  const marks = (item: Item): string[] => {
    const facts = [item.examples.length > 0, ...(executed ? [executed.has(item)] : [])];
    const lowerings = [item.native.length > 0, item.portable.length > 0, isDeclaredOnly(item)];
    const ticks = [false, ...facts, false, ...lowerings].map((holds) => (holds ? "✓" : ""));
    return [...ticks, ...devices.map((device) => device.supportOf(item))];
  };

  return {
    groups: groups.map(({ items }, index) => {
      const { kind, name, summary, status, gaps } = report.groups[index];
      const unused = gaps.instructions.length > 0 ? `Emitted by no builtin: ${gaps.instructions.join(", ")}.` : "";
      const builtins = byName(items).map(([name, overloads]) => ({
        name,
        summary: note(overloads[0].builtin.entry.summary),
        ...row(overloads),
        overloads: overloads.map((item) => positions.get(item)),
      }));
      return { kind, title: TITLES[kind], name, summary: summary || unused, status, ...row(items), builtins };
    }),
    overloads: [...positions.keys()].map((item) => [
      signatureOf(item.overload),
      note(describeLowering(item)),
      note(item.overload.gate === true ? "" : ` · needs ${describeGate(item.overload.gate)}`),
      note(marks(item).join()),
    ]),
    notes: [...notes.keys()],
  };
}

function describeLowering({ builtin, overload }: Item): string {
  return overload.rules.map(describeRule).join(", else ") || `No lowering: ${builtin.entry.unsupported}`;
}

function describeRule({ op, row }: Rule): string {
  if ("import" in row) return "an import";
  return op ? [...new Set(op.instructions)].join(" ") || "inline code" : "a body";
}
