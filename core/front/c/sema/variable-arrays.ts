// Automatic arrays whose length is not a constant (C99 6.7.5.2).
//
// Such an array has the type `T[]`, so whatever needs its size while compiling is refused as for any incomplete type.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { EMPTY, ExprKind, StmtKind, Variable, variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind, UCHAR, VOID, type ArrayType, type Type } from "../../../ir/types.ts";
import { Walk } from "../../../ir/walk.ts";
import { block, compound } from "../../shared/parse/jumps.ts";
import type { ArrayScope, FunctionState, Sema } from "../../shared/sema/sema.ts";

/** Reports it if the target has none. */
export function hasVariableArrays(s: Sema, at: Location): boolean {
  const refusal = "an array's length must be an integer constant: OpenCL C has no variable length arrays";
  return s.environment.requireRoles("variable_length_arrays", at, "a variable length array", refusal) !== undefined;
}

/** The statements that make the array. The last is a cleanup, which `closeScope` puts the rest of the scope into. */
export function defineVariableArray(s: Sema, variable: Variable, length: Expr, hasInitializer: boolean): Stmt[] {
  const { name, type, at } = variable;
  const state = s.function;
  const roles = s.environment.rolesOf("variable_length_arrays");
  if (type.kind !== TypeKind.Array || !roles) return [];
  if (!state || hasStaticStorage(variable) || hasInitializer) {
    const fault = hasInitializer ? "cannot have an initializer" : "must be an automatic variable in private memory";
    s.error("declaration", at, `the variable length array '${name}' ${fault}`);
    variable.type = ERROR;
    return [];
  }

  const instruction = (opcode: number, result: Type, ...operands: Expr[]): Expr => ({
    kind: ExprKind.Instruction,
    type: result,
    at,
    set: undefined,
    opcode,
    operands,
  });
  const hold = (initializer: Expr): Variable =>
    Object.assign(new Variable("", initializer.type, Qual.Private, at, state.declaration), { initializer });
  const count = hold(fold.convert(length, s.types.size));
  const saved = hold(instruction(roles.save, s.types.pointer(UCHAR, Qual.Private)));
  const start = instruction(roles.allocate, s.types.pointer(type.element, Qual.Private), variableExpr(count, at));
  const cleanup = instruction(roles.restore, VOID, variableExpr(saved, at));
  variable.allocation = { count, start };
  state.arrayScope = {
    variable,
    outer: state.arrayScope,
    depth: (state.arrayScope?.depth ?? 0) + 1,
    switchDepth: state.switches.length,
  };
  return [
    ...[count, saved, variable].map((one): Stmt => ({ kind: StmtKind.Declaration, variable: one })),
    { kind: StmtKind.Cleanup, body: EMPTY, cleanup },
  ];
}

/** Ends the lives of the arrays that a scope's statements declare. `outer` is what was in force before them. */
export function closeScope(state: FunctionState, outer: ArrayScope | undefined, items: readonly Stmt[]): Stmt {
  if (state.arrayScope === outer) return compound(items);
  state.arrayScope = outer;
  const flattened = (item: Stmt): Stmt[] => (item.kind === StmtKind.Compound ? item.body.flatMap(flattened) : [item]);
  return block(items.flatMap(flattened));
}

export function sizeOfVariableArray(s: Sema, array: Variable, count: Variable, at: Location): Expr {
  if (array.owner !== s.function?.declaration) return refuseCapture(s, array, at);
  const stride = fold.constant(s.types.size, BigInt((array.type as ArrayType).element.size), at);
  return fold.binary(Tok.Star, variableExpr(count, at), stride, at);
}

export const refuseCapture = (s: Sema, { name }: Variable, at: Location): Expr =>
  s.error("type", at, `a block cannot use the variable length array '${name}' of the code around it`);

/** A parameter's length is never evaluated, so it must not do anything. */
export function checkParameterLength(s: Sema, length: Expr): void {
  const acting = [
    ExprKind.Assign,
    ExprKind.Update,
    ExprKind.Call,
    ExprKind.IndirectCall,
    ExprKind.Builtin,
    ExprKind.Instruction,
  ];
  let acts = false as boolean;
  new Walk(({ kind }) => (acts ||= acting.includes(kind))).through({ kind: StmtKind.Expression, expr: length });
  if (acts) s.error("declaration", length.at, "the length of an array parameter cannot hold a call or an assignment");
}
