// What each kernel of a file needs. Every version and verdict here is one that the compiler was seen to accept.

import { DEFAULT_VERSION, SPIRV_VERSIONS } from "../../common/configuration.ts";
import { standardFor } from "../../common/dialects.ts";
import { formatVersion } from "../../common/gate.ts";
import { devicesLacking, dialectOf, type CompileOptions, type Diagnostic, type Spec } from "../../core/index.ts";
import type { Attempt, Compiled, Outcome } from "./attempt.ts";
import { needsOf, placeOf } from "./needs.ts";
import { causeOfError, type Fit, type KernelReport, type Needs, type Report } from "./report.ts";
import { Search } from "./search.ts";

type Success = Outcome & { readonly compiled: Compiled };

type Findings = { readonly report: Report } | { readonly errors: readonly Diagnostic[] };

const succeeded = (outcome: Outcome): outcome is Success => outcome.compiled !== undefined;
const versionOf = ({ options }: Outcome): string => formatVersion(options.version ?? DEFAULT_VERSION);

/** `forDevices` are the options that compile for devices, to judge the fit. Gives errors if no options make the file compile. */
export function findRequirements(
  spec: Spec,
  source: string,
  given: CompileOptions,
  forDevices?: CompileOptions,
): Findings {
  const dialect = dialectOf(spec, given);
  if (!dialect?.opencl) return requirementsAmong(spec.versions, spec, source, given, forDevices);

  // A dialect's standards go by the versions whose gates they take.
  const { opencl } = dialect;
  const { standards, driverExtension } = opencl;
  const version = (given.standard ?? given.version) === undefined ? undefined : dialect.version;
  const options = { ...given, language: dialect.name, standard: undefined, version };
  const versions = spec.versions.filter((one) => Object.values(standards).includes(one));
  const found = requirementsAmong(versions, spec, source, options, forDevices);
  if ("errors" in found) return found;
  const lacking = forDevices?.devices?.filter(({ features }) => driverExtension && !features.has(driverExtension));
  const language = {
    name: dialect.name,
    standards: Object.fromEntries(versions.map((one) => [formatVersion(one), standardFor(opencl, one) ?? ""])),
    driver_extension: driverExtension,
    devices_without: lacking?.map(({ name }) => name),
  };
  return { report: { ...found.report, language } };
}

function requirementsAmong(
  versions: readonly number[],
  spec: Spec,
  source: string,
  given: CompileOptions,
  forDevices: CompileOptions | undefined,
): Findings {
  const search = new Search(spec, source, given);
  const whole = compileWhole(search, versions, given);
  if (!succeeded(whole)) return { errors: whole.errors };
  const { roots } = search.attempt(whole.options);
  const onDevices = forDevices && search.attempt(forDevices);
  const devices = forDevices?.devices ?? [];

  const kernels = [...roots].map(([name, { at, isKernel }]): KernelReport => {
    const { lowest, tooLow, chosen } = compileRoot(search, versions, given, name, whole.options);
    const needs = needsOf(chosen.compiled);
    const obstacle = tooLow?.errors.find(({ code }) => code === "gate") ?? tooLow?.errors[0];
    const fit = onDevices && fitOf(onDevices.ofRoot(name));
    const isLacked = (need: string): boolean => devicesLacking(need, devices, spec.features).length > 0;
    return {
      name,
      kind: isKernel ? "kernel" : "function",
      ...placeOf(at, whole.compiled.sema.diagnostics.sources),
      opencl_c: { version: versionOf(lowest), causes: obstacle ? [causeOfError(obstacle)] : [] },
      compiled_as: versionOf(chosen),
      ...needs,
      device: fit && { ...fit, without: fit.fits ? irreplaceable(needs).filter(isLacked) : [] },
    };
  });
  const device = onDevices && { names: devices.map(({ name }) => name), ...fitOf(onDevices.ofFile()) };
  return { report: { format: 1, file: given.fileName ?? "", kernels, device } };
}

/** As near to a plain compile as will do. This settles which kernels there are. */
function compileWhole(search: Search, versions: readonly number[], given: CompileOptions): Outcome {
  const candidates = given.version === undefined ? versions.filter((one) => one >= DEFAULT_VERSION) : [given.version];
  // A file may test for an extension's macro, and stop or be empty without it. No gate tells which it wants.
  const withEverything: CompileOptions = { ...given, extensions: [["all", true], ...(given.extensions ?? [])] };
  const outcomes: Outcome[] = [];
  for (const start of [given, withEverything]) {
    for (const version of candidates) {
      const outcome = search.settle({ ...start, version }, (attempt) => attempt.ofFile());
      if (succeeded(outcome) && search.attempt(outcome.options).roots.size > 0) return outcome;
      outcomes.push(outcome);
    }
  }
  return outcomes.reduce((best, outcome) => (outcome.errors.length < best.errors.length ? outcome : best));
}

/** `proven` are options under which the whole file compiles. */
function compileRoot(
  search: Search,
  versions: readonly number[],
  given: CompileOptions,
  name: string,
  proven: CompileOptions,
): { lowest: Success; tooLow?: Outcome; chosen: Success } {
  const ask = (attempt: Attempt): Outcome => attempt.ofRoot(name);
  const { spirvVersion = SPIRV_VERSIONS[0] } = given;
  const compileAs = (version: number): Outcome => {
    const sparing = search.settle({ ...given, version, spirvVersion }, ask);
    const mayBeHidden = !succeeded(sparing) && sparing.refusals.length === 0;
    return mayBeHidden || (!succeeded(sparing) && version === proven.version)
      ? ask(search.attempt({ ...proven, version }))
      : sparing;
  };

  let tooLow: Outcome | undefined;
  for (const version of versions) {
    const lowest = compileAs(version);
    const chosen = succeeded(lowest) && given.version !== undefined ? compileAs(given.version) : lowest;
    if (succeeded(lowest) && succeeded(chosen)) return { lowest, tooLow, chosen };
    tooLow = lowest;
  }
  throw new Error(`'${name}' compiles with its file, but not alone`);
}

function fitOf(outcome: Outcome): Fit {
  if (succeeded(outcome)) return { fits: true, reasons: [] };
  // A gate says why. Other errors mostly follow from it.
  const gates = outcome.errors.filter(({ code }) => code === "gate");
  const reasons = (gates.length > 0 ? gates : outcome.errors).map(causeOfError);
  return { fits: false, reasons: reasons.length > 0 ? reasons : [{ message: "the preprocessor leaves it out" }] };
}

const irreplaceable = ({ features, extensions }: Needs): string[] =>
  [...features, ...extensions].flatMap(({ name, alternatives }) => (alternatives ? [] : name));
