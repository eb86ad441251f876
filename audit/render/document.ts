// The audit as plain text and as Markdown: the same tables and lists, laid out and quoted in two ways.

import { renderTemplate } from "../../generator/emit/text.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { figuresOf, itemsOf, type Audit } from "../coverage.ts";
import type { Comparison } from "../finding.ts";
import { byName } from "../inventory.ts";
import type { FullGroupReport, FullReport, Gap, Report, RowLevel } from "../report.ts";
import {
  count,
  failureText,
  figureCells,
  figureHeadings,
  provenanceText,
  rowLevelText,
  sectionsOf,
  shortfallText,
  standingText,
  supportCell,
  verdictOf,
  type Section,
} from "./wording.ts";

interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

interface Chapter {
  readonly title: string;
  readonly table: Table;
  readonly lists?: readonly List[];
  readonly notes?: readonly string[];
}

interface List {
  readonly label: string;
  readonly names: readonly string[];
}

interface Style {
  readonly template: string;
  quote(text: string): string;
  table(table: Table): string;
  item(text: string): string;
  code(text: string): string;
}

const LINE_WIDTH = 116;
/** A gap names so many builtins, and JSON has the rest. */
const MAX_NAMED = 8;
const MAX_NAMED_IN_CELL = 1;
const TOTAL = "OpenCL C, once";

const indent = (text: string, margin: string): string => text.trimEnd().replace(/^(?=.)/gm, margin);

export const TEXT: Style = {
  template: "audit.txt",
  quote: (text) => text.trim().replace(/\r?\n/g, "\n    "),
  table: (table) =>
    indent(
      pad(table)
        .map((cells) => cells.join("  ").trimEnd())
        .join("\n"),
      "  ",
    ),
  item: (text) => `  ${wrap(text).join("\n    ")}`,
  code: (text) => indent(text, "    | "),
};

export const MARKDOWN: Style = {
  template: "audit.md",
  // An underscore inside a word is no markup, and names are full of those.
  quote: (text) => text.replace(/\s+/g, " ").replace(/[\\`*[\]<>|&~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&"),
  table({ headings, rows }) {
    const rule = headings.map((_, column) => (isNumeric(rows, column) ? "--:" : "---"));
    return [headings, rule, ...rows].map((cells) => `| ${cells.map(this.quote).join(" | ")} |`).join("\n");
  },
  item(text) {
    return `- ${this.quote(text)}`;
  },
  code(text) {
    const fence = (text.match(/`+/g) ?? []).reduce(
      (longest, run) => (run.length < longest.length ? longest : `${run}\``),
      "```",
    );
    return indent(`${fence}c\n${text.trimEnd()}\n${fence}`, "  ");
  },
};

export function renderDocument(root: string, style: Style, audit: Audit, report: FullReport): string {
  return renderTemplate(root, style.template, {
    chapters: [...chaptersOf(audit, report), ...report.comparisons.flatMap(driverChapter)].map(
      ({ title, table, lists = [], notes = [] }) => ({
        title,
        table: table.rows.length > 0 && style.table(table),
        lists: [
          ...lists.flatMap(({ label, names }) => (names.length > 0 ? `${label}: ${names.join(", ")}` : [])),
          ...notes,
        ].map((text) => style.item(text)),
      }),
    ),
    failures: report.failures.map((failure) => ({
      place: style.quote(`${failure.file}:${failure.line}`),
      text: style.quote(failureText(failure)),
      code: style.code(failure.code),
    })),
    comparisons: report.comparisons.map((comparison) => ({
      against: comparison.against,
      source: style.quote(comparison.source),
      verdict: verdictOf(comparison),
      findings: comparison.findings.map(({ kind, subject, detail, reproducer }) => ({
        kind,
        subject: style.quote(subject),
        detail: style.quote(detail),
        reproducer: reproducer && style.code(reproducer),
      })),
    })),
  });
}

/** Whoever asks about a device or for a comparison would not find the answer under the coverage tables. */
function chaptersOf(audit: Audit, report: FullReport): Chapter[] {
  if (report.devices.length > 0) return [deviceChapter(report)];
  if (report.comparisons.length > 0 && report.depth === "lowered") return [];
  const sections = sectionsOf(audit, report);
  const last = report.filter.length > 0 ? builtinChapter(audit, report) : summaryChapter(sections, report);
  const notes = [...(last.notes ?? []), ...provenanceText(report)];
  return [...sections.map((section) => sectionChapter(section, report)), { ...last, notes }];
}

function some(names: readonly string[], most = MAX_NAMED): string {
  const rest = names.length - most;
  return rest > 1 ? `${names.slice(0, most).join(", ")} and ${rest} more` : names.join(", ");
}

