// Chooses the compiler for a source. The one that reads C++ is a bundle of its own, which OpenCL C never pays for.

import type * as Core from "../../core/index.ts";
import { dialectOf, runPipeline, type CompileOptions, type CompileResult, type Spec } from "../../core/index.ts";
import { requireSameBuild } from "../installation.ts";
import { bundlePath, loadScript } from "./cached-script.ts";
import { expectPassingWork } from "./engine.ts";

type Compile = typeof Core.compile;

let compileDialect: Compile | undefined;

/** For that bundle itself, which need not load another. */
export function provideDialects(compile: Compile): void {
  compileDialect = compile;
}

function loadDialects(): Compile {
  const path = bundlePath(__dirname, "dialects");
  const { digest, compile } = loadScript<{ digest: string; compile: Compile }>(path, require).exports;
  requireSameBuild("dialects.cjs", digest);
  return compile;
}

export function compileSource(spec: Spec, source: string, options: CompileOptions): CompileResult {
  const compile = dialectOf(spec, options) && (compileDialect ??= loadDialects());
  expectPassingWork();
  if (compile) return compile(spec, source, options);
  // Guessing the size spares the preprocessor a wrong setting too.
  if (!source.includes("include")) options.onSizeKnown?.(source.length / 4);
  return runPipeline(spec, source, options).result;
}
