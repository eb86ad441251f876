// Decides which OpenCL extensions and features are on, given a language version and a -cl-ext list.

import { describeGate, formatVersion, holds, unmet, type Circumstances } from "./gate.ts";
import type { FeatureRow } from "./tables.ts";

/** One item of a -cl-ext list. The name may be "all". */
export type FeatureRequest = readonly [name: string, on: boolean];

export interface FeatureSet {
  readonly enabled: ReadonlySet<string>;
  readonly contradictions: readonly string[];
}

/**
 * A feature that is on only by default or by `+all` quietly follows its dependencies off; one asked for by name does
 * not. Naming a feature that the language version cannot have changes nothing, since runtimes pass the same list
 * whatever the version.
 *
 * `setting` answers for everything but the features themselves.
 */
export function resolveFeatures(
  features: ReadonlyMap<string, FeatureRow>,
  requests: readonly FeatureRequest[],
  setting: Circumstances,
): FeatureSet {
  let all: boolean | undefined;
  const named = new Map<string, boolean>();
  for (const [name, on] of requests) {
    if (name === "all") {
      all = on;
      named.clear();
    } else {
      named.set(name, on);
    }
  }

  const contradictions: string[] = [];
  for (const [name, { sameAs, extension }] of features) {
    if (extension !== undefined && named.get(name) && !named.has(extension)) named.set(extension, true);
    if (sameAs === undefined) continue;
    const on = named.get(name) ?? named.get(sameAs);
    if (on === undefined) continue;
    if (named.get(sameAs) === !on) contradictions.push(`${name} and ${sameAs} must be on or off together`);
    named.set(name, on).set(sameAs, on);
  }

  const enabled = new Set<string>();
  const dependents: [string, FeatureRow][] = [];
  for (const [name, row] of features) {
    if (!holds(row.available, setting)) continue;
    const mandatory = holds(row.mandatory ?? false, setting);
    if (mandatory && named.get(name) === false) {
      contradictions.push(`${name} is mandatory in OpenCL C ${formatVersion(setting.quantity("cl"))}`);
    }
    const unnamed = holds(row.assumed ?? false, setting) || (all ?? holds(row.byDefault, setting));
    if (mandatory || (named.get(name) ?? unnamed)) enabled.add(name);
    if (row.requires ?? row.sameAs) dependents.push([name, row]);
  }

  // Twins share whatever the version assumes of either.
  for (const [name, { sameAs }] of dependents) {
    if (sameAs === undefined || !(enabled.has(name) || enabled.has(sameAs))) continue;
    for (const twin of [name, sameAs]) if (holds(features.get(twin)?.available, setting)) enabled.add(twin);
  }

  for (let changed = true; changed;) {
    changed = false;
    for (const [name, row] of dependents) {
      const missing = row.requires?.find((dependency) => !enabled.has(dependency));
      if (missing === undefined || !enabled.delete(name)) continue;
      changed = true;
      if (!named.get(name)) continue;
      const obstacle = unmet(features.get(missing)?.available ?? true, setting);
      const why = obstacle === true ? "which is off" : `which needs ${describeGate(obstacle)}`;
      contradictions.push(`${name} requires ${missing}, ${why}`);
    }
  }
  return { enabled, contradictions };
}
