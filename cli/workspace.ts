// What check, test and generate all start with: spec files, checked, generated and loaded as tables.

import { join, resolve } from "node:path";
import type { Suite } from "../common/suite.ts";
import type { Spec } from "../core/index.ts";
import { bundleLayer } from "../generator/bundle.ts";
import { checkSpec, SpecFaults, type CheckedSpec } from "../generator/check.ts";
import { emitCode, type EmittedCode } from "../generator/emit/code.ts";
import { readBuiltInSpec, readHeaders } from "../generator/files.ts";
import type { SpecText } from "../generator/load.ts";
import type { Fault } from "../generator/source.ts";
import { bodyFaults } from "../harness/bodies.ts";
import { changedBodyFaults } from "./changed-bodies.ts";
import { build, packageRoot } from "./installation.ts";
import { loadLayer, specOver } from "./layers.ts";
import { shippedSpec } from "./model.ts";
import { isWithin, readSpecs } from "./spec-paths.ts";

export interface Workspace {
  readonly checked: CheckedSpec;
  readonly code: EmittedCode;
  readonly bundle: string;
  readonly spec: Spec;
  /** Those of the files that were asked about. */
  readonly suites: readonly Suite[];
}

/**
 * `paths` are the files to report on, and `extra` those that they may build on. With no path, or one in the built-in
 * spec, that is read afresh; otherwise the files are a layer on the spec that the package was built with.
 */
export function openWorkspace(paths: readonly string[], extra: readonly string[] = []): Workspace {
  const root = packageRoot();
  const wanted = readSpecs(paths.length > 0 ? paths : extra);
  const outside = readSpecs([...extra, ...paths]).filter(({ path }) => !isWithin(join(root, "spec"), path));
  const isWhole = wanted.length === 0 || wanted.some(({ path }) => isWithin(join(root, "spec"), path));
  const checked = isWhole ? checkSpec([...readBuiltInSpec(root), ...outside]) : checkSpec(outside, shippedSpec());

  const code = emitCode(checked, isWhole ? readHeaders(root) : undefined);
  const bundle = bundleLayer(code, build.digest);
  const spec = specOver([loadLayer(bundle)]);
  const isWanted = (suite: Suite): boolean =>
    wanted.some(({ path }) => path === suite.spec || resolve(path) === resolve(root, suite.spec));
  const suites = checked.suites.filter((suite) => wanted.length === 0 || isWanted(suite));
  const faults = bodyFaults(spec, suites);
  if (faults.length > 0) throw new SpecFaults(faults);
  return { checked, code, bundle, spec, suites };
}

/** The layer for `compile --spec`, which needs no tests, and meets any fault in a body when it uses that body. */
export function bundleSpecs(specs: readonly SpecText[]): string {
  return bundleLayer(emitCode(checkSpec(specs, shippedSpec())), build.digest);
}

/** The last step of the build. */
export const builtInBodyFaults = (code: EmittedCode): Fault[] =>
  changedBodyFaults(specOver([]), code.spec.suites, code);
