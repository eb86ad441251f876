// generate → bundle → check the bodies. It needs no table to start, so it works with generated/ deleted.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { writeFolder, writeGenerated } from "../cli/generated-folder.ts";
import { generateCheckout } from "../cli/incremental.ts";
import { Failure } from "../cli/io.ts";
import { LastBuild } from "../cli/last-build.ts";
import { generatorDigest } from "../cli/memo.ts";
import { bundlePackage } from "../cli/startup/bundle.ts";
import { expectPassingWork } from "../cli/startup/engine.ts";
import type * as Tools from "../cli/tools.ts";
import { SpecFaults } from "../generator/check.ts";
import { pagesWithKeyTables } from "./key-tables.ts";
import { schemaTypes } from "./schema-types.ts";

const root = resolve(".");

async function build(): Promise<void> {
  const last = new LastBuild(root);
  if (last.isCurrentFor("build")) return;
  expectPassingWork();
  writeFolder("generated/schemas", await schemaTypes(), () => true);
  // A copy of the sources may come without the manual.
  if (existsSync("docs")) writeFolder(".", pagesWithKeyTables(), () => true);
  const { code, files } = generateCheckout(root, generatorDigest(root));
  writeGenerated("generated", files);
  bundlePackage(root, code);
  const tools = createRequire(import.meta.url)(resolve("dist/tools.cjs")) as typeof Tools;
  const faults = tools.workspace().builtInBodyFaults(code);
  if (faults.length > 0) throw new SpecFaults(faults);
  last.record("build", tools.sources);
}

try {
  await build();
} catch (error) {
  if (!(error instanceof SpecFaults || error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
