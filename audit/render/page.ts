// The audit as one HTML page. The template holds the chart and the findings. The matrix has tens of thousands of rows,
// so it travels as data, and templates/audit-page.js draws the rows that are open.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeGate } from "../../common/gate.ts";
import { renderTemplate } from "../../generator/emit/text.ts";
import { signatureOf } from "../../generator/model/checks.ts";
import { figuresOf, subjectsOf, supportFigures, type Audit } from "../coverage.ts";
import { describeRule, kindOf, standingOf } from "../evidence/entries.ts";
import { LEVELS, lowest, type RuleFilter } from "../evidence/ledger.ts";
import { byName, inventoryOf, itemOf, nameOf, type Subject } from "../inventory.ts";
import type { Comparison } from "../finding.ts";
import type { Figures, FullReport } from "../report.ts";
import { columnsOf, type Cell, type Column } from "./columns.ts";
import {
  count,
  failureText,
  figureCells,
  figureHeadings,
  provenanceText,
  sectionsOf,
  shortfallText,
  standingText,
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

export function renderPage(root: string, audit: Audit, report: FullReport): string {
  const asset = (name: string): string => readFileSync(join(root, "templates", name), "utf8");
  const sections = sectionsOf(audit, report);
  const cells = figureCells(report.total);
  const columns = columnsOf(audit);
  const isComparing = columns.length > 0;
  const ownHeadings = isComparing ? [] : ["level", "evidence", ...figureHeadings(report)];
  return renderTemplate(root, "audit.html", {
    style: asset("audit-page.css"),
    script: asset("audit-page.js"),
    filter: report.filter.join(", "),
    provenance: provenanceText(report),
    failures: report.failures.map((failure) => ({ ...failure, text: failureText(failure) })),
    totals: figureHeadings(report).map((label, index) => ({ label, value: cells[index] })),
    charts: chartsOf(sections),
    sections,
    isComparing,
    headings: [...ownHeadings, ...[...columns, ...report.devices].map(({ name }) => name)],
    comparisons: report.comparisons.map((comparison) => ({
      ...comparison,
      verdict: verdictOf(comparison),
      findings: isComparing ? outsideMatrix(comparison) : comparison.findings,
    })),
    // No text can end the script element that holds it once it has no "<".
    matrix: JSON.stringify(matrixOf(audit, report, columns)).replaceAll("<", "\\u003c"),
  });
}

/** A trial's findings about a builtin are in that builtin's cell. */
function outsideMatrix({ builtins = [], findings }: Comparison): Comparison["findings"] {
  const names = new Set(builtins.map(({ name }) => name));
  return findings.filter(({ kind, subject }) => kind === "not run" || !names.has(subject));
}

function loweringSegments({ overloads, native, portable, declaredOnly }: Figures): Segment[] {
  const both = native + portable + declaredOnly - overloads;
  return [
    { label: "native", size: native - both },
    { label: "native and portable", size: both },
    { label: "portable", size: portable - both },
    { label: "declared", size: declaredOnly },
  ].filter(({ size }) => size > 0);
}

const levelSegments = ({ levels }: Figures): Segment[] =>
  LEVELS.toReversed()
    .map((level) => ({ label: level, size: levels?.[level] ?? 0 }))
    .filter(({ size }) => size > 0);

function chartsOf(sections: readonly Section[]): object[] {
  const chart = (title: string, segmentsOf: (section: Section) => Segment[]): object => {
    const bars = sections.map((section) => {
      const segments = segmentsOf(section);
      return { title: section.title, segments, total: count(segments.reduce((sum, { size }) => sum + size, 0)) };
    });
    return { title, bars, legend: [...new Set(bars.flatMap(({ segments }) => segments.map(({ label }) => label)))] };
  };
  return [
    chart("Rows, by their lowest level", ({ levels }) =>
      levels.map(({ level, groups }) => ({ label: level, size: groups })),
    ),
    chart("Overloads and the rest, by level", ({ figures }) => levelSegments(figures)),
    chart("Overloads, by lowering", ({ figures }) => loweringSegments(figures)),
  ];
}

/** Overloads and their notes are listed once and referred to by position, since both repeat a great deal. */
function matrixOf({ groups, devices, ledger }: Audit, report: FullReport, columns: readonly Column[]): object {
  const notes = new Map<string, number>();
  const note = (text: string): number => notes.get(text) ?? notes.set(text, notes.size).size - 1;
  const packed = (cell: Cell | undefined): object | undefined =>
    cell && {
      ...cell,
      findings: cell.findings.map(({ kind, subject, detail, reproducer = "", message = "" }) =>
        [kind, subject, detail, reproducer, message].map(note),
      ),
    };
  const row = (subjects: readonly Subject[], counts?: RuleFilter): object => {
    const figures = figuresOf(ledger, subjects, counts);
    const { items } = inventoryOf(subjects);
    const support = devices.map((device) => supportCell(supportFigures(device, items)).replaceAll(", ", "\n"));
    if (columns.length === 0) return { cells: [...figureCells(figures), ...support], bar: levelSegments(figures) };
    return { cells: support, compared: columns.map((column) => packed(column.cellOf(subjects, counts))) };
  };
  const leaf = (subject: Subject, counts?: RuleFilter): number[] => {
    const item = itemOf(subject);
    const gate = "overload" in subject ? subject.overload.gate : subject.gate;
    const standing = standingOf(ledger, subject, counts);
    const lowering = item?.overload.rules.map((rule) => describeRule(item, rule)).join(", else ") ?? "";
    return [
      item ? signatureOf(item.overload) : `${kindOf(subject)} ${nameOf(subject)}`,
      lowering,
      gate === true ? "" : `needs ${describeGate(gate)}`,
      standing.level,
      standingText(standing),
      devices.map((device) => ("overload" in subject ? device.supportOf(subject) : "-")).join(),
    ].map(note);
  };

  return {
    groups: groups.map((group, index) => {
      const { kind, name, summary, evidence } = report.groups[index];
      const subjects = subjectsOf([group]);
      const builtins = byName(subjects).map(([name, overloads]) => ({
        name,
        summary: note(itemOf(overloads[0])?.builtin.entry.summary ?? ""),
        level: lowest(overloads.map((one) => ledger.levelOf(one, group.counts))),
        ...row(overloads, group.counts),
        overloads: overloads.map((one) => leaf(one, group.counts)),
      }));
      const gaps = (group.gaps ?? []).map((gap) => `${gap.names.join(", ")}: ${shortfallText(gap)}.`);
      const text = [summary, evidence.aliasOf && `Another name for ${evidence.aliasOf}.`, ...gaps].filter(Boolean);
      const { level } = evidence;
      return {
        kind,
        title: TITLES[kind],
        name,
        summary: text.join("\n"),
        level,
        ...row(subjects, group.counts),
        builtins,
      };
    }),
    implementations: columns.map(({ name, title, command }) => ({ name, title, command })),
    notes: [...notes.keys()],
  };
}
