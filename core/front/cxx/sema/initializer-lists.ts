// std::initializer_list, and the constructors that take one (C++17 11.6.4, 16.3.1.7).

import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, Variable, variableExpr, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, type Qualified, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { Class, classOf, listElement, listElementOf } from "../model/class.ts";
import { Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { patternOf, typeArgument } from "../model/template.ts";
import { AUTO, formOf, plain, referent, UNKNOWN } from "../model/types.ts";
import { deduceAuto } from "./call-deduction.ts";
import { specialization } from "./class-templates.ts";
import { instantiated } from "./classes.ts";
import { tryConstant } from "./constants.ts";
import { constructorsOf, constructWith } from "./construction.ts";
import { conversion, implicitConversion, Rank, type Conversion } from "./conversions.ts";
import { copyInitialize, zeros } from "./initialization.ts";
import { listInitialize } from "./lists.ts";
import { findIn } from "./lookup.ts";
import { checkNarrowing } from "./narrowing.ts";
import { consider, resolve, type Candidate } from "./overloads.ts";
import { hostValue, materialize, valueOf, type BracedList } from "./values.ts";

/** The list as an object of that class, which points to an array of its items. */
export function initializerList(c: Cxx, { items, at }: BracedList, type: Type, element: Type): Expr {
  if (items.length === 0) return zeros(type, at);
  const elements = items.map((item) => {
    checkNarrowing(c, item, element);
    return copyInitialize(c, item, element);
  });
  if (elements.some((one) => one.type === ERROR)) return hostValue(type, at);
  const array = backingArray(c, { kind: ExprKind.Composite, type: c.types.array(element, items.length), at, elements });
  const first = fold.convert(valueOf(c, array), c.types.pointer(element, Qual.Const));
  return {
    kind: ExprKind.Composite,
    type,
    at,
    elements: [first, fold.constant(c.types.size, BigInt(items.length), at)],
  };
}

/** A constant outlives any function, so its array has to as well. */
function backingArray(c: Cxx, contents: Expr): Expr {
  const { type, at } = contents;
  const constant = !c.body || c.sema.isUnevaluated ? tryConstant(c, contents) : undefined;
  if (!constant) return materialize(c, contents);
  if (c.isOpenCL && !c.sema.requireConstruct("program_scope_variables", at, "a list that outlives its function"))
    return INVALID;
  const variable = new Variable("", type, Qual.Global | Qual.Const, at, undefined);
  variable.initializer = constant;
  return variableExpr(variable, at);
}

/** As good as that of the item that fits worst. */
export function initializerListConversion(c: Cxx, list: BracedList, type: Type, element: Type): Conversion | undefined {
  let worst = conversion(Rank.Exact, () => INVALID);
  for (const item of list.items) {
    const one = implicitConversion(c, item, element);
    if (!one) return undefined;
    if (one.rank > worst.rank) worst = one;
  }
  return { ...conversion(worst.rank, () => listInitialize(c, list, type, false), worst.cost), makesList: true };
}

export function takesList(callable: Callable): boolean {
  const [first, second] = patternOf(callable).signature.parameters;
  if (!first || (second && !second.defaultArgument && !second.isExpansion)) return false;
  const { type } = referent(first);
  const form = formOf(type);
  return (form?.is === "specialization" ? listElement(form) : listElementOf(type)) !== undefined;
}

/** The constructors that take the list whole. If there are any, no other is looked at. */
export function listConstructors(c: Cxx, type: Type, list: BracedList): Candidate[] {
  const owner = classOf(type);
  if (!owner || list.designators || listElement(owner) || instantiated(c, owner).isAggregate) return [];
  const all = constructorsOf(c, owner);
  if (!all.some(takesList) || (list.items.length === 0 && all.some((one) => consider(c, one, { args: [] })))) return [];
  return all.filter(takesList).flatMap((one) => consider(c, one, { args: [list] }) ?? []);
}

export function constructFromList(
  c: Cxx,
  owner: Class,
  list: BracedList,
  viable: Candidate[],
  isDirect: boolean,
): Expr {
  const subject = `the constructor of ${quoted(owner.type)}`;
  const best = resolve(
    c,
    () => subject,
    [list],
    list.at,
    () => viable,
  );
  if (best && !isDirect && (best.callee as Func).isExplicit) return c.error("call", list.at, `${subject} is explicit`);
  return best ? constructWith(c, owner, best, list.at) : hostValue(owner.type, list.at);
}

/** What `auto` stands for in `auto x = {…}`. */
export function deduceList(c: Cxx, list: BracedList): Qualified {
  const std = findIn(c, c.global, "std");
  const template = std?.is === "namespace" ? findIn(c, std.scope, "initializer_list") : undefined;
  if (template?.is !== "template") return plain(c.error("type", list.at, "this needs <initializer_list>").type);
  const types = new Set(list.items.map((item) => deduceAuto(c, plain(AUTO), item).type));
  if (types.has(ERROR)) return UNKNOWN;
  if (types.size !== 1) return plain(c.error("type", list.at, "the items of this list must have one type").type);
  return specialization(c, template, [typeArgument(plain([...types][0]))], list.at);
}
