// Functions named without being called. SPIR-V has no pointers to them, so one is of use only as a constant.

import type { Location } from "../../../base/sources.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { enumType, freshTypeId, Qual, TypeKind, ULONG, type FunctionType, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Func } from "../model/function.ts";
import type { Overloads } from "../model/scope.ts";
import { patternOf, type Argument } from "../model/template.ts";
import { deduceAddress } from "./call-deduction.ts";
import { demand, resultOf } from "./functions.ts";
import { isHostCode } from "./sides.ts";
import { hostValue } from "./values.ts";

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
  /** Whether the arguments' namespaces are searched too. */
  readonly isUnqualified?: boolean;
}

const OVERLOADED: Type = { kind: TypeKind.Void, id: freshTypeId(), size: -1, align: 1, name: "<function>" };

export const METHOD_POINTER = enumType("<pointer to a method>", ULONG);

export function overloadSet(parts: Omit<OverloadSet, "kind" | "type">): Expr {
  const set: OverloadSet = { kind: ExprKind.Overloads, type: OVERLOADED, ...parts };
  return set;
}

export const isOverloadSet = (expr: Expr): expr is OverloadSet & { readonly isOverloadSet: true } =>
  expr.type === OVERLOADED;

export const typeOfFunction = (c: Cxx, func: Func): FunctionType =>
  c.types.function(resultOf(c, func, func.at).type, func.parameterTypes, func.signature.isVariadic);

/** The only function in the set, or the only one of the type that is wanted. */
export function selectFunction(c: Cxx, { overloads, templateArgs }: OverloadSet, wanted?: Type): Func | undefined {
  const fitting = overloads.functions.flatMap((one) => {
    const func =
      one.is === "template" ? deduceAddress(c, one, templateArgs ?? [], wanted) : templateArgs ? undefined : one;
    return func && (!wanted || typeOfFunction(c, func) === wanted) ? func : [];
  });
  const plain = fitting.filter(({ template }) => !template);
  return fitting.length === 1 ? fitting[0] : plain.length === 1 && wanted ? plain[0] : undefined;
}

/** In a template's argument, the parameter's type says which of several functions `&name` is. */
export const awaitsParameter = (c: Cxx, set: OverloadSet): boolean =>
  c.closer === ">" && !set.overloads.functions.some((one) => patternOf(one).isMethod) && !selectFunction(c, set);

export function functionAddress(c: Cxx, set: OverloadSet, target = selectFunction(c, set), isDiscarded = false): Expr {
  const { name, at } = set;
  // Programs ask whether a class has a method this way, and a failure would be taken for "no".
  if (target?.isMethod && c.sema.isUnevaluated && !set.object) return hostValue(METHOD_POINTER, at);
  if (!target || target.isMethod) {
    const error = c.error("type", at, `'${name}' must be called: nothing here says which function it is`);
    c.launches.missed(name, at);
    return error;
  }
  demand(c, target, at);
  if (!c.sema.isUnevaluated && !isDiscarded && !isHostCode(c))
    return c.error("type", at, `function '${name}' must be called: device code has no pointers to functions`);
  const pointer = {
    kind: ExprKind.Overloads,
    type: c.types.pointer(typeOfFunction(c, target), Qual.None),
    at,
    target,
  } as const;
  return pointer;
}
