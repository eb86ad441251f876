// Name lookup (C++17 6.4).
//
// A name in a namespace or block is visible only from the token that declares it. A template's body is read long after
// that of its definition, but at the same tokens, so it sees what it would have seen then: this is two-phase lookup.

import { dialectKey } from "../../../../common/dialects.ts";
import type { Location } from "../../../base/sources.ts";
import { TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, friendName, type Class } from "../model/class.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import type { Binding, Callable, Entity, Overloads, Scope } from "../model/scope.ts";
import { flattened } from "../model/template.ts";
import { friendKey } from "../model/unread.ts";
import { instantiated } from "./classes.ts";
import { openclEntity, openclVocabulary } from "./opencl-names.ts";

/** Before `::`, and after `struct`, only types and namespaces count. An operator's members are looked up apart. */
export type Wanted = "anything" | "type" | "non-member";

const namesScope = ({ is }: Entity): boolean =>
  is === "type" || is === "namespace" || is === "template" || is === "pack";

function own(scope: Scope, name: string, wanted: Wanted, horizon: number): Entity | undefined {
  const visible = (binding: Binding | undefined): Entity | undefined =>
    binding && binding.position <= horizon ? binding.entity : undefined;
  const entity = visible(scope.names.get(name));
  if (!entity || (wanted === "type" && !namesScope(entity))) return visible(scope.tags?.get(name));
  if (entity.is !== "functions" || scope.kind === "block") return entity;
  const isVisible = (one: Callable): boolean => (scope.adopted?.get(one) ?? one.position) <= horizon;
  return entity.functions.every(isVisible) ? entity : { ...entity, functions: entity.functions.filter(isVisible) };
}

/** Functions from several places overload each other. Of anything else, the first found wins. */
export function merged(a: Entity | undefined, b: Entity | undefined): Entity | undefined {
  if (a?.is !== "functions" || b?.is !== "functions") return a ?? b;
  return {
    is: "functions",
    functions: [...new Set([...a.functions, ...b.functions])],
    builtin: a.builtin ?? b.builtin,
  };
}

/** What the spec gives the dialect under a name. It counts as declared in the global namespace. */
function fromSpec({ dialect, sema }: Cxx, name: string): Overloads | undefined {
  const builtin = dialectKey(dialect.name, name);
  const { environment } = sema;
  const forms = environment.spec.formsOf(builtin);
  // Where the dialect's own is ruled out, a name that it shares means OpenCL C's.
  const isShared =
    dialect.sharedPrefixes.some((prefix) => name.startsWith(prefix)) && environment.spec.formsOf(name).length > 0;
  const applies = isShared ? forms.some(({ row }) => environment.allows(row.gate)) : forms.length > 0;
  return applies ? { is: "functions", functions: [], builtin } : undefined;
}

function declaredIn(c: Cxx, scope: Scope, name: string, wanted: Wanted): Entity | undefined {
  const found = own(scope, name, wanted, c.position);
  if (scope !== c.global || (found && found.is !== "functions")) return found;
  const ofDialect = wanted === "type" ? undefined : fromSpec(c, name);
  return merged(found, ofDialect ?? (c.isOpenCL ? openclEntity(c, name, wanted) : undefined));
}

/** A namespace's using-directives count only if neither it nor an inline one inside it has the name. */
function withUsings(c: Cxx, scope: Scope, name: string, wanted: Wanted, seen?: Set<Scope>): Entity | undefined {
  let found = declaredIn(c, scope, name, wanted);
  if (scope.usings.length === 0) return found;
  seen ??= new Set([scope]);
  for (const isInline of [true, false]) {
    if (!isInline && found && (found.is !== "functions" || found.functions.length > 0)) break;
    for (const { scope: used, position } of scope.usings) {
      if ((used.isInline && used.parent === scope) === isInline && position <= c.position && !seen.has(used))
        found = merged(found, withUsings(c, used, name, wanted, seen.add(used)));
    }
  }
  return found;
}

/** Adds the namespaces that a scope's using-directives name, and those that theirs do. */
function addUsed(c: Cxx, { usings }: Scope, used: Scope[]): void {
  for (const { scope, position } of usings) {
    if (position > c.position || used.includes(scope)) continue;
    used.push(scope);
    addUsed(c, scope, used);
  }
}

export function findMember(
  owner: Class,
  name: string,
  wanted: Wanted = "anything",
  inAllBases = true,
): Entity | undefined {
  let found = own(owner.scope, name, wanted, Infinity);
  if (found) return found;
  for (const { isBase, isDependent, type } of owner.members) {
    if (!isBase) break;
    const other = inAllBases || !isDependent ? findMember(classOf(type) as Class, name, wanted) : undefined;
    // Through a virtual base, one of the two may hide the other.
    if (found && other && !areAlike(found, other) && !owner.hasVirtualBase) return { is: "ambiguous" };
    found ??= other;
  }
  return found;
}

