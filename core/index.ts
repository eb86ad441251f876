export { compile, type CompileResult } from "./compile.ts";
export { deviceOptions, type Device } from "./device.ts";
export type { Diagnostic, Note, Range } from "./diagnostics/diagnostics.ts";
export { renderDiagnostic } from "./diagnostics/render.ts";
export { parseCompileFlags } from "./flags.ts";
export { OptionError, type CompileOptions } from "./options.ts";
export { Spec } from "./spec/spec.ts";
export { disassemble } from "./spirv/disassemble.ts";
export { readHeader } from "./header.ts";
