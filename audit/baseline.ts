// Holds a report against an earlier one.

import { Ajv } from "ajv";
import { describeJsonFault } from "../common/json.ts";
import schema from "../spec/schema/audit.json" with { type: "json" };
import type { Figures, GroupReport, Report, SupportFigures } from "./report.ts";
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
export function regressions(baseline: Report, report: Report): string[] {
  const inGroups = baseline.groups.flatMap((before) =>
    losses(before, counterpart(report.groups, before)).map((loss) => `${before.name}: ${loss}`),
  );
  const onDevices = report.devices.flatMap((device) =>
    (baseline.devices.find(({ name }) => name === device.name)?.groups ?? []).flatMap((before) => {
      const now = counterpart(device.groups, before);
      return now ? drops(DEVICE_MEASURES, before, now).map((drop) => `${before.name} on ${device.name}: ${drop}`) : [];
    }),
  );
  return [...inGroups, ...onDevices];
}

const counterpart = <Row extends { kind: string; name: string }>(rows: readonly Row[], row: Row): Row | undefined =>
  rows.find(({ kind, name }) => kind === row.kind && name === row.name);

const isAbsent = ({ status }: GroupReport): boolean => ["missing", "unused", "graphics only"].includes(status);

function losses(before: GroupReport, now: GroupReport | undefined): string[] {
  if (isAbsent(before)) return [];
  if (!now || isAbsent(now)) return [`is now ${now?.status ?? "missing"}`];
  const gone = before.builtins.filter((name) => !now.builtins.includes(name));
  const changed = before.rules?.filter((rule) => !now.rules?.includes(rule)) ?? [];
  return [
    ...gone.map((name) => `${name} is gone`),
    ...changed.map((rule) => `'${rule}' no longer holds`),
    ...drops(GROUP_MEASURES, before.figures, now.figures),
  ];
}

function drops<Subject>(measures: Measures<Subject>, before: Subject, now: Subject): string[] {
  return Object.entries(measures).flatMap(([what, measure]) => {
    const [was, is] = [measure(before), measure(now)];
    return was !== undefined && is !== undefined && is < was ? `${what} fell from ${was} to ${is}` : [];
  });
}
