// What the commands that ask the spec start with.

import { join } from "node:path";
import { checkSpec } from "../generator/check.ts";
import { loadShippedSpec, readBuiltInSpec } from "../generator/files.ts";
import { resolveModel, type Model } from "../generator/model/model.ts";
import { Faults, type SpecFile } from "../generator/source.ts";
import { packageRoot, requireSameBuild } from "./installation.ts";
import { isWithin, readSpecs } from "./spec-paths.ts";

export const shippedSpec = (): SpecFile[] =>
  loadShippedSpec(packageRoot(), (digest) => requireSameBuild("spec.json", digest));

/**
 * The built-in spec with the files of `--spec` over it. Throws SpecFaults if those have faults. A path into the
 * built-in spec has that read afresh; otherwise it is taken as the package was built with it.
 */
export function loadModel(specPaths: readonly string[] = []): Model {
  const root = packageRoot();
  const given = readSpecs(specPaths);
  const outside = given.filter(({ path }) => !isWithin(join(root, "spec"), path));
  if (outside.length < given.length) return checkSpec([...readBuiltInSpec(root), ...outside]).model;
  const shipped = shippedSpec();
  // The model that checks a layer leaves out the built-in builtins that it cannot clash with.
  const layer = outside.length > 0 ? checkSpec(outside, shipped).files : [];
  return resolveModel([...shipped, ...layer], new Faults());
}
