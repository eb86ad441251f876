// Tests that each overload can be called where its gate holds, and cannot where a part of the gate fails.

import { inlineGates } from "../../../common/configuration.ts";
import { allOf, anyOf, describeGate, leavesOf, not, operandsOf, type Gate } from "../../../common/gate.ts";
import { callablesOf, groupBy, type Callable } from "../../model/catalog.ts";
import { lowerable } from "../../model/features.ts";
import type { Model } from "../../model/model.ts";
import type { Finder, Witness } from "../../model/witness.ts";
import { distinct, needsOf } from "../../reference/notation.ts";
import type { Omission } from "../format.ts";
import { driverFlags, finderFor } from "./flags.ts";
import { inFiles, preludeOf, probeCode } from "./probes.ts";
import { anyWord, defused, type LitTest } from "./text.ts";

interface Runs {
  readonly open: Witness;
  /** A call is an error. */
  readonly closed: readonly { readonly flags: string; readonly reason: string }[];
  /** The module lacks what the call needs. */
  readonly unlowerable: readonly { readonly flags: string; readonly pattern: string }[];
  readonly isPartial: boolean;
}

export class GateTests {
  readonly leftOut: Omission[] = [];
  private readonly finder: Finder;
  /** By name and number of parameters, where a call might find some overload. */
  private readonly anyOverload: ReadonlyMap<string, Gate>;
  private readonly known = new Map<string, Runs | undefined>();

  constructor(private readonly model: Model) {
    this.finder = finderFor(model);
    const namesakes = [...groupBy(callablesOf(model), keyOf)];
    const gatesOf = (same: readonly Callable[]): Gate[] => [
      ...new Map(same.map(({ form: { row } }) => [JSON.stringify(row.gate), row.gate ?? true])).values(),
    ];
    this.anyOverload = new Map(namesakes.map(([key, same]) => [key, anyOf(...gatesOf(same))]));
  }

  of(callables: readonly Callable[]): LitTest[] {
    const cases = callables.flatMap((callable) => {
      const runs = this.runsFor(callable);
      const { name } = callable.overload;
      if (!runs)
        this.leftOut.push({ name, reason: "their overloads that no flags let a compiler lower", isPart: true });
      if (runs?.isPartial)
        this.leftOut.push({
          name,
          reason: "the parts of their gates that flags cannot close without another overload taking the call",
          isPart: true,
        });
      return runs ? { callable, runs } : [];
    });
    return [...groupBy(cases, ({ runs }) => JSON.stringify(runs)).values()].flatMap(inFiles).map((same) => {
      const { open, closed, unlowerable } = same[0].runs;
      const own = same.map(({ callable }) => callable);
      const probes = own.map((callable, index) => probeCode(callable, index, open, true));
      const data = { flags: driverFlags(open), closed, unlowerable, prelude: preludeOf(this.model, own, open), probes };
      return { name: "gates", template: "gates.cl", data };
    });
  }

  private runsFor(callable: Callable): Runs | undefined {
    const { form, overload } = callable;
    const gates = [
      overload.gate,
      form.row.gate ?? true,
      lowerable(overload),
      this.anyOverload.get(keyOf(callable)) ?? true,
    ];
    const key = JSON.stringify(gates);
    if (!this.known.has(key)) this.known.set(key, this.findRuns(gates));
    return this.known.get(key);
  }

  private findRuns([gate, ownGate, lowered, anyOverload]: readonly Gate[]): Runs | undefined {
    const open = this.finder.find(allOf(gate, lowered));
    if (!open) return undefined;
    // One source serves all the runs, so they can differ only in their flags.
    const flagsFor = (wanted: Gate, proviso?: Gate): string | undefined => {
      const found = this.finder.find(wanted, "least", proviso);
      const inSource = ({ targetFeatures, pragmas }: Witness): string => `${targetFeatures} ${pragmas}`;
      return found && inSource(found) === inSource(open) ? driverFlags(found) : undefined;
    };

    const parts = partsOf(gate).filter((part) => this.finder.find(not(part)));
    const closed = parts.flatMap((part) => {
      // Without one of its types, the probe is an error whatever it calls.
      const isOfType = !partsOf(ownGate).some((one) => String(one) === String(part));
      const proviso = isOfType || not(anyOverload);
      const others = parts.filter((other) => other !== part);
      const flags = flagsFor(allOf(not(part), ...others), proviso) ?? flagsFor(not(part), proviso);
      return flags === undefined ? [] : { flags, reason: defused(needsOf(this.model, part)) };
    });
    const flags = flagsFor(allOf(gate, not(lowered)));
    const reasons = leavesOf(inlineGates(lowered, this.model.gates)).map((leaf) => describeGate(leaf));
    return {
      open,
      closed: [...groupBy(closed, (run) => run.flags).values()].map(([first]) => first),
      unlowerable: flags === undefined ? [] : [{ flags, pattern: anyWord(distinct(reasons)) }],
      isPartial: closed.length < parts.length,
    };
  }
}

const keyOf = ({ overload }: Callable): string => `${overload.name}/${overload.parameters.length}`;

const partsOf = (gate: Gate): Gate[] => (typeof gate === "object" && gate[0] === "&&" ? operandsOf(gate) : [gate]);
