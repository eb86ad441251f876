// The words and figures that every format shares.

import { figuresOf, itemsOf, type Audit } from "../coverage.ts";
import type { Comparison } from "../finding.ts";
import type { Figures, GroupKind, GroupReport, Report, Status, SupportFigures } from "../report.ts";

export const TITLES: Readonly<Record<GroupKind, string>> = {
  core: "Core families",
  feature: "Features",
  extension: "OpenCL extensions",
  spirv: "SPIR-V extensions",
  target: "Target families",
  dialect: "C++ dialects",
};

/** From best to worst. Graphics-only extensions are no part of any total. */
const COUNTED: readonly Status[] = ["complete", "no builtins", "partial", "declared only", "missing", "unused"];

const COLUMNS: Readonly<Record<keyof Figures, string>> = {
  builtins: "builtins",
  withExamples: "with examples",
  executed: "executed",
  overloads: "overloads",
  native: "native",
  portable: "portable",
  declaredOnly: "declared only",
};

export const count = (number: number): string => number.toLocaleString("en");

/** The heading and the value of each figure that was measured. */
const measured = (figures: Figures): [string, number][] =>
  Object.entries(COLUMNS).flatMap(([key, label]) => {
    const value = figures[key as keyof Figures];
    return value === undefined ? [] : [[label, value]];
  });

export const figureHeadings = ({ total }: Report): string[] => measured(total).map(([label]) => label);

export const figureCells = (figures: Figures): string[] =>
  measured(figures).map(([, value]) => (figures.overloads === 0 ? "-" : count(value)));

export function supportCell(figures: SupportFigures): string {
  const some = (["native", "portable", "absent"] as const).filter((support) => figures[support] > 0);
  if (some.length < 2) return some[0] ?? "-";
  return some.map((support) => `${count(figures[support])} ${support}`).join(", ");
}

/** All the groups of one kind. */
export interface Section {
  readonly kind: GroupKind;
  readonly title: string;
  readonly groups: readonly GroupReport[];
  readonly figures: Figures;
  readonly statuses: readonly { readonly status: Status; readonly groups: number }[];
  /** "70 complete, 3 partial, 1 missing, of 74" */
  readonly verdict: string;
}

export function sectionsOf(audit: Audit, report: Report): Section[] {
  return [...new Set(report.groups.map(({ kind }) => kind))].map((kind) => {
    const groups = report.groups.filter((group) => group.kind === kind);
    const having = (status: Status): number => groups.filter((group) => group.status === status).length;
    const statuses = COUNTED.map((status) => ({ status, groups: having(status) })).filter(({ groups }) => groups > 0);
    const apart = having("graphics only");
    const parts = [...statuses.map(({ status, groups }) => `${groups} ${status}`), `of ${groups.length - apart}`];
    return {
      kind,
      title: TITLES[kind],
      groups,
      figures: figuresOf(itemsOf(audit.groups.filter((group) => group.kind === kind)), audit.executed),
      statuses,
      verdict: parts.join(", ") + (apart > 0 ? `; ${apart} more are graphics only` : ""),
    };
  });
}

/** "158 compared; 2 missing, 1 number" */
export function verdictOf({ compared, findings }: Comparison): string {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  const parts = kinds.map((kind) => `${count(findings.filter((finding) => finding.kind === kind).length)} ${kind}`);
  return `${count(compared)} compared; ${parts.join(", ") || "no findings"}`;
}
