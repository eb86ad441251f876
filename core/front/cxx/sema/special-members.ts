// The constructors, assignments and destructors that the compiler declares and writes (C++17 15.1, 15.4, 15.8).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, INVALID, StmtKind, variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { innermostElement, Qual, spaceName, TypeKind, VOID, type ArrayType, type Type } from "../../../ir/types.ts";
import { increment } from "../../shared/sema/assignments.ts";
import { spaceContains } from "../../shared/sema/conversions.ts";
import { subscript } from "../../shared/sema/lvalues.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class, type Member } from "../model/class.ts";
import { ASSIGNMENT, Func, NO_PARAMETERS, ROLE_NAMES, type Invocation, type Role } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { spellSignature } from "../model/spell.ts";
import { patternOf } from "../model/template.ts";
import { formOf, isReference, isRvalueReference, plain, referenceTo, referent } from "../model/types.ts";
import { spaceOfThis } from "./address-spaces.ts";
import { callFunction } from "./calls.ts";
import { instantiated, isProvided } from "./classes.ts";
import { initializeMembers } from "./construction.ts";
import type { Conversion } from "./conversions.ts";
import { watched } from "./exceptions.ts";
import { fullEffect } from "./full-expressions.ts";
import { addFunction } from "./functions.ts";
import { directInitialize, hasTrivialDefault } from "./initialization.ts";
import { isEmpty } from "./layout.ts";
import { binaryOperator } from "./operators.ts";
import {
  address,
  designated,
  expiring,
  hostValue,
  indirect,
  inGenericMemory,
  isRvalue,
  scratch,
  sequence,
  spaceOfObject,
  subobject,
} from "./values.ts";

/** Whether it is a copy or move constructor or assignment. */
export function isCopying({ signature: { parameters }, owner }: Func): boolean {
  const [first, second] = parameters;
  return first !== undefined && referent(first).type === owner?.type && (!second || !!second.defaultArgument);
}

const isMoving = (func: Func): boolean => isRvalueReference(func.parameterTypes[0]);

function assignmentsOf({ scope }: Class): readonly Callable[] {
  const entity = scope.names.get(ASSIGNMENT)?.entity;
  return entity?.is === "functions" ? entity.functions : [];
}

const copyingAmong = (owner: Class, all: readonly Callable[]): Func[] =>
  all.filter((one): one is Func => one.is === "function" && one.owner === owner && isCopying(one));

export const copyingConstructors = (owner: Class): Func[] => copyingAmong(owner, owner.constructors);
export const copyingAssignments = (owner: Class): Func[] => copyingAmong(owner, assignmentsOf(owner));

/** Whether it has a copy but no move among these, so that a template which takes anything gets its rvalues. */
function yieldsMoves(owner: Class, all: readonly Callable[]): boolean {
  const declared = copyingAmong(owner, all);
  const takesAnything = (one: Callable): boolean => {
    const type = patternOf(one).parameterTypes.at(0);
    return !!type && isRvalueReference(type) && formOf(referent(plain(type)).type)?.is === "parameter";
  };
  return declared.length > 0 && !declared.some(isMoving) && all.some(takesAnything);
}

export const movesByTemplate = (owner: Class): boolean => yieldsMoves(owner, owner.constructors);
export const assignsByTemplate = (owner: Class): boolean => yieldsMoves(owner, assignmentsOf(owner));

/** An implicit copy takes its source as const only if that of every part does. */
function copiedType(c: Cxx, owner: Class, copyingOf: (part: Class) => Func[]): Type {
  const takesConst = ({ parameterTypes: [type] }: Func): boolean =>
    !isReference(type) || (type.quals & Qual.Const) !== 0;
  const isConst = owner.parts.every(
    (part) => part.hasPlainCopying || copyingOf(withImplicitMembers(c, part)).some(takesConst),
  );
  return referenceTo(c.types, { type: owner.type, quals: isConst ? Qual.Const : Qual.None });
}

function isUnassignable({ lambda, members }: Class): boolean {
  const isFixed = ({ type, quals }: Member): boolean => {
    const part = classOf(innermostElement(type));
    return isReference(type) || (quals & Qual.Const) !== 0 || (!!part?.hasTrivialAssignment && isUnassignable(part));
  };
  return !!lambda || members.some(isFixed);
}

/** Whether `=` is that of a struct in C, which works in any address space. */
export const isAssignedAsBytes = (owner: Class): boolean =>
  owner.state === "complete" &&
  owner.hasPlainCopying &&
  assignmentsOf(owner).every((one) => patternOf(one).isDefaulted) &&
  owner.parts.every(isAssignedAsBytes) &&
  !isUnassignable(owner);

