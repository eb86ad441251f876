// The words and figures that every format shares.

import { figuresOf, subjectsOf, type Audit } from "../coverage.ts";
import type { Standing } from "../evidence/entries.ts";
import { LEVELS, type RuleFilter } from "../evidence/ledger.ts";
import type { Comparison } from "../finding.ts";
import type { Group } from "../groups.ts";
import type {
  Figures,
  FullGroupReport,
  FullReport,
  GroupKind,
  Report,
  RowEvidence,
  RowLevel,
  SupportFigures,
  TestFailure,
} from "../report.ts";

export const TITLES: Readonly<Record<GroupKind, string>> = {
  core: "Core families",
  feature: "Features",
  extension: "OpenCL extensions",
  spirv: "SPIR-V extensions",
  target: "Target families",
  dialect: "C++ dialects",
};

/** From best to worst. */
const COUNTED: readonly RowLevel[] = [...LEVELS.toReversed(), "name only", "missing", "unused"];

/** These are no part of any total. */
const APART: ReadonlyMap<RowLevel, string> = new Map([
  ["alias", "aliases"],
  ["graphics only", "for graphics only"],
]);

export const count = (number: number): string => number.toLocaleString("en");

/** The heading and the value of each figure that was measured. */
function measured({
  builtins,
  withExamples,
  overloads,
  native,
  portable,
  others,
  levels,
}: Figures): [string, number][] {
  const all = { builtins, "with examples": withExamples, overloads, native, portable, others, ...levels };
  return Object.entries(all).flatMap(([label, value]) => (value === undefined ? [] : [[label, value]]));
}

export const figureHeadings = ({ total }: Report): string[] => measured(total).map(([label]) => label);

export const figureCells = (figures: Figures): string[] =>
  measured(figures).map(([, value]) => (figures.overloads === 0 && !figures.others ? "-" : count(value)));

export const rowLevelText = ({ level, aliasOf }: RowEvidence): string => (aliasOf ? `alias of ${aliasOf}` : level);

/** "not executed: no example calls it. To close: an example" */
export const shortfallText = ({ goal, reason, remedy }: Standing["shortfalls"][number]): string =>
  `not ${goal}: ${reason.trim().replace(/\s+/g, " ").replace(/\.$/, "")}. To close: ${remedy}`;

/** "executed on Portable Computing Language through rule 2 (a portable body)" */
export function standingText({ level, runs, shortfalls }: Standing): string {
  const ways = runs.map(
    ({ runtime, rule, through }) => ` on ${runtime}${rule ? ` through rule ${rule} (${through})` : ""}`,
  );
  return [level + ways.join(", and"), ...shortfalls.map(shortfallText)].join("; ");
}

/** "the example fails on …", without its place and its code. */
export function failureText({ goal, runtime, flags, message, count: instances }: TestFailure): string {
  const setting = `${runtime ? ` on ${runtime}` : ""}${flags ? ` with ${flags}` : ""}`;
  const more = instances > 1 ? ` (${count(instances)} instances fail)` : "";
  return `${goal === "executed" ? "the example fails" : "validation fails"}${setting}${more}: ${message}`;
}

/** What the audit was made with, and how far it looked. */
export function provenanceText({ provenance, depth }: FullReport): string[] {
  const further = {
    declared: "",
    lowered: "Nothing was validated or run: --validate and --run do that.",
    validated: "Nothing was run: --run does that.",
    executed: "",
  };
  if (!provenance) return [further[depth]].filter(Boolean);
  const { version, digest, tools, runtimes } = provenance;
  const parts = [`clspec ${version}`, `spec ${digest.slice(0, "sha256:".length + 12)}`];
  const others = [...tools, ...runtimes].map(({ name, version }) => `${name} (${version})`);
  return [`${[...parts, ...others].join(", ")}.`, further[depth]].filter(Boolean);
}

export function supportCell(figures: SupportFigures): string {
  const some = (["native", "portable", "absent"] as const).filter((support) => figures[support] > 0);
  if (some.length < 2) return some[0] ?? "-";
  return some.map((support) => `${count(figures[support])} ${support}`).join(", ");
}

/** All the groups of one kind. */
export interface Section {
  readonly kind: GroupKind;
  readonly title: string;
  readonly groups: readonly FullGroupReport[];
  readonly figures: Figures;
  readonly levels: readonly { readonly level: RowLevel; readonly groups: number }[];
  /** "70 executed, 3 validated, 1 missing, of 74" */
  readonly verdict: string;
}

export function sectionsOf(audit: Audit, report: FullReport): Section[] {
  return [...new Set(report.groups.map(({ kind }) => kind))].map((kind) => {
    const groups = report.groups.filter((group) => group.kind === kind);
    const having = (level: RowLevel): number => groups.filter(({ evidence }) => evidence.level === level).length;
    const levels = COUNTED.map((level) => ({ level, groups: having(level) })).filter(({ groups }) => groups > 0);
    const total = levels.reduce((sum, one) => sum + one.groups, 0);
    const parts = [...levels.map(({ level, groups }) => `${groups} ${level}`), `of ${total}`];
    const apart = [...APART].flatMap(([level, words]) => (having(level) > 0 ? `${having(level)} ${words}` : []));
    const rows = audit.groups.filter((group) => group.kind === kind);
    return {
      kind,
      title: TITLES[kind],
      groups,
      figures: figuresOf(audit.ledger, subjectsOf(rows), countsForAny(rows)),
      levels,
      verdict: parts.join(", ") + (apart.length > 0 ? `; besides ${apart.join(" and ")}` : ""),
    };
  });
}

function countsForAny(groups: readonly Group[]): RuleFilter | undefined {
  const filters = groups.flatMap(({ counts }) => counts ?? []);
  return filters.length > 0 ? (subject, rule) => filters.some((counts) => counts(subject, rule)) : undefined;
}

/** "158 compared; 2 missing, 1 number" */
export function verdictOf({ compared, findings }: Comparison): string {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  const parts = kinds.map((kind) => `${count(findings.filter((finding) => finding.kind === kind).length)} ${kind}`);
  return `${count(compared)} compared; ${parts.join(", ") || "no findings"}`;
}

/** "clang-22", for a command that starts with /usr/bin/clang-22. */
export function programOf(command: string): string {
  const [first = ""] = /"[^"]*"|'[^']*'|\S+/.exec(command) ?? [];
  return first.replace(/["']/g, "").replace(/^.*[\\/]/, "");
}
