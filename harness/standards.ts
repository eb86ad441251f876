// The generated tests of OpenCL C, in a dialect that has them all.
//
// A case was written for some version of OpenCL C, often an old one. It moves to the first of the dialect's standards
// whose version of OpenCL C gives the same answer, so OpenCL C itself says where the gates stand.

import type { OpenCLDialect } from "../common/dialects.ts";
import { formatVersion } from "../common/gate.ts";
import type { ExampleCase, MarkCase, OverloadGroup, Sample, Setup, Suite } from "../common/suite.ts";
import { compile, parseCompileFlags, type Spec } from "../core/index.ts";
import { exampleSource } from "./example-source.ts";
import { testMarks } from "./marks.ts";
import { notRun, type Outcome } from "./outcome.ts";
import { testRefused } from "./overloads.ts";
import { compileProbes, probesOf } from "./probes.ts";
import { buildSample } from "./samples.ts";

export interface MovedSuite {
  readonly suite: Suite;
  /** The calls and examples that have no place in the dialect. */
  readonly left: readonly Outcome[];
}

const NO_TOOLS = { spirvTool: (): undefined => undefined };

const hasBlock = (code: string): boolean => /\^\s*[{(]|\(\^/.test(code);

const withStandard = (flags: string, standard: string): string =>
  `-cl-std=${standard} ${flags.replace(/-cl-std=\S+ ?/, "")}`.trim();

export function movedSuite(spec: Spec, suite: Suite, { standards }: OpenCLDialect): MovedSuite {
  const left: Outcome[] = [];

  const movedFlags = (flags: string, holdsInC: (flags: string) => boolean): string | undefined => {
    const { version: own } = parseCompileFlags(flags.split(" "));
    const names = Object.keys(standards);
    const standard =
      names.find((name) => standards[name] === own) ??
      names
        .sort((a, b) => standards[b] - standards[a])
        .find((name) => holdsInC(withStandard(flags, `CL${formatVersion(standards[name])}`)));
    return standard && withStandard(flags, standard);
  };
  const moved = <One extends Pick<Setup, "flags">>(setup: One, holdsInC: (setup: One) => boolean): One[] => {
    const flags = movedFlags(setup.flags, (tried) => holdsInC({ ...setup, flags: tried }));
    return flags ? [{ ...setup, flags }] : [];
  };
  const leave = (subject: string): [] => {
    const reason = hasBlock(subject) ? "C++ has no blocks" : "no standard of the language has it";
    left.push(notRun(subject, reason));
    return [];
  };

  const movedGroup = (group: OverloadGroup): OverloadGroup[] => {
    const calls = group.calls.flatMap((line) => {
      const kept = line.overloads.split("; ").flatMap((one) => (hasBlock(one) ? leave(one) : one));
      return kept.length > 0 ? { ...line, overloads: kept.join("; ") } : [];
    });
    const probes = probesOf({ ...group, calls });
    const compiles = (setup: Setup): boolean => compileProbes(spec, probes, setup, { stopAfter: "check" }).ok;
    const accept = group.accept && moved(group.accept, compiles).at(0);
    if (group.accept && !accept) return probes.flatMap(({ signature }) => leave(signature));
    const refuse = group.refuse.flatMap((refusal) =>
      moved(refusal, (one) => testRefused(spec, probes, one).every(({ status }) => status === "passed")),
    );
    return probes.length > 0 ? [{ accept, refuse, calls }] : [];
  };

  const movedExample = (example: ExampleCase): ExampleCase[] => {
    const source = exampleSource([[example]], suite.spec);
    const compiles = (flags: string): boolean =>
      compile(spec, source, { ...parseCompileFlags(flags.split(" ")), stopAfter: "check" }).ok;
    const flags = hasBlock(example.code) ? [] : example.flags.flatMap((one) => movedFlags(one, compiles) ?? []);
    return flags.length > 0 ? [{ ...example, flags: [...new Set(flags)] }] : leave(example.code);
  };

  const needsVariableArrays = ({ declares }: Sample): boolean =>
    spec.constructs.some(({ name, gate }) => name === "variable_length_arrays" && gate === declares);
  const movedSample = <One extends Sample>(sample: One): One[] =>
    hasBlock(sample.code) || needsVariableArrays(sample)
      ? leave(sample.code)
      : moved(sample, (one) => typeof buildSample(spec, one) !== "string");

  const movedMark = ({ accept, refuse, ...rest }: MarkCase): MarkCase => {
    const mark = { ...rest, subjects: rest.subjects.filter((subject) => subject !== "block") };
    const holds = (parts: Pick<MarkCase, "accept" | "refuse">): boolean =>
      testMarks(spec, { ...suite, marks: [{ ...mark, ...parts }] }, NO_TOOLS).every(
        ({ status }) => status !== "failed",
      );
    return {
      ...mark,
      accept: accept && moved(accept, (one) => holds({ accept: one, refuse: [] })).at(0),
      refuse: refuse.flatMap((refusal) => moved(refusal, (one) => holds({ refuse: [one] }))),
    };
  };

  const { extension, groups, examples, types, program, marks } = suite;
  return {
    suite: {
      spec: suite.spec,
      extension,
      groups: groups.flatMap(movedGroup),
      examples: examples.flatMap(movedExample),
      types: types?.flatMap(movedSample),
      program: program && movedSample(program).at(0),
      marks: marks?.map(movedMark),
    },
    left,
  };
}
