// Finds options under which something compiles: start with little, and grant what the closed gates ask for.

import { DEFAULT_SPIRV_VERSION } from "../../common/configuration.ts";
import type { FeatureRequest } from "../../common/features.ts";
import { operandsOf, type Gate } from "../../common/gate.ts";
import type { CompileOptions, Spec } from "../../core/index.ts";
import { Attempt, type Outcome } from "./attempt.ts";

/** The cheapest leaves that make a gate hold, or nothing if none can. A leaf that is out of reach costs Infinity. */
export function cheapest(gate: Gate, cost: (leaf: Gate) => number): Gate[] | undefined {
  if (typeof gate === "boolean") return gate ? [] : undefined;
  if (typeof gate === "string" || (gate[0] !== "&&" && gate[0] !== "||"))
    return cost(gate) < Infinity ? [gate] : undefined;
  const parts = operandsOf(gate).map((part) => cheapest(part, cost));
  const open = parts.filter((part) => part !== undefined);
  if (gate[0] === "&&") return open.length === parts.length ? open.flat() : undefined;
  const total = (leaves: Gate[]): number => leaves.reduce<number>((sum, leaf) => sum + cost(leaf), 0);
  return open.sort((a, b) => total(a) - total(b))[0];
}

/** Features, with all that they require. */
export function withRequired(names: Iterable<string>, { features }: Spec): Set<string> {
  const all = new Set(names);
  for (const name of all) for (const other of features.get(name)?.requires ?? []) all.add(other);
  return all;
}

export const targetFeatureIn = (leaf: Gate): string[] =>
  typeof leaf === "object" && leaf[0] === "target" ? [leaf[1]] : [];

const spirvVersionIn = (leaf: Gate): number[] =>
  typeof leaf === "object" && leaf[0] === ">=" && leaf[1] === "spirv" ? [leaf[2]] : [];

export class Search {
  private readonly attempts = new Map<string, Attempt>();

  /** Whatever `given` sets stays as it is. */
  constructor(
    private readonly spec: Spec,
    private readonly source: string,
    private readonly given: CompileOptions,
  ) {}

  /** Kernels mostly try the same options, and share the compile. */
  attempt(options: CompileOptions): Attempt {
    const key = JSON.stringify(options);
    let attempt = this.attempts.get(key);
    if (!attempt) this.attempts.set(key, (attempt = new Attempt(this.spec, this.source, options)));
    return attempt;
  }

  /** The first outcome that compiles, or else the last, when there is no more to grant. */
  settle(start: CompileOptions, ask: (attempt: Attempt) => Outcome): Outcome {
    const granted = new Map<string, Gate>();
    for (;;) {
      const outcome = ask(this.attempt(this.grant(start, [...granted.values()])));
      const before = granted.size;
      for (const gate of outcome.refusals)
        for (const leaf of cheapest(gate, this.cost) ?? []) granted.set(JSON.stringify(leaf), leaf);
      if (granted.size === before) return outcome;
    }
  }

  /** A SPIR-V extension asks more than a version that devices commonly take, and less than a newer one. */
  private readonly cost = (leaf: Gate): number => {
    const { spirvVersion, processor } = this.given;
    if (typeof leaf === "string") return this.spec.features.has(leaf) ? 1 : 2;
    if (targetFeatureIn(leaf).length > 0 && processor === undefined) return 1;
    const [version] = spirvVersion === undefined ? spirvVersionIn(leaf) : [];
    if (version === undefined) return Infinity;
    return version / 1000 + (version > DEFAULT_SPIRV_VERSION ? 3 : 0);
  };

  private grant(start: CompileOptions, leaves: readonly Gate[]): CompileOptions {
    const { features, processors } = this.spec;
    const names = [
      ...withRequired(
        leaves.filter((leaf) => typeof leaf === "string"),
        this.spec,
      ),
    ].sort();
    const requests = (isFeature: boolean): FeatureRequest[] =>
      names.filter((name) => features.has(name) === isFeature).map((name) => [name, true]);
    const wanted = leaves.flatMap(targetFeatureIn);
    const suits = (processor: string): boolean => wanted.every((name) => processors.get(processor)?.includes(name));
    return {
      ...start,
      extensions: [...requests(true), ...(start.extensions ?? [])],
      spirvExtensions: [...requests(false), ...(start.spirvExtensions ?? [])],
      spirvVersion: Math.max(start.spirvVersion ?? DEFAULT_SPIRV_VERSION, ...leaves.flatMap(spirvVersionIn)),
      processor: wanted.length > 0 ? [...processors.keys()].find(suits) : start.processor,
    };
  }
}
