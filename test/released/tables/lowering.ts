// Written by `clspec generate` from the spec. Do not edit.
import type { Lowering } from "clspec/common/primitives.ts";
import type { LoweringReference } from "clspec/common/tables.ts";
import { Op } from "./opcodes.ts";

export function lowering([group, index]: LoweringReference): Lowering {
  switch (group) {
    case "cl_acme_mixer": return lower_cl_acme_mixer(index);
  }
  throw new RangeError(`no lowering for group ${group}`);
}

function lower_cl_acme_mixer(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$a, $b, $weights]) => e.instruction(Op.MixACME, e.result, [$a, $b]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}
