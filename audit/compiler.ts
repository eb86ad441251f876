// Holds the spec against another compiler, by putting the spec's own tests through it.

import { availableParallelism } from "node:os";
import { didYouMean } from "../common/nearest.ts";
import type { Spec } from "../core/index.ts";
import type { Tally } from "../generated/schemas/audit.ts";
import type { Overload } from "../generator/model/builtins.ts";
import { callablesOf, groupBy, type Callable } from "../generator/model/catalog.ts";
import type { Model } from "../generator/model/model.ts";
import type { Progress } from "../harness/outcome.ts";
import type { Runtime } from "../harness/runtime/runtime.ts";
import type { Toolchain } from "../harness/toolchain.ts";
import { UseFinder } from "./evidence/uses.ts";
import type { Comparison, Finding } from "./finding.ts";
import type { Candidate } from "./trial/candidate.ts";
import { claimsOf, Pragmas, versionsToTry, type Claim } from "./trial/claims.ts";
import { CommandCompiler } from "./trial/command.ts";
import { describeDevice, DriverCompiler } from "./trial/driver.ts";
import { planExamples, runExamples, withRealCalls } from "./trial/examples.ts";
import { missingMacros, testsByExtension, undescribed } from "./trial/extensions.ts";
import { Verdicts, type Test } from "./trial/verdicts.ts";
import { planProbes, runProbes } from "./trial/probes.ts";
import type { Bench } from "./trial/sifting.ts";
import { Unusable } from "./unusable.ts";

const DEFAULT_SECONDS = 20;

export interface Trial {
  /** Names of builtins or extensions, in which `*` stands for any text. Everything if there are none. */
  readonly only?: readonly string[];
  /** The model's tables. Without them, an example counts for every overload that it may be calling. */
  readonly spec?: Spec;
  /** The limit on one compile, and on one run. */
  readonly seconds?: number;
  /** Gets a line of text now and then, and "" at the end. */
  readonly progress?: Progress;
  /** Gets each fault as soon as it is found. */
  readonly onFinding?: (finding: Finding) => void;
}

export interface CommandTrial extends Trial {
  /** As the user typed it. */
  readonly command: string;
  /** How many compiles run at once; one for each processor by default. */
  readonly jobs?: number;
}

export interface DriverTrial extends Trial {
  /** The paths of headers that every program includes first. */
  readonly includes?: readonly string[];
}

export interface TrialResult {
  readonly comparison: Comparison;
  /** The words that ask `clspec audit` for this trial. */
  readonly options: readonly string[];
  /** What the tests of these overloads showed. The tally counts only those that the compiler claims. */
  about(overloads: readonly Overload[]): { tally: Tally; findings: Finding[] };
}

const UNVALIDATED: Finding = {
  kind: "not run",
  subject: "spirv-val",
  detail: "no module was validated, since spirv-val is not on the PATH",
};

/** Throws Unusable if the command cannot compile anything, or a filter matches nothing. */
export function compareCompiler(model: Model, toolchain: Toolchain, trial: CommandTrial): TrialResult {
  const chosen = choose(model, trial);
  const compiler = compilerOf(model, toolchain, trial);
  const { about, summary } = putOnTrial(model, compiler, chosen, trial, true);
  const isUnvalidated = compiler.writesSpirv && !toolchain.spirvTool("spirv-val");
  const findings = [...summary.findings, ...(isUnvalidated ? [UNVALIDATED] : [])];
  const options = ["--compiler", trial.command];
  return { about, options, comparison: { against: "compiler", source: trial.command, ...summary, findings } };
}

/** Unless builtins are asked for by name, a driver is held only to what it claims, and not to a compiler's own names. */
export function compareRuntime(model: Model, runtime: Runtime, trial: DriverTrial): TrialResult {
  const { only = [], seconds = DEFAULT_SECONDS, includes = [] } = trial;
  const isNamed = only.length > 0;
  const chosen = choose(model, trial).filter((callable) => isNamed || !isReserved(callable));
  const driver = new DriverCompiler(runtime, seconds, includes.map((path) => `#include "${path}"\n`).join(""));
  const { about, summary } = putOnTrial(model, driver, chosen, trial, isNamed);
  const options = ["--runtime", runtime.name, ...includes.flatMap((path) => ["--include", path])];
  return { about, options, comparison: { against: "runtime", source: runtime.name, ...summary } };
}

