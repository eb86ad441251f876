// What a name means in an expression, alone or after `.` and `->` (C++17 8.1.4, 8.2.5).

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { withEffect } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind } from "../../../ir/types.ts";
import { checkDeprecation } from "../../shared/sema/attributes.ts";
import { callBuiltin } from "../../shared/sema/builtin-calls.ts";
import { member as component } from "../../shared/sema/lvalues.ts";
import { specName } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class } from "../model/class.ts";
import { denotationOf } from "../model/denotation.ts";
import type { Name } from "../model/name.ts";
import type { DataMember, Entity, Overloads, Scope } from "../model/scope.ts";
import { patternOf } from "../model/template.ts";
import { CV, isReference, plain, referent } from "../model/types.ts";
import { checkMemberAccess, checkNameAccess, checkUniqueBase } from "./access.ts";
import { overloadSet } from "./callees.ts";
import { undeclared } from "./calls.ts";
import { thisPointer, thisType, useVariable } from "./captures.ts";
import { checkKnown, requireComplete } from "./classes.ts";
import { basePath, toBase } from "./conversions.ts";
import { afterObject } from "./full-expressions.ts";
import { overloaded } from "./operators.ts";
import { checkVariable, isHostCode } from "./sides.ts";
import {
  address,
  hostValue,
  indirect,
  named,
  placedType,
  qualifiedType,
  subobject,
  valueOf,
  withLanes,
} from "./values.ts";
import { variableInstance } from "./variable-templates.ts";

/** `object` is what stands before the `.`, if anything does. */
export function reference(c: Cxx, name: Name, object?: Expr): Expr {
  const entity = name.entity?.is === "lazy" ? name.entity.force() : name.entity;
  const meant = meaning(c, name, entity, object);
  const expr = entity?.is === "member" || entity?.is === "functions" ? meant : afterObject(c, object, meant);
  const declared =
    entity?.is === "variable"
      ? entity.isPassedByAddress
        ? referent(entity)
        : entity
      : entity?.is === "member"
        ? entity.path.at(-1)
        : entity?.is === "part"
          ? (entity.declared ?? qualifiedType(expr))
          : entity?.is === "value" && isReference(entity.value.type)
            ? plain(entity.value.type)
            : undefined;
  const named = entity?.is === "member" ? entity.path.at(-1) : entity;
  if (entity?.is !== "member" && entity?.is !== "functions")
    checkNameAccess(c, name.qualifier?.class ?? (object && classOf(object.type)), name);
  if (named && "attributes" in named) checkDeprecation(c.sema, name.text, named.attributes, name.at);
  if (!declared) return expr;
  const hasSpace = c.isOpenCL && entity?.is === "variable" && !isReference(declared.type);
  const space = hasSpace ? entity.quals & Qual.Space : Qual.None;
  c.lastNamed = { expr, declared: { type: declared.type, quals: (declared.quals & CV) | space } };
  return expr;
}

function meaning(c: Cxx, name: Name, entity: Entity | undefined, object: Expr | undefined): Expr {
  const { text, at, args, qualifier, unknown } = name;
  switch (entity?.is) {
    case undefined:
      if (unknown) return unknown();
      if (c.isOpenCL && !object && c.sema.environment.spec.macro(text)) return specName(c.sema, text, at);
      return undeclared(
        c,
        object ? "member" : "identifier",
        text,
        at,
        qualifier ?? (object && classOf(object.type)?.scope),
      );
    case "variable":
      return useVariable(c, entity, at);
    case "value":
      return entity.value.kind === ExprKind.Error ? c.unknown(`'${text}'`, at) : useValue(c, entity.value, at);
    case "part": {
      const whole = useVariable(c, entity.whole, at);
      return whole.type === ERROR ? whole : entity.select(whole);
    }
    case "member":
      return dataMember(c, partNamed(c, qualifier, object ?? implicitObject(c, entity, text, at)), entity, name);
    case "functions":
      return builtinVariable(c, entity, at) ?? functions(c, name, entity, object);
    case "template": {
      if (entity.of !== "variable" || !args) break;
      const instance = variableInstance(c, entity, args, at);
      return instance ? reference(c, { ...name, entity: instance }) : INVALID;
    }
    case "ambiguous":
      return ambiguousName(c, name);
    case "pack":
      return c.error("syntax", at, `the pack '${text}' must be expanded with '...'`);
  }
  return c.error("syntax", at, `expected an expression, but '${text}' is a ${entity?.is}`);
}

export const ambiguousName = (c: Cxx, { text, at }: Pick<Name, "text" | "at">): Expr =>
  c.error("name", at, `'${text}' is ambiguous: more than one base has it`);

/** To name a template's parameter is to use the variable that it points to. */
function useValue(c: Cxx, value: Expr, at: Location): Expr {
  const denoted = denotationOf(value);
  if (denoted.is === "object") checkVariable(c, denoted.variable, at);
  return named({ ...value, at });
}

