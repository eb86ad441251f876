// The kinds of initialisation (C++17 11.6). Each gives a value of the type, which for a reference is a pointer.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  ERROR,
  innermostElement,
  isAggregate,
  TypeKind,
  type ArrayType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import type { Purpose } from "../../shared/sema/conversions.ts";
import { emptyValue, stringContents } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Member } from "../model/class.ts";
import { targetOf } from "../model/denotation.ts";
import { patternOf } from "../model/template.ts";
import { isReference } from "../model/types.ts";
import { functionAddress, isOverloadSet } from "./callees.ts";
import { opaqueCall } from "./calls.ts";
import { isProvided, requireComplete } from "./classes.ts";
import { cheapConstant } from "./constants.ts";
import { construct } from "./construction.ts";
import { implicitConversion } from "./conversions.ts";
import { listInitialize } from "./lists.ts";
import { elementAt, forEachElement } from "./special-members.ts";
import { userConversion } from "./user-conversions.ts";
import {
  built,
  detached,
  initialization,
  isGlvalue,
  isList,
  isRvalue,
  placedType,
  qualifiedType,
  sequence,
  type Operand,
} from "./values.ts";

const FAILURES: Record<Purpose, (from: string, to: string) => string> = {
  assign: (from, to) => `cannot assign ${from} to ${to}`,
  initialize: (from, to) => `cannot initialize ${to} with ${from}`,
  pass: (from, to) => `cannot pass ${from} to a parameter of type ${to}`,
  return: (from, to) => `cannot return ${from} from a function with result type ${to}`,
};

export function copyInitialize(c: Cxx, from: Operand, to: Type, purpose: Purpose = "initialize"): Expr {
  if (to === ERROR) return opaqueCall(c, [from]);
  if (to.kind === TypeKind.Atomic && purpose === "initialize") return copyInitialize(c, from, to.value);
  if (isList(from) && !isReference(to)) return listInitialize(c, from, to, false);
  if (!isList(from) && to.kind === TypeKind.Array && initializesArray(from, to)) return fromString(c, from, to);
  const found = implicitConversion(c, from, to);
  if (found && !isList(from) && from.type !== to) c.sema.lint?.conversion(from, to);
  if (found) return found.apply();
  if (isList(from)) return c.error("type", from.at, FAILURES[purpose]("this list", quoted(to)));
  if (isOverloadSet(from) && functionAddress(c, from).type === ERROR) return INVALID;
  const owner = classOf(to) ?? classOf(from.type);
  if (owner?.fault) return c.unknown(quoted(owner.type), from.at, owner.fault);
  const category = isReference(to) ? (isRvalue(from) ? "an rvalue of type " : "an lvalue of type ") : "";
  const { type, quals } =
    isReference(to) || from.type.kind === TypeKind.Array ? placedType(c, from) : qualifiedType(from);
  return c.error("type", from.at, FAILURES[purpose](category + quoted(type, quals), quoted(to)));
}

export const initializesArray = (from: Expr, { element }: ArrayType): boolean =>
  element.kind === TypeKind.Int &&
  element.bits === 8 &&
  from.type.kind === TypeKind.Array &&
  stringContents(from) !== undefined;

function fromString(c: Cxx, literal: Expr, type: ArrayType): Expr {
  const characters = stringContents(literal) ?? [];
  const length = type.length < 0 ? characters.length + 1 : type.length;
  if (characters.length >= length) return c.error("type", literal.at, `this string is too long for ${quoted(type)}`);
  const elements = characters.map((one) => one && fold.convert(one, type.element as ScalarType));
  return { kind: ExprKind.Composite, type: c.types.array(type.element, length), at: literal.at, elements };
}

/** From arguments in parentheses. An array is copied, as a capture or a defaulted constructor needs. */
export function directInitialize(c: Cxx, args: readonly Operand[], to: Type, at: Location): Expr {
  if (to === ERROR) return opaqueCall(c, args);
  if (args.length === 0) return valueInitialize(c, to, at);
  const owner = classOf(to);
  if (owner) return construct(c, owner, args, at, { allowsExplicit: true });
  const [from] = args;
  if (args.length > 1) return c.error("type", args[1].at, `too many initializers for ${quoted(to)}`);
  if (isList(from)) return copyInitialize(c, from, to);
  if (to === BOOL && from.type === c.nullptr) return fold.convert(from, to);
  if (to.kind === TypeKind.Array && from.type === to) return copyOfArray(c, from, true, at);
  return (classOf(from.type) && userConversion(c, from, to, true)?.apply()) ?? copyInitialize(c, from, to);
}

