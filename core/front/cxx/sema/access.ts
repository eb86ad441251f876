// Access to members (C++17 14), checked only where it is certainly wrong: a class that has friends admits everyone, and
// private counts as protected.

import type { Location } from "../../../base/sources.ts";
import type { Cxx } from "../context.ts";
import { classOf, pathToBase, type Class } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Scope } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";

export function checkAccess(c: Cxx, owner: Class, name: string, at: Location): void {
  if (owner.hasFriends) return;
  for (let scope: Scope | undefined = c.scope; scope; scope = scope.parent)
    if (scope.class && pathToBase(scope.class, owner)) return;
  c.error("name", at, `'${name}' is not a public member`);
}

export function checkCallAccess(c: Cxx, callee: Func, at: Location): void {
  const { owner, template } = callee;
  if (owner && !(template?.pattern ?? callee).isPublic) checkAccess(c, owner, functionName(callee), at);
}

export function admitOutsiders(owner: Class): void {
  owner.hasFriends = true;
  for (const { type } of owner.bases) admitOutsiders(classOf(type) as Class);
}
