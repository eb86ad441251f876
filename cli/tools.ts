// The entry of dist/tools.cjs: every command but `compile`, and what `compile --spec` needs when its cache misses.

import type { Suite } from "../common/suite.ts";
import { checkSpec } from "../generator/check.ts";
import { loadShippedSpec } from "../generator/files.ts";
import { generate } from "../generator/generate.ts";
import type { SpecText } from "../generator/load.ts";
import type { Fault } from "../generator/source.ts";
import { bodyFaults } from "../harness/bodies.ts";
import { auditCommand } from "./audit.ts";
import { checkCommand } from "./check.ts";
import { explainCommand } from "./explain.ts";
import { exportCommand } from "./export.ts";
import { generateCommand } from "./generate.ts";
import { importCommand } from "./import.ts";
import { packageRoot } from "./installation.ts";
import { runCommand } from "./run.ts";
import type { Exit } from "./io.ts";
import { bundleLayer } from "./layer-bundle.ts";
import { specOver } from "./layers.ts";
import { newCommand } from "./new.ts";
import { requiresCommand } from "./requires.ts";
import { testCommand } from "./test.ts";

const COMMANDS: Readonly<Record<string, (words: readonly string[]) => Exit>> = {
  audit: auditCommand,
  check: checkCommand,
  explain: explainCommand,
  export: exportCommand,
  generate: generateCommand,
  import: importCommand,
  new: newCommand,
  requires: requiresCommand,
  test: testCommand,
  run: runCommand,
};

export const run = (command: string, words: readonly string[]): Exit => COMMANDS[command](words);

export function bundleSpecs(specs: readonly SpecText[]): string {
  const checked = checkSpec(specs, loadShippedSpec(packageRoot()));
  return bundleLayer(generate({ ...checked, suites: [] }, packageRoot()), false);
}

/** The last step of the build. */
export const builtInBodyFaults = (suites: readonly Suite[]): Fault[] => bodyFaults(specOver([]), suites);
