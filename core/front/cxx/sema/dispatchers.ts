// A call through a pointer to a method, without pointers to functions: it goes to a function that compares the pointer
// with each method that it could stand for. More such methods may turn up until the end of the source.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, StmtKind, Variable, variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { INT128, Qual, ULONG, type FunctionType, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { Class, classOf } from "../model/class.ts";
import { Func, NO_PARAMETERS } from "../model/function.ts";
import type { Dispatcher, MemberPointer } from "../model/member-pointer.ts";
import { functionName } from "../model/spell.ts";
import { plain, servesAs } from "../model/types.ts";
import { basePath } from "./conversions.ts";
import { declarationOf, demand, objectType, travelsByAddress } from "./functions.ts";
import { displaced, typeOfMethod } from "./member-pointers.ts";

/** One for each type of pointer, and one for each constant, which need not look at any other method. */
export function dispatcherFor(c: Cxx, pointer: Expr, target: MemberPointer, at: Location): Func {
  const { dispatchers, methods, targets } = c.memberPointers;
  const value = fold.integerValue(pointer);
  const only = value === undefined ? undefined : methods[Number(BigInt.asUintN(64, value)) - 1];
  const key = `${pointer.type.id} ${only ? value : ""}`;
  let dispatcher = dispatchers.get(key);
  if (!dispatcher) {
    const mayBe = (method: Func): boolean => (only ? method === only : fits(c, method, target));
    dispatchers.set(key, (dispatcher = newDispatcher(c, pointer.type, target, mayBe, at)));
    for (const method of only ? [only] : [...targets]) dispatcher.offer(method);
  }
  return dispatcher.func;
}

function fits(c: Cxx, method: Func, { owner, member }: MemberPointer): boolean {
  const { type } = method.owner as Class;
  const isRelated = basePath(c, owner, type) ?? basePath(c, type, owner);
  return isRelated !== undefined && servesAs(c.types, typeOfMethod(c, method), member.type);
}

function newDispatcher(
  c: Cxx,
  pointerType: Type,
  { owner, member }: MemberPointer,
  mayBe: (method: Func) => boolean,
  at: Location,
): Dispatcher {
  const { result, parameters: types, objectQuals, isNoexcept } = member.type as FunctionType;
  const parameters = [pointerType, ...types].map((type) => ({ ...plain(type), name: "", at }));
  const signature = { ...NO_PARAMETERS, parameters, objectQuals, isNoexcept };
  const func = new Func("(pointer to a method)", at, (classOf(owner) as Class).scope, plain(result), signature);
  Object.assign(func, { side: "both", state: "read", isMethod: true, isInline: true, isConstexpr: true });

  const declaration = declarationOf(c, func);
  declaration.parameters = declaration.type.parameters.map(
    (type) => new Variable("", type, Qual.Private, at, declaration),
  );
  const passed = declaration.parameters.map((parameter) => variableExpr(parameter, at));
  const place = passed.splice(0, travelsByAddress(result) ? 1 : 0);
  const [self, pointer, ...args] = passed;
  const adjustment = fold.binary(Tok.ShiftRight, fold.convert(pointer, INT128), fold.constant(INT128, 64n, at), at);
  const body: Stmt[] = [];
  declaration.body = { kind: StmtKind.Compound, body };

  const offered = new Set<Func>();
  const offer = (method: Func): void => {
    if (offered.has(method) || !mayBe(method)) return;
    offered.add(method);
    if (method.side === "host") {
      const message = `device code cannot call host method '${functionName(method)}', which this pointer may stand for`;
      func.faults.push({ code: "call", at, message, notes: [["it is declared here", method.at]] });
      return;
    }
    demand(c, method, at);
    const callee = declarationOf(c, method);
    const object = displaced(c, self, adjustment, objectType(c, method) as Type);
    const value: Expr = {
      kind: ExprKind.Call,
      type: callee.type.result,
      at,
      callee,
      args: [...place, object, ...args],
    };
    const number = fold.constant(ULONG, c.memberPointers.numberOf(method), at);
    const condition = fold.compare(Tok.Equal, fold.convert(pointer, ULONG), number, at);
    body.push({
      kind: StmtKind.If,
      arms: [{ condition, body: { kind: StmtKind.Return, at, value } }],
      otherwise: undefined,
    });
    declaration.calls.set(callee, at);
  };
  return { func, offer };
}