/** Element by element. With `isDirect`, an explicit constructor may copy one. */
export function copyOfArray(c: Cxx, from: Expr, isDirect: boolean, at: Location): Expr {
  const owner = classOf(innermostElement(from.type));
  const isPlain = !owner || (owner.hasTrivialCopy && owner.constructors.every(({ is }) => is === "function"));
  if (isPlain || !isGlvalue(from)) return detached(from);
  const copy = (target: Expr, index: Expr): Expr => {
    const source = elementAt(c, from, index);
    const value =
      source.type.kind === TypeKind.Array
        ? copyOfArray(c, source, isDirect, at)
        : construct(c, owner, [source], at, { allowsExplicit: isDirect });
    return initialization(target, value);
  };
  return built(c, from.type, at, (array) => forEachElement(c, array, copy));
}

/** As a condition converts, for which an explicit conversion function will do. */
export const truth = (c: Cxx, expr: Expr): Expr =>
  targetOf(expr) ? fold.constant(BOOL, 1n, expr.at) : directInitialize(c, [expr], BOOL, expr.at);

export const zeros = (type: Type, at: Location): Expr =>
  isAggregate(type) ? { kind: ExprKind.Composite, type, at, elements: [] } : fold.zero(type, at);

/** Whether making one without arguments runs no code. */
export const hasTrivialDefault = (type: Type): boolean => classOf(innermostElement(type))?.hasTrivialDefault ?? true;

/** A constructor that does nothing is never called, but a substitution has to know whether it could be. */
function checkTrivialDefault(c: Cxx, type: Type, at: Location): void {
  const owner = c.sema.diagnostics.isStrict ? classOf(innermostElement(type)) : undefined;
  if (owner) construct(c, owner, [], at, { allowsExplicit: true });
}

/** Up to this length, it costs little to run an array's constructors one by one while compiling. */
const SHORT_ARRAY = 256;

const isAllZero = (value: Expr | undefined): boolean =>
  value?.kind === ExprKind.Composite
    ? value.elements.every(isAllZero)
    : !value || value.kind === ExprKind.Zero || (value.kind === ExprKind.Constant && Object.is(Number(value.value), 0));

/** A long array whose every element is made alike, as a constant, if one element is and that beats a loop. */
export function uniformArray(
  c: Cxx,
  type: Type,
  at: Location,
  make: (element: Type) => Expr | undefined,
): Expr | undefined {
  const element = innermostElement(type);
  if (type.size <= SHORT_ARRAY * element.size) return undefined;
  const made = c.attempt(() => c.unevaluated(() => make(element)));
  const value = made && cheapConstant(c, made);
  if (value && isAllZero(value)) return zeros(type, at);
  const filled = (part: Type): Expr | undefined =>
    part.kind === TypeKind.Array
      ? {
          kind: ExprKind.Composite,
          type: part,
          at,
          elements: Array<Expr | undefined>(part.length).fill(filled(part.element)),
        }
      : value;
  return value && !c.body && type.size <= LIMITS.skippedElements * element.size ? filled(type) : undefined;
}

/** `T()`. */
export function valueInitialize(c: Cxx, type: Type, at: Location): Expr {
  if (isReference(type)) return c.error("type", at, `a reference of type ${quoted(type)} must be initialized`);
  if (!requireComplete(c, type, at)) return INVALID;
  if (hasTrivialDefault(type)) {
    checkTrivialDefault(c, type, at);
    return isAggregate(type) ? zeros(type, at) : emptyValue(c.sema, type, at);
  }
  if (type.kind === TypeKind.Array)
    return (
      uniformArray(c, type, at, (element) => valueInitialize(c, element, at)) ??
      built(c, type, at, (array) =>
        forEachElement(c, array, (element) => initialization(element, valueInitialize(c, type.element, at))),
      )
    );
  const made = defaultInitialize(c, type, at) as Expr;
  const isLeftToCompiler = classOf(type)?.constructors.some(
    (one) => !isProvided(one) && patternOf(one).signature.parameters.length === 0,
  );
  if (!isLeftToCompiler || made.type === ERROR) return made;
  return built(c, type, at, (object) =>
    sequence([initialization(object, zeros(type, at)), initialization(object, made)], at),
  );
}

/** With no initialiser at all. Nothing if that leaves it as it is. */
export function defaultInitialize(c: Cxx, type: Type, at: Location): Expr | undefined {
  if (hasTrivialDefault(type)) {
    checkTrivialDefault(c, type, at);
    return undefined;
  }
  const owner = classOf(type);
  if (owner) return construct(c, owner, [], at, { allowsExplicit: true });
  return (
    uniformArray(c, type, at, (element) => defaultInitialize(c, element, at)) ??
    built(c, type, at, (array) =>
      forEachElement(c, array, (element) => initialization(element, defaultInitialize(c, element.type, at) as Expr)),
    )
  );
}

/** A member's default initialiser, read for the object that `self` points to. */
export function memberInitializer(c: Cxx, { initializer: bookmark, type }: Member, self: () => Expr): Expr | undefined {
  return (
    bookmark &&
    c.replay(bookmark, () => {
      c.self = self;
      return c.reread.initializer(c, type);
    })
  );
}
