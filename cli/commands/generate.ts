// clspec generate

import { dirname, join, resolve } from "node:path";
import { PROJECT_FILE } from "../../generator/spec-names.ts";
import { bundleLayer, withBundle } from "../../generator/bundle.ts";
import { SpecFaults } from "../../generator/check.ts";
import type { EmittedCode } from "../../generator/emit/code.ts";
import type * as Generator from "../../generator/generate.ts";
import { changedBodyFaults } from "../changed-bodies.ts";
import { parseCommandLine, plural, usage } from "../command-line.ts";
import { staleGenerated, writeGenerated } from "../generated-folder.ts";
import { generateCheckout } from "../incremental.ts";
import { build, isCheckout, packageRoot } from "../installation.ts";
import { Exit, Failure, print, printError, statIfPresent } from "../io.ts";
import { LastBuild } from "../last-build.ts";
import { loadLayer, specOver } from "../layers.ts";
import type * as Project from "../project/index.ts";
import { Reporter } from "../report.ts";
import { bundlePackage, staleBundles } from "../startup/bundle.ts";
import { watchSources } from "../watch.ts";
import { openWorkspace } from "../workspace.ts";

const OPTIONS = {
  check: { type: "boolean" },
  watch: { type: "boolean" },
  out: { type: "string" },
  project: { type: "string" },
  "out-dir": { type: "string" },
  depfile: { type: "string" },
  stamp: { type: "string" },
} as const;

// These two load ts-morph, which a checkout's own build seldom needs.
const generate: typeof Generator.generate = (...args) =>
  (require("../../generator/generate.ts") as typeof Generator).generate(...args);
const generateProject: typeof Project.generateProject = (run) =>
  (require("../project/index.ts") as typeof Project).generateProject(run);

export function generateCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, OPTIONS);
  const { spec: specs = [], out, check = false, watch = false, ...ofProject } = values;
  if (positionals.length > 0)
    throw usage(`unexpected '${positionals[0]}'; spec files go after --spec, and a project file after --project`);
  const [projectFlag] = Object.keys(ofProject);
  const namesTables = specs.length > 0 || out !== undefined;
  if (namesTables && projectFlag)
    throw usage(`--${projectFlag} is for a project file, which stands in place of --spec and --out`);

  if (!namesTables && (projectFlag || statIfPresent(PROJECT_FILE))) {
    const project = projectAt(ofProject.project ?? PROJECT_FILE);
    const run: Project.ProjectRun = {
      project,
      outputFolder: resolve(ofProject["out-dir"] ?? dirname(project)),
      onlyCheck: check,
      depfile: ofProject.depfile && resolve(ofProject.depfile),
      stamp: ofProject.stamp && resolve(ofProject.stamp),
    };
    return watch ? keepDoing([project], (onSources) => generateProject({ ...run, onSources })) : generateProject(run);
  }

  if (out === undefined && specs.length > 0) throw usage("say where the tables go with --out DIR");
  if (out === undefined && !isCheckout())
    throw usage(`there is no ${PROJECT_FILE} here; write one, or say where the tables go with --out DIR`);
  const isOwnSpec = specs.length === 0 && isCheckout();
  const work = (): Exit => {
    if (check || !isOwnSpec) return generateAfresh(specs, out, check);
    return out === undefined ? rebuild() : generateOwnInto(out);
  };
  return watch ? keepDoing(specs.length > 0 ? specs : [join(packageRoot(), "spec")], work) : work();
}

/** A folder stands for the project file in it. */
function projectAt(given: string): string {
  const path = statIfPresent(given)?.isDirectory() ? join(given, PROJECT_FILE) : given;
  if (!statIfPresent(path)) throw new Failure(`there is no project file '${path}'`);
  return resolve(path);
}

function keepDoing(paths: readonly string[], work: Parameters<typeof watchSources>[1]): Exit {
  watchSources(paths, (follow) => {
    try {
      work(follow);
    } catch (error) {
      new Reporter().failure(error);
    }
    print("watching for changes\n");
  });
  return Exit.Done;
}

/** A checkout's own spec, checked as far as an edit since its last build can have reached. */
function generateOwn(): { code: EmittedCode; files: Generator.GeneratedFiles; bundle: string } {
  const { code, files } = generateCheckout(packageRoot(), build.generator);
  const bundle = bundleLayer(code, build.digest);
  const faults = changedBodyFaults(specOver([loadLayer(bundle)]), code.spec.suites, code);
  if (faults.length > 0) throw new SpecFaults(faults);
  return { code, files, bundle };
}

function generateOwnInto(out: string): Exit {
  const { files, bundle } = generateOwn();
  return reportWritten(out, writeGenerated(out, withBundle(files, bundle)));
}

/** Builds the compiler again with it. */
function rebuild(): Exit {
  const root = packageRoot();
  const last = new LastBuild(root);
  if (last.isCurrentFor(build.sources)) return reportWritten("generated", []);
  const { code, files } = generateOwn();
  const written = writeGenerated(join(root, "generated"), files);
  bundlePackage(root, code);
  last.record(build.sources);
  return reportWritten("generated", written);
}

/** Without `out`, this checks a checkout's own files. */
function generateAfresh(specs: readonly string[], out: string | undefined, onlyCheck: boolean): Exit {
  const root = packageRoot();
  const { checked, code, bundle } = openWorkspace(specs);
  const output = generate(checked, root, code);
  if (out !== undefined && !onlyCheck) return reportWritten(out, writeGenerated(out, withBundle(output, bundle)));

  const files = out === undefined ? output : withBundle(output, bundle);
  const stale = staleGenerated(out ?? join(root, "generated"), files).map((name) => join(out ?? "generated", name));
  // The bundles are made from generated/, so they can be judged only once that is fresh.
  if (out === undefined && stale.length === 0)
    stale.push(...staleBundles(root, code).map((name) => join("dist", name)));
  for (const path of stale) printError(`${path}: error: out of date; run 'clspec generate'\n`);
  return stale.length > 0 ? Exit.Failed : Exit.Done;
}

function reportWritten(folder: string, names: readonly string[]): Exit {
  print(`${folder}: ${plural(names.length, "file")} changed\n`);
  return Exit.Done;
}
