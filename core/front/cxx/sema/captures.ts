// Using variables, which inside a lambda may mean capturing them (C++17 8.1.5.2).

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, variableExpr, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind, type Qualified, type PointerType } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { Access, THIS, type Capture, type Lambda, type Member } from "../model/class.ts";
import type { Body } from "../model/function.ts";
import { Var } from "../model/scope.ts";
import { CV, isReference, plain, referenceTo, referent } from "../model/types.ts";
import { objectType } from "./functions.ts";
import { launchSizedArray } from "./launch-memory.ts";
import { checkStanding } from "./restrictions.ts";
import { checkVariable } from "./sides.ts";
import { address, indirect, materialize, named, placedType, subobject, withQuals } from "./values.ts";

const isForeign = (c: Cxx, variable: Var): boolean =>
  !hasStaticStorage(variable) && variable.owner !== c.body?.declaration;

/** A constant of an enclosing function needs no capture until its address is taken. */
const isKnownScalar = ({ quals, initializer }: Var): boolean =>
  (quals & CV) === Qual.Const && initializer?.kind === ExprKind.Constant;

export function useVariable(c: Cxx, variable: Var, at: Location): Expr {
  const { name, type, fault } = variable;
  if (hasStaticStorage(variable)) checkVariable(c, variable, at);
  const isCaptured =
    isForeign(c, variable) &&
    !isKnownScalar(variable) &&
    (!c.sema.isUnevaluated || (!variable.initializer && c.body?.lambda?.captures.has(variable)));
  const expr = variable.isSizedAtLaunch
    ? launchSizedArray(c, variable, at)
    : isCaptured
      ? throughCapture(c, variable, at)
      : asIfCaptured(c, variable, named(variableExpr(variable, at)));
  return type === ERROR ? c.unknown(`'${name}'`, at, fault) : expr;
}

/** Where it is not evaluated, a variable is still const if a lambda's copy of it would be. */
function asIfCaptured(c: Cxx, variable: Var, expr: Expr): Expr {
  const { body } = c;
  const isCopied = body?.lambda?.byDefault === "copy" && !body.lambda.captures.has(variable) && isForeign(c, variable);
  return isCopied ? withQuals(expr, (quals) => quals | (body.func.signature.objectQuals & CV)) : expr;
}

/** A glvalue whose address is about to be taken. */
export function captured(c: Cxx, expr: Expr): Expr {
  const variable = expr.kind === ExprKind.Variable && expr.variable instanceof Var ? expr.variable : undefined;
  const lambda = c.body?.lambda;
  if (!variable || !isForeign(c, variable) || c.sema.isUnevaluated) return expr;
  const canCapture =
    lambda && (lambda.captures.has(variable) || (lambda.byDefault && lambda.closure.state !== "complete"));
  return canCapture || !variable.initializer
    ? throughCapture(c, variable, expr.at)
    : materialize(c, variable.initializer);
}

export function addCapture(c: Cxx, lambda: Lambda, key: Var | typeof THIS, stored: Qualified, at: Location): Capture {
  const name = key === THIS ? THIS : key.name;
  const member: Member = {
    name,
    type: stored.type,
    quals: stored.quals & CV,
    at,
    offset: 0,
    access: Access.Private,
    attributes: [],
  };
  const capture = { member, isByReference: isReference(stored.type) };
  checkStanding(c, referent(stored).type, capture.isByReference ? "pointee" : "member", at);
  if (stored.type === ERROR)
    lambda.closure.fault ??= (key === THIS ? undefined : key.fault) ?? {
      code: "type",
      at,
      message: `the type of the captured '${name}' is not known`,
      notes: [],
    };
  lambda.closure.members.push(member);
  lambda.captures.set(key, capture);
  return capture;
}

