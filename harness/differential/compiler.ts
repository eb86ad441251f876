import { compile, renderDiagnostic, type CompileOptions, type Spec } from "../../core/index.ts";
import { validate } from "../toolchain.ts";
import type { Compiler } from "./compare.ts";

/** clspec as the compiler under test, with its modules validated if there is a validator. */
export function compilerOf(
  spec: Spec,
  validator: string | undefined,
  options: CompileOptions = { version: 300 },
): Compiler {
  return (source) => {
    const { module, diagnostics } = compile(spec, source, { ...options, suppressWarnings: true });
    if (!module) return renderDiagnostic(diagnostics[0]);
    return (validator && validate(validator, module)) ?? module;
  };
}
