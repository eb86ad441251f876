// The compiler from end to end: text → tokens → typed tree → SPIR-V.

import { Abort, Diagnostics, type Diagnostic } from "../base/diagnostics.ts";
import { Sources, type Location, type Position, type SourceFile } from "../base/sources.ts";
import { openclFrontEnd, specCodeParser } from "../front/c/index.ts";
import { checkDivergentReturns } from "../front/shared/analysis/divergent-returns.ts";
import { checkRecursion } from "../front/shared/analysis/recursion.ts";
import type { FrontEnd } from "../front/shared/front-end.ts";
import { signatureOf } from "../front/shared/sema/builtin-calls.ts";
import { Sema } from "../front/shared/sema/sema.ts";
import { Linter } from "../front/shared/warnings/index.ts";
import { ModuleLowering } from "../lower/module.ts";
import type { SpecialisationConstant } from "../lower/specialisation.ts";
import { Atoms } from "../preprocess/atoms.ts";
import { Includes } from "../preprocess/includes.ts";
import { prepareText } from "../preprocess/lexer.ts";
import { Preprocessor, type TokenStream } from "../preprocess/preprocessor.ts";
import { printTokens } from "../preprocess/print.ts";
import type { Dialect } from "../spec/dialect.ts";
import { Environment } from "../spec/environment.ts";
import type { Spec } from "../spec/spec.ts";
import { BeyondSpirv } from "../spirv/words.ts";
import type { CompileOptions } from "./options.ts";
import { reflect, type Reflection } from "./reflection.ts";

export interface CompileResult {
  /** Whether there was no error. */
  readonly ok: boolean;
  /** Present after a whole compile without errors. */
  readonly module?: Uint32Array;
  /** Present if the compile stopped after preprocessing. */
  readonly preprocessed?: string;
  readonly diagnostics: readonly Diagnostic[];
  /** The files that were included. */
  readonly dependencies: readonly string[];
  /** What a host needs to launch the kernels. Present after a compile without errors, unless it stopped at -E. */
  reflection(): Reflection | undefined;
  /** The overload that each call to a builtin resolved to. */
  builtinCalls(): (Position & { readonly signature: string })[];
}

/** What a compile has built so far. Tools that ask about a program read it, even if errors stopped the compile. */
export interface Stages {
  readonly sources: Sources;
  stream?: TokenStream;
  sema?: Sema;
}

export function runPipeline(
  spec: Spec,
  source: string,
  options: CompileOptions,
  /** A parameter, so that a program that compiles only OpenCL C need not load it. */
  cxx?: (dialect: Dialect) => FrontEnd,
): Stages & { result: CompileResult } {
  const sources = new Sources();
  const stages: Stages = { sources };
  const diagnostics = new Diagnostics(sources, options);
  let specConstants: ReadonlyMap<number, SpecialisationConstant> = new Map();
  let dependencies: readonly string[] = [];

  const run = (): Pick<CompileResult, "module" | "preprocessed"> => {
    if (options.warnings) diagnostics.checkFlags();
    const environment = new Environment(spec, options, diagnostics);
    const main = sources.add(options.fileName ?? "<source>", prepareText(source));
    const frontEnd = (environment.dialect && cxx?.(environment.dialect)) ?? openclFrontEnd;
    const includes = new Includes(sources, options, environment);
    const atoms = new Atoms(frontEnd.keywords, frontEnd.intrinsics);
    const preprocessor = new Preprocessor(environment, diagnostics, includes, undefined, atoms);
    dependencies = includes.paths;
    const stream = (stages.stream = preprocessor.run([commandLine(sources, options, environment), main]));
    if (options.stopAfter === "preprocess")
      return { preprocessed: printTokens(stream, sources, !options.omitsLineMarkers) };

    options.onSizeKnown?.(stream.tokens.length >> 1);
    const sema = (stages.sema = new Sema(environment, diagnostics, specCodeParser));
    const { parser, read } = frontEnd.reader(sema, stream, options);
    sema.follow(parser, options.suppressWarnings ? undefined : new Linter(sema, parser, stream, main));
    options.observer?.startReading?.(parser, stream);
    withinMeans(diagnostics, read, () => parser.at || main.base);

    sema.lint?.finish();
    checkRecursion(sema, options.library);
    if (diagnostics.errorCount === 0 && !options.suppressWarnings) checkDivergentReturns(sema);
    if (diagnostics.errorCount > 0 || options.stopAfter === "check") return {};
    const lowering = new ModuleLowering(sema, options);
    specConstants = lowering.specialisation.bySpecId;
    const module = withinMeans(
      diagnostics,
      () => lowering.run(),
      () => lowering.module.requirements.at || main.base,
    );
    return { module };
  };

  let output: ReturnType<typeof run> = {};
  try {
    output = run();
  } catch (error) {
    if (!(error instanceof Abort)) throw error;
  }
  const ok = !diagnostics.all.some(({ severity }) => severity === "error");
  const builtinCalls: CompileResult["builtinCalls"] = () =>
    (stages.sema?.builtins.uses ?? [])
      .filter(({ overload }) => !overload.form.row.extends)
      .map(({ overload, at }) => ({
        ...sources.position(at),
        signature: signatureOf(overload),
      }));
  const reflection = (): Reflection | undefined =>
    ok && stages.sema ? reflect(stages.sema, specConstants) : undefined;
  const result: CompileResult = { ok, diagnostics: diagnostics.all, dependencies, builtinCalls, reflection };
  return { sources, stream: stages.stream, sema: stages.sema, result: ok ? Object.assign(result, output) : result };
}

const OUT_OF_STACK = "this is too deep or too long to compile; split it up";

export const ranOutOfStack = ({ diagnostics }: Pick<CompileResult, "diagnostics">): boolean =>
  diagnostics.at(-1)?.message === OUT_OF_STACK;

/**
 * Input within every stated limit can still use up the stack, as a chain of 10,000 typedefs does, or outgrow a module.
 * That becomes an error at the place that `work` had reached.
 */
function withinMeans<Result>(diagnostics: Diagnostics, work: () => Result, reached: () => Location): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof BeyondSpirv) diagnostics.fatal("limit", reached(), error.message);
    if (error instanceof Error && /call stack|much recursion/.test(error.message))
      diagnostics.fatal("limit", reached(), OUT_OF_STACK);
    throw error;
  }
}

/** -D, -U and -include as the directives that they stand for. */
function commandLine(
  sources: Sources,
  { macros = [], forcedIncludes = [] }: CompileOptions,
  { dialect }: Environment,
): SourceFile {
  // The comment keeps a value's trailing backslash from joining the next line.
  const definitions = macros.map(([name, value]) =>
    value === null ? `#undef ${name}` : `#define ${name} ${value.split("\n")[0]}${value.endsWith("\\") ? "/**/" : ""}`,
  );
  return sources.add(
    "<command line>",
    [
      ...definitions,
      ...(dialect?.prelude ?? []).map((path) => `#include <${path}>`),
      ...forcedIncludes.map((path) => `#include "${path}"`),
    ].join("\n"),
  );
}