function functions(
  c: Cxx,
  { text: name, at, args: templateArgs, qualifier }: Name,
  overloads: Overloads,
  given?: Expr,
): Expr {
  const owners = overloads.functions.flatMap((one) => patternOf(one).owner ?? []);
  const self = given ? undefined : thisType(c);
  const needsThis =
    self?.kind === TypeKind.Pointer &&
    overloads.functions.some((one) => patternOf(one).isMethod) &&
    owners.some(({ type }) => basePath(c, self.pointee, type));
  const implicit = (): Expr => partNamed(c, qualifier, indirect(thisPointer(c, at)));
  // A lambda captures `this` only if the call turns out to need it.
  if (needsThis && c.body?.lambda && !overloads.functions.every((one) => patternOf(one).isMethod)) {
    const object = indirect(hostValue(self, at));
    return overloadSet({
      name,
      at,
      overloads,
      templateArgs,
      object,
      naming: qualifier?.class,
      capturedObject: implicit,
    });
  }
  const object = given ? partNamed(c, qualifier, given) : needsThis ? implicit() : undefined;
  if (object?.type === ERROR) return INVALID;
  const isUnqualified = !qualifier && owners.length === 0;
  return overloadSet({
    name,
    at,
    overloads,
    templateArgs,
    object,
    naming: qualifier?.class,
    isUnqualified,
  });
}

/** In `object.Base::name`, the base. It decides which is meant where the object has the member's class twice. */
export function partNamed(c: Cxx, qualifier: Scope | undefined, object: Expr): Expr {
  return toBase(c, object, (qualifier?.class && basePath(c, object.type, qualifier.class.type)) ?? []);
}

/** A builtin that the dialect names without a call. */
function builtinVariable(c: Cxx, { builtin }: Overloads, at: Location): Expr | undefined {
  if (builtin === undefined || !c.sema.builtins.formsOf(builtin)[0].row.variable) return undefined;
  const [{ candidate }] = c.sema.builtins.matches(builtin, []);
  return isHostCode(c) ? hostValue(candidate.result, at) : callBuiltin(c.sema, candidate, [], at);
}

function implicitObject(c: Cxx, { owner }: DataMember, name: string, at: Location): Expr {
  const self = thisType(c);
  if (self?.kind === TypeKind.Pointer && basePath(c, self.pointee, owner.type)) return indirect(thisPointer(c, at));
  if (c.sema.isUnevaluated) return indirect(fold.zero(c.types.pointer(owner.type, Qual.None), at));
  return c.error("name", at, `member '${name}' cannot be used without an object`);
}

function dataMember(c: Cxx, object: Expr, { owner, path }: DataMember, { text, at, qualifier }: Name): Expr {
  if (object.type === ERROR) return INVALID;
  const bases = basePath(c, object.type, owner.type);
  if (!bases) return c.error("type", at, `${quoted(owner.type)} is not a base of ${quoted(object.type)}`);
  checkUniqueBase(c, object.type, bases, at);
  checkMemberAccess(c, qualifier?.class ?? (classOf(object.type) as Class), owner, text, at);
  checkKnown(c, owner, at);
  if (withEffect(path[0].attributes, "overlay")) {
    const pointerType = c.types.pointer(path[0].type, placedType(c, object).quals);
    return indirect(fold.convert(address(c, toBase(c, object, bases)), pointerType), at);
  }
  const part = path.reduce((whole, member) => subobject(c, whole, member, at), toBase(c, object, bases));
  return part.type === ERROR ? INVALID : named(part);
}

/** The object that `pointer->` stands for. */
export function arrowTarget(c: Cxx, start: Expr, at: Location): Expr {
  let pointer = start;
  for (let steps = 0; classOf(pointer.type) && steps < LIMITS.nesting; steps++)
    pointer = overloaded(c, "->", [pointer], at, true) ?? INVALID;
  pointer = valueOf(c, pointer);
  if (pointer.type.kind === TypeKind.Pointer) return indirect(pointer, at);
  return pointer.type === ERROR
    ? INVALID
    : c.error("type", at, `${quoted(pointer.type)} is not a pointer; did you mean '.'?`);
}

export function memberAccess(c: Cxx, object: Expr, name: Name): Expr {
  const { type } = object;
  if (type === ERROR) {
    c.launches.missed(name.text, name.at);
    return INVALID;
  }
  const owner = classOf(type);
  if (!owner) return component(c.sema, withLanes(c, object), name.text, name.at);
  // Inside its own definition a class is incomplete, but has the members declared so far.
  if (owner.state !== "open" && !requireComplete(c, type, name.at)) return INVALID;
  if (!name.entity) c.launches.missed(name.text, name.at);
  return reference(c, name, object);
}
