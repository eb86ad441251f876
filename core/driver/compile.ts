// The compiler with every language that it reads.

import { cxxFrontEnd } from "../front/cxx/index.ts";
import type { Spec } from "../spec/spec.ts";
import type { CompileOptions } from "./options.ts";
import { runPipeline, type CompileResult, type Stages } from "./pipeline.ts";

export type { CompileResult, Stages };

/** Throws OptionError for an option that the spec does not know. Faults in the source come back as diagnostics. */
export function compile(spec: Spec, source: string, options: CompileOptions = {}): CompileResult {
  return compileInStages(spec, source, options).result;
}

export function compileInStages(
  spec: Spec,
  source: string,
  options: CompileOptions,
): Stages & { result: CompileResult } {
  return runPipeline(spec, source, options, cxxFrontEnd);
}
