// Decides whether a gate can hold, by trying each value of each thing that it mentions.

import { compare, leavesOf, mapLeaves, not, type Gate, type Quantity } from "../../common/gate.ts";

/** The values that each quantity can have. */
export type Domains = Readonly<Record<Quantity, readonly number[]>>;

/** One value for one thing: as a gate that says so, and as what that makes of any leaf. */
interface Choice {
  readonly literal: Gate;
  readonly decide: (leaf: Gate) => Gate;
}

type Bound = Extract<Gate, readonly [string, Quantity, number]>;

const isBound = (leaf: Gate): leaf is Bound => typeof leaf === "object" && typeof leaf[2] === "number";

/** What a leaf, or the negation of one, asks about: a quantity, a name or a setting. */
export function variableOf(literal: Gate): string {
  const [leaf] = leavesOf(literal);
  return isBound(leaf) ? leaf[1] : String(leaf);
}

/** Literals that together make the gate hold, if any do. */
export function satisfy(whole: Gate, domains: Domains): Gate[] | undefined {
  // Different choices often leave the same rest, and without this a long list of alternatives takes exponential time.
  const hopeless = new Set<string>();
  const search = (gate: Gate): Gate[] | undefined => {
    if (typeof gate === "boolean") return gate ? [] : undefined;
    const key = JSON.stringify(gate);
    if (hopeless.has(key)) return undefined;
    for (const { literal, decide } of choicesFor(leavesOf(gate)[0], domains)) {
      const rest = search(mapLeaves(gate, decide));
      if (rest) return [literal, ...rest];
    }
    hopeless.add(key);
    return undefined;
  };
  return search(whole);
}

function choicesFor(leaf: Gate, domains: Domains): Choice[] {
  const variable = variableOf(leaf);
  if (!isBound(leaf)) {
    return [true, false].map((value) => ({
      literal: value ? leaf : not(leaf),
      decide: (other) => (variableOf(other) === variable ? value : other),
    }));
  }
  return domains[leaf[1]].map((value) => ({
    literal: ["==", leaf[1], value],
    decide: (other) => (isBound(other) && other[1] === variable ? compare(other[0], value, other[2]) : other),
  }));
}
