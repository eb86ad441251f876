// The audit as plain text and as Markdown: the same tables and lists, laid out and quoted in two ways.

import { renderTemplate } from "../../generator/emit/text.ts";
import { figuresOf, itemsOf, type Audit } from "../coverage.ts";
import { byName } from "../inventory.ts";
import type { GroupReport, Report, Status } from "../report.ts";
import { figureCells, figureHeadings, sectionsOf, supportCell, verdictOf, type Section } from "./wording.ts";

interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

interface Chapter {
  readonly title: string;
  readonly table: Table;
  readonly lists?: readonly List[];
}

interface List {
  readonly label: string;
  readonly names: readonly string[];
}

interface Style {
  readonly template: string;
  quote(text: string): string;
  table(table: Table): string;
  list(list: List): string;
  code(text: string): string;
}

const LINE_WIDTH = 116;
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
  list: ({ label, names }) => `  ${wrap(`${label}: ${names.join(", ")}`).join("\n    ")}`,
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
  list({ label, names }) {
    return `- ${this.quote(`${label}: ${names.join(", ")}`)}`;
  },
  code(text) {
    const fence = (text.match(/`+/g) ?? []).reduce(
      (longest, run) => (run.length < longest.length ? longest : `${run}\``),
      "```",
    );
    return indent(`${fence}c\n${text.trimEnd()}\n${fence}`, "  ");
  },
};

export function renderDocument(root: string, style: Style, audit: Audit, report: Report): string {
  return renderTemplate(root, style.template, {
    chapters: chaptersOf(audit, report).map(({ title, table, lists = [] }) => ({
      title,
      table: table.rows.length > 0 && style.table(table),
      lists: lists.filter(({ names }) => names.length > 0).map((list) => style.list(list)),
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
function chaptersOf(audit: Audit, report: Report): Chapter[] {
  if (report.devices.length > 0) return [deviceChapter(report)];
  if (report.comparisons.length > 0) return [];
  const sections = sectionsOf(audit, report);
  const last = report.filter.length > 0 ? builtinChapter(audit, report) : summaryChapter(sections, report);
  return [...sections.map((section) => sectionChapter(section, report)), ...(last.table.rows.length > 0 ? [last] : [])];
}

function sectionChapter({ title, groups }: Section, report: Report): Chapter {
  const having = (status: Status): string[] =>
    groups.filter((group) => group.status === status).map(({ name }) => name);
  // Most SPIR-V extensions have nothing to count, and would drown the others.
  const isListed = ({ status }: GroupReport): boolean =>
    report.filter.length === 0 && (status === "unused" || status === "graphics only");
  const tabled = groups.filter((group) => !isListed(group));
  return {
    title,
    table: {
      headings: ["name", ...figureHeadings(report), "status"],
      rows: tabled.map(({ name, figures, status }) => [name, ...figureCells(figures), status]),
    },
    lists: [
      { label: "missing", names: having("missing") },
      ...tabled.flatMap(({ name, gaps, rules = [] }) => [
        { label: name, names: rules },
        { label: `${name}, declared only`, names: gaps.declaredOnly },
        { label: `${name}, emitted by no builtin`, names: gaps.instructions },
      ]),
      ...(report.filter.length > 0
        ? []
        : (["unused", "graphics only"] as const).map((label) => ({ label, names: having(label) }))),
    ],
  };
}

function summaryChapter(sections: readonly Section[], report: Report): Chapter {
  const rows = sections.map(({ title, figures, verdict }) => [title, ...figureCells(figures), verdict]);
  return {
    title: "Summary",
    table: {
      headings: ["", ...figureHeadings(report), "status"],
      rows: [...rows, [TOTAL, ...figureCells(report.total), ""]],
    },
  };
}

function builtinChapter({ groups, executed }: Audit, report: Report): Chapter {
  const rows = byName(itemsOf(groups)).map(([name, items]) => [name, ...figureCells(figuresOf(items, executed))]);
  return { title: "Builtins", table: { headings: ["name", ...figureHeadings(report)], rows } };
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
