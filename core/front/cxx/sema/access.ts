// Access to members and bases (C++17 14). A friend is known by its name alone, so its namesakes are friends too.

import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { Access, classOf, friendName, pathToBase, type Class, type Member } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Name } from "../model/name.ts";
import type { Scope } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";

const isNamedIn = (names: ReadonlySet<string>, { class: owner, function: func, subject }: Scope): boolean =>
  names.has(friendName(owner?.name ?? func?.name ?? subject ?? ""));

/** Whether the code at hand may use what has this access as a member of `owner`. */
function admits(c: Cxx, owner: Class, access: Access): boolean {
  if (access === Access.Public || access === Access.None) return access === Access.Public;
  for (let scope: Scope | undefined = c.scope; scope; scope = scope.parent) {
    if (scope.class === owner || isNamedIn(owner.friendNames, scope)) return true;
    const isHeir = (scope.class && pathToBase(scope.class, owner)) ?? isNamedIn(owner.friendNamesOfHeirs, scope);
    if (access === Access.Protected && isHeir) return true;
  }
  return false;
}

/** For a member of the class that `path` leads to: its access as a member of `naming`, and whether it can be used. */
function reach(
  c: Cxx,
  naming: Class,
  path: readonly Member[],
  name: string,
  declared: Access,
): { access: Access; isOpen: boolean } {
  const own = path.length === 0 ? declared : naming.accessOfUsing.get(name);
  if (own !== undefined) return { access: own, isOpen: admits(c, naming, own) };
  const [base, ...rest] = path;
  const inner = reach(c, classOf(base.type) as Class, rest, name, declared);
  const access = inner.access >= Access.Private ? Access.None : inner.access > base.access ? inner.access : base.access;
  return { access, isOpen: admits(c, naming, access) || (inner.isOpen && admits(c, naming, base.access)) };
}

/** Outside a body, it is not yet known whose declaration is being read, and that may be a member or a friend. */
const isChecked = (c: Cxx): boolean => c.body !== undefined || c.sema.diagnostics.isStrict;

/** `naming` is the class that the name was looked up in, and `owner` the one that declares it. */
const isAccessible = (c: Cxx, naming: Class, owner: Class, name: string, declared: Access): boolean =>
  (naming === owner && declared === Access.Public) ||
  !isChecked(c) ||
  reach(c, naming, pathToBase(naming, owner) ?? [], name, declared).isOpen;

export function checkMemberAccess(c: Cxx, naming: Class, owner: Class, name: string, at: Location): void {
  if (!isAccessible(c, naming, owner, name, owner.accessOfName.get(name) ?? Access.Public))
    c.error("name", at, `'${name}' is not a public member`);
}

export function checkCallAccess(c: Cxx, callee: Func, at: Location, named?: Class): void {
  const { owner, template, name } = callee;
  if (!owner) return;
  const naming = named && pathToBase(named, owner) ? named : owner;
  if (!isAccessible(c, naming, owner, name, (template?.pattern ?? callee).access))
    c.error("name", at, `'${functionName(callee)}' is not a public member`);
}

/** For a type, an enumerator or a static member. Only a substitution asks, since only there does the answer choose. */
export function checkNameAccess(c: Cxx, naming: Class | undefined, { text, at }: Name): void {
  const owner = naming && c.sema.diagnostics.isStrict ? declarerOf(naming, text) : undefined;
  if (naming && owner) checkMemberAccess(c, naming, owner, text, at);
}

function declarerOf(owner: Class, name: string): Class | undefined {
  if (owner.accessOfName.has(name)) return owner;
  return owner.bases.map(({ type }) => declarerOf(classOf(type) as Class, name)).find(Boolean);
}

/** For a conversion between a class and the base that `path` leads to. */
export function checkBase(c: Cxx, derived: Type, path: readonly Member[], at: Location): void {
  checkUniqueBase(c, derived, path, at);
  if (path.length > 0 && isChecked(c) && !reach(c, classOf(derived) as Class, path, "", Access.Public).isOpen)
    c.error("type", at, `${quoted(path[path.length - 1].type)} is not a public base of ${quoted(derived)}`);
}

export function checkUniqueBase(c: Cxx, derived: Type, path: readonly Member[], at: Location): void {
  const base = path.at(-1)?.type;
  const count = (type: Type): number =>
    type === base ? 1 : (classOf(type) as Class).bases.reduce((sum, one) => sum + count(one.type), 0);
  if (base && !classOf(derived)?.hasVirtualBase && count(derived) > 1)
    c.error("type", at, `${quoted(base)} is a base of ${quoted(derived)} more than once`);
}

export function befriend(owner: Class, name: string): void {
  const tellBases = ({ bases }: Class): void => {
    for (const { type } of bases) {
      const base = classOf(type) as Class;
      base.friendNamesOfHeirs.add(name);
      tellBases(base);
    }
  };
  owner.friendNames.add(name);
  tellBases(owner);
}
