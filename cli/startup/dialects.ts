// Chooses the compiler for a source. The one that reads C++ is a bundle of its own, which OpenCL C never pays for.

import { dialectOf, runPipeline, type CompileOptions, type CompileResult, type Spec } from "../../core/index.ts";
import { requireSameBuild } from "../installation.ts";
import { bundlePath, loadScript, type Loaded } from "./cached-script.ts";
import { expectLongWork } from "./engine.ts";
import type * as Whole from "./whole-compiler.ts";

let whole: Loaded<typeof Whole> | undefined;

export function loadWholeCompiler(): Loaded<typeof Whole> {
  whole ??= loadScript<typeof Whole>(bundlePath(__dirname, "dialects"), require);
  requireSameBuild("dialects.cjs", whole.exports.digest);
  return whole;
}

export function compileSource(spec: Spec, source: string, options: CompileOptions): CompileResult {
  if (!dialectOf(spec, options)) return runPipeline(spec, source, options).result;
  const { compile } = loadWholeCompiler().exports;
  // A dialect's headers alone are long work.
  expectLongWork();
  return compile(spec, source, options);
}
