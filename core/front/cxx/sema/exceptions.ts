// Which functions and expressions may throw (C++17 18.4). None does on a device, but templates choose by the answer.

import * as fold from "../../../ir/fold.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Func, Invocation, Signature } from "../model/function.ts";
import { isOverloadSet } from "./callees.ts";
import { requireConstant } from "./constants.ts";
import { discarded } from "./full-expressions.ts";
import { objectType } from "./functions.ts";
import { truth } from "./initialization.ts";
import { defaultedInvocations } from "./special-members.ts";

/** Makes an expression that is never evaluated, and gives it with all that it would run. */
export function watched(c: Cxx, make: () => Expr): { expr: Expr; invocations: readonly Invocation[] } {
  return c.unevaluated(() => {
    const invocations: Invocation[] = [];
    c.invocations = invocations;
    const expr = make();
    if (!isOverloadSet(expr)) discarded(c, expr);
    return { expr, invocations };
  });
}

export const cannotThrow = (c: Cxx, invocations: readonly Invocation[]): boolean =>
  invocations.every((one) => one !== "throwing" && isNoexcept(c, one));

export function isNoexcept(c: Cxx, func: Func): boolean {
  if (func.isNoexcept !== undefined) return func.isNoexcept;
  // One that depends on itself may throw.
  func.isNoexcept = false;
  const { signature, role, isDefaulted, isDefaultedLater } = func;
  const isImplied = signature.isNoexcept === undefined && (role === "destructor" || (isDefaulted && !isDefaultedLater));
  func.isNoexcept = isImplied
    ? cannotThrow(c, c.trapping([], () => defaultedInvocations(c, func)) ?? [])
    : saysNoexcept(c, signature, func.isMethod ? objectType(c, func) : undefined);
  return func.isNoexcept;
}

/** `self` is the type of `this`. */
export function saysNoexcept(c: Cxx, { isNoexcept: written = false }: Signature, self?: Type): boolean {
  if (typeof written === "boolean") return written;
  const read = (): boolean => {
    c.self = self && ((): Expr => fold.zero(self, c.at));
    const condition = truth(c, c.reread.condition(c));
    return fold.integerValue(requireConstant(c, condition, "the condition of 'noexcept'")) === 1n;
  };
  return c.instantiate(written, undefined, () => c.unevaluated(read));
}
