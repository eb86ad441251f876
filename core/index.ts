// The only door into the core. A bundler keeps just what its entry reaches, so a plain compile pays for no more.

// Compiling.
export { Abort, type Diagnostic, type Note, type Range } from "./base/diagnostics.ts";
export { renderJson, renderSarif } from "./base/formats.ts";
export { LIMITS } from "./base/limits.ts";
export { isOptionError, OptionError } from "./base/option-error.ts";
export { renderDiagnostic } from "./base/render.ts";
export type { Location, Position, Sources } from "./base/sources.ts";
export { compile, compileInStages } from "./driver/compile.ts";
export { Arguments, parseCompileFlags, readCompileFlag } from "./driver/flags.ts";
export { readHeader } from "./driver/header.ts";
export { isVendorOption, optionsForDriver, readOptionString, type OptionString } from "./driver/option-string.ts";
export type { CompileOptions } from "./driver/options.ts";
export { ranOutOfStack, runPipeline, type CompileResult } from "./driver/pipeline.ts";
export { plainWriter } from "./driver/plain/writer.ts";
export type { KernelReflection, Layout, ParameterReflection, Reflection } from "./driver/reflection.ts";
export { splitFlags } from "./driver/split-flags.ts";
export { BUILT_IN_HEADERS } from "./preprocess/includes.ts";
export { dialectOf, type Dialect } from "./spec/dialect.ts";
export { Spec, type NamedForm } from "./spec/spec.ts";

// Packing the tables.
export { prepareHeaders } from "./driver/prepare-headers.ts";
export { Grammar } from "./spec/grammar.ts";
export { LayeredTable } from "./spec/text-table.ts";

// Devices.
export { deviceOptions } from "./driver/device-options.ts";
export {
  deviceOf,
  isObject,
  parseJson,
  ProfileError,
  profileOptions,
  readProfile,
  type Profile,
} from "./driver/device-profile.ts";
export { devicesLacking, namesOf, type Device } from "./spec/devices.ts";

// Reading modules and their numbers.
export { floatFromBits, floatToBits, roundFloat } from "./base/arithmetic.ts";
export { disassemble } from "./spirv/disassemble.ts";
export { decodeString } from "./spirv/words.ts";

// Watching a compile, and lowering part of its program.
export type { Observer } from "./driver/observer.ts";
export type { References } from "./front/shared/front-end.ts";
export { Scope, type Entity, type Tag } from "./front/shared/sema/scope.ts";
export type { Sema } from "./front/shared/sema/sema.ts";
export { isExported, isLibrary, linkName } from "./ir/linkage.ts";
export { quoted } from "./ir/spell.ts";
export { ExprKind, type Expr, type FunctionDecl, type TranslationUnit } from "./ir/tree.ts";
export { ERROR, type Type } from "./ir/types.ts";
export { ModuleLowering } from "./lower/module.ts";
export type { ModuleNeed } from "./spec/options.ts";
export type { Requirements } from "./spirv/requirements.ts";

// What an editor asks.
export { analyze, type Analysis, type Inclusion } from "./driver/editing/analysis.ts";
export { readCommand, type Command, type CommandOptions } from "./driver/editing/command.ts";
export { languageOf } from "./driver/editing/language.ts";
export type { Call, Completions, Meaning, Span, Word } from "./driver/editing/questions.ts";
