// Conversions by constructors and conversion functions (C++17 15.3, 16.3.1.4 to 16.3.1.6).

import { quoted } from "../../../ir/spell.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, FLOAT, isArithmetic, Qual, TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { isReference, referent } from "../model/types.ts";
import { deduceConversion } from "./call-deduction.ts";
import { asFunctionPointer, closureAsPointer, convertibleOperator } from "./callees.ts";
import { invoke } from "./calls.ts";
import { instantiated } from "./classes.ts";
import { constructorCandidates, constructWith } from "./construction.ts";
import { basePath, conversion, implicitConversion, Rank, type Conversion } from "./conversions.ts";
import { resultOf } from "./functions.ts";
import { bestOf, consider, type Candidate } from "./overloads.ts";
import { hostValue, indirect, isGlvalue, throughReference } from "./values.ts";

function conversionFunctions(c: Cxx, owner: Class): Callable[] {
  const { conversions, bases } = instantiated(c, owner);
  const isHidden = (inherited: Callable): boolean =>
    inherited.is === "function" &&
    conversions.some((own) => own.is === "function" && own.result.type === inherited.result.type);
  return [
    ...conversions,
    ...bases.flatMap(({ type }) => conversionFunctions(c, classOf(type) as Class).filter((one) => !isHidden(one))),
  ];
}

/** With a reference for `to`, only a function whose result it binds to directly will do. */
export function userConversion(c: Cxx, from: Expr, to: Type, allowsExplicit = false): Conversion | undefined {
  const { at } = from;
  const operator = to.kind === TypeKind.Pointer && !isReference(to) && convertibleOperator(c, from, to.pointee);
  if (operator)
    return {
      ...conversion(Rank.User, () => asFunctionPointer(closureAsPointer(c, from, operator), to)),
      via: operator,
    };
  const [source, target] = [classOf(from.type), classOf(to)];
  const candidates: Candidate[] = target
    ? constructorCandidates(c, target, [from], { allowsExplicit: false, allowsUser: false })
    : [];
  for (const callable of source ? conversionFunctions(c, source) : []) {
    const func = callable.is === "function" ? callable : deduceConversion(c, callable, to);
    const candidate = func && (allowsExplicit || !func.isExplicit) && consider(c, func, { object: from, args: [] });
    if (!candidate) continue;
    const result = throughReference(hostValue(resultOf(c, func, at).type, at));
    const isDirect =
      isReference(to) &&
      ((isGlvalue(result) && result.type === to.pointee) || !!basePath(c, result.type, to.pointee)?.length);
    if ((isReference(to) && !isDirect) || (func.isExplicit && result.type !== to)) continue;
    const after = implicitConversion(c, result, to, false);
    if (after) candidates.push({ ...candidate, after });
  }
  const best = bestOf(c, candidates);
  if (best.length !== 1) {
    const message = `the conversion from ${quoted(from.type)} to ${quoted(to)} is ambiguous`;
    return best.length > 0 ? conversion(Rank.User, () => c.error("call", at, message)) : undefined;
  }
  const [chosen] = best;
  const apply = (): Expr =>
    chosen.after
      ? (implicitConversion(c, invoke(c, chosen, at), to, false)?.apply() ?? INVALID)
      : constructWith(c, target as Class, chosen, at);
  return {
    rank: Rank.User,
    cost: 0,
    via: chosen.callee as Func,
    after: chosen.after,
    binding: isReference(to) ? to : undefined,
    apply,
  };
}

/**
 * A class as the operand of a built-in operator: the number or pointer that it converts to. Of several, it takes the
 * other operand's type if it can, where C++ would find the operator ambiguous. A substitution does fail then.
 */
export function asScalar(c: Cxx, operand: Expr, other?: Type): Expr {
  const owner = classOf(operand.type);
  if (!owner) return operand;
  const operator = convertibleOperator(c, operand);
  if (operator) return closureAsPointer(c, operand, operator);
  const types = scalarsOf(c, operand);
  const scalars = types.filter(
    (type) => isArithmetic(type) || type.kind === TypeKind.Pointer || type.kind === TypeKind.Vector,
  );
  if (c.sema.diagnostics.isStrict && !c.isShipped(owner.at) && new Set(scalars.filter(isArithmetic)).size > 1)
    return c.error("call", operand.at, `${quoted(operand.type)} converts to more than one kind of number`);
  const ordered = [
    ...scalars.filter((type) => type === other),
    ...scalars.filter((type) => type === FLOAT),
    ...scalars,
  ];
  for (const type of ordered) {
    const result = userConversion(c, operand, type)?.apply();
    if (result) return result;
  }
  return types.includes(ERROR) ? c.unknown(quoted(operand.type), operand.at, owner.fault) : operand;
}

/** What the implicit conversion functions of an operand's class give. Of those for numbers, only the best for it. */
export function scalarsOf(c: Cxx, object: Expr): Type[] {
  const owner = classOf(object.type);
  const viable = (owner ? conversionFunctions(c, owner) : []).flatMap((one) =>
    one.is === "function" && !one.isExplicit ? (consider(c, one, { object, args: [] }) ?? []) : [],
  );
  const typeOf = ({ callee }: Candidate): Type => referent(resultOf(c, callee as Func, object.at)).type;
  return [true, false].flatMap((isNumber) =>
    bestOf(
      c,
      viable.filter((one) => isArithmetic(typeOf(one)) === isNumber),
    ).map(typeOf),
  );
}

/** A class as the operand that a built-in operator changes: the number or pointer that it gives a reference to. */
export function asObject(c: Cxx, operand: Expr): Expr {
  const owner = classOf(operand.type);
  const references = (owner ? conversionFunctions(c, owner) : [])
    .flatMap((one) => (one.is === "function" && !one.isExplicit ? resultOf(c, one, operand.at).type : []))
    .filter((type) => isReference(type) && !(type.quals & (Qual.Const | Qual.Expiring)) && !classOf(type.pointee));
  const bound = references.length === 1 ? userConversion(c, operand, references[0])?.apply() : undefined;
  return bound ? indirect(bound, operand.at) : operand;
}
