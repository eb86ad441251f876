// Calls through pointers to functions (C99 6.5.2.2).

import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { VOID, type FunctionType } from "../../../ir/types.ts";
import type { Sema } from "./sema.ts";

/** Reports it if the target has none. */
export function hasFunctionPointers(s: Sema, at: Location, subject = "a pointer to a function"): boolean {
  const refusal = `${s.environment.dialect ? "device code" : "OpenCL C"} has no pointers to functions`;
  return s.environment.requireRoles("function_pointers", at, subject, refusal) !== undefined;
}

/** `args` are converted already. */
export function callThrough(
  s: Sema,
  pointer: Expr,
  signature: FunctionType,
  args: readonly Expr[],
  at: Location,
): Expr {
  const { result, parameters } = signature;

  const incomplete = [result, ...parameters].find((type) => type.size < 0 && type !== VOID);
  if (incomplete) return s.error("call", at, `this call needs the incomplete type ${quoted(incomplete)}`);
  const caller = s.isUnevaluated ? undefined : s.function?.declaration;
  if (caller && !caller.indirectCalls?.has(signature)) (caller.indirectCalls ??= new Map()).set(signature, at);
  return { kind: ExprKind.IndirectCall, type: result, at, signature, pointer, args };
}
