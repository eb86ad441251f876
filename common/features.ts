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
  const contradictions: string[] = [];
  const { all, named } = requests.length > 0 ? settle(features, requests, contradictions) : NO_WISHES;

  const enabled = new Set<string>();
  const dependents: string[] = [];
  features.forEach(({ available, mandatory, assumed, byDefault, requires, sameAs }, name) => {
    if (available !== undefined && !holds(available, setting)) return;
    const isMandatory = mandatory !== undefined && holds(mandatory, setting);
    const wish = named.get(name);
    if (isMandatory && wish === false)
      contradictions.push(`${name} is mandatory in OpenCL C ${formatVersion(setting.quantity("cl"))}`);
    const isAssumed = assumed !== undefined && holds(assumed, setting);
    if (isMandatory || (wish ?? (isAssumed || (all ?? holds(byDefault, setting))))) enabled.add(name);
    if (requires ?? sameAs) dependents.push(name);
  });

  // Twins share whatever the version assumes of either.
  dependents.forEach((name) => {
    const sameAs = features.get(name)?.sameAs;
    if (sameAs === undefined || enabled.has(name) === enabled.has(sameAs)) return;
    enabled.add(name);
    if (holds(features.get(sameAs)?.available, setting)) enabled.add(sameAs);
  });

  const isOff = (name: string): boolean => !enabled.has(name);
  for (let before = Infinity; enabled.size < before;) {
    before = enabled.size;
    dependents.forEach((name) => {
      const missing = enabled.has(name) ? features.get(name)?.requires?.find(isOff) : undefined;
      if (missing === undefined) return;
      enabled.delete(name);
      if (!named.get(name)) return;
      const obstacle = unmet(features.get(missing)?.available ?? true, setting);
      const why = obstacle === true ? "which is off" : `which needs ${describeGate(obstacle)}`;
      contradictions.push(`${name} requires ${missing}, ${why}`);
    });
  }
  return { enabled, contradictions };
}

/** What a list comes to: its last word on "all", and on each feature after that. */
interface Wishes {
  readonly all: boolean | undefined;
  readonly named: ReadonlyMap<string, boolean>;
}

const NO_WISHES: Wishes = { all: undefined, named: new Map() };

function settle(
  features: ReadonlyMap<string, FeatureRow>,
  requests: readonly FeatureRequest[],
  contradictions: string[],
): Wishes {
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
  for (const [name, { sameAs, extension }] of features) {
    if (extension !== undefined && named.get(name) && !named.has(extension)) named.set(extension, true);
    if (sameAs === undefined) continue;
    const on = named.get(name) ?? named.get(sameAs);
    if (on === undefined) continue;
    if (named.get(sameAs) === !on) contradictions.push(`${name} and ${sameAs} must be on or off together`);
    named.set(name, on).set(sameAs, on);
  }
  return { all, named };
}
