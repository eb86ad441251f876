// Every SPIR-V extension that the spec can show a kernel for, and every file's own example.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { samplesOf } from "../../generator/reference/samples.ts";
import { buildSample, testProgram } from "../../harness/samples.ts";
import { validation } from "../../harness/toolchain.ts";
import { spec, toolchain, withValidator } from "../support/compiler.ts";
import { model } from "../support/model.ts";
import { allSuites, failuresIn } from "../support/suites.ts";

function moduleUsing(name) {
  for (const sample of samplesOf(model, name)) {
    const module = buildSample(spec, sample);
    if (typeof module !== "string") return module;
  }
}

withValidator("each SPIR-V extension's example declares it, in a module that spirv-val does not fault", () => {
  const outcomes = [...spec.grammar.extensions.keys()].flatMap((name) => {
    const module = moduleUsing(name);
    return module ? validation(toolchain, name, module) : [];
  });
  expect(failuresIn(outcomes)).toEqual([]);
  // The manual lists what is shipped, and claims no validation that did not happen.
  const rows = readFileSync("docs/spirv-extensions.md", "utf8").matchAll(/^\| (SPV_\w+) +\|[^|\n]*\| ([^|\n]*?) +\|/gm);
  const claims = [...rows].map(([, name, validated]) => [name, validated === "yes" ? "passed" : "not validated"]);
  const statusOf = (name) => outcomes.find(({ subject }) => subject === name)?.status;
  expect(claims.map(([name]) => [name, statusOf(name)])).toEqual(claims);
  expect(claims.length).toBeGreaterThan(40);
});

for (const suite of allSuites.filter(({ program }) => program)) {
  test(`the example of ${suite.spec} holds`, () => {
    expect(failuresIn(testProgram(spec, suite, toolchain))).toEqual([]);
  });
}
