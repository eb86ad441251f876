// The second half of a trial: the spec's examples, compiled by the other compiler, must hold on a real runtime.

import { holds } from "../../common/gate.ts";
import type { ExampleCase } from "../../common/suite.ts";
import { parseCompileFlags } from "../../core/index.ts";
import { groupBy, type Callable } from "../../generator/model/catalog.ts";
import { shareOf } from "../../generator/model/example-share.ts";
import type { Model } from "../../generator/model/model.ts";
import { examplesOf } from "../../generator/model/test-cases.ts";
import { compares, exampleSource, isPlain } from "../../harness/example-source.ts";
import { chunks, runOf, wrongValue } from "../../harness/examples.ts";
import { INPUT_NAME } from "../../harness/pool/pool.ts";
import type { RunResult } from "../../harness/runtime/protocol.ts";
import type { Runtime } from "../../harness/runtime/runtime.ts";
import { inWaves, isOneBuiltin, partsOf, type Bench, type Test } from "./bench.ts";
import type { Claim } from "./claims.ts";
import type { Fault, Unit } from "./command.ts";

const EXAMPLES_PER_MODULE = 48;

/** Example `i` of a batch starts on line (i + 1) * this, so that an error's line tells whose it is. */
const LINES_PER_EXAMPLE = 1000;

export interface ExampleTest extends Test {
  readonly example: ExampleCase;
  readonly claim: Claim;
  readonly buildOptions: readonly string[];
}

/** The examples that call one of `callables`, each in the first version in which the compiler claims that builtin. */
export function planExamples(model: Model, callables: readonly Callable[], claims: readonly Claim[]): ExampleTest[] {
  const claimedIn = (own: readonly Callable[]): Claim[] =>
    claims.filter(({ claimed }) => own.some(({ overload }) => holds(overload.gate, claimed)));

  return [...groupBy(callables, ({ builtin }) => builtin)].flatMap(([builtin, ofEntry]) => {
    const byName = groupBy(ofEntry, ({ overload }) => overload.name);
    const open = new Map([...byName].map(([name, own]) => [name, claimedIn(own)]));
    if ([...open.values()].every((some) => some.length === 0)) return [];
    const nameIn = ({ code, before, after }: ExampleCase): string | undefined =>
      [code, before, after]
        .join(" ")
        .match(/\w+/g)
        ?.find((word) => open.has(word));
    return shareOf(examplesOf(model, builtin).filter(nameIn)).flatMap((example) => {
      const name = nameIn(example);
      if (name === undefined || example.flags.length === 0) return [];
      const {
        version = 0,
        buildOptions = [],
        extensions = [],
        target,
      } = parseCompileFlags(example.flags[0].split(" "));
      const fits = ({ version: own, claimed }: Claim): boolean =>
        own >= version &&
        (target ?? claimed.choices.triple) === claimed.choices.triple &&
        extensions.every(([feature, on]) => on || !claimed.has(feature));
      const claim = open.get(name)?.find(fits);
      return claim ? { name, example, claim, buildOptions } : [];
    });
  });
}

export function runExamples(bench: Bench, runtime: Runtime, tests: readonly ExampleTest[]): void {
  if (tests.length === 0) return;
  const device = runtime.device();
  if (typeof device === "string") return bench.findings.skip(tests, device);
  const isTrusted = ({ example }: ExampleTest): boolean =>
    !Object.keys(example.skip_on ?? {}).some((word) => device.platform.includes(word));
  bench.findings.skip(
    tests.filter((test) => !isTrusted(test)),
    "the runtime is known to get them wrong",
  );

  const runner = new ExampleRunner(bench, runtime);
  const alike = groupBy(
    runner.withSoundChecks(tests.filter(isTrusted)),
    ({ claim, buildOptions }) => `${claim.version} ${buildOptions}`,
  );
  const batches = [...alike.values()].flatMap((same) => chunks(same, EXAMPLES_PER_MODULE));
  inWaves(bench, "examples", batches, (wave) => runner.run(wave));
}

type Batch = ExampleTest[];

