// Functions as values (C99 6.3.2.1p4, 6.5.2.2).

import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { Qual, type FunctionType } from "../../../ir/types.ts";
import { checkDeprecation } from "../../shared/sema/attributes.ts";
import { passArguments } from "../../shared/sema/calls.ts";
import { rvalue } from "../../shared/sema/conversions.ts";
import { callThrough, hasFunctionPointers } from "../../shared/sema/function-pointers.ts";
import { namesInstruction } from "../../shared/sema/instructions.ts";
import { dereference } from "../../shared/sema/lvalues.ts";
import { refuseBuiltinAsValue } from "../../shared/sema/primaries.ts";
import type { Functions } from "../../shared/sema/scope.ts";
import type { Sema } from "../../shared/sema/sema.ts";

/** A function's name that is not being called. It is `*&name`, so that `&` and the decay to a pointer only undo that. */
export function functionDesignator(s: Sema, name: string, { overloads }: Functions, at: Location): Expr {
  const [target] = overloads;
  if (!target.body && namesInstruction(s, name)) return refuseBuiltinAsValue(s, name, at);
  if (!hasFunctionPointers(s, at, `a pointer to the function '${name}'`)) return INVALID;
  if (overloads.length > 1) return s.error("type", at, `'${name}' is overloaded, so it has no one address`);
  checkDeprecation(s, name, target.attributes, at);
  if (!s.isUnevaluated) s.unit.addressed.add(target);
  return dereference(s, { kind: ExprKind.Function, type: s.types.pointer(target.type, Qual.None), at, target }, at);
}

export function callPointer(
  s: Sema,
  callee: Expr,
  signature: FunctionType,
  written: readonly Expr[],
  at: Location,
): Expr {
  const pointer = rvalue(s, callee);
  const args = passArguments(s, signature, written, at, [`the function has type ${quoted(signature)}`]);
  return args ? callThrough(s, pointer, signature, args, at) : INVALID;
}
