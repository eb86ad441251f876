// The first half of a trial: a call to each overload must compile, to a valid module that imports nothing.

import { inlineGates } from "../../common/configuration.ts";
import { describeGate, formatVersion, holds, mapLeaves, unmet } from "../../common/gate.ts";
import { groupBy, type Callable } from "../../generator/model/catalog.ts";
import { signatureOf } from "../../generator/model/checks.ts";
import type { Model } from "../../generator/model/model.ts";
import { probeOf } from "../../generator/model/test-cases.ts";
import { probeSource, WRONG_RESULT } from "../../harness/probes.ts";
import type { Fault, Unit } from "./candidate.ts";
import type { Claim } from "./claims.ts";
import type { Test } from "./verdicts.ts";
import { Sifter, type Bench, type Failure, type Stage } from "./sifting.ts";

export interface ProbeTest extends Test {
  readonly callable: Callable;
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
        const { builtin: entry, overload } = callable;
        return claim ? { stage: "overloads", name, entry, overloads: [overload], callable, claim } : [];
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

export const runProbes = (bench: Bench, tests: readonly ProbeTest[]): void =>
  new Sifter(bench, new Probing(bench), tests).run();

class Probing implements Stage<ProbeTest> {
  readonly batchSize = 128;
  readonly takesScouts = true;

  constructor(private readonly bench: Bench) {}

  settingOf({ claim }: ProbeTest): Claim {
    return claim;
  }

  attempt(batches: readonly (readonly ProbeTest[])[]): Failure<ProbeTest>[] {
    return this.bench.candidate.check(batches.map((batch) => this.unitOf(batch))).flatMap((cause, index) => {
      if (cause) return { tests: batches[index], cause };
      this.bench.verdicts.pass(batches[index]);
      return [];
    });
  }

  testAt(batch: readonly ProbeTest[], line: number): ProbeTest | undefined {
    return batch[line - 1];
  }

  blame(test: ProbeTest, { kind, detail, message }: Fault): void {
    const text = `${signatureOf(test.callable.overload)}: ${detail}${test.excuse ? ` (${test.excuse})` : ""}`;
    const finding = kind !== "refused" ? kind : detail.includes(WRONG_RESULT) ? "wrong type" : "undeclared";
    this.bench.verdicts.fail(test, finding, { detail: text, message }, () => this.unitOf([test]));
  }

  private unitOf(batch: readonly ProbeTest[]): Unit {
    const probes = batch.map(({ callable }) => ({ signature: probeOf(callable.form, callable.overload), emits: [] }));
    return this.bench.pragmas.unit(batch[0].claim, probeSource(probes, { flags: "", targetFeatures: [] }));
  }
}
