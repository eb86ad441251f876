import { expect } from "vitest";
import { testOverloads } from "../../harness/overloads.ts";
import { spec, toolchain, withValidator } from "../support/compiler.ts";
import { failuresIn, suites } from "../support/suites.ts";

for (const suite of suites.filter(({ groups }) => groups.length > 0)) {
  withValidator(`each overload of ${suite.spec} is gated and lowered as it says`, () => {
    const outcomes = testOverloads(spec, suite, toolchain);
    expect(failuresIn(outcomes)).toEqual([]);
    expect(outcomes.length).toBeGreaterThan(0);
  });
}
