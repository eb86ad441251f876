// Reads what a kernel needs, and why, from the trace of its compile.

import { inlineGates } from "../../common/configuration.ts";
import { formatVersion, leavesOf, mapLeaves, type Gate } from "../../common/gate.ts";
import { namesOf, type Location, type ModuleNeed, type Sources } from "../../core/index.ts";
import type { Compiled } from "./attempt.ts";
import type { Cause, Need, Needs, Place } from "./report.ts";
import { cheapest, targetFeatureIn, withRequired } from "./search.ts";
import type { Demand, Site } from "./trace.ts";

export const placeOf = (at: Location, sources: Sources): Place => ({
  ...sources.position(at),
  source: sources.lineAt(at).trim(),
});

export function needsOf(compiled: Compiled): Needs {
  const { lowering, requirements } = compiled;
  const causes = (kind: ModuleNeed[0], name: string | number): Cause[] =>
    lowering.moduleNeeds
      .filter(({ need, at }) => need[0] === kind && need[1] === name && at !== 0)
      .map((site) => causeAt(site, compiled));
  const listed = (kind: ModuleNeed[0], names: Iterable<string>): Need[] =>
    [...names].sort().map((name) => ({ name, causes: causes(kind, name) }));
  const { features } = compiled.sema.environment.spec;
  const gated = gatedNeeds(compiled);
  const isFeature = (name: string): boolean => name.startsWith("__");
  return {
    spirv: { version: formatVersion(requirements.version), causes: causes("version", requirements.version) },
    features: gated.filter(({ name }) => features.has(name) && isFeature(name)),
    extensions: gated.filter(({ name }) => features.has(name) && !isFeature(name)),
    spirv_extensions: listed("extension", requirements.extensions),
    capabilities: listed("capability", requirements.capabilities),
    target_features: gated.filter(({ name }) => !features.has(name)),
  };
}

function causeAt({ at, part }: Site, { sema, paths }: Compiled, message?: string): Cause {
  const through = paths.get(part) ?? [];
  return { ...placeOf(at, sema.diagnostics.sources), message, through: through.length > 0 ? through : undefined };
}

/** The OpenCL extensions, features and target features that open the gates on the kernel's way. */
function gatedNeeds(compiled: Compiled): Need[] {
  const { environment } = compiled.sema;
  const { spec } = environment;
  const nameIn = (leaf: Gate): string[] => (typeof leaf === "string" ? [leaf] : targetFeatureIn(leaf));
  const isChoice = (leaf: Gate): boolean =>
    typeof leaf === "string"
      ? spec.features.has(leaf) && environment.allows(spec.features.get(leaf)?.available)
      : targetFeatureIn(leaf).length > 0;
  const demands = [...compiled.paths.keys(), compiled.lowering]
    .flatMap((part) => part.demands)
    .filter(({ at }) => at !== 0)
    .map((demand) => ({
      ...demand,
      gate: mapLeaves(inlineGates(demand.gate, spec.gates), (leaf) =>
        isChoice(leaf) ? leaf : environment.allows(leaf),
      ),
    }));

  const needed = new Map<string, Demand[]>();
  /** What can be done without: some other way opens each of its gates. */
  const spares = (name: string, gate: Gate): boolean =>
    cheapest(gate, (leaf) => (nameIn(leaf).includes(name) ? Infinity : 0)) !== undefined;
  const cost = (leaf: Gate): number => {
    if (typeof leaf === "string" && !environment.allows(leaf)) return Infinity;
    return nameIn(leaf).filter((name) => !needed.has(name)).length;
  };
  // Gates that leave no choice go first, so that the others can make do with what those bring.
  const hasChoice = ({ gate }: Demand): number =>
    Number(
      leavesOf(gate)
        .flatMap(nameIn)
        .some((name) => spares(name, gate)),
    );
  for (const demand of demands.sort((a, b) => hasChoice(a) - hasChoice(b))) {
    const chosen = withRequired((cheapest(demand.gate, cost) ?? []).flatMap(nameIn), spec);
    for (const name of new Set([...chosen].flatMap((one) => namesOf(one, spec.features)))) {
      if (!needed.has(name)) needed.set(name, []);
      needed.get(name)?.push(demand);
    }
  }

  return [...needed.keys()].sort().map((name) => {
    const own = needed.get(name) ?? [];
    const replaces = (other: string): boolean =>
      own.every(({ gate }) => {
        const mentioned = leavesOf(gate).flatMap(nameIn);
        const isAtHand = (one: string): boolean => one === other || (one !== name && needed.has(one));
        return mentioned.includes(other) && cheapest(gate, (leaf) => (nameIn(leaf).every(isAtHand) ? 0 : Infinity));
      });
    const others = new Set(leavesOf(own[0].gate).flatMap(nameIn));
    const alternatives = [...others].filter((other) => !needed.has(other) && replaces(other));
    return { name, alternatives: alternatives.length > 0 ? alternatives : undefined, causes: causesOf(own, compiled) };
  });
}

/** One for each line. */
function causesOf(demands: readonly Demand[], compiled: Compiled): Cause[] {
  const telling = demands.filter(({ isIncidental }) => !isIncidental);
  const byLine = new Map<string, Cause>();
  for (const demand of telling.length > 0 ? telling : demands.slice(0, 1)) {
    const cause = causeAt(demand, compiled, demand.subject);
    const key = `${cause.file}:${cause.line}`;
    if (!byLine.has(key)) byLine.set(key, cause);
  }
  return [...byLine.values()];
}
