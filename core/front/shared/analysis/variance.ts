// What is known of a value when asking whether it differs between the work-items of a group.

import type { Field } from "../../../ir/types.ts";

/** An index that is not a constant. */
export const ANY_INDEX = -1;

/** A member, or the index of an element or lane. */
export type Step = Field | number;

/** A work-item's id in the whole range or in its group, or the group's size. Without a dimension, it may be of any. */
export interface Coordinate {
  readonly of: "range" | "group" | "size";
  readonly dimension?: number;
}

export interface Variance {
  /** What it is, if it comes straight from a builtin. */
  readonly coordinate?: Coordinate;
  /** For an aggregate, this goes for what `parts` does not list. */
  readonly varies: boolean;
  readonly parts?: ReadonlyMap<Step, Variance>;
  /** For a pointer into private memory: a variable or a temporary, and the way into it. */
  readonly target?: { readonly object: object; readonly path: readonly Step[] };
}

export const UNIFORM: Variance = { varies: false };
export const VARYING: Variance = { varies: true };

export const variesAnywhere = ({ varies, parts }: Variance): boolean =>
  varies || (parts !== undefined && [...parts.values()].some(variesAnywhere));

/** What is computed from all of the values. */
export const mixed = (values: readonly Variance[]): Variance => (values.some(variesAnywhere) ? VARYING : UNIFORM);

/** One value or the other, the same for the whole group. */
export function either(a: Variance, b: Variance): Variance {
  if (a === b) return a;
  const [varies, target] = [a.varies || b.varies, a.target ?? b.target];
  if (!a.parts && !b.parts) return target ? { varies, target } : varies ? VARYING : UNIFORM;
  const steps = [...(a.parts?.keys() ?? []), ...(b.parts?.keys() ?? [])];
  return { varies, parts: new Map(steps.map((step) => [step, either(partOf(a, step), partOf(b, step))])) };
}

export function partOf({ varies, parts }: Variance, step: Step): Variance {
  const rest = varies ? VARYING : UNIFORM;
  return step === ANY_INDEX ? [...(parts?.values() ?? [])].reduce(either, rest) : (parts?.get(step) ?? rest);
}

export function withPart(whole: Variance, path: readonly Step[], value: Variance): Variance {
  if (path.length === 0) return value;
  const step = path[0];
  const part = withPart(partOf(whole, step), path.slice(1), value);
  if (step === ANY_INDEX) return mixed([whole, part]);
  return { varies: whole.varies, parts: new Map(whole.parts).set(step, part) };
}
