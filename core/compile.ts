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
import { Preprocessor } from "./preprocess/preprocessor.ts";
import { printTokens } from "./preprocess/print.ts";
import { signatureOf } from "./sema/builtin-calls.ts";
import { checkRecursion, isExported, isLibrary } from "./sema/call-graph.ts";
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
  /** The overload that each call to a builtin resolved to. */
  builtinCalls(): (Position & { readonly signature: string })[];
}

/** Throws OptionError for an option that the spec does not know. Faults in the source come back as diagnostics. */
export function compile(spec: Spec, source: string, options: CompileOptions = {}): CompileResult {
  const sources = new Sources();
  const diagnostics = new Diagnostics(sources, options);
  const includes = new Includes(sources, options);
  let sema: Sema | undefined;

  const run = (): Pick<CompileResult, "module" | "preprocessed"> => {
    const environment = new Environment(spec, options, diagnostics);
    const main = sources.add(options.fileName ?? "<source>", prepareText(source));
    const stream = new Preprocessor(environment, diagnostics, includes).run([commandLine(sources, options), main]);
    if (options.stopAfter === "preprocess") return { preprocessed: printTokens(stream, sources) };

    sema = new Sema(environment, diagnostics, specCodeParser);
    translationUnit(new Parser(sema, stream));
    const exports = isLibrary(sema.unit, options.library);
    checkRecursion(
      sema.unit.functions.filter((one) => one.isKernel || one.block || (exports && isExported(one))),
      diagnostics,
    );
    if (diagnostics.errorCount > 0 || options.stopAfter === "check") return {};
    return { module: lowerUnit(sema, options, stream.pragmas.forbidsContraction) };
  };

  let output: ReturnType<typeof run> = {};
  try {
    output = run();
  } catch (error) {
    if (!(error instanceof Abort)) throw error;
  }
  const ok = diagnostics.errorCount === 0;
  return {
    ok,
    ...(ok ? output : {}),
    diagnostics: diagnostics.all,
    dependencies: includes.paths,
    builtinCalls: () =>
      (sema?.builtins.uses ?? []).map(({ overload, at }) => ({
        ...sources.position(at),
        signature: signatureOf(overload),
      })),
  };
}

/** -D, -U and -include as the directives that they stand for. */
function commandLine(sources: Sources, { macros = [], forcedIncludes = [] }: CompileOptions): SourceFile {
  // The comment keeps a value's trailing backslash from joining the next line.
  const definitions = macros.map(([name, value]) =>
    value === null ? `#undef ${name}` : `#define ${name} ${value.split("\n")[0]}${value.endsWith("\\") ? "/**/" : ""}`,
  );
  return sources.add(
    "<command line>",
    [...definitions, ...forcedIncludes.map((path) => `#include "${path}"`)].join("\n"),
  );
}
