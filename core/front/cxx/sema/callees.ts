// Functions named without being called. Where the target has no pointers to them, one is of use only as a constant.

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, FunctionDecl, INVALID, StmtKind, Variable, variableExpr, type Expr } from "../../../ir/tree.ts";
import { ERROR, newType, Qual, TypeKind, type FunctionType, type PlainType, type Type } from "../../../ir/types.ts";
import { hasFunctionPointers } from "../../shared/sema/function-pointers.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class } from "../model/class.ts";
import type { AddressOfFunc } from "../model/denotation.ts";
import { CALL_OPERATOR, type Func } from "../model/function.ts";
import type { Overloads } from "../model/scope.ts";
import { patternOf, type Argument } from "../model/template.ts";
import { servesAs } from "../model/types.ts";
import { checkCallAccess } from "./access.ts";
import { deduceAddress } from "./call-deduction.ts";
import { isNoexcept } from "./exceptions.ts";
import { discarded } from "./full-expressions.ts";
import { builtinAsFunction } from "./function-arguments.ts";
import { declarationOf, demand, passedSignature, resultOf, travelsByAddress } from "./functions.ts";
import { isHostCode, sidePreference } from "./sides.ts";
import { sequence } from "./values.ts";

/** A name that stands for functions, before a call or a type has chosen one. */
export interface OverloadSet {
  readonly kind: ExprKind.Overloads;
  readonly type: Type;
  readonly at: Location;
  readonly name: string;
  readonly overloads: Overloads;
  readonly templateArgs?: readonly Argument[];
  /** For methods. */
  readonly object?: Expr;
  /** Gives the real object, where `object` only stands in for a `this` that is not captured yet. */
  readonly capturedObject?: () => Expr;
  /** The class before `::`. */
  readonly naming?: Class;
  /** Whether the arguments' namespaces are searched too. */
  readonly isUnqualified?: boolean;
  /** Whether it was written `&Class::name`, which can be a pointer to a method. */
  readonly isAddressed?: boolean;
  /** After `.*`: the pointer to the method, which its dispatcher takes first. */
  readonly selector?: Expr;
}

const OVERLOADED = newType<PlainType>({ kind: TypeKind.Void, size: -1, align: 1, name: "<function>" });

export function overloadSet(parts: Omit<OverloadSet, "kind" | "type">): Expr {
  const set: OverloadSet = { kind: ExprKind.Overloads, type: OVERLOADED, ...parts };
  return set;
}

export const isOverloadSet = (expr: Expr): expr is OverloadSet & { readonly isOverloadSet: true } =>
  expr.type === OVERLOADED;

export const typeOfFunction = (c: Cxx, func: Func): FunctionType =>
  c.types.function(
    resultOf(c, func, func.at).type,
    func.parameterTypes,
    func.signature.isVariadic,
    Qual.None,
    func.signature.isNoexcept !== undefined && (c.trapping([], () => isNoexcept(c, func)) ?? false),
  );

/** The only function in the set, or the only one of the type that is wanted. */
export function selectFunction(
  c: Cxx,
  { name, at, overloads, templateArgs }: OverloadSet,
  wanted?: Type,
): Func | undefined {
  const fitting = overloads.functions.flatMap((one) => {
    const func =
      one.is === "template" ? deduceAddress(c, one, templateArgs ?? [], wanted) : templateArgs ? undefined : one;
    return func && (!wanted || servesAs(c.types, typeOfFunction(c, func), wanted)) ? func : [];
  });
  if (fitting.length === 0 && overloads.builtin !== undefined && wanted?.kind === TypeKind.Function && !templateArgs)
    return builtinAsFunction(c, name, overloads.builtin, wanted, at);
  if (fitting.length <= 1) return fitting.at(0);
  const favourite = Math.max(...fitting.map((func) => sidePreference(c, func)));
  const plain = fitting.filter(({ template }) => !template);
  const best = plain.length > 1 ? plain.filter((func) => sidePreference(c, func) === favourite) : plain;
  return best.length === 1 && wanted ? best[0] : undefined;
}