/** For reading a header as its own compiler would. */
export const askCompiler = (model: Model, toolchain: Toolchain, trial: CommandTrial): Claim[] =>
  claimsOf(model, compilerOf(model, toolchain, trial));

function putOnTrial(
  model: Model,
  candidate: Candidate,
  chosen: readonly Callable[],
  { only = [], spec, progress = () => {}, onFinding = () => {} }: Trial,
  triesUnclaimed: boolean,
): Pick<TrialResult, "about"> & { summary: Omit<Comparison, "against" | "source"> } {
  const claims = claimsOf(model, candidate);
  const probes = planProbes(model, chosen, claims).filter(({ excuse }) => triesUnclaimed || !excuse);
  const planned = planExamples(model, chosen, claims);
  const examples = spec ? withRealCalls(new UseFinder(model, spec), planned) : planned;
  const tests = [...probes, ...examples];
  const isWhole = only.length === 0;
  const extensions = new Map(
    [...testsByExtension(model, claims, tests)].filter(([, own]) => isWhole || own.length > 0),
  );

  const verdicts = new Verdicts(candidate, onFinding);
  for (const finding of missingMacros(model, candidate, claims))
    if (extensions.has(finding.subject)) verdicts.add(finding);
  const pragmas = new Pragmas(model, callablesOf(model));
  const bench: Bench = { candidate, pragmas, verdicts, progress, spoilers: new Map() };
  runProbes(bench, probes);
  runExamples(bench, examples);
  progress("");

  const device = examples.length > 0 ? candidate.device() : "";
  const summary = {
    ...(typeof device !== "string" && { device: describeDevice(device) }),
    builtins: [...groupBy(tests, ({ name }) => name)].map(([name, own]) => verdicts.tally(name, own)),
    extensions: [...extensions].map(([name, own]) => {
      const tally = verdicts.tally(name, own);
      return verdicts.has("no macro", name) ? { ...tally, faulty: [name, ...tally.faulty] } : tally;
    }),
    compared: verdicts.settled,
    findings: [...verdicts.findings, ...(isWhole ? undescribed(model, candidate) : [])],
  };
  return { summary, about: lookupIn(verdicts, tests) };
}

function lookupIn(verdicts: Verdicts, tests: readonly Test[]): TrialResult["about"] {
  const calls = tests.flatMap((test) => test.overloads.map((overload) => ({ test, overload })));
  const byOverload = groupBy(calls, ({ overload }) => overload);
  return (overloads) => {
    const own = [...new Set(overloads.flatMap((overload) => byOverload.get(overload) ?? []).map(({ test }) => test))];
    const claimed = own.filter(({ excuse }) => !excuse);
    return { tally: verdicts.tally("", claimed), findings: verdicts.findingsOf([...new Set([...claimed, ...own])]) };
  };
}

function compilerOf(model: Model, toolchain: Toolchain, trial: CommandTrial): CommandCompiler {
  const { command, seconds = DEFAULT_SECONDS, jobs = availableParallelism() } = trial;
  return new CommandCompiler(command, versionsToTry(model), toolchain, { seconds, jobs });
}

const isReserved = ({ overload, builtin }: Callable): boolean =>
  overload.name.startsWith("__") && builtin.place.file.document.extension === undefined;

function choose(model: Model, { only = [] }: Trial): Callable[] {
  const everything = callablesOf(model);
  return only.length > 0 ? [...new Set(only.flatMap((pattern) => matching(everything, pattern)))] : everything;
}

function matching(callables: readonly Callable[], pattern: string): Callable[] {
  const shape = new RegExp(`^${pattern.replace(/\W/g, (mark) => (mark === "*" ? ".*" : `[^\\w]`))}$`);
  const namesOf = ({ overload, builtin }: Callable): string[] =>
    [overload.name, builtin.place.file.document.extension ?? []].flat();
  const found = callables.filter((callable) => namesOf(callable).some((name) => shape.test(name)));
  if (found.length > 0) return found;
  throw new Unusable(`no builtin matches '${pattern}'${didYouMean(pattern, new Set(callables.flatMap(namesOf)))}`);
}
