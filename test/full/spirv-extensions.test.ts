// Every SPIR-V extension that the spec can show a kernel for, and every file's own example.

import { expect, test } from "vitest";
import { samplesOf } from "../../generator/reference/samples.ts";
import { buildSample, testProgram } from "../../harness/samples.ts";
import { validation } from "../../harness/toolchain.ts";
import { spec, toolchain } from "../support/compiler.ts";
import { model } from "../support/model.ts";
import { allSuites, failuresIn } from "../support/suites.ts";

function moduleUsing(name) {
  for (const sample of samplesOf(model, name)) {
    const module = buildSample(spec, sample);
    if (typeof module !== "string") return module;
  }
}

test("each SPIR-V extension's example declares it, in a module that spirv-val does not fault", () => {
  const outcomes = [...spec.grammar.extensions.keys()].flatMap((name) => {
    const module = moduleUsing(name);
    return module ? validation(toolchain, name, module) : [];
  });
  expect(failuresIn(outcomes)).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(15);
});

for (const suite of allSuites.filter(({ program }) => program)) {
  test(`the example of ${suite.spec} holds`, () => {
    expect(failuresIn(testProgram(spec, suite, toolchain))).toEqual([]);
  });
}
