// Finds compiler flags under which a gate holds. That proves that it can, and tells the generated tests what to pass.

import {
  Configuration,
  DEFAULT_SPIRV_VERSION,
  DEFAULT_VERSION,
  inlineGates,
  SPIRV_VERSIONS,
  type Choices,
  type Vocabulary,
} from "../../common/configuration.ts";
import type { FeatureRequest } from "../../common/features.ts";
import { compare, formatVersion, holds, operandsOf, type Gate, type Quantity } from "../../common/gate.ts";
import type { TargetRow } from "../../common/tables.ts";

export interface Witness {
  readonly flags: string;
  /** These go in an attribute, since no flag sets one. */
  readonly targetFeatures: readonly string[];
  /** These go before the code. */
  readonly pragmas?: readonly string[];
}

/** Start from the bare language in its oldest version, from everything in the default one, or from no flags at all. */
export type Baseline = "least" | "most" | "defaults";

export type Finder = Pick<Witnesses, "find">;

interface World extends Vocabulary {
  readonly versions: readonly number[];
  readonly targets: ReadonlyMap<string, TargetRow>;
}

type Literal = readonly [leaf: Gate, wanted: boolean];

const MAX_TRIES = 2000;

export class Witnesses {
  private readonly known = new Map<string, Witness | undefined>();
  private readonly configurations = new Map<string, Configuration>();

  constructor(private readonly world: World) {}

  /** `proviso` must hold too, but no flag is chosen for its sake. That suits one with too many ways to try. */
  find(gate: Gate, baseline: Baseline = "least", proviso: Gate = true): Witness | undefined {
    const key = baseline + JSON.stringify([gate, proviso]);
    const { gates } = this.world;
    if (!this.known.has(key))
      this.known.set(key, this.search(inlineGates(gate, gates), baseline, inlineGates(proviso, gates)));
    return this.known.get(key);
  }

  private search(sought: Gate, baseline: Baseline, proviso: Gate): Witness | undefined {
    const gate: Gate = ["&&", sought, proviso];
    const first = baseline === "least" ? 0 : DEFAULT_VERSION;
    const { versions } = this.world;
    for (const version of [...versions.filter((v) => v >= first), ...versions.filter((v) => v < first)]) {
      const unaided = baseline === "defaults" && this.attempt(gate, [], version, baseline);
      if (unaided) return unaided;
      let tries = 0;
      for (const literals of ways(sought, true, version)) {
        const witness = this.attempt(gate, literals, version, baseline);
        if (witness) return witness;
        if (++tries === MAX_TRIES) break;
      }
    }
    return undefined;
  }