function implicit(c: Cxx, owner: Class, role: Role, parameter?: Type): Func {
  const { at, type, scope } = owner;
  const signature = parameter
    ? { ...NO_PARAMETERS, parameters: [{ name: "other", at, ...plain(parameter) }] }
    : NO_PARAMETERS;
  const result = role === "plain" ? referenceTo(c.types, plain(type)) : VOID;
  const func = new Func(role === "plain" ? ASSIGNMENT : ROLE_NAMES[role], at, scope, plain(result), signature);
  Object.assign(func, { role, side: "both", isMethod: true, isInline: true, isConstexpr: true, isDefaulted: true });
  addFunction(c, func);
  return func;
}

/** Most classes are only ever copied as bytes, so their implicit members wait until overload resolution needs them. */
export function withImplicitMembers(c: Cxx, owner: Class): Class {
  if (instantiated(c, owner).hasImplicitMembers || owner.state !== "complete") return owner;
  owner.hasImplicitMembers = true;
  const [constructors, assignments] = [copyingConstructors(owner), copyingAssignments(owner)];
  const declared = [...constructors, ...assignments];
  const isFixed = isUnassignable(owner);

  if (owner.constructors.length === 0 && !owner.lambda) implicit(c, owner, "constructor");
  if (constructors.every(isMoving))
    implicit(c, owner, "constructor", copiedType(c, owner, copyingConstructors)).isDeleted = declared.some(isMoving);
  if (assignments.every(isMoving))
    implicit(c, owner, "plain", copiedType(c, owner, copyingAssignments)).isDeleted =
      isFixed || declared.some(isMoving);
  if (declared.length === 0 && !owner.destructor) {
    const moved = referenceTo(c.types, plain(owner.type), true);
    // A plain move is a copy, so it is left out unless a template would take its place.
    const isNeeded = (rivals: readonly Callable[]): boolean =>
      !owner.hasPlainCopying || rivals.some(({ is }) => is === "template");
    // One that would be deleted is ignored.
    const refusesMove = (copyingOf: (part: Class) => Func[]): boolean =>
      owner.parts.some((part) => copyingOf(part).some((one) => isMoving(one) && one.isDeleted));
    if (isNeeded(owner.constructors) && !refusesMove(copyingConstructors)) implicit(c, owner, "constructor", moved);
    if (isNeeded(assignmentsOf(owner)) && !isFixed && !refusesMove(copyingAssignments))
      implicit(c, owner, "plain", moved);
  }
  return owner;
}

export const destructorOf = (c: Cxx, owner: Class): Func =>
  withImplicitMembers(c, owner).destructor ?? implicit(c, owner, "destructor");

/** The plain copy that a call stands for, if it is to a trivial assignment. */
export function trivialAssignment(
  callee: Func,
  object: Conversion,
  source: Conversion,
  at: Location,
): Expr | undefined {
  if (callee.name !== ASSIGNMENT || !callee.isDefaulted || !callee.owner?.hasTrivialAssignment) return undefined;
  const [value, target] = [indirect(source.apply()), indirect(object.apply())];
  return value === INVALID || target === INVALID
    ? INVALID
    : { kind: ExprKind.Assign, type: target.type, at, target, value };
}

/** A loop over the elements of an array, from `first` on. The temporaries of each turn end with it. */
export function forEachElement(
  c: Cxx,
  array: Expr,
  visit: (element: Expr, index: Expr) => Expr,
  first = 0,
  isBackwards = false,
): Expr {
  const { at } = array;
  const number = (value: number): Expr => fold.constant(c.types.ptrdiff, BigInt(value), at);
  const { length } = array.type as ArrayType;
  const variable = Object.assign(scratch(c, c.types.ptrdiff, at), { initializer: number(first) });
  const counter = variableExpr(variable, at);
  const index = isBackwards ? fold.binary(Tok.Minus, number(length - 1), counter, at) : counter;
  const outerTemporaries = c.body?.temporaries.length;
  const loop: Stmt = {
    kind: StmtKind.Loop,
    condition: fold.compare(Tok.Less, counter, number(length), at),
    step: increment(c.sema, Tok.PlusPlus, counter, at, false),
    body: fullEffect(c, visit(elementAt(c, array, index), index), outerTemporaries),
    testsFirst: true,
    attributes: NO_ATTRIBUTES,
  };
  const body: Stmt = { kind: StmtKind.Compound, body: [{ kind: StmtKind.Declaration, variable }, loop] };
  return { kind: ExprKind.Statements, type: VOID, at, body, result: undefined };
}

export function elementAt(c: Cxx, array: Expr, index: Expr): Expr {
  const element = subscript(c.sema, inGenericMemory(c, designated(c, array)), index, index.at);
  return isRvalue(array) ? expiring(c, element) : element;
}

