// Turns a header's `#if`s into gates. The header is read in each version of OpenCL C, with and without the macros of the
// features that it mentions, so it does not matter how its conditions are written.

import { formatVersion } from "../../common/gate.ts";

export interface Setting {
  readonly version: number;
  /** Features whose macros are undefined. All the others that the version can have are on. */
  readonly without: readonly string[];
}

export class Guards<Item> {
  private readonly readings = new Map<string, ReadonlyMap<string, Item>>();
  /** The features that some gate has named. */
  readonly used = new Set<string>();

  /** `read` gives what the header declares, each item under a key that is the same in every setting. */
  constructor(
    private readonly versions: readonly number[],
    private readonly features: readonly string[],
    private readonly read: (setting: Setting) => ReadonlyMap<string, Item>,
  ) {}

  /** By key: the item as each setting has it. */
  items(): Map<string, Item[]> {
    const items = new Map<string, Item[]>();
    const absences = [[], ...this.features.map((feature) => [feature]), this.features];
    for (const version of this.versions) {
      for (const without of absences) {
        for (const [key, item] of this.reading(version, without))
          if (!items.get(key)?.push(item)) items.set(key, [item]);
      }
    }
    return items;
  }

  /** Nothing for an item that is always there. */
  gateOf(key: string): string | undefined {
    const needs = this.versions.map((version) => this.needsIn(version, key)?.join(" && "));
    const ways = needs.flatMap((need, first) => {
      if (need === undefined || need === needs[first - 1]) return [];
      const next = needs.findIndex((other, index) => index > first && other !== need);
      const bounds = [
        first > 0 ? `cl >= ${formatVersion(this.versions[first])}` : "",
        next >= 0 ? `cl < ${formatVersion(this.versions[next])}` : "",
      ];
      return [...bounds, need].filter(Boolean).join(" && ");
    });
    return ways.join(" || ") || undefined;
  }

  private needsIn(version: number, key: string): string[] | undefined {
    const { features } = this;
    const has = (without: readonly string[]): boolean => this.reading(version, without).has(key);
    const excluded = [[], ...features.map((feature) => [feature]), features].find(has);
    if (!excluded) return undefined;

    const hindering = excluded.filter((feature) => !has(excluded.filter((other) => other !== feature)));
    const rest = features.filter((feature) => !hindering.includes(feature));
    const needed = rest.filter((feature) => !has([...hindering, feature]));
    const spare = features.filter((feature) => !needed.includes(feature));
    const anyOne = has(spare) ? [] : spare.filter((feature) => has(spare.filter((other) => other !== feature)));
    for (const feature of [...hindering, ...needed, ...anyOne]) this.used.add(feature);
    return [
      ...needed,
      ...hindering.map((feature) => `!${feature}`),
      ...(anyOne.length > 0 ? [`(${anyOne.join(" || ")})`] : []),
    ];
  }

  private reading(version: number, without: readonly string[]): ReadonlyMap<string, Item> {
    const key = `${version} ${without.toSorted().join()}`;
    const reading = this.readings.get(key) ?? this.read({ version, without });
    this.readings.set(key, reading);
    return reading;
  }
}
