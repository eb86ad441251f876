// clspec generate

import { join } from "node:path";
import { withBundle } from "../../generator/bundle.ts";
import { parseCommandLine, plural, usage } from "../command-line.ts";
import { staleGenerated, writeGenerated } from "../generated-folder.ts";
import { isCheckout, packageRoot } from "../installation.ts";
import { Exit, print, printError } from "../io.ts";
import { Reporter } from "../report.ts";
import { bundlePackage, staleBundles } from "../startup/bundle.ts";
import { watchSpecs } from "../watch.ts";
import { openWorkspace } from "../workspace.ts";

export function generateCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {
    check: { type: "boolean" },
    watch: { type: "boolean" },
    out: { type: "string" },
  });
  const { spec: specs = [], out, check = false } = values;
  if (positionals.length > 0) throw usage(`unexpected '${positionals[0]}'; spec files go after --spec`);
  if (out === undefined && (specs.length > 0 || !isCheckout())) throw usage("say where the tables go with --out DIR");
  if (!values.watch) return generateOnce(specs, out, check);

  watchSpecs(specs.length > 0 ? specs : [join(packageRoot(), "spec")], () => {
    try {
      generateOnce(specs, out, check);
    } catch (error) {
      new Reporter().failure(error);
    }
    print("watching for changes\n");
  });
  return Exit.Done;
}

/** Without `out`, this is a checkout's own spec, and the compiler is built again. */
function generateOnce(specs: readonly string[], out: string | undefined, onlyCheck: boolean): Exit {
  const root = packageRoot();
  const { checked, output, bundle } = openWorkspace(specs);
  const folder = out ?? join(root, "generated");
  const files = out === undefined ? output : withBundle(output, bundle);
  if (onlyCheck) {
    const stale = staleGenerated(folder, files).map((name) => join(out ?? "generated", name));
    // The bundles are made from generated/, so they can be judged only once that is fresh.
    if (out === undefined && stale.length === 0)
      stale.push(...staleBundles(root, checked).map((name) => join("dist", name)));
    for (const path of stale) printError(`${path}: error: out of date; run 'clspec generate'\n`);
    return stale.length > 0 ? Exit.Failed : Exit.Done;
  }

  const written = writeGenerated(folder, files);
  if (out === undefined) bundlePackage(root, checked);
  print(`${out ?? "generated"}: ${plural(written.length, "file")} changed\n`);
  return Exit.Done;
}
