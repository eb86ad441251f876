import { expect } from "vitest";
import { testMarks } from "../../harness/marks.ts";
import { testOverloads } from "../../harness/overloads.ts";
import { testTypes } from "../../harness/samples.ts";
import { movedSuite } from "../../harness/standards.ts";
import { spec, toolchain, withValidator } from "../support/compiler.ts";
import { allSuites, failuresIn, suites } from "../support/suites.ts";

for (const suite of allSuites.filter(({ groups }) => groups.length > 0)) {
  withValidator(`each overload of ${suite.spec} is gated and lowered as it says`, () => {
    const outcomes = testOverloads(spec, suite, toolchain);
    expect(failuresIn(outcomes)).toEqual([]);
    expect(outcomes.length).toBeGreaterThan(0);
  });
}

for (const suite of suites.filter(({ marks }) => marks)) {
  withValidator(`each attribute and pragma of ${suite.spec} is gated and emits what it says`, () => {
    const outcomes = testMarks(spec, suite, toolchain);
    expect(failuresIn(outcomes)).toEqual([]);
    expect(outcomes.length).toBeGreaterThanOrEqual(suite.marks.length);
  });
}

withValidator("each type that the spec defines can be used", () => {
  const outcomes = suites.flatMap((suite) => testTypes(spec, suite, toolchain));
  expect(failuresIn(outcomes)).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(40);
});

withValidator("each form of a builtin gives a valid module for spirv32 too", () => {
  const narrow = ({ accept, calls }) => {
    const isPortable = accept && !accept.flags.includes("--target");
    // A few exist only where pointers have 64 bits, and one of each line is enough here.
    const firsts = calls
      .map((line) => ({ ...line, overloads: line.overloads.split("; ")[0] }))
      .filter(({ overloads }) => !/ as_\w+_t\(/.test(overloads));
    return isPortable
      ? { accept: { ...accept, flags: `${accept.flags} --target=spirv32` }, refuse: [], calls: firsts }
      : [];
  };
  const outcomes = suites.flatMap((suite) =>
    testOverloads(spec, { ...suite, groups: suite.groups.flatMap(narrow) }, toolchain),
  );
  expect(failuresIn(outcomes)).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(1000);
});

withValidator(
  "the builtins are gated and lowered alike in C++ for OpenCL, in a sample of a quarter of the groups",
  () => {
    const firsts = ({ calls, ...group }) => ({
      ...group,
      calls: calls.map((line) => ({ ...line, overloads: line.overloads.split("; ")[0] })),
    });
    const outcomes = suites.flatMap((written, index) => {
      const groups = written.groups.filter((_, i) => (i + index) % 4 === 0).map(firsts);
      const { suite } = movedSuite(spec, { ...written, groups, examples: [] }, spec.dialects.get("clcpp").opencl);
      return testOverloads(spec, suite, toolchain);
    });
    expect(failuresIn(outcomes)).toEqual([]);
    expect(outcomes.filter(({ subject }) => subject.includes("CLC++")).length).toBeGreaterThan(300);
  },
);
