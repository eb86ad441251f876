// The shared memory whose size a launch gives.

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { variableExpr, type Expr, type FunctionDecl } from "../../../ir/tree.ts";
import { Qual, UCHAR } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { Var } from "../model/scope.ts";
import { CV } from "../model/types.ts";
import { indirect } from "./values.ts";

/** An `extern __shared__` array. All of them start at the one pointer that the launch provides. */
export function launchSizedArray(c: Cxx, { type, quals }: Var, at: Location): Expr {
  c.launchMemory ??= {
    pointer: new Var("shared", c.types.pointer(UCHAR, Qual.Local), Qual.Private, at, undefined),
    users: new Set(),
  };
  const { pointer, users } = c.launchMemory;
  if (c.body && !c.sema.isUnevaluated) users.add(c.body.declaration);
  return indirect(fold.convert(variableExpr(pointer, at), c.types.pointer(type, quals & CV)), at);
}

/** Gives that pointer, as a last parameter, to each of the functions that needs it for itself or for a callee. */
export function passLaunchMemory(c: Cxx, functions: readonly FunctionDecl[]): void {
  if (!c.launchMemory) return;
  const { pointer, users } = c.launchMemory;
  for (let size = 0; users.size > size;) {
    size = users.size;
    for (const caller of functions) if ([...caller.calls.keys()].some((callee) => users.has(callee))) users.add(caller);
  }
  for (const user of users) {
    user.ambient = pointer;
    user.parameters = [...user.parameters, pointer];
    user.type = c.types.function(user.type.result, [...user.type.parameters, pointer.type]);
  }
}
