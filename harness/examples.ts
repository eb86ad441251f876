// Runs a spec file's examples once for each rule that they can reach, on the first runtime that gives a verdict.

import { guaranteed } from "../common/guarantees.ts";
import type { ExampleCase, Suite } from "../common/suite.ts";
import { compile, disassemble, parseCompileFlags, type Spec } from "../core/index.ts";
import { dialectSource, type DialectSource } from "./dialect-source.ts";
import { exampleSource, isPlain, kernelName, MEMORY_BYTES, stagesOf, VERDICT_BYTES } from "./example-source.ts";
import { lastWord, notRun, verdict, type Outcome, type Progress } from "./outcome.ts";
import { imageResource } from "./runtime/images.ts";
import type { Resource, Run, RunResult } from "./runtime/protocol.ts";
import type { Device, Runtime } from "./runtime/runtime.ts";
import { isBeyondValidator, validate, type Toolchain } from "./toolchain.ts";

const EXAMPLES_PER_KERNEL = 40;
const KERNELS_PER_MODULE = 24;

/** Examples that share a module. Each inner list shares a kernel. */
interface Batch {
  readonly flags: string;
  readonly kernels: readonly (readonly ExampleCase[])[];
}

/** One example under one command line, with what each runtime so far made of it. */
interface Trial {
  readonly example: ExampleCase;
  readonly flags: string;
  readonly tries: Outcome[];
}

/** What the outcome of one run of an example is called. */
export const subjectOf = ({ spec }: Suite, { line, code }: ExampleCase, flags: string): string =>
  `${line === undefined ? spec : `${spec}:${line}`}: ${code.trim().replace(/\s+/g, " ")} with ${flags}`;

