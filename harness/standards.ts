// The tests of OpenCL C's builtins, in a dialect that has them all.
//
// A case was written for some version of OpenCL C, often an old one. It moves to the first of the dialect's standards
// whose version of OpenCL C gives the same answer, so OpenCL C itself says where the gates stand.

import type { OpenCLDialect } from "../common/dialects.ts";
import { formatVersion } from "../common/gate.ts";
import type { ExampleCase, OverloadGroup, Setup, Suite } from "../common/suite.ts";
import { compile, parseCompileFlags, type Spec } from "../core/index.ts";
import { exampleSource } from "./example-source.ts";
import { notRun, type Outcome } from "./outcome.ts";
import { testRefused } from "./overloads.ts";
import { compileProbes, probesOf } from "./probes.ts";

export interface MovedSuite {
  readonly suite: Suite;
  /** The calls and examples that have no place in the dialect. */
  readonly left: readonly Outcome[];
}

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
  const moved = <One extends Setup>(setup: One, holdsInC: (setup: One) => boolean): One[] => {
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

  const { extension, groups, examples } = suite;
  return {
    suite: {
      spec: suite.spec,
      extension,
      groups: groups.flatMap(movedGroup),
      examples: examples.flatMap(movedExample),
    },
    left,
  };
}
