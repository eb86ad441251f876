// The ways in which one aspect of a declaration can differ, and which of those are breaks.

import { allOf, anyOf, not, type Gate } from "../../common/gate.ts";
import type { SpecChange } from "../../generated/schemas/diff.ts";
import type { RangeModel } from "../../generated/schemas/model.ts";
import { distinct, formatGate } from "../reference/notation.ts";
import type { Logic } from "./logic.ts";

export type Difference = Pick<SpecChange, "change" | "breaking" | "before" | "after" | "lostWhere">;

export type Comparison<Value> = (before: Value, after: Value, logic: Logic) => Difference | undefined;

type Plain = string | number | boolean | undefined;

const NONE = "none";

const spell = (value: Plain): string => (value === undefined || value === "" ? NONE : String(value));

/** Any change is a break. */
export const fixed = (before: Plain, after: Plain): Difference | undefined =>
  spell(before) === spell(after)
    ? undefined
    : { change: "changed", breaking: true, before: spell(before), after: spell(after) };

/** A change is listed, and is no break. */
export function noted(before: Plain, after: Plain): Difference | undefined {
  const difference = fixed(before, after);
  return difference && { ...difference, breaking: false };
}

function shift(isLost: boolean, isGained: boolean, before: string, after: string): Difference | undefined {
  if (!isLost && !isGained) return undefined;
  const change = isLost && isGained ? "changed" : isLost ? "narrowed" : "widened";
  return { change, breaking: isLost, before: spell(before), after: spell(after) };
}

type List = readonly Plain[] | undefined;

const exceeds = (some: List = [], others: List = []): boolean => some.some((one) => !others.includes(one));

/** What a program may use, in any order. To take one away is a break. */
export const offers = (before: List = [], after: List = []): Difference | undefined =>
  shift(exceeds(before, after), exceeds(after, before), before.join(", "), after.join(", "));

/** What a program must meet, in any order. To add one is a break. */
export const demands = (before: List = [], after: List = []): Difference | undefined =>
  shift(exceeds(after, before), exceeds(before, after), before.join(", "), after.join(", "));

/** To hold in fewer places is a break. `before` and `after` are how to show them. */
export function gateShift(logic: Logic, old: Gate, now: Gate, before: string, after: string): Difference | undefined {
  const lostWhere = logic.onlyFirst(old, now);
  const isGained = logic.onlyFirst(now, old) !== undefined;
  if (lostWhere === undefined && !isGained) return undefined;
  // Where the words are the same, a named gate has changed its meaning.
  const shown = before === after ? [formatGate(old), formatGate(now)] : [before, after];
  const difference = shift(lostWhere !== undefined, isGained, shown[0], shown[1]);
  return difference && { ...difference, lostWhere };
}

export const gate: Comparison<string | undefined> = (before = "true", after = "true", logic) =>
  gateShift(logic, logic.before(before), logic.after(after), before, after);

/** One of several, of which the first whose gate holds counts. */
export interface Case {
  readonly gate: Gate;
  /** Equal for cases that come to the same. */
  readonly value: string;
}

/** Whether two lists of cases ever give different values, where `within` holds. */
export function casesDiffer(logic: Logic, within: Gate, before: readonly Case[], after: readonly Case[]): boolean {
  const textOf = (cases: readonly Case[]): string => JSON.stringify(cases.map(({ gate, value }) => [gate, value]));
  if (textOf(before) === textOf(after)) return false;
  const giving = (cases: readonly Case[], wanted: string): Gate =>
    allOf(
      within,
      cases.reduceRight<Gate>(
        (rest, { gate, value }) => (value === wanted ? anyOf(gate, rest) : allOf(not(gate), rest)),
        false,
      ),
    );
  return distinct([...before, ...after].map(({ value }) => value)).some((value) => {
    const [old, now] = [giving(before, value), giving(after, value)];
    return (logic.onlyFirst(old, now) ?? logic.onlyFirst(now, old)) !== undefined;
  });
}

/** What is asked of one argument of a builtin, an attribute or a pragma. */
export interface Argument {
  readonly demands: readonly string[];
  readonly range?: RangeModel;
  readonly choices?: readonly string[];
  readonly optional?: boolean;
}

/** A list that is absent takes anything. */
export const argumentLists = (before?: readonly Argument[], after?: readonly Argument[]): Difference | undefined =>
  shift(!takesAll(after, before), !takesAll(before, after), argumentsText(before), argumentsText(after));

function takesAll(wide?: readonly Argument[], narrow?: readonly Argument[]): boolean {
  if (!wide || !narrow) return !wide;
  const takes = ({ demands, range, choices, optional }: Argument, other?: Argument): boolean =>
    other
      ? !exceeds(demands, other.demands) &&
        (!range || (!!other.range && range.least <= other.range.least && range.greatest >= other.range.greatest)) &&
        (!choices || (!!other.choices && !exceeds(other.choices, choices))) &&
        (!!optional || !other.optional)
      : !!optional;
  return wide.length >= narrow.length && wide.every((one, index) => takes(one, narrow.at(index)));
}

function argumentsText(list?: readonly Argument[]): string {
  const text = ({ demands, range, choices, optional }: Argument): string =>
    [optional && "optional", ...demands, range && `${range.least}..${range.greatest}`, choices?.join("|")]
      .filter(Boolean)
      .join(" ") || "any";
  return list ? `(${list.map(text).join(", ")})` : "anything";
}
