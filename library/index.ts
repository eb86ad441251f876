// The entry point `clspec`: the compiler with the built-in spec. Like the core, it uses no Node API.

export type { Layer } from "../common/layer.ts";
export type { Analysis, Call, Command, Completions, Inclusion, Meaning, Position, Span, Word } from "../core/index.ts";
export { splitFlags } from "../core/index.ts";
export { ProfileError } from "../core/index.ts";
export { renderJson } from "../core/index.ts";
export { OptionError, renderDiagnostic } from "../core/index.ts";
export type {
  CompileResult,
  Diagnostic,
  KernelReflection,
  Note,
  ParameterReflection,
  Range,
  Reflection,
  Spec,
} from "../core/index.ts";
export {
  analyze,
  compile,
  disassemble,
  driverOptions,
  languageOf,
  readCommand,
  renderSarif,
  specWith,
  version,
  type Options,
} from "./compile.ts";
export { listing, type ListingLine } from "./listing.ts";
export { requirements, type Cause, type KernelReport, type Report, type Requirements } from "./requirements.ts";
