// Counts what each group has and lacks.

import { qualifiedName } from "../generator/model/catalog.ts";
import type { Comparison } from "./finding.ts";
import type { Group } from "./groups.ts";
import { inOpenCL, isDeclaredOnly, type Item } from "./inventory.ts";
import type { DeviceReport, Figures, GroupReport, Report, Status, Support, SupportFigures } from "./report.ts";

export interface Audit {
  readonly filter: readonly string[];
  readonly groups: readonly Group[];
  readonly devices: readonly AuditedDevice[];
  readonly comparisons: readonly Comparison[];
  /** The overloads whose examples passed, if they were run. */
  readonly executed?: ReadonlySet<Item>;
}

export interface AuditedDevice {
  readonly name: string;
  supportOf(item: Item): Support;
}

export function reportOf({ filter, groups, devices, comparisons, executed }: Audit): Report {
  return {
    format: 1,
    filter,
    total: figuresOf(inOpenCL(itemsOf(groups)), executed),
    groups: groups.map((group) => groupReport(group, executed)),
    devices: devices.map((device) => deviceReport(device, groups)),
    comparisons,
  };
}

export const itemsOf = (groups: readonly Group[]): Item[] => [...new Set(groups.flatMap(({ items }) => items))];

export const namesOf = (items: readonly Item[]): string[] => [...new Set(items.map(qualifiedName))];

const hasExample = ({ examples }: Item): boolean => examples.length > 0;

export function figuresOf(items: readonly Item[], executed?: ReadonlySet<Item>): Figures {
  return {
    builtins: namesOf(items).length,
    withExamples: namesOf(items.filter(hasExample)).length,
    executed: executed && namesOf(items.filter((item) => executed.has(item))).length,
    overloads: items.length,
    native: items.filter(({ native }) => native.length > 0).length,
    portable: items.filter(({ portable }) => portable.length > 0).length,
    declaredOnly: items.filter(isDeclaredOnly).length,
  };
}

function statusOf({ overloads, declaredOnly }: Figures): Status {
  if (overloads === 0) return "no builtins";
  return declaredOnly === 0 ? "complete" : declaredOnly < overloads ? "partial" : "declared only";
}

function groupReport(group: Group, executed?: ReadonlySet<Item>): GroupReport {
  const { kind, name, summary, items, rules } = group;
  const figures = figuresOf(items, executed);
  const builtins = namesOf(items).sort();
  const withExamples = new Set(namesOf(items.filter(hasExample)));
  const gaps = {
    declaredOnly: namesOf(items.filter(isDeclaredOnly)).sort(),
    withoutExamples: builtins.filter((builtin) => !withExamples.has(builtin)),
    instructions: group.unusedInstructions ?? [],
  };
  return { kind, name, summary, status: group.status ?? statusOf(figures), figures, builtins, rules, gaps };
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