/** In a template's argument, the parameter's type says which of several functions `&name` is. */
export const awaitsParameter = (c: Cxx, set: OverloadSet): boolean =>
  c.closer === ">" && !set.overloads.functions.some((one) => patternOf(one).isMethod) && !selectFunction(c, set);

export function functionAddress(c: Cxx, set: OverloadSet, target = selectFunction(c, set), isDiscarded = false): Expr {
  const { name, at } = set;
  if (target) checkCallAccess(c, target, at, set.naming);
  if (!target || target.isMethod) {
    const error = c.error("type", at, `'${name}' must be called: nothing here says which function it is`);
    c.launches.missed(name, at);
    return error;
  }
  if (target.isDeleted) return c.error("type", at, `function '${name}' is deleted, so it has no address`);
  return addressOfFunc(c, target, at, isDiscarded);
}

/** Of a function, or of the call operator of a lambda that captures nothing. */
export function addressOfFunc(c: Cxx, func: Func, at: Location, isDiscarded = false): Expr {
  demand(c, func, at);
  // A constexpr function may only ever choose a constant. If it is emitted after all, lowering refuses the address.
  const isComputed = !c.sema.isUnevaluated && !isDiscarded && !isHostCode(c) && !c.body?.func.isConstexpr;
  const subject = func.isMethod ? "a lambda as a pointer" : `a pointer to the function '${func.name}'`;
  if (isComputed && !hasFunctionPointers(c.sema, at, subject)) return INVALID;
  const type = c.types.pointer(typeOfFunction(c, func), Qual.None);
  const target = c.pointees.get(func) ?? (func.isMethod ? invokerOf(c, func) : declarationOf(c, func));
  c.pointees.set(func, target);
  const address: AddressOfFunc = { kind: ExprKind.Function, type, at, target, func };
  return address;
}

/** A pointer to a function as one to a type that it serves as. A constant stays one. */
export const asFunctionPointer = (pointer: Expr, type: Type): Expr =>
  pointer.kind === ExprKind.Function
    ? { ...pointer, type }
    : pointer.type === ERROR
      ? pointer
      : fold.convert(pointer, type);

/** The function that calls a lambda without an object (C++17 8.1.5.1p6). */
function invokerOf(c: Cxx, operator: Func): FunctionDecl {
  const callee = declarationOf(c, operator);
  const { name, at, targetFeatures } = callee;
  const type = passedSignature(c, typeOfFunction(c, operator));
  const invoker = new FunctionDecl(name, type, at, targetFeatures);
  invoker.isStatic = true;
  invoker.parameters = type.parameters.map((parameter) => new Variable("", parameter, Qual.Private, at, invoker));
  const args: Expr[] = invoker.parameters.map((parameter) => variableExpr(parameter, at));
  const place = travelsByAddress(operator.result.type) ? 1 : 0;
  args.splice(place, 0, fold.zero(callee.type.parameters[place], at));
  invoker.body = { kind: StmtKind.Return, at, value: { kind: ExprKind.Call, type: type.result, at, callee, args } };
  invoker.calls.set(callee, at);
  c.functionOf.set(invoker, operator);
  return invoker;
}

/** The call operator that a closure converts to a pointer to, if it does. `wanted` is the function's type. */
export function convertibleOperator(c: Cxx, { type, at }: Expr, wanted?: Type): Func | undefined {
  const lambda = classOf(type)?.lambda;
  const overloads = lambda?.closure.scope.names.get(CALL_OPERATOR)?.entity;
  if (!lambda || lambda.byDefault || lambda.captures.size > 0 || overloads?.is !== "functions") return undefined;
  if (wanted && wanted.kind !== TypeKind.Function) return undefined;
  return selectFunction(c, overloadSet({ name: CALL_OPERATOR, at, overloads }) as OverloadSet, wanted);
}

export function closureAsPointer(c: Cxx, closure: Expr, operator: Func): Expr {
  const address = addressOfFunc(c, operator, closure.at);
  const isIdle = closure.kind === ExprKind.Composite || closure.kind === ExprKind.Variable;
  return isIdle || address.type === ERROR ? address : sequence([discarded(c, closure), address], closure.at);
}
