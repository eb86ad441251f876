// The first half of a trial: a call to each overload must compile, to a valid module that imports nothing.

import { inlineGates } from "../../common/configuration.ts";
import { describeGate, formatVersion, holds, mapLeaves, unmet } from "../../common/gate.ts";
import { groupBy, type Callable } from "../../generator/model/catalog.ts";
import { signatureOf } from "../../generator/model/checks.ts";
import type { Model } from "../../generator/model/model.ts";
import { probeOf } from "../../generator/model/test-cases.ts";
import { chunks } from "../../harness/examples.ts";
import { probeSource, WRONG_RESULT } from "../../harness/probes.ts";
import { inWaves, isOneBuiltin, partsOf, type Bench, type Test } from "./bench.ts";
import type { Claim } from "./claims.ts";
import type { Fault, Unit } from "./command.ts";

const PROBES_PER_MODULE = 128;

export interface ProbeTest extends Test {
  readonly callable: Callable;
  readonly claim: Claim;
  /** Why it may well be undeclared. */
  readonly excuse?: string;
}

/**
 * Each overload that the compiler's claims open, in the first version that does. Where they leave a builtin closed in
 * the first version in which the spec has it, one overload is tried there as well.
 */
export function planProbes(model: Model, callables: readonly Callable[], claims: readonly Claim[]): ProbeTest[] {
  return [...groupBy(callables, ({ overload }) => overload.name)].flatMap(([name, own]): ProbeTest[] => {
    const openIn = (which: "claimed" | "complete"): ProbeTest[] =>
      own.flatMap((callable) => {
        const claim = claims.find((one) => holds(callable.overload.gate, one[which]));
        return claim ? { name, callable, claim } : [];
      });
    const claimed = openIn("claimed");
    const first = claims.find(({ complete }) => own.some(({ overload }) => holds(overload.gate, complete)));
    if (claimed.some(({ claim }) => claim === first)) return claimed;
    const hopeful = openIn("complete").find(({ claim }) => claim === first);
    if (!hopeful) return claimed;
    const closed = unmet(inlineGates(hopeful.callable.overload.gate, model.gates), hopeful.claim.claimed);
    const lacking = describeGate(mapLeaves(closed, (leaf) => typeof leaf === "string" && leaf) || closed);
    const later =
      claimed.length > 0
        ? ` in OpenCL C ${formatVersion(hopeful.claim.version)}, though it has the builtin in ${formatVersion(claimed[0].claim.version)}`
        : "";
    return [...claimed, { ...hopeful, excuse: `the compiler does not claim ${lacking}${later}` }];
  });
}

export function runProbes(bench: Bench, tests: readonly ProbeTest[]): void {
  const { compiler, pragmas, findings } = bench;
  const unitOf = (batch: readonly ProbeTest[]): Unit => {
    const probes = batch.map(({ callable }) => ({ signature: probeOf(callable.form, callable.overload), emits: [] }));
    return pragmas.unit(batch[0].claim, probeSource(probes, { flags: "", targetFeatures: [] }));
  };
  const report = (test: ProbeTest, kind: Fault["kind"], detail: string): void => {
    const excuse = test.excuse ? ` (${test.excuse})` : "";
    const text = `${signatureOf(test.callable.overload)}: ${detail}${excuse}`;
    findings.add(
      kind !== "refused" ? kind : detail.includes(WRONG_RESULT) ? "wrong type" : "undeclared",
      test,
      text,
      unitOf([test]),
    );
  };

  /** The smallest failing batch so far, by kind and builtin. One culprit is enough, so only that one is pursued. */
  const smallest = new Map<string, number>();
  const settle = (batch: ProbeTest[], fault: Fault): ProbeTest[][] => {
    const innocent = batch.filter((test, index) => {
      const detail = fault.errors?.get(index + 1) ?? (batch.length === 1 ? fault.detail : undefined);
      if (detail !== undefined) report(test, fault.kind, detail);
      return detail === undefined;
    });
    if (innocent.length < batch.length) return [innocent];
    if (isOneBuiltin(batch)) {
      const key = `${fault.kind} ${batch[0].name}`;
      if (batch.length >= (smallest.get(key) ?? Infinity)) return [];
      smallest.set(key, batch.length);
    }
    return partsOf(batch);
  };

  const batches = [...groupBy(tests, ({ claim }) => claim).values()].flatMap((same) => chunks(same, PROBES_PER_MODULE));
  inWaves(bench, "overloads", batches, (wave) =>
    compiler
      .build(wave.map(unitOf))
      .flatMap((attempt, index) => (attempt instanceof Uint32Array ? [] : settle(wave[index], attempt))),
  );
}
