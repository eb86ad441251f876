import { expect } from "vitest";
import { testExamples } from "../../harness/examples.ts";
import { spec, toolchain, withRuntime } from "../support/compiler.ts";
import { failuresIn, suites } from "../support/suites.ts";

for (const suite of suites.filter(({ examples }) => examples.length > 0)) {
  withRuntime(`the examples of ${suite.spec} hold`, () => {
    const outcomes = testExamples(spec, suite, toolchain);
    expect(failuresIn(outcomes)).toEqual([]);
    expect(outcomes).toHaveLength(suite.examples.flatMap(({ flags }) => flags).length);
  });
}
