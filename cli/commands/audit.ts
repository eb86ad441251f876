// clspec audit

import { extname, resolve } from "node:path";
import { parseBaseline, regressions, unguarded } from "../../audit/baseline.ts";
import { askCompiler, compareCompiler, compareRuntime, type Trial } from "../../audit/compiler.ts";
import { itemsOf, namesOf, reportOf, subjectsOf, type Audit } from "../../audit/coverage.ts";
import { DeviceSupport } from "../../audit/devices.ts";
import { gatherEvidence } from "../../audit/evidence/gather.ts";
import { Ledger } from "../../audit/evidence/ledger.ts";
import type { Comparison } from "../../audit/finding.ts";
import { compareGrammar } from "../../audit/grammar.ts";
import { groupSubjects, type Group } from "../../audit/groups.ts";
import { compareHeader } from "../../audit/header.ts";
import { inOpenCL, takeInventory } from "../../audit/inventory.ts";
import { provenanceOf } from "../../audit/provenance.ts";
import { compareRegistry } from "../../audit/registry.ts";
import { MARKDOWN, renderDocument, TEXT } from "../../audit/render/document.ts";
import { renderPage } from "../../audit/render/page.ts";
import { failureText, programOf } from "../../audit/render/wording.ts";
import type { FullReport } from "../../audit/report.ts";
import { Selection } from "../../audit/selection.ts";
import type { Claim } from "../../audit/trial/claims.ts";
import { driversNamed } from "../../audit/trial/driver.ts";
import { Unusable } from "../../audit/unusable.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { Spec } from "../../core/index.ts";
import type { Model } from "../../generator/model/model.ts";
import { findToolchain } from "../../harness/toolchain.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { loadDevices } from "../devices.ts";
import { build, packageRoot } from "../installation.ts";
import { Exit, Failure, printError, readIfPresent, readText } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { loadModel } from "../model.ts";
import { refuseToReplaceInput, writeOutput } from "../output.ts";
import { Progress } from "../progress.ts";

const OPTIONS = {
  format: { type: "string" },
  output: { type: "string", short: "o", default: "-" },
  baseline: { type: "string" },
  validate: { type: "boolean" },
  run: { type: "boolean" },
  device: { type: "string", multiple: true },
  registry: { type: "string", multiple: true },
  grammar: { type: "string", multiple: true },
  header: { type: "string", multiple: true },
  compiler: { type: "string", multiple: true },
  runtime: { type: "string", multiple: true },
  include: { type: "string", multiple: true },
  timeout: { type: "string" },
  jobs: { type: "string", short: "j" },
} as const;

type Values = ReturnType<typeof parseCommandLine<typeof OPTIONS>>["values"];
type Renderer = (audit: Audit, report: FullReport) => string;

const RENDERERS: ReadonlyMap<string, Renderer> = new Map<string, Renderer>([
  ["text", (audit, report) => renderDocument(packageRoot(), TEXT, audit, report)],
  ["json", (_, report) => `${JSON.stringify(report, undefined, 2)}\n`],
  ["markdown", (audit, report) => renderDocument(packageRoot(), MARKDOWN, audit, report)],
  ["html", (audit, report) => renderPage(packageRoot(), audit, report)],
]);

const FORMAT_BY_SUFFIX: Readonly<Record<string, string>> = { ".json": "json", ".md": "markdown", ".html": "html" };

export function auditCommand(words: readonly string[]): Exit {
  const { positionals: filter, values } = parseCommandLine(words, OPTIONS);
  const render = RENDERERS.get(values.format ?? FORMAT_BY_SUFFIX[extname(values.output)] ?? "text");
  if (!render) throw usage("--format takes text, json, markdown or html");
  const baseline =
    values.baseline === undefined ? undefined : reading(values.baseline, (text) => parseBaseline(text, filter));

  const audit = takeAudit(new Selection(filter), values);
  const report = reportOf(audit);
  writeOutput(values.output, render(audit, report));

  for (const failure of report.failures) {
    const { file, line, code } = failure;
    printError(`${file}:${line}: error: ${failureText(failure)}\n${TEXT.code(code)}\n`);
  }
  const losses = baseline ? regressions(baseline, audit, report) : [];
  for (const loss of losses) printError(`${values.baseline}: error: ${loss}\n`);
  const skipped = baseline && unguarded(baseline, report);
  if (skipped) {
    const option = skipped === "executed" ? "--run" : "--validate";
    printError(`${values.baseline}: warning: it says what was ${skipped}, which is compared only with ${option}\n`);
  }
  return report.failures.length + losses.length > 0 ? Exit.Failed : Exit.Done;
}