/** Plain examples share the first kernel. */
function kernelsOf(batch: Batch): Batch[] {
  const plain = batch.filter(({ example }) => isPlain(example));
  const others = batch.filter(({ example }) => !isPlain(example));
  return [...(plain.length > 0 ? [plain] : []), ...chunks(others, 1)];
}

/** Each step returns the batches to try again. */
class ExampleRunner {
  constructor(
    private readonly bench: Bench,
    private readonly runtime: Runtime,
  ) {}

  /** Leaves out the examples whose checks fail even around no builtin, so that none is blamed for that. */
  withSoundChecks(tests: readonly ExampleTest[]): ExampleTest[] {
    const controlOf = ({ example }: ExampleTest): string => (compares(JSON.stringify(example)) ? "same(1.0f, 1)" : "1");
    const groups = [...groupBy(tests, (test) => `${test.claim.version} ${controlOf(test)}`).values()];
    const controls = groups.map(([test]) => ({ ...test, example: { line: 0, flags: [], code: controlOf(test) } }));
    const attempts = this.bench.compiler.build(controls.map((control) => this.unitOf([control])));
    return groups.flatMap((group, index) => {
      const attempt = attempts[index];
      if (attempt instanceof Uint32Array) return group;
      this.bench.findings.skip(group, `the code that checks their results fails: ${attempt.detail}`);
      return [];
    });
  }

  run(wave: readonly Batch[]): Batch[] {
    const attempts = this.bench.compiler.build(wave.map((batch) => this.unitOf(batch)));
    const built = wave.flatMap((batch, i) =>
      attempts[i] instanceof Uint32Array ? { batch, module: attempts[i] } : [],
    );
    const results = this.runtime.run(
      built.map(({ batch, module }) => ({
        module,
        runs: kernelsOf(batch).map((tests, index) =>
          runOf(
            tests.map(({ example }) => example),
            index,
          ),
        ),
      })),
    );
    return [
      ...attempts.flatMap((attempt, i) => (attempt instanceof Uint32Array ? [] : this.afterFault(wave[i], attempt))),
      ...built.flatMap(({ batch }, i) => this.afterRun(batch, results[i])),
    ];
  }

  private unitOf(batch: Batch): Unit {
    const kernels = kernelsOf(batch).map((tests) =>
      tests.map((test) => ({ ...test.example, line: (batch.indexOf(test) + 1) * LINES_PER_EXAMPLE })),
    );
    return this.bench.pragmas.unit(batch[0].claim, exampleSource(kernels, INPUT_NAME), batch[0].buildOptions);
  }

  private report(kind: string, test: ExampleTest, detail: string): void {
    const code = test.example.code.trim().replace(/\s+/g, " ");
    this.bench.findings.add(kind, test, `${code}: ${detail}`, this.unitOf([test]));
  }

  /** An example may use more than the compiler claims, and the probes say what is undeclared. */
  private afterFault(batch: Batch, { kind, detail, errors }: Fault): Batch[] {
    const blamed = new Set([...(errors?.keys() ?? [])].map((line) => batch[Math.floor(line / LINES_PER_EXAMPLE) - 1]));
    const refused = kind === "refused" && batch.length === 1 ? batch : batch.filter((test) => blamed.has(test));
    if (refused.length > 0) {
      this.bench.findings.skip(refused, "the compiler refuses them");
      return [batch.filter((test) => !refused.includes(test))];
    }
    if (batch.length > 1) return partsOf(batch);
    this.report(kind, batch[0], detail);
    return [];
  }

  /** The module is valid, so a runtime that cannot run it says nothing about the compiler. */
  private afterRun(batch: Batch, results: readonly RunResult[]): Batch[] {
    const failed = kernelsOf(batch).flatMap((tests, index) => {
      const result = results[index];
      if ("failure" in result) return tests;
      tests.forEach((test, slot) => {
        const detail = wrongValue(test.example, result, slot);
        if (detail !== undefined) this.report("wrong value", test, detail);
      });
      return [];
    });
    if (!isOneBuiltin(failed)) return partsOf(failed);
    this.bench.findings.skip(failed, "the runtime cannot run the module");
    return [];
  }
}