function gapText(row: string, gap: Gap): string {
  const isRow = gap.names.length === 1 && gap.names[0] === row;
  const overloads = gap.count > gap.names.length ? `${count(gap.count)} overloads of ` : "";
  return `${row}${isRow ? "" : `: ${overloads}${some(gap.names)}`}: ${shortfallText(gap)}`;
}

function sectionChapter({ title, groups }: Section, report: FullReport): Chapter {
  const isWhole = report.filter.length === 0;
  const having = (level: RowLevel): FullGroupReport[] =>
    groups.filter(({ evidence }) => isWhole && evidence.level === level);
  // Most SPIR-V extensions have nothing to count, and would drown the others.
  const listed = [...having("unused"), ...having("alias"), ...having("graphics only")];
  const tabled = groups.filter((group) => !listed.includes(group));
  return {
    title,
    table: {
      headings: ["name", ...figureHeadings(report), "level"],
      rows: tabled.map(({ name, figures, evidence }) => [name, ...figureCells(figures), rowLevelText(evidence)]),
    },
    lists: [
      ...tabled.map(({ name, rules = [] }) => ({ label: name, names: rules })),
      { label: "unused", names: having("unused").map(({ name }) => name) },
      { label: "aliases", names: having("alias").map(({ name, evidence }) => `${name} (${evidence.aliasOf})`) },
      { label: "graphics only", names: having("graphics only").map(({ name }) => name) },
    ],
    notes: groups.flatMap(({ name, evidence }) => evidence.gaps.map((gap) => gapText(name, gap))),
  };
}

function summaryChapter(sections: readonly Section[], report: Report): Chapter {
  const rows = sections.map(({ title, figures }) => [title, ...figureCells(figures)]);
  return {
    title: "Summary",
    table: { headings: ["", ...figureHeadings(report)], rows: [...rows, [TOTAL, ...figureCells(report.total)]] },
    notes: sections.map(({ title, verdict }) => `${title}: ${verdict}.`),
  };
}

/** Where all the overloads of a builtin stand alike, its name is enough. */
function builtinChapter({ groups, ledger }: Audit, report: FullReport): Chapter {
  const rows = byName(itemsOf(groups)).map(([name, items]) => [name, ...figureCells(figuresOf(ledger, items))]);
  const namesakes = groupBy(report.evidence, ({ kind, name }) => (kind === "overload" ? name : `${kind} ${name}`));
  const notes = [...namesakes].flatMap(([label, entries]) =>
    entries.map(
      (entry) => `${label}${entries.length > 1 ? `, as ${some(entry.signatures)}` : ""}: ${standingText(entry)}`,
    ),
  );
  return { title: "Builtins", table: { headings: ["name", ...figureHeadings(report)], rows }, notes };
}

function deviceChapter({ devices }: Report): Chapter {
  const rows = devices[0].groups.map(({ name }, row) => [
    name,
    ...devices.map(({ groups }) => supportCell(groups[row])),
  ]);
  return {
    title: "Overloads on each device",
    table: {
      headings: ["name", ...devices.map(({ name }) => name)],
      rows: [...rows, [TOTAL, ...devices.map(({ total }) => supportCell(total))]],
    },
  };
}

function driverChapter({ against, source, device, extensions = [] }: Comparison): Chapter | [] {
  if (against !== "runtime") return [];
  const tabled = extensions.filter(({ overloads, examples, faulty }) => overloads + examples + faulty.length > 0);
  const rows = tabled.map(({ name, overloads, accepted, examples, passed, faulty }) => [
    name,
    ...[overloads, accepted, examples, passed].map(count),
    some(faulty, MAX_NAMED_IN_CELL),
  ]);
  const others = extensions.filter((tally) => !tabled.includes(tally)).map(({ name }) => name);
  return {
    title: `What ${source} claims${device ? ` (${device})` : ""}`,
    table: { headings: ["name", "overloads", "declared", "examples", "right", "findings about"], rows },
    lists: [{ label: "with no builtin to try", names: others }],
  };
}

const isNumeric = (rows: Table["rows"], column: number): boolean =>
  rows.every((cells) => /^[\d,-]+$/.test(cells[column]));

function pad({ headings, rows }: Table): string[][] {
  const all = [headings, ...rows];
  const columns = headings.map((_, column) => ({
    width: Math.max(...all.map((cells) => cells[column].length)),
    side: isNumeric(rows, column) ? ("padStart" as const) : ("padEnd" as const),
  }));
  return all.map((cells) => columns.map(({ width, side }, column) => cells[column][side](width)));
}

function wrap(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
