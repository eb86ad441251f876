// Flags under which something must be refused.

import { inlineGates } from "../../common/configuration.ts";
import { allOf, describeGate, leavesOf, not, operandsOf, type Gate } from "../../common/gate.ts";
import type { Refusal } from "../../common/suite.ts";
import type { Model } from "./model.ts";
import type { Finder } from "./witness.ts";

/** One for each thing that is needed, with everything else granted where that is possible. */
export function refusalsOf(model: Model, witnesses: Finder, needed: Gate, granted: Gate = true): Refusal[] {
  const parts = typeof needed === "object" && needed[0] === "&&" ? operandsOf(needed) : [needed];
  const lacking = (part: Gate, others: readonly Gate[]): Refusal[] => {
    const witness = witnesses.find(allOf(not(part), ...others, granted));
    const reasons = leavesOf(inlineGates(part, model.gates)).map((leaf) => describeGate(leaf));
    return witness ? [{ ...witness, reasons }] : [];
  };
  const found = parts.flatMap((part, index) => lacking(part, parts.toSpliced(index, 1)));
  // Two parts may say the same in other words, and then neither can fail alone.
  return found.length > 0 ? found : lacking(needed, []);
}