/** What is quick comes first, so that a mistake shows before the long runs start. */
function takeAudit(selection: Selection, values: Values): Audit {
  const limits = { seconds: positive("timeout", values.timeout), jobs: positive("jobs", values.jobs) };
  const includes = includesOf(values);
  const model = loadModel(values.spec);
  const spec = tablesOf(values);
  const devices = values.device ? supportOn(values.device, model, spec) : [];
  const everything = groupSubjects(model, takeInventory(model));
  const groups = selection.narrow(everything);
  const items = itemsOf(groups);

  const names = new Set(namesOf(items));
  const toolchain = findToolchain(packageRoot());
  const drivers = new Set(values.runtime?.flatMap((name) => driversNamed(toolchain.drivers, name)));
  const [command] = values.header ? (values.compiler ?? []) : [];
  const claims = command === undefined ? undefined : askCompiler(model, toolchain, { command, ...limits });
  const fromFiles = compareFiles(model, values, claims).map((comparison) => ({
    ...comparison,
    // A header that was not read in full casts doubt on whatever was selected.
    findings: comparison.findings.filter(
      ({ kind, subject }) => selection.has(subject) || names.has(subject) || kind === "not understood",
    ),
  }));
  refuseStrays(selection, everything, fromFiles);
  refuseToReplaceInput(values.output);

  const progress = new Progress();
  const trialOf = (source: string): Trial => ({
    only: namesToTry(selection, groups),
    spec,
    seconds: limits.seconds,
    progress: progress.show,
    onFinding({ kind, subject, detail }) {
      progress.clear();
      printError(`${source}: ${kind}: ${subject}: ${detail}\n`);
    },
  });
  const trials = [
    ...(values.compiler ?? []).map((command) =>
      compareCompiler(model, toolchain, { ...trialOf(programOf(command)), command, jobs: limits.jobs }),
    ),
    ...[...drivers].map((driver) => compareRuntime(model, driver, { ...trialOf(driver.name), includes })),
  ];
  const comparisons = [...fromFiles, ...trials.map(({ comparison }) => comparison)];
  const ledger = new Ledger(values.run ? "executed" : values.validate ? "validated" : "lowered");
  gatherEvidence({ model, spec, toolchain, ledger }, subjectsOf(groups), progress.show);
  const provenance = provenanceOf(build.version, model, toolchain, ledger.depth);
  return {
    filter: selection.patterns,
    specFiles: values.spec,
    groups,
    devices,
    comparisons,
    trials,
    ledger,
    provenance,
  };
}

function includesOf({ include = [], runtime }: Values): string[] {
  if (include.length > 0 && !runtime) throw usage("--include is for --runtime; give a compiler its own flag instead");
  for (const path of include) readText(path);
  return include.map((path) => resolve(path));
}

/** `claims` are those of the compiler that the headers belong to. */
function compareFiles(model: Model, values: Values, claims: readonly Claim[] | undefined): Comparison[] {
  const { registry = [], grammar = [], header = [] } = values;
  return [
    ...registry.map((path) => reading(path, (text) => compareRegistry(model, path, text))),
    ...grammar.map((path) => reading(path, (text) => compareGrammar(model, path, text))),
    ...header.map((path) =>
      compareHeader(model, tablesOf(values), { path, text: readText(path), readFile: readIfPresent, claims }),
    ),
  ];
}

const tablesOf = ({ spec = [] }: Values): Spec => loadSpec(spec, []);

const supportOn = (devices: readonly string[], model: Model, spec: Spec): DeviceSupport[] =>
  loadDevices(devices, spec).map((device) => new DeviceSupport(model, spec, device));

function reading<Result>(path: string, work: (text: string) => Result): Result {
  try {
    return work(readText(path));
  } catch (error) {
    throw error instanceof Unusable ? new Failure(`cannot use '${path}': ${error.message}`) : error;
  }
}

/** A name that matches nothing would give an empty report, which looks like a clean one. */
function refuseStrays(selection: Selection, groups: readonly Group[], comparisons: readonly Comparison[]): void {
  const subjects = comparisons.flatMap(({ findings }) => findings.map(({ subject }) => subject));
  const items = itemsOf(groups);
  const builtins = new Set([...items.map(({ overload }) => overload.name), ...namesOf(subjectsOf(groups))]);
  const names = [...groups.map(({ name }) => name), ...builtins, ...subjects];
  const [stray] = selection.strays(names);
  if (stray === undefined) return;
  const hint = names.some((name) => name.includes(stray)) ? `; try '*${stray}*'` : "";
  throw usage(`no builtin, family, feature or extension is named '${stray}'${didYouMean(stray, names) || hint}`);
}

/** A trial knows builtins and the extensions that declare them, but not families or features. */
function namesToTry(selection: Selection, groups: readonly Group[]): string[] {
  if (selection.patterns.length === 0) return [];
  const names = inOpenCL(itemsOf(groups)).map(({ builtin, overload }) => {
    const { extension } = builtin.place.file.document;
    return extension !== undefined && selection.has(extension) ? extension : overload.name;
  });
  if (names.length === 0) throw usage("the names given have no builtin to try with --compiler or --runtime");
  return [...new Set(names)];
}

function positive(option: string, text: string | undefined): number | undefined {
  if (text === undefined || /^[1-9]\d{0,5}$/.test(text)) return text === undefined ? undefined : Number(text);
  throw usage(`--${option} takes a whole number above 0`);
}
