// The compiler from end to end: text → tokens → typed tree → SPIR-V.

import { Abort, Diagnostics, type Diagnostic } from "./diagnostics/diagnostics.ts";
import { Sources, type Position, type SourceFile } from "./diagnostics/sources.ts";
import { lowerUnit } from "./lower/module.ts";
import type { CompileOptions } from "./options.ts";
import { translationUnit } from "./parse/declarations.ts";
import { Parser } from "./parse/parser.ts";
import { specCodeParser } from "./parse/spec-code.ts";
import { Includes } from "./preprocess/includes.ts";
import { prepareText } from "./preprocess/lexer.ts";
import { Preprocessor, type TokenStream } from "./preprocess/preprocessor.ts";
import { printTokens } from "./preprocess/print.ts";
import { signatureOf } from "./sema/builtin-calls.ts";
import { checkRecursion } from "./sema/call-graph.ts";
import { Atoms, type Tok } from "./preprocess/tokens.ts";
import { reflect, type Reflection } from "./reflection.ts";
import { Sema } from "./sema/sema.ts";
import { Environment } from "./spec/environment.ts";
import type { Spec } from "./spec/spec.ts";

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

const TOO_DEEP: Diagnostic = {
  severity: "error",
  code: "limit",
  message: "an expression is too deep to compile; split it up",
  notes: [],
};

/** The C++ front end is a parameter, so that a program that compiles only OpenCL C need not load it. */
export interface CxxFrontEnd {
  readonly keywords: ReadonlyMap<string, Tok>;
  read(sema: Sema, stream: TokenStream, options: CompileOptions): void;
}

export function runPipeline(
  spec: Spec,
  source: string,
  options: CompileOptions,
  cxx?: CxxFrontEnd,
): Stages & { result: CompileResult } {
  const sources = new Sources();
  const stages: Stages = { sources };
  const diagnostics = new Diagnostics(sources, options);
  let dependencies: readonly string[] = [];

  const run = (): Pick<CompileResult, "module" | "preprocessed"> => {
    const environment = new Environment(spec, options, diagnostics);
    const main = sources.add(options.fileName ?? "<source>", prepareText(source));
    const frontEnd = environment.dialect && cxx;
    const includes = new Includes(sources, options, environment);
    const preprocessor = new Preprocessor(environment, diagnostics, includes, undefined, new Atoms(frontEnd?.keywords));
    dependencies = includes.paths;
    const stream = (stages.stream = preprocessor.run([commandLine(sources, options, environment), main]));
    if (options.stopAfter === "preprocess") return { preprocessed: printTokens(stream, sources) };

    const sema = (stages.sema = new Sema(environment, diagnostics, specCodeParser));
    if (frontEnd) frontEnd.read(sema, stream, options);
    else translationUnit(new Parser(sema, stream));
    checkRecursion(sema.unit, options.library, diagnostics);
    if (diagnostics.errorCount > 0 || options.stopAfter === "check") return {};
    return { module: lowerUnit(sema, options, stream.pragmas.forbidsContraction) };
  };

  let output: ReturnType<typeof run> = {};
  try {
    output = run();
  } catch (error) {
    // The parser limits nesting, but a long chain of unlike operators makes a deep tree without any.
    if (error instanceof RangeError && /call stack/.test(error.message)) diagnostics.all.push(TOO_DEEP);
    else if (!(error instanceof Abort)) throw error;
  }
  const ok = !diagnostics.all.some(({ severity }) => severity === "error");
  const builtinCalls: CompileResult["builtinCalls"] = () =>
    (stages.sema?.builtins.uses ?? []).map(({ overload, at }) => ({
      ...sources.position(at),
      signature: signatureOf(overload),
    }));
  const reflection = (): Reflection | undefined => (ok && stages.sema ? reflect(stages.sema) : undefined);
  return {
    ...stages,
    result: { ok, ...(ok ? output : {}), diagnostics: diagnostics.all, dependencies, builtinCalls, reflection },
  };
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
