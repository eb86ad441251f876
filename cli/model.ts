// What the commands that ask the spec start with.

import { join } from "node:path";
import { checkSpec, modelOver } from "../generator/check.ts";
import { loadShippedSpec, readBuiltInSpec } from "../generator/files.ts";
import type { Model } from "../generator/model/model.ts";
import type { SpecFile } from "../generator/source.ts";
import { packageRoot, requireSameBuild } from "./installation.ts";
import { isWithin, readSpecs } from "./spec-paths.ts";

let shipped: readonly SpecFile[] | undefined;

export const shippedSpec = (): readonly SpecFile[] =>
  (shipped ??= loadShippedSpec(packageRoot(), (digest) => requireSameBuild("spec.json", digest)));

/**
 * The built-in spec with the files of `--spec` over it. Throws SpecFaults if those have faults. A path into the
 * built-in spec has that read afresh; otherwise it is taken as the package was built with it.
 */
export function loadModel(specPaths: readonly string[] = []): Model {
  const root = packageRoot();
  const given = readSpecs(specPaths);
  const outside = given.filter(({ path }) => !isWithin(join(root, "spec"), path));
  if (outside.length < given.length) return checkSpec([...readBuiltInSpec(root), ...outside]).model;
  return modelOver(shippedSpec(), outside);
}