export function captureType(c: Cxx, lambda: Lambda, variable: Var, isByReference: boolean): Qualified {
  const { type, quals } = placedType(c, named(variableExpr(variable, variable.at)));
  if (!isByReference) return { type, quals };
  // A reference may lead to the copy that a lambda around this one holds, which is const unless that is mutable.
  const holder = holderOf(lambda, variable);
  const isCopy = holder?.lambda && holder.declaration !== variable.owner;
  // That copy is wherever its closure is.
  return plain(
    referenceTo(c.types, { type, quals: isCopy ? (quals & CV) | holder.func.signature.objectQuals : quals }),
  );
}

function stored(c: Cxx, body: Body, { member }: Capture, at: Location): Expr {
  return subobject(c, indirect(variableExpr(body.object as Var, at)), member, at);
}

function throughCapture(c: Cxx, variable: Var, at: Location): Expr {
  const { body } = c;
  const lambda = body?.lambda;
  const declared = ["it is declared here", variable.at] as const;
  if (!body || !lambda) return c.error("name", at, `'${variable.name}' belongs to another function`, declared);
  let capture = lambda.captures.get(variable);
  if (!capture && lambda.byDefault && lambda.closure.state !== "complete")
    capture = addCapture(c, lambda, variable, captureType(c, lambda, variable, lambda.byDefault === "reference"), at);
  if (!capture) return c.error("name", at, `'${variable.name}' is not captured by this lambda`, declared);
  if (capture.isByReference && !c.sema.isUnevaluated) noteBorrowing(body, variable, at);
  return named(stored(c, body, capture, at));
}

/** Finds whose memory a reference leads to: the first function outwards that has the object itself. */
function holderOf(user: Lambda | undefined, key: Var | typeof THIS): Body | undefined {
  const holdsOnlyAddress = ({ lambda }: Body): boolean => {
    const capture = lambda?.captures.get(key);
    if (key === THIS) return !!lambda && capture?.member.type.kind !== TypeKind.Record;
    return capture ? capture.isByReference : lambda?.byDefault === "reference";
  };
  let holder = user?.outer;
  while (holder && (key === THIS || key.owner !== holder.declaration) && holdsOnlyAddress(holder))
    holder = holder.lambda?.outer;
  return holder;
}

function noteBorrowing(user: Body, key: Var | typeof THIS, at: Location): void {
  const holder = holderOf(user.lambda, key);
  const name = key === THIS ? key : key.name;
  if (holder && !user.func.borrowings.some((one) => one.name === name))
    user.func.borrowings.push({ from: holder.func, name, at });
}

/** The type of `this`, if there is one. */
export function thisType(c: Cxx): Expr["type"] | undefined {
  if (c.self) return c.self().type;
  let { body } = c;
  for (; body?.lambda; body = body.lambda.outer) {
    const held = body.lambda.captures.get(THIS)?.member;
    // A copy of the object is part of the closure, and is const as that is.
    if (held?.type.kind === TypeKind.Record)
      return c.types.pointer(held.type, held.quals | (objectType(c, body.func) as PointerType).quals);
  }
  return body?.object ? objectType(c, body.func) : undefined;
}

export function thisPointer(c: Cxx, at: Location): Expr {
  const { body } = c;
  if (c.self) return c.self();
  const type = thisType(c);
  if (!type || !body) return c.error("name", at, "there is no 'this' here");
  const { lambda } = body;
  if (!lambda) return { kind: ExprKind.Convert, type, at, operand: variableExpr(body.object as Var, at) };
  if (c.sema.isUnevaluated) return fold.zero(type, at);
  let capture = lambda.captures.get(THIS);
  if (!capture && lambda.byDefault && lambda.closure.state !== "complete")
    capture = Object.assign(addCapture(c, lambda, THIS, plain(type), at), { isImplicit: true });
  if (!capture) return c.error("name", at, "'this' is not captured by this lambda");
  const value = stored(c, body, capture, at);
  if (value.type !== type) return value === INVALID ? value : address(c, value);
  noteBorrowing(body, THIS, at);
  return { kind: ExprKind.Convert, type, at, operand: value };
}
