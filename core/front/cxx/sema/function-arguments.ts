// Functions that are passed by name, as in `apply(sin, v)`.
//
// A builtin has no address, so it gets a function that calls it. And where the target has no pointers to functions, a
// template that is given one is read again with that parameter as a constant.

import type { Location } from "../../../base/sources.ts";
import { isTagKeyword, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { TypeKind, type FunctionType } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { targetOf } from "../model/denotation.ts";
import { Func, NO_PARAMETERS } from "../model/function.ts";
import type { Bookmark } from "../model/scope.ts";
import { plain } from "../model/types.ts";
import { conversion, Rank } from "./conversions.ts";
import { findDefinition } from "./function-templates.ts";
import { builtinCandidates, type Candidate } from "./overloads.ts";
import { isHostCode } from "./sides.ts";
import { hostValue } from "./values.ts";

/** The function that calls the builtin's overload of just this type, if it has one. */
export function builtinAsFunction(
  c: Cxx,
  name: string,
  builtin: string,
  type: FunctionType,
  at: Location,
): Func | undefined {
  const key = `${builtin} ${type.id}`;
  if (c.builtinCallers.has(key)) return c.builtinCallers.get(key);
  const args = type.parameters.map((parameter) => hostValue(parameter, at));
  const exists = builtinCandidates(c, builtin, { args }).some(
    ({ callee, result = callee.result, conversions }) =>
      result === type.result && conversions.every(({ rank }) => rank === Rank.Exact),
  );
  if (!exists) return undefined;
  const parameters = type.parameters.map((parameter) => ({ ...plain(parameter), name: "", at }));
  const func = new Func(name, at, c.global, plain(type.result), { ...NO_PARAMETERS, parameters, isNoexcept: true });
  c.builtinCallers.set(key, Object.assign(func, { side: "both", isInline: true, builtin }));
  return func;
}

/** The same call, but to a copy of the callee that knows the functions among its arguments. */
export function withKnownFunctions(c: Cxx, candidate: Candidate, at: Location): Candidate {
  const { callee, conversions } = candidate;
  if (!(callee instanceof Func) || c.sema.isUnevaluated || isHostCode(c)) return candidate;
  const known = new Map<number, Expr>();
  callee.signature.parameters.forEach(({ type }, i) => {
    if (type.kind !== TypeKind.Pointer || type.pointee.kind !== TypeKind.Function || i >= conversions.length) return;
    let value = c.attempt(() => c.unevaluated(() => conversions[i].apply()));
    while (value?.kind === ExprKind.Convert) value = value.operand;
    if (value && targetOf(value)?.isMethod === false) known.set(i, { ...value, type });
  });
  if (known.size === 0 || c.sema.environment.rolesOf("function_pointers") || !canBeCopied(c, callee)) return candidate;
  return {
    ...candidate,
    callee: copyKnowing(callee, known),
    conversions: conversions.map((one, i) => {
      const value = known.get(i);
      return value ? conversion(one.rank, () => fold.zero(value.type, at)) : one;
    }),
  };
}

/** Only a template: any other is read as it stands too. */
function canBeCopied(c: Cxx, func: Func): boolean {
  if (func.isKernel || func.isDeleted || !findDefinition(c, func)) return false;
  const { position: start, scope } = func.definition as Bookmark;
  for (let position = start, depth = 0; scope.isTemplated && c.kindAt(position) !== Tok.End; position++) {
    const kind = c.kindAt(position);
    if (startsOwnThing(c, position)) break;
    if (kind === Tok.LeftBrace) depth++;
    if (kind === Tok.RightBrace && --depth === 0) return true;
  }
  return false;
}

const OPERAND_ENDS = [Tok.Identifier, Tok.RightParen, Tok.RightBracket];

/** A static variable, a class or a lambda, of which each copy would have its own. */
function startsOwnThing(c: Cxx, position: number): boolean {
  const kind = c.kindAt(position);
  if (kind === Tok.LeftBracket) return !OPERAND_ENDS.includes(c.kindAt(position - 1));
  if (kind === Tok.Attribute) return c.sema.environment.attribute(c.textAt(position + 3))?.effect === "shared";
  return kind === Tok.Static || kind === Tok.Class || isTagKeyword(kind);
}

function copyKnowing(func: Func, known: ReadonlyMap<number, Expr>): Func {
  const isAlike = ({ knownArguments: other }: Func): boolean =>
    other?.size === known.size &&
    [...known].every(([i, value]) => other.has(i) && targetOf(other.get(i) as Expr) === targetOf(value));
  let copy = func.copies.find(isAlike);
  if (!copy) func.copies.push((copy = Object.assign(func.unread(), { knownArguments: known })));
  return copy;
}
