// Expressions that designate objects or their parts: *p, a[i], s.m, v.xy; and & of them.

import { didYouMean } from "../../../../common/nearest.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { initialValue } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, isDesignator, type Designator, type Expr, type Variable } from "../../../ir/tree.ts";
import {
  ERROR,
  innermostElement,
  isInteger,
  placementsOf,
  Qual,
  spaceOf,
  TypeKind,
  vectorOf,
  type Field,
  type RecordType,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";
import { checkDeprecation } from "./attributes.ts";
import { rvalue } from "./conversions.ts";
import type { Sema } from "./sema.ts";

/** The expression that a chain of members, elements and components starts from. */
export function rootOf(expr: Expr): Expr {
  while (expr.kind >= ExprKind.Member && expr.kind <= ExprKind.Lane) expr = (expr as { base: Expr }).base;
  return expr;
}

export const isLvalue = (expr: Expr): expr is Designator => isDesignator(rootOf(expr));

export function markAddressTaken(expr: Expr): void {
  const root = rootOf(expr);
  if (root.kind === ExprKind.Variable || root.kind === ExprKind.Temporary) root.variable.isAddressTaken = true;
}

/** Checks that the target of an assignment can be written, and notes that it is. */
export function checkModifiable(s: Sema, target: Expr, at: Location): boolean {
  if (target.type === ERROR) return false;
  const root = rootOf(target);
  const variable = root.kind === ExprKind.Variable || root.kind === ExprKind.Temporary ? root.variable : undefined;
  const obstacle = obstacleToWriting(target);
  if (obstacle === undefined) {
    if (variable) variable.isAssigned = true;
    return true;
  }
  return refuseWrite(s, variable, obstacle, at);
}

function refuseWrite(s: Sema, variable: Variable | undefined, obstacle: string, at: Location): false {
  const isCapture = [...(variable?.owner?.block?.captures.values() ?? [])].some(({ copy }) => copy === variable);
  const reason = isCapture ? "a block holds a const copy of it" : obstacle;
  s.error("type", at, `cannot assign to ${variable?.name ? `'${variable.name}'` : "this expression"}: ${reason}`);
  return false;
}

function obstacleToWriting(target: Expr): string | undefined {
  const { type } = target;
  if (!isLvalue(target)) return "it is not an lvalue";
  if (spaceOf(target.quals) === Qual.Constant) return "it is in the constant address space";
  const isImmutable = type.kind === TypeKind.Block || (type.kind === TypeKind.Opaque && type.row.immutable);
  if (isImmutable || type.kind === TypeKind.Array || type.size < 0) return `type ${quoted(type)} is not assignable`;
  if (target.quals & Qual.Const) return "it is const";
  if (type.kind === TypeKind.Atomic) return `${quoted(type)} is written only by atomic functions`;
  if (hasConstMember(type)) return `${quoted(type)} has a const member`;
  const repeatsLane = target.kind === ExprKind.Swizzle && target.lanes.some((lane, i, all) => all.indexOf(lane) < i);
  return repeatsLane ? "it names a vector component twice" : undefined;
}

function hasConstMember(type: Type): boolean {
  return (
    type.kind === TypeKind.Record &&
    type.fields.some((field) => field.quals & Qual.Const || hasConstMember(innermostElement(field.type)))
  );
}

export function addressOf(s: Sema, operand: Expr, at: Location): Expr {
  const { type } = operand;
  if (type === ERROR) return INVALID;
  if (type.kind === TypeKind.Function) return rvalue(s, operand);
  if (operand.kind === ExprKind.Swizzle || operand.kind === ExprKind.Lane)
    return s.error("type", at, "cannot take the address of a vector component");
  if (!isLvalue(operand)) return s.error("type", at, `cannot take the address of an rvalue of type ${quoted(type)}`);
  if (type.kind === TypeKind.Block || placementsOf(type)?.includes("pointee") === false) {
    return s.error("type", at, `cannot take the address of ${quoted(type)}`);
  }
  markAddressTaken(operand);
  return { kind: ExprKind.Address, type: s.types.pointer(type, operand.quals), at, operand };
}

export function dereference(s: Sema, operand: Expr, at: Location): Expr {
  const pointer = rvalue(s, operand);
  const { type } = pointer;
  if (type.kind === TypeKind.Pointer)
    return { kind: ExprKind.Dereference, type: type.pointee, at, quals: type.quals, pointer };
  return type === ERROR ? INVALID : s.error("type", at, `indirection requires a pointer, not ${quoted(type)}`);
}

/** A pointer plus an integer. */
export function offset(s: Sema, pointer: Expr, index: Expr, at: Location): Expr {
  const { type } = pointer;
  // GNU C counts void as one byte.
  if (type.kind === TypeKind.Pointer && type.pointee.size < 0 && type.pointee.kind !== TypeKind.Void) {
    return s.error("type", at, `arithmetic on a pointer to incomplete type ${quoted(type.pointee)}`);
  }
  return { kind: ExprKind.Offset, type, at, pointer, index: fold.convert(index, s.types.ptrdiff) };
}

/** What a part inherits from the whole. A value that is no lvalue sits in a private temporary. */
const inherited = (whole: Expr): Qual =>
  isDesignator(whole) ? whole.quals & (Qual.Const | Qual.Volatile | Qual.Space) : Qual.Private;

export function subscript(s: Sema, left: Expr, right: Expr, at: Location): Expr {
  const base = isInteger(left.type) ? right : left;
  const index = rvalue(s, base === left ? right : left);
  const { type } = base;
  if (type === ERROR || index.type === ERROR) return INVALID;
  if (type.kind !== TypeKind.Array && type.kind !== TypeKind.Vector && type.kind !== TypeKind.Pointer) {
    return s.error("type", at, `${quoted(left.type)} is not an array, pointer or vector`);
  }
  if (!isInteger(index.type))
    return s.error("type", index.at, `a subscript must be an integer, not ${quoted(index.type)}`);
  if (type.kind === TypeKind.Pointer) return dereference(s, offset(s, rvalue(s, base), index, at), at);

  const position = fold.convert(index, s.types.ptrdiff);
  if (type.kind === TypeKind.Array)
    return { kind: ExprKind.Element, type: type.element, at, quals: inherited(base), base, index: position };
  s.watcher?.indexed(base, type, index, at);
  const lane = fold.integerValue(index);
  if (lane !== undefined && lane >= 0n && lane < type.lanes) return swizzle(base, type, [Number(lane)], at);
  return { kind: ExprKind.Lane, type: type.element, at, quals: inherited(base), base, index: position };
}

export function member(s: Sema, base: Expr, name: string, at: Location): Expr {
  const { type } = base;
  if (type.kind === TypeKind.Vector) {
    const lane = name.length === 1 ? "xyzw".indexOf(name) : -1;
    const lanes = lane >= 0 && lane < type.lanes ? [lane] : componentsNamed(s, type, name, at);
    return lanes ? swizzle(base, type, lanes, at) : INVALID;
  }
  if (type === ERROR) return INVALID;
  if (type.kind !== TypeKind.Record) {
    return s.error(
      "type",
      at,
      type.kind === TypeKind.Pointer
        ? `${quoted(type)} is a pointer; did you mean '->'?`
        : `${quoted(type)} has no members`,
    );
  }
  const path = findField(s, type, name, at);
  if (!path) return INVALID;
  checkDeprecation(s, name, path[path.length - 1].attributes, at);
  return path.reduce((whole, field) => fieldOf(whole, field, at), base);
}

const fieldOf = (base: Expr, field: Field, at: Location): Expr => ({
  kind: ExprKind.Member,
  type: field.type,
  at,
  quals: inherited(base) | field.quals,
  base,
  field,
});

/** The way to a member: the anonymous records that hold it, then itself. */
export function findField(s: Sema, record: RecordType, name: string, at: Location): Field[] | undefined {
  const path = pathTo(record, name);
  if (path) return path;
  if (record.size < 0) s.error("type", at, `${quoted(record)} is incomplete, so it has no members`);
  else
    s.error(
      "name",
      at,
      `no member named '${name}' in ${quoted(record)}${didYouMean(
        name,
        record.fields.flatMap((field) => field.name ?? []),
      )}`,
    );
  return undefined;
}

function pathTo(record: Pick<RecordType, "fields">, name: string): Field[] | undefined {
  // From the end, since the bases of a class come first, and its own members hide theirs.
  for (let i = record.fields.length - 1; i >= 0; i--) {
    const field = record.fields[i];
    if (field.name === name) return [field];
    const inner = field.name === undefined && pathTo(field.type as RecordType, name);
    if (inner) return [field, ...inner];
  }
  return undefined;
}

function swizzle(base: Expr, from: VectorType, lanes: readonly number[], at: Location): Expr {
  const type = vectorOf(from.element, lanes.length);
  const known = fold.constantLanes(
    isDesignator(base) ? (spaceOf(base.quals) === Qual.Constant && initialValue(base)) || base : base,
  );
  if (known)
    return fold.fromLanes(
      type,
      lanes.map((lane) => known[lane % known.length]),
      at,
    );
  if (base.kind !== ExprKind.Swizzle) return { kind: ExprKind.Swizzle, type, at, quals: inherited(base), base, lanes };
  return { ...base, type, at, lanes: lanes.map((lane) => base.lanes[lane] ?? UNDEFINED_LANE) };
}

const UNDEFINED_LANE = 64;

function componentsNamed(s: Sema, type: VectorType, name: string, at: Location): number[] | undefined {
  const half = Math.ceil(type.lanes / 2);
  const series = (first: number, step: number): number[] => Array.from({ length: half }, (_, i) => first + i * step);
  if (name === "lo" || name === "hi") return series(name === "lo" ? 0 : half, 1);
  if (name === "even" || name === "odd") return series(name === "even" ? 0 : 1, 2);

  const isNumbered = name.length > 1 && (name[0] === "s" || name[0] === "S");
  const alphabet = isNumbered ? "0123456789abcdef" : "xyzw".includes(name[0]) ? "xyzw" : "rgba";
  const lanes = [...(isNumbered ? name.slice(1).toLowerCase() : name)].map((letter) => alphabet.indexOf(letter));
  if (lanes.includes(-1)) {
    s.error("name", at, `'${name}' does not name vector components`);
    return undefined;
  }
  if (lanes.some((lane) => lane >= type.lanes)) {
    s.error("type", at, `'${name}' reaches past the end of ${quoted(type)}`);
    return undefined;
  }
  if (lanes.length > 1 && type.element.declared?.row.lanes?.includes(lanes.length) === false) {
    s.error("type", at, `there is no vector of ${lanes.length} ${quoted(type.element)}`);
    return undefined;
  }
  if (lanes.length > 4 && lanes.length !== 8 && lanes.length !== 16) {
    s.error("type", at, `'${name}' names ${lanes.length} components, and no vector has that many`);
    return undefined;
  }
  if (alphabet === "rgba" && !s.has("rgba_components")) {
    s.diagnostics.warn(
      "opencl-unsupported-rgba",
      at,
      `component names such as '${name}' are not in this version of OpenCL C`,
    );
  }
  return lanes;
}
