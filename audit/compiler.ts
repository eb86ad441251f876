// Holds the spec against another compiler, by putting the spec's own tests through it.

import { availableParallelism } from "node:os";
import { didYouMean } from "../common/nearest.ts";
import { callablesOf, type Callable } from "../generator/model/catalog.ts";
import type { Model } from "../generator/model/model.ts";
import type { Progress } from "../harness/outcome.ts";
import type { Toolchain } from "../harness/toolchain.ts";
import type { Comparison, Finding } from "./finding.ts";
import { Findings, type Bench } from "./trial/bench.ts";
import { claimsOf, Pragmas, type Claim } from "./trial/claims.ts";
import { OtherCompiler } from "./trial/command.ts";
import { planExamples, runExamples } from "./trial/examples.ts";
import { planProbes, runProbes } from "./trial/probes.ts";
import { Unusable } from "./unusable.ts";

const DEFAULT_SECONDS = 20;

export interface Trial {
  /** As the user typed it. */
  readonly command: string;
  /** Names of builtins or extensions, in which `*` stands for any text. Everything if there are none. */
  readonly only?: readonly string[];
  /** The limit on one compile. */
  readonly seconds?: number;
  /** How many compiles run at once; one for each processor by default. */
  readonly jobs?: number;
  /** Gets a line of text now and then, and "" at the end. */
  readonly progress?: Progress;
}

const UNVALIDATED: Finding = {
  kind: "not run",
  subject: "spirv-val",
  detail: "no module was validated, since spirv-val is not on the PATH",
};

/** Throws Unusable if the command cannot compile anything, or a filter matches nothing. */
export function compareCompiler(model: Model, toolchain: Toolchain, trial: Trial): Comparison {
  const { command, only = [], progress = () => {} } = trial;
  const everything = callablesOf(model);
  const chosen = only.length > 0 ? [...new Set(only.flatMap((pattern) => matching(everything, pattern)))] : everything;
  const compiler = compilerOf(toolchain, trial);
  const claims = claimsOf(model, compiler);
  const findings = new Findings(compiler);
  const bench: Bench = { compiler, claims, pragmas: new Pragmas(model, everything), findings, progress };

  const probes = planProbes(model, chosen, claims);
  runProbes(bench, probes);
  const examples = planExamples(model, chosen, claims);
  runExamples(bench, toolchain.runtime, examples);
  progress("");
  return {
    against: "compiler",
    source: command,
    compared: probes.length + examples.length - findings.notRun,
    findings: [...findings.all, ...(toolchain.spirvTool("spirv-val") ? [] : [UNVALIDATED])],
  };
}

/** For reading a header as its own compiler would. */
export const askCompiler = (model: Model, toolchain: Toolchain, trial: Trial): Claim[] =>
  claimsOf(model, compilerOf(toolchain, trial));

function compilerOf(toolchain: Toolchain, trial: Trial): OtherCompiler {
  const { command, seconds = DEFAULT_SECONDS, jobs = availableParallelism() } = trial;
  return new OtherCompiler(command, toolchain, { seconds, jobs });
}

function matching(callables: readonly Callable[], pattern: string): Callable[] {
  const shape = new RegExp(`^${pattern.replace(/\W/g, (mark) => (mark === "*" ? ".*" : `[^\\w]`))}$`);
  const namesOf = ({ overload, builtin }: Callable): string[] =>
    [overload.name, builtin.place.file.document.extension ?? []].flat();
  const found = callables.filter((callable) => namesOf(callable).some((name) => shape.test(name)));
  if (found.length > 0) return found;
  throw new Unusable(`no builtin matches '${pattern}'${didYouMean(pattern, new Set(callables.flatMap(namesOf)))}`);
}
