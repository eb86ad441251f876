// The return statement (C++17 9.6.3), which may also settle its function's result type.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, StmtKind, variableExpr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, Qual, VOID, type Qualified, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import type { Body } from "../model/function.ts";
import type { Var } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";
import { DECLTYPE_AUTO, hasAuto, isReference, isRvalueReference, plain } from "../model/types.ts";
import { deduceAuto } from "../sema/call-deduction.ts";
import { requireComplete } from "../sema/classes.ts";
import { implicitConversion } from "../sema/conversions.ts";
import { effectOf, fullStatement } from "../sema/full-expressions.ts";
import { travelsByAddress } from "../sema/functions.ts";
import { copyInitialize } from "../sema/initialization.ts";
import { expiring, indirect, initialization, isList, qualifiedType, scratch, type Operand } from "../sema/values.ts";
import { bracedList } from "./braced-lists.ts";
import { expression } from "./expressions.ts";
import { declaredType } from "./specifiers.ts";

export const resultPointer = (c: Cxx, body: Body): Var =>
  (body.result ??= scratch(c, c.types.pointer(body.func.result.type, Qual.None), body.func.at));

export function returnStatement(c: Cxx, at: Location): Stmt {
  const body = c.body as Body;
  const { func } = body;
  const isName = seesOnlyName(c);
  const isDecltype = func.declaredResult.type === DECLTYPE_AUTO && !c.sees(Tok.Semicolon);
  const exact = isDecltype ? declaredType(c) : undefined;
  const given: Operand | undefined =
    exact?.expr ?? (c.sees(Tok.Semicolon) ? undefined : c.sees(Tok.LeftBrace) ? bracedList(c) : expression(c));
  const isVoid = !given || (!isList(given) && given.type === VOID);
  if (func.deducesResult)
    settle(c, body, exact?.type ?? (isVoid ? plain(VOID) : deduceAuto(c, func.declaredResult, given)), at);

  const { type } = func.result;
  const subject = func.owner?.lambda ? "this lambda" : `'${functionName(func)}'`;
  if (isVoid || type === VOID) {
    if (!isVoid && (isList(given) || given.type !== ERROR))
      c.error("type", given.at, `${subject} returns void, so it cannot return a value`);
    if (type !== VOID && type !== ERROR) c.error("type", at, `${subject} must return a value of type ${quoted(type)}`);
    const value = given && !isList(given) ? given : undefined;
    return fullStatement(c, value, { kind: StmtKind.Return, at, value });
  }
  if (type !== ERROR && !isReference(type)) requireComplete(c, type, at);
  const value = copyInitialize(c, isName ? movedIfLocal(c, given, type) : given, type, "return");
  if (!travelsByAddress(type)) return fullStatement(c, value, { kind: StmtKind.Return, at, value });
  const store = initialization(indirect(variableExpr(resultPointer(c, body), at)), value);
  return fullStatement(c, store, {
    kind: StmtKind.Compound,
    body: [effectOf(store), { kind: StmtKind.Return, at, value: undefined }],
  });
}

function settle(c: Cxx, { func }: Body, deduced: Qualified, at: Location): void {
  const { type } = func.result;
  if (hasAuto(type)) func.result = deduced;
  else if (type !== deduced.type && type !== ERROR && deduced.type !== ERROR)
    c.error("type", at, `the result is deduced as ${quoted(deduced.type)} here, but as ${quoted(type)} before`);
}

/** Whether the statement ends after one identifier, with any parentheses around it. */
function seesOnlyName(c: Cxx): boolean {
  let depth = 0;
  while (c.peek(depth).kind === Tok.LeftParen) depth++;
  return c.peek(depth).kind === Tok.Identifier && c.peek(2 * depth + 1).kind === Tok.Semicolon;
}

/** A class that the function owns is moved from, if a constructor can (15.8.3). So is an rvalue reference (P1825). */
function movedIfLocal(c: Cxx, given: Operand, type: Type): Operand {
  if (isList(given) || isReference(type) || !classOf(given.type)) return given;
  if ((given.type === type && classOf(type)?.hasPlainCopying) || qualifiedType(given).quals & Qual.Volatile)
    return given;
  const name = given.kind === ExprKind.Dereference ? given.pointer : given;
  const variable = name.kind === ExprKind.Variable ? (name.variable as Var) : undefined;
  if (!variable || hasStaticStorage(variable)) return given;
  if (name !== given && !variable.isPassedByAddress && !isRvalueReference(variable.type)) return given;
  const moved = expiring(c, given);
  const found = implicitConversion(c, moved, type);
  return found && found.via?.role !== "conversion" ? moved : given;
}
