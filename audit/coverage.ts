// Counts what each group has and lacks.

import type { TrialResult } from "./compiler.ts";
import { entriesOf, gapsOf } from "./evidence/entries.ts";
import { lowest, rankOf, type Ledger, type RuleFilter } from "./evidence/ledger.ts";
import type { Comparison } from "./finding.ts";
import type { Group } from "./groups.ts";
import { inOpenCL, inventoryOf, isDeclaredOnly, itemOf, nameOf, type Item, type Subject } from "./inventory.ts";
import type {
  DeviceReport,
  Figures,
  FullGroupReport,
  FullReport,
  Level,
  Provenance,
  RowEvidence,
  Status,
  Support,
  SupportFigures,
} from "./report.ts";

export interface Audit {
  readonly filter: readonly string[];
  /** As `--spec` gave them. */
  readonly specFiles?: readonly string[];
  readonly groups: readonly Group[];
  readonly devices: readonly AuditedDevice[];
  readonly comparisons: readonly Comparison[];
  /** Those of the comparisons that put a compiler or a driver on trial. */
  readonly trials?: readonly TrialResult[];
  readonly ledger: Ledger;
  readonly provenance?: Provenance;
}

export interface AuditedDevice {
  readonly name: string;
  supportOf(item: Item): Support;
}

export function reportOf({ filter, groups, devices, comparisons, ledger, provenance }: Audit): FullReport {
  return {
    format: 1,
    provenance,
    depth: ledger.depth,
    filter,
    total: figuresOf(ledger, inOpenCL(subjectsOf(groups))),
    failures: ledger.failures,
    groups: groups.map((group) => groupReport(ledger, group)),
    devices: devices.map((device) => deviceReport(device, groups)),
    comparisons,
    evidence: entriesOf(ledger, subjectsOf(groups)),
  };
}

export const itemsOf = (groups: readonly Group[]): Item[] => [...new Set(groups.flatMap(({ items }) => items))];

export const subjectsOf = (groups: readonly Group[]): Subject[] => [
  ...itemsOf(groups),
  ...new Set(groups.flatMap(({ extras }) => extras)),
];

export const namesOf = (subjects: readonly Subject[]): string[] => [...new Set(subjects.map(nameOf))];

/** Those that can be evidence for a row. An overload with only a portable body cannot, for a SPIR-V extension. */
function witnessesAmong(subjects: readonly Subject[], counts?: RuleFilter): readonly Subject[] {
  if (!counts) return subjects;
  return subjects.filter((subject) => {
    const rules = itemOf(subject)?.overload.rules ?? [];
    return rules.length === 0 || rules.some((rule) => counts(subject, rule));
  });
}

export function figuresOf(ledger: Ledger, subjects: readonly Subject[], counts?: RuleFilter): Figures {
  const { items, extras } = inventoryOf(subjects);
  const levels = witnessesAmong(subjects, counts).map((subject) => ledger.levelOf(subject, counts));
  const at = (level: Level): number => levels.filter((one) => one === level).length;
  const ifSought = (level: Level, count: number): number | undefined =>
    rankOf(level) <= rankOf(ledger.depth) ? count : undefined;
  return {
    builtins: namesOf(items).length,
    withExamples: namesOf(items.filter((item) => ledger.hasExample(item))).length,
    executed: ifSought("executed", namesOf(items.filter((item) => ledger.levelOf(item, counts) === "executed")).length),
    overloads: items.length,
    native: items.filter(({ native }) => native.length > 0).length,
    portable: items.filter(({ portable }) => portable.length > 0).length,
    declaredOnly: items.filter(isDeclaredOnly).length,
    others: extras.length,
    levels: {
      declared: at("declared"),
      lowered: at("lowered"),
      validated: ifSought("validated", at("validated")),
      executed: ifSought("executed", at("executed")),
    },
  };
}

function statusOf({ overloads, declaredOnly }: Figures): Status {
  if (overloads === 0) return "no builtins";
  return declaredOnly === 0 ? "complete" : declaredOnly < overloads ? "partial" : "declared only";
}

function evidenceOf(ledger: Ledger, group: Group): RowEvidence {
  const { counts, aliasOf, gaps = [] } = group;
  const subjects = witnessesAmong(subjectsOf([group]), counts);
  const levels = subjects.map((subject) => ledger.levelOf(subject, counts));
  // An instruction that no rule emits is in the row as well, and is only declared.
  const level = group.level ?? lowest(gaps.length > 0 ? ["declared"] : levels);
  if (aliasOf !== undefined) return { level, aliasOf, gaps: [] };
  return { level, gaps: [...gaps, ...gapsOf(ledger, subjects, counts)] };
}

export function groupReport(ledger: Ledger, group: Group): FullGroupReport {
  const { kind, name, summary, items, rules } = group;
  const figures = figuresOf(ledger, subjectsOf([group]), group.counts);
  const builtins = namesOf(items).sort();
  const withExamples = new Set(namesOf(items.filter((item) => ledger.hasExample(item))));
  const gaps = {
    declaredOnly: namesOf(items.filter(isDeclaredOnly)).sort(),
    withoutExamples: builtins.filter((builtin) => !withExamples.has(builtin)),
    instructions: group.unusedInstructions ?? [],
  };
  const status = group.status ?? statusOf(figures);
  return { kind, name, summary, status, figures, builtins, rules, gaps, evidence: evidenceOf(ledger, group) };
}

export function supportFigures(device: AuditedDevice, items: readonly Item[]): SupportFigures {
  const figures = { native: 0, portable: 0, absent: 0 };
  for (const item of items) figures[device.supportOf(item)]++;
  return figures;
}

function deviceReport(device: AuditedDevice, groups: readonly Group[]): DeviceReport {
  return {
    name: device.name,
    total: supportFigures(device, inOpenCL(itemsOf(groups))),
    groups: groups.flatMap(({ kind, name, items }) =>
      items.length > 0 ? { kind, name, ...supportFigures(device, items) } : [],
    ),
  };
}
