import { rangeOf } from "../../../common/attributes.ts";
import type { RangeModel } from "../../../generated/schemas/model.ts";

/** What all of these kinds of constant allow, if any of them is a range. */
export function rangeOfKinds(kinds: readonly string[]): RangeModel | undefined {
  const ranges = kinds.map(rangeOf).filter((range) => range !== undefined);
  if (ranges.length === 0) return undefined;
  return {
    least: Math.max(...ranges.map(([least]) => least)),
    greatest: Math.min(...ranges.map(([, greatest]) => greatest)),
  };
}
