import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { testExamples } from "../../harness/examples.ts";
import { auditOf, modelOf } from "../support/audit.ts";
import { spec, toolchain, withRuntime } from "../support/compiler.ts";
import { allSuites, failuresIn } from "../support/suites.ts";

// A compiler fault can look like a runtime that lacks an extension, so the number that may go unrun is fixed.
// The numbers are for the two runtimes that the tests install.
const NOT_RUN = JSON.parse(readFileSync("test/full/not-run.json", "utf8"));

for (const suite of allSuites.filter(({ examples }) => examples.length > 0)) {
  withRuntime(`the examples of ${suite.spec} hold`, () => {
    const outcomes = testExamples(spec, suite, toolchain);
    expect(failuresIn(outcomes)).toEqual([]);
    if (toolchain.runtimes.length > 1)
      expect(outcomes.filter(({ status }) => status === "not run").length).toBeLessThanOrEqual(
        NOT_RUN[suite.spec] ?? 0,
      );
    expect(outcomes).toHaveLength(suite.examples.flatMap(({ flags }) => flags).length);
  });
}

test("an example calls each overload of the core families, or its entry says why none does", () => {
  const families = readdirSync("spec/builtins").map((name) => basename(name, ".yaml"));
  const model = modelOf([], (path) => !path.startsWith("spec/dialects/"));
  const { report } = auditOf(model, { filter: families, depth: "lowered" });
  const overloads = report.evidence.filter(
    ({ kind, file }) => kind === "overload" && file.startsWith("spec/builtins/"),
  );
  expect(overloads.flatMap(({ signatures }) => signatures).length).toBeGreaterThan(10_000);
  const unexplained = overloads.filter(({ shortfalls }) => shortfalls.some(({ isOpen }) => isOpen));
  expect(unexplained.flatMap(({ signatures }) => signatures)).toEqual([]);
});

const withTwoRuntimes = test.runIf(toolchain.runtimes.length > 1);

withTwoRuntimes("an example goes to the next runtime only for want of a verdict", () => {
  const [first, second] = toolchain.runtimes.map((runtime) => runtime.platform());
  const examples = [
    { code: "1 + 1 == 2" },
    { code: "1 + 1 == 3" },
    { code: "2 + 2 == 4", skip_on: { [first]: "it cannot add" } },
    { code: "2 + 2 == 5", skip_on: { [first]: "it cannot add" } },
    { code: "3 + 3 == 6", skip_on: { [first]: "it cannot add", [second]: "nor can this" } },
  ].map((example) => ({ ...example, flags: ["-cl-std=CL1.2"] }));
  const outcomes = testExamples(spec, { spec: "sums.yaml", groups: [], examples }, toolchain);
  expect(outcomes.map(({ status, runtime }) => [status, runtime])).toEqual([
    ["passed", first],
    ["failed", first],
    ["passed", second],
    ["failed", second],
    ["not run", undefined],
  ]);
  expect(outcomes[4].reason).toBe(`on ${first}, it cannot add; on ${second}, nor can this`);
});
