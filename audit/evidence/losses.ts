// The evidence that a baseline has and a later report lacks.

import { groupBy } from "../../generator/model/catalog.ts";
import type { EvidenceEntry, FullReport, Report } from "../report.ts";
import { PORTABLE_BODY } from "./entries.ts";
import { lowest, rankOf } from "./ledger.ts";

/** Each overload is held against itself, as far as both audits looked. */
export function lostEvidence({ evidence = [], depth = "lowered" }: Report, report: FullReport): string[] {
  const labelsOf = ({ kind, name, signatures }: EvidenceEntry): string[] =>
    signatures.length > 0 ? signatures.map((one) => `${kind} ${name} ${one}`) : [`${kind} ${name}`];
  const byLabel = (entries: readonly EvidenceEntry[]): Map<string, { entry: EvidenceEntry }[]> =>
    groupBy(
      entries.flatMap((entry) => labelsOf(entry).map((label) => ({ label, entry }))),
      ({ label }) => label,
    );
  const ceiling = lowest([depth, report.depth]);
  const now = byLabel(report.evidence);

  // Overloads under gates that exclude each other can share a signature, so any that stands as well will do.
  const lossOf = (before: EvidenceEntry, label: string): string | undefined => {
    const entries = now.get(label)?.map(({ entry }) => entry);
    if (!entries) return "is gone";
    const level = lowest([before.level, ceiling]);
    if (entries.every((entry) => rankOf(entry.level) < rankOf(level)))
      return `fell from ${level} to ${entries[0].level}`;
    if (before.hasExample && !entries.some(({ hasExample }) => hasExample)) return "has no example any more";
    const isNative = ({ through }: EvidenceEntry["runs"][number]): boolean => through !== PORTABLE_BODY;
    const ranNatively = level === "executed" && before.runs.some(isNative);
    return ranNatively && !entries.some(({ runs }) => runs.some(isNative))
      ? `now runs only through ${PORTABLE_BODY}`
      : undefined;
  };
  return evidence.flatMap((before) => {
    const found = labelsOf(before).map((label, index) => ({ index, loss: lossOf(before, label) }));
    return [...groupBy(found, ({ loss }) => loss)].flatMap(([loss, [{ index }, ...more]]) => {
      const subject = before.signatures[index] ?? `the ${before.kind}`;
      return loss
        ? `${before.name}: ${subject} ${loss}${more.length > 0 ? `, and so for ${more.length} more` : ""}`
        : [];
    });
  });
}
