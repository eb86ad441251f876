// The spec has one 64-bit integer of each sign, and C++ two. Templates and overloads tell them apart.

import type { TypePattern } from "../../../../common/tables.ts";
import type { Expr } from "../../../ir/tree.ts";
import { isInteger, LONG, TypeKind, ULONG, type Type } from "../../../ir/types.ts";
import type { BuiltinOverload } from "../../shared/sema/builtins.ts";
import { LONG_LONG, ULONG_LONG } from "../model/types.ts";

/** The type of a call to a builtin. `args` are as they were written. */
export function builtinResult(overload: BuiltinOverload, args: readonly Expr[]): Type {
  const { result, form } = overload;
  if (result !== LONG && result !== ULONG) return result;
  const isLongLong = form.row.longLong ?? bindsLongLong(overload, args);
  return !isLongLong ? result : result === LONG ? LONG_LONG : ULONG_LONG;
}

function bindsLongLong({ form, bindings }: BuiltinOverload, args: readonly Expr[]): boolean {
  const isVariable = (pattern: TypePattern): boolean =>
    typeof pattern === "object" ? "pointer" in pattern && isVariable(pattern.pointer) : pattern in bindings;
  const first = args
    .filter((_, i) => i < form.row.parameters.length && isVariable(form.row.parameters[i].type))
    .map(({ type }) =>
      type.kind === TypeKind.Pointer ? type.pointee : type.kind === TypeKind.Array ? type.element : type,
    )
    .find((type) => isInteger(type) && type.size === LONG.size);
  return first === LONG_LONG || first === ULONG_LONG;
}
