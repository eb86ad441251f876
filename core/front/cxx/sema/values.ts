// Value categories, addresses and temporaries (C++17 6.10, 7.1 to 7.4, 15.2).
//
// A glvalue is one of the tree's designators, or an assignment, conditional or comma that C would count as a value.
// Those keep C's shape, which needs no address, until something asks for theirs. An xvalue has Qual.Expiring.

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { EMPTY, ExprKind, INVALID, isDesignator, Variable, variableExpr, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  DOUBLE,
  ERROR,
  Qual,
  spaceOf,
  TypeKind,
  VOID,
  type BitRange,
  type Field,
  type PointerType,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import { rvalue, spaceContains } from "../../shared/sema/conversions.ts";
import { addressOf, isLvalue, rootOf } from "../../shared/sema/lvalues.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { Var } from "../model/scope.ts";
import { CV, isReference, LONG_DOUBLE, referenceTo } from "../model/types.ts";
import { atomicValue, isAtomicObject } from "./atomics.ts";
import { functionAddress, isOverloadSet } from "./callees.ts";
import { captured } from "./captures.ts";
import { destruction } from "./special-members.ts";

/** `{a, b}`, which has no type until it is known what it initialises. */
export interface BracedList {
  readonly kind: "list";
  readonly at: Location;
  readonly items: readonly Operand[];
  /** For each item, the member or index that it is designated for, if any. */
  readonly designators?: readonly (string | number | Field | undefined)[];
  /** Whether the source has no braces for it, but designators that lead into it. */
  readonly isImplied?: boolean;
}

export type Operand = Expr | BracedList;

export const isList = (operand: Operand): operand is BracedList => operand.kind === "list";

/** A `?:`, which has qualifiers if it chooses between two objects. Its address space is the one that its type has. */
type Choice = Expr & { readonly kind: ExprKind.Conditional | ExprKind.Select; readonly quals?: Qual };

export function objectChoice(condition: Expr, yes: Expr, no: Expr, space: Qual, at: Location): Expr {
  const quals = (((glvalueQuals(yes) ?? 0) | (glvalueQuals(no) ?? 0)) & (CV | Qual.Expiring)) | space;
  const choice: Choice = { kind: ExprKind.Conditional, type: yes.type, at, condition, yes, no, quals };
  return choice;
}

/** The prvalue that chooses between what `convert` makes of the objects. A chain can be too long to recurse down. */
function mapChoice(first: Expr, type: Type, convert: (object: Expr) => Expr): Expr {
  const links: Choice[] = [];
  let last = first;
  for (; last.kind === ExprKind.Conditional && isGlvalue(last); last = last.no) links.push(last);
  return links.reduceRight(
    (no, { at, condition, yes }): Expr => ({ kind: ExprKind.Conditional, type, at, condition, yes: convert(yes), no }),
    convert(last),
  );
}

/** The qualifiers of a glvalue, and nothing for a prvalue. */
function glvalueQuals(expr: Expr): Qual | undefined {
  switch (expr.kind) {
    case ExprKind.Assign:
      return glvalueQuals(expr.target);
    case ExprKind.Update:
      return expr.givesOld ? undefined : glvalueQuals(expr.target);
    case ExprKind.Sequence:
      return glvalueQuals(expr.operands[expr.operands.length - 1]);
    case ExprKind.Conditional:
      return (expr as Choice).quals;
    // A value that host code computes in some way that was not followed.
    case ExprKind.Error:
      return undefined;
    default:
      return isLvalue(expr) ? expr.quals : undefined;
  }
}

export const isGlvalue = (expr: Expr): boolean => glvalueQuals(expr) !== undefined;
export const isRvalue = (expr: Expr): boolean => ((glvalueQuals(expr) ?? Qual.Expiring) & Qual.Expiring) !== 0;
export const qualifiedType = (expr: Expr): Qualified => ({
  type: expr.type,
  quals: (glvalueQuals(expr) ?? prvalueQuals(expr)) & CV,
});

/** As `qualifiedType`, with the address space where that is part of the type. */
export function placedType(c: Cxx, expr: Expr): Qualified {
  const { type, quals } = qualifiedType(expr);
  return { type, quals: quals | spokenSpace(c, expr) };
}

/** In HIP and SYCL, an object has an address space in its type only if a pointer to that space leads to it. */
function spokenSpace(c: Cxx, expr: Expr): Qual {
  if (expr.kind === ExprKind.Assign || (expr.kind === ExprKind.Update && !expr.givesOld))
    return spokenSpace(c, expr.target);
  if (expr.kind === ExprKind.Sequence) return spokenSpace(c, expr.operands[expr.operands.length - 1]);
  const space = (glvalueQuals(expr) ?? Qual.None) & Qual.Space;
  if (c.isOpenCL || expr.kind === ExprKind.Conditional) return space;
  return space !== c.types.unspoken && rootOf(expr).kind === ExprKind.Dereference ? space : Qual.None;
}

/** The address space that a pointer to the object has. A prvalue would become a temporary. */
export const spaceOfObject = (c: Cxx, expr: Expr): Qual =>
  spokenSpace(c, expr) || (c.isOpenCL ? Qual.Private : c.types.defaultSpace);

/** Of prvalues, only a class can be const. */
type ClassValue = Expr & { readonly ownQuals?: Qual };

function prvalueQuals(expr: ClassValue): Qual {
  const last = expr.kind === ExprKind.Sequence ? expr.operands.at(-1) : undefined;
  return expr.ownQuals ?? (last ? prvalueQuals(last) : Qual.None);
}

/** What a call or a cast gives, with the qualifiers that its type was written with. */
export function qualifiedValue(expr: Expr, quals: Qual): ClassValue {
  const isChanged = expr.type.kind === TypeKind.Record && !isGlvalue(expr) && prvalueQuals(expr) !== (quals & CV);
  return isChanged ? { ...expr, ownQuals: quals & CV } : expr;
}

/** A `long double` as the double that it is to builtins. */
export const narrowedToDouble = (expr: Expr): Expr => (expr.type === LONG_DOUBLE ? fold.convert(expr, DOUBLE) : expr);

/** As decltype gives it for anything but a plain name. */
export const typeWithCategory = (c: Cxx, expr: Expr): Type =>
  isGlvalue(expr) ? referenceTo(c.types, placedType(c, expr), isRvalue(expr)) : expr.type;

/** For a bit-field, and for an assignment or comma that gives one. */
export function bitsOf(expr: Expr): BitRange | undefined {
  if (expr.kind === ExprKind.Member) return expr.field.bits;
  if (expr.kind === ExprKind.Sequence) return bitsOf(expr.operands[expr.operands.length - 1]);
  const givesTarget = expr.kind === ExprKind.Assign || (expr.kind === ExprKind.Update && !expr.givesOld);
  return givesTarget ? bitsOf(expr.target) : undefined;
}

/** A bit-field has no address of its own, and neither has a lane of a vector, or what may give one of those. */
export function lacksAddress(expr: Expr): boolean {
  for (; expr.kind === ExprKind.Conditional; expr = expr.no) if (lacksAddress(expr.yes)) return true;
  if (expr.kind === ExprKind.Sequence) return lacksAddress(expr.operands[expr.operands.length - 1]);
  if (expr.kind === ExprKind.Assign || expr.kind === ExprKind.Update) return lacksAddress(expr.target);
  return expr.kind === ExprKind.Swizzle || expr.kind === ExprKind.Lane || bitsOf(expr) !== undefined;
}

/** A value of a known type that only the host would compute. */
export const hostValue = (type: Type, at: Location): Expr => ({ kind: ExprKind.Error, type, at });

/** The same value, which can no longer be taken for the object that it was read from. */
export const detached = (expr: Expr): Expr =>
  isGlvalue(expr) ? { kind: ExprKind.Convert, type: expr.type, at: expr.at, operand: expr } : expr;

/** An operand as C's operators want it: arrays and functions decay, and constants give their values. */
export function valueOf(c: Cxx, expr: Expr): Expr {
  const { type } = expr;
  if (isOverloadSet(expr)) return functionAddress(c, expr);
  if (type.kind === TypeKind.Array) {
    const array = inGenericMemory(c, designated(c, expr));
    return fold.convert(rvalue(c.sema, array), c.types.pointer(type.element, placedType(c, array).quals));
  }
  if (type.kind === TypeKind.Function) return address(c, expr);
  if (type.kind === TypeKind.Record) return expr;
  if (isAtomicObject(c, expr)) return atomicValue(c, expr);
  if (expr.kind === ExprKind.Conditional && isGlvalue(expr))
    return mapChoice(expr, type, (object) => valueOf(c, object));
  if (expr.kind === ExprKind.Sequence && isGlvalue(expr))
    return { ...expr, operands: expr.operands.with(-1, valueOf(c, expr.operands[expr.operands.length - 1])) };
  // What a bit-field was initialised with may not fit in it.
  return bitsOf(expr) ? detached(expr) : rvalue(c.sema, expr);
}

/** A string literal is in constant memory, where no generic pointer reaches. Only OpenCL says so in its type. */
export function inGenericMemory(c: Cxx, expr: Expr): Expr {
  if (c.isOpenCL) return expr;
  if (expr.kind !== ExprKind.Variable || spaceOf(expr.quals) !== Qual.Constant || !stringContents(expr)) return expr;
  let twin = c.stringTwins.get(expr.variable);
  if (!twin) {
    twin = new Variable("", expr.type, Qual.Global | Qual.Const, expr.at, undefined);
    twin.initializer = expr.variable.initializer;
    c.stringTwins.set(expr.variable, twin);
  }
  return variableExpr(twin, expr.at);
}

/** A pointer to a glvalue, or to a temporary that holds a prvalue. */
export function address(c: Cxx, expr: Expr): Expr {
  const { at } = expr;
  if (expr.type === ERROR) return INVALID;
  if (!isGlvalue(expr)) return address(c, materialize(c, expr));
  const type = c.types.pointer(expr.type, placedType(c, expr).quals);
  const pointerTo = (part: Expr): Expr => fold.convert(address(c, part), type);
  switch (expr.kind) {
    case ExprKind.Dereference:
      return fold.convert(expr.pointer, type);
    case ExprKind.Conditional:
      return mapChoice(expr, type, pointerTo);
    case ExprKind.Sequence:
      return sequence([...expr.operands.slice(0, -1), pointerTo(expr.operands[expr.operands.length - 1])], at);
    case ExprKind.Assign:
    case ExprKind.Update: {
      const [keep, pointer] = held(c, pointerTo(expr.target));
      return sequence([keep, { ...expr, target: indirect(pointer, at) }, pointer], at);
    }
    default: {
      if (bitsOf(expr)) return c.error("type", at, "a bit-field has no address");
      const pointer = addressOf(c.sema, inGenericMemory(c, captured(c, expr)), at);
      return pointer.type === ERROR ? INVALID : fold.convert(pointer, type);
    }
  }
}

/** The type of a pointer to something else in the same address space. */
export const retargeted = (c: Cxx, { type }: Expr, target: Type, quals = Qual.None): PointerType =>
  c.types.pointer(target, (quals & ~Qual.Space) | (type.kind === TypeKind.Pointer ? type.quals & Qual.Space : 0));

/** What a pointer points to, or a reference refers to. */
export function indirect(pointer: Expr, at: Location = pointer.at): Expr {
  if (pointer.type.kind !== TypeKind.Pointer) return INVALID;
  const { pointee: type, quals } = pointer.type;
  return { kind: ExprKind.Dereference, type, at, quals: quals & ~Qual.Reference, pointer };
}

/** What a call or cast gives, if its type is a reference. */
export const throughReference = (expr: Expr): Expr => (isReference(expr.type) ? indirect(expr) : expr);

export const withQuals = (expr: Expr, quals: (old: Qual) => Qual): Expr =>
  isDesignator(expr) ? { ...expr, quals: quals(expr.quals) } : expr;

/** What a variable or member gives by its name: a reference that has one is an lvalue. */
export const named = (expr: Expr): Expr =>
  isReference(expr.type) ? withQuals(indirect(expr), (quals) => quals & ~Qual.Expiring) : expr;

export const expiring = (c: Cxx, expr: Expr): Expr => withQuals(designated(c, expr), (quals) => quals | Qual.Expiring);

/** An expression as a designator, whose parts can be selected. */
export function designated(c: Cxx, expr: Expr): Expr {
  if (isLvalue(expr) || expr.type === ERROR) return expr;
  if (!isGlvalue(expr)) return materialize(c, expr);
  return withQuals(indirect(address(c, expr)), (quals) => (isRvalue(expr) ? quals | Qual.Expiring : quals));
}

/** A vector whose lanes can be written if it can. Lanes that are a selection already have no address to go by. */
export function withLanes(c: Cxx, vector: Expr): Expr {
  const hasAddress = (expr: Expr): boolean => {
    if (expr.kind === ExprKind.Assign || expr.kind === ExprKind.Update) return hasAddress(expr.target);
    if (expr.kind === ExprKind.Sequence) return hasAddress(expr.operands[expr.operands.length - 1]);
    return expr.kind === ExprKind.Conditional
      ? hasAddress(expr.yes) && hasAddress(expr.no)
      : expr.kind !== ExprKind.Swizzle;
  };
  return vector.type.kind === TypeKind.Vector && isGlvalue(vector) && hasAddress(vector)
    ? designated(c, vector)
    : vector;
}

/** A base or member as it is stored: a reference is still a pointer. */
export function subobject(c: Cxx, object: Expr, field: Field, at: Location = object.at): Expr {
  const base = designated(c, object);
  if (!isDesignator(base)) return INVALID;
  const inherited = base.quals & (Qual.Space | Qual.Expiring | (field.isMutable ? Qual.Volatile : CV));
  return { kind: ExprKind.Member, type: field.type, at, quals: inherited | field.quals, base, field };
}

export const scratch = (c: Cxx, type: Type, at: Location): Var =>
  new Var("temporary", type, Qual.Private, at, c.body?.declaration);

/** Evaluates a scalar once: gives what stores it, and what reads it back. */
export function held(c: Cxx, value: Expr): [keep: Expr, read: Expr] {
  const read = variableExpr(Object.assign(scratch(c, value.type, value.at), { isAssigned: true }), value.at);
  return [initialization(read, value), read];
}

export function materialize(c: Cxx, value: Expr): Expr {
  const { type, at } = value;
  if (type === ERROR) return INVALID;
  const quals = prvalueQuals(value);
  if (quals) {
    const pointer = address(c, qualifiedValue(value, Qual.None));
    return expiring(c, indirect(fold.convert(pointer, retargeted(c, pointer, type, quals)), at));
  }
  const variable = scratch(c, type, at);
  variable.initializer = value;
  const temporary: Expr = { kind: ExprKind.Temporary, type, at, quals: Qual.Private | Qual.Expiring, variable };
  const destroy = (c.body ?? c.invocations) && destruction(c, variableExpr(variable, at));
  if (!destroy) return temporary;
  const isAlive = Object.assign(scratch(c, BOOL, at), { isAssigned: true, initializer: fold.zero(BOOL, at) });
  c.body?.temporaries.push({ object: variable, isAlive, destroy });
  const mark = initialization(variableExpr(isAlive, at), fold.constant(BOOL, 1n, at));
  return expiring(c, indirect(sequence([temporary, mark, address(c, variableExpr(variable, at))], at)));
}

export const initialization = (target: Expr, value: Expr): Expr => ({
  kind: ExprKind.Initialize,
  type: VOID,
  at: value.at,
  target,
  value,
});

export const nothing = (at: Location): Expr => ({
  kind: ExprKind.Statements,
  type: VOID,
  at,
  body: EMPTY,
  result: undefined,
});

export function sequence(operands: Expr[], at: Location): Expr {
  if (operands.length <= 1) return operands[0] ?? nothing(at);
  return { kind: ExprKind.Sequence, type: operands[operands.length - 1].type, at, operands };
}

/** Points to an object that is being built, whose place is not known yet. */
export function pointerToDestination(c: Cxx, type: Type, at: Location): Var {
  const { destination, types } = c;
  return scratch(c, types.pointer(type, spaceContains(types.defaultSpace, destination) ? Qual.None : destination), at);
}

/** A prvalue that `make` builds in the place where it ends up. */
export function built(c: Cxx, type: Type, at: Location, make: (object: Expr) => Expr): Expr {
  const self = pointerToDestination(c, type, at);
  return { kind: ExprKind.Build, type, at, self, effect: make(indirect(variableExpr(self, at))) };
}
