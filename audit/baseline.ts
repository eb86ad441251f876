// Holds a report against an earlier one.

import { Ajv } from "ajv";
import { describeJsonFault } from "../common/json.ts";
import type { Builtin } from "../generator/model/builtins.ts";
import schema from "../spec/schema/audit.json" with { type: "json" };
import { groupReport, itemsOf, namesOf, type Audit } from "./coverage.ts";
import { rankOf, type Ledger } from "./evidence/ledger.ts";
import { lostEvidence } from "./evidence/losses.ts";
import type { Group } from "./groups.ts";
import { fileOf, nameOf } from "./inventory.ts";
import type { Figures, FullReport, GroupReport, Level, Report, SupportFigures } from "./report.ts";
import { Unusable } from "./unusable.ts";

type Measures<Subject> = Readonly<Record<string, (subject: Subject) => number | undefined>>;

const GROUP_MEASURES: Measures<Figures> = {
  overloads: ({ overloads }) => overloads,
  "lowered overloads": ({ overloads, declaredOnly }) => overloads - declaredOnly,
  "native overloads": ({ native }) => native,
  "portable overloads": ({ portable }) => portable,
  "builtins with examples": ({ withExamples }) => withExamples,
  "executed builtins": ({ executed }) => executed,
};

/** Each counts what has reached a level or gone past it. */
const LEVEL_MEASURES: Measures<Figures> = {
  "what is validated": ({ levels }) =>
    levels?.validated === undefined ? undefined : levels.validated + (levels.executed ?? 0),
  "what is executed": ({ levels }) => levels?.executed,
};

const DEVICE_MEASURES: Measures<SupportFigures> = {
  "native overloads": ({ native }) => native,
  "usable overloads": ({ native, portable }) => native + portable,
};

export function parseBaseline(text: string, filter: readonly string[]): Report {
  let baseline: unknown;
  try {
    baseline = JSON.parse(text);
  } catch (error) {
    throw new Unusable(describeJsonFault(text, error));
  }
  const isReport = new Ajv().compile<Report>(schema);
  if (!isReport(baseline)) {
    const { instancePath, message } = isReport.errors?.[0] ?? {};
    throw new Unusable(`not the output of 'clspec audit --format json': ${instancePath || "it"} ${message}`);
  }
  const spell = (names: readonly string[]): string => [...names].sort().join(" ") || "everything";
  if (spell(baseline.filter) === spell(filter)) return baseline;
  throw new Unusable(`it covers ${spell(baseline.filter)}, and this audit covers ${spell(filter)}`);
}

/** Each group is held against itself, so that a gain in one cannot hide a loss in another. */
export function regressions(baseline: Report, audit: Audit, report: FullReport): string[] {
  const inGroups = baseline.groups.flatMap((before) => {
    const group = withMovedBuiltins(audit.groups, before);
    const now = group && (baseline.depth ? groupReport(audit.ledger, group) : asFirstReleased(audit.ledger, group));
    // A SPIR-V extension has levels of its own, which its overloads' entries do not show.
    const hasOwnLevels = before.kind === "spirv" && baseline.depth === report.depth;
    const measures = { ...GROUP_MEASURES, ...(hasOwnLevels ? LEVEL_MEASURES : {}) };
    return losses(before, now, measures).map((loss) => `${before.name}: ${loss}`);
  });
  const onDevices = report.devices.flatMap((device) =>
    (baseline.devices.find(({ name }) => name === device.name)?.groups ?? []).flatMap((before) => {
      const now = counterpart(device.groups, before);
      return now ? drops(DEVICE_MEASURES, before, now).map((drop) => `${before.name} on ${device.name}: ${drop}`) : [];
    }),
  );
  return [...inGroups, ...lostEvidence(baseline, report), ...onDevices];
}

/** What a baseline holds and this audit did not look for, so that it is not left unguarded in silence. */
export function unguarded({ depth, total }: Report, report: FullReport): Level | undefined {
  const sought = depth ?? (total.executed === undefined ? "lowered" : "executed");
  return rankOf(sought) > rankOf(report.depth) ? sought : undefined;
}

/** A family is only a file, so a builtin that has moved to another is no loss. */
function withMovedBuiltins(groups: readonly Group[], before: GroupReport): Group | undefined {
  const group = counterpart(groups, before);
  if (!["core", "target", "dialect"].includes(before.kind)) return group;
  const { items = [], extras = [] } = group ?? {};
  const present = new Set(namesOf(items));
  const gone = new Set(before.builtins.filter((name) => !present.has(name)));
  if (gone.size === 0) return group;
  const moved = itemsOf(groups).filter((item) => gone.has(nameOf(item)) && !fileOf(item).document.extension);
  const { kind, name, summary } = before;
  return moved.length > 0 ? { kind, name, summary, extras, items: [...items, ...moved] } : group;
}

/** The first release credited an entry's examples to all its overloads, and its figures are held to that count. */
function asFirstReleased(ledger: Ledger, group: Group): GroupReport {
  const report = groupReport(ledger, group);
  const having = (isSo: (builtin: Builtin) => unknown): number =>
    namesOf(group.items.filter(({ builtin }) => isSo(builtin))).length;
  const withExamples = having(({ entry }) => entry.examples);
  const executed = ledger.depth === "executed" ? having((builtin) => ledger.entriesRun.has(builtin)) : undefined;
  return { ...report, figures: { ...report.figures, withExamples, executed } };
}

type RowKey = Pick<GroupReport, "kind" | "name">;

const counterpart = <Row extends RowKey>(rows: readonly Row[], row: RowKey): Row | undefined =>
  rows.find(({ kind, name }) => kind === row.kind && name === row.name);

const isAbsent = ({ status }: GroupReport): boolean => ["missing", "unused", "graphics only", "alias"].includes(status);

function losses(before: GroupReport, now: GroupReport | undefined, measures: Measures<Figures>): string[] {
  if (isAbsent(before)) return [];
  if (!now || isAbsent(now)) return [`is now ${now?.status ?? "missing"}`];
  const gone = before.builtins.filter((name) => !now.builtins.includes(name));
  const changed = before.rules?.filter((rule) => !now.rules?.includes(rule)) ?? [];
  return [
    ...gone.map((name) => `${name} is gone`),
    ...changed.map((rule) => `'${rule}' no longer holds`),
    ...drops(measures, before.figures, now.figures),
  ];
}

function drops<Subject>(measures: Measures<Subject>, before: Subject, now: Subject): string[] {
  return Object.entries(measures).flatMap(([what, measure]) => {
    const [was, is] = [measure(before), measure(now)];
    return was !== undefined && is !== undefined && is < was ? `${what} fell from ${was} to ${is}` : [];
  });
}
