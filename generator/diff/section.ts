// Pairs the declarations of one kind in two specs, and compares each pair aspect by aspect.

import type { SpecChange } from "../../generated/schemas/diff.ts";
import type { Comparison } from "./comparisons.ts";
import type { Logic } from "./logic.ts";
import type { Side } from "./side.ts";

export interface Entry {
  readonly name: string;
  readonly source?: string;
  readonly extension?: string;
  readonly dialect?: string;
}

export interface Context {
  readonly before: Side;
  readonly after: Side;
  readonly logic: Logic;
  /** Whether both models have the keys that came after version 0.1.0. */
  readonly hasLaterKeys: boolean;
  /** Whether both models would have the entry, if their specs did. */
  covers(entry: Entry, side: Side): boolean;
}

export type Section = (context: Context) => SpecChange[];

interface Pairing<One> {
  readonly removed: One[];
  readonly added: One[];
  readonly kept: (readonly [before: One, after: One])[];
}

export function pairUp<One extends Entry>(
  context: Context,
  list: (side: Side) => readonly One[],
  keyOf: (one: One) => string = ({ name }) => name,
): Pairing<One> {
  const [before, after] = [context.before, context.after].map(
    (side) => new Map(list(side).map((one) => [keyOf(one), one])),
  );
  const onlyIn = (own: Map<string, One>, other: Map<string, One>, side: Side): One[] =>
    [...own].flatMap(([key, one]) => (!other.has(key) && context.covers(one, side) ? one : []));
  return {
    removed: onlyIn(before, after, context.before),
    added: onlyIn(after, before, context.after),
    kept: [...before].flatMap(([key, one]) => {
      const successor = after.get(key);
      return successor ? [[one, successor] as const] : [];
    }),
  };
}

export type Aspects<One> = Readonly<Record<string, Comparison<One>>>;

interface Description<One> {
  readonly kind: SpecChange["kind"];
  readonly list: (side: Side) => readonly One[];
  readonly aspects?: Aspects<One>;
  /** Those that a model of version 0.1.0 does not record. Each replaces any coarser one of its name. */
  readonly laterAspects?: Aspects<One>;
  /** No program names it, so its removal is no break. */
  readonly isInternal?: boolean;
}

export function section<One extends Entry>(description: Description<One>): Section {
  const { kind, list, aspects, laterAspects, isInternal } = description;
  return (context) => {
    const { removed, added, kept } = pairUp(context, list);
    const compared = Object.entries({ ...aspects, ...(context.hasLaterKeys && laterAspects) });
    return [
      ...removed.map(({ name, source }): SpecChange => ({
        kind,
        name,
        change: "removed",
        breaking: !isInternal,
        source,
      })),
      ...added.map(({ name, source }): SpecChange => ({ kind, name, change: "added", breaking: false, source })),
      ...kept.flatMap(([before, after]) =>
        compared.flatMap(([aspect, compare]): SpecChange | [] => {
          const difference = compare(before, after, context.logic);
          return difference ? { kind, name: after.name, aspect, ...difference, source: after.source } : [];
        }),
      ),
    ];
  };
}

/** Compares declarations by one part of them. */
export const by =
  <One, Part>(compare: Comparison<Part>, part: (one: One) => Part): Comparison<One> =>
  (before, after, logic) =>
    compare(part(before), part(after), logic);
