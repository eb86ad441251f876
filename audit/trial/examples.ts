// The second half of a trial: the spec's examples, compiled by the other compiler, must hold on a real runtime.

import { holds } from "../../common/gate.ts";
import type { ExampleCase } from "../../common/suite.ts";
import { parseCompileFlags } from "../../core/index.ts";
import { groupBy, type Callable } from "../../generator/model/catalog.ts";
import { shareOf } from "../../generator/model/example-share.ts";
import type { Model } from "../../generator/model/model.ts";
import { coveringExamplesOf } from "../../generator/model/test-cases.ts";
import { compares, exampleSource, isPlain } from "../../harness/example-source.ts";
import { chunks, runOf, wrongValue } from "../../harness/examples.ts";
import { INPUT_NAME } from "../../harness/pool/pool.ts";
import type { UseFinder } from "../evidence/uses.ts";
import type { Execution, Fault, Unit } from "./candidate.ts";
import type { Claim } from "./claims.ts";
import type { Test } from "./verdicts.ts";
import { Sifter, type Bench, type Failure, type Stage } from "./sifting.ts";

/** Example `i` of a batch starts on line (i + 1) * this, so that an error's line tells whose it is. */
const LINES_PER_EXAMPLE = 1000;

export interface ExampleTest extends Test {
  readonly example: ExampleCase;
  readonly buildOptions: readonly string[];
}

/** The examples that call one of `callables`, each in the first version in which the compiler claims what it calls. */
export function planExamples(model: Model, callables: readonly Callable[], claims: readonly Claim[]): ExampleTest[] {
  const claimedIn = new Map(
    callables.map(({ overload }) => [overload, claims.filter(({ claimed }) => holds(overload.gate, claimed))]),
  );
  const open = callables.filter(({ overload }) => claimedIn.get(overload)?.length);

  return [...new Set(open.map(({ builtin }) => builtin))].flatMap((builtin) => {
    const tests = coveringExamplesOf(model, builtin).flatMap(({ example, covered }): ExampleTest | [] => {
      const chosen = covered.flatMap(([, overload]) => (claimedIn.has(overload) ? overload : []));
      const words = [example.code, example.before, example.after].join(" ").match(/\w+/g);
      const name = words?.find((word) => chosen.some(({ name }) => name === word));
      if (name === undefined || example.flags.length === 0) return [];

      const {
        version = 0,
        buildOptions = [],
        extensions = [],
        target,
      } = parseCompileFlags(example.flags[0].split(" "));
      const overloadsIn = (claim: Claim): Test["overloads"] =>
        chosen.filter((overload) => words?.includes(overload.name) && claimedIn.get(overload)?.includes(claim));
      const fits = ({ version: own, claimed }: Claim): boolean =>
        own >= version &&
        (target ?? claimed.choices.triple) === claimed.choices.triple &&
        extensions.every(([feature, on]) => on || !claimed.has(feature));
      const claim = claims.find((one) => fits(one) && overloadsIn(one).some((overload) => overload.name === name));
      if (!claim) return [];
      return { stage: "examples", name, entry: builtin, overloads: overloadsIn(claim), example, claim, buildOptions };
    });
    const share = new Set(shareOf(tests.map(({ example }) => example)));
    // A share may pass over some of an entry's names, and each builtin needs a verdict.
    return [...groupBy(tests, ({ name }) => name).values()].flatMap((own) => {
      const shared = own.filter(({ example }) => share.has(example));
      return shared.length > 0 ? shared : own.slice(0, 1);
    });
  });
}

/** Narrows each test to the overloads that clspec resolves its calls to, so that a fault on one type is not another's. */
export function withRealCalls(finder: UseFinder, tests: readonly ExampleTest[]): ExampleTest[] {
  const alike = groupBy(tests, ({ entry, example }) => `${entry.place.file.path} ${example.flags[0]}`);
  const calls = new Map(
    [...alike.values()].flatMap((some) => {
      const examples = some.map(({ example }) => example);
      const found = finder.callsOfEach(some[0].entry.place.file, examples, examples[0].flags[0]);
      return some.map((test, index) => [test, found[index]] as const);
    }),
  );
  return tests.map((test) => {
    const overloads = test.overloads.filter((one) => calls.get(test)?.some(({ overload }) => overload === one));
    return overloads.length > 0 ? { ...test, overloads } : test;
  });
}

export function runExamples(bench: Bench, tests: readonly ExampleTest[]): void {
  const { candidate, verdicts } = bench;
  if (tests.length === 0) return;
  const device = candidate.device();
  if (typeof device === "string") return verdicts.skip(tests, device);

  const isDoubtful = ({ example }: ExampleTest): boolean =>
    !candidate.ownsDevice && Object.keys(example.skip_on ?? {}).some((word) => device.platform.includes(word));
  verdicts.skip(tests.filter(isDoubtful), "the runtime is known to get them wrong");
  const stage = new Running(bench);
  new Sifter(bench, stage, stage.withSoundChecks(tests.filter((test) => !isDoubtful(test)))).run();
}