export function testExamples(
  spec: Spec,
  suite: Suite,
  toolchain: Toolchain,
  progress: Progress = () => undefined,
): Outcome[] {
  const trials = suite.examples.flatMap((example) =>
    example.flags.map((flags): Trial => ({ example, flags, tries: [] })),
  );
  for (const runtime of trials.length > 0 ? toolchain.runtimes : []) {
    const open = trials.filter(({ tries }) => tries.every(({ status }) => status === "not run"));
    if (open.length > 0) new ExampleRunner(spec, suite, toolchain, runtime, open).run(progress);
  }
  return trials.map(({ tries }) => lastWord(tries));
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** Plain examples share kernels, each with those that the same runtimes skip. */
function inKernels(examples: readonly ExampleCase[]): ExampleCase[][] {
  const alike = new Map<string | ExampleCase, ExampleCase[]>();
  for (const example of examples) {
    const { skip_on: faults = {}, ...rest } = example;
    const key = isPlain(rest) ? JSON.stringify(faults) : example;
    if (!alike.get(key)?.push(example)) alike.set(key, [example]);
  }
  return [...alike.values()].flatMap((some) => chunks(some, EXAMPLES_PER_KERNEL));
}

function halves({ flags, kernels }: Batch): Batch[] {
  if (kernels.length > 1)
    return chunks(kernels, Math.ceil(kernels.length / 2)).map((part) => ({ flags, kernels: part }));
  return chunks(kernels[0], Math.ceil(kernels[0].length / 2)).map((part) => ({ flags, kernels: [part] }));
}

class ExampleRunner {
  private readonly trialsByFlags = new Map<string, Map<ExampleCase, Trial>>();
  private done = 0;
  private readonly device: Device | string;
  private readonly dialect: DialectSource | undefined;
  /** A batch that fails as a whole comes back in halves, until the culprits stand alone. */
  private pending: Batch[] = [];

  constructor(
    private readonly spec: Spec,
    private readonly suite: Suite,
    private readonly toolchain: Toolchain,
    private readonly runtime: Runtime,
    private readonly trials: readonly Trial[],
  ) {
    for (const trial of trials) {
      const known = this.trialsByFlags.get(trial.flags) ?? new Map<ExampleCase, Trial>();
      this.trialsByFlags.set(trial.flags, known.set(trial.example, trial));
    }
    this.device = runtime.device();
    this.dialect = dialectSource(spec, suite.dialect);
  }

  run(progress: Progress): void {
    for (const [flags, trials] of this.trialsByFlags) {
      const kernels = inKernels([...trials.keys()]);
      this.pending.push(...chunks(kernels, KERNELS_PER_MODULE).map((some) => ({ flags, kernels: some })));
    }

    while (this.pending.length > 0) {
      progress(`examples, ${this.done} of ${this.trials.length}`);
      this.execute(this.pending.splice(0, 4).flatMap((batch) => this.build(batch) ?? []));
    }
  }

  private record(example: ExampleCase, flags: string, outcome: (subject: string) => Outcome): void {
    const { tries = [] } = this.trialsByFlags.get(flags)?.get(example) ?? {};
    tries.push({ ...outcome(subjectOf(this.suite, example, flags)), runtime: this.runtime.platform() });
    this.done++;
  }

  private settle(batch: Batch, outcome: (subject: string) => Outcome): undefined {
    const examples = batch.kernels.flat();
    if (examples.length > 1) this.pending.push(...halves(batch));
    else this.record(examples[0], batch.flags, outcome);
  }

  /** The batch's module, if it is sound and there is something to run it on. */
  private build(batch: Batch): { batch: Batch; module: Uint32Array } | undefined {
    const { flags, kernels } = batch;
    const { module, diagnostics } = compile(this.spec, exampleSource(kernels, this.suite.spec, this.dialect), {
      ...parseCompileFlags(flags.split(" ")),
      suppressWarnings: true,
    });
    const validator = this.toolchain.spirvTool("spirv-val");
    const fault = module ? validator && validate(validator, module) : diagnostics[0].message;
    if (!module || (fault && !isBeyondValidator(fault)))
      return this.settle(batch, (subject) => verdict(subject, fault));

    const obstacles = kernels.map(([example]) => this.obstacle(example));
    if (obstacles.every((obstacle) => obstacle === undefined)) {
      const lacking = this.unclaimedNeeds(module).join(", ");
      if (!lacking) return { batch, module };
      return this.settle(batch, (subject) => notRun(subject, `the runtime does not claim ${lacking}`));
    }
    kernels.forEach((examples, i) => {
      for (const example of obstacles[i] ? examples : [])
        this.record(example, flags, (subject) => notRun(subject, obstacles[i] ?? ""));
    });
    const rest = kernels.filter((_, i) => obstacles[i] === undefined);
    return rest.length > 0 ? this.build({ flags, kernels: rest }) : undefined;
  }

  private obstacle({ skip_on: faults = {} }: ExampleCase): string | undefined {
    const { device } = this;
    return typeof device === "string"
      ? device
      : Object.entries(faults).find(([word]) => device.platform.includes(word))?.[1];
  }

  private execute(built: readonly { batch: Batch; module: Uint32Array }[]): void {
    const results = this.runtime.run(
      built.map(({ batch, module }) => ({
        module,
        runs: batch.kernels.map((examples, i) => runOf(examples, i, this.dialect)),
      })),
    );
    built.forEach(({ batch, module }, program) => {
      const { flags, kernels } = batch;
      const unbuilt = results[program].find((result) => "failure" in result && result.stage === "build");
      if (unbuilt && "failure" in unbuilt)
        return this.settle(batch, (subject) => this.blameBuild(subject, module, unbuilt.failure));
      results[program].forEach((result, i) => {
        if (!("failure" in result))
          return kernels[i].forEach((example, slot) =>
            this.record(example, flags, (subject) => verdict(subject, wrongValue(example, result, slot))),
          );
        const outcome = (subject: string): Outcome =>
          result.stage === "resources" ? notRun(subject, result.failure) : this.blame(subject, module, result.failure);
        return this.settle({ flags, kernels: [kernels[i]] }, outcome);
      });
    });
  }

  /** A later runtime gets only what the first could not run, which is often what it cannot build either. */
  private blameBuild(subject: string, module: Uint32Array, failure: string): Outcome {
    return this.isLater ? notRun(subject, "the runtime cannot build the module") : this.blame(subject, module, failure);
  }

  /** A runtime may refuse a module that needs something it never claimed to have. Any other refusal is a failure. */
  private blame(subject: string, module: Uint32Array, failure: string): Outcome {
    const needs = this.optionalNeeds(module);
    return needs.length > 0
      ? notRun(subject, `the runtime refuses a module that uses ${needs.join(", ")}`)
      : verdict(subject, failure);
  }

  /** Its SPIR-V extensions; or, if the runtime lacks the file's extension, the capabilities that not all devices have. */
  private optionalNeeds(module: Uint32Array): string[] {
    const listing = disassemble(module, this.spec.grammar);
    const declared = (opcode: string): string[] =>
      [...listing.matchAll(new RegExp(`${opcode} "?(\\w+)`, "g"))].map((match) => match[1]);
    const extensions = declared("OpExtension");
    const { extension } = this.suite;
    if (extensions.length > 0 || extension === undefined || this.claims.includes(extension)) return extensions;
    const basic = guaranteed(this.spec.guaranteesOf, []).capabilities;
    return declared("OpCapability").filter((name) => !basic.includes(name));
  }

  /** Narrowing down a refusal takes many builds, so a later runtime is not offered what it does not claim. */
  private unclaimedNeeds(module: Uint32Array): string[] {
    if (!this.isLater) return [];
    const { extensions, capabilities } = guaranteed(this.spec.guaranteesOf, this.claims);
    return this.optionalNeeds(module).filter((name) => !extensions.includes(name) && !capabilities.includes(name));
  }

  private get isLater(): boolean {
    return this.runtime !== this.toolchain.runtime;
  }

  private get claims(): readonly string[] {
    return typeof this.device === "string" ? [] : this.device.extensions;
  }
}

export function runOf(examples: readonly ExampleCase[], index: number, dialect?: DialectSource): Run {
  const [example] = examples;
  const { image, pipe, local, global = local ?? [1], offset } = example;
  const resources: Resource[] = [
    { buffer: new Uint8Array(VERDICT_BYTES * examples.length) },
    { buffer: new Uint8Array(MEMORY_BYTES) },
  ];
  if (image) resources.push(imageResource(image));
  if (pipe) resources.push({ pipe: { packet: pipe.type.replace(/^.*pipe /, ""), capacity: pipe.capacity } });
  const args = resources.map((_, resource) => ({ resource }));
  const launches = stagesOf(example).map((stage) => ({
    kernel: dialect?.entryPoint(kernelName(index, stage)) ?? kernelName(index, stage),
    args,
    ...(stage === "code" ? { global, local, offset } : { global: [1] }),
  }));
  return { resources, launches };
}

export function wrongValue(
  { prints }: ExampleCase,
  { buffers, printed }: Exclude<RunResult, { failure: string }>,
  slot: number,
): string | undefined {
  const [held, failed] = buffers[0].subarray(VERDICT_BYTES * slot);
  if (failed) return "the condition is false";
  if (!held) return "the kernel did not reach the condition";
  return prints === undefined || printed === prints
    ? undefined
    : `it prints ${JSON.stringify(printed)}, not ${JSON.stringify(prints)}`;
}