/** What ends an object's life; nothing if that takes no code. `object` may be evaluated more than once. */
export function destruction(c: Cxx, object: Expr): Expr | undefined {
  const owner = classOf(innermostElement(object.type));
  if (!owner || owner.hasTrivialDestructor) return undefined;
  if (object.type.kind === TypeKind.Array)
    return forEachElement(c, object, (element) => destruction(c, element) as Expr, 0, true);
  const [destructor, space] = [destructorOf(c, owner), spaceOfObject(c, object)];
  if (spaceContains(spaceOfThis(c, destructor), space))
    return callFunction(c, destructor, address(c, object), [], object.at);
  const message = `'${spellSignature(destructor)}' cannot destroy an object in the ${spaceName(space)} address space`;
  return c.error("call", object.at, message, ["it is declared here", destructor.at]);
}

export function memberDestruction(c: Cxx, { members, type }: Class, object: Expr): Expr {
  const steps = type.isUnion ? [] : members.flatMap((member) => destruction(c, subobject(c, object, member)) ?? []);
  return sequence(steps.reverse(), object.at);
}

/** What a defaulted copy or move constructor gives a member. A reference is copied as the pointer that it is. */
function copiedMember(c: Cxx, source: Expr, member: Member): Expr {
  const part = subobject(c, source, member);
  return isReference(member.type) ? part : directInitialize(c, [part], member.type, source.at);
}

/** What a defaulted copy or move assignment does. */
function memberwiseAssignment(c: Cxx, { members }: Class, target: Expr, source: Expr): Expr {
  const assign = (to: Expr, from: Expr): Expr =>
    to.type.kind === TypeKind.Array
      ? forEachElement(c, to, (element, index) => assign(element, elementAt(c, from, index)))
      : binaryOperator(c, Tok.Assign, to, from, source.at);
  return sequence(
    members.map((member) => assign(subobject(c, target, member), subobject(c, source, member))),
    source.at,
  );
}

/** What a defaulted function does to `object`. `source` is what it copies or moves, if anything. */
export function defaultedEffect(c: Cxx, func: Func, object: Expr, source: Expr | undefined): Expr {
  const owner = func.owner as Class;
  if (func.role === "destructor") return memberDestruction(c, owner, object);
  return func.role === "constructor"
    ? initializeMembers(c, owner, object, (member) => source && ((): Expr => copiedMember(c, source, member)))
    : memberwiseAssignment(c, owner, object, source as Expr);
}

/** What a defaulted function would run. Errors are raised as in its body. */
export function defaultedInvocations(c: Cxx, func: Func, at = func.at): readonly Invocation[] {
  const { type, scope } = func.owner as Class;
  const [object, source] = [
    referenceTo(c.types, { type, quals: func.signature.objectQuals & Qual.Space }),
    ...func.parameterTypes,
  ].map((reference) => indirect(hostValue(reference, at)));
  return c.within(scope, () => watched(c, () => defaultedEffect(c, func, object, source))).invocations;
}

/** Whether they only copy bytes, or do nothing. */
export const areTrivial = (c: Cxx, invocations: readonly Invocation[]): boolean =>
  invocations.every(
    (one) =>
      one !== "throwing" &&
      !isProvided(one) &&
      isTrivialIn(one.owner as Class, one) &&
      areTrivial(c, defaultedInvocations(c, one)),
  );

/** What a class adds to the work of its parts. */
function isTrivialIn(owner: Class, func: Func): boolean {
  if (func.role === "destructor") return !owner.virtuals.includes(func);
  return !owner.dynamism && (isCopying(func) || !owner.members.some(({ initializer }) => initializer));
}

/** Whether a member of the class, whatever its type's own functions, keeps a defaulted function from being written. */
function isObstructed(owner: Class, func: Func): boolean {
  const { members, parts, type } = owner;
  if (func.role === "destructor") return type.isUnion && parts.some((part) => !part.hasTrivialDestructor);
  if (func.role === "plain") return isUnassignable(owner) || (type.isUnion && !owner.hasTrivialAssignment);
  if (isCopying(func))
    return (
      (type.isUnion && !owner.hasTrivialCopy) || (!isMoving(func) && members.some((one) => isRvalueReference(one.type)))
    );
  if (type.isUnion)
    return !members.some(({ initializer }) => initializer) && parts.some((part) => !part.hasTrivialDefault);
  return members.some(
    (one) => one.quals & Qual.Const && !one.initializer && hasTrivialDefault(one.type) && !isEmpty(one.type),
  );
}

/** One that cannot be written counts as deleted. Other calls find that out when it is, but a substitution cannot wait. */
export function checkDefaulted(c: Cxx, func: Func, at: Location): void {
  if (!func.isDefaulted || !c.sema.diagnostics.isStrict) return;
  if (isObstructed(func.owner as Class, func)) c.error("call", at, `'${spellSignature(func)}' is implicitly deleted`);
  else defaultedInvocations(c, func, at);
}