type Batch = readonly ExampleTest[];

/** Plain examples share the first kernel. */
function kernelsOf(batch: Batch): Batch[] {
  const plain = batch.filter(({ example }) => isPlain(example));
  const others = batch.filter(({ example }) => !isPlain(example));
  return [...(plain.length > 0 ? [plain] : []), ...chunks(others, 1)];
}

class Running implements Stage<ExampleTest> {
  readonly batchSize = 48;
  readonly takesScouts = false;

  constructor(private readonly bench: Bench) {}

  /** Leaves out the examples whose checks fail even around no builtin, so that none is blamed for that. */
  withSoundChecks(tests: readonly ExampleTest[]): ExampleTest[] {
    const controlOf = ({ example }: ExampleTest): string => (compares(JSON.stringify(example)) ? "same(1.0f, 1)" : "1");
    const groups = [...groupBy(tests, (test) => `${test.claim.version} ${controlOf(test)}`).values()];
    const controls = groups.map(([test]) => ({ ...test, example: { line: 0, flags: [], code: controlOf(test) } }));
    const faults = this.bench.candidate.check(controls.map((control) => this.unitOf([control])));
    return groups.flatMap((group, index) => {
      const fault = faults[index];
      if (fault) this.bench.verdicts.skip(group, `the code that checks their results fails: ${fault.detail}`);
      return fault ? [] : group;
    });
  }

  settingOf({ claim, buildOptions }: ExampleTest): string {
    return `${claim.version} ${buildOptions.join()}`;
  }

  attempt(batches: readonly Batch[]): Failure<ExampleTest>[] {
    const outcomes = this.bench.candidate.execute(
      batches.map((batch) => ({
        unit: this.unitOf(batch),
        runs: kernelsOf(batch).map((tests, index) =>
          runOf(
            tests.map(({ example }) => example),
            index,
          ),
        ),
      })),
    );
    return outcomes.flatMap((outcome, i) =>
      Array.isArray(outcome) ? this.judge(batches[i], outcome) : { tests: batches[i], cause: outcome },
    );
  }

  testAt(batch: Batch, line: number): ExampleTest | undefined {
    return batch[Math.floor(line / LINES_PER_EXAMPLE) - 1];
  }

  /** An example may use more than the compiler claims, and the probes say what is undeclared. */
  blame(test: ExampleTest, fault: Fault): void {
    if (fault.kind === "refused") this.bench.verdicts.skip([test], "the compiler refuses them");
    else this.report(test, fault.kind, fault);
  }

  private judge(batch: Batch, executions: readonly Execution[]): Failure<ExampleTest>[] {
    const failures = kernelsOf(batch).flatMap((tests, index) => {
      const execution = executions[index];
      if (typeof execution === "string" || "kind" in execution) return { tests, cause: execution };
      tests.forEach((test, slot) => {
        const detail = wrongValue(test.example, execution, slot);
        if (detail === undefined) this.bench.verdicts.pass([test]);
        else this.report(test, "wrong value", { detail });
      });
      return [];
    });
    // A module that the runtime cannot build gives all of its kernels the same reason.
    return [...groupBy(failures, ({ cause }) => cause)].map(([cause, same]) => ({
      cause,
      tests: same.flatMap(({ tests }) => tests),
    }));
  }

  private unitOf(batch: Batch): Unit {
    const kernels = kernelsOf(batch).map((tests) =>
      tests.map((test) => ({ ...test.example, line: (batch.indexOf(test) + 1) * LINES_PER_EXAMPLE })),
    );
    return this.bench.pragmas.unit(batch[0].claim, exampleSource(kernels, INPUT_NAME), batch[0].buildOptions);
  }

  private report(test: ExampleTest, kind: string, { detail, message }: Omit<Fault, "kind">): void {
    const { code, local, global = local ?? [1] } = test.example;
    const range = `global size ${global.join("×")}${local ? ` and local size ${local.join("×")}` : ""}`;
    const launch = `// Run with zeroed buffers and ${range}. verdicts_[1] is set where the condition is false.\n`;
    const { verdicts } = this.bench;
    const other = code.match(/\w+(?=\()/g)?.find((name) => name !== test.name && verdicts.has(kind, name));
    const doubt = other ? ` (it also calls ${other}, which has such a finding)` : "";
    verdicts.fail(test, kind, { detail: `${code.trim().replace(/\s+/g, " ")}: ${detail}${doubt}`, message }, () => {
      const unit = this.unitOf([test]);
      return { ...unit, source: launch + unit.source };
    });
  }
}