  private attempt(gate: Gate, literals: Literal[], version: number, baseline: Baseline): Witness | undefined {
    const { features, targets } = this.world;
    const fits = (quantity: Quantity, value: number): boolean =>
      literals.every(([leaf, wanted]) => {
        const constrains = typeof leaf === "object" && leaf[1] === quantity && typeof leaf[2] === "number";
        return !constrains || compare(leaf[0] as "==", value, leaf[2] as number) === wanted;
      });
    const settings = (kind: string, sign = true): string[] =>
      literals.flatMap(([leaf, wanted]) =>
        wanted === sign && typeof leaf === "object" && leaf[0] === kind ? [`${leaf[1]}`] : [],
      );
    const atoms = (wanted: boolean): string[] =>
      literals.flatMap(([leaf, sign]) => (typeof leaf === "string" && sign === wanted ? [leaf] : []));

    const spirvVersion = [DEFAULT_SPIRV_VERSION, ...SPIRV_VERSIONS].find((value) => fits("spirv", value));
    // The default first, then those that imply the least.
    const rank = ({ isDefault, spirvExtensions = [] }: TargetRow): number => (isDefault ? -1 : spirvExtensions.length);
    const target = [...targets]
      .sort(([, a], [, b]) => rank(a) - rank(b))
      .find(([name, { addressBits }]) => {
        return fits("address_bits", addressBits) && settings("triple").every((triple) => triple === name);
      });
    if (spirvVersion === undefined || !target) return undefined;

    const on = new Set(atoms(true).filter((name) => features.has(name)));
    for (const name of on) for (const dependency of features.get(name)?.requires ?? []) on.add(dependency);
    const off = new Set(atoms(false).filter((name) => features.has(name)));
    const named = [...(baseline === "least" ? on : [])].sort().map((name): FeatureRequest => [name, true]);
    const requests: FeatureRequest[] = baseline === "defaults" ? [] : [["all", baseline === "most"], ...named];
    const choices = {
      version,
      requests,
      spirvVersion,
      spirvExtensions: new Set(atoms(true).filter((name) => !features.has(name))),
      triple: target[0],
      addressBits: target[1].addressBits,
      buildOptions: new Set(settings("option")),
    };
    let configuration = this.configure(choices);
    const surplus = [...off].filter((name) => configuration.has(name));
    const lacking = baseline === "defaults" ? [...on].filter((name) => !configuration.has(name)) : [];
    if (surplus.length + lacking.length > 0) {
      requests.push(...lacking.map((name): FeatureRequest => [name, true]));
      requests.push(...surplus.map((name): FeatureRequest => [name, false]));
      configuration = this.configure(choices);
    }
    const pragmas = settings("pragma");
    configuration.targetFeatures = new Set(settings("target"));
    configuration.hasPragma = (key) => pragmas.includes(key);
    if (configuration.contradictions.length > 0 || !holds(gate, configuration)) return undefined;
    const removed = settings("target", false).map((name) => `no-${name}`);
    return {
      flags: this.flags(choices, baseline),
      targetFeatures: [...configuration.targetFeatures, ...removed],
      pragmas: pragmas.length > 0 ? pragmas : undefined,
    };
  }

  /** Many gates lead to the same flags, and resolving the features for them is most of a search. */
  private configure(choices: Choices): Configuration {
    const key = this.flags(choices, "least");
    const configuration = this.configurations.get(key) ?? new Configuration(this.world, choices);
    this.configurations.set(key, configuration);
    return configuration;
  }

  private flags(choices: Choices, baseline: Baseline): string {
    const { version, requests, spirvVersion, spirvExtensions, triple, buildOptions } = choices;
    return [
      (baseline !== "defaults" || version !== DEFAULT_VERSION) && `-cl-std=CL${formatVersion(version)}`,
      requests.length > 0 && `-cl-ext=${requests.map(([name, on]) => (on ? "+" : "-") + name).join(",")}`,
      spirvExtensions.size > 0 && `--spirv-ext=+${[...spirvExtensions].sort().join(",+")}`,
      spirvVersion !== DEFAULT_SPIRV_VERSION && `--spirv-version=${formatVersion(spirvVersion)}`,
      !this.world.targets.get(triple)?.isDefault && `--target=${triple}`,
      ...[...buildOptions].map((name) => `-${name}`),
    ]
      .filter(Boolean)
      .join(" ");
  }
}

/** The terms of the gate's disjunctive normal form, for one language version, one at a time. */
function* ways(gate: Gate, wanted: boolean, version: number): Generator<Literal[]> {
  const parts = operandsOf(gate);
  if (typeof gate === "boolean") {
    if (gate === wanted) yield [];
  } else if (parts.length === 0) {
    const isVersion = typeof gate === "object" && (gate[1] === "cl" || gate[1] === "device");
    if (!isVersion) yield [[gate, wanted]];
    else if (compare(gate[0] as "==", version, gate[2] as number) === wanted) yield [];
  } else if (gate[0] === "!") {
    yield* ways(parts[0], !wanted, version);
  } else if ((gate[0] === "||") === wanted) {
    for (const part of parts) yield* ways(part, wanted, version);
  } else {
    yield* waysOfAll(parts, wanted, version);
  }
}

function* waysOfAll([first, ...rest]: Gate[], wanted: boolean, version: number): Generator<Literal[]> {
  if (first === undefined) return yield [];
  for (const head of ways(first, wanted, version)) {
    for (const tail of waysOfAll(rest, wanted, version)) yield [...head, ...tail];
  }
}
