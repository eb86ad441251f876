// Packs the tables, and writes V8's code cache for the compiler. V8 compiles a function only when it first runs, so
// warm-up.cl is compiled first: what it exercises is what later runs start with, and what they all pay to load.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { renderDiagnostic, Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { packedTablesPath } from "../installation.ts";
import type * as Main from "../main.ts";
import { writeOutput } from "../output.ts";
import { cachePathOf, loadScript } from "./cached-script.ts";
import { loadWholeCompiler } from "./dialects.ts";
import { packTables } from "./packed-tables.ts";

async function warmUp(compiler: string): Promise<void> {
  const { exports, script } = loadScript<typeof Main>(compiler, require);
  const scratch = mkdtempSync(join(tmpdir(), "clspec-"));
  const flags = ["-cl-std=CL1.2", "-D", "WARM_UP", "-I", "cli/startup", "-o", join(scratch, "out.spv")];
  // The cache remembers which functions got baseline machine code, and every run would start by making that again.
  setFlagsFromString("--no-sparkplug");
  process.exitCode = await exports.main(["compile", "cli/startup/warm-up.cl", ...flags]);
  const whole = loadWholeCompiler();
  for (const language of ["hip", "sycl"]) {
    const source = readFileSync(`cli/startup/warm-up.${language}`, "utf8");
    const { diagnostics } = whole.exports.compile(new Spec([tables]), source, { language });
    for (const diagnostic of diagnostics) console.error(renderDiagnostic(diagnostic));
  }
  setFlagsFromString("--sparkplug");
  writeOutput(cachePathOf(join(__dirname, "dialects.cjs")), whole.script.createCachedData());
  rmSync(scratch, { recursive: true });
  writeOutput(cachePathOf(compiler), script.createCachedData());
}

writeOutput(packedTablesPath(), packTables({ ...tables, lines: SPEC_LINES }));
void warmUp(join(__dirname, "compiler.cjs"));