function areAlike(a: Entity, b: Entity): boolean {
  if (a.is === "type" && b.is === "type") return a.type === b.type || (!!a.injects && a.injects === b.injects);
  if (a.is === "functions" && b.is === "functions")
    return a.functions.length === b.functions.length && a.functions.every((one) => b.functions.includes(one));
  return a === b;
}

/** A name after `scope::`. */
export function findIn(c: Cxx, scope: Scope, name: string, wanted: Wanted = "anything"): Entity | undefined {
  return scope.class ? findMember(scope.class, name, wanted) : withUsings(c, scope, name, wanted);
}

export function findName(c: Cxx, name: string, wanted: Wanted = "anything"): Entity | undefined {
  // What a using-directive brings in counts as declared in the nearest namespace around both.
  let used: Scope[] | undefined;
  for (let scope: Scope | undefined = c.scope; scope; scope = scope.parent) {
    if (scope.class && wanted === "non-member") continue;
    let found = scope.class ? findMember(scope.class, name, wanted, false) : declaredIn(c, scope, name, wanted);
    if (found && scope.yieldsToMembers && scope.parent?.class)
      found = findMember(scope.parent.class, name, wanted, false) ?? found;
    if (scope.usings.length > 0) addUsed(c, scope, (used ??= []));
    if (used && scope.kind === "namespace")
      for (const one of used) if (scope.encloses(one)) found = merged(found, declaredIn(c, one, name, wanted));
    if (found) return found;
  }
  return undefined;
}

/** The whole of a pack, even inside an expansion of it. */
export function findPack(c: Cxx, name: string): readonly Entity[] | undefined {
  for (let scope: Scope | undefined = c.scope; scope?.hasPacks; scope = scope.parent) {
    const entity = scope.kind === "expansion" ? undefined : own(scope, name, "anything", c.position);
    if (entity) return entity.is === "pack" ? entity.items : undefined;
  }
  return undefined;
}

/** Argument-dependent lookup. For a call that depends on a template's parameter, it sees the whole translation unit. */
export function associatedFunctions(c: Cxx, name: string, types: readonly Type[], at: Location): Callable[] {
  let seesAll = false;
  const friends: Callable[] = [];
  const seen = new Set<Type | Scope>();
  const found: Callable[] = [];
  const search = (namespace: Scope): void => {
    if (seen.has(namespace)) return;
    seen.add(namespace);
    const entity = namespace.names.get(name)?.entity;
    if (entity?.is === "functions") found.push(...entity.functions);
    if (namespace.isInline && namespace.parent) search(namespace.parent);
    for (const { scope: inner } of namespace.usings) if (inner.isInline && inner.parent === namespace) search(inner);
  };
  const visit = (type: Type): void => {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.kind === TypeKind.Pointer) return visit(type.pointee);
    if (type.kind === TypeKind.Array) return visit(type.element);
    if (type.kind === TypeKind.Function) return [type.result, ...type.parameters].forEach(visit);
    const target = memberPointerOf(type);
    if (target) return [target.owner, target.member.type].forEach(visit);
    associate(type);
    for (const argument of flattened(classOf(type)?.args ?? [])) {
      if (argument.is === "type") visit(argument.type);
      else if (argument.is === "template") search(argument.home.namespace);
    }
  };
  // A base counts, but the arguments of its template do not.
  const associated = new Set<Type>();
  const associate = (type: Type): void => {
    if (associated.has(type)) return;
    associated.add(type);
    const owner = classOf(type);
    const home = (owner ?? enumOf(type))?.home.home;
    if (!home) return;
    search(home.namespace);
    // Even behind a pointer, since its bases and friends count.
    if (owner) instantiated(c, owner);
    for (const one of [owner, home.class]) {
      if (one) c.unread.ask(one.scope, friendKey(name));
      friends.push(...(one?.friends.filter((friend) => friend.name === name) ?? []));
      // A friend that its class only declares is known here by its definition, which may come later.
      if (one?.friendNames.has(friendName(name))) seesAll = true;
    }
    for (const base of owner?.bases ?? []) associate(base.type);
  };
  types.forEach(visit);
  const earlier = found.filter(({ position }) => position <= c.position);
  seesAll ||= earlier.length < found.length && c.scope.isTemplated && c.reread.isDependentCall(c, at);
  return [...(seesAll ? found : earlier), ...friends];
}

/** For suggesting a spelling. */
export function visibleNames(c: Cxx, from: Scope = c.scope): string[] {
  const namesOf = (scope: Scope): string[] => [
    ...scope.names.keys(),
    ...(scope.tags?.keys() ?? []),
    ...(scope.class?.bases.flatMap(({ type }) => namesOf((classOf(type) as Class).scope)) ?? []),
  ];
  if (from !== c.scope) return namesOf(from);
  const prefix = dialectKey(c.dialect.name, "");
  const names = c.sema.environment.spec.builtins
    .keys()
    .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) names.push(...namesOf(scope));
  return c.isOpenCL ? [...names, ...openclVocabulary(c)] : names;
}
