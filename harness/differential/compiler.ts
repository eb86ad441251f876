import { compile, renderDiagnostic, type Spec } from "../../core/index.ts";
import { validate } from "../toolchain.ts";
import type { Compiler } from "./compare.ts";

/** clspec as the compiler under test, with its modules validated if there is a validator. */
export function compilerOf(spec: Spec, validator: string | undefined): Compiler {
  return (source) => {
    const { module, diagnostics } = compile(spec, source, { version: 300, suppressWarnings: true });
    if (!module) return renderDiagnostic(diagnostics[0]);
    return (validator && validate(validator, module)) ?? module;
  };
}
