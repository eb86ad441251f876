// What a template's value argument stands for. Its key, its spelling and its mangled name all start from this.

import { ExprKind, type Designator, type Expr, type FunctionAddress } from "../../../ir/tree.ts";
import { TypeKind } from "../../../ir/types.ts";
import type { Func } from "./function.ts";
import { Var } from "./scope.ts";

/** A variable, or the part of it that some members and constant indices select. */
export interface StaticObject {
  readonly is: "object";
  readonly variable: Var;
  readonly object: Designator;
  /** As in `.cells[2]`. A base is told by its position. */
  readonly path: string;
  readonly offset: number;
  readonly isPastEnd: boolean;
}

export type Denotation =
  | { readonly is: "number"; readonly value: bigint | number }
  | { readonly is: "null" }
  | { readonly is: "function"; readonly target: Func }
  | StaticObject
  /** Host code computes it in some way that was not followed. */
  | { readonly is: "unknown" }
  /** Nothing that an argument may be once it has its parameter's type. */
  | { readonly is: "other" };

/** `func` is a lambda's call operator where `target` is the function that calls it without an object. */
export type AddressOfFunc = FunctionAddress & { readonly func: Func };

/** The function that a constant pointer points to. */
export const targetOf = (expr: Expr): Func | undefined =>
  expr.kind === ExprKind.Function ? (expr as AddressOfFunc).func : undefined;

export function denotationOf(value: Expr): Denotation {
  if (value.kind === ExprKind.Constant) return { is: "number", value: value.value };
  if (value.kind === ExprKind.Error) return { is: "unknown" };
  if (value.type.kind === TypeKind.Pointer) {
    if (value.kind === ExprKind.Zero) return { is: "null" };
    if (value.kind === ExprKind.Convert && value.operand.type.kind === TypeKind.Pointer)
      return denotationOf(value.operand);
  }
  const target = targetOf(value);
  if (target) return { is: "function", target };
  return (value.kind === ExprKind.Address ? staticObject(value.operand) : undefined) ?? { is: "other" };
}

function staticObject(object: Expr): StaticObject | undefined {
  if (object.kind === ExprKind.Variable) {
    const { variable } = object;
    if (!(variable instanceof Var) || !variable.home) return undefined;
    return { is: "object", variable, object, path: "", offset: 0, isPastEnd: false };
  }
  if (object.kind !== ExprKind.Member && object.kind !== ExprKind.Element) return undefined;
  const whole = staticObject(object.base);
  if (!whole) return undefined;
  const part = (step: string, offset: number, isPastEnd = false): StaticObject => ({
    ...whole,
    object,
    path: whole.path + step,
    offset: whole.offset + offset,
    isPastEnd,
  });
  const { type } = object.base;
  if (object.kind === ExprKind.Member && type.kind === TypeKind.Record)
    return part(`.${object.field.name ?? type.fields.indexOf(object.field)}`, object.field.offset);
  if (object.kind !== ExprKind.Element || object.index.kind !== ExprKind.Constant) return undefined;
  const index = Number(object.index.value);
  return part(`[${index}]`, index * object.type.size, type.kind === TypeKind.Array && index === type.length);
}
