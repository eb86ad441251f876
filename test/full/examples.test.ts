import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { testExamples } from "../../harness/examples.ts";
import { spec, toolchain, withRuntime } from "../support/compiler.ts";
import { allSuites, failuresIn } from "../support/suites.ts";

// A compiler fault can look like a runtime that lacks an extension, so the number that may go unrun is fixed.
const NOT_RUN = JSON.parse(readFileSync("test/full/not-run.json", "utf8"));

for (const suite of allSuites.filter(({ examples }) => examples.length > 0)) {
  withRuntime(`the examples of ${suite.spec} hold`, () => {
    const outcomes = testExamples(spec, suite, toolchain);
    expect(failuresIn(outcomes)).toEqual([]);
    expect(outcomes.filter(({ status }) => status === "not run").length).toBeLessThanOrEqual(NOT_RUN[suite.spec] ?? 0);
    expect(outcomes).toHaveLength(suite.examples.flatMap(({ flags }) => flags).length);
  });
}
