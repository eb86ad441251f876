// What is known of a pointer to a function before the program runs.

import { ExprKind, type Expr, type FunctionAddress, type FunctionDecl } from "./tree.ts";
import { TypeKind, type FunctionType, type PointerType, type Type } from "./types.ts";

export const isFunctionPointer = (type: Type): type is PointerType & { readonly pointee: FunctionType } =>
  type.kind === TypeKind.Pointer && type.pointee.kind === TypeKind.Function;

/** The address of a function that an expression is, whatever pointer types it has been cast to. */
export function addressedFunction(expr: Expr): FunctionAddress | undefined {
  while (expr.kind === ExprKind.Convert && expr.type.kind === TypeKind.Pointer) expr = expr.operand;
  return expr.kind === ExprKind.Function ? expr : undefined;
}

/** Whether a call through a pointer to `signature` can reach `target`. Programs count on all pointers passing alike. */
export function mayReach(signature: FunctionType, { type }: FunctionDecl): boolean {
  const alike = (a: Type, b: Type): boolean =>
    a === b || (a.kind === b.kind && (a.kind === TypeKind.Pointer || (a.kind === TypeKind.Int && a.size === b.size)));
  return (
    alike(signature.result, type.result) &&
    signature.parameters.length === type.parameters.length &&
    signature.parameters.every((parameter, i) => alike(parameter, type.parameters[i]))
  );
}
