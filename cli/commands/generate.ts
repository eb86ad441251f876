// clspec generate

import { statSync, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SpecFaults } from "../../generator/check.ts";
import { HEADERS_FOLDER, saveShippedSpec, stalePaths, writeGenerated } from "../../generator/files.ts";
import { parseCommandLine, plural, usage } from "../command-line.ts";
import { isCheckout, packageRoot } from "../installation.ts";
import { Exit, Failure, print, printError } from "../io.ts";
import { LAYER_FILE } from "../layers.ts";
import { isWithin } from "../spec-paths.ts";
import { bundlePackage } from "../startup/bundle.ts";
import { openWorkspace } from "../workspace.ts";

/** Editors save in several steps. */
const SETTLE_MILLISECONDS = 100;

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

  const attempt = (): void => {
    try {
      generateOnce(specs, out, check);
    } catch (error) {
      if (!(error instanceof SpecFaults || error instanceof Failure)) throw error;
      printError(`${error.message}\n`);
    }
    print("watching for changes\n");
  };
  watchPaths(specs.length > 0 ? specs : [join(packageRoot(), "spec")], attempt);
  attempt();
  return Exit.Done;
}

function generateOnce(specs: readonly string[], out: string | undefined, onlyCheck: boolean): Exit {
  const root = packageRoot();
  const workspace = openWorkspace(specs);
  const folder = out ?? join(root, "generated");
  const output = out === undefined ? workspace.output : new Map([...workspace.output, [LAYER_FILE, workspace.bundle]]);
  if (onlyCheck) {
    const stale = stalePaths(folder, output);
    for (const name of stale)
      printError(`${join(out ?? "generated", name)}: error: out of date; run 'clspec generate'\n`);
    return stale.length > 0 ? Exit.Failed : Exit.Done;
  }

  const written = writeGenerated(folder, output);
  if (out === undefined) {
    saveShippedSpec(root, workspace.checked);
    bundlePackage(root);
  }
  print(`${out ?? "generated"}: ${plural(written.length, "file")} changed\n`);
  return Exit.Done;
}

const isSource = (path: string): boolean =>
  /\.ya?ml$/.test(path) || isWithin(join(packageRoot(), HEADERS_FOLDER), path);

/** A file is watched through its folder, since many editors save by replacing it. */
function watchPaths(paths: readonly string[], onChange: () => void): void {
  let timer: NodeJS.Timeout | undefined;
  for (const path of paths) {
    const isFolder = statSync(path).isDirectory();
    watch(isFolder ? path : dirname(path), { recursive: isFolder }, (_, name) => {
      if (isFolder ? !isSource(join(path, name ?? "")) : name !== basename(path)) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLE_MILLISECONDS);
    });
  }
}
