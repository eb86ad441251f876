// Packs the tables on standard input, and writes V8's code cache for the compiler. V8 compiles a function only when it first runs, so
// warm-up.cl is compiled first: what it exercises is what later runs start with, and what they all pay to load.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInThisContext } from "node:vm";
import type { Tables } from "../../common/tables.ts";
import { prepareHeaders, Spec } from "../../core/index.ts";
import type { TablesToPack } from "../../generator/bundle.ts";
import { build, packageRoot, packedTablesPath } from "../installation.ts";
import type * as Main from "../main.ts";
import { Memo } from "../memo.ts";
import { writeOutput } from "../output.ts";
import { cachePathOf, loadScript } from "./cached-script.ts";
import { undoTuning } from "./engine.ts";
import { packTables } from "./table-packer.ts";

const OPENCL = ["cli/startup/warm-up.cl", "-cl-std=CL1.2", "-D", "WARM_UP", "-I", "cli/startup"];
const DIALECTS = ["hip", "sycl"].map((language) => ["-x", language, `cli/startup/warm-up.${language}`]);

/** Gives what writes the bundle's cache. */
async function warmUp(bundle: string, commands: readonly string[][], output: string): Promise<() => void> {
  const path = join(__dirname, bundle);
  const { exports, script } = loadScript<typeof Main>(path, require);
  for (const words of commands) process.exitCode ||= await exports.main(["compile", ...words, "-o", output]);
  return () => writeOutput(cachePathOf(path), script.createCachedData());
}

async function writeCaches(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "clspec-"));
  const output = join(scratch, "out.spv");
  // The cache remembers which functions got baseline machine code, and every run would start by making that again.
  setFlagsFromString("--no-sparkplug");
  const writers = [await warmUp("dialects.cjs", DIALECTS, output), await warmUp("compiler.cjs", [OPENCL], output)];
  // A cache holds the flags that it was written under, and the compiles have tuned them too.
  setFlagsFromString("--sparkplug");
  undoTuning();
  writers.forEach((write) => write());
  rmSync(scratch, { recursive: true });
}

/** A passage says itself which macros it needs, so no other part of the spec can make it wrong. */
function preparedHeaders(tables: TablesToPack): ReturnType<typeof prepareHeaders> {
  const memo = new Memo<ReturnType<typeof prepareHeaders>>(packageRoot(), "headers");
  const headers = memo.get("headers", {
    // Preprocessing lowers nothing.
    run: () => ({ value: prepareHeaders(new Spec([tables as TablesToPack & Tables])), reads: [] }),
    stateOf: () => [build.sources, JSON.stringify([tables.headers, tables.dialects, tables.macros])],
  });
  memo.save();
  return headers;
}

const tables = runInThisContext(readFileSync(0, "utf8")) as TablesToPack;
writeOutput(packedTablesPath(), packTables(tables, preparedHeaders(tables)));
void writeCaches();
